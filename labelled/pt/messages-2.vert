# Model-written and model-labelled.

# text = Nasci numa ilha pequena e cresci rodeado de barcos.
Nasci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	nascer
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
ilha	NOUN|Gender=Fem|Number=Sing	ilha
pequena	ADJ|Gender=Fem|Number=Sing	pequeno
e	CCONJ	e
cresci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	crescer
rodeado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	rodear
de	ADP	de
barcos	NOUN|Gender=Masc|Number=Plur	barco
.	PUNCT	.

# text = Aos quinze anos fui trabalhar para uma serração.
A	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
quinze	NUM|NumType=Card	quinze
anos	NOUN|Gender=Masc|Number=Plur	ano
fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
trabalhar	VERB|VerbForm=Inf	trabalhar
para	ADP	para
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
serração	NOUN|Gender=Fem|Number=Sing	serração
.	PUNCT	.

# text = Fui aprendiz, depois encarregado, e acabei por comprar o negócio.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
aprendiz	NOUN|Gender=Masc|Number=Sing	aprendiz
,	PUNCT	,
depois	ADV	depois
encarregado	NOUN|Gender=Masc|Number=Sing	encarregado
,	PUNCT	,
e	CCONJ	e
acabei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acabar
por	SCONJ	por
comprar	VERB|VerbForm=Inf	comprar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
negócio	NOUN|Gender=Masc|Number=Sing	negócio
.	PUNCT	.

# text = Eu acordava às quatro, ordenhava as vacas e ia a pé para a escola.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
acordava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	acordar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
quatro	NUM|NumType=Card	quatro
,	PUNCT	,
ordenhava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ordenhar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
vacas	NOUN|Gender=Fem|Number=Plur	vaca
e	CCONJ	e
ia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
a	ADP	a
pé	NOUN|Gender=Masc|Number=Sing	pé
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escola	NOUN|Gender=Fem|Number=Sing	escola
.	PUNCT	.

# text = Eu não tinha sapatos, mas não me sentia pobre.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
tinha	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
sapatos	NOUN|Gender=Masc|Number=Plur	sapato
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
sentia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	sentir
pobre	ADJ|Gender=Masc|Number=Sing	pobre
.	PUNCT	.

# text = Eu queria ser bailarina e ensaiava diante do espelho.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
ser	AUX|VerbForm=Inf	ser
bailarina	NOUN|Gender=Fem|Number=Sing	bailarina
e	CCONJ	e
ensaiava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ensaiar
diante de	ADP	diante de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
espelho	NOUN|Gender=Masc|Number=Sing	espelho
.	PUNCT	.

# text = Quando eu morava em Salvador, nadava todas as manhãs.
Quando	SCONJ	quando
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
morava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	morar
em	ADP	em
Salvador	PROPN|Gender=Masc|Number=Sing	Salvador
,	PUNCT	,
nadava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	nadar
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
manhãs	NOUN|Gender=Fem|Number=Plur	manhã
.	PUNCT	.

# text = Enquanto eu lavava o carro, meu vizinho me contava a vida dele.
Enquanto	ADV	enquanto
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
lavava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	lavar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
,	PUNCT	,
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
vizinho	NOUN|Gender=Masc|Number=Sing	vizinho
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
contava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	contar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vida	NOUN|Gender=Fem|Number=Sing	vida
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Eu já estava deitada quando ouvi o estrondo.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
já	ADV	já
estava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
deitada	ADJ|Gender=Fem|Number=Sing	deitado
quando	SCONJ	quando
ouvi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ouvir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
estrondo	NOUN|Gender=Masc|Number=Sing	estrondo
.	PUNCT	.

# text = Eu mal podia acreditar no que via.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
mal	ADV	mal
podia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	poder
acreditar	VERB|VerbForm=Inf	acreditar
em	ADP	em
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
via	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ver
.	PUNCT	.

# text = Pensei que ia desmaiar e agarrei-me ao corrimão.
Pensei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pensar
que	SCONJ	que
ia	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
desmaiar	VERB|VerbForm=Inf	desmaiar
e	CCONJ	e
agarrei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	agarrar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corrimão	NOUN|Gender=Masc|Number=Sing	corrimão
.	PUNCT	.

# text = Percebi que estava perdido e parei para pedir informações.
Percebi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perceber
que	SCONJ	que
estava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
perdido	ADJ|Gender=Masc|Number=Sing	perdido
e	CCONJ	e
parei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	parar
para	SCONJ	para
pedir	VERB|VerbForm=Inf	pedir
informações	NOUN|Gender=Fem|Number=Plur	informação
.	PUNCT	.

# text = Não sabia que vocês se tinham separado, lamento muito.
Não	ADV|Polarity=Neg	não
sabia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	saber
que	SCONJ	que
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
tinham	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	ter
separado	VERB|VerbForm=Part	separar
,	PUNCT	,
lamento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lamentar
muito	ADV	muito
.	PUNCT	.

# text = Precisava de um favor teu, se não for pedir muito.
Precisava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	precisar
de	ADP	de
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
favor	NOUN|Gender=Masc|Number=Sing	favor
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
,	PUNCT	,
se	SCONJ	se
não	ADV|Polarity=Neg	não
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
pedir	VERB|VerbForm=Inf	pedir
muito	ADV	muito
.	PUNCT	.

# text = Adorava ir convosco, mas tenho a minha sogra cá em casa.
Adorava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	adorar
ir	VERB|VerbForm=Inf	ir
com	ADP	com
vós	PRON|Number=Plur|Person=2|PronType=Prs	vós
,	PUNCT	,
mas	CCONJ	mas
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
sogra	NOUN|Gender=Fem|Number=Sing	sogra
cá	ADV	cá
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Eu preferiria um horário mais cedo, se possível.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
preferiria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	preferir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
horário	NOUN|Gender=Masc|Number=Sing	horário
mais	ADV	mais
cedo	ADV	cedo
,	PUNCT	,
se	SCONJ	se
possível	ADJ|Gender=Masc|Number=Sing	possível
.	PUNCT	.

