# Model-written and model-labelled.

# text = — Abre, Leonor, que sou eu!
—	PUNCT	—
Abre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abrir
,	PUNCT	,
Leonor	PROPN|Gender=Fem|Number=Sing	Leonor
,	PUNCT	,
que	SCONJ	que
sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
!	PUNCT	!

# text = — Some daqui antes que eu solte os cachorros.
—	PUNCT	—
Some	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sumir
de	ADP	de
aqui	ADV	aqui
antes	SCONJ	antes
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
solte	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	soltar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cachorros	NOUN|Gender=Masc|Number=Plur	cachorro
.	PUNCT	.

# text = — Juro pela alma do meu padrinho.
—	PUNCT	—
Juro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jurar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
alma	NOUN|Gender=Fem|Number=Sing	alma
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
padrinho	NOUN|Gender=Masc|Number=Sing	padrinho
.	PUNCT	.

# text = — Cala-te e rema, que a corrente está a puxar.
—	PUNCT	—
Cala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	calar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
e	CCONJ	e
rema	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	remar
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
corrente	NOUN|Gender=Fem|Number=Sing	corrente
está	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
puxar	VERB|VerbForm=Inf	puxar
.	PUNCT	.

# text = — Espera aí, quem te deu essa chave?
—	PUNCT	—
Espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
aí	ADV	aí
,	PUNCT	,
quem	PRON|Number=Sing|PronType=Int	quem
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
deu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dar
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
chave	NOUN|Gender=Fem|Number=Sing	chave
?	PUNCT	?

# text = — Entra, criatura, e sacode essa lama.
—	PUNCT	—
Entra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	entrar
,	PUNCT	,
criatura	NOUN|Gender=Fem|Number=Sing	criatura
,	PUNCT	,
e	CCONJ	e
sacode	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sacudir
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
lama	NOUN|Gender=Fem|Number=Sing	lama
.	PUNCT	.

# text = — Que queres de mim a estas horas?
—	PUNCT	—
Que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
queres	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	querer
de	ADP	de
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
a	ADP	a
estas	DET|Gender=Fem|Number=Plur|PronType=Dem	este
horas	NOUN|Gender=Fem|Number=Plur	hora
?	PUNCT	?

# text = — Por onde andaste, desgraçado?
—	PUNCT	—
Por	ADP	por
onde	ADV	onde
andaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	andar
,	PUNCT	,
desgraçado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	desgraçar
?	PUNCT	?

# text = — Devolve o anel e não se fala mais nisso.
—	PUNCT	—
Devolve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	devolver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
anel	NOUN|Gender=Masc|Number=Sing	anel
e	CCONJ	e
não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|PronType=Prs	se
fala	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	falar
mais	ADV	mais
em	ADP	em
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
.	PUNCT	.

# text = — Ora, deixa-te de lamúrias e bebe.
—	PUNCT	—
Ora	ADV	ora
,	PUNCT	,
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
de	ADP	de
lamúrias	NOUN|Gender=Fem|Number=Plur	lamúria
e	CCONJ	e
bebe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	beber
.	PUNCT	.

# text = — Fica com o troco, garoto.
—	PUNCT	—
Fica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ficar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
troco	NOUN|Gender=Masc|Number=Sing	troco
,	PUNCT	,
garoto	NOUN|Gender=Masc|Number=Sing	garoto
.	PUNCT	.

# text = — Vamos embora, que isto vai acabar mal.
—	PUNCT	—
Vamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ir
embora	ADV	embora
,	PUNCT	,
que	SCONJ	que
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
acabar	VERB|VerbForm=Inf	acabar
mal	ADV	mal
.	PUNCT	.

# text = — Sossega, mulher, foi só o vento.
—	PUNCT	—
Sossega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sossegar
,	PUNCT	,
mulher	NOUN|Gender=Fem|Number=Sing	mulher
,	PUNCT	,
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
só	ADV	só
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vento	NOUN|Gender=Masc|Number=Sing	vento
.	PUNCT	.

# text = — Digam ao capitão que me rendo.
—	PUNCT	—
Digam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dizer
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
capitão	NOUN|Gender=Masc|Number=Sing	capitão
que	SCONJ	que
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
rendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	render
.	PUNCT	.

# text = — Perdoa-me, não sabia o que dizia.
—	PUNCT	—
Perdoa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	perdoar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
não	ADV|Polarity=Neg	não
sabia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	saber
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
dizia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	dizer
.	PUNCT	.

# text = — E tu acreditaste nessa patranha?
—	PUNCT	—
E	CCONJ	e
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
acreditaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	acreditar
em	ADP	em
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
patranha	NOUN|Gender=Fem|Number=Sing	patranha
?	PUNCT	?

# text = — Acreditei, que remédio.
—	PUNCT	—
Acreditei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acreditar
,	PUNCT	,
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
remédio	NOUN|Gender=Masc|Number=Sing	remédio
.	PUNCT	.

# text = — Aguenta firme, o médico já vem.
—	PUNCT	—
Aguenta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aguentar
firme	ADV	firme
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
médico	NOUN|Gender=Masc|Number=Sing	médico
já	ADV	já
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
.	PUNCT	.

# text = — Olhe, doutor, eu minto mal.
—	PUNCT	—
Olhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	olhar
,	PUNCT	,
doutor	NOUN|Gender=Masc|Number=Sing	doutor
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
minto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mentir
mal	ADV	mal
.	PUNCT	.

# text = — Repare bem na assinatura, inspetor.
—	PUNCT	—
Repare	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reparar
bem	ADV	bem
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
assinatura	NOUN|Gender=Fem|Number=Sing	assinatura
,	PUNCT	,
inspetor	NOUN|Gender=Masc|Number=Sing	inspetor
.	PUNCT	.

# text = — Solta o meu braço, você está me machucando.
—	PUNCT	—
Solta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	soltar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
braço	NOUN|Gender=Masc|Number=Sing	braço
,	PUNCT	,
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
machucando	VERB|VerbForm=Ger	machucar
.	PUNCT	.

# text = — Acende a vela e chega-a aqui.
—	PUNCT	—
Acende	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	acender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vela	NOUN|Gender=Fem|Number=Sing	vela
e	CCONJ	e
chega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chegar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
aqui	ADV	aqui
.	PUNCT	.

