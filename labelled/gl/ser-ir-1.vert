# Model-written and model-labelled.

# text = Fun á biblioteca devolver uns libros.
Fun	Vei10s	ir
a	P	a
a	Ddfs	o
biblioteca	Scfs	biblioteca
devolver	V0f000	devolver
uns	Dimp	un
libros	Scmp	libro
.	Q.	.

# text = Fun o último en decatarme.
Fun	Vei10s	ser
o	Ddms	o
último	A0ms	último
en	P	en
decatar	V0f000	decatar
me	Raf1ms	me
.	Q.	.

# text = Fun correndo e aínda así cheguei tarde.
Fun	Vei10s	ir
correndo	V0x000	correr
e	Cc	e
aínda así	Wn	aínda así
cheguei	Vei10s	chegar
tarde	Wn	tarde
.	Q.	.

# text = Fun operada dúas veces do mesmo ombro.
Fun	Vei10s	ser
operada	V0p0fs	operar
dúas	Ncdfp	dous
veces	Scfp	vez
de	P	de
o	Ddms	o
mesmo	Idms	mesmo
ombro	Scms	ombro
.	Q.	.

# text = Fun con eles ata a fronteira.
Fun	Vei10s	ir
con	P	con
eles	Rtp3mp	el
ata	P	ata
a	Ddfs	o
fronteira	Scfs	fronteira
.	Q.	.

# text = Fun moi inxusto contigo.
Fun	Vei10s	ser
moi	Wm	moito
inxusto	A0ms	inxusto
contigo	Rtp2as	contigo
.	Q.	.

# text = Fun ver a Manuela e non estaba.
Fun	Vei10s	ir
ver	V0f000	ver
a	P	a
Manuela	Spf0	Manuela
e	Cc	e
non	Wn	non
estaba	Vii30s	estar
.	Q.	.

# text = Fun socio do club ata o ano pasado.
Fun	Vei10s	ser
socio	Scms	socio
de	P	de
o	Ddms	o
club	Scms	club
ata	P	ata
o	Ddms	o
ano	Scms	ano
pasado	A0ms	pasado
.	Q.	.

# text = Funme afacendo ao clima.
Fun	Vei10s	ir
me	Raf1as	me
afacendo	V0x000	afacer
a	P	a
o	Ddms	o
clima	Scms	clima
.	Q.	.

# text = Funlle pedir perdón, pero non me abriu.
Fun	Vei10s	ir
lle	Rad3as	lle
pedir	V0f000	pedir
perdón	Scms	perdón
,	Q,	,
pero	Cs	pero
non	Wn	non
me	Rad1as	me
abriu	Vei30s	abrir
.	Q.	.

# text = Sempre lle fun sincera.
Sempre	Wn	sempre
lle	Rad3as	lle
fun	Vei10s	ser
sincera	A0fs	sincero
.	Q.	.

# text = Eu non fun á cea porque tiña garda.
Eu	Rtn1as	eu
non	Wn	non
fun	Vei10s	ir
a	P	a
a	Ddfs	o
cea	Scfs	cea
porque	Cs	porque
tiña	Vii10s	ter
garda	Scfs	garda
.	Q.	.

# text = Eu non fun quen de dicirllo.
Eu	Rtn1as	eu
non	Wn	non
fun	Vei10s	ser
quen	Tnas	quen
de	P	de
dicir	V0f000	dicir
lle	Rad3as	lle
o	Raa3ms	o
.	Q.	.

# text = Hai anos fun de voluntaria a Bolivia.
Hai	Vpi30s	haber
anos	Scmp	ano
fun	Vei10s	ir
de	P	de
voluntaria	Scfs	voluntario
a	P	a
Bolivia	Sp00	Bolivia
.	Q.	.

# text = De rapaz fun acólito.
De	P	de
rapaz	Scms	rapaz
fun	Vei10s	ser
acólito	Scms	acólito
.	Q.	.

# text = Xa fun e xa volvín.
Xa	Wn	xa
fun	Vei10s	ir
e	Cc	e
xa	Wn	xa
volvín	Vei10s	volver
.	Q.	.

# text = Fun eu quen chamou á policía.
Fun	Vei10s	ser
eu	Rtn1as	eu
quen	Tnas	quen
chamou	Vei30s	chamar
a	P	a
a	Ddfs	o
policía	Scfs	policía
.	Q.	.

# text = Fun eu só ao taller.
Fun	Vei10s	ir
eu	Rtn1ms	eu
só	A0ms	só
a	P	a
o	Ddms	o
taller	Scms	taller
.	Q.	.

# text = Fuches á perrucaría?
Fuches	Vei20s	ir
a	P	a
a	Ddfs	o
perrucaría	Scfs	perrucaría
?	Q?	?

# text = Fuches a única que me defendeu.
Fuches	Vei20s	ser
a	Ddfs	o
única	A0fs	único
que	Tnfs	que
me	Raa1as	me
defendeu	Vei30s	defender
.	Q.	.

# text = Por que fuches tan cruel con ela?
Por	P	por
que	Gnaa	que
fuches	Vei20s	ser
tan	Wm	tanto
cruel	A0as	cruel
con	P	con
ela	Rtp3fs	el
?	Q?	?

# text = Por que non fuches traballar?
Por	P	por
que	Gnaa	que
non	Wn	non
fuches	Vei20s	ir
traballar	V0f000	traballar
?	Q?	?

