# Model-written and model-labelled.

# text = Alô, é da clínica veterinária?
Alô	INTJ	alô
,	PUNCT	,
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
clínica	NOUN|Gender=Fem|Number=Sing	clínica
veterinária	ADJ|Gender=Fem|Number=Sing	veterinário
?	PUNCT	?

# text = É sim, em que posso ajudar?
É	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
sim	ADV	sim
,	PUNCT	,
em	ADP	em
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
ajudar	VERB|VerbForm=Inf	ajudar
?	PUNCT	?

# text = Minha cachorra não come desde ontem e estou ficando preocupada.
Minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
cachorra	NOUN|Gender=Fem|Number=Sing	cachorra
não	ADV|Polarity=Neg	não
come	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comer
desde	ADP	desde
ontem	ADV	ontem
e	CCONJ	e
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
ficando	VERB|VerbForm=Ger	ficar
preocupada	ADJ|Gender=Fem|Number=Sing	preocupado
.	PUNCT	.

# text = Ela vomitou ou teve febre?
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
vomitou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	vomitar
ou	CCONJ	ou
teve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ter
febre	NOUN|Gender=Fem|Number=Sing	febre
?	PUNCT	?

# text = Vomitou duas vezes de madrugada, mas febre eu não medi.
Vomitou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	vomitar
duas	NUM|NumType=Card	dois
vezes	NOUN|Gender=Fem|Number=Plur	vez
de	ADP	de
madrugada	NOUN|Gender=Fem|Number=Sing	madrugada
,	PUNCT	,
mas	CCONJ	mas
febre	NOUN|Gender=Fem|Number=Sing	febre
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
medi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	medir
.	PUNCT	.

# text = Quantos anos ela tem?
Quantos	DET|Gender=Masc|Number=Plur|PronType=Int	quanto
anos	NOUN|Gender=Masc|Number=Plur	ano
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
?	PUNCT	?

# text = Vai fazer nove em agosto.
Vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
fazer	VERB|VerbForm=Inf	fazer
nove	NUM|NumType=Card	nove
em	ADP	em
agosto	NOUN|Gender=Masc|Number=Sing	agosto
.	PUNCT	.

# text = A senhora consegue trazê-la hoje às quatro?
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senhora	NOUN|Gender=Fem|Number=Sing	senhora
consegue	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conseguir
trazer	VERB|VerbForm=Inf	trazer
la	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
hoje	ADV	hoje
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
quatro	NUM|NumType=Card	quatro
?	PUNCT	?

# text = Consigo, só preciso avisar no escritório.
Consigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conseguir
,	PUNCT	,
só	ADV	só
preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
avisar	VERB|VerbForm=Inf	avisar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
escritório	NOUN|Gender=Masc|Number=Sing	escritório
.	PUNCT	.

# text = Então traga a carteirinha de vacinação e não ofereça mais ração.
Então	ADV	então
traga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trazer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carteirinha	NOUN|Gender=Fem|Number=Sing	carteirinha
de	ADP	de
vacinação	NOUN|Gender=Fem|Number=Sing	vacinação
e	CCONJ	e
não	ADV|Polarity=Neg	não
ofereça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	oferecer
mais	DET|Gender=Fem|Number=Sing|PronType=Ind	mais
ração	NOUN|Gender=Fem|Number=Sing	ração
.	PUNCT	.

# text = E água, pode?
E	CCONJ	e
água	NOUN|Gender=Fem|Number=Sing	água
,	PUNCT	,
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
?	PUNCT	?

# text = Pode, mas aos poucos.
Pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
,	PUNCT	,
mas	CCONJ	mas
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
poucos	PRON|Gender=Masc|Number=Plur|PronType=Ind	pouco
.	PUNCT	.

# text = Muito obrigada, daqui a pouco estamos aí.
Muito	ADV	muito
obrigada	ADJ|Gender=Fem|Number=Sing	obrigado
,	PUNCT	,
de	ADP	de
aqui	ADV	aqui
a	ADP	a
pouco	ADV	pouco
estamos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	estar
aí	ADV	aí
.	PUNCT	.

# text = Arroz de pato à moda da minha avó
Arroz	NOUN|Gender=Masc|Number=Sing	arroz
de	ADP	de
pato	NOUN|Gender=Masc|Number=Sing	pato
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
moda	NOUN|Gender=Fem|Number=Sing	moda
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
avó	NOUN|Gender=Fem|Number=Sing	avó

# text = Coza o pato em água com sal, uma cebola e meio chouriço.
Coza	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cozer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pato	NOUN|Gender=Masc|Number=Sing	pato
em	ADP	em
água	NOUN|Gender=Fem|Number=Sing	água
com	ADP	com
sal	NOUN|Gender=Masc|Number=Sing	sal
,	PUNCT	,
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
cebola	NOUN|Gender=Fem|Number=Sing	cebola
e	CCONJ	e
meio	ADJ|Gender=Masc|Number=Sing	meio
chouriço	NOUN|Gender=Masc|Number=Sing	chouriço
.	PUNCT	.

# text = Quando a carne estiver macia, retire-a e deixe-a arrefecer.
Quando	SCONJ	quando
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carne	NOUN|Gender=Fem|Number=Sing	carne
estiver	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	estar
macia	ADJ|Gender=Fem|Number=Sing	macio
,	PUNCT	,
retire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	retirar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
e	CCONJ	e
deixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deixar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
arrefecer	VERB|VerbForm=Inf	arrefecer
.	PUNCT	.

# text = Coe o caldo e reserve-o.
Coe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	coar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caldo	NOUN|Gender=Masc|Number=Sing	caldo
e	CCONJ	e
reserve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reservar
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Desfie o pato, rejeitando as peles e os ossos.
Desfie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desfiar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pato	NOUN|Gender=Masc|Number=Sing	pato
,	PUNCT	,
rejeitando	VERB|VerbForm=Ger	rejeitar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
peles	NOUN|Gender=Fem|Number=Plur	pele
e	CCONJ	e
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ossos	NOUN|Gender=Masc|Number=Plur	osso
.	PUNCT	.

# text = Num tacho largo, aloure dois dentes de alho em azeite.
Em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
tacho	NOUN|Gender=Masc|Number=Sing	tacho
largo	ADJ|Gender=Masc|Number=Sing	largo
,	PUNCT	,
aloure	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alourar
dois	NUM|NumType=Card	dois
dentes	NOUN|Gender=Masc|Number=Plur	dente
de	ADP	de
alho	NOUN|Gender=Masc|Number=Sing	alho
em	ADP	em
azeite	NOUN|Gender=Masc|Number=Sing	azeite
.	PUNCT	.

# text = Junte o arroz e regue com o dobro do volume de caldo.
Junte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	juntar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arroz	NOUN|Gender=Masc|Number=Sing	arroz
e	CCONJ	e
regue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	regar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dobro	NOUN|Gender=Masc|Number=Sing	dobro
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
volume	NOUN|Gender=Masc|Number=Sing	volume
de	ADP	de
caldo	NOUN|Gender=Masc|Number=Sing	caldo
.	PUNCT	.

# text = A cozedura demora cerca de dez minutos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cozedura	NOUN|Gender=Fem|Number=Sing	cozedura
demora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	demorar
cerca de	ADV	cerca de
dez	NUM|NumType=Card	dez
minutos	NOUN|Gender=Masc|Number=Plur	minuto
.	PUNCT	.

# text = Espalhe metade do arroz num tabuleiro, cubra com a carne e termine com o restante.
Espalhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	espalhar
metade	NOUN|Gender=Fem|Number=Sing	metade
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
arroz	NOUN|Gender=Masc|Number=Sing	arroz
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
tabuleiro	NOUN|Gender=Masc|Number=Sing	tabuleiro
,	PUNCT	,
cubra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrir
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
carne	NOUN|Gender=Fem|Number=Sing	carne
e	CCONJ	e
termine	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	terminar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
restante	NOUN|Gender=Masc|Number=Sing	restante
.	PUNCT	.

# text = Decore com rodelas de chouriço e leve ao forno até tostar.
Decore	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	decorar
com	ADP	com
rodelas	NOUN|Gender=Fem|Number=Plur	rodela
de	ADP	de
chouriço	NOUN|Gender=Masc|Number=Sing	chouriço
e	CCONJ	e
leve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
forno	NOUN|Gender=Masc|Number=Sing	forno
até	SCONJ	até
tostar	VERB|VerbForm=Inf	tostar
.	PUNCT	.

# text = Este prato fica ainda melhor no dia seguinte.
Este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
prato	NOUN|Gender=Masc|Number=Sing	prato
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
ainda	ADV	ainda
melhor	ADJ|Gender=Masc|Number=Sing	melhor
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
seguinte	ADJ|Gender=Masc|Number=Sing	seguinte
.	PUNCT	.

# text = O comboio parou num apeadeiro onde não se via vivalma.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comboio	NOUN|Gender=Masc|Number=Sing	comboio
parou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	parar
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
apeadeiro	NOUN|Gender=Masc|Number=Sing	apeadeiro
onde	PRON|Gender=Masc|Number=Sing|PronType=Rel	onde
não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
via	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ver
vivalma	NOUN|Gender=Fem|Number=Sing	vivalma
.	PUNCT	.

