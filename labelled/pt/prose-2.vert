# Model-written and model-labelled.

# text = O lobo ibérico sobrevive em pequenas alcateias a norte do Douro.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lobo	NOUN|Gender=Masc|Number=Sing	lobo
ibérico	ADJ|Gender=Masc|Number=Sing	ibérico
sobrevive	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sobreviver
em	ADP	em
pequenas	ADJ|Gender=Fem|Number=Plur	pequeno
alcateias	NOUN|Gender=Fem|Number=Plur	alcateia
a	ADP	a
norte	NOUN|Gender=Masc|Number=Sing	norte
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Douro	PROPN|Gender=Masc|Number=Sing	Douro
.	PUNCT	.

# text = Caça sobretudo de noite e percorre dezenas de quilómetros.
Caça	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	caçar
sobretudo	ADV	sobretudo
de	ADP	de
noite	NOUN|Gender=Fem|Number=Sing	noite
e	CCONJ	e
percorre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	percorrer
dezenas	NUM|NumType=Card	dezena
de	ADP	de
quilómetros	NOUN|Gender=Masc|Number=Plur	quilómetro
.	PUNCT	.

# text = Marca o território com urina e comunica por uivos.
Marca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	marcar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
território	NOUN|Gender=Masc|Number=Sing	território
com	ADP	com
urina	NOUN|Gender=Fem|Number=Sing	urina
e	CCONJ	e
comunica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comunicar
por	ADP	por
uivos	NOUN|Gender=Masc|Number=Plur	uivo
.	PUNCT	.

# text = A fêmea escava uma toca onde dá à luz entre quatro e seis crias.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fêmea	NOUN|Gender=Fem|Number=Sing	fêmea
escava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escavar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
toca	NOUN|Gender=Fem|Number=Sing	toca
onde	PRON|Gender=Fem|Number=Sing|PronType=Rel	onde
dá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
entre	ADP	entre
quatro	NUM|NumType=Card	quatro
e	CCONJ	e
seis	NUM|NumType=Card	seis
crias	NOUN|Gender=Fem|Number=Plur	cria
.	PUNCT	.

# text = O ipê floresce no auge da estação seca.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ipê	NOUN|Gender=Masc|Number=Sing	ipê
floresce	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	florescer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
auge	NOUN|Gender=Masc|Number=Sing	auge
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estação	NOUN|Gender=Fem|Number=Sing	estação
seca	ADJ|Gender=Fem|Number=Sing	seco
.	PUNCT	.

# text = Perde todas as folhas e cobre-se de flores amarelas.
Perde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perder
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
folhas	NOUN|Gender=Fem|Number=Plur	folha
e	CCONJ	e
cobre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrir
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
de	ADP	de
flores	NOUN|Gender=Fem|Number=Plur	flor
amarelas	ADJ|Gender=Fem|Number=Plur	amarelo
.	PUNCT	.

# text = Atinge vinte metros de altura e fornece madeira muito dura.
Atinge	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atingir
vinte	NUM|NumType=Card	vinte
metros	NOUN|Gender=Masc|Number=Plur	metro
de	ADP	de
altura	NOUN|Gender=Fem|Number=Sing	altura
e	CCONJ	e
fornece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fornecer
madeira	NOUN|Gender=Fem|Number=Sing	madeira
muito	ADV	muito
dura	ADJ|Gender=Fem|Number=Sing	duro
.	PUNCT	.

# text = A tartaruga volta à praia em que nasceu para desovar.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tartaruga	NOUN|Gender=Fem|Number=Sing	tartaruga
volta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
praia	NOUN|Gender=Fem|Number=Sing	praia
em	ADP	em
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
nasceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	nascer
para	SCONJ	para
desovar	VERB|VerbForm=Inf	desovar
.	PUNCT	.

# text = Põe mais de cem ovos e enterra-os na areia.
Põe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pôr
mais de	ADV	mais de
cem	NUM|NumType=Card	cem
ovos	NOUN|Gender=Masc|Number=Plur	ovo
e	CCONJ	e
enterra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	enterrar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
areia	NOUN|Gender=Fem|Number=Sing	areia
.	PUNCT	.

# text = Poucos filhotes chegam à idade adulta.
Poucos	DET|Gender=Masc|Number=Plur|PronType=Ind	pouco
filhotes	NOUN|Gender=Masc|Number=Plur	filhote
chegam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	chegar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
idade	NOUN|Gender=Fem|Number=Sing	idade
adulta	ADJ|Gender=Fem|Number=Sing	adulto
.	PUNCT	.

# text = O rio nasce na serra, corre para oeste e desagua num amplo estuário.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rio	NOUN|Gender=Masc|Number=Sing	rio
nasce	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	nascer
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
serra	NOUN|Gender=Fem|Number=Sing	serra
,	PUNCT	,
corre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	correr
para	ADP	para
oeste	NOUN|Gender=Masc|Number=Sing	oeste
e	CCONJ	e
desagua	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desaguar
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
amplo	ADJ|Gender=Masc|Number=Sing	amplo
estuário	NOUN|Gender=Masc|Number=Sing	estuário
.	PUNCT	.

# text = Banha sete municípios e abastece quase um milhão de habitantes.
Banha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	banhar
sete	NUM|NumType=Card	sete
municípios	NOUN|Gender=Masc|Number=Plur	município
e	CCONJ	e
abastece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abastecer
quase	ADV	quase
um milhão	NUM|NumType=Card	um milhão
de	ADP	de
habitantes	NOUN|Gender=Masc|Number=Plur	habitante
.	PUNCT	.

# text = O arquipélago compõe-se de cinco ilhas, das quais apenas duas são habitadas.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arquipélago	NOUN|Gender=Masc|Number=Sing	arquipélago
compõe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	compor
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
de	ADP	de
cinco	NUM|NumType=Card	cinco
ilhas	NOUN|Gender=Fem|Number=Plur	ilha
,	PUNCT	,
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
quais	PRON|Gender=Fem|Number=Plur|PronType=Rel	qual
apenas	ADV	apenas
duas	NUM|NumType=Card	dois
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
habitadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	habitar
.	PUNCT	.

# text = O clima é ameno, com invernos chuvosos e verões secos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
clima	NOUN|Gender=Masc|Number=Sing	clima
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
ameno	ADJ|Gender=Masc|Number=Sing	ameno
,	PUNCT	,
com	ADP	com
invernos	NOUN|Gender=Masc|Number=Plur	inverno
chuvosos	ADJ|Gender=Masc|Number=Plur	chuvoso
e	CCONJ	e
verões	NOUN|Gender=Masc|Number=Plur	verão
secos	ADJ|Gender=Masc|Number=Plur	seco
.	PUNCT	.

# text = Faz fronteira com três estados e possui o maior porto da região.
Faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
fronteira	NOUN|Gender=Fem|Number=Sing	fronteira
com	ADP	com
três	NUM|NumType=Card	três
estados	NOUN|Gender=Masc|Number=Plur	estado
e	CCONJ	e
possui	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	possuir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
maior	ADJ|Gender=Masc|Number=Sing	maior
porto	NOUN|Gender=Masc|Number=Sing	porto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
região	NOUN|Gender=Fem|Number=Sing	região
.	PUNCT	.

# text = A economia assenta na vinha, no azeite e na criação de ovelhas.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
economia	NOUN|Gender=Fem|Number=Sing	economia
assenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	assentar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vinha	NOUN|Gender=Fem|Number=Sing	vinha
,	PUNCT	,
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
azeite	NOUN|Gender=Masc|Number=Sing	azeite
e	CCONJ	e
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
criação	NOUN|Gender=Fem|Number=Sing	criação
de	ADP	de
ovelhas	NOUN|Gender=Fem|Number=Plur	ovelha
.	PUNCT	.

