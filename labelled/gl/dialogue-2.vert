# Model-written and model-labelled.

# text = Bos días, en que a podo atender?
Bos días	Y	bos días
,	Q,	,
en	P	en
que	Gnaa	que
a	Raa3fs	o
podo	Vpi10s	poder
atender	V0f000	atender
?	Q?	?

# text = Buscaba unhas botas de auga para unha nena de seis anos.
Buscaba	Vii10s	buscar
unhas	Difp	un
botas	Scfp	bota
de	P	de
auga	Scfs	auga
para	P	para
unha	Difs	un
nena	Scfs	neno
de	P	de
seis	Ncdmp	seis
anos	Scmp	ano
.	Q.	.

# text = Que número calza?
Que	Gdms	que
número	Scms	número
calza	Vpi30s	calzar
?	Q?	?

# text = Próbeas sen compromiso.
Probe	Vps30s	probar
as	Raa3fp	o
sen	P	sen
compromiso	Scms	compromiso
.	Q.	.

# text = Apértanme un pouco na punta.
Apertan	Vpi30p	apertar
me	Rad1as	me
un pouco	Wn	un pouco
en	P	en
a	Ddfs	o
punta	Scfs	punta
.	Q.	.

# text = Tenas noutra cor?
Ten	Vpi30s	ter
as	Raa3fp	o
en	P	en
outra	Idfs	outro
cor	Scfs	cor
?	Q?	?

# text = Lévoas, envólvamas para regalo.
Levo	Vpi10s	levar
as	Raa3fp	o
,	Q,	,
envolva	Vps30s	envolver
me	Rad1as	me
as	Raa3fp	o
para	P	para
regalo	Scms	regalo
.	Q.	.

# text = Cantas lle poño?
Cantas	Gnfp	canto
lle	Rad3as	lle
poño	Vpi10s	poñer
?	Q?	?

# text = Déame media ducia das grandes.
Dea	Vps30s	dar
me	Rad1as	me
media	A0fs	medio
ducia	Scfs	ducia
de	P	de
as	Ddfp	o
grandes	A0fp	grande
.	Q.	.

# text = A como están hoxe as nécoras?
A	P	a
como	Wg	como
están	Vpi30p	estar
hoxe	Wn	hoxe
as	Ddfp	o
nécoras	Scfp	nécora
?	Q?	?

# text = Quen é o último?
Quen	Gnms	quen
é	Vpi30s	ser
o	Ddms	o
último	A0ms	último
?	Q?	?

# text = Algo máis, señora?
Algo	Inns	algo
máis	Wm	máis
,	Q,	,
señora	Scfs	señor
?	Q?	?

# text = Nada máis, dígame canto é.
Nada	Inns	nada
máis	Wm	máis
,	Q,	,
diga	Vps30s	dicir
me	Rad1as	me
canto	Gnms	canto
é	Vpi30s	ser
.	Q.	.

# text = Non terá cambio de cincuenta?
Non	Wn	non
terá	Vfi30s	ter
cambio	Scms	cambio
de	P	de
cincuenta	Ncnmp	cincuenta
?	Q?	?

# text = Xa saben o que van tomar?
Xa	Wn	xa
saben	Vpi30p	saber
o	Ddms	o
que	Tnms	que
van	Vpi30p	ir
tomar	V0f000	tomar
?	Q?	?

# text = Que nos recomenda?
Que	Gnaa	que
nos	Rad1ap	nos
recomenda	Vpi30s	recomendar
?	Q?	?

# text = Para min unha tapa de callos e para ela o polo.
Para	P	para
min	Rtp1as	min
unha	Difs	un
tapa	Scfs	tapa
de	P	de
callos	Scmp	callos
e	Cc	e
para	P	para
ela	Rtp3fs	el
o	Ddms	o
polo	Scms	polo
.	Q.	.

# text = Como quere a carne?
Como	Wg	como
quere	Vpi30s	querer
a	Ddfs	o
carne	Scfs	carne
?	Q?	?

# text = Pouco feita, por favor.
Pouco	Wm	pouco
feita	V0p0fs	facer
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = Perdoe, isto non é o que pedimos.
Perdoe	Vps30s	perdoar
,	Q,	,
isto	Enns	este
non	Wn	non
é	Vpi30s	ser
o	Ddms	o
que	Tnms	que
pedimos	Vei10p	pedir
.	Q.	.

# text = Desculpen a demora, agora mesmo llelo traio.
Desculpen	Vps30p	desculpar
a	Ddfs	o
demora	Scfs	demora
,	Q,	,
agora	Wn	agora
mesmo	Wm	mesmo
lles	Rad3ap	lle
lo	Raa3ms	o
traio	Vpi10s	traer
.	Q.	.

# text = Gustoulles o xantar?
Gustou	Vei30s	gustar
lles	Rad3ap	lle
o	Ddms	o
xantar	Scms	xantar
?	Q?	?