# text = Amélia desceu com a mala numa mão e o casaco na outra.
Amélia	PROPN|Gender=Fem|Number=Sing	Amélia
desceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	descer
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mala	NOUN|Gender=Fem|Number=Sing	mala
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
mão	NOUN|Gender=Fem|Number=Sing	mão
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
casaco	NOUN|Gender=Masc|Number=Sing	casaco
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
outra	PRON|Gender=Fem|Number=Sing|PronType=Ind	outro
.	PUNCT	.

# text = Tinham-lhe dito que alguém a esperaria, mas o cais estava deserto.
Tinham	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	ter
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
dito	VERB|VerbForm=Part	dizer
que	SCONJ	que
alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
esperaria	VERB|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	esperar
,	PUNCT	,
mas	CCONJ	mas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cais	NOUN|Gender=Masc|Number=Sing	cais
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
deserto	ADJ|Gender=Masc|Number=Sing	deserto
.	PUNCT	.

# text = Sentou-se num banco e pôs-se a contar as telhas do armazém.
Sentou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sentar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
banco	NOUN|Gender=Masc|Number=Sing	banco
e	CCONJ	e
pôs	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pôr
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
a	SCONJ	a
contar	VERB|VerbForm=Inf	contar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
telhas	NOUN|Gender=Fem|Number=Plur	telha
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
armazém	NOUN|Gender=Masc|Number=Sing	armazém
.	PUNCT	.

# text = Ao fim de meia hora, apareceu um velho de bicicleta.
A	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
meia	NUM|Gender=Masc|Number=Sing|NumType=Frac	meia
hora	NOUN|Gender=Fem|Number=Sing	hora
,	PUNCT	,
apareceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	aparecer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
velho	NOUN|Gender=Masc|Number=Sing	velho
de	ADP	de
bicicleta	NOUN|Gender=Fem|Number=Sing	bicicleta
.	PUNCT	.

# text = — És tu a sobrinha do boticário? — perguntou ele, sem desmontar.
—	PUNCT	—
És	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ser
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sobrinha	NOUN|Gender=Fem|Number=Sing	sobrinha
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
boticário	NOUN|Gender=Masc|Number=Sing	boticário
?	PUNCT	?
—	PUNCT	—
perguntou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	perguntar
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
,	PUNCT	,
sem	SCONJ	sem
desmontar	VERB|VerbForm=Inf	desmontar
.	PUNCT	.

# text = — Sou.
—	PUNCT	—
Sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
.	PUNCT	.

# text = — Anda daí, que ainda temos uma légua pela frente.
—	PUNCT	—
Anda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	andar
de	ADP	de
aí	ADV	aí
,	PUNCT	,
que	SCONJ	que
ainda	ADV	ainda
temos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ter
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
légua	NOUN|Gender=Fem|Number=Sing	légua
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
frente	NOUN|Gender=Fem|Number=Sing	frente
.	PUNCT	.

# text = Ela quis saber por que razão o tio não viera.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
quis	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	querer
saber	VERB|VerbForm=Inf	saber
por	ADP	por
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
razão	NOUN|Gender=Fem|Number=Sing	razão
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tio	NOUN|Gender=Masc|Number=Sing	tio
não	ADV|Polarity=Neg	não
viera	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	vir
.	PUNCT	.

# text = O homem encolheu os ombros e cuspiu para a valeta.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
homem	NOUN|Gender=Masc|Number=Sing	homem
encolheu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	encolher
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ombros	NOUN|Gender=Masc|Number=Plur	ombro
e	CCONJ	e
cuspiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cuspir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
valeta	NOUN|Gender=Fem|Number=Sing	valeta
.	PUNCT	.

# text = — Lá em casa te explicam.
—	PUNCT	—
Lá	ADV	lá
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
explicam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	explicar
.	PUNCT	.

# text = Foram os dois pela estrada fora, calados, enquanto escurecia.
Foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estrada	NOUN|Gender=Fem|Number=Sing	estrada
fora	ADV	fora
,	PUNCT	,
calados	ADJ|Gender=Masc|Number=Plur	calado
,	PUNCT	,
enquanto	ADV	enquanto
escurecia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	escurecer
.	PUNCT	.

# text = Nunca o silêncio lhe parecera tão comprido.
Nunca	ADV	nunca
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
silêncio	NOUN|Gender=Masc|Number=Sing	silêncio
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
parecera	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pqp|VerbForm=Fin	parecer
tão	ADV	tão
comprido	ADJ|Gender=Masc|Number=Sing	comprido
.	PUNCT	.

# text = Como recuperar o acesso à sua conta
Como	ADV	como
recuperar	VERB|VerbForm=Inf	recuperar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
acesso	NOUN|Gender=Masc|Number=Sing	acesso
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
conta	NOUN|Gender=Fem|Number=Sing	conta

# text = Se você esqueceu a senha, toque em "Preciso de ajuda" na tela inicial.
Se	SCONJ	se
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
esqueceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	esquecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senha	NOUN|Gender=Fem|Number=Sing	senha
,	PUNCT	,
toque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tocar
em	ADP	em
"	PUNCT	"
Preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
ajuda	NOUN|Gender=Fem|Number=Sing	ajuda
"	PUNCT	"
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tela	NOUN|Gender=Fem|Number=Sing	tela
inicial	ADJ|Gender=Fem|Number=Sing	inicial
.	PUNCT	.

# text = Informe o e-mail usado no cadastro.
Informe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	informar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
e-mail	NOUN|Gender=Masc|Number=Sing	e-mail
usado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	usar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cadastro	NOUN|Gender=Masc|Number=Sing	cadastro
.	PUNCT	.

# text = Enviaremos um código de seis dígitos, válido por quinze minutos.
Enviaremos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin	enviar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
código	NOUN|Gender=Masc|Number=Sing	código
de	ADP	de
seis	NUM|NumType=Card	seis
dígitos	NOUN|Gender=Masc|Number=Plur	dígito
,	PUNCT	,
válido	ADJ|Gender=Masc|Number=Sing	válido
por	ADP	por
quinze	NUM|NumType=Card	quinze
minutos	NOUN|Gender=Masc|Number=Plur	minuto
.	PUNCT	.

# text = Caso a mensagem não chegue, confira a pasta de spam.
Caso	SCONJ	caso
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mensagem	NOUN|Gender=Fem|Number=Sing	mensagem
não	ADV|Polarity=Neg	não
chegue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
,	PUNCT	,
confira	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conferir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pasta	NOUN|Gender=Fem|Number=Sing	pasta
de	ADP	de
spam	NOUN|Gender=Masc|Number=Sing	spam
.	PUNCT	.

# text = Digite o código e crie uma senha nova.
Digite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	digitar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
código	NOUN|Gender=Masc|Number=Sing	código
e	CCONJ	e
crie	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	criar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
senha	NOUN|Gender=Fem|Number=Sing	senha
nova	ADJ|Gender=Fem|Number=Sing	novo
.	PUNCT	.

# text = Ela deve ter pelo menos oito caracteres.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
deve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dever
ter	VERB|VerbForm=Inf	ter
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
menos	NOUN|Gender=Masc|Number=Sing	menos
oito	NUM|NumType=Card	oito
caracteres	NOUN|Gender=Masc|Number=Plur	carácter
.	PUNCT	.

# text = Por segurança, todos os aparelhos conectados serão desconectados.
Por	ADP	por
segurança	NOUN|Gender=Fem|Number=Sing	segurança
,	PUNCT	,
todos	DET|Gender=Masc|Number=Plur|PronType=Tot	todo
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
aparelhos	NOUN|Gender=Masc|Number=Plur	aparelho
conectados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	conectar
serão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ser
desconectados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	desconectar
.	PUNCT	.

# text = Nossos atendentes nunca pedem seus dados por telefone.
Nossos	DET|Gender=Masc|Number=Plur|PronType=Prs	nosso
atendentes	NOUN|Gender=Masc|Number=Plur	atendente
nunca	ADV	nunca
pedem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	pedir
seus	DET|Gender=Masc|Number=Plur|PronType=Prs	seu
dados	NOUN|Gender=Masc|Number=Plur	dado
por	ADP	por
telefone	NOUN|Gender=Masc|Number=Sing	telefone
.	PUNCT	.

# text = Ainda tem dúvidas?
Ainda	ADV	ainda
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
dúvidas	NOUN|Gender=Fem|Number=Plur	dúvida
?	PUNCT	?

# text = Fale conosco pelo chat, de segunda a sexta.
Fale	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	falar
com	ADP	com
nós	PRON|Number=Plur|Person=1|PronType=Prs	nós
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chat	NOUN|Gender=Masc|Number=Sing	chat
,	PUNCT	,
de	ADP	de
segunda	NOUN|Gender=Fem|Number=Sing	segunda
a	ADP	a
sexta	NOUN|Gender=Fem|Number=Sing	sexta
.	PUNCT	.

# text = Querida Leonor,
Querida	ADJ|Gender=Fem|Number=Sing	querido
Leonor	PROPN|Gender=Fem|Number=Sing	Leonor
,	PUNCT	,

# text = Desculpa só agora responder à tua carta.
Desculpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desculpar
só	ADV	só
agora	ADV	agora
responder	VERB|VerbForm=Inf	responder
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
carta	NOUN|Gender=Fem|Number=Sing	carta
.	PUNCT	.

# text = Andei tão ocupada com a mudança que nem dei pelo tempo a passar.
Andei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	andar
tão	ADV	tão
ocupada	ADJ|Gender=Fem|Number=Sing	ocupado
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mudança	NOUN|Gender=Fem|Number=Sing	mudança
que	SCONJ	que
nem	ADV	nem
dei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tempo	NOUN|Gender=Masc|Number=Sing	tempo
a	SCONJ	a
passar	VERB|VerbForm=Inf	passar
.	PUNCT	.

