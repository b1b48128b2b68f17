# Model-written and model-labelled.

# text = Olá a todos, mudei-me há pouco para o Porto e procuro um dentista que atenda ao sábado e não cobre uma fortuna.
Olá	INTJ	olá
a	ADP	a
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
,	PUNCT	,
mudei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	mudar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
pouco	ADV	pouco
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Porto	PROPN|Gender=Masc|Number=Sing	Porto
e	CCONJ	e
procuro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	procurar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
dentista	NOUN|Gender=Masc|Number=Sing	dentista
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
atenda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atender
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sábado	NOUN|Gender=Masc|Number=Sing	sábado
e	CCONJ	e
não	ADV|Polarity=Neg	não
cobre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
fortuna	NOUN|Gender=Fem|Number=Sing	fortuna
.	PUNCT	.

# text = Tenho um cão de dez meses que rói tudo o que encontra quando o deixo sozinho em casa, e já não sei o que fazer.
Tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
cão	NOUN|Gender=Masc|Number=Sing	cão
de	ADP	de
dez	NUM|NumType=Card	dez
meses	NOUN|Gender=Masc|Number=Plur	mês
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
rói	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	roer
tudo o que	PRON|Gender=Masc|Number=Sing|PronType=Rel	tudo o que
encontra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	encontrar
quando	ADV	quando
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
deixo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	deixar
sozinho	ADJ|Gender=Masc|Number=Sing	sozinho
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
,	PUNCT	,
e	CCONJ	e
já	ADV	já
não	ADV|Polarity=Neg	não
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
fazer	VERB|VerbForm=Inf	fazer
.	PUNCT	.

# text = Cansa-o bem antes de saíres, deixa-lhe um osso e vais ver que o problema desaparece em poucas semanas.
Cansa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cansar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
bem	ADV	bem
antes de	SCONJ	antes de
saíres	VERB|Number=Sing|Person=2|VerbForm=Inf	sair
,	PUNCT	,
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
osso	NOUN|Gender=Masc|Number=Sing	osso
e	CCONJ	e
vais	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ir
ver	VERB|VerbForm=Inf	ver
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
problema	NOUN|Gender=Masc|Number=Sing	problema
desaparece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desaparecer
em	ADP	em
poucas	DET|Gender=Fem|Number=Plur|PronType=Ind	pouco
semanas	NOUN|Gender=Fem|Number=Plur	semana
.	PUNCT	.

# text = O meu fazia o mesmo, mas parou assim que o comecei a levar ao parque duas vezes por dia.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	PRON|Gender=Masc|Number=Sing|PronType=Prs	meu
fazia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	fazer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	PRON|Gender=Masc|Number=Sing|PronType=Dem	mesmo
,	PUNCT	,
mas	CCONJ	mas
parou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	parar
assim que	SCONJ	assim que
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
comecei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	começar
a	SCONJ	a
levar	VERB|VerbForm=Inf	levar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
parque	NOUN|Gender=Masc|Number=Sing	parque
duas	NUM|NumType=Card	dois
vezes	NOUN|Gender=Fem|Number=Plur	vez
por	ADP	por
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Uso esse banco desde que entrei na faculdade e nunca tive problema, mas conheço gente que só reclama.
Uso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	usar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
banco	NOUN|Gender=Masc|Number=Sing	banco
desde que	SCONJ	desde que
entrei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	entrar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
faculdade	NOUN|Gender=Fem|Number=Sing	faculdade
e	CCONJ	e
nunca	ADV	nunca
tive	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ter
problema	NOUN|Gender=Masc|Number=Sing	problema
,	PUNCT	,
mas	CCONJ	mas
conheço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conhecer
gente	NOUN|Gender=Fem|Number=Sing	gente
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
só	ADV	só
reclama	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reclamar
.	PUNCT	.

# text = Se eu fosse você, guardava todos os comprovantes e registrava uma queixa, porque só assim eles se mexem.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fosse	AUX|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ser
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
,	PUNCT	,
guardava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	guardar
todos	DET|Gender=Masc|Number=Plur|PronType=Tot	todo
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
comprovantes	NOUN|Gender=Masc|Number=Plur	comprovante
e	CCONJ	e
registrava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	registrar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
queixa	NOUN|Gender=Fem|Number=Sing	queixa
,	PUNCT	,
porque	SCONJ	porque
só	ADV	só
assim	ADV	assim
eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
mexem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	mexer
.	PUNCT	.

# text = Liguei para o suporte, fiquei quarenta minutos na linha e, quando finalmente me atenderam, a chamada caiu.
Liguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ligar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
suporte	NOUN|Gender=Masc|Number=Sing	suporte
,	PUNCT	,
fiquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ficar
quarenta	NUM|NumType=Card	quarenta
minutos	NOUN|Gender=Masc|Number=Plur	minuto
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
linha	NOUN|Gender=Fem|Number=Sing	linha
e	CCONJ	e
,	PUNCT	,
quando	ADV	quando
finalmente	ADV	finalmente
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
atenderam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	atender
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chamada	NOUN|Gender=Fem|Number=Sing	chamada
caiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cair
.	PUNCT	.

# text = Faz assim: tira a bateria, espera um minuto, coloca de volta e segura o botão até a tela acender.
Faz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fazer
assim	ADV	assim
:	PUNCT	:
tira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tirar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bateria	NOUN|Gender=Fem|Number=Sing	bateria
,	PUNCT	,
espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
um	NUM|NumType=Card	um
minuto	NOUN|Gender=Masc|Number=Sing	minuto
,	PUNCT	,
coloca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	colocar
de	ADP	de
volta	NOUN|Gender=Fem|Number=Sing	volta
e	CCONJ	e
segura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	segurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
botão	NOUN|Gender=Masc|Number=Sing	botão
até	SCONJ	até
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tela	NOUN|Gender=Fem|Number=Sing	tela
acender	VERB|Number=Sing|Person=3|VerbForm=Inf	acender
.	PUNCT	.

# text = Testei aqui e deu certo, muito obrigado pela dica.
Testei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	testar
aqui	ADV	aqui
e	CCONJ	e
deu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dar
certo	ADV	certo
,	PUNCT	,
muito	ADV	muito
obrigado	ADJ|Gender=Masc|Number=Sing	obrigado
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dica	NOUN|Gender=Fem|Number=Sing	dica
.	PUNCT	.

# text = Comigo não funcionou, continua aparecendo a mesma mensagem de erro toda vez que abro o programa.
Com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
funcionou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	funcionar
,	PUNCT	,
continua	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	continuar
aparecendo	VERB|VerbForm=Ger	aparecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesma	ADJ|Gender=Fem|Number=Sing	mesmo
mensagem	NOUN|Gender=Fem|Number=Sing	mensagem
de	ADP	de
erro	NOUN|Gender=Masc|Number=Sing	erro
toda	DET|Gender=Fem|Number=Sing|PronType=Tot	todo
vez	NOUN|Gender=Fem|Number=Sing	vez
que	SCONJ	que
abro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	abrir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
programa	NOUN|Gender=Masc|Number=Sing	programa
.	PUNCT	.

# text = Trabalho por conta própria há três anos e ainda me atrapalho quando chega a altura de entregar a declaração.
Trabalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
por	ADP	por
conta	NOUN|Gender=Fem|Number=Sing	conta
própria	ADJ|Gender=Fem|Number=Sing	próprio
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
três	NUM|NumType=Card	três
anos	NOUN|Gender=Masc|Number=Plur	ano
e	CCONJ	e
ainda	ADV	ainda
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
atrapalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	atrapalhar
quando	SCONJ	quando
chega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
altura	NOUN|Gender=Fem|Number=Sing	altura
de	SCONJ	de
entregar	VERB|VerbForm=Inf	entregar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
declaração	NOUN|Gender=Fem|Number=Sing	declaração
.	PUNCT	.

