# Model-written and model-labelled.

# text = Si te aburres, ordena tu cuarto o saca al perro.
Si	CS	si
te	P020S000	tú
aburres	VMIP2S0	aburrir
,	Fc	,
ordena	VMM02S0	ordenar
tu	DP2CSS	tu
cuarto	NCMS000	cuarto
o	CC	o
saca	VMM02S0	sacar
a	SPS00	a
el	DA0MS0	el
perro	NCMS000	perro
.	Fp	.

# text = Papá, frena, que nos pasamos la salida.
Papá	NCMS000	papá
,	Fc	,
frena	VMM02S0	frenar
,	Fc	,
que	CS	que
nos	P010P000	yo
pasamos	VMIP1P0	pasar
la	DA0FS0	el
salida	NCFS000	salida
.	Fp	.

# text = ¿Bato los huevos con el azúcar o por separado?
¿	Fia	¿
Bato	VMIP1S0	batir
los	DA0MP0	el
huevos	NCMP000	huevo
con	SPS00	con
el	DA0MS0	el
azúcar	NCCS000	azúcar
o	CC	o
por separado	RG	por separado
?	Fit	?

# text = Tú sujeta la escalera y no mires hacia arriba.
Tú	PP2CSN00	tú
sujeta	VMM02S0	sujetar
la	DA0FS0	el
escalera	NCFS000	escalera
y	CC	y
no	RN	no
mires	VMSP2S0	mirar
hacia	SPS00	hacia
arriba	RG	arriba
.	Fp	.

# text = Abrigaos, que en la sierra está helando.
Abrigad	VMM02P0	abrigar
os	PP2CP000	tú
,	Fc	,
que	CS	que
en	SPS00	en
la	DA0FS0	el
sierra	NCFS000	sierra
está	VMIP3S0	estar
helando	VMG0000	helar
.	Fp	.

# text = ¿Riego también las de la terraza?
¿	Fia	¿
Riego	VMIP1S0	regar
también	RG	también
las	DA0FP0	el
de	SPS00	de
la	DA0FS0	el
terraza	NCFS000	terraza
?	Fit	?

# text = Cuando llegues a la pensión, pregunta por doña Herminia.
Cuando	CS	cuando
llegues	VMSP2S0	llegar
a	SPS00	a
la	DA0FS0	el
pensión	NCFS000	pensión
,	Fc	,
pregunta	VMM02S0	preguntar
por	SPS00	por
doña	NCFS000	doña
Herminia	NP00000	Herminia
.	Fp	.

# text = Vamos, levanta, que son casi las doce.
Vamos	I	vamos
,	Fc	,
levanta	VMM02S0	levantar
,	Fc	,
que	CS	que
son	VSIP3P0	ser
casi	RG	casi
las	DA0FP0	el
doce	PN0CP000	doce
.	Fp	.

# text = No me lo expliques otra vez, que ya lo entendí.
No	RN	no
me	PP1CS000	yo
lo	PP3MSA00	él
expliques	VMSP2S0	explicar
otra	DI0FS0	otro
vez	NCFS000	vez
,	Fc	,
que	CS	que
ya	RG	ya
lo	PP3MSA00	él
entendí	VMIS1S0	entender
.	Fp	.

# text = ¿Fue tu primo el que ganó la rifa?
¿	Fia	¿
Fue	VSIS3S0	ser
tu	DP2CSS	tu
primo	NCMS000	primo
el	DA0MS0	el
que	PR0CN000	que
ganó	VMIS3S0	ganar
la	DA0FS0	el
rifa	NCFS000	rifa
?	Fit	?

# text = ¿Fue tu primo a la manifestación?
¿	Fia	¿
Fue	VMIS3S0	ir
tu	DP2CSS	tu
primo	NCMS000	primo
a	SPS00	a
la	DA0FS0	el
manifestación	NCFS000	manifestación
?	Fit	?

# text = Señor, apague el cigarro, que aquí no se puede fumar.
Señor	NCMS000	señor
,	Fc	,
apague	VMM03S0	apagar
el	DA0MS0	el
cigarro	NCMS000	cigarro
,	Fc	,
que	CS	que
aquí	RG	aquí
no	RN	no
se	P0000000	se
puede	VMIP3S0	poder
fumar	VMN0000	fumar
.	Fp	.

# text = Al salir, tira la basura y cierra con dos vueltas.
A	SPS00	a
el	DA0MS0	el
salir	VMN0000	salir
,	Fc	,
tira	VMM02S0	tirar
la	DA0FS0	el
basura	NCFS000	basura
y	CC	y
cierra	VMM02S0	cerrar
con	SPS00	con
dos	DN0CP0	dos
vueltas	NCFP000	vuelta
.	Fp	.

# text = ¿Subo la calefacción o estás bien así?
¿	Fia	¿
Subo	VMIP1S0	subir
la	DA0FS0	el
calefacción	NCFS000	calefacción
o	CC	o
estás	VMIP2S0	estar
bien	RG	bien
así	RG	así
?	Fit	?

# text = Bueno, tú piénsalo y mañana me contestas.
Bueno	I	bueno
,	Fc	,
tú	PP2CSN00	tú
piensa	VMM02S0	pensar
lo	PP3MSA00	él
y	CC	y
mañana	RG	mañana
me	PP1CS000	yo
contestas	VMIP2S0	contestar
.	Fp	.

# text = Mijo, termina la tarea y luego juegas.
Mijo	NCMS000	mijo
,	Fc	,
termina	VMM02S0	terminar
la	DA0FS0	el
tarea	NCFS000	tarea
y	CC	y
luego	RG	luego
juegas	VMIP2S0	jugar
.	Fp	.

# text = Si hace falta, empeño el reloj.
Si	CS	si
hace falta	VMIP3S0	hacer falta
,	Fc	,
empeño	VMIP1S0	empeñar
el	DA0MS0	el
reloj	NCMS000	reloj
.	Fp	.

# text = Aparta, que mancho.
Aparta	VMM02S0	apartar
,	Fc	,
que	CS	que
mancho	VMIP1S0	manchar
.	Fp	.

# text = ¿Desde cuándo usas lentes?
¿	Fia	¿
Desde	SPS00	desde
cuándo	PT000000	cuándo
usas	VMIP2S0	usar
lentes	NCFP000	lente
?	Fit	?

# text = Por favor, baja la voz, que el niño duerme.
Por favor	RG	por favor
,	Fc	,
baja	VMM02S0	bajar
la	DA0FS0	el
voz	NCFS000	voz
,	Fc	,
que	CS	que
el	DA0MS0	el
niño	NCMS000	niño
duerme	VMIP3S0	dormir
.	Fp	.

# text = Reconócelo, te morías de ganas de venir.
Reconoce	VMM02S0	reconocer
lo	PP3MSA00	él
,	Fc	,
te	P020S000	tú
morías	VMII2S0	morir
de	SPS00	de
ganas	NCFP000	gana
de	SPS00	de
venir	VMN0000	venir
.	Fp	.

# text = Entonces quedamos así: yo compro y tú cocinas.
Entonces	RG	entonces
quedamos	VMIP1P0	quedar
así	RG	así
:	Fd	:
yo	PP1CSN00	yo
compro	VMIP1S0	comprar
y	CC	y
tú	PP2CSN00	tú
cocinas	VMIP2S0	cocinar
.	Fp	.

