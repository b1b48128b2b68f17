# Model-written and model-labelled.

# text = Rui, arrasta a mesa e desenrola o tapete.
Rui	PROPN|Gender=Masc|Number=Sing	Rui
,	PUNCT	,
arrasta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	arrastar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
e	CCONJ	e
desenrola	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desenrolar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tapete	NOUN|Gender=Masc|Number=Sing	tapete
.	PUNCT	.

# text = O Rui arrasta a mesa e desenrola o tapete sozinho.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Rui	PROPN|Gender=Masc|Number=Sing	Rui
arrasta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arrastar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
e	CCONJ	e
desenrola	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desenrolar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tapete	NOUN|Gender=Masc|Number=Sing	tapete
sozinho	ADJ|Gender=Masc|Number=Sing	sozinho
.	PUNCT	.

# text = Mana, penteia a boneca e veste-lhe o casaco.
Mana	NOUN|Gender=Fem|Number=Sing	mana
,	PUNCT	,
penteia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pentear
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
boneca	NOUN|Gender=Fem|Number=Sing	boneca
e	CCONJ	e
veste	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vestir
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
casaco	NOUN|Gender=Masc|Number=Sing	casaco
.	PUNCT	.

# text = Tio, afina o violão e toca uma moda.
Tio	NOUN|Gender=Masc|Number=Sing	tio
,	PUNCT	,
afina	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	afinar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
violão	NOUN|Gender=Masc|Number=Sing	violão
e	CCONJ	e
toca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tocar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
moda	NOUN|Gender=Fem|Number=Sing	moda
.	PUNCT	.

# text = Amor, aquece a sopa, que eu chego tarde.
Amor	NOUN|Gender=Masc|Number=Sing	amor
,	PUNCT	,
aquece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aquecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sopa	NOUN|Gender=Fem|Number=Sing	sopa
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
chego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chegar
tarde	ADV	tarde
.	PUNCT	.

# text = Moça, separa dois pães de queijo pra mim.
Moça	NOUN|Gender=Fem|Number=Sing	moça
,	PUNCT	,
separa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	separar
dois	NUM|NumType=Card	dois
pães	NOUN|Gender=Masc|Number=Plur	pão
de	ADP	de
queijo	NOUN|Gender=Masc|Number=Sing	queijo
pra	ADP	pra
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Carla, imprime o contrato e agrafa as folhas.
Carla	PROPN|Gender=Fem|Number=Sing	Carla
,	PUNCT	,
imprime	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	imprimir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
contrato	NOUN|Gender=Masc|Number=Sing	contrato
e	CCONJ	e
agrafa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	agrafar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
folhas	NOUN|Gender=Fem|Number=Plur	folha
.	PUNCT	.

# text = Carla imprime os crachás e organiza a fila.
Carla	PROPN|Gender=Fem|Number=Sing	Carla
imprime	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	imprimir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
crachás	NOUN|Gender=Masc|Number=Plur	crachá
e	CCONJ	e
organiza	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	organizar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fila	NOUN|Gender=Fem|Number=Sing	fila
.	PUNCT	.

# text = Ó vizinho, desvia a carrinha, se faz favor.
Ó	INTJ	ó
vizinho	NOUN|Gender=Masc|Number=Sing	vizinho
,	PUNCT	,
desvia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desviar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carrinha	NOUN|Gender=Fem|Number=Sing	carrinha
,	PUNCT	,
se	SCONJ	se
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Campeão, enche o tanque e limpa o para-brisa.
Campeão	NOUN|Gender=Masc|Number=Sing	campeão
,	PUNCT	,
enche	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	encher
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tanque	NOUN|Gender=Masc|Number=Sing	tanque
e	CCONJ	e
limpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	limpar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
para-brisa	NOUN|Gender=Masc|Number=Sing	para-brisa
.	PUNCT	.

# text = Menino, tira o dedo do nariz e cumprimenta a visita.
Menino	NOUN|Gender=Masc|Number=Sing	menino
,	PUNCT	,
tira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tirar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dedo	NOUN|Gender=Masc|Number=Sing	dedo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nariz	NOUN|Gender=Masc|Number=Sing	nariz
e	CCONJ	e
cumprimenta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cumprimentar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
visita	NOUN|Gender=Fem|Number=Sing	visita
.	PUNCT	.

# text = Zé, apaga o cigarro e abre a janela.
Zé	PROPN|Gender=Masc|Number=Sing	Zé
,	PUNCT	,
apaga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apagar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cigarro	NOUN|Gender=Masc|Number=Sing	cigarro
e	CCONJ	e
abre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abrir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
.	PUNCT	.

# text = Bia, dorme, que amanhã tem aula.
Bia	PROPN|Gender=Fem|Number=Sing	Bia
,	PUNCT	,
dorme	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dormir
,	PUNCT	,
que	SCONJ	que
amanhã	ADV	amanhã
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
aula	NOUN|Gender=Fem|Number=Sing	aula
.	PUNCT	.

# text = Primeiro ensaboa, depois esfrega e no fim enxagua bem o teu pincel.
Primeiro	ADV	primeiro
ensaboa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ensaboar
,	PUNCT	,
depois	ADV	depois
esfrega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esfregar
e	CCONJ	e
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
enxagua	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	enxaguar
bem	ADV	bem
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
pincel	NOUN|Gender=Masc|Number=Sing	pincel
.	PUNCT	.