# text = Eu aceitaria a oferta, mas o salário não cobre as minhas despesas.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
aceitaria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	aceitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
oferta	NOUN|Gender=Fem|Number=Sing	oferta
,	PUNCT	,
mas	CCONJ	mas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
salário	NOUN|Gender=Masc|Number=Sing	salário
não	ADV|Polarity=Neg	não
cobre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
minhas	DET|Gender=Fem|Number=Plur|PronType=Prs	meu
despesas	NOUN|Gender=Fem|Number=Plur	despesa
.	PUNCT	.

# text = No teu lugar, eu falava com um advogado.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
lugar	NOUN|Gender=Masc|Number=Sing	lugar
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
falava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	falar
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
advogado	NOUN|Gender=Masc|Number=Sing	advogado
.	PUNCT	.

# text = Caso eu me atrase, peça ao porteiro que abra.
Caso	SCONJ	caso
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
atrase	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	atrasar
,	PUNCT	,
peça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pedir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
porteiro	NOUN|Gender=Masc|Number=Sing	porteiro
que	SCONJ	que
abra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
.	PUNCT	.

# text = Minha chefe quer que eu viaje na semana que vem.
Minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
chefe	NOUN|Gender=Fem|Number=Sing	chefe
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
viaje	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	viajar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
semana	NOUN|Gender=Fem|Number=Sing	semana
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
.	PUNCT	.

# text = O médico mandou que eu ficasse de repouso.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
médico	NOUN|Gender=Masc|Number=Sing	médico
mandou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mandar
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ficasse	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ficar
de	ADP	de
repouso	NOUN|Gender=Masc|Number=Sing	repouso
.	PUNCT	.

# text = Por mais que eu limpe, a casa nunca fica arrumada.
Por	ADP	por
mais	ADV	mais
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
limpe	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	limpar
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
nunca	ADV	nunca
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
arrumada	ADJ|Gender=Fem|Number=Sing	arrumado
.	PUNCT	.

# text = Embora eu não perceba muito de vinhos, este pareceu-me excelente.
Embora	SCONJ	embora
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
perceba	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	perceber
muito	ADV	muito
de	ADP	de
vinhos	NOUN|Gender=Masc|Number=Plur	vinho
,	PUNCT	,
este	PRON|Gender=Masc|Number=Sing|PronType=Dem	este
pareceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	parecer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
excelente	ADJ|Gender=Masc|Number=Sing	excelente
.	PUNCT	.

# text = Se eu não responder, é porque fiquei sem bateria.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
responder	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	responder
,	PUNCT	,
é	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
porque	SCONJ	porque
fiquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ficar
sem	ADP	sem
bateria	NOUN|Gender=Fem|Number=Sing	bateria
.	PUNCT	.

# text = Quando eu crescer, vou ser bombeiro.
Quando	SCONJ	quando
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
crescer	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	crescer
,	PUNCT	,
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
ser	AUX|VerbForm=Inf	ser
bombeiro	NOUN|Gender=Masc|Number=Sing	bombeiro
.	PUNCT	.

# text = Logo que eu tiver novidades, escrevo.
Logo que	SCONJ	logo que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
tiver	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	ter
novidades	NOUN|Gender=Fem|Number=Plur	novidade
,	PUNCT	,
escrevo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	escrever
.	PUNCT	.

# text = Se eu conseguir a bolsa, parto em setembro.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
conseguir	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	conseguir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bolsa	NOUN|Gender=Fem|Number=Sing	bolsa
,	PUNCT	,
parto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	partir
em	ADP	em
setembro	NOUN|Gender=Masc|Number=Sing	setembro
.	PUNCT	.

# text = Ele emprestou-me a carrinha para eu levar os móveis.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
emprestou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	emprestar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carrinha	NOUN|Gender=Fem|Number=Sing	carrinha
para	SCONJ	para
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
levar	VERB|Number=Sing|Person=1|VerbForm=Inf	levar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
móveis	NOUN|Gender=Masc|Number=Plur	móvel
.	PUNCT	.

# text = Eu soube ontem e fiquei sem palavras.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
soube	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	saber
ontem	ADV	ontem
e	CCONJ	e
fiquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ficar
sem	ADP	sem
palavras	NOUN|Gender=Fem|Number=Plur	palavra
.	PUNCT	.

# text = Eu trouxe pão de queijo, alguém quer?
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
trouxe	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	trazer
pão	NOUN|Gender=Masc|Number=Sing	pão
de	ADP	de
queijo	NOUN|Gender=Masc|Number=Sing	queijo
,	PUNCT	,
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
?	PUNCT	?

# text = Como eu disse na reunião, falta verba.
Como	SCONJ	como
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
disse	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dizer
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
reunião	NOUN|Gender=Fem|Number=Sing	reunião
,	PUNCT	,
falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
verba	NOUN|Gender=Fem|Number=Sing	verba
.	PUNCT	.

# text = Quis telefonar-te, mas tive vergonha.
Quis	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	querer
telefonar	VERB|VerbForm=Inf	telefonar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
,	PUNCT	,
mas	CCONJ	mas
tive	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ter
vergonha	NOUN|Gender=Fem|Number=Sing	vergonha
.	PUNCT	.

# text = Sei que errei e assumo a responsabilidade.
Sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
que	SCONJ	que
errei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	errar
e	CCONJ	e
assumo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	assumir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
responsabilidade	NOUN|Gender=Fem|Number=Sing	responsabilidade
.	PUNCT	.

