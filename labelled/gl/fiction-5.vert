# Model-written and model-labelled.

# text = —Solta iso, que non é teu! —chiou a tendeira.
—	Q_	—
Solta	V0m20s	soltar
iso	Enns	ese
,	Q,	,
que	Cs	que
non	Wn	non
é	Vpi30s	ser
teu	Mn2sms	teu
!	Q!	!
—	Q_	—
chiou	Vei30s	chiar
a	Ddfs	o
tendeira	Scfs	tendeiro
.	Q.	.

# text = —Mira, Xurxo, pensa o que queiras.
—	Q_	—
Mira	V0m20s	mirar
,	Q,	,
Xurxo	Spm0	Xurxo
,	Q,	,
pensa	V0m20s	pensar
o	Ddms	o
que	Tnms	que
queiras	Vps20s	querer
.	Q.	.

# text = —Acaso dubidas da miña palabra?
—	Q_	—
Acaso	Wn	acaso
dubidas	Vpi20s	dubidar
de	P	de
a	Ddfs	o
miña	Md1sfs	meu
palabra	Scfs	palabra
?	Q?	?

# text = —Non dubido, pregunto.
—	Q_	—
Non	Wn	non
dubido	Vpi10s	dubidar
,	Q,	,
pregunto	Vpi10s	preguntar
.	Q.	.

# text = —Que levas nese fardel?
—	Q_	—
Que	Gnaa	que
levas	Vpi20s	levar
en	P	en
ese	Edms	ese
fardel	Scms	fardel
?	Q?	?

# text = —Levo o que me peta.
—	Q_	—
Levo	Vpi10s	levar
o	Ddms	o
que	Tnms	que
me	Rad1as	me
peta	Vpi30s	petar
.	Q.	.

# text = —Canto queres polo xato?
—	Q_	—
Canto	Gnms	canto
queres	Vpi20s	querer
por	P	por
lo	Ddms	o
xato	Scms	xato
?	Q?	?

# text = —Pido trescentos e non baixo nin un peso.
—	Q_	—
Pido	Vpi10s	pedir
trescentos	Ncnmp	trescentos
e	Cc	e
non	Wn	non
baixo	Vpi10s	baixar
nin	Wn	nin
un	Ncdms	un
peso	Scms	peso
.	Q.	.

# text = —Baixa a voz, que as paredes oen.
—	Q_	—
Baixa	V0m20s	baixar
a	Ddfs	o
voz	Scfs	voz
,	Q,	,
que	Cs	que
as	Ddfp	o
paredes	Scfp	parede
oen	Vpi30p	oír
.	Q.	.

# text = —Onde deixaches a egua?
—	Q_	—
Onde	Wg	onde
deixaches	Vei20s	deixar
a	Ddfs	o
egua	Scfs	egua
?	Q?	?

# text = —Ateina a un salgueiro.
—	Q_	—
Atei	Vei10s	atar
na	Raa3fs	o
a	P	a
un	Dims	un
salgueiro	Scms	salgueiro
.	Q.	.

# text = —E logo por que tremes?
—	Q_	—
E	Cc	e
logo	Wn	logo
por	P	por
que	Gnaa	que
tremes	Vpi20s	tremer
?	Q?	?

# text = —Tremo de frío, non de medo.
—	Q_	—
Tremo	Vpi10s	tremer
de	P	de
frío	Scms	frío
,	Q,	,
non	Wn	non
de	P	de
medo	Scms	medo
.	Q.	.

# text = —Pois arrima o tallo ao lume e quenta os pés.
—	Q_	—
Pois	Wn	pois
arrima	V0m20s	arrimar
o	Ddms	o
tallo	Scms	tallo
a	P	a
o	Ddms	o
lume	Scms	lume
e	Cc	e
quenta	V0m20s	quentar
os	Ddmp	o
pés	Scmp	pé
.	Q.	.

# text = —Quen che deu licenza para entrar?
—	Q_	—
Quen	Gnas	quen
che	Rad2as	che
deu	Vei30s	dar
licenza	Scfs	licenza
para	P	para
entrar	V0f000	entrar
?	Q?	?

# text = —Dérona por morta hai anos.
—	Q_	—
Deron	Vei30p	dar
a	Raa3fs	o
por	P	por
morta	A0fs	morto
hai	Vpi30s	haber
anos	Scmp	ano
.	Q.	.

# text = —Fala dunha vez, condenado!
—	Q_	—
Fala	V0m20s	falar
de unha vez	Wn	de unha vez
,	Q,	,
condenado	Scms	condenado
!	Q!	!

# text = —Falo se me deixan.
—	Q_	—
Falo	Vpi10s	falar
se	Cs	se
me	Raa1as	me
deixan	Vpi30p	deixar
.	Q.	.

# text = —Xura que non llo contarás a ninguén.
—	Q_	—
Xura	V0m20s	xurar
que	Cs	que
non	Wn	non
lle	Rad3as	lle
o	Raa3ms	o
contarás	Vfi20s	contar
a	P	a
ninguén	Inas	ninguén
.	Q.	.

# text = —Xuro polo que máis quero.
—	Q_	—
Xuro	Vpi10s	xurar
por	P	por
lo	Ddms	o
que	Tnms	que
máis	Wn	máis
quero	Vpi10s	querer
.	Q.	.

# text = —Ti que sabes da vida, pailán?
—	Q_	—
Ti	Rtn2as	ti
que	Gnaa	que
sabes	Vpi20s	saber
de	P	de
a	Ddfs	o
vida	Scfs	vida
,	Q,	,
pailán	Scms	pailán
?	Q?	?

