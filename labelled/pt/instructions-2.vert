# Model-written and model-labelled.

# text = Demolhe o bacalhau de véspera e mude a água várias vezes.
Demolhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	demolhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bacalhau	NOUN|Gender=Masc|Number=Sing	bacalhau
de	ADP	de
véspera	NOUN|Gender=Fem|Number=Sing	véspera
e	CCONJ	e
mude	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mudar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
várias	DET|Gender=Fem|Number=Plur|PronType=Ind	várias
vezes	NOUN|Gender=Fem|Number=Plur	vez
.	PUNCT	.

# text = Doure a linguiça e escorra a gordura.
Doure	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dourar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
linguiça	NOUN|Gender=Fem|Number=Sing	linguiça
e	CCONJ	e
escorra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escorrer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gordura	NOUN|Gender=Fem|Number=Sing	gordura
.	PUNCT	.

# text = Derreta a manteiga em banho-maria.
Derreta	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	derreter
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
manteiga	NOUN|Gender=Fem|Number=Sing	manteiga
em	ADP	em
banho-maria	NOUN|Gender=Masc|Number=Sing	banho-maria
.	PUNCT	.

# text = Esmague as bananas com um garfo.
Esmague	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esmagar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
bananas	NOUN|Gender=Fem|Number=Plur	banana
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
garfo	NOUN|Gender=Masc|Number=Sing	garfo
.	PUNCT	.

# text = Estenda a massa, recorte círculos e pincele com gema.
Estenda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
massa	NOUN|Gender=Fem|Number=Sing	massa
,	PUNCT	,
recorte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	recortar
círculos	NOUN|Gender=Masc|Number=Plur	círculo
e	CCONJ	e
pincele	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pincelar
com	ADP	com
gema	NOUN|Gender=Fem|Number=Sing	gema
.	PUNCT	.

# text = Fure o bolo com um palito e despeje a calda por cima.
Fure	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	furar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bolo	NOUN|Gender=Masc|Number=Sing	bolo
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
palito	NOUN|Gender=Masc|Number=Sing	palito
e	CCONJ	e
despeje	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	despejar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
calda	NOUN|Gender=Fem|Number=Sing	calda
por	ADP	por
cima	NOUN|Gender=Fem|Number=Sing	cima
.	PUNCT	.

# text = Triture as bolachas e forre o fundo da tarteira.
Triture	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	triturar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
bolachas	NOUN|Gender=Fem|Number=Plur	bolacha
e	CCONJ	e
forre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	forrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fundo	NOUN|Gender=Masc|Number=Sing	fundo
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tarteira	NOUN|Gender=Fem|Number=Sing	tarteira
.	PUNCT	.

# text = Grelhe o peixe dos dois lados, sem o virar muitas vezes.
Grelhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	grelhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peixe	NOUN|Gender=Masc|Number=Sing	peixe
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
lados	NOUN|Gender=Masc|Number=Plur	lado
,	PUNCT	,
sem	SCONJ	sem
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
virar	VERB|VerbForm=Inf	virar
muitas	DET|Gender=Fem|Number=Plur|PronType=Ind	muito
vezes	NOUN|Gender=Fem|Number=Plur	vez
.	PUNCT	.

# text = Escalde os tomates e pele-os.
Escalde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escaldar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
tomates	NOUN|Gender=Masc|Number=Plur	tomate
e	CCONJ	e
pele	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pelar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
.	PUNCT	.

# text = Cozinhe o feijão na pressão por meia hora.
Cozinhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cozinhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
feijão	NOUN|Gender=Masc|Number=Sing	feijão
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pressão	NOUN|Gender=Fem|Number=Sing	pressão
por	ADP	por
meia	NUM|Gender=Masc|Number=Sing|NumType=Frac	meia
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Salpique coentro e acerte o sal.
Salpique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	salpicar
coentro	NOUN|Gender=Masc|Number=Sing	coentro
e	CCONJ	e
acerte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acertar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sal	NOUN|Gender=Masc|Number=Sing	sal
.	PUNCT	.

# text = Torre as amêndoas numa frigideira seca.
Torre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	torrar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
amêndoas	NOUN|Gender=Fem|Number=Plur	amêndoa
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
frigideira	NOUN|Gender=Fem|Number=Sing	frigideira
seca	ADJ|Gender=Fem|Number=Sing	seco
.	PUNCT	.

# text = Parta o chocolate em pedaços e verta as natas quentes.
Parta	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	partir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chocolate	NOUN|Gender=Masc|Number=Sing	chocolate
em	ADP	em
pedaços	NOUN|Gender=Masc|Number=Plur	pedaço
e	CCONJ	e
verta	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	verter
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
natas	NOUN|Gender=Fem|Number=Plur	nata
quentes	ADJ|Gender=Fem|Number=Plur	quente
.	PUNCT	.

# text = Molhe os biscoitos no café e monte as camadas.
Molhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	molhar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
biscoitos	NOUN|Gender=Masc|Number=Plur	biscoito
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
café	NOUN|Gender=Masc|Number=Sing	café
e	CCONJ	e
monte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	montar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
camadas	NOUN|Gender=Fem|Number=Plur	camada
.	PUNCT	.

