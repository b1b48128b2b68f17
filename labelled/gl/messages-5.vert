# Model-written and model-labelled.

# text = Aproveito o descanso para escribirche catro letras.
Aproveito	Vpi10s	aproveitar
o	Ddms	o
descanso	Scms	descanso
para	P	para
escribir	V0f000	escribir
che	Rad2as	che
catro	Ncdfp	catro
letras	Scfp	letra
.	Q.	.

# text = Levanto as persianas, poño a cafeteira e acendo a radio.
Levanto	Vpi10s	levantar
as	Ddfp	o
persianas	Scfp	persiana
,	Q,	,
poño	Vpi10s	poñer
a	Ddfs	o
cafeteira	Scfs	cafeteira
e	Cc	e
acendo	Vpi10s	acender
a	Ddfs	o
radio	Scfs	radio
.	Q.	.

# text = Os martes ensaio coa banda e chego tardísimo.
Os	Ddmp	o
martes	Scmp	martes
ensaio	Vpi10s	ensaiar
con	P	con
a	Ddfs	o
banda	Scfs	banda
e	Cc	e
chego	Vpi10s	chegar
tardísimo	Wn	tardísimo
.	Q.	.

# text = O ensaio suspendeuse pola treboada.
O	Ddms	o
ensaio	Scms	ensaio
suspendeu	Vei30s	suspender
se	Rao3aa	se
por	P	por
la	Ddfs	o
treboada	Scfs	treboada
.	Q.	.

# text = Aforro o que podo para cambiar de coche.
Aforro	Vpi10s	aforrar
o	Ddms	o
que	Tnms	que
podo	Vpi10s	poder
para	P	para
cambiar	V0f000	cambiar
de	P	de
coche	Scms	coche
.	Q.	.

# text = Eu non presumo de nada, só informo.
Eu	Rtn1as	eu
non	Wn	non
presumo	Vpi10s	presumir
de	P	de
nada	Inns	nada
,	Q,	,
só	Wn	só
informo	Vpi10s	informar
.	Q.	.

# text = Agora mesmo remato o informe e baixo.
Agora	Wn	agora
mesmo	Wm	mesmo
remato	Vpi10s	rematar
o	Ddms	o
informe	Scms	informe
e	Cc	e
baixo	Vpi10s	baixar
.	Q.	.

# text = Polas noites repaso os apuntamentos e fago esquemas.
Por	P	por
las	Ddfp	o
noites	Scfp	noite
repaso	Vpi10s	repasar
os	Ddmp	o
apuntamentos	Scmp	apuntamento
e	Cc	e
fago	Vpi10s	facer
esquemas	Scmp	esquema
.	Q.	.

# text = Dálle un repaso ao tema cinco.
Dá	V0m20s	dar
lle	Rad3as	lle
un	Dims	un
repaso	Scms	repaso
a	P	a
o	Ddms	o
tema	Scms	tema
cinco	Ncnms	cinco
.	Q.	.

# text = Cociño fatal, pero frego de marabilla.
Cociño	Vpi10s	cociñar
fatal	Wn	fatal
,	Q,	,
pero	Cs	pero
frego	Vpi10s	fregar
de	P	de
marabilla	Scfs	marabilla
.	Q.	.

# text = Ás veces tropezo co mesmo chanzo.
A as veces	Wn	a as veces
tropezo	Vpi10s	tropezar
con	P	con
o	Ddms	o
mesmo	Idms	mesmo
chanzo	Scms	chanzo
.	Q.	.

# text = Xa non discuto con el, simplemente calo.
Xa	Wn	xa
non	Wn	non
discuto	Vpi10s	discutir
con	P	con
el	Rtp3ms	el
,	Q,	,
simplemente	Wn	simplemente
calo	Vpi10s	calar
.	Q.	.

# text = Case sempre acerto coa talla.
Case	Wm	case
sempre	Wn	sempre
acerto	Vpi10s	acertar
con	P	con
a	Ddfs	o
talla	Scfs	talla
.	Q.	.

# text = Foi un acerto vir en tren.
Foi	Vei30s	ser
un	Dims	un
acerto	Scms	acerto
vir	V0f000	vir
en	P	en
tren	Scms	tren
.	Q.	.

# text = Renuncio ao posto por motivos persoais.
Renuncio	Vpi10s	renunciar
a	P	a
o	Ddms	o
posto	Scms	posto
por	P	por
motivos	Scmp	motivo
persoais	A0mp	persoal
.	Q.	.

# text = Denuncio publicamente o abandono do barrio.
Denuncio	Vpi10s	denunciar
publicamente	Wn	publicamente
o	Ddms	o
abandono	Scms	abandono
de	P	de
o	Ddms	o
barrio	Scms	barrio
.	Q.	.

# text = Abandono o grupo porque non dou feito.
Abandono	Vpi10s	abandonar
o	Ddms	o
grupo	Scms	grupo
porque	Cs	porque
non	Wn	non
dou	Vpi10s	dar
feito	V0p0ms	facer
.	Q.	.

# text = Anuncio con moita ledicia que vou ser avoa.
Anuncio	Vpi10s	anunciar
con	P	con
moita	Idfs	moito
ledicia	Scfs	ledicia
que	Cs	que
vou	Vpi10s	ir
ser	V0f000	ser
avoa	Scfs	avó
.	Q.	.

# text = Protesto porque me parece inxusto.
Protesto	Vpi10s	protestar
porque	Cs	porque
me	Rad1as	me
parece	Vpi30s	parecer
inxusto	A0ms	inxusto
.	Q.	.

