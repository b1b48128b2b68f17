# Model-written and model-labelled.

# text = Si te cuesta dormir, apaga las pantallas una hora antes y procura acostarte siempre a la misma hora.
Si	CS	si
te	PP2CS000	tú
cuesta	VMIP3S0	costar
dormir	VMN0000	dormir
,	Fc	,
apaga	VMM02S0	apagar
las	DA0FP0	el
pantallas	NCFP000	pantalla
una	DI0FS0	uno
hora	NCFS000	hora
antes	RG	antes
y	CC	y
procura	VMM02S0	procurar
acostar	VMN0000	acostar
te	PP2CS000	tú
siempre	RG	siempre
a	SPS00	a
la	DA0FS0	el
misma	DI0FS0	mismo
hora	NCFS000	hora
.	Fp	.

# text = Si le cuesta dormir, su marido se levanta y pasea por la casa.
Si	CS	si
le	PP3CSD00	él
cuesta	VMIP3S0	costar
dormir	VMN0000	dormir
,	Fc	,
su	DP3CS0	su
marido	NCMS000	marido
se	P0300000	se
levanta	VMIP3S0	levantar
y	CC	y
pasea	VMIP3S0	pasear
por	SPS00	por
la	DA0FS0	el
casa	NCFS000	casa
.	Fp	.

# text = Habla con tu casero y explícale la situación antes de dejar de pagar.
Habla	VMM02S0	hablar
con	SPS00	con
tu	DP2CSS	tu
casero	NCMS000	casero
y	CC	y
explica	VMM02S0	explicar
le	PP3CSD00	él
la	DA0FS0	el
situación	NCFS000	situación
antes	RG	antes
de	SPS00	de
dejar	VMN0000	dejar
de	SPS00	de
pagar	VMN0000	pagar
.	Fp	.

# text = Apunta todo lo que gastas durante un mes y te llevarás una sorpresa.
Apunta	VMM02S0	apuntar
todo	DI0MS0	todo
lo	DA0NS0	el
que	PR0CN000	que
gastas	VMIP2S0	gastar
durante	SPS00	durante
un	DI0MS0	uno
mes	NCMS000	mes
y	CC	y
te	P020S000	tú
llevarás	VMIF2S0	llevar
una	DI0FS0	uno
sorpresa	NCFS000	sorpresa
.	Fp	.

# text = Empieza con poco peso y aumenta la carga cuando te sientas cómodo.
Empieza	VMM02S0	empezar
con	SPS00	con
poco	DI0MS0	poco
peso	NCMS000	peso
y	CC	y
aumenta	VMM02S0	aumentar
la	DA0FS0	el
carga	NCFS000	carga
cuando	CS	cuando
te	P020S000	tú
sientas	VMSP2S0	sentir
cómodo	AQ0MS0	cómodo
.	Fp	.

# text = Empieza a las ocho y termina pasada la medianoche.
Empieza	VMIP3S0	empezar
a	SPS00	a
las	DA0FP0	el
ocho	NCFP000	ocho
y	CC	y
termina	VMIP3S0	terminar
pasada	AQ0FSP	pasado
la	DA0FS0	el
medianoche	NCFS000	medianoche
.	Fp	.

# text = Lleva siempre agua, protégete del sol y evita las horas centrales del día.
Lleva	VMM02S0	llevar
siempre	RG	siempre
agua	NCFS000	agua
,	Fc	,
protege	VMM02S0	proteger
te	PP2CS000	tú
de	SPS00	de
el	DA0MS0	el
sol	NCMS000	sol
y	CC	y
evita	VMM02S0	evitar
las	DA0FP0	el
horas	NCFP000	hora
centrales	AQ0CP0	central
de	SPS00	de
el	DA0MS0	el
día	NCMS000	día
.	Fp	.

# text = Lleva años en el cargo y conoce a todos los proveedores.
Lleva	VMIP3S0	llevar
años	NCMP000	año
en	SPS00	en
el	DA0MS0	el
cargo	NCMS000	cargo
y	CC	y
conoce	VMIP3S0	conocer
a	SPS00	a
todos	DI0MP0	todo
los	DA0MP0	el
proveedores	NCMP000	proveedor
.	Fp	.

# text = Pide una segunda opinión si no te quedas tranquila.
Pide	VMM02S0	pedir
una	DI0FS0	uno
segunda	AO0FS0	segundo
opinión	NCFS000	opinión
si	CS	si
no	RN	no
te	P020S000	tú
quedas	VMIP2S0	quedar
tranquila	AQ0FS0	tranquilo
.	Fp	.

# text = Pide perdón por todo, aunque no tenga la culpa.
Pide	VMIP3S0	pedir
perdón	NCMS000	perdón
por	SPS00	por
todo	PI0MS000	todo
,	Fc	,
aunque	CS	aunque
no	RN	no
tenga	VMSP3S0	tener
la	DA0FS0	el
culpa	NCFS000	culpa
.	Fp	.

# text = Acepta que no puedes controlarlo todo y céntrate en lo que depende de ti.
Acepta	VMM02S0	aceptar
que	CS	que
no	RN	no
puedes	VMIP2S0	poder
controlar	VMN0000	controlar
lo	PP3MSA00	él
todo	PI0MS000	todo
y	CC	y
centra	VMM02S0	centrar
te	PP2CS000	tú
en	SPS00	en
lo	DA0NS0	el
que	PR0CN000	que
depende	VMIP3S0	depender
de	SPS00	de
ti	PP2CSO00	tú
.	Fp	.

# text = Dedica diez minutos al día a repasar el vocabulario.
Dedica	VMM02S0	dedicar
diez	DN0CP0	diez
minutos	NCMP000	minuto
a	SPS00	a
el	DA0MS0	el
día	NCMS000	día
a	SPS00	a
repasar	VMN0000	repasar
el	DA0MS0	el
vocabulario	NCMS000	vocabulario
.	Fp	.

# text = Aprende a decir que no.
Aprende	VMM02S0	aprender
a	SPS00	a
decir	VMN0000	decir
que	CS	que
no	RN	no
.	Fp	.

# text = Aprende rápido y se lleva bien con sus compañeros.
Aprende	VMIP3S0	aprender
rápido	RG	rápido
y	CC	y
se	P0300000	se
lleva	VMIP3S0	llevar
bien	RG	bien
con	SPS00	con
sus	DP3CP0	su
compañeros	NCMP000	compañero
.	Fp	.

# text = Olvida lo que te dije y haz lo que creas mejor.
Olvida	VMM02S0	olvidar
lo	DA0NS0	el
que	PR0CN000	que
te	PP2CS000	tú
dije	VMIS1S0	decir
y	CC	y
haz	VMM02S0	hacer
lo	DA0NS0	el
que	PR0CN000	que
creas	VMSP2S0	creer
mejor	AQ0CS0	mejor
.	Fp	.

