# Model-written and model-labelled.

# text = hola, qué haces?
hola	I	hola
,	Fc	,
qué	PT0CS000	qué
haces	VMIP2S0	hacer
?	Fit	?

# text = nada, aquí viendo una serie
nada	PI0CS000	nada
,	Fc	,
aquí	RG	aquí
viendo	VMG0000	ver
una	DI0FS0	uno
serie	NCFS000	serie

# text = llego en diez minutos
llego	VMIP1S0	llegar
en	SPS00	en
diez	DN0CP0	diez
minutos	NCMP000	minuto

# text = salgo ahora del curro
salgo	VMIP1S0	salir
ahora	RG	ahora
de	SPS00	de
el	DA0MS0	el
curro	NCMS000	curro

# text = estoy abajo, baja cuando puedas
estoy	VMIP1S0	estar
abajo	RG	abajo
,	Fc	,
baja	VMM02S0	bajar
cuando	CS	cuando
puedas	VMSP2S0	poder

# text = te llamo luego que voy conduciendo
te	PP2CS000	tú
llamo	VMIP1S0	llamar
luego	RG	luego
que	CS	que
voy	VMIP1S0	ir
conduciendo	VMG0000	conducir

# text = vale, avísame
vale	I	vale
,	Fc	,
avisa	VMM02S0	avisar
me	PP1CS000	yo

# text = ok, nos vemos allí
ok	I	ok
,	Fc	,
nos	P010P000	yo
vemos	VMIP1P0	ver
allí	RG	allí

# text = mándame la ubicación porfa
manda	VMM02S0	mandar
me	PP1CS000	yo
la	DA0FS0	el
ubicación	NCFS000	ubicación
porfa	RG	porfa

# text = pásame el número de tu prima
pasa	VMM02S0	pasar
me	PP1CS000	yo
el	DA0MS0	el
número	NCMS000	número
de	SPS00	de
tu	DP2CSS	tu
prima	NCFS000	prima

# text = ya te lo paso
ya	RG	ya
te	PP2CS000	tú
lo	PP3MSA00	él
paso	VMIP1S0	pasar

# text = compra pan si pasas por el horno
compra	VMM02S0	comprar
pan	NCMS000	pan
si	CS	si
pasas	VMIP2S0	pasar
por	SPS00	por
el	DA0MS0	el
horno	NCMS000	horno

# text = saca el pollo del congelador
saca	VMM02S0	sacar
el	DA0MS0	el
pollo	NCMS000	pollo
de	SPS00	de
el	DA0MS0	el
congelador	NCMS000	congelador

# text = pon la lavadora que yo no llego
pon	VMM02S0	poner
la	DA0FS0	el
lavadora	NCFS000	lavadora
que	CS	que
yo	PP1CSN00	yo
no	RN	no
llego	VMIP1S0	llegar

# text = recoge tú a la niña, tengo reunión
recoge	VMM02S0	recoger
tú	PP2CSN00	tú
a	SPS00	a
la	DA0FS0	el
niña	NCFS000	niña
,	Fc	,
tengo	VMIP1S0	tener
reunión	NCFS000	reunión

# text = jajaja me muero
jajaja	I	jajaja
me	P010S000	yo
muero	VMIP1S0	morir

# text = jaja qué bueno
jaja	I	jaja
qué	DE0CN0	qué
bueno	AQ0MS0	bueno

# text = uf qué pereza
uf	I	uf
qué	DE0CN0	qué
pereza	NCFS000	pereza

# text = ay no, pobre
ay	I	ay
no	RN	no
,	Fc	,
pobre	AQ0CS0	pobre

# text = madre mía qué tarde es
madre	NCFS000	madre
mía	DP1FSS	mío
qué	DE0CN0	qué
tarde	RG	tarde
es	VSIP3S0	ser

# text = buenos días, dormiste bien?
buenos días	I	buenos días
,	Fc	,
dormiste	VMIS2S0	dormir
bien	RG	bien
?	Fit	?