# text = Filho de lavradores, estudou no seminário e foi para Coimbra aos dezessete anos.
Filho	NOUN|Gender=Masc|Number=Sing	filho
de	ADP	de
lavradores	NOUN|Gender=Masc|Number=Plur	lavrador
,	PUNCT	,
estudou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	estudar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seminário	NOUN|Gender=Masc|Number=Sing	seminário
e	CCONJ	e
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
para	ADP	para
Coimbra	PROPN|Number=Sing	Coimbra
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dezessete	NUM|NumType=Card	dezessete
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Foi professor, jornalista e, por breve período, deputado.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
professor	NOUN|Gender=Masc|Number=Sing	professor
,	PUNCT	,
jornalista	NOUN|Gender=Masc|Number=Sing	jornalista
e	CCONJ	e
,	PUNCT	,
por	ADP	por
breve	ADJ|Gender=Masc|Number=Sing	breve
período	NOUN|Gender=Masc|Number=Sing	período
,	PUNCT	,
deputado	NOUN|Gender=Masc|Number=Sing	deputado
.	PUNCT	.

# text = Publicou o primeiro livro em 1921, à própria custa.
Publicou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	publicar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
primeiro	ADJ|Gender=Masc|Number=Sing|NumType=Ord	primeiro
livro	NOUN|Gender=Masc|Number=Sing	livro
em	ADP	em
1921	NUM|NumType=Card	1921
,	PUNCT	,
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
própria	DET|Gender=Fem|Number=Sing|PronType=Emp	próprio
custa	NOUN|Gender=Fem|Number=Sing	custa
.	PUNCT	.

# text = Perseguido pelo regime, exilou-se na Argentina, de onde nunca regressou.
Perseguido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	perseguir
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
regime	NOUN|Gender=Masc|Number=Sing	regime
,	PUNCT	,
exilou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	exilar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Argentina	PROPN|Gender=Fem|Number=Sing	Argentina
,	PUNCT	,
de	ADP	de
onde	PRON|Gender=Fem|Number=Sing|PronType=Rel	onde
nunca	ADV	nunca
regressou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	regressar
.	PUNCT	.

# text = Deixou inacabado um romance, que a filha viria a editar.
Deixou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	deixar
inacabado	ADJ|Gender=Masc|Number=Sing	inacabado
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
romance	NOUN|Gender=Masc|Number=Sing	romance
,	PUNCT	,
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
filha	NOUN|Gender=Fem|Number=Sing	filha
viria	VERB|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	vir
a	SCONJ	a
editar	VERB|VerbForm=Inf	editar
.	PUNCT	.

# text = Ela foi a primeira mulher a dirigir o observatório.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
mulher	NOUN|Gender=Fem|Number=Sing	mulher
a	SCONJ	a
dirigir	VERB|VerbForm=Inf	dirigir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
observatório	NOUN|Gender=Masc|Number=Sing	observatório
.	PUNCT	.

# text = Em seguida foi a Paris, onde se especializou em química.
Em	ADP	em
seguida	NOUN|Gender=Fem|Number=Sing	seguida
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
Paris	PROPN|Gender=Masc|Number=Sing	Paris
,	PUNCT	,
onde	PRON|Gender=Masc|Number=Sing|PronType=Rel	onde
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
especializou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	especializar
em	ADP	em
química	NOUN|Gender=Fem|Number=Sing	química
.	PUNCT	.

# text = Seus cadernos foram doados à biblioteca municipal.
Seus	DET|Gender=Masc|Number=Plur|PronType=Prs	seu
cadernos	NOUN|Gender=Masc|Number=Plur	caderno
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
doados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	doar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
biblioteca	NOUN|Gender=Fem|Number=Sing	biblioteca
municipal	ADJ|Gender=Fem|Number=Sing	municipal
.	PUNCT	.

# text = As tropas foram até a fronteira, mas não a cruzaram.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
tropas	NOUN|Gender=Fem|Number=Plur	tropa
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
até	ADP	até
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fronteira	NOUN|Gender=Fem|Number=Sing	fronteira
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
cruzaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	cruzar
.	PUNCT	.

# text = A peste dizimou um terço dos moradores e esvaziou os campos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
peste	NOUN|Gender=Fem|Number=Sing	peste
dizimou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizimar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
terço	NOUN|Gender=Masc|Number=Sing	terço
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
moradores	NOUN|Gender=Masc|Number=Plur	morador
e	CCONJ	e
esvaziou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	esvaziar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
campos	NOUN|Gender=Masc|Number=Plur	campo
.	PUNCT	.

# text = Os mosteiros guardavam manuscritos que, de outro modo, se teriam perdido.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
mosteiros	NOUN|Gender=Masc|Number=Plur	mosteiro
guardavam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	guardar
manuscritos	NOUN|Gender=Masc|Number=Plur	manuscrito
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
,	PUNCT	,
de	ADP	de
outro	DET|Gender=Masc|Number=Sing|PronType=Ind	outro
modo	NOUN|Gender=Masc|Number=Sing	modo
,	PUNCT	,
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
teriam	AUX|Mood=Cnd|Number=Plur|Person=3|VerbForm=Fin	ter
perdido	VERB|VerbForm=Part	perder
.	PUNCT	.

# text = O ouro descia das minas em lombo de mula e seguia por mar para a Europa.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ouro	NOUN|Gender=Masc|Number=Sing	ouro
descia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	descer
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
minas	NOUN|Gender=Fem|Number=Plur	mina
em	ADP	em
lombo	NOUN|Gender=Masc|Number=Sing	lombo
de	ADP	de
mula	NOUN|Gender=Fem|Number=Sing	mula
e	CCONJ	e
seguia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	seguir
por	ADP	por
mar	NOUN|Gender=Masc|Number=Sing	mar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Europa	PROPN|Gender=Fem|Number=Sing	Europa
.	PUNCT	.

# text = À medida que as fábricas se multiplicavam, os camponeses trocavam a aldeia pela cidade.
A	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
medida	NOUN|Gender=Fem|Number=Sing	medida
que	SCONJ	que
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
fábricas	NOUN|Gender=Fem|Number=Plur	fábrica
se	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	se
multiplicavam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	multiplicar
,	PUNCT	,
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
camponeses	NOUN|Gender=Masc|Number=Plur	camponês
trocavam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	trocar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aldeia	NOUN|Gender=Fem|Number=Sing	aldeia
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cidade	NOUN|Gender=Fem|Number=Sing	cidade
.	PUNCT	.

# text = Não se sabe ao certo quem mandou erguer a ponte.
Não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|PronType=Prs	se
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
certo	NOUN|Gender=Masc|Number=Sing	certo
quem	PRON|Number=Sing|PronType=Int	quem
mandou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mandar
erguer	VERB|VerbForm=Inf	erguer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ponte	NOUN|Gender=Fem|Number=Sing	ponte
.	PUNCT	.

# text = Supõe-se que o nome derive de uma antiga palavra celta.
Supõe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	supor
se	PRON|Case=Acc|PronType=Prs	se
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
nome	NOUN|Gender=Masc|Number=Sing	nome
derive	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	derivar
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
antiga	ADJ|Gender=Fem|Number=Sing	antigo
palavra	NOUN|Gender=Fem|Number=Sing	palavra
celta	ADJ|Gender=Fem|Number=Sing	celta
.	PUNCT	.

# text = O átomo é constituído por um núcleo, em torno do qual se distribuem os elétrons.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
átomo	NOUN|Gender=Masc|Number=Sing	átomo
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
constituído	VERB|Gender=Masc|Number=Sing|VerbForm=Part	constituir
por	ADP	por
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
núcleo	NOUN|Gender=Masc|Number=Sing	núcleo
,	PUNCT	,
em torno de	ADP	em torno de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
qual	PRON|Gender=Masc|Number=Sing|PronType=Rel	qual
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
distribuem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	distribuir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
elétrons	NOUN|Gender=Masc|Number=Plur	elétron
.	PUNCT	.

