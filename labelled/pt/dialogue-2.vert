# Model-written and model-labelled.

# text = Boa tarde, venho levantar uma encomenda.
Boa	ADJ|Gender=Fem|Number=Sing	bom
tarde	NOUN|Gender=Fem|Number=Sing	tarde
,	PUNCT	,
venho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vir
levantar	VERB|VerbForm=Inf	levantar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
encomenda	NOUN|Gender=Fem|Number=Sing	encomenda
.	PUNCT	.

# text = Trouxe o aviso e o cartão de cidadão?
Trouxe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	trazer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aviso	NOUN|Gender=Masc|Number=Sing	aviso
e	CCONJ	e
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cartão	NOUN|Gender=Masc|Number=Sing	cartão
de	ADP	de
cidadão	NOUN|Gender=Masc|Number=Sing	cidadão
?	PUNCT	?

# text = Trouxe, estão aqui.
Trouxe	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	trazer
,	PUNCT	,
estão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	estar
aqui	ADV	aqui
.	PUNCT	.

# text = Rubrique neste espaço, se não se importa.
Rubrique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	rubricar
em	ADP	em
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
espaço	NOUN|Gender=Masc|Number=Sing	espaço
,	PUNCT	,
se	SCONJ	se
não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
importa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	importar
.	PUNCT	.

# text = Gostaria de abrir uma conta conjunta.
Gostaria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	gostar
de	SCONJ	de
abrir	VERB|VerbForm=Inf	abrir
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
conta	NOUN|Gender=Fem|Number=Sing	conta
conjunta	ADJ|Gender=Fem|Number=Sing	conjunto
.	PUNCT	.

# text = O senhor já é nosso cliente?
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
senhor	NOUN|Gender=Masc|Number=Sing	senhor
já	ADV	já
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
nosso	DET|Gender=Masc|Number=Sing|PronType=Prs	nosso
cliente	NOUN|Gender=Masc|Number=Sing	cliente
?	PUNCT	?

# text = Fui, há muitos anos, mas encerrei a conta quando me mudei.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
,	PUNCT	,
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
muitos	DET|Gender=Masc|Number=Plur|PronType=Ind	muito
anos	NOUN|Gender=Masc|Number=Plur	ano
,	PUNCT	,
mas	CCONJ	mas
encerrei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	encerrar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conta	NOUN|Gender=Fem|Number=Sing	conta
quando	ADV	quando
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
mudei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	mudar
.	PUNCT	.

# text = Aguarde um instante, que vou chamar a gerente.
Aguarde	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	aguardar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
instante	NOUN|Gender=Masc|Number=Sing	instante
,	PUNCT	,
que	SCONJ	que
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
chamar	VERB|VerbForm=Inf	chamar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gerente	NOUN|Gender=Fem|Number=Sing	gerente
.	PUNCT	.

# text = Meu cartão foi bloqueado e eu não sei por quê.
Meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
cartão	NOUN|Gender=Masc|Number=Sing	cartão
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
bloqueado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	bloquear
e	CCONJ	e
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
sei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	saber
por	ADP	por
quê	PRON|Gender=Masc|Number=Sing|PronType=Ind	quê
.	PUNCT	.

# text = Confirme os três primeiros números do documento.
Confirme	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	confirmar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
três	NUM|NumType=Card	três
primeiros	ADJ|Gender=Masc|Number=Plur|NumType=Ord	primeiro
números	NOUN|Gender=Masc|Number=Plur	número
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
documento	NOUN|Gender=Masc|Number=Sing	documento
.	PUNCT	.

# text = Reparei que me cobraram duas vezes a mesma compra.
Reparei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	reparar
que	SCONJ	que
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
cobraram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	cobrar
duas	NUM|NumType=Card	dois
vezes	NOUN|Gender=Fem|Number=Plur	vez
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesma	ADJ|Gender=Fem|Number=Sing	mesmo
compra	NOUN|Gender=Fem|Number=Sing	compra
.	PUNCT	.

# text = Fique tranquila, o valor volta para a senhora em até cinco dias.
Fique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
tranquila	ADJ|Gender=Fem|Number=Sing	tranquilo
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
valor	NOUN|Gender=Masc|Number=Sing	valor
volta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senhora	NOUN|Gender=Fem|Number=Sing	senhora
em	ADP	em
até	ADP	até
cinco	NUM|NumType=Card	cinco
dias	NOUN|Gender=Masc|Number=Plur	dia
.	PUNCT	.

# text = Quero cancelar o plano, não uso quase nada.
Quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
cancelar	VERB|VerbForm=Inf	cancelar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
plano	NOUN|Gender=Masc|Number=Sing	plano
,	PUNCT	,
não	ADV|Polarity=Neg	não
uso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	usar
quase	ADV	quase
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Entendo, mas permita que eu lhe faça uma proposta.
Entendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	entender
,	PUNCT	,
mas	CCONJ	mas
permita	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	permitir
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
lhe	PRON|Case=Dat|Number=Sing|Person=3|PronType=Prs	ele
faça	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
proposta	NOUN|Gender=Fem|Number=Sing	proposta
.	PUNCT	.

# text = Dispenso, já tomei a minha decisão.
Dispenso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dispensar
,	PUNCT	,
já	ADV	já
tomei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	tomar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
decisão	NOUN|Gender=Fem|Number=Sing	decisão
.	PUNCT	.

