# Model-written and model-labelled.

# text = O garda abre a cancela, saúda e volve á garita.
O	Ddms	o
garda	Scms	garda
abre	Vpi30s	abrir
a	Ddfs	o
cancela	Scfs	cancela
,	Q,	,
saúda	Vpi30s	saudar
e	Cc	e
volve	Vpi30s	volver
a	P	a
a	Ddfs	o
garita	Scfs	garita
.	Q.	.

# text = A nena colle unha cuncha, lávaa e gárdaa no peto.
A	Ddfs	o
nena	Scfs	neno
colle	Vpi30s	coller
unha	Difs	un
cuncha	Scfs	cuncha
,	Q,	,
lava	Vpi30s	lavar
a	Raa3fs	o
e	Cc	e
garda	Vpi30s	gardar
a	Raa3fs	o
en	P	en
o	Ddms	o
peto	Scms	peto
.	Q.	.

# text = Meu irmán chega, cea e déitase sen dicir palabra.
Meu	Md1sms	meu
irmán	Scms	irmán
chega	Vpi30s	chegar
,	Q,	,
cea	Vpi30s	cear
e	Cc	e
deita	Vpi30s	deitar
se	Rao3aa	se
sen	P	sen
dicir	V0f000	dicir
palabra	Scfs	palabra
.	Q.	.

# text = A bomba extrae a auga e impúlsaa ata o depósito.
A	Ddfs	o
bomba	Scfs	bomba
extrae	Vpi30s	extraer
a	Ddfs	o
auga	Scfs	auga
e	Cc	e
impulsa	Vpi30s	impulsar
a	Raa3fs	o
ata	P	ata
o	Ddms	o
depósito	Scms	depósito
.	Q.	.

# text = O vento arrinca tellas e derruba un poste.
O	Ddms	o
vento	Scms	vento
arrinca	Vpi30s	arrincar
tellas	Scfp	tella
e	Cc	e
derruba	Vpi30s	derrubar
un	Dims	un
poste	Scms	poste
.	Q.	.

# text = A alcaldesa inaugura o parque e promete outro.
A	Ddfs	o
alcaldesa	Scfs	alcalde
inaugura	Vpi30s	inaugurar
o	Ddms	o
parque	Scms	parque
e	Cc	e
promete	Vpi30s	prometer
outro	Inms	outro
.	Q.	.

# text = Cada mañá, Lois muxe as vacas e limpa a corte.
Cada	Idfs	cada
mañá	Scfs	mañá
,	Q,	,
Lois	Spm0	Lois
muxe	Vpi30s	muxir
as	Ddfp	o
vacas	Scfp	vaca
e	Cc	e
limpa	Vpi30s	limpar
a	Ddfs	o
corte	Scfs	corte
.	Q.	.

# text = Cando pode, a miña veciña baixa e bota unha man.
Cando	Wr	cando
pode	Vpi30s	poder
,	Q,	,
a	Ddfs	o
miña	Md1sfs	meu
veciña	Scfs	veciño
baixa	Vpi30s	baixar
e	Cc	e
bota	Vpi30s	botar
unha	Difs	un
man	Scfs	man
.	Q.	.

# text = Se ten tempo, pasa pola biblioteca e le os xornais que lle gardan.
Se	Cs	se
ten	Vpi30s	ter
tempo	Scms	tempo
,	Q,	,
pasa	Vpi30s	pasar
por	P	por
la	Ddfs	o
biblioteca	Scfs	biblioteca
e	Cc	e
le	Vpi30s	ler
os	Ddmp	o
xornais	Scmp	xornal
que	Tnmp	que
lle	Rad3as	lle
gardan	Vpi30p	gardar
.	Q.	.

# text = Ao final, o heroe escapa e salva a irmá.
A	P	a
o	Ddms	o
final	Scms	final
,	Q,	,
o	Ddms	o
heroe	Scms	heroe
escapa	Vpi30s	escapar
e	Cc	e
salva	Vpi30s	salvar
a	Ddfs	o
irmá	Scfs	irmán
.	Q.	.