# text = Piensa bien lo que vas a decir y ensáyalo delante del espejo.
Piensa	VMM02S0	pensar
bien	RG	bien
lo	DA0NS0	el
que	PR0CN000	que
vas	VMIP2S0	ir
a	SPS00	a
decir	VMN0000	decir
y	CC	y
ensaya	VMM02S0	ensayar
lo	PP3MSA00	él
delante	RG	delante
de	SPS00	de
el	DA0MS0	el
espejo	NCMS000	espejo
.	Fp	.

# text = Llega con tiempo, saluda con una sonrisa y mira a los ojos.
Llega	VMM02S0	llegar
con	SPS00	con
tiempo	NCMS000	tiempo
,	Fc	,
saluda	VMM02S0	saludar
con	SPS00	con
una	DI0FS0	uno
sonrisa	NCFS000	sonrisa
y	CC	y
mira	VMM02S0	mirar
a	SPS00	a
los	DA0MP0	el
ojos	NCMP000	ojo
.	Fp	.

# text = Llega siempre el último y se marcha el primero.
Llega	VMIP3S0	llegar
siempre	RG	siempre
el	DA0MS0	el
último	AO0MS0	último
y	CC	y
se	P0300000	se
marcha	VMIP3S0	marchar
el	DA0MS0	el
primero	AO0MS0	primero
.	Fp	.

# text = Cambia de contraseña a menudo y desconfía de los enlaces raros.
Cambia	VMM02S0	cambiar
de	SPS00	de
contraseña	NCFS000	contraseña
a menudo	RG	a menudo
y	CC	y
desconfía	VMM02S0	desconfiar
de	SPS00	de
los	DA0MP0	el
enlaces	NCMP000	enlace
raros	AQ0MP0	raro
.	Fp	.

# text = Compara precios y lee la letra pequeña.
Compara	VMM02S0	comparar
precios	NCMP000	precio
y	CC	y
lee	VMM02S0	leer
la	DA0FS0	el
letra	NCFS000	letra
pequeña	AQ0FS0	pequeño
.	Fp	.

# text = Revisa la presión de las ruedas y comprueba el nivel del refrigerante.
Revisa	VMM02S0	revisar
la	DA0FS0	el
presión	NCFS000	presión
de	SPS00	de
las	DA0FP0	el
ruedas	NCFP000	rueda
y	CC	y
comprueba	VMM02S0	comprobar
el	DA0MS0	el
nivel	NCMS000	nivel
de	SPS00	de
el	DA0MS0	el
refrigerante	NCMS000	refrigerante
.	Fp	.

# text = Pisa el embrague, mete primera y acelera suavemente.
Pisa	VMM02S0	pisar
el	DA0MS0	el
embrague	NCMS000	embrague
,	Fc	,
mete	VMM02S0	meter
primera	AO0FS0	primero
y	CC	y
acelera	VMM02S0	acelerar
suavemente	RG	suavemente
.	Fp	.

# text = Frena antes de la curva, no dentro de ella.
Frena	VMM02S0	frenar
antes	RG	antes
de	SPS00	de
la	DA0FS0	el
curva	NCFS000	curva
,	Fc	,
no	RN	no
dentro	RG	dentro
de	SPS00	de
ella	PP3FS000	él
.	Fp	.

# text = Reduce la velocidad y enciende las luces.
Reduce	VMM02S0	reducir
la	DA0FS0	el
velocidad	NCFS000	velocidad
y	CC	y
enciende	VMM02S0	encender
las	DA0FP0	el
luces	NCFP000	luz
.	Fp	.

# text = Mantén la calma y llama a emergencias.
Mantén	VMM02S0	mantener
la	DA0FS0	el
calma	NCFS000	calma
y	CC	y
llama	VMM02S0	llamar
a	SPS00	a
emergencias	NCFP000	emergencia
.	Fp	.

# text = Presiona la herida con una gasa y eleva el brazo.
Presiona	VMM02S0	presionar
la	DA0FS0	el
herida	NCFS000	herida
con	SPS00	con
una	DI0FS0	uno
gasa	NCFS000	gasa
y	CC	y
eleva	VMM02S0	elevar
el	DA0MS0	el
brazo	NCMS000	brazo
.	Fp	.

# text = Lava la zona con jabón y cúbrela con un apósito.
Lava	VMM02S0	lavar
la	DA0FS0	el
zona	NCFS000	zona
con	SPS00	con
jabón	NCMS000	jabón
y	CC	y
cubre	VMM02S0	cubrir
la	PP3FSA00	él
con	SPS00	con
un	DI0MS0	uno
apósito	NCMS000	apósito
.	Fp	.

# text = Come más fruta, camina a diario y deja el tabaco.
Come	VMM02S0	comer
más	RG	más
fruta	NCFS000	fruta
,	Fc	,
camina	VMM02S0	caminar
a diario	RG	a diario
y	CC	y
deja	VMM02S0	dejar
el	DA0MS0	el
tabaco	NCMS000	tabaco
.	Fp	.

# text = Come como una lima y no engorda.
Come	VMIP3S0	comer
como	CS	como
una	DI0FS0	uno
lima	NCFS000	lima
y	CC	y
no	RN	no
engorda	VMIP3S0	engordar
.	Fp	.

# text = Cepilla al perro a menudo y córtale las uñas una vez al mes.
Cepilla	VMM02S0	cepillar
a	SPS00	a
el	DA0MS0	el
perro	NCMS000	perro
a menudo	RG	a menudo
y	CC	y
corta	VMM02S0	cortar
le	PP3CSD00	él
las	DA0FP0	el
uñas	NCFP000	uña
una	DI0FS0	uno
vez	NCFS000	vez
a	SPS00	a
el	DA0MS0	el
mes	NCMS000	mes
.	Fp	.

# text = Premia al cachorro cuando obedezca y nunca le pegues.
Premia	VMM02S0	premiar
a	SPS00	a
el	DA0MS0	el
cachorro	NCMS000	cachorro
cuando	CS	cuando
obedezca	VMSP3S0	obedecer
y	CC	y
nunca	RG	nunca
le	PP3CSD00	él
pegues	VMSP2S0	pegar
.	Fp	.

# text = Ventila la habitación y sacude las mantas.
Ventila	VMM02S0	ventilar
la	DA0FS0	el
habitación	NCFS000	habitación
y	CC	y
sacude	VMM02S0	sacudir
las	DA0FP0	el
mantas	NCFP000	manta
.	Fp	.

# text = Vacía los cajones, clasifica la ropa y dona lo que no uses.
Vacía	VMM02S0	vaciar
los	DA0MP0	el
cajones	NCMP000	cajón
,	Fc	,
clasifica	VMM02S0	clasificar
la	DA0FS0	el
ropa	NCFS000	ropa
y	CC	y
dona	VMM02S0	donar
lo	DA0NS0	el
que	PR0CN000	que
no	RN	no
uses	VMSP2S0	usar
.	Fp	.

