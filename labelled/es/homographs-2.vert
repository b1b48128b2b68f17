# Model-written and model-labelled.

# text = Desayuno incluido en el precio.
Desayuno	NCMS000	desayuno
incluido	AQ0MSP	incluido
en	SPS00	en
el	DA0MS0	el
precio	NCMS000	precio
.	Fp	.

# text = Desayuno tostadas y un zumo de naranja.
Desayuno	VMIP1S0	desayunar
tostadas	NCFP000	tostada
y	CC	y
un	DI0MS0	uno
zumo	NCMS000	zumo
de	SPS00	de
naranja	NCFS000	naranja
.	Fp	.

# text = Almuerzo a la una y meriendo a las cinco.
Almuerzo	VMIP1S0	almorzar
a	SPS00	a
la	DA0FS0	el
una	PI0FS000	uno
y	CC	y
meriendo	VMIP1S0	merendar
a	SPS00	a
las	DA0FP0	el
cinco	PN0CP000	cinco
.	Fp	.

# text = El almuerzo se sirve en la terraza.
El	DA0MS0	el
almuerzo	NCMS000	almuerzo
se	P0000000	se
sirve	VMIP3S0	servir
en	SPS00	en
la	DA0FS0	el
terraza	NCFS000	terraza
.	Fp	.

# text = Regreso a casa con las manos vacías.
Regreso	VMIP1S0	regresar
a	SPS00	a
casa	NCFS000	casa
con	SPS00	con
las	DA0FP0	el
manos	NCFP000	mano
vacías	AQ0FP0	vacío
.	Fp	.

# text = Regreso a las aulas: consejos para padres
Regreso	NCMS000	regreso
a	SPS00	a
las	DA0FP0	el
aulas	NCFP000	aula
:	Fd	:
consejos	NCMP000	consejo
para	SPS00	para
padres	NCMP000	padre

# text = Vuelo a Bogotá el lunes y me quedo una semana.
Vuelo	VMIP1S0	volar
a	SPS00	a
Bogotá	NP00000	Bogotá
el	DA0MS0	el
lunes	W	lunes
y	CC	y
me	P010S000	yo
quedo	VMIP1S0	quedar
una	DI0FS0	uno
semana	NCFS000	semana
.	Fp	.

# text = Vuelo directo y equipaje de mano incluido.
Vuelo	NCMS000	vuelo
directo	AQ0MS0	directo
y	CC	y
equipaje	NCMS000	equipaje
de	SPS00	de
mano	NCFS000	mano
incluido	AQ0MSP	incluido
.	Fp	.

# text = Sueño con tener un huerto.
Sueño	VMIP1S0	soñar
con	SPS00	con
tener	VMN0000	tener
un	DI0MS0	uno
huerto	NCMS000	huerto
.	Fp	.

# text = Sueño ligero y despertares frecuentes son síntomas comunes.
Sueño	NCMS000	sueño
ligero	AQ0MS0	ligero
y	CC	y
despertares	NCMP000	despertar
frecuentes	AQ0CP0	frecuente
son	VSIP3P0	ser
síntomas	NCMP000	síntoma
comunes	AQ0CP0	común
.	Fp	.

# text = Recuerdo que llevabas un gorro rojo.
Recuerdo	VMIP1S0	recordar
que	CS	que
llevabas	VMII2S0	llevar
un	DI0MS0	uno
gorro	NCMS000	gorro
rojo	AQ0MS0	rojo
.	Fp	.

# text = Recuerdo de mi primera comunión
Recuerdo	NCMS000	recuerdo
de	SPS00	de
mi	DP1CSS	mi
primera	AO0FS0	primero
comunión	NCFS000	comunión

# text = Odio que me interrumpan.
Odio	VMIP1S0	odiar
que	CS	que
me	PP1CS000	yo
interrumpan	VMSP3P0	interrumpir
.	Fp	.

# text = El odio no arregla nada.
El	DA0MS0	el
odio	NCMS000	odio
no	RN	no
arregla	VMIP3S0	arreglar
nada	PI0CS000	nada
.	Fp	.

# text = Baño al niño y le doy la cena.
Baño	VMIP1S0	bañar
a	SPS00	a
el	DA0MS0	el
niño	NCMS000	niño
y	CC	y
le	PP3CSD00	él
doy	VMIP1S0	dar
la	DA0FS0	el
cena	NCFS000	cena
.	Fp	.

# text = Baño completo con ducha y secador.
Baño	NCMS000	baño
completo	AQ0MS0	completo
con	SPS00	con
ducha	NCFS000	ducha
y	CC	y
secador	NCMS000	secador
.	Fp	.

# text = Peino a mi hija antes del colegio.
Peino	VMIP1S0	peinar
a	SPS00	a
mi	DP1CSS	mi
hija	NCFS000	hija
antes	RG	antes
de	SPS00	de
el	DA0MS0	el
colegio	NCMS000	colegio
.	Fp	.

# text = Plancho las camisas mientras escucho la radio.
Plancho	VMIP1S0	planchar
las	DA0FP0	el
camisas	NCFP000	camisa
mientras	CS	mientras
escucho	VMIP1S0	escuchar
la	DA0FS0	el
radio	NCFS000	radio
.	Fp	.

# text = Riego el jardín al caer la tarde.
Riego	VMIP1S0	regar
el	DA0MS0	el
jardín	NCMS000	jardín
a	SPS00	a
el	DA0MS0	el
caer	VMN0000	caer
la	DA0FS0	el
tarde	NCFS000	tarde
.	Fp	.

# text = Riego por goteo para huertos pequeños
Riego	NCMS000	riego
por	SPS00	por
goteo	NCMS000	goteo
para	SPS00	para
huertos	NCMP000	huerto
pequeños	AQ0MP0	pequeño

# text = Barro la acera y friego el portal.
Barro	VMIP1S0	barrer
la	DA0FS0	el
acera	NCFS000	acera
y	CC	y
friego	VMIP1S0	fregar
el	DA0MS0	el
portal	NCMS000	portal
.	Fp	.

