# Model-written and model-labelled.

# text = Quando acabares, arruma os lápis e sacode a toalha.
Quando	SCONJ	quando
acabares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	acabar
,	PUNCT	,
arruma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	arrumar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
lápis	NOUN|Gender=Masc|Number=Plur	lápis
e	CCONJ	e
sacode	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sacudir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
toalha	NOUN|Gender=Fem|Number=Sing	toalha
.	PUNCT	.

# text = Quando ele acaba, arruma os lápis e sacode a toalha.
Quando	SCONJ	quando
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
acaba	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acabar
,	PUNCT	,
arruma	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arrumar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
lápis	NOUN|Gender=Masc|Number=Plur	lápis
e	CCONJ	e
sacode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sacudir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
toalha	NOUN|Gender=Fem|Number=Sing	toalha
.	PUNCT	.

# text = Se puderes, adianta o jantar e estende a roupa.
Se	SCONJ	se
puderes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	poder
,	PUNCT	,
adianta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	adiantar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jantar	NOUN|Gender=Masc|Number=Sing	jantar
e	CCONJ	e
estende	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	estender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roupa	NOUN|Gender=Fem|Number=Sing	roupa
.	PUNCT	.

# text = Ó pai, empurra o baloiço com mais força!
Ó	INTJ	ó
pai	NOUN|Gender=Masc|Number=Sing	pai
,	PUNCT	,
empurra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	empurrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
baloiço	NOUN|Gender=Masc|Number=Sing	baloiço
com	ADP	com
mais	DET|Gender=Fem|Number=Sing|PronType=Ind	mais
força	NOUN|Gender=Fem|Number=Sing	força
!	PUNCT	!

# text = Vó, conta aquela do lobisomem.
Vó	NOUN|Gender=Fem|Number=Sing	vó
,	PUNCT	,
conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
aquela	PRON|Gender=Fem|Number=Sing|PronType=Dem	aquele
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lobisomem	NOUN|Gender=Masc|Number=Sing	lobisomem
.	PUNCT	.

# text = Gente, olha que pôr do sol!
Gente	NOUN|Gender=Fem|Number=Sing	gente
,	PUNCT	,
olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
pôr	NOUN|Gender=Masc|Number=Sing	pôr
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sol	NOUN|Gender=Masc|Number=Sing	sol
!	PUNCT	!

# text = Querida, baixa o som e atende o telefone.
Querida	NOUN|Gender=Fem|Number=Sing	querida
,	PUNCT	,
baixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	baixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
som	NOUN|Gender=Masc|Number=Sing	som
e	CCONJ	e
atende	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	atender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
telefone	NOUN|Gender=Masc|Number=Sing	telefone
.	PUNCT	.

# text = Lucas, desce daí e calça o chinelo.
Lucas	PROPN|Gender=Masc|Number=Sing	Lucas
,	PUNCT	,
desce	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descer
de	ADP	de
aí	ADV	aí
e	CCONJ	e
calça	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	calçar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chinelo	NOUN|Gender=Masc|Number=Sing	chinelo
.	PUNCT	.

# text = Lucas desce a rua de skate todo dia.
Lucas	PROPN|Gender=Masc|Number=Sing	Lucas
desce	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
de	ADP	de
skate	NOUN|Gender=Masc|Number=Sing	skate
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Inês, repete a frase mais devagar.
Inês	PROPN|Gender=Fem|Number=Sing	Inês
,	PUNCT	,
repete	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	repetir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
frase	NOUN|Gender=Fem|Number=Sing	frase
mais	ADV	mais
devagar	ADV	devagar
.	PUNCT	.

# text = Inês repete o ano por causa das faltas.
Inês	PROPN|Gender=Fem|Number=Sing	Inês
repete	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	repetir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ano	NOUN|Gender=Masc|Number=Sing	ano
por	ADP	por
causa	NOUN|Gender=Fem|Number=Sing	causa
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
faltas	NOUN|Gender=Fem|Number=Plur	falta
.	PUNCT	.

# text = Motorista, para no próximo ponto, por favor.
Motorista	NOUN|Gender=Masc|Number=Sing	motorista
,	PUNCT	,
para	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	parar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
próximo	ADJ|Gender=Masc|Number=Sing	próximo
ponto	NOUN|Gender=Masc|Number=Sing	ponto
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Então, decide de uma vez e assina.
Então	ADV	então
,	PUNCT	,
decide	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	decidir
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vez	NOUN|Gender=Fem|Number=Sing	vez
e	CCONJ	e
assina	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	assinar
.	PUNCT	.

# text = Por favor, segura o elevador.
Por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
,	PUNCT	,
segura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	segurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
elevador	NOUN|Gender=Masc|Number=Sing	elevador
.	PUNCT	.

# text = Já agora, aproveita e despeja o lixo.
Já	ADV	já
agora	ADV	agora
,	PUNCT	,
aproveita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aproveitar
e	CCONJ	e
despeja	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	despejar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lixo	NOUN|Gender=Masc|Number=Sing	lixo
.	PUNCT	.

# text = Da próxima vez, pensa antes de falar.
De	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
próxima	ADJ|Gender=Fem|Number=Sing	próximo
vez	NOUN|Gender=Fem|Number=Sing	vez
,	PUNCT	,
pensa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pensar
antes de	SCONJ	antes de
falar	VERB|VerbForm=Inf	falar
.	PUNCT	.

# text = Pelo menos tenta, que não custa nada.
Por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
menos	NOUN|Gender=Masc|Number=Sing	menos
tenta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tentar
,	PUNCT	,
que	SCONJ	que
não	ADV|Polarity=Neg	não
custa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	custar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Só não esquece o documento.
Só	ADV	só
não	ADV|Polarity=Neg	não
esquece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esquecer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
documento	NOUN|Gender=Masc|Number=Sing	documento
.	PUNCT	.

# text = Amanhã acorda cedo e estuda, ouviste?
Amanhã	ADV	amanhã
acorda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	acordar
cedo	ADV	cedo
e	CCONJ	e
estuda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	estudar
,	PUNCT	,
ouviste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ouvir
?	PUNCT	?

# text = Hoje descansa, que amanhã tens exame.
Hoje	ADV	hoje
descansa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descansar
,	PUNCT	,
que	SCONJ	que
amanhã	ADV	amanhã
tens	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ter
exame	NOUN|Gender=Masc|Number=Sing	exame
.	PUNCT	.

# text = Pois então reclama com o gerente, ué.
Pois	ADV	pois
então	ADV	então
reclama	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	reclamar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gerente	NOUN|Gender=Masc|Number=Sing	gerente
,	PUNCT	,
ué	INTJ	ué
.	PUNCT	.

# text = Se não gostas, devolve e pede o dinheiro.
Se	SCONJ	se
não	ADV|Polarity=Neg	não
gostas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	gostar
,	PUNCT	,
devolve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	devolver
e	CCONJ	e
pede	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pedir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
.	PUNCT	.

# text = Se tá doendo, toma um analgésico e deita.
Se	SCONJ	se
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
doendo	VERB|VerbForm=Ger	doer
,	PUNCT	,
toma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tomar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
analgésico	NOUN|Gender=Masc|Number=Sing	analgésico
e	CCONJ	e
deita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deitar
.	PUNCT	.

