# Model-written and model-labelled.

# text = Cando era pequena pasaba os veráns cunha tía que tiña polos, coellos e unha horta chea de amorodos.
Cando	Wr	cando
era	Vii10s	ser
pequena	A0fs	pequeno
pasaba	Vii10s	pasar
os	Ddmp	o
veráns	Scmp	verán
con	P	con
unha	Difs	un
tía	Scfs	tío
que	Tnfs	que
tiña	Vii30s	ter
polos	Scmp	polo
,	Q,	,
coellos	Scmp	coello
e	Cc	e
unha	Difs	un
horta	Scfs	horta
chea	A0fs	cheo
de	P	de
amorodos	Scmp	amorodo
.	Q.	.

# text = Levantábame antes ca ninguén para ir con ela recoller os ovos.
Levantaba	Vii10s	levantar
me	Raf1as	me
antes	Wn	antes
ca	Cs	ca
ninguén	Inas	ninguén
para	P	para
ir	V0f000	ir
con	P	con
ela	Rtp3fs	el
recoller	V0f000	recoller
os	Ddmp	o
ovos	Scmp	ovo
.	Q.	.

# text = Ela mataba o polo os domingos e eu escondíame no hórreo para non velo.
Ela	Rtn3fs	el
mataba	Vii30s	matar
o	Ddms	o
polo	Scms	polo
os	Ddmp	o
domingos	Scmp	domingo
e	Cc	e
eu	Rtn1as	eu
escondía	Vii10s	esconder
me	Raf1as	me
en	P	en
o	Ddms	o
hórreo	Scms	hórreo
para	P	para
non	Wn	non
ver	V0f000	ver
lo	Raa3ms	o
.	Q.	.

# text = Hoxe merco todo no supermercado e nin sequera sei de onde vén.
Hoxe	Wn	hoxe
merco	Vpi10s	mercar
todo	Inms	todo
en	P	en
o	Ddms	o
supermercado	Scms	supermercado
e	Cc	e
nin sequera	Wn	nin sequera
sei	Vpi10s	saber
de	P	de
onde	Wg	onde
vén	Vpi30s	vir
.	Q.	.

# text = Ás veces pregúntome que pensaría se me vise quentar a cea nun envase de plástico.
A as veces	Wn	a as veces
pregunto	Vpi10s	preguntar
me	Rad1as	me
que	Gnaa	que
pensaría	Vci30s	pensar
se	Cs	se
me	Raa1as	me
vise	Ves30s	ver
quentar	V0f000	quentar
a	Ddfs	o
cea	Scfs	cea
en	P	en
un	Dims	un
envase	Scms	envase
de	P	de
plástico	Scms	plástico
.	Q.	.

# text = Levo un mes sen fumar e xa noto que subo as escaleiras sen afogar.
Levo	Vpi10s	levar
un	Ncdms	un
mes	Scms	mes
sen	P	sen
fumar	V0f000	fumar
e	Cc	e
xa	Wn	xa
noto	Vpi10s	notar
que	Cs	que
subo	Vpi10s	subir
as	Ddfp	o
escaleiras	Scfp	escaleira
sen	P	sen
afogar	V0f000	afogar
.	Q.	.

# text = Ao principio custoume moito, sobre todo despois de xantar.
A	P	a
o	Ddms	o
principio	Scms	principio
custou	Vei30s	custar
me	Rad1as	me
moito	Wn	moito
,	Q,	,
sobre	P	sobre
todo	Inms	todo
despois	Wn	despois
de	P	de
xantar	Scms	xantar
.	Q.	.

# text = Agora masco chicle, bebo auga e saio dar unha volta cando me entran as ganas.
Agora	Wn	agora
masco	Vpi10s	mascar
chicle	Scms	chicle
,	Q,	,
bebo	Vpi10s	beber
auga	Scfs	auga
e	Cc	e
saio	Vpi10s	saír
dar	V0f000	dar
unha	Difs	un
volta	Scfs	volta
cando	Wr	cando
me	Rad1as	me
entran	Vpi30p	entrar
as	Ddfp	o
ganas	Scfp	gana
.	Q.	.

# text = Se estás pensando en deixalo, marca unha data e díllelo aos teus amigos.
Se	Cs	se
estás	Vpi20s	estar
pensando	V0x000	pensar
en	P	en
deixar	V0f000	deixar
lo	Raa3ms	o
,	Q,	,
marca	V0m20s	marcar
unha	Difs	un
data	Scfs	data
e	Cc	e
di	V0m20s	dicir
lles	Rad3mp	lle
lo	Raa3ms	o
a	P	a
os	Ddmp	o
teus	Md2smp	teu
amigos	Scmp	amigo
.	Q.	.

# text = Non te castigues se recaes: volve empezar e xa está.
Non	Wn	non
te	Raa2as	te
castigues	Vps20s	castigar
se	Cs	se
recaes	Vpi20s	recaer
:	Q:	:
volve	V0m20s	volver
empezar	V0f000	empezar
e	Cc	e
xa	Wn	xa
está	Vpi30s	estar
.	Q.	.

# text = Teño un gato de doce anos que desde hai uns días non come e bebe moitísimo.
Teño	Vpi10s	ter
un	Dims	un
gato	Scms	gato
de	P	de
doce	Ncdmp	doce
anos	Scmp	ano
que	Tnms	que
desde	P	desde
hai	Vpi30s	haber
uns	Dimp	un
días	Scmp	día
non	Wn	non
come	Vpi30s	comer
e	Cc	e
bebe	Vpi30s	beber
moitísimo	Wn	moito
.	Q.	.

# text = Leveino ao veterinario, fixéronlle unhas análises e dixéronnos que eran os riles.
Levei	Vei10s	levar
no	Raa3ms	o
a	P	a
o	Ddms	o
veterinario	Scms	veterinario
,	Q,	,
fixeron	Vei30p	facer
lle	Rad3ms	lle
unhas	Difp	un
análises	Scfp	análise
e	Cc	e
dixeron	Vei30p	dicir
nos	Rad1ap	nos
que	Cs	que
eran	Vii30p	ser
os	Ddmp	o
riles	Scmp	ril
.	Q.	.

