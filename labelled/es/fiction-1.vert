# Model-written and model-labelled.

# text = —Abre la puerta, Tomás —susurró la mujer.
—	Fg	—
Abre	VMM02S0	abrir
la	DA0FS0	el
puerta	NCFS000	puerta
,	Fc	,
Tomás	NP00000	Tomás
—	Fg	—
susurró	VMIS3S0	susurrar
la	DA0FS0	el
mujer	NCFS000	mujer
.	Fp	.

# text = —No pienso moverme de aquí —contestó el muchacho.
—	Fg	—
No	RN	no
pienso	VMIP1S0	pensar
mover	VMN0000	mover
me	PP1CS000	yo
de	SPS00	de
aquí	RG	aquí
—	Fg	—
contestó	VMIS3S0	contestar
el	DA0MS0	el
muchacho	NCMS000	muchacho
.	Fp	.

# text = —¿Tienes miedo? —le preguntó.
—	Fg	—
¿	Fia	¿
Tienes	VMIP2S0	tener
miedo	NCMS000	miedo
?	Fit	?
—	Fg	—
le	PP3CSD00	él
preguntó	VMIS3S0	preguntar
.	Fp	.

# text = —Un poco —admití.
—	Fg	—
Un poco	RG	un poco
—	Fg	—
admití	VMIS1S0	admitir
.	Fp	.

# text = —Siéntate y come, que se enfría.
—	Fg	—
Sienta	VMM02S0	sentar
te	PP2CS000	tú
y	CC	y
come	VMM02S0	comer
,	Fc	,
que	CS	que
se	P0300000	se
enfría	VMIP3S0	enfriar
.	Fp	.

# text = —Deja eso donde estaba —ordenó el capitán.
—	Fg	—
Deja	VMM02S0	dejar
eso	PD0NS000	ese
donde	PR000000	donde
estaba	VMII3S0	estar
—	Fg	—
ordenó	VMIS3S0	ordenar
el	DA0MS0	el
capitán	NCMS000	capitán
.	Fp	.

# text = —Mire, señor, yo solo cumplo órdenes.
—	Fg	—
Mire	VMM03S0	mirar
,	Fc	,
señor	NCMS000	señor
,	Fc	,
yo	PP1CSN00	yo
solo	RG	solo
cumplo	VMIP1S0	cumplir
órdenes	NCFP000	orden
.	Fp	.

# text = —Vuelve mañana y trae el dinero.
—	Fg	—
Vuelve	VMM02S0	volver
mañana	RG	mañana
y	CC	y
trae	VMM02S0	traer
el	DA0MS0	el
dinero	NCMS000	dinero
.	Fp	.

# text = —¿Y tú qué sabes? —gritó Inés desde la escalera.
—	Fg	—
¿	Fia	¿
Y	CC	y
tú	PP2CSN00	tú
qué	PT0CS000	qué
sabes	VMIP2S0	saber
?	Fit	?
—	Fg	—
gritó	VMIS3S0	gritar
Inés	NP00000	Inés
desde	SPS00	desde
la	DA0FS0	el
escalera	NCFS000	escalera
.	Fp	.

# text = —Calla, que nos van a oír.
—	Fg	—
Calla	VMM02S0	callar
,	Fc	,
que	CS	que
nos	PP1CP000	yo
van	VMIP3P0	ir
a	SPS00	a
oír	VMN0000	oír
.	Fp	.

# text = —Escucha bien lo que voy a decirte.
—	Fg	—
Escucha	VMM02S0	escuchar
bien	RG	bien
lo	DA0NS0	el
que	PR0CN000	que
voy	VMIP1S0	ir
a	SPS00	a
decir	VMN0000	decir
te	PP2CS000	tú
.	Fp	.

# text = —Júrame que no se lo contarás a nadie.
—	Fg	—
Jura	VMM02S0	jurar
me	PP1CS000	yo
que	CS	que
no	RN	no
se	PP3CN000	se
lo	PP3MSA00	él
contarás	VMIF2S0	contar
a	SPS00	a
nadie	PI0CS000	nadie
.	Fp	.

# text = —Te lo juro —dije, y crucé los dedos.
—	Fg	—
Te	PP2CS000	tú
lo	PP3MSA00	él
juro	VMIP1S0	jurar
—	Fg	—
dije	VMIS1S0	decir
,	Fc	,
y	CC	y
crucé	VMIS1S0	cruzar
los	DA0MP0	el
dedos	NCMP000	dedo
.	Fp	.

# text = —Pase usted, la señora lo espera en el jardín.
—	Fg	—
Pase	VMM03S0	pasar
usted	PP2CS00P	tú
,	Fc	,
la	DA0FS0	el
señora	NCFS000	señora
lo	PP3MSA00	él
espera	VMIP3S0	esperar
en	SPS00	en
el	DA0MS0	el
jardín	NCMS000	jardín
.	Fp	.

# text = —Llegas tarde —dijo sin levantar la vista.
—	Fg	—
Llegas	VMIP2S0	llegar
tarde	RG	tarde
—	Fg	—
dijo	VMIS3S0	decir
sin	SPS00	sin
levantar	VMN0000	levantar
la	DA0FS0	el
vista	NCFS000	vista
.	Fp	.

# text = —Mientes —replicó ella—, siempre has mentido.
—	Fg	—
Mientes	VMIP2S0	mentir
—	Fg	—
replicó	VMIS3S0	replicar
ella	PP3FS000	él
—	Fg	—
,	Fc	,
siempre	RG	siempre
has	VAIP2S0	haber
mentido	VMP00SM	mentir
.	Fp	.

# text = —Lo dudo —murmuró el médico, y se quitó los guantes.
—	Fg	—
Lo	PP3MSA00	él
dudo	VMIP1S0	dudar
—	Fg	—
murmuró	VMIS3S0	murmurar
el	DA0MS0	el
médico	NCMS000	médico
,	Fc	,
y	CC	y
se	P0300000	se
quitó	VMIS3S0	quitar
los	DA0MP0	el
guantes	NCMP000	guante
.	Fp	.