# text = —Sei o que vin.
—	Q_	—
Sei	Vpi10s	saber
o	Ddms	o
que	Tnms	que
vin	Vei10s	ver
.	Q.	.

# text = —Corre, avisa o médico, que se nos vai.
—	Q_	—
Corre	V0m20s	correr
,	Q,	,
avisa	V0m20s	avisar
o	Ddms	o
médico	Scms	médico
,	Q,	,
que	Cs	que
se	Rao3aa	se
nos	Rad1ap	nos
vai	Vpi30s	ir
.	Q.	.

# text = —Espera, que non podo co cesto.
—	Q_	—
Espera	V0m20s	esperar
,	Q,	,
que	Cs	que
non	Wn	non
podo	Vpi10s	poder
con	P	con
o	Ddms	o
cesto	Scms	cesto
.	Q.	.

# text = —Dígame, doutor, ten cura?
—	Q_	—
Diga	Vps30s	dicir
me	Rad1as	me
,	Q,	,
doutor	Scms	doutor
,	Q,	,
ten	Vpi30s	ter
cura	Scfs	cura
?	Q?	?

# text = —Acougue, muller, e beba un grolo.
—	Q_	—
Acougue	Vps30s	acougar
,	Q,	,
muller	Scfs	muller
,	Q,	,
e	Cc	e
beba	Vps30s	beber
un	Dims	un
grolo	Scms	grolo
.	Q.	.

# text = —Cal é o seu oficio?
—	Q_	—
Cal	Gnms	cal
é	Vpi30s	ser
o	Ddms	o
seu	Md3sms	seu
oficio	Scms	oficio
?	Q?	?

# text = —Afío coitelos e compoño paraugas.
—	Q_	—
Afío	Vpi10s	afiar
coitelos	Scmp	coitelo
e	Cc	e
compoño	Vpi10s	compoñer
paraugas	Scmp	paraugas
.	Q.	.

# text = —A que hora pasa o coche de liña?
—	Q_	—
A	P	a
que	Gdfs	que
hora	Scfs	hora
pasa	Vpi30s	pasar
o	Ddms	o
coche	Scms	coche
de	P	de
liña	Scfs	liña
?	Q?	?

# text = —Pasa cando lle cadra.
—	Q_	—
Pasa	Vpi30s	pasar
cando	Wr	cando
lle	Rad3as	lle
cadra	Vpi30s	cadrar
.	Q.	.

# text = —Marcha e non volvas —bisbou ela.
—	Q_	—
Marcha	V0m20s	marchar
e	Cc	e
non	Wn	non
volvas	Vps20s	volver
—	Q_	—
bisbou	Vei30s	bisbar
ela	Rtn3fs	el
.	Q.	.

# text = —Marcho, pero has de lembrarte de min.
—	Q_	—
Marcho	Vpi10s	marchar
,	Q,	,
pero	Cs	pero
has	Vpi20s	haber
de	P	de
lembrar	V0f000	lembrar
te	Raf2as	te
de	P	de
min	Rtp1as	min
.	Q.	.

# text = —Bícame, parvo.
—	Q_	—
Bica	V0m20s	bicar
me	Raa1as	me
,	Q,	,
parvo	A0ms	parvo
.	Q.	.

# text = —Como te atreves a vir aquí?
—	Q_	—
Como	Wg	como
te	Raf2as	te
atreves	Vpi20s	atrever
a	P	a
vir	V0f000	vir
aquí	Wn	aquí
?	Q?	?

# text = —Veño polo que é meu.
—	Q_	—
Veño	Vpi10s	vir
por	P	por
lo	Ddms	o
que	Tnms	que
é	Vpi30s	ser
meu	Mn1sms	meu
.	Q.	.

# text = —Acende o facho e ségueme.
—	Q_	—
Acende	V0m20s	acender
o	Ddms	o
facho	Scms	facho
e	Cc	e
segue	V0m20s	seguir
me	Raa1as	me
.	Q.	.

# text = —Ouves? Son as campás.
—	Q_	—
Ouves	Vpi20s	ouvir
?	Q?	?
Son	Vpi30p	ser
as	Ddfp	o
campás	Scfp	campá
.	Q.	.

# text = —Reza o que saibas.
—	Q_	—
Reza	V0m20s	rezar
o	Ddms	o
que	Tnms	que
saibas	Vps20s	saber
.	Q.	.

# text = —Non chores, prenda, que xa pasou.
—	Q_	—
Non	Wn	non
chores	Vps20s	chorar
,	Q,	,
prenda	Scfs	prenda
,	Q,	,
que	Cs	que
xa	Wn	xa
pasou	Vei30s	pasar
.	Q.	.

# text = —Comede, que arrefría.
—	Q_	—
Comede	V0m20p	comer
,	Q,	,
que	Cs	que
arrefría	Vpi30s	arrefriar
.	Q.	.

# text = —Deus llo pague, señora.
—	Q_	—
Deus	Sp00	Deus
lle	Rad3as	lle
o	Raa3ms	o
pague	Vps30s	pagar
,	Q,	,
señora	Scfs	señor
.	Q.	.

# text = —Entón casas ou non casas con ela?
—	Q_	—
Entón	Wn	entón
casas	Vpi20s	casar
ou	Cc	ou
non	Wn	non
casas	Vpi20s	casar
con	P	con
ela	Rtp3fs	el
?	Q?	?

# text = —Caso en setembro, se non chove.
—	Q_	—
Caso	Vpi10s	casar
en	P	en
setembro	Scms	setembro
,	Q,	,
se	Cs	se
non	Wn	non
chove	Vpi30s	chover
.	Q.	.

# text = —Ti mandas, xefa.
—	Q_	—
Ti	Rtn2as	ti
mandas	Vpi20s	mandar
,	Q,	,
xefa	Scfs	xefe
.	Q.	.

