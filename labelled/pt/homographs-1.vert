# Model-written and model-labelled.

# text = Jogo futebol com os vizinhos todas as quintas.
Jogo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jogar
futebol	NOUN|Gender=Masc|Number=Sing	futebol
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
vizinhos	NOUN|Gender=Masc|Number=Plur	vizinho
todas as	DET|Gender=Fem|Number=Plur|PronType=Tot	todas as
quintas	NOUN|Gender=Fem|Number=Plur	quinta
.	PUNCT	.

# text = O jogo foi adiado por causa da chuva.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jogo	NOUN|Gender=Masc|Number=Sing	jogo
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
adiado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	adiar
por	ADP	por
causa	NOUN|Gender=Fem|Number=Sing	causa
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
chuva	NOUN|Gender=Fem|Number=Sing	chuva
.	PUNCT	.

# text = Jogo de panelas com tampa de vidro.
Jogo	NOUN|Gender=Masc|Number=Sing	jogo
de	ADP	de
panelas	NOUN|Gender=Fem|Number=Plur	panela
com	ADP	com
tampa	NOUN|Gender=Fem|Number=Sing	tampa
de	ADP	de
vidro	NOUN|Gender=Masc|Number=Sing	vidro
.	PUNCT	.

# text = Trabalho melhor de manhã do que à tarde.
Trabalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
melhor	ADV	melhor
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
de o que	ADP	de o que
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tarde	NOUN|Gender=Fem|Number=Sing	tarde
.	PUNCT	.

# text = Trabalho não falta, o que falta é gente.
Trabalho	NOUN|Gender=Masc|Number=Sing	trabalho
não	ADV|Polarity=Neg	não
falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
,	PUNCT	,
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
falta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	faltar
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
gente	NOUN|Gender=Fem|Number=Sing	gente
.	PUNCT	.

# text = Como fruta ao pequeno-almoço e sopa ao jantar.
Como	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comer
fruta	NOUN|Gender=Fem|Number=Sing	fruta
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pequeno-almoço	NOUN|Gender=Masc|Number=Sing	pequeno-almoço
e	CCONJ	e
sopa	NOUN|Gender=Fem|Number=Sing	sopa
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jantar	NOUN|Gender=Masc|Number=Sing	jantar
.	PUNCT	.

# text = Como não havia pão, fizemos tapioca.
Como	SCONJ	como
não	ADV|Polarity=Neg	não
havia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	haver
pão	NOUN|Gender=Masc|Number=Sing	pão
,	PUNCT	,
fizemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	fazer
tapioca	NOUN|Gender=Fem|Number=Sing	tapioca
.	PUNCT	.

# text = Como se escreve o seu sobrenome?
Como	ADV	como
se	PRON|Case=Acc|PronType=Prs	se
escreve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	escrever
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
sobrenome	NOUN|Gender=Masc|Number=Sing	sobrenome
?	PUNCT	?

# text = Eu como de tudo, menos fígado.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
como	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comer
de	ADP	de
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
,	PUNCT	,
menos	ADV	menos
fígado	NOUN|Gender=Masc|Number=Sing	fígado
.	PUNCT	.

# text = Ele nada como um peixe.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
nada	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	nadar
como	ADP	como
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
peixe	NOUN|Gender=Masc|Number=Sing	peixe
.	PUNCT	.

# text = Nada me irrita mais do que a mentira.
Nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
irrita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	irritar
mais	ADV	mais
de o que	ADP	de o que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mentira	NOUN|Gender=Fem|Number=Sing	mentira
.	PUNCT	.

# text = Não como carne há cinco anos.
Não	ADV|Polarity=Neg	não
como	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comer
carne	NOUN|Gender=Fem|Number=Sing	carne
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
cinco	NUM|NumType=Card	cinco
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Vivo no campo desde que me reformei.
Vivo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	viver
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
campo	NOUN|Gender=Masc|Number=Sing	campo
desde que	SCONJ	desde que
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
reformei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	reformar
.	PUNCT	.

# text = O peixe ainda estava vivo quando o tiraram do balde.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peixe	NOUN|Gender=Masc|Number=Sing	peixe
ainda	ADV	ainda
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
vivo	ADJ|Gender=Masc|Number=Sing	vivo
quando	ADV	quando
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
tiraram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	tirar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
balde	NOUN|Gender=Masc|Number=Sing	balde
.	PUNCT	.

# text = Canto no chuveiro e não incomodo ninguém.
Canto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cantar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chuveiro	NOUN|Gender=Masc|Number=Sing	chuveiro
e	CCONJ	e
não	ADV|Polarity=Neg	não
incomodo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	incomodar
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
.	PUNCT	.

# text = O gato dorme num canto da sala.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gato	NOUN|Gender=Masc|Number=Sing	gato
dorme	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dormir
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
canto	NOUN|Gender=Masc|Number=Sing	canto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sala	NOUN|Gender=Fem|Number=Sing	sala
.	PUNCT	.

# text = Rio sempre que me lembro daquela cena.
Rio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	rir
sempre	ADV	sempre
que	SCONJ	que
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
lembro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lembrar
de	ADP	de
aquela	DET|Gender=Fem|Number=Sing|PronType=Dem	aquele
cena	NOUN|Gender=Fem|Number=Sing	cena
.	PUNCT	.

# text = O rio transbordou durante a noite.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
rio	NOUN|Gender=Masc|Number=Sing	rio
transbordou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	transbordar
durante	ADP	durante
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
.	PUNCT	.

# text = Caso em junho e ainda não escolhi o vestido.
Caso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	casar
em	ADP	em
junho	NOUN|Gender=Masc|Number=Sing	junho
e	CCONJ	e
ainda	ADV	ainda
não	ADV|Polarity=Neg	não
escolhi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	escolher
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vestido	NOUN|Gender=Masc|Number=Sing	vestido
.	PUNCT	.

