# Model-written and model-labelled.

# text = acordo cedo amanhã, vou deitar
acordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acordar
cedo	ADV	cedo
amanhã	ADV	amanhã
,	PUNCT	,
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
deitar	VERB|VerbForm=Inf	deitar

# text = trabalho até às 6 hj
trabalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
até	ADP	até
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
6	NUM|NumType=Card	6
hj	ADV	hoje

# text = almoço com vc se der tempo
almoço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	almoçar
com	ADP	com
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
se	SCONJ	se
der	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	dar
tempo	NOUN|Gender=Masc|Number=Sing	tempo

# text = passo aí mais tarde
passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
aí	ADV	aí
mais	ADV	mais
tarde	ADV	tarde

# text = janto fora, não me esperes
janto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jantar
fora	ADV	fora
,	PUNCT	,
não	ADV|Polarity=Neg	não
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
esperes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	esperar

# text = treino hj ou descanso?
treino	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	treinar
hj	ADV	hoje
ou	CCONJ	ou
descanso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descansar
?	PUNCT	?

# text = volto domingo à noite
volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar
domingo	NOUN|Gender=Masc|Number=Sing	domingo
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite

# text = saio daqui a 5 min
saio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sair
de	ADP	de
aqui	ADV	aqui
a	ADP	a
5	NUM|NumType=Card	5
min	NOUN|Gender=Masc|Number=Plur	min

# text = marco pra que dia?
marco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	marcar
pra	ADP	pra
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
dia	NOUN|Gender=Masc|Number=Sing	dia
?	PUNCT	?

# text = levo o quê?
levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
quê	PRON|Gender=Masc|Number=Sing|PronType=Int	quê
?	PUNCT	?

# text = compro mais cerveja?
compro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comprar
mais	DET|Gender=Fem|Number=Sing|PronType=Ind	mais
cerveja	NOUN|Gender=Fem|Number=Sing	cerveja
?	PUNCT	?

# text = aviso quando sair
aviso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	avisar
quando	SCONJ	quando
sair	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	sair

# text = conto tudo pessoalmente
conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
pessoalmente	ADV	pessoalmente

# text = gosto mais da segunda foto
gosto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gostar
mais	ADV	mais
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
segunda	ADJ|Gender=Fem|Number=Sing|NumType=Ord	segundo
foto	NOUN|Gender=Fem|Number=Sing	foto

# text = acho que vou de uber
acho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	achar
que	SCONJ	que
vou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
de	ADP	de
uber	NOUN|Gender=Masc|Number=Sing	uber

# text = sei lá, tanto faz
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
lá	ADV	lá
,	PUNCT	,
tanto	ADV	tanto
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer

# text = nem sei o que dizer
nem	ADV	nem
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
dizer	VERB|VerbForm=Inf	dizer

# text = sei sim, fica perto da minha casa
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
sim	ADV	sim
,	PUNCT	,
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
perto	ADV	perto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
casa	NOUN|Gender=Fem|Number=Sing	casa

# text = juro que não fui eu
juro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jurar
que	SCONJ	que
não	ADV|Polarity=Neg	não
fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu

# text = morro de rir com esse menino
morro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	morrer
de	SCONJ	de
rir	VERB|VerbForm=Inf	rir
com	ADP	com
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
menino	NOUN|Gender=Masc|Number=Sing	menino

# text = choro sempre nessa parte
choro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chorar
sempre	ADV	sempre
em	ADP	em
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
parte	NOUN|Gender=Fem|Number=Sing	parte

# text = amo demais essa música
amo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	amar
demais	ADV	demais
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
música	NOUN|Gender=Fem|Number=Sing	música

# text = odeio segunda-feira
odeio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	odiar
segunda-feira	NOUN|Gender=Fem|Number=Sing	segunda-feira

# text = preciso dormir urgente
preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
dormir	VERB|VerbForm=Inf	dormir
urgente	ADJ|Gender=Masc|Number=Sing	urgente

