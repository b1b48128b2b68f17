# Model-written and model-labelled.

# text = Hoxe hai polo asado con patacas.
Hoxe	Wn	hoxe
hai	Vpi30s	haber
polo	Scms	polo
asado	V0p0ms	asar
con	P	con
patacas	Scfp	pataca
.	Q.	.

# text = Merquei un polo e dúas ducias de ovos.
Merquei	Vei10s	mercar
un	Dims	un
polo	Scms	polo
e	Cc	e
dúas	Ncdfp	dous
ducias	Scfp	ducia
de	P	de
ovos	Scmp	ovo
.	Q.	.

# text = O polo escapou polo burato da cerca.
O	Ddms	o
polo	Scms	polo
escapou	Vei30s	escapar
por	P	por
lo	Ddms	o
burato	Scms	burato
de	P	de
a	Ddfs	o
cerca	Scfs	cerca
.	Q.	.

# text = Quere polo ou prefire peixe?
Quere	Vpi30s	querer
polo	Scms	polo
ou	Cc	ou
prefire	Vpi30s	preferir
peixe	Scms	peixe
?	Q?	?

# text = Pedimos arroz con polo para catro.
Pedimos	Vpi10p	pedir
arroz	Scms	arroz
con	P	con
polo	Scms	polo
para	P	para
catro	Ncnap	catro
.	Q.	.

# text = A peituga de polo faise nun momento.
A	Ddfs	o
peituga	Scfs	peituga
de	P	de
polo	Scms	polo
fai	Vpi30s	facer
se	Rao3aa	se
en	P	en
un	Dims	un
momento	Scms	momento
.	Q.	.

# text = Polo que vexo, ninguén probou o polo.
Por	P	por
lo	Ddms	o
que	Tnms	que
vexo	Vpi10s	ver
,	Q,	,
ninguén	Inas	ninguén
probou	Vei30s	probar
o	Ddms	o
polo	Scms	polo
.	Q.	.

# text = Este polo está cru por dentro.
Este	Edms	este
polo	Scms	polo
está	Vpi30s	estar
cru	A0ms	cru
por	P	por
dentro	Wn	dentro
.	Q.	.

# text = Levaba un polo azul e pantalóns curtos.
Levaba	Vii30s	levar
un	Dims	un
polo	Scms	polo
azul	A0ms	azul
e	Cc	e
pantalóns	Scmp	pantalón
curtos	A0mp	curto
.	Q.	.

# text = O neno quere un polo de limón.
O	Ddms	o
neno	Scms	neno
quere	Vpi30s	querer
un	Dims	un
polo	Scms	polo
de	P	de
limón	Scms	limón
.	Q.	.

# text = A expedición chegou ao polo sur en decembro.
A	Ddfs	o
expedición	Scfs	expedición
chegou	Vei30s	chegar
a	P	a
o	Ddms	o
polo	Scms	polo
sur	Scms	sur
en	P	en
decembro	Scms	decembro
.	Q.	.

# text = Conecta o cable vermello ao polo positivo.
Conecta	V0m20s	conectar
o	Ddms	o
cable	Scms	cable
vermello	A0ms	vermello
a	P	a
o	Ddms	o
polo	Scms	polo
positivo	A0ms	positivo
.	Q.	.

# text = Polo ao forno con cebola e pementos.
Polo	Scms	polo
a	P	a
o	Ddms	o
forno	Scms	forno
con	P	con
cebola	Scfs	cebola
e	Cc	e
pementos	Scmp	pemento
.	Q.	.

# text = Polo camiño atopamos moita lama.
Por	P	por
lo	Ddms	o
camiño	Scms	camiño
atopamos	Vei10p	atopar
moita	Idfs	moito
lama	Scfs	lama
.	Q.	.

# text = Fíxoo polo ben dos fillos.
Fixo	Vei30s	facer
o	Raa3ms	o
por	P	por
lo	Ddms	o
ben	Scms	ben
de	P	de
os	Ddmp	o
fillos	Scmp	fillo
.	Q.	.

# text = Pagou trinta euros polo polo de curral.
Pagou	Vei30s	pagar
trinta	Ncdmp	trinta
euros	Scmp	euro
por	P	por
lo	Ddms	o
polo	Scms	polo
de	P	de
curral	Scms	curral
.	Q.	.

# text = Os polos andan soltos polos campos.
Os	Ddmp	o
polos	Scmp	polo
andan	Vpi30p	andar
soltos	A0mp	solto
por	P	por
los	Ddmp	o
campos	Scmp	campo
.	Q.	.

# text = Miña avoa criaba polos e coellos.
Miña	Md1sfs	meu
avoa	Scfs	avó
criaba	Vii30s	criar
polos	Scmp	polo
e	Cc	e
coellos	Scmp	coello
.	Q.	.

# text = Os polos opostos atráense.
Os	Ddmp	o
polos	Scmp	polo
opostos	A0mp	oposto
atraen	Vpi30p	atraer
se	Rao3aa	se
.	Q.	.

# text = O xeo dos polos derrétese cada vez máis rápido.
O	Ddms	o
xeo	Scms	xeo
de	P	de
os	Ddmp	o
polos	Scmp	polo
derrete	Vpi30s	derreter
se	Rao3aa	se
cada	Idfs	cada
vez	Scfs	vez
máis	Wm	máis
rápido	Wn	rápido
.	Q.	.

# text = Vendemos polos caseiros por encarga.
Vendemos	Vpi10p	vender
polos	Scmp	polo
caseiros	A0mp	caseiro
por	P	por
encarga	Scfs	encarga
.	Q.	.

# text = Preguntou polos teus pais.
Preguntou	Vei30s	preguntar
por	P	por
los	Ddmp	o
teus	Md2smp	teu
pais	Scmp	pai
.	Q.	.

# text = Polos meus cálculos, faltan dúas horas.
Por	P	por
los	Ddmp	o
meus	Md1smp	meu
cálculos	Scmp	cálculo
,	Q,	,
faltan	Vpi30p	faltar
dúas	Ncdfp	dous
horas	Scfp	hora
.	Q.	.

# text = A pola aínda non pon ovos.
A	Ddfs	o
pola	Scfs	pola
aínda	Wn	aínda
non	Wn	non
pon	Vpi30s	poñer
ovos	Scmp	ovo
.	Q.	.

# text = Temos unha pola branca e tres galos.
Temos	Vpi10p	ter
unha	Ncdfs	un
pola	Scfs	pola
branca	A0fs	branco
e	Cc	e
tres	Ncdmp	tres
galos	Scmp	galo
.	Q.	.

# text = A galiña vella e a pola nova comen pola mañá.
A	Ddfs	o
galiña	Scfs	galiña
vella	A0fs	vello
e	Cc	e
a	Ddfs	o
pola	Scfs	pola
nova	A0fs	novo
comen	Vpi30p	comer
por	P	por
la	Ddfs	o
mañá	Scfs	mañá
.	Q.	.

# text = O raposo levou dúas polas pola noite.
O	Ddms	o
raposo	Scms	raposo
levou	Vei30s	levar
dúas	Ncdfp	dous
polas	Scfp	pola
por	P	por
la	Ddfs	o
noite	Scfs	noite
.	Q.	.