# text = Despois, a máquina sela o envase e pega a etiqueta.
Despois	Wn	despois
,	Q,	,
a	Ddfs	o
máquina	Scfs	máquina
sela	Vpi30s	selar
o	Ddms	o
envase	Scms	envase
e	Cc	e
pega	Vpi30s	pegar
a	Ddfs	o
etiqueta	Scfs	etiqueta
.	Q.	.

# text = No inverno, o sol apenas asoma e quenta pouco.
En	P	en
o	Ddms	o
inverno	Scms	inverno
,	Q,	,
o	Ddms	o
sol	Scms	sol
apenas	Wn	apenas
asoma	Vpi30s	asomar
e	Cc	e
quenta	Vpi30s	quentar
pouco	Wn	pouco
.	Q.	.

# text = A gata mía, rabuña a porta e espera.
A	Ddfs	o
gata	Scfs	gato
mía	Vpi30s	miar
,	Q,	,
rabuña	Vpi30s	rabuñar
a	Ddfs	o
porta	Scfs	porta
e	Cc	e
espera	Vpi30s	esperar
.	Q.	.

# text = Este xarope calma a tose e axuda a durmir.
Este	Edms	este
xarope	Scms	xarope
calma	Vpi30s	calmar
a	Ddfs	o
tose	Scfs	tose
e	Cc	e
axuda	Vpi30s	axudar
a	P	a
durmir	V0f000	durmir
.	Q.	.

# text = O concello asfalta a pista e cambia os farois.
O	Ddms	o
concello	Scms	concello
asfalta	Vpi30s	asfaltar
a	Ddfs	o
pista	Scfs	pista
e	Cc	e
cambia	Vpi30s	cambiar
os	Ddmp	o
farois	Scmp	farol
.	Q.	.

# text = A autora mestura xéneros e xoga co lector.
A	Ddfs	o
autora	Scfs	autor
mestura	Vpi30s	mesturar
xéneros	Scmp	xénero
e	Cc	e
xoga	Vpi30s	xogar
con	P	con
o	Ddms	o
lector	Scms	lector
.	Q.	.

# text = Ás veces chora, pero logo esquece e ri.
A as veces	Wn	a as veces
chora	Vpi30s	chorar
,	Q,	,
pero	Cs	pero
logo	Wn	logo
esquece	Vpi30s	esquecer
e	Cc	e
ri	Vpi30s	rir
.	Q.	.

# text = Nunca avisa, entra e senta onde lle parece.
Nunca	Wn	nunca
avisa	Vpi30s	avisar
,	Q,	,
entra	Vpi30s	entrar
e	Cc	e
senta	Vpi30s	sentar
onde	Wr	onde
lle	Rad3as	lle
parece	Vpi30s	parecer
.	Q.	.

# text = El cociña e ela frega.
El	Rtn3ms	el
cociña	Vpi30s	cociñar
e	Cc	e
ela	Rtn3fs	el
frega	Vpi30s	fregar
.	Q.	.

# text = Disque gaña moito e gasta máis.
Disque	Wn	disque
gaña	Vpi30s	gañar
moito	Wn	moito
e	Cc	e
gasta	Vpi30s	gastar
máis	Wn	máis
.	Q.	.

# text = Se tes frío, pecha a ventá e colle a miña chaqueta.
Se	Cs	se
tes	Vpi20s	ter
frío	Scms	frío
,	Q,	,
pecha	V0m20s	pechar
a	Ddfs	o
ventá	Scfs	ventá
e	Cc	e
colle	V0m20s	coller
a	Ddfs	o
miña	Md1sfs	meu
chaqueta	Scfs	chaqueta
.	Q.	.

# text = Cando volvas, merca leite e recolle o paquete.
Cando	Wr	cando
volvas	Vps20s	volver
,	Q,	,
merca	V0m20s	mercar
leite	Scms	leite
e	Cc	e
recolle	V0m20s	recoller
o	Ddms	o
paquete	Scms	paquete
.	Q.	.

