# Model-written and model-labelled.

# text = Cuando llego a casa después de un turno de doce horas, solo quiero quitarme los zapatos y que nadie me hable.
Cuando	CS	cuando
llego	VMIP1S0	llegar
a	SPS00	a
casa	NCFS000	casa
después	RG	después
de	SPS00	de
un	DI0MS0	uno
turno	NCMS000	turno
de	SPS00	de
doce	DN0CP0	doce
horas	NCFP000	hora
,	Fc	,
solo	RG	solo
quiero	VMIP1S0	querer
quitar	VMN0000	quitar
me	PP1CS000	yo
los	DA0MP0	el
zapatos	NCMP000	zapato
y	CC	y
que	CS	que
nadie	PI0CS000	nadie
me	PP1CS000	yo
hable	VMSP3S0	hablar
.	Fp	.

# text = Llevo tres años con esta lavadora y, aunque centrifuga con bastante ruido, nunca me ha dado un problema serio.
Llevo	VMIP1S0	llevar
tres	DN0CP0	tres
años	NCMP000	año
con	SPS00	con
esta	DD0FS0	este
lavadora	NCFS000	lavadora
y	CC	y
,	Fc	,
aunque	CS	aunque
centrifuga	VMIP3S0	centrifugar
con	SPS00	con
bastante	DI0CS0	bastante
ruido	NCMS000	ruido
,	Fc	,
nunca	RG	nunca
me	PP1CS000	yo
ha	VAIP3S0	haber
dado	VMP00SM	dar
un	DI0MS0	uno
problema	NCMS000	problema
serio	AQ0MS0	serio
.	Fp	.

# text = Compré la tienda de campaña para un festival, la monté en cinco minutos y aguantó dos tormentas sin que entrara una gota.
Compré	VMIS1S0	comprar
la	DA0FS0	el
tienda	NCFS000	tienda
de	SPS00	de
campaña	NCFS000	campaña
para	SPS00	para
un	DI0MS0	uno
festival	NCMS000	festival
,	Fc	,
la	PP3FSA00	él
monté	VMIS1S0	montar
en	SPS00	en
cinco	DN0CP0	cinco
minutos	NCMP000	minuto
y	CC	y
aguantó	VMIS3S0	aguantar
dos	DN0CP0	dos
tormentas	NCFP000	tormenta
sin	SPS00	sin
que	CS	que
entrara	VMSI3S0	entrar
una	DI0FS0	uno
gota	NCFS000	gota
.	Fp	.

# text = Si buscas un sitio tranquilo para leer, entra en este café y pide la mesa del fondo.
Si	CS	si
buscas	VMIP2S0	buscar
un	DI0MS0	uno
sitio	NCMS000	sitio
tranquilo	AQ0MS0	tranquilo
para	SPS00	para
leer	VMN0000	leer
,	Fc	,
entra	VMM02S0	entrar
en	SPS00	en
este	DD0MS0	este
café	NCMS000	café
y	CC	y
pide	VMM02S0	pedir
la	DA0FS0	el
mesa	NCFS000	mesa
de	SPS00	de
el	DA0MS0	el
fondo	NCMS000	fondo
.	Fp	.

# text = No suelo escribir reseñas, pero el trato fue tan malo que creo que debo avisar a otros clientes.
No	RN	no
suelo	VMIP1S0	soler
escribir	VMN0000	escribir
reseñas	NCFP000	reseña
,	Fc	,
pero	CC	pero
el	DA0MS0	el
trato	NCMS000	trato
fue	VSIS3S0	ser
tan	RG	tanto
malo	AQ0MS0	malo
que	CS	que
creo	VMIP1S0	creer
que	CS	que
debo	VMIP1S0	deber
avisar	VMN0000	avisar
a	SPS00	a
otros	DI0MP0	otro
clientes	NCCP000	cliente
.	Fp	.

# text = El año pasado cambiamos las ventanas y este invierno hemos gastado la mitad en calefacción.
El	DA0MS0	el
año pasado	W	año pasado
cambiamos	VMIS1P0	cambiar
las	DA0FP0	el
ventanas	NCFP000	ventana
y	CC	y
este	DD0MS0	este
invierno	NCMS000	invierno
hemos	VAIP1P0	haber
gastado	VMP00SM	gastar
la	DA0FS0	el
mitad	NCFS000	mitad
en	SPS00	en
calefacción	NCFS000	calefacción
.	Fp	.

# text = Mi hijo tiene cuatro años, habla por los codos y pregunta el porqué de todo.
Mi	DP1CSS	mi
hijo	NCMS000	hijo
tiene	VMIP3S0	tener
cuatro	DN0CP0	cuatro
años	NCMP000	año
,	Fc	,
habla	VMIP3S0	hablar
por	SPS00	por
los	DA0MP0	el
codos	NCMP000	codo
y	CC	y
pregunta	VMIP3S0	preguntar
el	DA0MS0	el
porqué	NCMS000	porqué
de	SPS00	de
todo	PI0MS000	todo
.	Fp	.

# text = Tengo una gata que araña el sofá y ya no sé qué hacer para que lo deje en paz.
Tengo	VMIP1S0	tener
una	DI0FS0	uno
gata	NCFS000	gata
que	PR0CN000	que
araña	VMIP3S0	arañar
el	DA0MS0	el
sofá	NCMS000	sofá
y	CC	y
ya	RG	ya
no	RN	no
sé	VMIP1S0	saber
qué	PT0CS000	qué
hacer	VMN0000	hacer
para	SPS00	para
que	CS	que
lo	PP3MSA00	él
deje	VMSP3S0	dejar
en	SPS00	en
paz	NCFS000	paz
.	Fp	.

# text = Ponle un rascador al lado, rocía la tela con vinagre y prémiala cada vez que lo use.
Pon	VMM02S0	poner
le	PP3CSD00	él
un	DI0MS0	uno
rascador	NCMS000	rascador
a	SPS00	a
el	DA0MS0	el
lado	NCMS000	lado
,	Fc	,
rocía	VMM02S0	rociar
la	DA0FS0	el
tela	NCFS000	tela
con	SPS00	con
vinagre	NCMS000	vinagre
y	CC	y
premia	VMM02S0	premiar
la	PP3FSA00	él
cada vez que	CS	cada vez que
lo	PP3MSA00	él
use	VMSP3S0	usar
.	Fp	.