# text = Congele em porções e consuma em três meses.
Congele	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	congelar
em	ADP	em
porções	NOUN|Gender=Fem|Number=Plur	porção
e	CCONJ	e
consuma	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	consumir
em	ADP	em
três	NUM|NumType=Card	três
meses	NOUN|Gender=Masc|Number=Plur	mês
.	PUNCT	.

# text = Misture os secos, abra um buraco no meio e adicione a água.
Misture	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	misturar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
secos	ADJ|Gender=Masc|Number=Plur	seco
,	PUNCT	,
abra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
buraco	NOUN|Gender=Masc|Number=Sing	buraco
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meio	NOUN|Gender=Masc|Number=Sing	meio
e	CCONJ	e
adicione	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	adicionar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
.	PUNCT	.

# text = Descasca as batatas e coze-as com uma folha de louro.
Descasca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descascar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
batatas	NOUN|Gender=Fem|Number=Plur	batata
e	CCONJ	e
coze	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cozer
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
com	ADP	com
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
folha	NOUN|Gender=Fem|Number=Sing	folha
de	ADP	de
louro	NOUN|Gender=Masc|Number=Sing	louro
.	PUNCT	.

# text = Rala a cenoura e envolve-a na massa.
Rala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ralar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cenoura	NOUN|Gender=Fem|Number=Sing	cenoura
e	CCONJ	e
envolve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	envolver
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
massa	NOUN|Gender=Fem|Number=Sing	massa
.	PUNCT	.

# text = Unta o tabuleiro e liga o forno.
Unta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	untar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tabuleiro	NOUN|Gender=Masc|Number=Sing	tabuleiro
e	CCONJ	e
liga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ligar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forno	NOUN|Gender=Masc|Number=Sing	forno
.	PUNCT	.

# text = Escorre o grão, passa-o por água e reserva.
Escorre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escorrer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
grão	NOUN|Gender=Masc|Number=Sing	grão
,	PUNCT	,
passa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	passar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
por	ADP	por
água	NOUN|Gender=Fem|Number=Sing	água
e	CCONJ	e
reserva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	reservar
.	PUNCT	.

# text = Polvilha com canela e come ainda morno.
Polvilha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	polvilhar
com	ADP	com
canela	NOUN|Gender=Fem|Number=Sing	canela
e	CCONJ	e
come	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comer
ainda	ADV	ainda
morno	ADJ|Gender=Masc|Number=Sing	morno
.	PUNCT	.

# text = Coloca tudo no liquidificador e bate por dois minutos.
Coloca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	colocar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
liquidificador	NOUN|Gender=Masc|Number=Sing	liquidificador
e	CCONJ	e
bate	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	bater
por	ADP	por
dois	NUM|NumType=Card	dois
minutos	NOUN|Gender=Masc|Number=Plur	minuto
.	PUNCT	.

# text = Frita o bacon, joga o arroz e mexe bem.
Frita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fritar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bacon	NOUN|Gender=Masc|Number=Sing	bacon
,	PUNCT	,
joga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	jogar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arroz	NOUN|Gender=Masc|Number=Sing	arroz
e	CCONJ	e
mexe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mexer
bem	ADV	bem
.	PUNCT	.

# text = Acrescenta uma pitada de sal e deixa ferver.
Acrescenta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	acrescentar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
pitada	NOUN|Gender=Fem|Number=Sing	pitada
de	ADP	de
sal	NOUN|Gender=Masc|Number=Sing	sal
e	CCONJ	e
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
ferver	VERB|VerbForm=Inf	ferver
.	PUNCT	.

# text = Amassa o alho e esfrega na carne.
Amassa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	amassar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alho	NOUN|Gender=Masc|Number=Sing	alho
e	CCONJ	e
esfrega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esfregar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carne	NOUN|Gender=Fem|Number=Sing	carne
.	PUNCT	.

# text = Enche a chaleira e põe-na ao lume.
Enche	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	encher
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chaleira	NOUN|Gender=Fem|Number=Sing	chaleira
e	CCONJ	e
põe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pôr
na	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lume	NOUN|Gender=Masc|Number=Sing	lume
.	PUNCT	.

# text = Instale a extensão e conceda as permissões pedidas.
Instale	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	instalar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
extensão	NOUN|Gender=Fem|Number=Sing	extensão
e	CCONJ	e
conceda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conceder
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
permissões	NOUN|Gender=Fem|Number=Plur	permissão
pedidas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	pedir
.	PUNCT	.

# text = Crie uma pasta e mova para lá as fotografias.
Crie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	criar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
pasta	NOUN|Gender=Fem|Number=Sing	pasta
e	CCONJ	e
mova	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mover
para	ADP	para
lá	ADV	lá
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
fotografias	NOUN|Gender=Fem|Number=Plur	fotografia
.	PUNCT	.

# text = Role a página até o rodapé.
Role	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	rolar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
página	NOUN|Gender=Fem|Number=Sing	página
até	ADP	até
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rodapé	NOUN|Gender=Masc|Number=Sing	rodapé
.	PUNCT	.

# text = Ordene a lista e elimine as linhas repetidas.
Ordene	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ordenar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lista	NOUN|Gender=Fem|Number=Sing	lista
e	CCONJ	e
elimine	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	eliminar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
linhas	NOUN|Gender=Fem|Number=Plur	linha
repetidas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	repetir
.	PUNCT	.

