# Model-written and model-labelled.

# text = Os vulcões formam-se onde o magma encontra caminho até à superfície.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
vulcões	NOUN|Gender=Masc|Number=Plur	vulcão
formam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	formar
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
onde	ADV	onde
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
magma	NOUN|Gender=Masc|Number=Sing	magma
encontra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	encontrar
caminho	NOUN|Gender=Masc|Number=Sing	caminho
até	ADP	até
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
superfície	NOUN|Gender=Fem|Number=Sing	superfície
.	PUNCT	.

# text = A lava arrefece rapidamente em contacto com a água do mar.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lava	NOUN|Gender=Fem|Number=Sing	lava
arrefece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arrefecer
rapidamente	ADV	rapidamente
em	ADP	em
contacto	NOUN|Gender=Masc|Number=Sing	contacto
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mar	NOUN|Gender=Masc|Number=Sing	mar
.	PUNCT	.

# text = Solos de origem vulcânica costumam ser muito férteis.
Solos	NOUN|Gender=Masc|Number=Plur	solo
de	ADP	de
origem	NOUN|Gender=Fem|Number=Sing	origem
vulcânica	ADJ|Gender=Fem|Number=Sing	vulcânico
costumam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	costumar
ser	AUX|VerbForm=Inf	ser
muito	ADV	muito
férteis	ADJ|Gender=Masc|Number=Plur	fértil
.	PUNCT	.

# text = As marés resultam da atração exercida pela Lua e pelo Sol.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
marés	NOUN|Gender=Fem|Number=Plur	maré
resultam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	resultar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
atração	NOUN|Gender=Fem|Number=Sing	atração
exercida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	exercer
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Lua	PROPN|Gender=Fem|Number=Sing	Lua
e	CCONJ	e
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Sol	PROPN|Gender=Masc|Number=Sing	Sol
.	PUNCT	.

# text = A luz viaja mais depressa do que o som, razão pela qual vemos o relâmpago antes de ouvirmos o trovão.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
viaja	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	viajar
mais	ADV	mais
depressa	ADV	depressa
de o que	ADP	de o que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
som	NOUN|Gender=Masc|Number=Sing	som
,	PUNCT	,
razão	NOUN|Gender=Fem|Number=Sing	razão
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
qual	PRON|Gender=Fem|Number=Sing|PronType=Rel	qual
vemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relâmpago	NOUN|Gender=Masc|Number=Sing	relâmpago
antes de	SCONJ	antes de
ouvirmos	VERB|Number=Plur|Person=1|VerbForm=Inf	ouvir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trovão	NOUN|Gender=Masc|Number=Sing	trovão
.	PUNCT	.

# text = O coração bombeia o sangue para os pulmões, onde este recebe oxigênio.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
coração	NOUN|Gender=Masc|Number=Sing	coração
bombeia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	bombear
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sangue	NOUN|Gender=Masc|Number=Sing	sangue
para	ADP	para
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pulmões	NOUN|Gender=Masc|Number=Plur	pulmão
,	PUNCT	,
onde	PRON|Gender=Masc|Number=Plur|PronType=Rel	onde
este	PRON|Gender=Masc|Number=Sing|PronType=Dem	este
recebe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	receber
oxigênio	NOUN|Gender=Masc|Number=Sing	oxigênio
.	PUNCT	.

# text = Os rins filtram o sangue e eliminam as substâncias de que o corpo não precisa.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
rins	NOUN|Gender=Masc|Number=Plur	rim
filtram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	filtrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sangue	NOUN|Gender=Masc|Number=Sing	sangue
e	CCONJ	e
eliminam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	eliminar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
substâncias	NOUN|Gender=Fem|Number=Plur	substância
de	ADP	de
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corpo	NOUN|Gender=Masc|Number=Sing	corpo
não	ADV|Polarity=Neg	não
precisa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	precisar
.	PUNCT	.

# text = Vacinas estimulam o organismo a produzir anticorpos.
Vacinas	NOUN|Gender=Fem|Number=Plur	vacina
estimulam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	estimular
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
organismo	NOUN|Gender=Masc|Number=Sing	organismo
a	SCONJ	a
produzir	VERB|VerbForm=Inf	produzir
anticorpos	NOUN|Gender=Masc|Number=Plur	anticorpo
.	PUNCT	.

# text = Bactérias resistentes surgem quando os antibióticos são usados sem critério.
Bactérias	NOUN|Gender=Fem|Number=Plur	bactéria
resistentes	ADJ|Gender=Fem|Number=Plur	resistente
surgem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	surgir
quando	ADV	quando
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
antibióticos	NOUN|Gender=Masc|Number=Plur	antibiótico
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
usados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	usar
sem	ADP	sem
critério	NOUN|Gender=Masc|Number=Sing	critério
.	PUNCT	.

# text = Durante o sono, o cérebro consolida aquilo que aprendeu ao longo do dia.
Durante	ADP	durante
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sono	NOUN|Gender=Masc|Number=Sing	sono
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cérebro	NOUN|Gender=Masc|Number=Sing	cérebro
consolida	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	consolidar
aquilo	PRON|Gender=Masc|Number=Sing|PronType=Dem	aquilo
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
aprendeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	aprender
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
longo	NOUN|Gender=Masc|Number=Sing	longo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Abelhas operárias vivem poucas semanas, ao passo que a rainha pode durar anos.
Abelhas	NOUN|Gender=Fem|Number=Plur	abelha
operárias	ADJ|Gender=Fem|Number=Plur	operário
vivem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	viver
poucas	DET|Gender=Fem|Number=Plur|PronType=Ind	pouco
semanas	NOUN|Gender=Fem|Number=Plur	semana
,	PUNCT	,
a o passo que	SCONJ	a o passo que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rainha	NOUN|Gender=Fem|Number=Sing	rainha
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
durar	VERB|VerbForm=Inf	durar
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = O polvo muda de cor para escapar aos predadores.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
polvo	NOUN|Gender=Masc|Number=Sing	polvo
muda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mudar
de	ADP	de
cor	NOUN|Gender=Fem|Number=Sing	cor
para	SCONJ	para
escapar	VERB|VerbForm=Inf	escapar
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
predadores	NOUN|Gender=Masc|Number=Plur	predador
.	PUNCT	.

# text = Aves migratórias orientam-se pelas estrelas e pelo campo magnético terrestre.
Aves	NOUN|Gender=Fem|Number=Plur	ave
migratórias	ADJ|Gender=Fem|Number=Plur	migratório
orientam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	orientar
se	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	se
por	ADP	por
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
estrelas	NOUN|Gender=Fem|Number=Plur	estrela
e	CCONJ	e
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
campo	NOUN|Gender=Masc|Number=Sing	campo
magnético	ADJ|Gender=Masc|Number=Sing	magnético
terrestre	ADJ|Gender=Masc|Number=Sing	terrestre
.	PUNCT	.

# text = O sobreiro é descortiçado de nove em nove anos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sobreiro	NOUN|Gender=Masc|Number=Sing	sobreiro
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
descortiçado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	descortiçar
de	ADP	de
nove	NUM|NumType=Card	nove
em	ADP	em
nove	NUM|NumType=Card	nove
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = A mandioca, cultivada há milênios pelos povos indígenas, continua na base da alimentação de muitas regiões.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mandioca	NOUN|Gender=Fem|Number=Sing	mandioca
,	PUNCT	,
cultivada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	cultivar
há	ADP	há
milênios	NOUN|Gender=Masc|Number=Plur	milênio
por	ADP	por
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
povos	NOUN|Gender=Masc|Number=Plur	povo
indígenas	ADJ|Gender=Masc|Number=Plur	indígena
,	PUNCT	,
continua	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	continuar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
base	NOUN|Gender=Fem|Number=Sing	base
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
alimentação	NOUN|Gender=Fem|Number=Sing	alimentação
de	ADP	de
muitas	DET|Gender=Fem|Number=Plur|PronType=Ind	muito
regiões	NOUN|Gender=Fem|Number=Plur	região
.	PUNCT	.