# text = Não sei se caso ou se continuo solteiro.
Não	ADV|Polarity=Neg	não
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
se	SCONJ	se
caso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	casar
ou	CCONJ	ou
se	SCONJ	se
continuo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	continuar
solteiro	ADJ|Gender=Masc|Number=Sing	solteiro
.	PUNCT	.

# text = Sei de um restaurante ótimo aqui perto.
Sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
de	ADP	de
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
restaurante	NOUN|Gender=Masc|Number=Sing	restaurante
ótimo	ADJ|Gender=Masc|Number=Sing	bom
aqui	ADV	aqui
perto	ADV	perto
.	PUNCT	.

# text = Semana passada pintamos a sala e trocamos as cortinas.
Semana	NOUN|Gender=Fem|Number=Sing	semana
passada	ADJ|Gender=Fem|Number=Sing	passado
pintamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	pintar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sala	NOUN|Gender=Fem|Number=Sing	sala
e	CCONJ	e
trocamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	trocar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cortinas	NOUN|Gender=Fem|Number=Plur	cortina
.	PUNCT	.

# text = Anteontem visitamos o museu e almoçamos no mercado.
Anteontem	ADV	anteontem
visitamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	visitar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
museu	NOUN|Gender=Masc|Number=Sing	museu
e	CCONJ	e
almoçamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	almoçar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mercado	NOUN|Gender=Masc|Number=Sing	mercado
.	PUNCT	.

# text = Em 2019 compramos um terreno e começamos a construir.
Em	ADP	em
2019	NUM|NumType=Card	2019
compramos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	comprar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
terreno	NOUN|Gender=Masc|Number=Sing	terreno
e	CCONJ	e
começamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	começar
a	SCONJ	a
construir	VERB|VerbForm=Inf	construir
.	PUNCT	.

# text = Saímos às seis, paramos para abastecer e chegamos quando já era noite.
Saímos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	sair
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
seis	NUM|NumType=Card	seis
,	PUNCT	,
paramos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	parar
para	SCONJ	para
abastecer	VERB|VerbForm=Inf	abastecer
e	CCONJ	e
chegamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	chegar
quando	ADV	quando
já	ADV	já
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
noite	NOUN|Gender=Fem|Number=Sing	noite
.	PUNCT	.

# text = Ontem comemos tanto que nem quisemos sobremesa.
Ontem	ADV	ontem
comemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	comer
tanto	ADV	tanto
que	SCONJ	que
nem	ADV	nem
quisemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	querer
sobremesa	NOUN|Gender=Fem|Number=Sing	sobremesa
.	PUNCT	.

# text = Recebemos ontem a sua reclamação e já abrimos um chamado.
Recebemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	receber
ontem	ADV	ontem
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
reclamação	NOUN|Gender=Fem|Number=Sing	reclamação
e	CCONJ	e
já	ADV	já
abrimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	abrir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
chamado	NOUN|Gender=Masc|Number=Sing	chamado
.	PUNCT	.

# text = Sempre passamos o Ano-Novo na casa dos meus sogros.
Sempre	ADV	sempre
passamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	passar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Ano-Novo	PROPN|Gender=Masc|Number=Sing	Ano-Novo
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
meus	DET|Gender=Masc|Number=Plur|PronType=Prs	meu
sogros	NOUN|Gender=Masc|Number=Plur	sogro
.	PUNCT	.

# text = Aceitamos encomendas e entregamos em toda a cidade.
Aceitamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	aceitar
encomendas	NOUN|Gender=Fem|Number=Plur	encomenda
e	CCONJ	e
entregamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	entregar
em	ADP	em
toda a	DET|Gender=Fem|Number=Sing|PronType=Tot	toda a
cidade	NOUN|Gender=Fem|Number=Sing	cidade
.	PUNCT	.

# text = Trabalhamos com madeira certificada e damos garantia de cinco anos.
Trabalhamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
com	ADP	com
madeira	NOUN|Gender=Fem|Number=Sing	madeira
certificada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	certificar
e	CCONJ	e
damos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	dar
garantia	NOUN|Gender=Fem|Number=Sing	garantia
de	ADP	de
cinco	NUM|NumType=Card	cinco
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Pedimos aos moradores que não estacionem na rampa.
Pedimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	pedir
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
moradores	NOUN|Gender=Masc|Number=Plur	morador
que	SCONJ	que
não	ADV|Polarity=Neg	não
estacionem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	estacionar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rampa	NOUN|Gender=Fem|Number=Sing	rampa
.	PUNCT	.

# text = Lamentamos o transtorno e contamos com a sua colaboração.
Lamentamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	lamentar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
transtorno	NOUN|Gender=Masc|Number=Sing	transtorno
e	CCONJ	e
contamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	contar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
colaboração	NOUN|Gender=Fem|Number=Sing	colaboração
.	PUNCT	.

# text = Fomos à serra ver a neve e fomos apanhados por um nevão.
Fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
serra	NOUN|Gender=Fem|Number=Sing	serra
ver	VERB|VerbForm=Inf	ver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
neve	NOUN|Gender=Fem|Number=Sing	neve
e	CCONJ	e
fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
apanhados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	apanhar
por	ADP	por
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
nevão	NOUN|Gender=Masc|Number=Sing	nevão
.	PUNCT	.

# text = Fomos recebidos com chá e biscoitos.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
recebidos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	receber
com	ADP	com
chá	NOUN|Gender=Masc|Number=Sing	chá
e	CCONJ	e
biscoitos	NOUN|Gender=Masc|Number=Plur	biscoito
.	PUNCT	.

