# Model-written and model-labelled.

# text = Tes un minuto ou estás moi liada?
Tes	Vpi20s	ter
un	Dims	un
minuto	Scms	minuto
ou	Cc	ou
estás	Vpi20s	estar
moi	Wm	moito
liada	A0fs	liado
?	Q?	?

# text = Dime, que pasou agora?
Di	V0m20s	dicir
me	Rad1as	me
,	Q,	,
que	Gnas	que
pasou	Vei30s	pasar
agora	Wn	agora
?	Q?	?

# text = Onde fuches onte á noite?
Onde	Wg	onde
fuches	Vei20s	ir
onte	Wn	onte
a	P	a
a	Ddfs	o
noite	Scfs	noite
?	Q?	?

# text = Fun ao cine con Iria e despois fomos tomar algo.
Fun	Vei10s	ir
a	P	a
o	Ddms	o
cine	Scms	cine
con	P	con
Iria	Spf0	Iria
e	Cc	e
despois	Wn	despois
fomos	Vei10p	ir
tomar	V0f000	tomar
algo	Inns	algo
.	Q.	.

# text = Quen foi o que rompeu o espello?
Quen	Gnms	quen
foi	Vei30s	ser
o	Ddms	o
que	Tnms	que
rompeu	Vei30s	romper
o	Ddms	o
espello	Scms	espello
?	Q?	?

# text = Non fun eu, xúrocho.
Non	Wn	non
fun	Vei10s	ser
eu	Rtn1as	eu
,	Q,	,
xuro	Vpi10s	xurar
che	Rad2as	che
o	Raa3ms	o
.	Q.	.

# text = Foi sen querer, non te enfades.
Foi	Vei30s	ser
sen querer	Wn	sen querer
,	Q,	,
non	Wn	non
te	Raf2as	te
enfades	Vps20s	enfadar
.	Q.	.

# text = Canto custa o quilo de xurelos?
Canto	Gnms	canto
custa	Vpi30s	custar
o	Ddms	o
quilo	Scms	quilo
de	P	de
xurelos	Scmp	xurelo
?	Q?	?

# text = Póñame medio quilo e límpemos, se fai o favor.
Poña	Vps30s	poñer
me	Rad1as	me
medio	A0ms	medio
quilo	Scms	quilo
e	Cc	e
limpe	Vps30s	limpar
me	Rad1as	me
os	Raa3mp	o
,	Q,	,
se	Cs	se
fai	Vpi30s	facer
o	Ddms	o
favor	Scms	favor
.	Q.	.

# text = Cantos anos ten a túa filla?
Cantos	Gdmp	canto
anos	Scmp	ano
ten	Vpi30s	ter
a	Ddfs	o
túa	Md2sfs	teu
filla	Scfs	fillo
?	Q?	?

# text = Como te chamas?
Como	Wg	como
te	Raf2as	te
chamas	Vpi20s	chamar
?	Q?	?

# text = Chámome Noa e vivo en Cambados.
Chamo	Vpi10s	chamar
me	Raf1fs	me
Noa	Spf0	Noa
e	Cc	e
vivo	Vpi10s	vivir
en	P	en
Cambados	Sp00	Cambados
.	Q.	.

# text = De onde sodes vós?
De	P	de
onde	Wg	onde
sodes	Vpi20p	ser
vós	Rtn2ap	vós
?	Q?	?

# text = Somos de Ourense, pero vivimos en Vigo desde pequenos.
Somos	Vpi10p	ser
de	P	de
Ourense	Sp00	Ourense
,	Q,	,
pero	Cs	pero
vivimos	Vpi10p	vivir
en	P	en
Vigo	Sp00	Vigo
desde	P	desde
pequenos	A0mp	pequeno
.	Q.	.

# text = Cando marchas de vacacións?
Cando	Wg	cando
marchas	Vpi20s	marchar
de	P	de
vacacións	Scfp	vacación
?	Q?	?

# text = Marcho o luns e volvo o día vinte.
Marcho	Vpi10s	marchar
o	Ddms	o
luns	Scms	luns
e	Cc	e
volvo	Vpi10s	volver
o	Ddms	o
día	Scms	día
vinte	Ncnms	vinte
.	Q.	.

# text = Que queres de sobremesa?
Que	Gnaa	que
queres	Vpi20s	querer
de	P	de
sobremesa	Scfs	sobremesa
?	Q?	?

# text = Dáme un iogur, que non teño moita fame.
Dá	V0m20s	dar
me	Rad1as	me
un	Dims	un
iogur	Scms	iogur
,	Q,	,
que	Cs	que
non	Wn	non
teño	Vpi10s	ter
moita	Idfs	moito
fame	Scfs	fame
.	Q.	.

# text = Cal prefires, o verde ou o azul?
Cal	Gnms	cal
prefires	Vpi20s	preferir
,	Q,	,
o	Ddms	o
verde	A0ms	verde
ou	Cc	ou
o	Ddms	o
azul	A0ms	azul
?	Q?	?

# text = Colle o que queiras, a min tanto me ten.
Colle	V0m20s	coller
o	Ddms	o
que	Tnms	que
queiras	Vps20s	querer
,	Q,	,
a	P	a
min	Rtp1as	min
tanto	Wn	tanto
me	Rad1as	me
ten	Vpi30s	ter
.	Q.	.

# text = Por que non me chamaches?
Por	P	por
que	Gnaa	que
non	Wn	non
me	Raa1as	me
chamaches	Vei20s	chamar
?	Q?	?

# text = Porque quedei sen batería no tren.
Porque	Cs	porque
quedei	Vei10s	quedar
sen	P	sen
batería	Scfs	batería
en	P	en
o	Ddms	o
tren	Scms	tren
.	Q.	.

