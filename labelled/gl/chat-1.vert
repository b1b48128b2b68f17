# Model-written and model-labelled.

# text = ola guapa, que tal o finde?
ola	Y	ola
guapa	A0fs	guapo
,	Q,	,
que	Gnaa	que
tal	Wn	tal
o	Ddms	o
finde	Scms	finde
?	Q?	?

# text = boas, alguén vai hoxe ao ensaio?
boas	A0fp	bo
,	Q,	,
alguén	Inas	alguén
vai	Vpi30s	ir
hoxe	Wn	hoxe
a	P	a
o	Ddms	o
ensaio	Scms	ensaio
?	Q?	?

# text = eu vou pero chego tarde
eu	Rtn1as	eu
vou	Vpi10s	ir
pero	Cs	pero
chego	Vpi10s	chegar
tarde	Wn	tarde

# text = saio agora do traballo
saio	Vpi10s	saír
agora	Wn	agora
de	P	de
o	Ddms	o
traballo	Scms	traballo

# text = baixo en cinco minutos
baixo	Vpi10s	baixar
en	P	en
cinco	Ncdmp	cinco
minutos	Scmp	minuto

# text = onde andas?
onde	Wg	onde
andas	Vpi20s	andar
?	Q?	?

# text = estou na porta, ábreme
estou	Vpi10s	estar
en	P	en
a	Ddfs	o
porta	Scfs	porta
,	Q,	,
abre	V0m20s	abrir
me	Rad1as	me

# text = xa vou, espera un segundo
xa	Wn	xa
vou	Vpi10s	ir
,	Q,	,
espera	V0m20s	esperar
un	Dims	un
segundo	Scms	segundo

# text = chámame cando poidas porfa
chama	V0m20s	chamar
me	Raa1as	me
cando	Wr	cando
poidas	Vps20s	poder
porfa	Y	porfa

# text = non podo falar, estou nunha reunión
non	Wn	non
podo	Vpi10s	poder
falar	V0f000	falar
,	Q,	,
estou	Vpi10s	estar
en	P	en
unha	Difs	un
reunión	Scfs	reunión

# text = dime algo cando saibas
di	V0m20s	dicir
me	Rad1as	me
algo	Inns	algo
cando	Wr	cando
saibas	Vps20s	saber

# text = vale, logo falamos
vale	Y	vale
,	Q,	,
logo	Wn	logo
falamos	Vpi10p	falar

# text = ok, perfecto
ok	Y	ok
,	Q,	,
perfecto	A0ms	perfecto

# text = jaja que bo
jaja	Y	jaja
que	Gdms	que
bo	A0ms	bo

# text = hahaha non pode ser
hahaha	Y	hahaha
non	Wn	non
pode	Vpi30s	poder
ser	V0f000	ser

# text = graciñas, es un sol
graciñas	Y	graciñas
,	Q,	,
es	Vpi20s	ser
un	Dims	un
sol	Scms	sol

# text = perdoa, non vin a mensaxe
perdoa	V0m20s	perdoar
,	Q,	,
non	Wn	non
vin	Vei10s	ver
a	Ddfs	o
mensaxe	Scfs	mensaxe

# text = pásame o número de Iago
pasa	V0m20s	pasar
me	Rad1as	me
o	Ddms	o
número	Scms	número
de	P	de
Iago	Spm0	Iago

# text = mándoche un audio que é máis rápido
mando	Vpi10s	mandar
che	Rad2as	che
un	Dims	un
audio	Scms	audio
que	Cs	que
é	Vpi30s	ser
máis	Wm	máis
rápido	A0ms	rápido

# text = mira o que me acaba de chegar
mira	V0m20s	mirar
o	Ddms	o
que	Tnms	que
me	Rad1as	me
acaba	Vpi30s	acabar
de	P	de
chegar	V0f000	chegar

# text = viches o partido onte?
viches	Vei20s	ver
o	Ddms	o
partido	Scms	partido
onte	Wn	onte
?	Q?	?

