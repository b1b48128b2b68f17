# Model-written and model-labelled.

# text = El jardinero riega el césped, poda el seto y barre las hojas.
El	DA0MS0	el
jardinero	NCMS000	jardinero
riega	VMIP3S0	regar
el	DA0MS0	el
césped	NCMS000	césped
,	Fc	,
poda	VMIP3S0	podar
el	DA0MS0	el
seto	NCMS000	seto
y	CC	y
barre	VMIP3S0	barrer
las	DA0FP0	el
hojas	NCFP000	hoja
.	Fp	.

# text = Tú riega el césped, que yo podo el seto.
Tú	PP2CSN00	tú
riega	VMM02S0	regar
el	DA0MS0	el
césped	NCMS000	césped
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
podo	VMIP1S0	podar
el	DA0MS0	el
seto	NCMS000	seto
.	Fp	.

# text = La máquina lava, centrifuga y seca en menos de dos horas.
La	DA0FS0	el
máquina	NCFS000	máquina
lava	VMIP3S0	lavar
,	Fc	,
centrifuga	VMIP3S0	centrifugar
y	CC	y
seca	VMIP3S0	secar
en menos de	SPS00	en menos de
dos	DN0CP0	dos
horas	NCFP000	hora
.	Fp	.

# text = Mi vecina cría canarios y vende jaulas de mimbre.
Mi	DP1CSS	mi
vecina	NCFS000	vecina
cría	VMIP3S0	criar
canarios	NCMP000	canario
y	CC	y
vende	VMIP3S0	vender
jaulas	NCFP000	jaula
de	SPS00	de
mimbre	NCMS000	mimbre
.	Fp	.

# text = La cría del canario exige paciencia.
La	DA0FS0	el
cría	NCFS000	cría
de	SPS00	de
el	DA0MS0	el
canario	NCMS000	canario
exige	VMIP3S0	exigir
paciencia	NCFS000	paciencia
.	Fp	.

# text = El portero revisa los bolsos, pide el carné y abre la puerta.
El	DA0MS0	el
portero	NCMS000	portero
revisa	VMIP3S0	revisar
los	DA0MP0	el
bolsos	NCMP000	bolso
,	Fc	,
pide	VMIP3S0	pedir
el	DA0MS0	el
carné	NCMS000	carné
y	CC	y
abre	VMIP3S0	abrir
la	DA0FS0	el
puerta	NCFS000	puerta
.	Fp	.

# text = Esta crema alivia el escozor, reduce la rojez y protege del frío.
Esta	DD0FS0	este
crema	NCFS000	crema
alivia	VMIP3S0	aliviar
el	DA0MS0	el
escozor	NCMS000	escozor
,	Fc	,
reduce	VMIP3S0	reducir
la	DA0FS0	el
rojez	NCFS000	rojez
y	CC	y
protege	VMIP3S0	proteger
de	SPS00	de
el	DA0MS0	el
frío	NCMS000	frío
.	Fp	.

# text = La aplicación cuenta tus pasos, mide tu pulso y calcula las calorías.
La	DA0FS0	el
aplicación	NCFS000	aplicación
cuenta	VMIP3S0	contar
tus	DP2CPS	tu
pasos	NCMP000	paso
,	Fc	,
mide	VMIP3S0	medir
tu	DP2CSS	tu
pulso	NCMS000	pulso
y	CC	y
calcula	VMIP3S0	calcular
las	DA0FP0	el
calorías	NCFP000	caloría
.	Fp	.

# text = Su marido cocina, plancha y lleva a los niños al colegio.
Su	DP3CS0	su
marido	NCMS000	marido
cocina	VMIP3S0	cocinar
,	Fc	,
plancha	VMIP3S0	planchar
y	CC	y
lleva	VMIP3S0	llevar
a	SPS00	a
los	DA0MP0	el
niños	NCMP000	niño
a	SPS00	a
el	DA0MS0	el
colegio	NCMS000	colegio
.	Fp	.

# text = La plancha nueva pesa menos y gasta poca luz.
La	DA0FS0	el
plancha	NCFS000	plancha
nueva	AQ0FS0	nuevo
pesa	VMIP3S0	pesar
menos	RG	menos
y	CC	y
gasta	VMIP3S0	gastar
poca	DI0FS0	poco
luz	NCFS000	luz
.	Fp	.

# text = El sensor capta el movimiento y enciende el foco del garaje.
El	DA0MS0	el
sensor	NCMS000	sensor
capta	VMIP3S0	captar
el	DA0MS0	el
movimiento	NCMS000	movimiento
y	CC	y
enciende	VMIP3S0	encender
el	DA0MS0	el
foco	NCMS000	foco
de	SPS00	de
el	DA0MS0	el
garaje	NCMS000	garaje
.	Fp	.

# text = Cada mañana, Elvira levanta la persiana, saca los toldos y coloca la fruta.
Cada	DI0CS0	cada
mañana	NCFS000	mañana
,	Fc	,
Elvira	NP00000	Elvira
levanta	VMIP3S0	levantar
la	DA0FS0	el
persiana	NCFS000	persiana
,	Fc	,
saca	VMIP3S0	sacar
los	DA0MP0	el
toldos	NCMP000	toldo
y	CC	y
coloca	VMIP3S0	colocar
la	DA0FS0	el
fruta	NCFS000	fruta
.	Fp	.

# text = Al final del cuento, el lobo resbala, cae al pozo y aprende la lección.
A	SPS00	a
el	DA0MS0	el
final	NCMS000	final
de	SPS00	de
el	DA0MS0	el
cuento	NCMS000	cuento
,	Fc	,
el	DA0MS0	el
lobo	NCMS000	lobo
resbala	VMIP3S0	resbalar
,	Fc	,
cae	VMIP3S0	caer
a	SPS00	a
el	DA0MS0	el
pozo	NCMS000	pozo
y	CC	y
aprende	VMIP3S0	aprender
la	DA0FS0	el
lección	NCFS000	lección
.	Fp	.

# text = Si nadie responde, la centralita graba el mensaje y corta la llamada.
Si	CS	si
nadie	PI0CS000	nadie
responde	VMIP3S0	responder
,	Fc	,
la	DA0FS0	el
centralita	NCFS000	centralita
graba	VMIP3S0	grabar
el	DA0MS0	el
mensaje	NCMS000	mensaje
y	CC	y
corta	VMIP3S0	cortar
la	DA0FS0	el
llamada	NCFS000	llamada
.	Fp	.

# text = Cuando llueve, el arroyo crece, arrastra ramas e inunda el vado.
Cuando	CS	cuando
llueve	VMIP3S0	llover
,	Fc	,
el	DA0MS0	el
arroyo	NCMS000	arroyo
crece	VMIP3S0	crecer
,	Fc	,
arrastra	VMIP3S0	arrastrar
ramas	NCFP000	rama
e	CC	e
inunda	VMIP3S0	inundar
el	DA0MS0	el
vado	NCMS000	vado
.	Fp	.

# text = Antes de despegar, la azafata cierra los maleteros y cuenta a los pasajeros.
Antes	RG	antes
de	SPS00	de
despegar	VMN0000	despegar
,	Fc	,
la	DA0FS0	el
azafata	NCFS000	azafata
cierra	VMIP3S0	cerrar
los	DA0MP0	el
maleteros	NCMP000	maletero
y	CC	y
cuenta	VMIP3S0	contar
a	SPS00	a
los	DA0MP0	el
pasajeros	NCMP000	pasajero
.	Fp	.

