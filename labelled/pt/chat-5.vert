# Model-written and model-labelled.

# text = chego em dez minutos, segura a mesa
chego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chegar
em	ADP	em
dez	NUM|NumType=Card	dez
minutos	NOUN|Gender=Masc|Number=Plur	minuto
,	PUNCT	,
segura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	segurar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa

# text = mano, olha o tamanho dessa fila
mano	NOUN|Gender=Masc|Number=Sing	mano
,	PUNCT	,
olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tamanho	NOUN|Gender=Masc|Number=Sing	tamanho
de	ADP	de
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
fila	NOUN|Gender=Fem|Number=Sing	fila

# text = amiga me manda o endereço de novo
amiga	NOUN|Gender=Fem|Number=Sing	amiga
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
endereço	NOUN|Gender=Masc|Number=Sing	endereço
de novo	ADP	de novo

# text = tô presa no trânsito, começa sem mim
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
presa	ADJ|Gender=Fem|Number=Sing	preso
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trânsito	NOUN|Gender=Masc|Number=Sing	trânsito
,	PUNCT	,
começa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	começar
sem	ADP	sem
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu

# text = acordo às cinco amanhã, nem me fala
acordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acordar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cinco	NUM|NumType=Card	cinco
amanhã	ADV	amanhã
,	PUNCT	,
nem	ADV	nem
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
fala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	falar

# text = o acordo saiu, depois te conto
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
acordo	NOUN|Gender=Masc|Number=Sing	acordo
saiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sair
,	PUNCT	,
depois	ADV	depois
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar

# text = conto contigo pra carregar o sofá
conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar
com	ADP	com
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
pra	SCONJ	pra
carregar	VERB|VerbForm=Inf	carregar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sofá	NOUN|Gender=Masc|Number=Sing	sofá

# text = jogo às nove, aparece lá
jogo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jogar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
nove	NUM|NumType=Card	nove
,	PUNCT	,
aparece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aparecer
lá	ADV	lá

# text = o jogo foi horrível, dormi no intervalo
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jogo	NOUN|Gender=Masc|Number=Sing	jogo
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
horrível	ADJ|Gender=Masc|Number=Sing	horrível
,	PUNCT	,
dormi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dormir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
intervalo	NOUN|Gender=Masc|Number=Sing	intervalo

# text = desço já, espera na portaria
desço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descer
já	ADV	já
,	PUNCT	,
espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
portaria	NOUN|Gender=Fem|Number=Sing	portaria

# text = passo aí depois da academia
passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
aí	ADV	aí
depois	ADV	depois
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
academia	NOUN|Gender=Fem|Number=Sing	academia

# text = preciso de um favor enorme
preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
favor	NOUN|Gender=Masc|Number=Sing	favor
enorme	ADJ|Gender=Masc|Number=Sing	enorme

# text = é preciso levar toalha?
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
preciso	ADJ|Gender=Masc|Number=Sing	preciso
levar	VERB|VerbForm=Inf	levar
toalha	NOUN|Gender=Fem|Number=Sing	toalha
?	PUNCT	?

# text = topo, mas só se for cedo
topo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	topar
,	PUNCT	,
mas	CCONJ	mas
só	ADV	só
se	SCONJ	se
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
cedo	ADV	cedo

# text = cheguei ao topo sem fôlego
cheguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	chegar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
topo	NOUN|Gender=Masc|Number=Sing	topo
sem	ADP	sem
fôlego	NOUN|Gender=Masc|Number=Sing	fôlego

# text = adoro quando ela faz essa cara
adoro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	adorar
quando	ADV	quando
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
cara	NOUN|Gender=Fem|Number=Sing	cara

# text = detesto acordar com obra no vizinho
detesto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	detestar
acordar	VERB|VerbForm=Inf	acordar
com	ADP	com
obra	NOUN|Gender=Fem|Number=Sing	obra
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vizinho	NOUN|Gender=Masc|Number=Sing	vizinho

# text = esqueci a marmita em cima do fogão
esqueci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esquecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
marmita	NOUN|Gender=Fem|Number=Sing	marmita
em	ADP	em
cima	NOUN|Gender=Fem|Number=Sing	cima
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fogão	NOUN|Gender=Masc|Number=Sing	fogão

# text = perdi o autocarro outra vez, que nervos
perdi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
autocarro	NOUN|Gender=Masc|Number=Sing	autocarro
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
,	PUNCT	,
que	DET|Gender=Masc|Number=Plur|PronType=Int	que
nervos	NOUN|Gender=Masc|Number=Plur	nervo

# text = pá, liga-me quando puderes
pá	INTJ	pá
,	PUNCT	,
liga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ligar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
quando	SCONJ	quando
puderes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	poder

# text = bora pedir um açaí
bora	INTJ	bora
pedir	VERB|VerbForm=Inf	pedir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
açaí	NOUN|Gender=Masc|Number=Sing	açaí

# text = fica tranquila, eu resolvo
fica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ficar
tranquila	ADJ|Gender=Fem|Number=Sing	tranquilo
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
resolvo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	resolver

# text = relaxa, ninguém reparou
relaxa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	relaxar
,	PUNCT	,
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
reparou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	reparar

# text = avisa a tua mãe que jantas cá
avisa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	avisar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
mãe	NOUN|Gender=Fem|Number=Sing	mãe
que	SCONJ	que
jantas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	jantar
cá	ADV	cá

