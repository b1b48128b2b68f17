# Model-written and model-labelled.

# text = Com a faca bem afiada, escama o peixe e retira as guelras.
Com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
faca	NOUN|Gender=Fem|Number=Sing	faca
bem	ADV	bem
afiada	ADJ|Gender=Fem|Number=Sing	afiado
,	PUNCT	,
escama	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escamar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peixe	NOUN|Gender=Masc|Number=Sing	peixe
e	CCONJ	e
retira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	retirar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
guelras	NOUN|Gender=Fem|Number=Plur	guelra
.	PUNCT	.

# text = Numa tigela, esmaga as bananas e polvilha com canela.
Em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
tigela	NOUN|Gender=Fem|Number=Sing	tigela
,	PUNCT	,
esmaga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esmagar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
bananas	NOUN|Gender=Fem|Number=Plur	banana
e	CCONJ	e
polvilha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	polvilhar
com	ADP	com
canela	NOUN|Gender=Fem|Number=Sing	canela
.	PUNCT	.

# text = Passados dez minutos, destapa o tacho e prova o caldo.
Passados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	passar
dez	NUM|NumType=Card	dez
minutos	NOUN|Gender=Masc|Number=Plur	minuto
,	PUNCT	,
destapa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	destapar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tacho	NOUN|Gender=Masc|Number=Sing	tacho
e	CCONJ	e
prova	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	provar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caldo	NOUN|Gender=Masc|Number=Sing	caldo
.	PUNCT	.

# text = No fim, enfeita com hortelã e leva ao frigorífico.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
,	PUNCT	,
enfeita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	enfeitar
com	ADP	com
hortelã	NOUN|Gender=Fem|Number=Sing	hortelã
e	CCONJ	e
leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frigorífico	NOUN|Gender=Masc|Number=Sing	frigorífico
.	PUNCT	.

# text = Em seguida, peneire o polvilho e amasse com a ponta dos dedos.
Em	ADP	em
seguida	NOUN|Gender=Fem|Number=Sing	seguida
,	PUNCT	,
peneire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	peneirar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
polvilho	NOUN|Gender=Masc|Number=Sing	polvilho
e	CCONJ	e
amasse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	amassar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ponta	NOUN|Gender=Fem|Number=Sing	ponta
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dedos	NOUN|Gender=Masc|Number=Plur	dedo
.	PUNCT	.

# text = Ainda quente, desenforme o bolo e regue-o com a calda.
Ainda	ADV	ainda
quente	ADJ|Gender=Masc|Number=Sing	quente
,	PUNCT	,
desenforme	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desenformar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bolo	NOUN|Gender=Masc|Number=Sing	bolo
e	CCONJ	e
regue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	regar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
calda	NOUN|Gender=Fem|Number=Sing	calda
.	PUNCT	.

# text = Se a maionese talhar, junta uma gema e bate de novo.
Se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
maionese	NOUN|Gender=Fem|Number=Sing	maionese
talhar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	talhar
,	PUNCT	,
junta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	juntar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
gema	NOUN|Gender=Fem|Number=Sing	gema
e	CCONJ	e
bate	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	bater
de novo	ADP	de novo
.	PUNCT	.

# text = Quando ferver, baixa o lume e tapa a panela.
Quando	SCONJ	quando
ferver	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ferver
,	PUNCT	,
baixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	baixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lume	NOUN|Gender=Masc|Number=Sing	lume
e	CCONJ	e
tapa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tapar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
panela	NOUN|Gender=Fem|Number=Sing	panela
.	PUNCT	.

# text = Depois escalda os tomates, pela-os e corta-os em cubos.
Depois	ADV	depois
escalda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escaldar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
tomates	NOUN|Gender=Masc|Number=Plur	tomate
,	PUNCT	,
pela	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pelar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
e	CCONJ	e
corta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cortar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
em	ADP	em
cubos	NOUN|Gender=Masc|Number=Plur	cubo
.	PUNCT	.

# text = Aí você refoga a cebola, acrescenta o milho e desliga.
Aí	ADV	aí
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
refoga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	refogar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cebola	NOUN|Gender=Fem|Number=Sing	cebola
,	PUNCT	,
acrescenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acrescentar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
milho	NOUN|Gender=Masc|Number=Sing	milho
e	CCONJ	e
desliga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desligar
.	PUNCT	.

# text = A cozinheira refoga a cebola e acrescenta o milho.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cozinheira	NOUN|Gender=Fem|Number=Sing	cozinheira
refoga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	refogar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cebola	NOUN|Gender=Fem|Number=Sing	cebola
e	CCONJ	e
acrescenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acrescentar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
milho	NOUN|Gender=Masc|Number=Sing	milho
.	PUNCT	.

# text = Por último, salpica salsa e serve com broa.
Por	ADP	por
último	ADJ|Gender=Masc|Number=Sing|NumType=Ord	último
,	PUNCT	,
salpica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	salpicar
salsa	NOUN|Gender=Fem|Number=Sing	salsa
e	CCONJ	e
serve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	servir
com	ADP	com
broa	NOUN|Gender=Fem|Number=Sing	broa
.	PUNCT	.

# text = Para a cobertura, derreta o chocolate e incorpore as natas.
Para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cobertura	NOUN|Gender=Fem|Number=Sing	cobertura
,	PUNCT	,
derreta	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	derreter
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chocolate	NOUN|Gender=Masc|Number=Sing	chocolate
e	CCONJ	e
incorpore	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	incorporar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
natas	NOUN|Gender=Fem|Number=Plur	nata
.	PUNCT	.

# text = Sem parar de mexer, verta o leite em fio.
Sem	SCONJ	sem
parar	VERB|VerbForm=Inf	parar
de	SCONJ	de
mexer	VERB|VerbForm=Inf	mexer
,	PUNCT	,
verta	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	verter
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
leite	NOUN|Gender=Masc|Number=Sing	leite
em	ADP	em
fio	NOUN|Gender=Masc|Number=Sing	fio
.	PUNCT	.

# text = De véspera, demolha o bacalhau e troca a água duas vezes.
De	ADP	de
véspera	NOUN|Gender=Fem|Number=Sing	véspera
,	PUNCT	,
demolha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	demolhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bacalhau	NOUN|Gender=Masc|Number=Sing	bacalhau
e	CCONJ	e
troca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trocar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
duas	NUM|NumType=Card	dois
vezes	NOUN|Gender=Fem|Number=Plur	vez
.	PUNCT	.

# text = Com uma colher, molde bolinhas e passe-as no granulado.
Com	ADP	com
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
colher	NOUN|Gender=Fem|Number=Sing	colher
,	PUNCT	,
molde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	moldar
bolinhas	NOUN|Gender=Fem|Number=Plur	bolinha
e	CCONJ	e
passe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
granulado	NOUN|Gender=Masc|Number=Sing	granulado
.	PUNCT	.

# text = O molde deve estar untado e enfarinhado.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
molde	NOUN|Gender=Masc|Number=Sing	molde
deve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dever
estar	AUX|VerbForm=Inf	estar
untado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	untar
e	CCONJ	e
enfarinhado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	enfarinhar
.	PUNCT	.

# text = Ao sair do túnel, encoste à direita e reduza.
A	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sair	VERB|VerbForm=Inf	sair
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
túnel	NOUN|Gender=Masc|Number=Sing	túnel
,	PUNCT	,
encoste	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	encostar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
direita	NOUN|Gender=Fem|Number=Sing	direita
e	CCONJ	e
reduza	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reduzir
.	PUNCT	.