# text = Con quen fuches ao concerto?
Con	P	con
quen	Gnas	quen
fuches	Vei20s	ir
a	P	a
o	Ddms	o
concerto	Scms	concerto
?	Q?	?

# text = Ti sempre fuches o preferido da avoa.
Ti	Rtn2ms	ti
sempre	Wn	sempre
fuches	Vei20s	ser
o	Ddms	o
preferido	A0ms	preferido
de	P	de
a	Ddfs	o
avoa	Scfs	avó
.	Q.	.

# text = Fuches en tren ou en avión?
Fuches	Vei20s	ir
en	P	en
tren	Scms	tren
ou	Cc	ou
en	P	en
avión	Scms	avión
?	Q?	?

# text = Fuches moi amable ao esperarme.
Fuches	Vei20s	ser
moi	Wm	moito
amable	A0as	amable
a	P	a
o	Ddms	o
esperar	V0f000	esperar
me	Raa1as	me
.	Q.	.

# text = Fúcheste sen pagar.
Fuches	Vei20s	ir
te	Raf2as	te
sen	P	sen
pagar	V0f000	pagar
.	Q.	.

# text = Algunha vez fuches a Portugal?
Algunha	Idfs	algún
vez	Scfs	vez
fuches	Vei20s	ir
a	P	a
Portugal	Sp00	Portugal
?	Q?	?

# text = Fuches elixida por unanimidade.
Fuches	Vei20s	ser
elixida	V0p0fs	elixir
por	P	por
unanimidade	Scfs	unanimidade
.	Q.	.

# text = Foi á tenda e volve axiña.
Foi	Vei30s	ir
a	P	a
a	Ddfs	o
tenda	Scfs	tenda
e	Cc	e
volve	Vpi30s	volver
axiña	Wn	axiña
.	Q.	.

# text = Foi unha sorte atoparte.
Foi	Vei30s	ser
unha	Difs	un
sorte	Scfs	sorte
atopar	V0f000	atopar
te	Raa2as	te
.	Q.	.

# text = Foi durmir hai un pouco.
Foi	Vei30s	ir
durmir	V0f000	durmir
hai	Vpi30s	haber
un pouco	Inms	un pouco
.	Q.	.

# text = Foi construído no século doce.
Foi	Vei30s	ser
construído	V0p0ms	construír
en	P	en
o	Ddms	o
século	Scms	século
doce	Ncnms	doce
.	Q.	.

# text = Foi de vacacións a Menorca.
Foi	Vei30s	ir
de	P	de
vacacións	Scfp	vacación
a	P	a
Menorca	Sp00	Menorca
.	Q.	.

# text = Foi de gran axuda para nós.
Foi	Vei30s	ser
de	P	de
gran	A0fs	grande
axuda	Scfs	axuda
para	P	para
nós	Rtp1ap	nós
.	Q.	.

# text = Foi para a cama sen cear.
Foi	Vei30s	ir
para	P	para
a	Ddfs	o
cama	Scfs	cama
sen	P	sen
cear	V0f000	cear
.	Q.	.

# text = Foi para min unha honra coñecelo.
Foi	Vei30s	ser
para	P	para
min	Rtp1as	min
unha	Difs	un
honra	Scfs	honra
coñecer	V0f000	coñecer
lo	Raa3ms	o
.	Q.	.

# text = Foi por leña ao alpendre.
Foi	Vei30s	ir
por	P	por
leña	Scfs	leña
a	P	a
o	Ddms	o
alpendre	Scms	alpendre
.	Q.	.

# text = Foi por iso polo que marchei.
Foi	Vei30s	ser
por	P	por
iso	Enns	ese
por	P	por
lo	Ddms	o
que	Tnms	que
marchei	Vei10s	marchar
.	Q.	.

# text = Foi en bicicleta ata Fisterra.
Foi	Vei30s	ir
en	P	en
bicicleta	Scfs	bicicleta
ata	P	ata
Fisterra	Sp00	Fisterra
.	Q.	.

# text = Foi en Lugo onde se coñeceron.
Foi	Vei30s	ser
en	P	en
Lugo	Sp00	Lugo
onde	Wr	onde
se	Rao3aa	se
coñeceron	Vei30p	coñecer
.	Q.	.

# text = Foi ás tres cando soou a alarma.
Foi	Vei30s	ser
a	P	a
as	Ddfp	o
tres	Ncnfp	tres
cando	Wr	cando
soou	Vei30s	soar
a	Ddfs	o
alarma	Scfs	alarma
.	Q.	.

# text = Foi ás festas do pobo cos curmáns.
Foi	Vei30s	ir
a	P	a
as	Ddfp	o
festas	Scfp	festa
de	P	de
o	Ddms	o
pobo	Scms	pobo
con	P	con
os	Ddmp	o
curmáns	Scmp	curmán
.	Q.	.

# text = A culpa foi miña.
A	Ddfs	o
culpa	Scfs	culpa
foi	Vei30s	ser
miña	Mn1sfs	meu
.	Q.	.

# text = A pelota foi parar ao río.
A	Ddfs	o
pelota	Scfs	pelota
foi	Vei30s	ir
parar	V0f000	parar
a	P	a
o	Ddms	o
río	Scms	río
.	Q.	.

# text = A voda foi no pazo de Mariñán.
A	Ddfs	o
voda	Scfs	voda
foi	Vei30s	ser
en	P	en
o	Ddms	o
pazo	Scms	pazo
de	P	de
Mariñán	Sp00	Mariñán
.	Q.	.

