# Model-written and model-labelled.

# text = Corta el pan en rebanadas finas y tuéstalo en la sartén.
Corta	VMM02S0	cortar
el	DA0MS0	el
pan	NCMS000	pan
en	SPS00	en
rebanadas	NCFP000	rebanada
finas	AQ0FP0	fino
y	CC	y
tuesta	VMM02S0	tostar
lo	PP3MSA00	él
en	SPS00	en
la	DA0FS0	el
sartén	NCFS000	sartén
.	Fp	.

# text = Bate los huevos con una pizca de sal hasta que hagan espuma.
Bate	VMM02S0	batir
los	DA0MP0	el
huevos	NCMP000	huevo
con	SPS00	con
una	DI0FS0	uno
pizca	NCFS000	pizca
de	SPS00	de
sal	NCFS000	sal
hasta	SPS00	hasta
que	CS	que
hagan	VMSP3P0	hacer
espuma	NCFS000	espuma
.	Fp	.

# text = Pela las patatas, lávalas y sécalas con un paño.
Pela	VMM02S0	pelar
las	DA0FP0	el
patatas	NCFP000	patata
,	Fc	,
lava	VMM02S0	lavar
las	PP3FPA00	él
y	CC	y
seca	VMM02S0	secar
las	PP3FPA00	él
con	SPS00	con
un	DI0MS0	uno
paño	NCMS000	paño
.	Fp	.

# text = Mezcla la harina con el azúcar y reserva.
Mezcla	VMM02S0	mezclar
la	DA0FS0	el
harina	NCFS000	harina
con	SPS00	con
el	DA0MS0	el
azúcar	NCCS000	azúcar
y	CC	y
reserva	VMM02S0	reservar
.	Fp	.

# text = La mezcla debe quedar lisa y sin grumos.
La	DA0FS0	el
mezcla	NCFS000	mezcla
debe	VMIP3S0	deber
quedar	VMN0000	quedar
lisa	AQ0FS0	liso
y	CC	y
sin	SPS00	sin
grumos	NCMP000	grumo
.	Fp	.

# text = Calienta el horno a 180 grados y engrasa un molde.
Calienta	VMM02S0	calentar
el	DA0MS0	el
horno	NCMS000	horno
a	SPS00	a
180	Z	180
grados	NCMP000	grado
y	CC	y
engrasa	VMM02S0	engrasar
un	DI0MS0	uno
molde	NCMS000	molde
.	Fp	.

# text = Deja reposar la masa media hora y luego estírala con el rodillo.
Deja	VMM02S0	dejar
reposar	VMN0000	reposar
la	DA0FS0	el
masa	NCFS000	masa
media	DN0FS0	medio
hora	NCFS000	hora
y	CC	y
luego	RG	luego
estira	VMM02S0	estirar
la	PP3FSA00	él
con	SPS00	con
el	DA0MS0	el
rodillo	NCMS000	rodillo
.	Fp	.

# text = Escurre la pasta y sírvela enseguida.
Escurre	VMM02S0	escurrir
la	DA0FS0	el
pasta	NCFS000	pasta
y	CC	y
sirve	VMM02S0	servir
la	PP3FSA00	él
enseguida	RG	enseguida
.	Fp	.

# text = Prueba la salsa y corrige el punto de sal.
Prueba	VMM02S0	probar
la	DA0FS0	el
salsa	NCFS000	salsa
y	CC	y
corrige	VMM02S0	corregir
el	DA0MS0	el
punto	NCMS000	punto
de	SPS00	de
sal	NCFS000	sal
.	Fp	.

# text = Ralla el queso por encima y gratina cinco minutos.
Ralla	VMM02S0	rallar
el	DA0MS0	el
queso	NCMS000	queso
por encima	RG	por encima
y	CC	y
gratina	VMM02S0	gratinar
cinco	DN0CP0	cinco
minutos	NCMP000	minuto
.	Fp	.

# text = Tapa la cazuela, baja el fuego y espera un cuarto de hora.
Tapa	VMM02S0	tapar
la	DA0FS0	el
cazuela	NCFS000	cazuela
,	Fc	,
baja	VMM02S0	bajar
el	DA0MS0	el
fuego	NCMS000	fuego
y	CC	y
espera	VMM02S0	esperar
un	DI0MS0	uno
cuarto	NCMS000	cuarto
de	SPS00	de
hora	NCFS000	hora
.	Fp	.

# text = Vierte el caldo poco a poco, sin dejar de mover.
Vierte	VMM02S0	verter
el	DA0MS0	el
caldo	NCMS000	caldo
poco a poco	RG	poco a poco
,	Fc	,
sin	SPS00	sin
dejar	VMN0000	dejar
de	SPS00	de
mover	VMN0000	mover
.	Fp	.

# text = Fríe los ajos, pero no dejes que se doren demasiado.
Fríe	VMM02S0	freír
los	DA0MP0	el
ajos	NCMP000	ajo
,	Fc	,
pero	CC	pero
no	RN	no
dejes	VMSP2S0	dejar
que	CS	que
se	P0300000	se
doren	VMSP3P0	dorar
demasiado	RG	demasiado
.	Fp	.

# text = Exprime dos limones y cuela el zumo.
Exprime	VMM02S0	exprimir
dos	DN0CP0	dos
limones	NCMP000	limón
y	CC	y
cuela	VMM02S0	colar
el	DA0MS0	el
zumo	NCMS000	zumo
.	Fp	.

# text = Unta las tostadas con tomate y decora con albahaca.
Unta	VMM02S0	untar
las	DA0FP0	el
tostadas	NCFP000	tostada
con	SPS00	con
tomate	NCMS000	tomate
y	CC	y
decora	VMM02S0	decorar
con	SPS00	con
albahaca	NCFS000	albahaca
.	Fp	.

# text = Saca la mantequilla de la nevera una hora antes.
Saca	VMM02S0	sacar
la	DA0FS0	el
mantequilla	NCFS000	mantequilla
de	SPS00	de
la	DA0FS0	el
nevera	NCFS000	nevera
una	DI0FS0	uno
hora	NCFS000	hora
antes	RG	antes
.	Fp	.

# text = Monta las claras a punto de nieve y agrégalas con cuidado.
Monta	VMM02S0	montar
las	DA0FP0	el
claras	NCFP000	clara
a	SPS00	a
punto	NCMS000	punto
de	SPS00	de
nieve	NCFS000	nieve
y	CC	y
agrega	VMM02S0	agregar
las	PP3FPA00	él
con	SPS00	con
cuidado	NCMS000	cuidado
.	Fp	.

# text = Parte el pollo en trozos y salpimiéntalo.
Parte	VMM02S0	partir
el	DA0MS0	el
pollo	NCMS000	pollo
en	SPS00	en
trozos	NCMP000	trozo
y	CC	y
salpimienta	VMM02S0	salpimentar
lo	PP3MSA00	él
.	Fp	.