# text = manda foto quando ficar pronto
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar
foto	NOUN|Gender=Fem|Number=Sing	foto
quando	SCONJ	quando
ficar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ficar
pronto	ADJ|Gender=Masc|Number=Sing	pronto

# text = se achar meu fone guarda pra mim
se	SCONJ	se
achar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	achar
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
fone	NOUN|Gender=Masc|Number=Sing	fone
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
pra	ADP	pra
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu

# text = quando sair do banho me chama
quando	SCONJ	quando
sair	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	sair
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banho	NOUN|Gender=Masc|Number=Sing	banho
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
chama	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chamar

# text = depois me conta como foi
depois	ADV	depois
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
como	ADV	como
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser

# text = vê se dorme, amanhã a gente conversa
vê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ver
se	SCONJ	se
dorme	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dormir
,	PUNCT	,
amanhã	ADV	amanhã
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	NOUN|Gender=Fem|Number=Sing	gente
conversa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conversar

# text = a conversa azedou rapidinho
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conversa	NOUN|Gender=Fem|Number=Sing	conversa
azedou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	azedar
rapidinho	ADV	rapidinho

# text = para com isso, tô ficando sem graça
para	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	parar
com	ADP	com
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
,	PUNCT	,
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
ficando	VERB|VerbForm=Ger	ficar
sem	ADP	sem
graça	NOUN|Gender=Fem|Number=Sing	graça

# text = deixa de ser chato e vem
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
de	SCONJ	de
ser	AUX|VerbForm=Inf	ser
chato	ADJ|Gender=Masc|Number=Sing	chato
e	CCONJ	e
vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir

# text = traz gelo que o nosso derreteu
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
gelo	NOUN|Gender=Masc|Number=Sing	gelo
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nosso	PRON|Gender=Masc|Number=Sing|PronType=Prs	nosso
derreteu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	derreter

# text = corre que tá acabando o ingresso
corre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	correr
que	SCONJ	que
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
acabando	VERB|VerbForm=Ger	acabar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ingresso	NOUN|Gender=Masc|Number=Sing	ingresso

# text = leva guarda-chuva que vem temporal
leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
guarda-chuva	NOUN|Gender=Masc|Number=Sing	guarda-chuva
que	SCONJ	que
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
temporal	NOUN|Gender=Masc|Number=Sing	temporal

# text = não demores que a sopa arrefece
não	ADV|Polarity=Neg	não
demores	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	demorar
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sopa	NOUN|Gender=Fem|Number=Sing	sopa
arrefece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arrefecer

# text = fecha a janela que entram melgas
fecha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
que	SCONJ	que
entram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	entrar
melgas	NOUN|Gender=Fem|Number=Plur	melga

# text = fui ali comprar pão e já volto
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
ali	ADV	ali
comprar	VERB|VerbForm=Inf	comprar
pão	NOUN|Gender=Masc|Number=Sing	pão
e	CCONJ	e
já	ADV	já
volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar

# text = fui muito burra de acreditar
fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
muito	ADV	muito
burra	ADJ|Gender=Fem|Number=Sing	burro
de	SCONJ	de
acreditar	VERB|VerbForm=Inf	acreditar

# text = foi mal, dormi no sofá
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
mal	ADV	mal
,	PUNCT	,
dormi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dormir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sofá	NOUN|Gender=Masc|Number=Sing	sofá

# text = ele foi embora sem pagar
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
embora	ADV	embora
sem	SCONJ	sem
pagar	VERB|VerbForm=Inf	pagar

# text = vocês foram na festa da firma?
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
festa	NOUN|Gender=Fem|Number=Sing	festa
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
firma	NOUN|Gender=Fem|Number=Sing	firma
?	PUNCT	?

# text = foram eles que começaram
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
começaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	começar

# text = fomos de comboio e voltámos de boleia
fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
de	ADP	de
comboio	NOUN|Gender=Masc|Number=Sing	comboio
e	CCONJ	e
voltámos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	voltar
de	ADP	de
boleia	NOUN|Gender=Fem|Number=Sing	boleia

# text = fomos os últimos a sair
fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
últimos	ADJ|Gender=Masc|Number=Plur|NumType=Ord	último
a	SCONJ	a
sair	VERB|VerbForm=Inf	sair

# text = já foste levantar a encomenda?
já	ADV	já
foste	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ir
levantar	VERB|VerbForm=Inf	levantar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
encomenda	NOUN|Gender=Fem|Number=Sing	encomenda
?	PUNCT	?

# text = foste impecável, a sério
foste	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ser
impecável	ADJ|Gender=Masc|Number=Sing	impecável
,	PUNCT	,
a	ADP	a
sério	NOUN|Gender=Masc|Number=Sing	sério

# text = quem vai de carro amanhã?
quem	PRON|Number=Sing|PronType=Int	quem
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
de	ADP	de
carro	NOUN|Gender=Masc|Number=Sing	carro
amanhã	ADV	amanhã
?	PUNCT	?

# text = alguém sabe se a cantina abre hoje
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cantina	NOUN|Gender=Fem|Number=Sing	cantina
abre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
hoje	ADV	hoje

# text = qual é a senha do wifi
qual	PRON|Gender=Fem|Number=Sing|PronType=Int	qual
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senha	NOUN|Gender=Fem|Number=Sing	senha
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
wifi	NOUN|Gender=Masc|Number=Sing	wifi

