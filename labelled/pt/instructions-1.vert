# Model-written and model-labelled.

# text = Bata as claras em neve e misture delicadamente ao creme.
Bata	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	bater
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
claras	NOUN|Gender=Fem|Number=Plur	clara
em	ADP	em
neve	NOUN|Gender=Fem|Number=Sing	neve
e	CCONJ	e
misture	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	misturar
delicadamente	ADV	delicadamente
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
creme	NOUN|Gender=Masc|Number=Sing	creme
.	PUNCT	.

# text = Pique a salsinha e corte os tomates em cubos.
Pique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	picar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
salsinha	NOUN|Gender=Fem|Number=Sing	salsinha
e	CCONJ	e
corte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cortar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
tomates	NOUN|Gender=Masc|Number=Plur	tomate
em	ADP	em
cubos	NOUN|Gender=Masc|Number=Plur	cubo
.	PUNCT	.

# text = Tempere o frango com limão e deixe marinar por uma hora.
Tempere	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	temperar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frango	NOUN|Gender=Masc|Number=Sing	frango
com	ADP	com
limão	NOUN|Gender=Masc|Number=Sing	limão
e	CCONJ	e
deixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deixar
marinar	VERB|VerbForm=Inf	marinar
por	ADP	por
uma	NUM|NumType=Card	um
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Unte uma forma com manteiga e polvilhe com farinha.
Unte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	untar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
forma	NOUN|Gender=Fem|Number=Sing	forma
com	ADP	com
manteiga	NOUN|Gender=Fem|Number=Sing	manteiga
e	CCONJ	e
polvilhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	polvilhar
com	ADP	com
farinha	NOUN|Gender=Fem|Number=Sing	farinha
.	PUNCT	.

# text = Asse em forno médio por quarenta minutos.
Asse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	assar
em	ADP	em
forno	NOUN|Gender=Masc|Number=Sing	forno
médio	ADJ|Gender=Masc|Number=Sing	médio
por	ADP	por
quarenta	NUM|NumType=Card	quarenta
minutos	NOUN|Gender=Masc|Number=Plur	minuto
.	PUNCT	.

# text = Ferva o leite, apague o fogo e acrescente o chocolate.
Ferva	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ferver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
leite	NOUN|Gender=Masc|Number=Sing	leite
,	PUNCT	,
apague	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apagar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fogo	NOUN|Gender=Masc|Number=Sing	fogo
e	CCONJ	e
acrescente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acrescentar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chocolate	NOUN|Gender=Masc|Number=Sing	chocolate
.	PUNCT	.

# text = Mexa sem parar para não empelotar.
Mexa	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mexer
sem	SCONJ	sem
parar	VERB|VerbForm=Inf	parar
para	SCONJ	para
não	ADV|Polarity=Neg	não
empelotar	VERB|VerbForm=Inf	empelotar
.	PUNCT	.

# text = Escorra o macarrão e sirva em seguida.
Escorra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escorrer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
macarrão	NOUN|Gender=Masc|Number=Sing	macarrão
e	CCONJ	e
sirva	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
em	ADP	em
seguida	NOUN|Gender=Fem|Number=Sing	seguida
.	PUNCT	.

# text = Rale o queijo na hora de servir.
Rale	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ralar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
queijo	NOUN|Gender=Masc|Number=Sing	queijo
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
de	SCONJ	de
servir	VERB|VerbForm=Inf	servir
.	PUNCT	.

# text = Descasque as maçãs, tire-lhes o caroço e corte-as em gomos.
Descasque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descascar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
maçãs	NOUN|Gender=Fem|Number=Plur	maçã
,	PUNCT	,
tire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tirar
lhes	PRON|Case=Dat|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caroço	NOUN|Gender=Masc|Number=Sing	caroço
e	CCONJ	e
corte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cortar
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
em	ADP	em
gomos	NOUN|Gender=Masc|Number=Plur	gomo
.	PUNCT	.

# text = Amasse bem, forme uma bola e cubra-a com um pano.
Amasse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	amassar
bem	ADV	bem
,	PUNCT	,
forme	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	formar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
bola	NOUN|Gender=Fem|Number=Sing	bola
e	CCONJ	e
cubra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrir
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pano	NOUN|Gender=Masc|Number=Sing	pano
.	PUNCT	.

# text = Frite os bolinhos aos poucos e seque-os em papel absorvente.
Frite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fritar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
bolinhos	NOUN|Gender=Masc|Number=Plur	bolinho
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
poucos	PRON|Gender=Masc|Number=Plur|PronType=Ind	pouco
e	CCONJ	e
seque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	secar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
em	ADP	em
papel	NOUN|Gender=Masc|Number=Sing	papel
absorvente	ADJ|Gender=Masc|Number=Sing	absorvente
.	PUNCT	.

# text = Refogue a cebola até ficar transparente.
Refogue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	refogar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cebola	NOUN|Gender=Fem|Number=Sing	cebola
até	SCONJ	até
ficar	VERB|VerbForm=Inf	ficar
transparente	ADJ|Gender=Masc|Number=Sing	transparente
.	PUNCT	.

# text = Passe a sopa pela varinha e retifique os temperos.
Passe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sopa	NOUN|Gender=Fem|Number=Sing	sopa
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
varinha	NOUN|Gender=Fem|Number=Sing	varinha
e	CCONJ	e
retifique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	retificar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
temperos	NOUN|Gender=Masc|Number=Plur	tempero
.	PUNCT	.

# text = Peneire a farinha sobre uma tigela funda.
Peneire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	peneirar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
farinha	NOUN|Gender=Fem|Number=Sing	farinha
sobre	ADP	sobre
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
tigela	NOUN|Gender=Fem|Number=Sing	tigela
funda	ADJ|Gender=Fem|Number=Sing	fundo
.	PUNCT	.

# text = Recheie as panquecas e enrole-as com cuidado.
Recheie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	rechear
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
panquecas	NOUN|Gender=Fem|Number=Plur	panqueca
e	CCONJ	e
enrole	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	enrolar
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
com	ADP	com
cuidado	NOUN|Gender=Masc|Number=Sing	cuidado
.	PUNCT	.

# text = Desenforme o pudim só depois de frio.
Desenforme	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desenformar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pudim	NOUN|Gender=Masc|Number=Sing	pudim
só	ADV	só
depois	ADV	depois
de	ADP	de
frio	ADJ|Gender=Masc|Number=Sing	frio
.	PUNCT	.

# text = Prove e, se for preciso, ponha mais açúcar.
Prove	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	provar
e	CCONJ	e
,	PUNCT	,
se	SCONJ	se
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
preciso	ADJ|Gender=Masc|Number=Sing	preciso
,	PUNCT	,
ponha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pôr
mais	DET|Gender=Masc|Number=Sing|PronType=Ind	mais
açúcar	NOUN|Gender=Masc|Number=Sing	açúcar
.	PUNCT	.