# text = tava pensando em vc agora
tava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
pensando	VERB|VerbForm=Ger	pensar
em	ADP	em
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
agora	ADV	agora

# text = eu tava quase dormindo
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
tava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
quase	ADV	quase
dormindo	VERB|VerbForm=Ger	dormir

# text = ela tava linda ontem
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
tava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
linda	ADJ|Gender=Fem|Number=Sing	lindo
ontem	ADV	ontem

# text = eu queria mto ir, mas não vai dar
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
mto	ADV	muito
ir	VERB|VerbForm=Inf	ir
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
dar	VERB|VerbForm=Inf	dar

# text = eu ia te ligar agora mesmo
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ia	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
ligar	VERB|VerbForm=Inf	ligar
agora	ADV	agora
mesmo	ADV	mesmo

# text = fui lá e tava fechado
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
lá	ADV	lá
e	CCONJ	e
tava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
fechado	ADJ|Gender=Masc|Number=Sing	fechado

# text = fui buscar o carro, já volto
fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
buscar	VERB|VerbForm=Inf	buscar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
,	PUNCT	,
já	ADV	já
volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar

# text = fui aprovada!!!
fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
aprovada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	aprovar
!	PUNCT	!
!	PUNCT	!
!	PUNCT	!

# text = fomos pro bar depois da aula
fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bar	NOUN|Gender=Masc|Number=Sing	bar
depois	ADV	depois
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aula	NOUN|Gender=Fem|Number=Sing	aula

# text = foram todos embora
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
embora	ADV	embora

# text = foi sem querer, juro
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
sem	SCONJ	sem
querer	VERB|VerbForm=Inf	querer
,	PUNCT	,
juro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jurar

# text = ele foi pra casa da namorada
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
namorada	NOUN|Gender=Fem|Number=Sing	namorada

# text = como foi lá?
como	ADV	como
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
lá	ADV	lá
?	PUNCT	?

# text = se vc for no mercado traz leite
se	SCONJ	se
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
for	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mercado	NOUN|Gender=Masc|Number=Sing	mercado
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
leite	NOUN|Gender=Masc|Number=Sing	leite

# text = se for caro nem compra
se	SCONJ	se
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
caro	ADJ|Gender=Masc|Number=Sing	caro
nem	ADV	nem
compra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comprar

# text = qdo vc chegar me chama
qdo	SCONJ	quando
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
chegar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	chegar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
chama	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chamar

# text = se eu atrasar pode ir pedindo
se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
atrasar	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	atrasar
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
ir	AUX|VerbForm=Inf	ir
pedindo	VERB|VerbForm=Ger	pedir

# text = se chover a gente remarca
se	SCONJ	se
chover	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	chover
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	PRON|Gender=Fem|Number=Sing|PronType=Ind	gente
remarca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	remarcar

# text = quando acabares diz
quando	SCONJ	quando
acabares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	acabar
diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer

# text = se precisares de boleia apita
se	SCONJ	se
precisares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	precisar
de	ADP	de
boleia	NOUN|Gender=Fem|Number=Sing	boleia
apita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apitar

# text = manda áudio que é mais fácil
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar
áudio	NOUN|Gender=Masc|Number=Sing	áudio
que	SCONJ	que
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
mais	ADV	mais
fácil	ADJ|Gender=Masc|Number=Sing	fácil

# text = escuta esse áudio até o fim
escuta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escutar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
áudio	NOUN|Gender=Masc|Number=Sing	áudio
até	ADP	até
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim

# text = olha o que eu achei
olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
achei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	achar

# text = adivinha onde eu tô
adivinha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	adivinhar
onde	ADV	onde
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar

# text = chama a Carol tb
chama	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chamar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Carol	PROPN|Gender=Fem|Number=Sing	Carol
tb	ADV	também

# text = pede uma pizza pra gente
pede	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pedir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
pizza	NOUN|Gender=Fem|Number=Sing	pizza
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	NOUN|Gender=Fem|Number=Sing	gente

# text = paga aí que eu te devolvo
paga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pagar
aí	ADV	aí
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
devolvo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	devolver

