# Model-written and model-labelled.

# text = Bos días, chamo porque onte quedou de vir o técnico e non apareceu.
Bos días	Y	bos días
,	Q,	,
chamo	Vpi10s	chamar
porque	Cs	porque
onte	Wn	onte
quedou	Vei30s	quedar
de	P	de
vir	V0f000	vir
o	Ddms	o
técnico	Scms	técnico
e	Cc	e
non	Wn	non
apareceu	Vei30s	aparecer
.	Q.	.

# text = Pode dicirme o seu nome e o número de contrato?
Pode	Vpi30s	poder
dicir	V0f000	dicir
me	Rad1as	me
o	Ddms	o
seu	Md3sms	seu
nome	Scms	nome
e	Cc	e
o	Ddms	o
número	Scms	número
de	P	de
contrato	Scms	contrato
?	Q?	?

# text = Si, agarde un momento, que o teño apuntado nun papel.
Si	Wn	si
,	Q,	,
agarde	Vps30s	agardar
un	Dims	un
momento	Scms	momento
,	Q,	,
que	Cs	que
o	Raa3ms	o
teño	Vpi10s	ter
apuntado	V0p0ms	apuntar
en	P	en
un	Dims	un
papel	Scms	papel
.	Q.	.

# text = Vexo que a visita se anulou por un erro noso.
Vexo	Vpi10s	ver
que	Cs	que
a	Ddfs	o
visita	Scfs	visita
se	Rao3aa	se
anulou	Vei30s	anular
por	P	por
un	Dims	un
erro	Scms	erro
noso	Mn1pms	noso
.	Q.	.

# text = E ninguén pensou en avisarme?
E	Cc	e
ninguén	Inas	ninguén
pensou	Vei30s	pensar
en	P	en
avisar	V0f000	avisar
me	Raa1as	me
?	Q?	?

# text = Ten toda a razón e pídolle desculpas.
Ten	Vpi30s	ter
toda	Idfs	todo
a	Ddfs	o
razón	Scfs	razón
e	Cc	e
pido	Vpi10s	pedir
lle	Rad3as	lle
desculpas	Scfp	desculpa
.	Q.	.

# text = Viríalle ben o xoves entre as catro e as seis?
Viría	Vci30s	vir
lle	Rad3as	lle
ben	Wn	ben
o	Ddms	o
xoves	Scms	xoves
entre	P	entre
as	Ddfp	o
catro	Ncnfp	catro
e	Cc	e
as	Ddfp	o
seis	Ncnfp	seis
?	Q?	?

# text = O xoves traballo ata as cinco, pero a miña sogra estará na casa.
O	Ddms	o
xoves	Scms	xoves
traballo	Vpi10s	traballar
ata	P	ata
as	Ddfp	o
cinco	Ncnfp	cinco
,	Q,	,
pero	Cs	pero
a	Ddfs	o
miña	Md1sfs	meu
sogra	Scfs	sogro
estará	Vfi30s	estar
en	P	en
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Entón déixoo anotado e mándolle unha mensaxe de confirmación.
Entón	Wn	entón
deixo	Vpi10s	deixar
o	Raa3ms	o
anotado	V0p0ms	anotar
e	Cc	e
mando	Vpi10s	mandar
lle	Rad3as	lle
unha	Difs	un
mensaxe	Scfs	mensaxe
de	P	de
confirmación	Scfs	confirmación
.	Q.	.

# text = Espero que esta vez veñan, porque levamos nove días sen auga quente.
Espero	Vpi10s	esperar
que	Cs	que
esta	Edfs	este
vez	Scfs	vez
veñan	Vps30p	vir
,	Q,	,
porque	Cs	porque
levamos	Vpi10p	levar
nove	Ncdmp	nove
días	Scmp	día
sen	P	sen
auga	Scfs	auga
quente	A0fs	quente
.	Q.	.

# text = Non se preocupe, eu mesma me encargo.
Non	Wn	non
se	Rao3aa	se
preocupe	Vps30s	preocupar
,	Q,	,
eu	Rtn1fs	eu
mesma	Infs	mesmo
me	Raf1fs	me
encargo	Vpi10s	encargar
.	Q.	.

# text = Moitas grazas, ata logo.
Moitas grazas	Y	moitas grazas
,	Q,	,
ata logo	Y	ata logo
.	Q.	.

# text = A empanada de millo é típica das Rías Baixas.
A	Ddfs	o
empanada	Scfs	empanada
de	P	de
millo	Scms	millo
é	Vpi30s	ser
típica	A0fs	típico
de	P	de
as	Ddfp	o
Rías Baixas	Spfp	Rías Baixas
.	Q.	.

# text = Para a masa necesitas medio quilo de fariña, auga morna e unha presa de sal.
Para	P	para
a	Ddfs	o
masa	Scfs	masa
necesitas	Vpi20s	necesitar
medio	A0ms	medio
quilo	Scms	quilo
de	P	de
fariña	Scfs	fariña
,	Q,	,
auga	Scfs	auga
morna	A0fs	morno
e	Cc	e
unha	Difs	un
presa	Scfs	presa
de	P	de
sal	Scms	sal
.	Q.	.

# text = Abre os berberechos ao vapor e garda o líquido que solten.
Abre	V0m20s	abrir
os	Ddmp	o
berberechos	Scmp	berberecho
a	P	a
o	Ddms	o
vapor	Scms	vapor
e	Cc	e
garda	V0m20s	gardar
o	Ddms	o
líquido	Scms	líquido
que	Tnms	que
solten	Vps30p	soltar
.	Q.	.

# text = Pica dúas cebolas grandes e deixa que se fagan amodo no aceite.
Pica	V0m20s	picar
dúas	Ncdfp	dous
cebolas	Scfp	cebola
grandes	A0fp	grande
e	Cc	e
deixa	V0m20s	deixar
que	Cs	que
se	Rao3aa	se
fagan	Vps30p	facer
amodo	Wn	amodo
en	P	en
o	Ddms	o
aceite	Scms	aceite
.	Q.	.

# text = Cando estean transparentes, engade o pemento e o azafrán.
Cando	Wr	cando
estean	Vps30p	estar
transparentes	A0fp	transparente
,	Q,	,
engade	V0m20s	engadir
o	Ddms	o
pemento	Scms	pemento
e	Cc	e
o	Ddms	o
azafrán	Scms	azafrán
.	Q.	.

# text = Como a masa non se pode estirar co rolo, hai que ila colocando a anacos.
Como	Cs	como
a	Ddfs	o
masa	Scfs	masa
non	Wn	non
se	Rao3aa	se
pode	Vpi30s	poder
estirar	V0f000	estirar
con	P	con
o	Ddms	o
rolo	Scms	rolo
,	Q,	,
hai	Vpi30s	haber
que	Cs	que
ir	V0f000	ir
la	Raa3fs	o
colocando	V0x000	colocar
a	P	a
anacos	Scmp	anaco
.	Q.	.

# text = Reparte o recheo por riba e cúbreo co resto.
Reparte	V0m20s	repartir
o	Ddms	o
recheo	Scms	recheo
por riba	Wn	por riba
e	Cc	e
cubre	V0m20s	cubrir
o	Raa3ms	o
con	P	con
o	Ddms	o
resto	Scms	resto
.	Q.	.

# text = Coce no forno durante uns corenta minutos.
Coce	V0m20s	cocer
en	P	en
o	Ddms	o
forno	Scms	forno
durante	P	durante
uns	Dimp	un
corenta	Ncdmp	corenta
minutos	Scmp	minuto
.	Q.	.

# text = Se ves que se doura demasiado, baixa un pouco a temperatura.
Se	Cs	se
ves	Vpi20s	ver
que	Cs	que
se	Rao3aa	se
doura	Vpi30s	dourar
demasiado	Wn	demasiado
,	Q,	,
baixa	V0m20s	baixar
un pouco	Wn	un pouco
a	Ddfs	o
temperatura	Scfs	temperatura
.	Q.	.

# text = Está máis rica ao día seguinte.
Está	Vpi30s	estar
máis	Wm	máis
rica	A0fs	rico
a	P	a
o	Ddms	o
día	Scms	día
seguinte	A0ms	seguinte
.	Q.	.

# text = O autobús deixouna no cruzamento pouco antes do solpor.
O	Ddms	o
autobús	Scms	autobús
deixou	Vei30s	deixar
na	Raa3fs	o
en	P	en
o	Ddms	o
cruzamento	Scms	cruzamento
pouco	Wm	pouco
antes	Wn	antes
de	P	de
o	Ddms	o
solpor	Scms	solpor
.	Q.	.