# text = Exporte o projeto e envie-o por e-mail.
Exporte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	exportar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
projeto	NOUN|Gender=Masc|Number=Sing	projeto
e	CCONJ	e
envie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	enviar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
por	ADP	por
e-mail	NOUN|Gender=Masc|Number=Sing	e-mail
.	PUNCT	.

# text = Configure um lembrete para não perder a data.
Configure	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	configurar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
lembrete	NOUN|Gender=Masc|Number=Sing	lembrete
para	SCONJ	para
não	ADV|Polarity=Neg	não
perder	VERB|VerbForm=Inf	perder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
data	NOUN|Gender=Fem|Number=Sing	data
.	PUNCT	.

# text = Bloqueie o cartão pelo aplicativo e peça a segunda via.
Bloqueie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	bloquear
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cartão	NOUN|Gender=Masc|Number=Sing	cartão
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aplicativo	NOUN|Gender=Masc|Number=Sing	aplicativo
e	CCONJ	e
peça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pedir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
segunda	ADJ|Gender=Fem|Number=Sing|NumType=Ord	segundo
via	NOUN|Gender=Fem|Number=Sing	via
.	PUNCT	.

# text = Teste o microfone antes de entrar na chamada.
Teste	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	testar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
microfone	NOUN|Gender=Masc|Number=Sing	microfone
antes de	SCONJ	antes de
entrar	VERB|VerbForm=Inf	entrar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chamada	NOUN|Gender=Fem|Number=Sing	chamada
.	PUNCT	.

# text = Controle o volume pelos botões laterais.
Controle	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	controlar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
volume	NOUN|Gender=Masc|Number=Sing	volume
por	ADP	por
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
botões	NOUN|Gender=Masc|Number=Plur	botão
laterais	ADJ|Gender=Masc|Number=Plur	lateral
.	PUNCT	.

# text = Apague o histórico e limpe os dados de navegação.
Apague	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apagar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
histórico	NOUN|Gender=Masc|Number=Sing	histórico
e	CCONJ	e
limpe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	limpar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dados	NOUN|Gender=Masc|Number=Plur	dado
de	ADP	de
navegação	NOUN|Gender=Fem|Number=Sing	navegação
.	PUNCT	.

# text = Consulte o saldo e imprima o extrato.
Consulte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	consultar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
saldo	NOUN|Gender=Masc|Number=Sing	saldo
e	CCONJ	e
imprima	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	imprimir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
extrato	NOUN|Gender=Masc|Number=Sing	extrato
.	PUNCT	.

# text = Anexe o laudo e clique em enviar.
Anexe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	anexar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
laudo	NOUN|Gender=Masc|Number=Sing	laudo
e	CCONJ	e
clique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	clicar
em	SCONJ	em
enviar	VERB|VerbForm=Inf	enviar
.	PUNCT	.

# text = Conecte o fone e aguarde o sinal sonoro.
Conecte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conectar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fone	NOUN|Gender=Masc|Number=Sing	fone
e	CCONJ	e
aguarde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aguardar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sinal	NOUN|Gender=Masc|Number=Sing	sinal
sonoro	ADJ|Gender=Masc|Number=Sing	sonoro
.	PUNCT	.

# text = Aponte a câmera para o código.
Aponte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apontar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
câmera	NOUN|Gender=Fem|Number=Sing	câmera
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
código	NOUN|Gender=Masc|Number=Sing	código
.	PUNCT	.

# text = Grave a mensagem depois do bip.
Grave	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	gravar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mensagem	NOUN|Gender=Fem|Number=Sing	mensagem
depois	ADV	depois
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bip	NOUN|Gender=Masc|Number=Sing	bip
.	PUNCT	.

# text = Disque nove para falar com a recepção.
Disque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	discar
nove	NUM|NumType=Card	nove
para	SCONJ	para
falar	VERB|VerbForm=Inf	falar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
recepção	NOUN|Gender=Fem|Number=Sing	recepção
.	PUNCT	.

# text = Vote na sua receita preferida.
Vote	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	votar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
receita	NOUN|Gender=Fem|Number=Sing	receita
preferida	ADJ|Gender=Fem|Number=Sing	preferido
.	PUNCT	.

# text = Comente, curta e compartilhe.
Comente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comentar
,	PUNCT	,
curta	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	curtir
e	CCONJ	e
compartilhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	compartilhar
.	PUNCT	.

# text = Doe sangue e salve vidas.
Doe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	doar
sangue	NOUN|Gender=Masc|Number=Sing	sangue
e	CCONJ	e
salve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	salvar
vidas	NOUN|Gender=Fem|Number=Plur	vida
.	PUNCT	.

# text = Denuncie qualquer comportamento suspeito.
Denuncie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	denunciar
qualquer	DET|Gender=Masc|Number=Sing|PronType=Ind	qualquer
comportamento	NOUN|Gender=Masc|Number=Sing	comportamento
suspeito	ADJ|Gender=Masc|Number=Sing	suspeito
.	PUNCT	.

# text = Economize energia: apague as luzes ao sair.
Economize	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	economizar
energia	NOUN|Gender=Fem|Number=Sing	energia
:	PUNCT	:
apague	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apagar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
luzes	NOUN|Gender=Fem|Number=Plur	luz
a	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sair	VERB|VerbForm=Inf	sair
.	PUNCT	.