# text = —Eu non mando nada, só aconsello.
—	Q_	—
Eu	Rtn1as	eu
non	Wn	non
mando	Vpi10s	mandar
nada	Inns	nada
,	Q,	,
só	Wn	só
aconsello	Vpi10s	aconsellar
.	Q.	.

# text = —Aparta, que mancho.
—	Q_	—
Aparta	V0m20s	apartar
,	Q,	,
que	Cs	que
mancho	Vpi10s	manchar
.	Q.	.

# text = —Tira para diante e non mires atrás.
—	Q_	—
Tira	V0m20s	tirar
para	P	para
diante	Wn	diante
e	Cc	e
non	Wn	non
mires	Vps20s	mirar
atrás	Wn	atrás
.	Q.	.

# text = —Canta algo, que me aburro.
—	Q_	—
Canta	V0m20s	cantar
algo	Inns	algo
,	Q,	,
que	Cs	que
me	Raf1as	me
aburro	Vpi10s	aburrir
.	Q.	.

# text = —Que horas son estas de chegar?
—	Q_	—
Que	Gdfp	que
horas	Scfp	hora
son	Vpi30p	ser
estas	Enfp	este
de	P	de
chegar	V0f000	chegar
?	Q?	?

# text = —Perdín a noción do tempo —escusouse.
—	Q_	—
Perdín	Vei10s	perder
a	Ddfs	o
noción	Scfs	noción
de	P	de
o	Ddms	o
tempo	Scms	tempo
—	Q_	—
escusou	Vei30s	escusar
se	Rao3aa	se
.	Q.	.

# text = —Mentes —replicou o sarxento—, e mentes mal.
—	Q_	—
Mentes	Vpi20s	mentir
—	Q_	—
replicou	Vei30s	replicar
o	Ddms	o
sarxento	Scms	sarxento
—	Q_	—
,	Q,	,
e	Cc	e
mentes	Vpi20s	mentir
mal	Wn	mal
.	Q.	.

# text = —Vaite deitar —aconselloulle a nai.
—	Q_	—
Vai	V0m20s	ir
te	Raf2as	te
deitar	V0f000	deitar
—	Q_	—
aconsellou	Vei30s	aconsellar
lle	Rad3as	lle
a	Ddfs	o
nai	Scfs	nai
.	Q.	.

# text = —Abre ti, que eu estou en bata.
—	Q_	—
Abre	V0m20s	abrir
ti	Rtn2as	ti
,	Q,	,
que	Cs	que
eu	Rtn1as	eu
estou	Vpi10s	estar
en	P	en
bata	Scfs	bata
.	Q.	.

# text = —Cres que nos viron?
—	Q_	—
Cres	Vpi20s	crer
que	Cs	que
nos	Raa1ap	nos
viron	Vei30p	ver
?	Q?	?

# text = —Temo que si.
—	Q_	—
Temo	Vpi10s	temer
que	Cs	que
si	Wn	si
.	Q.	.

# text = Pingaba o teito sobre unha tina de cinc.
Pingaba	Vii30s	pingar
o	Ddms	o
teito	Scms	teito
sobre	P	sobre
unha	Difs	un
tina	Scfs	tina
de	P	de
cinc	Scms	cinc
.	Q.	.

# text = Zoaban as moscas arredor da lámpada.
Zoaban	Vii30p	zoar
as	Ddfp	o
moscas	Scfp	mosca
arredor de	P	arredor de
a	Ddfs	o
lámpada	Scfs	lámpada
.	Q.	.

# text = Petaron tres veces na porta.
Petaron	Vei30p	petar
tres	Ncdfp	tres
veces	Scfp	vez
en	P	en
a	Ddfs	o
porta	Scfs	porta
.	Q.	.

# text = Ouleou o lobo e calaron os cans.
Ouleou	Vei30s	oulear
o	Ddms	o
lobo	Scms	lobo
e	Cc	e
calaron	Vei30p	calar
os	Ddmp	o
cans	Scmp	can
.	Q.	.

# text = Escurecía e aínda quedaba medio eido por segar.
Escurecía	Vii30s	escurecer
e	Cc	e
aínda	Wn	aínda
quedaba	Vii30s	quedar
medio	A0ms	medio
eido	Scms	eido
por	P	por
segar	V0f000	segar
.	Q.	.

# text = Relampou detrás da serra.
Relampou	Vei30s	relampar
detrás	Wn	detrás
de	P	de
a	Ddfs	o
serra	Scfs	serra
.	Q.	.

# text = Crepitaba a leña verde na lareira.
Crepitaba	Vii30s	crepitar
a	Ddfs	o
leña	Scfs	leña
verde	A0fs	verde
en	P	en
a	Ddfs	o
lareira	Scfs	lareira
.	Q.	.

# text = Tropezou cunha raíz e caeu de fociños.
Tropezou	Vei30s	tropezar
con	P	con
unha	Difs	un
raíz	Scfs	raíz
e	Cc	e
caeu	Vei30s	caer
de	P	de
fociños	Scmp	fociño
.	Q.	.

# text = Engurrou o cello e mordeu o beizo.
Engurrou	Vei30s	engurrar
o	Ddms	o
cello	Scms	cello
e	Cc	e
mordeu	Vei30s	morder
o	Ddms	o
beizo	Scms	beizo
.	Q.	.

# text = Encolleu os ombros sen contestar.
Encolleu	Vei30s	encoller
os	Ddmp	o
ombros	Scmp	ombro
sen	P	sen
contestar	V0f000	contestar
.	Q.	.

