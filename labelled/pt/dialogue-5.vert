# Model-written and model-labelled.

# text = Ó Rita, chega-te para lá, que eu não caibo no banco.
Ó	INTJ	ó
Rita	PROPN|Gender=Fem|Number=Sing	Rita
,	PUNCT	,
chega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chegar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
para	ADP	para
lá	ADV	lá
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
caibo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	caber
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banco	NOUN|Gender=Masc|Number=Sing	banco
.	PUNCT	.

# text = Antes de saíres, rega os manjericos e tranca o postigo.
Antes de	SCONJ	antes de
saíres	VERB|Number=Sing|Person=2|VerbForm=Inf	sair
,	PUNCT	,
rega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	regar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
manjericos	NOUN|Gender=Masc|Number=Plur	manjerico
e	CCONJ	e
tranca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trancar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
postigo	NOUN|Gender=Masc|Number=Sing	postigo
.	PUNCT	.

# text = Moço, embrulha dois pastéis pra viagem, por favor.
Moço	NOUN|Gender=Masc|Number=Sing	moço
,	PUNCT	,
embrulha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	embrulhar
dois	NUM|NumType=Card	dois
pastéis	NOUN|Gender=Masc|Number=Plur	pastel
pra	ADP	pra
viagem	NOUN|Gender=Fem|Number=Sing	viagem
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Quando chegar ao pedágio, separe as moedas e abaixe o vidro.
Quando	SCONJ	quando
chegar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	chegar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pedágio	NOUN|Gender=Masc|Number=Sing	pedágio
,	PUNCT	,
separe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	separar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
moedas	NOUN|Gender=Fem|Number=Plur	moeda
e	CCONJ	e
abaixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abaixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vidro	NOUN|Gender=Masc|Number=Sing	vidro
.	PUNCT	.

# text = Agasalha-te, que a nortada hoje corta.
Agasalha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	agasalhar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
nortada	NOUN|Gender=Fem|Number=Sing	nortada
hoje	ADV	hoje
corta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cortar
.	PUNCT	.

# text = Vocês almoçaram ou esquento a lasanha?
Vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
almoçaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	almoçar
ou	CCONJ	ou
esquento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esquentar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lasanha	NOUN|Gender=Fem|Number=Sing	lasanha
?	PUNCT	?

# text = Por que você não troca essa torneira de uma vez?
Por	ADP	por
que	PRON|Gender=Masc|Number=Sing|PronType=Ind	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
não	ADV|Polarity=Neg	não
troca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trocar
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
torneira	NOUN|Gender=Fem|Number=Sing	torneira
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vez	NOUN|Gender=Fem|Number=Sing	vez
?	PUNCT	?

# text = Onde é que arrumaste o saca-rolhas?
Onde	ADV	onde
é que	INTJ	é que
arrumaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	arrumar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
saca-rolhas	NOUN|Gender=Masc|Number=Sing	saca-rolhas
?	PUNCT	?

# text = Quanto custa o conserto da bainha?
Quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
custa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	custar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
conserto	NOUN|Gender=Masc|Number=Sing	conserto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bainha	NOUN|Gender=Fem|Number=Sing	bainha
?	PUNCT	?

# text = Conserto bicicletas nas horas vagas e cobro pouco.
Conserto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	consertar
bicicletas	NOUN|Gender=Fem|Number=Plur	bicicleta
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
horas	NOUN|Gender=Fem|Number=Plur	hora
vagas	ADJ|Gender=Fem|Number=Plur	vago
e	CCONJ	e
cobro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cobrar
pouco	ADV	pouco
.	PUNCT	.

# text = Desenho móveis para uma marcenaria de Gramado.
Desenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	desenhar
móveis	NOUN|Gender=Masc|Number=Plur	móvel
para	ADP	para
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
marcenaria	NOUN|Gender=Fem|Number=Sing	marcenaria
de	ADP	de
Gramado	PROPN|Number=Sing	Gramado
.	PUNCT	.

# text = Se tiveres frio, puxa a manta e encosta a janela.
Se	SCONJ	se
tiveres	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ter
frio	NOUN|Gender=Masc|Number=Sing	frio
,	PUNCT	,
puxa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	puxar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
manta	NOUN|Gender=Fem|Number=Sing	manta
e	CCONJ	e
encosta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	encostar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
.	PUNCT	.

# text = Fomos vizinhos durante onze anos e nunca discutimos.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
vizinhos	NOUN|Gender=Masc|Number=Plur	vizinho
durante	ADP	durante
onze	NUM|NumType=Card	onze
anos	NOUN|Gender=Masc|Number=Plur	ano
e	CCONJ	e
nunca	ADV	nunca
discutimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	discutir
.	PUNCT	.

# text = Fomos ao cartório reconhecer a assinatura.
Fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cartório	NOUN|Gender=Masc|Number=Sing	cartório
reconhecer	VERB|VerbForm=Inf	reconhecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
assinatura	NOUN|Gender=Fem|Number=Sing	assinatura
.	PUNCT	.

# text = Quem foi que entornou xarope no sofá?
Quem	PRON|Number=Sing|PronType=Int	quem
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
que	SCONJ	que
entornou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	entornar
xarope	NOUN|Gender=Masc|Number=Sing	xarope
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sofá	NOUN|Gender=Masc|Number=Sing	sofá
?	PUNCT	?

# text = Quem foi à farmácia buscar a pomada?
Quem	PRON|Number=Sing|PronType=Int	quem
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
farmácia	NOUN|Gender=Fem|Number=Sing	farmácia
buscar	VERB|VerbForm=Inf	buscar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pomada	NOUN|Gender=Fem|Number=Sing	pomada
?	PUNCT	?

# text = Pedro, larga o comando e ajuda a tua irmã.
Pedro	PROPN|Gender=Masc|Number=Sing	Pedro
,	PUNCT	,
larga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	largar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comando	NOUN|Gender=Masc|Number=Sing	comando
e	CCONJ	e
ajuda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ajudar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
irmã	NOUN|Gender=Fem|Number=Sing	irmã
.	PUNCT	.

# text = Não te esqueças de descongelar o polvo.
Não	ADV|Polarity=Neg	não
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
esqueças	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	esquecer
de	SCONJ	de
descongelar	VERB|VerbForm=Inf	descongelar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
polvo	NOUN|Gender=Masc|Number=Sing	polvo
.	PUNCT	.

# text = Dona Célia, sente-se aqui e estique a perna devagar.
Dona	NOUN|Gender=Fem|Number=Sing	dona
Célia	PROPN|Gender=Fem|Number=Sing	Célia
,	PUNCT	,
sente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sentar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
aqui	ADV	aqui
e	CCONJ	e
estique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esticar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
perna	NOUN|Gender=Fem|Number=Sing	perna
devagar	ADV	devagar
.	PUNCT	.

# text = Sente-se um cheiro a maresia em toda a vila.
Sente	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sentir
se	PRON|Case=Acc|PronType=Prs	se
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
cheiro	NOUN|Gender=Masc|Number=Sing	cheiro
a	ADP	a
maresia	NOUN|Gender=Fem|Number=Sing	maresia
em	ADP	em
toda a	DET|Gender=Fem|Number=Sing|PronType=Tot	toda a
vila	NOUN|Gender=Fem|Number=Sing	vila
.	PUNCT	.

