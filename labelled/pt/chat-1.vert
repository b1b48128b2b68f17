# Model-written and model-labelled.

# text = bom dia, dormiu bem?
bom	ADJ|Gender=Masc|Number=Sing	bom
dia	NOUN|Gender=Masc|Number=Sing	dia
,	PUNCT	,
dormiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dormir
bem	ADV	bem
?	PUNCT	?

# text = acordei agora kkk
acordei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acordar
agora	ADV	agora
kkk	INTJ	kkk

# text = vc vai na festa da Bia?
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
festa	NOUN|Gender=Fem|Number=Sing	festa
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Bia	PROPN|Gender=Fem|Number=Sing	Bia
?	PUNCT	?

# text = vou sim, e vc?
vou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
sim	ADV	sim
,	PUNCT	,
e	CCONJ	e
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
?	PUNCT	?

# text = não sei ainda, tô sem grana
não	ADV|Polarity=Neg	não
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
ainda	ADV	ainda
,	PUNCT	,
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
sem	ADP	sem
grana	NOUN|Gender=Fem|Number=Sing	grana

# text = me manda o endereço
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
endereço	NOUN|Gender=Masc|Number=Sing	endereço

# text = manda foto quando chegar
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar
foto	NOUN|Gender=Fem|Number=Sing	foto
quando	SCONJ	quando
chegar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	chegar

# text = cadê vcs?
cadê	ADV	cadê
vcs	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
?	PUNCT	?

# text = estamos na fila, vem logo
estamos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	estar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fila	NOUN|Gender=Fem|Number=Sing	fila
,	PUNCT	,
vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir
logo	ADV	logo

# text = pq vc não atende?
pq	ADV	porque
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
não	ADV|Polarity=Neg	não
atende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atender
?	PUNCT	?

# text = tava no banho, foi mal
tava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banho	NOUN|Gender=Masc|Number=Sing	banho
,	PUNCT	,
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
mal	ADV	mal

# text = desculpa, só vi agora
desculpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desculpar
,	PUNCT	,
só	ADV	só
vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
agora	ADV	agora

# text = relaxa, não era nada urgente
relaxa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	relaxar
,	PUNCT	,
não	ADV|Polarity=Neg	não
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
urgente	ADJ|Gender=Masc|Number=Sing	urgente

# text = bora almoçar?
bora	INTJ	bora
almoçar	VERB|VerbForm=Inf	almoçar
?	PUNCT	?

# text = hj não dá, tenho reunião
hj	ADV	hoje
não	ADV|Polarity=Neg	não
dá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
,	PUNCT	,
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
reunião	NOUN|Gender=Fem|Number=Sing	reunião

# text = blz, fica pra próxima
blz	INTJ	beleza
,	PUNCT	,
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
próxima	NOUN|Gender=Fem|Number=Sing	próximo

# text = nossa, que calor
nossa	INTJ	nossa
,	PUNCT	,
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
calor	NOUN|Gender=Masc|Number=Sing	calor

# text = gente, olha esse vídeo
gente	NOUN|Gender=Fem|Number=Sing	gente
,	PUNCT	,
olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
vídeo	NOUN|Gender=Masc|Number=Sing	vídeo

# text = kkkk morri
kkkk	INTJ	kkkk
morri	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	morrer

# text = amei o vestido, onde comprou?
amei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	amar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vestido	NOUN|Gender=Masc|Number=Sing	vestido
,	PUNCT	,
onde	ADV	onde
comprou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	comprar
?	PUNCT	?

# text = comprei pela internet, tava em promoção
comprei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	comprar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
internet	NOUN|Gender=Fem|Number=Sing	internet
,	PUNCT	,
tava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
em	ADP	em
promoção	NOUN|Gender=Fem|Number=Sing	promoção

# text = passa o link
passa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	passar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
link	NOUN|Gender=Masc|Number=Sing	link

# text = depois te passo, tô dirigindo
depois	ADV	depois
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
,	PUNCT	,
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
dirigindo	VERB|VerbForm=Ger	dirigir