# text = Respecto a túa decisión, aínda que non a comparto.
Respecto	Vpi10s	respectar
a	Ddfs	o
túa	Md2sfs	teu
decisión	Scfs	decisión
,	Q,	,
aínda que	Cs	aínda que
non	Wn	non
a	Raa3fs	o
comparto	Vpi10s	compartir
.	Q.	.

# text = Desexo de corazón que todo saia ben.
Desexo	Vpi10s	desexar
de	P	de
corazón	Scms	corazón
que	Cs	que
todo	Inms	todo
saia	Vps30s	saír
ben	Wn	ben
.	Q.	.

# text = Odio madrugar e detesto o café frío.
Odio	Vpi10s	odiar
madrugar	V0f000	madrugar
e	Cc	e
detesto	Vpi10s	detestar
o	Ddms	o
café	Scms	café
frío	A0ms	frío
.	Q.	.

# text = O odio non leva a ningures.
O	Ddms	o
odio	Scms	odio
non	Wn	non
leva	Vpi30s	levar
a	P	a
ningures	Wn	ningures
.	Q.	.

# text = Adoro os domingos de chuvia.
Adoro	Vpi10s	adorar
os	Ddmp	o
domingos	Scmp	domingo
de	P	de
chuvia	Scfs	chuvia
.	Q.	.

# text = Practico ioga e paseo o can dúas veces ao día.
Practico	Vpi10s	practicar
ioga	Scms	ioga
e	Cc	e
paseo	Vpi10s	pasear
o	Ddms	o
can	Scms	can
dúas	Ncdfp	dous
veces	Scfp	vez
a	P	a
o	Ddms	o
día	Scms	día
.	Q.	.

# text = Peso cinco quilos menos ca no inverno.
Peso	Vpi10s	pesar
cinco	Ncdmp	cinco
quilos	Scmp	quilo
menos	Wm	menos
ca	Cs	ca
en	P	en
o	Ddms	o
inverno	Scms	inverno
.	Q.	.

# text = Mido un metro setenta e calzo un trinta e nove.
Mido	Vpi10s	medir
un	Ncdms	un
metro	Scms	metro
setenta	Ncnms	setenta
e	Cc	e
calzo	Vpi10s	calzar
un	Dims	un
trinta e nove	Ncnms	trinta e nove
.	Q.	.

# text = Resido en Ourense, pero teletraballo para unha empresa de fóra.
Resido	Vpi10s	residir
en	P	en
Ourense	Sp00	Ourense
,	Q,	,
pero	Cs	pero
teletraballo	Vpi10s	teletraballar
para	P	para
unha	Difs	un
empresa	Scfs	empresa
de	P	de
fóra	Wn	fóra
.	Q.	.

# text = Coido dun señor maior as fins de semana.
Coido	Vpi10s	coidar
de	P	de
un	Dims	un
señor	Scms	señor
maior	Acms	maior
as	Ddfp	o
fins	Scfp	fin
de	P	de
semana	Scfs	semana
.	Q.	.

# text = Limpo portais e escaleiras por horas.
Limpo	Vpi10s	limpar
portais	Scmp	portal
e	Cc	e
escaleiras	Scfp	escaleira
por	P	por
horas	Scfp	hora
.	Q.	.

# text = Cultivo kiwis e crío unhas poucas ovellas.
Cultivo	Vpi10s	cultivar
kiwis	Scmp	kiwi
e	Cc	e
crío	Vpi10s	criar
unhas poucas	Idfp	un pouco
ovellas	Scfp	ovella
.	Q.	.

# text = O cultivo do liño desapareceu da comarca.
O	Ddms	o
cultivo	Scms	cultivo
de	P	de
o	Ddms	o
liño	Scms	liño
desapareceu	Vei30s	desaparecer
de	P	de
a	Ddfs	o
comarca	Scfs	comarca
.	Q.	.

# text = Pesco con cana desde o espigón.
Pesco	Vpi10s	pescar
con	P	con
cana	Scfs	cana
desde	P	desde
o	Ddms	o
espigón	Scms	espigón
.	Q.	.

# text = Debuxo a lapis e logo coloreo no ordenador.
Debuxo	Vpi10s	debuxar
a	P	a
lapis	Scms	lapis
e	Cc	e
logo	Wn	logo
coloreo	Vpi10s	colorear
en	P	en
o	Ddms	o
ordenador	Scms	ordenador
.	Q.	.

# text = Toco de ouvido e nunca estudei solfexo.
Toco	Vpi10s	tocar
de ouvido	Wn	de ouvido
e	Cc	e
nunca	Wn	nunca
estudei	Vei10s	estudar
solfexo	Scms	solfexo
.	Q.	.

# text = Bailo mal, pero divírtome moito.
Bailo	Vpi10s	bailar
mal	Wn	mal
,	Q,	,
pero	Cs	pero
divirto	Vpi10s	divertir
me	Raf1as	me
moito	Wn	moito
.	Q.	.

# text = Eu voto por quedar na casa.
Eu	Rtn1as	eu
voto	Vpi10s	votar
por	P	por
quedar	V0f000	quedar
en	P	en
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Non fío de quen promete tanto.
Non	Wn	non
fío	Vpi10s	fiar
de	P	de
quen	Tnas	quen
promete	Vpi30s	prometer
tanto	Wn	tanto
.	Q.	.

# text = Dou clases de reforzo e corrixo teses.
Dou	Vpi10s	dar
clases	Scfp	clase
de	P	de
reforzo	Scms	reforzo
e	Cc	e
corrixo	Vpi10s	corrixir
teses	Scfp	tese
.	Q.	.

# text = Firmo onde faga falta.
Firmo	Vpi10s	firmar
onde	Wr	onde
faga	Vps30s	facer
falta	Scfs	falta
.	Q.	.