# text = Fale-me um pouco da sua experiência.
Fale	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	falar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pouco	NOUN|Gender=Masc|Number=Sing	pouco
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
experiência	NOUN|Gender=Fem|Number=Sing	experiência
.	PUNCT	.

# text = Comecei como estagiária e hoje coordeno uma equipa de doze pessoas.
Comecei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	começar
como	ADP	como
estagiária	NOUN|Gender=Fem|Number=Sing	estagiária
e	CCONJ	e
hoje	ADV	hoje
coordeno	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	coordenar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
equipa	NOUN|Gender=Fem|Number=Sing	equipa
de	ADP	de
doze	NUM|NumType=Card	doze
pessoas	NOUN|Gender=Fem|Number=Plur	pessoa
.	PUNCT	.

# text = Lido bem com prazos e aprendo depressa.
Lido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lidar
bem	ADV	bem
com	ADP	com
prazos	NOUN|Gender=Masc|Number=Plur	prazo
e	CCONJ	e
aprendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aprender
depressa	ADV	depressa
.	PUNCT	.

# text = Por que saiu do último emprego?
Por	ADP	por
que	PRON|Gender=Masc|Number=Sing|PronType=Ind	que
saiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sair
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
último	ADJ|Gender=Masc|Number=Sing|NumType=Ord	último
emprego	NOUN|Gender=Masc|Number=Sing	emprego
?	PUNCT	?

# text = A fábrica fechou e fomos todos dispensados.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fábrica	NOUN|Gender=Fem|Number=Sing	fábrica
fechou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	fechar
e	CCONJ	e
fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
dispensados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	dispensar
.	PUNCT	.

# text = Quando poderia começar?
Quando	ADV	quando
poderia	VERB|Mood=Cnd|Number=Sing|Person=3|VerbForm=Fin	poder
começar	VERB|VerbForm=Inf	começar
?	PUNCT	?

# text = Professora, posso ir ao banheiro?
Professora	NOUN|Gender=Fem|Number=Sing	professora
,	PUNCT	,
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
ir	VERB|VerbForm=Inf	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
banheiro	NOUN|Gender=Masc|Number=Sing	banheiro
?	PUNCT	?

# text = Vai, mas não demora.
Vai	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ir
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
demora	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	demorar
.	PUNCT	.

# text = Quem sabe a resposta levanta a mão.
Quem	PRON|Number=Sing|PronType=Rel	quem
sabe	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	saber
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
resposta	NOUN|Gender=Fem|Number=Sing	resposta
levanta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levantar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
.	PUNCT	.

# text = Não entendi o exercício quatro, a senhora explica de novo?
Não	ADV|Polarity=Neg	não
entendi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	entender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
exercício	NOUN|Gender=Masc|Number=Sing	exercício
quatro	NUM|NumType=Card	quatro
,	PUNCT	,
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senhora	NOUN|Gender=Fem|Number=Sing	senhora
explica	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	explicar
de novo	ADP	de novo
?	PUNCT	?

# text = Explico, mas prestem atenção desta vez.
Explico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	explicar
,	PUNCT	,
mas	CCONJ	mas
prestem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	prestar
atenção	NOUN|Gender=Fem|Number=Sing	atenção
de	ADP	de
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = Guardem os cadernos e peguem uma folha em branco.
Guardem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	guardar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
cadernos	NOUN|Gender=Masc|Number=Plur	caderno
e	CCONJ	e
peguem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	pegar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
folha	NOUN|Gender=Fem|Number=Sing	folha
em	ADP	em
branco	NOUN|Gender=Masc|Number=Sing	branco
.	PUNCT	.

# text = Isso cai na prova?
Isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
cai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cair
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
prova	NOUN|Gender=Fem|Number=Sing	prova
?	PUNCT	?

# text = Cai tudo o que vimos até hoje.
Cai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cair
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
vimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ver
até	ADP	até
hoje	ADV	hoje
.	PUNCT	.

# text = Copiaste ou fizeste sozinho?
Copiaste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	copiar
ou	CCONJ	ou
fizeste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	fazer
sozinho	ADJ|Gender=Masc|Number=Sing	sozinho
?	PUNCT	?

# text = Fiz sozinho, palavra de honra.
Fiz	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	fazer
sozinho	ADJ|Gender=Masc|Number=Sing	sozinho
,	PUNCT	,
palavra	NOUN|Gender=Fem|Number=Sing	palavra
de	ADP	de
honra	NOUN|Gender=Fem|Number=Sing	honra
.	PUNCT	.

# text = Doutor, ando com um zumbido no ouvido.
Doutor	NOUN|Gender=Masc|Number=Sing	doutor
,	PUNCT	,
ando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	andar
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
zumbido	NOUN|Gender=Masc|Number=Sing	zumbido
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ouvido	NOUN|Gender=Masc|Number=Sing	ouvido
.	PUNCT	.

# text = Desde quando sente isso?
Desde	ADP	desde
quando	ADV	quando
sente	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sentir
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
?	PUNCT	?

# text = Noto mais à noite, quando me deito.
Noto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	notar
mais	ADV	mais
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
,	PUNCT	,
quando	ADV	quando
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
deito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	deitar
.	PUNCT	.

# text = Toma algum remédio de uso contínuo?
Toma	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tomar
algum	DET|Gender=Masc|Number=Sing|PronType=Ind	algum
remédio	NOUN|Gender=Masc|Number=Sing	remédio
de	ADP	de
uso	NOUN|Gender=Masc|Number=Sing	uso
contínuo	ADJ|Gender=Masc|Number=Sing	contínuo
?	PUNCT	?

