# Model-written and model-labelled.

# text = Buenos días, llamo para pedir cita con la doctora Ferrer.
Buenos días	I	buenos días
,	Fc	,
llamo	VMIP1S0	llamar
para	SPS00	para
pedir	VMN0000	pedir
cita	NCFS000	cita
con	SPS00	con
la	DA0FS0	el
doctora	NCFS000	doctora
Ferrer	NP00000	Ferrer
.	Fp	.

# text = ¿Es usted paciente de la clínica?
¿	Fia	¿
Es	VSIP3S0	ser
usted	PP2CS00P	tú
paciente	NCCS000	paciente
de	SPS00	de
la	DA0FS0	el
clínica	NCFS000	clínica
?	Fit	?

# text = Sí, estuve allí en marzo por un dolor de espalda.
Sí	RG	sí
,	Fc	,
estuve	VMIS1S0	estar
allí	RG	allí
en	SPS00	en
marzo	W	marzo
por	SPS00	por
un	DI0MS0	uno
dolor	NCMS000	dolor
de	SPS00	de
espalda	NCFS000	espalda
.	Fp	.

# text = Un momento, por favor, que miro la agenda.
Un	DI0MS0	uno
momento	NCMS000	momento
,	Fc	,
por favor	RG	por favor
,	Fc	,
que	CS	que
miro	VMIP1S0	mirar
la	DA0FS0	el
agenda	NCFS000	agenda
.	Fp	.

# text = Tengo un hueco el jueves a las cuatro y media.
Tengo	VMIP1S0	tener
un	DI0MS0	uno
hueco	NCMS000	hueco
el	DA0MS0	el
jueves	W	jueves
a	SPS00	a
las	DA0FP0	el
cuatro y media	W	cuatro y media
.	Fp	.

# text = El jueves me viene fatal, porque salgo tarde de la oficina.
El	DA0MS0	el
jueves	W	jueves
me	PP1CS000	yo
viene	VMIP3S0	venir
fatal	RG	fatal
,	Fc	,
porque	CS	porque
salgo	VMIP1S0	salir
tarde	RG	tarde
de	SPS00	de
la	DA0FS0	el
oficina	NCFS000	oficina
.	Fp	.

# text = ¿Y el viernes a primera hora?
¿	Fia	¿
Y	CC	y
el	DA0MS0	el
viernes	W	viernes
a	SPS00	a
primera	AO0FS0	primero
hora	NCFS000	hora
?	Fit	?

# text = Perfecto, así puedo ir antes de dejar a los niños.
Perfecto	AQ0MS0	perfecto
,	Fc	,
así	RG	así
puedo	VMIP1S0	poder
ir	VMN0000	ir
antes	RG	antes
de	SPS00	de
dejar	VMN0000	dejar
a	SPS00	a
los	DA0MP0	el
niños	NCMP000	niño
.	Fp	.

# text = Dígame su apellido y un teléfono de contacto.
Diga	VMM03S0	decir
me	PP1CS000	yo
su	DP3CS0	su
apellido	NCMS000	apellido
y	CC	y
un	DI0MS0	uno
teléfono	NCMS000	teléfono
de	SPS00	de
contacto	NCMS000	contacto
.	Fp	.

# text = Recuerde traer los análisis que le hicieron la última vez.
Recuerde	VMM03S0	recordar
traer	VMN0000	traer
los	DA0MP0	el
análisis	NCMN000	análisis
que	PR0CN000	que
le	PP3CSD00	él
hicieron	VMIS3P0	hacer
la	DA0FS0	el
última	AO0FS0	último
vez	NCFS000	vez
.	Fp	.

# text = Muy bien, muchas gracias por todo.
Muy	RG	mucho
bien	RG	bien
,	Fc	,
muchas	DI0FP0	mucho
gracias	NCFP000	gracia
por	SPS00	por
todo	PI0MS000	todo
.	Fp	.

# text = Las lentejas con verduras son un plato barato y muy completo.
Las	DA0FP0	el
lentejas	NCFP000	lenteja
con	SPS00	con
verduras	NCFP000	verdura
son	VSIP3P0	ser
un	DI0MS0	uno
plato	NCMS000	plato
barato	AQ0MS0	barato
y	CC	y
muy	RG	mucho
completo	AQ0MS0	completo
.	Fp	.

# text = Para cuatro personas necesitas 300 gramos de lentejas, dos zanahorias y un puerro.
Para	SPS00	para
cuatro	DN0CP0	cuatro
personas	NCFP000	persona
necesitas	VMIP2S0	necesitar
300	Z	300
gramos	NCMP000	gramo
de	SPS00	de
lentejas	NCFP000	lenteja
,	Fc	,
dos	DN0CP0	dos
zanahorias	NCFP000	zanahoria
y	CC	y
un	DI0MS0	uno
puerro	NCMS000	puerro
.	Fp	.

# text = No hace falta ponerlas en remojo si son de la variedad pequeña.
No	RN	no
hace falta	VMIP3S0	hacer falta
poner	VMN0000	poner
las	PP3FPA00	él
en	SPS00	en
remojo	NCMS000	remojo
si	CS	si
son	VSIP3P0	ser
de	SPS00	de
la	DA0FS0	el
variedad	NCFS000	variedad
pequeña	AQ0FS0	pequeño
.	Fp	.

# text = Pica las verduras y rehógalas en una olla con un chorro de aceite.
Pica	VMM02S0	picar
las	DA0FP0	el
verduras	NCFP000	verdura
y	CC	y
rehoga	VMM02S0	rehogar
las	PP3FPA00	él
en	SPS00	en
una	DI0FS0	uno
olla	NCFS000	olla
con	SPS00	con
un	DI0MS0	uno
chorro	NCMS000	chorro
de	SPS00	de
aceite	NCMS000	aceite
.	Fp	.

# text = Cuando estén blandas, añade el pimentón y remueve para que no se queme.
Cuando	CS	cuando
estén	VMSP3P0	estar
blandas	AQ0FP0	blando
,	Fc	,
añade	VMM02S0	añadir
el	DA0MS0	el
pimentón	NCMS000	pimentón
y	CC	y
remueve	VMM02S0	remover
para	SPS00	para
que	CS	que
no	RN	no
se	P0300000	se
queme	VMSP3S0	quemar
.	Fp	.

# text = Incorpora las lentejas y cúbrelas con agua fría.
Incorpora	VMM02S0	incorporar
las	DA0FP0	el
lentejas	NCFP000	lenteja
y	CC	y
cubre	VMM02S0	cubrir
las	PP3FPA00	él
con	SPS00	con
agua	NCFS000	agua
fría	AQ0FS0	frío
.	Fp	.

# text = El guiso debe cocer unos cuarenta minutos a fuego lento.
El	DA0MS0	el
guiso	NCMS000	guiso
debe	VMIP3S0	deber
cocer	VMN0000	cocer
unos	DI0MP0	uno
cuarenta	DN0CP0	cuarenta
minutos	NCMP000	minuto
a	SPS00	a
fuego	NCMS000	fuego
lento	AQ0MS0	lento
.	Fp	.

# text = Si se queda seco, echa un poco más de agua.
Si	CS	si
se	P0300000	se
queda	VMIP3S0	quedar
seco	AQ0MS0	seco
,	Fc	,
echa	VMM02S0	echar
un poco	RG	un poco
más	RG	más
de	SPS00	de
agua	NCFS000	agua
.	Fp	.

# text = Mi abuela les ponía también una hoja de laurel.
Mi	DP1CSS	mi
abuela	NCFS000	abuela
les	PP3CPD00	él
ponía	VMII3S0	poner
también	RG	también
una	DI0FS0	uno
hoja	NCFS000	hoja
de	SPS00	de
laurel	NCMS000	laurel
.	Fp	.

# text = De un día para otro están todavía más ricas.
De	SPS00	de
un	DI0MS0	uno
día	NCMS000	día
para	SPS00	para
otro	PI0MS000	otro
están	VMIP3P0	estar
todavía	RG	todavía
más	RG	más
ricas	AQ0FP0	rico
.	Fp	.

# text = El autobús dejó a Irene en el cruce cuando ya anochecía.
El	DA0MS0	el
autobús	NCMS000	autobús
dejó	VMIS3S0	dejar
a	SPS00	a
Irene	NP00000	Irene
en	SPS00	en
el	DA0MS0	el
cruce	NCMS000	cruce
cuando	CS	cuando
ya	RG	ya
anochecía	VMII3S0	anochecer
.	Fp	.

# text = Nadie había ido a esperarla.
Nadie	PI0CS000	nadie
había	VAII3S0	haber
ido	VMP00SM	ir
a	SPS00	a
esperar	VMN0000	esperar
la	PP3FSA00	él
.	Fp	.

# text = Cargó la maleta y echó a andar por el camino de los almendros.
Cargó	VMIS3S0	cargar
la	DA0FS0	el
maleta	NCFS000	maleta
y	CC	y
echó	VMIS3S0	echar
a	SPS00	a
andar	VMN0000	andar
por	SPS00	por
el	DA0MS0	el
camino	NCMS000	camino
de	SPS00	de
los	DA0MP0	el
almendros	NCMP000	almendro
.	Fp	.

