# Model-written and model-labelled.

# text = Se che sobra masa, conxélaa en porcións.
Se	Cs	se
che	Rad2as	che
sobra	Vpi30s	sobrar
masa	Scfs	masa
,	Q,	,
conxela	V0m20s	conxelar
a	Raa3fs	o
en	P	en
porcións	Scfp	porción
.	Q.	.

# text = Cando remates co trade, gárdao na caixa verde.
Cando	Wr	cando
remates	Vps20s	rematar
con	P	con
o	Ddms	o
trade	Scms	trade
,	Q,	,
garda	V0m20s	gardar
o	Raa3ms	o
en	P	en
a	Ddfs	o
caixa	Scfs	caixa
verde	A0fs	verde
.	Q.	.

# text = Uxía, baixa a persiana, que entra moito sol.
Uxía	Spf0	Uxía
,	Q,	,
baixa	V0m20s	baixar
a	Ddfs	o
persiana	Scfs	persiana
,	Q,	,
que	Cs	que
entra	Vpi30s	entrar
moito	Idms	moito
sol	Scms	sol
.	Q.	.

# text = Antes de pintar, lixa ben a madeira e limpa o po.
Antes	Wn	antes
de	P	de
pintar	V0f000	pintar
,	Q,	,
lixa	V0m20s	lixar
ben	Wn	ben
a	Ddfs	o
madeira	Scfs	madeira
e	Cc	e
limpa	V0m20s	limpar
o	Ddms	o
po	Scms	po
.	Q.	.

# text = Por favor, apaga o forno e saca a empanada.
Por favor	Y	por favor
,	Q,	,
apaga	V0m20s	apagar
o	Ddms	o
forno	Scms	forno
e	Cc	e
saca	V0m20s	sacar
a	Ddfs	o
empanada	Scfs	empanada
.	Q.	.

# text = Mamá, corta ti o pan, que eu non dou.
Mamá	Scfs	mamá
,	Q,	,
corta	V0m20s	cortar
ti	Rtn2as	ti
o	Ddms	o
pan	Scms	pan
,	Q,	,
que	Cs	que
eu	Rtn1as	eu
non	Wn	non
dou	Vpi10s	dar
.	Q.	.

# text = Agora dobra o papel pola metade e marca a liña coa unlla.
Agora	Wn	agora
dobra	V0m20s	dobrar
o	Ddms	o
papel	Scms	papel
por	P	por
la	Ddfs	o
metade	Scfs	metade
e	Cc	e
marca	V0m20s	marcar
a	Ddfs	o
liña	Scfs	liña
con	P	con
a	Ddfs	o
unlla	Scfs	unlla
.	Q.	.

# text = Mañá madrugo, así que marcho xa.
Mañá	Wn	mañá
madrugo	Vpi10s	madrugar
,	Q,	,
así que	Cs	así que
marcho	Vpi10s	marchar
xa	Wn	xa
.	Q.	.

# text = Eu regreso o domingo no último tren.
Eu	Rtn1as	eu
regreso	Vpi10s	regresar
o	Ddms	o
domingo	Scms	domingo
en	P	en
o	Ddms	o
último	A0ms	último
tren	Scms	tren
.	Q.	.

# text = Normalmente almorzo de pé e xanto na oficina.
Normalmente	Wn	normalmente
almorzo	Vpi10s	almorzar
de pé	Wn	de pé
e	Cc	e
xanto	Vpi10s	xantar
en	P	en
a	Ddfs	o
oficina	Scfs	oficina
.	Q.	.

# text = Xogo ao balonmán desde os nove anos.
Xogo	Vpi10s	xogar
a	P	a
o	Ddms	o
balonmán	Scms	balonmán
desde	P	desde
os	Ddmp	o
nove	Ncdmp	nove
anos	Scmp	ano
.	Q.	.

# text = O xogo durou máis do previsto.
O	Ddms	o
xogo	Scms	xogo
durou	Vei30s	durar
máis	Wn	máis
de	P	de
o	Ddms	o
previsto	V0p0ms	prever
.	Q.	.

# text = Cobro a fin de mes e pago o aluguer o día cinco.
Cobro	Vpi10s	cobrar
a	P	a
fin	Scfs	fin
de	P	de
mes	Scms	mes
e	Cc	e
pago	Vpi10s	pagar
o	Ddms	o
aluguer	Scms	aluguer
o	Ddms	o
día	Scms	día
cinco	Ncnms	cinco
.	Q.	.

# text = O cobro faise por adiantado.
O	Ddms	o
cobro	Scms	cobro
fai	Vpi30s	facer
se	Rao3aa	se
por adiantado	Wn	por adiantado
.	Q.	.

# text = Arranxo bicicletas nun baixo da miña rúa.
Arranxo	Vpi10s	arranxar
bicicletas	Scfp	bicicleta
en	P	en
un	Dims	un
baixo	Scms	baixo
de	P	de
a	Ddfs	o
miña	Md1sfs	meu
rúa	Scfs	rúa
.	Q.	.

# text = Sospeito que alguén anda na miña gabeta.
Sospeito	Vpi10s	sospeitar
que	Cs	que
alguén	Inas	alguén
anda	Vpi30s	andar
en	P	en
a	Ddfs	o
miña	Md1sfs	meu
gabeta	Scfs	gabeta
.	Q.	.

# text = O sospeito fuxiu por unha canella.
O	Ddms	o
sospeito	Scms	sospeito
fuxiu	Vei30s	fuxir
por	P	por
unha	Difs	un
canella	Scfs	canella
.	Q.	.

# text = Onde gardas as pinzas da roupa?
Onde	Wg	onde
gardas	Vpi20s	gardar
as	Ddfp	o
pinzas	Scfp	pinza
de	P	de
a	Ddfs	o
roupa	Scfs	roupa
?	Q?	?

# text = Canto cobras por podar unha maceira?
Canto	Gnms	canto
cobras	Vpi20s	cobrar
por	P	por
podar	V0f000	podar
unha	Difs	un
maceira	Scfs	maceira
?	Q?	?

# text = A quen lle prestaches a escada?
A	P	a
quen	Gnas	quen
lle	Rad3as	lle
prestaches	Vei20s	prestar
a	Ddfs	o
escada	Scfs	escada
?	Q?	?

# text = De onde sacas tanta paciencia?
De	P	de
onde	Wg	onde
sacas	Vpi20s	sacar
tanta	Idfs	tanto
paciencia	Scfs	paciencia
?	Q?	?

# text = Cal das dúas bufandas levas?
Cal	Gnfs	cal
de	P	de
as	Ddfp	o
dúas	Ncdfp	dous
bufandas	Scfp	bufanda
levas	Vpi20s	levar
?	Q?	?

# text = Por que non contestas as miñas mensaxes?
Por	P	por
que	Gnaa	que
non	Wn	non
contestas	Vpi20s	contestar
as	Ddfp	o
miñas	Md1sfp	meu
mensaxes	Scfp	mensaxe
?	Q?	?

