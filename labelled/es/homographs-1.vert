# Model-written and model-labelled.

# text = Trabajo no le falta, pero cobra tarde.
Trabajo	NCMS000	trabajo
no	RN	no
le	PP3CSD00	él
falta	VMIP3S0	faltar
,	Fc	,
pero	CC	pero
cobra	VMIP3S0	cobrar
tarde	RG	tarde
.	Fp	.

# text = El trabajo me gusta, aunque trabajo demasiado.
El	DA0MS0	el
trabajo	NCMS000	trabajo
me	PP1CS000	yo
gusta	VMIP3S0	gustar
,	Fc	,
aunque	CS	aunque
trabajo	VMIP1S0	trabajar
demasiado	RG	demasiado
.	Fp	.

# text = Juego limpio y respeto son nuestras normas.
Juego	NCMS000	juego
limpio	AQ0MS0	limpio
y	CC	y
respeto	NCMS000	respeto
son	VSIP3P0	ser
nuestras	DP1FPP	nuestro
normas	NCFP000	norma
.	Fp	.

# text = Los martes juego al tenis con mi vecino.
Los	DA0MP0	el
martes	W	martes
juego	VMIP1S0	jugar
a	SPS00	a
el	DA0MS0	el
tenis	NCMN000	tenis
con	SPS00	con
mi	DP1CSS	mi
vecino	NCMS000	vecino
.	Fp	.

# text = Este juego me aburre.
Este	DD0MS0	este
juego	NCMS000	juego
me	PP1CS000	yo
aburre	VMIP3S0	aburrir
.	Fp	.

# text = El pez sigue vivo y yo vivo pendiente de él.
El	DA0MS0	el
pez	NCMS000	pez
sigue	VMIP3S0	seguir
vivo	AQ0MS0	vivo
y	CC	y
yo	PP1CSN00	yo
vivo	VMIP1S0	vivir
pendiente	AQ0CS0	pendiente
de	SPS00	de
él	PP3MS000	él
.	Fp	.

# text = Vino a cenar y trajo un vino estupendo.
Vino	VMIS3S0	venir
a	SPS00	a
cenar	VMN0000	cenar
y	CC	y
trajo	VMIS3S0	traer
un	DI0MS0	uno
vino	NCMS000	vino
estupendo	AQ0MS0	estupendo
.	Fp	.

# text = Vino tinto o blanco, me da igual.
Vino	NCMS000	vino
tinto	AQ0MS0	tinto
o	CC	o
blanco	AQ0MS0	blanco
,	Fc	,
me	PP1CS000	yo
da	VMIP3S0	dar
igual	RG	igual
.	Fp	.

# text = Ayer vino el fontanero.
Ayer	RG	ayer
vino	VMIS3S0	venir
el	DA0MS0	el
fontanero	NCMS000	fontanero
.	Fp	.

# text = Traje el traje de la tintorería.
Traje	VMIS1S0	traer
el	DA0MS0	el
traje	NCMS000	traje
de	SPS00	de
la	DA0FS0	el
tintorería	NCFS000	tintorería
.	Fp	.

# text = Traje pan y un poco de queso.
Traje	VMIS1S0	traer
pan	NCMS000	pan
y	CC	y
un	DI0MS0	uno
poco	PI0MS000	poco
de	SPS00	de
queso	NCMS000	queso
.	Fp	.

# text = Nada más llegar se puso a llover.
Nada más	RG	nada más
llegar	VMN0000	llegar
se	P0300000	se
puso	VMIS3S0	poner
a	SPS00	a
llover	VMN0000	llover
.	Fp	.

# text = Mi sobrina nada muy bien de espalda.
Mi	DP1CSS	mi
sobrina	NCFS000	sobrina
nada	VMIP3S0	nadar
muy	RG	mucho
bien	RG	bien
de	SPS00	de
espalda	NCFS000	espalda
.	Fp	.

# text = No pasa nada, de verdad.
No	RN	no
pasa	VMIP3S0	pasar
nada	PI0CS000	nada
,	Fc	,
de verdad	RG	de verdad
.	Fp	.

# text = Cuenta conmigo para lo que necesites.
Cuenta	VMM02S0	contar
conmigo	PP1CSO00	yo
para	SPS00	para
lo	DA0NS0	el
que	PR0CN000	que
necesites	VMSP2S0	necesitar
.	Fp	.

# text = Cuenta la leyenda que el lago no tiene fondo.
Cuenta	VMIP3S0	contar
la	DA0FS0	el
leyenda	NCFS000	leyenda
que	CS	que
el	DA0MS0	el
lago	NCMS000	lago
no	RN	no
tiene	VMIP3S0	tener
fondo	NCMS000	fondo
.	Fp	.

# text = La cuenta no me sale.
La	DA0FS0	el
cuenta	NCFS000	cuenta
no	RN	no
me	PP1CS000	yo
sale	VMIP3S0	salir
.	Fp	.

# text = Cuenta corriente sin comisiones
Cuenta	NCFS000	cuenta
corriente	AQ0CS0	corriente
sin	SPS00	sin
comisiones	NCFP000	comisión

# text = Llama a la puerta antes de entrar.
Llama	VMM02S0	llamar
a	SPS00	a
la	DA0FS0	el
puerta	NCFS000	puerta
antes	RG	antes
de	SPS00	de
entrar	VMN0000	entrar
.	Fp	.

# text = La llama de la vela temblaba.
La	DA0FS0	el
llama	NCFS000	llama
de	SPS00	de
la	DA0FS0	el
vela	NCFS000	vela
temblaba	VMII3S0	temblar
.	Fp	.

# text = Se llama igual que su madre.
Se	P0300000	se
llama	VMIP3S0	llamar
igual	RG	igual
que	CS	que
su	DP3CS0	su
madre	NCFS000	madre
.	Fp	.

# text = Cocina tú hoy, que yo estoy muerta.
Cocina	VMM02S0	cocinar
tú	PP2CSN00	tú
hoy	RG	hoy
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
estoy	VMIP1S0	estar
muerta	AQ0FSP	muerto
.	Fp	.