# text = Sabela colleu a maleta e botou a andar pola pista de terra.
Sabela	Spf0	Sabela
colleu	Vei30s	coller
a	Ddfs	o
maleta	Scfs	maleta
e	Cc	e
botou	Vei30s	botar
a	P	a
andar	V0f000	andar
por	P	por
la	Ddfs	o
pista	Scfs	pista
de	P	de
terra	Scfs	terra
.	Q.	.

# text = Facía vinte anos que non pisaba a aldea.
Facía	Vii30s	facer
vinte	Ncdmp	vinte
anos	Scmp	ano
que	Cs	que
non	Wn	non
pisaba	Vii30s	pisar
a	Ddfs	o
aldea	Scfs	aldea
.	Q.	.

# text = Os castiñeiros seguían alí, pero da escola só quedaban as paredes.
Os	Ddmp	o
castiñeiros	Scmp	castiñeiro
seguían	Vii30p	seguir
alí	Wn	alí
,	Q,	,
pero	Cs	pero
de	P	de
a	Ddfs	o
escola	Scfs	escola
só	Wn	só
quedaban	Vii30p	quedar
as	Ddfp	o
paredes	Scfp	parede
.	Q.	.

# text = Un can saíu ladrando de detrás do hórreo.
Un	Dims	un
can	Scms	can
saíu	Vei30s	saír
ladrando	V0x000	ladrar
de	P	de
detrás	Wn	detrás
de	P	de
o	Ddms	o
hórreo	Scms	hórreo
.	Q.	.

# text = —Quen anda aí? —berrou unha voz de muller.
—	Q_	—
Quen	Gnas	quen
anda	Vpi30s	andar
aí	Wn	aí
?	Q?	?
—	Q_	—
berrou	Vei30s	berrar
unha	Difs	un
voz	Scfs	voz
de	P	de
muller	Scfs	muller
.	Q.	.

# text = —Son eu, tía, a filla de Ramón.
—	Q_	—
Son	Vpi10s	ser
eu	Rtn1fs	eu
,	Q,	,
tía	Scfs	tío
,	Q,	,
a	Ddfs	o
filla	Scfs	fillo
de	P	de
Ramón	Spm0	Ramón
.	Q.	.

# text = A vella achegouse limpando as mans no mandil e mirouna de arriba a abaixo.
A	Ddfs	o
vella	Scfs	vello
achegou	Vei30s	achegar
se	Rao3aa	se
limpando	V0x000	limpar
as	Ddfp	o
mans	Scfp	man
en	P	en
o	Ddms	o
mandil	Scms	mandil
e	Cc	e
mirou	Vei30s	mirar
na	Raa3fs	o
de arriba a abaixo	Wn	de arriba a abaixo
.	Q.	.

# text = —Estás moi fraca —dixo por fin.
—	Q_	—
Estás	Vpi20s	estar
moi	Wm	moito
fraca	A0fs	fraco
—	Q_	—
dixo	Vei30s	dicir
por fin	Wn	por fin
.	Q.	.

# text = —Pasa, que vas coller frío.
—	Q_	—
Pasa	V0m20s	pasar
,	Q,	,
que	Cs	que
vas	Vpi20s	ir
coller	V0f000	coller
frío	Scms	frío
.	Q.	.

# text = Na cociña cheiraba a fume e a mazás.
En	P	en
a	Ddfs	o
cociña	Scfs	cociña
cheiraba	Vii30s	cheirar
a	P	a
fume	Scms	fume
e	Cc	e
a	P	a
mazás	Scfp	mazá
.	Q.	.

# text = Cearon sen falar, coma se nunca se separasen.
Cearon	Vei30p	cear
sen	P	sen
falar	V0f000	falar
,	Q,	,
coma	Cs	coma
se	Cs	se
nunca	Wn	nunca
se	Rao3aa	se
separasen	Ves30p	separar
.	Q.	.

# text = Aquela noite soñou que o río entraba polas fiestras.
Aquela	Edfs	aquel
noite	Scfs	noite
soñou	Vei30s	soñar
que	Cs	que
o	Ddms	o
río	Scms	río
entraba	Vii30s	entrar
por	P	por
las	Ddfp	o
fiestras	Scfp	fiestra
.	Q.	.

# text = Cando espertou, alguén lle deixara unha chave enriba da mesa.
Cando	Wr	cando
espertou	Vei30s	espertar
,	Q,	,
alguén	Inas	alguén
lle	Rad3as	lle
deixara	Vli30s	deixar
unha	Difs	un
chave	Scfs	chave
enriba	Wn	enriba
de	P	de
a	Ddfs	o
mesa	Scfs	mesa
.	Q.	.

# text = Como podo recuperar o meu contrasinal?
Como	Wg	como
podo	Vpi10s	poder
recuperar	V0f000	recuperar
o	Ddms	o
meu	Md1sms	meu
contrasinal	Scms	contrasinal
?	Q?	?

# text = Na pantalla de inicio, prema na ligazón que aparece debaixo do formulario.
En	P	en
a	Ddfs	o
pantalla	Scfs	pantalla
de	P	de
inicio	Scms	inicio
,	Q,	,
prema	Vps30s	premer
en	P	en
a	Ddfs	o
ligazón	Scfs	ligazón
que	Tnfs	que
aparece	Vpi30s	aparecer
debaixo	Wn	debaixo
de	P	de
o	Ddms	o
formulario	Scms	formulario
.	Q.	.

# text = Enviarémoslle un código de seis díxitos ao enderezo asociado á conta.
Enviaremos	Vfi10p	enviar
lle	Rad3as	lle
un	Dims	un
código	Scms	código
de	P	de
seis	Ncdmp	seis
díxitos	Scmp	díxito
a	P	a
o	Ddms	o
enderezo	Scms	enderezo
asociado	V0p0ms	asociar
a	P	a
a	Ddfs	o
conta	Scfs	conta
.	Q.	.

# text = O código caduca aos dez minutos.
O	Ddms	o
código	Scms	código
caduca	Vpi30s	caducar
a	P	a
os	Ddmp	o
dez	Ncdmp	dez
minutos	Scmp	minuto
.	Q.	.

# text = Se non o recibe, comprobe o cartafol de correo non desexado.
Se	Cs	se
non	Wn	non
o	Raa3ms	o
recibe	Vpi30s	recibir
,	Q,	,
comprobe	Vps30s	comprobar
o	Ddms	o
cartafol	Scms	cartafol
de	P	de
correo	Scms	correo
non	Wm	non
desexado	A0ms	desexado
.	Q.	.

# text = Escolla un contrasinal que non empregue noutros servizos.
Escolla	Vps30s	escoller
un	Dims	un
contrasinal	Scms	contrasinal
que	Tnms	que
non	Wn	non
empregue	Vps30s	empregar
en	P	en
outros	Idmp	outro
servizos	Scmp	servizo
.	Q.	.

# text = Tras cinco intentos errados, o acceso bloquéase temporalmente.
Tras	P	tras
cinco	Ncdmp	cinco
intentos	Scmp	intento
errados	A0mp	errado
,	Q,	,
o	Ddms	o
acceso	Scms	acceso
bloquea	Vpi30s	bloquear
se	Rao3aa	se
temporalmente	Wn	temporalmente
.	Q.	.

# text = Os seus ficheiros non se perderán en ningún caso.
Os	Ddmp	o
seus	Md3smp	seu
ficheiros	Scmp	ficheiro
non	Wn	non
se	Rao3aa	se
perderán	Vfi30p	perder
en	P	en
ningún	Idms	ningún
caso	Scms	caso
.	Q.	.

# text = Para máis información, póñase en contacto co servizo de asistencia.
Para	P	para
máis	Wm	máis
información	Scfs	información
,	Q,	,
poña	Vps30s	poñer
se	Rao3aa	se
en	P	en
contacto	Scms	contacto
con	P	con
o	Ddms	o
servizo	Scms	servizo
de	P	de
asistencia	Scfs	asistencia
.	Q.	.

# text = Foille útil este artigo?
Foi	Vei30s	ser
lle	Rad3as	lle
útil	A0ms	útil
este	Edms	este
artigo	Scms	artigo
?	Q?	?

# text = Querida Uxía:
Querida	A0fs	querido
Uxía	Spf0	Uxía
:	Q:	:

# text = Perdoa que tardase tanto en contestarche.
Perdoa	V0m20s	perdoar
que	Cs	que
tardase	Ves30s	tardar
tanto	Wn	tanto
en	P	en
contestar	V0f000	contestar
che	Rad2as	che
.	Q.	.

# text = Desde que cheguei a Xenebra non parei nin un minuto.
Desde	P	desde
que	Cs	que
cheguei	Vei10s	chegar
a	P	a
Xenebra	Sp00	Xenebra
non	Wn	non
parei	Vei10s	parar
nin	Wn	nin
un	Ncdms	un
minuto	Scms	minuto
.	Q.	.

# text = Comparto piso cunha portuguesa e cun rapaz de Lugo que toca o acordeón.
Comparto	Vpi10s	compartir
piso	Scms	piso
con	P	con
unha	Difs	un
portuguesa	Scfs	portugués
e	Cc	e
con	P	con
un	Dims	un
rapaz	Scms	rapaz
de	P	de
Lugo	Sp00	Lugo
que	Tnms	que
toca	Vpi30s	tocar
o	Ddms	o
acordeón	Scms	acordeón
.	Q.	.

# text = O traballo no hospital é duro, aínda que pagan ben e os compañeiros me tratan de marabilla.
O	Ddms	o
traballo	Scms	traballo
en	P	en
o	Ddms	o
hospital	Scms	hospital
é	Vpi30s	ser
duro	A0ms	duro
,	Q,	,
aínda que	Cs	aínda que
pagan	Vpi30p	pagar
ben	Wn	ben
e	Cc	e
os	Ddmp	o
compañeiros	Scmp	compañeiro
me	Raa1as	me
tratan	Vpi30p	tratar
de	P	de
marabilla	Scfs	marabilla
.	Q.	.

# text = O que peor levo é o francés.
O	Ddms	o
que	Tnms	que
peor	Wn	peor
levo	Vpi10s	levar
é	Vpi30s	ser
o	Ddms	o
francés	A0ms	francés
.	Q.	.

# text = Boto de menos o mar e as nosas conversas dos domingos.
Boto	Vpi10s	botar
de menos	Wn	de menos
o	Ddms	o
mar	Scms	mar
e	Cc	e
as	Ddfp	o
nosas	Md1pfp	noso
conversas	Scfp	conversa
de	P	de
os	Ddmp	o
domingos	Scmp	domingo
.	Q.	.

# text = Que tal segue teu pai despois da operación?
Que	Gnaa	que
tal	Wn	tal
segue	Vpi30s	seguir
teu	Md2sms	teu
pai	Scms	pai
despois	Wn	despois
de	P	de
a	Ddfs	o
operación	Scfs	operación
?	Q?	?

# text = Dálle unha aperta da miña parte.
Dá	V0m20s	dar
lle	Rad3as	lle
unha	Difs	un
aperta	Scfs	aperta
de	P	de
a	Ddfs	o
miña	Md1sfs	meu
parte	Scfs	parte
.	Q.	.

# text = Se todo vai ben, irei polo Nadal e quedarei dúas semanas.
Se	Cs	se
todo	Inms	todo
vai	Vpi30s	ir
ben	Wn	ben
,	Q,	,
irei	Vfi10s	ir
por	P	por
lo	Ddms	o
Nadal	Spms	Nadal
e	Cc	e
quedarei	Vfi10s	quedar
dúas	Ncdfp	dous
semanas	Scfp	semana
.	Q.	.

# text = Escríbeme axiña e cóntamo todo.
Escribe	V0m20s	escribir
me	Rad1as	me
axiña	Wn	axiña
e	Cc	e
conta	V0m20s	contar
me	Rad1as	me
o	Raa3ms	o
todo	Inms	todo
.	Q.	.

# text = Un bico moi grande para os tres.
Un	Dims	un
bico	Scms	bico
moi	Wm	moito
grande	A0ms	grande
para	P	para
os	Ddmp	o
tres	Ncnmp	tres
.	Q.	.

# text = Alguén sabe por que se lle poñen amarelas as follas ao limoeiro?
Alguén	Inas	alguén
sabe	Vpi30s	saber
por	P	por
que	Gnaa	que
se	Rao3aa	se
lle	Rad3ms	lle
poñen	Vpi30p	poñer
amarelas	A0fp	amarelo
as	Ddfp	o
follas	Scfp	folla
a	P	a
o	Ddms	o
limoeiro	Scms	limoeiro
?	Q?	?

# text = Planteino hai dous anos e ata agora ía moi ben.
Plantei	Vei10s	plantar
no	Raa3ms	o
hai	Vpi30s	haber
dous	Ncdmp	dous
anos	Scmp	ano
e	Cc	e
ata	P	ata
agora	Wn	agora
ía	Vii30s	ir
moi	Wm	moito
ben	Wn	ben
.	Q.	.

# text = Cada canto o regas?
Cada	Idms	cada
canto	Gnms	canto
o	Raa3ms	o
regas	Vpi20s	regar
?	Q?	?

# text = A min pasoume o mesmo e era por exceso de auga.
A	P	a
min	Rtp1as	min
pasou	Vei30s	pasar
me	Rad1as	me
o	Ddms	o
mesmo	Inms	mesmo
e	Cc	e
era	Vii30s	ser
por	P	por
exceso	Scms	exceso
de	P	de
auga	Scfs	auga
.	Q.	.

# text = Proba a botarlle ferro, véndeno en calquera cooperativa.
Proba	V0m20s	probar
a	P	a
botar	V0f000	botar
lle	Rad3as	lle
ferro	Scms	ferro
,	Q,	,
venden	Vpi30p	vender
o	Raa3ms	o
en	P	en
calquera	Idfs	calquera
cooperativa	Scfs	cooperativa
.	Q.	.

# text = Eu non lle faría nada ata a primavera.
Eu	Rtn1as	eu
non	Wn	non
lle	Rad3as	lle
faría	Vci10s	facer
nada	Inns	nada
ata	P	ata
a	Ddfs	o
primavera	Scfs	primavera
.	Q.	.

# text = Sube unha foto, que así é difícil saber o que ten.
Sube	V0m20s	subir
unha	Difs	un
foto	Scfs	foto
,	Q,	,
que	Cs	que
así	Wn	así
é	Vpi30s	ser
difícil	A0ms	difícil
saber	V0f000	saber
o	Ddms	o
que	Tnms	que
ten	Vpi30s	ter
.	Q.	.

# text = Aí vai, perdoade a calidade.
Aí	Wn	aí
vai	Vpi30s	ir
,	Q,	,
perdoade	V0m20p	perdoar
a	Ddfs	o
calidade	Scfs	calidade
.	Q.	.

# text = Iso ten pinta de ser cochinilla.
Iso	Enns	ese
ten	Vpi30s	ter
pinta	Scfs	pinta
de	P	de
ser	V0f000	ser
cochinilla	Scfs	cochinilla
.	Q.	.

# text = Fíxate se hai formigas subindo polo tronco.
Fixa	V0m20s	fixar
te	Raf2as	te
se	Cs	se
hai	Vpi30s	haber
formigas	Scfp	formiga
subindo	V0x000	subir
por	P	por
lo	Ddms	o
tronco	Scms	tronco
.	Q.	.

# text = Pois tiñades razón, estaba cheo de bichos.
Pois	Wn	pois
tiñades	Vii20p	ter
razón	Scfs	razón
,	Q,	,
estaba	Vii30s	estar
cheo	A0ms	cheo
de	P	de
bichos	Scmp	bicho
.	Q.	.

# text = Grazas a todos, xa vos contarei como acaba a cousa.
Grazas	Y	grazas
a	P	a
todos	Inmp	todo
,	Q,	,
xa	Wn	xa
vos	Rad2ap	vos
contarei	Vfi10s	contar
como	Wg	como
acaba	Vpi30s	acabar
a	Ddfs	o
cousa	Scfs	cousa
.	Q.	.

# text = Fomos cear o sábado para celebrar o noso aniversario.
Fomos	Vei10p	ir
cear	V0f000	cear
o	Ddms	o
sábado	Scms	sábado
para	P	para
celebrar	V0f000	celebrar
o	Ddms	o
noso	Md1pms	noso
aniversario	Scms	aniversario
.	Q.	.