# text = Que buscas nese caixón?
Que	Gnaa	que
buscas	Vpi20s	buscar
en	P	en
ese	Edms	ese
caixón	Scms	caixón
?	Q?	?

# text = Como chamas ti a este peixe?
Como	Wg	como
chamas	Vpi20s	chamar
ti	Rtn2as	ti
a	P	a
este	Edms	este
peixe	Scms	peixe
?	Q?	?

# text = Cantas pezas faltan para acabar o crebacabezas?
Cantas	Gdfp	canto
pezas	Scfp	peza
faltan	Vpi30p	faltar
para	P	para
acabar	V0f000	acabar
o	Ddms	o
crebacabezas	Scms	crebacabezas
?	Q?	?

# text = Abrígate, que vai unha friaxe tremenda.
Abriga	V0m20s	abrigar
te	Raf2as	te
,	Q,	,
que	Cs	que
vai	Vpi30s	ir
unha	Difs	un
friaxe	Scfs	friaxe
tremenda	A0fs	tremendo
.	Q.	.

# text = Non berres, que espertas o meniño.
Non	Wn	non
berres	Vps20s	berrar
,	Q,	,
que	Cs	que
espertas	Vpi20s	espertar
o	Ddms	o
meniño	Scms	meniño
.	Q.	.

# text = Apura, que perdemos o barco.
Apura	V0m20s	apurar
,	Q,	,
que	Cs	que
perdemos	Vpi10p	perder
o	Ddms	o
barco	Scms	barco
.	Q.	.

# text = Senta aquí, que che vou contar unha cousa.
Senta	V0m20s	sentar
aquí	Wn	aquí
,	Q,	,
que	Cs	que
che	Rad2as	che
vou	Vpi10s	ir
contar	V0f000	contar
unha	Difs	un
cousa	Scfs	cousa
.	Q.	.

# text = Fun ao dentista e saín sen unha moa.
Fun	Vei10s	ir
a	P	a
o	Ddms	o
dentista	Scms	dentista
e	Cc	e
saín	Vei10s	saír
sen	P	sen
unha	Difs	un
moa	Scfs	moa
.	Q.	.

# text = Fun delegada de curso dous anos seguidos.
Fun	Vei10s	ser
delegada	Scfs	delegado
de	P	de
curso	Scms	curso
dous	Ncdmp	dous
anos	Scmp	ano
seguidos	A0mp	seguido
.	Q.	.

# text = Fomos ver a ría desde o miradoiro.
Fomos	Vei10p	ir
ver	V0f000	ver
a	Ddfs	o
ría	Scfs	ría
desde	P	desde
o	Ddms	o
miradoiro	Scms	miradoiro
.	Q.	.

# text = Fomos os únicos en protestar.
Fomos	Vei10p	ser
os	Ddmp	o
únicos	A0mp	único
en	P	en
protestar	V0f000	protestar
.	Q.	.

# text = Foi por leña e aínda non volveu.
Foi	Vei30s	ir
por	P	por
leña	Scfs	leña
e	Cc	e
aínda	Wn	aínda
non	Wn	non
volveu	Vei30s	volver
.	Q.	.

# text = Foi unha mágoa que non puideses vir.
Foi	Vei30s	ser
unha	Difs	un
mágoa	Scfs	mágoa
que	Cs	que
non	Wn	non
puideses	Ves20s	poder
vir	V0f000	vir
.	Q.	.

# text = Foron moi amables connosco.
Foron	Vei30p	ser
moi	Wm	moito
amables	A0ap	amable
connosco	Rtp1ap	connosco
.	Q.	.

# text = Foron á vendima coma todos os anos.
Foron	Vei30p	ir
a	P	a
a	Ddfs	o
vendima	Scfs	vendima
coma	Cs	coma
todos	Idmp	todo
os	Ddmp	o
anos	Scmp	ano
.	Q.	.

# text = Se fose máis barato, mercábao sen dubidar.
Se	Cs	se
fose	Ves30s	ser
máis	Wm	máis
barato	A0ms	barato
,	Q,	,
mercaba	Vii10s	mercar
o	Raa3ms	o
sen	P	sen
dubidar	V0f000	dubidar
.	Q.	.

# text = Se fose ao médico, xa estaría curado.
Se	Cs	se
fose	Ves30s	ir
a	P	a
o	Ddms	o
médico	Scms	médico
,	Q,	,
xa	Wn	xa
estaría	Vci30s	estar
curado	V0p0ms	curar
.	Q.	.

# text = Fuches ti quen deixou a cancela aberta?
Fuches	Vei20s	ser
ti	Rtn2as	ti
quen	Tnas	quen
deixou	Vei30s	deixar
a	Ddfs	o
cancela	Scfs	cancela
aberta	A0fs	aberto
?	Q?	?

# text = Fuches á piscina esta semana?
Fuches	Vei20s	ir
a	P	a
a	Ddfs	o
piscina	Scfs	piscina
esta	Edfs	este
semana	Scfs	semana
?	Q?	?

# text = Devólvemo cando o acabes de ler.
Devolve	V0m20s	devolver
me	Rad1as	me
o	Raa3ms	o
cando	Wr	cando
o	Raa3ms	o
acabes	Vps20s	acabar
de	P	de
ler	V0f000	ler
.	Q.	.

# text = Xa llo expliquei tres veces e non o entende.
Xa	Wn	xa
lle	Rad3as	lle
o	Raa3ms	o
expliquei	Vei10s	explicar
tres	Ncdfp	tres
veces	Scfp	vez
e	Cc	e
non	Wn	non
o	Raa3ms	o
entende	Vpi30s	entender
.	Q.	.

# text = Tróuxenchas da horta esta mesma mañá.
Trouxen	Vei10s	traer
che	Rad2as	che
as	Raa3fp	o
de	P	de
a	Ddfs	o
horta	Scfs	horta
esta	Edfs	este
mesma	Idfs	mesmo
mañá	Scfs	mañá
.	Q.	.

# text = Mandóunolo por correo certificado.
Mandou	Vei30s	mandar
nos	Rad1ap	nos
lo	Raa3ms	o
por	P	por
correo	Scms	correo
certificado	A0ms	certificado
.	Q.	.

# text = Quéixaste de vicio.
Queixas	Vpi20s	queixar
te	Raf2as	te
de	P	de
vicio	Scms	vicio
.	Q.	.

# text = Arrepíntome de non ter estudado música.
Arrepinto	Vpi10s	arrepentir
me	Raf1as	me
de	P	de
non	Wn	non
ter	V0f000	ter
estudado	V0p0ms	estudar
música	Scfs	música
.	Q.	.

# text = Esquecéuseme o paraugas no autobús.
Esqueceu	Vei30s	esquecer
se	Rao3aa	se
me	Rad1as	me
o	Ddms	o
paraugas	Scms	paraugas
en	P	en
o	Ddms	o
autobús	Scms	autobús
.	Q.	.

