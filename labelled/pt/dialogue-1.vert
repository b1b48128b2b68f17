# Model-written and model-labelled.

# text = Tens troco de vinte euros?
Tens	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ter
troco	NOUN|Gender=Masc|Number=Sing	troco
de	ADP	de
vinte	NUM|NumType=Card	vinte
euros	NOUN|Gender=Masc|Number=Plur	euro
?	PUNCT	?

# text = Onde puseste o comando da televisão?
Onde	ADV	onde
puseste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	pôr
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comando	NOUN|Gender=Masc|Number=Sing	comando
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
televisão	NOUN|Gender=Fem|Number=Sing	televisão
?	PUNCT	?

# text = Queres que te leve a casa?
Queres	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	querer
que	SCONJ	que
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
leve	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
a	ADP	a
casa	NOUN|Gender=Fem|Number=Sing	casa
?	PUNCT	?

# text = Sabes a que horas fecha a farmácia?
Sabes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	saber
a	ADP	a
que	DET|Gender=Fem|Number=Plur|PronType=Int	que
horas	NOUN|Gender=Fem|Number=Plur	hora
fecha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
farmácia	NOUN|Gender=Fem|Number=Sing	farmácia
?	PUNCT	?

# text = Ouve, não tenho o dia todo.
Ouve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ouvir
,	PUNCT	,
não	ADV|Polarity=Neg	não
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
.	PUNCT	.

# text = Espera aí, que eu já desço.
Espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
aí	ADV	aí
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
já	ADV	já
desço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descer
.	PUNCT	.

# text = Foste ao dentista ou desmarcaste outra vez?
Foste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dentista	NOUN|Gender=Masc|Number=Sing	dentista
ou	CCONJ	ou
desmarcaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	desmarcar
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
?	PUNCT	?

# text = Fui, mas ele só me tirou uma radiografia.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
,	PUNCT	,
mas	CCONJ	mas
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
só	ADV	só
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
tirou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tirar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
radiografia	NOUN|Gender=Fem|Number=Sing	radiografia
.	PUNCT	.

# text = Quem foi que deixou a luz da cozinha acesa?
Quem	PRON|Number=Sing|PronType=Int	quem
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
deixou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	deixar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cozinha	NOUN|Gender=Fem|Number=Sing	cozinha
acesa	ADJ|Gender=Fem|Number=Sing	aceso
?	PUNCT	?

# text = Não fui eu, juro.
Não	ADV|Polarity=Neg	não
fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
juro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jurar
.	PUNCT	.

# text = Por que você não me contou antes?
Por	ADP	por
que	PRON|Gender=Masc|Number=Sing|PronType=Ind	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
não	ADV|Polarity=Neg	não
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
contou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	contar
antes	ADV	antes
?	PUNCT	?

# text = Porque eu sabia que você ia ficar bravo.
Porque	SCONJ	porque
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
sabia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	saber
que	SCONJ	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
ia	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ir
ficar	VERB|VerbForm=Inf	ficar
bravo	ADJ|Gender=Masc|Number=Sing	bravo
.	PUNCT	.

# text = Quanto custa o quilo do tomate?
Quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
custa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	custar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quilo	NOUN|Gender=Masc|Number=Sing	quilo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tomate	NOUN|Gender=Masc|Number=Sing	tomate
?	PUNCT	?

# text = Me dá meia dúzia de ovos, por favor.
Me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
dá	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dar
meia	NUM|Gender=Masc|Number=Sing|NumType=Frac	meia
dúzia	NOUN|Gender=Fem|Number=Sing	dúzia
de	ADP	de
ovos	NOUN|Gender=Masc|Number=Plur	ovo
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Cadê o carregador que estava aqui?
Cadê	ADV	cadê
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carregador	NOUN|Gender=Masc|Number=Sing	carregador
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
aqui	ADV	aqui
?	PUNCT	?

# text = Olha dentro da gaveta, embaixo dos panos.
Olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
dentro	ADV	dentro
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gaveta	NOUN|Gender=Fem|Number=Sing	gaveta
,	PUNCT	,
embaixo	ADV	embaixo
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
panos	NOUN|Gender=Masc|Number=Plur	pano
.	PUNCT	.

# text = Que horas são?
Que	DET|Gender=Fem|Number=Plur|PronType=Int	que
horas	NOUN|Gender=Fem|Number=Plur	hora
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
?	PUNCT	?

# text = São quase onze, levanta-te.
São	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
quase	ADV	quase
onze	NUM|NumType=Card	onze
,	PUNCT	,
levanta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levantar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = Como te chamas?
Como	ADV	como
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
chamas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	chamar
?	PUNCT	?

# text = Chamo-me Inês e moro no terceiro andar.
Chamo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chamar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
Inês	PROPN|Gender=Fem|Number=Sing	Inês
e	CCONJ	e
moro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	morar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
terceiro	ADJ|Gender=Masc|Number=Sing|NumType=Ord	terceiro
andar	NOUN|Gender=Masc|Number=Sing	andar
.	PUNCT	.

# text = De onde vocês são?
De	ADP	de
onde	ADV	onde
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
?	PUNCT	?