# text = Después, el juez lee la sentencia y levanta la sesión.
Después	RG	después
,	Fc	,
el	DA0MS0	el
juez	NCCS000	juez
lee	VMIP3S0	leer
la	DA0FS0	el
sentencia	NCFS000	sentencia
y	CC	y
levanta	VMIP3S0	levantar
la	DA0FS0	el
sesión	NCFS000	sesión
.	Fp	.

# text = La helada quema los brotes y arruina la cosecha.
La	DA0FS0	el
helada	NCFS000	helada
quema	VMIP3S0	quemar
los	DA0MP0	el
brotes	NCMP000	brote
y	CC	y
arruina	VMIP3S0	arruinar
la	DA0FS0	el
cosecha	NCFS000	cosecha
.	Fp	.

# text = Quien cosecha temprano vende más caro.
Quien	PR0CS000	quien
cosecha	VMIP3S0	cosechar
temprano	RG	temprano
vende	VMIP3S0	vender
más	RG	más
caro	AQ0MS0	caro
.	Fp	.

# text = La ley ampara al denunciante y castiga las represalias.
La	DA0FS0	el
ley	NCFS000	ley
ampara	VMIP3S0	amparar
a	SPS00	a
el	DA0MS0	el
denunciante	NCCS000	denunciante
y	CC	y
castiga	VMIP3S0	castigar
las	DA0FP0	el
represalias	NCFP000	represalia
.	Fp	.

# text = La lluvia cala la lona y moja los sacos.
La	DA0FS0	el
lluvia	NCFS000	lluvia
cala	VMIP3S0	calar
la	DA0FS0	el
lona	NCFS000	lona
y	CC	y
moja	VMIP3S0	mojar
los	DA0MP0	el
sacos	NCMP000	saco
.	Fp	.

# text = Fondeamos en una cala de aguas transparentes.
Fondeamos	VMIS1P0	fondear
en	SPS00	en
una	DI0FS0	uno
cala	NCFS000	cala
de	SPS00	de
aguas	NCFP000	agua
transparentes	AQ0CP0	transparente
.	Fp	.

# text = La niña pinta un barco y firma con su inicial.
La	DA0FS0	el
niña	NCFS000	niña
pinta	VMIP3S0	pintar
un	DI0MS0	uno
barco	NCMS000	barco
y	CC	y
firma	VMIP3S0	firmar
con	SPS00	con
su	DP3CS0	su
inicial	NCFS000	inicial
.	Fp	.

# text = Ese guiso tiene una pinta estupenda.
Ese	DD0MS0	ese
guiso	NCMS000	guiso
tiene	VMIP3S0	tener
una	DI0FS0	uno
pinta	NCFS000	pinta
estupenda	AQ0FS0	estupendo
.	Fp	.

# text = La firma del testigo falta en la última hoja.
La	DA0FS0	el
firma	NCFS000	firma
de	SPS00	de
el	DA0MS0	el
testigo	NCMS000	testigo
falta	VMIP3S0	faltar
en	SPS00	en
la	DA0FS0	el
última	AO0FS0	último
hoja	NCFS000	hoja
.	Fp	.

# text = El capataz manda, el peón carga y el dueño cobra.
El	DA0MS0	el
capataz	NCCS000	capataz
manda	VMIP3S0	mandar
,	Fc	,
el	DA0MS0	el
peón	NCMS000	peón
carga	VMIP3S0	cargar
y	CC	y
el	DA0MS0	el
dueño	NCMS000	dueño
cobra	VMIP3S0	cobrar
.	Fp	.

# text = La cobra alza la cabeza y ensancha el cuello.
La	DA0FS0	el
cobra	NCFS000	cobra
alza	VMIP3S0	alzar
la	DA0FS0	el
cabeza	NCFS000	cabeza
y	CC	y
ensancha	VMIP3S0	ensanchar
el	DA0MS0	el
cuello	NCMS000	cuello
.	Fp	.

# text = La carga viaja sujeta con cinchas.
La	DA0FS0	el
carga	NCFS000	carga
viaja	VMIP3S0	viajar
sujeta	AQ0FSP	sujeto
con	SPS00	con
cinchas	NCFP000	cincha
.	Fp	.

# text = Una abrazadera sujeta el tubo a la pared.
Una	DI0FS0	uno
abrazadera	NCFS000	abrazadera
sujeta	VMIP3S0	sujetar
el	DA0MS0	el
tubo	NCMS000	tubo
a	SPS00	a
la	DA0FS0	el
pared	NCFS000	pared
.	Fp	.

# text = La monja reza, borda y vela a los enfermos.
La	DA0FS0	el
monja	NCFS000	monja
reza	VMIP3S0	rezar
,	Fc	,
borda	VMIP3S0	bordar
y	CC	y
vela	VMIP3S0	velar
a	SPS00	a
los	DA0MP0	el
enfermos	NCMP000	enfermo
.	Fp	.

# text = Se apagó la vela y nos quedamos a oscuras.
Se	P0300000	se
apagó	VMIS3S0	apagar
la	DA0FS0	el
vela	NCFS000	vela
y	CC	y
nos	P010P000	yo
quedamos	VMIS1P0	quedar
a oscuras	RG	a oscuras
.	Fp	.

# text = Tiraron el lastre por la borda.
Tiraron	VMIS3P0	tirar
el	DA0MS0	el
lastre	NCMS000	lastre
por	SPS00	por
la	DA0FS0	el
borda	NCFS000	borda
.	Fp	.

# text = La prensa critica la medida y reclama explicaciones.
La	DA0FS0	el
prensa	NCFS000	prensa
critica	VMIP3S0	criticar
la	DA0FS0	el
medida	NCFS000	medida
y	CC	y
reclama	VMIP3S0	reclamar
explicaciones	NCFP000	explicación
.	Fp	.

# text = El operario prensa la uva y trasiega el mosto.
El	DA0MS0	el
operario	NCMS000	operario
prensa	VMIP3S0	prensar
la	DA0FS0	el
uva	NCFS000	uva
y	CC	y
trasiega	VMIP3S0	trasegar
el	DA0MS0	el
mosto	NCMS000	mosto
.	Fp	.

# text = La empresa contrata personal y amplía su nave.
La	DA0FS0	el
empresa	NCFS000	empresa
contrata	VMIP3S0	contratar
personal	NCMS000	personal
y	CC	y
amplía	VMIP3S0	ampliar
su	DP3CS0	su
nave	NCFS000	nave
.	Fp	.

# text = La contrata de limpieza vence en marzo.
La	DA0FS0	el
contrata	NCFS000	contrata
de	SPS00	de
limpieza	NCFS000	limpieza
vence	VMIP3S0	vencer
en	SPS00	en
marzo	W	marzo
.	Fp	.

# text = Esa pregunta sobra.
Esa	DD0FS0	ese
pregunta	NCFS000	pregunta
sobra	VMIP3S0	sobrar
.	Fp	.

# text = La cuenta incluye el pan y la propina.
La	DA0FS0	el
cuenta	NCFS000	cuenta
incluye	VMIP3S0	incluir
el	DA0MS0	el
pan	NCMS000	pan
y	CC	y
la	DA0FS0	el
propina	NCFS000	propina
.	Fp	.

# text = La tormenta amenaza la vendimia.
La	DA0FS0	el
tormenta	NCFS000	tormenta
amenaza	VMIP3S0	amenazar
la	DA0FS0	el
vendimia	NCFS000	vendimia
.	Fp	.

# text = La amenaza resultó ser una broma.
La	DA0FS0	el
amenaza	NCFS000	amenaza
resultó	VMIS3S0	resultar
ser	VSN0000	ser
una	DI0FS0	uno
broma	NCFS000	broma
.	Fp	.