# text = Caéronlle as chaves pola reixa do sumidoiro.
Caeron	Vei30p	caer
lle	Rad3as	lle
as	Ddfp	o
chaves	Scfp	chave
por	P	por
la	Ddfs	o
reixa	Scfs	reixa
de	P	de
o	Ddms	o
sumidoiro	Scms	sumidoiro
.	Q.	.

# text = Rompéusenos a lavadora en plena mudanza.
Rompeu	Vei30s	romper
se	Rao3aa	se
nos	Rad1ap	nos
a	Ddfs	o
lavadora	Scfs	lavadora
en	P	en
plena	A0fs	pleno
mudanza	Scfs	mudanza
.	Q.	.

# text = Chove a cachón desde a madrugada.
Chove	Vpi30s	chover
a cachón	Wn	a cachón
desde	P	desde
a	Ddfs	o
madrugada	Scfs	madrugada
.	Q.	.

# text = Sopra un nordés que corta a cara.
Sopra	Vpi30s	soprar
un	Dims	un
nordés	Scms	nordés
que	Tnms	que
corta	Vpi30s	cortar
a	Ddfs	o
cara	Scfs	cara
.	Q.	.

# text = Xea case todas as noites en xaneiro.
Xea	Vpi30s	xear
case	Wm	case
todas	Idfp	todo
as	Ddfp	o
noites	Scfp	noite
en	P	en
xaneiro	Scms	xaneiro
.	Q.	.

# text = Ladraba un can ao lonxe.
Ladraba	Vii30s	ladrar
un	Dims	un
can	Scms	can
a	P	a
o	Ddms	o
lonxe	Wn	lonxe
.	Q.	.

# text = Tusía tanto que non deixaba durmir a ninguén.
Tusía	Vii30s	tusir
tanto	Wn	tanto
que	Cs	que
non	Wn	non
deixaba	Vii30s	deixar
durmir	V0f000	durmir
a	P	a
ninguén	Inas	ninguén
.	Q.	.

# text = Bocexou, estirouse e apagou o candil.
Bocexou	Vei30s	bocexar
,	Q,	,
estirou	Vei30s	estirar
se	Rao3aa	se
e	Cc	e
apagou	Vei30s	apagar
o	Ddms	o
candil	Scms	candil
.	Q.	.

# text = Renxeron as táboas do faiado.
Renxeron	Vei30p	renxer
as	Ddfp	o
táboas	Scfp	táboa
de	P	de
o	Ddms	o
faiado	Scms	faiado
.	Q.	.

# text = Brais toca a zanfona nun grupo de folk.
Brais	Spm0	Brais
toca	Vpi30s	tocar
a	Ddfs	o
zanfona	Scfs	zanfona
en	P	en
un	Dims	un
grupo	Scms	grupo
de	P	de
folk	Scms	folk
.	Q.	.

# text = Sabela pinta murais nas medianeiras.
Sabela	Spf0	Sabela
pinta	Vpi30s	pintar
murais	Scmp	mural
en	P	en
as	Ddfp	o
medianeiras	Scfp	medianeira
.	Q.	.

# text = Noa, toca outra, que esa xa a sabemos.
Noa	Spf0	Noa
,	Q,	,
toca	V0m20s	tocar
outra	Infs	outro
,	Q,	,
que	Cs	que
esa	Enfs	ese
xa	Wn	xa
a	Raa3fs	o
sabemos	Vpi10p	saber
.	Q.	.

# text = Ti cala e escoita.
Ti	Rtn2as	ti
cala	V0m20s	calar
e	Cc	e
escoita	V0m20s	escoitar
.	Q.	.

# text = Ti calas sempre o que che convén.
Ti	Rtn2as	ti
calas	Vpi20s	calar
sempre	Wn	sempre
o	Ddms	o
que	Tnms	que
che	Rad2as	che
convén	Vpi30s	convir
.	Q.	.

# text = Se tes dúbidas, pregunta sen medo.
Se	Cs	se
tes	Vpi20s	ter
dúbidas	Scfp	dúbida
,	Q,	,
pregunta	V0m20s	preguntar
sen	P	sen
medo	Scms	medo
.	Q.	.

# text = Se ten dúbidas, pregunta sempre ao encargado e logo decide.
Se	Cs	se
ten	Vpi30s	ter
dúbidas	Scfp	dúbida
,	Q,	,
pregunta	Vpi30s	preguntar
sempre	Wn	sempre
a	P	a
o	Ddms	o
encargado	Scms	encargado
e	Cc	e
logo	Wn	logo
decide	Vpi30s	decidir
.	Q.	.

# text = Para desconectar a alarma, preme o botón vermello e agarda o asubío.
Para	P	para
desconectar	V0f000	desconectar
a	Ddfs	o
alarma	Scfs	alarma
,	Q,	,
preme	V0m20s	premer
o	Ddms	o
botón	Scms	botón
vermello	A0ms	vermello
e	Cc	e
agarda	V0m20s	agardar
o	Ddms	o
asubío	Scms	asubío
.	Q.	.

# text = Unha vez frío, desmolda o biscoito e decórao con amorodos.
Unha vez	Wn	unha vez
frío	A0ms	frío
,	Q,	,
desmolda	V0m20s	desmoldar
o	Ddms	o
biscoito	Scms	biscoito
e	Cc	e
decora	V0m20s	decorar
o	Raa3ms	o
con	P	con
amorodos	Scmp	amorodo
.	Q.	.

# text = Despois escorre os garavanzos e mestúraos co refrito.
Despois	Wn	despois
escorre	V0m20s	escorrer
os	Ddmp	o
garavanzos	Scmp	garavanzo
e	Cc	e
mestura	V0m20s	mesturar
os	Raa3mp	o
con	P	con
o	Ddms	o
refrito	Scms	refrito
.	Q.	.

# text = Mentres tanto, pela as cenorias e pica o allo porro.
Mentres tanto	Wn	mentres tanto
,	Q,	,
pela	V0m20s	pelar
as	Ddfp	o
cenorias	Scfp	cenoria
e	Cc	e
pica	V0m20s	picar
o	Ddms	o
allo	Scms	allo
porro	Scms	porro
.	Q.	.

# text = Ao chegar ao cruceiro, xira á esquerda e sube a costa.
A	P	a
o	Ddms	o
chegar	V0f000	chegar
a	P	a
o	Ddms	o
cruceiro	Scms	cruceiro
,	Q,	,
xira	V0m20s	xirar
a	P	a
a	Ddfs	o
esquerda	Scfs	esquerda
e	Cc	e
sube	V0m20s	subir
a	Ddfs	o
costa	Scfs	costa
.	Q.	.

# text = En caso de incendio, baixe polas escaleiras e non use o ascensor.
En	P	en
caso	Scms	caso
de	P	de
incendio	Scms	incendio
,	Q,	,
baixe	Vps30s	baixar
por	P	por
las	Ddfp	o
escaleiras	Scfp	escaleira
e	Cc	e
non	Wn	non
use	Vps30s	usar
o	Ddms	o
ascensor	Scms	ascensor
.	Q.	.