# text = La casa seguía igual que en su memoria, aunque la parra había invadido el balcón.
La	DA0FS0	el
casa	NCFS000	casa
seguía	VMII3S0	seguir
igual	RG	igual
que	CS	que
en	SPS00	en
su	DP3CS0	su
memoria	NCFS000	memoria
,	Fc	,
aunque	CS	aunque
la	DA0FS0	el
parra	NCFS000	parra
había	VAII3S0	haber
invadido	VMP00SM	invadir
el	DA0MS0	el
balcón	NCMS000	balcón
.	Fp	.

# text = Llamó dos veces y oyó unos pasos lentos al otro lado.
Llamó	VMIS3S0	llamar
dos	DN0CP0	dos
veces	NCFP000	vez
y	CC	y
oyó	VMIS3S0	oír
unos	DI0MP0	uno
pasos	NCMP000	paso
lentos	AQ0MP0	lento
a	SPS00	a
el	DA0MS0	el
otro	DI0MS0	otro
lado	NCMS000	lado
.	Fp	.

# text = —¿Quién anda ahí? —preguntó una voz ronca.
—	Fg	—
¿	Fia	¿
Quién	PT0CS000	quién
anda	VMIP3S0	andar
ahí	RG	ahí
?	Fit	?
—	Fg	—
preguntó	VMIS3S0	preguntar
una	DI0FS0	uno
voz	NCFS000	voz
ronca	AQ0FS0	ronco
.	Fp	.

# text = —Soy yo, tío, abre.
—	Fg	—
Soy	VSIP1S0	ser
yo	PP1CSN00	yo
,	Fc	,
tío	NCMS000	tío
,	Fc	,
abre	VMM02S0	abrir
.	Fp	.

# text = El viejo la miró largo rato sin decir palabra.
El	DA0MS0	el
viejo	NCMS000	viejo
la	PP3FSA00	él
miró	VMIS3S0	mirar
largo	AQ0MS0	largo
rato	NCMS000	rato
sin	SPS00	sin
decir	VMN0000	decir
palabra	NCFS000	palabra
.	Fp	.

# text = —Estás más flaca —dijo por fin.
—	Fg	—
Estás	VMIP2S0	estar
más	RG	más
flaca	AQ0FS0	flaco
—	Fg	—
dijo	VMIS3S0	decir
por fin	RG	por fin
.	Fp	.

# text = Cenaron sopa en la cocina, con la radio encendida.
Cenaron	VMIS3P0	cenar
sopa	NCFS000	sopa
en	SPS00	en
la	DA0FS0	el
cocina	NCFS000	cocina
,	Fc	,
con	SPS00	con
la	DA0FS0	el
radio	NCFS000	radio
encendida	AQ0FSP	encendido
.	Fp	.

# text = Ninguno de los dos mencionó la carta.
Ninguno	PI0MS000	ninguno
de	SPS00	de
los	DA0MP0	el
dos	PN0CP000	dos
mencionó	VMIS3S0	mencionar
la	DA0FS0	el
carta	NCFS000	carta
.	Fp	.

# text = Ella pensó que habría tiempo de hablar por la mañana.
Ella	PP3FS000	él
pensó	VMIS3S0	pensar
que	CS	que
habría	VAIC3S0	haber
tiempo	NCMS000	tiempo
de	SPS00	de
hablar	VMN0000	hablar
por	SPS00	por
la	DA0FS0	el
mañana	NCFS000	mañana
.	Fp	.

# text = Cómo recuperar el acceso a tu cuenta
Cómo	PT000000	cómo
recuperar	VMN0000	recuperar
el	DA0MS0	el
acceso	NCMS000	acceso
a	SPS00	a
tu	DP2CSS	tu
cuenta	NCFS000	cuenta

# text = Si has olvidado la contraseña, puedes crear una nueva en pocos minutos.
Si	CS	si
has	VAIP2S0	haber
olvidado	VMP00SM	olvidar
la	DA0FS0	el
contraseña	NCFS000	contraseña
,	Fc	,
puedes	VMIP2S0	poder
crear	VMN0000	crear
una	DI0FS0	uno
nueva	AQ0FS0	nuevo
en	SPS00	en
pocos	DI0MP0	poco
minutos	NCMP000	minuto
.	Fp	.

# text = Abre la aplicación y toca el enlace que aparece debajo del formulario.
Abre	VMM02S0	abrir
la	DA0FS0	el
aplicación	NCFS000	aplicación
y	CC	y
toca	VMM02S0	tocar
el	DA0MS0	el
enlace	NCMS000	enlace
que	PR0CN000	que
aparece	VMIP3S0	aparecer
debajo	RG	debajo
de	SPS00	de
el	DA0MS0	el
formulario	NCMS000	formulario
.	Fp	.

# text = Te enviaremos un código de seis cifras por mensaje de texto.
Te	PP2CS000	tú
enviaremos	VMIF1P0	enviar
un	DI0MS0	uno
código	NCMS000	código
de	SPS00	de
seis	DN0CP0	seis
cifras	NCFP000	cifra
por	SPS00	por
mensaje	NCMS000	mensaje
de	SPS00	de
texto	NCMS000	texto
.	Fp	.

# text = El código caduca a los diez minutos.
El	DA0MS0	el
código	NCMS000	código
caduca	VMIP3S0	caducar
a	SPS00	a
los	DA0MP0	el
diez	DN0CP0	diez
minutos	NCMP000	minuto
.	Fp	.

# text = Si no lo recibes, comprueba que tu número esté bien escrito.
Si	CS	si
no	RN	no
lo	PP3MSA00	él
recibes	VMIP2S0	recibir
,	Fc	,
comprueba	VMM02S0	comprobar
que	CS	que
tu	DP2CSS	tu
número	NCMS000	número
esté	VMSP3S0	estar
bien	RG	bien
escrito	AQ0MSP	escrito
.	Fp	.

# text = La nueva contraseña no puede coincidir con ninguna de las anteriores.
La	DA0FS0	el
nueva	AQ0FS0	nuevo
contraseña	NCFS000	contraseña
no	RN	no
puede	VMIP3S0	poder
coincidir	VMN0000	coincidir
con	SPS00	con
ninguna	PI0FS000	ninguno
de	SPS00	de
las	DA0FP0	el
anteriores	AQ0CP0	anterior
.	Fp	.

# text = Por seguridad, cerraremos la sesión en los demás dispositivos.
Por	SPS00	por
seguridad	NCFS000	seguridad
,	Fc	,
cerraremos	VMIF1P0	cerrar
la	DA0FS0	el
sesión	NCFS000	sesión
en	SPS00	en
los	DA0MP0	el
demás	DI0CP0	demás
dispositivos	NCMP000	dispositivo
.	Fp	.

# text = ¿Sigues teniendo problemas?
¿	Fia	¿
Sigues	VMIP2S0	seguir
teniendo	VMG0000	tener
problemas	NCMP000	problema
?	Fit	?

# text = Ponte en contacto con nuestro equipo de soporte.
Pon	VMM02S0	poner
te	PP2CS000	tú
en	SPS00	en
contacto	NCMS000	contacto
con	SPS00	con
nuestro	DP1MSP	nuestro
equipo	NCMS000	equipo
de	SPS00	de
soporte	NCMS000	soporte
.	Fp	.

# text = Querida Amalia:
Querida	AQ0FSP	querido
Amalia	NP00000	Amalia
:	Fd	:

# text = Perdona que haya tardado tanto en contestarte.
Perdona	VMM02S0	perdonar
que	CS	que
haya	VASP1S0	haber
tardado	VMP00SM	tardar
tanto	RG	tanto
en	SPS00	en
contestar	VMN0000	contestar
te	PP2CS000	tú
.	Fp	.

# text = La mudanza nos ha tenido ocupados todo el verano y todavía quedan cajas sin abrir.
La	DA0FS0	el
mudanza	NCFS000	mudanza
nos	PP1CP000	yo
ha	VAIP3S0	haber
tenido	VMP00SM	tener
ocupados	AQ0MPP	ocupado
todo	DI0MS0	todo
el	DA0MS0	el
verano	NCMS000	verano
y	CC	y
todavía	RG	todavía
quedan	VMIP3P0	quedar
cajas	NCFP000	caja
sin	SPS00	sin
abrir	VMN0000	abrir
.	Fp	.

# text = El piso es más pequeño que el anterior, pero tiene muchísima luz.
El	DA0MS0	el
piso	NCMS000	piso
es	VSIP3S0	ser
más	RG	más
pequeño	AQ0MS0	pequeño
que	CS	que
el	DA0MS0	el
anterior	AQ0CS0	anterior
,	Fc	,
pero	CC	pero
tiene	VMIP3S0	tener
muchísima	DI0FS0	muchísimo
luz	NCFS000	luz
.	Fp	.

# text = Los niños ya han hecho amigos en el colegio y casi no se acuerdan del otro barrio.
Los	DA0MP0	el
niños	NCMP000	niño
ya	RG	ya
han	VAIP3P0	haber
hecho	VMP00SM	hacer
amigos	NCMP000	amigo
en	SPS00	en
el	DA0MS0	el
colegio	NCMS000	colegio
y	CC	y
casi	RG	casi
no	RN	no
se	P0300000	se
acuerdan	VMIP3P0	acordar
de	SPS00	de
el	DA0MS0	el
otro	DI0MS0	otro
barrio	NCMS000	barrio
.	Fp	.