# text = Yo tuve el mismo problema y lo resolví cambiando el enchufe, que estaba medio quemado.
Yo	PP1CSN00	yo
tuve	VMIS1S0	tener
el	DA0MS0	el
mismo	DI0MS0	mismo
problema	NCMS000	problema
y	CC	y
lo	PP3MSA00	él
resolví	VMIS1S0	resolver
cambiando	VMG0000	cambiar
el	DA0MS0	el
enchufe	NCMS000	enchufe
,	Fc	,
que	PR0CN000	que
estaba	VMII3S0	estar
medio	RG	medio
quemado	AQ0MSP	quemado
.	Fp	.

# text = Antes de llamar al plomero, cierra la llave, desmonta el sifón y mira si hay algo atascado.
Antes	RG	antes
de	SPS00	de
llamar	VMN0000	llamar
a	SPS00	a
el	DA0MS0	el
plomero	NCMS000	plomero
,	Fc	,
cierra	VMM02S0	cerrar
la	DA0FS0	el
llave	NCFS000	llave
,	Fc	,
desmonta	VMM02S0	desmontar
el	DA0MS0	el
sifón	NCMS000	sifón
y	CC	y
mira	VMM02S0	mirar
si	CS	si
hay	VAIP3S0	haber
algo	PI0CS000	algo
atascado	AQ0MSP	atascado
.	Fp	.

# text = Estoy pensando en dejar la carrera, pero me da miedo decírselo a mis padres, que han hecho muchos sacrificios.
Estoy	VMIP1S0	estar
pensando	VMG0000	pensar
en	SPS00	en
dejar	VMN0000	dejar
la	DA0FS0	el
carrera	NCFS000	carrera
,	Fc	,
pero	CC	pero
me	PP1CS000	yo
da	VMIP3S0	dar
miedo	NCMS000	miedo
decir	VMN0000	decir
se	PP3CN000	se
lo	PP3MSA00	él
a	SPS00	a
mis	DP1CPS	mi
padres	NCMP000	padre
,	Fc	,
que	PR0CN000	que
han	VAIP3P0	haber
hecho	VMP00SM	hacer
muchos	DI0MP0	mucho
sacrificios	NCMP000	sacrificio
.	Fp	.

# text = Tómate unos días, habla con alguien de confianza y no decidas nada en caliente.
Toma	VMM02S0	tomar
te	PP2CS000	tú
unos	DI0MP0	uno
días	NCMP000	día
,	Fc	,
habla	VMM02S0	hablar
con	SPS00	con
alguien	PI0CS000	alguien
de	SPS00	de
confianza	NCFS000	confianza
y	CC	y
no	RN	no
decidas	VMSP2S0	decidir
nada	PI0CS000	nada
en	SPS00	en
caliente	AQ0CS0	caliente
.	Fp	.

# text = Corro tres veces por semana y desde hace un mes siento un pinchazo en la rodilla cuando bajo escaleras.
Corro	VMIP1S0	correr
tres	DN0CP0	tres
veces	NCFP000	vez
por	SPS00	por
semana	NCFS000	semana
y	CC	y
desde	SPS00	desde
hace	VMIP3S0	hacer
un	DI0MS0	uno
mes	NCMS000	mes
siento	VMIP1S0	sentir
un	DI0MS0	uno
pinchazo	NCMS000	pinchazo
en	SPS00	en
la	DA0FS0	el
rodilla	NCFS000	rodilla
cuando	CS	cuando
bajo	VMIP1S0	bajar
escaleras	NCFP000	escalera
.	Fp	.

# text = Para unos días, ponte hielo y, si no mejora, pide cita con un fisio.
Para	VMM02S0	parar
unos	DI0MP0	uno
días	NCMP000	día
,	Fc	,
pon	VMM02S0	poner
te	PP2CS000	tú
hielo	NCMS000	hielo
y	CC	y
,	Fc	,
si	CS	si
no	RN	no
mejora	VMIP3S0	mejorar
,	Fc	,
pide	VMM02S0	pedir
cita	NCFS000	cita
con	SPS00	con
un	DI0MS0	uno
fisio	NCCS000	fisio
.	Fp	.

# text = Trabajo en una tienda de ropa, gano lo justo y comparto piso con dos estudiantes que nunca limpian.
Trabajo	VMIP1S0	trabajar
en	SPS00	en
una	DI0FS0	uno
tienda	NCFS000	tienda
de	SPS00	de
ropa	NCFS000	ropa
,	Fc	,
gano	VMIP1S0	ganar
lo	DA0NS0	el
justo	AQ0MS0	justo
y	CC	y
comparto	VMIP1S0	compartir
piso	NCMS000	piso
con	SPS00	con
dos	DN0CP0	dos
estudiantes	NCCP000	estudiante
que	PR0CN000	que
nunca	RG	nunca
limpian	VMIP3P0	limpiar
.	Fp	.

# text = Mi suegra viene los jueves, trae comida para un regimiento y se enfada si sobra algo.
Mi	DP1CSS	mi
suegra	NCFS000	suegra
viene	VMIP3S0	venir
los	DA0MP0	el
jueves	W	jueves
,	Fc	,
trae	VMIP3S0	traer
comida	NCFS000	comida
para	SPS00	para
un	DI0MS0	uno
regimiento	NCMS000	regimiento
y	CC	y
se	P0300000	se
enfada	VMIP3S0	enfadar
si	CS	si
sobra	VMIP3S0	sobrar
algo	PI0CS000	algo
.	Fp	.

# text = De niña yo odiaba las acelgas, y ahora las como casi todas las semanas.
De	SPS00	de
niña	NCFS000	niña
yo	PP1CSN00	yo
odiaba	VMII1S0	odiar
las	DA0FP0	el
acelgas	NCFP000	acelga
,	Fc	,
y	CC	y
ahora	RG	ahora
las	PP3FPA00	él
como	VMIP1S0	comer
casi	RG	casi
todas	DI0FP0	todo
las	DA0FP0	el
semanas	NCFP000	semana
.	Fp	.

# text = Aquel verano aprendí a nadar, me enamoré por primera vez y perdí las gafas en el pantano.
Aquel	DD0MS0	aquel
verano	NCMS000	verano
aprendí	VMIS1S0	aprender
a	SPS00	a
nadar	VMN0000	nadar
,	Fc	,
me	P010S000	yo
enamoré	VMIS1S0	enamorar
por	SPS00	por
primera	AO0FS0	primero
vez	NCFS000	vez
y	CC	y
perdí	VMIS1S0	perder
las	DA0FP0	el
gafas	NCFP000	gafas
en	SPS00	en
el	DA0MS0	el
pantano	NCMS000	pantano
.	Fp	.