# text = Anda depressa, que o barco larga às sete.
Anda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	andar
depressa	ADV	depressa
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
barco	NOUN|Gender=Masc|Number=Sing	barco
larga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	largar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
sete	NUM|NumType=Card	sete
.	PUNCT	.

# text = Cadê o carregador que eu te emprestei?
Cadê	ADV	cadê
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carregador	NOUN|Gender=Masc|Number=Sing	carregador
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
emprestei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	emprestar
?	PUNCT	?

# text = Me empresta o guarda-chuva, que o meu quebrou.
Me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
empresta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	emprestar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
guarda-chuva	NOUN|Gender=Masc|Number=Sing	guarda-chuva
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	PRON|Gender=Masc|Number=Sing|PronType=Prs	meu
quebrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	quebrar
.	PUNCT	.

# text = Achas que a tinta seca até domingo?
Achas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	achar
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tinta	NOUN|Gender=Fem|Number=Sing	tinta
seca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	secar
até	ADP	até
domingo	NOUN|Gender=Masc|Number=Sing	domingo
?	PUNCT	?

# text = Com jeitinho, desaperta o parafuso e guarda a anilha.
Com	ADP	com
jeitinho	NOUN|Gender=Masc|Number=Sing	jeitinho
,	PUNCT	,
desaperta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desapertar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
parafuso	NOUN|Gender=Masc|Number=Sing	parafuso
e	CCONJ	e
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
anilha	NOUN|Gender=Fem|Number=Sing	anilha
.	PUNCT	.

# text = Amanhã cedo, passa na quitanda e escolhe um mamão maduro.
Amanhã	ADV	amanhã
cedo	ADV	cedo
,	PUNCT	,
passa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	passar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
quitanda	NOUN|Gender=Fem|Number=Sing	quitanda
e	CCONJ	e
escolhe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escolher
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
mamão	NOUN|Gender=Masc|Number=Sing	mamão
maduro	ADJ|Gender=Masc|Number=Sing	maduro
.	PUNCT	.

# text = Duvido que o síndico aceite a proposta.
Duvido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	duvidar
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
síndico	NOUN|Gender=Masc|Number=Sing	síndico
aceite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aceitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
proposta	NOUN|Gender=Fem|Number=Sing	proposta
.	PUNCT	.

# text = Aposto que ele esqueceu a senha outra vez.
Aposto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apostar
que	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
esqueceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	esquecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senha	NOUN|Gender=Fem|Number=Sing	senha
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = Lamento, mas a cozinha já encerrou.
Lamento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lamentar
,	PUNCT	,
mas	CCONJ	mas
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cozinha	NOUN|Gender=Fem|Number=Sing	cozinha
já	ADV	já
encerrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	encerrar
.	PUNCT	.

# text = Tropeço sempre neste degrau.
Tropeço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tropeçar
sempre	ADV	sempre
em	ADP	em
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
degrau	NOUN|Gender=Masc|Number=Sing	degrau
.	PUNCT	.

# text = Soluço quando bebo refrigerante muito gelado.
Soluço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	soluçar
quando	SCONJ	quando
bebo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	beber
refrigerante	NOUN|Gender=Masc|Number=Sing	refrigerante
muito	ADV	muito
gelado	ADJ|Gender=Masc|Number=Sing	gelado
.	PUNCT	.

# text = Ronco tanto que a minha mulher dorme na sala.
Ronco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	roncar
tanto	ADV	tanto
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
mulher	NOUN|Gender=Fem|Number=Sing	mulher
dorme	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dormir
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sala	NOUN|Gender=Fem|Number=Sing	sala
.	PUNCT	.

# text = Vieste a pé ou apanhaste o elétrico?
Vieste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	vir
a	ADP	a
pé	NOUN|Gender=Masc|Number=Sing	pé
ou	CCONJ	ou
apanhaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	apanhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
elétrico	NOUN|Gender=Masc|Number=Sing	elétrico
?	PUNCT	?

# text = Trouxeram as cadeiras dobráveis?
Trouxeram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	trazer
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cadeiras	NOUN|Gender=Fem|Number=Plur	cadeira
dobráveis	ADJ|Gender=Fem|Number=Plur	dobrável
?	PUNCT	?

# text = Sabes quanto pesa esta abóbora?
Sabes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	saber
quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
pesa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pesar
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
abóbora	NOUN|Gender=Fem|Number=Sing	abóbora
?	PUNCT	?

# text = Qual dos dois casacos te assenta melhor?
Qual	PRON|Gender=Masc|Number=Sing|PronType=Int	qual
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
casacos	NOUN|Gender=Masc|Number=Plur	casaco
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
assenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	assentar
melhor	ADV	melhor
?	PUNCT	?

# text = Que horas fecha a lotérica?
Que	DET|Gender=Fem|Number=Plur|PronType=Int	que
horas	NOUN|Gender=Fem|Number=Plur	hora
fecha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lotérica	NOUN|Gender=Fem|Number=Sing	lotérica
?	PUNCT	?

# text = Como pouco ao jantar, senão tenho azia.
Como	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comer
pouco	ADV	pouco
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jantar	NOUN|Gender=Masc|Number=Sing	jantar
,	PUNCT	,
senão	SCONJ	senão
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
azia	NOUN|Gender=Fem|Number=Sing	azia
.	PUNCT	.

# text = Como chovia, ficámos a jogar às cartas.
Como	SCONJ	como
chovia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	chover
,	PUNCT	,
ficámos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ficar
a	SCONJ	a
jogar	VERB|VerbForm=Inf	jogar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cartas	NOUN|Gender=Fem|Number=Plur	carta
.	PUNCT	.

# text = Meninos, lavem as mãos e venham para a mesa.
Meninos	NOUN|Gender=Masc|Number=Plur	menino
,	PUNCT	,
lavem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	lavar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mãos	NOUN|Gender=Fem|Number=Plur	mão
e	CCONJ	e
venham	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
.	PUNCT	.

# text = Por favor, não pise o cimento fresco.
Por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
,	PUNCT	,
não	ADV|Polarity=Neg	não
pise	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pisar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cimento	NOUN|Gender=Masc|Number=Sing	cimento
fresco	ADJ|Gender=Masc|Number=Sing	fresco
.	PUNCT	.

# text = Vai lá fora e vê se o carteiro já passou.
Vai	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
lá	ADV	lá
fora	ADV	fora
e	CCONJ	e
vê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ver
se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carteiro	NOUN|Gender=Masc|Number=Sing	carteiro
já	ADV	já
passou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	passar
.	PUNCT	.

# text = Então conta, como foi a entrevista?
Então	ADV	então
conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
,	PUNCT	,
como	ADV	como
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
entrevista	NOUN|Gender=Fem|Number=Sing	entrevista
?	PUNCT	?

# text = A conta veio errada, chama o garçom.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conta	NOUN|Gender=Fem|Number=Sing	conta
veio	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	vir
errada	ADJ|Gender=Fem|Number=Sing	errado
,	PUNCT	,
chama	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chamar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
garçom	NOUN|Gender=Masc|Number=Sing	garçom
.	PUNCT	.

# text = Fui eu que risquei o para-choque, desculpa.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
risquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	riscar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
para-choque	NOUN|Gender=Masc|Number=Sing	para-choque
,	PUNCT	,
desculpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desculpar
.	PUNCT	.

