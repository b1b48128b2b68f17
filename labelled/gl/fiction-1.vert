# Model-written and model-labelled.

# text = Amencía cando Martiño baixou ao peirao.
Amencía	Vii30s	amencer
cando	Wr	cando
Martiño	Spm0	Martiño
baixou	Vei30s	baixar
a	P	a
o	Ddms	o
peirao	Scms	peirao
.	Q.	.

# text = Chovía desde a véspera e as rúas estaban desertas.
Chovía	Vii30s	chover
desde	P	desde
a	Ddfs	o
véspera	Scfs	véspera
e	Cc	e
as	Ddfp	o
rúas	Scfp	rúa
estaban	Vii30p	estar
desertas	A0fp	deserto
.	Q.	.

# text = Ninguén o vira saír da pensión.
Ninguén	Inas	ninguén
o	Raa3ms	o
vira	Vli30s	ver
saír	V0f000	saír
de	P	de
a	Ddfs	o
pensión	Scfs	pensión
.	Q.	.

# text = Acendeu un cigarro e quedou mirando para as lanchas.
Acendeu	Vei30s	acender
un	Dims	un
cigarro	Scms	cigarro
e	Cc	e
quedou	Vei30s	quedar
mirando	V0x000	mirar
para	P	para
as	Ddfp	o
lanchas	Scfp	lancha
.	Q.	.

# text = —Chegas tarde —díxolle o patrón sen erguer a vista.
—	Q_	—
Chegas	Vpi20s	chegar
tarde	Wn	tarde
—	Q_	—
dixo	Vei30s	dicir
lle	Rad3ms	lle
o	Ddms	o
patrón	Scms	patrón
sen	P	sen
erguer	V0f000	erguer
a	Ddfs	o
vista	Scfs	vista
.	Q.	.

# text = —Durmín mal.
—	Q_	—
Durmín	Vei10s	durmir
mal	Wn	mal
.	Q.	.

# text = —Pois esperta, que hoxe hai faena.
—	Q_	—
Pois	Wn	pois
esperta	V0m20s	espertar
,	Q,	,
que	Cs	que
hoxe	Wn	hoxe
hai	Vpi30s	haber
faena	Scfs	faena
.	Q.	.

# text = —Onde poño as nasas?
—	Q_	—
Onde	Wg	onde
poño	Vpi10s	poñer
as	Ddfp	o
nasas	Scfp	nasa
?	Q?	?

# text = —Déixaas na popa e solta o cabo.
—	Q_	—
Deixa	V0m20s	deixar
as	Raa3fp	o
en	P	en
a	Ddfs	o
popa	Scfs	popa
e	Cc	e
solta	V0m20s	soltar
o	Ddms	o
cabo	Scms	cabo
.	Q.	.

# text = O rapaz obedeceu en silencio.
O	Ddms	o
rapaz	Scms	rapaz
obedeceu	Vei30s	obedecer
en silencio	Wn	en silencio
.	Q.	.

# text = Tiña as mans cheas de gretas e doíanlle co salitre.
Tiña	Vii30s	ter
as	Ddfp	o
mans	Scfp	man
cheas	A0fp	cheo
de	P	de
gretas	Scfp	greta
e	Cc	e
doían	Vii30p	doer
lle	Rad3as	lle
con	P	con
o	Ddms	o
salitre	Scms	salitre
.	Q.	.

# text = Lembrouse da nai, que o agardaría coa luz acesa.
Lembrou	Vei30s	lembrar
se	Rao3aa	se
de	P	de
a	Ddfs	o
nai	Scfs	nai
,	Q,	,
que	Tnfs	que
o	Raa3ms	o
agardaría	Vci30s	agardar
con	P	con
a	Ddfs	o
luz	Scfs	luz
acesa	A0fs	aceso
.	Q.	.

# text = Foi entón cando oíron a sirena.
Foi	Vei30s	ser
entón	Wn	entón
cando	Wr	cando
oíron	Vei30p	oír
a	Ddfs	o
sirena	Scfs	sirena
.	Q.	.

# text = Foi ata a proa e agarrouse á varanda.
Foi	Vei30s	ir
ata	P	ata
a	Ddfs	o
proa	Scfs	proa
e	Cc	e
agarrou	Vei30s	agarrar
se	Rao3aa	se
a	P	a
a	Ddfs	o
varanda	Scfs	varanda
.	Q.	.

# text = —Ves algo? —preguntou o vello.
—	Q_	—
Ves	Vpi20s	ver
algo	Inns	algo
?	Q?	?
—	Q_	—
preguntou	Vei30s	preguntar
o	Ddms	o
vello	Scms	vello
.	Q.	.

# text = —Non vexo máis ca néboa.
—	Q_	—
Non	Wn	non
vexo	Vpi10s	ver
máis	Wn	máis
ca	Cs	ca
néboa	Scfs	néboa
.	Q.	.

# text = —Cala e escoita.
—	Q_	—
Cala	V0m20s	calar
e	Cc	e
escoita	V0m20s	escoitar
.	Q.	.

# text = Pasaron uns minutos que lles pareceron horas.
Pasaron	Vei30p	pasar
uns	Dimp	un
minutos	Scmp	minuto
que	Tnmp	que
lles	Rad3ap	lle
pareceron	Vei30p	parecer
horas	Scfp	hora
.	Q.	.

# text = Rosalía pechou o caderno e gardouno na gabeta.
Rosalía	Spf0	Rosalía
pechou	Vei30s	pechar
o	Ddms	o
caderno	Scms	caderno
e	Cc	e
gardou	Vei30s	gardar
no	Raa3ms	o
en	P	en
a	Ddfs	o
gabeta	Scfs	gabeta
.	Q.	.

# text = Fóra ladraba un can.
Fóra	Wn	fóra
ladraba	Vii30s	ladrar
un	Dims	un
can	Scms	can
.	Q.	.

# text = Fora unha muller fermosa e aínda o sabía.
Fora	Vli30s	ser
unha	Difs	un
muller	Scfs	muller
fermosa	A0fs	fermoso
e	Cc	e
aínda	Wn	aínda
o	Raa3ms	o
sabía	Vii30s	saber
.	Q.	.