# text = Quando vieres, traz a escada e o berbequim.
Quando	SCONJ	quando
vieres	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	vir
,	PUNCT	,
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escada	NOUN|Gender=Fem|Number=Sing	escada
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
berbequim	NOUN|Gender=Masc|Number=Sing	berbequim
.	PUNCT	.

# text = Assim que chegares, manda mensagem.
Assim que	SCONJ	assim que
chegares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	chegar
,	PUNCT	,
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar
mensagem	NOUN|Gender=Fem|Number=Sing	mensagem
.	PUNCT	.

# text = Enquanto eu estaciono, compra os ingressos.
Enquanto	ADV	enquanto
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
estaciono	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estacionar
,	PUNCT	,
compra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comprar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ingressos	NOUN|Gender=Masc|Number=Plur	ingresso
.	PUNCT	.

# text = Em vez de resmungar, pega na vassoura.
Em vez de	CCONJ	em vez de
resmungar	VERB|VerbForm=Inf	resmungar
,	PUNCT	,
pega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pegar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vassoura	NOUN|Gender=Fem|Number=Sing	vassoura
.	PUNCT	.

# text = Para começar, aquece os pulsos e estica os dedos.
Para	SCONJ	para
começar	VERB|VerbForm=Inf	começar
,	PUNCT	,
aquece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aquecer
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pulsos	NOUN|Gender=Masc|Number=Plur	pulso
e	CCONJ	e
estica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esticar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dedos	NOUN|Gender=Masc|Number=Plur	dedo
.	PUNCT	.

# text = No cruzamento, abranda e dá prioridade.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cruzamento	NOUN|Gender=Masc|Number=Sing	cruzamento
,	PUNCT	,
abranda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abrandar
e	CCONJ	e
dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
prioridade	NOUN|Gender=Fem|Number=Sing	prioridade
.	PUNCT	.

# text = Na descida, trava com o motor.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
descida	NOUN|Gender=Fem|Number=Sing	descida
,	PUNCT	,
trava	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	travar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
motor	NOUN|Gender=Masc|Number=Sing	motor
.	PUNCT	.

# text = A trava da porta emperrou.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
trava	NOUN|Gender=Fem|Number=Sing	trava
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
emperrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	emperrar
.	PUNCT	.

# text = Com calma, engata a primeira e solta a embreagem.
Com	ADP	com
calma	NOUN|Gender=Fem|Number=Sing	calma
,	PUNCT	,
engata	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	engatar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
e	CCONJ	e
solta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	soltar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
embreagem	NOUN|Gender=Fem|Number=Sing	embreagem
.	PUNCT	.

# text = Agora fecha os olhos e pede um desejo.
Agora	ADV	agora
fecha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fechar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
e	CCONJ	e
pede	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pedir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
desejo	NOUN|Gender=Masc|Number=Sing	desejo
.	PUNCT	.

# text = Depois enxuga a louça e guarda os talheres.
Depois	ADV	depois
enxuga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	enxugar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
louça	NOUN|Gender=Fem|Number=Sing	louça
e	CCONJ	e
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
talheres	NOUN|Gender=Masc|Number=Plur	talher
.	PUNCT	.

# text = Antes de responder, relê a pergunta.
Antes de	SCONJ	antes de
responder	VERB|VerbForm=Inf	responder
,	PUNCT	,
relê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	reler
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pergunta	NOUN|Gender=Fem|Number=Sing	pergunta
.	PUNCT	.

# text = Filha, prende o cabelo e lava o rosto.
Filha	NOUN|Gender=Fem|Number=Sing	filha
,	PUNCT	,
prende	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	prender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
e	CCONJ	e
lava	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	lavar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rosto	NOUN|Gender=Masc|Number=Sing	rosto
.	PUNCT	.

# text = Anda cá, que eu ajeito-te a gola.
Anda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	andar
cá	ADV	cá
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ajeito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ajeitar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gola	NOUN|Gender=Fem|Number=Sing	gola
.	PUNCT	.

# text = Desliga isso, que já passa da meia-noite.
Desliga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desligar
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
,	PUNCT	,
que	SCONJ	que
já	ADV	já
passa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
meia-noite	NOUN|Gender=Fem|Number=Sing	meia-noite
.	PUNCT	.

# text = Bebe água, que estás muito vermelho.
Bebe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	beber
água	NOUN|Gender=Fem|Number=Sing	água
,	PUNCT	,
que	SCONJ	que
estás	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	estar
muito	ADV	muito
vermelho	ADJ|Gender=Masc|Number=Sing	vermelho
.	PUNCT	.

# text = Aproveita, que a promoção acaba hoje.
Aproveita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aproveitar
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
promoção	NOUN|Gender=Fem|Number=Sing	promoção
acaba	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acabar
hoje	ADV	hoje
.	PUNCT	.

# text = Não grita, que eu não sou surdo.
Não	ADV|Polarity=Neg	não
grita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	gritar
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
surdo	ADJ|Gender=Masc|Number=Sing	surdo
.	PUNCT	.

# text = Segura firme, que a estrada é ruim.
Segura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	segurar
firme	ADV	firme
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estrada	NOUN|Gender=Fem|Number=Sing	estrada
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
ruim	ADJ|Gender=Fem|Number=Sing	ruim
.	PUNCT	.

# text = Vem logo, que a comida esfria.
Vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir
logo	ADV	logo
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
comida	NOUN|Gender=Fem|Number=Sing	comida
esfria	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esfriar
.	PUNCT	.

# text = Fiquem quietos, que o filme vai começar.
Fiquem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ficar
quietos	ADJ|Gender=Masc|Number=Plur	quieto
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
filme	NOUN|Gender=Masc|Number=Sing	filme
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
começar	VERB|VerbForm=Inf	começar
.	PUNCT	.

# text = Sobe o vidro, que entra poeira.
Sobe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	subir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vidro	NOUN|Gender=Masc|Number=Sing	vidro
,	PUNCT	,
que	SCONJ	que
entra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entrar
poeira	NOUN|Gender=Fem|Number=Sing	poeira
.	PUNCT	.

# text = Esconde o chocolate, que eles vêm aí.
Esconde	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esconder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chocolate	NOUN|Gender=Masc|Number=Sing	chocolate
,	PUNCT	,
que	SCONJ	que
eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
vêm	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vir
aí	ADV	aí
.	PUNCT	.

# text = Não corras, que o chão escorrega.
Não	ADV|Polarity=Neg	não
corras	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	correr
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chão	NOUN|Gender=Masc|Number=Sing	chão
escorrega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escorregar
.	PUNCT	.

# text = Tira a roupa do varal, que vai chover.
Tira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tirar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roupa	NOUN|Gender=Fem|Number=Sing	roupa
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
varal	NOUN|Gender=Masc|Number=Sing	varal
,	PUNCT	,
que	SCONJ	que
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
chover	VERB|VerbForm=Inf	chover
.	PUNCT	.

# text = Guarda o recibo, que ainda podes precisar dele.
Guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
recibo	NOUN|Gender=Masc|Number=Sing	recibo
,	PUNCT	,
que	SCONJ	que
ainda	ADV	ainda
podes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	poder
precisar	VERB|VerbForm=Inf	precisar
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Guarda o recibo que te deram na loja.
Guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
recibo	NOUN|Gender=Masc|Number=Sing	recibo
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
deram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	dar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
.	PUNCT	.