# text = Fala com um contabilista, que te poupa tempo e dinheiro, e pede-lhe que te explique o que podes deduzir.
Fala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	falar
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
contabilista	NOUN|Gender=Masc|Number=Sing	contabilista
,	PUNCT	,
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
poupa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poupar
tempo	NOUN|Gender=Masc|Number=Sing	tempo
e	CCONJ	e
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
,	PUNCT	,
e	CCONJ	e
pede	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pedir
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
que	SCONJ	que
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
explique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	explicar
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
podes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	poder
deduzir	VERB|VerbForm=Inf	deduzir
.	PUNCT	.

# text = Estou grávida de sete meses e queria saber se alguma de vocês viajou de avião nessa fase.
Estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
grávida	ADJ|Gender=Fem|Number=Sing	grávido
de	ADP	de
sete	NUM|NumType=Card	sete
meses	NOUN|Gender=Masc|Number=Plur	mês
e	CCONJ	e
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
saber	VERB|VerbForm=Inf	saber
se	SCONJ	se
alguma	PRON|Gender=Fem|Number=Sing|PronType=Ind	algum
de	ADP	de
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
viajou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	viajar
de	ADP	de
avião	NOUN|Gender=Masc|Number=Sing	avião
em	ADP	em
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
fase	NOUN|Gender=Fem|Number=Sing	fase
.	PUNCT	.

# text = Viajei com trinta semanas e foi tranquilo, mas leva um atestado, porque algumas companhias pedem.
Viajei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	viajar
com	ADP	com
trinta	NUM|NumType=Card	trinta
semanas	NOUN|Gender=Fem|Number=Plur	semana
e	CCONJ	e
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
tranquilo	ADJ|Gender=Masc|Number=Sing	tranquilo
,	PUNCT	,
mas	CCONJ	mas
leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
atestado	NOUN|Gender=Masc|Number=Sing	atestado
,	PUNCT	,
porque	SCONJ	porque
algumas	DET|Gender=Fem|Number=Plur|PronType=Ind	algum
companhias	NOUN|Gender=Fem|Number=Plur	companhia
pedem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	pedir
.	PUNCT	.

# text = Levanta de hora em hora, anda um pouco pelo corredor e bebe bastante água.
Levanta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levantar
de	ADP	de
hora	NOUN|Gender=Fem|Number=Sing	hora
em	ADP	em
hora	NOUN|Gender=Fem|Number=Sing	hora
,	PUNCT	,
anda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	andar
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corredor	NOUN|Gender=Masc|Number=Sing	corredor
e	CCONJ	e
bebe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	beber
bastante	DET|Gender=Fem|Number=Sing|PronType=Ind	bastante
água	NOUN|Gender=Fem|Number=Sing	água
.	PUNCT	.

# text = Meu filho tem quatro anos, come muito pouco e chora sempre que vê alguma coisa verde no prato.
Meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
filho	NOUN|Gender=Masc|Number=Sing	filho
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
quatro	NUM|NumType=Card	quatro
anos	NOUN|Gender=Masc|Number=Plur	ano
,	PUNCT	,
come	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comer
muito	ADV	muito
pouco	ADV	pouco
e	CCONJ	e
chora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chorar
sempre	ADV	sempre
que	SCONJ	que
vê	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ver
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa
verde	ADJ|Gender=Fem|Number=Sing	verde
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prato	NOUN|Gender=Masc|Number=Sing	prato
.	PUNCT	.

# text = Não force, ofereça de novo em outro dia e deixe que ele ajude a preparar a comida.
Não	ADV|Polarity=Neg	não
force	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	forçar
,	PUNCT	,
ofereça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	oferecer
de novo	ADP	de novo
em	ADP	em
outro	DET|Gender=Masc|Number=Sing|PronType=Ind	outro
dia	NOUN|Gender=Masc|Number=Sing	dia
e	CCONJ	e
deixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deixar
que	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
ajude	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ajudar
a	SCONJ	a
preparar	VERB|VerbForm=Inf	preparar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
comida	NOUN|Gender=Fem|Number=Sing	comida
.	PUNCT	.

# text = Corro há seis meses e ultimamente sinto uma pontada no joelho quando desço escadas.
Corro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	correr
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
seis	NUM|NumType=Card	seis
meses	NOUN|Gender=Masc|Number=Plur	mês
e	CCONJ	e
ultimamente	ADV	ultimamente
sinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sentir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
pontada	NOUN|Gender=Fem|Number=Sing	pontada
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
joelho	NOUN|Gender=Masc|Number=Sing	joelho
quando	SCONJ	quando
desço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descer
escadas	NOUN|Gender=Fem|Number=Plur	escada
.	PUNCT	.

# text = Para de correr por uns dias, põe gelo e, se a dor não passar, marca uma consulta.
Para	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	parar
de	SCONJ	de
correr	VERB|VerbForm=Inf	correr
por	ADP	por
uns	DET|Gender=Masc|Number=Plur|PronType=Art	um
dias	NOUN|Gender=Masc|Number=Plur	dia
,	PUNCT	,
põe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pôr
gelo	NOUN|Gender=Masc|Number=Sing	gelo
e	CCONJ	e
,	PUNCT	,
se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dor	NOUN|Gender=Fem|Number=Sing	dor
não	ADV|Polarity=Neg	não
passar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	passar
,	PUNCT	,
marca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	marcar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
consulta	NOUN|Gender=Fem|Number=Sing	consulta
.	PUNCT	.

# text = Fui a três lojas diferentes e em nenhuma souberam dizer-me qual era a peça de que eu precisava.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
três	NUM|NumType=Card	três
lojas	NOUN|Gender=Fem|Number=Plur	loja
diferentes	ADJ|Gender=Fem|Number=Plur	diferente
e	CCONJ	e
em	ADP	em
nenhuma	PRON|Gender=Fem|Number=Sing|PronType=Neg	nenhum
souberam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	saber
dizer	VERB|VerbForm=Inf	dizer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
qual	PRON|Gender=Masc|Number=Sing|PronType=Int	qual
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
peça	NOUN|Gender=Fem|Number=Sing	peça
de	ADP	de
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
precisava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	precisar
.	PUNCT	.

# text = Fomos lá no sábado passado com as crianças e, apesar da fila, achamos que valeu muito a pena.
Fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
lá	ADV	lá
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sábado	NOUN|Gender=Masc|Number=Sing	sábado
passado	ADJ|Gender=Masc|Number=Sing	passado
com	ADP	com
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
crianças	NOUN|Gender=Fem|Number=Plur	criança
e	CCONJ	e
,	PUNCT	,
apesar de	ADP	apesar de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fila	NOUN|Gender=Fem|Number=Sing	fila
,	PUNCT	,
achamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	achar
que	SCONJ	que
valeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	valer
muito	ADV	muito
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pena	NOUN|Gender=Fem|Number=Sing	pena
.	PUNCT	.

# text = Quando fores, leva calçado confortável, porque a cidade é toda a subir e a calçada escorrega.
Quando	SCONJ	quando
fores	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ir
,	PUNCT	,
leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
calçado	NOUN|Gender=Masc|Number=Sing	calçado
confortável	ADJ|Gender=Masc|Number=Sing	confortável
,	PUNCT	,
porque	SCONJ	porque
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cidade	NOUN|Gender=Fem|Number=Sing	cidade
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
toda	DET|Gender=Fem|Number=Sing|PronType=Tot	todo
a	SCONJ	a
subir	VERB|VerbForm=Inf	subir
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
calçada	NOUN|Gender=Fem|Number=Sing	calçada
escorrega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escorregar
.	PUNCT	.

# text = Se vocês forem em julho, reservem com antecedência, pois as pousadas lotam e os preços dobram.
Se	SCONJ	se
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
forem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ir
em	ADP	em
julho	NOUN|Gender=Masc|Number=Sing	julho
,	PUNCT	,
reservem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	reservar
com	ADP	com
antecedência	NOUN|Gender=Fem|Number=Sing	antecedência
,	PUNCT	,
pois	SCONJ	pois
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
pousadas	NOUN|Gender=Fem|Number=Plur	pousada
lotam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	lotar
e	CCONJ	e
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
preços	NOUN|Gender=Masc|Number=Plur	preço
dobram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dobrar
.	PUNCT	.