# text = Se nota mareos, suspenda o tratamento e consulte o farmacéutico.
Se	Cs	se
nota	Vpi30s	notar
mareos	Scmp	mareo
,	Q,	,
suspenda	Vps30s	suspender
o	Ddms	o
tratamento	Scms	tratamento
e	Cc	e
consulte	Vps30s	consultar
o	Ddms	o
farmacéutico	Scms	farmacéutico
.	Q.	.

# text = Para rematar, salpique con perexil e sirva quente.
Para	P	para
rematar	V0f000	rematar
,	Q,	,
salpique	Vps30s	salpicar
con	P	con
perexil	Scms	perexil
e	Cc	e
sirva	Vps30s	servir
quente	A0ms	quente
.	Q.	.

# text = Nenos, recollede os xoguetes e lavade as mans.
Nenos	Scmp	neno
,	Q,	,
recollede	V0m20p	recoller
os	Ddmp	o
xoguetes	Scmp	xoguete
e	Cc	e
lavade	V0m20p	lavar
as	Ddfp	o
mans	Scfp	man
.	Q.	.

# text = Non vos acheguedes tanto ao cantil.
Non	Wn	non
vos	Raf2ap	vos
acheguedes	Vps20p	achegar
tanto	Wn	tanto
a	P	a
o	Ddms	o
cantil	Scms	cantil
.	Q.	.

# text = Poñédevos en fila e agarrádevos da corda.
Poñede	V0m20p	poñer
vos	Raf2ap	vos
en	P	en
fila	Scfs	fila
e	Cc	e
agarrade	V0m20p	agarrar
vos	Raf2ap	vos
de	P	de
a	Ddfs	o
corda	Scfs	corda
.	Q.	.

# text = Señora, agarde a súa quenda, por favor.
Señora	Scfs	señor
,	Q,	,
agarde	Vps30s	agardar
a	Ddfs	o
súa	Md3sfs	seu
quenda	Scfs	quenda
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = Non mo lembres, que aínda me doe.
Non	Wn	non
me	Rad1as	me
o	Raa3ms	o
lembres	Vps20s	lembrar
,	Q,	,
que	Cs	que
aínda	Wn	aínda
me	Rad1as	me
doe	Vpi30s	doer
.	Q.	.

# text = Non llelo digas aos teus pais.
Non	Wn	non
lles	Rad3ap	lle
lo	Raa3ms	o
digas	Vps20s	dicir
a	P	a
os	Ddmp	o
teus	Md2smp	teu
pais	Scmp	pai
.	Q.	.

# text = Dáme a man e non a soltes.
Dá	V0m20s	dar
me	Rad1as	me
a	Ddfs	o
man	Scfs	man
e	Cc	e
non	Wn	non
a	Raa3fs	o
soltes	Vps20s	soltar
.	Q.	.

# text = Cóntanos que tal che foi na entrevista.
Conta	V0m20s	contar
nos	Rad1ap	nos
que	Gnaa	que
tal	Wn	tal
che	Rad2as	che
foi	Vei30s	ir
en	P	en
a	Ddfs	o
entrevista	Scfs	entrevista
.	Q.	.

# text = Quítalle as espiñas antes de darllo á nena.
Quita	V0m20s	quitar
lle	Rad3ms	lle
as	Ddfp	o
espiñas	Scfp	espiña
antes	Wn	antes
de	P	de
dar	V0f000	dar
lle	Rad3fs	lle
o	Raa3ms	o
a	P	a
a	Ddfs	o
nena	Scfs	neno
.	Q.	.

# text = Déitate cedo, que mañá hai que segar.
Deita	V0m20s	deitar
te	Raf2as	te
cedo	Wn	cedo
,	Q,	,
que	Cs	que
mañá	Wn	mañá
hai	Vpi30s	haber
que	Cs	que
segar	V0f000	segar
.	Q.	.

# text = Reparto paquetes polas mañás e estudo polas tardes.
Reparto	Vpi10s	repartir
paquetes	Scmp	paquete
por	P	por
las	Ddfp	o
mañás	Scfp	mañá
e	Cc	e
estudo	Vpi10s	estudar
por	P	por
las	Ddfp	o
tardes	Scfp	tarde
.	Q.	.

# text = O reparto da herdanza trouxo moitas liortas.
O	Ddms	o
reparto	Scms	reparto
de	P	de
a	Ddfs	o
herdanza	Scfs	herdanza
trouxo	Vei30s	traer
moitas	Idfp	moito
liortas	Scfp	liorta
.	Q.	.

# text = Camiño unha hora ao día por consello da médica.
Camiño	Vpi10s	camiñar
unha	Ncdfs	un
hora	Scfs	hora
a	P	a
o	Ddms	o
día	Scms	día
por	P	por
consello	Scms	consello
de	P	de
a	Ddfs	o
médica	Scfs	médico
.	Q.	.

# text = Adestro un equipo de cativas de doce anos.
Adestro	Vpi10s	adestrar
un	Dims	un
equipo	Scms	equipo
de	P	de
cativas	Scfp	cativo
de	P	de
doce	Ncdmp	doce
anos	Scmp	ano
.	Q.	.

# text = Confeso que non lin o prospecto.
Confeso	Vpi10s	confesar
que	Cs	que
non	Wn	non
lin	Vei10s	ler
o	Ddms	o
prospecto	Scms	prospecto
.	Q.	.

# text = Calculo que chegaremos sobre as oito.
Calculo	Vpi10s	calcular
que	Cs	que
chegaremos	Vfi10p	chegar
sobre	P	sobre
as	Ddfp	o
oito	Ncnfp	oito
.	Q.	.

# text = Dubido moito que aprobe con ese traballo.
Dubido	Vpi10s	dubidar
moito	Wn	moito
que	Cs	que
aprobe	Vps30s	aprobar
con	P	con
ese	Edms	ese
traballo	Scms	traballo
.	Q.	.

# text = Conto contigo para a mudanza.
Conto	Vpi10s	contar
contigo	Rtp2as	contigo
para	P	para
a	Ddfs	o
mudanza	Scfs	mudanza
.	Q.	.

# text = O conto acaba cunha voda.
O	Ddms	o
conto	Scms	conto
acaba	Vpi30s	acabar
con	P	con
unha	Difs	un
voda	Scfs	voda
.	Q.	.

# text = Soño moitas veces coa casa da aldea.
Soño	Vpi10s	soñar
moitas	Idfp	moito
veces	Scfp	vez
con	P	con
a	Ddfs	o
casa	Scfs	casa
de	P	de
a	Ddfs	o
aldea	Scfs	aldea
.	Q.	.

# text = Fumo menos desde que nado.
Fumo	Vpi10s	fumar
menos	Wn	menos
desde	P	desde
que	Cs	que
nado	Vpi10s	nadar
.	Q.	.

