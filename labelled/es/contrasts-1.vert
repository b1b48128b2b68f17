# Model-written and model-labelled.

# text = Trabaja de cajera y cuida a su madre por las tardes.
Trabaja	VMIP3S0	trabajar
de	SPS00	de
cajera	NCFS000	cajera
y	CC	y
cuida	VMIP3S0	cuidar
a	SPS00	a
su	DP3CS0	su
madre	NCFS000	madre
por	SPS00	por
las	DA0FP0	el
tardes	NCFP000	tarde
.	Fp	.

# text = Vive con sus padres y no paga alquiler.
Vive	VMIP3S0	vivir
con	SPS00	con
sus	DP3CP0	su
padres	NCMP000	padre
y	CC	y
no	RN	no
paga	VMIP3S0	pagar
alquiler	NCMS000	alquiler
.	Fp	.

# text = Toca el violín desde que tenía cinco años.
Toca	VMIP3S0	tocar
el	DA0MS0	el
violín	NCMS000	violín
desde	SPS00	desde
que	CS	que
tenía	VMII3S0	tener
cinco	DN0CP0	cinco
años	NCMP000	año
.	Fp	.

# text = Habla cuatro idiomas y nunca ha salido de su provincia.
Habla	VMIP3S0	hablar
cuatro	DN0CP0	cuatro
idiomas	NCMP000	idioma
y	CC	y
nunca	RG	nunca
ha	VAIP3S0	haber
salido	VMP00SM	salir
de	SPS00	de
su	DP3CS0	su
provincia	NCFS000	provincia
.	Fp	.

# text = Estudia derecho, aunque lo suyo es el teatro.
Estudia	VMIP3S0	estudiar
derecho	NCMS000	derecho
,	Fc	,
aunque	CS	aunque
lo suyo	PX3NS000	lo suyo
es	VSIP3S0	ser
el	DA0MS0	el
teatro	NCMS000	teatro
.	Fp	.

# text = Sale de casa a las seis y no vuelve hasta la noche.
Sale	VMIP3S0	salir
de	SPS00	de
casa	NCFS000	casa
a	SPS00	a
las	DA0FP0	el
seis	PN0CP000	seis
y	CC	y
no	RN	no
vuelve	VMIP3S0	volver
hasta	SPS00	hasta
la	DA0FS0	el
noche	NCFS000	noche
.	Fp	.

# text = Se levanta, mira el reloj y corre a la ducha.
Se	P0300000	se
levanta	VMIP3S0	levantar
,	Fc	,
mira	VMIP3S0	mirar
el	DA0MS0	el
reloj	NCMS000	reloj
y	CC	y
corre	VMIP3S0	correr
a	SPS00	a
la	DA0FS0	el
ducha	NCFS000	ducha
.	Fp	.

# text = Abre de lunes a viernes y cierra en agosto.
Abre	VMIP3S0	abrir
de	SPS00	de
lunes	W	lunes
a	SPS00	a
viernes	W	viernes
y	CC	y
cierra	VMIP3S0	cerrar
en	SPS00	en
agosto	W	agosto
.	Fp	.

# text = Cierra los lunes por descanso del personal.
Cierra	VMIP3S0	cerrar
los	DA0MP0	el
lunes	W	lunes
por	SPS00	por
descanso	NCMS000	descanso
de	SPS00	de
el	DA0MS0	el
personal	NCMS000	personal
.	Fp	.

# text = Cuesta veinte euros y viene en tres colores.
Cuesta	VMIP3S0	costar
veinte	DN0CP0	veinte
euros	Zm	euro
y	CC	y
viene	VMIP3S0	venir
en	SPS00	en
tres	DN0CP0	tres
colores	NCMP000	color
.	Fp	.

# text = Lleva dos días sin comer y me tiene preocupada.
Lleva	VMIP3S0	llevar
dos	DN0CP0	dos
días	NCMP000	día
sin	SPS00	sin
comer	VMN0000	comer
y	CC	y
me	PP1CS000	yo
tiene	VMIP3S0	tener
preocupada	AQ0FSP	preocupado
.	Fp	.

# text = Sigue enfadado conmigo, aunque él lo niega.
Sigue	VMIP3S0	seguir
enfadado	AQ0MSP	enfadado
conmigo	PP1CSO00	yo
,	Fc	,
aunque	CS	aunque
él	PP3MS000	él
lo	PP3MSA00	él
niega	VMIP3S0	negar
.	Fp	.

# text = Pasa horas encerrado en su cuarto.
Pasa	VMIP3S0	pasar
horas	NCFP000	hora
encerrado	AQ0MSP	encerrado
en	SPS00	en
su	DP3CS0	su
cuarto	NCMS000	cuarto
.	Fp	.

