# Model-written and model-labelled.

# text = Trabajo desde casa tres días por semana.
Trabajo	VMIP1S0	trabajar
desde	SPS00	desde
casa	NCFS000	casa
tres	DN0CP0	tres
días	NCMP000	día
por	SPS00	por
semana	NCFS000	semana
.	Fp	.

# text = Desayuno de pie y salgo corriendo.
Desayuno	VMIP1S0	desayunar
de	SPS00	de
pie	NCMS000	pie
y	CC	y
salgo	VMIP1S0	salir
corriendo	VMG0000	correr
.	Fp	.

# text = Camino hasta la oficina porque así me despejo.
Camino	VMIP1S0	caminar
hasta	SPS00	hasta
la	DA0FS0	el
oficina	NCFS000	oficina
porque	CS	porque
así	RG	así
me	P010S000	yo
despejo	VMIP1S0	despejar
.	Fp	.

# text = Almuerzo con mis compañeras en un bar de la esquina.
Almuerzo	VMIP1S0	almorzar
con	SPS00	con
mis	DP1CPS	mi
compañeras	NCFP000	compañera
en	SPS00	en
un	DI0MS0	uno
bar	NCMS000	bar
de	SPS00	de
la	DA0FS0	el
esquina	NCFS000	esquina
.	Fp	.

# text = Ceno poco y me acuesto temprano.
Ceno	VMIP1S0	cenar
poco	RG	poco
y	CC	y
me	P010S000	yo
acuesto	VMIP1S0	acostar
temprano	RG	temprano
.	Fp	.

# text = Estudio enfermería y vivo en una residencia.
Estudio	VMIP1S0	estudiar
enfermería	NCFS000	enfermería
y	CC	y
vivo	VMIP1S0	vivir
en	SPS00	en
una	DI0FS0	uno
residencia	NCFS000	residencia
.	Fp	.

# text = Viajo mucho por trabajo y casi nunca deshago la maleta.
Viajo	VMIP1S0	viajar
mucho	RG	mucho
por	SPS00	por
trabajo	NCMS000	trabajo
y	CC	y
casi	RG	casi
nunca	RG	nunca
deshago	VMIP1S0	deshacer
la	DA0FS0	el
maleta	NCFS000	maleta
.	Fp	.

# text = Canto en un coro desde hace cinco años.
Canto	VMIP1S0	cantar
en	SPS00	en
un	DI0MS0	uno
coro	NCMS000	coro
desde	SPS00	desde
hace	VMIP3S0	hacer
cinco	DN0CP0	cinco
años	NCMP000	año
.	Fp	.

# text = Dibujo cuando estoy nerviosa.
Dibujo	VMIP1S0	dibujar
cuando	CS	cuando
estoy	VMIP1S0	estar
nerviosa	AQ0FS0	nervioso
.	Fp	.

# text = Nado dos veces por semana y monto en bici los sábados.
Nado	VMIP1S0	nadar
dos	DN0CP0	dos
veces	NCFP000	vez
por	SPS00	por
semana	NCFS000	semana
y	CC	y
monto	VMIP1S0	montar
en	SPS00	en
bici	NCFS000	bici
los	DA0MP0	el
sábados	NCMP000	sábado
.	Fp	.

# text = Sueño a menudo que vuelo sobre mi ciudad.
Sueño	VMIP1S0	soñar
a menudo	RG	a menudo
que	CS	que
vuelo	VMIP1S0	volar
sobre	SPS00	sobre
mi	DP1CSS	mi
ciudad	NCFS000	ciudad
.	Fp	.

# text = Recuerdo perfectamente el olor de aquella cocina.
Recuerdo	VMIP1S0	recordar
perfectamente	RG	perfectamente
el	DA0MS0	el
olor	NCMS000	olor
de	SPS00	de
aquella	DD0FS0	aquel
cocina	NCFS000	cocina
.	Fp	.

# text = Odio planchar, pero adoro la ropa recién lavada.
Odio	VMIP1S0	odiar
planchar	VMN0000	planchar
,	Fc	,
pero	CC	pero
adoro	VMIP1S0	adorar
la	DA0FS0	el
ropa	NCFS000	ropa
recién	RG	recién
lavada	AQ0FSP	lavado
.	Fp	.

# text = Amo este lugar y no pienso mudarme.
Amo	VMIP1S0	amar
este	DD0MS0	este
lugar	NCMS000	lugar
y	CC	y
no	RN	no
pienso	VMIP1S0	pensar
mudar	VMN0000	mudar
me	PP1CS000	yo
.	Fp	.

# text = Deseo que todo salga bien.
Deseo	VMIP1S0	desear
que	CS	que
todo	PI0MS000	todo
salga	VMSP3S0	salir
bien	RG	bien
.	Fp	.

# text = Necesito unas vacaciones urgentemente.
Necesito	VMIP1S0	necesitar
unas	DI0FP0	uno
vacaciones	NCFP000	vacaciones
urgentemente	RG	urgentemente
.	Fp	.

# text = Busco habitación en un piso tranquilo.
Busco	VMIP1S0	buscar
habitación	NCFS000	habitación
en	SPS00	en
un	DI0MS0	uno
piso	NCMS000	piso
tranquilo	AQ0MS0	tranquilo
.	Fp	.

# text = Vendo bicicleta casi nueva, con poco uso.
Vendo	VMIP1S0	vender
bicicleta	NCFS000	bicicleta
casi	RG	casi
nueva	AQ0FS0	nuevo
,	Fc	,
con	SPS00	con
poco	DI0MS0	poco
uso	NCMS000	uso
.	Fp	.

# text = Cambio cromos repetidos por cómics.
Cambio	VMIP1S0	cambiar
cromos	NCMP000	cromo
repetidos	AQ0MPP	repetido
por	SPS00	por
cómics	NCMP000	cómic
.	Fp	.

# text = Regalo gatitos a quien pueda cuidarlos.
Regalo	VMIP1S0	regalar
gatitos	NCMP000	gatito
a	SPS00	a
quien	PR0CS000	quien
pueda	VMSP3S0	poder
cuidar	VMN0000	cuidar
los	PP3MPA00	él
.	Fp	.

# text = Alquilo plaza de garaje en el centro.
Alquilo	VMIP1S0	alquilar
plaza	NCFS000	plaza
de	SPS00	de
garaje	NCMS000	garaje
en	SPS00	en
el	DA0MS0	el
centro	NCMS000	centro
.	Fp	.

