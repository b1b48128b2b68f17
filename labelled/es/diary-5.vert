# Model-written and model-labelled.

# text = Madrugo poco, desayuno fuerte y almuerzo cualquier cosa en la oficina.
Madrugo	VMIP1S0	madrugar
poco	RG	poco
,	Fc	,
desayuno	VMIP1S0	desayunar
fuerte	RG	fuerte
y	CC	y
almuerzo	VMIP1S0	almorzar
cualquier	DI0CS0	cualquiera
cosa	NCFS000	cosa
en	SPS00	en
la	DA0FS0	el
oficina	NCFS000	oficina
.	Fp	.

# text = Los domingos paseo por el malecón y regreso antes de que apriete el sol.
Los	DA0MP0	el
domingos	NCMP000	domingo
paseo	VMIP1S0	pasear
por	SPS00	por
el	DA0MS0	el
malecón	NCMS000	malecón
y	CC	y
regreso	VMIP1S0	regresar
antes	RG	antes
de	SPS00	de
que	CS	que
apriete	VMSP3S0	apretar
el	DA0MS0	el
sol	NCMS000	sol
.	Fp	.

# text = Últimamente estudio de noche y descanso por las mañanas.
Últimamente	RG	últimamente
estudio	VMIP1S0	estudiar
de	SPS00	de
noche	NCFS000	noche
y	CC	y
descanso	VMIP1S0	descansar
por	SPS00	por
las	DA0FP0	el
mañanas	NCFP000	mañana
.	Fp	.

# text = El estudio de noche rinde menos que el descanso bien aprovechado.
El	DA0MS0	el
estudio	NCMS000	estudio
de	SPS00	de
noche	NCFS000	noche
rinde	VMIP3S0	rendir
menos	RG	menos
que	CS	que
el	DA0MS0	el
descanso	NCMS000	descanso
bien	RG	bien
aprovechado	AQ0MSP	aprovechado
.	Fp	.

# text = Cada vez que lo intento, fracaso, pero no abandono.
Cada vez que	CS	cada vez que
lo	PP3MSA00	él
intento	VMIP1S0	intentar
,	Fc	,
fracaso	VMIP1S0	fracasar
,	Fc	,
pero	CC	pero
no	RN	no
abandono	VMIP1S0	abandonar
.	Fp	.

# text = Adjunto el presupuesto y quedo a la espera de su respuesta.
Adjunto	VMIP1S0	adjuntar
el	DA0MS0	el
presupuesto	NCMS000	presupuesto
y	CC	y
quedo	VMIP1S0	quedar
a la espera de	SPS00	a la espera de
su	DP3CS0	su
respuesta	NCFS000	respuesta
.	Fp	.

# text = Solicito la baja del servicio y reclamo la devolución del último recibo.
Solicito	VMIP1S0	solicitar
la	DA0FS0	el
baja	NCFS000	baja
de	SPS00	de
el	DA0MS0	el
servicio	NCMS000	servicio
y	CC	y
reclamo	VMIP1S0	reclamar
la	DA0FS0	el
devolución	NCFS000	devolución
de	SPS00	de
el	DA0MS0	el
último	AO0MS0	último
recibo	NCMS000	recibo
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

# text = Autorizo a mi hijo a participar en la excursión.
Autorizo	VMIP1S0	autorizar
a	SPS00	a
mi	DP1CSS	mi
hijo	NCMS000	hijo
a	SPS00	a
participar	VMN0000	participar
en	SPS00	en
la	DA0FS0	el
excursión	NCFS000	excursión
.	Fp	.

# text = Declaro bajo juramento que los datos son ciertos.
Declaro	VMIP1S0	declarar
bajo	SPS00	bajo
juramento	NCMS000	juramento
que	CS	que
los	DA0MP0	el
datos	NCMP000	dato
son	VSIP3P0	ser
ciertos	AQ0MP0	cierto
.	Fp	.

# text = Ruego confirmen la recepción de este mensaje.
Ruego	VMIP1S0	rogar
confirmen	VMSP3P0	confirmar
la	DA0FS0	el
recepción	NCFS000	recepción
de	SPS00	de
este	DD0MS0	este
mensaje	NCMS000	mensaje
.	Fp	.

# text = Aprovecho para desearle unas felices fiestas.
Aprovecho	VMIP1S0	aprovechar
para	SPS00	para
desear	VMN0000	desear
le	PP3CSD00	él
unas	DI0FP0	uno
felices	AQ0CP0	feliz
fiestas	NCFP000	fiesta
.	Fp	.

# text = Vendo bicicleta plegable, casi nueva, y regalo el candado.
Vendo	VMIP1S0	vender
bicicleta	NCFS000	bicicleta
plegable	AQ0CS0	plegable
,	Fc	,
casi	RG	casi
nueva	AQ0FS0	nuevo
,	Fc	,
y	CC	y
regalo	VMIP1S0	regalar
el	DA0MS0	el
candado	NCMS000	candado
.	Fp	.

# text = Busco compañera de piso que no fume.
Busco	VMIP1S0	buscar
compañera	NCFS000	compañera
de	SPS00	de
piso	NCMS000	piso
que	PR0CN000	que
no	RN	no
fume	VMSP3S0	fumar
.	Fp	.

# text = Cambio clases de guitarra por clases de alemán.
Cambio	VMIP1S0	cambiar
clases	NCFP000	clase
de	SPS00	de
guitarra	NCFS000	guitarra
por	SPS00	por
clases	NCFP000	clase
de	SPS00	de
alemán	NCMS000	alemán
.	Fp	.

# text = Reparo persianas, instalo mosquiteras y monto muebles.
Reparo	VMIP1S0	reparar
persianas	NCFP000	persiana
,	Fc	,
instalo	VMIP1S0	instalar
mosquiteras	NCFP000	mosquitera
y	CC	y
monto	VMIP1S0	montar
muebles	NCMP000	mueble
.	Fp	.

# text = Cuido ancianos por horas y dispongo de coche propio.
Cuido	VMIP1S0	cuidar
ancianos	NCMP000	anciano
por	SPS00	por
horas	NCFP000	hora
y	CC	y
dispongo	VMIP1S0	disponer
de	SPS00	de
coche	NCMS000	coche
propio	AQ0MS0	propio
.	Fp	.

# text = Traspaso panadería por jubilación.
Traspaso	VMIP1S0	traspasar
panadería	NCFS000	panadería
por	SPS00	por
jubilación	NCFS000	jubilación
.	Fp	.

# text = Ayer caminamos hasta la presa, comimos bajo un sauce y regresamos de noche.
Ayer	RG	ayer
caminamos	VMIS1P0	caminar
hasta	SPS00	hasta
la	DA0FS0	el
presa	NCFS000	presa
,	Fc	,
comimos	VMIS1P0	comer
bajo	SPS00	bajo
un	DI0MS0	uno
sauce	NCMS000	sauce
y	CC	y
regresamos	VMIS1P0	regresar
de	SPS00	de
noche	NCFS000	noche
.	Fp	.

# text = Normalmente cenamos temprano y miramos alguna serie.
Normalmente	RG	normalmente
cenamos	VMIP1P0	cenar
temprano	RG	temprano
y	CC	y
miramos	VMIP1P0	mirar
alguna	DI0FS0	alguno
serie	NCFS000	serie
.	Fp	.

# text = El año que nos casamos alquilamos un ático y adoptamos una perra.
El	DA0MS0	el
año	NCMS000	año
que	PR0CN000	que
nos	P010P000	yo
casamos	VMIS1P0	casar
alquilamos	VMIS1P0	alquilar
un	DI0MS0	uno
ático	NCMS000	ático
y	CC	y
adoptamos	VMIS1P0	adoptar
una	DI0FS0	uno
perra	NCFS000	perra
.	Fp	.

# text = Anoche bailamos tanto que hoy no siento los pies.
Anoche	RG	anoche
bailamos	VMIS1P0	bailar
tanto	RG	tanto
que	CS	que
hoy	RG	hoy
no	RN	no
siento	VMIP1S0	sentir
los	DA0MP0	el
pies	NCMP000	pie
.	Fp	.