# text = Enxugou as bágoas co mandil.
Enxugou	Vei30s	enxugar
as	Ddfp	o
bágoas	Scfp	bágoa
con	P	con
o	Ddms	o
mandil	Scms	mandil
.	Q.	.

# text = Remexeu nos petos e tirou unha chave enferruxada.
Remexeu	Vei30s	remexer
en	P	en
os	Ddmp	o
petos	Scmp	peto
e	Cc	e
tirou	Vei30s	tirar
unha	Difs	un
chave	Scfs	chave
enferruxada	A0fs	enferruxado
.	Q.	.

# text = Abaneou a cabeza, incrédula.
Abaneou	Vei30s	abanear
a	Ddfs	o
cabeza	Scfs	cabeza
,	Q,	,
incrédula	A0fs	incrédulo
.	Q.	.

# text = Bufou, deu media volta e bateu a porta.
Bufou	Vei30s	bufar
,	Q,	,
deu	Vei30s	dar
media	A0fs	medio
volta	Scfs	volta
e	Cc	e
bateu	Vei30s	bater
a	Ddfs	o
porta	Scfs	porta
.	Q.	.

# text = Persignouse antes de cruzar o adro.
Persignou	Vei30s	persignar
se	Rao3aa	se
antes	Wn	antes
de	P	de
cruzar	V0f000	cruzar
o	Ddms	o
adro	Scms	adro
.	Q.	.

# text = Agarimoulle o pelo ata que adormeceu.
Agarimou	Vei30s	agarimar
lle	Rad3as	lle
o	Ddms	o
pelo	Scms	pelo
ata	P	ata
que	Cs	que
adormeceu	Vei30s	adormecer
.	Q.	.

# text = Brillábanlle os ollos coma a un gato.
Brillaban	Vii30p	brillar
lle	Rad3as	lle
os	Ddmp	o
ollos	Scmp	ollo
coma	Cs	coma
a	P	a
un	Dims	un
gato	Scms	gato
.	Q.	.

# text = Pesáballe na conciencia aquela mentira.
Pesaba	Vii30s	pesar
lle	Rad3as	lle
en	P	en
a	Ddfs	o
conciencia	Scfs	conciencia
aquela	Edfs	aquel
mentira	Scfs	mentira
.	Q.	.

# text = Ardíanlle as meixelas de vergoña.
Ardían	Vii30p	arder
lle	Rad3as	lle
as	Ddfp	o
meixelas	Scfp	meixela
de	P	de
vergoña	Scfs	vergoña
.	Q.	.

# text = Ocorréuselle entón unha idea desatinada.
Ocorreu	Vei30s	ocorrer
se	Rao3aa	se
lle	Rad3as	lle
entón	Wn	entón
unha	Difs	un
idea	Scfs	idea
desatinada	A0fs	desatinado
.	Q.	.

# text = Achegóusenos un home de sombreiro.
Achegou	Vei30s	achegar
se	Rao3aa	se
nos	Rad1ap	nos
un	Dims	un
home	Scms	home
de	P	de
sombreiro	Scms	sombreiro
.	Q.	.

# text = Escapóuseme un suspiro.
Escapou	Vei30s	escapar
se	Rao3aa	se
me	Rad1as	me
un	Dims	un
suspiro	Scms	suspiro
.	Q.	.

# text = Arrincáronllo das mans.
Arrincaron	Vei30p	arrincar
lle	Rad3as	lle
o	Raa3ms	o
de	P	de
as	Ddfp	o
mans	Scfp	man
.	Q.	.

# text = Prometéravolo e cumpriuno.
Prometera	Vli30s	prometer
vos	Rad2ap	vos
lo	Raa3ms	o
e	Cc	e
cumpriu	Vei30s	cumprir
no	Raa3ms	o
.	Q.	.

# text = Vendeullas a un chamarileiro por catro patacóns.
Vendeu	Vei30s	vender
lle	Rad3as	lle
as	Raa3fp	o
a	P	a
un	Dims	un
chamarileiro	Scms	chamarileiro
por	P	por
catro	Ncdmp	catro
patacóns	Scmp	patacón
.	Q.	.

# text = Quixo berrar e non lle saíu a voz.
Quixo	Vei30s	querer
berrar	V0f000	berrar
e	Cc	e
non	Wn	non
lle	Rad3as	lle
saíu	Vei30s	saír
a	Ddfs	o
voz	Scfs	voz
.	Q.	.

# text = Houbo un silencio longo e incómodo.
Houbo	Vei30s	haber
un	Dims	un
silencio	Scms	silencio
longo	A0ms	longo
e	Cc	e
incómodo	A0ms	incómodo
.	Q.	.

# text = Puxo a mesa para dous, por costume.
Puxo	Vei30s	poñer
a	Ddfs	o
mesa	Scfs	mesa
para	P	para
dous	Ncnmp	dous
,	Q,	,
por	P	por
costume	Scms	costume
.	Q.	.

# text = Trouxeron o ferido nun carro de bois.
Trouxeron	Vei30p	traer
o	Ddms	o
ferido	Scms	ferido
en	P	en
un	Dims	un
carro	Scms	carro
de	P	de
bois	Scmp	boi
.	Q.	.

# text = Xace alí desde hai un século.
Xace	Vpi30s	xacer
alí	Wn	alí
desde	P	desde
hai	Vpi30s	haber
un	Ncdms	un
século	Scms	século
.	Q.	.

# text = Cae a tarde sobre os milleirais.
Cae	Vpi30s	caer
a	Ddfs	o
tarde	Scfs	tarde
sobre	P	sobre
os	Ddmp	o
milleirais	Scmp	milleiral
.	Q.	.