# text = Prova o molho que eu fiz.
Prova	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	provar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
molho	NOUN|Gender=Masc|Number=Sing	molho
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fiz	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	fazer
.	PUNCT	.

# text = Poupa as forças, que a subida é longa.
Poupa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	poupar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
forças	NOUN|Gender=Fem|Number=Plur	força
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
subida	NOUN|Gender=Fem|Number=Sing	subida
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
longa	ADJ|Gender=Fem|Number=Sing	longo
.	PUNCT	.

# text = Espera um pouco, que eu já te atendo.
Espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
já	ADV	já
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
atendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	atender
.	PUNCT	.

# text = Quem te ensinou a assobiar?
Quem	PRON|Number=Sing|PronType=Int	quem
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
ensinou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ensinar
a	SCONJ	a
assobiar	VERB|VerbForm=Inf	assobiar
?	PUNCT	?

# text = Quem quer mais farofa?
Quem	PRON|Number=Sing|PronType=Int	quem
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
mais	DET|Gender=Fem|Number=Sing|PronType=Ind	mais
farofa	NOUN|Gender=Fem|Number=Sing	farofa
?	PUNCT	?

# text = Quem deixou a torneira pingando?
Quem	PRON|Number=Sing|PronType=Int	quem
deixou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	deixar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
torneira	NOUN|Gender=Fem|Number=Sing	torneira
pingando	VERB|VerbForm=Ger	pingar
?	PUNCT	?

# text = A quem emprestaste o escadote?
A	ADP	a
quem	PRON|Number=Sing|PronType=Int	quem
emprestaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	emprestar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
escadote	NOUN|Gender=Masc|Number=Sing	escadote
?	PUNCT	?

# text = Com quem ficam as crianças?
Com	ADP	com
quem	PRON|Number=Sing|PronType=Int	quem
ficam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ficar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
crianças	NOUN|Gender=Fem|Number=Plur	criança
?	PUNCT	?

# text = De quem foi a ideia?
De	ADP	de
quem	PRON|Number=Sing|PronType=Int	quem
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ideia	NOUN|Gender=Fem|Number=Sing	ideia
?	PUNCT	?

# text = Em que gaveta guardas as pilhas?
Em	ADP	em
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
gaveta	NOUN|Gender=Fem|Number=Sing	gaveta
guardas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	guardar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
pilhas	NOUN|Gender=Fem|Number=Plur	pilha
?	PUNCT	?

# text = De que cor pintaram a sala?
De	ADP	de
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
cor	NOUN|Gender=Fem|Number=Sing	cor
pintaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	pintar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sala	NOUN|Gender=Fem|Number=Sing	sala
?	PUNCT	?

# text = Que número você calça?
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
número	NOUN|Gender=Masc|Number=Sing	número
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
calça	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	calçar
?	PUNCT	?

# text = Que autocarro apanho para o hospital?
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
autocarro	NOUN|Gender=Masc|Number=Sing	autocarro
apanho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apanhar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
hospital	NOUN|Gender=Masc|Number=Sing	hospital
?	PUNCT	?

# text = Que dizes a um passeio?
Que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
dizes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	dizer
a	ADP	a
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
passeio	NOUN|Gender=Masc|Number=Sing	passeio
?	PUNCT	?

# text = O que houve com o seu joelho?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
houve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	haver
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
joelho	NOUN|Gender=Masc|Number=Sing	joelho
?	PUNCT	?

# text = O que fazemos com as sobras?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
fazemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	fazer
com	ADP	com
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
sobras	NOUN|Gender=Fem|Number=Plur	sobra
?	PUNCT	?

# text = O que te apetece jantar?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
apetece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apetecer
jantar	VERB|VerbForm=Inf	jantar
?	PUNCT	?

# text = Qual foi a última vez que choveu?
Qual	PRON|Gender=Fem|Number=Sing|PronType=Int	qual
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
última	ADJ|Gender=Fem|Number=Sing|NumType=Ord	último
vez	NOUN|Gender=Fem|Number=Sing	vez
que	SCONJ	que
choveu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	chover
?	PUNCT	?

# text = Quais são os efeitos colaterais?
Quais	PRON|Gender=Masc|Number=Plur|PronType=Int	qual
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
efeitos	NOUN|Gender=Masc|Number=Plur	efeito
colaterais	ADJ|Gender=Masc|Number=Plur	colateral
?	PUNCT	?

# text = Quanto tempo demora a travessia?
Quanto	DET|Gender=Masc|Number=Sing|PronType=Int	quanto
tempo	NOUN|Gender=Masc|Number=Sing	tempo
demora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	demorar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
travessia	NOUN|Gender=Fem|Number=Sing	travessia
?	PUNCT	?

# text = Quantos ovos leva o quindim?
Quantos	DET|Gender=Masc|Number=Plur|PronType=Int	quanto
ovos	NOUN|Gender=Masc|Number=Plur	ovo
leva	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quindim	NOUN|Gender=Masc|Number=Sing	quindim
?	PUNCT	?

# text = Como vai a sua sogra?
Como	ADV	como
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
sogra	NOUN|Gender=Fem|Number=Sing	sogra
?	PUNCT	?

# text = Como faço para cancelar a assinatura?
Como	ADV	como
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
para	SCONJ	para
cancelar	VERB|VerbForm=Inf	cancelar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
assinatura	NOUN|Gender=Fem|Number=Sing	assinatura
?	PUNCT	?

# text = Como conseguiste abrir o frasco?
Como	ADV	como
conseguiste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	conseguir
abrir	VERB|VerbForm=Inf	abrir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frasco	NOUN|Gender=Masc|Number=Sing	frasco
?	PUNCT	?

# text = Onde compro selos por aqui?
Onde	ADV	onde
compro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comprar
selos	NOUN|Gender=Masc|Number=Plur	selo
por	ADP	por
aqui	ADV	aqui
?	PUNCT	?

# text = Quando começam as vindimas?
Quando	ADV	quando
começam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	começar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
vindimas	NOUN|Gender=Fem|Number=Plur	vindima
?	PUNCT	?

# text = Quando foi que você tirou a carteira?
Quando	ADV	quando
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
que	SCONJ	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
tirou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tirar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carteira	NOUN|Gender=Fem|Number=Sing	carteira
?	PUNCT	?

# text = Deixo a gorjeta na mesa?
Deixo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	deixar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gorjeta	NOUN|Gender=Fem|Number=Sing	gorjeta
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
?	PUNCT	?

# text = Chamo um médico?
Chamo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chamar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
médico	NOUN|Gender=Masc|Number=Sing	médico
?	PUNCT	?

# text = Levo casaco ou não vale a pena?
Levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
casaco	NOUN|Gender=Masc|Number=Sing	casaco
ou	CCONJ	ou
não	ADV|Polarity=Neg	não
vale	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	valer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pena	NOUN|Gender=Fem|Number=Sing	pena
?	PUNCT	?

# text = Desço aqui ou na próxima?
Desço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descer
aqui	ADV	aqui
ou	CCONJ	ou
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
próxima	ADJ|Gender=Fem|Number=Sing	próximo
?	PUNCT	?