# text = O cerrado abriga nascentes que alimentam algumas das principais bacias do continente.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cerrado	NOUN|Gender=Masc|Number=Sing	cerrado
abriga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrigar
nascentes	NOUN|Gender=Fem|Number=Plur	nascente
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
alimentam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	alimentar
algumas	PRON|Gender=Fem|Number=Plur|PronType=Ind	algum
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
principais	ADJ|Gender=Fem|Number=Plur	principal
bacias	NOUN|Gender=Fem|Number=Plur	bacia
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
continente	NOUN|Gender=Masc|Number=Sing	continente
.	PUNCT	.

# text = Raízes profundas permitem que as árvores resistam a longos períodos sem chuva.
Raízes	NOUN|Gender=Fem|Number=Plur	raiz
profundas	ADJ|Gender=Fem|Number=Plur	profundo
permitem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	permitir
que	SCONJ	que
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
árvores	NOUN|Gender=Fem|Number=Plur	árvore
resistam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	resistir
a	ADP	a
longos	ADJ|Gender=Masc|Number=Plur	longo
períodos	NOUN|Gender=Masc|Number=Plur	período
sem	ADP	sem
chuva	NOUN|Gender=Fem|Number=Sing	chuva
.	PUNCT	.

# text = Manguezais protegem a costa da erosão e servem de berçário a inúmeras espécies.
Manguezais	NOUN|Gender=Masc|Number=Plur	manguezal
protegem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	proteger
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
costa	NOUN|Gender=Fem|Number=Sing	costa
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
erosão	NOUN|Gender=Fem|Number=Sing	erosão
e	CCONJ	e
servem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	servir
de	ADP	de
berçário	NOUN|Gender=Masc|Number=Sing	berçário
a	ADP	a
inúmeras	ADJ|Gender=Fem|Number=Plur	inúmero
espécies	NOUN|Gender=Fem|Number=Plur	espécie
.	PUNCT	.

# text = A vila recebeu foral no século XIII e foi sede de concelho até 1855.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vila	NOUN|Gender=Fem|Number=Sing	vila
recebeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	receber
foral	NOUN|Gender=Masc|Number=Sing	foral
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
século	NOUN|Gender=Masc|Number=Sing	século
XIII	ADJ|Gender=Masc|Number=Sing|NumType=Ord	XIII
e	CCONJ	e
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
sede	NOUN|Gender=Fem|Number=Sing	sede
de	ADP	de
concelho	NOUN|Gender=Masc|Number=Sing	concelho
até	ADP	até
1855	NUM|NumType=Card	1855
.	PUNCT	.

# text = Do antigo castelo restam duas torres e um troço de muralha.
De	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
antigo	ADJ|Gender=Masc|Number=Sing	antigo
castelo	NOUN|Gender=Masc|Number=Sing	castelo
restam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	restar
duas	NUM|NumType=Card	dois
torres	NOUN|Gender=Fem|Number=Plur	torre
e	CCONJ	e
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
troço	NOUN|Gender=Masc|Number=Sing	troço
de	ADP	de
muralha	NOUN|Gender=Fem|Number=Sing	muralha
.	PUNCT	.

# text = A igreja, reconstruída após um incêndio, conserva o portal gótico.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
igreja	NOUN|Gender=Fem|Number=Sing	igreja
,	PUNCT	,
reconstruída	VERB|Gender=Fem|Number=Sing|VerbForm=Part	reconstruir
após	ADP	após
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
incêndio	NOUN|Gender=Masc|Number=Sing	incêndio
,	PUNCT	,
conserva	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conservar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
portal	NOUN|Gender=Masc|Number=Sing	portal
gótico	ADJ|Gender=Masc|Number=Sing	gótico
.	PUNCT	.

# text = A população dedica-se sobretudo à pesca e ao turismo.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
população	NOUN|Gender=Fem|Number=Sing	população
dedica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dedicar
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
sobretudo	ADV	sobretudo
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pesca	NOUN|Gender=Fem|Number=Sing	pesca
e	CCONJ	e
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
turismo	NOUN|Gender=Masc|Number=Sing	turismo
.	PUNCT	.

# text = Situada no alto de uma colina, a cidade domina todo o vale.
Situada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	situar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alto	NOUN|Gender=Masc|Number=Sing	alto
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
colina	NOUN|Gender=Fem|Number=Sing	colina
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cidade	NOUN|Gender=Fem|Number=Sing	cidade
domina	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dominar
todo o	DET|Gender=Masc|Number=Sing|PronType=Tot	todo o
vale	NOUN|Gender=Masc|Number=Sing	vale
.	PUNCT	.

# text = Com a chegada da ferrovia, o povoado cresceu e ganhou escolas, bancos e um teatro.
Com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chegada	NOUN|Gender=Fem|Number=Sing	chegada
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ferrovia	NOUN|Gender=Fem|Number=Sing	ferrovia
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
povoado	NOUN|Gender=Masc|Number=Sing	povoado
cresceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	crescer
e	CCONJ	e
ganhou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ganhar
escolas	NOUN|Gender=Fem|Number=Plur	escola
,	PUNCT	,
bancos	NOUN|Gender=Masc|Number=Plur	banco
e	CCONJ	e
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
teatro	NOUN|Gender=Masc|Number=Sing	teatro
.	PUNCT	.

# text = Muitos imigrantes foram para as fazendas de café, enquanto outros se fixaram nos centros urbanos.
Muitos	DET|Gender=Masc|Number=Plur|PronType=Ind	muito
imigrantes	NOUN|Gender=Masc|Number=Plur	imigrante
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
para	ADP	para
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
fazendas	NOUN|Gender=Fem|Number=Plur	fazenda
de	ADP	de
café	NOUN|Gender=Masc|Number=Sing	café
,	PUNCT	,
enquanto	ADV	enquanto
outros	PRON|Gender=Masc|Number=Plur|PronType=Ind	outro
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
fixaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	fixar
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
centros	NOUN|Gender=Masc|Number=Plur	centro
urbanos	ADJ|Gender=Masc|Number=Plur	urbano
.	PUNCT	.

# text = Os romanos construíram estradas que ainda hoje podem ser percorridas.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
romanos	NOUN|Gender=Masc|Number=Plur	romano
construíram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	construir
estradas	NOUN|Gender=Fem|Number=Plur	estrada
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
ainda	ADV	ainda
hoje	ADV	hoje
podem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	poder
ser	AUX|VerbForm=Inf	ser
percorridas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	percorrer
.	PUNCT	.

# text = A imprensa tornou os livros mais baratos e acelerou a circulação das ideias.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
imprensa	NOUN|Gender=Fem|Number=Sing	imprensa
tornou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tornar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
livros	NOUN|Gender=Masc|Number=Plur	livro
mais	ADV	mais
baratos	ADJ|Gender=Masc|Number=Plur	barato
e	CCONJ	e
acelerou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acelerar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
circulação	NOUN|Gender=Fem|Number=Sing	circulação
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
ideias	NOUN|Gender=Fem|Number=Plur	ideia
.	PUNCT	.

# text = Antes de existirem relógios mecânicos, media-se o tempo pela sombra.
Antes de	SCONJ	antes de
existirem	VERB|Number=Plur|Person=3|VerbForm=Inf	existir
relógios	NOUN|Gender=Masc|Number=Plur	relógio
mecânicos	ADJ|Gender=Masc|Number=Plur	mecânico
,	PUNCT	,
media	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	medir
se	PRON|Case=Acc|PronType=Prs	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tempo	NOUN|Gender=Masc|Number=Sing	tempo
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sombra	NOUN|Gender=Fem|Number=Sing	sombra
.	PUNCT	.

# text = O sal era tão valioso que chegou a servir de moeda.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sal	NOUN|Gender=Masc|Number=Sing	sal
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
tão	ADV	tão
valioso	ADJ|Gender=Masc|Number=Sing	valioso
que	SCONJ	que
chegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	chegar
a	SCONJ	a
servir	VERB|VerbForm=Inf	servir
de	ADP	de
moeda	NOUN|Gender=Fem|Number=Sing	moeda
.	PUNCT	.