# text = Fomos jantar a uma tasca que nos tinham recomendado.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
jantar	VERB|VerbForm=Inf	jantar
a	ADP	a
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
tasca	NOUN|Gender=Fem|Number=Sing	tasca
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
tinham	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	ter
recomendado	VERB|VerbForm=Part	recomendar
.	PUNCT	.

# text = Fui ao cartório, fui ao banco e ainda fui buscar o carro na oficina.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cartório	NOUN|Gender=Masc|Number=Sing	cartório
,	PUNCT	,
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banco	NOUN|Gender=Masc|Number=Sing	banco
e	CCONJ	e
ainda	ADV	ainda
fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
buscar	VERB|VerbForm=Inf	buscar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
oficina	NOUN|Gender=Fem|Number=Sing	oficina
.	PUNCT	.

# text = Fui boba de acreditar nele.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
boba	ADJ|Gender=Fem|Number=Sing	bobo
de	SCONJ	de
acreditar	VERB|VerbForm=Inf	acreditar
em	ADP	em
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Fui para a varanda ler e adormeci.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
varanda	NOUN|Gender=Fem|Number=Sing	varanda
ler	VERB|VerbForm=Inf	ler
e	CCONJ	e
adormeci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	adormecer
.	PUNCT	.

# text = Fui operado ao joelho em janeiro.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
operado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	operar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
joelho	NOUN|Gender=Masc|Number=Sing	joelho
em	ADP	em
janeiro	NOUN|Gender=Masc|Number=Sing	janeiro
.	PUNCT	.

# text = Fui com a minha prima a um concerto.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
prima	NOUN|Gender=Fem|Number=Sing	prima
a	ADP	a
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
concerto	NOUN|Gender=Masc|Number=Sing	concerto
.	PUNCT	.

# text = Fui sempre o mais baixo da turma.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
sempre	ADV	sempre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mais	ADV	mais
baixo	ADJ|Gender=Masc|Number=Sing	baixo
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
turma	NOUN|Gender=Fem|Number=Sing	turma
.	PUNCT	.

# text = Meus amigos foram acampar e eu fiquei estudando.
Meus	DET|Gender=Masc|Number=Plur|PronType=Prs	meu
amigos	NOUN|Gender=Masc|Number=Plur	amigo
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
acampar	VERB|VerbForm=Inf	acampar
e	CCONJ	e
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fiquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ficar
estudando	VERB|VerbForm=Ger	estudar
.	PUNCT	.

# text = As férias foram curtas, mas deram para descansar.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
férias	NOUN|Gender=Fem|Number=Plur	férias
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
curtas	ADJ|Gender=Fem|Number=Plur	curto
,	PUNCT	,
mas	CCONJ	mas
deram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	dar
para	SCONJ	para
descansar	VERB|VerbForm=Inf	descansar
.	PUNCT	.

# text = O dinheiro foi todo para o conserto do telhado.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
conserto	NOUN|Gender=Masc|Number=Sing	conserto
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
telhado	NOUN|Gender=Masc|Number=Sing	telhado
.	PUNCT	.

# text = A culpa foi minha.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
culpa	NOUN|Gender=Fem|Number=Sing	culpa
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
minha	PRON|Gender=Fem|Number=Sing|PronType=Prs	meu
.	PUNCT	.

# text = Ela foi lá em casa devolver a panela.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
lá	ADV	lá
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
devolver	VERB|VerbForm=Inf	devolver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
panela	NOUN|Gender=Fem|Number=Sing	panela
.	PUNCT	.

# text = Arrumo a casa de manhã e costuro depois do almoço.
Arrumo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	arrumar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
e	CCONJ	e
costuro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	costurar
depois	ADV	depois
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
almoço	NOUN|Gender=Masc|Number=Sing	almoço
.	PUNCT	.

# text = Acabo o turno à meia-noite e volto de bicicleta.
Acabo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acabar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
turno	NOUN|Gender=Masc|Number=Sing	turno
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
meia-noite	NOUN|Gender=Fem|Number=Sing	meia-noite
e	CCONJ	e
volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar
de	ADP	de
bicicleta	NOUN|Gender=Fem|Number=Sing	bicicleta
.	PUNCT	.

# text = Abasteço sempre no mesmo posto.
Abasteço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	abastecer
sempre	ADV	sempre
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	ADJ|Gender=Masc|Number=Sing	mesmo
posto	NOUN|Gender=Masc|Number=Sing	posto
.	PUNCT	.

# text = Alimento os bichos antes de tomar café.
Alimento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	alimentar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
bichos	NOUN|Gender=Masc|Number=Plur	bicho
antes de	SCONJ	antes de
tomar	VERB|VerbForm=Inf	tomar
café	NOUN|Gender=Masc|Number=Sing	café
.	PUNCT	.

# text = Aviso já que não sei dançar.
Aviso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	avisar
já	ADV	já
que	SCONJ	que
não	ADV|Polarity=Neg	não
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
dançar	VERB|VerbForm=Inf	dançar
.	PUNCT	.

# text = Atraso-me sempre que chove.
Atraso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	atrasar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
sempre	ADV	sempre
que	SCONJ	que
chove	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chover
.	PUNCT	.

# text = Brinco com os meus netos como nunca brinquei com os filhos.
Brinco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	brincar
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
meus	DET|Gender=Masc|Number=Plur|PronType=Prs	meu
netos	NOUN|Gender=Masc|Number=Plur	neto
como	ADV	como
nunca	ADV	nunca
brinquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	brincar
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
filhos	NOUN|Gender=Masc|Number=Plur	filho
.	PUNCT	.

# text = Busco uma vaga na área de logística.
Busco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	buscar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vaga	NOUN|Gender=Fem|Number=Sing	vaga
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
área	NOUN|Gender=Fem|Number=Sing	área
de	ADP	de
logística	NOUN|Gender=Fem|Number=Sing	logística
.	PUNCT	.

