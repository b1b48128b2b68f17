# Model-written and model-labelled.

# text = Si la mayonesa se corta, añade una yema y bate de nuevo.
Si	CS	si
la	DA0FS0	el
mayonesa	NCFS000	mayonesa
se	P0300000	se
corta	VMIP3S0	cortar
,	Fc	,
añade	VMM02S0	añadir
una	DI0FS0	uno
yema	NCFS000	yema
y	CC	y
bate	VMM02S0	batir
de nuevo	RG	de nuevo
.	Fp	.

# text = Ya fría la crema, rellena los canutillos y espolvorea canela.
Ya	RG	ya
fría	AQ0FS0	frío
la	DA0FS0	el
crema	NCFS000	crema
,	Fc	,
rellena	VMM02S0	rellenar
los	DA0MP0	el
canutillos	NCMP000	canutillo
y	CC	y
espolvorea	VMM02S0	espolvorear
canela	NCFS000	canela
.	Fp	.

# text = Con la sartén bien caliente, sella el solomillo y aparta.
Con	SPS00	con
la	DA0FS0	el
sartén	NCFS000	sartén
bien	RG	bien
caliente	AQ0CS0	caliente
,	Fc	,
sella	VMM02S0	sellar
el	DA0MS0	el
solomillo	NCMS000	solomillo
y	CC	y
aparta	VMM02S0	apartar
.	Fp	.

# text = Después, lamina los ajos, pica el perejil y maja todo en el mortero.
Después	RG	después
,	Fc	,
lamina	VMM02S0	laminar
los	DA0MP0	el
ajos	NCMP000	ajo
,	Fc	,
pica	VMM02S0	picar
el	DA0MS0	el
perejil	NCMS000	perejil
y	CC	y
maja	VMM02S0	majar
todo	PI0MS000	todo
en	SPS00	en
el	DA0MS0	el
mortero	NCMS000	mortero
.	Fp	.

# text = Cuando la cebolla transparente, echa el arroz y rehoga un minuto.
Cuando	CS	cuando
la	DA0FS0	el
cebolla	NCFS000	cebolla
transparente	VMSP3S0	transparentar
,	Fc	,
echa	VMM02S0	echar
el	DA0MS0	el
arroz	NCMS000	arroz
y	CC	y
rehoga	VMM02S0	rehogar
un	DI0MS0	uno
minuto	NCMS000	minuto
.	Fp	.

# text = Sin dejar de remover, vierte la leche y espera a que espese.
Sin	SPS00	sin
dejar	VMN0000	dejar
de	SPS00	de
remover	VMN0000	remover
,	Fc	,
vierte	VMM02S0	verter
la	DA0FS0	el
leche	NCFS000	leche
y	CC	y
espera	VMM02S0	esperar
a	SPS00	a
que	CS	que
espese	VMSP3S0	espesar
.	Fp	.

# text = Para que no se oxide, rocía la manzana con limón.
Para	SPS00	para
que	CS	que
no	RN	no
se	P0300000	se
oxide	VMSP3S0	oxidar
,	Fc	,
rocía	VMM02S0	rociar
la	DA0FS0	el
manzana	NCFS000	manzana
con	SPS00	con
limón	NCMS000	limón
.	Fp	.

# text = Por último, emplata y adorna con unas hojas de menta.
Por último	RG	por último
,	Fc	,
emplata	VMM02S0	emplatar
y	CC	y
adorna	VMM02S0	adornar
con	SPS00	con
unas	DI0FP0	uno
hojas	NCFP000	hoja
de	SPS00	de
menta	NCFS000	menta
.	Fp	.

# text = Si usas olla rápida, acorta el tiempo a la mitad.
Si	CS	si
usas	VMIP2S0	usar
olla	NCFS000	olla
rápida	AQ0FS0	rápido
,	Fc	,
acorta	VMM02S0	acortar
el	DA0MS0	el
tiempo	NCMS000	tiempo
a	SPS00	a
la	DA0FS0	el
mitad	NCFS000	mitad
.	Fp	.

# text = A media cocción, voltea las chuletas y baja la llama.
A	SPS00	a
media	DN0FS0	medio
cocción	NCFS000	cocción
,	Fc	,
voltea	VMM02S0	voltear
las	DA0FP0	el
chuletas	NCFP000	chuleta
y	CC	y
baja	VMM02S0	bajar
la	DA0FS0	el
llama	NCFS000	llama
.	Fp	.

# text = Antes de freír, seca bien el pescado y sálalo.
Antes	RG	antes
de	SPS00	de
freír	VMN0000	freír
,	Fc	,
seca	VMM02S0	secar
bien	RG	bien
el	DA0MS0	el
pescado	NCMS000	pescado
y	CC	y
sala	VMM02S0	salar
lo	PP3MSA00	él
.	Fp	.

# text = Luego escalda los tomates, pélalos y trocéalos.
Luego	RG	luego
escalda	VMM02S0	escaldar
los	DA0MP0	el
tomates	NCMP000	tomate
,	Fc	,
pela	VMM02S0	pelar
los	PP3MPA00	él
y	CC	y
trocea	VMM02S0	trocear
los	PP3MPA00	él
.	Fp	.

# text = Si te falta un huevo, sustitúyelo por yogur.
Si	CS	si
te	PP2CS000	tú
falta	VMIP3S0	faltar
un	DI0MS0	uno
huevo	NCMS000	huevo
,	Fc	,
sustituye	VMM02S0	sustituir
lo	PP3MSA00	él
por	SPS00	por
yogur	NCMS000	yogur
.	Fp	.

# text = Mientras reposa, prepara el glaseado y forra la bandeja.
Mientras	CS	mientras
reposa	VMIP3S0	reposar
,	Fc	,
prepara	VMM02S0	preparar
el	DA0MS0	el
glaseado	NCMS000	glaseado
y	CC	y
forra	VMM02S0	forrar
la	DA0FS0	el
bandeja	NCFS000	bandeja
.	Fp	.