# text = Guarde as sobras em pote fechado.
Guarde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	guardar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
sobras	NOUN|Gender=Fem|Number=Plur	sobra
em	ADP	em
pote	NOUN|Gender=Masc|Number=Sing	pote
fechado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	fechar
.	PUNCT	.

# text = Lave e seque bem as folhas.
Lave	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	lavar
e	CCONJ	e
seque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	secar
bem	ADV	bem
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
folhas	NOUN|Gender=Fem|Number=Plur	folha
.	PUNCT	.

# text = Corta o pão em fatias finas e torra-as ligeiramente.
Corta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cortar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pão	NOUN|Gender=Masc|Number=Sing	pão
em	ADP	em
fatias	NOUN|Gender=Fem|Number=Plur	fatia
finas	ADJ|Gender=Fem|Number=Plur	fino
e	CCONJ	e
torra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	torrar
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
ligeiramente	ADV	ligeiramente
.	PUNCT	.

# text = Junta os ovos um a um e bate entre cada adição.
Junta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	juntar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ovos	NOUN|Gender=Masc|Number=Plur	ovo
um	NUM|NumType=Card	um
a	ADP	a
um	NUM|NumType=Card	um
e	CCONJ	e
bate	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	bater
entre	ADP	entre
cada	DET|Gender=Fem|Number=Sing|PronType=Tot	cada
adição	NOUN|Gender=Fem|Number=Sing	adição
.	PUNCT	.

# text = Deita o azeite na frigideira e espera que aqueça.
Deita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deitar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
azeite	NOUN|Gender=Masc|Number=Sing	azeite
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
frigideira	NOUN|Gender=Fem|Number=Sing	frigideira
e	CCONJ	e
espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
que	SCONJ	que
aqueça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aquecer
.	PUNCT	.

# text = Mistura tudo com as mãos e molda pequenas bolas.
Mistura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	misturar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
com	ADP	com
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mãos	NOUN|Gender=Fem|Number=Plur	mão
e	CCONJ	e
molda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	moldar
pequenas	ADJ|Gender=Fem|Number=Plur	pequeno
bolas	NOUN|Gender=Fem|Number=Plur	bola
.	PUNCT	.

# text = Leva ao lume e mexe até engrossar.
Leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lume	NOUN|Gender=Masc|Number=Sing	lume
e	CCONJ	e
mexe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mexer
até	SCONJ	até
engrossar	VERB|VerbForm=Inf	engrossar
.	PUNCT	.

# text = Tapa a panela e baixa o lume.
Tapa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tapar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
panela	NOUN|Gender=Fem|Number=Sing	panela
e	CCONJ	e
baixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	baixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lume	NOUN|Gender=Masc|Number=Sing	lume
.	PUNCT	.

# text = Pica o alho, espreme o limão e tempera a salada.
Pica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	picar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alho	NOUN|Gender=Masc|Number=Sing	alho
,	PUNCT	,
espreme	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	espremer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
limão	NOUN|Gender=Masc|Number=Sing	limão
e	CCONJ	e
tempera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	temperar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
salada	NOUN|Gender=Fem|Number=Sing	salada
.	PUNCT	.

# text = Serve com arroz branco ou com batata cozida.
Serve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	servir
com	ADP	com
arroz	NOUN|Gender=Masc|Number=Sing	arroz
branco	ADJ|Gender=Masc|Number=Sing	branco
ou	CCONJ	ou
com	ADP	com
batata	NOUN|Gender=Fem|Number=Sing	batata
cozida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	cozer
.	PUNCT	.

# text = Não abras o forno durante a primeira meia hora.
Não	ADV|Polarity=Neg	não
abras	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	abrir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forno	NOUN|Gender=Masc|Number=Sing	forno
durante	ADP	durante
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
meia	NUM|Gender=Masc|Number=Sing|NumType=Frac	meia
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Põe a massa no frigorífico e esquece-a até amanhã.
Põe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pôr
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
massa	NOUN|Gender=Fem|Number=Sing	massa
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frigorífico	NOUN|Gender=Masc|Number=Sing	frigorífico
e	CCONJ	e
esquece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esquecer
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
até	ADP	até
amanhã	ADV	amanhã
.	PUNCT	.

# text = Cortar os legumes em tiras e saltear em lume forte.
Cortar	VERB|VerbForm=Inf	cortar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
legumes	NOUN|Gender=Masc|Number=Plur	legume
em	ADP	em
tiras	NOUN|Gender=Fem|Number=Plur	tira
e	CCONJ	e
saltear	VERB|VerbForm=Inf	saltear
em	ADP	em
lume	NOUN|Gender=Masc|Number=Sing	lume
forte	ADJ|Gender=Masc|Number=Sing	forte
.	PUNCT	.

# text = Clique no ícone da engrenagem e selecione a aba de privacidade.
Clique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	clicar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ícone	NOUN|Gender=Masc|Number=Sing	ícone
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
engrenagem	NOUN|Gender=Fem|Number=Sing	engrenagem
e	CCONJ	e
selecione	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	selecionar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aba	NOUN|Gender=Fem|Number=Sing	aba
de	ADP	de
privacidade	NOUN|Gender=Fem|Number=Sing	privacidade
.	PUNCT	.

# text = Baixe o instalador e execute-o como administrador.
Baixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	baixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
instalador	NOUN|Gender=Masc|Number=Sing	instalador
e	CCONJ	e
execute	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	executar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
como	ADP	como
administrador	NOUN|Gender=Masc|Number=Sing	administrador
.	PUNCT	.

# text = Salve o arquivo antes de fechar o programa.
Salve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	salvar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arquivo	NOUN|Gender=Masc|Number=Sing	arquivo
antes de	SCONJ	antes de
fechar	VERB|VerbForm=Inf	fechar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
programa	NOUN|Gender=Masc|Number=Sing	programa
.	PUNCT	.

# text = Arraste a imagem para a área indicada.
Arraste	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arrastar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
imagem	NOUN|Gender=Fem|Number=Sing	imagem
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
área	NOUN|Gender=Fem|Number=Sing	área
indicada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	indicar
.	PUNCT	.

# text = Marque a caixa ao lado de cada item que deseja excluir.
Marque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	marcar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
caixa	NOUN|Gender=Fem|Number=Sing	caixa
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lado	NOUN|Gender=Masc|Number=Sing	lado
de	ADP	de
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
item	NOUN|Gender=Masc|Number=Sing	item
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
deseja	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desejar
excluir	VERB|VerbForm=Inf	excluir
.	PUNCT	.

# text = Copie o link e cole na barra de endereços.
Copie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	copiar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
link	NOUN|Gender=Masc|Number=Sing	link
e	CCONJ	e
cole	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	colar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
barra	NOUN|Gender=Fem|Number=Sing	barra
de	ADP	de
endereços	NOUN|Gender=Masc|Number=Plur	endereço
.	PUNCT	.