# text = — Mostra as mãos, anda.
—	PUNCT	—
Mostra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mostrar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mãos	NOUN|Gender=Fem|Number=Plur	mão
,	PUNCT	,
anda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	andar
.	PUNCT	.

# text = — Volto antes da colheita — prometeu ele.
—	PUNCT	—
Volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar
antes	ADV	antes
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
colheita	NOUN|Gender=Fem|Number=Sing	colheita
—	PUNCT	—
prometeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	prometer
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = — Duvido — respondeu a sogra, sem erguer os olhos.
—	PUNCT	—
Duvido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	duvidar
—	PUNCT	—
respondeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	responder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sogra	NOUN|Gender=Fem|Number=Sing	sogra
,	PUNCT	,
sem	SCONJ	sem
erguer	VERB|VerbForm=Inf	erguer
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
.	PUNCT	.

# text = — Quanto pedes pela mula?
—	PUNCT	—
Quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
pedes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	pedir
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mula	NOUN|Gender=Fem|Number=Sing	mula
?	PUNCT	?

# text = — Não a vendo nem por um saco de ouro.
—	PUNCT	—
Não	ADV|Polarity=Neg	não
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
vendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vender
nem	CCONJ	nem
por	ADP	por
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
saco	NOUN|Gender=Masc|Number=Sing	saco
de	ADP	de
ouro	NOUN|Gender=Masc|Number=Sing	ouro
.	PUNCT	.

# text = — Quem vem lá?
—	PUNCT	—
Quem	PRON|Number=Sing|PronType=Int	quem
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
lá	ADV	lá
?	PUNCT	?

# text = — Somos gente de paz e trazemos sal.
—	PUNCT	—
Somos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ser
gente	NOUN|Gender=Fem|Number=Sing	gente
de	ADP	de
paz	NOUN|Gender=Fem|Number=Sing	paz
e	CCONJ	e
trazemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	trazer
sal	NOUN|Gender=Masc|Number=Sing	sal
.	PUNCT	.

# text = — Foste tu, confessa!
—	PUNCT	—
Foste	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ser
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
,	PUNCT	,
confessa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	confessar
!	PUNCT	!

# text = — Fui, e tornava a fazê-lo.
—	PUNCT	—
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
,	PUNCT	,
e	CCONJ	e
tornava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	tornar
a	SCONJ	a
fazer	VERB|VerbForm=Inf	fazer
lo	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = — Onde o enterraram?
—	PUNCT	—
Onde	ADV	onde
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
enterraram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	enterrar
?	PUNCT	?

# text = — Enterraram-no atrás da capela.
—	PUNCT	—
Enterraram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	enterrar
no	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
atrás	ADV	atrás
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
capela	NOUN|Gender=Fem|Number=Sing	capela
.	PUNCT	.

# text = — Escreve-me quando chegares a Luanda.
—	PUNCT	—
Escreve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escrever
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
quando	SCONJ	quando
chegares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	chegar
a	ADP	a
Luanda	PROPN|Gender=Fem|Number=Sing	Luanda
.	PUNCT	.

# text = — Esquece esse homem, minha filha.
—	PUNCT	—
Esquece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esquecer
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
homem	NOUN|Gender=Masc|Number=Sing	homem
,	PUNCT	,
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
filha	NOUN|Gender=Fem|Number=Sing	filha
.	PUNCT	.

# text = — Toma, embrulha-te neste capote.
—	PUNCT	—
Toma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tomar
,	PUNCT	,
embrulha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	embrulhar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
em	ADP	em
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
capote	NOUN|Gender=Masc|Number=Sing	capote
.	PUNCT	.

# text = — Sai da chuva, menino, que você se resfria.
—	PUNCT	—
Sai	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sair
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chuva	NOUN|Gender=Fem|Number=Sing	chuva
,	PUNCT	,
menino	NOUN|Gender=Masc|Number=Sing	menino
,	PUNCT	,
que	SCONJ	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
resfria	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	resfriar
.	PUNCT	.

# text = — Reza por mim, que bem preciso.
—	PUNCT	—
Reza	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	rezar
por	ADP	por
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
que	SCONJ	que
bem	ADV	bem
preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
.	PUNCT	.

# text = Tremiam-lhe as mãos ao desatar o embrulho.
Tremiam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	tremer
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mãos	NOUN|Gender=Fem|Number=Plur	mão
a	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
desatar	VERB|VerbForm=Inf	desatar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
embrulho	NOUN|Gender=Masc|Number=Sing	embrulho
.	PUNCT	.

# text = Rangeu a cancela, e o cão ergueu as orelhas.
Rangeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ranger
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cancela	NOUN|Gender=Fem|Number=Sing	cancela
,	PUNCT	,
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cão	NOUN|Gender=Masc|Number=Sing	cão
ergueu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	erguer
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
orelhas	NOUN|Gender=Fem|Number=Plur	orelha
.	PUNCT	.

# text = Suava, ofegava, mas não largava o baú.
Suava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	suar
,	PUNCT	,
ofegava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ofegar
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
largava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	largar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
baú	NOUN|Gender=Masc|Number=Sing	baú
.	PUNCT	.

# text = Hesitou um instante e bateu com os nós dos dedos.
Hesitou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	hesitar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
instante	NOUN|Gender=Masc|Number=Sing	instante
e	CCONJ	e
bateu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	bater
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
nós	NOUN|Gender=Masc|Number=Plur	nó
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dedos	NOUN|Gender=Masc|Number=Plur	dedo
.	PUNCT	.

# text = Amanheceu nublado sobre o canavial.
Amanheceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	amanhecer
nublado	ADJ|Gender=Masc|Number=Sing	nublado
sobre	ADP	sobre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
canavial	NOUN|Gender=Masc|Number=Sing	canavial
.	PUNCT	.

# text = Restava-lhe uma moeda e meio pão.
Restava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	restar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
moeda	NOUN|Gender=Fem|Number=Sing	moeda
e	CCONJ	e
meio	ADJ|Gender=Masc|Number=Sing	meio
pão	NOUN|Gender=Masc|Number=Sing	pão
.	PUNCT	.

