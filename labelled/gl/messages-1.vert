# Model-written and model-labelled.

# text = Traballo de noite nunha panadaría e durmo polas mañás.
Traballo	Vpi10s	traballar
de	P	de
noite	Scfs	noite
en	P	en
unha	Difs	un
panadaría	Scfs	panadaría
e	Cc	e
durmo	Vpi10s	durmir
por	P	por
las	Ddfp	o
mañás	Scfp	mañá
.	Q.	.

# text = Vivo cos meus pais porque non podo pagar un aluguer.
Vivo	Vpi10s	vivir
con	P	con
os	Ddmp	o
meus	Md1smp	meu
pais	Scmp	pai
porque	Cs	porque
non	Wn	non
podo	Vpi10s	poder
pagar	V0f000	pagar
un	Dims	un
aluguer	Scms	aluguer
.	Q.	.

# text = Estudo enfermaría en Ferrol e volvo á casa os venres.
Estudo	Vpi10s	estudar
enfermaría	Scfs	enfermaría
en	P	en
Ferrol	Sp00	Ferrol
e	Cc	e
volvo	Vpi10s	volver
a	P	a
a	Ddfs	o
casa	Scfs	casa
os	Ddmp	o
venres	Scmp	venres
.	Q.	.

# text = Xogo ao baloncesto desde os oito anos.
Xogo	Vpi10s	xogar
a	P	a
o	Ddms	o
baloncesto	Scms	baloncesto
desde	P	desde
os	Ddmp	o
oito	Ncdmp	oito
anos	Scmp	ano
.	Q.	.

# text = Como sempre ás dúas e media.
Como	Vpi10s	comer
sempre	Wn	sempre
a	P	a
as	Ddfp	o
dúas	Ncnfp	dous
e	Cc	e
media	A0fs	medio
.	Q.	.

# text = Almorzo un café con torradas e saio correndo.
Almorzo	Vpi10s	almorzar
un	Dims	un
café	Scms	café
con	P	con
torradas	Scfp	torrada
e	Cc	e
saio	Vpi10s	saír
correndo	V0x000	correr
.	Q.	.

# text = Paseo o can antes de ir á oficina.
Paseo	Vpi10s	pasear
o	Ddms	o
can	Scms	can
antes	Wn	antes
de	P	de
ir	V0f000	ir
a	P	a
a	Ddfs	o
oficina	Scfs	oficina
.	Q.	.

# text = Camiño uns seis quilómetros cada día.
Camiño	Vpi10s	camiñar
uns	Dimp	un
seis	Ncdmp	seis
quilómetros	Scmp	quilómetro
cada	Idms	cada
día	Scms	día
.	Q.	.

# text = Canto nunha coral e toco algo o piano.
Canto	Vpi10s	cantar
en	P	en
unha	Difs	un
coral	Scfs	coral
e	Cc	e
toco	Vpi10s	tocar
algo	Wn	algo
o	Ddms	o
piano	Scms	piano
.	Q.	.

# text = Cobro mil douscentos euros e gasto a metade no piso.
Cobro	Vpi10s	cobrar
mil douscentos	Ncdmp	mil douscentos
euros	Scmp	euro
e	Cc	e
gasto	Vpi10s	gastar
a	Ddfs	o
metade	Scfs	metade
en	P	en
o	Ddms	o
piso	Scms	piso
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

# text = Preciso un fontaneiro con urxencia.
Preciso	Vpi10s	precisar
un	Dims	un
fontaneiro	Scms	fontaneiro
con	P	con
urxencia	Scfs	urxencia
.	Q.	.

# text = Alugo habitación luminosa preto do campus.
Alugo	Vpi10s	alugar
habitación	Scfs	habitación
luminosa	A0fs	luminoso
preto	Wn	preto
de	P	de
o	Ddms	o
campus	Scms	campus
.	Q.	.

# text = Cambio leña por patacas.
Cambio	Vpi10s	cambiar
leña	Scfs	leña
por	P	por
patacas	Scfp	pataca
.	Q.	.

# text = Compro discos vellos e pago ao contado.
Compro	Vpi10s	comprar
discos	Scmp	disco
vellos	A0mp	vello
e	Cc	e
pago	Vpi10s	pagar
a o contado	Wn	a o contado
.	Q.	.

# text = Coido persoas maiores e limpo casas por horas.
Coido	Vpi10s	coidar
persoas	Scfp	persoa
maiores	Acfp	maior
e	Cc	e
limpo	Vpi10s	limpar
casas	Scfp	casa
por	P	por
horas	Scfp	hora
.	Q.	.

# text = Dou clases de matemáticas a domicilio.
Dou	Vpi10s	dar
clases	Scfp	clase
de	P	de
matemáticas	Scfp	matemática
a domicilio	Wn	a domicilio
.	Q.	.

# text = Axunto a factura e quedo á espera da súa resposta.
Axunto	Vpi10s	axuntar
a	Ddfs	o
factura	Scfs	factura
e	Cc	e
quedo	Vpi10s	quedar
a	P	a
a	Ddfs	o
espera	Scfs	espera
de	P	de
a	Ddfs	o
súa	Md3sfs	seu
resposta	Scfs	resposta
.	Q.	.

# text = Envío de novo o documento, porque o anterior tiña un erro.
Envío	Vpi10s	enviar
de novo	Wn	de novo
o	Ddms	o
documento	Scms	documento
,	Q,	,
porque	Cs	porque
o	Ddms	o
anterior	A0ms	anterior
tiña	Vii30s	ter
un	Dims	un
erro	Scms	erro
.	Q.	.

# text = Lamento comunicarlle que non poderei asistir.
Lamento	Vpi10s	lamentar
comunicar	V0f000	comunicar
lle	Rad3as	lle
que	Cs	que
non	Wn	non
poderei	Vfi10s	poder
asistir	V0f000	asistir
.	Q.	.

# text = Agradézolle de antemán a súa atención.
Agradezo	Vpi10s	agradecer
lle	Rad3as	lle
de antemán	Wn	de antemán
a	Ddfs	o
súa	Md3sfs	seu
atención	Scfs	atención
.	Q.	.

# text = Desexo dar de baixa a miña liña.
Desexo	Vpi10s	desexar
dar	V0f000	dar
de	P	de
baixa	Scfs	baixa
a	Ddfs	o
miña	Md1sfs	meu
liña	Scfs	liña
.	Q.	.

