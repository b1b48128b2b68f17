# Model-written and model-labelled.

# text = —Vas saír así, con este tempo? —preguntoulle a nai.
—	Q_	—
Vas	Vpi20s	ir
saír	V0f000	saír
así	Wn	así
,	Q,	,
con	P	con
este	Edms	este
tempo	Scms	tempo
?	Q?	?
—	Q_	—
preguntou	Vei30s	preguntar
lle	Rad3as	lle
a	Ddfs	o
nai	Scfs	nai
.	Q.	.

# text = —Volvo nunha hora —contestou ela desde a porta.
—	Q_	—
Volvo	Vpi10s	volver
en	P	en
unha	Ncdfs	un
hora	Scfs	hora
—	Q_	—
contestou	Vei30s	contestar
ela	Rtn3fs	el
desde	P	desde
a	Ddfs	o
porta	Scfs	porta
.	Q.	.

# text = —Leva polo menos o paraugas.
—	Q_	—
Leva	V0m20s	levar
por lo menos	Wn	por o menos
o	Ddms	o
paraugas	Scms	paraugas
.	Q.	.

# text = —Déixame, que xa son maior.
—	Q_	—
Deixa	V0m20s	deixar
me	Raa1as	me
,	Q,	,
que	Cs	que
xa	Wn	xa
son	Vpi10s	ser
maior	Acas	maior
.	Q.	.

# text = Iria baixou as escaleiras de dous en dous e foi correndo ata a parada.
Iria	Spf0	Iria
baixou	Vei30s	baixar
as	Ddfp	o
escaleiras	Scfp	escaleira
de	P	de
dous	Ncnmp	dous
en	P	en
dous	Ncnmp	dous
e	Cc	e
foi	Vei30s	ir
correndo	V0x000	correr
ata	P	ata
a	Ddfs	o
parada	Scfs	parada
.	Q.	.

# text = O condutor, que a coñecía, agardou por ela.
O	Ddms	o
condutor	Scms	condutor
,	Q,	,
que	Tnms	que
a	Raa3fs	o
coñecía	Vii30s	coñecer
,	Q,	,
agardou	Vei30s	agardar
por	P	por
ela	Rtp3fs	el
.	Q.	.

# text = —Sube, rapaza, que che vai dar algo.
—	Q_	—
Sube	V0m20s	subir
,	Q,	,
rapaza	Scfs	rapaz
,	Q,	,
que	Cs	que
che	Rad2fs	che
vai	Vpi30s	ir
dar	V0f000	dar
algo	Inns	algo
.	Q.	.

# text = —Grazas, Manolo, débolle unha.
—	Q_	—
Grazas	Y	grazas
,	Q,	,
Manolo	Spm0	Manolo
,	Q,	,
debo	Vpi10s	deber
lle	Rad3ms	lle
unha	Infs	un
.	Q.	.

# text = Sentou ao fondo, sacou o móbil e escribiulle a Teo que xa ía.
Sentou	Vei30s	sentar
a	P	a
o	Ddms	o
fondo	Scms	fondo
,	Q,	,
sacou	Vei30s	sacar
o	Ddms	o
móbil	Scms	móbil
e	Cc	e
escribiu	Vei30s	escribir
lle	Rad3ms	lle
a	P	a
Teo	Spm0	Teo
que	Cs	que
xa	Wn	xa
ía	Vii30s	ir
.	Q.	.

# text = El non respondeu ata que ela estaba chegando.
El	Rtn3ms	el
non	Wn	non
respondeu	Vei30s	responder
ata	P	ata
que	Cs	que
ela	Rtn3fs	el
estaba	Vii30s	estar
chegando	V0x000	chegar
.	Q.	.

# text = —Pensei que non viñas.
—	Q_	—
Pensei	Vei10s	pensar
que	Cs	que
non	Wn	non
viñas	Vii20s	vir
.	Q.	.

# text = —Case non veño.
—	Q_	—
Case	Wn	case
non	Wn	non
veño	Vpi10s	vir
.	Q.	.

# text = —Trouxeches o que che pedín?
—	Q_	—
Trouxeches	Vei20s	traer
o	Ddms	o
que	Tnms	que
che	Rad2as	che
pedín	Vei10s	pedir
?	Q?	?

# text = —Tróuxeno, pero non cho dou ata que me expliques para que o queres.
—	Q_	—
Trouxen	Vei10s	traer
o	Raa3ms	o
,	Q,	,
pero	Cs	pero
non	Wn	non
che	Rad2as	che
o	Raa3ms	o
dou	Vpi10s	dar
ata	P	ata
que	Cs	que
me	Rad1as	me
expliques	Vps20s	explicar
para	P	para
que	Gnaa	que
o	Raa3ms	o
queres	Vpi20s	querer
.	Q.	.

# text = —Confía en min.
—	Q_	—
Confía	V0m20s	confiar
en	P	en
min	Rtp1as	min
.	Q.	.

# text = —Iso mesmo dixeches a outra vez, e mira como acabou.
—	Q_	—
Iso	Enns	ese
mesmo	Inms	mesmo
dixeches	Vei20s	dicir
a	Ddfs	o
outra	Idfs	outro
vez	Scfs	vez
,	Q,	,
e	Cc	e
mira	V0m20s	mirar
como	Wg	como
acabou	Vei30s	acabar
.	Q.	.