# text = Parte del relleno se guarda para adornar la tarta.
Parte	NCFS000	parte
de	SPS00	de
el	DA0MS0	el
relleno	NCMS000	relleno
se	P0000000	se
guarda	VMIP3S0	guardar
para	SPS00	para
adornar	VMN0000	adornar
la	DA0FS0	el
tarta	NCFS000	tarta
.	Fp	.

# text = Corte la cebolla en aros y póngala en vinagre.
Corte	VMM03S0	cortar
la	DA0FS0	el
cebolla	NCFS000	cebolla
en	SPS00	en
aros	NCMP000	aro
y	CC	y
ponga	VMM03S0	poner
la	PP3FSA00	él
en	SPS00	en
vinagre	NCMS000	vinagre
.	Fp	.

# text = Agregue el arroz, revuelva y cocine a fuego medio.
Agregue	VMM03S0	agregar
el	DA0MS0	el
arroz	NCMS000	arroz
,	Fc	,
revuelva	VMM03S0	revolver
y	CC	y
cocine	VMM03S0	cocinar
a	SPS00	a
fuego	NCMS000	fuego
medio	AQ0MS0	medio
.	Fp	.

# text = Hierva las papas con cáscara y déjelas enfriar.
Hierva	VMM03S0	hervir
las	DA0FP0	el
papas	NCFP000	papa
con	SPS00	con
cáscara	NCFS000	cáscara
y	CC	y
deje	VMM03S0	dejar
las	PP3FPA00	él
enfriar	VMN0000	enfriar
.	Fp	.

# text = Licúe los jitomates con el chile y un diente de ajo.
Licúe	VMM03S0	licuar
los	DA0MP0	el
jitomates	NCMP000	jitomate
con	SPS00	con
el	DA0MS0	el
chile	NCMS000	chile
y	CC	y
un	DI0MS0	uno
diente	NCMS000	diente
de	SPS00	de
ajo	NCMS000	ajo
.	Fp	.

# text = Sirva caliente y acompañe con frijoles.
Sirva	VMM03S0	servir
caliente	AQ0CS0	caliente
y	CC	y
acompañe	VMM03S0	acompañar
con	SPS00	con
frijoles	NCMP000	frijol
.	Fp	.

# text = Derrita el chocolate y viértalo sobre el bizcocho.
Derrita	VMM03S0	derretir
el	DA0MS0	el
chocolate	NCMS000	chocolate
y	CC	y
vierta	VMM03S0	verter
lo	PP3MSA00	él
sobre	SPS00	sobre
el	DA0MS0	el
bizcocho	NCMS000	bizcocho
.	Fp	.

# text = Pique el cilantro y espolvoréelo al final.
Pique	VMM03S0	picar
el	DA0MS0	el
cilantro	NCMS000	cilantro
y	CC	y
espolvoree	VMM03S0	espolvorear
lo	PP3MSA00	él
a	SPS00	a
el	DA0MS0	el
final	NCMS000	final
.	Fp	.

# text = Amase durante diez minutos y forme una bola.
Amase	VMM03S0	amasar
durante	SPS00	durante
diez	DN0CP0	diez
minutos	NCMP000	minuto
y	CC	y
forme	VMM03S0	formar
una	DI0FS0	uno
bola	NCFS000	bola
.	Fp	.

# text = Retire la espuma que sube a la superficie.
Retire	VMM03S0	retirar
la	DA0FS0	el
espuma	NCFS000	espuma
que	PR0CN000	que
sube	VMIP3S0	subir
a	SPS00	a
la	DA0FS0	el
superficie	NCFS000	superficie
.	Fp	.

# text = Poné el agua a calentar y prepará el mate.
Poné	VMM02S0	poner
el	DA0MS0	el
agua	NCFS000	agua
a	SPS00	a
calentar	VMN0000	calentar
y	CC	y
prepará	VMM02S0	preparar
el	DA0MS0	el
mate	NCMS000	mate
.	Fp	.

# text = Agregá la manteca y mezclá bien con una cuchara de madera.
Agregá	VMM02S0	agregar
la	DA0FS0	el
manteca	NCFS000	manteca
y	CC	y
mezclá	VMM02S0	mezclar
bien	RG	bien
con	SPS00	con
una	DI0FS0	uno
cuchara	NCFS000	cuchara
de	SPS00	de
madera	NCFS000	madera
.	Fp	.

# text = Cortá el zapallo en cubos y llevalo al horno.
Cortá	VMM02S0	cortar
el	DA0MS0	el
zapallo	NCMS000	zapallo
en	SPS00	en
cubos	NCMP000	cubo
y	CC	y
llevá	VMM02S0	llevar
lo	PP3MSA00	él
a	SPS00	a
el	DA0MS0	el
horno	NCMS000	horno
.	Fp	.

# text = Si querés, podés cambiar la crema por yogur.
Si	CS	si
querés	VMIP2S0	querer
,	Fc	,
podés	VMIP2S0	poder
cambiar	VMN0000	cambiar
la	DA0FS0	el
crema	NCFS000	crema
por	SPS00	por
yogur	NCMS000	yogur
.	Fp	.

# text = Se pelan las manzanas y se cuecen con canela.
Se	P0000000	se
pelan	VMIP3P0	pelar
las	DA0FP0	el
manzanas	NCFP000	manzana
y	CC	y
se	P0000000	se
cuecen	VMIP3P0	cocer
con	SPS00	con
canela	NCFS000	canela
.	Fp	.

# text = Lavar las espinacas, escurrirlas y picarlas.
Lavar	VMN0000	lavar
las	DA0FP0	el
espinacas	NCFP000	espinaca
,	Fc	,
escurrir	VMN0000	escurrir
las	PP3FPA00	él
y	CC	y
picar	VMN0000	picar
las	PP3FPA00	él
.	Fp	.

# text = Primero pochamos la cebolla y después añadimos el vino.
Primero	RG	primero
pochamos	VMIP1P0	pochar
la	DA0FS0	el
cebolla	NCFS000	cebolla
y	CC	y
después	RG	después
añadimos	VMIP1P0	añadir
el	DA0MS0	el
vino	NCMS000	vino
.	Fp	.

# text = Pulsa el botón rojo y mantenlo presionado tres segundos.
Pulsa	VMM02S0	pulsar
el	DA0MS0	el
botón	NCMS000	botón
rojo	AQ0MS0	rojo
y	CC	y
mantén	VMM02S0	mantener
lo	PP3MSA00	él
presionado	AQ0MSP	presionado
tres	DN0CP0	tres
segundos	NCMP000	segundo
.	Fp	.

# text = Haz clic en el icono de la rueda y elige un idioma.
Haz	VMM02S0	hacer
clic	NCMS000	clic
en	SPS00	en
el	DA0MS0	el
icono	NCMS000	icono
de	SPS00	de
la	DA0FS0	el
rueda	NCFS000	rueda
y	CC	y
elige	VMM02S0	elegir
un	DI0MS0	uno
idioma	NCMS000	idioma
.	Fp	.

# text = Escribe tu nombre de usuario y marca la casilla.
Escribe	VMM02S0	escribir
tu	DP2CSS	tu
nombre	NCMS000	nombre
de	SPS00	de
usuario	NCMS000	usuario
y	CC	y
marca	VMM02S0	marcar
la	DA0FS0	el
casilla	NCFS000	casilla
.	Fp	.