# text = Cancelo a assinatura hoje mesmo.
Cancelo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cancelar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
assinatura	NOUN|Gender=Fem|Number=Sing	assinatura
hoje	ADV	hoje
mesmo	ADV	mesmo
.	PUNCT	.

# text = Carrego o telemóvel duas vezes por dia.
Carrego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	carregar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
telemóvel	NOUN|Gender=Masc|Number=Sing	telemóvel
duas	NUM|NumType=Card	dois
vezes	NOUN|Gender=Fem|Number=Plur	vez
por	ADP	por
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Comando uma equipe pequena, mas muito unida.
Comando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comandar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
equipe	NOUN|Gender=Fem|Number=Sing	equipe
pequena	ADJ|Gender=Fem|Number=Sing	pequeno
,	PUNCT	,
mas	CCONJ	mas
muito	ADV	muito
unida	ADJ|Gender=Fem|Number=Sing	unido
.	PUNCT	.

# text = Completo quarenta anos no mês que vem.
Completo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	completar
quarenta	NUM|NumType=Card	quarenta
anos	NOUN|Gender=Masc|Number=Plur	ano
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mês	NOUN|Gender=Masc|Number=Sing	mês
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
.	PUNCT	.

# text = Consumo pouca carne e evito refrigerantes.
Consumo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	consumir
pouca	DET|Gender=Fem|Number=Sing|PronType=Ind	pouco
carne	NOUN|Gender=Fem|Number=Sing	carne
e	CCONJ	e
evito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	evitar
refrigerantes	NOUN|Gender=Masc|Number=Plur	refrigerante
.	PUNCT	.

# text = Controlo as despesas numa folha de cálculo.
Controlo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	controlar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
despesas	NOUN|Gender=Fem|Number=Plur	despesa
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
folha	NOUN|Gender=Fem|Number=Sing	folha
de	ADP	de
cálculo	NOUN|Gender=Masc|Number=Sing	cálculo
.	PUNCT	.

# text = Critico porque me importo.
Critico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	criticar
porque	SCONJ	porque
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
importo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	importar
.	PUNCT	.

# text = Descanso aos domingos e não atendo ninguém.
Descanso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descansar
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
domingos	NOUN|Gender=Masc|Number=Plur	domingo
e	CCONJ	e
não	ADV|Polarity=Neg	não
atendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	atender
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
.	PUNCT	.

# text = Dobro a roupa assim que a tiro do varal.
Dobro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dobrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roupa	NOUN|Gender=Fem|Number=Sing	roupa
assim que	SCONJ	assim que
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
tiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tirar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
varal	NOUN|Gender=Masc|Number=Sing	varal
.	PUNCT	.

# text = Duvido muito que consigam acabar a tempo.
Duvido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	duvidar
muito	ADV	muito
que	SCONJ	que
consigam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	conseguir
acabar	VERB|VerbForm=Inf	acabar
a	ADP	a
tempo	NOUN|Gender=Masc|Number=Sing	tempo
.	PUNCT	.

# text = Encontro sempre alguém conhecido nesta rua.
Encontro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	encontrar
sempre	ADV	sempre
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
conhecido	ADJ|Gender=Masc|Number=Sing	conhecido
em	ADP	em
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
rua	NOUN|Gender=Fem|Number=Sing	rua
.	PUNCT	.

# text = Engano-me muitas vezes nos nomes.
Engano	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	enganar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
muitas	DET|Gender=Fem|Number=Plur|PronType=Ind	muito
vezes	NOUN|Gender=Fem|Number=Plur	vez
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
nomes	NOUN|Gender=Masc|Number=Plur	nome
.	PUNCT	.

# text = Entrego o trabalho na segunda, sem falta.
Entrego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	entregar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trabalho	NOUN|Gender=Masc|Number=Sing	trabalho
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
segunda	NOUN|Gender=Fem|Number=Sing	segunda
,	PUNCT	,
sem	ADP	sem
falta	NOUN|Gender=Fem|Number=Sing	falta
.	PUNCT	.

# text = Esforço-me, mas os resultados não aparecem.
Esforço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esforçar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
mas	CCONJ	mas
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
resultados	NOUN|Gender=Masc|Number=Plur	resultado
não	ADV|Polarity=Neg	não
aparecem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	aparecer
.	PUNCT	.

# text = Fecho a loja às oito e só então janto.
Fecho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
oito	NUM|NumType=Card	oito
e	CCONJ	e
só	ADV	só
então	ADV	então
janto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jantar
.	PUNCT	.

# text = Filmo casamentos e edito os vídeos em casa.
Filmo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	filmar
casamentos	NOUN|Gender=Masc|Number=Plur	casamento
e	CCONJ	e
edito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	editar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
vídeos	NOUN|Gender=Masc|Number=Plur	vídeo
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Fumo desde os vinte e quero parar.
Fumo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fumar
desde	ADP	desde
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
vinte	NUM|NumType=Card	vinte
e	CCONJ	e
quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
parar	VERB|VerbForm=Inf	parar
.	PUNCT	.

# text = Imagino o susto que vocês levaram.
Imagino	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	imaginar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
susto	NOUN|Gender=Masc|Number=Sing	susto
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
levaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	levar
.	PUNCT	.

# text = Invisto uma parte do salário e guardo o resto.
Invisto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	investir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
parte	NOUN|Gender=Fem|Number=Sing	parte
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
salário	NOUN|Gender=Masc|Number=Sing	salário
e	CCONJ	e
guardo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	guardar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resto	NOUN|Gender=Masc|Number=Sing	resto
.	PUNCT	.