# text = Salimos de madrugada, cruzamos la frontera a mediodía y no paramos hasta que se encendió la luz de la reserva.
Salimos	VMIS1P0	salir
de	SPS00	de
madrugada	NCFS000	madrugada
,	Fc	,
cruzamos	VMIS1P0	cruzar
la	DA0FS0	el
frontera	NCFS000	frontera
a mediodía	RG	a mediodía
y	CC	y
no	RN	no
paramos	VMIS1P0	parar
hasta	SPS00	hasta
que	CS	que
se	P0300000	se
encendió	VMIS3S0	encender
la	DA0FS0	el
luz	NCFS000	luz
de	SPS00	de
la	DA0FS0	el
reserva	NCFS000	reserva
.	Fp	.

# text = Nos dieron un cuarto sin ventana, protestamos y al final nos cambiaron a uno con balcón.
Nos	PP1CP000	yo
dieron	VMIS3P0	dar
un	DI0MS0	uno
cuarto	NCMS000	cuarto
sin	SPS00	sin
ventana	NCFS000	ventana
,	Fc	,
protestamos	VMIS1P0	protestar
y	CC	y
a el final	RG	al final
nos	PP1CP000	yo
cambiaron	VMIS3P0	cambiar
a	SPS00	a
uno	PI0MS000	uno
con	SPS00	con
balcón	NCMS000	balcón
.	Fp	.

# text = Por más que ordeno el escritorio, al día siguiente vuelve a estar lleno de papeles.
Por más que	CS	por más que
ordeno	VMIP1S0	ordenar
el	DA0MS0	el
escritorio	NCMS000	escritorio
,	Fc	,
a	SPS00	a
el	DA0MS0	el
día	NCMS000	día
siguiente	AQ0CS0	siguiente
vuelve	VMIP3S0	volver
a	SPS00	a
estar	VMN0000	estar
lleno	AQ0MS0	lleno
de	SPS00	de
papeles	NCMP000	papel
.	Fp	.

# text = Me apunté a un curso de cerámica porque necesitaba hacer algo con las manos.
Me	P010S000	yo
apunté	VMIS1S0	apuntar
a	SPS00	a
un	DI0MS0	uno
curso	NCMS000	curso
de	SPS00	de
cerámica	NCFS000	cerámica
porque	CS	porque
necesitaba	VMII1S0	necesitar
hacer	VMN0000	hacer
algo	PI0CS000	algo
con	SPS00	con
las	DA0FP0	el
manos	NCFP000	mano
.	Fp	.

# text = Nunca pensé que echaría tanto de menos el ruido de la ciudad.
Nunca	RG	nunca
pensé	VMIS1S0	pensar
que	CS	que
echaría	VMIC1S0	echar
tanto	RG	tanto
de	SPS00	de
menos	RG	menos
el	DA0MS0	el
ruido	NCMS000	ruido
de	SPS00	de
la	DA0FS0	el
ciudad	NCFS000	ciudad
.	Fp	.

# text = Si pudiera volver atrás, estudiaría menos y viajaría más, pero no me quejo.
Si	CS	si
pudiera	VMSI1S0	poder
volver	VMN0000	volver
atrás	RG	atrás
,	Fc	,
estudiaría	VMIC1S0	estudiar
menos	RG	menos
y	CC	y
viajaría	VMIC1S0	viajar
más	RG	más
,	Fc	,
pero	CC	pero
no	RN	no
me	P010S000	yo
quejo	VMIP1S0	quejar
.	Fp	.

# text = Ella decía que yo era un exagerado, y seguramente tenía razón.
Ella	PP3FS000	él
decía	VMII3S0	decir
que	CS	que
yo	PP1CSN00	yo
era	VSII1S0	ser
un	DI0MS0	uno
exagerado	AQ0MSP	exagerado
,	Fc	,
y	CC	y
seguramente	RG	seguramente
tenía	VMII3S0	tener
razón	NCFS000	razón
.	Fp	.

# text = La novela empieza con un naufragio y sigue a tres hermanos que se disputan una herencia.
La	DA0FS0	el
novela	NCFS000	novela
empieza	VMIP3S0	empezar
con	SPS00	con
un	DI0MS0	uno
naufragio	NCMS000	naufragio
y	CC	y
sigue	VMIP3S0	seguir
a	SPS00	a
tres	DN0CP0	tres
hermanos	NCMP000	hermano
que	PR0CN000	que
se	P0300000	se
disputan	VMIP3P0	disputar
una	DI0FS0	uno
herencia	NCFS000	herencia
.	Fp	.

# text = Engancha desde la primera página y se lee en dos tardes.
Engancha	VMIP3S0	enganchar
desde	SPS00	desde
la	DA0FS0	el
primera	AO0FS0	primero
página	NCFS000	página
y	CC	y
se	P0000000	se
lee	VMIP3S0	leer
en	SPS00	en
dos	DN0CP0	dos
tardes	NCFP000	tarde
.	Fp	.

# text = El juego tiene unos gráficos preciosos, pero se cuelga cada vez que guardo la partida.
El	DA0MS0	el
juego	NCMS000	juego
tiene	VMIP3S0	tener
unos	DI0MP0	uno
gráficos	NCMP000	gráfico
preciosos	AQ0MP0	precioso
,	Fc	,
pero	CC	pero
se	P0300000	se
cuelga	VMIP3S0	colgar
cada vez que	CS	cada vez que
guardo	VMIP1S0	guardar
la	DA0FS0	el
partida	NCFS000	partida
.	Fp	.

# text = Pedí la talla mediana y me queda enorme, así que la devuelvo.
Pedí	VMIS1S0	pedir
la	DA0FS0	el
talla	NCFS000	talla
mediana	AQ0FS0	mediano
y	CC	y
me	PP1CS000	yo
queda	VMIP3S0	quedar
enorme	AQ0CS0	enorme
,	Fc	,
así que	CS	así que
la	PP3FSA00	él
devuelvo	VMIP1S0	devolver
.	Fp	.

# text = La comida llegó fría, faltaba una bebida y nadie contestó al teléfono.
La	DA0FS0	el
comida	NCFS000	comida
llegó	VMIS3S0	llegar
fría	AQ0FS0	frío
,	Fc	,
faltaba	VMII3S0	faltar
una	DI0FS0	uno
bebida	NCFS000	bebida
y	CC	y
nadie	PI0CS000	nadie
contestó	VMIS3S0	contestar
a	SPS00	a
el	DA0MS0	el
teléfono	NCMS000	teléfono
.	Fp	.