# text = A casa nova é pequena, mas tem uma varanda virada para o rio.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
nova	ADJ|Gender=Fem|Number=Sing	novo
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
pequena	ADJ|Gender=Fem|Number=Sing	pequeno
,	PUNCT	,
mas	CCONJ	mas
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
varanda	NOUN|Gender=Fem|Number=Sing	varanda
virada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	virar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rio	NOUN|Gender=Masc|Number=Sing	rio
.	PUNCT	.

# text = Acordo todos os dias com as gaivotas.
Acordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acordar
todos	DET|Gender=Masc|Number=Plur|PronType=Tot	todo
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dias	NOUN|Gender=Masc|Number=Plur	dia
com	ADP	com
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
gaivotas	NOUN|Gender=Fem|Number=Plur	gaivota
.	PUNCT	.

# text = Os miúdos já fizeram amigos e o Rui vai a pé para a oficina.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
miúdos	NOUN|Gender=Masc|Number=Plur	miúdo
já	ADV	já
fizeram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	fazer
amigos	NOUN|Gender=Masc|Number=Plur	amigo
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Rui	PROPN|Gender=Masc|Number=Sing	Rui
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
a	ADP	a
pé	NOUN|Gender=Masc|Number=Sing	pé
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
oficina	NOUN|Gender=Fem|Number=Sing	oficina
.	PUNCT	.

# text = Confesso que sinto falta das nossas conversas ao serão.
Confesso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	confessar
que	SCONJ	que
sinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sentir
falta	NOUN|Gender=Fem|Number=Sing	falta
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
nossas	DET|Gender=Fem|Number=Plur|PronType=Prs	nosso
conversas	NOUN|Gender=Fem|Number=Plur	conversa
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
serão	NOUN|Gender=Masc|Number=Sing	serão
.	PUNCT	.

# text = E tu, sempre acabaste o curso de cerâmica?
E	CCONJ	e
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
,	PUNCT	,
sempre	ADV	sempre
acabaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	acabar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
curso	NOUN|Gender=Masc|Number=Sing	curso
de	ADP	de
cerâmica	NOUN|Gender=Fem|Number=Sing	cerâmica
?	PUNCT	?

# text = Vem visitar-nos na Páscoa e traz a tua mãe.
Vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir
visitar	VERB|VerbForm=Inf	visitar
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Páscoa	PROPN|Gender=Fem|Number=Sing	Páscoa
e	CCONJ	e
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
mãe	NOUN|Gender=Fem|Number=Sing	mãe
.	PUNCT	.

# text = Se me avisares com antecedência, vou buscar-vos à estação.
Se	SCONJ	se
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
avisares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	avisar
com	ADP	com
antecedência	NOUN|Gender=Fem|Number=Sing	antecedência
,	PUNCT	,
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
buscar	VERB|VerbForm=Inf	buscar
vos	PRON|Case=Acc|Number=Plur|Person=2|PronType=Prs	vós
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estação	NOUN|Gender=Fem|Number=Sing	estação
.	PUNCT	.

# text = Dá um beijinho meu ao Tomás.
Dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
beijinho	NOUN|Gender=Masc|Number=Sing	beijinho
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Tomás	PROPN|Gender=Masc|Number=Sing	Tomás
.	PUNCT	.

# text = Escreve depressa!
Escreve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	escrever
depressa	ADV	depressa
!	PUNCT	!

# text = Pessoal, meu carro começou a fazer um barulho estranho quando freio.
Pessoal	NOUN|Gender=Masc|Number=Sing	pessoal
,	PUNCT	,
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
carro	NOUN|Gender=Masc|Number=Sing	carro
começou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	começar
a	SCONJ	a
fazer	VERB|VerbForm=Inf	fazer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
barulho	NOUN|Gender=Masc|Number=Sing	barulho
estranho	ADJ|Gender=Masc|Number=Sing	estranho
quando	ADV	quando
freio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	frear
.	PUNCT	.

# text = Troquei as pastilhas faz uns três meses.
Troquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	trocar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
pastilhas	NOUN|Gender=Fem|Number=Plur	pastilha
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
uns	DET|Gender=Masc|Number=Plur|PronType=Art	um
três	NUM|NumType=Card	três
meses	NOUN|Gender=Masc|Number=Plur	mês
.	PUNCT	.

# text = Alguém já passou por isso?
Alguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	alguém
já	ADV	já
passou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	passar
por	ADP	por
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
?	PUNCT	?

# text = Aconteceu igualzinho comigo, era o disco empenado.
Aconteceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acontecer
igualzinho	ADJ|Gender=Masc|Number=Sing	igualzinho
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
disco	NOUN|Gender=Masc|Number=Sing	disco
empenado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	empenar
.	PUNCT	.

# text = Você sente o volante tremer?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
sente	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sentir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
volante	NOUN|Gender=Masc|Number=Sing	volante
tremer	VERB|VerbForm=Inf	tremer
?	PUNCT	?

# text = Sinto um pouco, principalmente na descida.
Sinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sentir
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco
,	PUNCT	,
principalmente	ADV	principalmente
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
descida	NOUN|Gender=Fem|Number=Sing	descida
.	PUNCT	.

# text = Então leva num mecânico de confiança antes de pegar estrada.
Então	ADV	então
leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
mecânico	NOUN|Gender=Masc|Number=Sing	mecânico
de	ADP	de
confiança	NOUN|Gender=Fem|Number=Sing	confiança
antes de	SCONJ	antes de
pegar	VERB|VerbForm=Inf	pegar
estrada	NOUN|Gender=Fem|Number=Sing	estrada
.	PUNCT	.

# text = Eu não arriscaria, freio é coisa séria.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
arriscaria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	arriscar
,	PUNCT	,
freio	NOUN|Gender=Masc|Number=Sing	freio
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
coisa	NOUN|Gender=Fem|Number=Sing	coisa
séria	ADJ|Gender=Fem|Number=Sing	sério
.	PUNCT	.

# text = quanto vocês pagaram pelo serviço?
quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
pagaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	pagar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
serviço	NOUN|Gender=Masc|Number=Sing	serviço
?	PUNCT	?

# text = Aqui em Curitiba saiu por quatrocentos reais, com a mão de obra.
Aqui	ADV	aqui
em	ADP	em
Curitiba	PROPN|Gender=Fem|Number=Sing	Curitiba
saiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sair
por	ADP	por
quatrocentos	NUM|NumType=Card	quatrocentos
reais	NOUN|Gender=Masc|Number=Plur	real
,	PUNCT	,
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
de	ADP	de
obra	NOUN|Gender=Fem|Number=Sing	obra
.	PUNCT	.

# text = Valeu, gente, amanhã mesmo vejo isso.
Valeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	valer
,	PUNCT	,
gente	NOUN|Gender=Fem|Number=Sing	gente
,	PUNCT	,
amanhã	ADV	amanhã
mesmo	ADV	mesmo
vejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ver
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
.	PUNCT	.

# text = Voltei pra contar que era só uma pedrinha presa na roda.
Voltei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	voltar
pra	SCONJ	pra
contar	VERB|VerbForm=Inf	contar
que	SCONJ	que
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
só	ADV	só
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
pedrinha	NOUN|Gender=Fem|Number=Sing	pedrinha
presa	VERB|Gender=Fem|Number=Sing|VerbForm=Part	prender
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roda	NOUN|Gender=Fem|Number=Sing	roda
.	PUNCT	.

# text = Ficámos três noites neste hotel e saímos com opiniões divididas.
Ficámos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ficar
três	NUM|NumType=Card	três
noites	NOUN|Gender=Fem|Number=Plur	noite
em	ADP	em
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
hotel	NOUN|Gender=Masc|Number=Sing	hotel
e	CCONJ	e
saímos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	sair
com	ADP	com
opiniões	NOUN|Gender=Fem|Number=Plur	opinião
divididas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	dividir
.	PUNCT	.

# text = A localização é excelente, a dois passos do centro histórico.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
localização	NOUN|Gender=Fem|Number=Sing	localização
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
excelente	ADJ|Gender=Fem|Number=Sing	excelente
,	PUNCT	,
a	ADP	a
dois	NUM|NumType=Card	dois
passos	NOUN|Gender=Masc|Number=Plur	passo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
centro	NOUN|Gender=Masc|Number=Sing	centro
histórico	ADJ|Gender=Masc|Number=Sing	histórico
.	PUNCT	.

# text = O quarto era amplo e estava impecavelmente limpo.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quarto	NOUN|Gender=Masc|Number=Sing	quarto
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
amplo	ADJ|Gender=Masc|Number=Sing	amplo
e	CCONJ	e
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
impecavelmente	ADV	impecavelmente
limpo	ADJ|Gender=Masc|Number=Sing	limpo
.	PUNCT	.

# text = Infelizmente, ouvia-se tudo o que se passava no corredor.
Infelizmente	ADV	infelizmente
,	PUNCT	,
ouvia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ouvir
se	PRON|Case=Acc|PronType=Prs	se
tudo o que	PRON|Gender=Masc|Number=Sing|PronType=Rel	tudo o que
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
passava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	passar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corredor	NOUN|Gender=Masc|Number=Sing	corredor
.	PUNCT	.