# text = As polas picaban o millo polas beiras da eira.
As	Ddfp	o
polas	Scfp	pola
picaban	Vii30p	picar
o	Ddms	o
millo	Scms	millo
por	P	por
las	Ddfp	o
beiras	Scfp	beira
de	P	de
a	Ddfs	o
eira	Scfs	eira
.	Q.	.

# text = Esas polas xa están boas para vender.
Esas	Edfp	ese
polas	Scfp	pola
xa	Wn	xa
están	Vpi30p	estar
boas	A0fp	bo
para	P	para
vender	V0f000	vender
.	Q.	.

# text = Entrou pola porta de atrás.
Entrou	Vei30s	entrar
por	P	por
la	Ddfs	o
porta	Scfs	porta
de	P	de
atrás	Wn	atrás
.	Q.	.

# text = Pola túa cara, diría que non durmiches.
Por	P	por
la	Ddfs	o
túa	Md2sfs	teu
cara	Scfs	cara
,	Q,	,
diría	Vci10s	dicir
que	Cs	que
non	Wn	non
durmiches	Vei20s	durmir
.	Q.	.

# text = O merlo pousou nunha póla da cerdeira.
O	Ddms	o
merlo	Scms	merlo
pousou	Vei30s	pousar
en	P	en
unha	Difs	un
póla	Scfs	póla
de	P	de
a	Ddfs	o
cerdeira	Scfs	cerdeira
.	Q.	.

# text = Cortaron as pólas secas polas que subían os nenos.
Cortaron	Vei30p	cortar
as	Ddfp	o
pólas	Scfp	póla
secas	A0fp	seco
por	P	por
las	Ddfp	o
que	Tnfp	que
subían	Vii30p	subir
os	Ddmp	o
nenos	Scmp	neno
.	Q.	.

# text = Ti sempre colles a chaqueta e pola onde non debes.
Ti	Rtn2as	ti
sempre	Wn	sempre
colles	Vpi20s	coller
a	Ddfs	o
chaqueta	Scfs	chaqueta
e	Cc	e
pos	Vpi20s	poñer
la	Raa3fs	o
onde	Wr	onde
non	Wn	non
debes	Vpi20s	deber
.	Q.	.

# text = O disco está aí, e se o queres oír, polo ti.
O	Ddms	o
disco	Scms	disco
está	Vpi30s	estar
aí	Wn	aí
,	Q,	,
e	Cc	e
se	Cs	se
o	Raa3ms	o
queres	Vpi20s	querer
oír	V0f000	oír
,	Q,	,
pos	Vpi20s	poñer
lo	Raa3ms	o
ti	Rtn2as	ti
.	Q.	.

# text = Ti o abrigo polo só cando neva.
Ti	Rtn2as	ti
o	Ddms	o
abrigo	Scms	abrigo
pos	Vpi20s	poñer
lo	Raa3ms	o
só	Wn	só
cando	Wr	cando
neva	Vpi30s	nevar
.	Q.	.

# text = A mesa pola ti, que eu xa fixen a cea.
A	Ddfs	o
mesa	Scfs	mesa
pos	Vpi20s	poñer
la	Raa3fs	o
ti	Rtn2as	ti
,	Q,	,
que	Cs	que
eu	Rtn1as	eu
xa	Wn	xa
fixen	Vei10s	facer
a	Ddfs	o
cea	Scfs	cea
.	Q.	.

# text = As luvas polas cando vas na moto?
As	Ddfp	o
luvas	Scfp	luva
pos	Vpi20s	poñer
las	Raa3fp	o
cando	Wr	cando
vas	Vpi20s	ir
en	P	en
a	Ddfs	o
moto	Scfs	moto
?	Q?	?

# text = Ese cadro hai que pólo máis arriba.
Ese	Edms	ese
cadro	Scms	cadro
hai	Vpi30s	haber
que	Cs	que
pór	V0f000	pór
lo	Raa3ms	o
máis	Wm	máis
arriba	Wn	arriba
.	Q.	.

# text = Colle a bufanda e pona, que vai frío.
Colle	V0m20s	coller
a	Ddfs	o
bufanda	Scfs	bufanda
e	Cc	e
pon	V0m20s	poñer
a	Raa3fs	o
,	Q,	,
que	Cs	que
vai	Vpi30s	ir
frío	Scms	frío
.	Q.	.

# text = Colle os pratos e ponos na mesa.
Colle	V0m20s	coller
os	Ddmp	o
pratos	Scmp	prato
e	Cc	e
pon	V0m20s	poñer
os	Raa3mp	o
en	P	en
a	Ddfs	o
mesa	Scfs	mesa
.	Q.	.

# text = Pono aí, ao lado da fiestra.
Pon	V0m20s	poñer
o	Raa3ms	o
aí	Wn	aí
,	Q,	,
a	P	a
o	Ddms	o
lado	Scms	lado
de	P	de
a	Ddfs	o
fiestra	Scfs	fiestra
.	Q.	.

# text = Coa o leite antes de fervelo.
Coa	V0m20s	coar
o	Ddms	o
leite	Scms	leite
antes	Wn	antes
de	P	de
ferver	V0f000	ferver
lo	Raa3ms	o
.	Q.	.

# text = A avoa coa o café cun pano.
A	Ddfs	o
avoa	Scfs	avó
coa	Vpi30s	coar
o	Ddms	o
café	Scms	café
con	P	con
un	Dims	un
pano	Scms	pano
.	Q.	.

# text = Primeiro coa a infusión e despois adózaa con mel.
Primeiro	Wn	primeiro
coa	V0m20s	coar
a	Ddfs	o
infusión	Scfs	infusión
e	Cc	e
despois	Wn	despois
adoza	V0m20s	adozar
a	Raa3fs	o
con	P	con
mel	Scms	mel
.	Q.	.

# text = Coa ben a salsa para quitarlle as pebidas.
Coa	V0m20s	coar
ben	Wn	ben
a	Ddfs	o
salsa	Scfs	salsa
para	P	para
quitar	V0f000	quitar
lle	Rad3fs	lle
as	Ddfp	o
pebidas	Scfp	pebida
.	Q.	.

# text = O frío cóase polas fendas.
O	Ddms	o
frío	Scms	frío
coa	Vpi30s	coar
se	Rao3aa	se
por	P	por
las	Ddfp	o
fendas	Scfp	fenda
.	Q.	.

# text = Se coas o zume, perde a fibra.
Se	Cs	se
coas	Vpi20s	coar
o	Ddms	o
zume	Scms	zume
,	Q,	,
perde	Vpi30s	perder
a	Ddfs	o
fibra	Scfs	fibra
.	Q.	.

# text = Por que non coas o caldo?
Por	P	por
que	Gnaa	que
non	Wn	non
coas	Vpi20s	coar
o	Ddms	o
caldo	Scms	caldo
?	Q?	?

# text = Coa chuvia que cae, mellor non saír.
Con	P	con
a	Ddfs	o
chuvia	Scfs	chuvia
que	Tnfs	que
cae	Vpi30s	caer
,	Q,	,
mellor	Wn	mellor
non	Wn	non
saír	V0f000	saír
.	Q.	.

# text = Falei coa mestra e coas outras nais.
Falei	Vei10s	falar
con	P	con
a	Ddfs	o
mestra	Scfs	mestre
e	Cc	e
con	P	con
as	Ddfp	o
outras	Idfp	outro
nais	Scfp	nai
.	Q.	.