# text = Llama cada noche para saber cómo estamos.
Llama	VMIP3S0	llamar
cada	DI0CS0	cada
noche	NCFS000	noche
para	SPS00	para
saber	VMN0000	saber
cómo	PT000000	cómo
estamos	VMIP1P0	estar
.	Fp	.

# text = Escribe muy bien, pero le falta constancia.
Escribe	VMIP3S0	escribir
muy	RG	mucho
bien	RG	bien
,	Fc	,
pero	CC	pero
le	PP3CSD00	él
falta	VMIP3S0	faltar
constancia	NCFS000	constancia
.	Fp	.

# text = Lee todo lo que cae en sus manos.
Lee	VMIP3S0	leer
todo	DI0MS0	todo
lo	DA0NS0	el
que	PR0CN000	que
cae	VMIP3S0	caer
en	SPS00	en
sus	DP3CP0	su
manos	NCFP000	mano
.	Fp	.

# text = Compra lotería cada semana y nunca le toca.
Compra	VMIP3S0	comprar
lotería	NCFS000	lotería
cada	DI0CS0	cada
semana	NCFS000	semana
y	CC	y
nunca	RG	nunca
le	PP3CSD00	él
toca	VMIP3S0	tocar
.	Fp	.

# text = Gasta más de lo que gana.
Gasta	VMIP3S0	gastar
más	RG	más
de	SPS00	de
lo	DA0NS0	el
que	PR0CN000	que
gana	VMIP3S0	ganar
.	Fp	.

# text = Conduce como un loco y ya le han puesto tres multas.
Conduce	VMIP3S0	conducir
como	CS	como
un	DI0MS0	uno
loco	NCMS000	loco
y	CC	y
ya	RG	ya
le	PP3CSD00	él
han	VAIP3P0	haber
puesto	VMP00SM	poner
tres	DN0CP0	tres
multas	NCFP000	multa
.	Fp	.

# text = Juega de portero en el equipo de su colegio.
Juega	VMIP3S0	jugar
de	SPS00	de
portero	NCMS000	portero
en	SPS00	en
el	DA0MS0	el
equipo	NCMS000	equipo
de	SPS00	de
su	DP3CS0	su
colegio	NCMS000	colegio
.	Fp	.

# text = Canta en bodas y vende sus discos por correo.
Canta	VMIP3S0	cantar
en	SPS00	en
bodas	NCFP000	boda
y	CC	y
vende	VMIP3S0	vender
sus	DP3CP0	su
discos	NCMP000	disco
por	SPS00	por
correo	NCMS000	correo
.	Fp	.

# text = Duerme con la luz encendida porque le da miedo la oscuridad.
Duerme	VMIP3S0	dormir
con	SPS00	con
la	DA0FS0	el
luz	NCFS000	luz
encendida	AQ0FSP	encendido
porque	CS	porque
le	PP3CSD00	él
da	VMIP3S0	dar
miedo	NCMS000	miedo
la	DA0FS0	el
oscuridad	NCFS000	oscuridad
.	Fp	.

# text = Camina con bastón desde que se cayó.
Camina	VMIP3S0	caminar
con	SPS00	con
bastón	NCMS000	bastón
desde	SPS00	desde
que	CS	que
se	P0300000	se
cayó	VMIS3S0	caer
.	Fp	.

# text = Usa gafas y lleva el pelo muy corto.
Usa	VMIP3S0	usar
gafas	NCFP000	gafas
y	CC	y
lleva	VMIP3S0	llevar
el	DA0MS0	el
pelo	NCMS000	pelo
muy	RG	mucho
corto	AQ0MS0	corto
.	Fp	.

# text = Suele llegar puntual, no sé qué le habrá pasado.
Suele	VMIP3S0	soler
llegar	VMN0000	llegar
puntual	AQ0CS0	puntual
,	Fc	,
no	RN	no
sé	VMIP1S0	saber
qué	PT0CS000	qué
le	PP3CSD00	él
habrá	VAIF3S0	haber
pasado	VMP00SM	pasar
.	Fp	.

# text = Dice que le duele la garganta.
Dice	VMIP3S0	decir
que	CS	que
le	PP3CSD00	él
duele	VMIP3S0	doler
la	DA0FS0	el
garganta	NCFS000	garganta
.	Fp	.

# text = Cree que nadie lo ha visto.
Cree	VMIP3S0	creer
que	CS	que
nadie	PI0CS000	nadie
lo	PP3MSA00	él
ha	VAIP3S0	haber
visto	VMP00SM	ver
.	Fp	.

# text = Prefiere callar antes que discutir.
Prefiere	VMIP3S0	preferir
callar	VMN0000	callar
antes	RG	antes
que	CS	que
discutir	VMN0000	discutir
.	Fp	.

