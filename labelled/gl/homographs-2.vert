# Model-written and model-labelled.

# text = Compramos polo na praza e fixémolo ao allo.
Compramos	Vei10p	comprar
polo	Scms	polo
en	P	en
a	Ddfs	o
praza	Scfs	praza
e	Cc	e
fixemos	Vei10p	facer
lo	Raa3ms	o
a	P	a
o	Ddms	o
allo	Scms	allo
.	Q.	.

# text = Non me gusta o polo frío.
Non	Wn	non
me	Rad1as	me
gusta	Vpi30s	gustar
o	Ddms	o
polo	Scms	polo
frío	A0ms	frío
.	Q.	.

# text = Hai polo de onte na neveira.
Hai	Vpi30s	haber
polo	Scms	polo
de	P	de
onte	Wn	onte
en	P	en
a	Ddfs	o
neveira	Scfs	neveira
.	Q.	.

# text = Pon o polo a desconxelar.
Pon	V0m20s	poñer
o	Ddms	o
polo	Scms	polo
a	P	a
desconxelar	V0f000	desconxelar
.	Q.	.

# text = Queda medio polo para a cea.
Queda	Vpi30s	quedar
medio	A0ms	medio
polo	Scms	polo
para	P	para
a	Ddfs	o
cea	Scfs	cea
.	Q.	.

# text = Cada polo pesa uns tres quilos.
Cada	Idms	cada
polo	Scms	polo
pesa	Vpi30s	pesar
uns	Dimp	un
tres	Ncdmp	tres
quilos	Scmp	quilo
.	Q.	.

# text = Sobrou moito polo da comida.
Sobrou	Vei30s	sobrar
moito	Idms	moito
polo	Scms	polo
de	P	de
a	Ddfs	o
comida	Scfs	comida
.	Q.	.

# text = Para min, polo con ensalada.
Para	P	para
min	Rtp1as	min
,	Q,	,
polo	Scms	polo
con	P	con
ensalada	Scfs	ensalada
.	Q.	.

# text = Croquetas de polo e de bacallau.
Croquetas	Scfp	croqueta
de	P	de
polo	Scms	polo
e	Cc	e
de	P	de
bacallau	Scms	bacallau
.	Q.	.

# text = Ese polo de manga curta véndese polo dobre noutra tenda.
Ese	Edms	ese
polo	Scms	polo
de	P	de
manga	Scfs	manga
curta	A0fs	curto
vende	Vpi30s	vender
se	Rao3aa	se
por	P	por
lo	Ddms	o
dobre	Scms	dobre
en	P	en
outra	Idfs	outro
tenda	Scfs	tenda
.	Q.	.

# text = Aquel polo de fresa derreteuse polo camiño.
Aquel	Edms	aquel
polo	Scms	polo
de	P	de
fresa	Scfs	fresa
derreteu	Vei30s	derreter
se	Rao3aa	se
por	P	por
lo	Ddms	o
camiño	Scms	camiño
.	Q.	.

# text = Viaxaron dun polo ao outro.
Viaxaron	Vei30p	viaxar
de	P	de
un	Dims	un
polo	Scms	polo
a	P	a
o	Ddms	o
outro	Inms	outro
.	Q.	.

# text = A vila converteuse nun polo de atracción turística.
A	Ddfs	o
vila	Scfs	vila
converteu	Vei30s	converter
se	Rao3aa	se
en	P	en
un	Dims	un
polo	Scms	polo
de	P	de
atracción	Scfs	atracción
turística	A0fs	turístico
.	Q.	.

# text = Xoga ao polo desde neno.
Xoga	Vpi30s	xogar
a	P	a
o	Ddms	o
polo	Scms	polo
desde	P	desde
neno	Scms	neno
.	Q.	.

# text = Trouxo dous polos vivos nunha gaiola.
Trouxo	Vei30s	traer
dous	Ncdmp	dous
polos	Scmp	polo
vivos	A0mp	vivo
en	P	en
unha	Difs	un
gaiola	Scfs	gaiola
.	Q.	.

# text = Os meus polos comen só millo.
Os	Ddmp	o
meus	Md1smp	meu
polos	Scmp	polo
comen	Vpi30p	comer
só	Wn	só
millo	Scms	millo
.	Q.	.

# text = Cantos polos tedes no galiñeiro?
Cantos	Gdmp	canto
polos	Scmp	polo
tedes	Vpi20p	ter
en	P	en
o	Ddms	o
galiñeiro	Scms	galiñeiro
?	Q?	?

# text = Asaron tres polos e repartíronos polos veciños.
Asaron	Vei30p	asar
tres	Ncdmp	tres
polos	Scmp	polo
e	Cc	e
repartiron	Vei30p	repartir
os	Raa3mp	o
por	P	por
los	Ddmp	o
veciños	Scmp	veciño
.	Q.	.

# text = Un imán ten dous polos.
Un	Dims	un
imán	Scms	imán
ten	Vpi30s	ter
dous	Ncdmp	dous
polos	Scmp	polo
.	Q.	.

# text = Preocúpase moito polo neto.
Preocupa	Vpi30s	preocupar
se	Rao3aa	se
moito	Wn	moito
por	P	por
lo	Ddms	o
neto	Scms	neto
.	Q.	.