# text = onde vocês se meteram
onde	ADV	onde
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
se	PRON|Case=Acc|Number=Plur|Person=3|PronType=Prs	se
meteram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	meter

# text = quanto ficou a conta no final
quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conta	NOUN|Gender=Fem|Number=Sing	conta
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
final	NOUN|Gender=Masc|Number=Sing	final

# text = que filme vocês viram ontem
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
filme	NOUN|Gender=Masc|Number=Sing	filme
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
viram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ver
ontem	ADV	ontem

# text = por que ninguém me responde
por	ADP	por
que	PRON|Gender=Masc|Number=Sing|PronType=Ind	que
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
responde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	responder

# text = tens aí o número do canalizador?
tens	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ter
aí	ADV	aí
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
número	NOUN|Gender=Masc|Number=Sing	número
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
canalizador	NOUN|Gender=Masc|Number=Sing	canalizador
?	PUNCT	?

# text = queres vir cá lanchar?
queres	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	querer
vir	VERB|VerbForm=Inf	vir
cá	ADV	cá
lanchar	VERB|VerbForm=Inf	lanchar
?	PUNCT	?

# text = sabes se o Rui já aterrou?
sabes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	saber
se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Rui	PROPN|Gender=Masc|Number=Sing	Rui
já	ADV	já
aterrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	aterrar
?	PUNCT	?

# text = viste o que ela publicou?
viste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ver
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
publicou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	publicar
?	PUNCT	?

# text = consegues imprimir isto no trabalho?
consegues	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	conseguir
imprimir	VERB|VerbForm=Inf	imprimir
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trabalho	NOUN|Gender=Masc|Number=Sing	trabalho
?	PUNCT	?

# text = levas tu o vinho ou levo eu?
levas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	levar
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vinho	NOUN|Gender=Masc|Number=Sing	vinho
ou	CCONJ	ou
levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = ficas até que horas?
ficas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ficar
até	ADP	até
que	DET|Gender=Fem|Number=Plur|PronType=Int	que
horas	NOUN|Gender=Fem|Number=Plur	hora
?	PUNCT	?

# text = moras longe daqui?
moras	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	morar
longe	ADV	longe
de	ADP	de
aqui	ADV	aqui
?	PUNCT	?

# text = jantas connosco?
jantas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	jantar
com	ADP	com
nós	PRON|Number=Plur|Person=1|PronType=Prs	nós
?	PUNCT	?

# text = danças ou ficas a olhar?
danças	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	dançar
ou	CCONJ	ou
ficas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ficar
a	SCONJ	a
olhar	VERB|VerbForm=Inf	olhar
?	PUNCT	?

# text = as danças começam depois da missa
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
danças	NOUN|Gender=Fem|Number=Plur	dança
começam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	começar
depois	ADV	depois
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
missa	NOUN|Gender=Fem|Number=Sing	missa

# text = contas comigo, já sabes
contas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	contar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
já	ADV	já
sabes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	saber

# text = contas pagas, posso respirar
contas	NOUN|Gender=Fem|Number=Plur	conta
pagas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	pagar
,	PUNCT	,
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
respirar	VERB|VerbForm=Inf	respirar

# text = falas francês ou só arranhas?
falas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	falar
francês	NOUN|Gender=Masc|Number=Sing	francês
ou	CCONJ	ou
só	ADV	só
arranhas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	arranhar
?	PUNCT	?

# text = tiras-me uma fotografia?
tiras	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	tirar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
fotografia	NOUN|Gender=Fem|Number=Sing	fotografia
?	PUNCT	?

# text = compras tu os bilhetes?
compras	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	comprar
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
bilhetes	NOUN|Gender=Masc|Number=Plur	bilhete
?	PUNCT	?

# text = compras feitas, vou pra casa
compras	NOUN|Gender=Fem|Number=Plur	compra
feitas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	fazer
,	PUNCT	,
vou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
pra	ADP	pra
casa	NOUN|Gender=Fem|Number=Sing	casa

# text = voltas a que horas?
voltas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	voltar
a	ADP	a
que	DET|Gender=Fem|Number=Plur|PronType=Int	que
horas	NOUN|Gender=Fem|Number=Plur	hora
?	PUNCT	?

# text = dei três voltas ao quarteirão
dei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dar
três	NUM|NumType=Card	três
voltas	NOUN|Gender=Fem|Number=Plur	volta
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quarteirão	NOUN|Gender=Masc|Number=Sing	quarteirão

# text = trabalho amanhã, não posso beber
trabalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
amanhã	ADV	amanhã
,	PUNCT	,
não	ADV|Polarity=Neg	não
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
beber	VERB|VerbForm=Inf	beber

# text = trabalho novo, vida nova
trabalho	NOUN|Gender=Masc|Number=Sing	trabalho
novo	ADJ|Gender=Masc|Number=Sing	novo
,	PUNCT	,
vida	NOUN|Gender=Fem|Number=Sing	vida
nova	ADJ|Gender=Fem|Number=Sing	novo

# text = estudo de noite porque de dia não rendo
estudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estudar
de	ADP	de
noite	NOUN|Gender=Fem|Number=Sing	noite
porque	SCONJ	porque
de	ADP	de
dia	NOUN|Gender=Masc|Number=Sing	dia
não	ADV|Polarity=Neg	não
rendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	render