# text = Siempre discutimos por tonterías y luego nos reímos.
Siempre	RG	siempre
discutimos	VMIP1P0	discutir
por	SPS00	por
tonterías	NCFP000	tontería
y	CC	y
luego	RG	luego
nos	P010P000	yo
reímos	VMIP1P0	reír
.	Fp	.

# text = La semana pasada pintamos el pasillo y cambiamos las lámparas.
La	DA0FS0	el
semana	NCFS000	semana
pasada	AQ0FSP	pasado
pintamos	VMIS1P0	pintar
el	DA0MS0	el
pasillo	NCMS000	pasillo
y	CC	y
cambiamos	VMIS1P0	cambiar
las	DA0FP0	el
lámparas	NCFP000	lámpara
.	Fp	.

# text = Yo antes fumaba un paquete diario y me ahogaba en las cuestas.
Yo	PP1CSN00	yo
antes	RG	antes
fumaba	VMII1S0	fumar
un	DI0MS0	uno
paquete	NCMS000	paquete
diario	AQ0MS0	diario
y	CC	y
me	P010S000	yo
ahogaba	VMII1S0	ahogar
en	SPS00	en
las	DA0FP0	el
cuestas	NCFP000	cuesta
.	Fp	.

# text = Mi hermano quería ser bombero y coleccionaba cromos.
Mi	DP1CSS	mi
hermano	NCMS000	hermano
quería	VMII3S0	querer
ser	VSN0000	ser
bombero	NCMS000	bombero
y	CC	y
coleccionaba	VMII3S0	coleccionar
cromos	NCMP000	cromo
.	Fp	.

# text = Estaba tan cansada que me dormí con las gafas puestas.
Estaba	VMII1S0	estar
tan	RG	tanto
cansada	AQ0FSP	cansado
que	CS	que
me	P010S000	yo
dormí	VMIS1S0	dormir
con	SPS00	con
las	DA0FP0	el
gafas	NCFP000	gafas
puestas	AQ0FPP	puesto
.	Fp	.

# text = No sabía que tenía que pedir cita, así que volví a casa.
No	RN	no
sabía	VMII1S0	saber
que	CS	que
tenía	VMII1S0	tener
que	CS	que
pedir	VMN0000	pedir
cita	NCFS000	cita
,	Fc	,
así que	CS	así que
volví	VMIS1S0	volver
a	SPS00	a
casa	NCFS000	casa
.	Fp	.

# text = Si pudiera, dejaría mi empleo y me mudaría al campo.
Si	CS	si
pudiera	VMSI1S0	poder
,	Fc	,
dejaría	VMIC1S0	dejar
mi	DP1CSS	mi
empleo	NCMS000	empleo
y	CC	y
me	P010S000	yo
mudaría	VMIC1S0	mudar
a	SPS00	a
el	DA0MS0	el
campo	NCMS000	campo
.	Fp	.

# text = Me gustaría que alguien me explicara qué hice mal.
Me	PP1CS000	yo
gustaría	VMIC3S0	gustar
que	CS	que
alguien	PI0CS000	alguien
me	PP1CS000	yo
explicara	VMSI3S0	explicar
qué	PT0CS000	qué
hice	VMIS1S0	hacer
mal	RG	mal
.	Fp	.

# text = Querría cambiar la fecha de mi vuelo, si es posible.
Querría	VMIC1S0	querer
cambiar	VMN0000	cambiar
la	DA0FS0	el
fecha	NCFS000	fecha
de	SPS00	de
mi	DP1CSS	mi
vuelo	NCMS000	vuelo
,	Fc	,
si	CS	si
es	VSIP3S0	ser
posible	AQ0CS0	posible
.	Fp	.

# text = Cuando me jubile, pienso aprender a navegar.
Cuando	CS	cuando
me	P010S000	yo
jubile	VMSP1S0	jubilar
,	Fc	,
pienso	VMIP1S0	pensar
aprender	VMN0000	aprender
a	SPS00	a
navegar	VMN0000	navegar
.	Fp	.

# text = Mi jefa quiere que viaje a Quito y que me quede un mes.
Mi	DP1CSS	mi
jefa	NCFS000	jefa
quiere	VMIP3S0	querer
que	CS	que
viaje	VMSP1S0	viajar
a	SPS00	a
Quito	NP00000	Quito
y	CC	y
que	CS	que
me	P010S000	yo
quede	VMSP1S0	quedar
un	DI0MS0	uno
mes	NCMS000	mes
.	Fp	.

# text = Espero que me llamen antes de que me vaya de vacaciones.
Espero	VMIP1S0	esperar
que	CS	que
me	PP1CS000	yo
llamen	VMSP3P0	llamar
antes	RG	antes
de	SPS00	de
que	CS	que
me	P010S000	yo
vaya	VMSP1S0	ir
de	SPS00	de
vacaciones	NCFP000	vacaciones
.	Fp	.

# text = Iba distraído, tropecé con un bordillo y me torcí el tobillo.
Iba	VMII1S0	ir
distraído	AQ0MSP	distraído
,	Fc	,
tropecé	VMIS1S0	tropezar
con	SPS00	con
un	DI0MS0	uno
bordillo	NCMS000	bordillo
y	CC	y
me	P010S000	yo
torcí	VMIS1S0	torcer
el	DA0MS0	el
tobillo	NCMS000	tobillo
.	Fp	.

# text = Había olvidado mi paraguas y llegué calada hasta los huesos.
Había	VAII1S0	haber
olvidado	VMP00SM	olvidar
mi	DP1CSS	mi
paraguas	NCMN000	paraguas
y	CC	y
llegué	VMIS1S0	llegar
calada	AQ0FSP	calado
hasta	SPS00	hasta
los	DA0MP0	el
huesos	NCMP000	hueso
.	Fp	.

# text = Toco el bajo en un grupo y canto cuando me dejan.
Toco	VMIP1S0	tocar
el	DA0MS0	el
bajo	NCMS000	bajo
en	SPS00	en
un	DI0MS0	uno
grupo	NCMS000	grupo
y	CC	y
canto	VMIP1S0	cantar
cuando	CS	cuando
me	PP1CS000	yo
dejan	VMIP3P0	dejar
.	Fp	.

# text = Dibujo desde niña, pero nunca muestro lo que hago.
Dibujo	VMIP1S0	dibujar
desde	SPS00	desde
niña	NCFS000	niña
,	Fc	,
pero	CC	pero
nunca	RG	nunca
muestro	VMIP1S0	mostrar
lo	DA0NS0	el
que	PR0CN000	que
hago	VMIP1S0	hacer
.	Fp	.

# text = El dibujo de la niña cuelga todavía de la nevera.
El	DA0MS0	el
dibujo	NCMS000	dibujo
de	SPS00	de
la	DA0FS0	el
niña	NCFS000	niña
cuelga	VMIP3S0	colgar
todavía	RG	todavía
de	SPS00	de
la	DA0FS0	el
nevera	NCFS000	nevera
.	Fp	.

# text = Diseño muebles y a ratos restauro juguetes antiguos.
Diseño	VMIP1S0	diseñar
muebles	NCMP000	mueble
y	CC	y
a	SPS00	a
ratos	NCMP000	rato
restauro	VMIP1S0	restaurar
juguetes	NCMP000	juguete
antiguos	AQ0MP0	antiguo
.	Fp	.

# text = Diseño y comodidad no siempre van de la mano.
Diseño	NCMS000	diseño
y	CC	y
comodidad	NCFS000	comodidad
no	RN	no
siempre	RG	siempre
van	VMIP3P0	ir
de	SPS00	de
la	DA0FS0	el
mano	NCFS000	mano
.	Fp	.

# text = Programo por las tardes y entreno al anochecer.
Programo	VMIP1S0	programar
por	SPS00	por
las	DA0FP0	el
tardes	NCFP000	tarde
y	CC	y
entreno	VMIP1S0	entrenar
a	SPS00	a
el	DA0MS0	el
anochecer	VMN0000	anochecer
.	Fp	.