# text = Cando viaxo, sempre cargo con roupa de máis.
Cando	Wr	cando
viaxo	Vpi10s	viaxar
,	Q,	,
sempre	Wn	sempre
cargo	Vpi10s	cargar
con	P	con
roupa	Scfs	roupa
de	P	de
máis	Wn	máis
.	Q.	.

# text = Se me estreso, amaso pan.
Se	Cs	se
me	Raf1as	me
estreso	Vpi10s	estresar
,	Q,	,
amaso	Vpi10s	amasar
pan	Scms	pan
.	Q.	.

# text = Ultimamente esperto ás cinco e xa non concilio o sono.
Ultimamente	Wn	ultimamente
esperto	Vpi10s	espertar
a	P	a
as	Ddfp	o
cinco	Ncnfp	cinco
e	Cc	e
xa	Wn	xa
non	Wn	non
concilio	Vpi10s	conciliar
o	Ddms	o
sono	Scms	sono
.	Q.	.

# text = Regalo berce e trona en bo estado.
Regalo	Vpi10s	regalar
berce	Scms	berce
e	Cc	e
trona	Scfs	trona
en	P	en
bo	A0ms	bo
estado	Scms	estado
.	Q.	.

# text = Alugo praza de garaxe preto da estación.
Alugo	Vpi10s	alugar
praza	Scfs	praza
de	P	de
garaxe	Scms	garaxe
preto	Wn	preto
de	P	de
a	Ddfs	o
estación	Scfs	estación
.	Q.	.

# text = Cambio cromos repetidos.
Cambio	Vpi10s	cambiar
cromos	Scmp	cromo
repetidos	A0mp	repetido
.	Q.	.

# text = Preciso alguén que me bote unha man co inglés.
Preciso	Vpi10s	precisar
alguén	Inas	alguén
que	Tnas	que
me	Rad1as	me
bote	Vps30s	botar
unha	Difs	un
man	Scfs	man
con	P	con
o	Ddms	o
inglés	Scms	inglés
.	Q.	.

# text = É preciso renovar o permiso.
É	Vpi30s	ser
preciso	A0ms	preciso
renovar	V0f000	renovar
o	Ddms	o
permiso	Scms	permiso
.	Q.	.

# text = Ofrézome para pasear cans.
Ofrezo	Vpi10s	ofrecer
me	Raf1as	me
para	P	para
pasear	V0f000	pasear
cans	Scmp	can
.	Q.	.

# text = Chámome Iago e curso terceiro de Enfermaría.
Chamo	Vpi10s	chamar
me	Raf1ms	me
Iago	Spm0	Iago
e	Cc	e
curso	Vpi10s	cursar
terceiro	Nonms	terceiro
de	P	de
Enfermaría	Sp00	Enfermaría
.	Q.	.

# text = Apúntome, pero aviso que chegarei tarde.
Apunto	Vpi10s	apuntar
me	Raf1as	me
,	Q,	,
pero	Cs	pero
aviso	Vpi10s	avisar
que	Cs	que
chegarei	Vfi10s	chegar
tarde	Wn	tarde
.	Q.	.

# text = Alégrome moitísimo de que esteas mellor.
Alegro	Vpi10s	alegrar
me	Raf1as	me
moitísimo	Wn	moito
de	P	de
que	Cs	que
esteas	Vps20s	estar
mellor	Acas	mellor
.	Q.	.

# text = Abúrrome coma unha ostra nestas reunións.
Aburro	Vpi10s	aburrir
me	Raf1as	me
coma	Cs	coma
unha	Difs	un
ostra	Scfs	ostra
en	P	en
estas	Edfp	este
reunións	Scfp	reunión
.	Q.	.

# text = Decátome agora de que non che contestei.
Decato	Vpi10s	decatar
me	Raf1as	me
agora	Wn	agora
de	P	de
que	Cs	que
non	Wn	non
che	Rad2as	che
contestei	Vei10s	contestar
.	Q.	.

# text = Négome a pagar por un servizo que non uso.
Nego	Vpi10s	negar
me	Raf1as	me
a	P	a
pagar	V0f000	pagar
por	P	por
un	Dims	un
servizo	Scms	servizo
que	Tnms	que
non	Wn	non
uso	Vpi10s	usar
.	Q.	.

# text = Sinto non poder acompañarvos.
Sinto	Vpi10s	sentir
non	Wn	non
poder	V0f000	poder
acompañar	V0f000	acompañar
vos	Raa2ap	vos
.	Q.	.

# text = Sento sempre na última fila.
Sento	Vpi10s	sentar
sempre	Wn	sempre
en	P	en
a	Ddfs	o
última	A0fs	último
fila	Scfs	fila
.	Q.	.

# text = Pido desculpas se ofendín a alguén.
Pido	Vpi10s	pedir
desculpas	Scfp	desculpa
se	Cs	se
ofendín	Vei10s	ofender
a	P	a
alguén	Inas	alguén
.	Q.	.

# text = Sigo sen noticias do pedido.
Sigo	Vpi10s	seguir
sen	P	sen
noticias	Scfp	noticia
de	P	de
o	Ddms	o
pedido	Scms	pedido
.	Q.	.

# text = Veño de falar coa titora.
Veño	Vpi10s	vir
de	P	de
falar	V0f000	falar
con	P	con
a	Ddfs	o
titora	Scfs	titor
.	Q.	.

# text = Acabo de aterrar e xa teño morriña.
Acabo	Vpi10s	acabar
de	P	de
aterrar	V0f000	aterrar
e	Cc	e
xa	Wn	xa
teño	Vpi10s	ter
morriña	Scfs	morriña
.	Q.	.

# text = Supoño que estarás canso da viaxe.
Supoño	Vpi10s	supoñer
que	Cs	que
estarás	Vfi20s	estar
canso	A0ms	canso
de	P	de
a	Ddfs	o
viaxe	Scfs	viaxe
.	Q.	.