# text = atraso uns minutinhos, foi mal
atraso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	atrasar
uns	DET|Gender=Masc|Number=Plur|PronType=Art	um
minutinhos	NOUN|Gender=Masc|Number=Plur	minutinho
,	PUNCT	,
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
mal	ADV	mal

# text = desculpa o atraso, o metrô parou
desculpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desculpar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
atraso	NOUN|Gender=Masc|Number=Sing	atraso
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
metrô	NOUN|Gender=Masc|Number=Sing	metrô
parou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	parar

# text = mudo de casa no fim do mês
mudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mudar
de	ADP	de
casa	NOUN|Gender=Fem|Number=Sing	casa
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mês	NOUN|Gender=Masc|Number=Sing	mês

# text = o celular tava no mudo
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
celular	NOUN|Gender=Masc|Number=Sing	celular
tava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mudo	NOUN|Gender=Masc|Number=Sing	mudo

# text = vivo esquecendo a chave
vivo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	viver
esquecendo	VERB|VerbForm=Ger	esquecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chave	NOUN|Gender=Fem|Number=Sing	chave

# text = o show ao vivo é bem melhor
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
show	NOUN|Gender=Masc|Number=Sing	show
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vivo	NOUN|Gender=Masc|Number=Sing	vivo
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
bem	ADV	bem
melhor	ADJ|Gender=Masc|Number=Sing	melhor

# text = gosto mas não amo
gosto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gostar
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
amo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	amar

# text = gasto tudo em livros e depois choro
gasto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gastar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
em	ADP	em
livros	NOUN|Gender=Masc|Number=Plur	livro
e	CCONJ	e
depois	ADV	depois
choro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chorar

# text = fumo só quando bebo
fumo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fumar
só	ADV	só
quando	SCONJ	quando
bebo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	beber

# text = o fumo entrava pela frincha
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fumo	NOUN|Gender=Masc|Number=Sing	fumo
entrava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	entrar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
frincha	NOUN|Gender=Fem|Number=Sing	frincha

# text = rezo pra não chover no sábado
rezo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rezar
pra	SCONJ	pra
não	ADV|Polarity=Neg	não
chover	VERB|VerbForm=Inf	chover
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sábado	NOUN|Gender=Masc|Number=Sing	sábado

# text = torço muito por você
torço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	torcer
muito	ADV	muito
por	ADP	por
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você

# text = sinto falta das nossas tardes
sinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sentir
falta	NOUN|Gender=Fem|Number=Sing	falta
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
nossas	DET|Gender=Fem|Number=Plur|PronType=Prs	nosso
tardes	NOUN|Gender=Fem|Number=Plur	tarde

# text = sigo sem entender nada
sigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	seguir
sem	SCONJ	sem
entender	VERB|VerbForm=Inf	entender
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada

# text = saio do plantão e vou direto dormir
saio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sair
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
plantão	NOUN|Gender=Masc|Number=Sing	plantão
e	CCONJ	e
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
direto	ADV	direto
dormir	VERB|VerbForm=Inf	dormir

# text = durmo mal quando faz calor
durmo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dormir
mal	ADV	mal
quando	ADV	quando
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
calor	NOUN|Gender=Masc|Number=Sing	calor

# text = peço desculpa, enganei-me no grupo
peço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pedir
desculpa	NOUN|Gender=Fem|Number=Sing	desculpa
,	PUNCT	,
enganei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	enganar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
grupo	NOUN|Gender=Masc|Number=Sing	grupo

# text = ouço isso desde pequena
ouço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ouvir
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
desde	ADP	desde
pequena	ADJ|Gender=Fem|Number=Sing	pequeno

# text = dirijo eu, você bebeu
dirijo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dirigir
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
bebeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	beber

# text = cozinho eu e tu lavas
cozinho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cozinhar
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
e	CCONJ	e
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
lavas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	lavar

# text = lavo, seco e ainda dobro
lavo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lavar
,	PUNCT	,
seco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	secar
e	CCONJ	e
ainda	ADV	ainda
dobro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dobrar

# text = ela ganha o dobro e reclama
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
ganha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ganhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dobro	NOUN|Gender=Masc|Number=Sing	dobro
e	CCONJ	e
reclama	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reclamar

# text = limpo a caixa do gato todo dia
limpo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	limpar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
caixa	NOUN|Gender=Fem|Number=Sing	caixa
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gato	NOUN|Gender=Masc|Number=Sing	gato
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
dia	NOUN|Gender=Masc|Number=Sing	dia

# text = o banheiro tá limpo, pode usar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banheiro	NOUN|Gender=Masc|Number=Sing	banheiro
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
limpo	ADJ|Gender=Masc|Number=Sing	limpo
,	PUNCT	,
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
usar	VERB|VerbForm=Inf	usar

# text = encontro vocês na saída
encontro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	encontrar
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
saída	NOUN|Gender=Fem|Number=Sing	saída

# text = o encontro ficou pra quinta
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
encontro	NOUN|Gender=Masc|Number=Sing	encontro
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
quinta	NOUN|Gender=Fem|Number=Sing	quinta

# text = marco a consulta pra terça?
marco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	marcar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
consulta	NOUN|Gender=Fem|Number=Sing	consulta
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
terça	NOUN|Gender=Fem|Number=Sing	terça
?	PUNCT	?