# text = O local é pequeno pero está decorado con moito gusto.
O	Ddms	o
local	Scms	local
é	Vpi30s	ser
pequeno	A0ms	pequeno
pero	Cs	pero
está	Vpi30s	estar
decorado	V0p0ms	decorar
con	P	con
moito	Idms	moito
gusto	Scms	gusto
.	Q.	.

# text = Pedimos zamburiñas, unha ración de raxo e dúas sobremesas.
Pedimos	Vei10p	pedir
zamburiñas	Scfp	zamburiña
,	Q,	,
unha	Difs	un
ración	Scfs	ración
de	P	de
raxo	Scms	raxo
e	Cc	e
dúas	Ncdfp	dous
sobremesas	Scfp	sobremesa
.	Q.	.

# text = O peixe estaba no seu punto e o viño da casa sorprendeunos.
O	Ddms	o
peixe	Scms	peixe
estaba	Vii30s	estar
en	P	en
o	Ddms	o
seu	Md3sms	seu
punto	Scms	punto
e	Cc	e
o	Ddms	o
viño	Scms	viño
de	P	de
a	Ddfs	o
casa	Scfs	casa
sorprendeu	Vei30s	sorprender
nos	Raa1ap	nos
.	Q.	.

# text = Tardaron bastante en traer a conta.
Tardaron	Vei30p	tardar
bastante	Wn	bastante
en	P	en
traer	V0f000	traer
a	Ddfs	o
conta	Scfs	conta
.	Q.	.

# text = A camareira, moi amable, convidounos aos cafés.
A	Ddfs	o
camareira	Scfs	camareiro
,	Q,	,
moi	Wm	moito
amable	A0fs	amable
,	Q,	,
convidou	Vei30s	convidar
nos	Raa1ap	nos
a	P	a
os	Ddmp	o
cafés	Scmp	café
.	Q.	.

# text = Saímos a uns trinta euros por cabeza.
Saímos	Vei10p	saír
a	P	a
uns	Dimp	un
trinta	Ncdmp	trinta
euros	Scmp	euro
por	P	por
cabeza	Scfs	cabeza
.	Q.	.

# text = Convén reservar, sobre todo no verán.
Convén	Vpi30s	convir
reservar	V0f000	reservar
,	Q,	,
sobre	P	sobre
todo	Inms	todo
en	P	en
o	Ddms	o
verán	Scms	verán
.	Q.	.

# text = O único malo é que non hai onde aparcar.
O	Ddms	o
único	A0ms	único
malo	A0ms	malo
é	Vpi30s	ser
que	Cs	que
non	Wn	non
hai	Vpi30s	haber
onde	Wr	onde
aparcar	V0f000	aparcar
.	Q.	.

# text = Repetiremos sen dúbida.
Repetiremos	Vfi10p	repetir
sen dúbida	Wn	sen dúbida
.	Q.	.

# text = A parte arrendadora cede o uso da vivenda descrita no anexo primeiro.
A	Ddfs	o
parte	Scfs	parte
arrendadora	A0fs	arrendador
cede	Vpi30s	ceder
o	Ddms	o
uso	Scms	uso
de	P	de
a	Ddfs	o
vivenda	Scfs	vivenda
descrita	V0p0fs	describir
en	P	en
o	Ddms	o
anexo	Scms	anexo
primeiro	Nonms	primeiro
.	Q.	.

# text = O contrato terá unha duración dun ano, prorrogable por acordo das partes.
O	Ddms	o
contrato	Scms	contrato
terá	Vfi30s	ter
unha	Difs	un
duración	Scfs	duración
de	P	de
un	Ncdms	un
ano	Scms	ano
,	Q,	,
prorrogable	A0fs	prorrogable
por	P	por
acordo	Scms	acordo
de	P	de
as	Ddfp	o
partes	Scfp	parte
.	Q.	.

# text = A renda aboarase por adiantado dentro dos sete primeiros días de cada mes.
A	Ddfs	o
renda	Scfs	renda
aboará	Vfi30s	aboar
se	Rao3aa	se
por adiantado	Wn	por adiantado
dentro	Wn	dentro
de	P	de
os	Ddmp	o
sete	Ncdmp	sete
primeiros	Nodmp	primeiro
días	Scmp	día
de	P	de
cada	Idms	cada
mes	Scms	mes
.	Q.	.

# text = Os gastos de luz, auga e gas serán por conta do inquilino.
Os	Ddmp	o
gastos	Scmp	gasto
de	P	de
luz	Scfs	luz
,	Q,	,
auga	Scfs	auga
e	Cc	e
gas	Scms	gas
serán	Vfi30p	ser
por	P	por
conta	Scfs	conta
de	P	de
o	Ddms	o
inquilino	Scms	inquilino
.	Q.	.

# text = Queda prohibido subarrendar o inmoble total ou parcialmente.
Queda	Vpi30s	quedar
prohibido	V0p0ms	prohibir
subarrendar	V0f000	subarrendar
o	Ddms	o
inmoble	Scms	inmoble
total	Wn	totalmente
ou	Cc	ou
parcialmente	Wn	parcialmente
.	Q.	.

# text = O arrendatario non poderá realizar obras sen o consentimento escrito da propietaria.
O	Ddms	o
arrendatario	Scms	arrendatario
non	Wn	non
poderá	Vfi30s	poder
realizar	V0f000	realizar
obras	Scfp	obra
sen	P	sen
o	Ddms	o
consentimento	Scms	consentimento
escrito	V0p0ms	escribir
de	P	de
a	Ddfs	o
propietaria	Scfs	propietario
.	Q.	.

# text = Neste acto entrégase unha mensualidade en concepto de fianza.
En	P	en
este	Edms	este
acto	Scms	acto
entrega	Vpi30s	entregar
se	Rao3aa	se
unha	Difs	un
mensualidade	Scfs	mensualidade
en concepto de	P	en concepto de
fianza	Scfs	fianza
.	Q.	.

# text = Se houber danos, o seu importe descontarase da devandita cantidade.
Se	Cs	se
houber	Vfs30s	haber
danos	Scmp	dano
,	Q,	,
o	Ddms	o
seu	Md3pms	seu
importe	Scms	importe
descontará	Vfi30s	descontar
se	Rao3aa	se
de	P	de
a	Ddfs	o
devandita	A0fs	devandito
cantidade	Scfs	cantidade
.	Q.	.

# text = Calquera das partes poderá desistir avisando con dous meses de antelación.
Calquera	Infs	calquera
de	P	de
as	Ddfp	o
partes	Scfp	parte
poderá	Vfi30s	poder
desistir	V0f000	desistir
avisando	V0x000	avisar
con	P	con
dous	Ncdmp	dous
meses	Scmp	mes
de	P	de
antelación	Scfs	antelación
.	Q.	.

# text = E, en proba de conformidade, asinan o presente documento por duplicado.
E	Cc	e
,	Q,	,
en	P	en
proba	Scfs	proba
de	P	de
conformidade	Scfs	conformidade
,	Q,	,
asinan	Vpi30p	asinar
o	Ddms	o
presente	A0ms	presente
documento	Scms	documento
por duplicado	Wn	por duplicado
.	Q.	.

# text = Lea todo o prospecto antes de empezar a tomar este medicamento.
Lea	Vps30s	ler
todo	Idms	todo
o	Ddms	o
prospecto	Scms	prospecto
antes	Wn	antes
de	P	de
empezar	V0f000	empezar
a	P	a
tomar	V0f000	tomar
este	Edms	este
medicamento	Scms	medicamento
.	Q.	.

# text = Utilízase para aliviar a dor leve e reducir a febre.
Utiliza	Vpi30s	utilizar
se	Rao3aa	se
para	P	para
aliviar	V0f000	aliviar
a	Ddfs	o
dor	Scfs	dor
leve	A0fs	leve
e	Cc	e
reducir	V0f000	reducir
a	Ddfs	o
febre	Scfs	febre
.	Q.	.

# text = Non o tome se padece unha enfermidade grave do fígado.
Non	Wn	non
o	Raa3ms	o
tome	Vps30s	tomar
se	Cs	se
padece	Vpi30s	padecer
unha	Difs	un
enfermidade	Scfs	enfermidade
grave	A0fs	grave
de	P	de
o	Ddms	o
fígado	Scms	fígado
.	Q.	.

# text = A dose habitual en adultos é dun comprimido cada oito horas.
A	Ddfs	o
dose	Scfs	dose
habitual	A0fs	habitual
en	P	en
adultos	Scmp	adulto
é	Vpi30s	ser
de	P	de
un	Ncdms	un
comprimido	Scms	comprimido
cada	Idfp	cada
oito	Ncdfp	oito
horas	Scfp	hora
.	Q.	.