# text = Sabes a que hora pecha a farmacia?
Sabes	Vpi20s	saber
a	P	a
que	Gdfs	que
hora	Scfs	hora
pecha	Vpi30s	pechar
a	Ddfs	o
farmacia	Scfs	farmacia
?	Q?	?

# text = Pregúntallo ao porteiro, el seguro que o sabe.
Pregunta	V0m20s	preguntar
lle	Rad3ms	lle
o	Raa3ms	o
a	P	a
o	Ddms	o
porteiro	Scms	porteiro
,	Q,	,
el	Rtn3ms	el
seguro	Wn	seguro
que	Cs	que
o	Raa3ms	o
sabe	Vpi30s	saber
.	Q.	.

# text = Oes, préstasme o cargador un momento?
Oes	Vpi20s	oír
,	Q,	,
prestas	Vpi20s	prestar
me	Rad1as	me
o	Ddms	o
cargador	Scms	cargador
un	Dims	un
momento	Scms	momento
?	Q?	?

# text = Toma, pero devólvemo antes de marchar.
Toma	V0m20s	tomar
,	Q,	,
pero	Cs	pero
devolve	V0m20s	devolver
me	Rad1as	me
o	Raa3ms	o
antes	Wn	antes
de	P	de
marchar	V0f000	marchar
.	Q.	.

# text = Mira, eu non quero discutir contigo.
Mira	V0m20s	mirar
,	Q,	,
eu	Rtn1as	eu
non	Wn	non
quero	Vpi10s	querer
discutir	V0f000	discutir
contigo	Rtp2as	contigo
.	Q.	.

# text = Escoita ben o que che vou dicir.
Escoita	V0m20s	escoitar
ben	Wn	ben
o	Ddms	o
que	Tnms	que
che	Rad2as	che
vou	Vpi10s	ir
dicir	V0f000	dicir
.	Q.	.

# text = Cala un pouco, que non oio a radio.
Cala	V0m20s	calar
un pouco	Wn	un pouco
,	Q,	,
que	Cs	que
non	Wn	non
oio	Vpi10s	oír
a	Ddfs	o
radio	Scfs	radio
.	Q.	.

# text = Espera, que baixo agora mesmo.
Espera	V0m20s	esperar
,	Q,	,
que	Cs	que
baixo	Vpi10s	baixar
agora	Wn	agora
mesmo	Wm	mesmo
.	Q.	.

# text = Anda, ven aquí e dáme un bico.
Anda	V0m20s	andar
,	Q,	,
ven	V0m20s	vir
aquí	Wn	aquí
e	Cc	e
dá	V0m20s	dar
me	Rad1as	me
un	Dims	un
bico	Scms	bico
.	Q.	.

# text = Vai ti diante, que coñeces o camiño.
Vai	V0m20s	ir
ti	Rtn2as	ti
diante	Wn	diante
,	Q,	,
que	Cs	que
coñeces	Vpi20s	coñecer
o	Ddms	o
camiño	Scms	camiño
.	Q.	.

# text = Ide indo vós, que eu xa vos collo.
Ide	V0m20p	ir
indo	V0x000	ir
vós	Rtn2ap	vós
,	Q,	,
que	Cs	que
eu	Rtn1as	eu
xa	Wn	xa
vos	Raa2ap	vos
collo	Vpi10s	coller
.	Q.	.

# text = Sentade onde poidades.
Sentade	V0m20p	sentar
onde	Wr	onde
poidades	Vps20p	poder
.	Q.	.

# text = Déixame en paz dunha vez!
Deixa	V0m20s	deixar
me	Raa1as	me
en	P	en
paz	Scfs	paz
de unha vez	Wn	de unha vez
!	Q!	!

# text = Non me digas que perdiches as chaves outra vez.
Non	Wn	non
me	Rad1as	me
digas	Vps20s	dicir
que	Cs	que
perdiches	Vei20s	perder
as	Ddfp	o
chaves	Scfp	chave
outra	Idfs	outro
vez	Scfs	vez
.	Q.	.

# text = Gústache o polbo ou pido outra cousa?
Gusta	Vpi30s	gustar
che	Rad2as	che
o	Ddms	o
polbo	Scms	polbo
ou	Cc	ou
pido	Vpi10s	pedir
outra	Idfs	outro
cousa	Scfs	cousa
?	Q?	?

# text = Apetéceche dar unha volta polo porto?
Apetece	Vpi30s	apetecer
che	Rad2as	che
dar	V0f000	dar
unha	Difs	un
volta	Scfs	volta
por	P	por
lo	Ddms	o
porto	Scms	porto
?	Q?	?

# text = Acórdaste daquel verán en Corrubedo?
Acordas	Vpi20s	acordar
te	Raf2as	te
de	P	de
aquel	Edms	aquel
verán	Scms	verán
en	P	en
Corrubedo	Sp00	Corrubedo
?	Q?	?

# text = Claro que me acordo, foi o mellor da miña vida.
Claro	Wn	claro
que	Cs	que
me	Raf1as	me
acordo	Vpi10s	acordar
,	Q,	,
foi	Vei30s	ser
o	Ddms	o
mellor	Acms	mellor
de	P	de
a	Ddfs	o
miña	Md1sfs	meu
vida	Scfs	vida
.	Q.	.

# text = Lembras como se chamaba o dono do bar?
Lembras	Vpi20s	lembrar
como	Wg	como
se	Rao3aa	se
chamaba	Vii30s	chamar
o	Ddms	o
dono	Scms	dono
de	P	de
o	Ddms	o
bar	Scms	bar
?	Q?	?