# text = O fumo da lareira ennegrecera as trabes.
O	Ddms	o
fumo	Scms	fumo
de	P	de
a	Ddfs	o
lareira	Scfs	lareira
ennegrecera	Vli30s	ennegrecer
as	Ddfp	o
trabes	Scfp	trabe
.	Q.	.

# text = Xa non rego o céspede no verán.
Xa	Wn	xa
non	Wn	non
rego	Vpi10s	regar
o	Ddms	o
céspede	Scms	céspede
en	P	en
o	Ddms	o
verán	Scms	verán
.	Q.	.

# text = Case nunca ceo antes das dez.
Case	Wm	case
nunca	Wn	nunca
ceo	Vpi10s	cear
antes	Wn	antes
de	P	de
as	Ddfp	o
dez	Ncnfp	dez
.	Q.	.

# text = Hoxe libro, pero o sábado traballo.
Hoxe	Wn	hoxe
libro	Vpi10s	librar
,	Q,	,
pero	Cs	pero
o	Ddms	o
sábado	Scms	sábado
traballo	Vpi10s	traballar
.	Q.	.

# text = Cando podo, axudo na cociña do comedor social.
Cando	Wr	cando
podo	Vpi10s	poder
,	Q,	,
axudo	Vpi10s	axudar
en	P	en
a	Ddfs	o
cociña	Scfs	cociña
de	P	de
o	Ddms	o
comedor	Scms	comedor
social	A0ms	social
.	Q.	.

# text = Se non descanso ben, logo non rendo nada.
Se	Cs	se
non	Wn	non
descanso	Vpi10s	descansar
ben	Wn	ben
,	Q,	,
logo	Wn	logo
non	Wn	non
rendo	Vpi10s	render
nada	Inns	nada
.	Q.	.

# text = Envío a factura e pecho o asunto.
Envío	Vpi10s	enviar
a	Ddfs	o
factura	Scfs	factura
e	Cc	e
pecho	Vpi10s	pechar
o	Ddms	o
asunto	Scms	asunto
.	Q.	.

# text = Adxunto o xustificante da transferencia.
Adxunto	Vpi10s	adxuntar
o	Ddms	o
xustificante	Scms	xustificante
de	P	de
a	Ddfs	o
transferencia	Scfs	transferencia
.	Q.	.

# text = Lamento o atraso e agradezo a súa paciencia.
Lamento	Vpi10s	lamentar
o	Ddms	o
atraso	Scms	atraso
e	Cc	e
agradezo	Vpi10s	agradecer
a	Ddfs	o
súa	Md3sfs	seu
paciencia	Scfs	paciencia
.	Q.	.

# text = Reclamo o importe íntegro do billete.
Reclamo	Vpi10s	reclamar
o	Ddms	o
importe	Scms	importe
íntegro	A0ms	íntegro
de	P	de
o	Ddms	o
billete	Scms	billete
.	Q.	.

# text = Solicito unha praza na quenda de tarde.
Solicito	Vpi10s	solicitar
unha	Difs	un
praza	Scfs	praza
en	P	en
a	Ddfs	o
quenda	Scfs	quenda
de	P	de
tarde	Scfs	tarde
.	Q.	.

# text = Vendo remolque con pouco uso.
Vendo	Vpi10s	vender
remolque	Scms	remolque
con	P	con
pouco	Idms	pouco
uso	Scms	uso
.	Q.	.

# text = Busco compañeira de piso para o curso que vén.
Busco	Vpi10s	buscar
compañeira	Scfs	compañeiro
de	P	de
piso	Scms	piso
para	P	para
o	Ddms	o
curso	Scms	curso
que	Tnms	que
vén	Vpi30s	vir
.	Q.	.

# text = Merco discos vellos e pago ao contado.
Merco	Vpi10s	mercar
discos	Scmp	disco
vellos	A0mp	vello
e	Cc	e
pago	Vpi10s	pagar
a o contado	Wn	a o contado
.	Q.	.

# text = oes, ao final vés á cea ou pasas
oes	Vpi20s	oír
,	Q,	,
a	P	a
o	Ddms	o
final	Scms	final
vés	Vpi20s	vir
a	P	a
a	Ddfs	o
cea	Scfs	cea
ou	Cc	ou
pasas	Vpi20s	pasar

# text = xa saio, espérame no portal
xa	Wn	xa
saio	Vpi10s	saír
,	Q,	,
espera	V0m20s	esperar
me	Raa1as	me
en	P	en
o	Ddms	o
portal	Scms	portal

# text = mándame a foto cando poidas
manda	V0m20s	mandar
me	Rad1as	me
a	Ddfs	o
foto	Scfs	foto
cando	Wr	cando
poidas	Vps20s	poder

# text = que pasada de concerto, aínda estou xordo
que	Gdfs	que
pasada	Scfs	pasada
de	P	de
concerto	Scms	concerto
,	Q,	,
aínda	Wn	aínda
estou	Vpi10s	estar
xordo	A0ms	xordo

# text = non sei, pregúntalle a túa irmá
non	Wn	non
sei	Vpi10s	saber
,	Q,	,
pregunta	V0m20s	preguntar
lle	Rad3fs	lle
a	P	a
túa	Md2sfs	teu
irmá	Scfs	irmán

# text = vale, levo eu as bebidas e ti traes o xeo
vale	Y	vale
,	Q,	,
levo	Vpi10s	levar
eu	Rtn1as	eu
as	Ddfp	o
bebidas	Scfp	bebida
e	Cc	e
ti	Rtn2as	ti
traes	Vpi20s	traer
o	Ddms	o
xeo	Scms	xeo

# text = estou sen batería, chámote logo
estou	Vpi10s	estar
sen	P	sen
batería	Scfs	batería
,	Q,	,
chamo	Vpi10s	chamar
te	Raa2as	te
logo	Wn	logo

# text = uf, que preguiza me dá saír agora
uf	Y	uf
,	Q,	,
que	Gdfs	que
preguiza	Scfs	preguiza
me	Rad1as	me
dá	Vpi30s	dar
saír	V0f000	saír
agora	Wn	agora

# text = perdoa, quedei durmida no sofá
perdoa	V0m20s	perdoar
,	Q,	,
quedei	Vei10s	quedar
durmida	V0p0fs	durmir
en	P	en
o	Ddms	o
sofá	Scms	sofá

# text = avisa cando chegues, anda
avisa	V0m20s	avisar
cando	Wr	cando
chegues	Vps20s	chegar
,	Q,	,
anda	V0m20s	andar

# text = quen se apunta á ruta do sábado
quen	Gnas	quen
se	Rao3aa	se
apunta	Vpi30s	apuntar
a	P	a
a	Ddfs	o
ruta	Scfs	ruta
de	P	de
o	Ddms	o
sábado	Scms	sábado