# text = Caso chova, a festa será no salão.
Caso	SCONJ	caso
chova	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chover
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
festa	NOUN|Gender=Fem|Number=Sing	festa
será	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
salão	NOUN|Gender=Masc|Number=Sing	salão
.	PUNCT	.

# text = O caso foi arquivado por falta de provas.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
caso	NOUN|Gender=Masc|Number=Sing	caso
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
arquivado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	arquivar
por	ADP	por
falta	NOUN|Gender=Fem|Number=Sing	falta
de	ADP	de
provas	NOUN|Gender=Fem|Number=Plur	prova
.	PUNCT	.

# text = Ela casa no sábado com um colega de curso.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
casa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	casar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sábado	NOUN|Gender=Masc|Number=Sing	sábado
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
colega	NOUN|Gender=Masc|Number=Sing	colega
de	ADP	de
curso	NOUN|Gender=Masc|Number=Sing	curso
.	PUNCT	.

# text = Cedo o meu lugar a quem precisar.
Cedo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ceder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
lugar	NOUN|Gender=Masc|Number=Sing	lugar
a	ADP	a
quem	PRON|Gender=Masc|Number=Sing|PronType=Rel	quem
precisar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	precisar
.	PUNCT	.

# text = Ainda é cedo para tirar conclusões.
Ainda	ADV	ainda
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
cedo	ADV	cedo
para	SCONJ	para
tirar	VERB|VerbForm=Inf	tirar
conclusões	NOUN|Gender=Fem|Number=Plur	conclusão
.	PUNCT	.

# text = Sobre a mesa havia um vaso de flores.
Sobre	ADP	sobre
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
havia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	haver
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
vaso	NOUN|Gender=Masc|Number=Sing	vaso
de	ADP	de
flores	NOUN|Gender=Fem|Number=Plur	flor
.	PUNCT	.

# text = Espero que sobre bolo para amanhã.
Espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
que	SCONJ	que
sobre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sobrar
bolo	NOUN|Gender=Masc|Number=Sing	bolo
para	ADP	para
amanhã	ADV	amanhã
.	PUNCT	.

# text = Entre sem bater.
Entre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	entrar
sem	SCONJ	sem
bater	VERB|VerbForm=Inf	bater
.	PUNCT	.

# text = Entre nós não há segredos.
Entre	ADP	entre
nós	PRON|Number=Plur|Person=1|PronType=Prs	nós
não	ADV|Polarity=Neg	não
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
segredos	NOUN|Gender=Masc|Number=Plur	segredo
.	PUNCT	.

# text = Leve um agasalho, porque à noite esfria.
Leve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
agasalho	NOUN|Gender=Masc|Number=Sing	agasalho
,	PUNCT	,
porque	SCONJ	porque
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
esfria	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esfriar
.	PUNCT	.

# text = A mala é leve e cabe em qualquer lugar.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mala	NOUN|Gender=Fem|Number=Sing	mala
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
leve	ADJ|Gender=Fem|Number=Sing	leve
e	CCONJ	e
cabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	caber
em	ADP	em
qualquer	DET|Gender=Masc|Number=Sing|PronType=Ind	qualquer
lugar	NOUN|Gender=Masc|Number=Sing	lugar
.	PUNCT	.

# text = Livre-se das roupas que não usa.
Livre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	livrar
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
roupas	NOUN|Gender=Fem|Number=Plur	roupa
que	PRON|Gender=Fem|Number=Plur|PronType=Rel	que
não	ADV|Polarity=Neg	não
usa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	usar
.	PUNCT	.

# text = Tenho a tarde livre.
Tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tarde	NOUN|Gender=Fem|Number=Sing	tarde
livre	ADJ|Gender=Fem|Number=Sing	livre
.	PUNCT	.

# text = Limpo a casa aos sábados.
Limpo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	limpar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
a	ADP	a
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
sábados	NOUN|Gender=Masc|Number=Plur	sábado
.	PUNCT	.

# text = O céu está limpo e não há vento.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
céu	NOUN|Gender=Masc|Number=Sing	céu
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
limpo	ADJ|Gender=Masc|Number=Sing	limpo
e	CCONJ	e
não	ADV|Polarity=Neg	não
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
vento	NOUN|Gender=Masc|Number=Sing	vento
.	PUNCT	.

# text = Seco o cabelo com a toalha.
Seco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	secar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
toalha	NOUN|Gender=Fem|Number=Sing	toalha
.	PUNCT	.

# text = O clima seco faz mal à garganta.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
clima	NOUN|Gender=Masc|Number=Sing	clima
seco	ADJ|Gender=Masc|Number=Sing	seco
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
mal	ADV	mal
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
garganta	NOUN|Gender=Fem|Number=Sing	garganta
.	PUNCT	.

# text = A seca destruiu a plantação de feijão.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
seca	NOUN|Gender=Fem|Number=Sing	seca
destruiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	destruir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
plantação	NOUN|Gender=Fem|Number=Sing	plantação
de	ADP	de
feijão	NOUN|Gender=Masc|Number=Sing	feijão
.	PUNCT	.

# text = Seca bem os pés antes de calçares as meias.
Seca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	secar
bem	ADV	bem
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
pés	NOUN|Gender=Masc|Number=Plur	pé
antes de	SCONJ	antes de
calçares	VERB|Number=Sing|Person=2|VerbForm=Inf	calçar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
meias	NOUN|Gender=Fem|Number=Plur	meia
.	PUNCT	.

# text = A roupa seca depressa no terraço.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roupa	NOUN|Gender=Fem|Number=Sing	roupa
seca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	secar
depressa	ADV	depressa
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
terraço	NOUN|Gender=Masc|Number=Sing	terraço
.	PUNCT	.

# text = Corte as unhas do cachorro uma vez por mês.
Corte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cortar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
unhas	NOUN|Gender=Fem|Number=Plur	unha
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cachorro	NOUN|Gender=Masc|Number=Sing	cachorro
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
vez	NOUN|Gender=Fem|Number=Sing	vez
por	ADP	por
mês	NOUN|Gender=Masc|Number=Sing	mês
.	PUNCT	.