# text = Somos do Recife, mas moramos em Braga há dois anos.
Somos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ser
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Recife	PROPN|Gender=Masc|Number=Sing	Recife
,	PUNCT	,
mas	CCONJ	mas
moramos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	morar
em	ADP	em
Braga	PROPN|Gender=Masc|Number=Sing	Braga
há	ADP	há
dois	NUM|NumType=Card	dois
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = O que fazes nos tempos livres?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
fazes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	fazer
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
tempos	NOUN|Gender=Masc|Number=Plur	tempo
livres	ADJ|Gender=Masc|Number=Plur	livre
?	PUNCT	?

# text = Toco guitarra, nado e, de vez em quando, pinto.
Toco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tocar
guitarra	NOUN|Gender=Fem|Number=Sing	guitarra
,	PUNCT	,
nado	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	nadar
e	CCONJ	e
,	PUNCT	,
de	ADP	de
vez	NOUN|Gender=Fem|Number=Sing	vez
em	ADP	em
quando	ADV	quando
,	PUNCT	,
pinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pintar
.	PUNCT	.

# text = Gostas de sardinhas assadas?
Gostas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	gostar
de	ADP	de
sardinhas	NOUN|Gender=Fem|Number=Plur	sardinha
assadas	VERB|Gender=Fem|Number=Plur|VerbForm=Part	assar
?	PUNCT	?

# text = Gosto, mas prefiro carapaus.
Gosto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gostar
,	PUNCT	,
mas	CCONJ	mas
prefiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	preferir
carapaus	NOUN|Gender=Masc|Number=Plur	carapau
.	PUNCT	.

# text = Precisas de boleia para o aeroporto?
Precisas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
boleia	NOUN|Gender=Fem|Number=Sing	boleia
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aeroporto	NOUN|Gender=Masc|Number=Sing	aeroporto
?	PUNCT	?

# text = Não, obrigado, apanho o metro.
Não	INTJ	não
,	PUNCT	,
obrigado	ADJ|Gender=Masc|Number=Sing	obrigado
,	PUNCT	,
apanho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apanhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
metro	NOUN|Gender=Masc|Number=Sing	metro
.	PUNCT	.

# text = Você trabalha aqui faz muito tempo?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
trabalha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trabalhar
aqui	ADV	aqui
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
muito	DET|Gender=Masc|Number=Sing|PronType=Ind	muito
tempo	NOUN|Gender=Masc|Number=Sing	tempo
?	PUNCT	?

# text = Trabalho desde que a loja abriu.
Trabalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
desde que	SCONJ	desde que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
abriu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	abrir
.	PUNCT	.

# text = Posso pagar com cartão?
Posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
pagar	VERB|VerbForm=Inf	pagar
com	ADP	com
cartão	NOUN|Gender=Masc|Number=Sing	cartão
?	PUNCT	?

# text = Claro, aproxime aqui, por gentileza.
Claro	ADV	claro
,	PUNCT	,
aproxime	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aproximar
aqui	ADV	aqui
,	PUNCT	,
por	ADP	por
gentileza	NOUN|Gender=Fem|Number=Sing	gentileza
.	PUNCT	.

# text = Desculpe, este lugar está ocupado?
Desculpe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desculpar
,	PUNCT	,
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
lugar	NOUN|Gender=Masc|Number=Sing	lugar
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
ocupado	ADJ|Gender=Masc|Number=Sing	ocupado
?	PUNCT	?

# text = Não, sente-se à vontade.
Não	INTJ	não
,	PUNCT	,
sente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sentar
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vontade	NOUN|Gender=Fem|Number=Sing	vontade
.	PUNCT	.

# text = Diga-me uma coisa: o autocarro para o hospital passa por aqui?
Diga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dizer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
coisa	NOUN|Gender=Fem|Number=Sing	coisa
:	PUNCT	:
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
autocarro	NOUN|Gender=Masc|Number=Sing	autocarro
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
hospital	NOUN|Gender=Masc|Number=Sing	hospital
passa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
por	ADP	por
aqui	ADV	aqui
?	PUNCT	?

# text = Passa, mas acabou de sair um.
Passa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
,	PUNCT	,
mas	CCONJ	mas
acabou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acabar
de	SCONJ	de
sair	VERB|VerbForm=Inf	sair
um	NUM|NumType=Card	um
.	PUNCT	.

# text = Vocês foram à praia no domingo?
Vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
praia	NOUN|Gender=Fem|Number=Sing	praia
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
domingo	NOUN|Gender=Masc|Number=Sing	domingo
?	PUNCT	?

# text = Fomos, mas choveu a tarde inteira.
Fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
,	PUNCT	,
mas	CCONJ	mas
choveu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	chover
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tarde	NOUN|Gender=Fem|Number=Sing	tarde
inteira	ADJ|Gender=Fem|Number=Sing	inteiro
.	PUNCT	.

# text = Como foi a entrevista?
Como	ADV	como
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
entrevista	NOUN|Gender=Fem|Number=Sing	entrevista
?	PUNCT	?

