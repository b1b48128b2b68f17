# Model-written and model-labelled.

# text = Si ves a Rubén, cuéntale lo del alquiler y pregúntale si le interesa.
Si	CS	si
ves	VMIP2S0	ver
a	SPS00	a
Rubén	NP00000	Rubén
,	Fc	,
cuenta	VMM02S0	contar
le	PP3CSD00	él
lo	DA0NS0	el
de	SPS00	de
el	DA0MS0	el
alquiler	NCMS000	alquiler
y	CC	y
pregunta	VMM02S0	preguntar
le	PP3CSD00	él
si	CS	si
le	PP3CSD00	él
interesa	VMIP3S0	interesar
.	Fp	.

# text = Mamá, apaga la estufa, que huele a quemado.
Mamá	NCFS000	mamá
,	Fc	,
apaga	VMM02S0	apagar
la	DA0FS0	el
estufa	NCFS000	estufa
,	Fc	,
que	CS	que
huele	VMIP3S0	oler
a	SPS00	a
quemado	AQ0MSP	quemado
.	Fp	.

# text = ¿Cobro ya o esperan al resto del grupo?
¿	Fia	¿
Cobro	VMIP1S0	cobrar
ya	RG	ya
o	CC	o
esperan	VMIP3P0	esperar
a	SPS00	a
el	DA0MS0	el
resto	NCMS000	resto
de	SPS00	de
el	DA0MS0	el
grupo	NCMS000	grupo
?	Fit	?

# text = Anda, arrima la silla y prueba estas croquetas.
Anda	I	anda
,	Fc	,
arrima	VMM02S0	arrimar
la	DA0FS0	el
silla	NCFS000	silla
y	CC	y
prueba	VMM02S0	probar
estas	DD0FP0	este
croquetas	NCFP000	croqueta
.	Fp	.

# text = ¿A qué hora cierra la ferretería los sábados?
¿	Fia	¿
A	SPS00	a
qué	DT0CN0	qué
hora	NCFS000	hora
cierra	VMIP3S0	cerrar
la	DA0FS0	el
ferretería	NCFS000	ferretería
los	DA0MP0	el
sábados	NCMP000	sábado
?	Fit	?

# text = Fuimos los últimos en enterarnos de la boda.
Fuimos	VSIS1P0	ser
los	DA0MP0	el
últimos	AO0MP0	último
en	SPS00	en
enterar	VMN0000	enterar
nos	PP1CP000	yo
de	SPS00	de
la	DA0FS0	el
boda	NCFS000	boda
.	Fp	.

# text = Fuimos hasta el faro en bicicleta y volvimos empapados.
Fuimos	VMIS1P0	ir
hasta	SPS00	hasta
el	DA0MS0	el
faro	NCMS000	faro
en	SPS00	en
bicicleta	NCFS000	bicicleta
y	CC	y
volvimos	VMIS1P0	volver
empapados	AQ0MPP	empapado
.	Fp	.

# text = Cuando termines, enjuaga la brocha y tapa el bote.
Cuando	CS	cuando
termines	VMSP2S0	terminar
,	Fc	,
enjuaga	VMM02S0	enjuagar
la	DA0FS0	el
brocha	NCFS000	brocha
y	CC	y
tapa	VMM02S0	tapar
el	DA0MS0	el
bote	NCMS000	bote
.	Fp	.

# text = Te presto el taladro, pero tráemelo mañana sin falta.
Te	PP2CS000	tú
presto	VMIP1S0	prestar
el	DA0MS0	el
taladro	NCMS000	taladro
,	Fc	,
pero	CC	pero
trae	VMM02S0	traer
me	PP1CS000	yo
lo	PP3MSA00	él
mañana	RG	mañana
sin	SPS00	sin
falta	NCFS000	falta
.	Fp	.

# text = ¿Pelo las patatas o las cuezo enteras?
¿	Fia	¿
Pelo	VMIP1S0	pelar
las	DA0FP0	el
patatas	NCFP000	patata
o	CC	o
las	PP3FPA00	él
cuezo	VMIP1S0	cocer
enteras	AQ0FP0	entero
?	Fit	?

# text = No grites, que despiertas a la abuela.
No	RN	no
grites	VMSP2S0	gritar
,	Fc	,
que	CS	que
despiertas	VMIP2S0	despertar
a	SPS00	a
la	DA0FS0	el
abuela	NCFS000	abuela
.	Fp	.

# text = Chicos, recoged los rotuladores y sentaos en la alfombra.
Chicos	NCMP000	chico
,	Fc	,
recoged	VMM02P0	recoger
los	DA0MP0	el
rotuladores	NCMP000	rotulador
y	CC	y
sentad	VMM02P0	sentar
os	PP2CP000	tú
en	SPS00	en
la	DA0FS0	el
alfombra	NCFS000	alfombra
.	Fp	.

# text = Señora, firme aquí abajo y guarde la copia amarilla.
Señora	NCFS000	señora
,	Fc	,
firme	VMM03S0	firmar
aquí	RG	aquí
abajo	RG	abajo
y	CC	y
guarde	VMM03S0	guardar
la	DA0FS0	el
copia	NCFS000	copia
amarilla	AQ0FS0	amarillo
.	Fp	.

# text = ¿Vos sabés a qué hora pasa el último subte?
¿	Fia	¿
Vos	PP2CS000	tú
sabés	VMIP2S0	saber
a	SPS00	a
qué	DT0CN0	qué
hora	NCFS000	hora
pasa	VMIP3S0	pasar
el	DA0MS0	el
último	AO0MS0	último
subte	NCMS000	subte
?	Fit	?

# text = Che, fijate si quedó yerba en la alacena.
Che	I	che
,	Fc	,
fijá	VMM02S0	fijar
te	PP2CS000	tú
si	CS	si
quedó	VMIS3S0	quedar
yerba	NCFS000	yerba
en	SPS00	en
la	DA0FS0	el
alacena	NCFS000	alacena
.	Fp	.

# text = Perdone, ¿este autobús para en el hospital?
Perdone	VMM03S0	perdonar
,	Fc	,
¿	Fia	¿
este	DD0MS0	este
autobús	NCMS000	autobús
para	VMIP3S0	parar
en	SPS00	en
el	DA0MS0	el
hospital	NCMS000	hospital
?	Fit	?

# text = Yo friego y tú secas, ¿te parece?
Yo	PP1CSN00	yo
friego	VMIP1S0	fregar
y	CC	y
tú	PP2CSN00	tú
secas	VMIP2S0	secar
,	Fc	,
¿	Fia	¿
te	PP2CS000	tú
parece	VMIP3S0	parecer
?	Fit	?

# text = Ahorita te marco, es que voy manejando.
Ahorita	RG	ahorita
te	PP2CS000	tú
marco	VMIP1S0	marcar
,	Fc	,
es	VSIP3S0	ser
que	CS	que
voy	VMIP1S0	ir
manejando	VMG0000	manejar
.	Fp	.

# text = ¿Quién fue el que dejó la manguera abierta?
¿	Fia	¿
Quién	PT0CS000	quién
fue	VSIS3S0	ser
el	DA0MS0	el
que	PR0CN000	que
dejó	VMIS3S0	dejar
la	DA0FS0	el
manguera	NCFS000	manguera
abierta	AQ0FSP	abierto
?	Fit	?

# text = ¿Quién fue ayer al ensayo?
¿	Fia	¿
Quién	PT0CS000	quién
fue	VMIS3S0	ir
ayer	RG	ayer
a	SPS00	a
el	DA0MS0	el
ensayo	NCMS000	ensayo
?	Fit	?

# text = Mejor llama antes, que a veces no abren.
Mejor	RG	mejor
llama	VMM02S0	llamar
antes	RG	antes
,	Fc	,
que	CS	que
a veces	RG	a veces
no	RN	no
abren	VMIP3P0	abrir
.	Fp	.

# text = Apuesto lo que quieras a que llega tarde.
Apuesto	VMIP1S0	apostar
lo	DA0NS0	el
que	PR0CN000	que
quieras	VMSP2S0	querer
a	SPS00	a
que	CS	que
llega	VMIP3S0	llegar
tarde	RG	tarde
.	Fp	.