# text = Guardo isto onde?
Guardo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	guardar
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
onde	ADV	onde
?	PUNCT	?

# text = Assino em todas as folhas?
Assino	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	assinar
em	ADP	em
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
folhas	NOUN|Gender=Fem|Number=Plur	folha
?	PUNCT	?

# text = Cabe mais um aí atrás?
Cabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	caber
mais	ADV	mais
um	NUM|NumType=Card	um
aí	ADV	aí
atrás	ADV	atrás
?	PUNCT	?

# text = Vale a pena consertar?
Vale	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	valer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pena	NOUN|Gender=Fem|Number=Sing	pena
consertar	VERB|VerbForm=Inf	consertar
?	PUNCT	?

# text = Serve este ou quer um maior?
Serve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
este	PRON|Gender=Masc|Number=Sing|PronType=Dem	este
ou	CCONJ	ou
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
maior	ADJ|Gender=Masc|Number=Sing	maior
?	PUNCT	?

# text = Falta muito para chegarmos?
Falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
muito	ADV	muito
para	SCONJ	para
chegarmos	VERB|Number=Plur|Person=1|VerbForm=Inf	chegar
?	PUNCT	?

# text = Incomoda se eu fumar?
Incomoda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	incomodar
se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fumar	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	fumar
?	PUNCT	?

# text = Sobra algum para mim?
Sobra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sobrar
algum	PRON|Gender=Masc|Number=Sing|PronType=Ind	algum
para	ADP	para
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = Aceitas um chá de tília?
Aceitas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	aceitar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
chá	NOUN|Gender=Masc|Number=Sing	chá
de	ADP	de
tília	NOUN|Gender=Fem|Number=Sing	tília
?	PUNCT	?

# text = Guardas segredo?
Guardas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	guardar
segredo	NOUN|Gender=Masc|Number=Sing	segredo
?	PUNCT	?

# text = Trocas de lugar comigo?
Trocas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	trocar
de	ADP	de
lugar	NOUN|Gender=Masc|Number=Sing	lugar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = Ajudas-me a virar o colchão?
Ajudas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ajudar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
a	SCONJ	a
virar	VERB|VerbForm=Inf	virar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
colchão	NOUN|Gender=Masc|Number=Sing	colchão
?	PUNCT	?

# text = Pescas alguma coisa de química?
Pescas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	pescar
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa
de	ADP	de
química	NOUN|Gender=Fem|Number=Sing	química
?	PUNCT	?

# text = Regas as plantas enquanto eu estiver fora?
Regas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	regar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
plantas	NOUN|Gender=Fem|Number=Plur	planta
enquanto	ADV	enquanto
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
estiver	AUX|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	estar
fora	ADV	fora
?	PUNCT	?

# text = Notas alguma diferença?
Notas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	notar
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
diferença	NOUN|Gender=Fem|Number=Sing	diferença
?	PUNCT	?

# text = Dúvidas e sugestões são bem-vindas.
Dúvidas	NOUN|Gender=Fem|Number=Plur	dúvida
e	CCONJ	e
sugestões	NOUN|Gender=Fem|Number=Plur	sugestão
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
bem-vindas	ADJ|Gender=Fem|Number=Plur	bem-vindo
.	PUNCT	.

# text = Duvidas de mim?
Duvidas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	duvidar
de	ADP	de
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = Notas falsas circulam na feira.
Notas	NOUN|Gender=Fem|Number=Plur	nota
falsas	ADJ|Gender=Fem|Number=Plur	falso
circulam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	circular
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
feira	NOUN|Gender=Fem|Number=Sing	feira
.	PUNCT	.

# text = Trocas só com etiqueta.
Trocas	NOUN|Gender=Fem|Number=Plur	troca
só	ADV	só
com	ADP	com
etiqueta	NOUN|Gender=Fem|Number=Sing	etiqueta
.	PUNCT	.

# text = Fui escoteiro e ainda sei dar nós.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
escoteiro	NOUN|Gender=Masc|Number=Sing	escoteiro
e	CCONJ	e
ainda	ADV	ainda
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
dar	VERB|VerbForm=Inf	dar
nós	NOUN|Gender=Masc|Number=Plur	nó
.	PUNCT	.

# text = Fui de táxi porque perdi o último barco.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
de	ADP	de
táxi	NOUN|Gender=Masc|Number=Sing	táxi
porque	SCONJ	porque
perdi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
último	ADJ|Gender=Masc|Number=Sing|NumType=Ord	último
barco	NOUN|Gender=Masc|Number=Sing	barco
.	PUNCT	.

# text = Fui ver a exposição e adorei.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
ver	VERB|VerbForm=Inf	ver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
exposição	NOUN|Gender=Fem|Number=Sing	exposição
e	CCONJ	e
adorei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	adorar
.	PUNCT	.

# text = Fui assaltada na saída do banco.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
assaltada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	assaltar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
saída	NOUN|Gender=Fem|Number=Sing	saída
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banco	NOUN|Gender=Masc|Number=Sing	banco
.	PUNCT	.

# text = Foi um alívio ouvir a tua voz.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
alívio	NOUN|Gender=Masc|Number=Sing	alívio
ouvir	VERB|VerbForm=Inf	ouvir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
voz	NOUN|Gender=Fem|Number=Sing	voz
.	PUNCT	.

# text = Foi ao banheiro e já volta.
Foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banheiro	NOUN|Gender=Masc|Number=Sing	banheiro
e	CCONJ	e
já	ADV	já
volta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
.	PUNCT	.

# text = Foi de propósito, tenho certeza.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
de	ADP	de
propósito	NOUN|Gender=Masc|Number=Sing	propósito
,	PUNCT	,
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
certeza	NOUN|Gender=Fem|Number=Sing	certeza
.	PUNCT	.

# text = Foi de bicicleta para a escola.
Foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
de	ADP	de
bicicleta	NOUN|Gender=Fem|Number=Sing	bicicleta
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escola	NOUN|Gender=Fem|Number=Sing	escola
.	PUNCT	.

# text = Foi aqui que nos conhecemos.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
aqui	ADV	aqui
que	SCONJ	que
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
conhecemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	conhecer
.	PUNCT	.

# text = O pior foi aturar o cunhado.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pior	NOUN|Gender=Masc|Number=Sing	pior
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
aturar	VERB|VerbForm=Inf	aturar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cunhado	NOUN|Gender=Masc|Number=Sing	cunhado
.	PUNCT	.

# text = A solução foi chamar um guincho.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
solução	NOUN|Gender=Fem|Number=Sing	solução
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
chamar	VERB|VerbForm=Inf	chamar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
guincho	NOUN|Gender=Masc|Number=Sing	guincho
.	PUNCT	.

# text = O vizinho foi chamar um chaveiro.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vizinho	NOUN|Gender=Masc|Number=Sing	vizinho
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
chamar	VERB|VerbForm=Inf	chamar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
chaveiro	NOUN|Gender=Masc|Number=Sing	chaveiro
.	PUNCT	.

# text = Foram três horas de espera.
Foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
três	NUM|NumType=Card	três
horas	NOUN|Gender=Fem|Number=Plur	hora
de	ADP	de
espera	NOUN|Gender=Fem|Number=Sing	espera
.	PUNCT	.