# text = Yo sigo buscando empleo, aunque sin mucha prisa.
Yo	PP1CSN00	yo
sigo	VMIP1S0	seguir
buscando	VMG0000	buscar
empleo	NCMS000	empleo
,	Fc	,
aunque	CS	aunque
sin	SPS00	sin
mucha	DI0FS0	mucho
prisa	NCFS000	prisa
.	Fp	.

# text = Me dijo tu hermana que te operan en noviembre.
Me	PP1CS000	yo
dijo	VMIS3S0	decir
tu	DP2CSS	tu
hermana	NCFS000	hermana
que	CS	que
te	PP2CS000	tú
operan	VMIP3P0	operar
en	SPS00	en
noviembre	W	noviembre
.	Fp	.

# text = Espero que no sea nada grave y que me cuentes cómo sale todo.
Espero	VMIP1S0	esperar
que	CS	que
no	RN	no
sea	VSSP3S0	ser
nada	PI0CS000	nada
grave	AQ0CS0	grave
y	CC	y
que	CS	que
me	PP1CS000	yo
cuentes	VMSP2S0	contar
cómo	PT000000	cómo
sale	VMIP3S0	salir
todo	PI0MS000	todo
.	Fp	.

# text = Ya sabes que aquí tienes una cama cuando quieras venir.
Ya	RG	ya
sabes	VMIP2S0	saber
que	CS	que
aquí	RG	aquí
tienes	VMIP2S0	tener
una	DI0FS0	uno
cama	NCFS000	cama
cuando	CS	cuando
quieras	VMSP2S0	querer
venir	VMN0000	venir
.	Fp	.

# text = Dale recuerdos a Julián de nuestra parte.
Da	VMM02S0	dar
le	PP3CSD00	él
recuerdos	NCMP000	recuerdo
a	SPS00	a
Julián	NP00000	Julián
de	SPS00	de
nuestra	DP1FSP	nuestro
parte	NCFS000	parte
.	Fp	.

# text = Un abrazo muy fuerte para los dos.
Un	DI0MS0	uno
abrazo	NCMS000	abrazo
muy	RG	mucho
fuerte	AQ0CS0	fuerte
para	SPS00	para
los	DA0MP0	el
dos	PN0CP000	dos
.	Fp	.

# text = Hola a todos, soy nuevo en el foro y tengo una duda.
Hola	I	hola
a	SPS00	a
todos	PI0MP000	todo
,	Fc	,
soy	VSIP1S0	ser
nuevo	AQ0MS0	nuevo
en	SPS00	en
el	DA0MS0	el
foro	NCMS000	foro
y	CC	y
tengo	VMIP1S0	tener
una	DI0FS0	uno
duda	NCFS000	duda
.	Fp	.

# text = Mi moto hace un ruido raro al arrancar en frío.
Mi	DP1CSS	mi
moto	NCFS000	moto
hace	VMIP3S0	hacer
un	DI0MS0	uno
ruido	NCMS000	ruido
raro	AQ0MS0	raro
a	SPS00	a
el	DA0MS0	el
arrancar	VMN0000	arrancar
en	SPS00	en
frío	NCMS000	frío
.	Fp	.

# text = Le cambié el aceite hace un mes y desde entonces va peor.
Le	PP3CSD00	él
cambié	VMIS1S0	cambiar
el	DA0MS0	el
aceite	NCMS000	aceite
hace	VMIP3S0	hacer
un	DI0MS0	uno
mes	NCMS000	mes
y	CC	y
desde	SPS00	desde
entonces	RG	entonces
va	VMIP3S0	ir
peor	RG	peor
.	Fp	.

# text = ¿A alguien le ha pasado algo parecido?
¿	Fia	¿
A	SPS00	a
alguien	PI0CS000	alguien
le	PP3CSD00	él
ha	VAIP3S0	haber
pasado	VMP00SM	pasar
algo	PI0CS000	algo
parecido	AQ0MSP	parecido
?	Fit	?

# text = A mí me pasó lo mismo y era el tensor de la cadena.
A	SPS00	a
mí	PP1CSO00	yo
me	PP1CS000	yo
pasó	VMIS3S0	pasar
lo	DA0NS0	el
mismo	PI0MS000	mismo
y	CC	y
era	VSII3S0	ser
el	DA0MS0	el
tensor	NCMS000	tensor
de	SPS00	de
la	DA0FS0	el
cadena	NCFS000	cadena
.	Fp	.

# text = Yo que tú la llevaría al taller cuanto antes.
Yo	PP1CSN00	yo
que	CS	que
tú	PP2CSN00	tú
la	PP3FSA00	él
llevaría	VMIC1S0	llevar
a	SPS00	a
el	DA0MS0	el
taller	NCMS000	taller
cuanto antes	RG	cuanto antes
.	Fp	.

# text = ¿Qué aceite le pusiste?
¿	Fia	¿
Qué	DT0CN0	qué
aceite	NCMS000	aceite
le	PP3CSD00	él
pusiste	VMIS2S0	poner
?	Fit	?

# text = Che, fijate si no tenés floja la tapa del filtro.
Che	I	che
,	Fc	,
fijá	VMM02S0	fijar
te	PP2CS000	tú
si	CS	si
no	RN	no
tenés	VMIP2S0	tener
floja	AQ0FS0	flojo
la	DA0FS0	el
tapa	NCFS000	tapa
de	SPS00	de
el	DA0MS0	el
filtro	NCMS000	filtro
.	Fp	.

# text = Gracias por las respuestas, mañana lo reviso y les cuento.
Gracias	I	gracia
por	SPS00	por
las	DA0FP0	el
respuestas	NCFP000	respuesta
,	Fc	,
mañana	RG	mañana
lo	PP3MSA00	él
reviso	VMIP1S0	revisar
y	CC	y
les	PP3CPD00	él
cuento	VMIP1S0	contar
.	Fp	.

# text = Al final era un tornillo suelto, qué vergüenza.
A el final	RG	al final
era	VSII3S0	ser
un	DI0MS0	uno
tornillo	NCMS000	tornillo
suelto	AQ0MS0	suelto
,	Fc	,
qué	DE0CN0	qué
vergüenza	NCFS000	vergüenza
.	Fp	.

# text = Nos alojamos tres noches en este hotel a finales de abril.
Nos	P010P000	yo
alojamos	VMIS1P0	alojar
tres	DN0CP0	tres
noches	NCFP000	noche
en	SPS00	en
este	DD0MS0	este
hotel	NCMS000	hotel
a	SPS00	a
finales	NCMP000	final
de	SPS00	de
abril	W	abril
.	Fp	.

# text = La ubicación es inmejorable, a cinco minutos de la catedral.
La	DA0FS0	el
ubicación	NCFS000	ubicación
es	VSIP3S0	ser
inmejorable	AQ0CS0	inmejorable
,	Fc	,
a	SPS00	a
cinco	DN0CP0	cinco
minutos	NCMP000	minuto
de	SPS00	de
la	DA0FS0	el
catedral	NCFS000	catedral
.	Fp	.

# text = La habitación estaba limpia y la cama era cómoda, pero se oía todo lo que pasaba en el pasillo.
La	DA0FS0	el
habitación	NCFS000	habitación
estaba	VMII3S0	estar
limpia	AQ0FS0	limpio
y	CC	y
la	DA0FS0	el
cama	NCFS000	cama
era	VSII3S0	ser
cómoda	AQ0FS0	cómodo
,	Fc	,
pero	CC	pero
se	P0000000	se
oía	VMII3S0	oír
todo	DI0MS0	todo
lo	DA0NS0	el
que	PR0CN000	que
pasaba	VMII3S0	pasar
en	SPS00	en
el	DA0MS0	el
pasillo	NCMS000	pasillo
.	Fp	.

# text = El desayuno nos pareció algo caro para lo que ofrece.
El	DA0MS0	el
desayuno	NCMS000	desayuno
nos	PP1CP000	yo
pareció	VMIS3S0	parecer
algo	RG	algo
caro	AQ0MS0	caro
para	SPS00	para
lo	DA0NS0	el
que	PR0CN000	que
ofrece	VMIP3S0	ofrecer
.	Fp	.

# text = Pedimos una cuna y nos la subieron enseguida.
Pedimos	VMIS1P0	pedir
una	DI0FS0	uno
cuna	NCFS000	cuna
y	CC	y
nos	PP1CP000	yo
la	PP3FSA00	él
subieron	VMIS3P0	subir
enseguida	RG	enseguida
.	Fp	.

# text = El personal de recepción fue amabilísimo en todo momento.
El	DA0MS0	el
personal	NCMS000	personal
de	SPS00	de
recepción	NCFS000	recepción
fue	VSIS3S0	ser
amabilísimo	AQ0MS0	amable
en	SPS00	en
todo	DI0MS0	todo
momento	NCMS000	momento
.	Fp	.

# text = Lo peor, sin duda, el aparcamiento.
Lo	DA0NS0	el
peor	AQ0CS0	peor
,	Fc	,
sin duda	RG	sin duda
,	Fc	,
el	DA0MS0	el
aparcamiento	NCMS000	aparcamiento
.	Fp	.