# text = Cambiei o coche vello polo novo.
Cambiei	Vei10s	cambiar
o	Ddms	o
coche	Scms	coche
vello	A0ms	vello
por	P	por
lo	Ddms	o
novo	A0ms	novo
.	Q.	.

# text = Dou grazas polo que teño.
Dou	Vpi10s	dar
grazas	Scfp	graza
por	P	por
lo	Ddms	o
que	Tnms	que
teño	Vpi10s	ter
.	Q.	.

# text = Mandouno polo correo da tarde.
Mandou	Vei30s	mandar
no	Raa3ms	o
por	P	por
lo	Ddms	o
correo	Scms	correo
de	P	de
a	Ddfs	o
tarde	Scfs	tarde
.	Q.	.

# text = Subimos polo ascensor e baixamos polas escaleiras.
Subimos	Vei10p	subir
por	P	por
lo	Ddms	o
ascensor	Scms	ascensor
e	Cc	e
baixamos	Vei10p	baixar
por	P	por
las	Ddfp	o
escaleiras	Scfp	escaleira
.	Q.	.

# text = Loitaron polos seus dereitos.
Loitaron	Vei30p	loitar
por	P	por
los	Ddmp	o
seus	Md3pmp	seu
dereitos	Scmp	dereito
.	Q.	.

# text = Collérono polo brazo.
Colleron	Vei30p	coller
o	Raa3ms	o
por	P	por
lo	Ddms	o
brazo	Scms	brazo
.	Q.	.

# text = Pasou polo de Xosé e levou unhas cebolas.
Pasou	Vei30s	pasar
por	P	por
lo	Ddms	o
de	P	de
Xosé	Spm0	Xosé
e	Cc	e
levou	Vei30s	levar
unhas	Difp	un
cebolas	Scfp	cebola
.	Q.	.

# text = Polo si ou polo non, leva o paraugas.
Por	P	por
lo	Ddms	o
si	Scms	si
ou	Cc	ou
por	P	por
lo	Ddms	o
non	Scms	non
,	Q,	,
leva	V0m20s	levar
o	Ddms	o
paraugas	Scms	paraugas
.	Q.	.

# text = Polo visto, non hai clase.
Por lo visto	Wn	por o visto
,	Q,	,
non	Wn	non
hai	Vpi30s	haber
clase	Scfs	clase
.	Q.	.

# text = Polo tanto, non queda outra que agardar.
Por lo tanto	Wn	por o tanto
,	Q,	,
non	Wn	non
queda	Vpi30s	quedar
outra	Infs	outro
que	Cs	que
agardar	V0f000	agardar
.	Q.	.

# text = Pregunta polo tanto que marcou o fillo.
Pregunta	Vpi30s	preguntar
por	P	por
lo	Ddms	o
tanto	Scms	tanto
que	Tnms	que
marcou	Vei30s	marcar
o	Ddms	o
fillo	Scms	fillo
.	Q.	.

# text = Esa pola vai ser boa poñedora.
Esa	Edfs	ese
pola	Scfs	pola
vai	Vpi30s	ir
ser	V0f000	ser
boa	A0fs	bo
poñedora	Scfs	poñedor
.	Q.	.

# text = Regaloume unha pola e unha ducia de ovos.
Regalou	Vei30s	regalar
me	Rad1as	me
unha	Difs	un
pola	Scfs	pola
e	Cc	e
unha	Difs	un
ducia	Scfs	ducia
de	P	de
ovos	Scmp	ovo
.	Q.	.

# text = A miña pola negra escapou pola cancela.
A	Ddfs	o
miña	Md1sfs	meu
pola	Scfs	pola
negra	A0fs	negro
escapou	Vei30s	escapar
por	P	por
la	Ddfs	o
cancela	Scfs	cancela
.	Q.	.

# text = Mercou catro polas na feira.
Mercou	Vei30s	mercar
catro	Ncdfp	catro
polas	Scfp	pola
en	P	en
a	Ddfs	o
feira	Scfs	feira
.	Q.	.

# text = As polas novas dormen no poleiro de arriba.
As	Ddfp	o
polas	Scfp	pola
novas	A0fp	novo
dormen	Vpi30p	durmir
en	P	en
o	Ddms	o
poleiro	Scms	poleiro
de	P	de
arriba	Wn	arriba
.	Q.	.

# text = Fíxose coñecida pola súa voz.
Fixo	Vei30s	facer
se	Rao3aa	se
coñecida	A0fs	coñecido
por	P	por
la	Ddfs	o
súa	Md3sfs	seu
voz	Scfs	voz
.	Q.	.

# text = Optou pola máis barata.
Optou	Vei30s	optar
por	P	por
la	Ddfs	o
máis	Wm	máis
barata	A0fs	barato
.	Q.	.

# text = Ela coa o leite cun coador de pano.
Ela	Rtn3fs	el
coa	Vpi30s	coar
o	Ddms	o
leite	Scms	leite
con	P	con
un	Dims	un
coador	Scms	coador
de	P	de
pano	Scms	pano
.	Q.	.