# text = Que fas aí sentado ás escuras?
Que	Gnaa	que
fas	Vpi20s	facer
aí	Wn	aí
sentado	V0p0ms	sentar
a as escuras	Wn	a as escuras
?	Q?	?

# text = Penso nas miñas cousas.
Penso	Vpi10s	pensar
en	P	en
as	Ddfp	o
miñas	Md1sfp	meu
cousas	Scfp	cousa
.	Q.	.

# text = Vés connosco ou quedas?
Vés	Vpi20s	vir
connosco	Rtp1ap	connosco
ou	Cc	ou
quedas	Vpi20s	quedar
?	Q?	?

# text = Quedo, que mañá madrugo.
Quedo	Vpi10s	quedar
,	Q,	,
que	Cs	que
mañá	Wn	mañá
madrugo	Vpi10s	madrugar
.	Q.	.

# text = Con quen falabas tanto tempo?
Con	P	con
quen	Gnas	quen
falabas	Vii20s	falar
tanto	Idms	tanto
tempo	Scms	tempo
?	Q?	?

# text = Era a miña curmá, que casa en setembro.
Era	Vii30s	ser
a	Ddfs	o
miña	Md1sfs	meu
curmá	Scfs	curmán
,	Q,	,
que	Tnfs	que
casa	Vpi30s	casar
en	P	en
setembro	Scms	setembro
.	Q.	.

# text = E ti que lle dixeches?
E	Cc	e
ti	Rtn2as	ti
que	Gnaa	que
lle	Rad3as	lle
dixeches	Vei20s	dicir
?	Q?	?

# text = Díxenlle que non podía ir.
Dixen	Vei10s	dicir
lle	Rad3as	lle
que	Cs	que
non	Wn	non
podía	Vii10s	poder
ir	V0f000	ir
.	Q.	.

# text = Fostes á festa de Cerdedo?
Fostes	Vei20p	ir
a	P	a
a	Ddfs	o
festa	Scfs	festa
de	P	de
Cerdedo	Sp00	Cerdedo
?	Q?	?

# text = Fomos, pero a orquestra foi un desastre.
Fomos	Vei10p	ir
,	Q,	,
pero	Cs	pero
a	Ddfs	o
orquestra	Scfs	orquestra
foi	Vei30s	ser
un	Dims	un
desastre	Scms	desastre
.	Q.	.

# text = Foime bastante mal, a verdade.
Foi	Vei30s	ir
me	Rad1as	me
bastante	Wm	bastante
mal	Wn	mal
,	Q,	,
a	Ddfs	o
verdade	Scfs	verdade
.	Q.	.

# text = A onde foron os nenos?
A	P	a
onde	Wg	onde
foron	Vei30p	ir
os	Ddmp	o
nenos	Scmp	neno
?	Q?	?

# text = Foron xogar á casa da veciña.
Foron	Vei30p	ir
xogar	V0f000	xogar
a	P	a
a	Ddfs	o
casa	Scfs	casa
de	P	de
a	Ddfs	o
veciña	Scfs	veciño
.	Q.	.

# text = Fuches moi valente, Marta.
Fuches	Vei20s	ser
moi	Wm	moito
valente	A0fs	valente
,	Q,	,
Marta	Spf0	Marta
.	Q.	.

# text = Se eu fose ti, non llo contaba a ninguén.
Se	Cs	se
eu	Rtn1as	eu
fose	Ves10s	ser
ti	Rtn2as	ti
,	Q,	,
non	Wn	non
lle	Rad3as	lle
o	Raa3ms	o
contaba	Vii10s	contar
a	P	a
ninguén	Inas	ninguén
.	Q.	.

# text = Se fose máis a miúdo ao dentista, non tería estes problemas.
Se	Cs	se
fose	Ves30s	ir
máis	Wm	máis
a miúdo	Wn	a miúdo
a	P	a
o	Ddms	o
dentista	Scms	dentista
,	Q,	,
non	Wn	non
tería	Vci30s	ter
estes	Edmp	este
problemas	Scmp	problema
.	Q.	.

# text = Desculpe, sabe onde queda a estación?
Desculpe	Vps30s	desculpar
,	Q,	,
sabe	Vpi30s	saber
onde	Wg	onde
queda	Vpi30s	quedar
a	Ddfs	o
estación	Scfs	estación
?	Q?	?

# text = Perdoe, está libre este asento?
Perdoe	Vps30s	perdoar
,	Q,	,
está	Vpi30s	estar
libre	A0ms	libre
este	Edms	este
asento	Scms	asento
?	Q?	?

# text = Pase, pase, non quede na porta.
Pase	Vps30s	pasar
,	Q,	,
pase	Vps30s	pasar
,	Q,	,
non	Wn	non
quede	Vps30s	quedar
en	P	en
a	Ddfs	o
porta	Scfs	porta
.	Q.	.

# text = Dígame en que podo axudala.
Diga	Vps30s	dicir
me	Rad1as	me
en	P	en
que	Gnaa	que
podo	Vpi10s	poder
axudar	V0f000	axudar
la	Raa3fs	o
.	Q.	.

# text = Quería unha habitación dobre para dúas noites.
Quería	Vii10s	querer
unha	Difs	un
habitación	Scfs	habitación
dobre	A0fs	dobre
para	P	para
dúas	Ncdfp	dous
noites	Scfp	noite
.	Q.	.

# text = Paga con tarxeta ou en efectivo?
Paga	Vpi30s	pagar
con	P	con
tarxeta	Scfs	tarxeta
ou	Cc	ou
en efectivo	Wn	en efectivo
?	Q?	?