# text = Las plazas son tan estrechas que tuvimos que salir por el maletero.
Las	DA0FP0	el
plazas	NCFP000	plaza
son	VSIP3P0	ser
tan	RG	tanto
estrechas	AQ0FP0	estrecho
que	CS	que
tuvimos	VMIS1P0	tener
que	CS	que
salir	VMN0000	salir
por	SPS00	por
el	DA0MS0	el
maletero	NCMS000	maletero
.	Fp	.

# text = Aun así, creo que repetiríamos.
Aun así	RG	aun así
,	Fc	,
creo	VMIP1S0	creer
que	CS	que
repetiríamos	VMIC1P0	repetir
.	Fp	.

# text = Lo recomiendo para escapadas cortas.
Lo	PP3MSA00	él
recomiendo	VMIP1S0	recomendar
para	SPS00	para
escapadas	NCFP000	escapada
cortas	AQ0FP0	corto
.	Fp	.

# text = El arrendador cede al arrendatario el uso de la vivienda descrita en el anexo.
El	DA0MS0	el
arrendador	NCMS000	arrendador
cede	VMIP3S0	ceder
a	SPS00	a
el	DA0MS0	el
arrendatario	NCMS000	arrendatario
el	DA0MS0	el
uso	NCMS000	uso
de	SPS00	de
la	DA0FS0	el
vivienda	NCFS000	vivienda
descrita	AQ0FSP	descrito
en	SPS00	en
el	DA0MS0	el
anexo	NCMS000	anexo
.	Fp	.

# text = La duración del contrato será de un año, prorrogable por periodos iguales.
La	DA0FS0	el
duración	NCFS000	duración
de	SPS00	de
el	DA0MS0	el
contrato	NCMS000	contrato
será	VSIF3S0	ser
de	SPS00	de
un	DI0MS0	uno
año	NCMS000	año
,	Fc	,
prorrogable	AQ0CS0	prorrogable
por	SPS00	por
periodos	NCMP000	periodo
iguales	AQ0CP0	igual
.	Fp	.

# text = La renta mensual se fija en 750 euros y se abonará dentro de los cinco primeros días de cada mes.
La	DA0FS0	el
renta	NCFS000	renta
mensual	AQ0CS0	mensual
se	P0000000	se
fija	VMIP3S0	fijar
en	SPS00	en
750	Z	750
euros	Zm	euro
y	CC	y
se	P0000000	se
abonará	VMIF3S0	abonar
dentro	RG	dentro
de	SPS00	de
los	DA0MP0	el
cinco	DN0CP0	cinco
primeros	AO0MP0	primero
días	NCMP000	día
de	SPS00	de
cada	DI0CS0	cada
mes	NCMS000	mes
.	Fp	.

# text = En este acto se entrega una mensualidad en concepto de fianza.
En	SPS00	en
este	DD0MS0	este
acto	NCMS000	acto
se	P0000000	se
entrega	VMIP3S0	entregar
una	DI0FS0	uno
mensualidad	NCFS000	mensualidad
en	SPS00	en
concepto	NCMS000	concepto
de	SPS00	de
fianza	NCFS000	fianza
.	Fp	.

# text = Los gastos de agua, luz y gas correrán por cuenta del inquilino.
Los	DA0MP0	el
gastos	NCMP000	gasto
de	SPS00	de
agua	NCFS000	agua
,	Fc	,
luz	NCFS000	luz
y	CC	y
gas	NCMS000	gas
correrán	VMIF3P0	correr
por cuenta de	SPS00	por cuenta de
el	DA0MS0	el
inquilino	NCMS000	inquilino
.	Fp	.

# text = Queda prohibido subarrendar el inmueble, total o parcialmente.
Queda	VMIP3S0	quedar
prohibido	AQ0MSP	prohibido
subarrendar	VMN0000	subarrendar
el	DA0MS0	el
inmueble	NCMS000	inmueble
,	Fc	,
total	AQ0CS0	total
o	CC	o
parcialmente	RG	parcialmente
.	Fp	.

# text = No podrán realizarse obras sin el consentimiento escrito de la propiedad.
No	RN	no
podrán	VMIF3P0	poder
realizar	VMN0000	realizar
se	PP3CN000	se
obras	NCFP000	obra
sin	SPS00	sin
el	DA0MS0	el
consentimiento	NCMS000	consentimiento
escrito	AQ0MSP	escrito
de	SPS00	de
la	DA0FS0	el
propiedad	NCFS000	propiedad
.	Fp	.

# text = El impago de dos mensualidades dará lugar a la resolución del contrato.
El	DA0MS0	el
impago	NCMS000	impago
de	SPS00	de
dos	DN0CP0	dos
mensualidades	NCFP000	mensualidad
dará lugar	VMIF3S0	dar lugar
a	SPS00	a
la	DA0FS0	el
resolución	NCFS000	resolución
de	SPS00	de
el	DA0MS0	el
contrato	NCMS000	contrato
.	Fp	.

# text = Ambas partes firman el presente documento por duplicado.
Ambas	DN0FP0	ambos
partes	NCFP000	parte
firman	VMIP3P0	firmar
el	DA0MS0	el
presente	AQ0CS0	presente
documento	NCMS000	documento
por	SPS00	por
duplicado	AQ0MSP	duplicado
.	Fp	.

# text = Lea todo el prospecto antes de empezar a tomar este medicamento.
Lea	VMM03S0	leer
todo	DI0MS0	todo
el	DA0MS0	el
prospecto	NCMS000	prospecto
antes	RG	antes
de	SPS00	de
empezar	VMN0000	empezar
a	SPS00	a
tomar	VMN0000	tomar
este	DD0MS0	este
medicamento	NCMS000	medicamento
.	Fp	.

# text = Este jarabe está indicado para aliviar la tos seca en adultos.
Este	DD0MS0	este
jarabe	NCMS000	jarabe
está	VMIP3S0	estar
indicado	AQ0MSP	indicado
para	SPS00	para
aliviar	VMN0000	aliviar
la	DA0FS0	el
tos	NCFS000	tos
seca	AQ0FS0	seco
en	SPS00	en
adultos	NCMP000	adulto
.	Fp	.

# text = No lo tome si es alérgico a alguno de sus componentes.
No	RN	no
lo	PP3MSA00	él
tome	VMSP3S0	tomar
si	CS	si
es	VSIP3S0	ser
alérgico	AQ0MS0	alérgico
a	SPS00	a
alguno	PI0MS000	alguno
de	SPS00	de
sus	DP3CP0	su
componentes	NCMP000	componente
.	Fp	.

# text = Informe a su médico si está embarazada o cree que podría estarlo.
Informe	VMM03S0	informar
a	SPS00	a
su	DP3CS0	su
médico	NCMS000	médico
si	CS	si
está	VMIP3S0	estar
embarazada	AQ0FSP	embarazado
o	CC	o
cree	VMIP3S0	creer
que	CS	que
podría	VMIC3S0	poder
estar	VMN0000	estar
lo	PP3MSA00	él
.	Fp	.

# text = La dosis habitual es de una cucharada cada ocho horas.
La	DA0FS0	el
dosis	NCFN000	dosis
habitual	AQ0CS0	habitual
es	VSIP3S0	ser
de	SPS00	de
una	DI0FS0	uno
cucharada	NCFS000	cucharada
cada	DI0CS0	cada
ocho	DN0CP0	ocho
horas	NCFP000	hora
.	Fp	.

# text = Puede producir somnolencia, mareo y molestias digestivas.
Puede	VMIP3S0	poder
producir	VMN0000	producir
somnolencia	NCFS000	somnolencia
,	Fc	,
mareo	NCMS000	mareo
y	CC	y
molestias	NCFP000	molestia
digestivas	AQ0FP0	digestivo
.	Fp	.

# text = Si olvidó una toma, espere a la siguiente.
Si	CS	si
olvidó	VMIS3S0	olvidar
una	DI0FS0	uno
toma	NCFS000	toma
,	Fc	,
espere	VMM03S0	esperar
a	SPS00	a
la	DA0FS0	el
siguiente	AQ0CS0	siguiente
.	Fp	.

# text = Los síntomas suelen mejorar en tres o cuatro días.
Los	DA0MP0	el
síntomas	NCMP000	síntoma
suelen	VMIP3P0	soler
mejorar	VMN0000	mejorar
en	SPS00	en
tres	DN0CP0	tres
o	CC	o
cuatro	DN0CP0	cuatro
días	NCMP000	día
.	Fp	.

# text = Conservar en un lugar fresco y protegido de la luz.
Conservar	VMN0000	conservar
en	SPS00	en
un	DI0MS0	uno
lugar	NCMS000	lugar
fresco	AQ0MS0	fresco
y	CC	y
protegido	AQ0MSP	protegido
de	SPS00	de
la	DA0FS0	el
luz	NCFS000	luz
.	Fp	.

# text = La nutria es un mamífero carnívoro que habita en ríos, lagos y costas.
La	DA0FS0	el
nutria	NCFS000	nutria
es	VSIP3S0	ser
un	DI0MS0	uno
mamífero	NCMS000	mamífero
carnívoro	AQ0MS0	carnívoro
que	PR0CN000	que
habita	VMIP3S0	habitar
en	SPS00	en
ríos	NCMP000	río
,	Fc	,
lagos	NCMP000	lago
y	CC	y
costas	NCFP000	costa
.	Fp	.

