# Model-written and model-labelled.

# text = Buenos días, vengo a recoger un paquete.
Buenos días	I	buenos días
,	Fc	,
vengo	VMIP1S0	venir
a	SPS00	a
recoger	VMN0000	recoger
un	DI0MS0	uno
paquete	NCMS000	paquete
.	Fp	.

# text = ¿Me enseña su documento, si es tan amable?
¿	Fia	¿
Me	PP1CS000	yo
enseña	VMIP3S0	enseñar
su	DP3CS0	su
documento	NCMS000	documento
,	Fc	,
si	CS	si
es	VSIP3S0	ser
tan	RG	tanto
amable	AQ0CS0	amable
?	Fit	?

# text = Aquí tiene.
Aquí	RG	aquí
tiene	VMIP3S0	tener
.	Fp	.

# text = Lo siento, pero este sobre no viene a su nombre.
Lo	PP3MSA00	él
siento	VMIP1S0	sentir
,	Fc	,
pero	CC	pero
este	DD0MS0	este
sobre	NCMS000	sobre
no	RN	no
viene	VMIP3S0	venir
a	SPS00	a
su	DP3CS0	su
nombre	NCMS000	nombre
.	Fp	.

# text = Mire otra vez, que me mandaron el aviso ayer.
Mire	VMM03S0	mirar
otra	DI0FS0	otro
vez	NCFS000	vez
,	Fc	,
que	CS	que
me	PP1CS000	yo
mandaron	VMIS3P0	mandar
el	DA0MS0	el
aviso	NCMS000	aviso
ayer	RG	ayer
.	Fp	.

# text = Hola, ¿hablo con la gestoría?
Hola	I	hola
,	Fc	,
¿	Fia	¿
hablo	VMIP1S0	hablar
con	SPS00	con
la	DA0FS0	el
gestoría	NCFS000	gestoría
?	Fit	?

# text = No cuelgue, enseguida le atienden.
No	RN	no
cuelgue	VMSP3S0	colgar
,	Fc	,
enseguida	RG	enseguida
le	PP3CSD00	él
atienden	VMIP3P0	atender
.	Fp	.

# text = Hable más alto, que no se le oye.
Hable	VMM03S0	hablar
más	RG	más
alto	RG	alto
,	Fc	,
que	CS	que
no	RN	no
se	P0000000	se
le	PP3CSD00	él
oye	VMIP3S0	oír
.	Fp	.

# text = Repítame el número, que no lo apunté.
Repita	VMM03S0	repetir
me	PP1CS000	yo
el	DA0MS0	el
número	NCMS000	número
,	Fc	,
que	CS	que
no	RN	no
lo	PP3MSA00	él
apunté	VMIS1S0	apuntar
.	Fp	.

# text = Llame más tarde, ahora está reunido.
Llame	VMM03S0	llamar
más	RG	más
tarde	RG	tarde
,	Fc	,
ahora	RG	ahora
está	VMIP3S0	estar
reunido	AQ0MSP	reunido
.	Fp	.

# text = Buenas tardes, ¿me cobra, por favor?
Buenas tardes	I	buenas tardes
,	Fc	,
¿	Fia	¿
me	PP1CS000	yo
cobra	VMIP3S0	cobrar
,	Fc	,
por favor	RG	por favor
?	Fit	?

# text = Quédese con el cambio.
Quede	VMM03S0	quedar
se	PP3CN000	se
con	SPS00	con
el	DA0MS0	el
cambio	NCMS000	cambio
.	Fp	.

# text = ¿Aceptan tarjeta o solo efectivo?
¿	Fia	¿
Aceptan	VMIP3P0	aceptar
tarjeta	NCFS000	tarjeta
o	CC	o
solo	RG	solo
efectivo	NCMS000	efectivo
?	Fit	?

# text = Deme dos de esos y uno de aquellos.
Dé	VMM03S0	dar
me	PP1CS000	yo
dos	PN0CP000	dos
de	SPS00	de
esos	PD0MP000	ese
y	CC	y
uno	PI0MS000	uno
de	SPS00	de
aquellos	PD0MP000	aquel
.	Fp	.

# text = ¿A cómo están las fresas?
¿	Fia	¿
A	SPS00	a
cómo	PT000000	cómo
están	VMIP3P0	estar
las	DA0FP0	el
fresas	NCFP000	fresa
?	Fit	?

# text = Llévese estas, que están recién cogidas.
Lleve	VMM03S0	llevar
se	PP3CN000	se
estas	PD0FP000	este
,	Fc	,
que	CS	que
están	VMIP3P0	estar
recién	RG	recién
cogidas	AQ0FPP	cogido
.	Fp	.

# text = Pruebe un trocito, sin compromiso.
Pruebe	VMM03S0	probar
un	DI0MS0	uno
trocito	NCMS000	trocito
,	Fc	,
sin	SPS00	sin
compromiso	NCMS000	compromiso
.	Fp	.