# text = Eu ia comprar o modelo mais caro, mas o vendedor foi honesto e disse que eu não notaria diferença.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ia	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
comprar	VERB|VerbForm=Inf	comprar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
modelo	NOUN|Gender=Masc|Number=Sing	modelo
mais	ADV	mais
caro	ADJ|Gender=Masc|Number=Sing	caro
,	PUNCT	,
mas	CCONJ	mas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vendedor	NOUN|Gender=Masc|Number=Sing	vendedor
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
honesto	ADJ|Gender=Masc|Number=Sing	honesto
e	CCONJ	e
disse	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizer
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
notaria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	notar
diferença	NOUN|Gender=Fem|Number=Sing	diferença
.	PUNCT	.

# text = Estudo para concurso de madrugada, que é a única hora em que a casa fica em silêncio.
Estudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estudar
para	ADP	para
concurso	NOUN|Gender=Masc|Number=Sing	concurso
de	ADP	de
madrugada	NOUN|Gender=Fem|Number=Sing	madrugada
,	PUNCT	,
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
única	ADJ|Gender=Fem|Number=Sing	único
hora	NOUN|Gender=Fem|Number=Sing	hora
em	ADP	em
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
em	ADP	em
silêncio	NOUN|Gender=Masc|Number=Sing	silêncio
.	PUNCT	.

# text = Como pouco ao jantar e mesmo assim acordo com azia, alguém sabe o que pode ser?
Como	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comer
pouco	ADV	pouco
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jantar	NOUN|Gender=Masc|Number=Sing	jantar
e	CCONJ	e
mesmo assim	ADV	mesmo assim
acordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acordar
com	ADP	com
azia	NOUN|Gender=Fem|Number=Sing	azia
,	PUNCT	,
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
ser	AUX|VerbForm=Inf	ser
?	PUNCT	?

# text = Vivo num rés do chão muito húmido e todos os invernos me aparece bolor atrás do roupeiro.
Vivo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	viver
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
rés	NOUN|Gender=Masc|Number=Sing	rés
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chão	NOUN|Gender=Masc|Number=Sing	chão
muito	ADV	muito
húmido	ADJ|Gender=Masc|Number=Sing	húmido
e	CCONJ	e
todos	DET|Gender=Masc|Number=Plur|PronType=Tot	todo
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
invernos	NOUN|Gender=Masc|Number=Plur	inverno
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
aparece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aparecer
bolor	NOUN|Gender=Masc|Number=Sing	bolor
atrás	ADV	atrás
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
roupeiro	NOUN|Gender=Masc|Number=Sing	roupeiro
.	PUNCT	.

# text = Afasta os móveis da parede, abre as janelas de manhã e limpa as manchas com vinagre.
Afasta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	afastar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
móveis	NOUN|Gender=Masc|Number=Plur	móvel
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
parede	NOUN|Gender=Fem|Number=Sing	parede
,	PUNCT	,
abre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abrir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
janelas	NOUN|Gender=Fem|Number=Plur	janela
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
e	CCONJ	e
limpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	limpar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
manchas	NOUN|Gender=Fem|Number=Plur	mancha
com	ADP	com
vinagre	NOUN|Gender=Masc|Number=Sing	vinagre
.	PUNCT	.

# text = Toco violão de ouvido e agora resolvi aprender a ler partitura, mas confesso que estou apanhando.
Toco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tocar
violão	NOUN|Gender=Masc|Number=Sing	violão
de	ADP	de
ouvido	NOUN|Gender=Masc|Number=Sing	ouvido
e	CCONJ	e
agora	ADV	agora
resolvi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	resolver
aprender	VERB|VerbForm=Inf	aprender
a	SCONJ	a
ler	VERB|VerbForm=Inf	ler
partitura	NOUN|Gender=Fem|Number=Sing	partitura
,	PUNCT	,
mas	CCONJ	mas
confesso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	confessar
que	SCONJ	que
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
apanhando	VERB|VerbForm=Ger	apanhar
.	PUNCT	.

# text = Começa pelas músicas mais simples e treina devagar, que a velocidade vem com o tempo.
Começa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	começar
por	ADP	por
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
músicas	NOUN|Gender=Fem|Number=Plur	música
mais	ADV	mais
simples	ADJ|Gender=Fem|Number=Plur	simples
e	CCONJ	e
treina	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	treinar
devagar	ADV	devagar
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
velocidade	NOUN|Gender=Fem|Number=Sing	velocidade
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tempo	NOUN|Gender=Masc|Number=Sing	tempo
.	PUNCT	.

# text = Jogo este jogo desde que saiu e nunca tinha reparado naquela porta atrás da cascata.
Jogo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jogar
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
jogo	NOUN|Gender=Masc|Number=Sing	jogo
desde que	SCONJ	desde que
saiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sair
e	CCONJ	e
nunca	ADV	nunca
tinha	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
reparado	VERB|VerbForm=Part	reparar
em	ADP	em
aquela	DET|Gender=Fem|Number=Sing|PronType=Dem	aquele
porta	NOUN|Gender=Fem|Number=Sing	porta
atrás	ADV	atrás
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cascata	NOUN|Gender=Fem|Number=Sing	cascata
.	PUNCT	.

# text = Preciso trocar o piso da cozinha e não sei se contrato um pedreiro ou se tento fazer sozinho.
Preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
trocar	VERB|VerbForm=Inf	trocar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
piso	NOUN|Gender=Masc|Number=Sing	piso
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cozinha	NOUN|Gender=Fem|Number=Sing	cozinha
e	CCONJ	e
não	ADV|Polarity=Neg	não
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
se	SCONJ	se
contrato	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contratar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pedreiro	NOUN|Gender=Masc|Number=Sing	pedreiro
ou	CCONJ	ou
se	SCONJ	se
tento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tentar
fazer	VERB|VerbForm=Inf	fazer
sozinho	ADJ|Gender=Masc|Number=Sing	sozinho
.	PUNCT	.

# text = Depende do estado do contrapiso, manda umas fotos que a gente te ajuda.
Depende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	depender
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
estado	NOUN|Gender=Masc|Number=Sing	estado
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
contrapiso	NOUN|Gender=Masc|Number=Sing	contrapiso
,	PUNCT	,
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar
umas	DET|Gender=Fem|Number=Plur|PronType=Art	um
fotos	NOUN|Gender=Fem|Number=Plur	foto
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	NOUN|Gender=Fem|Number=Sing	gente
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
ajuda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ajudar
.	PUNCT	.

# text = Concordo com o colega acima, só acrescento que convém pedir sempre mais de um orçamento.
Concordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	concordar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
colega	NOUN|Gender=Masc|Number=Sing	colega
acima	ADV	acima
,	PUNCT	,
só	ADV	só
acrescento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acrescentar
que	SCONJ	que
convém	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	convir
pedir	VERB|VerbForm=Inf	pedir
sempre	ADV	sempre
mais de	ADV	mais de
um	NUM|NumType=Card	um
orçamento	NOUN|Gender=Masc|Number=Sing	orçamento
.	PUNCT	.

# text = Desculpem ressuscitar o tópico, mas estou com o mesmo problema e nenhuma das soluções resultou.
Desculpem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	desculpar
ressuscitar	VERB|VerbForm=Inf	ressuscitar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tópico	NOUN|Gender=Masc|Number=Sing	tópico
,	PUNCT	,
mas	CCONJ	mas
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	ADJ|Gender=Masc|Number=Sing	mesmo
problema	NOUN|Gender=Masc|Number=Sing	problema
e	CCONJ	e
nenhuma	PRON|Gender=Fem|Number=Sing|PronType=Neg	nenhum
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
soluções	NOUN|Gender=Fem|Number=Plur	solução
resultou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	resultar
.	PUNCT	.