# text = Fui ao sótão e encontrei os teus patins.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sótão	NOUN|Gender=Masc|Number=Sing	sótão
e	CCONJ	e
encontrei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	encontrar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
teus	DET|Gender=Masc|Number=Plur|PronType=Prs	teu
patins	NOUN|Gender=Masc|Number=Plur	patim
.	PUNCT	.

# text = Se fores à feira, traz-me um molho de grelos.
Se	SCONJ	se
fores	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
feira	NOUN|Gender=Fem|Number=Sing	feira
,	PUNCT	,
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
molho	NOUN|Gender=Masc|Number=Sing	molho
de	ADP	de
grelos	NOUN|Gender=Masc|Number=Plur	grelo
.	PUNCT	.

# text = Se fores sincero, ninguém te leva a mal.
Se	SCONJ	se
fores	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ser
sincero	ADJ|Gender=Masc|Number=Sing	sincero
,	PUNCT	,
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
leva	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
a	ADP	a
mal	ADV	mal
.	PUNCT	.

# text = Molho o pão na sopa desde criança.
Molho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	molhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pão	NOUN|Gender=Masc|Number=Sing	pão
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sopa	NOUN|Gender=Fem|Number=Sing	sopa
desde	ADP	desde
criança	NOUN|Gender=Fem|Number=Sing	criança
.	PUNCT	.

# text = Tempero o frango de véspera com limão e cominho.
Tempero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	temperar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frango	NOUN|Gender=Masc|Number=Sing	frango
de	ADP	de
véspera	NOUN|Gender=Fem|Number=Sing	véspera
com	ADP	com
limão	NOUN|Gender=Masc|Number=Sing	limão
e	CCONJ	e
cominho	NOUN|Gender=Masc|Number=Sing	cominho
.	PUNCT	.

# text = Filho, amarra o cadarço antes que você caia.
Filho	NOUN|Gender=Masc|Number=Sing	filho
,	PUNCT	,
amarra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	amarrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cadarço	NOUN|Gender=Masc|Number=Sing	cadarço
antes	ADV	antes
que	SCONJ	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
caia	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cair
.	PUNCT	.

# text = Fala baixo, que o neném acabou de pegar no sono.
Fala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	falar
baixo	ADV	baixo
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
neném	NOUN|Gender=Masc|Number=Sing	neném
acabou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acabar
de	SCONJ	de
pegar	VERB|VerbForm=Inf	pegar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sono	NOUN|Gender=Masc|Number=Sing	sono
.	PUNCT	.

# text = Dá-lhe tempo, que ele acaba por ceder.
Dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
tempo	NOUN|Gender=Masc|Number=Sing	tempo
,	PUNCT	,
que	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
acaba	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acabar
por	SCONJ	por
ceder	VERB|VerbForm=Inf	ceder
.	PUNCT	.

# text = Diga-lhes que a reunião foi adiada.
Diga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dizer
lhes	PRON|Case=Dat|Number=Plur|Person=3|PronType=Prs	eles
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
reunião	NOUN|Gender=Fem|Number=Sing	reunião
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
adiada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	adiar
.	PUNCT	.

# text = Emprestas-me a tua furadeira no sábado?
Emprestas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	emprestar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
furadeira	NOUN|Gender=Fem|Number=Sing	furadeira
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sábado	NOUN|Gender=Masc|Number=Sing	sábado
?	PUNCT	?

# text = Devolvo-ta na segunda, prometo.
Devolvo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	devolver
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
segunda	NOUN|Gender=Fem|Number=Sing	segunda
,	PUNCT	,
prometo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	prometer
.	PUNCT	.

# text = Ligo-te assim que aterrar.
Ligo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ligar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
assim que	SCONJ	assim que
aterrar	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	aterrar
.	PUNCT	.

# text = Encontramo-nos à porta do pavilhão?
Encontramos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	encontrar
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pavilhão	NOUN|Gender=Masc|Number=Sing	pavilhão
?	PUNCT	?

# text = Vamos levá-la ao veterinário ainda hoje.
Vamos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ir
levar	VERB|VerbForm=Inf	levar
la	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
veterinário	NOUN|Gender=Masc|Number=Sing	veterinário
ainda	ADV	ainda
hoje	ADV	hoje
.	PUNCT	.

# text = Os pêssegos estão verdes, deixa-os amadurecer.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pêssegos	NOUN|Gender=Masc|Number=Plur	pêssego
estão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	estar
verdes	ADJ|Gender=Masc|Number=Plur	verde
,	PUNCT	,
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
amadurecer	VERB|VerbForm=Inf	amadurecer
.	PUNCT	.

# text = Gostaste do espetáculo ou adormeceste?
Gostaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	gostar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
espetáculo	NOUN|Gender=Masc|Number=Sing	espetáculo
ou	CCONJ	ou
adormeceste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	adormecer
?	PUNCT	?

# text = Vocês topam um rodízio na sexta?
Vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
topam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	topar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
rodízio	NOUN|Gender=Masc|Number=Sing	rodízio
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sexta	NOUN|Gender=Fem|Number=Sing	sexta
?	PUNCT	?

# text = Será que o açougue abre no feriado?
Será	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
açougue	NOUN|Gender=Masc|Number=Sing	açougue
abre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
feriado	NOUN|Gender=Masc|Number=Sing	feriado
?	PUNCT	?

# text = Porque é que ninguém me avisou da greve?
Porque	ADV	porque
é que	INTJ	é que
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
avisou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	avisar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
greve	NOUN|Gender=Fem|Number=Sing	greve
?	PUNCT	?

# text = De quem são estas chuteiras enlameadas?
De	ADP	de
quem	PRON|Number=Sing|PronType=Int	quem
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
estas	DET|Gender=Fem|Number=Plur|PronType=Dem	este
chuteiras	NOUN|Gender=Fem|Number=Plur	chuteira
enlameadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	enlamear
?	PUNCT	?

# text = Para onde foram as andorinhas?
Para	ADP	para
onde	ADV	onde
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
andorinhas	NOUN|Gender=Fem|Number=Plur	andorinha
?	PUNCT	?

# text = Foram dias difíceis, mas já passaram.
Foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
dias	NOUN|Gender=Masc|Number=Plur	dia
difíceis	ADJ|Gender=Masc|Number=Plur	difícil
,	PUNCT	,
mas	CCONJ	mas
já	ADV	já
passaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	passar
.	PUNCT	.

# text = Primeiro respira fundo, depois explica o que aconteceu.
Primeiro	ADV	primeiro
respira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	respirar
fundo	ADV	fundo
,	PUNCT	,
depois	ADV	depois
explica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	explicar
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
aconteceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acontecer
.	PUNCT	.

# text = Agora dobra o joelho e segura o tornozelo.
Agora	ADV	agora
dobra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dobrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
joelho	NOUN|Gender=Masc|Number=Sing	joelho
e	CCONJ	e
segura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	segurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tornozelo	NOUN|Gender=Masc|Number=Sing	tornozelo
.	PUNCT	.

# text = Calma, rapaz, ninguém te está a acusar.
Calma	NOUN|Gender=Fem|Number=Sing	calma
,	PUNCT	,
rapaz	NOUN|Gender=Masc|Number=Sing	rapaz
,	PUNCT	,
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
está	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
acusar	VERB|VerbForm=Inf	acusar
.	PUNCT	.