# text = Sobe a néboa do río e borra os camiños.
Sobe	Vpi30s	subir
a	Ddfs	o
néboa	Scfs	néboa
de	P	de
o	Ddms	o
río	Scms	río
e	Cc	e
borra	Vpi30s	borrar
os	Ddmp	o
camiños	Scmp	camiño
.	Q.	.

# text = Chega o outono e baléiranse as rúas.
Chega	Vpi30s	chegar
o	Ddms	o
outono	Scms	outono
e	Cc	e
baleiran	Vpi30p	baleirar
se	Rao3aa	se
as	Ddfp	o
rúas	Scfp	rúa
.	Q.	.

# text = Pasa un ciclista, ladra un can, péchase unha contra.
Pasa	Vpi30s	pasar
un	Dims	un
ciclista	Scms	ciclista
,	Q,	,
ladra	Vpi30s	ladrar
un	Dims	un
can	Scms	can
,	Q,	,
pecha	Vpi30s	pechar
se	Rao3aa	se
unha	Difs	un
contra	Scfs	contra
.	Q.	.

# text = Canta o galo e esperta a aldea.
Canta	Vpi30s	cantar
o	Ddms	o
galo	Scms	galo
e	Cc	e
esperta	Vpi30s	espertar
a	Ddfs	o
aldea	Scfs	aldea
.	Q.	.

# text = Dorme a cidade baixo a xeada.
Dorme	Vpi30s	durmir
a	Ddfs	o
cidade	Scfs	cidade
baixo	P	baixo
a	Ddfs	o
xeada	Scfs	xeada
.	Q.	.

# text = Queda un cheiro a pólvora no aire.
Queda	Vpi30s	quedar
un	Dims	un
cheiro	Scms	cheiro
a	P	a
pólvora	Scfs	pólvora
en	P	en
o	Ddms	o
aire	Scms	aire
.	Q.	.

# text = Arde o monte por tres frontes.
Arde	Vpi30s	arder
o	Ddms	o
monte	Scms	monte
por	P	por
tres	Ncdfp	tres
frontes	Scfp	fronte
.	Q.	.

# text = Baixa o paro por cuarto mes consecutivo.
Baixa	Vpi30s	baixar
o	Ddms	o
paro	Scms	paro
por	P	por
cuarto	Nodms	cuarto
mes	Scms	mes
consecutivo	A0ms	consecutivo
.	Q.	.

# text = Dimite a concelleira de Urbanismo.
Dimite	Vpi30s	dimitir
a	Ddfs	o
concelleira	Scfs	concelleiro
de	P	de
Urbanismo	Sp00	Urbanismo
.	Q.	.

# text = Aparece con vida o mariñeiro desaparecido.
Aparece	Vpi30s	aparecer
con	P	con
vida	Scfs	vida
o	Ddms	o
mariñeiro	Scms	mariñeiro
desaparecido	A0ms	desaparecido
.	Q.	.

# text = Arranca a campaña da centola.
Arranca	Vpi30s	arrancar
a	Ddfs	o
campaña	Scfs	campaña
de	P	de
a	Ddfs	o
centola	Scfs	centola
.	Q.	.

# text = Pecha a última ferraxaría do barrio.
Pecha	Vpi30s	pechar
a	Ddfs	o
última	A0fs	último
ferraxaría	Scfs	ferraxaría
de	P	de
o	Ddms	o
barrio	Scms	barrio
.	Q.	.

# text = Rescatan un golfiño varado nun areal.
Rescatan	Vpi30p	rescatar
un	Dims	un
golfiño	Scms	golfiño
varado	V0p0ms	varar
en	P	en
un	Dims	un
areal	Scms	areal
.	Q.	.

# text = Investigan unha vertedura no regato.
Investigan	Vpi30p	investigar
unha	Difs	un
vertedura	Scfs	vertedura
en	P	en
o	Ddms	o
regato	Scms	regato
.	Q.	.

# text = Alerta laranxa no litoral
Alerta	Scfs	alerta
laranxa	A0fs	laranxa
en	P	en
o	Ddms	o
litoral	Scms	litoral

# text = Folga do transporte escolar
Folga	Scfs	folga
de	P	de
o	Ddms	o
transporte	Scms	transporte
escolar	A0ms	escolar

# text = Marcha contra o peche do paritorio
Marcha	Scfs	marcha
contra	P	contra
o	Ddms	o
peche	Scms	peche
de	P	de
o	Ddms	o
paritorio	Scms	paritorio

# text = Queixas polo ruído das terrazas
Queixas	Scfp	queixa
por	P	por
lo	Ddms	o
ruído	Scms	ruído
de	P	de
as	Ddfp	o
terrazas	Scfp	terraza

# text = Roubo nunha xoiaría do centro
Roubo	Scms	roubo
en	P	en
unha	Difs	un
xoiaría	Scfs	xoiaría
de	P	de
o	Ddms	o
centro	Scms	centro

# text = Subida histórica do prezo do leite
Subida	Scfs	subida
histórica	A0fs	histórico
de	P	de
o	Ddms	o
prezo	Scms	prezo
de	P	de
o	Ddms	o
leite	Scms	leite

# text = Breixo mira o mar e cala.
Breixo	Spm0	Breixo
mira	Vpi30s	mirar
o	Ddms	o
mar	Scms	mar
e	Cc	e
cala	Vpi30s	calar
.	Q.	.

# text = Aldara cose redes no peirao.
Aldara	Spf0	Aldara
cose	Vpi30s	coser
redes	Scfp	rede
en	P	en
o	Ddms	o
peirao	Scms	peirao
.	Q.	.