# text = Marco disse que não vem
Marco	PROPN|Gender=Masc|Number=Sing	Marco
disse	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizer
que	SCONJ	que
não	ADV|Polarity=Neg	não
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir

# text = busco as crianças e passo no mercado
busco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	buscar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
crianças	NOUN|Gender=Fem|Number=Plur	criança
e	CCONJ	e
passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mercado	NOUN|Gender=Masc|Number=Sing	mercado

# text = abraço, até segunda
abraço	NOUN|Gender=Masc|Number=Sing	abraço
,	PUNCT	,
até	ADP	até
segunda	NOUN|Gender=Fem|Number=Sing	segunda

# text = beijo, dorme bem
beijo	NOUN|Gender=Masc|Number=Sing	beijo
,	PUNCT	,
dorme	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dormir
bem	ADV	bem

# text = te ligo mais tarde, tá?
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
ligo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ligar
mais	ADV	mais
tarde	ADV	tarde
,	PUNCT	,
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
?	PUNCT	?

# text = te devo uma, valeu
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
devo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dever
uma	NUM|NumType=Card	um
,	PUNCT	,
valeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	valer

# text = me avisa se mudar de ideia
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
avisa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	avisar
se	SCONJ	se
mudar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	mudar
de	ADP	de
ideia	NOUN|Gender=Fem|Number=Sing	ideia

# text = me deu uma preguiça agora
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
deu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
preguiça	NOUN|Gender=Fem|Number=Sing	preguiça
agora	ADV	agora

# text = se cuida, viu
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
cuida	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cuidar
,	PUNCT	,
viu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ver

# text = nos vemos no domingo então
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
vemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ver
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
domingo	NOUN|Gender=Masc|Number=Sing	domingo
então	ADV	então

# text = a gente se fala
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	NOUN|Gender=Fem|Number=Sing	gente
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
fala	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	falar

# text = acho que peguei gripe
acho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	achar
que	SCONJ	que
peguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pegar
gripe	NOUN|Gender=Fem|Number=Sing	gripe

# text = parece que vai dar praia
parece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
que	SCONJ	que
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
dar	VERB|VerbForm=Inf	dar
praia	NOUN|Gender=Fem|Number=Sing	praia

# text = rolou um estresse na reunião
rolou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	rolar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
estresse	NOUN|Gender=Masc|Number=Sing	estresse
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
reunião	NOUN|Gender=Fem|Number=Sing	reunião

# text = acabou a luz aqui no prédio
acabou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acabar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
aqui	ADV	aqui
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prédio	NOUN|Gender=Masc|Number=Sing	prédio

# text = caiu a internet de novo
caiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cair
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
internet	NOUN|Gender=Fem|Number=Sing	internet
de novo	ADP	de novo

# text = sumiu meu carregador
sumiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sumir
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
carregador	NOUN|Gender=Masc|Number=Sing	carregador

# text = bateu uma fome absurda
bateu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	bater
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
fome	NOUN|Gender=Fem|Number=Sing	fome
absurda	ADJ|Gender=Fem|Number=Sing	absurdo

# text = chegou teu pacote, deixei na mesa
chegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	chegar
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
pacote	NOUN|Gender=Masc|Number=Sing	pacote
,	PUNCT	,
deixei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	deixar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa

# text = deu tudo certo na prova
deu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
certo	ADV	certo
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
prova	NOUN|Gender=Fem|Number=Sing	prova

# text = tá chovendo aí também?
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
chovendo	VERB|VerbForm=Ger	chover
aí	ADV	aí
também	ADV	também
?	PUNCT	?

# text = estou farta desta constipação
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
farta	ADJ|Gender=Fem|Number=Sing	farto
de	ADP	de
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
constipação	NOUN|Gender=Fem|Number=Sing	constipação

# text = estou a morrer de sono
estou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
morrer	VERB|VerbForm=Inf	morrer
de	ADP	de
sono	NOUN|Gender=Masc|Number=Sing	sono

# text = ando a dormir pouquíssimo
ando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	andar
a	SCONJ	a
dormir	VERB|VerbForm=Inf	dormir
pouquíssimo	ADV	pouco

# text = que seca de aula
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
seca	NOUN|Gender=Fem|Number=Sing	seca
de	ADP	de
aula	NOUN|Gender=Fem|Number=Sing	aula

# text = que saudade de vocês
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
saudade	NOUN|Gender=Fem|Number=Sing	saudade
de	ADP	de
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você

# text = nem acredito que passei
nem	ADV	nem
acredito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acreditar
que	SCONJ	que
passei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	passar

# text = prometo que amanhã arrumo
prometo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	prometer
que	SCONJ	que
amanhã	ADV	amanhã
arrumo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	arrumar

# text = confirmo até ao fim do dia
confirmo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	confirmar
até	ADP	até
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia

# text = envio o comprovante daqui a pouco
envio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	enviar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comprovante	NOUN|Gender=Masc|Number=Sing	comprovante
de	ADP	de
aqui	ADV	aqui
a	ADP	a
pouco	ADV	pouco

# text = o envio demora uma semana
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
envio	NOUN|Gender=Masc|Number=Sing	envio
demora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	demorar
uma	NUM|NumType=Card	um
semana	NOUN|Gender=Fem|Number=Sing	semana