# text = O corte no dedo não precisou de pontos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corte	NOUN|Gender=Masc|Number=Sing	corte
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dedo	NOUN|Gender=Masc|Number=Sing	dedo
não	ADV|Polarity=Neg	não
precisou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	precisar
de	ADP	de
pontos	NOUN|Gender=Masc|Number=Plur	ponto
.	PUNCT	.

# text = Toque a campainha e espere.
Toque	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tocar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
campainha	NOUN|Gender=Fem|Number=Sing	campainha
e	CCONJ	e
espere	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esperar
.	PUNCT	.

# text = O toque do telefone assustou o bebê.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
toque	NOUN|Gender=Masc|Number=Sing	toque
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
telefone	NOUN|Gender=Masc|Number=Sing	telefone
assustou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	assustar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bebê	NOUN|Gender=Masc|Number=Sing	bebê
.	PUNCT	.

# text = Ajuda-me a arrastar este móvel.
Ajuda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ajudar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
a	SCONJ	a
arrastar	VERB|VerbForm=Inf	arrastar
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
móvel	NOUN|Gender=Masc|Number=Sing	móvel
.	PUNCT	.

# text = A ajuda chegou tarde demais.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ajuda	NOUN|Gender=Fem|Number=Sing	ajuda
chegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	chegar
tarde	ADV	tarde
demais	ADV	demais
.	PUNCT	.

# text = Ajuda muito ter uma rotina.
Ajuda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ajudar
muito	ADV	muito
ter	VERB|VerbForm=Inf	ter
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
rotina	NOUN|Gender=Fem|Number=Sing	rotina
.	PUNCT	.

# text = Conta comigo para o que for preciso.
Conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
para	ADP	para
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
preciso	ADJ|Gender=Masc|Number=Sing	preciso
.	PUNCT	.

# text = A conta da luz veio altíssima.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conta	NOUN|Gender=Fem|Number=Sing	conta
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
veio	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	vir
altíssima	ADJ|Gender=Fem|Number=Sing	alto
.	PUNCT	.

# text = Ela conta histórias como ninguém.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
conta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	contar
histórias	NOUN|Gender=Fem|Number=Plur	história
como	ADP	como
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
.	PUNCT	.

# text = Conto os dias para as férias.
Conto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	contar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dias	NOUN|Gender=Masc|Number=Plur	dia
para	ADP	para
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
férias	NOUN|Gender=Fem|Number=Plur	férias
.	PUNCT	.

# text = O conto tem apenas três páginas.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
conto	NOUN|Gender=Masc|Number=Sing	conto
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
apenas	ADV	apenas
três	NUM|NumType=Card	três
páginas	NOUN|Gender=Fem|Number=Plur	página
.	PUNCT	.

# text = Volta para a cama, ainda é de noite.
Volta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	voltar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
,	PUNCT	,
ainda	ADV	ainda
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
de	ADP	de
noite	NOUN|Gender=Fem|Number=Sing	noite
.	PUNCT	.

# text = Demos uma volta pelo bairro.
Demos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	dar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
volta	NOUN|Gender=Fem|Number=Sing	volta
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bairro	NOUN|Gender=Masc|Number=Sing	bairro
.	PUNCT	.

# text = O ônibus volta vazio para a garagem.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ônibus	NOUN|Gender=Masc|Number=Sing	ônibus
volta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
vazio	ADJ|Gender=Masc|Number=Sing	vazio
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
garagem	NOUN|Gender=Fem|Number=Sing	garagem
.	PUNCT	.

# text = Pergunta ao teu pai se ele deixa.
Pergunta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	perguntar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
pai	NOUN|Gender=Masc|Number=Sing	pai
se	SCONJ	se
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
deixa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deixar
.	PUNCT	.

# text = A pergunta ficou sem resposta.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pergunta	NOUN|Gender=Fem|Number=Sing	pergunta
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
sem	ADP	sem
resposta	NOUN|Gender=Fem|Number=Sing	resposta
.	PUNCT	.

# text = Troca essa camisa, que está manchada.
Troca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trocar
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
camisa	NOUN|Gender=Fem|Number=Sing	camisa
,	PUNCT	,
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
manchada	ADJ|Gender=Fem|Number=Sing	manchado
.	PUNCT	.

# text = Troca de óleo em trinta minutos.
Troca	NOUN|Gender=Fem|Number=Sing	troca
de	ADP	de
óleo	NOUN|Gender=Masc|Number=Sing	óleo
em	ADP	em
trinta	NUM|NumType=Card	trinta
minutos	NOUN|Gender=Masc|Number=Plur	minuto
.	PUNCT	.

# text = Guarda o troco para o lanche.
Guarda	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	guardar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
troco	NOUN|Gender=Masc|Number=Sing	troco
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lanche	NOUN|Gender=Masc|Number=Sing	lanche
.	PUNCT	.

# text = O guarda mandou encostar o carro.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
guarda	NOUN|Gender=Masc|Number=Sing	guarda
mandou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	mandar
encostar	VERB|VerbForm=Inf	encostar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
.	PUNCT	.

# text = Baixa o volume, por favor.
Baixa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	baixar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
volume	NOUN|Gender=Masc|Number=Sing	volume
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = A maré está baixa.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
maré	NOUN|Gender=Fem|Number=Sing	maré
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
baixa	ADJ|Gender=Fem|Number=Sing	baixo
.	PUNCT	.

# text = Marca uma hora com o contabilista.
Marca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	marcar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
hora	NOUN|Gender=Fem|Number=Sing	hora
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
contabilista	NOUN|Gender=Masc|Number=Sing	contabilista
.	PUNCT	.

# text = Essa marca já não se fabrica.
Essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
marca	NOUN|Gender=Fem|Number=Sing	marca
já	ADV	já
não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
fabrica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fabricar
.	PUNCT	.