# text = Solicito que se me devolva o importe cobrado.
Solicito	Vpi10s	solicitar
que	Cs	que
se	Rao3aa	se
me	Rad1as	me
devolva	Vps30s	devolver
o	Ddms	o
importe	Scms	importe
cobrado	V0p0ms	cobrar
.	Q.	.

# text = Confirmo a reserva para o día doce.
Confirmo	Vpi10s	confirmar
a	Ddfs	o
reserva	Scfs	reserva
para	P	para
o	Ddms	o
día	Scms	día
doce	Ncnms	doce
.	Q.	.

# text = Aproveito a ocasión para saudala.
Aproveito	Vpi10s	aproveitar
a	Ddfs	o
ocasión	Scfs	ocasión
para	P	para
saudar	V0f000	saudar
la	Raa3fs	o
.	Q.	.

# text = Recordo que de pequena me daba medo o mar.
Recordo	Vpi10s	recordar
que	Cs	que
de	P	de
pequena	A0fs	pequeno
me	Rad1fs	me
daba	Vii30s	dar
medo	Scms	medo
o	Ddms	o
mar	Scms	mar
.	Q.	.

# text = Soño moitas veces coa casa dos avós.
Soño	Vpi10s	soñar
moitas	Idfp	moito
veces	Scfp	vez
con	P	con
a	Ddfs	o
casa	Scfs	casa
de	P	de
os	Ddmp	o
avós	Scmp	avó
.	Q.	.

# text = Noto que xa non teño a paciencia de antes.
Noto	Vpi10s	notar
que	Cs	que
xa	Wn	xa
non	Wn	non
teño	Vpi10s	ter
a	Ddfs	o
paciencia	Scfs	paciencia
de	P	de
antes	Wn	antes
.	Q.	.

# text = Conto os días que faltan para as vacacións.
Conto	Vpi10s	contar
os	Ddmp	o
días	Scmp	día
que	Tnmp	que
faltan	Vpi30p	faltar
para	P	para
as	Ddfp	o
vacacións	Scfp	vacación
.	Q.	.

# text = Sinto que non me escoitas.
Sinto	Vpi10s	sentir
que	Cs	que
non	Wn	non
me	Raa1as	me
escoitas	Vpi20s	escoitar
.	Q.	.

# text = Dubido que cheguemos a tempo.
Dubido	Vpi10s	dubidar
que	Cs	que
cheguemos	Vps10p	chegar
a tempo	Wn	a tempo
.	Q.	.

# text = Calculo que acabarei cara ás sete.
Calculo	Vpi10s	calcular
que	Cs	que
acabarei	Vfi10s	acabar
cara a	P	cara a
as	Ddfp	o
sete	Ncnfp	sete
.	Q.	.

# text = Odio madrugar en inverno.
Odio	Vpi10s	odiar
madrugar	V0f000	madrugar
en	P	en
inverno	Scms	inverno
.	Q.	.

# text = Adoro o cheiro da terra mollada.
Adoro	Vpi10s	adorar
o	Ddms	o
cheiro	Scms	cheiro
de	P	de
a	Ddfs	o
terra	Scfs	terra
mollada	A0fs	mollado
.	Q.	.

# text = Choro con calquera película.
Choro	Vpi10s	chorar
con	P	con
calquera	Idfs	calquera
película	Scfs	película
.	Q.	.

# text = Río moito con el, aínda que ás veces me saca de quicio.
Río	Vpi10s	rir
moito	Wn	moito
con	P	con
el	Rtp3ms	el
,	Q,	,
aínda que	Cs	aínda que
a as veces	Wn	a as veces
me	Raa1as	me
saca	Vpi30s	sacar
de	P	de
quicio	Scms	quicio
.	Q.	.

# text = Nado tres días por semana na piscina municipal.
Nado	Vpi10s	nadar
tres	Ncdmp	tres
días	Scmp	día
por	P	por
semana	Scfs	semana
en	P	en
a	Ddfs	o
piscina	Scfs	piscina
municipal	A0fs	municipal
.	Q.	.

# text = Peso dous quilos menos ca en xaneiro.
Peso	Vpi10s	pesar
dous	Ncdmp	dous
quilos	Scmp	quilo
menos	Wm	menos
ca	Cs	ca
en	P	en
xaneiro	Scms	xaneiro
.	Q.	.

# text = Fumo pouco, pero non dou deixado o vicio.
Fumo	Vpi10s	fumar
pouco	Wn	pouco
,	Q,	,
pero	Cs	pero
non	Wn	non
dou	Vpi10s	dar
deixado	V0p0ms	deixar
o	Ddms	o
vicio	Scms	vicio
.	Q.	.

# text = Regreso o domingo no último tren.
Regreso	Vpi10s	regresar
o	Ddms	o
domingo	Scms	domingo
en	P	en
o	Ddms	o
último	A0ms	último
tren	Scms	tren
.	Q.	.

# text = Baixo o lixo e subo nun minuto.
Baixo	Vpi10s	baixar
o	Ddms	o
lixo	Scms	lixo
e	Cc	e
subo	Vpi10s	subir
en	P	en
un	Ncdms	un
minuto	Scms	minuto
.	Q.	.

# text = Paso por aí ás seis e recóllote.
Paso	Vpi10s	pasar
por	P	por
aí	Wn	aí
a	P	a
as	Ddfp	o
seis	Ncnfp	seis
e	Cc	e
recollo	Vpi10s	recoller
te	Raa2as	te
.	Q.	.

# text = Mando un bico para todos.
Mando	Vpi10s	mandar
un	Dims	un
bico	Scms	bico
para	P	para
todos	Inmp	todo
.	Q.	.

# text = Levo toda a semana cun catarro horrible.
Levo	Vpi10s	levar
toda	Idfs	todo
a	Ddfs	o
semana	Scfs	semana
con	P	con
un	Dims	un
catarro	Scms	catarro
horrible	A0ms	horrible
.	Q.	.

# text = Ando algo preocupada pola miña nai.
Ando	Vpi10s	andar
algo	Wm	algo
preocupada	V0p0fs	preocupar
por	P	por
la	Ddfs	o
miña	Md1sfs	meu
nai	Scfs	nai
.	Q.	.

