# Model-written and model-labelled.

# text = En un bol grande, mezcla la harina con la levadura y forma un hueco en el centro.
En	SPS00	en
un	DI0MS0	uno
bol	NCMS000	bol
grande	AQ0CS0	grande
,	Fc	,
mezcla	VMM02S0	mezclar
la	DA0FS0	el
harina	NCFS000	harina
con	SPS00	con
la	DA0FS0	el
levadura	NCFS000	levadura
y	CC	y
forma	VMM02S0	formar
un	DI0MS0	uno
hueco	NCMS000	hueco
en	SPS00	en
el	DA0MS0	el
centro	NCMS000	centro
.	Fp	.

# text = Una vez dorado el pollo, retíralo de la cazuela y reserva el jugo.
Una vez	RG	una vez
dorado	VMP00SM	dorar
el	DA0MS0	el
pollo	NCMS000	pollo
,	Fc	,
retira	VMM02S0	retirar
lo	PP3MSA00	él
de	SPS00	de
la	DA0FS0	el
cazuela	NCFS000	cazuela
y	CC	y
reserva	VMM02S0	reservar
el	DA0MS0	el
jugo	NCMS000	jugo
.	Fp	.

# text = Con un cuchillo afilado, corta el calabacín en rodajas y espolvoréalo con orégano.
Con	SPS00	con
un	DI0MS0	uno
cuchillo	NCMS000	cuchillo
afilado	AQ0MSP	afilado
,	Fc	,
corta	VMM02S0	cortar
el	DA0MS0	el
calabacín	NCMS000	calabacín
en	SPS00	en
rodajas	NCFP000	rodaja
y	CC	y
espolvorea	VMM02S0	espolvorear
lo	PP3MSA00	él
con	SPS00	con
orégano	NCMS000	orégano
.	Fp	.

# text = Pasados diez minutos, destapa la olla y rectifica de sal.
Pasados	AQ0MPP	pasado
diez	DN0CP0	diez
minutos	NCMP000	minuto
,	Fc	,
destapa	VMM02S0	destapar
la	DA0FS0	el
olla	NCFS000	olla
y	CC	y
rectifica	VMM02S0	rectificar
de	SPS00	de
sal	NCFS000	sal
.	Fp	.

# text = Si la masa se pega, enharina la mesa y amasa un poco más.
Si	CS	si
la	DA0FS0	el
masa	NCFS000	masa
se	P0300000	se
pega	VMIP3S0	pegar
,	Fc	,
enharina	VMM02S0	enharinar
la	DA0FS0	el
mesa	NCFS000	mesa
y	CC	y
amasa	VMM02S0	amasar
un poco	RG	un poco
más	RG	más
.	Fp	.

# text = Por último, baña el bizcocho con el almíbar y decora con nueces.
Por último	RG	por último
,	Fc	,
baña	VMM02S0	bañar
el	DA0MS0	el
bizcocho	NCMS000	bizcocho
con	SPS00	con
el	DA0MS0	el
almíbar	NCMS000	almíbar
y	CC	y
decora	VMM02S0	decorar
con	SPS00	con
nueces	NCFP000	nuez
.	Fp	.

# text = A continuación, escurre los garbanzos y tritura todo hasta obtener una crema.
A continuación	RG	a continuación
,	Fc	,
escurre	VMM02S0	escurrir
los	DA0MP0	el
garbanzos	NCMP000	garbanzo
y	CC	y
tritura	VMM02S0	triturar
todo	PI0MS000	todo
hasta	SPS00	hasta
obtener	VMN0000	obtener
una	DI0FS0	uno
crema	NCFS000	crema
.	Fp	.

# text = Cuando rompa a hervir, baja el fuego y cuece durante media hora.
Cuando	CS	cuando
rompa	VMSP3S0	romper
a	SPS00	a
hervir	VMN0000	hervir
,	Fc	,
baja	VMM02S0	bajar
el	DA0MS0	el
fuego	NCMS000	fuego
y	CC	y
cuece	VMM02S0	cocer
durante	SPS00	durante
media	DN0FS0	medio
hora	NCFS000	hora
.	Fp	.

# text = Mientras se enfría, monta las claras e incorpora el azúcar poco a poco.
Mientras	CS	mientras
se	P0300000	se
enfría	VMIP3S0	enfriar
,	Fc	,
monta	VMM02S0	montar
las	DA0FP0	el
claras	NCFP000	clara
e	CC	e
incorpora	VMM02S0	incorporar
el	DA0MS0	el
azúcar	NCCS000	azúcar
poco a poco	RG	poco a poco
.	Fp	.

# text = Para el aliño, exprime un limón, machaca un ajo y agrega un chorro de aceite.
Para	SPS00	para
el	DA0MS0	el
aliño	NCMS000	aliño
,	Fc	,
exprime	VMM02S0	exprimir
un	DI0MS0	uno
limón	NCMS000	limón
,	Fc	,
machaca	VMM02S0	machacar
un	DI0MS0	uno
ajo	NCMS000	ajo
y	CC	y
agrega	VMM02S0	agregar
un	DI0MS0	uno
chorro	NCMS000	chorro
de	SPS00	de
aceite	NCMS000	aceite
.	Fp	.

# text = Fuera del fuego, añada la mantequilla y bata con energía.
Fuera	RG	fuera
de	SPS00	de
el	DA0MS0	el
fuego	NCMS000	fuego
,	Fc	,
añada	VMM03S0	añadir
la	DA0FS0	el
mantequilla	NCFS000	mantequilla
y	CC	y
bata	VMM03S0	batir
con	SPS00	con
energía	NCFS000	energía
.	Fp	.

# text = Antes de servir, cuele el caldo y deseche los huesos.
Antes	RG	antes
de	SPS00	de
servir	VMN0000	servir
,	Fc	,
cuele	VMM03S0	colar
el	DA0MS0	el
caldo	NCMS000	caldo
y	CC	y
deseche	VMM03S0	desechar
los	DA0MP0	el
huesos	NCMP000	hueso
.	Fp	.

# text = Después, unte el molde con manteca y vierta la preparación.
Después	RG	después
,	Fc	,
unte	VMM03S0	untar
el	DA0MS0	el
molde	NCMS000	molde
con	SPS00	con
manteca	NCFS000	manteca
y	CC	y
vierta	VMM03S0	verter
la	DA0FS0	el
preparación	NCFS000	preparación
.	Fp	.

# text = Si no tenés batidora, usá un tenedor y batí con ganas.
Si	CS	si
no	RN	no
tenés	VMIP2S0	tener
batidora	NCFS000	batidora
,	Fc	,
usá	VMM02S0	usar
un	DI0MS0	uno
tenedor	NCMS000	tenedor
y	CC	y
batí	VMM02S0	batir
con	SPS00	con
ganas	NCFP000	gana
.	Fp	.

# text = Al día siguiente, desmolda el flan y sírvelo bien frío.
A	SPS00	a
el	DA0MS0	el
día	NCMS000	día
siguiente	AQ0CS0	siguiente
,	Fc	,
desmolda	VMM02S0	desmoldar
el	DA0MS0	el
flan	NCMS000	flan
y	CC	y
sirve	VMM02S0	servir
lo	PP3MSA00	él
bien	RG	bien
frío	AQ0MS0	frío
.	Fp	.

# text = El cocinero desmolda el flan y lo sirve con nata.
El	DA0MS0	el
cocinero	NCMS000	cocinero
desmolda	VMIP3S0	desmoldar
el	DA0MS0	el
flan	NCMS000	flan
y	CC	y
lo	PP3MSA00	él
sirve	VMIP3S0	servir
con	SPS00	con
nata	NCFS000	nata
.	Fp	.

# text = Con la ayuda de un rodillo, estira el hojaldre y pincha la base.
Con	SPS00	con
la	DA0FS0	el
ayuda	NCFS000	ayuda
de	SPS00	de
un	DI0MS0	uno
rodillo	NCMS000	rodillo
,	Fc	,
estira	VMM02S0	estirar
el	DA0MS0	el
hojaldre	NCMS000	hojaldre
y	CC	y
pincha	VMM02S0	pinchar
la	DA0FS0	el
base	NCCS000	base
.	Fp	.

# text = Finalmente, gratina cinco minutos y deja reposar.
Finalmente	RG	finalmente
,	Fc	,
gratina	VMM02S0	gratinar
cinco	DN0CP0	cinco
minutos	NCMP000	minuto
y	CC	y
deja	VMM02S0	dejar
reposar	VMN0000	reposar
.	Fp	.

# text = El horno gratina muy bien, pero tarda en calentarse.
El	DA0MS0	el
horno	NCMS000	horno
gratina	VMIP3S0	gratinar
muy	RG	mucho
bien	RG	bien
,	Fc	,
pero	CC	pero
tarda	VMIP3S0	tardar
en	SPS00	en
calentar	VMN0000	calentar
se	PP3CN000	se
.	Fp	.