# text = Prova o molho e vê se está bom de sal.
Prova	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	provar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
molho	NOUN|Gender=Masc|Number=Sing	molho
e	CCONJ	e
vê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ver
se	SCONJ	se
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
bom	ADJ|Gender=Masc|Number=Sing	bom
de	ADP	de
sal	NOUN|Gender=Masc|Number=Sing	sal
.	PUNCT	.

# text = A prova de português ficou para sexta.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
prova	NOUN|Gender=Fem|Number=Sing	prova
de	ADP	de
português	NOUN|Gender=Masc|Number=Sing	português
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
para	ADP	para
sexta	NOUN|Gender=Fem|Number=Sing	sexta
.	PUNCT	.

# text = Visita a tua avó enquanto podes.
Visita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	visitar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
avó	NOUN|Gender=Fem|Number=Sing	avó
enquanto	SCONJ	enquanto
podes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	poder
.	PUNCT	.

# text = A visita guiada dura uma hora.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
visita	NOUN|Gender=Fem|Number=Sing	visita
guiada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	guiar
dura	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	durar
uma	NUM|NumType=Card	um
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Fala com ela antes de decidires.
Fala	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	falar
com	ADP	com
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
antes de	SCONJ	antes de
decidires	VERB|Number=Sing|Person=2|VerbForm=Inf	decidir
.	PUNCT	.

# text = A fala do diretor emocionou os alunos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fala	NOUN|Gender=Fem|Number=Sing	fala
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
diretor	NOUN|Gender=Masc|Number=Sing	diretor
emocionou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	emocionar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
alunos	NOUN|Gender=Masc|Number=Plur	aluno
.	PUNCT	.

# text = Dança comigo esta música.
Dança	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dançar
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
música	NOUN|Gender=Fem|Number=Sing	música
.	PUNCT	.

# text = A dança faz bem ao corpo e à cabeça.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
dança	NOUN|Gender=Fem|Number=Sing	dança
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
bem	ADV	bem
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
corpo	NOUN|Gender=Masc|Number=Sing	corpo
e	CCONJ	e
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
.	PUNCT	.

# text = Espera por mim à saída.
Espera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	esperar
por	ADP	por
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
saída	NOUN|Gender=Fem|Number=Sing	saída
.	PUNCT	.

# text = A espera pareceu interminável.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
espera	NOUN|Gender=Fem|Number=Sing	espera
pareceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	parecer
interminável	ADJ|Gender=Fem|Number=Sing	interminável
.	PUNCT	.

# text = Desculpa, pisei-te sem querer.
Desculpa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	desculpar
,	PUNCT	,
pisei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pisar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
sem	SCONJ	sem
querer	VERB|VerbForm=Inf	querer
.	PUNCT	.

# text = Essa desculpa já não cola.
Essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
desculpa	NOUN|Gender=Fem|Number=Sing	desculpa
já	ADV	já
não	ADV|Polarity=Neg	não
cola	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	colar
.	PUNCT	.

# text = Cola o selo no envelope.
Cola	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	colar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
selo	NOUN|Gender=Masc|Number=Sing	selo
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
envelope	NOUN|Gender=Masc|Number=Sing	envelope
.	PUNCT	.

# text = A cola ainda não secou.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cola	NOUN|Gender=Fem|Number=Sing	cola
ainda	ADV	ainda
não	ADV|Polarity=Neg	não
secou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	secar
.	PUNCT	.

# text = Gosto do teu corte de cabelo.
Gosto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gostar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
corte	NOUN|Gender=Masc|Number=Sing	corte
de	ADP	de
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
.	PUNCT	.

# text = O remédio tem um gosto amargo.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
remédio	NOUN|Gender=Masc|Number=Sing	remédio
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
gosto	NOUN|Gender=Masc|Number=Sing	gosto
amargo	ADJ|Gender=Masc|Number=Sing	amargo
.	PUNCT	.

# text = Almoço sempre no mesmo restaurante.
Almoço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	almoçar
sempre	ADV	sempre
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	ADJ|Gender=Masc|Number=Sing	mesmo
restaurante	NOUN|Gender=Masc|Number=Sing	restaurante
.	PUNCT	.

# text = O almoço de domingo reúne a família toda.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
almoço	NOUN|Gender=Masc|Number=Sing	almoço
de	ADP	de
domingo	NOUN|Gender=Masc|Number=Sing	domingo
reúne	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	reunir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
família	NOUN|Gender=Fem|Number=Sing	família
toda	DET|Gender=Fem|Number=Sing|PronType=Tot	todo
.	PUNCT	.

# text = Sonho muitas vezes que estou a voar.
Sonho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sonhar
muitas	DET|Gender=Fem|Number=Plur|PronType=Ind	muito
vezes	NOUN|Gender=Fem|Number=Plur	vez
que	SCONJ	que
estou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
voar	VERB|VerbForm=Inf	voar
.	PUNCT	.

# text = Sonho de criança não tem preço.
Sonho	NOUN|Gender=Masc|Number=Sing	sonho
de	ADP	de
criança	NOUN|Gender=Fem|Number=Sing	criança
não	ADV|Polarity=Neg	não
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
preço	NOUN|Gender=Masc|Number=Sing	preço
.	PUNCT	.

# text = Acordo entre as empresas encerra a disputa.
Acordo	NOUN|Gender=Masc|Number=Sing	acordo
entre	ADP	entre
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
empresas	NOUN|Gender=Fem|Number=Plur	empresa
encerra	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	encerrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
disputa	NOUN|Gender=Fem|Number=Sing	disputa
.	PUNCT	.

# text = Começo a achar que tinhas razão.
Começo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	começar
a	SCONJ	a
achar	VERB|VerbForm=Inf	achar
que	SCONJ	que
tinhas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	ter
razão	NOUN|Gender=Fem|Number=Sing	razão
.	PUNCT	.