# text = ¿A quién le toca sacar la ropa de la lavadora?
¿	Fia	¿
A	SPS00	a
quién	PT0CS000	quién
le	PP3CSD00	él
toca	VMIP3S0	tocar
sacar	VMN0000	sacar
la	DA0FS0	el
ropa	NCFS000	ropa
de	SPS00	de
la	DA0FS0	el
lavadora	NCFS000	lavadora
?	Fit	?

# text = Esperá un cachito, que ya termino.
Esperá	VMM02S0	esperar
un	DI0MS0	uno
cachito	NCMS000	cachito
,	Fc	,
que	CS	que
ya	RG	ya
termino	VMIP1S0	terminar
.	Fp	.

# text = Mirá, no te quiero asustar, pero eso parece humedad.
Mirá	VMM02S0	mirar
,	Fc	,
no	RN	no
te	PP2CS000	tú
quiero	VMIP1S0	querer
asustar	VMN0000	asustar
,	Fc	,
pero	CC	pero
eso	PD0NS000	ese
parece	VMIP3S0	parecer
humedad	NCFS000	humedad
.	Fp	.

# text = ¿Vos qué pensás hacer con la plata?
¿	Fia	¿
Vos	PP2CS000	tú
qué	PT0CS000	qué
pensás	VMIP2S0	pensar
hacer	VMN0000	hacer
con	SPS00	con
la	DA0FS0	el
plata	NCFS000	plata
?	Fit	?

# text = Andá tranquilo, que yo cierro.
Andá	VMM02S0	andar
tranquilo	AQ0MS0	tranquilo
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
cierro	VMIP1S0	cerrar
.	Fp	.

# text = Si podés, pasá por la panadería y traé facturas.
Si	CS	si
podés	VMIP2S0	poder
,	Fc	,
pasá	VMM02S0	pasar
por	SPS00	por
la	DA0FS0	el
panadería	NCFS000	panadería
y	CC	y
traé	VMM02S0	traer
facturas	NCFP000	factura
.	Fp	.

# text = No te hagás el distraído y pagá lo que debés.
No	RN	no
te	P020S000	tú
hagás	VMSP2S0	hacer
el	DA0MS0	el
distraído	AQ0MSP	distraído
y	CC	y
pagá	VMM02S0	pagar
lo	DA0NS0	el
que	PR0CN000	que
debés	VMIP2S0	deber
.	Fp	.

# text = ¿De dónde sos vos?
¿	Fia	¿
De	SPS00	de
dónde	PT000000	dónde
sos	VSIP2S0	ser
vos	PP2CS000	tú
?	Fit	?

# text = Oiga, joven, ¿me cambia un billete de cincuenta?
Oiga	VMM03S0	oír
,	Fc	,
joven	NCCS000	joven
,	Fc	,
¿	Fia	¿
me	PP1CS000	yo
cambia	VMIP3S0	cambiar
un	DI0MS0	uno
billete	NCMS000	billete
de	SPS00	de
cincuenta	PN0CP000	cincuenta
?	Fit	?

# text = Siga nomás, caserita, pruebe sin compromiso.
Siga	VMM03S0	seguir
nomás	RG	nomás
,	Fc	,
caserita	AQ0FS0	casero
,	Fc	,
pruebe	VMM03S0	probar
sin	SPS00	sin
compromiso	NCMS000	compromiso
.	Fp	.

# text = Regáleme un tinto, por favor, que vengo trasnochado.
Regale	VMM03S0	regalar
me	PP1CS000	yo
un	DI0MS0	uno
tinto	NCMS000	tinto
,	Fc	,
por favor	RG	por favor
,	Fc	,
que	CS	que
vengo	VMIP1S0	venir
trasnochado	AQ0MSP	trasnochado
.	Fp	.

# text = Güey, checa si ya abrieron la taquilla.
Güey	I	güey
,	Fc	,
checa	VMM02S0	checar
si	CS	si
ya	RG	ya
abrieron	VMIS3P0	abrir
la	DA0FS0	el
taquilla	NCFS000	taquilla
.	Fp	.

# text = Pues ni modo, agarra tus cosas y vámonos.
Pues	CS	pues
ni	RG	ni
modo	NCMS000	modo
,	Fc	,
agarra	VMM02S0	agarrar
tus	DP2CPS	tu
cosas	NCFP000	cosa
y	CC	y
vamos	VMM01P0	ir
nos	PP1CP000	yo
.	Fp	.

# text = ¿Jalo la puerta o la empujo?
¿	Fia	¿
Jalo	VMIP1S0	jalar
la	DA0FS0	el
puerta	NCFS000	puerta
o	CC	o
la	PP3FSA00	él
empujo	VMIP1S0	empujar
?	Fit	?

# text = Chama, apaga eso y ven a comer.
Chama	NCFS000	chama
,	Fc	,
apaga	VMM02S0	apagar
eso	PD0NS000	ese
y	CC	y
ven	VMM02S0	venir
a	SPS00	a
comer	VMN0000	comer
.	Fp	.

# text = Porfa, avisa al profe de que llego tarde.
Porfa	RG	porfa
,	Fc	,
avisa	VMM02S0	avisar
a	SPS00	a
el	DA0MS0	el
profe	NCCS000	profe
de	SPS00	de
que	CS	que
llego	VMIP1S0	llegar
tarde	RG	tarde
.	Fp	.

# text = Si ves que tardo, empieza sin mí.
Si	CS	si
ves	VMIP2S0	ver
que	CS	que
tardo	VMIP1S0	tardar
,	Fc	,
empieza	VMM02S0	empezar
sin	SPS00	sin
mí	PP1CSO00	yo
.	Fp	.

# text = Tranquila, respira y cuéntamelo desde el principio.
Tranquila	AQ0FS0	tranquilo
,	Fc	,
respira	VMM02S0	respirar
y	CC	y
cuenta	VMM02S0	contar
me	PP1CS000	yo
lo	PP3MSA00	él
desde	SPS00	desde
el	DA0MS0	el
principio	NCMS000	principio
.	Fp	.

# text = ¿Me pongo corbata o voy así?
¿	Fia	¿
Me	P010S000	yo
pongo	VMIP1S0	poner
corbata	NCFS000	corbata
o	CC	o
voy	VMIP1S0	ir
así	RG	así
?	Fit	?

# text = Deja, deja, ya lo recojo yo.
Deja	VMM02S0	dejar
,	Fc	,
deja	VMM02S0	dejar
,	Fc	,
ya	RG	ya
lo	PP3MSA00	él
recojo	VMIP1S0	recoger
yo	PP1CSN00	yo
.	Fp	.

# text = Primero desayuna y después discutimos.
Primero	RG	primero
desayuna	VMM02S0	desayunar
y	CC	y
después	RG	después
discutimos	VMIP1P0	discutir
.	Fp	.

# text = ¿Acierto si digo que no has comido?
¿	Fia	¿
Acierto	VMIP1S0	acertar
si	CS	si
digo	VMIP1S0	decir
que	CS	que
no	RN	no
has	VAIP2S0	haber
comido	VMP00SM	comer
?	Fit	?

# text = Como vuelvas a llegar borracho, cambio la cerradura.
Como	CS	como
vuelvas	VMSP2S0	volver
a	SPS00	a
llegar	VMN0000	llegar
borracho	AQ0MS0	borracho
,	Fc	,
cambio	VMIP1S0	cambiar
la	DA0FS0	el
cerradura	NCFS000	cerradura
.	Fp	.