# text = No segundo semáforo, dobra à esquerda e estaciona.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
segundo	ADJ|Gender=Masc|Number=Sing|NumType=Ord	segundo
semáforo	NOUN|Gender=Masc|Number=Sing	semáforo
,	PUNCT	,
dobra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dobrar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
esquerda	NOUN|Gender=Fem|Number=Sing	esquerda
e	CCONJ	e
estaciona	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	estacionar
.	PUNCT	.

# text = Chegando à praça, contorne o coreto e desça a ladeira.
Chegando	VERB|VerbForm=Ger	chegar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
praça	NOUN|Gender=Fem|Number=Sing	praça
,	PUNCT	,
contorne	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	contornar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
coreto	NOUN|Gender=Masc|Number=Sing	coreto
e	CCONJ	e
desça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ladeira	NOUN|Gender=Fem|Number=Sing	ladeira
.	PUNCT	.

# text = Depois da ponte, atravessa o largo e sobe a escadaria.
Depois	ADV	depois
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ponte	NOUN|Gender=Fem|Number=Sing	ponte
,	PUNCT	,
atravessa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	atravessar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
largo	NOUN|Gender=Masc|Number=Sing	largo
e	CCONJ	e
sobe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	subir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escadaria	NOUN|Gender=Fem|Number=Sing	escadaria
.	PUNCT	.

# text = Se te perderes, pergunta pelo lavadouro.
Se	SCONJ	se
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
perderes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	perder
,	PUNCT	,
pergunta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	perguntar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lavadouro	NOUN|Gender=Masc|Number=Sing	lavadouro
.	PUNCT	.

# text = Na rotatória, pegue a terceira saída e siga reto.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rotatória	NOUN|Gender=Fem|Number=Sing	rotatória
,	PUNCT	,
pegue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pegar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
terceira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	terceiro
saída	NOUN|Gender=Fem|Number=Sing	saída
e	CCONJ	e
siga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	seguir
reto	ADV	reto
.	PUNCT	.

# text = Em dias de nevoeiro, modere a velocidade e acenda os médios.
Em	ADP	em
dias	NOUN|Gender=Masc|Number=Plur	dia
de	ADP	de
nevoeiro	NOUN|Gender=Masc|Number=Sing	nevoeiro
,	PUNCT	,
modere	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	moderar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
velocidade	NOUN|Gender=Fem|Number=Sing	velocidade
e	CCONJ	e
acenda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acender
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
médios	NOUN|Gender=Masc|Number=Plur	médio
.	PUNCT	.

# text = Para trocar o pneu, afrouxe as porcas e levante o carro.
Para	SCONJ	para
trocar	VERB|VerbForm=Inf	trocar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pneu	NOUN|Gender=Masc|Number=Sing	pneu
,	PUNCT	,
afrouxe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	afrouxar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
porcas	NOUN|Gender=Fem|Number=Plur	porca
e	CCONJ	e
levante	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levantar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
.	PUNCT	.

# text = Com o motor frio, cheque o nível do óleo.
Com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
motor	NOUN|Gender=Masc|Number=Sing	motor
frio	ADJ|Gender=Masc|Number=Sing	frio
,	PUNCT	,
cheque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	checar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nível	NOUN|Gender=Masc|Number=Sing	nível
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
óleo	NOUN|Gender=Masc|Number=Sing	óleo
.	PUNCT	.

# text = O cheque foi devolvido por falta de fundos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cheque	NOUN|Gender=Masc|Number=Sing	cheque
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
devolvido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	devolver
por	ADP	por
falta	NOUN|Gender=Fem|Number=Sing	falta
de	ADP	de
fundos	NOUN|Gender=Masc|Number=Plur	fundo
.	PUNCT	.

# text = Antes de furar, marque o ponto e cole uma fita.
Antes de	SCONJ	antes de
furar	VERB|VerbForm=Inf	furar
,	PUNCT	,
marque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	marcar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ponto	NOUN|Gender=Masc|Number=Sing	ponto
e	CCONJ	e
cole	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	colar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
fita	NOUN|Gender=Fem|Number=Sing	fita
.	PUNCT	.

# text = Se a dobradiça ranger, pinga umas gotas de óleo.
Se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dobradiça	NOUN|Gender=Fem|Number=Sing	dobradiça
ranger	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ranger
,	PUNCT	,
pinga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pingar
umas	DET|Gender=Fem|Number=Plur|PronType=Art	um
gotas	NOUN|Gender=Fem|Number=Plur	gota
de	ADP	de
óleo	NOUN|Gender=Masc|Number=Sing	óleo
.	PUNCT	.

# text = No outono, poda as roseiras e aduba os canteiros.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
outono	NOUN|Gender=Masc|Number=Sing	outono
,	PUNCT	,
poda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	podar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
roseiras	NOUN|Gender=Fem|Number=Plur	roseira
e	CCONJ	e
aduba	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	adubar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
canteiros	NOUN|Gender=Masc|Number=Plur	canteiro
.	PUNCT	.

# text = A poda das macieiras faz-se em janeiro.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
poda	NOUN|Gender=Fem|Number=Sing	poda
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
macieiras	NOUN|Gender=Fem|Number=Plur	macieira
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
janeiro	NOUN|Gender=Masc|Number=Sing	janeiro
.	PUNCT	.

# text = Uma vez por mês, borrife as folhas e revolva a terra.
Uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vez	NOUN|Gender=Fem|Number=Sing	vez
por	ADP	por
mês	NOUN|Gender=Masc|Number=Sing	mês
,	PUNCT	,
borrife	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	borrifar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
folhas	NOUN|Gender=Fem|Number=Plur	folha
e	CCONJ	e
revolva	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	revolver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
terra	NOUN|Gender=Fem|Number=Sing	terra
.	PUNCT	.

# text = De costas no chão, flexione os joelhos e contraia o abdômen.
De	ADP	de
costas	NOUN|Gender=Fem|Number=Plur	costa
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chão	NOUN|Gender=Masc|Number=Sing	chão
,	PUNCT	,
flexione	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	flexionar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
joelhos	NOUN|Gender=Masc|Number=Plur	joelho
e	CCONJ	e
contraia	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	contrair
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
abdômen	NOUN|Gender=Masc|Number=Sing	abdômen
.	PUNCT	.

# text = Agora inspira pelo nariz, prende o ar e solta devagar.
Agora	ADV	agora
inspira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	inspirar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nariz	NOUN|Gender=Masc|Number=Sing	nariz
,	PUNCT	,
prende	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	prender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ar	NOUN|Gender=Masc|Number=Sing	ar
e	CCONJ	e
solta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	soltar
devagar	ADV	devagar
.	PUNCT	.

# text = Mantendo a coluna reta, agache e volte à posição inicial.
Mantendo	VERB|VerbForm=Ger	manter
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
coluna	NOUN|Gender=Fem|Number=Sing	coluna
reta	ADJ|Gender=Fem|Number=Sing	reto
,	PUNCT	,
agache	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	agachar
e	CCONJ	e
volte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
posição	NOUN|Gender=Fem|Number=Sing	posição
inicial	ADJ|Gender=Fem|Number=Sing	inicial
.	PUNCT	.

# text = Meninas, alonguem os braços e rodem os ombros.
Meninas	NOUN|Gender=Fem|Number=Plur	menina
,	PUNCT	,
alonguem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	alongar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
braços	NOUN|Gender=Masc|Number=Plur	braço
e	CCONJ	e
rodem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	rodar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ombros	NOUN|Gender=Masc|Number=Plur	ombro
.	PUNCT	.

# text = Em duplas, leiam o poema e sublinhem as rimas.
Em	ADP	em
duplas	NOUN|Gender=Fem|Number=Plur	dupla
,	PUNCT	,
leiam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ler
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
poema	NOUN|Gender=Masc|Number=Sing	poema
e	CCONJ	e
sublinhem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	sublinhar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
rimas	NOUN|Gender=Fem|Number=Plur	rima
.	PUNCT	.