# text = El barro nos llegaba a los tobillos.
El	DA0MS0	el
barro	NCMS000	barro
nos	PP1CP000	yo
llegaba	VMII3S0	llegar
a	SPS00	a
los	DA0MP0	el
tobillos	NCMP000	tobillo
.	Fp	.

# text = Cargo el teléfono por la noche.
Cargo	VMIP1S0	cargar
el	DA0MS0	el
teléfono	NCMS000	teléfono
por	SPS00	por
la	DA0FS0	el
noche	NCFS000	noche
.	Fp	.

# text = Aceptó el cargo sin dudarlo.
Aceptó	VMIS3S0	aceptar
el	DA0MS0	el
cargo	NCMS000	cargo
sin	SPS00	sin
dudar	VMN0000	dudar
lo	PP3MSA00	él
.	Fp	.

# text = Archivo las facturas por meses.
Archivo	VMIP1S0	archivar
las	DA0FP0	el
facturas	NCFP000	factura
por	SPS00	por
meses	NCMP000	mes
.	Fp	.

# text = Archivo dañado o incompleto.
Archivo	NCMS000	archivo
dañado	AQ0MSP	dañado
o	CC	o
incompleto	AQ0MS0	incompleto
.	Fp	.

# text = Contacto con ustedes por un problema de facturación.
Contacto	VMIP1S0	contactar
con	SPS00	con
ustedes	PP2CP00P	tú
por	SPS00	por
un	DI0MS0	uno
problema	NCMS000	problema
de	SPS00	de
facturación	NCFS000	facturación
.	Fp	.

# text = Reparto paquetes en una furgoneta.
Reparto	VMIP1S0	repartir
paquetes	NCMP000	paquete
en	SPS00	en
una	DI0FS0	uno
furgoneta	NCFS000	furgoneta
.	Fp	.

# text = Reparto a domicilio sin coste adicional.
Reparto	NCMS000	reparto
a	SPS00	a
domicilio	NCMS000	domicilio
sin	SPS00	sin
coste	NCMS000	coste
adicional	AQ0CS0	adicional
.	Fp	.

# text = Consumo muy poca carne.
Consumo	VMIP1S0	consumir
muy	RG	mucho
poca	DI0FS0	poco
carne	NCFS000	carne
.	Fp	.

# text = Consumo medio por habitante
Consumo	NCMS000	consumo
medio	AQ0MS0	medio
por	SPS00	por
habitante	NCCS000	habitante

# text = Abandono el grupo porque no tengo tiempo.
Abandono	VMIP1S0	abandonar
el	DA0MS0	el
grupo	NCMS000	grupo
porque	CS	porque
no	RN	no
tengo	VMIP1S0	tener
tiempo	NCMS000	tiempo
.	Fp	.

# text = Aviso que hoy llego tarde.
Aviso	VMIP1S0	avisar
que	CS	que
hoy	RG	hoy
llego	VMIP1S0	llegar
tarde	RG	tarde
.	Fp	.

# text = Ensayo con la banda los jueves.
Ensayo	VMIP1S0	ensayar
con	SPS00	con
la	DA0FS0	el
banda	NCFS000	banda
los	DA0MP0	el
jueves	W	jueves
.	Fp	.

# text = Repaso la lista y no falta nadie.
Repaso	VMIP1S0	repasar
la	DA0FS0	el
lista	NCFS000	lista
y	CC	y
no	RN	no
falta	VMIP3S0	faltar
nadie	PI0CS000	nadie
.	Fp	.

# text = Descanso los lunes y libro un sábado al mes.
Descanso	VMIP1S0	descansar
los	DA0MP0	el
lunes	W	lunes
y	CC	y
libro	VMIP1S0	librar
un	DI0MS0	uno
sábado	NCMS000	sábado
a	SPS00	a
el	DA0MS0	el
mes	NCMS000	mes
.	Fp	.

# text = Necesitas un descanso y un buen libro.
Necesitas	VMIP2S0	necesitar
un	DI0MS0	uno
descanso	NCMS000	descanso
y	CC	y
un	DI0MS0	uno
buen	AQ0MS0	bueno
libro	NCMS000	libro
.	Fp	.

# text = Grito y nadie me oye.
Grito	VMIP1S0	gritar
y	CC	y
nadie	PI0CS000	nadie
me	PP1CS000	yo
oye	VMIP3S0	oír
.	Fp	.

# text = Un grito rompió el silencio.
Un	DI0MS0	uno
grito	NCMS000	grito
rompió	VMIS3S0	romper
el	DA0MS0	el
silencio	NCMS000	silencio
.	Fp	.

# text = Salto de la cama en cuanto amanece.
Salto	VMIP1S0	saltar
de	SPS00	de
la	DA0FS0	el
cama	NCFS000	cama
en cuanto	CS	en cuanto
amanece	VMIP3S0	amanecer
.	Fp	.

# text = Giro la llave y el motor no arranca.
Giro	VMIP1S0	girar
la	DA0FS0	el
llave	NCFS000	llave
y	CC	y
el	DA0MS0	el
motor	NCMS000	motor
no	RN	no
arranca	VMIP3S0	arrancar
.	Fp	.

# text = Freno siempre antes de llegar al cruce.
Freno	VMIP1S0	frenar
siempre	RG	siempre
antes	RG	antes
de	SPS00	de
llegar	VMN0000	llegar
a	SPS00	a
el	DA0MS0	el
cruce	NCMS000	cruce
.	Fp	.

# text = Bebo mucha agua y ceno ligero.
Bebo	VMIP1S0	beber
mucha	DI0FS0	mucho
agua	NCFS000	agua
y	CC	y
ceno	VMIP1S0	cenar
ligero	AQ0MS0	ligero
.	Fp	.

# text = Fumo solo cuando salgo.
Fumo	VMIP1S0	fumar
solo	RG	solo
cuando	CS	cuando
salgo	VMIP1S0	salir
.	Fp	.

