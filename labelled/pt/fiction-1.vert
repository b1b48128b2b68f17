# Model-written and model-labelled.

# text = Chovia desde a véspera, e o rio já lambia os degraus da capela.
Chovia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	chover
desde	ADP	desde
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
véspera	NOUN|Gender=Fem|Number=Sing	véspera
,	PUNCT	,
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rio	NOUN|Gender=Masc|Number=Sing	rio
já	ADV	já
lambia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	lamber
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
degraus	NOUN|Gender=Masc|Number=Plur	degrau
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
capela	NOUN|Gender=Fem|Number=Sing	capela
.	PUNCT	.

# text = Baltasar pousou a enxada e limpou a testa com as costas da mão.
Baltasar	PROPN|Gender=Masc|Number=Sing	Baltasar
pousou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pousar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
enxada	NOUN|Gender=Fem|Number=Sing	enxada
e	CCONJ	e
limpou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	limpar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
testa	NOUN|Gender=Fem|Number=Sing	testa
com	ADP	com
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
costas	NOUN|Gender=Fem|Number=Plur	costa
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
.	PUNCT	.

# text = — Quem está aí? — gritou a viúva, erguendo a candeia.
—	PUNCT	—
Quem	PRON|Number=Sing|PronType=Int	quem
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
aí	ADV	aí
?	PUNCT	?
—	PUNCT	—
gritou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	gritar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
viúva	NOUN|Gender=Fem|Number=Sing	viúva
,	PUNCT	,
erguendo	VERB|VerbForm=Ger	erguer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
candeia	NOUN|Gender=Fem|Number=Sing	candeia
.	PUNCT	.

# text = — Sou eu, madrinha, abra depressa.
—	PUNCT	—
Sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
madrinha	NOUN|Gender=Fem|Number=Sing	madrinha
,	PUNCT	,
abra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
depressa	ADV	depressa
.	PUNCT	.

# text = — Entra, rapaz, que vens encharcado.
—	PUNCT	—
Entra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	entrar
,	PUNCT	,
rapaz	NOUN|Gender=Masc|Number=Sing	rapaz
,	PUNCT	,
que	SCONJ	que
vens	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	vir
encharcado	ADJ|Gender=Masc|Number=Sing	encharcado
.	PUNCT	.

# text = Ele tirou as botas e deixou-as a escorrer junto ao lume.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
tirou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tirar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
botas	NOUN|Gender=Fem|Number=Plur	bota
e	CCONJ	e
deixou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	deixar
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
a	SCONJ	a
escorrer	VERB|VerbForm=Inf	escorrer
junto	ADV	junto
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lume	NOUN|Gender=Masc|Number=Sing	lume
.	PUNCT	.

# text = Ninguém lhe perguntou de onde vinha.
Ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
perguntou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	perguntar
de	ADP	de
onde	ADV	onde
vinha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	vir
.	PUNCT	.

# text = Comeu em silêncio, sem levantar os olhos do prato.
Comeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	comer
em	ADP	em
silêncio	NOUN|Gender=Masc|Number=Sing	silêncio
,	PUNCT	,
sem	SCONJ	sem
levantar	VERB|VerbForm=Inf	levantar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prato	NOUN|Gender=Masc|Number=Sing	prato
.	PUNCT	.

# text = — Fugiste outra vez, não foi?
—	PUNCT	—
Fugiste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	fugir
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
,	PUNCT	,
não	ADV|Polarity=Neg	não
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
?	PUNCT	?

# text = — Não fugi, mandaram-me embora.
—	PUNCT	—
Não	ADV|Polarity=Neg	não
fugi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	fugir
,	PUNCT	,
mandaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	mandar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
embora	ADV	embora
.	PUNCT	.

# text = A mulher benzeu-se e foi buscar uma manta.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mulher	NOUN|Gender=Fem|Number=Sing	mulher
benzeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	benzer
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
e	CCONJ	e
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
buscar	VERB|VerbForm=Inf	buscar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
manta	NOUN|Gender=Fem|Number=Sing	manta
.	PUNCT	.

# text = Rosa sabia que aquela paz não duraria.
Rosa	PROPN|Gender=Fem|Number=Sing	Rosa
sabia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	saber
que	SCONJ	que
aquela	DET|Gender=Fem|Number=Sing|PronType=Dem	aquele
paz	NOUN|Gender=Fem|Number=Sing	paz
não	ADV|Polarity=Neg	não
duraria	VERB|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	durar
.	PUNCT	.

# text = Clara atravessou o pátio na ponta dos pés.
Clara	PROPN|Gender=Fem|Number=Sing	Clara
atravessou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	atravessar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pátio	NOUN|Gender=Masc|Number=Sing	pátio
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ponta	NOUN|Gender=Fem|Number=Sing	ponta
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pés	NOUN|Gender=Masc|Number=Plur	pé
.	PUNCT	.

# text = Pedro fingiu não ouvir e continuou a afiar a faca.
Pedro	PROPN|Gender=Masc|Number=Sing	Pedro
fingiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	fingir
não	ADV|Polarity=Neg	não
ouvir	VERB|VerbForm=Inf	ouvir
e	CCONJ	e
continuou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	continuar
a	SCONJ	a
afiar	VERB|VerbForm=Inf	afiar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
faca	NOUN|Gender=Fem|Number=Sing	faca
.	PUNCT	.

# text = Marina guardou o bilhete no bolso e saiu sem se despedir.
Marina	PROPN|Gender=Fem|Number=Sing	Marina
guardou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	guardar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bilhete	NOUN|Gender=Masc|Number=Sing	bilhete
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bolso	NOUN|Gender=Masc|Number=Sing	bolso
e	CCONJ	e
saiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sair
sem	SCONJ	sem
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
despedir	VERB|VerbForm=Inf	despedir
.	PUNCT	.