# text = Ten, sécate con esto.
Ten	VMM02S0	tener
,	Fc	,
seca	VMM02S0	secar
te	PP2CS000	tú
con	SPS00	con
esto	PD0NS000	este
.	Fp	.

# text = Y tú, ¿de qué te ríes?
Y	CC	y
tú	PP2CSN00	tú
,	Fc	,
¿	Fia	¿
de	SPS00	de
qué	PT0CS000	qué
te	P020S000	tú
ríes	VMIP2S0	reír
?	Fit	?

# text = Escucha, necesito que me cubras el turno del sábado.
Escucha	VMM02S0	escuchar
,	Fc	,
necesito	VMIP1S0	necesitar
que	CS	que
me	PP1CS000	yo
cubras	VMSP2S0	cubrir
el	DA0MS0	el
turno	NCMS000	turno
de	SPS00	de
el	DA0MS0	el
sábado	W	sábado
.	Fp	.

# text = Venga, anímate, que no es para tanto.
Venga	I	venga
,	Fc	,
anima	VMM02S0	animar
te	PP2CS000	tú
,	Fc	,
que	CS	que
no	RN	no
es	VSIP3S0	ser
para	SPS00	para
tanto	RG	tanto
.	Fp	.

# text = Si te preguntan, niega todo.
Si	CS	si
te	PP2CS000	tú
preguntan	VMIP3P0	preguntar
,	Fc	,
niega	VMM02S0	negar
todo	PI0MS000	todo
.	Fp	.

# text = ¿Giro aquí o en la siguiente?
¿	Fia	¿
Giro	VMIP1S0	girar
aquí	RG	aquí
o	CC	o
en	SPS00	en
la	DA0FS0	el
siguiente	AQ0CS0	siguiente
?	Fit	?

# text = Ahora suelta el embrague poco a poco y acelera.
Ahora	RG	ahora
suelta	VMM02S0	soltar
el	DA0MS0	el
embrague	NCMS000	embrague
poco a poco	RG	poco a poco
y	CC	y
acelera	VMM02S0	acelerar
.	Fp	.

# text = Muy bien, ahora firma aquí y pon la fecha.
Muy	RG	mucho
bien	RG	bien
,	Fc	,
ahora	RG	ahora
firma	VMM02S0	firmar
aquí	RG	aquí
y	CC	y
pon	VMM02S0	poner
la	DA0FS0	el
fecha	NCFS000	fecha
.	Fp	.

# text = No le des más vueltas y acepta el trabajo.
No	RN	no
le	PP3CSD00	él
des	VMSP2S0	dar
más	RG	más
vueltas	NCFP000	vuelta
y	CC	y
acepta	VMM02S0	aceptar
el	DA0MS0	el
trabajo	NCMS000	trabajo
.	Fp	.

# text = ¿Quieres que te lleve o prefieres caminar?
¿	Fia	¿
Quieres	VMIP2S0	querer
que	CS	que
te	PP2CS000	tú
lleve	VMSP1S0	llevar
o	CC	o
prefieres	VMIP2S0	preferir
caminar	VMN0000	caminar
?	Fit	?

# text = Que conste que yo te avisé.
Que	CS	que
conste	VMSP3S0	constar
que	CS	que
yo	PP1CSN00	yo
te	PP2CS000	tú
avisé	VMIS1S0	avisar
.	Fp	.

# text = Que lo arregle quien lo rompió.
Que	CS	que
lo	PP3MSA00	él
arregle	VMSP3S0	arreglar
quien	PR0CS000	quien
lo	PP3MSA00	él
rompió	VMIS3S0	romper
.	Fp	.

# text = Cierra los ojos y no hagas trampa.
Cierra	VMM02S0	cerrar
los	DA0MP0	el
ojos	NCMP000	ojo
y	CC	y
no	RN	no
hagas	VMSP2S0	hacer
trampa	NCFS000	trampa
.	Fp	.

# text = ¿Cuánto falta para que hierva?
¿	Fia	¿
Cuánto	PT0MS000	cuánto
falta	VMIP3S0	faltar
para	SPS00	para
que	CS	que
hierva	VMSP3S0	hervir
?	Fit	?

# text = Oye, ¿y si montamos una churrería?
Oye	VMM02S0	oír
,	Fc	,
¿	Fia	¿
y	CC	y
si	CS	si
montamos	VMIP1P0	montar
una	DI0FS0	uno
churrería	NCFS000	churrería
?	Fit	?

# text = Chicas, daos prisa, que cierran el vestuario.
Chicas	NCFP000	chica
,	Fc	,
dad	VMM02P0	dar
os	PP2CP000	tú
prisa	NCFS000	prisa
,	Fc	,
que	CS	que
cierran	VMIP3P0	cerrar
el	DA0MS0	el
vestuario	NCMS000	vestuario
.	Fp	.

# text = Id vosotros, que yo me quedo de guardia.
Id	VMM02P0	ir
vosotros	PP2MP000	tú
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
me	P010S000	yo
quedo	VMIP1S0	quedar
de	SPS00	de
guardia	NCFS000	guardia
.	Fp	.

# text = Poneos en fila y no os soltéis de la mano.
Poned	VMM02P0	poner
os	PP2CP000	tú
en	SPS00	en
fila	NCFS000	fila
y	CC	y
no	RN	no
os	P020P000	tú
soltéis	VMSP2P0	soltar
de	SPS00	de
la	DA0FS0	el
mano	NCFS000	mano
.	Fp	.

# text = Si os perdéis, buscad la torre y esperadme allí.
Si	CS	si
os	P020P000	tú
perdéis	VMIP2P0	perder
,	Fc	,
buscad	VMM02P0	buscar
la	DA0FS0	el
torre	NCFS000	torre
y	CC	y
esperad	VMM02P0	esperar
me	PP1CS000	yo
allí	RG	allí
.	Fp	.

# text = Sentémonos un rato, que me duelen los pies.
Sentemos	VMM01P0	sentar
nos	PP1CP000	yo
un	DI0MS0	uno
rato	NCMS000	rato
,	Fc	,
que	CS	que
me	PP1CS000	yo
duelen	VMIP3P0	doler
los	DA0MP0	el
pies	NCMP000	pie
.	Fp	.

# text = Dejémoslo aquí y sigamos mañana.
Dejemos	VMM01P0	dejar
lo	PP3MSA00	él
aquí	RG	aquí
y	CC	y
sigamos	VMM01P0	seguir
mañana	RG	mañana
.	Fp	.

# text = Supongamos que dices la verdad.
Supongamos	VMM01P0	suponer
que	CS	que
dices	VMIP2S0	decir
la	DA0FS0	el
verdad	NCFS000	verdad
.	Fp	.

# text = Veamos qué trae hoy el periódico.
Veamos	VMM01P0	ver
qué	PT0CS000	qué
trae	VMIP3S0	traer
hoy	RG	hoy
el	DA0MS0	el
periódico	NCMS000	periódico
.	Fp	.

# text = ¿Interrumpo algo?
¿	Fia	¿
Interrumpo	VMIP1S0	interrumpir
algo	PI0CS000	algo
?	Fit	?

# text = ¿Molesto si me siento aquí?
¿	Fia	¿
Molesto	VMIP1S0	molestar
si	CS	si
me	P010S000	yo
siento	VMIP1S0	sentar
aquí	RG	aquí
?	Fit	?

# text = ¿Marco el prefijo o no hace falta?
¿	Fia	¿
Marco	VMIP1S0	marcar
el	DA0MS0	el
prefijo	NCMS000	prefijo
o	CC	o
no	RN	no
hace falta	VMIP3S0	hacer falta
?	Fit	?