# text = La tela encoge y la lana pica.
La	DA0FS0	el
tela	NCFS000	tela
encoge	VMIP3S0	encoger
y	CC	y
la	DA0FS0	el
lana	NCFS000	lana
pica	VMIP3S0	picar
.	Fp	.

# text = El ruido molesta a los vecinos de abajo.
El	DA0MS0	el
ruido	NCMS000	ruido
molesta	VMIP3S0	molestar
a	SPS00	a
los	DA0MP0	el
vecinos	NCMP000	vecino
de	SPS00	de
abajo	RG	abajo
.	Fp	.

# text = Es una tos molesta, pero inofensiva.
Es	VSIP3S0	ser
una	DI0FS0	uno
tos	NCFS000	tos
molesta	AQ0FS0	molesto
,	Fc	,
pero	CC	pero
inofensiva	AQ0FS0	inofensivo
.	Fp	.

# text = La enfermera cura la herida y cambia la venda.
La	DA0FS0	el
enfermera	NCFS000	enfermera
cura	VMIP3S0	curar
la	DA0FS0	el
herida	NCFS000	herida
y	CC	y
cambia	VMIP3S0	cambiar
la	DA0FS0	el
venda	NCFS000	venda
.	Fp	.

# text = El cura bendijo las barcas.
El	DA0MS0	el
cura	NCMS000	cura
bendijo	VMIS3S0	bendecir
las	DA0FP0	el
barcas	NCFP000	barca
.	Fp	.

# text = No hay cura para esa manía.
No	RN	no
hay	VAIP3S0	haber
cura	NCFS000	cura
para	SPS00	para
esa	DD0FS0	ese
manía	NCFS000	manía
.	Fp	.

# text = Dile que venda el coche cuanto antes.
Di	VMM02S0	decir
le	PP3CSD00	él
que	CS	que
venda	VMSP3S0	vender
el	DA0MS0	el
coche	NCMS000	coche
cuanto antes	RG	cuanto antes
.	Fp	.

# text = El perro ronda la mesa y mendiga las sobras.
El	DA0MS0	el
perro	NCMS000	perro
ronda	VMIP3S0	rondar
la	DA0FS0	el
mesa	NCFS000	mesa
y	CC	y
mendiga	VMIP3S0	mendigar
las	DA0FP0	el
sobras	NCFP000	sobra
.	Fp	.

# text = La próxima ronda la pago yo.
La	DA0FS0	el
próxima	AQ0FS0	próximo
ronda	NCFS000	ronda
la	PP3FSA00	él
pago	VMIP1S0	pagar
yo	PP1CSN00	yo
.	Fp	.

# text = La sombra de la higuera refresca el patio.
La	DA0FS0	el
sombra	NCFS000	sombra
de	SPS00	de
la	DA0FS0	el
higuera	NCFS000	higuera
refresca	VMIP3S0	refrescar
el	DA0MS0	el
patio	NCMS000	patio
.	Fp	.

# text = La bomba achica el agua de la bodega.
La	DA0FS0	el
bomba	NCFS000	bomba
achica	VMIP3S0	achicar
el	DA0MS0	el
agua	NCFS000	agua
de	SPS00	de
la	DA0FS0	el
bodega	NCFS000	bodega
.	Fp	.

# text = Mi hija nada como un pez y no teme nada.
Mi	DP1CSS	mi
hija	NCFS000	hija
nada	VMIP3S0	nadar
como	CS	como
un	DI0MS0	uno
pez	NCMS000	pez
y	CC	y
no	RN	no
teme	VMIP3S0	temer
nada	PI0CS000	nada
.	Fp	.

# text = La corriente arrastra la arena y forma una barra.
La	DA0FS0	el
corriente	NCFS000	corriente
arrastra	VMIP3S0	arrastrar
la	DA0FS0	el
arena	NCFS000	arena
y	CC	y
forma	VMIP3S0	formar
una	DI0FS0	uno
barra	NCFS000	barra
.	Fp	.

# text = La junta estudia el caso y aplaza la votación.
La	DA0FS0	el
junta	NCFS000	junta
estudia	VMIP3S0	estudiar
el	DA0MS0	el
caso	NCMS000	caso
y	CC	y
aplaza	VMIP3S0	aplazar
la	DA0FS0	el
votación	NCFS000	votación
.	Fp	.

# text = El niño junta piedras y las guarda en una lata.
El	DA0MS0	el
niño	NCMS000	niño
junta	VMIP3S0	juntar
piedras	NCFP000	piedra
y	CC	y
las	PP3FPA00	él
guarda	VMIP3S0	guardar
en	SPS00	en
una	DI0FS0	uno
lata	NCFS000	lata
.	Fp	.

# text = El guarda cierra el parque a las diez.
El	DA0MS0	el
guarda	NCCS000	guarda
cierra	VMIP3S0	cerrar
el	DA0MS0	el
parque	NCMS000	parque
a	SPS00	a
las	DA0FP0	el
diez	PN0CP000	diez
.	Fp	.

# text = La doctora receta poco y escucha mucho.
La	DA0FS0	el
doctora	NCFS000	doctora
receta	VMIP3S0	recetar
poco	RG	poco
y	CC	y
escucha	VMIP3S0	escuchar
mucho	RG	mucho
.	Fp	.

# text = La escucha activa requiere práctica.
La	DA0FS0	el
escucha	NCFS000	escucha
activa	AQ0FS0	activo
requiere	VMIP3S0	requerir
práctica	NCFS000	práctica
.	Fp	.

# text = El delantero practica los penaltis después de entrenar.
El	DA0MS0	el
delantero	NCMS000	delantero
practica	VMIP3S0	practicar
los	DA0MP0	el
penaltis	NCMP000	penalti
después	RG	después
de	SPS00	de
entrenar	VMN0000	entrenar
.	Fp	.

# text = La veleta gira y señala el norte.
La	DA0FS0	el
veleta	NCFS000	veleta
gira	VMIP3S0	girar
y	CC	y
señala	VMIP3S0	señalar
el	DA0MS0	el
norte	NCMS000	norte
.	Fp	.

# text = La gira termina en Asunción.
La	DA0FS0	el
gira	NCFS000	gira
termina	VMIP3S0	terminar
en	SPS00	en
Asunción	NP00000	Asunción
.	Fp	.

# text = Esa marca fabrica neumáticos y patrocina carreras.
Esa	DD0FS0	ese
marca	NCFS000	marca
fabrica	VMIP3S0	fabricar
neumáticos	NCMP000	neumático
y	CC	y
patrocina	VMIP3S0	patrocinar
carreras	NCFP000	carrera
.	Fp	.

# text = La cinta mide cinco metros y se enrolla sola.
La	DA0FS0	el
cinta	NCFS000	cinta
mide	VMIP3S0	medir
cinco	DN0CP0	cinco
metros	NCMP000	metro
y	CC	y
se	P0300000	se
enrolla	VMIP3S0	enrollar
sola	AQ0FS0	solo
.	Fp	.

# text = La duda ofende.
La	DA0FS0	el
duda	NCFS000	duda
ofende	VMIP3S0	ofender
.	Fp	.

# text = Nadie duda de tu palabra.
Nadie	PI0CS000	nadie
duda	VMIP3S0	dudar
de	SPS00	de
tu	DP2CSS	tu
palabra	NCFS000	palabra
.	Fp	.