# text = Frota la mancha con bicarbonato y aclara con abundante agua.
Frota	VMM02S0	frotar
la	DA0FS0	el
mancha	NCFS000	mancha
con	SPS00	con
bicarbonato	NCMS000	bicarbonato
y	CC	y
aclara	VMM02S0	aclarar
con	SPS00	con
abundante	AQ0CS0	abundante
agua	NCFS000	agua
.	Fp	.

# text = Pasa un trapo húmedo y deja secar al aire.
Pasa	VMM02S0	pasar
un	DI0MS0	uno
trapo	NCMS000	trapo
húmedo	AQ0MS0	húmedo
y	CC	y
deja	VMM02S0	dejar
secar	VMN0000	secar
a	SPS00	a
el	DA0MS0	el
aire	NCMS000	aire
.	Fp	.

# text = Coloca la escalera sobre suelo firme y sujétala bien.
Coloca	VMM02S0	colocar
la	DA0FS0	el
escalera	NCFS000	escalera
sobre	SPS00	sobre
suelo	NCMS000	suelo
firme	AQ0CS0	firme
y	CC	y
sujeta	VMM02S0	sujetar
la	PP3FSA00	él
bien	RG	bien
.	Fp	.

# text = Desconecta la corriente, afloja los tornillos y retira la tapa.
Desconecta	VMM02S0	desconectar
la	DA0FS0	el
corriente	NCFS000	corriente
,	Fc	,
afloja	VMM02S0	aflojar
los	DA0MP0	el
tornillos	NCMP000	tornillo
y	CC	y
retira	VMM02S0	retirar
la	DA0FS0	el
tapa	NCFS000	tapa
.	Fp	.

# text = Enrosca la bombilla nueva y prueba el interruptor.
Enrosca	VMM02S0	enroscar
la	DA0FS0	el
bombilla	NCFS000	bombilla
nueva	AQ0FS0	nuevo
y	CC	y
prueba	VMM02S0	probar
el	DA0MS0	el
interruptor	NCMS000	interruptor
.	Fp	.

# text = Traza una línea recta y divídela en tres partes iguales.
Traza	VMM02S0	trazar
una	DI0FS0	uno
línea	NCFS000	línea
recta	AQ0FS0	recto
y	CC	y
divide	VMM02S0	dividir
la	PP3FSA00	él
en	SPS00	en
tres	DN0CP0	tres
partes	NCFP000	parte
iguales	AQ0CP0	igual
.	Fp	.

# text = Pinta primero el techo y continúa por las paredes.
Pinta	VMM02S0	pintar
primero	RG	primero
el	DA0MS0	el
techo	NCMS000	techo
y	CC	y
continúa	VMM02S0	continuar
por	SPS00	por
las	DA0FP0	el
paredes	NCFP000	pared
.	Fp	.

# text = Teje dos vueltas del derecho y cierra los puntos.
Teje	VMM02S0	tejer
dos	DN0CP0	dos
vueltas	NCFP000	vuelta
de	SPS00	de
el	DA0MS0	el
derecho	NCMS000	derecho
y	CC	y
cierra	VMM02S0	cerrar
los	DA0MP0	el
puntos	NCMP000	punto
.	Fp	.

# text = Enhebra la aguja y haz un nudo en el extremo.
Enhebra	VMM02S0	enhebrar
la	DA0FS0	el
aguja	NCFS000	aguja
y	CC	y
haz	VMM02S0	hacer
un	DI0MS0	uno
nudo	NCMS000	nudo
en	SPS00	en
el	DA0MS0	el
extremo	NCMS000	extremo
.	Fp	.

# text = Humedece el pelo, extiende la mascarilla y espera cinco minutos.
Humedece	VMM02S0	humedecer
el	DA0MS0	el
pelo	NCMS000	pelo
,	Fc	,
extiende	VMM02S0	extender
la	DA0FS0	el
mascarilla	NCFS000	mascarilla
y	CC	y
espera	VMM02S0	esperar
cinco	DN0CP0	cinco
minutos	NCMP000	minuto
.	Fp	.

# text = Baraja las cartas y reparte siete a cada jugador.
Baraja	VMM02S0	barajar
las	DA0FP0	el
cartas	NCFP000	carta
y	CC	y
reparte	VMM02S0	repartir
siete	PN0CP000	siete
a	SPS00	a
cada	DI0CS0	cada
jugador	NCMS000	jugador
.	Fp	.

# text = Lanza el dado y avanza tantas casillas como indique.
Lanza	VMM02S0	lanzar
el	DA0MS0	el
dado	NCMS000	dado
y	CC	y
avanza	VMM02S0	avanzar
tantas	DI0FP0	tanto
casillas	NCFP000	casilla
como	CS	como
indique	VMSP3S0	indicar
.	Fp	.

# text = Imagina que estás en una playa desierta.
Imagina	VMM02S0	imaginar
que	CS	que
estás	VMIP2S0	estar
en	SPS00	en
una	DI0FS0	uno
playa	NCFS000	playa
desierta	AQ0FS0	desierto
.	Fp	.

# text = Cierra los ojos y nota cómo se relajan tus manos.
Cierra	VMM02S0	cerrar
los	DA0MP0	el
ojos	NCMP000	ojo
y	CC	y
nota	VMM02S0	notar
cómo	PT000000	cómo
se	P0300000	se
relajan	VMIP3P0	relajar
tus	DP2CPS	tu
manos	NCFP000	mano
.	Fp	.

# text = Inspira, retén el aire y cuenta hasta cuatro.
Inspira	VMM02S0	inspirar
,	Fc	,
retén	VMM02S0	retener
el	DA0MS0	el
aire	NCMS000	aire
y	CC	y
cuenta	VMM02S0	contar
hasta	SPS00	hasta
cuatro	PN0CP000	cuatro
.	Fp	.

# text = Levanta la cabeza y junta los pies.
Levanta	VMM02S0	levantar
la	DA0FS0	el
cabeza	NCFS000	cabeza
y	CC	y
junta	VMM02S0	juntar
los	DA0MP0	el
pies	NCMP000	pie
.	Fp	.

# text = Resume el capítulo con tus propias palabras y justifica tu respuesta.
Resume	VMM02S0	resumir
el	DA0MS0	el
capítulo	NCMS000	capítulo
con	SPS00	con
tus	DP2CPS	tu
propias	AQ0FP0	propio
palabras	NCFP000	palabra
y	CC	y
justifica	VMM02S0	justificar
tu	DP2CSS	tu
respuesta	NCFS000	respuesta
.	Fp	.

# text = Traduce estas oraciones y señala el sujeto.
Traduce	VMM02S0	traducir
estas	DD0FP0	este
oraciones	NCFP000	oración
y	CC	y
señala	VMM02S0	señalar
el	DA0MS0	el
sujeto	NCMS000	sujeto
.	Fp	.

# text = Resuelve la ecuación y representa la solución en la recta.
Resuelve	VMM02S0	resolver
la	DA0FS0	el
ecuación	NCFS000	ecuación
y	CC	y
representa	VMM02S0	representar
la	DA0FS0	el
solución	NCFS000	solución
en	SPS00	en
la	DA0FS0	el
recta	NCFS000	recta
.	Fp	.