# text = reservo pra quantas pessoas?
reservo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reservar
pra	ADP	pra
quantas	DET|Gender=Fem|Number=Plur|PronType=Int	quanto
pessoas	NOUN|Gender=Fem|Number=Plur	pessoa
?	PUNCT	?

# text = cancelo ou deixo como está?
cancelo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cancelar
ou	CCONJ	ou
deixo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	deixar
como	ADV	como
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
?	PUNCT	?

# text = arrisco ou espero a promoção?
arrisco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	arriscar
ou	CCONJ	ou
espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
promoção	NOUN|Gender=Fem|Number=Sing	promoção
?	PUNCT	?

# text = pinto de azul ou de verde?
pinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pintar
de	ADP	de
azul	NOUN|Gender=Masc|Number=Sing	azul
ou	CCONJ	ou
de	ADP	de
verde	NOUN|Gender=Masc|Number=Sing	verde
?	PUNCT	?

# text = corto a franja ou não?
corto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cortar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
franja	NOUN|Gender=Fem|Number=Sing	franja
ou	CCONJ	ou
não	ADV	não
?	PUNCT	?

# text = respondo ou finjo que não vi?
respondo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	responder
ou	CCONJ	ou
finjo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fingir
que	SCONJ	que
não	ADV|Polarity=Neg	não
vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
?	PUNCT	?

# text = desisto, não percebo nada disto
desisto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	desistir
,	PUNCT	,
não	ADV|Polarity=Neg	não
percebo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	perceber
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
de	ADP	de
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto

# text = insisto, o jantar é por minha conta
insisto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	insistir
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jantar	NOUN|Gender=Masc|Number=Sing	jantar
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
por	ADP	por
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
conta	NOUN|Gender=Fem|Number=Sing	conta

# text = concordo contigo em quase tudo
concordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	concordar
com	ADP	com
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
em	ADP	em
quase	ADV	quase
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo

# text = reclamo mas adoro este lugar
reclamo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reclamar
mas	CCONJ	mas
adoro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	adorar
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
lugar	NOUN|Gender=Masc|Number=Sing	lugar

# text = imagino a cara dele
imagino	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	imaginar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cara	NOUN|Gender=Fem|Number=Sing	cara
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele

# text = calculo que chegues cansada
calculo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	calcular
que	SCONJ	que
chegues	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	chegar
cansada	ADJ|Gender=Fem|Number=Sing	cansado

# text = Desperto sempre antes do alarme e fico a ouvir os pardais.
Desperto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	despertar
sempre	ADV	sempre
antes	ADV	antes
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alarme	NOUN|Gender=Masc|Number=Sing	alarme
e	CCONJ	e
fico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ficar
a	SCONJ	a
ouvir	VERB|VerbForm=Inf	ouvir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pardais	NOUN|Gender=Masc|Number=Plur	pardal
.	PUNCT	.

# text = Pedalo até ao emprego e tomo duche lá.
Pedalo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pedalar
até	ADP	até
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
emprego	NOUN|Gender=Masc|Number=Sing	emprego
e	CCONJ	e
tomo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tomar
duche	NOUN|Gender=Masc|Number=Sing	duche
lá	ADV	lá
.	PUNCT	.

# text = Capricho no tempero quando tenho visitas.
Capricho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	caprichar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tempero	NOUN|Gender=Masc|Number=Sing	tempero
quando	SCONJ	quando
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
visitas	NOUN|Gender=Fem|Number=Plur	visita
.	PUNCT	.

# text = Foi só um capricho de menino mimado.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
só	ADV	só
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
capricho	NOUN|Gender=Masc|Number=Sing	capricho
de	ADP	de
menino	NOUN|Gender=Masc|Number=Sing	menino
mimado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	mimar
.	PUNCT	.

# text = Governo a casa com um salário mínimo.
Governo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	governar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
salário	NOUN|Gender=Masc|Number=Sing	salário
mínimo	ADJ|Gender=Masc|Number=Sing	mínimo
.	PUNCT	.

# text = Programo em três linguagens e odeio todas.
Programo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	programar
em	ADP	em
três	NUM|NumType=Card	três
linguagens	NOUN|Gender=Fem|Number=Plur	linguagem
e	CCONJ	e
odeio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	odiar
todas	PRON|Gender=Fem|Number=Plur|PronType=Tot	todo
.	PUNCT	.

# text = Registro tudo num diário de capa dura.
Registro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	registrar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
diário	NOUN|Gender=Masc|Number=Sing	diário
de	ADP	de
capa	NOUN|Gender=Fem|Number=Sing	capa
dura	ADJ|Gender=Fem|Number=Sing	duro
.	PUNCT	.

# text = Arquivo as faturas por ordem alfabética.
Arquivo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	arquivar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
faturas	NOUN|Gender=Fem|Number=Plur	fatura
por	ADP	por
ordem	NOUN|Gender=Fem|Number=Sing	ordem
alfabética	ADJ|Gender=Fem|Number=Sing	alfabético
.	PUNCT	.

# text = Carimbo papéis o dia inteiro.
Carimbo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	carimbar
papéis	NOUN|Gender=Masc|Number=Plur	papel
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
inteiro	ADJ|Gender=Masc|Number=Sing	inteiro
.	PUNCT	.