# text = Pressione o botão por cinco segundos, até a luz piscar.
Pressione	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pressionar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
botão	NOUN|Gender=Masc|Number=Sing	botão
por	ADP	por
cinco	NUM|NumType=Card	cinco
segundos	NOUN|Gender=Masc|Number=Plur	segundo
,	PUNCT	,
até	SCONJ	até
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
piscar	VERB|Number=Sing|Person=3|VerbForm=Inf	piscar
.	PUNCT	.

# text = Reinicie o roteador e tente de novo.
Reinicie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reiniciar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
roteador	NOUN|Gender=Masc|Number=Sing	roteador
e	CCONJ	e
tente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tentar
de novo	ADP	de novo
.	PUNCT	.

# text = Acesse o menu e ative as notificações.
Acesse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acessar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
menu	NOUN|Gender=Masc|Number=Sing	menu
e	CCONJ	e
ative	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ativar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
notificações	NOUN|Gender=Fem|Number=Plur	notificação
.	PUNCT	.

# text = Prima a tecla de espaço para pausar o vídeo.
Prima	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	premir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tecla	NOUN|Gender=Fem|Number=Sing	tecla
de	ADP	de
espaço	NOUN|Gender=Masc|Number=Sing	espaço
para	SCONJ	para
pausar	VERB|VerbForm=Inf	pausar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vídeo	NOUN|Gender=Masc|Number=Sing	vídeo
.	PUNCT	.

# text = Introduza o cartão na ranhura e aguarde.
Introduza	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	introduzir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cartão	NOUN|Gender=Masc|Number=Sing	cartão
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ranhura	NOUN|Gender=Fem|Number=Sing	ranhura
e	CCONJ	e
aguarde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aguardar
.	PUNCT	.

# text = Carregue a bateria por completo antes da primeira utilização.
Carregue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	carregar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bateria	NOUN|Gender=Fem|Number=Sing	bateria
por	ADP	por
completo	NOUN|Gender=Masc|Number=Sing	completo
antes	ADV	antes
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
utilização	NOUN|Gender=Fem|Number=Sing	utilização
.	PUNCT	.

# text = Ajuste o brilho conforme a luz do ambiente.
Ajuste	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ajustar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
brilho	NOUN|Gender=Masc|Number=Sing	brilho
conforme	ADP	conforme
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ambiente	NOUN|Gender=Masc|Number=Sing	ambiente
.	PUNCT	.

# text = Filtre os resultados por data ou por preço.
Filtre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	filtrar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
resultados	NOUN|Gender=Masc|Number=Plur	resultado
por	ADP	por
data	NOUN|Gender=Fem|Number=Sing	data
ou	CCONJ	ou
por	ADP	por
preço	NOUN|Gender=Masc|Number=Sing	preço
.	PUNCT	.

# text = Anote o número do protocolo.
Anote	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	anotar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
número	NOUN|Gender=Masc|Number=Sing	número
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
protocolo	NOUN|Gender=Masc|Number=Sing	protocolo
.	PUNCT	.

# text = Toque duas vezes na foto para ampliá-la.
Toque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tocar
duas	NUM|NumType=Card	dois
vezes	NOUN|Gender=Fem|Number=Plur	vez
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
foto	NOUN|Gender=Fem|Number=Sing	foto
para	SCONJ	para
ampliar	VERB|VerbForm=Inf	ampliar
la	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
.	PUNCT	.

# text = Deslize o dedo para cima e escolha uma opção.
Deslize	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deslizar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dedo	NOUN|Gender=Masc|Number=Sing	dedo
para	ADP	para
cima	NOUN|Gender=Fem|Number=Sing	cima
e	CCONJ	e
escolha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escolher
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
opção	NOUN|Gender=Fem|Number=Sing	opção
.	PUNCT	.

# text = Verifique se o cabo está bem encaixado.
Verifique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	verificar
se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cabo	NOUN|Gender=Masc|Number=Sing	cabo
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
bem	ADV	bem
encaixado	ADJ|Gender=Masc|Number=Sing	encaixado
.	PUNCT	.

# text = Certifique-se de que o aparelho está desligado da tomada.
Certifique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	certificar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
de	SCONJ	de
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aparelho	NOUN|Gender=Masc|Number=Sing	aparelho
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
desligado	ADJ|Gender=Masc|Number=Sing	desligado
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tomada	NOUN|Gender=Fem|Number=Sing	tomada
.	PUNCT	.

# text = Não desligue o computador durante a atualização.
Não	ADV|Polarity=Neg	não
desligue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desligar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
computador	NOUN|Gender=Masc|Number=Sing	computador
durante	ADP	durante
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
atualização	NOUN|Gender=Fem|Number=Sing	atualização
.	PUNCT	.

# text = Nunca partilhe a sua palavra-passe com terceiros.
Nunca	ADV	nunca
partilhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	partilhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
palavra-passe	NOUN|Gender=Fem|Number=Sing	palavra-passe
com	ADP	com
terceiros	NOUN|Gender=Masc|Number=Plur	terceiro
.	PUNCT	.

# text = Abre as definições e procura a secção de armazenamento.
Abre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abrir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
definições	NOUN|Gender=Fem|Number=Plur	definição
e	CCONJ	e
procura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	procurar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
secção	NOUN|Gender=Fem|Number=Sing	secção
de	ADP	de
armazenamento	NOUN|Gender=Masc|Number=Sing	armazenamento
.	PUNCT	.

# text = Escolhe um nome de utilizador e confirma o teu email.
Escolhe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escolher
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
nome	NOUN|Gender=Masc|Number=Sing	nome
de	ADP	de
utilizador	NOUN|Gender=Masc|Number=Sing	utilizador
e	CCONJ	e
confirma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	confirmar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
email	NOUN|Gender=Masc|Number=Sing	email
.	PUNCT	.

# text = Clica aqui para veres as novidades.
Clica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	clicar
aqui	ADV	aqui
para	SCONJ	para
veres	VERB|Number=Sing|Person=2|VerbForm=Inf	ver
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
novidades	NOUN|Gender=Fem|Number=Plur	novidade
.	PUNCT	.

# text = Descarrega a aplicação e ganha um mês grátis.
Descarrega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descarregar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aplicação	NOUN|Gender=Fem|Number=Sing	aplicação
e	CCONJ	e
ganha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ganhar
um	NUM|NumType=Card	um
mês	NOUN|Gender=Masc|Number=Sing	mês
grátis	ADJ|Gender=Masc|Number=Sing	grátis
.	PUNCT	.

# text = Partilha este artigo com os teus amigos.
Partilha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	partilhar
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
artigo	NOUN|Gender=Masc|Number=Sing	artigo
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
teus	DET|Gender=Masc|Number=Plur|PronType=Prs	teu
amigos	NOUN|Gender=Masc|Number=Plur	amigo
.	PUNCT	.

