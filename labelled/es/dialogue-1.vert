# Model-written and model-labelled.

# text = ¿Dónde dejaste las llaves del coche?
¿	Fia	¿
Dónde	PT000000	dónde
dejaste	VMIS2S0	dejar
las	DA0FP0	el
llaves	NCFP000	llave
de	SPS00	de
el	DA0MS0	el
coche	NCMS000	coche
?	Fit	?

# text = Las dejé encima de la mesa, junto al frutero.
Las	PP3FPA00	él
dejé	VMIS1S0	dejar
encima	RG	encima
de	SPS00	de
la	DA0FS0	el
mesa	NCFS000	mesa
,	Fc	,
junto a	SPS00	junto a
el	DA0MS0	el
frutero	NCMS000	frutero
.	Fp	.

# text = ¿Vienes con nosotros o te quedas en casa?
¿	Fia	¿
Vienes	VMIP2S0	venir
con	SPS00	con
nosotros	PP1MP000	yo
o	CC	o
te	P020S000	tú
quedas	VMIP2S0	quedar
en	SPS00	en
casa	NCFS000	casa
?	Fit	?

# text = Me quedo, que tengo mucho sueño.
Me	P010S000	yo
quedo	VMIP1S0	quedar
,	Fc	,
que	CS	que
tengo	VMIP1S0	tener
mucho	DI0MS0	mucho
sueño	NCMS000	sueño
.	Fp	.

# text = ¿Qué haces despierto a estas horas?
¿	Fia	¿
Qué	PT0CS000	qué
haces	VMIP2S0	hacer
despierto	AQ0MS0	despierto
a	SPS00	a
estas	DD0FP0	este
horas	NCFP000	hora
?	Fit	?

# text = Nada, no consigo dormirme.
Nada	PI0CS000	nada
,	Fc	,
no	RN	no
consigo	VMIP1S0	conseguir
dormir	VMN0000	dormir
me	PP1CS000	yo
.	Fp	.

# text = ¿Cómo te llamas y de dónde eres?
¿	Fia	¿
Cómo	PT000000	cómo
te	P020S000	tú
llamas	VMIP2S0	llamar
y	CC	y
de	SPS00	de
dónde	PT000000	dónde
eres	VSIP2S0	ser
?	Fit	?

# text = Me llamo Rocío y soy de Arequipa.
Me	P010S000	yo
llamo	VMIP1S0	llamar
Rocío	NP00000	Rocío
y	CC	y
soy	VSIP1S0	ser
de	SPS00	de
Arequipa	NP00000	Arequipa
.	Fp	.

# text = ¿A qué te dedicas?
¿	Fia	¿
A	SPS00	a
qué	PT0CS000	qué
te	P020S000	tú
dedicas	VMIP2S0	dedicar
?	Fit	?

# text = Trabajo en una farmacia y estudio por las noches.
Trabajo	VMIP1S0	trabajar
en	SPS00	en
una	DI0FS0	uno
farmacia	NCFS000	farmacia
y	CC	y
estudio	VMIP1S0	estudiar
por	SPS00	por
las	DA0FP0	el
noches	NCFP000	noche
.	Fp	.

# text = ¿Cuántos años tiene tu hija?
¿	Fia	¿
Cuántos	DT0MP0	cuánto
años	NCMP000	año
tiene	VMIP3S0	tener
tu	DP2CSS	tu
hija	NCFS000	hija
?	Fit	?

# text = Cumple seis la semana que viene.
Cumple	VMIP3S0	cumplir
seis	PN0CP000	seis
la	DA0FS0	el
semana	NCFS000	semana
que	PR0CN000	que
viene	VMIP3S0	venir
.	Fp	.

# text = ¿Fuiste ayer al dentista?
¿	Fia	¿
Fuiste	VMIS2S0	ir
ayer	RG	ayer
a	SPS00	a
el	DA0MS0	el
dentista	NCCS000	dentista
?	Fit	?

# text = Fui, pero estaba cerrado.
Fui	VMIS1S0	ir
,	Fc	,
pero	CC	pero
estaba	VMII3S0	estar
cerrado	AQ0MSP	cerrado
.	Fp	.

# text = ¿Quién fue el que rompió el vaso?
¿	Fia	¿
Quién	PT0CS000	quién
fue	VSIS3S0	ser
el	DA0MS0	el
que	PR0CN000	que
rompió	VMIS3S0	romper
el	DA0MS0	el
vaso	NCMS000	vaso
?	Fit	?

# text = No fui yo, te lo juro.
No	RN	no
fui	VSIS1S0	ser
yo	PP1CSN00	yo
,	Fc	,
te	PP2CS000	tú
lo	PP3MSA00	él
juro	VMIP1S0	jurar
.	Fp	.

# text = ¿Adónde fueron ustedes de vacaciones?
¿	Fia	¿
Adónde	PT000000	adónde
fueron	VMIS3P0	ir
ustedes	PP2CP00P	tú
de	SPS00	de
vacaciones	NCFP000	vacaciones
?	Fit	?

# text = Fuimos a la costa con unos primos.
Fuimos	VMIS1P0	ir
a	SPS00	a
la	DA0FS0	el
costa	NCFS000	costa
con	SPS00	con
unos	DI0MP0	uno
primos	NCMP000	primo
.	Fp	.

# text = Fue larguísimo, pero valió la pena.
Fue	VSIS3S0	ser
larguísimo	AQ0MS0	largo
,	Fc	,
pero	CC	pero
valió	VMIS3S0	valer
la	DA0FS0	el
pena	NCFS000	pena
.	Fp	.