# text = Teo rascou a caluga e desviou a mirada.
Teo	Spm0	Teo
rascou	Vei30s	rascar
a	Ddfs	o
caluga	Scfs	caluga
e	Cc	e
desviou	Vei30s	desviar
a	Ddfs	o
mirada	Scfs	mirada
.	Q.	.

# text = —Escoita, se sae mal, cargo eu con todo.
—	Q_	—
Escoita	V0m20s	escoitar
,	Q,	,
se	Cs	se
sae	Vpi30s	saír
mal	Wn	mal
,	Q,	,
cargo	Vpi10s	cargar
eu	Rtn1as	eu
con	P	con
todo	Inms	todo
.	Q.	.

# text = —Non digas parvadas.
—	Q_	—
Non	Wn	non
digas	Vps20s	dicir
parvadas	Scfp	parvada
.	Q.	.

# text = —Falo en serio.
—	Q_	—
Falo	Vpi10s	falar
en serio	Wn	en serio
.	Q.	.

# text = Foron polo camiño do río para que ninguén os vise.
Foron	Vei30p	ir
por	P	por
lo	Ddms	o
camiño	Scms	camiño
de	P	de
o	Ddms	o
río	Scms	río
para	P	para
que	Cs	que
ninguén	Inas	ninguén
os	Raa3mp	o
vise	Ves30s	ver
.	Q.	.

# text = Ela ía diante e el seguíaa sen dicir palabra.
Ela	Rtn3fs	el
ía	Vii30s	ir
diante	Wn	diante
e	Cc	e
el	Rtn3ms	el
seguía	Vii30s	seguir
a	Raa3fs	o
sen	P	sen
dicir	V0f000	dicir
palabra	Scfs	palabra
.	Q.	.

# text = —Para! —murmurou de súpeto.
—	Q_	—
Para	V0m20s	parar
!	Q!	!
—	Q_	—
murmurou	Vei30s	murmurar
de súpeto	Wn	de súpeto
.	Q.	.

# text = —Non oes nada?
—	Q_	—
Non	Wn	non
oes	Vpi20s	oír
nada	Inns	nada
?	Q?	?

# text = —Será un xabaril.
—	Q_	—
Será	Vfi30s	ser
un	Dims	un
xabaril	Scms	xabaril
.	Q.	.

# text = —Apaga a lanterna e agáchate.
—	Q_	—
Apaga	V0m20s	apagar
a	Ddfs	o
lanterna	Scfs	lanterna
e	Cc	e
agacha	V0m20s	agachar
te	Raf2as	te
.	Q.	.

# text = Quedaron quietos, contendo a respiración.
Quedaron	Vei30p	quedar
quietos	A0mp	quieto
,	Q,	,
contendo	V0x000	conter
a	Ddfs	o
respiración	Scfs	respiración
.	Q.	.

# text = Era só o vento nos ameneiros.
Era	Vii30s	ser
só	Wn	só
o	Ddms	o
vento	Scms	vento
en	P	en
os	Ddmp	o
ameneiros	Scmp	ameneiro
.	Q.	.

# text = —Anda, imos, que estou xeada.
—	Q_	—
Anda	V0m20s	andar
,	Q,	,
imos	Vpi10p	ir
,	Q,	,
que	Cs	que
estou	Vpi10s	estar
xeada	A0fs	xeado
.	Q.	.

# text = —Ti primeiro.
—	Q_	—
Ti	Rtn2as	ti
primeiro	Wn	primeiro
.	Q.	.

# text = Chamábase Xulia, pero todos lle dicían a Roxa.
Chamaba	Vii30s	chamar
se	Rao3aa	se
Xulia	Spf0	Xulia
,	Q,	,
pero	Cs	pero
todos	Inmp	todo
lle	Rad3fs	lle
dicían	Vii30p	dicir
a	Ddfs	o
Roxa	Spfs	Roxa
.	Q.	.

# text = Viúva desde os trinta, sacou adiante cinco fillos vendendo peixe polas aldeas.
Viúva	Scfs	viúvo
desde	P	desde
os	Ddmp	o
trinta	Ncnmp	trinta
,	Q,	,
sacou	Vei30s	sacar
adiante	Wn	adiante
cinco	Ncdmp	cinco
fillos	Scmp	fillo
vendendo	V0x000	vender
peixe	Scms	peixe
por	P	por
las	Ddfp	o
aldeas	Scfp	aldea
.	Q.	.

# text = Erguíase de noite, ía á lonxa e cargaba a patela na cabeza.
Erguía	Vii30s	erguer
se	Rao3aa	se
de	P	de
noite	Scfs	noite
,	Q,	,
ía	Vii30s	ir
a	P	a
a	Ddfs	o
lonxa	Scfs	lonxa
e	Cc	e
cargaba	Vii30s	cargar
a	Ddfs	o
patela	Scfs	patela
en	P	en
a	Ddfs	o
cabeza	Scfs	cabeza
.	Q.	.

# text = Nunca foi á escola nin soubo asinar.
Nunca	Wn	nunca
foi	Vei30s	ir
a	P	a
a	Ddfs	o
escola	Scfs	escola
nin	Cc	nin
soubo	Vei30s	saber
asinar	V0f000	asinar
.	Q.	.