# text = Fáganos a conta por separado.
Faga	Vps30s	facer
nos	Rad1ap	nos
a	Ddfs	o
conta	Scfs	conta
por separado	Wn	por separado
.	Q.	.

# text = Déitese na padiola e descubra o brazo.
Deite	Vps30s	deitar
se	Rao3aa	se
en	P	en
a	Ddfs	o
padiola	Scfs	padiola
e	Cc	e
descubra	Vps30s	descubrir
o	Ddms	o
brazo	Scms	brazo
.	Q.	.

# text = Respire fondo e aguante o aire.
Respire	Vps30s	respirar
fondo	Wn	fondo
e	Cc	e
aguante	Vps30s	aguantar
o	Ddms	o
aire	Scms	aire
.	Q.	.

# text = Tusa un pouco.
Tusa	Vps30s	tusir
un pouco	Wn	un pouco
.	Q.	.

# text = Desde cando ten esa tose?
Desde	P	desde
cando	Wg	cando
ten	Vpi30s	ter
esa	Edfs	ese
tose	Scfs	tose
?	Q?	?

# text = Toma algunha medicación?
Toma	Vpi30s	tomar
algunha	Idfs	algún
medicación	Scfs	medicación
?	Q?	?

# text = Tomo unha pastilla para a tensión.
Tomo	Vpi10s	tomar
unha	Difs	un
pastilla	Scfs	pastilla
para	P	para
a	Ddfs	o
tensión	Scfs	tensión
.	Q.	.

# text = Noto coma un peso no peito cando subo costas.
Noto	Vpi10s	notar
coma	Cs	coma
un	Dims	un
peso	Scms	peso
en	P	en
o	Ddms	o
peito	Scms	peito
cando	Wr	cando
subo	Vpi10s	subir
costas	Scfp	costa
.	Q.	.

# text = Maréome ao erguerme e vexo borroso.
Mareo	Vpi10s	marear
me	Raf1as	me
a	P	a
o	Ddms	o
erguer	V0f000	erguer
me	Raf1as	me
e	Cc	e
vexo	Vpi10s	ver
borroso	A0ms	borroso
.	Q.	.

# text = Non se asuste, que non é grave.
Non	Wn	non
se	Rao3aa	se
asuste	Vps30s	asustar
,	Q,	,
que	Cs	que
non	Wn	non
é	Vpi30s	ser
grave	A0ms	grave
.	Q.	.

# text = Pida vez para dentro dun mes e tráiame os resultados.
Pida	Vps30s	pedir
vez	Scfs	vez
para	P	para
dentro	Wn	dentro
de	P	de
un	Ncdms	un
mes	Scms	mes
e	Cc	e
traia	Vps30s	traer
me	Rad1as	me
os	Ddmp	o
resultados	Scmp	resultado
.	Q.	.

# text = Ensíneme o permiso de conducir.
Ensine	Vps30s	ensinar
me	Rad1as	me
o	Ddms	o
permiso	Scms	permiso
de	P	de
conducir	V0f000	conducir
.	Q.	.

# text = Sabe vostede a que velocidade ía?
Sabe	Vpi30s	saber
vostede	Rtn3as	vostede
a	P	a
que	Gdfs	que
velocidade	Scfs	velocidade
ía	Vii30s	ir
?	Q?	?

# text = Baixe do vehículo e abra o maleteiro.
Baixe	Vps30s	baixar
de	P	de
o	Ddms	o
vehículo	Scms	vehículo
e	Cc	e
abra	Vps30s	abrir
o	Ddms	o
maleteiro	Scms	maleteiro
.	Q.	.

# text = Circulen, aquí non hai nada que ver.
Circulen	Vps30p	circular
,	Q,	,
aquí	Wn	aquí
non	Wn	non
hai	Vpi30s	haber
nada	Inns	nada
que	Tnms	que
ver	V0f000	ver
.	Q.	.

# text = Léveme á estación de autobuses, que teño présa.
Leve	Vps30s	levar
me	Raa1as	me
a	P	a
a	Ddfs	o
estación	Scfs	estación
de	P	de
autobuses	Scmp	autobús
,	Q,	,
que	Cs	que
teño	Vpi10s	ter
présa	Scfs	présa
.	Q.	.

# text = Déixeme na esquina, xa sigo eu a pé.
Deixe	Vps30s	deixar
me	Raa1as	me
en	P	en
a	Ddfs	o
esquina	Scfs	esquina
,	Q,	,
xa	Wn	xa
sigo	Vpi10s	seguir
eu	Rtn1as	eu
a pé	Wn	a pé
.	Q.	.

# text = De que andén sae o tren de Ourense?
De	P	de
que	Gdms	que
andén	Scms	andén
sae	Vpi30s	saír
o	Ddms	o
tren	Scms	tren
de	P	de
Ourense	Sp00	Ourense
?	Q?	?