# text = Se sobrar massa, estica-a e faz bolachas.
Se	SCONJ	se
sobrar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	sobrar
massa	NOUN|Gender=Fem|Number=Sing	massa
,	PUNCT	,
estica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esticar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
e	CCONJ	e
faz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fazer
bolachas	NOUN|Gender=Fem|Number=Plur	bolacha
.	PUNCT	.

# text = Se tiveres dúvidas, consulta o índice.
Se	SCONJ	se
tiveres	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ter
dúvidas	NOUN|Gender=Fem|Number=Plur	dúvida
,	PUNCT	,
consulta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	consultar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
índice	NOUN|Gender=Masc|Number=Sing	índice
.	PUNCT	.

# text = Se não couber, desmonta as pernas e tenta outra vez.
Se	SCONJ	se
não	ADV|Polarity=Neg	não
couber	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	caber
,	PUNCT	,
desmonta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desmontar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
pernas	NOUN|Gender=Fem|Number=Plur	perna
e	CCONJ	e
tenta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tentar
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = Quando te cansares, encosta e bebe água.
Quando	SCONJ	quando
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
cansares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	cansar
,	PUNCT	,
encosta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	encostar
e	CCONJ	e
bebe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	beber
água	NOUN|Gender=Fem|Number=Sing	água
.	PUNCT	.

# text = Quando ouvires o apito, mergulha.
Quando	SCONJ	quando
ouvires	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ouvir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
apito	NOUN|Gender=Masc|Number=Sing	apito
,	PUNCT	,
mergulha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mergulhar
.	PUNCT	.

# text = Caso te atrases, avisa o treinador.
Caso	SCONJ	caso
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
atrases	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	atrasar
,	PUNCT	,
avisa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	avisar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
treinador	NOUN|Gender=Masc|Number=Sing	treinador
.	PUNCT	.

# text = Mal chegues, telefona à tua madrinha.
Mal	ADV	mal
chegues	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	chegar
,	PUNCT	,
telefona	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	telefonar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
madrinha	NOUN|Gender=Fem|Number=Sing	madrinha
.	PUNCT	.

# text = Antes que te esqueças, aponta a morada.
Antes	SCONJ	antes
que	SCONJ	que
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
esqueças	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	esquecer
,	PUNCT	,
aponta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apontar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
morada	NOUN|Gender=Fem|Number=Sing	morada
.	PUNCT	.

# text = Ao saíres, bate a porta com força.
A	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
saíres	VERB|Number=Sing|Person=2|VerbForm=Inf	sair
,	PUNCT	,
bate	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	bater
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
com	ADP	com
força	NOUN|Gender=Fem|Number=Sing	força
.	PUNCT	.

# text = Para não te queimares, usa a pega.
Para	SCONJ	para
não	ADV|Polarity=Neg	não
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
queimares	VERB|Number=Sing|Person=2|VerbForm=Inf	queimar
,	PUNCT	,
usa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	usar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pega	NOUN|Gender=Fem|Number=Sing	pega
.	PUNCT	.

# text = Por via das dúvidas, leva o teu passaporte.
Por	ADP	por
via	NOUN|Gender=Fem|Number=Sing	via
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
dúvidas	NOUN|Gender=Fem|Number=Plur	dúvida
,	PUNCT	,
leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
passaporte	NOUN|Gender=Masc|Number=Sing	passaporte
.	PUNCT	.

# text = De manhã, abre as janelas e sacode os teus lençóis.
De	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
,	PUNCT	,
abre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abrir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
janelas	NOUN|Gender=Fem|Number=Plur	janela
e	CCONJ	e
sacode	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sacudir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
teus	DET|Gender=Masc|Number=Plur|PronType=Prs	teu
lençóis	NOUN|Gender=Masc|Number=Plur	lençol
.	PUNCT	.

# text = De manhã, a empregada abre as janelas e sacode os lençóis.
De	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
empregada	NOUN|Gender=Fem|Number=Sing	empregada
abre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
janelas	NOUN|Gender=Fem|Number=Plur	janela
e	CCONJ	e
sacode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sacudir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
lençóis	NOUN|Gender=Masc|Number=Plur	lençol
.	PUNCT	.

# text = Na fila, respeita a tua vez.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fila	NOUN|Gender=Fem|Number=Sing	fila
,	PUNCT	,
respeita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	respeitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = No recreio, partilha o teu lanche.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
recreio	NOUN|Gender=Masc|Number=Sing	recreio
,	PUNCT	,
partilha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	partilhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
lanche	NOUN|Gender=Masc|Number=Sing	lanche
.	PUNCT	.

# text = Na prova, lê tudo com atenção e controla o teu tempo.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
prova	NOUN|Gender=Fem|Number=Sing	prova
,	PUNCT	,
lê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ler
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
com	ADP	com
atenção	NOUN|Gender=Fem|Number=Sing	atenção
e	CCONJ	e
controla	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	controlar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
tempo	NOUN|Gender=Masc|Number=Sing	tempo
.	PUNCT	.

# text = Desta vez, escuta o que te digo.
De	ADP	de
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
vez	NOUN|Gender=Fem|Number=Sing	vez
,	PUNCT	,
escuta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escutar
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
digo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dizer
.	PUNCT	.