# text = —¡Suelta el cuchillo!
—	Fg	—
¡	Faa	¡
Suelta	VMM02S0	soltar
el	DA0MS0	el
cuchillo	NCMS000	cuchillo
!	Fat	!

# text = —¡Corred, que vienen!
—	Fg	—
¡	Faa	¡
Corred	VMM02P0	correr
,	Fc	,
que	CS	que
vienen	VMIP3P0	venir
!	Fat	!

# text = —Perdóname, no sabía lo que hacía.
—	Fg	—
Perdona	VMM02S0	perdonar
me	PP1CS000	yo
,	Fc	,
no	RN	no
sabía	VMII1S0	saber
lo	DA0NS0	el
que	PR0CN000	que
hacía	VMII1S0	hacer
.	Fp	.

# text = —¿Qué buscas en mi cuarto?
—	Fg	—
¿	Fia	¿
Qué	PT0CS000	qué
buscas	VMIP2S0	buscar
en	SPS00	en
mi	DP1CSS	mi
cuarto	NCMS000	cuarto
?	Fit	?

# text = —Busco a un hombre que se hace llamar Lobo.
—	Fg	—
Busco	VMIP1S0	buscar
a	SPS00	a
un	DI0MS0	uno
hombre	NCMS000	hombre
que	PR0CN000	que
se	P0300000	se
hace	VMIP3S0	hacer
llamar	VMN0000	llamar
Lobo	NP00000	Lobo
.	Fp	.

# text = —Aquí no vive nadie con ese nombre.
—	Fg	—
Aquí	RG	aquí
no	RN	no
vive	VMIP3S0	vivir
nadie	PI0CS000	nadie
con	SPS00	con
ese	DD0MS0	ese
nombre	NCMS000	nombre
.	Fp	.

# text = —Entonces dígale que he venido.
—	Fg	—
Entonces	RG	entonces
diga	VMM03S0	decir
le	PP3CSD00	él
que	CS	que
he	VAIP1S0	haber
venido	VMP00SM	venir
.	Fp	.

# text = —Quédate esta noche —le rogó.
—	Fg	—
Queda	VMM02S0	quedar
te	PP2CS000	tú
esta	DD0FS0	este
noche	NCFS000	noche
—	Fg	—
le	PP3CSD00	él
rogó	VMIS3S0	rogar
.	Fp	.

# text = —No puedo, me esperan en el puerto.
—	Fg	—
No	RN	no
puedo	VMIP1S0	poder
,	Fc	,
me	PP1CS000	yo
esperan	VMIP3P0	esperar
en	SPS00	en
el	DA0MS0	el
puerto	NCMS000	puerto
.	Fp	.

# text = —Sube al carro y agárrate fuerte.
—	Fg	—
Sube	VMM02S0	subir
a	SPS00	a
el	DA0MS0	el
carro	NCMS000	carro
y	CC	y
agarra	VMM02S0	agarrar
te	PP2CS000	tú
fuerte	RG	fuerte
.	Fp	.

# text = —Toma, bebe un trago.
—	Fg	—
Toma	VMM02S0	tomar
,	Fc	,
bebe	VMM02S0	beber
un	DI0MS0	uno
trago	NCMS000	trago
.	Fp	.

# text = —Gracias, pero no bebo.
—	Fg	—
Gracias	I	gracias
,	Fc	,
pero	CC	pero
no	RN	no
bebo	VMIP1S0	beber
.	Fp	.

# text = —Habla de una vez, muchacha.
—	Fg	—
Habla	VMM02S0	hablar
de	SPS00	de
una	DN0FS0	uno
vez	NCFS000	vez
,	Fc	,
muchacha	NCFS000	muchacha
.	Fp	.

# text = —Habla poco, pero lo ve todo —comentó el ama.
—	Fg	—
Habla	VMIP3S0	hablar
poco	RG	poco
,	Fc	,
pero	CC	pero
lo	PP3MSA00	él
ve	VMIP3S0	ver
todo	PI0MS000	todo
—	Fg	—
comentó	VMIS3S0	comentar
el	DA0MS0	el
ama	NCFS000	ama
.	Fp	.

# text = —Parece buena persona —opinó mi tía.
—	Fg	—
Parece	VMIP3S0	parecer
buena	AQ0FS0	bueno
persona	NCFS000	persona
—	Fg	—
opinó	VMIS3S0	opinar
mi	DP1CSS	mi
tía	NCFS000	tía
.	Fp	.

# text = —Duerme, mi niño, que yo te cuido.
—	Fg	—
Duerme	VMM02S0	dormir
,	Fc	,
mi	DP1CSS	mi
niño	NCMS000	niño
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
te	PP2CS000	tú
cuido	VMIP1S0	cuidar
.	Fp	.

# text = —Duerme desde ayer y no hay forma de despertarlo.
—	Fg	—
Duerme	VMIP3S0	dormir
desde	SPS00	desde
ayer	RG	ayer
y	CC	y
no	RN	no
hay	VAIP3S0	haber
forma	NCFS000	forma
de	SPS00	de
despertar	VMN0000	despertar
lo	PP3MSA00	él
.	Fp	.

# text = —¿Crees que volverá?
—	Fg	—
¿	Fia	¿
Crees	VMIP2S0	creer
que	CS	que
volverá	VMIF3S0	volver
?	Fit	?

# text = —Eso espero.
—	Fg	—
Eso	PD0NS000	ese
espero	VMIP1S0	esperar
.	Fp	.

# text = —Vos no entendés nada, pibe.
—	Fg	—
Vos	PP2CS000	tú
no	RN	no
entendés	VMIP2S0	entender
nada	PI0CS000	nada
,	Fc	,
pibe	NCMS000	pibe
.	Fp	.

# text = —Dejame en paz y andate a tu casa.
—	Fg	—
Dejá	VMM02S0	dejar
me	PP1CS000	yo
en	SPS00	en
paz	NCFS000	paz
y	CC	y
andá	VMM02S0	andar
te	PP2CS000	tú
a	SPS00	a
tu	DP2CSS	tu
casa	NCFS000	casa
.	Fp	.