# text = Guarda uma cópia num disco externo.
Guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
cópia	NOUN|Gender=Fem|Number=Sing	cópia
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
disco	NOUN|Gender=Masc|Number=Sing	disco
externo	ADJ|Gender=Masc|Number=Sing	externo
.	PUNCT	.

# text = Apaga os ficheiros de que já não precisas.
Apaga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apagar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ficheiros	NOUN|Gender=Masc|Number=Plur	ficheiro
de	ADP	de
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
já	ADV	já
não	ADV|Polarity=Neg	não
precisas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	precisar
.	PUNCT	.

# text = Regista-te e recebe as nossas ofertas.
Regista	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	registar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
e	CCONJ	e
recebe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	receber
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
nossas	DET|Gender=Fem|Number=Plur|PronType=Prs	nosso
ofertas	NOUN|Gender=Fem|Number=Plur	oferta
.	PUNCT	.

# text = Segue-nos nas redes sociais e deixa o teu comentário.
Segue	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	seguir
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
redes	NOUN|Gender=Fem|Number=Plur	rede
sociais	ADJ|Gender=Fem|Number=Plur	social
e	CCONJ	e
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
comentário	NOUN|Gender=Masc|Number=Sing	comentário
.	PUNCT	.

# text = O programa salva as alterações automaticamente.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
programa	NOUN|Gender=Masc|Number=Sing	programa
salva	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	salvar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
alterações	NOUN|Gender=Fem|Number=Plur	alteração
automaticamente	ADV	automaticamente
.	PUNCT	.

# text = A opção aparece apenas quando há um documento aberto.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
opção	NOUN|Gender=Fem|Number=Sing	opção
aparece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aparecer
apenas	ADV	apenas
quando	ADV	quando
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
documento	NOUN|Gender=Masc|Number=Sing	documento
aberto	VERB|Gender=Masc|Number=Sing|VerbForm=Part	abrir
.	PUNCT	.

# text = Mostra ou oculta a barra de ferramentas.
Mostra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mostrar
ou	CCONJ	ou
oculta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ocultar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
barra	NOUN|Gender=Fem|Number=Sing	barra
de	ADP	de
ferramentas	NOUN|Gender=Fem|Number=Plur	ferramenta
.	PUNCT	.

# text = Define a largura das colunas selecionadas.
Define	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	definir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
largura	NOUN|Gender=Fem|Number=Sing	largura
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
colunas	NOUN|Gender=Fem|Number=Plur	coluna
selecionadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	selecionar
.	PUNCT	.

# text = Insere uma quebra de página na posição do cursor.
Insere	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	inserir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
quebra	NOUN|Gender=Fem|Number=Sing	quebra
de	ADP	de
página	NOUN|Gender=Fem|Number=Sing	página
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
posição	NOUN|Gender=Fem|Number=Sing	posição
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cursor	NOUN|Gender=Masc|Number=Sing	cursor
.	PUNCT	.

# text = Siga em frente até o semáforo e dobre à direita.
Siga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	seguir
em	ADP	em
frente	NOUN|Gender=Fem|Number=Sing	frente
até	ADP	até
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
semáforo	NOUN|Gender=Masc|Number=Sing	semáforo
e	CCONJ	e
dobre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dobrar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
direita	NOUN|Gender=Fem|Number=Sing	direita
.	PUNCT	.

# text = Atravesse a praça e entre na rua dos correios.
Atravesse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atravessar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
praça	NOUN|Gender=Fem|Number=Sing	praça
e	CCONJ	e
entre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entrar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
correios	NOUN|Gender=Masc|Number=Plur	correio
.	PUNCT	.

# text = Pegue a segunda saída e continue por dois quilômetros.
Pegue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pegar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
segunda	ADJ|Gender=Fem|Number=Sing|NumType=Ord	segundo
saída	NOUN|Gender=Fem|Number=Sing	saída
e	CCONJ	e
continue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	continuar
por	ADP	por
dois	NUM|NumType=Card	dois
quilômetros	NOUN|Gender=Masc|Number=Plur	quilômetro
.	PUNCT	.

# text = Desça na última paragem e pergunte pelo museu.
Desça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descer
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
última	ADJ|Gender=Fem|Number=Sing|NumType=Ord	último
paragem	NOUN|Gender=Fem|Number=Sing	paragem
e	CCONJ	e
pergunte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perguntar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
museu	NOUN|Gender=Masc|Number=Sing	museu
.	PUNCT	.

# text = Contorne a rotunda e estacione junto ao mercado.
Contorne	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	contornar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rotunda	NOUN|Gender=Fem|Number=Sing	rotunda
e	CCONJ	e
estacione	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estacionar
junto	ADV	junto
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mercado	NOUN|Gender=Masc|Number=Sing	mercado
.	PUNCT	.

# text = Vá pela marginal, que tem menos trânsito.
Vá	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
marginal	NOUN|Gender=Fem|Number=Sing	marginal
,	PUNCT	,
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
menos	DET|Gender=Masc|Number=Sing|PronType=Ind	pouco
trânsito	NOUN|Gender=Masc|Number=Sing	trânsito
.	PUNCT	.

# text = Vai sempre a direito e vira depois das bombas de gasolina.
Vai	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
sempre	ADV	sempre
a	ADP	a
direito	NOUN|Gender=Masc|Number=Sing	direito
e	CCONJ	e
vira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	virar
depois	ADV	depois
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
bombas	NOUN|Gender=Fem|Number=Plur	bomba
de	ADP	de
gasolina	NOUN|Gender=Fem|Number=Sing	gasolina
.	PUNCT	.

# text = Sobe as escadas e toca à campainha da esquerda.
Sobe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	subir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
escadas	NOUN|Gender=Fem|Number=Plur	escada
e	CCONJ	e
toca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tocar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
campainha	NOUN|Gender=Fem|Number=Sing	campainha
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
esquerda	NOUN|Gender=Fem|Number=Sing	esquerda
.	PUNCT	.

# text = Sai na próxima estação e muda para a linha verde.
Sai	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sair
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
próxima	ADJ|Gender=Fem|Number=Sing	próximo
estação	NOUN|Gender=Fem|Number=Sing	estação
e	CCONJ	e
muda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mudar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
linha	NOUN|Gender=Fem|Number=Sing	linha
verde	ADJ|Gender=Fem|Number=Sing	verde
.	PUNCT	.

# text = Apanha o elétrico e pede ao motorista que te avise.
Apanha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apanhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
elétrico	NOUN|Gender=Masc|Number=Sing	elétrico
e	CCONJ	e
pede	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pedir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
motorista	NOUN|Gender=Masc|Number=Sing	motorista
que	SCONJ	que
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
avise	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	avisar
.	PUNCT	.

