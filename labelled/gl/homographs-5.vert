# Model-written and model-labelled.

# text = O barco atraca ás seis e descarga o peixe na lonxa.
O	Ddms	o
barco	Scms	barco
atraca	Vpi30s	atracar
a	P	a
as	Ddfp	o
seis	Ncnfp	seis
e	Cc	e
descarga	Vpi30s	descargar
o	Ddms	o
peixe	Scms	peixe
en	P	en
a	Ddfs	o
lonxa	Scfs	lonxa
.	Q.	.

# text = A descarga tarda menos se apagas o vídeo.
A	Ddfs	o
descarga	Scfs	descarga
tarda	Vpi30s	tardar
menos	Wn	menos
se	Cs	se
apagas	Vpi20s	apagar
o	Ddms	o
vídeo	Scms	vídeo
.	Q.	.

# text = Miña nai tricota, escoita a radio e cabecea.
Miña	Md1sfs	meu
nai	Scfs	nai
tricota	Vpi30s	tricotar
,	Q,	,
escoita	Vpi30s	escoitar
a	Ddfs	o
radio	Scfs	radio
e	Cc	e
cabecea	Vpi30s	cabecear
.	Q.	.

# text = O novo horario molesta os veciños e prexudica o comercio.
O	Ddms	o
novo	A0ms	novo
horario	Scms	horario
molesta	Vpi30s	molestar
os	Ddmp	o
veciños	Scmp	veciño
e	Cc	e
prexudica	Vpi30s	prexudicar
o	Ddms	o
comercio	Scms	comercio
.	Q.	.

# text = Esa luz é moi molesta para ler.
Esa	Edfs	ese
luz	Scfs	luz
é	Vpi30s	ser
moi	Wm	moito
molesta	A0fs	molesto
para	P	para
ler	V0f000	ler
.	Q.	.

# text = A lúa chea ilumina a enseada e acalma os grilos.
A	Ddfs	o
lúa	Scfs	lúa
chea	A0fs	cheo
ilumina	Vpi30s	iluminar
a	Ddfs	o
enseada	Scfs	enseada
e	Cc	e
acalma	Vpi30s	acalmar
os	Ddmp	o
grilos	Scmp	grilo
.	Q.	.

# text = O meu veciño, que é moi mañoso, arranxa reloxos e afina pianos.
O	Ddms	o
meu	Md1sms	meu
veciño	Scms	veciño
,	Q,	,
que	Tnms	que
é	Vpi30s	ser
moi	Wm	moito
mañoso	A0ms	mañoso
,	Q,	,
arranxa	Vpi30s	arranxar
reloxos	Scmp	reloxo
e	Cc	e
afina	Vpi30s	afinar
pianos	Scmp	piano
.	Q.	.

# text = Pola mañá, a panadeira abre cedo e coloca as bandexas.
Por	P	por
la	Ddfs	o
mañá	Scfs	mañá
,	Q,	,
a	Ddfs	o
panadeira	Scfs	panadeiro
abre	Vpi30s	abrir
cedo	Wn	cedo
e	Cc	e
coloca	Vpi30s	colocar
as	Ddfp	o
bandexas	Scfp	bandexa
.	Q.	.

# text = En outubro, o bosque muda de cor e cheira a terra.
En	P	en
outubro	Scms	outubro
,	Q,	,
o	Ddms	o
bosque	Scms	bosque
muda	Vpi30s	mudar
de	P	de
cor	Scfs	cor
e	Cc	e
cheira	Vpi30s	cheirar
a	P	a
terra	Scfs	terra
.	Q.	.

# text = Cando se enfada, bate as portas e deixa de falar.
Cando	Wr	cando
se	Rao3aa	se
enfada	Vpi30s	enfadar
,	Q,	,
bate	Vpi30s	bater
as	Ddfp	o
portas	Scfp	porta
e	Cc	e
deixa	Vpi30s	deixar
de	P	de
falar	V0f000	falar
.	Q.	.

# text = Se lle dás corda, fala ata mañá.
Se	Cs	se
lle	Rad3as	lle
dás	Vpi20s	dar
corda	Scfs	corda
,	Q,	,
fala	Vpi30s	falar
ata	P	ata
mañá	Wn	mañá
.	Q.	.

# text = Cando chove moito, o rego desborda e anega a horta.
Cando	Wr	cando
chove	Vpi30s	chover
moito	Wn	moito
,	Q,	,
o	Ddms	o
rego	Scms	rego
desborda	Vpi30s	desbordar
e	Cc	e
anega	Vpi30s	anegar
a	Ddfs	o
horta	Scfs	horta
.	Q.	.

# text = Tras a cea, recolle a mesa e sae fumar ao patio, como facía seu pai.
Tras	P	tras
a	Ddfs	o
cea	Scfs	cea
,	Q,	,
recolle	Vpi30s	recoller
a	Ddfs	o
mesa	Scfs	mesa
e	Cc	e
sae	Vpi30s	saír
fumar	V0f000	fumar
a	P	a
o	Ddms	o
patio	Scms	patio
,	Q,	,
como	Wr	como
facía	Vii30s	facer
seu	Md3sms	seu
pai	Scms	pai
.	Q.	.

# text = Ao espertar, mira o teito e pregúntase onde está.
A	P	a
o	Ddms	o
espertar	V0f000	espertar
,	Q,	,
mira	Vpi30s	mirar
o	Ddms	o
teito	Scms	teito
e	Cc	e
pregunta	Vpi30s	preguntar
se	Rao3aa	se
onde	Wg	onde
está	Vpi30s	estar
.	Q.	.

# text = Se ninguén o mira, rouba un terrón de azucre.
Se	Cs	se
ninguén	Inas	ninguén
o	Raa3ms	o
mira	Vpi30s	mirar
,	Q,	,
rouba	Vpi30s	roubar
un	Dims	un
terrón	Scms	terrón
de	P	de
azucre	Scms	azucre
.	Q.	.