# text = me liga qdo puder
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
liga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ligar
qdo	SCONJ	quando
puder	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	poder

# text = ligo sim, pode deixar
ligo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ligar
sim	ADV	sim
,	PUNCT	,
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
deixar	VERB|VerbForm=Inf	deixar

# text = tb acho
tb	ADV	também
acho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	achar

# text = acho q ele não vem
acho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	achar
q	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
não	ADV|Polarity=Neg	não
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir

# text = ele disse q tá doente
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
disse	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizer
q	SCONJ	que
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
doente	ADJ|Gender=Masc|Number=Sing	doente

# text = sério? melhoras pra ele
sério	ADJ|Gender=Masc|Number=Sing	sério
?	PUNCT	?
melhoras	NOUN|Gender=Fem|Number=Plur	melhora
pra	ADP	pra
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele

# text = valeu pela carona
valeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	valer
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carona	NOUN|Gender=Fem|Number=Sing	carona

# text = obrigada, amiga, vc me salvou
obrigada	ADJ|Gender=Fem|Number=Sing	obrigado
,	PUNCT	,
amiga	NOUN|Gender=Fem|Number=Sing	amiga
,	PUNCT	,
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
salvou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	salvar

# text = tô com mto sono
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
com	ADP	com
mto	DET|Gender=Masc|Number=Sing|PronType=Ind	muito
sono	NOUN|Gender=Masc|Number=Sing	sono

# text = vai dormir então
vai	AUX|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
dormir	VERB|VerbForm=Inf	dormir
então	ADV	então

# text = boa noite, sonha comigo
boa	ADJ|Gender=Fem|Number=Sing	bom
noite	NOUN|Gender=Fem|Number=Sing	noite
,	PUNCT	,
sonha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sonhar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu

# text = faz um pix pra mim?
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pix	NOUN|Gender=Masc|Number=Sing	pix
pra	ADP	pra
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = fiz agora, confere aí
fiz	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	fazer
agora	ADV	agora
,	PUNCT	,
confere	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	conferir
aí	ADV	aí

# text = caiu aqui, obrigado
caiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cair
aqui	ADV	aqui
,	PUNCT	,
obrigado	ADJ|Gender=Masc|Number=Sing	obrigado

# text = esqueci a senha do wi-fi
esqueci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esquecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senha	NOUN|Gender=Fem|Number=Sing	senha
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
wi-fi	NOUN|Gender=Masc|Number=Sing	wi-fi

# text = pergunta pro seu irmão
pergunta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	perguntar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
irmão	NOUN|Gender=Masc|Number=Sing	irmão

# text = alguém tem o resumo da aula?
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resumo	NOUN|Gender=Masc|Number=Sing	resumo
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aula	NOUN|Gender=Fem|Number=Sing	aula
?	PUNCT	?

# text = tenho, mando já
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
,	PUNCT	,
mando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mandar
já	ADV	já

# text = a prova foi difícil demais
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
prova	NOUN|Gender=Fem|Number=Sing	prova
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
difícil	ADJ|Gender=Fem|Number=Sing	difícil
demais	ADV	demais

# text = fui mal em física
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
mal	ADV	mal
em	ADP	em
física	NOUN|Gender=Fem|Number=Sing	física

# text = fui no shopping e não achei nada
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
shopping	NOUN|Gender=Masc|Number=Sing	shopping
e	CCONJ	e
não	ADV|Polarity=Neg	não
achei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	achar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada

# text = a gente foi no show e voltou de madrugada
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	PRON|Gender=Fem|Number=Sing|PronType=Ind	gente
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
show	NOUN|Gender=Masc|Number=Sing	show
e	CCONJ	e
voltou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	voltar
de	ADP	de
madrugada	NOUN|Gender=Fem|Number=Sing	madrugada

# text = a gente se vê amanhã
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	NOUN|Gender=Fem|Number=Sing	gente
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
vê	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ver
amanhã	ADV	amanhã