# text = A noiva foi nun coche de cabalos.
A	Ddfs	o
noiva	Scfs	noivo
foi	Vei30s	ir
en	P	en
un	Dims	un
coche	Scms	coche
de	P	de
cabalos	Scmp	cabalo
.	Q.	.

# text = O neno foi ao colexio con febre.
O	Ddms	o
neno	Scms	neno
foi	Vei30s	ir
a	P	a
o	Ddms	o
colexio	Scms	colexio
con	P	con
febre	Scfs	febre
.	Q.	.

# text = O golpe foi tan forte que rompeu o cristal.
O	Ddms	o
golpe	Scms	golpe
foi	Vei30s	ser
tan	Wm	tanto
forte	A0ms	forte
que	Cs	que
rompeu	Vei30s	romper
o	Ddms	o
cristal	Scms	cristal
.	Q.	.

# text = O avó foi perdendo a memoria.
O	Ddms	o
avó	Scms	avó
foi	Vei30s	ir
perdendo	V0x000	perder
a	Ddfs	o
memoria	Scfs	memoria
.	Q.	.

# text = O avó foi canteiro toda a vida.
O	Ddms	o
avó	Scms	avó
foi	Vei30s	ser
canteiro	Scms	canteiro
toda	Idfs	todo
a	Ddfs	o
vida	Scfs	vida
.	Q.	.

# text = Todo foi ben ata que empezou a chover.
Todo	Inms	todo
foi	Vei30s	ir
ben	Wn	ben
ata	P	ata
que	Cs	que
empezou	Vei30s	empezar
a	P	a
chover	V0f000	chover
.	Q.	.

# text = Todo foi un malentendido.
Todo	Inms	todo
foi	Vei30s	ser
un	Dims	un
malentendido	Scms	malentendido
.	Q.	.

# text = Como che foi na viaxe?
Como	Wg	como
che	Rad2as	che
foi	Vei30s	ir
en	P	en
a	Ddfs	o
viaxe	Scfs	viaxe
?	Q?	?

# text = Cal foi o problema?
Cal	Gnms	cal
foi	Vei30s	ser
o	Ddms	o
problema	Scms	problema
?	Q?	?

# text = Onde foi teu pai tan cedo?
Onde	Wg	onde
foi	Vei30s	ir
teu	Md2sms	teu
pai	Scms	pai
tan	Wm	tanto
cedo	Wn	cedo
?	Q?	?

# text = Cando foi a última vez que comiches?
Cando	Wg	cando
foi	Vei30s	ser
a	Ddfs	o
última	A0fs	último
vez	Scfs	vez
que	Tnfs	que
comiches	Vei20s	comer
?	Q?	?

# text = Quen foi buscar o pan?
Quen	Gnas	quen
foi	Vei30s	ir
buscar	V0f000	buscar
o	Ddms	o
pan	Scms	pan
?	Q?	?

# text = Quen foi o gañador?
Quen	Gnms	quen
foi	Vei30s	ser
o	Ddms	o
gañador	Scms	gañador
?	Q?	?

# text = O negocio foi a menos e tiveron que pechar.
O	Ddms	o
negocio	Scms	negocio
foi	Vei30s	ir
a	P	a
menos	Wn	menos
e	Cc	e
tiveron	Vei30p	ter
que	Cs	que
pechar	V0f000	pechar
.	Q.	.

# text = A cousa non foi a máis.
A	Ddfs	o
cousa	Scfs	cousa
non	Wn	non
foi	Vei30s	ir
a	P	a
máis	Wn	máis
.	Q.	.

# text = Non foi nada, só un susto.
Non	Wn	non
foi	Vei30s	ser
nada	Inns	nada
,	Q,	,
só	Wn	só
un	Dims	un
susto	Scms	susto
.	Q.	.

# text = Non foi á clase en toda a semana.
Non	Wn	non
foi	Vei30s	ir
a	P	a
a	Ddfs	o
clase	Scfs	clase
en	P	en
toda	Idfs	todo
a	Ddfs	o
semana	Scfs	semana
.	Q.	.

# text = Xa se foi a luz outra vez.
Xa	Wn	xa
se	Rao3aa	se
foi	Vei30s	ir
a	Ddfs	o
luz	Scfs	luz
outra	Idfs	outro
vez	Scfs	vez
.	Q.	.

# text = Fóiselle a man co sal.
Foi	Vei30s	ir
se	Rao3aa	se
lle	Rad3as	lle
a	Ddfs	o
man	Scfs	man
con	P	con
o	Ddms	o
sal	Scms	sal
.	Q.	.

# text = O gato foise pola fiestra.
O	Ddms	o
gato	Scms	gato
foi	Vei30s	ir
se	Rao3aa	se
por	P	por
la	Ddfs	o
fiestra	Scfs	fiestra
.	Q.	.

# text = Foinos moi ben co novo provedor.
Foi	Vei30s	ir
nos	Rad1ap	nos
moi	Wm	moito
ben	Wn	ben
con	P	con
o	Ddms	o
novo	A0ms	novo
provedor	Scms	provedor
.	Q.	.

# text = Foinos difícil atopar a casa.
Foi	Vei30s	ser
nos	Rad1ap	nos
difícil	A0ms	difícil
atopar	V0f000	atopar
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Carme foi connosco ao teatro.
Carme	Spf0	Carme
foi	Vei30s	ir
connosco	Rtp1ap	connosco
a	P	a
o	Ddms	o
teatro	Scms	teatro
.	Q.	.