# text = ¿Saco ya el pescado del horno?
¿	Fia	¿
Saco	VMIP1S0	sacar
ya	RG	ya
el	DA0MS0	el
pescado	NCMS000	pescado
de	SPS00	de
el	DA0MS0	el
horno	NCMS000	horno
?	Fit	?

# text = ¿Apunto tu nombre en la lista?
¿	Fia	¿
Apunto	VMIP1S0	apuntar
tu	DP2CSS	tu
nombre	NCMS000	nombre
en	SPS00	en
la	DA0FS0	el
lista	NCFS000	lista
?	Fit	?

# text = ¿Cambio las sábanas hoy o espero al viernes?
¿	Fia	¿
Cambio	VMIP1S0	cambiar
las	DA0FP0	el
sábanas	NCFP000	sábana
hoy	RG	hoy
o	CC	o
espero	VMIP1S0	esperar
a	SPS00	a
el	DA0MS0	el
viernes	W	viernes
?	Fit	?

# text = ¿Tapo la cazuela?
¿	Fia	¿
Tapo	VMIP1S0	tapar
la	DA0FS0	el
cazuela	NCFS000	cazuela
?	Fit	?

# text = ¿Llamo a un cerrajero o pruebo con una horquilla?
¿	Fia	¿
Llamo	VMIP1S0	llamar
a	SPS00	a
un	DI0MS0	uno
cerrajero	NCMS000	cerrajero
o	CC	o
pruebo	VMIP1S0	probar
con	SPS00	con
una	DI0FS0	uno
horquilla	NCFS000	horquilla
?	Fit	?

# text = ¿Trabajas o estudias?
¿	Fia	¿
Trabajas	VMIP2S0	trabajar
o	CC	o
estudias	VMIP2S0	estudiar
?	Fit	?

# text = ¿Bailas conmigo esta pieza?
¿	Fia	¿
Bailas	VMIP2S0	bailar
conmigo	PP1CSO00	yo
esta	DD0FS0	este
pieza	NCFS000	pieza
?	Fit	?

# text = ¿Juegas al ajedrez?
¿	Fia	¿
Juegas	VMIP2S0	jugar
a	SPS00	a
el	DA0MS0	el
ajedrez	NCMS000	ajedrez
?	Fit	?

# text = ¿Cenas en casa esta noche?
¿	Fia	¿
Cenas	VMIP2S0	cenar
en	SPS00	en
casa	NCFS000	casa
esta	DD0FS0	este
noche	NCFS000	noche
?	Fit	?

# text = ¿Gastas mucho en calefacción?
¿	Fia	¿
Gastas	VMIP2S0	gastar
mucho	RG	mucho
en	SPS00	en
calefacción	NCFS000	calefacción
?	Fit	?

# text = ¿Notas algún pinchazo cuando aprieto aquí?
¿	Fia	¿
Notas	VMIP2S0	notar
algún	DI0MS0	alguno
pinchazo	NCMS000	pinchazo
cuando	CS	cuando
aprieto	VMIP1S0	apretar
aquí	RG	aquí
?	Fit	?

# text = ¿Pagas en efectivo o con tarjeta?
¿	Fia	¿
Pagas	VMIP2S0	pagar
en	SPS00	en
efectivo	NCMS000	efectivo
o	CC	o
con	SPS00	con
tarjeta	NCFS000	tarjeta
?	Fit	?

# text = ¿Pesa mucho esa caja?
¿	Fia	¿
Pesa	VMIP3S0	pesar
mucho	RG	mucho
esa	DD0FS0	ese
caja	NCFS000	caja
?	Fit	?

# text = ¿Quema todavía la sopa?
¿	Fia	¿
Quema	VMIP3S0	quemar
todavía	RG	todavía
la	DA0FS0	el
sopa	NCFS000	sopa
?	Fit	?

# text = ¿Sobra alguna silla por ahí?
¿	Fia	¿
Sobra	VMIP3S0	sobrar
alguna	DI0FS0	alguno
silla	NCFS000	silla
por	SPS00	por
ahí	RG	ahí
?	Fit	?

# text = ¿Funciona ya el timbre?
¿	Fia	¿
Funciona	VMIP3S0	funcionar
ya	RG	ya
el	DA0MS0	el
timbre	NCMS000	timbre
?	Fit	?

# text = ¿Llueve por tu zona?
¿	Fia	¿
Llueve	VMIP3S0	llover
por	SPS00	por
tu	DP2CSS	tu
zona	NCFS000	zona
?	Fit	?

# text = ¿Vive aquí la señora Quintana?
¿	Fia	¿
Vive	VMIP3S0	vivir
aquí	RG	aquí
la	DA0FS0	el
señora	NCFS000	señora
Quintana	NP00000	Quintana
?	Fit	?

# text = ¿Cuenta el sábado como día hábil?
¿	Fia	¿
Cuenta	VMIP3S0	contar
el	DA0MS0	el
sábado	W	sábado
como	CS	como
día	NCMS000	día
hábil	AQ0CS0	hábil
?	Fit	?

# text = ¿Entra esto en el examen?
¿	Fia	¿
Entra	VMIP3S0	entrar
esto	PD0NS000	este
en	SPS00	en
el	DA0MS0	el
examen	NCMS000	examen
?	Fit	?

# text = ¿Muerde el perro?
¿	Fia	¿
Muerde	VMIP3S0	morder
el	DA0MS0	el
perro	NCMS000	perro
?	Fit	?

# text = ¿Cuáles son tus maletas?
¿	Fia	¿
Cuáles	PT0CP000	cuál
son	VSIP3P0	ser
tus	DP2CPS	tu
maletas	NCFP000	maleta
?	Fit	?

# text = ¿Con qué se quita el pegamento de los dedos?
¿	Fia	¿
Con	SPS00	con
qué	PT0CS000	qué
se	P0000000	se
quita	VMIP3S0	quitar
el	DA0MS0	el
pegamento	NCMS000	pegamento
de	SPS00	de
los	DA0MP0	el
dedos	NCMP000	dedo
?	Fit	?

# text = ¿Hasta cuándo dura la promoción?
¿	Fia	¿
Hasta	SPS00	hasta
cuándo	PT000000	cuándo
dura	VMIP3S0	durar
la	DA0FS0	el
promoción	NCFS000	promoción
?	Fit	?

# text = ¿Cuántas veces tengo que repetírtelo?
¿	Fia	¿
Cuántas	DT0FP0	cuánto
veces	NCFP000	vez
tengo	VMIP1S0	tener
que	CS	que
repetir	VMN0000	repetir
te	PP2CS000	tú
lo	PP3MSA00	él
?	Fit	?

# text = ¿Por dónde se va a la estación de autobuses?
¿	Fia	¿
Por	SPS00	por
dónde	PT000000	dónde
se	P0000000	se
va	VMIP3S0	ir
a	SPS00	a
la	DA0FS0	el
estación	NCFS000	estación
de	SPS00	de
autobuses	NCMP000	autobús
?	Fit	?

# text = ¿En qué piso vives?
¿	Fia	¿
En	SPS00	en
qué	DT0CN0	qué
piso	NCMS000	piso
vives	VMIP2S0	vivir
?	Fit	?

