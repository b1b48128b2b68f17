# Model-written and model-labelled.

# text = Estimada señora Robles:
Estimada	AQ0FSP	estimado
señora	NCFS000	señora
Robles	NP00000	Robles
:	Fd	:

# text = Me dirijo a usted para reclamar el abono de una factura que pagué dos veces.
Me	P010S000	yo
dirijo	VMIP1S0	dirigir
a	SPS00	a
usted	PP2CS00P	tú
para	SPS00	para
reclamar	VMN0000	reclamar
el	DA0MS0	el
abono	NCMS000	abono
de	SPS00	de
una	DI0FS0	uno
factura	NCFS000	factura
que	PR0CN000	que
pagué	VMIS1S0	pagar
dos	DN0CP0	dos
veces	NCFP000	vez
.	Fp	.

# text = Le escribo porque llevo un mes esperando al técnico y nadie me da una explicación.
Le	PP3CSD00	él
escribo	VMIP1S0	escribir
porque	CS	porque
llevo	VMIP1S0	llevar
un	DI0MS0	uno
mes	NCMS000	mes
esperando	VMG0000	esperar
a	SPS00	a
el	DA0MS0	el
técnico	NCMS000	técnico
y	CC	y
nadie	PI0CS000	nadie
me	PP1CS000	yo
da	VMIP3S0	dar
una	DI0FS0	uno
explicación	NCFS000	explicación
.	Fp	.

# text = Lamento comunicarle que no podré asistir a la entrevista.
Lamento	VMIP1S0	lamentar
comunicar	VMN0000	comunicar
le	PP3CSD00	él
que	CS	que
no	RN	no
podré	VMIF1S0	poder
asistir	VMN0000	asistir
a	SPS00	a
la	DA0FS0	el
entrevista	NCFS000	entrevista
.	Fp	.

# text = Confirmo mi asistencia y aprovecho para preguntar si puedo ir acompañado.
Confirmo	VMIP1S0	confirmar
mi	DP1CSS	mi
asistencia	NCFS000	asistencia
y	CC	y
aprovecho	VMIP1S0	aprovechar
para	SPS00	para
preguntar	VMN0000	preguntar
si	CS	si
puedo	VMIP1S0	poder
ir	VMN0000	ir
acompañado	AQ0MSP	acompañado
.	Fp	.

# text = Le agradecería que me enviara el certificado lo antes posible.
Le	PP3CSD00	él
agradecería	VMIC1S0	agradecer
que	CS	que
me	PP1CS000	yo
enviara	VMSI3S0	enviar
el	DA0MS0	el
certificado	NCMS000	certificado
lo	DA0NS0	el
antes	RG	antes
posible	AQ0CS0	posible
.	Fp	.

# text = Querría saber si todavía quedan plazas.
Querría	VMIC1S0	querer
saber	VMN0000	saber
si	CS	si
todavía	RG	todavía
quedan	VMIP3P0	quedar
plazas	NCFP000	plaza
.	Fp	.

# text = Necesitaría cambiar la fecha de mi vuelo.
Necesitaría	VMIC1S0	necesitar
cambiar	VMN0000	cambiar
la	DA0FS0	el
fecha	NCFS000	fecha
de	SPS00	de
mi	DP1CSS	mi
vuelo	NCMS000	vuelo
.	Fp	.

# text = Preferiría que me llamaran por la tarde.
Preferiría	VMIC1S0	preferir
que	CS	que
me	PP1CS000	yo
llamaran	VMSI3P0	llamar
por	SPS00	por
la	DA0FS0	el
tarde	NCFS000	tarde
.	Fp	.

# text = Quedo a su disposición para cualquier aclaración.
Quedo	VMIP1S0	quedar
a	SPS00	a
su	DP3CS0	su
disposición	NCFS000	disposición
para	SPS00	para
cualquier	DI0CS0	cualquiera
aclaración	NCFS000	aclaración
.	Fp	.

# text = Reciba un cordial saludo.
Reciba	VMM03S0	recibir
un	DI0MS0	uno
cordial	AQ0CS0	cordial
saludo	NCMS000	saludo
.	Fp	.

# text = Acepte mis disculpas por el retraso.
Acepte	VMM03S0	aceptar
mis	DP1CPS	mi
disculpas	NCFP000	disculpa
por	SPS00	por
el	DA0MS0	el
retraso	NCMS000	retraso
.	Fp	.

# text = Le saluda atentamente, Carmen Vidal.
Le	PP3CSD00	él
saluda	VMIP3S0	saludar
atentamente	RG	atentamente
,	Fc	,
Carmen Vidal	NP00000	Carmen Vidal
.	Fp	.

# text = Gracias de antemano por su ayuda.
Gracias	I	gracias
de antemano	RG	de antemano
por	SPS00	por
su	DP3CS0	su
ayuda	NCFS000	ayuda
.	Fp	.

# text = Cuento con cinco años de experiencia y domino el francés.
Cuento	VMIP1S0	contar
con	SPS00	con
cinco	DN0CP0	cinco
años	NCMP000	año
de	SPS00	de
experiencia	NCFS000	experiencia
y	CC	y
domino	VMIP1S0	dominar
el	DA0MS0	el
francés	NCMS000	francés
.	Fp	.

# text = Manejo hojas de cálculo y tengo vehículo propio.
Manejo	VMIP1S0	manejar
hojas	NCFP000	hoja
de	SPS00	de
cálculo	NCMS000	cálculo
y	CC	y
tengo	VMIP1S0	tener
vehículo	NCMS000	vehículo
propio	AQ0MS0	propio
.	Fp	.

# text = Actualmente curso el último año de arquitectura.
Actualmente	RG	actualmente
curso	VMIP1S0	cursar
el	DA0MS0	el
último	AO0MS0	último
año	NCMS000	año
de	SPS00	de
arquitectura	NCFS000	arquitectura
.	Fp	.