# text = Compro siempre en la misma frutería.
Compro	VMIP1S0	comprar
siempre	RG	siempre
en	SPS00	en
la	DA0FS0	el
misma	DI0FS0	mismo
frutería	NCFS000	frutería
.	Fp	.

# text = Gasto demasiado en libros que luego no leo.
Gasto	VMIP1S0	gastar
demasiado	RG	demasiado
en	SPS00	en
libros	NCMP000	libro
que	PR0CN000	que
luego	RG	luego
no	RN	no
leo	VMIP1S0	leer
.	Fp	.

# text = Ahorro lo que puedo para cambiar de coche.
Ahorro	VMIP1S0	ahorrar
lo	DA0NS0	el
que	PR0CN000	que
puedo	VMIP1S0	poder
para	SPS00	para
cambiar	VMN0000	cambiar
de	SPS00	de
coche	NCMS000	coche
.	Fp	.

# text = Cobro poco, pero aprendo muchísimo.
Cobro	VMIP1S0	cobrar
poco	RG	poco
,	Fc	,
pero	CC	pero
aprendo	VMIP1S0	aprender
muchísimo	RG	muchísimo
.	Fp	.

# text = Llevo dos semanas sin dormir bien.
Llevo	VMIP1S0	llevar
dos	DN0CP0	dos
semanas	NCFP000	semana
sin	SPS00	sin
dormir	VMN0000	dormir
bien	RG	bien
.	Fp	.

# text = Paso las tardes en el taller de mi suegro.
Paso	VMIP1S0	pasar
las	DA0FP0	el
tardes	NCFP000	tarde
en	SPS00	en
el	DA0MS0	el
taller	NCMS000	taller
de	SPS00	de
mi	DP1CSS	mi
suegro	NCMS000	suegro
.	Fp	.

# text = Tomo el metro y bajo en la última parada.
Tomo	VMIP1S0	tomar
el	DA0MS0	el
metro	NCMS000	metro
y	CC	y
bajo	VMIP1S0	bajar
en	SPS00	en
la	DA0FS0	el
última	AO0FS0	último
parada	NCFS000	parada
.	Fp	.

# text = Uso esta crema a diario y noto la piel más suave.
Uso	VMIP1S0	usar
esta	DD0FS0	este
crema	NCFS000	crema
a diario	RG	a diario
y	CC	y
noto	VMIP1S0	notar
la	DA0FS0	el
piel	NCFS000	piel
más	RG	más
suave	AQ0CS0	suave
.	Fp	.

# text = Intento no mirar el teléfono por la noche.
Intento	VMIP1S0	intentar
no	RN	no
mirar	VMN0000	mirar
el	DA0MS0	el
teléfono	NCMS000	teléfono
por	SPS00	por
la	DA0FS0	el
noche	NCFS000	noche
.	Fp	.

# text = Dudo que lleguemos a tiempo.
Dudo	VMIP1S0	dudar
que	CS	que
lleguemos	VMSP1P0	llegar
a tiempo	RG	a tiempo
.	Fp	.

# text = Lamento no haber ido al entierro.
Lamento	VMIP1S0	lamentar
no	RN	no
haber	VAN0000	haber
ido	VMP00SM	ir
a	SPS00	a
el	DA0MS0	el
entierro	NCMS000	entierro
.	Fp	.

# text = Prometo escribir más seguido.
Prometo	VMIP1S0	prometer
escribir	VMN0000	escribir
más	RG	más
seguido	RG	seguido
.	Fp	.

# text = Cuento los días que faltan para verte.
Cuento	VMIP1S0	contar
los	DA0MP0	el
días	NCMP000	día
que	PR0CN000	que
faltan	VMIP3P0	faltar
para	SPS00	para
ver	VMN0000	ver
te	PP2CS000	tú
.	Fp	.

# text = Encuentro el libro un poco lento.
Encuentro	VMIP1S0	encontrar
el	DA0MS0	el
libro	NCMS000	libro
un poco	RG	un poco
lento	AQ0MS0	lento
.	Fp	.

# text = Río con cualquier tontería y lloro con los anuncios.
Río	VMIP1S0	reír
con	SPS00	con
cualquier	DI0CS0	cualquiera
tontería	NCFS000	tontería
y	CC	y
lloro	VMIP1S0	llorar
con	SPS00	con
los	DA0MP0	el
anuncios	NCMP000	anuncio
.	Fp	.

# text = Extraño la comida de mi mamá.
Extraño	VMIP1S0	extrañar
la	DA0FS0	el
comida	NCFS000	comida
de	SPS00	de
mi	DP1CSS	mi
mamá	NCFS000	mamá
.	Fp	.

# text = Manejo una hora para llegar a la fábrica.
Manejo	VMIP1S0	manejar
una	DI0FS0	uno
hora	NCFS000	hora
para	SPS00	para
llegar	VMN0000	llegar
a	SPS00	a
la	DA0FS0	el
fábrica	NCFS000	fábrica
.	Fp	.

# text = Adjunto la factura y quedo a la espera de su respuesta.
Adjunto	VMIP1S0	adjuntar
la	DA0FS0	el
factura	NCFS000	factura
y	CC	y
quedo	VMIP1S0	quedar
a la espera de	SPS00	a la espera de
su	DP3CS0	su
respuesta	NCFS000	respuesta
.	Fp	.

# text = Le envío los documentos que me pidió.
Le	PP3CSD00	él
envío	VMIP1S0	enviar
los	DA0MP0	el
documentos	NCMP000	documento
que	PR0CN000	que
me	PP1CS000	yo
pidió	VMIS3S0	pedir
.	Fp	.

# text = Solicito la devolución del importe cobrado por error.
Solicito	VMIP1S0	solicitar
la	DA0FS0	el
devolución	NCFS000	devolución
de	SPS00	de
el	DA0MS0	el
importe	NCMS000	importe
cobrado	AQ0MSP	cobrado
por	SPS00	por
error	NCMS000	error
.	Fp	.

# text = Ruego que revisen mi caso.
Ruego	VMIP1S0	rogar
que	CS	que
revisen	VMSP3P0	revisar
mi	DP1CSS	mi
caso	NCMS000	caso
.	Fp	.

# text = Aprovecho para desearos unas felices fiestas.
Aprovecho	VMIP1S0	aprovechar
para	SPS00	para
desear	VMN0000	desear
os	PP2CP000	tú
unas	DI0FP0	uno
felices	AQ0CP0	feliz
fiestas	NCFP000	fiesta
.	Fp	.