# text = Recomiendo ir entre semana, porque los sábados se llena y hay que hacer cola.
Recomiendo	VMIP1S0	recomendar
ir	VMN0000	ir
entre	SPS00	entre
semana	NCFS000	semana
,	Fc	,
porque	CS	porque
los	DA0MP0	el
sábados	NCMP000	sábado
se	P0300000	se
llena	VMIP3S0	llenar
y	CC	y
hay	VAIP3S0	haber
que	CS	que
hacer	VMN0000	hacer
cola	NCFS000	cola
.	Fp	.

# text = Id con hambre, pedid el menú largo y dejad hueco para el postre.
Id	VMM02P0	ir
con	SPS00	con
hambre	NCFS000	hambre
,	Fc	,
pedid	VMM02P0	pedir
el	DA0MS0	el
menú	NCMS000	menú
largo	AQ0MS0	largo
y	CC	y
dejad	VMM02P0	dejar
hueco	NCMS000	hueco
para	SPS00	para
el	DA0MS0	el
postre	NCMS000	postre
.	Fp	.

# text = Vayan temprano, lleven efectivo y no se pierdan el atardecer desde el muelle.
Vayan	VMM03P0	ir
temprano	RG	temprano
,	Fc	,
lleven	VMM03P0	llevar
efectivo	NCMS000	efectivo
y	CC	y
no	RN	no
se	P0300000	se
pierdan	VMSP3P0	perder
el	DA0MS0	el
atardecer	NCMS000	atardecer
desde	SPS00	desde
el	DA0MS0	el
muelle	NCMS000	muelle
.	Fp	.

# text = Al salir de la estación, cruza la avenida, deja el parque a tu izquierda y sigue hasta que veas una farmacia.
A	SPS00	a
el	DA0MS0	el
salir	VMN0000	salir
de	SPS00	de
la	DA0FS0	el
estación	NCFS000	estación
,	Fc	,
cruza	VMM02S0	cruzar
la	DA0FS0	el
avenida	NCFS000	avenida
,	Fc	,
deja	VMM02S0	dejar
el	DA0MS0	el
parque	NCMS000	parque
a	SPS00	a
tu	DP2CSS	tu
izquierda	NCFS000	izquierda
y	CC	y
sigue	VMM02S0	seguir
hasta	SPS00	hasta
que	CS	que
veas	VMSP2S0	ver
una	DI0FS0	uno
farmacia	NCFS000	farmacia
.	Fp	.

# text = Una vez que tengas todas las piezas sobre la mesa, identifica los tornillos largos y apártalos.
Una vez que	CS	una vez que
tengas	VMSP2S0	tener
todas	DI0FP0	todo
las	DA0FP0	el
piezas	NCFP000	pieza
sobre	SPS00	sobre
la	DA0FS0	el
mesa	NCFS000	mesa
,	Fc	,
identifica	VMM02S0	identificar
los	DA0MP0	el
tornillos	NCMP000	tornillo
largos	AQ0MP0	largo
y	CC	y
aparta	VMM02S0	apartar
los	PP3MPA00	él
.	Fp	.

# text = Cuando la salsa haya espesado, retírala del fuego, añade la mostaza y remueve hasta que se integre.
Cuando	CS	cuando
la	DA0FS0	el
salsa	NCFS000	salsa
haya	VASP3S0	haber
espesado	VMP00SM	espesar
,	Fc	,
retira	VMM02S0	retirar
la	PP3FSA00	él
de	SPS00	de
el	DA0MS0	el
fuego	NCMS000	fuego
,	Fc	,
añade	VMM02S0	añadir
la	DA0FS0	el
mostaza	NCFS000	mostaza
y	CC	y
remueve	VMM02S0	remover
hasta	SPS00	hasta
que	CS	que
se	P0300000	se
integre	VMSP3S0	integrar
.	Fp	.

# text = Mientras se hace el arroz, lava la lechuga, corta los rábanos y prepara una vinagreta.
Mientras	CS	mientras
se	P0000000	se
hace	VMIP3S0	hacer
el	DA0MS0	el
arroz	NCMS000	arroz
,	Fc	,
lava	VMM02S0	lavar
la	DA0FS0	el
lechuga	NCFS000	lechuga
,	Fc	,
corta	VMM02S0	cortar
los	DA0MP0	el
rábanos	NCMP000	rábano
y	CC	y
prepara	VMM02S0	preparar
una	DI0FS0	uno
vinagreta	NCFS000	vinagreta
.	Fp	.

# text = Si no tienes batidora, usa un tenedor y ármate de paciencia.
Si	CS	si
no	RN	no
tienes	VMIP2S0	tener
batidora	NCFS000	batidora
,	Fc	,
usa	VMM02S0	usar
un	DI0MS0	uno
tenedor	NCMS000	tenedor
y	CC	y
arma	VMM02S0	armar
te	PP2CS000	tú
de	SPS00	de
paciencia	NCFS000	paciencia
.	Fp	.

# text = Para que el bizcocho no se baje, apaga el horno y deja la puerta entreabierta.
Para	SPS00	para
que	CS	que
el	DA0MS0	el
bizcocho	NCMS000	bizcocho
no	RN	no
se	P0300000	se
baje	VMSP3S0	bajar
,	Fc	,
apaga	VMM02S0	apagar
el	DA0MS0	el
horno	NCMS000	horno
y	CC	y
deja	VMM02S0	dejar
la	DA0FS0	el
puerta	NCFS000	puerta
entreabierta	AQ0FSP	entreabierto
.	Fp	.

# text = En caso de incendio, conserve la calma, cierre las puertas y baje por la escalera.
En	SPS00	en
caso	NCMS000	caso
de	SPS00	de
incendio	NCMS000	incendio
,	Fc	,
conserve	VMM03S0	conservar
la	DA0FS0	el
calma	NCFS000	calma
,	Fc	,
cierre	VMM03S0	cerrar
las	DA0FP0	el
puertas	NCFP000	puerta
y	CC	y
baje	VMM03S0	bajar
por	SPS00	por
la	DA0FS0	el
escalera	NCFS000	escalera
.	Fp	.

# text = Si desea hablar con un agente, pulse uno o permanezca a la espera.
Si	CS	si
desea	VMIP3S0	desear
hablar	VMN0000	hablar
con	SPS00	con
un	DI0MS0	uno
agente	NCCS000	agente
,	Fc	,
pulse	VMM03S0	pulsar
uno	PI0MS000	uno
o	CC	o
permanezca	VMM03S0	permanecer
a	SPS00	a
la	DA0FS0	el
espera	NCFS000	espera
.	Fp	.

