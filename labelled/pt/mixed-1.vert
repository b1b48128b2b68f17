# Model-written and model-labelled.

# text = Se quiseres, passo por tua casa e vamos juntos.
Se	SCONJ	se
quiseres	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	querer
,	PUNCT	,
passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
por	ADP	por
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
casa	NOUN|Gender=Fem|Number=Sing	casa
e	CCONJ	e
vamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ir
juntos	ADJ|Gender=Masc|Number=Plur	junto
.	PUNCT	.

# text = Quando puderes, devolve-me o berbequim.
Quando	SCONJ	quando
puderes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	poder
,	PUNCT	,
devolve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	devolver
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
berbequim	NOUN|Gender=Masc|Number=Sing	berbequim
.	PUNCT	.

# text = Se vires o Miguel, diz-lhe que preciso dele.
Se	SCONJ	se
vires	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Miguel	PROPN|Gender=Masc|Number=Sing	Miguel
,	PUNCT	,
diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
que	SCONJ	que
preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Se você vier de metrô, desça na estação do parque.
Se	SCONJ	se
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
vier	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	vir
de	ADP	de
metrô	NOUN|Gender=Masc|Number=Sing	metrô
,	PUNCT	,
desça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descer
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estação	NOUN|Gender=Fem|Number=Sing	estação
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
parque	NOUN|Gender=Masc|Number=Sing	parque
.	PUNCT	.

# text = Enquanto não arrumares os brinquedos, não vês televisão.
Enquanto	SCONJ	enquanto
não	ADV|Polarity=Neg	não
arrumares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	arrumar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
brinquedos	NOUN|Gender=Masc|Number=Plur	brinquedo
,	PUNCT	,
não	ADV|Polarity=Neg	não
vês	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ver
televisão	NOUN|Gender=Fem|Number=Sing	televisão
.	PUNCT	.

# text = Se eu ganhar o sorteio, pago um churrasco para todo mundo.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ganhar	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	ganhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sorteio	NOUN|Gender=Masc|Number=Sing	sorteio
,	PUNCT	,
pago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pagar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
churrasco	NOUN|Gender=Masc|Number=Sing	churrasco
para	ADP	para
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
mundo	NOUN|Gender=Masc|Number=Sing	mundo
.	PUNCT	.

# text = Quando eu me aposentar, quero morar perto da praia.
Quando	SCONJ	quando
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
aposentar	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	aposentar
,	PUNCT	,
quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
morar	VERB|VerbForm=Inf	morar
perto	ADV	perto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
praia	NOUN|Gender=Fem|Number=Sing	praia
.	PUNCT	.

# text = Se chegarmos cedo, ainda apanhamos a padaria aberta.
Se	SCONJ	se
chegarmos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin	chegar
cedo	ADV	cedo
,	PUNCT	,
ainda	ADV	ainda
apanhamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	apanhar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
padaria	NOUN|Gender=Fem|Number=Sing	padaria
aberta	ADJ|Gender=Fem|Number=Sing	aberto
.	PUNCT	.

# text = Assim que vocês terminarem, me chamem.
Assim que	SCONJ	assim que
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
terminarem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	terminar
,	PUNCT	,
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
chamem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	chamar
.	PUNCT	.

# text = Faz como achares melhor.
Faz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fazer
como	SCONJ	como
achares	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	achar
melhor	ADJ|Gender=Masc|Number=Sing	melhor
.	PUNCT	.

# text = Leve quantos quiser.
Leve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
quantos	PRON|Gender=Masc|Number=Plur|PronType=Rel	quanto
quiser	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	querer
.	PUNCT	.

# text = Aconteça o que acontecer, não largues a corda.
Aconteça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acontecer
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
acontecer	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	acontecer
,	PUNCT	,
não	ADV|Polarity=Neg	não
largues	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	largar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
corda	NOUN|Gender=Fem|Number=Sing	corda
.	PUNCT	.

# text = Trouxe estes livros para tu leres nas férias.
Trouxe	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	trazer
estes	DET|Gender=Masc|Number=Plur|PronType=Dem	este
livros	NOUN|Gender=Masc|Number=Plur	livro
para	SCONJ	para
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
leres	VERB|Number=Sing|Person=2|VerbForm=Inf	ler
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
férias	NOUN|Gender=Fem|Number=Plur	férias
.	PUNCT	.

# text = É melhor levarmos um casaco.
É	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
melhor	ADJ|Gender=Masc|Number=Sing	melhor
levarmos	VERB|Number=Plur|Person=1|VerbForm=Inf	levar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
casaco	NOUN|Gender=Masc|Number=Sing	casaco
.	PUNCT	.

# text = Está na hora de vocês irem para a cama.
Está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
de	SCONJ	de
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
irem	VERB|Number=Plur|Person=3|VerbForm=Inf	ir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
.	PUNCT	.

# text = Obrigado por teres vindo.
Obrigado	ADJ|Gender=Masc|Number=Sing	obrigado
por	SCONJ	por
teres	AUX|Number=Sing|Person=2|VerbForm=Inf	ter
vindo	VERB|VerbForm=Part	vir
.	PUNCT	.

# text = Ela pediu para eu fechar a loja hoje.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
pediu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pedir
para	SCONJ	para
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fechar	VERB|Number=Sing|Person=1|VerbForm=Inf	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
hoje	ADV	hoje
.	PUNCT	.