# text = Estou farto de repetir sempre o mesmo.
Estou	Vpi10s	estar
farto	A0ms	farto
de	P	de
repetir	V0f000	repetir
sempre	Wn	sempre
o	Ddms	o
mesmo	Inms	mesmo
.	Q.	.

# text = Son a máis nova de catro irmás.
Son	Vpi10s	ser
a	Ddfs	o
máis	Wm	máis
nova	A0fs	novo
de	P	de
catro	Ncdfp	catro
irmás	Scfp	irmán
.	Q.	.

# text = Son de Monforte, pero crieime en Bilbao.
Son	Vpi10s	ser
de	P	de
Monforte	Sp00	Monforte
,	Q,	,
pero	Cs	pero
criei	Vei10s	criar
me	Raf1as	me
en	P	en
Bilbao	Sp00	Bilbao
.	Q.	.

# text = Nacín nunha aldea onde xa non vive ninguén.
Nacín	Vei10s	nacer
en	P	en
unha	Difs	un
aldea	Scfs	aldea
onde	Wr	onde
xa	Wn	xa
non	Wn	non
vive	Vpi30s	vivir
ninguén	Inas	ninguén
.	Q.	.

# text = Fun mestra durante trinta e cinco anos.
Fun	Vei10s	ser
mestra	Scfs	mestre
durante	P	durante
trinta e cinco	Ncdmp	trinta e cinco
anos	Scmp	ano
.	Q.	.

# text = Fun ao mercado e non atopei sardiñas.
Fun	Vei10s	ir
a	P	a
o	Ddms	o
mercado	Scms	mercado
e	Cc	e
non	Wn	non
atopei	Vei10s	atopar
sardiñas	Scfp	sardiña
.	Q.	.

# text = Onte fun buscar os resultados da análise.
Onte	Wn	onte
fun	Vei10s	ir
buscar	V0f000	buscar
os	Ddmp	o
resultados	Scmp	resultado
de	P	de
a	Ddfs	o
análise	Scfs	análise
.	Q.	.

# text = Nunca fun bo para os idiomas.
Nunca	Wn	nunca
fun	Vei10s	ser
bo	A0ms	bo
para	P	para
os	Ddmp	o
idiomas	Scmp	idioma
.	Q.	.

# text = De novo fun mariñeiro e despois fun para Suíza.
De	P	de
novo	A0ms	novo
fun	Vei10s	ser
mariñeiro	Scms	mariñeiro
e	Cc	e
despois	Wn	despois
fun	Vei10s	ir
para	P	para
Suíza	Sp00	Suíza
.	Q.	.

# text = O sábado fomos de excursión ao Courel.
O	Ddms	o
sábado	Scms	sábado
fomos	Vei10p	ir
de	P	de
excursión	Scfs	excursión
a	P	a
o Courel	Sp00	O Courel
.	Q.	.

# text = Fomos os primeiros en chegar e os últimos en marchar.
Fomos	Vei10p	ser
os	Ddmp	o
primeiros	Nonmp	primeiro
en	P	en
chegar	V0f000	chegar
e	Cc	e
os	Ddmp	o
últimos	A0mp	último
en	P	en
marchar	V0f000	marchar
.	Q.	.

# text = Foi un día longo, pero pagou a pena.
Foi	Vei30s	ser
un	Dims	un
día	Scms	día
longo	A0ms	longo
,	Q,	,
pero	Cs	pero
pagou	Vei30s	pagar
a	Ddfs	o
pena	Scfs	pena
.	Q.	.

# text = Meu irmán foi ao aeroporto por nós.
Meu	Md1sms	meu
irmán	Scms	irmán
foi	Vei30s	ir
a	P	a
o	Ddms	o
aeroporto	Scms	aeroporto
por	P	por
nós	Rtp1ap	nós
.	Q.	.

# text = As nenas foron coa avoa ao parque.
As	Ddfp	o
nenas	Scfp	neno
foron	Vei30p	ir
con	P	con
a	Ddfs	o
avoa	Scfs	avó
a	P	a
o	Ddms	o
parque	Scms	parque
.	Q.	.

# text = As vacacións foron curtas de máis.
As	Ddfp	o
vacacións	Scfp	vacación
foron	Vei30p	ser
curtas	A0fp	curto
de máis	Wn	de máis
.	Q.	.

# text = Cando eu era pequeno, ía á escola en bicicleta.
Cando	Wr	cando
eu	Rtn1ms	eu
era	Vii10s	ser
pequeno	A0ms	pequeno
,	Q,	,
ía	Vii10s	ir
a	P	a
a	Ddfs	o
escola	Scfs	escola
en	P	en
bicicleta	Scfs	bicicleta
.	Q.	.

# text = Eu non sabía que facer nin a quen chamar.
Eu	Rtn1as	eu
non	Wn	non
sabía	Vii10s	saber
que	Gnaa	que
facer	V0f000	facer
nin	Cc	nin
a	P	a
quen	Gnas	quen
chamar	V0f000	chamar
.	Q.	.

# text = Tiña tanto sono que me deitei sen cear.
Tiña	Vii10s	ter
tanto	Idms	tanto
sono	Scms	sono
que	Cs	que
me	Raf1as	me
deitei	Vei10s	deitar
sen	P	sen
cear	V0f000	cear
.	Q.	.

# text = Eu quería ser veterinaria, pero non me deu a nota.
Eu	Rtn1fs	eu
quería	Vii10s	querer
ser	V0f000	ser
veterinaria	Scfs	veterinario
,	Q,	,
pero	Cs	pero
non	Wn	non
me	Rad1fs	me
deu	Vei30s	dar
a	Ddfs	o
nota	Scfs	nota
.	Q.	.

# text = Estaba fregando cando sentín un golpe no patio.
Estaba	Vii10s	estar
fregando	V0x000	fregar
cando	Wr	cando
sentín	Vei10s	sentir
un	Dims	un
golpe	Scms	golpe
en	P	en
o	Ddms	o
patio	Scms	patio
.	Q.	.

# text = Pensaba que me ía dar tempo, pero equivoqueime.
Pensaba	Vii10s	pensar
que	Cs	que
me	Rad1as	me
ía	Vii30s	ir
dar	V0f000	dar
tempo	Scms	tempo
,	Q,	,
pero	Cs	pero
equivoquei	Vei10s	equivocar
me	Raf1as	me
.	Q.	.