# text = Corpos de massas diferentes caem com a mesma aceleração no vácuo.
Corpos	NOUN|Gender=Masc|Number=Plur	corpo
de	ADP	de
massas	NOUN|Gender=Fem|Number=Plur	massa
diferentes	ADJ|Gender=Fem|Number=Plur	diferente
caem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	cair
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesma	ADJ|Gender=Fem|Number=Sing	mesmo
aceleração	NOUN|Gender=Fem|Number=Sing	aceleração
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vácuo	NOUN|Gender=Masc|Number=Sing	vácuo
.	PUNCT	.

# text = O gelo flutua porque é menos denso do que a água líquida.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gelo	NOUN|Gender=Masc|Number=Sing	gelo
flutua	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	flutuar
porque	SCONJ	porque
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
menos	ADV	menos
denso	ADJ|Gender=Masc|Number=Sing	denso
de o que	ADP	de o que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
água	NOUN|Gender=Fem|Number=Sing	água
líquida	ADJ|Gender=Fem|Number=Sing	líquido
.	PUNCT	.

# text = Se a pressão aumentar e a temperatura se mantiver, o volume diminui.
Se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pressão	NOUN|Gender=Fem|Number=Sing	pressão
aumentar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	aumentar
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
temperatura	NOUN|Gender=Fem|Number=Sing	temperatura
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
mantiver	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	manter
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
volume	NOUN|Gender=Masc|Number=Sing	volume
diminui	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	diminuir
.	PUNCT	.

# text = Quando o ar quente sobe, arrefece, e o vapor condensa-se em gotículas.
Quando	SCONJ	quando
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ar	NOUN|Gender=Masc|Number=Sing	ar
quente	ADJ|Gender=Masc|Number=Sing	quente
sobe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	subir
,	PUNCT	,
arrefece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arrefecer
,	PUNCT	,
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vapor	NOUN|Gender=Masc|Number=Sing	vapor
condensa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	condensar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
gotículas	NOUN|Gender=Fem|Number=Plur	gotícula
.	PUNCT	.

# text = Metais conduzem bem o calor, ao contrário da cortiça e da lã.
Metais	NOUN|Gender=Masc|Number=Plur	metal
conduzem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	conduzir
bem	ADV	bem
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
calor	NOUN|Gender=Masc|Number=Sing	calor
,	PUNCT	,
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
contrário	NOUN|Gender=Masc|Number=Sing	contrário
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cortiça	NOUN|Gender=Fem|Number=Sing	cortiça
e	CCONJ	e
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lã	NOUN|Gender=Fem|Number=Sing	lã
.	PUNCT	.

# text = Um eclipse ocorre quando um astro se interpõe entre outros dois.
Um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
eclipse	NOUN|Gender=Masc|Number=Sing	eclipse
ocorre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ocorrer
quando	ADV	quando
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
astro	NOUN|Gender=Masc|Number=Sing	astro
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
interpõe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	interpor
entre	ADP	entre
outros	DET|Gender=Masc|Number=Plur|PronType=Ind	outro
dois	NUM|NumType=Card	dois
.	PUNCT	.

# text = Estrelas muito maciças terminam a vida numa explosão.
Estrelas	NOUN|Gender=Fem|Number=Plur	estrela
muito	ADV	muito
maciças	ADJ|Gender=Fem|Number=Plur	maciço
terminam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	terminar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vida	NOUN|Gender=Fem|Number=Sing	vida
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
explosão	NOUN|Gender=Fem|Number=Sing	explosão
.	PUNCT	.

# text = O fígado armazena açúcar e liberta-o entre as refeições.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fígado	NOUN|Gender=Masc|Number=Sing	fígado
armazena	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	armazenar
açúcar	NOUN|Gender=Masc|Number=Sing	açúcar
e	CCONJ	e
liberta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	libertar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
entre	ADP	entre
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
refeições	NOUN|Gender=Fem|Number=Plur	refeição
.	PUNCT	.

# text = A insulina regula a quantidade de glicose que circula no sangue.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
insulina	NOUN|Gender=Fem|Number=Sing	insulina
regula	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	regular
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
quantidade	NOUN|Gender=Fem|Number=Sing	quantidade
de	ADP	de
glicose	NOUN|Gender=Fem|Number=Sing	glicose
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
circula	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	circular
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sangue	NOUN|Gender=Masc|Number=Sing	sangue
.	PUNCT	.

# text = A doença transmite-se pela picada de um mosquito e manifesta-se por febre alta.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
doença	NOUN|Gender=Fem|Number=Sing	doença
transmite	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	transmitir
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
picada	NOUN|Gender=Fem|Number=Sing	picada
de	ADP	de
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
mosquito	NOUN|Gender=Masc|Number=Sing	mosquito
e	CCONJ	e
manifesta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	manifestar
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
por	ADP	por
febre	NOUN|Gender=Fem|Number=Sing	febre
alta	ADJ|Gender=Fem|Number=Sing	alto
.	PUNCT	.

# text = O diagnóstico baseia-se nos sintomas e confirma-se com uma análise.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
diagnóstico	NOUN|Gender=Masc|Number=Sing	diagnóstico
baseia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	basear
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
sintomas	NOUN|Gender=Masc|Number=Plur	sintoma
e	CCONJ	e
confirma	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	confirmar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
com	ADP	com
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
análise	NOUN|Gender=Fem|Number=Sing	análise
.	PUNCT	.

# text = Gestantes e idosos devem redobrar os cuidados.
Gestantes	NOUN|Gender=Masc|Number=Plur	gestante
e	CCONJ	e
idosos	NOUN|Gender=Masc|Number=Plur	idoso
devem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dever
redobrar	VERB|VerbForm=Inf	redobrar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cuidados	NOUN|Gender=Masc|Number=Plur	cuidado
.	PUNCT	.

# text = Se a dor piorar ou surgir inchaço, o doente deve ser reavaliado.
Se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dor	NOUN|Gender=Fem|Number=Sing	dor
piorar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	piorar
ou	CCONJ	ou
surgir	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	surgir
inchaço	NOUN|Gender=Masc|Number=Sing	inchaço
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
doente	NOUN|Gender=Masc|Number=Sing	doente
deve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dever
ser	AUX|VerbForm=Inf	ser
reavaliado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	reavaliar
.	PUNCT	.

# text = Alongamentos feitos após o treino reduzem a rigidez muscular.
Alongamentos	NOUN|Gender=Masc|Number=Plur	alongamento
feitos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	fazer
após	ADP	após
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
treino	NOUN|Gender=Masc|Number=Sing	treino
reduzem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	reduzir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rigidez	NOUN|Gender=Fem|Number=Sing	rigidez
muscular	ADJ|Gender=Fem|Number=Sing	muscular
.	PUNCT	.

# text = A memória não funciona como um gravador: reconstrói as lembranças cada vez que as evoca.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
memória	NOUN|Gender=Fem|Number=Sing	memória
não	ADV|Polarity=Neg	não
funciona	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	funcionar
como	ADP	como
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
gravador	NOUN|Gender=Masc|Number=Sing	gravador
:	PUNCT	:
reconstrói	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reconstruir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
lembranças	NOUN|Gender=Fem|Number=Plur	lembrança
cada	DET|Gender=Fem|Number=Sing|PronType=Tot	cada
vez	NOUN|Gender=Fem|Number=Sing	vez
que	SCONJ	que
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
evoca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	evocar
.	PUNCT	.