# text = Necesita gafas, pero no quiere ponérselas.
Necesita	VMIP3S0	necesitar
gafas	NCFP000	gafas
,	Fc	,
pero	CC	pero
no	RN	no
quiere	VMIP3S0	querer
poner	VMN0000	poner
se	PP3CN000	se
las	PP3FPA00	él
.	Fp	.

# text = Odia madrugar y se nota.
Odia	VMIP3S0	odiar
madrugar	VMN0000	madrugar
y	CC	y
se	P0000000	se
nota	VMIP3S0	notar
.	Fp	.

# text = Recuerda cada detalle de su boda.
Recuerda	VMIP3S0	recordar
cada	DI0CS0	cada
detalle	NCMS000	detalle
de	SPS00	de
su	DP3CS0	su
boda	NCFS000	boda
.	Fp	.

# text = Recuerda que mañana tienes dentista.
Recuerda	VMM02S0	recordar
que	CS	que
mañana	RG	mañana
tienes	VMIP2S0	tener
dentista	NCCS000	dentista
.	Fp	.

# text = Vuelve a nevar en las cumbres.
Vuelve	VMIP3S0	volver
a	SPS00	a
nevar	VMN0000	nevar
en	SPS00	en
las	DA0FP0	el
cumbres	NCFP000	cumbre
.	Fp	.

# text = Empieza a hacer frío por las noches.
Empieza	VMIP3S0	empezar
a	SPS00	a
hacer	VMN0000	hacer
frío	NCMS000	frío
por	SPS00	por
las	DA0FP0	el
noches	NCFP000	noche
.	Fp	.

# text = Falta sal.
Falta	VMIP3S0	faltar
sal	NCFS000	sal
.	Fp	.

# text = Sobra decir que estáis todos invitados.
Sobra	VMIP3S0	sobrar
decir	VMN0000	decir
que	CS	que
estáis	VMIP2P0	estar
todos	PI0MP000	todo
invitados	AQ0MPP	invitado
.	Fp	.

# text = Basta con pulsar una tecla.
Basta	VMIP3S0	bastar
con	SPS00	con
pulsar	VMN0000	pulsar
una	DI0FS0	uno
tecla	NCFS000	tecla
.	Fp	.

# text = Parece mentira que ya sea diciembre.
Parece	VMIP3S0	parecer
mentira	NCFS000	mentira
que	CS	que
ya	RG	ya
sea	VSSP3S0	ser
diciembre	W	diciembre
.	Fp	.

# text = Resulta que el tren salía de otra estación.
Resulta	VMIP3S0	resultar
que	CS	que
el	DA0MS0	el
tren	NCMS000	tren
salía	VMII3S0	salir
de	SPS00	de
otra	DI0FS0	otro
estación	NCFS000	estación
.	Fp	.

# text = Ocurre más a menudo de lo que crees.
Ocurre	VMIP3S0	ocurrir
más	RG	más
a menudo	RG	a menudo
de	SPS00	de
lo	DA0NS0	el
que	PR0CN000	que
crees	VMIP2S0	creer
.	Fp	.

# text = Importa poco quién tenga razón.
Importa	VMIP3S0	importar
poco	RG	poco
quién	PT0CS000	quién
tenga	VMSP3S0	tener
razón	NCFS000	razón
.	Fp	.

# text = Hace años que no lo veo.
Hace	VMIP3S0	hacer
años	NCMP000	año
que	CS	que
no	RN	no
lo	PP3MSA00	él
veo	VMIP1S0	ver
.	Fp	.

# text = Pasa que nadie quiere hacerse cargo.
Pasa	VMIP3S0	pasar
que	CS	que
nadie	PI0CS000	nadie
quiere	VMIP3S0	querer
hacerse cargo	VMN0000	hacer cargo
.	Fp	.

# text = Sabe a limón y huele a menta.
Sabe	VMIP3S0	saber
a	SPS00	a
limón	NCMS000	limón
y	CC	y
huele	VMIP3S0	oler
a	SPS00	a
menta	NCFS000	menta
.	Fp	.

# text = Limpia sin rayar y no deja residuos.
Limpia	VMIP3S0	limpiar
sin	SPS00	sin
rayar	VMN0000	rayar
y	CC	y
no	RN	no
deja	VMIP3S0	dejar
residuos	NCMP000	residuo
.	Fp	.

# text = Hidrata la piel y se absorbe en segundos.
Hidrata	VMIP3S0	hidratar
la	DA0FS0	el
piel	NCFS000	piel
y	CC	y
se	P0300000	se
absorbe	VMIP3S0	absorber
en	SPS00	en
segundos	NCMP000	segundo
.	Fp	.