# text = O começo do filme é um pouco lento.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
começo	NOUN|Gender=Masc|Number=Sing	começo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
filme	NOUN|Gender=Masc|Number=Sing	filme
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco
lento	ADJ|Gender=Masc|Number=Sing	lento
.	PUNCT	.

# text = Preciso que me emprestes a escada.
Preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
que	SCONJ	que
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
emprestes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	emprestar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escada	NOUN|Gender=Fem|Number=Sing	escada
.	PUNCT	.

# text = É preciso regar a horta.
É	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
preciso	ADJ|Gender=Masc|Number=Sing	preciso
regar	VERB|VerbForm=Inf	regar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
horta	NOUN|Gender=Fem|Number=Sing	horta
.	PUNCT	.

# text = O relógio é muito preciso.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
relógio	NOUN|Gender=Masc|Number=Sing	relógio
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
muito	ADV	muito
preciso	ADJ|Gender=Masc|Number=Sing	preciso
.	PUNCT	.

# text = Só preciso assinar aqui?
Só	ADV	só
preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
assinar	VERB|VerbForm=Inf	assinar
aqui	ADV	aqui
?	PUNCT	?

# text = Olho pela janela e vejo a serra.
Olho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	olhar
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
e	CCONJ	e
vejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
serra	NOUN|Gender=Fem|Number=Sing	serra
.	PUNCT	.

# text = Entrou-me um cisco no olho.
Entrou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	entrar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
cisco	NOUN|Gender=Masc|Number=Sing	cisco
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
olho	NOUN|Gender=Masc|Number=Sing	olho
.	PUNCT	.

# text = Passo a ferro enquanto ouço rádio.
Passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
a	ADP	a
ferro	NOUN|Gender=Masc|Number=Sing	ferro
enquanto	ADV	enquanto
ouço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ouvir
rádio	NOUN|Gender=Masc|Number=Sing	rádio
.	PUNCT	.

# text = O primeiro passo é o mais difícil.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
primeiro	ADJ|Gender=Masc|Number=Sing|NumType=Ord	primeiro
passo	NOUN|Gender=Masc|Number=Sing	passo
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mais	ADV	mais
difícil	ADJ|Gender=Masc|Number=Sing	difícil
.	PUNCT	.

# text = Peso os ingredientes antes de começar.
Peso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pesar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ingredientes	NOUN|Gender=Masc|Number=Plur	ingrediente
antes de	SCONJ	antes de
começar	VERB|VerbForm=Inf	começar
.	PUNCT	.

# text = O peso da mochila prejudica a coluna.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peso	NOUN|Gender=Masc|Number=Sing	peso
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mochila	NOUN|Gender=Fem|Number=Sing	mochila
prejudica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	prejudicar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
coluna	NOUN|Gender=Fem|Number=Sing	coluna
.	PUNCT	.

# text = Erro sempre nesta conta.
Erro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	errar
sempre	ADV	sempre
em	ADP	em
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
conta	NOUN|Gender=Fem|Number=Sing	conta
.	PUNCT	.

# text = Erro ao carregar a página.
Erro	NOUN|Gender=Masc|Number=Sing	erro
a	SCONJ	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carregar	VERB|VerbForm=Inf	carregar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
página	NOUN|Gender=Fem|Number=Sing	página
.	PUNCT	.

# text = Envio os documentos ainda hoje.
Envio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	enviar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
documentos	NOUN|Gender=Masc|Number=Plur	documento
ainda	ADV	ainda
hoje	ADV	hoje
.	PUNCT	.

# text = Envio gratuito para todo o país.
Envio	NOUN|Gender=Masc|Number=Sing	envio
gratuito	ADJ|Gender=Masc|Number=Sing	gratuito
para	ADP	para
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
país	NOUN|Gender=Masc|Number=Sing	país
.	PUNCT	.

# text = Uso óculos desde os sete anos.
Uso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	usar
óculos	NOUN|Gender=Masc|Number=Plur	óculos
desde	ADP	desde
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
sete	NUM|NumType=Card	sete
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Uso exclusivo dos funcionários.
Uso	NOUN|Gender=Masc|Number=Sing	uso
exclusivo	ADJ|Gender=Masc|Number=Sing	exclusivo
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
funcionários	NOUN|Gender=Masc|Number=Plur	funcionário
.	PUNCT	.

# text = Apoio a tua decisão.
Apoio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apoiar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tua	DET|Gender=Fem|Number=Sing|PronType=Prs	teu
decisão	NOUN|Gender=Fem|Number=Sing	decisão
.	PUNCT	.

# text = Apoio ao cliente
Apoio	NOUN|Gender=Masc|Number=Sing	apoio
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cliente	NOUN|Gender=Masc|Number=Sing	cliente

# text = Estudo piano com uma professora russa.
Estudo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estudar
piano	NOUN|Gender=Masc|Number=Sing	piano
com	ADP	com
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
professora	NOUN|Gender=Fem|Number=Sing	professora
russa	ADJ|Gender=Fem|Number=Sing	russo
.	PUNCT	.

# text = Estudo revela que os jovens dormem pouco.
Estudo	NOUN|Gender=Masc|Number=Sing	estudo
revela	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	revelar
que	SCONJ	que
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
jovens	NOUN|Gender=Masc|Number=Plur	jovem
dormem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	dormir
pouco	ADV	pouco
.	PUNCT	.

# text = Desejo falar com o gerente.
Desejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	desejar
falar	VERB|VerbForm=Inf	falar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gerente	NOUN|Gender=Masc|Number=Sing	gerente
.	PUNCT	.

# text = O desejo dela era conhecer o mar.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
desejo	NOUN|Gender=Masc|Number=Sing	desejo
de	ADP	de
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
conhecer	VERB|VerbForm=Inf	conhecer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mar	NOUN|Gender=Masc|Number=Sing	mar
.	PUNCT	.

# text = Mato a sede com água de coco.
Mato	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	matar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sede	NOUN|Gender=Fem|Number=Sing	sede
com	ADP	com
água	NOUN|Gender=Fem|Number=Sing	água
de	ADP	de
coco	NOUN|Gender=Masc|Number=Sing	coco
.	PUNCT	.