# text = Trata-se de uma técnica antiga, transmitida de geração em geração.
Trata	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tratar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
técnica	NOUN|Gender=Fem|Number=Sing	técnica
antiga	ADJ|Gender=Fem|Number=Sing	antigo
,	PUNCT	,
transmitida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	transmitir
de	ADP	de
geração	NOUN|Gender=Fem|Number=Sing	geração
em	ADP	em
geração	NOUN|Gender=Fem|Number=Sing	geração
.	PUNCT	.

# text = Chama-se fotossíntese o processo pelo qual as plantas convertem luz em energia química.
Chama	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chamar
se	PRON|Case=Acc|PronType=Prs	se
fotossíntese	NOUN|Gender=Fem|Number=Sing	fotossíntese
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
processo	NOUN|Gender=Masc|Number=Sing	processo
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
qual	PRON|Gender=Masc|Number=Sing|PronType=Rel	qual
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
plantas	NOUN|Gender=Fem|Number=Plur	planta
convertem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	converter
luz	NOUN|Gender=Fem|Number=Sing	luz
em	ADP	em
energia	NOUN|Gender=Fem|Number=Sing	energia
química	ADJ|Gender=Fem|Number=Sing	químico
.	PUNCT	.

# text = Entende-se por inflação a subida generalizada dos preços.
Entende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entender
se	PRON|Case=Acc|PronType=Prs	se
por	ADP	por
inflação	NOUN|Gender=Fem|Number=Sing	inflação
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
subida	NOUN|Gender=Fem|Number=Sing	subida
generalizada	ADJ|Gender=Fem|Number=Sing	generalizado
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
preços	NOUN|Gender=Masc|Number=Plur	preço
.	PUNCT	.

# text = Quanto maior for a procura, mais caro tende a ficar o produto.
Quanto	ADV	quanto
maior	ADJ|Gender=Fem|Number=Sing	maior
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
procura	NOUN|Gender=Fem|Number=Sing	procura
,	PUNCT	,
mais	ADV	mais
caro	ADJ|Gender=Masc|Number=Sing	caro
tende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tender
a	SCONJ	a
ficar	VERB|VerbForm=Inf	ficar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
produto	NOUN|Gender=Masc|Number=Sing	produto
.	PUNCT	.

# text = Juros compostos incidem sobre o capital e sobre os rendimentos acumulados.
Juros	NOUN|Gender=Masc|Number=Plur	juro
compostos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	compor
incidem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	incidir
sobre	ADP	sobre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
capital	NOUN|Gender=Masc|Number=Sing	capital
e	CCONJ	e
sobre	ADP	sobre
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
rendimentos	NOUN|Gender=Masc|Number=Plur	rendimento
acumulados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	acumular
.	PUNCT	.

# text = Poupar exige, antes de mais, saber para onde vai o dinheiro.
Poupar	VERB|VerbForm=Inf	poupar
exige	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	exigir
,	PUNCT	,
antes	ADV	antes
de	ADP	de
mais	ADV	mais
,	PUNCT	,
saber	VERB|VerbForm=Inf	saber
para	ADP	para
onde	ADV	onde
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
.	PUNCT	.

# text = Um número primo só é divisível por um e por si mesmo.
Um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
número	NOUN|Gender=Masc|Number=Sing	número
primo	ADJ|Gender=Masc|Number=Sing	primo
só	ADV	só
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
divisível	ADJ|Gender=Masc|Number=Sing	divisível
por	ADP	por
um	NUM|NumType=Card	um
e	CCONJ	e
por	ADP	por
si	PRON|Number=Sing|Person=3|PronType=Prs	si
mesmo	ADJ|Gender=Masc|Number=Sing	mesmo
.	PUNCT	.

# text = A soma dos ângulos internos de um triângulo é igual a dois ângulos retos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
soma	NOUN|Gender=Fem|Number=Sing	soma
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ângulos	NOUN|Gender=Masc|Number=Plur	ângulo
internos	ADJ|Gender=Masc|Number=Plur	interno
de	ADP	de
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
triângulo	NOUN|Gender=Masc|Number=Sing	triângulo
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
igual	ADJ|Gender=Masc|Number=Sing	igual
a	ADP	a
dois	NUM|NumType=Card	dois
ângulos	NOUN|Gender=Masc|Number=Plur	ângulo
retos	ADJ|Gender=Masc|Number=Plur	reto
.	PUNCT	.

# text = Seja x um número inteiro maior que zero.
Seja	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
x	NOUN|Gender=Masc|Number=Sing	x
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
número	NOUN|Gender=Masc|Number=Sing	número
inteiro	ADJ|Gender=Masc|Number=Sing	inteiro
maior	ADJ|Gender=Masc|Number=Sing	maior
que	SCONJ	que
zero	NUM|NumType=Card	zero
.	PUNCT	.

# text = Note-se que o resultado não depende da ordem dos fatores.
Note	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	notar
se	PRON|Case=Acc|PronType=Prs	se
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resultado	NOUN|Gender=Masc|Number=Sing	resultado
não	ADV|Polarity=Neg	não
depende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	depender
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ordem	NOUN|Gender=Fem|Number=Sing	ordem
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
fatores	NOUN|Gender=Masc|Number=Plur	fator
.	PUNCT	.

# text = A amostra incluiu duzentos voluntários, divididos em dois grupos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
amostra	NOUN|Gender=Fem|Number=Sing	amostra
incluiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	incluir
duzentos	NUM|NumType=Card	duzentos
voluntários	NOUN|Gender=Masc|Number=Plur	voluntário
,	PUNCT	,
divididos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	dividir
em	ADP	em
dois	NUM|NumType=Card	dois
grupos	NOUN|Gender=Masc|Number=Plur	grupo
.	PUNCT	.

# text = Os dados foram recolhidos por meio de questionários anónimos.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dados	NOUN|Gender=Masc|Number=Plur	dado
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
recolhidos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	recolher
por meio de	ADP	por meio de
questionários	NOUN|Gender=Masc|Number=Plur	questionário
anónimos	ADJ|Gender=Masc|Number=Plur	anónimo
.	PUNCT	.

# text = Observou-se uma ligeira melhora nos pacientes que praticavam exercício.
Observou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	observar
se	PRON|Case=Acc|PronType=Prs	se
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
ligeira	ADJ|Gender=Fem|Number=Sing	ligeiro
melhora	NOUN|Gender=Fem|Number=Sing	melhora
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pacientes	NOUN|Gender=Masc|Number=Plur	paciente
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
praticavam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	praticar
exercício	NOUN|Gender=Masc|Number=Sing	exercício
.	PUNCT	.

# text = Neste capítulo, analisamos as causas do fenômeno e propomos uma classificação.
Em	ADP	em
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
capítulo	NOUN|Gender=Masc|Number=Sing	capítulo
,	PUNCT	,
analisamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	analisar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
causas	NOUN|Gender=Fem|Number=Plur	causa
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fenômeno	NOUN|Gender=Masc|Number=Sing	fenômeno
e	CCONJ	e
propomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	propor
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
classificação	NOUN|Gender=Fem|Number=Sing	classificação
.	PUNCT	.

# text = Conclui-se que são necessários estudos mais amplos.
Conclui	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	concluir
se	PRON|Case=Acc|PronType=Prs	se
que	SCONJ	que
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
necessários	ADJ|Gender=Masc|Number=Plur	necessário
estudos	NOUN|Gender=Masc|Number=Plur	estudo
mais	ADV	mais
amplos	ADJ|Gender=Masc|Number=Plur	amplo
.	PUNCT	.

# text = Embora os resultados sejam promissores, convém interpretá-los com cautela.
Embora	SCONJ	embora
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
resultados	NOUN|Gender=Masc|Number=Plur	resultado
sejam	AUX|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
promissores	ADJ|Gender=Masc|Number=Plur	promissor
,	PUNCT	,
convém	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	convir
interpretar	VERB|VerbForm=Inf	interpretar
los	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
com	ADP	com
cautela	NOUN|Gender=Fem|Number=Sing	cautela
.	PUNCT	.

# text = O servidor recebe o pedido, consulta a base de dados e devolve uma página.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
servidor	NOUN|Gender=Masc|Number=Sing	servidor
recebe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	receber
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pedido	NOUN|Gender=Masc|Number=Sing	pedido
,	PUNCT	,
consulta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	consultar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
base	NOUN|Gender=Fem|Number=Sing	base
de	ADP	de
dados	NOUN|Gender=Masc|Number=Plur	dado
e	CCONJ	e
devolve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	devolver
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
página	NOUN|Gender=Fem|Number=Sing	página
.	PUNCT	.