# text = —Tenés razón —dijo al fin—, perdoname.
—	Fg	—
Tenés	VMIP2S0	tener
razón	NCFS000	razón
—	Fg	—
dijo	VMIS3S0	decir
a el fin	RG	al fin
—	Fg	—
,	Fc	,
perdoná	VMM02S0	perdonar
me	PP1CS000	yo
.	Fp	.

# text = —Oiga, ¿usted no es el hijo del boticario?
—	Fg	—
Oiga	VMM03S0	oír
,	Fc	,
¿	Fia	¿
usted	PP2CS00P	tú
no	RN	no
es	VSIP3S0	ser
el	DA0MS0	el
hijo	NCMS000	hijo
de	SPS00	de
el	DA0MS0	el
boticario	NCMS000	boticario
?	Fit	?

# text = —El mismo, para servirle.
—	Fg	—
El	DA0MS0	el
mismo	PI0MS000	mismo
,	Fc	,
para	SPS00	para
servir	VMN0000	servir
le	PP3CSD00	él
.	Fp	.

# text = —Váyase antes de que llame a la policía.
—	Fg	—
Vaya	VMM03S0	ir
se	PP3CN000	se
antes	RG	antes
de	SPS00	de
que	CS	que
llame	VMSP1S0	llamar
a	SPS00	a
la	DA0FS0	el
policía	NCFS000	policía
.	Fp	.

# text = —No me mires así.
—	Fg	—
No	RN	no
me	PP1CS000	yo
mires	VMSP2S0	mirar
así	RG	así
.	Fp	.

# text = —Ay, hija, qué disgusto me has dado.
—	Fg	—
Ay	I	ay
,	Fc	,
hija	NCFS000	hija
,	Fc	,
qué	DE0CN0	qué
disgusto	NCMS000	disgusto
me	PP1CS000	yo
has	VAIP2S0	haber
dado	VMP00SM	dar
.	Fp	.

# text = —Vamos, no llores más.
—	Fg	—
Vamos	I	vamos
,	Fc	,
no	RN	no
llores	VMSP2S0	llorar
más	RG	más
.	Fp	.

# text = —Sígueme y no hagas ruido.
—	Fg	—
Sigue	VMM02S0	seguir
me	PP1CS000	yo
y	CC	y
no	RN	no
hagas	VMSP2S0	hacer
ruido	NCMS000	ruido
.	Fp	.

# text = —¿Adónde me llevas?
—	Fg	—
¿	Fia	¿
Adónde	PT000000	adónde
me	PP1CS000	yo
llevas	VMIP2S0	llevar
?	Fit	?

# text = —Confía en mí.
—	Fg	—
Confía	VMM02S0	confiar
en	SPS00	en
mí	PP1CSO00	yo
.	Fp	.

# text = —Fue un accidente, yo no quería hacerle daño.
—	Fg	—
Fue	VSIS3S0	ser
un	DI0MS0	uno
accidente	NCMS000	accidente
,	Fc	,
yo	PP1CSN00	yo
no	RN	no
quería	VMII1S0	querer
hacer	VMN0000	hacer
le	PP3CSD00	él
daño	NCMS000	daño
.	Fp	.

# text = —Se fue sin despedirse —dijo la portera.
—	Fg	—
Se	P0300000	se
fue	VMIS3S0	ir
sin	SPS00	sin
despedir	VMN0000	despedir
se	PP3CN000	se
—	Fg	—
dijo	VMIS3S0	decir
la	DA0FS0	el
portera	NCFS000	portera
.	Fp	.

# text = —Ojalá no te hubiera conocido nunca.
—	Fg	—
Ojalá	I	ojalá
no	RN	no
te	PP2CS000	tú
hubiera	VASI1S0	haber
conocido	VMP00SM	conocer
nunca	RG	nunca
.	Fp	.

# text = —Apaga esa vela y acuéstate.
—	Fg	—
Apaga	VMM02S0	apagar
esa	DD0FS0	ese
vela	NCFS000	vela
y	CC	y
acuesta	VMM02S0	acostar
te	PP2CS000	tú
.	Fp	.

# text = —Dios mío, ¿qué te han hecho?
—	Fg	—
Dios mío	I	dios mío
,	Fc	,
¿	Fia	¿
qué	PT0CS000	qué
te	PP2CS000	tú
han	VAIP3P0	haber
hecho	VMP00SM	hacer
?	Fit	?

# text = —Esperen aquí y no abran a nadie.
—	Fg	—
Esperen	VMM03P0	esperar
aquí	RG	aquí
y	CC	y
no	RN	no
abran	VMSP3P0	abrir
a	SPS00	a
nadie	PI0CS000	nadie
.	Fp	.

# text = —Ese es el que me robó la mula.
—	Fg	—
Ese	PD0MS000	ese
es	VSIP3S0	ser
el	DA0MS0	el
que	PR0CN000	que
me	PP1CS000	yo
robó	VMIS3S0	robar
la	DA0FS0	el
mula	NCFS000	mula
.	Fp	.

# text = Cerró el libro y se quedó mirando el fuego.
Cerró	VMIS3S0	cerrar
el	DA0MS0	el
libro	NCMS000	libro
y	CC	y
se	P0300000	se
quedó	VMIS3S0	quedar
mirando	VMG0000	mirar
el	DA0MS0	el
fuego	NCMS000	fuego
.	Fp	.

# text = Caminaba despacio, con las manos en los bolsillos.
Caminaba	VMII3S0	caminar
despacio	RG	despacio
,	Fc	,
con	SPS00	con
las	DA0FP0	el
manos	NCFP000	mano
en	SPS00	en
los	DA0MP0	el
bolsillos	NCMP000	bolsillo
.	Fp	.