# text = La reforma afecta a los pensionistas y entra en vigor mañana.
La	DA0FS0	el
reforma	NCFS000	reforma
afecta	VMIP3S0	afectar
a	SPS00	a
los	DA0MP0	el
pensionistas	NCCP000	pensionista
y	CC	y
entra	VMIP3S0	entrar
en	SPS00	en
vigor	NCMS000	vigor
mañana	RG	mañana
.	Fp	.

# text = El ayuntamiento reforma la plaza y planta naranjos.
El	DA0MS0	el
ayuntamiento	NCMS000	ayuntamiento
reforma	VMIP3S0	reformar
la	DA0FS0	el
plaza	NCFS000	plaza
y	CC	y
planta	VMIP3S0	plantar
naranjos	NCMP000	naranjo
.	Fp	.

# text = La planta baja alberga la biblioteca.
La	DA0FS0	el
planta	NCFS000	planta
baja	AQ0FS0	bajo
alberga	VMIP3S0	albergar
la	DA0FS0	el
biblioteca	NCFS000	biblioteca
.	Fp	.

# text = La marea baja deja al descubierto las rocas.
La	DA0FS0	el
marea	NCFS000	marea
baja	AQ0FS0	bajo
deja	VMIP3S0	dejar
a el descubierto	RG	al descubierto
las	DA0FP0	el
rocas	NCFP000	roca
.	Fp	.

# text = La fiebre baja con un baño tibio.
La	DA0FS0	el
fiebre	NCFS000	fiebre
baja	VMIP3S0	bajar
con	SPS00	con
un	DI0MS0	uno
baño	NCMS000	baño
tibio	AQ0MS0	tibio
.	Fp	.

# text = La cuerda tensa vibra más deprisa.
La	DA0FS0	el
cuerda	NCFS000	cuerda
tensa	AQ0FS0	tenso
vibra	VMIP3S0	vibrar
más	RG	más
deprisa	RG	deprisa
.	Fp	.

# text = El arquero tensa la cuerda y apunta.
El	DA0MS0	el
arquero	NCMS000	arquero
tensa	VMIP3S0	tensar
la	DA0FS0	el
cuerda	NCFS000	cuerda
y	CC	y
apunta	VMIP3S0	apuntar
.	Fp	.

# text = La ropa seca está en el cesto.
La	DA0FS0	el
ropa	NCFS000	ropa
seca	AQ0FS0	seco
está	VMIP3S0	estar
en	SPS00	en
el	DA0MS0	el
cesto	NCMS000	cesto
.	Fp	.

# text = El viento seca la ropa en un rato.
El	DA0MS0	el
viento	NCMS000	viento
seca	VMIP3S0	secar
la	DA0FS0	el
ropa	NCFS000	ropa
en	SPS00	en
un	DI0MS0	uno
rato	NCMS000	rato
.	Fp	.

# text = La sala vacía olía a cera.
La	DA0FS0	el
sala	NCFS000	sala
vacía	AQ0FS0	vacío
olía	VMII3S0	oler
a	SPS00	a
cera	NCFS000	cera
.	Fp	.

# text = El camión vacía los contenedores de madrugada.
El	DA0MS0	el
camión	NCMS000	camión
vacía	VMIP3S0	vaciar
los	DA0MP0	el
contenedores	NCMP000	contenedor
de	SPS00	de
madrugada	NCFS000	madrugada
.	Fp	.

# text = Una mirada limpia vale más que mil promesas.
Una	DI0FS0	uno
mirada	NCFS000	mirada
limpia	AQ0FS0	limpio
vale	VMIP3S0	valer
más	RG	más
que	CS	que
mil	DN0CP0	mil
promesas	NCFP000	promesa
.	Fp	.

# text = La brigada limpia las cunetas cada otoño.
La	DA0FS0	el
brigada	NCFS000	brigada
limpia	VMIP3S0	limpiar
las	DA0FP0	el
cunetas	NCFP000	cuneta
cada	DI0CS0	cada
otoño	NCMS000	otoño
.	Fp	.

# text = La falda corta le queda mejor.
La	DA0FS0	el
falda	NCFS000	falda
corta	AQ0FS0	corto
le	PP3CSD00	él
queda	VMIP3S0	quedar
mejor	RG	mejor
.	Fp	.

# text = Este cuchillo corta el pan sin desmigarlo.
Este	DD0MS0	este
cuchillo	NCMS000	cuchillo
corta	VMIP3S0	cortar
el	DA0MS0	el
pan	NCMS000	pan
sin	SPS00	sin
desmigar	VMN0000	desmigar
lo	PP3MSA00	él
.	Fp	.

# text = La obra completa ocupa doce tomos.
La	DA0FS0	el
obra	NCFS000	obra
completa	AQ0FS0	completo
ocupa	VMIP3S0	ocupar
doce	DN0CP0	doce
tomos	NCMP000	tomo
.	Fp	.

# text = Un epílogo completa el volumen.
Un	DI0MS0	uno
epílogo	NCMS000	epílogo
completa	VMIP3S0	completar
el	DA0MS0	el
volumen	NCMS000	volumen
.	Fp	.

# text = La lista adjunta recoge los precios.
La	DA0FS0	el
lista	NCFS000	lista
adjunta	AQ0FS0	adjunto
recoge	VMIP3S0	recoger
los	DA0MP0	el
precios	NCMP000	precio
.	Fp	.

# text = La fruta madura atrae a las avispas.
La	DA0FS0	el
fruta	NCFS000	fruta
madura	AQ0FS0	maduro
atrae	VMIP3S0	atraer
a	SPS00	a
las	DA0FP0	el
avispas	NCFP000	avispa
.	Fp	.

# text = El aguacate madura antes envuelto en papel.
El	DA0MS0	el
aguacate	NCMS000	aguacate
madura	VMIP3S0	madurar
antes	RG	antes
envuelto	AQ0MSP	envuelto
en	SPS00	en
papel	NCMS000	papel
.	Fp	.

# text = La vida activa alarga los años.
La	DA0FS0	el
vida	NCFS000	vida
activa	AQ0FS0	activo
alarga	VMIP3S0	alargar
los	DA0MP0	el
años	NCMP000	año
.	Fp	.

# text = El humo activa la alarma.
El	DA0MS0	el
humo	NCMS000	humo
activa	VMIP3S0	activar
la	DA0FS0	el
alarma	NCFS000	alarma
.	Fp	.

# text = Una respuesta sincera ahorra disgustos.
Una	DI0FS0	uno
respuesta	NCFS000	respuesta
sincera	AQ0FS0	sincero
ahorra	VMIP3S0	ahorrar
disgustos	NCMP000	disgusto
.	Fp	.

# text = La pieza suelta golpea la carcasa.
La	DA0FS0	el
pieza	NCFS000	pieza
suelta	AQ0FS0	suelto
golpea	VMIP3S0	golpear
la	DA0FS0	el
carcasa	NCFS000	carcasa
.	Fp	.

# text = El calamar suelta tinta y escapa.
El	DA0MS0	el
calamar	NCMS000	calamar
suelta	VMIP3S0	soltar
tinta	NCFS000	tinta
y	CC	y
escapa	VMIP3S0	escapar
.	Fp	.

# text = Una cifra aproximada me basta.
Una	DI0FS0	uno
cifra	NCFS000	cifra
aproximada	AQ0FSP	aproximado
me	PP1CS000	yo
basta	VMIP3S0	bastar
.	Fp	.

# text = La carne cruda dura poco fuera de la nevera.
La	DA0FS0	el
carne	NCFS000	carne
cruda	AQ0FS0	crudo
dura	VMIP3S0	durar
poco	RG	poco
fuera	RG	fuera
de	SPS00	de
la	DA0FS0	el
nevera	NCFS000	nevera
.	Fp	.