# text = Cada arquivo é dividido em blocos, que são cifrados separadamente.
Cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
arquivo	NOUN|Gender=Masc|Number=Sing	arquivo
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
dividido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	dividir
em	ADP	em
blocos	NOUN|Gender=Masc|Number=Plur	bloco
,	PUNCT	,
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
cifrados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	cifrar
separadamente	ADV	separadamente
.	PUNCT	.

# text = A função retorna um valor nulo se a lista estiver vazia.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
função	NOUN|Gender=Fem|Number=Sing	função
retorna	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	retornar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
valor	NOUN|Gender=Masc|Number=Sing	valor
nulo	ADJ|Gender=Masc|Number=Sing	nulo
se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lista	NOUN|Gender=Fem|Number=Sing	lista
estiver	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	estar
vazia	ADJ|Gender=Fem|Number=Sing	vazio
.	PUNCT	.

# text = Variáveis locais deixam de existir quando a execução termina.
Variáveis	NOUN|Gender=Fem|Number=Plur	variável
locais	ADJ|Gender=Fem|Number=Plur	local
deixam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	deixar
de	SCONJ	de
existir	VERB|VerbForm=Inf	existir
quando	ADV	quando
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
execução	NOUN|Gender=Fem|Number=Sing	execução
termina	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	terminar
.	PUNCT	.

# text = O sensor mede a temperatura e envia a leitura ao controlador.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sensor	NOUN|Gender=Masc|Number=Sing	sensor
mede	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	medir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
temperatura	NOUN|Gender=Fem|Number=Sing	temperatura
e	CCONJ	e
envia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	enviar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
leitura	NOUN|Gender=Fem|Number=Sing	leitura
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
controlador	NOUN|Gender=Masc|Number=Sing	controlador
.	PUNCT	.

# text = Um fusível interrompe a corrente sempre que esta ultrapassa o limite previsto.
Um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
fusível	NOUN|Gender=Masc|Number=Sing	fusível
interrompe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	interromper
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
corrente	NOUN|Gender=Fem|Number=Sing	corrente
sempre	ADV	sempre
que	SCONJ	que
esta	PRON|Gender=Fem|Number=Sing|PronType=Dem	este
ultrapassa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ultrapassar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
limite	NOUN|Gender=Masc|Number=Sing	limite
previsto	VERB|Gender=Masc|Number=Sing|VerbForm=Part	prever
.	PUNCT	.

# text = Painéis solares produzem menos em dias nublados.
Painéis	NOUN|Gender=Masc|Number=Plur	painel
solares	ADJ|Gender=Masc|Number=Plur	solar
produzem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	produzir
menos	ADV	menos
em	ADP	em
dias	NOUN|Gender=Masc|Number=Plur	dia
nublados	ADJ|Gender=Masc|Number=Plur	nublado
.	PUNCT	.

# text = O motor dispõe de quatro cilindros e consome cerca de seis litros aos cem.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
motor	NOUN|Gender=Masc|Number=Sing	motor
dispõe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dispor
de	ADP	de
quatro	NUM|NumType=Card	quatro
cilindros	NOUN|Gender=Masc|Number=Plur	cilindro
e	CCONJ	e
consome	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	consumir
cerca de	ADV	cerca de
seis	NUM|NumType=Card	seis
litros	NOUN|Gender=Masc|Number=Plur	litro
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cem	NUM|NumType=Card	cem
.	PUNCT	.

# text = O concreto suporta bem a compressão, mas precisa de aço para resistir à tração.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
concreto	NOUN|Gender=Masc|Number=Sing	concreto
suporta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	suportar
bem	ADV	bem
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
compressão	NOUN|Gender=Fem|Number=Sing	compressão
,	PUNCT	,
mas	CCONJ	mas
precisa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
aço	NOUN|Gender=Masc|Number=Sing	aço
para	SCONJ	para
resistir	VERB|VerbForm=Inf	resistir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tração	NOUN|Gender=Fem|Number=Sing	tração
.	PUNCT	.

# text = Peças desgastadas devem ser substituídas por outras de igual modelo.
Peças	NOUN|Gender=Fem|Number=Plur	peça
desgastadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	desgastar
devem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dever
ser	AUX|VerbForm=Inf	ser
substituídas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	substituir
por	ADP	por
outras	PRON|Gender=Fem|Number=Plur|PronType=Ind	outro
de	ADP	de
igual	ADJ|Gender=Masc|Number=Sing	igual
modelo	NOUN|Gender=Masc|Number=Sing	modelo
.	PUNCT	.

# text = A garantia não cobre danos causados por quedas ou mau uso.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
garantia	NOUN|Gender=Fem|Number=Sing	garantia
não	ADV|Polarity=Neg	não
cobre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrir
danos	NOUN|Gender=Masc|Number=Plur	dano
causados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	causar
por	ADP	por
quedas	NOUN|Gender=Fem|Number=Plur	queda
ou	CCONJ	ou
mau	ADJ|Gender=Masc|Number=Sing	mau
uso	NOUN|Gender=Masc|Number=Sing	uso
.	PUNCT	.

# text = O consumidor pode desistir da compra no prazo de catorze dias, sem indicar o motivo.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
consumidor	NOUN|Gender=Masc|Number=Sing	consumidor
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
desistir	VERB|VerbForm=Inf	desistir
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
compra	NOUN|Gender=Fem|Number=Sing	compra
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prazo	NOUN|Gender=Masc|Number=Sing	prazo
de	ADP	de
catorze	NUM|NumType=Card	catorze
dias	NOUN|Gender=Masc|Number=Plur	dia
,	PUNCT	,
sem	SCONJ	sem
indicar	VERB|VerbForm=Inf	indicar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
motivo	NOUN|Gender=Masc|Number=Sing	motivo
.	PUNCT	.

# text = Compete à assembleia aprovar as contas e eleger a direção.
Compete	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	competir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
assembleia	NOUN|Gender=Fem|Number=Sing	assembleia
aprovar	VERB|VerbForm=Inf	aprovar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
contas	NOUN|Gender=Fem|Number=Plur	conta
e	CCONJ	e
eleger	VERB|VerbForm=Inf	eleger
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
direção	NOUN|Gender=Fem|Number=Sing	direção
.	PUNCT	.

# text = Cabe recurso da decisão no prazo de dez dias úteis.
Cabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	caber
recurso	NOUN|Gender=Masc|Number=Sing	recurso
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
decisão	NOUN|Gender=Fem|Number=Sing	decisão
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prazo	NOUN|Gender=Masc|Number=Sing	prazo
de	ADP	de
dez	NUM|NumType=Card	dez
dias	NOUN|Gender=Masc|Number=Plur	dia
úteis	ADJ|Gender=Masc|Number=Plur	útil
.	PUNCT	.

# text = Considera-se abandonado o veículo que permanecer no local por mais de um mês.
Considera	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	considerar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
abandonado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	abandonar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
veículo	NOUN|Gender=Masc|Number=Sing	veículo
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
permanecer	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	permanecer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
local	NOUN|Gender=Masc|Number=Sing	local
por	ADP	por
mais de	ADV	mais de
um	NUM|NumType=Card	um
mês	NOUN|Gender=Masc|Number=Sing	mês
.	PUNCT	.

# text = Quem causar dano a outrem fica obrigado a repará-lo.
Quem	PRON|Number=Sing|PronType=Rel	quem
causar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	causar
dano	NOUN|Gender=Masc|Number=Sing	dano
a	ADP	a
outrem	PRON|Gender=Masc|Number=Sing|PronType=Ind	outrem
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
obrigado	ADJ|Gender=Masc|Number=Sing	obrigado
a	SCONJ	a
reparar	VERB|VerbForm=Inf	reparar
lo	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Os sócios que não pagarem as quotas perdem o direito de voto.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
sócios	NOUN|Gender=Masc|Number=Plur	sócio
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
não	ADV|Polarity=Neg	não
pagarem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	pagar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
quotas	NOUN|Gender=Fem|Number=Plur	quota
perdem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	perder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
direito	NOUN|Gender=Masc|Number=Sing	direito
de	ADP	de
voto	NOUN|Gender=Masc|Number=Sing	voto
.	PUNCT	.