# text = Por amor de Deus, fecha essa matraca.
Por	ADP	por
amor	NOUN|Gender=Masc|Number=Sing	amor
de	ADP	de
Deus	PROPN|Gender=Masc|Number=Sing	Deus
,	PUNCT	,
fecha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fechar
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
matraca	NOUN|Gender=Fem|Number=Sing	matraca
.	PUNCT	.

# text = Vá lá, empresta-me a bicicleta.
Vá	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
lá	ADV	lá
,	PUNCT	,
empresta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	emprestar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bicicleta	NOUN|Gender=Fem|Number=Sing	bicicleta
.	PUNCT	.

# text = Anda, levanta-te e lava a cara.
Anda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	andar
,	PUNCT	,
levanta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levantar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
e	CCONJ	e
lava	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	lavar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cara	NOUN|Gender=Fem|Number=Sing	cara
.	PUNCT	.

# text = Olha, esquece o que eu disse.
Olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
,	PUNCT	,
esquece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esquecer
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
disse	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dizer
.	PUNCT	.

# text = Bom, senta e me explica direito.
Bom	ADJ|Gender=Masc|Number=Sing	bom
,	PUNCT	,
senta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sentar
e	CCONJ	e
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
explica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	explicar
direito	ADV	direito
.	PUNCT	.

# text = Tá bom, pega o dinheiro e compra o sorvete.
Tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
bom	ADJ|Gender=Masc|Number=Sing	bom
,	PUNCT	,
pega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pegar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
e	CCONJ	e
compra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comprar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sorvete	NOUN|Gender=Masc|Number=Sing	sorvete
.	PUNCT	.

# text = Não, deixa a luz acesa.
Não	INTJ	não
,	PUNCT	,
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
acesa	ADJ|Gender=Fem|Number=Sing	aceso
.	PUNCT	.

# text = Sim, corta pelo picotado.
Sim	ADV	sim
,	PUNCT	,
corta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cortar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
picotado	NOUN|Gender=Masc|Number=Sing	picotado
.	PUNCT	.

# text = Calça as luvas, que a água está gelada.
Calça	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	calçar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
luvas	NOUN|Gender=Fem|Number=Plur	luva
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
gelada	ADJ|Gender=Fem|Number=Sing	gelado
.	PUNCT	.

# text = Tapa o bolo, que andam moscas.
Tapa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tapar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bolo	NOUN|Gender=Masc|Number=Sing	bolo
,	PUNCT	,
que	SCONJ	que
andam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	andar
moscas	NOUN|Gender=Fem|Number=Plur	mosca
.	PUNCT	.

# text = Amarra bem o saco, que o cachorro fuça.
Amarra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	amarrar
bem	ADV	bem
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
saco	NOUN|Gender=Masc|Number=Sing	saco
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cachorro	NOUN|Gender=Masc|Number=Sing	cachorro
fuça	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fuçar
.	PUNCT	.

# text = Apaga a luz, que eu quero dormir.
Apaga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apagar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
dormir	VERB|VerbForm=Inf	dormir
.	PUNCT	.

# text = Acelera, que o sinal vai fechar.
Acelera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	acelerar
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sinal	NOUN|Gender=Masc|Number=Sing	sinal
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
fechar	VERB|VerbForm=Inf	fechar
.	PUNCT	.

# text = Chega para cá, que não te oiço.
Chega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chegar
para	ADP	para
cá	ADV	cá
,	PUNCT	,
que	SCONJ	que
não	ADV|Polarity=Neg	não
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
oiço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ouvir
.	PUNCT	.

# text = Baixa a cabeça, que o teto é baixo.
Baixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	baixar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teto	NOUN|Gender=Masc|Number=Sing	teto
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
baixo	ADJ|Gender=Masc|Number=Sing	baixo
.	PUNCT	.

# text = Leve o xale, que a igreja é fria.
Leve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
xale	NOUN|Gender=Masc|Number=Sing	xale
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
igreja	NOUN|Gender=Fem|Number=Sing	igreja
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
fria	ADJ|Gender=Fem|Number=Sing	frio
.	PUNCT	.

# text = Não demore, que o táxi está esperando.
Não	ADV|Polarity=Neg	não
demore	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	demorar
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
táxi	NOUN|Gender=Masc|Number=Sing	táxi
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
esperando	VERB|VerbForm=Ger	esperar
.	PUNCT	.

# text = Entrem, que a casa é vossa.
Entrem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	entrar
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
vossa	PRON|Gender=Fem|Number=Sing|PronType=Prs	vosso
.	PUNCT	.

# text = Reza, que o exame é difícil.
Reza	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	rezar
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
exame	NOUN|Gender=Masc|Number=Sing	exame
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
difícil	ADJ|Gender=Masc|Number=Sing	difícil
.	PUNCT	.

# text = Traz a manta que está no sofá.
Traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
manta	NOUN|Gender=Fem|Number=Sing	manta
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sofá	NOUN|Gender=Masc|Number=Sing	sofá
.	PUNCT	.

# text = Devolve o livro que pediste.
Devolve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	devolver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
livro	NOUN|Gender=Masc|Number=Sing	livro
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
pediste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	pedir
.	PUNCT	.

# text = Não insistas, que não adianta.
Não	ADV|Polarity=Neg	não
insistas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	insistir
,	PUNCT	,
que	SCONJ	que
não	ADV|Polarity=Neg	não
adianta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	adiantar
.	PUNCT	.