# text = Cheirava a incenso e a roupa molhada.
Cheirava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	cheirar
a	ADP	a
incenso	NOUN|Gender=Masc|Number=Sing	incenso
e	CCONJ	e
a	ADP	a
roupa	NOUN|Gender=Fem|Number=Sing	roupa
molhada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	molhar
.	PUNCT	.

# text = Bastou um olhar para que todos se calassem.
Bastou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	bastar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
olhar	NOUN|Gender=Masc|Number=Sing	olhar
para	SCONJ	para
que	SCONJ	que
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
calassem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	calar
.	PUNCT	.

# text = Soaram onze badaladas na torre.
Soaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	soar
onze	NUM|NumType=Card	onze
badaladas	NOUN|Gender=Fem|Number=Plur	badalada
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
torre	NOUN|Gender=Fem|Number=Sing	torre
.	PUNCT	.

# text = Pairava sobre o vale um fumo azulado.
Pairava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	pairar
sobre	ADP	sobre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vale	NOUN|Gender=Masc|Number=Sing	vale
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
fumo	NOUN|Gender=Masc|Number=Sing	fumo
azulado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	azular
.	PUNCT	.

# text = Doíam-me os pés e ardiam-me os olhos.
Doíam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	doer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pés	NOUN|Gender=Masc|Number=Plur	pé
e	CCONJ	e
ardiam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	arder
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
.	PUNCT	.

# text = Espreitei pela fechadura e recuei, envergonhado.
Espreitei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	espreitar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fechadura	NOUN|Gender=Fem|Number=Sing	fechadura
e	CCONJ	e
recuei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	recuar
,	PUNCT	,
envergonhado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	envergonhar
.	PUNCT	.

# text = Engoli em seco e estendi-lhe a mão.
Engoli	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	engolir
em	ADP	em
seco	ADJ|Gender=Masc|Number=Sing	seco
e	CCONJ	e
estendi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	estender
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
.	PUNCT	.

# text = Apeou-se, amarrou a égua e pediu aguardente.
Apeou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	apear
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
,	PUNCT	,
amarrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	amarrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
égua	NOUN|Gender=Fem|Number=Sing	égua
e	CCONJ	e
pediu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pedir
aguardente	NOUN|Gender=Fem|Number=Sing	aguardente
.	PUNCT	.

# text = Encolheu os ombros e cuspiu para o lado.
Encolheu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	encolher
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ombros	NOUN|Gender=Masc|Number=Plur	ombro
e	CCONJ	e
cuspiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cuspir
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lado	NOUN|Gender=Masc|Number=Sing	lado
.	PUNCT	.

# text = Ajoelhou-se, apanhou os cacos e embrulhou-os no avental.
Ajoelhou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ajoelhar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
,	PUNCT	,
apanhou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	apanhar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cacos	NOUN|Gender=Masc|Number=Plur	caco
e	CCONJ	e
embrulhou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	embrulhar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
avental	NOUN|Gender=Masc|Number=Sing	avental
.	PUNCT	.

# text = Sorriram um para o outro, constrangidos.
Sorriram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	sorrir
um	NUM|NumType=Card	um
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
outro	PRON|Gender=Masc|Number=Sing|PronType=Ind	outro
,	PUNCT	,
constrangidos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	constranger
.	PUNCT	.

# text = Vinham de longe, cobertos de poeira.
Vinham	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	vir
de	ADP	de
longe	ADV	longe
,	PUNCT	,
cobertos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	cobrir
de	ADP	de
poeira	NOUN|Gender=Fem|Number=Sing	poeira
.	PUNCT	.

# text = Eram sete irmãos, todos ruivos.
Eram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	ser
sete	NUM|NumType=Card	sete
irmãos	NOUN|Gender=Masc|Number=Plur	irmão
,	PUNCT	,
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
ruivos	ADJ|Gender=Masc|Number=Plur	ruivo
.	PUNCT	.

# text = Iam calados, cada qual com a sua trouxa.
Iam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	ir
calados	ADJ|Gender=Masc|Number=Plur	calado
,	PUNCT	,
cada qual	PRON|Number=Sing|PronType=Tot	cada qual
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
trouxa	NOUN|Gender=Fem|Number=Sing	trouxa
.	PUNCT	.

# text = Fora marinheiro, depois contrabandista, por fim sacristão.
Fora	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	ser
marinheiro	NOUN|Gender=Masc|Number=Sing	marinheiro
,	PUNCT	,
depois	ADV	depois
contrabandista	NOUN|Gender=Masc|Number=Sing	contrabandista
,	PUNCT	,
por fim	ADP	por fim
sacristão	NOUN|Gender=Masc|Number=Sing	sacristão
.	PUNCT	.

# text = Fora ao poço e ainda não voltara.
Fora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
poço	NOUN|Gender=Masc|Number=Sing	poço
e	CCONJ	e
ainda	ADV	ainda
não	ADV|Polarity=Neg	não
voltara	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	voltar
.	PUNCT	.

# text = Lá fora, o granizo fustigava as telhas.
Lá	ADV	lá
fora	ADV	fora
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
granizo	NOUN|Gender=Masc|Number=Sing	granizo
fustigava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	fustigar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
telhas	NOUN|Gender=Fem|Number=Plur	telha
.	PUNCT	.

# text = Celeste costurava junto à janela.
Celeste	PROPN|Gender=Fem|Number=Sing	Celeste
costurava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	costurar
junto	ADV	junto
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
.	PUNCT	.

# text = Branca sorriu sem vontade.
Branca	PROPN|Gender=Fem|Number=Sing	Branca
sorriu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sorrir
sem	ADP	sem
vontade	NOUN|Gender=Fem|Number=Sing	vontade
.	PUNCT	.

# text = Modesto tirou o chapéu e pigarreou.
Modesto	PROPN|Gender=Masc|Number=Sing	Modesto
tirou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tirar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chapéu	NOUN|Gender=Masc|Number=Sing	chapéu
e	CCONJ	e
pigarreou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pigarrear
.	PUNCT	.

# text = Graça não apareceu para o chá.
Graça	PROPN|Gender=Fem|Number=Sing	Graça
não	ADV|Polarity=Neg	não
apareceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	aparecer
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chá	NOUN|Gender=Masc|Number=Sing	chá
.	PUNCT	.