# text = Contaba os cartos máis rápido ca ningún mestre.
Contaba	Vii30s	contar
os	Ddmp	o
cartos	Scmp	carto
máis	Wm	máis
rápido	Wn	rápido
ca	Cs	ca
ningún	Idms	ningún
mestre	Scms	mestre
.	Q.	.

# text = —Estudade, que o saber non volo quita ninguén —repetíanos.
—	Q_	—
Estudade	V0m20p	estudar
,	Q,	,
que	Cs	que
o	Ddms	o
saber	Scms	saber
non	Wn	non
vos	Rad2ap	vos
lo	Raa3ms	o
quita	Vpi30s	quitar
ninguén	Inas	ninguén
—	Q_	—
repetía	Vii30s	repetir
nos	Rad1ap	nos
.	Q.	.

# text = Fomos os primeiros da familia que fixemos unha carreira.
Fomos	Vei10p	ser
os	Ddmp	o
primeiros	Nonmp	primeiro
de	P	de
a	Ddfs	o
familia	Scfs	familia
que	Tnmp	que
fixemos	Vei10p	facer
unha	Difs	un
carreira	Scfs	carreira
.	Q.	.

# text = Cando morreu, foi ao enterro a vila enteira.
Cando	Wr	cando
morreu	Vei30s	morrer
,	Q,	,
foi	Vei30s	ir
a	P	a
o	Ddms	o
enterro	Scms	enterro
a	Ddfs	o
vila	Scfs	vila
enteira	A0fs	enteiro
.	Q.	.

# text = Aínda hoxe, cando paso polo mercado, paréceme oíla pregoar.
Aínda	Wn	aínda
hoxe	Wn	hoxe
,	Q,	,
cando	Wr	cando
paso	Vpi10s	pasar
por	P	por
lo	Ddms	o
mercado	Scms	mercado
,	Q,	,
parece	Vpi30s	parecer
me	Rad1as	me
oír	V0f000	oír
la	Raa3fs	o
pregoar	V0f000	pregoar
.	Q.	.

# text = Doutor, míreme ben, que eu non estou tolo.
Doutor	Scms	doutor
,	Q,	,
mire	Vps30s	mirar
me	Raa1ms	me
ben	Wn	ben
,	Q,	,
que	Cs	que
eu	Rtn1ms	eu
non	Wn	non
estou	Vpi10s	estar
tolo	A0ms	tolo
.	Q.	.

# text = Tome asento e empece polo principio.
Tome	Vps30s	tomar
asento	Scms	asento
e	Cc	e
empece	Vps30s	empezar
por	P	por
lo	Ddms	o
principio	Scms	principio
.	Q.	.

# text = Verá, todo comezou cando me mudei ao faiado.
Verá	Vfi30s	ver
,	Q,	,
todo	Inms	todo
comezou	Vei30s	comezar
cando	Wr	cando
me	Raf1as	me
mudei	Vei10s	mudar
a	P	a
o	Ddms	o
faiado	Scms	faiado
.	Q.	.

# text = Continúe, escóitoo.
Continúe	Vps30s	continuar
,	Q,	,
escoito	Vpi10s	escoitar
o	Raa3ms	o
.	Q.	.

# text = Oio pasos polas noites e atopo as cousas cambiadas de sitio.
Oio	Vpi10s	oír
pasos	Scmp	paso
por	P	por
las	Ddfp	o
noites	Scfp	noite
e	Cc	e
atopo	Vpi10s	atopar
as	Ddfp	o
cousas	Scfp	cousa
cambiadas	V0p0fp	cambiar
de	P	de
sitio	Scms	sitio
.	Q.	.

# text = Vive vostede só?
Vive	Vpi30s	vivir
vostede	Rtn3ms	vostede
só	A0ms	só
?	Q?	?

# text = Vivía, ata que chegou o gato.
Vivía	Vii10s	vivir
,	Q,	,
ata	P	ata
que	Cs	que
chegou	Vei30s	chegar
o	Ddms	o
gato	Scms	gato
.	Q.	.

# text = Xure dicir a verdade e responda ás preguntas da fiscal.
Xure	Vps30s	xurar
dicir	V0f000	dicir
a	Ddfs	o
verdade	Scfs	verdade
e	Cc	e
responda	Vps30s	responder
a	P	a
as	Ddfp	o
preguntas	Scfp	pregunta
de	P	de
a	Ddfs	o
fiscal	Scfs	fiscal
.	Q.	.

# text = Recoñece esta navalla?
Recoñece	Vpi30s	recoñecer
esta	Edfs	este
navalla	Scfs	navalla
?	Q?	?

# text = Non a vira na miña vida.
Non	Wn	non
a	Raa3fs	o
vira	Vli10s	ver
en	P	en
a	Ddfs	o
miña	Md1sfs	meu
vida	Scfs	vida
.	Q.	.

# text = Explíquelle ao tribunal por que foi aquela noite á fábrica.
Explique	Vps30s	explicar
lle	Rad3ms	lle
a	P	a
o	Ddms	o
tribunal	Scms	tribunal
por	P	por
que	Gnaa	que
foi	Vei30s	ir
aquela	Edfs	aquel
noite	Scfs	noite
a	P	a
a	Ddfs	o
fábrica	Scfs	fábrica
.	Q.	.