# text = Imaxino que xa cho contaron.
Imaxino	Vpi10s	imaxinar
que	Cs	que
xa	Wn	xa
che	Rad2as	che
o	Raa3ms	o
contaron	Vei30p	contar
.	Q.	.

# text = Eu diría que falta sal.
Eu	Rtn1as	eu
diría	Vci10s	dicir
que	Cs	que
falta	Vpi30s	faltar
sal	Scms	sal
.	Q.	.

# text = Eu antes fumaba dous paquetes diarios.
Eu	Rtn1as	eu
antes	Wn	antes
fumaba	Vii10s	fumar
dous	Ncdmp	dous
paquetes	Scmp	paquete
diarios	A0mp	diario
.	Q.	.

# text = De pequena eu tiña pánico aos foguetes.
De	P	de
pequena	A0fs	pequeno
eu	Rtn1as	eu
tiña	Vii10s	ter
pánico	Scms	pánico
a	P	a
os	Ddmp	o
foguetes	Scmp	foguete
.	Q.	.

# text = Quería saber se me poden cambiar a cita.
Quería	Vii10s	querer
saber	V0f000	saber
se	Cs	se
me	Rad1as	me
poden	Vpi30p	poder
cambiar	V0f000	cambiar
a	Ddfs	o
cita	Scfs	cita
.	Q.	.

# text = Estaba eu tan tranquilo cando soou o timbre.
Estaba	Vii10s	estar
eu	Rtn1as	eu
tan	Wm	tanto
tranquilo	A0ms	tranquilo
cando	Wr	cando
soou	Vei30s	soar
o	Ddms	o
timbre	Scms	timbre
.	Q.	.

# text = Non sabía que tiñas un irmán xemelgo.
Non	Wn	non
sabía	Vii10s	saber
que	Cs	que
tiñas	Vii20s	ter
un	Dims	un
irmán	Scms	irmán
xemelgo	A0ms	xemelgo
.	Q.	.

# text = Gustaríame que me avisases con tempo.
Gustaría	Vci30s	gustar
me	Rad1as	me
que	Cs	que
me	Raa1as	me
avisases	Ves20s	avisar
con	P	con
tempo	Scms	tempo
.	Q.	.

# text = Se eu puidese, marcharía mañá mesmo.
Se	Cs	se
eu	Rtn1as	eu
puidese	Ves10s	poder
,	Q,	,
marcharía	Vci10s	marchar
mañá	Wn	mañá
mesmo	Wm	mesmo
.	Q.	.

# text = Queres que che garde un anaco?
Queres	Vpi20s	querer
que	Cs	que
che	Rad2as	che
garde	Vps10s	gardar
un	Dims	un
anaco	Scms	anaco
?	Q?	?

# text = Prefires que volva máis tarde ou agardo aquí?
Prefires	Vpi20s	preferir
que	Cs	que
volva	Vps10s	volver
máis	Wm	máis
tarde	Wn	tarde
ou	Cc	ou
agardo	Vpi10s	agardar
aquí	Wn	aquí
?	Q?	?

# text = Pedíronme que levase o meu propio portátil.
Pediron	Vei30p	pedir
me	Rad1as	me
que	Cs	que
levase	Ves10s	levar
o	Ddms	o
meu	Md1sms	meu
propio	Idms	propio
portátil	Scms	portátil
.	Q.	.

# text = Onte ceamos fóra e volvemos andando.
Onte	Wn	onte
ceamos	Vei10p	cear
fóra	Wn	fóra
e	Cc	e
volvemos	Vei10p	volver
andando	V0x000	andar
.	Q.	.

# text = O ano pasado pintamos a fachada e cambiamos as fiestras.
O	Ddms	o
ano	Scms	ano
pasado	A0ms	pasado
pintamos	Vei10p	pintar
a	Ddfs	o
fachada	Scfs	fachada
e	Cc	e
cambiamos	Vei10p	cambiar
as	Ddfp	o
fiestras	Scfp	fiestra
.	Q.	.

# text = Todos os anos pintamos a lancha e cambiamos as redes.
Todos	Idmp	todo
os	Ddmp	o
anos	Scmp	ano
pintamos	Vpi10p	pintar
a	Ddfs	o
lancha	Scfs	lancha
e	Cc	e
cambiamos	Vpi10p	cambiar
as	Ddfp	o
redes	Scfp	rede
.	Q.	.

# text = Esta mañá perdemos o autobús e chegamos tarde.
Esta	Edfs	este
mañá	Scfs	mañá
perdemos	Vei10p	perder
o	Ddms	o
autobús	Scms	autobús
e	Cc	e
chegamos	Vei10p	chegar
tarde	Wn	tarde
.	Q.	.

# text = Normalmente saímos ás tres e comemos xuntos.
Normalmente	Wn	normalmente
saímos	Vpi10p	saír
a	P	a
as	Ddfp	o
tres	Ncnfp	tres
e	Cc	e
comemos	Vpi10p	comer
xuntos	A0mp	xunto
.	Q.	.

# text = Casamos en 2009 e tivemos dúas nenas.
Casamos	Vei10p	casar
en	P	en
2009	Ncnms	2009
e	Cc	e
tivemos	Vei10p	ter
dúas	Ncdfp	dous
nenas	Scfp	neno
.	Q.	.

# text = Mañá xantamos na casa dos meus sogros.
Mañá	Wn	mañá
xantamos	Vpi10p	xantar
en	P	en
a	Ddfs	o
casa	Scfs	casa
de	P	de
os	Ddmp	o
meus	Md1smp	meu
sogros	Scmp	sogro
.	Q.	.