# text = Foi ótima, acho que gostaram de mim.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
ótima	ADJ|Gender=Fem|Number=Sing	ótimo
,	PUNCT	,
acho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	achar
que	SCONJ	que
gostaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	gostar
de	ADP	de
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Aonde você vai com tanta pressa?
Aonde	ADV	aonde
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
com	ADP	com
tanta	DET|Gender=Fem|Number=Sing|PronType=Ind	tanto
pressa	NOUN|Gender=Fem|Number=Sing	pressa
?	PUNCT	?

# text = Vou ao banco antes que feche.
Vou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banco	NOUN|Gender=Masc|Number=Sing	banco
antes	SCONJ	antes
que	SCONJ	que
feche	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
.	PUNCT	.

# text = Liga-me quando chegares, está bem?
Liga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ligar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
quando	SCONJ	quando
chegares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	chegar
,	PUNCT	,
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
bem	ADV	bem
?	PUNCT	?

# text = Fica descansada, mando-te uma mensagem.
Fica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ficar
descansada	ADJ|Gender=Fem|Number=Sing	descansado
,	PUNCT	,
mando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mandar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
mensagem	NOUN|Gender=Fem|Number=Sing	mensagem
.	PUNCT	.

# text = Conta lá o que aconteceu.
Conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
lá	ADV	lá
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
aconteceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acontecer
.	PUNCT	.

# text = Nem imaginas quem encontrei no mercado!
Nem	ADV	nem
imaginas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	imaginar
quem	PRON|Number=Sing|PronType=Int	quem
encontrei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	encontrar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mercado	NOUN|Gender=Masc|Number=Sing	mercado
!	PUNCT	!

# text = Estás a brincar comigo?
Estás	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
brincar	VERB|VerbForm=Inf	brincar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = Falo a sério, pergunta à tua irmã.
Falo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	falar
a	ADP	a
sério	NOUN|Gender=Masc|Number=Sing	sério
,	PUNCT	,
pergunta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	perguntar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
irmã	NOUN|Gender=Fem|Number=Sing	irmã
.	PUNCT	.

# text = Qual dos dois você prefere?
Qual	PRON|Gender=Masc|Number=Sing|PronType=Int	qual
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
prefere	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	preferir
?	PUNCT	?

# text = Prefiro o azul, combina mais com a sala.
Prefiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	preferir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
azul	NOUN|Gender=Masc|Number=Sing	azul
,	PUNCT	,
combina	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	combinar
mais	ADV	mais
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sala	NOUN|Gender=Fem|Number=Sing	sala
.	PUNCT	.

# text = Quantas pessoas vêm jantar?
Quantas	DET|Gender=Fem|Number=Plur|PronType=Int	quanto
pessoas	NOUN|Gender=Fem|Number=Plur	pessoa
vêm	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vir
jantar	VERB|VerbForm=Inf	jantar
?	PUNCT	?

# text = Conto com oito, se o Nuno não faltar.
Conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar
com	ADP	com
oito	NUM|NumType=Card	oito
,	PUNCT	,
se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Nuno	PROPN|Gender=Masc|Number=Sing	Nuno
não	ADV|Polarity=Neg	não
faltar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	faltar
.	PUNCT	.

# text = Empresta-me a tua caneta um segundo.
Empresta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	emprestar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
caneta	NOUN|Gender=Fem|Number=Sing	caneta
um	NUM|NumType=Card	um
segundo	NOUN|Gender=Masc|Number=Sing	segundo
.	PUNCT	.

# text = Toma, mas devolve-ma no fim da aula.
Toma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tomar
,	PUNCT	,
mas	CCONJ	mas
devolve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	devolver
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
aula	NOUN|Gender=Fem|Number=Sing	aula
.	PUNCT	.

# text = Para de mexer no celular e presta atenção.
Para	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	parar
de	SCONJ	de
mexer	VERB|VerbForm=Inf	mexer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
celular	NOUN|Gender=Masc|Number=Sing	celular
e	CCONJ	e
presta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	prestar
atenção	NOUN|Gender=Fem|Number=Sing	atenção
.	PUNCT	.

# text = Calma, eu só estava vendo as horas.
Calma	NOUN|Gender=Fem|Number=Sing	calma
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
só	ADV	só
estava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
vendo	VERB|VerbForm=Ger	ver
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
horas	NOUN|Gender=Fem|Number=Plur	hora
.	PUNCT	.

# text = Será que vai dar tempo?
Será	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
que	SCONJ	que
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
dar	VERB|VerbForm=Inf	dar
tempo	NOUN|Gender=Masc|Number=Sing	tempo
?	PUNCT	?

# text = Dá, sim, se a gente sair agora.
Dá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
,	PUNCT	,
sim	ADV	sim
,	PUNCT	,
se	SCONJ	se
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	NOUN|Gender=Fem|Number=Sing	gente
sair	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	sair
agora	ADV	agora
.	PUNCT	.

# text = Lembras-te daquele professor que usava laço?
Lembras	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	lembrar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
de	ADP	de
aquele	DET|Gender=Masc|Number=Sing|PronType=Dem	aquele
professor	NOUN|Gender=Masc|Number=Sing	professor
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
usava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	usar
laço	NOUN|Gender=Masc|Number=Sing	laço
?	PUNCT	?