# text = Cultivo habas, crío gallinas y fabrico mi propio jabón.
Cultivo	VMIP1S0	cultivar
habas	NCFP000	haba
,	Fc	,
crío	VMIP1S0	criar
gallinas	NCFP000	gallina
y	CC	y
fabrico	VMIP1S0	fabricar
mi	DP1CSS	mi
propio	AQ0MS0	propio
jabón	NCMS000	jabón
.	Fp	.

# text = Pesco con mi suegro y casi nunca saco nada.
Pesco	VMIP1S0	pescar
con	SPS00	con
mi	DP1CSS	mi
suegro	NCMS000	suegro
y	CC	y
casi	RG	casi
nunca	RG	nunca
saco	VMIP1S0	sacar
nada	PI0CS000	nada
.	Fp	.

# text = Archivo las facturas, contesto el teléfono y filtro las visitas.
Archivo	VMIP1S0	archivar
las	DA0FP0	el
facturas	NCFP000	factura
,	Fc	,
contesto	VMIP1S0	contestar
el	DA0MS0	el
teléfono	NCMS000	teléfono
y	CC	y
filtro	VMIP1S0	filtrar
las	DA0FP0	el
visitas	NCFP000	visita
.	Fp	.

# text = Reparto paquetes en moto y cobro por entrega.
Reparto	VMIP1S0	repartir
paquetes	NCMP000	paquete
en	SPS00	en
moto	NCFS000	moto
y	CC	y
cobro	VMIP1S0	cobrar
por	SPS00	por
entrega	NCFS000	entrega
.	Fp	.

# text = El reparto se retrasó y el cobro quedó pendiente.
El	DA0MS0	el
reparto	NCMS000	reparto
se	P0300000	se
retrasó	VMIS3S0	retrasar
y	CC	y
el	DA0MS0	el
cobro	NCMS000	cobro
quedó	VMIS3S0	quedar
pendiente	AQ0CS0	pendiente
.	Fp	.

# text = Ahorro lo que puedo, aunque gasto demasiado en libros.
Ahorro	VMIP1S0	ahorrar
lo	DA0NS0	el
que	PR0CN000	que
puedo	VMIP1S0	poder
,	Fc	,
aunque	CS	aunque
gasto	VMIP1S0	gastar
demasiado	RG	demasiado
en	SPS00	en
libros	NCMP000	libro
.	Fp	.

# text = Ayuno los viernes y no consumo alcohol.
Ayuno	VMIP1S0	ayunar
los	DA0MP0	el
viernes	W	viernes
y	CC	y
no	RN	no
consumo	VMIP1S0	consumir
alcohol	NCMS000	alcohol
.	Fp	.

# text = Lloro con los anuncios y me río en los entierros.
Lloro	VMIP1S0	llorar
con	SPS00	con
los	DA0MP0	el
anuncios	NCMP000	anuncio
y	CC	y
me	P010S000	yo
río	VMIP1S0	reír
en	SPS00	en
los	DA0MP0	el
entierros	NCMP000	entierro
.	Fp	.

# text = Tardo una hora en llegar y encima viajo de pie.
Tardo	VMIP1S0	tardar
una	DI0FS0	uno
hora	NCFS000	hora
en	SPS00	en
llegar	VMN0000	llegar
y	CC	y
encima	RG	encima
viajo	VMIP1S0	viajar
de pie	RG	de pie
.	Fp	.

# text = Ronco, según mi mujer, como un tractor.
Ronco	VMIP1S0	roncar
,	Fc	,
según	SPS00	según
mi	DP1CSS	mi
mujer	NCFS000	mujer
,	Fc	,
como	CS	como
un	DI0MS0	uno
tractor	NCMS000	tractor
.	Fp	.

# text = Estornudo sin parar en cuanto florecen los olivos.
Estornudo	VMIP1S0	estornudar
sin	SPS00	sin
parar	VMN0000	parar
en cuanto	CS	en cuanto
florecen	VMIP3P0	florecer
los	DA0MP0	el
olivos	NCMP000	olivo
.	Fp	.

# text = Bostezo en todas las reuniones y no lo disimulo.
Bostezo	VMIP1S0	bostezar
en	SPS00	en
todas	DI0FP0	todo
las	DA0FP0	el
reuniones	NCFP000	reunión
y	CC	y
no	RN	no
lo	PP3MSA00	él
disimulo	VMIP1S0	disimular
.	Fp	.

# text = Envidio a la gente que se duerme en los aviones.
Envidio	VMIP1S0	envidiar
a	SPS00	a
la	DA0FS0	el
gente	NCFS000	gente
que	PR0CN000	que
se	P0300000	se
duerme	VMIP3S0	dormir
en	SPS00	en
los	DA0MP0	el
aviones	NCMP000	avión
.	Fp	.

# text = Valoro mucho tu franqueza y aprecio el esfuerzo.
Valoro	VMIP1S0	valorar
mucho	RG	mucho
tu	DP2CSS	tu
franqueza	NCFS000	franqueza
y	CC	y
aprecio	VMIP1S0	apreciar
el	DA0MS0	el
esfuerzo	NCMS000	esfuerzo
.	Fp	.

# text = Apoyo la propuesta, pero critico las formas.
Apoyo	VMIP1S0	apoyar
la	DA0FS0	el
propuesta	NCFS000	propuesta
,	Fc	,
pero	CC	pero
critico	VMIP1S0	criticar
las	DA0FP0	el
formas	NCFP000	forma
.	Fp	.

# text = Rechazo esa acusación y exijo una disculpa.
Rechazo	VMIP1S0	rechazar
esa	DD0FS0	ese
acusación	NCFS000	acusación
y	CC	y
exijo	VMIP1S0	exigir
una	DI0FS0	uno
disculpa	NCFS000	disculpa
.	Fp	.

# text = Anuncio desde ya que no pienso cocinar en Navidad.
Anuncio	VMIP1S0	anunciar
desde	SPS00	desde
ya	RG	ya
que	CS	que
no	RN	no
pienso	VMIP1S0	pensar
cocinar	VMN0000	cocinar
en	SPS00	en
Navidad	NP00000	Navidad
.	Fp	.

# text = Celebro que estés mejor y te mando un abrazo enorme.
Celebro	VMIP1S0	celebrar
que	CS	que
estés	VMSP2S0	estar
mejor	AQ0CS0	mejor
y	CC	y
te	PP2CS000	tú
mando	VMIP1S0	mandar
un	DI0MS0	uno
abrazo	NCMS000	abrazo
enorme	AQ0CS0	enorme
.	Fp	.

# text = Pregunto por curiosidad, no por molestar.
Pregunto	VMIP1S0	preguntar
por	SPS00	por
curiosidad	NCFS000	curiosidad
,	Fc	,
no	RN	no
por	SPS00	por
molestar	VMN0000	molestar
.	Fp	.

# text = Recuerdo el olor del gallinero y el crujido de la escalera.
Recuerdo	VMIP1S0	recordar
el	DA0MS0	el
olor	NCMS000	olor
de	SPS00	de
el	DA0MS0	el
gallinero	NCMS000	gallinero
y	CC	y
el	DA0MS0	el
crujido	NCMS000	crujido
de	SPS00	de
la	DA0FS0	el
escalera	NCFS000	escalera
.	Fp	.

# text = Recuerdo de aquel viaje es esta cicatriz en la barbilla.
Recuerdo	NCMS000	recuerdo
de	SPS00	de
aquel	DD0MS0	aquel
viaje	NCMS000	viaje
es	VSIP3S0	ser
esta	DD0FS0	este
cicatriz	NCFS000	cicatriz
en	SPS00	en
la	DA0FS0	el
barbilla	NCFS000	barbilla
.	Fp	.

# text = Regreso a Managua el martes y empiezo el miércoles.
Regreso	VMIP1S0	regresar
a	SPS00	a
Managua	NP00000	Managua
el	DA0MS0	el
martes	W	martes
y	CC	y
empiezo	VMIP1S0	empezar
el	DA0MS0	el
miércoles	W	miércoles
.	Fp	.