# text = No teu caderno, copia a tabela e completa as lacunas.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
caderno	NOUN|Gender=Masc|Number=Sing	caderno
,	PUNCT	,
copia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	copiar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tabela	NOUN|Gender=Fem|Number=Sing	tabela
e	CCONJ	e
completa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	completar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
lacunas	NOUN|Gender=Fem|Number=Plur	lacuna
.	PUNCT	.

# text = Com a régua, traça uma reta e mede o ângulo.
Com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
régua	NOUN|Gender=Fem|Number=Sing	régua
,	PUNCT	,
traça	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	traçar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
reta	NOUN|Gender=Fem|Number=Sing	reta
e	CCONJ	e
mede	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	medir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ângulo	NOUN|Gender=Masc|Number=Sing	ângulo
.	PUNCT	.

# text = A traça roeu o cachecol de lã.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
traça	NOUN|Gender=Fem|Number=Sing	traça
roeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	roer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cachecol	NOUN|Gender=Masc|Number=Sing	cachecol
de	ADP	de
lã	NOUN|Gender=Fem|Number=Sing	lã
.	PUNCT	.

# text = Observa a gravura e legenda cada figura.
Observa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	observar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gravura	NOUN|Gender=Fem|Number=Sing	gravura
e	CCONJ	e
legenda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	legendar
cada	DET|Gender=Fem|Number=Sing|PronType=Tot	cada
figura	NOUN|Gender=Fem|Number=Sing	figura
.	PUNCT	.

# text = Lê o excerto, identifica o narrador e justifica a tua resposta.
Lê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ler
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
excerto	NOUN|Gender=Masc|Number=Sing	excerto
,	PUNCT	,
identifica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	identificar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
narrador	NOUN|Gender=Masc|Number=Sing	narrador
e	CCONJ	e
justifica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	justificar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
resposta	NOUN|Gender=Fem|Number=Sing	resposta
.	PUNCT	.

# text = Dado o triângulo, calcule a área e arredonde o resultado.
Dado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	dar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
triângulo	NOUN|Gender=Masc|Number=Sing	triângulo
,	PUNCT	,
calcule	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	calcular
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
área	NOUN|Gender=Fem|Number=Sing	área
e	CCONJ	e
arredonde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arredondar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resultado	NOUN|Gender=Masc|Number=Sing	resultado
.	PUNCT	.

# text = Ao terminar, revise a redação e entregue-a ao fiscal.
A	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
terminar	VERB|VerbForm=Inf	terminar
,	PUNCT	,
revise	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	revisar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
redação	NOUN|Gender=Fem|Number=Sing	redação
e	CCONJ	e
entregue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entregar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fiscal	NOUN|Gender=Masc|Number=Sing	fiscal
.	PUNCT	.

# text = A redação foi entregue em branco.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
redação	NOUN|Gender=Fem|Number=Sing	redação
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
entregue	VERB|Gender=Fem|Number=Sing|VerbForm=Part	entregar
em	ADP	em
branco	NOUN|Gender=Masc|Number=Sing	branco
.	PUNCT	.

# text = No canto superior, clica no sino e silencia o grupo.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
canto	NOUN|Gender=Masc|Number=Sing	canto
superior	ADJ|Gender=Masc|Number=Sing	superior
,	PUNCT	,
clica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	clicar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sino	NOUN|Gender=Masc|Number=Sing	sino
e	CCONJ	e
silencia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	silenciar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
grupo	NOUN|Gender=Masc|Number=Sing	grupo
.	PUNCT	.

# text = Se o vídeo travar, atualiza a página ou muda de navegador.
Se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vídeo	NOUN|Gender=Masc|Number=Sing	vídeo
travar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	travar
,	PUNCT	,
atualiza	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	atualizar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
página	NOUN|Gender=Fem|Number=Sing	página
ou	CCONJ	ou
muda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mudar
de	ADP	de
navegador	NOUN|Gender=Masc|Number=Sing	navegador
.	PUNCT	.

# text = Para desfazer, pressione as duas teclas ao mesmo tempo.
Para	SCONJ	para
desfazer	VERB|VerbForm=Inf	desfazer
,	PUNCT	,
pressione	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pressionar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
duas	NUM|NumType=Card	dois
teclas	NOUN|Gender=Fem|Number=Plur	tecla
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	ADJ|Gender=Masc|Number=Sing	mesmo
tempo	NOUN|Gender=Masc|Number=Sing	tempo
.	PUNCT	.

# text = Na aba seguinte, filtre por data e ordene por valor.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aba	NOUN|Gender=Fem|Number=Sing	aba
seguinte	ADJ|Gender=Fem|Number=Sing	seguinte
,	PUNCT	,
filtre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	filtrar
por	ADP	por
data	NOUN|Gender=Fem|Number=Sing	data
e	CCONJ	e
ordene	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ordenar
por	ADP	por
valor	NOUN|Gender=Masc|Number=Sing	valor
.	PUNCT	.

# text = Por segurança, ative o bloqueio e cadastre uma digital.
Por	ADP	por
segurança	NOUN|Gender=Fem|Number=Sing	segurança
,	PUNCT	,
ative	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ativar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bloqueio	NOUN|Gender=Masc|Number=Sing	bloqueio
e	CCONJ	e
cadastre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cadastrar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
digital	NOUN|Gender=Fem|Number=Sing	digital
.	PUNCT	.

# text = Feito isso, salve o projeto e feche a janela.
Feito	VERB|Gender=Masc|Number=Sing|VerbForm=Part	fazer
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
,	PUNCT	,
salve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	salvar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
projeto	NOUN|Gender=Masc|Number=Sing	projeto
e	CCONJ	e
feche	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
.	PUNCT	.

# text = Se preferir, baixe o boleto e pague no caixa eletrônico.
Se	SCONJ	se
preferir	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	preferir
,	PUNCT	,
baixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	baixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
boleto	NOUN|Gender=Masc|Number=Sing	boleto
e	CCONJ	e
pague	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pagar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caixa	NOUN|Gender=Masc|Number=Sing	caixa
eletrônico	ADJ|Gender=Masc|Number=Sing	eletrônico
.	PUNCT	.

# text = Nunca partilhes o teu código nem o anotes no cartão.
Nunca	ADV	nunca
partilhes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	partilhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
código	NOUN|Gender=Masc|Number=Sing	código
nem	CCONJ	nem
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
anotes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	anotar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cartão	NOUN|Gender=Masc|Number=Sing	cartão
.	PUNCT	.

# text = Não o deixes ao sol nem o laves com lixívia.
Não	ADV|Polarity=Neg	não
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
deixes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	deixar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sol	NOUN|Gender=Masc|Number=Sing	sol
nem	CCONJ	nem
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
laves	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	lavar
com	ADP	com
lixívia	NOUN|Gender=Fem|Number=Sing	lixívia
.	PUNCT	.

# text = Não as empilhe, pois podem trincar.
Não	ADV|Polarity=Neg	não
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
empilhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	empilhar
,	PUNCT	,
pois	SCONJ	pois
podem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	poder
trincar	VERB|VerbForm=Inf	trincar
.	PUNCT	.

# text = Jamais misture água sanitária com amoníaco.
Jamais	ADV	jamais
misture	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	misturar
água	NOUN|Gender=Fem|Number=Sing	água
sanitária	ADJ|Gender=Fem|Number=Sing	sanitário
com	ADP	com
amoníaco	NOUN|Gender=Masc|Number=Sing	amoníaco
.	PUNCT	.

# text = Não alimentem os patos nem arranquem as flores.
Não	ADV|Polarity=Neg	não
alimentem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	alimentar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
patos	NOUN|Gender=Masc|Number=Plur	pato
nem	CCONJ	nem
arranquem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	arrancar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
flores	NOUN|Gender=Fem|Number=Plur	flor
.	PUNCT	.