# text = Te mando un beso enorme.
Te	PP2CS000	tú
mando	VMIP1S0	mandar
un	DI0MS0	uno
beso	NCMS000	beso
enorme	AQ0CS0	enorme
.	Fp	.

# text = Os dejo unas fotos de la excursión.
Os	PP2CP000	tú
dejo	VMIP1S0	dejar
unas	DI0FP0	uno
fotos	NCFP000	foto
de	SPS00	de
la	DA0FS0	el
excursión	NCFS000	excursión
.	Fp	.

# text = Ayer fui a la peluquería y me corté el flequillo.
Ayer	RG	ayer
fui	VMIS1S0	ir
a	SPS00	a
la	DA0FS0	el
peluquería	NCFS000	peluquería
y	CC	y
me	P010S000	yo
corté	VMIS1S0	cortar
el	DA0MS0	el
flequillo	NCMS000	flequillo
.	Fp	.

# text = De pequeño fui muy tímido.
De	SPS00	de
pequeño	AQ0MS0	pequeño
fui	VSIS1S0	ser
muy	RG	mucho
tímido	AQ0MS0	tímido
.	Fp	.

# text = Fui camarera durante seis años.
Fui	VSIS1S0	ser
camarera	NCFS000	camarera
durante	SPS00	durante
seis	DN0CP0	seis
años	NCMP000	año
.	Fp	.

# text = El sábado fuimos al monte a buscar setas.
El	DA0MS0	el
sábado	W	sábado
fuimos	VMIS1P0	ir
a	SPS00	a
el	DA0MS0	el
monte	NCMS000	monte
a	SPS00	a
buscar	VMN0000	buscar
setas	NCFP000	seta
.	Fp	.

# text = Fuimos los primeros en llegar y los últimos en irnos.
Fuimos	VSIS1P0	ser
los	DA0MP0	el
primeros	AO0MP0	primero
en	SPS00	en
llegar	VMN0000	llegar
y	CC	y
los	DA0MP0	el
últimos	AO0MP0	último
en	SPS00	en
ir	VMN0000	ir
nos	PP1CP000	yo
.	Fp	.

# text = Mis padres se fueron a dormir y yo me quedé fregando.
Mis	DP1CPS	mi
padres	NCMP000	padre
se	P0300000	se
fueron	VMIS3P0	ir
a	SPS00	a
dormir	VMN0000	dormir
y	CC	y
yo	PP1CSN00	yo
me	P010S000	yo
quedé	VMIS1S0	quedar
fregando	VMG0000	fregar
.	Fp	.

# text = Fueron unos días maravillosos.
Fueron	VSIS3P0	ser
unos	DI0MP0	uno
días	NCMP000	día
maravillosos	AQ0MP0	maravilloso
.	Fp	.

# text = Mi hermana fue a recogerme al aeropuerto.
Mi	DP1CSS	mi
hermana	NCFS000	hermana
fue	VMIS3S0	ir
a	SPS00	a
recoger	VMN0000	recoger
me	PP1CS000	yo
a	SPS00	a
el	DA0MS0	el
aeropuerto	NCMS000	aeropuerto
.	Fp	.

# text = La fiesta fue en casa de Nuria.
La	DA0FS0	el
fiesta	NCFS000	fiesta
fue	VSIS3S0	ser
en	SPS00	en
casa	NCFS000	casa
de	SPS00	de
Nuria	NP00000	Nuria
.	Fp	.

# text = Nunca fui bueno para los deportes.
Nunca	RG	nunca
fui	VSIS1S0	ser
bueno	AQ0MS0	bueno
para	SPS00	para
los	DA0MP0	el
deportes	NCMP000	deporte
.	Fp	.

# text = Nunca fui a Cuba, aunque mi abuelo nació allí.
Nunca	RG	nunca
fui	VMIS1S0	ir
a	SPS00	a
Cuba	NP00000	Cuba
,	Fc	,
aunque	CS	aunque
mi	DP1CSS	mi
abuelo	NCMS000	abuelo
nació	VMIS3S0	nacer
allí	RG	allí
.	Fp	.

# text = Anoche llegamos tarde y nos acostamos sin cenar.
Anoche	RG	anoche
llegamos	VMIS1P0	llegar
tarde	RG	tarde
y	CC	y
nos	P010P000	yo
acostamos	VMIS1P0	acostar
sin	SPS00	sin
cenar	VMN0000	cenar
.	Fp	.

# text = El verano pasado viajamos al sur y visitamos a mis tíos.
El	DA0MS0	el
verano	NCMS000	verano
pasado	AQ0MSP	pasado
viajamos	VMIS1P0	viajar
a	SPS00	a
el	DA0MS0	el
sur	NCMS000	sur
y	CC	y
visitamos	VMIS1P0	visitar
a	SPS00	a
mis	DP1CPS	mi
tíos	NCMP000	tío
.	Fp	.

# text = Esta mañana salimos a las siete y paramos a desayunar en una gasolinera.
Esta	DD0FS0	este
mañana	NCFS000	mañana
salimos	VMIS1P0	salir
a	SPS00	a
las	DA0FP0	el
siete	PN0CP000	siete
y	CC	y
paramos	VMIS1P0	parar
a	SPS00	a
desayunar	VMN0000	desayunar
en	SPS00	en
una	DI0FS0	uno
gasolinera	NCFS000	gasolinera
.	Fp	.

# text = Hace dos años compramos una furgoneta y la arreglamos nosotros mismos.
Hace	VMIP3S0	hacer
dos	DN0CP0	dos
años	NCMP000	año
compramos	VMIS1P0	comprar
una	DI0FS0	uno
furgoneta	NCFS000	furgoneta
y	CC	y
la	PP3FSA00	él
arreglamos	VMIS1P0	arreglar
nosotros	PP1MP000	yo
mismos	AQ0MP0	mismo
.	Fp	.

# text = Aquel día discutimos y dejamos de hablarnos.
Aquel	DD0MS0	aquel
día	NCMS000	día
discutimos	VMIS1P0	discutir
y	CC	y
dejamos	VMIS1P0	dejar
de	SPS00	de
hablar	VMN0000	hablar
nos	PP1CP000	yo
.	Fp	.