# text = ¿Qué van a tomar los señores?
¿	Fia	¿
Qué	PT0CS000	qué
van	VMIP3P0	ir
a	SPS00	a
tomar	VMN0000	tomar
los	DA0MP0	el
señores	NCMP000	señor
?	Fit	?

# text = Para mí, una sopa, y para ella, el pescado.
Para	SPS00	para
mí	PP1CSO00	yo
,	Fc	,
una	DI0FS0	uno
sopa	NCFS000	sopa
,	Fc	,
y	CC	y
para	SPS00	para
ella	PP3FS000	él
,	Fc	,
el	DA0MS0	el
pescado	NCMS000	pescado
.	Fp	.

# text = Tráiganos otra jarra de agua.
Traiga	VMM03S0	traer
nos	PP1CP000	yo
otra	DI0FS0	otro
jarra	NCFS000	jarra
de	SPS00	de
agua	NCFS000	agua
.	Fp	.

# text = ¿Lleva cebolla la ensalada?
¿	Fia	¿
Lleva	VMIP3S0	llevar
cebolla	NCFS000	cebolla
la	DA0FS0	el
ensalada	NCFS000	ensalada
?	Fit	?

# text = ¿Pica mucho?
¿	Fia	¿
Pica	VMIP3S0	picar
mucho	RG	mucho
?	Fit	?

# text = ¿Sale de aquí el autobús al aeropuerto?
¿	Fia	¿
Sale	VMIP3S0	salir
de	SPS00	de
aquí	RG	aquí
el	DA0MS0	el
autobús	NCMS000	autobús
a	SPS00	a
el	DA0MS0	el
aeropuerto	NCMS000	aeropuerto
?	Fit	?

# text = ¿Cuánto tarda en llegar?
¿	Fia	¿
Cuánto	PT0MS000	cuánto
tarda	VMIP3S0	tardar
en	SPS00	en
llegar	VMN0000	llegar
?	Fit	?

# text = Déjeme en la esquina, que sigo a pie.
Deje	VMM03S0	dejar
me	PP1CS000	yo
en	SPS00	en
la	DA0FS0	el
esquina	NCFS000	esquina
,	Fc	,
que	CS	que
sigo	VMIP1S0	seguir
a pie	RG	a pie
.	Fp	.

# text = Pare aquí mismo, gracias.
Pare	VMM03S0	parar
aquí	RG	aquí
mismo	RG	mismo
,	Fc	,
gracias	I	gracias
.	Fp	.

# text = Sople aquí y no se mueva.
Sople	VMM03S0	soplar
aquí	RG	aquí
y	CC	y
no	RN	no
se	P0300000	se
mueva	VMSP3S0	mover
.	Fp	.

# text = Bájese del vehículo y abra el maletero.
Baje	VMM03S0	bajar
se	PP3CN000	se
de	SPS00	de
el	DA0MS0	el
vehículo	NCMS000	vehículo
y	CC	y
abra	VMM03S0	abrir
el	DA0MS0	el
maletero	NCMS000	maletero
.	Fp	.

# text = Yo no iba tan rápido, agente.
Yo	PP1CSN00	yo
no	RN	no
iba	VMII1S0	ir
tan	RG	tanto
rápido	RG	rápido
,	Fc	,
agente	NCCS000	agente
.	Fp	.

# text = ¿Desde cuándo tiene esa tos?
¿	Fia	¿
Desde	SPS00	desde
cuándo	PT000000	cuándo
tiene	VMIP3S0	tener
esa	DD0FS0	ese
tos	NCFS000	tos
?	Fit	?

# text = Toso sobre todo por la noche y sudo mucho.
Toso	VMIP1S0	toser
sobre todo	RG	sobre todo
por	SPS00	por
la	DA0FS0	el
noche	NCFS000	noche
y	CC	y
sudo	VMIP1S0	sudar
mucho	RG	mucho
.	Fp	.

# text = Quítese la camisa y tosa.
Quite	VMM03S0	quitar
se	PP3CN000	se
la	DA0FS0	el
camisa	NCFS000	camisa
y	CC	y
tosa	VMM03S0	toser
.	Fp	.

# text = Vuelva dentro de quince días con los resultados.
Vuelva	VMM03S0	volver
dentro	RG	dentro
de	SPS00	de
quince	DN0CP0	quince
días	NCMP000	día
con	SPS00	con
los	DA0MP0	el
resultados	NCMP000	resultado
.	Fp	.

# text = ¿Puedo hacer deporte o debo guardar reposo?
¿	Fia	¿
Puedo	VMIP1S0	poder
hacer	VMN0000	hacer
deporte	NCMS000	deporte
o	CC	o
debo	VMIP1S0	deber
guardar	VMN0000	guardar
reposo	NCMS000	reposo
?	Fit	?

# text = Profe, no entiendo el último ejercicio.
Profe	NCCS000	profe
,	Fc	,
no	RN	no
entiendo	VMIP1S0	entender
el	DA0MS0	el
último	AO0MS0	último
ejercicio	NCMS000	ejercicio
.	Fp	.