# text = Tomo um para a tireoide, em jejum.
Tomo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tomar
um	NUM|NumType=Card	um
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
tireoide	NOUN|Gender=Fem|Number=Sing	tireoide
,	PUNCT	,
em	ADP	em
jejum	NOUN|Gender=Masc|Number=Sing	jejum
.	PUNCT	.

# text = Suba na balança, por favor.
Suba	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	subir
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
balança	NOUN|Gender=Fem|Number=Sing	balança
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Vou pedir uns exames, e a senhora retorna com os resultados.
Vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
pedir	VERB|VerbForm=Inf	pedir
uns	DET|Gender=Masc|Number=Plur|PronType=Art	um
exames	NOUN|Gender=Masc|Number=Plur	exame
,	PUNCT	,
e	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senhora	NOUN|Gender=Fem|Number=Sing	senhora
retorna	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	retornar
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
resultados	NOUN|Gender=Masc|Number=Plur	resultado
.	PUNCT	.

# text = Corte nos fritos e caminhe mais.
Corte	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cortar
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
fritos	NOUN|Gender=Masc|Number=Plur	frito
e	CCONJ	e
caminhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	caminhar
mais	ADV	mais
.	PUNCT	.

# text = Tusso muito e acordo com o peito apertado.
Tusso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tossir
muito	ADV	muito
e	CCONJ	e
acordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acordar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
peito	NOUN|Gender=Masc|Number=Sing	peito
apertado	ADJ|Gender=Masc|Number=Sing	apertado
.	PUNCT	.

# text = Levante a manga e feche a mão.
Levante	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levantar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
manga	NOUN|Gender=Fem|Number=Sing	manga
e	CCONJ	e
feche	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mão	NOUN|Gender=Fem|Number=Sing	mão
.	PUNCT	.

# text = Não olhe, é só uma picadinha.
Não	ADV|Polarity=Neg	não
olhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	olhar
,	PUNCT	,
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
só	ADV	só
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
picadinha	NOUN|Gender=Fem|Number=Sing	picadinha
.	PUNCT	.

# text = Para onde, amigo?
Para	ADP	para
onde	ADV	onde
,	PUNCT	,
amigo	NOUN|Gender=Masc|Number=Sing	amigo
?	PUNCT	?

# text = Leve-me à estação, o mais depressa que puder.
Leve	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levar
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estação	NOUN|Gender=Fem|Number=Sing	estação
,	PUNCT	,
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mais	ADV	mais
depressa	ADV	depressa
que	SCONJ	que
puder	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	poder
.	PUNCT	.

# text = Pode parar ali na esquina, depois da banca.
Pode	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	poder
parar	VERB|VerbForm=Inf	parar
ali	ADV	ali
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
esquina	NOUN|Gender=Fem|Number=Sing	esquina
,	PUNCT	,
depois	ADV	depois
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
banca	NOUN|Gender=Fem|Number=Sing	banca
.	PUNCT	.

# text = Fique com o troco.
Fique	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ficar
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
troco	NOUN|Gender=Masc|Number=Sing	troco
.	PUNCT	.

# text = Este comboio para em Aveiro?
Este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
comboio	NOUN|Gender=Masc|Number=Sing	comboio
para	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parar
em	ADP	em
Aveiro	PROPN|Gender=Masc|Number=Sing	Aveiro
?	PUNCT	?

# text = Para, mas tem de mudar de carruagem.
Para	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parar
,	PUNCT	,
mas	CCONJ	mas
tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
de	SCONJ	de
mudar	VERB|VerbForm=Inf	mudar
de	ADP	de
carruagem	NOUN|Gender=Fem|Number=Sing	carruagem
.	PUNCT	.

# text = Ida e volta ou só ida?
Ida	NOUN|Gender=Fem|Number=Sing	ida
e	CCONJ	e
volta	NOUN|Gender=Fem|Number=Sing	volta
ou	CCONJ	ou
só	ADV	só
ida	NOUN|Gender=Fem|Number=Sing	ida
?	PUNCT	?

# text = Perdi a conexão, e agora o que eu faço?
Perdi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
conexão	NOUN|Gender=Fem|Number=Sing	conexão
,	PUNCT	,
e	CCONJ	e
agora	ADV	agora
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
?	PUNCT	?

# text = Dirija-se ao balcão da companhia e mostre o cartão de embarque.
Dirija	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dirigir
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
balcão	NOUN|Gender=Masc|Number=Sing	balcão
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
companhia	NOUN|Gender=Fem|Number=Sing	companhia
e	CCONJ	e
mostre	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mostrar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cartão	NOUN|Gender=Masc|Number=Sing	cartão
de	ADP	de
embarque	NOUN|Gender=Masc|Number=Sing	embarque
.	PUNCT	.

# text = Despacho a mala ou posso levá-la comigo?
Despacho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	despachar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mala	NOUN|Gender=Fem|Number=Sing	mala
ou	CCONJ	ou
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
levar	VERB|VerbForm=Inf	levar
la	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
com	ADP	com
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
?	PUNCT	?

# text = Prefere janela ou corredor?
Prefere	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	preferir
janela	NOUN|Gender=Fem|Number=Sing	janela
ou	CCONJ	ou
corredor	NOUN|Gender=Masc|Number=Sing	corredor
?	PUNCT	?