# text = ¡Qué frío hace en esta casa!
¡	Faa	¡
Qué	DE0CN0	qué
frío	NCMS000	frío
hace	VMIP3S0	hacer
en	SPS00	en
esta	DD0FS0	este
casa	NCFS000	casa
!	Fat	!

# text = ¡Cuánto has crecido!
¡	Faa	¡
Cuánto	PT0MS000	cuánto
has	VAIP2S0	haber
crecido	VMP00SM	crecer
!	Fat	!

# text = ¡Cómo pesa este baúl!
¡	Faa	¡
Cómo	PT000000	cómo
pesa	VMIP3S0	pesar
este	DD0MS0	este
baúl	NCMS000	baúl
!	Fat	!

# text = ¡Suelta eso, que quema!
¡	Faa	¡
Suelta	VMM02S0	soltar
eso	PD0NS000	ese
,	Fc	,
que	CS	que
quema	VMIP3S0	quemar
!	Fat	!

# text = ¡Corre, que se escapa el globo!
¡	Faa	¡
Corre	VMM02S0	correr
,	Fc	,
que	CS	que
se	P0300000	se
escapa	VMIP3S0	escapar
el	DA0MS0	el
globo	NCMS000	globo
!	Fat	!

# text = ¡Vaya tormenta la de anoche!
¡	Faa	¡
Vaya	I	vaya
tormenta	NCFS000	tormenta
la	DA0FS0	el
de	SPS00	de
anoche	RG	anoche
!	Fat	!

# text = ¡Ojo con el escalón!
¡	Faa	¡
Ojo	I	ojo
con	SPS00	con
el	DA0MS0	el
escalón	NCMS000	escalón
!	Fat	!

# text = ¡Agarra fuerte y tira!
¡	Faa	¡
Agarra	VMM02S0	agarrar
fuerte	RG	fuerte
y	CC	y
tira	VMM02S0	tirar
!	Fat	!

# text = ¡Salta, que yo te cojo!
¡	Faa	¡
Salta	VMM02S0	saltar
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
te	PP2CS000	tú
cojo	VMIP1S0	coger
!	Fat	!

# text = ¡Fuera de mi cocina!
¡	Faa	¡
Fuera	RG	fuera
de	SPS00	de
mi	DP1CSS	mi
cocina	NCFS000	cocina
!	Fat	!

# text = ¡Socorro, que me caigo!
¡	Faa	¡
Socorro	I	socorro
,	Fc	,
que	CS	que
me	P010S000	yo
caigo	VMIP1S0	caer
!	Fat	!

# text = ¡Ay, qué susto!
¡	Faa	¡
Ay	I	ay
,	Fc	,
qué	DE0CN0	qué
susto	NCMS000	susto
!	Fat	!

# text = Buenos días, vengo a recoger unas gafas.
Buenos días	I	buenos días
,	Fc	,
vengo	VMIP1S0	venir
a	SPS00	a
recoger	VMN0000	recoger
unas	DI0FP0	uno
gafas	NCFP000	gafas
.	Fp	.

# text = Buenas tardes, quería información sobre los cursos de natación.
Buenas tardes	I	buenas tardes
,	Fc	,
quería	VMII1S0	querer
información	NCFS000	información
sobre	SPS00	sobre
los	DA0MP0	el
cursos	NCMP000	curso
de	SPS00	de
natación	NCFS000	natación
.	Fp	.

# text = Hola, soy Candela y hoy os enseño a hacer jabón.
Hola	I	hola
,	Fc	,
soy	VSIP1S0	ser
Candela	NP00000	Candela
y	CC	y
hoy	RG	hoy
os	PP2CP000	tú
enseño	VMIP1S0	enseñar
a	SPS00	a
hacer	VMN0000	hacer
jabón	NCMS000	jabón
.	Fp	.

# text = Adiós, y gracias por todo.
Adiós	I	adiós
,	Fc	,
y	CC	y
gracias	I	gracias
por	SPS00	por
todo	PI0MS000	todo
.	Fp	.

# text = De acuerdo, lo anoto y se lo paso a mi compañero.
De acuerdo	RG	de acuerdo
,	Fc	,
lo	PP3MSA00	él
anoto	VMIP1S0	anotar
y	CC	y
se	PP3CN000	se
lo	PP3MSA00	él
paso	VMIP1S0	pasar
a	SPS00	a
mi	DP1CSS	mi
compañero	NCMS000	compañero
.	Fp	.

# text = Claro que me acuerdo de ti.
Claro	RG	claro
que	CS	que
me	P010S000	yo
acuerdo	VMIP1S0	acordar
de	SPS00	de
ti	PP2CSO00	tú
.	Fp	.

# text = Perdón, creo que ese asiento es mío.
Perdón	I	perdón
,	Fc	,
creo	VMIP1S0	creer
que	CS	que
ese	DD0MS0	ese
asiento	NCMS000	asiento
es	VSIP3S0	ser
mío	PX1MS0S0	mío
.	Fp	.

# text = Encantada, me han hablado mucho de usted.
Encantada	AQ0FSP	encantado
,	Fc	,
me	PP1CS000	yo
han	VAIP3P0	haber
hablado	VMP00SM	hablar
mucho	RG	mucho
de	SPS00	de
usted	PP2CS00P	tú
.	Fp	.

# text = Ojalá fuera tan fácil como lo pintas.
Ojalá	I	ojalá
fuera	VSSI3S0	ser
tan	RG	tanto
fácil	AQ0CS0	fácil
como	CS	como
lo	PP3MSA00	él
pintas	VMIP2S0	pintar
.	Fp	.

# text = Ojalá fuéramos más a menudo al teatro.
Ojalá	I	ojalá
fuéramos	VMSI1P0	ir
más	RG	más
a menudo	RG	a menudo
a	SPS00	a
el	DA0MS0	el
teatro	NCMS000	teatro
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

# text = No fui porque nadie me invitó.
No	RN	no
fui	VMIS1S0	ir
porque	CS	porque
nadie	PI0CS000	nadie
me	PP1CS000	yo
invitó	VMIS3S0	invitar
.	Fp	.

# text = No fui capaz de decirle que no.
No	RN	no
fui	VSIS1S0	ser
capaz	AQ0CS0	capaz
de	SPS00	de
decir	VMN0000	decir
le	PP3CSD00	él
que	CS	que
no	RN	no
.	Fp	.

# text = Fueron ellos los que empezaron.
Fueron	VSIS3P0	ser
ellos	PP3MP000	él
los	DA0MP0	el
que	PR0CN000	que
empezaron	VMIS3P0	empezar
.	Fp	.

# text = Fueron a por leña y aún no han vuelto.
Fueron	VMIS3P0	ir
a	SPS00	a
por	SPS00	por
leña	NCFS000	leña
y	CC	y
aún	RG	aún
no	RN	no
han	VAIP3P0	haber
vuelto	VMP00SM	volver
.	Fp	.

# text = Aquello fue de mal en peor.
Aquello	PD0NS000	aquel
fue	VMIS3S0	ir
de	SPS00	de
mal	RG	mal
en	SPS00	en
peor	RG	peor
.	Fp	.

# text = Lo tuyo fue pura suerte.
Lo tuyo	PX2NS0S0	lo tuyo
fue	VSIS3S0	ser
pura	AQ0FS0	puro
suerte	NCFS000	suerte
.	Fp	.

# text = El sábado fuimos de excursión y fue un desastre.
El	DA0MS0	el
sábado	W	sábado
fuimos	VMIS1P0	ir
de	SPS00	de
excursión	NCFS000	excursión
y	CC	y
fue	VSIS3S0	ser
un	DI0MS0	uno
desastre	NCMS000	desastre
.	Fp	.