# text = Bajó los escalones de dos en dos.
Bajó	VMIS3S0	bajar
los	DA0MP0	el
escalones	NCMP000	escalón
de	SPS00	de
dos	PN0CP000	dos
en	SPS00	en
dos	PN0CP000	dos
.	Fp	.

# text = Sintió un escalofrío y se subió el cuello del abrigo.
Sintió	VMIS3S0	sentir
un	DI0MS0	uno
escalofrío	NCMS000	escalofrío
y	CC	y
se	P0300000	se
subió	VMIS3S0	subir
el	DA0MS0	el
cuello	NCMS000	cuello
de	SPS00	de
el	DA0MS0	el
abrigo	NCMS000	abrigo
.	Fp	.

# text = Olía a leña y a pan recién hecho.
Olía	VMII3S0	oler
a	SPS00	a
leña	NCFS000	leña
y	CC	y
a	SPS00	a
pan	NCMS000	pan
recién	RG	recién
hecho	AQ0MSP	hecho
.	Fp	.

# text = Nevaba sobre los tejados cuando sonaron las campanas.
Nevaba	VMII3S0	nevar
sobre	SPS00	sobre
los	DA0MP0	el
tejados	NCMP000	tejado
cuando	CS	cuando
sonaron	VMIS3P0	sonar
las	DA0FP0	el
campanas	NCFP000	campana
.	Fp	.

# text = Temblando, Clara encendió una cerilla.
Temblando	VMG0000	temblar
,	Fc	,
Clara	NP00000	Clara
encendió	VMIS3S0	encender
una	DI0FS0	uno
cerilla	NCFS000	cerilla
.	Fp	.

# text = Agotado, se dejó caer en el sillón.
Agotado	AQ0MSP	agotado
,	Fc	,
se	P0300000	se
dejó	VMIS3S0	dejar
caer	VMN0000	caer
en	SPS00	en
el	DA0MS0	el
sillón	NCMS000	sillón
.	Fp	.

# text = Sola en el andén, vio alejarse el último tren.
Sola	AQ0FS0	solo
en	SPS00	en
el	DA0MS0	el
andén	NCMS000	andén
,	Fc	,
vio	VMIS3S0	ver
alejar	VMN0000	alejar
se	PP3CN000	se
el	DA0MS0	el
último	AO0MS0	último
tren	NCMS000	tren
.	Fp	.

# text = Silencio.
Silencio	NCMS000	silencio
.	Fp	.

# text = Pasos en el corredor, una tos, luego nada.
Pasos	NCMP000	paso
en	SPS00	en
el	DA0MS0	el
corredor	NCMS000	corredor
,	Fc	,
una	DI0FS0	uno
tos	NCFS000	tos
,	Fc	,
luego	RG	luego
nada	PI0CS000	nada
.	Fp	.

# text = Entra en la cocina, deja las llaves y se sirve un vaso de agua.
Entra	VMIP3S0	entrar
en	SPS00	en
la	DA0FS0	el
cocina	NCFS000	cocina
,	Fc	,
deja	VMIP3S0	dejar
las	DA0FP0	el
llaves	NCFP000	llave
y	CC	y
se	P0300000	se
sirve	VMIP3S0	servir
un	DI0MS0	uno
vaso	NCMS000	vaso
de	SPS00	de
agua	NCFS000	agua
.	Fp	.

# text = Mira por la ventana y piensa en su hermano.
Mira	VMIP3S0	mirar
por	SPS00	por
la	DA0FS0	el
ventana	NCFS000	ventana
y	CC	y
piensa	VMIP3S0	pensar
en	SPS00	en
su	DP3CS0	su
hermano	NCMS000	hermano
.	Fp	.

# text = Ella sonríe, baja la mirada y no contesta.
Ella	PP3FS000	él
sonríe	VMIP3S0	sonreír
,	Fc	,
baja	VMIP3S0	bajar
la	DA0FS0	el
mirada	NCFS000	mirada
y	CC	y
no	RN	no
contesta	VMIP3S0	contestar
.	Fp	.

# text = Saca un cigarrillo, lo enciende y se sienta a esperar.
Saca	VMIP3S0	sacar
un	DI0MS0	uno
cigarrillo	NCMS000	cigarrillo
,	Fc	,
lo	PP3MSA00	él
enciende	VMIP3S0	encender
y	CC	y
se	P0300000	se
sienta	VMIP3S0	sentar
a	SPS00	a
esperar	VMN0000	esperar
.	Fp	.

# text = El hombre se acerca, la saluda y le ofrece su paraguas.
El	DA0MS0	el
hombre	NCMS000	hombre
se	P0300000	se
acerca	VMIP3S0	acercar
,	Fc	,
la	PP3FSA00	él
saluda	VMIP3S0	saludar
y	CC	y
le	PP3CSD00	él
ofrece	VMIP3S0	ofrecer
su	DP3CS0	su
paraguas	NCMN000	paraguas
.	Fp	.

# text = Abro los ojos y no reconozco el techo.
Abro	VMIP1S0	abrir
los	DA0MP0	el
ojos	NCMP000	ojo
y	CC	y
no	RN	no
reconozco	VMIP1S0	reconocer
el	DA0MS0	el
techo	NCMS000	techo
.	Fp	.

# text = Cruzo la calle sin mirar y un taxi frena a mi lado.
Cruzo	VMIP1S0	cruzar
la	DA0FS0	el
calle	NCFS000	calle
sin	SPS00	sin
mirar	VMN0000	mirar
y	CC	y
un	DI0MS0	uno
taxi	NCMS000	taxi
frena	VMIP3S0	frenar
a	SPS00	a
mi	DP1CSS	mi
lado	NCMS000	lado
.	Fp	.

# text = Lo miro, me mira, y ninguno dice nada.
Lo	PP3MSA00	él
miro	VMIP1S0	mirar
,	Fc	,
me	PP1CS000	yo
mira	VMIP3S0	mirar
,	Fc	,
y	CC	y
ninguno	PI0MS000	ninguno
dice	VMIP3S0	decir
nada	PI0CS000	nada
.	Fp	.