# text = Coas présas deixei o forno aceso.
Con	P	con
as	Ddfp	o
présas	Scfp	présa
deixei	Vei10s	deixar
o	Ddms	o
forno	Scms	forno
aceso	A0ms	aceso
.	Q.	.

# text = Marchou cos amigos e volveu co curmán.
Marchou	Vei30s	marchar
con	P	con
os	Ddmp	o
amigos	Scmp	amigo
e	Cc	e
volveu	Vei30s	volver
con	P	con
o	Ddms	o
curmán	Scms	curmán
.	Q.	.

# text = Cos anos vaise perdendo o oído.
Con	P	con
os	Ddmp	o
anos	Scmp	ano
vai	Vpi30s	ir
se	Rao3aa	se
perdendo	V0x000	perder
o	Ddms	o
oído	Scms	oído
.	Q.	.

# text = O cós do pantalón quédame apertado.
O	Ddms	o
cós	Scms	cós
de	P	de
o	Ddms	o
pantalón	Scms	pantalón
queda	Vpi30s	quedar
me	Rad1as	me
apertado	A0ms	apertado
.	Q.	.

# text = Descoseuse o cós da saia.
Descoseu	Vei30s	descoser
se	Rao3aa	se
o	Ddms	o
cós	Scms	cós
de	P	de
a	Ddfs	o
saia	Scfs	saia
.	Q.	.

# text = Eu coso os botóns e ti coses a bastilla.
Eu	Rtn1as	eu
coso	Vpi10s	coser
os	Ddmp	o
botóns	Scmp	botón
e	Cc	e
ti	Rtn2as	ti
coses	Vpi20s	coser
a	Ddfs	o
bastilla	Scfs	bastilla
.	Q.	.

# text = Non nos dixo nada nos tres días que estivo aquí.
Non	Wn	non
nos	Rad1ap	nos
dixo	Vei30s	dicir
nada	Inns	nada
en	P	en
os	Ddmp	o
tres	Ncdmp	tres
días	Scmp	día
que	Tnmp	que
estivo	Vei30s	estar
aquí	Wn	aquí
.	Q.	.

# text = Nos días de festa sempre nos xuntamos.
En	P	en
os	Ddmp	o
días	Scmp	día
de	P	de
festa	Scfs	festa
sempre	Wn	sempre
nos	Raf1ap	nos
xuntamos	Vpi10p	xuntar
.	Q.	.

# text = Quen nos vai buscar á estación?
Quen	Gnas	quen
nos	Raa1ap	nos
vai	Vpi30s	ir
buscar	V0f000	buscar
a	P	a
a	Ddfs	o
estación	Scfs	estación
?	Q?	?

# text = Xa nos avisaron de que nos baixos entra auga.
Xa	Wn	xa
nos	Raa1ap	nos
avisaron	Vei30p	avisar
de	P	de
que	Cs	que
en	P	en
os	Ddmp	o
baixos	Scmp	baixo
entra	Vpi30s	entrar
auga	Scfs	auga
.	Q.	.

# text = Nós non nos metemos nos asuntos alleos.
Nós	Rtn1ap	nós
non	Wn	non
nos	Raf1ap	nos
metemos	Vpi10p	meter
en	P	en
os	Ddmp	o
asuntos	Scmp	asunto
alleos	A0mp	alleo
.	Q.	.

# text = Os mariñeiros saben facer moitos nós.
Os	Ddmp	o
mariñeiros	Scmp	mariñeiro
saben	Vpi30p	saber
facer	V0f000	facer
moitos	Idmp	moito
nós	Scmp	nó
.	Q.	.

# text = Desfai os nós da corda con paciencia.
Desfai	V0m20s	desfacer
os	Ddmp	o
nós	Scmp	nó
de	P	de
a	Ddfs	o
corda	Scfs	corda
con	P	con
paciencia	Scfs	paciencia
.	Q.	.

# text = O barco navegaba a doce nós.
O	Ddms	o
barco	Scms	barco
navegaba	Vii30s	navegar
a	P	a
doce	Ncdmp	doce
nós	Scmp	nó
.	Q.	.

# text = Se nos ves nos soportais, chámanos.
Se	Cs	se
nos	Raa1ap	nos
ves	Vpi20s	ver
en	P	en
os	Ddmp	o
soportais	Scmp	soportal
,	Q,	,
chama	V0m20s	chamar
nos	Raa1ap	nos
.	Q.	.

# text = Ninguén nos espera.
Ninguén	Inas	ninguén
nos	Raa1ap	nos
espera	Vpi30s	esperar
.	Q.	.

# text = Cando nos contas o que pasou?
Cando	Wg	cando
nos	Rad1ap	nos
contas	Vpi20s	contar
o	Ddms	o
que	Tnms	que
pasou	Vei30s	pasar
?	Q?	?

# text = Confío nos que nos axudaron.
Confío	Vpi10s	confiar
en	P	en
os	Ddmp	o
que	Tnmp	que
nos	Raa1ap	nos
axudaron	Vei30p	axudar
.	Q.	.

# text = Por que non me dás unha das túas?
Por	P	por
que	Gnaa	que
non	Wn	non
me	Rad1as	me
dás	Vpi20s	dar
unha	Infs	un
de	P	de
as	Ddfp	o
túas	Mn2sfp	teu
?	Q?	?

# text = Se lle dás de comer, non marcha máis das escaleiras.
Se	Cs	se
lle	Rad3as	lle
dás	Vpi20s	dar
de	P	de
comer	V0f000	comer
,	Q,	,
non	Wn	non
marcha	Vpi30s	marchar
máis	Wn	máis
de	P	de
as	Ddfp	o
escaleiras	Scfp	escaleira
.	Q.	.

# text = Ti das moitas cousas por sabidas.
Ti	Rtn2as	ti
das	Vpi20s	dar
moitas	Idfp	moito
cousas	Scfp	cousa
por	P	por
sabidas	V0p0fp	saber
.	Q.	.

# text = a que hora me das a resposta?
a	P	a
que	Gdfs	que
hora	Scfs	hora
me	Rad1as	me
das	Vpi20s	dar
a	Ddfs	o
resposta	Scfs	resposta
?	Q?	?

# text = nunca me das a razón
nunca	Wn	nunca
me	Rad1as	me
das	Vpi20s	dar
a	Ddfs	o
razón	Scfs	razón

# text = Unha das dúas mente.
Unha	Infs	un
de	P	de
as	Ddfp	o
dúas	Ncnfp	dous
mente	Vpi30s	mentir
.	Q.	.

# text = Das nove ás dez estou ocupada.
De	P	de
as	Ddfp	o
nove	Ncnfp	nove
a	P	a
as	Ddfp	o
dez	Ncnfp	dez
estou	Vpi10s	estar
ocupada	A0fs	ocupado
.	Q.	.

# text = Dos catro irmáns só queda o maior.
De	P	de
os	Ddmp	o
catro	Ncdmp	catro
irmáns	Scmp	irmán
só	Wn	só
queda	Vpi30s	quedar
o	Ddms	o
maior	Acms	maior
.	Q.	.

# text = Os dós agudos cústanlle moito ao tenor.
Os	Ddmp	o
dós	Scmp	dó
agudos	A0mp	agudo
custan	Vpi30p	custar
lle	Rad3ms	lle
moito	Wn	moito
a	P	a
o	Ddms	o
tenor	Scms	tenor
.	Q.	.