# text = Transporte o aparelho sempre na vertical.
Transporte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	transportar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aparelho	NOUN|Gender=Masc|Number=Sing	aparelho
sempre	ADV	sempre
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vertical	NOUN|Gender=Fem|Number=Sing	vertical
.	PUNCT	.

# text = Descarte as agulhas em recipiente próprio.
Descarte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descartar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
agulhas	NOUN|Gender=Fem|Number=Plur	agulha
em	ADP	em
recipiente	NOUN|Gender=Masc|Number=Sing	recipiente
próprio	ADJ|Gender=Masc|Number=Sing	próprio
.	PUNCT	.

# text = Limite o tempo de tela das crianças.
Limite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	limitar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tempo	NOUN|Gender=Masc|Number=Sing	tempo
de	ADP	de
tela	NOUN|Gender=Fem|Number=Sing	tela
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
crianças	NOUN|Gender=Fem|Number=Plur	criança
.	PUNCT	.

# text = Escolha um local arejado e nivele os pés da máquina.
Escolha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escolher
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
local	NOUN|Gender=Masc|Number=Sing	local
arejado	ADJ|Gender=Masc|Number=Sing	arejado
e	CCONJ	e
nivele	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	nivelar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pés	NOUN|Gender=Masc|Number=Plur	pé
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
máquina	NOUN|Gender=Fem|Number=Sing	máquina
.	PUNCT	.

# text = Prenda o cabelo e calce luvas.
Prenda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	prender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
e	CCONJ	e
calce	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	calçar
luvas	NOUN|Gender=Fem|Number=Plur	luva
.	PUNCT	.

# text = Cubra o piso com jornais e proteja as tomadas.
Cubra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
piso	NOUN|Gender=Masc|Number=Sing	piso
com	ADP	com
jornais	NOUN|Gender=Masc|Number=Plur	jornal
e	CCONJ	e
proteja	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	proteger
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
tomadas	NOUN|Gender=Fem|Number=Plur	tomada
.	PUNCT	.

# text = Serre a tábua pela marca e cole as duas metades.
Serre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	serrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tábua	NOUN|Gender=Fem|Number=Sing	tábua
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
marca	NOUN|Gender=Fem|Number=Sing	marca
e	CCONJ	e
cole	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	colar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
duas	NUM|NumType=Card	dois
metades	NOUN|Gender=Fem|Number=Plur	metade
.	PUNCT	.

# text = Pregue o botão com linha dupla.
Pregue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pregar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
botão	NOUN|Gender=Masc|Number=Sing	botão
com	ADP	com
linha	NOUN|Gender=Fem|Number=Sing	linha
dupla	ADJ|Gender=Fem|Number=Sing	duplo
.	PUNCT	.

# text = Passe a ferro pelo avesso.
Passe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
a	ADP	a
ferro	NOUN|Gender=Masc|Number=Sing	ferro
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
avesso	NOUN|Gender=Masc|Number=Sing	avesso
.	PUNCT	.

# text = Vede as frestas com silicone.
Vede	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vedar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
frestas	NOUN|Gender=Fem|Number=Plur	fresta
com	ADP	com
silicone	NOUN|Gender=Masc|Number=Sing	silicone
.	PUNCT	.

# text = Gire a chave no sentido horário.
Gire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	girar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chave	NOUN|Gender=Fem|Number=Sing	chave
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sentido	NOUN|Gender=Masc|Number=Sing	sentido
horário	ADJ|Gender=Masc|Number=Sing	horário
.	PUNCT	.

# text = Calibre os pneus e cheque o nível do óleo.
Calibre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	calibrar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pneus	NOUN|Gender=Masc|Number=Plur	pneu
e	CCONJ	e
cheque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	checar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nível	NOUN|Gender=Masc|Number=Sing	nível
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
óleo	NOUN|Gender=Masc|Number=Sing	óleo
.	PUNCT	.

# text = Reduza a velocidade e acenda os faróis.
Reduza	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reduzir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
velocidade	NOUN|Gender=Fem|Number=Sing	velocidade
e	CCONJ	e
acenda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acender
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
faróis	NOUN|Gender=Masc|Number=Plur	farol
.	PUNCT	.

# text = Desvie pela rua de baixo e retome a avenida mais adiante.
Desvie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desviar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
de	ADP	de
baixo	ADV	baixo
e	CCONJ	e
retome	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	retomar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
avenida	NOUN|Gender=Fem|Number=Sing	avenida
mais	ADV	mais
adiante	ADV	adiante
.	PUNCT	.

# text = Embarque pela porta da frente e valide o bilhete.
Embarque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	embarcar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
frente	NOUN|Gender=Fem|Number=Sing	frente
e	CCONJ	e
valide	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	validar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bilhete	NOUN|Gender=Masc|Number=Sing	bilhete
.	PUNCT	.

# text = Ande duzentos metros e cruze a passarela.
Ande	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	andar
duzentos	NUM|NumType=Card	duzentos
metros	NOUN|Gender=Masc|Number=Plur	metro
e	CCONJ	e
cruze	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cruzar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
passarela	NOUN|Gender=Fem|Number=Sing	passarela
.	PUNCT	.

# text = Volte ao ponto de partida e recomece.
Volte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ponto	NOUN|Gender=Masc|Number=Sing	ponto
de	ADP	de
partida	NOUN|Gender=Fem|Number=Sing	partida
e	CCONJ	e
recomece	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	recomeçar
.	PUNCT	.