# text = eu paso, que teño exame o luns
eu	Rtn1as	eu
paso	Vpi10s	pasar
,	Q,	,
que	Cs	que
teño	Vpi10s	ter
exame	Scms	exame
o	Ddms	o
luns	Scms	luns

# text = —Pecha a boca e rema —ordenou o patrón.
—	Q_	—
Pecha	V0m20s	pechar
a	Ddfs	o
boca	Scfs	boca
e	Cc	e
rema	V0m20s	remar
—	Q_	—
ordenou	Vei30s	ordenar
o	Ddms	o
patrón	Scms	patrón
.	Q.	.

# text = —Non penso pedirlle perdón —rosmou a vella.
—	Q_	—
Non	Wn	non
penso	Vpi10s	pensar
pedir	V0f000	pedir
lle	Rad3as	lle
perdón	Scms	perdón
—	Q_	—
rosmou	Vei30s	rosmar
a	Ddfs	o
vella	Scfs	vello
.	Q.	.

# text = —Quen anda aí? —berrou desde a solaina.
—	Q_	—
Quen	Gnas	quen
anda	Vpi30s	andar
aí	Wn	aí
?	Q?	?
—	Q_	—
berrou	Vei30s	berrar
desde	P	desde
a	Ddfs	o
solaina	Scfs	solaina
.	Q.	.

# text = —Trae acá esa navalla, rapaz.
—	Q_	—
Trae	V0m20s	traer
acá	Wn	acá
esa	Edfs	ese
navalla	Scfs	navalla
,	Q,	,
rapaz	Scms	rapaz
.	Q.	.

# text = —Xúroche que non o sabía.
—	Q_	—
Xuro	Vpi10s	xurar
che	Rad2as	che
que	Cs	que
non	Wn	non
o	Raa3ms	o
sabía	Vii10s	saber
.	Q.	.

# text = —E ti de quen vés sendo?
—	Q_	—
E	Cc	e
ti	Rtn2as	ti
de	P	de
quen	Gnas	quen
vés	Vpi20s	vir
sendo	V0x000	ser
?	Q?	?

# text = —Veño de lonxe e traio fame.
—	Q_	—
Veño	Vpi10s	vir
de	P	de
lonxe	Wn	lonxe
e	Cc	e
traio	Vpi10s	traer
fame	Scfs	fame
.	Q.	.

# text = —Logo non ceas connosco?
—	Q_	—
Logo	Wn	logo
non	Wn	non
ceas	Vpi20s	cear
connosco	Rtp1ap	connosco
?	Q?	?

# text = —Déixao estar, muller, que non paga a pena.
—	Q_	—
Deixa	V0m20s	deixar
o	Raa3ms	o
estar	V0f000	estar
,	Q,	,
muller	Scfs	muller
,	Q,	,
que	Cs	que
non	Wn	non
paga	Vpi30s	pagar
a	Ddfs	o
pena	Scfs	pena
.	Q.	.

# text = —Volve mañá —dixo sen erguer a vista.
—	Q_	—
Volve	V0m20s	volver
mañá	Wn	mañá
—	Q_	—
dixo	Vei30s	dicir
sen	P	sen
erguer	V0f000	erguer
a	Ddfs	o
vista	Scfs	vista
.	Q.	.

# text = Asubiaba o vento entre as tellas.
Asubiaba	Vii30s	asubiar
o	Ddms	o
vento	Scms	vento
entre	P	entre
as	Ddfp	o
tellas	Scfp	tella
.	Q.	.

# text = Cheiraba a mofo e a mazás maduras.
Cheiraba	Vii30s	cheirar
a	P	a
mofo	Scms	mofo
e	Cc	e
a	P	a
mazás	Scfp	mazá
maduras	A0fp	maduro
.	Q.	.

# text = Tremíanlle os xeonllos ao subir ao estrado.
Tremían	Vii30p	tremer
lle	Rad3as	lle
os	Ddmp	o
xeonllos	Scmp	xeonllo
a	P	a
o	Ddms	o
subir	V0f000	subir
a	P	a
o	Ddms	o
estrado	Scms	estrado
.	Q.	.

# text = Agachou a carta debaixo do colchón.
Agachou	Vei30s	agachar
a	Ddfs	o
carta	Scfs	carta
debaixo	Wn	debaixo
de	P	de
o	Ddms	o
colchón	Scms	colchón
.	Q.	.

# text = Amencía cando avistaron a illa.
Amencía	Vii30s	amencer
cando	Wr	cando
avistaron	Vei30p	avistar
a	Ddfs	o
illa	Scfs	illa
.	Q.	.

# text = Sorriu con desgana e pediu outra cunca.
Sorriu	Vei30s	sorrir
con	P	con
desgana	Scfs	desgana
e	Cc	e
pediu	Vei30s	pedir
outra	Idfs	outro
cunca	Scfs	cunca
.	Q.	.

# text = Coxeaba un pouco da perna dereita.
Coxeaba	Vii30s	coxear
un pouco	Wn	un pouco
de	P	de
a	Ddfs	o
perna	Scfs	perna
dereita	A0fs	dereito
.	Q.	.

# text = Rosa baixa ao río cada tardiña.
Rosa	Spf0	Rosa
baixa	Vpi30s	baixar
a	P	a
o	Ddms	o
río	Scms	río
cada	Idfs	cada
tardiña	Scfs	tardiña
.	Q.	.

# text = Rosa, baixa de aí agora mesmo!
Rosa	Spf0	Rosa
,	Q,	,
baixa	V0m20s	baixar
de	P	de
aí	Wn	aí
agora	Wn	agora
mesmo	Wm	mesmo
!	Q!	!

# text = Marea baixa ás sete e cuarto.
Marea	Scfs	marea
baixa	A0fs	baixo
a	P	a
as	Ddfp	o
sete	Ncnfp	sete
e	Cc	e
cuarto	Scms	cuarto
.	Q.	.

# text = Estou de baixa por unha escordadura.
Estou	Vpi10s	estar
de	P	de
baixa	Scfs	baixa
por	P	por
unha	Difs	un
escordadura	Scfs	escordadura
.	Q.	.

# text = Canto pesa esa saca de fariña?
Canto	Gnms	canto
pesa	Vpi30s	pesar
esa	Edfs	ese
saca	Scfs	saca
de	P	de
fariña	Scfs	fariña
?	Q?	?

# text = Canto nun coro os xoves pola noite.
Canto	Vpi10s	cantar
en	P	en
un	Dims	un
coro	Scms	coro
os	Ddmp	o
xoves	Scmp	xoves
por	P	por
la	Ddfs	o
noite	Scfs	noite
.	Q.	.

# text = Golpeouse co canto da mesa.
Golpeou	Vei30s	golpear
se	Rao3aa	se
con	P	con
o	Ddms	o
canto	Scms	canto
de	P	de
a	Ddfs	o
mesa	Scfs	mesa
.	Q.	.