# text = A peza está en dó maior.
A	Ddfs	o
peza	Scfs	peza
está	Vpi30s	estar
en	P	en
dó	Scms	dó
maior	Acms	maior
.	Q.	.

# text = Dáme dó velo así.
Dá	Vpi30s	dar
me	Rad1as	me
dó	Scms	dó
ver	V0f000	ver
lo	Raa3ms	o
así	Wn	así
.	Q.	.

# text = O premio dáo o concello e a copa dáa o alcalde.
O	Ddms	o
premio	Scms	premio
dá	Vpi30s	dar
o	Raa3ms	o
o	Ddms	o
concello	Scms	concello
e	Cc	e
a	Ddfs	o
copa	Scfs	copa
dá	Vpi30s	dar
a	Raa3fs	o
o	Ddms	o
alcalde	Scms	alcalde
.	Q.	.

# text = Os libros vellos dáos a quen os queira.
Os	Ddmp	o
libros	Scmp	libro
vellos	A0mp	vello
dá	V0m20s	dar
os	Raa3mp	o
a	P	a
quen	Tnas	quen
os	Raa3mp	o
queira	Vps30s	querer
.	Q.	.

# text = Ten o pelo longo e rizo.
Ten	Vpi30s	ter
o	Ddms	o
pelo	Scms	pelo
longo	A0ms	longo
e	Cc	e
rizo	A0ms	rizo
.	Q.	.

# text = Cortei o pelo onte.
Cortei	Vei10s	cortar
o	Ddms	o
pelo	Scms	pelo
onte	Wn	onte
.	Q.	.

# text = Eu pelo as mazás e ti fas a masa.
Eu	Rtn1as	eu
pelo	Vpi10s	pelar
as	Ddfp	o
mazás	Scfp	mazá
e	Cc	e
ti	Rtn2as	ti
fas	Vpi20s	facer
a	Ddfs	o
masa	Scfs	masa
.	Q.	.

# text = Mentres pelo os allos, vai quentando o aceite.
Mentres	Cs	mentres
pelo	Vpi10s	pelar
os	Ddmp	o
allos	Scmp	allo
,	Q,	,
vai	V0m20s	ir
quentando	V0x000	quentar
o	Ddms	o
aceite	Scms	aceite
.	Q.	.

# text = Hai un pelo na sopa.
Hai	Vpi30s	haber
un	Dims	un
pelo	Scms	pelo
en	P	en
a	Ddfs	o
sopa	Scfs	sopa
.	Q.	.

# text = Sempre pelo a froita antes de comela.
Sempre	Wn	sempre
pelo	Vpi10s	pelar
a	Ddfs	o
froita	Scfs	froita
antes	Wn	antes
de	P	de
comer	V0f000	comer
la	Raa3fs	o
.	Q.	.

# text = Se pelas as castañas en quente, é máis doado.
Se	Cs	se
pelas	Vpi20s	pelar
as	Ddfp	o
castañas	Scfp	castaña
en quente	Wn	en quente
,	Q,	,
é	Vpi30s	ser
máis	Wm	máis
doado	A0ms	doado
.	Q.	.

# text = O gato solta pelos por toda a casa.
O	Ddms	o
gato	Scms	gato
solta	Vpi30s	soltar
pelos	Scmp	pelo
por	P	por
toda	Idfs	todo
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Quero velo antes de que marche.
Quero	Vpi10s	querer
ver	V0f000	ver
lo	Raa3ms	o
antes	Wn	antes
de	P	de
que	Cs	que
marche	Vps30s	marchar
.	Q.	.

# text = A noiva levaba un velo de encaixe.
A	Ddfs	o
noiva	Scfs	noivo
levaba	Vii30s	levar
un	Dims	un
velo	Scms	velo
de	P	de
encaixe	Scms	encaixe
.	Q.	.

# text = Fun vela ao hospital.
Fun	Vei10s	ir
ver	V0f000	ver
la	Raa3fs	o
a	P	a
o	Ddms	o
hospital	Scms	hospital
.	Q.	.

# text = Acende unha vela, que marchou a luz.
Acende	V0m20s	acender
unha	Difs	un
vela	Scfs	vela
,	Q,	,
que	Cs	que
marchou	Vei30s	marchar
a	Ddfs	o
luz	Scfs	luz
.	Q.	.

# text = A nai vela o sono do pequeno.
A	Ddfs	o
nai	Scfs	nai
vela	Vpi30s	velar
o	Ddms	o
sono	Scms	sono
de	P	de
o	Ddms	o
pequeno	Scms	pequeno
.	Q.	.

# text = Esas fotos tes que velas.
Esas	Edfp	ese
fotos	Scfp	foto
tes	Vpi20s	ter
que	Cs	que
ver	V0f000	ver
las	Raa3fp	o
.	Q.	.

# text = Izaron as velas ao saír da ría.
Izaron	Vei30p	izar
as	Ddfp	o
velas	Scfp	vela
a	P	a
o	Ddms	o
saír	V0f000	saír
de	P	de
a	Ddfs	o
ría	Scfs	ría
.	Q.	.

# text = Hai que telo todo listo para as oito.
Hai	Vpi30s	haber
que	Cs	que
ter	V0f000	ter
lo	Raa3ms	o
todo	Inms	todo
listo	A0ms	listo
para	P	para
as	Ddfp	o
oito	Ncnfp	oito
.	Q.	.

# text = A chave debes tela ti.
A	Ddfs	o
chave	Scfs	chave
debes	Vpi20s	deber
ter	V0f000	ter
la	Raa3fs	o
ti	Rtn2as	ti
.	Q.	.

# text = A casa é pequena, pero dá gusto tela limpa.
A	Ddfs	o
casa	Scfs	casa
é	Vpi30s	ser
pequena	A0fs	pequeno
,	Q,	,
pero	Cs	pero
dá	Vpi30s	dar
gusto	Scms	gusto
ter	V0f000	ter
la	Raa3fs	o
limpa	A0fs	limpo
.	Q.	.

# text = Para ser bo médico hai que querer selo.
Para	P	para
ser	V0f000	ser
bo	A0ms	bo
médico	Scms	médico
hai	Vpi30s	haber
que	Cs	que
querer	V0f000	querer
ser	V0f000	ser
lo	Raa3ms	o
.	Q.	.

# text = Pega o selo na esquina do sobre.
Pega	V0m20s	pegar
o	Ddms	o
selo	Scms	selo
en	P	en
a	Ddfs	o
esquina	Scfs	esquina
de	P	de
o	Ddms	o
sobre	Scms	sobre
.	Q.	.

# text = É simpática, ou polo menos tenta sela.
É	Vpi30s	ser
simpática	A0fs	simpático
,	Q,	,
ou	Cc	ou
por lo menos	Wn	por o menos
tenta	Vpi30s	tentar
ser	V0f000	ser
la	Raa3fs	o
.	Q.	.

# text = Axustou a sela e montou no cabalo.
Axustou	Vei30s	axustar
a	Ddfs	o
sela	Scfs	sela
e	Cc	e
montou	Vei30s	montar
en	P	en
o	Ddms	o
cabalo	Scms	cabalo
.	Q.	.