# text = Ayer terminamos de pintar y lo celebramos con unas cervezas.
Ayer	RG	ayer
terminamos	VMIS1P0	terminar
de	SPS00	de
pintar	VMN0000	pintar
y	CC	y
lo	PP3MSA00	él
celebramos	VMIS1P0	celebrar
con	SPS00	con
unas	DI0FP0	uno
cervezas	NCFP000	cerveza
.	Fp	.

# text = Reservamos por teléfono, pero cuando llegamos no había mesa.
Reservamos	VMIS1P0	reservar
por	SPS00	por
teléfono	NCMS000	teléfono
,	Fc	,
pero	CC	pero
cuando	CS	cuando
llegamos	VMIS1P0	llegar
no	RN	no
había	VAII3S0	haber
mesa	NCFS000	mesa
.	Fp	.

# text = Esperamos casi una hora y nadie nos atendió.
Esperamos	VMIS1P0	esperar
casi	RG	casi
una	DI0FS0	uno
hora	NCFS000	hora
y	CC	y
nadie	PI0CS000	nadie
nos	PP1CP000	yo
atendió	VMIS3S0	atender
.	Fp	.

# text = Probamos el pulpo y nos encantó.
Probamos	VMIS1P0	probar
el	DA0MS0	el
pulpo	NCMS000	pulpo
y	CC	y
nos	PP1CP000	yo
encantó	VMIS3S0	encantar
.	Fp	.

# text = Siempre pedimos lo mismo y nunca nos cansamos.
Siempre	RG	siempre
pedimos	VMIP1P0	pedir
lo	DA0NS0	el
mismo	PI0MS000	mismo
y	CC	y
nunca	RG	nunca
nos	P010P000	yo
cansamos	VMIP1P0	cansar
.	Fp	.

# text = Ahora vivimos en las afueras y usamos más el coche.
Ahora	RG	ahora
vivimos	VMIP1P0	vivir
en	SPS00	en
las	DA0FP0	el
afueras	NCFP000	afueras
y	CC	y
usamos	VMIP1P0	usar
más	RG	más
el	DA0MS0	el
coche	NCMS000	coche
.	Fp	.

# text = Los domingos comemos con mis suegros y luego jugamos a las cartas.
Los	DA0MP0	el
domingos	NCMP000	domingo
comemos	VMIP1P0	comer
con	SPS00	con
mis	DP1CPS	mi
suegros	NCMP000	suegro
y	CC	y
luego	RG	luego
jugamos	VMIP1P0	jugar
a	SPS00	a
las	DA0FP0	el
cartas	NCFP000	carta
.	Fp	.

# text = Yo tenía diez años y no entendía lo que pasaba.
Yo	PP1CSN00	yo
tenía	VMII1S0	tener
diez	DN0CP0	diez
años	NCMP000	año
y	CC	y
no	RN	no
entendía	VMII1S0	entender
lo	DA0NS0	el
que	PR0CN000	que
pasaba	VMII3S0	pasar
.	Fp	.

# text = Cuando era niña, yo pasaba los veranos con mi abuela.
Cuando	CS	cuando
era	VSII1S0	ser
niña	NCFS000	niña
,	Fc	,
yo	PP1CSN00	yo
pasaba	VMII1S0	pasar
los	DA0MP0	el
veranos	NCMP000	verano
con	SPS00	con
mi	DP1CSS	mi
abuela	NCFS000	abuela
.	Fp	.

# text = Estaba tan cansado que me dormí en el sofá.
Estaba	VMII1S0	estar
tan	RG	tanto
cansado	AQ0MSP	cansado
que	CS	que
me	P010S000	yo
dormí	VMIS1S0	dormir
en	SPS00	en
el	DA0MS0	el
sofá	NCMS000	sofá
.	Fp	.

# text = Iba a llamarte, pero me quedé sin batería.
Iba	VMII1S0	ir
a	SPS00	a
llamar	VMN0000	llamar
te	PP2CS000	tú
,	Fc	,
pero	CC	pero
me	P010S000	yo
quedé	VMIS1S0	quedar
sin	SPS00	sin
batería	NCFS000	batería
.	Fp	.

# text = No sabía qué decir, así que me callé.
No	RN	no
sabía	VMII1S0	saber
qué	PT0CS000	qué
decir	VMN0000	decir
,	Fc	,
así que	CS	así que
me	P010S000	yo
callé	VMIS1S0	callar
.	Fp	.

# text = Me sentía fatal y no quise salir.
Me	P010S000	yo
sentía	VMII1S0	sentir
fatal	RG	fatal
y	CC	y
no	RN	no
quise	VMIS1S0	querer
salir	VMN0000	salir
.	Fp	.

# text = Antes me levantaba a las seis y me duchaba con agua fría.
Antes	RG	antes
me	P010S000	yo
levantaba	VMII1S0	levantar
a	SPS00	a
las	DA0FP0	el
seis	PN0CP000	seis
y	CC	y
me	P010S000	yo
duchaba	VMII1S0	duchar
con	SPS00	con
agua	NCFS000	agua
fría	AQ0FS0	frío
.	Fp	.

# text = Pensaba que me había perdido, hasta que vi la torre.
Pensaba	VMII1S0	pensar
que	CS	que
me	P010S000	yo
había	VAII1S0	haber
perdido	VMP00SM	perder
,	Fc	,
hasta	SPS00	hasta
que	CS	que
vi	VMIS1S0	ver
la	DA0FS0	el
torre	NCFS000	torre
.	Fp	.

# text = Quería darte las gracias por lo de ayer.
Quería	VMII1S0	querer
dar	VMN0000	dar
te	PP2CS000	tú
las	DA0FP0	el
gracias	NCFP000	gracia
por	SPS00	por
lo	DA0NS0	el
de	SPS00	de
ayer	RG	ayer
.	Fp	.

# text = Mi abuelo tenía un huerto y vendía tomates en la plaza.
Mi	DP1CSS	mi
abuelo	NCMS000	abuelo
tenía	VMII3S0	tener
un	DI0MS0	uno
huerto	NCMS000	huerto
y	CC	y
vendía	VMII3S0	vender
tomates	NCMP000	tomate
en	SPS00	en
la	DA0FS0	el
plaza	NCFS000	plaza
.	Fp	.

# text = Ella quería quedarse, pero yo tenía que madrugar.
Ella	PP3FS000	él
quería	VMII3S0	querer
quedar	VMN0000	quedar
se	PP3CN000	se
,	Fc	,
pero	CC	pero
yo	PP1CSN00	yo
tenía	VMII1S0	tener
que	CS	que
madrugar	VMN0000	madrugar
.	Fp	.