# text = Unha vez na cima, o guía conta a xente e reparte auga.
Unha vez	Wn	unha vez
en	P	en
a	Ddfs	o
cima	Scfs	cima
,	Q,	,
o	Ddms	o
guía	Scms	guía
conta	Vpi30s	contar
a	Ddfs	o
xente	Scfs	xente
e	Cc	e
reparte	Vpi30s	repartir
auga	Scfs	auga
.	Q.	.

# text = Con este sistema, a billa aforra auga e evita salpicaduras.
Con	P	con
este	Edms	este
sistema	Scms	sistema
,	Q,	,
a	Ddfs	o
billa	Scfs	billa
aforra	Vpi30s	aforrar
auga	Scfs	auga
e	Cc	e
evita	Vpi30s	evitar
salpicaduras	Scfp	salpicadura
.	Q.	.

# text = A xefa revisa as contas, asina os cheques e marcha.
A	Ddfs	o
xefa	Scfs	xefe
revisa	Vpi30s	revisar
as	Ddfp	o
contas	Scfp	conta
,	Q,	,
asina	Vpi30s	asinar
os	Ddmp	o
cheques	Scmp	cheque
e	Cc	e
marcha	Vpi30s	marchar
.	Q.	.

# text = Ela nunca protesta, só suspira e segue traballando.
Ela	Rtn3fs	el
nunca	Wn	nunca
protesta	Vpi30s	protestar
,	Q,	,
só	Wn	só
suspira	Vpi30s	suspirar
e	Cc	e
segue	Vpi30s	seguir
traballando	V0x000	traballar
.	Q.	.

# text = A protesta rematou sen incidentes.
A	Ddfs	o
protesta	Scfs	protesta
rematou	Vei30s	rematar
sen	P	sen
incidentes	Scmp	incidente
.	Q.	.

# text = Ti, protesta se non estás conforme.
Ti	Rtn2as	ti
,	Q,	,
protesta	V0m20s	protestar
se	Cs	se
non	Wn	non
estás	Vpi20s	estar
conforme	A0as	conforme
.	Q.	.

# text = O rapaz promete, pero aínda lle falta oficio.
O	Ddms	o
rapaz	Scms	rapaz
promete	Vpi30s	prometer
,	Q,	,
pero	Cs	pero
aínda	Wn	aínda
lle	Rad3as	lle
falta	Vpi30s	faltar
oficio	Scms	oficio
.	Q.	.

# text = A peza encaixa, mais roza un pouco ao xirar.
A	Ddfs	o
peza	Scfs	peza
encaixa	Vpi30s	encaixar
,	Q,	,
mais	Cs	mais
roza	Vpi30s	rozar
un pouco	Wn	un pouco
a	P	a
o	Ddms	o
xirar	V0f000	xirar
.	Q.	.

# text = Esta tinta seca rápido e non mancha.
Esta	Edfs	este
tinta	Scfs	tinta
seca	Vpi30s	secar
rápido	Wn	rápido
e	Cc	e
non	Wn	non
mancha	Vpi30s	manchar
.	Q.	.

# text = A mancha seca sae cun cepillo.
A	Ddfs	o
mancha	Scfs	mancha
seca	A0fs	seco
sae	Vpi30s	saír
con	P	con
un	Dims	un
cepillo	Scms	cepillo
.	Q.	.

# text = Se te mollas, seca ben os pés.
Se	Cs	se
te	Raa2as	te
mollas	Vpi20s	mollar
,	Q,	,
seca	V0m20s	secar
ben	Wn	ben
os	Ddmp	o
pés	Scmp	pé
.	Q.	.

# text = A seca arruinou a colleita de patacas.
A	Ddfs	o
seca	Scfs	seca
arruinou	Vei30s	arruinar
a	Ddfs	o
colleita	Scfs	colleita
de	P	de
patacas	Scfp	pataca
.	Q.	.

# text = O vinagre limpa e desinfecta.
O	Ddms	o
vinagre	Scms	vinagre
limpa	Vpi30s	limpar
e	Cc	e
desinfecta	Vpi30s	desinfectar
.	Q.	.

# text = Trae unha camisa limpa para a voda.
Trae	V0m20s	traer
unha	Difs	un
camisa	Scfs	camisa
limpa	A0fs	limpo
para	P	para
a	Ddfs	o
voda	Scfs	voda
.	Q.	.

# text = A enfermeira cura a ferida e venda o brazo.
A	Ddfs	o
enfermeira	Scfs	enfermeiro
cura	Vpi30s	curar
a	Ddfs	o
ferida	Scfs	ferida
e	Cc	e
venda	Vpi30s	vendar
o	Ddms	o
brazo	Scms	brazo
.	Q.	.

# text = Quita a venda con coidado.
Quita	V0m20s	quitar
a	Ddfs	o
venda	Scfs	venda
con	P	con
coidado	Scms	coidado
.	Q.	.

# text = Non quero que meu pai venda o tractor.
Non	Wn	non
quero	Vpi10s	querer
que	Cs	que
meu	Md1sms	meu
pai	Scms	pai
venda	Vps30s	vender
o	Ddms	o
tractor	Scms	tractor
.	Q.	.

# text = A venda do piso pechouse onte.
A	Ddfs	o
venda	Scfs	venda
de	P	de
o	Ddms	o
piso	Scms	piso
pechou	Vei30s	pechar
se	Rao3aa	se
onte	Wn	onte
.	Q.	.

# text = A calma volveu ao porto.
A	Ddfs	o
calma	Scfs	calma
volveu	Vei30s	volver
a	P	a
o	Ddms	o
porto	Scms	porto
.	Q.	.

# text = A música calma o bebé.
A	Ddfs	o
música	Scfs	música
calma	Vpi30s	calmar
o	Ddms	o
bebé	Scms	bebé
.	Q.	.

# text = Por favor, calma ese can.
Por favor	Y	por favor
,	Q,	,
calma	V0m20s	calmar
ese	Edms	ese
can	Scms	can
.	Q.	.

# text = A pesca furtiva esquilma os bancos.
A	Ddfs	o
pesca	Scfs	pesca
furtiva	A0fs	furtivo
esquilma	Vpi30s	esquilmar
os	Ddmp	o
bancos	Scmp	banco
.	Q.	.