# text = Si la pantalla se congela, mantén pulsado el botón y espera.
Si	CS	si
la	DA0FS0	el
pantalla	NCFS000	pantalla
se	P0300000	se
congela	VMIP3S0	congelar
,	Fc	,
mantén	VMM02S0	mantener
pulsado	AQ0MSP	pulsado
el	DA0MS0	el
botón	NCMS000	botón
y	CC	y
espera	VMM02S0	esperar
.	Fp	.

# text = Desde el menú principal, elige un idioma y toca en continuar.
Desde	SPS00	desde
el	DA0MS0	el
menú	NCMS000	menú
principal	AQ0CS0	principal
,	Fc	,
elige	VMM02S0	elegir
un	DI0MS0	uno
idioma	NCMS000	idioma
y	CC	y
toca	VMM02S0	tocar
en	SPS00	en
continuar	VMN0000	continuar
.	Fp	.

# text = Para ver más opciones, desliza el dedo hacia arriba.
Para	SPS00	para
ver	VMN0000	ver
más	RG	más
opciones	NCFP000	opción
,	Fc	,
desliza	VMM02S0	deslizar
el	DA0MS0	el
dedo	NCMS000	dedo
hacia	SPS00	hacia
arriba	RG	arriba
.	Fp	.

# text = Si compartes el equipo, bloquea la sesión al levantarte.
Si	CS	si
compartes	VMIP2S0	compartir
el	DA0MS0	el
equipo	NCMS000	equipo
,	Fc	,
bloquea	VMM02S0	bloquear
la	DA0FS0	el
sesión	NCFS000	sesión
a	SPS00	a
el	DA0MS0	el
levantar	VMN0000	levantar
te	PP2CS000	tú
.	Fp	.

# text = Cuando acabe la descarga, extrae la memoria y reinicia.
Cuando	CS	cuando
acabe	VMSP3S0	acabar
la	DA0FS0	el
descarga	NCFS000	descarga
,	Fc	,
extrae	VMM02S0	extraer
la	DA0FS0	el
memoria	NCFS000	memoria
y	CC	y
reinicia	VMM02S0	reiniciar
.	Fp	.

# text = Por seguridad, memoriza el número y destruye el papel.
Por	SPS00	por
seguridad	NCFS000	seguridad
,	Fc	,
memoriza	VMM02S0	memorizar
el	DA0MS0	el
número	NCMS000	número
y	CC	y
destruye	VMM02S0	destruir
el	DA0MS0	el
papel	NCMS000	papel
.	Fp	.

# text = En el buscador, teclea el título y filtra por año.
En	SPS00	en
el	DA0MS0	el
buscador	NCMS000	buscador
,	Fc	,
teclea	VMM02S0	teclear
el	DA0MS0	el
título	NCMS000	título
y	CC	y
filtra	VMM02S0	filtrar
por	SPS00	por
año	NCMS000	año
.	Fp	.

# text = Para más información, visita nuestra página o llama gratis.
Para	SPS00	para
más	RG	más
información	NCFS000	información
,	Fc	,
visita	VMM02S0	visitar
nuestra	DP1FSP	nuestro
página	NCFS000	página
o	CC	o
llama	VMM02S0	llamar
gratis	RG	gratis
.	Fp	.

# text = Si detectas un fallo, abre una incidencia y detalla los pasos.
Si	CS	si
detectas	VMIP2S0	detectar
un	DI0MS0	uno
fallo	NCMS000	fallo
,	Fc	,
abre	VMM02S0	abrir
una	DI0FS0	uno
incidencia	NCFS000	incidencia
y	CC	y
detalla	VMM02S0	detallar
los	DA0MP0	el
pasos	NCMP000	paso
.	Fp	.

# text = Ahora arrastra la imagen al recuadro y ajusta su tamaño.
Ahora	RG	ahora
arrastra	VMM02S0	arrastrar
la	DA0FS0	el
imagen	NCFS000	imagen
a	SPS00	a
el	DA0MS0	el
recuadro	NCMS000	recuadro
y	CC	y
ajusta	VMM02S0	ajustar
su	DP3CS0	su
tamaño	NCMS000	tamaño
.	Fp	.

# text = Antes de imprimir, revisa los márgenes y numera las páginas.
Antes	RG	antes
de	SPS00	de
imprimir	VMN0000	imprimir
,	Fc	,
revisa	VMM02S0	revisar
los	DA0MP0	el
márgenes	NCCP000	margen
y	CC	y
numera	VMM02S0	numerar
las	DA0FP0	el
páginas	NCFP000	página
.	Fp	.

# text = Al llegar al cruce, sigue de frente y busca un cartel azul.
A	SPS00	a
el	DA0MS0	el
llegar	VMN0000	llegar
a	SPS00	a
el	DA0MS0	el
cruce	NCMS000	cruce
,	Fc	,
sigue	VMM02S0	seguir
de	SPS00	de
frente	NCMS000	frente
y	CC	y
busca	VMM02S0	buscar
un	DI0MS0	uno
cartel	NCMS000	cartel
azul	AQ0CS0	azul
.	Fp	.

# text = Tras el túnel, toma el carril derecho y sal en la primera.
Tras	SPS00	tras
el	DA0MS0	el
túnel	NCMS000	túnel
,	Fc	,
toma	VMM02S0	tomar
el	DA0MS0	el
carril	NCMS000	carril
derecho	AQ0MS0	derecho
y	CC	y
sal	VMM02S0	salir
en	SPS00	en
la	DA0FS0	el
primera	AO0FS0	primero
.	Fp	.