# text = Yo nunca había visto tanta nieve.
Yo	PP1CSN00	yo
nunca	RG	nunca
había	VAII1S0	haber
visto	VMP00SM	ver
tanta	DI0FS0	tanto
nieve	NCFS000	nieve
.	Fp	.

# text = Me compraría otro sin pensarlo.
Me	P010S000	yo
compraría	VMIC1S0	comprar
otro	PI0MS000	otro
sin	SPS00	sin
pensar	VMN0000	pensar
lo	PP3MSA00	él
.	Fp	.

# text = Yo no volvería a este sitio ni regalado.
Yo	PP1CSN00	yo
no	RN	no
volvería	VMIC1S0	volver
a	SPS00	a
este	DD0MS0	este
sitio	NCMS000	sitio
ni	RG	ni
regalado	AQ0MSP	regalado
.	Fp	.

# text = Diría que es el mejor disco que he escuchado este año.
Diría	VMIC1S0	decir
que	CS	que
es	VSIP3S0	ser
el	DA0MS0	el
mejor	AQ0CS0	mejor
disco	NCMS000	disco
que	PR0CN000	que
he	VAIP1S0	haber
escuchado	VMP00SM	escuchar
este	DD0MS0	este
año	NCMS000	año
.	Fp	.

# text = Quisiera cancelar mi suscripción.
Quisiera	VMSI1S0	querer
cancelar	VMN0000	cancelar
mi	DP1CSS	mi
suscripción	NCFS000	suscripción
.	Fp	.

# text = Si tuviera dinero, me tomaría un año libre.
Si	CS	si
tuviera	VMSI1S0	tener
dinero	NCMS000	dinero
,	Fc	,
me	P010S000	yo
tomaría	VMIC1S0	tomar
un	DI0MS0	uno
año	NCMS000	año
libre	AQ0CS0	libre
.	Fp	.

# text = Si lo hubiera sabido, me habría quedado en la cama.
Si	CS	si
lo	PP3MSA00	él
hubiera	VASI1S0	haber
sabido	VMP00SM	saber
,	Fc	,
me	P010S000	yo
habría	VAIC1S0	haber
quedado	VMP00SM	quedar
en	SPS00	en
la	DA0FS0	el
cama	NCFS000	cama
.	Fp	.

# text = Mi jefa quiere que yo haga el turno de noche.
Mi	DP1CSS	mi
jefa	NCFS000	jefa
quiere	VMIP3S0	querer
que	CS	que
yo	PP1CSN00	yo
haga	VMSP1S0	hacer
el	DA0MS0	el
turno	NCMS000	turno
de	SPS00	de
noche	NCFS000	noche
.	Fp	.

# text = Cuando me jubile, aprenderé a navegar.
Cuando	CS	cuando
me	P010S000	yo
jubile	VMSP1S0	jubilar
,	Fc	,
aprenderé	VMIF1S0	aprender
a	SPS00	a
navegar	VMN0000	navegar
.	Fp	.

# text = En cuanto sepa algo, te escribo.
En cuanto	CS	en cuanto
sepa	VMSP1S0	saber
algo	PI0CS000	algo
,	Fc	,
te	PP2CS000	tú
escribo	VMIP1S0	escribir
.	Fp	.

# text = No creo que pueda ir, porque tengo guardia.
No	RN	no
creo	VMIP1S0	creer
que	CS	que
pueda	VMSP1S0	poder
ir	VMN0000	ir
,	Fc	,
porque	CS	porque
tengo	VMIP1S0	tener
guardia	NCFS000	guardia
.	Fp	.

# text = Me pidieron que me quitara los zapatos.
Me	PP1CS000	yo
pidieron	VMIS3P0	pedir
que	CS	que
me	P010S000	yo
quitara	VMSI1S0	quitar
los	DA0MP0	el
zapatos	NCMP000	zapato
.	Fp	.

# text = Llegó en dos días y muy bien embalado.
Llegó	VMIS3S0	llegar
en	SPS00	en
dos	DN0CP0	dos
días	NCMP000	día
y	CC	y
muy	RG	mucho
bien	RG	bien
embalado	AQ0MSP	embalado
.	Fp	.

# text = Funciona de maravilla y apenas hace ruido.
Funciona	VMIP3S0	funcionar
de maravilla	RG	de maravilla
y	CC	y
apenas	RG	apenas
hace	VMIP3S0	hacer
ruido	NCMS000	ruido
.	Fp	.

# text = Pesa poco y cabe en cualquier bolso.
Pesa	VMIP3S0	pesar
poco	RG	poco
y	CC	y
cabe	VMIP3S0	caber
en	SPS00	en
cualquier	DI0CS0	cualquiera
bolso	NCMS000	bolso
.	Fp	.

# text = Cumple su función, sin más.
Cumple	VMIP3S0	cumplir
su	DP3CS0	su
función	NCFS000	función
,	Fc	,
sin	SPS00	sin
más	RG	más
.	Fp	.

# text = Tarda bastante en cargar, pero la batería dura todo el día.
Tarda	VMIP3S0	tardar
bastante	RG	bastante
en	SPS00	en
cargar	VMN0000	cargar
,	Fc	,
pero	CC	pero
la	DA0FS0	el
batería	NCFS000	batería
dura	VMIP3S0	durar
todo	DI0MS0	todo
el	DA0MS0	el
día	NCMS000	día
.	Fp	.

# text = Talla pequeño, así que pidan un número más.
Talla	VMIP3S0	tallar
pequeño	AQ0MS0	pequeño
,	Fc	,
así que	CS	así que
pidan	VMM03P0	pedir
un	DI0MS0	uno
número	NCMS000	número
más	RG	más
.	Fp	.

# text = Huele genial y no deja manchas.
Huele	VMIP3S0	oler
genial	RG	genial
y	CC	y
no	RN	no
deja	VMIP3S0	dejar
manchas	NCFP000	mancha
.	Fp	.

# text = Vino con una pieza rota y tuve que devolverlo.
Vino	VMIS3S0	venir
con	SPS00	con
una	DI0FS0	uno
pieza	NCFS000	pieza
rota	AQ0FSP	roto
y	CC	y
tuve	VMIS1S0	tener
que	CS	que
devolver	VMN0000	devolver
lo	PP3MSA00	él
.	Fp	.