# text = En la pestaña de ajustes, activa el modo oscuro y guarda los cambios.
En	SPS00	en
la	DA0FS0	el
pestaña	NCFS000	pestaña
de	SPS00	de
ajustes	NCMP000	ajuste
,	Fc	,
activa	VMM02S0	activar
el	DA0MS0	el
modo	NCMS000	modo
oscuro	AQ0MS0	oscuro
y	CC	y
guarda	VMM02S0	guardar
los	DA0MP0	el
cambios	NCMP000	cambio
.	Fp	.

# text = Si el problema persiste, borra la caché y vuelve a iniciar sesión.
Si	CS	si
el	DA0MS0	el
problema	NCMS000	problema
persiste	VMIP3S0	persistir
,	Fc	,
borra	VMM02S0	borrar
la	DA0FS0	el
caché	NCFS000	caché
y	CC	y
vuelve	VMM02S0	volver
a	SPS00	a
iniciar	VMN0000	iniciar
sesión	NCFS000	sesión
.	Fp	.

# text = Si el problema persiste, el sistema borra la caché y vuelve a arrancar.
Si	CS	si
el	DA0MS0	el
problema	NCMS000	problema
persiste	VMIP3S0	persistir
,	Fc	,
el	DA0MS0	el
sistema	NCMS000	sistema
borra	VMIP3S0	borrar
la	DA0FS0	el
caché	NCFS000	caché
y	CC	y
vuelve	VMIP3S0	volver
a	SPS00	a
arrancar	VMN0000	arrancar
.	Fp	.

# text = Desde el panel de control, crea un usuario nuevo y asígnale permisos.
Desde	SPS00	desde
el	DA0MS0	el
panel	NCMS000	panel
de	SPS00	de
control	NCMS000	control
,	Fc	,
crea	VMM02S0	crear
un	DI0MS0	uno
usuario	NCMS000	usuario
nuevo	AQ0MS0	nuevo
y	CC	y
asigna	VMM02S0	asignar
le	PP3CSD00	él
permisos	NCMP000	permiso
.	Fp	.

# text = Para salir, pulsa cualquier tecla o cierra la ventana.
Para	SPS00	para
salir	VMN0000	salir
,	Fc	,
pulsa	VMM02S0	pulsar
cualquier	DI0CS0	cualquiera
tecla	NCFS000	tecla
o	CC	o
cierra	VMM02S0	cerrar
la	DA0FS0	el
ventana	NCFS000	ventana
.	Fp	.

# text = Luego copia el enlace y pégalo en la barra de direcciones.
Luego	RG	luego
copia	VMM02S0	copiar
el	DA0MS0	el
enlace	NCMS000	enlace
y	CC	y
pega	VMM02S0	pegar
lo	PP3MSA00	él
en	SPS00	en
la	DA0FS0	el
barra	NCFS000	barra
de	SPS00	de
direcciones	NCFP000	dirección
.	Fp	.

# text = Cuando aparezca el aviso, acepta las condiciones y continúa.
Cuando	CS	cuando
aparezca	VMSP3S0	aparecer
el	DA0MS0	el
aviso	NCMS000	aviso
,	Fc	,
acepta	VMM02S0	aceptar
las	DA0FP0	el
condiciones	NCFP000	condición
y	CC	y
continúa	VMM02S0	continuar
.	Fp	.

# text = En caso de duda, consulta la guía o contacta con el servicio técnico.
En	SPS00	en
caso	NCMS000	caso
de	SPS00	de
duda	NCFS000	duda
,	Fc	,
consulta	VMM02S0	consultar
la	DA0FS0	el
guía	NCFS000	guía
o	CC	o
contacta	VMM02S0	contactar
con	SPS00	con
el	DA0MS0	el
servicio	NCMS000	servicio
técnico	AQ0MS0	técnico
.	Fp	.

# text = Si prefieres el teclado, usa las flechas y confirma con la barra espaciadora.
Si	CS	si
prefieres	VMIP2S0	preferir
el	DA0MS0	el
teclado	NCMS000	teclado
,	Fc	,
usa	VMM02S0	usar
las	DA0FP0	el
flechas	NCFP000	flecha
y	CC	y
confirma	VMM02S0	confirmar
con	SPS00	con
la	DA0FS0	el
barra	NCFS000	barra
espaciadora	AQ0FS0	espaciador
.	Fp	.

# text = Ahora selecciona las celdas, despliega el menú y aplica el formato.
Ahora	RG	ahora
selecciona	VMM02S0	seleccionar
las	DA0FP0	el
celdas	NCFP000	celda
,	Fc	,
despliega	VMM02S0	desplegar
el	DA0MS0	el
menú	NCMS000	menú
y	CC	y
aplica	VMM02S0	aplicar
el	DA0MS0	el
formato	NCMS000	formato
.	Fp	.

# text = Antes de actualizar, haz una copia de tus fotos y libera espacio.
Antes	RG	antes
de	SPS00	de
actualizar	VMN0000	actualizar
,	Fc	,
haz	VMM02S0	hacer
una	DI0FS0	uno
copia	NCFS000	copia
de	SPS00	de
tus	DP2CPS	tu
fotos	NCFP000	foto
y	CC	y
libera	VMM02S0	liberar
espacio	NCMS000	espacio
.	Fp	.

# text = Una vez dentro, cambia la clave y vincula tu número de teléfono.
Una vez	RG	una vez
dentro	RG	dentro
,	Fc	,
cambia	VMM02S0	cambiar
la	DA0FS0	el
clave	NCFS000	clave
y	CC	y
vincula	VMM02S0	vincular
tu	DP2CSS	tu
número	NCMS000	número
de	SPS00	de
teléfono	NCMS000	teléfono
.	Fp	.

# text = El asistente detecta la red, descarga los controladores y configura el equipo.
El	DA0MS0	el
asistente	NCCS000	asistente
detecta	VMIP3S0	detectar
la	DA0FS0	el
red	NCFS000	red
,	Fc	,
descarga	VMIP3S0	descargar
los	DA0MP0	el
controladores	NCMP000	controlador
y	CC	y
configura	VMIP3S0	configurar
el	DA0MS0	el
equipo	NCMS000	equipo
.	Fp	.

# text = Para anular el pedido, entra en tu cuenta y rellena el formulario.
Para	SPS00	para
anular	VMN0000	anular
el	DA0MS0	el
pedido	NCMS000	pedido
,	Fc	,
entra	VMM02S0	entrar
en	SPS00	en
tu	DP2CSS	tu
cuenta	NCFS000	cuenta
y	CC	y
rellena	VMM02S0	rellenar
el	DA0MS0	el
formulario	NCMS000	formulario
.	Fp	.

# text = Si no recibes el código, revisa la carpeta de correo no deseado.
Si	CS	si
no	RN	no
recibes	VMIP2S0	recibir
el	DA0MS0	el
código	NCMS000	código
,	Fc	,
revisa	VMM02S0	revisar
la	DA0FS0	el
carpeta	NCFS000	carpeta
de	SPS00	de
correo	NCMS000	correo
no	RN	no
deseado	AQ0MSP	deseado
.	Fp	.

# text = Con el aparato desenchufado, retire la rejilla y límpiela con un paño húmedo.
Con	SPS00	con
el	DA0MS0	el
aparato	NCMS000	aparato
desenchufado	AQ0MSP	desenchufado
,	Fc	,
retire	VMM03S0	retirar
la	DA0FS0	el
rejilla	NCFS000	rejilla
y	CC	y
limpie	VMM03S0	limpiar
la	PP3FSA00	él
con	SPS00	con
un	DI0MS0	uno
paño	NCMS000	paño
húmedo	AQ0MS0	húmedo
.	Fp	.

# text = En caso de incendio, no use el ascensor y baje por la escalera.
En	SPS00	en
caso	NCMS000	caso
de	SPS00	de
incendio	NCMS000	incendio
,	Fc	,
no	RN	no
use	VMSP3S0	usar
el	DA0MS0	el
ascensor	NCMS000	ascensor
y	CC	y
baje	VMM03S0	bajar
por	SPS00	por
la	DA0FS0	el
escalera	NCFS000	escalera
.	Fp	.

# text = Tras cada lavado, seque la goma de la puerta y deje el tambor abierto.
Tras	SPS00	tras
cada	DI0CS0	cada
lavado	NCMS000	lavado
,	Fc	,
seque	VMM03S0	secar
la	DA0FS0	el
goma	NCFS000	goma
de	SPS00	de
la	DA0FS0	el
puerta	NCFS000	puerta
y	CC	y
deje	VMM03S0	dejar
el	DA0MS0	el
tambor	NCMS000	tambor
abierto	AQ0MSP	abierto
.	Fp	.