# text = Resido en Valencia, aunque estoy dispuesta a trasladarme.
Resido	VMIP1S0	residir
en	SPS00	en
Valencia	NP00000	Valencia
,	Fc	,
aunque	CS	aunque
estoy	VMIP1S0	estar
dispuesta	AQ0FSP	dispuesto
a	SPS00	a
trasladar	VMN0000	trasladar
me	PP1CS000	yo
.	Fp	.

# text = Me considero una persona ordenada y trabajo bien en equipo.
Me	P010S000	yo
considero	VMIP1S0	considerar
una	DI0FS0	uno
persona	NCFS000	persona
ordenada	AQ0FSP	ordenado
y	CC	y
trabajo	VMIP1S0	trabajar
bien	RG	bien
en	SPS00	en
equipo	NCMS000	equipo
.	Fp	.

# text = Diseño páginas web y programo en mis ratos libres.
Diseño	VMIP1S0	diseñar
páginas	NCFP000	página
web	AQ0CS0	web
y	CC	y
programo	VMIP1S0	programar
en	SPS00	en
mis	DP1CPS	mi
ratos	NCMP000	rato
libres	AQ0CP0	libre
.	Fp	.

# text = Reparo electrodomésticos y hago presupuestos a domicilio.
Reparo	VMIP1S0	reparar
electrodomésticos	NCMP000	electrodoméstico
y	CC	y
hago	VMIP1S0	hacer
presupuestos	NCMP000	presupuesto
a	SPS00	a
domicilio	NCMS000	domicilio
.	Fp	.

# text = Ofrezco clases de piano para todas las edades.
Ofrezco	VMIP1S0	ofrecer
clases	NCFP000	clase
de	SPS00	de
piano	NCMS000	piano
para	SPS00	para
todas	DI0FP0	todo
las	DA0FP0	el
edades	NCFP000	edad
.	Fp	.

# text = Te reenvío el mensaje que me llegó esta mañana.
Te	PP2CS000	tú
reenvío	VMIP1S0	reenviar
el	DA0MS0	el
mensaje	NCMS000	mensaje
que	PR0CN000	que
me	PP1CS000	yo
llegó	VMIS3S0	llegar
esta	DD0FS0	este
mañana	NCFS000	mañana
.	Fp	.

# text = Copio a Sergio, que conoce mejor el asunto.
Copio	VMIP1S0	copiar
a	SPS00	a
Sergio	NP00000	Sergio
,	Fc	,
que	PR0CN000	que
conoce	VMIP3S0	conocer
mejor	RG	mejor
el	DA0MS0	el
asunto	NCMS000	asunto
.	Fp	.

# text = Reviso el borrador y te digo algo antes de comer.
Reviso	VMIP1S0	revisar
el	DA0MS0	el
borrador	NCMS000	borrador
y	CC	y
te	PP2CS000	tú
digo	VMIP1S0	decir
algo	PI0CS000	algo
antes	RG	antes
de	SPS00	de
comer	VMN0000	comer
.	Fp	.

# text = Propongo que lo dejemos para la semana próxima.
Propongo	VMIP1S0	proponer
que	CS	que
lo	PP3MSA00	él
dejemos	VMSP1P0	dejar
para	SPS00	para
la	DA0FS0	el
semana	NCFS000	semana
próxima	AQ0FS0	próximo
.	Fp	.

# text = Apoyo la idea, pero dudo que nos alcance el dinero.
Apoyo	VMIP1S0	apoyar
la	DA0FS0	el
idea	NCFS000	idea
,	Fc	,
pero	CC	pero
dudo	VMIP1S0	dudar
que	CS	que
nos	PP1CP000	yo
alcance	VMSP3S0	alcanzar
el	DA0MS0	el
dinero	NCMS000	dinero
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

# text = Calculo que tardaré un par de horas.
Calculo	VMIP1S0	calcular
que	CS	que
tardaré	VMIF1S0	tardar
un	DI0MS0	uno
par	NCMS000	par
de	SPS00	de
horas	NCFP000	hora
.	Fp	.

# text = Supongo que ya te habrás enterado.
Supongo	VMIP1S0	suponer
que	CS	que
ya	RG	ya
te	P020S000	tú
habrás	VAIF2S0	haber
enterado	VMP00SM	enterar
.	Fp	.

# text = Imagino que estarás cansadísima después del viaje.
Imagino	VMIP1S0	imaginar
que	CS	que
estarás	VMIF2S0	estar
cansadísima	AQ0FS0	cansado
después	RG	después
de	SPS00	de
el	DA0MS0	el
viaje	NCMS000	viaje
.	Fp	.

# text = Confieso que al principio no me caías bien.
Confieso	VMIP1S0	confesar
que	CS	que
a el principio	RG	al principio
no	RN	no
me	PP1CS000	yo
caías	VMII2S0	caer
bien	RG	bien
.	Fp	.

# text = Reconozco que me pasé y te pido perdón.
Reconozco	VMIP1S0	reconocer
que	CS	que
me	P010S000	yo
pasé	VMIS1S0	pasar
y	CC	y
te	PP2CS000	tú
pido	VMIP1S0	pedir
perdón	NCMS000	perdón
.	Fp	.

# text = Celebro que estés mejor.
Celebro	VMIP1S0	celebrar
que	CS	que
estés	VMSP2S0	estar
mejor	RG	mejor
.	Fp	.

# text = Anuncio con alegría que voy a ser padre.
Anuncio	VMIP1S0	anunciar
con	SPS00	con
alegría	NCFS000	alegría
que	CS	que
voy	VMIP1S0	ir
a	SPS00	a
ser	VSN0000	ser
padre	NCMS000	padre
.	Fp	.