# text = buenas noches, descansa
buenas noches	I	buenas noches
,	Fc	,
descansa	VMM02S0	descansar

# text = gracias por venir ayer
gracias	I	gracias
por	SPS00	por
venir	VMN0000	venir
ayer	RG	ayer

# text = mil gracias, te debo una
mil	DN0CP0	mil
gracias	NCFP000	gracia
,	Fc	,
te	PP2CS000	tú
debo	VMIP1S0	deber
una	PI0FS000	uno

# text = perdón, recién veo tu mensaje
perdón	I	perdón
,	Fc	,
recién	RG	recién
veo	VMIP1S0	ver
tu	DP2CSS	tu
mensaje	NCMS000	mensaje

# text = perdona, me quedé frita
perdona	VMM02S0	perdonar
,	Fc	,
me	P010S000	yo
quedé	VMIS1S0	quedar
frita	AQ0FSP	frito

# text = felicidades guapa, que cumplas muchos más
felicidades	NCFP000	felicidad
guapa	AQ0FS0	guapo
,	Fc	,
que	CS	que
cumplas	VMSP2S0	cumplir
muchos	PI0MP000	mucho
más	RG	más

# text = mucha suerte mañana, ya me contarás
mucha	DI0FS0	mucho
suerte	NCFS000	suerte
mañana	RG	mañana
,	Fc	,
ya	RG	ya
me	PP1CS000	yo
contarás	VMIF2S0	contar

# text = ánimo, que ya queda poco
ánimo	NCMS000	ánimo
,	Fc	,
que	CS	que
ya	RG	ya
queda	VMIP3S0	quedar
poco	PI0MS000	poco

# text = alguien sabe a qué hora es el examen?
alguien	PI0CS000	alguien
sabe	VMIP3S0	saber
a	SPS00	a
qué	DT0CN0	qué
hora	NCFS000	hora
es	VSIP3S0	ser
el	DA0MS0	el
examen	NCMS000	examen
?	Fit	?

# text = quién se apunta a unas cañas?
quién	PT0CS000	quién
se	P0300000	se
apunta	VMIP3S0	apuntar
a	SPS00	a
unas	DI0FP0	uno
cañas	NCFP000	caña
?	Fit	?

# text = yo me apunto
yo	PP1CSN00	yo
me	P010S000	yo
apunto	VMIP1S0	apuntar

# text = yo paso, estoy sin un duro
yo	PP1CSN00	yo
paso	VMIP1S0	pasar
,	Fc	,
estoy	VMIP1S0	estar
sin	SPS00	sin
un	DI0MS0	uno
duro	NCMS000	duro

# text = cuenta conmigo
cuenta	VMM02S0	contar
conmigo	PP1CSO00	yo

# text = contad conmigo para el regalo
contad	VMM02P0	contar
conmigo	PP1CSO00	yo
para	SPS00	para
el	DA0MS0	el
regalo	NCMS000	regalo

# text = al final quedamos o no?
a el final	RG	al final
quedamos	VMIP1P0	quedar
o	CC	o
no	RN	no
?	Fit	?

# text = dónde andas?
dónde	PT000000	dónde
andas	VMIP2S0	andar
?	Fit	?

# text = cuánto te costó?
cuánto	PT0MS000	cuánto
te	PP2CS000	tú
costó	VMIS3S0	costar
?	Fit	?

# text = cómo sigue tu mamá?
cómo	PT000000	cómo
sigue	VMIP3S0	seguir
tu	DP2CSS	tu
mamá	NCFS000	mamá
?	Fit	?

# text = mejor, ya le bajó la fiebre
mejor	RG	mejor
,	Fc	,
ya	RG	ya
le	PP3CSD00	él
bajó	VMIS3S0	bajar
la	DA0FS0	el
fiebre	NCFS000	fiebre