# text = Si la luz parpadea, cambie las pilas o ajuste el contacto.
Si	CS	si
la	DA0FS0	el
luz	NCFS000	luz
parpadea	VMIP3S0	parpadear
,	Fc	,
cambie	VMM03S0	cambiar
las	DA0FP0	el
pilas	NCFP000	pila
o	CC	o
ajuste	VMM03S0	ajustar
el	DA0MS0	el
contacto	NCMS000	contacto
.	Fp	.

# text = Primero lije la superficie, luego selle las grietas y por último pinte.
Primero	RG	primero
lije	VMM03S0	lijar
la	DA0FS0	el
superficie	NCFS000	superficie
,	Fc	,
luego	RG	luego
selle	VMM03S0	sellar
las	DA0FP0	el
grietas	NCFP000	grieta
y	CC	y
por último	RG	por último
pinte	VMM03S0	pintar
.	Fp	.

# text = Al terminar, enrolle el cable y guarde la herramienta en su estuche.
A	SPS00	a
el	DA0MS0	el
terminar	VMN0000	terminar
,	Fc	,
enrolle	VMM03S0	enrollar
el	DA0MS0	el
cable	NCMS000	cable
y	CC	y
guarde	VMM03S0	guardar
la	DA0FS0	el
herramienta	NCFS000	herramienta
en	SPS00	en
su	DP3CS0	su
estuche	NCMS000	estuche
.	Fp	.

# text = Para mayor seguridad, fije el mueble a la pared con los tacos incluidos.
Para	SPS00	para
mayor	AQ0CS0	mayor
seguridad	NCFS000	seguridad
,	Fc	,
fije	VMM03S0	fijar
el	DA0MS0	el
mueble	NCMS000	mueble
a	SPS00	a
la	DA0FS0	el
pared	NCFS000	pared
con	SPS00	con
los	DA0MP0	el
tacos	NCMP000	taco
incluidos	AQ0MPP	incluido
.	Fp	.

# text = Nunca mezcle lejía con amoníaco ni trasvase el producto a otro envase.
Nunca	RG	nunca
mezcle	VMSP3S0	mezclar
lejía	NCFS000	lejía
con	SPS00	con
amoníaco	NCMS000	amoníaco
ni	CC	ni
trasvase	VMSP3S0	trasvasar
el	DA0MS0	el
producto	NCMS000	producto
a	SPS00	a
otro	DI0MS0	otro
envase	NCMS000	envase
.	Fp	.

# text = Si hay contacto con los ojos, enjuague con abundante agua y llame a un médico.
Si	CS	si
hay	VAIP3S0	haber
contacto	NCMS000	contacto
con	SPS00	con
los	DA0MP0	el
ojos	NCMP000	ojo
,	Fc	,
enjuague	VMM03S0	enjuagar
con	SPS00	con
abundante	AQ0CS0	abundante
agua	NCFS000	agua
y	CC	y
llame	VMM03S0	llamar
a	SPS00	a
un	DI0MS0	uno
médico	NCMS000	médico
.	Fp	.

# text = Por favor, marque con una cruz la casilla que corresponda y firme al dorso.
Por favor	RG	por favor
,	Fc	,
marque	VMM03S0	marcar
con	SPS00	con
una	DI0FS0	uno
cruz	NCFS000	cruz
la	DA0FS0	el
casilla	NCFS000	casilla
que	PR0CN000	que
corresponda	VMSP3S0	corresponder
y	CC	y
firme	VMM03S0	firmar
a	SPS00	a
el	DA0MS0	el
dorso	NCMS000	dorso
.	Fp	.

# text = Ante cualquier fuga, corte el gas, ventile la cocina y avise al instalador.
Ante	SPS00	ante
cualquier	DI0CS0	cualquiera
fuga	NCFS000	fuga
,	Fc	,
corte	VMM03S0	cortar
el	DA0MS0	el
gas	NCMS000	gas
,	Fc	,
ventile	VMM03S0	ventilar
la	DA0FS0	el
cocina	NCFS000	cocina
y	CC	y
avise	VMM03S0	avisar
a	SPS00	a
el	DA0MS0	el
instalador	NCMS000	instalador
.	Fp	.

# text = Al salir del metro, cruza la avenida y camina dos manzanas.
A	SPS00	a
el	DA0MS0	el
salir	VMN0000	salir
de	SPS00	de
el	DA0MS0	el
metro	NCMS000	metro
,	Fc	,
cruza	VMM02S0	cruzar
la	DA0FS0	el
avenida	NCFS000	avenida
y	CC	y
camina	VMM02S0	caminar
dos	DN0CP0	dos
manzanas	NCFP000	manzana
.	Fp	.

# text = Pasada la gasolinera, coge el desvío y sube hasta el mirador.
Pasada	AQ0FSP	pasado
la	DA0FS0	el
gasolinera	NCFS000	gasolinera
,	Fc	,
coge	VMM02S0	coger
el	DA0MS0	el
desvío	NCMS000	desvío
y	CC	y
sube	VMM02S0	subir
hasta	SPS00	hasta
el	DA0MS0	el
mirador	NCMS000	mirador
.	Fp	.

# text = En el segundo semáforo, doble a la izquierda y siga derecho tres cuadras.
En	SPS00	en
el	DA0MS0	el
segundo	AO0MS0	segundo
semáforo	NCMS000	semáforo
,	Fc	,
doble	VMM03S0	doblar
a	SPS00	a
la	DA0FS0	el
izquierda	NCFS000	izquierda
y	CC	y
siga	VMM03S0	seguir
derecho	RG	derecho
tres	DN0CP0	tres
cuadras	NCFP000	cuadra
.	Fp	.

# text = Cuando veas el molino, abandona la pista y bordea el arroyo.
Cuando	CS	cuando
veas	VMSP2S0	ver
el	DA0MS0	el
molino	NCMS000	molino
,	Fc	,
abandona	VMM02S0	abandonar
la	DA0FS0	el
pista	NCFS000	pista
y	CC	y
bordea	VMM02S0	bordear
el	DA0MS0	el
arroyo	NCMS000	arroyo
.	Fp	.

# text = El sendero abandona la pista, bordea el arroyo y termina en una cascada.
El	DA0MS0	el
sendero	NCMS000	sendero
abandona	VMIP3S0	abandonar
la	DA0FS0	el
pista	NCFS000	pista
,	Fc	,
bordea	VMIP3S0	bordear
el	DA0MS0	el
arroyo	NCMS000	arroyo
y	CC	y
termina	VMIP3S0	terminar
en	SPS00	en
una	DI0FS0	uno
cascada	NCFS000	cascada
.	Fp	.

# text = Si vienes en tren, bájate en el apeadero y pregunta por la fonda.
Si	CS	si
vienes	VMIP2S0	venir
en	SPS00	en
tren	NCMS000	tren
,	Fc	,
baja	VMM02S0	bajar
te	PP2CS000	tú
en	SPS00	en
el	DA0MS0	el
apeadero	NCMS000	apeadero
y	CC	y
pregunta	VMM02S0	preguntar
por	SPS00	por
la	DA0FS0	el
fonda	NCFS000	fonda
.	Fp	.

# text = De pie, separa las piernas, flexiona las rodillas y aguanta veinte segundos.
De pie	RG	de pie
,	Fc	,
separa	VMM02S0	separar
las	DA0FP0	el
piernas	NCFP000	pierna
,	Fc	,
flexiona	VMM02S0	flexionar
las	DA0FP0	el
rodillas	NCFP000	rodilla
y	CC	y
aguanta	VMM02S0	aguantar
veinte	DN0CP0	veinte
segundos	NCMP000	segundo
.	Fp	.

# text = Tumbado boca abajo, apoya los codos y eleva la cadera.
Tumbado	AQ0MSP	tumbado
boca abajo	RG	boca abajo
,	Fc	,
apoya	VMM02S0	apoyar
los	DA0MP0	el
codos	NCMP000	codo
y	CC	y
eleva	VMM02S0	elevar
la	DA0FS0	el
cadera	NCFS000	cadera
.	Fp	.

# text = Sin arquear la espalda, inclínate hacia delante y toca el suelo.
Sin	SPS00	sin
arquear	VMN0000	arquear
la	DA0FS0	el
espalda	NCFS000	espalda
,	Fc	,
inclina	VMM02S0	inclinar
te	PP2CS000	tú
hacia	SPS00	hacia
delante	RG	delante
y	CC	y
toca	VMM02S0	tocar
el	DA0MS0	el
suelo	NCMS000	suelo
.	Fp	.