# text = Cocina equipada y baño con ventana.
Cocina	NCFS000	cocina
equipada	AQ0FSP	equipado
y	CC	y
baño	NCMS000	baño
con	SPS00	con
ventana	NCFS000	ventana
.	Fp	.

# text = Mi marido cocina mejor que yo.
Mi	DP1CSS	mi
marido	NCMS000	marido
cocina	VMIP3S0	cocinar
mejor	RG	mejor
que	CS	que
yo	PP1CSN00	yo
.	Fp	.

# text = Baja la música, por favor.
Baja	VMM02S0	bajar
la	DA0FS0	el
música	NCFS000	música
,	Fc	,
por favor	RG	por favor
.	Fp	.

# text = La silla es muy baja para esta mesa.
La	DA0FS0	el
silla	NCFS000	silla
es	VSIP3S0	ser
muy	RG	mucho
baja	AQ0FS0	bajo
para	SPS00	para
esta	DD0FS0	este
mesa	NCFS000	mesa
.	Fp	.

# text = Está de baja desde enero.
Está	VMIP3S0	estar
de	SPS00	de
baja	NCFS000	baja
desde	SPS00	desde
enero	W	enero
.	Fp	.

# text = La marea baja por la tarde y deja charcos entre las rocas.
La	DA0FS0	el
marea	NCFS000	marea
baja	VMIP3S0	bajar
por	SPS00	por
la	DA0FS0	el
tarde	NCFS000	tarde
y	CC	y
deja	VMIP3S0	dejar
charcos	NCMP000	charco
entre	SPS00	entre
las	DA0FP0	el
rocas	NCFP000	roca
.	Fp	.

# text = Bajo la basura y vuelvo.
Bajo	VMIP1S0	bajar
la	DA0FS0	el
basura	NCFS000	basura
y	CC	y
vuelvo	VMIP1S0	volver
.	Fp	.

# text = Bajo la cama solo hay polvo.
Bajo	SPS00	bajo
la	DA0FS0	el
cama	NCFS000	cama
solo	RG	solo
hay	VAIP3S0	haber
polvo	NCMS000	polvo
.	Fp	.

# text = Habla más bajo, que el niño duerme.
Habla	VMM02S0	hablar
más	RG	más
bajo	RG	bajo
,	Fc	,
que	CS	que
el	DA0MS0	el
niño	NCMS000	niño
duerme	VMIP3S0	dormir
.	Fp	.

# text = Toca el bajo en un grupo de rock.
Toca	VMIP3S0	tocar
el	DA0MS0	el
bajo	NCMS000	bajo
en	SPS00	en
un	DI0MS0	uno
grupo	NCMS000	grupo
de	SPS00	de
rock	NCMS000	rock
.	Fp	.

# text = El techo es demasiado bajo.
El	DA0MS0	el
techo	NCMS000	techo
es	VSIP3S0	ser
demasiado	RG	demasiado
bajo	AQ0MS0	bajo
.	Fp	.

# text = Entre sin llamar.
Entre	VMM03S0	entrar
sin	SPS00	sin
llamar	VMN0000	llamar
.	Fp	.

# text = Entre tú y yo, no me fío de él.
Entre	SPS00	entre
tú	PP2CSN00	tú
y	CC	y
yo	PP1CSN00	yo
,	Fc	,
no	RN	no
me	P010S000	yo
fío	VMIP1S0	fiar
de	SPS00	de
él	PP3MS000	él
.	Fp	.

# text = No dejes que entre el gato.
No	RN	no
dejes	VMSP2S0	dejar
que	CS	que
entre	VMSP3S0	entrar
el	DA0MS0	el
gato	NCMS000	gato
.	Fp	.

# text = Mete el dinero en un sobre y déjalo sobre la cómoda.
Mete	VMM02S0	meter
el	DA0MS0	el
dinero	NCMS000	dinero
en	SPS00	en
un	DI0MS0	uno
sobre	NCMS000	sobre
y	CC	y
deja	VMM02S0	dejar
lo	PP3MSA00	él
sobre	SPS00	sobre
la	DA0FS0	el
cómoda	NCFS000	cómoda
.	Fp	.

# text = Prefiero que sobre comida a que falte.
Prefiero	VMIP1S0	preferir
que	CS	que
sobre	VMSP3S0	sobrar
comida	NCFS000	comida
a	SPS00	a
que	CS	que
falte	VMSP3S0	faltar
.	Fp	.

# text = Para el coche, que me mareo.
Para	VMM02S0	parar
el	DA0MS0	el
coche	NCMS000	coche
,	Fc	,
que	CS	que
me	P010S000	yo
mareo	VMIP1S0	marear
.	Fp	.

# text = Para el coche necesito una funda nueva.
Para	SPS00	para
el	DA0MS0	el
coche	NCMS000	coche
necesito	VMIP1S0	necesitar
una	DI0FS0	uno
funda	NCFS000	funda
nueva	AQ0FS0	nuevo
.	Fp	.

# text = Este niño no para de hablar.
Este	DD0MS0	este
niño	NCMS000	niño
no	RN	no
para	VMIP3S0	parar
de	SPS00	de
hablar	VMN0000	hablar
.	Fp	.

# text = El autobús para justo delante del hospital.
El	DA0MS0	el
autobús	NCMS000	autobús
para	VMIP3S0	parar
justo	RG	justo
delante	RG	delante
de	SPS00	de
el	DA0MS0	el
hospital	NCMS000	hospital
.	Fp	.

# text = Como pan con todo.
Como	VMIP1S0	comer
pan	NCMS000	pan
con	SPS00	con
todo	PI0MS000	todo
.	Fp	.

# text = Es blanco como la leche.
Es	VSIP3S0	ser
blanco	AQ0MS0	blanco
como	CS	como
la	DA0FS0	el
leche	NCFS000	leche
.	Fp	.