# text = Sal a la pizarra y resuélvelo tú.
Sal	VMM02S0	salir
a	SPS00	a
la	DA0FS0	el
pizarra	NCFS000	pizarra
y	CC	y
resuelve	VMM02S0	resolver
lo	PP3MSA00	él
tú	PP2CSN00	tú
.	Fp	.

# text = ¿Entra este tema en el examen?
¿	Fia	¿
Entra	VMIP3S0	entrar
este	DD0MS0	este
tema	NCMS000	tema
en	SPS00	en
el	DA0MS0	el
examen	NCMS000	examen
?	Fit	?

# text = Entra, no te quedes en la puerta.
Entra	VMM02S0	entrar
,	Fc	,
no	RN	no
te	P020S000	tú
quedes	VMSP2S0	quedar
en	SPS00	en
la	DA0FS0	el
puerta	NCFS000	puerta
.	Fp	.

# text = Silencio, chicos, que empezamos.
Silencio	NCMS000	silencio
,	Fc	,
chicos	NCMP000	chico
,	Fc	,
que	CS	que
empezamos	VMIP1P0	empezar
.	Fp	.

# text = Copiad el enunciado y pensad un poco antes de preguntar.
Copiad	VMM02P0	copiar
el	DA0MS0	el
enunciado	NCMS000	enunciado
y	CC	y
pensad	VMM02P0	pensar
un poco	RG	un poco
antes	RG	antes
de	SPS00	de
preguntar	VMN0000	preguntar
.	Fp	.

# text = Papá, ¿me compras un globo?
Papá	NCMS000	papá
,	Fc	,
¿	Fia	¿
me	PP1CS000	yo
compras	VMIP2S0	comprar
un	DI0MS0	uno
globo	NCMS000	globo
?	Fit	?

# text = Termina primero la merienda.
Termina	VMM02S0	terminar
primero	RG	primero
la	DA0FS0	el
merienda	NCFS000	merienda
.	Fp	.

# text = Bájate de ahí, que te vas a caer.
Baja	VMM02S0	bajar
te	PP2CS000	tú
de	SPS00	de
ahí	RG	ahí
,	Fc	,
que	CS	que
te	P020S000	tú
vas	VMIP2S0	ir
a	SPS00	a
caer	VMN0000	caer
.	Fp	.

# text = Dale un beso a la tía y di adiós.
Da	VMM02S0	dar
le	PP3CSD00	él
un	DI0MS0	uno
beso	NCMS000	beso
a	SPS00	a
la	DA0FS0	el
tía	NCFS000	tía
y	CC	y
di	VMM02S0	decir
adiós	NCMS000	adiós
.	Fp	.

# text = Cómete las verduras o no hay postre.
Come	VMM02S0	comer
te	PP2CS000	tú
las	DA0FP0	el
verduras	NCFP000	verdura
o	CC	o
no	RN	no
hay	VAIP3S0	haber
postre	NCMS000	postre
.	Fp	.

# text = Devuélvele la pelota y pídele perdón.
Devuelve	VMM02S0	devolver
le	PP3CSD00	él
la	DA0FS0	el
pelota	NCFS000	pelota
y	CC	y
pide	VMM02S0	pedir
le	PP3CSD00	él
perdón	NCMS000	perdón
.	Fp	.

# text = Deja de molestar a tu hermana.
Deja	VMM02S0	dejar
de	SPS00	de
molestar	VMN0000	molestar
a	SPS00	a
tu	DP2CSS	tu
hermana	NCFS000	hermana
.	Fp	.

# text = Apaga ya la consola y métete en la cama.
Apaga	VMM02S0	apagar
ya	RG	ya
la	DA0FS0	el
consola	NCFS000	consola
y	CC	y
mete	VMM02S0	meter
te	PP2CS000	tú
en	SPS00	en
la	DA0FS0	el
cama	NCFS000	cama
.	Fp	.

# text = Mira que eres cabezota.
Mira	VMM02S0	mirar
que	CS	que
eres	VSIP2S0	ser
cabezota	AQ0CS0	cabezota
.	Fp	.

# text = Mira a ver si ha llegado el cartero.
Mira	VMM02S0	mirar
a	SPS00	a
ver	VMN0000	ver
si	CS	si
ha	VAIP3S0	haber
llegado	VMP00SM	llegar
el	DA0MS0	el
cartero	NCMS000	cartero
.	Fp	.

# text = Oye, Andrés, acércame el destornillador.
Oye	VMM02S0	oír
,	Fc	,
Andrés	NP00000	Andrés
,	Fc	,
acerca	VMM02S0	acercar
me	PP1CS000	yo
el	DA0MS0	el
destornillador	NCMS000	destornillador
.	Fp	.