# text = Dime la verdad, ¿te gusta o no?
Di	VMM02S0	decir
me	PP1CS000	yo
la	DA0FS0	el
verdad	NCFS000	verdad
,	Fc	,
¿	Fia	¿
te	PP2CS000	tú
gusta	VMIP3S0	gustar
o	CC	o
no	RN	no
?	Fit	?

# text = Pues mira, no me convence.
Pues	CS	pues
mira	VMM02S0	mirar
,	Fc	,
no	RN	no
me	PP1CS000	yo
convence	VMIP3S0	convencer
.	Fp	.

# text = Oye, ¿me prestas diez euros?
Oye	VMM02S0	oír
,	Fc	,
¿	Fia	¿
me	PP1CS000	yo
prestas	VMIP2S0	prestar
diez	DN0CP0	diez
euros	Zm	euro
?	Fit	?

# text = Toma, pero devuélvemelos el lunes.
Toma	VMM02S0	tomar
,	Fc	,
pero	CC	pero
devuelve	VMM02S0	devolver
me	PP1CS000	yo
los	PP3MPA00	él
el	DA0MS0	el
lunes	W	lunes
.	Fp	.

# text = Perdona, ¿tienes hora?
Perdona	VMM02S0	perdonar
,	Fc	,
¿	Fia	¿
tienes	VMIP2S0	tener
hora	NCFS000	hora
?	Fit	?

# text = Perdone, ¿sabe si este tren para en Zamora?
Perdone	VMM03S0	perdonar
,	Fc	,
¿	Fia	¿
sabe	VMIP3S0	saber
si	CS	si
este	DD0MS0	este
tren	NCMS000	tren
para	VMIP3S0	parar
en	SPS00	en
Zamora	NP00000	Zamora
?	Fit	?

# text = Disculpe, ¿está libre ese asiento?
Disculpe	VMM03S0	disculpar
,	Fc	,
¿	Fia	¿
está	VMIP3S0	estar
libre	AQ0CS0	libre
ese	DD0MS0	ese
asiento	NCMS000	asiento
?	Fit	?

# text = Sí, siéntese, por favor.
Sí	RG	sí
,	Fc	,
siente	VMM03S0	sentar
se	PP3CN000	se
,	Fc	,
por favor	RG	por favor
.	Fp	.

# text = Buenos días, ¿qué le pongo?
Buenos días	I	buenos días
,	Fc	,
¿	Fia	¿
qué	PT0CS000	qué
le	PP3CSD00	él
pongo	VMIP1S0	poner
?	Fit	?

# text = Póngame un kilo de peras y medio de uvas.
Ponga	VMM03S0	poner
me	PP1CS000	yo
un	DI0MS0	uno
kilo	NCMS000	kilo
de	SPS00	de
peras	NCFP000	pera
y	CC	y
medio	PN0MS000	medio
de	SPS00	de
uvas	NCFP000	uva
.	Fp	.

# text = ¿Cuánto le debo?
¿	Fia	¿
Cuánto	PT0MS000	cuánto
le	PP3CSD00	él
debo	VMIP1S0	deber
?	Fit	?

# text = Son ocho con cincuenta.
Son	VSIP3P0	ser
ocho	PN0CP000	ocho
con	SPS00	con
cincuenta	PN0CP000	cincuenta
.	Fp	.

# text = Buenas noches, tenemos una reserva a nombre de Olga.
Buenas noches	I	buenas noches
,	Fc	,
tenemos	VMIP1P0	tener
una	DI0FS0	uno
reserva	NCFS000	reserva
a nombre de	SPS00	a nombre de
Olga	NP00000	Olga
.	Fp	.

# text = Acompáñenme, su mesa ya está lista.
Acompañen	VMM03P0	acompañar
me	PP1CS000	yo
,	Fc	,
su	DP3CS0	su
mesa	NCFS000	mesa
ya	RG	ya
está	VMIP3S0	estar
lista	AQ0FS0	listo
.	Fp	.

# text = ¿Nos trae la cuenta cuando pueda?
¿	Fia	¿
Nos	PP1CP000	yo
trae	VMIP3S0	traer
la	DA0FS0	el
cuenta	NCFS000	cuenta
cuando	CS	cuando
pueda	VMSP3S0	poder
?	Fit	?

# text = Buenas tardes, quería información sobre los cursos.
Buenas tardes	I	buenas tardes
,	Fc	,
quería	VMII1S0	querer
información	NCFS000	información
sobre	SPS00	sobre
los	DA0MP0	el
cursos	NCMP000	curso
.	Fp	.

# text = Espere un segundo, que le paso con mi compañera.
Espere	VMM03S0	esperar
un	DI0MS0	uno
segundo	NCMS000	segundo
,	Fc	,
que	CS	que
le	PP3CSD00	él
paso	VMIP1S0	pasar
con	SPS00	con
mi	DP1CSS	mi
compañera	NCFS000	compañera
.	Fp	.

# text = Gracias, muy amable.
Gracias	I	gracias
,	Fc	,
muy	RG	mucho
amable	AQ0CS0	amable
.	Fp	.

# text = De nada, para eso estamos.
De	SPS00	de
nada	PI0CS000	nada
,	Fc	,
para	SPS00	para
eso	PD0NS000	ese
estamos	VMIP1P0	estar
.	Fp	.