# text = Cuidado com o arame, que está enferrujado.
Cuidado	NOUN|Gender=Masc|Number=Sing	cuidado
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arame	NOUN|Gender=Masc|Number=Sing	arame
,	PUNCT	,
que	SCONJ	que
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
enferrujado	ADJ|Gender=Masc|Number=Sing	enferrujado
.	PUNCT	.

# text = Cuido de idosos há quase dez anos.
Cuido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cuidar
de	ADP	de
idosos	NOUN|Gender=Masc|Number=Plur	idoso
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
quase	ADV	quase
dez	NUM|NumType=Card	dez
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Estudo violoncelo e ensaio às quartas.
Estudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estudar
violoncelo	NOUN|Gender=Masc|Number=Sing	violoncelo
e	CCONJ	e
ensaio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ensaiar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
quartas	NOUN|Gender=Fem|Number=Plur	quarta
.	PUNCT	.

# text = O ensaio atrasou porque faltou o baterista.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ensaio	NOUN|Gender=Masc|Number=Sing	ensaio
atrasou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	atrasar
porque	SCONJ	porque
faltou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	faltar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
baterista	NOUN|Gender=Masc|Number=Sing	baterista
.	PUNCT	.

# text = Peso sessenta quilos e meço um metro e setenta.
Peso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pesar
sessenta	NUM|NumType=Card	sessenta
quilos	NOUN|Gender=Masc|Number=Plur	quilo
e	CCONJ	e
meço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	medir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
metro	NOUN|Gender=Masc|Number=Sing	metro
e	CCONJ	e
setenta	NUM|NumType=Card	setenta
.	PUNCT	.

# text = Passeio o cão de manhã e corro ao fim da tarde.
Passeio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passear
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cão	NOUN|Gender=Masc|Number=Sing	cão
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
e	CCONJ	e
corro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	correr
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tarde	NOUN|Gender=Fem|Number=Sing	tarde
.	PUNCT	.

# text = Reparo que mudaste de penteado.
Reparo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reparar
que	SCONJ	que
mudaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	mudar
de	ADP	de
penteado	NOUN|Gender=Masc|Number=Sing	penteado
.	PUNCT	.

# text = Suspeito que o gato comeu o fiambre.
Suspeito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	suspeitar
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gato	NOUN|Gender=Masc|Number=Sing	gato
comeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	comer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fiambre	NOUN|Gender=Masc|Number=Sing	fiambre
.	PUNCT	.

# text = Não mexas nessa gaveta, que tem facas.
Não	ADV|Polarity=Neg	não
mexas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	mexer
em	ADP	em
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
gaveta	NOUN|Gender=Fem|Number=Sing	gaveta
,	PUNCT	,
que	SCONJ	que
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
facas	NOUN|Gender=Fem|Number=Plur	faca
.	PUNCT	.

# text = Não se preocupe, a gente dá um jeito.
Não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
preocupe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	preocupar
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	PRON|Gender=Fem|Number=Sing|PronType=Ind	gente
dá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
jeito	NOUN|Gender=Masc|Number=Sing	jeito
.	PUNCT	.

# text = Tia, me ensina a fazer pamonha?
Tia	NOUN|Gender=Fem|Number=Sing	tia
,	PUNCT	,
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
ensina	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ensinar
a	SCONJ	a
fazer	VERB|VerbForm=Inf	fazer
pamonha	NOUN|Gender=Fem|Number=Sing	pamonha
?	PUNCT	?

# text = Você se importa se eu abrir a cortina?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
importa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	importar
se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
abrir	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	abrir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cortina	NOUN|Gender=Fem|Number=Sing	cortina
?	PUNCT	?

# text = Importas-te de baixar o rádio?
Importas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	importar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
de	SCONJ	de
baixar	VERB|VerbForm=Inf	baixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rádio	NOUN|Gender=Masc|Number=Sing	rádio
?	PUNCT	?

# text = Queres que te descasque uma tangerina?
Queres	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	querer
que	SCONJ	que
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
descasque	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descascar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
tangerina	NOUN|Gender=Fem|Number=Sing	tangerina
?	PUNCT	?

# text = Quer que eu embale para presente?
Quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
embale	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	embalar
para	ADP	para
presente	NOUN|Gender=Masc|Number=Sing	presente
?	PUNCT	?

# text = Estás a ver aquele moinho lá no cimo?
Estás	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
ver	VERB|VerbForm=Inf	ver
aquele	DET|Gender=Masc|Number=Sing|PronType=Dem	aquele
moinho	NOUN|Gender=Masc|Number=Sing	moinho
lá	ADV	lá
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cimo	NOUN|Gender=Masc|Number=Sing	cimo
?	PUNCT	?

# text = Tens troco para uma nota de cinquenta?
Tens	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ter
troco	NOUN|Gender=Masc|Number=Sing	troco
para	ADP	para
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
nota	NOUN|Gender=Fem|Number=Sing	nota
de	ADP	de
cinquenta	NUM|NumType=Card	cinquenta
?	PUNCT	?

# text = Troco figurinhas repetidas com os colegas do escritório.
Troco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trocar
figurinhas	NOUN|Gender=Fem|Number=Plur	figurinha
repetidas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	repetir
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
colegas	NOUN|Gender=Masc|Number=Plur	colega
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
escritório	NOUN|Gender=Masc|Number=Sing	escritório
.	PUNCT	.

# text = Na dúvida, pergunta ao cobrador.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dúvida	NOUN|Gender=Fem|Number=Sing	dúvida
,	PUNCT	,
pergunta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	perguntar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cobrador	NOUN|Gender=Masc|Number=Sing	cobrador
.	PUNCT	.

# text = Em caso de enjoo, olha para o horizonte.
Em	ADP	em
caso	NOUN|Gender=Masc|Number=Sing	caso
de	ADP	de
enjoo	NOUN|Gender=Masc|Number=Sing	enjoo
,	PUNCT	,
olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
horizonte	NOUN|Gender=Masc|Number=Sing	horizonte
.	PUNCT	.

# text = Já que estás de pé, apaga o candeeiro.
Já que	SCONJ	já que
estás	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	estar
de	ADP	de
pé	NOUN|Gender=Masc|Number=Sing	pé
,	PUNCT	,
apaga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apagar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
candeeiro	NOUN|Gender=Masc|Number=Sing	candeeiro
.	PUNCT	.

# text = Pelo amor de Deus, para de batucar na mesa!
Por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
amor	NOUN|Gender=Masc|Number=Sing	amor
de	ADP	de
Deus	PROPN|Gender=Masc|Number=Sing	Deus
,	PUNCT	,
para	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	parar
de	SCONJ	de
batucar	VERB|VerbForm=Inf	batucar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
!	PUNCT	!

# text = Este ônibus para na rodoviária?
Este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
ônibus	NOUN|Gender=Masc|Number=Sing	ônibus
para	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rodoviária	NOUN|Gender=Fem|Number=Sing	rodoviária
?	PUNCT	?

# text = Sobe no banquinho e alcança aquele pote pra mim.
Sobe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	subir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banquinho	NOUN|Gender=Masc|Number=Sing	banquinho
e	CCONJ	e
alcança	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	alcançar
aquele	DET|Gender=Masc|Number=Sing|PronType=Dem	aquele
pote	NOUN|Gender=Masc|Number=Sing	pote
pra	ADP	pra
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Marta costura para fora e borda toalhas.
Marta	PROPN|Gender=Fem|Number=Sing	Marta
costura	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	costurar
para	ADP	para
fora	ADV	fora
e	CCONJ	e
borda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	bordar
toalhas	NOUN|Gender=Fem|Number=Plur	toalha
.	PUNCT	.