# text = Fora á vila pola mañá e aínda non regresara.
Fora	Vli30s	ir
a	P	a
a	Ddfs	o
vila	Scfs	vila
por	P	por
la	Ddfs	o
mañá	Scfs	mañá
e	Cc	e
aínda	Wn	aínda
non	Wn	non
regresara	Vli30s	regresar
.	Q.	.

# text = Nunca fora tan feliz coma naquel inverno.
Nunca	Wn	nunca
fora	Vli30s	ser
tan	Wm	tanto
feliz	A0as	feliz
coma	Cs	coma
en	P	en
aquel	Edms	aquel
inverno	Scms	inverno
.	Q.	.

# text = Aquela tarde foron ao río e bañáronse espidos.
Aquela	Edfs	aquel
tarde	Scfs	tarde
foron	Vei30p	ir
a	P	a
o	Ddms	o
río	Scms	río
e	Cc	e
bañaron	Vei30p	bañar
se	Rao3aa	se
espidos	A0mp	espido
.	Q.	.

# text = Foron anos difíciles para todos.
Foron	Vei30p	ser
anos	Scmp	ano
difíciles	A0mp	difícil
para	P	para
todos	Inmp	todo
.	Q.	.

# text = Os homes foron chegando un a un.
Os	Ddmp	o
homes	Scmp	home
foron	Vei30p	ir
chegando	V0x000	chegar
un	Ncnms	un
a	P	a
un	Ncnms	un
.	Q.	.

# text = Os mortos foron enterrados ao pé do muro.
Os	Ddmp	o
mortos	Scmp	morto
foron	Vei30p	ser
enterrados	V0p0mp	enterrar
a	P	a
o	Ddms	o
pé	Scms	pé
de	P	de
o	Ddms	o
muro	Scms	muro
.	Q.	.

# text = O tempo foi pasando e a ferida foi pechando.
O	Ddms	o
tempo	Scms	tempo
foi	Vei30s	ir
pasando	V0x000	pasar
e	Cc	e
a	Ddfs	o
ferida	Scfs	ferida
foi	Vei30s	ir
pechando	V0x000	pechar
.	Q.	.

# text = Foise sen dicir adeus.
Foi	Vei30s	ir
se	Rao3aa	se
sen	P	sen
dicir	V0f000	dicir
adeus	Scms	adeus
.	Q.	.

# text = Fóronse as andoriñas e veu o frío.
Foron	Vei30p	ir
se	Rao3aa	se
as	Ddfp	o
andoriñas	Scfp	andoriña
e	Cc	e
veu	Vei30s	vir
o	Ddms	o
frío	Scms	frío
.	Q.	.

# text = Foille dicindo os nomes de todas as estrelas.
Foi	Vei30s	ir
lle	Rad3as	lle
dicindo	V0x000	dicir
os	Ddmp	o
nomes	Scmp	nome
de	P	de
todas	Idfp	todo
as	Ddfp	o
estrelas	Scfp	estrela
.	Q.	.

# text = Foille imposible conter as bágoas.
Foi	Vei30s	ser
lle	Rad3as	lle
imposible	A0ms	imposible
conter	V0f000	conter
as	Ddfp	o
bágoas	Scfp	bágoa
.	Q.	.

# text = Mirábaa coma se fose unha aparición.
Miraba	Vii30s	mirar
a	Raa3fs	o
coma	Cs	coma
se	Cs	se
fose	Ves30s	ser
unha	Difs	un
aparición	Scfs	aparición
.	Q.	.

# text = Falaba amodo, coma se fose contar un segredo.
Falaba	Vii30s	falar
amodo	Wn	amodo
,	Q,	,
coma	Cs	coma
se	Cs	se
fose	Ves30s	ir
contar	V0f000	contar
un	Dims	un
segredo	Scms	segredo
.	Q.	.

# text = Mandáronlle que fose polo cura.
Mandaron	Vei30p	mandar
lle	Rad3as	lle
que	Cs	que
fose	Ves30s	ir
por	P	por
lo	Ddms	o
cura	Scms	cura
.	Q.	.

# text = Quixo que a cerimonia fose discreta.
Quixo	Vei30s	querer
que	Cs	que
a	Ddfs	o
cerimonia	Scfs	cerimonia
fose	Ves30s	ser
discreta	A0fs	discreto
.	Q.	.

# text = Fose quen fose, coñecía ben a casa.
Fose	Ves30s	ser
quen	Tnas	quen
fose	Ves30s	ser
,	Q,	,
coñecía	Vii30s	coñecer
ben	Wn	ben
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Fose onde fose, levaba sempre o retrato consigo.
Fose	Ves30s	ir
onde	Wr	onde
fose	Ves30s	ir
,	Q,	,
levaba	Vii30s	levar
sempre	Wn	sempre
o	Ddms	o
retrato	Scms	retrato
consigo	Rtp3as	consigo
.	Q.	.

# text = —Vaite, Amaro, e non mires atrás.
—	Q_	—
Vai	V0m20s	ir
te	Raf2ms	te
,	Q,	,
Amaro	Spm0	Amaro
,	Q,	,
e	Cc	e
non	Wn	non
mires	Vps20s	mirar
atrás	Wn	atrás
.	Q.	.

# text = —Non penso deixarte soa.
—	Q_	—
Non	Wn	non
penso	Vpi10s	pensar
deixar	V0f000	deixar
te	Raa2fs	te
soa	A0fs	só
.	Q.	.

# text = —Faime caso por unha vez na vida.
—	Q_	—
Fai	V0m20s	facer
me	Rad1as	me
caso	Scms	caso
por	P	por
unha	Ncdfs	un
vez	Scfs	vez
en	P	en
a	Ddfs	o
vida	Scfs	vida
.	Q.	.

# text = —E que lles digo aos outros?
—	Q_	—
E	Cc	e
que	Gnaa	que
lles	Rad3mp	lle
digo	Vpi10s	dicir
a	P	a
os	Ddmp	o
outros	Inmp	outro
?	Q?	?

# text = —Dilles que morrín.
—	Q_	—
Di	V0m20s	dicir
lles	Rad3ap	lle
que	Cs	que
morrín	Vei10s	morrer
.	Q.	.