# text = Yo como a las dos, como casi todo el mundo.
Yo	PP1CSN00	yo
como	VMIP1S0	comer
a	SPS00	a
las	DA0FP0	el
dos	PN0CP000	dos
,	Fc	,
como	CS	como
casi	RG	casi
todo	DI0MS0	todo
el	DA0MS0	el
mundo	NCMS000	mundo
.	Fp	.

# text = Sal de ahí ahora mismo.
Sal	VMM02S0	salir
de	SPS00	de
ahí	RG	ahí
ahora mismo	RG	ahora mismo
.	Fp	.

# text = Sal, pimienta y nuez moscada al gusto.
Sal	NCFS000	sal
,	Fc	,
pimienta	NCFS000	pimienta
y	CC	y
nuez	NCFS000	nuez
moscada	AQ0FS0	moscado
a	SPS00	a
el	DA0MS0	el
gusto	NCMS000	gusto
.	Fp	.

# text = Sal a tomar el aire, que te vendrá bien.
Sal	VMM02S0	salir
a	SPS00	a
tomar	VMN0000	tomar
el	DA0MS0	el
aire	NCMS000	aire
,	Fc	,
que	CS	que
te	PP2CS000	tú
vendrá	VMIF3S0	venir
bien	RG	bien
.	Fp	.

# text = Ve a ver quién es.
Ve	VMM02S0	ir
a	SPS00	a
ver	VMN0000	ver
quién	PT0CS000	quién
es	VSIP3S0	ser
.	Fp	.

# text = Mi abuela ya no ve bien de lejos.
Mi	DP1CSS	mi
abuela	NCFS000	abuela
ya	RG	ya
no	RN	no
ve	VMIP3S0	ver
bien	RG	bien
de	SPS00	de
lejos	RG	lejos
.	Fp	.

# text = Ve con cuidado, que el suelo está mojado.
Ve	VMM02S0	ir
con	SPS00	con
cuidado	NCMS000	cuidado
,	Fc	,
que	CS	que
el	DA0MS0	el
suelo	NCMS000	suelo
está	VMIP3S0	estar
mojado	AQ0MSP	mojado
.	Fp	.

# text = Ven a verme cuando quieras.
Ven	VMM02S0	venir
a	SPS00	a
ver	VMN0000	ver
me	PP1CS000	yo
cuando	CS	cuando
quieras	VMSP2S0	querer
.	Fp	.

# text = Ven la tele hasta las tantas y luego no se levantan.
Ven	VMIP3P0	ver
la	DA0FS0	el
tele	NCFS000	tele
hasta	SPS00	hasta
las	DA0FP0	el
tantas	PI0FP000	tanto
y	CC	y
luego	RG	luego
no	RN	no
se	P0300000	se
levantan	VMIP3P0	levantar
.	Fp	.

# text = Sé bueno y acábate la sopa.
Sé	VSM02S0	ser
bueno	AQ0MS0	bueno
y	CC	y
acaba	VMM02S0	acabar
te	PP2CS000	tú
la	DA0FS0	el
sopa	NCFS000	sopa
.	Fp	.

# text = Sé dónde vive, pero no sé su número.
Sé	VMIP1S0	saber
dónde	PT000000	dónde
vive	VMIP3S0	vivir
,	Fc	,
pero	CC	pero
no	RN	no
sé	VMIP1S0	saber
su	DP3CS0	su
número	NCMS000	número
.	Fp	.

# text = Sé tú misma y no te compares con nadie.
Sé	VSM02S0	ser
tú	PP2CSN00	tú
misma	AQ0FS0	mismo
y	CC	y
no	RN	no
te	P020S000	tú
compares	VMSP2S0	comparar
con	SPS00	con
nadie	PI0CS000	nadie
.	Fp	.

# text = Di algo, por favor.
Di	VMM02S0	decir
algo	PI0CS000	algo
,	Fc	,
por favor	RG	por favor
.	Fp	.

# text = Le di las llaves al conserje.
Le	PP3CSD00	él
di	VMIS1S0	dar
las	DA0FP0	el
llaves	NCFP000	llave
a	SPS00	a
el	DA0MS0	el
conserje	NCCS000	conserje
.	Fp	.

# text = Di un paseo por el puerto y volví al hotel.
Di	VMIS1S0	dar
un	DI0MS0	uno
paseo	NCMS000	paseo
por	SPS00	por
el	DA0MS0	el
puerto	NCMS000	puerto
y	CC	y
volví	VMIS1S0	volver
a	SPS00	a
el	DA0MS0	el
hotel	NCMS000	hotel
.	Fp	.

# text = Dime cuánto te debo.
Di	VMM02S0	decir
me	PP1CS000	yo
cuánto	PT0MS000	cuánto
te	PP2CS000	tú
debo	VMIP1S0	deber
.	Fp	.

# text = Dame la mano para cruzar.
Da	VMM02S0	dar
me	PP1CS000	yo
la	DA0FS0	el
mano	NCFS000	mano
para	SPS00	para
cruzar	VMN0000	cruzar
.	Fp	.

# text = Dale las gracias de mi parte.
Da	VMM02S0	dar
le	PP3CSD00	él
las	DA0FP0	el
gracias	NCFP000	gracia
de	SPS00	de
mi	DP1CSS	mi
parte	NCFS000	parte
.	Fp	.

# text = Dile que no estoy.
Di	VMM02S0	decir
le	PP3CSD00	él
que	CS	que
no	RN	no
estoy	VMIP1S0	estar
.	Fp	.

# text = Dinos qué te parece.
Di	VMM02S0	decir
nos	PP1CP000	yo
qué	PT0CS000	qué
te	PP2CS000	tú
parece	VMIP3S0	parecer
.	Fp	.

# text = Date una ducha y se te pasará.
Da	VMM02S0	dar
te	PP2CS000	tú
una	DI0FS0	uno
ducha	NCFS000	ducha
y	CC	y
se	P0300000	se
te	PP2CS000	tú
pasará	VMIF3S0	pasar
.	Fp	.