# text = Vou-me deitar, que estou moída.
Vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
deitar	VERB|VerbForm=Inf	deitar
,	PUNCT	,
que	SCONJ	que
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
moída	ADJ|Gender=Fem|Number=Sing	moído
.	PUNCT	.

# text = Hoje não saio, que estou sem dinheiro.
Hoje	ADV	hoje
não	ADV|Polarity=Neg	não
saio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sair
,	PUNCT	,
que	SCONJ	que
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
sem	ADP	sem
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
.	PUNCT	.

# text = Se o senhor quiser, embrulho a garrafa.
Se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
senhor	NOUN|Gender=Masc|Number=Sing	senhor
quiser	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	querer
,	PUNCT	,
embrulho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	embrulhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
garrafa	NOUN|Gender=Fem|Number=Sing	garrafa
.	PUNCT	.

# text = Se a senhora preferir, troco por outro tamanho.
Se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senhora	NOUN|Gender=Fem|Number=Sing	senhora
preferir	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	preferir
,	PUNCT	,
troco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trocar
por	ADP	por
outro	DET|Gender=Masc|Number=Sing|PronType=Ind	outro
tamanho	NOUN|Gender=Masc|Number=Sing	tamanho
.	PUNCT	.

# text = Caso chova, recolha as almofadas.
Caso	SCONJ	caso
chova	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chover
,	PUNCT	,
recolha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	recolher
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
almofadas	NOUN|Gender=Fem|Number=Plur	almofada
.	PUNCT	.

# text = Por gentileza, soletre o seu nome.
Por	ADP	por
gentileza	NOUN|Gender=Fem|Number=Sing	gentileza
,	PUNCT	,
soletre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	soletrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
nome	NOUN|Gender=Masc|Number=Sing	nome
.	PUNCT	.

# text = Agora tussa e depois relaxe os ombros.
Agora	ADV	agora
tussa	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tossir
e	CCONJ	e
depois	ADV	depois
relaxe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	relaxar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ombros	NOUN|Gender=Masc|Number=Plur	ombro
.	PUNCT	.

# text = Doutora, examine este sinal, por favor.
Doutora	NOUN|Gender=Fem|Number=Sing	doutora
,	PUNCT	,
examine	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	examinar
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
sinal	NOUN|Gender=Masc|Number=Sing	sinal
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Ao descer, segure-se no corrimão.
A	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
descer	VERB|VerbForm=Inf	descer
,	PUNCT	,
segure	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	segurar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corrimão	NOUN|Gender=Masc|Number=Sing	corrimão
.	PUNCT	.

# text = Com a espátula, alise a superfície e raspe o excesso.
Com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
espátula	NOUN|Gender=Fem|Number=Sing	espátula
,	PUNCT	,
alise	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alisar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
superfície	NOUN|Gender=Fem|Number=Sing	superfície
e	CCONJ	e
raspe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	raspar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
excesso	NOUN|Gender=Masc|Number=Sing	excesso
.	PUNCT	.

# text = Em fogo baixo, toste as amêndoas e triture-as.
Em	ADP	em
fogo	NOUN|Gender=Masc|Number=Sing	fogo
baixo	ADJ|Gender=Masc|Number=Sing	baixo
,	PUNCT	,
toste	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tostar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
amêndoas	NOUN|Gender=Fem|Number=Plur	amêndoa
e	CCONJ	e
triture	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	triturar
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
.	PUNCT	.

# text = Depois de frio, fatie e regue com mel.
Depois	ADV	depois
de	ADP	de
frio	ADJ|Gender=Masc|Number=Sing	frio
,	PUNCT	,
fatie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fatiar
e	CCONJ	e
regue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	regar
com	ADP	com
mel	NOUN|Gender=Masc|Number=Sing	mel
.	PUNCT	.

# text = Na véspera, marine o lombo e reserve-o na geladeira.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
véspera	NOUN|Gender=Fem|Number=Sing	véspera
,	PUNCT	,
marine	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	marinar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lombo	NOUN|Gender=Masc|Number=Sing	lombo
e	CCONJ	e
reserve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reservar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
geladeira	NOUN|Gender=Fem|Number=Sing	geladeira
.	PUNCT	.

# text = Se necessário, descongele e escorra as ervilhas.
Se	SCONJ	se
necessário	ADJ|Gender=Masc|Number=Sing	necessário
,	PUNCT	,
descongele	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descongelar
e	CCONJ	e
escorra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escorrer
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
ervilhas	NOUN|Gender=Fem|Number=Plur	ervilha
.	PUNCT	.

# text = Para finalizar, decore com raspas de limão.
Para	SCONJ	para
finalizar	VERB|VerbForm=Inf	finalizar
,	PUNCT	,
decore	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	decorar
com	ADP	com
raspas	NOUN|Gender=Fem|Number=Plur	raspa
de	ADP	de
limão	NOUN|Gender=Masc|Number=Sing	limão
.	PUNCT	.

# text = Com um pano seco, lustre o metal.
Com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pano	NOUN|Gender=Masc|Number=Sing	pano
seco	ADJ|Gender=Masc|Number=Sing	seco
,	PUNCT	,
lustre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	lustrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
metal	NOUN|Gender=Masc|Number=Sing	metal
.	PUNCT	.