# text = Asine aquí, por favor.
Asine	Vps30s	asinar
aquí	Wn	aquí
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = Tráianos a carta cando poida.
Traia	Vps30s	traer
nos	Rad1ap	nos
a	Ddfs	o
carta	Scfs	carta
cando	Wr	cando
poida	Vps30s	poder
.	Q.	.

# text = Cóbreme dous cafés e unha auga.
Cobre	Vps30s	cobrar
me	Rad1as	me
dous	Ncdmp	dous
cafés	Scmp	café
e	Cc	e
unha	Ncdfs	un
auga	Scfs	auga
.	Q.	.

# text = Quede co troco.
Quede	Vps30s	quedar
con	P	con
o	Ddms	o
troco	Scms	troco
.	Q.	.

# text = Ola, Xoán, canto tempo sen verte!
Ola	Y	ola
,	Q,	,
Xoán	Spm0	Xoán
,	Q,	,
canto	Gdms	canto
tempo	Scms	tempo
sen	P	sen
ver	V0f000	ver
te	Raa2ms	te
!	Q!	!

# text = Home, que sorpresa!
Home	Y	home
,	Q,	,
que	Gdfs	que
sorpresa	Scfs	sorpresa
!	Q!	!

# text = Que tal estades todos?
Que	Gnaa	que
tal	Wn	tal
estades	Vpi20p	estar
todos	Inmp	todo
?	Q?	?

# text = Imos tirando, que non é pouco.
Imos	Vpi10p	ir
tirando	V0x000	tirar
,	Q,	,
que	Cs	que
non	Wn	non
é	Vpi30s	ser
pouco	Inms	pouco
.	Q.	.

# text = Boas tardes, teño cita coa doutora Seoane.
Boas tardes	Y	boas tardes
,	Q,	,
teño	Vpi10s	ter
cita	Scfs	cita
con	P	con
a	Ddfs	o
doutora	Scfs	doutor
Seoane	Sp00	Seoane
.	Q.	.

# text = Boas noites, durmide ben.
Boas noites	Y	boas noites
,	Q,	,
durmide	V0m20p	durmir
ben	Wn	ben
.	Q.	.

# text = Adeus, e grazas por todo.
Adeus	Y	adeus
,	Q,	,
e	Cc	e
grazas	Y	grazas
por	P	por
todo	Inms	todo
.	Q.	.

# text = Vale, vémonos ás oito na praza.
Vale	Y	vale
,	Q,	,
vemos	Vpi10p	ver
nos	Raa1ap	nos
a	P	a
as	Ddfp	o
oito	Ncnfp	oito
en	P	en
a	Ddfs	o
praza	Scfs	praza
.	Q.	.

# text = Veña, ánimo, que xa falta pouco.
Veña	Y	veña
,	Q,	,
ánimo	Scms	ánimo
,	Q,	,
que	Cs	que
xa	Wn	xa
falta	Vpi30s	faltar
pouco	Wn	pouco
.	Q.	.

# text = Vaia, non sabía que estabas enferma.
Vaia	Y	vaia
,	Q,	,
non	Wn	non
sabía	Vii10s	saber
que	Cs	que
estabas	Vii20s	estar
enferma	A0fs	enfermo
.	Q.	.

# text = Ai, que dor de cabeza teño!
Ai	Y	ai
,	Q,	,
que	Gdfs	que
dor	Scfs	dor
de	P	de
cabeza	Scfs	cabeza
teño	Vpi10s	ter
!	Q!	!

# text = Uf, que calor vai aquí dentro!
Uf	Y	uf
,	Q,	,
que	Gdfs	que
calor	Scfs	calor
vai	Vpi30s	ir
aquí	Wn	aquí
dentro	Wn	dentro
!	Q!	!

# text = Que sorte tes, rapaz!
Que	Gdfs	que
sorte	Scfs	sorte
tes	Vpi20s	ter
,	Q,	,
rapaz	Scms	rapaz
!	Q!	!

# text = Canto me alegro de verte!
Canto	Wg	canto
me	Raf1as	me
alegro	Vpi10s	alegrar
de	P	de
ver	V0f000	ver
te	Raa2as	te
!	Q!	!

# text = Como chove!
Como	Wg	como
chove	Vpi30s	chover
!	Q!	!

# text = Oxalá veñas pronto.
Oxalá	Y	oxalá
veñas	Vps20s	vir
pronto	Wn	pronto
.	Q.	.

# text = Sinto moito o do teu avó.
Sinto	Vpi10s	sentir
moito	Wn	moito
o	Ddms	o
de	P	de
o	Ddms	o
teu	Md2sms	teu
avó	Scms	avó
.	Q.	.

# text = Non cho podo crer.
Non	Wn	non
che	Rad2as	che
o	Raa3ms	o
podo	Vpi10s	poder
crer	V0f000	crer
.	Q.	.

# text = Xa cho dixen mil veces.
Xa	Wn	xa
che	Rad2as	che
o	Raa3ms	o
dixen	Vei10s	dicir
mil	Ncdfp	mil
veces	Scfp	vez
.	Q.	.

# text = Quen cho contou?
Quen	Gnas	quen
che	Rad2as	che
o	Raa3ms	o
contou	Vei30s	contar
?	Q?	?

# text = Contoumo a panadeira esta mañá.
Contou	Vei30s	contar
me	Rad1as	me
o	Raa3ms	o
a	Ddfs	o
panadeira	Scfs	panadeiro
esta	Edfs	este
mañá	Scfs	mañá
.	Q.	.

# text = Trouxéchesme o libro que che pedín?
Trouxeches	Vei20s	traer
me	Rad1as	me
o	Ddms	o
libro	Scms	libro
que	Tnms	que
che	Rad2as	che
pedín	Vei10s	pedir
?	Q?	?