# text = Sujeta aquí mientras yo aprieto.
Sujeta	VMM02S0	sujetar
aquí	RG	aquí
mientras	CS	mientras
yo	PP1CSN00	yo
aprieto	VMIP1S0	apretar
.	Fp	.

# text = Tira fuerte cuando te avise.
Tira	VMM02S0	tirar
fuerte	RG	fuerte
cuando	CS	cuando
te	PP2CS000	tú
avise	VMSP1S0	avisar
.	Fp	.

# text = Empuja un poco más, que casi está.
Empuja	VMM02S0	empujar
un poco	RG	un poco
más	RG	más
,	Fc	,
que	CS	que
casi	RG	casi
está	VMIP3S0	estar
.	Fp	.

# text = Aparta, que no veo.
Aparta	VMM02S0	apartar
,	Fc	,
que	CS	que
no	RN	no
veo	VMIP1S0	ver
.	Fp	.

# text = Agarra esa caja y ponla en el camión.
Agarra	VMM02S0	agarrar
esa	DD0FS0	ese
caja	NCFS000	caja
y	CC	y
pon	VMM02S0	poner
la	PP3FSA00	él
en	SPS00	en
el	DA0MS0	el
camión	NCMS000	camión
.	Fp	.

# text = Abre, que soy yo.
Abre	VMM02S0	abrir
,	Fc	,
que	CS	que
soy	VSIP1S0	ser
yo	PP1CSN00	yo
.	Fp	.

# text = Escucha, tengo que contarte una cosa.
Escucha	VMM02S0	escuchar
,	Fc	,
tengo	VMIP1S0	tener
que	CS	que
contar	VMN0000	contar
te	PP2CS000	tú
una	DI0FS0	uno
cosa	NCFS000	cosa
.	Fp	.

# text = Espera, espera, ¿cómo que te casas?
Espera	VMM02S0	esperar
,	Fc	,
espera	VMM02S0	esperar
,	Fc	,
¿	Fia	¿
cómo	PT000000	cómo
que	CS	que
te	P020S000	tú
casas	VMIP2S0	casar
?	Fit	?

# text = Sigue, sigue, que te escucho.
Sigue	VMM02S0	seguir
,	Fc	,
sigue	VMM02S0	seguir
,	Fc	,
que	CS	que
te	PP2CS000	tú
escucho	VMIP1S0	escuchar
.	Fp	.

# text = Venga, anímate y ven con nosotras.
Venga	I	venga
,	Fc	,
anima	VMM02S0	animar
te	PP2CS000	tú
y	CC	y
ven	VMM02S0	venir
con	SPS00	con
nosotras	PP1FP000	yo
.	Fp	.

# text = Anda, cuéntaselo a tu padre.
Anda	I	anda
,	Fc	,
cuenta	VMM02S0	contar
se	PP3CN000	se
lo	PP3MSA00	él
a	SPS00	a
tu	DP2CSS	tu
padre	NCMS000	padre
.	Fp	.

# text = Anda siempre descalzo y luego se resfría.
Anda	VMIP3S0	andar
siempre	RG	siempre
descalzo	AQ0MS0	descalzo
y	CC	y
luego	RG	luego
se	P0300000	se
resfría	VMIP3S0	resfriar
.	Fp	.

# text = Vaya, no me lo esperaba.
Vaya	I	vaya
,	Fc	,
no	RN	no
me	P010S000	yo
lo	PP3MSA00	él
esperaba	VMII1S0	esperar
.	Fp	.

# text = Vamos, que no tenemos todo el día.
Vamos	I	vamos
,	Fc	,
que	CS	que
no	RN	no
tenemos	VMIP1P0	tener
todo	DI0MS0	todo
el	DA0MS0	el
día	NCMS000	día
.	Fp	.

# text = Vamos a la playa todos los veranos.
Vamos	VMIP1P0	ir
a	SPS00	a
la	DA0FS0	el
playa	NCFS000	playa
todos	DI0MP0	todo
los	DA0MP0	el
veranos	NCMP000	verano
.	Fp	.

# text = Vale, tú ganas.
Vale	I	vale
,	Fc	,
tú	PP2CSN00	tú
ganas	VMIP2S0	ganar
.	Fp	.

# text = Vale mucho más de lo que pagué.
Vale	VMIP3S0	valer
mucho	RG	mucho
más	RG	más
de	SPS00	de
lo	DA0NS0	el
que	PR0CN000	que
pagué	VMIS1S0	pagar
.	Fp	.

# text = Claro, cómo no iba a acordarme.
Claro	I	claro
,	Fc	,
cómo	PT000000	cómo
no	RN	no
iba	VMII1S0	ir
a	SPS00	a
acordar	VMN0000	acordar
me	PP1CS000	yo
.	Fp	.

# text = Hombre, tampoco es para tanto.
Hombre	I	hombre
,	Fc	,
tampoco	RG	tampoco
es	VSIP3S0	ser
para	SPS00	para
tanto	RG	tanto
.	Fp	.