# text = Miento muy mal, se me nota enseguida.
Miento	VMIP1S0	mentir
muy	RG	mucho
mal	RG	mal
,	Fc	,
se	P0000000	se
me	PP1CS000	yo
nota	VMIP3S0	notar
enseguida	RG	enseguida
.	Fp	.

# text = Mando yo, y se acabó.
Mando	VMIP1S0	mandar
yo	PP1CSN00	yo
,	Fc	,
y	CC	y
se	P0300000	se
acabó	VMIS3S0	acabar
.	Fp	.

# text = ¿Dónde está el mando de la tele?
¿	Fia	¿
Dónde	PT000000	dónde
está	VMIP3S0	estar
el	DA0MS0	el
mando	NCMS000	mando
de	SPS00	de
la	DA0FS0	el
tele	NCFS000	tele
?	Fit	?

# text = Piso el acelerador y no responde.
Piso	VMIP1S0	pisar
el	DA0MS0	el
acelerador	NCMS000	acelerador
y	CC	y
no	RN	no
responde	VMIP3S0	responder
.	Fp	.

# text = Piso reformado con dos dormitorios.
Piso	NCMS000	piso
reformado	AQ0MSP	reformado
con	SPS00	con
dos	DN0CP0	dos
dormitorios	NCMP000	dormitorio
.	Fp	.

# text = Corto el césped cada quince días.
Corto	VMIP1S0	cortar
el	DA0MS0	el
césped	NCMS000	césped
cada	DI0CS0	cada
quince	DN0CP0	quince
días	NCMP000	día
.	Fp	.

# text = El camino más corto pasa por el bosque.
El	DA0MS0	el
camino	NCMS000	camino
más	RG	más
corto	AQ0MS0	corto
pasa	VMIP3S0	pasar
por	SPS00	por
el	DA0MS0	el
bosque	NCMS000	bosque
.	Fp	.

# text = Seco los platos y los coloco en su sitio.
Seco	VMIP1S0	secar
los	DA0MP0	el
platos	NCMP000	plato
y	CC	y
los	PP3MPA00	él
coloco	VMIP1S0	colocar
en	SPS00	en
su	DP3CS0	su
sitio	NCMS000	sitio
.	Fp	.

# text = Lleno el depósito una vez por semana.
Lleno	VMIP1S0	llenar
el	DA0MS0	el
depósito	NCMS000	depósito
una	DI0FS0	uno
vez	NCFS000	vez
por	SPS00	por
semana	NCFS000	semana
.	Fp	.

# text = Suelto al perro cuando no hay nadie.
Suelto	VMIP1S0	soltar
a	SPS00	a
el	DA0MS0	el
perro	NCMS000	perro
cuando	CS	cuando
no	RN	no
hay	VAIP3S0	haber
nadie	PI0CS000	nadie
.	Fp	.

# text = Despierto a los niños a las siete.
Despierto	VMIP1S0	despertar
a	SPS00	a
los	DA0MP0	el
niños	NCMP000	niño
a	SPS00	a
las	DA0FP0	el
siete	PN0CP000	siete
.	Fp	.

# text = Completo el formulario, pero la página no avanza.
Completo	VMIP1S0	completar
el	DA0MS0	el
formulario	NCMS000	formulario
,	Fc	,
pero	CC	pero
la	DA0FS0	el
página	NCFS000	página
no	RN	no
avanza	VMIP3S0	avanzar
.	Fp	.

# text = Sumo los gastos y resto los ingresos.
Sumo	VMIP1S0	sumar
los	DA0MP0	el
gastos	NCMP000	gasto
y	CC	y
resto	VMIP1S0	restar
los	DA0MP0	el
ingresos	NCMP000	ingreso
.	Fp	.

# text = El resto lo dejo para mañana.
El	DA0MS0	el
resto	NCMS000	resto
lo	PP3MSA00	él
dejo	VMIP1S0	dejar
para	SPS00	para
mañana	RG	mañana
.	Fp	.

# text = Parto mañana al amanecer.
Parto	VMIP1S0	partir
mañana	RG	mañana
a	SPS00	a
el	DA0MS0	el
amanecer	NCMS000	amanecer
.	Fp	.

# text = El parto duró doce horas.
El	DA0MS0	el
parto	NCMS000	parto
duró	VMIS3S0	durar
doce	DN0CP0	doce
horas	NCFP000	hora
.	Fp	.

# text = Duermo poco y rindo menos.
Duermo	VMIP1S0	dormir
poco	RG	poco
y	CC	y
rindo	VMIP1S0	rendir
menos	RG	menos
.	Fp	.

# text = Nado hasta la boya y vuelvo.
Nado	VMIP1S0	nadar
hasta	SPS00	hasta
la	DA0FS0	el
boya	NCFS000	boya
y	CC	y
vuelvo	VMIP1S0	volver
.	Fp	.

# text = Cruzaron el río a nado.
Cruzaron	VMIS3P0	cruzar
el	DA0MS0	el
río	NCMS000	río
a nado	RG	a nado
.	Fp	.

# text = Vivo de alquiler y ahorro muy poco.
Vivo	VMIP1S0	vivir
de	SPS00	de
alquiler	NCMS000	alquiler
y	CC	y
ahorro	VMIP1S0	ahorrar
muy	RG	mucho
poco	RG	poco
.	Fp	.

# text = El ahorro de energía empieza en casa.
El	DA0MS0	el
ahorro	NCMS000	ahorro
de	SPS00	de
energía	NCFS000	energía
empieza	VMIP3S0	empezar
en	SPS00	en
casa	NCFS000	casa
.	Fp	.

# text = Juego con mis nietos y pierdo a propósito.
Juego	VMIP1S0	jugar
con	SPS00	con
mis	DP1CPS	mi
nietos	NCMP000	nieto
y	CC	y
pierdo	VMIP1S0	perder
a propósito	RG	a propósito
.	Fp	.