# text = La cama dura me destroza la espalda.
La	DA0FS0	el
cama	NCFS000	cama
dura	AQ0FS0	duro
me	PP1CS000	yo
destroza	VMIP3S0	destrozar
la	DA0FS0	el
espalda	NCFS000	espalda
.	Fp	.

# text = Bajo al sótano y subo el vino.
Bajo	VMIP1S0	bajar
a	SPS00	a
el	DA0MS0	el
sótano	NCMS000	sótano
y	CC	y
subo	VMIP1S0	subir
el	DA0MS0	el
vino	NCMS000	vino
.	Fp	.

# text = El gato duerme bajo la mesa camilla.
El	DA0MS0	el
gato	NCMS000	gato
duerme	VMIP3S0	dormir
bajo	SPS00	bajo
la	DA0FS0	el
mesa	NCFS000	mesa
camilla	NCFS000	camilla
.	Fp	.

# text = Habla más bajo, que nos oyen.
Habla	VMM02S0	hablar
más	RG	más
bajo	RG	bajo
,	Fc	,
que	CS	que
nos	PP1CP000	yo
oyen	VMIP3P0	oír
.	Fp	.

# text = El techo es demasiado bajo para esa lámpara.
El	DA0MS0	el
techo	NCMS000	techo
es	VSIP3S0	ser
demasiado	RG	demasiado
bajo	AQ0MS0	bajo
para	SPS00	para
esa	DD0FS0	ese
lámpara	NCFS000	lámpara
.	Fp	.

# text = Sobre la cómoda había un sobre lacrado.
Sobre	SPS00	sobre
la	DA0FS0	el
cómoda	NCFS000	cómoda
había	VAII3S0	haber
un	DI0MS0	uno
sobre	NCMS000	sobre
lacrado	AQ0MSP	lacrado
.	Fp	.

# text = Más vale que sobre comida.
Más	RG	más
vale	VMIP3S0	valer
que	CS	que
sobre	VMSP3S0	sobrar
comida	NCFS000	comida
.	Fp	.

# text = Entre usted, que hace frío.
Entre	VMM03S0	entrar
usted	PP2CS00P	tú
,	Fc	,
que	CS	que
hace	VMIP3S0	hacer
frío	NCMS000	frío
.	Fp	.

# text = No dejes que entre el perro.
No	RN	no
dejes	VMSP2S0	dejar
que	CS	que
entre	VMSP3S0	entrar
el	DA0MS0	el
perro	NCMS000	perro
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

# text = El tren no para en esta estación.
El	DA0MS0	el
tren	NCMS000	tren
no	RN	no
para	VMIP3S0	parar
en	SPS00	en
esta	DD0FS0	este
estación	NCFS000	estación
.	Fp	.

# text = Esto es para que pares de quejarte.
Esto	PD0NS000	este
es	VSIP3S0	ser
para	SPS00	para
que	CS	que
pares	VMSP2S0	parar
de	SPS00	de
quejar	VMN0000	quejar
te	PP2CS000	tú
.	Fp	.

# text = Compré tres pares de calcetines.
Compré	VMIS1S0	comprar
tres	DN0CP0	tres
pares	NCMP000	par
de	SPS00	de
calcetines	NCMP000	calcetín
.	Fp	.

# text = Como poco pan, pero como mucha fruta.
Como	VMIP1S0	comer
poco	DI0MS0	poco
pan	NCMS000	pan
,	Fc	,
pero	CC	pero
como	VMIP1S0	comer
mucha	DI0FS0	mucho
fruta	NCFS000	fruta
.	Fp	.

# text = Como llegues tarde, te quedas fuera.
Como	CS	como
llegues	VMSP2S0	llegar
tarde	RG	tarde
,	Fc	,
te	P020S000	tú
quedas	VMIP2S0	quedar
fuera	RG	fuera
.	Fp	.

# text = Aunque fuera gratis, no iría.
Aunque	CS	aunque
fuera	VSSI3S0	ser
gratis	RG	gratis
,	Fc	,
no	RN	no
iría	VMIC1S0	ir
.	Fp	.

# text = Salvo los archivos y apago el ordenador.
Salvo	VMIP1S0	salvar
los	DA0MP0	el
archivos	NCMP000	archivo
y	CC	y
apago	VMIP1S0	apagar
el	DA0MS0	el
ordenador	NCMS000	ordenador
.	Fp	.

# text = Vinieron todos salvo el abuelo.
Vinieron	VMIS3P0	venir
todos	PI0MP000	todo
salvo	SPS00	salvo
el	DA0MS0	el
abuelo	NCMS000	abuelo
.	Fp	.

# text = Cabe otra maleta si aprietas.
Cabe	VMIP3S0	caber
otra	DI0FS0	otro
maleta	NCFS000	maleta
si	CS	si
aprietas	VMIP2S0	apretar
.	Fp	.

# text = Sé bueno y préstame tus apuntes.
Sé	VSM02S0	ser
bueno	AQ0MS0	bueno
y	CC	y
presta	VMM02S0	prestar
me	PP1CS000	yo
tus	DP2CPS	tu
apuntes	NCMP000	apunte
.	Fp	.

# text = Ya sé que no es culpa tuya.
Ya	RG	ya
sé	VMIP1S0	saber
que	CS	que
no	RN	no
es	VSIP3S0	ser
culpa	NCFS000	culpa
tuya	DP2FSS	tuyo
.	Fp	.

# text = Ve despacio, que hay hielo.
Ve	VMM02S0	ir
despacio	RG	despacio
,	Fc	,
que	CS	que
hay	VAIP3S0	haber
hielo	NCMS000	hielo
.	Fp	.

# text = Mi padre ya no ve bien de cerca.
Mi	DP1CSS	mi
padre	NCMS000	padre
ya	RG	ya
no	RN	no
ve	VMIP3S0	ver
bien	RG	bien
de	SPS00	de
cerca	RG	cerca
.	Fp	.

# text = Ven, que te enseño el taller.
Ven	VMM02S0	venir
,	Fc	,
que	CS	que
te	PP2CS000	tú
enseño	VMIP1S0	enseñar
el	DA0MS0	el
taller	NCMS000	taller
.	Fp	.

# text = Desde la torre se ven tres provincias.
Desde	SPS00	desde
la	DA0FS0	el
torre	NCFS000	torre
se	P0000000	se
ven	VMIP3P0	ver
tres	DN0CP0	tres
provincias	NCFP000	provincia
.	Fp	.

# text = Sal de ahí ahora mismo.
Sal	VMM02S0	salir
de	SPS00	de
ahí	RG	ahí
ahora mismo	RG	ahora mismo
.	Fp	.

# text = Sal y pimienta al gusto.
Sal	NCFS000	sal
y	CC	y
pimienta	NCFS000	pimienta
a	SPS00	a
el	DA0MS0	el
gusto	NCMS000	gusto
.	Fp	.

# text = Di algo, por favor.
Di	VMM02S0	decir
algo	PI0CS000	algo
,	Fc	,
por favor	RG	por favor
.	Fp	.

# text = Di un rodeo para no encontrármelo.
Di	VMIS1S0	dar
un	DI0MS0	uno
rodeo	NCMS000	rodeo
para	SPS00	para
no	RN	no
encontrar	VMN0000	encontrar
me	PP1CS000	yo
lo	PP3MSA00	él
.	Fp	.

# text = ¿Viste el eclipse de anoche?
¿	Fia	¿
Viste	VMIS2S0	ver
el	DA0MS0	el
eclipse	NCMS000	eclipse
de	SPS00	de
anoche	RG	anoche
?	Fit	?