# text = Aplique uma camada fina sobre a pele limpa e seca.
Aplique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aplicar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
camada	NOUN|Gender=Fem|Number=Sing	camada
fina	ADJ|Gender=Fem|Number=Sing	fino
sobre	ADP	sobre
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pele	NOUN|Gender=Fem|Number=Sing	pele
limpa	ADJ|Gender=Fem|Number=Sing	limpo
e	CCONJ	e
seca	ADJ|Gender=Fem|Number=Sing	seco
.	PUNCT	.

# text = Engula o comprimido inteiro, sem mastigar.
Engula	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	engolir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comprimido	NOUN|Gender=Masc|Number=Sing	comprimido
inteiro	ADJ|Gender=Masc|Number=Sing	inteiro
,	PUNCT	,
sem	SCONJ	sem
mastigar	VERB|VerbForm=Inf	mastigar
.	PUNCT	.

# text = Dissolva o conteúdo do envelope em meio copo de água.
Dissolva	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dissolver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
conteúdo	NOUN|Gender=Masc|Number=Sing	conteúdo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
envelope	NOUN|Gender=Masc|Number=Sing	envelope
em	ADP	em
meio	ADJ|Gender=Masc|Number=Sing	meio
copo	NOUN|Gender=Masc|Number=Sing	copo
de	ADP	de
água	NOUN|Gender=Fem|Number=Sing	água
.	PUNCT	.

# text = Mantenha fora do alcance das crianças.
Mantenha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	manter
fora	ADV	fora
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alcance	NOUN|Gender=Masc|Number=Sing	alcance
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
crianças	NOUN|Gender=Fem|Number=Plur	criança
.	PUNCT	.

# text = Suspenda o uso em caso de irritação.
Suspenda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	suspender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
uso	NOUN|Gender=Masc|Number=Sing	uso
em	ADP	em
caso	NOUN|Gender=Masc|Number=Sing	caso
de	ADP	de
irritação	NOUN|Gender=Fem|Number=Sing	irritação
.	PUNCT	.

# text = Procure atendimento se a febre não ceder.
Procure	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	procurar
atendimento	NOUN|Gender=Masc|Number=Sing	atendimento
se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
febre	NOUN|Gender=Fem|Number=Sing	febre
não	ADV|Polarity=Neg	não
ceder	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ceder
.	PUNCT	.

# text = Pingue duas gotas em cada olho ao deitar.
Pingue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pingar
duas	NUM|NumType=Card	dois
gotas	NOUN|Gender=Fem|Number=Plur	gota
em	ADP	em
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
olho	NOUN|Gender=Masc|Number=Sing	olho
a	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
deitar	VERB|VerbForm=Inf	deitar
.	PUNCT	.

# text = Informe o farmacêutico sobre outros remédios que esteja tomando.
Informe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	informar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
farmacêutico	NOUN|Gender=Masc|Number=Sing	farmacêutico
sobre	ADP	sobre
outros	DET|Gender=Masc|Number=Plur|PronType=Ind	outro
remédios	NOUN|Gender=Masc|Number=Plur	remédio
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
esteja	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
tomando	VERB|VerbForm=Ger	tomar
.	PUNCT	.

# text = Beba muitos líquidos e descanse.
Beba	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	beber
muitos	DET|Gender=Masc|Number=Plur|PronType=Ind	muito
líquidos	NOUN|Gender=Masc|Number=Plur	líquido
e	CCONJ	e
descanse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descansar
.	PUNCT	.

# text = Respire fundo, segure o ar e solte devagar.
Respire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	respirar
fundo	ADV	fundo
,	PUNCT	,
segure	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	segurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ar	NOUN|Gender=Masc|Number=Sing	ar
e	CCONJ	e
solte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	soltar
devagar	ADV	devagar
.	PUNCT	.

# text = Dobre os joelhos e mantenha as costas retas.
Dobre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dobrar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
joelhos	NOUN|Gender=Masc|Number=Plur	joelho
e	CCONJ	e
mantenha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	manter
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
costas	NOUN|Gender=Fem|Number=Plur	costa
retas	ADJ|Gender=Fem|Number=Plur	reto
.	PUNCT	.

# text = Estica os braços, conta até dez e relaxa.
Estica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esticar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
braços	NOUN|Gender=Masc|Number=Plur	braço
,	PUNCT	,
conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
até	ADP	até
dez	NUM|NumType=Card	dez
e	CCONJ	e
relaxa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	relaxar
.	PUNCT	.

# text = Inspira pelo nariz e expira pela boca.
Inspira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	inspirar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nariz	NOUN|Gender=Masc|Number=Sing	nariz
e	CCONJ	e
expira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	expirar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
boca	NOUN|Gender=Fem|Number=Sing	boca
.	PUNCT	.

# text = Repete o exercício com a outra perna.
Repete	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	repetir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
exercício	NOUN|Gender=Masc|Number=Sing	exercício
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
perna	NOUN|Gender=Fem|Number=Sing	perna
.	PUNCT	.

# text = Apoie as mãos no chão e levante o quadril.
Apoie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apoiar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mãos	NOUN|Gender=Fem|Number=Plur	mão
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chão	NOUN|Gender=Masc|Number=Sing	chão
e	CCONJ	e
levante	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levantar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quadril	NOUN|Gender=Masc|Number=Sing	quadril
.	PUNCT	.

# text = Abram o livro na página trinta e leiam o texto em silêncio.
Abram	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	abrir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
livro	NOUN|Gender=Masc|Number=Sing	livro
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
página	NOUN|Gender=Fem|Number=Sing	página
trinta	NUM|NumType=Card	trinta
e	CCONJ	e
leiam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ler
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
texto	NOUN|Gender=Masc|Number=Sing	texto
em	ADP	em
silêncio	NOUN|Gender=Masc|Number=Sing	silêncio
.	PUNCT	.

# text = Formem grupos de quatro e escolham um porta-voz.
Formem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	formar
grupos	NOUN|Gender=Masc|Number=Plur	grupo
de	ADP	de
quatro	NUM|NumType=Card	quatro
e	CCONJ	e
escolham	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	escolher
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
porta-voz	NOUN|Gender=Masc|Number=Sing	porta-voz
.	PUNCT	.

# text = Sublinhem os verbos e copiem-nos para o caderno.
Sublinhem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	sublinhar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
verbos	NOUN|Gender=Masc|Number=Plur	verbo
e	CCONJ	e
copiem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	copiar
nos	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caderno	NOUN|Gender=Masc|Number=Sing	caderno
.	PUNCT	.

# text = Não se esqueçam de assinar a folha de presença.
Não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Number=Plur|Person=3|PronType=Prs	se
esqueçam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	esquecer
de	SCONJ	de
assinar	VERB|VerbForm=Inf	assinar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
folha	NOUN|Gender=Fem|Number=Sing	folha
de	ADP	de
presença	NOUN|Gender=Fem|Number=Sing	presença
.	PUNCT	.