# text = O mato cresceu em volta da casa.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mato	NOUN|Gender=Masc|Number=Sing	mato
cresceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	crescer
em	ADP	em
volta	NOUN|Gender=Fem|Number=Sing	volta
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Morro de medo de altura.
Morro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	morrer
de	ADP	de
medo	NOUN|Gender=Masc|Number=Sing	medo
de	ADP	de
altura	NOUN|Gender=Fem|Number=Sing	altura
.	PUNCT	.

# text = Subimos o morro a pé.
Subimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	subir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
morro	NOUN|Gender=Masc|Number=Sing	morro
a	ADP	a
pé	NOUN|Gender=Masc|Number=Sing	pé
.	PUNCT	.

# text = Boto a mesa enquanto você frita os bifes.
Boto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	botar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
enquanto	ADV	enquanto
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
frita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fritar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
bifes	NOUN|Gender=Masc|Number=Plur	bife
.	PUNCT	.

# text = Falo três línguas, mas escrevo só em duas.
Falo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	falar
três	NUM|NumType=Card	três
línguas	NOUN|Gender=Fem|Number=Plur	língua
,	PUNCT	,
mas	CCONJ	mas
escrevo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	escrever
só	ADV	só
em	ADP	em
duas	NUM|NumType=Card	dois
.	PUNCT	.

# text = Cobro vinte reais pela entrega.
Cobro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cobrar
vinte	NUM|NumType=Card	vinte
reais	NOUN|Gender=Masc|Number=Plur	real
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
entrega	NOUN|Gender=Fem|Number=Sing	entrega
.	PUNCT	.

# text = O fio de cobre conduz bem a eletricidade.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fio	NOUN|Gender=Masc|Number=Sing	fio
de	ADP	de
cobre	NOUN|Gender=Masc|Number=Sing	cobre
conduz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conduzir
bem	ADV	bem
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
eletricidade	NOUN|Gender=Fem|Number=Sing	eletricidade
.	PUNCT	.

# text = A neve cobre os campos.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
neve	NOUN|Gender=Fem|Number=Sing	neve
cobre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrir
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
campos	NOUN|Gender=Masc|Number=Plur	campo
.	PUNCT	.

# text = Não me cobre o que eu não prometi.
Não	ADV|Polarity=Neg	não
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
cobre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cobrar
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
prometi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	prometer
.	PUNCT	.

# text = Vendo a casa por motivo de viagem.
Vendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vender
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
casa	NOUN|Gender=Fem|Number=Sing	casa
por	ADP	por
motivo	NOUN|Gender=Masc|Number=Sing	motivo
de	ADP	de
viagem	NOUN|Gender=Fem|Number=Sing	viagem
.	PUNCT	.

# text = Vendo que ninguém vinha, fechou a loja.
Vendo	VERB|VerbForm=Ger	ver
que	SCONJ	que
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
vinha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	vir
,	PUNCT	,
fechou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
loja	NOUN|Gender=Fem|Number=Sing	loja
.	PUNCT	.

# text = Estou vendo um documentário sobre baleias.
Estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
vendo	VERB|VerbForm=Ger	ver
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
documentário	NOUN|Gender=Masc|Number=Sing	documentário
sobre	ADP	sobre
baleias	NOUN|Gender=Fem|Number=Plur	baleia
.	PUNCT	.

# text = Consigo ler sem óculos.
Consigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conseguir
ler	VERB|VerbForm=Inf	ler
sem	ADP	sem
óculos	NOUN|Gender=Masc|Number=Plur	óculos
.	PUNCT	.

# text = Ele trazia sempre consigo um canivete.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
trazia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	trazer
sempre	ADV	sempre
com	ADP	com
si	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
canivete	NOUN|Gender=Masc|Number=Sing	canivete
.	PUNCT	.

# text = Posso falar consigo um minuto?
Posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
falar	VERB|VerbForm=Inf	falar
com	ADP	com
si	PRON|Number=Sing|Person=3|PronType=Prs	si
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
minuto	NOUN|Gender=Masc|Number=Sing	minuto
?	PUNCT	?

# text = Não consigo abrir este frasco.
Não	ADV|Polarity=Neg	não
consigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conseguir
abrir	VERB|VerbForm=Inf	abrir
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
frasco	NOUN|Gender=Masc|Number=Sing	frasco
.	PUNCT	.

# text = Nos dias de chuva, ficamos em casa.
Em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dias	NOUN|Gender=Masc|Number=Plur	dia
de	ADP	de
chuva	NOUN|Gender=Fem|Number=Sing	chuva
,	PUNCT	,
ficamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ficar
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Ela nos convidou para o batizado.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
convidou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	convidar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
batizado	NOUN|Gender=Masc|Number=Sing	batizado
.	PUNCT	.

# text = Ninguém nos avisou de que a estrada estava cortada.
Ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
avisou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	avisar
de	SCONJ	de
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estrada	NOUN|Gender=Fem|Number=Sing	estrada
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
cortada	ADJ|Gender=Fem|Number=Sing	cortado
.	PUNCT	.

# text = Os nós da corda estavam frouxos.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
nós	NOUN|Gender=Masc|Number=Plur	nó
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
corda	NOUN|Gender=Fem|Number=Sing	corda
estavam	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	estar
frouxos	ADJ|Gender=Masc|Number=Plur	frouxo
.	PUNCT	.

# text = Nós nos perdemos nos becos da cidade velha.
Nós	PRON|Case=Nom|Number=Plur|Person=1|PronType=Prs	nós
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
perdemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	perder
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
becos	NOUN|Gender=Masc|Number=Plur	beco
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cidade	NOUN|Gender=Fem|Number=Sing	cidade
velha	ADJ|Gender=Fem|Number=Sing	velho
.	PUNCT	.