# text = Tómate un té y descansa.
Toma	VMM02S0	tomar
te	PP2CS000	tú
un	DI0MS0	uno
té	NCMS000	té
y	CC	y
descansa	VMM02S0	descansar
.	Fp	.

# text = El tomate está verde todavía.
El	DA0MS0	el
tomate	NCMS000	tomate
está	VMIP3S0	estar
verde	AQ0CS0	verde
todavía	RG	todavía
.	Fp	.

# text = Vete de aquí y no vuelvas.
Ve	VMM02S0	ir
te	PP2CS000	tú
de	SPS00	de
aquí	RG	aquí
y	CC	y
no	RN	no
vuelvas	VMSP2S0	volver
.	Fp	.

# text = Ponte el abrigo, que refresca.
Pon	VMM02S0	poner
te	PP2CS000	tú
el	DA0MS0	el
abrigo	NCMS000	abrigo
,	Fc	,
que	CS	que
refresca	VMIP3S0	refrescar
.	Fp	.

# text = Ponle más hielo.
Pon	VMM02S0	poner
le	PP3CSD00	él
más	RG	más
hielo	NCMS000	hielo
.	Fp	.

# text = Hazlo como te enseñé.
Haz	VMM02S0	hacer
lo	PP3MSA00	él
como	CS	como
te	PP2CS000	tú
enseñé	VMIS1S0	enseñar
.	Fp	.

# text = Tenlo preparado para las cinco.
Ten	VMM02S0	tener
lo	PP3MSA00	él
preparado	AQ0MSP	preparado
para	SPS00	para
las	DA0FP0	el
cinco	PN0CP000	cinco
.	Fp	.

# text = Dilo en voz alta.
Di	VMM02S0	decir
lo	PP3MSA00	él
en	SPS00	en
voz	NCFS000	voz
alta	AQ0FS0	alto
.	Fp	.

# text = Dales de comer a las gallinas.
Da	VMM02S0	dar
les	PP3CPD00	él
de	SPS00	de
comer	VMN0000	comer
a	SPS00	a
las	DA0FP0	el
gallinas	NCFP000	gallina
.	Fp	.

# text = Vela por sus hijos día y noche.
Vela	VMIP3S0	velar
por	SPS00	por
sus	DP3CP0	su
hijos	NCMP000	hijo
día	NCMS000	día
y	CC	y
noche	NCFS000	noche
.	Fp	.

# text = Enciende una vela si se va la luz.
Enciende	VMM02S0	encender
una	DI0FS0	uno
vela	NCFS000	vela
si	CS	si
se	P0300000	se
va	VMIP3S0	ir
la	DA0FS0	el
luz	NCFS000	luz
.	Fp	.

# text = Esa película es buenísima, no dejes de verla.
Esa	DD0FS0	ese
película	NCFS000	película
es	VSIP3S0	ser
buenísima	AQ0FS0	buenísimo
,	Fc	,
no	RN	no
dejes	VMSP2S0	dejar
de	SPS00	de
ver	VMN0000	ver
la	PP3FSA00	él
.	Fp	.

# text = Cómelo despacio.
Come	VMM02S0	comer
lo	PP3MSA00	él
despacio	RG	despacio
.	Fp	.

# text = Quiero verte pronto.
Quiero	VMIP1S0	querer
ver	VMN0000	ver
te	PP2CS000	tú
pronto	RG	pronto
.	Fp	.

# text = Idos a jugar al jardín.
Id	VMM02P0	ir
os	PP2CP000	tú
a	SPS00	a
jugar	VMN0000	jugar
a	SPS00	a
el	DA0MS0	el
jardín	NCMS000	jardín
.	Fp	.

# text = Estate quieto de una vez.
Está	VMM02S0	estar
te	PP2CS000	tú
quieto	AQ0MS0	quieto
de	SPS00	de
una	DN0FS0	uno
vez	NCFS000	vez
.	Fp	.

# text = La corta con unas tijeras y la guarda en un cajón.
La	PP3FSA00	él
corta	VMIP3S0	cortar
con	SPS00	con
unas	DI0FP0	uno
tijeras	NCFP000	tijera
y	CC	y
la	PP3FSA00	él
guarda	VMIP3S0	guardar
en	SPS00	en
un	DI0MS0	uno
cajón	NCMS000	cajón
.	Fp	.

# text = La falda le queda corta.
La	DA0FS0	el
falda	NCFS000	falda
le	PP3CSD00	él
queda	VMIP3S0	quedar
corta	AQ0FS0	corto
.	Fp	.

# text = Corta por la línea de puntos.
Corta	VMM02S0	cortar
por	SPS00	por
la	DA0FS0	el
línea	NCFS000	línea
de	SPS00	de
puntos	NCMP000	punto
.	Fp	.

# text = La limpia cada mañana con un trapo.
La	PP3FSA00	él
limpia	VMIP3S0	limpiar
cada	DI0CS0	cada
mañana	NCFS000	mañana
con	SPS00	con
un	DI0MS0	uno
trapo	NCMS000	trapo
.	Fp	.

# text = Limpia tus zapatos antes de entrar.
Limpia	VMM02S0	limpiar
tus	DP2CPS	tu
zapatos	NCMP000	zapato
antes	RG	antes
de	SPS00	de
entrar	VMN0000	entrar
.	Fp	.

# text = La toalla limpia está en el armario.
La	DA0FS0	el
toalla	NCFS000	toalla
limpia	AQ0FS0	limpio
está	VMIP3S0	estar
en	SPS00	en
el	DA0MS0	el
armario	NCMS000	armario
.	Fp	.

# text = La cura duele un poco, pero el tiempo lo cura todo.
La	DA0FS0	el
cura	NCFS000	cura
duele	VMIP3S0	doler
un poco	RG	un poco
,	Fc	,
pero	CC	pero
el	DA0MS0	el
tiempo	NCMS000	tiempo
lo	PP3MSA00	él
cura	VMIP3S0	curar
todo	PI0MS000	todo
.	Fp	.