# text = Lembro-me tão bem que ainda sonho com os testes dele.
Lembro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lembrar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
tão	ADV	tão
bem	ADV	bem
que	SCONJ	que
ainda	ADV	ainda
sonho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sonhar
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
testes	NOUN|Gender=Masc|Number=Plur	teste
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Que tal pedirmos uma pizza?
Que	ADV	que
tal	ADV	tal
pedirmos	VERB|Number=Plur|Person=1|VerbForm=Inf	pedir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
pizza	NOUN|Gender=Fem|Number=Sing	pizza
?	PUNCT	?

# text = Boa ideia, eu pago a bebida.
Boa	ADJ|Gender=Fem|Number=Sing	bom
ideia	NOUN|Gender=Fem|Number=Sing	ideia
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
pago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pagar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bebida	NOUN|Gender=Fem|Number=Sing	bebida
.	PUNCT	.

# text = Moço, o senhor sabe onde fica a rodoviária?
Moço	NOUN|Gender=Masc|Number=Sing	moço
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
senhor	NOUN|Gender=Masc|Number=Sing	senhor
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
onde	ADV	onde
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rodoviária	NOUN|Gender=Fem|Number=Sing	rodoviária
?	PUNCT	?

# text = Sei, mas é longe para ir andando.
Sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
,	PUNCT	,
mas	CCONJ	mas
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
longe	ADV	longe
para	SCONJ	para
ir	AUX|VerbForm=Inf	ir
andando	VERB|VerbForm=Ger	andar
.	PUNCT	.

# text = Dói-lhe quando carrego aqui?
Dói	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	doer
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
quando	ADV	quando
carrego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	carregar
aqui	ADV	aqui
?	PUNCT	?

# text = Dói um bocado, sobretudo quando respiro fundo.
Dói	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	doer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
bocado	NOUN|Gender=Masc|Number=Sing	bocado
,	PUNCT	,
sobretudo	ADV	sobretudo
quando	ADV	quando
respiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	respirar
fundo	ADV	fundo
.	PUNCT	.

# text = Abra a boca e ponha a língua para fora.
Abra	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
boca	NOUN|Gender=Fem|Number=Sing	boca
e	CCONJ	e
ponha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pôr
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
língua	NOUN|Gender=Fem|Number=Sing	língua
para	ADP	para
fora	ADV	fora
.	PUNCT	.

# text = Fuma ou bebe com frequência?
Fuma	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fumar
ou	CCONJ	ou
bebe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	beber
com	ADP	com
frequência	NOUN|Gender=Fem|Number=Sing	frequência
?	PUNCT	?

# text = Não fumo há anos e só bebo em festas.
Não	ADV|Polarity=Neg	não
fumo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fumar
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
anos	NOUN|Gender=Masc|Number=Plur	ano
e	CCONJ	e
só	ADV	só
bebo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	beber
em	ADP	em
festas	NOUN|Gender=Fem|Number=Plur	festa
.	PUNCT	.

# text = Tire a camisa e deite-se de barriga para cima.
Tire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tirar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
camisa	NOUN|Gender=Fem|Number=Sing	camisa
e	CCONJ	e
deite	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deitar
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
de	ADP	de
barriga	NOUN|Gender=Fem|Number=Sing	barriga
para	ADP	para
cima	NOUN|Gender=Fem|Number=Sing	cima
.	PUNCT	.

# text = Que número calça?
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
número	NOUN|Gender=Masc|Number=Sing	número
calça	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	calçar
?	PUNCT	?

# text = Calço o trinta e oito, mas este modelo parece pequeno.
Calço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	calçar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trinta e oito	NUM|NumType=Card	trinta e oito
,	PUNCT	,
mas	CCONJ	mas
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
modelo	NOUN|Gender=Masc|Number=Sing	modelo
parece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
pequeno	ADJ|Gender=Masc|Number=Sing	pequeno
.	PUNCT	.

# text = Experimente estes, que são mais largos.
Experimente	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	experimentar
estes	PRON|Gender=Masc|Number=Plur|PronType=Dem	este
,	PUNCT	,
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
mais	ADV	mais
largos	ADJ|Gender=Masc|Number=Plur	largo
.	PUNCT	.

# text = Levo os dois pares, se me fizer um desconto.
Levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dois	NUM|NumType=Card	dois
pares	NOUN|Gender=Masc|Number=Plur	par
,	PUNCT	,
se	SCONJ	se
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
fizer	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	fazer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
desconto	NOUN|Gender=Masc|Number=Sing	desconto
.	PUNCT	.

# text = Vens connosco ou ficas?
Vens	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	vir
com	ADP	com
nós	PRON|Number=Plur|Person=1|PronType=Prs	nós
ou	CCONJ	ou
ficas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ficar
?	PUNCT	?

# text = Fico, ainda tenho de acabar o relatório.
Fico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ficar
,	PUNCT	,
ainda	ADV	ainda
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
de	SCONJ	de
acabar	VERB|VerbForm=Inf	acabar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relatório	NOUN|Gender=Masc|Number=Sing	relatório
.	PUNCT	.

# text = Não sejas teimoso e veste o casaco.
Não	ADV|Polarity=Neg	não
sejas	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ser
teimoso	ADJ|Gender=Masc|Number=Sing	teimoso
e	CCONJ	e
veste	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vestir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
casaco	NOUN|Gender=Masc|Number=Sing	casaco
.	PUNCT	.