# text = Corta bien, pero se oxida enseguida.
Corta	VMIP3S0	cortar
bien	RG	bien
,	Fc	,
pero	CC	pero
se	P0300000	se
oxida	VMIP3S0	oxidar
enseguida	RG	enseguida
.	Fp	.

# text = Calienta rápido y consume poco.
Calienta	VMIP3S0	calentar
rápido	RG	rápido
y	CC	y
consume	VMIP3S0	consumir
poco	RG	poco
.	Fp	.

# text = Carga en una hora y aguanta dos días.
Carga	VMIP3S0	cargar
en	SPS00	en
una	DI0FS0	uno
hora	NCFS000	hora
y	CC	y
aguanta	VMIP3S0	aguantar
dos	DN0CP0	dos
días	NCMP000	día
.	Fp	.

# text = Graba con buena calidad, aunque se calienta bastante.
Graba	VMIP3S0	grabar
con	SPS00	con
buena	AQ0FS0	bueno
calidad	NCFS000	calidad
,	Fc	,
aunque	CS	aunque
se	P0300000	se
calienta	VMIP3S0	calentar
bastante	RG	bastante
.	Fp	.

# text = Admite tarjetas de hasta un terabyte.
Admite	VMIP3S0	admitir
tarjetas	NCFP000	tarjeta
de	SPS00	de
hasta	SPS00	hasta
un	DI0MS0	uno
terabyte	NCMS000	terabyte
.	Fp	.

# text = Requiere conexión a internet.
Requiere	VMIP3S0	requerir
conexión	NCFS000	conexión
a	SPS00	a
internet	NC00000	internet
.	Fp	.

# text = Muestra la hora, la fecha y el número de pasos dados por el usuario.
Muestra	VMIP3S0	mostrar
la	DA0FS0	el
hora	NCFS000	hora
,	Fc	,
la	DA0FS0	el
fecha	NCFS000	fecha
y	CC	y
el	DA0MS0	el
número	NCMS000	número
de	SPS00	de
pasos	NCMP000	paso
dados	AQ0MPP	dado
por	SPS00	por
el	DA0MS0	el
usuario	NCMS000	usuario
.	Fp	.

# text = Devuelve verdadero si el fichero existe.
Devuelve	VMIP3S0	devolver
verdadero	AQ0MS0	verdadero
si	CS	si
el	DA0MS0	el
fichero	NCMS000	fichero
existe	VMIP3S0	existir
.	Fp	.

# text = Indica la posición del cursor y se actualiza con cada pulsación.
Indica	VMIP3S0	indicar
la	DA0FS0	el
posición	NCFS000	posición
de	SPS00	de
el	DA0MS0	el
cursor	NCMS000	cursor
y	CC	y
se	P0300000	se
actualiza	VMIP3S0	actualizar
con	SPS00	con
cada	DI0CS0	cada
pulsación	NCFS000	pulsación
.	Fp	.

# text = Crece en suelos pobres y resiste bien la sequía.
Crece	VMIP3S0	crecer
en	SPS00	en
suelos	NCMP000	suelo
pobres	AQ0CP0	pobre
y	CC	y
resiste	VMIP3S0	resistir
bien	RG	bien
la	DA0FS0	el
sequía	NCFS000	sequía
.	Fp	.

# text = Come insectos y se refugia bajo las piedras.
Come	VMIP3S0	comer
insectos	NCMP000	insecto
y	CC	y
se	P0300000	se
refugia	VMIP3S0	refugiar
bajo	SPS00	bajo
las	DA0FP0	el
piedras	NCFP000	piedra
.	Fp	.

# text = Aparece en el tercer acto y muere en el último.
Aparece	VMIP3S0	aparecer
en	SPS00	en
el	DA0MS0	el
tercer	AO0MS0	tercero
acto	NCMS000	acto
y	CC	y
muere	VMIP3S0	morir
en	SPS00	en
el	DA0MS0	el
último	AO0MS0	último
.	Fp	.

# text = Narra la historia de una niña que pierde la voz.
Narra	VMIP3S0	narrar
la	DA0FS0	el
historia	NCFS000	historia
de	SPS00	de
una	DI0FS0	uno
niña	NCFS000	niña
que	PR0CN000	que
pierde	VMIP3S0	perder
la	DA0FS0	el
voz	NCFS000	voz
.	Fp	.

# text = Regresa a su pueblo y descubre que su casa ya no existe.
Regresa	VMIP3S0	regresar
a	SPS00	a
su	DP3CS0	su
pueblo	NCMS000	pueblo
y	CC	y
descubre	VMIP3S0	descubrir
que	CS	que
su	DP3CS0	su
casa	NCFS000	casa
ya	RG	ya
no	RN	no
existe	VMIP3S0	existir
.	Fp	.