# text = O lustre da sala pesa vinte quilos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lustre	NOUN|Gender=Masc|Number=Sing	lustre
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sala	NOUN|Gender=Fem|Number=Sing	sala
pesa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pesar
vinte	NUM|NumType=Card	vinte
quilos	NOUN|Gender=Masc|Number=Plur	quilo
.	PUNCT	.

# text = Com cuidado, destaque o cupom e recorte a etiqueta.
Com	ADP	com
cuidado	NOUN|Gender=Masc|Number=Sing	cuidado
,	PUNCT	,
destaque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	destacar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cupom	NOUN|Gender=Masc|Number=Sing	cupom
e	CCONJ	e
recorte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	recortar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
etiqueta	NOUN|Gender=Fem|Number=Sing	etiqueta
.	PUNCT	.

# text = O destaque da noite foi o coral infantil.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
destaque	NOUN|Gender=Masc|Number=Sing	destaque
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
coral	NOUN|Gender=Masc|Number=Sing	coral
infantil	ADJ|Gender=Masc|Number=Sing	infantil
.	PUNCT	.

# text = No verso, date e rubrique.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
verso	NOUN|Gender=Masc|Number=Sing	verso
,	PUNCT	,
date	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	datar
e	CCONJ	e
rubrique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	rubricar
.	PUNCT	.

# text = Em caso de dúvida, contacte o fabricante.
Em	ADP	em
caso	NOUN|Gender=Masc|Number=Sing	caso
de	ADP	de
dúvida	NOUN|Gender=Fem|Number=Sing	dúvida
,	PUNCT	,
contacte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	contactar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fabricante	NOUN|Gender=Masc|Number=Sing	fabricante
.	PUNCT	.

# text = Que bicho te mordeu?
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
bicho	NOUN|Gender=Masc|Number=Sing	bicho
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
mordeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	morder
?	PUNCT	?

# text = Que história é essa de demissão?
Que	DET|Gender=Fem|Number=Sing|PronType=Int	que
história	NOUN|Gender=Fem|Number=Sing	história
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
essa	PRON|Gender=Fem|Number=Sing|PronType=Dem	esse
de	ADP	de
demissão	NOUN|Gender=Fem|Number=Sing	demissão
?	PUNCT	?

# text = Que queres que eu faça?
Que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
queres	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	querer
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
faça	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
?	PUNCT	?

# text = Que disse o mecânico?
Que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
disse	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mecânico	NOUN|Gender=Masc|Number=Sing	mecânico
?	PUNCT	?

# text = Que vergonha, meu Deus!
Que	DET|Gender=Fem|Number=Sing|PronType=Int	que
vergonha	NOUN|Gender=Fem|Number=Sing	vergonha
,	PUNCT	,
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
Deus	PROPN|Gender=Masc|Number=Sing	Deus
!	PUNCT	!

# text = Que calor faz nesta cozinha!
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
calor	NOUN|Gender=Masc|Number=Sing	calor
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
em	ADP	em
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
cozinha	NOUN|Gender=Fem|Number=Sing	cozinha
!	PUNCT	!

# text = O que a gente leva pro piquenique?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	NOUN|Gender=Fem|Number=Sing	gente
leva	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
piquenique	NOUN|Gender=Masc|Number=Sing	piquenique
?	PUNCT	?

# text = O que aconteceu ao teu cabelo?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
aconteceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acontecer
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
?	PUNCT	?

# text = O que significa esta luzinha?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
significa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	significar
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
luzinha	NOUN|Gender=Fem|Number=Sing	luzinha
?	PUNCT	?

# text = O que preferes, chá ou cevada?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
preferes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	preferir
,	PUNCT	,
chá	NOUN|Gender=Masc|Number=Sing	chá
ou	CCONJ	ou
cevada	NOUN|Gender=Fem|Number=Sing	cevada
?	PUNCT	?

# text = A quem devo entregar o atestado?
A	ADP	a
quem	PRON|Number=Sing|PronType=Int	quem
devo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dever
entregar	VERB|VerbForm=Inf	entregar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
atestado	NOUN|Gender=Masc|Number=Sing	atestado
?	PUNCT	?

# text = Para quem é este embrulho?
Para	ADP	para
quem	PRON|Number=Sing|PronType=Int	quem
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
embrulho	NOUN|Gender=Masc|Number=Sing	embrulho
?	PUNCT	?

# text = Quem vem buscar a menina?
Quem	PRON|Number=Sing|PronType=Int	quem
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
buscar	VERB|VerbForm=Inf	buscar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
menina	NOUN|Gender=Fem|Number=Sing	menina
?	PUNCT	?

# text = Quem pagou o jantar?
Quem	PRON|Number=Sing|PronType=Int	quem
pagou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pagar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jantar	NOUN|Gender=Masc|Number=Sing	jantar
?	PUNCT	?

# text = Quando vence o aluguel?
Quando	ADV	quando
vence	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vencer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aluguel	NOUN|Gender=Masc|Number=Sing	aluguel
?	PUNCT	?

# text = Quando voltas de Moçambique?
Quando	ADV	quando
voltas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	voltar
de	ADP	de
Moçambique	PROPN|Number=Sing	Moçambique
?	PUNCT	?

# text = Quando é que tiram os andaimes?
Quando	ADV	quando
é que	INTJ	é que
tiram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	tirar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
andaimes	NOUN|Gender=Masc|Number=Plur	andaime
?	PUNCT	?