# text = Meu curmán pesca luras de noite.
Meu	Md1sms	meu
curmán	Scms	curmán
pesca	Vpi30s	pescar
luras	Scfp	lura
de	P	de
noite	Scfs	noite
.	Q.	.

# text = A caza está vedada ata outubro.
A	Ddfs	o
caza	Scfs	caza
está	Vpi30s	estar
vedada	A0fs	vedado
ata	P	ata
outubro	Scms	outubro
.	Q.	.

# text = A gata caza lagartas no valado.
A	Ddfs	o
gata	Scfs	gato
caza	Vpi30s	cazar
lagartas	Scfp	lagarta
en	P	en
o	Ddms	o
valado	Scms	valado
.	Q.	.

# text = Esa regra non vale aquí.
Esa	Edfs	ese
regra	Scfs	regra
non	Wn	non
vale	Vpi30s	valer
aquí	Wn	aquí
.	Q.	.

# text = Teño un vale de desconto.
Teño	Vpi10s	ter
un	Dims	un
vale	Scms	vale
de	P	de
desconto	Scms	desconto
.	Q.	.

# text = O coche frea mal en mollado.
O	Ddms	o
coche	Scms	coche
frea	Vpi30s	frear
mal	Wn	mal
en	P	en
mollado	A0ms	mollado
.	Q.	.

# text = Frea, que vén unha curva!
Frea	V0m20s	frear
,	Q,	,
que	Cs	que
vén	Vpi30s	vir
unha	Difs	un
curva	Scfs	curva
!	Q!	!

# text = A nova lei limita a velocidade e multa o exceso de ruído.
A	Ddfs	o
nova	A0fs	novo
lei	Scfs	lei
limita	Vpi30s	limitar
a	Ddfs	o
velocidade	Scfs	velocidade
e	Cc	e
multa	Vpi30s	multar
o	Ddms	o
exceso	Scms	exceso
de	P	de
ruído	Scms	ruído
.	Q.	.

# text = Puxéronme unha multa por aparcar na beirarrúa.
Puxeron	Vei30p	poñer
me	Rad1as	me
unha	Difs	un
multa	Scfs	multa
por	P	por
aparcar	V0f000	aparcar
en	P	en
a	Ddfs	o
beirarrúa	Scfs	beirarrúa
.	Q.	.

# text = A ameaza de folga segue en pé.
A	Ddfs	o
ameaza	Scfs	ameaza
de	P	de
folga	Scfs	folga
segue	Vpi30s	seguir
en pé	Wn	en pé
.	Q.	.

# text = O temporal ameaza as bateas.
O	Ddms	o
temporal	Scms	temporal
ameaza	Vpi30s	ameazar
as	Ddfp	o
bateas	Scfp	batea
.	Q.	.

# text = A empresa oferta vinte prazas.
A	Ddfs	o
empresa	Scfs	empresa
oferta	Vpi30s	ofertar
vinte	Ncdfp	vinte
prazas	Scfp	praza
.	Q.	.

# text = A oferta caduca o domingo.
A	Ddfs	o
oferta	Scfs	oferta
caduca	Vpi30s	caducar
o	Ddms	o
domingo	Scms	domingo
.	Q.	.

# text = O bidueiro é de folla caduca.
O	Ddms	o
bidueiro	Scms	bidueiro
é	Vpi30s	ser
de	P	de
folla	Scfs	folla
caduca	A0fs	caduco
.	Q.	.

# text = A obra critica a hipocrisía burguesa.
A	Ddfs	o
obra	Scfs	obra
critica	Vpi30s	criticar
a	Ddfs	o
hipocrisía	Scfs	hipocrisía
burguesa	A0fs	burgués
.	Q.	.

# text = Esa cifra dobra a do ano pasado.
Esa	Edfs	ese
cifra	Scfs	cifra
dobra	Vpi30s	dobrar
a	Ddfs	o
de	P	de
o	Ddms	o
ano	Scms	ano
pasado	A0ms	pasado
.	Q.	.

# text = A lista completa está na web.
A	Ddfs	o
lista	Scfs	lista
completa	A0fs	completo
está	Vpi30s	estar
en	P	en
a	Ddfs	o
web	Scfs	web
.	Q.	.

# text = Unha capela completa o conxunto.
Unha	Difs	un
capela	Scfs	capela
completa	Vpi30s	completar
o	Ddms	o
conxunto	Scms	conxunto
.	Q.	.

# text = A resposta correcta é a terceira.
A	Ddfs	o
resposta	Scfs	resposta
correcta	A0fs	correcto
é	Vpi30s	ser
a	Ddfs	o
terceira	Nonfs	terceiro
.	Q.	.

# text = A conta atrás xa empezou.
A	Ddfs	o
conta	Scfs	conta
atrás	Wm	atrás
xa	Wn	xa
empezou	Vei30s	empezar
.	Q.	.

# text = O que conta é a intención.
O	Ddms	o
que	Tnms	que
conta	Vpi30s	contar
é	Vpi30s	ser
a	Ddfs	o
intención	Scfs	intención
.	Q.	.

# text = Tes a cara queimada do sol.
Tes	Vpi20s	ter
a	Ddfs	o
cara	Scfs	cara
queimada	A0fs	queimado
de	P	de
o	Ddms	o
sol	Scms	sol
.	Q.	.

# text = A vida está cada vez máis cara.
A	Ddfs	o
vida	Scfs	vida
está	Vpi30s	estar
cada	Idfs	cada
vez	Scfs	vez
máis	Wm	máis
cara	A0fs	caro
.	Q.	.

# text = Camiñamos cara ao faro.
Camiñamos	Vpi10p	camiñar
cara a	P	cara a
o	Ddms	o
faro	Scms	faro
.	Q.	.

# text = Traballo a reo e non aforro un peso.
Traballo	Vpi10s	traballar
a	P	a
reo	Scms	reo
e	Cc	e
non	Wn	non
aforro	Vpi10s	aforrar
un	Dims	un
peso	Scms	peso
.	Q.	.