# text = Describe a tu mejor amigo en cien palabras.
Describe	VMM02S0	describir
a	SPS00	a
tu	DP2CSS	tu
mejor	AQ0CS0	mejor
amigo	NCMS000	amigo
en	SPS00	en
cien	DN0CP0	cien
palabras	NCFP000	palabra
.	Fp	.

# text = Observa la imagen y responde.
Observa	VMM02S0	observar
la	DA0FS0	el
imagen	NCFS000	imagen
y	CC	y
responde	VMM02S0	responder
.	Fp	.

# text = Abre una terminal y ejecuta el siguiente comando.
Abre	VMM02S0	abrir
una	DI0FS0	uno
terminal	NCFS000	terminal
y	CC	y
ejecuta	VMM02S0	ejecutar
el	DA0MS0	el
siguiente	AQ0CS0	siguiente
comando	NCMS000	comando
.	Fp	.

# text = Crea una rama, confirma los cambios y súbelos al repositorio.
Crea	VMM02S0	crear
una	DI0FS0	uno
rama	NCFS000	rama
,	Fc	,
confirma	VMM02S0	confirmar
los	DA0MP0	el
cambios	NCMP000	cambio
y	CC	y
sube	VMM02S0	subir
los	PP3MPA00	él
a	SPS00	a
el	DA0MS0	el
repositorio	NCMS000	repositorio
.	Fp	.

# text = Importa la biblioteca y define una función que sume dos números.
Importa	VMM02S0	importar
la	DA0FS0	el
biblioteca	NCFS000	biblioteca
y	CC	y
define	VMM02S0	definir
una	DI0FS0	uno
función	NCFS000	función
que	PR0CN000	que
sume	VMSP3S0	sumar
dos	DN0CP0	dos
números	NCMP000	número
.	Fp	.

# text = Edita el fichero, sustituye la ruta por la tuya y guárdalo.
Edita	VMM02S0	editar
el	DA0MS0	el
fichero	NCMS000	fichero
,	Fc	,
sustituye	VMM02S0	sustituir
la	DA0FS0	el
ruta	NCFS000	ruta
por	SPS00	por
la tuya	PX2FS0S0	el tuyo
y	CC	y
guarda	VMM02S0	guardar
lo	PP3MSA00	él
.	Fp	.

# text = Elimina las filas vacías y exporta la tabla.
Elimina	VMM02S0	eliminar
las	DA0FP0	el
filas	NCFP000	fila
vacías	AQ0FP0	vacío
y	CC	y
exporta	VMM02S0	exportar
la	DA0FS0	el
tabla	NCFS000	tabla
.	Fp	.

# text = Escanea el documento y envíamelo por correo.
Escanea	VMM02S0	escanear
el	DA0MS0	el
documento	NCMS000	documento
y	CC	y
envía	VMM02S0	enviar
me	PP1CS000	yo
lo	PP3MSA00	él
por	SPS00	por
correo	NCMS000	correo
.	Fp	.

# text = Imprime dos copias y firma las dos.
Imprime	VMM02S0	imprimir
dos	DN0CP0	dos
copias	NCFP000	copia
y	CC	y
firma	VMM02S0	firmar
las	DA0FP0	el
dos	PN0CP000	dos
.	Fp	.

# text = Configura la alarma y carga el reloj por la noche.
Configura	VMM02S0	configurar
la	DA0FS0	el
alarma	NCFS000	alarma
y	CC	y
carga	VMM02S0	cargar
el	DA0MS0	el
reloj	NCMS000	reloj
por	SPS00	por
la	DA0FS0	el
noche	NCFS000	noche
.	Fp	.

# text = Verifica tu identidad para continuar.
Verifica	VMM02S0	verificar
tu	DP2CSS	tu
identidad	NCFS000	identidad
para	SPS00	para
continuar	VMN0000	continuar
.	Fp	.

# text = Introduce el importe y confirma la operación.
Introduce	VMM02S0	introducir
el	DA0MS0	el
importe	NCMS000	importe
y	CC	y
confirma	VMM02S0	confirmar
la	DA0FS0	el
operación	NCFS000	operación
.	Fp	.

# text = El asistente detecta la red, descarga los controladores y los instala.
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
los	PP3MPA00	él
instala	VMIP3S0	instalar
.	Fp	.

# text = La aplicación te avisa cuando baja el precio y guarda tus búsquedas.
La	DA0FS0	el
aplicación	NCFS000	aplicación
te	PP2CS000	tú
avisa	VMIP3S0	avisar
cuando	CS	cuando
baja	VMIP3S0	bajar
el	DA0MS0	el
precio	NCMS000	precio
y	CC	y
guarda	VMIP3S0	guardar
tus	DP2CPS	tu
búsquedas	NCFP000	búsqueda
.	Fp	.

# text = El horno se apaga solo al cabo de dos horas.
El	DA0MS0	el
horno	NCMS000	horno
se	P0300000	se
apaga	VMIP3S0	apagar
solo	AQ0MS0	solo
a el cabo de	SPS00	al cabo de
dos	DN0CP0	dos
horas	NCFP000	hora
.	Fp	.

# text = Solo tienes que acercar la tarjeta al lector.
Solo	RG	solo
tienes	VMIP2S0	tener
que	CS	que
acercar	VMN0000	acercar
la	DA0FS0	el
tarjeta	NCFS000	tarjeta
a	SPS00	a
el	DA0MS0	el
lector	NCMS000	lector
.	Fp	.

# text = Sofríe el pimiento, agrega el tomate y deja que reduzca.
Sofríe	VMM02S0	sofreír
el	DA0MS0	el
pimiento	NCMS000	pimiento
,	Fc	,
agrega	VMM02S0	agregar
el	DA0MS0	el
tomate	NCMS000	tomate
y	CC	y
deja	VMM02S0	dejar
que	CS	que
reduzca	VMSP3S0	reducir
.	Fp	.

# text = Dora la carne por ambos lados, sálala y resérvala en un plato.
Dora	VMM02S0	dorar
la	DA0FS0	el
carne	NCFS000	carne
por	SPS00	por
ambos	DN0MP0	ambos
lados	NCMP000	lado
,	Fc	,
sala	VMM02S0	salar
la	PP3FSA00	él
y	CC	y
reserva	VMM02S0	reservar
la	PP3FSA00	él
en	SPS00	en
un	DI0MS0	uno
plato	NCMS000	plato
.	Fp	.

# text = Tritura los garbanzos, aliña con limón y sirve con pan tostado.
Tritura	VMM02S0	triturar
los	DA0MP0	el
garbanzos	NCMP000	garbanzo
,	Fc	,
aliña	VMM02S0	aliñar
con	SPS00	con
limón	NCMS000	limón
y	CC	y
sirve	VMM02S0	servir
con	SPS00	con
pan	NCMS000	pan
tostado	AQ0MSP	tostado
.	Fp	.