# text = Pedimos para mudar de piso, mas disseram-nos que estavam cheios.
Pedimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	pedir
para	SCONJ	para
mudar	VERB|VerbForm=Inf	mudar
de	ADP	de
piso	NOUN|Gender=Masc|Number=Sing	piso
,	PUNCT	,
mas	CCONJ	mas
disseram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	dizer
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
que	SCONJ	que
estavam	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	estar
cheios	ADJ|Gender=Masc|Number=Plur	cheio
.	PUNCT	.

# text = O pequeno-almoço tem fruta fresca, pão quente e ovos feitos na hora.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pequeno-almoço	NOUN|Gender=Masc|Number=Sing	pequeno-almoço
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
fruta	NOUN|Gender=Fem|Number=Sing	fruta
fresca	ADJ|Gender=Fem|Number=Sing	fresco
,	PUNCT	,
pão	NOUN|Gender=Masc|Number=Sing	pão
quente	ADJ|Gender=Masc|Number=Sing	quente
e	CCONJ	e
ovos	NOUN|Gender=Masc|Number=Plur	ovo
feitos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	fazer
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Destaco a simpatia da rececionista, que nos arranjou bilhetes para o teatro.
Destaco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	destacar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
simpatia	NOUN|Gender=Fem|Number=Sing	simpatia
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rececionista	NOUN|Gender=Fem|Number=Sing	rececionista
,	PUNCT	,
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
arranjou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	arranjar
bilhetes	NOUN|Gender=Masc|Number=Plur	bilhete
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teatro	NOUN|Gender=Masc|Number=Sing	teatro
.	PUNCT	.

# text = O estacionamento paga-se à parte e não é barato.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
estacionamento	NOUN|Gender=Masc|Number=Sing	estacionamento
paga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pagar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
parte	NOUN|Gender=Fem|Number=Sing	parte
e	CCONJ	e
não	ADV|Polarity=Neg	não
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
barato	ADJ|Gender=Masc|Number=Sing	barato
.	PUNCT	.

# text = Voltaria, desde que me dessem um quarto nas traseiras.
Voltaria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	voltar
,	PUNCT	,
desde que	SCONJ	desde que
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
dessem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	dar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
quarto	NOUN|Gender=Masc|Number=Sing	quarto
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
traseiras	NOUN|Gender=Fem|Number=Plur	traseira
.	PUNCT	.

# text = Levem tampões para os ouvidos.
Levem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	levar
tampões	NOUN|Gender=Masc|Number=Plur	tampão
para	ADP	para
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ouvidos	NOUN|Gender=Masc|Number=Plur	ouvido
.	PUNCT	.

# text = Cláusula primeira: do objeto
Cláusula	NOUN|Gender=Fem|Number=Sing	cláusula
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
:	PUNCT	:
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
objeto	NOUN|Gender=Masc|Number=Sing	objeto

# text = O locador cede ao locatário o imóvel descrito no anexo, para fins exclusivamente residenciais.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
locador	NOUN|Gender=Masc|Number=Sing	locador
cede	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ceder
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
locatário	NOUN|Gender=Masc|Number=Sing	locatário
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
imóvel	NOUN|Gender=Masc|Number=Sing	imóvel
descrito	VERB|Gender=Masc|Number=Sing|VerbForm=Part	descrever
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
anexo	NOUN|Gender=Masc|Number=Sing	anexo
,	PUNCT	,
para	ADP	para
fins	NOUN|Gender=Masc|Number=Plur	fim
exclusivamente	ADV	exclusivamente
residenciais	ADJ|Gender=Masc|Number=Plur	residencial
.	PUNCT	.

# text = O prazo da locação é de trinta meses, contados da entrega das chaves.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prazo	NOUN|Gender=Masc|Number=Sing	prazo
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
locação	NOUN|Gender=Fem|Number=Sing	locação
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
de	ADP	de
trinta	NUM|NumType=Card	trinta
meses	NOUN|Gender=Masc|Number=Plur	mês
,	PUNCT	,
contados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	contar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
entrega	NOUN|Gender=Fem|Number=Sing	entrega
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
chaves	NOUN|Gender=Fem|Number=Plur	chave
.	PUNCT	.

# text = O aluguel vencerá no quinto dia útil de cada mês.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aluguel	NOUN|Gender=Masc|Number=Sing	aluguel
vencerá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	vencer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quinto	ADJ|Gender=Masc|Number=Sing|NumType=Ord	quinto
dia	NOUN|Gender=Masc|Number=Sing	dia
útil	ADJ|Gender=Masc|Number=Sing	útil
de	ADP	de
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
mês	NOUN|Gender=Masc|Number=Sing	mês
.	PUNCT	.

# text = Em caso de atraso, incidirá multa de 10% sobre o valor devido.
Em	ADP	em
caso	NOUN|Gender=Masc|Number=Sing	caso
de	ADP	de
atraso	NOUN|Gender=Masc|Number=Sing	atraso
,	PUNCT	,
incidirá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	incidir
multa	NOUN|Gender=Fem|Number=Sing	multa
de	ADP	de
10	NUM|NumType=Card	10
%	SYM	%
sobre	ADP	sobre
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
valor	NOUN|Gender=Masc|Number=Sing	valor
devido	ADJ|Gender=Masc|Number=Sing	devido
.	PUNCT	.

# text = Correm por conta do locatário as despesas de água, luz e condomínio.
Correm	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	correr
por	ADP	por
conta	NOUN|Gender=Fem|Number=Sing	conta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
locatário	NOUN|Gender=Masc|Number=Sing	locatário
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
despesas	NOUN|Gender=Fem|Number=Plur	despesa
de	ADP	de
água	NOUN|Gender=Fem|Number=Sing	água
,	PUNCT	,
luz	NOUN|Gender=Fem|Number=Sing	luz
e	CCONJ	e
condomínio	NOUN|Gender=Masc|Number=Sing	condomínio
.	PUNCT	.

# text = É vedado sublocar o imóvel sem consentimento prévio e por escrito.
É	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
vedado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	vedar
sublocar	VERB|VerbForm=Inf	sublocar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
imóvel	NOUN|Gender=Masc|Number=Sing	imóvel
sem	ADP	sem
consentimento	NOUN|Gender=Masc|Number=Sing	consentimento
prévio	ADJ|Gender=Masc|Number=Sing	prévio
e	CCONJ	e
por	ADP	por
escrito	NOUN|Gender=Masc|Number=Sing	escrito
.	PUNCT	.

# text = As benfeitorias que forem realizadas não darão direito a indenização.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
benfeitorias	NOUN|Gender=Fem|Number=Plur	benfeitoria
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
forem	AUX|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ser
realizadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	realizar
não	ADV|Polarity=Neg	não
darão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	dar
direito	NOUN|Gender=Masc|Number=Sing	direito
a	ADP	a
indenização	NOUN|Gender=Fem|Number=Sing	indenização
.	PUNCT	.

# text = Findo o contrato, o imóvel será devolvido no estado em que foi recebido.
Findo	VERB|Gender=Masc|Number=Sing|VerbForm=Part	findar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
contrato	NOUN|Gender=Masc|Number=Sing	contrato
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
imóvel	NOUN|Gender=Masc|Number=Sing	imóvel
será	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
devolvido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	devolver
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
estado	NOUN|Gender=Masc|Number=Sing	estado
em	ADP	em
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
recebido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	receber
.	PUNCT	.

# text = As partes elegem o foro da comarca de Campinas para dirimir eventuais controvérsias.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
partes	NOUN|Gender=Fem|Number=Plur	parte
elegem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	eleger
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
foro	NOUN|Gender=Masc|Number=Sing	foro
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
comarca	NOUN|Gender=Fem|Number=Sing	comarca
de	ADP	de
Campinas	PROPN|Gender=Fem|Number=Sing	Campinas
para	SCONJ	para
dirimir	VERB|VerbForm=Inf	dirimir
eventuais	ADJ|Gender=Fem|Number=Plur	eventual
controvérsias	NOUN|Gender=Fem|Number=Plur	controvérsia
.	PUNCT	.

# text = Leia com atenção este folheto antes de começar a utilizar o xarope.
Leia	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ler
com	ADP	com
atenção	NOUN|Gender=Fem|Number=Sing	atenção
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
folheto	NOUN|Gender=Masc|Number=Sing	folheto
antes de	SCONJ	antes de
começar	VERB|VerbForm=Inf	começar
a	SCONJ	a
utilizar	VERB|VerbForm=Inf	utilizar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
xarope	NOUN|Gender=Masc|Number=Sing	xarope
.	PUNCT	.

# text = Este medicamento alivia a tosse seca em adultos e crianças com mais de seis anos.
Este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
medicamento	NOUN|Gender=Masc|Number=Sing	medicamento
alivia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aliviar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tosse	NOUN|Gender=Fem|Number=Sing	tosse
seca	ADJ|Gender=Fem|Number=Sing	seco
em	ADP	em
adultos	NOUN|Gender=Masc|Number=Plur	adulto
e	CCONJ	e
crianças	NOUN|Gender=Fem|Number=Plur	criança
com	ADP	com
mais de	ADV	mais de
seis	NUM|NumType=Card	seis
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Não o tome se tiver alergia a algum dos componentes.
Não	ADV|Polarity=Neg	não
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
tome	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tomar
se	SCONJ	se
tiver	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ter
alergia	NOUN|Gender=Fem|Number=Sing	alergia
a	ADP	a
algum	PRON|Gender=Masc|Number=Sing|PronType=Ind	algum
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
componentes	NOUN|Gender=Masc|Number=Plur	componente
.	PUNCT	.