# text = Si te desorientas, vuelve sobre tus pasos y localiza la última marca.
Si	CS	si
te	P020S000	tú
desorientas	VMIP2S0	desorientar
,	Fc	,
vuelve	VMM02S0	volver
sobre	SPS00	sobre
tus	DP2CPS	tu
pasos	NCMP000	paso
y	CC	y
localiza	VMM02S0	localizar
la	DA0FS0	el
última	AO0FS0	último
marca	NCFS000	marca
.	Fp	.

# text = Una vez en la cima, abrígate, come algo y baja sin prisa.
Una vez	RG	una vez
en	SPS00	en
la	DA0FS0	el
cima	NCFS000	cima
,	Fc	,
abriga	VMM02S0	abrigar
te	PP2CS000	tú
,	Fc	,
come	VMM02S0	comer
algo	PI0CS000	algo
y	CC	y
baja	VMM02S0	bajar
sin	SPS00	sin
prisa	NCFS000	prisa
.	Fp	.

# text = En el andén, valida el billete y espera detrás de la línea.
En	SPS00	en
el	DA0MS0	el
andén	NCMS000	andén
,	Fc	,
valida	VMM02S0	validar
el	DA0MS0	el
billete	NCMS000	billete
y	CC	y
espera	VMM02S0	esperar
detrás de	SPS00	detrás de
la	DA0FS0	el
línea	NCFS000	línea
.	Fp	.

# text = Con los pies juntos, salta, abre los brazos y cae con suavidad.
Con	SPS00	con
los	DA0MP0	el
pies	NCMP000	pie
juntos	AQ0MP0	junto
,	Fc	,
salta	VMM02S0	saltar
,	Fc	,
abre	VMM02S0	abrir
los	DA0MP0	el
brazos	NCMP000	brazo
y	CC	y
cae	VMM02S0	caer
con	SPS00	con
suavidad	NCFS000	suavidad
.	Fp	.

# text = Después cambia de pierna y repite diez veces.
Después	RG	después
cambia	VMM02S0	cambiar
de	SPS00	de
pierna	NCFS000	pierna
y	CC	y
repite	VMM02S0	repetir
diez	DN0CP0	diez
veces	NCFP000	vez
.	Fp	.

# text = Si notas un tirón, detente y aplica frío.
Si	CS	si
notas	VMIP2S0	notar
un	DI0MS0	uno
tirón	NCMS000	tirón
,	Fc	,
detén	VMM02S0	detener
te	PP2CS000	tú
y	CC	y
aplica	VMM02S0	aplicar
frío	NCMS000	frío
.	Fp	.

# text = Lentamente, gira el cuello y suelta la mandíbula.
Lentamente	RG	lentamente
,	Fc	,
gira	VMM02S0	girar
el	DA0MS0	el
cuello	NCMS000	cuello
y	CC	y
suelta	VMM02S0	soltar
la	DA0FS0	el
mandíbula	NCFS000	mandíbula
.	Fp	.

# text = Para dormir mejor, cena ligero y ventila el dormitorio.
Para	SPS00	para
dormir	VMN0000	dormir
mejor	RG	mejor
,	Fc	,
cena	VMM02S0	cenar
ligero	AQ0MS0	ligero
y	CC	y
ventila	VMM02S0	ventilar
el	DA0MS0	el
dormitorio	NCMS000	dormitorio
.	Fp	.

# text = Al menor síntoma, acude al pediatra.
A	SPS00	a
el	DA0MS0	el
menor	AQ0CS0	menor
síntoma	NCMS000	síntoma
,	Fc	,
acude	VMM02S0	acudir
a	SPS00	a
el	DA0MS0	el
pediatra	NCCS000	pediatra
.	Fp	.

# text = Si bebes, no conduzcas: pide un taxi o quédate a dormir.
Si	CS	si
bebes	VMIP2S0	beber
,	Fc	,
no	RN	no
conduzcas	VMSP2S0	conducir
:	Fd	:
pide	VMM02S0	pedir
un	DI0MS0	uno
taxi	NCMS000	taxi
o	CC	o
queda	VMM02S0	quedar
te	PP2CS000	tú
a	SPS00	a
dormir	VMN0000	dormir
.	Fp	.

# text = En los días de calor, bebe a menudo y busca la sombra.
En	SPS00	en
los	DA0MP0	el
días	NCMP000	día
de	SPS00	de
calor	NCMS000	calor
,	Fc	,
bebe	VMM02S0	beber
a menudo	RG	a menudo
y	CC	y
busca	VMM02S0	buscar
la	DA0FS0	el
sombra	NCFS000	sombra
.	Fp	.

# text = Cada primavera, renueva el sustrato y corta las raíces secas.
Cada	DI0CS0	cada
primavera	NCFS000	primavera
,	Fc	,
renueva	VMM02S0	renovar
el	DA0MS0	el
sustrato	NCMS000	sustrato
y	CC	y
corta	VMM02S0	cortar
las	DA0FP0	el
raíces	NCFP000	raíz
secas	AQ0FP0	seco
.	Fp	.

# text = Si las hojas amarillean, espacia los riegos y cambia la maceta de sitio.
Si	CS	si
las	DA0FP0	el
hojas	NCFP000	hoja
amarillean	VMIP3P0	amarillear
,	Fc	,
espacia	VMM02S0	espaciar
los	DA0MP0	el
riegos	NCMP000	riego
y	CC	y
cambia	VMM02S0	cambiar
la	DA0FS0	el
maceta	NCFS000	maceta
de	SPS00	de
sitio	NCMS000	sitio
.	Fp	.