# text = Em caso de incêndio, use as escadas e dirija-se ao pátio.
Em	ADP	em
caso	NOUN|Gender=Masc|Number=Sing	caso
de	ADP	de
incêndio	NOUN|Gender=Masc|Number=Sing	incêndio
,	PUNCT	,
use	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	usar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
escadas	NOUN|Gender=Fem|Number=Plur	escada
e	CCONJ	e
dirija	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dirigir
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pátio	NOUN|Gender=Masc|Number=Sing	pátio
.	PUNCT	.

# text = Ao ouvir o alarme, mantenham-se calmos e sigam o monitor.
A	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ouvir	VERB|VerbForm=Inf	ouvir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alarme	NOUN|Gender=Masc|Number=Sing	alarme
,	PUNCT	,
mantenham	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	manter
se	PRON|Case=Acc|Number=Plur|Person=3|PronType=Prs	se
calmos	ADJ|Gender=Masc|Number=Plur	calmo
e	CCONJ	e
sigam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	seguir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
monitor	NOUN|Gender=Masc|Number=Sing	monitor
.	PUNCT	.

# text = Se cheirar a gás, areja a casa e não acendas a luz.
Se	SCONJ	se
cheirar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	cheirar
a	ADP	a
gás	NOUN|Gender=Masc|Number=Sing	gás
,	PUNCT	,
areja	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	arejar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
e	CCONJ	e
não	ADV|Polarity=Neg	não
acendas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	acender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
.	PUNCT	.

# text = Na praia, hidrate-se e reaplique o protetor.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
praia	NOUN|Gender=Fem|Number=Sing	praia
,	PUNCT	,
hidrate	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	hidratar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
e	CCONJ	e
reaplique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reaplicar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
protetor	NOUN|Gender=Masc|Number=Sing	protetor
.	PUNCT	.

# text = Quando a tinta secar, lixa de leve e enverniza.
Quando	SCONJ	quando
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tinta	NOUN|Gender=Fem|Number=Sing	tinta
secar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	secar
,	PUNCT	,
lixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	lixar
de	ADP	de
leve	NOUN|Gender=Masc|Number=Sing	leve
e	CCONJ	e
enverniza	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	envernizar
.	PUNCT	.

# text = A lixa grossa risca o verniz.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lixa	NOUN|Gender=Fem|Number=Sing	lixa
grossa	ADJ|Gender=Fem|Number=Sing	grosso
risca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	riscar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
verniz	NOUN|Gender=Masc|Number=Sing	verniz
.	PUNCT	.

# text = Enfia a linha na agulha, dá um nó e cose a bainha.
Enfia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	enfiar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
linha	NOUN|Gender=Fem|Number=Sing	linha
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
agulha	NOUN|Gender=Fem|Number=Sing	agulha
,	PUNCT	,
dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
nó	NOUN|Gender=Masc|Number=Sing	nó
e	CCONJ	e
cose	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	coser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bainha	NOUN|Gender=Fem|Number=Sing	bainha
.	PUNCT	.

# text = Vire a peça do avesso e engome-a ainda húmida.
Vire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	virar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
peça	NOUN|Gender=Fem|Number=Sing	peça
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
avesso	NOUN|Gender=Masc|Number=Sing	avesso
e	CCONJ	e
engome	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	engomar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
ainda	ADV	ainda
húmida	ADJ|Gender=Fem|Number=Sing	húmido
.	PUNCT	.

# text = Para tirar a nódoa, esfrega com sabão e enxagua.
Para	SCONJ	para
tirar	VERB|VerbForm=Inf	tirar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
nódoa	NOUN|Gender=Fem|Number=Sing	nódoa
,	PUNCT	,
esfrega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esfregar
com	ADP	com
sabão	NOUN|Gender=Masc|Number=Sing	sabão
e	CCONJ	e
enxagua	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	enxaguar
.	PUNCT	.

# text = Por fim, dobre as pontas para dentro e vinque bem.
Por fim	ADP	por fim
,	PUNCT	,
dobre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dobrar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
pontas	NOUN|Gender=Fem|Number=Plur	ponta
para	ADP	para
dentro	ADV	dentro
e	CCONJ	e
vinque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vincar
bem	ADV	bem
.	PUNCT	.

# text = Baralha as cartas, distribui sete e pousa o resto.
Baralha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	baralhar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cartas	NOUN|Gender=Fem|Number=Plur	carta
,	PUNCT	,
distribui	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	distribuir
sete	NUM|NumType=Card	sete
e	CCONJ	e
pousa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pousar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resto	NOUN|Gender=Masc|Number=Sing	resto
.	PUNCT	.

# text = Na sua vez, lance o dado e avance as casas.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
vez	NOUN|Gender=Fem|Number=Sing	vez
,	PUNCT	,
lance	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	lançar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dado	NOUN|Gender=Masc|Number=Sing	dado
e	CCONJ	e
avance	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	avançar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
casas	NOUN|Gender=Fem|Number=Plur	casa
.	PUNCT	.

# text = O lance mais alto leva o quadro.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lance	NOUN|Gender=Masc|Number=Sing	lance
mais	ADV	mais
alto	ADJ|Gender=Masc|Number=Sing	alto
leva	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quadro	NOUN|Gender=Masc|Number=Sing	quadro
.	PUNCT	.

# text = Quem tirar seis joga outra vez.
Quem	PRON|Number=Sing|PronType=Rel	quem
tirar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	tirar
seis	NUM|NumType=Card	seis
joga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	jogar
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = Ganha quem ficar sem cartas primeiro.
Ganha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ganhar
quem	PRON|Number=Sing|PronType=Rel	quem
ficar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ficar
sem	ADP	sem
cartas	NOUN|Gender=Fem|Number=Plur	carta
primeiro	ADV	primeiro
.	PUNCT	.

# text = Perde a vez o jogador que errar a pergunta.
Perde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vez	NOUN|Gender=Fem|Number=Sing	vez
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jogador	NOUN|Gender=Masc|Number=Sing	jogador
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
errar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	errar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pergunta	NOUN|Gender=Fem|Number=Sing	pergunta
.	PUNCT	.

# text = Rende doze porções e congela bem.
Rende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	render
doze	NUM|NumType=Card	doze
porções	NOUN|Gender=Fem|Number=Plur	porção
e	CCONJ	e
congela	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	congelar
bem	ADV	bem
.	PUNCT	.

# text = Serve quatro pessoas e fica pronto em vinte minutos.
Serve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
quatro	NUM|NumType=Card	quatro
pessoas	NOUN|Gender=Fem|Number=Plur	pessoa
e	CCONJ	e
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
pronto	ADJ|Gender=Masc|Number=Sing	pronto
em	ADP	em
vinte	NUM|NumType=Card	vinte
minutos	NOUN|Gender=Masc|Number=Plur	minuto
.	PUNCT	.

# text = Contém glúten e pode conter vestígios de amendoim.
Contém	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conter
glúten	NOUN|Gender=Masc|Number=Sing	glúten
e	CCONJ	e
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
conter	VERB|VerbForm=Inf	conter
vestígios	NOUN|Gender=Masc|Number=Plur	vestígio
de	ADP	de
amendoim	NOUN|Gender=Masc|Number=Sing	amendoim
.	PUNCT	.

# text = Dispensa pilhas e cabe no bolso.
Dispensa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dispensar
pilhas	NOUN|Gender=Fem|Number=Plur	pilha
e	CCONJ	e
cabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	caber
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bolso	NOUN|Gender=Masc|Number=Sing	bolso
.	PUNCT	.