# text = Amaro apertou os dentes e saíu á eira.
Amaro	Spm0	Amaro
apertou	Vei30s	apertar
os	Ddmp	o
dentes	Scmp	dente
e	Cc	e
saíu	Vei30s	saír
a	P	a
a	Ddfs	o
eira	Scfs	eira
.	Q.	.

# text = Corría un aire morno que viña do sur.
Corría	Vii30s	correr
un	Dims	un
aire	Scms	aire
morno	A0ms	morno
que	Tnms	que
viña	Vii30s	vir
de	P	de
o	Ddms	o
sur	Scms	sur
.	Q.	.

# text = Subiu ao faiado, abriu o baúl e sacou a escopeta.
Subiu	Vei30s	subir
a	P	a
o	Ddms	o
faiado	Scms	faiado
,	Q,	,
abriu	Vei30s	abrir
o	Ddms	o
baúl	Scms	baúl
e	Cc	e
sacou	Vei30s	sacar
a	Ddfs	o
escopeta	Scfs	escopeta
.	Q.	.

# text = Pesaba máis do que lembraba.
Pesaba	Vii30s	pesar
máis	Wn	máis
de	P	de
o	Ddms	o
que	Tnms	que
lembraba	Vii30s	lembrar
.	Q.	.

# text = Sentou no último chanzo e botouse a chorar.
Sentou	Vei30s	sentar
en	P	en
o	Ddms	o
último	A0ms	último
chanzo	Scms	chanzo
e	Cc	e
botou	Vei30s	botar
se	Rao3aa	se
a	P	a
chorar	V0f000	chorar
.	Q.	.

# text = —Quen es ti? —murmurou a nena.
—	Q_	—
Quen	Gnas	quen
es	Vpi20s	ser
ti	Rtn2as	ti
?	Q?	?
—	Q_	—
murmurou	Vei30s	murmurar
a	Ddfs	o
nena	Scfs	neno
.	Q.	.

# text = —Son o que coida do faro.
—	Q_	—
Son	Vpi10s	ser
o	Ddms	o
que	Tnms	que
coida	Vpi30s	coidar
de	P	de
o	Ddms	o
faro	Scms	faro
.	Q.	.

# text = —E non tes medo de noite?
—	Q_	—
E	Cc	e
non	Wn	non
tes	Vpi20s	ter
medo	Scms	medo
de	P	de
noite	Scfs	noite
?	Q?	?

# text = —Teño, pero xa estou afeito.
—	Q_	—
Teño	Vpi10s	ter
,	Q,	,
pero	Cs	pero
xa	Wn	xa
estou	Vpi10s	estar
afeito	V0p0ms	afacer
.	Q.	.

# text = —Ensínasme a lámpada?
—	Q_	—
Ensinas	Vpi20s	ensinar
me	Rad1as	me
a	Ddfs	o
lámpada	Scfs	lámpada
?	Q?	?

# text = —Sube, anda, pero non toques nada.
—	Q_	—
Sube	V0m20s	subir
,	Q,	,
anda	V0m20s	andar
,	Q,	,
pero	Cs	pero
non	Wn	non
toques	Vps20s	tocar
nada	Inns	nada
.	Q.	.

# text = A escaleira daba voltas e máis voltas.
A	Ddfs	o
escaleira	Scfs	escaleira
daba	Vii30s	dar
voltas	Scfp	volta
e	Cc	e
máis	Wm	máis
voltas	Scfp	volta
.	Q.	.

# text = Olalla contou cento doce chanzos.
Olalla	Spf0	Olalla
contou	Vei30s	contar
cento doce	Ncdmp	cento doce
chanzos	Scmp	chanzo
.	Q.	.

# text = Desde arriba, a aldea semellaba un xoguete.
Desde	P	desde
arriba	Wn	arriba
,	Q,	,
a	Ddfs	o
aldea	Scfs	aldea
semellaba	Vii30s	semellar
un	Dims	un
xoguete	Scms	xoguete
.	Q.	.

# text = —Que bonito é! —exclamou.
—	Q_	—
Que	Gdms	que
bonito	A0ms	bonito
é	Vpi30s	ser
!	Q!	!
—	Q_	—
exclamou	Vei30s	exclamar
.	Q.	.

# text = —Que pequenas se ven as casas!
—	Q_	—
Que	Gdfp	que
pequenas	A0fp	pequeno
se	Rao3aa	se
ven	Vpi30p	ver
as	Ddfp	o
casas	Scfp	casa
!	Q!	!

# text = O fareiro sorriu por primeira vez en moitos meses.
O	Ddms	o
fareiro	Scms	fareiro
sorriu	Vei30s	sorrir
por	P	por
primeira	Nodfs	primeiro
vez	Scfs	vez
en	P	en
moitos	Idmp	moito
meses	Scmp	mes
.	Q.	.

# text = Dona Elvira serviu o café e sentou fronte ao inspector.
Dona	Scfs	don
Elvira	Spf0	Elvira
serviu	Vei30s	servir
o	Ddms	o
café	Scms	café
e	Cc	e
sentou	Vei30s	sentar
fronte a	P	fronte a
o	Ddms	o
inspector	Scms	inspector
.	Q.	.

# text = —Vostede dirá.
—	Q_	—
Vostede	Rtn3as	vostede
dirá	Vfi30s	dicir
.	Q.	.

# text = —Coñecía ben o defunto?
—	Q_	—
Coñecía	Vii30s	coñecer
ben	Wn	ben
o	Ddms	o
defunto	Scms	defunto
?	Q?	?

# text = —Tratábao pouco, se lle digo a verdade.
—	Q_	—
Trataba	Vii10s	tratar
o	Raa3ms	o
pouco	Wn	pouco
,	Q,	,
se	Cs	se
lle	Rad3as	lle
digo	Vpi10s	dicir
a	Ddfs	o
verdade	Scfs	verdade
.	Q.	.

# text = —Onde estaba vostede o martes ás dez?
—	Q_	—
Onde	Wg	onde
estaba	Vii30s	estar
vostede	Rtn3as	vostede
o	Ddms	o
martes	Scms	martes
a	P	a
as	Ddfp	o
dez	Ncnfp	dez
?	Q?	?

# text = —Fun á novena, coma todos os días.
—	Q_	—
Fun	Vei10s	ir
a	P	a
a	Ddfs	o
novena	Scfs	novena
,	Q,	,
coma	Cs	coma
todos	Idmp	todo
os	Ddmp	o
días	Scmp	día
.	Q.	.