# text = Fun buscar o paquete e estaba pechado.
Fun	Vei10s	ir
buscar	V0f000	buscar
o	Ddms	o
paquete	Scms	paquete
e	Cc	e
estaba	Vii30s	estar
pechado	V0p0ms	pechar
.	Q.	.

# text = Fun moi feliz naquela escola.
Fun	Vei10s	ser
moi	Wm	moito
feliz	A0as	feliz
en	P	en
aquela	Edfs	aquel
escola	Scfs	escola
.	Q.	.

# text = Fun operado do menisco en marzo.
Fun	Vei10s	ser
operado	V0p0ms	operar
de	P	de
o	Ddms	o
menisco	Scms	menisco
en	P	en
marzo	Scms	marzo
.	Q.	.

# text = Fun de propósito ata alí para nada.
Fun	Vei10s	ir
de	P	de
propósito	Scms	propósito
ata	P	ata
alí	Wn	alí
para	P	para
nada	Inns	nada
.	Q.	.

# text = Fomos compañeiros de cuarto na residencia.
Fomos	Vei10p	ser
compañeiros	Scmp	compañeiro
de	P	de
cuarto	Scms	cuarto
en	P	en
a	Ddfs	o
residencia	Scfs	residencia
.	Q.	.

# text = Fomos de acampada e choveu os tres días.
Fomos	Vei10p	ir
de	P	de
acampada	Scfs	acampada
e	Cc	e
choveu	Vei30s	chover
os	Ddmp	o
tres	Ncdmp	tres
días	Scmp	día
.	Q.	.

# text = Fostes moi xenerosos comigo.
Fostes	Vei20p	ser
moi	Wm	moito
xenerosos	A0mp	xeneroso
comigo	Rtp1as	comigo
.	Q.	.

# text = Fostes ao enterro?
Fostes	Vei20p	ir
a	P	a
o	Ddms	o
enterro	Scms	enterro
?	Q?	?

# text = Foi pouco a pouco collendo confianza.
Foi	Vei30s	ir
pouco a pouco	Wn	pouco a pouco
collendo	V0x000	coller
confianza	Scfs	confianza
.	Q.	.

# text = Foi en Lisboa onde nos coñecemos.
Foi	Vei30s	ser
en	P	en
Lisboa	Sp00	Lisboa
onde	Wr	onde
nos	Raa1ap	nos
coñecemos	Vei10p	coñecer
.	Q.	.

# text = Foi a Lisboa en autocaravana.
Foi	Vei30s	ir
a	P	a
Lisboa	Sp00	Lisboa
en	P	en
autocaravana	Scfs	autocaravana
.	Q.	.

# text = Foi sen querer, de verdade.
Foi	Vei30s	ser
sen querer	Wn	sen querer
,	Q,	,
de verdade	Wn	de verdade
.	Q.	.

# text = Foise a luz en todo o edificio.
Foi	Vei30s	ir
se	Rao3aa	se
a	Ddfs	o
luz	Scfs	luz
en	P	en
todo	Idms	todo
o	Ddms	o
edificio	Scms	edificio
.	Q.	.

# text = Foron tres horas de cola.
Foron	Vei30p	ser
tres	Ncdfp	tres
horas	Scfp	hora
de	P	de
cola	Scfs	cola
.	Q.	.

# text = Foron detrás del ata o río.
Foron	Vei30p	ir
detrás	Wn	detrás
de	P	de
el	Rtp3ms	el
ata	P	ata
o	Ddms	o
río	Scms	río
.	Q.	.

# text = Como che foi no exame?
Como	Wg	como
che	Rad2as	che
foi	Vei30s	ir
en	P	en
o	Ddms	o
exame	Scms	exame
?	Q?	?

# text = Como foi o accidente?
Como	Wg	como
foi	Vei30s	ser
o	Ddms	o
accidente	Scms	accidente
?	Q?	?

# text = Onde fostes de lúa de mel?
Onde	Wg	onde
fostes	Vei20p	ir
de	P	de
lúa de mel	Scfs	lúa de mel
?	Q?	?

# text = Quen foi o gracioso que me agochou as gafas?
Quen	Gnms	quen
foi	Vei30s	ser
o	Ddms	o
gracioso	Scms	gracioso
que	Tnms	que
me	Rad1as	me
agochou	Vei30s	agochar
as	Ddfp	o
gafas	Scfp	gafas
?	Q?	?

# text = Nunca fora tan lonxe da casa.
Nunca	Wn	nunca
fora	Vli30s	ir
tan	Wm	tanto
lonxe	Wn	lonxe
de	P	de
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Nunca fora tan amable con ninguén.
Nunca	Wn	nunca
fora	Vli30s	ser
tan	Wm	tanto
amable	A0as	amable
con	P	con
ninguén	Inas	ninguén
.	Q.	.

# text = Aínda que fose de balde, non o querería.
Aínda que	Cs	aínda que
fose	Ves30s	ser
de balde	Wn	de balde
,	Q,	,
non	Wn	non
o	Raa3ms	o
querería	Vci10s	querer
.	Q.	.

# text = Díxenlle que fose durmir.
Dixen	Vei10s	dicir
lle	Rad3as	lle
que	Cs	que
fose	Ves30s	ir
durmir	V0f000	durmir
.	Q.	.

# text = Oxalá fósemos todos á mesma praia.
Oxalá	Y	oxalá
fósemos	Ves10p	ir
todos	Inmp	todo
a	P	a
a	Ddfs	o
mesma	Idfs	mesmo
praia	Scfs	praia
.	Q.	.

# text = Se foses máis ordenado, atoparíalo.
Se	Cs	se
foses	Ves20s	ser
máis	Wm	máis
ordenado	A0ms	ordenado
,	Q,	,
atoparías	Vci20s	atopar
lo	Raa3ms	o
.	Q.	.