# text = Antes saía todas as noites e agora prefiro quedar na casa.
Antes	Wn	antes
saía	Vii10s	saír
todas	Idfp	todo
as	Ddfp	o
noites	Scfp	noite
e	Cc	e
agora	Wn	agora
prefiro	Vpi10s	preferir
quedar	V0f000	quedar
en	P	en
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Gustaríame aprender a navegar.
Gustaría	Vci30s	gustar
me	Rad1as	me
aprender	V0f000	aprender
a	P	a
navegar	V0f000	navegar
.	Q.	.

# text = Eu no teu lugar pediría outro orzamento.
Eu	Rtn1as	eu
en	P	en
o	Ddms	o
teu	Md2sms	teu
lugar	Scms	lugar
pediría	Vci10s	pedir
outro	Idms	outro
orzamento	Scms	orzamento
.	Q.	.

# text = Se tivese cartos, mercaría unha casiña na costa.
Se	Cs	se
tivese	Ves10s	ter
cartos	Scmp	carto
,	Q,	,
mercaría	Vci10s	mercar
unha	Difs	un
casiña	Scfs	casa
en	P	en
a	Ddfs	o
costa	Scfs	costa
.	Q.	.

# text = Se eu soubese iso, non viña.
Se	Cs	se
eu	Rtn1as	eu
soubese	Ves10s	saber
iso	Enns	ese
,	Q,	,
non	Wn	non
viña	Vii10s	vir
.	Q.	.

# text = Miña nai quere que estude dereito, pero eu non quero.
Miña	Md1sfs	meu
nai	Scfs	nai
quere	Vpi30s	querer
que	Cs	que
estude	Vps10s	estudar
dereito	Scms	dereito
,	Q,	,
pero	Cs	pero
eu	Rtn1as	eu
non	Wn	non
quero	Vpi10s	querer
.	Q.	.

# text = Pedíronme que fose á reunión e dixen que si.
Pediron	Vei30p	pedir
me	Rad1as	me
que	Cs	que
fose	Ves10s	ir
a	P	a
a	Ddfs	o
reunión	Scfs	reunión
e	Cc	e
dixen	Vei10s	dicir
que	Cs	que
si	Wn	si
.	Q.	.

# text = Non creo que poida ir, síntoo.
Non	Wn	non
creo	Vpi10s	crer
que	Cs	que
poida	Vps10s	poder
ir	V0f000	ir
,	Q,	,
sinto	Vpi10s	sentir
o	Raa3ms	o
.	Q.	.

# text = Cando chegue, avísovos.
Cando	Wr	cando
chegue	Vps10s	chegar
,	Q,	,
aviso	Vpi10s	avisar
vos	Raa2ap	vos
.	Q.	.

# text = En canto saiba algo, dígocho.
En canto	Cs	en canto
saiba	Vps10s	saber
algo	Inns	algo
,	Q,	,
digo	Vpi10s	dicir
che	Rad2as	che
o	Raa3ms	o
.	Q.	.

# text = Espertei ás cinco e xa non dei durmido.
Espertei	Vei10s	espertar
a	P	a
as	Ddfp	o
cinco	Ncnfp	cinco
e	Cc	e
xa	Wn	xa
non	Wn	non
dei	Vei10s	dar
durmido	V0p0ms	durmir
.	Q.	.

# text = Ducheime, vestinme e saín sen almorzar.
Duchei	Vei10s	duchar
me	Raa1as	me
,	Q,	,
vestín	Vei10s	vestir
me	Raa1as	me
e	Cc	e
saín	Vei10s	saír
sen	P	sen
almorzar	V0f000	almorzar
.	Q.	.

# text = Perdín o tren por dous minutos.
Perdín	Vei10s	perder
o	Ddms	o
tren	Scms	tren
por	P	por
dous	Ncdmp	dous
minutos	Scmp	minuto
.	Q.	.

# text = Caín nas escaleiras e torcín un nocello.
Caín	Vei10s	caer
en	P	en
as	Ddfp	o
escaleiras	Scfp	escaleira
e	Cc	e
torcín	Vei10s	torcer
un	Dims	un
nocello	Scms	nocello
.	Q.	.

# text = Esquecinme por completo do teu aniversario.
Esquecín	Vei10s	esquecer
me	Raf1as	me
por completo	Wn	por completo
de	P	de
o	Ddms	o
teu	Md2sms	teu
aniversario	Scms	aniversario
.	Q.	.

# text = Decateime tarde de que levaba o xersei do revés.
Decatei	Vei10s	decatar
me	Raf1as	me
tarde	Wn	tarde
de	P	de
que	Cs	que
levaba	Vii10s	levar
o	Ddms	o
xersei	Scms	xersei
de o revés	Wn	de o revés
.	Q.	.

# text = Arrepíntome de non llo dicir antes.
Arrepinto	Vpi10s	arrepentir
me	Raf1as	me
de	P	de
non	Wn	non
lle	Rad3as	lle
o	Raa3ms	o
dicir	V0f000	dicir
antes	Wn	antes
.	Q.	.

# text = Síntome moi soa desde que marchaches.
Sinto	Vpi10s	sentir
me	Raf1fs	me
moi	Wm	moito
soa	A0fs	só
desde	P	desde
que	Cs	que
marchaches	Vei20s	marchar
.	Q.	.

# text = Quedei durmida diante da tele.
Quedei	Vei10s	quedar
durmida	V0p0fs	durmir
diante	Wn	diante
de	P	de
a	Ddfs	o
tele	Scfs	tele
.	Q.	.

# text = Apunteime a un curso de fotografía.
Apuntei	Vei10s	apuntar
me	Raf1as	me
a	P	a
un	Dims	un
curso	Scms	curso
de	P	de
fotografía	Scfs	fotografía
.	Q.	.

# text = Mudámonos en abril e aínda temos caixas sen abrir.
Mudamos	Vei10p	mudar
nos	Raf1ap	nos
en	P	en
abril	Scms	abril
e	Cc	e
aínda	Wn	aínda
temos	Vpi10p	ter
caixas	Scfp	caixa
sen	P	sen
abrir	V0f000	abrir
.	Q.	.

# text = Coñecémonos nunha voda e casamos ao ano seguinte.
Coñecemos	Vei10p	coñecer
nos	Raa1ap	nos
en	P	en
unha	Difs	un
voda	Scfs	voda
e	Cc	e
casamos	Vei10p	casar
a	P	a
o	Ddms	o
ano	Scms	ano
seguinte	A0ms	seguinte
.	Q.	.