# text = Não te preocupes com a loiça, eu lavo-a logo.
Não	ADV|Polarity=Neg	não
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
preocupes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	preocupar
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loiça	NOUN|Gender=Fem|Number=Sing	loiça
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
lavo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lavar
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
logo	ADV	logo
.	PUNCT	.

# text = Por onde andaste este tempo todo?
Por	ADP	por
onde	ADV	onde
andaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	andar
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
tempo	NOUN|Gender=Masc|Number=Sing	tempo
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
?	PUNCT	?

# text = Estive fora, a trabalhar numa vindima.
Estive	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	estar
fora	ADV	fora
,	PUNCT	,
a	SCONJ	a
trabalhar	VERB|VerbForm=Inf	trabalhar
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vindima	NOUN|Gender=Fem|Number=Sing	vindima
.	PUNCT	.

# text = Quando é que voltas?
Quando	ADV	quando
é que	INTJ	é que
voltas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	voltar
?	PUNCT	?

# text = Volto na quinta, se não houver greve.
Volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
quinta	NOUN|Gender=Fem|Number=Sing	quinta
,	PUNCT	,
se	SCONJ	se
não	ADV|Polarity=Neg	não
houver	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	haver
greve	NOUN|Gender=Fem|Number=Sing	greve
.	PUNCT	.

# text = De quem é esta mochila?
De	ADP	de
quem	PRON|Number=Sing|PronType=Int	quem
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
mochila	NOUN|Gender=Fem|Number=Sing	mochila
?	PUNCT	?

# text = É minha, esqueci no vestiário.
É	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
minha	PRON|Gender=Fem|Number=Sing|PronType=Prs	meu
,	PUNCT	,
esqueci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esquecer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vestiário	NOUN|Gender=Masc|Number=Sing	vestiário
.	PUNCT	.

# text = Você se importa se eu abrir a janela?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
importa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	importar
se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
abrir	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	abrir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
?	PUNCT	?

# text = Imagina, pode abrir.
Imagina	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	imaginar
,	PUNCT	,
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
abrir	VERB|VerbForm=Inf	abrir
.	PUNCT	.

# text = Me desculpa, eu não quis te magoar.
Me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
desculpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desculpar
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
quis	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	querer
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
magoar	VERB|VerbForm=Inf	magoar
.	PUNCT	.

# text = Esquece, já passou.
Esquece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esquecer
,	PUNCT	,
já	ADV	já
passou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	passar
.	PUNCT	.

# text = Que susto você me deu!
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
susto	NOUN|Gender=Masc|Number=Sing	susto
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
deu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dar
!	PUNCT	!

# text = Que dia tão bonito!
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
dia	NOUN|Gender=Masc|Number=Sing	dia
tão	ADV	tão
bonito	ADJ|Gender=Masc|Number=Sing	bonito
!	PUNCT	!

# text = Nossa, como você cresceu!
Nossa	INTJ	nossa
,	PUNCT	,
como	ADV	como
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
cresceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	crescer
!	PUNCT	!

# text = Parabéns, vocês mereceram!
Parabéns	NOUN|Gender=Masc|Number=Plur	parabéns
,	PUNCT	,
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
mereceram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	merecer
!	PUNCT	!

# text = Obrigada pela ajuda, nem sei como agradecer.
Obrigada	ADJ|Gender=Fem|Number=Sing	obrigado
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ajuda	NOUN|Gender=Fem|Number=Sing	ajuda
,	PUNCT	,
nem	ADV	nem
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
como	ADV	como
agradecer	VERB|VerbForm=Inf	agradecer
.	PUNCT	.

# text = De nada, disponha sempre.
De	ADP	de
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
,	PUNCT	,
disponha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dispor
sempre	ADV	sempre
.	PUNCT	.

# text = Passa-me o sal, por favor.
Passa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	passar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sal	NOUN|Gender=Masc|Number=Sing	sal
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Prova isto e diz se falta alguma coisa.
Prova	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	provar
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
e	CCONJ	e
diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
se	SCONJ	se
falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa
.	PUNCT	.

# text = Queres mais sopa ou chega?
Queres	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	querer
mais	DET|Gender=Fem|Number=Sing|PronType=Ind	mais
sopa	NOUN|Gender=Fem|Number=Sing	sopa
ou	CCONJ	ou
chega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
?	PUNCT	?

# text = Chega, estou cheio.
Chega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
,	PUNCT	,
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
cheio	ADJ|Gender=Masc|Number=Sing	cheio
.	PUNCT	.

# text = Vamos embora, que se faz tarde.
Vamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ir
embora	ADV	embora
,	PUNCT	,
que	SCONJ	que
se	PRON|Case=Acc|PronType=Prs	se
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
tarde	ADV	tarde
.	PUNCT	.

# text = Vão andando, eu já vos apanho.
Vão	AUX|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ir
andando	VERB|VerbForm=Ger	andar
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
já	ADV	já
vos	PRON|Case=Acc|Number=Plur|Person=2|PronType=Prs	vós
apanho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apanhar
.	PUNCT	.