# text = Fun porque me chamou o encargado.
Fun	Vei10s	ir
porque	Cs	porque
me	Raa1as	me
chamou	Vei30s	chamar
o	Ddms	o
encargado	Scms	encargado
.	Q.	.

# text = E foi vostede quen abriu o portón?
E	Cc	e
foi	Vei30s	ser
vostede	Rtn3as	vostede
quen	Tnas	quen
abriu	Vei30s	abrir
o	Ddms	o
portón	Scms	portón
?	Q?	?

# text = Protesto, señoría.
Protesto	Vpi10s	protestar
,	Q,	,
señoría	Scfs	señoría
.	Q.	.

# text = Retiro a pregunta.
Retiro	Vpi10s	retirar
a	Ddfs	o
pregunta	Scfs	pregunta
.	Q.	.

# text = Pode retirarse.
Pode	Vpi30s	poder
retirar	V0f000	retirar
se	Rao3aa	se
.	Q.	.

# text = Benvidos a bordo, fálalles o comandante.
Benvidos	A0mp	benvido
a bordo	Wn	a bordo
,	Q,	,
fala	Vpi30s	falar
lles	Rad3mp	lle
o	Ddms	o
comandante	Scms	comandante
.	Q.	.

# text = Aterraremos en Lavacolla dentro duns vinte minutos.
Aterraremos	Vfi10p	aterrar
en	P	en
Lavacolla	Sp00	Lavacolla
dentro	Wn	dentro
de	P	de
uns	Dimp	un
vinte	Ncdmp	vinte
minutos	Scmp	minuto
.	Q.	.

# text = Pregámoslles que non se levanten dos seus asentos.
Pregamos	Vpi10p	pregar
lles	Rad3ap	lle
que	Cs	que
non	Wn	non
se	Rao3aa	se
levanten	Vps30p	levantar
de	P	de
os	Ddmp	o
seus	Md3pmp	seu
asentos	Scmp	asento
.	Q.	.

# text = Boas noites e grazas por acompañarnos unha semana máis.
Boas noites	Y	boas noites
e	Cc	e
grazas	Y	grazas
por	P	por
acompañar	V0f000	acompañar
nos	Raa1ap	nos
unha	Ncdfs	un
semana	Scfs	semana
máis	Wm	máis
.	Q.	.

# text = Temos ao teléfono unha oínte que nos chama desde Viveiro.
Temos	Vpi10p	ter
a	P	a
o	Ddms	o
teléfono	Scms	teléfono
unha	Difs	un
oínte	Scfs	oínte
que	Tnfs	que
nos	Raa1ap	nos
chama	Vpi30s	chamar
desde	P	desde
Viveiro	Sp00	Viveiro
.	Q.	.

# text = Adiante, Lola, escoitámoste.
Adiante	Wn	adiante
,	Q,	,
Lola	Spf0	Lola
,	Q,	,
escoitamos	Vpi10p	escoitar
te	Raa2fs	te
.	Q.	.

# text = Pois mira, eu chamo porque estou indignada.
Pois	Wn	pois
mira	V0m20s	mirar
,	Q,	,
eu	Rtn1fs	eu
chamo	Vpi10s	chamar
porque	Cs	porque
estou	Vpi10s	estar
indignada	A0fs	indignado
.	Q.	.

# text = Cóntanos, que che pasou?
Conta	V0m20s	contar
nos	Rad1ap	nos
,	Q,	,
que	Gnaa	que
che	Rad2as	che
pasou	Vei30s	pasar
?	Q?	?

# text = Levo corenta anos cotizando e agora dinme que non teño dereito a nada.
Levo	Vpi10s	levar
corenta	Ncdmp	corenta
anos	Scmp	ano
cotizando	V0x000	cotizar
e	Cc	e
agora	Wn	agora
din	Vpi30p	dicir
me	Rad1as	me
que	Cs	que
non	Wn	non
teño	Vpi10s	ter
dereito	Scms	dereito
a	P	a
nada	Inns	nada
.	Q.	.

# text = Non marchedes, que volvemos despois da publicidade.
Non	Wn	non
marchedes	Vps20p	marchar
,	Q,	,
que	Cs	que
volvemos	Vpi10p	volver
despois	Wn	despois
de	P	de
a	Ddfs	o
publicidade	Scfs	publicidade
.	Q.	.

# text = Ola a todos e benvidos a un novo vídeo.
Ola	Y	ola
a	P	a
todos	Inmp	todo
e	Cc	e
benvidos	A0mp	benvido
a	P	a
un	Dims	un
novo	A0ms	novo
vídeo	Scms	vídeo
.	Q.	.

# text = Hoxe ensínovos como fago eu as filloas.
Hoxe	Wn	hoxe
ensino	Vpi10s	ensinar
vos	Rad2ap	vos
como	Wg	como
fago	Vpi10s	facer
eu	Rtn1as	eu
as	Ddfp	o
filloas	Scfp	filloa
.	Q.	.