# text = coloca na minha conta
coloca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	colocar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
conta	NOUN|Gender=Fem|Number=Sing	conta

# text = tira print e me manda
tira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tirar
print	NOUN|Gender=Masc|Number=Sing	print
e	CCONJ	e
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar

# text = entra no link que eu mandei
entra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	entrar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
link	NOUN|Gender=Masc|Number=Sing	link
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
mandei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	mandar

# text = sai dessa, amiga
sai	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sair
de	ADP	de
essa	PRON|Gender=Fem|Number=Sing|PronType=Dem	esse
,	PUNCT	,
amiga	NOUN|Gender=Fem|Number=Sing	amiga

# text = esquece esse cara
esquece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esquecer
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
cara	NOUN|Gender=Masc|Number=Sing	cara

# text = toma um remédio e deita um pouco
toma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tomar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
remédio	NOUN|Gender=Masc|Number=Sing	remédio
e	CCONJ	e
deita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deitar
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco

# text = come alguma coisa antes de sair
come	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comer
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa
antes de	SCONJ	antes de
sair	VERB|VerbForm=Inf	sair

# text = dorme bem, viu
dorme	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dormir
bem	ADV	bem
,	PUNCT	,
viu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ver

# text = volta logo, tô com saudade
volta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	voltar
logo	ADV	logo
,	PUNCT	,
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
com	ADP	com
saudade	NOUN|Gender=Fem|Number=Sing	saudade

# text = aproveita a viagem
aproveita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aproveitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
viagem	NOUN|Gender=Fem|Number=Sing	viagem

# text = avisa o pessoal que eu vou atrasar
avisa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	avisar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pessoal	NOUN|Gender=Masc|Number=Sing	pessoal
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
atrasar	VERB|VerbForm=Inf	atrasar

# text = pega a chave com o porteiro
pega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pegar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chave	NOUN|Gender=Fem|Number=Sing	chave
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
porteiro	NOUN|Gender=Masc|Number=Sing	porteiro

# text = tira a carne do congelador
tira	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tirar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carne	NOUN|Gender=Fem|Number=Sing	carne
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
congelador	NOUN|Gender=Masc|Number=Sing	congelador

# text = dá comida pro gato
dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
comida	NOUN|Gender=Fem|Number=Sing	comida
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gato	NOUN|Gender=Masc|Number=Sing	gato

# text = me espera na saída
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
saída	NOUN|Gender=Fem|Number=Sing	saída

# text = me conta como foi
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
como	ADV	como
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser

# text = se joga, vai dar tudo certo
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
joga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	jogar
,	PUNCT	,
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
dar	VERB|VerbForm=Inf	dar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
certo	ADV	certo

# text = atende, é importante
atende	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	atender
,	PUNCT	,
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
importante	ADJ|Gender=Masc|Number=Sing	importante

# text = responde quando puderes
responde	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	responder
quando	ADV	quando
puderes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	poder

# text = despacha-te, estamos à tua espera
despacha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	despachar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
,	PUNCT	,
estamos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	estar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
espera	NOUN|Gender=Fem|Number=Sing	espera

# text = traz-me um café, por favor
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
café	NOUN|Gender=Masc|Number=Sing	café
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor

# text = apanha-me às oito
apanha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apanhar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
oito	NUM|NumType=Card	oito

# text = guarda-me lugar
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
lugar	NOUN|Gender=Masc|Number=Sing	lugar

# text = lê isto e diz o que achas
lê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ler
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
e	CCONJ	e
diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
achas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	achar

# text = vem ter connosco ao jardim
vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir
ter	VERB|VerbForm=Inf	ter
com	ADP	com
nós	PRON|Number=Plur|Person=1|PronType=Prs	nós
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jardim	NOUN|Gender=Masc|Number=Sing	jardim

# text = fica bem, falamos amanhã
fica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ficar
bem	ADV	bem
,	PUNCT	,
falamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	falar
amanhã	ADV	amanhã

# text = porta-te bem
porta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	portar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
bem	ADV	bem