# text = Pienso en ti cada vez que paso por aquella plaza.
Pienso	VMIP1S0	pensar
en	SPS00	en
ti	PP2CSO00	tú
cada	DI0CS0	cada
vez	NCFS000	vez
que	PR0CN000	que
paso	VMIP1S0	pasar
por	SPS00	por
aquella	DD0FS0	aquel
plaza	NCFS000	plaza
.	Fp	.

# text = Guardo todas tus postales en una caja de galletas.
Guardo	VMIP1S0	guardar
todas	DI0FP0	todo
tus	DP2CPS	tu
postales	NCFP000	postal
en	SPS00	en
una	DI0FS0	uno
caja	NCFS000	caja
de	SPS00	de
galletas	NCFP000	galleta
.	Fp	.

# text = Cuando me acuerdo de aquello, todavía me río.
Cuando	CS	cuando
me	P010S000	yo
acuerdo	VMIP1S0	acordar
de	SPS00	de
aquello	PD0NS000	aquel
,	Fc	,
todavía	RG	todavía
me	P010S000	yo
río	VMIP1S0	reír
.	Fp	.

# text = Ayer recibí tu paquete y casi lloro de la emoción.
Ayer	RG	ayer
recibí	VMIS1S0	recibir
tu	DP2CSS	tu
paquete	NCMS000	paquete
y	CC	y
casi	RG	casi
lloro	VMIP1S0	llorar
de	SPS00	de
la	DA0FS0	el
emoción	NCFS000	emoción
.	Fp	.

# text = Hijo, come bien, abrígate y llama de vez en cuando.
Hijo	NCMS000	hijo
,	Fc	,
come	VMM02S0	comer
bien	RG	bien
,	Fc	,
abriga	VMM02S0	abrigar
te	PP2CS000	tú
y	CC	y
llama	VMM02S0	llamar
de vez en cuando	RG	de vez en cuando
.	Fp	.

# text = Saluda a tus padres y diles que los recuerdo mucho.
Saluda	VMM02S0	saludar
a	SPS00	a
tus	DP2CPS	tu
padres	NCMP000	padre
y	CC	y
di	VMM02S0	decir
les	PP3CPD00	él
que	CS	que
los	PP3MPA00	él
recuerdo	VMIP1S0	recordar
mucho	RG	mucho
.	Fp	.

# text = Escribe pronto y mándanos fotos del bebé.
Escribe	VMM02S0	escribir
pronto	RG	pronto
y	CC	y
manda	VMM02S0	mandar
nos	PP1CP000	yo
fotos	NCFP000	foto
de	SPS00	de
el	DA0MS0	el
bebé	NCMS000	bebé
.	Fp	.

# text = Cuida de tu hermano mientras estoy fuera.
Cuida	VMM02S0	cuidar
de	SPS00	de
tu	DP2CSS	tu
hermano	NCMS000	hermano
mientras	CS	mientras
estoy	VMIP1S0	estar
fuera	RG	fuera
.	Fp	.

# text = Te dejo la cena en el horno; caliéntala diez minutos.
Te	PP2CS000	tú
dejo	VMIP1S0	dejar
la	DA0FS0	el
cena	NCFS000	cena
en	SPS00	en
el	DA0MS0	el
horno	NCMS000	horno
;	Fx	;
calienta	VMM02S0	calentar
la	PP3FSA00	él
diez	DN0CP0	diez
minutos	NCMP000	minuto
.	Fp	.

# text = He salido a comprar, vuelvo en un rato.
He	VAIP1S0	haber
salido	VMP00SM	salir
a	SPS00	a
comprar	VMN0000	comprar
,	Fc	,
vuelvo	VMIP1S0	volver
en	SPS00	en
un	DI0MS0	uno
rato	NCMS000	rato
.	Fp	.

# text = Llamó tu jefe y dijo que no hacía falta que fueras.
Llamó	VMIS3S0	llamar
tu	DP2CSS	tu
jefe	NCMS000	jefe
y	CC	y
dijo	VMIS3S0	decir
que	CS	que
no	RN	no
hacía falta	VMII3S0	hacer falta
que	CS	que
fueras	VMSI2S0	ir
.	Fp	.

# text = Besos a todos desde Cartagena.
Besos	NCMP000	beso
a	SPS00	a
todos	PI0MP000	todo
desde	SPS00	desde
Cartagena	NP00000	Cartagena
.	Fp	.

# text = Aquí hace un tiempo estupendo y comemos de maravilla.
Aquí	RG	aquí
hace	VMIP3S0	hacer
un	DI0MS0	uno
tiempo	NCMS000	tiempo
estupendo	AQ0MS0	estupendo
y	CC	y
comemos	VMIP1P0	comer
de maravilla	RG	de maravilla
.	Fp	.

# text = Llegamos el martes pasado y desde entonces no ha parado de llover.
Llegamos	VMIS1P0	llegar
el	DA0MS0	el
martes pasado	W	martes pasado
y	CC	y
desde	SPS00	desde
entonces	RG	entonces
no	RN	no
ha	VAIP3S0	haber
parado	VMP00SM	parar
de	SPS00	de
llover	VMN0000	llover
.	Fp	.

# text = El primer día alquilamos un coche y recorrimos la isla.
El	DA0MS0	el
primer	AO0MS0	primero
día	NCMS000	día
alquilamos	VMIS1P0	alquilar
un	DI0MS0	uno
coche	NCMS000	coche
y	CC	y
recorrimos	VMIS1P0	recorrer
la	DA0FS0	el
isla	NCFS000	isla
.	Fp	.

# text = Ayer subimos al volcán y bajamos con las piernas temblando.
Ayer	RG	ayer
subimos	VMIS1P0	subir
a	SPS00	a
el	DA0MS0	el
volcán	NCMS000	volcán
y	CC	y
bajamos	VMIS1P0	bajar
con	SPS00	con
las	DA0FP0	el
piernas	NCFP000	pierna
temblando	VMG0000	temblar
.	Fp	.