# text = Sente-se na beira da cadeira e cruze os braços.
Sente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sentar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
beira	NOUN|Gender=Fem|Number=Sing	beira
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cadeira	NOUN|Gender=Fem|Number=Sing	cadeira
e	CCONJ	e
cruze	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cruzar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
braços	NOUN|Gender=Masc|Number=Plur	braço
.	PUNCT	.

# text = Deite a vítima de lado e chame uma ambulância.
Deite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vítima	NOUN|Gender=Fem|Number=Sing	vítima
de	ADP	de
lado	NOUN|Gender=Masc|Number=Sing	lado
e	CCONJ	e
chame	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chamar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
ambulância	NOUN|Gender=Fem|Number=Sing	ambulância
.	PUNCT	.

# text = Não a mova nem lhe dê nada para beber.
Não	ADV|Polarity=Neg	não
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
mova	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mover
nem	CCONJ	nem
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
dê	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
para	SCONJ	para
beber	VERB|VerbForm=Inf	beber
.	PUNCT	.

# text = Lave a ferida, desinfete-a e tape-a com gaze.
Lave	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	lavar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ferida	NOUN|Gender=Fem|Number=Sing	ferida
,	PUNCT	,
desinfete	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desinfetar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
e	CCONJ	e
tape	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tapar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
com	ADP	com
gaze	NOUN|Gender=Fem|Number=Sing	gaze
.	PUNCT	.

# text = Escove os dentes após as refeições e use fio dental.
Escove	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escovar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dentes	NOUN|Gender=Masc|Number=Plur	dente
após	ADP	após
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
refeições	NOUN|Gender=Fem|Number=Plur	refeição
e	CCONJ	e
use	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	usar
fio	NOUN|Gender=Masc|Number=Sing	fio
dental	ADJ|Gender=Masc|Number=Sing	dental
.	PUNCT	.

# text = Massageie o couro cabeludo e deixe agir.
Massageie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	massagear
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
couro	NOUN|Gender=Masc|Number=Sing	couro
cabeludo	ADJ|Gender=Masc|Number=Sing	cabeludo
e	CCONJ	e
deixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deixar
agir	VERB|VerbForm=Inf	agir
.	PUNCT	.

# text = Não fume nem acenda fósforos perto do botijão.
Não	ADV|Polarity=Neg	não
fume	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fumar
nem	CCONJ	nem
acenda	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acender
fósforos	NOUN|Gender=Masc|Number=Plur	fósforo
perto	ADV	perto
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
botijão	NOUN|Gender=Masc|Number=Sing	botijão
.	PUNCT	.

# text = Não se aproxime da borda.
Não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
aproxime	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aproximar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
borda	NOUN|Gender=Fem|Number=Sing	borda
.	PUNCT	.

# text = Não os deixe sozinhos na banheira.
Não	ADV|Polarity=Neg	não
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
deixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deixar
sozinhos	ADJ|Gender=Masc|Number=Plur	sozinho
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
banheira	NOUN|Gender=Fem|Number=Sing	banheira
.	PUNCT	.

# text = Peça ajuda se não conseguir levantar o peso.
Peça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pedir
ajuda	NOUN|Gender=Fem|Number=Sing	ajuda
se	SCONJ	se
não	ADV|Polarity=Neg	não
conseguir	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	conseguir
levantar	VERB|VerbForm=Inf	levantar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peso	NOUN|Gender=Masc|Number=Sing	peso
.	PUNCT	.

# text = Pense antes de responder e seja breve.
Pense	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pensar
antes de	SCONJ	antes de
responder	VERB|VerbForm=Inf	responder
e	CCONJ	e
seja	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
breve	ADJ|Gender=Masc|Number=Sing	breve
.	PUNCT	.

# text = Diga o seu nome, olhe para a câmara e sorria.
Diga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dizer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
nome	NOUN|Gender=Masc|Number=Sing	nome
,	PUNCT	,
olhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	olhar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
câmara	NOUN|Gender=Fem|Number=Sing	câmara
e	CCONJ	e
sorria	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sorrir
.	PUNCT	.

# text = Escreva um parágrafo sobre as suas férias.
Escreva	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escrever
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
parágrafo	NOUN|Gender=Masc|Number=Sing	parágrafo
sobre	ADP	sobre
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
suas	DET|Gender=Fem|Number=Plur|PronType=Prs	seu
férias	NOUN|Gender=Fem|Number=Plur	férias
.	PUNCT	.

# text = Compare os dois gráficos e resuma as diferenças.
Compare	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comparar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
gráficos	NOUN|Gender=Masc|Number=Plur	gráfico
e	CCONJ	e
resuma	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	resumir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
diferenças	NOUN|Gender=Fem|Number=Plur	diferença
.	PUNCT	.

# text = Relacione as colunas e circule a alternativa errada.
Relacione	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	relacionar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
colunas	NOUN|Gender=Fem|Number=Plur	coluna
e	CCONJ	e
circule	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	circular
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
alternativa	NOUN|Gender=Fem|Number=Sing	alternativa
errada	ADJ|Gender=Fem|Number=Sing	errado
.	PUNCT	.

# text = Resolve as equações e verifica as soluções.
Resolve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	resolver
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
equações	NOUN|Gender=Fem|Number=Plur	equação
e	CCONJ	e
verifica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	verificar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
soluções	NOUN|Gender=Fem|Number=Plur	solução
.	PUNCT	.