# text = Se queres adelgazar, camiña máis e cea menos.
Se	Cs	se
queres	Vpi20s	querer
adelgazar	V0f000	adelgazar
,	Q,	,
camiña	V0m20s	camiñar
máis	Wn	máis
e	Cc	e
cea	V0m20s	cear
menos	Wn	menos
.	Q.	.

# text = Mentres esperas, pon a mesa e corta o queixo.
Mentres	Cs	mentres
esperas	Vpi20s	esperar
,	Q,	,
pon	V0m20s	poñer
a	Ddfs	o
mesa	Scfs	mesa
e	Cc	e
corta	V0m20s	cortar
o	Ddms	o
queixo	Scms	queixo
.	Q.	.

# text = Xa que estás de pé, acende a luz.
Xa que	Cs	xa que
estás	Vpi20s	estar
de pé	Wn	de pé
,	Q,	,
acende	V0m20s	acender
a	Ddfs	o
luz	Scfs	luz
.	Q.	.

# text = Se non me cres, mira ti mesmo.
Se	Cs	se
non	Wn	non
me	Rad1as	me
cres	Vpi20s	crer
,	Q,	,
mira	V0m20s	mirar
ti	Rtn2ms	ti
mesmo	Inms	mesmo
.	Q.	.

# text = En canto saibas algo, avisa.
En canto	Cs	en canto
saibas	Vps20s	saber
algo	Inns	algo
,	Q,	,
avisa	V0m20s	avisar
.	Q.	.

# text = Aínda que che custe, pide perdón.
Aínda que	Cs	aínda que
che	Rad2as	che
custe	Vps30s	custar
,	Q,	,
pide	V0m20s	pedir
perdón	Scms	perdón
.	Q.	.

# text = Se te cansas, senta un pouco e bebe.
Se	Cs	se
te	Raf2as	te
cansas	Vpi20s	cansar
,	Q,	,
senta	V0m20s	sentar
un pouco	Wn	un pouco
e	Cc	e
bebe	V0m20s	beber
.	Q.	.

# text = Antes de que se che esqueza, apunta o número.
Antes	Wn	antes
de	P	de
que	Cs	que
se	Rao3aa	se
che	Rad2as	che
esqueza	Vps30s	esquecer
,	Q,	,
apunta	V0m20s	apuntar
o	Ddms	o
número	Scms	número
.	Q.	.

# text = Cando o vexas, dálle recordos e pregúntalle pola nai.
Cando	Wr	cando
o	Raa3ms	o
vexas	Vps20s	ver
,	Q,	,
dá	V0m20s	dar
lle	Rad3ms	lle
recordos	Scmp	recordo
e	Cc	e
pregunta	V0m20s	preguntar
lle	Rad3ms	lle
por	P	por
la	Ddfs	o
nai	Scfs	nai
.	Q.	.

# text = Rapaz, ergue de aí e axuda a túa avoa.
Rapaz	Scms	rapaz
,	Q,	,
ergue	V0m20s	erguer
de	P	de
aí	Wn	aí
e	Cc	e
axuda	V0m20s	axudar
a	P	a
túa	Md2sfs	teu
avoa	Scfs	avó
.	Q.	.

# text = Cariño, baixa o volume, que non oio.
Cariño	Scms	cariño
,	Q,	,
baixa	V0m20s	baixar
o	Ddms	o
volume	Scms	volume
,	Q,	,
que	Cs	que
non	Wn	non
oio	Vpi10s	oír
.	Q.	.

# text = Veña, remata o prato e lava os dentes.
Veña	Y	veña
,	Q,	,
remata	V0m20s	rematar
o	Ddms	o
prato	Scms	prato
e	Cc	e
lava	V0m20s	lavar
os	Ddmp	o
dentes	Scmp	dente
.	Q.	.

# text = Mellor deixa o coche e vai andando.
Mellor	Wn	mellor
deixa	V0m20s	deixar
o	Ddms	o
coche	Scms	coche
e	Cc	e
vai	V0m20s	ir
andando	V0x000	andar
.	Q.	.