# text = Juego de sábanas de algodón
Juego	NCMS000	juego
de	SPS00	de
sábanas	NCFP000	sábana
de	SPS00	de
algodón	NCMS000	algodón

# text = Trabajo de noche en una panadería.
Trabajo	VMIP1S0	trabajar
de	SPS00	de
noche	NCFS000	noche
en	SPS00	en
una	DI0FS0	uno
panadería	NCFS000	panadería
.	Fp	.

# text = Trabajo en equipo y puntualidad son imprescindibles.
Trabajo	NCMS000	trabajo
en	SPS00	en
equipo	NCMS000	equipo
y	CC	y
puntualidad	NCFS000	puntualidad
son	VSIP3P0	ser
imprescindibles	AQ0CP0	imprescindible
.	Fp	.

# text = Como despacio porque me sienta mejor.
Como	VMIP1S0	comer
despacio	RG	despacio
porque	CS	porque
me	PP1CS000	yo
sienta	VMIP3S0	sentar
mejor	RG	mejor
.	Fp	.

# text = Como quieras, a mí me da lo mismo.
Como	CS	como
quieras	VMSP2S0	querer
,	Fc	,
a	SPS00	a
mí	PP1CSO00	yo
me	PP1CS000	yo
da	VMIP3S0	dar
lo	DA0NS0	el
mismo	PI0MS000	mismo
.	Fp	.

# text = No como pescado desde que me atraganté.
No	RN	no
como	VMIP1S0	comer
pescado	NCMS000	pescado
desde	SPS00	desde
que	CS	que
me	P010S000	yo
atraganté	VMIS1S0	atragantar
.	Fp	.

# text = Como en casa de mi madre los miércoles.
Como	VMIP1S0	comer
en	SPS00	en
casa	NCFS000	casa
de	SPS00	de
mi	DP1CSS	mi
madre	NCFS000	madre
los	DA0MP0	el
miércoles	W	miércoles
.	Fp	.

# text = Como en casa no se está en ningún sitio.
Como	CS	como
en	SPS00	en
casa	NCFS000	casa
no	RN	no
se	P0000000	se
está	VMIP3S0	estar
en	SPS00	en
ningún	DI0MS0	ninguno
sitio	NCMS000	sitio
.	Fp	.

# text = Casi nunca como postre.
Casi	RG	casi
nunca	RG	nunca
como	VMIP1S0	comer
postre	NCMS000	postre
.	Fp	.

# text = Como postre hay natillas.
Como	CS	como
postre	NCMS000	postre
hay	VAIP3S0	haber
natillas	NCFP000	natilla
.	Fp	.

# text = Espera a que se enfríe antes de cortarlo.
Espera	VMM02S0	esperar
a	SPS00	a
que	CS	que
se	P0300000	se
enfríe	VMSP3S0	enfriar
antes	RG	antes
de	SPS00	de
cortar	VMN0000	cortar
lo	PP3MSA00	él
.	Fp	.

# text = Espera un hijo para marzo.
Espera	VMIP3S0	esperar
un	DI0MS0	uno
hijo	NCMS000	hijo
para	SPS00	para
marzo	W	marzo
.	Fp	.

# text = La espera se hizo eterna.
La	DA0FS0	el
espera	NCFS000	espera
se	P0300000	se
hizo	VMIS3S0	hacer
eterna	AQ0FS0	eterno
.	Fp	.

# text = Busca en el bolsillo de mi chaqueta.
Busca	VMM02S0	buscar
en	SPS00	en
el	DA0MS0	el
bolsillo	NCMS000	bolsillo
de	SPS00	de
mi	DP1CSS	mi
chaqueta	NCFS000	chaqueta
.	Fp	.

# text = Busca empleo desde que cerró la fábrica.
Busca	VMIP3S0	buscar
empleo	NCMS000	empleo
desde	SPS00	desde
que	CS	que
cerró	VMIS3S0	cerrar
la	DA0FS0	el
fábrica	NCFS000	fábrica
.	Fp	.

# text = Prueba tú, a ver si tienes más suerte.
Prueba	VMM02S0	probar
tú	PP2CSN00	tú
,	Fc	,
a	SPS00	a
ver	VMN0000	ver
si	CS	si
tienes	VMIP2S0	tener
más	RG	más
suerte	NCFS000	suerte
.	Fp	.

# text = Prueba de ello es que nadie protestó.
Prueba	NCFS000	prueba
de	SPS00	de
ello	PP3NS000	él
es	VSIP3S0	ser
que	CS	que
nadie	PI0CS000	nadie
protestó	VMIS3S0	protestar
.	Fp	.

# text = Guarda ese dinero, que te hará falta.
Guarda	VMM02S0	guardar
ese	DD0MS0	ese
dinero	NCMS000	dinero
,	Fc	,
que	CS	que
te	PP2CS000	tú
hará falta	VMIF3S0	hacer falta
.	Fp	.

# text = Guarda rencor a todos sus parientes.
Guarda	VMIP3S0	guardar
rencor	NCMS000	rencor
a	SPS00	a
todos	DI0MP0	todo
sus	DP3CP0	su
parientes	NCCP000	pariente
.	Fp	.

# text = Firma donde está la cruz y pon la fecha.
Firma	VMM02S0	firmar
donde	PR000000	donde
está	VMIP3S0	estar
la	DA0FS0	el
cruz	NCFS000	cruz
y	CC	y
pon	VMM02S0	poner
la	DA0FS0	el
fecha	NCFS000	fecha
.	Fp	.

# text = Firma y sello del solicitante
Firma	NCFS000	firma
y	CC	y
sello	NCMS000	sello
de	SPS00	de
el	DA0MS0	el
solicitante	NCCS000	solicitante

# text = Visita a tus abuelos más a menudo.
Visita	VMM02S0	visitar
a	SPS00	a
tus	DP2CPS	tu
abuelos	NCMP000	abuelo
más	RG	más
a menudo	RG	a menudo
.	Fp	.