# text = si, vaia roubo
si	Wn	si
,	Q,	,
vaia	Y	vaia
roubo	Scms	roubo

# text = que fas esta noite?
que	Gnaa	que
fas	Vpi20s	facer
esta	Edfs	este
noite	Scfs	noite
?	Q?	?

# text = nada, quedo na casa vendo unha peli
nada	Inns	nada
,	Q,	,
quedo	Vpi10s	quedar
en	P	en
a	Ddfs	o
casa	Scfs	casa
vendo	V0x000	ver
unha	Difs	un
peli	Scfs	peli

# text = apúntome!
apunto	Vpi10s	apuntar
me	Raf1as	me
!	Q!	!

# text = contade comigo
contade	V0m20p	contar
comigo	Rtp1as	comigo

# text = eu paso, estou morta
eu	Rtn1fs	eu
paso	Vpi10s	pasar
,	Q,	,
estou	Vpi10s	estar
morta	A0fs	morto

# text = levo eu as cervexas
levo	Vpi10s	levar
eu	Rtn1as	eu
as	Ddfp	o
cervexas	Scfp	cervexa

# text = trae xeo se podes
trae	V0m20s	traer
xeo	Scms	xeo
se	Cs	se
podes	Vpi20s	poder

# text = quen leva coche?
quen	Gnas	quen
leva	Vpi30s	levar
coche	Scms	coche
?	Q?	?

# text = collo o bus das sete
collo	Vpi10s	coller
o	Ddms	o
bus	Scms	bus
de	P	de
as	Ddfp	o
sete	Ncnfp	sete

# text = perdino, vou andando
perdín	Vei10s	perder
o	Raa3ms	o
,	Q,	,
vou	Vpi10s	ir
andando	V0x000	andar

# text = xa cheguei
xa	Wn	xa
cheguei	Vei10s	chegar

# text = avisa cando chegues
avisa	V0m20s	avisar
cando	Wr	cando
chegues	Vps20s	chegar

# text = pillas pan de camiño?
pillas	Vpi20s	pillar
pan	Scms	pan
de	P	de
camiño	Scms	camiño
?	Q?	?

# text = compra ovos que non hai
compra	V0m20s	comprar
ovos	Scmp	ovo
que	Cs	que
non	Wn	non
hai	Vpi30s	haber

# text = saca o polo do conxelador
saca	V0m20s	sacar
o	Ddms	o
polo	Scms	polo
de	P	de
o	Ddms	o
conxelador	Scms	conxelador

# text = pon unha lavadora antes de marchar
pon	V0m20s	poñer
unha	Difs	un
lavadora	Scfs	lavadora
antes	Wn	antes
de	P	de
marchar	V0f000	marchar

# text = deixeiche a comida na neveira
deixei	Vei10s	deixar
che	Rad2as	che
a	Ddfs	o
comida	Scfs	comida
en	P	en
a	Ddfs	o
neveira	Scfs	neveira

# text = non esperedes por min para cear
non	Wn	non
esperedes	Vps20p	esperar
por	P	por
min	Rtp1as	min
para	P	para
cear	V0f000	cear

# text = ceamos fóra ou pedimos algo?
ceamos	Vpi10p	cear
fóra	Wn	fóra
ou	Cc	ou
pedimos	Vpi10p	pedir
algo	Inns	algo
?	Q?	?

# text = pide ti, a min dáme igual
pide	V0m20s	pedir
ti	Rtn2as	ti
,	Q,	,
a	P	a
min	Rtp1as	min
dá	Vpi30s	dar
me	Rad1as	me
igual	Wn	igual

# text = canto che debo?
canto	Gnms	canto
che	Rad2as	che
debo	Vpi10s	deber
?	Q?	?

# text = nada home, convido eu
nada	Inns	nada
home	Y	home
,	Q,	,
convido	Vpi10s	convidar
eu	Rtn1as	eu