# text = Adolescentes precisam de mais horas de sono do que os adultos.
Adolescentes	NOUN|Gender=Masc|Number=Plur	adolescente
precisam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
mais	DET|Gender=Fem|Number=Plur|PronType=Ind	mais
horas	NOUN|Gender=Fem|Number=Plur	hora
de	ADP	de
sono	NOUN|Gender=Masc|Number=Sing	sono
de o que	ADP	de o que
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
adultos	NOUN|Gender=Masc|Number=Plur	adulto
.	PUNCT	.

# text = Brincar é a forma pela qual a criança explora o mundo.
Brincar	VERB|VerbForm=Inf	brincar
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
forma	NOUN|Gender=Fem|Number=Sing	forma
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
qual	PRON|Gender=Fem|Number=Sing|PronType=Rel	qual
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
criança	NOUN|Gender=Fem|Number=Sing	criança
explora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	explorar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mundo	NOUN|Gender=Masc|Number=Sing	mundo
.	PUNCT	.

# text = O navegador guarda cópias das páginas para que abram mais depressa.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
navegador	NOUN|Gender=Masc|Number=Sing	navegador
guarda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	guardar
cópias	NOUN|Gender=Fem|Number=Plur	cópia
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
páginas	NOUN|Gender=Fem|Number=Plur	página
para	SCONJ	para
que	SCONJ	que
abram	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	abrir
mais	ADV	mais
depressa	ADV	depressa
.	PUNCT	.

# text = Uma senha longa resiste melhor a ataques do que uma curta e complicada.
Uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
senha	NOUN|Gender=Fem|Number=Sing	senha
longa	ADJ|Gender=Fem|Number=Sing	longo
resiste	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	resistir
melhor	ADV	melhor
a	ADP	a
ataques	NOUN|Gender=Masc|Number=Plur	ataque
de o que	ADP	de o que
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
curta	ADJ|Gender=Fem|Number=Sing	curto
e	CCONJ	e
complicada	ADJ|Gender=Fem|Number=Sing	complicado
.	PUNCT	.

# text = O comando lista os arquivos da pasta atual.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comando	NOUN|Gender=Masc|Number=Sing	comando
lista	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	listar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
arquivos	NOUN|Gender=Masc|Number=Plur	arquivo
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pasta	NOUN|Gender=Fem|Number=Sing	pasta
atual	ADJ|Gender=Fem|Number=Sing	atual
.	PUNCT	.

# text = Devolve verdadeiro se o texto contiver apenas algarismos.
Devolve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	devolver
verdadeiro	ADJ|Gender=Masc|Number=Sing	verdadeiro
se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
texto	NOUN|Gender=Masc|Number=Sing	texto
contiver	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	conter
apenas	ADV	apenas
algarismos	NOUN|Gender=Masc|Number=Plur	algarismo
.	PUNCT	.

# text = Calcula a média dos valores e ignora as células vazias.
Calcula	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	calcular
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
média	NOUN|Gender=Fem|Number=Sing	média
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
valores	NOUN|Gender=Masc|Number=Plur	valor
e	CCONJ	e
ignora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ignorar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
células	NOUN|Gender=Fem|Number=Plur	célula
vazias	ADJ|Gender=Fem|Number=Plur	vazio
.	PUNCT	.

# text = Abre uma caixa de diálogo na qual se escolhe a impressora.
Abre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
caixa	NOUN|Gender=Fem|Number=Sing	caixa
de	ADP	de
diálogo	NOUN|Gender=Masc|Number=Sing	diálogo
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
qual	PRON|Gender=Fem|Number=Sing|PronType=Rel	qual
se	PRON|Case=Acc|PronType=Prs	se
escolhe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escolher
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
impressora	NOUN|Gender=Fem|Number=Sing	impressora
.	PUNCT	.

# text = Cria uma cópia do objeto e coloca-a na camada ativa.
Cria	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	criar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
cópia	NOUN|Gender=Fem|Number=Sing	cópia
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
objeto	NOUN|Gender=Masc|Number=Sing	objeto
e	CCONJ	e
coloca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	colocar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
camada	NOUN|Gender=Fem|Number=Sing	camada
ativa	ADJ|Gender=Fem|Number=Sing	ativo
.	PUNCT	.

# text = Indica o número de linhas a exibir.
Indica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	indicar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
número	NOUN|Gender=Masc|Number=Sing	número
de	ADP	de
linhas	NOUN|Gender=Fem|Number=Plur	linha
a	SCONJ	a
exibir	VERB|VerbForm=Inf	exibir
.	PUNCT	.

# text = Remove os espaços no início e no fim da cadeia.
Remove	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	remover
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
espaços	NOUN|Gender=Masc|Number=Plur	espaço
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
início	NOUN|Gender=Masc|Number=Sing	início
e	CCONJ	e
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cadeia	NOUN|Gender=Fem|Number=Sing	cadeia
.	PUNCT	.

# text = Ordena a tabela pela coluna escolhida.
Ordena	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ordenar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tabela	NOUN|Gender=Fem|Number=Sing	tabela
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
coluna	NOUN|Gender=Fem|Number=Sing	coluna
escolhida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	escolher
.	PUNCT	.

# text = Permite que vários usuários editem o mesmo documento.
Permite	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	permitir
que	SCONJ	que
vários	DET|Gender=Masc|Number=Plur|PronType=Ind	vários
usuários	NOUN|Gender=Masc|Number=Plur	usuário
editem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	editar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	ADJ|Gender=Masc|Number=Sing	mesmo
documento	NOUN|Gender=Masc|Number=Sing	documento
.	PUNCT	.

# text = Se o campo ficar em branco, o sistema usará o valor padrão.
Se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
campo	NOUN|Gender=Masc|Number=Sing	campo
ficar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ficar
em	ADP	em
branco	NOUN|Gender=Masc|Number=Sing	branco
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sistema	NOUN|Gender=Masc|Number=Sing	sistema
usará	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	usar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
valor	NOUN|Gender=Masc|Number=Sing	valor
padrão	NOUN|Gender=Masc|Number=Sing	padrão
.	PUNCT	.

# text = Caso a ligação caia, a transferência recomeça do ponto em que parou.
Caso	SCONJ	caso
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ligação	NOUN|Gender=Fem|Number=Sing	ligação
caia	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cair
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
transferência	NOUN|Gender=Fem|Number=Sing	transferência
recomeça	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	recomeçar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ponto	NOUN|Gender=Masc|Number=Sing	ponto
em	ADP	em
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
parou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	parar
.	PUNCT	.

# text = A nova versão corrige falhas de segurança e ocupa menos memória.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
nova	ADJ|Gender=Fem|Number=Sing	novo
versão	NOUN|Gender=Fem|Number=Sing	versão
corrige	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	corrigir
falhas	NOUN|Gender=Fem|Number=Plur	falha
de	ADP	de
segurança	NOUN|Gender=Fem|Number=Sing	segurança
e	CCONJ	e
ocupa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ocupar
menos	DET|Gender=Fem|Number=Sing|PronType=Ind	pouco
memória	NOUN|Gender=Fem|Number=Sing	memória
.	PUNCT	.

# text = A válvula abre quando a boia desce e fecha quando o depósito enche.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
válvula	NOUN|Gender=Fem|Number=Sing	válvula
abre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
quando	ADV	quando
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
boia	NOUN|Gender=Fem|Number=Sing	boia
desce	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descer
e	CCONJ	e
fecha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
quando	ADV	quando
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
depósito	NOUN|Gender=Masc|Number=Sing	depósito
enche	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	encher
.	PUNCT	.

# text = A correia transmite o movimento do eixo às rodas.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
correia	NOUN|Gender=Fem|Number=Sing	correia
transmite	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	transmitir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
movimento	NOUN|Gender=Masc|Number=Sing	movimento
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
eixo	NOUN|Gender=Masc|Number=Sing	eixo
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
rodas	NOUN|Gender=Fem|Number=Plur	roda
.	PUNCT	.