# text = Buena relación entre calidad y precio.
Buena	AQ0FS0	bueno
relación	NCFS000	relación
entre	SPS00	entre
calidad	NCFS000	calidad
y	CC	y
precio	NCMS000	precio
.	Fp	.

# text = Comida casera, raciones generosas y trato cercano.
Comida	NCFS000	comida
casera	AQ0FS0	casero
,	Fc	,
raciones	NCFP000	ración
generosas	AQ0FP0	generoso
y	CC	y
trato	NCMS000	trato
cercano	AQ0MS0	cercano
.	Fp	.

# text = Servicio lento y camareros antipáticos.
Servicio	NCMS000	servicio
lento	AQ0MS0	lento
y	CC	y
camareros	NCMP000	camarero
antipáticos	AQ0MP0	antipático
.	Fp	.

# text = Producto correcto, envío rápido.
Producto	NCMS000	producto
correcto	AQ0MS0	correcto
,	Fc	,
envío	NCMS000	envío
rápido	AQ0MS0	rápido
.	Fp	.

# text = Muy contenta con la compra.
Muy	RG	mucho
contenta	AQ0FS0	contento
con	SPS00	con
la	DA0FS0	el
compra	NCFS000	compra
.	Fp	.

# text = Repetiré seguro.
Repetiré	VMIF1S0	repetir
seguro	RG	seguro
.	Fp	.

# text = No lo compren, es una estafa.
No	RN	no
lo	PP3MSA00	él
compren	VMSP3P0	comprar
,	Fc	,
es	VSIP3S0	ser
una	DI0FS0	uno
estafa	NCFS000	estafa
.	Fp	.

# text = No perdáis el tiempo con esta serie.
No	RN	no
perdáis	VMSP2P0	perder
el	DA0MS0	el
tiempo	NCMS000	tiempo
con	SPS00	con
esta	DD0FS0	este
serie	NCFS000	serie
.	Fp	.

# text = Pedid la tarta de queso, no os arrepentiréis.
Pedid	VMM02P0	pedir
la	DA0FS0	el
tarta	NCFS000	tarta
de	SPS00	de
queso	NCMS000	queso
,	Fc	,
no	RN	no
os	P020P000	tú
arrepentiréis	VMIF2P0	arrepentir
.	Fp	.

# text = Le doy cuatro estrellas solo porque el mando es incómodo.
Le	PP3CSD00	él
doy	VMIP1S0	dar
cuatro	DN0CP0	cuatro
estrellas	NCFP000	estrella
solo	RG	solo
porque	CS	porque
el	DA0MS0	el
mando	NCMS000	mando
es	VSIP3S0	ser
incómodo	AQ0MS0	incómodo
.	Fp	.

# text = Este es el tercero que compro y ninguno me ha fallado.
Este	PD0MS000	este
es	VSIP3S0	ser
el	DA0MS0	el
tercero	AO0MS0	tercero
que	PR0CN000	que
compro	VMIP1S0	comprar
y	CC	y
ninguno	PI0MS000	ninguno
me	PP1CS000	yo
ha	VAIP3S0	haber
fallado	VMP00SM	fallar
.	Fp	.

# text = Tenía otro más barato, pero este aspira mucho mejor.
Tenía	VMII1S0	tener
otro	PI0MS000	otro
más	RG	más
barato	AQ0MS0	barato
,	Fc	,
pero	CC	pero
este	PD0MS000	este
aspira	VMIP3S0	aspirar
mucho	RG	mucho
mejor	RG	mejor
.	Fp	.

# text = Probé varios champús y me quedo con ese.
Probé	VMIS1S0	probar
varios	DI0MP0	varios
champús	NCMP000	champú
y	CC	y
me	P010S000	yo
quedo	VMIP1S0	quedar
con	SPS00	con
ese	PD0MS000	ese
.	Fp	.

# text = Solo le falta un bolsillo interior.
Solo	RG	solo
le	PP3CSD00	él
falta	VMIP3S0	faltar
un	DI0MS0	uno
bolsillo	NCMS000	bolsillo
interior	AQ0CS0	interior
.	Fp	.

# text = Lo he usado solo dos veces y ya se ha roto.
Lo	PP3MSA00	él
he	VAIP1S0	haber
usado	VMP00SM	usar
solo	RG	solo
dos	DN0CP0	dos
veces	NCFP000	vez
y	CC	y
ya	RG	ya
se	P0300000	se
ha	VAIP3S0	haber
roto	VMP00SM	romper
.	Fp	.

# text = Viajé solo y en ningún momento me sentí inseguro.
Viajé	VMIS1S0	viajar
solo	AQ0MS0	solo
y	CC	y
en	SPS00	en
ningún	DI0MS0	ninguno
momento	NCMS000	momento
me	P010S000	yo
sentí	VMIS1S0	sentir
inseguro	AQ0MS0	inseguro
.	Fp	.

# text = Me encanta cómo suena.
Me	PP1CS000	yo
encanta	VMIP3S0	encantar
cómo	PT000000	cómo
suena	VMIP3S0	sonar
.	Fp	.

# text = Me arrepiento de no haberlo comprado antes.
Me	P010S000	yo
arrepiento	VMIP1S0	arrepentir
de	SPS00	de
no	RN	no
haber	VAN0000	haber
lo	PP3MSA00	él
comprado	VMP00SM	comprar
antes	RG	antes
.	Fp	.

# text = Me cuesta mucho pedir ayuda.
Me	PP1CS000	yo
cuesta	VMIP3S0	costar
mucho	RG	mucho
pedir	VMN0000	pedir
ayuda	NCFS000	ayuda
.	Fp	.

# text = Me preocupa que mi hijo no coma verdura.
Me	PP1CS000	yo
preocupa	VMIP3S0	preocupar
que	CS	que
mi	DP1CSS	mi
hijo	NCMS000	hijo
no	RN	no
coma	VMSP3S0	comer
verdura	NCFS000	verdura
.	Fp	.

# text = Me preocupo por todo, no lo puedo evitar.
Me	P010S000	yo
preocupo	VMIP1S0	preocupar
por	SPS00	por
todo	PI0MS000	todo
,	Fc	,
no	RN	no
lo	PP3MSA00	él
puedo	VMIP1S0	poder
evitar	VMN0000	evitar
.	Fp	.

# text = Me aburro en las reuniones y me pongo a hacer garabatos.
Me	P010S000	yo
aburro	VMIP1S0	aburrir
en	SPS00	en
las	DA0FP0	el
reuniones	NCFP000	reunión
y	CC	y
me	P010S000	yo
pongo	VMIP1S0	poner
a	SPS00	a
hacer	VMN0000	hacer
garabatos	NCMP000	garabato
.	Fp	.