# text = Cámbialle o penso e ponlle varias cuncas de auga pola casa.
Cambia	V0m20s	cambiar
lle	Rad3as	lle
o	Ddms	o
penso	Scms	penso
e	Cc	e
pon	V0m20s	poñer
lle	Rad3as	lle
varias	Idfp	varios
cuncas	Scfp	cunca
de	P	de
auga	Scfs	auga
por	P	por
la	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = O meu viviu cinco anos máis co mesmo problema, así que non desesperes.
O	Ddms	o
meu	Mn1sms	meu
viviu	Vei30s	vivir
cinco	Ncdmp	cinco
anos	Scmp	ano
máis	Wm	máis
con	P	con
o	Ddms	o
mesmo	Idms	mesmo
problema	Scms	problema
,	Q,	,
así que	Cs	así que
non	Wn	non
desesperes	Vps20s	desesperar
.	Q.	.

# text = Mercamos a casa hai tres anos e fomos arranxándoa aos poucos.
Mercamos	Vei10p	mercar
a	Ddfs	o
casa	Scfs	casa
hai	Vpi30s	haber
tres	Ncdmp	tres
anos	Scmp	ano
e	Cc	e
fomos	Vei10p	ir
arranxando	V0x000	arranxar
a	Raa3fs	o
a os poucos	Wn	a os poucos
.	Q.	.

# text = O primeiro que fixemos foi cambiar o tellado, porque chovía dentro.
O	Ddms	o
primeiro	Nonms	primeiro
que	Tnms	que
fixemos	Vei10p	facer
foi	Vei30s	ser
cambiar	V0f000	cambiar
o	Ddms	o
tellado	Scms	tellado
,	Q,	,
porque	Cs	porque
chovía	Vii30s	chover
dentro	Wn	dentro
.	Q.	.

# text = O albanel que nos recomendaron cobrounos por adiantado e non o volvemos ver.
O	Ddms	o
albanel	Scms	albanel
que	Tnms	que
nos	Rad1ap	nos
recomendaron	Vei30p	recomendar
cobrou	Vei30s	cobrar
nos	Rad1ap	nos
por adiantado	Wn	por adiantado
e	Cc	e
non	Wn	non
o	Raa3ms	o
volvemos	Vei10p	volver
ver	V0f000	ver
.	Q.	.

# text = Pedide sempre tres orzamentos e non paguedes nada sen factura.
Pedide	V0m20p	pedir
sempre	Wn	sempre
tres	Ncdmp	tres
orzamentos	Scmp	orzamento
e	Cc	e
non	Wn	non
paguedes	Vps20p	pagar
nada	Inns	nada
sen	P	sen
factura	Scfs	factura
.	Q.	.

# text = Saímos de Sarria ás sete da mañá e chegamos a Portomarín mortas de fame.
Saímos	Vei10p	saír
de	P	de
Sarria	Sp00	Sarria
a	P	a
as	Ddfp	o
sete	Ncnfp	sete
de	P	de
a	Ddfs	o
mañá	Scfs	mañá
e	Cc	e
chegamos	Vei10p	chegar
a	P	a
Portomarín	Sp00	Portomarín
mortas	A0fp	morto
de	P	de
fame	Scfs	fame
.	Q.	.

# text = O hospitaleiro selounos a credencial e deunos as dúas últimas liteiras.
O	Ddms	o
hospitaleiro	Scms	hospitaleiro
selou	Vei30s	selar
nos	Rad1ap	nos
a	Ddfs	o
credencial	Scfs	credencial
e	Cc	e
deu	Vei30s	dar
nos	Rad1ap	nos
as	Ddfp	o
dúas	Ncdfp	dous
últimas	A0fp	último
liteiras	Scfp	liteira
.	Q.	.

# text = Teño bochas nos dous pés, pero non cambio isto por nada.
Teño	Vpi10s	ter
bochas	Scfp	bocha
en	P	en
os	Ddmp	o
dous	Ncdmp	dous
pés	Scmp	pé
,	Q,	,
pero	Cs	pero
non	Wn	non
cambio	Vpi10s	cambiar
isto	Enns	este
por	P	por
nada	Inns	nada
.	Q.	.

# text = Se o fas en agosto, madruga, leva pouco peso e reserva con tempo.
Se	Cs	se
o	Raa3ms	o
fas	Vpi20s	facer
en	P	en
agosto	Scms	agosto
,	Q,	,
madruga	V0m20s	madrugar
,	Q,	,
leva	V0m20s	levar
pouco	Idms	pouco
peso	Scms	peso
e	Cc	e
reserva	V0m20s	reservar
con	P	con
tempo	Scms	tempo
.	Q.	.

# text = Estimado señor, diríxome a vostede para expoñerlle unha queixa.
Estimado	A0ms	estimado
señor	Scms	señor
,	Q,	,
dirixo	Vpi10s	dirixir
me	Raf1as	me
a	P	a
vostede	Rtp3ms	vostede
para	P	para
expoñer	V0f000	expoñer
lle	Rad3ms	lle
unha	Difs	un
queixa	Scfs	queixa
.	Q.	.

# text = O pasado día tres fun á súa oficina e negáronse a atenderme.
O	Ddms	o
pasado	A0ms	pasado
día	Scms	día
tres	Ncnms	tres
fun	Vei10s	ir
a	P	a
a	Ddfs	o
súa	Md3sfs	seu
oficina	Scfs	oficina
e	Cc	e
negaron	Vei30p	negar
se	Rao3aa	se
a	P	a
atender	V0f000	atender
me	Raa1as	me
.	Q.	.

# text = Rógolle que revise o meu caso e que me conteste por escrito.
Rogo	Vpi10s	rogar
lle	Rad3as	lle
que	Cs	que
revise	Vps30s	revisar
o	Ddms	o
meu	Md1sms	meu
caso	Scms	caso
e	Cc	e
que	Cs	que
me	Rad1as	me
conteste	Vps30s	contestar
por escrito	Wn	por escrito
.	Q.	.

# text = Quedo á súa disposición para calquera aclaración.
Quedo	Vpi10s	quedar
a	P	a
a	Ddfs	o
súa	Md3sfs	seu
disposición	Scfs	disposición
para	P	para
calquera	Idfs	calquera
aclaración	Scfs	aclaración
.	Q.	.

# text = Sen outro particular, saúdoo atentamente.
Sen	P	sen
outro	Idms	outro
particular	Scms	particular
,	Q,	,
saúdo	Vpi10s	saudar
o	Raa3ms	o
atentamente	Wn	atentamente
.	Q.	.

# text = Informámolo de que o seu pedido xa saíu do noso almacén.
Informamos	Vpi10p	informar
lo	Raa3ms	o
de	P	de
que	Cs	que
o	Ddms	o
seu	Md3sms	seu
pedido	Scms	pedido
xa	Wn	xa
saíu	Vei30s	saír
de	P	de
o	Ddms	o
noso	Md1pms	noso
almacén	Scms	almacén
.	Q.	.