# text = As vigas apoiam-se em pilares, que descarregam o peso nas fundações.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
vigas	NOUN|Gender=Fem|Number=Plur	viga
apoiam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	apoiar
se	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	se
em	ADP	em
pilares	NOUN|Gender=Masc|Number=Plur	pilar
,	PUNCT	,
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
descarregam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	descarregar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peso	NOUN|Gender=Masc|Number=Sing	peso
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
fundações	NOUN|Gender=Fem|Number=Plur	fundação
.	PUNCT	.

# text = Tintas à base de água secam mais rápido e quase não têm cheiro.
Tintas	NOUN|Gender=Fem|Number=Plur	tinta
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
base	NOUN|Gender=Fem|Number=Sing	base
de	ADP	de
água	NOUN|Gender=Fem|Number=Sing	água
secam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	secar
mais	ADV	mais
rápido	ADV	rápido
e	CCONJ	e
quase	ADV	quase
não	ADV|Polarity=Neg	não
têm	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ter
cheiro	NOUN|Gender=Masc|Number=Sing	cheiro
.	PUNCT	.

# text = O segurado obriga-se a comunicar o sinistro no prazo de oito dias.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
segurado	NOUN|Gender=Masc|Number=Sing	segurado
obriga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	obrigar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
a	SCONJ	a
comunicar	VERB|VerbForm=Inf	comunicar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sinistro	NOUN|Gender=Masc|Number=Sing	sinistro
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prazo	NOUN|Gender=Masc|Number=Sing	prazo
de	ADP	de
oito	NUM|NumType=Card	oito
dias	NOUN|Gender=Masc|Number=Plur	dia
.	PUNCT	.

# text = Se o comprador desistir, perderá o sinal.
Se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comprador	NOUN|Gender=Masc|Number=Sing	comprador
desistir	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	desistir
,	PUNCT	,
perderá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	perder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sinal	NOUN|Gender=Masc|Number=Sing	sinal
.	PUNCT	.

# text = Aquele que achar coisa alheia deve restituí-la ao dono.
Aquele	PRON|Gender=Masc|Number=Sing|PronType=Dem	aquele
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
achar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	achar
coisa	NOUN|Gender=Fem|Number=Sing	coisa
alheia	ADJ|Gender=Fem|Number=Sing	alheio
deve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dever
restituir	VERB|VerbForm=Inf	restituir
la	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dono	NOUN|Gender=Masc|Number=Sing	dono
.	PUNCT	.

# text = Sempre que a lei o exigir, o ato será lavrado em cartório.
Sempre	ADV	sempre
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
lei	NOUN|Gender=Fem|Number=Sing	lei
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
exigir	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	exigir
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ato	NOUN|Gender=Masc|Number=Sing	ato
será	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
lavrado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	lavrar
em	ADP	em
cartório	NOUN|Gender=Masc|Number=Sing	cartório
.	PUNCT	.

# text = Os herdeiros que renunciarem à herança não respondem pelas dívidas.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
herdeiros	NOUN|Gender=Masc|Number=Plur	herdeiro
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
renunciarem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	renunciar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
herança	NOUN|Gender=Fem|Number=Sing	herança
não	ADV|Polarity=Neg	não
respondem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	responder
por	ADP	por
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
dívidas	NOUN|Gender=Fem|Number=Plur	dívida
.	PUNCT	.

# text = Enquanto durar a licença, o servidor manterá a remuneração.
Enquanto	SCONJ	enquanto
durar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	durar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
licença	NOUN|Gender=Fem|Number=Sing	licença
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
servidor	NOUN|Gender=Masc|Number=Sing	servidor
manterá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	manter
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
remuneração	NOUN|Gender=Fem|Number=Sing	remuneração
.	PUNCT	.

# text = O aluno que faltar a mais de um quarto das aulas será reprovado.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aluno	NOUN|Gender=Masc|Number=Sing	aluno
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
faltar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	faltar
a	ADP	a
mais	ADV	mais
de	ADP	de
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
quarto	NOUN|Gender=Masc|Number=Sing	quarto
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
aulas	NOUN|Gender=Fem|Number=Plur	aula
será	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
reprovado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	reprovar
.	PUNCT	.

# text = Se as partes não chegarem a acordo, o litígio seguirá para arbitragem.
Se	SCONJ	se
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
partes	NOUN|Gender=Fem|Number=Plur	parte
não	ADV|Polarity=Neg	não
chegarem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	chegar
a	ADP	a
acordo	NOUN|Gender=Masc|Number=Sing	acordo
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
litígio	NOUN|Gender=Masc|Number=Sing	litígio
seguirá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	seguir
para	ADP	para
arbitragem	NOUN|Gender=Fem|Number=Sing	arbitragem
.	PUNCT	.

# text = Cumpre ao síndico zelar pelas áreas comuns.
Cumpre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cumprir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
síndico	NOUN|Gender=Masc|Number=Sing	síndico
zelar	VERB|VerbForm=Inf	zelar
por	ADP	por
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
áreas	NOUN|Gender=Fem|Number=Plur	área
comuns	ADJ|Gender=Fem|Number=Plur	comum
.	PUNCT	.

# text = Constitui infração grave conduzir sem habilitação.
Constitui	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	constituir
infração	NOUN|Gender=Fem|Number=Sing	infração
grave	ADJ|Gender=Fem|Number=Sing	grave
conduzir	VERB|VerbForm=Inf	conduzir
sem	ADP	sem
habilitação	NOUN|Gender=Fem|Number=Sing	habilitação
.	PUNCT	.

# text = A inscrição só se torna efetiva depois de paga a taxa.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
inscrição	NOUN|Gender=Fem|Number=Sing	inscrição
só	ADV	só
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
torna	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tornar
efetiva	ADJ|Gender=Fem|Number=Sing	efetivo
depois	ADV	depois
de	ADP	de
paga	VERB|Gender=Fem|Number=Sing|VerbForm=Part	pagar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
taxa	NOUN|Gender=Fem|Number=Sing	taxa
.	PUNCT	.

# text = Nada mais havendo a tratar, foi encerrada a sessão, da qual se lavrou esta ata.
Nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
mais	ADV	mais
havendo	VERB|VerbForm=Ger	haver
a	SCONJ	a
tratar	VERB|VerbForm=Inf	tratar
,	PUNCT	,
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
encerrada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	encerrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sessão	NOUN|Gender=Fem|Number=Sing	sessão
,	PUNCT	,
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
qual	PRON|Gender=Fem|Number=Sing|PronType=Rel	qual
se	PRON|Case=Acc|PronType=Prs	se
lavrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	lavrar
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
ata	NOUN|Gender=Fem|Number=Sing	ata
.	PUNCT	.

# text = Posta a proposta em votação, todos se manifestaram a favor.
Posta	VERB|Gender=Fem|Number=Sing|VerbForm=Part	pôr
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
proposta	NOUN|Gender=Fem|Number=Sing	proposta
em	ADP	em
votação	NOUN|Gender=Fem|Number=Sing	votação
,	PUNCT	,
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
manifestaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	manifestar
a	ADP	a
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = O imposto incide sobre o lucro, deduzidas as despesas comprovadas.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
imposto	NOUN|Gender=Masc|Number=Sing	imposto
incide	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	incidir
sobre	ADP	sobre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lucro	NOUN|Gender=Masc|Number=Sing	lucro
,	PUNCT	,
deduzidas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	deduzir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
despesas	NOUN|Gender=Fem|Number=Plur	despesa
comprovadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	comprovar
.	PUNCT	.