# text = Remove manchas difíceis sem desbotar os tecidos.
Remove	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	remover
manchas	NOUN|Gender=Fem|Number=Plur	mancha
difíceis	ADJ|Gender=Fem|Number=Plur	difícil
sem	SCONJ	sem
desbotar	VERB|VerbForm=Inf	desbotar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
tecidos	NOUN|Gender=Masc|Number=Plur	tecido
.	PUNCT	.

# text = Hidrata, perfuma e protege a pele.
Hidrata	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	hidratar
,	PUNCT	,
perfuma	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perfumar
e	CCONJ	e
protege	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	proteger
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pele	NOUN|Gender=Fem|Number=Sing	pele
.	PUNCT	.

# text = Acompanha cabo, estojo e flanela.
Acompanha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acompanhar
cabo	NOUN|Gender=Masc|Number=Sing	cabo
,	PUNCT	,
estojo	NOUN|Gender=Masc|Number=Sing	estojo
e	CCONJ	e
flanela	NOUN|Gender=Fem|Number=Sing	flanela
.	PUNCT	.

# text = Aluga-se garagem perto da estação.
Aluga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alugar
se	PRON|Case=Acc|PronType=Prs	se
garagem	NOUN|Gender=Fem|Number=Sing	garagem
perto	ADV	perto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estação	NOUN|Gender=Fem|Number=Sing	estação
.	PUNCT	.

# text = Vendem-se ovos caseiros e mel de urze.
Vendem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vender
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
ovos	NOUN|Gender=Masc|Number=Plur	ovo
caseiros	ADJ|Gender=Masc|Number=Plur	caseiro
e	CCONJ	e
mel	NOUN|Gender=Masc|Number=Sing	mel
de	ADP	de
urze	NOUN|Gender=Fem|Number=Sing	urze
.	PUNCT	.

# text = Precisa-se de ajudante de padeiro.
Precisa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	precisar
se	PRON|Case=Acc|PronType=Prs	se
de	ADP	de
ajudante	NOUN|Gender=Masc|Number=Sing	ajudante
de	ADP	de
padeiro	NOUN|Gender=Masc|Number=Sing	padeiro
.	PUNCT	.

# text = Vendo berço de pinho em ótimo estado.
Vendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vender
berço	NOUN|Gender=Masc|Number=Sing	berço
de	ADP	de
pinho	NOUN|Gender=Masc|Number=Sing	pinho
em	ADP	em
ótimo	ADJ|Gender=Masc|Number=Sing	bom
estado	NOUN|Gender=Masc|Number=Sing	estado
.	PUNCT	.

# text = Vendo que chovia, recolheu os lençóis.
Vendo	VERB|VerbForm=Ger	ver
que	SCONJ	que
chovia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	chover
,	PUNCT	,
recolheu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	recolher
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
lençóis	NOUN|Gender=Masc|Number=Plur	lençol
.	PUNCT	.

# text = Procuro quarto mobiliado perto da faculdade.
Procuro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	procurar
quarto	NOUN|Gender=Masc|Number=Sing	quarto
mobiliado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	mobiliar
perto	ADV	perto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
faculdade	NOUN|Gender=Fem|Number=Sing	faculdade
.	PUNCT	.

# text = Alugo vaga coberta para moto.
Alugo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	alugar
vaga	NOUN|Gender=Fem|Number=Sing	vaga
coberta	VERB|Gender=Fem|Number=Sing|VerbForm=Part	cobrir
para	ADP	para
moto	NOUN|Gender=Fem|Number=Sing	moto
.	PUNCT	.

# text = Faço carretos e monto armários.
Faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
carretos	NOUN|Gender=Masc|Number=Plur	carreto
e	CCONJ	e
monto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	montar
armários	NOUN|Gender=Masc|Number=Plur	armário
.	PUNCT	.

# text = Passo roupa a ferro e entrego ao domicílio.
Passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
roupa	NOUN|Gender=Fem|Number=Sing	roupa
a	ADP	a
ferro	NOUN|Gender=Masc|Number=Sing	ferro
e	CCONJ	e
entrego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	entregar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
domicílio	NOUN|Gender=Masc|Number=Sing	domicílio
.	PUNCT	.

# text = Reparo estores, troco fitas e dou orçamentos grátis.
Reparo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reparar
estores	NOUN|Gender=Masc|Number=Plur	estore
,	PUNCT	,
troco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trocar
fitas	NOUN|Gender=Fem|Number=Plur	fita
e	CCONJ	e
dou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dar
orçamentos	NOUN|Gender=Masc|Number=Plur	orçamento
grátis	ADJ|Gender=Masc|Number=Plur	grátis
.	PUNCT	.

# text = Troca de óleo e alinhamento
Troca	NOUN|Gender=Fem|Number=Sing	troca
de	ADP	de
óleo	NOUN|Gender=Masc|Number=Sing	óleo
e	CCONJ	e
alinhamento	NOUN|Gender=Masc|Number=Sing	alinhamento

# text = Reparo de telhados e calhas
Reparo	NOUN|Gender=Masc|Number=Sing	reparo
de	ADP	de
telhados	NOUN|Gender=Masc|Number=Plur	telhado
e	CCONJ	e
calhas	NOUN|Gender=Fem|Number=Plur	calha

# text = Venda de bilhetes e reserva de lugares
Venda	NOUN|Gender=Fem|Number=Sing	venda
de	ADP	de
bilhetes	NOUN|Gender=Masc|Number=Plur	bilhete
e	CCONJ	e
reserva	NOUN|Gender=Fem|Number=Sing	reserva
de	ADP	de
lugares	NOUN|Gender=Masc|Number=Plur	lugar

# text = Consulta de saldos e movimentos
Consulta	NOUN|Gender=Fem|Number=Sing	consulta
de	ADP	de
saldos	NOUN|Gender=Masc|Number=Plur	saldo
e	CCONJ	e
movimentos	NOUN|Gender=Masc|Number=Plur	movimento

# text = Ajuste do brilho e do contraste
Ajuste	NOUN|Gender=Masc|Number=Sing	ajuste
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
brilho	NOUN|Gender=Masc|Number=Sing	brilho
e	CCONJ	e
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
contraste	NOUN|Gender=Masc|Number=Sing	contraste

# text = Ajuste o brilho conforme a luz ambiente.
Ajuste	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ajustar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
brilho	NOUN|Gender=Masc|Number=Sing	brilho
conforme	ADP	conforme
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
ambiente	ADJ|Gender=Fem|Number=Sing	ambiente
.	PUNCT	.

# text = Corte de cabelo e barba
Corte	NOUN|Gender=Masc|Number=Sing	corte
de	ADP	de
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
e	CCONJ	e
barba	NOUN|Gender=Fem|Number=Sing	barba

# text = Recolha de monos ao domicílio
Recolha	NOUN|Gender=Fem|Number=Sing	recolha
de	ADP	de
monos	NOUN|Gender=Masc|Number=Plur	mono
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
domicílio	NOUN|Gender=Masc|Number=Sing	domicílio

# text = Recolha os dejetos do seu animal.
Recolha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	recolher
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dejetos	NOUN|Gender=Masc|Number=Plur	dejeto
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
animal	NOUN|Gender=Masc|Number=Sing	animal
.	PUNCT	.

# text = Escolha do tamanho certo
Escolha	NOUN|Gender=Fem|Number=Sing	escolha
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tamanho	NOUN|Gender=Masc|Number=Sing	tamanho
certo	ADJ|Gender=Masc|Number=Sing	certo

# text = Escolha um tamanho acima do habitual.
Escolha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escolher
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
tamanho	NOUN|Gender=Masc|Number=Sing	tamanho
acima	ADV	acima
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
habitual	NOUN|Gender=Masc|Number=Sing	habitual
.	PUNCT	.