# text = Sem saberem o caminho, os turistas andaram em círculos.
Sem	SCONJ	sem
saberem	VERB|Number=Plur|Person=3|VerbForm=Inf	saber
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caminho	NOUN|Gender=Masc|Number=Sing	caminho
,	PUNCT	,
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
turistas	NOUN|Gender=Masc|Number=Plur	turista
andaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	andar
em	ADP	em
círculos	NOUN|Gender=Masc|Number=Plur	círculo
.	PUNCT	.

# text = Apesar de estarmos cansados, fomos até ao miradouro.
Apesar de	SCONJ	apesar de
estarmos	AUX|Number=Plur|Person=1|VerbForm=Inf	estar
cansados	ADJ|Gender=Masc|Number=Plur	cansado
,	PUNCT	,
fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
até	ADP	até
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
miradouro	NOUN|Gender=Masc|Number=Sing	miradouro
.	PUNCT	.

# text = Antes de saíres, rega o manjericão.
Antes de	SCONJ	antes de
saíres	VERB|Number=Sing|Person=2|VerbForm=Inf	sair
,	PUNCT	,
rega	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	regar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
manjericão	NOUN|Gender=Masc|Number=Sing	manjericão
.	PUNCT	.

# text = Quero que sejas sincera comigo.
Quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
que	SCONJ	que
sejas	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ser
sincera	ADJ|Gender=Fem|Number=Sing	sincero
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Você quer que eu busque as crianças?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
busque	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	buscar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
crianças	NOUN|Gender=Fem|Number=Plur	criança
?	PUNCT	?

# text = Queres que eu faça o jantar?
Queres	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	querer
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
faça	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jantar	NOUN|Gender=Masc|Number=Sing	jantar
?	PUNCT	?

# text = Não acho que eu mereça tanto.
Não	ADV|Polarity=Neg	não
acho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	achar
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
mereça	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	merecer
tanto	ADV	tanto
.	PUNCT	.

# text = Espero que gostem da surpresa.
Espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
que	SCONJ	que
gostem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	gostar
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
surpresa	NOUN|Gender=Fem|Number=Sing	surpresa
.	PUNCT	.

# text = Oxalá não chova no dia do casamento.
Oxalá	ADV	oxalá
não	ADV|Polarity=Neg	não
chova	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chover
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
casamento	NOUN|Gender=Masc|Number=Sing	casamento
.	PUNCT	.

# text = É pena que não possas ficar mais tempo.
É	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
pena	NOUN|Gender=Fem|Number=Sing	pena
que	SCONJ	que
não	ADV|Polarity=Neg	não
possas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	poder
ficar	VERB|VerbForm=Inf	ficar
mais	DET|Gender=Masc|Number=Sing|PronType=Ind	mais
tempo	NOUN|Gender=Masc|Number=Sing	tempo
.	PUNCT	.

# text = Convém que cheguemos antes dos convidados.
Convém	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	convir
que	SCONJ	que
cheguemos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	chegar
antes	ADV	antes
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
convidados	NOUN|Gender=Masc|Number=Plur	convidado
.	PUNCT	.

# text = Minha mãe queria que eu fosse advogada.
Minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
mãe	NOUN|Gender=Fem|Number=Sing	mãe
queria	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	querer
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fosse	AUX|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ser
advogada	NOUN|Gender=Fem|Number=Sing	advogada
.	PUNCT	.

# text = Se tu soubesses o que me custou!
Se	SCONJ	se
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
soubesses	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	saber
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
custou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	custar
!	PUNCT	!

# text = Eu faria tudo de novo, sem mudar uma vírgula.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
faria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	fazer
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
de novo	ADP	de novo
,	PUNCT	,
sem	SCONJ	sem
mudar	VERB|VerbForm=Inf	mudar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vírgula	NOUN|Gender=Fem|Number=Sing	vírgula
.	PUNCT	.

# text = Eu não diria isso na frente dele.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
diria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	dizer
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
frente	NOUN|Gender=Fem|Number=Sing	frente
de	ADP	de
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Você poderia falar mais devagar?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
poderia	VERB|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	poder
falar	VERB|VerbForm=Inf	falar
mais	ADV	mais
devagar	ADV	devagar
?	PUNCT	?

# text = Eu estava saindo quando você ligou.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
estava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
saindo	VERB|VerbForm=Ger	sair
quando	ADV	quando
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
ligou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ligar
.	PUNCT	.

# text = Eu ia te contar, mas perdi a coragem.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
ia	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
contar	VERB|VerbForm=Inf	contar
,	PUNCT	,
mas	CCONJ	mas
perdi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
coragem	NOUN|Gender=Fem|Number=Sing	coragem
.	PUNCT	.

# text = Eu achava que tu já sabias.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
achava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	achar
que	SCONJ	que
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
já	ADV	já
sabias	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	saber
.	PUNCT	.

# text = Queria um galão e uma torrada, por favor.
Queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
galão	NOUN|Gender=Masc|Number=Sing	galão
e	CCONJ	e
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
torrada	NOUN|Gender=Fem|Number=Sing	torrada
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Queria saber se vocês entregam no meu bairro.
Queria	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	querer
saber	VERB|VerbForm=Inf	saber
se	SCONJ	se
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
entregam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	entregar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
bairro	NOUN|Gender=Masc|Number=Sing	bairro
.	PUNCT	.