# text = Coge su abrigo, se despide y sale sin mirar atrás.
Coge	VMIP3S0	coger
su	DP3CS0	su
abrigo	NCMS000	abrigo
,	Fc	,
se	P0300000	se
despide	VMIP3S0	despedir
y	CC	y
sale	VMIP3S0	salir
sin	SPS00	sin
mirar	VMN0000	mirar
atrás	RG	atrás
.	Fp	.

# text = Baja del coche, se estira y enciende su pipa.
Baja	VMIP3S0	bajar
de	SPS00	de
el	DA0MS0	el
coche	NCMS000	coche
,	Fc	,
se	P0300000	se
estira	VMIP3S0	estirar
y	CC	y
enciende	VMIP3S0	encender
su	DP3CS0	su
pipa	NCFS000	pipa
.	Fp	.

# text = Apaga la lámpara y se queda pensando en la oscuridad.
Apaga	VMIP3S0	apagar
la	DA0FS0	el
lámpara	NCFS000	lámpara
y	CC	y
se	P0300000	se
queda	VMIP3S0	quedar
pensando	VMG0000	pensar
en	SPS00	en
la	DA0FS0	el
oscuridad	NCFS000	oscuridad
.	Fp	.

# text = Abre el sobre, lo lee y se pone pálida.
Abre	VMIP3S0	abrir
el	DA0MS0	el
sobre	NCMS000	sobre
,	Fc	,
lo	PP3MSA00	él
lee	VMIP3S0	leer
y	CC	y
se	P0300000	se
pone	VMIP3S0	poner
pálida	AQ0FS0	pálido
.	Fp	.

# text = Cruza los brazos y espera a que su hijo termine.
Cruza	VMIP3S0	cruzar
los	DA0MP0	el
brazos	NCMP000	brazo
y	CC	y
espera	VMIP3S0	esperar
a	SPS00	a
que	CS	que
su	DP3CS0	su
hijo	NCMS000	hijo
termine	VMSP3S0	terminar
.	Fp	.

# text = Sube su maleta al tren y se sienta junto a la ventanilla.
Sube	VMIP3S0	subir
su	DP3CS0	su
maleta	NCFS000	maleta
a	SPS00	a
el	DA0MS0	el
tren	NCMS000	tren
y	CC	y
se	P0300000	se
sienta	VMIP3S0	sentar
junto a	SPS00	junto a
la	DA0FS0	el
ventanilla	NCFS000	ventanilla
.	Fp	.

# text = Llega mi hermana esta noche.
Llega	VMIP3S0	llegar
mi	DP1CSS	mi
hermana	NCFS000	hermana
esta	DD0FS0	este
noche	NCFS000	noche
.	Fp	.

# text = Viene tormenta.
Viene	VMIP3S0	venir
tormenta	NCFS000	tormenta
.	Fp	.

# text = Suena el teléfono y nadie se mueve.
Suena	VMIP3S0	sonar
el	DA0MS0	el
teléfono	NCMS000	teléfono
y	CC	y
nadie	PI0CS000	nadie
se	P0300000	se
mueve	VMIP3S0	mover
.	Fp	.

# text = Entra un cliente y pide cambio.
Entra	VMIP3S0	entrar
un	DI0MS0	uno
cliente	NCCS000	cliente
y	CC	y
pide	VMIP3S0	pedir
cambio	NCMS000	cambio
.	Fp	.

# text = Cae la tarde y se encienden las farolas.
Cae	VMIP3S0	caer
la	DA0FS0	el
tarde	NCFS000	tarde
y	CC	y
se	P0300000	se
encienden	VMIP3P0	encender
las	DA0FP0	el
farolas	NCFP000	farola
.	Fp	.

# text = Pasa un camión y tiemblan los cristales.
Pasa	VMIP3S0	pasar
un	DI0MS0	uno
camión	NCMS000	camión
y	CC	y
tiemblan	VMIP3P0	temblar
los	DA0MP0	el
cristales	NCMP000	cristal
.	Fp	.

# text = Manda quien paga.
Manda	VMIP3S0	mandar
quien	PR0CS000	quien
paga	VMIP3S0	pagar
.	Fp	.

# text = Paga la empresa, no te preocupes.
Paga	VMIP3S0	pagar
la	DA0FS0	el
empresa	NCFS000	empresa
,	Fc	,
no	RN	no
te	P020S000	tú
preocupes	VMSP2S0	preocupar
.	Fp	.

# text = Invita la casa.
Invita	VMIP3S0	invitar
la	DA0FS0	el
casa	NCFS000	casa
.	Fp	.

# text = Conduce Marta, que no ha bebido.
Conduce	VMIP3S0	conducir
Marta	NP00000	Marta
,	Fc	,
que	PR0CN000	que
no	RN	no
ha	VAIP3S0	haber
bebido	VMP00SM	beber
.	Fp	.