# text = Carme foi alcaldesa oito anos.
Carme	Spf0	Carme
foi	Vei30s	ser
alcaldesa	Scfs	alcalde
oito	Ncdmp	oito
anos	Scmp	ano
.	Q.	.

# text = A ambulancia foi directa ao hospital.
A	Ddfs	o
ambulancia	Scfs	ambulancia
foi	Vei30s	ir
directa	A0fs	directo
a	P	a
o	Ddms	o
hospital	Scms	hospital
.	Q.	.

# text = A resposta foi inmediata.
A	Ddfs	o
resposta	Scfs	resposta
foi	Vei30s	ser
inmediata	A0fs	inmediato
.	Q.	.

# text = Fomos ao monte apañar castañas.
Fomos	Vei10p	ir
a	P	a
o	Ddms	o
monte	Scms	monte
apañar	V0f000	apañar
castañas	Scfp	castaña
.	Q.	.

# text = Fomos compañeiros de pupitre.
Fomos	Vei10p	ser
compañeiros	Scmp	compañeiro
de	P	de
pupitre	Scms	pupitre
.	Q.	.

# text = Fomos dando un paseo pola beira do mar.
Fomos	Vei10p	ir
dando	V0x000	dar
un	Dims	un
paseo	Scms	paseo
por	P	por
la	Ddfs	o
beira	Scfs	beira
de	P	de
o	Ddms	o
mar	Scms	mar
.	Q.	.

# text = Fomos recibidos con aplausos.
Fomos	Vei10p	ser
recibidos	V0p0mp	recibir
con	P	con
aplausos	Scmp	aplauso
.	Q.	.

# text = Fomos nós os que pagamos a reparación.
Fomos	Vei10p	ser
nós	Rtn1mp	nós
os	Ddmp	o
que	Tnmp	que
pagamos	Vei10p	pagar
a	Ddfs	o
reparación	Scfs	reparación
.	Q.	.

# text = Fomos todos xuntos no mesmo coche.
Fomos	Vei10p	ir
todos	Inmp	todo
xuntos	A0mp	xunto
en	P	en
o	Ddms	o
mesmo	Idms	mesmo
coche	Scms	coche
.	Q.	.

# text = Nunca fomos ricos.
Nunca	Wn	nunca
fomos	Vei10p	ser
ricos	A0mp	rico
.	Q.	.

# text = Nunca fomos a ese restaurante.
Nunca	Wn	nunca
fomos	Vei10p	ir
a	P	a
ese	Edms	ese
restaurante	Scms	restaurante
.	Q.	.

# text = Fómonos antes de que acabase.
Fomos	Vei10p	ir
nos	Raf1ap	nos
antes	Wn	antes
de	P	de
que	Cs	que
acabase	Ves30s	acabar
.	Q.	.

# text = Despois fomos bailar.
Despois	Wn	despois
fomos	Vei10p	ir
bailar	V0f000	bailar
.	Q.	.

# text = Fomos moi felices naquela casa.
Fomos	Vei10p	ser
moi	Wm	moito
felices	A0ap	feliz
en	P	en
aquela	Edfs	aquel
casa	Scfs	casa
.	Q.	.

# text = Fomos por un atallo e perdémonos.
Fomos	Vei10p	ir
por	P	por
un	Dims	un
atallo	Scms	atallo
e	Cc	e
perdemos	Vei10p	perder
nos	Raf1ap	nos
.	Q.	.

# text = Fostes moi xenerosos connosco.
Fostes	Vei20p	ser
moi	Wm	moito
xenerosos	A0mp	xeneroso
connosco	Rtp1ap	connosco
.	Q.	.

# text = Fostes votar?
Fostes	Vei20p	ir
votar	V0f000	votar
?	Q?	?

# text = A que praia fostes?
A	P	a
que	Gdfs	que
praia	Scfs	praia
fostes	Vei20p	ir
?	Q?	?

# text = Fostes vós os que deixastes a porta aberta?
Fostes	Vei20p	ser
vós	Rtn2mp	vós
os	Ddmp	o
que	Tnmp	que
deixastes	Vei20p	deixar
a	Ddfs	o
porta	Scfs	porta
aberta	A0fs	aberto
?	Q?	?

# text = Cando fostes a Roma?
Cando	Wg	cando
fostes	Vei20p	ir
a	P	a
Roma	Sp00	Roma
?	Q?	?

# text = Fostes avisados con tempo.
Fostes	Vei20p	ser
avisados	V0p0mp	avisar
con	P	con
tempo	Scms	tempo
.	Q.	.

# text = Foron ao notario asinar a escritura.
Foron	Vei30p	ir
a	P	a
o	Ddms	o
notario	Scms	notario
asinar	V0f000	asinar
a	Ddfs	o
escritura	Scfs	escritura
.	Q.	.

# text = Foron os veciños quen deu o aviso.
Foron	Vei30p	ser
os	Ddmp	o
veciños	Scmp	veciño
quen	Tnms	quen
deu	Vei30s	dar
o	Ddms	o
aviso	Scms	aviso
.	Q.	.

# text = Foron de compras e aínda non volveron.
Foron	Vei30p	ir
de	P	de
compras	Scfp	compra
e	Cc	e
aínda	Wn	aínda
non	Wn	non
volveron	Vei30p	volver
.	Q.	.

# text = Foron detidos na fronteira.
Foron	Vei30p	ser
detidos	V0p0mp	deter
en	P	en
a	Ddfs	o
fronteira	Scfs	fronteira
.	Q.	.