# text = Estava a pensar em ti quando recebi a tua mensagem.
Estava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
a	SCONJ	a
pensar	VERB|VerbForm=Inf	pensar
em	ADP	em
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
quando	SCONJ	quando
recebi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	receber
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
mensagem	NOUN|Gender=Fem|Number=Sing	mensagem
.	PUNCT	.

# text = Antigamente jogávamos à bola na rua até escurecer.
Antigamente	ADV	antigamente
jogávamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Imp|VerbForm=Fin	jogar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bola	NOUN|Gender=Fem|Number=Sing	bola
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
rua	NOUN|Gender=Fem|Number=Sing	rua
até	SCONJ	até
escurecer	VERB|VerbForm=Inf	escurecer
.	PUNCT	.

# text = Tu eras tão tímido que coravas por tudo e por nada.
Tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
eras	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	ser
tão	ADV	tão
tímido	ADJ|Gender=Masc|Number=Sing	tímido
que	SCONJ	que
coravas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	corar
por	ADP	por
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
e	CCONJ	e
por	ADP	por
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Costumavas trazer-me figos do teu quintal.
Costumavas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	costumar
trazer	VERB|VerbForm=Inf	trazer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
figos	NOUN|Gender=Masc|Number=Plur	figo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
quintal	NOUN|Gender=Masc|Number=Sing	quintal
.	PUNCT	.

# text = Verás que não é tão difícil como parece.
Verás	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ver
que	SCONJ	que
não	ADV|Polarity=Neg	não
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
tão	ADV	tão
difícil	ADJ|Gender=Masc|Number=Sing	difícil
como	SCONJ	como
parece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
.	PUNCT	.

# text = Amanhã te direi o que decidi.
Amanhã	ADV	amanhã
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
direi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	dizer
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
decidi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	decidir
.	PUNCT	.

# text = Dar-te-ei uma resposta até ao fim do mês.
Darei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	dar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
resposta	NOUN|Gender=Fem|Number=Sing	resposta
até	ADP	até
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mês	NOUN|Gender=Masc|Number=Sing	mês
.	PUNCT	.

# text = Enviar-lhe-emos o contrato pelo correio.
Enviaremos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin	enviar
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
contrato	NOUN|Gender=Masc|Number=Sing	contrato
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
correio	NOUN|Gender=Masc|Number=Sing	correio
.	PUNCT	.

# text = Vou buscá-los à escola e deixo-os na natação.
Vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
buscar	VERB|VerbForm=Inf	buscar
los	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escola	NOUN|Gender=Fem|Number=Sing	escola
e	CCONJ	e
deixo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	deixar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
natação	NOUN|Gender=Fem|Number=Sing	natação
.	PUNCT	.

# text = Podes pô-la em cima da mesa.
Podes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	poder
pôr	VERB|VerbForm=Inf	pôr
la	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
em	ADP	em
cima	NOUN|Gender=Fem|Number=Sing	cima
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
.	PUNCT	.

# text = Fi-lo sem pensar.
Fiz	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	fazer
lo	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
sem	SCONJ	sem
pensar	VERB|VerbForm=Inf	pensar
.	PUNCT	.

# text = Conheço-a desde a escola primária.
Conheço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conhecer
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
desde	ADP	desde
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escola	NOUN|Gender=Fem|Number=Sing	escola
primária	ADJ|Gender=Fem|Number=Sing	primário
.	PUNCT	.

# text = Convidei-as, mas não sei se vêm.
Convidei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	convidar
as	PRON|Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
se	SCONJ	se
vêm	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vir
.	PUNCT	.

# text = Vemo-nos na segunda!
Vemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ver
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
segunda	NOUN|Gender=Fem|Number=Sing	segunda
!	PUNCT	!

# text = Encontramo-nos à porta do teatro daqui a uma hora.
Encontramos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	encontrar
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teatro	NOUN|Gender=Masc|Number=Sing	teatro
de	ADP	de
aqui	ADV	aqui
a	ADP	a
uma	NUM|NumType=Card	um
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Vamo-nos deitar, que amanhã é dia de trabalho.
Vamos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ir
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
deitar	VERB|VerbForm=Inf	deitar
,	PUNCT	,
que	SCONJ	que
amanhã	ADV	amanhã
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
dia	NOUN|Gender=Masc|Number=Sing	dia
de	ADP	de
trabalho	NOUN|Gender=Masc|Number=Sing	trabalho
.	PUNCT	.

# text = Os bolos, fazem-nos de véspera e vendem-nos na feira.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
bolos	NOUN|Gender=Masc|Number=Plur	bolo
,	PUNCT	,
fazem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	fazer
nos	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
de	ADP	de
véspera	NOUN|Gender=Fem|Number=Sing	véspera
e	CCONJ	e
vendem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	vender
nos	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
feira	NOUN|Gender=Fem|Number=Sing	feira
.	PUNCT	.

# text = Os vizinhos emprestaram-nos uma escada.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
vizinhos	NOUN|Gender=Masc|Number=Plur	vizinho
emprestaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	emprestar
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
escada	NOUN|Gender=Fem|Number=Sing	escada
.	PUNCT	.