# text = Ida e volta ou só ida?
Ida	Scfs	ida
e	Cc	e
volta	Scfs	volta
ou	Cc	ou
só	Wn	só
ida	Scfs	ida
?	Q?	?

# text = Falta moito para chegar?
Falta	Vpi30s	faltar
moito	Wn	moito
para	P	para
chegar	V0f000	chegar
?	Q?	?

# text = Non colgue, que lle paso coa encargada.
Non	Wn	non
colgue	Vps30s	colgar
,	Q,	,
que	Cs	que
lle	Rad3as	lle
paso	Vpi10s	pasar
con	P	con
a	Ddfs	o
encargada	Scfs	encargado
.	Q.	.

# text = De parte de quen?
De	P	de
parte	Scfs	parte
de	P	de
quen	Gnas	quen
?	Q?	?

# text = Óesme ben?
Oes	Vpi20s	oír
me	Raa1as	me
ben	Wn	ben
?	Q?	?

# text = Córtase, volve chamar.
Corta	Vpi30s	cortar
se	Rao3aa	se
,	Q,	,
volve	V0m20s	volver
chamar	V0f000	chamar
.	Q.	.

# text = Equivocouse de número.
Equivocou	Vei30s	equivocar
se	Rao3aa	se
de	P	de
número	Scms	número
.	Q.	.

# text = Deixe a súa mensaxe despois do sinal.
Deixe	Vps30s	deixar
a	Ddfs	o
súa	Md3sfs	seu
mensaxe	Scfs	mensaxe
despois	Wn	despois
de	P	de
o	Ddms	o
sinal	Scms	sinal
.	Q.	.

# text = Sacade os cadernos e copiade o enunciado.
Sacade	V0m20p	sacar
os	Ddmp	o
cadernos	Scmp	caderno
e	Cc	e
copiade	V0m20p	copiar
o	Ddms	o
enunciado	Scms	enunciado
.	Q.	.

# text = Quen sabe cal é a capital de Noruega?
Quen	Gnas	quen
sabe	Vpi30s	saber
cal	Gnfs	cal
é	Vpi30s	ser
a	Ddfs	o
capital	Scfs	capital
de	P	de
Noruega	Sp00	Noruega
?	Q?	?

# text = Profe, podo ir ao baño?
Profe	Scas	profe
,	Q,	,
podo	Vpi10s	poder
ir	V0f000	ir
a	P	a
o	Ddms	o
baño	Scms	baño
?	Q?	?

# text = Sae ao encerado e resolve o segundo problema.
Sae	V0m20s	saír
a	P	a
o	Ddms	o
encerado	Scms	encerado
e	Cc	e
resolve	V0m20s	resolver
o	Ddms	o
segundo	Nodms	segundo
problema	Scms	problema
.	Q.	.

# text = Fixestes os exercicios que vos mandei?
Fixestes	Vei20p	facer
os	Ddmp	o
exercicios	Scmp	exercicio
que	Tnmp	que
vos	Rad2ap	vos
mandei	Vei10s	mandar
?	Q?	?

# text = Eu fíxenos, pero deixeinos na casa.
Eu	Rtn1as	eu
fixen	Vei10s	facer
os	Raa3mp	o
,	Q,	,
pero	Cs	pero
deixei	Vei10s	deixar
nos	Raa3mp	o
en	P	en
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Atendede, que isto entra no exame.
Atendede	V0m20p	atender
,	Q,	,
que	Cs	que
isto	Enns	este
entra	Vpi30s	entrar
en	P	en
o	Ddms	o
exame	Scms	exame
.	Q.	.

# text = Levantade a man antes de falardes.
Levantade	V0m20p	levantar
a	Ddfs	o
man	Scfs	man
antes	Wn	antes
de	P	de
falardes	V0f20p	falar
.	Q.	.

# text = Non corrades polos corredores.
Non	Wn	non
corrades	Vps20p	correr
por	P	por
los	Ddmp	o
corredores	Scmp	corredor
.	Q.	.

# text = Recollede todo e saíde en orde.
Recollede	V0m20p	recoller
todo	Inms	todo
e	Cc	e
saíde	V0m20p	saír
en	P	en
orde	Scfs	orde
.	Q.	.

# text = Come a verdura ou quedas sen sobremesa.
Come	V0m20s	comer
a	Ddfs	o
verdura	Scfs	verdura
ou	Cc	ou
quedas	Vpi20s	quedar
sen	P	sen
sobremesa	Scfs	sobremesa
.	Q.	.

# text = Non fales coa boca chea.
Non	Wn	non
fales	Vps20s	falar
con	P	con
a	Ddfs	o
boca	Scfs	boca
chea	A0fs	cheo
.	Q.	.

# text = Senta ben e quita os cóbados da mesa.
Senta	V0m20s	sentar
ben	Wn	ben
e	Cc	e
quita	V0m20s	quitar
os	Ddmp	o
cóbados	Scmp	cóbado
de	P	de
a	Ddfs	o
mesa	Scfs	mesa
.	Q.	.