# text = Antes de pintar, cubre el suelo y protege los enchufes con cinta.
Antes	RG	antes
de	SPS00	de
pintar	VMN0000	pintar
,	Fc	,
cubre	VMM02S0	cubrir
el	DA0MS0	el
suelo	NCMS000	suelo
y	CC	y
protege	VMM02S0	proteger
los	DA0MP0	el
enchufes	NCMP000	enchufe
con	SPS00	con
cinta	NCFS000	cinta
.	Fp	.

# text = Cuando seque el yeso, lija con suavidad y quita el polvo.
Cuando	CS	cuando
seque	VMSP3S0	secar
el	DA0MS0	el
yeso	NCMS000	yeso
,	Fc	,
lija	VMM02S0	lijar
con	SPS00	con
suavidad	NCFS000	suavidad
y	CC	y
quita	VMM02S0	quitar
el	DA0MS0	el
polvo	NCMS000	polvo
.	Fp	.

# text = Si salta el diferencial, desconecta todo y prueba los aparatos uno a uno.
Si	CS	si
salta	VMIP3S0	saltar
el	DA0MS0	el
diferencial	NCMS000	diferencial
,	Fc	,
desconecta	VMM02S0	desconectar
todo	PI0MS000	todo
y	CC	y
prueba	VMM02S0	probar
los	DA0MP0	el
aparatos	NCMP000	aparato
uno	PI0MS000	uno
a	SPS00	a
uno	PI0MS000	uno
.	Fp	.

# text = Para purgar el radiador, afloja la válvula y coloca un vaso debajo.
Para	SPS00	para
purgar	VMN0000	purgar
el	DA0MS0	el
radiador	NCMS000	radiador
,	Fc	,
afloja	VMM02S0	aflojar
la	DA0FS0	el
válvula	NCFS000	válvula
y	CC	y
coloca	VMM02S0	colocar
un	DI0MS0	uno
vaso	NCMS000	vaso
debajo	RG	debajo
.	Fp	.

# text = Primero enhebra la aguja, luego anuda el hilo y empieza por el dobladillo.
Primero	RG	primero
enhebra	VMM02S0	enhebrar
la	DA0FS0	el
aguja	NCFS000	aguja
,	Fc	,
luego	RG	luego
anuda	VMM02S0	anudar
el	DA0MS0	el
hilo	NCMS000	hilo
y	CC	y
empieza	VMM02S0	empezar
por	SPS00	por
el	DA0MS0	el
dobladillo	NCMS000	dobladillo
.	Fp	.

# text = En el examen, lee todo el enunciado y contesta primero lo fácil.
En	SPS00	en
el	DA0MS0	el
examen	NCMS000	examen
,	Fc	,
lee	VMM02S0	leer
todo	DI0MS0	todo
el	DA0MS0	el
enunciado	NCMS000	enunciado
y	CC	y
contesta	VMM02S0	contestar
primero	RG	primero
lo	DA0NS0	el
fácil	AQ0CS0	fácil
.	Fp	.

# text = Ahora observa la lámina y señala las diferencias.
Ahora	RG	ahora
observa	VMM02S0	observar
la	DA0FS0	el
lámina	NCFS000	lámina
y	CC	y
señala	VMM02S0	señalar
las	DA0FP0	el
diferencias	NCFP000	diferencia
.	Fp	.

# text = Por último, colorea el mapa y rotula las capitales.
Por último	RG	por último
,	Fc	,
colorea	VMM02S0	colorear
el	DA0MS0	el
mapa	NCMS000	mapa
y	CC	y
rotula	VMM02S0	rotular
las	DA0FP0	el
capitales	NCFP000	capital
.	Fp	.

# text = Con ayuda del diccionario, traduce el párrafo y justifica tus elecciones.
Con	SPS00	con
ayuda	NCFS000	ayuda
de	SPS00	de
el	DA0MS0	el
diccionario	NCMS000	diccionario
,	Fc	,
traduce	VMM02S0	traducir
el	DA0MS0	el
párrafo	NCMS000	párrafo
y	CC	y
justifica	VMM02S0	justificar
tus	DP2CPS	tu
elecciones	NCFP000	elección
.	Fp	.

# text = Si sospechas de un engaño, cuelga y denuncia.
Si	CS	si
sospechas	VMIP2S0	sospechar
de	SPS00	de
un	DI0MS0	uno
engaño	NCMS000	engaño
,	Fc	,
cuelga	VMM02S0	colgar
y	CC	y
denuncia	VMM02S0	denunciar
.	Fp	.

# text = Antes de comprar, compara precios y lee las opiniones.
Antes	RG	antes
de	SPS00	de
comprar	VMN0000	comprar
,	Fc	,
compara	VMM02S0	comparar
precios	NCMP000	precio
y	CC	y
lee	VMM02S0	leer
las	DA0FP0	el
opiniones	NCFP000	opinión
.	Fp	.

# text = Hoy mismo, llama, reserva y olvídate de las colas.
Hoy	RG	hoy
mismo	RG	mismo
,	Fc	,
llama	VMM02S0	llamar
,	Fc	,
reserva	VMM02S0	reservar
y	CC	y
olvida	VMM02S0	olvidar
te	PP2CS000	tú
de	SPS00	de
las	DA0FP0	el
colas	NCFP000	cola
.	Fp	.

# text = Si ya eres cliente, entra y canjea tus puntos.
Si	CS	si
ya	RG	ya
eres	VSIP2S0	ser
cliente	NCCS000	cliente
,	Fc	,
entra	VMM02S0	entrar
y	CC	y
canjea	VMM02S0	canjear
tus	DP2CPS	tu
puntos	NCMP000	punto
.	Fp	.

# text = En caso de mareo, siéntese y agache la cabeza.
En	SPS00	en
caso	NCMS000	caso
de	SPS00	de
mareo	NCMS000	mareo
,	Fc	,
siente	VMM03S0	sentar
se	PP3CN000	se
y	CC	y
agache	VMM03S0	agachar
la	DA0FS0	el
cabeza	NCFS000	cabeza
.	Fp	.