# text = Por se acaso, leva o paraugas.
Por se acaso	Wn	por se acaso
,	Q,	,
leva	V0m20s	levar
o	Ddms	o
paraugas	Scms	paraugas
.	Q.	.

# text = Esta vez escoita antes de falar.
Esta	Edfs	este
vez	Scfs	vez
escoita	V0m20s	escoitar
antes	Wn	antes
de	P	de
falar	V0f000	falar
.	Q.	.

# text = Mañá sen falta, chama ao banco e anula a tarxeta.
Mañá	Wn	mañá
sen falta	Wn	sen falta
,	Q,	,
chama	V0m20s	chamar
a	P	a
o	Ddms	o
banco	Scms	banco
e	Cc	e
anula	V0m20s	anular
a	Ddfs	o
tarxeta	Scfs	tarxeta
.	Q.	.

# text = Sobre a mesa tes a lista, repásaa.
Sobre	P	sobre
a	Ddfs	o
mesa	Scfs	mesa
tes	Vpi20s	ter
a	Ddfs	o
lista	Scfs	lista
,	Q,	,
repasa	V0m20s	repasar
a	Raa3fs	o
.	Q.	.

# text = Non discutas e obedece.
Non	Wn	non
discutas	Vps20s	discutir
e	Cc	e
obedece	V0m20s	obedecer
.	Q.	.

# text = Non o penses máis e compra o billete.
Non	Wn	non
o	Raa3ms	o
penses	Vps20s	pensar
máis	Wn	máis
e	Cc	e
compra	V0m20s	comprar
o	Ddms	o
billete	Scms	billete
.	Q.	.

# text = Cala, que non sabes o que dis.
Cala	V0m20s	calar
,	Q,	,
que	Cs	que
non	Wn	non
sabes	Vpi20s	saber
o	Ddms	o
que	Tnms	que
dis	Vpi20s	dicir
.	Q.	.

# text = Agarra ben, que esvara.
Agarra	V0m20s	agarrar
ben	Wn	ben
,	Q,	,
que	Cs	que
esvara	Vpi30s	esvarar
.	Q.	.

# text = Come amodo, que ninguén cho quita.
Come	V0m20s	comer
amodo	Wn	amodo
,	Q,	,
que	Cs	que
ninguén	Inas	ninguén
che	Rad2as	che
o	Raa3ms	o
quita	Vpi30s	quitar
.	Q.	.

# text = Falade baixo, que dorme o avó.
Falade	V0m20p	falar
baixo	Wn	baixo
,	Q,	,
que	Cs	que
dorme	Vpi30s	durmir
o	Ddms	o
avó	Scms	avó
.	Q.	.

# text = Vou indo, que se me fai tarde.
Vou	Vpi10s	ir
indo	V0x000	ir
,	Q,	,
que	Cs	que
se	Rao3aa	se
me	Rad1as	me
fai	Vpi30s	facer
tarde	Wn	tarde
.	Q.	.

# text = Non insistas, que non vou ceder.
Non	Wn	non
insistas	Vps20s	insistir
,	Q,	,
que	Cs	que
non	Wn	non
vou	Vpi10s	ir
ceder	V0f000	ceder
.	Q.	.

# text = Achega a cadeira, que aquí cabemos todos.
Achega	V0m20s	achegar
a	Ddfs	o
cadeira	Scfs	cadeira
,	Q,	,
que	Cs	que
aquí	Wn	aquí
cabemos	Vpi10p	caber
todos	Inmp	todo
.	Q.	.

# text = Colle a miña, que é máis lixeira.
Colle	V0m20s	coller
a	Ddfs	o
miña	Mn1sfs	meu
,	Q,	,
que	Cs	que
é	Vpi30s	ser
máis	Wm	máis
lixeira	A0fs	lixeiro
.	Q.	.

# text = Colle a bufanda que che tecín.
Colle	V0m20s	coller
a	Ddfs	o
bufanda	Scfs	bufanda
que	Tnfs	que
che	Rad2as	che
tecín	Vei10s	tecer
.	Q.	.