# text = Me regalaron un reloj y no me lo quito ni para dormir.
Me	PP1CS000	yo
regalaron	VMIS3P0	regalar
un	DI0MS0	uno
reloj	NCMS000	reloj
y	CC	y
no	RN	no
me	P010S000	yo
lo	PP3MSA00	él
quito	VMIP1S0	quitar
ni	RG	ni
para	SPS00	para
dormir	VMN0000	dormir
.	Fp	.

# text = Se me cayó el celular al agua y ya no prende.
Se	P0300000	se
me	PP1CS000	yo
cayó	VMIS3S0	caer
el	DA0MS0	el
celular	NCMS000	celular
a	SPS00	a
el	DA0MS0	el
agua	NCFS000	agua
y	CC	y
ya	RG	ya
no	RN	no
prende	VMIP3S0	prender
.	Fp	.

# text = Se nos hizo de noche en la carretera.
Se	P0300000	se
nos	PP1CP000	yo
hizo	VMIS3S0	hacer
de noche	RG	de noche
en	SPS00	en
la	DA0FS0	el
carretera	NCFS000	carretera
.	Fp	.

# text = Nos trataron como si fuéramos de la familia.
Nos	PP1CP000	yo
trataron	VMIS3P0	tratar
como	CS	como
si	CS	si
fuéramos	VSSI1P0	ser
de	SPS00	de
la	DA0FS0	el
familia	NCFS000	familia
.	Fp	.

# text = Nos reímos tanto que nos dolía la barriga.
Nos	P010P000	yo
reímos	VMIS1P0	reír
tanto	RG	tanto
que	CS	que
nos	PP1CP000	yo
dolía	VMII3S0	doler
la	DA0FS0	el
barriga	NCFS000	barriga
.	Fp	.

# text = Hoy cumplo cuarenta y me siento igual que ayer.
Hoy	RG	hoy
cumplo	VMIP1S0	cumplir
cuarenta	PN0CP000	cuarenta
y	CC	y
me	P010S000	yo
siento	VMIP1S0	sentir
igual	RG	igual
que	CS	que
ayer	RG	ayer
.	Fp	.

# text = Me siento en el balcón y miro pasar a la gente.
Me	P010S000	yo
siento	VMIP1S0	sentar
en	SPS00	en
el	DA0MS0	el
balcón	NCMS000	balcón
y	CC	y
miro	VMIP1S0	mirar
pasar	VMN0000	pasar
a	SPS00	a
la	DA0FS0	el
gente	NCFS000	gente
.	Fp	.

# text = Sé que exagero, pero no soporto ese ruido.
Sé	VMIP1S0	saber
que	CS	que
exagero	VMIP1S0	exagerar
,	Fc	,
pero	CC	pero
no	RN	no
soporto	VMIP1S0	soportar
ese	DD0MS0	ese
ruido	NCMS000	ruido
.	Fp	.

# text = Creo personajes para videojuegos y los animo.
Creo	VMIP1S0	crear
personajes	NCMP000	personaje
para	SPS00	para
videojuegos	NCMP000	videojuego
y	CC	y
los	PP3MPA00	él
animo	VMIP1S0	animar
.	Fp	.

# text = Como fuera casi todos los días.
Como	VMIP1S0	comer
fuera	RG	fuera
casi	RG	casi
todos	DI0MP0	todo
los	DA0MP0	el
días	NCMP000	día
.	Fp	.

# text = Como no tenía sueño, me puse a ordenar el armario.
Como	CS	como
no	RN	no
tenía	VMII1S0	tener
sueño	NCMS000	sueño
,	Fc	,
me	P010S000	yo
puse	VMIS1S0	poner
a	SPS00	a
ordenar	VMN0000	ordenar
el	DA0MS0	el
armario	NCMS000	armario
.	Fp	.

# text = Entro a las ocho y no paro hasta las tres.
Entro	VMIP1S0	entrar
a	SPS00	a
las	DA0FP0	el
ocho	NCFP000	ocho
y	CC	y
no	RN	no
paro	VMIP1S0	parar
hasta	SPS00	hasta
las	DA0FP0	el
tres	PN0CP000	tres
.	Fp	.

# text = Llego, me cambio y saco a la perra.
Llego	VMIP1S0	llegar
,	Fc	,
me	P010S000	yo
cambio	VMIP1S0	cambiar
y	CC	y
saco	VMIP1S0	sacar
a	SPS00	a
la	DA0FS0	el
perra	NCFS000	perra
.	Fp	.

# text = Limpio la casa, lavo los platos y tiendo la ropa.
Limpio	VMIP1S0	limpiar
la	DA0FS0	el
casa	NCFS000	casa
,	Fc	,
lavo	VMIP1S0	lavar
los	DA0MP0	el
platos	NCMP000	plato
y	CC	y
tiendo	VMIP1S0	tender
la	DA0FS0	el
ropa	NCFS000	ropa
.	Fp	.

# text = Primero repaso los apuntes y luego hago los ejercicios.
Primero	RG	primero
repaso	VMIP1S0	repasar
los	DA0MP0	el
apuntes	NCMP000	apunte
y	CC	y
luego	RG	luego
hago	VMIP1S0	hacer
los	DA0MP0	el
ejercicios	NCMP000	ejercicio
.	Fp	.

# text = A veces pierdo la paciencia y grito.
A veces	RG	a veces
pierdo	VMIP1S0	perder
la	DA0FS0	el
paciencia	NCFS000	paciencia
y	CC	y
grito	VMIP1S0	gritar
.	Fp	.

# text = Por las mañanas ayudo a mi padre y por las tardes entreno.
Por	SPS00	por
las	DA0FP0	el
mañanas	NCFP000	mañana
ayudo	VMIP1S0	ayudar
a	SPS00	a
mi	DP1CSS	mi
padre	NCMS000	padre
y	CC	y
por	SPS00	por
las	DA0FP0	el
tardes	NCFP000	tarde
entreno	VMIP1S0	entrenar
.	Fp	.

# text = Ya no fumo ni bebo.
Ya	RG	ya
no	RN	no
fumo	VMIP1S0	fumar
ni	CC	ni
bebo	VMIP1S0	beber
.	Fp	.