# text = Consulte o seu médico se estiver grávida ou a amamentar.
Consulte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	consultar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
médico	NOUN|Gender=Masc|Number=Sing	médico
se	SCONJ	se
estiver	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	estar
grávida	ADJ|Gender=Fem|Number=Sing	grávido
ou	CCONJ	ou
a	SCONJ	a
amamentar	VERB|VerbForm=Inf	amamentar
.	PUNCT	.

# text = A dose habitual é de 10 ml, três vezes por dia.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dose	NOUN|Gender=Fem|Number=Sing	dose
habitual	ADJ|Gender=Fem|Number=Sing	habitual
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
de	ADP	de
10	NUM|NumType=Card	10
ml	NOUN|Gender=Masc|Number=Plur	ml
,	PUNCT	,
três	NUM|NumType=Card	três
vezes	NOUN|Gender=Fem|Number=Plur	vez
por	ADP	por
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Agite bem o frasco e use o copo que vem na embalagem.
Agite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	agitar
bem	ADV	bem
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frasco	NOUN|Gender=Masc|Number=Sing	frasco
e	CCONJ	e
use	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	usar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
copo	NOUN|Gender=Masc|Number=Sing	copo
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
embalagem	NOUN|Gender=Fem|Number=Sing	embalagem
.	PUNCT	.

# text = Podem ocorrer sonolência, tonturas e náuseas.
Podem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	poder
ocorrer	VERB|VerbForm=Inf	ocorrer
sonolência	NOUN|Gender=Fem|Number=Sing	sonolência
,	PUNCT	,
tonturas	NOUN|Gender=Fem|Number=Plur	tontura
e	CCONJ	e
náuseas	NOUN|Gender=Fem|Number=Plur	náusea
.	PUNCT	.

# text = Evite conduzir durante o tratamento.
Evite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	evitar
conduzir	VERB|VerbForm=Inf	conduzir
durante	ADP	durante
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tratamento	NOUN|Gender=Masc|Number=Sing	tratamento
.	PUNCT	.

# text = Se os sintomas persistirem, dirija-se a um centro de saúde.
Se	SCONJ	se
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
sintomas	NOUN|Gender=Masc|Number=Plur	sintoma
persistirem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	persistir
,	PUNCT	,
dirija	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dirigir
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
a	ADP	a
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
centro	NOUN|Gender=Masc|Number=Sing	centro
de	ADP	de
saúde	NOUN|Gender=Fem|Number=Sing	saúde
.	PUNCT	.

# text = Depois de aberto, conserva-se durante seis meses.
Depois	ADV	depois
de	ADP	de
aberto	VERB|Gender=Masc|Number=Sing|VerbForm=Part	abrir
,	PUNCT	,
conserva	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conservar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
durante	ADP	durante
seis	NUM|NumType=Card	seis
meses	NOUN|Gender=Masc|Number=Plur	mês
.	PUNCT	.

# text = A capivara é o maior roedor do mundo.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
capivara	NOUN|Gender=Fem|Number=Sing	capivara
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
maior	ADJ|Gender=Masc|Number=Sing	maior
roedor	NOUN|Gender=Masc|Number=Sing	roedor
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mundo	NOUN|Gender=Masc|Number=Sing	mundo
.	PUNCT	.

# text = Vive em grupos nas margens de rios e lagos da América do Sul.
Vive	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	viver
em	ADP	em
grupos	NOUN|Gender=Masc|Number=Plur	grupo
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
margens	NOUN|Gender=Fem|Number=Plur	margem
de	ADP	de
rios	NOUN|Gender=Masc|Number=Plur	rio
e	CCONJ	e
lagos	NOUN|Gender=Masc|Number=Plur	lago
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
América de o Sul	PROPN|Gender=Fem|Number=Sing	América do Sul
.	PUNCT	.

# text = Um adulto pesa em média cinquenta quilos.
Um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
adulto	NOUN|Gender=Masc|Number=Sing	adulto
pesa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pesar
em	ADP	em
média	NOUN|Gender=Fem|Number=Sing	média
cinquenta	NUM|NumType=Card	cinquenta
quilos	NOUN|Gender=Masc|Number=Plur	quilo
.	PUNCT	.

# text = Os olhos e as narinas ficam no alto da cabeça, o que lhe permite respirar quase submersa.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
e	CCONJ	e
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
narinas	NOUN|Gender=Fem|Number=Plur	narina
ficam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ficar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
alto	NOUN|Gender=Masc|Number=Sing	alto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
,	PUNCT	,
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
permite	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	permitir
respirar	VERB|VerbForm=Inf	respirar
quase	ADV	quase
submersa	ADJ|Gender=Fem|Number=Sing	submerso
.	PUNCT	.

# text = Alimenta-se de capim e de plantas aquáticas.
Alimenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	alimentar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
de	ADP	de
capim	NOUN|Gender=Masc|Number=Sing	capim
e	CCONJ	e
de	ADP	de
plantas	NOUN|Gender=Fem|Number=Plur	planta
aquáticas	ADJ|Gender=Fem|Number=Plur	aquático
.	PUNCT	.

# text = A gestação dura cinco meses, e os filhotes nascem já cobertos de pelos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gestação	NOUN|Gender=Fem|Number=Sing	gestação
dura	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	durar
cinco	NUM|NumType=Card	cinco
meses	NOUN|Gender=Masc|Number=Plur	mês
,	PUNCT	,
e	CCONJ	e
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
filhotes	NOUN|Gender=Masc|Number=Plur	filhote
nascem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	nascer
já	ADV	já
cobertos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	cobrir
de	ADP	de
pelos	NOUN|Gender=Masc|Number=Plur	pelo
.	PUNCT	.

# text = Entre seus predadores estão a onça e o jacaré.
Entre	ADP	entre
seus	DET|Gender=Masc|Number=Plur|PronType=Prs	seu
predadores	NOUN|Gender=Masc|Number=Plur	predador
estão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	estar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
onça	NOUN|Gender=Fem|Number=Sing	onça
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jacaré	NOUN|Gender=Masc|Number=Sing	jacaré
.	PUNCT	.

# text = Nas últimas décadas, a espécie passou a ocupar parques urbanos.
Em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
últimas	ADJ|Gender=Fem|Number=Plur|NumType=Ord	último
décadas	NOUN|Gender=Fem|Number=Plur	década
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
espécie	NOUN|Gender=Fem|Number=Sing	espécie
passou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	passar
a	SCONJ	a
ocupar	VERB|VerbForm=Inf	ocupar
parques	NOUN|Gender=Masc|Number=Plur	parque
urbanos	ADJ|Gender=Masc|Number=Plur	urbano
.	PUNCT	.

# text = Sua caça é proibida no Brasil, embora existam criadouros autorizados.
Sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
caça	NOUN|Gender=Fem|Number=Sing	caça
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
proibida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	proibir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Brasil	PROPN|Gender=Masc|Number=Sing	Brasil
,	PUNCT	,
embora	SCONJ	embora
existam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	existir
criadouros	NOUN|Gender=Masc|Number=Plur	criadouro
autorizados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	autorizar
.	PUNCT	.

# text = Bom dia, queria marcar um corte para sábado.
Bom	ADJ|Gender=Masc|Number=Sing	bom
dia	NOUN|Gender=Masc|Number=Sing	dia
,	PUNCT	,
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
marcar	VERB|VerbForm=Inf	marcar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
corte	NOUN|Gender=Masc|Number=Sing	corte
para	ADP	para
sábado	NOUN|Gender=Masc|Number=Sing	sábado
.	PUNCT	.

# text = De manhã já não temos vagas.
De	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
já	ADV	já
não	ADV|Polarity=Neg	não
temos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ter
vagas	NOUN|Gender=Fem|Number=Plur	vaga
.	PUNCT	.

# text = E ao fim da tarde, arranja-me alguma coisa?
E	CCONJ	e
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tarde	NOUN|Gender=Fem|Number=Sing	tarde
,	PUNCT	,
arranja	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	arranjar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa
?	PUNCT	?

# text = Deixe-me ver a agenda.
Deixe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deixar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
ver	VERB|VerbForm=Inf	ver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
agenda	NOUN|Gender=Fem|Number=Sing	agenda
.	PUNCT	.

# text = Tenho às seis e meia, serve-lhe?
Tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
seis	NUM|NumType=Card	seis
e	CCONJ	e
meia	NOUN|Gender=Fem|Number=Sing	meia
,	PUNCT	,
serve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
?	PUNCT	?

# text = Serve perfeitamente.
Serve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
perfeitamente	ADV	perfeitamente
.	PUNCT	.

# text = Fica em que nome?
Fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
em	ADP	em
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
nome	NOUN|Gender=Masc|Number=Sing	nome
?	PUNCT	?

# text = Ponha em nome de Marta, se faz favor.
Ponha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pôr
em	ADP	em
nome	NOUN|Gender=Masc|Number=Sing	nome
de	ADP	de
Marta	PROPN|Gender=Fem|Number=Sing	Marta
,	PUNCT	,
se	SCONJ	se
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Se não puder vir, ligue-nos na véspera.
Se	SCONJ	se
não	ADV|Polarity=Neg	não
puder	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	poder
vir	VERB|VerbForm=Inf	vir
,	PUNCT	,
ligue	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ligar
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
véspera	NOUN|Gender=Fem|Number=Sing	véspera
.	PUNCT	.