# text = Tragam roupa confortável e venham com tempo.
Tragam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	trazer
roupa	NOUN|Gender=Fem|Number=Sing	roupa
confortável	ADJ|Gender=Fem|Number=Sing	confortável
e	CCONJ	e
venham	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vir
com	ADP	com
tempo	NOUN|Gender=Masc|Number=Sing	tempo
.	PUNCT	.

# text = Apertem os cintos e permaneçam sentados.
Apertem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	apertar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cintos	NOUN|Gender=Masc|Number=Plur	cinto
e	CCONJ	e
permaneçam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	permanecer
sentados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	sentar
.	PUNCT	.

# text = Desliguem os telemóveis, por favor.
Desliguem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	desligar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
telemóveis	NOUN|Gender=Masc|Number=Plur	telemóvel
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Façam fila e esperem a vossa vez.
Façam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	fazer
fila	NOUN|Gender=Fem|Number=Sing	fila
e	CCONJ	e
esperem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	esperar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vossa	DET|Gender=Fem|Number=Sing|PronType=Prs	vosso
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = Complete as frases com a palavra adequada.
Complete	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	completar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
frases	NOUN|Gender=Fem|Number=Plur	frase
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
palavra	NOUN|Gender=Fem|Number=Sing	palavra
adequada	ADJ|Gender=Fem|Number=Sing	adequado
.	PUNCT	.

# text = Calcule a área do triângulo e justifique a resposta.
Calcule	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	calcular
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
área	NOUN|Gender=Fem|Number=Sing	área
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
triângulo	NOUN|Gender=Masc|Number=Sing	triângulo
e	CCONJ	e
justifique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	justificar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
resposta	NOUN|Gender=Fem|Number=Sing	resposta
.	PUNCT	.

# text = Lê o poema e responde às perguntas.
Lê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ler
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
poema	NOUN|Gender=Masc|Number=Sing	poema
e	CCONJ	e
responde	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	responder
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
perguntas	NOUN|Gender=Fem|Number=Plur	pergunta
.	PUNCT	.

# text = Assinala a opção correta.
Assinala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	assinalar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
opção	NOUN|Gender=Fem|Number=Sing	opção
correta	ADJ|Gender=Fem|Number=Sing	correto
.	PUNCT	.

# text = Explica por palavras tuas o sentido do título.
Explica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	explicar
por	ADP	por
palavras	NOUN|Gender=Fem|Number=Plur	palavra
tuas	DET|Gender=Fem|Number=Plur|PronType=Prs	teu
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sentido	NOUN|Gender=Masc|Number=Sing	sentido
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
título	NOUN|Gender=Masc|Number=Sing	título
.	PUNCT	.

# text = Pinta os círculos de azul e recorta-os.
Pinta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pintar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
círculos	NOUN|Gender=Masc|Number=Plur	círculo
de	ADP	de
azul	NOUN|Gender=Masc|Number=Sing	azul
e	CCONJ	e
recorta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	recortar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
.	PUNCT	.

# text = Liga cada animal ao seu alimento.
Liga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ligar
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
animal	NOUN|Gender=Masc|Number=Sing	animal
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
alimento	NOUN|Gender=Masc|Number=Sing	alimento
.	PUNCT	.

# text = Observa a figura e indica o nome de cada parte.
Observa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	observar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
figura	NOUN|Gender=Fem|Number=Sing	figura
e	CCONJ	e
indica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	indicar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nome	NOUN|Gender=Masc|Number=Sing	nome
de	ADP	de
cada	DET|Gender=Fem|Number=Sing|PronType=Tot	cada
parte	NOUN|Gender=Fem|Number=Sing	parte
.	PUNCT	.

# text = Preencha o formulário com letra legível e entregue-o no balcão.
Preencha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	preencher
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
formulário	NOUN|Gender=Masc|Number=Sing	formulário
com	ADP	com
letra	NOUN|Gender=Fem|Number=Sing	letra
legível	ADJ|Gender=Fem|Number=Sing	legível
e	CCONJ	e
entregue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entregar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
balcão	NOUN|Gender=Masc|Number=Sing	balcão
.	PUNCT	.

# text = Assine e date todas as vias.
Assine	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	assinar
e	CCONJ	e
date	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	datar
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
vias	NOUN|Gender=Fem|Number=Plur	via
.	PUNCT	.

# text = Apresente um documento com foto.
Apresente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apresentar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
documento	NOUN|Gender=Masc|Number=Sing	documento
com	ADP	com
foto	NOUN|Gender=Fem|Number=Sing	foto
.	PUNCT	.

# text = Retire uma senha e aguarde a chamada.
Retire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	retirar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
senha	NOUN|Gender=Fem|Number=Sing	senha
e	CCONJ	e
aguarde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aguardar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chamada	NOUN|Gender=Fem|Number=Sing	chamada
.	PUNCT	.

# text = Envie-nos a fatura e nós tratamos do resto.
Envie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	enviar
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fatura	NOUN|Gender=Fem|Number=Sing	fatura
e	CCONJ	e
nós	PRON|Case=Nom|Number=Plur|Person=1|PronType=Prs	nós
tratamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	tratar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resto	NOUN|Gender=Masc|Number=Sing	resto
.	PUNCT	.

# text = Contacte-nos se precisar de mais esclarecimentos.
Contacte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	contactar
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
se	SCONJ	se
precisar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	precisar
de	ADP	de
mais	DET|Gender=Masc|Number=Plur|PronType=Ind	mais
esclarecimentos	NOUN|Gender=Masc|Number=Plur	esclarecimento
.	PUNCT	.

# text = Cadastre-se e ganhe frete grátis na primeira compra.
Cadastre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cadastrar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
e	CCONJ	e
ganhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ganhar
frete	NOUN|Gender=Masc|Number=Sing	frete
grátis	ADJ|Gender=Masc|Number=Sing	grátis
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
compra	NOUN|Gender=Fem|Number=Sing	compra
.	PUNCT	.

# text = Compre dois e pague um.
Compre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comprar
dois	NUM|NumType=Card	dois
e	CCONJ	e
pague	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pagar
um	NUM|NumType=Card	um
.	PUNCT	.

# text = Reserve já o seu lugar!
Reserve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reservar
já	ADV	já
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
lugar	NOUN|Gender=Masc|Number=Sing	lugar
!	PUNCT	!

# text = Venha conhecer a nossa nova loja.
Venha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
conhecer	VERB|VerbForm=Inf	conhecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
nossa	DET|Gender=Fem|Number=Sing|PronType=Prs	nosso
nova	ADJ|Gender=Fem|Number=Sing	novo
loja	NOUN|Gender=Fem|Number=Sing	loja
.	PUNCT	.

# text = Seja paciente e não force a fechadura.
Seja	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
paciente	ADJ|Gender=Masc|Number=Sing	paciente
e	CCONJ	e
não	ADV|Polarity=Neg	não
force	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	forçar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fechadura	NOUN|Gender=Fem|Number=Sing	fechadura
.	PUNCT	.