# text = Empresas pequenas sofrem mais com a alta dos juros.
Empresas	NOUN|Gender=Fem|Number=Plur	empresa
pequenas	ADJ|Gender=Fem|Number=Plur	pequeno
sofrem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	sofrer
mais	ADV	mais
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
alta	NOUN|Gender=Fem|Number=Sing	alta
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
juros	NOUN|Gender=Masc|Number=Plur	juro
.	PUNCT	.

# text = Quem compra a prazo paga, no fim, bem mais do que imagina.
Quem	PRON|Number=Sing|PronType=Rel	quem
compra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comprar
a	ADP	a
prazo	NOUN|Gender=Masc|Number=Sing	prazo
paga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pagar
,	PUNCT	,
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
,	PUNCT	,
bem	ADV	bem
mais	ADV	mais
de o que	SCONJ	de o que
imagina	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	imaginar
.	PUNCT	.

# text = A oferta de casas não acompanha a procura, o que faz subir as rendas.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
oferta	NOUN|Gender=Fem|Number=Sing	oferta
de	ADP	de
casas	NOUN|Gender=Fem|Number=Plur	casa
não	ADV|Polarity=Neg	não
acompanha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acompanhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
procura	NOUN|Gender=Fem|Number=Sing	procura
,	PUNCT	,
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
subir	VERB|VerbForm=Inf	subir
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
rendas	NOUN|Gender=Fem|Number=Plur	renda
.	PUNCT	.

# text = Cooperativas permitem aos produtores negociar em melhores condições.
Cooperativas	NOUN|Gender=Fem|Number=Plur	cooperativa
permitem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	permitir
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
produtores	NOUN|Gender=Masc|Number=Plur	produtor
negociar	VERB|VerbForm=Inf	negociar
em	ADP	em
melhores	ADJ|Gender=Fem|Number=Plur	bom
condições	NOUN|Gender=Fem|Number=Plur	condição
.	PUNCT	.

# text = Cidades planejadas para o automóvel afastam as pessoas das ruas.
Cidades	NOUN|Gender=Fem|Number=Plur	cidade
planejadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	planejar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
automóvel	NOUN|Gender=Masc|Number=Sing	automóvel
afastam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	afastar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
pessoas	NOUN|Gender=Fem|Number=Plur	pessoa
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
ruas	NOUN|Gender=Fem|Number=Plur	rua
.	PUNCT	.

# text = Uma praça com sombra e bancos convida a ficar.
Uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
praça	NOUN|Gender=Fem|Number=Sing	praça
com	ADP	com
sombra	NOUN|Gender=Fem|Number=Sing	sombra
e	CCONJ	e
bancos	NOUN|Gender=Masc|Number=Plur	banco
convida	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	convidar
a	SCONJ	a
ficar	VERB|VerbForm=Inf	ficar
.	PUNCT	.

# text = Convém lembrar que correlação não implica causa.
Convém	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	convir
lembrar	VERB|VerbForm=Inf	lembrar
que	SCONJ	que
correlação	NOUN|Gender=Fem|Number=Sing	correlação
não	ADV|Polarity=Neg	não
implica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	implicar
causa	NOUN|Gender=Fem|Number=Sing	causa
.	PUNCT	.

# text = Importa distinguir o que se sabe daquilo que apenas se supõe.
Importa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	importar
distinguir	VERB|VerbForm=Inf	distinguir
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
se	PRON|Case=Acc|PronType=Prs	se
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
de	ADP	de
aquilo	PRON|Gender=Masc|Number=Sing|PronType=Dem	aquilo
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
apenas	ADV	apenas
se	PRON|Case=Acc|PronType=Prs	se
supõe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	supor
.	PUNCT	.

# text = Por um lado, a medida reduz custos; por outro, transfere o risco para o usuário.
Por	ADP	por
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
lado	NOUN|Gender=Masc|Number=Sing	lado
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
medida	NOUN|Gender=Fem|Number=Sing	medida
reduz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reduzir
custos	NOUN|Gender=Masc|Number=Plur	custo
;	PUNCT	;
por	ADP	por
outro	PRON|Gender=Masc|Number=Sing|PronType=Ind	outro
,	PUNCT	,
transfere	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	transferir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
risco	NOUN|Gender=Masc|Number=Sing	risco
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
usuário	NOUN|Gender=Masc|Number=Sing	usuário
.	PUNCT	.

# text = O argumento, por mais sedutor que pareça, não resiste aos fatos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
argumento	NOUN|Gender=Masc|Number=Sing	argumento
,	PUNCT	,
por	ADP	por
mais	ADV	mais
sedutor	ADJ|Gender=Masc|Number=Sing	sedutor
que	SCONJ	que
pareça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
,	PUNCT	,
não	ADV|Polarity=Neg	não
resiste	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	resistir
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
fatos	NOUN|Gender=Masc|Number=Plur	fato
.	PUNCT	.

# text = Tomemos como exemplo uma família de quatro pessoas.
Tomemos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	tomar
como	ADP	como
exemplo	NOUN|Gender=Masc|Number=Sing	exemplo
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
família	NOUN|Gender=Fem|Number=Sing	família
de	ADP	de
quatro	NUM|NumType=Card	quatro
pessoas	NOUN|Gender=Fem|Number=Plur	pessoa
.	PUNCT	.

# text = Suponhamos que o preço duplique de um ano para o outro.
Suponhamos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	supor
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
preço	NOUN|Gender=Masc|Number=Sing	preço
duplique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	duplicar
de	ADP	de
um	NUM|NumType=Card	um
ano	NOUN|Gender=Masc|Number=Sing	ano
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
outro	PRON|Gender=Masc|Number=Sing|PronType=Ind	outro
.	PUNCT	.

# text = Como veremos adiante, essa hipótese foi abandonada.
Como	SCONJ	como
veremos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin	ver
adiante	ADV	adiante
,	PUNCT	,
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
hipótese	NOUN|Gender=Fem|Number=Sing	hipótese
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
abandonada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	abandonar
.	PUNCT	.

# text = A tabela seguinte resume os valores obtidos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tabela	NOUN|Gender=Fem|Number=Sing	tabela
seguinte	ADJ|Gender=Fem|Number=Sing	seguinte
resume	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	resumir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
valores	NOUN|Gender=Masc|Number=Plur	valor
obtidos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	obter
.	PUNCT	.

# text = Tais diferenças explicam-se, em parte, pela idade dos participantes.
Tais	DET|Gender=Fem|Number=Plur|PronType=Dem	tal
diferenças	NOUN|Gender=Fem|Number=Plur	diferença
explicam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	explicar
se	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	se
,	PUNCT	,
em	ADP	em
parte	NOUN|Gender=Fem|Number=Sing	parte
,	PUNCT	,
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
idade	NOUN|Gender=Fem|Number=Sing	idade
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
participantes	NOUN|Gender=Masc|Number=Plur	participante
.	PUNCT	.

# text = O queijo cura em prateleiras de madeira e é virado todos os dias.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
queijo	NOUN|Gender=Masc|Number=Sing	queijo
cura	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	curar
em	ADP	em
prateleiras	NOUN|Gender=Fem|Number=Plur	prateleira
de	ADP	de
madeira	NOUN|Gender=Fem|Number=Sing	madeira
e	CCONJ	e
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
virado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	virar
todos	DET|Gender=Masc|Number=Plur|PronType=Tot	todo
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dias	NOUN|Gender=Masc|Number=Plur	dia
.	PUNCT	.

# text = As uvas são colhidas à mão e pisadas em lagares de granito.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
uvas	NOUN|Gender=Fem|Number=Plur	uva
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
colhidas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	colher
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
e	CCONJ	e
pisadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	pisar
em	ADP	em
lagares	NOUN|Gender=Masc|Number=Plur	lagar
de	ADP	de
granito	NOUN|Gender=Masc|Number=Sing	granito
.	PUNCT	.