# text = Hoje foi meu primeiro dia na padaria.
Hoje	ADV	hoje
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
primeiro	ADJ|Gender=Masc|Number=Sing|NumType=Ord	primeiro
dia	NOUN|Gender=Masc|Number=Sing	dia
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
padaria	NOUN|Gender=Fem|Number=Sing	padaria
.	PUNCT	.

# text = Cheguei antes das cinco, morrendo de sono.
Cheguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	chegar
antes	ADV	antes
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cinco	NUM|NumType=Card	cinco
,	PUNCT	,
morrendo	VERB|VerbForm=Ger	morrer
de	ADP	de
sono	NOUN|Gender=Masc|Number=Sing	sono
.	PUNCT	.

# text = O dono me mostrou onde ficam as formas e me entregou um avental.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dono	NOUN|Gender=Masc|Number=Sing	dono
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
mostrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mostrar
onde	ADV	onde
ficam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ficar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
formas	NOUN|Gender=Fem|Number=Plur	forma
e	CCONJ	e
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
entregou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	entregar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
avental	NOUN|Gender=Masc|Number=Sing	avental
.	PUNCT	.

# text = Queimei a primeira fornada, claro.
Queimei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	queimar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
fornada	NOUN|Gender=Fem|Number=Sing	fornada
,	PUNCT	,
claro	ADV	claro
.	PUNCT	.

# text = Achei que ele fosse brigar, mas ele só deu risada.
Achei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	achar
que	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
fosse	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ir
brigar	VERB|VerbForm=Inf	brigar
,	PUNCT	,
mas	CCONJ	mas
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
só	ADV	só
deu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dar
risada	NOUN|Gender=Fem|Number=Sing	risada
.	PUNCT	.

# text = Na hora do almoço, fui até a praça e liguei pra minha irmã.
Em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
almoço	NOUN|Gender=Masc|Number=Sing	almoço
,	PUNCT	,
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
até	ADP	até
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
praça	NOUN|Gender=Fem|Number=Sing	praça
e	CCONJ	e
liguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ligar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
irmã	NOUN|Gender=Fem|Number=Sing	irmã
.	PUNCT	.

# text = Ela disse que tem orgulho de mim.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
disse	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizer
que	SCONJ	que
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
orgulho	NOUN|Gender=Masc|Number=Sing	orgulho
de	ADP	de
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Agora estou deitado, com os braços doendo.
Agora	ADV	agora
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
deitado	ADJ|Gender=Masc|Number=Sing	deitado
,	PUNCT	,
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
braços	NOUN|Gender=Masc|Number=Plur	braço
doendo	VERB|VerbForm=Ger	doer
.	PUNCT	.

# text = Tomara que amanhã eu erre menos.
Tomara	INTJ	tomara
que	SCONJ	que
amanhã	ADV	amanhã
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
erre	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	errar
menos	ADV	menos
.	PUNCT	.

# text = Caros condóminos,
Caros	ADJ|Gender=Masc|Number=Plur	caro
condóminos	NOUN|Gender=Masc|Number=Plur	condómino
,	PUNCT	,

# text = Informamos que o elevador estará parado na próxima terça-feira para manutenção.
Informamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	informar
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
elevador	NOUN|Gender=Masc|Number=Sing	elevador
estará	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	estar
parado	ADJ|Gender=Masc|Number=Sing	parado
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
próxima	ADJ|Gender=Fem|Number=Sing	próximo
terça-feira	NOUN|Gender=Fem|Number=Sing	terça-feira
para	ADP	para
manutenção	NOUN|Gender=Fem|Number=Sing	manutenção
.	PUNCT	.

# text = Os trabalhos começam às nove e deverão terminar antes do almoço.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
trabalhos	NOUN|Gender=Masc|Number=Plur	trabalho
começam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	começar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
nove	NUM|NumType=Card	nove
e	CCONJ	e
deverão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	dever
terminar	VERB|VerbForm=Inf	terminar
antes	ADV	antes
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
almoço	NOUN|Gender=Masc|Number=Sing	almoço
.	PUNCT	.

# text = Quem tiver dificuldades de mobilidade pode contactar a administração.
Quem	PRON|Number=Sing|PronType=Rel	quem
tiver	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ter
dificuldades	NOUN|Gender=Fem|Number=Plur	dificuldade
de	ADP	de
mobilidade	NOUN|Gender=Fem|Number=Sing	mobilidade
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
contactar	VERB|VerbForm=Inf	contactar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
administração	NOUN|Gender=Fem|Number=Sing	administração
.	PUNCT	.

# text = Aproveitamos para lembrar que não é permitido deixar sacos de lixo nos patamares.
Aproveitamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	aproveitar
para	SCONJ	para
lembrar	VERB|VerbForm=Inf	lembrar
que	SCONJ	que
não	ADV|Polarity=Neg	não
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
permitido	VERB|Gender=Masc|Number=Sing|VerbForm=Part	permitir
deixar	VERB|VerbForm=Inf	deixar
sacos	NOUN|Gender=Masc|Number=Plur	saco
de	ADP	de
lixo	NOUN|Gender=Masc|Number=Sing	lixo
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
patamares	NOUN|Gender=Masc|Number=Plur	patamar
.	PUNCT	.

# text = Fechem sempre a porta da garagem ao saírem.
Fechem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	fechar
sempre	ADV	sempre
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
garagem	NOUN|Gender=Fem|Number=Sing	garagem
a	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
saírem	VERB|Number=Plur|Person=3|VerbForm=Inf	sair
.	PUNCT	.

# text = Agradecemos a compreensão de todos.
Agradecemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	agradecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
compreensão	NOUN|Gender=Fem|Number=Sing	compreensão
de	ADP	de
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
.	PUNCT	.

# text = oi, vc já saiu de casa?
oi	INTJ	oi
,	PUNCT	,
vc	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
já	ADV	já
saiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sair
de	ADP	de
casa	NOUN|Gender=Fem|Number=Sing	casa
?	PUNCT	?

# text = ainda não, tô procurando a chave
ainda	ADV	ainda
não	ADV|Polarity=Neg	não
,	PUNCT	,
tô	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
procurando	VERB|VerbForm=Ger	procurar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chave	NOUN|Gender=Fem|Number=Sing	chave

# text = corre que o filme começa às oito
corre	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	correr
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
filme	NOUN|Gender=Masc|Number=Sing	filme
começa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	começar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
oito	NUM|NumType=Card	oito

# text = compra meu ingresso que eu te pago depois
compra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	comprar
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
ingresso	NOUN|Gender=Masc|Number=Sing	ingresso
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
pago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pagar
depois	ADV	depois

# text = tá bom, quer pipoca?
tá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
bom	ADJ|Gender=Masc|Number=Sing	bom
,	PUNCT	,
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
pipoca	NOUN|Gender=Fem|Number=Sing	pipoca
?	PUNCT	?

# text = quero, mas sem manteiga
quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
,	PUNCT	,
mas	CCONJ	mas
sem	ADP	sem
manteiga	NOUN|Gender=Fem|Number=Sing	manteiga

# text = achei a chave, chego em vinte minutos
achei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	achar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chave	NOUN|Gender=Fem|Number=Sing	chave
,	PUNCT	,
chego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chegar
em	ADP	em
vinte	NUM|NumType=Card	vinte
minutos	NOUN|Gender=Masc|Number=Plur	minuto

# text = te espero na porta do cinema
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cinema	NOUN|Gender=Masc|Number=Sing	cinema

# text = O percurso começa junto à igreja e segue por um caminho de terra batida.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
percurso	NOUN|Gender=Masc|Number=Sing	percurso
começa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	começar
junto	ADV	junto
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
igreja	NOUN|Gender=Fem|Number=Sing	igreja
e	CCONJ	e
segue	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	seguir
por	ADP	por
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
caminho	NOUN|Gender=Masc|Number=Sing	caminho
de	ADP	de
terra	NOUN|Gender=Fem|Number=Sing	terra
batida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	bater
.	PUNCT	.

# text = Depois da ponte, vire à esquerda e suba por entre os castanheiros.
Depois	ADV	depois
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ponte	NOUN|Gender=Fem|Number=Sing	ponte
,	PUNCT	,
vire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	virar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
esquerda	NOUN|Gender=Fem|Number=Sing	esquerda
e	CCONJ	e
suba	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	subir
por	ADP	por
entre	ADP	entre
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
castanheiros	NOUN|Gender=Masc|Number=Plur	castanheiro
.	PUNCT	.

# text = A subida é íngreme, mas a vista compensa o esforço.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
subida	NOUN|Gender=Fem|Number=Sing	subida
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
íngreme	ADJ|Gender=Fem|Number=Sing	íngreme
,	PUNCT	,
mas	CCONJ	mas
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vista	NOUN|Gender=Fem|Number=Sing	vista
compensa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	compensar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
esforço	NOUN|Gender=Masc|Number=Sing	esforço
.	PUNCT	.

# text = No cimo encontrará as ruínas de um moinho.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cimo	NOUN|Gender=Masc|Number=Sing	cimo
encontrará	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	encontrar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
ruínas	NOUN|Gender=Fem|Number=Plur	ruína
de	ADP	de
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
moinho	NOUN|Gender=Masc|Number=Sing	moinho
.	PUNCT	.