# text = Aún conservo la carta que me escribiste.
Aún	RG	aún
conservo	VMIP1S0	conservar
la	DA0FS0	el
carta	NCFS000	carta
que	PR0CN000	que
me	PP1CS000	yo
escribiste	VMIS2S0	escribir
.	Fp	.

# text = Tampoco pido tanto, solo un poco de silencio.
Tampoco	RG	tampoco
pido	VMIP1S0	pedir
tanto	RG	tanto
,	Fc	,
solo	RG	solo
un	DI0MS0	uno
poco	PI0MS000	poco
de	SPS00	de
silencio	NCMS000	silencio
.	Fp	.

# text = Acabo de llegar y estoy agotada.
Acabo	VMIP1S0	acabar
de	SPS00	de
llegar	VMN0000	llegar
y	CC	y
estoy	VMIP1S0	estar
agotada	AQ0FSP	agotado
.	Fp	.

# text = Sigo sin entender por qué se enojó conmigo.
Sigo	VMIP1S0	seguir
sin	SPS00	sin
entender	VMN0000	entender
por	SPS00	por
qué	PT0CS000	qué
se	P0300000	se
enojó	VMIS3S0	enojar
conmigo	PP1CSO00	yo
.	Fp	.

# text = Toco la guitarra de oído y compongo alguna cosa.
Toco	VMIP1S0	tocar
la	DA0FS0	el
guitarra	NCFS000	guitarra
de	SPS00	de
oído	NCMS000	oído
y	CC	y
compongo	VMIP1S0	componer
alguna	DI0FS0	alguno
cosa	NCFS000	cosa
.	Fp	.

# text = Cuido a una señora mayor y le leo el periódico.
Cuido	VMIP1S0	cuidar
a	SPS00	a
una	DI0FS0	uno
señora	NCFS000	señora
mayor	AQ0CS0	mayor
y	CC	y
le	PP3CSD00	él
leo	VMIP1S0	leer
el	DA0MS0	el
periódico	NCMS000	periódico
.	Fp	.

# text = Doy clases de inglés a adultos.
Doy	VMIP1S0	dar
clases	NCFP000	clase
de	SPS00	de
inglés	NCMS000	inglés
a	SPS00	a
adultos	NCMP000	adulto
.	Fp	.

# text = Soy diabético y me pincho antes de cada comida.
Soy	VSIP1S0	ser
diabético	AQ0MS0	diabético
y	CC	y
me	P010S000	yo
pincho	VMIP1S0	pinchar
antes	RG	antes
de	SPS00	de
cada	DI0CS0	cada
comida	NCFS000	comida
.	Fp	.

# text = Tengo que renovar el pasaporte y no encuentro cita.
Tengo	VMIP1S0	tener
que	CS	que
renovar	VMN0000	renovar
el	DA0MS0	el
pasaporte	NCMS000	pasaporte
y	CC	y
no	RN	no
encuentro	VMIP1S0	encontrar
cita	NCFS000	cita
.	Fp	.

# text = Mañana empiezo la dieta, lo prometo.
Mañana	RG	mañana
empiezo	VMIP1S0	empezar
la	DA0FS0	el
dieta	NCFS000	dieta
,	Fc	,
lo	PP3MSA00	él
prometo	VMIP1S0	prometer
.	Fp	.

# text = Hoy hizo un calor insoportable y no salí en todo el día.
Hoy	RG	hoy
hizo	VMIS3S0	hacer
un	DI0MS0	uno
calor	NCMS000	calor
insoportable	AQ0CS0	insoportable
y	CC	y
no	RN	no
salí	VMIS1S0	salir
en	SPS00	en
todo	DI0MS0	todo
el	DA0MS0	el
día	NCMS000	día
.	Fp	.

# text = Amaneció nublado y con viento.
Amaneció	VMIS3S0	amanecer
nublado	AQ0MSP	nublado
y	CC	y
con	SPS00	con
viento	NCMS000	viento
.	Fp	.

# text = Llueve desde el martes.
Llueve	VMIP3S0	llover
desde	SPS00	desde
el	DA0MS0	el
martes	W	martes
.	Fp	.

# text = Otra noche en vela.
Otra	DI0FS0	otro
noche	NCFS000	noche
en	SPS00	en
vela	NCFS000	vela
.	Fp	.

# text = Elena me prestó su cámara y saqué cien fotos.
Elena	NP00000	Elena
me	PP1CS000	yo
prestó	VMIS3S0	prestar
su	DP3CS0	su
cámara	NCFS000	cámara
y	CC	y
saqué	VMIS1S0	sacar
cien	DN0CP0	cien
fotos	NCFP000	foto
.	Fp	.

# text = Marta trabaja conmigo y vive en mi misma calle.
Marta	NP00000	Marta
trabaja	VMIP3S0	trabajar
conmigo	PP1CSO00	yo
y	CC	y
vive	VMIP3S0	vivir
en	SPS00	en
mi	DP1CSS	mi
misma	DI0FS0	mismo
calle	NCFS000	calle
.	Fp	.

# text = Salí del examen convencido de que había suspendido.
Salí	VMIS1S0	salir
de	SPS00	de
el	DA0MS0	el
examen	NCMS000	examen
convencido	AQ0MSP	convencido
de	SPS00	de
que	CS	que
había	VAII1S0	haber
suspendido	VMP00SM	suspender
.	Fp	.

# text = Escribí tres páginas y las tiré a la papelera.
Escribí	VMIS1S0	escribir
tres	DN0CP0	tres
páginas	NCFP000	página
y	CC	y
las	PP3FPA00	él
tiré	VMIS1S0	tirar
a	SPS00	a
la	DA0FS0	el
papelera	NCFS000	papelera
.	Fp	.

# text = Pedí un café con leche y me trajeron un té.
Pedí	VMIS1S0	pedir
un	DI0MS0	uno
café	NCMS000	café
con	SPS00	con
leche	NCFS000	leche
y	CC	y
me	PP1CS000	yo
trajeron	VMIS3P0	traer
un	DI0MS0	uno
té	NCMS000	té
.	Fp	.

# text = Abrí la ventana, subí la persiana y seguí durmiendo.
Abrí	VMIS1S0	abrir
la	DA0FS0	el
ventana	NCFS000	ventana
,	Fc	,
subí	VMIS1S0	subir
la	DA0FS0	el
persiana	NCFS000	persiana
y	CC	y
seguí	VMIS1S0	seguir
durmiendo	VMG0000	dormir
.	Fp	.

