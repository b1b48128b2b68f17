# Model-written and model-labelled.

# text = Fui ao cemitério numa tarde de novembro, levando as flores de que ela mais gostava.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cemitério	NOUN|Gender=Masc|Number=Sing	cemitério
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
tarde	NOUN|Gender=Fem|Number=Sing	tarde
de	ADP	de
novembro	NOUN|Gender=Masc|Number=Sing	novembro
,	PUNCT	,
levando	VERB|VerbForm=Ger	levar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
flores	NOUN|Gender=Fem|Number=Plur	flor
de	ADP	de
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
mais	ADV	mais
gostava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	gostar
.	PUNCT	.

# text = Eu era então um rapaz magro, que corava sempre que alguém lhe dirigia a palavra.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
era	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ser
então	ADV	então
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
rapaz	NOUN|Gender=Masc|Number=Sing	rapaz
magro	ADJ|Gender=Masc|Number=Sing	magro
,	PUNCT	,
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
corava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	corar
sempre	ADV	sempre
que	SCONJ	que
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
dirigia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	dirigir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
palavra	NOUN|Gender=Fem|Number=Sing	palavra
.	PUNCT	.

# text = Fomos pelo atalho, porque a ponte tinha caído, e chegámos à aldeia já noite fechada.
Fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
atalho	NOUN|Gender=Masc|Number=Sing	atalho
,	PUNCT	,
porque	SCONJ	porque
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ponte	NOUN|Gender=Fem|Number=Sing	ponte
tinha	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ter
caído	VERB|VerbForm=Part	cair
,	PUNCT	,
e	CCONJ	e
chegámos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	chegar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aldeia	NOUN|Gender=Fem|Number=Sing	aldeia
já	ADV	já
noite	NOUN|Gender=Fem|Number=Sing	noite
fechada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	fechar
.	PUNCT	.

# text = Meu avô foi tropeiro, foi garimpeiro e, no fim da vida, foi para a cidade vender queijo.
Meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
avô	NOUN|Gender=Masc|Number=Sing	avô
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
tropeiro	NOUN|Gender=Masc|Number=Sing	tropeiro
,	PUNCT	,
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
garimpeiro	NOUN|Gender=Masc|Number=Sing	garimpeiro
e	CCONJ	e
,	PUNCT	,
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vida	NOUN|Gender=Fem|Number=Sing	vida
,	PUNCT	,
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cidade	NOUN|Gender=Fem|Number=Sing	cidade
vender	VERB|VerbForm=Inf	vender
queijo	NOUN|Gender=Masc|Number=Sing	queijo
.	PUNCT	.

# text = As mulheres foram à fonte, os homens foram atrás, e a praça ficou entregue aos cães.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mulheres	NOUN|Gender=Fem|Number=Plur	mulher
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fonte	NOUN|Gender=Fem|Number=Sing	fonte
,	PUNCT	,
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
homens	NOUN|Gender=Masc|Number=Plur	homem
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
atrás	ADV	atrás
,	PUNCT	,
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
praça	NOUN|Gender=Fem|Number=Sing	praça
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
entregue	ADJ|Gender=Fem|Number=Sing	entregue
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cães	NOUN|Gender=Masc|Number=Plur	cão
.	PUNCT	.

# text = O inverno foi longo, e a lenha foi acabando antes de fevereiro.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
inverno	NOUN|Gender=Masc|Number=Sing	inverno
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
longo	ADJ|Gender=Masc|Number=Sing	longo
,	PUNCT	,
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lenha	NOUN|Gender=Fem|Number=Sing	lenha
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
acabando	VERB|VerbForm=Ger	acabar
antes	ADV	antes
de	ADP	de
fevereiro	NOUN|Gender=Masc|Number=Sing	fevereiro
.	PUNCT	.

# text = Quando ela foi embora, a casa foi vendida a um casal de estrangeiros.
Quando	SCONJ	quando
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
embora	ADV	embora
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
vendida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	vender
a	ADP	a
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
casal	NOUN|Gender=Masc|Number=Sing	casal
de	ADP	de
estrangeiros	NOUN|Gender=Masc|Number=Plur	estrangeiro
.	PUNCT	.