# text = Deste comida ao gato?
Deste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	dar
comida	NOUN|Gender=Fem|Number=Sing	comida
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gato	NOUN|Gender=Masc|Number=Sing	gato
?	PUNCT	?

# text = Deste lado vê-se melhor o palco.
De	ADP	de
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
lado	NOUN|Gender=Masc|Number=Sing	lado
vê	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ver
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
melhor	ADV	melhor
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
palco	NOUN|Gender=Masc|Number=Sing	palco
.	PUNCT	.

# text = Se ele me desse ouvidos, não estaria nessa situação.
Se	SCONJ	se
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
desse	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	dar
ouvidos	NOUN|Gender=Masc|Number=Plur	ouvido
,	PUNCT	,
não	ADV|Polarity=Neg	não
estaria	AUX|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	estar
em	ADP	em
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
situação	NOUN|Gender=Fem|Number=Sing	situação
.	PUNCT	.

# text = Não gosto desse tom.
Não	ADV|Polarity=Neg	não
gosto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gostar
de	ADP	de
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
tom	NOUN|Gender=Masc|Number=Sing	tom
.	PUNCT	.

# text = O pelo do cão cai no verão.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pelo	NOUN|Gender=Masc|Number=Sing	pelo
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cão	NOUN|Gender=Masc|Number=Sing	cão
cai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cair
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
verão	NOUN|Gender=Masc|Number=Sing	verão
.	PUNCT	.

# text = Entrámos pelo portão das traseiras.
Entrámos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	entrar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
portão	NOUN|Gender=Masc|Number=Sing	portão
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
traseiras	NOUN|Gender=Fem|Number=Plur	traseira
.	PUNCT	.

# text = O sofá ficou cheio de pelos.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sofá	NOUN|Gender=Masc|Number=Sing	sofá
ficou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ficar
cheio	ADJ|Gender=Masc|Number=Sing	cheio
de	ADP	de
pelos	NOUN|Gender=Masc|Number=Plur	pelo
.	PUNCT	.

# text = O ônibus para em frente à escola.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ônibus	NOUN|Gender=Masc|Number=Sing	ônibus
para	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parar
em	ADP	em
frente	NOUN|Gender=Fem|Number=Sing	frente
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escola	NOUN|Gender=Fem|Number=Sing	escola
.	PUNCT	.

# text = Para o carro, que eu quero descer!
Para	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	parar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
descer	VERB|VerbForm=Inf	descer
!	PUNCT	!

# text = Para quem são as flores?
Para	ADP	para
quem	PRON|Number=Sing|PronType=Int	quem
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
flores	NOUN|Gender=Fem|Number=Plur	flor
?	PUNCT	?

# text = Esta chuva não para.
Esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
chuva	NOUN|Gender=Fem|Number=Sing	chuva
não	ADV|Polarity=Neg	não
para	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parar
.	PUNCT	.

# text = Eles são primos direitos.
Eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
são	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ser
primos	NOUN|Gender=Masc|Number=Plur	primo
direitos	ADJ|Gender=Masc|Number=Plur	direito
.	PUNCT	.

# text = Chegou são e salvo.
Chegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	chegar
são	ADJ|Gender=Masc|Number=Sing	são
e	CCONJ	e
salvo	ADJ|Gender=Masc|Number=Sing	salvo
.	PUNCT	.

# text = Vocês verão que tenho razão.
Vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
verão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ver
que	SCONJ	que
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
razão	NOUN|Gender=Fem|Number=Sing	razão
.	PUNCT	.

# text = No verão a cidade fica deserta.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
verão	NOUN|Gender=Masc|Number=Sing	verão
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cidade	NOUN|Gender=Fem|Number=Sing	cidade
fica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
deserta	ADJ|Gender=Fem|Number=Sing	deserto
.	PUNCT	.

# text = O esforço não foi em vão.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
esforço	NOUN|Gender=Masc|Number=Sing	esforço
não	ADV|Polarity=Neg	não
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
em	ADP	em
vão	NOUN|Gender=Masc|Number=Sing	vão
.	PUNCT	.

# text = Os meninos vão de bicicleta.
Os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
meninos	NOUN|Gender=Masc|Number=Plur	menino
vão	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ir
de	ADP	de
bicicleta	NOUN|Gender=Fem|Number=Sing	bicicleta
.	PUNCT	.

# text = Ele era alto e muito magro.
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
alto	ADJ|Gender=Masc|Number=Sing	alto
e	CCONJ	e
muito	ADV	muito
magro	ADJ|Gender=Masc|Number=Sing	magro
.	PUNCT	.

# text = Vivemos na era dos dados.
Vivemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	viver
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
era	NOUN|Gender=Fem|Number=Sing	era
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
dados	NOUN|Gender=Masc|Number=Plur	dado
.	PUNCT	.

# text = Ela foi médica em Angola.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
médica	NOUN|Gender=Fem|Number=Sing	médica
em	ADP	em
Angola	PROPN|Gender=Fem|Number=Sing	Angola
.	PUNCT	.

# text = Ela foi ao médico de manhã.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
médico	NOUN|Gender=Masc|Number=Sing	médico
de	ADP	de
manhã	NOUN|Gender=Fem|Number=Sing	manhã
.	PUNCT	.

# text = Ela foi atendida de imediato.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
atendida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	atender
de	ADP	de
imediato	NOUN|Gender=Masc|Number=Sing	imediato
.	PUNCT	.

# text = Ela foi comprar selos.
Ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
comprar	VERB|VerbForm=Inf	comprar
selos	NOUN|Gender=Masc|Number=Plur	selo
.	PUNCT	.

# text = Fui injusto contigo.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
injusto	ADJ|Gender=Masc|Number=Sing	injusto
com	ADP	com
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = Fui a pé até à praia.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
pé	NOUN|Gender=Masc|Number=Sing	pé
até	ADP	até
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
praia	NOUN|Gender=Fem|Number=Sing	praia
.	PUNCT	.