# text = Nos perdimos dos veces, pero un pastor nos indicó el camino.
Nos	P010P000	yo
perdimos	VMIS1P0	perder
dos	DN0CP0	dos
veces	NCFP000	vez
,	Fc	,
pero	CC	pero
un	DI0MS0	uno
pastor	NCMS000	pastor
nos	PP1CP000	yo
indicó	VMIS3S0	indicar
el	DA0MS0	el
camino	NCMS000	camino
.	Fp	.

# text = Nos casamos en 2009 y al año siguiente nació la mayor.
Nos	P010P000	yo
casamos	VMIS1P0	casar
en	SPS00	en
2009	W	2009
y	CC	y
a	SPS00	a
el	DA0MS0	el
año	NCMS000	año
siguiente	AQ0CS0	siguiente
nació	VMIS3S0	nacer
la	DA0FS0	el
mayor	AQ0CS0	mayor
.	Fp	.

# text = Entramos, pedimos dos cafés y el camarero ni nos miró.
Entramos	VMIS1P0	entrar
,	Fc	,
pedimos	VMIS1P0	pedir
dos	DN0CP0	dos
cafés	NCMP000	café
y	CC	y
el	DA0MS0	el
camarero	NCMS000	camarero
ni	RG	ni
nos	PP1CP000	yo
miró	VMIS3S0	mirar
.	Fp	.

# text = Cuando éramos novios, íbamos a bailar todos los viernes.
Cuando	CS	cuando
éramos	VSII1P0	ser
novios	NCMP000	novio
,	Fc	,
íbamos	VMII1P0	ir
a	SPS00	a
bailar	VMN0000	bailar
todos	DI0MP0	todo
los	DA0MP0	el
viernes	W	viernes
.	Fp	.

# text = Mañana salimos hacia el norte y pasamos la noche en un refugio.
Mañana	RG	mañana
salimos	VMIP1P0	salir
hacia	SPS00	hacia
el	DA0MS0	el
norte	NCMS000	norte
y	CC	y
pasamos	VMIP1P0	pasar
la	DA0FS0	el
noche	NCFS000	noche
en	SPS00	en
un	DI0MS0	uno
refugio	NCMS000	refugio
.	Fp	.

# text = Cada año plantamos un árbol y le ponemos nombre.
Cada	DI0CS0	cada
año	NCMS000	año
plantamos	VMIP1P0	plantar
un	DI0MS0	uno
árbol	NCMS000	árbol
y	CC	y
le	PP3CSD00	él
ponemos	VMIP1P0	poner
nombre	NCMS000	nombre
.	Fp	.

# text = Fuimos a ver a la abuela y la encontramos muy animada.
Fuimos	VMIS1P0	ir
a	SPS00	a
ver	VMN0000	ver
a	SPS00	a
la	DA0FS0	el
abuela	NCFS000	abuela
y	CC	y
la	PP3FSA00	él
encontramos	VMIS1P0	encontrar
muy	RG	mucho
animada	AQ0FSP	animado
.	Fp	.

# text = Fuimos muy felices en aquella casa.
Fuimos	VSIS1P0	ser
muy	RG	mucho
felices	AQ0CP0	feliz
en	SPS00	en
aquella	DD0FS0	aquel
casa	NCFS000	casa
.	Fp	.

# text = Fui yo quien te escondió el cuaderno.
Fui	VSIS1S0	ser
yo	PP1CSN00	yo
quien	PR0CS000	quien
te	PP2CS000	tú
escondió	VMIS3S0	esconder
el	DA0MS0	el
cuaderno	NCMS000	cuaderno
.	Fp	.

# text = Fui corriendo a la estación, pero el tren ya se había ido.
Fui	VMIS1S0	ir
corriendo	VMG0000	correr
a	SPS00	a
la	DA0FS0	el
estación	NCFS000	estación
,	Fc	,
pero	CC	pero
el	DA0MS0	el
tren	NCMS000	tren
ya	RG	ya
se	P0300000	se
había	VAII3S0	haber
ido	VMP00SM	ir
.	Fp	.

# text = Fuiste muy amable al acompañarme.
Fuiste	VSIS2S0	ser
muy	RG	mucho
amable	AQ0CS0	amable
a	SPS00	a
el	DA0MS0	el
acompañar	VMN0000	acompañar
me	PP1CS000	yo
.	Fp	.

# text = ¿Por qué te fuiste sin avisar?
¿	Fia	¿
Por	SPS00	por
qué	PT0CS000	qué
te	P020S000	tú
fuiste	VMIS2S0	ir
sin	SPS00	sin
avisar	VMN0000	avisar
?	Fit	?

# text = ¿Fuisteis al museo o estaba cerrado?
¿	Fia	¿
Fuisteis	VMIS2P0	ir
a	SPS00	a
el	DA0MS0	el
museo	NCMS000	museo
o	CC	o
estaba	VMII3S0	estar
cerrado	AQ0MSP	cerrado
?	Fit	?

# text = Los chicos fueron al río y volvieron empapados.
Los	DA0MP0	el
chicos	NCMP000	chico
fueron	VMIS3P0	ir
a	SPS00	a
el	DA0MS0	el
río	NCMS000	río
y	CC	y
volvieron	VMIS3P0	volver
empapados	AQ0MPP	empapado
.	Fp	.

# text = Los exámenes fueron más fáciles de lo que yo esperaba.
Los	DA0MP0	el
exámenes	NCMP000	examen
fueron	VSIS3P0	ser
más	RG	más
fáciles	AQ0CP0	fácil
de	SPS00	de
lo	DA0NS0	el
que	PR0CN000	que
yo	PP1CSN00	yo
esperaba	VMII1S0	esperar
.	Fp	.