# text = Ahora inspira, cuenta hasta cuatro y expulsa el aire por la boca.
Ahora	RG	ahora
inspira	VMM02S0	inspirar
,	Fc	,
cuenta	VMM02S0	contar
hasta	SPS00	hasta
cuatro	PN0CP000	cuatro
y	CC	y
expulsa	VMM02S0	expulsar
el	DA0MS0	el
aire	NCMS000	aire
por	SPS00	por
la	DA0FS0	el
boca	NCFS000	boca
.	Fp	.

# text = Entre serie y serie, bebe agua y sacude los brazos.
Entre	SPS00	entre
serie	NCFS000	serie
y	CC	y
serie	NCFS000	serie
,	Fc	,
bebe	VMM02S0	beber
agua	NCFS000	agua
y	CC	y
sacude	VMM02S0	sacudir
los	DA0MP0	el
brazos	NCMP000	brazo
.	Fp	.

# text = Al acabar, relajad los hombros y estirad los gemelos.
A	SPS00	a
el	DA0MS0	el
acabar	VMN0000	acabar
,	Fc	,
relajad	VMM02P0	relajar
los	DA0MP0	el
hombros	NCMP000	hombro
y	CC	y
estirad	VMM02P0	estirar
los	DA0MP0	el
gemelos	NCMP000	gemelo
.	Fp	.

# text = Por parejas, leed el texto, subrayad los verbos y comparad las respuestas.
Por	SPS00	por
parejas	NCFP000	pareja
,	Fc	,
leed	VMM02P0	leer
el	DA0MS0	el
texto	NCMS000	texto
,	Fc	,
subrayad	VMM02P0	subrayar
los	DA0MP0	el
verbos	NCMP000	verbo
y	CC	y
comparad	VMM02P0	comparar
las	DA0FP0	el
respuestas	NCFP000	respuesta
.	Fp	.

# text = En tu cuaderno, dibuja un triángulo y calcula su área.
En	SPS00	en
tu	DP2CSS	tu
cuaderno	NCMS000	cuaderno
,	Fc	,
dibuja	VMM02S0	dibujar
un	DI0MS0	uno
triángulo	NCMS000	triángulo
y	CC	y
calcula	VMM02S0	calcular
su	DP3CS0	su
área	NCFS000	área
.	Fp	.

# text = Después de leer, resume el cuento y explica su moraleja.
Después	RG	después
de	SPS00	de
leer	VMN0000	leer
,	Fc	,
resume	VMM02S0	resumir
el	DA0MS0	el
cuento	NCMS000	cuento
y	CC	y
explica	VMM02S0	explicar
su	DP3CS0	su
moraleja	NCFS000	moraleja
.	Fp	.

# text = Con tus palabras, define los siguientes términos y pon un ejemplo.
Con	SPS00	con
tus	DP2CPS	tu
palabras	NCFP000	palabra
,	Fc	,
define	VMM02S0	definir
los	DA0MP0	el
siguientes	AQ0CP0	siguiente
términos	NCMP000	término
y	CC	y
pon	VMM02S0	poner
un	DI0MS0	uno
ejemplo	NCMS000	ejemplo
.	Fp	.

# text = Ahora completa la tabla y ordena las fracciones de menor a mayor.
Ahora	RG	ahora
completa	VMM02S0	completar
la	DA0FS0	el
tabla	NCFS000	tabla
y	CC	y
ordena	VMM02S0	ordenar
las	DA0FP0	el
fracciones	NCFP000	fracción
de	SPS00	de
menor	AQ0CS0	menor
a	SPS00	a
mayor	AQ0CS0	mayor
.	Fp	.

# text = La tabla completa figura en el apéndice.
La	DA0FS0	el
tabla	NCFS000	tabla
completa	AQ0FS0	completo
figura	VMIP3S0	figurar
en	SPS00	en
el	DA0MS0	el
apéndice	NCMS000	apéndice
.	Fp	.

# text = En grupos de cuatro, elaboren un cartel y preséntenlo a la clase.
En	SPS00	en
grupos	NCMP000	grupo
de	SPS00	de
cuatro	PN0CP000	cuatro
,	Fc	,
elaboren	VMM03P0	elaborar
un	DI0MS0	uno
cartel	NCMS000	cartel
y	CC	y
presenten	VMM03P0	presentar
lo	PP3MSA00	él
a	SPS00	a
la	DA0FS0	el
clase	NCFS000	clase
.	Fp	.

# text = Si te equivocas, tacha la respuesta y rodea la correcta.
Si	CS	si
te	P020S000	tú
equivocas	VMIP2S0	equivocar
,	Fc	,
tacha	VMM02S0	tachar
la	DA0FS0	el
respuesta	NCFS000	respuesta
y	CC	y
rodea	VMM02S0	rodear
la	DA0FS0	el
correcta	AQ0FS0	correcto
.	Fp	.

# text = A finales del invierno, poda los rosales y abona la tierra.
A	SPS00	a
finales	NCMP000	final
de	SPS00	de
el	DA0MS0	el
invierno	NCMS000	invierno
,	Fc	,
poda	VMM02S0	podar
los	DA0MP0	el
rosales	NCMP000	rosal
y	CC	y
abona	VMM02S0	abonar
la	DA0FS0	el
tierra	NCFS000	tierra
.	Fp	.

# text = La poda de los frutales se hace con la savia parada.
La	DA0FS0	el
poda	NCFS000	poda
de	SPS00	de
los	DA0MP0	el
frutales	NCMP000	frutal
se	P0000000	se
hace	VMIP3S0	hacer
con	SPS00	con
la	DA0FS0	el
savia	NCFS000	savia
parada	AQ0FSP	parado
.	Fp	.

# text = Cuando broten las semillas, trasplanta las más fuertes y riega con moderación.
Cuando	CS	cuando
broten	VMSP3P0	brotar
las	DA0FP0	el
semillas	NCFP000	semilla
,	Fc	,
trasplanta	VMM02S0	trasplantar
las	DA0FP0	el
más	RG	más
fuertes	AQ0CP0	fuerte
y	CC	y
riega	VMM02S0	regar
con	SPS00	con
moderación	NCFS000	moderación
.	Fp	.

# text = Si ves pulgones, pulveriza agua con jabón y repite a la semana.
Si	CS	si
ves	VMIP2S0	ver
pulgones	NCMP000	pulgón
,	Fc	,
pulveriza	VMM02S0	pulverizar
agua	NCFS000	agua
con	SPS00	con
jabón	NCMS000	jabón
y	CC	y
repite	VMM02S0	repetir
a	SPS00	a
la	DA0FS0	el
semana	NCFS000	semana
.	Fp	.

# text = En verano, protege las macetas del sol y vigila la humedad.
En	SPS00	en
verano	NCMS000	verano
,	Fc	,
protege	VMM02S0	proteger
las	DA0FP0	el
macetas	NCFP000	maceta
de	SPS00	de
el	DA0MS0	el
sol	NCMS000	sol
y	CC	y
vigila	VMM02S0	vigilar
la	DA0FS0	el
humedad	NCFS000	humedad
.	Fp	.

# text = Antes de arrancar, regula el asiento y ajusta los espejos.
Antes	RG	antes
de	SPS00	de
arrancar	VMN0000	arrancar
,	Fc	,
regula	VMM02S0	regular
el	DA0MS0	el
asiento	NCMS000	asiento
y	CC	y
ajusta	VMM02S0	ajustar
los	DA0MP0	el
espejos	NCMP000	espejo
.	Fp	.

# text = Si pinchas, señaliza la avería, ponte el chaleco y aléjate de la calzada.
Si	CS	si
pinchas	VMIP2S0	pinchar
,	Fc	,
señaliza	VMM02S0	señalizar
la	DA0FS0	el
avería	NCFS000	avería
,	Fc	,
pon	VMM02S0	poner
te	PP2CS000	tú
el	DA0MS0	el
chaleco	NCMS000	chaleco
y	CC	y
aleja	VMM02S0	alejar
te	PP2CS000	tú
de	SPS00	de
la	DA0FS0	el
calzada	NCFS000	calzada
.	Fp	.

# text = Con niebla, reduce la velocidad y aumenta la distancia de seguridad.
Con	SPS00	con
niebla	NCFS000	niebla
,	Fc	,
reduce	VMM02S0	reducir
la	DA0FS0	el
velocidad	NCFS000	velocidad
y	CC	y
aumenta	VMM02S0	aumentar
la	DA0FS0	el
distancia	NCFS000	distancia
de	SPS00	de
seguridad	NCFS000	seguridad
.	Fp	.

# text = La niebla reduce la visibilidad y aumenta el riesgo de choque.
La	DA0FS0	el
niebla	NCFS000	niebla
reduce	VMIP3S0	reducir
la	DA0FS0	el
visibilidad	NCFS000	visibilidad
y	CC	y
aumenta	VMIP3S0	aumentar
el	DA0MS0	el
riesgo	NCMS000	riesgo
de	SPS00	de
choque	NCMS000	choque
.	Fp	.