# text = Coa o té e sírveo.
Coa	V0m20s	coar
o	Ddms	o
té	Scms	té
e	Cc	e
sirve	V0m20s	servir
o	Raa3ms	o
.	Q.	.

# text = Se non o coa, quédanlle grumos.
Se	Cs	se
non	Wn	non
o	Raa3ms	o
coa	Vpi30s	coar
,	Q,	,
quedan	Vpi30p	quedar
lle	Rad3as	lle
grumos	Scmp	grumo
.	Q.	.

# text = A luz cóase pola persiana.
A	Ddfs	o
luz	Scfs	luz
coa	Vpi30s	coar
se	Rao3aa	se
por	P	por
la	Ddfs	o
persiana	Scfs	persiana
.	Q.	.

# text = Ti coas o café ou tómalo con borras?
Ti	Rtn2as	ti
coas	Vpi20s	coar
o	Ddms	o
café	Scms	café
ou	Cc	ou
tomas	Vpi20s	tomar
lo	Raa3ms	o
con	P	con
borras	Scfp	borra
?	Q?	?

# text = Discutiu coa nai e coas irmás.
Discutiu	Vei30s	discutir
con	P	con
a	Ddfs	o
nai	Scfs	nai
e	Cc	e
con	P	con
as	Ddfp	o
irmás	Scfp	irmán
.	Q.	.

# text = Coa man esquerda non sei escribir.
Con	P	con
a	Ddfs	o
man	Scfs	man
esquerda	A0fs	esquerdo
non	Wn	non
sei	Vpi10s	saber
escribir	V0f000	escribir
.	Q.	.

# text = Acabou coa paciencia de todos.
Acabou	Vei30s	acabar
con	P	con
a	Ddfs	o
paciencia	Scfs	paciencia
de	P	de
todos	Inmp	todo
.	Q.	.

# text = Vive cos sogros.
Vive	Vpi30s	vivir
con	P	con
os	Ddmp	o
sogros	Scmp	sogro
.	Q.	.

# text = Ten coidado cos cristais.
Ten	V0m20s	ter
coidado	Scms	coidado
con	P	con
os	Ddmp	o
cristais	Scmp	cristal
.	Q.	.

# text = Hai que ensanchar o cós dous dedos.
Hai	Vpi30s	haber
que	Cs	que
ensanchar	V0f000	ensanchar
o	Ddms	o
cós	Scms	cós
dous	Ncdmp	dous
dedos	Scmp	dedo
.	Q.	.

# text = Ten nós no pelo.
Ten	Vpi30s	ter
nós	Scmp	nó
en	P	en
o	Ddms	o
pelo	Scms	pelo
.	Q.	.

# text = Fixo dous nós no pano.
Fixo	Vei30s	facer
dous	Ncdmp	dous
nós	Scmp	nó
en	P	en
o	Ddms	o
pano	Scms	pano
.	Q.	.

# text = Entre nós non hai segredos.
Entre	P	entre
nós	Rtp1ap	nós
non	Wn	non
hai	Vpi30s	haber
segredos	Scmp	segredo
.	Q.	.

# text = Nós xa nos imos.
Nós	Rtn1ap	nós
xa	Wn	xa
nos	Raf1ap	nos
imos	Vpi10p	ir
.	Q.	.

# text = Iso non nos importa.
Iso	Enns	ese
non	Wn	non
nos	Rad1ap	nos
importa	Vpi30s	importar
.	Q.	.

# text = Tamén nos convidaron á voda.
Tamén	Wn	tamén
nos	Raa1ap	nos
convidaron	Vei30p	convidar
a	P	a
a	Ddfs	o
voda	Scfs	voda
.	Q.	.

# text = O que nos dixo deixounos xeados.
O	Ddms	o
que	Tnms	que
nos	Rad1ap	nos
dixo	Vei30s	dicir
deixou	Vei30s	deixar
nos	Raa1mp	nos
xeados	A0mp	xeado
.	Q.	.

# text = Nunca nos deixan entrar nos camerinos.
Nunca	Wn	nunca
nos	Raa1ap	nos
deixan	Vpi30p	deixar
entrar	V0f000	entrar
en	P	en
os	Ddmp	o
camerinos	Scmp	camerino
.	Q.	.

# text = Déixanos nos xardíns, que xa baixamos andando.
Deixa	V0m20s	deixar
nos	Raa1ap	nos
en	P	en
os	Ddmp	o
xardíns	Scmp	xardín
,	Q,	,
que	Cs	que
xa	Wn	xa
baixamos	Vpi10p	baixar
andando	V0x000	andar
.	Q.	.

# text = Espero que nos perdoes.
Espero	Vpi10s	esperar
que	Cs	que
nos	Raa1ap	nos
perdoes	Vps20s	perdoar
.	Q.	.

# text = Nos pobos pequenos todos nos coñecemos.
En	P	en
os	Ddmp	o
pobos	Scmp	pobo
pequenos	A0mp	pequeno
todos	Inmp	todo
nos	Raa1mp	nos
coñecemos	Vpi10p	coñecer
.	Q.	.

# text = Pensa nos demais.
Pensa	V0m20s	pensar
en	P	en
os	Ddmp	o
demais	Inmp	demais
.	Q.	.