# text = O café torrado perde o aroma se ficar exposto ao ar.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
café	NOUN|Gender=Masc|Number=Sing	café
torrado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	torrar
perde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	perder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aroma	NOUN|Gender=Masc|Number=Sing	aroma
se	SCONJ	se
ficar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ficar
exposto	ADJ|Gender=Masc|Number=Sing	exposto
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ar	NOUN|Gender=Masc|Number=Sing	ar
.	PUNCT	.

# text = A renda de bilros passa de mães para filhas nas vilas do litoral.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
renda	NOUN|Gender=Fem|Number=Sing	renda
de	ADP	de
bilros	NOUN|Gender=Masc|Number=Plur	bilro
passa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
de	ADP	de
mães	NOUN|Gender=Fem|Number=Plur	mãe
para	ADP	para
filhas	NOUN|Gender=Fem|Number=Plur	filha
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
vilas	NOUN|Gender=Fem|Number=Plur	vila
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
litoral	NOUN|Gender=Masc|Number=Sing	litoral
.	PUNCT	.

# text = O barro é moldado na roda, seca à sombra e só depois vai ao forno.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
barro	NOUN|Gender=Masc|Number=Sing	barro
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
moldado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	moldar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roda	NOUN|Gender=Fem|Number=Sing	roda
,	PUNCT	,
seca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	secar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sombra	NOUN|Gender=Fem|Number=Sing	sombra
e	CCONJ	e
só	ADV	só
depois	ADV	depois
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forno	NOUN|Gender=Masc|Number=Sing	forno
.	PUNCT	.

# text = A festa dura três dias e termina com uma procissão de barcos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
festa	NOUN|Gender=Fem|Number=Sing	festa
dura	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	durar
três	NUM|NumType=Card	três
dias	NOUN|Gender=Masc|Number=Plur	dia
e	CCONJ	e
termina	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	terminar
com	ADP	com
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
procissão	NOUN|Gender=Fem|Number=Sing	procissão
de	ADP	de
barcos	NOUN|Gender=Masc|Number=Plur	barco
.	PUNCT	.

# text = Os foliões saem às ruas mascarados, tocando bombos e chocalhos.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
foliões	NOUN|Gender=Masc|Number=Plur	folião
saem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	sair
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
ruas	NOUN|Gender=Fem|Number=Plur	rua
mascarados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	mascarar
,	PUNCT	,
tocando	VERB|VerbForm=Ger	tocar
bombos	NOUN|Gender=Masc|Number=Plur	bombo
e	CCONJ	e
chocalhos	NOUN|Gender=Masc|Number=Plur	chocalho
.	PUNCT	.

# text = A peça estreia em abril e fica em cartaz até junho.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
peça	NOUN|Gender=Fem|Number=Sing	peça
estreia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estrear
em	ADP	em
abril	NOUN|Gender=Masc|Number=Sing	abril
e	CCONJ	e
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
em	ADP	em
cartaz	NOUN|Gender=Masc|Number=Sing	cartaz
até	ADP	até
junho	NOUN|Gender=Masc|Number=Sing	junho
.	PUNCT	.

# text = O quadro retrata uma mulher que lê junto à janela.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quadro	NOUN|Gender=Masc|Number=Sing	quadro
retrata	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	retratar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
mulher	NOUN|Gender=Fem|Number=Sing	mulher
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
lê	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ler
junto	ADV	junto
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
.	PUNCT	.

# text = O narrador, de quem pouco se sabe, dirige-se ao leitor como a um velho amigo.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
narrador	NOUN|Gender=Masc|Number=Sing	narrador
,	PUNCT	,
de	ADP	de
quem	PRON|Gender=Masc|Number=Sing|PronType=Rel	quem
pouco	ADV	pouco
se	PRON|Case=Acc|PronType=Prs	se
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
,	PUNCT	,
dirige	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dirigir
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
leitor	NOUN|Gender=Masc|Number=Sing	leitor
como	ADP	como
a	ADP	a
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
velho	ADJ|Gender=Masc|Number=Sing	velho
amigo	NOUN|Gender=Masc|Number=Sing	amigo
.	PUNCT	.

# text = Um soneto tem catorze versos, distribuídos por duas quadras e dois tercetos.
Um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
soneto	NOUN|Gender=Masc|Number=Sing	soneto
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
catorze	NUM|NumType=Card	catorze
versos	NOUN|Gender=Masc|Number=Plur	verso
,	PUNCT	,
distribuídos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	distribuir
por	ADP	por
duas	NUM|NumType=Card	dois
quadras	NOUN|Gender=Fem|Number=Plur	quadra
e	CCONJ	e
dois	NUM|NumType=Card	dois
tercetos	NOUN|Gender=Masc|Number=Plur	terceto
.	PUNCT	.

# text = O verbo concorda com o sujeito em número e pessoa.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
verbo	NOUN|Gender=Masc|Number=Sing	verbo
concorda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	concordar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sujeito	NOUN|Gender=Masc|Number=Sing	sujeito
em	ADP	em
número	NOUN|Gender=Masc|Number=Sing	número
e	CCONJ	e
pessoa	NOUN|Gender=Fem|Number=Sing	pessoa
.	PUNCT	.

# text = O goleiro é o único que pode tocar a bola com as mãos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
goleiro	NOUN|Gender=Masc|Number=Sing	goleiro
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
único	ADJ|Gender=Masc|Number=Sing	único
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
tocar	VERB|VerbForm=Inf	tocar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bola	NOUN|Gender=Fem|Number=Sing	bola
com	ADP	com
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mãos	NOUN|Gender=Fem|Number=Plur	mão
.	PUNCT	.

# text = Ganha a corrida o atleta cujo tronco cruzar primeiro a linha.
Ganha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ganhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
corrida	NOUN|Gender=Fem|Number=Sing	corrida
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
atleta	NOUN|Gender=Masc|Number=Sing	atleta
cujo	DET|Gender=Masc|Number=Sing|PronType=Rel	cujo
tronco	NOUN|Gender=Masc|Number=Sing	tronco
cruzar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	cruzar
primeiro	ADV	primeiro
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
linha	NOUN|Gender=Fem|Number=Sing	linha
.	PUNCT	.

# text = Barcos à vela avançam contra o vento em ziguezague.
Barcos	NOUN|Gender=Masc|Number=Plur	barco
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vela	NOUN|Gender=Fem|Number=Sing	vela
avançam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	avançar
contra	ADP	contra
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vento	NOUN|Gender=Masc|Number=Sing	vento
em	ADP	em
ziguezague	NOUN|Gender=Masc|Number=Sing	ziguezague
.	PUNCT	.

# text = Incêndios de verão alastram depressa em encostas cobertas de eucaliptos.
Incêndios	NOUN|Gender=Masc|Number=Plur	incêndio
de	ADP	de
verão	NOUN|Gender=Masc|Number=Sing	verão
alastram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	alastrar
depressa	ADV	depressa
em	ADP	em
encostas	NOUN|Gender=Fem|Number=Plur	encosta
cobertas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	cobrir
de	ADP	de
eucaliptos	NOUN|Gender=Masc|Number=Plur	eucalipto
.	PUNCT	.

# text = Plásticos lançados ao mar fragmentam-se, mas não desaparecem.
Plásticos	NOUN|Gender=Masc|Number=Plur	plástico
lançados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	lançar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mar	NOUN|Gender=Masc|Number=Sing	mar
fragmentam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	fragmentar
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
desaparecem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	desaparecer
.	PUNCT	.