# text = Roi garda un segredo desde neno.
Roi	Spm0	Roi
garda	Vpi30s	gardar
un	Dims	un
segredo	Scms	segredo
desde	P	desde
neno	Scms	neno
.	Q.	.

# text = Xiana conta as moedas e suspira.
Xiana	Spf0	Xiana
conta	Vpi30s	contar
as	Ddfp	o
moedas	Scfp	moeda
e	Cc	e
suspira	Vpi30s	suspirar
.	Q.	.

# text = Lúa, deixa o gato en paz.
Lúa	Spf0	Lúa
,	Q,	,
deixa	V0m20s	deixar
o	Ddms	o
gato	Scms	gato
en	P	en
paz	Scfs	paz
.	Q.	.

# text = Paz chegou a última, coma sempre.
Paz	Spf0	Paz
chegou	Vei30s	chegar
a	Ddfs	o
última	A0fs	último
,	Q,	,
coma	Cs	coma
sempre	Wn	sempre
.	Q.	.

# text = Alba pinta as unllas de azul.
Alba	Spf0	Alba
pinta	Vpi30s	pintar
as	Ddfp	o
unllas	Scfp	unlla
de	P	de
azul	Scms	azul
.	Q.	.

# text = Nuno marca o ritmo co pé.
Nuno	Spm0	Nuno
marca	Vpi30s	marcar
o	Ddms	o
ritmo	Scms	ritmo
con	P	con
o	Ddms	o
pé	Scms	pé
.	Q.	.

# text = Estrela fecha a tenda ás oito.
Estrela	Spf0	Estrela
fecha	Vpi30s	fechar
a	Ddfs	o
tenda	Scfs	tenda
a	P	a
as	Ddfp	o
oito	Ncnfp	oito
.	Q.	.

# text = Pilar rega os xeranios do balcón.
Pilar	Spf0	Pilar
rega	Vpi30s	regar
os	Ddmp	o
xeranios	Scmp	xeranio
de	P	de
o	Ddms	o
balcón	Scms	balcón
.	Q.	.

# text = Consolo vivía soa desde que enviuvara.
Consolo	Spf0	Consolo
vivía	Vii30s	vivir
soa	A0fs	só
desde	P	desde
que	Cs	que
enviuvara	Vli30s	enviuvar
.	Q.	.

# text = Amparo non quixo saber nada do asunto.
Amparo	Spf0	Amparo
non	Wn	non
quixo	Vei30s	querer
saber	V0f000	saber
nada	Inns	nada
de	P	de
o	Ddms	o
asunto	Scms	asunto
.	Q.	.

# text = Mariña estuda para notaria.
Mariña	Spf0	Mariña
estuda	Vpi30s	estudar
para	P	para
notaria	Scfs	notario
.	Q.	.

# text = Cándido fora carteiro antes da guerra.
Cándido	Spm0	Cándido
fora	Vli30s	ser
carteiro	Scms	carteiro
antes	Wn	antes
de	P	de
a	Ddfs	o
guerra	Scfs	guerra
.	Q.	.

# text = Breogán fora á vila vender uns años.
Breogán	Spm0	Breogán
fora	Vli30s	ir
a	P	a
a	Ddfs	o
vila	Scfs	vila
vender	V0f000	vender
uns	Dimp	un
años	Scmp	año
.	Q.	.

# text = Comba levou as ovellas ao monte.
Comba	Spf0	Comba
levou	Vei30s	levar
as	Ddfp	o
ovellas	Scfp	ovella
a	P	a
o	Ddms	o
monte	Scms	monte
.	Q.	.

# text = Eloi, colle o teléfono, que estou na ducha.
Eloi	Spm0	Eloi
,	Q,	,
colle	V0m20s	coller
o	Ddms	o
teléfono	Scms	teléfono
,	Q,	,
que	Cs	que
estou	Vpi10s	estar
en	P	en
a	Ddfs	o
ducha	Scfs	ducha
.	Q.	.

# text = Iria, presta o lapis a teu irmán.
Iria	Spf0	Iria
,	Q,	,
presta	V0m20s	prestar
o	Ddms	o
lapis	Scms	lapis
a	P	a
teu	Md2sms	teu
irmán	Scms	irmán
.	Q.	.

# text = Carme presta diñeiro a medio barrio.
Carme	Spf0	Carme
presta	Vpi30s	prestar
diñeiro	Scms	diñeiro
a	P	a
medio	A0ms	medio
barrio	Scms	barrio
.	Q.	.

# text = Papá ronca no sofá coa tele acesa.
Papá	Scms	papá
ronca	Vpi30s	roncar
en	P	en
o	Ddms	o
sofá	Scms	sofá
con	P	con
a	Ddfs	o
tele	Scfs	tele
acesa	A0fs	aceso
.	Q.	.

# text = Papá, mira o que debuxei.
Papá	Scms	papá
,	Q,	,
mira	V0m20s	mirar
o	Ddms	o
que	Tnms	que
debuxei	Vei10s	debuxar
.	Q.	.

# text = Silencio absoluto na sala.
Silencio	Scms	silencio
absoluto	A0ms	absoluto
en	P	en
a	Ddfs	o
sala	Scfs	sala
.	Q.	.

# text = Noite pecha, sen unha estrela.
Noite	Scfs	noite
pecha	A0fs	pecho
,	Q,	,
sen	P	sen
unha	Difs	un
estrela	Scfs	estrela
.	Q.	.

# text = Pedra sobre pedra, ergueron o valado.
Pedra	Scfs	pedra
sobre	P	sobre
pedra	Scfs	pedra
,	Q,	,
ergueron	Vei30p	erguer
o	Ddms	o
valado	Scms	valado
.	Q.	.