# text = Cultivo ervas aromáticas na marquise.
Cultivo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cultivar
ervas	NOUN|Gender=Fem|Number=Plur	erva
aromáticas	ADJ|Gender=Fem|Number=Plur	aromático
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
marquise	NOUN|Gender=Fem|Number=Sing	marquise
.	PUNCT	.

# text = Coleciono postais antigos e restauro molduras.
Coleciono	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	colecionar
postais	NOUN|Gender=Masc|Number=Plur	postal
antigos	ADJ|Gender=Masc|Number=Plur	antigo
e	CCONJ	e
restauro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	restaurar
molduras	NOUN|Gender=Fem|Number=Plur	moldura
.	PUNCT	.

# text = Ensino matemática a adultos que largaram a escola.
Ensino	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ensinar
matemática	NOUN|Gender=Fem|Number=Sing	matemática
a	ADP	a
adultos	NOUN|Gender=Masc|Number=Plur	adulto
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
largaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	largar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escola	NOUN|Gender=Fem|Number=Sing	escola
.	PUNCT	.

# text = O ensino noturno perdeu alunos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ensino	NOUN|Gender=Masc|Number=Sing	ensino
noturno	ADJ|Gender=Masc|Number=Sing	noturno
perdeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	perder
alunos	NOUN|Gender=Masc|Number=Plur	aluno
.	PUNCT	.

# text = Respeito a tua decisão, mas não a compreendo.
Respeito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	respeitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
decisão	NOUN|Gender=Fem|Number=Sing	decisão
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
compreendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	compreender
.	PUNCT	.

# text = Desejo-vos umas ótimas férias.
Desejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	desejar
vos	PRON|Case=Dat|Number=Plur|Person=2|PronType=Prs	vós
umas	DET|Gender=Fem|Number=Plur|PronType=Art	um
ótimas	ADJ|Gender=Fem|Number=Plur	ótimo
férias	NOUN|Gender=Fem|Number=Plur	férias
.	PUNCT	.

# text = Receio que o prazo já tenha terminado.
Receio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	receiar
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prazo	NOUN|Gender=Masc|Number=Sing	prazo
já	ADV	já
tenha	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
terminado	VERB|VerbForm=Part	terminar
.	PUNCT	.

# text = Protesto sempre e nunca adianta.
Protesto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	protestar
sempre	ADV	sempre
e	CCONJ	e
nunca	ADV	nunca
adianta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	adiantar
.	PUNCT	.

# text = Suspiro, conto até três e recomeço.
Suspiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	suspirar
,	PUNCT	,
conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar
até	ADP	até
três	NUM|NumType=Card	três
e	CCONJ	e
recomeço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	recomeçar
.	PUNCT	.

# text = Bocejo só de pensar na palestra.
Bocejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	bocejar
só	ADV	só
de	SCONJ	de
pensar	VERB|VerbForm=Inf	pensar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
palestra	NOUN|Gender=Fem|Number=Sing	palestra
.	PUNCT	.

# text = Espirro sem parar quando limpo a estante.
Espirro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	espirrar
sem	SCONJ	sem
parar	VERB|VerbForm=Inf	parar
quando	SCONJ	quando
limpo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	limpar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estante	NOUN|Gender=Fem|Number=Sing	estante
.	PUNCT	.

# text = Mergulho de olhos abertos e boio de costas.
Mergulho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mergulhar
de	ADP	de
olhos	NOUN|Gender=Masc|Number=Plur	olho
abertos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	abrir
e	CCONJ	e
boio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	boiar
de	ADP	de
costas	NOUN|Gender=Fem|Number=Plur	costa
.	PUNCT	.

# text = Remo aos domingos com um grupo de reformados.
Remo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	remar
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
domingos	NOUN|Gender=Masc|Number=Plur	domingo
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
grupo	NOUN|Gender=Masc|Number=Sing	grupo
de	ADP	de
reformados	NOUN|Gender=Masc|Number=Plur	reformado
.	PUNCT	.

# text = Voo para Salvador na quarta e retorno no sábado.
Voo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voar
para	ADP	para
Salvador	PROPN|Gender=Masc|Number=Sing	Salvador
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
quarta	NOUN|Gender=Fem|Number=Sing	quarta
e	CCONJ	e
retorno	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	retornar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sábado	NOUN|Gender=Masc|Number=Sing	sábado
.	PUNCT	.

# text = O voo saiu lotado e o retorno atrasou.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
voo	NOUN|Gender=Masc|Number=Sing	voo
saiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sair
lotado	ADJ|Gender=Masc|Number=Sing	lotado
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
retorno	NOUN|Gender=Masc|Number=Sing	retorno
atrasou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	atrasar
.	PUNCT	.

# text = Embarco às seis e desembarco ao meio-dia.
Embarco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	embarcar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
seis	NUM|NumType=Card	seis
e	CCONJ	e
desembarco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	desembarcar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meio-dia	NOUN|Gender=Masc|Number=Sing	meio-dia
.	PUNCT	.

# text = Demoro a pegar no sono, mas depois apago.
Demoro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	demorar
a	SCONJ	a
pegar	VERB|VerbForm=Inf	pegar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sono	NOUN|Gender=Masc|Number=Sing	sono
,	PUNCT	,
mas	CCONJ	mas
depois	ADV	depois
apago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apagar
.	PUNCT	.