# text = Visita guiada por el casco antiguo
Visita	NCFS000	visita
guiada	AQ0FSP	guiado
por	SPS00	por
el	DA0MS0	el
casco	NCMS000	casco
antiguo	AQ0MS0	antiguo

# text = Mejora tu inglés en tres meses.
Mejora	VMM02S0	mejorar
tu	DP2CSS	tu
inglés	NCMS000	inglés
en	SPS00	en
tres	DN0CP0	tres
meses	NCMP000	mes
.	Fp	.

# text = Mejora del alumbrado público
Mejora	NCFS000	mejora
de	SPS00	de
el	DA0MS0	el
alumbrado	NCMS000	alumbrado
público	AQ0MS0	público

# text = Reserva tu plaza antes del viernes.
Reserva	VMM02S0	reservar
tu	DP2CSS	tu
plaza	NCFS000	plaza
antes	RG	antes
de	SPS00	de
el	DA0MS0	el
viernes	W	viernes
.	Fp	.

# text = Entrega el trabajo a tiempo y no tendrás problemas.
Entrega	VMM02S0	entregar
el	DA0MS0	el
trabajo	NCMS000	trabajo
a tiempo	RG	a tiempo
y	CC	y
no	RN	no
tendrás	VMIF2S0	tener
problemas	NCMP000	problema
.	Fp	.

# text = Consulta con tu médico antes de empezar.
Consulta	VMM02S0	consultar
con	SPS00	con
tu	DP2CSS	tu
médico	NCMS000	médico
antes	RG	antes
de	SPS00	de
empezar	VMN0000	empezar
.	Fp	.

# text = Marca la respuesta correcta.
Marca	VMM02S0	marcar
la	DA0FS0	el
respuesta	NCFS000	respuesta
correcta	AQ0FS0	correcto
.	Fp	.

# text = Mezcla de especias para adobar
Mezcla	NCFS000	mezcla
de	SPS00	de
especias	NCFP000	especia
para	SPS00	para
adobar	VMN0000	adobar

# text = Mezcla todo en un cuenco grande.
Mezcla	VMM02S0	mezclar
todo	PI0MS000	todo
en	SPS00	en
un	DI0MS0	uno
cuenco	NCMS000	cuenco
grande	AQ0CS0	grande
.	Fp	.

# text = Tapa el frasco y agítalo.
Tapa	VMM02S0	tapar
el	DA0MS0	el
frasco	NCMS000	frasco
y	CC	y
agita	VMM02S0	agitar
lo	PP3MSA00	él
.	Fp	.

# text = Tapa dura, trescientas páginas.
Tapa	NCFS000	tapa
dura	AQ0FS0	duro
,	Fc	,
trescientas	DN0FP0	trescientos
páginas	NCFP000	página
.	Fp	.

# text = Pesa los ingredientes antes de empezar.
Pesa	VMM02S0	pesar
los	DA0MP0	el
ingredientes	NCMP000	ingrediente
antes	RG	antes
de	SPS00	de
empezar	VMN0000	empezar
.	Fp	.

# text = Carga las maletas mientras yo cierro.
Carga	VMM02S0	cargar
las	DA0FP0	el
maletas	NCFP000	maleta
mientras	CS	mientras
yo	PP1CSN00	yo
cierro	VMIP1S0	cerrar
.	Fp	.

# text = Carga máxima: cuatro personas.
Carga	NCFS000	carga
máxima	AQ0FS0	máximo
:	Fd	:
cuatro	DN0CP0	cuatro
personas	NCFP000	persona
.	Fp	.

# text = Toma nota de lo que te digo.
Toma	VMM02S0	tomar
nota	NCFS000	nota
de	SPS00	de
lo	DA0NS0	el
que	PR0CN000	que
te	PP2CS000	tú
digo	VMIP1S0	decir
.	Fp	.

# text = Toma pastillas para la tensión desde que enviudó.
Toma	VMIP3S0	tomar
pastillas	NCFP000	pastilla
para	SPS00	para
la	DA0FS0	el
tensión	NCFS000	tensión
desde	SPS00	desde
que	CS	que
enviudó	VMIS3S0	enviudar
.	Fp	.

# text = Baja de peso sin pasar hambre.
Baja	VMM02S0	bajar
de	SPS00	de
peso	NCMS000	peso
sin	SPS00	sin
pasar	VMN0000	pasar
hambre	NCFS000	hambre
.	Fp	.

# text = Activa el sonido, que no te oímos.
Activa	VMM02S0	activar
el	DA0MS0	el
sonido	NCMS000	sonido
,	Fc	,
que	CS	que
no	RN	no
te	PP2CS000	tú
oímos	VMIP1P0	oír
.	Fp	.

# text = Lleva una vida muy activa.
Lleva	VMIP3S0	llevar
una	DI0FS0	uno
vida	NCFS000	vida
muy	RG	mucho
activa	AQ0FS0	activo
.	Fp	.

# text = Completa tu registro en dos pasos.
Completa	VMM02S0	completar
tu	DP2CSS	tu
registro	NCMS000	registro
en	SPS00	en
dos	DN0CP0	dos
pasos	NCMP000	paso
.	Fp	.

# text = Pinta la valla, que está hecha un asco.
Pinta	VMM02S0	pintar
la	DA0FS0	el
valla	NCFS000	valla
,	Fc	,
que	CS	que
está	VMIP3S0	estar
hecha	AQ0FSP	hecho
un	DI0MS0	uno
asco	NCMS000	asco
.	Fp	.

# text = Ese guiso tiene buena pinta.
Ese	DD0MS0	ese
guiso	NCMS000	guiso
tiene	VMIP3S0	tener
buena	AQ0FS0	bueno
pinta	NCFS000	pinta
.	Fp	.

# text = Cena algo antes de acostarte.
Cena	VMM02S0	cenar
algo	PI0CS000	algo
antes	RG	antes
de	SPS00	de
acostar	VMN0000	acostar
te	PP2CS000	tú
.	Fp	.