# text = Rosa telefonou a perguntar pelo orçamento.
Rosa	PROPN|Gender=Fem|Number=Sing	Rosa
telefonou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	telefonar
a	SCONJ	a
perguntar	VERB|VerbForm=Inf	perguntar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
orçamento	NOUN|Gender=Masc|Number=Sing	orçamento
.	PUNCT	.

# text = Vitória chegou ensopada e sem sapatos.
Vitória	PROPN|Gender=Fem|Number=Sing	Vitória
chegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	chegar
ensopada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	ensopar
e	CCONJ	e
sem	ADP	sem
sapatos	NOUN|Gender=Masc|Number=Plur	sapato
.	PUNCT	.

# text = Chegaste a falar com o senhorio?
Chegaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	chegar
a	SCONJ	a
falar	VERB|VerbForm=Inf	falar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
senhorio	NOUN|Gender=Masc|Number=Sing	senhorio
?	PUNCT	?

# text = Acordei rouco e cancelei a aula.
Acordei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acordar
rouco	ADJ|Gender=Masc|Number=Sing	rouco
e	CCONJ	e
cancelei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	cancelar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aula	NOUN|Gender=Fem|Number=Sing	aula
.	PUNCT	.

# text = Escorreguei na calçada e torci o pulso.
Escorreguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	escorregar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
calçada	NOUN|Gender=Fem|Number=Sing	calçada
e	CCONJ	e
torci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	torcer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pulso	NOUN|Gender=Masc|Number=Sing	pulso
.	PUNCT	.

# text = Arranjaste quem te fique com os miúdos?
Arranjaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	arranjar
quem	PRON|Number=Sing|PronType=Int	quem
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
fique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
miúdos	NOUN|Gender=Masc|Number=Plur	miúdo
?	PUNCT	?

# text = Sobrou pudim ou vocês rasparam a travessa?
Sobrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sobrar
pudim	NOUN|Gender=Masc|Number=Sing	pudim
ou	CCONJ	ou
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
rasparam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	raspar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
travessa	NOUN|Gender=Fem|Number=Sing	travessa
?	PUNCT	?

# text = Faltam guardanapos, alguém vai buscar?
Faltam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	faltar
guardanapos	NOUN|Gender=Masc|Number=Plur	guardanapo
,	PUNCT	,
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
buscar	VERB|VerbForm=Inf	buscar
?	PUNCT	?

# text = Cheira a queimado, desliga o forno!
Cheira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cheirar
a	ADP	a
queimado	NOUN|Gender=Masc|Number=Sing	queimado
,	PUNCT	,
desliga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desligar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forno	NOUN|Gender=Masc|Number=Sing	forno
!	PUNCT	!

# text = Dói-te a garganta quando engoles?
Dói	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	doer
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
garganta	NOUN|Gender=Fem|Number=Sing	garganta
quando	SCONJ	quando
engoles	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	engolir
?	PUNCT	?

# text = Apetece-me um gelado de avelã.
Apetece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apetecer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
gelado	NOUN|Gender=Masc|Number=Sing	gelado
de	ADP	de
avelã	NOUN|Gender=Fem|Number=Sing	avelã
.	PUNCT	.

# text = Custa-me acreditar nessa história.
Custa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	custar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
acreditar	VERB|VerbForm=Inf	acreditar
em	ADP	em
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
história	NOUN|Gender=Fem|Number=Sing	história
.	PUNCT	.

# text = Vê lá se não perdes o passe.
Vê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ver
lá	ADV	lá
se	SCONJ	se
não	ADV|Polarity=Neg	não
perdes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	perder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
passe	NOUN|Gender=Masc|Number=Sing	passe
.	PUNCT	.

# text = Passe na recepção e retire o crachá.
Passe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
recepção	NOUN|Gender=Fem|Number=Sing	recepção
e	CCONJ	e
retire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	retirar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
crachá	NOUN|Gender=Masc|Number=Sing	crachá
.	PUNCT	.

# text = Quando puder, assine o recibo e me devolva a caneta.
Quando	SCONJ	quando
puder	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	poder
,	PUNCT	,
assine	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	assinar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
recibo	NOUN|Gender=Masc|Number=Sing	recibo
e	CCONJ	e
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
devolva	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	devolver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
caneta	NOUN|Gender=Fem|Number=Sing	caneta
.	PUNCT	.

# text = Senhores passageiros, apertem os cintos e recolham as mesinhas.
Senhores	NOUN|Gender=Masc|Number=Plur	senhor
passageiros	NOUN|Gender=Masc|Number=Plur	passageiro
,	PUNCT	,
apertem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	apertar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cintos	NOUN|Gender=Masc|Number=Plur	cinto
e	CCONJ	e
recolham	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	recolher
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mesinhas	NOUN|Gender=Fem|Number=Plur	mesinha
.	PUNCT	.

# text = Sê paciente com o avô, que ele ouve mal.
Sê	AUX|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ser
paciente	ADJ|Gender=Masc|Number=Sing	paciente
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
avô	NOUN|Gender=Masc|Number=Sing	avô
,	PUNCT	,
que	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
ouve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ouvir
mal	ADV	mal
.	PUNCT	.

# text = Tem calma e conta até dez.
Tem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ter
calma	NOUN|Gender=Fem|Number=Sing	calma
e	CCONJ	e
conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
até	ADP	até
dez	NUM|NumType=Card	dez
.	PUNCT	.

# text = Põe o capacete, senão não andas de trotineta.
Põe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pôr
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
capacete	NOUN|Gender=Masc|Number=Sing	capacete
,	PUNCT	,
senão	SCONJ	senão
não	ADV|Polarity=Neg	não
andas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	andar
de	ADP	de
trotineta	NOUN|Gender=Fem|Number=Sing	trotineta
.	PUNCT	.

# text = Faz o seguinte: congela metade e serve o resto.
Faz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fazer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seguinte	NOUN|Gender=Masc|Number=Sing	seguinte
:	PUNCT	:
congela	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	congelar
metade	NOUN|Gender=Fem|Number=Sing	metade
e	CCONJ	e
serve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	servir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resto	NOUN|Gender=Masc|Number=Sing	resto
.	PUNCT	.

# text = Ouve, não me interrompas agora.
Ouve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ouvir
,	PUNCT	,
não	ADV|Polarity=Neg	não
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
interrompas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	interromper
agora	ADV	agora
.	PUNCT	.

# text = Escuta, você viu minha carteira por aí?
Escuta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escutar
,	PUNCT	,
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
viu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ver
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
carteira	NOUN|Gender=Fem|Number=Sing	carteira
por	ADP	por
aí	ADV	aí
?	PUNCT	?

# text = Eu rio sempre que me lembro daquele tombo.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
rio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rir
sempre	ADV	sempre
que	SCONJ	que
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
lembro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lembrar
de	ADP	de
aquele	DET|Gender=Masc|Number=Sing|PronType=Dem	aquele
tombo	NOUN|Gender=Masc|Number=Sing	tombo
.	PUNCT	.

# text = Cedo o meu lugar à senhora com todo o gosto.
Cedo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ceder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
lugar	NOUN|Gender=Masc|Number=Sing	lugar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senhora	NOUN|Gender=Fem|Number=Sing	senhora
com	ADP	com
todo o	DET|Gender=Masc|Number=Sing|PronType=Tot	todo o
gosto	NOUN|Gender=Masc|Number=Sing	gosto
.	PUNCT	.