# text = Mi padre fue al banco y todavía no ha vuelto.
Mi	DP1CSS	mi
padre	NCMS000	padre
fue	VMIS3S0	ir
a	SPS00	a
el	DA0MS0	el
banco	NCMS000	banco
y	CC	y
todavía	RG	todavía
no	RN	no
ha	VAIP3S0	haber
vuelto	VMP00SM	volver
.	Fp	.

# text = Mi padre fue marinero hasta los cincuenta.
Mi	DP1CSS	mi
padre	NCMS000	padre
fue	VSIS3S0	ser
marinero	NCMS000	marinero
hasta	SPS00	hasta
los	DA0MP0	el
cincuenta	PN0CP000	cincuenta
.	Fp	.

# text = Todo fue bien hasta que se fue la luz.
Todo	PI0MS000	todo
fue	VMIS3S0	ir
bien	RG	bien
hasta	SPS00	hasta
que	CS	que
se	P0300000	se
fue	VMIS3S0	ir
la	DA0FS0	el
luz	NCFS000	luz
.	Fp	.

# text = La boda fue a las doce y el banquete duró hasta la noche.
La	DA0FS0	el
boda	NCFS000	boda
fue	VSIS3S0	ser
a	SPS00	a
las	DA0FP0	el
doce	PN0CP000	doce
y	CC	y
el	DA0MS0	el
banquete	NCMS000	banquete
duró	VMIS3S0	durar
hasta	SPS00	hasta
la	DA0FS0	el
noche	NCFS000	noche
.	Fp	.

# text = Si fueras más ordenado, encontrarías las cosas.
Si	CS	si
fueras	VSSI2S0	ser
más	RG	más
ordenado	AQ0MSP	ordenado
,	Fc	,
encontrarías	VMIC2S0	encontrar
las	DA0FP0	el
cosas	NCFP000	cosa
.	Fp	.

# text = Si fueras al médico, saldrías de dudas.
Si	CS	si
fueras	VMSI2S0	ir
a	SPS00	a
el	DA0MS0	el
médico	NCMS000	médico
,	Fc	,
saldrías	VMIC2S0	salir
de	SPS00	de
dudas	NCFP000	duda
.	Fp	.

# text = Me dijeron que fuera yo a recogerlo, porque estaba a mi nombre.
Me	PP1CS000	yo
dijeron	VMIS3P0	decir
que	CS	que
fuera	VMSI1S0	ir
yo	PP1CSN00	yo
a	SPS00	a
recoger	VMN0000	recoger
lo	PP3MSA00	él
,	Fc	,
porque	CS	porque
estaba	VMII3S0	estar
a	SPS00	a
mi	DP1CSS	mi
nombre	NCMS000	nombre
.	Fp	.

# text = Yo estaba en la ducha y no oí el timbre.
Yo	PP1CSN00	yo
estaba	VMII1S0	estar
en	SPS00	en
la	DA0FS0	el
ducha	NCFS000	ducha
y	CC	y
no	RN	no
oí	VMIS1S0	oír
el	DA0MS0	el
timbre	NCMS000	timbre
.	Fp	.

# text = Yo creía que lo sabías.
Yo	PP1CSN00	yo
creía	VMII1S0	creer
que	CS	que
lo	PP3MSA00	él
sabías	VMII2S0	saber
.	Fp	.

# text = Yo ya había comido, así que solo pedí un postre.
Yo	PP1CSN00	yo
ya	RG	ya
había	VAII1S0	haber
comido	VMP00SM	comer
,	Fc	,
así que	CS	así que
solo	RG	solo
pedí	VMIS1S0	pedir
un	DI0MS0	uno
postre	NCMS000	postre
.	Fp	.

# text = De joven yo fumaba, bebía y dormía cuatro horas.
De	SPS00	de
joven	AQ0CS0	joven
yo	PP1CSN00	yo
fumaba	VMII1S0	fumar
,	Fc	,
bebía	VMII1S0	beber
y	CC	y
dormía	VMII1S0	dormir
cuatro	DN0CP0	cuatro
horas	NCFP000	hora
.	Fp	.

# text = Mientras yo cocinaba, él ponía la mesa.
Mientras	CS	mientras
yo	PP1CSN00	yo
cocinaba	VMII1S0	cocinar
,	Fc	,
él	PP3MS000	él
ponía	VMII3S0	poner
la	DA0FS0	el
mesa	NCFS000	mesa
.	Fp	.

# text = Como vivía lejos, me tocaba tomar dos colectivos.
Como	CS	como
vivía	VMII1S0	vivir
lejos	RG	lejos
,	Fc	,
me	PP1CS000	yo
tocaba	VMII3S0	tocar
tomar	VMN0000	tomar
dos	DN0CP0	dos
colectivos	NCMP000	colectivo
.	Fp	.

# text = No podía más y me eché a llorar.
No	RN	no
podía	VMII1S0	poder
más	RG	más
y	CC	y
me	P010S000	yo
eché	VMIS1S0	echar
a	SPS00	a
llorar	VMN0000	llorar
.	Fp	.

# text = Tenía tantas ganas de verte que llegué una hora antes.
Tenía	VMII1S0	tener
tantas	DI0FP0	tanto
ganas	NCFP000	gana
de	SPS00	de
ver	VMN0000	ver
te	PP2CS000	tú
que	CS	que
llegué	VMIS1S0	llegar
una	DI0FS0	uno
hora	NCFS000	hora
antes	RG	antes
.	Fp	.

# text = Iba distraída y me pasé de parada.
Iba	VMII1S0	ir
distraída	AQ0FSP	distraído
y	CC	y
me	P010S000	yo
pasé	VMIS1S0	pasar
de	SPS00	de
parada	NCFS000	parada
.	Fp	.

# text = Había quedado con Laura, pero me dormí.
Había	VAII1S0	haber
quedado	VMP00SM	quedar
con	SPS00	con
Laura	NP00000	Laura
,	Fc	,
pero	CC	pero
me	P010S000	yo
dormí	VMIS1S0	dormir
.	Fp	.