# text = Para que serve este botão?
Para	ADP	para
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
serve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
botão	NOUN|Gender=Masc|Number=Sing	botão
?	PUNCT	?

# text = Não mexas aí, que ainda estragas isso.
Não	ADV|Polarity=Neg	não
mexas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	mexer
aí	ADV	aí
,	PUNCT	,
que	SCONJ	que
ainda	ADV	ainda
estragas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	estragar
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
.	PUNCT	.

# text = Onde você estacionou o carro?
Onde	ADV	onde
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
estacionou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	estacionar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
?	PUNCT	?

# text = Deixei na rua de trás, em frente ao açougue.
Deixei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	deixar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
de	ADP	de
trás	ADV	trás
,	PUNCT	,
em	ADP	em
frente	NOUN|Gender=Fem|Number=Sing	frente
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
açougue	NOUN|Gender=Masc|Number=Sing	açougue
.	PUNCT	.

# text = Tem certeza de que trancou a porta?
Tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
certeza	NOUN|Gender=Fem|Number=Sing	certeza
de	SCONJ	de
que	SCONJ	que
trancou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	trancar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
?	PUNCT	?

# text = Tenho, conferi duas vezes.
Tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
,	PUNCT	,
conferi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	conferir
duas	NUM|NumType=Card	dois
vezes	NOUN|Gender=Fem|Number=Plur	vez
.	PUNCT	.

# text = Moras sozinho?
Moras	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	morar
sozinho	ADJ|Gender=Masc|Number=Sing	sozinho
?	PUNCT	?

# text = Divido a casa com dois colegas da faculdade.
Divido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dividir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
com	ADP	com
dois	NUM|NumType=Card	dois
colegas	NOUN|Gender=Masc|Number=Plur	colega
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
faculdade	NOUN|Gender=Fem|Number=Sing	faculdade
.	PUNCT	.

# text = Estudas ou trabalhas?
Estudas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	estudar
ou	CCONJ	ou
trabalhas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	trabalhar
?	PUNCT	?

# text = Estudo de manhã e trabalho à noite num bar.
Estudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estudar
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
e	CCONJ	e
trabalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
bar	NOUN|Gender=Masc|Number=Sing	bar
.	PUNCT	.

# text = Jogas às cartas?
Jogas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	jogar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
cartas	NOUN|Gender=Fem|Number=Plur	carta
?	PUNCT	?

# text = Jogo mal, mas faço-vos companhia.
Jogo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jogar
mal	ADV	mal
,	PUNCT	,
mas	CCONJ	mas
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
vos	PRON|Case=Dat|Number=Plur|Person=2|PronType=Prs	vós
companhia	NOUN|Gender=Fem|Number=Sing	companhia
.	PUNCT	.

# text = Almoças cá hoje?
Almoças	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	almoçar
cá	ADV	cá
hoje	ADV	hoje
?	PUNCT	?

# text = Almoço, se sobrar alguma coisa para mim.
Almoço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	almoçar
,	PUNCT	,
se	SCONJ	se
sobrar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	sobrar
alguma	DET|Gender=Fem|Number=Sing|PronType=Ind	algum
coisa	NOUN|Gender=Fem|Number=Sing	coisa
para	ADP	para
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Fala mais alto, que não te ouço.
Fala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	falar
mais	ADV	mais
alto	ADV	alto
,	PUNCT	,
que	SCONJ	que
não	ADV|Polarity=Neg	não
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
ouço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ouvir
.	PUNCT	.

# text = Está me escutando agora?
Está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
escutando	VERB|VerbForm=Ger	escutar
agora	ADV	agora
?	PUNCT	?

# text = Escuto, mas a ligação está cortando.
Escuto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	escutar
,	PUNCT	,
mas	CCONJ	mas
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ligação	NOUN|Gender=Fem|Number=Sing	ligação
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
cortando	VERB|VerbForm=Ger	cortar
.	PUNCT	.

# text = Desliga e liga de novo.
Desliga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desligar
e	CCONJ	e
liga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ligar
de novo	ADP	de novo
.	PUNCT	.

# text = O que é que tu queres dizer com isso?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
é que	INTJ	é que
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
queres	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	querer
dizer	VERB|VerbForm=Inf	dizer
com	ADP	com
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
?	PUNCT	?

# text = Nada, deixa estar.
Nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
,	PUNCT	,
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
estar	VERB|VerbForm=Inf	estar
.	PUNCT	.

# text = Por quê?
Por	ADP	por
quê	PRON|Gender=Masc|Number=Sing|PronType=Ind	quê
?	PUNCT	?

# text = Sei lá, deu vontade.
Sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
lá	ADV	lá
,	PUNCT	,
deu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dar
vontade	NOUN|Gender=Fem|Number=Sing	vontade
.	PUNCT	.

# text = Quem te disse tal disparate?
Quem	PRON|Number=Sing|PronType=Int	quem
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
disse	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizer
tal	DET|Gender=Masc|Number=Sing|PronType=Ind	tal
disparate	NOUN|Gender=Masc|Number=Sing	disparate
?	PUNCT	?