# text = La ayuda llegó tarde.
La	DA0FS0	el
ayuda	NCFS000	ayuda
llegó	VMIS3S0	llegar
tarde	RG	tarde
.	Fp	.

# text = Su hija la ayuda con los papeles.
Su	DP3CS0	su
hija	NCFS000	hija
la	PP3FSA00	él
ayuda	VMIP3S0	ayudar
con	SPS00	con
los	DA0MP0	el
papeles	NCMP000	papel
.	Fp	.

# text = Ayuda a tu hermana con los deberes.
Ayuda	VMM02S0	ayudar
a	SPS00	a
tu	DP2CSS	tu
hermana	NCFS000	hermana
con	SPS00	con
los	DA0MP0	el
deberes	NCMP000	deber
.	Fp	.

# text = Ayuda mucho tener un horario fijo.
Ayuda	VMIP3S0	ayudar
mucho	RG	mucho
tener	VMN0000	tener
un	DI0MS0	uno
horario	NCMS000	horario
fijo	AQ0MS0	fijo
.	Fp	.

# text = La pregunta era fácil.
La	DA0FS0	el
pregunta	NCFS000	pregunta
era	VSII3S0	ser
fácil	AQ0CS0	fácil
.	Fp	.

# text = Pregunta en recepción si tienen toallas.
Pregunta	VMM02S0	preguntar
en	SPS00	en
recepción	NCFS000	recepción
si	CS	si
tienen	VMIP3P0	tener
toallas	NCFP000	toalla
.	Fp	.

# text = Si ve una revista, la compra.
Si	CS	si
ve	VMIP3S0	ver
una	DI0FS0	uno
revista	NCFS000	revista
,	Fc	,
la	PP3FSA00	él
compra	VMIP3S0	comprar
.	Fp	.

# text = La compra pesa demasiado.
La	DA0FS0	el
compra	NCFS000	compra
pesa	VMIP3S0	pesar
demasiado	RG	demasiado
.	Fp	.

# text = Compra huevos cuando salgas.
Compra	VMM02S0	comprar
huevos	NCMP000	huevo
cuando	CS	cuando
salgas	VMSP2S0	salir
.	Fp	.

# text = Los cuentos se los cuento yo.
Los	DA0MP0	el
cuentos	NCMP000	cuento
se	PP3CN000	se
los	PP3MPA00	él
cuento	VMIP1S0	contar
yo	PP1CSN00	yo
.	Fp	.

# text = Las notas las pego en la nevera.
Las	DA0FP0	el
notas	NCFP000	nota
las	PP3FPA00	él
pego	VMIP1S0	pegar
en	SPS00	en
la	DA0FS0	el
nevera	NCFS000	nevera
.	Fp	.

# text = ¿Notas algo distinto?
¿	Fia	¿
Notas	VMIP2S0	notar
algo	PI0CS000	algo
distinto	AQ0MS0	distinto
?	Fit	?

# text = Las cartas las guardas tú.
Las	DA0FP0	el
cartas	NCFP000	carta
las	PP3FPA00	él
guardas	VMIP2S0	guardar
tú	PP2CSN00	tú
.	Fp	.

# text = ¿Compras por internet?
¿	Fia	¿
Compras	VMIP2S0	comprar
por	SPS00	por
internet	NP00000	internet
?	Fit	?

# text = Las compras de diciembre me arruinan.
Las	DA0FP0	el
compras	NCFP000	compra
de	SPS00	de
diciembre	W	diciembre
me	PP1CS000	yo
arruinan	VMIP3P0	arruinar
.	Fp	.

# text = ¿Cenas con nosotros?
¿	Fia	¿
Cenas	VMIP2S0	cenar
con	SPS00	con
nosotros	PP1MP000	yo
?	Fit	?

# text = Las cenas de empresa son un suplicio.
Las	DA0FP0	el
cenas	NCFP000	cena
de	SPS00	de
empresa	NCFS000	empresa
son	VSIP3P0	ser
un	DI0MS0	uno
suplicio	NCMS000	suplicio
.	Fp	.

# text = ¿Por qué me preguntas eso?
¿	Fia	¿
Por	SPS00	por
qué	PT0CS000	qué
me	PP1CS000	yo
preguntas	VMIP2S0	preguntar
eso	PD0NS000	ese
?	Fit	?

# text = Preguntas frecuentes
Preguntas	NCFP000	pregunta
frecuentes	AQ0CP0	frecuente

# text = ¿Cuánto pesas?
¿	Fia	¿
Cuánto	PT0MS000	cuánto
pesas	VMIP2S0	pesar
?	Fit	?

# text = Si dudas, llámame.
Si	CS	si
dudas	VMIP2S0	dudar
,	Fc	,
llama	VMM02S0	llamar
me	PP1CS000	yo
.	Fp	.

# text = Tengo dudas sobre el contrato.
Tengo	VMIP1S0	tener
dudas	NCFP000	duda
sobre	SPS00	sobre
el	DA0MS0	el
contrato	NCMS000	contrato
.	Fp	.

# text = Siempre ganas tú.
Siempre	RG	siempre
ganas	VMIP2S0	ganar
tú	PP2CSN00	tú
.	Fp	.

# text = ¿Me ayudas a mover el sofá?
¿	Fia	¿
Me	PP1CS000	yo
ayudas	VMIP2S0	ayudar
a	SPS00	a
mover	VMN0000	mover
el	DA0MS0	el
sofá	NCMS000	sofá
?	Fit	?

# text = Ayudas para el alquiler
Ayudas	NCFP000	ayuda
para	SPS00	para
el	DA0MS0	el
alquiler	NCMS000	alquiler

# text = ¿Bajas o subo yo?
¿	Fia	¿
Bajas	VMIP2S0	bajar
o	CC	o
subo	VMIP1S0	subir
yo	PP1CSN00	yo
?	Fit	?

# text = ¿Apuestas algo?
¿	Fia	¿
Apuestas	VMIP2S0	apostar
algo	PI0CS000	algo
?	Fit	?