# text = O traballo non me deixa tempo.
O	Ddms	o
traballo	Scms	traballo
non	Wn	non
me	Rad1as	me
deixa	Vpi30s	deixar
tempo	Scms	tempo
.	Q.	.

# text = Estudo de noite porque hai silencio.
Estudo	Vpi10s	estudar
de	P	de
noite	Scfs	noite
porque	Cs	porque
hai	Vpi30s	haber
silencio	Scms	silencio
.	Q.	.

# text = Un estudo recente desmente esa crenza.
Un	Dims	un
estudo	Scms	estudo
recente	A0ms	recente
desmente	Vpi30s	desmentir
esa	Edfs	ese
crenza	Scfs	crenza
.	Q.	.

# text = Cambio de tema, que vos aburro.
Cambio	Vpi10s	cambiar
de	P	de
tema	Scms	tema
,	Q,	,
que	Cs	que
vos	Raa2ap	vos
aburro	Vpi10s	aburrir
.	Q.	.

# text = Necesito un cambio de aires.
Necesito	Vpi10s	necesitar
un	Dims	un
cambio	Scms	cambio
de	P	de
aires	Scmp	aire
.	Q.	.

# text = Eu paso de discutir.
Eu	Rtn1as	eu
paso	Vpi10s	pasar
de	P	de
discutir	V0f000	discutir
.	Q.	.

# text = Paso de peóns sen sinalizar
Paso	Scms	paso
de	P	de
peóns	Scmp	peón
sen	P	sen
sinalizar	V0f000	sinalizar

# text = Gaño pouco, pero vivo tranquila.
Gaño	Vpi10s	gañar
pouco	Wn	pouco
,	Q,	,
pero	Cs	pero
vivo	Vpi10s	vivir
tranquila	A0fs	tranquilo
.	Q.	.

# text = O lume segue vivo baixo a cinza.
O	Ddms	o
lume	Scms	lume
segue	Vpi30s	seguir
vivo	A0ms	vivo
baixo	P	baixo
a	Ddfs	o
cinza	Scfs	cinza
.	Q.	.

# text = Baixo nun minuto, que estou calzándome.
Baixo	Vpi10s	baixar
en	P	en
un	Dims	un
minuto	Scms	minuto
,	Q,	,
que	Cs	que
estou	Vpi10s	estar
calzando	V0x000	calzar
me	Raa1as	me
.	Q.	.

# text = Vive nun baixo moi húmido.
Vive	Vpi30s	vivir
en	P	en
un	Dims	un
baixo	Scms	baixo
moi	Wm	moito
húmido	A0ms	húmido
.	Q.	.

# text = Toca o baixo nunha orquestra.
Toca	Vpi30s	tocar
o	Ddms	o
baixo	Scms	baixo
en	P	en
unha	Difs	un
orquestra	Scfs	orquestra
.	Q.	.

# text = Agochouse baixo a cama.
Agochou	Vei30s	agochar
se	Rao3aa	se
baixo	P	baixo
a	Ddfs	o
cama	Scfs	cama
.	Q.	.

# text = Non falo baixo, es ti que estás xordo.
Non	Wn	non
falo	Vpi10s	falar
baixo	Wn	baixo
,	Q,	,
es	Vpi20s	ser
ti	Rtn2as	ti
que	Tnas	que
estás	Vpi20s	estar
xordo	A0ms	xordo
.	Q.	.

# text = Xunto moedas antigas desde cativo.
Xunto	Vpi10s	xuntar
moedas	Scfp	moeda
antigas	A0fp	antigo
desde	P	desde
cativo	Scms	cativo
.	Q.	.

# text = Deixa as botas xunto á estufa.
Deixa	V0m20s	deixar
as	Ddfp	o
botas	Scfp	bota
xunto a	P	xunto a
a	Ddfs	o
estufa	Scfs	estufa
.	Q.	.

# text = Cando me encho, paro de comer.
Cando	Wr	cando
me	Raf1as	me
encho	Vpi10s	encher
,	Q,	,
paro	Vpi10s	parar
de	P	de
comer	V0f000	comer
.	Q.	.

# text = Levo dous anos no paro.
Levo	Vpi10s	levar
dous	Ncdmp	dous
anos	Scmp	ano
en	P	en
o	Ddms	o
paro	Scms	paro
.	Q.	.

# text = Rego as leitugas ao serán.
Rego	Vpi10s	regar
as	Ddfp	o
leitugas	Scfp	leituga
a	P	a
o	Ddms	o
serán	Scms	serán
.	Q.	.

# text = Abriu un rego co sacho.
Abriu	Vei30s	abrir
un	Dims	un
rego	Scms	rego
con	P	con
o	Ddms	o
sacho	Scms	sacho
.	Q.	.

# text = Non encontro explicación ningunha.
Non	Wn	non
encontro	Vpi10s	encontrar
explicación	Scfs	explicación
ningunha	Infs	ningún
.	Q.	.

# text = O encontro acabou en empate.
O	Ddms	o
encontro	Scms	encontro
acabou	Vei30s	acabar
en	P	en
empate	Scms	empate
.	Q.	.

# text = Intento durmir e non dou.
Intento	Vpi10s	intentar
durmir	V0f000	durmir
e	Cc	e
non	Wn	non
dou	Vpi10s	dar
.	Q.	.

# text = Conseguiuno ao terceiro intento.
Conseguiu	Vei30s	conseguir
no	Raa3ms	o
a	P	a
o	Ddms	o
terceiro	Nodms	terceiro
intento	Scms	intento
.	Q.	.

# text = Consigo entradas se mo pides con tempo.
Consigo	Vpi10s	conseguir
entradas	Scfp	entrada
se	Cs	se
me	Rad1as	me
o	Raa3ms	o
pides	Vpi20s	pedir
con	P	con
tempo	Scms	tempo
.	Q.	.

# text = Levou o segredo consigo.
Levou	Vei30s	levar
o	Ddms	o
segredo	Scms	segredo
consigo	Rtp3as	consigo
.	Q.	.

# text = Uso gafas só para conducir.
Uso	Vpi10s	usar
gafas	Scfp	gafas
só	Wn	só
para	P	para
conducir	V0f000	conducir
.	Q.	.