# text = Foram todos para a esplanada.
Foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
esplanada	NOUN|Gender=Fem|Number=Sing	esplanada
.	PUNCT	.

# text = Foram vocês que pediram a conta?
Foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
pediram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	pedir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conta	NOUN|Gender=Fem|Number=Sing	conta
?	PUNCT	?

# text = As férias foram curtas demais.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
férias	NOUN|Gender=Fem|Number=Plur	férias
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
curtas	ADJ|Gender=Fem|Number=Plur	curto
demais	ADV	demais
.	PUNCT	.

# text = Os avós foram às termas.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
avós	NOUN|Gender=Masc|Number=Plur	avô
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
termas	NOUN|Gender=Fem|Number=Plur	terma
.	PUNCT	.

# text = Fomos felizes naquela casa.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
felizes	ADJ|Gender=Masc|Number=Plur	feliz
em	ADP	em
aquela	DET|Gender=Fem|Number=Sing|PronType=Dem	aquele
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Fomos pescar e não apanhámos nada.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
pescar	VERB|VerbForm=Inf	pescar
e	CCONJ	e
não	ADV|Polarity=Neg	não
apanhámos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	apanhar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Se for urgente, ligue para o plantão.
Se	SCONJ	se
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
urgente	ADJ|Gender=Masc|Number=Sing	urgente
,	PUNCT	,
ligue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ligar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
plantão	NOUN|Gender=Masc|Number=Sing	plantão
.	PUNCT	.

# text = Se for ao centro, deixe o carro em casa.
Se	SCONJ	se
for	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
centro	NOUN|Gender=Masc|Number=Sing	centro
,	PUNCT	,
deixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Quando fores mãe, vais entender.
Quando	SCONJ	quando
fores	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ser
mãe	NOUN|Gender=Fem|Number=Sing	mãe
,	PUNCT	,
vais	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ir
entender	VERB|VerbForm=Inf	entender
.	PUNCT	.

# text = Quando formos a Braga, visitamos a tia.
Quando	SCONJ	quando
formos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin	ir
a	ADP	a
Braga	PROPN|Gender=Fem|Number=Sing	Braga
,	PUNCT	,
visitamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	visitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tia	NOUN|Gender=Fem|Number=Sing	tia
.	PUNCT	.

# text = Se formos rápidos, ainda pegamos a sessão.
Se	SCONJ	se
formos	AUX|Mood=Sub|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin	ser
rápidos	ADJ|Gender=Masc|Number=Plur	rápido
,	PUNCT	,
ainda	ADV	ainda
pegamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	pegar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sessão	NOUN|Gender=Fem|Number=Sing	sessão
.	PUNCT	.

# text = Ainda que fosse de graça, eu não queria.
Ainda que	SCONJ	ainda que
fosse	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
de	ADP	de
graça	NOUN|Gender=Fem|Number=Sing	graça
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
.	PUNCT	.

# text = Pediu que eu fosse com ela ao tribunal.
Pediu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pedir
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fosse	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
com	ADP	com
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tribunal	NOUN|Gender=Masc|Number=Sing	tribunal
.	PUNCT	.

# text = Oxalá fossem todos como tu.
Oxalá	ADV	oxalá
fossem	AUX|Mood=Sub|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	ser
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
como	ADP	como
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = Cheiro a fumo porque estive a assar sardinhas.
Cheiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cheirar
a	ADP	a
fumo	NOUN|Gender=Masc|Number=Sing	fumo
porque	SCONJ	porque
estive	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	estar
a	SCONJ	a
assar	VERB|VerbForm=Inf	assar
sardinhas	NOUN|Gender=Fem|Number=Plur	sardinha
.	PUNCT	.

# text = Luto contra a insônia há anos.
Luto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lutar
contra	ADP	contra
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
insônia	NOUN|Gender=Fem|Number=Sing	insônia
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = A família está de luto.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
família	NOUN|Gender=Fem|Number=Sing	família
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
de	ADP	de
luto	NOUN|Gender=Masc|Number=Sing	luto
.	PUNCT	.

# text = Testemunho amanhã no julgamento.
Testemunho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	testemunhar
amanhã	ADV	amanhã
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
julgamento	NOUN|Gender=Masc|Number=Sing	julgamento
.	PUNCT	.

# text = Lucro pouco, mas durmo tranquilo.
Lucro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lucrar
pouco	ADV	pouco
,	PUNCT	,
mas	CCONJ	mas
durmo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dormir
tranquilo	ADJ|Gender=Masc|Number=Sing	tranquilo
.	PUNCT	.

# text = Pouso as compras e já te ajudo.
Pouso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pousar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
compras	NOUN|Gender=Fem|Number=Plur	compra
e	CCONJ	e
já	ADV	já
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
ajudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ajudar
.	PUNCT	.

# text = Recuo sempre na hora de falar.
Recuo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	recuar
sempre	ADV	sempre
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
de	SCONJ	de
falar	VERB|VerbForm=Inf	falar
.	PUNCT	.

# text = Avanço devagar, mas avanço.
Avanço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	avançar
devagar	ADV	devagar
,	PUNCT	,
mas	CCONJ	mas
avanço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	avançar
.	PUNCT	.

# text = Descanso ao domingo e pouco mais.
Descanso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descansar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
domingo	NOUN|Gender=Masc|Number=Sing	domingo
e	CCONJ	e
pouco	ADV	pouco
mais	ADV	mais
.	PUNCT	.

# text = Disparo a máquina sem olhar pelo visor.
Disparo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	disparar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
máquina	NOUN|Gender=Fem|Number=Sing	máquina
sem	SCONJ	sem
olhar	VERB|VerbForm=Inf	olhar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
visor	NOUN|Gender=Masc|Number=Sing	visor
.	PUNCT	.

# text = Desvio o olhar quando vejo sangue.
Desvio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	desviar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
olhar	NOUN|Gender=Masc|Number=Sing	olhar
quando	SCONJ	quando
vejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ver
sangue	NOUN|Gender=Masc|Number=Sing	sangue
.	PUNCT	.

# text = O desvio acrescenta vinte minutos à viagem.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
desvio	NOUN|Gender=Masc|Number=Sing	desvio
acrescenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acrescentar
vinte	NUM|NumType=Card	vinte
minutos	NOUN|Gender=Masc|Number=Plur	minuto
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
viagem	NOUN|Gender=Fem|Number=Sing	viagem
.	PUNCT	.

# text = Engano-me sempre no troco.
Engano	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	enganar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
sempre	ADV	sempre
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
troco	NOUN|Gender=Masc|Number=Sing	troco
.	PUNCT	.

# text = Estrago tudo quando improviso.
Estrago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estragar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
quando	ADV	quando
improviso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	improvisar
.	PUNCT	.

# text = Esforço-me, mas não decoro nomes.
Esforço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esforçar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
decoro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	decorar
nomes	NOUN|Gender=Masc|Number=Plur	nome
.	PUNCT	.

# text = Empenho o relógio se for necessário.
Empenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	empenhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relógio	NOUN|Gender=Masc|Number=Sing	relógio
se	SCONJ	se
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
necessário	ADJ|Gender=Masc|Number=Sing	necessário
.	PUNCT	.