# text = O trabalhador tem direito a faltar quando houver motivo justificado.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trabalhador	NOUN|Gender=Masc|Number=Sing	trabalhador
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
direito	NOUN|Gender=Masc|Number=Sing	direito
a	SCONJ	a
faltar	VERB|VerbForm=Inf	faltar
quando	SCONJ	quando
houver	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	haver
motivo	NOUN|Gender=Masc|Number=Sing	motivo
justificado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	justificar
.	PUNCT	.

# text = Salvo disposição em contrário, os prazos contam-se em dias seguidos.
Salvo	ADP	salvo
disposição	NOUN|Gender=Fem|Number=Sing	disposição
em	ADP	em
contrário	NOUN|Gender=Masc|Number=Sing	contrário
,	PUNCT	,
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
prazos	NOUN|Gender=Masc|Number=Plur	prazo
contam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	contar
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
em	ADP	em
dias	NOUN|Gender=Masc|Number=Plur	dia
seguidos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	seguir
.	PUNCT	.

# text = O presente regulamento entra em vigor na data da sua publicação.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
presente	ADJ|Gender=Masc|Number=Sing	presente
regulamento	NOUN|Gender=Masc|Number=Sing	regulamento
entra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entrar
em	ADP	em
vigor	NOUN|Gender=Masc|Number=Sing	vigor
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
data	NOUN|Gender=Fem|Number=Sing	data
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
publicação	NOUN|Gender=Fem|Number=Sing	publicação
.	PUNCT	.

# text = Ficam revogadas as normas anteriores sobre a mesma matéria.
Ficam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ficar
revogadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	revogar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
normas	NOUN|Gender=Fem|Number=Plur	norma
anteriores	ADJ|Gender=Fem|Number=Plur	anterior
sobre	ADP	sobre
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesma	ADJ|Gender=Fem|Number=Sing	mesmo
matéria	NOUN|Gender=Fem|Number=Sing	matéria
.	PUNCT	.

# text = As notificações far-se-ão por carta registada.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
notificações	NOUN|Gender=Fem|Number=Plur	notificação
farão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	fazer
se	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	se
por	ADP	por
carta	NOUN|Gender=Fem|Number=Sing	carta
registada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	registar
.	PUNCT	.

# text = Aplicar-se-á a taxa mínima aos casos omissos.
Aplicará	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	aplicar
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
taxa	NOUN|Gender=Fem|Number=Sing	taxa
mínima	ADJ|Gender=Fem|Number=Sing	pequeno
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
casos	NOUN|Gender=Masc|Number=Plur	caso
omissos	ADJ|Gender=Masc|Number=Plur	omisso
.	PUNCT	.

# text = O candidato deverá comprovar que reúne os requisitos exigidos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
candidato	NOUN|Gender=Masc|Number=Sing	candidato
deverá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	dever
comprovar	VERB|VerbForm=Inf	comprovar
que	SCONJ	que
reúne	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reunir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
requisitos	NOUN|Gender=Masc|Number=Plur	requisito
exigidos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	exigir
.	PUNCT	.

# text = Serão excluídas as propostas entregues fora do prazo.
Serão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ser
excluídas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	excluir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
propostas	NOUN|Gender=Fem|Number=Plur	proposta
entregues	VERB|Gender=Masc|Number=Plur|VerbForm=Part	entregar
fora	ADV	fora
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prazo	NOUN|Gender=Masc|Number=Sing	prazo
.	PUNCT	.

# text = Os dados pessoais não serão cedidos sem que o titular o autorize.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dados	NOUN|Gender=Masc|Number=Plur	dado
pessoais	ADJ|Gender=Masc|Number=Plur	pessoal
não	ADV|Polarity=Neg	não
serão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ser
cedidos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	ceder
sem que	SCONJ	sem que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
titular	NOUN|Gender=Masc|Number=Sing	titular
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
autorize	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	autorizar
.	PUNCT	.

# text = Ao utilizar este site, o usuário declara estar de acordo com os termos abaixo.
A	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
utilizar	VERB|VerbForm=Inf	utilizar
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
site	NOUN|Gender=Masc|Number=Sing	site
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
usuário	NOUN|Gender=Masc|Number=Sing	usuário
declara	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	declarar
estar	AUX|VerbForm=Inf	estar
de	ADP	de
acordo	NOUN|Gender=Masc|Number=Sing	acordo
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
termos	NOUN|Gender=Masc|Number=Plur	termo
abaixo	ADV	abaixo
.	PUNCT	.

# text = Reservamo-nos o direito de alterar os horários sem aviso prévio.
Reservamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	reservar
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
direito	NOUN|Gender=Masc|Number=Sing	direito
de	SCONJ	de
alterar	VERB|VerbForm=Inf	alterar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
horários	NOUN|Gender=Masc|Number=Plur	horário
sem	ADP	sem
aviso	NOUN|Gender=Masc|Number=Sing	aviso
prévio	ADJ|Gender=Masc|Number=Sing	prévio
.	PUNCT	.

# text = Declaro, para os devidos fins, que resido no endereço acima indicado.
Declaro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	declarar
,	PUNCT	,
para	ADP	para
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
devidos	ADJ|Gender=Masc|Number=Plur	devido
fins	NOUN|Gender=Masc|Number=Plur	fim
,	PUNCT	,
que	SCONJ	que
resido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	residir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
endereço	NOUN|Gender=Masc|Number=Sing	endereço
acima	ADV	acima
indicado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	indicar
.	PUNCT	.

# text = Autorizo o meu educando a participar na visita de estudo.
Autorizo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	autorizar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
educando	NOUN|Gender=Masc|Number=Sing	educando
a	SCONJ	a
participar	VERB|VerbForm=Inf	participar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
visita	NOUN|Gender=Fem|Number=Sing	visita
de	ADP	de
estudo	NOUN|Gender=Masc|Number=Sing	estudo
.	PUNCT	.

# text = O réu alegou que desconhecia a origem da mercadoria.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
réu	NOUN|Gender=Masc|Number=Sing	réu
alegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	alegar
que	SCONJ	que
desconhecia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	desconhecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
origem	NOUN|Gender=Fem|Number=Sing	origem
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mercadoria	NOUN|Gender=Fem|Number=Sing	mercadoria
.	PUNCT	.

# text = Ouvidas as testemunhas, o juiz encerrou a audiência.
Ouvidas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	ouvir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
testemunhas	NOUN|Gender=Fem|Number=Plur	testemunha
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
juiz	NOUN|Gender=Masc|Number=Sing	juiz
encerrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	encerrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
audiência	NOUN|Gender=Fem|Number=Sing	audiência
.	PUNCT	.

# text = O romance narra a decadência de uma família de comerciantes.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
romance	NOUN|Gender=Masc|Number=Sing	romance
narra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	narrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
decadência	NOUN|Gender=Fem|Number=Sing	decadência
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
família	NOUN|Gender=Fem|Number=Sing	família
de	ADP	de
comerciantes	NOUN|Gender=Masc|Number=Plur	comerciante
.	PUNCT	.

# text = A autora, cuja obra foi traduzida em várias línguas, começou por escrever crónicas.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
autora	NOUN|Gender=Fem|Number=Sing	autora
,	PUNCT	,
cuja	DET|Gender=Fem|Number=Sing|PronType=Rel	cujo
obra	NOUN|Gender=Fem|Number=Sing	obra
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
traduzida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	traduzir
em	ADP	em
várias	DET|Gender=Fem|Number=Plur|PronType=Ind	várias
línguas	NOUN|Gender=Fem|Number=Plur	língua
,	PUNCT	,
começou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	começar
por	SCONJ	por
escrever	VERB|VerbForm=Inf	escrever
crónicas	NOUN|Gender=Fem|Number=Plur	crónica
.	PUNCT	.