# text = Para abrir, presione la tapa y gire a la izquierda.
Para	SPS00	para
abrir	VMN0000	abrir
,	Fc	,
presione	VMM03S0	presionar
la	DA0FS0	el
tapa	NCFS000	tapa
y	CC	y
gire	VMM03S0	girar
a	SPS00	a
la	DA0FS0	el
izquierda	NCFS000	izquierda
.	Fp	.

# text = Si no queda satisfecho, devuelva el artículo y recupere su dinero.
Si	CS	si
no	RN	no
queda	VMIP3S0	quedar
satisfecho	AQ0MSP	satisfecho
,	Fc	,
devuelva	VMM03S0	devolver
el	DA0MS0	el
artículo	NCMS000	artículo
y	CC	y
recupere	VMM03S0	recuperar
su	DP3CS0	su
dinero	NCMS000	dinero
.	Fp	.

# text = A la señal, deje su mensaje y cuelgue.
A	SPS00	a
la	DA0FS0	el
señal	NCFS000	señal
,	Fc	,
deje	VMM03S0	dejar
su	DP3CS0	su
mensaje	NCMS000	mensaje
y	CC	y
cuelgue	VMM03S0	colgar
.	Fp	.

# text = Con la llave puesta, pise el freno y arranque.
Con	SPS00	con
la	DA0FS0	el
llave	NCFS000	llave
puesta	AQ0FSP	puesto
,	Fc	,
pise	VMM03S0	pisar
el	DA0MS0	el
freno	NCMS000	freno
y	CC	y
arranque	VMM03S0	arrancar
.	Fp	.

# text = Tras el uso, limpie la cuchilla y engrase el eje.
Tras	SPS00	tras
el	DA0MS0	el
uso	NCMS000	uso
,	Fc	,
limpie	VMM03S0	limpiar
la	DA0FS0	el
cuchilla	NCFS000	cuchilla
y	CC	y
engrase	VMM03S0	engrasar
el	DA0MS0	el
eje	NCMS000	eje
.	Fp	.

# text = Si el envase está hinchado, no lo abra y tírelo.
Si	CS	si
el	DA0MS0	el
envase	NCMS000	envase
está	VMIP3S0	estar
hinchado	AQ0MSP	hinchado
,	Fc	,
no	RN	no
lo	PP3MSA00	él
abra	VMSP3S0	abrir
y	CC	y
tire	VMM03S0	tirar
lo	PP3MSA00	él
.	Fp	.

# text = Al llegar, pase por recepción y recoja su tarjeta.
A	SPS00	a
el	DA0MS0	el
llegar	VMN0000	llegar
,	Fc	,
pase	VMM03S0	pasar
por	SPS00	por
recepción	NCFS000	recepción
y	CC	y
recoja	VMM03S0	recoger
su	DP3CS0	su
tarjeta	NCFS000	tarjeta
.	Fp	.

# text = Por su seguridad, ajuste el casco y sujete la barra con ambas manos.
Por	SPS00	por
su	DP3CS0	su
seguridad	NCFS000	seguridad
,	Fc	,
ajuste	VMM03S0	ajustar
el	DA0MS0	el
casco	NCMS000	casco
y	CC	y
sujete	VMM03S0	sujetar
la	DA0FS0	el
barra	NCFS000	barra
con	SPS00	con
ambas	DN0FP0	ambos
manos	NCFP000	mano
.	Fp	.

# text = Durante la visita, no toquen las vitrinas y sigan al guía.
Durante	SPS00	durante
la	DA0FS0	el
visita	NCFS000	visita
,	Fc	,
no	RN	no
toquen	VMSP3P0	tocar
las	DA0FP0	el
vitrinas	NCFP000	vitrina
y	CC	y
sigan	VMM03P0	seguir
a	SPS00	a
el	DA0MS0	el
guía	NCMS000	guía
.	Fp	.

# text = Al terminar, entreguen las hojas y salgan en silencio.
A	SPS00	a
el	DA0MS0	el
terminar	VMN0000	terminar
,	Fc	,
entreguen	VMM03P0	entregar
las	DA0FP0	el
hojas	NCFP000	hoja
y	CC	y
salgan	VMM03P0	salir
en	SPS00	en
silencio	NCMS000	silencio
.	Fp	.

# text = Si tenés dudas, llamá a la mesa de ayuda y pedí un turno.
Si	CS	si
tenés	VMIP2S0	tener
dudas	NCFP000	duda
,	Fc	,
llamá	VMM02S0	llamar
a	SPS00	a
la	DA0FS0	el
mesa	NCFS000	mesa
de	SPS00	de
ayuda	NCFS000	ayuda
y	CC	y
pedí	VMM02S0	pedir
un	DI0MS0	uno
turno	NCMS000	turno
.	Fp	.

# text = Cuando puedas, mandame la dirección y avisá en portería.
Cuando	CS	cuando
puedas	VMSP2S0	poder
,	Fc	,
mandá	VMM02S0	mandar
me	PP1CS000	yo
la	DA0FS0	el
dirección	NCFS000	dirección
y	CC	y
avisá	VMM02S0	avisar
en	SPS00	en
portería	NCFS000	portería
.	Fp	.

# text = Tú descansa, que ya recojo yo.
Tú	PP2CSN00	tú
descansa	VMM02S0	descansar
,	Fc	,
que	CS	que
ya	RG	ya
recojo	VMIP1S0	recoger
yo	PP1CSN00	yo
.	Fp	.

# text = Tú pregunta, que por preguntar no cobran.
Tú	PP2CSN00	tú
pregunta	VMM02S0	preguntar
,	Fc	,
que	CS	que
por	SPS00	por
preguntar	VMN0000	preguntar
no	RN	no
cobran	VMIP3P0	cobrar
.	Fp	.