# text = O contrato hai que lelo enteiro.
O	Ddms	o
contrato	Scms	contrato
hai	Vpi30s	haber
que	Cs	que
ler	V0f000	ler
lo	Raa3ms	o
enteiro	A0ms	enteiro
.	Q.	.

# text = Iso dilo ti porque non o viviches.
Iso	Enns	ese
dis	Vpi20s	dicir
lo	Raa3ms	o
ti	Rtn2as	ti
porque	Cs	porque
non	Wn	non
o	Raa3ms	o
viviches	Vei20s	vivir
.	Q.	.

# text = Dío máis alto, que non te oen.
Di	V0m20s	dicir
o	Raa3ms	o
máis	Wm	máis
alto	Wn	alto
,	Q,	,
que	Cs	que
non	Wn	non
te	Raa2as	te
oen	Vpi30p	oír
.	Q.	.

# text = Dille que suba.
Di	V0m20s	dicir
lle	Rad3as	lle
que	Cs	que
suba	Vps30s	subir
.	Q.	.

# text = Sempre lle di o mesmo e ela dille que si.
Sempre	Wn	sempre
lle	Rad3as	lle
di	Vpi30s	dicir
o	Ddms	o
mesmo	Inms	mesmo
e	Cc	e
ela	Rtn3fs	el
di	Vpi30s	dicir
lle	Rad3as	lle
que	Cs	que
si	Wn	si
.	Q.	.

# text = O neno durmiu no colo da nai.
O	Ddms	o
neno	Scms	neno
durmiu	Vei30s	durmir
en	P	en
o	Ddms	o
colo	Scms	colo
de	P	de
a	Ddfs	o
nai	Scfs	nai
.	Q.	.

# text = Eu colo os cromos con fariña e auga.
Eu	Rtn1as	eu
colo	Vpi10s	colar
os	Ddmp	o
cromos	Scmp	cromo
con	P	con
fariña	Scfs	fariña
e	Cc	e
auga	Scfs	auga
.	Q.	.

# text = Cala e come.
Cala	V0m20s	calar
e	Cc	e
come	V0m20s	comer
.	Q.	.

# text = Fondearon nunha cala de augas verdes.
Fondearon	Vei30p	fondear
en	P	en
unha	Difs	un
cala	Scfs	cala
de	P	de
augas	Scfp	auga
verdes	A0fp	verde
.	Q.	.

# text = Quen cala tamén di algo.
Quen	Tnas	quen
cala	Vpi30s	calar
tamén	Wn	tamén
di	Vpi30s	dicir
algo	Inns	algo
.	Q.	.

# text = Dáte présa, que pechan.
Dá	V0m20s	dar
te	Raf2as	te
présa	Scfs	présa
,	Q,	,
que	Cs	que
pechan	Vpi30p	pechar
.	Q.	.

# text = Dáte conta de que xa non es un neno.
Dá	V0m20s	dar
te	Raf2ms	te
conta	Scfs	conta
de	P	de
que	Cs	que
xa	Wn	xa
non	Wn	non
es	Vpi20s	ser
un	Dims	un
neno	Scms	neno
.	Q.	.

# text = Ponte aquí, que saes mellor na foto.
Pon	V0m20s	poñer
te	Raf2as	te
aquí	Wn	aquí
,	Q,	,
que	Cs	que
saes	Vpi20s	saír
mellor	Wn	mellor
en	P	en
a	Ddfs	o
foto	Scfs	foto
.	Q.	.

# text = A ponte vella é de pedra.
A	Ddfs	o
ponte	Scfs	ponte
vella	A0fs	vello
é	Vpi30s	ser
de	P	de
pedra	Scfs	pedra
.	Q.	.

# text = Ponte de madeira sobre o río Sar.
Ponte	Scfs	ponte
de	P	de
madeira	Scfs	madeira
sobre	P	sobre
o	Ddms	o
río	Scms	río
Sar	Spms	Sar
.	Q.	.

# text = Vaise facendo tarde.
Vai	Vpi30s	ir
se	Rao3aa	se
facendo	V0x000	facer
tarde	Wn	tarde
.	Q.	.

# text = Tente dereito e non movas a cabeza.
Ten	V0m20s	ter
te	Raf2ms	te
dereito	A0ms	dereito
e	Cc	e
non	Wn	non
movas	Vps20s	mover
a	Ddfs	o
cabeza	Scfs	cabeza
.	Q.	.

# text = Tente chamar máis tarde, por favor.
Tente	Vps30s	tentar
chamar	V0f000	chamar
máis	Wm	máis
tarde	Wn	tarde
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = Faite a un lado.
Fai	V0m20s	facer
te	Raf2as	te
a	P	a
un	Dims	un
lado	Scms	lado
.	Q.	.

# text = Tenme ao tanto de todo.
Ten	V0m20s	ter
me	Raa1as	me
a o tanto	Wn	a o tanto
de	P	de
todo	Inms	todo
.	Q.	.

# text = Teme que o despidan.
Teme	Vpi30s	temer
que	Cs	que
o	Raa3ms	o
despidan	Vps30p	despedir
.	Q.	.

# text = Dime con quen vas.
Di	V0m20s	dicir
me	Rad1as	me
con	P	con
quen	Gnas	quen
vas	Vpi20s	ir
.	Q.	.

# text = Deume as grazas e deille un abrazo.
Deu	Vei30s	dar
me	Rad1as	me
as	Ddfp	o
grazas	Scfp	graza
e	Cc	e
dei	Vei10s	dar
lle	Rad3as	lle
un	Dims	un
abrazo	Scms	abrazo
.	Q.	.

# text = Dinlle o recado en canto o vin.
Din	Vei10s	dar
lle	Rad3as	lle
o	Ddms	o
recado	Scms	recado
en canto	Cs	en canto
o	Raa3ms	o
vin	Vei10s	ver
.	Q.	.

# text = Din que vai nevar.
Din	Vpi30p	dicir
que	Cs	que
vai	Vpi30s	ir
nevar	V0f000	nevar
.	Q.	.

# text = Onte din unha volta polo monte.
Onte	Wn	onte
din	Vei10s	dar
unha	Difs	un
volta	Scfs	volta
por	P	por
lo	Ddms	o
monte	Scms	monte
.	Q.	.

# text = Pediume que lle dese unha copia dese papel.
Pediu	Vei30s	pedir
me	Rad1as	me
que	Cs	que
lle	Rad3as	lle
dese	Ves10s	dar
unha	Difs	un
copia	Scfs	copia
de	P	de
ese	Edms	ese
papel	Scms	papel
.	Q.	.

# text = Se me deses un deses caramelos, calaba.
Se	Cs	se
me	Rad1as	me
deses	Ves20s	dar
un	Inms	un
de	P	de
eses	Edmp	ese
caramelos	Scmp	caramelo
,	Q,	,
calaba	Vii10s	calar
.	Q.	.

# text = Que lle destes de comer a un destes cans?
Que	Gnaa	que
lle	Rad3ms	lle
destes	Vei20p	dar
de	P	de
comer	V0f000	comer
a	P	a
un	Inms	un
de	P	de
estes	Edmp	este
cans	Scmp	can
?	Q?	?

# text = Non quería que ninguén se dese conta.
Non	Wn	non
quería	Vii10s	querer
que	Cs	que
ninguén	Inas	ninguén
se	Rao3aa	se
dese	Ves30s	dar
conta	Scfs	conta
.	Q.	.