# text = vais sair hoje?
vais	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ir
sair	VERB|VerbForm=Inf	sair
hoje	ADV	hoje
?	PUNCT	?

# text = chegas a que horas?
chegas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	chegar
a	ADP	a
que	DET|Gender=Fem|Number=Plur|PronType=Int	que
horas	NOUN|Gender=Fem|Number=Plur	hora
?	PUNCT	?

# text = levas o carro ou levo eu?
levas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	levar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
ou	CCONJ	ou
levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = precisas de alguma coisa do supermercado?
precisas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
supermercado	NOUN|Gender=Masc|Number=Sing	supermercado
?	PUNCT	?

# text = gostas deste?
gostas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	gostar
de	ADP	de
este	PRON|Gender=Masc|Number=Sing|PronType=Dem	este
?	PUNCT	?

# text = achas que fica bem?
achas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	achar
que	SCONJ	que
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
bem	ADV	bem
?	PUNCT	?

# text = trabalhas amanhã?
trabalhas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	trabalhar
amanhã	ADV	amanhã
?	PUNCT	?

# text = ficas para jantar?
ficas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ficar
para	SCONJ	para
jantar	VERB|VerbForm=Inf	jantar
?	PUNCT	?

# text = dás-me uma ajuda?
dás	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	dar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
ajuda	NOUN|Gender=Fem|Number=Sing	ajuda
?	PUNCT	?

# text = ele chega amanhã de manhã
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
chega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
amanhã	ADV	amanhã
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã

# text = ela manda beijo
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
manda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mandar
beijo	NOUN|Gender=Masc|Number=Sing	beijo

# text = a aula acaba às dez
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aula	NOUN|Gender=Fem|Number=Sing	aula
acaba	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acabar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
dez	NUM|NumType=Card	dez

# text = o jogo passa em que canal?
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jogo	NOUN|Gender=Masc|Number=Sing	jogo
passa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
em	ADP	em
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
canal	NOUN|Gender=Masc|Number=Sing	canal
?	PUNCT	?

# text = abre só depois do almoço
abre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
só	ADV	só
depois	ADV	depois
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
almoço	NOUN|Gender=Masc|Number=Sing	almoço

# text = fecha às 22h
fecha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
22h	NOUN|Gender=Fem|Number=Plur	22h

# text = custa uns trinta reais
custa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	custar
uns	DET|Gender=Masc|Number=Plur|PronType=Art	um
trinta	NUM|NumType=Card	trinta
reais	NOUN|Gender=Masc|Number=Plur	real

# text = demora uns dez minutos a pé
demora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	demorar
uns	DET|Gender=Masc|Number=Plur|PronType=Art	um
dez	NUM|NumType=Card	dez
minutos	NOUN|Gender=Masc|Number=Plur	minuto
a	ADP	a
pé	NOUN|Gender=Masc|Number=Sing	pé

# text = parece bom
parece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
bom	ADJ|Gender=Masc|Number=Sing	bom

# text = depende do preço
depende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	depender
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
preço	NOUN|Gender=Masc|Number=Sing	preço

# text = falta só o bolo
falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
só	ADV	só
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bolo	NOUN|Gender=Masc|Number=Sing	bolo

# text = dá pra ir a pé
dá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
pra	SCONJ	pra
ir	VERB|VerbForm=Inf	ir
a	ADP	a
pé	NOUN|Gender=Masc|Number=Sing	pé

# text = tem vaga na rua de baixo
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
vaga	NOUN|Gender=Fem|Number=Sing	vaga
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
de	ADP	de
baixo	ADV	baixo

# text = não precisa, obrigada
não	ADV|Polarity=Neg	não
precisa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	precisar
,	PUNCT	,
obrigada	ADJ|Gender=Fem|Number=Sing	obrigado

# text = não, valeu
não	INTJ	não
,	PUNCT	,
valeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	valer

# text = nossa, que lindo
nossa	INTJ	nossa
,	PUNCT	,
que	ADV	que
lindo	ADJ|Gender=Masc|Number=Sing	lindo