# text = O samba de roda junta canto, palmas e dança.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
samba	NOUN|Gender=Masc|Number=Sing	samba
de	ADP	de
roda	NOUN|Gender=Fem|Number=Sing	roda
junta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	juntar
canto	NOUN|Gender=Masc|Number=Sing	canto
,	PUNCT	,
palmas	NOUN|Gender=Fem|Number=Plur	palma
e	CCONJ	e
dança	NOUN|Gender=Fem|Number=Sing	dança
.	PUNCT	.

# text = Azulejos revestem fachadas inteiras e ajudam a protegê-las da humidade.
Azulejos	NOUN|Gender=Masc|Number=Plur	azulejo
revestem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	revestir
fachadas	NOUN|Gender=Fem|Number=Plur	fachada
inteiras	ADJ|Gender=Fem|Number=Plur	inteiro
e	CCONJ	e
ajudam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ajudar
a	SCONJ	a
proteger	VERB|VerbForm=Inf	proteger
las	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
humidade	NOUN|Gender=Fem|Number=Sing	humidade
.	PUNCT	.

# text = A aquarela exige rapidez, pois a tinta seca em poucos minutos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aquarela	NOUN|Gender=Fem|Number=Sing	aquarela
exige	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	exigir
rapidez	NOUN|Gender=Fem|Number=Sing	rapidez
,	PUNCT	,
pois	SCONJ	pois
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tinta	NOUN|Gender=Fem|Number=Sing	tinta
seca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	secar
em	ADP	em
poucos	DET|Gender=Masc|Number=Plur|PronType=Ind	pouco
minutos	NOUN|Gender=Masc|Number=Plur	minuto
.	PUNCT	.

# text = O violino tem quatro cordas, afinadas em intervalos de quinta.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
violino	NOUN|Gender=Masc|Number=Sing	violino
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
quatro	NUM|NumType=Card	quatro
cordas	NOUN|Gender=Fem|Number=Plur	corda
,	PUNCT	,
afinadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	afinar
em	ADP	em
intervalos	NOUN|Gender=Masc|Number=Plur	intervalo
de	ADP	de
quinta	NOUN|Gender=Fem|Number=Sing	quinta
.	PUNCT	.

# text = Vence a partida quem primeiro fizer vinte e cinco pontos.
Vence	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vencer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
partida	NOUN|Gender=Fem|Number=Sing	partida
quem	PRON|Number=Sing|PronType=Rel	quem
primeiro	ADV	primeiro
fizer	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	fazer
vinte e cinco	NUM|NumType=Card	vinte e cinco
pontos	NOUN|Gender=Masc|Number=Plur	ponto
.	PUNCT	.

# text = Cada jogador recebe sete cartas e compra outra na sua vez.
Cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
jogador	NOUN|Gender=Masc|Number=Sing	jogador
recebe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	receber
sete	NUM|NumType=Card	sete
cartas	NOUN|Gender=Fem|Number=Plur	carta
e	CCONJ	e
compra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comprar
outra	PRON|Gender=Fem|Number=Sing|PronType=Ind	outro
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = O bispo move-se na diagonal e não salta outras peças.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bispo	NOUN|Gender=Masc|Number=Sing	bispo
move	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mover
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
diagonal	NOUN|Gender=Fem|Number=Sing	diagonal
e	CCONJ	e
não	ADV|Polarity=Neg	não
salta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saltar
outras	DET|Gender=Fem|Number=Plur|PronType=Ind	outro
peças	NOUN|Gender=Fem|Number=Plur	peça
.	PUNCT	.

# text = As línguas mudam porque os falantes as adaptam às suas necessidades.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
línguas	NOUN|Gender=Fem|Number=Plur	língua
mudam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	mudar
porque	SCONJ	porque
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
falantes	NOUN|Gender=Masc|Number=Plur	falante
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
adaptam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	adaptar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
suas	DET|Gender=Fem|Number=Plur|PronType=Prs	seu
necessidades	NOUN|Gender=Fem|Number=Plur	necessidade
.	PUNCT	.

# text = Palavras de origem árabe são frequentes no vocabulário agrícola.
Palavras	NOUN|Gender=Fem|Number=Plur	palavra
de	ADP	de
origem	NOUN|Gender=Fem|Number=Sing	origem
árabe	ADJ|Gender=Fem|Number=Sing	árabe
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
frequentes	ADJ|Gender=Fem|Number=Plur	frequente
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vocabulário	NOUN|Gender=Masc|Number=Sing	vocabulário
agrícola	ADJ|Gender=Masc|Number=Sing	agrícola
.	PUNCT	.

# text = Crianças expostas a dois idiomas aprendem ambos sem esforço aparente.
Crianças	NOUN|Gender=Fem|Number=Plur	criança
expostas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	expor
a	ADP	a
dois	NUM|NumType=Card	dois
idiomas	NOUN|Gender=Masc|Number=Plur	idioma
aprendem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	aprender
ambos	PRON|Gender=Masc|Number=Plur|PronType=Tot	ambos
sem	ADP	sem
esforço	NOUN|Gender=Masc|Number=Sing	esforço
aparente	ADJ|Gender=Masc|Number=Sing	aparente
.	PUNCT	.

# text = Ler em voz alta melhora a dicção e a memória.
Ler	VERB|VerbForm=Inf	ler
em	ADP	em
voz	NOUN|Gender=Fem|Number=Sing	voz
alta	ADJ|Gender=Fem|Number=Sing	alto
melhora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	melhorar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dicção	NOUN|Gender=Fem|Number=Sing	dicção
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
memória	NOUN|Gender=Fem|Number=Sing	memória
.	PUNCT	.

# text = Nem tudo o que se publica na internet merece confiança.
Nem	ADV	nem
tudo o que	PRON|Gender=Masc|Number=Sing|PronType=Rel	tudo o que
se	PRON|Case=Acc|PronType=Prs	se
publica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	publicar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
internet	NOUN|Gender=Fem|Number=Sing	internet
merece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	merecer
confiança	NOUN|Gender=Fem|Number=Sing	confiança
.	PUNCT	.

# text = Há quem prefira trabalhar em casa, mas o isolamento tem os seus custos.
Há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
quem	PRON|Number=Sing|PronType=Rel	quem
prefira	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	preferir
trabalhar	VERB|VerbForm=Inf	trabalhar
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
,	PUNCT	,
mas	CCONJ	mas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
isolamento	NOUN|Gender=Masc|Number=Sing	isolamento
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
seus	DET|Gender=Masc|Number=Plur|PronType=Prs	seu
custos	NOUN|Gender=Masc|Number=Plur	custo
.	PUNCT	.

# text = Ninguém aprende a nadar sem entrar na água.
Ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
aprende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aprender
a	SCONJ	a
nadar	VERB|VerbForm=Inf	nadar
sem	SCONJ	sem
entrar	VERB|VerbForm=Inf	entrar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
.	PUNCT	.

# text = O problema não está na tecnologia, mas no uso que dela fazemos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
problema	NOUN|Gender=Masc|Number=Sing	problema
não	ADV|Polarity=Neg	não
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tecnologia	NOUN|Gender=Fem|Number=Sing	tecnologia
,	PUNCT	,
mas	CCONJ	mas
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
uso	NOUN|Gender=Masc|Number=Sing	uso
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
de	ADP	de
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
fazemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	fazer
.	PUNCT	.

# text = Seria ingênuo supor que uma única medida resolvesse a questão.
Seria	AUX|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	ser
ingênuo	ADJ|Gender=Masc|Number=Sing	ingênuo
supor	VERB|VerbForm=Inf	supor
que	SCONJ	que
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
única	ADJ|Gender=Fem|Number=Sing	único
medida	NOUN|Gender=Fem|Number=Sing	medida
resolvesse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	resolver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
questão	NOUN|Gender=Fem|Number=Sing	questão
.	PUNCT	.

# text = Resta saber quem pagará a conta.
Resta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	restar
saber	VERB|VerbForm=Inf	saber
quem	PRON|Number=Sing|PronType=Int	quem
pagará	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	pagar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conta	NOUN|Gender=Fem|Number=Sing	conta
.	PUNCT	.