# text = Prudência trancou a despensa e escondeu a chave.
Prudência	PROPN|Gender=Fem|Number=Sing	Prudência
trancou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	trancar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
despensa	NOUN|Gender=Fem|Number=Sing	despensa
e	CCONJ	e
escondeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	esconder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chave	NOUN|Gender=Fem|Number=Sing	chave
.	PUNCT	.

# text = Amparo enviuvou muito nova.
Amparo	PROPN|Gender=Fem|Number=Sing	Amparo
enviuvou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	enviuvar
muito	ADV	muito
nova	ADJ|Gender=Fem|Number=Sing	novo
.	PUNCT	.

# text = Leite azedo, pão duro, era o que havia.
Leite	NOUN|Gender=Masc|Number=Sing	leite
azedo	ADJ|Gender=Masc|Number=Sing	azedo
,	PUNCT	,
pão	NOUN|Gender=Masc|Number=Sing	pão
duro	ADJ|Gender=Masc|Number=Sing	duro
,	PUNCT	,
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
havia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	haver
.	PUNCT	.

# text = Silêncio na casa toda.
Silêncio	NOUN|Gender=Masc|Number=Sing	silêncio
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
toda	DET|Gender=Fem|Number=Sing|PronType=Tot	todo
.	PUNCT	.

# text = Passos no corredor fizeram-na estremecer.
Passos	NOUN|Gender=Masc|Number=Plur	passo
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corredor	NOUN|Gender=Masc|Number=Sing	corredor
fizeram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	fazer
na	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
estremecer	VERB|VerbForm=Inf	estremecer
.	PUNCT	.

# text = Gritos vinham do lado do curral.
Gritos	NOUN|Gender=Masc|Number=Plur	grito
vinham	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	vir
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lado	NOUN|Gender=Masc|Number=Sing	lado
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
curral	NOUN|Gender=Masc|Number=Sing	curral
.	PUNCT	.

# text = Sombras dançavam no teto caiado.
Sombras	NOUN|Gender=Fem|Number=Plur	sombra
dançavam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	dançar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teto	NOUN|Gender=Masc|Number=Sing	teto
caiado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	caiar
.	PUNCT	.

# text = Velas ardiam diante do oratório.
Velas	NOUN|Gender=Fem|Number=Plur	velas
ardiam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	arder
diante de	ADP	diante de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
oratório	NOUN|Gender=Masc|Number=Sing	oratório
.	PUNCT	.

# text = Lágrimas corriam-lhe pelo queixo.
Lágrimas	NOUN|Gender=Fem|Number=Plur	lágrima
corriam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	correr
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
queixo	NOUN|Gender=Masc|Number=Sing	queixo
.	PUNCT	.

# text = Canto baixinho para não acordar os hóspedes.
Canto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cantar
baixinho	ADV	baixinho
para	SCONJ	para
não	ADV|Polarity=Neg	não
acordar	VERB|VerbForm=Inf	acordar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
hóspedes	NOUN|Gender=Masc|Number=Plur	hóspede
.	PUNCT	.

# text = Vejo-o ainda, curvado sobre a bigorna.
Vejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ver
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
ainda	ADV	ainda
,	PUNCT	,
curvado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	curvar
sobre	ADP	sobre
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bigorna	NOUN|Gender=Fem|Number=Sing	bigorna
.	PUNCT	.

# text = Conheço cada pedra deste caminho.
Conheço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conhecer
cada	DET|Gender=Fem|Number=Sing|PronType=Tot	cada
pedra	NOUN|Gender=Fem|Number=Sing	pedra
de	ADP	de
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
caminho	NOUN|Gender=Masc|Number=Sing	caminho
.	PUNCT	.

# text = Espero-a todas as tardes no cais.
Espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
tardes	NOUN|Gender=Fem|Number=Plur	tarde
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cais	NOUN|Gender=Masc|Number=Sing	cais
.	PUNCT	.

# text = Minto quando digo que a esqueci.
Minto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mentir
quando	SCONJ	quando
digo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dizer
que	SCONJ	que
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
esqueci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esquecer
.	PUNCT	.

# text = Tremo ao pensar no que teria acontecido.
Tremo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tremer
a	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pensar	VERB|VerbForm=Inf	pensar
em	ADP	em
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
teria	AUX|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	ter
acontecido	VERB|VerbForm=Part	acontecer
.	PUNCT	.

# text = Parto amanhã no primeiro vapor.
Parto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	partir
amanhã	ADV	amanhã
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
primeiro	ADJ|Gender=Masc|Number=Sing|NumType=Ord	primeiro
vapor	NOUN|Gender=Masc|Number=Sing	vapor
.	PUNCT	.

# text = O parto durou a noite inteira.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
parto	NOUN|Gender=Masc|Number=Sing	parto
durou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	durar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
inteira	ADJ|Gender=Fem|Number=Sing	inteiro
.	PUNCT	.

# text = Morro de vergonha se ele me vê assim.
Morro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	morrer
de	ADP	de
vergonha	NOUN|Gender=Fem|Number=Sing	vergonha
se	SCONJ	se
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
vê	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ver
assim	ADV	assim
.	PUNCT	.

# text = O morro amanheceu coberto de neblina.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
morro	NOUN|Gender=Masc|Number=Sing	morro
amanheceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	amanhecer
coberto	ADJ|Gender=Masc|Number=Sing	coberto
de	ADP	de
neblina	NOUN|Gender=Fem|Number=Sing	neblina
.	PUNCT	.

# text = Sirvo nesta casa desde os doze anos.
Sirvo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	servir
em	ADP	em
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
casa	NOUN|Gender=Fem|Number=Sing	casa
desde	ADP	desde
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
doze	NUM|NumType=Card	doze
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Colho os figos antes que os melros os biquem.
Colho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	colher
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
figos	NOUN|Gender=Masc|Number=Plur	figo
antes	SCONJ	antes
que	SCONJ	que
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
melros	NOUN|Gender=Masc|Number=Plur	melro
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
biquem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	bicar
.	PUNCT	.

# text = Cavo, semeio e espero que chova.
Cavo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cavar
,	PUNCT	,
semeio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	semear
e	CCONJ	e
espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
que	SCONJ	que
chova	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chover
.	PUNCT	.