# text = Trague os comprimidos enteiros cun vaso de auga.
Trague	Vps30s	tragar
os	Ddmp	o
comprimidos	Scmp	comprimido
enteiros	A0mp	enteiro
con	P	con
un	Dims	un
vaso	Scms	vaso
de	P	de
auga	Scfs	auga
.	Q.	.

# text = Se está embarazada ou cre que podería estalo, consulte o seu médico.
Se	Cs	se
está	Vpi30s	estar
embarazada	A0fs	embarazada
ou	Cc	ou
cre	Vpi30s	crer
que	Cs	que
podería	Vci30s	poder
estar	V0f000	estar
lo	Raa3ms	o
,	Q,	,
consulte	Vps30s	consultar
o	Ddms	o
seu	Md3sms	seu
médico	Scms	médico
.	Q.	.

# text = Nalgúns pacientes observáronse náuseas, mareos e erupcións na pel.
En	P	en
algúns	Idmp	algún
pacientes	Scmp	paciente
observaron	Vei30p	observar
se	Rao3aa	se
náuseas	Scfp	náusea
,	Q,	,
mareos	Scmp	mareo
e	Cc	e
erupcións	Scfp	erupción
en	P	en
a	Ddfs	o
pel	Scfs	pel
.	Q.	.

# text = Non duplique a dose para compensar a que esqueceu.
Non	Wn	non
duplique	Vps30s	duplicar
a	Ddfs	o
dose	Scfs	dose
para	P	para
compensar	V0f000	compensar
a	Ddfs	o
que	Tnfs	que
esqueceu	Vei30s	esquecer
.	Q.	.

# text = Mantéñase fóra da vista e do alcance dos nenos.
Manteña	Vps30s	manter
se	Rao3aa	se
fóra	Wn	fóra
de	P	de
a	Ddfs	o
vista	Scfs	vista
e	Cc	e
de	P	de
o	Ddms	o
alcance	Scms	alcance
de	P	de
os	Ddmp	o
nenos	Scmp	neno
.	Q.	.

# text = Deposite os envases que non precise na farmacia.
Deposite	Vps30s	depositar
os	Ddmp	o
envases	Scmp	envase
que	Tnmp	que
non	Wn	non
precise	Vps30s	precisar
en	P	en
a	Ddfs	o
farmacia	Scfs	farmacia
.	Q.	.

# text = A londra é un mamífero carnívoro que habita en ríos, lagoas e costas.
A	Ddfs	o
londra	Scfs	londra
é	Vpi30s	ser
un	Dims	un
mamífero	Scms	mamífero
carnívoro	A0ms	carnívoro
que	Tnms	que
habita	Vpi30s	habitar
en	P	en
ríos	Scmp	río
,	Q,	,
lagoas	Scfp	lagoa
e	Cc	e
costas	Scfp	costa
.	Q.	.

# text = Ten o corpo alongado, as patas curtas e unha cola grosa que lle serve de temón.
Ten	Vpi30s	ter
o	Ddms	o
corpo	Scms	corpo
alongado	A0ms	alongado
,	Q,	,
as	Ddfp	o
patas	Scfp	pata
curtas	A0fp	curto
e	Cc	e
unha	Difs	un
cola	Scfs	cola
grosa	A0fs	groso
que	Tnfs	que
lle	Rad3fs	lle
serve	Vpi30s	servir
de	P	de
temón	Scms	temón
.	Q.	.

# text = Aliméntase principalmente de peixes, aínda que tamén captura ras e cangrexos.
Alimenta	Vpi30s	alimentar
se	Rao3aa	se
principalmente	Wn	principalmente
de	P	de
peixes	Scmp	peixe
,	Q,	,
aínda que	Cs	aínda que
tamén	Wn	tamén
captura	Vpi30s	capturar
ras	Scfp	ra
e	Cc	e
cangrexos	Scmp	cangrexo
.	Q.	.

# text = As femias paren dúas ou tres crías por ano.
As	Ddfp	o
femias	Scfp	femia
paren	Vpi30p	parir
dúas	Ncdfp	dous
ou	Cc	ou
tres	Ncdfp	tres
crías	Scfp	cría
por	P	por
ano	Scms	ano
.	Q.	.

# text = Estas permanecen coa nai ata que aprenden a pescar soas.
Estas	Enfp	este
permanecen	Vpi30p	permanecer
con	P	con
a	Ddfs	o
nai	Scfs	nai
ata	P	ata
que	Cs	que
aprenden	Vpi30p	aprender
a	P	a
pescar	V0f000	pescar
soas	A0fp	só
.	Q.	.

# text = Durante o século pasado foi perseguida pola súa pel.
Durante	P	durante
o	Ddms	o
século	Scms	século
pasado	A0ms	pasado
foi	Vei30s	ser
perseguida	V0p0fs	perseguir
por	P	por
la	Ddfs	o
súa	Md3sfs	seu
pel	Scfs	pel
.	Q.	.

# text = A contaminación das augas reduciu aínda máis as poboacións.
A	Ddfs	o
contaminación	Scfs	contaminación
de	P	de
as	Ddfp	o
augas	Scfp	auga
reduciu	Vei30s	reducir
aínda	Wn	aínda
máis	Wn	máis
as	Ddfp	o
poboacións	Scfp	poboación
.	Q.	.

# text = Hoxe está protexida e volve verse en case todas as concas galegas.
Hoxe	Wn	hoxe
está	Vpi30s	estar
protexida	V0p0fs	protexer
e	Cc	e
volve	Vpi30s	volver
ver	V0f000	ver
se	Rao3aa	se
en	P	en
case	Wm	case
todas	Idfp	todo
as	Ddfp	o
concas	Scfp	conca
galegas	A0fp	galego
.	Q.	.

# text = De hábitos nocturnos, raramente se deixa observar.
De	P	de
hábitos	Scmp	hábito
nocturnos	A0mp	nocturno
,	Q,	,
raramente	Wn	raramente
se	Rao3aa	se
deixa	Vpi30s	deixar
observar	V0f000	observar
.	Q.	.

# text = A súa presenza detéctase polas pegadas que deixa na lama.
A	Ddfs	o
súa	Md3sfs	seu
presenza	Scfs	presenza
detecta	Vpi30s	detectar
se	Rao3aa	se
por	P	por
las	Ddfp	o
pegadas	Scfp	pegada
que	Tnfp	que
deixa	Vpi30s	deixar
en	P	en
a	Ddfs	o
lama	Scfs	lama
.	Q.	.

# text = Mamá, onde están as miñas botas de fútbol?
Mamá	Scfs	mamá
,	Q,	,
onde	Wg	onde
están	Vpi30p	estar
as	Ddfp	o
miñas	Md1sfp	meu
botas	Scfp	bota
de	P	de
fútbol	Scms	fútbol
?	Q?	?

# text = Onde as deixaches ti, supoño.
Onde	Wr	onde
as	Raa3fp	o
deixaches	Vei20s	deixar
ti	Rtn2as	ti
,	Q,	,
supoño	Vpi10s	supoñer
.	Q.	.

# text = Xa mirei no cuarto e non as atopo.
Xa	Wn	xa
mirei	Vei10s	mirar
en	P	en
o	Ddms	o
cuarto	Scms	cuarto
e	Cc	e
non	Wn	non
as	Raa3fp	o
atopo	Vpi10s	atopar
.	Q.	.

# text = Miraches no maleteiro do coche?
Miraches	Vei20s	mirar
en	P	en
o	Ddms	o
maleteiro	Scms	maleteiro
de	P	de
o	Ddms	o
coche	Scms	coche
?	Q?	?

# text = Ai, é verdade, quedaron alí o martes.
Ai	Y	ai
,	Q,	,
é	Vpi30s	ser
verdade	Scfs	verdade
,	Q,	,
quedaron	Vei30p	quedar
alí	Wn	alí
o	Ddms	o
martes	Scms	martes
.	Q.	.

# text = Pois deben de cheirar que dá gusto.
Pois	Wn	pois
deben	Vpi30p	deber
de	P	de
cheirar	V0f000	cheirar
que	Cs	que
dá	Vpi30s	dar
gusto	Scms	gusto
.	Q.	.