# text = págoche mañá sen falta
pago	Vpi10s	pagar
che	Rad2as	che
mañá	Wn	mañá
sen falta	Wn	sen falta

# text = xa che fixen a transferencia
xa	Wn	xa
che	Rad2as	che
fixen	Vei10s	facer
a	Ddfs	o
transferencia	Scfs	transferencia

# text = fuches ao final ao médico?
fuches	Vei20s	ir
a	P	a
o	Ddms	o
final	Scms	final
a	P	a
o	Ddms	o
médico	Scms	médico
?	Q?	?

# text = fun pero non me atenderon
fun	Vei10s	ir
pero	Cs	pero
non	Wn	non
me	Raa1as	me
atenderon	Vei30p	atender

# text = foi horrible, tres horas esperando
foi	Vei30s	ser
horrible	A0ms	horrible
,	Q,	,
tres	Ncdfp	tres
horas	Scfp	hora
esperando	V0x000	esperar

# text = e que tal foi a entrevista?
e	Cc	e
que	Gnaa	que
tal	Wn	tal
foi	Vei30s	ir
a	Ddfs	o
entrevista	Scfs	entrevista
?	Q?	?

# text = creo que ben, chámanme o luns
creo	Vpi10s	crer
que	Cs	que
ben	Wn	ben
,	Q,	,
chaman	Vpi30p	chamar
me	Raa1as	me
o	Ddms	o
luns	Scms	luns

# text = moita sorte mañá!!
moita	Idfs	moito
sorte	Scfs	sorte
mañá	Wn	mañá
!	Q!	!
!	Q!	!

# text = aprobei!!!
aprobei	Vei10s	aprobar
!	Q!	!
!	Q!	!
!	Q!	!

# text = parabéns, sabía que o ías sacar
parabéns	Scmp	parabén
,	Q,	,
sabía	Vii10s	saber
que	Cs	que
o	Raa3ms	o
ías	Vii20s	ir
sacar	V0f000	sacar

# text = que ganas teño de verte
que	Gdfp	que
ganas	Scfp	gana
teño	Vpi10s	ter
de	P	de
ver	V0f000	ver
te	Raa2as	te

# text = bótote de menos
boto	Vpi10s	botar
te	Raa2as	te
de menos	Wn	de menos

# text = eu tamén a ti
eu	Rtn1as	eu
tamén	Wn	tamén
a	P	a
ti	Rtp2as	ti

# text = durme ben, bicos
durme	V0m20s	durmir
ben	Wn	ben
,	Q,	,
bicos	Scmp	bico

# text = bos días, espertaches xa?
bos días	Y	bos días
,	Q,	,
espertaches	Vei20s	espertar
xa	Wn	xa
?	Q?	?

# text = sigo na cama
sigo	Vpi10s	seguir
en	P	en
a	Ddfs	o
cama	Scfs	cama

# text = érguete dunha vez anda
ergue	V0m20s	erguer
te	Raf2as	te
de unha vez	Wn	de unha vez
anda	V0m20s	andar

# text = teño un sono que non vexo
teño	Vpi10s	ter
un	Dims	un
sono	Scms	sono
que	Cs	que
non	Wn	non
vexo	Vpi10s	ver

# text = morro de fame
morro	Vpi10s	morrer
de	P	de
fame	Scfs	fame

# text = que frío vai, non?
que	Gdms	que
frío	Scms	frío
vai	Vpi30s	ir
,	Q,	,
non	Wn	non
?	Q?	?

# text = aquí chove a mares
aquí	Wn	aquí
chove	Vpi30s	chover
a mares	Wn	a mares

# text = pois aquí vai un sol que flipas
pois	Wn	pois
aquí	Wn	aquí
vai	Vpi30s	ir
un	Dims	un
sol	Scms	sol
que	Cs	que
flipas	Vpi20s	flipar

# text = non sei que poñer
non	Wn	non
sei	Vpi10s	saber
que	Gnaa	que
poñer	V0f000	poñer