# text = Vuelo mañana temprano y todavía no hice la valija.
Vuelo	VMIP1S0	volar
mañana	RG	mañana
temprano	RG	temprano
y	CC	y
todavía	RG	todavía
no	RN	no
hice	VMIS1S0	hacer
la	DA0FS0	el
valija	NCFS000	valija
.	Fp	.

# text = Camino al trabajo porque así me despejo.
Camino	VMIP1S0	caminar
a	SPS00	a
el	DA0MS0	el
trabajo	NCMS000	trabajo
porque	CS	porque
así	RG	así
me	P010S000	yo
despejo	VMIP1S0	despejar
.	Fp	.

# text = Camino del trabajo me encontré una billetera.
Camino	NCMS000	camino
de	SPS00	de
el	DA0MS0	el
trabajo	NCMS000	trabajo
me	P010S000	yo
encontré	VMIS1S0	encontrar
una	DI0FS0	uno
billetera	NCFS000	billetera
.	Fp	.

# text = Lucho contra el insomnio desde la adolescencia.
Lucho	VMIP1S0	luchar
contra	SPS00	contra
el	DA0MS0	el
insomnio	NCMS000	insomnio
desde	SPS00	desde
la	DA0FS0	el
adolescencia	NCFS000	adolescencia
.	Fp	.

# text = Calzo un cuarenta y uso plantillas.
Calzo	VMIP1S0	calzar
un	DI0MS0	uno
cuarenta	NCMS000	cuarenta
y	CC	y
uso	VMIP1S0	usar
plantillas	NCFP000	plantilla
.	Fp	.

# text = Manejo un camión de reparto y conozco cada bache de la ciudad.
Manejo	VMIP1S0	manejar
un	DI0MS0	uno
camión	NCMS000	camión
de	SPS00	de
reparto	NCMS000	reparto
y	CC	y
conozco	VMIP1S0	conocer
cada	DI0CS0	cada
bache	NCMS000	bache
de	SPS00	de
la	DA0FS0	el
ciudad	NCFS000	ciudad
.	Fp	.

# text = Platico con mi mamá todas las noches.
Platico	VMIP1S0	platicar
con	SPS00	con
mi	DP1CSS	mi
mamá	NCFS000	mamá
todas	DI0FP0	todo
las	DA0FP0	el
noches	NCFP000	noche
.	Fp	.

# text = Laburo hasta las seis y después curso dos materias.
Laburo	VMIP1S0	laburar
hasta	SPS00	hasta
las	DA0FP0	el
seis	PN0CP000	seis
y	CC	y
después	RG	después
curso	VMIP1S0	cursar
dos	DN0CP0	dos
materias	NCFP000	materia
.	Fp	.

# text = Tomo mate mientras repaso los apuntes.
Tomo	VMIP1S0	tomar
mate	NCMS000	mate
mientras	CS	mientras
repaso	VMIP1S0	repasar
los	DA0MP0	el
apuntes	NCMP000	apunte
.	Fp	.

# text = Ando resfriado y apenas pruebo bocado.
Ando	VMIP1S0	andar
resfriado	AQ0MSP	resfriado
y	CC	y
apenas	RG	apenas
pruebo	VMIP1S0	probar
bocado	NCMS000	bocado
.	Fp	.

# text = Hoy libro, así que aprovecho y limpio los cristales.
Hoy	RG	hoy
libro	VMIP1S0	librar
,	Fc	,
así que	CS	así que
aprovecho	VMIP1S0	aprovechar
y	CC	y
limpio	VMIP1S0	limpiar
los	DA0MP0	el
cristales	NCMP000	cristal
.	Fp	.

# text = Mañana estreno zapatos y ya temo las rozaduras.
Mañana	RG	mañana
estreno	VMIP1S0	estrenar
zapatos	NCMP000	zapato
y	CC	y
ya	RG	ya
temo	VMIP1S0	temer
las	DA0FP0	el
rozaduras	NCFP000	rozadura
.	Fp	.

# text = A veces me bloqueo y borro todo lo que he escrito.
A veces	RG	a veces
me	P010S000	yo
bloqueo	VMIP1S0	bloquear
y	CC	y
borro	VMIP1S0	borrar
todo	DI0MS0	todo
lo	DA0NS0	el
que	PR0CN000	que
he	VAIP1S0	haber
escrito	VMP00SM	escribir
.	Fp	.

# text = Por las noches cierro la tienda, cuadro la caja y ceno con mi padre.
Por	SPS00	por
las	DA0FP0	el
noches	NCFP000	noche
cierro	VMIP1S0	cerrar
la	DA0FS0	el
tienda	NCFS000	tienda
,	Fc	,
cuadro	VMIP1S0	cuadrar
la	DA0FS0	el
caja	NCFS000	caja
y	CC	y
ceno	VMIP1S0	cenar
con	SPS00	con
mi	DP1CSS	mi
padre	NCMS000	padre
.	Fp	.

# text = Cuando me enfado, callo, y cuando me asusto, grito.
Cuando	CS	cuando
me	P010S000	yo
enfado	VMIP1S0	enfadar
,	Fc	,
callo	VMIP1S0	callar
,	Fc	,
y	CC	y
cuando	CS	cuando
me	P010S000	yo
asusto	VMIP1S0	asustar
,	Fc	,
grito	VMIP1S0	gritar
.	Fp	.

# text = Si llueve, cojo el tranvía; si no, pedaleo.
Si	CS	si
llueve	VMIP3S0	llover
,	Fc	,
cojo	VMIP1S0	coger
el	DA0MS0	el
tranvía	NCMS000	tranvía
;	Fx	;
si	CS	si
no	RN	no
,	Fc	,
pedaleo	VMIP1S0	pedalear
.	Fp	.

# text = Primero lavo la fruta, luego la seco y al final la corto en dados.
Primero	RG	primero
lavo	VMIP1S0	lavar
la	DA0FS0	el
fruta	NCFS000	fruta
,	Fc	,
luego	RG	luego
la	PP3FSA00	él
seco	VMIP1S0	secar
y	CC	y
a el final	RG	al final
la	PP3FSA00	él
corto	VMIP1S0	cortar
en	SPS00	en
dados	NCMP000	dado
.	Fp	.

# text = No bebo, no juego y casi no salgo.
No	RN	no
bebo	VMIP1S0	beber
,	Fc	,
no	RN	no
juego	VMIP1S0	jugar
y	CC	y
casi	RG	casi
no	RN	no
salgo	VMIP1S0	salir
.	Fp	.

# text = Ni afirmo ni niego nada hasta hablar con mi abogada.
Ni	CC	ni
afirmo	VMIP1S0	afirmar
ni	CC	ni
niego	VMIP1S0	negar
nada	PI0CS000	nada
hasta	SPS00	hasta
hablar	VMN0000	hablar
con	SPS00	con
mi	DP1CSS	mi
abogada	NCFS000	abogada
.	Fp	.

# text = Yo te ayudo con la mudanza y de paso cargo las cajas pesadas.
Yo	PP1CSN00	yo
te	PP2CS000	tú
ayudo	VMIP1S0	ayudar
con	SPS00	con
la	DA0FS0	el
mudanza	NCFS000	mudanza
y	CC	y
de paso	RG	de paso
cargo	VMIP1S0	cargar
las	DA0FP0	el
cajas	NCFP000	caja
pesadas	AQ0FPP	pesado
.	Fp	.

# text = En verano nado en el río y duermo en la terraza.
En	SPS00	en
verano	NCMS000	verano
nado	VMIP1S0	nadar
en	SPS00	en
el	DA0MS0	el
río	NCMS000	río
y	CC	y
duermo	VMIP1S0	dormir
en	SPS00	en
la	DA0FS0	el
terraza	NCFS000	terraza
.	Fp	.

# text = Desde el accidente cojeo un poco y evito las escaleras.
Desde	SPS00	desde
el	DA0MS0	el
accidente	NCMS000	accidente
cojeo	VMIP1S0	cojear
un poco	RG	un poco
y	CC	y
evito	VMIP1S0	evitar
las	DA0FP0	el
escaleras	NCFP000	escalera
.	Fp	.