# text = Chama a Rosalía, que sabe moito diso.
Chama	V0m20s	chamar
a	P	a
Rosalía	Spf0	Rosalía
,	Q,	,
que	Tnfs	que
sabe	Vpi30s	saber
moito	Wn	moito
de	P	de
iso	Enns	ese
.	Q.	.

# text = Proba o licor que fixo meu sogro.
Proba	V0m20s	probar
o	Ddms	o
licor	Scms	licor
que	Tnms	que
fixo	Vei30s	facer
meu	Md1sms	meu
sogro	Scms	sogro
.	Q.	.

# text = Déixame pasar, que levo présa.
Deixa	V0m20s	deixar
me	Raa1as	me
pasar	V0f000	pasar
,	Q,	,
que	Cs	que
levo	Vpi10s	levar
présa	Scfs	présa
.	Q.	.

# text = Foi ao muíño e trouxo fariña.
Foi	Vei30s	ir
a	P	a
o	Ddms	o
muíño	Scms	muíño
e	Cc	e
trouxo	Vei30s	traer
fariña	Scfs	fariña
.	Q.	.

# text = Foi o muíño o que lle deu nome ao lugar.
Foi	Vei30s	ser
o	Ddms	o
muíño	Scms	muíño
o	Ddms	o
que	Tnms	que
lle	Rad3ms	lle
deu	Vei30s	dar
nome	Scms	nome
a	P	a
o	Ddms	o
lugar	Scms	lugar
.	Q.	.

# text = Fun eu quen o rompeu.
Fun	Vei10s	ser
eu	Rtn1as	eu
quen	Tnas	quen
o	Raa3ms	o
rompeu	Vei30s	romper
.	Q.	.

# text = Fun ver se chovía.
Fun	Vei10s	ir
ver	V0f000	ver
se	Cs	se
chovía	Vii30s	chover
.	Q.	.

# text = Fomos tirando como puidemos.
Fomos	Vei10p	ir
tirando	V0x000	tirar
como	Wr	como
puidemos	Vei10p	poder
.	Q.	.

# text = Fomos felices sen sabelo.
Fomos	Vei10p	ser
felices	A0ap	feliz
sen	P	sen
saber	V0f000	saber
lo	Raa3ms	o
.	Q.	.

# text = Foron por mar ata Cádiz.
Foron	Vei30p	ir
por	P	por
mar	Scms	mar
ata	P	ata
Cádiz	Sp00	Cádiz
.	Q.	.

# text = Foron detidos na fronteira.
Foron	Vei30p	ser
detidos	V0p0mp	deter
en	P	en
a	Ddfs	o
fronteira	Scfs	fronteira
.	Q.	.

# text = Fora buscar lume á casa da veciña.
Fora	Vli30s	ir
buscar	V0f000	buscar
lume	Scms	lume
a	P	a
a	Ddfs	o
casa	Scfs	casa
de	P	de
a	Ddfs	o
veciña	Scfs	veciño
.	Q.	.

# text = Fose quen fose, non deixou rastro.
Fose	Ves30s	ser
quen	Tnas	quen
fose	Ves30s	ser
,	Q,	,
non	Wn	non
deixou	Vei30s	deixar
rastro	Scms	rastro
.	Q.	.

# text = Pediulle que fose con el á feira.
Pediu	Vei30s	pedir
lle	Rad3as	lle
que	Cs	que
fose	Ves30s	ir
con	P	con
el	Rtp3ms	el
a	P	a
a	Ddfs	o
feira	Scfs	feira
.	Q.	.

# text = Cando fores a Ourense, visita as burgas.
Cando	Wr	cando
fores	Vfs20s	ir
a	P	a
Ourense	Sp00	Ourense
,	Q,	,
visita	V0m20s	visitar
as	Ddfp	o
burgas	Scfp	burga
.	Q.	.

# text = Foi de mal en peor.
Foi	Vei30s	ir
de	P	de
mal	Wn	mal
en	P	en
peor	Wn	peor
.	Q.	.