# text = Eu apoio a proposta sen matices.
Eu	Rtn1as	eu
apoio	Vpi10s	apoiar
a	Ddfs	o
proposta	Scfs	proposta
sen	P	sen
matices	Scmp	matiz
.	Q.	.

# text = Grazas polo voso apoio.
Grazas	Y	grazas
por	P	por
lo	Ddms	o
voso	Md2pms	voso
apoio	Scms	apoio
.	Q.	.

# text = Prometo que mañá o arranxo.
Prometo	Vpi10s	prometer
que	Cs	que
mañá	Wn	mañá
o	Raa3ms	o
arranxo	Vpi10s	arranxar
.	Q.	.

# text = O arranxo saíu por un ollo da cara.
O	Ddms	o
arranxo	Scms	arranxo
saíu	Vei30s	saír
por	P	por
un	Dims	un
ollo	Scms	ollo
de	P	de
a	Ddfs	o
cara	Scfs	cara
.	Q.	.

# text = Non o nego, pero tampouco o afirmo.
Non	Wn	non
o	Raa3ms	o
nego	Vpi10s	negar
,	Q,	,
pero	Cs	pero
tampouco	Wn	tampouco
o	Raa3ms	o
afirmo	Vpi10s	afirmar
.	Q.	.

# text = Se o penso moito, non o fago.
Se	Cs	se
o	Raa3ms	o
penso	Vpi10s	pensar
moito	Wn	moito
,	Q,	,
non	Wn	non
o	Raa3ms	o
fago	Vpi10s	facer
.	Q.	.

# text = A saia mercouna en rebaixas e xa non a pon.
A	Ddfs	o
saia	Scfs	saia
mercou	Vei30s	mercar
na	Raa3fs	o
en	P	en
rebaixas	Scfp	rebaixa
e	Cc	e
xa	Wn	xa
non	Wn	non
a	Raa3fs	o
pon	Vpi30s	poñer
.	Q.	.

# text = Non a deixo saír sen bufanda.
Non	Wn	non
a	Raa3fs	o
deixo	Vpi10s	deixar
saír	V0f000	saír
sen	P	sen
bufanda	Scfs	bufanda
.	Q.	.

# text = Dille que saia pola porta de atrás.
Di	V0m20s	dicir
lle	Rad3as	lle
que	Cs	que
saia	Vps30s	saír
por	P	por
la	Ddfs	o
porta	Scfs	porta
de	P	de
atrás	Wn	atrás
.	Q.	.

# text = As chaves non as atopo por ningures.
As	Ddfp	o
chaves	Scfp	chave
non	Wn	non
as	Raa3fp	o
atopo	Vpi10s	atopar
por	P	por
ningures	Wn	ningures
.	Q.	.

# text = Xa as corto eu, non te molestes.
Xa	Wn	xa
as	Raa3fp	o
corto	Vpi10s	cortar
eu	Rtn1as	eu
,	Q,	,
non	Wn	non
te	Raf2as	te
molestes	Vps20s	molestar
.	Q.	.

# text = Os domingos non os perdoo sen sesta.
Os	Ddmp	o
domingos	Scmp	domingo
non	Wn	non
os	Raa3mp	o
perdoo	Vpi10s	perdoar
sen	P	sen
sesta	Scfs	sesta
.	Q.	.

# text = Nunca os regalo, sempre os presto.
Nunca	Wn	nunca
os	Raa3mp	o
regalo	Vpi10s	regalar
,	Q,	,
sempre	Wn	sempre
os	Raa3mp	o
presto	Vpi10s	prestar
.	Q.	.

# text = Sempre a saúdo e nunca me contesta.
Sempre	Wn	sempre
a	Raa3fs	o
saúdo	Vpi10s	saudar
e	Cc	e
nunca	Wn	nunca
me	Rad1as	me
contesta	Vpi30s	contestar
.	Q.	.

# text = Quen a cobra, ti ou teu irmán?
Quen	Gnas	quen
a	Raa3fs	o
cobra	Vpi30s	cobrar
,	Q,	,
ti	Rtn2as	ti
ou	Cc	ou
teu	Md2sms	teu
irmán	Scms	irmán
?	Q?	?

# text = Cando a toco, dóeme.
Cando	Wr	cando
a	Raa3fs	o
toco	Vpi10s	tocar
,	Q,	,
doe	Vpi30s	doer
me	Rad1as	me
.	Q.	.

# text = Se o peso antes, sae máis exacto.
Se	Cs	se
o	Raa3ms	o
peso	Vpi10s	pesar
antes	Wn	antes
,	Q,	,
sae	Vpi30s	saír
máis	Wm	máis
exacto	A0ms	exacto
.	Q.	.

# text = O peso da mochila matábame.
O	Ddms	o
peso	Scms	peso
de	P	de
a	Ddfs	o
mochila	Scfs	mochila
mataba	Vii30s	matar
me	Raa1as	me
.	Q.	.

# text = Se a copia falla, repítea.
Se	Cs	se
a	Ddfs	o
copia	Scfs	copia
falla	Vpi30s	fallar
,	Q,	,
repite	V0m20s	repetir
a	Raa3fs	o
.	Q.	.

# text = Se a copias, cita a fonte.
Se	Cs	se
a	Raa3fs	o
copias	Vpi20s	copiar
,	Q,	,
cita	V0m20s	citar
a	Ddfs	o
fonte	Scfs	fonte
.	Q.	.

# text = Nos días de choiva quedamos dentro.
En	P	en
os	Ddmp	o
días	Scmp	día
de	P	de
choiva	Scfs	choiva
quedamos	Vpi10p	quedar
dentro	Wn	dentro
.	Q.	.

# text = Non nos deixan aparcar aquí.
Non	Wn	non
nos	Rad1ap	nos
deixan	Vpi30p	deixar
aparcar	V0f000	aparcar
aquí	Wn	aquí
.	Q.	.

# text = Sempre nos falta algunha cadeira.
Sempre	Wn	sempre
nos	Rad1ap	nos
falta	Vpi30s	faltar
algunha	Idfs	algún
cadeira	Scfs	cadeira
.	Q.	.