# text = Por si acaso, lleva un paraguas y ponte las botas.
Por si acaso	RG	por si acaso
,	Fc	,
lleva	VMM02S0	llevar
un	DI0MS0	uno
paraguas	NCMN000	paraguas
y	CC	y
pon	VMM02S0	poner
te	PP2CS000	tú
las	DA0FP0	el
botas	NCFP000	bota
.	Fp	.

# text = ¿Aparco aquí o busco sitio más adelante?
¿	Fia	¿
Aparco	VMIP1S0	aparcar
aquí	RG	aquí
o	CC	o
busco	VMIP1S0	buscar
sitio	NCMS000	sitio
más	RG	más
adelante	RG	adelante
?	Fit	?

# text = Ni se te ocurra tocar ese enchufe con las manos mojadas.
Ni	RG	ni
se	P0300000	se
te	PP2CS000	tú
ocurra	VMSP3S0	ocurrir
tocar	VMN0000	tocar
ese	DD0MS0	ese
enchufe	NCMS000	enchufe
con	SPS00	con
las	DA0FP0	el
manos	NCFP000	mano
mojadas	AQ0FPP	mojado
.	Fp	.

# text = Cariño, baja un momento y ayúdame con las bolsas.
Cariño	NCMS000	cariño
,	Fc	,
baja	VMM02S0	bajar
un	DI0MS0	uno
momento	NCMS000	momento
y	CC	y
ayuda	VMM02S0	ayudar
me	PP1CS000	yo
con	SPS00	con
las	DA0FP0	el
bolsas	NCFP000	bolsa
.	Fp	.

# text = Ese vecino baja la basura en bata todas las noches.
Ese	DD0MS0	ese
vecino	NCMS000	vecino
baja	VMIP3S0	bajar
la	DA0FS0	el
basura	NCFS000	basura
en	SPS00	en
bata	NCFS000	bata
todas	DI0FP0	todo
las	DA0FP0	el
noches	NCFP000	noche
.	Fp	.

# text = ¿Cuánto cuesta el kilo de nísperos?
¿	Fia	¿
Cuánto	PT0MS000	cuánto
cuesta	VMIP3S0	costar
el	DA0MS0	el
kilo	NCMS000	kilo
de	SPS00	de
nísperos	NCMP000	níspero
?	Fit	?

# text = Ojalá llueva pronto, porque el pozo está casi seco.
Ojalá	I	ojalá
llueva	VMSP3S0	llover
pronto	RG	pronto
,	Fc	,
porque	CS	porque
el	DA0MS0	el
pozo	NCMS000	pozo
está	VMIP3S0	estar
casi	RG	casi
seco	AQ0MS0	seco
.	Fp	.

# text = Bueno, cuelgo, que se me quema el arroz.
Bueno	I	bueno
,	Fc	,
cuelgo	VMIP1S0	colgar
,	Fc	,
que	CS	que
se	P0300000	se
me	PP1CS000	yo
quema	VMIP3S0	quemar
el	DA0MS0	el
arroz	NCMS000	arroz
.	Fp	.

# text = Si te mareas, agacha la cabeza y respira hondo.
Si	CS	si
te	P020S000	tú
mareas	VMIP2S0	marear
,	Fc	,
agacha	VMM02S0	agachar
la	DA0FS0	el
cabeza	NCFS000	cabeza
y	CC	y
respira	VMM02S0	respirar
hondo	RG	hondo
.	Fp	.

# text = ¿Me alcanzas el destornillador de estrella?
¿	Fia	¿
Me	PP1CS000	yo
alcanzas	VMIP2S0	alcanzar
el	DA0MS0	el
destornillador	NCMS000	destornillador
de	SPS00	de
estrella	NCFS000	estrella
?	Fit	?

# text = Dale, contame qué te dijo el mecánico.
Da	VMM02S0	dar
le	PP3CSD00	él
,	Fc	,
contá	VMM02S0	contar
me	PP1CS000	yo
qué	PT0CS000	qué
te	PP2CS000	tú
dijo	VMIS3S0	decir
el	DA0MS0	el
mecánico	NCMS000	mecánico
.	Fp	.

# text = Tranquilo, yo me encargo de los refrescos.
Tranquilo	AQ0MS0	tranquilo
,	Fc	,
yo	PP1CSN00	yo
me	P010S000	yo
encargo	VMIP1S0	encargar
de	SPS00	de
los	DA0MP0	el
refrescos	NCMP000	refresco
.	Fp	.

# text = Entonces, ¿reservo mesa para seis o para ocho?
Entonces	RG	entonces
,	Fc	,
¿	Fia	¿
reservo	VMIP1S0	reservar
mesa	NCFS000	mesa
para	SPS00	para
seis	PN0CP000	seis
o	CC	o
para	SPS00	para
ocho	PN0CP000	ocho
?	Fit	?

# text = No le hagas caso y sigue con lo tuyo.
No	RN	no
le	PP3CSD00	él
hagas	VMSP2S0	hacer
caso	NCMS000	caso
y	CC	y
sigue	VMM02S0	seguir
con	SPS00	con
lo tuyo	PX2NS0S0	lo tuyo
.	Fp	.

# text = Oiga, disculpe, se le ha caído la bufanda.
Oiga	VMM03S0	oír
,	Fc	,
disculpe	VMM03S0	disculpar
,	Fc	,
se	P0300000	se
le	PP3CSD00	él
ha	VAIP3S0	haber
caído	VMP00SM	caer
la	DA0FS0	el
bufanda	NCFS000	bufanda
.	Fp	.

# text = Mañana madrugo, así que me marcho ya.
Mañana	RG	mañana
madrugo	VMIP1S0	madrugar
,	Fc	,
así que	CS	así que
me	P010S000	yo
marcho	VMIP1S0	marchar
ya	RG	ya
.	Fp	.

# text = Antes de salir, riega los geranios y echa la llave.
Antes	RG	antes
de	SPS00	de
salir	VMN0000	salir
,	Fc	,
riega	VMM02S0	regar
los	DA0MP0	el
geranios	NCMP000	geranio
y	CC	y
echa	VMM02S0	echar
la	DA0FS0	el
llave	NCFS000	llave
.	Fp	.

# text = ¿Por qué no te callas y escuchas un rato?
¿	Fia	¿
Por	SPS00	por
qué	PT0CS000	qué
no	RN	no
te	P020S000	tú
callas	VMIP2S0	callar
y	CC	y
escuchas	VMIP2S0	escuchar
un	DI0MS0	uno
rato	NCMS000	rato
?	Fit	?

# text = Sé sincera conmigo: ¿te gusta cómo me queda?
Sé	VSM02S0	ser
sincera	AQ0FS0	sincero
conmigo	PP1CSO00	yo
:	Fd	:
¿	Fia	¿
te	PP2CS000	tú
gusta	VMIP3S0	gustar
cómo	PT000000	cómo
me	PP1CS000	yo
queda	VMIP3S0	quedar
?	Fit	?

# text = No sé dónde metí el resguardo de la tintorería.
No	RN	no
sé	VMIP1S0	saber
dónde	PT000000	dónde
metí	VMIS1S0	meter
el	DA0MS0	el
resguardo	NCMS000	resguardo
de	SPS00	de
la	DA0FS0	el
tintorería	NCFS000	tintorería
.	Fp	.

# text = Tú calla y rema, que ya falta poco.
Tú	PP2CSN00	tú
calla	VMM02S0	callar
y	CC	y
rema	VMM02S0	remar
,	Fc	,
que	CS	que
ya	RG	ya
falta	VMIP3S0	faltar
poco	RG	poco
.	Fp	.

# text = Pásame la sal y sírvete más ensalada.
Pasa	VMM02S0	pasar
me	PP1CS000	yo
la	DA0FS0	el
sal	NCFS000	sal
y	CC	y
sirve	VMM02S0	servir
te	PP2CS000	tú
más	RG	más
ensalada	NCFS000	ensalada
.	Fp	.

# text = ¿Cargo la batería toda la noche o basta con dos horas?
¿	Fia	¿
Cargo	VMIP1S0	cargar
la	DA0FS0	el
batería	NCFS000	batería
toda	DI0FS0	todo
la	DA0FS0	el
noche	NCFS000	noche
o	CC	o
basta	VMIP3S0	bastar
con	SPS00	con
dos	DN0CP0	dos
horas	NCFP000	hora
?	Fit	?