# text = Transporte de animais na cabine
Transporte	NOUN|Gender=Masc|Number=Sing	transporte
de	ADP	de
animais	NOUN|Gender=Masc|Number=Plur	animal
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cabine	NOUN|Gender=Fem|Number=Sing	cabine

# text = Transporte o frasco sempre na vertical.
Transporte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	transportar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frasco	NOUN|Gender=Masc|Number=Sing	frasco
sempre	ADV	sempre
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vertical	NOUN|Gender=Fem|Number=Sing	vertical
.	PUNCT	.

# text = Teste de gravidez: quando fazer
Teste	NOUN|Gender=Masc|Number=Sing	teste
de	ADP	de
gravidez	NOUN|Gender=Fem|Number=Sing	gravidez
:	PUNCT	:
quando	ADV	quando
fazer	VERB|VerbForm=Inf	fazer

# text = Teste a temperatura do leite no pulso.
Teste	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	testar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
temperatura	NOUN|Gender=Fem|Number=Sing	temperatura
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
leite	NOUN|Gender=Masc|Number=Sing	leite
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pulso	NOUN|Gender=Masc|Number=Sing	pulso
.	PUNCT	.

# text = Combate ao mosquito começa no quintal
Combate	NOUN|Gender=Masc|Number=Sing	combate
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mosquito	NOUN|Gender=Masc|Number=Sing	mosquito
começa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	começar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quintal	NOUN|Gender=Masc|Number=Sing	quintal

# text = Limite de bagagem por passageiro
Limite	NOUN|Gender=Masc|Number=Sing	limite
de	ADP	de
bagagem	NOUN|Gender=Fem|Number=Sing	bagagem
por	ADP	por
passageiro	NOUN|Gender=Masc|Number=Sing	passageiro

# text = Como limpar o forno sem esforço
Como	ADV	como
limpar	VERB|VerbForm=Inf	limpar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forno	NOUN|Gender=Masc|Number=Sing	forno
sem	ADP	sem
esforço	NOUN|Gender=Masc|Number=Sing	esforço

# text = Dez erros que estragam o seu churrasco
Dez	NUM|NumType=Card	dez
erros	NOUN|Gender=Masc|Number=Plur	erro
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
estragam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	estragar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
churrasco	NOUN|Gender=Masc|Number=Sing	churrasco

# text = Chuva alaga ruas e derruba árvores na zona norte
Chuva	NOUN|Gender=Fem|Number=Sing	chuva
alaga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alagar
ruas	NOUN|Gender=Fem|Number=Plur	rua
e	CCONJ	e
derruba	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	derrubar
árvores	NOUN|Gender=Fem|Number=Plur	árvore
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
zona	NOUN|Gender=Fem|Number=Sing	zona
norte	ADJ|Gender=Fem|Number=Sing	norte

# text = Greve para metro e entope acessos à cidade
Greve	NOUN|Gender=Fem|Number=Sing	greve
para	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parar
metro	NOUN|Gender=Masc|Number=Sing	metro
e	CCONJ	e
entope	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entupir
acessos	NOUN|Gender=Masc|Number=Plur	acesso
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cidade	NOUN|Gender=Fem|Number=Sing	cidade

# text = Câmara aprova taxa turística
Câmara	NOUN|Gender=Fem|Number=Sing	câmara
aprova	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aprovar
taxa	NOUN|Gender=Fem|Number=Sing	taxa
turística	ADJ|Gender=Fem|Number=Sing	turístico

# text = Estudo liga sono curto a ganho de peso
Estudo	NOUN|Gender=Masc|Number=Sing	estudo
liga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ligar
sono	NOUN|Gender=Masc|Number=Sing	sono
curto	ADJ|Gender=Masc|Number=Sing	curto
a	ADP	a
ganho	NOUN|Gender=Masc|Number=Sing	ganho
de	ADP	de
peso	NOUN|Gender=Masc|Number=Sing	peso

# text = Seca castiga produtores de castanha
Seca	NOUN|Gender=Fem|Number=Sing	seca
castiga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	castigar
produtores	NOUN|Gender=Masc|Number=Plur	produtor
de	ADP	de
castanha	NOUN|Gender=Fem|Number=Sing	castanha

# text = Obra atrasa e irrita comerciantes
Obra	NOUN|Gender=Fem|Number=Sing	obra
atrasa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atrasar
e	CCONJ	e
irrita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	irritar
comerciantes	NOUN|Gender=Masc|Number=Plur	comerciante

# text = Falta água em seis bairros
Falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
água	NOUN|Gender=Fem|Number=Sing	água
em	ADP	em
seis	NUM|NumType=Card	seis
bairros	NOUN|Gender=Masc|Number=Plur	bairro

# text = Sobe o preço do azeite
Sobe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	subir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
preço	NOUN|Gender=Masc|Number=Sing	preço
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
azeite	NOUN|Gender=Masc|Number=Sing	azeite

# text = Morre aos 94 anos o último moleiro da vila
Morre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	morrer
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
94	NUM|NumType=Card	94
anos	NOUN|Gender=Masc|Number=Plur	ano
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
último	ADJ|Gender=Masc|Number=Sing|NumType=Ord	último
moleiro	NOUN|Gender=Masc|Number=Sing	moleiro
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vila	NOUN|Gender=Fem|Number=Sing	vila

# text = Descubra as novidades e aproveite o frete grátis.
Descubra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descobrir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
novidades	NOUN|Gender=Fem|Number=Plur	novidade
e	CCONJ	e
aproveite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aproveitar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frete	NOUN|Gender=Masc|Number=Sing	frete
grátis	ADJ|Gender=Masc|Number=Sing	grátis
.	PUNCT	.

# text = Inscreve-te já e garante o teu lugar.
Inscreve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	inscrever
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
já	ADV	já
e	CCONJ	e
garante	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	garantir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
lugar	NOUN|Gender=Masc|Number=Sing	lugar
.	PUNCT	.

# text = Junta os amigos, veste a camisola e vem apoiar a equipa.
Junta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	juntar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
amigos	NOUN|Gender=Masc|Number=Plur	amigo
,	PUNCT	,
veste	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vestir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
camisola	NOUN|Gender=Fem|Number=Sing	camisola
e	CCONJ	e
vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir
apoiar	VERB|VerbForm=Inf	apoiar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
equipa	NOUN|Gender=Fem|Number=Sing	equipa
.	PUNCT	.

# text = Doe sangue, salve vidas.
Doe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	doar
sangue	NOUN|Gender=Masc|Number=Sing	sangue
,	PUNCT	,
salve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	salvar
vidas	NOUN|Gender=Fem|Number=Plur	vida
.	PUNCT	.

# text = Se gostou, indique a loja a um amigo.
Se	SCONJ	se
gostou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	gostar
,	PUNCT	,
indique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	indicar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
a	ADP	a
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
amigo	NOUN|Gender=Masc|Number=Sing	amigo
.	PUNCT	.

# text = Se bebeu, chame um táxi.
Se	SCONJ	se
bebeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	beber
,	PUNCT	,
chame	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chamar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
táxi	NOUN|Gender=Masc|Number=Sing	táxi
.	PUNCT	.

# text = Neste verão, poupa água e fecha a torneira.
Em	ADP	em
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
verão	NOUN|Gender=Masc|Number=Sing	verão
,	PUNCT	,
poupa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	poupar
água	NOUN|Gender=Fem|Number=Sing	água
e	CCONJ	e
fecha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
torneira	NOUN|Gender=Fem|Number=Sing	torneira
.	PUNCT	.

# text = Traga a sua caneca e ganhe um desconto.
Traga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trazer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
caneca	NOUN|Gender=Fem|Number=Sing	caneca
e	CCONJ	e
ganhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ganhar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
desconto	NOUN|Gender=Masc|Number=Sing	desconto
.	PUNCT	.