# text = Cena de gala y baile hasta el amanecer.
Cena	NCFS000	cena
de	SPS00	de
gala	NCFS000	gala
y	CC	y
baile	NCMS000	baile
hasta	SPS00	hasta
el	DA0MS0	el
amanecer	NCMS000	amanecer
.	Fp	.

# text = Cuando termina una bufanda, la regala.
Cuando	CS	cuando
termina	VMIP3S0	terminar
una	DI0FS0	uno
bufanda	NCFS000	bufanda
,	Fc	,
la	PP3FSA00	él
regala	VMIP3S0	regalar
.	Fp	.

# text = Si la leche está fría, la calienta en un cazo.
Si	CS	si
la	DA0FS0	el
leche	NCFS000	leche
está	VMIP3S0	estar
fría	AQ0FS0	frío
,	Fc	,
la	PP3FSA00	él
calienta	VMIP3S0	calentar
en	SPS00	en
un	DI0MS0	uno
cazo	NCMS000	cazo
.	Fp	.

# text = La marca con un lápiz y la recorta.
La	PP3FSA00	él
marca	VMIP3S0	marcar
con	SPS00	con
un	DI0MS0	uno
lápiz	NCMS000	lápiz
y	CC	y
la	PP3FSA00	él
recorta	VMIP3S0	recortar
.	Fp	.

# text = Nadie la escucha cuando protesta.
Nadie	PI0CS000	nadie
la	PP3FSA00	él
escucha	VMIP3S0	escuchar
cuando	CS	cuando
protesta	VMIP3S0	protestar
.	Fp	.

# text = Su novio la espera en el portal.
Su	DP3CS0	su
novio	NCMS000	novio
la	PP3FSA00	él
espera	VMIP3S0	esperar
en	SPS00	en
el	DA0MS0	el
portal	NCMS000	portal
.	Fp	.

# text = Él la mira y ella se sonroja.
Él	PP3MS000	él
la	PP3FSA00	él
mira	VMIP3S0	mirar
y	CC	y
ella	PP3FS000	él
se	P0300000	se
sonroja	VMIP3S0	sonrojar
.	Fp	.

# text = Mi tía la cocina con mucho ajo.
Mi	DP1CSS	mi
tía	NCFS000	tía
la	PP3FSA00	él
cocina	VMIP3S0	cocinar
con	SPS00	con
mucho	DI0MS0	mucho
ajo	NCMS000	ajo
.	Fp	.

# text = Coge la pelota y la lanza al tejado.
Coge	VMIP3S0	coger
la	DA0FS0	el
pelota	NCFS000	pelota
y	CC	y
la	PP3FSA00	él
lanza	VMIP3S0	lanzar
a	SPS00	a
el	DA0MS0	el
tejado	NCMS000	tejado
.	Fp	.

# text = La ropa la plancha mi hermano.
La	DA0FS0	el
ropa	NCFS000	ropa
la	PP3FSA00	él
plancha	VMIP3S0	planchar
mi	DP1CSS	mi
hermano	NCMS000	hermano
.	Fp	.

# text = La plancha pierde agua.
La	DA0FS0	el
plancha	NCFS000	plancha
pierde	VMIP3S0	perder
agua	NCFS000	agua
.	Fp	.

# text = Los zapatos los limpio los domingos.
Los	DA0MP0	el
zapatos	NCMP000	zapato
los	PP3MPA00	él
limpio	VMIP1S0	limpiar
los	DA0MP0	el
domingos	NCMP000	domingo
.	Fp	.

# text = Los recibos los pago por el banco.
Los	DA0MP0	el
recibos	NCMP000	recibo
los	PP3MPA00	él
pago	VMIP1S0	pagar
por	SPS00	por
el	DA0MS0	el
banco	NCMS000	banco
.	Fp	.

# text = Las fotos las archivo por años.
Las	DA0FP0	el
fotos	NCFP000	foto
las	PP3FPA00	él
archivo	VMIP1S0	archivar
por	SPS00	por
años	NCMP000	año
.	Fp	.

# text = ¿Las llaves las llevas tú?
¿	Fia	¿
Las	DA0FP0	el
llaves	NCFP000	llave
las	PP3FPA00	él
llevas	VMIP2S0	llevar
tú	PP2CSN00	tú
?	Fit	?

# text = Si las pruebas, repites.
Si	CS	si
las	PP3FPA00	él
pruebas	VMIP2S0	probar
,	Fc	,
repites	VMIP2S0	repetir
.	Fp	.

# text = Las pruebas son mañana.
Las	DA0FP0	el
pruebas	NCFP000	prueba
son	VSIP3P0	ser
mañana	RG	mañana
.	Fp	.

# text = Lo bajo ahora mismo.
Lo	PP3MSA00	él
bajo	VMIP1S0	bajar
ahora mismo	RG	ahora mismo
.	Fp	.

# text = Lo corto en dados y lo reservo.
Lo	PP3MSA00	él
corto	VMIP1S0	cortar
en	SPS00	en
dados	NCMP000	dado
y	CC	y
lo	PP3MSA00	él
reservo	VMIP1S0	reservar
.	Fp	.

# text = Lo bueno es que lo recuerdo todo.
Lo	DA0NS0	el
bueno	AQ0MS0	bueno
es	VSIP3S0	ser
que	CS	que
lo	PP3MSA00	él
recuerdo	VMIP1S0	recordar
todo	PI0MS000	todo
.	Fp	.

# text = Lo extraño mucho desde que se marchó.
Lo	PP3MSA00	él
extraño	VMIP1S0	extrañar
mucho	RG	mucho
desde	SPS00	desde
que	CS	que
se	P0300000	se
marchó	VMIS3S0	marchar
.	Fp	.

# text = Lo extraño es que no haya llamado.
Lo	DA0NS0	el
extraño	AQ0MS0	extraño
es	VSIP3S0	ser
que	CS	que
no	RN	no
haya	VASP3S0	haber
llamado	VMP00SM	llamar
.	Fp	.