# text = me alegro un montón
me	P010S000	yo
alegro	VMIP1S0	alegrar
un	DI0MS0	uno
montón	NCMS000	montón

# text = no te rayes, seguro que no es nada
no	RN	no
te	P020S000	tú
rayes	VMSP2S0	rayar
,	Fc	,
seguro	RG	seguro
que	CS	que
no	RN	no
es	VSIP3S0	ser
nada	PI0CS000	nada

# text = no me esperéis para cenar
no	RN	no
me	PP1CS000	yo
esperéis	VMSP2P0	esperar
para	SPS00	para
cenar	VMN0000	cenar

# text = id pidiendo, que ahora voy
id	VMM02P0	ir
pidiendo	VMG0000	pedir
,	Fc	,
que	CS	que
ahora	RG	ahora
voy	VMIP1S0	ir

# text = chicos, traed hielo y vasos
chicos	NCMP000	chico
,	Fc	,
traed	VMM02P0	traer
hielo	NCMS000	hielo
y	CC	y
vasos	NCMP000	vaso

# text = chicas, confirmen si vienen
chicas	NCFP000	chica
,	Fc	,
confirmen	VMM03P0	confirmar
si	CS	si
vienen	VMIP3P0	venir

# text = llevo yo el postre
llevo	VMIP1S0	llevar
yo	PP1CSN00	yo
el	DA0MS0	el
postre	NCMS000	postre

# text = reservo para seis entonces?
reservo	VMIP1S0	reservar
para	SPS00	para
seis	PN0CP000	seis
entonces	RG	entonces
?	Fit	?

# text = reserva para ocho por si acaso
reserva	VMM02S0	reservar
para	SPS00	para
ocho	PN0CP000	ocho
por	SPS00	por
si	CS	si
acaso	RG	acaso

# text = pago yo y luego hacemos cuentas
pago	VMIP1S0	pagar
yo	PP1CSN00	yo
y	CC	y
luego	RG	luego
hacemos	VMIP1P0	hacer
cuentas	NCFP000	cuenta

# text = te hago una transferencia esta noche
te	PP2CS000	tú
hago	VMIP1S0	hacer
una	DI0FS0	uno
transferencia	NCFS000	transferencia
esta	DD0FS0	este
noche	NCFS000	noche

# text = mira lo que me acabo de encontrar
mira	VMM02S0	mirar
lo	DA0NS0	el
que	PR0CN000	que
me	P010S000	yo
acabo	VMIP1S0	acabar
de	SPS00	de
encontrar	VMN0000	encontrar

# text = mira tu correo, te mandé algo
mira	VMM02S0	mirar
tu	DP2CSS	tu
correo	NCMS000	correo
,	Fc	,
te	PP2CS000	tú
mandé	VMIS1S0	mandar
algo	PI0CS000	algo

# text = escucha este audio y me dices
escucha	VMM02S0	escuchar
este	DD0MS0	este
audio	NCMS000	audio
y	CC	y
me	PP1CS000	yo
dices	VMIP2S0	decir

# text = borra esa foto, salgo horrible
borra	VMM02S0	borrar
esa	DD0FS0	ese
foto	NCFS000	foto
,	Fc	,
salgo	VMIP1S0	salir
horrible	AQ0CS0	horrible

# text = sube las fotos al grupo
sube	VMM02S0	subir
las	DA0FP0	el
fotos	NCFP000	foto
a	SPS00	a
el	DA0MS0	el
grupo	NCMS000	grupo

# text = no me carga el video
no	RN	no
me	PP1CS000	yo
carga	VMIP3S0	cargar
el	DA0MS0	el
video	NCFS000	video

# text = prueba a reiniciar el router
prueba	VMM02S0	probar
a	SPS00	a
reiniciar	VMN0000	reiniciar
el	DA0MS0	el
router	NCMS000	router