# text = Tormenta con granizo en el interior
Tormenta	NCFS000	tormenta
con	SPS00	con
granizo	NCMS000	granizo
en	SPS00	en
el	DA0MS0	el
interior	NCMS000	interior

# text = Receta de la abuela, sin cambios.
Receta	NCFS000	receta
de	SPS00	de
la	DA0FS0	el
abuela	NCFS000	abuela
,	Fc	,
sin	SPS00	sin
cambios	NCMP000	cambio
.	Fp	.

# text = Entrada libre hasta completar el aforo.
Entrada	NCFS000	entrada
libre	AQ0CS0	libre
hasta	SPS00	hasta
completar	VMN0000	completar
el	DA0MS0	el
aforo	NCMS000	aforo
.	Fp	.

# text = Bebida y postre no están incluidos.
Bebida	NCFS000	bebida
y	CC	y
postre	NCMS000	postre
no	RN	no
están	VMIP3P0	estar
incluidos	AQ0MPP	incluido
.	Fp	.

# text = Llamada perdida a las tres de la mañana.
Llamada	NCFS000	llamada
perdida	AQ0FSP	perdido
a	SPS00	a
las	DA0FP0	el
tres	NCFP000	tres
de	SPS00	de
la	DA0FS0	el
mañana	NCFS000	mañana
.	Fp	.

# text = Parada de taxis junto a la puerta principal.
Parada	NCFS000	parada
de	SPS00	de
taxis	NCMP000	taxi
junto a	SPS00	junto a
la	DA0FS0	el
puerta	NCFS000	puerta
principal	AQ0CS0	principal
.	Fp	.

# text = Cita previa obligatoria.
Cita	NCFS000	cita
previa	AQ0FS0	previo
obligatoria	AQ0FS0	obligatorio
.	Fp	.

# text = Ayuda económica para familias numerosas
Ayuda	NCFS000	ayuda
económica	AQ0FS0	económico
para	SPS00	para
familias	NCFP000	familia
numerosas	AQ0FP0	numeroso

# text = Cuenta atrás para las vacaciones
Cuenta atrás	NCFS000	cuenta atrás
para	SPS00	para
las	DA0FP0	el
vacaciones	NCFP000	vacaciones

# text = Muestra gratuita, prohibida su venta.
Muestra	NCFS000	muestra
gratuita	AQ0FS0	gratuito
,	Fc	,
prohibida	AQ0FSP	prohibido
su	DP3CS0	su
venta	NCFS000	venta
.	Fp	.

# text = Marcha lenta por el centro de la ciudad
Marcha	NCFS000	marcha
lenta	AQ0FS0	lento
por	SPS00	por
el	DA0MS0	el
centro	NCMS000	centro
de	SPS00	de
la	DA0FS0	el
ciudad	NCFS000	ciudad

# text = Busca y captura del ladrón de gallinas
Busca	NCFS000	busca
y	CC	y
captura	NCFS000	captura
de	SPS00	de
el	DA0MS0	el
ladrón	NCMS000	ladrón
de	SPS00	de
gallinas	NCFP000	gallina

# text = Pesca y caza están prohibidas en el parque.
Pesca	NCFS000	pesca
y	CC	y
caza	NCFS000	caza
están	VMIP3P0	estar
prohibidas	AQ0FPP	prohibido
en	SPS00	en
el	DA0MS0	el
parque	NCMS000	parque
.	Fp	.

# text = Lucha contra las plagas del olivo
Lucha	NCFS000	lucha
contra	SPS00	contra
las	DA0FP0	el
plagas	NCFP000	plaga
de	SPS00	de
el	DA0MS0	el
olivo	NCMS000	olivo

# text = Charla sobre alimentación en el centro cívico
Charla	NCFS000	charla
sobre	SPS00	sobre
alimentación	NCFS000	alimentación
en	SPS00	en
el	DA0MS0	el
centro	NCMS000	centro
cívico	AQ0MS0	cívico

# text = Subasta de muebles antiguos
Subasta	NCFS000	subasta
de	SPS00	de
muebles	NCMP000	mueble
antiguos	AQ0MP0	antiguo

# text = Alerta por calor en toda la comarca
Alerta	NCFS000	alerta
por	SPS00	por
calor	NCMS000	calor
en	SPS00	en
toda	DI0FS0	todo
la	DA0FS0	el
comarca	NCFS000	comarca

# text = Oferta válida hasta fin de existencias.
Oferta	NCFS000	oferta
válida	AQ0FS0	válido
hasta	SPS00	hasta
fin	NCMS000	fin
de	SPS00	de
existencias	NCFP000	existencia
.	Fp	.