# text = nossa casa tá uma bagunça
nossa	DET|Gender=Fem|Number=Sing|PronType=Prs	nosso
casa	NOUN|Gender=Fem|Number=Sing	casa
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
bagunça	NOUN|Gender=Fem|Number=Sing	bagunça

# text = que saudade
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
saudade	NOUN|Gender=Fem|Number=Sing	saudade

# text = que horror
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
horror	NOUN|Gender=Masc|Number=Sing	horror

# text = que sorte a tua
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
sorte	NOUN|Gender=Fem|Number=Sing	sorte
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	PRON|Gender=Fem|Number=Sing|PronType=Prs	teu

# text = que fofo
que	ADV	que
fofo	ADJ|Gender=Masc|Number=Sing	fofo

# text = quem vai?
quem	PRON|Number=Sing|PronType=Int	quem
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
?	PUNCT	?

# text = quem tá aí?
quem	PRON|Number=Sing|PronType=Int	quem
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
aí	ADV	aí
?	PUNCT	?

# text = onde vcs estão?
onde	ADV	onde
vcs	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
estão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	estar
?	PUNCT	?

# text = quanto ficou?
quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
?	PUNCT	?

# text = qual é o andar?
qual	PRON|Gender=Masc|Number=Sing|PronType=Int	qual
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
andar	NOUN|Gender=Masc|Number=Sing	andar
?	PUNCT	?

# text = pq vc tá bravo?
pq	ADV	porque
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
bravo	ADJ|Gender=Masc|Number=Sing	bravo
?	PUNCT	?

# text = não fui pq tava chovendo
não	ADV|Polarity=Neg	não
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
pq	SCONJ	porque
tava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
chovendo	VERB|VerbForm=Ger	chover

# text = o q aconteceu?
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
q	PRON|Gender=Masc|Number=Sing|PronType=Int	que
aconteceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acontecer
?	PUNCT	?

# text = acho q sim
acho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	achar
q	SCONJ	que
sim	ADV	sim

# text = td bem por aí?
td	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
bem	ADV	bem
por	ADP	por
aí	ADV	aí
?	PUNCT	?

# text = cadê meu casaco?
cadê	ADV	cadê
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
casaco	NOUN|Gender=Masc|Number=Sing	casaco
?	PUNCT	?

# text = tá frio, né?
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
frio	ADJ|Gender=Masc|Number=Sing	frio
,	PUNCT	,
né	INTJ	né
?	PUNCT	?

# text = vlw, até mais
vlw	INTJ	valeu
,	PUNCT	,
até	ADP	até
mais	ADV	mais

# text = bjs, boa noite
bjs	NOUN|Gender=Masc|Number=Plur	beijo
,	PUNCT	,
boa	ADJ|Gender=Fem|Number=Sing	bom
noite	NOUN|Gender=Masc|Number=Sing	noite

# text = haha boa
haha	INTJ	haha
boa	ADJ|Gender=Fem|Number=Sing	bom

# text = reunião cancelada
reunião	NOUN|Gender=Fem|Number=Sing	reunião
cancelada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	cancelar

# text = chuva forte aqui
chuva	NOUN|Gender=Fem|Number=Sing	chuva
forte	ADJ|Gender=Fem|Number=Sing	forte
aqui	ADV	aqui

# text = trânsito parado na ponte
trânsito	NOUN|Gender=Masc|Number=Sing	trânsito
parado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	parar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ponte	NOUN|Gender=Fem|Number=Sing	ponte

# text = jogo adiado pra quinta
jogo	NOUN|Gender=Masc|Number=Sing	jogo
adiado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	adiar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
quinta	NOUN|Gender=Fem|Number=Sing	quinta

# text = conta paga
conta	NOUN|Gender=Fem|Number=Sing	conta
paga	VERB|Gender=Fem|Number=Sing|VerbForm=Part	pagar

# text = compra aprovada
compra	NOUN|Gender=Fem|Number=Sing	compra
aprovada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	aprovar