# text = Lembrámoslle que ten unha cita mañá ás dez e cuarto.
Lembramos	Vpi10p	lembrar
lle	Rad3as	lle
que	Cs	que
ten	Vpi30s	ter
unha	Difs	un
cita	Scfs	cita
mañá	Wn	mañá
a	P	a
as	Ddfp	o
dez	Ncnfp	dez
e	Cc	e
cuarto	Scms	cuarto
.	Q.	.

# text = Se non pode acudir, anúlea respondendo a esta mensaxe.
Se	Cs	se
non	Wn	non
pode	Vpi30s	poder
acudir	V0f000	acudir
,	Q,	,
anule	Vps30s	anular
a	Raa3fs	o
respondendo	V0x000	responder
a	P	a
esta	Edfs	este
mensaxe	Scfs	mensaxe
.	Q.	.

# text = Sentimos as molestias e agradecemos a súa paciencia.
Sentimos	Vpi10p	sentir
as	Ddfp	o
molestias	Scfp	molestia
e	Cc	e
agradecemos	Vpi10p	agradecer
a	Ddfs	o
súa	Md3sfs	seu
paciencia	Scfs	paciencia
.	Q.	.

# text = Ola, Sonia, reenvíoche o correo que me mandou o xestor.
Ola	Y	ola
,	Q,	,
Sonia	Spf0	Sonia
,	Q,	,
reenvío	Vpi10s	reenviar
che	Rad2fs	che
o	Ddms	o
correo	Scms	correo
que	Tnms	que
me	Rad1as	me
mandou	Vei30s	mandar
o	Ddms	o
xestor	Scms	xestor
.	Q.	.

# text = Bótalle un ollo cando poidas e dime se ves algo raro.
Bota	V0m20s	botar
lle	Rad3as	lle
un	Dims	un
ollo	Scms	ollo
cando	Wr	cando
poidas	Vps20s	poder
e	Cc	e
di	V0m20s	dicir
me	Rad1as	me
se	Cs	se
ves	Vpi20s	ver
algo	Inns	algo
raro	A0ms	raro
.	Q.	.

# text = Marco en amarelo os parágrafos que cambiei.
Marco	Vpi10s	marcar
en	P	en
amarelo	Scms	amarelo
os	Ddmp	o
parágrafos	Scmp	parágrafo
que	Tnmp	que
cambiei	Vei10s	cambiar
.	Q.	.

# text = Apunto a reunión para o mércores, salvo que me digades outra cousa.
Apunto	Vpi10s	apuntar
a	Ddfs	o
reunión	Scfs	reunión
para	P	para
o	Ddms	o
mércores	Scms	mércores
,	Q,	,
salvo que	Cs	salvo que
me	Rad1as	me
digades	Vps20p	dicir
outra	Idfs	outro
cousa	Scfs	cousa
.	Q.	.

# text = Falto mañá pola mañá porque levo o neno ao pediatra.
Falto	Vpi10s	faltar
mañá	Wn	mañá
por	P	por
la	Ddfs	o
mañá	Scfs	mañá
porque	Cs	porque
levo	Vpi10s	levar
o	Ddms	o
neno	Scms	neno
a	P	a
o	Ddms	o
pediatra	Scms	pediatra
.	Q.	.

# text = Reparto paquetes desde as oito e non paro nin para comer.
Reparto	Vpi10s	repartir
paquetes	Scmp	paquete
desde	P	desde
as	Ddfp	o
oito	Ncnfp	oito
e	Cc	e
non	Wn	non
paro	Vpi10s	parar
nin	Wn	nin
para	P	para
comer	V0f000	comer
.	Q.	.

# text = Conduzo un camión e paso a semana fóra.
Conduzo	Vpi10s	conducir
un	Dims	un
camión	Scms	camión
e	Cc	e
paso	Vpi10s	pasar
a	Ddfs	o
semana	Scfs	semana
fóra	Wn	fóra
.	Q.	.

# text = Ensino música nun instituto e dirixo a banda da vila.
Ensino	Vpi10s	ensinar
música	Scfs	música
en	P	en
un	Dims	un
instituto	Scms	instituto
e	Cc	e
dirixo	Vpi10s	dirixir
a	Ddfs	o
banda	Scfs	banda
de	P	de
a	Ddfs	o
vila	Scfs	vila
.	Q.	.

# text = Crío vacas de leite e cultivo algo de millo.
Crío	Vpi10s	criar
vacas	Scfp	vaca
de	P	de
leite	Scms	leite
e	Cc	e
cultivo	Vpi10s	cultivar
algo	Inns	algo
de	P	de
millo	Scms	millo
.	Q.	.

# text = Pesco con cana desde que me xubilei.
Pesco	Vpi10s	pescar
con	P	con
cana	Scfs	cana
desde	P	desde
que	Cs	que
me	Raf1as	me
xubilei	Vei10s	xubilar
.	Q.	.

# text = Pinto por afección e vendo algún cadro de cando en vez.
Pinto	Vpi10s	pintar
por	P	por
afección	Scfs	afección
e	Cc	e
vendo	Vpi10s	vender
algún	Idms	algún
cadro	Scms	cadro
de cando en vez	Wn	de cando en vez
.	Q.	.

# text = Arranxo bicicletas e monto rodas á medida.
Arranxo	Vpi10s	arranxar
bicicletas	Scfp	bicicleta
e	Cc	e
monto	Vpi10s	montar
rodas	Scfp	roda
a	P	a
a	Ddfs	o
medida	Scfs	medida
.	Q.	.

# text = Deseño páxinas web e programo aplicacións para o móbil.
Deseño	Vpi10s	deseñar
páxinas	Scfp	páxina
web	A0fp	web
e	Cc	e
programo	Vpi10s	programar
aplicacións	Scfp	aplicación
para	P	para
o	Ddms	o
móbil	Scms	móbil
.	Q.	.

# text = Reciclo todo o que podo e aforro auga.
Reciclo	Vpi10s	reciclar
todo	Idms	todo
o	Ddms	o
que	Tnms	que
podo	Vpi10s	poder
e	Cc	e
aforro	Vpi10s	aforrar
auga	Scfs	auga
.	Q.	.

# text = Voto sempre por correo.
Voto	Vpi10s	votar
sempre	Wn	sempre
por	P	por
correo	Scms	correo
.	Q.	.