# text = Lévasme ti ao adestramento ou vou no bus?
Levas	Vpi20s	levar
me	Raa1as	me
ti	Rtn2as	ti
a	P	a
o	Ddms	o
adestramento	Scms	adestramento
ou	Cc	ou
vou	Vpi10s	ir
en	P	en
o	Ddms	o
bus	Scms	bus
?	Q?	?

# text = Lévote eu, pero acaba primeiro a merenda.
Levo	Vpi10s	levar
te	Raa2as	te
eu	Rtn1as	eu
,	Q,	,
pero	Cs	pero
acaba	V0m20s	acabar
primeiro	Wn	primeiro
a	Ddfs	o
merenda	Scfs	merenda
.	Q.	.

# text = Podo quedar despois a durmir na casa de Brais?
Podo	Vpi10s	poder
quedar	V0f000	quedar
despois	Wn	despois
a	P	a
durmir	V0f000	durmir
en	P	en
a	Ddfs	o
casa	Scfs	casa
de	P	de
Brais	Spm0	Brais
?	Q?	?

# text = Iso fálalo con teu pai.
Iso	Enns	ese
falas	Vpi20s	falar
lo	Raa3ms	o
con	P	con
teu	Md2sms	teu
pai	Scms	pai
.	Q.	.

# text = Sempre dis o mesmo!
Sempre	Wn	sempre
dis	Vpi20s	dicir
o	Ddms	o
mesmo	Inms	mesmo
!	Q!	!

# text = Veña, apura, que chegamos tarde.
Veña	Y	veña
,	Q,	,
apura	V0m20s	apurar
,	Q,	,
que	Cs	que
chegamos	Vpi10p	chegar
tarde	Wn	tarde
.	Q.	.

# text = A ruta comeza xunto á igrexa e está sinalizada con marcas brancas e amarelas.
A	Ddfs	o
ruta	Scfs	ruta
comeza	Vpi30s	comezar
xunto a	P	xunto a
a	Ddfs	o
igrexa	Scfs	igrexa
e	Cc	e
está	Vpi30s	estar
sinalizada	V0p0fs	sinalizar
con	P	con
marcas	Scfp	marca
brancas	A0fp	branco
e	Cc	e
amarelas	A0fp	amarelo
.	Q.	.

# text = Os primeiros tres quilómetros discorren entre carballos.
Os	Ddmp	o
primeiros	Nodmp	primeiro
tres	Ncdmp	tres
quilómetros	Scmp	quilómetro
discorren	Vpi30p	discorrer
entre	P	entre
carballos	Scmp	carballo
.	Q.	.

# text = Ao chegar ao muíño, cruzamos o regato por unha ponte de madeira.
A	P	a
o	Ddms	o
chegar	V0f000	chegar
a	P	a
o	Ddms	o
muíño	Scms	muíño
,	Q,	,
cruzamos	Vpi10p	cruzar
o	Ddms	o
regato	Scms	regato
por	P	por
unha	Difs	un
ponte	Scfs	ponte
de	P	de
madeira	Scfs	madeira
.	Q.	.

# text = A partir de aquí o camiño empínase e convén tomalo con calma.
A partir de	P	a partir de
aquí	Wn	aquí
o	Ddms	o
camiño	Scms	camiño
empina	Vpi30s	empinar
se	Rao3aa	se
e	Cc	e
convén	Vpi30s	convir
tomar	V0f000	tomar
lo	Raa3ms	o
con	P	con
calma	Scfs	calma
.	Q.	.

# text = Desde o alto vense as illas nos días claros.
Desde	P	desde
o	Ddms	o
alto	Scms	alto
ven	Vpi30p	ver
se	Rao3aa	se
as	Ddfp	o
illas	Scfp	illa
en	P	en
os	Ddmp	o
días	Scmp	día
claros	A0mp	claro
.	Q.	.

# text = Non hai fontes en todo o percorrido, así que levade auga abonda.
Non	Wn	non
hai	Vpi30s	haber
fontes	Scfp	fonte
en	P	en
todo	Idms	todo
o	Ddms	o
percorrido	Scms	percorrido
,	Q,	,
así que	Cs	así que
levade	V0m20p	levar
auga	Scfs	auga
abonda	Idfs	abondo
.	Q.	.

# text = A baixada pode resultar esvaradía se choveu.
A	Ddfs	o
baixada	Scfs	baixada
pode	Vpi30s	poder
resultar	V0f000	resultar
esvaradía	A0fs	esvaradío
se	Cs	se
choveu	Vei30s	chover
.	Q.	.

# text = Nós fixémola en catro horas, contando a parada para xantar.
Nós	Rtn1ap	nós
fixemos	Vei10p	facer
la	Raa3fs	o
en	P	en
catro	Ncdfp	catro
horas	Scfp	hora
,	Q,	,
contando	V0x000	contar
a	Ddfs	o
parada	Scfs	parada
para	P	para
xantar	V0f000	xantar
.	Q.	.

# text = Non a recomendo para ir con nenos pequenos.
Non	Wn	non
a	Raa3fs	o
recomendo	Vpi10s	recomendar
para	P	para
ir	V0f000	ir
con	P	con
nenos	Scmp	neno
pequenos	A0mp	pequeno
.	Q.	.

# text = Lembrade pechar as cancelas para que non escape o gando.
Lembrade	V0m20p	lembrar
pechar	V0f000	pechar
as	Ddfp	o
cancelas	Scfp	cancela
para	P	para
que	Cs	que
non	Wn	non
escape	Vps30s	escapar
o	Ddms	o
gando	Scms	gando
.	Q.	.

# text = Estimadas familias:
Estimadas	A0fp	estimado
familias	Scfp	familia
:	Q:	:

# text = O vindeiro venres o alumnado de quinto visitará o museo do mar.
O	Ddms	o
vindeiro	A0ms	vindeiro
venres	Scms	venres
o	Ddms	o
alumnado	Scms	alumnado
de	P	de
quinto	Nonms	quinto
visitará	Vfi30s	visitar
o	Ddms	o
museo	Scms	museo
de	P	de
o	Ddms	o
mar	Scms	mar
.	Q.	.

# text = Sairemos do centro ás nove e regresaremos antes da hora de comer.
Sairemos	Vfi10p	saír
de	P	de
o	Ddms	o
centro	Scms	centro
a	P	a
as	Ddfp	o
nove	Ncnfp	nove
e	Cc	e
regresaremos	Vfi10p	regresar
antes	Wn	antes
de	P	de
a	Ddfs	o
hora	Scfs	hora
de	P	de
comer	V0f000	comer
.	Q.	.

# text = Cada neno deberá traer unha peza de froita e roupa de abrigo.
Cada	Idms	cada
neno	Scms	neno
deberá	Vfi30s	deber
traer	V0f000	traer
unha	Difs	un
peza	Scfs	peza
de	P	de
froita	Scfs	froita
e	Cc	e
roupa	Scfs	roupa
de	P	de
abrigo	Scms	abrigo
.	Q.	.

# text = A actividade non ten custo ningún.
A	Ddfs	o
actividade	Scfs	actividade
non	Wn	non
ten	Vpi30s	ter
custo	Scms	custo
ningún	Inms	ningún
.	Q.	.

# text = Pregámoslles que devolvan asinada a autorización adxunta.
Pregamos	Vpi10p	pregar
lles	Rad3mp	lle
que	Cs	que
devolvan	Vps30p	devolver
asinada	V0p0fs	asinar
a	Ddfs	o
autorización	Scfs	autorización
adxunta	A0fs	adxunto
.	Q.	.

# text = Quen non a entregue permanecerá na biblioteca cunha mestra.
Quen	Tnas	quen
non	Wn	non
a	Raa3fs	o
entregue	Vps30s	entregar
permanecerá	Vfi30s	permanecer
en	P	en
a	Ddfs	o
biblioteca	Scfs	biblioteca
con	P	con
unha	Difs	un
mestra	Scfs	mestre
.	Q.	.

# text = Reciban un cordial saúdo.
Reciban	Vps30p	recibir
un	Dims	un
cordial	A0ms	cordial
saúdo	Scms	saúdo
.	Q.	.

# text = ola, ao final vés á praia?
ola	Y	ola
,	Q,	,
a	P	a
o	Ddms	o
final	Scms	final
vés	Vpi20s	vir
a	P	a
a	Ddfs	o
praia	Scfs	praia
?	Q?	?

# text = non sei, teño que estudar algo
non	Wn	non
sei	Vpi10s	saber
,	Q,	,
teño	Vpi10s	ter
que	Cs	que
estudar	V0f000	estudar
algo	Inns	algo