# text = Tanto faz, durmo em qualquer lado.
Tanto	ADV	tanto
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
,	PUNCT	,
durmo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dormir
em	ADP	em
qualquer	DET|Gender=Masc|Number=Sing|PronType=Ind	qualquer
lado	NOUN|Gender=Masc|Number=Sing	lado
.	PUNCT	.

# text = Amor, você pagou o condomínio?
Amor	NOUN|Gender=Masc|Number=Sing	amor
,	PUNCT	,
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
pagou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	pagar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
condomínio	NOUN|Gender=Masc|Number=Sing	condomínio
?	PUNCT	?

# text = Paguei ontem, olha o comprovante na geladeira.
Paguei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pagar
ontem	ADV	ontem
,	PUNCT	,
olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comprovante	NOUN|Gender=Masc|Number=Sing	comprovante
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
geladeira	NOUN|Gender=Fem|Number=Sing	geladeira
.	PUNCT	.

# text = Busco as meninas ou você busca?
Busco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	buscar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
meninas	NOUN|Gender=Fem|Number=Plur	menina
ou	CCONJ	ou
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
busca	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	buscar
?	PUNCT	?

# text = Busca você, que hoje eu saio tarde.
Busca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	buscar
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
,	PUNCT	,
que	SCONJ	que
hoje	ADV	hoje
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
saio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sair
tarde	ADV	tarde
.	PUNCT	.

# text = Já desci, enquanto você tomava banho.
Já	ADV	já
desci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	descer
,	PUNCT	,
enquanto	ADV	enquanto
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
tomava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	tomar
banho	NOUN|Gender=Masc|Number=Sing	banho
.	PUNCT	.

# text = Apago a luz?
Apago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apagar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
luz	NOUN|Gender=Fem|Number=Sing	luz
?	PUNCT	?

# text = Apaga, estou morta de cansaço.
Apaga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	apagar
,	PUNCT	,
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
morta	ADJ|Gender=Fem|Number=Sing	morto
de	ADP	de
cansaço	NOUN|Gender=Masc|Number=Sing	cansaço
.	PUNCT	.

# text = Ponho a mesa lá fora?
Ponho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pôr
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
mesa	NOUN|Gender=Fem|Number=Sing	mesa
lá	ADV	lá
fora	ADV	fora
?	PUNCT	?

# text = Põe, que a noite está agradável.
Põe	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pôr
,	PUNCT	,
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
agradável	ADJ|Gender=Fem|Number=Sing	agradável
.	PUNCT	.

# text = Fecho a janela ou deixo assim?
Fecho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fechar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
janela	NOUN|Gender=Fem|Number=Sing	janela
ou	CCONJ	ou
deixo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	deixar
assim	ADV	assim
?	PUNCT	?

# text = Encosta só, para entrar um pouco de ar.
Encosta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	encostar
só	ADV	só
,	PUNCT	,
para	SCONJ	para
entrar	VERB|Number=Sing|Person=3|VerbForm=Inf	entrar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pouco	NOUN|Gender=Masc|Number=Sing	pouco
de	ADP	de
ar	NOUN|Gender=Masc|Number=Sing	ar
.	PUNCT	.

# text = Sirvo já a sopa?
Sirvo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	servir
já	ADV	já
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sopa	NOUN|Gender=Fem|Number=Sing	sopa
?	PUNCT	?

# text = Aquece-a primeiro, deve estar fria.
Aquece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aquecer
a	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
primeiro	ADV	primeiro
,	PUNCT	,
deve	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dever
estar	AUX|VerbForm=Inf	estar
fria	ADJ|Gender=Fem|Number=Sing	frio
.	PUNCT	.

# text = Corto mais pão?
Corto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cortar
mais	DET|Gender=Masc|Number=Sing|PronType=Ind	mais
pão	NOUN|Gender=Masc|Number=Sing	pão
?	PUNCT	?

# text = Corta duas fatias e embrulha o resto.
Corta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	cortar
duas	NUM|NumType=Card	dois
fatias	NOUN|Gender=Fem|Number=Plur	fatia
e	CCONJ	e
embrulha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	embrulhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resto	NOUN|Gender=Masc|Number=Sing	resto
.	PUNCT	.

# text = Chamo um táxi?
Chamo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chamar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
táxi	NOUN|Gender=Masc|Number=Sing	táxi
?	PUNCT	?

# text = Não chames, eu levo-te.
Não	ADV|Polarity=Neg	não
chames	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	chamar
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
.	PUNCT	.

# text = Compro o verde ou o cinzento?
Compro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comprar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
verde	NOUN|Gender=Masc|Number=Sing	verde
ou	CCONJ	ou
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cinzento	ADJ|Gender=Masc|Number=Sing	cinzento
?	PUNCT	?

# text = Leva o que te ficar melhor.
Leva	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levar
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
ficar	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ficar
melhor	ADV	melhor
.	PUNCT	.

# text = Onde guardo estes copos?
Onde	ADV	onde
guardo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	guardar
estes	DET|Gender=Masc|Number=Plur|PronType=Dem	este
copos	NOUN|Gender=Masc|Number=Plur	copo
?	PUNCT	?

# text = Arruma-os na prateleira de cima.
Arruma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	arrumar
os	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	eles
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
prateleira	NOUN|Gender=Fem|Number=Sing	prateleira
de	ADP	de
cima	NOUN|Gender=Fem|Number=Sing	cima
.	PUNCT	.