# text = Su cuerpo alargado está cubierto por un pelaje denso e impermeable.
Su	DP3CS0	su
cuerpo	NCMS000	cuerpo
alargado	AQ0MSP	alargado
está	VMIP3S0	estar
cubierto	AQ0MSP	cubierto
por	SPS00	por
un	DI0MS0	uno
pelaje	NCMS000	pelaje
denso	AQ0MS0	denso
e	CC	e
impermeable	AQ0CS0	impermeable
.	Fp	.

# text = Se alimenta sobre todo de peces, aunque también captura cangrejos y ranas.
Se	P0300000	se
alimenta	VMIP3S0	alimentar
sobre todo	RG	sobre todo
de	SPS00	de
peces	NCMP000	pez
,	Fc	,
aunque	CS	aunque
también	RG	también
captura	VMIP3S0	capturar
cangrejos	NCMP000	cangrejo
y	CC	y
ranas	NCFP000	rana
.	Fp	.

# text = Los machos son algo mayores que las hembras y ocupan territorios más extensos.
Los	DA0MP0	el
machos	NCMP000	macho
son	VSIP3P0	ser
algo	RG	algo
mayores	AQ0CP0	mayor
que	CS	que
las	DA0FP0	el
hembras	NCFP000	hembra
y	CC	y
ocupan	VMIP3P0	ocupar
territorios	NCMP000	territorio
más	RG	más
extensos	AQ0MP0	extenso
.	Fp	.

# text = Las crías nacen ciegas y permanecen con la madre cerca de un año.
Las	DA0FP0	el
crías	NCFP000	cría
nacen	VMIP3P0	nacer
ciegas	AQ0FP0	ciego
y	CC	y
permanecen	VMIP3P0	permanecer
con	SPS00	con
la	DA0FS0	el
madre	NCFS000	madre
cerca	RG	cerca
de	SPS00	de
un	DI0MS0	uno
año	NCMS000	año
.	Fp	.

# text = Durante décadas fue perseguida por su piel.
Durante	SPS00	durante
décadas	NCFP000	década
fue	VSIS3S0	ser
perseguida	VMP00SF	perseguir
por	SPS00	por
su	DP3CS0	su
piel	NCFS000	piel
.	Fp	.

# text = La mejora de la calidad del agua ha permitido que regrese a muchas cuencas.
La	DA0FS0	el
mejora	NCFS000	mejora
de	SPS00	de
la	DA0FS0	el
calidad	NCFS000	calidad
de	SPS00	de
el	DA0MS0	el
agua	NCFS000	agua
ha	VAIP3S0	haber
permitido	VMP00SM	permitir
que	CS	que
regrese	VMSP3S0	regresar
a	SPS00	a
muchas	DI0FP0	mucho
cuencas	NCFP000	cuenca
.	Fp	.

# text = Hoy solo falta en las zonas más áridas.
Hoy	RG	hoy
solo	RG	solo
falta	VMIP3S0	faltar
en	SPS00	en
las	DA0FP0	el
zonas	NCFP000	zona
más	RG	más
áridas	AQ0FP0	árido
.	Fp	.

# text = ¿Ya saliste del trabajo?
¿	Fia	¿
Ya	RG	ya
saliste	VMIS2S0	salir
de	SPS00	de
el	DA0MS0	el
trabajo	NCMS000	trabajo
?	Fit	?

# text = Todavía no, me falta mandar un correo.
Todavía	RG	todavía
no	RN	no
,	Fc	,
me	PP1CS000	yo
falta	VMIP3S0	faltar
mandar	VMN0000	mandar
un	DI0MS0	uno
correo	NCMS000	correo
.	Fp	.

# text = Es que no queda leche y mañana vienen mis papás a desayunar.
Es	VSIP3S0	ser
que	CS	que
no	RN	no
queda	VMIP3S0	quedar
leche	NCFS000	leche
y	CC	y
mañana	RG	mañana
vienen	VMIP3P0	venir
mis	DP1CPS	mi
papás	NCMP000	papá
a	SPS00	a
desayunar	VMN0000	desayunar
.	Fp	.

# text = Bueno, paso por el súper de camino.
Bueno	I	bueno
,	Fc	,
paso	VMIP1S0	pasar
por	SPS00	por
el	DA0MS0	el
súper	NCMS000	súper
de	SPS00	de
camino	NCMS000	camino
.	Fp	.

# text = Trae también tortillas y unos aguacates, si están maduros.
Trae	VMM02S0	traer
también	RG	también
tortillas	NCFP000	tortilla
y	CC	y
unos	DI0MP0	uno
aguacates	NCMP000	aguacate
,	Fc	,
si	CS	si
están	VMIP3P0	estar
maduros	AQ0MP0	maduro
.	Fp	.

# text = ¿Algo más?
¿	Fia	¿
Algo	PI0CS000	algo
más	RG	más
?	Fit	?

# text = No, con eso alcanza.
No	RN	no
,	Fc	,
con	SPS00	con
eso	PD0NS000	ese
alcanza	VMIP3S0	alcanzar
.	Fp	.

# text = Ahorita te marco, que me está hablando mi jefe.
Ahorita	RG	ahorita
te	PP2CS000	tú
marco	VMIP1S0	marcar
,	Fc	,
que	CS	que
me	PP1CS000	yo
está	VMIP3S0	estar
hablando	VMG0000	hablar
mi	DP1CSS	mi
jefe	NCMS000	jefe
.	Fp	.

# text = Estimados vecinos:
Estimados	AQ0MPP	estimado
vecinos	NCMP000	vecino
:	Fd	:

# text = Les comunicamos que el próximo martes se cortará el agua entre las nueve y las dos.
Les	PP3CPD00	él
comunicamos	VMIP1P0	comunicar
que	CS	que
el	DA0MS0	el
próximo	AQ0MS0	próximo
martes	W	martes
se	P0000000	se
cortará	VMIF3S0	cortar
el	DA0MS0	el
agua	NCFS000	agua
entre	SPS00	entre
las	DA0FP0	el
nueve	NCFP000	nueve
y	CC	y
las	DA0FP0	el
dos	PN0CP000	dos
.	Fp	.

# text = El corte se debe a la sustitución de una tubería del garaje.
El	DA0MS0	el
corte	NCMS000	corte
se	P0300000	se
debe	VMIP3S0	deber
a	SPS00	a
la	DA0FS0	el
sustitución	NCFS000	sustitución
de	SPS00	de
una	DI0FS0	uno
tubería	NCFS000	tubería
de	SPS00	de
el	DA0MS0	el
garaje	NCMS000	garaje
.	Fp	.

# text = Rogamos que retiren los vehículos de la planta baja la noche anterior.
Rogamos	VMIP1P0	rogar
que	CS	que
retiren	VMSP3P0	retirar
los	DA0MP0	el
vehículos	NCMP000	vehículo
de	SPS00	de
la	DA0FS0	el
planta	NCFS000	planta
baja	AQ0FS0	bajo
la	DA0FS0	el
noche	NCFS000	noche
anterior	AQ0CS0	anterior
.	Fp	.

# text = Es posible que el agua salga turbia durante los primeros minutos.
Es	VSIP3S0	ser
posible	AQ0CS0	posible
que	CS	que
el	DA0MS0	el
agua	NCFS000	agua
salga	VMSP3S0	salir
turbia	AQ0FS0	turbio
durante	SPS00	durante
los	DA0MP0	el
primeros	AO0MP0	primero
minutos	NCMP000	minuto
.	Fp	.

# text = Disculpen las molestias.
Disculpen	VMM03P0	disculpar
las	DA0FP0	el
molestias	NCFP000	molestia
.	Fp	.

# text = La ruta comienza junto a la ermita, donde hay una fuente y un panel informativo.
La	DA0FS0	el
ruta	NCFS000	ruta
comienza	VMIP3S0	comenzar
junto a	SPS00	junto a
la	DA0FS0	el
ermita	NCFS000	ermita
,	Fc	,
donde	PR000000	donde
hay	VAIP3S0	haber
una	DI0FS0	uno
fuente	NCFS000	fuente
y	CC	y
un	DI0MS0	uno
panel	NCMS000	panel
informativo	AQ0MS0	informativo
.	Fp	.

# text = El primer tramo discurre entre pinos y apenas tiene desnivel.
El	DA0MS0	el
primer	AO0MS0	primero
tramo	NCMS000	tramo
discurre	VMIP3S0	discurrir
entre	SPS00	entre
pinos	NCMP000	pino
y	CC	y
apenas	RG	apenas
tiene	VMIP3S0	tener
desnivel	NCMS000	desnivel
.	Fp	.

# text = Tras cruzar el arroyo, giramos a la izquierda y empezamos a subir.
Tras	SPS00	tras
cruzar	VMN0000	cruzar
el	DA0MS0	el
arroyo	NCMS000	arroyo
,	Fc	,
giramos	VMIP1P0	girar
a	SPS00	a
la	DA0FS0	el
izquierda	NCFS000	izquierda
y	CC	y
empezamos	VMIP1P0	empezar
a	SPS00	a
subir	VMN0000	subir
.	Fp	.