# text = Selo o cavalo e sigo para a vila.
Selo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	selar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cavalo	NOUN|Gender=Masc|Number=Sing	cavalo
e	CCONJ	e
sigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	seguir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vila	NOUN|Gender=Fem|Number=Sing	vila
.	PUNCT	.

# text = O selo trazia a efígie de uma rainha.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
selo	NOUN|Gender=Masc|Number=Sing	selo
trazia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	trazer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
efígie	NOUN|Gender=Fem|Number=Sing	efígie
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
rainha	NOUN|Gender=Fem|Number=Sing	rainha
.	PUNCT	.

# text = Cerco a horta com canas por causa das cabras.
Cerco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cercar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
horta	NOUN|Gender=Fem|Number=Sing	horta
com	ADP	com
canas	NOUN|Gender=Fem|Number=Plur	cana
por	ADP	por
causa	NOUN|Gender=Fem|Number=Sing	causa
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cabras	NOUN|Gender=Fem|Number=Plur	cabra
.	PUNCT	.

# text = Forro as gavetas com papel de seda.
Forro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	forrar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
gavetas	NOUN|Gender=Fem|Number=Plur	gaveta
com	ADP	com
papel	NOUN|Gender=Masc|Number=Sing	papel
de	ADP	de
seda	NOUN|Gender=Fem|Number=Sing	seda
.	PUNCT	.

# text = O forro do casaco escondia três notas.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forro	NOUN|Gender=Masc|Number=Sing	forro
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
casaco	NOUN|Gender=Masc|Number=Sing	casaco
escondia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	esconder
três	NUM|NumType=Card	três
notas	NOUN|Gender=Fem|Number=Plur	nota
.	PUNCT	.

# text = Rasgo a carta e atiro os pedaços ao rio.
Rasgo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rasgar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carta	NOUN|Gender=Fem|Number=Sing	carta
e	CCONJ	e
atiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	atirar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pedaços	NOUN|Gender=Masc|Number=Plur	pedaço
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rio	NOUN|Gender=Masc|Number=Sing	rio
.	PUNCT	.

# text = Sopro a brasa até ela pegar.
Sopro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	soprar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
brasa	NOUN|Gender=Fem|Number=Sing	brasa
até	SCONJ	até
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
pegar	VERB|Number=Sing|Person=3|VerbForm=Inf	pegar
.	PUNCT	.

# text = Um sopro de ar gelado apagou a lamparina.
Um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
sopro	NOUN|Gender=Masc|Number=Sing	sopro
de	ADP	de
ar	NOUN|Gender=Masc|Number=Sing	ar
gelado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	gelar
apagou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	apagar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lamparina	NOUN|Gender=Fem|Number=Sing	lamparina
.	PUNCT	.

# text = Toco a campainha e escondo-me atrás da sebe.
Toco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tocar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
campainha	NOUN|Gender=Fem|Number=Sing	campainha
e	CCONJ	e
escondo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esconder
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
atrás	ADV	atrás
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sebe	NOUN|Gender=Fem|Number=Sing	sebe
.	PUNCT	.

# text = Tranco a porta, mas o medo entra na mesma.
Tranco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trancar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
,	PUNCT	,
mas	CCONJ	mas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
medo	NOUN|Gender=Masc|Number=Sing	medo
entra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entrar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesma	PRON|Gender=Fem|Number=Sing|PronType=Dem	mesmo
.	PUNCT	.

# text = Aperto o passo quando escurece.
Aperto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apertar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
passo	NOUN|Gender=Masc|Number=Sing	passo
quando	SCONJ	quando
escurece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escurecer
.	PUNCT	.

# text = Sentiu um aperto no peito.
Sentiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sentir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
aperto	NOUN|Gender=Masc|Number=Sing	aperto
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peito	NOUN|Gender=Masc|Number=Sing	peito
.	PUNCT	.

# text = Abraço-a com força e não digo nada.
Abraço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	abraçar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
com	ADP	com
força	NOUN|Gender=Fem|Number=Sing	força
e	CCONJ	e
não	ADV|Polarity=Neg	não
digo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dizer
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Beijo-lhe a testa e saio em bicos de pés.
Beijo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	beijar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
testa	NOUN|Gender=Fem|Number=Sing	testa
e	CCONJ	e
saio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sair
em	ADP	em
bicos	NOUN|Gender=Masc|Number=Plur	bico
de	ADP	de
pés	NOUN|Gender=Masc|Number=Plur	pé
.	PUNCT	.

# text = Ela cala, ele fuma, o relógio anda.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
cala	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	calar
,	PUNCT	,
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
fuma	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fumar
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relógio	NOUN|Gender=Masc|Number=Sing	relógio
anda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	andar
.	PUNCT	.

# text = A velha fia, o gato ronrona e a panela ferve.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
velha	NOUN|Gender=Fem|Number=Sing	velha
fia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fiar
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gato	NOUN|Gender=Masc|Number=Sing	gato
ronrona	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ronronar
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
panela	NOUN|Gender=Fem|Number=Sing	panela
ferve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ferver
.	PUNCT	.

# text = O guarda revista a carroça e manda-os seguir.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
guarda	NOUN|Gender=Masc|Number=Sing	guarda
revista	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	revistar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carroça	NOUN|Gender=Fem|Number=Sing	carroça
e	CCONJ	e
manda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mandar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
seguir	VERB|VerbForm=Inf	seguir
.	PUNCT	.

# text = A revista ficou esquecida no banco do jardim.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
revista	NOUN|Gender=Fem|Number=Sing	revista
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
esquecida	ADJ|Gender=Fem|Number=Sing	esquecido
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banco	NOUN|Gender=Masc|Number=Sing	banco
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jardim	NOUN|Gender=Masc|Number=Sing	jardim
.	PUNCT	.

# text = O barqueiro cobra dois vinténs pela travessia.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
barqueiro	NOUN|Gender=Masc|Number=Sing	barqueiro
cobra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrar
dois	NUM|NumType=Card	dois
vinténs	NOUN|Gender=Masc|Number=Plur	vintém
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
travessia	NOUN|Gender=Fem|Number=Sing	travessia
.	PUNCT	.

# text = Uma cobra dormia enrolada no forno.
Uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
cobra	NOUN|Gender=Fem|Number=Sing	cobra
dormia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	dormir
enrolada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	enrolar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forno	NOUN|Gender=Masc|Number=Sing	forno
.	PUNCT	.