# text = Gelo os copos antes de servir a cerveja.
Gelo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gelar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
copos	NOUN|Gender=Masc|Number=Plur	copo
antes de	SCONJ	antes de
servir	VERB|VerbForm=Inf	servir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cerveja	NOUN|Gender=Fem|Number=Sing	cerveja
.	PUNCT	.

# text = Recheio os pimentos com arroz e atum.
Recheio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rechear
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pimentos	NOUN|Gender=Masc|Number=Plur	pimento
com	ADP	com
arroz	NOUN|Gender=Masc|Number=Sing	arroz
e	CCONJ	e
atum	NOUN|Gender=Masc|Number=Sing	atum
.	PUNCT	.

# text = Refogo o alho e junto os espinafres.
Refogo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	refogar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alho	NOUN|Gender=Masc|Number=Sing	alho
e	CCONJ	e
junto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	juntar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
espinafres	NOUN|Gender=Masc|Number=Plur	espinafre
.	PUNCT	.

# text = Asso castanhas na lareira.
Asso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	assar
castanhas	NOUN|Gender=Fem|Number=Plur	castanha
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lareira	NOUN|Gender=Fem|Number=Sing	lareira
.	PUNCT	.

# text = Ralo o queijo na hora.
Ralo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ralar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
queijo	NOUN|Gender=Masc|Number=Sing	queijo
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = O ralo do chuveiro entupiu.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ralo	NOUN|Gender=Masc|Number=Sing	ralo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chuveiro	NOUN|Gender=Masc|Number=Sing	chuveiro
entupiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	entupir
.	PUNCT	.

# text = Bordo panos de prato para vender.
Bordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	bordar
panos	NOUN|Gender=Masc|Number=Plur	pano
de	ADP	de
prato	NOUN|Gender=Masc|Number=Sing	prato
para	SCONJ	para
vender	VERB|VerbForm=Inf	vender
.	PUNCT	.

# text = Risco os dias no calendário.
Risco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	riscar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dias	NOUN|Gender=Masc|Number=Plur	dia
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
calendário	NOUN|Gender=Masc|Number=Sing	calendário
.	PUNCT	.

# text = Rascunho à mão e depois digito.
Rascunho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rascunhar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
e	CCONJ	e
depois	ADV	depois
digito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	digitar
.	PUNCT	.

# text = Resumo cada capítulo numa ficha.
Resumo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	resumir
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
capítulo	NOUN|Gender=Masc|Number=Sing	capítulo
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
ficha	NOUN|Gender=Fem|Number=Sing	ficha
.	PUNCT	.

# text = Comando uma equipa de doze pessoas.
Comando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comandar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
equipa	NOUN|Gender=Fem|Number=Sing	equipa
de	ADP	de
doze	NUM|NumType=Card	doze
pessoas	NOUN|Gender=Fem|Number=Plur	pessoa
.	PUNCT	.

# text = Contrato dois ajudantes no verão.
Contrato	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contratar
dois	NUM|NumType=Card	dois
ajudantes	NOUN|Gender=Masc|Number=Plur	ajudante
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
verão	NOUN|Gender=Masc|Number=Sing	verão
.	PUNCT	.

# text = Projeto pontes e viadutos.
Projeto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	projetar
pontes	NOUN|Gender=Fem|Number=Plur	ponte
e	CCONJ	e
viadutos	NOUN|Gender=Masc|Number=Plur	viaduto
.	PUNCT	.

# text = Filtro a água antes de a beber.
Filtro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	filtrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
antes de	SCONJ	antes de
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
beber	VERB|VerbForm=Inf	beber
.	PUNCT	.

# text = Controlo a tensão todas as manhãs.
Controlo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	controlar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tensão	NOUN|Gender=Fem|Number=Sing	tensão
todas	DET|Gender=Fem|Number=Plur|PronType=Tot	todo
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
manhãs	NOUN|Gender=Fem|Number=Plur	manhã
.	PUNCT	.

# text = Peço-vos que não o acordem.
Peço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pedir
vos	PRON|Case=Dat|Number=Plur|Person=2|PronType=Prs	vós
que	SCONJ	que
não	ADV|Polarity=Neg	não
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
acordem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	acordar
.	PUNCT	.

# text = Entreguei-lho em mão.
Entreguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	entregar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
em	ADP	em
mão	NOUN|Gender=Fem|Number=Sing	mão
.	PUNCT	.

# text = Mostra-mas quando estiverem prontas.
Mostra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mostrar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
quando	SCONJ	quando
estiverem	AUX|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	estar
prontas	ADJ|Gender=Fem|Number=Plur	pronto
.	PUNCT	.

# text = Comprei-os ontem e já os perdi.
Comprei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	comprar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
ontem	ADV	ontem
e	CCONJ	e
já	ADV	já
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
perdi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perder
.	PUNCT	.

# text = Vou buscá-las à creche.
Vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
buscar	VERB|VerbForm=Inf	buscar
las	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
creche	NOUN|Gender=Fem|Number=Sing	creche
.	PUNCT	.

# text = Quero apresentar-te a minha noiva.
Quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
apresentar	VERB|VerbForm=Inf	apresentar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
noiva	NOUN|Gender=Fem|Number=Sing	noiva
.	PUNCT	.

# text = Põe-nas de molho durante a noite.
Põe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pôr
nas	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
de	ADP	de
molho	NOUN|Gender=Masc|Number=Sing	molho
durante	ADP	durante
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
.	PUNCT	.

# text = Dão-no como desaparecido.
Dão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dar
no	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
como	ADP	como
desaparecido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	desaparecer
.	PUNCT	.

# text = Ajudem-nos a encontrar a Pantufa.
Ajudem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ajudar
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
a	SCONJ	a
encontrar	VERB|VerbForm=Inf	encontrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Pantufa	PROPN|Gender=Fem|Number=Sing	Pantufa
.	PUNCT	.

# text = Isso nos preocupa bastante.
Isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
preocupa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	preocupar
bastante	ADV	bastante
.	PUNCT	.

# text = Ele nos deve uma explicação.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
deve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dever
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
explicação	NOUN|Gender=Fem|Number=Sing	explicação
.	PUNCT	.

# text = Nos feriados, a loja fecha mais cedo.
Em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
feriados	NOUN|Gender=Masc|Number=Plur	feriado
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
fecha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
mais	ADV	mais
cedo	ADV	cedo
.	PUNCT	.

# text = Eu a conheci num forró.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
conheci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	conhecer
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
forró	NOUN|Gender=Masc|Number=Sing	forró
.	PUNCT	.

# text = Você os viu sair?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
viu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ver
sair	VERB|VerbForm=Inf	sair
?	PUNCT	?

# text = Ninguém a convenceu a ficar.
Ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
convenceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	convencer
a	SCONJ	a
ficar	VERB|VerbForm=Inf	ficar
.	PUNCT	.

# text = Já o avisei mil vezes.
Já	ADV	já
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
avisei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	avisar
mil	NUM|NumType=Card	mil
vezes	NOUN|Gender=Fem|Number=Plur	vez
.	PUNCT	.

# text = Quem a ouve pensa que é santa.
Quem	PRON|Number=Sing|PronType=Rel	quem
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
ouve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ouvir
pensa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pensar
que	SCONJ	que
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
santa	ADJ|Gender=Fem|Number=Sing	santo
.	PUNCT	.