# text = Não há fontes ao longo do trilho, por isso abasteça-se na aldeia.
Não	ADV|Polarity=Neg	não
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
fontes	NOUN|Gender=Fem|Number=Plur	fonte
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
longo	NOUN|Gender=Masc|Number=Sing	longo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trilho	NOUN|Gender=Masc|Number=Sing	trilho
,	PUNCT	,
por	ADP	por
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
abasteça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abastecer
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aldeia	NOUN|Gender=Fem|Number=Sing	aldeia
.	PUNCT	.

# text = No inverno, as pedras tornam-se escorregadias.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
inverno	NOUN|Gender=Masc|Number=Sing	inverno
,	PUNCT	,
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
pedras	NOUN|Gender=Fem|Number=Plur	pedra
tornam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	tornar
se	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	se
escorregadias	ADJ|Gender=Fem|Number=Plur	escorregadio
.	PUNCT	.

# text = Respeite as propriedades privadas e não faça lume.
Respeite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	respeitar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
propriedades	NOUN|Gender=Fem|Number=Plur	propriedade
privadas	ADJ|Gender=Fem|Number=Plur	privado
e	CCONJ	e
não	ADV|Polarity=Neg	não
faça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
lume	NOUN|Gender=Masc|Number=Sing	lume
.	PUNCT	.

# text = O regresso faz-se pela margem oposta da ribeira.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
regresso	NOUN|Gender=Masc|Number=Sing	regresso
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
margem	NOUN|Gender=Fem|Number=Sing	margem
oposta	ADJ|Gender=Fem|Number=Sing	oposto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ribeira	NOUN|Gender=Fem|Number=Sing	ribeira
.	PUNCT	.

# text = Prezados senhores,
Prezados	ADJ|Gender=Masc|Number=Plur	prezado
senhores	NOUN|Gender=Masc|Number=Plur	senhor
,	PUNCT	,

# text = Comprei uma geladeira na loja de vocês no mês passado.
Comprei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	comprar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
geladeira	NOUN|Gender=Fem|Number=Sing	geladeira
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
de	ADP	de
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mês	NOUN|Gender=Masc|Number=Sing	mês
passado	ADJ|Gender=Masc|Number=Sing	passado
.	PUNCT	.

# text = O produto foi entregue com a porta amassada.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
produto	NOUN|Gender=Masc|Number=Sing	produto
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
entregue	VERB|Gender=Masc|Number=Sing|VerbForm=Part	entregar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
amassada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	amassar
.	PUNCT	.

# text = Desde então, já telefonei quatro vezes e ninguém resolveu o problema.
Desde	ADP	desde
então	ADV	então
,	PUNCT	,
já	ADV	já
telefonei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	telefonar
quatro	NUM|NumType=Card	quatro
vezes	NOUN|Gender=Fem|Number=Plur	vez
e	CCONJ	e
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
resolveu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	resolver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
problema	NOUN|Gender=Masc|Number=Sing	problema
.	PUNCT	.

# text = Prometeram que um técnico viria, mas fiquei esperando o dia inteiro.
Prometeram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	prometer
que	SCONJ	que
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
técnico	NOUN|Gender=Masc|Number=Sing	técnico
viria	VERB|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	vir
,	PUNCT	,
mas	CCONJ	mas
fiquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ficar
esperando	VERB|VerbForm=Ger	esperar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
inteiro	ADJ|Gender=Masc|Number=Sing	inteiro
.	PUNCT	.

# text = Solicito a troca imediata ou a devolução do dinheiro.
Solicito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	solicitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
troca	NOUN|Gender=Fem|Number=Sing	troca
imediata	ADJ|Gender=Fem|Number=Sing	imediato
ou	CCONJ	ou
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
devolução	NOUN|Gender=Fem|Number=Sing	devolução
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
.	PUNCT	.

# text = Seguem anexas as fotos e a nota fiscal.
Seguem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	seguir
anexas	ADJ|Gender=Fem|Number=Plur	anexo
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
fotos	NOUN|Gender=Fem|Number=Plur	foto
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
nota	NOUN|Gender=Fem|Number=Sing	nota
fiscal	ADJ|Gender=Fem|Number=Sing	fiscal
.	PUNCT	.

# text = Aguardo uma resposta até sexta-feira.
Aguardo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aguardar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
resposta	NOUN|Gender=Fem|Number=Sing	resposta
até	ADP	até
sexta-feira	NOUN|Gender=Fem|Number=Sing	sexta-feira
.	PUNCT	.

# text = Ó mãe, viste as minhas chuteiras?
Ó	INTJ	ó
mãe	NOUN|Gender=Fem|Number=Sing	mãe
,	PUNCT	,
viste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ver
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
minhas	DET|Gender=Fem|Number=Plur|PronType=Prs	meu
chuteiras	NOUN|Gender=Fem|Number=Plur	chuteira
?	PUNCT	?

# text = Procura debaixo da cama.
Procura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	procurar
debaixo	ADV	debaixo
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
.	PUNCT	.

# text = Já procurei e não estão lá.
Já	ADV	já
procurei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	procurar
e	CCONJ	e
não	ADV|Polarity=Neg	não
estão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	estar
lá	ADV	lá
.	PUNCT	.

# text = Onde é que as deixaste depois do treino?
Onde	ADV	onde
é que	INTJ	é que
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
deixaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	deixar
depois	ADV	depois
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
treino	NOUN|Gender=Masc|Number=Sing	treino
?	PUNCT	?

# text = Não me lembro, se calhar ficaram no carro do pai.
Não	ADV|Polarity=Neg	não
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
lembro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lembrar
,	PUNCT	,
se	SCONJ	se
calhar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	calhar
ficaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ficar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pai	NOUN|Gender=Masc|Number=Sing	pai
.	PUNCT	.

# text = Então calça as velhas e despacha-te.
Então	ADV	então
calça	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	calçar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
velhas	ADJ|Gender=Fem|Number=Plur	velho
e	CCONJ	e
despacha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	despachar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = Mas essas apertam-me os dedos!
Mas	CCONJ	mas
essas	PRON|Gender=Fem|Number=Plur|PronType=Dem	esse
apertam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	apertar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dedos	NOUN|Gender=Masc|Number=Plur	dedo
!	PUNCT	!

# text = Paciência, para a próxima arrumas as tuas coisas.
Paciência	NOUN|Gender=Fem|Number=Sing	paciência
,	PUNCT	,
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
próxima	NOUN|Gender=Fem|Number=Sing	próximo
arrumas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	arrumar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
tuas	DET|Gender=Fem|Number=Plur|PronType=Prs	teu
coisas	NOUN|Gender=Fem|Number=Plur	coisa
.	PUNCT	.

# text = O fermento biológico é formado por fungos microscópicos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fermento	NOUN|Gender=Masc|Number=Sing	fermento
biológico	ADJ|Gender=Masc|Number=Sing	biológico
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
formado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	formar
por	ADP	por
fungos	NOUN|Gender=Masc|Number=Plur	fungo
microscópicos	ADJ|Gender=Masc|Number=Plur	microscópico
.	PUNCT	.

# text = Ao consumirem o açúcar da massa, eles liberam gás carbônico.
A	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
consumirem	VERB|Number=Plur|Person=3|VerbForm=Inf	consumir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
açúcar	NOUN|Gender=Masc|Number=Sing	açúcar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
massa	NOUN|Gender=Fem|Number=Sing	massa
,	PUNCT	,
eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
liberam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	liberar
gás	NOUN|Gender=Masc|Number=Sing	gás
carbônico	ADJ|Gender=Masc|Number=Sing	carbônico
.	PUNCT	.

# text = As bolhas ficam presas na rede de glúten, e o pão cresce.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
bolhas	NOUN|Gender=Fem|Number=Plur	bolha
ficam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ficar
presas	ADJ|Gender=Fem|Number=Plur	preso
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rede	NOUN|Gender=Fem|Number=Sing	rede
de	ADP	de
glúten	NOUN|Gender=Masc|Number=Sing	glúten
,	PUNCT	,
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pão	NOUN|Gender=Masc|Number=Sing	pão
cresce	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	crescer
.	PUNCT	.

# text = O frio torna o processo mais lento, mas não o interrompe.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frio	NOUN|Gender=Masc|Number=Sing	frio
torna	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tornar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
processo	NOUN|Gender=Masc|Number=Sing	processo
mais	ADV	mais
lento	ADJ|Gender=Masc|Number=Sing	lento
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
interrompe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	interromper
.	PUNCT	.

# text = Por isso muitos padeiros preferem preparar a massa na noite anterior.
Por	ADP	por
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
muitos	DET|Gender=Masc|Number=Plur|PronType=Ind	muito
padeiros	NOUN|Gender=Masc|Number=Plur	padeiro
preferem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	preferir
preparar	VERB|VerbForm=Inf	preparar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
massa	NOUN|Gender=Fem|Number=Sing	massa
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
anterior	ADJ|Gender=Fem|Number=Sing	anterior
.	PUNCT	.

# text = Acima de sessenta graus, as células morrem.
Acima	ADV	acima
de	ADP	de
sessenta	NUM|NumType=Card	sessenta
graus	NOUN|Gender=Masc|Number=Plur	grau
,	PUNCT	,
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
células	NOUN|Gender=Fem|Number=Plur	célula
morrem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	morrer
.	PUNCT	.