# text = Completa o quadro com os dados do texto.
Completa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	completar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quadro	NOUN|Gender=Masc|Number=Sing	quadro
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dados	NOUN|Gender=Masc|Number=Plur	dado
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
texto	NOUN|Gender=Masc|Number=Sing	texto
.	PUNCT	.

# text = Desenha a tua casa e escreve uma legenda.
Desenha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desenhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
casa	NOUN|Gender=Fem|Number=Sing	casa
e	CCONJ	e
escreve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escrever
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
legenda	NOUN|Gender=Fem|Number=Sing	legenda
.	PUNCT	.

# text = Ouve a gravação e ordena as imagens.
Ouve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ouvir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gravação	NOUN|Gender=Fem|Number=Sing	gravação
e	CCONJ	e
ordena	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ordenar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
imagens	NOUN|Gender=Fem|Number=Plur	imagem
.	PUNCT	.

# text = Imagina que és um astronauta e descreve o que vês.
Imagina	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	imaginar
que	SCONJ	que
és	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ser
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
astronauta	NOUN|Gender=Masc|Number=Sing	astronauta
e	CCONJ	e
descreve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descrever
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
vês	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ver
.	PUNCT	.

# text = Pesquisa na biblioteca e apresenta as tuas conclusões à turma.
Pesquisa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pesquisar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
biblioteca	NOUN|Gender=Fem|Number=Sing	biblioteca
e	CCONJ	e
apresenta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apresentar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
tuas	DET|Gender=Fem|Number=Plur|PronType=Prs	teu
conclusões	NOUN|Gender=Fem|Number=Plur	conclusão
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
turma	NOUN|Gender=Fem|Number=Sing	turma
.	PUNCT	.

# text = Rodeia as palavras que rimam.
Rodeia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	rodear
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
palavras	NOUN|Gender=Fem|Number=Plur	palavra
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
rimam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	rimar
.	PUNCT	.

# text = Conta as maçãs e regista o total.
Conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
maçãs	NOUN|Gender=Fem|Number=Plur	maçã
e	CCONJ	e
regista	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	registar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
total	NOUN|Gender=Masc|Number=Sing	total
.	PUNCT	.

# text = Dobra a folha ao meio e vinca bem.
Dobra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dobrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
folha	NOUN|Gender=Fem|Number=Sing	folha
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meio	NOUN|Gender=Masc|Number=Sing	meio
e	CCONJ	e
vinca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vincar
bem	ADV	bem
.	PUNCT	.

# text = Mede os lados com a régua e soma os valores.
Mede	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	medir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
lados	NOUN|Gender=Masc|Number=Plur	lado
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
régua	NOUN|Gender=Fem|Number=Sing	régua
e	CCONJ	e
soma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	somar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
valores	NOUN|Gender=Masc|Number=Plur	valor
.	PUNCT	.

# text = Lança o dado e avança três casas.
Lança	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	lançar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dado	NOUN|Gender=Masc|Number=Sing	dado
e	CCONJ	e
avança	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	avançar
três	NUM|NumType=Card	três
casas	NOUN|Gender=Fem|Number=Plur	casa
.	PUNCT	.

# text = Baralha as cartas e distribui cinco a cada um.
Baralha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	baralhar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cartas	NOUN|Gender=Fem|Number=Plur	carta
e	CCONJ	e
distribui	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	distribuir
cinco	NUM|NumType=Card	cinco
a	ADP	a
cada um	DET|Gender=Masc|Number=Sing	cada um
.	PUNCT	.

# text = Usa o rato para moveres a personagem.
Usa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	usar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rato	NOUN|Gender=Masc|Number=Sing	rato
para	SCONJ	para
moveres	VERB|Number=Sing|Person=2|VerbForm=Inf	mover
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
personagem	NOUN|Gender=Fem|Number=Sing	personagem
.	PUNCT	.

# text = Toca no ecrã e arrasta a peça para o lugar certo.
Toca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tocar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ecrã	NOUN|Gender=Masc|Number=Sing	ecrã
e	CCONJ	e
arrasta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	arrastar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
peça	NOUN|Gender=Fem|Number=Sing	peça
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lugar	NOUN|Gender=Masc|Number=Sing	lugar
certo	ADJ|Gender=Masc|Number=Sing	certo
.	PUNCT	.

# text = Ativa a localização e descobre lojas perto de ti.
Ativa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ativar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
localização	NOUN|Gender=Fem|Number=Sing	localização
e	CCONJ	e
descobre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descobrir
lojas	NOUN|Gender=Fem|Number=Plur	loja
perto	ADV	perto
de	ADP	de
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = Cria a tua conta e começa hoje mesmo.
Cria	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	criar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
conta	NOUN|Gender=Fem|Number=Sing	conta
e	CCONJ	e
começa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	começar
hoje	ADV	hoje
mesmo	ADV	mesmo
.	PUNCT	.

# text = Inscreve-te no canal e ativa o sininho.
Inscreve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	inscrever
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
canal	NOUN|Gender=Masc|Number=Sing	canal
e	CCONJ	e
ativa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ativar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sininho	NOUN|Gender=Masc|Number=Sing	sininho
.	PUNCT	.