# text = Hasta luego, que te vaya bien.
Hasta luego	I	hasta luego
,	Fc	,
que	CS	que
te	PP2CS000	tú
vaya	VMSP3S0	ir
bien	RG	bien
.	Fp	.

# text = ¡Qué frío hace aquí dentro!
¡	Faa	¡
Qué	DE0CN0	qué
frío	NCMS000	frío
hace	VMIP3S0	hacer
aquí	RG	aquí
dentro	RG	dentro
!	Fat	!

# text = ¡Qué bonito te ha quedado el salón!
¡	Faa	¡
Qué	DE0CN0	qué
bonito	AQ0MS0	bonito
te	PP2CS000	tú
ha	VAIP3S0	haber
quedado	VMP00SM	quedar
el	DA0MS0	el
salón	NCMS000	salón
!	Fat	!

# text = ¡Cuánto tiempo sin verte!
¡	Faa	¡
Cuánto	DT0MS0	cuánto
tiempo	NCMS000	tiempo
sin	SPS00	sin
ver	VMN0000	ver
te	PP2CS000	tú
!	Fat	!

# text = ¡Vaya, se me olvidó el paraguas!
¡	Faa	¡
Vaya	I	vaya
,	Fc	,
se	P0300000	se
me	PP1CS000	yo
olvidó	VMIS3S0	olvidar
el	DA0MS0	el
paraguas	NCMN000	paraguas
!	Fat	!

# text = Venga, date prisa, que perdemos el autobús.
Venga	I	venga
,	Fc	,
da	VMM02S0	dar
te	PP2CS000	tú
prisa	NCFS000	prisa
,	Fc	,
que	CS	que
perdemos	VMIP1P0	perder
el	DA0MS0	el
autobús	NCMS000	autobús
.	Fp	.

# text = Anda, no seas pesado y déjame en paz.
Anda	I	anda
,	Fc	,
no	RN	no
seas	VSSP2S0	ser
pesado	AQ0MS0	pesado
y	CC	y
deja	VMM02S0	dejar
me	PP1CS000	yo
en	SPS00	en
paz	NCFS000	paz
.	Fp	.

# text = Ven aquí y dame un beso.
Ven	VMM02S0	venir
aquí	RG	aquí
y	CC	y
da	VMM02S0	dar
me	PP1CS000	yo
un	DI0MS0	uno
beso	NCMS000	beso
.	Fp	.

# text = Vete a la cama ahora mismo.
Ve	VMM02S0	ir
te	PP2CS000	tú
a	SPS00	a
la	DA0FS0	el
cama	NCFS000	cama
ahora mismo	RG	ahora mismo
.	Fp	.

# text = Cállate un momento y escúchame.
Calla	VMM02S0	callar
te	PP2CS000	tú
un	DI0MS0	uno
momento	NCMS000	momento
y	CC	y
escucha	VMM02S0	escuchar
me	PP1CS000	yo
.	Fp	.

# text = Espérame abajo, que ya bajo.
Espera	VMM02S0	esperar
me	PP1CS000	yo
abajo	RG	abajo
,	Fc	,
que	CS	que
ya	RG	ya
bajo	VMIP1S0	bajar
.	Fp	.

# text = Cuéntame qué pasó anoche.
Cuenta	VMM02S0	contar
me	PP1CS000	yo
qué	PT0CS000	qué
pasó	VMIS3S0	pasar
anoche	RG	anoche
.	Fp	.

# text = No me lo recuerdes, que me pongo mala.
No	RN	no
me	PP1CS000	yo
lo	PP3MSA00	él
recuerdes	VMSP2S0	recordar
,	Fc	,
que	CS	que
me	P010S000	yo
pongo	VMIP1S0	poner
mala	AQ0FS0	malo
.	Fp	.

# text = No te enfades, solo era una broma.
No	RN	no
te	P020S000	tú
enfades	VMSP2S0	enfadar
,	Fc	,
solo	RG	solo
era	VSII3S0	ser
una	DI0FS0	uno
broma	NCFS000	broma
.	Fp	.

# text = No digas eso delante de la abuela.
No	RN	no
digas	VMSP2S0	decir
eso	PD0NS000	ese
delante	RG	delante
de	SPS00	de
la	DA0FS0	el
abuela	NCFS000	abuela
.	Fp	.

# text = No se preocupe, señora, yo me encargo.
No	RN	no
se	P0300000	se
preocupe	VMSP3S0	preocupar
,	Fc	,
señora	NCFS000	señora
,	Fc	,
yo	PP1CSN00	yo
me	P010S000	yo
encargo	VMIP1S0	encargar
.	Fp	.

# text = Dile a tu hermano que baje a cenar.
Di	VMM02S0	decir
le	PP3CSD00	él
a	SPS00	a
tu	DP2CSS	tu
hermano	NCMS000	hermano
que	CS	que
baje	VMSP3S0	bajar
a	SPS00	a
cenar	VMN0000	cenar
.	Fp	.

# text = Díselo tú, que a mí no me hace caso.
Di	VMM02S0	decir
se	PP3CN000	se
lo	PP3MSA00	él
tú	PP2CSN00	tú
,	Fc	,
que	CS	que
a	SPS00	a
mí	PP1CSO00	yo
no	RN	no
me	PP1CS000	yo
hace	VMIP3S0	hacer
caso	NCMS000	caso
.	Fp	.

# text = Hazme un favor y cierra la ventana.
Haz	VMM02S0	hacer
me	PP1CS000	yo
un	DI0MS0	uno
favor	NCMS000	favor
y	CC	y
cierra	VMM02S0	cerrar
la	DA0FS0	el
ventana	NCFS000	ventana
.	Fp	.