# text = Foi de gran axuda.
Foi	Vei30s	ser
de	P	de
gran	A0fs	grande
axuda	Scfs	axuda
.	Q.	.

# text = Onde fuches onte tan cedo?
Onde	Wg	onde
fuches	Vei20s	ir
onte	Wn	onte
tan	Wm	tanto
cedo	Wn	cedo
?	Q?	?

# text = Sempre fuches un pouco raro.
Sempre	Wn	sempre
fuches	Vei20s	ser
un pouco	Wm	un pouco
raro	A0ms	raro
.	Q.	.

# text = Vendéronnola como nova.
Venderon	Vei30p	vender
nos	Rad1ap	nos
la	Raa3fs	o
como	Wr	como
nova	A0fs	novo
.	Q.	.

# text = Explícallelo ti, que a min non me fan caso.
Explica	V0m20s	explicar
lles	Rad3ap	lle
lo	Raa3ms	o
ti	Rtn2as	ti
,	Q,	,
que	Cs	que
a	P	a
min	Rtp1as	min
non	Wn	non
me	Rad1as	me
fan	Vpi30p	facer
caso	Scms	caso
.	Q.	.

# text = Gárdamas ata o luns.
Garda	V0m20s	gardar
me	Rad1as	me
as	Raa3fp	o
ata	P	ata
o	Ddms	o
luns	Scms	luns
.	Q.	.

# text = Comprobámolo dúas veces.
Comprobamos	Vei10p	comprobar
lo	Raa3ms	o
dúas	Ncdfp	dous
veces	Scfp	vez
.	Q.	.

# text = Recórdovolo por última vez.
Recordo	Vpi10s	recordar
vos	Rad2ap	vos
lo	Raa3ms	o
por	P	por
última	A0fs	último
vez	Scfs	vez
.	Q.	.

# text = Achegádelle unha cadeira.
Achegade	V0m20p	achegar
lle	Rad3as	lle
unha	Difs	un
cadeira	Scfs	cadeira
.	Q.	.

# text = Póñase cómodo e cónteme.
Poña	Vps30s	poñer
se	Rao3aa	se
cómodo	A0ms	cómodo
e	Cc	e
conte	Vps30s	contar
me	Rad1as	me
.	Q.	.

# text = Tráiamo cando poida.
Traia	Vps30s	traer
me	Rad1as	me
o	Raa3ms	o
cando	Wr	cando
poida	Vps30s	poder
.	Q.	.

# text = Vístete, que chegamos tarde.
Viste	V0m20s	vestir
te	Raf2as	te
,	Q,	,
que	Cs	que
chegamos	Vpi10p	chegar
tarde	Wn	tarde
.	Q.	.

# text = Lavácheste xa?
Lavaches	Vei20s	lavar
te	Raf2as	te
xa	Wn	xa
?	Q?	?

# text = Sentímolo moito.
Sentimos	Vpi10p	sentir
lo	Raa3ms	o
moito	Wn	moito
.	Q.	.

# text = Dígocho en serio.
Digo	Vpi10s	dicir
che	Rad2as	che
o	Raa3ms	o
en serio	Wn	en serio
.	Q.	.

# text = Pódesmo repetir?
Podes	Vpi20s	poder
me	Rad1as	me
o	Raa3ms	o
repetir	V0f000	repetir
?	Q?	?

# text = Habería que dicírllelo canto antes.
Habería	Vci30s	haber
que	Cs	que
dicir	V0f000	dicir
lles	Rad3ap	lle
lo	Raa3ms	o
canto antes	Wn	canto antes
.	Q.	.

# text = Estanche chamando.
Están	Vpi30p	estar
che	Rad2as	che
chamando	V0x000	chamar
.	Q.	.

# text = Éche boa xente.
É	Vpi30s	ser
che	Rad2as	che
boa	A0fs	bo
xente	Scfs	xente
.	Q.	.