# text = Saímos cedo para fugir ao trânsito.
Saímos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	sair
cedo	ADV	cedo
para	SCONJ	para
fugir	VERB|VerbForm=Inf	fugir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trânsito	NOUN|Gender=Masc|Number=Sing	trânsito
.	PUNCT	.

# text = Nado três vezes por semana na piscina do bairro.
Nado	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	nadar
três	NUM|NumType=Card	três
vezes	NOUN|Gender=Fem|Number=Plur	vez
por	ADP	por
semana	NOUN|Gender=Fem|Number=Sing	semana
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
piscina	NOUN|Gender=Fem|Number=Sing	piscina
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bairro	NOUN|Gender=Masc|Number=Sing	bairro
.	PUNCT	.

# text = Ele nada melhor do que eu, mas não ganha nada.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
nada	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	nadar
melhor	ADV	melhor
de o que	ADP	de o que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
ganha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ganhar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Canto num coro e toco cavaquinho.
Canto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cantar
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
coro	NOUN|Gender=Masc|Number=Sing	coro
e	CCONJ	e
toco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tocar
cavaquinho	NOUN|Gender=Masc|Number=Sing	cavaquinho
.	PUNCT	.

# text = Encosta a vassoura no canto e vem comer.
Encosta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	encostar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vassoura	NOUN|Gender=Fem|Number=Sing	vassoura
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
canto	NOUN|Gender=Masc|Number=Sing	canto
e	CCONJ	e
vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir
comer	VERB|VerbForm=Inf	comer
.	PUNCT	.

# text = Boto açúcar ou você prefere adoçante?
Boto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	botar
açúcar	NOUN|Gender=Masc|Number=Sing	açúcar
ou	CCONJ	ou
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
prefere	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	preferir
adoçante	NOUN|Gender=Masc|Number=Sing	adoçante
?	PUNCT	?

# text = Pago eu o lanche, guarda a carteira.
Pago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pagar
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lanche	NOUN|Gender=Masc|Number=Sing	lanche
,	PUNCT	,
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carteira	NOUN|Gender=Fem|Number=Sing	carteira
.	PUNCT	.

# text = O boleto já foi pago?
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
boleto	NOUN|Gender=Masc|Number=Sing	boleto
já	ADV	já
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
pago	VERB|Gender=Masc|Number=Sing|VerbForm=Part	pagar
?	PUNCT	?

# text = Aceito o convite, mas levo a sobremesa.
Aceito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aceitar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
convite	NOUN|Gender=Masc|Number=Sing	convite
,	PUNCT	,
mas	CCONJ	mas
levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sobremesa	NOUN|Gender=Fem|Number=Sing	sobremesa
.	PUNCT	.

# text = Entrego as chaves ao porteiro?
Entrego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	entregar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
chaves	NOUN|Gender=Fem|Number=Plur	chave
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
porteiro	NOUN|Gender=Masc|Number=Sing	porteiro
?	PUNCT	?

# text = Fecho a loja ou espero mais um bocado?
Fecho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
ou	CCONJ	ou
espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
mais	ADV	mais
um	NUM|NumType=Card	um
bocado	NOUN|Gender=Masc|Number=Sing	bocado
?	PUNCT	?

# text = O fecho da mochila encravou.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fecho	NOUN|Gender=Masc|Number=Sing	fecho
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mochila	NOUN|Gender=Fem|Number=Sing	mochila
encravou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	encravar
.	PUNCT	.

# text = Começo a achar que fomos enganados.
Começo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	começar
a	SCONJ	a
achar	VERB|VerbForm=Inf	achar
que	SCONJ	que
fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
enganados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	enganar
.	PUNCT	.

# text = Regresso na quinta, se não houver atrasos.
Regresso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	regressar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
quinta	NOUN|Gender=Fem|Number=Sing	quinta
,	PUNCT	,
se	SCONJ	se
não	ADV|Polarity=Neg	não
houver	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	haver
atrasos	NOUN|Gender=Masc|Number=Plur	atraso
.	PUNCT	.

# text = Almoço contigo se me deres boleia.
Almoço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	almoçar
com	ADP	com
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
se	SCONJ	se
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
deres	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	dar
boleia	NOUN|Gender=Fem|Number=Sing	boleia
.	PUNCT	.

# text = Apoio a ideia, embora me pareça cara.
Apoio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apoiar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ideia	NOUN|Gender=Fem|Number=Sing	ideia
,	PUNCT	,
embora	SCONJ	embora
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
pareça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
cara	ADJ|Gender=Fem|Number=Sing	caro
.	PUNCT	.

# text = Erro sempre a saída da rotunda.
Erro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	errar
sempre	ADV	sempre
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
saída	NOUN|Gender=Fem|Number=Sing	saída
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rotunda	NOUN|Gender=Fem|Number=Sing	rotunda
.	PUNCT	.

# text = Sonho muitas vezes que perco os dentes.
Sonho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sonhar
muitas	DET|Gender=Fem|Number=Plur|PronType=Ind	muito
vezes	NOUN|Gender=Fem|Number=Plur	vez
que	SCONJ	que
perco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	perder
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dentes	NOUN|Gender=Masc|Number=Plur	dente
.	PUNCT	.

# text = Choro à toa com propaganda de margarina.
Choro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chorar
a a toa	ADV	à toa
com	ADP	com
propaganda	NOUN|Gender=Fem|Number=Sing	propaganda
de	ADP	de
margarina	NOUN|Gender=Fem|Number=Sing	margarina
.	PUNCT	.

# text = Grito, esperneio, e ninguém me ouve.
Grito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gritar
,	PUNCT	,
esperneio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	espernear
,	PUNCT	,
e	CCONJ	e
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
ouve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ouvir
.	PUNCT	.

# text = Não sejas teimosa, veste o impermeável.
Não	ADV|Polarity=Neg	não
sejas	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ser
teimosa	ADJ|Gender=Fem|Number=Sing	teimoso
,	PUNCT	,
veste	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vestir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
impermeável	NOUN|Gender=Masc|Number=Sing	impermeável
.	PUNCT	.

# text = Não fiquem aí parados, empurrem!
Não	ADV|Polarity=Neg	não
fiquem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ficar
aí	ADV	aí
parados	ADJ|Gender=Masc|Number=Plur	parado
,	PUNCT	,
empurrem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	empurrar
!	PUNCT	!

# text = Deixem-nos passar, que vamos com pressa.
Deixem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	deixar
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
passar	VERB|VerbForm=Inf	passar
,	PUNCT	,
que	SCONJ	que
vamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ir
com	ADP	com
pressa	NOUN|Gender=Fem|Number=Sing	pressa
.	PUNCT	.

# text = Avisem-me quando o bolo arrefecer.
Avisem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	avisar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
quando	SCONJ	quando
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bolo	NOUN|Gender=Masc|Number=Sing	bolo
arrefecer	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	arrefecer
.	PUNCT	.

# text = Conte-nos como conheceu o seu marido.
Conte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	contar
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
como	ADV	como
conheceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	conhecer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
marido	NOUN|Gender=Masc|Number=Sing	marido
.	PUNCT	.