# text = ¿Pruebas un poco?
¿	Fia	¿
Pruebas	VMIP2S0	probar
un poco	RG	un poco
?	Fit	?

# text = No cortes el cable azul.
No	RN	no
cortes	VMSP2S0	cortar
el	DA0MS0	el
cable	NCMS000	cable
azul	AQ0CS0	azul
.	Fp	.

# text = Los cortes de luz son frecuentes.
Los	DA0MP0	el
cortes	NCMP000	corte
de	SPS00	de
luz	NCFS000	luz
son	VSIP3P0	ser
frecuentes	AQ0CP0	frecuente
.	Fp	.

# text = No te quejes tanto ni me cuentes tus penas.
No	RN	no
te	P020S000	tú
quejes	VMSP2S0	quejar
tanto	RG	tanto
ni	CC	ni
me	PP1CS000	yo
cuentes	VMSP2S0	contar
tus	DP2CPS	tu
penas	NCFP000	pena
.	Fp	.

# text = No toques nada hasta que yo llegue.
No	RN	no
toques	VMSP2S0	tocar
nada	PI0CS000	nada
hasta	SPS00	hasta
que	CS	que
yo	PP1CSN00	yo
llegue	VMSP1S0	llegar
.	Fp	.

# text = No cruces sin mirar.
No	RN	no
cruces	VMSP2S0	cruzar
sin	SPS00	sin
mirar	VMN0000	mirar
.	Fp	.

# text = Quiero que viajes y que disfrutes.
Quiero	VMIP1S0	querer
que	CS	que
viajes	VMSP2S0	viajar
y	CC	y
que	CS	que
disfrutes	VMSP2S0	disfrutar
.	Fp	.

# text = Los viajes largos me cansan.
Los	DA0MP0	el
viajes	NCMP000	viaje
largos	AQ0MP0	largo
me	PP1CS000	yo
cansan	VMIP3P0	cansar
.	Fp	.

# text = Firme aquí, por favor.
Firme	VMM03S0	firmar
aquí	RG	aquí
,	Fc	,
por favor	RG	por favor
.	Fp	.

# text = El suelo no parece muy firme.
El	DA0MS0	el
suelo	NCMS000	suelo
no	RN	no
parece	VMIP3S0	parecer
muy	RG	mucho
firme	AQ0CS0	firme
.	Fp	.

# text = Suelo levantarme a las siete.
Suelo	VMIP1S0	soler
levantar	VMN0000	levantar
me	PP1CS000	yo
a	SPS00	a
las	DA0FP0	el
siete	PN0CP000	siete
.	Fp	.

# text = Cierre la puerta al salir.
Cierre	VMM03S0	cerrar
la	DA0FS0	el
puerta	NCFS000	puerta
a	SPS00	a
el	DA0MS0	el
salir	VMN0000	salir
.	Fp	.

# text = Cierre de cremallera y forro de algodón.
Cierre	NCMS000	cierre
de	SPS00	de
cremallera	NCFS000	cremallera
y	CC	y
forro	NCMS000	forro
de	SPS00	de
algodón	NCMS000	algodón
.	Fp	.

# text = Pase y póngase cómodo.
Pase	VMM03S0	pasar
y	CC	y
ponga	VMM03S0	poner
se	PP3CN000	se
cómodo	AQ0MS0	cómodo
.	Fp	.

# text = Pase lo que pase, no sueltes la cuerda.
Pase	VMSP3S0	pasar
lo	DA0NS0	el
que	PR0CN000	que
pase	VMSP3S0	pasar
,	Fc	,
no	RN	no
sueltes	VMSP2S0	soltar
la	DA0FS0	el
cuerda	NCFS000	cuerda
.	Fp	.

# text = Tengo un pase para el museo.
Tengo	VMIP1S0	tener
un	DI0MS0	uno
pase	NCMS000	pase
para	SPS00	para
el	DA0MS0	el
museo	NCMS000	museo
.	Fp	.

# text = Informe de resultados del segundo trimestre
Informe	NCMS000	informe
de	SPS00	de
resultados	NCMP000	resultado
de	SPS00	de
el	DA0MS0	el
segundo	AO0MS0	segundo
trimestre	NCMS000	trimestre

# text = Informe al conductor si va a bajar.
Informe	VMM03S0	informar
a	SPS00	a
el	DA0MS0	el
conductor	NCMS000	conductor
si	CS	si
va	VMIP3S0	ir
a	SPS00	a
bajar	VMN0000	bajar
.	Fp	.

# text = Presente su documento en la entrada.
Presente	VMM03S0	presentar
su	DP3CS0	su
documento	NCMS000	documento
en	SPS00	en
la	DA0FS0	el
entrada	NCFS000	entrada
.	Fp	.

# text = Baile con ella, hombre.
Baile	VMM03S0	bailar
con	SPS00	con
ella	PP3FS000	él
,	Fc	,
hombre	I	hombre
.	Fp	.

# text = El baile empieza a medianoche.
El	DA0MS0	el
baile	NCMS000	baile
empieza	VMIP3S0	empezar
a medianoche	RG	a medianoche
.	Fp	.

# text = Cambio de planes: nos vemos en mi casa.
Cambio	NCMS000	cambio
de	SPS00	de
planes	NCMP000	plan
:	Fd	:
nos	P010P000	yo
vemos	VMIP1P0	ver
en	SPS00	en
mi	DP1CSS	mi
casa	NCFS000	casa
.	Fp	.

# text = Cambio las sábanas cada semana.
Cambio	VMIP1S0	cambiar
las	DA0FP0	el
sábanas	NCFP000	sábana
cada	DI0CS0	cada
semana	NCFS000	semana
.	Fp	.

# text = Regalo perfecto para los amantes del té.
Regalo	NCMS000	regalo
perfecto	AQ0MS0	perfecto
para	SPS00	para
los	DA0MP0	el
amantes	NCCP000	amante
de	SPS00	de
el	DA0MS0	el
té	NCMS000	té
.	Fp	.