# text = —Foi soa?
—	Q_	—
Foi	Vei30s	ir
soa	A0fs	só
?	Q?	?

# text = —Fun coa criada, pregúntello a ela.
—	Q_	—
Fun	Vei10s	ir
con	P	con
a	Ddfs	o
criada	Scfs	criado
,	Q,	,
pregunte	Vps30s	preguntar
lle	Rad3fs	lle
o	Raa3ms	o
a	P	a
ela	Rtp3fs	el
.	Q.	.

# text = —Non minta, señora, que a viron no casino.
—	Q_	—
Non	Wn	non
minta	Vps30s	mentir
,	Q,	,
señora	Scfs	señor
,	Q,	,
que	Cs	que
a	Raa3fs	o
viron	Vei30p	ver
en	P	en
o	Ddms	o
casino	Scms	casino
.	Q.	.

# text = —Iso é unha calumnia!
—	Q_	—
Iso	Enns	ese
é	Vpi30s	ser
unha	Difs	un
calumnia	Scfs	calumnia
!	Q!	!

# text = —Tranquilícese e baixe a voz.
—	Q_	—
Tranquilice	Vps30s	tranquilizar
se	Rao3aa	se
e	Cc	e
baixe	Vps30s	baixar
a	Ddfs	o
voz	Scfs	voz
.	Q.	.

# text = —Saia da miña casa inmediatamente.
—	Q_	—
Saia	Vps30s	saír
de	P	de
a	Ddfs	o
miña	Md1sfs	meu
casa	Scfs	casa
inmediatamente	Wn	inmediatamente
.	Q.	.

# text = O inspector colleu o chapeu e despediuse cunha inclinación.
O	Ddms	o
inspector	Scms	inspector
colleu	Vei30s	coller
o	Ddms	o
chapeu	Scms	chapeu
e	Cc	e
despediu	Vei30s	despedir
se	Rao3aa	se
con	P	con
unha	Difs	un
inclinación	Scfs	inclinación
.	Q.	.

# text = Sabía que volvería.
Sabía	Vii30s	saber
que	Cs	que
volvería	Vci30s	volver
.	Q.	.

# text = Eu tiña daquela nove anos e non entendía nada.
Eu	Rtn1as	eu
tiña	Vii10s	ter
daquela	Wn	daquela
nove	Ncdmp	nove
anos	Scmp	ano
e	Cc	e
non	Wn	non
entendía	Vii10s	entender
nada	Inns	nada
.	Q.	.

# text = Miña nai cosía xunto á fiestra e eu facía os deberes.
Miña	Md1sfs	meu
nai	Scfs	nai
cosía	Vii30s	coser
xunto a	P	xunto a
a	Ddfs	o
fiestra	Scfs	fiestra
e	Cc	e
eu	Rtn1as	eu
facía	Vii10s	facer
os	Ddmp	o
deberes	Scmp	deber
.	Q.	.

# text = Meu pai chegaba tarde, ceaba calado e íase deitar.
Meu	Md1sms	meu
pai	Scms	pai
chegaba	Vii30s	chegar
tarde	Wn	tarde
,	Q,	,
ceaba	Vii30s	cear
calado	A0ms	calado
e	Cc	e
ía	Vii30s	ir
se	Rao3aa	se
deitar	V0f000	deitar
.	Q.	.

# text = Eu espreitábao desde o corredor, pero non me atrevía a falarlle.
Eu	Rtn1as	eu
espreitaba	Vii10s	espreitar
o	Raa3ms	o
desde	P	desde
o	Ddms	o
corredor	Scms	corredor
,	Q,	,
pero	Cs	pero
non	Wn	non
me	Raf1as	me
atrevía	Vii10s	atrever
a	P	a
falar	V0f000	falar
lle	Rad3ms	lle
.	Q.	.

# text = Unha noite chamoume e púxome unha moeda na man.
Unha	Difs	un
noite	Scfs	noite
chamou	Vei30s	chamar
me	Raa1as	me
e	Cc	e
puxo	Vei30s	poñer
me	Rad1as	me
unha	Difs	un
moeda	Scfs	moeda
en	P	en
a	Ddfs	o
man	Scfs	man
.	Q.	.

# text = —Gárdaa ben e non a perdas —díxome.
—	Q_	—
Garda	V0m20s	gardar
a	Raa3fs	o
ben	Wn	ben
e	Cc	e
non	Wn	non
a	Raa3fs	o
perdas	Vps20s	perder
—	Q_	—
dixo	Vei30s	dicir
me	Rad1as	me
.	Q.	.

# text = Aínda a conservo.
Aínda	Wn	aínda
a	Raa3fs	o
conservo	Vpi10s	conservar
.	Q.	.

# text = Nunca souben a onde foi nin por que nos deixou.
Nunca	Wn	nunca
souben	Vei10s	saber
a	P	a
onde	Wg	onde
foi	Vei30s	ir
nin	Cc	nin
por	P	por
que	Gnaa	que
nos	Raa1ap	nos
deixou	Vei30s	deixar
.	Q.	.

# text = Fomos medrando sen el.
Fomos	Vei10p	ir
medrando	V0x000	medrar
sen	P	sen
el	Rtp3ms	el
.	Q.	.

# text = Fomos pobres, mais nunca pasamos fame.
Fomos	Vei10p	ser
pobres	A0ap	pobre
,	Q,	,
mais	Cs	mais
nunca	Wn	nunca
pasamos	Vei10p	pasar
fame	Scfs	fame
.	Q.	.

# text = Agora que son vello, penso nel a miúdo.
Agora	Wn	agora
que	Cs	que
son	Vpi10s	ser
vello	A0ms	vello
,	Q,	,
penso	Vpi10s	pensar
en	P	en
el	Rtp3ms	el
a miúdo	Wn	a miúdo
.	Q.	.

# text = Escribo estas liñas para que non se perda a súa memoria.
Escribo	Vpi10s	escribir
estas	Edfp	este
liñas	Scfp	liña
para	P	para
que	Cs	que
non	Wn	non
se	Rao3aa	se
perda	Vps30s	perder
a	Ddfs	o
súa	Md3sfs	seu
memoria	Scfs	memoria
.	Q.	.