# text = Mi abuela fue partera y fue de pueblo en pueblo durante años.
Mi	DP1CSS	mi
abuela	NCFS000	abuela
fue	VSIS3S0	ser
partera	NCFS000	partera
y	CC	y
fue	VMIS3S0	ir
de	SPS00	de
pueblo	NCMS000	pueblo
en	SPS00	en
pueblo	NCMS000	pueblo
durante	SPS00	durante
años	NCMP000	año
.	Fp	.

# text = Se fue sin despedirse, y eso fue lo que más me dolió.
Se	P0300000	se
fue	VMIS3S0	ir
sin	SPS00	sin
despedir	VMN0000	despedir
se	PP3CN000	se
,	Fc	,
y	CC	y
eso	PD0NS000	ese
fue	VSIS3S0	ser
lo	DA0NS0	el
que	PR0CN000	que
más	RG	más
me	PP1CS000	yo
dolió	VMIS3S0	doler
.	Fp	.

# text = Quien fue a la reunión fue mi hermana.
Quien	PR0CS000	quien
fue	VMIS3S0	ir
a	SPS00	a
la	DA0FS0	el
reunión	NCFS000	reunión
fue	VSIS3S0	ser
mi	DP1CSS	mi
hermana	NCFS000	hermana
.	Fp	.

# text = Fuisteis muy amables con mis padres.
Fuisteis	VSIS2P0	ser
muy	RG	mucho
amables	AQ0CP0	amable
con	SPS00	con
mis	DP1CPS	mi
padres	NCMP000	padre
.	Fp	.

# text = ¿Fuisteis en tren o en coche?
¿	Fia	¿
Fuisteis	VMIS2P0	ir
en	SPS00	en
tren	NCMS000	tren
o	CC	o
en	SPS00	en
coche	NCMS000	coche
?	Fit	?

# text = Se lo dije mil veces, pero no me hace caso.
Se	PP3CN000	se
lo	PP3MSA00	él
dije	VMIS1S0	decir
mil	DN0CP0	mil
veces	NCFP000	vez
,	Fc	,
pero	CC	pero
no	RN	no
me	PP1CS000	yo
hace	VMIP3S0	hacer
caso	NCMS000	caso
.	Fp	.

# text = Devuélveselas antes de que las eche en falta.
Devuelve	VMM02S0	devolver
se	PP3CN000	se
las	PP3FPA00	él
antes	RG	antes
de	SPS00	de
que	CS	que
las	PP3FPA00	él
eche	VMSP3S0	echar
en	SPS00	en
falta	NCFS000	falta
.	Fp	.

# text = No se las des todavía.
No	RN	no
se	PP3CN000	se
las	PP3FPA00	él
des	VMSP2S0	dar
todavía	RG	todavía
.	Fp	.

# text = Explícaselo tú, que a mí no me escucha.
Explica	VMM02S0	explicar
se	PP3CN000	se
lo	PP3MSA00	él
tú	PP2CSN00	tú
,	Fc	,
que	CS	que
a	SPS00	a
mí	PP1CSO00	yo
no	RN	no
me	PP1CS000	yo
escucha	VMIP3S0	escuchar
.	Fp	.

# text = Me los probé y me apretaban.
Me	P010S000	yo
los	PP3MPA00	él
probé	VMIS1S0	probar
y	CC	y
me	PP1CS000	yo
apretaban	VMII3P0	apretar
.	Fp	.

# text = Estoy preparándotelo ahora mismo.
Estoy	VMIP1S0	estar
preparando	VMG0000	preparar
te	PP2CS000	tú
lo	PP3MSA00	él
ahora mismo	RG	ahora mismo
.	Fp	.

# text = Habría que decírselo con delicadeza.
Habría	VAIC3S0	haber
que	CS	que
decir	VMN0000	decir
se	PP3CN000	se
lo	PP3MSA00	él
con	SPS00	con
delicadeza	NCFS000	delicadeza
.	Fp	.

# text = Llévatelas, que aquí estorban.
Lleva	VMM02S0	llevar
te	PP2CS000	tú
las	PP3FPA00	él
,	Fc	,
que	CS	que
aquí	RG	aquí
estorban	VMIP3P0	estorbar
.	Fp	.

# text = Quítense los zapatos y déjenlos en la entrada.
Quiten	VMM03P0	quitar
se	PP3CN000	se
los	DA0MP0	el
zapatos	NCMP000	zapato
y	CC	y
dejen	VMM03P0	dejar
los	PP3MPA00	él
en	SPS00	en
la	DA0FS0	el
entrada	NCFS000	entrada
.	Fp	.

# text = Se me olvidó comprarte las pastillas.
Se	P0300000	se
me	PP1CS000	yo
olvidó	VMIS3S0	olvidar
comprar	VMN0000	comprar
te	PP2CS000	tú
las	DA0FP0	el
pastillas	NCFP000	pastilla
.	Fp	.

# text = Se nos hizo tarde charlando.
Se	P0300000	se
nos	PP1CP000	yo
hizo	VMIS3S0	hacer
tarde	RG	tarde
charlando	VMG0000	charlar
.	Fp	.

# text = Se alquilan trasteros por meses.
Se	P0000000	se
alquilan	VMIP3P0	alquilar
trasteros	NCMP000	trastero
por	SPS00	por
meses	NCMP000	mes
.	Fp	.

# text = Aquí se come bien y se paga poco.
Aquí	RG	aquí
se	P0000000	se
come	VMIP3S0	comer
bien	RG	bien
y	CC	y
se	P0000000	se
paga	VMIP3S0	pagar
poco	RG	poco
.	Fp	.

# text = Nos vemos a la salida.
Nos	P010P000	yo
vemos	VMIP1P0	ver
a	SPS00	a
la	DA0FS0	el
salida	NCFS000	salida
.	Fp	.

# text = Nos vieron salir juntos del cine.
Nos	PP1CP000	yo
vieron	VMIS3P0	ver
salir	VMN0000	salir
juntos	AQ0MP0	junto
de	SPS00	de
el	DA0MS0	el
cine	NCMS000	cine
.	Fp	.

# text = Te quejas de vicio.
Te	P020S000	tú
quejas	VMIP2S0	quejar
de	SPS00	de
vicio	NCMS000	vicio
.	Fp	.

# text = Te llaman por la otra línea.
Te	PP2CS000	tú
llaman	VMIP3P0	llamar
por	SPS00	por
la	DA0FS0	el
otra	DI0FS0	otro
línea	NCFS000	línea
.	Fp	.

# text = Me afeito, me visto y bajo en cinco minutos.
Me	P010S000	yo
afeito	VMIP1S0	afeitar
,	Fc	,
me	P010S000	yo
visto	VMIP1S0	vestir
y	CC	y
bajo	VMIP1S0	bajar
en	SPS00	en
cinco	DN0CP0	cinco
minutos	NCMP000	minuto
.	Fp	.

# text = Visto lo visto, prefiero no opinar.
Visto	AQ0MSP	visto
lo	DA0NS0	el
visto	AQ0MSP	visto
,	Fc	,
prefiero	VMIP1S0	preferir
no	RN	no
opinar	VMN0000	opinar
.	Fp	.