# text = Edito para avisar que a loja me devolveu o dinheiro hoje de manhã.
Edito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	editar
para	SCONJ	para
avisar	VERB|VerbForm=Inf	avisar
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
devolveu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	devolver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
hoje	ADV	hoje
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
.	PUNCT	.

# text = Deixo aqui o meu testemunho, na esperança de que sirva a quem estiver a passar pelo mesmo.
Deixo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	deixar
aqui	ADV	aqui
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
testemunho	NOUN|Gender=Masc|Number=Sing	testemunho
,	PUNCT	,
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
esperança	NOUN|Gender=Fem|Number=Sing	esperança
de	SCONJ	de
que	SCONJ	que
sirva	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
a	ADP	a
quem	PRON|Gender=Masc|Number=Sing|PronType=Rel	quem
estiver	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	estar
a	SCONJ	a
passar	VERB|VerbForm=Inf	passar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	PRON|Gender=Masc|Number=Sing|PronType=Dem	mesmo
.	PUNCT	.

# text = Quem souber de alguma vaga, por favor, me avise, porque estou parado desde março.
Quem	PRON|Number=Sing|PronType=Rel	quem
souber	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	saber
de	ADP	de
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
vaga	NOUN|Gender=Fem|Number=Sing	vaga
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
,	PUNCT	,
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
avise	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	avisar
,	PUNCT	,
porque	SCONJ	porque
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
parado	ADJ|Gender=Masc|Number=Sing	parado
desde	ADP	desde
março	NOUN|Gender=Masc|Number=Sing	março
.	PUNCT	.

# text = Obrigada a todas pelas respostas, vocês não imaginam como me ajudaram.
Obrigada	ADJ|Gender=Fem|Number=Sing	obrigado
a	ADP	a
todas	PRON|Gender=Fem|Number=Plur|PronType=Tot	todo
por	ADP	por
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
respostas	NOUN|Gender=Fem|Number=Plur	resposta
,	PUNCT	,
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
não	ADV|Polarity=Neg	não
imaginam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	imaginar
como	ADV	como
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
ajudaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ajudar
.	PUNCT	.

# text = Sei que a pergunta é básica, mas onde se muda o idioma do teclado?
Sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pergunta	NOUN|Gender=Fem|Number=Sing	pergunta
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
básica	ADJ|Gender=Fem|Number=Sing	básico
,	PUNCT	,
mas	CCONJ	mas
onde	ADV	onde
se	PRON|Case=Acc|PronType=Prs	se
muda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mudar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
idioma	NOUN|Gender=Masc|Number=Sing	idioma
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teclado	NOUN|Gender=Masc|Number=Sing	teclado
?	PUNCT	?

# text = Vai às definições, escolhe a última opção e carrega em adicionar.
Vai	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
definições	NOUN|Gender=Fem|Number=Plur	definição
,	PUNCT	,
escolhe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escolher
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
última	ADJ|Gender=Fem|Number=Sing|NumType=Ord	último
opção	NOUN|Gender=Fem|Number=Sing	opção
e	CCONJ	e
carrega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	carregar
em	SCONJ	em
adicionar	VERB|VerbForm=Inf	adicionar
.	PUNCT	.

# text = Eu tinha um igual e vendi-o porque gastava muito e passava a vida na oficina.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
tinha	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
igual	ADJ|Gender=Masc|Number=Sing	igual
e	CCONJ	e
vendi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	vender
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
porque	SCONJ	porque
gastava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	gastar
muito	ADV	muito
e	CCONJ	e
passava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	passar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vida	NOUN|Gender=Fem|Number=Sing	vida
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
oficina	NOUN|Gender=Fem|Number=Sing	oficina
.	PUNCT	.

# text = O senhorio quer aumentar a renda e diz que, se eu não aceitar, tenho de sair até dezembro.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
senhorio	NOUN|Gender=Masc|Number=Sing	senhorio
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
aumentar	VERB|VerbForm=Inf	aumentar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
renda	NOUN|Gender=Fem|Number=Sing	renda
e	CCONJ	e
diz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dizer
que	SCONJ	que
,	PUNCT	,
se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
aceitar	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	aceitar
,	PUNCT	,
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
de	SCONJ	de
sair	VERB|VerbForm=Inf	sair
até	ADP	até
dezembro	NOUN|Gender=Masc|Number=Sing	dezembro
.	PUNCT	.

# text = Não assines nada sem leres tudo com calma e, se tiveres dúvidas, procura apoio jurídico.
Não	ADV|Polarity=Neg	não
assines	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	assinar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
sem	SCONJ	sem
leres	VERB|Number=Sing|Person=2|VerbForm=Inf	ler
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
com	ADP	com
calma	NOUN|Gender=Fem|Number=Sing	calma
e	CCONJ	e
,	PUNCT	,
se	SCONJ	se
tiveres	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ter
dúvidas	NOUN|Gender=Fem|Number=Plur	dúvida
,	PUNCT	,
procura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	procurar
apoio	NOUN|Gender=Masc|Number=Sing	apoio
jurídico	ADJ|Gender=Masc|Number=Sing	jurídico
.	PUNCT	.

# text = Minha vizinha liga o som no último volume e, quando reclamo, finge que não é com ela.
Minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
vizinha	NOUN|Gender=Fem|Number=Sing	vizinha
liga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ligar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
som	NOUN|Gender=Masc|Number=Sing	som
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
último	ADJ|Gender=Masc|Number=Sing|NumType=Ord	último
volume	NOUN|Gender=Masc|Number=Sing	volume
e	CCONJ	e
,	PUNCT	,
quando	SCONJ	quando
reclamo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reclamar
,	PUNCT	,
finge	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fingir
que	SCONJ	que
não	ADV|Polarity=Neg	não
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
com	ADP	com
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
.	PUNCT	.

# text = Conversa primeiro com o síndico e anota os dias e horários em que isso acontece.
Conversa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	conversar
primeiro	ADV	primeiro
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
síndico	NOUN|Gender=Masc|Number=Sing	síndico
e	CCONJ	e
anota	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	anotar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dias	NOUN|Gender=Masc|Number=Plur	dia
e	CCONJ	e
horários	NOUN|Gender=Masc|Number=Plur	horário
em	ADP	em
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
acontece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acontecer
.	PUNCT	.

# text = Sempre que faço pão, a côdea fica dura e o miolo sai cru, por mais que eu mude a temperatura.
Sempre	ADV	sempre
que	SCONJ	que
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
pão	NOUN|Gender=Masc|Number=Sing	pão
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
côdea	NOUN|Gender=Fem|Number=Sing	côdea
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
dura	ADJ|Gender=Fem|Number=Sing	duro
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
miolo	NOUN|Gender=Masc|Number=Sing	miolo
sai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sair
cru	ADJ|Gender=Masc|Number=Sing	cru
,	PUNCT	,
por mais que	SCONJ	por mais que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
mude	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mudar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
temperatura	NOUN|Gender=Fem|Number=Sing	temperatura
.	PUNCT	.

# text = Baixa um pouco o forno, mete lá dentro uma taça com água e dá-lhe mais dez minutos.
Baixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	baixar
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forno	NOUN|Gender=Masc|Number=Sing	forno
,	PUNCT	,
mete	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	meter
lá	ADV	lá
dentro	ADV	dentro
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
taça	NOUN|Gender=Fem|Number=Sing	taça
com	ADP	com
água	NOUN|Gender=Fem|Number=Sing	água
e	CCONJ	e
dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
mais	ADV	mais
dez	NUM|NumType=Card	dez
minutos	NOUN|Gender=Masc|Number=Plur	minuto
.	PUNCT	.