# text = Descarga el archivo y descomprímelo en cualquier carpeta.
Descarga	VMM02S0	descargar
el	DA0MS0	el
archivo	NCMS000	archivo
y	CC	y
descomprime	VMM02S0	descomprimir
lo	PP3MSA00	él
en	SPS00	en
cualquier	DI0CS0	cualquiera
carpeta	NCFS000	carpeta
.	Fp	.

# text = La descarga se reanuda sola cuando vuelve la conexión.
La	DA0FS0	el
descarga	NCFS000	descarga
se	P0300000	se
reanuda	VMIP3S0	reanudar
sola	AQ0FS0	solo
cuando	CS	cuando
vuelve	VMIP3S0	volver
la	DA0FS0	el
conexión	NCFS000	conexión
.	Fp	.

# text = Guarda los cambios antes de salir.
Guarda	VMM02S0	guardar
los	DA0MP0	el
cambios	NCMP000	cambio
antes	RG	antes
de	SPS00	de
salir	VMN0000	salir
.	Fp	.

# text = Copia esta dirección y pégala en el navegador.
Copia	VMM02S0	copiar
esta	DD0FS0	este
dirección	NCFS000	dirección
y	CC	y
pega	VMM02S0	pegar
la	PP3FSA00	él
en	SPS00	en
el	DA0MS0	el
navegador	NCMS000	navegador
.	Fp	.

# text = Copia de seguridad completada
Copia	NCFS000	copia
de	SPS00	de
seguridad	NCFS000	seguridad
completada	AQ0FSP	completado

# text = Arrastra las fotos a la ventana o selecciónalas en la lista.
Arrastra	VMM02S0	arrastrar
las	DA0FP0	el
fotos	NCFP000	foto
a	SPS00	a
la	DA0FS0	el
ventana	NCFS000	ventana
o	CC	o
selecciona	VMM02S0	seleccionar
las	PP3FPA00	él
en	SPS00	en
la	DA0FS0	el
lista	NCFS000	lista
.	Fp	.

# text = Reinicia el equipo y vuelve a intentarlo.
Reinicia	VMM02S0	reiniciar
el	DA0MS0	el
equipo	NCMS000	equipo
y	CC	y
vuelve	VMM02S0	volver
a	SPS00	a
intentar	VMN0000	intentar
lo	PP3MSA00	él
.	Fp	.

# text = Ve a la pestaña de ajustes y activa las notificaciones.
Ve	VMM02S0	ir
a	SPS00	a
la	DA0FS0	el
pestaña	NCFS000	pestaña
de	SPS00	de
ajustes	NCMP000	ajuste
y	CC	y
activa	VMM02S0	activar
las	DA0FP0	el
notificaciones	NCFP000	notificación
.	Fp	.

# text = Busca el contacto, desliza el dedo y borra la conversación.
Busca	VMM02S0	buscar
el	DA0MS0	el
contacto	NCMS000	contacto
,	Fc	,
desliza	VMM02S0	deslizar
el	DA0MS0	el
dedo	NCMS000	dedo
y	CC	y
borra	VMM02S0	borrar
la	DA0FS0	el
conversación	NCFS000	conversación
.	Fp	.

# text = Instala la última versión y acepta los permisos.
Instala	VMM02S0	instalar
la	DA0FS0	el
última	AO0FS0	último
versión	NCFS000	versión
y	CC	y
acepta	VMM02S0	aceptar
los	DA0MP0	el
permisos	NCMP000	permiso
.	Fp	.

# text = Consulta tu saldo desde el móvil.
Consulta	VMM02S0	consultar
tu	DP2CSS	tu
saldo	NCMS000	saldo
desde	SPS00	desde
el	DA0MS0	el
móvil	NCMS000	móvil
.	Fp	.

# text = Inicia sesión o regístrate gratis.
Inicia	VMM02S0	iniciar
sesión	NCFS000	sesión
o	CC	o
registra	VMM02S0	registrar
te	PP2CS000	tú
gratis	RG	gratis
.	Fp	.

# text = No compartas tu clave ni la apuntes en un papel.
No	RN	no
compartas	VMSP2S0	compartir
tu	DP2CSS	tu
clave	NCFS000	clave
ni	CC	ni
la	PP3FSA00	él
apuntes	VMSP2S0	apuntar
en	SPS00	en
un	DI0MS0	uno
papel	NCMS000	papel
.	Fp	.

# text = No cierres esta ventana mientras dure la instalación.
No	RN	no
cierres	VMSP2S0	cerrar
esta	DD0FS0	este
ventana	NCFS000	ventana
mientras	CS	mientras
dure	VMSP3S0	durar
la	DA0FS0	el
instalación	NCFS000	instalación
.	Fp	.

# text = Este comando borra los archivos temporales y libera espacio.
Este	DD0MS0	este
comando	NCMS000	comando
borra	VMIP3S0	borrar
los	DA0MP0	el
archivos	NCMP000	archivo
temporales	AQ0CP0	temporal
y	CC	y
libera	VMIP3S0	liberar
espacio	NCMS000	espacio
.	Fp	.

# text = Devuelve una lista vacía si no encuentra ningún resultado.
Devuelve	VMIP3S0	devolver
una	DI0FS0	uno
lista	NCFS000	lista
vacía	AQ0FS0	vacío
si	CS	si
no	RN	no
encuentra	VMIP3S0	encontrar
ningún	DI0MS0	ninguno
resultado	NCMS000	resultado
.	Fp	.

# text = El programa guarda una copia y muestra un aviso.
El	DA0MS0	el
programa	NCMS000	programa
guarda	VMIP3S0	guardar
una	DI0FS0	uno
copia	NCFS000	copia
y	CC	y
muestra	VMIP3S0	mostrar
un	DI0MS0	uno
aviso	NCMS000	aviso
.	Fp	.

# text = Seleccione la impresora y pulse el botón de aceptar.
Seleccione	VMM03S0	seleccionar
la	DA0FS0	el
impresora	NCFS000	impresora
y	CC	y
pulse	VMM03S0	pulsar
el	DA0MS0	el
botón	NCMS000	botón
de	SPS00	de
aceptar	VMN0000	aceptar
.	Fp	.

# text = Introduzca su tarjeta y marque el número secreto.
Introduzca	VMM03S0	introducir
su	DP3CS0	su
tarjeta	NCFS000	tarjeta
y	CC	y
marque	VMM03S0	marcar
el	DA0MS0	el
número	NCMS000	número
secreto	AQ0MS0	secreto
.	Fp	.

# text = Cierre todas las aplicaciones y apague el ordenador.
Cierre	VMM03S0	cerrar
todas	DI0FP0	todo
las	DA0FP0	el
aplicaciones	NCFP000	aplicación
y	CC	y
apague	VMM03S0	apagar
el	DA0MS0	el
ordenador	NCMS000	ordenador
.	Fp	.