# text = Esquecino enriba da cama, tráiocho mañá.
Esquecín	Vei10s	esquecer
o	Raa3ms	o
enriba	Wn	enriba
de	P	de
a	Ddfs	o
cama	Scfs	cama
,	Q,	,
traio	Vpi10s	traer
che	Rad2as	che
o	Raa3ms	o
mañá	Wn	mañá
.	Q.	.

# text = Axúdasme a subir estas caixas?
Axudas	Vpi20s	axudar
me	Raa1as	me
a	P	a
subir	V0f000	subir
estas	Edfp	este
caixas	Scfp	caixa
?	Q?	?

# text = Agarra por ese lado e levanta cando eu diga.
Agarra	V0m20s	agarrar
por	P	por
ese	Edms	ese
lado	Scms	lado
e	Cc	e
levanta	V0m20s	levantar
cando	Wr	cando
eu	Rtn1as	eu
diga	Vps10s	dicir
.	Q.	.

# text = Ten coidado co chanzo.
Ten	V0m20s	ter
coidado	Scms	coidado
con	P	con
o	Ddms	o
chanzo	Scms	chanzo
.	Q.	.

# text = Ten tres fillos e ningún vive aquí.
Ten	Vpi30s	ter
tres	Ncdmp	tres
fillos	Scmp	fillo
e	Cc	e
ningún	Inms	ningún
vive	Vpi30s	vivir
aquí	Wn	aquí
.	Q.	.

# text = Fai o que che pareza.
Fai	V0m20s	facer
o	Ddms	o
que	Tnms	que
che	Rad2as	che
pareza	Vps30s	parecer
.	Q.	.

# text = Fai moito que non vou por alí.
Fai	Vpi30s	facer
moito	Wn	moito
que	Cs	que
non	Wn	non
vou	Vpi10s	ir
por	P	por
alí	Wn	alí
.	Q.	.

# text = Di a verdade por unha vez.
Di	V0m20s	dicir
a	Ddfs	o
verdade	Scfs	verdade
por	P	por
unha	Ncdfs	un
vez	Scfs	vez
.	Q.	.

# text = Di teu irmán que o esperes no portal.
Di	Vpi30s	dicir
teu	Md2sms	teu
irmán	Scms	irmán
que	Cs	que
o	Raa3ms	o
esperes	Vps20s	esperar
en	P	en
o	Ddms	o
portal	Scms	portal
.	Q.	.

# text = Pon a mesa mentres eu frito os ovos.
Pon	V0m20s	poñer
a	Ddfs	o
mesa	Scfs	mesa
mentres	Cs	mentres
eu	Rtn1as	eu
frito	Vpi10s	fritir
os	Ddmp	o
ovos	Scmp	ovo
.	Q.	.

# text = Pon sempre a mesma cara cando mente.
Pon	Vpi30s	poñer
sempre	Wn	sempre
a	Ddfs	o
mesma	Idfs	mesmo
cara	Scfs	cara
cando	Wr	cando
mente	Vpi30s	mentir
.	Q.	.

# text = Sae de aí agora mesmo!
Sae	V0m20s	saír
de	P	de
aí	Wn	aí
agora	Wn	agora
mesmo	Wm	mesmo
!	Q!	!

# text = Sae o sol e xa todos queren ir á praia.
Sae	Vpi30s	saír
o	Ddms	o
sol	Scms	sol
e	Cc	e
xa	Wn	xa
todos	Inmp	todo
queren	Vpi30p	querer
ir	V0f000	ir
a	P	a
a	Ddfs	o
praia	Scfs	praia
.	Q.	.

# text = Sé bo e non fagas rabiar á avoa.
Sé	V0m20s	ser
bo	A0ms	bo
e	Cc	e
non	Wn	non
fagas	Vps20s	facer
rabiar	V0f000	rabiar
a	P	a
a	Ddfs	o
avoa	Scfs	avó
.	Q.	.

# text = Ves aquela casa amarela do fondo?
Ves	Vpi20s	ver
aquela	Edfs	aquel
casa	Scfs	casa
amarela	A0fs	amarelo
de	P	de
o	Ddms	o
fondo	Scms	fondo
?	Q?	?

# text = Cres que lle gustará o agasallo?
Cres	Vpi20s	crer
que	Cs	que
lle	Rad3as	lle
gustará	Vfi30s	gustar
o	Ddms	o
agasallo	Scms	agasallo
?	Q?	?

# text = Coido que si, pero garda o tícket por se acaso.
Coido	Vpi10s	coidar
que	Cs	que
si	Wn	si
,	Q,	,
pero	Cs	pero
garda	V0m20s	gardar
o	Ddms	o
tícket	Scms	tícket
por se acaso	Wn	por se acaso
.	Q.	.

# text = Necesitas algo do súper?
Necesitas	Vpi20s	necesitar
algo	Inns	algo
de	P	de
o	Ddms	o
súper	Scms	súper
?	Q?	?

# text = Merca leite e pan, que xa non queda.
Merca	V0m20s	mercar
leite	Scms	leite
e	Cc	e
pan	Scms	pan
,	Q,	,
que	Cs	que
xa	Wn	xa
non	Wn	non
queda	Vpi30s	quedar
.	Q.	.

# text = Cantas veces teño que repetircho?
Cantas	Gdfp	canto
veces	Scfp	vez
teño	Vpi10s	ter
que	Cs	que
repetir	V0f000	repetir
che	Rad2as	che
o	Raa3ms	o
?	Q?	?

# text = Para que serve este botón?
Para	P	para
que	Gnaa	que
serve	Vpi30s	servir
este	Edms	este
botón	Scms	botón
?	Q?	?