# text = Ela nos convidou para o batizado nos Açores.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
convidou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	convidar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
batizado	NOUN|Gender=Masc|Number=Sing	batizado
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
Açores	PROPN|Gender=Masc|Number=Plur	Açores
.	PUNCT	.

# text = Vi-a ontem na paragem, mas não a cumprimentei.
Vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
ontem	ADV	ontem
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
paragem	NOUN|Gender=Fem|Number=Sing	paragem
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
cumprimentei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	cumprimentar
.	PUNCT	.

# text = Não o vejo desde o casamento da prima.
Não	ADV|Polarity=Neg	não
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
vejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ver
desde	ADP	desde
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
casamento	NOUN|Gender=Masc|Number=Sing	casamento
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
prima	NOUN|Gender=Fem|Number=Sing	prima
.	PUNCT	.

# text = Se as encontrares, guarda-as no estojo.
Se	SCONJ	se
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
encontrares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	encontrar
,	PUNCT	,
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
estojo	NOUN|Gender=Masc|Number=Sing	estojo
.	PUNCT	.

# text = Quantos anos faz a sua caçula?
Quantos	DET|Gender=Masc|Number=Plur|PronType=Int	quanto
anos	NOUN|Gender=Masc|Number=Plur	ano
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
caçula	NOUN|Gender=Fem|Number=Sing	caçula
?	PUNCT	?

# text = Quantas vezes tenho de repetir?
Quantas	DET|Gender=Fem|Number=Plur|PronType=Int	quanto
vezes	NOUN|Gender=Fem|Number=Plur	vez
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
de	SCONJ	de
repetir	VERB|VerbForm=Inf	repetir
?	PUNCT	?

# text = O que vocês acharam do apartamento?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
acharam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	achar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
apartamento	NOUN|Gender=Masc|Number=Sing	apartamento
?	PUNCT	?

# text = O que é que te deu para pintar o cabelo?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
é que	INTJ	é que
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
deu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dar
para	SCONJ	para
pintar	VERB|VerbForm=Inf	pintar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
?	PUNCT	?

# text = Aonde você vai com essa mala?
Aonde	ADV	aonde
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
com	ADP	com
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
mala	NOUN|Gender=Fem|Number=Sing	mala
?	PUNCT	?

# text = Desde quando tu gostas de ópera?
Desde	ADP	desde
quando	ADV	quando
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
gostas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	gostar
de	ADP	de
ópera	NOUN|Gender=Fem|Number=Sing	ópera
?	PUNCT	?

# text = Que susto me pregaste!
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
susto	NOUN|Gender=Masc|Number=Sing	susto
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
pregaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	pregar
!	PUNCT	!

# text = Que bom que vocês vieram!
Que	ADV	que
bom	ADJ|Gender=Masc|Number=Sing	bom
que	SCONJ	que
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
vieram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	vir
!	PUNCT	!

# text = Era tarde quando demos pela falta do cachorro.
Era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
tarde	ADV	tarde
quando	ADV	quando
demos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	dar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
falta	NOUN|Gender=Fem|Number=Sing	falta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cachorro	NOUN|Gender=Masc|Number=Sing	cachorro
.	PUNCT	.

# text = Eu era magrinho e usava aparelho.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
era	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ser
magrinho	ADJ|Gender=Masc|Number=Sing	magrinho
e	CCONJ	e
usava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	usar
aparelho	NOUN|Gender=Masc|Number=Sing	aparelho
.	PUNCT	.

# text = Eu queria meio quilo de alcatra, por gentileza.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
meio	ADJ|Gender=Masc|Number=Sing	meio
quilo	NOUN|Gender=Masc|Number=Sing	quilo
de	ADP	de
alcatra	NOUN|Gender=Fem|Number=Sing	alcatra
,	PUNCT	,
por	ADP	por
gentileza	NOUN|Gender=Fem|Number=Sing	gentileza
.	PUNCT	.

# text = Podia dizer-me onde fica a conservatória?
Podia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	poder
dizer	VERB|VerbForm=Inf	dizer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
onde	ADV	onde
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conservatória	NOUN|Gender=Fem|Number=Sing	conservatória
?	PUNCT	?

# text = Eu não sabia que tinhas carta de pesados.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
sabia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	saber
que	SCONJ	que
tinhas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	ter
carta	NOUN|Gender=Fem|Number=Sing	carta
de	ADP	de
pesados	NOUN|Gender=Masc|Number=Plur	pesado
.	PUNCT	.

# text = Tomara que não caia granizo na lavoura.
Tomara	INTJ	tomara
que	SCONJ	que
não	ADV|Polarity=Neg	não
caia	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cair
granizo	NOUN|Gender=Masc|Number=Sing	granizo
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lavoura	NOUN|Gender=Fem|Number=Sing	lavoura
.	PUNCT	.

# text = Oxalá o comboio venha a horas.
Oxalá	ADV	oxalá
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comboio	NOUN|Gender=Masc|Number=Sing	comboio
venha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
a	ADP	a
horas	NOUN|Gender=Fem|Number=Plur	hora
.	PUNCT	.

# text = Talvez eu mude de operadora.
Talvez	ADV	talvez
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
mude	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mudar
de	ADP	de
operadora	NOUN|Gender=Fem|Number=Sing	operadora
.	PUNCT	.

# text = Caso precise de toalhas, disque nove.
Caso	SCONJ	caso
precise	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
toalhas	NOUN|Gender=Fem|Number=Plur	toalha
,	PUNCT	,
disque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	discar
nove	NUM|NumType=Card	nove
.	PUNCT	.

# text = Caso em maio e ainda não tenho vestido.
Caso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	casar
em	ADP	em
maio	NOUN|Gender=Masc|Number=Sing	maio
e	CCONJ	e
ainda	ADV	ainda
não	ADV|Polarity=Neg	não
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
vestido	NOUN|Gender=Masc|Number=Sing	vestido
.	PUNCT	.

# text = Leva o casaco, que à noite arrefece.
Leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
casaco	NOUN|Gender=Masc|Number=Sing	casaco
,	PUNCT	,
que	SCONJ	que
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
arrefece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arrefecer
.	PUNCT	.

# text = Come devagar, que ninguém te tira o prato.
Come	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comer
devagar	ADV	devagar
,	PUNCT	,
que	SCONJ	que
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
tira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tirar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prato	NOUN|Gender=Masc|Number=Sing	prato
.	PUNCT	.

# text = Corre, que a padaria vai fechar!
Corre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	correr
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
padaria	NOUN|Gender=Fem|Number=Sing	padaria
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
fechar	VERB|VerbForm=Inf	fechar
!	PUNCT	!

# text = Bom dia, queria marcar uma limpeza dentária.
Bom	ADJ|Gender=Masc|Number=Sing	bom
dia	NOUN|Gender=Masc|Number=Sing	dia
,	PUNCT	,
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
marcar	VERB|VerbForm=Inf	marcar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
limpeza	NOUN|Gender=Fem|Number=Sing	limpeza
dentária	ADJ|Gender=Fem|Number=Sing	dentário
.	PUNCT	.

# text = Obrigada, Nuno, salvaste-me a tarde.
Obrigada	ADJ|Gender=Fem|Number=Sing	obrigado
,	PUNCT	,
Nuno	PROPN|Gender=Masc|Number=Sing	Nuno
,	PUNCT	,
salvaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	salvar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tarde	NOUN|Gender=Fem|Number=Sing	tarde
.	PUNCT	.