# text = ya funciona, eres un genio
ya	RG	ya
funciona	VMIP3S0	funcionar
,	Fc	,
eres	VSIP2S0	ser
un	DI0MS0	uno
genio	NCMS000	genio

# text = se me acaba la batería
se	P0300000	se
me	PP1CS000	yo
acaba	VMIP3S0	acabar
la	DA0FS0	el
batería	NCFS000	batería

# text = muero de sueño
muero	VMIP1S0	morir
de	SPS00	de
sueño	NCMS000	sueño

# text = odio los lunes
odio	VMIP1S0	odiar
los	DA0MP0	el
lunes	W	lunes

# text = amo a tu perro
amo	VMIP1S0	amar
a	SPS00	a
tu	DP2CSS	tu
perro	NCMS000	perro

# text = necesito café ya
necesito	VMIP1S0	necesitar
café	NCMS000	café
ya	RG	ya

# text = sigo en el médico, hay muchísima gente
sigo	VMIP1S0	seguir
en	SPS00	en
el	DA0MS0	el
médico	NCMS000	médico
,	Fc	,
hay	VAIP3S0	haber
muchísima	DI0FS0	muchísimo
gente	NCFS000	gente

# text = ando un poco liado esta semana
ando	VMIP1S0	andar
un poco	RG	un poco
liado	AQ0MSP	liado
esta	DD0FS0	este
semana	NCFS000	semana

# text = voy tarde, empiecen sin mí
voy	VMIP1S0	ir
tarde	RG	tarde
,	Fc	,
empiecen	VMM03P0	empezar
sin	SPS00	sin
mí	PP1CSO00	yo

# text = vuelvo el domingo por la noche
vuelvo	VMIP1S0	volver
el	DA0MS0	el
domingo	W	domingo
por	SPS00	por
la	DA0FS0	el
noche	NCFS000	noche

# text = curro hasta las diez
curro	VMIP1S0	currar
hasta	SPS00	hasta
las	DA0FP0	el
diez	PN0CP000	diez

# text = entro a clase, luego hablamos
entro	VMIP1S0	entrar
a	SPS00	a
clase	NCFS000	clase
,	Fc	,
luego	RG	luego
hablamos	VMIP1P0	hablar

# text = termino esto y voy
termino	VMIP1S0	terminar
esto	PD0NS000	este
y	CC	y
voy	VMIP1S0	ir

# text = me ducho y salgo
me	P010S000	yo
ducho	VMIP1S0	duchar
y	CC	y
salgo	VMIP1S0	salir

# text = ceno y te escribo
ceno	VMIP1S0	cenar
y	CC	y
te	PP2CS000	tú
escribo	VMIP1S0	escribir

# text = aparco y subo
aparco	VMIP1S0	aparcar
y	CC	y
subo	VMIP1S0	subir

# text = dale, te espero en la esquina
da	VMM02S0	dar
le	PP3CSD00	él
,	Fc	,
te	PP2CS000	tú
espero	VMIP1S0	esperar
en	SPS00	en
la	DA0FS0	el
esquina	NCFS000	esquina

# text = avisame cuando salgas
avisá	VMM02S0	avisar
me	PP1CS000	yo
cuando	CS	cuando
salgas	VMSP2S0	salir

# text = mandame un mensaje si te perdés
mandá	VMM02S0	mandar
me	PP1CS000	yo
un	DI0MS0	uno
mensaje	NCMS000	mensaje
si	CS	si
te	P020S000	tú
perdés	VMIP2S0	perder

# text = vos qué pensás?
vos	PP2CS000	tú
qué	PT0CS000	qué
pensás	VMIP2S0	pensar
?	Fit	?

# text = no sabés lo que me pasó
no	RN	no
sabés	VMIP2S0	saber
lo	DA0NS0	el
que	PR0CN000	que
me	PP1CS000	yo
pasó	VMIS3S0	pasar

# text = sos un capo, gracias
sos	VSIP2S0	ser
un	DI0MS0	uno
capo	NCMS000	capo
,	Fc	,
gracias	I	gracias