# text = Apenas piso la calle cuando hace este calor.
Apenas	RG	apenas
piso	VMIP1S0	pisar
la	DA0FS0	el
calle	NCFS000	calle
cuando	CS	cuando
hace	VMIP3S0	hacer
este	DD0MS0	este
calor	NCMS000	calor
.	Fp	.

# text = Todavía conservo tus cartas y de vez en cuando las releo.
Todavía	RG	todavía
conservo	VMIP1S0	conservar
tus	DP2CPS	tu
cartas	NCFP000	carta
y	CC	y
de vez en cuando	RG	de vez en cuando
las	PP3FPA00	él
releo	VMIP1S0	releer
.	Fp	.

# text = Nunca firmo nada sin leerlo ni presto mi tarjeta.
Nunca	RG	nunca
firmo	VMIP1S0	firmar
nada	PI0CS000	nada
sin	SPS00	sin
leer	VMN0000	leer
lo	PP3MSA00	él
ni	CC	ni
presto	VMIP1S0	prestar
mi	DP1CSS	mi
tarjeta	NCFS000	tarjeta
.	Fp	.

# text = Fui camarera, fui taxista y ahora soy dueña de un vivero.
Fui	VSIS1S0	ser
camarera	NCFS000	camarera
,	Fc	,
fui	VSIS1S0	ser
taxista	NCCS000	taxista
y	CC	y
ahora	RG	ahora
soy	VSIP1S0	ser
dueña	NCFS000	dueña
de	SPS00	de
un	DI0MS0	uno
vivero	NCMS000	vivero
.	Fp	.

# text = Fui al dentista y salí con dos muelas menos.
Fui	VMIS1S0	ir
a	SPS00	a
el	DA0MS0	el
dentista	NCCS000	dentista
y	CC	y
salí	VMIS1S0	salir
con	SPS00	con
dos	DN0CP0	dos
muelas	NCFP000	muela
menos	RG	menos
.	Fp	.

# text = Fuimos novios un verano y amigos toda la vida.
Fuimos	VSIS1P0	ser
novios	NCMP000	novio
un	DI0MS0	uno
verano	NCMS000	verano
y	CC	y
amigos	NCMP000	amigo
toda	DI0FS0	todo
la	DA0FS0	el
vida	NCFS000	vida
.	Fp	.

# text = Fuimos a ver a la tía, pero no estaba.
Fuimos	VMIS1P0	ir
a	SPS00	a
ver	VMN0000	ver
a	SPS00	a
la	DA0FS0	el
tía	NCFS000	tía
,	Fc	,
pero	CC	pero
no	RN	no
estaba	VMII3S0	estar
.	Fp	.

# text = Aquel invierno fue durísimo y mi padre se fue a buscar trabajo al sur.
Aquel	DD0MS0	aquel
invierno	NCMS000	invierno
fue	VSIS3S0	ser
durísimo	AQ0MS0	durísimo
y	CC	y
mi	DP1CSS	mi
padre	NCMS000	padre
se	P0300000	se
fue	VMIS3S0	ir
a	SPS00	a
buscar	VMN0000	buscar
trabajo	NCMS000	trabajo
a	SPS00	a
el	DA0MS0	el
sur	NCMS000	sur
.	Fp	.

# text = El dolor fue cediendo y pude por fin dormir.
El	DA0MS0	el
dolor	NCMS000	dolor
fue	VMIS3S0	ir
cediendo	VMG0000	ceder
y	CC	y
pude	VMIS1S0	poder
por fin	RG	por fin
dormir	VMN0000	dormir
.	Fp	.

# text = La fiesta fue en casa de Nuria y fue casi todo el barrio.
La	DA0FS0	el
fiesta	NCFS000	fiesta
fue	VSIS3S0	ser
en	SPS00	en
casa	NCFS000	casa
de	SPS00	de
Nuria	NP00000	Nuria
y	CC	y
fue	VMIS3S0	ir
casi	RG	casi
todo	DI0MS0	todo
el	DA0MS0	el
barrio	NCMS000	barrio
.	Fp	.

# text = Si yo fuera tú, no le prestaría ni un peso.
Si	CS	si
yo	PP1CSN00	yo
fuera	VSSI1S0	ser
tú	PP2CSN00	tú
,	Fc	,
no	RN	no
le	PP3CSD00	él
prestaría	VMIC1S0	prestar
ni	RG	ni
un	DI0MS0	uno
peso	NCMS000	peso
.	Fp	.

# text = Me pidió que fuera a recogerla al aeropuerto.
Me	PP1CS000	yo
pidió	VMIS3S0	pedir
que	CS	que
fuera	VMSI1S0	ir
a	SPS00	a
recoger	VMN0000	recoger
la	PP3FSA00	él
a	SPS00	a
el	DA0MS0	el
aeropuerto	NCMS000	aeropuerto
.	Fp	.

# text = Los niños fueron solos al colegio por primera vez.
Los	DA0MP0	el
niños	NCMP000	niño
fueron	VMIS3P0	ir
solos	AQ0MP0	solo
a	SPS00	a
el	DA0MS0	el
colegio	NCMS000	colegio
por	SPS00	por
primera	AO0FS0	primero
vez	NCFS000	vez
.	Fp	.

# text = Las vacaciones fueron cortas, pero nos cundieron.
Las	DA0FP0	el
vacaciones	NCFP000	vacaciones
fueron	VSIS3P0	ser
cortas	AQ0FP0	corto
,	Fc	,
pero	CC	pero
nos	PP1CP000	yo
cundieron	VMIS3P0	cundir
.	Fp	.

# text = Fuiste muy valiente al decírselo.
Fuiste	VSIS2S0	ser
muy	RG	mucho
valiente	AQ0CS0	valiente
a	SPS00	a
el	DA0MS0	el
decir	VMN0000	decir
se	PP3CN000	se
lo	PP3MSA00	él
.	Fp	.

# text = ¿Fuiste al final a la consulta?
¿	Fia	¿
Fuiste	VMIS2S0	ir
a el final	RG	al final
a	SPS00	a
la	DA0FS0	el
consulta	NCFS000	consulta
?	Fit	?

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

# text = jaja no me lo creo, mándame captura
jaja	I	jaja
no	RN	no
me	P010S000	yo
lo	PP3MSA00	él
creo	VMIP1S0	creer
,	Fc	,
manda	VMM02S0	mandar
me	PP1CS000	yo
captura	NCFS000	captura

# text = oye al final vienes o qué
oye	VMM02S0	oír
a el final	RG	al final
vienes	VMIP2S0	venir
o	CC	o
qué	PT0CS000	qué

# text = ya salgo, espérame en la esquina
ya	RG	ya
salgo	VMIP1S0	salir
,	Fc	,
espera	VMM02S0	esperar
me	PP1CS000	yo
en	SPS00	en
la	DA0FS0	el
esquina	NCFS000	esquina

# text = buenas, alguien sabe cómo se cambia el idioma
buenas	I	buenas
,	Fc	,
alguien	PI0CS000	alguien
sabe	VMIP3S0	saber
cómo	PT000000	cómo
se	P0000000	se
cambia	VMIP3S0	cambiar
el	DA0MS0	el
idioma	NCMS000	idioma

# text = estoy en el bus, llego en diez
estoy	VMIP1S0	estar
en	SPS00	en
el	DA0MS0	el
bus	NCMS000	bus
,	Fc	,
llego	VMIP1S0	llegar
en	SPS00	en
diez	PN0CP000	diez

# text = uf qué pereza, mejor quedamos mañana
uf	I	uf
qué	DE0CN0	qué
pereza	NCFS000	pereza
,	Fc	,
mejor	RG	mejor
quedamos	VMIP1P0	quedar
mañana	RG	mañana

# text = dale, avisame cuando estés abajo
da	VMM02S0	dar
le	PP3CSD00	él
,	Fc	,
avisá	VMM02S0	avisar
me	PP1CS000	yo
cuando	CS	cuando
estés	VMSP2S0	estar
abajo	RG	abajo