# text = Nos xogos de mesa son un desastre.
En	P	en
os	Ddmp	o
xogos	Scmp	xogo
de	P	de
mesa	Scfs	mesa
son	Vpi10s	ser
un	Dims	un
desastre	Scms	desastre
.	Q.	.

# text = Ninguén nos conta nada.
Ninguén	Inas	ninguén
nos	Rad1ap	nos
conta	Vpi30s	contar
nada	Inns	nada
.	Q.	.

# text = O son chega con atraso.
O	Ddms	o
son	Scms	son
chega	Vpi30s	chegar
con	P	con
atraso	Scms	atraso
.	Q.	.

# text = Son de Muros, pero crieime en Vigo.
Son	Vpi10s	ser
de	P	de
Muros	Sp00	Muros
,	Q,	,
pero	Cs	pero
criei	Vei10s	criar
me	Raf1as	me
en	P	en
Vigo	Sp00	Vigo
.	Q.	.

# text = Son cousas que pasan.
Son	Vpi30p	ser
cousas	Scfp	cousa
que	Tnfp	que
pasan	Vpi30p	pasar
.	Q.	.

# text = Era eu quen pagaba sempre.
Era	Vii10s	ser
eu	Rtn1as	eu
quen	Tnas	quen
pagaba	Vii30s	pagar
sempre	Wn	sempre
.	Q.	.

# text = Comezou unha nova era para a vila.
Comezou	Vei30s	comezar
unha	Difs	un
nova	A0fs	novo
era	Scfs	era
para	P	para
a	Ddfs	o
vila	Scfs	vila
.	Q.	.

# text = O té está a ferver.
O	Ddms	o
té	Scms	té
está	Vpi30s	estar
a	P	a
ferver	V0f000	ferver
.	Q.	.

# text = Sei que o mato medra axiña se non se roza.
Sei	Vpi10s	saber
que	Cs	que
o	Ddms	o
mato	Scms	mato
medra	Vpi30s	medrar
axiña	Wn	axiña
se	Cs	se
non	Wn	non
se	Rao3aa	se
roza	Vpi30s	rozar
.	Q.	.

# text = Mato o tempo facendo encrucillados.
Mato	Vpi10s	matar
o	Ddms	o
tempo	Scms	tempo
facendo	V0x000	facer
encrucillados	Scmp	encrucillado
.	Q.	.

# text = Río por non chorar.
Río	Vpi10s	rir
por	P	por
non	Wn	non
chorar	V0f000	chorar
.	Q.	.

# text = O río vén crecido.
O	Ddms	o
río	Scms	río
vén	Vpi30s	vir
crecido	V0p0ms	crecer
.	Q.	.

# text = Non creo que ría cando o saiba.
Non	Wn	non
creo	Vpi10s	crer
que	Cs	que
ría	Vps30s	rir
cando	Wr	cando
o	Raa3ms	o
saiba	Vps30s	saber
.	Q.	.

# text = Leo un capítulo e durmo.
Leo	Vpi10s	ler
un	Dims	un
capítulo	Scms	capítulo
e	Cc	e
durmo	Vpi10s	durmir
.	Q.	.

# text = Ceo lixeiro entre semana.
Ceo	Vpi10s	cear
lixeiro	A0ms	lixeiro
entre	P	entre
semana	Scfs	semana
.	Q.	.

# text = O ceo está encapotado.
O	Ddms	o
ceo	Scms	ceo
está	Vpi30s	estar
encapotado	A0ms	encapotado
.	Q.	.

# text = Creo páxinas web para pequenos comercios.
Creo	Vpi10s	crear
páxinas	Scfp	páxina
web	A0fp	web
para	P	para
pequenos	A0mp	pequeno
comercios	Scmp	comercio
.	Q.	.

# text = Sumo as facturas e non me cadra.
Sumo	Vpi10s	sumar
as	Ddfp	o
facturas	Scfp	factura
e	Cc	e
non	Wn	non
me	Rad1as	me
cadra	Vpi30s	cadrar
.	Q.	.

# text = Resto os gastos e queda moi pouco.
Resto	Vpi10s	restar
os	Ddmp	o
gastos	Scmp	gasto
e	Cc	e
queda	Vpi30s	quedar
moi	Wm	moito
pouco	Inms	pouco
.	Q.	.

# text = O resto xa o sabes.
O	Ddms	o
resto	Scms	resto
xa	Wn	xa
o	Raa3ms	o
sabes	Vpi20s	saber
.	Q.	.

# text = Cito de memoria, así que podo errar.
Cito	Vpi10s	citar
de memoria	Wn	de memoria
,	Q,	,
así que	Cs	así que
podo	Vpi10s	poder
errar	V0f000	errar
.	Q.	.

# text = Marco o número e comunica.
Marco	Vpi10s	marcar
o	Ddms	o
número	Scms	número
e	Cc	e
comunica	Vpi30s	comunicar
.	Q.	.

# text = O marco da porta está podre.
O	Ddms	o
marco	Scms	marco
de	P	de
a	Ddfs	o
porta	Scfs	porta
está	Vpi30s	estar
podre	A0ms	podre
.	Q.	.

# text = Pinto e empapelo pisos a bo prezo.
Pinto	Vpi10s	pintar
e	Cc	e
empapelo	Vpi10s	empapelar
pisos	Scmp	piso
a	P	a
bo	A0ms	bo
prezo	Scms	prezo
.	Q.	.

# text = Amaño o que sexa cun arame.
Amaño	Vpi10s	amañar
o	Ddms	o
que	Tnms	que
sexa	Vps30s	ser
con	P	con
un	Dims	un
arame	Scms	arame
.	Q.	.

# text = Remo todas as tardes no club.
Remo	Vpi10s	remar
todas	Idfp	todo
as	Ddfp	o
tardes	Scfp	tarde
en	P	en
o	Ddms	o
club	Scms	club
.	Q.	.

# text = Perdeu un remo na travesía.
Perdeu	Vei30s	perder
un	Dims	un
remo	Scms	remo
en	P	en
a	Ddfs	o
travesía	Scfs	travesía
.	Q.	.