# text = Dese asunto prefiro non falar.
De	P	de
ese	Edms	ese
asunto	Scms	asunto
prefiro	Vpi10s	preferir
non	Wn	non
falar	V0f000	falar
.	Q.	.

# text = Gústame máis a dela ca a del.
Gusta	Vpi30s	gustar
me	Rad1as	me
máis	Wn	máis
a	Ddfs	o
de	P	de
ela	Rtp3fs	el
ca	Cs	ca
a	Ddfs	o
de	P	de
el	Rtp3ms	el
.	Q.	.

# text = Abriu a porta cunha man e puxo a cuña coa outra.
Abriu	Vei30s	abrir
a	Ddfs	o
porta	Scfs	porta
con	P	con
unha	Difs	un
man	Scfs	man
e	Cc	e
puxo	Vei30s	poñer
a	Ddfs	o
cuña	Scfs	cuña
con	P	con
a	Ddfs	o
outra	Infs	outro
.	Q.	.

# text = Calzou a mesa cunha cunha de madeira.
Calzou	Vei30s	calzar
a	Ddfs	o
mesa	Scfs	mesa
con	P	con
unha	Difs	un
cunha	Scfs	cunha
de	P	de
madeira	Scfs	madeira
.	Q.	.

# text = As gaivotas abren as ás ás primeiras luces.
As	Ddfp	o
gaivotas	Scfp	gaivota
abren	Vpi30p	abrir
as	Ddfp	o
ás	Scfp	á
a	P	a
as	Ddfp	o
primeiras	Nodfp	primeiro
luces	Scfp	luz
.	Q.	.

# text = As fotos xa chas mandei.
As	Ddfp	o
fotos	Scfp	foto
xa	Wn	xa
che	Rad2as	che
as	Raa3fp	o
mandei	Vei10s	mandar
.	Q.	.

# text = Se mas pides, déixochas.
Se	Cs	se
me	Rad1as	me
as	Raa3fp	o
pides	Vpi20s	pedir
,	Q,	,
deixo	Vpi10s	deixar
che	Rad2as	che
as	Raa3fp	o
.	Q.	.

# text = Non ma deas agora, dáma mañá.
Non	Wn	non
me	Rad1as	me
a	Raa3fs	o
deas	Vps20s	dar
agora	Wn	agora
,	Q,	,
dá	V0m20s	dar
me	Rad1as	me
a	Raa3fs	o
mañá	Wn	mañá
.	Q.	.

# text = Eses cartos non mos devolveu nunca.
Eses	Edmp	ese
cartos	Scmp	carto
non	Wn	non
me	Rad1as	me
os	Raa3mp	o
devolveu	Vei30s	devolver
nunca	Wn	nunca
.	Q.	.

# text = A verdade non lla contou a ninguén.
A	Ddfs	o
verdade	Scfs	verdade
non	Wn	non
lle	Rad3as	lle
a	Raa3fs	o
contou	Vei30s	contar
a	P	a
ninguén	Inas	ninguén
.	Q.	.

# text = Xa volo dixen e non mo crestes.
Xa	Wn	xa
vos	Rad2ap	vos
lo	Raa3ms	o
dixen	Vei10s	dicir
e	Cc	e
non	Wn	non
me	Rad1as	me
o	Raa3ms	o
crestes	Vei20p	crer
.	Q.	.

# text = Quen nola vendeu foi o teu cuñado.
Quen	Tnms	quen
nos	Rad1ap	nos
la	Raa3fs	o
vendeu	Vei30s	vender
foi	Vei30s	ser
o	Ddms	o
teu	Md2sms	teu
cuñado	Scms	cuñado
.	Q.	.

# text = Se llelo explicas amodo, enténdeno.
Se	Cs	se
lles	Rad3ap	lle
lo	Raa3ms	o
explicas	Vpi20s	explicar
amodo	Wn	amodo
,	Q,	,
entenden	Vpi30p	entender
o	Raa3ms	o
.	Q.	.

# text = Como pouco porque como tarde.
Como	Vpi10s	comer
pouco	Wn	pouco
porque	Cs	porque
como	Vpi10s	comer
tarde	Wn	tarde
.	Q.	.

# text = Como non viñas, empecei sen ti.
Como	Cs	como
non	Wn	non
viñas	Vii20s	vir
,	Q,	,
empecei	Vei10s	empezar
sen	P	sen
ti	Rtp2as	ti
.	Q.	.

# text = Como o fixeches tan rápido?
Como	Wg	como
o	Raa3ms	o
fixeches	Vei20s	facer
tan	Wm	tanto
rápido	Wn	rápido
?	Q?	?

# text = Eu non como carne desde hai anos.
Eu	Rtn1as	eu
non	Wn	non
como	Vpi10s	comer
carne	Scfs	carne
desde	P	desde
hai	Vpi30s	haber
anos	Scmp	ano
.	Q.	.

# text = Traballa como camareiro nun hotel.
Traballa	Vpi30s	traballar
como	Wr	como
camareiro	Scms	camareiro
en	P	en
un	Dims	un
hotel	Scms	hotel
.	Q.	.

# text = Faino como che ensinei.
Fai	V0m20s	facer
no	Raa3ms	o
como	Wr	como
che	Rad2as	che
ensinei	Vei10s	ensinar
.	Q.	.

# text = Non quero que coma tantos doces.
Non	Wn	non
quero	Vpi10s	querer
que	Cs	que
coma	Vps30s	comer
tantos	Idmp	tanto
doces	Scmp	doce
.	Q.	.

# text = Nada coma un peixe.
Nada	Vpi30s	nadar
coma	Cs	coma
un	Dims	un
peixe	Scms	peixe
.	Q.	.

# text = Aquí falta unha coma.
Aquí	Wn	aquí
falta	Vpi30s	faltar
unha	Difs	un
coma	Scfs	coma
.	Q.	.

# text = Coma algo, que está moi pálido.
Coma	Vps30s	comer
algo	Inns	algo
,	Q,	,
que	Cs	que
está	Vpi30s	estar
moi	Wm	moito
pálido	A0ms	pálido
.	Q.	.

# text = O meu fillo nada moi ben, pero non sabe nada de mergullo.
O	Ddms	o
meu	Md1sms	meu
fillo	Scms	fillo
nada	Vpi30s	nadar
moi	Wm	moito
ben	Wn	ben
,	Q,	,
pero	Cs	pero
non	Wn	non
sabe	Vpi30s	saber
nada	Inns	nada
de	P	de
mergullo	Scms	mergullo
.	Q.	.

# text = Nada ata a boia e volve.
Nada	V0m20s	nadar
ata	P	ata
a	Ddfs	o
boia	Scfs	boia
e	Cc	e
volve	V0m20s	volver
.	Q.	.

# text = Nada me gustaría máis.
Nada	Inns	nada
me	Rad1as	me
gustaría	Vci30s	gustar
máis	Wn	máis
.	Q.	.

# text = O traballo que fago non é o traballo que eu quería.
O	Ddms	o
traballo	Scms	traballo
que	Tnms	que
fago	Vpi10s	facer
non	Wn	non
é	Vpi30s	ser
o	Ddms	o
traballo	Scms	traballo
que	Tnms	que
eu	Rtn1as	eu
quería	Vii10s	querer
.	Q.	.