# text = Pecho os ollos e volvo oír os seus pasos.
Pecho	Vpi10s	pechar
os	Ddmp	o
ollos	Scmp	ollo
e	Cc	e
volvo	Vpi10s	volver
oír	V0f000	oír
os	Ddmp	o
seus	Md3amp	seu
pasos	Scmp	paso
.	Q.	.

# text = Abro a porta e non hai ninguén.
Abro	Vpi10s	abrir
a	Ddfs	o
porta	Scfs	porta
e	Cc	e
non	Wn	non
hai	Vpi30s	haber
ninguén	Inas	ninguén
.	Q.	.

# text = Entro na cociña, acendo o lume e espero.
Entro	Vpi10s	entrar
en	P	en
a	Ddfs	o
cociña	Scfs	cociña
,	Q,	,
acendo	Vpi10s	acender
o	Ddms	o
lume	Scms	lume
e	Cc	e
espero	Vpi10s	esperar
.	Q.	.

# text = Miro o reloxo: son as catro.
Miro	Vpi10s	mirar
o	Ddms	o
reloxo	Scms	reloxo
:	Q:	:
son	Vpi30p	ser
as	Ddfp	o
catro	Ncnfp	catro
.	Q.	.

# text = Grito o seu nome, pero só responde o eco.
Grito	Vpi10s	gritar
o	Ddms	o
seu	Md3sms	seu
nome	Scms	nome
,	Q,	,
pero	Cs	pero
só	Wn	só
responde	Vpi30s	responder
o	Ddms	o
eco	Scms	eco
.	Q.	.

# text = Corre polo andén, tropeza, érguese e segue correndo.
Corre	Vpi30s	correr
por	P	por
lo	Ddms	o
andén	Scms	andén
,	Q,	,
tropeza	Vpi30s	tropezar
,	Q,	,
ergue	Vpi30s	erguer
se	Rao3aa	se
e	Cc	e
segue	Vpi30s	seguir
correndo	V0x000	correr
.	Q.	.

# text = Mira cara atrás e ve que xa non a perseguen.
Mira	Vpi30s	mirar
cara	P	cara
atrás	Wn	atrás
e	Cc	e
ve	Vpi30s	ver
que	Cs	que
xa	Wn	xa
non	Wn	non
a	Raa3fs	o
perseguen	Vpi30p	perseguir
.	Q.	.

# text = Respira fondo e seca a suor coa manga.
Respira	Vpi30s	respirar
fondo	Wn	fondo
e	Cc	e
seca	Vpi30s	secar
a	Ddfs	o
suor	Scfs	suor
con	P	con
a	Ddfs	o
manga	Scfs	manga
.	Q.	.

# text = Abre o bolso, saca un espello e píntase os beizos.
Abre	Vpi30s	abrir
o	Ddms	o
bolso	Scms	bolso
,	Q,	,
saca	Vpi30s	sacar
un	Dims	un
espello	Scms	espello
e	Cc	e
pinta	Vpi30s	pintar
se	Rao3aa	se
os	Ddmp	o
beizos	Scmp	beizo
.	Q.	.

# text = Entra un home cun abrigo gris e pide unha augardente.
Entra	Vpi30s	entrar
un	Dims	un
home	Scms	home
con	P	con
un	Dims	un
abrigo	Scms	abrigo
gris	A0ms	gris
e	Cc	e
pide	Vpi30s	pedir
unha	Difs	un
augardente	Scfs	augardente
.	Q.	.

# text = Soa o teléfono no cuarto do lado.
Soa	Vpi30s	soar
o	Ddms	o
teléfono	Scms	teléfono
en	P	en
o	Ddms	o
cuarto	Scms	cuarto
de	P	de
o	Ddms	o
lado	Scms	lado
.	Q.	.

# text = Cae a noite sobre os tellados.
Cae	Vpi30s	caer
a	Ddfs	o
noite	Scfs	noite
sobre	P	sobre
os	Ddmp	o
tellados	Scmp	tellado
.	Q.	.

# text = Vén de lonxe un cheiro a herba segada.
Vén	Vpi30s	vir
de	P	de
lonxe	Wn	lonxe
un	Dims	un
cheiro	Scms	cheiro
a	P	a
herba	Scfs	herba
segada	V0p0fs	segar
.	Q.	.

# text = Silencio.
Silencio	Scms	silencio
.	Q.	.

# text = Noite pecha, sen lúa nin estrelas.
Noite	Scfs	noite
pecha	A0fs	pecho
,	Q,	,
sen	P	sen
lúa	Scfs	lúa
nin	Cc	nin
estrelas	Scfp	estrela
.	Q.	.

# text = Cansos e mollados, os peregrinos petaron na porta.
Cansos	A0mp	canso
e	Cc	e
mollados	A0mp	mollado
,	Q,	,
os	Ddmp	o
peregrinos	Scmp	peregrino
petaron	Vei30p	petar
en	P	en
a	Ddfs	o
porta	Scfs	porta
.	Q.	.

# text = Sentada no limiar, a vella debullaba o millo.
Sentada	V0p0fs	sentar
en	P	en
o	Ddms	o
limiar	Scms	limiar
,	Q,	,
a	Ddfs	o
vella	Scfs	vello
debullaba	Vii30s	debullar
o	Ddms	o
millo	Scms	millo
.	Q.	.

# text = Morto o pai, os irmáns partiron as terras.
Morto	V0p0ms	morrer
o	Ddms	o
pai	Scms	pai
,	Q,	,
os	Ddmp	o
irmáns	Scmp	irmán
partiron	Vei30p	partir
as	Ddfp	o
terras	Scfp	terra
.	Q.	.

# text = Rematada a cea, saíron todos ao patio.
Rematada	V0p0fs	rematar
a	Ddfs	o
cea	Scfs	cea
,	Q,	,
saíron	Vei30p	saír
todos	Inmp	todo
a	P	a
o	Ddms	o
patio	Scms	patio
.	Q.	.

# text = Ao vérense descubertos, botaron a correr monte abaixo.
A	P	a
o	Ddms	o
veren	V0f30p	ver
se	Rao3aa	se
descubertos	V0p0mp	descubrir
,	Q,	,
botaron	Vei30p	botar
a	P	a
correr	V0f000	correr
monte	Scms	monte
abaixo	Wm	abaixo
.	Q.	.