# text = Conviene llevar bastones, ya que el terreno resbala bastante.
Conviene	VMIP3S0	convenir
llevar	VMN0000	llevar
bastones	NCMP000	bastón
,	Fc	,
ya que	CS	ya que
el	DA0MS0	el
terreno	NCMS000	terreno
resbala	VMIP3S0	resbalar
bastante	RG	bastante
.	Fp	.

# text = Desde la cima se ve el mar en los días despejados.
Desde	SPS00	desde
la	DA0FS0	el
cima	NCFS000	cima
se	P0000000	se
ve	VMIP3S0	ver
el	DA0MS0	el
mar	NCCS000	mar
en	SPS00	en
los	DA0MP0	el
días	NCMP000	día
despejados	AQ0MPP	despejado
.	Fp	.

# text = Nosotros tardamos unas cinco horas, contando las paradas.
Nosotros	PP1MP000	yo
tardamos	VMIS1P0	tardar
unas	DI0FP0	uno
cinco	DN0CP0	cinco
horas	NCFP000	hora
,	Fc	,
contando	VMG0000	contar
las	DA0FP0	el
paradas	NCFP000	parada
.	Fp	.

# text = La vuelta se hace por el mismo sendero.
La	DA0FS0	el
vuelta	NCFS000	vuelta
se	P0000000	se
hace	VMIP3S0	hacer
por	SPS00	por
el	DA0MS0	el
mismo	DI0MS0	mismo
sendero	NCMS000	sendero
.	Fp	.

# text = Hoy me desperté antes de que sonara el despertador.
Hoy	RG	hoy
me	P010S000	yo
desperté	VMIS1S0	despertar
antes	RG	antes
de	SPS00	de
que	CS	que
sonara	VMSI3S0	sonar
el	DA0MS0	el
despertador	NCMS000	despertador
.	Fp	.

# text = Llovía, así que me quedé un rato leyendo en la cama.
Llovía	VMII3S0	llover
,	Fc	,
así que	CS	así que
me	P010S000	yo
quedé	VMIS1S0	quedar
un	DI0MS0	uno
rato	NCMS000	rato
leyendo	VMG0000	leer
en	SPS00	en
la	DA0FS0	el
cama	NCFS000	cama
.	Fp	.

# text = Después fui al mercado y me encontré con Rubén, que está igualito.
Después	RG	después
fui	VMIS1S0	ir
a	SPS00	a
el	DA0MS0	el
mercado	NCMS000	mercado
y	CC	y
me	P010S000	yo
encontré	VMIS1S0	encontrar
con	SPS00	con
Rubén	NP00000	Rubén
,	Fc	,
que	PR0CN000	que
está	VMIP3S0	estar
igualito	AQ0CS0	igual
.	Fp	.

# text = Tomamos un café y hablamos de los compañeros de la facultad.
Tomamos	VMIS1P0	tomar
un	DI0MS0	uno
café	NCMS000	café
y	CC	y
hablamos	VMIS1P0	hablar
de	SPS00	de
los	DA0MP0	el
compañeros	NCMP000	compañero
de	SPS00	de
la	DA0FS0	el
facultad	NCFS000	facultad
.	Fp	.

# text = Dice que se separó y que ahora vive en Mendoza.
Dice	VMIP3S0	decir
que	CS	que
se	P0300000	se
separó	VMIS3S0	separar
y	CC	y
que	CS	que
ahora	RG	ahora
vive	VMIP3S0	vivir
en	SPS00	en
Mendoza	NP00000	Mendoza
.	Fp	.

# text = No sé por qué me dio tanta tristeza.
No	RN	no
sé	VMIP1S0	saber
por	SPS00	por
qué	PT0CS000	qué
me	PP1CS000	yo
dio	VMIS3S0	dar
tanta	DI0FS0	tanto
tristeza	NCFS000	tristeza
.	Fp	.

# text = A la tarde intenté estudiar, pero no logré concentrarme.
A	SPS00	a
la	DA0FS0	el
tarde	NCFS000	tarde
intenté	VMIS1S0	intentar
estudiar	VMN0000	estudiar
,	Fc	,
pero	CC	pero
no	RN	no
logré	VMIS1S0	lograr
concentrar	VMN0000	concentrar
me	PP1CS000	yo
.	Fp	.

# text = Mañana será otro día.
Mañana	RG	mañana
será	VSIF3S0	ser
otro	DI0MS0	otro
día	NCMS000	día
.	Fp	.

# text = Buenas tardes, ¿tienen esta chaqueta en una talla más?
Buenas tardes	I	buenas tardes
,	Fc	,
¿	Fia	¿
tienen	VMIP3P0	tener
esta	DD0FS0	este
chaqueta	NCFS000	chaqueta
en	SPS00	en
una	DI0FS0	uno
talla	NCFS000	talla
más	RG	más
?	Fit	?

# text = Déjeme mirar en el almacén.
Deje	VMM03S0	dejar
me	PP1CS000	yo
mirar	VMN0000	mirar
en	SPS00	en
el	DA0MS0	el
almacén	NCMS000	almacén
.	Fp	.

# text = En azul no nos queda, pero la tengo en gris.
En	SPS00	en
azul	NCMS000	azul
no	RN	no
nos	PP1CP000	yo
queda	VMIP3S0	quedar
,	Fc	,
pero	CC	pero
la	PP3FSA00	él
tengo	VMIP1S0	tener
en	SPS00	en
gris	NCMS000	gris
.	Fp	.

# text = ¿Me la puedo probar?
¿	Fia	¿
Me	P010S000	yo
la	PP3FSA00	él
puedo	VMIP1S0	poder
probar	VMN0000	probar
?	Fit	?

# text = Claro, los probadores están al fondo.
Claro	I	claro
,	Fc	,
los	DA0MP0	el
probadores	NCMP000	probador
están	VMIP3P0	estar
a	SPS00	a
el	DA0MS0	el
fondo	NCMS000	fondo
.	Fp	.

# text = Me aprieta un poco de los hombros.
Me	PP1CS000	yo
aprieta	VMIP3S0	apretar
un poco	RG	un poco
de	SPS00	de
los	DA0MP0	el
hombros	NCMP000	hombro
.	Fp	.

# text = Esa tela cede con el uso, ya lo verá.
Esa	DD0FS0	ese
tela	NCFS000	tela
cede	VMIP3S0	ceder
con	SPS00	con
el	DA0MS0	el
uso	NCMS000	uso
,	Fc	,
ya	RG	ya
lo	PP3MSA00	él
verá	VMIF3S0	ver
.	Fp	.

# text = Vale, me la llevo.
Vale	I	vale
,	Fc	,
me	P010S000	yo
la	PP3FSA00	él
llevo	VMIP1S0	llevar
.	Fp	.

# text = ¿Va a pagar con tarjeta o en efectivo?
¿	Fia	¿
Va	VMIP3S0	ir
a	SPS00	a
pagar	VMN0000	pagar
con	SPS00	con
tarjeta	NCFS000	tarjeta
o	CC	o
en	SPS00	en
efectivo	NCMS000	efectivo
?	Fit	?

# text = Guarde el recibo por si quiere cambiarla.
Guarde	VMM03S0	guardar
el	DA0MS0	el
recibo	NCMS000	recibo
por	SPS00	por
si	CS	si
quiere	VMIP3S0	querer
cambiar	VMN0000	cambiar
la	PP3FSA00	él
.	Fp	.

# text = Hola, Marcos:
Hola	I	hola
,	Fc	,
Marcos	NP00000	Marcos
:	Fd	:

# text = Te adjunto el presupuesto con los cambios que comentamos ayer.
Te	PP2CS000	tú
adjunto	VMIP1S0	adjuntar
el	DA0MS0	el
presupuesto	NCMS000	presupuesto
con	SPS00	con
los	DA0MP0	el
cambios	NCMP000	cambio
que	PR0CN000	que
comentamos	VMIS1P0	comentar
ayer	RG	ayer
.	Fp	.

# text = He quitado la partida de transporte, porque el cliente prefiere encargarse él.
He	VAIP1S0	haber
quitado	VMP00SM	quitar
la	DA0FS0	el
partida	NCFS000	partida
de	SPS00	de
transporte	NCMS000	transporte
,	Fc	,
porque	CS	porque
el	DA0MS0	el
cliente	NCCS000	cliente
prefiere	VMIP3S0	preferir
encargar	VMN0000	encargar
se	PP3CN000	se
él	PP3MS000	él
.	Fp	.

# text = Échale un vistazo y dime si ves algo raro.
Echa	VMM02S0	echar
le	PP3CSD00	él
un	DI0MS0	uno
vistazo	NCMS000	vistazo
y	CC	y
di	VMM02S0	decir
me	PP1CS000	yo
si	CS	si
ves	VMIP2S0	ver
algo	PI0CS000	algo
raro	AQ0MS0	raro
.	Fp	.

# text = Me gustaría enviarlo antes del miércoles.
Me	PP1CS000	yo
gustaría	VMIC3S0	gustar
enviar	VMN0000	enviar
lo	PP3MSA00	él
antes	RG	antes
de	SPS00	de
el	DA0MS0	el
miércoles	W	miércoles
.	Fp	.