# text = Basta uma faísca para que o mato seco pegue fogo.
Basta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	bastar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
faísca	NOUN|Gender=Fem|Number=Sing	faísca
para	SCONJ	para
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mato	NOUN|Gender=Masc|Number=Sing	mato
seco	ADJ|Gender=Masc|Number=Sing	seco
pegue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pegar
fogo	NOUN|Gender=Masc|Number=Sing	fogo
.	PUNCT	.

# text = Existem várias maneiras de conservar alimentos sem os congelar.
Existem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	existir
várias	DET|Gender=Fem|Number=Plur|PronType=Ind	várias
maneiras	NOUN|Gender=Fem|Number=Plur	maneira
de	SCONJ	de
conservar	VERB|VerbForm=Inf	conservar
alimentos	NOUN|Gender=Masc|Number=Plur	alimento
sem	SCONJ	sem
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
congelar	VERB|VerbForm=Inf	congelar
.	PUNCT	.

# text = Faltam médicos no interior e sobram nas capitais.
Faltam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	faltar
médicos	NOUN|Gender=Masc|Number=Plur	médico
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
interior	NOUN|Gender=Masc|Number=Sing	interior
e	CCONJ	e
sobram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	sobrar
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
capitais	NOUN|Gender=Fem|Number=Plur	capital
.	PUNCT	.

# text = Cresce o número de pessoas que vivem sozinhas.
Cresce	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	crescer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
número	NOUN|Gender=Masc|Number=Sing	número
de	ADP	de
pessoas	NOUN|Gender=Fem|Number=Plur	pessoa
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
vivem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	viver
sozinhas	ADJ|Gender=Fem|Number=Plur	sozinho
.	PUNCT	.

# text = Parte da água evapora, e o resto infiltra-se no solo.
Parte	NOUN|Gender=Fem|Number=Sing	parte
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
evapora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	evaporar
,	PUNCT	,
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resto	NOUN|Gender=Masc|Number=Sing	resto
infiltra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	infiltrar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
solo	NOUN|Gender=Masc|Number=Sing	solo
.	PUNCT	.

# text = Forma e função andam juntas no desenho de uma cadeira.
Forma	NOUN|Gender=Fem|Number=Sing	forma
e	CCONJ	e
função	NOUN|Gender=Fem|Number=Sing	função
andam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	andar
juntas	ADJ|Gender=Fem|Number=Plur	junto
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
desenho	NOUN|Gender=Masc|Number=Sing	desenho
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
cadeira	NOUN|Gender=Fem|Number=Sing	cadeira
.	PUNCT	.

# text = Falta de ferro provoca cansaço e queda de cabelo.
Falta	NOUN|Gender=Fem|Number=Sing	falta
de	ADP	de
ferro	NOUN|Gender=Masc|Number=Sing	ferro
provoca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	provocar
cansaço	NOUN|Gender=Masc|Number=Sing	cansaço
e	CCONJ	e
queda	NOUN|Gender=Fem|Number=Sing	queda
de	ADP	de
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
.	PUNCT	.

# text = Consumo excessivo de sal aumenta a pressão arterial.
Consumo	NOUN|Gender=Masc|Number=Sing	consumo
excessivo	ADJ|Gender=Masc|Number=Sing	excessivo
de	ADP	de
sal	NOUN|Gender=Masc|Number=Sing	sal
aumenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aumentar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pressão	NOUN|Gender=Fem|Number=Sing	pressão
arterial	ADJ|Gender=Fem|Number=Sing	arterial
.	PUNCT	.

# text = Banhos muito quentes ressecam a pele.
Banhos	NOUN|Gender=Masc|Number=Plur	banho
muito	ADV	muito
quentes	ADJ|Gender=Masc|Number=Plur	quente
ressecam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ressecar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pele	NOUN|Gender=Fem|Number=Sing	pele
.	PUNCT	.

# text = Dores persistentes merecem avaliação médica.
Dores	NOUN|Gender=Fem|Number=Plur	dor
persistentes	ADJ|Gender=Fem|Number=Plur	persistente
merecem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	merecer
avaliação	NOUN|Gender=Fem|Number=Sing	avaliação
médica	ADJ|Gender=Fem|Number=Sing	médico
.	PUNCT	.

# text = O vidro pode ser reciclado indefinidamente sem perder qualidade.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vidro	NOUN|Gender=Masc|Number=Sing	vidro
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
ser	AUX|VerbForm=Inf	ser
reciclado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	reciclar
indefinidamente	ADV	indefinidamente
sem	SCONJ	sem
perder	VERB|VerbForm=Inf	perder
qualidade	NOUN|Gender=Fem|Number=Sing	qualidade
.	PUNCT	.

# text = Uma torneira a pingar desperdiça dezenas de litros por dia.
Uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
torneira	NOUN|Gender=Fem|Number=Sing	torneira
a	SCONJ	a
pingar	VERB|VerbForm=Inf	pingar
desperdiça	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desperdiçar
dezenas de	DET|Gender=Fem|Number=Plur|PronType=Ind	dezenas de
litros	NOUN|Gender=Masc|Number=Plur	litro
por	ADP	por
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Prevê-se céu nublado, com aguaceiros fracos no litoral norte.
Prevê	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	prever
se	PRON|Case=Acc|PronType=Prs	se
céu	NOUN|Gender=Masc|Number=Sing	céu
nublado	ADJ|Gender=Masc|Number=Sing	nublado
,	PUNCT	,
com	ADP	com
aguaceiros	NOUN|Gender=Masc|Number=Plur	aguaceiro
fracos	ADJ|Gender=Masc|Number=Plur	fraco
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
litoral	NOUN|Gender=Masc|Number=Sing	litoral
norte	ADJ|Gender=Masc|Number=Sing	norte
.	PUNCT	.

# text = A temperatura cai à noite, e pode gear nas áreas mais altas.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
temperatura	NOUN|Gender=Fem|Number=Sing	temperatura
cai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cair
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
,	PUNCT	,
e	CCONJ	e
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
gear	VERB|VerbForm=Inf	gear
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
áreas	NOUN|Gender=Fem|Number=Plur	área
mais	ADV	mais
altas	ADJ|Gender=Fem|Number=Plur	alto
.	PUNCT	.

# text = Ingredientes para a cobertura
Ingredientes	NOUN|Gender=Masc|Number=Plur	ingrediente
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cobertura	NOUN|Gender=Fem|Number=Sing	cobertura

# text = Modo de preparo
Modo	NOUN|Gender=Masc|Number=Sing	modo
de	ADP	de
preparo	NOUN|Gender=Masc|Number=Sing	preparo

# text = Perguntas frequentes
Perguntas	NOUN|Gender=Fem|Number=Plur	pergunta
frequentes	ADJ|Gender=Fem|Number=Plur	frequente

# text = Termos e condições de uso
Termos	NOUN|Gender=Masc|Number=Plur	termo
e	CCONJ	e
condições	NOUN|Gender=Fem|Number=Plur	condição
de	ADP	de
uso	NOUN|Gender=Masc|Number=Sing	uso

# text = Política de trocas e devoluções
Política	NOUN|Gender=Fem|Number=Sing	política
de	ADP	de
trocas	NOUN|Gender=Fem|Number=Plur	troca
e	CCONJ	e
devoluções	NOUN|Gender=Fem|Number=Plur	devolução

# text = Efeitos secundários possíveis
Efeitos	NOUN|Gender=Masc|Number=Plur	efeito
secundários	ADJ|Gender=Masc|Number=Plur	secundário
possíveis	ADJ|Gender=Masc|Number=Plur	possível

# text = Como chegar
Como	ADV	como
chegar	VERB|VerbForm=Inf	chegar

# text = Onde ficar e o que comer
Onde	ADV	onde
ficar	VERB|VerbForm=Inf	ficar
e	CCONJ	e
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
comer	VERB|VerbForm=Inf	comer

# text = Quem somos
Quem	PRON|Number=Sing|PronType=Int	quem
somos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ser

# text = Saiba mais
Saiba	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
mais	ADV	mais

# text = Esqueci minha senha
Esqueci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esquecer
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
senha	NOUN|Gender=Fem|Number=Sing	senha

# text = Adicionar ao carrinho
Adicionar	VERB|VerbForm=Inf	adicionar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carrinho	NOUN|Gender=Masc|Number=Sing	carrinho