# text = Foron detrás del ata a estación.
Foron	Vei30p	ir
detrás	Wn	detrás
de	P	de
el	Rtp3ms	el
ata	P	ata
a	Ddfs	o
estación	Scfs	estación
.	Q.	.

# text = Foron tres días de moito traballo.
Foron	Vei30p	ser
tres	Ncdmp	tres
días	Scmp	día
de	P	de
moito	Idms	moito
traballo	Scms	traballo
.	Q.	.

# text = Os meus tíos foron vivir a Bos Aires.
Os	Ddmp	o
meus	Md1smp	meu
tíos	Scmp	tío
foron	Vei30p	ir
vivir	V0f000	vivir
a	P	a
Bos Aires	Sp00	Bos Aires
.	Q.	.

# text = Os meus tíos foron emigrantes.
Os	Ddmp	o
meus	Md1smp	meu
tíos	Scmp	tío
foron	Vei30p	ser
emigrantes	Scmp	emigrante
.	Q.	.

# text = As cousas foron mellorando co tempo.
As	Ddfp	o
cousas	Scfp	cousa
foron	Vei30p	ir
mellorando	V0x000	mellorar
con	P	con
o	Ddms	o
tempo	Scms	tempo
.	Q.	.

# text = As probas foron negativas.
As	Ddfp	o
probas	Scfp	proba
foron	Vei30p	ser
negativas	A0fp	negativo
.	Q.	.

# text = Moitos foron á guerra e poucos volveron.
Moitos	Inmp	moito
foron	Vei30p	ir
a	P	a
a	Ddfs	o
guerra	Scfs	guerra
e	Cc	e
poucos	Inmp	pouco
volveron	Vei30p	volver
.	Q.	.

# text = Xa se foron os convidados.
Xa	Wn	xa
se	Rao3aa	se
foron	Vei30p	ir
os	Ddmp	o
convidados	Scmp	convidado
.	Q.	.

# text = Pediume que fose con ela ao xulgado.
Pediu	Vei30s	pedir
me	Rad1as	me
que	Cs	que
fose	Ves10s	ir
con	P	con
ela	Rtp3fs	el
a	P	a
o	Ddms	o
xulgado	Scms	xulgado
.	Q.	.

# text = Pediume que fose puntual.
Pediu	Vei30s	pedir
me	Rad1as	me
que	Cs	que
fose	Ves10s	ser
puntual	A0as	puntual
.	Q.	.

# text = Se eu fose máis novo, ía convosco.
Se	Cs	se
eu	Rtn1ms	eu
fose	Ves10s	ser
máis	Wm	máis
novo	A0ms	novo
,	Q,	,
ía	Vii10s	ir
convosco	Rtp2ap	convosco
.	Q.	.

# text = Se eu fose a Londres, visitaría os museos.
Se	Cs	se
eu	Rtn1as	eu
fose	Ves10s	ir
a	P	a
Londres	Sp00	Londres
,	Q,	,
visitaría	Vci10s	visitar
os	Ddmp	o
museos	Scmp	museo
.	Q.	.

# text = Aínda que fose certo, non cambiaría nada.
Aínda que	Cs	aínda que
fose	Ves30s	ser
certo	A0ms	certo
,	Q,	,
non	Wn	non
cambiaría	Vci30s	cambiar
nada	Inns	nada
.	Q.	.

# text = Non lle deixaron que fose á excursión.
Non	Wn	non
lle	Rad3as	lle
deixaron	Vei30p	deixar
que	Cs	que
fose	Ves30s	ir
a	P	a
a	Ddfs	o
excursión	Scfs	excursión
.	Q.	.

# text = Buscaba un piso que fose barato.
Buscaba	Vii30s	buscar
un	Dims	un
piso	Scms	piso
que	Tnms	que
fose	Ves30s	ser
barato	A0ms	barato
.	Q.	.

# text = Era mellor que fose andando.
Era	Vii30s	ser
mellor	Acms	mellor
que	Cs	que
fose	Ves30s	ir
andando	V0x000	andar
.	Q.	.

# text = Gustaríame que foses máis ordenado.
Gustaría	Vci30s	gustar
me	Rad1as	me
que	Cs	que
foses	Ves20s	ser
máis	Wm	máis
ordenado	A0ms	ordenado
.	Q.	.

# text = Gustaríame que foses ver o avó.
Gustaría	Vci30s	gustar
me	Rad1as	me
que	Cs	que
foses	Ves20s	ir
ver	V0f000	ver
o	Ddms	o
avó	Scms	avó
.	Q.	.

# text = Se foses ao ximnasio, durmirías mellor.
Se	Cs	se
foses	Ves20s	ir
a	P	a
o	Ddms	o
ximnasio	Scms	ximnasio
,	Q,	,
durmirías	Vci20s	durmir
mellor	Wn	mellor
.	Q.	.

# text = Se non foses tan teimudo, xa estaría arranxado.
Se	Cs	se
non	Wn	non
foses	Ves20s	ser
tan	Wm	tanto
teimudo	A0ms	teimudo
,	Q,	,
xa	Wn	xa
estaría	Vci30s	estar
arranxado	V0p0ms	arranxar
.	Q.	.

# text = Tratábannos coma se fósemos da familia.
Trataban	Vii30p	tratar
nos	Raa1ap	nos
coma	Cs	coma
se	Cs	se
fósemos	Ves10p	ser
de	P	de
a	Ddfs	o
familia	Scfs	familia
.	Q.	.