# text = Ajuste la altura del asiento.
Ajuste	VMM03S0	ajustar
la	DA0FS0	el
altura	NCFS000	altura
de	SPS00	de
el	DA0MS0	el
asiento	NCMS000	asiento
.	Fp	.

# text = Ajuste automático del brillo
Ajuste	NCMS000	ajuste
automático	AQ0MS0	automático
de	SPS00	de
el	DA0MS0	el
brillo	NCMS000	brillo

# text = Corte el suministro antes de manipular el aparato.
Corte	VMM03S0	cortar
el	DA0MS0	el
suministro	NCMS000	suministro
antes	RG	antes
de	SPS00	de
manipular	VMN0000	manipular
el	DA0MS0	el
aparato	NCMS000	aparato
.	Fp	.

# text = Corte de pelo y barba
Corte	NCMS000	corte
de	SPS00	de
pelo	NCMS000	pelo
y	CC	y
barba	NCFS000	barba

# text = Cruce por el paso de cebra.
Cruce	VMM03S0	cruzar
por	SPS00	por
el	DA0MS0	el
paso	NCMS000	paso
de	SPS00	de
cebra	NCFS000	cebra
.	Fp	.

# text = Cruce peligroso a doscientos metros.
Cruce	NCMS000	cruce
peligroso	AQ0MS0	peligroso
a	SPS00	a
doscientos	DN0MP0	doscientos
metros	NCMP000	metro
.	Fp	.

# text = Enchufe el aparato y espere un minuto.
Enchufe	VMM03S0	enchufar
el	DA0MS0	el
aparato	NCMS000	aparato
y	CC	y
espere	VMM03S0	esperar
un	DI0MS0	uno
minuto	NCMS000	minuto
.	Fp	.

# text = Viaje ligero y lleve calzado cómodo.
Viaje	VMM03S0	viajar
ligero	AQ0MS0	ligero
y	CC	y
lleve	VMM03S0	llevar
calzado	NCMS000	calzado
cómodo	AQ0MS0	cómodo
.	Fp	.

# text = Viaje de ida y vuelta
Viaje	NCMS000	viaje
de	SPS00	de
ida	NCFS000	ida
y	CC	y
vuelta	NCFS000	vuelta

# text = Doble la manta y guárdela.
Doble	VMM03S0	doblar
la	DA0FS0	el
manta	NCFS000	manta
y	CC	y
guarde	VMM03S0	guardar
la	PP3FSA00	él
.	Fp	.

# text = Saque la basura después de las ocho.
Saque	VMM03S0	sacar
la	DA0FS0	el
basura	NCFS000	basura
después	RG	después
de	SPS00	de
las	DA0FP0	el
ocho	NCFP000	ocho
.	Fp	.

# text = Levante la tapa y mire dentro.
Levante	VMM03S0	levantar
la	DA0FS0	el
tapa	NCFS000	tapa
y	CC	y
mire	VMM03S0	mirar
dentro	RG	dentro
.	Fp	.

# text = Apunte la matrícula y denuncie el robo.
Apunte	VMM03S0	apuntar
la	DA0FS0	el
matrícula	NCFS000	matrícula
y	CC	y
denuncie	VMM03S0	denunciar
el	DA0MS0	el
robo	NCMS000	robo
.	Fp	.

# text = Entre y cierre, que hay corriente.
Entre	VMM03S0	entrar
y	CC	y
cierre	VMM03S0	cerrar
,	Fc	,
que	CS	que
hay	VAIP3S0	haber
corriente	NCFS000	corriente
.	Fp	.

# text = Quiero que entre aire fresco.
Quiero	VMIP1S0	querer
que	CS	que
entre	VMSP3S0	entrar
aire	NCMS000	aire
fresco	AQ0MS0	fresco
.	Fp	.

# text = Para de llorar y dime qué te pasa.
Para	VMM02S0	parar
de	SPS00	de
llorar	VMN0000	llorar
y	CC	y
di	VMM02S0	decir
me	PP1CS000	yo
qué	PT0CS000	qué
te	PP2CS000	tú
pasa	VMIP3S0	pasar
.	Fp	.

# text = Si no para de llover, suspenderemos el partido.
Si	CS	si
no	RN	no
para	VMIP3S0	parar
de	SPS00	de
llover	VMN0000	llover
,	Fc	,
suspenderemos	VMIF1P0	suspender
el	DA0MS0	el
partido	NCMS000	partido
.	Fp	.

# text = Une los puntos y colorea la figura.
Une	VMM02S0	unir
los	DA0MP0	el
puntos	NCMP000	punto
y	CC	y
colorea	VMM02S0	colorear
la	DA0FS0	el
figura	NCFS000	figura
.	Fp	.

# text = Pon la mesa y luego ve a por el pan.
Pon	VMM02S0	poner
la	DA0FS0	el
mesa	NCFS000	mesa
y	CC	y
luego	RG	luego
ve	VMM02S0	ir
a	SPS00	a
por	SPS00	por
el	DA0MS0	el
pan	NCMS000	pan
.	Fp	.

# text = Ve despacio, que hay niebla.
Ve	VMM02S0	ir
despacio	RG	despacio
,	Fc	,
que	CS	que
hay	VAIP3S0	haber
niebla	NCFS000	niebla
.	Fp	.

# text = Desde aquí se ve el faro.
Desde	SPS00	desde
aquí	RG	aquí
se	P0000000	se
ve	VMIP3S0	ver
el	DA0MS0	el
faro	NCMS000	faro
.	Fp	.

# text = Ven, que te enseño el jardín.
Ven	VMM02S0	venir
,	Fc	,
que	CS	que
te	PP2CS000	tú
enseño	VMIP1S0	enseñar
el	DA0MS0	el
jardín	NCMS000	jardín
.	Fp	.