# text = Ella viste siempre de negro.
Ella	PP3FS000	él
viste	VMIP3S0	vestir
siempre	RG	siempre
de	SPS00	de
negro	NCMS000	negro
.	Fp	.

# text = Vino tinto no queda, solo blanco.
Vino	NCMS000	vino
tinto	AQ0MS0	tinto
no	RN	no
queda	VMIP3S0	quedar
,	Fc	,
solo	RG	solo
blanco	AQ0MS0	blanco
.	Fp	.

# text = Vino el cartero y dejó un aviso.
Vino	VMIS3S0	venir
el	DA0MS0	el
cartero	NCMS000	cartero
y	CC	y
dejó	VMIS3S0	dejar
un	DI0MS0	uno
aviso	NCMS000	aviso
.	Fp	.

# text = Traje unos pasteles para la merienda.
Traje	VMIS1S0	traer
unos	DI0MP0	uno
pasteles	NCMP000	pastel
para	SPS00	para
la	DA0FS0	el
merienda	NCFS000	merienda
.	Fp	.

# text = El traje le viene grande.
El	DA0MS0	el
traje	NCMS000	traje
le	PP3CSD00	él
viene	VMIP3S0	venir
grande	AQ0CS0	grande
.	Fp	.

# text = Siento mucho lo de tu perro.
Siento	VMIP1S0	sentir
mucho	RG	mucho
lo	DA0NS0	el
de	SPS00	de
tu	DP2CSS	tu
perro	NCMS000	perro
.	Fp	.

# text = Me siento siempre en la última fila.
Me	P010S000	yo
siento	VMIP1S0	sentar
siempre	RG	siempre
en	SPS00	en
la	DA0FS0	el
última	AO0FS0	último
fila	NCFS000	fila
.	Fp	.

# text = Siento al niño en la trona y le doy el puré.
Siento	VMIP1S0	sentar
a	SPS00	a
el	DA0MS0	el
niño	NCMS000	niño
en	SPS00	en
la	DA0FS0	el
trona	NCFS000	trona
y	CC	y
le	PP3CSD00	él
doy	VMIP1S0	dar
el	DA0MS0	el
puré	NCMS000	puré
.	Fp	.

# text = Creo que ha sido un malentendido.
Creo	VMIP1S0	creer
que	CS	que
ha	VAIP3S0	haber
sido	VSP00SM	ser
un	DI0MS0	uno
malentendido	NCMS000	malentendido
.	Fp	.

# text = Creo una carpeta para cada cliente y guardo allí sus facturas.
Creo	VMIP1S0	crear
una	DI0FS0	uno
carpeta	NCFS000	carpeta
para	SPS00	para
cada	DI0CS0	cada
cliente	NCCS000	cliente
y	CC	y
guardo	VMIP1S0	guardar
allí	RG	allí
sus	DP3CP0	su
facturas	NCFP000	factura
.	Fp	.

# text = Ojalá crea lo que le digo.
Ojalá	I	ojalá
crea	VMSP3S0	creer
lo	DA0NS0	el
que	PR0CN000	que
le	PP3CSD00	él
digo	VMIP1S0	decir
.	Fp	.

# text = El roce crea electricidad estática.
El	DA0MS0	el
roce	NCMS000	roce
crea	VMIP3S0	crear
electricidad	NCFS000	electricidad
estática	AQ0FS0	estático
.	Fp	.

# text = Suelo desayunar de pie.
Suelo	VMIP1S0	soler
desayunar	VMN0000	desayunar
de pie	RG	de pie
.	Fp	.

# text = Suelo de mármol y paredes de estuco.
Suelo	NCMS000	suelo
de	SPS00	de
mármol	NCMS000	mármol
y	CC	y
paredes	NCFP000	pared
de	SPS00	de
estuco	NCMS000	estuco
.	Fp	.

# text = Río cada vez que me acuerdo.
Río	VMIP1S0	reír
cada vez que	CS	cada vez que
me	P010S000	yo
acuerdo	VMIP1S0	acordar
.	Fp	.

# text = Río abajo hay una poza honda.
Río	NCMS000	río
abajo	RG	abajo
hay	VAIP3S0	haber
una	DI0FS0	uno
poza	NCFS000	poza
honda	AQ0FS0	hondo
.	Fp	.

# text = Cuento contigo para la mudanza.
Cuento	VMIP1S0	contar
contigo	PP2CSO00	tú
para	SPS00	para
la	DA0FS0	el
mudanza	NCFS000	mudanza
.	Fp	.

# text = Lavo la lechuga y la escurro bien.
Lavo	VMIP1S0	lavar
la	DA0FS0	el
lechuga	NCFS000	lechuga
y	CC	y
la	PP3FSA00	él
escurro	VMIP1S0	escurrir
bien	RG	bien
.	Fp	.

# text = Las llaves las dejé donde las dejas tú.
Las	DA0FP0	el
llaves	NCFP000	llave
las	PP3FPA00	él
dejé	VMIS1S0	dejar
donde	PR000000	donde
las	PP3FPA00	él
dejas	VMIP2S0	dejar
tú	PP2CSN00	tú
.	Fp	.

# text = Los libros los presto, pero los discos no.
Los	DA0MP0	el
libros	NCMP000	libro
los	PP3MPA00	él
presto	VMIP1S0	prestar
,	Fc	,
pero	CC	pero
los	DA0MP0	el
discos	NCMP000	disco
no	RN	no
.	Fp	.

# text = La ayuda la pidió demasiado tarde.
La	DA0FS0	el
ayuda	NCFS000	ayuda
la	PP3FSA00	él
pidió	VMIS3S0	pedir
demasiado	RG	demasiado
tarde	RG	tarde
.	Fp	.

# text = La llamo y no contesta.
La	PP3FSA00	él
llamo	VMIP1S0	llamar
y	CC	y
no	RN	no
contesta	VMIP3S0	contestar
.	Fp	.

# text = La llama de la vela temblaba.
La	DA0FS0	el
llama	NCFS000	llama
de	SPS00	de
la	DA0FS0	el
vela	NCFS000	vela
temblaba	VMII3S0	temblar
.	Fp	.

# text = Su madre la llama todos los domingos.
Su	DP3CS0	su
madre	NCFS000	madre
la	PP3FSA00	él
llama	VMIP3S0	llamar
todos	DI0MP0	todo
los	DA0MP0	el
domingos	NCMP000	domingo
.	Fp	.

# text = Las cuentas no cuadran.
Las	DA0FP0	el
cuentas	NCFP000	cuenta
no	RN	no
cuadran	VMIP3P0	cuadrar
.	Fp	.

# text = Si las cuentas otra vez, verás que falta una.
Si	CS	si
las	PP3FPA00	él
cuentas	VMIP2S0	contar
otra	DI0FS0	otro
vez	NCFS000	vez
,	Fc	,
verás	VMIF2S0	ver
que	CS	que
falta	VMIP3S0	faltar
una	PI0FS000	uno
.	Fp	.

# text = La cena la preparo yo.
La	DA0FS0	el
cena	NCFS000	cena
la	PP3FSA00	él
preparo	VMIP1S0	preparar
yo	PP1CSN00	yo
.	Fp	.

# text = Los cambio por unos más grandes.
Los	PP3MPA00	él
cambio	VMIP1S0	cambiar
por	SPS00	por
unos	PI0MP000	uno
más	RG	más
grandes	AQ0CP0	grande
.	Fp	.