# text = Para cancelar, responda a esta mensagem.
Para	SCONJ	para
cancelar	VERB|VerbForm=Inf	cancelar
,	PUNCT	,
responda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	responder
a	ADP	a
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
mensagem	NOUN|Gender=Fem|Number=Sing	mensagem
.	PUNCT	.

# text = Qualquer dúvida, fale com a portaria.
Qualquer	DET|Gender=Fem|Number=Sing|PronType=Ind	qualquer
dúvida	NOUN|Gender=Fem|Number=Sing	dúvida
,	PUNCT	,
fale	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	falar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
portaria	NOUN|Gender=Fem|Number=Sing	portaria
.	PUNCT	.

# text = Ao chegar, identifique-se e aguarde ser chamado.
A	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chegar	VERB|VerbForm=Inf	chegar
,	PUNCT	,
identifique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	identificar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
e	CCONJ	e
aguarde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aguardar
ser	AUX|VerbForm=Inf	ser
chamado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	chamar
.	PUNCT	.

# text = Caros pais, etiquetem os casacos e enviem uma muda de roupa.
Caros	ADJ|Gender=Masc|Number=Plur	caro
pais	NOUN|Gender=Masc|Number=Plur	pai
,	PUNCT	,
etiquetem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	etiquetar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
casacos	NOUN|Gender=Masc|Number=Plur	casaco
e	CCONJ	e
enviem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	enviar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
muda	NOUN|Gender=Fem|Number=Sing	muda
de	ADP	de
roupa	NOUN|Gender=Fem|Number=Sing	roupa
.	PUNCT	.

# text = A muda de jabuticaba pegou bem.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
muda	NOUN|Gender=Fem|Number=Sing	muda
de	ADP	de
jabuticaba	NOUN|Gender=Fem|Number=Sing	jabuticaba
pegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pegar
bem	ADV	bem
.	PUNCT	.

# text = Se o bebê engasgar, vire-o de bruços e peça socorro.
Se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bebê	NOUN|Gender=Masc|Number=Sing	bebê
engasgar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	engasgar
,	PUNCT	,
vire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	virar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
de bruços	ADV	de bruços
e	CCONJ	e
peça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pedir
socorro	NOUN|Gender=Masc|Number=Sing	socorro
.	PUNCT	.

# text = Antes de deitar, escova os dentes e bochecha com elixir.
Antes de	SCONJ	antes de
deitar	VERB|VerbForm=Inf	deitar
,	PUNCT	,
escova	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escovar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dentes	NOUN|Gender=Masc|Number=Plur	dente
e	CCONJ	e
bochecha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	bochechar
com	ADP	com
elixir	NOUN|Gender=Masc|Number=Sing	elixir
.	PUNCT	.

# text = A escova elétrica ficou sem carga.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escova	NOUN|Gender=Fem|Number=Sing	escova
elétrica	ADJ|Gender=Fem|Number=Sing	elétrico
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
sem	ADP	sem
carga	NOUN|Gender=Fem|Number=Sing	carga
.	PUNCT	.

# text = Todas as noites, massaje a cicatriz com creme.
Todas	DET|Gender=Fem|Number=Plur|PronType=Tot	todo
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
noites	NOUN|Gender=Fem|Number=Plur	noite
,	PUNCT	,
massaje	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	massajar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cicatriz	NOUN|Gender=Fem|Number=Sing	cicatriz
com	ADP	com
creme	NOUN|Gender=Masc|Number=Sing	creme
.	PUNCT	.

# text = Agite o frasco, incline a cabeça e pingue duas gotas.
Agite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	agitar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frasco	NOUN|Gender=Masc|Number=Sing	frasco
,	PUNCT	,
incline	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	inclinar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
e	CCONJ	e
pingue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pingar
duas	NUM|NumType=Card	dois
gotas	NOUN|Gender=Fem|Number=Plur	gota
.	PUNCT	.

# text = Em jejum, engula a cápsula inteira.
Em	ADP	em
jejum	NOUN|Gender=Masc|Number=Sing	jejum
,	PUNCT	,
engula	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	engolir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cápsula	NOUN|Gender=Fem|Number=Sing	cápsula
inteira	ADJ|Gender=Fem|Number=Sing	inteiro
.	PUNCT	.

# text = Se arder, suspenda o uso.
Se	SCONJ	se
arder	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	arder
,	PUNCT	,
suspenda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	suspender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
uso	NOUN|Gender=Masc|Number=Sing	uso
.	PUNCT	.

# text = Pega no martelo, segura o prego e bate com cuidado.
Pega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pegar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
martelo	NOUN|Gender=Masc|Number=Sing	martelo
,	PUNCT	,
segura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	segurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prego	NOUN|Gender=Masc|Number=Sing	prego
e	CCONJ	e
bate	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	bater
com	ADP	com
cuidado	NOUN|Gender=Masc|Number=Sing	cuidado
.	PUNCT	.

# text = Prego os botões e tu passas a camisa.
Prego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pregar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
botões	NOUN|Gender=Masc|Number=Plur	botão
e	CCONJ	e
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
passas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	passar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
camisa	NOUN|Gender=Fem|Number=Sing	camisa
.	PUNCT	.

# text = Descalça-te à entrada e pendura o casaco.
Descalça	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descalçar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
entrada	NOUN|Gender=Fem|Number=Sing	entrada
e	CCONJ	e
pendura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pendurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
casaco	NOUN|Gender=Masc|Number=Sing	casaco
.	PUNCT	.

# text = Ela anda descalça pela horta.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
anda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	andar
descalça	ADJ|Gender=Fem|Number=Sing	descalço
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
horta	NOUN|Gender=Fem|Number=Sing	horta
.	PUNCT	.

# text = Senta-te direito e tira os cotovelos da mesa.
Senta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sentar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
direito	ADJ|Gender=Masc|Number=Sing	direito
e	CCONJ	e
tira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tirar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cotovelos	NOUN|Gender=Masc|Number=Plur	cotovelo
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
.	PUNCT	.

# text = Despacha-te e calça as galochas.
Despacha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	despachar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
e	CCONJ	e
calça	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	calçar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
galochas	NOUN|Gender=Fem|Number=Plur	galocha
.	PUNCT	.

# text = A calça ficou larga na cintura.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
calça	NOUN|Gender=Fem|Number=Sing	calça
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
larga	ADJ|Gender=Fem|Number=Sing	largo
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cintura	NOUN|Gender=Fem|Number=Sing	cintura
.	PUNCT	.

# text = Lembre-se de trancar o cadeado.
Lembre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	lembrar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
de	SCONJ	de
trancar	VERB|VerbForm=Inf	trancar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cadeado	NOUN|Gender=Masc|Number=Sing	cadeado
.	PUNCT	.

# text = Certifiquem-se de que ninguém ficou para trás.
Certifiquem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	certificar
se	PRON|Case=Acc|Number=Plur|Person=3|PronType=Prs	se
de	SCONJ	de
que	SCONJ	que
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
para	ADP	para
trás	ADV	trás
.	PUNCT	.

# text = Sirvam-se à vontade, que há mais na cozinha.
Sirvam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	servir
se	PRON|Case=Acc|Number=Plur|Person=3|PronType=Prs	se
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vontade	NOUN|Gender=Fem|Number=Sing	vontade
,	PUNCT	,
que	SCONJ	que
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
mais	ADV	mais
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cozinha	NOUN|Gender=Fem|Number=Sing	cozinha
.	PUNCT	.

# text = Façamos uma pausa e retomemos às três.
Façamos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	fazer
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
pausa	NOUN|Gender=Fem|Number=Sing	pausa
e	CCONJ	e
retomemos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	retomar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
três	NUM|NumType=Card	três
.	PUNCT	.