# text = Tú apunta la matrícula y no discutas.
Tú	PP2CSN00	tú
apunta	VMM02S0	apuntar
la	DA0FS0	el
matrícula	NCFS000	matrícula
y	CC	y
no	RN	no
discutas	VMSP2S0	discutir
.	Fp	.

# text = Vosotros esperad aquí, que ahora vuelvo.
Vosotros	PP2MP000	tú
esperad	VMM02P0	esperar
aquí	RG	aquí
,	Fc	,
que	CS	que
ahora	RG	ahora
vuelvo	VMIP1S0	volver
.	Fp	.

# text = Tú confía en mí y firma.
Tú	PP2CSN00	tú
confía	VMM02S0	confiar
en	SPS00	en
mí	PP1CSO00	yo
y	CC	y
firma	VMM02S0	firmar
.	Fp	.

# text = Hija, estudia, que luego te arrepientes.
Hija	NCFS000	hija
,	Fc	,
estudia	VMM02S0	estudiar
,	Fc	,
que	CS	que
luego	RG	luego
te	P020S000	tú
arrepientes	VMIP2S0	arrepentir
.	Fp	.

# text = Niño, mastica despacio, que te atragantas.
Niño	NCMS000	niño
,	Fc	,
mastica	VMM02S0	masticar
despacio	RG	despacio
,	Fc	,
que	CS	que
te	P020S000	tú
atragantas	VMIP2S0	atragantar
.	Fp	.

# text = Ramón, apaga la tele, que ya nadie la mira.
Ramón	NP00000	Ramón
,	Fc	,
apaga	VMM02S0	apagar
la	DA0FS0	el
tele	NCFS000	tele
,	Fc	,
que	CS	que
ya	RG	ya
nadie	PI0CS000	nadie
la	PP3FSA00	él
mira	VMIP3S0	mirar
.	Fp	.

# text = Sara, sube un momento, que quiero enseñarte algo.
Sara	NP00000	Sara
,	Fc	,
sube	VMM02S0	subir
un	DI0MS0	uno
momento	NCMS000	momento
,	Fc	,
que	CS	que
quiero	VMIP1S0	querer
enseñar	VMN0000	enseñar
te	PP2CS000	tú
algo	PI0CS000	algo
.	Fp	.

# text = Sara sube al desván y rebusca entre los baúles.
Sara	NP00000	Sara
sube	VMIP3S0	subir
a	SPS00	a
el	DA0MS0	el
desván	NCMS000	desván
y	CC	y
rebusca	VMIP3S0	rebuscar
entre	SPS00	entre
los	DA0MP0	el
baúles	NCMP000	baúl
.	Fp	.

# text = Por favor, habla más alto, que no te oigo.
Por favor	RG	por favor
,	Fc	,
habla	VMM02S0	hablar
más	RG	más
alto	RG	alto
,	Fc	,
que	CS	que
no	RN	no
te	PP2CS000	tú
oigo	VMIP1S0	oír
.	Fp	.

# text = Venga, paga y vámonos, que es tardísimo.
Venga	I	venga
,	Fc	,
paga	VMM02S0	pagar
y	CC	y
vamos	VMM01P0	ir
nos	PP1CP000	yo
,	Fc	,
que	CS	que
es	VSIP3S0	ser
tardísimo	RG	tarde
.	Fp	.

# text = Pues insiste, que alguien habrá.
Pues	CS	pues
insiste	VMM02S0	insistir
,	Fc	,
que	CS	que
alguien	PI0CS000	alguien
habrá	VAIF3S0	haber
.	Fp	.

# text = No llores, que no ha sido nada.
No	RN	no
llores	VMSP2S0	llorar
,	Fc	,
que	CS	que
no	RN	no
ha	VAIP3S0	haber
sido	VSP00SM	ser
nada	PI0CS000	nada
.	Fp	.

# text = No corráis por el pasillo, que resbala.
No	RN	no
corráis	VMSP2P0	correr
por	SPS00	por
el	DA0MS0	el
pasillo	NCMS000	pasillo
,	Fc	,
que	CS	que
resbala	VMIP3S0	resbalar
.	Fp	.

# text = No compres pan, que ya traje yo.
No	RN	no
compres	VMSP2S0	comprar
pan	NCMS000	pan
,	Fc	,
que	CS	que
ya	RG	ya
traje	VMIS1S0	traer
yo	PP1CSN00	yo
.	Fp	.

# text = Llévate una chaqueta, que luego refresca.
Lleva	VMM02S0	llevar
te	PP2CS000	tú
una	DI0FS0	uno
chaqueta	NCFS000	chaqueta
,	Fc	,
que	CS	que
luego	RG	luego
refresca	VMIP3S0	refrescar
.	Fp	.

# text = Aprovecha ahora, que no hay nadie en la cola.
Aprovecha	VMM02S0	aprovechar
ahora	RG	ahora
,	Fc	,
que	CS	que
no	RN	no
hay	VAIP3S0	haber
nadie	PI0CS000	nadie
en	SPS00	en
la	DA0FS0	el
cola	NCFS000	cola
.	Fp	.

# text = Habla con el casero, que es quien decide.
Habla	VMM02S0	hablar
con	SPS00	con
el	DA0MS0	el
casero	NCMS000	casero
,	Fc	,
que	PR0CN000	que
es	VSIP3S0	ser
quien	PR0CS000	quien
decide	VMIP3S0	decidir
.	Fp	.

# text = Saluda a tu tía, que acaba de llegar de Lima.
Saluda	VMM02S0	saludar
a	SPS00	a
tu	DP2CSS	tu
tía	NCFS000	tía
,	Fc	,
que	PR0CN000	que
acaba	VMIP3S0	acabar
de	SPS00	de
llegar	VMN0000	llegar
de	SPS00	de
Lima	NP00000	Lima
.	Fp	.