# text = no puedo hablar ahora, escribe por aquí
no	RN	no
puedo	VMIP1S0	poder
hablar	VMN0000	hablar
ahora	RG	ahora
,	Fc	,
escribe	VMM02S0	escribir
por	SPS00	por
aquí	RG	aquí

# text = mil gracias, te debo una
mil	DN0CP0	mil
gracias	NCFP000	gracia
,	Fc	,
te	PP2CS000	tú
debo	VMIP1S0	deber
una	PI0FS000	uno

# text = me quedé sin datos, luego te cuento
me	P010S000	yo
quedé	VMIS1S0	quedar
sin	SPS00	sin
datos	NCMP000	dato
,	Fc	,
luego	RG	luego
te	PP2CS000	tú
cuento	VMIP1S0	contar

# text = qué onda, ya llegaste a tu casa
qué	DT0CN0	qué
onda	NCFS000	onda
,	Fc	,
ya	RG	ya
llegaste	VMIS2S0	llegar
a	SPS00	a
tu	DP2CSS	tu
casa	NCFS000	casa

# text = trae hielo porfa que no queda
trae	VMM02S0	traer
hielo	NCMS000	hielo
porfa	RG	porfa
que	CS	que
no	RN	no
queda	VMIP3S0	quedar

# text = vale, compro yo las entradas y me haces una transferencia
vale	I	vale
,	Fc	,
compro	VMIP1S0	comprar
yo	PP1CSN00	yo
las	DA0FP0	el
entradas	NCFP000	entrada
y	CC	y
me	PP1CS000	yo
haces	VMIP2S0	hacer
una	DI0FS0	uno
transferencia	NCFS000	transferencia

# text = perdón, me equivoqué de chat
perdón	I	perdón
,	Fc	,
me	P010S000	yo
equivoqué	VMIS1S0	equivocar
de	SPS00	de
chat	NCMS000	chat

# text = sube la foto al grupo que no la veo
sube	VMM02S0	subir
la	DA0FS0	el
foto	NCFS000	foto
a	SPS00	a
el	DA0MS0	el
grupo	NCMS000	grupo
que	CS	que
no	RN	no
la	PP3FSA00	él
veo	VMIP1S0	ver

# text = yo paso, estoy reventado
yo	PP1CSN00	yo
paso	VMIP1S0	pasar
,	Fc	,
estoy	VMIP1S0	estar
reventado	AQ0MSP	reventado

# text = mira lo que me encontré en el rastro
mira	VMM02S0	mirar
lo	DA0NS0	el
que	PR0CN000	que
me	P010S000	yo
encontré	VMIS1S0	encontrar
en	SPS00	en
el	DA0MS0	el
rastro	NCMS000	rastro

# text = a mí también me sale ese error
a	SPS00	a
mí	PP1CSO00	yo
también	RG	también
me	PP1CS000	yo
sale	VMIP3S0	salir
ese	DD0MS0	ese
error	NCMS000	error

# text = llama a mamá que está preocupada
llama	VMM02S0	llamar
a	SPS00	a
mamá	NCFS000	mamá
que	CS	que
está	VMIP3S0	estar
preocupada	AQ0FSP	preocupado

# text = bueno me piro, que mañana curro
bueno	I	bueno
me	P010S000	yo
piro	VMIP1S0	pirar
,	Fc	,
que	CS	que
mañana	RG	mañana
curro	VMIP1S0	currar

# text = y tú qué opinas, lo compro o espero
y	CC	y
tú	PP2CSN00	tú
qué	PT0CS000	qué
opinas	VMIP2S0	opinar
,	Fc	,
lo	PP3MSA00	él
compro	VMIP1S0	comprar
o	CC	o
espero	VMIP1S0	esperar

# text = ni idea, pregunta en secretaría
ni	RG	ni
idea	NCFS000	idea
,	Fc	,
pregunta	VMM02S0	preguntar
en	SPS00	en
secretaría	NCFS000	secretaría

# text = confirmo, somos cinco y un bebé
confirmo	VMIP1S0	confirmar
,	Fc	,
somos	VSIP1P0	ser
cinco	PN0CP000	cinco
y	CC	y
un	DI0MS0	uno
bebé	NCMS000	bebé

# text = felicidades guapa, disfruta mucho de tu día
felicidades	NCFP000	felicidad
guapa	AQ0FS0	guapo
,	Fc	,
disfruta	VMM02S0	disfrutar
mucho	RG	mucho
de	SPS00	de
tu	DP2CSS	tu
día	NCMS000	día

# text = ojo que cierran a las dos
ojo	I	ojo
que	CS	que
cierran	VMIP3P0	cerrar
a	SPS00	a
las	DA0FP0	el
dos	PN0CP000	dos

# text = anda ya, eso te lo acabas de inventar
anda	I	anda
ya	RG	ya
,	Fc	,
eso	PD0NS000	ese
te	P020S000	tú
lo	PP3MSA00	él
acabas	VMIP2S0	acabar
de	SPS00	de
inventar	VMN0000	inventar

# text = sigo en la cola, esto no avanza
sigo	VMIP1S0	seguir
en	SPS00	en
la	DA0FS0	el
cola	NCFS000	cola
,	Fc	,
esto	PD0NS000	este
no	RN	no
avanza	VMIP3S0	avanzar

# text = necesito un café urgente
necesito	VMIP1S0	necesitar
un	DI0MS0	uno
café	NCMS000	café
urgente	AQ0CS0	urgente

# text = pásame el contacto del gasista cuando puedas
pasa	VMM02S0	pasar
me	PP1CS000	yo
el	DA0MS0	el
contacto	NCMS000	contacto
de	SPS00	de
el	DA0MS0	el
gasista	NCCS000	gasista
cuando	CS	cuando
puedas	VMSP2S0	poder

# text = hoy no entreno, me duele todo
hoy	RG	hoy
no	RN	no
entreno	VMIP1S0	entrenar
,	Fc	,
me	PP1CS000	yo
duele	VMIP3S0	doler
todo	PI0MS000	todo

# text = tranqui, yo llevo el postre
tranqui	AQ0CS0	tranqui
,	Fc	,
yo	PP1CSN00	yo
llevo	VMIP1S0	llevar
el	DA0MS0	el
postre	NCMS000	postre

# text = acabo de ver tu audio, ahora lo escucho
acabo	VMIP1S0	acabar
de	SPS00	de
ver	VMN0000	ver
tu	DP2CSS	tu
audio	NCMS000	audio
,	Fc	,
ahora	RG	ahora
lo	PP3MSA00	él
escucho	VMIP1S0	escuchar

# text = si quieres te acerco, me pilla de camino
si	CS	si
quieres	VMIP2S0	querer
te	PP2CS000	tú
acerco	VMIP1S0	acercar
,	Fc	,
me	PP1CS000	yo
pilla	VMIP3S0	pillar
de	SPS00	de
camino	NCMS000	camino

# text = che, vos tenés el cargador que dejé ayer
che	I	che
,	Fc	,
vos	PP2CS000	tú
tenés	VMIP2S0	tener
el	DA0MS0	el
cargador	NCMS000	cargador
que	PR0CN000	que
dejé	VMIS1S0	dejar
ayer	RG	ayer

# text = menudo susto me has dado
menudo	AQ0MS0	menudo
susto	NCMS000	susto
me	PP1CS000	yo
has	VAIP2S0	haber
dado	VMP00SM	dar

# text = cuenta conmigo para lo del sábado
cuenta	VMM02S0	contar
conmigo	PP1CSO00	yo
para	SPS00	para
lo	DA0NS0	el
de	SPS00	de
el	DA0MS0	el
sábado	W	sábado

# text = qué va, si yo ni lo conozco
qué	PT0CS000	qué
va	VMIP3S0	ir
,	Fc	,
si	CS	si
yo	PP1CSN00	yo
ni	RG	ni
lo	PP3MSA00	él
conozco	VMIP1S0	conocer

# text = abre que estoy en la puerta
abre	VMM02S0	abrir
que	CS	que
estoy	VMIP1S0	estar
en	SPS00	en
la	DA0FS0	el
puerta	NCFS000	puerta