# text = Explicaram-nos as regras e deram-nos um mapa.
Explicaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	explicar
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
regras	NOUN|Gender=Fem|Number=Plur	regra
e	CCONJ	e
deram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	dar
nos	PRON|Case=Dat|Number=Plur|Person=1|PronType=Prs	nós
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
mapa	NOUN|Gender=Masc|Number=Sing	mapa
.	PUNCT	.

# text = Se o livro é dela, devolve-lho.
Se	SCONJ	se
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
livro	NOUN|Gender=Masc|Number=Sing	livro
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
de	ADP	de
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
,	PUNCT	,
devolve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	devolver
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Gosto desse casaco, emprestas-mo?
Gosto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gostar
de	ADP	de
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
casaco	NOUN|Gender=Masc|Number=Sing	casaco
,	PUNCT	,
emprestas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	emprestar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
?	PUNCT	?

# text = Apetece-me um gelado.
Apetece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apetecer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
gelado	NOUN|Gender=Masc|Number=Sing	gelado
.	PUNCT	.

# text = Doem-me as costas de tanto carregar caixas.
Doem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	doer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
costas	NOUN|Gender=Fem|Number=Plur	costa
de	SCONJ	de
tanto	ADV	tanto
carregar	VERB|VerbForm=Inf	carregar
caixas	NOUN|Gender=Fem|Number=Plur	caixa
.	PUNCT	.

# text = Parece-me que te enganaste na porta.
Parece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
que	SCONJ	que
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
enganaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	enganar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Faltam-te duas cadeiras para acabares o curso.
Faltam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	faltar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
duas	NUM|NumType=Card	dois
cadeiras	NOUN|Gender=Fem|Number=Plur	cadeira
para	SCONJ	para
acabares	VERB|Number=Sing|Person=2|VerbForm=Inf	acabar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
curso	NOUN|Gender=Masc|Number=Sing	curso
.	PUNCT	.

# text = Custa-me acreditar que já passaram dez anos.
Custa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	custar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
acreditar	VERB|VerbForm=Inf	acreditar
que	SCONJ	que
já	ADV	já
passaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	passar
dez	NUM|NumType=Card	dez
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Me empresta sua borracha?
Me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
empresta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	emprestar
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
borracha	NOUN|Gender=Fem|Number=Sing	borracha
?	PUNCT	?

# text = Te ligo assim que sair da consulta.
Te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
ligo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ligar
assim que	SCONJ	assim que
sair	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	sair
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
consulta	NOUN|Gender=Fem|Number=Sing	consulta
.	PUNCT	.

# text = Me diz uma coisa, você já almoçou?
Me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
diz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dizer
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
coisa	NOUN|Gender=Fem|Number=Sing	coisa
,	PUNCT	,
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
já	ADV	já
almoçou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	almoçar
?	PUNCT	?

# text = Me ajuda aqui com essas sacolas.
Me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
ajuda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ajudar
aqui	ADV	aqui
com	ADP	com
essas	DET|Gender=Fem|Number=Plur|PronType=Dem	esse
sacolas	NOUN|Gender=Fem|Number=Plur	sacola
.	PUNCT	.

# text = Se acalma, ninguém se machucou.
Se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
acalma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	acalmar
,	PUNCT	,
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
machucou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	machucar
.	PUNCT	.

# text = Me passe o relatório até o meio-dia, por favor.
Me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
passe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	passar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relatório	NOUN|Gender=Masc|Number=Sing	relatório
até	ADP	até
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meio-dia	NOUN|Gender=Masc|Number=Sing	meio-dia
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Nos vemos no sábado, então.
Nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
vemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ver
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sábado	NOUN|Gender=Masc|Number=Sing	sábado
,	PUNCT	,
então	ADV	então
.	PUNCT	.

# text = Deixa que eu resolvo.
Deixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	deixar
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
resolvo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	resolver
.	PUNCT	.

# text = Olha só quem apareceu!
Olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
só	ADV	só
quem	PRON|Number=Sing|PronType=Int	quem
apareceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	aparecer
!	PUNCT	!

# text = Repara como ele ficou vermelho.
Repara	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	reparar
como	ADV	como
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
vermelho	ADJ|Gender=Masc|Number=Sing	vermelho
.	PUNCT	.

# text = Imagina a minha cara quando abri a porta.
Imagina	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	imaginar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
cara	NOUN|Gender=Fem|Number=Sing	cara
quando	ADV	quando
abri	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	abrir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Aproveita que o sol saiu e estende a roupa.
Aproveita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aproveitar
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sol	NOUN|Gender=Masc|Number=Sing	sol
saiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sair
e	CCONJ	e
estende	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	estender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roupa	NOUN|Gender=Fem|Number=Sing	roupa
.	PUNCT	.

# text = Experimenta desligar e voltar a ligar.
Experimenta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	experimentar
desligar	VERB|VerbForm=Inf	desligar
e	CCONJ	e
voltar	VERB|VerbForm=Inf	voltar
a	SCONJ	a
ligar	VERB|VerbForm=Inf	ligar
.	PUNCT	.

# text = Tenta outra vez, mas agora com calma.
Tenta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tentar
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
,	PUNCT	,
mas	CCONJ	mas
agora	ADV	agora
com	ADP	com
calma	NOUN|Gender=Fem|Number=Sing	calma
.	PUNCT	.

# text = Lembra-te de levar o passaporte.
Lembra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	lembrar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
de	SCONJ	de
levar	VERB|VerbForm=Inf	levar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
passaporte	NOUN|Gender=Masc|Number=Sing	passaporte
.	PUNCT	.