# text = Paso de peatones a cien metros.
Paso	NCMS000	paso
de	SPS00	de
peatones	NCMP000	peatón
a	SPS00	a
cien	DN0CP0	cien
metros	NCMP000	metro
.	Fp	.

# text = Paso a buscarte a las seis.
Paso	VMIP1S0	pasar
a	SPS00	a
buscar	VMN0000	buscar
te	PP2CS000	tú
a	SPS00	a
las	DA0FP0	el
seis	PN0CP000	seis
.	Fp	.

# text = Camino cortado por obras.
Camino	NCMS000	camino
cortado	AQ0MSP	cortado
por	SPS00	por
obras	NCFP000	obra
.	Fp	.

# text = Estudio luminoso con vistas al río.
Estudio	NCMS000	estudio
luminoso	AQ0MS0	luminoso
con vistas a	SPS00	con vistas a
el	DA0MS0	el
río	NCMS000	río
.	Fp	.

# text = Estudio mejor con música.
Estudio	VMIP1S0	estudiar
mejor	RG	mejor
con	SPS00	con
música	NCFS000	música
.	Fp	.

# text = Pago con tarjeta, si no le importa.
Pago	VMIP1S0	pagar
con	SPS00	con
tarjeta	NCFS000	tarjeta
,	Fc	,
si	CS	si
no	RN	no
le	PP3CSD00	él
importa	VMIP3S0	importar
.	Fp	.

# text = Pago seguro y envío gratuito.
Pago	NCMS000	pago
seguro	AQ0MS0	seguro
y	CC	y
envío	NCMS000	envío
gratuito	AQ0MS0	gratuito
.	Fp	.

# text = Te lo envío esta tarde.
Te	PP2CS000	tú
lo	PP3MSA00	él
envío	VMIP1S0	enviar
esta	DD0FS0	este
tarde	NCFS000	tarde
.	Fp	.

# text = Peso lo mismo que hace diez años.
Peso	VMIP1S0	pesar
lo	DA0NS0	el
mismo	PI0MS000	mismo
que	CS	que
hace	VMIP3S0	hacer
diez	DN0CP0	diez
años	NCMP000	año
.	Fp	.

# text = El peso máximo es de veinte kilos.
El	DA0MS0	el
peso	NCMS000	peso
máximo	AQ0MS0	máximo
es	VSIP3S0	ser
de	SPS00	de
veinte	DN0CP0	veinte
kilos	NCMP000	kilo
.	Fp	.

# text = Saco buenas notas en química.
Saco	VMIP1S0	sacar
buenas	AQ0FP0	bueno
notas	NCFP000	nota
en	SPS00	en
química	NCFS000	química
.	Fp	.

# text = Lleva un saco de harina al hombro.
Lleva	VMIP3S0	llevar
un	DI0MS0	uno
saco	NCMS000	saco
de	SPS00	de
harina	NCFS000	harina
a	SPS00	a
el	DA0MS0	el
hombro	NCMS000	hombro
.	Fp	.

# text = Cierro los ojos y cuento ovejas.
Cierro	VMIP1S0	cerrar
los	DA0MP0	el
ojos	NCMP000	ojo
y	CC	y
cuento	VMIP1S0	contar
ovejas	NCFP000	oveja
.	Fp	.

# text = Salvo que llueva, comeremos en la terraza.
Salvo	SPS00	salvo
que	CS	que
llueva	VMSP3S0	llover
,	Fc	,
comeremos	VMIF1P0	comer
en	SPS00	en
la	DA0FS0	el
terraza	NCFS000	terraza
.	Fp	.

# text = Si salvo el curso, me voy de viaje.
Si	CS	si
salvo	VMIP1S0	salvar
el	DA0MS0	el
curso	NCMS000	curso
,	Fc	,
me	P010S000	yo
voy	VMIP1S0	ir
de	SPS00	de
viaje	NCMS000	viaje
.	Fp	.

# text = Consigo entradas gratis gracias a mi primo.
Consigo	VMIP1S0	conseguir
entradas	NCFP000	entrada
gratis	RG	gratis
gracias a	SPS00	gracias a
mi	DP1CSS	mi
primo	NCMS000	primo
.	Fp	.

# text = Siempre lleva consigo una libreta.
Siempre	RG	siempre
lleva	VMIP3S0	llevar
consigo	PP3CNO00	él
una	DI0FS0	uno
libreta	NCFS000	libreta
.	Fp	.

# text = Ojalá fuera viernes.
Ojalá	I	ojalá
fuera	VSSI3S0	ser
viernes	W	viernes
.	Fp	.

# text = Espérame fuera.
Espera	VMM02S0	esperar
me	PP1CS000	yo
fuera	RG	fuera
.	Fp	.

# text = Le pedí que fuera a la farmacia.
Le	PP3CSD00	él
pedí	VMIS1S0	pedir
que	CS	que
fuera	VMSI3S0	ir
a	SPS00	a
la	DA0FS0	el
farmacia	NCFS000	farmacia
.	Fp	.

# text = No era la primera vez que iba solo.
No	RN	no
era	VSII3S0	ser
la	DA0FS0	el
primera	AO0FS0	primero
vez	NCFS000	vez
que	PR0CN000	que
iba	VMII3S0	ir
solo	AQ0MS0	solo
.	Fp	.

# text = Solo tomo café solo.
Solo	RG	solo
tomo	VMIP1S0	tomar
café	NCMS000	café
solo	AQ0MS0	solo
.	Fp	.

# text = Un solo error y pierdes la partida.
Un	DI0MS0	uno
solo	AQ0MS0	solo
error	NCMS000	error
y	CC	y
pierdes	VMIP2S0	perder
la	DA0FS0	el
partida	NCFS000	partida
.	Fp	.

# text = Se quedó solo con el perro en la casa vacía.
Se	P0300000	se
quedó	VMIS3S0	quedar
solo	AQ0MS0	solo
con	SPS00	con
el	DA0MS0	el
perro	NCMS000	perro
en	SPS00	en
la	DA0FS0	el
casa	NCFS000	casa
vacía	AQ0FS0	vacío
.	Fp	.