# text = Fui criado pelos meus tios.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
criado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	criar
por	ADP	por
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
meus	DET|Gender=Masc|Number=Plur|PronType=Prs	meu
tios	NOUN|Gender=Masc|Number=Plur	tio
.	PUNCT	.

# text = Fui visitar um amigo ao hospital.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
visitar	VERB|VerbForm=Inf	visitar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
amigo	NOUN|Gender=Masc|Number=Sing	amigo
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
hospital	NOUN|Gender=Masc|Number=Sing	hospital
.	PUNCT	.

# text = Fomos de barco até a ilha.
Fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
de	ADP	de
barco	NOUN|Gender=Masc|Number=Sing	barco
até	ADP	até
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
ilha	NOUN|Gender=Fem|Number=Sing	ilha
.	PUNCT	.

# text = Fomos enganados pelo vendedor.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
enganados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	enganar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vendedor	NOUN|Gender=Masc|Number=Sing	vendedor
.	PUNCT	.

# text = Fomos muito felizes naquela casa.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
muito	ADV	muito
felizes	ADJ|Gender=Masc|Number=Plur	feliz
em	ADP	em
aquela	DET|Gender=Fem|Number=Sing|PronType=Dem	aquele
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Fomos ver o pôr do sol.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
ver	VERB|VerbForm=Inf	ver
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pôr	NOUN|Gender=Masc|Number=Sing	pôr
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sol	NOUN|Gender=Masc|Number=Sing	sol
.	PUNCT	.

# text = Se for ao mercado, traga café.
Se	SCONJ	se
for	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mercado	NOUN|Gender=Masc|Number=Sing	mercado
,	PUNCT	,
traga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trazer
café	NOUN|Gender=Masc|Number=Sing	café
.	PUNCT	.

# text = Se for caro, não compre.
Se	SCONJ	se
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
caro	ADJ|Gender=Masc|Number=Sing	caro
,	PUNCT	,
não	ADV|Polarity=Neg	não
compre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comprar
.	PUNCT	.

# text = Quando fores grande, vais perceber.
Quando	SCONJ	quando
fores	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ser
grande	ADJ|Gender=Masc|Number=Sing	grande
,	PUNCT	,
vais	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	ir
perceber	VERB|VerbForm=Inf	perceber
.	PUNCT	.

# text = Quando fores ao Porto, avisa-me.
Quando	SCONJ	quando
fores	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Porto	PROPN|Gender=Masc|Number=Sing	Porto
,	PUNCT	,
avisa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	avisar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Eles foram embora sem pagar.
Eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
embora	ADV	embora
sem	SCONJ	sem
pagar	VERB|VerbForm=Inf	pagar
.	PUNCT	.

# text = Eles foram gentis conosco.
Eles	PRON|Case=Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
gentis	ADJ|Gender=Masc|Number=Plur	gentil
com	ADP	com
nós	PRON|Number=Plur|Person=1|PronType=Prs	nós
.	PUNCT	.

# text = Se eu fosse a ti, não assinava.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
fosse	AUX|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ser
a	ADP	a
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
,	PUNCT	,
não	ADV|Polarity=Neg	não
assinava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	assinar
.	PUNCT	.

# text = Pediu-me que fosse à farmácia.
Pediu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pedir
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
que	SCONJ	que
fosse	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
farmácia	NOUN|Gender=Fem|Number=Sing	farmácia
.	PUNCT	.

# text = Foste tu que partiste o vaso?
Foste	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ser
tu	PRON|Case=Nom|Number=Sing|Person=2|PronType=Prs	tu
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
partiste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	partir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vaso	NOUN|Gender=Masc|Number=Sing	vaso
?	PUNCT	?

# text = Foste à escola hoje?
Foste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escola	NOUN|Gender=Fem|Number=Sing	escola
hoje	ADV	hoje
?	PUNCT	?

# text = Seja qual for o motivo, quero saber.
Seja	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
qual	PRON|Gender=Masc|Number=Sing|PronType=Int	qual
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
motivo	NOUN|Gender=Masc|Number=Sing	motivo
,	PUNCT	,
quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
saber	VERB|VerbForm=Inf	saber
.	PUNCT	.

# text = Se vocês forem de carro, saiam cedo.
Se	SCONJ	se
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
forem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	ir
de	ADP	de
carro	NOUN|Gender=Masc|Number=Sing	carro
,	PUNCT	,
saiam	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	sair
cedo	ADV	cedo
.	PUNCT	.

# text = Comprei a blusa e a usei no mesmo dia.
Comprei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	comprar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
blusa	NOUN|Gender=Fem|Number=Sing	blusa
e	CCONJ	e
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
usei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	usar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mesmo	ADJ|Gender=Masc|Number=Sing	mesmo
dia	NOUN|Gender=Masc|Number=Sing	dia
.	PUNCT	.

# text = Vi-o a correr para a paragem.
Vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
a	SCONJ	a
correr	VERB|VerbForm=Inf	correr
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
paragem	NOUN|Gender=Fem|Number=Sing	paragem
.	PUNCT	.

# text = Os que chegarem tarde não os deixo entrar.
Os	PRON|Gender=Masc|Number=Plur|PronType=Dem	o
que	PRON|Gender=Masc|Number=Plur|PronType=Rel	que
chegarem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Fut|VerbForm=Fin	chegar
tarde	ADV	tarde
não	ADV|Polarity=Neg	não
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
deixo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	deixar
entrar	VERB|VerbForm=Inf	entrar
.	PUNCT	.

# text = A Ana a ajudou a carregar as malas.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Ana	PROPN|Gender=Fem|Number=Sing	Ana
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
ajudou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ajudar
a	SCONJ	a
carregar	VERB|VerbForm=Inf	carregar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
malas	NOUN|Gender=Fem|Number=Plur	mala
.	PUNCT	.

# text = Se ele se atrasar, começamos sem ele.
Se	SCONJ	se
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
atrasar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	atrasar
,	PUNCT	,
começamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	começar
sem	ADP	sem
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