# text = Ellos lo ven de otra manera.
Ellos	PP3MP000	él
lo	PP3MSA00	él
ven	VMIP3P0	ver
de	SPS00	de
otra	DI0FS0	otro
manera	NCFS000	manera
.	Fp	.

# text = Di la verdad por una vez en tu vida.
Di	VMM02S0	decir
la	DA0FS0	el
verdad	NCFS000	verdad
por	SPS00	por
una	DI0FS0	uno
vez	NCFS000	vez
en	SPS00	en
tu	DP2CSS	tu
vida	NCFS000	vida
.	Fp	.

# text = Me di un golpe con la puerta.
Me	P010S000	yo
di	VMIS1S0	dar
un	DI0MS0	uno
golpe	NCMS000	golpe
con	SPS00	con
la	DA0FS0	el
puerta	NCFS000	puerta
.	Fp	.

# text = Sé sincero conmigo.
Sé	VSM02S0	ser
sincero	AQ0MS0	sincero
conmigo	PP1CSO00	yo
.	Fp	.

# text = No sé cocinar.
No	RN	no
sé	VMIP1S0	saber
cocinar	VMN0000	cocinar
.	Fp	.

# text = Sal con tiempo, que habrá tráfico.
Sal	VMM02S0	salir
con	SPS00	con
tiempo	NCMS000	tiempo
,	Fc	,
que	CS	que
habrá	VAIF3S0	haber
tráfico	NCMS000	tráfico
.	Fp	.

# text = Date la vuelta y no mires.
Da	VMM02S0	dar
te	PP2CS000	tú
la	DA0FS0	el
vuelta	NCFS000	vuelta
y	CC	y
no	RN	no
mires	VMSP2S0	mirar
.	Fp	.

# text = Dime con quién fuiste.
Di	VMM02S0	decir
me	PP1CS000	yo
con	SPS00	con
quién	PT0CS000	quién
fuiste	VMIS2S0	ir
.	Fp	.

# text = Dime si te hago daño.
Di	VMM02S0	decir
me	PP1CS000	yo
si	CS	si
te	PP2CS000	tú
hago	VMIP1S0	hacer
daño	NCMS000	daño
.	Fp	.

# text = Dale de beber al caballo.
Da	VMM02S0	dar
le	PP3CSD00	él
de	SPS00	de
beber	VMN0000	beber
a	SPS00	a
el	DA0MS0	el
caballo	NCMS000	caballo
.	Fp	.

# text = Vino sola y se fue temprano.
Vino	VMIS3S0	venir
sola	AQ0FS0	solo
y	CC	y
se	P0300000	se
fue	VMIS3S0	ir
temprano	RG	temprano
.	Fp	.

# text = Vino de la casa y agua mineral.
Vino	NCMS000	vino
de	SPS00	de
la	DA0FS0	el
casa	NCFS000	casa
y	CC	y
agua	NCFS000	agua
mineral	AQ0CS0	mineral
.	Fp	.

# text = Fueron al notario y firmaron la venta.
Fueron	VMIS3P0	ir
a	SPS00	a
el	DA0MS0	el
notario	NCMS000	notario
y	CC	y
firmaron	VMIS3P0	firmar
la	DA0FS0	el
venta	NCFS000	venta
.	Fp	.

# text = Fue a buscar leña y tardó una hora.
Fue	VMIS3S0	ir
a	SPS00	a
buscar	VMN0000	buscar
leña	NCFS000	leña
y	CC	y
tardó	VMIS3S0	tardar
una	DI0FS0	uno
hora	NCFS000	hora
.	Fp	.

# text = Fue a propósito, no lo niegues.
Fue	VSIS3S0	ser
a propósito	RG	a propósito
,	Fc	,
no	RN	no
lo	PP3MSA00	él
niegues	VMSP2S0	negar
.	Fp	.

# text = Fui a pagar y no llevaba la cartera.
Fui	VMIS1S0	ir
a	SPS00	a
pagar	VMN0000	pagar
y	CC	y
no	RN	no
llevaba	VMII1S0	llevar
la	DA0FS0	el
cartera	NCFS000	cartera
.	Fp	.

# text = Fui alumno suyo en el instituto.
Fui	VSIS1S0	ser
alumno	NCMS000	alumno
suyo	DP3MS0	suyo
en	SPS00	en
el	DA0MS0	el
instituto	NCMS000	instituto
.	Fp	.

# text = Amparo llama todas las tardes.
Amparo	NP00000	Amparo
llama	VMIP3S0	llamar
todas	DI0FP0	todo
las	DA0FP0	el
tardes	NCFP000	tarde
.	Fp	.

# text = Mercedes cose para una tienda de novias.
Mercedes	NP00000	Mercedes
cose	VMIP3S0	coser
para	SPS00	para
una	DI0FS0	uno
tienda	NCFS000	tienda
de	SPS00	de
novias	NCFP000	novia
.	Fp	.

# text = Marco vive en el tercero.
Marco	NP00000	Marco
vive	VMIP3S0	vivir
en	SPS00	en
el	DA0MS0	el
tercero	AO0MS0	tercero
.	Fp	.

# text = Esperanza, cierra el grifo.
Esperanza	NP00000	Esperanza
,	Fc	,
cierra	VMM02S0	cerrar
el	DA0MS0	el
grifo	NCMS000	grifo
.	Fp	.

# text = Alba sube a tender la ropa.
Alba	NP00000	Alba
sube	VMIP3S0	subir
a	SPS00	a
tender	VMN0000	tender
la	DA0FS0	el
ropa	NCFS000	ropa
.	Fp	.

# text = Alba, sube a tender tu ropa.
Alba	NP00000	Alba
,	Fc	,
sube	VMM02S0	subir
a	SPS00	a
tender	VMN0000	tender
tu	DP2CSS	tu
ropa	NCFS000	ropa
.	Fp	.

# text = Martín cocina y Julia friega.
Martín	NP00000	Martín
cocina	VMIP3S0	cocinar
y	CC	y
Julia	NP00000	Julia
friega	VMIP3S0	fregar
.	Fp	.