# text = Os advierto que el agua está helada.
Os	PP2CP000	tú
advierto	VMIP1S0	advertir
que	CS	que
el	DA0MS0	el
agua	NCFS000	agua
está	VMIP3S0	estar
helada	AQ0FS0	helado
.	Fp	.

# text = ¿Os habéis enterado de lo de Quique?
¿	Fia	¿
Os	P020P000	tú
habéis	VAIP2P0	haber
enterado	VMP00SM	enterar
de	SPS00	de
lo	DA0NS0	el
de	SPS00	de
Quique	NP00000	Quique
?	Fit	?

# text = Yo que tú, lo pensaría dos veces.
Yo	PP1CSN00	yo
que	CS	que
tú	PP2CSN00	tú
,	Fc	,
lo	PP3MSA00	él
pensaría	VMIC1S0	pensar
dos	DN0CP0	dos
veces	NCFP000	vez
.	Fp	.

# text = Yo no sabría ni por dónde empezar.
Yo	PP1CSN00	yo
no	RN	no
sabría	VMIC1S0	saber
ni	RG	ni
por	SPS00	por
dónde	PT000000	dónde
empezar	VMN0000	empezar
.	Fp	.

# text = Ella no sabría vivir sin su huerto.
Ella	PP3FS000	él
no	RN	no
sabría	VMIC3S0	saber
vivir	VMN0000	vivir
sin	SPS00	sin
su	DP3CS0	su
huerto	NCMS000	huerto
.	Fp	.

# text = Pensaba llamarte, pero me quedé dormida.
Pensaba	VMII1S0	pensar
llamar	VMN0000	llamar
te	PP2CS000	tú
,	Fc	,
pero	CC	pero
me	P010S000	yo
quedé	VMIS1S0	quedar
dormida	AQ0FSP	dormido
.	Fp	.

# text = Creía que ya lo sabías, por eso no te dije nada.
Creía	VMII1S0	creer
que	CS	que
ya	RG	ya
lo	PP3MSA00	él
sabías	VMII2S0	saber
,	Fc	,
por	SPS00	por
eso	PD0NS000	ese
no	RN	no
te	PP2CS000	tú
dije	VMIS1S0	decir
nada	PI0CS000	nada
.	Fp	.

# text = Debería acostarme, pero quiero acabar el capítulo.
Debería	VMIC1S0	deber
acostar	VMN0000	acostar
me	PP1CS000	yo
,	Fc	,
pero	CC	pero
quiero	VMIP1S0	querer
acabar	VMN0000	acabar
el	DA0MS0	el
capítulo	NCMS000	capítulo
.	Fp	.

# text = El autobús debería haber pasado ya.
El	DA0MS0	el
autobús	NCMS000	autobús
debería	VMIC3S0	deber
haber	VAN0000	haber
pasado	VMP00SM	pasar
ya	RG	ya
.	Fp	.

# text = Cuando termine mi turno, te paso a buscar.
Cuando	CS	cuando
termine	VMSP3S0	terminar
mi	DP1CSS	mi
turno	NCMS000	turno
,	Fc	,
te	PP2CS000	tú
paso	VMIP1S0	pasar
a	SPS00	a
buscar	VMN0000	buscar
.	Fp	.

# text = Cuando termine mi informe, me tomo unos días.
Cuando	CS	cuando
termine	VMSP1S0	terminar
mi	DP1CSS	mi
informe	NCMS000	informe
,	Fc	,
me	P010S000	yo
tomo	VMIP1S0	tomar
unos	DI0MP0	uno
días	NCMP000	día
.	Fp	.

# text = Déjame que lo piense y te digo.
Deja	VMM02S0	dejar
me	PP1CS000	yo
que	CS	que
lo	PP3MSA00	él
piense	VMSP1S0	pensar
y	CC	y
te	PP2CS000	tú
digo	VMIP1S0	decir
.	Fp	.

# text = No creo que pueda ir, tengo guardia.
No	RN	no
creo	VMIP1S0	creer
que	CS	que
pueda	VMSP1S0	poder
ir	VMN0000	ir
,	Fc	,
tengo	VMIP1S0	tener
guardia	NCFS000	guardia
.	Fp	.

# text = ¿Quieres que cierre la puerta?
¿	Fia	¿
Quieres	VMIP2S0	querer
que	CS	que
cierre	VMSP1S0	cerrar
la	DA0FS0	el
puerta	NCFS000	puerta
?	Fit	?

# text = Dime qué quieres que traiga y lo compro.
Di	VMM02S0	decir
me	PP1CS000	yo
qué	PT0CS000	qué
quieres	VMIP2S0	querer
que	CS	que
traiga	VMSP1S0	traer
y	CC	y
lo	PP3MSA00	él
compro	VMIP1S0	comprar
.	Fp	.

# text = Aunque me canse, pienso llegar hasta arriba.
Aunque	CS	aunque
me	P010S000	yo
canse	VMSP1S0	cansar
,	Fc	,
pienso	VMIP1S0	pensar
llegar	VMN0000	llegar
hasta	SPS00	hasta
arriba	RG	arriba
.	Fp	.

# text = Mañana sin falta paso por el banco y cancelo la tarjeta.
Mañana	RG	mañana
sin	SPS00	sin
falta	NCFS000	falta
paso	VMIP1S0	pasar
por	SPS00	por
el	DA0MS0	el
banco	NCMS000	banco
y	CC	y
cancelo	VMIP1S0	cancelar
la	DA0FS0	el
tarjeta	NCFS000	tarjeta
.	Fp	.

# text = De momento aguanto, pero no prometo nada.
De momento	RG	de momento
aguanto	VMIP1S0	aguantar
,	Fc	,
pero	CC	pero
no	RN	no
prometo	VMIP1S0	prometer
nada	PI0CS000	nada
.	Fp	.

# text = En cuanto cobre, te devuelvo lo tuyo.
En cuanto	CS	en cuanto
cobre	VMSP1S0	cobrar
,	Fc	,
te	PP2CS000	tú
devuelvo	VMIP1S0	devolver
lo tuyo	PX2NS0S0	lo tuyo
.	Fp	.

# text = Pues nada, cuelgo y sigo con la plancha.
Pues	CS	pues
nada	PI0CS000	nada
,	Fc	,
cuelgo	VMIP1S0	colgar
y	CC	y
sigo	VMIP1S0	seguir
con	SPS00	con
la	DA0FS0	el
plancha	NCFS000	plancha
.	Fp	.

# text = Total, que al final pago yo, como siempre.
Total	RG	total
,	Fc	,
que	CS	que
a el final	RG	al final
pago	VMIP1S0	pagar
yo	PP1CSN00	yo
,	Fc	,
como	CS	como
siempre	RG	siempre
.	Fp	.

# text = Encima que te ayudo, protestas.
Encima	RG	encima
que	CS	que
te	PP2CS000	tú
ayudo	VMIP1S0	ayudar
,	Fc	,
protestas	VMIP2S0	protestar
.	Fp	.

# text = Hombre, tampoco exagero tanto.
Hombre	I	hombre
,	Fc	,
tampoco	RG	tampoco
exagero	VMIP1S0	exagerar
tanto	RG	tanto
.	Fp	.

# text = Ya te digo, cobro poco y trabajo como una mula.
Ya	RG	ya
te	PP2CS000	tú
digo	VMIP1S0	decir
,	Fc	,
cobro	VMIP1S0	cobrar
poco	RG	poco
y	CC	y
trabajo	VMIP1S0	trabajar
como	CS	como
una	DI0FS0	uno
mula	NCFS000	mula
.	Fp	.