# text = Como pouco pola noite porque logo non durmo.
Como	Vpi10s	comer
pouco	Wn	pouco
por	P	por
la	Ddfs	o
noite	Scfs	noite
porque	Cs	porque
logo	Wn	logo
non	Wn	non
durmo	Vpi10s	durmir
.	Q.	.

# text = Como non chegabas, empezamos sen ti.
Como	Cs	como
non	Wn	non
chegabas	Vii20s	chegar
,	Q,	,
empezamos	Vei10p	empezar
sen	P	sen
ti	Rtp2as	ti
.	Q.	.

# text = Como aguantas con esta calor?
Como	Wg	como
aguantas	Vpi20s	aguantar
con	P	con
esta	Edfs	este
calor	Scfs	calor
?	Q?	?

# text = Nada máis entrar, descalzouse.
Nada máis	Wn	nada máis
entrar	V0f000	entrar
,	Q,	,
descalzou	Vei30s	descalzar
se	Rao3aa	se
.	Q.	.

# text = Miña filla nada coma unha troita.
Miña	Md1sfs	meu
filla	Scfs	fillo
nada	Vpi30s	nadar
coma	Cs	coma
unha	Difs	un
troita	Scfs	troita
.	Q.	.

# text = Nada de costas ata a boia e volve, que eu te miro.
Nada	V0m20s	nadar
de	P	de
costas	Scfp	costa
ata	P	ata
a	Ddfs	o
boia	Scfs	boia
e	Cc	e
volve	V0m20s	volver
,	Q,	,
que	Cs	que
eu	Rtn1as	eu
te	Raa2as	te
miro	Vpi10s	mirar
.	Q.	.

# text = Para o coche, que me mareo.
Para	V0m20s	parar
o	Ddms	o
coche	Scms	coche
,	Q,	,
que	Cs	que
me	Raf1as	me
mareo	Vpi10s	marear
.	Q.	.

# text = O autobús para diante do ambulatorio.
O	Ddms	o
autobús	Scms	autobús
para	Vpi30s	parar
diante	Wn	diante
de	P	de
o	Ddms	o
ambulatorio	Scms	ambulatorio
.	Q.	.

# text = Sobre todo, garda unha copia do contrato.
Sobre	P	sobre
todo	Inms	todo
,	Q,	,
garda	V0m20s	gardar
unha	Difs	un
copia	Scfs	copia
de	P	de
o	Ddms	o
contrato	Scms	contrato
.	Q.	.

# text = Mete o diñeiro nun sobre e pégalle un selo.
Mete	V0m20s	meter
o	Ddms	o
diñeiro	Scms	diñeiro
en	P	en
un	Dims	un
sobre	Scms	sobre
e	Cc	e
pega	V0m20s	pegar
lle	Rad3ms	lle
un	Dims	un
selo	Scms	selo
.	Q.	.

# text = Entre sen chamar e tome asento.
Entre	Vps30s	entrar
sen	P	sen
chamar	V0f000	chamar
e	Cc	e
tome	Vps30s	tomar
asento	Scms	asento
.	Q.	.

# text = Non deixes que entre o gato na despensa.
Non	Wn	non
deixes	Vps20s	deixar
que	Cs	que
entre	Vps30s	entrar
o	Ddms	o
gato	Scms	gato
en	P	en
a	Ddfs	o
despensa	Scfs	despensa
.	Q.	.

# text = Velas acesas alumaban o corredor.
Velas	Scfp	vela
acesas	A0fp	aceso
alumaban	Vii30p	alumar
o	Ddms	o
corredor	Scms	corredor
.	Q.	.

# text = Tes que ir velas antes de que marchen.
Tes	Vpi20s	ter
que	Cs	que
ir	V0f000	ir
ver	V0f000	ver
las	Raa3fp	o
antes	Wn	antes
de	P	de
que	Cs	que
marchen	Vps30p	marchar
.	Q.	.

# text = Pelo as castañas mentres ti fas o lume.
Pelo	Vpi10s	pelar
as	Ddfp	o
castañas	Scfp	castaña
mentres	Cs	mentres
ti	Rtn2as	ti
fas	Vpi20s	facer
o	Ddms	o
lume	Scms	lume
.	Q.	.

# text = Dálle corda ao reloxo, que atrasa.
Dá	V0m20s	dar
lle	Rad3ms	lle
corda	Scfs	corda
a	P	a
o	Ddms	o
reloxo	Scms	reloxo
,	Q,	,
que	Cs	que
atrasa	Vpi30s	atrasar
.	Q.	.

# text = Colle o cesto e vai buscar uns ovos.
Colle	V0m20s	coller
o	Ddms	o
cesto	Scms	cesto
e	Cc	e
vai	V0m20s	ir
buscar	V0f000	buscar
uns	Dimp	un
ovos	Scmp	ovo
.	Q.	.

# text = Vai buscar os netos á escola todos os días.
Vai	Vpi30s	ir
buscar	V0f000	buscar
os	Ddmp	o
netos	Scmp	neto
a	P	a
a	Ddfs	o
escola	Scfs	escola
todos	Idmp	todo
os	Ddmp	o
días	Scmp	día
.	Q.	.

# text = Veña, proba outra vez, que xa case o tes.
Veña	Y	veña
,	Q,	,
proba	V0m20s	probar
outra	Idfs	outro
vez	Scfs	vez
,	Q,	,
que	Cs	que
xa	Wn	xa
case	Wm	case
o	Raa3ms	o
tes	Vpi20s	ter
.	Q.	.

# text = Dille que veña cando queira.
Di	V0m20s	dicir
lle	Rad3as	lle
que	Cs	que
veña	Vps30s	vir
cando	Wr	cando
queira	Vps30s	querer
.	Q.	.

# text = Se cadra mudo de operadora o mes que vén.
Se cadra	Wn	se cadra
mudo	Vpi10s	mudar
de	P	de
operadora	Scfs	operador
o	Ddms	o
mes	Scms	mes
que	Tnms	que
vén	Vpi30s	vir
.	Q.	.

# text = Quedou mudo ao ver a conta.
Quedou	Vei30s	quedar
mudo	A0ms	mudo
a	P	a
o	Ddms	o
ver	V0f000	ver
a	Ddfs	o
conta	Scfs	conta
.	Q.	.

# text = Sempre erro no mesmo exercicio.
Sempre	Wn	sempre
erro	Vpi10s	errar
en	P	en
o	Ddms	o
mesmo	Idms	mesmo
exercicio	Scms	exercicio
.	Q.	.

# text = Aposto un café a que chega tarde.
Aposto	Vpi10s	apostar
un	Dims	un
café	Scms	café
a	P	a
que	Cs	que
chega	Vpi30s	chegar
tarde	Wn	tarde
.	Q.	.

# text = Non aturo o ruído da obra.
Non	Wn	non
aturo	Vpi10s	aturar
o	Ddms	o
ruído	Scms	ruído
de	P	de
a	Ddfs	o
obra	Scfs	obra
.	Q.	.