# text = Se fosse a Lisboa, talvez encontrasse trabalho, mas quem cuidaria da mãe?
Se	SCONJ	se
fosse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ir
a	ADP	a
Lisboa	PROPN|Gender=Fem|Number=Sing	Lisboa
,	PUNCT	,
talvez	ADV	talvez
encontrasse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	encontrar
trabalho	NOUN|Gender=Masc|Number=Sing	trabalho
,	PUNCT	,
mas	CCONJ	mas
quem	PRON|Number=Sing|PronType=Int	quem
cuidaria	VERB|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	cuidar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mãe	NOUN|Gender=Fem|Number=Sing	mãe
?	PUNCT	?

# text = Fosse quem fosse, batia com uma pressa que não prometia nada de bom.
Fosse	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
quem	PRON|Number=Sing|PronType=Rel	quem
fosse	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
,	PUNCT	,
batia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	bater
com	ADP	com
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
pressa	NOUN|Gender=Fem|Number=Sing	pressa
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
não	ADV|Polarity=Neg	não
prometia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	prometer
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
de	ADP	de
bom	ADJ|Gender=Masc|Number=Sing	bom
.	PUNCT	.

# text = Ele fora ao moinho de madrugada e ainda não regressara.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
fora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
moinho	NOUN|Gender=Masc|Number=Sing	moinho
de	ADP	de
madrugada	NOUN|Gender=Fem|Number=Sing	madrugada
e	CCONJ	e
ainda	ADV	ainda
não	ADV|Polarity=Neg	não
regressara	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	regressar
.	PUNCT	.

# text = A tia fora bonita, e gostava que lho recordassem.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tia	NOUN|Gender=Fem|Number=Sing	tia
fora	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	ser
bonita	ADJ|Gender=Fem|Number=Sing	bonito
,	PUNCT	,
e	CCONJ	e
gostava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	gostar
que	SCONJ	que
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
recordassem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	recordar
.	PUNCT	.

# text = Vira muita coisa na vida, mas nunca um mar daquela cor.
Vira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	ver
muita	DET|Gender=Fem|Number=Sing|PronType=Ind	muito
coisa	NOUN|Gender=Fem|Number=Sing	coisa
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vida	NOUN|Gender=Fem|Number=Sing	vida
,	PUNCT	,
mas	CCONJ	mas
nunca	ADV	nunca
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
mar	NOUN|Gender=Masc|Number=Sing	mar
de	ADP	de
aquela	DET|Gender=Fem|Number=Sing|PronType=Dem	aquele
cor	NOUN|Gender=Fem|Number=Sing	cor
.	PUNCT	.

# text = Desse tempo guardo apenas o cheiro da cera e o ranger do soalho.
De	ADP	de
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
tempo	NOUN|Gender=Masc|Number=Sing	tempo
guardo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	guardar
apenas	ADV	apenas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cheiro	NOUN|Gender=Masc|Number=Sing	cheiro
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cera	NOUN|Gender=Fem|Number=Sing	cera
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ranger	NOUN|Gender=Masc|Number=Sing	ranger
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
soalho	NOUN|Gender=Masc|Number=Sing	soalho
.	PUNCT	.

# text = Pediu ao filho que lhe desse a mão e não dissesse nada.
Pediu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pedir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
filho	NOUN|Gender=Masc|Number=Sing	filho
que	SCONJ	que
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
desse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	dar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
e	CCONJ	e
não	ADV|Polarity=Neg	não
dissesse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	dizer
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Eu olhava pela janela do ônibus e inventava uma vida para cada pessoa que via.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
olhava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	olhar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ônibus	NOUN|Gender=Masc|Number=Sing	ônibus
e	CCONJ	e
inventava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	inventar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vida	NOUN|Gender=Fem|Number=Sing	vida
para	ADP	para
cada	DET|Gender=Fem|Number=Sing|PronType=Tot	cada
pessoa	NOUN|Gender=Fem|Number=Sing	pessoa
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
via	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ver
.	PUNCT	.

# text = Eu sabia que devia pedir desculpa, mas as palavras não me saíam.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
sabia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	saber
que	SCONJ	que
devia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	dever
pedir	VERB|VerbForm=Inf	pedir
desculpa	NOUN|Gender=Fem|Number=Sing	desculpa
,	PUNCT	,
mas	CCONJ	mas
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
palavras	NOUN|Gender=Fem|Number=Plur	palavra
não	ADV|Polarity=Neg	não
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
saíam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	sair
.	PUNCT	.