# text = Lume e fume por todas as partes.
Lume	Scms	lume
e	Cc	e
fume	Scms	fume
por	P	por
todas	Idfp	todo
as	Ddfp	o
partes	Scfp	parte
.	Q.	.

# text = Cansa de agardar, colleu o abrigo e marchou.
Cansa	A0fs	canso
de	P	de
agardar	V0f000	agardar
,	Q,	,
colleu	Vei30s	coller
o	Ddms	o
abrigo	Scms	abrigo
e	Cc	e
marchou	Vei30s	marchar
.	Q.	.

# text = Cansa moito subir tantas escaleiras.
Cansa	Vpi30s	cansar
moito	Wn	moito
subir	V0f000	subir
tantas	Idfp	tanto
escaleiras	Scfp	escaleira
.	Q.	.

# text = Farto de promesas, o pobo saíu á rúa.
Farto	A0ms	farto
de	P	de
promesas	Scfp	promesa
,	Q,	,
o	Ddms	o
pobo	Scms	pobo
saíu	Vei30s	saír
a	P	a
a	Ddfs	o
rúa	Scfs	rúa
.	Q.	.

# text = Descalza e despeiteada, asomou á porta.
Descalza	A0fs	descalzo
e	Cc	e
despeiteada	A0fs	despeiteado
,	Q,	,
asomou	Vei30s	asomar
a	P	a
a	Ddfs	o
porta	Scfs	porta
.	Q.	.

# text = Sentado no limiar, o avó debullaba fabas.
Sentado	V0p0ms	sentar
en	P	en
o	Ddms	o
limiar	Scms	limiar
,	Q,	,
o	Ddms	o
avó	Scms	avó
debullaba	Vii30s	debullar
fabas	Scfp	faba
.	Q.	.

# text = Morta de sono, apagou o televisor.
Morta	A0fs	morto
de	P	de
sono	Scms	sono
,	Q,	,
apagou	Vei30s	apagar
o	Ddms	o
televisor	Scms	televisor
.	Q.	.

# text = Seca a roupa, recolleuna e dobrouna.
Seca	A0fs	seco
a	Ddfs	o
roupa	Scfs	roupa
,	Q,	,
recolleu	Vei30s	recoller
na	Raa3fs	o
e	Cc	e
dobrou	Vei30s	dobrar
na	Raa3fs	o
.	Q.	.

# text = Limpa coma unha patena quedou a cociña.
Limpa	A0fs	limpo
coma	Cs	coma
unha	Difs	un
patena	Scfs	patena
quedou	Vei30s	quedar
a	Ddfs	o
cociña	Scfs	cociña
.	Q.	.

# text = Libre por fin, respirou fondo.
Libre	A0as	libre
por fin	Wn	por fin
,	Q,	,
respirou	Vei30s	respirar
fondo	Wn	fondo
.	Q.	.

# text = Mozos e vellos bailaron ata o amencer.
Mozos	Scmp	mozo
e	Cc	e
vellos	Scmp	vello
bailaron	Vei30p	bailar
ata	P	ata
o	Ddms	o
amencer	Scms	amencer
.	Q.	.

# text = Homes armados gardaban a entrada.
Homes	Scmp	home
armados	A0mp	armado
gardaban	Vii30p	gardar
a	Ddfs	o
entrada	Scfs	entrada
.	Q.	.

# text = Cartas, fotos e recibos cubrían o chan.
Cartas	Scfp	carta
,	Q,	,
fotos	Scfp	foto
e	Cc	e
recibos	Scmp	recibo
cubrían	Vii30p	cubrir
o	Ddms	o
chan	Scms	chan
.	Q.	.

# text = Contas claras evitan desgustos.
Contas	Scfp	conta
claras	A0fp	claro
evitan	Vpi30p	evitar
desgustos	Scmp	desgusto
.	Q.	.

# text = Preguntas coma esa non teñen resposta.
Preguntas	Scfp	pregunta
coma	Cs	coma
esa	Enfs	ese
non	Wn	non
teñen	Vpi30p	ter
resposta	Scfs	resposta
.	Q.	.

# text = Preguntas demasiado, rapaza.
Preguntas	Vpi20s	preguntar
demasiado	Wn	demasiado
,	Q,	,
rapaza	Scfs	rapaz
.	Q.	.

# text = Visitas pouco a túa madriña.
Visitas	Vpi20s	visitar
pouco	Wn	pouco
a	Ddfs	o
túa	Md2sfs	teu
madriña	Scfs	madriña
.	Q.	.

# text = Visitas guiadas todos os sábados
Visitas	Scfp	visita
guiadas	V0p0fp	guiar
todos	Idmp	todo
os	Ddmp	o
sábados	Scmp	sábado

# text = Dúbidas non lle faltaban.
Dúbidas	Scfp	dúbida
non	Wn	non
lle	Rad3as	lle
faltaban	Vii30p	faltar
.	Q.	.

# text = Gañas tiña, pero faltáballe valor.
Gañas	Scfp	gaña
tiña	Vii30s	ter
,	Q,	,
pero	Cs	pero
faltaba	Vii30s	faltar
lle	Rad3as	lle
valor	Scms	valor
.	Q.	.

# text = Gañas sempre porque fas trampas.
Gañas	Vpi20s	gañar
sempre	Wn	sempre
porque	Cs	porque
fas	Vpi20s	facer
trampas	Scfp	trampa
.	Q.	.

# text = Cantos anos levas embarcado?
Cantos	Gdmp	canto
anos	Scmp	ano
levas	Vpi20s	levar
embarcado	V0p0ms	embarcar
?	Q?	?

# text = Que che dixo exactamente a avogada?
Que	Gnaa	que
che	Rad2as	che
dixo	Vei30s	dicir
exactamente	Wn	exactamente
a	Ddfs	o
avogada	Scfs	avogado
?	Q?	?