# text = Mete a chave debaixo do tapete.
Mete	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	meter
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chave	NOUN|Gender=Fem|Number=Sing	chave
debaixo	ADV	debaixo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tapete	NOUN|Gender=Masc|Number=Sing	tapete
.	PUNCT	.

# text = Mostra-me o que tens na mão.
Mostra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	mostrar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
tens	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ter
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
.	PUNCT	.

# text = Devolve já a boneca à tua irmã!
Devolve	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	devolver
já	ADV	já
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
boneca	NOUN|Gender=Fem|Number=Sing	boneca
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
irmã	NOUN|Gender=Fem|Number=Sing	irmã
!	PUNCT	!

# text = Acorda, dorminhoco, o café está na mesa.
Acorda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	acordar
,	PUNCT	,
dorminhoco	NOUN|Gender=Masc|Number=Sing	dorminhoco
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
café	NOUN|Gender=Masc|Number=Sing	café
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
.	PUNCT	.

# text = Dorme bem, meu amor.
Dorme	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dormir
bem	ADV	bem
,	PUNCT	,
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
amor	NOUN|Gender=Masc|Number=Sing	amor
.	PUNCT	.

# text = Bebe água, que estás muito corado.
Bebe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	beber
água	NOUN|Gender=Fem|Number=Sing	água
,	PUNCT	,
que	SCONJ	que
estás	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	estar
muito	ADV	muito
corado	ADJ|Gender=Masc|Number=Sing	corado
.	PUNCT	.

# text = Foge daí, que o cão morde!
Foge	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fugir
de	ADP	de
aí	ADV	aí
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cão	NOUN|Gender=Masc|Number=Sing	cão
morde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	morder
!	PUNCT	!

# text = Cuida bem dela por mim.
Cuida	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cuidar
bem	ADV	bem
de	ADP	de
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
por	ADP	por
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Confia em mim, sei o que estou a fazer.
Confia	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	confiar
em	ADP	em
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
estou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
fazer	VERB|VerbForm=Inf	fazer
.	PUNCT	.

# text = Paga tu, que eu depois acerto contigo.
Paga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pagar
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
depois	ADV	depois
acerto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acertar
com	ADP	com
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = Pedro, apaga a luz e fecha a porta.
Pedro	PROPN|Gender=Masc|Number=Sing	Pedro
,	PUNCT	,
apaga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apagar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
e	CCONJ	e
fecha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
.	PUNCT	.

# text = Mariana, vem pôr a mesa.
Mariana	PROPN|Gender=Fem|Number=Sing	Mariana
,	PUNCT	,
vem	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	vir
pôr	VERB|VerbForm=Inf	pôr
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
.	PUNCT	.

# text = Filha, leva o guarda-chuva.
Filha	NOUN|Gender=Fem|Number=Sing	filha
,	PUNCT	,
leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
guarda-chuva	NOUN|Gender=Masc|Number=Sing	guarda-chuva
.	PUNCT	.

# text = Rita, atende o telefone, por favor.
Rita	PROPN|Gender=Fem|Number=Sing	Rita
,	PUNCT	,
atende	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	atender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
telefone	NOUN|Gender=Masc|Number=Sing	telefone
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = O Pedro apaga a luz e fecha a porta todas as noites.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Pedro	PROPN|Gender=Masc|Number=Sing	Pedro
apaga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	apagar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
e	CCONJ	e
fecha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
porta	NOUN|Gender=Fem|Number=Sing	porta
todas	DET|Gender=Fem|Number=Plur|PronType=Tot	todo
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
noites	NOUN|Gender=Fem|Number=Plur	noite
.	PUNCT	.

# text = A Mariana vem de comboio e chega às dez.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Mariana	PROPN|Gender=Fem|Number=Sing	Mariana
vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
de	ADP	de
comboio	NOUN|Gender=Masc|Number=Sing	comboio
e	CCONJ	e
chega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
dez	NUM|NumType=Card	dez
.	PUNCT	.

# text = Minha filha leva marmita para o trabalho.
Minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
filha	NOUN|Gender=Fem|Number=Sing	filha
leva	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
marmita	NOUN|Gender=Fem|Number=Sing	marmita
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trabalho	NOUN|Gender=Masc|Number=Sing	trabalho
.	PUNCT	.

# text = Rita atende os clientes e cuida do caixa.
Rita	PROPN|Gender=Fem|Number=Sing	Rita
atende	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	atender
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
clientes	NOUN|Gender=Masc|Number=Plur	cliente
e	CCONJ	e
cuida	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cuidar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caixa	NOUN|Gender=Masc|Number=Sing	caixa
.	PUNCT	.

# text = Parece que vai trovejar.
Parece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
que	SCONJ	que
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
trovejar	VERB|VerbForm=Inf	trovejar
.	PUNCT	.

# text = Faz frio de manhã, mas à tarde esquenta.
Faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
frio	NOUN|Gender=Masc|Number=Sing	frio
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
,	PUNCT	,
mas	CCONJ	mas
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tarde	NOUN|Gender=Fem|Number=Sing	tarde
esquenta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esquentar
.	PUNCT	.

# text = Falta pouco para o Natal.
Falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
pouco	ADV	pouco
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Natal	PROPN|Gender=Masc|Number=Sing	Natal
.	PUNCT	.