# text = A viúva casa a filha mais velha no domingo.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
viúva	NOUN|Gender=Fem|Number=Sing	viúva
casa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	casar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
filha	NOUN|Gender=Fem|Number=Sing	filha
mais	ADV	mais
velha	ADJ|Gender=Fem|Number=Sing	velho
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
domingo	NOUN|Gender=Masc|Number=Sing	domingo
.	PUNCT	.

# text = O vento leste seca as espigas.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vento	NOUN|Gender=Masc|Number=Sing	vento
leste	NOUN|Gender=Masc|Number=Sing	leste
seca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	secar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
espigas	NOUN|Gender=Fem|Number=Plur	espiga
.	PUNCT	.

# text = Leste a carta que te deixei?
Leste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ler
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carta	NOUN|Gender=Fem|Number=Sing	carta
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
deixei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	deixar
?	PUNCT	?

# text = A criada cora sempre que ele entra.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
criada	NOUN|Gender=Fem|Number=Sing	criada
cora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	corar
sempre	ADV	sempre
que	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
entra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entrar
.	PUNCT	.

# text = Foi criada pelos avós numa fazenda de cacau.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
criada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	criar
por	ADP	por
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
avós	NOUN|Gender=Masc|Number=Plur	avô
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
fazenda	NOUN|Gender=Fem|Number=Sing	fazenda
de	ADP	de
cacau	NOUN|Gender=Masc|Number=Sing	cacau
.	PUNCT	.

# text = O pastor junta o rebanho e desce a encosta.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pastor	NOUN|Gender=Masc|Number=Sing	pastor
junta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	juntar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rebanho	NOUN|Gender=Masc|Number=Sing	rebanho
e	CCONJ	e
desce	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
encosta	NOUN|Gender=Fem|Number=Sing	encosta
.	PUNCT	.

# text = A junta de bois mal podia com a carga.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
junta	NOUN|Gender=Fem|Number=Sing	junta
de	ADP	de
bois	NOUN|Gender=Masc|Number=Plur	boi
mal	ADV	mal
podia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	poder
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carga	NOUN|Gender=Fem|Number=Sing	carga
.	PUNCT	.

# text = O ferreiro malha o ferro desde a alvorada.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ferreiro	NOUN|Gender=Masc|Number=Sing	ferreiro
malha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	malhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ferro	NOUN|Gender=Masc|Number=Sing	ferro
desde	ADP	desde
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
alvorada	NOUN|Gender=Fem|Number=Sing	alvorada
.	PUNCT	.

# text = A moça cerca o irmão de cuidados.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
moça	NOUN|Gender=Fem|Number=Sing	moça
cerca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cercar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
irmão	NOUN|Gender=Masc|Number=Sing	irmão
de	ADP	de
cuidados	NOUN|Gender=Masc|Number=Plur	cuidado
.	PUNCT	.

# text = A cerca tombou com a ventania.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cerca	NOUN|Gender=Fem|Number=Sing	cerca
tombou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tombar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ventania	NOUN|Gender=Fem|Number=Sing	ventania
.	PUNCT	.

# text = Ele mata a sede na bica e retoma a marcha.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
mata	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	matar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sede	NOUN|Gender=Fem|Number=Sing	sede
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bica	NOUN|Gender=Fem|Number=Sing	bica
e	CCONJ	e
retoma	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	retomar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
marcha	NOUN|Gender=Fem|Number=Sing	marcha
.	PUNCT	.

# text = A tropa marcha sem descanso pela mata.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tropa	NOUN|Gender=Fem|Number=Sing	tropa
marcha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	marchar
sem	ADP	sem
descanso	NOUN|Gender=Masc|Number=Sing	descanso
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mata	NOUN|Gender=Fem|Number=Sing	mata
.	PUNCT	.

# text = O sino dobra por alguém que ninguém chora.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sino	NOUN|Gender=Masc|Number=Sing	sino
dobra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dobrar
por	ADP	por
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
chora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chorar
.	PUNCT	.

# text = A fome aperta e a paciência falta.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fome	NOUN|Gender=Fem|Number=Sing	fome
aperta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apertar
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
paciência	NOUN|Gender=Fem|Number=Sing	paciência
falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
.	PUNCT	.

# text = A visita demora, e a dona da casa boceja.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
visita	NOUN|Gender=Fem|Number=Sing	visita
demora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	demorar
,	PUNCT	,
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dona	NOUN|Gender=Fem|Number=Sing	dona
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
boceja	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	bocejar
.	PUNCT	.

# text = A demora irritava os passageiros.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
demora	NOUN|Gender=Fem|Number=Sing	demora
irritava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	irritar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
passageiros	NOUN|Gender=Masc|Number=Plur	passageiro
.	PUNCT	.

# text = Ela visita o túmulo e troca as flores murchas.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
visita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	visitar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
túmulo	NOUN|Gender=Masc|Number=Sing	túmulo
e	CCONJ	e
troca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trocar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
flores	NOUN|Gender=Fem|Number=Plur	flor
murchas	ADJ|Gender=Fem|Number=Plur	murcho
.	PUNCT	.

# text = A planta murcha se ninguém a rega.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
planta	NOUN|Gender=Fem|Number=Sing	planta
murcha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	murchar
se	SCONJ	se
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
rega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	regar
.	PUNCT	.

# text = O caseiro planta milho onde havia vinha.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caseiro	NOUN|Gender=Masc|Number=Sing	caseiro
planta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	plantar
milho	NOUN|Gender=Masc|Number=Sing	milho
onde	PRON|Gender=Masc|Number=Sing|PronType=Rel	onde
havia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	haver
vinha	NOUN|Gender=Fem|Number=Sing	vinha
.	PUNCT	.

# text = Ele vinha cambaleando pela ladeira.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
vinha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	vir
cambaleando	VERB|VerbForm=Ger	cambalear
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ladeira	NOUN|Gender=Fem|Number=Sing	ladeira
.	PUNCT	.

# text = Eu via tudo do alto da figueira.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
via	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ver
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alto	NOUN|Gender=Masc|Number=Sing	alto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
figueira	NOUN|Gender=Fem|Number=Sing	figueira
.	PUNCT	.