# text = Antes de firmar, lea con atención cada cláusula y pregunte todo lo que no entienda.
Antes	RG	antes
de	SPS00	de
firmar	VMN0000	firmar
,	Fc	,
lea	VMM03S0	leer
con	SPS00	con
atención	NCFS000	atención
cada	DI0CS0	cada
cláusula	NCFS000	cláusula
y	CC	y
pregunte	VMM03S0	preguntar
todo	DI0MS0	todo
lo	DA0NS0	el
que	PR0CN000	que
no	RN	no
entienda	VMSP3S0	entender
.	Fp	.

# text = Si ha tomado más cantidad de la indicada, llame a su médico y lleve consigo el envase.
Si	CS	si
ha	VAIP3S0	haber
tomado	VMP00SM	tomar
más	RG	más
cantidad	NCFS000	cantidad
de	SPS00	de
la	DA0FS0	el
indicada	AQ0FSP	indicado
,	Fc	,
llame	VMM03S0	llamar
a	SPS00	a
su	DP3CS0	su
médico	NCMS000	médico
y	CC	y
lleve	VMM03S0	llevar
consigo	PP3CNO00	él
el	DA0MS0	el
envase	NCMS000	envase
.	Fp	.

# text = Cuando el piloto parpadea, la cafetera necesita agua y deja de calentar.
Cuando	CS	cuando
el	DA0MS0	el
piloto	NCMS000	piloto
parpadea	VMIP3S0	parpadear
,	Fc	,
la	DA0FS0	el
cafetera	NCFS000	cafetera
necesita	VMIP3S0	necesitar
agua	NCFS000	agua
y	CC	y
deja	VMIP3S0	dejar
de	SPS00	de
calentar	VMN0000	calentar
.	Fp	.

# text = Si el alumno falta tres veces, el tutor llama a la familia y anota la incidencia.
Si	CS	si
el	DA0MS0	el
alumno	NCMS000	alumno
falta	VMIP3S0	faltar
tres	DN0CP0	tres
veces	NCFP000	vez
,	Fc	,
el	DA0MS0	el
tutor	NCMS000	tutor
llama	VMIP3S0	llamar
a	SPS00	a
la	DA0FS0	el
familia	NCFS000	familia
y	CC	y
anota	VMIP3S0	anotar
la	DA0FS0	el
incidencia	NCFS000	incidencia
.	Fp	.

# text = Cada mañana el panadero enciende el horno, amasa, barre la entrada y abre antes de que salga el sol.
Cada	DI0CS0	cada
mañana	NCFS000	mañana
el	DA0MS0	el
panadero	NCMS000	panadero
enciende	VMIP3S0	encender
el	DA0MS0	el
horno	NCMS000	horno
,	Fc	,
amasa	VMIP3S0	amasar
,	Fc	,
barre	VMIP3S0	barrer
la	DA0FS0	el
entrada	NCFS000	entrada
y	CC	y
abre	VMIP3S0	abrir
antes	RG	antes
de	SPS00	de
que	CS	que
salga	VMSP3S0	salir
el	DA0MS0	el
sol	NCMS000	sol
.	Fp	.

# text = Mi vecino, que vive solo desde que enviudó, baja a la plaza y da de comer a las palomas.
Mi	DP1CSS	mi
vecino	NCMS000	vecino
,	Fc	,
que	PR0CN000	que
vive	VMIP3S0	vivir
solo	AQ0MS0	solo
desde	SPS00	desde
que	CS	que
enviudó	VMIS3S0	enviudar
,	Fc	,
baja	VMIP3S0	bajar
a	SPS00	a
la	DA0FS0	el
plaza	NCFS000	plaza
y	CC	y
da	VMIP3S0	dar
de	SPS00	de
comer	VMN0000	comer
a	SPS00	a
las	DA0FP0	el
palomas	NCFP000	paloma
.	Fp	.

# text = La enfermera entra sin hacer ruido, revisa el suero y apunta algo en una libreta.
La	DA0FS0	el
enfermera	NCFS000	enfermera
entra	VMIP3S0	entrar
sin	SPS00	sin
hacer	VMN0000	hacer
ruido	NCMS000	ruido
,	Fc	,
revisa	VMIP3S0	revisar
el	DA0MS0	el
suero	NCMS000	suero
y	CC	y
apunta	VMIP3S0	apuntar
algo	PI0CS000	algo
en	SPS00	en
una	DI0FS0	uno
libreta	NCFS000	libreta
.	Fp	.

# text = El gato salta a la mesa, tira un vaso y me mira como si la culpa fuera mía.
El	DA0MS0	el
gato	NCMS000	gato
salta	VMIP3S0	saltar
a	SPS00	a
la	DA0FS0	el
mesa	NCFS000	mesa
,	Fc	,
tira	VMIP3S0	tirar
un	DI0MS0	uno
vaso	NCMS000	vaso
y	CC	y
me	PP1CS000	yo
mira	VMIP3S0	mirar
como	CS	como
si	CS	si
la	DA0FS0	el
culpa	NCFS000	culpa
fuera	VSSI3S0	ser
mía	PX1FS0S0	mío
.	Fp	.

# text = Quien parte la tarta elige el último.
Quien	PR0CS000	quien
parte	VMIP3S0	partir
la	DA0FS0	el
tarta	NCFS000	tarta
elige	VMIP3S0	elegir
el	DA0MS0	el
último	AO0MS0	último
.	Fp	.

# text = Lo que más me gusta de este barrio es que todo el mundo se saluda.
Lo	DA0NS0	el
que	PR0CN000	que
más	RG	más
me	PP1CS000	yo
gusta	VMIP3S0	gustar
de	SPS00	de
este	DD0MS0	este
barrio	NCMS000	barrio
es	VSIP3S0	ser
que	CS	que
todo	DI0MS0	todo
el	DA0MS0	el
mundo	NCMS000	mundo
se	P0300000	se
saluda	VMIP3S0	saludar
.	Fp	.

# text = No es que el hotel sea malo, es que las fotos prometen algo que no existe.
No	RN	no
es	VSIP3S0	ser
que	CS	que
el	DA0MS0	el
hotel	NCMS000	hotel
sea	VSSP3S0	ser
malo	AQ0MS0	malo
,	Fc	,
es	VSIP3S0	ser
que	CS	que
las	DA0FP0	el
fotos	NCFP000	foto
prometen	VMIP3P0	prometer
algo	PI0CS000	algo
que	PR0CN000	que
no	RN	no
existe	VMIP3S0	existir
.	Fp	.