# text = Fiz a receita ontem, troquei o açúcar por mel e ficou uma delícia.
Fiz	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	fazer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
receita	NOUN|Gender=Fem|Number=Sing	receita
ontem	ADV	ontem
,	PUNCT	,
troquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	trocar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
açúcar	NOUN|Gender=Masc|Number=Sing	açúcar
por	ADP	por
mel	NOUN|Gender=Masc|Number=Sing	mel
e	CCONJ	e
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
delícia	NOUN|Gender=Fem|Number=Sing	delícia
.	PUNCT	.

# text = Posso substituir o creme de leite por iogurte ou o molho talha?
Posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
substituir	VERB|VerbForm=Inf	substituir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
creme	NOUN|Gender=Masc|Number=Sing	creme
de	ADP	de
leite	NOUN|Gender=Masc|Number=Sing	leite
por	ADP	por
iogurte	NOUN|Gender=Masc|Number=Sing	iogurte
ou	CCONJ	ou
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
molho	NOUN|Gender=Masc|Number=Sing	molho
talha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	talhar
?	PUNCT	?

# text = Dá para congelar, sim, mas perde um pouco da textura.
Dá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
para	SCONJ	para
congelar	VERB|VerbForm=Inf	congelar
,	PUNCT	,
sim	ADV	sim
,	PUNCT	,
mas	CCONJ	mas
perde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perder
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pouco	NOUN|Gender=Masc|Number=Sing	pouco
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
textura	NOUN|Gender=Fem|Number=Sing	textura
.	PUNCT	.

# text = Acompanho o blog há anos, mas esta é a primeira vez que comento.
Acompanho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acompanhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
blog	NOUN|Gender=Masc|Number=Sing	blog
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
anos	NOUN|Gender=Masc|Number=Plur	ano
,	PUNCT	,
mas	CCONJ	mas
esta	PRON|Gender=Fem|Number=Sing|PronType=Dem	este
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
vez	NOUN|Gender=Fem|Number=Sing	vez
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
comento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comentar
.	PUNCT	.

# text = Adoro os teus textos e partilho-os sempre com as minhas colegas.
Adoro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	adorar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
teus	DET|Gender=Masc|Number=Plur|PronType=Prs	teu
textos	NOUN|Gender=Masc|Number=Plur	texto
e	CCONJ	e
partilho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	partilhar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
sempre	ADV	sempre
com	ADP	com
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
minhas	DET|Gender=Fem|Number=Plur|PronType=Prs	meu
colegas	NOUN|Gender=Fem|Number=Plur	colega
.	PUNCT	.

# text = Discordo totalmente, e acho que quem escreveu isso nunca pôs os pés numa sala de aula.
Discordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	discordar
totalmente	ADV	totalmente
,	PUNCT	,
e	CCONJ	e
acho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	achar
que	SCONJ	que
quem	PRON|Gender=Masc|Number=Sing|PronType=Rel	quem
escreveu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	escrever
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
nunca	ADV	nunca
pôs	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pôr
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pés	NOUN|Gender=Masc|Number=Plur	pé
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
sala	NOUN|Gender=Fem|Number=Sing	sala
de	ADP	de
aula	NOUN|Gender=Fem|Number=Sing	aula
.	PUNCT	.

# text = Falo por experiência própria: o barato sai caro.
Falo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	falar
por	ADP	por
experiência	NOUN|Gender=Fem|Number=Sing	experiência
própria	ADJ|Gender=Fem|Number=Sing	próprio
:	PUNCT	:
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
barato	NOUN|Gender=Masc|Number=Sing	barato
sai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sair
caro	ADV	caro
.	PUNCT	.

# text = Entendo o seu ponto, mas repare que nem todo mundo tem carro ou mora perto do metrô.
Entendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	entender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
ponto	NOUN|Gender=Masc|Number=Sing	ponto
,	PUNCT	,
mas	CCONJ	mas
repare	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reparar
que	SCONJ	que
nem	ADV	nem
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
mundo	NOUN|Gender=Masc|Number=Sing	mundo
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
carro	NOUN|Gender=Masc|Number=Sing	carro
ou	CCONJ	ou
mora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	morar
perto	ADV	perto
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
metrô	NOUN|Gender=Masc|Number=Sing	metrô
.	PUNCT	.

# text = Fico feliz por saber que correu tudo bem e que já estão os dois em casa.
Fico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ficar
feliz	ADJ|Gender=Fem|Number=Sing	feliz
por	SCONJ	por
saber	VERB|VerbForm=Inf	saber
que	SCONJ	que
correu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	correr
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
bem	ADV	bem
e	CCONJ	e
que	SCONJ	que
já	ADV	já
estão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	estar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Ontem à noite ouvimos um barulho no telhado, subimos com uma lanterna e descobrimos uma coruja.
Ontem	ADV	ontem
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
ouvimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ouvir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
barulho	NOUN|Gender=Masc|Number=Sing	barulho
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
telhado	NOUN|Gender=Masc|Number=Sing	telhado
,	PUNCT	,
subimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	subir
com	ADP	com
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
lanterna	NOUN|Gender=Fem|Number=Sing	lanterna
e	CCONJ	e
descobrimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	descobrir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
coruja	NOUN|Gender=Fem|Number=Sing	coruja
.	PUNCT	.

# text = No verão passado alugamos uma van, cruzamos três estados e dormimos cada noite numa praia diferente.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
verão	NOUN|Gender=Masc|Number=Sing	verão
passado	ADJ|Gender=Masc|Number=Sing	passado
alugamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	alugar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
van	NOUN|Gender=Fem|Number=Sing	van
,	PUNCT	,
cruzamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	cruzar
três	NUM|NumType=Card	três
estados	NOUN|Gender=Masc|Number=Plur	estado
e	CCONJ	e
dormimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	dormir
cada	DET|Gender=Fem|Number=Sing|PronType=Tot	cada
noite	NOUN|Gender=Fem|Number=Sing	noite
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
praia	NOUN|Gender=Fem|Number=Sing	praia
diferente	ADJ|Gender=Fem|Number=Sing	diferente
.	PUNCT	.

# text = Costumamos fazer as compras ao sábado e cozinhamos ao domingo para o resto da semana.
Costumamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	costumar
fazer	VERB|VerbForm=Inf	fazer
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
compras	NOUN|Gender=Fem|Number=Plur	compra
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sábado	NOUN|Gender=Masc|Number=Sing	sábado
e	CCONJ	e
cozinhamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	cozinhar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
domingo	NOUN|Gender=Masc|Number=Sing	domingo
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resto	NOUN|Gender=Masc|Number=Sing	resto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
semana	NOUN|Gender=Fem|Number=Sing	semana
.	PUNCT	.

# text = Eu estudava de dia, servia mesas à noite e ainda arranjava tempo para namorar.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
estudava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estudar
de	ADP	de
dia	NOUN|Gender=Masc|Number=Sing	dia
,	PUNCT	,
servia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	servir
mesas	NOUN|Gender=Fem|Number=Plur	mesa
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
e	CCONJ	e
ainda	ADV	ainda
arranjava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	arranjar
tempo	NOUN|Gender=Masc|Number=Sing	tempo
para	SCONJ	para
namorar	VERB|VerbForm=Inf	namorar
.	PUNCT	.

# text = Eu nem queria ir, mas minha amiga insistiu tanto que acabei cedendo, e foi lá que conheci meu marido.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
nem	ADV	nem
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
ir	VERB|VerbForm=Inf	ir
,	PUNCT	,
mas	CCONJ	mas
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
amiga	NOUN|Gender=Fem|Number=Sing	amiga
insistiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	insistir
tanto	ADV	tanto
que	SCONJ	que
acabei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acabar
cedendo	VERB|VerbForm=Ger	ceder
,	PUNCT	,
e	CCONJ	e
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
lá	ADV	lá
que	SCONJ	que
conheci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	conhecer
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
marido	NOUN|Gender=Masc|Number=Sing	marido
.	PUNCT	.