# text = ponte o vestido negro
pon	V0m20s	poñer
te	Raa2as	te
o	Ddms	o
vestido	Scms	vestido
negro	A0ms	negro

# text = quédache xenial
queda	Vpi30s	quedar
che	Rad2as	che
xenial	Wn	xenial

# text = préstasme as botas?
prestas	Vpi20s	prestar
me	Rad1as	me
as	Ddfp	o
botas	Scfp	bota
?	Q?	?

# text = cólleas, están no meu armario
colle	V0m20s	coller
as	Raa3fp	o
,	Q,	,
están	Vpi30p	estar
en	P	en
o	Ddms	o
meu	Md1sms	meu
armario	Scms	armario

# text = oe, sabes se abre hoxe o súper?
oe	V0m20s	oír
,	Q,	,
sabes	Vpi20s	saber
se	Cs	se
abre	Vpi30s	abrir
hoxe	Wn	hoxe
o	Ddms	o
súper	Scms	súper
?	Q?	?

# text = nin idea, mírao en internet
nin	Wn	nin
idea	Scfs	idea
,	Q,	,
mira	V0m20s	mirar
o	Raa3ms	o
en	P	en
internet	Scfs	internet

# text = pecha ás nove creo
pecha	Vpi30s	pechar
a	P	a
as	Ddfp	o
nove	Ncnfp	nove
creo	Vpi10s	crer

# text = acabo de ver a túa ex
acabo	Vpi10s	acabar
de	P	de
ver	V0f000	ver
a	Ddfs	o
túa	Md2sfs	teu
ex	Scfs	ex

# text = non me digas, con quen ía?
non	Wn	non
me	Rad1as	me
digas	Vps20s	dicir
,	Q,	,
con	P	con
quen	Gnas	quen
ía	Vii30s	ir
?	Q?	?

# text = conta conta
conta	V0m20s	contar
conta	V0m20s	contar

# text = despois cóntoche, que é longo
despois	Wn	despois
conto	Vpi10s	contar
che	Rad2as	che
,	Q,	,
que	Cs	que
é	Vpi30s	ser
longo	A0ms	longo

# text = non llo contes a ninguén eh
non	Wn	non
lle	Rad3as	lle
o	Raa3ms	o
contes	Vps20s	contar
a	P	a
ninguén	Inas	ninguén
eh	Y	eh

# text = estás enfadado comigo?
estás	Vpi20s	estar
enfadado	A0ms	enfadado
comigo	Rtp1as	comigo
?	Q?	?

# text = non, só estou canso
non	Wn	non
,	Q,	,
só	Wn	só
estou	Vpi10s	estar
canso	A0ms	canso

# text = déixao estar, tanto ten
deixa	V0m20s	deixar
o	Raa3ms	o
estar	V0f000	estar
,	Q,	,
tanto	Wn	tanto
ten	Vpi30s	ter

# text = tes razón, paseime
tes	Vpi20s	ter
razón	Scfs	razón
,	Q,	,
pasei	Vei10s	pasar
me	Raf1as	me

# text = falamos mañá con calma
falamos	Vpi10p	falar
mañá	Wn	mañá
con	P	con
calma	Scfs	calma

# text = a que hora quedamos?
a	P	a
que	Gdfs	que
hora	Scfs	hora
quedamos	Vpi10p	quedar
?	Q?	?

# text = ás oito onde sempre
a	P	a
as	Ddfp	o
oito	Ncnfp	oito
onde	Wr	onde
sempre	Wn	sempre

# text = mellor ás nove, que saio tarde
mellor	Wn	mellor
a	P	a
as	Ddfp	o
nove	Ncnfp	nove
,	Q,	,
que	Cs	que
saio	Vpi10s	saír
tarde	Wn	tarde

# text = por min ben
por	P	por
min	Rtp1as	min
ben	Wn	ben