# text = Dixéronnos que fósemos por outra estrada.
Dixeron	Vei30p	dicir
nos	Rad1ap	nos
que	Cs	que
fósemos	Ves10p	ir
por	P	por
outra	Idfs	outro
estrada	Scfs	estrada
.	Q.	.

# text = Se fósedes máis cedo, atoparíades sitio.
Se	Cs	se
fósedes	Ves20p	ir
máis	Wm	máis
cedo	Wn	cedo
,	Q,	,
atoparíades	Vci20p	atopar
sitio	Scms	sitio
.	Q.	.

# text = Oxalá fósedes todos coma ela.
Oxalá	Y	oxalá
fósedes	Ves20p	ser
todos	Inmp	todo
coma	Cs	coma
ela	Rtp3fs	el
.	Q.	.

# text = Ordenou que fosen buscar o médico.
Ordenou	Vei30s	ordenar
que	Cs	que
fosen	Ves30p	ir
buscar	V0f000	buscar
o	Ddms	o
médico	Scms	médico
.	Q.	.

# text = Ordenou que fosen liberados os presos.
Ordenou	Vei30s	ordenar
que	Cs	que
fosen	Ves30p	ser
liberados	V0p0mp	liberar
os	Ddmp	o
presos	Scmp	preso
.	Q.	.

# text = Non quería que os fillos fosen ao mar.
Non	Wn	non
quería	Vii30s	querer
que	Cs	que
os	Ddmp	o
fillos	Scmp	fillo
fosen	Ves30p	ir
a	P	a
o	Ddms	o
mar	Scms	mar
.	Q.	.

# text = Non quería que os fillos fosen mariñeiros.
Non	Wn	non
quería	Vii30s	querer
que	Cs	que
os	Ddmp	o
fillos	Scmp	fillo
fosen	Ves30p	ser
mariñeiros	Scmp	mariñeiro
.	Q.	.

# text = Se non fose por ti, non estaría aquí.
Se	Cs	se
non	Wn	non
fose	Ves30s	ser
por	P	por
ti	Rtp2as	ti
,	Q,	,
non	Wn	non
estaría	Vci10s	estar
aquí	Wn	aquí
.	Q.	.

# text = Antes de que se fose, deille a carta.
Antes	Wn	antes
de	P	de
que	Cs	que
se	Rao3aa	se
fose	Ves30s	ir
,	Q,	,
dei	Vei10s	dar
lle	Rad3as	lle
a	Ddfs	o
carta	Scfs	carta
.	Q.	.

# text = Contoume que fora a Cuba de mozo.
Contou	Vei30s	contar
me	Rad1as	me
que	Cs	que
fora	Vli30s	ir
a	P	a
Cuba	Sp00	Cuba
de	P	de
mozo	Scms	mozo
.	Q.	.

# text = Contoume que fora boxeador.
Contou	Vei30s	contar
me	Rad1as	me
que	Cs	que
fora	Vli30s	ser
boxeador	Scms	boxeador
.	Q.	.

# text = O edificio fora un convento.
O	Ddms	o
edificio	Scms	edificio
fora	Vli30s	ser
un	Dims	un
convento	Scms	convento
.	Q.	.

# text = Ela xa se fora cando cheguei.
Ela	Rtn3fs	el
xa	Wn	xa
se	Rao3aa	se
fora	Vli30s	ir
cando	Wr	cando
cheguei	Vei10s	chegar
.	Q.	.

# text = Eu nunca fora ao teatro.
Eu	Rtn1as	eu
nunca	Wn	nunca
fora	Vli10s	ir
a	P	a
o	Ddms	o
teatro	Scms	teatro
.	Q.	.

# text = Eu nunca fora tan feliz.
Eu	Rtn1as	eu
nunca	Wn	nunca
fora	Vli10s	ser
tan	Wm	tanto
feliz	A0as	feliz
.	Q.	.

# text = Os ladróns foran vistos preto do banco.
Os	Ddmp	o
ladróns	Scmp	ladrón
foran	Vli30p	ser
vistos	V0p0mp	ver
preto	Wn	preto
de	P	de
o	Ddms	o
banco	Scms	banco
.	Q.	.

# text = Os rapaces foran pescar ao encoro.
Os	Ddmp	o
rapaces	Scmp	rapaz
foran	Vli30p	ir
pescar	V0f000	pescar
a	P	a
o	Ddms	o
encoro	Scms	encoro
.	Q.	.

# text = Sexa como for, hai que acabalo.
Sexa	Vps30s	ser
como	Wr	como
for	Vfs30s	ser
,	Q,	,
hai	Vpi30s	haber
que	Cs	que
acabar	V0f000	acabar
lo	Raa3ms	o
.	Q.	.

# text = Vaia onde for, sempre atopa amigos.
Vaia	Vps30s	ir
onde	Wr	onde
for	Vfs30s	ir
,	Q,	,
sempre	Wn	sempre
atopa	Vpi30s	atopar
amigos	Scmp	amigo
.	Q.	.

# text = Se for necesario, convocarase outra reunión.
Se	Cs	se
for	Vfs30s	ser
necesario	A0ms	necesario
,	Q,	,
convocará	Vfi30s	convocar
se	Rao3aa	se
outra	Idfs	outro
reunión	Scfs	reunión
.	Q.	.