# text = Recolle os xoguetes e vai lavar os dentes.
Recolle	V0m20s	recoller
os	Ddmp	o
xoguetes	Scmp	xoguete
e	Cc	e
vai	V0m20s	ir
lavar	V0f000	lavar
os	Ddmp	o
dentes	Scmp	dente
.	Q.	.

# text = Pídelle perdón ao teu irmán.
Pide	V0m20s	pedir
lle	Rad3ms	lle
perdón	Scms	perdón
a	P	a
o	Ddms	o
teu	Md2sms	teu
irmán	Scms	irmán
.	Q.	.

# text = Devólvelle a pelota, que é del.
Devolve	V0m20s	devolver
lle	Rad3ms	lle
a	Ddfs	o
pelota	Scfs	pelota
,	Q,	,
que	Cs	que
é	Vpi30s	ser
de	P	de
el	Rtp3ms	el
.	Q.	.

# text = Non lle pegues ao can.
Non	Wn	non
lle	Rad3ms	lle
pegues	Vps20s	pegar
a	P	a
o	Ddms	o
can	Scms	can
.	Q.	.

# text = Baixa de aí, que vas caer.
Baixa	V0m20s	baixar
de	P	de
aí	Wn	aí
,	Q,	,
que	Cs	que
vas	Vpi20s	ir
caer	V0f000	caer
.	Q.	.

# text = Dálle a man á avoa para cruzar.
Dá	V0m20s	dar
lle	Rad3fs	lle
a	Ddfs	o
man	Scfs	man
a	P	a
a	Ddfs	o
avoa	Scfs	avó
para	P	para
cruzar	V0f000	cruzar
.	Q.	.

# text = Abrígate ben e non te molles.
Abriga	V0m20s	abrigar
te	Raa2as	te
ben	Wn	ben
e	Cc	e
non	Wn	non
te	Raf2as	te
molles	Vps20s	mollar
.	Q.	.

# text = Cóntame un conto, papá.
Conta	V0m20s	contar
me	Rad1as	me
un	Dims	un
conto	Scms	conto
,	Q,	,
papá	Scms	papá
.	Q.	.

# text = Apaga xa e durme.
Apaga	V0m20s	apagar
xa	Wn	xa
e	Cc	e
durme	V0m20s	durmir
.	Q.	.

# text = Por que choras, meu rei?
Por	P	por
que	Gnaa	que
choras	Vpi20s	chorar
,	Q,	,
meu	Md1sms	meu
rei	Scms	rei
?	Q?	?

# text = Mancácheste?
Mancaches	Vei20s	mancar
te	Raf2as	te
?	Q?	?

# text = Ensíname onde che doe.
Ensina	V0m20s	ensinar
me	Rad1as	me
onde	Wg	onde
che	Rad2as	che
doe	Vpi30s	doer
.	Q.	.

# text = Portádevos ben e facédelle caso á tía.
Portade	V0m20p	portar
vos	Raf2ap	vos
ben	Wn	ben
e	Cc	e
facede	V0m20p	facer
lle	Rad3fs	lle
caso	Scms	caso
a	P	a
a	Ddfs	o
tía	Scfs	tío
.	Q.	.

# text = Cantas veces vos dixen que non saltedes na cama?
Cantas	Gdfp	canto
veces	Scfp	vez
vos	Rad2ap	vos
dixen	Vei10s	dicir
que	Cs	que
non	Wn	non
saltedes	Vps20p	saltar
en	P	en
a	Ddfs	o
cama	Scfs	cama
?	Q?	?

# text = Quen deixou a billa aberta?
Quen	Gnas	quen
deixou	Vei30s	deixar
a	Ddfs	o
billa	Scfs	billa
aberta	A0fs	aberto
?	Q?	?

# text = Que queres ser de maior?
Que	Gnaa	que
queres	Vpi20s	querer
ser	V0f000	ser
de	P	de
maior	Acms	maior
?	Q?	?

# text = Tes un momento para revisar o orzamento?
Tes	Vpi20s	ter
un	Dims	un
momento	Scms	momento
para	P	para
revisar	V0f000	revisar
o	Ddms	o
orzamento	Scms	orzamento
?	Q?	?

# text = Pásame o informe cando o teñas.
Pasa	V0m20s	pasar
me	Rad1as	me
o	Ddms	o
informe	Scms	informe
cando	Wr	cando
o	Raa3ms	o
teñas	Vps20s	ter
.	Q.	.

# text = Imprime dúas copias e déixaas no meu despacho.
Imprime	V0m20s	imprimir
dúas	Ncdfp	dous
copias	Scfp	copia
e	Cc	e
deixa	V0m20s	deixar
as	Raa3fp	o
en	P	en
o	Ddms	o
meu	Md1sms	meu
despacho	Scms	despacho
.	Q.	.