# text = tenés un cargador para prestarme?
tenés	VMIP2S0	tener
un	DI0MS0	uno
cargador	NCMS000	cargador
para	SPS00	para
prestar	VMN0000	prestar
me	PP1CS000	yo
?	Fit	?

# text = llamá a mamá que está preocupada
llamá	VMM02S0	llamar
a	SPS00	a
mamá	NCFS000	mamá
que	CS	que
está	VMIP3S0	estar
preocupada	AQ0FSP	preocupado

# text = quedate tranquila, yo me ocupo
quedá	VMM02S0	quedar
te	PP2CS000	tú
tranquila	AQ0FS0	tranquilo
,	Fc	,
yo	PP1CSN00	yo
me	P010S000	yo
ocupo	VMIP1S0	ocupar

# text = salí ya, que llegás tarde
salí	VMM02S0	salir
ya	RG	ya
,	Fc	,
que	CS	que
llegás	VMIP2S0	llegar
tarde	RG	tarde

# text = pedí vos, que yo no tengo saldo
pedí	VMM02S0	pedir
vos	PP2CS000	tú
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
no	RN	no
tengo	VMIP1S0	tener
saldo	NCMS000	saldo

# text = vos vivís cerca del parque, no?
vos	PP2CS000	tú
vivís	VMIP2S0	vivir
cerca	RG	cerca
de	SPS00	de
el	DA0MS0	el
parque	NCMS000	parque
,	Fc	,
no	RN	no
?	Fit	?

# text = qué onda, ya llegaste?
qué	DT0CN0	qué
onda	NCFS000	onda
,	Fc	,
ya	RG	ya
llegaste	VMIS2S0	llegar
?	Fit	?

# text = oye, me prestas tu camioneta el sábado?
oye	VMM02S0	oír
,	Fc	,
me	PP1CS000	yo
prestas	VMIP2S0	prestar
tu	DP2CSS	tu
camioneta	NCFS000	camioneta
el	DA0MS0	el
sábado	W	sábado
?	Fit	?

# text = qué chévere, me encanta
qué	DE0CN0	qué
chévere	AQ0CS0	chévere
,	Fc	,
me	PP1CS000	yo
encanta	VMIP3S0	encantar

# text = parce, hágame un favor
parce	NCCS000	parce
,	Fc	,
haga	VMM03S0	hacer
me	PP1CS000	yo
un	DI0MS0	uno
favor	NCMS000	favor

# text = tío, no te lo vas a creer
tío	NCMS000	tío
,	Fc	,
no	RN	no
te	P020S000	tú
lo	PP3MSA00	él
vas	VMIP2S0	ir
a	SPS00	a
creer	VMN0000	creer

# text = qué fuerte, cuenta cuenta
qué	DE0CN0	qué
fuerte	AQ0CS0	fuerte
,	Fc	,
cuenta	VMM02S0	contar
cuenta	VMM02S0	contar

# text = en serio?
en serio	RG	en serio
?	Fit	?

# text = ni de broma
ni	RG	ni
de	SPS00	de
broma	NCFS000	broma

# text = pues nada, otra vez será
pues	CS	pues
nada	PI0CS000	nada
,	Fc	,
otra	DI0FS0	otro
vez	NCFS000	vez
será	VSIF3S0	ser

# text = bueno, me voy a dormir
bueno	I	bueno
,	Fc	,
me	P010S000	yo
voy	VMIP1S0	ir
a	SPS00	a
dormir	VMN0000	dormir

# text = venga, hasta mañana
venga	I	venga
,	Fc	,
hasta	SPS00	hasta
mañana	RG	mañana

# text = un beso, cuídense
un	DI0MS0	uno
beso	NCMS000	beso
,	Fc	,
cuiden	VMM03P0	cuidar
se	PP3CN000	se