# text = Cando traballo na casa, rendo máis.
Cando	Wr	cando
traballo	Vpi10s	traballar
en	P	en
a	Ddfs	o
casa	Scfs	casa
,	Q,	,
rendo	Vpi10s	render
máis	Wn	máis
.	Q.	.

# text = Traballo non lle falta.
Traballo	Scms	traballo
non	Wn	non
lle	Rad3as	lle
falta	Vpi30s	faltar
.	Q.	.

# text = O xogo acabou en empate.
O	Ddms	o
xogo	Scms	xogo
acabou	Vei30s	acabar
en	P	en
empate	Scms	empate
.	Q.	.

# text = Eu non xogo se el fai trampas.
Eu	Rtn1as	eu
non	Wn	non
xogo	Vpi10s	xogar
se	Cs	se
el	Rtn3ms	el
fai	Vpi30s	facer
trampas	Scfp	trampa
.	Q.	.

# text = Xogo de sabas de algodón.
Xogo	Scms	xogo
de	P	de
sabas	Scfp	saba
de	P	de
algodón	Scms	algodón
.	Q.	.

# text = O peixe aínda estaba vivo.
O	Ddms	o
peixe	Scms	peixe
aínda	Wn	aínda
estaba	Vii30s	estar
vivo	A0ms	vivo
.	Q.	.

# text = Non vivo aquí, só estou de paso.
Non	Wn	non
vivo	Vpi10s	vivir
aquí	Wn	aquí
,	Q,	,
só	Wn	só
estou	Vpi10s	estar
de paso	Wn	de paso
.	Q.	.

# text = Vivo ou morto, hai que atopalo.
Vivo	A0ms	vivo
ou	Cc	ou
morto	A0ms	morto
,	Q,	,
hai	Vpi30s	haber
que	Cs	que
atopar	V0f000	atopar
lo	Raa3ms	o
.	Q.	.

# text = Baixo a ponte dormen dous gatos.
Baixo	P	baixo
a	Ddfs	o
ponte	Scfs	ponte
dormen	Vpi30p	durmir
dous	Ncdmp	dous
gatos	Scmp	gato
.	Q.	.

# text = Se baixo agora, aínda o collo.
Se	Cs	se
baixo	Vpi10s	baixar
agora	Wn	agora
,	Q,	,
aínda	Wn	aínda
o	Raa3ms	o
collo	Vpi10s	coller
.	Q.	.

# text = Fala baixo, que dorme o neno.
Fala	V0m20s	falar
baixo	Wn	baixo
,	Q,	,
que	Cs	que
dorme	Vpi30s	durmir
o	Ddms	o
neno	Scms	neno
.	Q.	.

# text = É un home baixo e forte.
É	Vpi30s	ser
un	Dims	un
home	Scms	home
baixo	A0ms	baixo
e	Cc	e
forte	A0ms	forte
.	Q.	.

# text = Alugaron un baixo para poñer unha tenda.
Alugaron	Vei30p	alugar
un	Dims	un
baixo	Scms	baixo
para	P	para
poñer	V0f000	poñer
unha	Difs	un
tenda	Scfs	tenda
.	Q.	.

# text = Sobre a mesa había un sobre pechado.
Sobre	P	sobre
a	Ddfs	o
mesa	Scfs	mesa
había	Vii30s	haber
un	Dims	un
sobre	Scms	sobre
pechado	V0p0ms	pechar
.	Q.	.

# text = Fai bastante, que é mellor que sobre.
Fai	V0m20s	facer
bastante	Wn	bastante
,	Q,	,
que	Cs	que
é	Vpi30s	ser
mellor	Acms	mellor
que	Cs	que
sobre	Vps30s	sobrar
.	Q.	.

# text = Entre sen chamar.
Entre	Vps30s	entrar
sen	P	sen
chamar	V0f000	chamar
.	Q.	.

# text = Entre ti e mais eu acabámolo axiña.
Entre	P	entre
ti	Rtp2as	ti
e mais	Cc	e mais
eu	Rtn1as	eu
acabamos	Vpi10p	acabar
lo	Raa3ms	o
axiña	Wn	axiña
.	Q.	.

# text = Non deixes que entre o gato.
Non	Wn	non
deixes	Vps20s	deixar
que	Cs	que
entre	Vps30s	entrar
o	Ddms	o
gato	Scms	gato
.	Q.	.

# text = Ata ben os cordóns.
Ata	V0m20s	atar
ben	Wn	ben
os	Ddmp	o
cordóns	Scmp	cordón
.	Q.	.

# text = Ata mañá non saberemos nada.
Ata	P	ata
mañá	Wn	mañá
non	Wn	non
saberemos	Vfi10p	saber
nada	Inns	nada
.	Q.	.

# text = O pastor ata o can a unha estaca.
O	Ddms	o
pastor	Scms	pastor
ata	Vpi30s	atar
o	Ddms	o
can	Scms	can
a	P	a
unha	Difs	un
estaca	Scfs	estaca
.	Q.	.

# text = Este tren non para en Redondela.
Este	Edms	este
tren	Scms	tren
non	Wn	non
para	Vpi30s	parar
en	P	en
Redondela	Sp00	Redondela
.	Q.	.

# text = Para de rir e axúdame.
Para	V0m20s	parar
de	P	de
rir	V0f000	rir
e	Cc	e
axuda	V0m20s	axudar
me	Raa1as	me
.	Q.	.

# text = Para min que está enfadada.
Para	P	para
min	Rtp1as	min
que	Cs	que
está	Vpi30s	estar
enfadada	A0fs	enfadado
.	Q.	.

# text = Casa con horta en venda.
Casa	Scfs	casa
con	P	con
horta	Scfs	horta
en	P	en
venda	Scfs	venda
.	Q.	.

# text = A miña irmá casa en xuño e xa ten casa.
A	Ddfs	o
miña	Md1sfs	meu
irmá	Scfs	irmán
casa	Vpi30s	casar
en	P	en
xuño	Scms	xuño
e	Cc	e
xa	Wn	xa
ten	Vpi30s	ter
casa	Scfs	casa
.	Q.	.

# text = Case caio ao baixar.
Case	Wn	case
caio	Vpi10s	caer
a	P	a
o	Ddms	o
baixar	V0f000	baixar
.	Q.	.

# text = Non creo que case con el.
Non	Wn	non
creo	Vpi10s	crer
que	Cs	que
case	Vps30s	casar
con	P	con
el	Rtp3ms	el
.	Q.	.

# text = Cara a onde vas con esa cara?
Cara a	P	cara a
onde	Wg	onde
vas	Vpi20s	ir
con	P	con
esa	Edfs	ese
cara	Scfs	cara
?	Q?	?

# text = A vida está moi cara.
A	Ddfs	o
vida	Scfs	vida
está	Vpi30s	estar
moi	Wm	moito
cara	A0fs	caro
.	Q.	.

# text = O río leva pouca auga.
O	Ddms	o
río	Scms	río
leva	Vpi30s	levar
pouca	Idfs	pouco
auga	Scfs	auga
.	Q.	.

# text = Eu río por non chorar.
Eu	Rtn1as	eu
río	Vpi10s	rir
por	P	por
non	Wn	non
chorar	V0f000	chorar
.	Q.	.