# text = Vento e poeira entravam pelas frestas da porta.
Vento	NOUN|Gender=Masc|Number=Sing	vento
e	CCONJ	e
poeira	NOUN|Gender=Fem|Number=Sing	poeira
entravam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	entrar
por	ADP	por
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
frestas	NOUN|Gender=Fem|Number=Plur	fresta
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Passos ecoaram no corredor vazio.
Passos	NOUN|Gender=Masc|Number=Plur	passo
ecoaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ecoar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corredor	NOUN|Gender=Masc|Number=Sing	corredor
vazio	ADJ|Gender=Masc|Number=Sing	vazio
.	PUNCT	.

# text = Silêncio.
Silêncio	NOUN|Gender=Masc|Number=Sing	silêncio
.	PUNCT	.

# text = Anoitecia quando avistaram as primeiras casas.
Anoitecia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	anoitecer
quando	SCONJ	quando
avistaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	avistar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
primeiras	ADJ|Gender=Fem|Number=Plur|NumType=Ord	primeiro
casas	NOUN|Gender=Fem|Number=Plur	casa
.	PUNCT	.

# text = Bateram à porta três vezes.
Bateram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	bater
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
três	NUM|NumType=Card	três
vezes	NOUN|Gender=Fem|Number=Plur	vez
.	PUNCT	.

# text = Acendeu um cigarro e ficou olhando o mar.
Acendeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acender
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
cigarro	NOUN|Gender=Masc|Number=Sing	cigarro
e	CCONJ	e
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
olhando	VERB|VerbForm=Ger	olhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mar	NOUN|Gender=Masc|Number=Sing	mar
.	PUNCT	.

# text = Sorriu, mas os olhos continuaram tristes.
Sorriu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sorrir
,	PUNCT	,
mas	CCONJ	mas
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
continuaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	continuar
tristes	ADJ|Gender=Masc|Number=Plur	triste
.	PUNCT	.

# text = Levantou-se de um salto e derrubou a cadeira.
Levantou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	levantar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
de	ADP	de
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
salto	NOUN|Gender=Masc|Number=Sing	salto
e	CCONJ	e
derrubou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	derrubar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cadeira	NOUN|Gender=Fem|Number=Sing	cadeira
.	PUNCT	.

# text = Olhou-a demoradamente, como se a visse pela última vez.
Olhou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	olhar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
demoradamente	ADV	demoradamente
,	PUNCT	,
como se	SCONJ	como se
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
visse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ver
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
última	ADJ|Gender=Fem|Number=Sing|NumType=Ord	último
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = Beijou-lhe a mão e afastou-se.
Beijou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	beijar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
e	CCONJ	e
afastou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	afastar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
.	PUNCT	.

# text = Encontraram-no de manhã, adormecido no celeiro.
Encontraram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	encontrar
no	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
,	PUNCT	,
adormecido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	adormecer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
celeiro	NOUN|Gender=Masc|Number=Sing	celeiro
.	PUNCT	.

# text = Levaram-na para dentro e deram-lhe um caldo.
Levaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	levar
na	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
para	ADP	para
dentro	ADV	dentro
e	CCONJ	e
deram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	dar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
caldo	NOUN|Gender=Masc|Number=Sing	caldo
.	PUNCT	.

# text = Queria abraçá-lo, mas faltou-lhe a coragem.
Queria	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	querer
abraçar	VERB|VerbForm=Inf	abraçar
lo	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
,	PUNCT	,
mas	CCONJ	mas
faltou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	faltar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
coragem	NOUN|Gender=Fem|Number=Sing	coragem
.	PUNCT	.

# text = Dir-se-ia que a casa respirava.
Diria	VERB|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	dizer
se	PRON|Case=Acc|PronType=Prs	se
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
respirava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	respirar
.	PUNCT	.

# text = Contar-lhe-ia tudo, se ela quisesse ouvir.
Contaria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	contar
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
,	PUNCT	,
se	SCONJ	se
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
quisesse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	querer
ouvir	VERB|VerbForm=Inf	ouvir
.	PUNCT	.

# text = — Hei de voltar, prometo-te.
—	PUNCT	—
Hei	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	haver
de	SCONJ	de
voltar	VERB|VerbForm=Inf	voltar
,	PUNCT	,
prometo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	prometer
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = — Não prometas o que não podes cumprir.
—	PUNCT	—
Não	ADV|Polarity=Neg	não
prometas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	prometer
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
não	ADV|Polarity=Neg	não
podes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	poder
cumprir	VERB|VerbForm=Inf	cumprir
.	PUNCT	.

# text = — Larga isso, menino! — berrou o avô.
—	PUNCT	—
Larga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	largar
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
,	PUNCT	,
menino	NOUN|Gender=Masc|Number=Sing	menino
!	PUNCT	!
—	PUNCT	—
berrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	berrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
avô	NOUN|Gender=Masc|Number=Sing	avô
.	PUNCT	.

# text = — Cala a boca e rema.
—	PUNCT	—
Cala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	calar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
boca	NOUN|Gender=Fem|Number=Sing	boca
e	CCONJ	e
rema	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	remar
.	PUNCT	.

# text = — Escuta, Joana, eu nunca menti para você.
—	PUNCT	—
Escuta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escutar
,	PUNCT	,
Joana	PROPN|Gender=Fem|Number=Sing	Joana
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
nunca	ADV	nunca
menti	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	mentir
para	ADP	para
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
.	PUNCT	.

# text = — Mentiu, sim, e continua mentindo.
—	PUNCT	—
Mentiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mentir
,	PUNCT	,
sim	ADV	sim
,	PUNCT	,
e	CCONJ	e
continua	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	continuar
mentindo	VERB|VerbForm=Ger	mentir
.	PUNCT	.

# text = — Vá embora daqui antes que eu chame a polícia.
—	PUNCT	—
Vá	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
embora	ADV	embora
de	ADP	de
aqui	ADV	aqui
antes	SCONJ	antes
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
chame	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chamar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
polícia	NOUN|Gender=Fem|Number=Sing	polícia
.	PUNCT	.