# text = Marco su número, pero cuelgo antes de que responda.
Marco	VMIP1S0	marcar
su	DP3CS0	su
número	NCMS000	número
,	Fc	,
pero	CC	pero
cuelgo	VMIP1S0	colgar
antes	RG	antes
de	SPS00	de
que	CS	que
responda	VMSP3S0	responder
.	Fp	.

# text = Yo era entonces un chico flaco que no sabía nadar.
Yo	PP1CSN00	yo
era	VSII1S0	ser
entonces	RG	entonces
un	DI0MS0	uno
chico	NCMS000	chico
flaco	AQ0MS0	flaco
que	PR0CN000	que
no	RN	no
sabía	VMII3S0	saber
nadar	VMN0000	nadar
.	Fp	.

# text = Yo la seguía de lejos, sin atreverme a hablarle.
Yo	PP1CSN00	yo
la	PP3FSA00	él
seguía	VMII1S0	seguir
de	SPS00	de
lejos	RG	lejos
,	Fc	,
sin	SPS00	sin
atrever	VMN0000	atrever
me	PP1CS000	yo
a	SPS00	a
hablar	VMN0000	hablar
le	PP3CSD00	él
.	Fp	.

# text = Me acerqué a la orilla y metí los pies en el agua.
Me	P010S000	yo
acerqué	VMIS1S0	acercar
a	SPS00	a
la	DA0FS0	el
orilla	NCFS000	orilla
y	CC	y
metí	VMIS1S0	meter
los	DA0MP0	el
pies	NCMP000	pie
en	SPS00	en
el	DA0MS0	el
agua	NCFS000	agua
.	Fp	.

# text = Nunca supe qué fue de él.
Nunca	RG	nunca
supe	VMIS1S0	saber
qué	PT0CS000	qué
fue	VSIS3S0	ser
de	SPS00	de
él	PP3MS000	él
.	Fp	.

# text = Fui hasta la ventana y aparté la cortina.
Fui	VMIS1S0	ir
hasta	SPS00	hasta
la	DA0FS0	el
ventana	NCFS000	ventana
y	CC	y
aparté	VMIS1S0	apartar
la	DA0FS0	el
cortina	NCFS000	cortina
.	Fp	.

# text = Aquella fue la última vez que la vi.
Aquella	PD0FS000	aquel
fue	VSIS3S0	ser
la	DA0FS0	el
última	AO0FS0	último
vez	NCFS000	vez
que	PR0CN000	que
la	PP3FSA00	él
vi	VMIS1S0	ver
.	Fp	.

# text = Fue a la cuadra, ensilló el caballo y partió al galope.
Fue	VMIS3S0	ir
a	SPS00	a
la	DA0FS0	el
cuadra	NCFS000	cuadra
,	Fc	,
ensilló	VMIS3S0	ensillar
el	DA0MS0	el
caballo	NCMS000	caballo
y	CC	y
partió	VMIS3S0	partir
a	SPS00	a
el	DA0MS0	el
galope	NCMS000	galope
.	Fp	.

# text = Fue entonces cuando comprendí que estaba solo.
Fue	VSIS3S0	ser
entonces	RG	entonces
cuando	PR000000	cuando
comprendí	VMIS1S0	comprender
que	CS	que
estaba	VMII1S0	estar
solo	AQ0MS0	solo
.	Fp	.

# text = Los soldados fueron llegando de uno en uno.
Los	DA0MP0	el
soldados	NCMP000	soldado
fueron	VMIS3P0	ir
llegando	VMG0000	llegar
de	SPS00	de
uno	PI0MS000	uno
en	SPS00	en
uno	PI0MS000	uno
.	Fp	.

# text = Las hermanas fueron a misa y el padre se quedó en la huerta.
Las	DA0FP0	el
hermanas	NCFP000	hermana
fueron	VMIS3P0	ir
a	SPS00	a
misa	NCFS000	misa
y	CC	y
el	DA0MS0	el
padre	NCMS000	padre
se	P0300000	se
quedó	VMIS3S0	quedar
en	SPS00	en
la	DA0FS0	el
huerta	NCFS000	huerta
.	Fp	.

# text = Esa noche dormimos en un pajar y al alba seguimos hacia el norte.
Esa	DD0FS0	ese
noche	NCFS000	noche
dormimos	VMIS1P0	dormir
en	SPS00	en
un	DI0MS0	uno
pajar	NCMS000	pajar
y	CC	y
a	SPS00	a
el	DA0MS0	el
alba	NCFS000	alba
seguimos	VMIS1P0	seguir
hacia	SPS00	hacia
el	DA0MS0	el
norte	NCMS000	norte
.	Fp	.

# text = Caminamos durante horas hasta que encontramos una cabaña.
Caminamos	VMIS1P0	caminar
durante	SPS00	durante
horas	NCFP000	hora
hasta	SPS00	hasta
que	CS	que
encontramos	VMIS1P0	encontrar
una	DI0FS0	uno
cabaña	NCFS000	cabaña
.	Fp	.

# text = Quiso besarla, pero ella apartó la cara.
Quiso	VMIS3S0	querer
besar	VMN0000	besar
la	PP3FSA00	él
,	Fc	,
pero	CC	pero
ella	PP3FS000	él
apartó	VMIS3S0	apartar
la	DA0FS0	el
cara	NCFS000	cara
.	Fp	.

# text = Abrazándolo con fuerza, le pidió que no se marchara.
Abrazando	VMG0000	abrazar
lo	PP3MSA00	él
con	SPS00	con
fuerza	NCFS000	fuerza
,	Fc	,
le	PP3CSD00	él
pidió	VMIS3S0	pedir
que	CS	que
no	RN	no
se	P0300000	se
marchara	VMSI3S0	marchar
.	Fp	.

# text = Tardó un rato en darse cuenta de que lo estaban observando.
Tardó	VMIS3S0	tardar
un	DI0MS0	uno
rato	NCMS000	rato
en	SPS00	en
darse cuenta	VMN0000	dar cuenta
de	SPS00	de
que	CS	que
lo	PP3MSA00	él
estaban	VMII3P0	estar
observando	VMG0000	observar
.	Fp	.