# text = Tenha sempre à mão uma lanterna.
Tenha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
sempre	ADV	sempre
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
lanterna	NOUN|Gender=Fem|Number=Sing	lanterna
.	PUNCT	.

# text = Dê preferência aos pedestres.
Dê	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
preferência	NOUN|Gender=Fem|Number=Sing	preferência
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pedestres	NOUN|Gender=Masc|Number=Plur	pedestre
.	PUNCT	.

# text = Pare, olhe para os dois lados e só então atravesse.
Pare	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parar
,	PUNCT	,
olhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	olhar
para	ADP	para
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
lados	NOUN|Gender=Masc|Number=Plur	lado
e	CCONJ	e
só	ADV	só
então	ADV	então
atravesse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atravessar
.	PUNCT	.

# text = Não pise na grama.
Não	ADV|Polarity=Neg	não
pise	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pisar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
grama	NOUN|Gender=Fem|Number=Sing	grama
.	PUNCT	.

# text = Não alimente os animais nem bata no vidro.
Não	ADV|Polarity=Neg	não
alimente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alimentar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
animais	NOUN|Gender=Masc|Number=Plur	animal
nem	CCONJ	nem
bata	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	bater
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vidro	NOUN|Gender=Masc|Number=Sing	vidro
.	PUNCT	.

# text = Puxe a alavanca e empurre a porta.
Puxe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	puxar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
alavanca	NOUN|Gender=Fem|Number=Sing	alavanca
e	CCONJ	e
empurre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	empurrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Encaixe as laterais na base e aperte os parafusos.
Encaixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	encaixar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
laterais	NOUN|Gender=Fem|Number=Plur	lateral
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
base	NOUN|Gender=Fem|Number=Sing	base
e	CCONJ	e
aperte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apertar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
parafusos	NOUN|Gender=Masc|Number=Plur	parafuso
.	PUNCT	.

# text = Lixe a madeira, limpe o pó e pinte com um rolo.
Lixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	lixar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
madeira	NOUN|Gender=Fem|Number=Sing	madeira
,	PUNCT	,
limpe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	limpar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pó	NOUN|Gender=Masc|Number=Sing	pó
e	CCONJ	e
pinte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pintar
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
rolo	NOUN|Gender=Masc|Number=Sing	rolo
.	PUNCT	.

# text = Meça a parede e marque os furos a lápis.
Meça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	medir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
parede	NOUN|Gender=Fem|Number=Sing	parede
e	CCONJ	e
marque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	marcar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
furos	NOUN|Gender=Masc|Number=Plur	furo
a	ADP	a
lápis	NOUN|Gender=Masc|Number=Sing	lápis
.	PUNCT	.

# text = Troque o filtro a cada seis meses.
Troque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trocar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
filtro	NOUN|Gender=Masc|Number=Sing	filtro
a	ADP	a
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
seis	NUM|NumType=Card	seis
meses	NOUN|Gender=Masc|Number=Plur	mês
.	PUNCT	.

# text = Monte a estante com a ajuda de outra pessoa.
Monte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	montar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estante	NOUN|Gender=Fem|Number=Sing	estante
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ajuda	NOUN|Gender=Fem|Number=Sing	ajuda
de	ADP	de
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
pessoa	NOUN|Gender=Fem|Number=Sing	pessoa
.	PUNCT	.

# text = Corte o fornecimento de água antes de trocar a torneira.
Corte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cortar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fornecimento	NOUN|Gender=Masc|Number=Sing	fornecimento
de	ADP	de
água	NOUN|Gender=Fem|Number=Sing	água
antes de	SCONJ	antes de
trocar	VERB|VerbForm=Inf	trocar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
torneira	NOUN|Gender=Fem|Number=Sing	torneira
.	PUNCT	.

# text = Esfregue a mancha com sabão neutro e enxágue.
Esfregue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esfregar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mancha	NOUN|Gender=Fem|Number=Sing	mancha
com	ADP	com
sabão	NOUN|Gender=Masc|Number=Sing	sabão
neutro	ADJ|Gender=Masc|Number=Sing	neutro
e	CCONJ	e
enxágue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	enxaguar
.	PUNCT	.

# text = Pode os ramos secos no fim do inverno.
Pode	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	podar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ramos	NOUN|Gender=Masc|Number=Plur	ramo
secos	ADJ|Gender=Masc|Number=Plur	seco
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
inverno	NOUN|Gender=Masc|Number=Sing	inverno
.	PUNCT	.

# text = Plante as mudas a um palmo de distância.
Plante	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	plantar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mudas	NOUN|Gender=Fem|Number=Plur	muda
a	ADP	a
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
palmo	NOUN|Gender=Masc|Number=Sing	palmo
de	ADP	de
distância	NOUN|Gender=Fem|Number=Sing	distância
.	PUNCT	.

# text = Separe o vidro do plástico.
Separe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	separar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vidro	NOUN|Gender=Masc|Number=Sing	vidro
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
plástico	NOUN|Gender=Masc|Number=Sing	plástico
.	PUNCT	.

# text = Arruma o quarto e faz a cama.
Arruma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	arrumar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quarto	NOUN|Gender=Masc|Number=Sing	quarto
e	CCONJ	e
faz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fazer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
.	PUNCT	.

# text = Lava os dentes e vai dormir.
Lava	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	lavar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dentes	NOUN|Gender=Masc|Number=Plur	dente
e	CCONJ	e
vai	AUX|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
dormir	VERB|VerbForm=Inf	dormir
.	PUNCT	.

# text = Fecha a torneira enquanto te ensaboas.
Fecha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
torneira	NOUN|Gender=Fem|Number=Sing	torneira
enquanto	ADV	enquanto
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
ensaboas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ensaboar
.	PUNCT	.

# text = Tira os pés de cima do sofá!
Tira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tirar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pés	NOUN|Gender=Masc|Number=Plur	pé
de	ADP	de
cima	NOUN|Gender=Fem|Number=Sing	cima
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sofá	NOUN|Gender=Masc|Number=Sing	sofá
!	PUNCT	!

# text = Come devagar e não fales de boca cheia.
Come	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comer
devagar	ADV	devagar
e	CCONJ	e
não	ADV|Polarity=Neg	não
fales	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	falar
de	ADP	de
boca	NOUN|Gender=Fem|Number=Sing	boca
cheia	ADJ|Gender=Fem|Number=Sing	cheio
.	PUNCT	.

# text = Sê simpático com a tua prima.
Sê	AUX|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ser
simpático	ADJ|Gender=Masc|Number=Sing	simpático
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
prima	NOUN|Gender=Fem|Number=Sing	prima
.	PUNCT	.