# text = — Perdoe-me, senhor, não o tinha visto.
—	PUNCT	—
Perdoe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perdoar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
senhor	NOUN|Gender=Masc|Number=Sing	senhor
,	PUNCT	,
não	ADV|Polarity=Neg	não
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
tinha	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
visto	VERB|VerbForm=Part	ver
.	PUNCT	.

# text = — Que quer de mim a esta hora?
—	PUNCT	—
Que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
de	ADP	de
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
a	ADP	a
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
hora	NOUN|Gender=Fem|Number=Sing	hora
?	PUNCT	?

# text = — Trago um recado do seu irmão.
—	PUNCT	—
Trago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trazer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
recado	NOUN|Gender=Masc|Number=Sing	recado
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
irmão	NOUN|Gender=Masc|Number=Sing	irmão
.	PUNCT	.

# text = — Meu irmão morreu faz dez anos.
—	PUNCT	—
Meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
irmão	NOUN|Gender=Masc|Number=Sing	irmão
morreu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	morrer
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
dez	NUM|NumType=Card	dez
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = O delegado coçou o queixo e releu o depoimento.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
delegado	NOUN|Gender=Masc|Number=Sing	delegado
coçou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	coçar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
queixo	NOUN|Gender=Masc|Number=Sing	queixo
e	CCONJ	e
releu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	reler
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
depoimento	NOUN|Gender=Masc|Number=Sing	depoimento
.	PUNCT	.

# text = Havia alguma coisa naquela história que não se encaixava.
Havia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	haver
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa
em	ADP	em
aquela	DET|Gender=Fem|Number=Sing|PronType=Dem	aquele
história	NOUN|Gender=Fem|Number=Sing	história
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
encaixava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	encaixar
.	PUNCT	.

# text = — Onde a senhora estava na noite de sábado?
—	PUNCT	—
Onde	ADV	onde
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senhora	NOUN|Gender=Fem|Number=Sing	senhora
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
de	ADP	de
sábado	NOUN|Gender=Masc|Number=Sing	sábado
?	PUNCT	?

# text = — Fui à missa e depois voltei direto para casa.
—	PUNCT	—
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
missa	NOUN|Gender=Fem|Number=Sing	missa
e	CCONJ	e
depois	ADV	depois
voltei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	voltar
direto	ADV	direto
para	ADP	para
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = — Alguém pode confirmar?
—	PUNCT	—
Alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
confirmar	VERB|VerbForm=Inf	confirmar
?	PUNCT	?

# text = — Pergunte ao padre.
—	PUNCT	—
Pergunte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perguntar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
padre	NOUN|Gender=Masc|Number=Sing	padre
.	PUNCT	.

# text = Ele anotou a resposta, embora não acreditasse numa só palavra.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
anotou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	anotar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
resposta	NOUN|Gender=Fem|Number=Sing	resposta
,	PUNCT	,
embora	SCONJ	embora
não	ADV|Polarity=Neg	não
acreditasse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	acreditar
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
só	ADJ|Gender=Fem|Number=Sing	só
palavra	NOUN|Gender=Fem|Number=Sing	palavra
.	PUNCT	.

# text = A menina escondera o gato debaixo do xaile.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
menina	NOUN|Gender=Fem|Number=Sing	menina
escondera	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	esconder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gato	NOUN|Gender=Masc|Number=Sing	gato
debaixo	ADV	debaixo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
xaile	NOUN|Gender=Masc|Number=Sing	xaile
.	PUNCT	.

# text = O pai partira para a França quando ela ainda mal andava.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pai	NOUN|Gender=Masc|Number=Sing	pai
partira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	partir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
França	PROPN|Gender=Fem|Number=Sing	França
quando	ADV	quando
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
ainda	ADV	ainda
mal	ADV	mal
andava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	andar
.	PUNCT	.

# text = Fora um homem alegre, antes de a guerra o levar.
Fora	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	ser
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
homem	NOUN|Gender=Masc|Number=Sing	homem
alegre	ADJ|Gender=Masc|Number=Sing	alegre
,	PUNCT	,
antes	ADV	antes
de	SCONJ	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
guerra	NOUN|Gender=Fem|Number=Sing	guerra
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
levar	VERB|Number=Sing|Person=3|VerbForm=Inf	levar
.	PUNCT	.

# text = Nunca mais se soube dele.
Nunca	ADV	nunca
mais	ADV	mais
se	PRON|Case=Acc|PronType=Prs	se
soube	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	saber
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Diziam na vila que enriquecera e mudara de nome.
Diziam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	dizer
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vila	NOUN|Gender=Fem|Number=Sing	vila
que	SCONJ	que
enriquecera	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	enriquecer
e	CCONJ	e
mudara	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	mudar
de	ADP	de
nome	NOUN|Gender=Masc|Number=Sing	nome
.	PUNCT	.

# text = Eu tinha doze anos e achava que o mundo acabava na serra.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
tinha	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
doze	NUM|NumType=Card	doze
anos	NOUN|Gender=Masc|Number=Plur	ano
e	CCONJ	e
achava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	achar
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mundo	NOUN|Gender=Masc|Number=Sing	mundo
acabava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	acabar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
serra	NOUN|Gender=Fem|Number=Sing	serra
.	PUNCT	.

# text = Dormia no sótão, entre sacos de milho, e ouvia os ratos a noite inteira.
Dormia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	dormir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sótão	NOUN|Gender=Masc|Number=Sing	sótão
,	PUNCT	,
entre	ADP	entre
sacos	NOUN|Gender=Masc|Number=Plur	saco
de	ADP	de
milho	NOUN|Gender=Masc|Number=Sing	milho
,	PUNCT	,
e	CCONJ	e
ouvia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ouvir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ratos	NOUN|Gender=Masc|Number=Plur	rato
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
inteira	ADJ|Gender=Fem|Number=Sing	inteiro
.	PUNCT	.