# text = Sempre as guardei na cómoda.
Sempre	ADV	sempre
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
guardei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	guardar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cómoda	NOUN|Gender=Fem|Number=Sing	cómoda
.	PUNCT	.

# text = Não se esqueça de me devolver a travessa.
Não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
esqueça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esquecer
de	SCONJ	de
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
devolver	VERB|VerbForm=Inf	devolver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
travessa	NOUN|Gender=Fem|Number=Sing	travessa
.	PUNCT	.

# text = Veja se a chave serve.
Veja	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ver
se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chave	NOUN|Gender=Fem|Number=Sing	chave
serve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
.	PUNCT	.

# text = Não sei se se lembram de mim.
Não	ADV|Polarity=Neg	não
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
se	SCONJ	se
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
lembram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	lembrar
de	ADP	de
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Diz-me se precisas de alguma coisa.
Diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
se	SCONJ	se
precisas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa
.	PUNCT	.

# text = Pergunta se eles entregam em casa.
Pergunta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	perguntar
se	SCONJ	se
eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
entregam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	entregar
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = A pergunta apanhou-me desprevenido.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pergunta	NOUN|Gender=Fem|Number=Sing	pergunta
apanhou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	apanhar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
desprevenido	ADJ|Gender=Masc|Number=Sing	desprevenido
.	PUNCT	.

# text = Me passa o sal, por favor.
Me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
passa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	passar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sal	NOUN|Gender=Masc|Number=Sing	sal
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Me espera na catraca.
Me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
catraca	NOUN|Gender=Fem|Number=Sing	catraca
.	PUNCT	.

# text = Te mando o áudio daqui a pouco.
Te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
mando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mandar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
áudio	NOUN|Gender=Masc|Number=Sing	áudio
de	ADP	de
aqui	ADV	aqui
a	ADP	a
pouco	ADV	pouco
.	PUNCT	.

# text = Se arruma logo, menina.
Se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
arruma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	arrumar
logo	ADV	logo
,	PUNCT	,
menina	NOUN|Gender=Fem|Number=Sing	menina
.	PUNCT	.

# text = Acabei o relatório e fui dormir.
Acabei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acabar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relatório	NOUN|Gender=Masc|Number=Sing	relatório
e	CCONJ	e
fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
dormir	VERB|VerbForm=Inf	dormir
.	PUNCT	.

# text = Queimei o arroz outra vez.
Queimei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	queimar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arroz	NOUN|Gender=Masc|Number=Sing	arroz
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = Rasguei as calças no arame farpado.
Rasguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	rasgar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
calças	NOUN|Gender=Fem|Number=Plur	calça
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arame	NOUN|Gender=Masc|Number=Sing	arame
farpado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	farpar
.	PUNCT	.

# text = Sonhei que voava sobre o Douro.
Sonhei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	sonhar
que	SCONJ	que
voava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	voar
sobre	ADP	sobre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Douro	PROPN|Gender=Masc|Number=Sing	Douro
.	PUNCT	.

# text = Adormeci no comboio e acordei em Aveiro.
Adormeci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	adormecer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comboio	NOUN|Gender=Masc|Number=Sing	comboio
e	CCONJ	e
acordei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acordar
em	ADP	em
Aveiro	PROPN|Gender=Masc|Number=Sing	Aveiro
.	PUNCT	.

# text = Engordei três quilos nas festas.
Engordei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	engordar
três	NUM|NumType=Card	três
quilos	NOUN|Gender=Masc|Number=Plur	quilo
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
festas	NOUN|Gender=Fem|Number=Plur	festa
.	PUNCT	.

# text = Pendurei o espelho torto.
Pendurei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pendurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
espelho	NOUN|Gender=Masc|Number=Sing	espelho
torto	ADJ|Gender=Masc|Number=Sing	torto
.	PUNCT	.

# text = Tropeçou no tapete e derrubou a jarra.
Tropeçou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tropeçar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tapete	NOUN|Gender=Masc|Number=Sing	tapete
e	CCONJ	e
derrubou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	derrubar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
jarra	NOUN|Gender=Fem|Number=Sing	jarra
.	PUNCT	.

# text = Latiram a noite inteira.
Latiram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	latir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
inteira	ADJ|Gender=Fem|Number=Sing	inteiro
.	PUNCT	.

# text = Entupiu a pia de novo.
Entupiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	entupir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pia	NOUN|Gender=Fem|Number=Sing	pia
de novo	ADP	de novo
.	PUNCT	.

# text = Trovejou, mas não caiu uma gota.
Trovejou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	trovejar
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
caiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cair
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
gota	NOUN|Gender=Fem|Number=Sing	gota
.	PUNCT	.

# text = Anoitece cedo em dezembro.
Anoitece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	anoitecer
cedo	ADV	cedo
em	ADP	em
dezembro	NOUN|Gender=Masc|Number=Sing	dezembro
.	PUNCT	.

# text = Venta muito neste trecho da costa.
Venta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ventar
muito	ADV	muito
em	ADP	em
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
trecho	NOUN|Gender=Masc|Number=Sing	trecho
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
costa	NOUN|Gender=Fem|Number=Sing	costa
.	PUNCT	.

# text = Convém levar repelente.
Convém	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	convir
levar	VERB|VerbForm=Inf	levar
repelente	NOUN|Gender=Masc|Number=Sing	repelente
.	PUNCT	.

# text = Basta carregar no botão verde.
Basta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	bastar
carregar	VERB|VerbForm=Inf	carregar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
botão	NOUN|Gender=Masc|Number=Sing	botão
verde	ADJ|Gender=Masc|Number=Sing	verde
.	PUNCT	.

# text = Parece que encolheu na lavagem.
Parece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
que	SCONJ	que
encolheu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	encolher
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lavagem	NOUN|Gender=Fem|Number=Sing	lavagem
.	PUNCT	.

# text = Coitado, ficou sem boleia.
Coitado	ADJ|Gender=Masc|Number=Sing	coitado
,	PUNCT	,
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
sem	ADP	sem
boleia	NOUN|Gender=Fem|Number=Sing	boleia
.	PUNCT	.

# text = Pronto, já passou, não chores mais.
Pronto	INTJ	pronto
,	PUNCT	,
já	ADV	já
passou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	passar
,	PUNCT	,
não	ADV|Polarity=Neg	não
chores	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	chorar
mais	ADV	mais
.	PUNCT	.

# text = Puxa, que azar!
Puxa	INTJ	puxa
,	PUNCT	,
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
azar	NOUN|Gender=Masc|Number=Sing	azar
!	PUNCT	!

# text = Puxa a cadeira e senta com a gente.
Puxa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	puxar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cadeira	NOUN|Gender=Fem|Number=Sing	cadeira
e	CCONJ	e
senta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sentar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	PRON|Gender=Fem|Number=Sing|PronType=Ind	gente
.	PUNCT	.

# text = Força, falta só um degrau!
Força	NOUN|Gender=Fem|Number=Sing	força
,	PUNCT	,
falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
só	ADV	só
um	NUM|NumType=Card	um
degrau	NOUN|Gender=Masc|Number=Sing	degrau
!	PUNCT	!