# text = Me llevaba bien con todos y nunca me metía en líos.
Me	P010S000	yo
llevaba	VMII1S0	llevar
bien	RG	bien
con	SPS00	con
todos	PI0MP000	todo
y	CC	y
nunca	RG	nunca
me	P010S000	yo
metía	VMII1S0	meter
en	SPS00	en
líos	NCMP000	lío
.	Fp	.

# text = Me miraba como si no me conociera.
Me	PP1CS000	yo
miraba	VMII3S0	mirar
como	CS	como
si	CS	si
no	RN	no
me	PP1CS000	yo
conociera	VMSI3S0	conocer
.	Fp	.

# text = Me decía siempre que tuviera cuidado.
Me	PP1CS000	yo
decía	VMII3S0	decir
siempre	RG	siempre
que	CS	que
tuviera	VMSI1S0	tener
cuidado	NCMS000	cuidado
.	Fp	.

# text = Estaba tan cansada que se durmió vestida.
Estaba	VMII3S0	estar
tan	RG	tanto
cansada	AQ0FSP	cansado
que	CS	que
se	P0300000	se
durmió	VMIS3S0	dormir
vestida	AQ0FSP	vestido
.	Fp	.

# text = No me imaginaba que costara tanto.
No	RN	no
me	P010S000	yo
imaginaba	VMII1S0	imaginar
que	CS	que
costara	VMSI3S0	costar
tanto	RG	tanto
.	Fp	.

# text = Debería acostarme, pero estoy enganchado a esta novela.
Debería	VMIC1S0	deber
acostar	VMN0000	acostar
me	PP1CS000	yo
,	Fc	,
pero	CC	pero
estoy	VMIP1S0	estar
enganchado	AQ0MSP	enganchado
a	SPS00	a
esta	DD0FS0	este
novela	NCFS000	novela
.	Fp	.

# text = Juraría que dejé aquí mi cartera.
Juraría	VMIC1S0	jurar
que	CS	que
dejé	VMIS1S0	dejar
aquí	RG	aquí
mi	DP1CSS	mi
cartera	NCFS000	cartera
.	Fp	.

# text = Yo que usted no lo tocaría.
Yo	PP1CSN00	yo
que	CS	que
usted	PP2CS00P	tú
no	RN	no
lo	PP3MSA00	él
tocaría	VMIC1S0	tocar
.	Fp	.

# text = Me encantaría ir, pero no sé si podré.
Me	PP1CS000	yo
encantaría	VMIC3S0	encantar
ir	VMN0000	ir
,	Fc	,
pero	CC	pero
no	RN	no
sé	VMIP1S0	saber
si	CS	si
podré	VMIF1S0	poder
.	Fp	.

# text = Nunca me perdonaría que te pasara algo.
Nunca	RG	nunca
me	P010S000	yo
perdonaría	VMIC1S0	perdonar
que	CS	que
te	PP2CS000	tú
pasara	VMSI3S0	pasar
algo	PI0CS000	algo
.	Fp	.

# text = Cuando termine la carrera me iré a vivir fuera.
Cuando	CS	cuando
termine	VMSP1S0	terminar
la	DA0FS0	el
carrera	NCFS000	carrera
me	P010S000	yo
iré	VMIF1S0	ir
a	SPS00	a
vivir	VMN0000	vivir
fuera	RG	fuera
.	Fp	.

# text = Avísame en cuanto tengas un rato, para que yo me organice.
Avisa	VMM02S0	avisar
me	PP1CS000	yo
en cuanto	CS	en cuanto
tengas	VMSP2S0	tener
un	DI0MS0	uno
rato	NCMS000	rato
,	Fc	,
para	SPS00	para
que	CS	que
yo	PP1CSN00	yo
me	P010S000	yo
organice	VMSP1S0	organizar
.	Fp	.

# text = Puede que me equivoque, pero ese no es tu abrigo.
Puede	VMIP3S0	poder
que	CS	que
me	P010S000	yo
equivoque	VMSP1S0	equivocar
,	Fc	,
pero	CC	pero
ese	PD0MS000	ese
no	RN	no
es	VSIP3S0	ser
tu	DP2CSS	tu
abrigo	NCMS000	abrigo
.	Fp	.

# text = ¿Quieres que vaya a buscarte?
¿	Fia	¿
Quieres	VMIP2S0	querer
que	CS	que
vaya	VMSP1S0	ir
a	SPS00	a
buscar	VMN0000	buscar
te	PP2CS000	tú
?	Fit	?

# text = ¿Te importa que abra la ventana?
¿	Fia	¿
Te	PP2CS000	tú
importa	VMIP3S0	importar
que	CS	que
abra	VMSP1S0	abrir
la	DA0FS0	el
ventana	NCFS000	ventana
?	Fit	?

# text = Déjame que lo piense.
Deja	VMM02S0	dejar
me	PP1CS000	yo
que	CS	que
lo	PP3MSA00	él
piense	VMSP1S0	pensar
.	Fp	.

# text = No es que yo sea maniática, es que tú eres un desastre.
No	RN	no
es	VSIP3S0	ser
que	CS	que
yo	PP1CSN00	yo
sea	VSSP1S0	ser
maniática	AQ0FS0	maniático
,	Fc	,
es	VSIP3S0	ser
que	CS	que
tú	PP2CSN00	tú
eres	VSIP2S0	ser
un	DI0MS0	uno
desastre	NCMS000	desastre
.	Fp	.

# text = Perdona que te moleste a estas horas.
Perdona	VMM02S0	perdonar
que	CS	que
te	PP2CS000	tú
moleste	VMSP1S0	molestar
a	SPS00	a
estas	DD0FP0	este
horas	NCFP000	hora
.	Fp	.

# text = ¿Recuerdas dónde aparcamos ayer?
¿	Fia	¿
Recuerdas	VMIP2S0	recordar
dónde	PT000000	dónde
aparcamos	VMIS1P0	aparcar
ayer	RG	ayer
?	Fit	?