# text = Quen for ao estranxeiro deberá levar a tarxeta sanitaria.
Quen	Tnas	quen
for	Vfs30s	ir
a	P	a
o	Ddms	o
estranxeiro	Scms	estranxeiro
deberá	Vfi30s	deber
levar	V0f000	levar
a	Ddfs	o
tarxeta	Scfs	tarxeta
sanitaria	A0fs	sanitario
.	Q.	.

# text = Cando for posible, empregarase papel reciclado.
Cando	Wr	cando
for	Vfs30s	ser
posible	A0ms	posible
,	Q,	,
empregará	Vfi30s	empregar
se	Rao3aa	se
papel	Scms	papel
reciclado	A0ms	reciclado
.	Q.	.

# text = Se o traballador for despedido, terá dereito a unha indemnización.
Se	Cs	se
o	Ddms	o
traballador	Scms	traballador
for	Vfs30s	ser
despedido	V0p0ms	despedir
,	Q,	,
terá	Vfi30s	ter
dereito	Scms	dereito
a	P	a
unha	Difs	un
indemnización	Scfs	indemnización
.	Q.	.

# text = Se o inspector for ao local, facilitaráselle a entrada.
Se	Cs	se
o	Ddms	o
inspector	Scms	inspector
for	Vfs30s	ir
a	P	a
o	Ddms	o
local	Scms	local
,	Q,	,
facilitará	Vfi30s	facilitar
se	Rao3aa	se
lle	Rad3ms	lle
a	Ddfs	o
entrada	Scfs	entrada
.	Q.	.

# text = Os bens que foren embargados venderanse en poxa.
Os	Ddmp	o
bens	Scmp	ben
que	Tnmp	que
foren	Vfs30p	ser
embargados	V0p0mp	embargar
venderán	Vfi30p	vender
se	Rao3aa	se
en	P	en
poxa	Scfs	poxa
.	Q.	.

# text = Os que foren en vehículo propio xustificarán a distancia.
Os	Ddmp	o
que	Tnmp	que
foren	Vfs30p	ir
en	P	en
vehículo	Scms	vehículo
propio	A0ms	propio
xustificarán	Vfi30p	xustificar
a	Ddfs	o
distancia	Scfs	distancia
.	Q.	.

# text = Vin o teu irmán na feira.
Vin	Vei10s	ver
o	Ddms	o
teu	Md2sms	teu
irmán	Scms	irmán
en	P	en
a	Ddfs	o
feira	Scfs	feira
.	Q.	.

# text = Vin en canto puiden.
Vin	Vei10s	vir
en canto	Cs	en canto
puiden	Vei10s	poder
.	Q.	.

# text = Vin andando desde a estación.
Vin	Vei10s	vir
andando	V0x000	andar
desde	P	desde
a	Ddfs	o
estación	Scfs	estación
.	Q.	.

# text = Vin que había luz e chamei.
Vin	Vei10s	ver
que	Cs	que
había	Vii30s	haber
luz	Scfs	luz
e	Cc	e
chamei	Vei10s	chamar
.	Q.	.

# text = Vin para axudar, non para discutir.
Vin	Vei10s	vir
para	P	para
axudar	V0f000	axudar
,	Q,	,
non	Wn	non
para	P	para
discutir	V0f000	discutir
.	Q.	.

# text = Nunca vin cousa igual.
Nunca	Wn	nunca
vin	Vei10s	ver
cousa	Scfs	cousa
igual	A0fs	igual
.	Q.	.

# text = Vimos de Lalín e imos para Noia.
Vimos	Vpi10p	vir
de	P	de
Lalín	Sp00	Lalín
e	Cc	e
imos	Vpi10p	ir
para	P	para
Noia	Sp00	Noia
.	Q.	.

# text = Onte vimos un xabaril na estrada.
Onte	Wn	onte
vimos	Vei10p	ver
un	Dims	un
xabaril	Scms	xabaril
en	P	en
a	Ddfs	o
estrada	Scfs	estrada
.	Q.	.

# text = Vimos pedirche un favor.
Vimos	Vpi10p	vir
pedir	V0f000	pedir
che	Rad2as	che
un	Dims	un
favor	Scms	favor
.	Q.	.

# text = Xa vimos esa película.
Xa	Wn	xa
vimos	Vei10p	ver
esa	Edfs	ese
película	Scfs	película
.	Q.	.

# text = Eles non ven o perigo.
Eles	Rtn3mp	el
non	Wn	non
ven	Vpi30p	ver
o	Ddms	o
perigo	Scms	perigo
.	Q.	.

# text = Ven cando queiras.
Ven	V0m20s	vir
cando	Wr	cando
queiras	Vps20s	querer
.	Q.	.

# text = Ven comigo, que che ensino a horta.
Ven	V0m20s	vir
comigo	Rtp1as	comigo
,	Q,	,
que	Cs	que
che	Rad2as	che
ensino	Vpi10s	ensinar
a	Ddfs	o
horta	Scfs	horta
.	Q.	.

# text = Vén todos os martes a limpar.
Vén	Vpi30s	vir
todos	Idmp	todo
os	Ddmp	o
martes	Scmp	martes
a	P	a
limpar	V0f000	limpar
.	Q.	.

# text = Desde aquí vese o mar.
Desde	P	desde
aquí	Wn	aquí
ve	Vpi30s	ver
se	Rao3aa	se
o	Ddms	o
mar	Scms	mar
.	Q.	.