# text = Noto un formigueiro nos dedos ao espertar.
Noto	Vpi10s	notar
un	Dims	un
formigueiro	Scms	formigueiro
en	P	en
os	Ddmp	o
dedos	Scmp	dedo
a	P	a
o	Ddms	o
espertar	V0f000	espertar
.	Q.	.

# text = Lévasme á estación ou pido un taxi?
Levas	Vpi20s	levar
me	Raa1as	me
a	P	a
a	Ddfs	o
estación	Scfs	estación
ou	Cc	ou
pido	Vpi10s	pedir
un	Dims	un
taxi	Scms	taxi
?	Q?	?

# text = Lémbraste de como se chamaba o ferreiro?
Lembras	Vpi20s	lembrar
te	Raf2as	te
de	P	de
como	Wg	como
se	Rao3aa	se
chamaba	Vii30s	chamar
o	Ddms	o
ferreiro	Scms	ferreiro
?	Q?	?

# text = Impórtache que abra a fiestra?
Importa	Vpi30s	importar
che	Rad2as	che
que	Cs	que
abra	Vps10s	abrir
a	Ddfs	o
fiestra	Scfs	fiestra
?	Q?	?

# text = Apetécevos unha filloa con mel?
Apetece	Vpi30s	apetecer
vos	Rad2ap	vos
unha	Difs	un
filloa	Scfs	filloa
con	P	con
mel	Scms	mel
?	Q?	?

# text = Cabe outra maleta no maleteiro?
Cabe	Vpi30s	caber
outra	Idfs	outro
maleta	Scfs	maleta
en	P	en
o	Ddms	o
maleteiro	Scms	maleteiro
?	Q?	?

# text = Molesta se aparco aquí un intre?
Molesta	Vpi30s	molestar
se	Cs	se
aparco	Vpi10s	aparcar
aquí	Wn	aquí
un	Dims	un
intre	Scms	intre
?	Q?	?

# text = Faltan moitos quilómetros para a fronteira?
Faltan	Vpi30p	faltar
moitos	Idmp	moito
quilómetros	Scmp	quilómetro
para	P	para
a	Ddfs	o
fronteira	Scfs	fronteira
?	Q?	?

# text = Tardas moito en secar o pelo?
Tardas	Vpi20s	tardar
moito	Wn	moito
en	P	en
secar	V0f000	secar
o	Ddms	o
pelo	Scms	pelo
?	Q?	?

# text = Gastas máis do que gañas.
Gastas	Vpi20s	gastar
máis	Wn	máis
de	P	de
o	Ddms	o
que	Tnms	que
gañas	Vpi20s	gañar
.	Q.	.

# text = Roncas tanto que tremen os cristais.
Roncas	Vpi20s	roncar
tanto	Wn	tanto
que	Cs	que
tremen	Vpi30p	tremer
os	Ddmp	o
cristais	Scmp	cristal
.	Q.	.

# text = Cortas ti a torta ou córtoa eu?
Cortas	Vpi20s	cortar
ti	Rtn2as	ti
a	Ddfs	o
torta	Scfs	torta
ou	Cc	ou
corto	Vpi10s	cortar
a	Raa3fs	o
eu	Rtn1as	eu
?	Q?	?

# text = Marcas o número e agardas o sinal.
Marcas	Vpi20s	marcar
o	Ddms	o
número	Scms	número
e	Cc	e
agardas	Vpi20s	agardar
o	Ddms	o
sinal	Scms	sinal
.	Q.	.

# text = As marcas brancas saen máis baratas.
As	Ddfp	o
marcas	Scfp	marca
brancas	A0fp	branco
saen	Vpi30p	saír
máis	Wm	máis
baratas	A0fp	barato
.	Q.	.

# text = Non sei que lle pasa nin onde lle doe.
Non	Wn	non
sei	Vpi10s	saber
que	Gnaa	que
lle	Rad3as	lle
pasa	Vpi30s	pasar
nin	Cc	nin
onde	Wg	onde
lle	Rad3as	lle
doe	Vpi30s	doer
.	Q.	.

# text = Explícame por que mentiches.
Explica	V0m20s	explicar
me	Rad1as	me
por	P	por
que	Gnaa	que
mentiches	Vei20s	mentir
.	Q.	.

# text = Pregúntome quen deixaría isto aquí.
Pregunto	Vpi10s	preguntar
me	Rad1as	me
quen	Gnas	quen
deixaría	Vci30s	deixar
isto	Enns	este
aquí	Wn	aquí
.	Q.	.

# text = Que ben cheira ese guiso!
Que	Gnaa	que
ben	Wn	ben
cheira	Vpi30s	cheirar
ese	Edms	ese
guiso	Scms	guiso
!	Q!	!

# text = Canta xente veu á romaría!
Canta	Gdfs	canto
xente	Scfs	xente
veu	Vei30s	vir
a	P	a
a	Ddfs	o
romaría	Scfs	romaría
!	Q!	!

# text = Oxalá escampe antes do mediodía.
Oxalá	Y	oxalá
escampe	Vps30s	escampar
antes	Wn	antes
de	P	de
o	Ddms	o
mediodía	Scms	mediodía
.	Q.	.

# text = Pois entón chama ao fontaneiro e deixa de queixarte.
Pois	Wn	pois
entón	Wn	entón
chama	V0m20s	chamar
a	P	a
o	Ddms	o
fontaneiro	Scms	fontaneiro
e	Cc	e
deixa	V0m20s	deixar
de	P	de
queixar	V0f000	queixar
te	Raf2as	te
.	Q.	.

# text = Primeiro enxauga o arroz e logo bótao na pota.
Primeiro	Wn	primeiro
enxauga	V0m20s	enxaugar
o	Ddms	o
arroz	Scms	arroz
e	Cc	e
logo	Wn	logo
bota	V0m20s	botar
o	Raa3ms	o
en	P	en
a	Ddfs	o
pota	Scfs	pota
.	Q.	.

# text = Nunca mestures lixivia con amoníaco.
Nunca	Wn	nunca
mestures	Vps20s	mesturar
lixivia	Scfs	lixivia
con	P	con
amoníaco	Scms	amoníaco
.	Q.	.

# text = Se che pica, non rasques.
Se	Cs	se
che	Rad2as	che
pica	Vpi30s	picar
,	Q,	,
non	Wn	non
rasques	Vps20s	rascar
.	Q.	.

# text = Bo día, quería renovar o carné da biblioteca.
Bo	A0ms	bo
día	Scms	día
,	Q,	,
quería	Vii10s	querer
renovar	V0f000	renovar
o	Ddms	o
carné	Scms	carné
de	P	de
a	Ddfs	o
biblioteca	Scfs	biblioteca
.	Q.	.

# text = Moitas grazas, xa me arranxo soa.
Moitas grazas	Y	moitas grazas
,	Q,	,
xa	Wn	xa
me	Raf1as	me
arranxo	Vpi10s	arranxar
soa	A0fs	só
.	Q.	.