# text = El cierre de la sesión es automático.
El	DA0MS0	el
cierre	NCMS000	cierre
de	SPS00	de
la	DA0FS0	el
sesión	NCFS000	sesión
es	VSIP3S0	ser
automático	AQ0MS0	automático
.	Fp	.

# text = Ajuste el volumen con las teclas laterales.
Ajuste	VMM03S0	ajustar
el	DA0MS0	el
volumen	NCMS000	volumen
con	SPS00	con
las	DA0FP0	el
teclas	NCFP000	tecla
laterales	AQ0CP0	lateral
.	Fp	.

# text = Conecte el cable a la toma y espere a que se encienda la luz.
Conecte	VMM03S0	conectar
el	DA0MS0	el
cable	NCMS000	cable
a	SPS00	a
la	DA0FS0	el
toma	NCFS000	toma
y	CC	y
espere	VMM03S0	esperar
a	SPS00	a
que	CS	que
se	P0300000	se
encienda	VMSP3S0	encender
la	DA0FS0	el
luz	NCFS000	luz
.	Fp	.

# text = Active la cámara y enfoque el código.
Active	VMM03S0	activar
la	DA0FS0	el
cámara	NCFS000	cámara
y	CC	y
enfoque	VMM03S0	enfocar
el	DA0MS0	el
código	NCMS000	código
.	Fp	.

# text = Rellene el formulario, fírmelo y entréguelo en ventanilla.
Rellene	VMM03S0	rellenar
el	DA0MS0	el
formulario	NCMS000	formulario
,	Fc	,
firme	VMM03S0	firmar
lo	PP3MSA00	él
y	CC	y
entregue	VMM03S0	entregar
lo	PP3MSA00	él
en	SPS00	en
ventanilla	NCFS000	ventanilla
.	Fp	.

# text = Adjunte una foto reciente e indique su domicilio.
Adjunte	VMM03S0	adjuntar
una	DI0FS0	uno
foto	NCFS000	foto
reciente	AQ0CS0	reciente
e	CC	e
indique	VMM03S0	indicar
su	DP3CS0	su
domicilio	NCMS000	domicilio
.	Fp	.

# text = Ingrese su correo y presione la tecla verde.
Ingrese	VMM03S0	ingresar
su	DP3CS0	su
correo	NCMS000	correo
y	CC	y
presione	VMM03S0	presionar
la	DA0FS0	el
tecla	NCFS000	tecla
verde	AQ0CS0	verde
.	Fp	.

# text = Use solo pilas del mismo tipo.
Use	VMM03S0	usar
solo	RG	solo
pilas	NCFP000	pila
de	SPS00	de
el	DA0MS0	el
mismo	DI0MS0	mismo
tipo	NCMS000	tipo
.	Fp	.

# text = Limpie el filtro una vez al mes y cámbielo cada año.
Limpie	VMM03S0	limpiar
el	DA0MS0	el
filtro	NCMS000	filtro
una	DI0FS0	uno
vez	NCFS000	vez
a	SPS00	a
el	DA0MS0	el
mes	NCMS000	mes
y	CC	y
cambie	VMM03S0	cambiar
lo	PP3MSA00	él
cada	DI0CS0	cada
año	NCMS000	año
.	Fp	.

# text = No abra la carcasa ni intente repararla usted mismo.
No	RN	no
abra	VMSP3S0	abrir
la	DA0FS0	el
carcasa	NCFS000	carcasa
ni	CC	ni
intente	VMSP3S0	intentar
reparar	VMN0000	reparar
la	PP3FSA00	él
usted	PP2CS00P	tú
mismo	DI0MS0	mismo
.	Fp	.

# text = No lo exponga al sol ni lo sumerja en agua.
No	RN	no
lo	PP3MSA00	él
exponga	VMSP3S0	exponer
a	SPS00	a
el	DA0MS0	el
sol	NCMS000	sol
ni	CC	ni
lo	PP3MSA00	él
sumerja	VMSP3S0	sumergir
en	SPS00	en
agua	NCFS000	agua
.	Fp	.

# text = Desenchufe la plancha cuando no la utilice.
Desenchufe	VMM03S0	desenchufar
la	DA0FS0	el
plancha	NCFS000	plancha
cuando	CS	cuando
no	RN	no
la	PP3FSA00	él
utilice	VMSP3S0	utilizar
.	Fp	.

# text = Ingresá tu clave y elegí una opción.
Ingresá	VMM02S0	ingresar
tu	DP2CSS	tu
clave	NCFS000	clave
y	CC	y
elegí	VMM02S0	elegir
una	DI0FS0	uno
opción	NCFS000	opción
.	Fp	.

# text = Descargá la aplicación y completá tus datos.
Descargá	VMM02S0	descargar
la	DA0FS0	el
aplicación	NCFS000	aplicación
y	CC	y
completá	VMM02S0	completar
tus	DP2CPS	tu
datos	NCMP000	dato
.	Fp	.

# text = Hacé clic acá y seguí los pasos.
Hacé	VMM02S0	hacer
clic	NCMS000	clic
acá	RG	acá
y	CC	y
seguí	VMM02S0	seguir
los	DA0MP0	el
pasos	NCMP000	paso
.	Fp	.

# text = Sigue recto hasta la rotonda y toma la segunda salida.
Sigue	VMM02S0	seguir
recto	RG	recto
hasta	SPS00	hasta
la	DA0FS0	el
rotonda	NCFS000	rotonda
y	CC	y
toma	VMM02S0	tomar
la	DA0FS0	el
segunda	AO0FS0	segundo
salida	NCFS000	salida
.	Fp	.

# text = Cruza el puente, gira a la derecha y aparca donde puedas.
Cruza	VMM02S0	cruzar
el	DA0MS0	el
puente	NCMS000	puente
,	Fc	,
gira	VMM02S0	girar
a	SPS00	a
la	DA0FS0	el
derecha	NCFS000	derecha
y	CC	y
aparca	VMM02S0	aparcar
donde	PR000000	donde
puedas	VMSP2S0	poder
.	Fp	.

# text = Baja en la tercera parada y pregunta por la biblioteca.
Baja	VMM02S0	bajar
en	SPS00	en
la	DA0FS0	el
tercera	AO0FS0	tercero
parada	NCFS000	parada
y	CC	y
pregunta	VMM02S0	preguntar
por	SPS00	por
la	DA0FS0	el
biblioteca	NCFS000	biblioteca
.	Fp	.

# text = Sube por esa cuesta y verás la iglesia.
Sube	VMM02S0	subir
por	SPS00	por
esa	DD0FS0	ese
cuesta	NCFS000	cuesta
y	CC	y
verás	VMIF2S0	ver
la	DA0FS0	el
iglesia	NCFS000	iglesia
.	Fp	.

# text = Sal por la puerta de atrás y rodea el edificio.
Sal	VMM02S0	salir
por	SPS00	por
la	DA0FS0	el
puerta	NCFS000	puerta
de	SPS00	de
atrás	RG	atrás
y	CC	y
rodea	VMM02S0	rodear
el	DA0MS0	el
edificio	NCMS000	edificio
.	Fp	.