# text = Bueno, ya veremos.
Bueno	I	bueno
,	Fc	,
ya	RG	ya
veremos	VMIF1P0	ver
.	Fp	.

# text = Ojo, que ese escalón resbala.
Ojo	I	ojo
,	Fc	,
que	CS	que
ese	DD0MS0	ese
escalón	NCMS000	escalón
resbala	VMIP3S0	resbalar
.	Fp	.

# text = Gracias por avisar, no tenía ni idea.
Gracias	I	gracias
por	SPS00	por
avisar	VMN0000	avisar
,	Fc	,
no	RN	no
tenía	VMII1S0	tener
ni	RG	ni
idea	NCFS000	idea
.	Fp	.

# text = Muchas gracias, me has salvado la vida.
Muchas	DI0FP0	mucho
gracias	NCFP000	gracia
,	Fc	,
me	PP1CS000	yo
has	VAIP2S0	haber
salvado	VMP00SM	salvar
la	DA0FS0	el
vida	NCFS000	vida
.	Fp	.

# text = No, gracias, ya he desayunado.
No	RN	no
,	Fc	,
gracias	I	gracias
,	Fc	,
ya	RG	ya
he	VAIP1S0	haber
desayunado	VMP00SM	desayunar
.	Fp	.

# text = Adiós, buen viaje.
Adiós	I	adiós
,	Fc	,
buen	AQ0MS0	bueno
viaje	NCMS000	viaje
.	Fp	.

# text = ¡Qué susto me diste!
¡	Faa	¡
Qué	DE0CN0	qué
susto	NCMS000	susto
me	PP1CS000	yo
diste	VMIS2S0	dar
!	Fat	!

# text = ¡Qué bien cantas!
¡	Faa	¡
Qué	DE0CN0	qué
bien	RG	bien
cantas	VMIP2S0	cantar
!	Fat	!

# text = ¡Qué suerte tienes!
¡	Faa	¡
Qué	DE0CN0	qué
suerte	NCFS000	suerte
tienes	VMIP2S0	tener
!	Fat	!

# text = ¡Cuánta gente hay hoy!
¡	Faa	¡
Cuánta	DT0FS0	cuánto
gente	NCFS000	gente
hay	VAIP3S0	haber
hoy	RG	hoy
!	Fat	!

# text = ¡Cómo has crecido!
¡	Faa	¡
Cómo	PT000000	cómo
has	VAIP2S0	haber
crecido	VMP00SM	crecer
!	Fat	!

# text = ¡Pero qué dices!
¡	Faa	¡
Pero	CC	pero
qué	PT0CS000	qué
dices	VMIP2S0	decir
!	Fat	!

# text = ¡Socorro, llamen a un médico!
¡	Faa	¡
Socorro	NCMS000	socorro
,	Fc	,
llamen	VMM03P0	llamar
a	SPS00	a
un	DI0MS0	uno
médico	NCMS000	médico
!	Fat	!

# text = ¡Pasa la pelota!
¡	Faa	¡
Pasa	VMM02S0	pasar
la	DA0FS0	el
pelota	NCFS000	pelota
!	Fat	!

# text = ¡Salta, que yo te agarro!
¡	Faa	¡
Salta	VMM02S0	saltar
,	Fc	,
que	CS	que
yo	PP1CSN00	yo
te	PP2CS000	tú
agarro	VMIP1S0	agarrar
!	Fat	!

# text = ¡Despierta, que son las diez!
¡	Faa	¡
Despierta	VMM02S0	despertar
,	Fc	,
que	CS	que
son	VSIP3P0	ser
las	DA0FP0	el
diez	PN0CP000	diez
!	Fat	!

# text = ¡Dejad de gritar!
¡	Faa	¡
Dejad	VMM02P0	dejar
de	SPS00	de
gritar	VMN0000	gritar
!	Fat	!

# text = ¿Quién llama?
¿	Fia	¿
Quién	PT0CS000	quién
llama	VMIP3S0	llamar
?	Fit	?

# text = ¿Qué pasa?
¿	Fia	¿
Qué	PT0CS000	qué
pasa	VMIP3S0	pasar
?	Fit	?

# text = ¿Qué falta por hacer?
¿	Fia	¿
Qué	PT0CS000	qué
falta	VMIP3S0	faltar
por	SPS00	por
hacer	VMN0000	hacer
?	Fit	?

# text = ¿Qué cuenta tu hermano?
¿	Fia	¿
Qué	PT0CS000	qué
cuenta	VMIP3S0	contar
tu	DP2CSS	tu
hermano	NCMS000	hermano
?	Fit	?

# text = ¿Qué cuenta usas para los recibos?
¿	Fia	¿
Qué	DT0CN0	qué
cuenta	NCFS000	cuenta
usas	VMIP2S0	usar
para	SPS00	para
los	DA0MP0	el
recibos	NCMP000	recibo
?	Fit	?