# text = Hornea hasta que la superficie esté dorada.
Hornea	VMM02S0	hornear
hasta	SPS00	hasta
que	CS	que
la	DA0FS0	el
superficie	NCFS000	superficie
esté	VMSP3S0	estar
dorada	AQ0FSP	dorado
.	Fp	.

# text = Cuece las judías al vapor y saltéalas con jamón.
Cuece	VMM02S0	cocer
las	DA0FP0	el
judías	NCFP000	judía
a	SPS00	a
el	DA0MS0	el
vapor	NCMS000	vapor
y	CC	y
saltea	VMM02S0	saltear
las	PP3FPA00	él
con	SPS00	con
jamón	NCMS000	jamón
.	Fp	.

# text = Trocea la calabaza, ásala y machácala con un tenedor.
Trocea	VMM02S0	trocear
la	DA0FS0	el
calabaza	NCFS000	calabaza
,	Fc	,
asa	VMM02S0	asar
la	PP3FSA00	él
y	CC	y
machaca	VMM02S0	machacar
la	PP3FSA00	él
con	SPS00	con
un	DI0MS0	uno
tenedor	NCMS000	tenedor
.	Fp	.

# text = Reboza los filetes y fríelos en aceite bien caliente.
Reboza	VMM02S0	rebozar
los	DA0MP0	el
filetes	NCMP000	filete
y	CC	y
fríe	VMM02S0	freír
los	PP3MPA00	él
en	SPS00	en
aceite	NCMS000	aceite
bien	RG	bien
caliente	AQ0CS0	caliente
.	Fp	.

# text = Rellena las empanadas y sella los bordes.
Rellena	VMM02S0	rellenar
las	DA0FP0	el
empanadas	NCFP000	empanada
y	CC	y
sella	VMM02S0	sellar
los	DA0MP0	el
bordes	NCMP000	borde
.	Fp	.

# text = Espolvorea canela y enfría en la nevera.
Espolvorea	VMM02S0	espolvorear
canela	NCFS000	canela
y	CC	y
enfría	VMM02S0	enfriar
en	SPS00	en
la	DA0FS0	el
nevera	NCFS000	nevera
.	Fp	.

# text = Disuelve la levadura en leche y añádela a la masa.
Disuelve	VMM02S0	disolver
la	DA0FS0	el
levadura	NCFS000	levadura
en	SPS00	en
leche	NCFS000	leche
y	CC	y
añade	VMM02S0	añadir
la	PP3FSA00	él
a	SPS00	a
la	DA0FS0	el
masa	NCFS000	masa
.	Fp	.

# text = Yo le pongo un chorrito de vinagre y lo dejo toda la noche.
Yo	PP1CSN00	yo
le	PP3CSD00	él
pongo	VMIP1S0	poner
un	DI0MS0	uno
chorrito	NCMS000	chorrito
de	SPS00	de
vinagre	NCMS000	vinagre
y	CC	y
lo	PP3MSA00	él
dejo	VMIP1S0	dejar
toda	DI0FS0	todo
la	DA0FS0	el
noche	NCFS000	noche
.	Fp	.

# text = Yo las frío con poco aceite y las escurro sobre papel.
Yo	PP1CSN00	yo
las	PP3FPA00	él
frío	VMIP1S0	freír
con	SPS00	con
poco	DI0MS0	poco
aceite	NCMS000	aceite
y	CC	y
las	PP3FPA00	él
escurro	VMIP1S0	escurrir
sobre	SPS00	sobre
papel	NCMS000	papel
.	Fp	.

# text = Primero corto la verdura, luego la salteo y al final echo el arroz.
Primero	RG	primero
corto	VMIP1S0	cortar
la	DA0FS0	el
verdura	NCFS000	verdura
,	Fc	,
luego	RG	luego
la	PP3FSA00	él
salteo	VMIP1S0	saltear
y	CC	y
a el final	RG	al final
echo	VMIP1S0	echar
el	DA0MS0	el
arroz	NCMS000	arroz
.	Fp	.

# text = Mi vecina la prepara con bacalao y la sirve fría.
Mi	DP1CSS	mi
vecina	NCFS000	vecina
la	PP3FSA00	él
prepara	VMIP3S0	preparar
con	SPS00	con
bacalao	NCMS000	bacalao
y	CC	y
la	PP3FSA00	él
sirve	VMIP3S0	servir
fría	AQ0FS0	frío
.	Fp	.

# text = Bata las yemas, incorpore la crema y mezcle hasta obtener una pasta suave.
Bata	VMM03S0	batir
las	DA0FP0	el
yemas	NCFP000	yema
,	Fc	,
incorpore	VMM03S0	incorporar
la	DA0FS0	el
crema	NCFS000	crema
y	CC	y
mezcle	VMM03S0	mezclar
hasta	SPS00	hasta
obtener	VMN0000	obtener
una	DI0FS0	uno
pasta	NCFS000	pasta
suave	AQ0CS0	suave
.	Fp	.

# text = Pele los duraznos, pártalos por la mitad y quíteles el carozo.
Pele	VMM03S0	pelar
los	DA0MP0	el
duraznos	NCMP000	durazno
,	Fc	,
parta	VMM03S0	partir
los	PP3MPA00	él
por	SPS00	por
la	DA0FS0	el
mitad	NCFS000	mitad
y	CC	y
quite	VMM03S0	quitar
les	PP3CPD00	él
el	DA0MS0	el
carozo	NCMS000	carozo
.	Fp	.

# text = Tape la olla y deje hervir veinte minutos.
Tape	VMM03S0	tapar
la	DA0FS0	el
olla	NCFS000	olla
y	CC	y
deje	VMM03S0	dejar
hervir	VMN0000	hervir
veinte	DN0CP0	veinte
minutos	NCMP000	minuto
.	Fp	.

# text = Sale el pescado y áselo a la parrilla.
Sale	VMM03S0	salar
el	DA0MS0	el
pescado	NCMS000	pescado
y	CC	y
ase	VMM03S0	asar
lo	PP3MSA00	él
a	SPS00	a
la	DA0FS0	el
parrilla	NCFS000	parrilla
.	Fp	.

# text = Revise su bandeja de entrada y siga el enlace.
Revise	VMM03S0	revisar
su	DP3CS0	su
bandeja	NCFS000	bandeja
de	SPS00	de
entrada	NCFS000	entrada
y	CC	y
siga	VMM03S0	seguir
el	DA0MS0	el
enlace	NCMS000	enlace
.	Fp	.

# text = Escriba con letra clara y no deje casillas en blanco.
Escriba	VMM03S0	escribir
con	SPS00	con
letra	NCFS000	letra
clara	AQ0FS0	claro
y	CC	y
no	RN	no
deje	VMSP3S0	dejar
casillas	NCFP000	casilla
en	SPS00	en
blanco	NCMS000	blanco
.	Fp	.

# text = Espere su turno detrás de la línea amarilla.
Espere	VMM03S0	esperar
su	DP3CS0	su
turno	NCMS000	turno
detrás de	SPS00	detrás de
la	DA0FS0	el
línea	NCFS000	línea
amarilla	AQ0FS0	amarillo
.	Fp	.