# text = Tem cuidado com os degraus.
Tem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ter
cuidado	NOUN|Gender=Masc|Number=Sing	cuidado
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
degraus	NOUN|Gender=Masc|Number=Plur	degrau
.	PUNCT	.

# text = Não corras à beira da piscina.
Não	ADV|Polarity=Neg	não
corras	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	correr
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
beira	NOUN|Gender=Fem|Number=Sing	beira
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
piscina	NOUN|Gender=Fem|Number=Sing	piscina
.	PUNCT	.

# text = Não digas isso nem a brincar.
Não	ADV|Polarity=Neg	não
digas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	dizer
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
nem	ADV	nem
a	SCONJ	a
brincar	VERB|VerbForm=Inf	brincar
.	PUNCT	.

# text = Não lhe dês mais doces.
Não	ADV|Polarity=Neg	não
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
dês	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	dar
mais	DET|Gender=Masc|Number=Plur|PronType=Ind	mais
doces	NOUN|Gender=Masc|Number=Plur	doce
.	PUNCT	.

# text = Não vás por aí, que está tudo enlameado.
Não	ADV|Polarity=Neg	não
vás	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ir
por	ADP	por
aí	ADV	aí
,	PUNCT	,
que	SCONJ	que
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
enlameado	ADJ|Gender=Masc|Number=Sing	enlameado
.	PUNCT	.

# text = Dá-lhe tempo e não o pressiones.
Dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
tempo	NOUN|Gender=Masc|Number=Sing	tempo
e	CCONJ	e
não	ADV|Polarity=Neg	não
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
pressiones	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	pressionar
.	PUNCT	.

# text = Pede-lhe desculpa e dá-lhe um abraço.
Pede	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pedir
lhe	PRON|Case=Dat|Number=Sing|Person=3|PronType=Prs	ele
desculpa	NOUN|Gender=Fem|Number=Sing	desculpa
e	CCONJ	e
dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
lhe	PRON|Case=Dat|Number=Sing|Person=3|PronType=Prs	ele
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
abraço	NOUN|Gender=Masc|Number=Sing	abraço
.	PUNCT	.

# text = Senta-te direito e acaba os trabalhos de casa.
Senta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sentar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
direito	ADJ|Gender=Masc|Number=Sing	direito
e	CCONJ	e
acaba	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	acabar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
trabalhos	NOUN|Gender=Masc|Number=Plur	trabalho
de	ADP	de
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Pega uma toalha e enxuga esse chão.
Pega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pegar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
toalha	NOUN|Gender=Fem|Number=Sing	toalha
e	CCONJ	e
enxuga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	enxugar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
chão	NOUN|Gender=Masc|Number=Sing	chão
.	PUNCT	.

# text = Bota o lixo pra fora quando sair.
Bota	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	botar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lixo	NOUN|Gender=Masc|Number=Sing	lixo
pra	ADP	pra
fora	ADV	fora
quando	SCONJ	quando
sair	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	sair
.	PUNCT	.

# text = Avisa seu pai que o almoço está pronto.
Avisa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	avisar
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
pai	NOUN|Gender=Masc|Number=Sing	pai
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
almoço	NOUN|Gender=Masc|Number=Sing	almoço
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
pronto	ADJ|Gender=Masc|Number=Sing	pronto
.	PUNCT	.

# text = Chama o encanador e pergunta quanto ele cobra.
Chama	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chamar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
encanador	NOUN|Gender=Masc|Number=Sing	encanador
e	CCONJ	e
pergunta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	perguntar
quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
cobra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrar
.	PUNCT	.

# text = Joga isso fora, já venceu.
Joga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	jogar
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
fora	ADV	fora
,	PUNCT	,
já	ADV	já
venceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	vencer
.	PUNCT	.

# text = Vejamos agora um exemplo mais simples.
Vejamos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ver
agora	ADV	agora
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
exemplo	NOUN|Gender=Masc|Number=Sing	exemplo
mais	ADV	mais
simples	ADJ|Gender=Masc|Number=Sing	simples
.	PUNCT	.

# text = Comecemos pelo princípio.
Comecemos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	começar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
princípio	NOUN|Gender=Masc|Number=Sing	princípio
.	PUNCT	.

# text = Para limpar o teclado, use um pincel macio.
Para	SCONJ	para
limpar	VERB|VerbForm=Inf	limpar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teclado	NOUN|Gender=Masc|Number=Sing	teclado
,	PUNCT	,
use	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	usar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pincel	NOUN|Gender=Masc|Number=Sing	pincel
macio	ADJ|Gender=Masc|Number=Sing	macio
.	PUNCT	.

# text = Se a luz ficar vermelha, substitua as pilhas.
Se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
ficar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ficar
vermelha	ADJ|Gender=Fem|Number=Sing	vermelho
,	PUNCT	,
substitua	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	substituir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
pilhas	NOUN|Gender=Fem|Number=Plur	pilha
.	PUNCT	.

# text = Antes de sair, feche as janelas e tranque a porta.
Antes de	SCONJ	antes de
sair	VERB|VerbForm=Inf	sair
,	PUNCT	,
feche	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
janelas	NOUN|Gender=Fem|Number=Plur	janela
e	CCONJ	e
tranque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trancar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Quando terminares, desliga tudo e entrega a chave ao porteiro.
Quando	SCONJ	quando
terminares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	terminar
,	PUNCT	,
desliga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desligar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
e	CCONJ	e
entrega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	entregar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chave	NOUN|Gender=Fem|Number=Sing	chave
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
porteiro	NOUN|Gender=Masc|Number=Sing	porteiro
.	PUNCT	.

# text = Em caso de incêndio, não utilize o elevador.
Em	ADP	em
caso	NOUN|Gender=Masc|Number=Sing	caso
de	ADP	de
incêndio	NOUN|Gender=Masc|Number=Sing	incêndio
,	PUNCT	,
não	ADV|Polarity=Neg	não
utilize	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	utilizar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
elevador	NOUN|Gender=Masc|Number=Sing	elevador
.	PUNCT	.

# text = A massa deve descansar em local morno.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
massa	NOUN|Gender=Fem|Number=Sing	massa
deve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dever
descansar	VERB|VerbForm=Inf	descansar
em	ADP	em
local	NOUN|Gender=Masc|Number=Sing	local
morno	ADJ|Gender=Masc|Number=Sing	morno
.	PUNCT	.

# text = O molho engrossa à medida que esfria.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
molho	NOUN|Gender=Masc|Number=Sing	molho
engrossa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	engrossar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
medida	NOUN|Gender=Fem|Number=Sing	medida
que	SCONJ	que
esfria	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esfriar
.	PUNCT	.

# text = Rende oito porções e pode ser congelado.
Rende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	render
oito	NUM|NumType=Card	oito
porções	NOUN|Gender=Fem|Number=Plur	porção
e	CCONJ	e
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
ser	AUX|VerbForm=Inf	ser
congelado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	congelar
.	PUNCT	.