# text = Eu esperava-a todas as tardes no mesmo banco, com um livro que nunca lia.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
esperava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	esperar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
tardes	NOUN|Gender=Fem|Number=Plur	tarde
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	ADJ|Gender=Masc|Number=Sing	mesmo
banco	NOUN|Gender=Masc|Number=Sing	banco
,	PUNCT	,
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
livro	NOUN|Gender=Masc|Number=Sing	livro
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
nunca	ADV	nunca
lia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ler
.	PUNCT	.

# text = Volto à casa da minha infância e encontro tudo menor.
Volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
infância	NOUN|Gender=Fem|Number=Sing	infância
e	CCONJ	e
encontro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	encontrar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
menor	ADJ|Gender=Masc|Number=Sing	menor
.	PUNCT	.

# text = Empurro o portão, atravesso o jardim e paro diante da porta.
Empurro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	empurrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
portão	NOUN|Gender=Masc|Number=Sing	portão
,	PUNCT	,
atravesso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	atravessar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jardim	NOUN|Gender=Masc|Number=Sing	jardim
e	CCONJ	e
paro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	parar
diante de	ADP	diante de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Chamo por ela, mas só o eco me responde.
Chamo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chamar
por	ADP	por
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
,	PUNCT	,
mas	CCONJ	mas
só	ADV	só
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
eco	NOUN|Gender=Masc|Number=Sing	eco
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
responde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	responder
.	PUNCT	.

# text = Sento-me no degrau, tiro o chapéu e espero.
Sento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sentar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
degrau	NOUN|Gender=Masc|Number=Sing	degrau
,	PUNCT	,
tiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tirar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chapéu	NOUN|Gender=Masc|Number=Sing	chapéu
e	CCONJ	e
espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
.	PUNCT	.

# text = Penso no meu pai, nas suas mãos enormes, e sinto um nó na garganta.
Penso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pensar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
pai	NOUN|Gender=Masc|Number=Sing	pai
,	PUNCT	,
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
suas	DET|Gender=Fem|Number=Plur|PronType=Prs	seu
mãos	NOUN|Gender=Fem|Number=Plur	mão
enormes	ADJ|Gender=Fem|Number=Plur	enorme
,	PUNCT	,
e	CCONJ	e
sinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sentir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
nó	NOUN|Gender=Masc|Number=Sing	nó
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
garganta	NOUN|Gender=Fem|Number=Sing	garganta
.	PUNCT	.

# text = Ele acorda sobressaltado, procura os óculos e acende o candeeiro.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
acorda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acordar
sobressaltado	ADJ|Gender=Masc|Number=Sing	sobressaltado
,	PUNCT	,
procura	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	procurar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
óculos	NOUN|Gender=Masc|Number=Plur	óculos
e	CCONJ	e
acende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
candeeiro	NOUN|Gender=Masc|Number=Sing	candeeiro
.	PUNCT	.

# text = Escuta por um momento, prende a respiração, torna a deitar-se.
Escuta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escutar
por	ADP	por
um	NUM|NumType=Card	um
momento	NOUN|Gender=Masc|Number=Sing	momento
,	PUNCT	,
prende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	prender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
respiração	NOUN|Gender=Fem|Number=Sing	respiração
,	PUNCT	,
torna	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tornar
a	SCONJ	a
deitar	VERB|VerbForm=Inf	deitar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
.	PUNCT	.

# text = A velha mexe a panela, prova, resmunga e junta mais sal.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
velha	NOUN|Gender=Fem|Number=Sing	velha
mexe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mexer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
panela	NOUN|Gender=Fem|Number=Sing	panela
,	PUNCT	,
prova	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	provar
,	PUNCT	,
resmunga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	resmungar
e	CCONJ	e
junta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	juntar
mais	DET|Gender=Masc|Number=Sing|PronType=Ind	mais
sal	NOUN|Gender=Masc|Number=Sing	sal
.	PUNCT	.

# text = Passa um carro, depois outro, e a rua volta a adormecer.
Passa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
carro	NOUN|Gender=Masc|Number=Sing	carro
,	PUNCT	,
depois	ADV	depois
outro	PRON|Gender=Masc|Number=Sing|PronType=Ind	outro
,	PUNCT	,
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
volta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
a	SCONJ	a
adormecer	VERB|VerbForm=Inf	adormecer
.	PUNCT	.