# text = Lembro-me de que a minha mãe cantava enquanto estendia a roupa.
Lembro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lembrar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
de	SCONJ	de
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
mãe	NOUN|Gender=Fem|Number=Sing	mãe
cantava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	cantar
enquanto	ADV	enquanto
estendia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roupa	NOUN|Gender=Fem|Number=Sing	roupa
.	PUNCT	.

# text = Desci a ladeira correndo, com o coração na boca.
Desci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	descer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ladeira	NOUN|Gender=Fem|Number=Sing	ladeira
correndo	VERB|VerbForm=Ger	correr
,	PUNCT	,
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
coração	NOUN|Gender=Masc|Number=Sing	coração
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
boca	NOUN|Gender=Fem|Number=Sing	boca
.	PUNCT	.

# text = Bati, esperei, tornei a bater.
Bati	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	bater
,	PUNCT	,
esperei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esperar
,	PUNCT	,
tornei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	tornar
a	SCONJ	a
bater	VERB|VerbForm=Inf	bater
.	PUNCT	.

# text = Abro os olhos e não reconheço o quarto.
Abro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	abrir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
e	CCONJ	e
não	ADV|Polarity=Neg	não
reconheço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reconhecer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quarto	NOUN|Gender=Masc|Number=Sing	quarto
.	PUNCT	.

# text = Procuro o interruptor às cegas e derrubo um copo.
Procuro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	procurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
interruptor	NOUN|Gender=Masc|Number=Sing	interruptor
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cegas	NOUN|Gender=Fem|Number=Plur	cega
e	CCONJ	e
derrubo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	derrubar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
copo	NOUN|Gender=Masc|Number=Sing	copo
.	PUNCT	.

# text = Grito, mas ninguém responde.
Grito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gritar
,	PUNCT	,
mas	CCONJ	mas
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
responde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	responder
.	PUNCT	.

# text = Caminho até a janela e afasto a cortina.
Caminho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	caminhar
até	ADP	até
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
e	CCONJ	e
afasto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	afastar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cortina	NOUN|Gender=Fem|Number=Sing	cortina
.	PUNCT	.

# text = Ela entra, pousa as compras na mesa e tira os sapatos.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
entra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entrar
,	PUNCT	,
pousa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pousar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
compras	NOUN|Gender=Fem|Number=Plur	compra
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
e	CCONJ	e
tira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tirar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
sapatos	NOUN|Gender=Masc|Number=Plur	sapato
.	PUNCT	.

# text = Olha para o relógio e suspira.
Olha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	olhar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relógio	NOUN|Gender=Masc|Number=Sing	relógio
e	CCONJ	e
suspira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	suspirar
.	PUNCT	.

# text = Pega no telefone, marca um número, desiste.
Pega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pegar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
telefone	NOUN|Gender=Masc|Number=Sing	telefone
,	PUNCT	,
marca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	marcar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
número	NOUN|Gender=Masc|Number=Sing	número
,	PUNCT	,
desiste	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desistir
.	PUNCT	.

# text = O cão segue-a pela casa, abanando a cauda.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cão	NOUN|Gender=Masc|Number=Sing	cão
segue	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	seguir
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
,	PUNCT	,
abanando	VERB|VerbForm=Ger	abanar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cauda	NOUN|Gender=Fem|Number=Sing	cauda
.	PUNCT	.

# text = Cai a noite sobre os telhados.
Cai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cair
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
sobre	ADP	sobre
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
telhados	NOUN|Gender=Masc|Number=Plur	telhado
.	PUNCT	.

# text = Toca o sino, e as pombas levantam voo.
Toca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tocar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sino	NOUN|Gender=Masc|Number=Sing	sino
,	PUNCT	,
e	CCONJ	e
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
pombas	NOUN|Gender=Fem|Number=Plur	pomba
levantam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	levantar
voo	NOUN|Gender=Masc|Number=Sing	voo
.	PUNCT	.

# text = Era uma vez uma raposa que tinha medo do escuro.
Era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vez	NOUN|Gender=Fem|Number=Sing	vez
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
raposa	NOUN|Gender=Fem|Number=Sing	raposa
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
tinha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ter
medo	NOUN|Gender=Masc|Number=Sing	medo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
escuro	NOUN|Gender=Masc|Number=Sing	escuro
.	PUNCT	.

# text = Certo dia, o rei mandou chamar as três filhas.
Certo	DET|Gender=Masc|Number=Sing|PronType=Ind	certo
dia	NOUN|Gender=Masc|Number=Sing	dia
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rei	NOUN|Gender=Masc|Number=Sing	rei
mandou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mandar
chamar	VERB|VerbForm=Inf	chamar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
três	NUM|NumType=Card	três
filhas	NOUN|Gender=Fem|Number=Plur	filha
.	PUNCT	.

# text = — Dize-me, velha, qual é o caminho do castelo?
—	PUNCT	—
Dize	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
velha	NOUN|Gender=Fem|Number=Sing	velha
,	PUNCT	,
qual	PRON|Gender=Masc|Number=Sing|PronType=Int	qual
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caminho	NOUN|Gender=Masc|Number=Sing	caminho
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
castelo	NOUN|Gender=Masc|Number=Sing	castelo
?	PUNCT	?

# text = — Segue o rio e não olhes para trás.
—	PUNCT	—
Segue	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	seguir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rio	NOUN|Gender=Masc|Number=Sing	rio
e	CCONJ	e
não	ADV|Polarity=Neg	não
olhes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	olhar
para	ADP	para
trás	ADV	trás
.	PUNCT	.

# text = O gigante riu tanto que as montanhas tremeram.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gigante	NOUN|Gender=Masc|Number=Sing	gigante
riu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	rir
tanto	ADV	tanto
que	SCONJ	que
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
montanhas	NOUN|Gender=Fem|Number=Plur	montanha
tremeram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	tremer
.	PUNCT	.