# text = Se eu soubesse o que sei hoje, teria começado a poupar muito mais cedo.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
soubesse	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	saber
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
hoje	ADV	hoje
,	PUNCT	,
teria	AUX|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	ter
começado	VERB|VerbForm=Part	começar
a	SCONJ	a
poupar	VERB|VerbForm=Inf	poupar
muito	ADV	muito
mais	ADV	mais
cedo	ADV	cedo
.	PUNCT	.

# text = Assim que eu terminar o estágio, mando currículo para todas as clínicas da região.
Assim que	SCONJ	assim que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
terminar	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	terminar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
estágio	NOUN|Gender=Masc|Number=Sing	estágio
,	PUNCT	,
mando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mandar
currículo	NOUN|Gender=Masc|Number=Sing	currículo
para	ADP	para
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
clínicas	NOUN|Gender=Fem|Number=Plur	clínica
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
região	NOUN|Gender=Fem|Number=Sing	região
.	PUNCT	.

# text = Enquanto o bebê não dormir a noite inteira, não faço planos para nada.
Enquanto	SCONJ	enquanto
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bebê	NOUN|Gender=Masc|Number=Sing	bebê
não	ADV|Polarity=Neg	não
dormir	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	dormir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
inteira	ADJ|Gender=Fem|Number=Sing	inteiro
,	PUNCT	,
não	ADV|Polarity=Neg	não
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
planos	NOUN|Gender=Masc|Number=Plur	plano
para	ADP	para
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Se a encomenda não chegar até sexta, cancelo e compro noutro lado.
Se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
encomenda	NOUN|Gender=Fem|Number=Sing	encomenda
não	ADV|Polarity=Neg	não
chegar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	chegar
até	ADP	até
sexta	NOUN|Gender=Fem|Number=Sing	sexta
,	PUNCT	,
cancelo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cancelar
e	CCONJ	e
compro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comprar
em	ADP	em
outro	DET|Gender=Masc|Number=Sing|PronType=Ind	outro
lado	NOUN|Gender=Masc|Number=Sing	lado
.	PUNCT	.

# text = Quando o técnico vier, mostra-lhe a fuga debaixo do lava-loiça.
Quando	SCONJ	quando
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
técnico	NOUN|Gender=Masc|Number=Sing	técnico
vier	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	vir
,	PUNCT	,
mostra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mostrar
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fuga	NOUN|Gender=Fem|Number=Sing	fuga
debaixo	ADV	debaixo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lava-loiça	NOUN|Gender=Masc|Number=Sing	lava-loiça
.	PUNCT	.

# text = Se sobrar tinta, guarda a lata de cabeça para baixo.
Se	SCONJ	se
sobrar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	sobrar
tinta	NOUN|Gender=Fem|Number=Sing	tinta
,	PUNCT	,
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lata	NOUN|Gender=Fem|Number=Sing	lata
de	ADP	de
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
para	ADP	para
baixo	ADV	baixo
.	PUNCT	.

# text = Quem chegar primeiro acende a churrasqueira.
Quem	PRON|Number=Sing|PronType=Rel	quem
chegar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	chegar
primeiro	ADV	primeiro
acende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
churrasqueira	NOUN|Gender=Fem|Number=Sing	churrasqueira
.	PUNCT	.

# text = Façam o que quiserem, mas depois não digam que eu não avisei.
Façam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	fazer
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
quiserem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	querer
,	PUNCT	,
mas	CCONJ	mas
depois	ADV	depois
não	ADV|Polarity=Neg	não
digam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dizer
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
avisei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	avisar
.	PUNCT	.

# text = Cada vez que chove, a rua alaga e ficamos ilhados até a água baixar.
Cada	DET|Gender=Fem|Number=Sing|PronType=Tot	cada
vez	NOUN|Gender=Fem|Number=Sing	vez
que	SCONJ	que
chove	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chover
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
alaga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alagar
e	CCONJ	e
ficamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ficar
ilhados	ADJ|Gender=Masc|Number=Plur	ilhado
até	SCONJ	até
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
baixar	VERB|Number=Sing|Person=3|VerbForm=Inf	baixar
.	PUNCT	.

# text = Vou lá todos os dias e muitas vezes sou o único cliente.
Vou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
lá	ADV	lá
todos	DET|Gender=Masc|Number=Plur|PronType=Tot	todo
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dias	NOUN|Gender=Masc|Number=Plur	dia
e	CCONJ	e
muitas	DET|Gender=Fem|Number=Plur|PronType=Ind	muito
vezes	NOUN|Gender=Fem|Number=Plur	vez
sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
único	ADJ|Gender=Masc|Number=Sing	único
cliente	NOUN|Gender=Masc|Number=Sing	cliente
.	PUNCT	.

# text = À medida que envelheço, dou mais valor ao sossego.
A	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
medida	NOUN|Gender=Fem|Number=Sing	medida
que	SCONJ	que
envelheço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	envelhecer
,	PUNCT	,
dou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dar
mais	DET|Gender=Masc|Number=Sing|PronType=Ind	mais
valor	NOUN|Gender=Masc|Number=Sing	valor
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sossego	NOUN|Gender=Masc|Number=Sing	sossego
.	PUNCT	.

# text = Pela primeira vez em muitos anos, passei o aniversário longe da família.
Por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
vez	NOUN|Gender=Fem|Number=Sing	vez
em	ADP	em
muitos	DET|Gender=Masc|Number=Plur|PronType=Ind	muito
anos	NOUN|Gender=Masc|Number=Plur	ano
,	PUNCT	,
passei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	passar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aniversário	NOUN|Gender=Masc|Number=Sing	aniversário
longe	ADV	longe
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
família	NOUN|Gender=Fem|Number=Sing	família
.	PUNCT	.

# text = Li outra vez o contrato e não vi nada sobre fidelização.
Li	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ler
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
contrato	NOUN|Gender=Masc|Number=Sing	contrato
e	CCONJ	e
não	ADV|Polarity=Neg	não
vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
sobre	ADP	sobre
fidelização	NOUN|Gender=Fem|Number=Sing	fidelização
.	PUNCT	.

# text = Ela trabalha em casa, cuida da mãe e ainda arranja tempo para fazer voluntariado.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
trabalha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trabalhar
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
,	PUNCT	,
cuida	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cuidar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mãe	NOUN|Gender=Fem|Number=Sing	mãe
e	CCONJ	e
ainda	ADV	ainda
arranja	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arranjar
tempo	NOUN|Gender=Masc|Number=Sing	tempo
para	SCONJ	para
fazer	VERB|VerbForm=Inf	fazer
voluntariado	NOUN|Gender=Masc|Number=Sing	voluntariado
.	PUNCT	.

# text = Ele acorda cedo, toma um café, pega a bicicleta e só volta na hora do almoço.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
acorda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acordar
cedo	ADV	cedo
,	PUNCT	,
toma	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tomar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
café	NOUN|Gender=Masc|Number=Sing	café
,	PUNCT	,
pega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pegar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bicicleta	NOUN|Gender=Fem|Number=Sing	bicicleta
e	CCONJ	e
só	ADV	só
volta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
almoço	NOUN|Gender=Masc|Number=Sing	almoço
.	PUNCT	.

# text = A minha gata sobe à mesa, deita tudo ao chão e depois olha para mim como se nada fosse.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
gata	NOUN|Gender=Fem|Number=Sing	gata
sobe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	subir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
,	PUNCT	,
deita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deitar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chão	NOUN|Gender=Masc|Number=Sing	chão
e	CCONJ	e
depois	ADV	depois
olha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	olhar
para	ADP	para
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
como se	SCONJ	como se
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
fosse	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
.	PUNCT	.