# text = A via estava cortada por um desabamento.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
via	NOUN|Gender=Fem|Number=Sing	via
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
cortada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	cortar
por	ADP	por
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
desabamento	NOUN|Gender=Masc|Number=Sing	desabamento
.	PUNCT	.

# text = Os homens são rudes, mas o clima é são.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
homens	NOUN|Gender=Masc|Number=Plur	homem
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
rudes	ADJ|Gender=Masc|Number=Plur	rude
,	PUNCT	,
mas	CCONJ	mas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
clima	NOUN|Gender=Masc|Number=Sing	clima
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
são	ADJ|Gender=Masc|Number=Sing	são
.	PUNCT	.

# text = Verão que tenho razão quando ele voltar.
Verão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ver
que	SCONJ	que
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
razão	NOUN|Gender=Fem|Number=Sing	razão
quando	SCONJ	quando
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
voltar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	voltar
.	PUNCT	.

# text = O serão prolongou-se até de madrugada.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
serão	NOUN|Gender=Masc|Number=Sing	serão
prolongou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	prolongar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
até	ADP	até
de	ADP	de
madrugada	NOUN|Gender=Fem|Number=Sing	madrugada
.	PUNCT	.

# text = Serão precisas três mulas para levar tudo.
Serão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ser
precisas	ADJ|Gender=Fem|Number=Plur	preciso
três	NUM|NumType=Card	três
mulas	NOUN|Gender=Fem|Number=Plur	mula
para	SCONJ	para
levar	VERB|VerbForm=Inf	levar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
.	PUNCT	.

# text = Era uma era de fartura, diziam os antigos.
Era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
era	NOUN|Gender=Fem|Number=Sing	era
de	ADP	de
fartura	NOUN|Gender=Fem|Number=Sing	fartura
,	PUNCT	,
diziam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	dizer
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
antigos	NOUN|Gender=Masc|Number=Plur	antigo
.	PUNCT	.

# text = Pôs-se a chover, e ninguém quis pôr o pé na rua.
Pôs	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pôr
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
a	SCONJ	a
chover	VERB|VerbForm=Inf	chover
,	PUNCT	,
e	CCONJ	e
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
quis	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	querer
pôr	VERB|VerbForm=Inf	pôr
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pé	NOUN|Gender=Masc|Number=Sing	pé
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
.	PUNCT	.

# text = Deram-lhe água, mas ele não a quis.
Deram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	dar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
água	NOUN|Gender=Fem|Number=Sing	água
,	PUNCT	,
mas	CCONJ	mas
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
não	ADV|Polarity=Neg	não
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
quis	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	querer
.	PUNCT	.

# text = Trouxeram-no amarrado e atiraram-no para o porão.
Trouxeram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	trazer
no	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
amarrado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	amarrar
e	CCONJ	e
atiraram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	atirar
no	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
porão	NOUN|Gender=Masc|Number=Sing	porão
.	PUNCT	.

# text = Fê-lo por despeito, não por amor.
Fez	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	fazer
lo	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
por	ADP	por
despeito	NOUN|Gender=Masc|Number=Sing	despeito
,	PUNCT	,
não	ADV|Polarity=Neg	não
por	ADP	por
amor	NOUN|Gender=Masc|Number=Sing	amor
.	PUNCT	.

# text = Quis abraçá-la, mas faltou-lhe a coragem.
Quis	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	querer
abraçar	VERB|VerbForm=Inf	abraçar
la	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
,	PUNCT	,
mas	CCONJ	mas
faltou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	faltar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
coragem	NOUN|Gender=Fem|Number=Sing	coragem
.	PUNCT	.

# text = Contar-te-ei tudo quando fores mais velho.
Contarei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	contar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
quando	SCONJ	quando
fores	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ser
mais	ADV	mais
velho	ADJ|Gender=Masc|Number=Sing	velho
.	PUNCT	.

# text = Dar-lhe-ia a vida, se ela a pedisse.
Daria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	dar
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vida	NOUN|Gender=Fem|Number=Sing	vida
,	PUNCT	,
se	SCONJ	se
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
pedisse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	pedir
.	PUNCT	.

# text = Mandou-os entrar e ofereceu-lhes licor.
Mandou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mandar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
entrar	VERB|VerbForm=Inf	entrar
e	CCONJ	e
ofereceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	oferecer
lhes	PRON|Case=Dat|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
licor	NOUN|Gender=Masc|Number=Sing	licor
.	PUNCT	.

# text = Ninguém nos viu sair nos fundos do armazém.
Ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
viu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ver
sair	VERB|VerbForm=Inf	sair
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
fundos	NOUN|Gender=Masc|Number=Plur	fundo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
armazém	NOUN|Gender=Masc|Number=Sing	armazém
.	PUNCT	.

# text = Ele nos olhava como se fôssemos ladrões.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
olhava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	olhar
como se	SCONJ	como se
fôssemos	AUX|Mood=Sub|Number=Plur|Person=1|Tense=Imp|VerbForm=Fin	ser
ladrões	NOUN|Gender=Masc|Number=Plur	ladrão
.	PUNCT	.

# text = Se fôssemos pelo atalho, chegaríamos antes da noite.
Se	SCONJ	se
fôssemos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Imp|VerbForm=Fin	ir
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
atalho	NOUN|Gender=Masc|Number=Sing	atalho
,	PUNCT	,
chegaríamos	VERB|Mood=Cnd|Number=Plur|Person=1|VerbForm=Fin	chegar
antes	ADV	antes
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
.	PUNCT	.

# text = Não consigo dormir com este calor.
Não	ADV|Polarity=Neg	não
consigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conseguir
dormir	VERB|VerbForm=Inf	dormir
com	ADP	com
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
calor	NOUN|Gender=Masc|Number=Sing	calor
.	PUNCT	.

# text = Levou consigo a bússola e o retrato da mãe.
Levou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	levar
com	ADP	com
si	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bússola	NOUN|Gender=Fem|Number=Sing	bússola
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
retrato	NOUN|Gender=Masc|Number=Sing	retrato
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mãe	NOUN|Gender=Fem|Number=Sing	mãe
.	PUNCT	.

# text = Pelo as batatas enquanto ela amanha o peixe.
Pelo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pelar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
batatas	NOUN|Gender=Fem|Number=Plur	batata
enquanto	ADV	enquanto
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
amanha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	amanhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peixe	NOUN|Gender=Masc|Number=Sing	peixe
.	PUNCT	.