# text = Foram felizes, dizem, até onde a memória alcança.
Foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
felizes	ADJ|Gender=Masc|Number=Plur	feliz
,	PUNCT	,
dizem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dizer
,	PUNCT	,
até	ADP	até
onde	ADV	onde
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
memória	NOUN|Gender=Fem|Number=Sing	memória
alcança	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alcançar
.	PUNCT	.

# text = Os pescadores foram para o mar antes de o sol nascer.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pescadores	NOUN|Gender=Masc|Number=Plur	pescador
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mar	NOUN|Gender=Masc|Number=Sing	mar
antes	ADV	antes
de	SCONJ	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sol	NOUN|Gender=Masc|Number=Sing	sol
nascer	VERB|Number=Sing|Person=3|VerbForm=Inf	nascer
.	PUNCT	.

# text = As redes foram recolhidas quase vazias.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
redes	NOUN|Gender=Fem|Number=Plur	rede
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
recolhidas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	recolher
quase	ADV	quase
vazias	ADJ|Gender=Fem|Number=Plur	vazio
.	PUNCT	.

# text = Tião foi o único que não reclamou.
Tião	PROPN|Gender=Masc|Number=Sing	Tião
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
único	ADJ|Gender=Masc|Number=Sing	único
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
não	ADV|Polarity=Neg	não
reclamou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	reclamar
.	PUNCT	.

# text = Foi andando devagar, chutando pedrinhas.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
andando	VERB|VerbForm=Ger	andar
devagar	ADV	devagar
,	PUNCT	,
chutando	VERB|VerbForm=Ger	chutar
pedrinhas	NOUN|Gender=Fem|Number=Plur	pedrinha
.	PUNCT	.

# text = Foi-se a luz, e ficámos os dois às escuras.
Foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
,	PUNCT	,
e	CCONJ	e
ficámos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ficar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
escuras	NOUN|Gender=Fem|Number=Plur	escura
.	PUNCT	.

# text = — Tens medo? — sussurrou ela.
—	PUNCT	—
Tens	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ter
medo	NOUN|Gender=Masc|Number=Sing	medo
?	PUNCT	?
—	PUNCT	—
sussurrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sussurrar
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
.	PUNCT	.

# text = — Tenho frio, só isso.
—	PUNCT	—
Tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
frio	NOUN|Gender=Masc|Number=Sing	frio
,	PUNCT	,
só	ADV	só
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
.	PUNCT	.

# text = — Chega-te para cá.
—	PUNCT	—
Chega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chegar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
para	ADP	para
cá	ADV	cá
.	PUNCT	.

# text = — Corre, Bento, que eles vêm aí!
—	PUNCT	—
Corre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	correr
,	PUNCT	,
Bento	PROPN|Gender=Masc|Number=Sing	Bento
,	PUNCT	,
que	SCONJ	que
eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
vêm	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vir
aí	ADV	aí
!	PUNCT	!

# text = — Socorro! — gritava alguém do outro lado do muro.
—	PUNCT	—
Socorro	NOUN|Gender=Masc|Number=Sing	socorro
!	PUNCT	!
—	PUNCT	—
gritava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	gritar
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
outro	DET|Gender=Masc|Number=Sing|PronType=Ind	outro
lado	NOUN|Gender=Masc|Number=Sing	lado
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
muro	NOUN|Gender=Masc|Number=Sing	muro
.	PUNCT	.

# text = — Ah, se eu fosse mais novo!
—	PUNCT	—
Ah	INTJ	ah
,	PUNCT	,
se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fosse	AUX|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ser
mais	ADV	mais
novo	ADJ|Gender=Masc|Number=Sing	novo
!	PUNCT	!

# text = — Ora essa, o prazer foi todo meu.
—	PUNCT	—
Ora	INTJ	ora
essa	PRON|Gender=Fem|Number=Sing|PronType=Dem	esse
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prazer	NOUN|Gender=Masc|Number=Sing	prazer
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
meu	PRON|Gender=Masc|Number=Sing|PronType=Prs	meu
.	PUNCT	.

# text = — Pois bem, faça como entender.
—	PUNCT	—
Pois	ADV	pois
bem	ADV	bem
,	PUNCT	,
faça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
como	SCONJ	como
entender	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	entender
.	PUNCT	.

# text = — Juro que não sabia de nada — gaguejou o caseiro.
—	PUNCT	—
Juro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jurar
que	SCONJ	que
não	ADV|Polarity=Neg	não
sabia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	saber
de	ADP	de
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
—	PUNCT	—
gaguejou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	gaguejar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caseiro	NOUN|Gender=Masc|Number=Sing	caseiro
.	PUNCT	.

# text = — Sente-se, doutor, e conte-me tudo desde o começo.
—	PUNCT	—
Sente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sentar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
,	PUNCT	,
doutor	NOUN|Gender=Masc|Number=Sing	doutor
,	PUNCT	,
e	CCONJ	e
conte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	contar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
desde	ADP	desde
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
começo	NOUN|Gender=Masc|Number=Sing	começo
.	PUNCT	.

# text = — Aceita um licor?
—	PUNCT	—
Aceita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aceitar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
licor	NOUN|Gender=Masc|Number=Sing	licor
?	PUNCT	?

# text = — Agradeço, mas estou de serviço.
—	PUNCT	—
Agradeço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	agradecer
,	PUNCT	,
mas	CCONJ	mas
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
de	ADP	de
serviço	NOUN|Gender=Masc|Number=Sing	serviço
.	PUNCT	.

# text = Dona Eulália ajeitou os óculos e mediu o visitante de alto a baixo.
Dona	NOUN|Gender=Fem|Number=Sing	dona
Eulália	PROPN|Gender=Fem|Number=Sing	Eulália
ajeitou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ajeitar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
óculos	NOUN|Gender=Masc|Number=Plur	óculos
e	CCONJ	e
mediu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	medir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
visitante	NOUN|Gender=Masc|Number=Sing	visitante
de	ADP	de
alto	NOUN|Gender=Masc|Number=Sing	alto
a	ADP	a
baixo	NOUN|Gender=Masc|Number=Sing	baixo
.	PUNCT	.