# text = Te escribo desde el tren, así que perdona si me como alguna letra.
Te	PP2CS000	tú
escribo	VMIP1S0	escribir
desde	SPS00	desde
el	DA0MS0	el
tren	NCMS000	tren
,	Fc	,
así que	CS	así que
perdona	VMM02S0	perdonar
si	CS	si
me	P010S000	yo
como	VMIP1S0	comer
alguna	DI0FS0	alguno
letra	NCFS000	letra
.	Fp	.

# text = Como sé que eres un despistado, te recuerdo que el viernes es el cumpleaños de mamá.
Como	CS	como
sé	VMIP1S0	saber
que	CS	que
eres	VSIP2S0	ser
un	DI0MS0	uno
despistado	NCMS000	despistado
,	Fc	,
te	PP2CS000	tú
recuerdo	VMIP1S0	recordar
que	CS	que
el	DA0MS0	el
viernes	W	viernes
es	VSIP3S0	ser
el	DA0MS0	el
cumpleaños	NCMN000	cumpleaños
de	SPS00	de
mamá	NCFS000	mamá
.	Fp	.

# text = Dile a Raúl que me devuelva el taladro, que lo necesito para colgar unas cortinas.
Di	VMM02S0	decir
le	PP3CSD00	él
a	SPS00	a
Raúl	NP00000	Raúl
que	CS	que
me	PP1CS000	yo
devuelva	VMSP3S0	devolver
el	DA0MS0	el
taladro	NCMS000	taladro
,	Fc	,
que	CS	que
lo	PP3MSA00	él
necesito	VMIP1S0	necesitar
para	SPS00	para
colgar	VMN0000	colgar
unas	DI0FP0	uno
cortinas	NCFP000	cortina
.	Fp	.

# text = Cuando puedas, revisa el contrato, marca lo que no te convenza y me lo mandas de vuelta.
Cuando	CS	cuando
puedas	VMSP2S0	poder
,	Fc	,
revisa	VMM02S0	revisar
el	DA0MS0	el
contrato	NCMS000	contrato
,	Fc	,
marca	VMM02S0	marcar
lo	DA0NS0	el
que	PR0CN000	que
no	RN	no
te	PP2CS000	tú
convenza	VMSP3S0	convencer
y	CC	y
me	PP1CS000	yo
lo	PP3MSA00	él
mandas	VMIP2S0	mandar
de	SPS00	de
vuelta	NCFS000	vuelta
.	Fp	.

# text = Si ves que me retraso, entra tú y guárdame un sitio.
Si	CS	si
ves	VMIP2S0	ver
que	CS	que
me	P010S000	yo
retraso	VMIP1S0	retrasar
,	Fc	,
entra	VMM02S0	entrar
tú	PP2CSN00	tú
y	CC	y
guarda	VMM02S0	guardar
me	PP1CS000	yo
un	DI0MS0	uno
sitio	NCMS000	sitio
.	Fp	.

# text = Sé que estás enojada, pero escúchame un minuto y después decide.
Sé	VMIP1S0	saber
que	CS	que
estás	VMIP2S0	estar
enojada	AQ0FSP	enojado
,	Fc	,
pero	CC	pero
escucha	VMM02S0	escuchar
me	PP1CS000	yo
un	DI0MS0	uno
minuto	NCMS000	minuto
y	CC	y
después	RG	después
decide	VMM02S0	decidir
.	Fp	.

# text = No te pido que me des la razón, solo que intentes ponerte en mi lugar.
No	RN	no
te	PP2CS000	tú
pido	VMIP1S0	pedir
que	CS	que
me	PP1CS000	yo
des	VMSP2S0	dar
la	DA0FS0	el
razón	NCFS000	razón
,	Fc	,
solo	RG	solo
que	CS	que
intentes	VMSP2S0	intentar
poner	VMN0000	poner
te	PP2CS000	tú
en	SPS00	en
mi	DP1CSS	mi
lugar	NCMS000	lugar
.	Fp	.

# text = Acordate de cerrar el gas cuando te vayas y dejale la llave a la vecina.
Acordá	VMM02S0	acordar
te	PP2CS000	tú
de	SPS00	de
cerrar	VMN0000	cerrar
el	DA0MS0	el
gas	NCMS000	gas
cuando	CS	cuando
te	P020S000	tú
vayas	VMSP2S0	ir
y	CC	y
dejá	VMM02S0	dejar
le	PP3CSD00	él
la	DA0FS0	el
llave	NCFS000	llave
a	SPS00	a
la	DA0FS0	el
vecina	NCFS000	vecina
.	Fp	.

# text = Si necesitás algo, llamame, que yo laburo cerca y llego en un rato.
Si	CS	si
necesitás	VMIP2S0	necesitar
algo	PI0CS000	algo
,	Fc	,
llamá	VMM02S0	llamar
me	PP1CS000	yo
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
laburo	VMIP1S0	laburar
cerca	RG	cerca
y	CC	y
llego	VMIP1S0	llegar
en	SPS00	en
un	DI0MS0	uno
rato	NCMS000	rato
.	Fp	.

# text = Platicamos toda la tarde, cenamos unos tacos y luego me llevó a mi casa.
Platicamos	VMIS1P0	platicar
toda	DI0FS0	todo
la	DA0FS0	el
tarde	NCFS000	tarde
,	Fc	,
cenamos	VMIS1P0	cenar
unos	DI0MP0	uno
tacos	NCMP000	taco
y	CC	y
luego	RG	luego
me	PP1CS000	yo
llevó	VMIS3S0	llevar
a	SPS00	a
mi	DP1CSS	mi
casa	NCFS000	casa
.	Fp	.

# text = Agarré el camión equivocado y acabé del otro lado de la ciudad.
Agarré	VMIS1S0	agarrar
el	DA0MS0	el
camión	NCMS000	camión
equivocado	AQ0MSP	equivocado
y	CC	y
acabé	VMIS1S0	acabar
de	SPS00	de
el	DA0MS0	el
otro	DI0MS0	otro
lado	NCMS000	lado
de	SPS00	de
la	DA0FS0	el
ciudad	NCFS000	ciudad
.	Fp	.

# text = Estacioné el carro frente al edificio y cuando volví ya no estaba.
Estacioné	VMIS1S0	estacionar
el	DA0MS0	el
carro	NCMS000	carro
frente	RG	frente
a	SPS00	a
el	DA0MS0	el
edificio	NCMS000	edificio
y	CC	y
cuando	CS	cuando
volví	VMIS1S0	volver
ya	RG	ya
no	RN	no
estaba	VMII3S0	estar
.	Fp	.