# text = cambio de plans: imos á de Sara
cambio	Scms	cambio
de	P	de
plans	Scmp	plan
:	Q:	:
imos	Vpi10p	ir
a	P	a
a	Ddfs	o
de	P	de
Sara	Spf0	Sara

# text = sodes uns pesados
sodes	Vpi20p	ser
uns	Dimp	un
pesados	A0mp	pesado

# text = sacádeme deste grupo
sacade	V0m20p	sacar
me	Raa1as	me
de	P	de
este	Edms	este
grupo	Scms	grupo

# text = subide as fotos da voda
subide	V0m20p	subir
as	Ddfp	o
fotos	Scfp	foto
de	P	de
a	Ddfs	o
voda	Scfs	voda

# text = saes guapísima nesta
saes	Vpi20s	saír
guapísima	Asfs	guapo
en	P	en
esta	Enfs	este

# text = borra esa, saio fatal
borra	V0m20s	borrar
esa	Enfs	ese
,	Q,	,
saio	Vpi10s	saír
fatal	Wn	fatal

# text = encántame!
encanta	Vpi30s	encantar
me	Rad1as	me
!	Q!	!

# text = canto tempo, como che vai?
canto	Gdms	canto
tempo	Scms	tempo
,	Q,	,
como	Wg	como
che	Rad2as	che
vai	Vpi30s	ir
?	Q?	?

# text = tirando, xa sabes
tirando	V0x000	tirar
,	Q,	,
xa	Wn	xa
sabes	Vpi20s	saber

# text = segues en Madrid?
segues	Vpi20s	seguir
en	P	en
Madrid	Sp00	Madrid
?	Q?	?

# text = non, volvín en xaneiro
non	Wn	non
,	Q,	,
volvín	Vei10s	volver
en	P	en
xaneiro	Scms	xaneiro

# text = temos que quedar un día
temos	Vpi10p	ter
que	Cs	que
quedar	V0f000	quedar
un	Dims	un
día	Scms	día

# text = cando queiras
cando	Wr	cando
queiras	Vps20s	querer

# text = mamá pregunta se vés xantar o domingo
mamá	Scfs	mamá
pregunta	Vpi30s	preguntar
se	Cs	se
vés	Vpi20s	vir
xantar	V0f000	xantar
o	Ddms	o
domingo	Scms	domingo

# text = dille que si
di	V0m20s	dicir
lle	Rad3as	lle
que	Cs	que
si	Wn	si

# text = papá xa saíu do hospital
papá	Scms	papá
xa	Wn	xa
saíu	Vei30s	saír
de	P	de
o	Ddms	o
hospital	Scms	hospital

# text = menos mal, dálle un bico
menos	Wm	menos
mal	Wn	mal
,	Q,	,
dá	V0m20s	dar
lle	Rad3ms	lle
un	Dims	un
bico	Scms	bico

# text = marcho que perdo o tren
marcho	Vpi10s	marchar
que	Cs	que
perdo	Vpi10s	perder
o	Ddms	o
tren	Scms	tren

# text = chao, ata mañá
chao	Y	chao
,	Q,	,
ata	P	ata
mañá	Wn	mañá

# text = veña, falamos
veña	Y	veña
,	Q,	,
falamos	Vpi10p	falar

# text = vendo dúas entradas para o concerto do venres
vendo	Vpi10s	vender
dúas	Ncdfp	dous
entradas	Scfp	entrada
para	P	para
o	Ddms	o
concerto	Scms	concerto
de	P	de
o	Ddms	o
venres	Scms	venres

# text = busco piso pola zona vella, se sabedes de algo avisade
busco	Vpi10s	buscar
piso	Scms	piso
por	P	por
la	Ddfs	o
zona	Scfs	zona
vella	A0fs	vello
,	Q,	,
se	Cs	se
sabedes	Vpi20p	saber
de	P	de
algo	Inns	algo
avisade	V0m20p	avisar

# text = alguén ten os apuntes de onte?
alguén	Inas	alguén
ten	Vpi30s	ter
os	Ddmp	o
apuntes	Scmp	apunte
de	P	de
onte	Wn	onte
?	Q?	?