# text = Seu Arlindo cochilava na rede, de chapéu sobre o rosto.
Seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
Arlindo	PROPN|Gender=Masc|Number=Sing	Arlindo
cochilava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	cochilar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rede	NOUN|Gender=Fem|Number=Sing	rede
,	PUNCT	,
de	ADP	de
chapéu	NOUN|Gender=Masc|Number=Sing	chapéu
sobre	ADP	sobre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rosto	NOUN|Gender=Masc|Number=Sing	rosto
.	PUNCT	.

# text = A cozinheira, que tudo ouvira, deixou cair a travessa.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cozinheira	NOUN|Gender=Fem|Number=Sing	cozinheira
,	PUNCT	,
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
ouvira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	ouvir
,	PUNCT	,
deixou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	deixar
cair	VERB|VerbForm=Inf	cair
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
travessa	NOUN|Gender=Fem|Number=Sing	travessa
.	PUNCT	.

# text = O trem apitou na curva, e a plataforma se encheu de gente.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trem	NOUN|Gender=Masc|Number=Sing	trem
apitou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	apitar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
curva	NOUN|Gender=Fem|Number=Sing	curva
,	PUNCT	,
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
plataforma	NOUN|Gender=Fem|Number=Sing	plataforma
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
encheu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	encher
de	ADP	de
gente	NOUN|Gender=Fem|Number=Sing	gente
.	PUNCT	.

# text = Ela o reconheceu pelo jeito de andar.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
reconheceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	reconhecer
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jeito	NOUN|Gender=Masc|Number=Sing	jeito
de	SCONJ	de
andar	VERB|VerbForm=Inf	andar
.	PUNCT	.

# text = Ele a esperava havia mais de uma hora.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
esperava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	esperar
havia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	haver
mais de	ADV	mais de
uma	NUM|NumType=Card	um
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Abraçaram-se sem dizer nada.
Abraçaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	abraçar
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
sem	SCONJ	sem
dizer	VERB|VerbForm=Inf	dizer
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = As crianças os cercaram, pedindo moedas.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
crianças	NOUN|Gender=Fem|Number=Plur	criança
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
cercaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	cercar
,	PUNCT	,
pedindo	VERB|VerbForm=Ger	pedir
moedas	NOUN|Gender=Fem|Number=Plur	moeda
.	PUNCT	.

# text = Um cheiro de goiaba madura subia do quintal.
Um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
cheiro	NOUN|Gender=Masc|Number=Sing	cheiro
de	ADP	de
goiaba	NOUN|Gender=Fem|Number=Sing	goiaba
madura	ADJ|Gender=Fem|Number=Sing	maduro
subia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	subir
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quintal	NOUN|Gender=Masc|Number=Sing	quintal
.	PUNCT	.

# text = A lua, enorme e amarela, boiava sobre o canavial.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lua	NOUN|Gender=Fem|Number=Sing	lua
,	PUNCT	,
enorme	ADJ|Gender=Fem|Number=Sing	enorme
e	CCONJ	e
amarela	ADJ|Gender=Fem|Number=Sing	amarelo
,	PUNCT	,
boiava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	boiar
sobre	ADP	sobre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
canavial	NOUN|Gender=Masc|Number=Sing	canavial
.	PUNCT	.

# text = Cansado, o velho deixou-se cair no banco.
Cansado	ADJ|Gender=Masc|Number=Sing	cansado
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
velho	NOUN|Gender=Masc|Number=Sing	velho
deixou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	deixar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
cair	VERB|VerbForm=Inf	cair
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banco	NOUN|Gender=Masc|Number=Sing	banco
.	PUNCT	.

# text = Sozinha no quarto, releu a carta até a saber de cor.
Sozinha	ADJ|Gender=Fem|Number=Sing	sozinho
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quarto	NOUN|Gender=Masc|Number=Sing	quarto
,	PUNCT	,
releu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	reler
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carta	NOUN|Gender=Fem|Number=Sing	carta
até	SCONJ	até
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
saber	VERB|VerbForm=Inf	saber
de	ADP	de
cor	NOUN|Gender=Fem|Number=Sing	cor
.	PUNCT	.

# text = Pálido de raiva, o capitão amassou o mapa.
Pálido	ADJ|Gender=Masc|Number=Sing	pálido
de	ADP	de
raiva	NOUN|Gender=Fem|Number=Sing	raiva
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
capitão	NOUN|Gender=Masc|Number=Sing	capitão
amassou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	amassar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mapa	NOUN|Gender=Masc|Number=Sing	mapa
.	PUNCT	.

# text = Mal fechou os olhos, o despertador tocou.
Mal	ADV	mal
fechou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	fechar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
despertador	NOUN|Gender=Masc|Number=Sing	despertador
tocou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tocar
.	PUNCT	.

# text = Por mais que tentasse, não se lembrava do rosto dela.
Por mais que	SCONJ	por mais que
tentasse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	tentar
,	PUNCT	,
não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
lembrava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	lembrar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rosto	NOUN|Gender=Masc|Number=Sing	rosto
de	ADP	de
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
.	PUNCT	.

# text = Se ao menos tivesse chegado um dia antes!
Se	SCONJ	se
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
menos	NOUN|Gender=Masc|Number=Sing	menos
tivesse	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ter
chegado	VERB|VerbForm=Part	chegar
um	NUM|NumType=Card	um
dia	NOUN|Gender=Masc|Number=Sing	dia
antes	ADV	antes
!	PUNCT	!

# text = Que faria agora, sem dinheiro nem amigos?
Que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
faria	VERB|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	fazer
agora	ADV	agora
,	PUNCT	,
sem	ADP	sem
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
nem	CCONJ	nem
amigos	NOUN|Gender=Masc|Number=Plur	amigo
?	PUNCT	?