# text = Sopra um vento frio, que levanta as folhas e as atira contra os vidros.
Sopra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	soprar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
vento	NOUN|Gender=Masc|Number=Sing	vento
frio	ADJ|Gender=Masc|Number=Sing	frio
,	PUNCT	,
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
levanta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levantar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
folhas	NOUN|Gender=Fem|Number=Plur	folha
e	CCONJ	e
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
atira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atirar
contra	ADP	contra
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
vidros	NOUN|Gender=Masc|Number=Plur	vidro
.	PUNCT	.

# text = Entra o criado com uma carta na bandeja.
Entra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
criado	NOUN|Gender=Masc|Number=Sing	criado
com	ADP	com
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
carta	NOUN|Gender=Fem|Number=Sing	carta
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bandeja	NOUN|Gender=Fem|Number=Sing	bandeja
.	PUNCT	.

# text = Vitória riu alto, jogando a cabeça para trás.
Vitória	PROPN|Gender=Fem|Number=Sing	Vitória
riu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	rir
alto	ADV	alto
,	PUNCT	,
jogando	VERB|VerbForm=Ger	jogar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
para	ADP	para
trás	ADV	trás
.	PUNCT	.

# text = Aurora passou a manhã a engomar lençóis.
Aurora	PROPN|Gender=Fem|Number=Sing	Aurora
passou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	passar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
manhã	NOUN|Gender=Fem|Number=Sing	manhã
a	SCONJ	a
engomar	VERB|VerbForm=Inf	engomar
lençóis	NOUN|Gender=Masc|Number=Plur	lençol
.	PUNCT	.

# text = Marco encostou a moto e tirou o capacete.
Marco	PROPN|Gender=Masc|Number=Sing	Marco
encostou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	encostar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
moto	NOUN|Gender=Fem|Number=Sing	moto
e	CCONJ	e
tirou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tirar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
capacete	NOUN|Gender=Masc|Number=Sing	capacete
.	PUNCT	.

# text = Celeste não respondeu.
Celeste	PROPN|Gender=Fem|Number=Sing	Celeste
não	ADV|Polarity=Neg	não
respondeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	responder
.	PUNCT	.

# text = Graça e Amadeu casaram num dia de temporal.
Graça	PROPN|Gender=Fem|Number=Sing	Graça
e	CCONJ	e
Amadeu	PROPN|Gender=Masc|Number=Sing	Amadeu
casaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	casar
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
dia	NOUN|Gender=Masc|Number=Sing	dia
de	ADP	de
temporal	NOUN|Gender=Masc|Number=Sing	temporal
.	PUNCT	.

# text = Luz nenhuma se via nas janelas do solar.
Luz	NOUN|Gender=Fem|Number=Sing	luz
nenhuma	DET|Gender=Fem|Number=Sing|PronType=Neg	nenhum
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
via	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ver
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
janelas	NOUN|Gender=Fem|Number=Plur	janela
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
solar	NOUN|Gender=Masc|Number=Sing	solar
.	PUNCT	.

# text = Gritos e risadas subiam da rua.
Gritos	NOUN|Gender=Masc|Number=Plur	grito
e	CCONJ	e
risadas	NOUN|Gender=Fem|Number=Plur	risada
subiam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	subir
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
.	PUNCT	.

# text = Medo, propriamente, não tinha.
Medo	NOUN|Gender=Masc|Number=Sing	medo
,	PUNCT	,
propriamente	ADV	propriamente
,	PUNCT	,
não	ADV|Polarity=Neg	não
tinha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ter
.	PUNCT	.

# text = Fumo negro saía da chaminé do navio.
Fumo	NOUN|Gender=Masc|Number=Sing	fumo
negro	ADJ|Gender=Masc|Number=Sing	negro
saía	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	sair
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chaminé	NOUN|Gender=Fem|Number=Sing	chaminé
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
navio	NOUN|Gender=Masc|Number=Sing	navio
.	PUNCT	.

# text = Velas ardiam diante do santo.
Velas	NOUN|Gender=Fem|Number=Plur	vela
ardiam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	arder
diante de	ADP	diante de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
santo	NOUN|Gender=Masc|Number=Sing	santo
.	PUNCT	.

# text = Calado, o menino acompanhava cada gesto do ferreiro.
Calado	ADJ|Gender=Masc|Number=Sing	calado
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
menino	NOUN|Gender=Masc|Number=Sing	menino
acompanhava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	acompanhar
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
gesto	NOUN|Gender=Masc|Number=Sing	gesto
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ferreiro	NOUN|Gender=Masc|Number=Sing	ferreiro
.	PUNCT	.