# text = Pasámolo xenial, grazas por convidarnos.
Pasamos	Vei10p	pasar
lo	Raa3ms	o
xenial	Wn	xenial
,	Q,	,
grazas	Y	grazas
por	P	por
convidar	V0f000	convidar
nos	Raa1ap	nos
.	Q.	.

# text = Onte ceamos nun furancho e volvemos andando.
Onte	Wn	onte
ceamos	Vei10p	cear
en	P	en
un	Dims	un
furancho	Scms	furancho
e	Cc	e
volvemos	Vei10p	volver
andando	V0x000	andar
.	Q.	.

# text = O verán pasado viaxamos a Irlanda e alugamos un coche.
O	Ddms	o
verán	Scms	verán
pasado	A0ms	pasado
viaxamos	Vei10p	viaxar
a	P	a
Irlanda	Sp00	Irlanda
e	Cc	e
alugamos	Vei10p	alugar
un	Dims	un
coche	Scms	coche
.	Q.	.

# text = Normalmente xantamos xuntos os domingos.
Normalmente	Wn	normalmente
xantamos	Vpi10p	xantar
xuntos	A0mp	xunto
os	Ddmp	o
domingos	Scmp	domingo
.	Q.	.

# text = Chegamos onte de madrugada, mortos de cansazo.
Chegamos	Vei10p	chegar
onte	Wn	onte
de madrugada	Wn	de madrugada
,	Q,	,
mortos	A0mp	morto
de	P	de
cansazo	Scms	cansazo
.	Q.	.

# text = Erguémonos cedo para vermos saír o sol.
Erguemos	Vpi10p	erguer
nos	Raf1ap	nos
cedo	Wn	cedo
para	P	para
vermos	V0f10p	ver
saír	V0f000	saír
o	Ddms	o
sol	Scms	sol
.	Q.	.

# text = Deixáronnos a chave debaixo dunha pedra.
Deixaron	Vei30p	deixar
nos	Rad1ap	nos
a	Ddfs	o
chave	Scfs	chave
debaixo	Wn	debaixo
de	P	de
unha	Difs	un
pedra	Scfs	pedra
.	Q.	.

# text = Atendéronnos de marabilla e déronnos unha mesa na terraza.
Atenderon	Vei30p	atender
nos	Raa1ap	nos
de	P	de
marabilla	Scfs	marabilla
e	Cc	e
deron	Vei30p	dar
nos	Rad1ap	nos
unha	Difs	un
mesa	Scfs	mesa
en	P	en
a	Ddfs	o
terraza	Scfs	terraza
.	Q.	.

# text = O dono recibiunos cun sorriso e ensinounos a casa.
O	Ddms	o
dono	Scms	dono
recibiu	Vei30s	recibir
nos	Raa1ap	nos
con	P	con
un	Dims	un
sorriso	Scms	sorriso
e	Cc	e
ensinou	Vei30s	ensinar
nos	Rad1ap	nos
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Cobráronnos o pan sen que o pedísemos.
Cobraron	Vei30p	cobrar
nos	Rad1ap	nos
o	Ddms	o
pan	Scms	pan
sen	P	sen
que	Cs	que
o	Raa3ms	o
pedísemos	Ves10p	pedir
.	Q.	.

# text = A guía explicounos a historia do mosteiro.
A	Ddfs	o
guía	Scfs	guía
explicou	Vei30s	explicar
nos	Rad1ap	nos
a	Ddfs	o
historia	Scfs	historia
de	P	de
o	Ddms	o
mosteiro	Scms	mosteiro
.	Q.	.

# text = Encantounos o hotel e volveremos seguro.
Encantou	Vei30s	encantar
nos	Rad1ap	nos
o	Ddms	o
hotel	Scms	hotel
e	Cc	e
volveremos	Vfi10p	volver
seguro	Wn	seguro
.	Q.	.

# text = Os zapatos quedábanlle grandes e devolveunos á tenda.
Os	Ddmp	o
zapatos	Scmp	zapato
quedaban	Vii30p	quedar
lle	Rad3as	lle
grandes	A0mp	grande
e	Cc	e
devolveu	Vei30s	devolver
nos	Raa3mp	o
a	P	a
a	Ddfs	o
tenda	Scfs	tenda
.	Q.	.

# text = Colleu os cartos e meteunos no peto.
Colleu	Vei30s	coller
os	Ddmp	o
cartos	Scmp	carto
e	Cc	e
meteu	Vei30s	meter
nos	Raa3mp	o
en	P	en
o	Ddms	o
peto	Scms	peto
.	Q.	.

# text = A habitación estaba limpa, pero a cama era moi dura.
A	Ddfs	o
habitación	Scfs	habitación
estaba	Vii30s	estar
limpa	A0fs	limpo
,	Q,	,
pero	Cs	pero
a	Ddfs	o
cama	Scfs	cama
era	Vii30s	ser
moi	Wm	moito
dura	A0fs	duro
.	Q.	.

# text = Almorzo variado e persoal moi atento.
Almorzo	Scms	almorzo
variado	A0ms	variado
e	Cc	e
persoal	Scms	persoal
moi	Wm	moito
atento	A0ms	atento
.	Q.	.

# text = Boa relación entre calidade e prezo.
Boa	A0fs	bo
relación	Scfs	relación
entre	P	entre
calidade	Scfs	calidade
e	Cc	e
prezo	Scms	prezo
.	Q.	.

# text = Moito ruído pola noite e pouca presión na ducha.
Moito	Idms	moito
ruído	Scms	ruído
por	P	por
la	Ddfs	o
noite	Scfs	noite
e	Cc	e
pouca	Idfs	pouco
presión	Scfs	presión
en	P	en
a	Ddfs	o
ducha	Scfs	ducha
.	Q.	.

# text = Recoméndoo sen ningunha dúbida.
Recomendo	Vpi10s	recomendar
o	Raa3ms	o
sen	P	sen
ningunha	Idfs	ningún
dúbida	Scfs	dúbida
.	Q.	.

# text = Non volvo nin tola.
Non	Wn	non
volvo	Vpi10s	volver
nin	Wn	nin
tola	A0fs	tolo
.	Q.	.