# text = veña muller, só un par de horas
veña	Y	veña
muller	Scfs	muller
,	Q,	,
só	Wn	só
un	Dims	un
par	Scms	par
de	P	de
horas	Scfp	hora

# text = quen máis vai?
quen	Gnas	quen
máis	Wm	máis
vai	Vpi30s	ir
?	Q?	?

# text = Antía e o mozo, que acaban de volver de Lisboa
Antía	Spf0	Antía
e	Cc	e
o	Ddms	o
mozo	Scms	mozo
,	Q,	,
que	Tnmp	que
acaban	Vpi30p	acabar
de	P	de
volver	V0f000	volver
de	P	de
Lisboa	Sp00	Lisboa

# text = vale, pero pasade a buscarme
vale	Y	vale
,	Q,	,
pero	Cs	pero
pasade	V0m20p	pasar
a	P	a
buscar	V0f000	buscar
me	Raa1as	me

# text = estamos aí en vinte minutos
estamos	Vpi10p	estar
aí	Wn	aí
en	P	en
vinte	Ncdmp	vinte
minutos	Scmp	minuto

# text = trae crema que eu non teño
trae	V0m20s	traer
crema	Scfs	crema
que	Cs	que
eu	Rtn1as	eu
non	Wn	non
teño	Vpi10s	ter

# text = Séntese e cónteme que lle pasa.
Sente	Vps30s	sentar
se	Rao3aa	se
e	Cc	e
conte	Vps30s	contar
me	Rad1as	me
que	Gnaa	que
lle	Rad3as	lle
pasa	Vpi30s	pasar
.	Q.	.

# text = Dóeme este xeonllo desde hai un mes, sobre todo ao baixar escaleiras.
Doe	Vpi30s	doer
me	Rad1as	me
este	Edms	este
xeonllo	Scms	xeonllo
desde	P	desde
hai	Vpi30s	haber
un	Ncdms	un
mes	Scms	mes
,	Q,	,
sobre	P	sobre
todo	Inms	todo
a	P	a
o	Ddms	o
baixar	V0f000	baixar
escaleiras	Scfp	escaleira
.	Q.	.

# text = Levou algún golpe?
Levou	Vei30s	levar
algún	Idms	algún
golpe	Scms	golpe
?	Q?	?

# text = Que eu lembre, non.
Que	Cs	que
eu	Rtn1as	eu
lembre	Vps10s	lembrar
,	Q,	,
non	Wn	non
.	Q.	.

# text = Estire a perna e avíseme se lle fago dano.
Estire	Vps30s	estirar
a	Ddfs	o
perna	Scfs	perna
e	Cc	e
avise	Vps30s	avisar
me	Raa1as	me
se	Cs	se
lle	Rad3as	lle
fago	Vpi10s	facer
dano	Scms	dano
.	Q.	.

# text = Non parece que haxa nada roto, pero voulle pedir unha radiografía.
Non	Wn	non
parece	Vpi30s	parecer
que	Cs	que
haxa	Vps30s	haber
nada	Inns	nada
roto	A0ms	roto
,	Q,	,
pero	Cs	pero
vou	Vpi10s	ir
lle	Rad3as	lle
pedir	V0f000	pedir
unha	Difs	un
radiografía	Scfs	radiografía
.	Q.	.

# text = Terei que deixar de camiñar?
Terei	Vfi10s	ter
que	Cs	que
deixar	V0f000	deixar
de	P	de
camiñar	V0f000	camiñar
?	Q?	?

# text = Ao contrario, o repouso sería peor.
A o contrario	Wn	a o contrario
,	Q,	,
o	Ddms	o
repouso	Scms	repouso
sería	Vci30s	ser
peor	Acms	peor
.	Q.	.

# text = Poña xeo polas noites e volva dentro de quince días.
Poña	Vps30s	poñer
xeo	Scms	xeo
por	P	por
las	Ddfp	o
noites	Scfp	noite
e	Cc	e
volva	Vps30s	volver
dentro	Wn	dentro
de	P	de
quince	Ncdmp	quince
días	Scmp	día
.	Q.	.

# text = Vendo bicicleta de montaña en moi bo estado.
Vendo	Vpi10s	vender
bicicleta	Scfs	bicicleta
de	P	de
montaña	Scfs	montaña
en	P	en
moi	Wm	moito
bo	A0ms	bo
estado	Scms	estado
.	Q.	.

# text = Merqueina o ano pasado e apenas a usei.
Merquei	Vei10s	mercar
na	Raa3fs	o
o	Ddms	o
ano	Scms	ano
pasado	A0ms	pasado
e	Cc	e
apenas	Wn	apenas
a	Raa3fs	o
usei	Vei10s	usar
.	Q.	.

# text = Ten os freos novos e unha pequena raiadura no cadro.
Ten	Vpi30s	ter
os	Ddmp	o
freos	Scmp	freo
novos	A0mp	novo
e	Cc	e
unha	Difs	un
pequena	A0fs	pequeno
raiadura	Scfs	raiadura
en	P	en
o	Ddms	o
cadro	Scms	cadro
.	Q.	.

# text = Regalo o casco e un cadeado.
Regalo	Vpi10s	regalar
o	Ddms	o
casco	Scms	casco
e	Cc	e
un	Dims	un
cadeado	Scms	cadeado
.	Q.	.

# text = Non fago envíos nin acepto cambios.
Non	Wn	non
fago	Vpi10s	facer
envíos	Scmp	envío
nin	Cc	nin
acepto	Vpi10s	aceptar
cambios	Scmp	cambio
.	Q.	.

# text = Os interesados poden escribirme polas tardes.
Os	Ddmp	o
interesados	Scmp	interesado
poden	Vpi30p	poder
escribir	V0f000	escribir
me	Rad1as	me
por	P	por
las	Ddfp	o
tardes	Scfp	tarde
.	Q.	.

# text = Hoxe erguinme cedo e fun ata o peirao ver entrar os barcos.
Hoxe	Wn	hoxe
erguín	Vei10s	erguer
me	Raf1as	me
cedo	Wn	cedo
e	Cc	e
fun	Vei10s	ir
ata	P	ata
o	Ddms	o
peirao	Scms	peirao
ver	V0f000	ver
entrar	V0f000	entrar
os	Ddmp	o
barcos	Scmp	barco
.	Q.	.

# text = Ía un frío que cortaba a cara.
Ía	Vii30s	ir
un	Dims	un
frío	Scms	frío
que	Tnms	que
cortaba	Vii30s	cortar
a	Ddfs	o
cara	Scfs	cara
.	Q.	.

# text = Atopei a Moncho, que me falou outra vez da súa xubilación.
Atopei	Vei10s	atopar
a	P	a
Moncho	Sp00	Moncho
,	Q,	,
que	Tnms	que
me	Rad1as	me
falou	Vei30s	falar
outra	Idfs	outro
vez	Scfs	vez
de	P	de
a	Ddfs	o
súa	Md3sfs	seu
xubilación	Scfs	xubilación
.	Q.	.

# text = Dixo que non sabe que vai facer con tanto tempo libre.
Dixo	Vei30s	dicir
que	Cs	que
non	Wn	non
sabe	Vpi30s	saber
que	Gnaa	que
vai	Vpi30s	ir
facer	V0f000	facer
con	P	con
tanto	Idms	tanto
tempo	Scms	tempo
libre	A0ms	libre
.	Q.	.

# text = Eu tampouco o sabería.
Eu	Rtn1as	eu
tampouco	Wn	tampouco
o	Raa3ms	o
sabería	Vci10s	saber
.	Q.	.

# text = Pola tarde tentei ler, mais quedei durmido no sofá.
Por	P	por
la	Ddfs	o
tarde	Scfs	tarde
tentei	Vei10s	tentar
ler	V0f000	ler
,	Q,	,
mais	Cs	mais
quedei	Vei10s	quedar
durmido	V0p0ms	durmir
en	P	en
o	Ddms	o
sofá	Scms	sofá
.	Q.	.

# text = Ás veces penso que debería chamar a miña irmá.
A as veces	Wn	a as veces
penso	Vpi10s	pensar
que	Cs	que
debería	Vci10s	deber
chamar	V0f000	chamar
a	P	a
miña	Md1sfs	meu
irmá	Scfs	irmán
.	Q.	.