# text = O pelo do burro estava cheio de carrapichos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pelo	NOUN|Gender=Masc|Number=Sing	pelo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
burro	NOUN|Gender=Masc|Number=Sing	burro
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
cheio	ADJ|Gender=Masc|Number=Sing	cheio
de	ADP	de
carrapichos	NOUN|Gender=Masc|Number=Plur	carrapicho
.	PUNCT	.

# text = Deste-me a tua palavra, lembras-te?
Deste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	dar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
palavra	NOUN|Gender=Fem|Number=Sing	palavra
,	PUNCT	,
lembras	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	lembrar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
?	PUNCT	?

# text = Deste lado do rio ninguém nos conhece.
De	ADP	de
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
lado	NOUN|Gender=Masc|Number=Sing	lado
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rio	NOUN|Gender=Masc|Number=Sing	rio
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
conhece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conhecer
.	PUNCT	.

# text = Pediu-me que lhe desse um gole.
Pediu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pedir
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
que	SCONJ	que
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
desse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	dar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
gole	NOUN|Gender=Masc|Number=Sing	gole
.	PUNCT	.

# text = Desse dia em diante, nunca mais cantou.
De	ADP	de
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
dia	NOUN|Gender=Masc|Number=Sing	dia
em	ADP	em
diante	ADV	diante
,	PUNCT	,
nunca	ADV	nunca
mais	ADV	mais
cantou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cantar
.	PUNCT	.

# text = Se ela viesse, eu lhe mostraria o pomar.
Se	SCONJ	se
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
viesse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	vir
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
lhe	PRON|Case=Dat|Number=Sing|Person=3|PronType=Prs	ele
mostraria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	mostrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pomar	NOUN|Gender=Masc|Number=Sing	pomar
.	PUNCT	.

# text = Quando souberem a verdade, hão de perdoar-me.
Quando	SCONJ	quando
souberem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	saber
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
verdade	NOUN|Gender=Fem|Number=Sing	verdade
,	PUNCT	,
hão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	haver
de	SCONJ	de
perdoar	VERB|VerbForm=Inf	perdoar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Por mais que procurassem, não acharam rasto dele.
Por mais que	SCONJ	por mais que
procurassem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	procurar
,	PUNCT	,
não	ADV|Polarity=Neg	não
acharam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	achar
rasto	NOUN|Gender=Masc|Number=Sing	rasto
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Mandou selar os cavalos para partirem ao romper do dia.
Mandou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mandar
selar	VERB|VerbForm=Inf	selar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cavalos	NOUN|Gender=Masc|Number=Plur	cavalo
para	SCONJ	para
partirem	VERB|Number=Plur|Person=3|VerbForm=Inf	partir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
romper	NOUN|Gender=Masc|Number=Sing	romper
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Convém ficarmos juntos até clarear.
Convém	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	convir
ficarmos	VERB|Number=Plur|Person=1|VerbForm=Inf	ficar
juntos	ADJ|Gender=Masc|Number=Plur	junto
até	SCONJ	até
clarear	VERB|VerbForm=Inf	clarear
.	PUNCT	.

# text = Que Deus te acompanhe e te livre de más companhias.
Que	SCONJ	que
Deus	PROPN|Gender=Masc|Number=Sing	Deus
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
acompanhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acompanhar
e	CCONJ	e
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
livre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	livrar
de	ADP	de
más	ADJ|Gender=Fem|Number=Plur	má
companhias	NOUN|Gender=Fem|Number=Plur	companhia
.	PUNCT	.

# text = Maldita a hora em que te conheci!
Maldita	ADJ|Gender=Fem|Number=Sing	maldito
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
em	ADP	em
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
conheci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	conhecer
!	PUNCT	!

# text = Como pudeste esconder-me uma coisa destas?
Como	ADV	como
pudeste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	poder
esconder	VERB|VerbForm=Inf	esconder
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
coisa	NOUN|Gender=Fem|Number=Sing	coisa
de	ADP	de
estas	PRON|Gender=Fem|Number=Plur|PronType=Dem	este
?	PUNCT	?

# text = Quantas léguas faltam para o arraial?
Quantas	DET|Gender=Fem|Number=Plur|PronType=Int	quanto
léguas	NOUN|Gender=Fem|Number=Plur	légua
faltam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	faltar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arraial	NOUN|Gender=Masc|Number=Sing	arraial
?	PUNCT	?

# text = Que fizeste ao dinheiro da cortiça?
Que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
fizeste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	fazer
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cortiça	NOUN|Gender=Fem|Number=Sing	cortiça
?	PUNCT	?

# text = A quem pertence aquele sobrado amarelo?
A	ADP	a
quem	PRON|Number=Sing|PronType=Int	quem
pertence	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pertencer
aquele	DET|Gender=Masc|Number=Sing|PronType=Dem	aquele
sobrado	NOUN|Gender=Masc|Number=Sing	sobrado
amarelo	ADJ|Gender=Masc|Number=Sing	amarelo
?	PUNCT	?

# text = Por que choras, se ganhaste a aposta?
Por	ADP	por
que	PRON|Gender=Masc|Number=Sing|PronType=Ind	que
choras	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	chorar
,	PUNCT	,
se	SCONJ	se
ganhaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ganhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aposta	NOUN|Gender=Fem|Number=Sing	aposta
?	PUNCT	?

# text = Ele aposta tudo e perde sempre.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
aposta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apostar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
e	CCONJ	e
perde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perder
sempre	ADV	sempre
.	PUNCT	.

# text = Porventura julgas que sou parvo?
Porventura	ADV	porventura
julgas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	julgar
que	SCONJ	que
sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
parvo	ADJ|Gender=Masc|Number=Sing	parvo
?	PUNCT	?

# text = Acaso viram passar um homem de capa preta?
Acaso	ADV	acaso
viram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ver
passar	VERB|VerbForm=Inf	passar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
homem	NOUN|Gender=Masc|Number=Sing	homem
de	ADP	de
capa	NOUN|Gender=Fem|Number=Sing	capa
preta	ADJ|Gender=Fem|Number=Sing	preto
?	PUNCT	?