# text = Como se chama a tua gata?
Como	ADV	como
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
chama	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chamar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
gata	NOUN|Gender=Fem|Number=Sing	gata
?	PUNCT	?

# text = Como se desliga este alarme?
Como	ADV	como
se	PRON|Case=Acc|PronType=Prs	se
desliga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desligar
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
alarme	NOUN|Gender=Masc|Number=Sing	alarme
?	PUNCT	?

# text = Como você aguenta esse barulho?
Como	ADV	como
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
aguenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aguentar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
barulho	NOUN|Gender=Masc|Number=Sing	barulho
?	PUNCT	?

# text = Qual é a tua cor preferida?
Qual	PRON|Gender=Fem|Number=Sing|PronType=Int	qual
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
cor	NOUN|Gender=Fem|Number=Sing	cor
preferida	ADJ|Gender=Fem|Number=Sing	preferido
?	PUNCT	?

# text = Quanto mede a janela?
Quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
mede	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	medir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
?	PUNCT	?

# text = Foi à lavandaria e esqueceu-se do talão.
Foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lavandaria	NOUN|Gender=Fem|Number=Sing	lavandaria
e	CCONJ	e
esqueceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	esquecer
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
talão	NOUN|Gender=Masc|Number=Sing	talão
.	PUNCT	.

# text = Foi para casa mais cedo.
Foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
para	ADP	para
casa	NOUN|Gender=Fem|Number=Sing	casa
mais	ADV	mais
cedo	ADV	cedo
.	PUNCT	.

# text = Foi de avião até Recife.
Foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
de	ADP	de
avião	NOUN|Gender=Masc|Number=Sing	avião
até	ADP	até
Recife	PROPN|Gender=Masc|Number=Sing	Recife
.	PUNCT	.

# text = Foi sorte, mais nada.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
sorte	NOUN|Gender=Fem|Number=Sing	sorte
,	PUNCT	,
mais	ADV	mais
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Foi por pouco que não caí.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
por	ADP	por
pouco	ADV	pouco
que	SCONJ	que
não	ADV|Polarity=Neg	não
caí	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	cair
.	PUNCT	.

# text = Foram meses de angústia.
Foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
meses	NOUN|Gender=Masc|Number=Plur	mês
de	ADP	de
angústia	NOUN|Gender=Fem|Number=Sing	angústia
.	PUNCT	.

# text = Foram elas que organizaram a rifa.
Foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
elas	PRON|Case=Nom|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
organizaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	organizar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rifa	NOUN|Gender=Fem|Number=Sing	rifa
.	PUNCT	.

# text = Foram ao mercado e trouxeram lulas.
Foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mercado	NOUN|Gender=Masc|Number=Sing	mercado
e	CCONJ	e
trouxeram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	trazer
lulas	NOUN|Gender=Fem|Number=Plur	lula
.	PUNCT	.

# text = O erro foi confiar nele.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
erro	NOUN|Gender=Masc|Number=Sing	erro
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
confiar	VERB|VerbForm=Inf	confiar
em	ADP	em
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = A minha sorte foi encontrar um táxi.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
sorte	NOUN|Gender=Fem|Number=Sing	sorte
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
encontrar	VERB|VerbForm=Inf	encontrar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
táxi	NOUN|Gender=Masc|Number=Sing	táxi
.	PUNCT	.

# text = A minha irmã foi tirar sangue.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
irmã	NOUN|Gender=Fem|Number=Sing	irmã
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
tirar	VERB|VerbForm=Inf	tirar
sangue	NOUN|Gender=Masc|Number=Sing	sangue
.	PUNCT	.

# text = O difícil foi convencer o meu pai.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
difícil	ADJ|Gender=Masc|Number=Sing	difícil
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
convencer	VERB|VerbForm=Inf	convencer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
pai	NOUN|Gender=Masc|Number=Sing	pai
.	PUNCT	.

# text = Quando fores grande, compras uma mota.
Quando	SCONJ	quando
fores	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ser
grande	ADJ|Gender=Masc|Number=Sing	grande
,	PUNCT	,
compras	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	comprar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
mota	NOUN|Gender=Fem|Number=Sing	mota
.	PUNCT	.

# text = Quando fores à cidade, compra-me linha preta.
Quando	SCONJ	quando
fores	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cidade	NOUN|Gender=Fem|Number=Sing	cidade
,	PUNCT	,
compra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comprar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
linha	NOUN|Gender=Fem|Number=Sing	linha
preta	ADJ|Gender=Fem|Number=Sing	preto
.	PUNCT	.

# text = Se eu fosse ao baile, usaria o vestido verde.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fosse	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
baile	NOUN|Gender=Masc|Number=Sing	baile
,	PUNCT	,
usaria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	usar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vestido	NOUN|Gender=Masc|Number=Sing	vestido
verde	ADJ|Gender=Masc|Number=Sing	verde
.	PUNCT	.

# text = Se fôssemos ricos, morávamos à beira-mar.
Se	SCONJ	se
fôssemos	AUX|Mood=Sub|Number=Plur|Person=1|Tense=Imp|VerbForm=Fin	ser
ricos	ADJ|Gender=Masc|Number=Plur	rico
,	PUNCT	,
morávamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Imp|VerbForm=Fin	morar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
beira-mar	NOUN|Gender=Fem|Number=Sing	beira-mar
.	PUNCT	.