# text = pásochos esta tarde
paso	Vpi10s	pasar
che	Rad2as	che
os	Raa3mp	o
esta	Edfs	este
tarde	Scfs	tarde

# text = estudo mellor pola noite
estudo	Vpi10s	estudar
mellor	Wn	mellor
por	P	por
la	Ddfs	o
noite	Scfs	noite

# text = levo tres temas e son vinte
levo	Vpi10s	levar
tres	Ncdmp	tres
temas	Scmp	tema
e	Cc	e
son	Vpi30p	ser
vinte	Ncnmp	vinte

# text = ánimo que ti podes
ánimo	Scms	ánimo
que	Cs	que
ti	Rtn2as	ti
podes	Vpi20s	poder

# text = o profe dixo que non entra o último tema
o	Ddms	o
profe	Scms	profe
dixo	Vei30s	dicir
que	Cs	que
non	Wn	non
entra	Vpi30s	entrar
o	Ddms	o
último	A0ms	último
tema	Scms	tema

# text = en serio? pois xa o estudara
en serio	Wn	en serio
?	Q?	?
pois	Wn	pois
xa	Wn	xa
o	Raa3ms	o
estudara	Vli10s	estudar

# text = xogamos unha partida?
xogamos	Vpi10p	xogar
unha	Difs	un
partida	Scfs	partida
?	Q?	?

# text = dáme dez minutos e conéctome
dá	V0m20s	dar
me	Rad1as	me
dez	Ncdmp	dez
minutos	Scmp	minuto
e	Cc	e
conecto	Vpi10s	conectar
me	Raf1as	me

# text = vaime fatal o wifi
vai	Vpi30s	ir
me	Rad1as	me
fatal	Wn	fatal
o	Ddms	o
wifi	Scms	wifi

# text = reinicia o router a ver
reinicia	V0m20s	reiniciar
o	Ddms	o
router	Scms	router
a	P	a
ver	V0f000	ver

# text = agora si, xa funciona
agora	Wn	agora
si	Wn	si
,	Q,	,
xa	Wn	xa
funciona	Vpi30s	funcionar

# text = non me carga a páxina
non	Wn	non
me	Rad1as	me
carga	Vpi30s	cargar
a	Ddfs	o
páxina	Scfs	páxina

# text = proba con outro navegador
proba	V0m20s	probar
con	P	con
outro	Idms	outro
navegador	Scms	navegador

# text = a min tampouco me vai
a	P	a
min	Rtp1as	min
tampouco	Wn	tampouco
me	Rad1as	me
vai	Vpi30s	ir

# text = ups, mandeino ao grupo que non era
ups	Y	ups
,	Q,	,
mandei	Vei10s	mandar
no	Raa3ms	o
a	P	a
o	Ddms	o
grupo	Scms	grupo
que	Tnms	que
non	Wn	non
era	Vii30s	ser

# text = quixen dicir martes, non xoves
quixen	Vei10s	querer
dicir	V0f000	dicir
martes	Scms	martes
,	Q,	,
non	Wm	non
xoves	Scms	xoves

# text = flipo coa xente
flipo	Vpi10s	flipar
con	P	con
a	Ddfs	o
xente	Scfs	xente

# text = non entendo por que se pon así
non	Wn	non
entendo	Vpi10s	entender
por	P	por
que	Gnaa	que
se	Rao3aa	se
pon	Vpi30s	poñer
así	Wn	así

# text = pasa del, non paga a pena
pasa	V0m20s	pasar
de	P	de
el	Rtp3ms	el
,	Q,	,
non	Wn	non
paga	Vpi30s	pagar
a	Ddfs	o
pena	Scfs	pena

# text = fixeches ben
fixeches	Vei20s	facer
ben	Wn	ben

# text = eu faría o mesmo
eu	Rtn1as	eu
faría	Vci10s	facer
o	Ddms	o
mesmo	Inms	mesmo