# text = Por cierto, la reunión de mañana se ha pasado a la sala grande.
Por cierto	RG	por cierto
,	Fc	,
la	DA0FS0	el
reunión	NCFS000	reunión
de	SPS00	de
mañana	RG	mañana
se	P0000000	se
ha	VAIP3S0	haber
pasado	VMP00SM	pasar
a	SPS00	a
la	DA0FS0	el
sala	NCFS000	sala
grande	AQ0CS0	grande
.	Fp	.

# text = Saludos y buen fin de semana.
Saludos	NCMP000	saludo
y	CC	y
buen	AQ0MS0	bueno
fin	NCMS000	fin
de	SPS00	de
semana	NCFS000	semana
.	Fp	.

# text = El equipo local empezó nervioso y encajó un gol a los siete minutos.
El	DA0MS0	el
equipo	NCMS000	equipo
local	AQ0CS0	local
empezó	VMIS3S0	empezar
nervioso	AQ0MS0	nervioso
y	CC	y
encajó	VMIS3S0	encajar
un	DI0MS0	uno
gol	NCMS000	gol
a	SPS00	a
los	DA0MP0	el
siete	DN0CP0	siete
minutos	NCMP000	minuto
.	Fp	.

# text = Tras el descanso, el entrenador dio entrada a dos juveniles.
Tras	SPS00	tras
el	DA0MS0	el
descanso	NCMS000	descanso
,	Fc	,
el	DA0MS0	el
entrenador	NCMS000	entrenador
dio	VMIS3S0	dar
entrada	NCFS000	entrada
a	SPS00	a
dos	DN0CP0	dos
juveniles	NCMP000	juvenil
.	Fp	.

# text = Uno de ellos marcó el empate de cabeza.
Uno	PI0MS000	uno
de	SPS00	de
ellos	PP3MP000	él
marcó	VMIS3S0	marcar
el	DA0MS0	el
empate	NCMS000	empate
de	SPS00	de
cabeza	NCFS000	cabeza
.	Fp	.

# text = El público despidió a los jugadores con aplausos.
El	DA0MS0	el
público	NCMS000	público
despidió	VMIS3S0	despedir
a	SPS00	a
los	DA0MP0	el
jugadores	NCMP000	jugador
con	SPS00	con
aplausos	NCMP000	aplauso
.	Fp	.

# text = Los geranios necesitan al menos seis horas de sol.
Los	DA0MP0	el
geranios	NCMP000	geranio
necesitan	VMIP3P0	necesitar
a el menos	RG	al menos
seis	DN0CP0	seis
horas	NCFP000	hora
de	SPS00	de
sol	NCMS000	sol
.	Fp	.

# text = En verano hay que regarlos cada dos días, sin mojar las hojas.
En	SPS00	en
verano	NCMS000	verano
hay	VAIP3S0	haber
que	CS	que
regar	VMN0000	regar
los	PP3MPA00	él
cada	DI0CS0	cada
dos	DN0CP0	dos
días	NCMP000	día
,	Fc	,
sin	SPS00	sin
mojar	VMN0000	mojar
las	DA0FP0	el
hojas	NCFP000	hoja
.	Fp	.

# text = Retira las flores marchitas para que broten otras nuevas.
Retira	VMM02S0	retirar
las	DA0FP0	el
flores	NCFP000	flor
marchitas	AQ0FP0	marchito
para	SPS00	para
que	CS	que
broten	VMSP3P0	brotar
otras	PI0FP000	otro
nuevas	AQ0FP0	nuevo
.	Fp	.

# text = Si aparecen agujeros en los tallos, probablemente se trate de una oruga.
Si	CS	si
aparecen	VMIP3P0	aparecer
agujeros	NCMP000	agujero
en	SPS00	en
los	DA0MP0	el
tallos	NCMP000	tallo
,	Fc	,
probablemente	RG	probablemente
se	P0000000	se
trate	VMSP3S0	tratar
de	SPS00	de
una	DI0FS0	uno
oruga	NCFS000	oruga
.	Fp	.

# text = Yo los guardo en la galería cuando empiezan las heladas.
Yo	PP1CSN00	yo
los	PP3MPA00	él
guardo	VMIP1S0	guardar
en	SPS00	en
la	DA0FS0	el
galería	NCFS000	galería
cuando	CS	cuando
empiezan	VMIP3P0	empezar
las	DA0FP0	el
heladas	NCFP000	helada
.	Fp	.

# text = Había una vez un zapatero que no sabía contar.
Había	VAII3S0	haber
una	DI0FS0	uno
vez	NCFS000	vez
un	DI0MS0	uno
zapatero	NCMS000	zapatero
que	PR0CN000	que
no	RN	no
sabía	VMII3S0	saber
contar	VMN0000	contar
.	Fp	.

# text = Cada noche dejaba las monedas sobre la mesa y le pedía al gato que las vigilara.
Cada	DI0CS0	cada
noche	NCFS000	noche
dejaba	VMII3S0	dejar
las	DA0FP0	el
monedas	NCFP000	moneda
sobre	SPS00	sobre
la	DA0FS0	el
mesa	NCFS000	mesa
y	CC	y
le	PP3CSD00	él
pedía	VMII3S0	pedir
a	SPS00	a
el	DA0MS0	el
gato	NCMS000	gato
que	CS	que
las	PP3FPA00	él
vigilara	VMSI3S0	vigilar
.	Fp	.

# text = Un día llegó al pueblo una forastera con las botas rotas.
Un	DI0MS0	uno
día	NCMS000	día
llegó	VMIS3S0	llegar
a	SPS00	a
el	DA0MS0	el
pueblo	NCMS000	pueblo
una	DI0FS0	uno
forastera	NCFS000	forastera
con	SPS00	con
las	DA0FP0	el
botas	NCFP000	bota
rotas	AQ0FPP	roto
.	Fp	.

# text = —¿Cuánto me cobra por arreglarlas?
—	Fg	—
¿	Fia	¿
Cuánto	PT0MS000	cuánto
me	PP1CS000	yo
cobra	VMIP3S0	cobrar
por	SPS00	por
arreglar	VMN0000	arreglar
las	PP3FPA00	él
?	Fit	?

# text = —Lo que usted quiera darme —respondió él.
—	Fg	—
Lo	DA0NS0	el
que	PR0CN000	que
usted	PP2CS00P	tú
quiera	VMSP3S0	querer
dar	VMN0000	dar
me	PP1CS000	yo
—	Fg	—
respondió	VMIS3S0	responder
él	PP3MS000	él
.	Fp	.

# text = La mujer sonrió y sacó del bolsillo una semilla dorada.
La	DA0FS0	el
mujer	NCFS000	mujer
sonrió	VMIS3S0	sonreír
y	CC	y
sacó	VMIS3S0	sacar
de	SPS00	de
el	DA0MS0	el
bolsillo	NCMS000	bolsillo
una	DI0FS0	uno
semilla	NCFS000	semilla
dorada	AQ0FSP	dorado
.	Fp	.

# text = —Plántela esta noche y no se lo diga a nadie.
—	Fg	—
Plante	VMM03S0	plantar
la	PP3FSA00	él
esta	DD0FS0	este
noche	NCFS000	noche
y	CC	y
no	RN	no
se	PP3CN000	se
lo	PP3MSA00	él
diga	VMSP3S0	decir
a	SPS00	a
nadie	PI0CS000	nadie
.	Fp	.

# text = Al amanecer, un árbol enorme daba sombra a toda la calle.
A	SPS00	a
el	DA0MS0	el
amanecer	NCMS000	amanecer
,	Fc	,
un	DI0MS0	uno
árbol	NCMS000	árbol
enorme	AQ0CS0	enorme
daba	VMII3S0	dar
sombra	NCFS000	sombra
a	SPS00	a
toda	DI0FS0	todo
la	DA0FS0	el
calle	NCFS000	calle
.	Fp	.

# text = oye al final vienes a la cena?
oye	VMM02S0	oír
a el final	RG	al final
vienes	VMIP2S0	venir
a	SPS00	a
la	DA0FS0	el
cena	NCFS000	cena
?	Fit	?

# text = no creo, estoy con un catarro horrible
no	RN	no
creo	VMIP1S0	creer
,	Fc	,
estoy	VMIP1S0	estar
con	SPS00	con
un	DI0MS0	uno
catarro	NCMS000	catarro
horrible	AQ0CS0	horrible

# text = vaya, pues cuídate mucho
vaya	I	vaya
,	Fc	,
pues	CS	pues
cuida	VMM02S0	cuidar
te	PP2CS000	tú
mucho	RG	mucho

# text = si mejoro os aviso
si	CS	si
mejoro	VMIP1S0	mejorar
os	PP2CP000	tú
aviso	VMIP1S0	avisar

# text = te guardamos un trozo de tarta
te	PP2CS000	tú
guardamos	VMIP1P0	guardar
un	DI0MS0	uno
trozo	NCMS000	trozo
de	SPS00	de
tarta	NCFS000	tarta

# text = sois los mejores
sois	VSIP2P0	ser
los	DA0MP0	el
mejores	AQ0CP0	mejor

# text = Se busca camarero con experiencia para restaurante en el centro.
Se	P0000000	se
busca	VMIP3S0	buscar
camarero	NCMS000	camarero
con	SPS00	con
experiencia	NCFS000	experiencia
para	SPS00	para
restaurante	NCMS000	restaurante
en	SPS00	en
el	DA0MS0	el
centro	NCMS000	centro
.	Fp	.