# text = Se lo había advertido mil veces.
Se	PP3CN000	se
lo	PP3MSA00	él
había	VAII3S0	haber
advertido	VMP00SM	advertir
mil	DN0CP0	mil
veces	NCFP000	vez
.	Fp	.

# text = Le temblaban las manos al desatar el paquete.
Le	PP3CSD00	él
temblaban	VMII3P0	temblar
las	DA0FP0	el
manos	NCFP000	mano
a	SPS00	a
el	DA0MS0	el
desatar	VMN0000	desatar
el	DA0MS0	el
paquete	NCMS000	paquete
.	Fp	.

# text = Dentro solo había una llave oxidada y un mechón de pelo.
Dentro	RG	dentro
solo	RG	solo
había	VAII3S0	haber
una	DI0FS0	uno
llave	NCFS000	llave
oxidada	AQ0FSP	oxidado
y	CC	y
un	DI0MS0	uno
mechón	NCMS000	mechón
de	SPS00	de
pelo	NCMS000	pelo
.	Fp	.

# text = Solo el perro salió a recibirlo.
Solo	RG	solo
el	DA0MS0	el
perro	NCMS000	perro
salió	VMIS3S0	salir
a	SPS00	a
recibir	VMN0000	recibir
lo	PP3MSA00	él
.	Fp	.

# text = Vivía solo en un faro abandonado.
Vivía	VMII3S0	vivir
solo	AQ0MS0	solo
en	SPS00	en
un	DI0MS0	uno
faro	NCMS000	faro
abandonado	AQ0MSP	abandonado
.	Fp	.

# text = Pidió ayuda al herrero, y este le prestó un martillo.
Pidió	VMIS3S0	pedir
ayuda	NCFS000	ayuda
a	SPS00	a
el	DA0MS0	el
herrero	NCMS000	herrero
,	Fc	,
y	CC	y
este	PD0MS000	este
le	PP3CSD00	él
prestó	VMIS3S0	prestar
un	DI0MS0	uno
martillo	NCMS000	martillo
.	Fp	.

# text = Aquel no era su sombrero.
Aquel	PD0MS000	aquel
no	RN	no
era	VSII3S0	ser
su	DP3CS0	su
sombrero	NCMS000	sombrero
.	Fp	.

# text = De todos los inviernos, ese fue el más duro.
De	SPS00	de
todos	DI0MP0	todo
los	DA0MP0	el
inviernos	NCMP000	invierno
,	Fc	,
ese	PD0MS000	ese
fue	VSIS3S0	ser
el	DA0MS0	el
más	RG	más
duro	AQ0MS0	duro
.	Fp	.

# text = Nieves guardó el retrato en el baúl.
Nieves	NP00000	Nieves
guardó	VMIS3S0	guardar
el	DA0MS0	el
retrato	NCMS000	retrato
en	SPS00	en
el	DA0MS0	el
baúl	NCMS000	baúl
.	Fp	.

# text = Consuelo lloraba en un rincón.
Consuelo	NP00000	Consuelo
lloraba	VMII3S0	llorar
en	SPS00	en
un	DI0MS0	uno
rincón	NCMS000	rincón
.	Fp	.

# text = Paloma se encogió de hombros.
Paloma	NP00000	Paloma
se	P0300000	se
encogió	VMIS3S0	encoger
de	SPS00	de
hombros	NCMP000	hombro
.	Fp	.

# text = Salvador no respondió.
Salvador	NP00000	Salvador
no	RN	no
respondió	VMIS3S0	responder
.	Fp	.

# text = Doña Remedios rezaba el rosario junto a la estufa.
Doña Remedios	NP00000	Doña Remedios
rezaba	VMII3S0	rezar
el	DA0MS0	el
rosario	NCMS000	rosario
junto a	SPS00	junto a
la	DA0FS0	el
estufa	NCFS000	estufa
.	Fp	.

# text = Don Eusebio carraspeó y pidió la palabra.
Don Eusebio	NP00000	Don Eusebio
carraspeó	VMIS3S0	carraspear
y	CC	y
pidió	VMIS3S0	pedir
la	DA0FS0	el
palabra	NCFS000	palabra
.	Fp	.

# text = Blanca, que lo había oído todo, fingió dormir.
Blanca	NP00000	Blanca
,	Fc	,
que	PR0CN000	que
lo	PP3MSA00	él
había	VAII3S0	haber
oído	VMP00SM	oír
todo	PI0MS000	todo
,	Fc	,
fingió	VMIS3S0	fingir
dormir	VMN0000	dormir
.	Fp	.

# text = Viento y lluvia azotaban los postigos.
Viento	NCMS000	viento
y	CC	y
lluvia	NCFS000	lluvia
azotaban	VMII3P0	azotar
los	DA0MP0	el
postigos	NCMP000	postigo
.	Fp	.

# text = Gritos de gaviotas llenaban el muelle.
Gritos	NCMP000	grito
de	SPS00	de
gaviotas	NCFP000	gaviota
llenaban	VMII3P0	llenar
el	DA0MS0	el
muelle	NCMS000	muelle
.	Fp	.

# text = Miedo no tenía, pero le pesaba la soledad.
Miedo	NCMS000	miedo
no	RN	no
tenía	VMII3S0	tener
,	Fc	,
pero	CC	pero
le	PP3CSD00	él
pesaba	VMII3S0	pesar
la	DA0FS0	el
soledad	NCFS000	soledad
.	Fp	.

# text = La bruja removió el caldero y soltó una carcajada.
La	DA0FS0	el
bruja	NCFS000	bruja
removió	VMIS3S0	remover
el	DA0MS0	el
caldero	NCMS000	caldero
y	CC	y
soltó	VMIS3S0	soltar
una	DI0FS0	uno
carcajada	NCFS000	carcajada
.	Fp	.