# text = que horas começa?
que	DET|Gender=Fem|Number=Plur|PronType=Int	que
horas	NOUN|Gender=Fem|Number=Plur	hora
começa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	começar
?	PUNCT	?

# text = começa às nove, não atrasa
começa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	começar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
nove	NUM|NumType=Card	nove
,	PUNCT	,
não	ADV|Polarity=Neg	não
atrasa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	atrasar

# text = traz gelo e carvão
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
gelo	NOUN|Gender=Masc|Number=Sing	gelo
e	CCONJ	e
carvão	NOUN|Gender=Masc|Number=Sing	carvão

# text = levo refri tb?
levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
refri	NOUN|Gender=Masc|Number=Sing	refri
tb	ADV	também
?	PUNCT	?

# text = leva, nunca é demais
leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
,	PUNCT	,
nunca	ADV	nunca
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
demais	ADV	demais

# text = tá chovendo aí?
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
chovendo	VERB|VerbForm=Ger	chover
aí	ADV	aí
?	PUNCT	?

# text = aqui tá um sol de rachar
aqui	ADV	aqui
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
sol	NOUN|Gender=Masc|Number=Sing	sol
de	SCONJ	de
rachar	VERB|VerbForm=Inf	rachar

# text = para com isso kkk
para	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	parar
com	ADP	com
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
kkk	INTJ	kkk

# text = fala sério
fala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	falar
sério	ADV	sério

# text = conta tudo, quero detalhes
conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
,	PUNCT	,
quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
detalhes	NOUN|Gender=Masc|Number=Plur	detalhe

# text = calma, deixa eu chegar em casa
calma	NOUN|Gender=Fem|Number=Sing	calma
,	PUNCT	,
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
chegar	VERB|VerbForm=Inf	chegar
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa

# text = espera, vou ver e te falo
espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
,	PUNCT	,
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
ver	VERB|VerbForm=Inf	ver
e	CCONJ	e
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
falo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	falar

# text = sumiu, hein
sumiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sumir
,	PUNCT	,
hein	INTJ	hein

# text = ando trabalhando demais
ando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	andar
trabalhando	VERB|VerbForm=Ger	trabalhar
demais	ADV	demais

# text = saudade de vc
saudade	NOUN|Gender=Fem|Number=Sing	saudade
de	ADP	de
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você

# text = te amo, se cuida
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
amo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	amar
,	PUNCT	,
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
cuida	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cuidar

# text = me avisa se precisar de alguma coisa
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
avisa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	avisar
se	SCONJ	se
precisar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	precisar
de	ADP	de
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa

# text = pode ser sábado?
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
ser	AUX|VerbForm=Inf	ser
sábado	NOUN|Gender=Masc|Number=Sing	sábado
?	PUNCT	?

# text = sábado eu trabalho, só folgo domingo
sábado	NOUN|Gender=Masc|Number=Sing	sábado
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
trabalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
,	PUNCT	,
só	ADV	só
folgo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	folgar
domingo	NOUN|Gender=Masc|Number=Sing	domingo

# text = fechado, eu reservo a mesa
fechado	ADJ|Gender=Masc|Number=Sing	fechado
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
reservo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reservar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa

# text = topo, mas só depois das seis
topo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	topar
,	PUNCT	,
mas	CCONJ	mas
só	ADV	só
depois	ADV	depois
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
seis	NUM|NumType=Card	seis

# text = tô indo, guarda um lugar pra mim
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
indo	VERB|VerbForm=Ger	ir
,	PUNCT	,
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
lugar	NOUN|Gender=Masc|Number=Sing	lugar
pra	ADP	pra
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu

# text = desce que eu já tô aqui embaixo
desce	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descer
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
já	ADV	já
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
aqui	ADV	aqui
embaixo	ADV	embaixo

# text = abre o portão
abre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abrir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
portão	NOUN|Gender=Masc|Number=Sing	portão