# text = Restos de fruta e borra de café dão um bom adubo.
Restos	NOUN|Gender=Masc|Number=Plur	resto
de	ADP	de
fruta	NOUN|Gender=Fem|Number=Sing	fruta
e	CCONJ	e
borra	NOUN|Gender=Fem|Number=Sing	borra
de	ADP	de
café	NOUN|Gender=Masc|Number=Sing	café
dão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
bom	ADJ|Gender=Masc|Number=Sing	bom
adubo	NOUN|Gender=Masc|Number=Sing	adubo
.	PUNCT	.

# text = Minhocas arejam a terra e tornam-na mais fértil.
Minhocas	NOUN|Gender=Fem|Number=Plur	minhoca
arejam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	arejar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
terra	NOUN|Gender=Fem|Number=Sing	terra
e	CCONJ	e
tornam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	tornar
na	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
mais	ADV	mais
fértil	ADJ|Gender=Fem|Number=Sing	fértil
.	PUNCT	.

# text = Gatos passam boa parte do dia a dormir.
Gatos	NOUN|Gender=Masc|Number=Plur	gato
passam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	passar
boa	ADJ|Gender=Fem|Number=Sing	bom
parte	NOUN|Gender=Fem|Number=Sing	parte
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
a	SCONJ	a
dormir	VERB|VerbForm=Inf	dormir
.	PUNCT	.

# text = Cães idosos requerem alimentação própria.
Cães	NOUN|Gender=Masc|Number=Plur	cão
idosos	ADJ|Gender=Masc|Number=Plur	idoso
requerem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	requerer
alimentação	NOUN|Gender=Fem|Number=Sing	alimentação
própria	ADJ|Gender=Fem|Number=Sing	próprio
.	PUNCT	.

# text = Mudanças bruscas de temperatura racham a louça.
Mudanças	NOUN|Gender=Fem|Number=Plur	mudança
bruscas	ADJ|Gender=Fem|Number=Plur	brusco
de	ADP	de
temperatura	NOUN|Gender=Fem|Number=Sing	temperatura
racham	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	rachar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
louça	NOUN|Gender=Fem|Number=Sing	louça
.	PUNCT	.

# text = Livros antigos não devem apanhar sol.
Livros	NOUN|Gender=Masc|Number=Plur	livro
antigos	ADJ|Gender=Masc|Number=Plur	antigo
não	ADV|Polarity=Neg	não
devem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dever
apanhar	VERB|VerbForm=Inf	apanhar
sol	NOUN|Gender=Masc|Number=Sing	sol
.	PUNCT	.

# text = Reservas feitas por telefone valem por vinte e quatro horas.
Reservas	NOUN|Gender=Fem|Number=Plur	reserva
feitas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	fazer
por	ADP	por
telefone	NOUN|Gender=Masc|Number=Sing	telefone
valem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	valer
por	ADP	por
vinte e quatro	NUM|NumType=Card	vinte e quatro
horas	NOUN|Gender=Fem|Number=Plur	hora
.	PUNCT	.

# text = Visitas de grupo dependem de marcação.
Visitas	NOUN|Gender=Fem|Number=Plur	visita
de	ADP	de
grupo	NOUN|Gender=Masc|Number=Sing	grupo
dependem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	depender
de	ADP	de
marcação	NOUN|Gender=Fem|Number=Sing	marcação
.	PUNCT	.

# text = Trocas só serão aceitas mediante apresentação do recibo.
Trocas	NOUN|Gender=Fem|Number=Plur	troca
só	ADV	só
serão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ser
aceitas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	aceitar
mediante	ADP	mediante
apresentação	NOUN|Gender=Fem|Number=Sing	apresentação
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
recibo	NOUN|Gender=Masc|Number=Sing	recibo
.	PUNCT	.

# text = Provas em branco recebem nota zero.
Provas	NOUN|Gender=Fem|Number=Plur	prova
em	ADP	em
branco	NOUN|Gender=Masc|Number=Sing	branco
recebem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	receber
nota	NOUN|Gender=Fem|Number=Sing	nota
zero	NUM|NumType=Card	zero
.	PUNCT	.

# text = Conversa franca evita muitos mal-entendidos.
Conversa	NOUN|Gender=Fem|Number=Sing	conversa
franca	ADJ|Gender=Fem|Number=Sing	franco
evita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	evitar
muitos	DET|Gender=Masc|Number=Plur|PronType=Ind	muito
mal-entendidos	NOUN|Gender=Masc|Number=Plur	mal-entendido
.	PUNCT	.

# text = Pesquisa aponta queda no consumo de tabaco.
Pesquisa	NOUN|Gender=Fem|Number=Sing	pesquisa
aponta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apontar
queda	NOUN|Gender=Fem|Number=Sing	queda
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
consumo	NOUN|Gender=Masc|Number=Sing	consumo
de	ADP	de
tabaco	NOUN|Gender=Masc|Number=Sing	tabaco
.	PUNCT	.

# text = Chuva forte alaga ruas e derruba árvores.
Chuva	NOUN|Gender=Fem|Number=Sing	chuva
forte	ADJ|Gender=Fem|Number=Sing	forte
alaga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alagar
ruas	NOUN|Gender=Fem|Number=Plur	rua
e	CCONJ	e
derruba	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	derrubar
árvores	NOUN|Gender=Fem|Number=Plur	árvore
.	PUNCT	.

# text = Câmara aprova obras no mercado velho
Câmara	NOUN|Gender=Fem|Number=Sing	câmara
aprova	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aprovar
obras	NOUN|Gender=Fem|Number=Plur	obra
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mercado	NOUN|Gender=Masc|Number=Sing	mercado
velho	ADJ|Gender=Masc|Number=Sing	velho

# text = Escola ganha horta comunitária
Escola	NOUN|Gender=Fem|Number=Sing	escola
ganha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ganhar
horta	NOUN|Gender=Fem|Number=Sing	horta
comunitária	ADJ|Gender=Fem|Number=Sing	comunitário

# text = Moradores pedem mais iluminação
Moradores	NOUN|Gender=Masc|Number=Plur	morador
pedem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	pedir
mais	DET|Gender=Fem|Number=Sing|PronType=Ind	mais
iluminação	NOUN|Gender=Fem|Number=Sing	iluminação

# text = Busca por cursos técnicos dobra em cinco anos
Busca	NOUN|Gender=Fem|Number=Sing	busca
por	ADP	por
cursos	NOUN|Gender=Masc|Number=Plur	curso
técnicos	ADJ|Gender=Masc|Number=Plur	técnico
dobra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dobrar
em	ADP	em
cinco	NUM|NumType=Card	cinco
anos	NOUN|Gender=Masc|Number=Plur	ano

# text = Falha elétrica para o metrô por duas horas
Falha	NOUN|Gender=Fem|Number=Sing	falha
elétrica	ADJ|Gender=Fem|Number=Sing	elétrico
para	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
metrô	NOUN|Gender=Masc|Number=Sing	metrô
por	ADP	por
duas	NUM|NumType=Card	dois
horas	NOUN|Gender=Fem|Number=Plur	hora

# text = Corte de água afeta três bairros
Corte	NOUN|Gender=Masc|Number=Sing	corte
de	ADP	de
água	NOUN|Gender=Fem|Number=Sing	água
afeta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	afetar
três	NUM|NumType=Card	três
bairros	NOUN|Gender=Masc|Number=Plur	bairro

# text = Combate à dengue começa em casa
Combate	NOUN|Gender=Masc|Number=Sing	combate
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dengue	NOUN|Gender=Fem|Number=Sing	dengue
começa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	começar
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa

# text = Debate sobre o ruído divide a vizinhança
Debate	NOUN|Gender=Masc|Number=Sing	debate
sobre	ADP	sobre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ruído	NOUN|Gender=Masc|Number=Sing	ruído
divide	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dividir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vizinhança	NOUN|Gender=Fem|Number=Sing	vizinhança