# text = Se foses máis a miúdo ao ximnasio, notaríalo.
Se	Cs	se
foses	Ves20s	ir
máis	Wm	máis
a miúdo	Wn	a miúdo
a	P	a
o	Ddms	o
ximnasio	Scms	ximnasio
,	Q,	,
notarías	Vci20s	notar
lo	Raa3ms	o
.	Q.	.

# text = Vin unha raposa ao pé da estrada.
Vin	Vei10s	ver
unha	Difs	un
raposa	Scfs	raposo
a o pé	Wn	a o pé
de	P	de
a	Ddfs	o
estrada	Scfs	estrada
.	Q.	.

# text = Vin en bici porque non arrancaba o coche.
Vin	Vei10s	vir
en	P	en
bici	Scfs	bici
porque	Cs	porque
non	Wn	non
arrancaba	Vii30s	arrancar
o	Ddms	o
coche	Scms	coche
.	Q.	.

# text = Vimos de Ferrol e imos para Tui.
Vimos	Vpi10p	vir
de	P	de
Ferrol	Sp00	Ferrol
e	Cc	e
imos	Vpi10p	ir
para	P	para
Tui	Sp00	Tui
.	Q.	.

# text = Vimos a película e non nos convenceu.
Vimos	Vei10p	ver
a	Ddfs	o
película	Scfs	película
e	Cc	e
non	Wn	non
nos	Raa1ap	nos
convenceu	Vei30s	convencer
.	Q.	.

# text = Ves aquela casa amarela?
Ves	Vpi20s	ver
aquela	Edfs	aquel
casa	Scfs	casa
amarela	A0fs	amarelo
?	Q?	?

# text = bos días, alguén sabe se hoxe hai feira
bos días	Y	bos días
,	Q,	,
alguén	Inas	alguén
sabe	Vpi30s	saber
se	Cs	se
hoxe	Wn	hoxe
hai	Vpi30s	haber
feira	Scfs	feira

# text = xa vou, dáme cinco minutos
xa	Wn	xa
vou	Vpi10s	ir
,	Q,	,
dá	V0m20s	dar
me	Rad1as	me
cinco	Ncdmp	cinco
minutos	Scmp	minuto

# text = mira que es teimudo
mira	V0m20s	mirar
que	Cs	que
es	Vpi20s	ser
teimudo	A0ms	teimudo

# text = pásame o enderezo que non o atopo
pasa	V0m20s	pasar
me	Rad1as	me
o	Ddms	o
enderezo	Scms	enderezo
que	Cs	que
non	Wn	non
o	Raa3ms	o
atopo	Vpi10s	atopar

# text = estamos na de sempre, vente
estamos	Vpi10p	estar
en	P	en
a	Ddfs	o
de	P	de
sempre	Wn	sempre
,	Q,	,
ven	V0m20s	vir
te	Raf2as	te

# text = que fas esta tarde
que	Gnaa	que
fas	Vpi20s	facer
esta	Edfs	este
tarde	Scfs	tarde

# text = nada, aquí tirada vendo unha serie
nada	Inns	nada
,	Q,	,
aquí	Wn	aquí
tirada	V0p0fs	tirar
vendo	V0x000	ver
unha	Difs	un
serie	Scfs	serie

# text = a min tanto me ten, escolle ti
a	P	a
min	Rtp1as	min
tanto	Wn	tanto
me	Rad1as	me
ten	Vpi30s	ter
,	Q,	,
escolle	V0m20s	escoller
ti	Rtn2as	ti

# text = ostras, non me lembraba
ostras	Y	ostras
,	Q,	,
non	Wn	non
me	Raf1as	me
lembraba	Vii10s	lembrar

# text = xúrovos que non volvo beber
xuro	Vpi10s	xurar
vos	Rad2ap	vos
que	Cs	que
non	Wn	non
volvo	Vpi10s	volver
beber	V0f000	beber

# text = lévoche o táper mañá sen falta
levo	Vpi10s	levar
che	Rad2as	che
o	Ddms	o
táper	Scms	táper
mañá	Wn	mañá
sen falta	Wn	sen falta

# text = bueno, déixote que entro a currar
bueno	Y	bueno
,	Q,	,
deixo	Vpi10s	deixar
te	Raa2as	te
que	Cs	que
entro	Vpi10s	entrar
a	P	a
currar	V0f000	currar

# text = parabéns, campioa, mereces iso e máis
parabéns	Scmp	parabén
,	Q,	,
campioa	Scfs	campión
,	Q,	,
mereces	Vpi20s	merecer
iso	Enns	ese
e	Cc	e
máis	Wm	máis

# text = onde andas, levo media hora esperando
onde	Wg	onde
andas	Vpi20s	andar
,	Q,	,
levo	Vpi10s	levar
media	A0fs	medio
hora	Scfs	hora
esperando	V0x000	esperar

# text = dille a mamá que non ceo na casa
di	V0m20s	dicir
lle	Rad3fs	lle
a	P	a
mamá	Scfs	mamá
que	Cs	que
non	Wn	non
ceo	Vpi10s	cear
en	P	en
a	Ddfs	o
casa	Scfs	casa

# text = sube a foto ao grupo porfa
sube	V0m20s	subir
a	Ddfs	o
foto	Scfs	foto
a	P	a
o	Ddms	o
grupo	Scms	grupo
porfa	Y	porfa

# text = fáltame un para completar o equipo, animádevos
falta	Vpi30s	faltar
me	Rad1as	me
un	Inms	un
para	P	para
completar	V0f000	completar
o	Ddms	o
equipo	Scms	equipo
,	Q,	,
animade	V0m20p	animar
vos	Raf2ap	vos