# text = El dragón, que era muy viejo, ya no echaba fuego.
El	DA0MS0	el
dragón	NCMS000	dragón
,	Fc	,
que	PR0CN000	que
era	VSII3S0	ser
muy	RG	mucho
viejo	AQ0MS0	viejo
,	Fc	,
ya	RG	ya
no	RN	no
echaba	VMII3S0	echar
fuego	NCMS000	fuego
.	Fp	.

# text = El ratoncito se escondió debajo de una hoja.
El	DA0MS0	el
ratoncito	NCMS000	ratón
se	P0300000	se
escondió	VMIS3S0	esconder
debajo	RG	debajo
de	SPS00	de
una	DI0FS0	uno
hoja	NCFS000	hoja
.	Fp	.

# text = La nave giró lentamente y apagó los motores.
La	DA0FS0	el
nave	NCFS000	nave
giró	VMIS3S0	girar
lentamente	RG	lentamente
y	CC	y
apagó	VMIS3S0	apagar
los	DA0MP0	el
motores	NCMP000	motor
.	Fp	.

# text = El inspector se agachó para examinar las huellas.
El	DA0MS0	el
inspector	NCMS000	inspector
se	P0300000	se
agachó	VMIS3S0	agachar
para	SPS00	para
examinar	VMN0000	examinar
las	DA0FP0	el
huellas	NCFP000	huella
.	Fp	.

# text = ¿Quién podía haber entrado sin forzar la cerradura?
¿	Fia	¿
Quién	PT0CS000	quién
podía	VMII3S0	poder
haber	VAN0000	haber
entrado	VMP00SM	entrar
sin	SPS00	sin
forzar	VMN0000	forzar
la	DA0FS0	el
cerradura	NCFS000	cerradura
?	Fit	?

# text = ¿Y si todo fuera un sueño?
¿	Fia	¿
Y	CC	y
si	CS	si
todo	PI0MS000	todo
fuera	VSSI3S0	ser
un	DI0MS0	uno
sueño	NCMS000	sueño
?	Fit	?

# text = ¡Cómo le habría gustado decírselo!
¡	Faa	¡
Cómo	PT000000	cómo
le	PP3CSD00	él
habría	VAIC3S0	haber
gustado	VMP00SM	gustar
decir	VMN0000	decir
se	PP3CN000	se
lo	PP3MSA00	él
!	Fat	!

# text = Qué lejos quedaba ahora la infancia.
Qué	DE0CN0	qué
lejos	RG	lejos
quedaba	VMII3S0	quedar
ahora	RG	ahora
la	DA0FS0	el
infancia	NCFS000	infancia
.	Fp	.

# text = Por más que lo intentaba, no lograba recordar su rostro.
Por más que	CS	por más que
lo	PP3MSA00	él
intentaba	VMII3S0	intentar
,	Fc	,
no	RN	no
lograba	VMII3S0	lograr
recordar	VMN0000	recordar
su	DP3CS0	su
rostro	NCMS000	rostro
.	Fp	.

# text = Cuanto más corría, más lejos le parecía la salida.
Cuanto	RG	cuanto
más	RG	más
corría	VMII3S0	correr
,	Fc	,
más	RG	más
lejos	RG	lejos
le	PP3CSD00	él
parecía	VMII3S0	parecer
la	DA0FS0	el
salida	NCFS000	salida
.	Fp	.

# text = Hacía tanto calor que los pájaros caían de los árboles.
Hacía	VMII3S0	hacer
tanto	DI0MS0	tanto
calor	NCMS000	calor
que	CS	que
los	DA0MP0	el
pájaros	NCMP000	pájaro
caían	VMII3P0	caer
de	SPS00	de
los	DA0MP0	el
árboles	NCMP000	árbol
.	Fp	.

# text = Le dijo al criado que preparara el equipaje.
Le	PP3CSD00	él
dijo	VMIS3S0	decir
a	SPS00	a
el	DA0MS0	el
criado	NCMS000	criado
que	CS	que
preparara	VMSI3S0	preparar
el	DA0MS0	el
equipaje	NCMS000	equipaje
.	Fp	.

# text = Prometió a su madre que escribiría todas las semanas.
Prometió	VMIS3S0	prometer
a	SPS00	a
su	DP3CS0	su
madre	NCFS000	madre
que	CS	que
escribiría	VMIC3S0	escribir
todas	DI0FP0	todo
las	DA0FP0	el
semanas	NCFP000	semana
.	Fp	.

# text = «Vuelve pronto», decía la nota.
«	Fe	«
Vuelve	VMM02S0	volver
pronto	RG	pronto
»	Fe	»
,	Fc	,
decía	VMII3S0	decir
la	DA0FS0	el
nota	NCFS000	nota
.	Fp	.

# text = «No tengas prisa», pensé.
«	Fe	«
No	RN	no
tengas	VMSP2S0	tener
prisa	NCFS000	prisa
»	Fe	»
,	Fc	,
pensé	VMIS1S0	pensar
.	Fp	.

# text = Mi padre me dijo: «Estudia y no dependas de nadie».
Mi	DP1CSS	mi
padre	NCMS000	padre
me	PP1CS000	yo
dijo	VMIS3S0	decir
:	Fd	:
«	Fe	«
Estudia	VMM02S0	estudiar
y	CC	y
no	RN	no
dependas	VMSP2S0	depender
de	SPS00	de
nadie	PI0CS000	nadie
»	Fe	»
.	Fp	.

# text = La maestra repetía: "Levanten la mano antes de hablar".
La	DA0FS0	el
maestra	NCFS000	maestra
repetía	VMII3S0	repetir
:	Fd	:
"	Fe	"
Levanten	VMM03P0	levantar
la	DA0FS0	el
mano	NCFS000	mano
antes	RG	antes
de	SPS00	de
hablar	VMN0000	hablar
"	Fe	"
.	Fp	.

# text = - Dame eso, que te vas a cortar.
-	Fg	-
Da	VMM02S0	dar
me	PP1CS000	yo
eso	PD0NS000	ese
,	Fc	,
que	CS	que
te	P020S000	tú
vas	VMIP2S0	ir
a	SPS00	a
cortar	VMN0000	cortar
.	Fp	.