# text = Avô, como conheceste a avó?
Avô	NOUN|Gender=Masc|Number=Sing	avô
,	PUNCT	,
como	ADV	como
conheceste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	conhecer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
avó	NOUN|Gender=Fem|Number=Sing	avó
?	PUNCT	?

# text = Foi num baile, tinha eu dezoito anos.
Foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
baile	NOUN|Gender=Masc|Number=Sing	baile
,	PUNCT	,
tinha	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
dezoito	NUM|NumType=Card	dezoito
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Fui ter com ela e pisei-lhe logo um pé.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
ter	VERB|VerbForm=Inf	ter
com	ADP	com
ela	PRON|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
e	CCONJ	e
pisei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pisar
lhe	PRON|Case=Dat|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
logo	ADV	logo
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pé	NOUN|Gender=Masc|Number=Sing	pé
.	PUNCT	.

# text = E ela zangou-se?
E	CCONJ	e
ela	PRON|Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs	ela
zangou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	zangar
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
?	PUNCT	?

# text = Riu-se, e foi isso que me salvou.
Riu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	rir
se	PRON|Case=Acc|Number=Sing|Person=3|PronType=Prs	se
,	PUNCT	,
e	CCONJ	e
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
salvou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	salvar
.	PUNCT	.

# text = Vocês foram morar juntos logo?
Vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
morar	VERB|VerbForm=Inf	morar
juntos	ADJ|Gender=Masc|Number=Plur	junto
logo	ADV	logo
?	PUNCT	?

# text = Que nada, fomos noivos durante seis anos.
Que	ADV	que
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
,	PUNCT	,
fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
noivos	NOUN|Gender=Masc|Number=Plur	noivo
durante	ADP	durante
seis	NUM|NumType=Card	seis
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Para onde foi o gato?
Para	ADP	para
onde	ADV	onde
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
gato	NOUN|Gender=Masc|Number=Sing	gato
?	PUNCT	?

# text = Foi para debaixo da cama, assustado com os foguetes.
Foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
para	ADP	para
debaixo	ADV	debaixo
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
,	PUNCT	,
assustado	ADJ|Gender=Masc|Number=Sing	assustado
com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
foguetes	NOUN|Gender=Masc|Number=Plur	foguete
.	PUNCT	.

# text = Quanto foi o jantar?
Quanto	PRON|Gender=Masc|Number=Sing|PronType=Int	quanto
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
jantar	NOUN|Gender=Masc|Number=Sing	jantar
?	PUNCT	?

# text = Foram sessenta euros, com o vinho.
Foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ser
sessenta	NUM|NumType=Card	sessenta
euros	NOUN|Gender=Masc|Number=Plur	euro
,	PUNCT	,
com	ADP	com
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
vinho	NOUN|Gender=Masc|Number=Sing	vinho
.	PUNCT	.

# text = Quem foi à reunião de pais?
Quem	PRON|Number=Sing|PronType=Int	quem
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
reunião	NOUN|Gender=Fem|Number=Sing	reunião
de	ADP	de
pais	NOUN|Gender=Masc|Number=Plur	pai
?	PUNCT	?

# text = Fui eu, e foi uma seca.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
,	PUNCT	,
e	CCONJ	e
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
seca	NOUN|Gender=Fem|Number=Sing	seca
.	PUNCT	.

# text = Você já foi ao Pantanal?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
já	ADV	já
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Pantanal	PROPN|Gender=Masc|Number=Sing	Pantanal
?	PUNCT	?

# text = Nunca fui, mas morro de vontade.
Nunca	ADV	nunca
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
,	PUNCT	,
mas	CCONJ	mas
morro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	morrer
de	ADP	de
vontade	NOUN|Gender=Fem|Number=Sing	vontade
.	PUNCT	.

# text = Você já foi assaltado?
Você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
já	ADV	já
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
assaltado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	assaltar
?	PUNCT	?

# text = Por que vocês não foram de avião?
Por	ADP	por
que	PRON|Gender=Masc|Number=Sing|PronType=Ind	que
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
não	ADV|Polarity=Neg	não
foram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
de	ADP	de
avião	NOUN|Gender=Masc|Number=Sing	avião
?	PUNCT	?

# text = As passagens foram ficando cada vez mais caras.
As	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
passagens	NOUN|Gender=Fem|Number=Plur	passagem
foram	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	ir
ficando	VERB|VerbForm=Ger	ficar
cada	DET|Gender=Fem|Number=Sing|PronType=Tot	cada
vez	NOUN|Gender=Fem|Number=Sing	vez
mais	ADV	mais
caras	ADJ|Gender=Fem|Number=Plur	caro
.	PUNCT	.

# text = Onde foste desencantar esse chapéu?
Onde	ADV	onde
foste	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ir
desencantar	VERB|VerbForm=Inf	desencantar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
chapéu	NOUN|Gender=Masc|Number=Sing	chapéu
?	PUNCT	?

# text = Foste muito corajosa, sabias?
Foste	AUX|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ser
muito	ADV	muito
corajosa	ADJ|Gender=Fem|Number=Sing	corajoso
,	PUNCT	,
sabias	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	saber
?	PUNCT	?

# text = Se fores à cave, traz uma garrafa de tinto.
Se	SCONJ	se
fores	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	ir
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cave	NOUN|Gender=Fem|Number=Sing	cave
,	PUNCT	,
traz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	trazer
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
garrafa	NOUN|Gender=Fem|Number=Sing	garrafa
de	ADP	de
tinto	NOUN|Gender=Masc|Number=Sing	tinto
.	PUNCT	.