# text = quedamos ás nove ou é moi cedo
quedamos	Vpi10p	quedar
a	P	a
as	Ddfp	o
nove	Ncnfp	nove
ou	Cc	ou
é	Vpi30s	ser
moi	Wm	moito
cedo	Wn	cedo

# text = non me vaciles que te coñezo
non	Wn	non
me	Raa1as	me
vaciles	Vps20s	vacilar
que	Cs	que
te	Raa2as	te
coñezo	Vpi10s	coñecer

# text = marcho pitando, logo falamos
marcho	Vpi10s	marchar
pitando	V0x000	pitar
,	Q,	,
logo	Wn	logo
falamos	Vpi10p	falar

# text = acabo de velo, que forte
acabo	Vpi10s	acabar
de	P	de
ver	V0f000	ver
lo	Raa3ms	o
,	Q,	,
que	Gdms	que
forte	A0ms	forte

# text = pois eu alucino, que queres que che diga
pois	Wn	pois
eu	Rtn1as	eu
alucino	Vpi10s	alucinar
,	Q,	,
que	Gnaa	que
queres	Vpi20s	querer
que	Cs	que
che	Rad2as	che
diga	Vps10s	dicir

# text = cóntame todo, que me tes en ascuas
conta	V0m20s	contar
me	Rad1as	me
todo	Inms	todo
,	Q,	,
que	Cs	que
me	Raa1as	me
tes	Vpi20s	ter
en	P	en
ascuas	Scfp	ascua

# text = Funciona perfectamente e chegou antes do previsto.
Funciona	Vpi30s	funcionar
perfectamente	Wn	perfectamente
e	Cc	e
chegou	Vei30s	chegar
antes	Wn	antes
de	P	de
o	Ddms	o
previsto	V0p0ms	prever
.	Q.	.

# text = Cumpre o que promete.
Cumpre	Vpi30s	cumprir
o	Ddms	o
que	Tnms	que
promete	Vpi30s	prometer
.	Q.	.

# text = Pesa pouco e prégase nun segundo.
Pesa	Vpi30s	pesar
pouco	Wn	pouco
e	Cc	e
prega	Vpi30s	pregar
se	Rao3aa	se
en	P	en
un	Dims	un
segundo	Scms	segundo
.	Q.	.

# text = Corta ben, pero perde o fío axiña.
Corta	Vpi30s	cortar
ben	Wn	ben
,	Q,	,
pero	Cs	pero
perde	Vpi30s	perder
o	Ddms	o
fío	Scms	fío
axiña	Wn	axiña
.	Q.	.

# text = Merece a pena polo prezo.
Merece	Vpi30s	merecer
a	Ddfs	o
pena	Scfs	pena
por	P	por
lo	Ddms	o
prezo	Scms	prezo
.	Q.	.

# text = Recoméndoo sen reservas.
Recomendo	Vpi10s	recomendar
o	Raa3ms	o
sen	P	sen
reservas	Scfp	reserva
.	Q.	.

# text = Devolvino ao día seguinte.
Devolvín	Vei10s	devolver
o	Raa3ms	o
a	P	a
o	Ddms	o
día	Scms	día
seguinte	A0ms	seguinte
.	Q.	.

# text = Decepcionoume bastante o acabado.
Decepcionou	Vei30s	decepcionar
me	Rad1as	me
bastante	Wn	bastante
o	Ddms	o
acabado	Scms	acabado
.	Q.	.

# text = Destinxe ao primeiro lavado.
Destinxe	Vpi30s	destinxir
a	P	a
o	Ddms	o
primeiro	Nodms	primeiro
lavado	Scms	lavado
.	Q.	.

# text = Soa a lata cando sobes o volume.
Soa	Vpi30s	soar
a	P	a
lata	Scfs	lata
cando	Wr	cando
sobes	Vpi20s	subir
o	Ddms	o
volume	Scms	volume
.	Q.	.

# text = Carga rápido e apenas quenta.
Carga	Vpi30s	cargar
rápido	Wn	rápido
e	Cc	e
apenas	Wn	apenas
quenta	Vpi30s	quentar
.	Q.	.

# text = Carga máxima de cen quilos
Carga	Scfs	carga
máxima	Asfs	máximo
de	P	de
cen	Ncdmp	cen
quilos	Scmp	quilo

# text = Trato excelente e racións xenerosas.
Trato	Scms	trato
excelente	A0ms	excelente
e	Cc	e
racións	Scfp	ración
xenerosas	A0fp	xeneroso
.	Q.	.

# text = Trato de non pensar niso.
Trato	Vpi10s	tratar
de	P	de
non	Wn	non
pensar	V0f000	pensar
en	P	en
iso	Enns	ese
.	Q.	.

# text = Sitio tranquilo, limpo e ben comunicado.
Sitio	Scms	sitio
tranquilo	A0ms	tranquilo
,	Q,	,
limpo	A0ms	limpo
e	Cc	e
ben	Wm	ben
comunicado	A0ms	comunicado
.	Q.	.

# text = Repetiremos seguro.
Repetiremos	Vfi10p	repetir
seguro	Wn	seguro
.	Q.	.

# text = Boto en falta un enchufe xunto á cama.
Boto	Vpi10s	botar
en	P	en
falta	Scfs	falta
un	Dims	un
enchufe	Scms	enchufe
xunto a	P	xunto a
a	Ddfs	o
cama	Scfs	cama
.	Q.	.

# text = Valoro moito a puntualidade.
Valoro	Vpi10s	valorar
moito	Wn	moito
a	Ddfs	o
puntualidade	Scfs	puntualidade
.	Q.	.