# text = Vendo sofá de três lugares, em muito bom estado.
Vendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vender
sofá	NOUN|Gender=Masc|Number=Sing	sofá
de	ADP	de
três	NUM|NumType=Card	três
lugares	NOUN|Gender=Masc|Number=Plur	lugar
,	PUNCT	,
em	ADP	em
muito	ADV	muito
bom	ADJ|Gender=Masc|Number=Sing	bom
estado	NOUN|Gender=Masc|Number=Sing	estado
.	PUNCT	.

# text = Tem apenas uma pequena mancha no braço direito.
Tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
apenas	ADV	apenas
uma	NUM|NumType=Card	um
pequena	ADJ|Gender=Fem|Number=Sing	pequeno
mancha	NOUN|Gender=Fem|Number=Sing	mancha
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
braço	NOUN|Gender=Masc|Number=Sing	braço
direito	ADJ|Gender=Masc|Number=Sing	direito
.	PUNCT	.

# text = As capas tiram-se e vão à máquina.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
capas	NOUN|Gender=Fem|Number=Plur	capa
tiram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	tirar
se	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	se
e	CCONJ	e
vão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
máquina	NOUN|Gender=Fem|Number=Sing	máquina
.	PUNCT	.

# text = Só o vendo porque vou emigrar.
Só	ADV	só
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
vendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vender
porque	SCONJ	porque
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
emigrar	VERB|VerbForm=Inf	emigrar
.	PUNCT	.

# text = Não faço entregas, mas ajudo a carregar.
Não	ADV|Polarity=Neg	não
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
entregas	NOUN|Gender=Fem|Number=Plur	entrega
,	PUNCT	,
mas	CCONJ	mas
ajudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ajudar
a	SCONJ	a
carregar	VERB|VerbForm=Inf	carregar
.	PUNCT	.

# text = Aceito propostas razoáveis.
Aceito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aceitar
propostas	NOUN|Gender=Fem|Number=Plur	proposta
razoáveis	ADJ|Gender=Fem|Number=Plur	razoável
.	PUNCT	.

# text = Dona Célia abriu a janela e espiou a rua.
Dona	NOUN|Gender=Fem|Number=Sing	dona
Célia	PROPN|Gender=Fem|Number=Sing	Célia
abriu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	abrir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
e	CCONJ	e
espiou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	espiar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
.	PUNCT	.

# text = O caminhão da feira ainda não tinha chegado.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caminhão	NOUN|Gender=Masc|Number=Sing	caminhão
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
feira	NOUN|Gender=Fem|Number=Sing	feira
ainda	ADV	ainda
não	ADV|Polarity=Neg	não
tinha	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ter
chegado	VERB|VerbForm=Part	chegar
.	PUNCT	.

# text = — Menino, vai ver se o portão está trancado!
—	PUNCT	—
Menino	NOUN|Gender=Masc|Number=Sing	menino
,	PUNCT	,
vai	AUX|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
ver	VERB|VerbForm=Inf	ver
se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
portão	NOUN|Gender=Masc|Number=Sing	portão
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
trancado	ADJ|Gender=Masc|Number=Sing	trancado
!	PUNCT	!

# text = O neto fingiu que dormia.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
neto	NOUN|Gender=Masc|Number=Sing	neto
fingiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	fingir
que	SCONJ	que
dormia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	dormir
.	PUNCT	.

# text = — Eu sei que você está me ouvindo.
—	PUNCT	—
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
que	SCONJ	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
ouvindo	VERB|VerbForm=Ger	ouvir
.	PUNCT	.

# text = — Já vou, vó — resmungou ele, puxando o cobertor.
—	PUNCT	—
Já	ADV	já
vou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
,	PUNCT	,
vó	NOUN|Gender=Fem|Number=Sing	vó
—	PUNCT	—
resmungou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	resmungar
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
,	PUNCT	,
puxando	VERB|VerbForm=Ger	puxar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cobertor	NOUN|Gender=Masc|Number=Sing	cobertor
.	PUNCT	.

# text = Ela balançou a cabeça e foi coar o café.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
balançou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	balançar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
e	CCONJ	e
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
coar	VERB|VerbForm=Inf	coar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
café	NOUN|Gender=Masc|Number=Sing	café
.	PUNCT	.

# text = Fazia quarenta anos que as manhãs começavam daquele jeito.
Fazia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	fazer
quarenta	NUM|NumType=Card	quarenta
anos	NOUN|Gender=Masc|Number=Plur	ano
que	SCONJ	que
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
manhãs	NOUN|Gender=Fem|Number=Plur	manhã
começavam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	começar
de	ADP	de
aquele	DET|Gender=Masc|Number=Sing|PronType=Dem	aquele
jeito	NOUN|Gender=Masc|Number=Sing	jeito
.	PUNCT	.

# text = Lá fora, um galo cantou atrasado.
Lá	ADV	lá
fora	ADV	fora
,	PUNCT	,
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
galo	NOUN|Gender=Masc|Number=Sing	galo
cantou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cantar
atrasado	ADJ|Gender=Masc|Number=Sing	atrasado
.	PUNCT	.

# text = Boa tarde, Helena, envio em anexo a versão revista do orçamento.
Boa	ADJ|Gender=Fem|Number=Sing	bom
tarde	NOUN|Gender=Fem|Number=Sing	tarde
,	PUNCT	,
Helena	PROPN|Gender=Fem|Number=Sing	Helena
,	PUNCT	,
envio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	enviar
em	ADP	em
anexo	NOUN|Gender=Masc|Number=Sing	anexo
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
versão	NOUN|Gender=Fem|Number=Sing	versão
revista	VERB|Gender=Fem|Number=Sing|VerbForm=Part	rever
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
orçamento	NOUN|Gender=Masc|Number=Sing	orçamento
.	PUNCT	.

# text = Alterei os prazos, como combinámos na reunião.
Alterei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	alterar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
prazos	NOUN|Gender=Masc|Number=Plur	prazo
,	PUNCT	,
como	SCONJ	como
combinámos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	combinar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
reunião	NOUN|Gender=Fem|Number=Sing	reunião
.	PUNCT	.

# text = Falta confirmar o preço do transporte.
Falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
confirmar	VERB|VerbForm=Inf	confirmar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
preço	NOUN|Gender=Masc|Number=Sing	preço
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
transporte	NOUN|Gender=Masc|Number=Sing	transporte
.	PUNCT	.

# text = Achas que o cliente aceita pagar metade adiantado?
Achas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	achar
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cliente	NOUN|Gender=Masc|Number=Sing	cliente
aceita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aceitar
pagar	VERB|VerbForm=Inf	pagar
metade	NOUN|Gender=Fem|Number=Sing	metade
adiantado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	adiantar
?	PUNCT	?

# text = Diz-me o que pensas quando tiveres um bocadinho.
Diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
pensas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	pensar
quando	SCONJ	quando
tiveres	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ter
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
bocadinho	NOUN|Gender=Masc|Number=Sing	bocadinho
.	PUNCT	.

# text = Amanhã estou fora, mas levo o portátil.
Amanhã	ADV	amanhã
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
fora	ADV	fora
,	PUNCT	,
mas	CCONJ	mas
levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
portátil	NOUN|Gender=Masc|Number=Sing	portátil
.	PUNCT	.

# text = A samambaia gosta de sombra e de umidade.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
samambaia	NOUN|Gender=Fem|Number=Sing	samambaia
gosta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	gostar
de	ADP	de
sombra	NOUN|Gender=Fem|Number=Sing	sombra
e	CCONJ	e
de	ADP	de
umidade	NOUN|Gender=Fem|Number=Sing	umidade
.	PUNCT	.

# text = Molhe a terra sempre que a superfície estiver seca.
Molhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	molhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
terra	NOUN|Gender=Fem|Number=Sing	terra
sempre	ADV	sempre
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
superfície	NOUN|Gender=Fem|Number=Sing	superfície
estiver	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	estar
seca	ADJ|Gender=Fem|Number=Sing	seco
.	PUNCT	.

# text = Folhas amareladas costumam indicar excesso de sol.
Folhas	NOUN|Gender=Fem|Number=Plur	folha
amareladas	ADJ|Gender=Fem|Number=Plur	amarelado
costumam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	costumar
indicar	VERB|VerbForm=Inf	indicar
excesso	NOUN|Gender=Masc|Number=Sing	excesso
de	ADP	de
sol	NOUN|Gender=Masc|Number=Sing	sol
.	PUNCT	.

# text = Adube uma vez por mês, na primavera e no verão.
Adube	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	adubar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vez	NOUN|Gender=Fem|Number=Sing	vez
por	ADP	por
mês	NOUN|Gender=Masc|Number=Sing	mês
,	PUNCT	,
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primavera	NOUN|Gender=Fem|Number=Sing	primavera
e	CCONJ	e
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
verão	NOUN|Gender=Masc|Number=Sing	verão
.	PUNCT	.

# text = Não a coloque perto do ar-condicionado.
Não	ADV|Polarity=Neg	não
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
coloque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	colocar
perto	ADV	perto
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ar-condicionado	NOUN|Gender=Masc|Number=Sing	ar-condicionado
.	PUNCT	.

# text = Com esses cuidados, a planta dura muitos anos.
Com	ADP	com
esses	DET|Gender=Masc|Number=Plur|PronType=Dem	esse
cuidados	NOUN|Gender=Masc|Number=Plur	cuidado
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
planta	NOUN|Gender=Fem|Number=Sing	planta
dura	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	durar
muitos	DET|Gender=Masc|Number=Plur|PronType=Ind	muito
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