# text = Se não for incômodo, eu aceito um copo de água.
Se	SCONJ	se
não	ADV|Polarity=Neg	não
for	AUX|Mood=Sub|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin	ser
incômodo	ADJ|Gender=Masc|Number=Sing	incômodo
,	PUNCT	,
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
aceito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aceitar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
copo	NOUN|Gender=Masc|Number=Sing	copo
de	ADP	de
água	NOUN|Gender=Fem|Number=Sing	água
.	PUNCT	.

# text = Quando formos ao Algarve, ficamos em casa da minha irmã.
Quando	SCONJ	quando
formos	VERB|Mood=Sub|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Algarve	PROPN|Gender=Masc|Number=Sing	Algarve
,	PUNCT	,
ficamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ficar
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
irmã	NOUN|Gender=Fem|Number=Sing	irmã
.	PUNCT	.

# text = Se formos rápidos, acabamos antes do almoço.
Se	SCONJ	se
formos	AUX|Mood=Sub|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin	ser
rápidos	ADJ|Gender=Masc|Number=Plur	rápido
,	PUNCT	,
acabamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	acabar
antes	ADV	antes
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
almoço	NOUN|Gender=Masc|Number=Sing	almoço
.	PUNCT	.

# text = Era bom que fosses falar com ele.
Era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
bom	ADJ|Gender=Masc|Number=Sing	bom
que	SCONJ	que
fosses	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	ir
falar	VERB|VerbForm=Inf	falar
com	ADP	com
ele	PRON|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
.	PUNCT	.

# text = Era bom que fosses mais pontual.
Era	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	ser
bom	ADJ|Gender=Masc|Number=Sing	bom
que	SCONJ	que
fosses	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	ser
mais	ADV	mais
pontual	ADJ|Gender=Masc|Number=Sing	pontual
.	PUNCT	.

# text = Passa a bola, estou livre!
Passa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	passar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bola	NOUN|Gender=Fem|Number=Sing	bola
,	PUNCT	,
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
livre	ADJ|Gender=Masc|Number=Sing	livre
!	PUNCT	!

# text = Chuta logo!
Chuta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	chutar
logo	ADV	logo
!	PUNCT	!

# text = Marca o número nove, não o deixes rodar!
Marca	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	marcar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
número	NOUN|Gender=Masc|Number=Sing	número
nove	NUM|NumType=Card	nove
,	PUNCT	,
não	ADV|Polarity=Neg	não
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
deixes	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	deixar
rodar	VERB|VerbForm=Inf	rodar
!	PUNCT	!

# text = Levanta a cabeça e joga simples.
Levanta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	levantar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
e	CCONJ	e
joga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	jogar
simples	ADJ|Gender=Masc|Number=Sing	simples
.	PUNCT	.

# text = Segura firme e não olha para baixo.
Segura	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	segurar
firme	ADV	firme
e	CCONJ	e
não	ADV|Polarity=Neg	não
olha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	olhar
para	ADP	para
baixo	ADV	baixo
.	PUNCT	.

# text = Solta a embreagem devagar e acelera um pouquinho.
Solta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	soltar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
embreagem	NOUN|Gender=Fem|Number=Sing	embreagem
devagar	ADV	devagar
e	CCONJ	e
acelera	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	acelerar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pouquinho	NOUN|Gender=Masc|Number=Sing	pouquinho
.	PUNCT	.

# text = Trava, que o sinal está vermelho!
Trava	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	travar
,	PUNCT	,
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sinal	NOUN|Gender=Masc|Number=Sing	sinal
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
vermelho	ADJ|Gender=Masc|Number=Sing	vermelho
!	PUNCT	!

# text = Encosta à direita e liga os quatro piscas.
Encosta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	encostar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
direita	NOUN|Gender=Fem|Number=Sing	direita
e	CCONJ	e
liga	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ligar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
quatro	NUM|NumType=Card	quatro
piscas	NOUN|Gender=Masc|Number=Plur	pisca
.	PUNCT	.

# text = Empurra daí, que eu puxo daqui.
Empurra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	empurrar
de	ADP	de
aí	ADV	aí
,	PUNCT	,
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
puxo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	puxar
de	ADP	de
aqui	ADV	aqui
.	PUNCT	.

# text = Sorri para a fotografia.
Sorri	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sorrir
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
fotografia	NOUN|Gender=Fem|Number=Sing	fotografia
.	PUNCT	.

# text = Assopra as velas e faz um pedido.
Assopra	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	assoprar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
velas	NOUN|Gender=Fem|Number=Plur	vela
e	CCONJ	e
faz	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	fazer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pedido	NOUN|Gender=Masc|Number=Sing	pedido
.	PUNCT	.

# text = Adivinha quem vai ser tia!
Adivinha	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	adivinhar
quem	PRON|Number=Sing|PronType=Int	quem
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
ser	AUX|VerbForm=Inf	ser
tia	NOUN|Gender=Fem|Number=Sing	tia
!	PUNCT	!

# text = E para quando é o bebê?
E	CCONJ	e
para	ADP	para
quando	ADV	quando
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bebê	NOUN|Gender=Masc|Number=Sing	bebê
?	PUNCT	?