# text = Como vedes, a masa queda bastante líquida.
Como	Wr	como
vedes	Vpi20p	ver
,	Q,	,
a	Ddfs	o
masa	Scfs	masa
queda	Vpi30s	quedar
bastante	Wm	bastante
líquida	A0fs	líquido
.	Q.	.

# text = Boto un cazo, movo a tixola e espero uns segundos.
Boto	Vpi10s	botar
un	Dims	un
cazo	Scms	cazo
,	Q,	,
movo	Vpi10s	mover
a	Ddfs	o
tixola	Scfs	tixola
e	Cc	e
espero	Vpi10s	esperar
uns	Dimp	un
segundos	Scmp	segundo
.	Q.	.

# text = Doulle a volta cos dedos, pero vós usade unha espátula.
Dou	Vpi10s	dar
lle	Rad3as	lle
a	Ddfs	o
volta	Scfs	volta
con	P	con
os	Ddmp	o
dedos	Scmp	dedo
,	Q,	,
pero	Cs	pero
vós	Rtn2ap	vós
usade	V0m20p	usar
unha	Difs	un
espátula	Scfs	espátula
.	Q.	.

# text = Se vos gustou, compartídeo e deixádeme un comentario.
Se	Cs	se
vos	Rad2ap	vos
gustou	Vei30s	gustar
,	Q,	,
compartide	V0m20p	compartir
o	Raa3ms	o
e	Cc	e
deixade	V0m20p	deixar
me	Rad1as	me
un	Dims	un
comentario	Scms	comentario
.	Q.	.

# text = Vémonos a semana que vén!
Vemos	Vpi10p	ver
nos	Raa1ap	nos
a	Ddfs	o
semana	Scfs	semana
que	Tnfs	que
vén	Vpi30s	vir
!	Q!	!

# text = Pasa, pasa, que estou só!
Pasa	V0m20s	pasar
,	Q,	,
pasa	V0m20s	pasar
,	Q,	,
que	Cs	que
estou	Vpi10s	estar
só	A0ms	só
!	Q!	!

# text = Tira a porta, home!
Tira	V0m20s	tirar
a	P	a
porta	Scfs	porta
,	Q,	,
home	Y	home
!	Q!	!

# text = Cubre o teu, que se che escapa!
Cubre	V0m20s	cubrir
o	Ddms	o
teu	Mn2sms	teu
,	Q,	,
que	Cs	que
se	Rao3aa	se
che	Rad2as	che
escapa	Vpi30s	escapar
!	Q!	!

# text = Árbitro, iso foi falta!
Árbitro	Scms	árbitro
,	Q,	,
iso	Enns	ese
foi	Vei30s	ser
falta	Scfs	falta
!	Q!	!

# text = Vaia parada fixo a porteira!
Vaia	Y	vaia
parada	Scfs	parada
fixo	Vei30s	facer
a	Ddfs	o
porteira	Scfs	porteiro
!	Q!	!

# text = Xogamos mal e merecemos perder.
Xogamos	Vei10p	xogar
mal	Wn	mal
e	Cc	e
merecemos	Vei10p	merecer
perder	V0f000	perder
.	Q.	.

# text = Saímos durmidos e marcáronnos no primeiro minuto.
Saímos	Vei10p	saír
durmidos	A0mp	durmido
e	Cc	e
marcaron	Vei30p	marcar
nos	Rad1ap	nos
en	P	en
o	Ddms	o
primeiro	Nodms	primeiro
minuto	Scms	minuto
.	Q.	.

# text = Adestro tres días e compito os domingos.
Adestro	Vpi10s	adestrar
tres	Ncdmp	tres
días	Scmp	día
e	Cc	e
compito	Vpi10s	competir
os	Ddmp	o
domingos	Scmp	domingo
.	Q.	.

# text = Lesioneime en outubro e aínda non corro.
Lesionei	Vei10s	lesionar
me	Raf1as	me
en	P	en
outubro	Scms	outubro
e	Cc	e
aínda	Wn	aínda
non	Wn	non
corro	Vpi10s	correr
.	Q.	.

# text = Quero darvos as grazas por estardes hoxe aquí.
Quero	Vpi10s	querer
dar	V0f000	dar
vos	Rad2ap	vos
as	Ddfp	o
grazas	Scfp	graza
por	P	por
estardes	V0f20p	estar
hoxe	Wn	hoxe
aquí	Wn	aquí
.	Q.	.

# text = Coñezo a noiva desde que iamos xuntas á gardaría.
Coñezo	Vpi10s	coñecer
a	Ddfs	o
noiva	Scfs	noivo
desde	P	desde
que	Cs	que
iamos	Vii10p	ir
xuntas	A0fp	xunto
a	P	a
a	Ddfs	o
gardaría	Scfs	gardaría
.	Q.	.

# text = Brindo por vós e polos que xa non están.
Brindo	Vpi10s	brindar
por	P	por
vós	Rtp2ap	vós
e	Cc	e
por	P	por
los	Ddmp	o
que	Tnmp	que
xa	Wn	xa
non	Wn	non
están	Vpi30p	estar
.	Q.	.

# text = Que sexades moi felices!
Que	Cs	que
sexades	Vps20p	ser
moi	Wm	moito
felices	A0ap	feliz
!	Q!	!