# text = Suponhamos que o tanque esteja vazio.
Suponhamos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	supor
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tanque	NOUN|Gender=Masc|Number=Sing	tanque
esteja	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
vazio	ADJ|Gender=Masc|Number=Sing	vazio
.	PUNCT	.

# text = Note-se que o resultado independe da ordem.
Note	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	notar
se	PRON|Case=Acc|PronType=Prs	se
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resultado	NOUN|Gender=Masc|Number=Sing	resultado
independe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	independer
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ordem	NOUN|Gender=Fem|Number=Sing	ordem
.	PUNCT	.

# text = Bater as claras em castelo e envolver delicadamente.
Bater	VERB|VerbForm=Inf	bater
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
claras	NOUN|Gender=Fem|Number=Plur	clara
em	ADP	em
castelo	NOUN|Gender=Masc|Number=Sing	castelo
e	CCONJ	e
envolver	VERB|VerbForm=Inf	envolver
delicadamente	ADV	delicadamente
.	PUNCT	.

# text = Manter fora do alcance das crianças.
Manter	VERB|VerbForm=Inf	manter
fora	ADV	fora
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alcance	NOUN|Gender=Masc|Number=Sing	alcance
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
crianças	NOUN|Gender=Fem|Number=Plur	criança
.	PUNCT	.

# text = Não usar em superfícies enceradas.
Não	ADV|Polarity=Neg	não
usar	VERB|VerbForm=Inf	usar
em	ADP	em
superfícies	NOUN|Gender=Fem|Number=Plur	superfície
enceradas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	encerar
.	PUNCT	.

# text = Rala a cenoura, espreme o limão e mistura tudo.
Rala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ralar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cenoura	NOUN|Gender=Fem|Number=Sing	cenoura
,	PUNCT	,
espreme	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	espremer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
limão	NOUN|Gender=Masc|Number=Sing	limão
e	CCONJ	e
mistura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	misturar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
.	PUNCT	.

# text = A mistura engrossa quando esfria.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mistura	NOUN|Gender=Fem|Number=Sing	mistura
engrossa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	engrossar
quando	ADV	quando
esfria	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esfriar
.	PUNCT	.

# text = Se ficar rala, engrossa a sopa com batata.
Se	SCONJ	se
ficar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ficar
rala	ADJ|Gender=Fem|Number=Sing	ralo
,	PUNCT	,
engrossa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	engrossar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sopa	NOUN|Gender=Fem|Number=Sing	sopa
com	ADP	com
batata	NOUN|Gender=Fem|Number=Sing	batata
.	PUNCT	.

# text = Unta a forma, forra o fundo e espalha a massa.
Unta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	untar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
forma	NOUN|Gender=Fem|Number=Sing	forma
,	PUNCT	,
forra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	forrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fundo	NOUN|Gender=Masc|Number=Sing	fundo
e	CCONJ	e
espalha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	espalhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
massa	NOUN|Gender=Fem|Number=Sing	massa
.	PUNCT	.

# text = Forma uma bola, embrulha-a e deixa-a repousar.
Forma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	formar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
bola	NOUN|Gender=Fem|Number=Sing	bola
,	PUNCT	,
embrulha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	embrulhar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
e	CCONJ	e
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
repousar	VERB|VerbForm=Inf	repousar
.	PUNCT	.

# text = Com o garfo, fura a casca e assa por meia hora.
Com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
garfo	NOUN|Gender=Masc|Number=Sing	garfo
,	PUNCT	,
fura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	furar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casca	NOUN|Gender=Fem|Number=Sing	casca
e	CCONJ	e
assa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	assar
por	ADP	por
meia	NUM|Gender=Masc|Number=Sing|NumType=Frac	meia
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Quando dourar, escorre e tempera com flor de sal.
Quando	SCONJ	quando
dourar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	dourar
,	PUNCT	,
escorre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escorrer
e	CCONJ	e
tempera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	temperar
com	ADP	com
flor	NOUN|Gender=Fem|Number=Sing	flor
de	ADP	de
sal	NOUN|Gender=Masc|Number=Sing	sal
.	PUNCT	.

# text = Aos poucos, adiciona o caldo e vai mexendo.
A	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
poucos	PRON|Gender=Masc|Number=Plur|PronType=Ind	pouco
,	PUNCT	,
adiciona	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	adicionar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caldo	NOUN|Gender=Masc|Number=Sing	caldo
e	CCONJ	e
vai	AUX|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
mexendo	VERB|VerbForm=Ger	mexer
.	PUNCT	.

# text = Já fora do fogo, coe o chá e adoce a gosto.
Já	ADV	já
fora	ADV	fora
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fogo	NOUN|Gender=Masc|Number=Sing	fogo
,	PUNCT	,
coe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	coar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chá	NOUN|Gender=Masc|Number=Sing	chá
e	CCONJ	e
adoce	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	adoçar
a	ADP	a
gosto	NOUN|Gender=Masc|Number=Sing	gosto
.	PUNCT	.

# text = Na hora de servir, flambe com conhaque.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
de	SCONJ	de
servir	VERB|VerbForm=Inf	servir
,	PUNCT	,
flambe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	flambar
com	ADP	com
conhaque	NOUN|Gender=Masc|Number=Sing	conhaque
.	PUNCT	.

# text = Caso sobre recheio, congele-o em potes.
Caso	SCONJ	caso
sobre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sobrar
recheio	NOUN|Gender=Masc|Number=Sing	recheio
,	PUNCT	,
congele	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	congelar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
em	ADP	em
potes	NOUN|Gender=Masc|Number=Plur	pote
.	PUNCT	.

# text = Ponha a tampa sobre a frigideira.
Ponha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pôr
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tampa	NOUN|Gender=Fem|Number=Sing	tampa
sobre	ADP	sobre
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
frigideira	NOUN|Gender=Fem|Number=Sing	frigideira
.	PUNCT	.

# text = Entre sem bater e feche a porta.
Entre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entrar
sem	SCONJ	sem
bater	VERB|VerbForm=Inf	bater
e	CCONJ	e
feche	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Entre uma demão e outra, espere duas horas.
Entre	ADP	entre
uma	NUM|NumType=Card	um
demão	NOUN|Gender=Fem|Number=Sing	demão
e	CCONJ	e
outra	PRON|Gender=Fem|Number=Sing|PronType=Ind	outro
,	PUNCT	,
espere	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esperar
duas	NUM|NumType=Card	dois
horas	NOUN|Gender=Fem|Number=Plur	hora
.	PUNCT	.

# text = Cobre a tigela com película e espera.
Cobre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cobrir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tigela	NOUN|Gender=Fem|Number=Sing	tigela
com	ADP	com
película	NOUN|Gender=Fem|Number=Sing	película
e	CCONJ	e
espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
.	PUNCT	.

# text = Cobre do fornecedor a nota fiscal.
Cobre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fornecedor	NOUN|Gender=Masc|Number=Sing	fornecedor
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
nota	NOUN|Gender=Fem|Number=Sing	nota
fiscal	ADJ|Gender=Fem|Number=Sing	fiscal
.	PUNCT	.

# text = Livre-se do mofo com vinagre.
Livre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	livrar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mofo	NOUN|Gender=Masc|Number=Sing	mofo
com	ADP	com
vinagre	NOUN|Gender=Masc|Number=Sing	vinagre
.	PUNCT	.

# text = Leve um agasalho leve na mochila.
Leve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
agasalho	NOUN|Gender=Masc|Number=Sing	agasalho
leve	ADJ|Gender=Masc|Number=Sing	leve
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mochila	NOUN|Gender=Fem|Number=Sing	mochila
.	PUNCT	.