# text = Morta de sono, arrastou-se até a cama.
Morta	ADJ|Gender=Fem|Number=Sing	morto
de	ADP	de
sono	NOUN|Gender=Masc|Number=Sing	sono
,	PUNCT	,
arrastou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	arrastar
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
até	ADP	até
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
.	PUNCT	.

# text = Terminada a ceia, cada qual recolheu ao seu quarto.
Terminada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	terminar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ceia	NOUN|Gender=Fem|Number=Sing	ceia
,	PUNCT	,
cada qual	PRON|Number=Sing|PronType=Tot	cada qual
recolheu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	recolher
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
quarto	NOUN|Gender=Masc|Number=Sing	quarto
.	PUNCT	.

# text = — Abre essa porta, Clarice, eu sei que você está aí.
—	PUNCT	—
Abre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abrir
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
porta	NOUN|Gender=Fem|Number=Sing	porta
,	PUNCT	,
Clarice	PROPN|Gender=Fem|Number=Sing	Clarice
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
que	SCONJ	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
aí	ADV	aí
.	PUNCT	.

# text = — Me solta, você está me machucando!
—	PUNCT	—
Me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
solta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	soltar
,	PUNCT	,
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
machucando	VERB|VerbForm=Ger	machucar
!	PUNCT	!

# text = — Pensa no que vais fazer, rapaz.
—	PUNCT	—
Pensa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pensar
em	ADP	em
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
vais	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ir
fazer	VERB|VerbForm=Inf	fazer
,	PUNCT	,
rapaz	NOUN|Gender=Masc|Number=Sing	rapaz
.	PUNCT	.

# text = — Já pensei, e parto amanhã no primeiro barco.
—	PUNCT	—
Já	ADV	já
pensei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pensar
,	PUNCT	,
e	CCONJ	e
parto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	partir
amanhã	ADV	amanhã
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
primeiro	ADJ|Gender=Masc|Number=Sing|NumType=Ord	primeiro
barco	NOUN|Gender=Masc|Number=Sing	barco
.	PUNCT	.

# text = — Leva ao menos o capote do teu pai.
—	PUNCT	—
Leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
menos	NOUN|Gender=Masc|Number=Sing	menos
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
capote	NOUN|Gender=Masc|Number=Sing	capote
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
pai	NOUN|Gender=Masc|Number=Sing	pai
.	PUNCT	.

# text = — Reza por mim, mãe.
—	PUNCT	—
Reza	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	rezar
por	ADP	por
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
mãe	NOUN|Gender=Fem|Number=Sing	mãe
.	PUNCT	.

# text = — Rezo, filho, rezo todas as noites.
—	PUNCT	—
Rezo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rezar
,	PUNCT	,
filho	NOUN|Gender=Masc|Number=Sing	filho
,	PUNCT	,
rezo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rezar
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
noites	NOUN|Gender=Fem|Number=Plur	noite
.	PUNCT	.

# text = — Conta outra história, vovó.
—	PUNCT	—
Conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
história	NOUN|Gender=Fem|Number=Sing	história
,	PUNCT	,
vovó	NOUN|Gender=Fem|Number=Sing	vovó
.	PUNCT	.

# text = — Conto, mas depois vocês vão dormir.
—	PUNCT	—
Conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar
,	PUNCT	,
mas	CCONJ	mas
depois	ADV	depois
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
vão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ir
dormir	VERB|VerbForm=Inf	dormir
.	PUNCT	.

# text = — Olha para mim e diz que é mentira.
—	PUNCT	—
Olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
para	ADP	para
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
e	CCONJ	e
diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
que	SCONJ	que
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
mentira	NOUN|Gender=Fem|Number=Sing	mentira
.	PUNCT	.

# text = — Não posso.
—	PUNCT	—
Não	ADV|Polarity=Neg	não
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
.	PUNCT	.

# text = — Então sai, e não voltes a pôr os pés nesta casa.
—	PUNCT	—
Então	ADV	então
sai	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sair
,	PUNCT	,
e	CCONJ	e
não	ADV|Polarity=Neg	não
voltes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	voltar
a	SCONJ	a
pôr	VERB|VerbForm=Inf	pôr
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pés	NOUN|Gender=Masc|Number=Plur	pé
em	ADP	em
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = — Tome, é tudo o que tenho.
—	PUNCT	—
Tome	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tomar
,	PUNCT	,
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
.	PUNCT	.