# text = te quiero mucho
te	PP2CS000	tú
quiero	VMIP1S0	querer
mucho	RG	mucho

# text = solo faltas tú
solo	RG	solo
faltas	VMIP2S0	faltar
tú	PP2CSN00	tú

# text = solo era para saber si venías
solo	RG	solo
era	VSII3S0	ser
para	SPS00	para
saber	VMN0000	saber
si	CS	si
venías	VMII2S0	venir

# text = este no, el otro
este	PD0MS000	este
no	RN	no
,	Fc	,
el	DA0MS0	el
otro	PI0MS000	otro

# text = ese me gusta más
ese	PD0MS000	ese
me	PP1CS000	yo
gusta	VMIP3S0	gustar
más	RG	más

# text = me quedo con esta
me	P010S000	yo
quedo	VMIP1S0	quedar
con	SPS00	con
esta	PD0FS000	este

# text = cuál es el tuyo?
cuál	PT0CS000	cuál
es	VSIP3S0	ser
el tuyo	PX2MS0S0	el tuyo
?	Fit	?

# text = el mío es el negro
el mío	PX1MS0S0	el mío
es	VSIP3S0	ser
el	DA0MS0	el
negro	AQ0MS0	negro

# text = fui al gimnasio y estaba cerrado
fui	VMIS1S0	ir
a	SPS00	a
el	DA0MS0	el
gimnasio	NCMS000	gimnasio
y	CC	y
estaba	VMII3S0	estar
cerrado	AQ0MSP	cerrado

# text = fue sin querer, lo juro
fue	VSIS3S0	ser
sin	SPS00	sin
querer	VMN0000	querer
,	Fc	,
lo	PP3MSA00	él
juro	VMIP1S0	jurar

# text = cómo te fue en la entrevista?
cómo	PT000000	cómo
te	PP2CS000	tú
fue	VMIS3S0	ir
en	SPS00	en
la	DA0FS0	el
entrevista	NCFS000	entrevista
?	Fit	?

# text = me fue bastante bien, creo
me	PP1CS000	yo
fue	VMIS3S0	ir
bastante	RG	bastante
bien	RG	bien
,	Fc	,
creo	VMIP1S0	creer

# text = al final fuiste a la fiesta?
a el final	RG	al final
fuiste	VMIS2S0	ir
a	SPS00	a
la	DA0FS0	el
fiesta	NCFS000	fiesta
?	Fit	?

# text = fuiste tú el que llamó?
fuiste	VSIS2S0	ser
tú	PP2CSN00	tú
el	DA0MS0	el
que	PR0CN000	que
llamó	VMIS3S0	llamar
?	Fit	?

# text = ayer ganamos tres a cero
ayer	RG	ayer
ganamos	VMIS1P0	ganar
tres	PN0CP000	tres
a	SPS00	a
cero	NCMS000	cero

# text = anoche nos quedamos hablando hasta las mil
anoche	RG	anoche
nos	P010P000	yo
quedamos	VMIS1P0	quedar
hablando	VMG0000	hablar
hasta	SPS00	hasta
las	DA0FP0	el
mil	PN0CP000	mil

# text = pensaba que era mañana
pensaba	VMII1S0	pensar
que	CS	que
era	VSII3S0	ser
mañana	RG	mañana

# text = yo ni sabía que tenía novio
yo	PP1CSN00	yo
ni	RG	ni
sabía	VMII1S0	saber
que	CS	que
tenía	VMII3S0	tener
novio	NCMS000	novio

# text = yo iría, pero trabajo
yo	PP1CSN00	yo
iría	VMIC1S0	ir
,	Fc	,
pero	CC	pero
trabajo	VMIP1S0	trabajar

# text = te iba a decir lo mismo
te	PP2CS000	tú
iba	VMII1S0	ir
a	SPS00	a
decir	VMN0000	decir
lo	DA0NS0	el
mismo	PI0MS000	mismo