# text = Não força a fechadura, que ela quebra.
Não	ADV|Polarity=Neg	não
força	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	forçar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fechadura	NOUN|Gender=Fem|Number=Sing	fechadura
,	PUNCT	,
que	SCONJ	que
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
quebra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	quebrar
.	PUNCT	.

# text = Tomás toca bombo na banda filarmónica.
Tomás	PROPN|Gender=Masc|Number=Sing	Tomás
toca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tocar
bombo	NOUN|Gender=Masc|Number=Sing	bombo
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
banda	NOUN|Gender=Fem|Number=Sing	banda
filarmónica	ADJ|Gender=Fem|Number=Sing	filarmónico
.	PUNCT	.

# text = Bento amola facas de porta em porta.
Bento	PROPN|Gender=Masc|Number=Sing	Bento
amola	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	amolar
facas	NOUN|Gender=Fem|Number=Plur	faca
de	ADP	de
porta	NOUN|Gender=Fem|Number=Sing	porta
em	ADP	em
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Flor adotou dois vira-latas.
Flor	PROPN|Gender=Fem|Number=Sing	Flor
adotou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	adotar
dois	NUM|NumType=Card	dois
vira-latas	NOUN|Gender=Masc|Number=Plur	vira-lata
.	PUNCT	.

# text = Luz amarela indica bateria fraca.
Luz	NOUN|Gender=Fem|Number=Sing	luz
amarela	ADJ|Gender=Fem|Number=Sing	amarelo
indica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	indicar
bateria	NOUN|Gender=Fem|Number=Sing	bateria
fraca	ADJ|Gender=Fem|Number=Sing	fraco
.	PUNCT	.

# text = Fruta madura atrai moscas.
Fruta	NOUN|Gender=Fem|Number=Sing	fruta
madura	ADJ|Gender=Fem|Number=Sing	maduro
atrai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atrair
moscas	NOUN|Gender=Fem|Number=Plur	mosca
.	PUNCT	.

# text = Roupa escura desbota ao sol.
Roupa	NOUN|Gender=Fem|Number=Sing	roupa
escura	ADJ|Gender=Fem|Number=Sing	escuro
desbota	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desbotar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sol	NOUN|Gender=Masc|Number=Sing	sol
.	PUNCT	.

# text = Massa fresca coze em três minutos.
Massa	NOUN|Gender=Fem|Number=Sing	massa
fresca	ADJ|Gender=Fem|Number=Sing	fresco
coze	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cozer
em	ADP	em
três	NUM|NumType=Card	três
minutos	NOUN|Gender=Masc|Number=Plur	minuto
.	PUNCT	.

# text = Criança pequena cansa depressa.
Criança	NOUN|Gender=Fem|Number=Sing	criança
pequena	ADJ|Gender=Fem|Number=Sing	pequeno
cansa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cansar
depressa	ADV	depressa
.	PUNCT	.

# text = Conversa fiada não paga conta.
Conversa	NOUN|Gender=Fem|Number=Sing	conversa
fiada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	fiar
não	ADV|Polarity=Neg	não
paga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pagar
conta	NOUN|Gender=Fem|Number=Sing	conta
.	PUNCT	.

# text = Entrada livre até às dez.
Entrada	NOUN|Gender=Fem|Number=Sing	entrada
livre	ADJ|Gender=Fem|Number=Sing	livre
até	ADP	até
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
dez	NUM|NumType=Card	dez
.	PUNCT	.

# text = Procura por casas dispara no interior.
Procura	NOUN|Gender=Fem|Number=Sing	procura
por	ADP	por
casas	NOUN|Gender=Fem|Number=Plur	casa
dispara	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	disparar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
interior	NOUN|Gender=Masc|Number=Sing	interior
.	PUNCT	.

# text = Procura no bolso do casaco.
Procura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	procurar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bolso	NOUN|Gender=Masc|Number=Sing	bolso
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
casaco	NOUN|Gender=Masc|Number=Sing	casaco
.	PUNCT	.

# text = Ajuda humanitária chega às aldeias isoladas.
Ajuda	NOUN|Gender=Fem|Number=Sing	ajuda
humanitária	ADJ|Gender=Fem|Number=Sing	humanitário
chega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
aldeias	NOUN|Gender=Fem|Number=Plur	aldeia
isoladas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	isolar
.	PUNCT	.

# text = Ajuda o teu avô a levantar-se.
Ajuda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ajudar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
avô	NOUN|Gender=Masc|Number=Sing	avô
a	SCONJ	a
levantar	VERB|VerbForm=Inf	levantar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
.	PUNCT	.

# text = Queda de árvore corta estrada.
Queda	NOUN|Gender=Fem|Number=Sing	queda
de	ADP	de
árvore	NOUN|Gender=Fem|Number=Sing	árvore
corta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cortar
estrada	NOUN|Gender=Fem|Number=Sing	estrada
.	PUNCT	.

# text = Volta às aulas movimenta papelarias.
Volta	NOUN|Gender=Fem|Number=Sing	volta
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
aulas	NOUN|Gender=Fem|Number=Plur	aula
movimenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	movimentar
papelarias	NOUN|Gender=Fem|Number=Plur	papelaria
.	PUNCT	.

# text = Volta para a cama, que ainda é noite.
Volta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	voltar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
,	PUNCT	,
que	SCONJ	que
ainda	ADV	ainda
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
noite	NOUN|Gender=Fem|Number=Sing	noite
.	PUNCT	.

# text = Baixa de preços anima consumidores.
Baixa	NOUN|Gender=Fem|Number=Sing	baixa
de	ADP	de
preços	NOUN|Gender=Masc|Number=Plur	preço
anima	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	animar
consumidores	NOUN|Gender=Masc|Number=Plur	consumidor
.	PUNCT	.

# text = Pesquisa aponta melhora no emprego.
Pesquisa	NOUN|Gender=Fem|Number=Sing	pesquisa
aponta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apontar
melhora	NOUN|Gender=Fem|Number=Sing	melhora
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
emprego	NOUN|Gender=Masc|Number=Sing	emprego
.	PUNCT	.

# text = Pesquisa o nome dele e vê o que aparece.
Pesquisa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pesquisar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nome	NOUN|Gender=Masc|Number=Sing	nome
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
e	CCONJ	e
vê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ver
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
aparece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aparecer
.	PUNCT	.

# text = Marca de café muda de dono.
Marca	NOUN|Gender=Fem|Number=Sing	marca
de	ADP	de
café	NOUN|Gender=Masc|Number=Sing	café
muda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mudar
de	ADP	de
dono	NOUN|Gender=Masc|Number=Sing	dono
.	PUNCT	.

# text = Marca uma hora e eu apareço.
Marca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	marcar
uma	NUM|NumType=Card	um
hora	NOUN|Gender=Fem|Number=Sing	hora
e	CCONJ	e
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
apareço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aparecer
.	PUNCT	.

# text = Amostra grátis na compra de dois frascos.
Amostra	NOUN|Gender=Fem|Number=Sing	amostra
grátis	ADJ|Gender=Fem|Number=Sing	grátis
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
compra	NOUN|Gender=Fem|Number=Sing	compra
de	ADP	de
dois	NUM|NumType=Card	dois
frascos	NOUN|Gender=Masc|Number=Plur	frasco
.	PUNCT	.