# text = Por que nos mentes?
Por	P	por
que	Gnaa	que
nos	Rad1ap	nos
mentes	Vpi20s	mentir
?	Q?	?

# text = Se nos axudas, acabamos antes.
Se	Cs	se
nos	Raa1ap	nos
axudas	Vpi20s	axudar
,	Q,	,
acabamos	Vpi10p	acabar
antes	Wn	antes
.	Q.	.

# text = Aínda nos quedan dúas horas.
Aínda	Wn	aínda
nos	Rad1ap	nos
quedan	Vpi30p	quedar
dúas	Ncdfp	dous
horas	Scfp	hora
.	Q.	.

# text = Sempre me das desgustos.
Sempre	Wn	sempre
me	Rad1as	me
das	Vpi20s	dar
desgustos	Scmp	desgusto
.	Q.	.

# text = Canto me das por el?
Canto	Gnms	canto
me	Rad1as	me
das	Vpi20s	dar
por	P	por
el	Rtp3ms	el
?	Q?	?

# text = Cando lle das a noticia?
Cando	Wg	cando
lle	Rad3as	lle
das	Vpi20s	dar
a	Ddfs	o
noticia	Scfs	noticia
?	Q?	?

# text = Non te das conta de nada.
Non	Wn	non
te	Raf2as	te
das	Vpi20s	dar
conta	Scfs	conta
de	P	de
nada	Inns	nada
.	Q.	.

# text = Se das un paso máis, berro.
Se	Cs	se
das	Vpi20s	dar
un	Dims	un
paso	Scms	paso
máis	Wm	máis
,	Q,	,
berro	Vpi10s	berrar
.	Q.	.

# text = Dás pena con esa roupa.
Dás	Vpi20s	dar
pena	Scfs	pena
con	P	con
esa	Edfs	ese
roupa	Scfs	roupa
.	Q.	.

# text = Falamos das vacacións e dos nenos.
Falamos	Vpi10p	falar
de	P	de
as	Ddfp	o
vacacións	Scfp	vacación
e	Cc	e
de	P	de
os	Ddmp	o
nenos	Scmp	neno
.	Q.	.

# text = É a maior das tres.
É	Vpi30s	ser
a	Ddfs	o
maior	Acfs	maior
de	P	de
as	Ddfp	o
tres	Ncnfp	tres
.	Q.	.

# text = Veño das clases de baile.
Veño	Vpi10s	vir
de	P	de
as	Ddfp	o
clases	Scfp	clase
de	P	de
baile	Scms	baile
.	Q.	.

# text = Cal dos dous prefires?
Cal	Gnms	cal
de	P	de
os	Ddmp	o
dous	Ncnmp	dous
prefires	Vpi20s	preferir
?	Q?	?

# text = Saíu da casa e dá voltas polo barrio.
Saíu	Vei30s	saír
de	P	de
a	Ddfs	o
casa	Scfs	casa
e	Cc	e
dá	Vpi30s	dar
voltas	Scfp	volta
por	P	por
lo	Ddms	o
barrio	Scms	barrio
.	Q.	.

# text = Un dos meus tíos dá clases de gaita.
Un	Inms	un
de	P	de
os	Ddmp	o
meus	Md1smp	meu
tíos	Scmp	tío
dá	Vpi30s	dar
clases	Scfp	clase
de	P	de
gaita	Scfs	gaita
.	Q.	.

# text = Pelo as patacas e bótoas na pota.
Pelo	Vpi10s	pelar
as	Ddfp	o
patacas	Scfp	pataca
e	Cc	e
boto	Vpi10s	botar
as	Raa3fp	o
en	P	en
a	Ddfs	o
pota	Scfs	pota
.	Q.	.

# text = Non pelo os pexegos, cómoos con pel.
Non	Wn	non
pelo	Vpi10s	pelar
os	Ddmp	o
pexegos	Scmp	pexego
,	Q,	,
como	Vpi10s	comer
os	Raa3mp	o
con	P	con
pel	Scfs	pel
.	Q.	.

# text = Eu pelo e ti picas.
Eu	Rtn1as	eu
pelo	Vpi10s	pelar
e	Cc	e
ti	Rtn2as	ti
picas	Vpi20s	picar
.	Q.	.

# text = Lava o pelo con auga morna.
Lava	V0m20s	lavar
o	Ddms	o
pelo	Scms	pelo
con	P	con
auga	Scfs	auga
morna	A0fs	morno
.	Q.	.

# text = Tes un pelo branco.
Tes	Vpi20s	ter
un	Dims	un
pelo	Scms	pelo
branco	A0ms	branco
.	Q.	.

# text = Librámonos polos pelos.
Libramos	Vei10p	librar
nos	Raf1ap	nos
por los pelos	Wn	por os pelos
.	Q.	.

# text = Non me tomes o pelo.
Non	Wn	non
me	Rad1as	me
tomes	Vps20s	tomar
o	Ddms	o
pelo	Scms	pelo
.	Q.	.

# text = Ese can ten moito pelo.
Ese	Edms	ese
can	Scms	can
ten	Vpi30s	ter
moito	Idms	moito
pelo	Scms	pelo
.	Q.	.