# text = Vivan os noivos!
Vivan	Vps30p	vivir
os	Ddmp	o
noivos	Scmp	noivo
!	Q!	!

# text = Acompáñote no sentimento.
Acompaño	Vpi10s	acompañar
te	Raa2as	te
en	P	en
o	Ddms	o
sentimento	Scms	sentimento
.	Q.	.

# text = Se precisas falar, aquí me tes.
Se	Cs	se
precisas	Vpi20s	precisar
falar	V0f000	falar
,	Q,	,
aquí	Wn	aquí
me	Raa1as	me
tes	Vpi20s	ter
.	Q.	.

# text = Que te mellores!
Que	Cs	que
te	Raf2as	te
mellores	Vps20s	mellorar
!	Q!	!

# text = Que vos vaia ben.
Que	Cs	que
vos	Rad2ap	vos
vaia	Vps30s	ir
ben	Wn	ben
.	Q.	.

# text = Que pase o seguinte.
Que	Cs	que
pase	Vps30s	pasar
o	Ddms	o
seguinte	A0ms	seguinte
.	Q.	.

# text = Que non se che esqueza o recibo.
Que	Cs	que
non	Wn	non
se	Rao3aa	se
che	Rad2as	che
esqueza	Vps30s	esquecer
o	Ddms	o
recibo	Scms	recibo
.	Q.	.

# text = Que queres que che diga?
Que	Gnaa	que
queres	Vpi20s	querer
que	Cs	que
che	Rad2as	che
diga	Vps10s	dicir
?	Q?	?

# text = Que frías tes as mans!
Que	Gdfp	que
frías	A0fp	frío
tes	Vpi20s	ter
as	Ddfp	o
mans	Scfp	man
!	Q!	!

# text = Que rico está isto!
Que	Gdms	que
rico	A0ms	rico
está	Vpi30s	estar
isto	Enns	este
!	Q!	!

# text = Que caro se puxo todo!
Que	Gdms	que
caro	A0ms	caro
se	Rao3aa	se
puxo	Vei30s	poñer
todo	Inms	todo
!	Q!	!

# text = Que tarde tan bonita!
Que	Gdfs	que
tarde	Scfs	tarde
tan	Wm	tanto
bonita	A0fs	bonito
!	Q!	!

# text = Cantos recordos me trae esta foto!
Cantos	Gdmp	canto
recordos	Scmp	recordo
me	Rad1as	me
trae	Vpi30s	traer
esta	Edfs	este
foto	Scfs	foto
!	Q!	!

# text = Canto sinto non poder ir!
Canto	Wg	canto
sinto	Vpi10s	sentir
non	Wn	non
poder	V0f000	poder
ir	V0f000	ir
!	Q!	!

# text = Como me gustaría estar aí!
Como	Wg	como
me	Rad1as	me
gustaría	Vci30s	gustar
estar	V0f000	estar
aí	Wn	aí
!	Q!	!

# text = Quen puidese volver atrás!
Quen	Gnas	quen
puidese	Ves30s	poder
volver	V0f000	volver
atrás	Wn	atrás
!	Q!	!

# text = Ollo, que queima.
Ollo	Y	ollo
,	Q,	,
que	Cs	que
queima	Vpi30s	queimar
.	Q.	.

# text = Ei, ti, onde pensas que vas?
Ei	Y	ei
,	Q,	,
ti	Rtn2as	ti
,	Q,	,
onde	Wg	onde
pensas	Vpi20s	pensar
que	Cs	que
vas	Vpi20s	ir
?	Q?	?

# text = Ah, xa entendo.
Ah	Y	ah
,	Q,	,
xa	Wn	xa
entendo	Vpi10s	entender
.	Q.	.

# text = Oh, que mágoa!
Oh	Y	oh
,	Q,	,
que	Gdfs	que
mágoa	Scfs	mágoa
!	Q!	!

# text = Bah, non lle fagas caso.
Bah	Y	bah
,	Q,	,
non	Wn	non
lle	Rad3as	lle
fagas	Vps20s	facer
caso	Scms	caso
.	Q.	.

# text = Ala, todos para a cama.
Ala	Y	ala
,	Q,	,
todos	Inmp	todo
para	P	para
a	Ddfs	o
cama	Scfs	cama
.	Q.	.

# text = Ui, case caio.
Ui	Y	ui
,	Q,	,
case	Wn	case
caio	Vpi10s	caer
.	Q.	.

# text = Vale, de acordo, ti gañas.
Vale	Y	vale
,	Q,	,
de acordo	Wn	de acordo
,	Q,	,
ti	Rtn2as	ti
gañas	Vpi20s	gañar
.	Q.	.

# text = Non vale facer trampas.
Non	Wn	non
vale	Vpi30s	valer
facer	V0f000	facer
trampas	Scfp	trampa
.	Q.	.

# text = Veña, deixade de discutir.
Veña	Y	veña
,	Q,	,
deixade	V0m20p	deixar
de	P	de
discutir	V0f000	discutir
.	Q.	.

# text = Veña mañá e atendereino eu mesma.
Veña	Vps30s	vir
mañá	Wn	mañá
e	Cc	e
atenderei	Vfi10s	atender
no	Raa3ms	o
eu	Rtn1fs	eu
mesma	Infs	mesmo
.	Q.	.