# text = Este sabe más que aquel.
Este	PD0MS000	este
sabe	VMIP3S0	saber
más	RG	más
que	CS	que
aquel	PD0MS000	aquel
.	Fp	.

# text = Este sabor no lo conocía.
Este	DD0MS0	este
sabor	NCMS000	sabor
no	RN	no
lo	PP3MSA00	él
conocía	VMII3S0	conocer
.	Fp	.

# text = Ese lo vi el año pasado.
Ese	PD0MS000	ese
lo	PP3MSA00	él
vi	VMIS1S0	ver
el	DA0MS0	el
año pasado	W	año pasado
.	Fp	.

# text = Esta me gusta más, pero esa abriga.
Esta	PD0FS000	este
me	PP1CS000	yo
gusta	VMIP3S0	gustar
más	RG	más
,	Fc	,
pero	CC	pero
esa	PD0FS000	ese
abriga	VMIP3S0	abrigar
.	Fp	.

# text = Estos pican y esos no.
Estos	PD0MP000	este
pican	VMIP3P0	picar
y	CC	y
esos	PD0MP000	ese
no	RN	no
.	Fp	.

# text = El viento sopla del este.
El	DA0MS0	el
viento	NCMS000	viento
sopla	VMIP3S0	soplar
de	SPS00	de
el	DA0MS0	el
este	NCMS000	este
.	Fp	.

# text = Llamó al portero, pero este no contestó.
Llamó	VMIS3S0	llamar
a	SPS00	a
el	DA0MS0	el
portero	NCMS000	portero
,	Fc	,
pero	CC	pero
este	PD0MS000	este
no	RN	no
contestó	VMIS3S0	contestar
.	Fp	.

# text = Vivo cerca, a dos calles.
Vivo	VMIP1S0	vivir
cerca	RG	cerca
,	Fc	,
a	SPS00	a
dos	DN0CP0	dos
calles	NCFP000	calle
.	Fp	.

# text = Rosa riega las macetas y corta una rosa.
Rosa	NP00000	Rosa
riega	VMIP3S0	regar
las	DA0FP0	el
macetas	NCFP000	maceta
y	CC	y
corta	VMIP3S0	cortar
una	DI0FS0	uno
rosa	NCFS000	rosa
.	Fp	.

# text = Luz apagó la luz y cerró los ojos.
Luz	NP00000	Luz
apagó	VMIS3S0	apagar
la	DA0FS0	el
luz	NCFS000	luz
y	CC	y
cerró	VMIS3S0	cerrar
los	DA0MP0	el
ojos	NCMP000	ojo
.	Fp	.

# text = Pilar, trae las tijeras.
Pilar	NP00000	Pilar
,	Fc	,
trae	VMM02S0	traer
las	DA0FP0	el
tijeras	NCFP000	tijera
.	Fp	.

# text = Dolores tiene dolores de cabeza.
Dolores	NP00000	Dolores
tiene	VMIP3S0	tener
dolores	NCMP000	dolor
de	SPS00	de
cabeza	NCFS000	cabeza
.	Fp	.

# text = Lista de invitados
Lista	NCFS000	lista
de	SPS00	de
invitados	NCMP000	invitado

# text = ¿Estás lista?
¿	Fia	¿
Estás	VMIP2S0	estar
lista	AQ0FS0	listo
?	Fit	?

# text = Tira eso a la basura.
Tira	VMM02S0	tirar
eso	PD0NS000	ese
a	SPS00	a
la	DA0FS0	el
basura	NCFS000	basura
.	Fp	.

# text = Corta una tira de papel.
Corta	VMM02S0	cortar
una	DI0FS0	uno
tira	NCFS000	tira
de	SPS00	de
papel	NCMS000	papel
.	Fp	.

# text = Falta poco para el verano.
Falta	VMIP3S0	faltar
poco	RG	poco
para	SPS00	para
el	DA0MS0	el
verano	NCMS000	verano
.	Fp	.

# text = Fue una falta de respeto.
Fue	VSIS3S0	ser
una	DI0FS0	uno
falta	NCFS000	falta
de	SPS00	de
respeto	NCMS000	respeto
.	Fp	.

# text = Sobra una silla.
Sobra	VMIP3S0	sobrar
una	DI0FS0	uno
silla	NCFS000	silla
.	Fp	.

# text = Dura más si lo guardas en frío.
Dura	VMIP3S0	durar
más	RG	más
si	CS	si
lo	PP3MSA00	él
guardas	VMIP2S0	guardar
en	SPS00	en
frío	NCMS000	frío
.	Fp	.

# text = La carne está dura.
La	DA0FS0	el
carne	NCFS000	carne
está	VMIP3S0	estar
dura	AQ0FS0	duro
.	Fp	.

# text = Seca bien los vasos.
Seca	VMM02S0	secar
bien	RG	bien
los	DA0MP0	el
vasos	NCMP000	vaso
.	Fp	.

# text = Llena la botella y ciérrala.
Llena	VMM02S0	llenar
la	DA0FS0	el
botella	NCFS000	botella
y	CC	y
cierra	VMM02S0	cerrar
la	PP3FSA00	él
.	Fp	.

# text = La sala estaba llena.
La	DA0FS0	el
sala	NCFS000	sala
estaba	VMII3S0	estar
llena	AQ0FS0	lleno
.	Fp	.

# text = Marca registrada
Marca	NCFS000	marca
registrada	AQ0FSP	registrar

# text = Marca mi número y cuelga.
Marca	VMM02S0	marcar
mi	DP1CSS	mi
número	NCMS000	número
y	CC	y
cuelga	VMM02S0	colgar
.	Fp	.

# text = Espero que no tarde mucho, que ya es tarde.
Espero	VMIP1S0	esperar
que	CS	que
no	RN	no
tarde	VMSP3S0	tardar
mucho	RG	mucho
,	Fc	,
que	CS	que
ya	RG	ya
es	VSIP3S0	ser
tarde	RG	tarde
.	Fp	.