# text = Falta de hierro y cansancio suelen ir juntos.
Falta	NCFS000	falta
de	SPS00	de
hierro	NCMS000	hierro
y	CC	y
cansancio	NCMS000	cansancio
suelen	VMIP3P0	soler
ir	VMN0000	ir
juntos	AQ0MP0	junto
.	Fp	.

# text = Práctica y paciencia, no hay otro secreto.
Práctica	NCFS000	práctica
y	CC	y
paciencia	NCFS000	paciencia
,	Fc	,
no	RN	no
hay	VAIP3S0	haber
otro	DI0MS0	otro
secreto	NCMS000	secreto
.	Fp	.

# text = Cama de matrimonio, armario empotrado y terraza.
Cama	NCFS000	cama
de	SPS00	de
matrimonio	NCMS000	matrimonio
,	Fc	,
armario	NCMS000	armario
empotrado	AQ0MSP	empotrado
y	CC	y
terraza	NCFS000	terraza
.	Fp	.

# text = Casa de campo con piscina y huerta.
Casa	NCFS000	casa
de	SPS00	de
campo	NCMS000	campo
con	SPS00	con
piscina	NCFS000	piscina
y	CC	y
huerta	NCFS000	huerta
.	Fp	.

# text = Tienda de segunda mano abierta los domingos.
Tienda	NCFS000	tienda
de segunda mano	RG	de segunda mano
abierta	AQ0FSP	abierto
los	DA0MP0	el
domingos	NCMP000	domingo
.	Fp	.

# text = Piel seca, labios cortados y ojeras.
Piel	NCFS000	piel
seca	AQ0FS0	seco
,	Fc	,
labios	NCMP000	labio
cortados	AQ0MPP	cortado
y	CC	y
ojeras	NCFP000	ojera
.	Fp	.

# text = Blusa blanca, falda larga y zapatos planos.
Blusa	NCFS000	blusa
blanca	AQ0FS0	blanco
,	Fc	,
falda	NCFS000	falda
larga	AQ0FS0	largo
y	CC	y
zapatos	NCMP000	zapato
planos	AQ0MP0	plano
.	Fp	.

# text = Dinero no tengo, pero tiempo me sobra.
Dinero	NCMS000	dinero
no	RN	no
tengo	VMIP1S0	tener
,	Fc	,
pero	CC	pero
tiempo	NCMS000	tiempo
me	PP1CS000	yo
sobra	VMIP3S0	sobrar
.	Fp	.

# text = Ganas no me faltan.
Ganas	NCFP000	gana
no	RN	no
me	PP1CS000	yo
faltan	VMIP3P0	faltar
.	Fp	.

# text = Preguntas hubo muchas; respuestas, ninguna.
Preguntas	NCFP000	pregunta
hubo	VAIS3S0	haber
muchas	PI0FP000	mucho
;	Fx	;
respuestas	NCFP000	respuesta
,	Fc	,
ninguna	PI0FS000	ninguno
.	Fp	.

# text = Gente así no se encuentra todos los días.
Gente	NCFS000	gente
así	RG	así
no	RN	no
se	P0000000	se
encuentra	VMIP3S0	encontrar
todos	DI0MP0	todo
los	DA0MP0	el
días	NCMP000	día
.	Fp	.

# text = Café sí tomo, pero alcohol no.
Café	NCMS000	café
sí	RG	sí
tomo	VMIP1S0	tomar
,	Fc	,
pero	CC	pero
alcohol	NCMS000	alcohol
no	RN	no
.	Fp	.

# text = Pan queda, lo que no hay es leche.
Pan	NCMS000	pan
queda	VMIP3S0	quedar
,	Fc	,
lo	DA0NS0	el
que	PR0CN000	que
no	RN	no
hay	VAIP3S0	haber
es	VSIP3S0	ser
leche	NCFS000	leche
.	Fp	.

# text = Carlos dice que llega tarde.
Carlos	NP00000	Carlos
dice	VMIP3S0	decir
que	CS	que
llega	VMIP3S0	llegar
tarde	RG	tarde
.	Fp	.

# text = Sofía compra la fruta en el mercado.
Sofía	NP00000	Sofía
compra	VMIP3S0	comprar
la	DA0FS0	el
fruta	NCFS000	fruta
en	SPS00	en
el	DA0MS0	el
mercado	NCMS000	mercado
.	Fp	.

# text = Diego baja al perro antes de acostarse.
Diego	NP00000	Diego
baja	VMIP3S0	bajar
a	SPS00	a
el	DA0MS0	el
perro	NCMS000	perro
antes	RG	antes
de	SPS00	de
acostar	VMN0000	acostar
se	PP3CN000	se
.	Fp	.