# text = Pásame la sal, ¿quieres?
Pasa	VMM02S0	pasar
me	PP1CS000	yo
la	DA0FS0	el
sal	NCFS000	sal
,	Fc	,
¿	Fia	¿
quieres	VMIP2S0	querer
?	Fit	?

# text = Ayúdame con estas bolsas, que pesan un montón.
Ayuda	VMM02S0	ayudar
me	PP1CS000	yo
con	SPS00	con
estas	DD0FP0	este
bolsas	NCFP000	bolsa
,	Fc	,
que	CS	que
pesan	VMIP3P0	pesar
un	DI0MS0	uno
montón	NCMS000	montón
.	Fp	.

# text = Mamá, mira lo que he dibujado.
Mamá	NCFS000	mamá
,	Fc	,
mira	VMM02S0	mirar
lo	DA0NS0	el
que	PR0CN000	que
he	VAIP1S0	haber
dibujado	VMP00SM	dibujar
.	Fp	.

# text = Pablo, recoge tu cuarto y saca al perro.
Pablo	NP00000	Pablo
,	Fc	,
recoge	VMM02S0	recoger
tu	DP2CSS	tu
cuarto	NCMS000	cuarto
y	CC	y
saca	VMM02S0	sacar
a	SPS00	a
el	DA0MS0	el
perro	NCMS000	perro
.	Fp	.

# text = Pablo recoge a los niños y yo hago la compra.
Pablo	NP00000	Pablo
recoge	VMIP3S0	recoger
a	SPS00	a
los	DA0MP0	el
niños	NCMP000	niño
y	CC	y
yo	PP1CSN00	yo
hago	VMIP1S0	hacer
la	DA0FS0	el
compra	NCFS000	compra
.	Fp	.

# text = Lucía, llama a tu padre y pregúntale si viene.
Lucía	NP00000	Lucía
,	Fc	,
llama	VMM02S0	llamar
a	SPS00	a
tu	DP2CSS	tu
padre	NCMS000	padre
y	CC	y
pregunta	VMM02S0	preguntar
le	PP3CSD00	él
si	CS	si
viene	VMIP3S0	venir
.	Fp	.

# text = Lucía llama a su padre todos los domingos.
Lucía	NP00000	Lucía
llama	VMIP3S0	llamar
a	SPS00	a
su	DP3CS0	su
padre	NCMS000	padre
todos	DI0MP0	todo
los	DA0MP0	el
domingos	NCMP000	domingo
.	Fp	.

# text = ¿Cuál prefieres, este o ese?
¿	Fia	¿
Cuál	PT0CS000	cuál
prefieres	VMIP2S0	preferir
,	Fc	,
este	PD0MS000	este
o	CC	o
ese	PD0MS000	ese
?	Fit	?

# text = Ese no, el de rayas.
Ese	PD0MS000	ese
no	RN	no
,	Fc	,
el	DA0MS0	el
de	SPS00	de
rayas	NCFP000	raya
.	Fp	.

# text = Este es mi marido y esa es mi cuñada.
Este	PD0MS000	este
es	VSIP3S0	ser
mi	DP1CSS	mi
marido	NCMS000	marido
y	CC	y
esa	PD0FS000	ese
es	VSIP3S0	ser
mi	DP1CSS	mi
cuñada	NCFS000	cuñada
.	Fp	.

# text = ¿De quién son estos guantes?
¿	Fia	¿
De	SPS00	de
quién	PT0CS000	quién
son	VSIP3P0	ser
estos	DD0MP0	este
guantes	NCMP000	guante
?	Fit	?

# text = Esos son míos; los tuyos están en el cajón.
Esos	PD0MP000	ese
son	VSIP3P0	ser
míos	PX1MP0S0	mío
;	Fx	;
los tuyos	PX2MP0S0	los tuyos
están	VMIP3P0	estar
en	SPS00	en
el	DA0MS0	el
cajón	NCMS000	cajón
.	Fp	.

# text = ¿Vives solo o compartes piso?
¿	Fia	¿
Vives	VMIP2S0	vivir
solo	AQ0MS0	solo
o	CC	o
compartes	VMIP2S0	compartir
piso	NCMS000	piso
?	Fit	?

# text = Vivo con dos amigas cerca de la universidad.
Vivo	VMIP1S0	vivir
con	SPS00	con
dos	DN0CP0	dos
amigas	NCFP000	amiga
cerca	RG	cerca
de	SPS00	de
la	DA0FS0	el
universidad	NCFS000	universidad
.	Fp	.

# text = Solo quiero saber si estás bien.
Solo	RG	solo
quiero	VMIP1S0	querer
saber	VMN0000	saber
si	CS	si
estás	VMIP2S0	estar
bien	RG	bien
.	Fp	.

# text = ¿Juegas al ajedrez?
¿	Fia	¿
Juegas	VMIP2S0	jugar
a	SPS00	a
el	DA0MS0	el
ajedrez	NCMS000	ajedrez
?	Fit	?

# text = Juego de vez en cuando, pero siempre pierdo.
Juego	VMIP1S0	jugar
de vez en cuando	RG	de vez en cuando
,	Fc	,
pero	CC	pero
siempre	RG	siempre
pierdo	VMIP1S0	perder
.	Fp	.

# text = ¿Comes carne?
¿	Fia	¿
Comes	VMIP2S0	comer
carne	NCFS000	carne
?	Fit	?