# text = Tenta velo doutra maneira.
Tenta	V0m20s	tentar
ver	V0f000	ver
lo	Raa3ms	o
de	P	de
outra	Idfs	outro
maneira	Scfs	maneira
.	Q.	.

# text = Vou vela mañá á residencia.
Vou	Vpi10s	ir
ver	V0f000	ver
la	Raa3fs	o
mañá	Wn	mañá
a	P	a
a	Ddfs	o
residencia	Scfs	residencia
.	Q.	.

# text = Hai que velos para crelo.
Hai	Vpi30s	haber
que	Cs	que
ver	V0f000	ver
los	Raa3mp	o
para	P	para
crer	V0f000	crer
lo	Raa3ms	o
.	Q.	.

# text = Sopra as velas e pide un desexo.
Sopra	V0m20s	soprar
as	Ddfp	o
velas	Scfp	vela
e	Cc	e
pide	V0m20s	pedir
un	Dims	un
desexo	Scms	desexo
.	Q.	.

# text = O barco de vela entrou no porto.
O	Ddms	o
barco	Scms	barco
de	P	de
vela	Scfs	vela
entrou	Vei30s	entrar
en	P	en
o	Ddms	o
porto	Scms	porto
.	Q.	.

# text = Pasou a noite en vela.
Pasou	Vei30s	pasar
a	Ddfs	o
noite	Scfs	noite
en	P	en
vela	Scfs	vela
.	Q.	.

# text = Cubriu a cara cun velo negro.
Cubriu	Vei30s	cubrir
a	Ddfs	o
cara	Scfs	cara
con	P	con
un	Dims	un
velo	Scms	velo
negro	A0ms	negro
.	Q.	.

# text = Gustaríame telas máis preto.
Gustaría	Vci30s	gustar
me	Rad1as	me
ter	V0f000	ter
las	Raa3fp	o
máis	Wm	máis
preto	Wn	preto
.	Q.	.

# text = Sen telo visto, non podo opinar.
Sen	P	sen
ter	V0f000	ter
lo	Raa3ms	o
visto	V0p0ms	ver
,	Q,	,
non	Wn	non
podo	Vpi10s	poder
opinar	V0f000	opinar
.	Q.	.

# text = Se tes a chave, tela que devolver.
Se	Cs	se
tes	Vpi20s	ter
a	Ddfs	o
chave	Scfs	chave
,	Q,	,
tes	Vpi20s	ter
la	Raa3fs	o
que	Cs	que
devolver	V0f000	devolver
.	Q.	.

# text = Puxo un selo na carta.
Puxo	Vei30s	poñer
un	Dims	un
selo	Scms	selo
en	P	en
a	Ddfs	o
carta	Scfs	carta
.	Q.	.

# text = Non é rico nin quere selo.
Non	Wn	non
é	Vpi30s	ser
rico	A0ms	rico
nin	Cc	nin
quere	Vpi30s	querer
ser	V0f000	ser
lo	Raa3ms	o
.	Q.	.

# text = Colecciona selos de barcos.
Colecciona	Vpi30s	coleccionar
selos	Scmp	selo
de	P	de
barcos	Scmp	barco
.	Q.	.

# text = Fala ben galego, pero non sabe escribilo.
Fala	Vpi30s	falar
ben	Wn	ben
galego	Scms	galego
,	Q,	,
pero	Cs	pero
non	Wn	non
sabe	Vpi30s	saber
escribir	V0f000	escribir
lo	Raa3ms	o
.	Q.	.

# text = A fala da costa é distinta.
A	Ddfs	o
fala	Scfs	fala
de	P	de
a	Ddfs	o
costa	Scfs	costa
é	Vpi30s	ser
distinta	A0fs	distinto
.	Q.	.

# text = O traballo falo ti ou fágoo eu?
O	Ddms	o
traballo	Scms	traballo
fas	Vpi20s	facer
lo	Raa3ms	o
ti	Rtn2as	ti
ou	Cc	ou
fago	Vpi10s	facer
o	Raa3ms	o
eu	Rtn1as	eu
?	Q?	?

# text = A mala sorte persegue a algúns.
A	Ddfs	o
mala	A0fs	malo
sorte	Scfs	sorte
persegue	Vpi30s	perseguir
a	P	a
algúns	Inmp	algún
.	Q.	.

# text = Dime a verdade.
Di	V0m20s	dicir
me	Rad1as	me
a	Ddfs	o
verdade	Scfs	verdade
.	Q.	.

# text = Dinos onde estás.
Di	V0m20s	dicir
nos	Rad1ap	nos
onde	Wg	onde
estás	Vpi20s	estar
.	Q.	.

# text = Dános un minuto.
Dá	V0m20s	dar
nos	Rad1ap	nos
un	Ncdms	un
minuto	Scms	minuto
.	Q.	.

# text = Os danos foron graves.
Os	Ddmp	o
danos	Scmp	dano
foron	Vei30p	ser
graves	A0mp	grave
.	Q.	.

# text = Dálle as grazas.
Dá	V0m20s	dar
lle	Rad3as	lle
as	Ddfp	o
grazas	Scfp	graza
.	Q.	.

# text = Deino por perdido.
Dei	Vei10s	dar
no	Raa3ms	o
por	P	por
perdido	V0p0ms	perder
.	Q.	.