# text = Abuelo, cuéntanos otra vez lo del naufragio.
Abuelo	NCMS000	abuelo
,	Fc	,
cuenta	VMM02S0	contar
nos	PP1CP000	yo
otra	DI0FS0	otro
vez	NCFS000	vez
lo	DA0NS0	el
de	SPS00	de
el	DA0MS0	el
naufragio	NCMS000	naufragio
.	Fp	.

# text = Lamento decirle que no quedan habitaciones libres.
Lamento	VMIP1S0	lamentar
decir	VMN0000	decir
le	PP3CSD00	él
que	CS	que
no	RN	no
quedan	VMIP3P0	quedar
habitaciones	NCFP000	habitación
libres	AQ0CP0	libre
.	Fp	.

# text = Vení, sentate acá y probá estas empanadas.
Vení	VMM02S0	venir
,	Fc	,
sentá	VMM02S0	sentar
te	PP2CS000	tú
acá	RG	acá
y	CC	y
probá	VMM02S0	probar
estas	DD0FP0	este
empanadas	NCFP000	empanada
.	Fp	.

# text = Si no contesto, deja un recado en el buzón.
Si	CS	si
no	RN	no
contesto	VMIP1S0	contestar
,	Fc	,
deja	VMM02S0	dejar
un	DI0MS0	uno
recado	NCMS000	recado
en	SPS00	en
el	DA0MS0	el
buzón	NCMS000	buzón
.	Fp	.

# text = ¿Cómo se llama la muchacha que cuida a tu tía?
¿	Fia	¿
Cómo	PT000000	cómo
se	P0300000	se
llama	VMIP3S0	llamar
la	DA0FS0	el
muchacha	NCFS000	muchacha
que	PR0CN000	que
cuida	VMIP3S0	cuidar
a	SPS00	a
tu	DP2CSS	tu
tía	NCFS000	tía
?	Fit	?

# text = Date prisa, que el tren no espera.
Da	VMM02S0	dar
te	PP2CS000	tú
prisa	NCFS000	prisa
,	Fc	,
que	CS	que
el	DA0MS0	el
tren	NCMS000	tren
no	RN	no
espera	VMIP3S0	esperar
.	Fp	.

# text = Juro que yo no fui.
Juro	VMIP1S0	jurar
que	CS	que
yo	PP1CSN00	yo
no	RN	no
fui	VSIS1S0	ser
.	Fp	.

# text = Luego te mando la ubicación y me dices si lo encuentras.
Luego	RG	luego
te	PP2CS000	tú
mando	VMIP1S0	mandar
la	DA0FS0	el
ubicación	NCFS000	ubicación
y	CC	y
me	PP1CS000	yo
dices	VMIP2S0	decir
si	CS	si
lo	PP3MSA00	él
encuentras	VMIP2S0	encontrar
.	Fp	.

# text = A ver, enséñame esa rodilla.
A	SPS00	a
ver	VMN0000	ver
,	Fc	,
enseña	VMM02S0	enseñar
me	PP1CS000	yo
esa	DD0FS0	ese
rodilla	NCFS000	rodilla
.	Fp	.

# text = Niños, lávense las manos y vengan a cenar.
Niños	NCMP000	niño
,	Fc	,
laven	VMM03P0	lavar
se	PP3CN000	se
las	DA0FP0	el
manos	NCFP000	mano
y	CC	y
vengan	VMM03P0	venir
a	SPS00	a
cenar	VMN0000	cenar
.	Fp	.

# text = ¿Te acuerdas de cuando fuimos monitores en aquel campamento?
¿	Fia	¿
Te	P020S000	tú
acuerdas	VMIP2S0	acordar
de	SPS00	de
cuando	CS	cuando
fuimos	VSIS1P0	ser
monitores	NCMP000	monitor
en	SPS00	en
aquel	DD0MS0	aquel
campamento	NCMS000	campamento
?	Fit	?

# text = Pues devuélvelo y reclama el dinero.
Pues	CS	pues
devuelve	VMM02S0	devolver
lo	PP3MSA00	él
y	CC	y
reclama	VMM02S0	reclamar
el	DA0MS0	el
dinero	NCMS000	dinero
.	Fp	.

# text = Calculo que tardaremos unas tres horas.
Calculo	VMIP1S0	calcular
que	CS	que
tardaremos	VMIF1P0	tardar
unas	DI0FP0	uno
tres	DN0CP0	tres
horas	NCFP000	hora
.	Fp	.

# text = Usted descanse y no se preocupe por nada.
Usted	PP2CS00P	tú
descanse	VMM03S0	descansar
y	CC	y
no	RN	no
se	P0300000	se
preocupe	VMSP3S0	preocupar
por	SPS00	por
nada	PI0CS000	nada
.	Fp	.

# text = ¿Dónde guardas las tijeras de podar?
¿	Fia	¿
Dónde	PT000000	dónde
guardas	VMIP2S0	guardar
las	DA0FP0	el
tijeras	NCFP000	tijera
de	SPS00	de
podar	VMN0000	podar
?	Fit	?

# text = Hijo, abrígate bien y no vuelvas tarde.
Hijo	NCMS000	hijo
,	Fc	,
abriga	VMM02S0	abrigar
te	PP2CS000	tú
bien	RG	bien
y	CC	y
no	RN	no
vuelvas	VMSP2S0	volver
tarde	RG	tarde
.	Fp	.

# text = Confieso que me dormí en el segundo acto.
Confieso	VMIP1S0	confesar
que	CS	que
me	P010S000	yo
dormí	VMIS1S0	dormir
en	SPS00	en
el	DA0MS0	el
segundo	AO0MS0	segundo
acto	NCMS000	acto
.	Fp	.

# text = Primero estira un poco y después trota diez minutos.
Primero	RG	primero
estira	VMM02S0	estirar
un poco	RG	un poco
y	CC	y
después	RG	después
trota	VMM02S0	trotar
diez	DN0CP0	diez
minutos	NCMP000	minuto
.	Fp	.

# text = ¿Corto más pan o así alcanza?
¿	Fia	¿
Corto	VMIP1S0	cortar
más	RG	más
pan	NCMS000	pan
o	CC	o
así	RG	así
alcanza	VMIP3S0	alcanzar
?	Fit	?

# text = Nadie me avisó de que la reunión era hoy.
Nadie	PI0CS000	nadie
me	PP1CS000	yo
avisó	VMIS3S0	avisar
de	SPS00	de
que	CS	que
la	DA0FS0	el
reunión	NCFS000	reunión
era	VSII3S0	ser
hoy	RG	hoy
.	Fp	.

# text = Porfa, compra leche cuando salgas del gimnasio.
Porfa	RG	porfa
,	Fc	,
compra	VMM02S0	comprar
leche	NCFS000	leche
cuando	CS	cuando
salgas	VMSP2S0	salir
de	SPS00	de
el	DA0MS0	el
gimnasio	NCMS000	gimnasio
.	Fp	.

# text = Qué raro, juraría que lo dejé encima del piano.
Qué	DE0CN0	qué
raro	AQ0MS0	raro
,	Fc	,
juraría	VMIC1S0	jurar
que	CS	que
lo	PP3MSA00	él
dejé	VMIS1S0	dejar
encima	RG	encima
de	SPS00	de
el	DA0MS0	el
piano	NCMS000	piano
.	Fp	.

# text = Si estorbo, me lo dices y me voy.
Si	CS	si
estorbo	VMIP1S0	estorbar
,	Fc	,
me	PP1CS000	yo
lo	PP3MSA00	él
dices	VMIP2S0	decir
y	CC	y
me	P010S000	yo
voy	VMIP1S0	ir
.	Fp	.

# text = ¿Ustedes ya ordenaron o les traigo la carta?
¿	Fia	¿
Ustedes	PP2CP00P	tú
ya	RG	ya
ordenaron	VMIS3P0	ordenar
o	CC	o
les	PP3CPD00	él
traigo	VMIP1S0	traer
la	DA0FS0	el
carta	NCFS000	carta
?	Fit	?

# text = Ahora gira a la derecha y frena despacio.
Ahora	RG	ahora
gira	VMM02S0	girar
a	SPS00	a
la	DA0FS0	el
derecha	NCFS000	derecha
y	CC	y
frena	VMM02S0	frenar
despacio	RG	despacio
.	Fp	.