# text = Antes de marcharen, apagaron o lume con terra.
Antes	Wn	antes
de	P	de
marcharen	V0f30p	marchar
,	Q,	,
apagaron	Vei30p	apagar
o	Ddms	o
lume	Scms	lume
con	P	con
terra	Scfs	terra
.	Q.	.

# text = —Abride, por amor de Deus!
—	Q_	—
Abride	V0m20p	abrir
,	Q,	,
por	P	por
amor	Scms	amor
de	P	de
Deus	Sp00	Deus
!	Q!	!

# text = —Quen chama a estas horas?
—	Q_	—
Quen	Gnas	quen
chama	Vpi30s	chamar
a	P	a
estas	Edfp	este
horas	Scfp	hora
?	Q?	?

# text = —Somos xente de paz e vimos de moi lonxe.
—	Q_	—
Somos	Vpi10p	ser
xente	Scfs	xente
de	P	de
paz	Scfs	paz
e	Cc	e
vimos	Vpi10p	vir
de	P	de
moi	Wm	moito
lonxe	Wn	lonxe
.	Q.	.

# text = —Entrade logo e quentádevos.
—	Q_	—
Entrade	V0m20p	entrar
logo	Wn	logo
e	Cc	e
quentade	V0m20p	quentar
vos	Raa2ap	vos
.	Q.	.

# text = —Deus llo pague, boa muller.
—	Q_	—
Deus	Sp00	Deus
lle	Rad3as	lle
o	Raa3ms	o
pague	Vps30s	pagar
,	Q,	,
boa	A0fs	bo
muller	Scfs	muller
.	Q.	.

# text = —Non mo agradezades a min.
—	Q_	—
Non	Wn	non
me	Rad1as	me
o	Raa3ms	o
agradezades	Vps20p	agradecer
a	P	a
min	Rtp1as	min
.	Q.	.

# text = O rei mandou chamar as tres fillas.
O	Ddms	o
rei	Scms	rei
mandou	Vei30s	mandar
chamar	V0f000	chamar
as	Ddfp	o
tres	Ncdfp	tres
fillas	Scfp	fillo
.	Q.	.

# text = —Dicídeme canto me queredes.
—	Q_	—
Dicide	V0m20p	dicir
me	Rad1as	me
canto	Wg	canto
me	Raa1as	me
queredes	Vpi20p	querer
.	Q.	.

# text = A máis nova baixou a cabeza e non contestou.
A	Ddfs	o
máis	Wm	máis
nova	A0fs	novo
baixou	Vei30s	baixar
a	Ddfs	o
cabeza	Scfs	cabeza
e	Cc	e
non	Wn	non
contestou	Vei30s	contestar
.	Q.	.

# text = —Levádea de aquí e que non a volva ver!
—	Q_	—
Levade	V0m20p	levar
a	Raa3fs	o
de	P	de
aquí	Wn	aquí
e	Cc	e
que	Cs	que
non	Wn	non
a	Raa3fs	o
volva	Vps10s	volver
ver	V0f000	ver
!	Q!	!

# text = Andou sete días e sete noites sen atopar unha alma.
Andou	Vei30s	andar
sete	Ncdmp	sete
días	Scmp	día
e	Cc	e
sete	Ncdfp	sete
noites	Scfp	noite
sen	P	sen
atopar	V0f000	atopar
unha	Difs	un
alma	Scfs	alma
.	Q.	.

# text = Bebeu da fonte e converteuse en pomba.
Bebeu	Vei30s	beber
de	P	de
a	Ddfs	o
fonte	Scfs	fonte
e	Cc	e
converteu	Vei30s	converter
se	Rao3aa	se
en	P	en
pomba	Scfs	pomba
.	Q.	.

# text = O lobo, que non era parvo, fíxose o durmido.
O	Ddms	o
lobo	Scms	lobo
,	Q,	,
que	Tnms	que
non	Wn	non
era	Vii30s	ser
parvo	A0ms	parvo
,	Q,	,
fixo	Vei30s	facer
se	Rao3aa	se
o	Ddms	o
durmido	Scms	durmido
.	Q.	.

# text = —Achégate, pequena, que non te vou comer.
—	Q_	—
Achega	V0m20s	achegar
te	Raf2fs	te
,	Q,	,
pequena	Scfs	pequeno
,	Q,	,
que	Cs	que
non	Wn	non
te	Raa2fs	te
vou	Vpi10s	ir
comer	V0f000	comer
.	Q.	.

# text = —Xúramo.
—	Q_	—
Xura	V0m20s	xurar
me	Rad1as	me
o	Raa3ms	o
.	Q.	.

# text = —Xúrocho polos meus dentes.
—	Q_	—
Xuro	Vpi10s	xurar
che	Rad2as	che
o	Raa3ms	o
por	P	por
los	Ddmp	o
meus	Md1smp	meu
dentes	Scmp	dente
.	Q.	.

# text = Paio non daba creto ao que vía.
Paio	Spm0	Paio
non	Wn	non
daba	Vii30s	dar
creto	Scms	creto
a	P	a
o	Ddms	o
que	Tnms	que
vía	Vii30s	ver
.	Q.	.

# text = Breixo e Aldara miráronse sen saber que dicir.
Breixo	Spm0	Breixo
e	Cc	e
Aldara	Spf0	Aldara
miraron	Vei30p	mirar
se	Rao3aa	se
sen	P	sen
saber	V0f000	saber
que	Gnaa	que
dicir	V0f000	dicir
.	Q.	.

# text = Xurxo tirou a chaqueta no sofá e foi dereito á neveira.
Xurxo	Spm0	Xurxo
tirou	Vei30s	tirar
a	Ddfs	o
chaqueta	Scfs	chaqueta
en	P	en
o	Ddms	o
sofá	Scms	sofá
e	Cc	e
foi	Vei30s	ir
dereito	Wn	dereito
a	P	a
a	Ddfs	o
neveira	Scfs	neveira
.	Q.	.

# text = Mela encolleu os ombros.
Mela	Spf0	Mela
encolleu	Vei30s	encoller
os	Ddmp	o
ombros	Scmp	ombro
.	Q.	.