# text = Voltar ao início
Voltar	VERB|VerbForm=Inf	voltar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
início	NOUN|Gender=Masc|Number=Sing	início

# text = Guardar alterações
Guardar	VERB|VerbForm=Inf	guardar
alterações	NOUN|Gender=Fem|Number=Plur	alteração

# text = Pesquisa avançada
Pesquisa	NOUN|Gender=Fem|Number=Sing	pesquisa
avançada	ADJ|Gender=Fem|Number=Sing	avançado

# text = Ajuda e suporte
Ajuda	NOUN|Gender=Fem|Number=Sing	ajuda
e	CCONJ	e
suporte	NOUN|Gender=Masc|Number=Sing	suporte

# text = Conta bloqueada
Conta	NOUN|Gender=Fem|Number=Sing	conta
bloqueada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	bloquear

# text = Reserva confirmada
Reserva	NOUN|Gender=Fem|Number=Sing	reserva
confirmada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	confirmar

# text = Entrada proibida a pessoas estranhas ao serviço
Entrada	NOUN|Gender=Fem|Number=Sing	entrada
proibida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	proibir
a	ADP	a
pessoas	NOUN|Gender=Fem|Number=Plur	pessoa
estranhas	ADJ|Gender=Fem|Number=Plur	estranho
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
serviço	NOUN|Gender=Masc|Number=Sing	serviço

# text = Fechado para obras
Fechado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	fechar
para	ADP	para
obras	NOUN|Gender=Fem|Number=Plur	obra

# text = Aluga-se apartamento com dois quartos
Aluga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alugar
se	PRON|Case=Acc|PronType=Prs	se
apartamento	NOUN|Gender=Masc|Number=Sing	apartamento
com	ADP	com
dois	NUM|NumType=Card	dois
quartos	NOUN|Gender=Masc|Number=Plur	quarto

# text = Vendem-se ovos caseiros
Vendem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vender
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
ovos	NOUN|Gender=Masc|Number=Plur	ovo
caseiros	ADJ|Gender=Masc|Number=Plur	caseiro

# text = Precisa-se de ajudante de cozinha
Precisa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	precisar
se	PRON|Case=Acc|PronType=Prs	se
de	ADP	de
ajudante	NOUN|Gender=Masc|Number=Sing	ajudante
de	ADP	de
cozinha	NOUN|Gender=Fem|Number=Sing	cozinha

# text = Capítulo 3: A viagem de regresso
Capítulo	NOUN|Gender=Masc|Number=Sing	capítulo
3	NUM|NumType=Card	3
:	PUNCT	:
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
viagem	NOUN|Gender=Fem|Number=Sing	viagem
de	ADP	de
regresso	NOUN|Gender=Masc|Number=Sing	regresso

# text = Dez dicas para dormir melhor
Dez	NUM|NumType=Card	dez
dicas	NOUN|Gender=Fem|Number=Plur	dica
para	SCONJ	para
dormir	VERB|VerbForm=Inf	dormir
melhor	ADV	melhor

# text = 2 colheres de sopa de azeite
2	NUM|NumType=Card	2
colheres	NOUN|Gender=Fem|Number=Plur	colher
de	ADP	de
sopa	NOUN|Gender=Fem|Number=Sing	sopa
de	ADP	de
azeite	NOUN|Gender=Masc|Number=Sing	azeite

# text = 1 xícara de leite morno
1	NUM|NumType=Card	1
xícara	NOUN|Gender=Fem|Number=Sing	xícara
de	ADP	de
leite	NOUN|Gender=Masc|Number=Sing	leite
morno	ADJ|Gender=Masc|Number=Sing	morno

# text = 500 g de carne moída
500	NUM|NumType=Card	500
g	NOUN|Gender=Masc|Number=Plur	g
de	ADP	de
carne	NOUN|Gender=Fem|Number=Sing	carne
moída	VERB|Gender=Fem|Number=Sing|VerbForm=Part	moer

# text = Sal e pimenta a gosto
Sal	NOUN|Gender=Masc|Number=Sing	sal
e	CCONJ	e
pimenta	NOUN|Gender=Fem|Number=Sing	pimenta
a	ADP	a
gosto	NOUN|Gender=Masc|Number=Sing	gosto

# text = Raspa de uma laranja
Raspa	NOUN|Gender=Fem|Number=Sing	raspa
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
laranja	NOUN|Gender=Fem|Number=Sing	laranja

# text = Duas latas de milho escorrido
Duas	NUM|NumType=Card	dois
latas	NOUN|Gender=Fem|Number=Plur	lata
de	ADP	de
milho	NOUN|Gender=Masc|Number=Sing	milho
escorrido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	escorrer

# text = Lista de compras: arroz, feijão, café e detergente
Lista	NOUN|Gender=Fem|Number=Sing	lista
de	ADP	de
compras	NOUN|Gender=Fem|Number=Plur	compra
:	PUNCT	:
arroz	NOUN|Gender=Masc|Number=Sing	arroz
,	PUNCT	,
feijão	NOUN|Gender=Masc|Number=Sing	feijão
,	PUNCT	,
café	NOUN|Gender=Masc|Number=Sing	café
e	CCONJ	e
detergente	NOUN|Gender=Masc|Number=Sing	detergente

# text = Experiência mínima de dois anos na função
Experiência	NOUN|Gender=Fem|Number=Sing	experiência
mínima	ADJ|Gender=Fem|Number=Sing	pequeno
de	ADP	de
dois	NUM|NumType=Card	dois
anos	NOUN|Gender=Masc|Number=Plur	ano
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
função	NOUN|Gender=Fem|Number=Sing	função

# text = Carta de condução e viatura própria
Carta	NOUN|Gender=Fem|Number=Sing	carta
de	ADP	de
condução	NOUN|Gender=Fem|Number=Sing	condução
e	CCONJ	e
viatura	NOUN|Gender=Fem|Number=Sing	viatura
própria	ADJ|Gender=Fem|Number=Sing	próprio

# text = Limpeza de sofás e tapetes
Limpeza	NOUN|Gender=Fem|Number=Sing	limpeza
de	ADP	de
sofás	NOUN|Gender=Masc|Number=Plur	sofá
e	CCONJ	e
tapetes	NOUN|Gender=Masc|Number=Plur	tapete

# text = Corte e escova com hora marcada
Corte	NOUN|Gender=Masc|Number=Sing	corte
e	CCONJ	e
escova	NOUN|Gender=Fem|Number=Sing	escova
com	ADP	com
hora	NOUN|Gender=Fem|Number=Sing	hora
marcada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	marcar

# text = Venda de bilhetes no local
Venda	NOUN|Gender=Fem|Number=Sing	venda
de	ADP	de
bilhetes	NOUN|Gender=Masc|Number=Plur	bilhete
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
local	NOUN|Gender=Masc|Number=Sing	local

# text = Controle de acesso por senha
Controle	NOUN|Gender=Masc|Number=Sing	controle
de	ADP	de
acesso	NOUN|Gender=Masc|Number=Sing	acesso
por	ADP	por
senha	NOUN|Gender=Fem|Number=Sing	senha

# text = Ajuste automático de altura
Ajuste	NOUN|Gender=Masc|Number=Sing	ajuste
automático	ADJ|Gender=Masc|Number=Sing	automático
de	ADP	de
altura	NOUN|Gender=Fem|Number=Sing	altura

# text = Transporte escolar gratuito
Transporte	NOUN|Gender=Masc|Number=Sing	transporte
escolar	ADJ|Gender=Masc|Number=Sing	escolar
gratuito	ADJ|Gender=Masc|Number=Sing	gratuito

# text = Teste de gravidez
Teste	NOUN|Gender=Masc|Number=Sing	teste
de	ADP	de
gravidez	NOUN|Gender=Fem|Number=Sing	gravidez

# text = Bolo de cenoura com calda de chocolate
Bolo	NOUN|Gender=Masc|Number=Sing	bolo
de	ADP	de
cenoura	NOUN|Gender=Fem|Number=Sing	cenoura
com	ADP	com
calda	NOUN|Gender=Fem|Number=Sing	calda
de	ADP	de
chocolate	NOUN|Gender=Masc|Number=Sing	chocolate