# text = Encárgate ti dos clientes, que eu fago a caixa.
Encarga	V0m20s	encargar
te	Raf2as	te
ti	Rtn2as	ti
de	P	de
os	Ddmp	o
clientes	Scmp	cliente
,	Q,	,
que	Cs	que
eu	Rtn1as	eu
fago	Vpi10s	facer
a	Ddfs	o
caixa	Scfs	caixa
.	Q.	.

# text = Avísaos de que a reunión se atrasa.
Avisa	V0m20s	avisar
os	Raa3mp	o
de	P	de
que	Cs	que
a	Ddfs	o
reunión	Scfs	reunión
se	Rao3aa	se
atrasa	Vpi30s	atrasar
.	Q.	.

# text = Cando entregas o proxecto?
Cando	Wg	cando
entregas	Vpi20s	entregar
o	Ddms	o
proxecto	Scms	proxecto
?	Q?	?

# text = Entrégoo o venres, se non xorde nada.
Entrego	Vpi10s	entregar
o	Raa3ms	o
o	Ddms	o
venres	Scms	venres
,	Q,	,
se	Cs	se
non	Wn	non
xorde	Vpi30s	xurdir
nada	Inns	nada
.	Q.	.

# text = Cóbresme a quenda do sábado?
Cobres	Vpi20s	cubrir
me	Rad1as	me
a	Ddfs	o
quenda	Scfs	quenda
de	P	de
o	Ddms	o
sábado	Scms	sábado
?	Q?	?

# text = Libro o luns, así que podo.
Libro	Vpi10s	librar
o	Ddms	o
luns	Scms	luns
,	Q,	,
así que	Cs	así que
podo	Vpi10s	poder
.	Q.	.

# text = Canto cobras ao mes?
Canto	Gnms	canto
cobras	Vpi20s	cobrar
a	P	a
o	Ddms	o
mes	Scms	mes
?	Q?	?

# text = Gaño menos ca antes, pero vivo mellor.
Gaño	Vpi10s	gañar
menos	Wn	menos
ca	Cs	ca
antes	Wn	antes
,	Q,	,
pero	Cs	pero
vivo	Vpi10s	vivir
mellor	Wn	mellor
.	Q.	.

# text = Que opinas ti disto?
Que	Gnaa	que
opinas	Vpi20s	opinar
ti	Rtn2as	ti
de	P	de
isto	Enns	este
?	Q?	?

# text = Opino que nos estamos precipitando.
Opino	Vpi10s	opinar
que	Cs	que
nos	Raf1ap	nos
estamos	Vpi10p	estar
precipitando	V0x000	precipitar
.	Q.	.

# text = Estou de acordo contigo.
Estou	Vpi10s	estar
de acordo	Wn	de acordo
contigo	Rtp2as	contigo
.	Q.	.

# text = Non vexo por que temos que pagalo nós.
Non	Wn	non
vexo	Vpi10s	ver
por	P	por
que	Gnaa	que
temos	Vpi10p	ter
que	Cs	que
pagar	V0f000	pagar
lo	Raa3ms	o
nós	Rtn1ap	nós
.	Q.	.

# text = Propoño que o votemos.
Propoño	Vpi10s	propoñer
que	Cs	que
o	Raa3ms	o
votemos	Vps10p	votar
.	Q.	.

# text = Deixádeme rematar, por favor.
Deixade	V0m20p	deixar
me	Raa1as	me
rematar	V0f000	rematar
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = Insisto en que non é boa idea.
Insisto	Vpi10s	insistir
en	P	en
que	Cs	que
non	Wn	non
é	Vpi30s	ser
boa	A0fs	bo
idea	Scfs	idea
.	Q.	.

# text = Sexamos serios.
Sexamos	Vps10p	ser
serios	A0mp	serio
.	Q.	.

# text = Fagamos unha pausa e sigamos despois.
Fagamos	Vps10p	facer
unha	Difs	un
pausa	Scfs	pausa
e	Cc	e
sigamos	Vps10p	seguir
despois	Wn	despois
.	Q.	.

# text = Vaiamos por partes.
Vaiamos	Vps10p	ir
por	P	por
partes	Scfp	parte
.	Q.	.

# text = Poñámonos no seu lugar.
Poñamos	Vps10p	poñer
nos	Raf1ap	nos
en	P	en
o	Ddms	o
seu	Md3sms	seu
lugar	Scms	lugar
.	Q.	.

# text = Por que non o deixas e buscas outra cousa?
Por	P	por
que	Gnaa	que
non	Wn	non
o	Raa3ms	o
deixas	Vpi20s	deixar
e	Cc	e
buscas	Vpi20s	buscar
outra	Idfs	outro
cousa	Scfs	cousa
?	Q?	?

# text = Por que me miras así?
Por	P	por
que	Gnaa	que
me	Raa1as	me
miras	Vpi20s	mirar
así	Wn	así
?	Q?	?