# text = Para o coche, que me mareo!
Para	V0m20s	parar
o	Ddms	o
coche	Scms	coche
,	Q,	,
que	Cs	que
me	Raf1as	me
mareo	Vpi10s	marear
!	Q!	!

# text = Toca o timbre, a ver se hai alguén.
Toca	V0m20s	tocar
o	Ddms	o
timbre	Scms	timbre
,	Q,	,
a	P	a
ver	V0f000	ver
se	Cs	se
hai	Vpi30s	haber
alguén	Inas	alguén
.	Q.	.

# text = Tócache a ti fregar hoxe.
Toca	Vpi30s	tocar
che	Rad2as	che
a	P	a
ti	Rtp2as	ti
fregar	V0f000	fregar
hoxe	Wn	hoxe
.	Q.	.

# text = Non te preocupes, xa me encargo eu.
Non	Wn	non
te	Raf2as	te
preocupes	Vps20s	preocupar
,	Q,	,
xa	Wn	xa
me	Raf1as	me
encargo	Vpi10s	encargar
eu	Rtn1as	eu
.	Q.	.

# text = Érguete, que son as once.
Ergue	V0m20s	erguer
te	Raf2as	te
,	Q,	,
que	Cs	que
son	Vpi30p	ser
as	Ddfp	o
once	Ncnfp	once
.	Q.	.

# text = Déitate cedo e descansa.
Deita	V0m20s	deitar
te	Raf2as	te
cedo	Wn	cedo
e	Cc	e
descansa	V0m20s	descansar
.	Q.	.

# text = Lávate as mans antes de sentar.
Lava	V0m20s	lavar
te	Raa2as	te
as	Ddfp	o
mans	Scfp	man
antes	Wn	antes
de	P	de
sentar	V0f000	sentar
.	Q.	.

# text = Vístete rápido, que perdemos o autobús.
Viste	V0m20s	vestir
te	Raa2as	te
rápido	Wn	rápido
,	Q,	,
que	Cs	que
perdemos	Vpi10p	perder
o	Ddms	o
autobús	Scms	autobús
.	Q.	.

# text = Ponte o abrigo, que vai vento.
Pon	V0m20s	poñer
te	Raa2as	te
o	Ddms	o
abrigo	Scms	abrigo
,	Q,	,
que	Cs	que
vai	Vpi30s	ir
vento	Scms	vento
.	Q.	.

# text = Vaite de aquí e non volvas.
Vai	V0m20s	ir
te	Raf2as	te
de	P	de
aquí	Wn	aquí
e	Cc	e
non	Wn	non
volvas	Vps20s	volver
.	Q.	.

# text = Calade todos un momento!
Calade	V0m20p	calar
todos	Inmp	todo
un	Dims	un
momento	Scms	momento
!	Q!	!

# text = Vinde ver o que atopei no faiado.
Vinde	V0m20p	vir
ver	V0f000	ver
o	Ddms	o
que	Tnms	que
atopei	Vei10s	atopar
en	P	en
o	Ddms	o
faiado	Scms	faiado
.	Q.	.

# text = Dádeme cinco minutos e estou lista.
Dade	V0m20p	dar
me	Rad1as	me
cinco	Ncdmp	cinco
minutos	Scmp	minuto
e	Cc	e
estou	Vpi10s	estar
lista	A0fs	listo
.	Q.	.

# text = Dicídelle a Roi que o chamo logo.
Dicide	V0m20p	dicir
lle	Rad3ms	lle
a	P	a
Roi	Spm0	Roi
que	Cs	que
o	Raa3ms	o
chamo	Vpi10s	chamar
logo	Wn	logo
.	Q.	.

# text = Queredes que vos leve á casa?
Queredes	Vpi20p	querer
que	Cs	que
vos	Raa2ap	vos
leve	Vps10s	levar
a	P	a
a	Ddfs	o
casa	Scfs	casa
?	Q?	?

# text = Tedes mesa para catro?
Tedes	Vpi20p	ter
mesa	Scfs	mesa
para	P	para
catro	Ncnap	catro
?	Q?	?

# text = Sabedes algo de Carme?
Sabedes	Vpi20p	saber
algo	Inns	algo
de	P	de
Carme	Spf0	Carme
?	Q?	?

# text = Hai meses que non a vexo.
Hai	Vpi30s	haber
meses	Scmp	mes
que	Cs	que
non	Wn	non
a	Raa3fs	o
vexo	Vpi10s	ver
.	Q.	.

# text = Vina o outro día na feira e pareceume cansa.
Vin	Vei10s	ver
a	Raa3fs	o
o	Ddms	o
outro	Idms	outro
día	Scms	día
en	P	en
a	Ddfs	o
feira	Scfs	feira
e	Cc	e
pareceu	Vei30s	parecer
me	Rad1as	me
cansa	A0fs	canso
.	Q.	.

# text = Que che dixo o médico?
Que	Gnaa	que
che	Rad2as	che
dixo	Vei30s	dicir
o	Ddms	o
médico	Scms	médico
?	Q?	?

# text = Mandoume camiñar unha hora ao día e deixar o tabaco.
Mandou	Vei30s	mandar
me	Rad1as	me
camiñar	V0f000	camiñar
unha	Ncdfs	un
hora	Scfs	hora
a	P	a
o	Ddms	o
día	Scms	día
e	Cc	e
deixar	V0f000	deixar
o	Ddms	o
tabaco	Scms	tabaco
.	Q.	.

# text = Dóeche moito?
Doe	Vpi30s	doer
che	Rad2as	che
moito	Wn	moito
?	Q?	?