# text = Carmen prueba la sopa y añade un poco de agua.
Carmen	NP00000	Carmen
prueba	VMIP3S0	probar
la	DA0FS0	el
sopa	NCFS000	sopa
y	CC	y
añade	VMIP3S0	añadir
un	DI0MS0	uno
poco	PI0MS000	poco
de	SPS00	de
agua	NCFS000	agua
.	Fp	.

# text = Nicolás abre la nevera y la vuelve a cerrar.
Nicolás	NP00000	Nicolás
abre	VMIP3S0	abrir
la	DA0FS0	el
nevera	NCFS000	nevera
y	CC	y
la	PP3FSA00	él
vuelve	VMIP3S0	volver
a	SPS00	a
cerrar	VMN0000	cerrar
.	Fp	.

# text = Valentina toca el timbre y espera.
Valentina	NP00000	Valentina
toca	VMIP3S0	tocar
el	DA0MS0	el
timbre	NCMS000	timbre
y	CC	y
espera	VMIP3S0	esperar
.	Fp	.

# text = Javier nunca contesta a los mensajes.
Javier	NP00000	Javier
nunca	RG	nunca
contesta	VMIP3S0	contestar
a	SPS00	a
los	DA0MP0	el
mensajes	NCMP000	mensaje
.	Fp	.

# text = Sevilla huele a azahar en abril.
Sevilla	NP00000	Sevilla
huele	VMIP3S0	oler
a	SPS00	a
azahar	NCMS000	azahar
en	SPS00	en
abril	W	abril
.	Fp	.

# text = Quito está a gran altura.
Quito	NP00000	Quito
está	VMIP3S0	estar
a	SPS00	a
gran	AQ0CS0	gran
altura	NCFS000	altura
.	Fp	.

# text = Quito la mesa y te ayudo.
Quito	VMIP1S0	quitar
la	DA0FS0	el
mesa	NCFS000	mesa
y	CC	y
te	PP2CS000	tú
ayudo	VMIP1S0	ayudar
.	Fp	.

# text = Granada recibe muchos estudiantes cada curso.
Granada	NP00000	Granada
recibe	VMIP3S0	recibir
muchos	DI0MP0	mucho
estudiantes	NCCP000	estudiante
cada	DI0CS0	cada
curso	NCMS000	curso
.	Fp	.

# text = Mamá dice que bajes.
Mamá	NCFS000	mamá
dice	VMIP3S0	decir
que	CS	que
bajes	VMSP2S0	bajar
.	Fp	.

# text = Papá ronca y mamá habla en sueños.
Papá	NCMS000	papá
ronca	VMIP3S0	roncar
y	CC	y
mamá	NCFS000	mamá
habla	VMIP3S0	hablar
en	SPS00	en
sueños	NCMP000	sueño
.	Fp	.

# text = Ella cocina, él friega y nadie protesta.
Ella	PP3FS000	él
cocina	VMIP3S0	cocinar
,	Fc	,
él	PP3MS000	él
friega	VMIP3S0	fregar
y	CC	y
nadie	PI0CS000	nadie
protesta	VMIP3S0	protestar
.	Fp	.

# text = Usted decide.
Usted	PP2CS00P	tú
decide	VMIP3S0	decidir
.	Fp	.

# text = Usted firma aquí y yo me ocupo del resto.
Usted	PP2CS00P	tú
firma	VMIP3S0	firmar
aquí	RG	aquí
y	CC	y
yo	PP1CSN00	yo
me	P010S000	yo
ocupo	VMIP1S0	ocupar
de	SPS00	de
el	DA0MS0	el
resto	NCMS000	resto
.	Fp	.

# text = Uno nunca sabe lo que le espera.
Uno	PI0MS000	uno
nunca	RG	nunca
sabe	VMIP3S0	saber
lo	DA0NS0	el
que	PR0CN000	que
le	PP3CSD00	él
espera	VMIP3S0	esperar
.	Fp	.

# text = Alguien llama a la puerta.
Alguien	PI0CS000	alguien
llama	VMIP3S0	llamar
a	SPS00	a
la	DA0FS0	el
puerta	NCFS000	puerta
.	Fp	.

# text = Todo cambia muy deprisa.
Todo	PI0MS000	todo
cambia	VMIP3S0	cambiar
muy	RG	mucho
deprisa	RG	deprisa
.	Fp	.

# text = Eso explica muchas cosas.
Eso	PD0NS000	ese
explica	VMIP3S0	explicar
muchas	DI0FP0	mucho
cosas	NCFP000	cosa
.	Fp	.

# text = Esto pesa una barbaridad.
Esto	PD0NS000	este
pesa	VMIP3S0	pesar
una	DI0FS0	uno
barbaridad	NCFS000	barbaridad
.	Fp	.