# text = - ¿Vienes o no?
-	Fg	-
¿	Fia	¿
Vienes	VMIP2S0	venir
o	CC	o
no	RN	no
?	Fit	?

# text = - Espera, me falta un zapato.
-	Fg	-
Espera	VMM02S0	esperar
,	Fc	,
me	PP1CS000	yo
falta	VMIP3S0	faltar
un	DI0MS0	uno
zapato	NCMS000	zapato
.	Fp	.

# text = - Cuéntamelo otra vez, abuela.
-	Fg	-
Cuenta	VMM02S0	contar
me	PP1CS000	yo
lo	PP3MSA00	él
otra	DI0FS0	otro
vez	NCFS000	vez
,	Fc	,
abuela	NCFS000	abuela
.	Fp	.

# text = - Vuelvo enseguida, no te muevas.
-	Fg	-
Vuelvo	VMIP1S0	volver
enseguida	RG	enseguida
,	Fc	,
no	RN	no
te	P020S000	tú
muevas	VMSP2S0	mover
.	Fp	.

# text = —Bueno... tal vez tengas razón.
—	Fg	—
Bueno	I	bueno
...	Fs	...
tal vez	RG	tal vez
tengas	VMSP2S0	tener
razón	NCFS000	razón
.	Fp	.

# text = —Pero... ¿tú no estabas en Lima?
—	Fg	—
Pero	CC	pero
...	Fs	...
¿	Fia	¿
tú	PP2CSN00	tú
no	RN	no
estabas	VMII2S0	estar
en	SPS00	en
Lima	NP00000	Lima
?	Fit	?

# text = —Pregúntaselo a él, si te atreves.
—	Fg	—
Pregunta	VMM02S0	preguntar
se	PP3CN000	se
lo	PP3MSA00	él
a	SPS00	a
él	PP3MS000	él
,	Fc	,
si	CS	si
te	P020S000	tú
atreves	VMIP2S0	atrever
.	Fp	.

# text = —Tráigame la cuenta y pídame un taxi.
—	Fg	—
Traiga	VMM03S0	traer
me	PP1CS000	yo
la	DA0FS0	el
cuenta	NCFS000	cuenta
y	CC	y
pida	VMM03S0	pedir
me	PP1CS000	yo
un	DI0MS0	uno
taxi	NCMS000	taxi
.	Fp	.

# text = —Sal de mi vista.
—	Fg	—
Sal	VMM02S0	salir
de	SPS00	de
mi	DP1CSS	mi
vista	NCFS000	vista
.	Fp	.

# text = —Piensa en tus hijos, Ramón.
—	Fg	—
Piensa	VMM02S0	pensar
en	SPS00	en
tus	DP2CPS	tu
hijos	NCMP000	hijo
,	Fc	,
Ramón	NP00000	Ramón
.	Fp	.

# text = —Piensa que somos tontos, y se equivoca.
—	Fg	—
Piensa	VMIP3S0	pensar
que	CS	que
somos	VSIP1P0	ser
tontos	AQ0MP0	tonto
,	Fc	,
y	CC	y
se	P0300000	se
equivoca	VMIP3S0	equivocar
.	Fp	.

# text = —Acércate, que no muerdo.
—	Fg	—
Acerca	VMM02S0	acercar
te	PP2CS000	tú
,	Fc	,
que	CS	que
no	RN	no
muerdo	VMIP1S0	morder
.	Fp	.

# text = —Debo irme, se hace tarde.
—	Fg	—
Debo	VMIP1S0	deber
ir	VMN0000	ir
me	PP1CS000	yo
,	Fc	,
se	P0300000	se
hace	VMIP3S0	hacer
tarde	RG	tarde
.	Fp	.

# text = —Descuida, sé cuidarme sola.
—	Fg	—
Descuida	VMM02S0	descuidar
,	Fc	,
sé	VMIP1S0	saber
cuidar	VMN0000	cuidar
me	PP1CS000	yo
sola	AQ0FS0	solo
.	Fp	.

# text = —Olvídalo, no tiene importancia.
—	Fg	—
Olvida	VMM02S0	olvidar
lo	PP3MSA00	él
,	Fc	,
no	RN	no
tiene	VMIP3S0	tener
importancia	NCFS000	importancia
.	Fp	.

# text = —Buenas noches, y que sueñes con cosas bonitas.
—	Fg	—
Buenas noches	I	buenas noches
,	Fc	,
y	CC	y
que	CS	que
sueñes	VMSP2S0	soñar
con	SPS00	con
cosas	NCFP000	cosa
bonitas	AQ0FP0	bonito
.	Fp	.

# text = —Hagamos un trato: tú callas y yo pago.
—	Fg	—
Hagamos	VMM01P0	hacer
un	DI0MS0	uno
trato	NCMS000	trato
:	Fd	:
tú	PP2CSN00	tú
callas	VMIP2S0	callar
y	CC	y
yo	PP1CSN00	yo
pago	VMIP1S0	pagar
.	Fp	.

# text = —Recemos para que no nos descubran.
—	Fg	—
Recemos	VMM01P0	rezar
para	SPS00	para
que	CS	que
no	RN	no
nos	PP1CP000	yo
descubran	VMSP3P0	descubrir
.	Fp	.

# text = —Sois unos cobardes —escupió el gigante.
—	Fg	—
Sois	VSIP2P0	ser
unos	DI0MP0	uno
cobardes	NCMP000	cobarde
—	Fg	—
escupió	VMIS3S0	escupir
el	DA0MS0	el
gigante	NCCS000	gigante
.	Fp	.

# text = —Decidle al rey que no me rindo.
—	Fg	—
Decid	VMM02P0	decir
le	PP3CSD00	él
a	SPS00	a
el	DA0MS0	el
rey	NCMS000	rey
que	CS	que
no	RN	no
me	P010S000	yo
rindo	VMIP1S0	rendir
.	Fp	.