# text = Aposto o que queiras a que non vén.
Aposto	Vpi10s	apostar
o	Ddms	o
que	Tnms	que
queiras	Vps20s	querer
a	P	a
que	Cs	que
non	Wn	non
vén	Vpi30s	vir
.	Q.	.

# text = Xuro que non toquei nada.
Xuro	Vpi10s	xurar
que	Cs	que
non	Wn	non
toquei	Vei10s	tocar
nada	Inns	nada
.	Q.	.

# text = Respecto a túa opinión, pero non a comparto.
Respecto	Vpi10s	respectar
a	Ddfs	o
túa	Md2sfs	teu
opinión	Scfs	opinión
,	Q,	,
pero	Cs	pero
non	Wn	non
a	Raa3fs	o
comparto	Vpi10s	compartir
.	Q.	.

# text = Apoio a proposta e animo a todos a asinala.
Apoio	Vpi10s	apoiar
a	Ddfs	o
proposta	Scfs	proposta
e	Cc	e
animo	Vpi10s	animar
a	P	a
todos	Inmp	todo
a	P	a
asinar	V0f000	asinar
la	Raa3fs	o
.	Q.	.

# text = Rexeito esas acusacións e esixo unha desculpa.
Rexeito	Vpi10s	rexeitar
esas	Edfp	ese
acusacións	Scfp	acusación
e	Cc	e
esixo	Vpi10s	esixir
unha	Difs	un
desculpa	Scfs	desculpa
.	Q.	.

# text = Dubido entre o gris e o negro.
Dubido	Vpi10s	dubidar
entre	P	entre
o	Ddms	o
gris	Scms	gris
e	Cc	e
o	Ddms	o
negro	Scms	negro
.	Q.	.

# text = Saco a roupa da lavadora e téndoa na terraza.
Saco	Vpi10s	sacar
a	Ddfs	o
roupa	Scfs	roupa
de	P	de
a	Ddfs	o
lavadora	Scfs	lavadora
e	Cc	e
tendo	Vpi10s	tender
a	Raa3fs	o
en	P	en
a	Ddfs	o
terraza	Scfs	terraza
.	Q.	.

# text = Frego os pratos, varro a cociña e sento un anaco.
Frego	Vpi10s	fregar
os	Ddmp	o
pratos	Scmp	prato
,	Q,	,
varro	Vpi10s	varrer
a	Ddfs	o
cociña	Scfs	cociña
e	Cc	e
sento	Vpi10s	sentar
un	Dims	un
anaco	Scms	anaco
.	Q.	.

# text = Peiteo a nena, preparo as mochilas e lévoos á escola.
Peiteo	Vpi10s	peitear
a	Ddfs	o
nena	Scfs	neno
,	Q,	,
preparo	Vpi10s	preparar
as	Ddfp	o
mochilas	Scfp	mochila
e	Cc	e
levo	Vpi10s	levar
os	Raa3mp	o
a	P	a
a	Ddfs	o
escola	Scfs	escola
.	Q.	.

# text = Cargo o móbil pola noite e ao mediodía xa está sen batería.
Cargo	Vpi10s	cargar
o	Ddms	o
móbil	Scms	móbil
por	P	por
la	Ddfs	o
noite	Scfs	noite
e	Cc	e
a	P	a
o	Ddms	o
mediodía	Scms	mediodía
xa	Wn	xa
está	Vpi30s	estar
sen	P	sen
batería	Scfs	batería
.	Q.	.

# text = Gardo as cartas nunha caixa de lata.
Gardo	Vpi10s	gardar
as	Ddfp	o
cartas	Scfp	carta
en	P	en
unha	Difs	un
caixa	Scfs	caixa
de	P	de
lata	Scfs	lata
.	Q.	.

# text = Corto o pan e reparto as rebandas.
Corto	Vpi10s	cortar
o	Ddms	o
pan	Scms	pan
e	Cc	e
reparto	Vpi10s	repartir
as	Ddfp	o
rebandas	Scfp	rebanda
.	Q.	.

# text = Tiro o que non uso e regalo o resto.
Tiro	Vpi10s	tirar
o	Ddms	o
que	Tnms	que
non	Wn	non
uso	Vpi10s	usar
e	Cc	e
regalo	Vpi10s	regalar
o	Ddms	o
resto	Scms	resto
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

# text = Cruzo a praza todos os días e nunca me fixara nesa fonte.
Cruzo	Vpi10s	cruzar
a	Ddfs	o
praza	Scfs	praza
todos	Idmp	todo
os	Ddmp	o
días	Scmp	día
e	Cc	e
nunca	Wn	nunca
me	Raf1as	me
fixara	Vli10s	fixar
en	P	en
esa	Edfs	ese
fonte	Scfs	fonte
.	Q.	.

# text = Sospeito que me están enganando.
Sospeito	Vpi10s	sospeitar
que	Cs	que
me	Raa1as	me
están	Vpi30p	estar
enganando	V0x000	enganar
.	Q.	.

# text = Espero non molestar.
Espero	Vpi10s	esperar
non	Wn	non
molestar	V0f000	molestar
.	Q.	.

# text = Descanso os luns e traballo o resto da semana.
Descanso	Vpi10s	descansar
os	Ddmp	o
luns	Scmp	luns
e	Cc	e
traballo	Vpi10s	traballar
o	Ddms	o
resto	Scms	resto
de	P	de
a	Ddfs	o
semana	Scfs	semana
.	Q.	.

# text = Viaxo moito por traballo e case sempre ceo soa no hotel.
Viaxo	Vpi10s	viaxar
moito	Wn	moito
por	P	por
traballo	Scms	traballo
e	Cc	e
case	Wm	case
sempre	Wn	sempre
ceo	Vpi10s	cear
soa	A0fs	só
en	P	en
o	Ddms	o
hotel	Scms	hotel
.	Q.	.

# text = Ás veces erro, coma todo o mundo.
A as veces	Wn	a as veces
erro	Vpi10s	errar
,	Q,	,
coma	Cs	coma
todo	Idms	todo
o	Ddms	o
mundo	Scms	mundo
.	Q.	.

# text = Hoxe libro, así que cociño eu.
Hoxe	Wn	hoxe
libro	Vpi10s	librar
,	Q,	,
así que	Cs	así que
cociño	Vpi10s	cociñar
eu	Rtn1as	eu
.	Q.	.

# text = Non gasto nada en transporte porque vou a pé.
Non	Wn	non
gasto	Vpi10s	gastar
nada	Inns	nada
en	P	en
transporte	Scms	transporte
porque	Cs	porque
vou	Vpi10s	ir
a pé	Wn	a pé
.	Q.	.