# text = Vaia, esquecín a carteira.
Vaia	Y	vaia
,	Q,	,
esquecín	Vei10s	esquecer
a	Ddfs	o
carteira	Scfs	carteira
.	Q.	.

# text = Vaia vostede á outra ventá, por favor.
Vaia	Vps30s	ir
vostede	Rtn3as	vostede
a	P	a
a	Ddfs	o
outra	Idfs	outro
ventá	Scfs	ventá
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = Home, claro que me importa.
Home	Y	home
,	Q,	,
claro	Wn	claro
que	Cs	que
me	Rad1as	me
importa	Vpi30s	importar
.	Q.	.

# text = Home de poucas palabras, nunca se queixou.
Home	Scms	home
de	P	de
poucas	Idfp	pouco
palabras	Scfp	palabra
,	Q,	,
nunca	Wn	nunca
se	Rao3aa	se
queixou	Vei30s	queixar
.	Q.	.

# text = Anda, non sabía que tiñas un irmán.
Anda	V0m20s	andar
,	Q,	,
non	Wn	non
sabía	Vii10s	saber
que	Cs	que
tiñas	Vii20s	ter
un	Dims	un
irmán	Scms	irmán
.	Q.	.

# text = Anda sempre coa mesma chaqueta.
Anda	Vpi30s	andar
sempre	Wn	sempre
con	P	con
a	Ddfs	o
mesma	Idfs	mesmo
chaqueta	Scfs	chaqueta
.	Q.	.

# text = Mira que cho avisei.
Mira	V0m20s	mirar
que	Cs	que
che	Rad2as	che
o	Raa3ms	o
avisei	Vei10s	avisar
.	Q.	.

# text = Mira a tele todo o día e non fai outra cousa.
Mira	Vpi30s	mirar
a	Ddfs	o
tele	Scfs	tele
todo	Idms	todo
o	Ddms	o
día	Scms	día
e	Cc	e
non	Wn	non
fai	Vpi30s	facer
outra	Idfs	outro
cousa	Scfs	cousa
.	Q.	.

# text = Si, señora, agora mesmo.
Si	Wn	si
,	Q,	,
señora	Scfs	señor
,	Q,	,
agora	Wn	agora
mesmo	Wm	mesmo
.	Q.	.

# text = Non, grazas, xa comín.
Non	Wn	non
,	Q,	,
grazas	Y	grazas
,	Q,	,
xa	Wn	xa
comín	Vei10s	comer
.	Q.	.

# text = Claro, sen problema.
Claro	Wn	claro
,	Q,	,
sen	P	sen
problema	Scms	problema
.	Q.	.

# text = Ata mañá, que descansedes.
Ata	P	ata
mañá	Wn	mañá
,	Q,	,
que	Cs	que
descansedes	Vps20p	descansar
.	Q.	.

# text = Ata logo, Pepe.
Ata logo	Y	ata logo
,	Q,	,
Pepe	Spm0	Pepe
.	Q.	.

# text = Bos días a todas.
Bos días	Y	bos días
a	P	a
todas	Infp	todo
.	Q.	.

# text = Boas tardes, busco o señor Rei.
Boas tardes	Y	boas tardes
,	Q,	,
busco	Vpi10s	buscar
o	Ddms	o
señor	Scms	señor
Rei	Spm0	Rei
.	Q.	.

# text = Moitas grazas pola túa axuda.
Moitas grazas	Y	moitas grazas
por	P	por
la	Ddfs	o
túa	Md2sfs	teu
axuda	Scfs	axuda
.	Q.	.

# text = Deica logo, rapaces.
Deica logo	Y	deica logo
,	Q,	,
rapaces	Scmp	rapaz
.	Q.	.

# text = Por favor, non fagades ruído.
Por favor	Y	por favor
,	Q,	,
non	Wn	non
fagades	Vps20p	facer
ruído	Scms	ruído
.	Q.	.

# text = Desculpa que te moleste a estas horas.
Desculpa	V0m20s	desculpar
que	Cs	que
te	Raa2as	te
moleste	Vps10s	molestar
a	P	a
estas	Edfp	este
horas	Scfp	hora
.	Q.	.

# text = Perdoa, non te oín.
Perdoa	V0m20s	perdoar
,	Q,	,
non	Wn	non
te	Raa2as	te
oín	Vei10s	oír
.	Q.	.

# text = Perdoa sempre a todo o mundo porque non sabe estar enfadado.
Perdoa	Vpi30s	perdoar
sempre	Wn	sempre
a	P	a
todo	Idms	todo
o	Ddms	o
mundo	Scms	mundo
porque	Cs	porque
non	Wn	non
sabe	Vpi30s	saber
estar	V0f000	estar
enfadado	A0ms	enfadado
.	Q.	.

# text = Mellor déixao.
Mellor	Wn	mellor
deixa	V0m20s	deixar
o	Raa3ms	o
.	Q.	.

# text = E ti, que pensas facer?
E	Cc	e
ti	Rtn2as	ti
,	Q,	,
que	Gnaa	que
pensas	Vpi20s	pensar
facer	V0f000	facer
?	Q?	?

# text = Pero que dis?
Pero	Cs	pero
que	Gnaa	que
dis	Vpi20s	dicir
?	Q?	?