# text = Coge el paraguas que está detrás de la puerta.
Coge	VMM02S0	coger
el	DA0MS0	el
paraguas	NCMN000	paraguas
que	PR0CN000	que
está	VMIP3S0	estar
detrás de	SPS00	detrás de
la	DA0FS0	el
puerta	NCFS000	puerta
.	Fp	.

# text = Trae la carpeta que dejé en el coche.
Trae	VMM02S0	traer
la	DA0FS0	el
carpeta	NCFS000	carpeta
que	PR0CN000	que
dejé	VMIS1S0	dejar
en	SPS00	en
el	DA0MS0	el
coche	NCMS000	coche
.	Fp	.

# text = Me encontré con Elisa, que volvía del mercado.
Me	P010S000	yo
encontré	VMIS1S0	encontrar
con	SPS00	con
Elisa	NP00000	Elisa
,	Fc	,
que	PR0CN000	que
volvía	VMII3S0	volver
de	SPS00	de
el	DA0MS0	el
mercado	NCMS000	mercado
.	Fp	.

# text = Fui yo quien rompió el jarrón, y lo siento.
Fui	VSIS1S0	ser
yo	PP1CSN00	yo
quien	PR0CS000	quien
rompió	VMIS3S0	romper
el	DA0MS0	el
jarrón	NCMS000	jarrón
,	Fc	,
y	CC	y
lo	PP3MSA00	él
siento	VMIP1S0	sentir
.	Fp	.

# text = Fui hasta allá y estaba cerrado.
Fui	VMIS1S0	ir
hasta	SPS00	hasta
allá	RG	allá
y	CC	y
estaba	VMII3S0	estar
cerrado	AQ0MSP	cerrado
.	Fp	.

# text = Mi hermano fue a Chile en barco y fue muy feliz allí.
Mi	DP1CSS	mi
hermano	NCMS000	hermano
fue	VMIS3S0	ir
a	SPS00	a
Chile	NP00000	Chile
en	SPS00	en
barco	NCMS000	barco
y	CC	y
fue	VSIS3S0	ser
muy	RG	mucho
feliz	AQ0CS0	feliz
allí	RG	allí
.	Fp	.

# text = La operación fue larga, pero todo fue según lo previsto.
La	DA0FS0	el
operación	NCFS000	operación
fue	VSIS3S0	ser
larga	AQ0FS0	largo
,	Fc	,
pero	CC	pero
todo	PI0MS000	todo
fue	VMIS3S0	ir
según	SPS00	según
lo	DA0NS0	el
previsto	AQ0MSP	previsto
.	Fp	.

# text = Los invitados fueron llegando a cuentagotas.
Los	DA0MP0	el
invitados	NCMP000	invitado
fueron	VMIS3P0	ir
llegando	VMG0000	llegar
a	SPS00	a
cuentagotas	NCMN000	cuentagotas
.	Fp	.

# text = Nunca fuimos ricos ni fuimos de vacaciones al extranjero.
Nunca	RG	nunca
fuimos	VSIS1P0	ser
ricos	AQ0MP0	rico
ni	CC	ni
fuimos	VMIS1P0	ir
de	SPS00	de
vacaciones	NCFP000	vacaciones
a	SPS00	a
el	DA0MS0	el
extranjero	NCMS000	extranjero
.	Fp	.

# text = Si fuera por mí, nos iríamos mañana.
Si	CS	si
fuera	VSSI3S0	ser
por	SPS00	por
mí	PP1CSO00	yo
,	Fc	,
nos	P010P000	yo
iríamos	VMIC1P0	ir
mañana	RG	mañana
.	Fp	.

# text = Le rogué que fuera prudente y que no fuera sola al puerto.
Le	PP3CSD00	él
rogué	VMIS1S0	rogar
que	CS	que
fuera	VSSI3S0	ser
prudente	AQ0CS0	prudente
y	CC	y
que	CS	que
no	RN	no
fuera	VMSI3S0	ir
sola	AQ0FS0	solo
a	SPS00	a
el	DA0MS0	el
puerto	NCMS000	puerto
.	Fp	.

# text = Yo entonces trabajaba de noche y apenas veía a mis hijos.
Yo	PP1CSN00	yo
entonces	RG	entonces
trabajaba	VMII1S0	trabajar
de	SPS00	de
noche	NCFS000	noche
y	CC	y
apenas	RG	apenas
veía	VMII1S0	ver
a	SPS00	a
mis	DP1CPS	mi
hijos	NCMP000	hijo
.	Fp	.

# text = Yo nunca había montado a caballo y estaba muerta de miedo.
Yo	PP1CSN00	yo
nunca	RG	nunca
había	VAII1S0	haber
montado	VMP00SM	montar
a	SPS00	a
caballo	NCMS000	caballo
y	CC	y
estaba	VMII1S0	estar
muerta	AQ0FSP	muerto
de	SPS00	de
miedo	NCMS000	miedo
.	Fp	.

# text = Como no tenía sueño, me puse a ordenar mis discos.
Como	CS	como
no	RN	no
tenía	VMII1S0	tener
sueño	NCMS000	sueño
,	Fc	,
me	P010S000	yo
puse	VMIS1S0	poner
a	SPS00	a
ordenar	VMN0000	ordenar
mis	DP1CPS	mi
discos	NCMP000	disco
.	Fp	.

# text = Me acordé de que debía llamar a mi hermana.
Me	P010S000	yo
acordé	VMIS1S0	acordar
de	SPS00	de
que	CS	que
debía	VMII1S0	deber
llamar	VMN0000	llamar
a	SPS00	a
mi	DP1CSS	mi
hermana	NCFS000	hermana
.	Fp	.