# text = Cada mes, controla la presión de las ruedas y engrasa la cadena.
Cada	DI0CS0	cada
mes	NCMS000	mes
,	Fc	,
controla	VMM02S0	controlar
la	DA0FS0	el
presión	NCFS000	presión
de	SPS00	de
las	DA0FP0	el
ruedas	NCFP000	rueda
y	CC	y
engrasa	VMM02S0	engrasar
la	DA0FS0	el
cadena	NCFS000	cadena
.	Fp	.

# text = Para quitar la mancha, frota con bicarbonato y aclara con agua tibia.
Para	SPS00	para
quitar	VMN0000	quitar
la	DA0FS0	el
mancha	NCFS000	mancha
,	Fc	,
frota	VMM02S0	frotar
con	SPS00	con
bicarbonato	NCMS000	bicarbonato
y	CC	y
aclara	VMM02S0	aclarar
con	SPS00	con
agua	NCFS000	agua
tibia	AQ0FS0	tibio
.	Fp	.

# text = Si la prenda es delicada, lávala a mano y no la retuerzas.
Si	CS	si
la	DA0FS0	el
prenda	NCFS000	prenda
es	VSIP3S0	ser
delicada	AQ0FS0	delicado
,	Fc	,
lava	VMM02S0	lavar
la	PP3FSA00	él
a mano	RG	a mano
y	CC	y
no	RN	no
la	PP3FSA00	él
retuerzas	VMSP2S0	retorcer
.	Fp	.

# text = Después dobla el papel por la mitad y recorta las esquinas.
Después	RG	después
dobla	VMM02S0	doblar
el	DA0MS0	el
papel	NCMS000	papel
por	SPS00	por
la	DA0FS0	el
mitad	NCFS000	mitad
y	CC	y
recorta	VMM02S0	recortar
las	DA0FP0	el
esquinas	NCFP000	esquina
.	Fp	.

# text = Con hilo doble, cose el botón y remata por el revés.
Con	SPS00	con
hilo	NCMS000	hilo
doble	AQ0CS0	doble
,	Fc	,
cose	VMM02S0	coser
el	DA0MS0	el
botón	NCMS000	botón
y	CC	y
remata	VMM02S0	rematar
por	SPS00	por
el	DA0MS0	el
revés	NCMS000	revés
.	Fp	.

# text = Una vez seca la cola, barniza la madera y monta las bisagras.
Una vez	RG	una vez
seca	AQ0FS0	seco
la	DA0FS0	el
cola	NCFS000	cola
,	Fc	,
barniza	VMM02S0	barnizar
la	DA0FS0	el
madera	NCFS000	madera
y	CC	y
monta	VMM02S0	montar
las	DA0FP0	el
bisagras	NCFP000	bisagra
.	Fp	.

# text = Si te pica una avispa, lava la zona y ponte hielo.
Si	CS	si
te	PP2CS000	tú
pica	VMIP3S0	picar
una	DI0FS0	uno
avispa	NCFS000	avispa
,	Fc	,
lava	VMM02S0	lavar
la	DA0FS0	el
zona	NCFS000	zona
y	CC	y
pon	VMM02S0	poner
te	PP2CS000	tú
hielo	NCMS000	hielo
.	Fp	.

# text = Si la víctima no respira, pide auxilio e inicia las compresiones.
Si	CS	si
la	DA0FS0	el
víctima	NCFS000	víctima
no	RN	no
respira	VMIP3S0	respirar
,	Fc	,
pide	VMM02S0	pedir
auxilio	NCMS000	auxilio
e	CC	e
inicia	VMM02S0	iniciar
las	DA0FP0	el
compresiones	NCFP000	compresión
.	Fp	.

# text = Durante el sismo, conserva la calma y aléjate de los vidrios.
Durante	SPS00	durante
el	DA0MS0	el
sismo	NCMS000	sismo
,	Fc	,
conserva	VMM02S0	conservar
la	DA0FS0	el
calma	NCFS000	calma
y	CC	y
aleja	VMM02S0	alejar
te	PP2CS000	tú
de	SPS00	de
los	DA0MP0	el
vidrios	NCMP000	vidrio
.	Fp	.

# text = Antes de acostarte, evita el café y apaga las pantallas.
Antes	RG	antes
de	SPS00	de
acostar	VMN0000	acostar
te	PP2CS000	tú
,	Fc	,
evita	VMM02S0	evitar
el	DA0MS0	el
café	NCMS000	café
y	CC	y
apaga	VMM02S0	apagar
las	DA0FP0	el
pantallas	NCFP000	pantalla
.	Fp	.

# text = En la entrevista, mira a los ojos, habla despacio y no interrumpas.
En	SPS00	en
la	DA0FS0	el
entrevista	NCFS000	entrevista
,	Fc	,
mira	VMM02S0	mirar
a	SPS00	a
los	DA0MP0	el
ojos	NCMP000	ojo
,	Fc	,
habla	VMM02S0	hablar
despacio	RG	despacio
y	CC	y
no	RN	no
interrumpas	VMSP2S0	interrumpir
.	Fp	.

# text = Si viajas con niños, planifica las paradas y lleva algo de picar.
Si	CS	si
viajas	VMIP2S0	viajar
con	SPS00	con
niños	NCMP000	niño
,	Fc	,
planifica	VMM02S0	planificar
las	DA0FP0	el
paradas	NCFP000	parada
y	CC	y
lleva	VMM02S0	llevar
algo	PI0CS000	algo
de	SPS00	de
picar	VMN0000	picar
.	Fp	.

# text = Este verano, descubre la costa y disfruta de nuestras ofertas.
Este	DD0MS0	este
verano	NCMS000	verano
,	Fc	,
descubre	VMM02S0	descubrir
la	DA0FS0	el
costa	NCFS000	costa
y	CC	y
disfruta	VMM02S0	disfrutar
de	SPS00	de
nuestras	DP1FPP	nuestro
ofertas	NCFP000	oferta
.	Fp	.

# text = Solo por hoy, compra dos pares y ahorra un tercio.
Solo	RG	solo
por	SPS00	por
hoy	RG	hoy
,	Fc	,
compra	VMM02S0	comprar
dos	DN0CP0	dos
pares	NCMP000	par
y	CC	y
ahorra	VMM02S0	ahorrar
un	DI0MS0	uno
tercio	NCMS000	tercio
.	Fp	.

# text = Si te gustó el video, compártelo, comenta y suscríbete al canal.
Si	CS	si
te	PP2CS000	tú
gustó	VMIS3S0	gustar
el	DA0MS0	el
video	NCMS000	video
,	Fc	,
comparte	VMM02S0	compartir
lo	PP3MSA00	él
,	Fc	,
comenta	VMM02S0	comentar
y	CC	y
suscribe	VMM02S0	suscribir
te	PP2CS000	tú
a	SPS00	a
el	DA0MS0	el
canal	NCMS000	canal
.	Fp	.

# text = No esperes más y solicita tu presupuesto sin compromiso.
No	RN	no
esperes	VMSP2S0	esperar
más	RG	más
y	CC	y
solicita	VMM02S0	solicitar
tu	DP2CSS	tu
presupuesto	NCMS000	presupuesto
sin	SPS00	sin
compromiso	NCMS000	compromiso
.	Fp	.

# text = No tires el aceite por el fregadero: llévalo a un punto limpio.
No	RN	no
tires	VMSP2S0	tirar
el	DA0MS0	el
aceite	NCMS000	aceite
por	SPS00	por
el	DA0MS0	el
fregadero	NCMS000	fregadero
:	Fd	:
lleva	VMM02S0	llevar
lo	PP3MSA00	él
a	SPS00	a
un	DI0MS0	uno
punto	NCMS000	punto
limpio	AQ0MS0	limpio
.	Fp	.

# text = No lo pienses tanto y apúntate al taller.
No	RN	no
lo	PP3MSA00	él
pienses	VMSP2S0	pensar
tanto	RG	tanto
y	CC	y
apunta	VMM02S0	apuntar
te	PP2CS000	tú
a	SPS00	a
el	DA0MS0	el
taller	NCMS000	taller
.	Fp	.

# text = No abras adjuntos sospechosos ni facilites tus claves por teléfono.
No	RN	no
abras	VMSP2S0	abrir
adjuntos	NCMP000	adjunto
sospechosos	AQ0MP0	sospechoso
ni	CC	ni
facilites	VMSP2S0	facilitar
tus	DP2CPS	tu
claves	NCFP000	clave
por	SPS00	por
teléfono	NCMS000	teléfono
.	Fp	.