# text = La noria gira tan despacio que casi no se nota.
La	DA0FS0	el
noria	NCFS000	noria
gira	VMIP3S0	girar
tan	RG	tanto
despacio	RG	despacio
que	CS	que
casi	RG	casi
no	RN	no
se	P0000000	se
nota	VMIP3S0	notar
.	Fp	.

# text = Sospecho que el gato se comió las anchoas.
Sospecho	VMIP1S0	sospechar
que	CS	que
el	DA0MS0	el
gato	NCMS000	gato
se	P0300000	se
comió	VMIS3S0	comer
las	DA0FP0	el
anchoas	NCFP000	anchoa
.	Fp	.

# text = No corras, que el suelo está recién fregado.
No	RN	no
corras	VMSP2S0	correr
,	Fc	,
que	CS	que
el	DA0MS0	el
suelo	NCMS000	suelo
está	VMIP3S0	estar
recién	RG	recién
fregado	AQ0MSP	fregado
.	Fp	.

# text = ¿Cuándo fue la última vez que revisaste el aceite?
¿	Fia	¿
Cuándo	PT000000	cuándo
fue	VSIS3S0	ser
la	DA0FS0	el
última	AO0FS0	último
vez	NCFS000	vez
que	PR0CN000	que
revisaste	VMIS2S0	revisar
el	DA0MS0	el
aceite	NCMS000	aceite
?	Fit	?

# text = Mira, haz lo que quieras, pero luego no te quejes.
Mira	VMM02S0	mirar
,	Fc	,
haz	VMM02S0	hacer
lo	DA0NS0	el
que	PR0CN000	que
quieras	VMSP2S0	querer
,	Fc	,
pero	CC	pero
luego	RG	luego
no	RN	no
te	P020S000	tú
quejes	VMSP2S0	quejar
.	Fp	.

# text = Ya que estás de pie, acerca el cenicero.
Ya que	CS	ya que
estás	VMIP2S0	estar
de	SPS00	de
pie	NCMS000	pie
,	Fc	,
acerca	VMM02S0	acercar
el	DA0MS0	el
cenicero	NCMS000	cenicero
.	Fp	.

# text = Renuncio, esto no hay quien lo entienda.
Renuncio	VMIP1S0	renunciar
,	Fc	,
esto	PD0NS000	este
no	RN	no
hay	VAIP3S0	haber
quien	PR0CS000	quien
lo	PP3MSA00	él
entienda	VMSP3S0	entender
.	Fp	.

# text = ¿Sabes si Marta sigue viviendo en Rosario?
¿	Fia	¿
Sabes	VMIP2S0	saber
si	CS	si
Marta	NP00000	Marta
sigue	VMIP3S0	seguir
viviendo	VMG0000	vivir
en	SPS00	en
Rosario	NP00000	Rosario
?	Fit	?

# text = Cuando puedas, revisa el borrador y marca lo que no entiendas.
Cuando	CS	cuando
puedas	VMSP2S0	poder
,	Fc	,
revisa	VMM02S0	revisar
el	DA0MS0	el
borrador	NCMS000	borrador
y	CC	y
marca	VMM02S0	marcar
lo	DA0NS0	el
que	PR0CN000	que
no	RN	no
entiendas	VMSP2S0	entender
.	Fp	.

# text = Déjenme pasar, soy enfermera.
Dejen	VMM03P0	dejar
me	PP1CS000	yo
pasar	VMN0000	pasar
,	Fc	,
soy	VSIP1S0	ser
enfermera	NCFS000	enfermera
.	Fp	.

# text = Tomá, guardá el vuelto y comprate algo.
Tomá	VMM02S0	tomar
,	Fc	,
guardá	VMM02S0	guardar
el	DA0MS0	el
vuelto	NCMS000	vuelto
y	CC	y
comprá	VMM02S0	comprar
te	PP2CS000	tú
algo	PI0CS000	algo
.	Fp	.

# text = Te aviso en cuanto aterrice.
Te	PP2CS000	tú
aviso	VMIP1S0	avisar
en cuanto	CS	en cuanto
aterrice	VMSP3S0	aterrizar
.	Fp	.

# text = ¿Envuelvo el regalo o se lo lleva así?
¿	Fia	¿
Envuelvo	VMIP1S0	envolver
el	DA0MS0	el
regalo	NCMS000	regalo
o	CC	o
se	PP3CN000	se
lo	PP3MSA00	él
lleva	VMIP3S0	llevar
así	RG	así
?	Fit	?

# text = Paula, suelta el móvil y termina la sopa.
Paula	NP00000	Paula
,	Fc	,
suelta	VMM02S0	soltar
el	DA0MS0	el
móvil	NCMS000	móvil
y	CC	y
termina	VMM02S0	terminar
la	DA0FS0	el
sopa	NCFS000	sopa
.	Fp	.

# text = Paula suelta el móvil solo para dormir.
Paula	NP00000	Paula
suelta	VMIP3S0	soltar
el	DA0MS0	el
móvil	NCMS000	móvil
solo	RG	solo
para	SPS00	para
dormir	VMN0000	dormir
.	Fp	.

# text = Disculpa la demora, andaba sin señal.
Disculpa	VMM02S0	disculpar
la	DA0FS0	el
demora	NCFS000	demora
,	Fc	,
andaba	VMII1S0	andar
sin	SPS00	sin
señal	NCFS000	señal
.	Fp	.

# text = Hoy invito yo, que he cobrado.
Hoy	RG	hoy
invito	VMIP1S0	invitar
yo	PP1CSN00	yo
,	Fc	,
que	CS	que
he	VAIP1S0	haber
cobrado	VMP00SM	cobrar
.	Fp	.

# text = Si te sobra masa, congélala en porciones.
Si	CS	si
te	PP2CS000	tú
sobra	VMIP3S0	sobrar
masa	NCFS000	masa
,	Fc	,
congela	VMM02S0	congelar
la	PP3FSA00	él
en	SPS00	en
porciones	NCFP000	porción
.	Fp	.

# text = ¿Cuál prefieres, el de rayas o el liso?
¿	Fia	¿
Cuál	PT0CS000	cuál
prefieres	VMIP2S0	preferir
,	Fc	,
el	DA0MS0	el
de	SPS00	de
rayas	NCFP000	raya
o	CC	o
el	DA0MS0	el
liso	AQ0MS0	liso
?	Fit	?

# text = No se lo cuentes a nadie, que todavía no es oficial.
No	RN	no
se	PP3CN000	se
lo	PP3MSA00	él
cuentes	VMSP2S0	contar
a	SPS00	a
nadie	PI0CS000	nadie
,	Fc	,
que	CS	que
todavía	RG	todavía
no	RN	no
es	VSIP3S0	ser
oficial	AQ0CS0	oficial
.	Fp	.

# text = Reconozco que fui un poco brusco con ella.
Reconozco	VMIP1S0	reconocer
que	CS	que
fui	VSIS1S0	ser
un poco	RG	un poco
brusco	AQ0MS0	brusco
con	SPS00	con
ella	PP3FS000	él
.	Fp	.

# text = Fui con ella al notario y firmamos los papeles.
Fui	VMIS1S0	ir
con	SPS00	con
ella	PP3FS000	él
a	SPS00	a
el	DA0MS0	el
notario	NCMS000	notario
y	CC	y
firmamos	VMIS1P0	firmar
los	DA0MP0	el
papeles	NCMP000	papel
.	Fp	.

# text = Venga, sopla las velas y pide un deseo.
Venga	I	venga
,	Fc	,
sopla	VMM02S0	soplar
las	DA0FP0	el
velas	NCFP000	vela
y	CC	y
pide	VMM02S0	pedir
un	DI0MS0	uno
deseo	NCMS000	deseo
.	Fp	.

# text = ¿Peso la maleta antes de facturarla?
¿	Fia	¿
Peso	VMIP1S0	pesar
la	DA0FS0	el
maleta	NCFS000	maleta
antes	RG	antes
de	SPS00	de
facturar	VMN0000	facturar
la	PP3FSA00	él
?	Fit	?

# text = Camarero, tráiganos otra jarra de agua cuando pueda.
Camarero	NCMS000	camarero
,	Fc	,
traiga	VMM03S0	traer
nos	PP1CP000	yo
otra	DI0FS0	otro
jarra	NCFS000	jarra
de	SPS00	de
agua	NCFS000	agua
cuando	CS	cuando
pueda	VMSP3S0	poder
.	Fp	.