# text = ¿Qué marca el termómetro?
¿	Fia	¿
Qué	PT0CS000	qué
marca	VMIP3S0	marcar
el	DA0MS0	el
termómetro	NCMS000	termómetro
?	Fit	?

# text = ¿Qué parte no entendiste?
¿	Fia	¿
Qué	DT0CN0	qué
parte	NCFS000	parte
no	RN	no
entendiste	VMIS2S0	entender
?	Fit	?

# text = ¿Qué traje me pongo?
¿	Fia	¿
Qué	DT0CN0	qué
traje	NCMS000	traje
me	P010S000	yo
pongo	VMIP1S0	poner
?	Fit	?

# text = Adivina qué te traje.
Adivina	VMM02S0	adivinar
qué	PT0CS000	qué
te	PP2CS000	tú
traje	VMIS1S0	traer
.	Fp	.

# text = ¿Cuál de los dos te llevas?
¿	Fia	¿
Cuál	PT0CS000	cuál
de	SPS00	de
los	DA0MP0	el
dos	PN0CP000	dos
te	P020S000	tú
llevas	VMIP2S0	llevar
?	Fit	?

# text = ¿Cuánto pesa el bebé?
¿	Fia	¿
Cuánto	PT0MS000	cuánto
pesa	VMIP3S0	pesar
el	DA0MS0	el
bebé	NCMS000	bebé
?	Fit	?

# text = ¿Cuántos sois en casa?
¿	Fia	¿
Cuántos	PT0MP000	cuánto
sois	VSIP2P0	ser
en	SPS00	en
casa	NCFS000	casa
?	Fit	?

# text = ¿Dónde queda la estación de bomberos?
¿	Fia	¿
Dónde	PT000000	dónde
queda	VMIP3S0	quedar
la	DA0FS0	el
estación	NCFS000	estación
de	SPS00	de
bomberos	NCMP000	bombero
?	Fit	?

# text = ¿Dónde pongo esto?
¿	Fia	¿
Dónde	PT000000	dónde
pongo	VMIP1S0	poner
esto	PD0NS000	este
?	Fit	?

# text = ¿Cómo vuelvo al centro desde aquí?
¿	Fia	¿
Cómo	PT000000	cómo
vuelvo	VMIP1S0	volver
a	SPS00	a
el	DA0MS0	el
centro	NCMS000	centro
desde	SPS00	desde
aquí	RG	aquí
?	Fit	?

# text = ¿Cuándo te mudas?
¿	Fia	¿
Cuándo	PT000000	cuándo
te	P020S000	tú
mudas	VMIP2S0	mudar
?	Fit	?

# text = ¿De qué te ríes?
¿	Fia	¿
De	SPS00	de
qué	PT0CS000	qué
te	P020S000	tú
ríes	VMIP2S0	reír
?	Fit	?

# text = ¿Para qué lo quieres?
¿	Fia	¿
Para	SPS00	para
qué	PT0CS000	qué
lo	PP3MSA00	él
quieres	VMIP2S0	querer
?	Fit	?

# text = ¿Por dónde se entra?
¿	Fia	¿
Por	SPS00	por
dónde	PT000000	dónde
se	P0000000	se
entra	VMIP3S0	entrar
?	Fit	?

# text = ¿Se puede?
¿	Fia	¿
Se	P0000000	se
puede	VMIP3S0	poder
?	Fit	?

# text = ¿Te duele aquí?
¿	Fia	¿
Te	PP2CS000	tú
duele	VMIP3S0	doler
aquí	RG	aquí
?	Fit	?

# text = ¿Te duchas tú primero?
¿	Fia	¿
Te	P020S000	tú
duchas	VMIP2S0	duchar
tú	PP2CSN00	tú
primero	RG	primero
?	Fit	?

# text = ¿Te molesta si fumo?
¿	Fia	¿
Te	PP2CS000	tú
molesta	VMIP3S0	molestar
si	CS	si
fumo	VMIP1S0	fumar
?	Fit	?

# text = ¿Me oyes bien o se corta?
¿	Fia	¿
Me	PP1CS000	yo
oyes	VMIP2S0	oír
bien	RG	bien
o	CC	o
se	P0300000	se
corta	VMIP3S0	cortar
?	Fit	?

# text = ¿Me explico?
¿	Fia	¿
Me	P010S000	yo
explico	VMIP1S0	explicar
?	Fit	?

# text = ¿Nos sentamos fuera?
¿	Fia	¿
Nos	P010P000	yo
sentamos	VMIP1P0	sentar
fuera	RG	fuera
?	Fit	?

# text = ¿Nos haces una foto?
¿	Fia	¿
Nos	PP1CP000	yo
haces	VMIP2S0	hacer
una	DI0FS0	uno
foto	NCFS000	foto
?	Fit	?

# text = ¿Os quedáis a dormir?
¿	Fia	¿
Os	P020P000	tú
quedáis	VMIP2P0	quedar
a	SPS00	a
dormir	VMN0000	dormir
?	Fit	?