# text = Deime conta tarde.
Dei	Vei10s	dar
me	Raf1as	me
conta	Scfs	conta
tarde	Wn	tarde
.	Q.	.

# text = Onte vinte na praza con teu irmán.
Onte	Wn	onte
vin	Vei10s	ver
te	Raa2as	te
en	P	en
a	Ddfs	o
praza	Scfs	praza
con	P	con
teu	Md2sms	teu
irmán	Scms	irmán
.	Q.	.

# text = Vinte saír do cine e non me saudaches.
Vin	Vei10s	ver
te	Raa2as	te
saír	V0f000	saír
de	P	de
o	Ddms	o
cine	Scms	cine
e	Cc	e
non	Wn	non
me	Raa1as	me
saudaches	Vei20s	saudar
.	Q.	.

# text = Ten vinte e aparenta trinta.
Ten	Vpi30s	ter
vinte	Ncnmp	vinte
e	Cc	e
aparenta	Vpi30s	aparentar
trinta	Ncnmp	trinta
.	Q.	.

# text = Ponte as zapatillas.
Pon	V0m20s	poñer
te	Raa2as	te
as	Ddfp	o
zapatillas	Scfp	zapatilla
.	Q.	.

# text = Ponte no meu lugar.
Pon	V0m20s	poñer
te	Raf2as	te
en	P	en
o	Ddms	o
meu	Md1sms	meu
lugar	Scms	lugar
.	Q.	.

# text = Cruzamos a ponte a pé.
Cruzamos	Vpi10p	cruzar
a	Ddfs	o
ponte	Scfs	ponte
a pé	Wn	a pé
.	Q.	.

# text = Verte así dáme pena.
Ver	V0f000	ver
te	Raa2as	te
así	Wn	así
dá	Vpi30s	dar
me	Rad1as	me
pena	Scfs	pena
.	Q.	.

# text = Verte a mestura no molde.
Verte	V0m20s	verter
a	Ddfs	o
mestura	Scfs	mestura
en	P	en
o	Ddms	o
molde	Scms	molde
.	Q.	.

# text = O río verte as súas augas no encoro.
O	Ddms	o
río	Scms	río
verte	Vpi30s	verter
as	Ddfp	o
súas	Md3sfp	seu
augas	Scfp	auga
en	P	en
o	Ddms	o
encoro	Scms	encoro
.	Q.	.

# text = Vin só para verte.
Vin	Vei10s	vir
só	Wn	só
para	P	para
ver	V0f000	ver
te	Raa2as	te
.	Q.	.

# text = Quero terte preto.
Quero	Vpi10s	querer
ter	V0f000	ter
te	Raa2as	te
preto	Wn	preto
.	Q.	.

# text = Pídeo por favor.
Pide	V0m20s	pedir
o	Raa3ms	o
por favor	Y	por favor
.	Q.	.

# text = Cómeo todo.
Come	V0m20s	comer
o	Raa3ms	o
todo	Inms	todo
.	Q.	.

# text = Cólleme da man.
Colle	V0m20s	coller
me	Raa1as	me
de	P	de
a	Ddfs	o
man	Scfs	man
.	Q.	.

# text = Lévate ben con todos.
Leva	V0m20s	levar
te	Raf2as	te
ben	Wn	ben
con	P	con
todos	Inmp	todo
.	Q.	.

# text = Sentinte chegar de madrugada.
Sentín	Vei10s	sentir
te	Raa2as	te
chegar	V0f000	chegar
de madrugada	Wn	de madrugada
.	Q.	.

# text = Marchou cando máis a precisaba.
Marchou	Vei30s	marchar
cando	Wr	cando
máis	Wn	máis
a	Raa3fs	o
precisaba	Vii30s	precisar
.	Q.	.

# text = A que chegou primeiro foi a miña curmá.
A	Ddfs	o
que	Tnfs	que
chegou	Vei30s	chegar
primeiro	Wn	primeiro
foi	Vei30s	ser
a	Ddfs	o
miña	Md1sfs	meu
curmá	Scfs	curmán
.	Q.	.

# text = Non a vin nin a chamei.
Non	Wn	non
a	Raa3fs	o
vin	Vei10s	ver
nin	Cc	nin
a	Raa3fs	o
chamei	Vei10s	chamar
.	Q.	.

# text = Vou a pé a todas partes.
Vou	Vpi10s	ir
a pé	Wn	a pé
a	P	a
todas	Idfp	todo
partes	Scfp	parte
.	Q.	.

# text = Dille a teu pai que o busco.
Di	V0m20s	dicir
lle	Rad3ms	lle
a	P	a
teu	Md2sms	teu
pai	Scms	pai
que	Cs	que
o	Raa3ms	o
busco	Vpi10s	buscar
.	Q.	.

# text = O que o coñece sabe que non mente.
O	Ddms	o
que	Tnms	que
o	Raa3ms	o
coñece	Vpi30s	coñecer
sabe	Vpi30s	saber
que	Cs	que
non	Wn	non
mente	Vpi30s	mentir
.	Q.	.