# text = Vendo o que pasou, prefiro calar.
Vendo	V0x000	ver
o	Ddms	o
que	Tnms	que
pasou	Vei30s	pasar
,	Q,	,
prefiro	Vpi10s	preferir
calar	V0f000	calar
.	Q.	.

# text = Vendo piso céntrico con garaxe.
Vendo	Vpi10s	vender
piso	Scms	piso
céntrico	A0ms	céntrico
con	P	con
garaxe	Scms	garaxe
.	Q.	.

# text = Pasou a tarde vendo a tele.
Pasou	Vei30s	pasar
a	Ddfs	o
tarde	Scfs	tarde
vendo	V0x000	ver
a	Ddfs	o
tele	Scfs	tele
.	Q.	.

# text = Non vendo a leira por nada.
Non	Wn	non
vendo	Vpi10s	vender
a	Ddfs	o
leira	Scfs	leira
por	P	por
nada	Inns	nada
.	Q.	.

# text = Viste sempre de negro.
Viste	Vpi30s	vestir
sempre	Wn	sempre
de	P	de
negro	Scms	negro
.	Q.	.

# text = Sente aquí, señora.
Sente	Vps30s	sentar
aquí	Wn	aquí
,	Q,	,
señora	Scfs	señor
.	Q.	.

# text = Sente moito a morte do seu can.
Sente	Vpi30s	sentir
moito	Wn	moito
a	Ddfs	o
morte	Scfs	morte
de	P	de
o	Ddms	o
seu	Md3sms	seu
can	Scms	can
.	Q.	.

# text = Sento sempre na primeira fila.
Sento	Vpi10s	sentar
sempre	Wn	sempre
en	P	en
a	Ddfs	o
primeira	Nodfs	primeiro
fila	Scfs	fila
.	Q.	.

# text = Sinto frío nos pés.
Sinto	Vpi10s	sentir
frío	Scms	frío
en	P	en
os	Ddmp	o
pés	Scmp	pé
.	Q.	.

# text = Non creo que veña.
Non	Wn	non
creo	Vpi10s	crer
que	Cs	que
veña	Vps30s	vir
.	Q.	.

# text = Creo un cartafol novo para cada cliente.
Creo	Vpi10s	crear
un	Dims	un
cartafol	Scms	cartafol
novo	A0ms	novo
para	P	para
cada	Idms	cada
cliente	Scms	cliente
.	Q.	.

# text = Podo ir contigo?
Podo	Vpi10s	poder
ir	V0f000	ir
contigo	Rtp2as	contigo
?	Q?	?

# text = Podo as maceiras en febreiro.
Podo	Vpi10s	podar
as	Ddfp	o
maceiras	Scfp	maceira
en	P	en
febreiro	Scms	febreiro
.	Q.	.

# text = Cubre o bolo con chocolate e déixao arrefriar.
Cubre	V0m20s	cubrir
o	Ddms	o
bolo	Scms	bolo
con	P	con
chocolate	Scms	chocolate
e	Cc	e
deixa	V0m20s	deixar
o	Raa3ms	o
arrefriar	V0f000	arrefriar
.	Q.	.

# text = É xusto que cobre polo seu traballo.
É	Vpi30s	ser
xusto	A0ms	xusto
que	Cs	que
cobre	Vps30s	cobrar
por	P	por
lo	Ddms	o
seu	Md3sms	seu
traballo	Scms	traballo
.	Q.	.

# text = A neve cobre os tellados.
A	Ddfs	o
neve	Scfs	neve
cobre	Vpi30s	cubrir
os	Ddmp	o
tellados	Scmp	tellado
.	Q.	.

# text = O fío de cobre conduce ben.
O	Ddms	o
fío	Scms	fío
de	P	de
cobre	Scms	cobre
conduce	Vpi30s	conducir
ben	Wn	ben
.	Q.	.

# text = Pare aquí, por favor.
Pare	Vps30s	parar
aquí	Wn	aquí
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = A vaca pare en abril.
A	Ddfs	o
vaca	Scfs	vaca
pare	Vpi30s	parir
en	P	en
abril	Scms	abril
.	Q.	.

# text = Sei ben o que digo.
Sei	Vpi10s	saber
ben	Wn	ben
o	Ddms	o
que	Tnms	que
digo	Vpi10s	dicir
.	Q.	.

# text = Sé sincera comigo.
Sé	V0m20s	ser
sincera	A0fs	sincero
comigo	Rtp1as	comigo
.	Q.	.

# text = Viña todos os días ver a viña.
Viña	Vii30s	vir
todos	Idmp	todo
os	Ddmp	o
días	Scmp	día
ver	V0f000	ver
a	Ddfs	o
viña	Scfs	viña
.	Q.	.

# text = Eu viña da escola cando o vin.
Eu	Rtn1as	eu
viña	Vii10s	vir
de	P	de
a	Ddfs	o
escola	Scfs	escola
cando	Wr	cando
o	Raa3ms	o
vin	Vei10s	ver
.	Q.	.

# text = Vía mal e non quería levar lentes.
Vía	Vii30s	ver
mal	Wn	mal
e	Cc	e
non	Wn	non
quería	Vii30s	querer
levar	V0f000	levar
lentes	Scfp	lente
.	Q.	.

# text = A vía do tren pasa por detrás.
A	Ddfs	o
vía	Scfs	vía
de	P	de
o	Ddms	o
tren	Scms	tren
pasa	Vpi30s	pasar
por	P	por
detrás	Wn	detrás
.	Q.	.