# text = Entón, vés ou non vés?
Entón	Wn	entón
,	Q,	,
vés	Vpi20s	vir
ou	Cc	ou
non	Wn	non
vés	Vpi20s	vir
?	Q?	?

# text = E agora onde durmo eu?
E	Cc	e
agora	Wn	agora
onde	Wg	onde
durmo	Vpi10s	durmir
eu	Rtn1as	eu
?	Q?	?

# text = Pero como se che ocorre?
Pero	Cs	pero
como	Wg	como
se	Rao3aa	se
che	Rad2as	che
ocorre	Vpi30s	ocorrer
?	Q?	?

# text = E vostedes de onde veñen?
E	Cc	e
vostedes	Rtn3ap	vostede
de	P	de
onde	Wg	onde
veñen	Vpi30p	vir
?	Q?	?

# text = Ti cres que choverá?
Ti	Rtn2as	ti
cres	Vpi20s	crer
que	Cs	que
choverá	Vfi30s	chover
?	Q?	?

# text = Vós que tomades?
Vós	Rtn2ap	vós
que	Gnaa	que
tomades	Vpi20p	tomar
?	Q?	?

# text = Eu que culpa teño?
Eu	Rtn1as	eu
que	Gdfs	que
culpa	Scfs	culpa
teño	Vpi10s	ter
?	Q?	?

# text = A ti quen che deu permiso?
A	P	a
ti	Rtp2as	ti
quen	Gnas	quen
che	Rad2as	che
deu	Vei30s	dar
permiso	Scms	permiso
?	Q?	?

# text = Iso canto pesa?
Iso	Enns	ese
canto	Gnms	canto
pesa	Vpi30s	pesar
?	Q?	?

# text = O tren cando sae?
O	Ddms	o
tren	Scms	tren
cando	Wg	cando
sae	Vpi30s	saír
?	Q?	?

# text = Sabes cando volve Uxía?
Sabes	Vpi20s	saber
cando	Wg	cando
volve	Vpi30s	volver
Uxía	Spf0	Uxía
?	Q?	?

# text = Ignoro quen o escribiu e por que o agochou.
Ignoro	Vpi10s	ignorar
quen	Gnas	quen
o	Raa3ms	o
escribiu	Vei30s	escribir
e	Cc	e
por	P	por
que	Gnaa	que
o	Raa3ms	o
agochou	Vei30s	agochar
.	Q.	.

# text = Aínda non decidimos onde imos pasar o Nadal.
Aínda	Wn	aínda
non	Wn	non
decidimos	Vei10p	decidir
onde	Wg	onde
imos	Vpi10p	ir
pasar	V0f000	pasar
o	Ddms	o
Nadal	Spms	Nadal
.	Q.	.

# text = Preguntoume que quería e cantos eramos.
Preguntou	Vei30s	preguntar
me	Rad1as	me
que	Gnaa	que
quería	Vii10s	querer
e	Cc	e
cantos	Gnmp	canto
eramos	Vii10p	ser
.	Q.	.

# text = Depende de como o mires.
Depende	Vpi30s	depender
de	P	de
como	Wg	como
o	Raa3ms	o
mires	Vps20s	mirar
.	Q.	.

# text = Vou onde me mandan e fago o que me din.
Vou	Vpi10s	ir
onde	Wr	onde
me	Rad1as	me
mandan	Vpi30p	mandar
e	Cc	e
fago	Vpi10s	facer
o	Ddms	o
que	Tnms	que
me	Rad1as	me
din	Vpi30p	dicir
.	Q.	.

# text = Cando chove, collo o autobús.
Cando	Wr	cando
chove	Vpi30s	chover
,	Q,	,
collo	Vpi10s	coller
o	Ddms	o
autobús	Scms	autobús
.	Q.	.

# text = Quen queira vir, que levante a man.
Quen	Tnas	quen
queira	Vps30s	querer
vir	V0f000	vir
,	Q,	,
que	Cs	que
levante	Vps30s	levantar
a	Ddfs	o
man	Scfs	man
.	Q.	.

# text = Colle cantas queiras.
Colle	V0m20s	coller
cantas	Tnfp	canto
queiras	Vps20s	querer
.	Q.	.

# text = Como chegues tarde outra vez, quedas fóra.
Como	Cs	como
chegues	Vps20s	chegar
tarde	Wn	tarde
outra	Idfs	outro
vez	Scfs	vez
,	Q,	,
quedas	Vpi20s	quedar
fóra	Wn	fóra
.	Q.	.

# text = Cociño como me ensinou miña avoa.
Cociño	Vpi10s	cociñar
como	Wr	como
me	Rad1as	me
ensinou	Vei30s	ensinar
miña	Md1sfs	meu
avoa	Scfs	avó
.	Q.	.

# text = Onde vivo non hai cobertura.
Onde	Wr	onde
vivo	Vpi10s	vivir
non	Wn	non
hai	Vpi30s	haber
cobertura	Scfs	cobertura
.	Q.	.

# text = Que eu saiba, ninguén protestou.
Que	Cs	que
eu	Rtn1as	eu
saiba	Vps10s	saber
,	Q,	,
ninguén	Inas	ninguén
protestou	Vei30s	protestar
.	Q.	.