# text = Não acredito, conta outra.
Não	ADV|Polarity=Neg	não
acredito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acreditar
,	PUNCT	,
conta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	contar
outra	PRON|Gender=Fem|Number=Sing|PronType=Ind	outro
.	PUNCT	.

# text = Acredita se quiseres.
Acredita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	acreditar
se	SCONJ	se
quiseres	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Fut|VerbForm=Fin	querer
.	PUNCT	.

# text = Some daqui, não quero te ver.
Some	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	sumir
de	ADP	de
aqui	ADV	aqui
,	PUNCT	,
não	ADV|Polarity=Neg	não
quero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	querer
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
ver	VERB|VerbForm=Inf	ver
.	PUNCT	.

# text = Respeita os mais velhos, ouviste?
Respeita	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	respeitar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
mais	ADV	mais
velhos	ADJ|Gender=Masc|Number=Plur	velho
,	PUNCT	,
ouviste	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin	ouvir
?	PUNCT	?

# text = Pede por favor.
Pede	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	pedir
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
.	PUNCT	.

# text = Agradece à senhora.
Agradece	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	agradecer
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
senhora	NOUN|Gender=Fem|Number=Sing	senhora
.	PUNCT	.

# text = Vê lá se não te atrasas.
Vê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ver
lá	ADV	lá
se	SCONJ	se
não	ADV|Polarity=Neg	não
te	PRON|Case=Acc|Number=Sing|Person=2|PronType=Prs	tu
atrasas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	atrasar
.	PUNCT	.

# text = Vê se não esquece o protetor.
Vê	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	ver
se	SCONJ	se
não	ADV|Polarity=Neg	não
esquece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	esquecer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
protetor	NOUN|Gender=Masc|Number=Sing	protetor
.	PUNCT	.

# text = Toma cuidado na estrada e dirige devagar.
Toma	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	tomar
cuidado	NOUN|Gender=Masc|Number=Sing	cuidado
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
estrada	NOUN|Gender=Fem|Number=Sing	estrada
e	CCONJ	e
dirige	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	dirigir
devagar	ADV	devagar
.	PUNCT	.

# text = Descansa, que bem precisas.
Descansa	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	descansar
,	PUNCT	,
que	SCONJ	que
bem	ADV	bem
precisas	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	precisar
.	PUNCT	.

# text = Aguenta mais um pouco, estamos quase lá.
Aguenta	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	aguentar
mais	ADV	mais
um pouco	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um pouco
,	PUNCT	,
estamos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	estar
quase	ADV	quase
lá	ADV	lá
.	PUNCT	.

# text = Como está o teu pai?
Como	ADV	como
está	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
teu	DET|Gender=Masc|Number=Sing|PronType=Prs	teu
pai	NOUN|Gender=Masc|Number=Sing	pai
?	PUNCT	?

# text = Anda melhor, já come sozinho e dá umas voltas pelo quintal.
Anda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	andar
melhor	ADV	melhor
,	PUNCT	,
já	ADV	já
come	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	comer
sozinho	ADJ|Gender=Masc|Number=Sing	sozinho
e	CCONJ	e
dá	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
umas	DET|Gender=Fem|Number=Plur|PronType=Art	um
voltas	NOUN|Gender=Fem|Number=Plur	volta
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quintal	NOUN|Gender=Masc|Number=Sing	quintal
.	PUNCT	.

# text = E a sua irmã, o que faz?
E	CCONJ	e
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sua	DET|Gender=Fem|Number=Sing|PronType=Prs	seu
irmã	NOUN|Gender=Fem|Number=Sing	irmã
,	PUNCT	,
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
?	PUNCT	?

# text = Trabalha num laboratório e estuda à noite.
Trabalha	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	trabalhar
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
laboratório	NOUN|Gender=Masc|Number=Sing	laboratório
e	CCONJ	e
estuda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estudar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
.	PUNCT	.

# text = Mora longe, mas liga todo domingo.
Mora	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	morar
longe	ADV	longe
,	PUNCT	,
mas	CCONJ	mas
liga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ligar
todo	DET|Gender=Masc|Number=Sing|PronType=Tot	todo
domingo	NOUN|Gender=Masc|Number=Sing	domingo
.	PUNCT	.

# text = Que tal é o novo chefe?
Que	ADV	que
tal	ADV	tal
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
novo	ADJ|Gender=Masc|Number=Sing	novo
chefe	NOUN|Gender=Masc|Number=Sing	chefe
?	PUNCT	?

# text = Fala pouco, chega cedo e nunca levanta a voz.
Fala	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	falar
pouco	ADV	pouco
,	PUNCT	,
chega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chegar
cedo	ADV	cedo
e	CCONJ	e
nunca	ADV	nunca
levanta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	levantar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
voz	NOUN|Gender=Fem|Number=Sing	voz
.	PUNCT	.

# text = O bebé dorme bem?
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bebé	NOUN|Gender=Masc|Number=Sing	bebé
dorme	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dormir
bem	ADV	bem
?	PUNCT	?

# text = Acorda de três em três horas, mama e volta a adormecer.
Acorda	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	acordar
de	ADP	de
três	NUM|NumType=Card	três
em	ADP	em
três	NUM|NumType=Card	três
horas	NOUN|Gender=Fem|Number=Plur	hora
,	PUNCT	,
mama	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	mamar
e	CCONJ	e
volta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
a	SCONJ	a
adormecer	VERB|VerbForm=Inf	adormecer
.	PUNCT	.