# text = — Guarde o seu dinheiro, que eu não vim por ele.
—	PUNCT	—
Guarde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	guardar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
vim	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	vir
por	ADP	por
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = — Responda à pergunta, por favor.
—	PUNCT	—
Responda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	responder
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pergunta	NOUN|Gender=Fem|Number=Sing	pergunta
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = — Não me lembro, já lhe disse que tinha bebido.
—	PUNCT	—
Não	ADV|Polarity=Neg	não
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
lembro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lembrar
,	PUNCT	,
já	ADV	já
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
disse	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dizer
que	SCONJ	que
tinha	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
bebido	VERB|VerbForm=Part	beber
.	PUNCT	.

# text = — Levem-no daqui — ordenou o sargento.
—	PUNCT	—
Levem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	levar
no	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
de	ADP	de
aqui	ADV	aqui
—	PUNCT	—
ordenou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ordenar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sargento	NOUN|Gender=Masc|Number=Sing	sargento
.	PUNCT	.

# text = — Esperem, eu conto tudo!
—	PUNCT	—
Esperem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	esperar
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
!	PUNCT	!

# text = — Quem manda aqui sou eu.
—	PUNCT	—
Quem	PRON|Gender=Masc|Number=Sing|PronType=Rel	quem
manda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mandar
aqui	ADV	aqui
sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = — Mandas, mandas, mas ninguém te obedece.
—	PUNCT	—
Mandas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	mandar
,	PUNCT	,
mandas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	mandar
,	PUNCT	,
mas	CCONJ	mas
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
obedece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	obedecer
.	PUNCT	.

# text = — Onde aprendeste a falar assim?
—	PUNCT	—
Onde	ADV	onde
aprendeste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	aprender
a	SCONJ	a
falar	VERB|VerbForm=Inf	falar
assim	ADV	assim
?	PUNCT	?

# text = — Que fizeste ao anel?
—	PUNCT	—
Que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
fizeste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	fazer
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
anel	NOUN|Gender=Masc|Number=Sing	anel
?	PUNCT	?

# text = — Vendi-o, precisávamos de comer.
—	PUNCT	—
Vendi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	vender
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
,	PUNCT	,
precisávamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Imp|VerbForm=Fin	precisar
de	SCONJ	de
comer	VERB|VerbForm=Inf	comer
.	PUNCT	.

# text = — Amas-me?
—	PUNCT	—
Amas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	amar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = — Que pergunta tão tola!
—	PUNCT	—
Que	DET|Gender=Fem|Number=Sing|PronType=Int	que
pergunta	NOUN|Gender=Fem|Number=Sing	pergunta
tão	ADV	tão
tola	ADJ|Gender=Fem|Number=Sing	tolo
!	PUNCT	!

# text = — Ficas comigo esta noite?
—	PUNCT	—
Ficas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ficar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
noite	NOUN|Gender=Fem|Number=Sing	noite
?	PUNCT	?

# text = — Fico até adormeceres.
—	PUNCT	—
Fico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ficar
até	SCONJ	até
adormeceres	VERB|Number=Sing|Person=2|VerbForm=Inf	adormecer
.	PUNCT	.

# text = — Você jura?
—	PUNCT	—
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
jura	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	jurar
?	PUNCT	?

# text = — Juro pela alma da minha mãe.
—	PUNCT	—
Juro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jurar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
alma	NOUN|Gender=Fem|Number=Sing	alma
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
mãe	NOUN|Gender=Fem|Number=Sing	mãe
.	PUNCT	.

# text = — Duvido — disse o outro, cuspindo de lado.
—	PUNCT	—
Duvido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	duvidar
—	PUNCT	—
disse	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
outro	PRON|Gender=Masc|Number=Sing|PronType=Ind	outro
,	PUNCT	,
cuspindo	VERB|VerbForm=Ger	cuspir
de	ADP	de
lado	NOUN|Gender=Masc|Number=Sing	lado
.	PUNCT	.

# text = — Aposto o meu cavalo.
—	PUNCT	—
Aposto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apostar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
cavalo	NOUN|Gender=Masc|Number=Sing	cavalo
.	PUNCT	.

# text = — Aceito — respondeu o forasteiro, estendendo a mão.
—	PUNCT	—
Aceito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aceitar
—	PUNCT	—
respondeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	responder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forasteiro	NOUN|Gender=Masc|Number=Sing	forasteiro
,	PUNCT	,
estendendo	VERB|VerbForm=Ger	estender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
.	PUNCT	.