# text = O aparelho liga, mostra o logotipo e desliga logo em seguida.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aparelho	NOUN|Gender=Masc|Number=Sing	aparelho
liga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ligar
,	PUNCT	,
mostra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mostrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
logotipo	NOUN|Gender=Masc|Number=Sing	logotipo
e	CCONJ	e
desliga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desligar
logo	ADV	logo
em	ADP	em
seguida	NOUN|Gender=Fem|Number=Sing	seguida
.	PUNCT	.

# text = O site pede a senha, aceita, mas volta para a página inicial.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
site	NOUN|Gender=Masc|Number=Sing	site
pede	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pedir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senha	NOUN|Gender=Fem|Number=Sing	senha
,	PUNCT	,
aceita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aceitar
,	PUNCT	,
mas	CCONJ	mas
volta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
página	NOUN|Gender=Fem|Number=Sing	página
inicial	ADJ|Gender=Fem|Number=Sing	inicial
.	PUNCT	.

# text = Meu pai conserta qualquer coisa, mas nunca guarda as ferramentas.
Meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
pai	NOUN|Gender=Masc|Number=Sing	pai
conserta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	consertar
qualquer	DET|Gender=Fem|Number=Sing|PronType=Ind	qualquer
coisa	NOUN|Gender=Fem|Number=Sing	coisa
,	PUNCT	,
mas	CCONJ	mas
nunca	ADV	nunca
guarda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	guardar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
ferramentas	NOUN|Gender=Fem|Number=Plur	ferramenta
.	PUNCT	.

# text = Aparece um aviso amarelo no painel e o motor perde força.
Aparece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aparecer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
aviso	NOUN|Gender=Masc|Number=Sing	aviso
amarelo	ADJ|Gender=Masc|Number=Sing	amarelo
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
painel	NOUN|Gender=Masc|Number=Sing	painel
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
motor	NOUN|Gender=Masc|Number=Sing	motor
perde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perder
força	NOUN|Gender=Fem|Number=Sing	força
.	PUNCT	.

# text = Cheira a queimado quando ligo o aquecimento.
Cheira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cheirar
a	ADP	a
queimado	NOUN|Gender=Masc|Number=Sing	queimado
quando	SCONJ	quando
ligo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ligar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aquecimento	NOUN|Gender=Masc|Number=Sing	aquecimento
.	PUNCT	.

# text = Pinga água do teto sempre que o vizinho de cima toma banho.
Pinga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pingar
água	NOUN|Gender=Fem|Number=Sing	água
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teto	NOUN|Gender=Masc|Number=Sing	teto
sempre	ADV	sempre
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vizinho	NOUN|Gender=Masc|Number=Sing	vizinho
de	ADP	de
cima	NOUN|Gender=Fem|Number=Sing	cima
toma	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tomar
banho	NOUN|Gender=Masc|Number=Sing	banho
.	PUNCT	.

# text = Sobra mês no fim do salário.
Sobra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sobrar
mês	NOUN|Gender=Masc|Number=Sing	mês
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
salário	NOUN|Gender=Masc|Number=Sing	salário
.	PUNCT	.

# text = Falta luz aqui no bairro pelo menos uma vez por semana.
Falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
luz	NOUN|Gender=Fem|Number=Sing	luz
aqui	ADV	aqui
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bairro	NOUN|Gender=Masc|Number=Sing	bairro
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
menos	NOUN|Gender=Masc|Number=Sing	menos
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vez	NOUN|Gender=Fem|Number=Sing	vez
por	ADP	por
semana	NOUN|Gender=Fem|Number=Sing	semana
.	PUNCT	.

# text = Existe algum jeito de recuperar fotos apagadas?
Existe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	existir
algum	DET|Gender=Masc|Number=Sing|PronType=Ind	algum
jeito	NOUN|Gender=Masc|Number=Sing	jeito
de	SCONJ	de
recuperar	VERB|VerbForm=Inf	recuperar
fotos	NOUN|Gender=Fem|Number=Plur	foto
apagadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	apagar
?	PUNCT	?

# text = Vale a pena pagar o seguro ou é dinheiro jogado fora?
Vale	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	valer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pena	NOUN|Gender=Fem|Number=Sing	pena
pagar	VERB|VerbForm=Inf	pagar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seguro	NOUN|Gender=Masc|Number=Sing	seguro
ou	CCONJ	ou
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
jogado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	jogar
fora	ADV	fora
?	PUNCT	?

# text = Alguém me explica por que a fatura veio tão alta?
Alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
explica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	explicar
por	ADP	por
que	PRON|Gender=Masc|Number=Sing|PronType=Ind	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fatura	NOUN|Gender=Fem|Number=Sing	fatura
veio	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	vir
tão	ADV	tão
alta	ADJ|Gender=Fem|Number=Sing	alto
?	PUNCT	?

# text = Alguém conhece um bom eletricista na zona de Setúbal?
Alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
conhece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conhecer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
bom	ADJ|Gender=Masc|Number=Sing	bom
eletricista	NOUN|Gender=Masc|Number=Sing	eletricista
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
zona	NOUN|Gender=Fem|Number=Sing	zona
de	ADP	de
Setúbal	PROPN|Gender=Masc|Number=Sing	Setúbal
?	PUNCT	?

# text = Quanto é que vocês pagam de luz, mais ou menos?
Quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
é que	INTJ	é que
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
pagam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	pagar
de	ADP	de
luz	NOUN|Gender=Fem|Number=Sing	luz
,	PUNCT	,
mais	ADV	mais
ou	CCONJ	ou
menos	ADV	menos
?	PUNCT	?

# text = Qual de vocês já usou esse serviço?
Qual	PRON|Gender=Masc|Number=Sing|PronType=Int	qual
de	ADP	de
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
já	ADV	já
usou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	usar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
serviço	NOUN|Gender=Masc|Number=Sing	serviço
?	PUNCT	?

# text = O que acham desta cor para o quarto?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
acham	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	achar
de	ADP	de
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
cor	NOUN|Gender=Fem|Number=Sing	cor
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quarto	NOUN|Gender=Masc|Number=Sing	quarto
?	PUNCT	?

# text = Que marca vocês recomendam?
Que	DET|Gender=Fem|Number=Sing|PronType=Int	que
marca	NOUN|Gender=Fem|Number=Sing	marca
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
recomendam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	recomendar
?	PUNCT	?

# text = Onde encontro esse tecido?
Onde	ADV	onde
encontro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	encontrar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
tecido	NOUN|Gender=Masc|Number=Sing	tecido
?	PUNCT	?

# text = Como tiro mancha de vinho de uma toalha branca?
Como	ADV	como
tiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tirar
mancha	NOUN|Gender=Fem|Number=Sing	mancha
de	ADP	de
vinho	NOUN|Gender=Masc|Number=Sing	vinho
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
toalha	NOUN|Gender=Fem|Number=Sing	toalha
branca	ADJ|Gender=Fem|Number=Sing	branco
?	PUNCT	?

# text = Como faço para mudar a data da passagem?
Como	ADV	como
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
para	SCONJ	para
mudar	VERB|VerbForm=Inf	mudar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
data	NOUN|Gender=Fem|Number=Sing	data
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
passagem	NOUN|Gender=Fem|Number=Sing	passagem
?	PUNCT	?

# text = Por que razão o meu pedido foi recusado?
Por	ADP	por
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
razão	NOUN|Gender=Fem|Number=Sing	razão
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
pedido	NOUN|Gender=Masc|Number=Sing	pedido
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
recusado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	recusar
?	PUNCT	?

# text = Quando é que abrem as inscrições?
Quando	ADV	quando
é que	INTJ	é que
abrem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	abrir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
inscrições	NOUN|Gender=Fem|Number=Plur	inscrição
?	PUNCT	?

# text = Quem paga o arranjo, eu ou o senhorio?
Quem	PRON|Number=Sing|PronType=Int	quem
paga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pagar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arranjo	NOUN|Gender=Masc|Number=Sing	arranjo
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ou	CCONJ	ou
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
senhorio	NOUN|Gender=Masc|Number=Sing	senhorio
?	PUNCT	?