# text = Pedín unha talla mediana e mandáronme unha pequena.
Pedín	Vei10s	pedir
unha	Difs	un
talla	Scfs	talla
mediana	A0fs	mediano
e	Cc	e
mandaron	Vei30p	mandar
me	Rad1as	me
unha	Difs	un
pequena	A0fs	pequeno
.	Q.	.

# text = O paquete chegou roto e ninguén se fai responsable.
O	Ddms	o
paquete	Scms	paquete
chegou	Vei30s	chegar
roto	A0ms	roto
e	Cc	e
ninguén	Inas	ninguén
se	Rao3aa	se
fai	Vpi30s	facer
responsable	A0as	responsable
.	Q.	.

# text = Funciona ben, aínda que a batería dura pouco.
Funciona	Vpi30s	funcionar
ben	Wn	ben
,	Q,	,
aínda que	Cs	aínda que
a	Ddfs	o
batería	Scfs	batería
dura	Vpi30s	durar
pouco	Wn	pouco
.	Q.	.

# text = Úsoa a diario e segue coma o primeiro día.
Uso	Vpi10s	usar
a	Raa3fs	o
a diario	Wn	a diario
e	Cc	e
segue	Vpi30s	seguir
coma	Cs	coma
o	Ddms	o
primeiro	Nodms	primeiro
día	Scms	día
.	Q.	.

# text = Merqueillo ao meu fillo e está encantado.
Merquei	Vei10s	mercar
lle	Rad3ms	lle
o	Raa3ms	o
a	P	a
o	Ddms	o
meu	Md1sms	meu
fillo	Scms	fillo
e	Cc	e
está	Vpi30s	estar
encantado	A0ms	encantado
.	Q.	.

# text = Pesa pouco, prégase doadamente e cabe no maleteiro.
Pesa	Vpi30s	pesar
pouco	Wn	pouco
,	Q,	,
prega	Vpi30s	pregar
se	Rao3aa	se
doadamente	Wn	doadamente
e	Cc	e
cabe	Vpi30s	caber
en	P	en
o	Ddms	o
maleteiro	Scms	maleteiro
.	Q.	.

# text = Doulle catro estrelas porque tardou en chegar.
Dou	Vpi10s	dar
lle	Rad3as	lle
catro	Ncdfp	catro
estrelas	Scfp	estrela
porque	Cs	porque
tardou	Vei30s	tardar
en	P	en
chegar	V0f000	chegar
.	Q.	.

# text = Esperaba moito máis por ese prezo.
Esperaba	Vii10s	esperar
moito	Wm	moito
máis	Wn	máis
por	P	por
ese	Edms	ese
prezo	Scms	prezo
.	Q.	.

# text = Lin a novela en dúas tardes e non me convenceu o final.
Lin	Vei10s	ler
a	Ddfs	o
novela	Scfs	novela
en	P	en
dúas	Ncdfp	dous
tardes	Scfp	tarde
e	Cc	e
non	Wn	non
me	Raa1as	me
convenceu	Vei30s	convencer
o	Ddms	o
final	Scms	final
.	Q.	.

# text = Vin a película sen saber nada dela e gustoume.
Vin	Vei10s	ver
a	Ddfs	o
película	Scfs	película
sen	P	sen
saber	V0f000	saber
nada	Inns	nada
de	P	de
ela	Rtp3fs	el
e	Cc	e
gustou	Vei30s	gustar
me	Rad1as	me
.	Q.	.

# text = Vin a Santiago por traballo e acabei quedando.
Vin	Vei10s	vir
a	P	a
Santiago	Sp00	Santiago
por	P	por
traballo	Scms	traballo
e	Cc	e
acabei	Vei10s	acabar
quedando	V0x000	quedar
.	Q.	.

# text = Engancha desde a primeira páxina.
Engancha	Vpi30s	enganchar
desde	P	desde
a	Ddfs	o
primeira	Nodfs	primeiro
páxina	Scfs	páxina
.	Q.	.

# text = Paga a pena subir só polas vistas.
Paga	Vpi30s	pagar
a	Ddfs	o
pena	Scfs	pena
subir	V0f000	subir
só	Wn	só
por	P	por
las	Ddfp	o
vistas	Scfp	vista
.	Q.	.

# text = Levo dous meses reclamando e sigo sen resposta.
Levo	Vpi10s	levar
dous	Ncdmp	dous
meses	Scmp	mes
reclamando	V0x000	reclamar
e	Cc	e
sigo	Vpi10s	seguir
sen	P	sen
resposta	Scfs	resposta
.	Q.	.

# text = Chamei cinco veces e colgáronme tres.
Chamei	Vei10s	chamar
cinco	Ncdfp	cinco
veces	Scfp	vez
e	Cc	e
colgaron	Vei30p	colgar
me	Rad1as	me
tres	Ncnfp	tres
.	Q.	.

# text = Escríbovos porque teño un problema coa impresora.
Escribo	Vpi10s	escribir
vos	Rad2ap	vos
porque	Cs	porque
teño	Vpi10s	ter
un	Dims	un
problema	Scms	problema
con	P	con
a	Ddfs	o
impresora	Scfs	impresor
.	Q.	.

# text = Cando premo en gardar, péchaseme o programa.
Cando	Wr	cando
premo	Vpi10s	premer
en	P	en
gardar	V0f000	gardar
,	Q,	,
pecha	Vpi30s	pechar
se	Rao3aa	se
me	Rad1as	me
o	Ddms	o
programa	Scms	programa
.	Q.	.

# text = Probei a reinstalalo, pero dáme o mesmo erro.
Probei	Vei10s	probar
a	P	a
reinstalar	V0f000	reinstalar
lo	Raa3ms	o
,	Q,	,
pero	Cs	pero
dá	Vpi30s	dar
me	Rad1as	me
o	Ddms	o
mesmo	Idms	mesmo
erro	Scms	erro
.	Q.	.

# text = Non consigo entrar na miña conta desde onte.
Non	Wn	non
consigo	Vpi10s	conseguir
entrar	V0f000	entrar
en	P	en
a	Ddfs	o
miña	Md1sfs	meu
conta	Scfs	conta
desde	P	desde
onte	Wn	onte
.	Q.	.

# text = Uso a versión antiga porque a nova vai lenta.
Uso	Vpi10s	usar
a	Ddfs	o
versión	Scfs	versión
antiga	A0fs	antigo
porque	Cs	porque
a	Ddfs	o
nova	A0fs	novo
vai	Vpi30s	ir
lenta	A0fs	lento
.	Q.	.