# text = No se automedique ni interrumpa el tratamiento por su cuenta.
No	RN	no
se	P0300000	se
automedique	VMSP3S0	automedicar
ni	CC	ni
interrumpa	VMSP3S0	interrumpir
el	DA0MS0	el
tratamiento	NCMS000	tratamiento
por	SPS00	por
su	DP3CS0	su
cuenta	NCFS000	cuenta
.	Fp	.

# text = No dejen objetos de valor a la vista y cierren las taquillas.
No	RN	no
dejen	VMSP3P0	dejar
objetos	NCMP000	objeto
de	SPS00	de
valor	NCMS000	valor
a	SPS00	a
la	DA0FS0	el
vista	NCFS000	vista
y	CC	y
cierren	VMM03P0	cerrar
las	DA0FP0	el
taquillas	NCFP000	taquilla
.	Fp	.

# text = No piséis el césped ni deis de comer a los patos.
No	RN	no
piséis	VMSP2P0	pisar
el	DA0MS0	el
césped	NCMS000	césped
ni	CC	ni
deis	VMSP2P0	dar
de	SPS00	de
comer	VMN0000	comer
a	SPS00	a
los	DA0MP0	el
patos	NCMP000	pato
.	Fp	.

# text = Jamás cargues la estufa mientras esté encendida.
Jamás	RG	jamás
cargues	VMSP2S0	cargar
la	DA0FS0	el
estufa	NCFS000	estufa
mientras	CS	mientras
esté	VMSP3S0	estar
encendida	AQ0FSP	encendido
.	Fp	.

# text = Tampoco laves los champiñones; basta con cepillarlos.
Tampoco	RG	tampoco
laves	VMSP2S0	lavar
los	DA0MP0	el
champiñones	NCMP000	champiñón
;	Fx	;
basta	VMIP3S0	bastar
con	SPS00	con
cepillar	VMN0000	cepillar
los	PP3MPA00	él
.	Fp	.

# text = Recuerda: separa el vidrio, aplasta los cartones y vacía las latas.
Recuerda	VMM02S0	recordar
:	Fd	:
separa	VMM02S0	separar
el	DA0MS0	el
vidrio	NCMS000	vidrio
,	Fc	,
aplasta	VMM02S0	aplastar
los	DA0MP0	el
cartones	NCMP000	cartón
y	CC	y
vacía	VMM02S0	vaciar
las	DA0FP0	el
latas	NCFP000	lata
.	Fp	.

# text = Truco: congela el jengibre y rállalo sin pelar.
Truco	NCMS000	truco
:	Fd	:
congela	VMM02S0	congelar
el	DA0MS0	el
jengibre	NCMS000	jengibre
y	CC	y
ralla	VMM02S0	rallar
lo	PP3MSA00	él
sin	SPS00	sin
pelar	VMN0000	pelar
.	Fp	.

# text = Importante: agite el envase antes de abrirlo.
Importante	AQ0CS0	importante
:	Fd	:
agite	VMM03S0	agitar
el	DA0MS0	el
envase	NCMS000	envase
antes	RG	antes
de	SPS00	de
abrir	VMN0000	abrir
lo	PP3MSA00	él
.	Fp	.

# text = Paso 3: encaja las patas en el tablero y aprieta las tuercas.
Paso	NCMS000	paso
3	Z	3
:	Fd	:
encaja	VMM02S0	encajar
las	DA0FP0	el
patas	NCFP000	pata
en	SPS00	en
el	DA0MS0	el
tablero	NCMS000	tablero
y	CC	y
aprieta	VMM02S0	apretar
las	DA0FP0	el
tuercas	NCFP000	tuerca
.	Fp	.

# text = Consejo: anota tus gastos y fija un tope semanal.
Consejo	NCMS000	consejo
:	Fd	:
anota	VMM02S0	anotar
tus	DP2CPS	tu
gastos	NCMP000	gasto
y	CC	y
fija	VMM02S0	fijar
un	DI0MS0	uno
tope	NCMS000	tope
semanal	AQ0CS0	semanal
.	Fp	.

# text = Si sobra salsa, guárdala en un tarro y úsala al otro día.
Si	CS	si
sobra	VMIP3S0	sobrar
salsa	NCFS000	salsa
,	Fc	,
guarda	VMM02S0	guardar
la	PP3FSA00	él
en	SPS00	en
un	DI0MS0	uno
tarro	NCMS000	tarro
y	CC	y
usa	VMM02S0	usar
la	PP3FSA00	él
a	SPS00	a
el	DA0MS0	el
otro	DI0MS0	otro
día	NCMS000	día
.	Fp	.

# text = Aparte, sofríe el puerro, suma las almejas y moja con vino blanco.
Aparte	RG	aparte
,	Fc	,
sofríe	VMM02S0	sofreír
el	DA0MS0	el
puerro	NCMS000	puerro
,	Fc	,
suma	VMM02S0	sumar
las	DA0FP0	el
almejas	NCFP000	almeja
y	CC	y
moja	VMM02S0	mojar
con	SPS00	con
vino	NCMS000	vino
blanco	AQ0MS0	blanco
.	Fp	.

# text = Mientras tanto, tuesta las almendras y pela los tomates.
Mientras tanto	RG	mientras tanto
,	Fc	,
tuesta	VMM02S0	tostar
las	DA0FP0	el
almendras	NCFP000	almendra
y	CC	y
pela	VMM02S0	pelar
los	DA0MP0	el
tomates	NCMP000	tomate
.	Fp	.

# text = Cuando esté tibio, desmenuza el bacalao y quítale las espinas.
Cuando	CS	cuando
esté	VMSP3S0	estar
tibio	AQ0MS0	tibio
,	Fc	,
desmenuza	VMM02S0	desmenuzar
el	DA0MS0	el
bacalao	NCMS000	bacalao
y	CC	y
quita	VMM02S0	quitar
le	PP3CSD00	él
las	DA0FP0	el
espinas	NCFP000	espina
.	Fp	.

# text = Ya en el plato, corona con cilantro y acompaña con tortillas calientes.
Ya	RG	ya
en	SPS00	en
el	DA0MS0	el
plato	NCMS000	plato
,	Fc	,
corona	VMM02S0	coronar
con	SPS00	con
cilantro	NCMS000	cilantro
y	CC	y
acompaña	VMM02S0	acompañar
con	SPS00	con
tortillas	NCFP000	tortilla
calientes	AQ0CP0	caliente
.	Fp	.

# text = Luego licúa los chiles, cuela la salsa y sazona al gusto.
Luego	RG	luego
licúa	VMM02S0	licuar
los	DA0MP0	el
chiles	NCMP000	chile
,	Fc	,
cuela	VMM02S0	colar
la	DA0FS0	el
salsa	NCFS000	salsa
y	CC	y
sazona	VMM02S0	sazonar
a	SPS00	a
el	DA0MS0	el
gusto	NCMS000	gusto
.	Fp	.

# text = Con las manos húmedas, forma bolitas y rebózalas en pan rallado.
Con	SPS00	con
las	DA0FP0	el
manos	NCFP000	mano
húmedas	AQ0FP0	húmedo
,	Fc	,
forma	VMM02S0	formar
bolitas	NCFP000	bolita
y	CC	y
reboza	VMM02S0	rebozar
las	PP3FPA00	él
en	SPS00	en
pan	NCMS000	pan
rallado	AQ0MSP	rallado
.	Fp	.

# text = Si queda muy espeso, alarga con leche y remueve.
Si	CS	si
queda	VMIP3S0	quedar
muy	RG	mucho
espeso	AQ0MS0	espeso
,	Fc	,
alarga	VMM02S0	alargar
con	SPS00	con
leche	NCFS000	leche
y	CC	y
remueve	VMM02S0	remover
.	Fp	.

# text = Para terminar, salpimienta, rocía con vinagre y sirve enseguida.
Para	SPS00	para
terminar	VMN0000	terminar
,	Fc	,
salpimienta	VMM02S0	salpimentar
,	Fc	,
rocía	VMM02S0	rociar
con	SPS00	con
vinagre	NCMS000	vinagre
y	CC	y
sirve	VMM02S0	servir
enseguida	RG	enseguida
.	Fp	.

# text = Ingresá con tu usuario, elegí el turno y descargá el comprobante.
Ingresá	VMM02S0	ingresar
con	SPS00	con
tu	DP2CSS	tu
usuario	NCMS000	usuario
,	Fc	,
elegí	VMM02S0	elegir
el	DA0MS0	el
turno	NCMS000	turno
y	CC	y
descargá	VMM02S0	descargar
el	DA0MS0	el
comprobante	NCMS000	comprobante
.	Fp	.

# text = Para participar, registra tu boleto y responde la pregunta.
Para	SPS00	para
participar	VMN0000	participar
,	Fc	,
registra	VMM02S0	registrar
tu	DP2CSS	tu
boleto	NCMS000	boleto
y	CC	y
responde	VMM02S0	responder
la	DA0FS0	el
pregunta	NCFS000	pregunta
.	Fp	.