# text = — Desce dessa árvore, moleque!
—	PUNCT	—
Desce	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descer
de	ADP	de
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
árvore	NOUN|Gender=Fem|Number=Sing	árvore
,	PUNCT	,
moleque	NOUN|Gender=Masc|Number=Sing	moleque
!	PUNCT	!

# text = — Desço se o senhor largar a vara.
—	PUNCT	—
Desço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descer
se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
senhor	NOUN|Gender=Masc|Number=Sing	senhor
largar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	largar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vara	NOUN|Gender=Fem|Number=Sing	vara
.	PUNCT	.

# text = — Anda depressa, que perdemos a camioneta.
—	PUNCT	—
Anda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	andar
depressa	ADV	depressa
,	PUNCT	,
que	SCONJ	que
perdemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	perder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
camioneta	NOUN|Gender=Fem|Number=Sing	camioneta
.	PUNCT	.

# text = — Segura a minha mão e fecha os olhos.
—	PUNCT	—
Segura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	segurar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
mão	NOUN|Gender=Fem|Number=Sing	mão
e	CCONJ	e
fecha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fechar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
.	PUNCT	.

# text = — Sossega, foi só um pesadelo.
—	PUNCT	—
Sossega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sossegar
,	PUNCT	,
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
só	ADV	só
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pesadelo	NOUN|Gender=Masc|Number=Sing	pesadelo
.	PUNCT	.

# text = — Bebe isto, vai fazer-te bem.
—	PUNCT	—
Bebe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	beber
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
,	PUNCT	,
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
fazer	VERB|VerbForm=Inf	fazer
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
bem	ADV	bem
.	PUNCT	.

# text = — Chora, minha filha, que alivia.
—	PUNCT	—
Chora	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chorar
,	PUNCT	,
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
filha	NOUN|Gender=Fem|Number=Sing	filha
,	PUNCT	,
que	SCONJ	que
alivia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aliviar
.	PUNCT	.

# text = — Esconde-te no armário e não faças barulho.
—	PUNCT	—
Esconde	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esconder
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
armário	NOUN|Gender=Masc|Number=Sing	armário
e	CCONJ	e
não	ADV|Polarity=Neg	não
faças	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	fazer
barulho	NOUN|Gender=Masc|Number=Sing	barulho
.	PUNCT	.

# text = — Diz-lhe que saí e que não sabes quando volto.
—	PUNCT	—
Diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
que	SCONJ	que
saí	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	sair
e	CCONJ	e
que	SCONJ	que
não	ADV|Polarity=Neg	não
sabes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	saber
quando	ADV	quando
volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar
.	PUNCT	.

# text = — Perdão, minha senhora, deixou cair a luva.
—	PUNCT	—
Perdão	NOUN|Gender=Masc|Number=Sing	perdão
,	PUNCT	,
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
senhora	NOUN|Gender=Fem|Number=Sing	senhora
,	PUNCT	,
deixou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	deixar
cair	VERB|VerbForm=Inf	cair
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luva	NOUN|Gender=Fem|Number=Sing	luva
.	PUNCT	.

# text = — Obrigada, é muito gentil.
—	PUNCT	—
Obrigada	ADJ|Gender=Fem|Number=Sing	obrigado
,	PUNCT	,
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
muito	ADV	muito
gentil	ADJ|Gender=Masc|Number=Sing	gentil
.	PUNCT	.

# text = — Não, não e não!
—	PUNCT	—
Não	INTJ	não
,	PUNCT	,
não	INTJ	não
e	CCONJ	e
não	INTJ	não
!	PUNCT	!

# text = — Sim, senhor, vou já tratar disso.
—	PUNCT	—
Sim	ADV	sim
,	PUNCT	,
senhor	NOUN|Gender=Masc|Number=Sing	senhor
,	PUNCT	,
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
já	ADV	já
tratar	VERB|VerbForm=Inf	tratar
de	ADP	de
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
.	PUNCT	.

# text = — Ai de ti se contares a alguém!
—	PUNCT	—
Ai	INTJ	ai
de	ADP	de
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
se	SCONJ	se
contares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	contar
a	ADP	a
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
!	PUNCT	!

# text = — Coitado, nem teve tempo de se despedir.
—	PUNCT	—
Coitado	ADJ|Gender=Masc|Number=Sing	coitado
,	PUNCT	,
nem	ADV	nem
teve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ter
tempo	NOUN|Gender=Masc|Number=Sing	tempo
de	SCONJ	de
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
despedir	VERB|VerbForm=Inf	despedir
.	PUNCT	.