# text = Os que os viron din que ían rindo.
Os	Ddmp	o
que	Tnmp	que
os	Raa3mp	o
viron	Vei30p	ver
din	Vpi30p	dicir
que	Cs	que
ían	Vii30p	ir
rindo	V0x000	rir
.	Q.	.

# text = As que as compran son sempre as mesmas.
As	Ddfp	o
que	Tnfp	que
as	Raa3fp	o
compran	Vpi30p	comprar
son	Vpi30p	ser
sempre	Wn	sempre
as	Ddfp	o
mesmas	Infp	mesmo
.	Q.	.

# text = Se o ves, dálle o recado.
Se	Cs	se
o	Raa3ms	o
ves	Vpi20s	ver
,	Q,	,
dá	V0m20s	dar
lle	Rad3ms	lle
o	Ddms	o
recado	Scms	recado
.	Q.	.

# text = Xa as teño todas.
Xa	Wn	xa
as	Raa3fp	o
teño	Vpi10s	ter
todas	Infp	todo
.	Q.	.

# text = Se se enfada, que se aguante.
Se	Cs	se
se	Rao3aa	se
enfada	Vpi30s	enfadar
,	Q,	,
que	Cs	que
se	Rao3aa	se
aguante	Vps30s	aguantar
.	Q.	.

# text = Non sei se se pode pagar con tarxeta.
Non	Wn	non
sei	Vpi10s	saber
se	Cs	se
se	Rao3aa	se
pode	Vpi30s	poder
pagar	V0f000	pagar
con	P	con
tarxeta	Scfs	tarxeta
.	Q.	.

# text = Pregunta se queda algún.
Pregunta	V0m20s	preguntar
se	Cs	se
queda	Vpi30s	quedar
algún	Inms	algún
.	Q.	.

# text = Queda se queres.
Queda	V0m20s	quedar
se	Cs	se
queres	Vpi20s	querer
.	Q.	.

# text = Se ve que chove, non sae.
Se	Cs	se
ve	Vpi30s	ver
que	Cs	que
chove	Vpi30s	chover
,	Q,	,
non	Wn	non
sae	Vpi30s	saír
.	Q.	.

# text = Xa se ve a torre.
Xa	Wn	xa
se	Rao3aa	se
ve	Vpi30s	ver
a	Ddfs	o
torre	Scfs	torre
.	Q.	.

# text = Non se fala doutra cousa.
Non	Wn	non
se	Rao3aa	se
fala	Vpi30s	falar
de	P	de
outra	Idfs	outro
cousa	Scfs	cousa
.	Q.	.

# text = Mira se está aberto.
Mira	V0m20s	mirar
se	Cs	se
está	Vpi30s	estar
aberto	V0p0ms	abrir
.	Q.	.

# text = Fixo ben en marchar.
Fixo	Vei30s	facer
ben	Wn	ben
en	P	en
marchar	V0f000	marchar
.	Q.	.

# text = Ten un traballo fixo.
Ten	Vpi30s	ter
un	Dims	un
traballo	Scms	traballo
fixo	A0ms	fixo
.	Q.	.

# text = Eu fixo o prezo e ti decides.
Eu	Rtn1as	eu
fixo	Vpi10s	fixar
o	Ddms	o
prezo	Scms	prezo
e	Cc	e
ti	Rtn2as	ti
decides	Vpi20s	decidir
.	Q.	.

# text = Pecho a tenda ás oito.
Pecho	Vpi10s	pechar
a	Ddfs	o
tenda	Scfs	tenda
a	P	a
as	Ddfp	o
oito	Ncnfp	oito
.	Q.	.

# text = Peche a porta ao saír.
Peche	Vps30s	pechar
a	Ddfs	o
porta	Scfs	porta
a	P	a
o	Ddms	o
saír	V0f000	saír
.	Q.	.

# text = O peche da ventá está roto.
O	Ddms	o
peche	Scms	peche
de	P	de
a	Ddfs	o
ventá	Scfs	ventá
está	Vpi30s	estar
roto	A0ms	roto
.	Q.	.

# text = Seco os pratos e gárdoos.
Seco	Vpi10s	secar
os	Ddmp	o
pratos	Scmp	prato
e	Cc	e
gardo	Vpi10s	gardar
os	Raa3mp	o
.	Q.	.

# text = O pozo está seco.
O	Ddms	o
pozo	Scms	pozo
está	Vpi30s	estar
seco	A0ms	seco
.	Q.	.

# text = Completo o formulario e envíoo.
Completo	Vpi10s	completar
o	Ddms	o
formulario	Scms	formulario
e	Cc	e
envío	Vpi10s	enviar
o	Raa3ms	o
.	Q.	.

# text = O hotel está completo.
O	Ddms	o
hotel	Scms	hotel
está	Vpi30s	estar
completo	A0ms	completo
.	Q.	.

# text = Firme aquí, se é tan amable.
Firme	Vps30s	firmar
aquí	Wn	aquí
,	Q,	,
se	Cs	se
é	Vpi30s	ser
tan	Wm	tanto
amable	A0as	amable
.	Q.	.

# text = Mantívose firme ata o final.
Mantivo	Vei30s	manter
se	Rao3aa	se
firme	A0ms	firme
ata	P	ata
o	Ddms	o
final	Scms	final
.	Q.	.