# text = Me muero de sueño y todavía me quedan dos temas.
Me	P010S000	yo
muero	VMIP1S0	morir
de	SPS00	de
sueño	NCMS000	sueño
y	CC	y
todavía	RG	todavía
me	PP1CS000	yo
quedan	VMIP3P0	quedar
dos	DN0CP0	dos
temas	NCMP000	tema
.	Fp	.

# text = En ese caso, cancela la cita y pide otra para el jueves.
En	SPS00	en
ese	DD0MS0	ese
caso	NCMS000	caso
,	Fc	,
cancela	VMM02S0	cancelar
la	DA0FS0	el
cita	NCFS000	cita
y	CC	y
pide	VMM02S0	pedir
otra	PI0FS000	otro
para	SPS00	para
el	DA0MS0	el
jueves	W	jueves
.	Fp	.

# text = ¿De quién son estas llaves?
¿	Fia	¿
De	SPS00	de
quién	PT0CS000	quién
son	VSIP3P0	ser
estas	DD0FP0	este
llaves	NCFP000	llave
?	Fit	?

# text = Aguanta un segundo, que tocan el timbre.
Aguanta	VMM02S0	aguantar
un	DI0MS0	uno
segundo	NCMS000	segundo
,	Fc	,
que	CS	que
tocan	VMIP3P0	tocar
el	DA0MS0	el
timbre	NCMS000	timbre
.	Fp	.

# text = Ya voy, no hace falta que grites.
Ya	RG	ya
voy	VMIP1S0	ir
,	Fc	,
no	RN	no
hace falta	VMIP3S0	hacer falta
que	CS	que
grites	VMSP2S0	gritar
.	Fp	.

# text = Si llaman del banco, di que estoy de viaje.
Si	CS	si
llaman	VMIP3P0	llamar
de	SPS00	de
el	DA0MS0	el
banco	NCMS000	banco
,	Fc	,
di	VMM02S0	decir
que	CS	que
estoy	VMIP1S0	estar
de	SPS00	de
viaje	NCMS000	viaje
.	Fp	.

# text = Le di las gracias y me fui corriendo.
Le	PP3CSD00	él
di	VMIS1S0	dar
las	DA0FP0	el
gracias	NCFP000	gracia
y	CC	y
me	P010S000	yo
fui	VMIS1S0	ir
corriendo	VMG0000	correr
.	Fp	.

# text = ¿Tiro estos periódicos o los quieres para algo?
¿	Fia	¿
Tiro	VMIP1S0	tirar
estos	DD0MP0	este
periódicos	NCMP000	periódico
o	CC	o
los	PP3MPA00	él
quieres	VMIP2S0	querer
para	SPS00	para
algo	PI0CS000	algo
?	Fit	?

# text = Vos quedate tranquila, que yo lo arreglo.
Vos	PP2CS000	tú
quedá	VMM02S0	quedar
te	PP2CS000	tú
tranquila	AQ0FS0	tranquilo
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
lo	PP3MSA00	él
arreglo	VMIP1S0	arreglar
.	Fp	.

# text = Insisto en que deberías consultarlo con un abogado.
Insisto	VMIP1S0	insistir
en	SPS00	en
que	CS	que
deberías	VMIC2S0	deber
consultar	VMN0000	consultar
lo	PP3MSA00	él
con	SPS00	con
un	DI0MS0	uno
abogado	NCMS000	abogado
.	Fp	.

# text = Al llegar a la rotonda, toma la segunda salida.
A	SPS00	a
el	DA0MS0	el
llegar	VMN0000	llegar
a	SPS00	a
la	DA0FS0	el
rotonda	NCFS000	rotonda
,	Fc	,
toma	VMM02S0	tomar
la	DA0FS0	el
segunda	AO0FS0	segundo
salida	NCFS000	salida
.	Fp	.

# text = ¿Cuántos años cumple tu sobrina?
¿	Fia	¿
Cuántos	DT0MP0	cuánto
años	NCMP000	año
cumple	VMIP3S0	cumplir
tu	DP2CSS	tu
sobrina	NCFS000	sobrina
?	Fit	?

# text = No me mientas, que te conozco.
No	RN	no
me	PP1CS000	yo
mientas	VMSP2S0	mentir
,	Fc	,
que	CS	que
te	PP2CS000	tú
conozco	VMIP1S0	conocer
.	Fp	.

# text = Espera, apunto el número y te llamo luego.
Espera	VMM02S0	esperar
,	Fc	,
apunto	VMIP1S0	apuntar
el	DA0MS0	el
número	NCMS000	número
y	CC	y
te	PP2CS000	tú
llamo	VMIP1S0	llamar
luego	RG	luego
.	Fp	.

# text = Vecinos, cierren bien el portal al salir.
Vecinos	NCMP000	vecino
,	Fc	,
cierren	VMM03P0	cerrar
bien	RG	bien
el	DA0MS0	el
portal	NCMS000	portal
a	SPS00	a
el	DA0MS0	el
salir	VMN0000	salir
.	Fp	.

# text = Dudo que quepa el sofá por esa puerta.
Dudo	VMIP1S0	dudar
que	CS	que
quepa	VMSP3S0	caber
el	DA0MS0	el
sofá	NCMS000	sofá
por	SPS00	por
esa	DD0FS0	ese
puerta	NCFS000	puerta
.	Fp	.

# text = Si tienes frío, enciende el radiador o coge otra manta.
Si	CS	si
tienes	VMIP2S0	tener
frío	NCMS000	frío
,	Fc	,
enciende	VMM02S0	encender
el	DA0MS0	el
radiador	NCMS000	radiador
o	CC	o
coge	VMM02S0	coger
otra	DI0FS0	otro
manta	NCFS000	manta
.	Fp	.

# text = ¿Adónde fueron tus padres de luna de miel?
¿	Fia	¿
Adónde	PT000000	adónde
fueron	VMIS3P0	ir
tus	DP2CPS	tu
padres	NCMP000	padre
de	SPS00	de
luna	NCFS000	luna
de	SPS00	de
miel	NCFS000	miel
?	Fit	?

# text = Mis padres fueron maestros rurales durante treinta años.
Mis	DP1CPS	mi
padres	NCMP000	padre
fueron	VSIS3P0	ser
maestros	NCMP000	maestro
rurales	AQ0CP0	rural
durante	SPS00	durante
treinta	DN0CP0	treinta
años	NCMP000	año
.	Fp	.

# text = Ándale, apúrate, que ya llegó el taxi.
Anda	VMM02S0	andar
le	PP3CSD00	él
,	Fc	,
apura	VMM02S0	apurar
te	PP2CS000	tú
,	Fc	,
que	CS	que
ya	RG	ya
llegó	VMIS3S0	llegar
el	DA0MS0	el
taxi	NCMS000	taxi
.	Fp	.

# text = Vale, lo consulto con mi socia y te digo algo.
Vale	I	vale
,	Fc	,
lo	PP3MSA00	él
consulto	VMIP1S0	consultar
con	SPS00	con
mi	DP1CSS	mi
socia	NCFS000	socia
y	CC	y
te	PP2CS000	tú
digo	VMIP1S0	decir
algo	PI0CS000	algo
.	Fp	.

# text = Por lo menos contesta los mensajes.
Por lo menos	RG	por lo menos
contesta	VMM02S0	contestar
los	DA0MP0	el
mensajes	NCMP000	mensaje
.	Fp	.

# text = ¿Puedo probarme estos vaqueros en una talla más?
¿	Fia	¿
Puedo	VMIP1S0	poder
probar	VMN0000	probar
me	PP1CS000	yo
estos	DD0MP0	este
vaqueros	NCMP000	vaquero
en	SPS00	en
una	DI0FS0	uno
talla	NCFS000	talla
más	RG	más
?	Fit	?

# text = Ve a la farmacia y trae gasas y esparadrapo.
Ve	VMM02S0	ir
a	SPS00	a
la	DA0FS0	el
farmacia	NCFS000	farmacia
y	CC	y
trae	VMM02S0	traer
gasas	NCFP000	gasa
y	CC	y
esparadrapo	NCMS000	esparadrapo
.	Fp	.