# text = La visita duró toda la tarde.
La	DA0FS0	el
visita	NCFS000	visita
duró	VMIS3S0	durar
toda	DI0FS0	todo
la	DA0FS0	el
tarde	NCFS000	tarde
.	Fp	.

# text = Su nieto la visita cada semana.
Su	DP3CS0	su
nieto	NCMS000	nieto
la	PP3FSA00	él
visita	VMIP3S0	visitar
cada	DI0CS0	cada
semana	NCFS000	semana
.	Fp	.

# text = Las compras se pagan en caja.
Las	DA0FP0	el
compras	NCFP000	compra
se	P0000000	se
pagan	VMIP3P0	pagar
en	SPS00	en
caja	NCFS000	caja
.	Fp	.

# text = Si las compras hoy, te salen más baratas.
Si	CS	si
las	PP3FPA00	él
compras	VMIP2S0	comprar
hoy	RG	hoy
,	Fc	,
te	PP2CS000	tú
salen	VMIP3P0	salir
más	RG	más
baratas	AQ0FP0	barato
.	Fp	.

# text = Lo pinto de azul y lo cuelgo en la entrada.
Lo	PP3MSA00	él
pinto	VMIP1S0	pintar
de	SPS00	de
azul	NCMS000	azul
y	CC	y
lo	PP3MSA00	él
cuelgo	VMIP1S0	colgar
en	SPS00	en
la	DA0FS0	el
entrada	NCFS000	entrada
.	Fp	.

# text = Lo malo es que no tengo escalera.
Lo	DA0NS0	el
malo	AQ0MS0	malo
es	VSIP3S0	ser
que	CS	que
no	RN	no
tengo	VMIP1S0	tener
escalera	NCFS000	escalera
.	Fp	.

# text = Lo busco y no lo encuentro.
Lo	PP3MSA00	él
busco	VMIP1S0	buscar
y	CC	y
no	RN	no
lo	PP3MSA00	él
encuentro	VMIP1S0	encontrar
.	Fp	.

# text = ¿La notas más delgada?
¿	Fia	¿
La	PP3FSA00	él
notas	VMIP2S0	notar
más	RG	más
delgada	AQ0FS0	delgado
?	Fit	?

# text = Las notas salen el viernes.
Las	DA0FP0	el
notas	NCFP000	nota
salen	VMIP3P0	salir
el	DA0MS0	el
viernes	W	viernes
.	Fp	.

# text = ¿Tú fumas o bebes?
¿	Fia	¿
Tú	PP2CSN00	tú
fumas	VMIP2S0	fumar
o	CC	o
bebes	VMIP2S0	beber
?	Fit	?

# text = ¿Por qué dudas tanto?
¿	Fia	¿
Por	SPS00	por
qué	PT0CS000	qué
dudas	VMIP2S0	dudar
tanto	RG	tanto
?	Fit	?

# text = Tus dudas son razonables.
Tus	DP2CPS	tu
dudas	NCFP000	duda
son	VSIP3P0	ser
razonables	AQ0CP0	razonable
.	Fp	.

# text = Si faltas otra vez, pierdes la plaza.
Si	CS	si
faltas	VMIP2S0	faltar
otra	DI0FS0	otro
vez	NCFS000	vez
,	Fc	,
pierdes	VMIP2S0	perder
la	DA0FS0	el
plaza	NCFS000	plaza
.	Fp	.

# text = Cometió tres faltas de ortografía.
Cometió	VMIS3S0	cometer
tres	DN0CP0	tres
faltas	NCFP000	falta
de	SPS00	de
ortografía	NCFS000	ortografía
.	Fp	.

# text = ¿Cuándo visitas a tus suegros?
¿	Fia	¿
Cuándo	PT000000	cuándo
visitas	VMIP2S0	visitar
a	SPS00	a
tus	DP2CPS	tu
suegros	NCMP000	suegro
?	Fit	?

# text = Cocinas mejor que tu padre.
Cocinas	VMIP2S0	cocinar
mejor	RG	mejor
que	CS	que
tu	DP2CSS	tu
padre	NCMS000	padre
.	Fp	.

# text = Cocinas y baños a medida.
Cocinas	NCFP000	cocina
y	CC	y
baños	NCMP000	baño
a	SPS00	a
medida	NCFS000	medida
.	Fp	.

# text = Preguntas demasiado, jovencito.
Preguntas	VMIP2S0	preguntar
demasiado	RG	demasiado
,	Fc	,
jovencito	NCMS000	jovencito
.	Fp	.

# text = Preguntas frecuentes sobre el envío
Preguntas	NCFP000	pregunta
frecuentes	AQ0CP0	frecuente
sobre	SPS00	sobre
el	DA0MS0	el
envío	NCMS000	envío

# text = Pruebas la salsa y, si está sosa, le echas sal.
Pruebas	VMIP2S0	probar
la	DA0FS0	el
salsa	NCFS000	salsa
y	CC	y
,	Fc	,
si	CS	si
está	VMIP3S0	estar
sosa	AQ0FS0	soso
,	Fc	,
le	PP3CSD00	él
echas	VMIP2S0	echar
sal	NCFS000	sal
.	Fp	.

# text = Pruebas de acceso para mayores de veinticinco años
Pruebas	NCFP000	prueba
de	SPS00	de
acceso	NCMS000	acceso
para	SPS00	para
mayores	NCCP000	mayor
de	SPS00	de
veinticinco	DN0CP0	veinticinco
años	NCMP000	año

# text = Llamas al timbre y esperas a que te abran.
Llamas	VMIP2S0	llamar
a	SPS00	a
el	DA0MS0	el
timbre	NCMS000	timbre
y	CC	y
esperas	VMIP2S0	esperar
a	SPS00	a
que	CS	que
te	PP2CS000	tú
abran	VMSP3P0	abrir
.	Fp	.

# text = Llamas de varios metros devoraban el almacén.
Llamas	NCFP000	llama
de	SPS00	de
varios	DI0MP0	varios
metros	NCMP000	metro
devoraban	VMII3P0	devorar
el	DA0MS0	el
almacén	NCMS000	almacén
.	Fp	.

# text = Aunque protestes, iremos.
Aunque	CS	aunque
protestes	VMSP2S0	protestar
,	Fc	,
iremos	VMIF1P0	ir
.	Fp	.

# text = Cuando cortes el césped, avísame.
Cuando	CS	cuando
cortes	VMSP2S0	cortar
el	DA0MS0	el
césped	NCMS000	césped
,	Fc	,
avisa	VMM02S0	avisar
me	PP1CS000	yo
.	Fp	.

# text = Habrá cortes de agua en todo el barrio.
Habrá	VAIF3S0	haber
cortes	NCMP000	corte
de	SPS00	de
agua	NCFS000	agua
en	SPS00	en
todo	DI0MS0	todo
el	DA0MS0	el
barrio	NCMS000	barrio
.	Fp	.

# text = No tomes el desvío hasta que pases el puente.
No	RN	no
tomes	VMSP2S0	tomar
el	DA0MS0	el
desvío	NCMS000	desvío
hasta	SPS00	hasta
que	CS	que
pases	VMSP2S0	pasar
el	DA0MS0	el
puente	NCMS000	puente
.	Fp	.

# text = Nos regalaron dos pases para el estreno.
Nos	PP1CP000	yo
regalaron	VMIS3P0	regalar
dos	DN0CP0	dos
pases	NCMP000	pase
para	SPS00	para
el	DA0MS0	el
estreno	NCMS000	estreno
.	Fp	.