# text = ¿Trabajas o estudias?
¿	Fia	¿
Trabajas	VMIP2S0	trabajar
o	CC	o
estudias	VMIP2S0	estudiar
?	Fit	?

# text = ¿Estudias aquí o vienes de visita?
¿	Fia	¿
Estudias	VMIP2S0	estudiar
aquí	RG	aquí
o	CC	o
vienes	VMIP2S0	venir
de	SPS00	de
visita	NCFS000	visita
?	Fit	?

# text = ¿Buscas algo en concreto?
¿	Fia	¿
Buscas	VMIP2S0	buscar
algo	PI0CS000	algo
en concreto	RG	en concreto
?	Fit	?

# text = ¿Necesitas ayuda con la maleta?
¿	Fia	¿
Necesitas	VMIP2S0	necesitar
ayuda	NCFS000	ayuda
con	SPS00	con
la	DA0FS0	el
maleta	NCFS000	maleta
?	Fit	?

# text = ¿Tomas azúcar?
¿	Fia	¿
Tomas	VMIP2S0	tomar
azúcar	NCCS000	azúcar
?	Fit	?

# text = ¿Entras o sales?
¿	Fia	¿
Entras	VMIP2S0	entrar
o	CC	o
sales	VMIP2S0	salir
?	Fit	?

# text = ¿Esperas a alguien?
¿	Fia	¿
Esperas	VMIP2S0	esperar
a	SPS00	a
alguien	PI0CS000	alguien
?	Fit	?

# text = ¿Piensas quedarte mucho tiempo?
¿	Fia	¿
Piensas	VMIP2S0	pensar
quedar	VMN0000	quedar
te	PP2CS000	tú
mucho	DI0MS0	mucho
tiempo	NCMS000	tiempo
?	Fit	?

# text = ¿Hablas alemán?
¿	Fia	¿
Hablas	VMIP2S0	hablar
alemán	NCMS000	alemán
?	Fit	?

# text = ¿Sueñas en color?
¿	Fia	¿
Sueñas	VMIP2S0	soñar
en	SPS00	en
color	NCMS000	color
?	Fit	?

# text = ¿Usas mucho el horno?
¿	Fia	¿
Usas	VMIP2S0	usar
mucho	RG	mucho
el	DA0MS0	el
horno	NCMS000	horno
?	Fit	?

# text = ¿Pasas por el centro?
¿	Fia	¿
Pasas	VMIP2S0	pasar
por	SPS00	por
el	DA0MS0	el
centro	NCMS000	centro
?	Fit	?

# text = ¿Cantas algo para nosotros?
¿	Fia	¿
Cantas	VMIP2S0	cantar
algo	PI0CS000	algo
para	SPS00	para
nosotros	PP1MP000	yo
?	Fit	?

# text = ¿Cuentas conmigo o busco otro plan?
¿	Fia	¿
Cuentas	VMIP2S0	contar
conmigo	PP1CSO00	yo
o	CC	o
busco	VMIP1S0	buscar
otro	DI0MS0	otro
plan	NCMS000	plan
?	Fit	?

# text = ¿Qué miras?
¿	Fia	¿
Qué	PT0CS000	qué
miras	VMIP2S0	mirar
?	Fit	?

# text = ¿Qué tomas?
¿	Fia	¿
Qué	PT0CS000	qué
tomas	VMIP2S0	tomar
?	Fit	?

# text = ¿Qué dices, que no te oigo?
¿	Fia	¿
Qué	PT0CS000	qué
dices	VMIP2S0	decir
,	Fc	,
que	CS	que
no	RN	no
te	PP2CS000	tú
oigo	VMIP1S0	oír
?	Fit	?

# text = ¿Qué talla usas?
¿	Fia	¿
Qué	DT0CN0	qué
talla	NCFS000	talla
usas	VMIP2S0	usar
?	Fit	?

# text = ¿Qué libro me recomiendas?
¿	Fia	¿
Qué	DT0CN0	qué
libro	NCMS000	libro
me	PP1CS000	yo
recomiendas	VMIP2S0	recomendar
?	Fit	?

# text = ¿A qué hora cierras la tienda?
¿	Fia	¿
A	SPS00	a
qué	DT0CN0	qué
hora	NCFS000	hora
cierras	VMIP2S0	cerrar
la	DA0FS0	el
tienda	NCFS000	tienda
?	Fit	?

# text = ¿Cuánto cobras por hora?
¿	Fia	¿
Cuánto	PT0MS000	cuánto
cobras	VMIP2S0	cobrar
por	SPS00	por
hora	NCFS000	hora
?	Fit	?

# text = ¿Dónde guardas las tijeras?
¿	Fia	¿
Dónde	PT000000	dónde
guardas	VMIP2S0	guardar
las	DA0FP0	el
tijeras	NCFP000	tijera
?	Fit	?

# text = ¿Cómo llevas el embarazo?
¿	Fia	¿
Cómo	PT000000	cómo
llevas	VMIP2S0	llevar
el	DA0MS0	el
embarazo	NCMS000	embarazo
?	Fit	?

# text = ¿Por qué no pruebas otra marca?
¿	Fia	¿
Por	SPS00	por
qué	PT0CS000	qué
no	RN	no
pruebas	VMIP2S0	probar
otra	DI0FS0	otro
marca	NCFS000	marca
?	Fit	?

# text = ¿Me firmas el permiso?
¿	Fia	¿
Me	PP1CS000	yo
firmas	VMIP2S0	firmar
el	DA0MS0	el
permiso	NCMS000	permiso
?	Fit	?

# text = ¿Me cambias el turno del jueves?
¿	Fia	¿
Me	PP1CS000	yo
cambias	VMIP2S0	cambiar
el	DA0MS0	el
turno	NCMS000	turno
de	SPS00	de
el	DA0MS0	el
jueves	W	jueves
?	Fit	?