# text = Xa non soño con facerme rico.
Xa	Wn	xa
non	Wn	non
soño	Vpi10s	soñar
con	P	con
facer	V0f000	facer
me	Raf1ms	me
rico	A0ms	rico
.	Q.	.

# text = Agora cambio de tema, que me poño triste.
Agora	Wn	agora
cambio	Vpi10s	cambiar
de	P	de
tema	Scms	tema
,	Q,	,
que	Cs	que
me	Raf1as	me
poño	Vpi10s	poñer
triste	A0as	triste
.	Q.	.

# text = Mañá marcho cedo e regreso o sábado.
Mañá	Wn	mañá
marcho	Vpi10s	marchar
cedo	Wn	cedo
e	Cc	e
regreso	Vpi10s	regresar
o	Ddms	o
sábado	Scms	sábado
.	Q.	.

# text = Se cobro esta semana, pago o que che debo.
Se	Cs	se
cobro	Vpi10s	cobrar
esta	Edfs	este
semana	Scfs	semana
,	Q,	,
pago	Vpi10s	pagar
o	Ddms	o
que	Tnms	que
che	Rad2as	che
debo	Vpi10s	deber
.	Q.	.

# text = Cando me aburro, debuxo nas marxes do caderno.
Cando	Wr	cando
me	Raf1as	me
aburro	Vpi10s	aburrir
,	Q,	,
debuxo	Vpi10s	debuxar
en	P	en
as	Ddfp	o
marxes	Scfp	marxe
de	P	de
o	Ddms	o
caderno	Scms	caderno
.	Q.	.

# text = Mentres almorzo, repaso as noticias.
Mentres	Cs	mentres
almorzo	Vpi10s	almorzar
,	Q,	,
repaso	Vpi10s	repasar
as	Ddfp	o
noticias	Scfp	noticia
.	Q.	.

# text = Sempre que paso por alí, lembro aquela tarde.
Sempre que	Cs	sempre que
paso	Vpi10s	pasar
por	P	por
alí	Wn	alí
,	Q,	,
lembro	Vpi10s	lembrar
aquela	Edfs	aquel
tarde	Scfs	tarde
.	Q.	.

# text = Cociñas moi ben, pero manchas moitísimo.
Cociñas	Vpi20s	cociñar
moi	Wm	moito
ben	Wn	ben
,	Q,	,
pero	Cs	pero
manchas	Vpi20s	manchar
moitísimo	Wn	moito
.	Q.	.

# text = Roncas toda a noite e logo dis que non dormes.
Roncas	Vpi20s	roncar
toda	Idfs	todo
a	Ddfs	o
noite	Scfs	noite
e	Cc	e
logo	Wn	logo
dis	Vpi20s	dicir
que	Cs	que
non	Wn	non
dormes	Vpi20s	durmir
.	Q.	.

# text = Gañas máis ca min e nunca pagas un café.
Gañas	Vpi20s	gañar
máis	Wn	máis
ca	Cs	ca
min	Rtp1as	min
e	Cc	e
nunca	Wn	nunca
pagas	Vpi20s	pagar
un	Dims	un
café	Scms	café
.	Q.	.

# text = Fallas sempre no mesmo exercicio.
Fallas	Scfp	falla
sempre	Wn	sempre
en	P	en
o	Ddms	o
mesmo	Idms	mesmo
exercicio	Scms	exercicio
.	Q.	.

# text = Tardas unha hora en vestirte.
Tardas	Vpi20s	tardar
unha	Ncdfs	un
hora	Scfs	hora
en	P	en
vestir	V0f000	vestir
te	Raa2as	te
.	Q.	.

# text = Dúbidas non che faltan, pero tampouco ganas.
Dúbidas	Scfp	dúbida
non	Wn	non
che	Rad2as	che
faltan	Vpi30p	faltar
,	Q,	,
pero	Cs	pero
tampouco	Wn	tampouco
ganas	Scfp	gana
.	Q.	.

# text = Se dubidas, pregunta.
Se	Cs	se
dubidas	Vpi20s	dubidar
,	Q,	,
pregunta	V0m20s	preguntar
.	Q.	.

# text = Se buscas tranquilidade, este é o teu sitio.
Se	Cs	se
buscas	Vpi20s	buscar
tranquilidade	Scfs	tranquilidade
,	Q,	,
este	Enms	este
é	Vpi30s	ser
o	Ddms	o
teu	Md2sms	teu
sitio	Scms	sitio
.	Q.	.

# text = Se compras dous, levas o terceiro de balde.
Se	Cs	se
compras	Vpi20s	comprar
dous	Ncnmp	dous
,	Q,	,
levas	Vpi20s	levar
o	Ddms	o
terceiro	Nonms	terceiro
de balde	Wn	de balde
.	Q.	.

# text = Cando entras na igrexa, o primeiro que notas é o frío.
Cando	Wr	cando
entras	Vpi20s	entrar
en	P	en
a	Ddfs	o
igrexa	Scfs	igrexa
,	Q,	,
o	Ddms	o
primeiro	Nonms	primeiro
que	Tnms	que
notas	Vpi20s	notar
é	Vpi30s	ser
o	Ddms	o
frío	Scms	frío
.	Q.	.

# text = Se marcas esta opción, recibirás un aviso cada semana.
Se	Cs	se
marcas	Vpi20s	marcar
esta	Edfs	este
opción	Scfs	opción
,	Q,	,
recibirás	Vfi20s	recibir
un	Dims	un
aviso	Scms	aviso
cada	Idfs	cada
semana	Scfs	semana
.	Q.	.

# text = Primeiro pelas as peras, logo córtalas e ao final bótaslles o viño.
Primeiro	Wn	primeiro
pelas	Vpi20s	pelar
as	Ddfp	o
peras	Scfp	pera
,	Q,	,
logo	Wn	logo
cortas	Vpi20s	cortar
las	Raa3fp	o
e	Cc	e
a	P	a
o	Ddms	o
final	Scms	final
botas	Vpi20s	botar
lles	Rad3fp	lle
o	Ddms	o
viño	Scms	viño
.	Q.	.

# text = Colles a primeira á dereita, baixas a costa e xa o ves.
Colles	Vpi20s	coller
a	Ddfs	o
primeira	Nonfs	primeiro
a	P	a
a	Ddfs	o
dereita	Scfs	dereita
,	Q,	,
baixas	Vpi20s	baixar
a	Ddfs	o
costa	Scfs	costa
e	Cc	e
xa	Wn	xa
o	Raa3ms	o
ves	Vpi20s	ver
.	Q.	.