# text = Mariña ría cos ollos pechados.
Mariña	Spf0	Mariña
ría	Vii30s	rir
con	P	con
os	Ddmp	o
ollos	Scmp	ollo
pechados	V0p0mp	pechar
.	Q.	.

# text = Branca non contestou ás cartas.
Branca	Spf0	Branca
non	Wn	non
contestou	Vei30s	contestar
a	P	a
as	Ddfp	o
cartas	Scfp	carta
.	Q.	.

# text = Pilar agardou a que todos durmisen.
Pilar	Spf0	Pilar
agardou	Vei30s	agardar
a	P	a
que	Cs	que
todos	Inmp	todo
durmisen	Ves30p	durmir
.	Q.	.

# text = Camiño da casa, Andrés ía pensando no que lle diría.
Camiño de	P	camiño de
a	Ddfs	o
casa	Scfs	casa
,	Q,	,
Andrés	Spm0	Andrés
ía	Vii30s	ir
pensando	V0x000	pensar
en	P	en
o	Ddms	o
que	Tnms	que
lle	Rad3as	lle
diría	Vci30s	dicir
.	Q.	.

# text = —Quéresme aínda?
—	Q_	—
Queres	Vpi20s	querer
me	Raa1as	me
aínda	Wn	aínda
?	Q?	?

# text = —Que cousas preguntas!
—	Q_	—
Que	Gdfp	que
cousas	Scfp	cousa
preguntas	Vpi20s	preguntar
!	Q!	!

# text = —Contesta.
—	Q_	—
Contesta	V0m20s	contestar
.	Q.	.

# text = —Sabes de sobra que si.
—	Q_	—
Sabes	Vpi20s	saber
de sobra	Wn	de sobra
que	Cs	que
si	Wn	si
.	Q.	.

# text = —Entón queda comigo esta noite.
—	Q_	—
Entón	Wn	entón
queda	V0m20s	quedar
comigo	Rtp1as	comigo
esta	Edfs	este
noite	Scfs	noite
.	Q.	.

# text = —Non podo, espérame meu irmán.
—	Q_	—
Non	Wn	non
podo	Vpi10s	poder
,	Q,	,
espera	Vpi30s	esperar
me	Raa1as	me
meu	Md1sms	meu
irmán	Scms	irmán
.	Q.	.

# text = —Que espere.
—	Q_	—
Que	Cs	que
espere	Vps30s	esperar
.	Q.	.

# text = Bicouna na fronte e ela deixouse abrazar.
Bicou	Vei30s	bicar
na	Raa3fs	o
en	P	en
a	Ddfs	o
fronte	Scfs	fronte
e	Cc	e
ela	Rtn3fs	el
deixou	Vei30s	deixar
se	Rao3aa	se
abrazar	V0f000	abrazar
.	Q.	.

# text = Cheiráballe o pelo a loureiro.
Cheiraba	Vii30s	cheirar
lle	Rad3as	lle
o	Ddms	o
pelo	Scms	pelo
a	P	a
loureiro	Scms	loureiro
.	Q.	.

# text = Tremíanlle as pernas e secóuselle a boca.
Tremían	Vii30p	tremer
lle	Rad3as	lle
as	Ddfp	o
pernas	Scfp	perna
e	Cc	e
secou	Vei30s	secar
se	Rao3aa	se
lle	Rad3as	lle
a	Ddfs	o
boca	Scfs	boca
.	Q.	.

# text = Enchéronselle os ollos de auga.
Encheron	Vei30p	encher
se	Rao3aa	se
lle	Rad3as	lle
os	Ddmp	o
ollos	Scmp	ollo
de	P	de
auga	Scfs	auga
.	Q.	.

# text = Escapóuselle un sorriso.
Escapou	Vei30s	escapar
se	Rao3aa	se
lle	Rad3as	lle
un	Dims	un
sorriso	Scms	sorriso
.	Q.	.

# text = Quitoulle a carta das mans e rachouna en catro anacos.
Quitou	Vei30s	quitar
lle	Rad3as	lle
a	Ddfs	o
carta	Scfs	carta
de	P	de
as	Ddfp	o
mans	Scfp	man
e	Cc	e
rachou	Vei30s	rachar
na	Raa3fs	o
en	P	en
catro	Ncdmp	catro
anacos	Scmp	anaco
.	Q.	.

# text = Deullo todo e non lle pediu nada a cambio.
Deu	Vei30s	dar
lle	Rad3as	lle
o	Raa3ms	o
todo	Inms	todo
e	Cc	e
non	Wn	non
lle	Rad3as	lle
pediu	Vei30s	pedir
nada	Inns	nada
a cambio	Wn	a cambio
.	Q.	.

# text = Tróuxollas envoltas nun pano.
Trouxo	Vei30s	traer
lle	Rad3as	lle
as	Raa3fp	o
envoltas	V0p0fp	envolver
en	P	en
un	Dims	un
pano	Scms	pano
.	Q.	.

# text = Díxonolo moi serio, coma quen le unha sentenza.
Dixo	Vei30s	dicir
nos	Rad1ap	nos
lo	Raa3ms	o
moi	Wm	moito
serio	A0ms	serio
,	Q,	,
coma	Cs	coma
quen	Tnas	quen
le	Vpi30s	ler
unha	Difs	un
sentenza	Scfs	sentenza
.	Q.	.

# text = —Que ninguén se mova!
—	Q_	—
Que	Cs	que
ninguén	Inas	ninguén
se	Rao3aa	se
mova	Vps30s	mover
!	Q!	!

# text = —Soltade as armas e deitádevos no chan.
—	Q_	—
Soltade	V0m20p	soltar
as	Ddfp	o
armas	Scfp	arma
e	Cc	e
deitade	V0m20p	deitar
vos	Raf2ap	vos
en	P	en
o	Ddms	o
chan	Scms	chan
.	Q.	.

# text = —Non dispares, son eu!
—	Q_	—
Non	Wn	non
dispares	Vps20s	disparar
,	Q,	,
son	Vpi10s	ser
eu	Rtn1as	eu
!	Q!	!

# text = —Corre, Uxío, corre!
—	Q_	—
Corre	V0m20s	correr
,	Q,	,
Uxío	Spm0	Uxío
,	Q,	,
corre	V0m20s	correr
!	Q!	!