# text = Son as tres e aínda non son quen de durmir.
Son	Vpi30p	ser
as	Ddfp	o
tres	Ncnfp	tres
e	Cc	e
aínda	Wn	aínda
non	Wn	non
son	Vpi10s	ser
quen	Tnas	quen
de	P	de
durmir	V0f000	durmir
.	Q.	.

# text = O son da gaita oíase desde lonxe.
O	Ddms	o
son	Scms	son
de	P	de
a	Ddfs	o
gaita	Scfs	gaita
oía	Vii30s	oír
se	Rao3aa	se
desde	P	desde
lonxe	Wn	lonxe
.	Q.	.

# text = Era outra era, e eu era outro.
Era	Vii30s	ser
outra	Idfs	outro
era	Scfs	era
,	Q,	,
e	Cc	e
eu	Rtn1ms	eu
era	Vii10s	ser
outro	Inms	outro
.	Q.	.

# text = Ceo cedo e déitome ás dez.
Ceo	Vpi10s	cear
cedo	Wn	cedo
e	Cc	e
deito	Vpi10s	deitar
me	Raf1as	me
a	P	a
as	Ddfp	o
dez	Ncnfp	dez
.	Q.	.

# text = O ceo está limpo de nubes.
O	Ddms	o
ceo	Scms	ceo
está	Vpi30s	estar
limpo	A0ms	limpo
de	P	de
nubes	Scfp	nube
.	Q.	.

# text = Cedo o meu sitio a quen o precise.
Cedo	Vpi10s	ceder
o	Ddms	o
meu	Md1sms	meu
sitio	Scms	sitio
a	P	a
quen	Tnas	quen
o	Raa3ms	o
precise	Vps30s	precisar
.	Q.	.

# text = Limpo o baño os sábados.
Limpo	Vpi10s	limpar
o	Ddms	o
baño	Scms	baño
os	Ddmp	o
sábados	Scmp	sábado
.	Q.	.

# text = Non tarde, que a tarde é curta.
Non	Wn	non
tarde	Vps30s	tardar
,	Q,	,
que	Cs	que
a	Ddfs	o
tarde	Scfs	tarde
é	Vpi30s	ser
curta	A0fs	curto
.	Q.	.

# text = Queda moita sopa, pero a sala queda baleira.
Queda	Vpi30s	quedar
moita	Idfs	moito
sopa	Scfs	sopa
,	Q,	,
pero	Cs	pero
a	Ddfs	o
sala	Scfs	sala
queda	Vpi30s	quedar
baleira	A0fs	baleiro
.	Q.	.

# text = A conta, por favor.
A	Ddfs	o
conta	Scfs	conta
,	Q,	,
por favor	Y	por favor
.	Q.	.

# text = El conta o diñeiro dúas veces.
El	Rtn3ms	el
conta	Vpi30s	contar
o	Ddms	o
diñeiro	Scms	diñeiro
dúas	Ncdfp	dous
veces	Scfp	vez
.	Q.	.

# text = Conta ata tres e salta.
Conta	V0m20s	contar
ata	P	ata
tres	Ncnms	tres
e	Cc	e
salta	V0m20s	saltar
.	Q.	.

# text = Unha pregunta: quen pregunta por min?
Unha	Difs	un
pregunta	Scfs	pregunta
:	Q:	:
quen	Gnas	quen
pregunta	Vpi30s	preguntar
por	P	por
min	Rtp1as	min
?	Q?	?

# text = Pregunta na recepción se teñen un mapa.
Pregunta	V0m20s	preguntar
en	P	en
a	Ddfs	o
recepción	Scfs	recepción
se	Cs	se
teñen	Vpi30p	ter
un	Dims	un
mapa	Scms	mapa
.	Q.	.

# text = Axuda a túa irmá cos deberes.
Axuda	V0m20s	axudar
a	Ddfs	o
túa	Md2sfs	teu
irmá	Scfs	irmán
con	P	con
os	Ddmp	o
deberes	Scmp	deber
.	Q.	.

# text = Axuda moito ter alguén cerca.
Axuda	Vpi30s	axudar
moito	Wn	moito
ter	V0f000	ter
alguén	Inas	alguén
cerca	Wn	cerca
.	Q.	.

# text = Axuda urxente para os afectados polo temporal.
Axuda	Scfs	axuda
urxente	A0fs	urxente
para	P	para
os	Ddmp	o
afectados	Scmp	afectado
por	P	por
lo	Ddms	o
temporal	Scms	temporal
.	Q.	.

# text = Sal e pementa ao gusto.
Sal	Scms	sal
e	Cc	e
pementa	Scfs	pementa
a	P	a
o	Ddms	o
gusto	Scms	gusto
.	Q.	.

# text = Saia por onde entrou.
Saia	Vps30s	saír
por	P	por
onde	Wr	onde
entrou	Vei30s	entrar
.	Q.	.

# text = Esa saia quédache ben.
Esa	Edfs	ese
saia	Scfs	saia
queda	Vpi30s	quedar
che	Rad2as	che
ben	Wn	ben
.	Q.	.

# text = Leve o paraugas, que a chuvia non é leve.
Leve	Vps30s	levar
o	Ddms	o
paraugas	Scms	paraugas
,	Q,	,
que	Cs	que
a	Ddfs	o
chuvia	Scfs	chuvia
non	Wn	non
é	Vpi30s	ser
leve	A0fs	leve
.	Q.	.

# text = O canto do galo espertoume.
O	Ddms	o
canto	Scms	canto
de	P	de
o	Ddms	o
galo	Scms	galo
espertou	Vei30s	espertar
me	Raa1as	me
.	Q.	.

# text = Canto máis canto, peor o fago.
Canto	Wr	canto
máis	Wn	máis
canto	Vpi10s	cantar
,	Q,	,
peor	Wn	peor
o	Raa3ms	o
fago	Vpi10s	facer
.	Q.	.

# text = Non sei canto vale.
Non	Wn	non
sei	Vpi10s	saber
canto	Gnms	canto
vale	Vpi30s	valer
.	Q.	.

# text = Vale máis calar.
Vale	Vpi30s	valer
máis	Wn	máis
calar	V0f000	calar
.	Q.	.

# text = Déronme un vale de dez euros.
Deron	Vei30p	dar
me	Rad1as	me
un	Dims	un
vale	Scms	vale
de	P	de
dez	Ncdmp	dez
euros	Scmp	euro
.	Q.	.

# text = A Rosa gústalle o vestido rosa.
A	P	a
Rosa	Spf0	Rosa
gusta	Vpi30s	gustar
lle	Rad3fs	lle
o	Ddms	o
vestido	Scms	vestido
rosa	A0ms	rosa
.	Q.	.

# text = Luz chegou cando xa non había luz.
Luz	Spf0	Luz
chegou	Vei30s	chegar
cando	Wr	cando
xa	Wn	xa
non	Wn	non
había	Vii30s	haber
luz	Scfs	luz
.	Q.	.

# text = Estrela mirou a estrela máis brillante.
Estrela	Spf0	Estrela
mirou	Vei30s	mirar
a	Ddfs	o
estrela	Scfs	estrela
máis	Wm	máis
brillante	A0fs	brillante
.	Q.	.

# text = Dores ten dores de costas.
Dores	Spf0	Dores
ten	Vpi30s	ter
dores	Scfp	dor
de	P	de
costas	Scfp	costa
.	Q.	.