# text = eita, esqueci completamente
eita	INTJ	eita
,	PUNCT	,
esqueci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esquecer
completamente	ADV	completamente

# text = ué, mas não era amanhã?
ué	INTJ	ué
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
amanhã	ADV	amanhã
?	PUNCT	?

# text = pois é, mudaram a data
pois é	INTJ	pois é
,	PUNCT	,
mudaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	mudar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
data	NOUN|Gender=Fem|Number=Sing	data

# text = que pena, queria tanto ir
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
pena	NOUN|Gender=Fem|Number=Sing	pena
,	PUNCT	,
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
tanto	ADV	tanto
ir	VERB|VerbForm=Inf	ir

# text = tomara que dê certo
tomara	INTJ	tomara
que	SCONJ	que
dê	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
certo	ADV	certo

# text = olá, tudo bem contigo?
olá	INTJ	olá
,	PUNCT	,
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
bem	ADV	bem
com	ADP	com
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
?	PUNCT	?

# text = tudo, e contigo?
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
,	PUNCT	,
e	CCONJ	e
com	ADP	com
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
?	PUNCT	?

# text = tás em casa?
tás	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	estar
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
?	PUNCT	?

# text = tou a sair do trabalho
tou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
sair	VERB|VerbForm=Inf	sair
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trabalho	NOUN|Gender=Masc|Number=Sing	trabalho

# text = onde andas?
onde	ADV	onde
andas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	andar
?	PUNCT	?

# text = estou no comboio, chego às sete
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comboio	NOUN|Gender=Masc|Number=Sing	comboio
,	PUNCT	,
chego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chegar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
sete	NUM|NumType=Card	sete

# text = queres ir beber um copo?
queres	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	querer
ir	AUX|VerbForm=Inf	ir
beber	VERB|VerbForm=Inf	beber
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
copo	NOUN|Gender=Masc|Number=Sing	copo
?	PUNCT	?

# text = bora, diz onde
bora	INTJ	bora
,	PUNCT	,
diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
onde	ADV	onde

# text = aparece lá em casa logo
aparece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aparecer
lá	ADV	lá
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
logo	ADV	logo

# text = hoje não posso, tenho treino
hoje	ADV	hoje
não	ADV|Polarity=Neg	não
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
,	PUNCT	,
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
treino	NOUN|Gender=Masc|Number=Sing	treino

# text = ó pá, que chatice
ó	INTJ	ó
pá	INTJ	pá
,	PUNCT	,
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
chatice	NOUN|Gender=Fem|Number=Sing	chatice

# text = fixe, fica combinado
fixe	ADJ|Gender=Masc|Number=Sing	fixe
,	PUNCT	,
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
combinado	ADJ|Gender=Masc|Number=Sing	combinado

# text = diz qualquer coisa quando saíres
diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
qualquer	DET|Gender=Fem|Number=Sing|PronType=Ind	qualquer
coisa	NOUN|Gender=Fem|Number=Sing	coisa
quando	SCONJ	quando
saíres	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	sair

# text = liga à mãe, ela anda à tua procura
liga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ligar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mãe	NOUN|Gender=Fem|Number=Sing	mãe
,	PUNCT	,
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
anda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	andar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
procura	NOUN|Gender=Fem|Number=Sing	procura

# text = já lhe liguei, não atendeu
já	ADV	já
lhe	PRON|Case=Dat|Number=Sing|Person=3|PronType=Prs	ele
liguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ligar
,	PUNCT	,
não	ADV|Polarity=Neg	não
atendeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	atender

# text = viste a mensagem do João?
viste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mensagem	NOUN|Gender=Fem|Number=Sing	mensagem
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
João	PROPN|Gender=Masc|Number=Sing	João
?	PUNCT	?

# text = vi, mas não percebi nada
vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
percebi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perceber
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada

# text = manda-me o número dele
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
número	NOUN|Gender=Masc|Number=Sing	número
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele

# text = mando-to já
mando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mandar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
já	ADV	já