# text = Como de todo menos hígado.
Como	VMIP1S0	comer
de	SPS00	de
todo	PI0MS000	todo
menos	RG	menos
hígado	NCMS000	hígado
.	Fp	.

# text = ¿Cocinas tú o cocino yo?
¿	Fia	¿
Cocinas	VMIP2S0	cocinar
tú	PP2CSN00	tú
o	CC	o
cocino	VMIP1S0	cocinar
yo	PP1CSN00	yo
?	Fit	?

# text = ¿Pongo la mesa o espero un poco?
¿	Fia	¿
Pongo	VMIP1S0	poner
la	DA0FS0	el
mesa	NCFS000	mesa
o	CC	o
espero	VMIP1S0	esperar
un poco	RG	un poco
?	Fit	?

# text = ¿Te ayudo con eso?
¿	Fia	¿
Te	PP2CS000	tú
ayudo	VMIP1S0	ayudar
con	SPS00	con
eso	PD0NS000	ese
?	Fit	?

# text = ¿Cierro la puerta?
¿	Fia	¿
Cierro	VMIP1S0	cerrar
la	DA0FS0	el
puerta	NCFS000	puerta
?	Fit	?

# text = ¿Cuándo vuelves?
¿	Fia	¿
Cuándo	PT000000	cuándo
vuelves	VMIP2S0	volver
?	Fit	?

# text = Regreso el sábado, si no hay huelga.
Regreso	VMIP1S0	regresar
el	DA0MS0	el
sábado	W	sábado
,	Fc	,
si	CS	si
no	RN	no
hay	VAIP3S0	haber
huelga	NCFS000	huelga
.	Fp	.

# text = ¿Por qué lloras?
¿	Fia	¿
Por	SPS00	por
qué	PT0CS000	qué
lloras	VMIP2S0	llorar
?	Fit	?

# text = Porque me duele la tripa.
Porque	CS	porque
me	PP1CS000	yo
duele	VMIP3S0	doler
la	DA0FS0	el
tripa	NCFS000	tripa
.	Fp	.

# text = ¿Te acuerdas de aquel verano en el pueblo?
¿	Fia	¿
Te	P020S000	tú
acuerdas	VMIP2S0	acordar
de	SPS00	de
aquel	DD0MS0	aquel
verano	NCMS000	verano
en	SPS00	en
el	DA0MS0	el
pueblo	NCMS000	pueblo
?	Fit	?

# text = Claro que me acuerdo, fue el mejor de mi vida.
Claro	RG	claro
que	CS	que
me	P010S000	yo
acuerdo	VMIP1S0	acordar
,	Fc	,
fue	VSIS3S0	ser
el	DA0MS0	el
mejor	AQ0CS0	mejor
de	SPS00	de
mi	DP1CSS	mi
vida	NCFS000	vida
.	Fp	.

# text = ¿Os apetece un helado?
¿	Fia	¿
Os	PP2CP000	tú
apetece	VMIP3S0	apetecer
un	DI0MS0	uno
helado	NCMS000	helado
?	Fit	?

# text = ¿Habéis visto mis gafas?
¿	Fia	¿
Habéis	VAIP2P0	haber
visto	VMP00SM	ver
mis	DP1CPS	mi
gafas	NCFP000	gafas
?	Fit	?

# text = Las llevas puestas, abuelo.
Las	PP3FPA00	él
llevas	VMIP2S0	llevar
puestas	AQ0FPP	puesto
,	Fc	,
abuelo	NCMS000	abuelo
.	Fp	.

# text = ¿Os vais ya?
¿	Fia	¿
Os	P020P000	tú
vais	VMIP2P0	ir
ya	RG	ya
?	Fit	?

# text = Sí, nos vamos, que mañana madrugamos.
Sí	RG	sí
,	Fc	,
nos	P010P000	yo
vamos	VMIP1P0	ir
,	Fc	,
que	CS	que
mañana	RG	mañana
madrugamos	VMIP1P0	madrugar
.	Fp	.

# text = Vámonos antes de que empiece a llover.
Vamos	VMM01P0	ir
nos	PP1CP000	yo
antes	RG	antes
de	SPS00	de
que	CS	que
empiece	VMSP3S0	empezar
a	SPS00	a
llover	VMN0000	llover
.	Fp	.

# text = ¿Vos sabés a qué hora abre el banco?
¿	Fia	¿
Vos	PP2CS000	tú
sabés	VMIP2S0	saber
a	SPS00	a
qué	DT0CN0	qué
hora	NCFS000	hora
abre	VMIP3S0	abrir
el	DA0MS0	el
banco	NCMS000	banco
?	Fit	?

# text = Ni idea, preguntale al portero.
Ni	CC	ni
idea	NCFS000	idea
,	Fc	,
preguntá	VMM02S0	preguntar
le	PP3CSD00	él
a	SPS00	a
el	DA0MS0	el
portero	NCMS000	portero
.	Fp	.

# text = ¿Qué hacés acá tan temprano?
¿	Fia	¿
Qué	PT0CS000	qué
hacés	VMIP2S0	hacer
acá	RG	acá
tan	RG	tanto
temprano	RG	temprano
?	Fit	?

# text = Vení, sentate y contame todo.
Vení	VMM02S0	venir
,	Fc	,
sentá	VMM02S0	sentar
te	PP2CS000	tú
y	CC	y
contá	VMM02S0	contar
me	PP1CS000	yo
todo	PI0MS000	todo
.	Fp	.