# text = La computadora se apaga sola y el técnico dice que no vale la pena arreglarla.
La	DA0FS0	el
computadora	NCFS000	computadora
se	P0300000	se
apaga	VMIP3S0	apagar
sola	AQ0FS0	solo
y	CC	y
el	DA0MS0	el
técnico	NCMS000	técnico
dice	VMIP3S0	decir
que	CS	que
no	RN	no
vale la pena	VMIP3S0	valer la pena
arreglar	VMN0000	arreglar
la	PP3FSA00	él
.	Fp	.

# text = Tomé la guagua de las siete y aun así llegué tarde a la consulta.
Tomé	VMIS1S0	tomar
la	DA0FS0	el
guagua	NCFS000	guagua
de	SPS00	de
las	DA0FP0	el
siete	PN0CP000	siete
y	CC	y
aun así	RG	aun así
llegué	VMIS1S0	llegar
tarde	RG	tarde
a	SPS00	a
la	DA0FS0	el
consulta	NCFS000	consulta
.	Fp	.

# text = Nos juntamos el sábado en lo de Pedro, hacemos un asado y vemos el partido.
Nos	P010P000	yo
juntamos	VMIP1P0	juntar
el	DA0MS0	el
sábado	W	sábado
en	SPS00	en
lo	DA0NS0	el
de	SPS00	de
Pedro	NP00000	Pedro
,	Fc	,
hacemos	VMIP1P0	hacer
un	DI0MS0	uno
asado	NCMS000	asado
y	CC	y
vemos	VMIP1P0	ver
el	DA0MS0	el
partido	NCMS000	partido
.	Fp	.

# text = Teníamos dos perros: este era el tranquilo y aquel, el que mordía.
Teníamos	VMII1P0	tener
dos	DN0CP0	dos
perros	NCMP000	perro
:	Fd	:
este	PD0MS000	este
era	VSII3S0	ser
el	DA0MS0	el
tranquilo	AQ0MS0	tranquilo
y	CC	y
aquel	PD0MS000	aquel
,	Fc	,
el	DA0MS0	el
que	PR0CN000	que
mordía	VMII3S0	morder
.	Fp	.

# text = De los tres presupuestos, solo este incluye la mano de obra.
De	SPS00	de
los	DA0MP0	el
tres	DN0CP0	tres
presupuestos	NCMP000	presupuesto
,	Fc	,
solo	RG	solo
este	PD0MS000	este
incluye	VMIP3S0	incluir
la	DA0FS0	el
mano	NCFS000	mano
de	SPS00	de
obra	NCFS000	obra
.	Fp	.

# text = Me enseñó un anillo y le dije que ese no era el que yo había encargado.
Me	PP1CS000	yo
enseñó	VMIS3S0	enseñar
un	DI0MS0	uno
anillo	NCMS000	anillo
y	CC	y
le	PP3CSD00	él
dije	VMIS1S0	decir
que	CS	que
ese	PD0MS000	ese
no	RN	no
era	VSII3S0	ser
el	DA0MS0	el
que	PR0CN000	que
yo	PP1CSN00	yo
había	VAII1S0	haber
encargado	VMP00SM	encargar
.	Fp	.

# text = Hay dos caminos, pero ese solo se puede hacer en verano.
Hay	VAIP3S0	haber
dos	DN0CP0	dos
caminos	NCMP000	camino
,	Fc	,
pero	CC	pero
ese	PD0MS000	ese
solo	RG	solo
se	P0000000	se
puede	VMIP3S0	poder
hacer	VMN0000	hacer
en	SPS00	en
verano	NCMS000	verano
.	Fp	.

# text = Viajar solo tiene sus ventajas, aunque cenar solo sigue pareciéndome triste.
Viajar	VMN0000	viajar
solo	AQ0MS0	solo
tiene	VMIP3S0	tener
sus	DP3CP0	su
ventajas	NCFP000	ventaja
,	Fc	,
aunque	CS	aunque
cenar	VMN0000	cenar
solo	AQ0MS0	solo
sigue	VMIP3S0	seguir
pareciendo	VMG0000	parecer
me	PP1CS000	yo
triste	AQ0CS0	triste
.	Fp	.

# text = Solo cuando apagué el motor me di cuenta de que temblaba de frío.
Solo	RG	solo
cuando	CS	cuando
apagué	VMIS1S0	apagar
el	DA0MS0	el
motor	NCMS000	motor
me	P010S000	yo
di cuenta	VMIS1S0	dar cuenta
de	SPS00	de
que	CS	que
temblaba	VMII1S0	temblar
de	SPS00	de
frío	NCMS000	frío
.	Fp	.

# text = El museo abre solo por las mañanas y la entrada cuesta solo tres euros.
El	DA0MS0	el
museo	NCMS000	museo
abre	VMIP3S0	abrir
solo	RG	solo
por	SPS00	por
las	DA0FP0	el
mañanas	NCFP000	mañana
y	CC	y
la	DA0FS0	el
entrada	NCFS000	entrada
cuesta	VMIP3S0	costar
solo	RG	solo
tres	DN0CP0	tres
euros	Zm	euro
.	Fp	.

# text = No solo llegó tarde, sino que además se dejó los planos en casa.
No solo	CC	no solo
llegó	VMIS3S0	llegar
tarde	RG	tarde
,	Fc	,
sino que	CC	sino que
además	RG	además
se	P0300000	se
dejó	VMIS3S0	dejar
los	DA0MP0	el
planos	NCMP000	plano
en	SPS00	en
casa	NCFS000	casa
.	Fp	.

# text = Tan solo pido que me avisen con un día de antelación.
Tan solo	RG	tan solo
pido	VMIP1S0	pedir
que	CS	que
me	PP1CS000	yo
avisen	VMSP3P0	avisar
con	SPS00	con
un	DI0MS0	uno
día	NCMS000	día
de	SPS00	de
antelación	NCFS000	antelación
.	Fp	.

# text = Fui a devolver la chaqueta y me dijeron que sin el recibo no podían hacer nada.
Fui	VMIS1S0	ir
a	SPS00	a
devolver	VMN0000	devolver
la	DA0FS0	el
chaqueta	NCFS000	chaqueta
y	CC	y
me	PP1CS000	yo
dijeron	VMIS3P0	decir
que	CS	que
sin	SPS00	sin
el	DA0MS0	el
recibo	NCMS000	recibo
no	RN	no
podían	VMII3P0	poder
hacer	VMN0000	hacer
nada	PI0CS000	nada
.	Fp	.