# text = Salto da cama en canto soa o espertador.
Salto	Vpi10s	saltar
de	P	de
a	Ddfs	o
cama	Scfs	cama
en canto	Cs	en canto
soa	Vpi30s	soar
o	Ddms	o
espertador	Scms	espertador
.	Q.	.

# text = Deu un salto e agarrouse á póla.
Deu	Vei30s	dar
un	Dims	un
salto	Scms	salto
e	Cc	e
agarrou	Vei30s	agarrar
se	Rao3aa	se
a	P	a
a	Ddfs	o
póla	Scfs	póla
.	Q.	.

# text = Berro porque non me escoitas.
Berro	Vpi10s	berrar
porque	Cs	porque
non	Wn	non
me	Raa1as	me
escoitas	Vpi20s	escoitar
.	Q.	.

# text = Oíuse un berro no patio.
Oíu	Vei30s	oír
se	Rao3aa	se
un	Dims	un
berro	Scms	berro
en	P	en
o	Ddms	o
patio	Scms	patio
.	Q.	.

# text = Choro con calquera película.
Choro	Vpi10s	chorar
con	P	con
calquera	Idfs	calquera
película	Scfs	película
.	Q.	.

# text = Espero que che sirva de axuda.
Espero	Vpi10s	esperar
que	Cs	que
che	Rad2as	che
sirva	Vps30s	servir
de	P	de
axuda	Scfs	axuda
.	Q.	.

# text = Que dure moito a festa.
Que	Cs	que
dure	Vps30s	durar
moito	Wn	moito
a	Ddfs	o
festa	Scfs	festa
.	Q.	.

# text = O peche da fábrica arruinou a comarca.
O	Ddms	o
peche	Scms	peche
de	P	de
a	Ddfs	o
fábrica	Scfs	fábrica
arruinou	Vei30s	arruinar
a	Ddfs	o
comarca	Scfs	comarca
.	Q.	.

# text = Pídelle que peche a cancela.
Pide	V0m20s	pedir
lle	Rad3as	lle
que	Cs	que
peche	Vps30s	pechar
a	Ddfs	o
cancela	Scfs	cancela
.	Q.	.

# text = É mellor que corte eu a carne.
É	Vpi30s	ser
mellor	Acms	mellor
que	Cs	que
corte	Vps10s	cortar
eu	Rtn1as	eu
a	Ddfs	o
carne	Scfs	carne
.	Q.	.

# text = Fíxose un corte no polgar.
Fixo	Vei30s	facer
se	Rao3aa	se
un	Dims	un
corte	Scms	corte
en	P	en
o	Ddms	o
polgar	Scms	polgar
.	Q.	.

# text = Non hai quen aguante este cheiro.
Non	Wn	non
hai	Vpi30s	haber
quen	Tnas	quen
aguante	Vps30s	aguantar
este	Edms	este
cheiro	Scms	cheiro
.	Q.	.

# text = Ten moito aguante para a súa idade.
Ten	Vpi30s	ter
moito	Idms	moito
aguante	Scms	aguante
para	P	para
a	Ddfs	o
súa	Md3sfs	seu
idade	Scfs	idade
.	Q.	.

# text = Espero que o baile remate cedo.
Espero	Vpi10s	esperar
que	Cs	que
o	Ddms	o
baile	Scms	baile
remate	Vps30s	rematar
cedo	Wn	cedo
.	Q.	.

# text = Deixa que baile ao seu aire.
Deixa	V0m20s	deixar
que	Cs	que
baile	Vps30s	bailar
a	P	a
o	Ddms	o
seu	Md3sms	seu
aire	Scms	aire
.	Q.	.

# text = Dubido que a viaxe compense.
Dubido	Vpi10s	dubidar
que	Cs	que
a	Ddfs	o
viaxe	Scfs	viaxe
compense	Vps30s	compensar
.	Q.	.

# text = Non me gusta que viaxe soa de noite.
Non	Wn	non
me	Rad1as	me
gusta	Vpi30s	gustar
que	Cs	que
viaxe	Vps10s	viaxar
soa	A0fs	só
de	P	de
noite	Scfs	noite
.	Q.	.

# text = Aínda que cobre menos, prefiro quedar aquí.
Aínda que	Cs	aínda que
cobre	Vps10s	cobrar
menos	Wn	menos
,	Q,	,
prefiro	Vpi10s	preferir
quedar	V0f000	quedar
aquí	Wn	aquí
.	Q.	.

# text = A neve cobre os tellados.
A	Ddfs	o
neve	Scfs	neve
cobre	Vpi30s	cubrir
os	Ddmp	o
tellados	Scmp	tellado
.	Q.	.

# text = Como neve esta noite, non haberá escola.
Como	Cs	como
neve	Vps30s	nevar
esta	Edfs	este
noite	Scfs	noite
,	Q,	,
non	Wn	non
haberá	Vfi30s	haber
escola	Scfs	escola
.	Q.	.

# text = Roubaron o cobre da instalación.
Roubaron	Vei30p	roubar
o	Ddms	o
cobre	Scms	cobre
de	P	de
a	Ddfs	o
instalación	Scfs	instalación
.	Q.	.

# text = Quizais sobre algo de empanada.
Quizais	Wn	quizais
sobre	Vps30s	sobrar
algo	Inns	algo
de	P	de
empanada	Scfs	empanada
.	Q.	.

# text = Non opino sobre iso.
Non	Wn	non
opino	Vpi10s	opinar
sobre	P	sobre
iso	Enns	ese
.	Q.	.

# text = Ata os cordóns, que vas caer.
Ata	V0m20s	atar
os	Ddmp	o
cordóns	Scmp	cordón
,	Q,	,
que	Cs	que
vas	Vpi20s	ir
caer	V0f000	caer
.	Q.	.

# text = O mariñeiro ata a dorna ao noray.
O	Ddms	o
mariñeiro	Scms	mariñeiro
ata	Vpi30s	atar
a	Ddfs	o
dorna	Scfs	dorna
a	P	a
o	Ddms	o
noray	Scms	noray
.	Q.	.