# text = Decime una cosa, ¿vos sos de Rosario?
Decí	VMM02S0	decir
me	PP1CS000	yo
una	DI0FS0	uno
cosa	NCFS000	cosa
,	Fc	,
¿	Fia	¿
vos	PP2CS000	tú
sos	VSIP2S0	ser
de	SPS00	de
Rosario	NP00000	Rosario
?	Fit	?

# text = Mirá, no tengo ganas de discutir.
Mirá	VMM02S0	mirar
,	Fc	,
no	RN	no
tengo	VMIP1S0	tener
ganas	NCFP000	gana
de	SPS00	de
discutir	VMN0000	discutir
.	Fp	.

# text = Esperá un cachito, que ya salgo.
Esperá	VMM02S0	esperar
un	DI0MS0	uno
cachito	NCMS000	cachito
,	Fc	,
que	CS	que
ya	RG	ya
salgo	VMIP1S0	salir
.	Fp	.

# text = ¿Querés que te acompañe o preferís ir sola?
¿	Fia	¿
Querés	VMIP2S0	querer
que	CS	que
te	PP2CS000	tú
acompañe	VMSP3S0	acompañar
o	CC	o
preferís	VMIP2S0	preferir
ir	VMN0000	ir
sola	AQ0FS0	solo
?	Fit	?

# text = Andá tranquilo, yo cuido a los chicos.
Andá	VMM02S0	andar
tranquilo	AQ0MS0	tranquilo
,	Fc	,
yo	PP1CSN00	yo
cuido	VMIP1S0	cuidar
a	SPS00	a
los	DA0MP0	el
chicos	NCMP000	chico
.	Fp	.

# text = Si venís el domingo, traé algo dulce.
Si	CS	si
venís	VMIP2S0	venir
el	DA0MS0	el
domingo	W	domingo
,	Fc	,
traé	VMM02S0	traer
algo	PI0CS000	algo
dulce	AQ0CS0	dulce
.	Fp	.

# text = Vos siempre decís lo mismo y después no hacés nada.
Vos	PP2CS000	tú
siempre	RG	siempre
decís	VMIP2S0	decir
lo	DA0NS0	el
mismo	PI0MS000	mismo
y	CC	y
después	RG	después
no	RN	no
hacés	VMIP2S0	hacer
nada	PI0CS000	nada
.	Fp	.

# text = ¿Me podés llamar más tarde?
¿	Fia	¿
Me	PP1CS000	yo
podés	VMIP2S0	poder
llamar	VMN0000	llamar
más	RG	más
tarde	RG	tarde
?	Fit	?

# text = ¿Ya comiste, mijo?
¿	Fia	¿
Ya	RG	ya
comiste	VMIS2S0	comer
,	Fc	,
mijo	NCMS000	mijo
?	Fit	?

# text = Pásele, joven, ¿qué va a llevar?
Pase	VMM03S0	pasar
le	PP3CSD00	él
,	Fc	,
joven	NCCS000	joven
,	Fc	,
¿	Fia	¿
qué	PT0CS000	qué
va	VMIP3S0	ir
a	SPS00	a
llevar	VMN0000	llevar
?	Fit	?

# text = ¿Me regala un vaso de agua, por favor?
¿	Fia	¿
Me	PP1CS000	yo
regala	VMIP3S0	regalar
un	DI0MS0	uno
vaso	NCMS000	vaso
de	SPS00	de
agua	NCFS000	agua
,	Fc	,
por favor	RG	por favor
?	Fit	?

# text = Avísame cuando llegues a la casa.
Avisa	VMM02S0	avisar
me	PP1CS000	yo
cuando	CS	cuando
llegues	VMSP2S0	llegar
a	SPS00	a
la	DA0FS0	el
casa	NCFS000	casa
.	Fp	.

# text = ¿Ustedes ya se conocían?
¿	Fia	¿
Ustedes	PP2CP00P	tú
ya	RG	ya
se	PP3CN000	se
conocían	VMII3P0	conocer
?	Fit	?

# text = Nos conocimos el año pasado en una boda.
Nos	P010P000	yo
conocimos	VMIS1P0	conocer
el	DA0MS0	el
año pasado	W	año pasado
en	SPS00	en
una	DI0FS0	uno
boda	NCFS000	boda
.	Fp	.

# text = Ayer cenamos fuera y volvimos tardísimo.
Ayer	RG	ayer
cenamos	VMIS1P0	cenar
fuera	RG	fuera
y	CC	y
volvimos	VMIS1P0	volver
tardísimo	RG	tarde
.	Fp	.

# text = Normalmente cenamos a las nueve.
Normalmente	RG	normalmente
cenamos	VMIP1P0	cenar
a	SPS00	a
las	DA0FP0	el
nueve	NCFP000	nueve
.	Fp	.

# text = ¿Qué le pasa, dónde le duele?
¿	Fia	¿
Qué	PT0CS000	qué
le	PP3CSD00	él
pasa	VMIP3S0	pasar
,	Fc	,
dónde	PT000000	dónde
le	PP3CSD00	él
duele	VMIP3S0	doler
?	Fit	?

# text = Me mareo al levantarme y noto un zumbido en el oído.
Me	P010S000	yo
mareo	VMIP1S0	marear
a	SPS00	a
el	DA0MS0	el
levantar	VMN0000	levantar
me	PP1CS000	yo
y	CC	y
noto	VMIP1S0	notar
un	DI0MS0	uno
zumbido	NCMS000	zumbido
en	SPS00	en
el	DA0MS0	el
oído	NCMS000	oído
.	Fp	.