# text = Coge la línea cuatro y haz transbordo en la estación central.
Coge	VMM02S0	coger
la	DA0FS0	el
línea	NCFS000	línea
cuatro	PN0CP000	cuatro
y	CC	y
haz	VMM02S0	hacer
transbordo	NCMS000	transbordo
en	SPS00	en
la	DA0FS0	el
estación	NCFS000	estación
central	AQ0CS0	central
.	Fp	.

# text = Siga por esta avenida y doble en la esquina del banco.
Siga	VMM03S0	seguir
por	SPS00	por
esta	DD0FS0	este
avenida	NCFS000	avenida
y	CC	y
doble	VMM03S0	doblar
en	SPS00	en
la	DA0FS0	el
esquina	NCFS000	esquina
de	SPS00	de
el	DA0MS0	el
banco	NCMS000	banco
.	Fp	.

# text = Camine dos cuadras y cruce la plaza.
Camine	VMM03S0	caminar
dos	DN0CP0	dos
cuadras	NCFP000	cuadra
y	CC	y
cruce	VMM03S0	cruzar
la	DA0FS0	el
plaza	NCFS000	plaza
.	Fp	.

# text = Tome el ascensor y baje al sótano.
Tome	VMM03S0	tomar
el	DA0MS0	el
ascensor	NCMS000	ascensor
y	CC	y
baje	VMM03S0	bajar
a	SPS00	a
el	DA0MS0	el
sótano	NCMS000	sótano
.	Fp	.

# text = Pare en el semáforo y pregunte allí.
Pare	VMM03S0	parar
en	SPS00	en
el	DA0MS0	el
semáforo	NCMS000	semáforo
y	CC	y
pregunte	VMM03S0	preguntar
allí	RG	allí
.	Fp	.

# text = La carretera cruza el valle y sube hasta un mirador.
La	DA0FS0	el
carretera	NCFS000	carretera
cruza	VMIP3S0	cruzar
el	DA0MS0	el
valle	NCMS000	valle
y	CC	y
sube	VMIP3S0	subir
hasta	SPS00	hasta
un	DI0MS0	uno
mirador	NCMS000	mirador
.	Fp	.

# text = Tome un comprimido con el desayuno y otro con la cena.
Tome	VMM03S0	tomar
un	DI0MS0	uno
comprimido	NCMS000	comprimido
con	SPS00	con
el	DA0MS0	el
desayuno	NCMS000	desayuno
y	CC	y
otro	PI0MS000	otro
con	SPS00	con
la	DA0FS0	el
cena	NCFS000	cena
.	Fp	.

# text = Agite el frasco antes de usarlo.
Agite	VMM03S0	agitar
el	DA0MS0	el
frasco	NCMS000	frasco
antes	RG	antes
de	SPS00	de
usar	VMN0000	usar
lo	PP3MSA00	él
.	Fp	.

# text = Aplique la pomada sobre la zona afectada y masajee suavemente.
Aplique	VMM03S0	aplicar
la	DA0FS0	el
pomada	NCFS000	pomada
sobre	SPS00	sobre
la	DA0FS0	el
zona	NCFS000	zona
afectada	AQ0FSP	afectado
y	CC	y
masajee	VMM03S0	masajear
suavemente	RG	suavemente
.	Fp	.

# text = Consulte al farmacéutico en caso de duda.
Consulte	VMM03S0	consultar
a	SPS00	a
el	DA0MS0	el
farmacéutico	NCMS000	farmacéutico
en	SPS00	en
caso	NCMS000	caso
de	SPS00	de
duda	NCFS000	duda
.	Fp	.

# text = No conduzca ni maneje maquinaria durante el tratamiento.
No	RN	no
conduzca	VMSP3S0	conducir
ni	CC	ni
maneje	VMSP3S0	manejar
maquinaria	NCFS000	maquinaria
durante	SPS00	durante
el	DA0MS0	el
tratamiento	NCMS000	tratamiento
.	Fp	.

# text = Evite el contacto con los ojos.
Evite	VMM03S0	evitar
el	DA0MS0	el
contacto	NCMS000	contacto
con	SPS00	con
los	DA0MP0	el
ojos	NCMP000	ojo
.	Fp	.

# text = Trague la cápsula entera, sin masticarla.
Trague	VMM03S0	tragar
la	DA0FS0	el
cápsula	NCFS000	cápsula
entera	AQ0FS0	entero
,	Fc	,
sin	SPS00	sin
masticar	VMN0000	masticar
la	PP3FSA00	él
.	Fp	.

# text = Acuda a urgencias si nota dificultad para respirar.
Acuda	VMM03S0	acudir
a	SPS00	a
urgencias	NCFP000	urgencia
si	CS	si
nota	VMIP3S0	notar
dificultad	NCFS000	dificultad
para	SPS00	para
respirar	VMN0000	respirar
.	Fp	.

# text = Manténgase fuera del alcance de los niños.
Mantenga	VMM03S0	mantener
se	PP3CN000	se
fuera	RG	fuera
de	SPS00	de
el	DA0MS0	el
alcance	NCMS000	alcance
de	SPS00	de
los	DA0MP0	el
niños	NCMP000	niño
.	Fp	.

# text = Lávese las manos y séqueselas bien.
Lave	VMM03S0	lavar
se	PP3CN000	se
las	DA0FP0	el
manos	NCFP000	mano
y	CC	y
seque	VMM03S0	secar
se	PP3CN000	se
las	PP3FPA00	él
bien	RG	bien
.	Fp	.

# text = Túmbese boca arriba, respire hondo y relaje los hombros.
Tumbe	VMM03S0	tumbar
se	PP3CN000	se
boca arriba	RG	boca arriba
,	Fc	,
respire	VMM03S0	respirar
hondo	RG	hondo
y	CC	y
relaje	VMM03S0	relajar
los	DA0MP0	el
hombros	NCMP000	hombro
.	Fp	.

# text = Abrid el libro por la página veinte y leed el primer párrafo.
Abrid	VMM02P0	abrir
el	DA0MS0	el
libro	NCMS000	libro
por	SPS00	por
la	DA0FS0	el
página	NCFS000	página
veinte	Z	veinte
y	CC	y
leed	VMM02P0	leer
el	DA0MS0	el
primer	AO0MS0	primero
párrafo	NCMS000	párrafo
.	Fp	.

# text = Sentaos en círculo y escuchad con atención.
Sentad	VMM02P0	sentar
os	PP2CP000	tú
en	SPS00	en
círculo	NCMS000	círculo
y	CC	y
escuchad	VMM02P0	escuchar
con	SPS00	con
atención	NCFS000	atención
.	Fp	.

# text = Recoged los juguetes y lavaos los dientes.
Recoged	VMM02P0	recoger
los	DA0MP0	el
juguetes	NCMP000	juguete
y	CC	y
lavad	VMM02P0	lavar
os	PP2CP000	tú
los	DA0MP0	el
dientes	NCMP000	diente
.	Fp	.

# text = Traed ropa cómoda y no olvidéis la merienda.
Traed	VMM02P0	traer
ropa	NCFS000	ropa
cómoda	AQ0FS0	cómodo
y	CC	y
no	RN	no
olvidéis	VMSP2P0	olvidar
la	DA0FS0	el
merienda	NCFS000	merienda
.	Fp	.

# text = Venid pronto y decidme qué os apetece.
Venid	VMM02P0	venir
pronto	RG	pronto
y	CC	y
decid	VMM02P0	decir
me	PP1CS000	yo
qué	PT0CS000	qué
os	PP2CP000	tú
apetece	VMIP3S0	apetecer
.	Fp	.

# text = No os levantéis hasta que suene el timbre.
No	RN	no
os	P020P000	tú
levantéis	VMSP2P0	levantar
hasta	SPS00	hasta
que	CS	que
suene	VMSP3S0	sonar
el	DA0MS0	el
timbre	NCMS000	timbre
.	Fp	.

# text = Abróchense los cinturones y plieguen las mesas.
Abrochen	VMM03P0	abrochar
se	PP3CN000	se
los	DA0MP0	el
cinturones	NCMP000	cinturón
y	CC	y
plieguen	VMM03P0	plegar
las	DA0FP0	el
mesas	NCFP000	mesa
.	Fp	.

# text = Pasen por aquí y tomen asiento, por favor.
Pasen	VMM03P0	pasar
por	SPS00	por
aquí	RG	aquí
y	CC	y
tomen	VMM03P0	tomar
asiento	NCMS000	asiento
,	Fc	,
por favor	RG	por favor
.	Fp	.

# text = Formen grupos de tres y comparen sus respuestas.
Formen	VMM03P0	formar
grupos	NCMP000	grupo
de	SPS00	de
tres	PN0CP000	tres
y	CC	y
comparen	VMM03P0	comparar
sus	DP3CP0	su
respuestas	NCFP000	respuesta
.	Fp	.

# text = Niños, guarden los cuadernos y salgan al patio.
Niños	NCMP000	niño
,	Fc	,
guarden	VMM03P0	guardar
los	DA0MP0	el
cuadernos	NCMP000	cuaderno
y	CC	y
salgan	VMM03P0	salir
a	SPS00	a
el	DA0MS0	el
patio	NCMS000	patio
.	Fp	.

# text = No se separen del guía ni toquen las paredes.
No	RN	no
se	P0300000	se
separen	VMSP3P0	separar
de	SPS00	de
el	DA0MS0	el
guía	NCMS000	guía
ni	CC	ni
toquen	VMSP3P0	tocar
las	DA0FP0	el
paredes	NCFP000	pared
.	Fp	.

# text = Apaguen los celulares y permanezcan sentados.
Apaguen	VMM03P0	apagar
los	DA0MP0	el
celulares	NCMP000	celular
y	CC	y
permanezcan	VMM03P0	permanecer
sentados	AQ0MPP	sentado
.	Fp	.

# text = Veamos ahora un ejemplo más sencillo.
Veamos	VMM01P0	ver
ahora	RG	ahora
un	DI0MS0	uno
ejemplo	NCMS000	ejemplo
más	RG	más
sencillo	AQ0MS0	sencillo
.	Fp	.

# text = Supongamos que el depósito está vacío.
Supongamos	VMM01P0	suponer
que	CS	que
el	DA0MS0	el
depósito	NCMS000	depósito
está	VMIP3S0	estar
vacío	AQ0MS0	vacío
.	Fp	.

# text = Empecemos por lo más fácil y dejemos el resto para luego.
Empecemos	VMM01P0	empezar
por	SPS00	por
lo	DA0NS0	el
más	RG	más
fácil	AQ0CS0	fácil
y	CC	y
dejemos	VMM01P0	dejar
el	DA0MS0	el
resto	NCMS000	resto
para	SPS00	para
luego	RG	luego
.	Fp	.

# text = Estira los brazos, dobla las rodillas y cuenta hasta diez.
Estira	VMM02S0	estirar
los	DA0MP0	el
brazos	NCMP000	brazo
,	Fc	,
dobla	VMM02S0	doblar
las	DA0FP0	el
rodillas	NCFP000	rodilla
y	CC	y
cuenta	VMM02S0	contar
hasta	SPS00	hasta
diez	PN0CP000	diez
.	Fp	.

# text = Apoya la espalda en la pared y aguanta la postura.
Apoya	VMM02S0	apoyar
la	DA0FS0	el
espalda	NCFS000	espalda
en	SPS00	en
la	DA0FS0	el
pared	NCFS000	pared
y	CC	y
aguanta	VMM02S0	aguantar
la	DA0FS0	el
postura	NCFS000	postura
.	Fp	.

# text = Respira por la nariz y suelta el aire despacio.
Respira	VMM02S0	respirar
por	SPS00	por
la	DA0FS0	el
nariz	NCFS000	nariz
y	CC	y
suelta	VMM02S0	soltar
el	DA0MS0	el
aire	NCMS000	aire
despacio	RG	despacio
.	Fp	.

# text = Repite el ejercicio con la otra pierna.
Repite	VMM02S0	repetir
el	DA0MS0	el
ejercicio	NCMS000	ejercicio
con	SPS00	con
la	DA0FS0	el
otra	DI0FS0	otro
pierna	NCFS000	pierna
.	Fp	.

# text = Descansa un minuto y bebe agua.
Descansa	VMM02S0	descansar
un	DI0MS0	uno
minuto	NCMS000	minuto
y	CC	y
bebe	VMM02S0	beber
agua	NCFS000	agua
.	Fp	.

# text = Lija la madera, quita el polvo y aplica una capa de barniz.
Lija	VMM02S0	lijar
la	DA0FS0	el
madera	NCFS000	madera
,	Fc	,
quita	VMM02S0	quitar
el	DA0MS0	el
polvo	NCMS000	polvo
y	CC	y
aplica	VMM02S0	aplicar
una	DI0FS0	uno
capa	NCFS000	capa
de	SPS00	de
barniz	NCMS000	barniz
.	Fp	.

# text = Mide el hueco y marca los puntos con un lápiz.
Mide	VMM02S0	medir
el	DA0MS0	el
hueco	NCMS000	hueco
y	CC	y
marca	VMM02S0	marcar
los	DA0MP0	el
puntos	NCMP000	punto
con	SPS00	con
un	DI0MS0	uno
lápiz	NCMS000	lápiz
.	Fp	.

# text = Aprieta las tuercas, pero no las fuerces.
Aprieta	VMM02S0	apretar
las	DA0FP0	el
tuercas	NCFP000	tuerca
,	Fc	,
pero	CC	pero
no	RN	no
las	PP3FPA00	él
fuerces	VMSP2S0	forzar
.	Fp	.

# text = Dobla la hoja por la mitad y recorta las esquinas.
Dobla	VMM02S0	doblar
la	DA0FS0	el
hoja	NCFS000	hoja
por	SPS00	por
la	DA0FS0	el
mitad	NCFS000	mitad
y	CC	y
recorta	VMM02S0	recortar
las	DA0FP0	el
esquinas	NCFP000	esquina
.	Fp	.

# text = Pega la etiqueta en la caja y llévala a correos.
Pega	VMM02S0	pegar
la	DA0FS0	el
etiqueta	NCFS000	etiqueta
en	SPS00	en
la	DA0FS0	el
caja	NCFS000	caja
y	CC	y
lleva	VMM02S0	llevar
la	PP3FSA00	él
a	SPS00	a
correos	NCMP000	correo
.	Fp	.

# text = Riega la planta de noche y ponla lejos del radiador.
Riega	VMM02S0	regar
la	DA0FS0	el
planta	NCFS000	planta
de	SPS00	de
noche	NCFS000	noche
y	CC	y
pon	VMM02S0	poner
la	PP3FSA00	él
lejos	RG	lejos
de	SPS00	de
el	DA0MS0	el
radiador	NCMS000	radiador
.	Fp	.

# text = Planta los bulbos en otoño y abónalos en primavera.
Planta	VMM02S0	plantar
los	DA0MP0	el
bulbos	NCMP000	bulbo
en	SPS00	en
otoño	NCMS000	otoño
y	CC	y
abona	VMM02S0	abonar
los	PP3MPA00	él
en	SPS00	en
primavera	NCFS000	primavera
.	Fp	.

# text = Cose el botón y plancha la camisa.
Cose	VMM02S0	coser
el	DA0MS0	el
botón	NCMS000	botón
y	CC	y
plancha	VMM02S0	planchar
la	DA0FS0	el
camisa	NCFS000	camisa
.	Fp	.

# text = Separa la ropa blanca de la de color.
Separa	VMM02S0	separar
la	DA0FS0	el
ropa	NCFS000	ropa
blanca	AQ0FS0	blanco
de	SPS00	de
la	DA0FS0	el
de	SPS00	de
color	NCMS000	color
.	Fp	.

# text = Subraya los verbos y completa las frases.
Subraya	VMM02S0	subrayar
los	DA0MP0	el
verbos	NCMP000	verbo
y	CC	y
completa	VMM02S0	completar
las	DA0FP0	el
frases	NCFP000	frase
.	Fp	.

# text = Une cada palabra con su dibujo.
Une	VMM02S0	unir
cada	DI0CS0	cada
palabra	NCFS000	palabra
con	SPS00	con
su	DP3CS0	su
dibujo	NCMS000	dibujo
.	Fp	.

# text = Calcula el área del triángulo y explica cómo lo has hecho.
Calcula	VMM02S0	calcular
el	DA0MS0	el
área	NCFS000	área
de	SPS00	de
el	DA0MS0	el
triángulo	NCMS000	triángulo
y	CC	y
explica	VMM02S0	explicar
cómo	PT000000	cómo
lo	PP3MSA00	él
has	VAIP2S0	haber
hecho	VMP00SM	hacer
.	Fp	.

# text = Lee el texto y contesta a las preguntas.
Lee	VMM02S0	leer
el	DA0MS0	el
texto	NCMS000	texto
y	CC	y
contesta	VMM02S0	contestar
a	SPS00	a
las	DA0FP0	el
preguntas	NCFP000	pregunta
.	Fp	.

# text = Ordena los números de menor a mayor.
Ordena	VMM02S0	ordenar
los	DA0MP0	el
números	NCMP000	número
de	SPS00	de
menor	AQ0CS0	menor
a	SPS00	a
mayor	AQ0CS0	mayor
.	Fp	.

# text = Reserva ahora y paga al llegar.
Reserva	VMM02S0	reservar
ahora	RG	ahora
y	CC	y
paga	VMM02S0	pagar
a	SPS00	a
el	DA0MS0	el
llegar	VMN0000	llegar
.	Fp	.

# text = Compra dos y llévate el tercero gratis.
Compra	VMM02S0	comprar
dos	PN0CP000	dos
y	CC	y
lleva	VMM02S0	llevar
te	PP2CS000	tú
el	DA0MS0	el
tercero	AO0MS0	tercero
gratis	RG	gratis
.	Fp	.

# text = Descubre nuestras ofertas y ahorra en tu próxima factura.
Descubre	VMM02S0	descubrir
nuestras	DP1FPP	nuestro
ofertas	NCFP000	oferta
y	CC	y
ahorra	VMM02S0	ahorrar
en	SPS00	en
tu	DP2CSS	tu
próxima	AQ0FS0	próximo
factura	NCFS000	factura
.	Fp	.

# text = Suscríbete al boletín y recibe un descuento.
Suscribe	VMM02S0	suscribir
te	PP2CS000	tú
a	SPS00	a
el	DA0MS0	el
boletín	NCMS000	boletín
y	CC	y
recibe	VMM02S0	recibir
un	DI0MS0	uno
descuento	NCMS000	descuento
.	Fp	.

# text = Llámanos o escríbenos y te atenderemos encantados.
Llama	VMM02S0	llamar
nos	PP1CP000	yo
o	CC	o
escribe	VMM02S0	escribir
nos	PP1CP000	yo
y	CC	y
te	PP2CS000	tú
atenderemos	VMIF1P0	atender
encantados	AQ0MPP	encantado
.	Fp	.

# text = Participa en el sorteo y gana un viaje.
Participa	VMM02S0	participar
en	SPS00	en
el	DA0MS0	el
sorteo	NCMS000	sorteo
y	CC	y
gana	VMM02S0	ganar
un	DI0MS0	uno
viaje	NCMS000	viaje
.	Fp	.

# text = Visite nuestra tienda y pida presupuesto sin compromiso.
Visite	VMM03S0	visitar
nuestra	DP1FSP	nuestro
tienda	NCFS000	tienda
y	CC	y
pida	VMM03S0	pedir
presupuesto	NCMS000	presupuesto
sin	SPS00	sin
compromiso	NCMS000	compromiso
.	Fp	.

# text = Deje su mensaje después de la señal.
Deje	VMM03S0	dejar
su	DP3CS0	su
mensaje	NCMS000	mensaje
después	RG	después
de	SPS00	de
la	DA0FS0	el
señal	NCFS000	señal
.	Fp	.

# text = Para darte de baja, responde a este correo.
Para	SPS00	para
dar	VMN0000	dar
te	PP2CS000	tú
de	SPS00	de
baja	NCFS000	baja
,	Fc	,
responde	VMM02S0	responder
a	SPS00	a
este	DD0MS0	este
correo	NCMS000	correo
.	Fp	.

# text = Para abrir el envase, tire de la anilla.
Para	SPS00	para
abrir	VMN0000	abrir
el	DA0MS0	el
envase	NCMS000	envase
,	Fc	,
tire	VMM03S0	tirar
de	SPS00	de
la	DA0FS0	el
anilla	NCFS000	anilla
.	Fp	.

# text = Si el problema persiste, llame al servicio técnico.
Si	CS	si
el	DA0MS0	el
problema	NCMS000	problema
persiste	VMIP3S0	persistir
,	Fc	,
llame	VMM03S0	llamar
a	SPS00	a
el	DA0MS0	el
servicio	NCMS000	servicio
técnico	AQ0MS0	técnico
.	Fp	.

# text = Si te sobra masa, congélala.
Si	CS	si
te	PP2CS000	tú
sobra	VMIP3S0	sobrar
masa	NCFS000	masa
,	Fc	,
congela	VMM02S0	congelar
la	PP3FSA00	él
.	Fp	.

# text = Cuando hierva la leche, apaga el fuego y echa la vainilla.
Cuando	CS	cuando
hierva	VMSP3S0	hervir
la	DA0FS0	el
leche	NCFS000	leche
,	Fc	,
apaga	VMM02S0	apagar
el	DA0MS0	el
fuego	NCMS000	fuego
y	CC	y
echa	VMM02S0	echar
la	DA0FS0	el
vainilla	NCFS000	vainilla
.	Fp	.

# text = Cuando hierve la leche, sube muy rápido y se sale del cazo.
Cuando	CS	cuando
hierve	VMIP3S0	hervir
la	DA0FS0	el
leche	NCFS000	leche
,	Fc	,
sube	VMIP3S0	subir
muy	RG	mucho
rápido	RG	rápido
y	CC	y
se	P0300000	se
sale	VMIP3S0	salir
de	SPS00	de
el	DA0MS0	el
cazo	NCMS000	cazo
.	Fp	.

# text = Una vez frío, desmolda el flan y báñalo con caramelo.
Una	DI0FS0	uno
vez	NCFS000	vez
frío	AQ0MS0	frío
,	Fc	,
desmolda	VMM02S0	desmoldar
el	DA0MS0	el
flan	NCMS000	flan
y	CC	y
baña	VMM02S0	bañar
lo	PP3MSA00	él
con	SPS00	con
caramelo	NCMS000	caramelo
.	Fp	.

# text = Por último, limpia los bordes y presenta el plato.
Por último	RG	por último
,	Fc	,
limpia	VMM02S0	limpiar
los	DA0MP0	el
bordes	NCMP000	borde
y	CC	y
presenta	VMM02S0	presentar
el	DA0MS0	el
plato	NCMS000	plato
.	Fp	.

# text = A continuación, escoge una plantilla y dale un nombre.
A continuación	RG	a continuación
,	Fc	,
escoge	VMM02S0	escoger
una	DI0FS0	uno
plantilla	NCFS000	plantilla
y	CC	y
da	VMM02S0	dar
le	PP3CSD00	él
un	DI0MS0	uno
nombre	NCMS000	nombre
.	Fp	.

# text = Antes de pintar, protege el suelo con cartones.
Antes	RG	antes
de	SPS00	de
pintar	VMN0000	pintar
,	Fc	,
protege	VMM02S0	proteger
el	DA0MS0	el
suelo	NCMS000	suelo
con	SPS00	con
cartones	NCMP000	cartón
.	Fp	.

# text = Ten cuidado con el vapor y usa guantes.
Ten	VMM02S0	tener
cuidado	NCMS000	cuidado
con	SPS00	con
el	DA0MS0	el
vapor	NCMS000	vapor
y	CC	y
usa	VMM02S0	usar
guantes	NCMP000	guante
.	Fp	.

# text = Sé paciente y no abras el horno.
Sé	VSM02S0	ser
paciente	AQ0CS0	paciente
y	CC	y
no	RN	no
abras	VMSP2S0	abrir
el	DA0MS0	el
horno	NCMS000	horno
.	Fp	.

# text = Asegúrate de que la llave de paso esté cerrada.
Asegura	VMM02S0	asegurar
te	PP2CS000	tú
de	SPS00	de
que	CS	que
la	DA0FS0	el
llave	NCFS000	llave
de	SPS00	de
paso	NCMS000	paso
esté	VMSP3S0	estar
cerrada	AQ0FSP	cerrado
.	Fp	.

# text = Fíjate en la fecha y tira lo que haya caducado.
Fija	VMM02S0	fijar
te	PP2CS000	tú
en	SPS00	en
la	DA0FS0	el
fecha	NCFS000	fecha
y	CC	y
tira	VMM02S0	tirar
lo	DA0NS0	el
que	PR0CN000	que
haya	VASP3S0	haber
caducado	VMP00SM	caducar
.	Fp	.

# text = Nunca mezcles lejía con amoniaco.
Nunca	RG	nunca
mezcles	VMSP2S0	mezclar
lejía	NCFS000	lejía
con	SPS00	con
amoniaco	NCMS000	amoniaco
.	Fp	.

# text = Mi madre corta el jamón a mano y lo sirve con pan.
Mi	DP1CSS	mi
madre	NCFS000	madre
corta	VMIP3S0	cortar
el	DA0MS0	el
jamón	NCMS000	jamón
a	SPS00	a
mano	NCFS000	mano
y	CC	y
lo	PP3MSA00	él
sirve	VMIP3S0	servir
con	SPS00	con
pan	NCMS000	pan
.	Fp	.

# text = Luego el cocinero añade la nata y bate con fuerza.
Luego	RG	luego
el	DA0MS0	el
cocinero	NCMS000	cocinero
añade	VMIP3S0	añadir
la	DA0FS0	el
nata	NCFS000	nata
y	CC	y
bate	VMIP3S0	batir
con	SPS00	con
fuerza	NCFS000	fuerza
.	Fp	.

# text = Contiene gluten y puede contener trazas de soja.
Contiene	VMIP3S0	contener
gluten	NCMS000	gluten
y	CC	y
puede	VMIP3S0	poder
contener	VMN0000	contener
trazas	NCFP000	traza
de	SPS00	de
soja	NCFS000	soja
.	Fp	.

# text = Funciona con dos pilas y pesa solo cien gramos.
Funciona	VMIP3S0	funcionar
con	SPS00	con
dos	DN0CP0	dos
pilas	NCFP000	pila
y	CC	y
pesa	VMIP3S0	pesar
solo	RG	solo
cien	DN0CP0	cien
gramos	NCMP000	gramo
.	Fp	.

# text = Incluye cargador, funda y manual de instrucciones.
Incluye	VMIP3S0	incluir
cargador	NCMS000	cargador
,	Fc	,
funda	NCFS000	funda
y	CC	y
manual	NCMS000	manual
de	SPS00	de
instrucciones	NCFP000	instrucción
.	Fp	.

# text = Sirve para cortar, rallar y picar.
Sirve	VMIP3S0	servir
para	SPS00	para
cortar	VMN0000	cortar
,	Fc	,
rallar	VMN0000	rallar
y	CC	y
picar	VMN0000	picar
.	Fp	.

# text = Permite grabar llamadas y ocupa muy poca memoria.
Permite	VMIP3S0	permitir
grabar	VMN0000	grabar
llamadas	NCFP000	llamada
y	CC	y
ocupa	VMIP3S0	ocupar
muy	RG	mucho
poca	DI0FS0	poco
memoria	NCFS000	memoria
.	Fp	.

# text = Queda mejor si se prepara la víspera.
Queda	VMIP3S0	quedar
mejor	RG	mejor
si	CS	si
se	P0000000	se
prepara	VMIP3S0	preparar
la	DA0FS0	el
víspera	NCFS000	víspera
.	Fp	.