# text = Desde aquí se ve el campanario.
Desde	SPS00	desde
aquí	RG	aquí
se	P0000000	se
ve	VMIP3S0	ver
el	DA0MS0	el
campanario	NCMS000	campanario
.	Fp	.

# text = Noto un zumbido en el oído izquierdo desde el lunes.
Noto	VMIP1S0	notar
un	DI0MS0	uno
zumbido	NCMS000	zumbido
en	SPS00	en
el	DA0MS0	el
oído	NCMS000	oído
izquierdo	AQ0MS0	izquierdo
desde	SPS00	desde
el	DA0MS0	el
lunes	W	lunes
.	Fp	.

# text = Ahora tosa, por favor, y luego contenga el aire.
Ahora	RG	ahora
tosa	VMM03S0	toser
,	Fc	,
por favor	RG	por favor
,	Fc	,
y	CC	y
luego	RG	luego
contenga	VMM03S0	contener
el	DA0MS0	el
aire	NCMS000	aire
.	Fp	.

# text = ¿Qué hago con las cáscaras?
¿	Fia	¿
Qué	PT0CS000	qué
hago	VMIP1S0	hacer
con	SPS00	con
las	DA0FP0	el
cáscaras	NCFP000	cáscara
?	Fit	?

# text = Tú elige la película y yo preparo las palomitas.
Tú	PP2CSN00	tú
elige	VMM02S0	elegir
la	DA0FS0	el
película	NCFS000	película
y	CC	y
yo	PP1CSN00	yo
preparo	VMIP1S0	preparar
las	DA0FP0	el
palomitas	NCFP000	palomita
.	Fp	.

# text = Salgan despacio y no empujen.
Salgan	VMM03P0	salir
despacio	RG	despacio
y	CC	y
no	RN	no
empujen	VMSP3P0	empujar
.	Fp	.

# text = Ay, perdona, no te había visto.
Ay	I	ay
,	Fc	,
perdona	VMM02S0	perdonar
,	Fc	,
no	RN	no
te	PP2CS000	tú
había	VAII1S0	haber
visto	VMP00SM	ver
.	Fp	.

# text = Extraño mucho los asados de mi viejo.
Extraño	VMIP1S0	extrañar
mucho	RG	mucho
los	DA0MP0	el
asados	NCMP000	asado
de	SPS00	de
mi	DP1CSS	mi
viejo	NCMS000	viejo
.	Fp	.

# text = Qué extraño que no haya llamado.
Qué	DE0CN0	qué
extraño	AQ0MS0	extraño
que	CS	que
no	RN	no
haya	VASP3S0	haber
llamado	VMP00SM	llamar
.	Fp	.

# text = Como no te des prisa, perdemos el vuelo.
Como	CS	como
no	RN	no
te	P020S000	tú
des	VMSP2S0	dar
prisa	NCFS000	prisa
,	Fc	,
perdemos	VMIP1P0	perder
el	DA0MS0	el
vuelo	NCMS000	vuelo
.	Fp	.

# text = Casi nunca como carne entre semana.
Casi	RG	casi
nunca	RG	nunca
como	VMIP1S0	comer
carne	NCFS000	carne
entre	SPS00	entre
semana	NCFS000	semana
.	Fp	.

# text = Si dudas, pregunta al conserje.
Si	CS	si
dudas	VMIP2S0	dudar
,	Fc	,
pregunta	VMM02S0	preguntar
a	SPS00	a
el	DA0MS0	el
conserje	NCCS000	conserje
.	Fp	.

# text = ¿Cierro la ventana o te molesta el humo?
¿	Fia	¿
Cierro	VMIP1S0	cerrar
la	DA0FS0	el
ventana	NCFS000	ventana
o	CC	o
te	PP2CS000	tú
molesta	VMIP3S0	molestar
el	DA0MS0	el
humo	NCMS000	humo
?	Fit	?

# text = Bájale a la música, que ya es medianoche.
Baja	VMM02S0	bajar
le	PP3CSD00	él
a	SPS00	a
la	DA0FS0	el
música	NCFS000	música
,	Fc	,
que	CS	que
ya	RG	ya
es	VSIP3S0	ser
medianoche	NCFS000	medianoche
.	Fp	.

# text = Sobre todo, conserva el tique por si hay que cambiarlo.
Sobre todo	RG	sobre todo
,	Fc	,
conserva	VMM02S0	conservar
el	DA0MS0	el
tique	NCMS000	tique
por	SPS00	por
si	CS	si
hay	VAIP3S0	haber
que	CS	que
cambiar	VMN0000	cambiar
lo	PP3MSA00	él
.	Fp	.

# text = Respeto tu decisión, aunque no la comparto.
Respeto	VMIP1S0	respetar
tu	DP2CSS	tu
decisión	NCFS000	decisión
,	Fc	,
aunque	CS	aunque
no	RN	no
la	PP3FSA00	él
comparto	VMIP1S0	compartir
.	Fp	.

# text = ¿Estás seguro de que apagaste la plancha?
¿	Fia	¿
Estás	VMIP2S0	estar
seguro	AQ0MS0	seguro
de	SPS00	de
que	CS	que
apagaste	VMIS2S0	apagar
la	DA0FS0	el
plancha	NCFS000	plancha
?	Fit	?

# text = Decime la verdad, ¿vos lo sabías?
Decí	VMM02S0	decir
me	PP1CS000	yo
la	DA0FS0	el
verdad	NCFS000	verdad
,	Fc	,
¿	Fia	¿
vos	PP2CS000	tú
lo	PP3MSA00	él
sabías	VMII2S0	saber
?	Fit	?

# text = Ya sabes, cualquier cosa, me llamas.
Ya	RG	ya
sabes	VMIP2S0	saber
,	Fc	,
cualquier	DI0CS0	cualquiera
cosa	NCFS000	cosa
,	Fc	,
me	PP1CS000	yo
llamas	VMIP2S0	llamar
.	Fp	.

# text = Cruza tú primero, que yo te sigo.
Cruza	VMM02S0	cruzar
tú	PP2CSN00	tú
primero	RG	primero
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
te	PP2CS000	tú
sigo	VMIP1S0	seguir
.	Fp	.

# text = No os peleéis, que hay tarta para todos.
No	RN	no
os	P020P000	tú
peleéis	VMSP2P0	pelear
,	Fc	,
que	CS	que
hay	VAIP3S0	haber
tarta	NCFS000	tarta
para	SPS00	para
todos	PI0MP000	todo
.	Fp	.

# text = ¿Le importa si abro un poco la ventanilla?
¿	Fia	¿
Le	PP3CSD00	él
importa	VMIP3S0	importar
si	CS	si
abro	VMIP1S0	abrir
un poco	RG	un poco
la	DA0FS0	el
ventanilla	NCFS000	ventanilla
?	Fit	?

# text = Con cuidado, levanta la tapa y saca el filtro.
Con	SPS00	con
cuidado	NCMS000	cuidado
,	Fc	,
levanta	VMM02S0	levantar
la	DA0FS0	el
tapa	NCFS000	tapa
y	CC	y
saca	VMM02S0	sacar
el	DA0MS0	el
filtro	NCMS000	filtro
.	Fp	.

# text = Adivina con quién me crucé en el mercado.
Adivina	VMM02S0	adivinar
con	SPS00	con
quién	PT0CS000	quién
me	P010S000	yo
crucé	VMIS1S0	cruzar
en	SPS00	en
el	DA0MS0	el
mercado	NCMS000	mercado
.	Fp	.

# text = Marcho el domingo y regreso a finales de mes.
Marcho	VMIP1S0	marchar
el	DA0MS0	el
domingo	W	domingo
y	CC	y
regreso	VMIP1S0	regresar
a	SPS00	a
finales	NCMP000	final
de	SPS00	de
mes	NCMS000	mes
.	Fp	.

# text = Pues yo voto por quedarnos en casa.
Pues	CS	pues
yo	PP1CSN00	yo
voto	VMIP1S0	votar
por	SPS00	por
quedar	VMN0000	quedar
nos	PP1CP000	yo
en	SPS00	en
casa	NCFS000	casa
.	Fp	.

# text = Tía, cuenta, cuenta, que me tienes en ascuas.
Tía	NCFS000	tía
,	Fc	,
cuenta	VMM02S0	contar
,	Fc	,
cuenta	VMM02S0	contar
,	Fc	,
que	CS	que
me	PP1CS000	yo
tienes	VMIP2S0	tener
en	SPS00	en
ascuas	NCFP000	ascua
.	Fp	.