# text = Queria que fosses comigo ao notário.
Queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
que	SCONJ	que
fosses	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	ir
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
notário	NOUN|Gender=Masc|Number=Sing	notário
.	PUNCT	.

# text = Queria que fosses mais arrumado.
Queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
que	SCONJ	que
fosses	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	ser
mais	ADV	mais
arrumado	ADJ|Gender=Masc|Number=Sing	arrumado
.	PUNCT	.

# text = Fui eu quem escolheu o nome.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
quem	PRON|Gender=Masc|Number=Sing|PronType=Rel	quem
escolheu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	escolher
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nome	NOUN|Gender=Masc|Number=Sing	nome
.	PUNCT	.

# text = Fui com os meus primos ao circo.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
meus	DET|Gender=Masc|Number=Plur|PronType=Prs	meu
primos	NOUN|Gender=Masc|Number=Plur	primo
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
circo	NOUN|Gender=Masc|Number=Sing	circo
.	PUNCT	.

# text = Lava a tua caneca antes de a arrumares.
Lava	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	lavar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
caneca	NOUN|Gender=Fem|Number=Sing	caneca
antes de	SCONJ	antes de
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
arrumares	VERB|Number=Sing|Person=2|VerbForm=Inf	arrumar
.	PUNCT	.

# text = Li a bula antes de a deitar fora.
Li	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ler
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bula	NOUN|Gender=Fem|Number=Sing	bula
antes de	SCONJ	antes de
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
deitar	VERB|VerbForm=Inf	deitar
fora	ADV	fora
.	PUNCT	.

# text = Pegou na carta sem a ler.
Pegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pegar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carta	NOUN|Gender=Fem|Number=Sing	carta
sem	SCONJ	sem
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
ler	VERB|VerbForm=Inf	ler
.	PUNCT	.

# text = Comprou a casa para a alugar.
Comprou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	comprar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
para	SCONJ	para
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
alugar	VERB|VerbForm=Inf	alugar
.	PUNCT	.

# text = Se a vires, dá-lhe um beijo meu.
Se	SCONJ	se
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
vires	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ver
,	PUNCT	,
dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
beijo	NOUN|Gender=Masc|Number=Sing	beijo
meu	PRON|Gender=Masc|Number=Sing|PronType=Prs	meu
.	PUNCT	.

# text = Ele a trata como uma filha.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
trata	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tratar
como	ADP	como
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
filha	NOUN|Gender=Fem|Number=Sing	filha
.	PUNCT	.

# text = A notícia nos pegou de surpresa.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
notícia	NOUN|Gender=Fem|Number=Sing	notícia
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
pegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pegar
de	ADP	de
surpresa	NOUN|Gender=Fem|Number=Sing	surpresa
.	PUNCT	.

# text = O guia nos mostrou as ruínas.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
guia	NOUN|Gender=Masc|Number=Sing	guia
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
mostrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mostrar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
ruínas	NOUN|Gender=Fem|Number=Plur	ruína
.	PUNCT	.

# text = Ninguém nos perguntou nada.
Ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
perguntou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	perguntar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Cheira a alfazema no teu quarto.
Cheira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cheirar
a	ADP	a
alfazema	NOUN|Gender=Fem|Number=Sing	alfazema
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
quarto	NOUN|Gender=Masc|Number=Sing	quarto
.	PUNCT	.

# text = Isto sabe a canela.
Isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
a	ADP	a
canela	NOUN|Gender=Fem|Number=Sing	canela
.	PUNCT	.

# text = Ele fala como se soubesse tudo.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
fala	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	falar
como se	SCONJ	como se
soubesse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	saber
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
.	PUNCT	.

# text = Gastam como se fossem milionários.
Gastam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	gastar
como se	SCONJ	como se
fossem	AUX|Mood=Sub|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	ser
milionários	ADJ|Gender=Masc|Number=Plur	milionário
.	PUNCT	.

# text = Junto as moedas num frasco.
Junto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	juntar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
moedas	NOUN|Gender=Fem|Number=Plur	moeda
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
frasco	NOUN|Gender=Masc|Number=Sing	frasco
.	PUNCT	.

# text = Moro junto ao quartel.
Moro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	morar
junto	ADV	junto
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quartel	NOUN|Gender=Masc|Number=Sing	quartel
.	PUNCT	.

# text = Apanho o metro e depois sigo a pé.
Apanho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apanhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
metro	NOUN|Gender=Masc|Number=Sing	metro
e	CCONJ	e
depois	ADV	depois
sigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	seguir
a	ADP	a
pé	NOUN|Gender=Masc|Number=Sing	pé
.	PUNCT	.

# text = Choro, rio e volto a chorar.
Choro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chorar
,	PUNCT	,
rio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rir
e	CCONJ	e
volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar
a	SCONJ	a
chorar	VERB|VerbForm=Inf	chorar
.	PUNCT	.

# text = Primeiro varro, depois passo o pano.
Primeiro	ADV	primeiro
varro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	varrer
,	PUNCT	,
depois	ADV	depois
passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pano	NOUN|Gender=Masc|Number=Sing	pano
.	PUNCT	.

# text = Às vezes erro, às vezes acerto.
A as vezes	ADP	a as vezes
erro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	errar
,	PUNCT	,
a as vezes	ADP	a as vezes
acerto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acertar
.	PUNCT	.