# text = Ata os cans fuxiron del.
Ata	Wm	ata
os	Ddmp	o
cans	Scmp	can
fuxiron	Vei30p	fuxir
de	P	de
el	Rtp3ms	el
.	Q.	.

# text = Agardei ata as tantas.
Agardei	Vei10s	agardar
ata	P	ata
as	Ddfp	o
tantas	Infp	tanto
.	Q.	.

# text = Isto non para de pingar.
Isto	Enns	este
non	Wn	non
para	Vpi30s	parar
de	P	de
pingar	V0f000	pingar
.	Q.	.

# text = Dime para quen é o ramo.
Di	V0m20s	dicir
me	Rad1as	me
para	P	para
quen	Gnas	quen
é	Vpi30s	ser
o	Ddms	o
ramo	Scms	ramo
.	Q.	.

# text = Dille que pare un momento.
Di	V0m20s	dicir
lle	Rad3as	lle
que	Cs	que
pare	Vps30s	parar
un	Dims	un
momento	Scms	momento
.	Q.	.

# text = A ovella pare en primavera.
A	Ddfs	o
ovella	Scfs	ovella
pare	Vpi30s	parir
en	P	en
primavera	Scfs	primavera
.	Q.	.

# text = Cando casa a túa curmá?
Cando	Wg	cando
casa	Vpi30s	casar
a	Ddfs	o
túa	Md2sfs	teu
curmá	Scfs	curmán
?	Q?	?

# text = Esa gravata non casa coa camisa.
Esa	Edfs	ese
gravata	Scfs	gravata
non	Wn	non
casa	Vpi30s	casar
con	P	con
a	Ddfs	o
camisa	Scfs	camisa
.	Q.	.

# text = Case caio da escada.
Case	Wn	case
caio	Vpi10s	caer
de	P	de
a	Ddfs	o
escada	Scfs	escada
.	Q.	.

# text = Non quere que case tan nova.
Non	Wn	non
quere	Vpi30s	querer
que	Cs	que
case	Vps30s	casar
tan	Wm	tanto
nova	A0fs	novo
.	Q.	.

# text = A nai vela o neno enfermo.
A	Ddfs	o
nai	Scfs	nai
vela	Vpi30s	velar
o	Ddms	o
neno	Scms	neno
enfermo	A0ms	enfermo
.	Q.	.

# text = Izaron a vela ao saír do porto.
Izaron	Vei30p	izar
a	Ddfs	o
vela	Scfs	vela
a	P	a
o	Ddms	o
saír	V0f000	saír
de	P	de
o	Ddms	o
porto	Scms	porto
.	Q.	.

# text = Podes collela pola asa.
Podes	Vpi20s	poder
coller	V0f000	coller
la	Raa3fs	o
por	P	por
la	Ddfs	o
asa	Scfs	asa
.	Q.	.

# text = Mentres o polo asa, prepara a ensalada.
Mentres	Cs	mentres
o	Ddms	o
polo	Scms	polo
asa	Vpi30s	asar
,	Q,	,
prepara	V0m20s	preparar
a	Ddfs	o
ensalada	Scfs	ensalada
.	Q.	.

# text = Pasou polo medio da praza.
Pasou	Vei30s	pasar
por	P	por
lo	Ddms	o
medio	Scms	medio
de	P	de
a	Ddfs	o
praza	Scfs	praza
.	Q.	.

# text = Este monte dá moita leña.
Este	Edms	este
monte	Scms	monte
dá	Vpi30s	dar
moita	Idfs	moito
leña	Scfs	leña
.	Q.	.

# text = Non deixes que monte sen casco.
Non	Wn	non
deixes	Vps20s	deixar
que	Cs	que
monte	Vps30s	montar
sen	P	sen
casco	Scms	casco
.	Q.	.

# text = Fixo un gran esforzo.
Fixo	Vei30s	facer
un	Dims	un
gran	A0ms	grande
esforzo	Scms	esforzo
.	Q.	.

# text = Ten contrato fixo desde maio.
Ten	Vpi30s	ter
contrato	Scms	contrato
fixo	A0ms	fixo
desde	P	desde
maio	Scms	maio
.	Q.	.

# text = Nunca me fixo neses detalles.
Nunca	Wn	nunca
me	Raf1as	me
fixo	Vpi10s	fixar
en	P	en
eses	Edmp	ese
detalles	Scmp	detalle
.	Q.	.

# text = Está san coma un buxo.
Está	Vpi30s	estar
san	A0ms	san
coma	Cs	coma
un	Dims	un
buxo	Scms	buxo
.	Q.	.

# text = Vai ben abrigada, non te preocupes.
Vai	Vpi30s	ir
ben	Wn	ben
abrigada	V0p0fs	abrigar
,	Q,	,
non	Wn	non
te	Raf2as	te
preocupes	Vps20s	preocupar
.	Q.	.

# text = Os bens repartíronse a partes iguais.
Os	Ddmp	o
bens	Scmp	ben
repartiron	Vei30p	repartir
se	Rao3aa	se
a	P	a
partes	Scfp	parte
iguais	A0fp	igual
.	Q.	.

# text = Segundo dis, non houbo testemuñas.
Segundo	Cs	segundo
dis	Vpi20s	dicir
,	Q,	,
non	Wn	non
houbo	Vei30s	haber
testemuñas	Scfp	testemuña
.	Q.	.

# text = Agarda un segundo, que xa remato.
Agarda	V0m20s	agardar
un	Dims	un
segundo	Scms	segundo
,	Q,	,
que	Cs	que
xa	Wn	xa
remato	Vpi10s	rematar
.	Q.	.

# text = Salvo o ficheiro e apago.
Salvo	Vpi10s	salvar
o	Ddms	o
ficheiro	Scms	ficheiro
e	Cc	e
apago	Vpi10s	apagar
.	Q.	.

# text = Viñeron todos salvo o padriño.
Viñeron	Vei30p	vir
todos	Inmp	todo
salvo	P	salvo
o	Ddms	o
padriño	Scms	padriño
.	Q.	.