# text = Talvez fosse melhor esquecer.
Talvez	ADV	talvez
fosse	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
melhor	ADJ|Gender=Masc|Number=Sing	melhor
esquecer	VERB|VerbForm=Inf	esquecer
.	PUNCT	.

# text = A nave pousou numa planície coberta de gelo.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
nave	NOUN|Gender=Fem|Number=Sing	nave
pousou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pousar
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
planície	NOUN|Gender=Fem|Number=Sing	planície
coberta	VERB|Gender=Fem|Number=Sing|VerbForm=Part	cobrir
de	ADP	de
gelo	NOUN|Gender=Masc|Number=Sing	gelo
.	PUNCT	.

# text = — Desliguem os motores e verifiquem o oxigênio — ordenou a comandante.
—	PUNCT	—
Desliguem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	desligar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
motores	NOUN|Gender=Masc|Number=Plur	motor
e	CCONJ	e
verifiquem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	verificar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
oxigênio	NOUN|Gender=Masc|Number=Sing	oxigênio
—	PUNCT	—
ordenou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ordenar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
comandante	NOUN|Gender=Fem|Number=Sing	comandante
.	PUNCT	.

# text = — Captamos um sinal agora há pouco, vindo do norte.
—	PUNCT	—
Captamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	captar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
sinal	NOUN|Gender=Masc|Number=Sing	sinal
agora	ADV	agora
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
pouco	ADV	pouco
,	PUNCT	,
vindo	VERB|Gender=Masc|Number=Sing|VerbForm=Part	vir
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
norte	NOUN|Gender=Masc|Number=Sing	norte
.	PUNCT	.

# text = — Mostre-me.
—	PUNCT	—
Mostre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mostrar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Na tela, um ponto verde pulsava lentamente.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tela	NOUN|Gender=Fem|Number=Sing	tela
,	PUNCT	,
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
ponto	NOUN|Gender=Masc|Number=Sing	ponto
verde	ADJ|Gender=Masc|Number=Sing	verde
pulsava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	pulsar
lentamente	ADV	lentamente
.	PUNCT	.

# text = — Não gosto nada disto — murmurou o piloto.
—	PUNCT	—
Não	ADV|Polarity=Neg	não
gosto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gostar
nada	ADV|Polarity=Neg	nada
de	ADP	de
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
—	PUNCT	—
murmurou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	murmurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
piloto	NOUN|Gender=Masc|Number=Sing	piloto
.	PUNCT	.

# text = — Nem eu, mas viemos até aqui e vamos até o fim.
—	PUNCT	—
Nem	CCONJ	nem
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
mas	CCONJ	mas
viemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	vir
até	ADP	até
aqui	ADV	aqui
e	CCONJ	e
vamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ir
até	ADP	até
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
.	PUNCT	.

# text = O guarda revistou-lhes as malas e mandou-os seguir.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
guarda	NOUN|Gender=Masc|Number=Sing	guarda
revistou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	revistar
lhes	PRON|Case=Dat|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
malas	NOUN|Gender=Fem|Number=Plur	mala
e	CCONJ	e
mandou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mandar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
seguir	VERB|VerbForm=Inf	seguir
.	PUNCT	.

# text = Puseram-se a caminho ao romper do dia.
Puseram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	pôr
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
a	ADP	a
caminho	NOUN|Gender=Masc|Number=Sing	caminho
a	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
romper	VERB|VerbForm=Inf	romper
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Iam calados, cada um com os seus pensamentos.
Iam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	ir
calados	ADJ|Gender=Masc|Number=Plur	calado
,	PUNCT	,
cada um	DET|Gender=Masc|Number=Sing	cada um
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
seus	DET|Gender=Masc|Number=Plur|PronType=Prs	seu
pensamentos	NOUN|Gender=Masc|Number=Plur	pensamento
.	PUNCT	.

# text = A estrada subia, estreita, entre muros de pedra solta.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estrada	NOUN|Gender=Fem|Number=Sing	estrada
subia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	subir
,	PUNCT	,
estreita	ADJ|Gender=Fem|Number=Sing	estreito
,	PUNCT	,
entre	ADP	entre
muros	NOUN|Gender=Masc|Number=Plur	muro
de	ADP	de
pedra	NOUN|Gender=Fem|Number=Sing	pedra
solta	ADJ|Gender=Fem|Number=Sing	solto
.	PUNCT	.

# text = Ao longe ladrava um cão.
A	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
longe	NOUN|Gender=Masc|Number=Sing	longe
ladrava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ladrar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
cão	NOUN|Gender=Masc|Number=Sing	cão
.	PUNCT	.

# text = — Falta muito? — choramingou o mais pequeno.
—	PUNCT	—
Falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
muito	ADV	muito
?	PUNCT	?
—	PUNCT	—
choramingou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	choramingar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mais	ADV	mais
pequeno	ADJ|Gender=Masc|Number=Sing	pequeno
.	PUNCT	.

# text = — Vês aquela luz?
—	PUNCT	—
Vês	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ver
aquela	DET|Gender=Fem|Number=Sing|PronType=Dem	aquele
luz	NOUN|Gender=Fem|Number=Sing	luz
?	PUNCT	?

# text = — Vejo.
—	PUNCT	—
Vejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ver
.	PUNCT	.

# text = — É ali que vamos dormir.
—	PUNCT	—
É	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
ali	ADV	ali
que	SCONJ	que
vamos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ir
dormir	VERB|VerbForm=Inf	dormir
.	PUNCT	.

# text = — Deixa-me em paz, já te disse!
—	PUNCT	—
Deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
em	ADP	em
paz	NOUN|Gender=Fem|Number=Sing	paz
,	PUNCT	,
já	ADV	já
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
disse	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dizer
!	PUNCT	!