# text = O acerto de contas ficou para amanhã.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
acerto	NOUN|Gender=Masc|Number=Sing	acerto
de	ADP	de
contas	NOUN|Gender=Fem|Number=Plur	conta
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
para	ADP	para
amanhã	ADV	amanhã
.	PUNCT	.

# text = De noite estudo e de dia trabalho.
De	ADP	de
noite	NOUN|Gender=Fem|Number=Sing	noite
estudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estudar
e	CCONJ	e
de	ADP	de
dia	NOUN|Gender=Masc|Number=Sing	dia
trabalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
.	PUNCT	.

# text = Aos sábados jogo futebol e almoço com os meus pais.
A	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
sábados	NOUN|Gender=Masc|Number=Plur	sábado
jogo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jogar
futebol	NOUN|Gender=Masc|Number=Sing	futebol
e	CCONJ	e
almoço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	almoçar
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
meus	DET|Gender=Masc|Number=Plur|PronType=Prs	meu
pais	NOUN|Gender=Masc|Number=Plur	pai
.	PUNCT	.

# text = Nunca tempero a salada com vinagre.
Nunca	ADV	nunca
tempero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	temperar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
salada	NOUN|Gender=Fem|Number=Sing	salada
com	ADP	com
vinagre	NOUN|Gender=Masc|Number=Sing	vinagre
.	PUNCT	.

# text = Só descanso quando acabo.
Só	ADV	só
descanso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descansar
quando	SCONJ	quando
acabo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acabar
.	PUNCT	.

# text = Piedade vende tremoços à porta do estádio.
Piedade	PROPN|Gender=Fem|Number=Sing	Piedade
vende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vender
tremoços	NOUN|Gender=Masc|Number=Plur	tremoço
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
estádio	NOUN|Gender=Masc|Number=Sing	estádio
.	PUNCT	.

# text = Socorro trabalha na secretaria.
Socorro	PROPN|Gender=Fem|Number=Sing	Socorro
trabalha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trabalhar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
secretaria	NOUN|Gender=Fem|Number=Sing	secretaria
.	PUNCT	.

# text = Cândido perdeu a dentadura.
Cândido	PROPN|Gender=Masc|Number=Sing	Cândido
perdeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	perder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dentadura	NOUN|Gender=Fem|Number=Sing	dentadura
.	PUNCT	.

# text = Estrela pariu um bezerro malhado.
Estrela	PROPN|Gender=Fem|Number=Sing	Estrela
pariu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	parir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
bezerro	NOUN|Gender=Masc|Number=Sing	bezerro
malhado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	malhar
.	PUNCT	.

# text = Margarida rega a horta ao anoitecer.
Margarida	PROPN|Gender=Fem|Number=Sing	Margarida
rega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	regar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
horta	NOUN|Gender=Fem|Number=Sing	horta
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
anoitecer	NOUN|Gender=Masc|Number=Sing	anoitecer
.	PUNCT	.

# text = Vento forte derruba andaime.
Vento	NOUN|Gender=Masc|Number=Sing	vento
forte	ADJ|Gender=Masc|Number=Sing	forte
derruba	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	derrubar
andaime	NOUN|Gender=Masc|Number=Sing	andaime
.	PUNCT	.

# text = Cobra assusta banhistas em represa.
Cobra	NOUN|Gender=Fem|Number=Sing	cobra
assusta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	assustar
banhistas	NOUN|Gender=Masc|Number=Plur	banhista
em	ADP	em
represa	NOUN|Gender=Fem|Number=Sing	represa
.	PUNCT	.

# text = Falha técnica atrasa voos.
Falha	NOUN|Gender=Fem|Number=Sing	falha
técnica	ADJ|Gender=Fem|Number=Sing	técnico
atrasa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atrasar
voos	NOUN|Gender=Masc|Number=Plur	voo
.	PUNCT	.

# text = Alta do dólar encarece viagens.
Alta	NOUN|Gender=Fem|Number=Sing	alta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dólar	NOUN|Gender=Masc|Number=Sing	dólar
encarece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	encarecer
viagens	NOUN|Gender=Fem|Number=Plur	viagem
.	PUNCT	.

# text = Pesca da sardinha reabre em maio.
Pesca	NOUN|Gender=Fem|Number=Sing	pesca
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sardinha	NOUN|Gender=Fem|Number=Sing	sardinha
reabre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reabrir
em	ADP	em
maio	NOUN|Gender=Masc|Number=Sing	maio
.	PUNCT	.

# text = Visita guiada ao lagar
Visita	NOUN|Gender=Fem|Number=Sing	visita
guiada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	guiar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lagar	NOUN|Gender=Masc|Number=Sing	lagar

# text = Entrega em domicílio sem custo
Entrega	NOUN|Gender=Fem|Number=Sing	entrega
em	ADP	em
domicílio	NOUN|Gender=Masc|Number=Sing	domicílio
sem	ADP	sem
custo	NOUN|Gender=Masc|Number=Sing	custo

# text = Perda ou roubo do cartão
Perda	NOUN|Gender=Fem|Number=Sing	perda
ou	CCONJ	ou
roubo	NOUN|Gender=Masc|Number=Sing	roubo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cartão	NOUN|Gender=Masc|Number=Sing	cartão