# text = — Adeus, e que Deus vos acompanhe.
—	PUNCT	—
Adeus	INTJ	adeus
,	PUNCT	,
e	CCONJ	e
que	SCONJ	que
Deus	PROPN|Gender=Masc|Number=Sing	Deus
vos	PRON|Case=Acc|Number=Plur|Person=2|PronType=Prs	vós
acompanhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acompanhar
.	PUNCT	.

# text = Estendeu-lhe o copo, mas ela recusou-o com um gesto.
Estendeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	estender
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
copo	NOUN|Gender=Masc|Number=Sing	copo
,	PUNCT	,
mas	CCONJ	mas
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
recusou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	recusar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
gesto	NOUN|Gender=Masc|Number=Sing	gesto
.	PUNCT	.

# text = Tinha-a visto uma única vez e nunca a esquecera.
Tinha	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ter
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
visto	VERB|VerbForm=Part	ver
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
única	ADJ|Gender=Fem|Number=Sing	único
vez	NOUN|Gender=Fem|Number=Sing	vez
e	CCONJ	e
nunca	ADV	nunca
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
esquecera	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	esquecer
.	PUNCT	.

# text = Sem o saber, acabava de a condenar.
Sem	SCONJ	sem
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
saber	VERB|VerbForm=Inf	saber
,	PUNCT	,
acabava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	acabar
de	SCONJ	de
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
condenar	VERB|VerbForm=Inf	condenar
.	PUNCT	.

# text = Ao vê-los chegar, escondeu a garrafa debaixo da mesa.
A	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ver	VERB|VerbForm=Inf	ver
los	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
chegar	VERB|VerbForm=Inf	chegar
,	PUNCT	,
escondeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	esconder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
garrafa	NOUN|Gender=Fem|Number=Sing	garrafa
debaixo	ADV	debaixo
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
.	PUNCT	.

# text = Trouxeram-nos pão e azeitonas, e nós agradecemos-lhes com lágrimas nos olhos.
Trouxeram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	trazer
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
pão	NOUN|Gender=Masc|Number=Sing	pão
e	CCONJ	e
azeitonas	NOUN|Gender=Fem|Number=Plur	azeitona
,	PUNCT	,
e	CCONJ	e
nós	PRON|Case=Nom|Number=Plur|Person=1|PronType=Prs	nós
agradecemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	agradecer
lhes	PRON|Case=Dat|Number=Plur|Person=3|PronType=Prs	eles
com	ADP	com
lágrimas	NOUN|Gender=Fem|Number=Plur	lágrima
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
.	PUNCT	.

# text = Os ladrões, apanharam-nos na fronteira e meteram-nos na cadeia.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ladrões	NOUN|Gender=Masc|Number=Plur	ladrão
,	PUNCT	,
apanharam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	apanhar
nos	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fronteira	NOUN|Gender=Fem|Number=Sing	fronteira
e	CCONJ	e
meteram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	meter
nos	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cadeia	NOUN|Gender=Fem|Number=Sing	cadeia
.	PUNCT	.

# text = Ninguém a viu sair, ninguém a ouviu voltar.
Ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
viu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ver
sair	VERB|VerbForm=Inf	sair
,	PUNCT	,
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
ouviu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ouvir
voltar	VERB|VerbForm=Inf	voltar
.	PUNCT	.

# text = Nada o fazia mudar de ideia.
Nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
fazia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	fazer
mudar	VERB|VerbForm=Inf	mudar
de	ADP	de
ideia	NOUN|Gender=Fem|Number=Sing	ideia
.	PUNCT	.

# text = Tê-lo-ia seguido até ao fim do mundo.
Teria	AUX|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	ter
lo	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
seguido	VERB|VerbForm=Part	seguir
até	ADP	até
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mundo	NOUN|Gender=Masc|Number=Sing	mundo
.	PUNCT	.

# text = E assim se passaram sete anos, sem que nada mudasse na fazenda.
E	CCONJ	e
assim	ADV	assim
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
passaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	passar
sete	NUM|NumType=Card	sete
anos	NOUN|Gender=Masc|Number=Plur	ano
,	PUNCT	,
sem que	SCONJ	sem que
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
mudasse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	mudar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fazenda	NOUN|Gender=Fem|Number=Sing	fazenda
.	PUNCT	.