# text = ¿Hace mucho que esperas?
¿	Fia	¿
Hace	VMIP3S0	hacer
mucho	RG	mucho
que	CS	que
esperas	VMIP2S0	esperar
?	Fit	?

# text = Si vas al súper, acuérdate del detergente.
Si	CS	si
vas	VMIP2S0	ir
a	SPS00	a
el	DA0MS0	el
súper	NCMS000	súper
,	Fc	,
acuerda	VMM02S0	acordar
te	PP2CS000	tú
de	SPS00	de
el	DA0MS0	el
detergente	NCMS000	detergente
.	Fp	.

# text = Odio planchar camisas.
Odio	VMIP1S0	odiar
planchar	VMN0000	planchar
camisas	NCFP000	camisa
.	Fp	.

# text = Mientras tanto, pica la cebolla y ralla el queso.
Mientras tanto	RG	mientras tanto
,	Fc	,
pica	VMM02S0	picar
la	DA0FS0	el
cebolla	NCFS000	cebolla
y	CC	y
ralla	VMM02S0	rallar
el	DA0MS0	el
queso	NCMS000	queso
.	Fp	.

# text = ¿Y si lo dejamos para otro día?
¿	Fia	¿
Y	CC	y
si	CS	si
lo	PP3MSA00	él
dejamos	VMIP1P0	dejar
para	SPS00	para
otro	DI0MS0	otro
día	NCMS000	día
?	Fit	?

# text = Párate ahí y sonríe, que te saco una foto.
Para	VMM02S0	parar
te	PP2CS000	tú
ahí	RG	ahí
y	CC	y
sonríe	VMM02S0	sonreír
,	Fc	,
que	CS	que
te	PP2CS000	tú
saco	VMIP1S0	sacar
una	DI0FS0	uno
foto	NCFS000	foto
.	Fp	.

# text = Deseo hablar con el encargado, si es tan amable.
Deseo	VMIP1S0	desear
hablar	VMN0000	hablar
con	SPS00	con
el	DA0MS0	el
encargado	NCMS000	encargado
,	Fc	,
si	CS	si
es	VSIP3S0	ser
tan	RG	tanto
amable	AQ0CS0	amable
.	Fp	.

# text = No toques nada y avisa a la policía.
No	RN	no
toques	VMSP2S0	tocar
nada	PI0CS000	nada
y	CC	y
avisa	VMM02S0	avisar
a	SPS00	a
la	DA0FS0	el
policía	NCCS000	policía
.	Fp	.

# text = ¿Sigo recto o doblo en la próxima esquina?
¿	Fia	¿
Sigo	VMIP1S0	seguir
recto	RG	recto
o	CC	o
doblo	VMIP1S0	doblar
en	SPS00	en
la	DA0FS0	el
próxima	AQ0FS0	próximo
esquina	NCFS000	esquina
?	Fit	?

# text = Doctor, dígame si es grave.
Doctor	NCMS000	doctor
,	Fc	,
diga	VMM03S0	decir
me	PP1CS000	yo
si	CS	si
es	VSIP3S0	ser
grave	AQ0CS0	grave
.	Fp	.

# text = Pago yo la gasolina y vosotros ponéis la comida.
Pago	VMIP1S0	pagar
yo	PP1CSN00	yo
la	DA0FS0	el
gasolina	NCFS000	gasolina
y	CC	y
vosotros	PP2MP000	tú
ponéis	VMIP2P0	poner
la	DA0FS0	el
comida	NCFS000	comida
.	Fp	.

# text = Hazme un favor y tiende la ropa.
Haz	VMM02S0	hacer
me	PP1CS000	yo
un	DI0MS0	uno
favor	NCMS000	favor
y	CC	y
tiende	VMM02S0	tender
la	DA0FS0	el
ropa	NCFS000	ropa
.	Fp	.

# text = Ahora que lo pienso, fue Andrés quien trajo el vino.
Ahora	RG	ahora
que	CS	que
lo	PP3MSA00	él
pienso	VMIP1S0	pensar
,	Fc	,
fue	VSIS3S0	ser
Andrés	NP00000	Andrés
quien	PR0CS000	quien
trajo	VMIS3S0	traer
el	DA0MS0	el
vino	NCMS000	vino
.	Fp	.

# text = Andrés vino sin avisar y se quedó a dormir.
Andrés	NP00000	Andrés
vino	VMIS3S0	venir
sin	SPS00	sin
avisar	VMN0000	avisar
y	CC	y
se	P0300000	se
quedó	VMIS3S0	quedar
a	SPS00	a
dormir	VMN0000	dormir
.	Fp	.

# text = Cuando oigas el pitido, marca tu clave.
Cuando	CS	cuando
oigas	VMSP2S0	oír
el	DA0MS0	el
pitido	NCMS000	pitido
,	Fc	,
marca	VMM02S0	marcar
tu	DP2CSS	tu
clave	NCFS000	clave
.	Fp	.

# text = ¿Cuánto le debo por el arreglo?
¿	Fia	¿
Cuánto	PT0MS000	cuánto
le	PP3CSD00	él
debo	VMIP1S0	deber
por	SPS00	por
el	DA0MS0	el
arreglo	NCMS000	arreglo
?	Fit	?

# text = Estate quieto, que te corto la oreja.
Está	VMM02S0	estar
te	PP2CS000	tú
quieto	AQ0MS0	quieto
,	Fc	,
que	CS	que
te	PP2CS000	tú
corto	VMIP1S0	cortar
la	DA0FS0	el
oreja	NCFS000	oreja
.	Fp	.

# text = Acepto, pero con una condición.
Acepto	VMIP1S0	aceptar
,	Fc	,
pero	CC	pero
con	SPS00	con
una	DI0FS0	uno
condición	NCFS000	condición
.	Fp	.

# text = Si gustan, pasen a la terraza.
Si	CS	si
gustan	VMIP3P0	gustar
,	Fc	,
pasen	VMM03P0	pasar
a	SPS00	a
la	DA0FS0	el
terraza	NCFS000	terraza
.	Fp	.

# text = ¿Te sirvo un poco más de caldo?
¿	Fia	¿
Te	PP2CS000	tú
sirvo	VMIP1S0	servir
un poco	RG	un poco
más	RG	más
de	SPS00	de
caldo	NCMS000	caldo
?	Fit	?

# text = Nena, peinate y ponete la campera.
Nena	NCFS000	nena
,	Fc	,
peina	VMM02S0	peinar
te	PP2CS000	tú
y	CC	y
poné	VMM02S0	poner
te	PP2CS000	tú
la	DA0FS0	el
campera	NCFS000	campera
.	Fp	.

# text = Protesto porque nadie me consultó.
Protesto	VMIP1S0	protestar
porque	CS	porque
nadie	PI0CS000	nadie
me	PP1CS000	yo
consultó	VMIS3S0	consultar
.	Fp	.

# text = Y ahora duérmete, que mañana hay cole.
Y	CC	y
ahora	RG	ahora
duerme	VMM02S0	dormir
te	PP2CS000	tú
,	Fc	,
que	CS	que
mañana	RG	mañana
hay	VAIP3S0	haber
cole	NCMS000	cole
.	Fp	.

# text = ¿Qué tal te fue en la entrevista?
¿	Fia	¿
Qué tal	PT000000	qué tal
te	PP2CS000	tú
fue	VMIS3S0	ir
en	SPS00	en
la	DA0FS0	el
entrevista	NCFS000	entrevista
?	Fit	?

# text = Me fue fatal, me quedé en blanco.
Me	PP1CS000	yo
fue	VMIS3S0	ir
fatal	RG	fatal
,	Fc	,
me	P010S000	yo
quedé	VMIS1S0	quedar
en blanco	RG	en blanco
.	Fp	.

# text = Tampoco exageres, seguro que te llaman.
Tampoco	RG	tampoco
exageres	VMSP2S0	exagerar
,	Fc	,
seguro	RG	seguro
que	CS	que
te	PP2CS000	tú
llaman	VMIP3P0	llamar
.	Fp	.