# text = Mentres ti regas, eu podo a sebe.
Mentres	Cs	mentres
ti	Rtn2as	ti
regas	Vpi20s	regar
,	Q,	,
eu	Rtn1as	eu
podo	Vpi10s	podar
a	Ddfs	o
sebe	Scfs	sebe
.	Q.	.

# text = Por que sempre te queixas e nunca axudas?
Por	P	por
que	Gnaa	que
sempre	Wn	sempre
te	Raf2as	te
queixas	Vpi20s	queixar
e	Cc	e
nunca	Wn	nunca
axudas	Vpi20s	axudar
?	Q?	?

# text = Espero que teñas un bo día e que descanses.
Espero	Vpi10s	esperar
que	Cs	que
teñas	Vps20s	ter
un	Dims	un
bo	A0ms	bo
día	Scms	día
e	Cc	e
que	Cs	que
descanses	Vps20s	descansar
.	Q.	.

# text = Quero que saibas que contas co meu apoio.
Quero	Vpi10s	querer
que	Cs	que
saibas	Vps20s	saber
que	Cs	que
contas	Vpi20s	contar
con	P	con
o	Ddms	o
meu	Md1sms	meu
apoio	Scms	apoio
.	Q.	.

# text = Non fai falta que traias nada.
Non	Wn	non
fai	Vpi30s	facer
falta	Scfs	falta
que	Cs	que
traias	Vps20s	traer
nada	Inns	nada
.	Q.	.

# text = Avísame antes de que saias, para que me dea tempo a vestirme.
Avisa	V0m20s	avisar
me	Raa1as	me
antes	Wn	antes
de	P	de
que	Cs	que
saias	Vps20s	saír
,	Q,	,
para	P	para
que	Cs	que
me	Rad1as	me
dea	Vps30s	dar
tempo	Scms	tempo
a	P	a
vestir	V0f000	vestir
me	Raa1as	me
.	Q.	.

# text = Cando baixes, pecha con chave.
Cando	Wr	cando
baixes	Vps20s	baixar
,	Q,	,
pecha	V0m20s	pechar
con	P	con
chave	Scfs	chave
.	Q.	.

# text = Aínda que protestes, vas ir igual.
Aínda que	Cs	aínda que
protestes	Vps20s	protestar
,	Q,	,
vas	Vpi20s	ir
ir	V0f000	ir
igual	Wn	igual
.	Q.	.

# text = Non cortes o cable nin toques os bornes.
Non	Wn	non
cortes	Vps20s	cortar
o	Ddms	o
cable	Scms	cable
nin	Cc	nin
toques	Vps20s	tocar
os	Ddmp	o
bornes	Scmp	borne
.	Q.	.

# text = Non pintes nas paredes.
Non	Wn	non
pintes	Vps20s	pintar
en	P	en
as	Ddfp	o
paredes	Scfp	parede
.	Q.	.

# text = Non peches a porta, que non levo chaves.
Non	Wn	non
peches	Vps20s	pechar
a	Ddfs	o
porta	Scfs	porta
,	Q,	,
que	Cs	que
non	Wn	non
levo	Vpi10s	levar
chaves	Scfp	chave
.	Q.	.

# text = Non tardes, que arrefría a cea.
Non	Wn	non
tardes	Vps20s	tardar
,	Q,	,
que	Cs	que
arrefría	Vpi30s	arrefriar
a	Ddfs	o
cea	Scfs	cea
.	Q.	.

# text = Non berres tanto.
Non	Wn	non
berres	Vps20s	berrar
tanto	Wn	tanto
.	Q.	.

# text = Non me contes o final!
Non	Wn	non
me	Rad1as	me
contes	Vps20s	contar
o	Ddms	o
final	Scms	final
!	Q!	!

# text = Non cantes vitoria aínda.
Non	Wn	non
cantes	Vps20s	cantar
vitoria	Scfs	vitoria
aínda	Wn	aínda
.	Q.	.

# text = Non envíes datos persoais por correo.
Non	Wn	non
envíes	Vps20s	enviar
datos	Scmp	dato
persoais	A0mp	persoal
por	P	por
correo	Scms	correo
.	Q.	.

# text = Non te cases sen pensalo ben.
Non	Wn	non
te	Raf2as	te
cases	Vps20s	casar
sen	P	sen
pensar	V0f000	pensar
lo	Raa3ms	o
ben	Wn	ben
.	Q.	.

# text = Non partas o pan coas mans.
Non	Wn	non
partas	Vps20s	partir
o	Ddms	o
pan	Scms	pan
con	P	con
as	Ddfp	o
mans	Scfp	man
.	Q.	.

# text = Non creas todo o que les.
Non	Wn	non
creas	Vps20s	crer
todo	Idms	todo
o	Ddms	o
que	Tnms	que
les	Vpi20s	ler
.	Q.	.

# text = O xefe quere que eu viaxe a Madrid e que peche o trato.
O	Ddms	o
xefe	Scms	xefe
quere	Vpi30s	querer
que	Cs	que
eu	Rtn1as	eu
viaxe	Vps10s	viaxar
a	P	a
Madrid	Sp00	Madrid
e	Cc	e
que	Cs	que
peche	Vps10s	pechar
o	Ddms	o
trato	Scms	trato
.	Q.	.

# text = Dixéronme que esperase fóra e que non tocase nada.
Dixeron	Vei30p	dicir
me	Rad1as	me
que	Cs	que
esperase	Ves10s	esperar
fóra	Wn	fóra
e	Cc	e
que	Cs	que
non	Wn	non
tocase	Ves10s	tocar
nada	Inns	nada
.	Q.	.

# text = Por moito que corra, non vou chegar.
Por moito que	Cs	por moito que
corra	Vps10s	correr
,	Q,	,
non	Wn	non
vou	Vpi10s	ir
chegar	V0f000	chegar
.	Q.	.

# text = Tal vez me anime e vaia convosco.
Tal vez	Wn	tal vez
me	Raf1as	me
anime	Vps10s	animar
e	Cc	e
vaia	Vps10s	ir
convosco	Rtp2ap	convosco
.	Q.	.

# text = Eu diría que ten uns cincuenta anos.
Eu	Rtn1as	eu
diría	Vci10s	dicir
que	Cs	que
ten	Vpi30s	ter
uns	Dimp	un
cincuenta	Ncdmp	cincuenta
anos	Scmp	ano
.	Q.	.