# text = Reserva o teu bilhete antes que esgote.
Reserva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	reservar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
bilhete	NOUN|Gender=Masc|Number=Sing	bilhete
antes	SCONJ	antes
que	SCONJ	que
esgote	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esgotar
.	PUNCT	.

# text = Envia-nos a tua candidatura até domingo.
Envia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	enviar
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
candidatura	NOUN|Gender=Fem|Number=Sing	candidatura
até	ADP	até
domingo	NOUN|Gender=Masc|Number=Sing	domingo
.	PUNCT	.

# text = Poupa água, toma duches mais curtos.
Poupa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	poupar
água	NOUN|Gender=Fem|Number=Sing	água
,	PUNCT	,
toma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tomar
duches	NOUN|Gender=Masc|Number=Plur	duche
mais	ADV	mais
curtos	ADJ|Gender=Masc|Number=Plur	curto
.	PUNCT	.

# text = Protege-te do sol e evita as horas de maior calor.
Protege	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	proteger
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sol	NOUN|Gender=Masc|Number=Sing	sol
e	CCONJ	e
evita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	evitar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
horas	NOUN|Gender=Fem|Number=Plur	hora
de	ADP	de
maior	ADJ|Gender=Masc|Number=Sing	maior
calor	NOUN|Gender=Masc|Number=Sing	calor
.	PUNCT	.

# text = Veste uma camisola e calça as botas.
Veste	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vestir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
camisola	NOUN|Gender=Fem|Number=Sing	camisola
e	CCONJ	e
calça	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	calçar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
botas	NOUN|Gender=Fem|Number=Plur	bota
.	PUNCT	.

# text = Penteia-te e lava essa cara.
Penteia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pentear
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
e	CCONJ	e
lava	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	lavar
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
cara	NOUN|Gender=Fem|Number=Sing	cara
.	PUNCT	.

# text = Assoa o nariz.
Assoa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	assoar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nariz	NOUN|Gender=Masc|Number=Sing	nariz
.	PUNCT	.

# text = Estuda um pouco todos os dias e não deixes tudo para a véspera.
Estuda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	estudar
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco
todos	DET|Gender=Masc|Number=Plur|PronType=Tot	todo
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dias	NOUN|Gender=Masc|Number=Plur	dia
e	CCONJ	e
não	ADV|Polarity=Neg	não
deixes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	deixar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
véspera	NOUN|Gender=Fem|Number=Sing	véspera
.	PUNCT	.

# text = Treina com quem sabe mais do que tu.
Treina	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	treinar
com	ADP	com
quem	PRON|Gender=Masc|Number=Sing|PronType=Rel	quem
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
mais	ADV	mais
de o que	ADP	de o que
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = Canta mais baixo, que o teu irmão está a dormir.
Canta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cantar
mais	ADV	mais
baixo	ADV	baixo
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
irmão	NOUN|Gender=Masc|Number=Sing	irmão
está	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
dormir	VERB|VerbForm=Inf	dormir
.	PUNCT	.

# text = Salta daí antes que caias.
Salta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	saltar
de	ADP	de
aí	ADV	aí
antes	SCONJ	antes
que	SCONJ	que
caias	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	cair
.	PUNCT	.

# text = Entrega isto à professora e traz o papel assinado.
Entrega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	entregar
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
professora	NOUN|Gender=Fem|Number=Sing	professora
e	CCONJ	e
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
papel	NOUN|Gender=Masc|Number=Sing	papel
assinado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	assinar
.	PUNCT	.

# text = Muda de canal, por favor.
Muda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mudar
de	ADP	de
canal	NOUN|Gender=Masc|Number=Sing	canal
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Baixa esse som e vai tomar banho.
Baixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	baixar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
som	NOUN|Gender=Masc|Number=Sing	som
e	CCONJ	e
vai	AUX|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
tomar	VERB|VerbForm=Inf	tomar
banho	NOUN|Gender=Masc|Number=Sing	banho
.	PUNCT	.

# text = Pendura a toalha e guarda seus sapatos.
Pendura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pendurar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
toalha	NOUN|Gender=Fem|Number=Sing	toalha
e	CCONJ	e
guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
seus	DET|Gender=Masc|Number=Plur|PronType=Prs	seu
sapatos	NOUN|Gender=Masc|Number=Plur	sapato
.	PUNCT	.

# text = Passa na farmácia e compra um antialérgico pra mim.
Passa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	passar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
farmácia	NOUN|Gender=Fem|Number=Sing	farmácia
e	CCONJ	e
compra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comprar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
antialérgico	NOUN|Gender=Masc|Number=Sing	antialérgico
pra	ADP	pra
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Olha o leite no fogo e não deixa derramar.
Olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
leite	NOUN|Gender=Masc|Number=Sing	leite
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fogo	NOUN|Gender=Masc|Number=Sing	fogo
e	CCONJ	e
não	ADV|Polarity=Neg	não
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
derramar	VERB|VerbForm=Inf	derramar
.	PUNCT	.

# text = Tranca a porta e não abre pra ninguém.
Tranca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trancar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
e	CCONJ	e
não	ADV|Polarity=Neg	não
abre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	abrir
pra	ADP	pra
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
.	PUNCT	.

# text = Não toques no ferro, que queima.
Não	ADV|Polarity=Neg	não
toques	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	tocar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ferro	NOUN|Gender=Masc|Number=Sing	ferro
,	PUNCT	,
que	SCONJ	que
queima	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	queimar
.	PUNCT	.