# text = Disse-mo o teu primo, ontem à noite.
Disse	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	dizer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
primo	NOUN|Gender=Masc|Number=Sing	primo
,	PUNCT	,
ontem	ADV	ontem
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
.	PUNCT	.

# text = Podia dizer-me onde são os lavabos?
Podia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	poder
dizer	VERB|VerbForm=Inf	dizer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
onde	ADV	onde
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
lavabos	NOUN|Gender=Masc|Number=Plur	lavabo
?	PUNCT	?

# text = Ao fundo do corredor, segunda porta à direita.
A	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fundo	NOUN|Gender=Masc|Number=Sing	fundo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corredor	NOUN|Gender=Masc|Number=Sing	corredor
,	PUNCT	,
segunda	ADJ|Gender=Fem|Number=Sing|NumType=Ord	segundo
porta	NOUN|Gender=Fem|Number=Sing	porta
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
direita	NOUN|Gender=Fem|Number=Sing	direita
.	PUNCT	.

# text = Os senhores já escolheram?
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
senhores	NOUN|Gender=Masc|Number=Plur	senhor
já	ADV	já
escolheram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	escolher
?	PUNCT	?

# text = Eu queria o bacalhau e ela vai querer a dourada.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bacalhau	NOUN|Gender=Masc|Number=Sing	bacalhau
e	CCONJ	e
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
querer	VERB|VerbForm=Inf	querer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dourada	NOUN|Gender=Fem|Number=Sing	dourada
.	PUNCT	.

# text = Traga-nos também uma garrafa de água, sim?
Traga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trazer
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
também	ADV	também
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
garrafa	NOUN|Gender=Fem|Number=Sing	garrafa
de	ADP	de
água	NOUN|Gender=Fem|Number=Sing	água
,	PUNCT	,
sim	ADV	sim
?	PUNCT	?

# text = Aceitam um cafezinho?
Aceitam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	aceitar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
cafezinho	NOUN|Gender=Masc|Number=Sing	cafezinho
?	PUNCT	?

# text = Só a conta, obrigado.
Só	ADV	só
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conta	NOUN|Gender=Fem|Number=Sing	conta
,	PUNCT	,
obrigado	ADJ|Gender=Masc|Number=Sing	obrigado
.	PUNCT	.

# text = Você viu o jogo ontem?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
viu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jogo	NOUN|Gender=Masc|Number=Sing	jogo
ontem	ADV	ontem
?	PUNCT	?

# text = Vi só o primeiro tempo, depois dormi.
Vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
só	ADV	só
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
primeiro	ADJ|Gender=Masc|Number=Sing|NumType=Ord	primeiro
tempo	NOUN|Gender=Masc|Number=Sing	tempo
,	PUNCT	,
depois	ADV	depois
dormi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dormir
.	PUNCT	.

# text = Vem cá, deixa eu ver esse joelho.
Vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir
cá	ADV	cá
,	PUNCT	,
deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ver	VERB|VerbForm=Inf	ver
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
joelho	NOUN|Gender=Masc|Number=Sing	joelho
.	PUNCT	.

# text = Ai, cuidado, está ardendo!
Ai	INTJ	ai
,	PUNCT	,
cuidado	NOUN|Gender=Masc|Number=Sing	cuidado
,	PUNCT	,
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
ardendo	VERB|VerbForm=Ger	arder
!	PUNCT	!

# text = Fica quieto que eu assopro.
Fica	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ficar
quieto	ADJ|Gender=Masc|Number=Sing	quieto
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
assopro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	assoprar
.	PUNCT	.

# text = Sentes-te melhor?
Sentes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	sentir
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
melhor	ADV	melhor
?	PUNCT	?

# text = Sinto-me um pouco tonta, mas já consigo andar.
Sinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sentir
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco
tonta	ADJ|Gender=Fem|Number=Sing	tonto
,	PUNCT	,
mas	CCONJ	mas
já	ADV	já
consigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conseguir
andar	VERB|VerbForm=Inf	andar
.	PUNCT	.

# text = Dormiste bem?
Dormiste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	dormir
bem	ADV	bem
?	PUNCT	?

# text = Mal preguei olho com o barulho dos vizinhos.
Mal	ADV	mal
preguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pregar
olho	NOUN|Gender=Masc|Number=Sing	olho
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
barulho	NOUN|Gender=Masc|Number=Sing	barulho
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
vizinhos	NOUN|Gender=Masc|Number=Plur	vizinho
.	PUNCT	.

# text = E se fôssemos ao cinema logo à noite?
E	CCONJ	e
se	SCONJ	se
fôssemos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Imp|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cinema	NOUN|Gender=Masc|Number=Sing	cinema
logo	ADV	logo
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
?	PUNCT	?

# text = Eu ia, mas amanhã entro muito cedo.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
,	PUNCT	,
mas	CCONJ	mas
amanhã	ADV	amanhã
entro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	entrar
muito	ADV	muito
cedo	ADV	cedo
.	PUNCT	.

# text = Com quem você estava falando?
Com	ADP	com
quem	PRON|Number=Sing|PronType=Int	quem
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
falando	VERB|VerbForm=Ger	falar
?	PUNCT	?