# text = ¿Fuma usted?
¿	Fia	¿
Fuma	VMIP3S0	fumar
usted	PP2CS00P	tú
?	Fit	?

# text = Fumaba, pero lo dejé cuando me quedé embarazada.
Fumaba	VMII1S0	fumar
,	Fc	,
pero	CC	pero
lo	PP3MSA00	él
dejé	VMIS1S0	dejar
cuando	CS	cuando
me	P010S000	yo
quedé	VMIS1S0	quedar
embarazada	AQ0FSP	embarazado
.	Fp	.

# text = Abra la boca y saque la lengua.
Abra	VMM03S0	abrir
la	DA0FS0	el
boca	NCFS000	boca
y	CC	y
saque	VMM03S0	sacar
la	DA0FS0	el
lengua	NCFS000	lengua
.	Fp	.

# text = ¿Es grave, doctor?
¿	Fia	¿
Es	VSIP3S0	ser
grave	AQ0CS0	grave
,	Fc	,
doctor	NCMS000	doctor
?	Fit	?

# text = ¿Hay alguien en casa?
¿	Fia	¿
Hay	VAIP3S0	haber
alguien	PI0CS000	alguien
en	SPS00	en
casa	NCFS000	casa
?	Fit	?

# text = ¿Queda café?
¿	Fia	¿
Queda	VMIP3S0	quedar
café	NCMS000	café
?	Fit	?

# text = ¿Funciona el ascensor?
¿	Fia	¿
Funciona	VMIP3S0	funcionar
el	DA0MS0	el
ascensor	NCMS000	ascensor
?	Fit	?

# text = ¿Cuesta mucho arreglarlo?
¿	Fia	¿
Cuesta	VMIP3S0	costar
mucho	RG	mucho
arreglar	VMN0000	arreglar
lo	PP3MSA00	él
?	Fit	?

# text = Depende de la pieza que haya que cambiar.
Depende	VMIP3S0	depender
de	SPS00	de
la	DA0FS0	el
pieza	NCFS000	pieza
que	PR0CN000	que
haya	VASP3S0	haber
que	CS	que
cambiar	VMN0000	cambiar
.	Fp	.

# text = Tú nunca molestas, pasa.
Tú	PP2CSN00	tú
nunca	RG	nunca
molestas	VMIP2S0	molestar
,	Fc	,
pasa	VMM02S0	pasar
.	Fp	.

# text = Lo siento, no te había visto.
Lo	PP3MSA00	él
siento	VMIP1S0	sentir
,	Fc	,
no	RN	no
te	PP2CS000	tú
había	VAII1S0	haber
visto	VMP00SM	ver
.	Fp	.

# text = Siento mucho lo de tu padre.
Siento	VMIP1S0	sentir
mucho	RG	mucho
lo	DA0NS0	el
de	SPS00	de
tu	DP2CSS	tu
padre	NCMS000	padre
.	Fp	.

# text = Te echo de menos.
Te	PP2CS000	tú
echo de menos	VMIP1S0	echar de menos
.	Fp	.

# text = Yo también, ojalá estuvieras aquí.
Yo	PP1CSN00	yo
también	RG	también
,	Fc	,
ojalá	I	ojalá
estuvieras	VMSI2S0	estar
aquí	RG	aquí
.	Fp	.

# text = ¿Y si pedimos una pizza?
¿	Fia	¿
Y	CC	y
si	CS	si
pedimos	VMIP1P0	pedir
una	DI0FS0	uno
pizza	NCFS000	pizza
?	Fit	?

# text = Vale, pero esta vez pagas tú.
Vale	I	vale
,	Fc	,
pero	CC	pero
esta	DD0FS0	este
vez	NCFS000	vez
pagas	VMIP2S0	pagar
tú	PP2CSN00	tú
.	Fp	.

# text = Yo en tu lugar no diría nada.
Yo	PP1CSN00	yo
en	SPS00	en
tu	DP2CSS	tu
lugar	NCMS000	lugar
no	RN	no
diría	VMIC1S0	decir
nada	PI0CS000	nada
.	Fp	.

# text = Yo no sabía que tenías un hermano.
Yo	PP1CSN00	yo
no	RN	no
sabía	VMII1S0	saber
que	CS	que
tenías	VMII2S0	tener
un	DI0MS0	uno
hermano	NCMS000	hermano
.	Fp	.

# text = Si yo fuera más joven, me iría contigo.
Si	CS	si
yo	PP1CSN00	yo
fuera	VSSI1S0	ser
más	RG	más
joven	AQ0CS0	joven
,	Fc	,
me	P010S000	yo
iría	VMIC1S0	ir
contigo	PP2CSO00	tú
.	Fp	.

# text = ¿Podría hablar con el encargado?
¿	Fia	¿
Podría	VMIC1S0	poder
hablar	VMN0000	hablar
con	SPS00	con
el	DA0MS0	el
encargado	NCMS000	encargado
?	Fit	?

# text = Me temo que acaba de salir.
Me	P010S000	yo
temo	VMIP1S0	temer
que	CS	que
acaba	VMIP3S0	acabar
de	SPS00	de
salir	VMN0000	salir
.	Fp	.

# text = ¿Quiere que le deje algún recado?
¿	Fia	¿
Quiere	VMIP3S0	querer
que	CS	que
le	PP3CSD00	él
deje	VMSP3S0	dejar
algún	DI0MS0	alguno
recado	NCMS000	recado
?	Fit	?