# text = Luto contra a balança desde a adolescência.
Luto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lutar
contra	ADP	contra
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
balança	NOUN|Gender=Fem|Number=Sing	balança
desde	ADP	desde
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
adolescência	NOUN|Gender=Fem|Number=Sing	adolescência
.	PUNCT	.

# text = Mudo de casa no fim do mês.
Mudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mudar
de	ADP	de
casa	NOUN|Gender=Fem|Number=Sing	casa
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mês	NOUN|Gender=Masc|Number=Sing	mês
.	PUNCT	.

# text = Nado mil metros sem parar.
Nado	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	nadar
mil	NUM|NumType=Card	mil
metros	NOUN|Gender=Masc|Number=Plur	metro
sem	SCONJ	sem
parar	VERB|VerbForm=Inf	parar
.	PUNCT	.

# text = Passeio o cão de manhã e ao fim do dia.
Passeio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passear
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cão	NOUN|Gender=Masc|Number=Sing	cão
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
e	CCONJ	e
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Pesco por prazer e devolvo os peixes ao rio.
Pesco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pescar
por	ADP	por
prazer	NOUN|Gender=Masc|Number=Sing	prazer
e	CCONJ	e
devolvo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	devolver
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
peixes	NOUN|Gender=Masc|Number=Plur	peixe
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rio	NOUN|Gender=Masc|Number=Sing	rio
.	PUNCT	.

# text = Pinto paredes, monto móveis e faço pequenos reparos.
Pinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pintar
paredes	NOUN|Gender=Fem|Number=Plur	parede
,	PUNCT	,
monto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	montar
móveis	NOUN|Gender=Masc|Number=Plur	móvel
e	CCONJ	e
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
pequenos	ADJ|Gender=Masc|Number=Plur	pequeno
reparos	NOUN|Gender=Masc|Number=Plur	reparo
.	PUNCT	.

# text = Pratico ioga e medito antes de dormir.
Pratico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	praticar
ioga	NOUN|Gender=Fem|Number=Sing	ioga
e	CCONJ	e
medito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	meditar
antes de	SCONJ	antes de
dormir	VERB|VerbForm=Inf	dormir
.	PUNCT	.

# text = Preparo as lancheiras na noite anterior.
Preparo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	preparar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
lancheiras	NOUN|Gender=Fem|Number=Plur	lancheira
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
anterior	ADJ|Gender=Fem|Number=Sing	anterior
.	PUNCT	.

# text = Reparo agora que me esqueci de assinar.
Reparo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reparar
agora	ADV	agora
que	SCONJ	que
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
esqueci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esquecer
de	SCONJ	de
assinar	VERB|VerbForm=Inf	assinar
.	PUNCT	.

# text = Respeito a sua opinião, mas penso diferente.
Respeito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	respeitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
opinião	NOUN|Gender=Fem|Number=Sing	opinião
,	PUNCT	,
mas	CCONJ	mas
penso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pensar
diferente	ADV	diferente
.	PUNCT	.

# text = Retorno a ligação assim que sair daqui.
Retorno	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	retornar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ligação	NOUN|Gender=Fem|Number=Sing	ligação
assim que	SCONJ	assim que
sair	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	sair
de	ADP	de
aqui	ADV	aqui
.	PUNCT	.

# text = Salto da cama mal toca o despertador.
Salto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saltar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
mal	ADV	mal
toca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tocar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
despertador	NOUN|Gender=Masc|Number=Sing	despertador
.	PUNCT	.

# text = Suspeito que a torneira esteja a verter.
Suspeito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	suspeitar
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
torneira	NOUN|Gender=Fem|Number=Sing	torneira
esteja	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
verter	VERB|VerbForm=Inf	verter
.	PUNCT	.

# text = Tiro fotografias a tudo o que vejo.
Tiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tirar
fotografias	NOUN|Gender=Fem|Number=Plur	fotografia
a	ADP	a
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
vejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ver
.	PUNCT	.

# text = Trato das plantas da vizinha quando ela viaja.
Trato	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tratar
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
plantas	NOUN|Gender=Fem|Number=Plur	planta
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vizinha	NOUN|Gender=Fem|Number=Sing	vizinha
quando	ADV	quando
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
viaja	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	viajar
.	PUNCT	.

# text = Visito minha madrinha uma vez por ano.
Visito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	visitar
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
madrinha	NOUN|Gender=Fem|Number=Sing	madrinha
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vez	NOUN|Gender=Fem|Number=Sing	vez
por	ADP	por
ano	NOUN|Gender=Masc|Number=Sing	ano
.	PUNCT	.

# text = Visto o primeiro casaco que encontro.
Visto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vestir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
primeiro	ADJ|Gender=Masc|Number=Sing|NumType=Ord	primeiro
casaco	NOUN|Gender=Masc|Number=Sing	casaco
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
encontro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	encontrar
.	PUNCT	.

# text = Voto sempre de manhã, para evitar filas.
Voto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	votar
sempre	ADV	sempre
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
,	PUNCT	,
para	SCONJ	para
evitar	VERB|VerbForm=Inf	evitar
filas	NOUN|Gender=Fem|Number=Plur	fila
.	PUNCT	.

# text = Voo para Madrid na terça e fico lá até sábado.
Voo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voar
para	ADP	para
Madrid	PROPN|Gender=Masc|Number=Sing	Madrid
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
terça	NOUN|Gender=Fem|Number=Sing	terça
e	CCONJ	e
fico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ficar
lá	ADV	lá
até	ADP	até
sábado	NOUN|Gender=Masc|Number=Sing	sábado
.	PUNCT	.

# text = Rezo por vocês todas as noites.
Rezo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rezar
por	ADP	por
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
noites	NOUN|Gender=Fem|Number=Plur	noite
.	PUNCT	.