# text = Quizais o faga mañá.
Quizais	Wn	quizais
o	Raa3ms	o
faga	Vps10s	facer
mañá	Wn	mañá
.	Q.	.

# text = Antes de montar o moble, verifique que non falta ningunha peza.
Antes	Wn	antes
de	P	de
montar	V0f000	montar
o	Ddms	o
moble	Scms	moble
,	Q,	,
verifique	Vps30s	verificar
que	Cs	que
non	Wn	non
falta	Vpi30s	faltar
ningunha	Idfs	ningún
peza	Scfs	peza
.	Q.	.

# text = Recoméndase traballar sobre unha alfombra para non raiar o chan.
Recomenda	Vpi30s	recomendar
se	Rao3aa	se
traballar	V0f000	traballar
sobre	P	sobre
unha	Difs	un
alfombra	Scfs	alfombra
para	P	para
non	Wn	non
raiar	V0f000	raiar
o	Ddms	o
chan	Scms	chan
.	Q.	.

# text = Una os laterais á base cos parafusos longos.
Una	Vps30s	unir
os	Ddmp	o
laterais	Scmp	lateral
a	P	a
a	Ddfs	o
base	Scfs	base
con	P	con
os	Ddmp	o
parafusos	Scmp	parafuso
longos	A0mp	longo
.	Q.	.

# text = Non os aperte de todo ata colocar o panel traseiro.
Non	Wn	non
os	Raa3mp	o
aperte	Vps30s	apertar
de todo	Wn	de todo
ata	P	ata
colocar	V0f000	colocar
o	Ddms	o
panel	Scms	panel
traseiro	A0ms	traseiro
.	Q.	.

# text = Cada andel soporta un peso máximo de quince quilos.
Cada	Idms	cada
andel	Scms	andel
soporta	Vpi30s	soportar
un	Dims	un
peso	Scms	peso
máximo	Asms	máximo
de	P	de
quince	Ncdmp	quince
quilos	Scmp	quilo
.	Q.	.

# text = A garantía non cobre os defectos causados por un uso indebido.
A	Ddfs	o
garantía	Scfs	garantía
non	Wn	non
cobre	Vpi30s	cubrir
os	Ddmp	o
defectos	Scmp	defecto
causados	V0p0mp	causar
por	P	por
un	Dims	un
uso	Scms	uso
indebido	A0ms	indebido
.	Q.	.

# text = O ceo amencerá cuberto na metade norte, con chuvias febles.
O	Ddms	o
ceo	Scms	ceo
amencerá	Vfi30s	amencer
cuberto	V0p0ms	cubrir
en	P	en
a	Ddfs	o
metade	Scfs	metade
norte	Scms	norte
,	Q,	,
con	P	con
chuvias	Scfp	chuvia
febles	A0fp	feble
.	Q.	.

# text = As temperaturas mínimas baixarán lixeiramente no interior.
As	Ddfp	o
temperaturas	Scfp	temperatura
mínimas	Asfp	mínimo
baixarán	Vfi30p	baixar
lixeiramente	Wn	lixeiramente
en	P	en
o	Ddms	o
interior	Scms	interior
.	Q.	.

# text = O vento soprará do nordeste, forte no litoral.
O	Ddms	o
vento	Scms	vento
soprará	Vfi30s	soprar
de	P	de
o	Ddms	o
nordeste	Scms	nordeste
,	Q,	,
forte	A0ms	forte
en	P	en
o	Ddms	o
litoral	Scms	litoral
.	Q.	.

# text = Para a fin de semana agárdase unha melloría.
Para	P	para
a	Ddfs	o
fin	Scfs	fin
de	P	de
semana	Scfs	semana
agarda	Vpi30s	agardar
se	Rao3aa	se
unha	Difs	un
melloría	Scfs	melloría
.	Q.	.

# text = Había unha vez un raposo que vivía preto dun mosteiro.
Había	Vii30s	haber
unha	Difs	un
vez	Scfs	vez
un	Dims	un
raposo	Scms	raposo
que	Tnms	que
vivía	Vii30s	vivir
preto	Wn	preto
de	P	de
un	Dims	un
mosteiro	Scms	mosteiro
.	Q.	.

# text = Todas as mañás baixaba ao curral e contaba as galiñas desde o valado.
Todas	Idfp	todo
as	Ddfp	o
mañás	Scfp	mañá
baixaba	Vii30s	baixar
a	P	a
o	Ddms	o
curral	Scms	curral
e	Cc	e
contaba	Vii30s	contar
as	Ddfp	o
galiñas	Scfp	galo
desde	P	desde
o	Ddms	o
valado	Scms	valado
.	Q.	.

# text = Un día o galo preguntoulle que buscaba.
Un	Ncdms	un
día	Scms	día
o	Ddms	o
galo	Scms	galo
preguntou	Vei30s	preguntar
lle	Rad3ms	lle
que	Gnaa	que
buscaba	Vii30s	buscar
.	Q.	.

# text = —Veño aprender a cantar coma ti —respondeu el.
—	Q_	—
Veño	Vpi10s	vir
aprender	V0f000	aprender
a	P	a
cantar	V0f000	cantar
coma	Cs	coma
ti	Rtn2as	ti
—	Q_	—
respondeu	Vei30s	responder
el	Rtn3ms	el
.	Q.	.

# text = O galo, que era moi presumido, pechou os ollos e estirou o pescozo.
O	Ddms	o
galo	Scms	galo
,	Q,	,
que	Tnms	que
era	Vii30s	ser
moi	Wm	moito
presumido	A0ms	presumido
,	Q,	,
pechou	Vei30s	pechar
os	Ddmp	o
ollos	Scmp	ollo
e	Cc	e
estirou	Vei30s	estirar
o	Ddms	o
pescozo	Scms	pescozo
.	Q.	.

# text = Por sorte, un frade que pasaba por alí tiroulle un zoco ao raposo.
Por sorte	Wn	por sorte
,	Q,	,
un	Dims	un
frade	Scms	frade
que	Tnms	que
pasaba	Vii30s	pasar
por	P	por
alí	Wn	alí
tirou	Vei30s	tirar
lle	Rad3ms	lle
un	Dims	un
zoco	Scms	zoco
a	P	a
o	Ddms	o
raposo	Scms	raposo
.	Q.	.

# text = Desde entón ninguén o volveu ver por aqueles lugares.
Desde	P	desde
entón	Wn	entón
ninguén	Inas	ninguén
o	Raa3ms	o
volveu	Vei30s	volver
ver	V0f000	ver
por	P	por
aqueles	Edmp	aquel
lugares	Scmp	lugar
.	Q.	.

# text = Por que quere traballar connosco?
Por	P	por
que	Gnaa	que
quere	Vpi30s	querer
traballar	V0f000	traballar
connosco	Rtp1ap	connosco
?	Q?	?

# text = Gústame o trato coa xente e coñezo ben o sector.
Gusta	Vpi30s	gustar
me	Rad1as	me
o	Ddms	o
trato	Scms	trato
con	P	con
a	Ddfs	o
xente	Scfs	xente
e	Cc	e
coñezo	Vpi10s	coñecer
ben	Wn	ben
o	Ddms	o
sector	Scms	sector
.	Q.	.

# text = Estiven seis anos de encargada nunha ferraxaría.
Estiven	Vei10s	estar
seis	Ncdmp	seis
anos	Scmp	ano
de	P	de
encargada	Scfs	encargado
en	P	en
unha	Difs	un
ferraxaría	Scfs	ferraxería
.	Q.	.

# text = Importaríalle facer quendas de noite?
Importaría	Vci30s	importar
lle	Rad3as	lle
facer	V0f000	facer
quendas	Scfp	quenda
de	P	de
noite	Scfs	noite
?	Q?	?

# text = Preferiría evitalas, pero podo adaptarme.
Preferiría	Vci10s	preferir
evitar	V0f000	evitar
las	Raa3fp	o
,	Q,	,
pero	Cs	pero
podo	Vpi10s	poder
adaptar	V0f000	adaptar
me	Raf1as	me
.	Q.	.

# text = Chamarémola a semana que vén, sexa cal sexa a decisión.
Chamaremos	Vfi10p	chamar
la	Raa3fs	o
a	Ddfs	o
semana	Scfs	semana
que	Tnfs	que
vén	Vpi30s	vir
,	Q,	,
sexa	Vps30s	ser
cal	Tnfs	cal
sexa	Vps30s	ser
a	Ddfs	o
decisión	Scfs	decisión
.	Q.	.