# text = Quiero que ajustes los frenos y que cambies el aceite.
Quiero	VMIP1S0	querer
que	CS	que
ajustes	VMSP2S0	ajustar
los	DA0MP0	el
frenos	NCMP000	freno
y	CC	y
que	CS	que
cambies	VMSP2S0	cambiar
el	DA0MS0	el
aceite	NCMS000	aceite
.	Fp	.

# text = Espero que el viaje no se te haga largo.
Espero	VMIP1S0	esperar
que	CS	que
el	DA0MS0	el
viaje	NCMS000	viaje
no	RN	no
se	P0300000	se
te	PP2CS000	tú
haga	VMSP3S0	hacer
largo	AQ0MS0	largo
.	Fp	.

# text = Es mejor que viaje de día el abuelo.
Es	VSIP3S0	ser
mejor	AQ0CS0	mejor
que	CS	que
viaje	VMSP3S0	viajar
de	SPS00	de
día	NCMS000	día
el	DA0MS0	el
abuelo	NCMS000	abuelo
.	Fp	.

# text = Que descanses y que sueñes con los angelitos.
Que	CS	que
descanses	VMSP2S0	descansar
y	CC	y
que	CS	que
sueñes	VMSP2S0	soñar
con	SPS00	con
los	DA0MP0	el
angelitos	NCMP000	angelito
.	Fp	.

# text = Vete a dormir, que mañana hay examen.
Ve	VMM02S0	ir
te	PP2CS000	tú
a	SPS00	a
dormir	VMN0000	dormir
,	Fc	,
que	CS	que
mañana	RG	mañana
hay	VAIP3S0	haber
examen	NCMS000	examen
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

# text = Un tomate maduro y un diente de ajo.
Un	DI0MS0	uno
tomate	NCMS000	tomate
maduro	AQ0MS0	maduro
y	CC	y
un	DI0MS0	uno
diente	NCMS000	diente
de	SPS00	de
ajo	NCMS000	ajo
.	Fp	.

# text = Tómate el jarabe sin rechistar.
Toma	VMM02S0	tomar
te	PP2CS000	tú
el	DA0MS0	el
jarabe	NCMS000	jarabe
sin	SPS00	sin
rechistar	VMN0000	rechistar
.	Fp	.

# text = Verte así me parte el alma.
Ver	VMN0000	ver
te	PP2CS000	tú
así	RG	así
me	PP1CS000	yo
parte	VMIP3S0	partir
el	DA0MS0	el
alma	NCFS000	alma
.	Fp	.

# text = Velas aromáticas y jabones artesanos
Velas	NCFP000	vela
aromáticas	AQ0FP0	aromático
y	CC	y
jabones	NCMP000	jabón
artesanos	AQ0MP0	artesano

# text = Ponte derecho y mira al frente.
Pon	VMM02S0	poner
te	PP2CS000	tú
derecho	AQ0MS0	derecho
y	CC	y
mira	VMM02S0	mirar
a	SPS00	a
el	DA0MS0	el
frente	NCMS000	frente
.	Fp	.

# text = Dime con quién hablo, por favor.
Di	VMM02S0	decir
me	PP1CS000	yo
con	SPS00	con
quién	PT0CS000	quién
hablo	VMIP1S0	hablar
,	Fc	,
por favor	RG	por favor
.	Fp	.

# text = Cierre de caja y arqueo diario
Cierre	NCMS000	cierre
de	SPS00	de
caja	NCFS000	caja
y	CC	y
arqueo	NCMS000	arqueo
diario	AQ0MS0	diario

# text = Cierre la puerta al salir.
Cierre	VMM03S0	cerrar
la	DA0FS0	el
puerta	NCFS000	puerta
a	SPS00	a
el	DA0MS0	el
salir	VMN0000	salir
.	Fp	.

# text = Ajuste del brillo y del contraste
Ajuste	NCMS000	ajuste
de	SPS00	de
el	DA0MS0	el
brillo	NCMS000	brillo
y	CC	y
de	SPS00	de
el	DA0MS0	el
contraste	NCMS000	contraste

# text = Ajuste el volumen con la rueda lateral.
Ajuste	VMM03S0	ajustar
el	DA0MS0	el
volumen	NCMS000	volumen
con	SPS00	con
la	DA0FS0	el
rueda	NCFS000	rueda
lateral	AQ0CS0	lateral
.	Fp	.

# text = Envío gratuito a partir de treinta euros
Envío	NCMS000	envío
gratuito	AQ0MS0	gratuito
a partir de	SPS00	a partir de
treinta	DN0CP0	treinta
euros	Zm	euro

# text = Envío los documentos esta misma tarde.
Envío	VMIP1S0	enviar
los	DA0MP0	el
documentos	NCMP000	documento
esta	DD0FS0	este
misma	DI0FS0	mismo
tarde	NCFS000	tarde
.	Fp	.

# text = Consulta de saldo y últimos movimientos
Consulta	NCFS000	consulta
de	SPS00	de
saldo	NCMS000	saldo
y	CC	y
últimos	AO0MP0	último
movimientos	NCMP000	movimiento

# text = Consulta tu saldo desde cualquier cajero.
Consulta	VMM02S0	consultar
tu	DP2CSS	tu
saldo	NCMS000	saldo
desde	SPS00	desde
cualquier	DI0CS0	cualquiera
cajero	NCMS000	cajero
.	Fp	.

# text = Descarga de facturas anteriores
Descarga	NCFS000	descarga
de	SPS00	de
facturas	NCFP000	factura
anteriores	AQ0CP0	anterior

# text = Descarga la guía y léela con calma.
Descarga	VMM02S0	descargar
la	DA0FS0	el
guía	NCFS000	guía
y	CC	y
lee	VMM02S0	leer
la	PP3FSA00	él
con	SPS00	con
calma	NCFS000	calma
.	Fp	.

# text = Reserva natural de las dunas
Reserva	NCFS000	reserva
natural	AQ0CS0	natural
de	SPS00	de
las	DA0FP0	el
dunas	NCFP000	duna

# text = Reserva ya tu plaza y paga después.
Reserva	VMM02S0	reservar
ya	RG	ya
tu	DP2CSS	tu
plaza	NCFS000	plaza
y	CC	y
paga	VMM02S0	pagar
después	RG	después
.	Fp	.

# text = Uso correcto del extintor
Uso	NCMS000	uso
correcto	AQ0MS0	correcto
de	SPS00	de
el	DA0MS0	el
extintor	NCMS000	extintor

# text = Cuidado de las plantas de interior
Cuidado	NCMS000	cuidado
de	SPS00	de
las	DA0FP0	el
plantas	NCFP000	planta
de	SPS00	de
interior	NCMS000	interior

# text = Cómo quitar el óxido de una sartén
Cómo	PT000000	cómo
quitar	VMN0000	quitar
el	DA0MS0	el
óxido	NCMS000	óxido
de	SPS00	de
una	DI0FS0	uno
sartén	NCFS000	sartén

# text = Qué hacer si pierdes el pasaporte
Qué	PT0CS000	qué
hacer	VMN0000	hacer
si	CS	si
pierdes	VMIP2S0	perder
el	DA0MS0	el
pasaporte	NCMS000	pasaporte

# text = Historia y origen del nombre
Historia	NCFS000	historia
y	CC	y
origen	NCMS000	origen
de	SPS00	de
el	DA0MS0	el
nombre	NCMS000	nombre

# text = Véase también
Vea	VMM03S0	ver
se	PP3CN000	se
también	RG	también

# text = Efectos secundarios y contraindicaciones
Efectos	NCMP000	efecto
secundarios	AQ0MP0	secundario
y	CC	y
contraindicaciones	NCFP000	contraindicación