# text = Calma, que hai para todos.
Calma	Scfs	calma
,	Q,	,
que	Cs	que
hai	Vpi30s	haber
para	P	para
todos	Inmp	todo
.	Q.	.

# text = Calma o neno, que non para de chorar.
Calma	V0m20s	calmar
o	Ddms	o
neno	Scms	neno
,	Q,	,
que	Cs	que
non	Wn	non
para	Vpi30s	parar
de	P	de
chorar	V0f000	chorar
.	Q.	.

# text = Esta infusión calma os nervios.
Esta	Edfs	este
infusión	Scfs	infusión
calma	Vpi30s	calmar
os	Ddmp	o
nervios	Scmp	nervio
.	Q.	.

# text = Corta o pan, por favor.
Corta	V0m20s	cortar
o	Ddms	o
pan	Scms	pan
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = Este coitelo non corta.
Este	Edms	este
coitelo	Scms	coitelo
non	Wn	non
corta	Vpi30s	cortar
.	Q.	.

# text = Espera un momento.
Espera	V0m20s	esperar
un	Dims	un
momento	Scms	momento
.	Q.	.

# text = A espera fíxose eterna.
A	Ddfs	o
espera	Scfs	espera
fixo	Vei30s	facer
se	Rao3aa	se
eterna	A0fs	eterno
.	Q.	.

# text = Espera un fillo para maio.
Espera	Vpi30s	esperar
un	Dims	un
fillo	Scms	fillo
para	P	para
maio	Scms	maio
.	Q.	.

# text = Volta ao colexio
Volta	Scfs	volta
a	P	a
o	Ddms	o
colexio	Scms	colexio

# text = Cambia de canle, que isto é un aburrimento.
Cambia	V0m20s	cambiar
de	P	de
canle	Scfs	canle
,	Q,	,
que	Cs	que
isto	Enns	este
é	Vpi30s	ser
un	Dims	un
aburrimento	Scms	aburrimento
.	Q.	.

# text = Todo cambia moi rápido.
Todo	Inms	todo
cambia	Vpi30s	cambiar
moi	Wm	moito
rápido	Wn	rápido
.	Q.	.

# text = Marcha xa, que perdes o tren.
Marcha	V0m20s	marchar
xa	Wn	xa
,	Q,	,
que	Cs	que
perdes	Vpi20s	perder
o	Ddms	o
tren	Scms	tren
.	Q.	.

# text = A marcha sae da alameda.
A	Ddfs	o
marcha	Scfs	marcha
sae	Vpi30s	saír
de	P	de
a	Ddfs	o
alameda	Scfs	alameda
.	Q.	.

# text = Compra o que precises.
Compra	V0m20s	comprar
o	Ddms	o
que	Tnms	que
precises	Vps20s	precisar
.	Q.	.

# text = A compra saíume cara.
A	Ddfs	o
compra	Scfs	compra
saíu	Vei30s	saír
me	Rad1as	me
cara	A0fs	caro
.	Q.	.

# text = Busca as chaves no peto.
Busca	V0m20s	buscar
as	Ddfp	o
chaves	Scfp	chave
en	P	en
o	Ddms	o
peto	Scms	peto
.	Q.	.

# text = A busca durou toda a noite.
A	Ddfs	o
busca	Scfs	busca
durou	Vei30s	durar
toda	Idfs	todo
a	Ddfs	o
noite	Scfs	noite
.	Q.	.

# text = Paga ti, que non levo solto.
Paga	V0m20s	pagar
ti	Rtn2as	ti
,	Q,	,
que	Cs	que
non	Wn	non
levo	Vpi10s	levar
solto	Scms	solto
.	Q.	.

# text = Xa me ingresaron a paga.
Xa	Wn	xa
me	Rad1as	me
ingresaron	Vei30p	ingresar
a	Ddfs	o
paga	Scfs	paga
.	Q.	.

# text = Para aquí un momento.
Para	V0m20s	parar
aquí	Wn	aquí
un	Dims	un
momento	Scms	momento
.	Q.	.

# text = Para aquí non hai autobús.
Para	P	para
aquí	Wn	aquí
non	Wn	non
hai	Vpi30s	haber
autobús	Scms	autobús
.	Q.	.

# text = Garda silencio.
Garda	V0m20s	gardar
silencio	Scms	silencio
.	Q.	.

# text = O garda pediunos os papeis.
O	Ddms	o
garda	Scms	garda
pediu	Vei30s	pedir
nos	Rad1ap	nos
os	Ddmp	o
papeis	Scmp	papel
.	Q.	.

# text = Cea algo antes de saír.
Cea	V0m20s	cear
algo	Inns	algo
antes	Wn	antes
de	P	de
saír	V0f000	saír
.	Q.	.

# text = A cea está na mesa.
A	Ddfs	o
cea	Scfs	cea
está	Vpi30s	estar
en	P	en
a	Ddfs	o
mesa	Scfs	mesa
.	Q.	.

# text = Merenda ben, que o camiño é longo.
Merenda	V0m20s	merendar
ben	Wn	ben
,	Q,	,
que	Cs	que
o	Ddms	o
camiño	Scms	camiño
é	Vpi30s	ser
longo	A0ms	longo
.	Q.	.