# text = Si eres autónomo, archiva las facturas y declara cada trimestre.
Si	CS	si
eres	VSIP2S0	ser
autónomo	AQ0MS0	autónomo
,	Fc	,
archiva	VMM02S0	archivar
las	DA0FP0	el
facturas	NCFP000	factura
y	CC	y
declara	VMM02S0	declarar
cada	DI0CS0	cada
trimestre	NCMS000	trimestre
.	Fp	.

# text = Antes de firmar, lee la letra pequeña y exige una copia.
Antes	RG	antes
de	SPS00	de
firmar	VMN0000	firmar
,	Fc	,
lee	VMM02S0	leer
la	DA0FS0	el
letra	NCFS000	letra
pequeña	AQ0FS0	pequeño
y	CC	y
exige	VMM02S0	exigir
una	DI0FS0	uno
copia	NCFS000	copia
.	Fp	.

# text = Al recibir el paquete, examina la caja y rechaza el envío si está rota.
A	SPS00	a
el	DA0MS0	el
recibir	VMN0000	recibir
el	DA0MS0	el
paquete	NCMS000	paquete
,	Fc	,
examina	VMM02S0	examinar
la	DA0FS0	el
caja	NCFS000	caja
y	CC	y
rechaza	VMM02S0	rechazar
el	DA0MS0	el
envío	NCMS000	envío
si	CS	si
está	VMIP3S0	estar
rota	AQ0FSP	roto
.	Fp	.

# text = Si cambia de domicilio, comuníquelo por escrito y adjunte el certificado.
Si	CS	si
cambia	VMIP3S0	cambiar
de	SPS00	de
domicilio	NCMS000	domicilio
,	Fc	,
comunique	VMM03S0	comunicar
lo	PP3MSA00	él
por	SPS00	por
escrito	AQ0MSP	escrito
y	CC	y
adjunte	VMM03S0	adjuntar
el	DA0MS0	el
certificado	NCMS000	certificado
.	Fp	.

# text = Para hablar con un operador, diga «agente» o espere en línea.
Para	SPS00	para
hablar	VMN0000	hablar
con	SPS00	con
un	DI0MS0	uno
operador	NCMS000	operador
,	Fc	,
diga	VMM03S0	decir
«	Fe	«
agente	NCCS000	agente
»	Fe	»
o	CC	o
espere	VMM03S0	esperar
en línea	RG	en línea
.	Fp	.

# text = Una vez en la sala, silencien sus teléfonos y ocupen sus butacas.
Una vez	RG	una vez
en	SPS00	en
la	DA0FS0	el
sala	NCFS000	sala
,	Fc	,
silencien	VMM03P0	silenciar
sus	DP3CP0	su
teléfonos	NCMP000	teléfono
y	CC	y
ocupen	VMM03P0	ocupar
sus	DP3CP0	su
butacas	NCFP000	butaca
.	Fp	.

# text = Al oír la sirena, diríjanse al patio y formen una fila.
A	SPS00	a
el	DA0MS0	el
oír	VMN0000	oír
la	DA0FS0	el
sirena	NCFS000	sirena
,	Fc	,
dirijan	VMM03P0	dirigir
se	PP3CN000	se
a	SPS00	a
el	DA0MS0	el
patio	NCMS000	patio
y	CC	y
formen	VMM03P0	formar
una	DI0FS0	uno
fila	NCFS000	fila
.	Fp	.

# text = Cuando el perro obedezca, prémialo y acaríciale el lomo.
Cuando	CS	cuando
el	DA0MS0	el
perro	NCMS000	perro
obedezca	VMSP3S0	obedecer
,	Fc	,
premia	VMM02S0	premiar
lo	PP3MSA00	él
y	CC	y
acaricia	VMM02S0	acariciar
le	PP3CSD00	él
el	DA0MS0	el
lomo	NCMS000	lomo
.	Fp	.

# text = Cuando el perro obedece, el adiestrador lo premia y le acaricia el lomo.
Cuando	CS	cuando
el	DA0MS0	el
perro	NCMS000	perro
obedece	VMIP3S0	obedecer
,	Fc	,
el	DA0MS0	el
adiestrador	NCMS000	adiestrador
lo	PP3MSA00	él
premia	VMIP3S0	premiar
y	CC	y
le	PP3CSD00	él
acaricia	VMIP3S0	acariciar
el	DA0MS0	el
lomo	NCMS000	lomo
.	Fp	.

# text = Si el bebé llora, cógelo en brazos y comprueba el pañal.
Si	CS	si
el	DA0MS0	el
bebé	NCMS000	bebé
llora	VMIP3S0	llorar
,	Fc	,
coge	VMM02S0	coger
lo	PP3MSA00	él
en	SPS00	en
brazos	NCMP000	brazo
y	CC	y
comprueba	VMM02S0	comprobar
el	DA0MS0	el
pañal	NCMS000	pañal
.	Fp	.

# text = Por la mañana, limpia el rostro, hidrata la piel y extiende el protector.
Por	SPS00	por
la	DA0FS0	el
mañana	NCFS000	mañana
,	Fc	,
limpia	VMM02S0	limpiar
el	DA0MS0	el
rostro	NCMS000	rostro
,	Fc	,
hidrata	VMM02S0	hidratar
la	DA0FS0	el
piel	NCFS000	piel
y	CC	y
extiende	VMM02S0	extender
el	DA0MS0	el
protector	NCMS000	protector
.	Fp	.

# text = Esta loción limpia el rostro, hidrata la piel y calma el picor.
Esta	DD0FS0	este
loción	NCFS000	loción
limpia	VMIP3S0	limpiar
el	DA0MS0	el
rostro	NCMS000	rostro
,	Fc	,
hidrata	VMIP3S0	hidratar
la	DA0FS0	el
piel	NCFS000	piel
y	CC	y
calma	VMIP3S0	calmar
el	DA0MS0	el
picor	NCMS000	picor
.	Fp	.

# text = Con el pelo húmedo, reparte la espuma y peina hacia atrás.
Con	SPS00	con
el	DA0MS0	el
pelo	NCMS000	pelo
húmedo	AQ0MS0	húmedo
,	Fc	,
reparte	VMM02S0	repartir
la	DA0FS0	el
espuma	NCFS000	espuma
y	CC	y
peina	VMM02S0	peinar
hacia	SPS00	hacia
atrás	RG	atrás
.	Fp	.

# text = En tu turno, lanza el dado, avanza las casillas y roba una carta.
En	SPS00	en
tu	DP2CSS	tu
turno	NCMS000	turno
,	Fc	,
lanza	VMM02S0	lanzar
el	DA0MS0	el
dado	NCMS000	dado
,	Fc	,
avanza	VMM02S0	avanzar
las	DA0FP0	el
casillas	NCFP000	casilla
y	CC	y
roba	VMM02S0	robar
una	DI0FS0	uno
carta	NCFS000	carta
.	Fp	.

# text = Cada jugador lanza el dado, avanza las casillas y roba una carta.
Cada	DI0CS0	cada
jugador	NCMS000	jugador
lanza	VMIP3S0	lanzar
el	DA0MS0	el
dado	NCMS000	dado
,	Fc	,
avanza	VMIP3S0	avanzar
las	DA0FP0	el
casillas	NCFP000	casilla
y	CC	y
roba	VMIP3S0	robar
una	DI0FS0	uno
carta	NCFS000	carta
.	Fp	.

# text = Si sacas un seis, tira otra vez o mueve otra ficha.
Si	CS	si
sacas	VMIP2S0	sacar
un	DI0MS0	uno
seis	PN0CP000	seis
,	Fc	,
tira	VMM02S0	tirar
otra	DI0FS0	otro
vez	NCFS000	vez
o	CC	o
mueve	VMM02S0	mover
otra	DI0FS0	otro
ficha	NCFS000	ficha
.	Fp	.

# text = Al principio, baraja el mazo y reparte siete cartas a cada uno.
A el principio	RG	al principio
,	Fc	,
baraja	VMM02S0	barajar
el	DA0MS0	el
mazo	NCMS000	mazo
y	CC	y
reparte	VMM02S0	repartir
siete	DN0CP0	siete
cartas	NCFP000	carta
a	SPS00	a
cada	DI0CS0	cada
uno	PI0MS000	uno
.	Fp	.

# text = Para enfocar, gira el anillo y dispara sin mover la cámara.
Para	SPS00	para
enfocar	VMN0000	enfocar
,	Fc	,
gira	VMM02S0	girar
el	DA0MS0	el
anillo	NCMS000	anillo
y	CC	y
dispara	VMM02S0	disparar
sin	SPS00	sin
mover	VMN0000	mover
la	DA0FS0	el
cámara	NCFS000	cámara
.	Fp	.