# text = Fóiseme o santo ao ceo.
Foi	Vei30s	ir
se	Rao3aa	se
me	Rad1as	me
o	Ddms	o
santo	Scms	santo
a	P	a
o	Ddms	o
ceo	Scms	ceo
.	Q.	.

# text = Que pinta aquí este paraugas?
Que	Gnaa	que
pinta	Vpi30s	pintar
aquí	Wn	aquí
este	Edms	este
paraugas	Scms	paraugas
?	Q?	?

# text = Que marca usas?
Que	Gdfs	que
marca	Scfs	marca
usas	Vpi20s	usar
?	Q?	?

# text = Que marca o termómetro?
Que	Gnaa	que
marca	Vpi30s	marcar
o	Ddms	o
termómetro	Scms	termómetro
?	Q?	?

# text = Que conta teu pai?
Que	Gnaa	que
conta	Vpi30s	contar
teu	Md2sms	teu
pai	Scms	pai
?	Q?	?

# text = Que conta queres pechar?
Que	Gdfs	que
conta	Scfs	conta
queres	Vpi20s	querer
pechar	V0f000	pechar
?	Q?	?

# text = Que falta fai berrar?
Que	Gdfs	que
falta	Scfs	falta
fai	Vpi30s	facer
berrar	V0f000	berrar
?	Q?	?

# text = Que falta na lista?
Que	Gnaa	que
falta	Vpi30s	faltar
en	P	en
a	Ddfs	o
lista	Scfs	lista
?	Q?	?

# text = Canto dura a travesía?
Canto	Gnms	canto
dura	Vpi30s	durar
a	Ddfs	o
travesía	Scfs	travesía
?	Q?	?

# text = Canta fariña leva o bolo?
Canta	Gdfs	canto
fariña	Scfs	fariña
leva	Vpi30s	levar
o	Ddms	o
bolo	Scms	bolo
?	Q?	?

# text = Cantas ben para non ter estudado.
Cantas	Vpi20s	cantar
ben	Wn	ben
para	P	para
non	Wn	non
ter	V0f000	ter
estudado	V0p0ms	estudar
.	Q.	.

# text = Cando pecha a farmacia?
Cando	Wg	cando
pecha	Vpi30s	pechar
a	Ddfs	o
farmacia	Scfs	farmacia
?	Q?	?

# text = Como acaba a historia?
Como	Wg	como
acaba	Vpi30s	acabar
a	Ddfs	o
historia	Scfs	historia
?	Q?	?

# text = Onde para o bus do aeroporto?
Onde	Wg	onde
para	Vpi30s	parar
o	Ddms	o
bus	Scms	bus
de	P	de
o	Ddms	o
aeroporto	Scms	aeroporto
?	Q?	?

# text = Quen paga esta rolda?
Quen	Gnas	quen
paga	Vpi30s	pagar
esta	Edfs	este
rolda	Scfs	rolda
?	Q?	?

# text = A quen chamo se hai unha avaría?
A	P	a
quen	Gnas	quen
chamo	Vpi10s	chamar
se	Cs	se
hai	Vpi30s	haber
unha	Difs	un
avaría	Scfs	avaría
?	Q?	?

# text = Que fago coas sobras?
Que	Gnaa	que
fago	Vpi10s	facer
con	P	con
as	Ddfp	o
sobras	Scfp	sobra
?	Q?	?

# text = Onde deixo os abrigos?
Onde	Wg	onde
deixo	Vpi10s	deixar
os	Ddmp	o
abrigos	Scmp	abrigo
?	Q?	?

# text = Canto che debo?
Canto	Gnms	canto
che	Rad2as	che
debo	Vpi10s	deber
?	Q?	?

# text = Como baixo o brillo?
Como	Wg	como
baixo	Vpi10s	baixar
o	Ddms	o
brillo	Scms	brillo
?	Q?	?

# text = Por que non arranco, se teño gasolina?
Por	P	por
que	Gnaa	que
non	Wn	non
arranco	Vpi10s	arrancar
,	Q,	,
se	Cs	se
teño	Vpi10s	ter
gasolina	Scfs	gasolina
?	Q?	?