# text = Eu xa comera cando me chamaches.
Eu	Rtn1as	eu
xa	Wn	xa
comera	Vli10s	comer
cando	Wr	cando
me	Raa1as	me
chamaches	Vei20s	chamar
.	Q.	.

# text = Eu estaba tan cansa que non oía nada do que me dicían.
Eu	Rtn1fs	eu
estaba	Vii10s	estar
tan	Wm	tanto
cansa	A0fs	canso
que	Cs	que
non	Wn	non
oía	Vii10s	oír
nada	Inns	nada
de	P	de
o	Ddms	o
que	Tnms	que
me	Rad1fs	me
dicían	Vii30p	dicir
.	Q.	.

# text = Antes eu fumaba, bebía e non facía exercicio ningún.
Antes	Wn	antes
eu	Rtn1as	eu
fumaba	Vii10s	fumar
,	Q,	,
bebía	Vii10s	beber
e	Cc	e
non	Wn	non
facía	Vii10s	facer
exercicio	Scms	exercicio
ningún	Inms	ningún
.	Q.	.

# text = De nena eu quería ser astronauta e pasaba horas mirando o ceo.
De	P	de
nena	Scfs	neno
eu	Rtn1fs	eu
quería	Vii10s	querer
ser	V0f000	ser
astronauta	Scfs	astronauta
e	Cc	e
pasaba	Vii10s	pasar
horas	Scfp	hora
mirando	V0x000	mirar
o	Ddms	o
ceo	Scms	ceo
.	Q.	.

# text = Necesitaría saber canto custa o envío a Canarias.
Necesitaría	Vci10s	necesitar
saber	V0f000	saber
canto	Gnms	canto
custa	Vpi30s	custar
o	Ddms	o
envío	Scms	envío
a	P	a
Canarias	Sp00	Canarias
.	Q.	.

# text = Querería cambiar a data da miña reserva.
Querería	Vci10s	querer
cambiar	V0f000	cambiar
a	Ddfs	o
data	Scfs	data
de	P	de
a	Ddfs	o
miña	Md1sfs	meu
reserva	Scfs	reserva
.	Q.	.

# text = Non sabería dicirche cal me gusta máis.
Non	Wn	non
sabería	Vci10s	saber
dicir	V0f000	dicir
che	Rad2as	che
cal	Gnms	cal
me	Rad1as	me
gusta	Vpi30s	gustar
máis	Wn	máis
.	Q.	.

# text = Chamaba para preguntar se aínda teñen prazas.
Chamaba	Vii10s	chamar
para	P	para
preguntar	V0f000	preguntar
se	Cs	se
aínda	Wn	aínda
teñen	Vpi30p	ter
prazas	Scfp	praza
.	Q.	.

# text = Viña recoller un paquete ao meu nome.
Viña	Vii10s	vir
recoller	V0f000	recoller
un	Dims	un
paquete	Scms	paquete
a	P	a
o	Ddms	o
meu	Md1sms	meu
nome	Scms	nome
.	Q.	.

# text = Onte ceamos tarde e deitámonos ás dúas.
Onte	Wn	onte
ceamos	Vei10p	cear
tarde	Wn	tarde
e	Cc	e
deitamos	Vei10p	deitar
nos	Raf1ap	nos
a	P	a
as	Ddfp	o
dúas	Ncnfp	dous
.	Q.	.

# text = A semana pasada pintamos o corredor e cambiamos as lámpadas.
A	Ddfs	o
semana	Scfs	semana
pasada	A0fs	pasado
pintamos	Vei10p	pintar
o	Ddms	o
corredor	Scms	corredor
e	Cc	e
cambiamos	Vei10p	cambiar
as	Ddfp	o
lámpadas	Scfp	lámpada
.	Q.	.

# text = Aquel ano plantamos cen piñeiros e perdemos a metade.
Aquel	Edms	aquel
ano	Scms	ano
plantamos	Vei10p	plantar
cen	Ncdmp	cen
piñeiros	Scmp	piñeiro
e	Cc	e
perdemos	Vei10p	perder
a	Ddfs	o
metade	Scfs	metade
.	Q.	.

# text = Todos os anos plantamos tomates e sempre perdemos algúns.
Todos	Idmp	todo
os	Ddmp	o
anos	Scmp	ano
plantamos	Vpi10p	plantar
tomates	Scmp	tomate
e	Cc	e
sempre	Wn	sempre
perdemos	Vpi10p	perder
algúns	Inmp	algún
.	Q.	.

# text = Hai dous meses decidimos separarnos e vendemos o piso.
Hai	Vpi30s	haber
dous	Ncdmp	dous
meses	Scmp	mes
decidimos	Vei10p	decidir
separar	V0f000	separar
nos	Raf1ap	nos
e	Cc	e
vendemos	Vei10p	vender
o	Ddms	o
piso	Scms	piso
.	Q.	.

# text = Agora vivimos cada un na súa casa e levámonos mellor.
Agora	Wn	agora
vivimos	Vpi10p	vivir
cada un	Inms	cada un
en	P	en
a	Ddfs	o
súa	Md3sfs	seu
casa	Scfs	casa
e	Cc	e
levamos	Vpi10p	levar
nos	Raf1ap	nos
mellor	Wn	mellor
.	Q.	.

# text = O profesor mandounos un traballo e deunos unha semana.
O	Ddms	o
profesor	Scms	profesor
mandou	Vei30s	mandar
nos	Rad1ap	nos
un	Dims	un
traballo	Scms	traballo
e	Cc	e
deu	Vei30s	dar
nos	Rad1ap	nos
unha	Ncdfs	un
semana	Scfs	semana
.	Q.	.

# text = A chuvia colleunos no medio do monte.
A	Ddfs	o
chuvia	Scfs	chuvia
colleu	Vei30s	coller
nos	Raa1ap	nos
en	P	en
o	Ddms	o
medio	Scms	medio
de	P	de
o	Ddms	o
monte	Scms	monte
.	Q.	.

# text = Miña nai ensinounos a coser a todas.
Miña	Md1sfs	meu
nai	Scfs	nai
ensinou	Vei30s	ensinar
nos	Raa1fp	nos
a	P	a
coser	V0f000	coser
a	P	a
todas	Infp	todo
.	Q.	.

# text = O gato viu os ratos e perseguiunos ata a corte.
O	Ddms	o
gato	Scms	gato
viu	Vei30s	ver
os	Ddmp	o
ratos	Scmp	rato
e	Cc	e
perseguiu	Vei30s	perseguir
nos	Raa3mp	o
ata	P	ata
a	Ddfs	o
corte	Scfs	corte
.	Q.	.