# text = Muestre el billete al revisor y guárdelo hasta la salida.
Muestre	VMM03S0	mostrar
el	DA0MS0	el
billete	NCMS000	billete
a	SPS00	a
el	DA0MS0	el
revisor	NCMS000	revisor
y	CC	y
guarde	VMM03S0	guardar
lo	PP3MSA00	él
hasta	SPS00	hasta
la	DA0FS0	el
salida	NCFS000	salida
.	Fp	.

# text = Cuide sus pertenencias y avise al personal si ve algo sospechoso.
Cuide	VMM03S0	cuidar
sus	DP3CP0	su
pertenencias	NCFP000	pertenencia
y	CC	y
avise	VMM03S0	avisar
a	SPS00	a
el	DA0MS0	el
personal	NCMS000	personal
si	CS	si
ve	VMIP3S0	ver
algo	PI0CS000	algo
sospechoso	AQ0MS0	sospechoso
.	Fp	.

# text = Baje la palanca, gire la llave y suelte el freno.
Baje	VMM03S0	bajar
la	DA0FS0	el
palanca	NCFS000	palanca
,	Fc	,
gire	VMM03S0	girar
la	DA0FS0	el
llave	NCFS000	llave
y	CC	y
suelte	VMM03S0	soltar
el	DA0MS0	el
freno	NCMS000	freno
.	Fp	.

# text = Cargue la batería por completo y apriete el botón lateral.
Cargue	VMM03S0	cargar
la	DA0FS0	el
batería	NCFS000	batería
por completo	RG	por completo
y	CC	y
apriete	VMM03S0	apretar
el	DA0MS0	el
botón	NCMS000	botón
lateral	AQ0CS0	lateral
.	Fp	.

# text = Toque la pantalla para empezar.
Toque	VMM03S0	tocar
la	DA0FS0	el
pantalla	NCFS000	pantalla
para	SPS00	para
empezar	VMN0000	empezar
.	Fp	.

# text = Busque un lugar seguro y aléjese de las ventanas.
Busque	VMM03S0	buscar
un	DI0MS0	uno
lugar	NCMS000	lugar
seguro	AQ0MS0	seguro
y	CC	y
aleje	VMM03S0	alejar
se	PP3CN000	se
de	SPS00	de
las	DA0FP0	el
ventanas	NCFP000	ventana
.	Fp	.

# text = Beba mucho líquido y descanse.
Beba	VMM03S0	beber
mucho	DI0MS0	mucho
líquido	NCMS000	líquido
y	CC	y
descanse	VMM03S0	descansar
.	Fp	.

# text = Venga en ayunas y traiga la tarjeta sanitaria.
Venga	VMM03S0	venir
en	SPS00	en
ayunas	NCFP000	ayunas
y	CC	y
traiga	VMM03S0	traer
la	DA0FS0	el
tarjeta	NCFS000	tarjeta
sanitaria	AQ0FS0	sanitario
.	Fp	.

# text = Vaya al mostrador y pida un impreso.
Vaya	VMM03S0	ir
a	SPS00	a
el	DA0MS0	el
mostrador	NCMS000	mostrador
y	CC	y
pida	VMM03S0	pedir
un	DI0MS0	uno
impreso	NCMS000	impreso
.	Fp	.

# text = Tenga a mano su número de cliente.
Tenga	VMM03S0	tener
a mano	RG	a mano
su	DP3CS0	su
número	NCMS000	número
de	SPS00	de
cliente	NCCS000	cliente
.	Fp	.

# text = Sea breve y hable despacio.
Sea	VSM03S0	ser
breve	AQ0CS0	breve
y	CC	y
hable	VMM03S0	hablar
despacio	RG	despacio
.	Fp	.

# text = Haga una lista y ponga primero lo urgente.
Haga	VMM03S0	hacer
una	DI0FS0	uno
lista	NCFS000	lista
y	CC	y
ponga	VMM03S0	poner
primero	RG	primero
lo	DA0NS0	el
urgente	AQ0CS0	urgente
.	Fp	.

# text = Dé un paso atrás y levante los brazos.
Dé	VMM03S0	dar
un	DI0MS0	uno
paso	NCMS000	paso
atrás	RG	atrás
y	CC	y
levante	VMM03S0	levantar
los	DA0MP0	el
brazos	NCMP000	brazo
.	Fp	.

# text = Diga su nombre completo y repita conmigo.
Diga	VMM03S0	decir
su	DP3CS0	su
nombre	NCMS000	nombre
completo	AQ0MS0	completo
y	CC	y
repita	VMM03S0	repetir
conmigo	PP1CSO00	yo
.	Fp	.

# text = Disfrute de su estancia y no dude en llamarnos.
Disfrute	VMM03S0	disfrutar
de	SPS00	de
su	DP3CS0	su
estancia	NCFS000	estancia
y	CC	y
no	RN	no
dude	VMSP3S0	dudar
en	SPS00	en
llamar	VMN0000	llamar
nos	PP1CP000	yo
.	Fp	.

# text = Permítame que le explique cómo funciona.
Permita	VMM03S0	permitir
me	PP1CS000	yo
que	CS	que
le	PP3CSD00	él
explique	VMSP1S0	explicar
cómo	PT000000	cómo
funciona	VMIP3S0	funcionar
.	Fp	.

# text = Envíenos su consulta y le responderemos cuanto antes.
Envíe	VMM03S0	enviar
nos	PP1CP000	yo
su	DP3CS0	su
consulta	NCFS000	consulta
y	CC	y
le	PP3CSD00	él
responderemos	VMIF1P0	responder
cuanto antes	RG	cuanto antes
.	Fp	.

# text = Es importante que el paciente beba líquido y descanse.
Es	VSIP3S0	ser
importante	AQ0CS0	importante
que	CS	que
el	DA0MS0	el
paciente	NCCS000	paciente
beba	VMSP3S0	beber
líquido	NCMS000	líquido
y	CC	y
descanse	VMSP3S0	descansar
.	Fp	.

# text = Conviene que un técnico revise la caldera y limpie los conductos.
Conviene	VMIP3S0	convenir
que	CS	que
un	DI0MS0	uno
técnico	NCMS000	técnico
revise	VMSP3S0	revisar
la	DA0FS0	el
caldera	NCFS000	caldera
y	CC	y
limpie	VMSP3S0	limpiar
los	DA0MP0	el
conductos	NCMP000	conducto
.	Fp	.

# text = Quizá venga mañana y traiga a los niños.
Quizá	RG	quizá
venga	VMSP3S0	venir
mañana	RG	mañana
y	CC	y
traiga	VMSP3S0	traer
a	SPS00	a
los	DA0MP0	el
niños	NCMP000	niño
.	Fp	.

# text = Aunque diga que no, insiste un poco.
Aunque	CS	aunque
diga	VMSP3S0	decir
que	CS	que
no	RN	no
,	Fc	,
insiste	VMM02S0	insistir
un poco	RG	un poco
.	Fp	.