# text = O cachorro morde?
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cachorro	NOUN|Gender=Masc|Number=Sing	cachorro
morde	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	morder
?	PUNCT	?

# text = Late muito, mas não faz mal a ninguém.
Late	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	latir
muito	ADV	muito
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
mal	ADV	mal
a	ADP	a
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
.	PUNCT	.

# text = A máquina ainda funciona?
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
máquina	NOUN|Gender=Fem|Number=Sing	máquina
ainda	ADV	ainda
funciona	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	funcionar
?	PUNCT	?

# text = Lava, mas não centrifuga.
Lava	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	lavar
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
centrifuga	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	centrifugar
.	PUNCT	.

# text = Faz um barulho esquisito e deita água por baixo.
Faz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
barulho	NOUN|Gender=Masc|Number=Sing	barulho
esquisito	ADJ|Gender=Masc|Number=Sing	esquisito
e	CCONJ	e
deita	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	deitar
água	NOUN|Gender=Fem|Number=Sing	água
por	ADP	por
baixo	ADV	baixo
.	PUNCT	.

# text = Compensa mandar arranjar?
Compensa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	compensar
mandar	VERB|VerbForm=Inf	mandar
arranjar	VERB|VerbForm=Inf	arranjar
?	PUNCT	?

# text = Sai mais barato comprar outra.
Sai	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	sair
mais	ADV	mais
barato	ADV	barato
comprar	VERB|VerbForm=Inf	comprar
outra	PRON|Gender=Fem|Number=Sing|PronType=Ind	outro
.	PUNCT	.

# text = Estou sim, quem fala?
Estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
sim	ADV	sim
,	PUNCT	,
quem	PRON|Number=Sing|PronType=Int	quem
fala	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	falar
?	PUNCT	?

# text = Fala a Sofia, da contabilidade.
Fala	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	falar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
Sofia	PROPN|Gender=Fem|Number=Sing	Sofia
,	PUNCT	,
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
contabilidade	NOUN|Gender=Fem|Number=Sing	contabilidade
.	PUNCT	.

# text = Ele saiu agora mesmo, quer deixar recado?
Ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
saiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	sair
agora	ADV	agora
mesmo	ADV	mesmo
,	PUNCT	,
quer	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	querer
deixar	VERB|VerbForm=Inf	deixar
recado	NOUN|Gender=Masc|Number=Sing	recado
?	PUNCT	?

# text = Diga-lhe só que eu telefonei.
Diga	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dizer
lhe	PRON|Case=Dat|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
só	ADV	só
que	SCONJ	que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
telefonei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	telefonar
.	PUNCT	.

# text = Repita, por favor, que não percebi o apelido.
Repita	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	repetir
,	PUNCT	,
por	ADP	por
favor	NOUN|Gender=Masc|Number=Sing	favor
,	PUNCT	,
que	SCONJ	que
não	ADV|Polarity=Neg	não
percebi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perceber
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
apelido	NOUN|Gender=Masc|Number=Sing	apelido
.	PUNCT	.

# text = Desculpe incomodar, mas o seu carro está a tapar o meu.
Desculpe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	desculpar
incomodar	VERB|VerbForm=Inf	incomodar
,	PUNCT	,
mas	CCONJ	mas
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
seu	DET|Gender=Masc|Number=Sing|PronType=Prs	seu
carro	NOUN|Gender=Masc|Number=Sing	carro
está	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
tapar	VERB|VerbForm=Inf	tapar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	PRON|Gender=Masc|Number=Sing|PronType=Prs	meu
.	PUNCT	.

# text = Tiro já, peço imensa desculpa.
Tiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tirar
já	ADV	já
,	PUNCT	,
peço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pedir
imensa	ADJ|Gender=Fem|Number=Sing	imenso
desculpa	NOUN|Gender=Fem|Number=Sing	desculpa
.	PUNCT	.

# text = Pois não, em que posso ser útil?
Pois não	INTJ	pois não
,	PUNCT	,
em	ADP	em
que	PRON|Gender=Masc|Number=Sing|PronType=Int	que
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
ser	AUX|VerbForm=Inf	ser
útil	ADJ|Gender=Masc|Number=Sing	útil
?	PUNCT	?

# text = Estou só dando uma olhada, obrigada.
Estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
só	ADV	só
dando	VERB|VerbForm=Ger	dar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
olhada	NOUN|Gender=Fem|Number=Sing	olhada
,	PUNCT	,
obrigada	ADJ|Gender=Fem|Number=Sing	obrigado
.	PUNCT	.

# text = Tem essa blusa num tamanho maior?
Tem	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
essa	DET|Gender=Fem|Number=Sing|PronType=Dem	esse
blusa	NOUN|Gender=Fem|Number=Sing	blusa
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
tamanho	NOUN|Gender=Masc|Number=Sing	tamanho
maior	ADJ|Gender=Masc|Number=Sing	maior
?	PUNCT	?

# text = Embrulho para presente?
Embrulho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	embrulhar
para	ADP	para
presente	NOUN|Gender=Masc|Number=Sing	presente
?	PUNCT	?

# text = Embrulhe, sim, e tire a etiqueta do preço.
Embrulhe	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	embrulhar
,	PUNCT	,
sim	ADV	sim
,	PUNCT	,
e	CCONJ	e
tire	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	tirar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
etiqueta	NOUN|Gender=Fem|Number=Sing	etiqueta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
preço	NOUN|Gender=Masc|Number=Sing	preço
.	PUNCT	.