# text = —Agárrate forte e non mires para abaixo.
—	Q_	—
Agarra	V0m20s	agarrar
te	Raf2as	te
forte	Wn	forte
e	Cc	e
non	Wn	non
mires	Vps20s	mirar
para	P	para
abaixo	Wn	abaixo
.	Q.	.

# text = —Socorro, axudádeme!
—	Q_	—
Socorro	Scms	socorro
,	Q,	,
axudade	V0m20p	axudar
me	Raa1as	me
!	Q!	!

# text = —Xa te teño, tranquila.
—	Q_	—
Xa	Wn	xa
te	Raa2fs	te
teño	Vpi10s	ter
,	Q,	,
tranquila	A0fs	tranquilo
.	Q.	.

# text = —Fuches ti quen avisou a garda?
—	Q_	—
Fuches	Vei20s	ser
ti	Rtn2as	ti
quen	Tnas	quen
avisou	Vei30s	avisar
a	Ddfs	o
garda	Scfs	garda
?	Q?	?

# text = —Fostes uns covardes.
—	Q_	—
Fostes	Vei20p	ser
uns	Dimp	un
covardes	Scmp	covarde
.	Q.	.

# text = —Fostes ao monte sen permiso e agora pagarédelo.
—	Q_	—
Fostes	Vei20p	ir
a	P	a
o	Ddms	o
monte	Scms	monte
sen	P	sen
permiso	Scms	permiso
e	Cc	e
agora	Wn	agora
pagaredes	Vfi20p	pagar
lo	Raa3ms	o
.	Q.	.

# text = —Vós non sabedes o que é a fame.
—	Q_	—
Vós	Rtn2ap	vós
non	Wn	non
sabedes	Vpi20p	saber
o	Ddms	o
que	Tnms	que
é	Vpi30s	ser
a	Ddfs	o
fame	Scfs	fame
.	Q.	.

# text = —Éche ben certo.
—	Q_	—
É	Vpi30s	ser
che	Rad2as	che
ben	Wm	ben
certo	A0ms	certo
.	Q.	.

# text = —Non che sei, filliño, eu xa non che estou para esas cousas.
—	Q_	—
Non	Wn	non
che	Rad2as	che
sei	Vpi10s	saber
,	Q,	,
filliño	Scms	fillo
,	Q,	,
eu	Rtn1as	eu
xa	Wn	xa
non	Wn	non
che	Rad2as	che
estou	Vpi10s	estar
para	P	para
esas	Edfp	ese
cousas	Scfp	cousa
.	Q.	.

# text = —Évos unha historia ben triste.
—	Q_	—
É	Vpi30s	ser
vos	Rad2ap	vos
unha	Difs	un
historia	Scfs	historia
ben	Wm	ben
triste	A0fs	triste
.	Q.	.

# text = —Mira ti por onde!
—	Q_	—
Mira	V0m20s	mirar
ti	Rtn2as	ti
por	P	por
onde	Wg	onde
!	Q!	!

# text = —Ai, miña nai, que desgraza!
—	Q_	—
Ai	Y	ai
,	Q,	,
miña	Md1sfs	meu
nai	Scfs	nai
,	Q,	,
que	Gdfs	que
desgraza	Scfs	desgraza
!	Q!	!

# text = —Cala, muller, que non é para tanto.
—	Q_	—
Cala	V0m20s	calar
,	Q,	,
muller	Scfs	muller
,	Q,	,
que	Cs	que
non	Wn	non
é	Vpi30s	ser
para	P	para
tanto	Inms	tanto
.	Q.	.

# text = —Vaia, home, xa era hora.
—	Q_	—
Vaia	Y	vaia
,	Q,	,
home	Y	home
,	Q,	,
xa	Wn	xa
era	Vii30s	ser
hora	Scfs	hora
.	Q.	.

# text = —Ben, imos alá.
—	Q_	—
Ben	Wn	ben
,	Q,	,
imos	Vpi10p	ir
alá	Wn	alá
.	Q.	.

# text = Se o soubese antes, non vendería a casa.
Se	Cs	se
o	Raa3ms	o
soubese	Ves30s	saber
antes	Wn	antes
,	Q,	,
non	Wn	non
vendería	Vci30s	vender
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Por moito que o intentase, non conseguía esquecela.
Por moito que	Cs	por moito que
o	Raa3ms	o
intentase	Ves30s	intentar
,	Q,	,
non	Wn	non
conseguía	Vii30s	conseguir
esquecer	V0f000	esquecer
la	Raa3fs	o
.	Q.	.

# text = Canto máis o pensaba, menos o entendía.
Canto	Wr	canto
máis	Wn	máis
o	Raa3ms	o
pensaba	Vii30s	pensar
,	Q,	,
menos	Wn	menos
o	Raa3ms	o
entendía	Vii30s	entender
.	Q.	.

# text = Xa non lle quedaba nada que perder.
Xa	Wn	xa
non	Wn	non
lle	Rad3as	lle
quedaba	Vii30s	quedar
nada	Inns	nada
que	Tnms	que
perder	V0f000	perder
.	Q.	.

# text = Ninguén soubo nunca que foi del.
Ninguén	Inas	ninguén
soubo	Vei30s	saber
nunca	Wn	nunca
que	Gnaa	que
foi	Vei30s	ser
de	P	de
el	Rtp3ms	el
.	Q.	.

# text = Hai quen di que embarcou para Cuba.
Hai	Vpi30s	haber
quen	Tnas	quen
di	Vpi30s	dicir
que	Cs	que
embarcou	Vei30s	embarcar
para	P	para
Cuba	Sp00	Cuba
.	Q.	.

# text = Outros contan que o viron pedindo nas feiras.
Outros	Inmp	outro
contan	Vpi30p	contar
que	Cs	que
o	Raa3ms	o
viron	Vei30p	ver
pedindo	V0x000	pedir
en	P	en
as	Ddfp	o
feiras	Scfp	feira
.	Q.	.

# text = O certo é que a casa segue pechada.
O	Ddms	o
certo	A0ms	certo
é	Vpi30s	ser
que	Cs	que
a	Ddfs	o
casa	Scfs	casa
segue	Vpi30s	seguir
pechada	V0p0fs	pechar
.	Q.	.