# text = Nossa, como você emagreceu!
Nossa	INTJ	nossa
,	PUNCT	,
como	ADV	como
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
emagreceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	emagrecer
!	PUNCT	!

# text = A nossa vez nunca mais chega.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
nossa	DET|Gender=Fem|Number=Sing|PronType=Prs	nosso
vez	NOUN|Gender=Fem|Number=Sing	vez
nunca	ADV	nunca
mais	ADV	mais
chega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
.	PUNCT	.

# text = Mãe, assina aqui a autorização do passeio.
Mãe	NOUN|Gender=Fem|Number=Sing	mãe
,	PUNCT	,
assina	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	assinar
aqui	ADV	aqui
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
autorização	NOUN|Gender=Fem|Number=Sing	autorização
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
passeio	NOUN|Gender=Masc|Number=Sing	passeio
.	PUNCT	.

# text = Joana, confere o troco antes de sair.
Joana	PROPN|Gender=Fem|Number=Sing	Joana
,	PUNCT	,
confere	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	conferir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
troco	NOUN|Gender=Masc|Number=Sing	troco
antes de	SCONJ	antes de
sair	VERB|VerbForm=Inf	sair
.	PUNCT	.

# text = Joana confere as faturas todas as manhãs.
Joana	PROPN|Gender=Fem|Number=Sing	Joana
confere	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conferir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
faturas	NOUN|Gender=Fem|Number=Plur	fatura
todas	DET|Gender=Fem|Number=Plur|PronType=Tot	todo
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
manhãs	NOUN|Gender=Fem|Number=Plur	manhã
.	PUNCT	.

# text = Depois do banho, seca bem as orelhas e penteia o cabelo.
Depois	ADV	depois
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banho	NOUN|Gender=Masc|Number=Sing	banho
,	PUNCT	,
seca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	secar
bem	ADV	bem
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
orelhas	NOUN|Gender=Fem|Number=Plur	orelha
e	CCONJ	e
penteia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pentear
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
.	PUNCT	.

# text = Na volta, abastece o carro e calibra os pneus.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
volta	NOUN|Gender=Fem|Number=Sing	volta
,	PUNCT	,
abastece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abastecer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
e	CCONJ	e
calibra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	calibrar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pneus	NOUN|Gender=Masc|Number=Plur	pneu
.	PUNCT	.

# text = Se der tempo, varre a varanda e recolhe a roupa.
Se	SCONJ	se
der	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	dar
tempo	NOUN|Gender=Masc|Number=Sing	tempo
,	PUNCT	,
varre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	varrer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
varanda	NOUN|Gender=Fem|Number=Sing	varanda
e	CCONJ	e
recolhe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	recolher
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roupa	NOUN|Gender=Fem|Number=Sing	roupa
.	PUNCT	.

# text = Logo que acordes, toma o comprimido.
Logo que	SCONJ	logo que
acordes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	acordar
,	PUNCT	,
toma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tomar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comprimido	NOUN|Gender=Masc|Number=Sing	comprimido
.	PUNCT	.

# text = Vira à esquerda no chafariz e segue até ao lagar.
Vira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	virar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
esquerda	NOUN|Gender=Fem|Number=Sing	esquerda
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chafariz	NOUN|Gender=Masc|Number=Sing	chafariz
e	CCONJ	e
segue	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	seguir
até	ADP	até
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lagar	NOUN|Gender=Masc|Number=Sing	lagar
.	PUNCT	.

# text = Eles viram o acidente da janela.
Eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
viram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
acidente	NOUN|Gender=Masc|Number=Sing	acidente
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
.	PUNCT	.

# text = As lagartas viram borboletas em poucas semanas.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
lagartas	NOUN|Gender=Fem|Number=Plur	lagarta
viram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	virar
borboletas	NOUN|Gender=Fem|Number=Plur	borboleta
em	ADP	em
poucas	DET|Gender=Fem|Number=Plur|PronType=Ind	pouco
semanas	NOUN|Gender=Fem|Number=Plur	semana
.	PUNCT	.

# text = Se virem o Tiago, mandem-lhe um abraço.
Se	SCONJ	se
virem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Tiago	PROPN|Gender=Masc|Number=Sing	Tiago
,	PUNCT	,
mandem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	mandar
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
abraço	NOUN|Gender=Masc|Number=Sing	abraço
.	PUNCT	.

# text = Vimos pedir desculpa pelo barulho.
Vimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	vir
pedir	VERB|VerbForm=Inf	pedir
desculpa	NOUN|Gender=Fem|Number=Sing	desculpa
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
barulho	NOUN|Gender=Masc|Number=Sing	barulho
.	PUNCT	.

# text = Vimos um golfinho perto do molhe.
Vimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ver
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
golfinho	NOUN|Gender=Masc|Number=Sing	golfinho
perto	ADV	perto
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
molhe	NOUN|Gender=Masc|Number=Sing	molhe
.	PUNCT	.

# text = Foste tu que deixaste o portão aberto?
Foste	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ser
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
deixaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	deixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
portão	NOUN|Gender=Masc|Number=Sing	portão
aberto	VERB|Gender=Masc|Number=Sing|VerbForm=Part	abrir
?	PUNCT	?

# text = Foste ao dentista ou voltaste a adiar?
Foste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dentista	NOUN|Gender=Masc|Number=Sing	dentista
ou	CCONJ	ou
voltaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	voltar
a	SCONJ	a
adiar	VERB|VerbForm=Inf	adiar
?	PUNCT	?

# text = Ele foi ficando, foi ficando, e acabou sócio.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
ficando	VERB|VerbForm=Ger	ficar
,	PUNCT	,
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
ficando	VERB|VerbForm=Ger	ficar
,	PUNCT	,
e	CCONJ	e
acabou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acabar
sócio	NOUN|Gender=Masc|Number=Sing	sócio
.	PUNCT	.

# text = A viagem foi cansativa, mas valeu a pena.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
viagem	NOUN|Gender=Fem|Number=Sing	viagem
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
cansativa	ADJ|Gender=Fem|Number=Sing	cansativo
,	PUNCT	,
mas	CCONJ	mas
valeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	valer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pena	NOUN|Gender=Fem|Number=Sing	pena
.	PUNCT	.

# text = Se eu fosse a Manaus, provaria tacacá.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fosse	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
a	ADP	a
Manaus	PROPN|Gender=Fem|Number=Sing	Manaus
,	PUNCT	,
provaria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	provar
tacacá	NOUN|Gender=Masc|Number=Sing	tacacá
.	PUNCT	.

# text = Se eu fosse mais alto, jogava basquete.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fosse	AUX|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ser
mais	ADV	mais
alto	ADJ|Gender=Masc|Number=Sing	alto
,	PUNCT	,
jogava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	jogar
basquete	NOUN|Gender=Masc|Number=Sing	basquete
.	PUNCT	.

# text = Seja como for, tranque a garagem.
Seja	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
como	ADV	como
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
,	PUNCT	,
tranque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trancar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
garagem	NOUN|Gender=Fem|Number=Sing	garagem
.	PUNCT	.

# text = Vá pela sombra, que o sol está bravo.
Vá	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sombra	NOUN|Gender=Fem|Number=Sing	sombra
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sol	NOUN|Gender=Masc|Number=Sing	sol
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
bravo	ADJ|Gender=Masc|Number=Sing	bravo
.	PUNCT	.