# text = Mis abuelos fueron a Venezuela en barco y allí fueron panaderos durante veinte años.
Mis	DP1CPS	mi
abuelos	NCMP000	abuelo
fueron	VMIS3P0	ir
a	SPS00	a
Venezuela	NP00000	Venezuela
en	SPS00	en
barco	NCMS000	barco
y	CC	y
allí	RG	allí
fueron	VSIS3P0	ser
panaderos	NCMP000	panadero
durante	SPS00	durante
veinte	DN0CP0	veinte
años	NCMP000	año
.	Fp	.

# text = La operación fue bien y a los dos días se fue a casa por su propio pie.
La	DA0FS0	el
operación	NCFS000	operación
fue	VMIS3S0	ir
bien	RG	bien
y	CC	y
a	SPS00	a
los	DA0MP0	el
dos	DN0CP0	dos
días	NCMP000	día
se	P0300000	se
fue	VMIS3S0	ir
a	SPS00	a
casa	NCFS000	casa
por	SPS00	por
su	DP3CS0	su
propio	DI0MS0	propio
pie	NCMS000	pie
.	Fp	.

# text = Poco a poco fuimos perdiendo el contacto, y la culpa fue de los dos.
Poco a poco	RG	poco a poco
fuimos	VMIS1P0	ir
perdiendo	VMG0000	perder
el	DA0MS0	el
contacto	NCMS000	contacto
,	Fc	,
y	CC	y
la	DA0FS0	el
culpa	NCFS000	culpa
fue	VSIS3S0	ser
de	SPS00	de
los	DA0MP0	el
dos	PN0CP000	dos
.	Fp	.

# text = Aunque fuera gratis, yo no subiría a esa montaña rusa.
Aunque	CS	aunque
fuera	VSSI3S0	ser
gratis	RG	gratis
,	Fc	,
yo	PP1CSN00	yo
no	RN	no
subiría	VMIC1S0	subir
a	SPS00	a
esa	DD0FS0	ese
montaña	NCFS000	montaña
rusa	AQ0FS0	ruso
.	Fp	.

# text = Le rogué que no se fuera, pero ya tenía el billete comprado.
Le	PP3CSD00	él
rogué	VMIS1S0	rogar
que	CS	que
no	RN	no
se	P0300000	se
fuera	VMSI3S0	ir
,	Fc	,
pero	CC	pero
ya	RG	ya
tenía	VMII3S0	tener
el	DA0MS0	el
billete	NCMS000	billete
comprado	AQ0MSP	comprado
.	Fp	.

# text = Mañana me levanto temprano, paso por el taller, recojo el coche y te llevo al aeropuerto.
Mañana	RG	mañana
me	P010S000	yo
levanto	VMIP1S0	levantar
temprano	RG	temprano
,	Fc	,
paso	VMIP1S0	pasar
por	SPS00	por
el	DA0MS0	el
taller	NCMS000	taller
,	Fc	,
recojo	VMIP1S0	recoger
el	DA0MS0	el
coche	NCMS000	coche
y	CC	y
te	PP2CS000	tú
llevo	VMIP1S0	llevar
a	SPS00	a
el	DA0MS0	el
aeropuerto	NCMS000	aeropuerto
.	Fp	.

# text = Primero escribo a mano, luego lo paso a limpio y al final borro la mitad.
Primero	RG	primero
escribo	VMIP1S0	escribir
a mano	RG	a mano
,	Fc	,
luego	RG	luego
lo	PP3MSA00	él
paso	VMIP1S0	pasar
a	SPS00	a
limpio	AQ0MS0	limpio
y	CC	y
a el final	RG	al final
borro	VMIP1S0	borrar
la	DA0FS0	el
mitad	NCFS000	mitad
.	Fp	.

# text = No entiendo por qué, si pago puntualmente, me cobran un recargo cada mes.
No	RN	no
entiendo	VMIP1S0	entender
por	SPS00	por
qué	PT0CS000	qué
,	Fc	,
si	CS	si
pago	VMIP1S0	pagar
puntualmente	RG	puntualmente
,	Fc	,
me	PP1CS000	yo
cobran	VMIP3P0	cobrar
un	DI0MS0	uno
recargo	NCMS000	recargo
cada	DI0CS0	cada
mes	NCMS000	mes
.	Fp	.

# text = Abro la aplicación, meto mis datos, pulso el botón y la pantalla se queda en blanco.
Abro	VMIP1S0	abrir
la	DA0FS0	el
aplicación	NCFS000	aplicación
,	Fc	,
meto	VMIP1S0	meter
mis	DP1CPS	mi
datos	NCMP000	dato
,	Fc	,
pulso	VMIP1S0	pulsar
el	DA0MS0	el
botón	NCMS000	botón
y	CC	y
la	DA0FS0	el
pantalla	NCFS000	pantalla
se	P0300000	se
queda	VMIP3S0	quedar
en blanco	RG	en blanco
.	Fp	.

# text = Cuanto más lo pienso, menos me apetece ir.
Cuanto	RG	cuanto
más	RG	más
lo	PP3MSA00	él
pienso	VMIP1S0	pensar
,	Fc	,
menos	RG	menos
me	PP1CS000	yo
apetece	VMIP3S0	apetecer
ir	VMN0000	ir
.	Fp	.

# text = Tú preparas la cena, yo baño a los niños y a las diez nos sentamos a ver algo.
Tú	PP2CSN00	tú
preparas	VMIP2S0	preparar
la	DA0FS0	el
cena	NCFS000	cena
,	Fc	,
yo	PP1CSN00	yo
baño	VMIP1S0	bañar
a	SPS00	a
los	DA0MP0	el
niños	NCMP000	niño
y	CC	y
a	SPS00	a
las	DA0FP0	el
diez	PN0CP000	diez
nos	P010P000	yo
sentamos	VMIP1P0	sentar
a	SPS00	a
ver	VMN0000	ver
algo	PI0CS000	algo
.	Fp	.

# text = Si cambias de idea, ya sabes dónde encontrarme.
Si	CS	si
cambias	VMIP2S0	cambiar
de	SPS00	de
idea	NCFS000	idea
,	Fc	,
ya	RG	ya
sabes	VMIP2S0	saber
dónde	PT000000	dónde
encontrar	VMN0000	encontrar
me	PP1CS000	yo
.	Fp	.