# text = Lavou os vasos e secounos cun pano.
Lavou	Vei30s	lavar
os	Ddmp	o
vasos	Scmp	vaso
e	Cc	e
secou	Vei30s	secar
nos	Raa3mp	o
con	P	con
un	Dims	un
pano	Scms	pano
.	Q.	.

# text = Comprei uns pexegos e deixeinos madurar na ventá.
Comprei	Vei10s	comprar
uns	Dimp	un
pexegos	Scmp	pexego
e	Cc	e
deixei	Vei10s	deixar
nos	Raa3mp	o
madurar	V0f000	madurar
en	P	en
a	Ddfs	o
ventá	Scfs	ventá
.	Q.	.

# text = Vimos os teus pais na praza e saudámolos.
Vimos	Vei10p	ver
os	Ddmp	o
teus	Md2smp	teu
pais	Scmp	pai
en	P	en
a	Ddfs	o
praza	Scfs	praza
e	Cc	e
saudamos	Vei10p	saudar
los	Raa3mp	o
.	Q.	.

# text = Tes os billetes ou perdíchelos?
Tes	Vpi20s	ter
os	Ddmp	o
billetes	Scmp	billete
ou	Cc	ou
perdiches	Vei20s	perder
los	Raa3mp	o
?	Q?	?

# text = As chaves tenas o porteiro.
As	Ddfp	o
chaves	Scfp	chave
ten	Vpi30s	ter
as	Raa3fp	o
o	Ddms	o
porteiro	Scms	porteiro
.	Q.	.

# text = O pan tráeo o panadeiro ás dez.
O	Ddms	o
pan	Scms	pan
trae	Vpi30s	traer
o	Raa3ms	o
o	Ddms	o
panadeiro	Scms	panadeiro
a	P	a
as	Ddfp	o
dez	Ncnfp	dez
.	Q.	.

# text = A roupa lávoa eu e pásaa el.
A	Ddfs	o
roupa	Scfs	roupa
lavo	Vpi10s	lavar
a	Raa3fs	o
eu	Rtn1as	eu
e	Cc	e
pasa	Vpi30s	pasar
a	Raa3fs	o
el	Rtn3ms	el
.	Q.	.

# text = Os nenos lévaos a avoa á piscina.
Os	Ddmp	o
nenos	Scmp	neno
leva	Vpi30s	levar
os	Raa3mp	o
a	Ddfs	o
avoa	Scfs	avó
a	P	a
a	Ddfs	o
piscina	Scfs	piscina
.	Q.	.

# text = Ese libro lino hai anos e presteillo a alguén.
Ese	Edms	ese
libro	Scms	libro
lin	Vei10s	ler
o	Raa3ms	o
hai	Vpi30s	haber
anos	Scmp	ano
e	Cc	e
prestei	Vei10s	prestar
lle	Rad3as	lle
o	Raa3ms	o
a	P	a
alguén	Inas	alguén
.	Q.	.

# text = A noticia déronnola onte pola tarde.
A	Ddfs	o
noticia	Scfs	noticia
deron	Vei30p	dar
nos	Rad1ap	nos
la	Raa3fs	o
onte	Wn	onte
por	P	por
la	Ddfs	o
tarde	Scfs	tarde
.	Q.	.

# text = O coche arranxáronmo en dous días.
O	Ddms	o
coche	Scms	coche
arranxaron	Vei30p	arranxar
me	Rad1as	me
o	Raa3ms	o
en	P	en
dous	Ncdmp	dous
días	Scmp	día
.	Q.	.

# text = Vouche contar unha cousa, pero non te rías.
Vou	Vpi10s	ir
che	Rad2as	che
contar	V0f000	contar
unha	Difs	un
cousa	Scfs	cousa
,	Q,	,
pero	Cs	pero
non	Wn	non
te	Raf2as	te
rías	Vps20s	rir
.	Q.	.

# text = Estáseme a acabar a paciencia.
Está	Vpi30s	estar
se	Rao3aa	se
me	Rad1as	me
a	P	a
acabar	V0f000	acabar
a	Ddfs	o
paciencia	Scfs	paciencia
.	Q.	.

# text = Hei de cho devolver en canto cobre.
Hei	Vpi10s	haber
de	P	de
che	Rad2as	che
o	Raa3ms	o
devolver	V0f000	devolver
en canto	Cs	en canto
cobre	Vps10s	cobrar
.	Q.	.

# text = Tes que mo explicar outra vez.
Tes	Vpi20s	ter
que	Cs	que
me	Rad1as	me
o	Raa3ms	o
explicar	V0f000	explicar
outra	Idfs	outro
vez	Scfs	vez
.	Q.	.

# text = Para non o espertares, entra descalzo.
Para	P	para
non	Wn	non
o	Raa3ms	o
espertares	V0f20s	espertar
,	Q,	,
entra	V0m20s	entrar
descalzo	A0ms	descalzo
.	Q.	.

# text = É hora de irmos para a casa.
É	Vpi30s	ser
hora	Scfs	hora
de	P	de
irmos	V0f10p	ir
para	P	para
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Trouxen empanada para a probardes.
Trouxen	Vei10s	traer
empanada	Scfs	empanada
para	P	para
a	Raa3fs	o
probardes	V0f20p	probar
.	Q.	.

# text = Ímonos, que xa son horas.
Imos	Vpi10p	ir
nos	Raf1ap	nos
,	Q,	,
que	Cs	que
xa	Wn	xa
son	Vpi30p	ser
horas	Scfp	hora
.	Q.	.

# text = Dóenlle as costas de estar tanto tempo sentada.
Doen	Vpi30p	doer
lle	Rad3fs	lle
as	Ddfp	o
costas	Scfp	costa
de	P	de
estar	V0f000	estar
tanto	Idms	tanto
tempo	Scms	tempo
sentada	V0p0fs	sentar
.	Q.	.

# text = Á miña irmá encántanlle os cabalos.
A	P	a
a	Ddfs	o
miña	Md1sfs	meu
irmá	Scfs	irmán
encantan	Vpi30p	encantar
lle	Rad3fs	lle
os	Ddmp	o
cabalos	Scmp	cabalo
.	Q.	.

# text = Aos rapaces non lles gustou nada o museo.
A	P	a
os	Ddmp	o
rapaces	Scmp	rapaz
non	Wn	non
lles	Rad3mp	lle
gustou	Vei30s	gustar
nada	Wn	nada
o	Ddms	o
museo	Scms	museo
.	Q.	.