# text = ¿Me dejas pasar?
¿	Fia	¿
Me	PP1CS000	yo
dejas	VMIP2S0	dejar
pasar	VMN0000	pasar
?	Fit	?

# text = ¿Te llevo a algún sitio?
¿	Fia	¿
Te	PP2CS000	tú
llevo	VMIP1S0	llevar
a	SPS00	a
algún	DI0MS0	alguno
sitio	NCMS000	sitio
?	Fit	?

# text = ¿Te sirvo más vino?
¿	Fia	¿
Te	PP2CS000	tú
sirvo	VMIP1S0	servir
más	RG	más
vino	NCMS000	vino
?	Fit	?

# text = ¿Te cuento un secreto?
¿	Fia	¿
Te	PP2CS000	tú
cuento	VMIP1S0	contar
un	DI0MS0	uno
secreto	NCMS000	secreto
?	Fit	?

# text = ¿Lo envuelvo para regalo?
¿	Fia	¿
Lo	PP3MSA00	él
envuelvo	VMIP1S0	envolver
para	SPS00	para
regalo	NCMS000	regalo
?	Fit	?

# text = ¿Le cobro todo junto?
¿	Fia	¿
Le	PP3CSD00	él
cobro	VMIP1S0	cobrar
todo	PI0MS000	todo
junto	AQ0MS0	junto
?	Fit	?

# text = ¿Corto más pan?
¿	Fia	¿
Corto	VMIP1S0	cortar
más	RG	más
pan	NCMS000	pan
?	Fit	?

# text = ¿Apago o sigues leyendo?
¿	Fia	¿
Apago	VMIP1S0	apagar
o	CC	o
sigues	VMIP2S0	seguir
leyendo	VMG0000	leer
?	Fit	?

# text = ¿Qué hago con esto, lo tiro?
¿	Fia	¿
Qué	PT0CS000	qué
hago	VMIP1S0	hacer
con	SPS00	con
esto	PD0NS000	este
,	Fc	,
lo	PP3MSA00	él
tiro	VMIP1S0	tirar
?	Fit	?

# text = ¿Dónde firmo?
¿	Fia	¿
Dónde	PT000000	dónde
firmo	VMIP1S0	firmar
?	Fit	?

# text = ¿Y ahora qué pinto yo aquí?
¿	Fia	¿
Y	CC	y
ahora	RG	ahora
qué	PT0CS000	qué
pinto	VMIP1S0	pintar
yo	PP1CSN00	yo
aquí	RG	aquí
?	Fit	?

# text = Eres la única persona que me entiende.
Eres	VSIP2S0	ser
la	DA0FS0	el
única	AQ0FS0	único
persona	NCFS000	persona
que	PR0CN000	que
me	PP1CS000	yo
entiende	VMIP3S0	entender
.	Fp	.

# text = Tienes razón, me precipité.
Tienes	VMIP2S0	tener
razón	NCFS000	razón
,	Fc	,
me	P010S000	yo
precipité	VMIS1S0	precipitar
.	Fp	.

# text = Hablas igual que tu madre.
Hablas	VMIP2S0	hablar
igual	RG	igual
que	CS	que
tu	DP2CSS	tu
madre	NCFS000	madre
.	Fp	.

# text = Pareces cansado, échate un rato.
Pareces	VMIP2S0	parecer
cansado	AQ0MSP	cansado
,	Fc	,
echa	VMM02S0	echar
te	PP2CS000	tú
un	DI0MS0	uno
rato	NCMS000	rato
.	Fp	.

# text = Vas a despertar a todo el edificio.
Vas	VMIP2S0	ir
a	SPS00	a
despertar	VMN0000	despertar
a	SPS00	a
todo	DI0MS0	todo
el	DA0MS0	el
edificio	NCMS000	edificio
.	Fp	.

# text = Nunca me escuchas cuando te hablo.
Nunca	RG	nunca
me	PP1CS000	yo
escuchas	VMIP2S0	escuchar
cuando	CS	cuando
te	PP2CS000	tú
hablo	VMIP1S0	hablar
.	Fp	.

# text = Te lo digo porque te quiero.
Te	PP2CS000	tú
lo	PP3MSA00	él
digo	VMIP1S0	decir
porque	CS	porque
te	PP2CS000	tú
quiero	VMIP1S0	querer
.	Fp	.

# text = Te portaste muy bien conmigo y no lo olvido.
Te	P020S000	tú
portaste	VMIS2S0	portar
muy	RG	mucho
bien	RG	bien
conmigo	PP1CSO00	yo
y	CC	y
no	RN	no
lo	PP3MSA00	él
olvido	VMIP1S0	olvidar
.	Fp	.

# text = Os invito a comer el domingo, si os viene bien.
Os	PP2CP000	tú
invito	VMIP1S0	invitar
a	SPS00	a
comer	VMN0000	comer
el	DA0MS0	el
domingo	W	domingo
,	Fc	,
si	CS	si
os	PP2CP000	tú
viene	VMIP3S0	venir
bien	RG	bien
.	Fp	.

# text = Os merecéis lo mejor, porque os habéis esforzado mucho.
Os	P020P000	tú
merecéis	VMIP2P0	merecer
lo	DA0NS0	el
mejor	AQ0CS0	mejor
,	Fc	,
porque	CS	porque
os	P020P000	tú
habéis	VAIP2P0	haber
esforzado	VMP00SM	esforzar
mucho	RG	mucho
.	Fp	.

# text = Nos escribieron del colegio y nos asustamos.
Nos	PP1CP000	yo
escribieron	VMIS3P0	escribir
de	SPS00	de
el	DA0MS0	el
colegio	NCMS000	colegio
y	CC	y
nos	P010P000	yo
asustamos	VMIS1P0	asustar
.	Fp	.