# text = Ganho a vida a traduzir manuais.
Ganho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ganhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vida	NOUN|Gender=Fem|Number=Sing	vida
a	SCONJ	a
traduzir	VERB|VerbForm=Inf	traduzir
manuais	NOUN|Gender=Masc|Number=Plur	manual
.	PUNCT	.

# text = Solto os cachorros quando fecho o portão.
Solto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	soltar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cachorros	NOUN|Gender=Masc|Number=Plur	cachorro
quando	ADV	quando
fecho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fechar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
portão	NOUN|Gender=Masc|Number=Sing	portão
.	PUNCT	.

# text = Pago renda, luz e gás, e não me sobra nada.
Pago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pagar
renda	NOUN|Gender=Fem|Number=Sing	renda
,	PUNCT	,
luz	NOUN|Gender=Fem|Number=Sing	luz
e	CCONJ	e
gás	NOUN|Gender=Masc|Number=Sing	gás
,	PUNCT	,
e	CCONJ	e
não	ADV|Polarity=Neg	não
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
sobra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sobrar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Descanso semanal remunerado é direito de todo empregado.
Descanso	NOUN|Gender=Masc|Number=Sing	descanso
semanal	ADJ|Gender=Masc|Number=Sing	semanal
remunerado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	remunerar
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
direito	NOUN|Gender=Masc|Number=Sing	direito
de	ADP	de
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
empregado	NOUN|Gender=Masc|Number=Sing	empregado
.	PUNCT	.

# text = Encontro de antigos alunos no próximo sábado
Encontro	NOUN|Gender=Masc|Number=Sing	encontro
de	ADP	de
antigos	ADJ|Gender=Masc|Number=Plur	antigo
alunos	NOUN|Gender=Masc|Number=Plur	aluno
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
próximo	ADJ|Gender=Masc|Number=Sing	próximo
sábado	NOUN|Gender=Masc|Number=Sing	sábado

# text = Passeio de barco com almoço incluído
Passeio	NOUN|Gender=Masc|Number=Sing	passeio
de	ADP	de
barco	NOUN|Gender=Masc|Number=Sing	barco
com	ADP	com
almoço	NOUN|Gender=Masc|Number=Sing	almoço
incluído	VERB|Gender=Masc|Number=Sing|VerbForm=Part	incluir

# text = Treino de força ajuda a prevenir quedas.
Treino	NOUN|Gender=Masc|Number=Sing	treino
de	ADP	de
força	NOUN|Gender=Fem|Number=Sing	força
ajuda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ajudar
a	SCONJ	a
prevenir	VERB|VerbForm=Inf	prevenir
quedas	NOUN|Gender=Fem|Number=Plur	queda
.	PUNCT	.

# text = Atraso na entrega gera multa.
Atraso	NOUN|Gender=Masc|Number=Sing	atraso
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
entrega	NOUN|Gender=Fem|Number=Sing	entrega
gera	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	gerar
multa	NOUN|Gender=Fem|Number=Sing	multa
.	PUNCT	.

# text = Aviso aos passageiros
Aviso	NOUN|Gender=Masc|Number=Sing	aviso
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
passageiros	NOUN|Gender=Masc|Number=Plur	passageiro

# text = Caminho sem saída
Caminho	NOUN|Gender=Masc|Number=Sing	caminho
sem	ADP	sem
saída	NOUN|Gender=Fem|Number=Sing	saída

# text = Desenho técnico exige paciência.
Desenho	NOUN|Gender=Masc|Number=Sing	desenho
técnico	ADJ|Gender=Masc|Number=Sing	técnico
exige	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	exigir
paciência	NOUN|Gender=Fem|Number=Sing	paciência
.	PUNCT	.

# text = Ensino a distância cresce no país.
Ensino	NOUN|Gender=Masc|Number=Sing	ensino
a	ADP	a
distância	NOUN|Gender=Fem|Number=Sing	distância
cresce	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	crescer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
país	NOUN|Gender=Masc|Number=Sing	país
.	PUNCT	.

# text = Voo cancelado por causa do nevoeiro
Voo	NOUN|Gender=Masc|Number=Sing	voo
cancelado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	cancelar
por	ADP	por
causa	NOUN|Gender=Fem|Number=Sing	causa
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nevoeiro	NOUN|Gender=Masc|Number=Sing	nevoeiro

# text = Conserto de celulares em uma hora
Conserto	NOUN|Gender=Masc|Number=Sing	conserto
de	ADP	de
celulares	NOUN|Gender=Masc|Number=Plur	celular
em	ADP	em
uma	NUM|NumType=Card	um
hora	NOUN|Gender=Fem|Number=Sing	hora

# text = Respeito e confiança não se compram.
Respeito	NOUN|Gender=Masc|Number=Sing	respeito
e	CCONJ	e
confiança	NOUN|Gender=Fem|Number=Sing	confiança
não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
compram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	comprar
.	PUNCT	.

# text = Choro de bebê nem sempre é fome.
Choro	NOUN|Gender=Masc|Number=Sing	choro
de	ADP	de
bebê	NOUN|Gender=Masc|Number=Sing	bebê
nem	ADV	nem
sempre	ADV	sempre
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
fome	NOUN|Gender=Fem|Number=Sing	fome
.	PUNCT	.

# text = Almoço servido até às três.
Almoço	NOUN|Gender=Masc|Number=Sing	almoço
servido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	servir
até	ADP	até
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
três	NUM|NumType=Card	três
.	PUNCT	.

# text = Regresso às aulas com descontos
Regresso	NOUN|Gender=Masc|Number=Sing	regresso
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
aulas	NOUN|Gender=Fem|Number=Plur	aula
com	ADP	com
descontos	NOUN|Gender=Masc|Number=Plur	desconto