# text = Era engano, queriam falar com um tal de Jorge.
Era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
engano	NOUN|Gender=Masc|Number=Sing	engano
,	PUNCT	,
queriam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	querer
falar	VERB|VerbForm=Inf	falar
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
tal	PRON|Gender=Masc|Number=Sing|PronType=Ind	tal
de	ADP	de
Jorge	PROPN|Gender=Masc|Number=Sing	Jorge
.	PUNCT	.

# text = Faz-me um favor: vai lá abaixo e vê se há correio.
Faz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fazer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
favor	NOUN|Gender=Masc|Number=Sing	favor
:	PUNCT	:
vai	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
lá	ADV	lá
abaixo	ADV	abaixo
e	CCONJ	e
vê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ver
se	SCONJ	se
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
correio	NOUN|Gender=Masc|Number=Sing	correio
.	PUNCT	.

# text = Porque não vais tu?
Porque	ADV	porque
não	ADV|Polarity=Neg	não
vais	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ir
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
?	PUNCT	?

# text = Anda, não custa nada.
Anda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	andar
,	PUNCT	,
não	ADV|Polarity=Neg	não
custa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	custar
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Prometo, pode confiar em mim.
Prometo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	prometer
,	PUNCT	,
pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
confiar	VERB|VerbForm=Inf	confiar
em	ADP	em
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Entrem, entrem, não fiquem à porta.
Entrem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	entrar
,	PUNCT	,
entrem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	entrar
,	PUNCT	,
não	ADV|Polarity=Neg	não
fiquem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ficar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Sirvam-se enquanto está quente.
Sirvam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	servir
se	PRON|Case=Acc|Number=Plur|Person=3|PronType=Prs	se
enquanto	ADV	enquanto
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
quente	ADJ|Gender=Masc|Number=Sing	quente
.	PUNCT	.

# text = Quanto te devo?
Quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
devo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dever
?	PUNCT	?

# text = Não me deves nada, hoje ofereço eu.
Não	ADV|Polarity=Neg	não
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
deves	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	dever
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
,	PUNCT	,
hoje	ADV	hoje
ofereço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	oferecer
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Vocês se conhecem de onde?
Vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
conhecem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	conhecer
de	ADP	de
onde	ADV	onde
?	PUNCT	?

# text = Fomos colegas no ensino médio.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
colegas	NOUN|Gender=Masc|Number=Plur	colega
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ensino	NOUN|Gender=Masc|Number=Sing	ensino
médio	ADJ|Gender=Masc|Number=Sing	médio
.	PUNCT	.

# text = A que horas acordas ao fim de semana?
A	ADP	a
que	DET|Gender=Fem|Number=Plur|PronType=Int	que
horas	NOUN|Gender=Fem|Number=Plur	hora
acordas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	acordar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
semana	NOUN|Gender=Fem|Number=Sing	semana
?	PUNCT	?

# text = Depende, mas raramente passo das nove.
Depende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	depender
,	PUNCT	,
mas	CCONJ	mas
raramente	ADV	raramente
passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
nove	NUM|NumType=Card	nove
.	PUNCT	.

# text = Segura o elevador pra mim!
Segura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	segurar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
elevador	NOUN|Gender=Masc|Number=Sing	elevador
pra	ADP	pra
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
!	PUNCT	!

# text = Sobe ou desce?
Sobe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	subir
ou	CCONJ	ou
desce	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descer
?	PUNCT	?

# text = Desço no térreo.
Desço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	descer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
térreo	NOUN|Gender=Masc|Number=Sing	térreo
.	PUNCT	.

# text = Achas mesmo que ele vem?
Achas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	achar
mesmo	ADV	mesmo
que	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
?	PUNCT	?

# text = Duvido, nunca cumpre o que promete.
Duvido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	duvidar
,	PUNCT	,
nunca	ADV	nunca
cumpre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cumprir
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
promete	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	prometer
.	PUNCT	.

# text = Pensa bem antes de responderes.
Pensa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pensar
bem	ADV	bem
antes de	SCONJ	antes de
responderes	VERB|Number=Sing|Person=2|VerbForm=Inf	responder
.	PUNCT	.

# text = Já pensei e não mudo de ideias.
Já	ADV	já
pensei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pensar
e	CCONJ	e
não	ADV|Polarity=Neg	não
mudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mudar
de	ADP	de
ideias	NOUN|Gender=Fem|Number=Plur	ideia
.	PUNCT	.

# text = Tu sabes nadar, não sabes?
Tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
sabes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	saber
nadar	VERB|VerbForm=Inf	nadar
,	PUNCT	,
não	ADV|Polarity=Neg	não
sabes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	saber
?	PUNCT	?

# text = Você vem amanhã, né?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
amanhã	ADV	amanhã
,	PUNCT	,
né	INTJ	né
?	PUNCT	?

# text = Então até logo, e manda um abraço aos teus pais.
Então	ADV	então
até	ADP	até
logo	ADV	logo
,	PUNCT	,
e	CCONJ	e
manda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mandar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
abraço	NOUN|Gender=Masc|Number=Sing	abraço
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
teus	DET|Gender=Masc|Number=Plur|PronType=Prs	teu
pais	NOUN|Gender=Masc|Number=Plur	pai
.	PUNCT	.