# text = Quedo á espera da súa resposta.
Quedo	Vpi10s	quedar
a	P	a
a	Ddfs	o
espera	Scfs	espera
de	P	de
a	Ddfs	o
súa	Md3sfs	seu
resposta	Scfs	resposta
.	Q.	.

# text = Reitero o meu interese pola vacante.
Reitero	Vpi10s	reiterar
o	Ddms	o
meu	Md1sms	meu
interese	Scms	interese
por	P	por
la	Ddfs	o
vacante	Scfs	vacante
.	Q.	.

# text = Escríbolle para solicitar un duplicado.
Escribo	Vpi10s	escribir
lle	Rad3as	lle
para	P	para
solicitar	V0f000	solicitar
un	Dims	un
duplicado	Scms	duplicado
.	Q.	.

# text = Rógolle que me confirme a recepción.
Rogo	Vpi10s	rogar
lle	Rad3as	lle
que	Cs	que
me	Rad1as	me
confirme	Vps30s	confirmar
a	Ddfs	o
recepción	Scfs	recepción
.	Q.	.

# text = Remítolles o orzamento que me pediron.
Remito	Vpi10s	remitir
lles	Rad3ap	lle
o	Ddms	o
orzamento	Scms	orzamento
que	Tnms	que
me	Rad1as	me
pediron	Vei30p	pedir
.	Q.	.

# text = Agradeceríalle que revisase o cargo.
Agradecería	Vci10s	agradecer
lle	Rad3as	lle
que	Cs	que
revisase	Ves30s	revisar
o	Ddms	o
cargo	Scms	cargo
.	Q.	.

# text = Reciba un cordial saúdo.
Reciba	Vps30s	recibir
un	Dims	un
cordial	A0ms	cordial
saúdo	Scms	saúdo
.	Q.	.

# text = Saúdo a todos os que nos len desde fóra.
Saúdo	Vpi10s	saudar
a	P	a
todos	Idmp	todo
os	Ddmp	o
que	Tnmp	que
nos	Raa1ap	nos
len	Vpi30p	ler
desde	P	desde
fóra	Wn	fóra
.	Q.	.

# text = Coidádevos moito e escribide de cando en vez.
Coidade	V0m20p	coidar
vos	Raa2ap	vos
moito	Wn	moito
e	Cc	e
escribide	V0m20p	escribir
de cando en vez	Wn	de cando en vez
.	Q.	.

# text = Un bico grande para os pequenos.
Un	Dims	un
bico	Scms	bico
grande	A0ms	grande
para	P	para
os	Ddmp	o
pequenos	Scmp	pequeno
.	Q.	.

# text = Bico os nenos e apago a luz.
Bico	Vpi10s	bicar
os	Ddmp	o
nenos	Scmp	neno
e	Cc	e
apago	Vpi10s	apagar
a	Ddfs	o
luz	Scfs	luz
.	Q.	.

# text = Dóenme as costas de tanto sachar.
Doen	Vpi30p	doer
me	Rad1as	me
as	Ddfp	o
costas	Scfp	costa
de	P	de
tanto	Wn	tanto
sachar	V0f000	sachar
.	Q.	.

# text = Próeme a cicatriz cando cambia o tempo.
Proe	Vpi30s	proer
me	Rad1as	me
a	Ddfs	o
cicatriz	Scfs	cicatriz
cando	Wr	cando
cambia	Vpi30s	cambiar
o	Ddms	o
tempo	Scms	tempo
.	Q.	.

# text = Tuso moito e custa respirar.
Tuso	Vpi10s	tusir
moito	Wn	moito
e	Cc	e
custa	Vpi30s	custar
respirar	V0f000	respirar
.	Q.	.

# text = Sangro polo nariz con frecuencia.
Sangro	Vpi10s	sangrar
por	P	por
lo	Ddms	o
nariz	Scms	nariz
con	P	con
frecuencia	Scfs	frecuencia
.	Q.	.

# text = Mareeime ao erguerme e caín.
Mareei	Vei10s	marear
me	Raf1as	me
a	P	a
o	Ddms	o
erguer	V0f000	erguer
me	Raf1as	me
e	Cc	e
caín	Vei10s	caer
.	Q.	.

# text = Torcín o nocello baixando do tractor.
Torcín	Vei10s	torcer
o	Ddms	o
nocello	Scms	nocello
baixando	V0x000	baixar
de	P	de
o	Ddms	o
tractor	Scms	tractor
.	Q.	.

# text = Suo moito de noite e teño calafríos.
Suo	Vpi10s	suar
moito	Wn	moito
de	P	de
noite	Scfs	noite
e	Cc	e
teño	Vpi10s	ter
calafríos	Scmp	calafrío
.	Q.	.

# text = Trago con dificultade desde o luns.
Trago	Vpi10s	tragar
con	P	con
dificultade	Scfs	dificultade
desde	P	desde
o	Ddms	o
luns	Scms	luns
.	Q.	.

# text = Bebeu un trago e seguiu falando.
Bebeu	Vei30s	beber
un	Dims	un
trago	Scms	trago
e	Cc	e
seguiu	Vei30s	seguir
falando	V0x000	falar
.	Q.	.

# text = Non oio ben por este oído.
Non	Wn	non
oio	Vpi10s	oír
ben	Wn	ben
por	P	por
este	Edms	este
oído	Scms	oído
.	Q.	.

# text = Vexo borroso de preto.
Vexo	Vpi10s	ver
borroso	A0ms	borroso
de	P	de
preto	Wn	preto
.	Q.	.

# text = Tomo nota e chámoo en canto saiba algo.
Tomo	Vpi10s	tomar
nota	Scfs	nota
e	Cc	e
chamo	Vpi10s	chamar
o	Raa3ms	o
en canto	Cs	en canto
saiba	Vps10s	saber
algo	Inns	algo
.	Q.	.