# text = Só cando respiro fondo.
Só	Wn	só
cando	Wr	cando
respiro	Vpi10s	respirar
fondo	Wn	fondo
.	Q.	.

# text = En que traballas agora?
En	P	en
que	Gnaa	que
traballas	Vpi20s	traballar
agora	Wn	agora
?	Q?	?

# text = Traballo nun obradoiro de cerámica e estudo polas noites.
Traballo	Vpi10s	traballar
en	P	en
un	Dims	un
obradoiro	Scms	obradoiro
de	P	de
cerámica	Scfs	cerámica
e	Cc	e
estudo	Vpi10s	estudar
por	P	por
las	Ddfp	o
noites	Scfp	noite
.	Q.	.

# text = Xogas ao xadrez?
Xogas	Vpi20s	xogar
a	P	a
o	Ddms	o
xadrez	Scms	xadrez
?	Q?	?

# text = Xogo, pero perdo case sempre.
Xogo	Vpi10s	xogar
,	Q,	,
pero	Cs	pero
perdo	Vpi10s	perder
case	Wm	case
sempre	Wn	sempre
.	Q.	.

# text = Bailas comigo?
Bailas	Vpi20s	bailar
comigo	Rtp1as	comigo
?	Q?	?

# text = Bailo fatal, avísote.
Bailo	Vpi10s	bailar
fatal	Wn	fatal
,	Q,	,
aviso	Vpi10s	avisar
te	Raa2as	te
.	Q.	.

# text = Cociñas ti ou cociño eu?
Cociñas	Vpi20s	cociñar
ti	Rtn2as	ti
ou	Cc	ou
cociño	Vpi10s	cociñar
eu	Rtn1as	eu
?	Q?	?

# text = Ceas na casa esta noite?
Ceas	Vpi20s	cear
en	P	en
a	Ddfs	o
casa	Scfs	casa
esta	Edfs	este
noite	Scfs	noite
?	Q?	?

# text = Non, ceo fóra cos do traballo.
Non	Wn	non
,	Q,	,
ceo	Vpi10s	cear
fóra	Wn	fóra
con	P	con
os	Ddmp	o
de	P	de
o	Ddms	o
traballo	Scms	traballo
.	Q.	.

# text = Fumas?
Fumas	Vpi20s	fumar
?	Q?	?

# text = Deixeino hai tres anos e non o boto en falta.
Deixei	Vei10s	deixar
no	Raa3ms	o
hai	Vpi30s	haber
tres	Ncdmp	tres
anos	Scmp	ano
e	Cc	e
non	Wn	non
o	Raa3ms	o
boto	Vpi10s	botar
en	P	en
falta	Scfs	falta
.	Q.	.

# text = De quen é este paraugas?
De	P	de
quen	Gnas	quen
é	Vpi30s	ser
este	Edms	este
paraugas	Scms	paraugas
?	Q?	?

# text = Meu non é, será de Paulo.
Meu	Mn1sms	meu
non	Wn	non
é	Vpi30s	ser
,	Q,	,
será	Vfi30s	ser
de	P	de
Paulo	Spm0	Paulo
.	Q.	.

# text = Cal é o teu número de teléfono?
Cal	Gnms	cal
é	Vpi30s	ser
o	Ddms	o
teu	Md2sms	teu
número	Scms	número
de	P	de
teléfono	Scms	teléfono
?	Q?	?

# text = Apunta, que non o sei de memoria.
Apunta	V0m20s	apuntar
,	Q,	,
que	Cs	que
non	Wn	non
o	Raa3ms	o
sei	Vpi10s	saber
de memoria	Wn	de memoria
.	Q.	.

# text = Onde puxeches o mando da tele?
Onde	Wg	onde
puxeches	Vei20s	poñer
o	Ddms	o
mando	Scms	mando
de	P	de
a	Ddfs	o
tele	Scfs	tele
?	Q?	?

# text = Busca debaixo dos coxíns.
Busca	V0m20s	buscar
debaixo	Wn	debaixo
de	P	de
os	Ddmp	o
coxíns	Scmp	coxín
.	Q.	.

# text = Estás segura de que pechaches o gas?
Estás	Vpi20s	estar
segura	A0fs	seguro
de	P	de
que	Cs	que
pechaches	Vei20s	pechar
o	Ddms	o
gas	Scms	gas
?	Q?	?

# text = Xuraría que si, pero volve mirar.
Xuraría	Vci10s	xurar
que	Cs	que
si	Wn	si
,	Q,	,
pero	Cs	pero
volve	V0m20s	volver
mirar	V0f000	mirar
.	Q.	.

# text = Importaríache baixar a música?
Importaría	Vci30s	importar
che	Rad2as	che
baixar	V0f000	baixar
a	Ddfs	o
música	Scfs	música
?	Q?	?

# text = Poderías falar máis amodo?
Poderías	Vci20s	poder
falar	V0f000	falar
máis	Wm	máis
amodo	Wn	amodo
?	Q?	?

# text = Non entendo nada do que dis.
Non	Wn	non
entendo	Vpi10s	entender
nada	Inns	nada
de	P	de
o	Ddms	o
que	Tnms	que
dis	Vpi20s	dicir
.	Q.	.

# text = Explícamo outra vez, por favor.
Explica	V0m20s	explicar
me	Rad1as	me
o	Raa3ms	o
outra	Idfs	outro
vez	Scfs	vez
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = Que significa esta palabra?
Que	Gnaa	que
significa	Vpi30s	significar
esta	Edfs	este
palabra	Scfs	palabra
?	Q?	?

# text = E se imos andando?
E	Cc	e
se	Cs	se
imos	Vpi10p	ir
andando	V0x000	andar
?	Q?	?