# text = Al menos deja que te acompañe hasta la parada.
A el menos	RG	al menos
deja	VMM02S0	dejar
que	CS	que
te	PP2CS000	tú
acompañe	VMSP3S0	acompañar
hasta	SPS00	hasta
la	DA0FS0	el
parada	NCFS000	parada
.	Fp	.

# text = Ceno cualquier cosa y me acuesto.
Ceno	VMIP1S0	cenar
cualquier	DI0CS0	cualquiera
cosa	NCFS000	cosa
y	CC	y
me	P010S000	yo
acuesto	VMIP1S0	acostar
.	Fp	.

# text = ¿No ves que estoy ocupada?
¿	Fia	¿
No	RN	no
ves	VMIP2S0	ver
que	CS	que
estoy	VMIP1S0	estar
ocupada	AQ0FSP	ocupado
?	Fit	?

# text = Señores pasajeros, mantengan abrochado el cinturón.
Señores	NCMP000	señor
pasajeros	NCMP000	pasajero
,	Fc	,
mantengan	VMM03P0	mantener
abrochado	AQ0MSP	abrochado
el	DA0MS0	el
cinturón	NCMS000	cinturón
.	Fp	.

# text = Corre, escóndete detrás de la cortina.
Corre	VMM02S0	correr
,	Fc	,
esconde	VMM02S0	esconder
te	PP2CS000	tú
detrás de	SPS00	detrás de
la	DA0FS0	el
cortina	NCFS000	cortina
.	Fp	.

# text = Temo que se haya perdido el paquete.
Temo	VMIP1S0	temer
que	CS	que
se	P0300000	se
haya	VASP3S0	haber
perdido	VMP00SM	perder
el	DA0MS0	el
paquete	NCMS000	paquete
.	Fp	.

# text = Si eso, pásate luego y lo hablamos.
Si	CS	si
eso	PD0NS000	ese
,	Fc	,
pasa	VMM02S0	pasar
te	PP2CS000	tú
luego	RG	luego
y	CC	y
lo	PP3MSA00	él
hablamos	VMIP1P0	hablar
.	Fp	.

# text = ¿Imprimo los billetes o valen en el móvil?
¿	Fia	¿
Imprimo	VMIP1S0	imprimir
los	DA0MP0	el
billetes	NCMP000	billete
o	CC	o
valen	VMIP3P0	valer
en	SPS00	en
el	DA0MS0	el
móvil	NCMS000	móvil
?	Fit	?

# text = Suban ustedes, yo espero el siguiente ascensor.
Suban	VMM03P0	subir
ustedes	PP2CP00P	tú
,	Fc	,
yo	PP1CSN00	yo
espero	VMIP1S0	esperar
el	DA0MS0	el
siguiente	AQ0CS0	siguiente
ascensor	NCMS000	ascensor
.	Fp	.

# text = Por la noche desconecta el router y descansa.
Por	SPS00	por
la	DA0FS0	el
noche	NCFS000	noche
desconecta	VMM02S0	desconectar
el	DA0MS0	el
router	NCMS000	router
y	CC	y
descansa	VMM02S0	descansar
.	Fp	.

# text = Hola, llamo por el anuncio del piso.
Hola	I	hola
,	Fc	,
llamo	VMIP1S0	llamar
por	SPS00	por
el	DA0MS0	el
anuncio	NCMS000	anuncio
de	SPS00	de
el	DA0MS0	el
piso	NCMS000	piso
.	Fp	.

# text = ¿Para qué sirve esta palanca?
¿	Fia	¿
Para	SPS00	para
qué	PT0CS000	qué
sirve	VMIP3S0	servir
esta	DD0FS0	este
palanca	NCFS000	palanca
?	Fit	?

# text = Oye, para un momento, que me ahogo.
Oye	VMM02S0	oír
,	Fc	,
para	VMM02S0	parar
un	DI0MS0	uno
momento	NCMS000	momento
,	Fc	,
que	CS	que
me	P010S000	yo
ahogo	VMIP1S0	ahogar
.	Fp	.

# text = Cuídate mucho y saluda a tu hermana de mi parte.
Cuida	VMM02S0	cuidar
te	PP2CS000	tú
mucho	RG	mucho
y	CC	y
saluda	VMM02S0	saludar
a	SPS00	a
tu	DP2CSS	tu
hermana	NCFS000	hermana
de	SPS00	de
mi	DP1CSS	mi
parte	NCFS000	parte
.	Fp	.

# text = Alquilo un cuarto cerca de la facultad y trabajo de mesero.
Alquilo	VMIP1S0	alquilar
un	DI0MS0	uno
cuarto	NCMS000	cuarto
cerca	RG	cerca
de	SPS00	de
la	DA0FS0	el
facultad	NCFS000	facultad
y	CC	y
trabajo	VMIP1S0	trabajar
de	SPS00	de
mesero	NCMS000	mesero
.	Fp	.

# text = No seas terco y pide ayuda.
No	RN	no
seas	VSSP2S0	ser
terco	AQ0MS0	terco
y	CC	y
pide	VMM02S0	pedir
ayuda	NCFS000	ayuda
.	Fp	.

# text = ¿Cómo fue que se conocieron?
¿	Fia	¿
Cómo	PT000000	cómo
fue	VSIS3S0	ser
que	CS	que
se	P0300000	se
conocieron	VMIS3P0	conocer
?	Fit	?

# text = Apártense, que viene la ambulancia.
Aparten	VMM03P0	apartar
se	PP3CN000	se
,	Fc	,
que	CS	que
viene	VMIP3S0	venir
la	DA0FS0	el
ambulancia	NCFS000	ambulancia
.	Fp	.

# text = Sueño a menudo que pierdo los dientes.
Sueño	VMIP1S0	soñar
a menudo	RG	a menudo
que	CS	que
pierdo	VMIP1S0	perder
los	DA0MP0	el
dientes	NCMP000	diente
.	Fp	.

# text = Después me cuentas, ahora concéntrate en la carretera.
Después	RG	después
me	PP1CS000	yo
cuentas	VMIP2S0	contar
,	Fc	,
ahora	RG	ahora
concentra	VMM02S0	concentrar
te	PP2CS000	tú
en	SPS00	en
la	DA0FS0	el
carretera	NCFS000	carretera
.	Fp	.

# text = Lo siento, no llevo suelto.
Lo	PP3MSA00	él
siento	VMIP1S0	sentir
,	Fc	,
no	RN	no
llevo	VMIP1S0	llevar
suelto	AQ0MS0	suelto
.	Fp	.

# text = ¿Queda algo de tortilla?
¿	Fia	¿
Queda	VMIP3S0	quedar
algo	PI0CS000	algo
de	SPS00	de
tortilla	NCFS000	tortilla
?	Fit	?

# text = Quédatelo, yo tengo otro igual.
Queda	VMM02S0	quedar
te	PP2CS000	tú
lo	PP3MSA00	él
,	Fc	,
yo	PP1CSN00	yo
tengo	VMIP1S0	tener
otro	PI0MS000	otro
igual	AQ0CS0	igual
.	Fp	.

# text = Ya en serio, busca un buen fontanero y olvídate del problema.
Ya	RG	ya
en serio	RG	en serio
,	Fc	,
busca	VMM02S0	buscar
un	DI0MS0	uno
buen	AQ0MS0	bueno
fontanero	NCMS000	fontanero
y	CC	y
olvida	VMM02S0	olvidar
te	PP2CS000	tú
de	SPS00	de
el	DA0MS0	el
problema	NCMS000	problema
.	Fp	.

# text = Bromeo, hombre, no pongas esa cara.
Bromeo	VMIP1S0	bromear
,	Fc	,
hombre	I	hombre
,	Fc	,
no	RN	no
pongas	VMSP2S0	poner
esa	DD0FS0	ese
cara	NCFS000	cara
.	Fp	.

# text = ¿Acaso te pedí tu opinión?
¿	Fia	¿
Acaso	RG	acaso
te	PP2CS000	tú
pedí	VMIS1S0	pedir
tu	DP2CSS	tu
opinión	NCFS000	opinión
?	Fit	?

# text = Vayan ustedes delante, que conocen el camino.
Vayan	VMM03P0	ir
ustedes	PP2CP00P	tú
delante	RG	delante
,	Fc	,
que	CS	que
conocen	VMIP3P0	conocer
el	DA0MS0	el
camino	NCMS000	camino
.	Fp	.