# text = Dá gosto ver o jardim assim florido.
Dá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
gosto	NOUN|Gender=Masc|Number=Sing	gosto
ver	VERB|VerbForm=Inf	ver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jardim	NOUN|Gender=Masc|Number=Sing	jardim
assim	ADV	assim
florido	ADJ|Gender=Masc|Number=Sing	florido
.	PUNCT	.

# text = Custa doze euros e inclui uma bebida.
Custa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	custar
doze	NUM|NumType=Card	doze
euros	NOUN|Gender=Masc|Number=Plur	euro
e	CCONJ	e
inclui	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	incluir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
bebida	NOUN|Gender=Fem|Number=Sing	bebida
.	PUNCT	.

# text = Abre às nove e fecha ao meio-dia.
Abre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	abrir
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
nove	NUM|NumType=Card	nove
e	CCONJ	e
fecha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meio-dia	NOUN|Gender=Masc|Number=Sing	meio-dia
.	PUNCT	.

# text = Fica a dez minutos daqui, atrás do estádio.
Fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
a	ADP	a
dez	NUM|NumType=Card	dez
minutos	NOUN|Gender=Masc|Number=Plur	minuto
de	ADP	de
aqui	ADV	aqui
,	PUNCT	,
atrás	ADV	atrás
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
estádio	NOUN|Gender=Masc|Number=Sing	estádio
.	PUNCT	.

# text = Leva mais ou menos uma hora de carro.
Leva	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
mais	ADV	mais
ou	CCONJ	ou
menos	ADV	menos
uma	NUM|NumType=Card	um
hora	NOUN|Gender=Fem|Number=Sing	hora
de	ADP	de
carro	NOUN|Gender=Masc|Number=Sing	carro
.	PUNCT	.

# text = Tem gente batendo no portão.
Tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
gente	NOUN|Gender=Fem|Number=Sing	gente
batendo	VERB|VerbForm=Ger	bater
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
portão	NOUN|Gender=Masc|Number=Sing	portão
.	PUNCT	.

# text = Há leite no frigorífico?
Há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
leite	NOUN|Gender=Masc|Number=Sing	leite
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frigorífico	NOUN|Gender=Masc|Number=Sing	frigorífico
?	PUNCT	?

# text = Acontece a qualquer um.
Acontece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acontecer
a	ADP	a
qualquer	DET|Gender=Masc|Number=Sing|PronType=Ind	qualquer
um	PRON|Gender=Masc|Number=Sing|PronType=Ind	um
.	PUNCT	.

# text = Serve para tirar nódoas de gordura.
Serve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	servir
para	SCONJ	para
tirar	VERB|VerbForm=Inf	tirar
nódoas	NOUN|Gender=Fem|Number=Plur	nódoa
de	ADP	de
gordura	NOUN|Gender=Fem|Number=Sing	gordura
.	PUNCT	.

# text = Diz o meu avô que antigamente nevava aqui.
Diz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dizer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
avô	NOUN|Gender=Masc|Number=Sing	avô
que	SCONJ	que
antigamente	ADV	antigamente
nevava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	nevar
aqui	ADV	aqui
.	PUNCT	.

# text = Vem aí uma tempestade.
Vem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	vir
aí	ADV	aí
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
tempestade	NOUN|Gender=Fem|Number=Sing	tempestade
.	PUNCT	.

# text = Chega amanhã a encomenda que fizeste.
Chega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
amanhã	ADV	amanhã
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
encomenda	NOUN|Gender=Fem|Number=Sing	encomenda
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
fizeste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	fazer
.	PUNCT	.

# text = Vai fazer um ano que nos mudamos para cá.
Vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
fazer	VERB|VerbForm=Inf	fazer
um	NUM|NumType=Card	um
ano	NOUN|Gender=Masc|Number=Sing	ano
que	SCONJ	que
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
mudamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	mudar
para	ADP	para
cá	ADV	cá
.	PUNCT	.

# text = Compras tu os bilhetes ou compro eu?
Compras	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	comprar
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
bilhetes	NOUN|Gender=Masc|Number=Plur	bilhete
ou	CCONJ	ou
compro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comprar
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = As compras ficaram no porta-malas.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
compras	NOUN|Gender=Fem|Number=Plur	compra
ficaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ficar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
porta-malas	NOUN|Gender=Masc|Number=Sing	porta-malas
.	PUNCT	.

# text = Contas-me o segredo?
Contas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	contar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
segredo	NOUN|Gender=Masc|Number=Sing	segredo
?	PUNCT	?

# text = As contas não batem certo.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
contas	NOUN|Gender=Fem|Number=Plur	conta
não	ADV|Polarity=Neg	não
batem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	bater
certo	ADV	certo
.	PUNCT	.

# text = Voltas a que horas?
Voltas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	voltar
a	ADP	a
que	DET|Gender=Fem|Number=Plur|PronType=Int	que
horas	NOUN|Gender=Fem|Number=Plur	hora
?	PUNCT	?

# text = Perguntas sempre a mesma coisa.
Perguntas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	perguntar
sempre	ADV	sempre
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesma	ADJ|Gender=Fem|Number=Sing	mesmo
coisa	NOUN|Gender=Fem|Number=Sing	coisa
.	PUNCT	.