# text = dime algo cuando lo sepas
di	VMM02S0	decir
me	PP1CS000	yo
algo	PI0CS000	algo
cuando	CS	cuando
lo	PP3MSA00	él
sepas	VMSP2S0	saber

# text = dile a tu madre que estaba todo riquísimo
di	VMM02S0	decir
le	PP3CSD00	él
a	SPS00	a
tu	DP2CSS	tu
madre	NCFS000	madre
que	CS	que
estaba	VMII3S0	estar
todo	PI0MS000	todo
riquísimo	AQ0MS0	riquísimo

# text = dame cinco minutos
da	VMM02S0	dar
me	PP1CS000	yo
cinco	DN0CP0	cinco
minutos	NCMP000	minuto

# text = hazme caso y no le contestes
haz	VMM02S0	hacer
me	PP1CS000	yo
caso	NCMS000	caso
y	CC	y
no	RN	no
le	PP3CSD00	él
contestes	VMSP2S0	contestar

# text = déjalo, no merece la pena
deja	VMM02S0	dejar
lo	PP3MSA00	él
,	Fc	,
no	RN	no
merece	VMIP3S0	merecer
la	DA0FS0	el
pena	NCFS000	pena

# text = ven cuando quieras, estoy en casa
ven	VMM02S0	venir
cuando	CS	cuando
quieras	VMSP2S0	querer
,	Fc	,
estoy	VMIP1S0	estar
en	SPS00	en
casa	NCFS000	casa

# text = ve tú primero
ve	VMM02S0	ir
tú	PP2CSN00	tú
primero	RG	primero

# text = abrígate que hace un frío que pela
abriga	VMM02S0	abrigar
te	PP2CS000	tú
que	CS	que
hace	VMIP3S0	hacer
un	DI0MS0	uno
frío	NCMS000	frío
que	PR0CN000	que
pela	VMIP3S0	pelar

# text = llévate paraguas
lleva	VMM02S0	llevar
te	PP2CS000	tú
paraguas	NCMN000	paraguas

# text = acuérdate de regar las plantas
acuerda	VMM02S0	acordar
te	PP2CS000	tú
de	SPS00	de
regar	VMN0000	regar
las	DA0FP0	el
plantas	NCFP000	planta

# text = no olvides el cargador
no	RN	no
olvides	VMSP2S0	olvidar
el	DA0MS0	el
cargador	NCMS000	cargador

# text = escríbeme al llegar
escribe	VMM02S0	escribir
me	PP1CS000	yo
a	SPS00	a
el	DA0MS0	el
llegar	VMN0000	llegar

# text = llueve a cántaros por aquí
llueve	VMIP3S0	llover
a	SPS00	a
cántaros	NCMP000	cántaro
por	SPS00	por
aquí	RG	aquí

# text = hay un atasco tremendo
hay	VAIP3S0	haber
un	DI0MS0	uno
atasco	NCMS000	atasco
tremendo	AQ0MS0	tremendo

# text = suena bien
suena	VMIP3S0	sonar
bien	RG	bien

# text = pinta mal la cosa
pinta	VMIP3S0	pintar
mal	RG	mal
la	DA0FS0	el
cosa	NCFS000	cosa

# text = toca madrugar
toca	VMIP3S0	tocar
madrugar	VMN0000	madrugar

# text = falta mucho?
falta	VMIP3S0	faltar
mucho	RG	mucho
?	Fit	?

# text = sobra una entrada, la quiere alguien?
sobra	VMIP3S0	sobrar
una	DI0FS0	uno
entrada	NCFS000	entrada
,	Fc	,
la	PP3FSA00	él
quiere	VMIP3S0	querer
alguien	PI0CS000	alguien
?	Fit	?

# text = vendo dos boletos para el concierto
vendo	VMIP1S0	vender
dos	DN0CP0	dos
boletos	NCMP000	boleto
para	SPS00	para
el	DA0MS0	el
concierto	NCMS000	concierto