# text = — Volta aqui, que ainda não acabei!
—	PUNCT	—
Volta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	voltar
aqui	ADV	aqui
,	PUNCT	,
que	SCONJ	que
ainda	ADV	ainda
não	ADV|Polarity=Neg	não
acabei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acabar
!	PUNCT	!

# text = A porta bateu com tanta força que o espelho rachou.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
bateu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	bater
com	ADP	com
tanta	DET|Gender=Fem|Number=Sing|PronType=Ind	tanto
força	NOUN|Gender=Fem|Number=Sing	força
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
espelho	NOUN|Gender=Masc|Number=Sing	espelho
rachou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	rachar
.	PUNCT	.

# text = Teresa contou até dez, respirou e foi atrás dele.
Teresa	PROPN|Gender=Fem|Number=Sing	Teresa
contou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	contar
até	ADP	até
dez	NUM|NumType=Card	dez
,	PUNCT	,
respirou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	respirar
e	CCONJ	e
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
atrás	ADV	atrás
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Achou-o sentado no meio-fio, de cabeça baixa.
Achou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	achar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
sentado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	sentar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meio-fio	NOUN|Gender=Masc|Number=Sing	meio-fio
,	PUNCT	,
de	ADP	de
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
baixa	ADJ|Gender=Fem|Number=Sing	baixo
.	PUNCT	.

# text = — Me perdoa — disse ele, por fim.
—	PUNCT	—
Me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
perdoa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	perdoar
—	PUNCT	—
disse	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizer
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
,	PUNCT	,
por fim	ADP	por fim
.	PUNCT	.

# text = — Vem, vamos pra casa.
—	PUNCT	—
Vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir
,	PUNCT	,
vamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ir
pra	ADP	pra
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = O relojoeiro vivia por cima da loja, rodeado de ponteiros parados.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relojoeiro	NOUN|Gender=Masc|Number=Sing	relojoeiro
vivia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	viver
por	ADP	por
cima	NOUN|Gender=Fem|Number=Sing	cima
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
,	PUNCT	,
rodeado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	rodear
de	ADP	de
ponteiros	NOUN|Gender=Masc|Number=Plur	ponteiro
parados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	parar
.	PUNCT	.

# text = Todas as tardes descia ao café e pedia o mesmo.
Todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
tardes	NOUN|Gender=Fem|Number=Plur	tarde
descia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	descer
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
café	NOUN|Gender=Masc|Number=Sing	café
e	CCONJ	e
pedia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	pedir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	PRON|Gender=Masc|Number=Sing|PronType=Dem	mesmo
.	PUNCT	.

# text = Ninguém o vira sorrir desde o enterro.
Ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
vira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	ver
sorrir	VERB|VerbForm=Inf	sorrir
desde	ADP	desde
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
enterro	NOUN|Gender=Masc|Number=Sing	enterro
.	PUNCT	.

# text = Até que, numa manhã de março, recebeu uma encomenda sem remetente.
Até	SCONJ	até
que	SCONJ	que
,	PUNCT	,
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
manhã	NOUN|Gender=Fem|Number=Sing	manhã
de	ADP	de
março	NOUN|Gender=Masc|Number=Sing	março
,	PUNCT	,
recebeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	receber
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
encomenda	NOUN|Gender=Fem|Number=Sing	encomenda
sem	ADP	sem
remetente	NOUN|Gender=Masc|Number=Sing	remetente
.	PUNCT	.

# text = Abriu-a com dedos trêmulos.
Abriu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	abrir
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
com	ADP	com
dedos	NOUN|Gender=Masc|Number=Plur	dedo
trêmulos	ADJ|Gender=Masc|Number=Plur	trêmulo
.	PUNCT	.

# text = Dentro havia uma chave e um retrato rasgado ao meio.
Dentro	ADV	dentro
havia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	haver
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
chave	NOUN|Gender=Fem|Number=Sing	chave
e	CCONJ	e
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
retrato	NOUN|Gender=Masc|Number=Sing	retrato
rasgado	ADJ|Gender=Masc|Number=Sing	rasgado
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meio	NOUN|Gender=Masc|Number=Sing	meio
.	PUNCT	.

# text = — Meu Deus, és tu! — exclamou.
—	PUNCT	—
Meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
Deus	NOUN|Gender=Masc|Number=Sing	deus
,	PUNCT	,
és	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ser
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
!	PUNCT	!
—	PUNCT	—
exclamou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	exclamar
.	PUNCT	.

# text = — Pensavas que te livravas de mim?
—	PUNCT	—
Pensavas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	pensar
que	SCONJ	que
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
livravas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	livrar
de	ADP	de
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = — Julguei-te morta.
—	PUNCT	—
Julguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	julgar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
morta	ADJ|Gender=Fem|Number=Sing	morto
.	PUNCT	.

# text = — Pois enganaste-te.
—	PUNCT	—
Pois	ADV	pois
enganaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	enganar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = Riram os dois, e o riso soube-lhes a lágrimas.
Riram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	rir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
,	PUNCT	,
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
riso	NOUN|Gender=Masc|Number=Sing	riso
soube	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	saber
lhes	PRON|Case=Dat|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
a	ADP	a
lágrimas	NOUN|Gender=Fem|Number=Plur	lágrima
.	PUNCT	.

# text = Quando amanheceu, a cama estava feita e o armário, vazio.
Quando	SCONJ	quando
amanheceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	amanhecer
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
feita	ADJ|Gender=Fem|Number=Sing	feito
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
armário	NOUN|Gender=Masc|Number=Sing	armário
,	PUNCT	,
vazio	ADJ|Gender=Masc|Number=Sing	vazio
.	PUNCT	.

# text = Restava apenas, sobre a cômoda, um grampo de cabelo.
Restava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	restar
apenas	ADV	apenas
,	PUNCT	,
sobre	ADP	sobre
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cômoda	NOUN|Gender=Fem|Number=Sing	cômoda
,	PUNCT	,
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
grampo	NOUN|Gender=Masc|Number=Sing	grampo
de	ADP	de
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
.	PUNCT	.