# text = Paso ou agardo fóra?
Paso	Vpi10s	pasar
ou	Cc	ou
agardo	Vpi10s	agardar
fóra	Wn	fóra
?	Q?	?

# text = Corto máis pan?
Corto	Vpi10s	cortar
máis	Wm	máis
pan	Scms	pan
?	Q?	?

# text = Apago xa o forno?
Apago	Vpi10s	apagar
xa	Wn	xa
o	Ddms	o
forno	Scms	forno
?	Q?	?

# text = Cobro todo xunto ou por separado?
Cobro	Vpi10s	cobrar
todo	Inms	todo
xunto	A0ms	xunto
ou	Cc	ou
por separado	Wn	por separado
?	Q?	?

# text = Sirvo o café aquí ou na sala?
Sirvo	Vpi10s	servir
o	Ddms	o
café	Scms	café
aquí	Wn	aquí
ou	Cc	ou
en	P	en
a	Ddfs	o
sala	Scfs	sala
?	Q?	?

# text = Eu tamén noto a diferenza.
Eu	Rtn1as	eu
tamén	Wn	tamén
noto	Vpi10s	notar
a	Ddfs	o
diferenza	Scfs	diferenza
.	Q.	.

# text = Só pregunto por curiosidade.
Só	Wn	só
pregunto	Vpi10s	preguntar
por	P	por
curiosidade	Scfs	curiosidade
.	Q.	.

# text = Tampouco gasto tanto.
Tampouco	Wn	tampouco
gasto	Vpi10s	gastar
tanto	Wn	tanto
.	Q.	.

# text = Aínda conservo o seu reloxo.
Aínda	Wn	aínda
conservo	Vpi10s	conservar
o	Ddms	o
seu	Md3sms	seu
reloxo	Scms	reloxo
.	Q.	.

# text = Agora alugo, pero antes tiña piso propio.
Agora	Wn	agora
alugo	Vpi10s	alugar
,	Q,	,
pero	Cs	pero
antes	Wn	antes
tiña	Vii10s	ter
piso	Scms	piso
propio	A0ms	propio
.	Q.	.

# text = Os venres saio antes e recollo as nenas.
Os	Ddmp	o
venres	Scmp	venres
saio	Vpi10s	saír
antes	Wn	antes
e	Cc	e
recollo	Vpi10s	recoller
as	Ddfp	o
nenas	Scfp	neno
.	Q.	.

# text = De momento aguanto, pero non sei ata cando.
De momento	Wn	de momento
aguanto	Vpi10s	aguantar
,	Q,	,
pero	Cs	pero
non	Wn	non
sei	Vpi10s	saber
ata	P	ata
cando	Wg	cando
.	Q.	.

# text = Polo xeral desconfío das gangas.
Por	P	por
lo	Ddms	o
xeral	A0ms	xeral
desconfío	Vpi10s	desconfiar
de	P	de
as	Ddfp	o
gangas	Scfp	ganga
.	Q.	.

# text = Nese caso retiro o dito.
En	P	en
ese	Edms	ese
caso	Scms	caso
retiro	Vpi10s	retirar
o	Ddms	o
dito	V0p0ms	dicir
.	Q.	.

# text = Sinceramente, estraño a miña cama.
Sinceramente	Wn	sinceramente
,	Q,	,
estraño	Vpi10s	estrañar
a	Ddfs	o
miña	Md1sfs	meu
cama	Scfs	cama
.	Q.	.

# text = Desde entón rezo, aínda que non creo.
Desde	P	desde
entón	Wn	entón
rezo	Vpi10s	rezar
,	Q,	,
aínda que	Cs	aínda que
non	Wn	non
creo	Vpi10s	crer
.	Q.	.

# text = Aquí sobro, así que me retiro.
Aquí	Wn	aquí
sobro	Vpi10s	sobrar
,	Q,	,
así que	Cs	así que
me	Raf1as	me
retiro	Vpi10s	retirar
.	Q.	.