# text = busco compañera de piso para septiembre
busco	VMIP1S0	buscar
compañera	NCFS000	compañera
de	SPS00	de
piso	NCMS000	piso
para	SPS00	para
septiembre	W	septiembre

# text = pregunto por una amiga
pregunto	VMIP1S0	preguntar
por	SPS00	por
una	DI0FS0	uno
amiga	NCFS000	amiga

# text = edito: ya lo solucioné
edito	VMIP1S0	editar
:	Fd	:
ya	RG	ya
lo	PP3MSA00	él
solucioné	VMIS1S0	solucionar

# text = abro hilo porque no encuentro nada sobre el tema
abro	VMIP1S0	abrir
hilo	NCMS000	hilo
porque	CS	porque
no	RN	no
encuentro	VMIP1S0	encontrar
nada	PI0CS000	nada
sobre	SPS00	sobre
el	DA0MS0	el
tema	NCMS000	tema

# text = adjunto captura del error
adjunto	VMIP1S0	adjuntar
captura	NCFS000	captura
de	SPS00	de
el	DA0MS0	el
error	NCMS000	error

# text = uso la versión gratuita y me va bien
uso	VMIP1S0	usar
la	DA0FS0	el
versión	NCFS000	versión
gratuita	AQ0FS0	gratuito
y	CC	y
me	PP1CS000	yo
va	VMIP3S0	ir
bien	RG	bien

# text = revisa los permisos, a mí me pasaba igual
revisa	VMM02S0	revisar
los	DA0MP0	el
permisos	NCMP000	permiso
,	Fc	,
a	SPS00	a
mí	PP1CSO00	yo
me	PP1CS000	yo
pasaba	VMII3S0	pasar
igual	RG	igual

# text = actualiza el sistema y vuelve a probar
actualiza	VMM02S0	actualizar
el	DA0MS0	el
sistema	NCMS000	sistema
y	CC	y
vuelve	VMM02S0	volver
a	SPS00	a
probar	VMN0000	probar

# text = NO TOQUES MIS COSAS
NO	RN	no
TOQUES	VMSP2S0	tocar
MIS	DP1CPS	mi
COSAS	NCFP000	cosa

# text = LLÁMAME, ES URGENTE
LLAMA	VMM02S0	llamar
ME	PP1CS000	yo
,	Fc	,
ES	VSIP3S0	ser
URGENTE	AQ0CS0	urgente

# text = Feliz cumple, pásalo genial!!
Feliz	AQ0CS0	feliz
cumple	NCMS000	cumple
,	Fc	,
pasa	VMM02S0	pasar
lo	PP3MSA00	él
genial	RG	genial
!	Fat	!
!	Fat	!

# text = Qué ganas de verte!
Qué	DE0CN0	qué
ganas	NCFP000	gana
de	SPS00	de
ver	VMN0000	ver
te	PP2CS000	tú
!	Fat	!

# text = Ya estoy en casa, todo bien
Ya	RG	ya
estoy	VMIP1S0	estar
en	SPS00	en
casa	NCFS000	casa
,	Fc	,
todo	PI0MS000	todo
bien	RG	bien

# text = Cena lista, bajad
Cena	NCFS000	cena
lista	AQ0FS0	listo
,	Fc	,
bajad	VMM02P0	bajar

# text = Foto del atardecer de hoy
Foto	NCFS000	foto
de	SPS00	de
el	DA0MS0	el
atardecer	NCMS000	atardecer
de	SPS00	de
hoy	RG	hoy

# text = Reunión cancelada, os aviso con la nueva fecha
Reunión	NCFS000	reunión
cancelada	AQ0FSP	cancelado
,	Fc	,
os	PP2CP000	tú
aviso	VMIP1S0	avisar
con	SPS00	con
la	DA0FS0	el
nueva	AQ0FS0	nuevo
fecha	NCFS000	fecha