# text = ¿Os cuento lo que soñé?
¿	Fia	¿
Os	PP2CP000	tú
cuento	VMIP1S0	contar
lo	DA0NS0	el
que	PR0CN000	que
soñé	VMIS1S0	soñar
?	Fit	?

# text = ¿Lo dices en serio?
¿	Fia	¿
Lo	PP3MSA00	él
dices	VMIP2S0	decir
en serio	RG	en serio
?	Fit	?

# text = ¿La conoces de algo?
¿	Fia	¿
La	PP3FSA00	él
conoces	VMIP2S0	conocer
de	SPS00	de
algo	PI0CS000	algo
?	Fit	?

# text = ¿La llamas tú o la llamo yo?
¿	Fia	¿
La	PP3FSA00	él
llamas	VMIP2S0	llamar
tú	PP2CSN00	tú
o	CC	o
la	PP3FSA00	él
llamo	VMIP1S0	llamar
yo	PP1CSN00	yo
?	Fit	?

# text = ¿Los lavo a mano?
¿	Fia	¿
Los	PP3MPA00	él
lavo	VMIP1S0	lavar
a mano	RG	a mano
?	Fit	?

# text = ¿Las corto en tiras?
¿	Fia	¿
Las	PP3FPA00	él
corto	VMIP1S0	cortar
en	SPS00	en
tiras	NCFP000	tira
?	Fit	?

# text = ¿Viste qué lindo día?
¿	Fia	¿
Viste	VMIS2S0	ver
qué	DE0CN0	qué
lindo	AQ0MS0	lindo
día	NCMS000	día
?	Fit	?

# text = Viste siempre de negro.
Viste	VMIP3S0	vestir
siempre	RG	siempre
de	SPS00	de
negro	NCMS000	negro
.	Fp	.

# text = ¿Dormiste algo anoche?
¿	Fia	¿
Dormiste	VMIS2S0	dormir
algo	PI0CS000	algo
anoche	RG	anoche
?	Fit	?

# text = ¿Has probado a apagarlo?
¿	Fia	¿
Has	VAIP2S0	haber
probado	VMP00SM	probar
a	SPS00	a
apagar	VMN0000	apagar
lo	PP3MSA00	él
?	Fit	?

# text = ¿No ibas a cortarte el pelo?
¿	Fia	¿
No	RN	no
ibas	VMII2S0	ir
a	SPS00	a
cortar	VMN0000	cortar
te	PP2CS000	tú
el	DA0MS0	el
pelo	NCMS000	pelo
?	Fit	?

# text = ¿Serías capaz de perdonarlo?
¿	Fia	¿
Serías	VSIC2S0	ser
capaz	AQ0CS0	capaz
de	SPS00	de
perdonar	VMN0000	perdonar
lo	PP3MSA00	él
?	Fit	?

# text = ¿Vendrás a despedirme?
¿	Fia	¿
Vendrás	VMIF2S0	venir
a	SPS00	a
despedir	VMN0000	despedir
me	PP1CS000	yo
?	Fit	?

# text = ¿Vos trabajás o estudiás?
¿	Fia	¿
Vos	PP2CS000	tú
trabajás	VMIP2S0	trabajar
o	CC	o
estudiás	VMIP2S0	estudiar
?	Fit	?

# text = ¿De dónde sos?
¿	Fia	¿
De	SPS00	de
dónde	PT000000	dónde
sos	VSIP2S0	ser
?	Fit	?

# text = ¿Cómo te llamás?
¿	Fia	¿
Cómo	PT000000	cómo
te	P020S000	tú
llamás	VMIP2S0	llamar
?	Fit	?

# text = ¿Tenés cambio de mil?
¿	Fia	¿
Tenés	VMIP2S0	tener
cambio	NCMS000	cambio
de	SPS00	de
mil	PN0CP000	mil
?	Fit	?

# text = ¿Por qué no venís a casa y tomamos unos mates?
¿	Fia	¿
Por	SPS00	por
qué	PT0CS000	qué
no	RN	no
venís	VMIP2S0	venir
a	SPS00	a
casa	NCFS000	casa
y	CC	y
tomamos	VMIP1P0	tomar
unos	DI0MP0	uno
mates	NCMP000	mate
?	Fit	?

# text = ¿Vosotros vivís aquí todo el año?
¿	Fia	¿
Vosotros	PP2MP000	tú
vivís	VMIP2P0	vivir
aquí	RG	aquí
todo	DI0MS0	todo
el	DA0MS0	el
año	NCMS000	año
?	Fit	?

# text = ¿Venís todos o solo los mayores?
¿	Fia	¿
Venís	VMIP2P0	venir
todos	PI0MP000	todo
o	CC	o
solo	RG	solo
los	DA0MP0	el
mayores	AQ0CP0	mayor
?	Fit	?

# text = Escuchame bien, porque no te lo repito.
Escuchá	VMM02S0	escuchar
me	PP1CS000	yo
bien	RG	bien
,	Fc	,
porque	CS	porque
no	RN	no
te	PP2CS000	tú
lo	PP3MSA00	él
repito	VMIP1S0	repetir
.	Fp	.