# text = voto por pizza
voto	VMIP1S0	votar
por	SPS00	por
pizza	NCFS000	pizza

# text = ánimo, ya verás como apruebas
ánimo	NCMS000	ánimo
,	Fc	,
ya	RG	ya
verás	VMIF2S0	ver
como	CS	como
apruebas	VMIP2S0	aprobar

# text = reenvío el mensaje por si alguien no lo vio
reenvío	VMIP1S0	reenviar
el	DA0MS0	el
mensaje	NCMS000	mensaje
por	SPS00	por
si	CS	si
alguien	PI0CS000	alguien
no	RN	no
lo	PP3MSA00	él
vio	VMIS3S0	ver

# text = me apunto, pero llego tarde fijo
me	P010S000	yo
apunto	VMIP1S0	apuntar
,	Fc	,
pero	CC	pero
llego	VMIP1S0	llegar
tarde	RG	tarde
fijo	RG	fijo

# text = descansa y mejórate pronto
descansa	VMM02S0	descansar
y	CC	y
mejora	VMM02S0	mejorar
te	PP2CS000	tú
pronto	RG	pronto

# text = —Siéntate —ordenó la vieja—, y no toques nada.
—	Fg	—
Sienta	VMM02S0	sentar
te	PP2CS000	tú
—	Fg	—
ordenó	VMIS3S0	ordenar
la	DA0FS0	el
vieja	NCFS000	vieja
—	Fg	—
,	Fc	,
y	CC	y
no	RN	no
toques	VMSP2S0	tocar
nada	PI0CS000	nada
.	Fp	.

# text = —Miento muy mal —admitió Leandro, rascándose la nuca.
—	Fg	—
Miento	VMIP1S0	mentir
muy	RG	mucho
mal	RG	mal
—	Fg	—
admitió	VMIS3S0	admitir
Leandro	NP00000	Leandro
,	Fc	,
rascando	VMG0000	rascar
se	PP3CN000	se
la	DA0FS0	el
nuca	NCFS000	nuca
.	Fp	.

# text = —Corre y avisa al médico —susurró ella—, que esto no me gusta.
—	Fg	—
Corre	VMM02S0	correr
y	CC	y
avisa	VMM02S0	avisar
a	SPS00	a
el	DA0MS0	el
médico	NCMS000	médico
—	Fg	—
susurró	VMIS3S0	susurrar
ella	PP3FS000	él
—	Fg	—
,	Fc	,
que	CS	que
esto	PD0NS000	este
no	RN	no
me	PP1CS000	yo
gusta	VMIP3S0	gustar
.	Fp	.

# text = —¿Vienes sola? —preguntó el barquero sin levantar la vista.
—	Fg	—
¿	Fia	¿
Vienes	VMIP2S0	venir
sola	AQ0FS0	solo
?	Fit	?
—	Fg	—
preguntó	VMIS3S0	preguntar
el	DA0MS0	el
barquero	NCMS000	barquero
sin	SPS00	sin
levantar	VMN0000	levantar
la	DA0FS0	el
vista	NCFS000	vista
.	Fp	.

# text = —Fue el viento —dijo Amparo, aunque no había ni una brisa.
—	Fg	—
Fue	VSIS3S0	ser
el	DA0MS0	el
viento	NCMS000	viento
—	Fg	—
dijo	VMIS3S0	decir
Amparo	NP00000	Amparo
,	Fc	,
aunque	CS	aunque
no	RN	no
había	VAII3S0	haber
ni	RG	ni
una	DI0FS0	uno
brisa	NCFS000	brisa
.	Fp	.

# text = —Prometo devolvértelo —balbuceó el muchacho.
—	Fg	—
Prometo	VMIP1S0	prometer
devolver	VMN0000	devolver
te	PP2CS000	tú
lo	PP3MSA00	él
—	Fg	—
balbuceó	VMIS3S0	balbucear
el	DA0MS0	el
muchacho	NCMS000	muchacho
.	Fp	.

# text = —Suelta ese cuchillo, Jacinto, y hablemos como personas.
—	Fg	—
Suelta	VMM02S0	soltar
ese	DD0MS0	ese
cuchillo	NCMS000	cuchillo
,	Fc	,
Jacinto	NP00000	Jacinto
,	Fc	,
y	CC	y
hablemos	VMM01P0	hablar
como	CS	como
personas	NCFP000	persona
.	Fp	.

# text = —Sobro aquí, ¿verdad? —murmuró, buscando el abrigo.
—	Fg	—
Sobro	VMIP1S0	sobrar
aquí	RG	aquí
,	Fc	,
¿	Fia	¿
verdad	NCFS000	verdad
?	Fit	?
—	Fg	—
murmuró	VMIS3S0	murmurar
,	Fc	,
buscando	VMG0000	buscar
el	DA0MS0	el
abrigo	NCMS000	abrigo
.	Fp	.

# text = —Cállese y cave —gruñó el sargento.
—	Fg	—
Calle	VMM03S0	callar
se	PP3CN000	se
y	CC	y
cave	VMM03S0	cavar
—	Fg	—
gruñó	VMIS3S0	gruñir
el	DA0MS0	el
sargento	NCMS000	sargento
.	Fp	.

# text = —Vivo ahí enfrente —explicó—, encima de la carbonería.
—	Fg	—
Vivo	VMIP1S0	vivir
ahí	RG	ahí
enfrente	RG	enfrente
—	Fg	—
explicó	VMIS3S0	explicar
—	Fg	—
,	Fc	,
encima	RG	encima
de	SPS00	de
la	DA0FS0	el
carbonería	NCFS000	carbonería
.	Fp	.

# text = —Pase, pase, que se enfría la casa.
—	Fg	—
Pase	VMM03S0	pasar
,	Fc	,
pase	VMM03S0	pasar
,	Fc	,
que	CS	que
se	P0300000	se
enfría	VMIP3S0	enfriar
la	DA0FS0	el
casa	NCFS000	casa
.	Fp	.

# text = —Busco a un tal Ferreiro —dijo el desconocido.
—	Fg	—
Busco	VMIP1S0	buscar
a	SPS00	a
un	DI0MS0	uno
tal	DD0CS0	tal
Ferreiro	NP00000	Ferreiro
—	Fg	—
dijo	VMIS3S0	decir
el	DA0MS0	el
desconocido	NCMS000	desconocido
.	Fp	.

# text = Tembló la lámpara y crujieron las vigas del desván.
Tembló	VMIS3S0	temblar
la	DA0FS0	el
lámpara	NCFS000	lámpara
y	CC	y
crujieron	VMIS3P0	crujir
las	DA0FP0	el
vigas	NCFP000	viga
de	SPS00	de
el	DA0MS0	el
desván	NCMS000	desván
.	Fp	.

# text = Llamaron dos veces y nadie acudió a abrir.
Llamaron	VMIS3P0	llamar
dos	DN0CP0	dos
veces	NCFP000	vez
y	CC	y
nadie	PI0CS000	nadie
acudió	VMIS3S0	acudir
a	SPS00	a
abrir	VMN0000	abrir
.	Fp	.

# text = Sonríe el abuelo en la foto, ajeno a lo que vendría.
Sonríe	VMIP3S0	sonreír
el	DA0MS0	el
abuelo	NCMS000	abuelo
en	SPS00	en
la	DA0FS0	el
foto	NCFS000	foto
,	Fc	,
ajeno	AQ0MS0	ajeno
a	SPS00	a
lo	DA0NS0	el
que	PR0CN000	que
vendría	VMIC3S0	venir
.	Fp	.

# text = Ladra un perro a lo lejos y chirría una veleta.
Ladra	VMIP3S0	ladrar
un	DI0MS0	uno
perro	NCMS000	perro
a lo lejos	RG	a lo lejos
y	CC	y
chirría	VMIP3S0	chirriar
una	DI0FS0	uno
veleta	NCFS000	veleta
.	Fp	.