# text = En que pensas?
En	P	en
que	Gnaa	que
pensas	Vpi20s	pensar
?	Q?	?

# text = De que te ris?
De	P	de
que	Gnaa	que
te	Raf2as	te
ris	Vpi20s	rir
?	Q?	?

# text = A quen esperas?
A	P	a
quen	Gnas	quen
esperas	Vpi20s	esperar
?	Q?	?

# text = Con que o abriches?
Con	P	con
que	Gnaa	que
o	Raa3ms	o
abriches	Vei20s	abrir
?	Q?	?

# text = Para quen son esas flores?
Para	P	para
quen	Gnas	quen
son	Vpi30p	ser
esas	Edfp	ese
flores	Scfp	flor
?	Q?	?

# text = Ata cando quedades?
Ata	P	ata
cando	Wg	cando
quedades	Vpi20p	quedar
?	Q?	?

# text = Por onde se vai á catedral?
Por	P	por
onde	Wg	onde
se	Rao3aa	se
vai	Vpi30s	ir
a	P	a
a	Ddfs	o
catedral	Scfs	catedral
?	Q?	?

# text = Cales son os teus?
Cales	Gnmp	cal
son	Vpi30p	ser
os	Ddmp	o
teus	Mn2smp	teu
?	Q?	?

# text = Cal das dúas che gusta máis?
Cal	Gnfs	cal
de	P	de
as	Ddfp	o
dúas	Ncnfp	dous
che	Rad2as	che
gusta	Vpi30s	gustar
máis	Wn	máis
?	Q?	?

# text = Cantos sodes na casa?
Cantos	Gnmp	canto
sodes	Vpi20p	ser
en	P	en
a	Ddfs	o
casa	Scfs	casa
?	Q?	?

# text = Canta auga lle boto?
Canta	Gdfs	canto
auga	Scfs	auga
lle	Rad3as	lle
boto	Vpi10s	botar
?	Q?	?

# text = Que hora é?
Que	Gdfs	que
hora	Scfs	hora
é	Vpi30s	ser
?	Q?	?

# text = Que día cae o teu santo?
Que	Gdms	que
día	Scms	día
cae	Vpi30s	caer
o	Ddms	o
teu	Md2sms	teu
santo	Scms	santo
?	Q?	?

# text = Que libros liches este verán?
Que	Gdmp	que
libros	Scmp	libro
liches	Vei20s	ler
este	Edms	este
verán	Scms	verán
?	Q?	?

# text = Que ganas con iso?
Que	Gnaa	que
ganas	Vpi20s	ganar
con	P	con
iso	Enns	ese
?	Q?	?

# text = Que notas sacaches?
Que	Gdfp	que
notas	Scfp	nota
sacaches	Vei20s	sacar
?	Q?	?

# text = Que buscas nese caixón?
Que	Gnaa	que
buscas	Vpi20s	buscar
en	P	en
ese	Edms	ese
caixón	Scms	caixón
?	Q?	?

# text = Que tomas?
Que	Gnaa	que
tomas	Vpi20s	tomar
?	Q?	?

# text = Que contas, Suso?
Que	Gnaa	que
contas	Vpi20s	contar
,	Q,	,
Suso	Spm0	Suso
?	Q?	?

# text = Onde compras a froita?
Onde	Wg	onde
compras	Vpi20s	comprar
a	Ddfs	o
froita	Scfs	froita
?	Q?	?

# text = Onde gardas as toallas?
Onde	Wg	onde
gardas	Vpi20s	gardar
as	Ddfp	o
toallas	Scfp	toalla
?	Q?	?

# text = Cando regresas a Vigo?
Cando	Wg	cando
regresas	Vpi20s	regresar
a	P	a
Vigo	Sp00	Vigo
?	Q?	?

# text = Como levas o embarazo?
Como	Wg	como
levas	Vpi20s	levar
o	Ddms	o
embarazo	Scms	embarazo
?	Q?	?

# text = Como se di isto en inglés?
Como	Wg	como
se	Rao3aa	se
di	Vpi30s	dicir
isto	Enns	este
en	P	en
inglés	Scms	inglés
?	Q?	?

# text = Non sei onde deixei os lentes nin cando os perdín.
Non	Wn	non
sei	Vpi10s	saber
onde	Wg	onde
deixei	Vei10s	deixar
os	Ddmp	o
lentes	Scmp	lente
nin	Cc	nin
cando	Wg	cando
os	Raa3mp	o
perdín	Vei10s	perder
.	Q.	.

# text = Pregúntalle canto pide polo coche.
Pregunta	V0m20s	preguntar
lle	Rad3as	lle
canto	Gnms	canto
pide	Vpi30s	pedir
por	P	por
lo	Ddms	o
coche	Scms	coche
.	Q.	.

# text = Explícame como se fai.
Explica	V0m20s	explicar
me	Rad1as	me
como	Wg	como
se	Rao3aa	se
fai	Vpi30s	facer
.	Q.	.