# text = Decile que la espero en el bar.
Decí	VMM02S0	decir
le	PP3CSD00	él
que	CS	que
la	PP3FSA00	él
espero	VMIP1S0	esperar
en	SPS00	en
el	DA0MS0	el
bar	NCMS000	bar
.	Fp	.

# text = Vos hacé lo que quieras.
Vos	PP2CS000	tú
hacé	VMM02S0	hacer
lo	DA0NS0	el
que	PR0CN000	que
quieras	VMSP2S0	querer
.	Fp	.

# text = Pasá, pasá, ponete cómodo.
Pasá	VMM02S0	pasar
,	Fc	,
pasá	VMM02S0	pasar
,	Fc	,
poné	VMM02S0	poner
te	PP2CS000	tú
cómodo	AQ0MS0	cómodo
.	Fp	.

# text = No me digas que lo perdiste.
No	RN	no
me	PP1CS000	yo
digas	VMSP2S0	decir
que	CS	que
lo	PP3MSA00	él
perdiste	VMIS2S0	perder
.	Fp	.

# text = Ni se te ocurra tocarlo.
Ni	RG	ni
se	P0300000	se
te	PP2CS000	tú
ocurra	VMSP3S0	ocurrir
tocar	VMN0000	tocar
lo	PP3MSA00	él
.	Fp	.

# text = Que te mejores pronto.
Que	CS	que
te	P020S000	tú
mejores	VMSP2S0	mejorar
pronto	RG	pronto
.	Fp	.

# text = Que lo paséis bien.
Que	CS	que
lo	PP3MSA00	él
paséis	VMSP2P0	pasar
bien	RG	bien
.	Fp	.

# text = A mí no me metas en esto.
A	SPS00	a
mí	PP1CSO00	yo
no	RN	no
me	PP1CS000	yo
metas	VMSP2S0	meter
en	SPS00	en
esto	PD0NS000	este
.	Fp	.

# text = Eso no te lo crees ni tú.
Eso	PD0NS000	ese
no	RN	no
te	P020S000	tú
lo	PP3MSA00	él
crees	VMIP2S0	creer
ni	RG	ni
tú	PP2CSN00	tú
.	Fp	.

# text = Pues yo no le veo la gracia.
Pues	CS	pues
yo	PP1CSN00	yo
no	RN	no
le	PP3CSD00	él
veo	VMIP1S0	ver
la	DA0FS0	el
gracia	NCFS000	gracia
.	Fp	.

# text = Lo mío no tiene arreglo.
Lo mío	PX1NS0S0	lo mío
no	RN	no
tiene	VMIP3S0	tener
arreglo	NCMS000	arreglo
.	Fp	.

# text = Es un amigo mío de la infancia.
Es	VSIP3S0	ser
un	DI0MS0	uno
amigo	NCMS000	amigo
mío	DP1MSS	mío
de	SPS00	de
la	DA0FS0	el
infancia	NCFS000	infancia
.	Fp	.

# text = Esa taza es tuya y esta es mía.
Esa	DD0FS0	ese
taza	NCFS000	taza
es	VSIP3S0	ser
tuya	PX2FS0S0	tuyo
y	CC	y
esta	PD0FS000	este
es	VSIP3S0	ser
mía	PX1FS0S0	mío
.	Fp	.

# text = Ese de ahí es mi primo.
Ese	PD0MS000	ese
de	SPS00	de
ahí	RG	ahí
es	VSIP3S0	ser
mi	DP1CSS	mi
primo	NCMS000	primo
.	Fp	.

# text = Este siempre se queja de todo.
Este	PD0MS000	este
siempre	RG	siempre
se	P0300000	se
queja	VMIP3S0	quejar
de	SPS00	de
todo	PI0MS000	todo
.	Fp	.

# text = Con este ya van tres.
Con	SPS00	con
este	PD0MS000	este
ya	RG	ya
van	VMIP3P0	ir
tres	PN0CP000	tres
.	Fp	.

# text = Yo solo digo lo que vi.
Yo	PP1CSN00	yo
solo	RG	solo
digo	VMIP1S0	decir
lo	DA0NS0	el
que	PR0CN000	que
vi	VMIS1S0	ver
.	Fp	.

# text = No lo hice solo, me ayudó Teresa.
No	RN	no
lo	PP3MSA00	él
hice	VMIS1S0	hacer
solo	AQ0MS0	solo
,	Fc	,
me	PP1CS000	yo
ayudó	VMIS3S0	ayudar
Teresa	NP00000	Teresa
.	Fp	.

# text = Si solo son las seis, hombre.
Si	CS	si
solo	RG	solo
son	VSIP3P0	ser
las	DA0FP0	el
seis	PN0CP000	seis
,	Fc	,
hombre	I	hombre
.	Fp	.