# text = Agradecería calquera consello.
Agradecería	Vci10s	agradecer
calquera	Idms	calquera
consello	Scms	consello
.	Q.	.

# text = Edito: xa o solucionei.
Edito	Vpi10s	editar
:	Q:	:
xa	Wn	xa
o	Raa3ms	o
solucionei	Vei10s	solucionar
.	Q.	.

# text = Caéuseme o móbil á auga e non acende.
Caeu	Vei30s	caer
se	Rao3aa	se
me	Rad1as	me
o	Ddms	o
móbil	Scms	móbil
a	P	a
a	Ddfs	o
auga	Scfs	auga
e	Cc	e
non	Wn	non
acende	Vpi30s	acender
.	Q.	.

# text = Acabóusenos o butano en plena cea.
Acabou	Vei30s	acabar
se	Rao3aa	se
nos	Rad1ap	nos
o	Ddms	o
butano	Scms	butano
en	P	en
plena	A0fs	pleno
cea	Scfs	cea
.	Q.	.

# text = Ocorréuseme unha idea para o agasallo de Lois.
Ocorreu	Vei30s	ocorrer
se	Rao3aa	se
me	Rad1as	me
unha	Difs	un
idea	Scfs	idea
para	P	para
o	Ddms	o
agasallo	Scms	agasallo
de	P	de
Lois	Spm0	Lois
.	Q.	.

# text = Fíxoseme tardísimo, perdoa.
Fixo	Vei30s	facer
se	Rao3aa	se
me	Rad1as	me
tardísimo	Wn	tardísimo
,	Q,	,
perdoa	V0m20s	perdoar
.	Q.	.

# text = Dóenme os pés de tanto andar.
Doen	Vpi30p	doer
me	Rad1as	me
os	Ddmp	o
pés	Scmp	pé
de	P	de
tanto	Wn	tanto
andar	V0f000	andar
.	Q.	.

# text = Fáltanme dúas materias para rematar a carreira.
Faltan	Vpi30p	faltar
me	Rad1as	me
dúas	Ncdfp	dous
materias	Scfp	materia
para	P	para
rematar	V0f000	rematar
a	Ddfs	o
carreira	Scfs	carreira
.	Q.	.

# text = Dáme vergoña falar en público.
Dá	Vpi30s	dar
me	Rad1as	me
vergoña	Scfs	vergoña
falar	V0f000	falar
en público	Wn	en público
.	Q.	.

# text = Cústame moito dicir que non.
Custa	Vpi30s	custar
me	Rad1as	me
moito	Wn	moito
dicir	V0f000	dicir
que	Cs	que
non	Wn	non
.	Q.	.

# text = Tanto me ten o que pensen.
Tanto	Wn	tanto
me	Rad1as	me
ten	Vpi30s	ter
o	Ddms	o
que	Tnms	que
pensen	Vps30p	pensar
.	Q.	.

# text = Hoxe cumpro corenta anos e non sei como me sinto.
Hoxe	Wn	hoxe
cumpro	Vpi10s	cumprir
corenta	Ncdmp	corenta
anos	Scmp	ano
e	Cc	e
non	Wn	non
sei	Vpi10s	saber
como	Wg	como
me	Raf1as	me
sinto	Vpi10s	sentir
.	Q.	.

# text = Choveu todo o día e non saín da casa.
Choveu	Vei30s	chover
todo	Idms	todo
o	Ddms	o
día	Scms	día
e	Cc	e
non	Wn	non
saín	Vei10s	saír
de	P	de
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Mañá empezo no posto novo e estou nerviosa.
Mañá	Wn	mañá
empezo	Vpi10s	empezar
en	P	en
o	Ddms	o
posto	Scms	posto
novo	A0ms	novo
e	Cc	e
estou	Vpi10s	estar
nerviosa	A0fs	nervioso
.	Q.	.

# text = Teño que chamar ao banco sen falta.
Teño	Vpi10s	ter
que	Cs	que
chamar	V0f000	chamar
a	P	a
o	Ddms	o
banco	Scms	banco
sen falta	Wn	sen falta
.	Q.	.

# text = Hei de ir ver a tía un día destes.
Hei	Vpi10s	haber
de	P	de
ir	V0f000	ir
ver	V0f000	ver
a	Ddfs	o
tía	Scfs	tío
un	Dims	un
día	Scms	día
de	P	de
estes	Enmp	este
.	Q.	.

# text = Teño pensado pintar o salón de branco.
Teño	Vpi10s	ter
pensado	V0p0ms	pensar
pintar	V0f000	pintar
o	Ddms	o
salón	Scms	salón
de	P	de
branco	Scms	branco
.	Q.	.

# text = Levo lidos tres capítulos e xa sei quen é o asasino.
Levo	Vpi10s	levar
lidos	V0p0mp	ler
tres	Ncdmp	tres
capítulos	Scmp	capítulo
e	Cc	e
xa	Wn	xa
sei	Vpi10s	saber
quen	Gnms	quen
é	Vpi30s	ser
o	Ddms	o
asasino	Scms	asasino
.	Q.	.

# text = Acabo de ver a túa mensaxe.
Acabo	Vpi10s	acabar
de	P	de
ver	V0f000	ver
a	Ddfs	o
túa	Md2sfs	teu
mensaxe	Scfs	mensaxe
.	Q.	.

# text = Estou a preparar as oposicións e case non saio.
Estou	Vpi10s	estar
a	P	a
preparar	V0f000	preparar
as	Ddfp	o
oposicións	Scfp	oposición
e	Cc	e
case	Wn	case
non	Wn	non
saio	Vpi10s	saír
.	Q.	.

# text = Prometo escribir máis a miúdo.
Prometo	Vpi10s	prometer
escribir	V0f000	escribir
máis	Wm	máis
a miúdo	Wn	a miúdo
.	Q.	.

# text = Bótovos moito de menos.
Boto	Vpi10s	botar
vos	Raa2ap	vos
moito	Wn	moito
de menos	Wn	de menos
.	Q.	.

# text = Espero que esteades todos ben.
Espero	Vpi10s	esperar
que	Cs	que
esteades	Vps20p	estar
todos	Inmp	todo
ben	Wn	ben
.	Q.	.