# text = Dime cal queres e cómprocho.
Di	V0m20s	dicir
me	Rad1as	me
cal	Gnms	cal
queres	Vpi20s	querer
e	Cc	e
compro	Vpi10s	comprar
che	Rad2as	che
o	Raa3ms	o
.	Q.	.

# text = Non imaxinas o que me custou.
Non	Wn	non
imaxinas	Vpi20s	imaxinar
o	Ddms	o
que	Tnms	que
me	Rad1as	me
custou	Vei30s	custar
.	Q.	.

# text = Mira que es pesado!
Mira	V0m20s	mirar
que	Cs	que
es	Vpi20s	ser
pesado	A0ms	pesado
!	Q!	!

# text = Canta xente hai hoxe!
Canta	Gdfs	canto
xente	Scfs	xente
hai	Vpi30s	haber
hoxe	Wn	hoxe
!	Q!	!

# text = Que mala cara tes!
Que	Gdfs	que
mala	A0fs	malo
cara	Scfs	cara
tes	Vpi20s	ter
!	Q!	!

# text = Como medraches!
Como	Wg	como
medraches	Vei20s	medrar
!	Q!	!

# text = Vaia lío que armastes!
Vaia	Y	vaia
lío	Scms	lío
que	Tnms	que
armastes	Vei20p	armar
!	Q!	!

# text = Dúchaste ti primeiro?
Duchas	Vpi20s	duchar
te	Raa2as	te
ti	Rtn2as	ti
primeiro	Wn	primeiro
?	Q?	?

# text = Cásaste ou non te casas?
Casas	Vpi20s	casar
te	Raf2as	te
ou	Cc	ou
non	Wn	non
te	Raf2as	te
casas	Vpi20s	casar
?	Q?	?

# text = Quéixaste de vicio.
Queixas	Vpi20s	queixar
te	Raf2as	te
de	P	de
vicio	Scms	vicio
.	Q.	.

# text = Atréveste a saltar?
Atreves	Vpi20s	atrever
te	Raf2as	te
a	P	a
saltar	V0f000	saltar
?	Q?	?

# text = Decátaste do que fixeches?
Decatas	Vpi20s	decatar
te	Raf2as	te
de	P	de
o	Ddms	o
que	Tnms	que
fixeches	Vei20s	facer
?	Q?	?

# text = Sénteste mellor?
Sentes	Vpi20s	sentir
te	Raf2as	te
mellor	Wn	mellor
?	Q?	?

# text = Vaste xa?
Vas	Vpi20s	ir
te	Raf2as	te
xa	Wn	xa
?	Q?	?

# text = Voume, que me agardan.
Vou	Vpi10s	ir
me	Raf1as	me
,	Q,	,
que	Cs	que
me	Raa1as	me
agardan	Vpi30p	agardar
.	Q.	.

# text = Imos indo, que se fai de noite.
Imos	Vpi10p	ir
indo	V0x000	ir
,	Q,	,
que	Cs	que
se	Rao3aa	se
fai	Vpi30s	facer
de	P	de
noite	Scfs	noite
.	Q.	.

# text = Quedádevos a cear, que hai de sobra.
Quedade	V0m20p	quedar
vos	Raf2ap	vos
a	P	a
cear	V0f000	cear
,	Q,	,
que	Cs	que
hai	Vpi30s	haber
de sobra	Wn	de sobra
.	Q.	.

# text = Sírvete ti mesmo.
Sirve	V0m20s	servir
te	Raa2ms	te
ti	Rtn2ms	ti
mesmo	Inms	mesmo
.	Q.	.

# text = Bótame un pouco máis de viño.
Bota	V0m20s	botar
me	Rad1as	me
un pouco	Inms	un pouco
máis	Wm	máis
de	P	de
viño	Scms	viño
.	Q.	.

# text = Achégame o sal, fas o favor?
Achega	V0m20s	achegar
me	Rad1as	me
o	Ddms	o
sal	Scms	sal
,	Q,	,
fas	Vpi20s	facer
o	Ddms	o
favor	Scms	favor
?	Q?	?

# text = Proba isto e dime se lle falta algo.
Proba	V0m20s	probar
isto	Enns	este
e	Cc	e
di	V0m20s	dicir
me	Rad1as	me
se	Cs	se
lle	Rad3as	lle
falta	Vpi30s	faltar
algo	Inns	algo
.	Q.	.

# text = Sabe a gloria.
Sabe	Vpi30s	saber
a	P	a
gloria	Scfs	gloria
.	Q.	.

# text = Cheira a queimado, apagaches o lume?
Cheira	Vpi30s	cheirar
a	P	a
queimado	A0ms	queimado
,	Q,	,
apagaches	Vei20s	apagar
o	Ddms	o
lume	Scms	lume
?	Q?	?