# text = Não contes nada à mãe.
Não	ADV|Polarity=Neg	não
contes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	contar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mãe	NOUN|Gender=Fem|Number=Sing	mãe
.	PUNCT	.

# text = Não te esqueças de dar de comer ao peixe.
Não	ADV|Polarity=Neg	não
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
esqueças	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	esquecer
de	SCONJ	de
dar	VERB|VerbForm=Inf	dar
de	SCONJ	de
comer	VERB|VerbForm=Inf	comer
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peixe	NOUN|Gender=Masc|Number=Sing	peixe
.	PUNCT	.

# text = Não percas tempo com isso.
Não	ADV|Polarity=Neg	não
percas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	perder
tempo	NOUN|Gender=Masc|Number=Sing	tempo
com	ADP	com
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
.	PUNCT	.

# text = Não faças barulho quando entrares.
Não	ADV|Polarity=Neg	não
faças	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	fazer
barulho	NOUN|Gender=Masc|Number=Sing	barulho
quando	SCONJ	quando
entrares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	entrar
.	PUNCT	.

# text = Não uses a mesma senha em todo o lado.
Não	ADV|Polarity=Neg	não
uses	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	usar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesma	ADJ|Gender=Fem|Number=Sing	mesmo
senha	NOUN|Gender=Fem|Number=Sing	senha
em	ADP	em
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lado	NOUN|Gender=Masc|Number=Sing	lado
.	PUNCT	.

# text = Nunca aceites boleia de estranhos.
Nunca	ADV	nunca
aceites	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	aceitar
boleia	NOUN|Gender=Fem|Number=Sing	boleia
de	ADP	de
estranhos	NOUN|Gender=Masc|Number=Plur	estranho
.	PUNCT	.

# text = Não me peças o impossível.
Não	ADV|Polarity=Neg	não
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
peças	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	pedir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
impossível	ADJ|Gender=Masc|Number=Sing	impossível
.	PUNCT	.

# text = Ponham os coletes e sigam o guia.
Ponham	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	pôr
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
coletes	NOUN|Gender=Masc|Number=Plur	colete
e	CCONJ	e
sigam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	seguir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
guia	NOUN|Gender=Masc|Number=Sing	guia
.	PUNCT	.

# text = Deem as mãos e formem uma roda.
Deem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mãos	NOUN|Gender=Fem|Number=Plur	mão
e	CCONJ	e
formem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	formar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
roda	NOUN|Gender=Fem|Number=Sing	roda
.	PUNCT	.

# text = Sentem-se, por favor, e fiquem à vontade.
Sentem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	sentar
se	PRON|Case=Acc|Number=Plur|Person=3|PronType=Prs	se
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
,	PUNCT	,
e	CCONJ	e
fiquem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ficar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vontade	NOUN|Gender=Fem|Number=Sing	vontade
.	PUNCT	.

# text = Entreguem as provas e saiam sem fazer barulho.
Entreguem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	entregar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
provas	NOUN|Gender=Fem|Number=Plur	prova
e	CCONJ	e
saiam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	sair
sem	SCONJ	sem
fazer	VERB|VerbForm=Inf	fazer
barulho	NOUN|Gender=Masc|Number=Sing	barulho
.	PUNCT	.

# text = Lembrem-se de trazer o lanche.
Lembrem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	lembrar
se	PRON|Case=Acc|Number=Plur|Person=3|PronType=Prs	se
de	SCONJ	de
trazer	VERB|VerbForm=Inf	trazer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lanche	NOUN|Gender=Masc|Number=Sing	lanche
.	PUNCT	.

# text = Não corram no corredor.
Não	ADV|Polarity=Neg	não
corram	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	correr
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corredor	NOUN|Gender=Masc|Number=Sing	corredor
.	PUNCT	.

# text = Vão lavar as mãos e venham para a mesa.
Vão	AUX|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ir
lavar	VERB|VerbForm=Inf	lavar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mãos	NOUN|Gender=Fem|Number=Plur	mão
e	CCONJ	e
venham	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
.	PUNCT	.

# text = Sejam pontuais.
Sejam	AUX|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
pontuais	ADJ|Gender=Masc|Number=Plur	pontual
.	PUNCT	.

# text = Lavar à mão em água fria.
Lavar	VERB|VerbForm=Inf	lavar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
em	ADP	em
água	NOUN|Gender=Fem|Number=Sing	água
fria	ADJ|Gender=Fem|Number=Sing	frio
.	PUNCT	.

# text = Não usar alvejante.
Não	ADV|Polarity=Neg	não
usar	VERB|VerbForm=Inf	usar
alvejante	NOUN|Gender=Masc|Number=Sing	alvejante
.	PUNCT	.

# text = Conservar em lugar fresco e seco.
Conservar	VERB|VerbForm=Inf	conservar
em	ADP	em
lugar	NOUN|Gender=Masc|Number=Sing	lugar
fresco	ADJ|Gender=Masc|Number=Sing	fresco
e	CCONJ	e
seco	ADJ|Gender=Masc|Number=Sing	seco
.	PUNCT	.

# text = Agitar antes de abrir.
Agitar	VERB|VerbForm=Inf	agitar
antes de	SCONJ	antes de
abrir	VERB|VerbForm=Inf	abrir
.	PUNCT	.