# text = compra pão se passares na padaria
compra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comprar
pão	NOUN|Gender=Masc|Number=Sing	pão
se	SCONJ	se
passares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	passar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
padaria	NOUN|Gender=Fem|Number=Sing	padaria

# text = traz o guarda-chuva que vai chover
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
guarda-chuva	NOUN|Gender=Masc|Number=Sing	guarda-chuva
que	SCONJ	que
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
chover	VERB|VerbForm=Inf	chover

# text = esqueci-me da carteira, pagas tu?
esqueci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esquecer
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carteira	NOUN|Gender=Fem|Number=Sing	carteira
,	PUNCT	,
pagas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	pagar
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
?	PUNCT	?

# text = pago, mas ficas a dever-me uma
pago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pagar
,	PUNCT	,
mas	CCONJ	mas
ficas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ficar
a	SCONJ	a
dever	VERB|VerbForm=Inf	dever
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
uma	NUM|NumType=Card	um

# text = anda lá, não sejas chato
anda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	andar
lá	ADV	lá
,	PUNCT	,
não	ADV|Polarity=Neg	não
sejas	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ser
chato	ADJ|Gender=Masc|Number=Sing	chato

# text = deixa lá isso
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
lá	ADV	lá
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso

# text = tens razão, desculpa
tens	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ter
razão	NOUN|Gender=Fem|Number=Sing	razão
,	PUNCT	,
desculpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desculpar

# text = não faz mal
não	ADV|Polarity=Neg	não
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
mal	ADV	mal

# text = obrigado pela boleia de ontem
obrigado	ADJ|Gender=Masc|Number=Sing	obrigado
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
boleia	NOUN|Gender=Fem|Number=Sing	boleia
de	ADP	de
ontem	ADV	ontem

# text = foi brutal, adorei
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
brutal	ADJ|Gender=Masc|Number=Sing	brutal
,	PUNCT	,
adorei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	adorar

# text = foste ao ginásio?
foste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ginásio	NOUN|Gender=Masc|Number=Sing	ginásio
?	PUNCT	?

# text = fui de manhã, estou toda partida
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
,	PUNCT	,
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
toda	DET|Gender=Fem|Number=Sing|PronType=Tot	todo
partida	ADJ|Gender=Fem|Number=Sing	partido

# text = fomos ao rio e esteve-se mesmo bem
fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rio	NOUN|Gender=Masc|Number=Sing	rio
e	CCONJ	e
esteve	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	estar
se	PRON|Case=Acc|PronType=Prs	se
mesmo	ADV	mesmo
bem	ADV	bem

# text = jantas cá?
jantas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	jantar
cá	ADV	cá
?	PUNCT	?

# text = janto, guarda-me um prato
janto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jantar
,	PUNCT	,
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
prato	NOUN|Gender=Masc|Number=Sing	prato

# text = que fazes logo à noite?
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
fazes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	fazer
logo	ADV	logo
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
?	PUNCT	?

# text = nada de especial, porquê?
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
de	ADP	de
especial	ADJ|Gender=Masc|Number=Sing	especial
,	PUNCT	,
porquê	ADV	porquê
?	PUNCT	?

# text = preciso de falar contigo
preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
de	SCONJ	de
falar	VERB|VerbForm=Inf	falar
com	ADP	com
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu

# text = preciso de ajuda com o excel
preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
ajuda	NOUN|Gender=Fem|Number=Sing	ajuda
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
excel	NOUN|Gender=Masc|Number=Sing	excel

# text = ajudo-te amanhã, pode ser?
ajudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ajudar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
amanhã	ADV	amanhã
,	PUNCT	,
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
ser	AUX|VerbForm=Inf	ser
?	PUNCT	?

# text = vê o teu email
vê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
email	NOUN|Gender=Masc|Number=Sing	email

# text = olha, afinal já não vou
olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
,	PUNCT	,
afinal	ADV	afinal
já	ADV	já
não	ADV|Polarity=Neg	não
vou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir

# text = a sério? que se passou?
a	ADP	a
sério	NOUN|Gender=Masc|Number=Sing	sério
?	PUNCT	?
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
passou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	passar
?	PUNCT	?

# text = depois conto-te
depois	ADV	depois
conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu

# text = beijinhos, até amanhã
beijinhos	NOUN|Gender=Masc|Number=Plur	beijinho
,	PUNCT	,
até	ADP	até
amanhã	ADV	amanhã

# text = parabéns, miúda, diverte-te muito
parabéns	NOUN|Gender=Masc|Number=Plur	parabéns
,	PUNCT	,
miúda	NOUN|Gender=Fem|Number=Sing	miúda
,	PUNCT	,
diverte	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	divertir
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
muito	ADV	muito

# text = boa sorte para o exame
boa	ADJ|Gender=Fem|Number=Sing	bom
sorte	NOUN|Gender=Fem|Number=Sing	sorte
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
exame	NOUN|Gender=Masc|Number=Sing	exame

# text = correu bem, acho que passei
correu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	correr
bem	ADV	bem
,	PUNCT	,
acho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	achar
que	SCONJ	que
passei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	passar

# text = malta, quem alinha num jogo no domingo?
malta	NOUN|Gender=Fem|Number=Sing	malta
,	PUNCT	,
quem	PRON|Number=Sing|PronType=Int	quem
alinha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alinhar
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
jogo	NOUN|Gender=Masc|Number=Sing	jogo
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
domingo	NOUN|Gender=Masc|Number=Sing	domingo
?	PUNCT	?

# text = eu alinho, mas jogo à baliza
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
alinho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	alinhar
,	PUNCT	,
mas	CCONJ	mas
jogo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jogar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
baliza	NOUN|Gender=Fem|Number=Sing	baliza

# text = contem comigo
contem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	contar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu

# text = não contem comigo, estou de rastos
não	ADV|Polarity=Neg	não
contem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	contar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
de	ADP	de
rastos	NOUN|Gender=Masc|Number=Plur	rasto

# text = alguém sabe se a cantina abre hoje?
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cantina	NOUN|Gender=Fem|Number=Sing	cantina
abre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
hoje	ADV	hoje
?	PUNCT	?

# text = abre, mas fecha mais cedo
abre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
,	PUNCT	,
mas	CCONJ	mas
fecha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
mais	ADV	mais
cedo	ADV	cedo

# text = o prof faltou outra vez
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prof	NOUN|Gender=Masc|Number=Sing	prof
faltou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	faltar
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez

# text = a net caiu de novo
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
net	NOUN|Gender=Fem|Number=Sing	net
caiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cair
de novo	ADP	de novo

# text = reinicia o modem
reinicia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	reiniciar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
modem	NOUN|Gender=Masc|Number=Sing	modem

# text = já tentei, continua igual
já	ADV	já
tentei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	tentar
,	PUNCT	,
continua	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	continuar
igual	ADJ|Gender=Masc|Number=Sing	igual

# text = meu celular tá travando muito
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
celular	NOUN|Gender=Masc|Number=Sing	celular
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
travando	VERB|VerbForm=Ger	travar
muito	ADV	muito

# text = limpa a memória e atualiza o app
limpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	limpar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
memória	NOUN|Gender=Fem|Number=Sing	memória
e	CCONJ	e
atualiza	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	atualizar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
app	NOUN|Gender=Masc|Number=Sing	app

# text = funcionou, vc é um gênio
funcionou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	funcionar
,	PUNCT	,
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
gênio	NOUN|Gender=Masc|Number=Sing	gênio

# text = posta a foto no grupo
posta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	postar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
foto	NOUN|Gender=Fem|Number=Sing	foto
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
grupo	NOUN|Gender=Masc|Number=Sing	grupo

# text = apaga essa, fiquei horrível
apaga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apagar
essa	PRON|Gender=Fem|Number=Sing|PronType=Dem	esse
,	PUNCT	,
fiquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ficar
horrível	ADJ|Gender=Masc|Number=Sing	horrível