# text = Necesitas que che bote unha man?
Necesitas	Vpi20s	necesitar
que	Cs	que
che	Rad2as	che
bote	Vps10s	botar
unha	Difs	un
man	Scfs	man
?	Q?	?

# text = Deixa, xa o fago eu.
Deixa	V0m20s	deixar
,	Q,	,
xa	Wn	xa
o	Raa3ms	o
fago	Vpi10s	facer
eu	Rtn1as	eu
.	Q.	.

# text = Suxeita a escada mentres subo.
Suxeita	V0m20s	suxeitar
a	Ddfs	o
escada	Scfs	escada
mentres	Cs	mentres
subo	Vpi10s	subir
.	Q.	.

# text = Tira forte, que está atascado.
Tira	V0m20s	tirar
forte	Wn	forte
,	Q,	,
que	Cs	que
está	Vpi30s	estar
atascado	A0ms	atascado
.	Q.	.

# text = Empurra ti e eu arranco.
Empurra	V0m20s	empurrar
ti	Rtn2as	ti
e	Cc	e
eu	Rtn1as	eu
arranco	Vpi10s	arrancar
.	Q.	.

# text = Frea, que vén un tractor!
Frea	V0m20s	frear
,	Q,	,
que	Cs	que
vén	Vpi30s	vir
un	Dims	un
tractor	Scms	tractor
!	Q!	!

# text = Mete a marcha atrás e xira todo o volante.
Mete	V0m20s	meter
a	Ddfs	o
marcha atrás	Scfs	marcha atrás
e	Cc	e
xira	V0m20s	xirar
todo	Idms	todo
o	Ddms	o
volante	Scms	volante
.	Q.	.

# text = Fíate de min.
Fía	V0m20s	fiar
te	Raf2as	te
de	P	de
min	Rtp1as	min
.	Q.	.

# text = Esquéceo, non ten importancia.
Esquece	V0m20s	esquecer
o	Raa3ms	o
,	Q,	,
non	Wn	non
ten	Vpi30s	ter
importancia	Scfs	importancia
.	Q.	.

# text = Perdóame, non o volverei facer.
Perdoa	V0m20s	perdoar
me	Raa1as	me
,	Q,	,
non	Wn	non
o	Raa3ms	o
volverei	Vfi10s	volver
facer	V0f000	facer
.	Q.	.

# text = Prométeme que vas ter coidado.
Promete	V0m20s	prometer
me	Rad1as	me
que	Cs	que
vas	Vpi20s	ir
ter	V0f000	ter
coidado	Scms	coidado
.	Q.	.

# text = Abrázame forte.
Abraza	V0m20s	abrazar
me	Raa1as	me
forte	Wn	forte
.	Q.	.

# text = Créme, é mellor así.
Cre	V0m20s	crer
me	Raa1as	me
,	Q,	,
é	Vpi30s	ser
mellor	Acms	mellor
así	Wn	así
.	Q.	.

# text = Imaxina que nos toca.
Imaxina	V0m20s	imaxinar
que	Cs	que
nos	Rad1ap	nos
toca	Vpi30s	tocar
.	Q.	.

# text = Supón que di que non.
Supón	V0m20s	supoñer
que	Cs	que
di	Vpi30s	dicir
que	Cs	que
non	Wn	non
.	Q.	.

# text = Adiviña quen vén cear.
Adiviña	V0m20s	adiviñar
quen	Gnas	quen
vén	Vpi30s	vir
cear	V0f000	cear
.	Q.	.

# text = Fala máis alto, que a avoa non oe ben.
Fala	V0m20s	falar
máis	Wm	máis
alto	Wn	alto
,	Q,	,
que	Cs	que
a	Ddfs	o
avoa	Scfs	avó
non	Wn	non
oe	Vpi30s	oír
ben	Wn	ben
.	Q.	.

# text = Bebe auga e senta un pouco á sombra.
Bebe	V0m20s	beber
auga	Scfs	auga
e	Cc	e
senta	V0m20s	sentar
un pouco	Wn	un pouco
a	P	a
a	Ddfs	o
sombra	Scfs	sombra
.	Q.	.

# text = Aproveita agora, que non hai cola.
Aproveita	Vpi30s	aproveitar
agora	Wn	agora
,	Q,	,
que	Cs	que
non	Wn	non
hai	Vpi30s	haber
cola	Scfs	cola
.	Q.	.

# text = Goza da viaxe e manda fotos.
Goza	V0m20s	gozar
de	P	de
a	Ddfs	o
viaxe	Scfs	viaxe
e	Cc	e
manda	V0m20s	mandar
fotos	Scfp	foto
.	Q.	.

# text = Saúda os teus pais da miña parte.
Saúda	V0m20s	saudar
os	Ddmp	o
teus	Md2smp	teu
pais	Scmp	pai
de	P	de
a	Ddfs	o
miña	Md1sfs	meu
parte	Scfs	parte
.	Q.	.