# text = Ofrecemos contrato indefinido y dos días libres por semana.
Ofrecemos	VMIP1P0	ofrecer
contrato	NCMS000	contrato
indefinido	AQ0MS0	indefinido
y	CC	y
dos	DN0CP0	dos
días	NCMP000	día
libres	AQ0CP0	libre
por	SPS00	por
semana	NCFS000	semana
.	Fp	.

# text = Se valorará el conocimiento de idiomas.
Se	P0000000	se
valorará	VMIF3S0	valorar
el	DA0MS0	el
conocimiento	NCMS000	conocimiento
de	SPS00	de
idiomas	NCMP000	idioma
.	Fp	.

# text = Los interesados pueden dejar su currículum en el local.
Los	DA0MP0	el
interesados	AQ0MPP	interesado
pueden	VMIP3P0	poder
dejar	VMN0000	dejar
su	DP3CS0	su
currículum	NCMS000	currículum
en	SPS00	en
el	DA0MS0	el
local	NCMS000	local
.	Fp	.

# text = Antes del primer uso, lave la jarra con agua tibia y jabón.
Antes	RG	antes
de	SPS00	de
el	DA0MS0	el
primer	AO0MS0	primero
uso	NCMS000	uso
,	Fc	,
lave	VMM03S0	lavar
la	DA0FS0	el
jarra	NCFS000	jarra
con	SPS00	con
agua	NCFS000	agua
tibia	AQ0FS0	tibio
y	CC	y
jabón	NCMS000	jabón
.	Fp	.

# text = La batidora solo funciona si la tapa está bien encajada.
La	DA0FS0	el
batidora	NCFS000	batidora
solo	RG	solo
funciona	VMIP3S0	funcionar
si	CS	si
la	DA0FS0	el
tapa	NCFS000	tapa
está	VMIP3S0	estar
bien	RG	bien
encajada	AQ0FSP	encajado
.	Fp	.

# text = No introduzca líquidos hirviendo.
No	RN	no
introduzca	VMSP3S0	introducir
líquidos	NCMP000	líquido
hirviendo	VMG0000	hervir
.	Fp	.

# text = El motor se detiene automáticamente en caso de sobrecalentamiento.
El	DA0MS0	el
motor	NCMS000	motor
se	P0300000	se
detiene	VMIP3S0	detener
automáticamente	RG	automáticamente
en caso de	SPS00	en caso de
sobrecalentamiento	NCMS000	sobrecalentamiento
.	Fp	.

# text = La garantía no cubre los daños causados por un uso indebido.
La	DA0FS0	el
garantía	NCFS000	garantía
no	RN	no
cubre	VMIP3S0	cubrir
los	DA0MP0	el
daños	NCMP000	daño
causados	AQ0MPP	causado
por	SPS00	por
un	DI0MS0	uno
uso	NCMS000	uso
indebido	AQ0MS0	indebido
.	Fp	.

# text = Empecé a tocar el piano a los treinta años, cuando todos me decían que era tarde.
Empecé	VMIS1S0	empezar
a	SPS00	a
tocar	VMN0000	tocar
el	DA0MS0	el
piano	NCMS000	piano
a	SPS00	a
los	DA0MP0	el
treinta	DN0CP0	treinta
años	NCMP000	año
,	Fc	,
cuando	CS	cuando
todos	PI0MP000	todo
me	PP1CS000	yo
decían	VMII3P0	decir
que	CS	que
era	VSII3S0	ser
tarde	RG	tarde
.	Fp	.

# text = Al principio me dolían las manos y no distinguía una nota de otra.
A el principio	RG	al principio
me	PP1CS000	yo
dolían	VMII3P0	doler
las	DA0FP0	el
manos	NCFP000	mano
y	CC	y
no	RN	no
distinguía	VMII3S0	distinguir
una	DI0FS0	uno
nota	NCFS000	nota
de	SPS00	de
otra	PI0FS000	otro
.	Fp	.

# text = Mi profesora, que tiene una paciencia infinita, nunca me dejó rendirme.
Mi	DP1CSS	mi
profesora	NCFS000	profesora
,	Fc	,
que	PR0CN000	que
tiene	VMIP3S0	tener
una	DI0FS0	uno
paciencia	NCFS000	paciencia
infinita	AQ0FS0	infinito
,	Fc	,
nunca	RG	nunca
me	PP1CS000	yo
dejó	VMIS3S0	dejar
rendir	VMN0000	rendir
me	PP1CS000	yo
.	Fp	.

# text = Ahora practico media hora todos los días.
Ahora	RG	ahora
practico	VMIP1S0	practicar
media	DN0FS0	medio
hora	NCFS000	hora
todos	DI0MP0	todo
los	DA0MP0	el
días	NCMP000	día
.	Fp	.

# text = No seré concertista, pero disfruto como una niña.
No	RN	no
seré	VSIF1S0	ser
concertista	NCCS000	concertista
,	Fc	,
pero	CC	pero
disfruto	VMIP1S0	disfrutar
como	CS	como
una	DI0FS0	uno
niña	NCFS000	niña
.	Fp	.

# text = ¿Y vos, hace cuánto que vivís acá?
¿	Fia	¿
Y	CC	y
vos	PP2CS000	tú
,	Fc	,
hace	VMIP3S0	hacer
cuánto	PT0MS000	cuánto
que	CS	que
vivís	VMIP2S0	vivir
acá	RG	acá
?	Fit	?

# text = Van a ser ocho años en diciembre.
Van	VMIP3P0	ir
a	SPS00	a
ser	VSN0000	ser
ocho	DN0CP0	ocho
años	NCMP000	año
en	SPS00	en
diciembre	W	diciembre
.	Fp	.

# text = Vine por unos meses y me fui quedando.
Vine	VMIS1S0	venir
por	SPS00	por
unos	DI0MP0	uno
meses	NCMP000	mes
y	CC	y
me	P010S000	yo
fui	VMIS1S0	ir
quedando	VMG0000	quedar
.	Fp	.

# text = ¿No extrañás a tu familia?
¿	Fia	¿
No	RN	no
extrañás	VMIP2S0	extrañar
a	SPS00	a
tu	DP2CSS	tu
familia	NCFS000	familia
?	Fit	?

# text = A veces, sobre todo los domingos.
A veces	RG	a veces
,	Fc	,
sobre todo	RG	sobre todo
los	DA0MP0	el
domingos	NCMP000	domingo
.	Fp	.

# text = La película arranca bien, pero pierde fuerza en la segunda mitad.
La	DA0FS0	el
película	NCFS000	película
arranca	VMIP3S0	arrancar
bien	RG	bien
,	Fc	,
pero	CC	pero
pierde	VMIP3S0	perder
fuerza	NCFS000	fuerza
en	SPS00	en
la	DA0FS0	el
segunda	AO0FS0	segundo
mitad	NCFS000	mitad
.	Fp	.

# text = Los actores hacen lo que pueden con un guion lleno de tópicos.
Los	DA0MP0	el
actores	NCMP000	actor
hacen	VMIP3P0	hacer
lo	DA0NS0	el
que	PR0CN000	que
pueden	VMIP3P0	poder
con	SPS00	con
un	DI0MS0	uno
guion	NCMS000	guión
lleno	AQ0MS0	lleno
de	SPS00	de
tópicos	NCMP000	tópico
.	Fp	.

# text = Ese final no hay quien se lo crea.
Ese	DD0MS0	ese
final	NCMS000	final
no	RN	no
hay	VAIP3S0	haber
quien	PR0CS000	quien
se	PP3CN000	se
lo	PP3MSA00	él
crea	VMSP3S0	creer
.	Fp	.

# text = Su pedido ha salido de nuestro almacén y llegará en un plazo de 48 horas.
Su	DP3CS0	su
pedido	NCMS000	pedido
ha	VAIP3S0	haber
salido	VMP00SM	salir
de	SPS00	de
nuestro	DP1MSP	nuestro
almacén	NCMS000	almacén
y	CC	y
llegará	VMIF3S0	llegar
en	SPS00	en
un	DI0MS0	uno
plazo	NCMS000	plazo
de	SPS00	de
48	Z	48
horas	NCFP000	hora
.	Fp	.

# text = Si no se encuentra en casa, el repartidor dejará un aviso.
Si	CS	si
no	RN	no
se	P0300000	se
encuentra	VMIP3S0	encontrar
en	SPS00	en
casa	NCFS000	casa
,	Fc	,
el	DA0MS0	el
repartidor	NCMS000	repartidor
dejará	VMIF3S0	dejar
un	DI0MS0	uno
aviso	NCMS000	aviso
.	Fp	.

# text = Dispone de treinta días para devolver cualquier artículo.
Dispone	VMIP3S0	disponer
de	SPS00	de
treinta	DN0CP0	treinta
días	NCMP000	día
para	SPS00	para
devolver	VMN0000	devolver
cualquier	DI0CS0	cualquiera
artículo	NCMS000	artículo
.	Fp	.

# text = Gracias por confiar en nosotros.
Gracias	I	gracia
por	SPS00	por
confiar	VMN0000	confiar
en	SPS00	en
nosotros	PP1MP000	yo
.	Fp	.