# text = curti muito a série
curti	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	curtir
muito	ADV	muito
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
série	NOUN|Gender=Fem|Number=Sing	série

# text = não dá spoiler, ainda tô no começo
não	ADV|Polarity=Neg	não
dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
spoiler	NOUN|Gender=Masc|Number=Sing	spoiler
,	PUNCT	,
ainda	ADV	ainda
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
começo	NOUN|Gender=Masc|Number=Sing	começo

# text = assiste logo, vale a pena
assiste	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	assistir
logo	ADV	logo
,	PUNCT	,
vale	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	valer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pena	NOUN|Gender=Fem|Number=Sing	pena

# text = que jogo foi esse, meu deus
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
jogo	NOUN|Gender=Masc|Number=Sing	jogo
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
esse	PRON|Gender=Masc|Number=Sing|PronType=Dem	esse
,	PUNCT	,
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
deus	NOUN|Gender=Masc|Number=Sing	deus

# text = juiz ladrão, aquilo foi pênalti
juiz	NOUN|Gender=Masc|Number=Sing	juiz
ladrão	NOUN|Gender=Masc|Number=Sing	ladrão
,	PUNCT	,
aquilo	PRON|Gender=Masc|Number=Sing|PronType=Dem	aquilo
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
pênalti	NOUN|Gender=Masc|Number=Sing	pênalti

# text = perdemos de novo, que raiva
perdemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	perder
de novo	ADP	de novo
,	PUNCT	,
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
raiva	NOUN|Gender=Fem|Number=Sing	raiva

# text = almoço pronto, venham comer
almoço	NOUN|Gender=Masc|Number=Sing	almoço
pronto	ADJ|Gender=Masc|Number=Sing	pronto
,	PUNCT	,
venham	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vir
comer	VERB|VerbForm=Inf	comer

# text = mãe, posso dormir na casa da Lu?
mãe	NOUN|Gender=Fem|Number=Sing	mãe
,	PUNCT	,
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
dormir	VERB|VerbForm=Inf	dormir
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Lu	PROPN|Gender=Fem|Number=Sing	Lu
?	PUNCT	?

# text = pode, mas volta cedo
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
,	PUNCT	,
mas	CCONJ	mas
volta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	voltar
cedo	ADV	cedo

# text = ok, combinado
ok	INTJ	ok
,	PUNCT	,
combinado	ADJ|Gender=Masc|Number=Sing	combinado

# text = sim, claro
sim	ADV	sim
,	PUNCT	,
claro	ADV	claro

# text = não, deixa pra lá
não	INTJ	não
,	PUNCT	,
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
pra	ADP	pra
lá	ADV	lá

# text = ah, entendi
ah	INTJ	ah
,	PUNCT	,
entendi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	entender

# text = tipo, eu nem sabia que ele namorava
tipo	NOUN|Gender=Masc|Number=Sing	tipo
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
nem	ADV	nem
sabia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	saber
que	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
namorava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	namorar

# text = cara, vc não vai acreditar
cara	NOUN|Gender=Masc|Number=Sing	cara
,	PUNCT	,
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
não	ADV|Polarity=Neg	não
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
acreditar	VERB|VerbForm=Inf	acreditar

# text = mano, responde aí
mano	NOUN|Gender=Masc|Number=Sing	mano
,	PUNCT	,
responde	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	responder
aí	ADV	aí

# text = vendo dois ingressos pro show de sexta
vendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vender
dois	NUM|NumType=Card	dois
ingressos	NOUN|Gender=Masc|Number=Plur	ingresso
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
show	NOUN|Gender=Masc|Number=Sing	show
de	ADP	de
sexta	NOUN|Gender=Fem|Number=Sing	sexta

# text = quanto vc quer neles?
quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
em	ADP	em
eles	PRON|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
?	PUNCT	?

# text = faço por cem cada
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
por	ADP	por
cem	NUM|NumType=Card	cem
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada

# text = fico com os dois
fico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ficar
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois

