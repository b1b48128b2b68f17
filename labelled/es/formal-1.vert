# Model-written and model-labelled.

# text = El comprador declara conocer el estado del vehículo y lo acepta sin reservas.
El	DA0MS0	el
comprador	NCMS000	comprador
declara	VMIP3S0	declarar
conocer	VMN0000	conocer
el	DA0MS0	el
estado	NCMS000	estado
de	SPS00	de
el	DA0MS0	el
vehículo	NCMS000	vehículo
y	CC	y
lo	PP3MSA00	él
acepta	VMIP3S0	aceptar
sin	SPS00	sin
reservas	NCFP000	reserva
.	Fp	.

# text = Toda modificación deberá constar por escrito.
Toda	DI0FS0	todo
modificación	NCFS000	modificación
deberá	VMIF3S0	deber
constar	VMN0000	constar
por escrito	RG	por escrito
.	Fp	.

# text = Corresponde a la junta aprobar las cuentas anuales.
Corresponde	VMIP3S0	corresponder
a	SPS00	a
la	DA0FS0	el
junta	NCFS000	junta
aprobar	VMN0000	aprobar
las	DA0FP0	el
cuentas	NCFP000	cuenta
anuales	AQ0CP0	anual
.	Fp	.

# text = Son obligaciones del socio asistir a las asambleas y pagar las cuotas.
Son	VSIP3P0	ser
obligaciones	NCFP000	obligación
de	SPS00	de
el	DA0MS0	el
socio	NCMS000	socio
asistir	VMN0000	asistir
a	SPS00	a
las	DA0FP0	el
asambleas	NCFP000	asamblea
y	CC	y
pagar	VMN0000	pagar
las	DA0FP0	el
cuotas	NCFP000	cuota
.	Fp	.

# text = Contra esta resolución cabe recurso en el plazo de un mes.
Contra	SPS00	contra
esta	DD0FS0	este
resolución	NCFS000	resolución
cabe	VMIP3S0	caber
recurso	NCMS000	recurso
en	SPS00	en
el	DA0MS0	el
plazo	NCMS000	plazo
de	SPS00	de
un	DI0MS0	uno
mes	NCMS000	mes
.	Fp	.

# text = Transcurrido dicho plazo, se entenderá desestimada la solicitud.
Transcurrido	AQ0MSP	transcurrido
dicho	AQ0MSP	dicho
plazo	NCMS000	plazo
,	Fc	,
se	P0000000	se
entenderá	VMIF3S0	entender
desestimada	AQ0FSP	desestimado
la	DA0FS0	el
solicitud	NCFS000	solicitud
.	Fp	.

# text = Quien incumpliere estas normas será sancionado con multa.
Quien	PR0CS000	quien
incumpliere	VMSF3S0	incumplir
estas	DD0FP0	este
normas	NCFP000	norma
será	VSIF3S0	ser
sancionado	VMP00SM	sancionar
con	SPS00	con
multa	NCFS000	multa
.	Fp	.

# text = Si el trabajador no se presenta, la empresa podrá descontarle el día.
Si	CS	si
el	DA0MS0	el
trabajador	NCMS000	trabajador
no	RN	no
se	P0300000	se
presenta	VMIP3S0	presentar
,	Fc	,
la	DA0FS0	el
empresa	NCFS000	empresa
podrá	VMIF3S0	poder
descontar	VMN0000	descontar
le	PP3CSD00	él
el	DA0MS0	el
día	NCMS000	día
.	Fp	.

# text = Solo tendrán derecho a voto quienes estén al corriente de pago.
Solo	RG	solo
tendrán	VMIF3P0	tener
derecho	NCMS000	derecho
a	SPS00	a
voto	NCMS000	voto
quienes	PR0CP000	quien
estén	VMSP3P0	estar
a	SPS00	a
el	DA0MS0	el
corriente	NCMS000	corriente
de	SPS00	de
pago	NCMS000	pago
.	Fp	.

# text = El aviso se remitirá al titular o, si este hubiera fallecido, a sus herederos.
El	DA0MS0	el
aviso	NCMS000	aviso
se	P0000000	se
remitirá	VMIF3S0	remitir
a	SPS00	a
el	DA0MS0	el
titular	NCMS000	titular
o	CC	o
,	Fc	,
si	CS	si
este	PD0MS000	este
hubiera	VASI3S0	haber
fallecido	VMP00SM	fallecer
,	Fc	,
a	SPS00	a
sus	DP3CP0	su
herederos	NCMP000	heredero
.	Fp	.

# text = Declaro que los datos aportados son ciertos.
Declaro	VMIP1S0	declarar
que	CS	que
los	DA0MP0	el
datos	NCMP000	dato
aportados	AQ0MPP	aportado
son	VSIP3P0	ser
ciertos	AQ0MP0	cierto
.	Fp	.

# text = Autorizo el cargo en mi cuenta y acepto las condiciones de uso.
Autorizo	VMIP1S0	autorizar
el	DA0MS0	el
cargo	NCMS000	cargo
en	SPS00	en
mi	DP1CSS	mi
cuenta	NCFS000	cuenta
y	CC	y
acepto	VMIP1S0	aceptar
las	DA0FP0	el
condiciones	NCFP000	condición
de	SPS00	de
uso	NCMS000	uso
.	Fp	.

# text = Certifico que la alumna asistió a todas las sesiones.
Certifico	VMIP1S0	certificar
que	CS	que
la	DA0FS0	el
alumna	NCFS000	alumna
asistió	VMIS3S0	asistir
a	SPS00	a
todas	DI0FP0	todo
las	DA0FP0	el
sesiones	NCFP000	sesión
.	Fp	.

# text = Nombro heredera a mi sobrina y revoco cualquier testamento anterior.
Nombro	VMIP1S0	nombrar
heredera	NCFS000	heredera
a	SPS00	a
mi	DP1CSS	mi
sobrina	NCFS000	sobrina
y	CC	y
revoco	VMIP1S0	revocar
cualquier	DI0CS0	cualquiera
testamento	NCMS000	testamento
anterior	AQ0CS0	anterior
.	Fp	.

# text = Renuncio a mi puesto por motivos personales.
Renuncio	VMIP1S0	renunciar
a	SPS00	a
mi	DP1CSS	mi
puesto	NCMS000	puesto
por	SPS00	por
motivos	NCMP000	motivo
personales	AQ0CP0	personal
.	Fp	.

# text = Hago constar que no recibí notificación alguna.
Hago	VMIP1S0	hacer
constar	VMN0000	constar
que	CS	que
no	RN	no
recibí	VMIS1S0	recibir
notificación	NCFS000	notificación
alguna	AQ0FS0	alguno
.	Fp	.

# text = Notifíquese a las partes y archívese el expediente.
Notifique	VMM03S0	notificar
se	PP3CN000	se
a	SPS00	a
las	DA0FP0	el
partes	NCFP000	parte
y	CC	y
archive	VMM03S0	archivar
se	PP3CN000	se
el	DA0MS0	el
expediente	NCMS000	expediente
.	Fp	.

# text = Véase la tabla del apartado siguiente.
Vea	VMM03S0	ver
se	PP3CN000	se
la	DA0FS0	el
tabla	NCFS000	tabla
de	SPS00	de
el	DA0MS0	el
apartado	NCMS000	apartado
siguiente	AQ0CS0	siguiente
.	Fp	.

# text = Téngase en cuenta que los precios no incluyen impuestos.
Tenga	VMM03S0	tener
se	PP3CN000	se
en	SPS00	en
cuenta	NCFS000	cuenta
que	CS	que
los	DA0MP0	el
precios	NCMP000	precio
no	RN	no
incluyen	VMIP3P0	incluir
impuestos	NCMP000	impuesto
.	Fp	.

# text = Se prohíbe fumar en todo el recinto.
Se	P0000000	se
prohíbe	VMIP3S0	prohibir
fumar	VMN0000	fumar
en	SPS00	en
todo	DI0MS0	todo
el	DA0MS0	el
recinto	NCMS000	recinto
.	Fp	.

# text = Nos reservamos el derecho de modificar estas condiciones.
Nos	P010P000	yo
reservamos	VMIP1P0	reservar
el	DA0MS0	el
derecho	NCMS000	derecho
de	SPS00	de
modificar	VMN0000	modificar
estas	DD0FP0	este
condiciones	NCFP000	condición
.	Fp	.

# text = Tratamos sus datos solo para gestionar el pedido y no los cedemos a terceros.
Tratamos	VMIP1P0	tratar
sus	DP3CP0	su
datos	NCMP000	dato
solo	RG	solo
para	SPS00	para
gestionar	VMN0000	gestionar
el	DA0MS0	el
pedido	NCMS000	pedido
y	CC	y
no	RN	no
los	PP3MPA00	él
cedemos	VMIP1P0	ceder
a	SPS00	a
terceros	NCMP000	tercero
.	Fp	.

# text = Usted puede retirar su consentimiento en cualquier momento.
Usted	PP2CS00P	tú
puede	VMIP3S0	poder
retirar	VMN0000	retirar
su	DP3CS0	su
consentimiento	NCMS000	consentimiento
en	SPS00	en
cualquier	DI0CS0	cualquiera
momento	NCMS000	momento
.	Fp	.

# text = Marque con una cruz la opción que proceda.
Marque	VMM03S0	marcar
con	SPS00	con
una	DI0FS0	uno
cruz	NCFS000	cruz
la	DA0FS0	el
opción	NCFS000	opción
que	PR0CN000	que
proceda	VMSP3S0	proceder
.	Fp	.

# text = Conserve este resguardo y preséntelo al recoger la mercancía.
Conserve	VMM03S0	conservar
este	DD0MS0	este
resguardo	NCMS000	resguardo
y	CC	y
presente	VMM03S0	presentar
lo	PP3MSA00	él
a	SPS00	a
el	DA0MS0	el
recoger	VMN0000	recoger
la	DA0FS0	el
mercancía	NCFS000	mercancía
.	Fp	.

# text = La póliza cubre el robo, pero excluye la pérdida por descuido.
La	DA0FS0	el
póliza	NCFS000	póliza
cubre	VMIP3S0	cubrir
el	DA0MS0	el
robo	NCMS000	robo
,	Fc	,
pero	CC	pero
excluye	VMIP3S0	excluir
la	DA0FS0	el
pérdida	NCFS000	pérdida
por	SPS00	por
descuido	NCMS000	descuido
.	Fp	.

# text = El seguro vence el 30 de junio y se renueva tácitamente.
El	DA0MS0	el
seguro	NCMS000	seguro
vence	VMIP3S0	vencer
el	DA0MS0	el
30 de junio	W	30 de junio
y	CC	y
se	P0000000	se
renueva	VMIP3S0	renovar
tácitamente	RG	tácitamente
.	Fp	.

# text = Consta de tres capítulos y una disposición final.
Consta	VMIP3S0	constar
de	SPS00	de
tres	DN0CP0	tres
capítulos	NCMP000	capítulo
y	CC	y
una	DI0FS0	uno
disposición	NCFS000	disposición
final	AQ0CS0	final
.	Fp	.

# text = Procede, por tanto, estimar la demanda.
Procede	VMIP3S0	proceder
,	Fc	,
por tanto	RG	por tanto
,	Fc	,
estimar	VMN0000	estimar
la	DA0FS0	el
demanda	NCFS000	demanda
.	Fp	.

# text = Resulta probado que el acusado entró en el local de madrugada.
Resulta	VMIP3S0	resultar
probado	AQ0MSP	probado
que	CS	que
el	DA0MS0	el
acusado	NCMS000	acusado
entró	VMIS3S0	entrar
en	SPS00	en
el	DA0MS0	el
local	NCMS000	local
de	SPS00	de
madrugada	NCFS000	madrugada
.	Fp	.

# text = El juez cita a los testigos y fija la fecha de la vista.
El	DA0MS0	el
juez	NCCS000	juez
cita	VMIP3S0	citar
a	SPS00	a
los	DA0MP0	el
testigos	NCMP000	testigo
y	CC	y
fija	VMIP3S0	fijar
la	DA0FS0	el
fecha	NCFS000	fecha
de	SPS00	de
la	DA0FS0	el
vista	NCFS000	vista
.	Fp	.

# text = La firma del tutor es obligatoria para los menores.
La	DA0FS0	el
firma	NCFS000	firma
de	SPS00	de
el	DA0MS0	el
tutor	NCMS000	tutor
es	VSIP3S0	ser
obligatoria	AQ0FS0	obligatorio
para	SPS00	para
los	DA0MP0	el
menores	NCCP000	menor
.	Fp	.

# text = Firma el acta la secretaria, con el visto bueno del presidente.
Firma	VMIP3S0	firmar
el	DA0MS0	el
acta	NCFS000	acta
la	DA0FS0	el
secretaria	NCFS000	secretaria
,	Fc	,
con	SPS00	con
el	DA0MS0	el
visto bueno	NCMS000	visto bueno
de	SPS00	de
el	DA0MS0	el
presidente	NCMS000	presidente
.	Fp	.

# text = El servidor recibe la petición, la valida y la pasa al módulo correspondiente.
El	DA0MS0	el
servidor	NCMS000	servidor
recibe	VMIP3S0	recibir
la	DA0FS0	el
petición	NCFS000	petición
,	Fc	,
la	PP3FSA00	él
valida	VMIP3S0	validar
y	CC	y
la	PP3FSA00	él
pasa	VMIP3S0	pasar
a	SPS00	a
el	DA0MS0	el
módulo	NCMS000	módulo
correspondiente	AQ0CS0	correspondiente
.	Fp	.

# text = La función toma dos cadenas y devuelve la más larga.
La	DA0FS0	el
función	NCFS000	función
toma	VMIP3S0	tomar
dos	DN0CP0	dos
cadenas	NCFP000	cadena
y	CC	y
devuelve	VMIP3S0	devolver
la	DA0FS0	el
más	RG	más
larga	AQ0FS0	largo
.	Fp	.

# text = Cada proceso reserva un bloque de memoria y lo libera al terminar.
Cada	DI0CS0	cada
proceso	NCMS000	proceso
reserva	VMIP3S0	reservar
un	DI0MS0	uno
bloque	NCMS000	bloque
de	SPS00	de
memoria	NCFS000	memoria
y	CC	y
lo	PP3MSA00	él
libera	VMIP3S0	liberar
a	SPS00	a
el	DA0MS0	el
terminar	VMN0000	terminar
.	Fp	.

# text = Si la prueba falla, el sistema registra el error y continúa.
Si	CS	si
la	DA0FS0	el
prueba	NCFS000	prueba
falla	VMIP3S0	fallar
,	Fc	,
el	DA0MS0	el
sistema	NCMS000	sistema
registra	VMIP3S0	registrar
el	DA0MS0	el
error	NCMS000	error
y	CC	y
continúa	VMIP3S0	continuar
.	Fp	.

# text = La variable solo existe dentro del bucle.
La	DA0FS0	el
variable	NCFS000	variable
solo	RG	solo
existe	VMIP3S0	existir
dentro	RG	dentro
de	SPS00	de
el	DA0MS0	el
bucle	NCMS000	bucle
.	Fp	.

# text = El cliente envía un paquete al servidor y este responde con un identificador.
El	DA0MS0	el
cliente	NCCS000	cliente
envía	VMIP3S0	enviar
un	DI0MS0	uno
paquete	NCMS000	paquete
a	SPS00	a
el	DA0MS0	el
servidor	NCMS000	servidor
y	CC	y
este	PD0MS000	este
responde	VMIP3S0	responder
con	SPS00	con
un	DI0MS0	uno
identificador	NCMS000	identificador
.	Fp	.

# text = Los índices aceleran las consultas, pero ralentizan la escritura.
Los	DA0MP0	el
índices	NCMP000	índice
aceleran	VMIP3P0	acelerar
las	DA0FP0	el
consultas	NCFP000	consulta
,	Fc	,
pero	CC	pero
ralentizan	VMIP3P0	ralentizar
la	DA0FS0	el
escritura	NCFS000	escritura
.	Fp	.

# text = Esta opción activa el modo oscuro y oculta la barra lateral.
Esta	DD0FS0	este
opción	NCFS000	opción
activa	VMIP3S0	activar
el	DA0MS0	el
modo	NCMS000	modo
oscuro	AQ0MS0	oscuro
y	CC	y
oculta	VMIP3S0	ocultar
la	DA0FS0	el
barra	NCFS000	barra
lateral	AQ0CS0	lateral
.	Fp	.

# text = El sensor mide la presión y corta la corriente cuando supera el límite.
El	DA0MS0	el
sensor	NCMS000	sensor
mide	VMIP3S0	medir
la	DA0FS0	el
presión	NCFS000	presión
y	CC	y
corta	VMIP3S0	cortar
la	DA0FS0	el
corriente	NCFS000	corriente
cuando	CS	cuando
supera	VMIP3S0	superar
el	DA0MS0	el
límite	NCMS000	límite
.	Fp	.

# text = La bomba impulsa el líquido hacia un depósito situado en la cubierta.
La	DA0FS0	el
bomba	NCFS000	bomba
impulsa	VMIP3S0	impulsar
el	DA0MS0	el
líquido	NCMS000	líquido
hacia	SPS00	hacia
un	DI0MS0	uno
depósito	NCMS000	depósito
situado	AQ0MSP	situado
en	SPS00	en
la	DA0FS0	el
cubierta	NCFS000	cubierta
.	Fp	.

# text = Una válvula regula el caudal que entra en la caldera.
Una	DI0FS0	uno
válvula	NCFS000	válvula
regula	VMIP3S0	regular
el	DA0MS0	el
caudal	NCMS000	caudal
que	PR0CN000	que
entra	VMIP3S0	entrar
en	SPS00	en
la	DA0FS0	el
caldera	NCFS000	caldera
.	Fp	.

# text = La correa transmite el giro del motor al tambor.
La	DA0FS0	el
correa	NCFS000	correa
transmite	VMIP3S0	transmitir
el	DA0MS0	el
giro	NCMS000	giro
de	SPS00	de
el	DA0MS0	el
motor	NCMS000	motor
a	SPS00	a
el	DA0MS0	el
tambor	NCMS000	tambor
.	Fp	.

# text = El cobre conduce la electricidad mejor que el hierro.
El	DA0MS0	el
cobre	NCMS000	cobre
conduce	VMIP3S0	conducir
la	DA0FS0	el
electricidad	NCFS000	electricidad
mejor	RG	mejor
que	CS	que
el	DA0MS0	el
hierro	NCMS000	hierro
.	Fp	.

# text = El banco no permite que el comercio cobre comisiones.
El	DA0MS0	el
banco	NCMS000	banco
no	RN	no
permite	VMIP3S0	permitir
que	CS	que
el	DA0MS0	el
comercio	NCMS000	comercio
cobre	VMSP3S0	cobrar
comisiones	NCFP000	comisión
.	Fp	.

# text = La resistencia aumenta con la longitud del hilo.
La	DA0FS0	el
resistencia	NCFS000	resistencia
aumenta	VMIP3S0	aumentar
con	SPS00	con
la	DA0FS0	el
longitud	NCFS000	longitud
de	SPS00	de
el	DA0MS0	el
hilo	NCMS000	hilo
.	Fp	.

# text = Consideremos un triángulo cuyos lados midan tres, cuatro y cinco.
Consideremos	VMM01P0	considerar
un	DI0MS0	uno
triángulo	NCMS000	triángulo
cuyos	PR0MP000	cuyo
lados	NCMP000	lado
midan	VMSP3P0	medir
tres	PN0CP000	tres
,	Fc	,
cuatro	PN0CP000	cuatro
y	CC	y
cinco	PN0CP000	cinco
.	Fp	.

# text = Observe que la suma no depende del orden.
Observe	VMM03S0	observar
que	CS	que
la	DA0FS0	el
suma	NCFS000	suma
no	RN	no
depende	VMIP3S0	depender
de	SPS00	de
el	DA0MS0	el
orden	NCMS000	orden
.	Fp	.

# text = Si dividimos ambos miembros entre dos, obtenemos el resultado.
Si	CS	si
dividimos	VMIP1P0	dividir
ambos	DN0MP0	ambos
miembros	NCMP000	miembro
entre	SPS00	entre
dos	PN0CP000	dos
,	Fc	,
obtenemos	VMIP1P0	obtener
el	DA0MS0	el
resultado	NCMS000	resultado
.	Fp	.

# text = En este trabajo analizo el habla de tres aldeas de montaña.
En	SPS00	en
este	DD0MS0	este
trabajo	NCMS000	trabajo
analizo	VMIP1S0	analizar
el	DA0MS0	el
habla	NCFS000	habla
de	SPS00	de
tres	DN0CP0	tres
aldeas	NCFP000	aldea
de	SPS00	de
montaña	NCFS000	montaña
.	Fp	.

# text = Parto de una hipótesis sencilla y la contrasto con los datos.
Parto	VMIP1S0	partir
de	SPS00	de
una	DI0FS0	uno
hipótesis	NCFN000	hipótesis
sencilla	AQ0FS0	sencillo
y	CC	y
la	PP3FSA00	él
contrasto	VMIP1S0	contrastar
con	SPS00	con
los	DA0MP0	el
datos	NCMP000	dato
.	Fp	.

# text = Agradezco a mi directora sus consejos y su paciencia.
Agradezco	VMIP1S0	agradecer
a	SPS00	a
mi	DP1CSS	mi
directora	NCFS000	directora
sus	DP3CP0	su
consejos	NCMP000	consejo
y	CC	y
su	DP3CS0	su
paciencia	NCFS000	paciencia
.	Fp	.

# text = Entrevistamos a cuarenta familias entre 2015 y 2018.
Entrevistamos	VMIS1P0	entrevistar
a	SPS00	a
cuarenta	DN0CP0	cuarenta
familias	NCFP000	familia
entre	SPS00	entre
2015	W	2015
y	CC	y
2018	W	2018
.	Fp	.

# text = La muestra se calentó a 90 grados y se filtró dos veces.
La	DA0FS0	el
muestra	NCFS000	muestra
se	P0000000	se
calentó	VMIS3S0	calentar
a	SPS00	a
90	Z	90
grados	NCMP000	grado
y	CC	y
se	P0000000	se
filtró	VMIS3S0	filtrar
dos	DN0CP0	dos
veces	NCFP000	vez
.	Fp	.

# text = La figura muestra cómo varía la temperatura con la altura.
La	DA0FS0	el
figura	NCFS000	figura
muestra	VMIP3S0	mostrar
cómo	PT000000	cómo
varía	VMIP3S0	variar
la	DA0FS0	el
temperatura	NCFS000	temperatura
con	SPS00	con
la	DA0FS0	el
altura	NCFS000	altura
.	Fp	.

# text = Cabe señalar que el efecto desaparece en dosis bajas.
Cabe	VMIP3S0	caber
señalar	VMN0000	señalar
que	CS	que
el	DA0MS0	el
efecto	NCMS000	efecto
desaparece	VMIP3S0	desaparecer
en	SPS00	en
dosis	NCFN000	dosis
bajas	AQ0FP0	bajo
.	Fp	.

# text = El roble es un árbol de hoja caduca que alcanza los cuarenta metros.
El	DA0MS0	el
roble	NCMS000	roble
es	VSIP3S0	ser
un	DI0MS0	uno
árbol	NCMS000	árbol
de	SPS00	de
hoja	NCFS000	hoja
caduca	AQ0FS0	caduco
que	PR0CN000	que
alcanza	VMIP3S0	alcanzar
los	DA0MP0	el
cuarenta	DN0CP0	cuarenta
metros	NCMP000	metro
.	Fp	.

# text = Florece en primavera y da fruto a comienzos del otoño.
Florece	VMIP3S0	florecer
en	SPS00	en
primavera	NCFS000	primavera
y	CC	y
da	VMIP3S0	dar
fruto	NCMS000	fruto
a comienzos de	SPS00	a comienzos de
el	DA0MS0	el
otoño	NCMS000	otoño
.	Fp	.

# text = Vive en bosques húmedos y caza de noche.
Vive	VMIP3S0	vivir
en	SPS00	en
bosques	NCMP000	bosque
húmedos	AQ0MP0	húmedo
y	CC	y
caza	VMIP3S0	cazar
de	SPS00	de
noche	NCFS000	noche
.	Fp	.

# text = Mide unos veinte centímetros y pesa menos de un kilo.
Mide	VMIP3S0	medir
unos	DI0MP0	uno
veinte	DN0CP0	veinte
centímetros	NCMP000	centímetro
y	CC	y
pesa	VMIP3S0	pesar
menos	RG	menos
de	SPS00	de
un	DI0MS0	uno
kilo	NCMS000	kilo
.	Fp	.

# text = Pone de tres a cinco huevos, que incuba la hembra.
Pone	VMIP3S0	poner
de	SPS00	de
tres	PN0CP000	tres
a	SPS00	a
cinco	DN0CP0	cinco
huevos	NCMP000	huevo
,	Fc	,
que	PR0CN000	que
incuba	VMIP3S0	incubar
la	DA0FS0	el
hembra	NCFS000	hembra
.	Fp	.

# text = Anida en acantilados y pasa el invierno en alta mar.
Anida	VMIP3S0	anidar
en	SPS00	en
acantilados	NCMP000	acantilado
y	CC	y
pasa	VMIP3S0	pasar
el	DA0MS0	el
invierno	NCMS000	invierno
en	SPS00	en
alta mar	NCFS000	alta mar
.	Fp	.

# text = Limita al norte con la sierra y al este con el río.
Limita	VMIP3S0	limitar
a	SPS00	a
el	DA0MS0	el
norte	NCMS000	norte
con	SPS00	con
la	DA0FS0	el
sierra	NCFS000	sierra
y	CC	y
a	SPS00	a
el	DA0MS0	el
este	NCMS000	este
con	SPS00	con
el	DA0MS0	el
río	NCMS000	río
.	Fp	.

# text = Cuenta con dos mil habitantes, dedicados en su mayoría al campo.
Cuenta	VMIP3S0	contar
con	SPS00	con
dos mil	Z	dos mil
habitantes	NCCP000	habitante
,	Fc	,
dedicados	AQ0MPP	dedicado
en	SPS00	en
su	DP3CS0	su
mayoría	NCFS000	mayoría
a	SPS00	a
el	DA0MS0	el
campo	NCMS000	campo
.	Fp	.

# text = Nace en un glaciar y desemboca en el Pacífico.
Nace	VMIP3S0	nacer
en	SPS00	en
un	DI0MS0	uno
glaciar	NCMS000	glaciar
y	CC	y
desemboca	VMIP3S0	desembocar
en	SPS00	en
el	DA0MS0	el
Pacífico	NP00000	Pacífico
.	Fp	.

# text = Destaca su iglesia románica, que conserva el claustro original.
Destaca	VMIP3S0	destacar
su	DP3CS0	su
iglesia	NCFS000	iglesia
románica	AQ0FS0	románico
,	Fc	,
que	PR0CN000	que
conserva	VMIP3S0	conservar
el	DA0MS0	el
claustro	NCMS000	claustro
original	AQ0CS0	original
.	Fp	.

# text = Debe su nombre a una antigua fuente termal.
Debe	VMIP3S0	deber
su	DP3CS0	su
nombre	NCMS000	nombre
a	SPS00	a
una	DI0FS0	uno
antigua	AQ0FS0	antiguo
fuente	NCFS000	fuente
termal	AQ0CS0	termal
.	Fp	.

# text = Forma parte de un archipiélago de origen volcánico.
Forma parte	VMIP3S0	formar parte
de	SPS00	de
un	DI0MS0	uno
archipiélago	NCMS000	archipiélago
de	SPS00	de
origen	NCMS000	origen
volcánico	AQ0MS0	volcánico
.	Fp	.

# text = Posee un clima seco, con inviernos largos y fríos.
Posee	VMIP3S0	poseer
un	DI0MS0	uno
clima	NCMS000	clima
seco	AQ0MS0	seco
,	Fc	,
con	SPS00	con
inviernos	NCMP000	invierno
largos	AQ0MP0	largo
y	CC	y
fríos	AQ0MP0	frío
.	Fp	.

# text = Recibe miles de visitantes cada verano.
Recibe	VMIP3S0	recibir
miles	PN0CP000	mil
de	SPS00	de
visitantes	NCCP000	visitante
cada	DI0CS0	cada
verano	NCMS000	verano
.	Fp	.

# text = Se trata de una danza que se baila en parejas.
Se	P0000000	se
trata	VMIP3S0	tratar
de	SPS00	de
una	DI0FS0	uno
danza	NCFS000	danza
que	PR0CN000	que
se	P0000000	se
baila	VMIP3S0	bailar
en	SPS00	en
parejas	NCFP000	pareja
.	Fp	.

# text = Hija de campesinos, estudió medicina y ejerció en zonas rurales.
Hija	NCFS000	hija
de	SPS00	de
campesinos	NCMP000	campesino
,	Fc	,
estudió	VMIS3S0	estudiar
medicina	NCFS000	medicina
y	CC	y
ejerció	VMIS3S0	ejercer
en	SPS00	en
zonas	NCFP000	zona
rurales	AQ0CP0	rural
.	Fp	.

# text = Fue maestro, poeta y alcalde de su pueblo.
Fue	VSIS3S0	ser
maestro	NCMS000	maestro
,	Fc	,
poeta	NCMS000	poeta
y	CC	y
alcalde	NCMS000	alcalde
de	SPS00	de
su	DP3CS0	su
pueblo	NCMS000	pueblo
.	Fp	.

# text = A los quince años se fue a la capital, donde aprendió el oficio de impresor.
A	SPS00	a
los	DA0MP0	el
quince	DN0CP0	quince
años	NCMP000	año
se	P0300000	se
fue	VMIS3S0	ir
a	SPS00	a
la	DA0FS0	el
capital	NCFS000	capital
,	Fc	,
donde	PR000000	donde
aprendió	VMIS3S0	aprender
el	DA0MS0	el
oficio	NCMS000	oficio
de	SPS00	de
impresor	NCMS000	impresor
.	Fp	.

# text = Las murallas fueron derribadas a mediados del siglo XIX.
Las	DA0FP0	el
murallas	NCFP000	muralla
fueron	VSIS3P0	ser
derribadas	VMP00PF	derribar
a mediados de	SPS00	a mediados de
el	DA0MS0	el
siglo XIX	W	siglo xix
.	Fp	.

# text = El idioma fue perdiendo hablantes a lo largo del siglo.
El	DA0MS0	el
idioma	NCMS000	idioma
fue	VMIS3S0	ir
perdiendo	VMG0000	perder
hablantes	NCCP000	hablante
a lo largo de	SPS00	a lo largo de
el	DA0MS0	el
siglo	NCMS000	siglo
.	Fp	.

# text = La célula se divide y cada mitad hereda una copia del material genético.
La	DA0FS0	el
célula	NCFS000	célula
se	P0300000	se
divide	VMIP3S0	dividir
y	CC	y
cada	DI0CS0	cada
mitad	NCFS000	mitad
hereda	VMIP3S0	heredar
una	DI0FS0	uno
copia	NCFS000	copia
de	SPS00	de
el	DA0MS0	el
material	NCMS000	material
genético	AQ0MS0	genético
.	Fp	.

# text = El corazón bombea la sangre y los riñones la filtran.
El	DA0MS0	el
corazón	NCMS000	corazón
bombea	VMIP3S0	bombear
la	DA0FS0	el
sangre	NCFS000	sangre
y	CC	y
los	DA0MP0	el
riñones	NCMP000	riñón
la	PP3FSA00	él
filtran	VMIP3P0	filtrar
.	Fp	.

# text = La luna no emite luz propia, solo la refleja.
La	DA0FS0	el
luna	NCFS000	luna
no	RN	no
emite	VMIP3S0	emitir
luz	NCFS000	luz
propia	AQ0FS0	propio
,	Fc	,
solo	RG	solo
la	PP3FSA00	él
refleja	VMIP3S0	reflejar
.	Fp	.

# text = Al enfriarse, la lava forma columnas de basalto.
A	SPS00	a
el	DA0MS0	el
enfriar	VMN0000	enfriar
se	PP3CN000	se
,	Fc	,
la	DA0FS0	el
lava	NCFS000	lava
forma	VMIP3S0	formar
columnas	NCFP000	columna
de	SPS00	de
basalto	NCMS000	basalto
.	Fp	.

# text = El agua se evapora, asciende y se condensa en las nubes.
El	DA0MS0	el
agua	NCFS000	agua
se	P0300000	se
evapora	VMIP3S0	evaporar
,	Fc	,
asciende	VMIP3S0	ascender
y	CC	y
se	P0300000	se
condensa	VMIP3S0	condensar
en	SPS00	en
las	DA0FP0	el
nubes	NCFP000	nube
.	Fp	.

# text = Las abejas obreras construyen el panal y alimentan a las larvas.
Las	DA0FP0	el
abejas	NCFP000	abeja
obreras	AQ0FP0	obrero
construyen	VMIP3P0	construir
el	DA0MS0	el
panal	NCMS000	panal
y	CC	y
alimentan	VMIP3P0	alimentar
a	SPS00	a
las	DA0FP0	el
larvas	NCFP000	larva
.	Fp	.

# text = La llama se cría en los Andes por su lana y como animal de carga.
La	DA0FS0	el
llama	NCFS000	llama
se	P0000000	se
cría	VMIP3S0	criar
en	SPS00	en
los	DA0MP0	el
Andes	NP00000	Andes
por	SPS00	por
su	DP3CS0	su
lana	NCFS000	lana
y	CC	y
como	CS	como
animal	NCMS000	animal
de	SPS00	de
carga	NCFS000	carga
.	Fp	.

# text = El ajedrez enfrenta a dos jugadores, cada uno con dieciséis piezas.
El	DA0MS0	el
ajedrez	NCMS000	ajedrez
enfrenta	VMIP3S0	enfrentar
a	SPS00	a
dos	DN0CP0	dos
jugadores	NCMP000	jugador
,	Fc	,
cada	DI0CS0	cada
uno	PI0MS000	uno
con	SPS00	con
dieciséis	DN0CP0	dieciséis
piezas	NCFP000	pieza
.	Fp	.

# text = Gana quien se queda antes sin cartas.
Gana	VMIP3S0	ganar
quien	PR0CS000	quien
se	P0300000	se
queda	VMIP3S0	quedar
antes	RG	antes
sin	SPS00	sin
cartas	NCFP000	carta
.	Fp	.

# text = La vacuna se administra por vía intramuscular en dos dosis.
La	DA0FS0	el
vacuna	NCFS000	vacuna
se	P0000000	se
administra	VMIP3S0	administrar
por	SPS00	por
vía	NCFS000	vía
intramuscular	AQ0CS0	intramuscular
en	SPS00	en
dos	DN0CP0	dos
dosis	NCFN000	dosis
.	Fp	.

# text = Rara vez causa náuseas, picor o dolor de cabeza.
Rara vez	RG	rara vez
causa	VMIP3S0	causar
náuseas	NCFP000	náusea
,	Fc	,
picor	NCMS000	picor
o	CC	o
dolor	NCMS000	dolor
de	SPS00	de
cabeza	NCFS000	cabeza
.	Fp	.

# text = Alivia el dolor y reduce la fiebre.
Alivia	VMIP3S0	aliviar
el	DA0MS0	el
dolor	NCMS000	dolor
y	CC	y
reduce	VMIP3S0	reducir
la	DA0FS0	el
fiebre	NCFS000	fiebre
.	Fp	.

# text = Este fármaco no debe combinarse con alcohol.
Este	DD0MS0	este
fármaco	NCMS000	fármaco
no	RN	no
debe	VMIP3S0	deber
combinar	VMN0000	combinar
se	PP3CN000	se
con	SPS00	con
alcohol	NCMS000	alcohol
.	Fp	.

# text = Suspenda el tratamiento si aparece una erupción.
Suspenda	VMM03S0	suspender
el	DA0MS0	el
tratamiento	NCMS000	tratamiento
si	CS	si
aparece	VMIP3S0	aparecer
una	DI0FS0	uno
erupción	NCFS000	erupción
.	Fp	.

# text = Los pacientes con asma requieren una vigilancia especial.
Los	DA0MP0	el
pacientes	NCCP000	paciente
con	SPS00	con
asma	NCFS000	asma
requieren	VMIP3P0	requerir
una	DI0FS0	uno
vigilancia	NCFS000	vigilancia
especial	AQ0CS0	especial
.	Fp	.

# text = Introducción
Introducción	NCFS000	introducción

# text = Índice de figuras
Índice	NCMS000	índice
de	SPS00	de
figuras	NCFP000	figura

# text = Modo de empleo
Modo	NCMS000	modo
de	SPS00	de
empleo	NCMS000	empleo

# text = Ingredientes para seis personas
Ingredientes	NCMP000	ingrediente
para	SPS00	para
seis	DN0CP0	seis
personas	NCFP000	persona

# text = Dos dientes de ajo picados
Dos	DN0CP0	dos
dientes	NCMP000	diente
de	SPS00	de
ajo	NCMS000	ajo
picados	AQ0MPP	picado

# text = 1 taza de leche tibia
1	Z	1
taza	NCFS000	taza
de	SPS00	de
leche	NCFS000	leche
tibia	AQ0FS0	tibio

# text = Media cucharadita de comino molido
Media	DN0FS0	medio
cucharadita	NCFS000	cucharadita
de	SPS00	de
comino	NCMS000	comino
molido	AQ0MSP	molido

# text = 250 g de harina de trigo
250	Z	250
g	NCMP000	g
de	SPS00	de
harina	NCFS000	harina
de	SPS00	de
trigo	NCMS000	trigo

# text = Aceite de oliva virgen
Aceite	NCMS000	aceite
de	SPS00	de
oliva	NCFS000	oliva
virgen	AQ0CS0	virgen

# text = Tiempo de preparación: 20 minutos
Tiempo	NCMS000	tiempo
de	SPS00	de
preparación	NCFS000	preparación
:	Fd	:
20	Z	20
minutos	NCMP000	minuto

# text = Efectos secundarios
Efectos	NCMP000	efecto
secundarios	AQ0MP0	secundario

# text = Política de privacidad
Política	NCFS000	política
de	SPS00	de
privacidad	NCFS000	privacidad

# text = Aviso legal
Aviso	NCMS000	aviso
legal	AQ0CS0	legal

# text = Ayuda y contacto
Ayuda	NCFS000	ayuda
y	CC	y
contacto	NCMS000	contacto

# text = Ajustes de pantalla
Ajustes	NCMP000	ajuste
de	SPS00	de
pantalla	NCFS000	pantalla

# text = Búsqueda avanzada
Búsqueda	NCFS000	búsqueda
avanzada	AQ0FSP	avanzado

# text = Vista previa
Vista	NCFS000	vista
previa	AQ0FS0	previo

# text = Guardar como borrador
Guardar	VMN0000	guardar
como	CS	como
borrador	NCMS000	borrador

# text = Cerrar sesión
Cerrar	VMN0000	cerrar
sesión	NCFS000	sesión

# text = Añadir a la cesta
Añadir	VMN0000	añadir
a	SPS00	a
la	DA0FS0	el
cesta	NCFS000	cesta

# text = Ver más resultados
Ver	VMN0000	ver
más	RG	más
resultados	NCMP000	resultado

# text = Crea tu perfil
Crea	VMM02S0	crear
tu	DP2CSS	tu
perfil	NCMS000	perfil

# text = Elige tu plan
Elige	VMM02S0	elegir
tu	DP2CSS	tu
plan	NCMS000	plan

# text = Conoce a nuestro equipo
Conoce	VMM02S0	conocer
a	SPS00	a
nuestro	DP1MSP	nuestro
equipo	NCMS000	equipo

# text = Solicite más información
Solicite	VMM03S0	solicitar
más	RG	más
información	NCFS000	información

# text = Comparte esta página
Comparte	VMM02S0	compartir
esta	DD0FS0	este
página	NCFS000	página

# text = Deja un comentario
Deja	VMM02S0	dejar
un	DI0MS0	uno
comentario	NCMS000	comentario

# text = Entrega en 24 horas
Entrega	NCFS000	entrega
en	SPS00	en
24	Z	24
horas	NCFP000	hora

# text = Recogida en tienda
Recogida	NCFS000	recogida
en	SPS00	en
tienda	NCFS000	tienda

# text = Reserva de mesas
Reserva	NCFS000	reserva
de	SPS00	de
mesas	NCFP000	mesa

# text = Consulta de saldo
Consulta	NCFS000	consulta
de	SPS00	de
saldo	NCMS000	saldo

# text = Descarga gratuita
Descarga	NCFS000	descarga
gratuita	AQ0FS0	gratuito

# text = Prueba de nivel
Prueba	NCFS000	prueba
de	SPS00	de
nivel	NCMS000	nivel

# text = Control de acceso
Control	NCMS000	control
de	SPS00	de
acceso	NCMS000	acceso

# text = Registro de usuarios
Registro	NCMS000	registro
de	SPS00	de
usuarios	NCMP000	usuario

# text = Uso de cookies
Uso	NCMS000	uso
de	SPS00	de
cookies	NCFP000	cookie

# text = Cuidado de la piel en invierno
Cuidado	NCMS000	cuidado
de	SPS00	de
la	DA0FS0	el
piel	NCFS000	piel
en	SPS00	en
invierno	NCMS000	invierno

# text = Cómo quitar manchas de vino
Cómo	PT000000	cómo
quitar	VMN0000	quitar
manchas	NCFP000	mancha
de	SPS00	de
vino	NCMS000	vino

# text = Qué ver en Oaxaca en tres días
Qué	PT0CS000	qué
ver	VMN0000	ver
en	SPS00	en
Oaxaca	NP00000	Oaxaca
en	SPS00	en
tres	DN0CP0	tres
días	NCMP000	día

# text = Diez trucos para dormir mejor
Diez	DN0CP0	diez
trucos	NCMP000	truco
para	SPS00	para
dormir	VMN0000	dormir
mejor	RG	mejor

# text = Por qué ronronean los gatos
Por	SPS00	por
qué	PT0CS000	qué
ronronean	VMIP3P0	ronronear
los	DA0MP0	el
gatos	NCMP000	gato

# text = Nota: el horario puede variar.
Nota	NCFS000	nota
:	Fd	:
el	DA0MS0	el
horario	NCMS000	horario
puede	VMIP3S0	poder
variar	VMN0000	variar
.	Fp	.

# text = Importante: guarda una copia antes de continuar.
Importante	AQ0CS0	importante
:	Fd	:
guarda	VMM02S0	guardar
una	DI0FS0	uno
copia	NCFS000	copia
antes	RG	antes
de	SPS00	de
continuar	VMN0000	continuar
.	Fp	.

# text = Error al abrir el archivo
Error	NCMS000	error
a	SPS00	a
el	DA0MS0	el
abrir	VMN0000	abrir
el	DA0MS0	el
archivo	NCMS000	archivo

# text = No se encontraron coincidencias.
No	RN	no
se	P0000000	se
encontraron	VMIS3P0	encontrar
coincidencias	NCFP000	coincidencia
.	Fp	.

# text = Campo obligatorio
Campo	NCMS000	campo
obligatorio	AQ0MS0	obligatorio

# text = Salida de emergencia
Salida	NCFS000	salida
de	SPS00	de
emergencia	NCFS000	emergencia

# text = Cerrado por vacaciones
Cerrado	AQ0MSP	cerrado
por	SPS00	por
vacaciones	NCFP000	vacaciones

# text = Prohibido el paso
Prohibido	AQ0MSP	prohibido
el	DA0MS0	el
paso	NCMS000	paso

# text = Se alquila local
Se	P0000000	se
alquila	VMIP3S0	alquilar
local	NCMS000	local

# text = Empuje la puerta
Empuje	VMM03S0	empujar
la	DA0FS0	el
puerta	NCFS000	puerta

# text = Ceda el paso
Ceda	VMM03S0	ceder
el	DA0MS0	el
paso	NCMS000	paso

# text = Planta baja, puerta izquierda
Planta	NCFS000	planta
baja	AQ0FS0	bajo
,	Fc	,
puerta	NCFS000	puerta
izquierda	AQ0FS0	izquierdo

# text = Sopa de pescado con fideos
Sopa	NCFS000	sopa
de	SPS00	de
pescado	NCMS000	pescado
con	SPS00	con
fideos	NCMP000	fideo

# text = Lomo a la plancha con patatas
Lomo	NCMS000	lomo
a	SPS00	a
la	DA0FS0	el
plancha	NCFS000	plancha
con	SPS00	con
patatas	NCFP000	patata

# text = Venta y reparación de calzado
Venta	NCFS000	venta
y	CC	y
reparación	NCFS000	reparación
de	SPS00	de
calzado	NCMS000	calzado

# text = Corte y peinado
Corte	NCMS000	corte
y	CC	y
peinado	NCMS000	peinado

# text = Sube el precio del pan
Sube	VMIP3S0	subir
el	DA0MS0	el
precio	NCMS000	precio
de	SPS00	de
el	DA0MS0	el
pan	NCMS000	pan

# text = Cierra la última mercería del barrio
Cierra	VMIP3S0	cerrar
la	DA0FS0	el
última	AO0FS0	último
mercería	NCFS000	mercería
de	SPS00	de
el	DA0MS0	el
barrio	NCMS000	barrio

# text = Llega el frío a la meseta
Llega	VMIP3S0	llegar
el	DA0MS0	el
frío	NCMS000	frío
a	SPS00	a
la	DA0FS0	el
meseta	NCFS000	meseta

# text = Baja el paro entre los jóvenes
Baja	VMIP3S0	bajar
el	DA0MS0	el
paro	NCMS000	paro
entre	SPS00	entre
los	DA0MP0	el
jóvenes	NCCP000	joven

# text = Vuelve la feria del libro
Vuelve	VMIP3S0	volver
la	DA0FS0	el
feria	NCFS000	feria
de	SPS00	de
el	DA0MS0	el
libro	NCMS000	libro