# text = Levo dinheiro ou aceitam cartão em todo lado?
Levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
ou	CCONJ	ou
aceitam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	aceitar
cartão	NOUN|Gender=Masc|Number=Sing	cartão
em	ADP	em
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
lado	NOUN|Gender=Masc|Number=Sing	lado
?	PUNCT	?

# text = Troco já o pneu ou ainda aguenta uns meses?
Troco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trocar
já	ADV	já
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pneu	NOUN|Gender=Masc|Number=Sing	pneu
ou	CCONJ	ou
ainda	ADV	ainda
aguenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aguentar
uns	DET|Gender=Masc|Number=Plur|PronType=Art	um
meses	NOUN|Gender=Masc|Number=Plur	mês
?	PUNCT	?

# text = Rego todos os dias ou só quando a terra secar?
Rego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	regar
todos	DET|Gender=Masc|Number=Plur|PronType=Tot	todo
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dias	NOUN|Gender=Masc|Number=Plur	dia
ou	CCONJ	ou
só	ADV	só
quando	ADV	quando
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
terra	NOUN|Gender=Fem|Number=Sing	terra
secar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	secar
?	PUNCT	?

# text = Espero mais um pouco ou ligo já para lá?
Espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
mais	ADV	mais
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco
ou	CCONJ	ou
ligo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ligar
já	ADV	já
para	ADP	para
lá	ADV	lá
?	PUNCT	?

# text = Caso contrário, terei de recorrer ao tribunal.
Caso	NOUN|Gender=Masc|Number=Sing	caso
contrário	ADJ|Gender=Masc|Number=Sing	contrário
,	PUNCT	,
terei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	ter
de	SCONJ	de
recorrer	VERB|VerbForm=Inf	recorrer
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tribunal	NOUN|Gender=Masc|Number=Sing	tribunal
.	PUNCT	.

# text = Sem mais de momento, subscrevo-me com estima.
Sem	ADP	sem
mais	ADV	mais
de	ADP	de
momento	NOUN|Gender=Masc|Number=Sing	momento
,	PUNCT	,
subscrevo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	subscrever
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
com	ADP	com
estima	NOUN|Gender=Fem|Number=Sing	estima
.	PUNCT	.

# text = Escrevo para saber se o apartamento do anúncio continua disponível e se seria possível visitá-lo amanhã.
Escrevo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	escrever
para	SCONJ	para
saber	VERB|VerbForm=Inf	saber
se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
apartamento	NOUN|Gender=Masc|Number=Sing	apartamento
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
anúncio	NOUN|Gender=Masc|Number=Sing	anúncio
continua	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	continuar
disponível	ADJ|Gender=Masc|Number=Sing	disponível
e	CCONJ	e
se	SCONJ	se
seria	AUX|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	ser
possível	ADJ|Gender=Masc|Number=Sing	possível
visitar	VERB|VerbForm=Inf	visitar
lo	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
amanhã	ADV	amanhã
.	PUNCT	.

# text = Informo que estarei ausente na próxima semana e que os assuntos urgentes devem ser tratados com a minha colega.
Informo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	informar
que	SCONJ	que
estarei	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	estar
ausente	ADJ|Gender=Masc|Number=Sing	ausente
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
próxima	ADJ|Gender=Fem|Number=Sing	próximo
semana	NOUN|Gender=Fem|Number=Sing	semana
e	CCONJ	e
que	SCONJ	que
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
assuntos	NOUN|Gender=Masc|Number=Plur	assunto
urgentes	ADJ|Gender=Masc|Number=Plur	urgente
devem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dever
ser	AUX|VerbForm=Inf	ser
tratados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	tratar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
colega	NOUN|Gender=Fem|Number=Sing	colega
.	PUNCT	.

# text = Segue o relatório com as correções que você pediu, dê uma olhada e me diga se falta algo.
Segue	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	seguir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relatório	NOUN|Gender=Masc|Number=Sing	relatório
com	ADP	com
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
correções	NOUN|Gender=Fem|Number=Plur	correção
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
pediu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pedir
,	PUNCT	,
dê	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
olhada	NOUN|Gender=Fem|Number=Sing	olhada
e	CCONJ	e
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
diga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dizer
se	SCONJ	se
falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
algo	PRON|Gender=Masc|Number=Sing|PronType=Ind	algo
.	PUNCT	.

# text = Relembro que o prazo acaba hoje e peço a quem ainda não respondeu que o faça até às seis.
Relembro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	relembrar
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prazo	NOUN|Gender=Masc|Number=Sing	prazo
acaba	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acabar
hoje	ADV	hoje
e	CCONJ	e
peço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pedir
a	ADP	a
quem	PRON|Gender=Masc|Number=Sing|PronType=Rel	quem
ainda	ADV	ainda
não	ADV|Polarity=Neg	não
respondeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	responder
que	SCONJ	que
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
faça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
até	ADP	até
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
seis	NUM|NumType=Card	seis
.	PUNCT	.

# text = Proponho que adiemos a decisão até termos todos os números.
Proponho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	propor
que	SCONJ	que
adiemos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	adiar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
decisão	NOUN|Gender=Fem|Number=Sing	decisão
até	SCONJ	até
termos	VERB|Number=Plur|Person=1|VerbForm=Inf	ter
todos	DET|Gender=Masc|Number=Plur|PronType=Tot	todo
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
números	NOUN|Gender=Masc|Number=Plur	número
.	PUNCT	.

# text = Aproveito para agradecer o empenho de cada um e desejar boas festas.
Aproveito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aproveitar
para	SCONJ	para
agradecer	VERB|VerbForm=Inf	agradecer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
empenho	NOUN|Gender=Masc|Number=Sing	empenho
de	ADP	de
cada um	DET|Gender=Masc|Number=Sing	cada um
e	CCONJ	e
desejar	VERB|VerbForm=Inf	desejar
boas	ADJ|Gender=Fem|Number=Plur	bom
festas	NOUN|Gender=Fem|Number=Plur	festa
.	PUNCT	.

# text = Conto com a vossa presença e agradeço que confirmem por mensagem.
Conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vossa	DET|Gender=Fem|Number=Sing|PronType=Prs	vosso
presença	NOUN|Gender=Fem|Number=Sing	presença
e	CCONJ	e
agradeço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	agradecer
que	SCONJ	que
confirmem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	confirmar
por	ADP	por
mensagem	NOUN|Gender=Fem|Number=Sing	mensagem
.	PUNCT	.

# text = Reforço o pedido que fiz na semana passada, pois sigo sem resposta.
Reforço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reforçar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pedido	NOUN|Gender=Masc|Number=Sing	pedido
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
fiz	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	fazer
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
semana	NOUN|Gender=Fem|Number=Sing	semana
passada	ADJ|Gender=Fem|Number=Sing	passado
,	PUNCT	,
pois	SCONJ	pois
sigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	seguir
sem	ADP	sem
resposta	NOUN|Gender=Fem|Number=Sing	resposta
.	PUNCT	.

# text = Verifiquei o seu cadastro e vi que o endereço estava incompleto.
Verifiquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	verificar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
cadastro	NOUN|Gender=Masc|Number=Sing	cadastro
e	CCONJ	e
vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
endereço	NOUN|Gender=Masc|Number=Sing	endereço
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
incompleto	ADJ|Gender=Masc|Number=Sing	incompleto
.	PUNCT	.

# text = Encaminho o caso ao setor responsável e retorno assim que tiver uma posição.
Encaminho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	encaminhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caso	NOUN|Gender=Masc|Number=Sing	caso
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
setor	NOUN|Gender=Masc|Number=Sing	setor
responsável	ADJ|Gender=Masc|Number=Sing	responsável
e	CCONJ	e
retorno	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	retornar
assim que	SCONJ	assim que
tiver	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	ter
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
posição	NOUN|Gender=Fem|Number=Sing	posição
.	PUNCT	.