# text = Por min, perfecto.
Por	P	por
min	Rtp1as	min
,	Q,	,
perfecto	A0ms	perfecto
.	Q.	.

# text = Quen me dera ter a túa idade!
Quen	Gnas	quen
me	Rad1as	me
dera	Vli30s	dar
ter	V0f000	ter
a	Ddfs	o
túa	Md2sfs	teu
idade	Scfs	idade
!	Q!	!

# text = Canto tempo levas agardando?
Canto	Gdms	canto
tempo	Scms	tempo
levas	Vpi20s	levar
agardando	V0x000	agardar
?	Q?	?

# text = Cheguei hai un cuarto de hora.
Cheguei	Vei10s	chegar
hai	Vpi30s	haber
un	Dims	un
cuarto	Scms	cuarto
de	P	de
hora	Scfs	hora
.	Q.	.

# text = Como fixeches para convencelo?
Como	Wg	como
fixeches	Vei20s	facer
para	P	para
convencer	V0f000	convencer
lo	Raa3ms	o
?	Q?	?

# text = Prometinlle que o levaría ao fútbol.
Prometín	Vei10s	prometer
lle	Rad3ms	lle
que	Cs	que
o	Raa3ms	o
levaría	Vci10s	levar
a	P	a
o	Ddms	o
fútbol	Scms	fútbol
.	Q.	.

# text = Pensas quedar moito?
Pensas	Vpi20s	pensar
quedar	V0f000	quedar
moito	Wn	moito
?	Q?	?

# text = Depende do que me digan mañá.
Depende	Vpi30s	depender
de	P	de
o	Ddms	o
que	Tnms	que
me	Rad1as	me
digan	Vps30p	dicir
mañá	Wn	mañá
.	Q.	.

# text = Conta comigo para o que faga falta.
Conta	V0m20s	contar
comigo	Rtp1as	comigo
para	P	para
o	Ddms	o
que	Tnms	que
faga	Vps30s	facer
falta	Scfs	falta
.	Q.	.

# text = Conta a xente que alí houbo un castro.
Conta	Vpi30s	contar
a	Ddfs	o
xente	Scfs	xente
que	Cs	que
alí	Wn	alí
houbo	Vei30s	haber
un	Dims	un
castro	Scms	castro
.	Q.	.

# text = Mándame a localización cando chegues.
Manda	V0m20s	mandar
me	Rad1as	me
a	Ddfs	o
localización	Scfs	localización
cando	Wr	cando
chegues	Vps20s	chegar
.	Q.	.

# text = Chámame se precisas calquera cousa.
Chama	V0m20s	chamar
me	Raa1as	me
se	Cs	se
precisas	Vpi20s	precisar
calquera	Idfs	calquera
cousa	Scfs	cousa
.	Q.	.

# text = Coidádevos moito e escribide.
Coidade	V0m20p	coidar
vos	Raa2ap	vos
moito	Wn	moito
e	Cc	e
escribide	V0m20p	escribir
.	Q.	.

# text = Alégrome de que vos fose ben a viaxe.
Alegro	Vpi10s	alegrar
me	Raf1as	me
de	P	de
que	Cs	que
vos	Rad2ap	vos
fose	Ves30s	ir
ben	Wn	ben
a	Ddfs	o
viaxe	Scfs	viaxe
.	Q.	.

# text = Non sexas parvo e acepta o diñeiro.
Non	Wn	non
sexas	Vps20s	ser
parvo	A0ms	parvo
e	Cc	e
acepta	V0m20s	aceptar
o	Ddms	o
diñeiro	Scms	diñeiro
.	Q.	.

# text = Non vaias só, agarda por min.
Non	Wn	non
vaias	Vps20s	ir
só	A0ms	só
,	Q,	,
agarda	V0m20s	agardar
por	P	por
min	Rtp1as	min
.	Q.	.

# text = Non llo digas a mamá.
Non	Wn	non
lle	Rad3fs	lle
o	Raa3ms	o
digas	Vps20s	dicir
a	P	a
mamá	Scfs	mamá
.	Q.	.

# text = E logo, non ías ir a Lugo?
E	Cc	e
logo	Wn	logo
,	Q,	,
non	Wn	non
ías	Vii20s	ir
ir	V0f000	ir
a	P	a
Lugo	Sp00	Lugo
?	Q?	?

# text = Ía, pero avariouse o coche.
Ía	Vii10s	ir
,	Q,	,
pero	Cs	pero
avariou	Vei30s	avariar
se	Rao3aa	se
o	Ddms	o
coche	Scms	coche
.	Q.	.

# text = Seica vos tocou a lotaría, non si?
Seica	Wn	seica
vos	Rad2ap	vos
tocou	Vei30s	tocar
a	Ddfs	o
lotaría	Scfs	lotería
,	Q,	,
non si	Wn	non si
?	Q?	?

# text = Estivestes algunha vez nas Cíes?
Estivestes	Vei20p	estar
algunha	Idfs	algún
vez	Scfs	vez
en	P	en
as	Ddfp	o
Cíes	Spfp	Cíes
?	Q?	?

# text = Eu estiven de nena e non lembro case nada.
Eu	Rtn1fs	eu
estiven	Vei10s	estar
de	P	de
nena	Scfs	neno
e	Cc	e
non	Wn	non
lembro	Vpi10s	lembrar
case	Wm	case
nada	Inns	nada
.	Q.	.

# text = Quérote moito, sábelo?
Quero	Vpi10s	querer
te	Raa2as	te
moito	Wn	moito
,	Q,	,
sabes	Vpi20s	saber
lo	Raa3ms	o
?	Q?	?