# text = ¿Qué quieres que haga yo?
¿	Fia	¿
Qué	PT0CS000	qué
quieres	VMIP2S0	querer
que	CS	que
haga	VMSP1S0	hacer
yo	PP1CSN00	yo
?	Fit	?

# text = Haz lo que te dé la gana.
Haz	VMM02S0	hacer
lo	DA0NS0	el
que	PR0CN000	que
te	PP2CS000	tú
dé la gana	VMSP3S0	dar la gana
.	Fp	.

# text = Que descanses, cariño.
Que	CS	que
descanses	VMSP2S0	descansar
,	Fc	,
cariño	NCMS000	cariño
.	Fp	.

# text = ¡Que aproveche!
¡	Faa	¡
Que	CS	que
aproveche	VMSP3S0	aprovechar
!	Fat	!

# text = ¡Cuidado, que quema!
¡	Faa	¡
Cuidado	NCMS000	cuidado
,	Fc	,
que	CS	que
quema	VMIP3S0	quemar
!	Fat	!

# text = ¡Corre, que se escapa!
¡	Faa	¡
Corre	VMM02S0	correr
,	Fc	,
que	CS	que
se	P0300000	se
escapa	VMIP3S0	escapar
!	Fat	!

# text = ¡Suéltame, me haces daño!
¡	Faa	¡
Suelta	VMM02S0	soltar
me	PP1CS000	yo
,	Fc	,
me	PP1CS000	yo
haces	VMIP2S0	hacer
daño	NCMS000	daño
!	Fat	!

# text = ¡Para ya, hombre!
¡	Faa	¡
Para	VMM02S0	parar
ya	RG	ya
,	Fc	,
hombre	I	hombre
!	Fat	!

# text = ¡Qué va, si apenas lo conozco!
¡	Faa	¡
Qué	PT0CS000	qué
va	VMIP3S0	ir
,	Fc	,
si	CS	si
apenas	RG	apenas
lo	PP3MSA00	él
conozco	VMIP1S0	conocer
!	Fat	!

# text = Bueno, te dejo, que me llaman por la otra línea.
Bueno	I	bueno
,	Fc	,
te	PP2CS000	tú
dejo	VMIP1S0	dejar
,	Fc	,
que	CS	que
me	PP1CS000	yo
llaman	VMIP3P0	llamar
por	SPS00	por
la	DA0FS0	el
otra	DI0FS0	otro
línea	NCFS000	línea
.	Fp	.

# text = ¿Estás segura de que apagaste el gas?
¿	Fia	¿
Estás	VMIP2S0	estar
segura	AQ0FS0	seguro
de	SPS00	de
que	CS	que
apagaste	VMIS2S0	apagar
el	DA0MS0	el
gas	NCMS000	gas
?	Fit	?

# text = Creo que sí, pero vuelve y compruébalo.
Creo	VMIP1S0	creer
que	CS	que
sí	RG	sí
,	Fc	,
pero	CC	pero
vuelve	VMM02S0	volver
y	CC	y
comprueba	VMM02S0	comprobar
lo	PP3MSA00	él
.	Fp	.

# text = ¿Cómo se escribe tu apellido?
¿	Fia	¿
Cómo	PT000000	cómo
se	P0000000	se
escribe	VMIP3S0	escribir
tu	DP2CSS	tu
apellido	NCMS000	apellido
?	Fit	?

# text = ¿Sabes qué te digo?
¿	Fia	¿
Sabes	VMIP2S0	saber
qué	PT0CS000	qué
te	PP2CS000	tú
digo	VMIP1S0	decir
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

# text = ¿Con quién hablabas?
¿	Fia	¿
Con	SPS00	con
quién	PT0CS000	quién
hablabas	VMII2S0	hablar
?	Fit	?

# text = ¿Te vienes al cine esta tarde?
¿	Fia	¿
Te	P020S000	tú
vienes	VMIP2S0	venir
a	SPS00	a
el	DA0MS0	el
cine	NCMS000	cine
esta	DD0FS0	este
tarde	NCFS000	tarde
?	Fit	?

# text = Hoy no puedo, entreno hasta las ocho.
Hoy	RG	hoy
no	RN	no
puedo	VMIP1S0	poder
,	Fc	,
entreno	VMIP1S0	entrenar
hasta	SPS00	hasta
las	DA0FP0	el
ocho	NCFP000	ocho
.	Fp	.

# text = Perdón, me equivoqué de número.
Perdón	I	perdón
,	Fc	,
me	P010S000	yo
equivoqué	VMIS1S0	equivocar
de	SPS00	de
número	NCMS000	número
.	Fp	.

# text = Tranquila, ya verás como todo se arregla.
Tranquila	AQ0FS0	tranquilo
,	Fc	,
ya	RG	ya
verás	VMIF2S0	ver
como	CS	como
todo	PI0MS000	todo
se	P0300000	se
arregla	VMIP3S0	arreglar
.	Fp	.

# text = ¿Ves aquella torre?
¿	Fia	¿
Ves	VMIP2S0	ver
aquella	DD0FS0	aquel
torre	NCFS000	torre
?	Fit	?

# text = ¿Bailas?
¿	Fia	¿
Bailas	VMIP2S0	bailar
?	Fit	?

# text = Bailo fatal, te aviso.
Bailo	VMIP1S0	bailar
fatal	RG	fatal
,	Fc	,
te	PP2CS000	tú
aviso	VMIP1S0	avisar
.	Fp	.