# text = Que pase el siguiente.
Que	CS	que
pase	VMSP3S0	pasar
el	DA0MS0	el
siguiente	AQ0CS0	siguiente
.	Fp	.

# text = Sigan las flechas y suban al segundo piso.
Sigan	VMM03P0	seguir
las	DA0FP0	el
flechas	NCFP000	flecha
y	CC	y
suban	VMM03P0	subir
a	SPS00	a
el	DA0MS0	el
segundo	AO0MS0	segundo
piso	NCMS000	piso
.	Fp	.

# text = Miren a su derecha y verán el antiguo mercado.
Miren	VMM03P0	mirar
a	SPS00	a
su	DP3CS0	su
derecha	NCFS000	derecha
y	CC	y
verán	VMIF3P0	ver
el	DA0MS0	el
antiguo	AQ0MS0	antiguo
mercado	NCMS000	mercado
.	Fp	.

# text = Lean las instrucciones y contesten solo cinco preguntas.
Lean	VMM03P0	leer
las	DA0FP0	el
instrucciones	NCFP000	instrucción
y	CC	y
contesten	VMM03P0	contestar
solo	RG	solo
cinco	DN0CP0	cinco
preguntas	NCFP000	pregunta
.	Fp	.

# text = Vengan temprano y traigan algo para compartir.
Vengan	VMM03P0	venir
temprano	RG	temprano
y	CC	y
traigan	VMM03P0	traer
algo	PI0CS000	algo
para	SPS00	para
compartir	VMN0000	compartir
.	Fp	.

# text = Cuéntenme en los comentarios qué les pareció.
Cuenten	VMM03P0	contar
me	PP1CS000	yo
en	SPS00	en
los	DA0MP0	el
comentarios	NCMP000	comentario
qué	PT0CS000	qué
les	PP3CPD00	él
pareció	VMIS3S0	parecer
.	Fp	.

# text = Pónganse de pie y dense la mano.
Pongan	VMM03P0	poner
se	PP3CN000	se
de pie	RG	de pie
y	CC	y
den	VMM03P0	dar
se	PP3CN000	se
la	DA0FS0	el
mano	NCFS000	mano
.	Fp	.

# text = Espero que vengan temprano y traigan a la abuela.
Espero	VMIP1S0	esperar
que	CS	que
vengan	VMSP3P0	venir
temprano	RG	temprano
y	CC	y
traigan	VMSP3P0	traer
a	SPS00	a
la	DA0FS0	el
abuela	NCFS000	abuela
.	Fp	.

# text = Mirad el mapa y buscad el río más largo.
Mirad	VMM02P0	mirar
el	DA0MS0	el
mapa	NCMS000	mapa
y	CC	y
buscad	VMM02P0	buscar
el	DA0MS0	el
río	NCMS000	río
más	RG	más
largo	AQ0MS0	largo
.	Fp	.

# text = Poneos el casco y agarraos a la cuerda.
Poned	VMM02P0	poner
os	PP2CP000	tú
el	DA0MS0	el
casco	NCMS000	casco
y	CC	y
agarrad	VMM02P0	agarrar
os	PP2CP000	tú
a	SPS00	a
la	DA0FS0	el
cuerda	NCFS000	cuerda
.	Fp	.

# text = Callaos un momento y dejadme pensar.
Callad	VMM02P0	callar
os	PP2CP000	tú
un	DI0MS0	uno
momento	NCMS000	momento
y	CC	y
dejad	VMM02P0	dejar
me	PP1CS000	yo
pensar	VMN0000	pensar
.	Fp	.

# text = Haced los ejercicios y entregádmelos el viernes.
Haced	VMM02P0	hacer
los	DA0MP0	el
ejercicios	NCMP000	ejercicio
y	CC	y
entregad	VMM02P0	entregar
me	PP1CS000	yo
los	PP3MPA00	él
el	DA0MS0	el
viernes	W	viernes
.	Fp	.

# text = Tened paciencia y no os peleéis.
Tened	VMM02P0	tener
paciencia	NCFS000	paciencia
y	CC	y
no	RN	no
os	P020P000	tú
peleéis	VMSP2P0	pelear
.	Fp	.

# text = Pasad, pasad, estáis en vuestra casa.
Pasad	VMM02P0	pasar
,	Fc	,
pasad	VMM02P0	pasar
,	Fc	,
estáis	VMIP2P0	estar
en	SPS00	en
vuestra	DP2FSP	vuestro
casa	NCFS000	casa
.	Fp	.

# text = Cuidemos el parque, que es de todos.
Cuidemos	VMM01P0	cuidar
el	DA0MS0	el
parque	NCMS000	parque
,	Fc	,
que	PR0CN000	que
es	VSIP3S0	ser
de	SPS00	de
todos	PI0MP000	todo
.	Fp	.

# text = Pongámonos de acuerdo y repartamos las tareas.
Pongamos	VMM01P0	poner
nos	PP1CP000	yo
de acuerdo	RG	de acuerdo
y	CC	y
repartamos	VMM01P0	repartir
las	DA0FP0	el
tareas	NCFP000	tarea
.	Fp	.

# text = No perdamos más tiempo.
No	RN	no
perdamos	VMSP1P0	perder
más	RG	más
tiempo	NCMS000	tiempo
.	Fp	.

# text = Probá con otro cable y fijate si prende.
Probá	VMM02S0	probar
con	SPS00	con
otro	DI0MS0	otro
cable	NCMS000	cable
y	CC	y
fijá	VMM02S0	fijar
te	PP2CS000	tú
si	CS	si
prende	VMIP3S0	prender
.	Fp	.

# text = Abrí la canilla y dejá correr el agua.
Abrí	VMM02S0	abrir
la	DA0FS0	el
canilla	NCFS000	canilla
y	CC	y
dejá	VMM02S0	dejar
correr	VMN0000	correr
el	DA0MS0	el
agua	NCFS000	agua
.	Fp	.

# text = Escribí tu nombre acá y firmá abajo.
Escribí	VMM02S0	escribir
tu	DP2CSS	tu
nombre	NCMS000	nombre
acá	RG	acá
y	CC	y
firmá	VMM02S0	firmar
abajo	RG	abajo
.	Fp	.

# text = Subí por la escalera y doblá a la izquierda.
Subí	VMM02S0	subir
por	SPS00	por
la	DA0FS0	el
escalera	NCFS000	escalera
y	CC	y
doblá	VMM02S0	doblar
a	SPS00	a
la	DA0FS0	el
izquierda	NCFS000	izquierda
.	Fp	.

# text = Tené cuidado y no te olvides el documento.
Tené	VMM02S0	tener
cuidado	NCMS000	cuidado
y	CC	y
no	RN	no
te	P020S000	tú
olvides	VMSP2S0	olvidar
el	DA0MS0	el
documento	NCMS000	documento
.	Fp	.