# text = Antes de tocar, afina las cuerdas y calienta los dedos.
Antes	RG	antes
de	SPS00	de
tocar	VMN0000	tocar
,	Fc	,
afina	VMM02S0	afinar
las	DA0FP0	el
cuerdas	NCFP000	cuerda
y	CC	y
calienta	VMM02S0	calentar
los	DA0MP0	el
dedos	NCMP000	dedo
.	Fp	.

# text = Si desafinas, para, escucha la nota y empieza de nuevo.
Si	CS	si
desafinas	VMIP2S0	desafinar
,	Fc	,
para	VMM02S0	parar
,	Fc	,
escucha	VMM02S0	escuchar
la	DA0FS0	el
nota	NCFS000	nota
y	CC	y
empieza	VMM02S0	empezar
de nuevo	RG	de nuevo
.	Fp	.

# text = En la terminal, escribe el comando y espera la respuesta.
En	SPS00	en
la	DA0FS0	el
terminal	NCCS000	terminal
,	Fc	,
escribe	VMM02S0	escribir
el	DA0MS0	el
comando	NCMS000	comando
y	CC	y
espera	VMM02S0	esperar
la	DA0FS0	el
respuesta	NCFS000	respuesta
.	Fp	.

# text = Después clona el repositorio, instala las dependencias y compila el proyecto.
Después	RG	después
clona	VMM02S0	clonar
el	DA0MS0	el
repositorio	NCMS000	repositorio
,	Fc	,
instala	VMM02S0	instalar
las	DA0FP0	el
dependencias	NCFP000	dependencia
y	CC	y
compila	VMM02S0	compilar
el	DA0MS0	el
proyecto	NCMS000	proyecto
.	Fp	.

# text = Si falla la prueba, corrige el error y envía otra vez el parche.
Si	CS	si
falla	VMIP3S0	fallar
la	DA0FS0	el
prueba	NCFS000	prueba
,	Fc	,
corrige	VMM02S0	corregir
el	DA0MS0	el
error	NCMS000	error
y	CC	y
envía	VMM02S0	enviar
otra	DI0FS0	otro
vez	NCFS000	vez
el	DA0MS0	el
parche	NCMS000	parche
.	Fp	.

# text = Por si acaso, exporta tus contactos y desactiva la sincronización.
Por si acaso	RG	por si acaso
,	Fc	,
exporta	VMM02S0	exportar
tus	DP2CPS	tu
contactos	NCMP000	contacto
y	CC	y
desactiva	VMM02S0	desactivar
la	DA0FS0	el
sincronización	NCFS000	sincronización
.	Fp	.

# text = Opcionalmente, adjunta una captura y describe lo ocurrido.
Opcionalmente	RG	opcionalmente
,	Fc	,
adjunta	VMM02S0	adjuntar
una	DI0FS0	uno
captura	NCFS000	captura
y	CC	y
describe	VMM02S0	describir
lo	DA0NS0	el
ocurrido	AQ0MSP	ocurrido
.	Fp	.

# text = Simplemente escanea el código y paga desde el celular.
Simplemente	RG	simplemente
escanea	VMM02S0	escanear
el	DA0MS0	el
código	NCMS000	código
y	CC	y
paga	VMM02S0	pagar
desde	SPS00	desde
el	DA0MS0	el
celular	NCMS000	celular
.	Fp	.

# text = Así que ya sabes: ventila, barre y ordena un poco cada día.
Así que	CS	así que
ya	RG	ya
sabes	VMIP2S0	saber
:	Fd	:
ventila	VMM02S0	ventilar
,	Fc	,
barre	VMM02S0	barrer
y	CC	y
ordena	VMM02S0	ordenar
un poco	RG	un poco
cada	DI0CS0	cada
día	NCMS000	día
.	Fp	.

# text = Y sobre todo, confía en ti y celebra cada avance.
Y	CC	y
sobre todo	RG	sobre todo
,	Fc	,
confía	VMM02S0	confiar
en	SPS00	en
ti	PP2CSO00	tú
y	CC	y
celebra	VMM02S0	celebrar
cada	DI0CS0	cada
avance	NCMS000	avance
.	Fp	.

# text = Si algo te preocupa, háblalo con alguien y no te lo guardes.
Si	CS	si
algo	PI0CS000	algo
te	PP2CS000	tú
preocupa	VMIP3S0	preocupar
,	Fc	,
habla	VMM02S0	hablar
lo	PP3MSA00	él
con	SPS00	con
alguien	PI0CS000	alguien
y	CC	y
no	RN	no
te	P020S000	tú
lo	PP3MSA00	él
guardes	VMSP2S0	guardar
.	Fp	.

# text = Cuando te bloquees, sal a pasear y retoma la tarea más tarde.
Cuando	CS	cuando
te	P020S000	tú
bloquees	VMSP2S0	bloquear
,	Fc	,
sal	VMM02S0	salir
a	SPS00	a
pasear	VMN0000	pasear
y	CC	y
retoma	VMM02S0	retomar
la	DA0FS0	el
tarea	NCFS000	tarea
más	RG	más
tarde	RG	tarde
.	Fp	.

# text = En vez de discutir, propón una alternativa y negocia.
En vez de	SPS00	en vez de
discutir	VMN0000	discutir
,	Fc	,
propón	VMM02S0	proponer
una	DI0FS0	uno
alternativa	NCFS000	alternativa
y	CC	y
negocia	VMM02S0	negociar
.	Fp	.

# text = Ante todo, sé puntual y viste con discreción.
Ante todo	RG	ante todo
,	Fc	,
sé	VSM02S0	ser
puntual	AQ0CS0	puntual
y	CC	y
viste	VMM02S0	vestir
con	SPS00	con
discreción	NCFS000	discreción
.	Fp	.

# text = Si acampas, clava bien las piquetas y tensa los vientos.
Si	CS	si
acampas	VMIP2S0	acampar
,	Fc	,
clava	VMM02S0	clavar
bien	RG	bien
las	DA0FP0	el
piquetas	NCFP000	piqueta
y	CC	y
tensa	VMM02S0	tensar
los	DA0MP0	el
vientos	NCMP000	viento
.	Fp	.

# text = En la playa, respeta las banderas y nada cerca de la orilla.
En	SPS00	en
la	DA0FS0	el
playa	NCFS000	playa
,	Fc	,
respeta	VMM02S0	respetar
las	DA0FP0	el
banderas	NCFP000	bandera
y	CC	y
nada	VMM02S0	nadar
cerca	RG	cerca
de	SPS00	de
la	DA0FS0	el
orilla	NCFS000	orilla
.	Fp	.

# text = Al volver a casa, descálzate y cuelga el abrigo.
A	SPS00	a
el	DA0MS0	el
volver	VMN0000	volver
a	SPS00	a
casa	NCFS000	casa
,	Fc	,
descalza	VMM02S0	descalzar
te	PP2CS000	tú
y	CC	y
cuelga	VMM02S0	colgar
el	DA0MS0	el
abrigo	NCMS000	abrigo
.	Fp	.

# text = Para ahorrar luz, desenchufa los cargadores y programa el termo.
Para	SPS00	para
ahorrar	VMN0000	ahorrar
luz	NCFS000	luz
,	Fc	,
desenchufa	VMM02S0	desenchufar
los	DA0MP0	el
cargadores	NCMP000	cargador
y	CC	y
programa	VMM02S0	programar
el	DA0MS0	el
termo	NCMS000	termo
.	Fp	.

# text = Si gotea el grifo, desenrosca el cabezal y sustituye la junta.
Si	CS	si
gotea	VMIP3S0	gotear
el	DA0MS0	el
grifo	NCMS000	grifo
,	Fc	,
desenrosca	VMM02S0	desenroscar
el	DA0MS0	el
cabezal	NCMS000	cabezal
y	CC	y
sustituye	VMM02S0	sustituir
la	DA0FS0	el
junta	NCFS000	junta
.	Fp	.

# text = Con un lápiz, traza una línea, mide el hueco y taladra.
Con	SPS00	con
un	DI0MS0	uno
lápiz	NCMS000	lápiz
,	Fc	,
traza	VMM02S0	trazar
una	DI0FS0	uno
línea	NCFS000	línea
,	Fc	,
mide	VMM02S0	medir
el	DA0MS0	el
hueco	NCMS000	hueco
y	CC	y
taladra	VMM02S0	taladrar
.	Fp	.

# text = Luego presiona unos segundos y retira el sobrante con una espátula.
Luego	RG	luego
presiona	VMM02S0	presionar
unos	DI0MP0	uno
segundos	NCMP000	segundo
y	CC	y
retira	VMM02S0	retirar
el	DA0MS0	el
sobrante	NCMS000	sobrante
con	SPS00	con
una	DI0FS0	uno
espátula	NCFS000	espátula
.	Fp	.