# text = oxalá fose venres
oxalá	Y	oxalá
fose	Ves30s	ser
venres	Scms	venres

# text = se fose por min, marchabamos hoxe
se	Cs	se
fose	Ves30s	ser
por	P	por
min	Rtp1as	min
,	Q,	,
marchabamos	Vii10p	marchar
hoxe	Wn	hoxe

# text = fomos á praia e estaba a tope
fomos	Vei10p	ir
a	P	a
a	Ddfs	o
praia	Scfs	praia
e	Cc	e
estaba	Vii30s	estar
a tope	Wn	a tope

# text = fostes ver a exposición?
fostes	Vei20p	ir
ver	V0f000	ver
a	Ddfs	o
exposición	Scfs	exposición
?	Q?	?

# text = foron eles os que empezaron
foron	Vei30p	ser
eles	Rtn3mp	el
os	Ddmp	o
que	Tnmp	que
empezaron	Vei30p	empezar

# text = traballo ata as tres, despois estou libre
traballo	Vpi10s	traballar
ata	P	ata
as	Ddfp	o
tres	Ncnfp	tres
,	Q,	,
despois	Wn	despois
estou	Vpi10s	estar
libre	A0as	libre

# text = como e vou para aí
como	Vpi10s	comer
e	Cc	e
vou	Vpi10s	ir
para	P	para
aí	Wn	aí

# text = ceo algo rápido e baixo
ceo	Vpi10s	cear
algo	Inns	algo
rápido	A0ms	rápido
e	Cc	e
baixo	Vpi10s	baixar

# text = aparco e subo
aparco	Vpi10s	aparcar
e	Cc	e
subo	Vpi10s	subir

# text = dúchome e saio
ducho	Vpi10s	duchar
me	Raa1as	me
e	Cc	e
saio	Vpi10s	saír

# text = chamo eu ou chamas ti?
chamo	Vpi10s	chamar
eu	Rtn1as	eu
ou	Cc	ou
chamas	Vpi20s	chamar
ti	Rtn2as	ti
?	Q?	?

# text = reservo para seis entón
reservo	Vpi10s	reservar
para	P	para
seis	Ncnap	seis
entón	Wn	entón

# text = pregunto e dígovos
pregunto	Vpi10s	preguntar
e	Cc	e
digo	Vpi10s	dicir
vos	Rad2ap	vos

# text = xa está feito
xa	Wn	xa
está	Vpi30s	estar
feito	V0p0ms	facer

# text = que pena, outra vez será
que	Gdfs	que
pena	Scfs	pena
,	Q,	,
outra	Idfs	outro
vez	Scfs	vez
será	Vfi30s	ser

# text = que rabia me dá
que	Gdfs	que
rabia	Scfs	rabia
me	Rad1as	me
dá	Vpi30s	dar

# text = cóidate moito
coida	V0m20s	coidar
te	Raa2as	te
moito	Wn	moito

# text = pasádeo ben!
pasade	V0m20p	pasar
o	Raa3ms	o
ben	Wn	ben
!	Q!	!

# text = felices festas a todos
felices	A0fp	feliz
festas	Scfp	festa
a	P	a
todos	Inmp	todo

# text = bo proveito
bo	A0ms	bo
proveito	Scms	proveito

# text = dame un toque cando saias
dá	V0m20s	dar
me	Rad1as	me
un	Dims	un
toque	Scms	toque
cando	Wr	cando
saias	Vps20s	saír

# text = dalle recordos a túa nai
dá	V0m20s	dar
lle	Rad3fs	lle
recordos	Scmp	recordo
a	P	a
túa	Md2sfs	teu
nai	Scfs	nai

# text = mandame a foto
manda	V0m20s	mandar
me	Rad1as	me
a	Ddfs	o
foto	Scfs	foto

# text = tamen vou eu
tamen	Wn	tamén
vou	Vpi10s	ir
eu	Rtn1as	eu