# text = Ponete un abrigo y llevate la bufanda.
Poné	VMM02S0	poner
te	PP2CS000	tú
un	DI0MS0	uno
abrigo	NCMS000	abrigo
y	CC	y
llevá	VMM02S0	llevar
te	PP2CS000	tú
la	DA0FS0	el
bufanda	NCFS000	bufanda
.	Fp	.

# text = Haceme un favor, comprá facturas.
Hacé	VMM02S0	hacer
me	PP1CS000	yo
un	DI0MS0	uno
favor	NCMS000	favor
,	Fc	,
comprá	VMM02S0	comprar
facturas	NCFP000	factura
.	Fp	.

# text = Si sentís dolor, pará y descansá.
Si	CS	si
sentís	VMIP2S0	sentir
dolor	NCMS000	dolor
,	Fc	,
pará	VMM02S0	parar
y	CC	y
descansá	VMM02S0	descansar
.	Fp	.

# text = Cuando tenés fiebre, lo mejor es quedarte en cama.
Cuando	CS	cuando
tenés	VMIP2S0	tener
fiebre	NCFS000	fiebre
,	Fc	,
lo	DA0NS0	el
mejor	AQ0CS0	mejor
es	VSIP3S0	ser
quedar	VMN0000	quedar
te	PP2CS000	tú
en	SPS00	en
cama	NCFS000	cama
.	Fp	.

# text = No uses estropajo ni productos abrasivos.
No	RN	no
uses	VMSP2S0	usar
estropajo	NCMS000	estropajo
ni	CC	ni
productos	NCMP000	producto
abrasivos	AQ0MP0	abrasivo
.	Fp	.

# text = No llenes el depósito hasta el borde.
No	RN	no
llenes	VMSP2S0	llenar
el	DA0MS0	el
depósito	NCMS000	depósito
hasta	SPS00	hasta
el	DA0MS0	el
borde	NCMS000	borde
.	Fp	.

# text = No te saltes el desayuno ni piques entre horas.
No	RN	no
te	P020S000	tú
saltes	VMSP2S0	saltar
el	DA0MS0	el
desayuno	NCMS000	desayuno
ni	CC	ni
piques	VMSP2S0	picar
entre	SPS00	entre
horas	NCFP000	hora
.	Fp	.

# text = No firmes nada sin leerlo.
No	RN	no
firmes	VMSP2S0	firmar
nada	PI0CS000	nada
sin	SPS00	sin
leer	VMN0000	leer
lo	PP3MSA00	él
.	Fp	.

# text = No pases por ahí, que acabo de fregar.
No	RN	no
pases	VMSP2S0	pasar
por	SPS00	por
ahí	RG	ahí
,	Fc	,
que	CS	que
acabo	VMIP1S0	acabar
de	SPS00	de
fregar	VMN0000	fregar
.	Fp	.

# text = No cargues con todo tú sola.
No	RN	no
cargues	VMSP2S0	cargar
con	SPS00	con
todo	PI0MS000	todo
tú	PP2CSN00	tú
sola	AQ0FS0	solo
.	Fp	.

# text = No dudes en escribirme si necesitas algo.
No	RN	no
dudes	VMSP2S0	dudar
en	SPS00	en
escribir	VMN0000	escribir
me	PP1CS000	yo
si	CS	si
necesitas	VMIP2S0	necesitar
algo	PI0CS000	algo
.	Fp	.

# text = No ajustes demasiado la correa.
No	RN	no
ajustes	VMSP2S0	ajustar
demasiado	RG	demasiado
la	DA0FS0	el
correa	NCFS000	correa
.	Fp	.

# text = No tire papeles al inodoro.
No	RN	no
tire	VMSP3S0	tirar
papeles	NCMP000	papel
a	SPS00	a
el	DA0MS0	el
inodoro	NCMS000	inodoro
.	Fp	.

# text = No se apoye en las puertas.
No	RN	no
se	P0300000	se
apoye	VMSP3S0	apoyar
en	SPS00	en
las	DA0FP0	el
puertas	NCFP000	puerta
.	Fp	.

# text = Jamás dejes a un niño solo en la bañera.
Jamás	RG	jamás
dejes	VMSP2S0	dejar
a	SPS00	a
un	DI0MS0	uno
niño	NCMS000	niño
solo	AQ0MS0	solo
en	SPS00	en
la	DA0FS0	el
bañera	NCFS000	bañera
.	Fp	.

# text = Mejor llama antes, por si han cerrado.
Mejor	RG	mejor
llama	VMM02S0	llamar
antes	RG	antes
,	Fc	,
por	SPS00	por
si	CS	si
han	VAIP3P0	haber
cerrado	VMP00SM	cerrar
.	Fp	.

# text = Por favor, devuelve el libro a su sitio.
Por favor	RG	por favor
,	Fc	,
devuelve	VMM02S0	devolver
el	DA0MS0	el
libro	NCMS000	libro
a	SPS00	a
su	DP3CS0	su
sitio	NCMS000	sitio
.	Fp	.

# text = Ahora gira la pieza y repite la operación.
Ahora	RG	ahora
gira	VMM02S0	girar
la	DA0FS0	el
pieza	NCFS000	pieza
y	CC	y
repite	VMM02S0	repetir
la	DA0FS0	el
operación	NCFS000	operación
.	Fp	.

# text = Después enjuaga el vaso y sécalo.
Después	RG	después
enjuaga	VMM02S0	enjuagar
el	DA0MS0	el
vaso	NCMS000	vaso
y	CC	y
seca	VMM02S0	secar
lo	PP3MSA00	él
.	Fp	.

# text = Después enjuaga el vaso, lo seca y lo devuelve a la repisa.
Después	RG	después
enjuaga	VMIP3S0	enjuagar
el	DA0MS0	el
vaso	NCMS000	vaso
,	Fc	,
lo	PP3MSA00	él
seca	VMIP3S0	secar
y	CC	y
lo	PP3MSA00	él
devuelve	VMIP3S0	devolver
a	SPS00	a
la	DA0FS0	el
repisa	NCFS000	repisa
.	Fp	.

# text = Simplemente copia el código y pégalo en tu web.
Simplemente	RG	simplemente
copia	VMM02S0	copiar
el	DA0MS0	el
código	NCMS000	código
y	CC	y
pega	VMM02S0	pegar
lo	PP3MSA00	él
en	SPS00	en
tu	DP2CSS	tu
web	NCFS000	web
.	Fp	.

# text = Tú quédate aquí y vigila las mochilas.
Tú	PP2CSN00	tú
queda	VMM02S0	quedar
te	PP2CS000	tú
aquí	RG	aquí
y	CC	y
vigila	VMM02S0	vigilar
las	DA0FP0	el
mochilas	NCFP000	mochila
.	Fp	.

# text = Tú siempre llegas tarde y luego te quejas.
Tú	PP2CSN00	tú
siempre	RG	siempre
llegas	VMIP2S0	llegar
tarde	RG	tarde
y	CC	y
luego	RG	luego
te	P020S000	tú
quejas	VMIP2S0	quejar
.	Fp	.