# text = Falas muito bem português, onde aprendeste?
Falas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	falar
muito	ADV	muito
bem	ADV	bem
português	NOUN|Gender=Masc|Number=Sing	português
,	PUNCT	,
onde	ADV	onde
aprendeste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	aprender
?	PUNCT	?

# text = Andas muito calado ultimamente.
Andas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	andar
muito	ADV	muito
calado	ADJ|Gender=Masc|Number=Sing	calado
ultimamente	ADV	ultimamente
.	PUNCT	.

# text = Pensas que sou parvo?
Pensas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	pensar
que	SCONJ	que
sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
parvo	ADJ|Gender=Masc|Number=Sing	parvo
?	PUNCT	?

# text = Brincas, mas o assunto é sério.
Brincas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	brincar
,	PUNCT	,
mas	CCONJ	mas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
assunto	NOUN|Gender=Masc|Number=Sing	assunto
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
sério	ADJ|Gender=Masc|Number=Sing	sério
.	PUNCT	.

# text = Cozinhas tão bem como a tua mãe.
Cozinhas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	cozinhar
tão	ADV	tão
bem	ADV	bem
como	ADP	como
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
mãe	NOUN|Gender=Fem|Number=Sing	mãe
.	PUNCT	.

# text = Danças comigo?
Danças	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	dançar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = Ajudas-me com os trabalhos?
Ajudas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ajudar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
trabalhos	NOUN|Gender=Masc|Number=Plur	trabalho
?	PUNCT	?

# text = Lavas a loiça e eu limpo o fogão.
Lavas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	lavar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loiça	NOUN|Gender=Fem|Number=Sing	loiça
e	CCONJ	e
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
limpo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	limpar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fogão	NOUN|Gender=Masc|Number=Sing	fogão
.	PUNCT	.

# text = Tomas café ou chá?
Tomas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	tomar
café	NOUN|Gender=Masc|Number=Sing	café
ou	CCONJ	ou
chá	NOUN|Gender=Masc|Number=Sing	chá
?	PUNCT	?

# text = Usas açúcar ou adoçante?
Usas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	usar
açúcar	NOUN|Gender=Masc|Number=Sing	açúcar
ou	CCONJ	ou
adoçante	NOUN|Gender=Masc|Number=Sing	adoçante
?	PUNCT	?

# text = Ligas tu ao canalizador?
Ligas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ligar
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
canalizador	NOUN|Gender=Masc|Number=Sing	canalizador
?	PUNCT	?

# text = Esperas por mim cinco minutos?
Esperas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	esperar
por	ADP	por
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
cinco	NUM|NumType=Card	cinco
minutos	NOUN|Gender=Masc|Number=Plur	minuto
?	PUNCT	?

# text = Conheces algum sítio onde se coma bem?
Conheces	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	conhecer
algum	DET|Gender=Masc|Number=Sing|PronType=Ind	algum
sítio	NOUN|Gender=Masc|Number=Sing	sítio
onde	PRON|Gender=Masc|Number=Sing|PronType=Rel	onde
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
coma	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comer
bem	ADV	bem
?	PUNCT	?

# text = Que roupa devo levar?
Que	DET|Gender=Fem|Number=Sing|PronType=Int	que
roupa	NOUN|Gender=Fem|Number=Sing	roupa
devo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dever
levar	VERB|VerbForm=Inf	levar
?	PUNCT	?

# text = Que ônibus eu pego para o centro?
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
ônibus	NOUN|Gender=Masc|Number=Sing	ônibus
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
pego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pegar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
centro	NOUN|Gender=Masc|Number=Sing	centro
?	PUNCT	?

# text = Em que ano você nasceu?
Em	ADP	em
que	DET|Gender=Masc|Number=Sing|PronType=Int	que
ano	NOUN|Gender=Masc|Number=Sing	ano
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
nasceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	nascer
?	PUNCT	?

# text = De que cor é o teu carro?
De	ADP	de
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
cor	NOUN|Gender=Fem|Number=Sing	cor
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
carro	NOUN|Gender=Masc|Number=Sing	carro
?	PUNCT	?

# text = Com que frequência você troca de escova?
Com	ADP	com
que	DET|Gender=Fem|Number=Sing|PronType=Int	que
frequência	NOUN|Gender=Fem|Number=Sing	frequência
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
troca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trocar
de	ADP	de
escova	NOUN|Gender=Fem|Number=Sing	escova
?	PUNCT	?

# text = Qual é o prazo de entrega?
Qual	PRON|Gender=Masc|Number=Sing|PronType=Int	qual
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
prazo	NOUN|Gender=Masc|Number=Sing	prazo
de	ADP	de
entrega	NOUN|Gender=Fem|Number=Sing	entrega
?	PUNCT	?

# text = Quais são os documentos necessários?
Quais	PRON|Gender=Masc|Number=Plur|PronType=Int	qual
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
documentos	NOUN|Gender=Masc|Number=Plur	documento
necessários	ADJ|Gender=Masc|Number=Plur	necessário
?	PUNCT	?

# text = Quanto tempo falta?
Quanto	DET|Gender=Masc|Number=Sing|PronType=Int	quanto
tempo	NOUN|Gender=Masc|Number=Sing	tempo
falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
?	PUNCT	?

# text = Quanto pesa essa melancia?
Quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
pesa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	pesar
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
melancia	NOUN|Gender=Fem|Number=Sing	melancia
?	PUNCT	?