# text = Renovo o passaporte e só então compro a passagem.
Renovo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	renovar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
passaporte	NOUN|Gender=Masc|Number=Sing	passaporte
e	CCONJ	e
só	ADV	só
então	ADV	então
compro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comprar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
passagem	NOUN|Gender=Fem|Number=Sing	passagem
.	PUNCT	.

# text = Abandono os livros que me aborrecem.
Abandono	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	abandonar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
livros	NOUN|Gender=Masc|Number=Plur	livro
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
aborrecem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	aborrecer
.	PUNCT	.

# text = Reforço o pedido que fiz na semana passada.
Reforço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reforçar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pedido	NOUN|Gender=Masc|Number=Sing	pedido
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
fiz	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	fazer
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
semana	NOUN|Gender=Fem|Number=Sing	semana
passada	ADJ|Gender=Fem|Number=Sing	passado
.	PUNCT	.

# text = Anexo o currículo e fico ao dispor.
Anexo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	anexar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
currículo	NOUN|Gender=Masc|Number=Sing	currículo
e	CCONJ	e
fico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ficar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dispor	NOUN|Gender=Masc|Number=Sing	dispor
.	PUNCT	.

# text = Segue em anexo a planta do terreno.
Segue	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	seguir
em	ADP	em
anexo	NOUN|Gender=Masc|Number=Sing	anexo
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
planta	NOUN|Gender=Fem|Number=Sing	planta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
terreno	NOUN|Gender=Masc|Number=Sing	terreno
.	PUNCT	.

# text = Agradeço a atenção e aguardo notícias.
Agradeço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	agradecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
atenção	NOUN|Gender=Fem|Number=Sing	atenção
e	CCONJ	e
aguardo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aguardar
notícias	NOUN|Gender=Fem|Number=Plur	notícia
.	PUNCT	.

# text = Informo que estarei ausente até dia doze.
Informo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	informar
que	SCONJ	que
estarei	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	estar
ausente	ADJ|Gender=Masc|Number=Sing	ausente
até	ADP	até
dia	NOUN|Gender=Masc|Number=Sing	dia
doze	NUM|NumType=Card	doze
.	PUNCT	.

# text = Ontem eu estava tão cansado que nem jantei.
Ontem	ADV	ontem
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
estava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
tão	ADV	tão
cansado	ADJ|Gender=Masc|Number=Sing	cansado
que	SCONJ	que
nem	ADV	nem
jantei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	jantar
.	PUNCT	.

# text = Quando eu morava no sítio, tirava leite de madrugada.
Quando	SCONJ	quando
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
morava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	morar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sítio	NOUN|Gender=Masc|Number=Sing	sítio
,	PUNCT	,
tirava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	tirar
leite	NOUN|Gender=Masc|Number=Sing	leite
de	ADP	de
madrugada	NOUN|Gender=Fem|Number=Sing	madrugada
.	PUNCT	.

# text = Se eu pudesse, largava tudo e abria uma floricultura.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
pudesse	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	poder
,	PUNCT	,
largava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	largar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
e	CCONJ	e
abria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	abrir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
floricultura	NOUN|Gender=Fem|Number=Sing	floricultura
.	PUNCT	.

# text = Eu faria o mesmo se estivesse no teu lugar.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
faria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	fazer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	PRON|Gender=Masc|Number=Sing|PronType=Dem	mesmo
se	SCONJ	se
estivesse	AUX|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
lugar	NOUN|Gender=Masc|Number=Sing	lugar
.	PUNCT	.

# text = Quando eu tiver tempo, organizo as fotografias.
Quando	SCONJ	quando
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
tiver	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	ter
tempo	NOUN|Gender=Masc|Number=Sing	tempo
,	PUNCT	,
organizo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	organizar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
fotografias	NOUN|Gender=Fem|Number=Plur	fotografia
.	PUNCT	.

# text = Eu ia à missa com a avó e adormecia no banco.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
missa	NOUN|Gender=Fem|Number=Sing	missa
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
avó	NOUN|Gender=Fem|Number=Sing	avó
e	CCONJ	e
adormecia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	adormecer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banco	NOUN|Gender=Masc|Number=Sing	banco
.	PUNCT	.

# text = Pediram que eu refizesse o orçamento.
Pediram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	pedir
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
refizesse	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	refazer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
orçamento	NOUN|Gender=Masc|Number=Sing	orçamento
.	PUNCT	.

# text = Ontem andamos dez quilômetros e dormimos numa barraca.
Ontem	ADV	ontem
andamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	andar
dez	NUM|NumType=Card	dez
quilômetros	NOUN|Gender=Masc|Number=Plur	quilômetro
e	CCONJ	e
dormimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	dormir
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
barraca	NOUN|Gender=Fem|Number=Sing	barraca
.	PUNCT	.

# text = Normalmente jantamos cedo e deitamo-nos às dez.
Normalmente	ADV	normalmente
jantamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	jantar
cedo	ADV	cedo
e	CCONJ	e
deitamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	deitar
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
dez	NUM|NumType=Card	dez
.	PUNCT	.

# text = No ano passado vendemos o carro e compramos duas bicicletas.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ano	NOUN|Gender=Masc|Number=Sing	ano
passado	ADJ|Gender=Masc|Number=Sing	passado
vendemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	vender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
e	CCONJ	e
compramos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	comprar
duas	NUM|NumType=Card	dois
bicicletas	NOUN|Gender=Fem|Number=Plur	bicicleta
.	PUNCT	.