# text = Mientras esperaba el autobús, leí medio libro.
Mientras	CS	mientras
esperaba	VMII1S0	esperar
el	DA0MS0	el
autobús	NCMS000	autobús
,	Fc	,
leí	VMIS1S0	leer
medio	DN0MS0	medio
libro	NCMS000	libro
.	Fp	.

# text = Mientras esperaba el autobús, Irene leyó medio libro.
Mientras	CS	mientras
esperaba	VMII3S0	esperar
el	DA0MS0	el
autobús	NCMS000	autobús
,	Fc	,
Irene	NP00000	Irene
leyó	VMIS3S0	leer
medio	DN0MS0	medio
libro	NCMS000	libro
.	Fp	.

# text = Yo diría que faltan dos tornillos.
Yo	PP1CSN00	yo
diría	VMIC1S0	decir
que	CS	que
faltan	VMIP3P0	faltar
dos	DN0CP0	dos
tornillos	NCMP000	tornillo
.	Fp	.

# text = Con gusto te ayudaría, pero me pillas fuera.
Con	SPS00	con
gusto	NCMS000	gusto
te	PP2CS000	tú
ayudaría	VMIC1S0	ayudar
,	Fc	,
pero	CC	pero
me	PP1CS000	yo
pillas	VMIP2S0	pillar
fuera	RG	fuera
.	Fp	.

# text = Anteayer terminamos la mudanza y cenamos sobre las cajas.
Anteayer	RG	anteayer
terminamos	VMIS1P0	terminar
la	DA0FS0	el
mudanza	NCFS000	mudanza
y	CC	y
cenamos	VMIS1P0	cenar
sobre	SPS00	sobre
las	DA0FP0	el
cajas	NCFP000	caja
.	Fp	.

# text = Aquel verano viajamos poco y ahorramos bastante.
Aquel	DD0MS0	aquel
verano	NCMS000	verano
viajamos	VMIS1P0	viajar
poco	RG	poco
y	CC	y
ahorramos	VMIS1P0	ahorrar
bastante	RG	bastante
.	Fp	.

# text = Cada verano viajamos al norte y alquilamos la misma casita.
Cada	DI0CS0	cada
verano	NCMS000	verano
viajamos	VMIP1P0	viajar
a	SPS00	a
el	DA0MS0	el
norte	NCMS000	norte
y	CC	y
alquilamos	VMIP1P0	alquilar
la	DA0FS0	el
misma	DI0FS0	mismo
casita	NCFS000	casita
.	Fp	.

# text = Anoche llegamos tarde, aparcamos mal y nos multaron.
Anoche	RG	anoche
llegamos	VMIS1P0	llegar
tarde	RG	tarde
,	Fc	,
aparcamos	VMIS1P0	aparcar
mal	RG	mal
y	CC	y
nos	PP1CP000	yo
multaron	VMIS3P0	multar
.	Fp	.

# text = Madrugo, trabajo, ceno y vuelta a empezar.
Madrugo	VMIP1S0	madrugar
,	Fc	,
trabajo	VMIP1S0	trabajar
,	Fc	,
ceno	VMIP1S0	cenar
y	CC	y
vuelta	NCFS000	vuelta
a	SPS00	a
empezar	VMN0000	empezar
.	Fp	.

# text = Por las tardes bordo, leo o paseo con mi vecina.
Por	SPS00	por
las	DA0FP0	el
tardes	NCFP000	tarde
bordo	VMIP1S0	bordar
,	Fc	,
leo	VMIP1S0	leer
o	CC	o
paseo	VMIP1S0	pasear
con	SPS00	con
mi	DP1CSS	mi
vecina	NCFS000	vecina
.	Fp	.

# text = Si me pagan hoy, saldo la deuda y respiro.
Si	CS	si
me	PP1CS000	yo
pagan	VMIP3P0	pagar
hoy	RG	hoy
,	Fc	,
saldo	VMIP1S0	saldar
la	DA0FS0	el
deuda	NCFS000	deuda
y	CC	y
respiro	VMIP1S0	respirar
.	Fp	.

# text = Mañana entrego el informe y descanso una semana.
Mañana	RG	mañana
entrego	VMIP1S0	entregar
el	DA0MS0	el
informe	NCMS000	informe
y	CC	y
descanso	VMIP1S0	descansar
una	DI0FS0	uno
semana	NCFS000	semana
.	Fp	.

# text = Cuando me aburro, cocino o arreglo algún cacharro.
Cuando	CS	cuando
me	P010S000	yo
aburro	VMIP1S0	aburrir
,	Fc	,
cocino	VMIP1S0	cocinar
o	CC	o
arreglo	VMIP1S0	arreglar
algún	DI0MS0	alguno
cacharro	NCMS000	cacharro
.	Fp	.

# text = Hoy cierro antes y regreso a pie.
Hoy	RG	hoy
cierro	VMIP1S0	cerrar
antes	RG	antes
y	CC	y
regreso	VMIP1S0	regresar
a pie	RG	a pie
.	Fp	.

# text = Lo lamento, pero renuncio y retiro mi oferta.
Lo	PP3MSA00	él
lamento	VMIP1S0	lamentar
,	Fc	,
pero	CC	pero
renuncio	VMIP1S0	renunciar
y	CC	y
retiro	VMIP1S0	retirar
mi	DP1CSS	mi
oferta	NCFS000	oferta
.	Fp	.

# text = Normalmente almuerzo fuera y meriendo en casa.
Normalmente	RG	normalmente
almuerzo	VMIP1S0	almorzar
fuera	RG	fuera
y	CC	y
meriendo	VMIP1S0	merendar
en	SPS00	en
casa	NCFS000	casa
.	Fp	.