# text = Quem quer sobremesa?
Quem	PRON|Number=Sing|PronType=Int	quem
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
sobremesa	NOUN|Gender=Fem|Number=Sing	sobremesa
?	PUNCT	?

# text = Quem és tu para me dares ordens?
Quem	PRON|Number=Sing|PronType=Int	quem
és	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ser
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
para	SCONJ	para
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
dares	VERB|Number=Sing|Person=2|VerbForm=Inf	dar
ordens	NOUN|Gender=Fem|Number=Plur	ordem
?	PUNCT	?

# text = Onde dói?
Onde	ADV	onde
dói	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	doer
?	PUNCT	?

# text = Onde posso trocar dinheiro?
Onde	ADV	onde
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
trocar	VERB|VerbForm=Inf	trocar
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
?	PUNCT	?

# text = Quando sai o resultado?
Quando	ADV	quando
sai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sair
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resultado	NOUN|Gender=Masc|Number=Sing	resultado
?	PUNCT	?

# text = Como vai a família?
Como	ADV	como
vai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
família	NOUN|Gender=Fem|Number=Sing	família
?	PUNCT	?

# text = Como é que isto se liga?
Como	ADV	como
é que	INTJ	é que
isto	PRON|Gender=Masc|Number=Sing|PronType=Dem	isto
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
liga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ligar
?	PUNCT	?

# text = O que houve com o seu pé?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
houve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	haver
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
pé	NOUN|Gender=Masc|Number=Sing	pé
?	PUNCT	?

# text = O que você vai fazer no feriado?
O	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
fazer	VERB|VerbForm=Inf	fazer
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
feriado	NOUN|Gender=Masc|Number=Sing	feriado
?	PUNCT	?

# text = Por que o céu é azul?
Por	ADP	por
que	PRON|Gender=Masc|Number=Sing|PronType=Ind	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
céu	NOUN|Gender=Masc|Number=Sing	céu
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
azul	ADJ|Gender=Masc|Number=Sing	azul
?	PUNCT	?

# text = Porque é que não disseste nada?
Porque	ADV	porque
é que	INTJ	é que
não	ADV|Polarity=Neg	não
disseste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	dizer
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
?	PUNCT	?

# text = Não sei onde deixei o guarda-chuva nem quando o usei pela última vez.
Não	ADV|Polarity=Neg	não
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
onde	ADV	onde
deixei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	deixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
guarda-chuva	NOUN|Gender=Masc|Number=Sing	guarda-chuva
nem	CCONJ	nem
quando	ADV	quando
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
usei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	usar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
última	ADJ|Gender=Fem|Number=Sing|NumType=Ord	último
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = Pergunto-me se terá valido a pena.
Pergunto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	perguntar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
se	SCONJ	se
terá	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ter
valido	VERB|VerbForm=Part	valer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pena	NOUN|Gender=Fem|Number=Sing	pena
.	PUNCT	.

# text = Que bom que você veio!
Que	ADV	que
bom	ADJ|Gender=Masc|Number=Sing	bom
que	SCONJ	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
veio	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	vir
!	PUNCT	!

# text = Que cheiro bom!
Que	DET|Gender=Masc|Number=Sing|PronType=Int	que
cheiro	NOUN|Gender=Masc|Number=Sing	cheiro
bom	ADJ|Gender=Masc|Number=Sing	bom
!	PUNCT	!

# text = Bem-vindos à nossa casa!
Bem-vindos	ADJ|Gender=Masc|Number=Plur	bem-vindo
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
nossa	DET|Gender=Fem|Number=Sing|PronType=Prs	nosso
casa	NOUN|Gender=Fem|Number=Sing	casa
!	PUNCT	!

# text = Boa viagem e juízo!
Boa	ADJ|Gender=Fem|Number=Sing	bom
viagem	NOUN|Gender=Fem|Number=Sing	viagem
e	CCONJ	e
juízo	NOUN|Gender=Masc|Number=Sing	juízo
!	PUNCT	!

# text = Com licença, posso entrar?
Com	ADP	com
licença	NOUN|Gender=Fem|Number=Sing	licença
,	PUNCT	,
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
entrar	VERB|VerbForm=Inf	entrar
?	PUNCT	?

# text = Sinto muito pela sua perda.
Sinto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sentir
muito	ADV	muito
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
perda	NOUN|Gender=Fem|Number=Sing	perda
.	PUNCT	.

# text = Muito prazer, sou a mãe do Gabriel.
Muito	DET|Gender=Masc|Number=Sing|PronType=Ind	muito
prazer	NOUN|Gender=Masc|Number=Sing	prazer
,	PUNCT	,
sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mãe	NOUN|Gender=Fem|Number=Sing	mãe
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Gabriel	PROPN|Gender=Masc|Number=Sing	Gabriel
.	PUNCT	.

# text = Feliz aniversário, querida!
Feliz	ADJ|Gender=Masc|Number=Sing	feliz
aniversário	NOUN|Gender=Masc|Number=Sing	aniversário
,	PUNCT	,
querida	NOUN|Gender=Fem|Number=Sing	querida
!	PUNCT	!

# text = Cuidado com o degrau!
Cuidado	NOUN|Gender=Masc|Number=Sing	cuidado
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
degrau	NOUN|Gender=Masc|Number=Sing	degrau
!	PUNCT	!