# text = O aspirador é potente, porém pesado.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aspirador	NOUN|Gender=Masc|Number=Sing	aspirador
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
potente	ADJ|Gender=Masc|Number=Sing	potente
,	PUNCT	,
porém	CCONJ	porém
pesado	ADJ|Gender=Masc|Number=Sing	pesado
.	PUNCT	.

# text = Aspira bem os tapetes e quase não faz barulho.
Aspira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aspirar
bem	ADV	bem
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
tapetes	NOUN|Gender=Masc|Number=Plur	tapete
e	CCONJ	e
quase	ADV	quase
não	ADV|Polarity=Neg	não
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
barulho	NOUN|Gender=Masc|Number=Sing	barulho
.	PUNCT	.

# text = Esquenta rápido e desliga sozinho.
Esquenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esquentar
rápido	ADV	rápido
e	CCONJ	e
desliga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desligar
sozinho	ADJ|Gender=Masc|Number=Sing	sozinho
.	PUNCT	.

# text = Vem com dois filtros e um manual em português.
Vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
com	ADP	com
dois	NUM|NumType=Card	dois
filtros	NOUN|Gender=Masc|Number=Plur	filtro
e	CCONJ	e
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
manual	NOUN|Gender=Masc|Number=Sing	manual
em	ADP	em
português	NOUN|Gender=Masc|Number=Sing	português
.	PUNCT	.

# text = Tira boas fotos, mas trava quando abro muitos aplicativos.
Tira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tirar
boas	ADJ|Gender=Fem|Number=Plur	bom
fotos	NOUN|Gender=Fem|Number=Plur	foto
,	PUNCT	,
mas	CCONJ	mas
trava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	travar
quando	SCONJ	quando
abro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	abrir
muitos	DET|Gender=Masc|Number=Plur|PronType=Ind	muito
aplicativos	NOUN|Gender=Masc|Number=Plur	aplicativo
.	PUNCT	.

# text = Veste bem e não amassa.
Veste	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vestir
bem	ADV	bem
e	CCONJ	e
não	ADV|Polarity=Neg	não
amassa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	amassar
.	PUNCT	.

# text = Deixa a pele macia e cheira a lavanda.
Deixa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deixar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pele	NOUN|Gender=Fem|Number=Sing	pele
macia	ADJ|Gender=Fem|Number=Sing	macio
e	CCONJ	e
cheira	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cheirar
a	ADP	a
lavanda	NOUN|Gender=Fem|Number=Sing	lavanda
.	PUNCT	.

# text = Prende o leitor do princípio ao fim.
Prende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	prender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
leitor	NOUN|Gender=Masc|Number=Sing	leitor
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
princípio	NOUN|Gender=Masc|Number=Sing	princípio
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
.	PUNCT	.

# text = Conta a história de duas irmãs separadas pela guerra.
Conta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	contar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
história	NOUN|Gender=Fem|Number=Sing	história
de	ADP	de
duas	NUM|NumType=Card	dois
irmãs	NOUN|Gender=Fem|Number=Plur	irmã
separadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	separar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
guerra	NOUN|Gender=Fem|Number=Sing	guerra
.	PUNCT	.

# text = Começa devagar, mas melhora a partir do terceiro episódio.
Começa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	começar
devagar	ADV	devagar
,	PUNCT	,
mas	CCONJ	mas
melhora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	melhorar
a partir de	ADP	a partir de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
terceiro	ADJ|Gender=Masc|Number=Sing|NumType=Ord	terceiro
episódio	NOUN|Gender=Masc|Number=Sing	episódio
.	PUNCT	.

# text = Lembra os filmes que eu via em criança.
Lembra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	lembrar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
filmes	NOUN|Gender=Masc|Number=Plur	filme
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
via	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ver
em	ADP	em
criança	NOUN|Gender=Fem|Number=Sing	criança
.	PUNCT	.

# text = Peca pelo excesso de personagens.
Peca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pecar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
excesso	NOUN|Gender=Masc|Number=Sing	excesso
de	ADP	de
personagens	NOUN|Gender=Fem|Number=Plur	personagem
.	PUNCT	.

# text = Merece cada cêntimo.
Merece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	merecer
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
cêntimo	NOUN|Gender=Masc|Number=Sing	cêntimo
.	PUNCT	.

# text = Demora a carregar e gasta muita energia.
Demora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	demorar
a	SCONJ	a
carregar	VERB|VerbForm=Inf	carregar
e	CCONJ	e
gasta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	gastar
muita	DET|Gender=Fem|Number=Sing|PronType=Ind	muito
energia	NOUN|Gender=Fem|Number=Sing	energia
.	PUNCT	.

# text = Cabe no bolso e pesa menos de cem gramas.
Cabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	caber
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bolso	NOUN|Gender=Masc|Number=Sing	bolso
e	CCONJ	e
pesa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pesar
menos	ADV	menos
de	ADP	de
cem	NUM|NumType=Card	cem
gramas	NOUN|Gender=Masc|Number=Plur	grama
.	PUNCT	.

# text = Fica numa rua sossegada e oferece estacionamento.
Fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
rua	NOUN|Gender=Fem|Number=Sing	rua
sossegada	ADJ|Gender=Fem|Number=Sing	sossegado
e	CCONJ	e
oferece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	oferecer
estacionamento	NOUN|Gender=Masc|Number=Sing	estacionamento
.	PUNCT	.

# text = Serve petiscos até tarde e aceita animais.
Serve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
petiscos	NOUN|Gender=Masc|Number=Plur	petisco
até	ADP	até
tarde	ADV	tarde
e	CCONJ	e
aceita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aceitar
animais	NOUN|Gender=Masc|Number=Plur	animal
.	PUNCT	.