# text = Sinceramente, prefiero el azul.
Sinceramente	RG	sinceramente
,	Fc	,
prefiero	VMIP1S0	preferir
el	DA0MS0	el
azul	NCMS000	azul
.	Fp	.

# text = Eso sí, aviso de que cocino fatal.
Eso	PD0NS000	ese
sí	RG	sí
,	Fc	,
aviso	VMIP1S0	avisar
de	SPS00	de
que	CS	que
cocino	VMIP1S0	cocinar
fatal	RG	fatal
.	Fp	.

# text = A este paso, termino el jersey en agosto.
A	SPS00	a
este	DD0MS0	este
paso	NCMS000	paso
,	Fc	,
termino	VMIP1S0	terminar
el	DA0MS0	el
jersey	NCMS000	jersey
en	SPS00	en
agosto	W	agosto
.	Fp	.

# text = Por mí, empezad cuando queráis.
Por	SPS00	por
mí	PP1CSO00	yo
,	Fc	,
empezad	VMM02P0	empezar
cuando	CS	cuando
queráis	VMSP2P0	querer
.	Fp	.

# text = Tú disimula y sigue andando.
Tú	PP2CSN00	tú
disimula	VMM02S0	disimular
y	CC	y
sigue	VMM02S0	seguir
andando	VMG0000	andar
.	Fp	.

# text = Usted tome asiento, que enseguida la llaman.
Usted	PP2CS00P	tú
tome	VMM03S0	tomar
asiento	NCMS000	asiento
,	Fc	,
que	CS	que
enseguida	RG	enseguida
la	PP3FSA00	él
llaman	VMIP3P0	llamar
.	Fp	.

# text = Ustedes sigan, que yo los alcanzo.
Ustedes	PP2CP00P	tú
sigan	VMM03P0	seguir
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
los	PP3MPA00	él
alcanzo	VMIP1S0	alcanzar
.	Fp	.

# text = Mejor calla, que lo estás empeorando.
Mejor	RG	mejor
calla	VMM02S0	callar
,	Fc	,
que	CS	que
lo	PP3MSA00	él
estás	VMIP2S0	estar
empeorando	VMG0000	empeorar
.	Fp	.

# text = Anda, sé buena y tráeme las zapatillas.
Anda	I	anda
,	Fc	,
sé	VSM02S0	ser
buena	AQ0FS0	bueno
y	CC	y
trae	VMM02S0	traer
me	PP1CS000	yo
las	DA0FP0	el
zapatillas	NCFP000	zapatilla
.	Fp	.

# text = Ahora ve y pídele perdón.
Ahora	RG	ahora
ve	VMM02S0	ir
y	CC	y
pide	VMM02S0	pedir
le	PP3CSD00	él
perdón	NCMS000	perdón
.	Fp	.

# text = Pues sal y díselo a la cara.
Pues	CS	pues
sal	VMM02S0	salir
y	CC	y
di	VMM02S0	decir
se	PP3CN000	se
lo	PP3MSA00	él
a	SPS00	a
la	DA0FS0	el
cara	NCFS000	cara
.	Fp	.

# text = Si no te gusta, cámbialo, pero no lo tires.
Si	CS	si
no	RN	no
te	PP2CS000	tú
gusta	VMIP3S0	gustar
,	Fc	,
cambia	VMM02S0	cambiar
lo	PP3MSA00	él
,	Fc	,
pero	CC	pero
no	RN	no
lo	PP3MSA00	él
tires	VMSP2S0	tirar
.	Fp	.

# text = Antes pregunta el precio, que luego vienen las sorpresas.
Antes	RG	antes
pregunta	VMM02S0	preguntar
el	DA0MS0	el
precio	NCMS000	precio
,	Fc	,
que	CS	que
luego	RG	luego
vienen	VMIP3P0	venir
las	DA0FP0	el
sorpresas	NCFP000	sorpresa
.	Fp	.

# text = Cariño, despierta, que has tenido una pesadilla.
Cariño	NCMS000	cariño
,	Fc	,
despierta	VMM02S0	despertar
,	Fc	,
que	CS	que
has	VAIP2S0	haber
tenido	VMP00SM	tener
una	DI0FS0	uno
pesadilla	NCFS000	pesadilla
.	Fp	.

# text = Lucía, contesta tú, que tengo las manos llenas de harina.
Lucía	NP00000	Lucía
,	Fc	,
contesta	VMM02S0	contestar
tú	PP2CSN00	tú
,	Fc	,
que	CS	que
tengo	VMIP1S0	tener
las	DA0FP0	el
manos	NCFP000	mano
llenas	AQ0FP0	lleno
de	SPS00	de
harina	NCFS000	harina
.	Fp	.

# text = Lucía contesta siempre al primer tono.
Lucía	NP00000	Lucía
contesta	VMIP3S0	contestar
siempre	RG	siempre
a	SPS00	a
el	DA0MS0	el
primer	AO0MS0	primero
tono	NCMS000	tono
.	Fp	.

# text = Marcos, recoge tus cosas y espera fuera.
Marcos	NP00000	Marcos
,	Fc	,
recoge	VMM02S0	recoger
tus	DP2CPS	tu
cosas	NCFP000	cosa
y	CC	y
espera	VMM02S0	esperar
fuera	RG	fuera
.	Fp	.

# text = Marcos recoge sus cosas y espera fuera, cabizbajo.
Marcos	NP00000	Marcos
recoge	VMIP3S0	recoger
sus	DP3CP0	su
cosas	NCFP000	cosa
y	CC	y
espera	VMIP3S0	esperar
fuera	RG	fuera
,	Fc	,
cabizbajo	AQ0MS0	cabizbajo
.	Fp	.

# text = Abuela, cuenta lo del lobo, que Nico no lo sabe.
Abuela	NCFS000	abuela
,	Fc	,
cuenta	VMM02S0	contar
lo	DA0NS0	el
de	SPS00	de
el	DA0MS0	el
lobo	NCMS000	lobo
,	Fc	,
que	CS	que
Nico	NP00000	Nico
no	RN	no
lo	PP3MSA00	él
sabe	VMIP3S0	saber
.	Fp	.

# text = Jefe, mire esto un momento, que no me cuadra.
Jefe	NCMS000	jefe
,	Fc	,
mire	VMM03S0	mirar
esto	PD0NS000	este
un	DI0MS0	uno
momento	NCMS000	momento
,	Fc	,
que	CS	que
no	RN	no
me	PP1CS000	yo
cuadra	VMIP3S0	cuadrar
.	Fp	.

# text = Compadre, écheme una mano con este costal.
Compadre	NCMS000	compadre
,	Fc	,
eche	VMM03S0	echar
me	PP1CS000	yo
una	DI0FS0	uno
mano	NCFS000	mano
con	SPS00	con
este	DD0MS0	este
costal	NCMS000	costal
.	Fp	.

# text = Profe, ¿puedo ir al baño?
Profe	NCCS000	profe
,	Fc	,
¿	Fia	¿
puedo	VMIP1S0	poder
ir	VMN0000	ir
a	SPS00	a
el	DA0MS0	el
baño	NCMS000	baño
?	Fit	?

# text = Vecina, ¿le sobra un huevo?
Vecina	NCFS000	vecina
,	Fc	,
¿	Fia	¿
le	PP3CSD00	él
sobra	VMIP3S0	sobrar
un	DI0MS0	uno
huevo	NCMS000	huevo
?	Fit	?