# text = Cae la tarde sobre los tejados y huele a leña.
Cae	VMIP3S0	caer
la	DA0FS0	el
tarde	NCFS000	tarde
sobre	SPS00	sobre
los	DA0MP0	el
tejados	NCMP000	tejado
y	CC	y
huele	VMIP3S0	oler
a	SPS00	a
leña	NCFS000	leña
.	Fp	.

# text = Rosa cose junto a la ventana mientras Pilar lee en voz alta.
Rosa	NP00000	Rosa
cose	VMIP3S0	coser
junto a	SPS00	junto a
la	DA0FS0	el
ventana	NCFS000	ventana
mientras	CS	mientras
Pilar	NP00000	Pilar
lee	VMIP3S0	leer
en	SPS00	en
voz	NCFS000	voz
alta	AQ0FS0	alto
.	Fp	.

# text = Mercedes abre el sobre, palidece y se sienta en la escalera.
Mercedes	NP00000	Mercedes
abre	VMIP3S0	abrir
el	DA0MS0	el
sobre	NCMS000	sobre
,	Fc	,
palidece	VMIP3S0	palidecer
y	CC	y
se	P0300000	se
sienta	VMIP3S0	sentar
en	SPS00	en
la	DA0FS0	el
escalera	NCFS000	escalera
.	Fp	.

# text = Ángel cruza la plaza, saluda al ciego y entra en el casino.
Ángel	NP00000	Ángel
cruza	VMIP3S0	cruzar
la	DA0FS0	el
plaza	NCFS000	plaza
,	Fc	,
saluda	VMIP3S0	saludar
a	SPS00	a
el	DA0MS0	el
ciego	NCMS000	ciego
y	CC	y
entra	VMIP3S0	entrar
en	SPS00	en
el	DA0MS0	el
casino	NCMS000	casino
.	Fp	.

# text = Dolores tuvo siempre fama de tacaña.
Dolores	NP00000	Dolores
tuvo	VMIS3S0	tener
siempre	RG	siempre
fama	NCFS000	fama
de	SPS00	de
tacaña	AQ0FS0	tacaño
.	Fp	.

# text = Dolores de espalda tiene cualquiera a mi edad.
Dolores	NCMP000	dolor
de	SPS00	de
espalda	NCFS000	espalda
tiene	VMIP3S0	tener
cualquiera	PI0CS000	cualquiera
a	SPS00	a
mi	DP1CSS	mi
edad	NCFS000	edad
.	Fp	.

# text = Luz apaga la radio y se asoma al balcón.
Luz	NP00000	Luz
apaga	VMIP3S0	apagar
la	DA0FS0	el
radio	NCFS000	radio
y	CC	y
se	P0300000	se
asoma	VMIP3S0	asomar
a	SPS00	a
el	DA0MS0	el
balcón	NCMS000	balcón
.	Fp	.

# text = Salvador rema despacio y mira de reojo la costa.
Salvador	NP00000	Salvador
rema	VMIP3S0	remar
despacio	RG	despacio
y	CC	y
mira	VMIP3S0	mirar
de reojo	RG	de reojo
la	DA0FS0	el
costa	NCFS000	costa
.	Fp	.

# text = Titubeó un instante antes de empujar la puerta.
Titubeó	VMIS3S0	titubear
un	DI0MS0	uno
instante	NCMS000	instante
antes	RG	antes
de	SPS00	de
empujar	VMN0000	empujar
la	DA0FS0	el
puerta	NCFS000	puerta
.	Fp	.

# text = Resopló, escupió en el suelo y volvió a cargar el saco.
Resopló	VMIS3S0	resoplar
,	Fc	,
escupió	VMIS3S0	escupir
en	SPS00	en
el	DA0MS0	el
suelo	NCMS000	suelo
y	CC	y
volvió	VMIS3S0	volver
a	SPS00	a
cargar	VMN0000	cargar
el	DA0MS0	el
saco	NCMS000	saco
.	Fp	.

# text = Anochece pronto en estas montañas.
Anochece	VMIP3S0	anochecer
pronto	RG	pronto
en	SPS00	en
estas	DD0FP0	este
montañas	NCFP000	montaña
.	Fp	.

# text = Sobran motivos para desconfiar de él.
Sobran	VMIP3P0	sobrar
motivos	NCMP000	motivo
para	SPS00	para
desconfiar	VMN0000	desconfiar
de	SPS00	de
él	PP3MS000	él
.	Fp	.

# text = Faltaban tres cucharas y un candelabro.
Faltaban	VMII3P0	faltar
tres	DN0CP0	tres
cucharas	NCFP000	cuchara
y	CC	y
un	DI0MS0	uno
candelabro	NCMS000	candelabro
.	Fp	.

# text = Duele más el silencio que el insulto.
Duele	VMIP3S0	doler
más	RG	más
el	DA0MS0	el
silencio	NCMS000	silencio
que	CS	que
el	DA0MS0	el
insulto	NCMS000	insulto
.	Fp	.

# text = Urge encontrar un sustituto para el cajero.
Urge	VMIP3S0	urgir
encontrar	VMN0000	encontrar
un	DI0MS0	uno
sustituto	NCMS000	sustituto
para	SPS00	para
el	DA0MS0	el
cajero	NCMS000	cajero
.	Fp	.

# text = Basta una chispa para que arda el pinar.
Basta	VMIP3S0	bastar
una	DI0FS0	uno
chispa	NCFS000	chispa
para	SPS00	para
que	CS	que
arda	VMSP3S0	arder
el	DA0MS0	el
pinar	NCMS000	pinar
.	Fp	.

# text = Consta en acta que me opuse.
Consta	VMIP3S0	constar
en	SPS00	en
acta	NCFS000	acta
que	CS	que
me	P010S000	yo
opuse	VMIS1S0	oponer
.	Fp	.

# text = Parte del tejado se hundió con la nevada.
Parte	NCFS000	parte
de	SPS00	de
el	DA0MS0	el
tejado	NCMS000	tejado
se	P0300000	se
hundió	VMIS3S0	hundir
con	SPS00	con
la	DA0FS0	el
nevada	NCFS000	nevada
.	Fp	.

# text = Parte el tren con veinte minutos de retraso.
Parte	VMIP3S0	partir
el	DA0MS0	el
tren	NCMS000	tren
con	SPS00	con
veinte	DN0CP0	veinte
minutos	NCMP000	minuto
de	SPS00	de
retraso	NCMS000	retraso
.	Fp	.

# text = Cuenta mi abuela que aquí hubo un molino.
Cuenta	VMIP3S0	contar
mi	DP1CSS	mi
abuela	NCFS000	abuela
que	CS	que
aquí	RG	aquí
hubo	VAIS3S0	haber
un	DI0MS0	uno
molino	NCMS000	molino
.	Fp	.

# text = Marca la ley que el aviso sea por escrito.
Marca	VMIP3S0	marcar
la	DA0FS0	el
ley	NCFS000	ley
que	CS	que
el	DA0MS0	el
aviso	NCMS000	aviso
sea	VSSP3S0	ser
por escrito	RG	por escrito
.	Fp	.

# text = Pesa sobre la finca una hipoteca antigua.
Pesa	VMIP3S0	pesar
sobre	SPS00	sobre
la	DA0FS0	el
finca	NCFS000	finca
una	DI0FS0	uno
hipoteca	NCFS000	hipoteca
antigua	AQ0FS0	antiguo
.	Fp	.

# text = Reina en la casa un desorden alegre.
Reina	VMIP3S0	reinar
en	SPS00	en
la	DA0FS0	el
casa	NCFS000	casa
un	DI0MS0	uno
desorden	NCMS000	desorden
alegre	AQ0CS0	alegre
.	Fp	.

# text = Falta de sueño y exceso de café explican mi mal humor.
Falta	NCFS000	falta
de	SPS00	de
sueño	NCMS000	sueño
y	CC	y
exceso	NCMS000	exceso
de	SPS00	de
café	NCMS000	café
explican	VMIP3P0	explicar
mi	DP1CSS	mi
mal	AQ0MS0	mal
humor	NCMS000	humor
.	Fp	.