# text = Que mosca te picou?
Que	Gdfs	que
mosca	Scfs	mosca
te	Raa2as	te
picou	Vei30s	picar
?	Q?	?

# text = Con que pagas, con tarxeta ou en efectivo?
Con	P	con
que	Gnaa	que
pagas	Vpi20s	pagar
,	Q,	,
con	P	con
tarxeta	Scfs	tarxeta
ou	Cc	ou
en efectivo	Wn	en efectivo
?	Q?	?

# text = En que andas metido?
En	P	en
que	Gnaa	que
andas	Vpi20s	andar
metido	V0p0ms	meter
?	Q?	?

# text = Para que serve esta panca?
Para	P	para
que	Gnaa	que
serve	Vpi30s	servir
esta	Edfs	este
panca	Scfs	panca
?	Q?	?

# text = Desde cando usas lentes?
Desde	P	desde
cando	Wg	cando
usas	Vpi20s	usar
lentes	Scfp	lente
?	Q?	?

# text = A canto vai hoxe a pescada?
A	Ddfs	o
canto	Gnms	canto
vai	Vpi30s	ir
hoxe	Wn	hoxe
a	Ddfs	o
pescada	Scfs	pescada
?	Q?	?

# text = Cales prefires, as verdes ou as negras?
Cales	Gnfp	cal
prefires	Vpi20s	preferir
,	Q,	,
as	Ddfp	o
verdes	A0fp	verde
ou	Cc	ou
as	Ddfp	o
negras	A0fp	negro
?	Q?	?

# text = De quen son estas zocas?
De	P	de
quen	Gnas	quen
son	Vpi30p	ser
estas	Edfp	este
zocas	Scfp	zoca
?	Q?	?

# text = Por onde se vai ao cemiterio?
Por	P	por
onde	Wg	onde
se	Rao3aa	se
vai	Vpi30s	ir
a	P	a
o	Ddms	o
cemiterio	Scms	cemiterio
?	Q?	?

# text = Quen manda aquí?
Quen	Gnas	quen
manda	Vpi30s	mandar
aquí	Wn	aquí
?	Q?	?

# text = Que tal dormes ultimamente?
Que	Gnaa	que
tal	Wn	tal
dormes	Vpi20s	durmir
ultimamente	Wn	ultimamente
?	Q?	?

# text = Seica non me coñeces?
Seica	Wn	seica
non	Wn	non
me	Raa1as	me
coñeces	Vpi20s	coñecer
?	Q?	?

# text = Tocas algún instrumento?
Tocas	Vpi20s	tocar
algún	Idms	algún
instrumento	Scms	instrumento
?	Q?	?

# text = Fumas ou deixáchelo?
Fumas	Vpi20s	fumar
ou	Cc	ou
deixaches	Vei20s	deixar
lo	Raa3ms	o
?	Q?	?

# text = Votas aquí ou na aldea?
Votas	Vpi20s	votar
aquí	Wn	aquí
ou	Cc	ou
en	P	en
a	Ddfs	o
aldea	Scfs	aldea
?	Q?	?

# text = Bailas comigo esta peza?
Bailas	Vpi20s	bailar
comigo	Rtp1as	comigo
esta	Edfs	este
peza	Scfs	peza
?	Q?	?

# text = Cociñas ti ou pedimos algo?
Cociñas	Vpi20s	cociñar
ti	Rtn2as	ti
ou	Cc	ou
pedimos	Vpi10p	pedir
algo	Inns	algo
?	Q?	?

# text = Apostas algo a que non vén?
Apostas	Vpi20s	apostar
algo	Inns	algo
a	P	a
que	Cs	que
non	Wn	non
vén	Vpi30s	vir
?	Q?	?

# text = Axudas ou estorbas?
Axudas	Vpi20s	axudar
ou	Cc	ou
estorbas	Vpi20s	estorbar
?	Q?	?

# text = Non sabía que facer nin a quen acudir.
Non	Wn	non
sabía	Vii10s	saber
que	Gnaa	que
facer	V0f000	facer
nin	Cc	nin
a	P	a
quen	Gnas	quen
acudir	V0f000	acudir
.	Q.	.

# text = Preguntoulle canto debía e onde tiña que asinar.
Preguntou	Vei30s	preguntar
lle	Rad3as	lle
canto	Gnms	canto
debía	Vii30s	deber
e	Cc	e
onde	Wg	onde
tiña	Vii30s	ter
que	Cs	que
asinar	V0f000	asinar
.	Q.	.

# text = Ignoro como o conseguiu.
Ignoro	Vpi10s	ignorar
como	Wg	como
o	Raa3ms	o
conseguiu	Vei30s	conseguir
.	Q.	.

# text = Depende de que tren collas.
Depende	Vpi30s	depender
de	P	de
que	Gdms	que
tren	Scms	tren
collas	Vps20s	coller
.	Q.	.

# text = Que vergoña pasei!
Que	Gdfs	que
vergoña	Scfs	vergoña
pasei	Vei10s	pasar
!	Q!	!

# text = Como medraches, rapaz!
Como	Wg	como
medraches	Vei20s	medrar
,	Q,	,
rapaz	Scms	rapaz
!	Q!	!

# text = Canto tempo sen verte!
Canto	Gdms	canto
tempo	Scms	tempo
sen	P	sen
ver	V0f000	ver
te	Raa2as	te
!	Q!	!

# text = Que lonxe queda todo!
Que	Gnaa	que
lonxe	Wn	lonxe
queda	Vpi30s	quedar
todo	Inms	todo
!	Q!	!