# text = Querido avó, escríboche desde o campamento.
Querido	A0ms	querido
avó	Scms	avó
,	Q,	,
escribo	Vpi10s	escribir
che	Rad2ms	che
desde	P	desde
o	Ddms	o
campamento	Scms	campamento
.	Q.	.

# text = Unha aperta forte e ata pronto.
Unha	Difs	un
aperta	Scfs	aperta
forte	A0fs	forte
e	Cc	e
ata	P	ata
pronto	Wn	pronto
.	Q.	.

# text = Parabéns, Lucía, merécelo de verdade!
Parabéns	Scmp	parabén
,	Q,	,
Lucía	Spf0	Lucía
,	Q,	,
mereces	Vpi20s	merecer
lo	Raa3ms	o
de verdade	Wn	de verdade
!	Q!	!

# text = Moitas grazas polas flores, son preciosas.
Moitas grazas	Y	moitas grazas
por	P	por
las	Ddfp	o
flores	Scfp	flor
,	Q,	,
son	Vpi30p	ser
preciosas	A0fp	precioso
.	Q.	.

# text = Grazas a ti puiden acabar o traballo.
Grazas a	P	grazas a
ti	Rtp2as	ti
puiden	Vei10s	poder
acabar	V0f000	acabar
o	Ddms	o
traballo	Scms	traballo
.	Q.	.

# text = Grazas por avisar, non me decatara.
Grazas	Y	grazas
por	P	por
avisar	V0f000	avisar
,	Q,	,
non	Wn	non
me	Raf1as	me
decatara	Vli10s	decatar
.	Q.	.

# text = Perdón polo atraso, había moito tráfico.
Perdón	Scms	perdón
por	P	por
lo	Ddms	o
atraso	Scms	atraso
,	Q,	,
había	Vii30s	haber
moito	Idms	moito
tráfico	Scms	tráfico
.	Q.	.

# text = Ti sempre dis que exaxero, pero esta vez teño razón.
Ti	Rtn2as	ti
sempre	Wn	sempre
dis	Vpi20s	dicir
que	Cs	que
exaxero	Vpi10s	exaxerar
,	Q,	,
pero	Cs	pero
esta	Edfs	este
vez	Scfs	vez
teño	Vpi10s	ter
razón	Scfs	razón
.	Q.	.

# text = Sei que traballas moito e que chegas cansa.
Sei	Vpi10s	saber
que	Cs	que
traballas	Vpi20s	traballar
moito	Wn	moito
e	Cc	e
que	Cs	que
chegas	Vpi20s	chegar
cansa	A0fs	canso
.	Q.	.

# text = Se marchas cedo, déixame unha nota.
Se	Cs	se
marchas	Vpi20s	marchar
cedo	Wn	cedo
,	Q,	,
deixa	V0m20s	deixar
me	Rad1as	me
unha	Difs	un
nota	Scfs	nota
.	Q.	.

# text = Cando contas esas historias, todos calan.
Cando	Wr	cando
contas	Vpi20s	contar
esas	Edfp	ese
historias	Scfp	historia
,	Q,	,
todos	Inmp	todo
calan	Vpi30p	calar
.	Q.	.

# text = Nunca preguntas como estou.
Nunca	Wn	nunca
preguntas	Vpi20s	preguntar
como	Wg	como
estou	Vpi10s	estar
.	Q.	.

# text = Xa sei que non bebes, así que merquei zume.
Xa	Wn	xa
sei	Vpi10s	saber
que	Cs	que
non	Wn	non
bebes	Vpi20s	beber
,	Q,	,
así que	Cs	así que
merquei	Vei10s	mercar
zume	Scms	zume
.	Q.	.

# text = Gastas demasiado en roupa e logo quéixaste.
Gastas	Vpi20s	gastar
demasiado	Wn	demasiado
en	P	en
roupa	Scfs	roupa
e	Cc	e
logo	Wn	logo
queixas	Vpi20s	queixar
te	Raf2as	te
.	Q.	.

# text = Falas coma túa nai e camiñas coma teu pai.
Falas	Vpi20s	falar
coma	Cs	coma
túa	Md2sfs	teu
nai	Scfs	nai
e	Cc	e
camiñas	Vpi20s	camiñar
coma	Cs	coma
teu	Md2sms	teu
pai	Scms	pai
.	Q.	.

# text = Dás moitas voltas para dicir unha cousa tan simple.
Dás	Vpi20s	dar
moitas	Idfp	moito
voltas	Scfp	volta
para	P	para
dicir	V0f000	dicir
unha	Difs	un
cousa	Scfs	cousa
tan	Wm	tanto
simple	A0fs	simple
.	Q.	.

# text = Vós tedes a culpa por non avisardes.
Vós	Rtn2ap	vós
tedes	Vpi20p	ter
a	Ddfs	o
culpa	Scfs	culpa
por	P	por
non	Wn	non
avisardes	V0f20p	avisar
.	Q.	.

# text = Sodes os mellores amigos que se poden ter.
Sodes	Vpi20p	ser
os	Ddmp	o
mellores	Acmp	mellor
amigos	Scmp	amigo
que	Tnmp	que
se	Rao3aa	se
poden	Vpi30p	poder
ter	V0f000	ter
.	Q.	.

# text = Alégranos saber que chegastes ben.
Alegra	Vpi30s	alegrar
nos	Raa1ap	nos
saber	V0f000	saber
que	Cs	que
chegastes	Vei20p	chegar
ben	Wn	ben
.	Q.	.

# text = Agardámosvos o sábado para xantar.
Agardamos	Vpi10p	agardar
vos	Raa2ap	vos
o	Ddms	o
sábado	Scms	sábado
para	P	para
xantar	V0f000	xantar
.	Q.	.

# text = Non vos preocupedes por min, que me apaño soa.
Non	Wn	non
vos	Raf2ap	vos
preocupedes	Vps20p	preocupar
por	P	por
min	Rtp1fs	min
,	Q,	,
que	Cs	que
me	Raf1fs	me
apaño	Vpi10s	apañar
soa	A0fs	só
.	Q.	.

# text = Xa me diredes canto vos debo.
Xa	Wn	xa
me	Rad1as	me
diredes	Vfi20p	dicir
canto	Gnms	canto
vos	Rad2ap	vos
debo	Vpi10s	deber
.	Q.	.

