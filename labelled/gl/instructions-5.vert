# Model-written and model-labelled.

# text = Co lume baixo, remexe a crema ata que espese.
Con	P	con
o	Ddms	o
lume	Scms	lume
baixo	A0ms	baixo
,	Q,	,
remexe	V0m20s	remexer
a	Ddfs	o
crema	Scfs	crema
ata	P	ata
que	Cs	que
espese	Vps30s	espesar
.	Q.	.

# text = Pasados dez minutos, destapa a cazola e proba de sal.
Pasados	V0p0mp	pasar
dez	Ncdmp	dez
minutos	Scmp	minuto
,	Q,	,
destapa	V0m20s	destapar
a	Ddfs	o
cazola	Scfs	cazola
e	Cc	e
proba	V0m20s	probar
de	P	de
sal	Scms	sal
.	Q.	.

# text = Á parte, bate as claras e incorpóraas aos poucos.
A a parte	Wn	a a parte
,	Q,	,
bate	V0m20s	bater
as	Ddfp	o
claras	Scfp	clara
e	Cc	e
incorpora	V0m20s	incorporar
as	Raa3fp	o
a os poucos	Wn	a os poucos
.	Q.	.

# text = Nunha tixola ampla, doura os anacos de coello e retíraos.
En	P	en
unha	Difs	un
tixola	Scfs	tixola
ampla	A0fs	amplo
,	Q,	,
doura	V0m20s	dourar
os	Ddmp	o
anacos	Scmp	anaco
de	P	de
coello	Scms	coello
e	Cc	e
retira	V0m20s	retirar
os	Raa3mp	o
.	Q.	.

# text = A continuación, rala a casca do limón e espreme o zume.
A continuación	Wn	a continuación
,	Q,	,
rala	V0m20s	ralar
a	Ddfs	o
casca	Scfs	casca
de	P	de
o	Ddms	o
limón	Scms	limón
e	Cc	e
espreme	V0m20s	espremer
o	Ddms	o
zume	Scms	zume
.	Q.	.

# text = Se queda moi espeso, engade un chisco de leite.
Se	Cs	se
queda	Vpi30s	quedar
moi	Wm	moito
espeso	A0ms	espeso
,	Q,	,
engade	V0m20s	engadir
un	Dims	un
chisco	Scms	chisco
de	P	de
leite	Scms	leite
.	Q.	.

# text = Cando ferva, escuma o caldo e baixa o lume.
Cando	Wr	cando
ferva	Vps30s	ferver
,	Q,	,
escuma	V0m20s	escumar
o	Ddms	o
caldo	Scms	caldo
e	Cc	e
baixa	V0m20s	baixar
o	Ddms	o
lume	Scms	lume
.	Q.	.

# text = Logo estira a masa, pícaa cun garfo e píntaa con ovo.
Logo	Wn	logo
estira	V0m20s	estirar
a	Ddfs	o
masa	Scfs	masa
,	Q,	,
pica	V0m20s	picar
a	Raa3fs	o
con	P	con
un	Dims	un
garfo	Scms	garfo
e	Cc	e
pinta	V0m20s	pintar
a	Raa3fs	o
con	P	con
ovo	Scms	ovo
.	Q.	.

# text = Por último, espolvorea azucre e deixa arrefriar.
Por	P	por
último	A0ms	último
,	Q,	,
espolvorea	V0m20s	espolvorear
azucre	Scms	azucre
e	Cc	e
deixa	V0m20s	deixar
arrefriar	V0f000	arrefriar
.	Q.	.

# text = Na véspera, pon as fabas a remollo.
En	P	en
a	Ddfs	o
véspera	Scfs	véspera
,	Q,	,
pon	V0m20s	poñer
as	Ddfp	o
fabas	Scfp	faba
a	P	a
remollo	Scms	remollo
.	Q.	.

# text = Sen abrir o forno, sobe a temperatura e gratina cinco minutos.
Sen	P	sen
abrir	V0f000	abrir
o	Ddms	o
forno	Scms	forno
,	Q,	,
sobe	V0m20s	subir
a	Ddfs	o
temperatura	Scfs	temperatura
e	Cc	e
gratina	V0m20s	gratinar
cinco	Ncdmp	cinco
minutos	Scmp	minuto
.	Q.	.

# text = Xa na mesa, rega o peixe coa allada.
Xa	Wn	xa
en	P	en
a	Ddfs	o
mesa	Scfs	mesa
,	Q,	,
rega	V0m20s	regar
o	Ddms	o
peixe	Scms	peixe
con	P	con
a	Ddfs	o
allada	Scfs	allada
.	Q.	.

# text = Lava os grelos, trocéaos e escáldaos un minuto.
Lava	V0m20s	lavar
os	Ddmp	o
grelos	Scmp	grelo
,	Q,	,
trocea	V0m20s	trocear
os	Raa3mp	o
e	Cc	e
escalda	V0m20s	escaldar
os	Raa3mp	o
un	Ncdms	un
minuto	Scms	minuto
.	Q.	.

# text = Tosta as améndoas e machúcaas no morteiro.
Tosta	V0m20s	tostar
as	Ddfp	o
améndoas	Scfp	améndoa
e	Cc	e
machuca	V0m20s	machucar
as	Raa3fp	o
en	P	en
o	Ddms	o
morteiro	Scms	morteiro
.	Q.	.

# text = Unta o molde con manteiga e enfaríñao.
Unta	V0m20s	untar
o	Ddms	o
molde	Scms	molde
con	P	con
manteiga	Scfs	manteiga
e	Cc	e
enfariña	V0m20s	enfariñar
o	Raa3ms	o
.	Q.	.

# text = O cociñeiro tosta o pan, frega un allo e serve decontado.
O	Ddms	o
cociñeiro	Scms	cociñeiro
tosta	Vpi30s	tostar
o	Ddms	o
pan	Scms	pan
,	Q,	,
frega	Vpi30s	fregar
un	Dims	un
allo	Scms	allo
e	Cc	e
serve	Vpi30s	servir
decontado	Wn	decontado
.	Q.	.

# text = Miña avoa amasa, deixa levedar e coce no forno de pedra.
Miña	Md1sfs	meu
avoa	Scfs	avó
amasa	Vpi30s	amasar
,	Q,	,
deixa	Vpi30s	deixar
levedar	V0f000	levedar
e	Cc	e
coce	Vpi30s	cocer
en	P	en
o	Ddms	o
forno	Scms	forno
de	P	de
pedra	Scfs	pedra
.	Q.	.

# text = Este aparello tritura, pica e monta nata.
Este	Edms	este
aparello	Scms	aparello
tritura	Vpi30s	triturar
,	Q,	,
pica	Vpi30s	picar
e	Cc	e
monta	Vpi30s	montar
nata	Scfs	nata
.	Q.	.

# text = Se a roda perde aire, desmonta a cámara e localiza o furado.
Se	Cs	se
a	Ddfs	o
roda	Scfs	roda
perde	Vpi30s	perder
aire	Scms	aire
,	Q,	,
desmonta	V0m20s	desmontar
a	Ddfs	o
cámara	Scfs	cámara
e	Cc	e
localiza	V0m20s	localizar
o	Ddms	o
furado	Scms	furado
.	Q.	.

# text = Cunha chave inglesa, afrouxa a porca e saca a arandela.
Con	P	con
unha	Difs	un
chave	Scfs	chave
inglesa	A0fs	inglés
,	Q,	,
afrouxa	V0m20s	afrouxar
a	Ddfs	o
porca	Scfs	porca
e	Cc	e
saca	V0m20s	sacar
a	Ddfs	o
arandela	Scfs	arandela
.	Q.	.

# text = Antes de furar, mide ben e marca os puntos cun lapis.
Antes	Wn	antes
de	P	de
furar	V0f000	furar
,	Q,	,
mide	V0m20s	medir
ben	Wn	ben
e	Cc	e
marca	V0m20s	marcar
os	Ddmp	o
puntos	Scmp	punto
con	P	con
un	Dims	un
lapis	Scms	lapis
.	Q.	.

# text = Despois encaixa os andeis e aperta os parafusos.
Despois	Wn	despois
encaixa	V0m20s	encaixar
os	Ddmp	o
andeis	Scmp	andel
e	Cc	e
aperta	V0m20s	apertar
os	Ddmp	o
parafusos	Scmp	parafuso
.	Q.	.

# text = Para maior seguridade, fixa o moble á parede.
Para	P	para
maior	Acfs	maior
seguridade	Scfs	seguridade
,	Q,	,
fixa	V0m20s	fixar
o	Ddms	o
moble	Scms	moble
a	P	a
a	Ddfs	o
parede	Scfs	parede
.	Q.	.

# text = Coa corrente cortada, pela os cables e empálmaos.
Con	P	con
a	Ddfs	o
corrente	Scfs	corrente
cortada	V0p0fs	cortar
,	Q,	,
pela	V0m20s	pelar
os	Ddmp	o
cables	Scmp	cable
e	Cc	e
empalma	V0m20s	empalmar
os	Raa3mp	o
.	Q.	.

# text = Se o radiador non quenta, púrgao.
Se	Cs	se
o	Ddms	o
radiador	Scms	radiador
non	Wn	non
quenta	Vpi30s	quentar
,	Q,	,
purga	V0m20s	purgar
o	Raa3ms	o
.	Q.	.

# text = Unha vez seca a cola, lima os bordos e verniza.
Unha vez	Wn	unha vez
seca	A0fs	seco
a	Ddfs	o
cola	Scfs	cola
,	Q,	,
lima	V0m20s	limar
os	Ddmp	o
bordos	Scmp	bordo
e	Cc	e
verniza	V0m20s	vernizar
.	Q.	.

# text = En febreiro, poda as roseiras e fertiliza a terra.
En	P	en
febreiro	Scms	febreiro
,	Q,	,
poda	V0m20s	podar
as	Ddfp	o
roseiras	Scfp	roseira
e	Cc	e
fertiliza	V0m20s	fertilizar
a	Ddfs	o
terra	Scfs	terra
.	Q.	.

# text = No verán rega á tardiña e arrinca as herbas malas.
En	P	en
o	Ddms	o
verán	Scms	verán
rega	V0m20s	regar
a	P	a
a	Ddfs	o
tardiña	Scfs	tardiña
e	Cc	e
arrinca	V0m20s	arrincar
as	Ddfp	o
herbas	Scfp	herba
malas	A0fp	malo
.	Q.	.

# text = Se ves pulgón, pulveriza auga con xabón.
Se	Cs	se
ves	Vpi20s	ver
pulgón	Scms	pulgón
,	Q,	,
pulveriza	V0m20s	pulverizar
auga	Scfs	auga
con	P	con
xabón	Scms	xabón
.	Q.	.

# text = O xardineiro cava, sacha e transplanta os gromos.
O	Ddms	o
xardineiro	Scms	xardineiro
cava	Vpi30s	cavar
,	Q,	,
sacha	Vpi30s	sachar
e	Cc	e
transplanta	Vpi30s	transplantar
os	Ddmp	o
gromos	Scmp	gromo
.	Q.	.

# text = Na rotonda, colle a segunda saída e continúa recto.
En	P	en
a	Ddfs	o
rotonda	Scfs	rotonda
,	Q,	,
colle	V0m20s	coller
a	Ddfs	o
segunda	Nodfs	segundo
saída	Scfs	saída
e	Cc	e
continúa	V0m20s	continuar
recto	Wn	recto
.	Q.	.

# text = Pasada a gasolineira, cruza a ponte e aparca onde poidas.
Pasada	V0p0fs	pasar
a	Ddfs	o
gasolineira	Scfs	gasolineira
,	Q,	,
cruza	V0m20s	cruzar
a	Ddfs	o
ponte	Scfs	ponte
e	Cc	e
aparca	V0m20s	aparcar
onde	Wr	onde
poidas	Vps20s	poder
.	Q.	.

# text = Ao final do paseo, torce á dereita e pregunta no quiosco.
A	P	a
o	Ddms	o
final	Scms	final
de	P	de
o	Ddms	o
paseo	Scms	paseo
,	Q,	,
torce	V0m20s	torcer
a	P	a
a	Ddfs	o
dereita	Scfs	dereita
e	Cc	e
pregunta	V0m20s	preguntar
en	P	en
o	Ddms	o
quiosco	Scms	quiosco
.	Q.	.

# text = Desde alí, baixa polo carreiro e bordea a lagoa.
Desde	P	desde
alí	Wn	alí
,	Q,	,
baixa	V0m20s	baixar
por	P	por
lo	Ddms	o
carreiro	Scms	carreiro
e	Cc	e
bordea	V0m20s	bordear
a	Ddfs	o
lagoa	Scfs	lagoa
.	Q.	.

# text = O sendeiro baixa ata o muíño e bordea un souto.
O	Ddms	o
sendeiro	Scms	sendeiro
baixa	Vpi30s	baixar
ata	P	ata
o	Ddms	o
muíño	Scms	muíño
e	Cc	e
bordea	Vpi30s	bordear
un	Dims	un
souto	Scms	souto
.	Q.	.

# text = Se te perdes, chama e vou por ti.
Se	Cs	se
te	Raf2as	te
perdes	Vpi20s	perder
,	Q,	,
chama	V0m20s	chamar
e	Cc	e
vou	Vpi10s	ir
por	P	por
ti	Rtp2as	ti
.	Q.	.

# text = Na pantalla de inicio, toca a icona da engrenaxe.
En	P	en
a	Ddfs	o
pantalla	Scfs	pantalla
de	P	de
inicio	Scms	inicio
,	Q,	,
toca	V0m20s	tocar
a	Ddfs	o
icona	Scfs	icona
de	P	de
a	Ddfs	o
engrenaxe	Scfs	engrenaxe
.	Q.	.

# text = Despois marca a caixa e acepta as condicións.
Despois	Wn	despois
marca	V0m20s	marcar
a	Ddfs	o
caixa	Scfs	caixa
e	Cc	e
acepta	V0m20s	aceptar
as	Ddfp	o
condicións	Scfp	condición
.	Q.	.

# text = Se non lembras a clave, solicita unha nova.
Se	Cs	se
non	Wn	non
lembras	Vpi20s	lembrar
a	Ddfs	o
clave	Scfs	clave
,	Q,	,
solicita	V0m20s	solicitar
unha	Difs	un
nova	A0fs	novo
.	Q.	.

# text = Para saír, pulsa calquera tecla.
Para	P	para
saír	V0f000	saír
,	Q,	,
pulsa	V0m20s	pulsar
calquera	Idfs	calquera
tecla	Scfs	tecla
.	Q.	.

# text = No panel lateral, filtra por data e ordena os resultados.
En	P	en
o	Ddms	o
panel	Scms	panel
lateral	A0ms	lateral
,	Q,	,
filtra	V0m20s	filtrar
por	P	por
data	Scfs	data
e	Cc	e
ordena	V0m20s	ordenar
os	Ddmp	o
resultados	Scmp	resultado
.	Q.	.

# text = Agora copia a ligazón e pégaa no navegador.
Agora	Wn	agora
copia	V0m20s	copiar
a	Ddfs	o
ligazón	Scfs	ligazón
e	Cc	e
pega	V0m20s	pegar
a	Raa3fs	o
en	P	en
o	Ddms	o
navegador	Scms	navegador
.	Q.	.

# text = Cando acabe a descarga, descomprime o arquivo e executa o instalador.
Cando	Wr	cando
acabe	Vps30s	acabar
a	Ddfs	o
descarga	Scfs	descarga
,	Q,	,
descomprime	V0m20s	descomprimir
o	Ddms	o
arquivo	Scms	arquivo
e	Cc	e
executa	V0m20s	executar
o	Ddms	o
instalador	Scms	instalador
.	Q.	.

# text = Se o erro persiste, contacta co servizo técnico.
Se	Cs	se
o	Ddms	o
erro	Scms	erro
persiste	Vpi30s	persistir
,	Q,	,
contacta	V0m20s	contactar
con	P	con
o	Ddms	o
servizo	Scms	servizo
técnico	A0ms	técnico
.	Q.	.

# text = Por precaución, cifra o disco e activa o bloqueo automático.
Por	P	por
precaución	Scfs	precaución
,	Q,	,
cifra	V0m20s	cifrar
o	Ddms	o
disco	Scms	disco
e	Cc	e
activa	V0m20s	activar
o	Ddms	o
bloqueo	Scms	bloqueo
automático	A0ms	automático
.	Q.	.

# text = O programa cifra os datos e xera unha clave aleatoria.
O	Ddms	o
programa	Scms	programa
cifra	Vpi30s	cifrar
os	Ddmp	o
datos	Scmp	dato
e	Cc	e
xera	Vpi30s	xerar
unha	Difs	un
clave	Scfs	clave
aleatoria	A0fs	aleatorio
.	Q.	.

# text = Amplía a imaxe e recorta o que sobre.
Amplía	V0m20s	ampliar
a	Ddfs	o
imaxe	Scfs	imaxe
e	Cc	e
recorta	V0m20s	recortar
o	Ddms	o
que	Tnms	que
sobre	Vps30s	sobrar
.	Q.	.

# text = Amplía o teu vocabulario con estes xogos.
Amplía	V0m20s	ampliar
o	Ddms	o
teu	Md2sms	teu
vocabulario	Scms	vocabulario
con	P	con
estes	Edmp	este
xogos	Scmp	xogo
.	Q.	.

# text = Amplía o Goberno o prazo das axudas.
Amplía	Vpi30s	ampliar
o	Ddms	o
Goberno	Spms	Goberno
o	Ddms	o
prazo	Scms	prazo
de	P	de
as	Ddfp	o
axudas	Scfp	axuda
.	Q.	.

# text = Escanea o código e consulta a carta.
Escanea	V0m20s	escanear
o	Ddms	o
código	Scms	código
e	Cc	e
consulta	V0m20s	consultar
a	Ddfs	o
carta	Scfs	carta
.	Q.	.

# text = Consulta gratuíta para novos clientes
Consulta	Scfs	consulta
gratuíta	A0fs	gratuíto
para	P	para
novos	A0mp	novo
clientes	Scmp	cliente

# text = Descarga de facturas
Descarga	Scfs	descarga
de	P	de
facturas	Scfp	factura

# text = Descarga a guía e lévaa no móbil.
Descarga	V0m20s	descargar
a	Ddfs	o
guía	Scfs	guía
e	Cc	e
leva	V0m20s	levar
a	Raa3fs	o
en	P	en
o	Ddms	o
móbil	Scms	móbil
.	Q.	.

# text = Reserva natural de acceso restrinxido
Reserva	Scfs	reserva
natural	A0fs	natural
de	P	de
acceso	Scms	acceso
restrinxido	A0ms	restrinxido

# text = Se vés en agosto, reserva con tempo.
Se	Cs	se
vés	Vpi20s	vir
en	P	en
agosto	Scms	agosto
,	Q,	,
reserva	V0m20s	reservar
con	P	con
tempo	Scms	tempo
.	Q.	.

# text = Busca avanzada
Busca	Scfs	busca
avanzada	A0fs	avanzado

# text = Copia de seguridade semanal
Copia	Scfs	copia
de	P	de
seguridade	Scfs	seguridade
semanal	A0fs	semanal

# text = Recarga do bono de transporte
Recarga	Scfs	recarga
de	P	de
o	Ddms	o
bono	Scms	bono
de	P	de
transporte	Scms	transporte

# text = Axuda e soporte técnico
Axuda	Scfs	axuda
e	Cc	e
soporte	Scms	soporte
técnico	A0ms	técnico

# text = Baixa voluntaria do servizo
Baixa	Scfs	baixa
voluntaria	A0fs	voluntario
de	P	de
o	Ddms	o
servizo	Scms	servizo

# text = Proba de esforzo
Proba	Scfs	proba
de	P	de
esforzo	Scms	esforzo

# text = Muda de roupa e calzado cómodo
Muda	Scfs	muda
de	P	de
roupa	Scfs	roupa
e	Cc	e
calzado	Scms	calzado
cómodo	A0ms	cómodo

# text = Pesca de baixura
Pesca	Scfs	pesca
de	P	de
baixura	Scfs	baixura

# text = Corte e confección
Corte	Scms	corte
e	Cc	e
confección	Scfs	confección

# text = Peche por vacacións
Peche	Scms	peche
por	P	por
vacacións	Scfp	vacación

# text = Axuste do volume
Axuste	Scms	axuste
de	P	de
o	Ddms	o
volume	Scms	volume

# text = Monte baixo e pasteiros
Monte	Scms	monte
baixo	A0ms	baixo
e	Cc	e
pasteiros	Scmp	pasteiro

# text = Monte primeiro as patas e despois o taboleiro.
Monte	Vps30s	montar
primeiro	Wn	primeiro
as	Ddfp	o
patas	Scfp	pata
e	Cc	e
despois	Wn	despois
o	Ddms	o
taboleiro	Scms	taboleiro
.	Q.	.

# text = Axuste o cinto e incline o respaldo.
Axuste	Vps30s	axustar
o	Ddms	o
cinto	Scms	cinto
e	Cc	e
incline	Vps30s	inclinar
o	Ddms	o
respaldo	Scms	respaldo
.	Q.	.

# text = Corte o subministro antes de manipular a caldeira.
Corte	Vps30s	cortar
o	Ddms	o
subministro	Scms	subministro
antes	Wn	antes
de	P	de
manipular	V0f000	manipular
a	Ddfs	o
caldeira	Scfs	caldeira
.	Q.	.

# text = Axite o frasco e dilúa o contido en auga morna.
Axite	Vps30s	axitar
o	Ddms	o
frasco	Scms	frasco
e	Cc	e
dilúa	Vps30s	diluír
o	Ddms	o
contido	Scms	contido
en	P	en
auga	Scfs	auga
morna	A0fs	morno
.	Q.	.

# text = Trague a cápsula enteira, sen mastigala.
Trague	Vps30s	tragar
a	Ddfs	o
cápsula	Scfs	cápsula
enteira	A0fs	enteiro
,	Q,	,
sen	P	sen
mastigar	V0f000	mastigar
la	Raa3fs	o
.	Q.	.

# text = Se esquece unha toma, non duplique a seguinte.
Se	Cs	se
esquece	Vpi30s	esquecer
unha	Difs	un
toma	Scfs	toma
,	Q,	,
non	Wn	non
duplique	Vps30s	duplicar
a	Ddfs	o
seguinte	A0fs	seguinte
.	Q.	.

# text = Manteña o envase pechado e protéxao da humidade.
Manteña	Vps30s	manter
o	Ddms	o
envase	Scms	envase
pechado	V0p0ms	pechar
e	Cc	e
protexa	Vps30s	protexer
o	Raa3ms	o
de	P	de
a	Ddfs	o
humidade	Scfs	humidade
.	Q.	.

# text = Incline a cabeza cara atrás e instile dúas pingas.
Incline	Vps30s	inclinar
a	Ddfs	o
cabeza	Scfs	cabeza
cara	P	cara
atrás	Wn	atrás
e	Cc	e
instile	Vps30s	instilar
dúas	Ncdfp	dous
pingas	Scfp	pinga
.	Q.	.

# text = Ante calquera dúbida, diríxase ao persoal de enfermaría.
Ante	P	ante
calquera	Idfs	calquera
dúbida	Scfs	dúbida
,	Q,	,
dirixa	Vps30s	dirixir
se	Rao3aa	se
a	P	a
o	Ddms	o
persoal	Scms	persoal
de	P	de
enfermaría	Scfs	enfermaría
.	Q.	.

# text = Cubra o impreso, asíneo e entrégueo no rexistro.
Cubra	Vps30s	cubrir
o	Ddms	o
impreso	Scms	impreso
,	Q,	,
asine	Vps30s	asinar
o	Raa3ms	o
e	Cc	e
entregue	Vps30s	entregar
o	Raa3ms	o
en	P	en
o	Ddms	o
rexistro	Scms	rexistro
.	Q.	.

# text = Ao oír o sinal, deixe a súa mensaxe.
A	P	a
o	Ddms	o
oír	V0f000	oír
o	Ddms	o
sinal	Scms	sinal
,	Q,	,
deixe	Vps30s	deixar
a	Ddfs	o
súa	Md3sfs	seu
mensaxe	Scfs	mensaxe
.	Q.	.

# text = Introduza a tarxeta e teclee o número secreto.
Introduza	Vps30s	introducir
a	Ddfs	o
tarxeta	Scfs	tarxeta
e	Cc	e
teclee	Vps30s	teclear
o	Ddms	o
número	Scms	número
secreto	A0ms	secreto
.	Q.	.

# text = Retire o precinto e enrosque a boquilla.
Retire	Vps30s	retirar
o	Ddms	o
precinto	Scms	precinto
e	Cc	e
enrosque	Vps30s	enroscar
a	Ddfs	o
boquilla	Scfs	boquilla
.	Q.	.

# text = Desenchufe o ferro e baleire o depósito.
Desenchufe	Vps30s	desenchufar
o	Ddms	o
ferro	Scms	ferro
e	Cc	e
baleire	Vps30s	baleirar
o	Ddms	o
depósito	Scms	depósito
.	Q.	.

# text = Non force a pechadura nin golpee o cristal.
Non	Wn	non
force	Vps30s	forzar
a	Ddfs	o
pechadura	Scfs	pechadura
nin	Cc	nin
golpee	Vps30s	golpear
o	Ddms	o
cristal	Scms	cristal
.	Q.	.

# text = Sitúese detrás da liña e mire á cámara.
Sitúe	Vps30s	situar
se	Rao3aa	se
detrás	Wn	detrás
de	P	de
a	Ddfs	o
liña	Scfs	liña
e	Cc	e
mire	Vps30s	mirar
a	P	a
a	Ddfs	o
cámara	Scfs	cámara
.	Q.	.

# text = Abróchense os cintos e preguen as mesiñas.
Abrochen	Vps30p	abrochar
se	Rao3aa	se
os	Ddmp	o
cintos	Scmp	cinto
e	Cc	e
preguen	Vps30p	pregar
as	Ddfp	o
mesiñas	Scfp	mesa
.	Q.	.

# text = Teñan a bondade de apagar os teléfonos.
Teñan	Vps30p	ter
a	Ddfs	o
bondade	Scfs	bondade
de	P	de
apagar	V0f000	apagar
os	Ddmp	o
teléfonos	Scmp	teléfono
.	Q.	.

# text = Non se asomen nin tiren obxectos á vía.
Non	Wn	non
se	Rao3aa	se
asomen	Vps30p	asomar
nin	Cc	nin
tiren	Vps30p	tirar
obxectos	Scmp	obxecto
a	P	a
a	Ddfs	o
vía	Scfs	vía
.	Q.	.

# text = Pasen por aquí e collan un folleto.
Pasen	Vps30p	pasar
por	P	por
aquí	Wn	aquí
e	Cc	e
collan	Vps30p	coller
un	Dims	un
folleto	Scms	folleto
.	Q.	.

# text = Abride o caderno e copiade o enunciado.
Abride	V0m20p	abrir
o	Ddms	o
caderno	Scms	caderno
e	Cc	e
copiade	V0m20p	copiar
o	Ddms	o
enunciado	Scms	enunciado
.	Q.	.

# text = Agora trocade os papeis e corrixídevos uns aos outros.
Agora	Wn	agora
trocade	V0m20p	trocar
os	Ddmp	o
papeis	Scmp	papel
e	Cc	e
corrixide	V0m20p	corrixir
vos	Rad2ap	vos
uns	Inmp	un
a	P	a
os	Ddmp	o
outros	Inmp	outro
.	Q.	.

# text = Cando soe o chifre, saltade e tocade o chan.
Cando	Wr	cando
soe	Vps30s	soar
o	Ddms	o
chifre	Scms	chifre
,	Q,	,
saltade	V0m20p	saltar
e	Cc	e
tocade	V0m20p	tocar
o	Ddms	o
chan	Scms	chan
.	Q.	.

# text = Non corrades polos corredores nin empurredes.
Non	Wn	non
corrades	Vps20p	correr
por	P	por
los	Ddmp	o
corredores	Scmp	corredor
nin	Cc	nin
empurredes	Vps20p	empurrar
.	Q.	.

# text = Traédeme mañá a autorización asinada.
Traede	V0m20p	traer
me	Rad1as	me
mañá	Wn	mañá
a	Ddfs	o
autorización	Scfs	autorización
asinada	V0p0fs	asinar
.	Q.	.

# text = Sentade en círculo e pasádevos a pelota.
Sentade	V0m20p	sentar
en	P	en
círculo	Scms	círculo
e	Cc	e
pasade	V0m20p	pasar
vos	Rad2ap	vos
a	Ddfs	o
pelota	Scfs	pelota
.	Q.	.

# text = Le o texto e subliña os verbos.
Le	V0m20s	ler
o	Ddms	o
texto	Scms	texto
e	Cc	e
subliña	V0m20s	subliñar
os	Ddmp	o
verbos	Scmp	verbo
.	Q.	.

# text = Despois completa a táboa e xustifica a resposta.
Despois	Wn	despois
completa	V0m20s	completar
a	Ddfs	o
táboa	Scfs	táboa
e	Cc	e
xustifica	V0m20s	xustificar
a	Ddfs	o
resposta	Scfs	resposta
.	Q.	.

# text = En parellas, redacta un diálogo e represéntao.
En	P	en
parellas	Scfp	parella
,	Q,	,
redacta	V0m20s	redactar
un	Dims	un
diálogo	Scms	diálogo
e	Cc	e
representa	V0m20s	representar
o	Raa3ms	o
.	Q.	.

# text = Suma as dúas cantidades e resta o desconto.
Suma	V0m20s	sumar
as	Ddfp	o
dúas	Ncdfp	dous
cantidades	Scfp	cantidade
e	Cc	e
resta	V0m20s	restar
o	Ddms	o
desconto	Scms	desconto
.	Q.	.

# text = A suma dos ángulos dá cento oitenta graos.
A	Ddfs	o
suma	Scfs	suma
de	P	de
os	Ddmp	o
ángulos	Scmp	ángulo
dá	Vpi30s	dar
cento oitenta	Ncdmp	cento oitenta
graos	Scmp	grao
.	Q.	.

# text = Agora despexa a incógnita e simplifica.
Agora	Wn	agora
despexa	V0m20s	despexar
a	Ddfs	o
incógnita	Scfs	incógnita
e	Cc	e
simplifica	V0m20s	simplificar
.	Q.	.

# text = Traza unha recta que pase polos dous puntos.
Traza	V0m20s	trazar
unha	Difs	un
recta	Scfs	recta
que	Tnfs	que
pase	Vps30s	pasar
por	P	por
los	Ddmp	o
dous	Ncdmp	dous
puntos	Scmp	punto
.	Q.	.

# text = Inspira polo nariz, conta ata catro e solta o aire.
Inspira	V0m20s	inspirar
por	P	por
lo	Ddms	o
nariz	Scms	nariz
,	Q,	,
conta	V0m20s	contar
ata	P	ata
catro	Ncnmp	catro
e	Cc	e
solta	V0m20s	soltar
o	Ddms	o
aire	Scms	aire
.	Q.	.

# text = Coas costas rectas, flexiona os xeonllos e aguanta.
Con	P	con
as	Ddfp	o
costas	Scfp	costa
rectas	A0fp	recto
,	Q,	,
flexiona	V0m20s	flexionar
os	Ddmp	o
xeonllos	Scmp	xeonllo
e	Cc	e
aguanta	V0m20s	aguantar
.	Q.	.

# text = Logo xira o tronco e estira o brazo contrario.
Logo	Wn	logo
xira	V0m20s	xirar
o	Ddms	o
tronco	Scms	tronco
e	Cc	e
estira	V0m20s	estirar
o	Ddms	o
brazo	Scms	brazo
contrario	A0ms	contrario
.	Q.	.

# text = Se notas dor, para e descansa.
Se	Cs	se
notas	Vpi20s	notar
dor	Scfs	dor
,	Q,	,
para	V0m20s	parar
e	Cc	e
descansa	V0m20s	descansar
.	Q.	.

# text = Ao acabar, hidrátate e abrígate ben.
A	P	a
o	Ddms	o
acabar	V0f000	acabar
,	Q,	,
hidrata	V0m20s	hidratar
te	Raf2as	te
e	Cc	e
abriga	V0m20s	abrigar
te	Raf2as	te
ben	Wn	ben
.	Q.	.

# text = Non te agaches de golpe.
Non	Wn	non
te	Raf2as	te
agaches	Vps20s	agachar
de golpe	Wn	de golpe
.	Q.	.

# text = Non o frites demasiado, que amarga.
Non	Wn	non
o	Raa3ms	o
frites	Vps20s	fritir
demasiado	Wn	demasiado
,	Q,	,
que	Cs	que
amarga	Vpi30s	amargar
.	Q.	.

# text = Non lle deas ósos de polo á cadela.
Non	Wn	non
lle	Rad3as	lle
deas	Vps20s	dar
ósos	Scmp	óso
de	P	de
polo	Scms	polo
a	P	a
a	Ddfs	o
cadela	Scfs	cadela
.	Q.	.

# text = Non a metas na secadora, que encolle.
Non	Wn	non
a	Raa3fs	o
metas	Vps20s	meter
en	P	en
a	Ddfs	o
secadora	Scfs	secadora
,	Q,	,
que	Cs	que
encolle	Vpi30s	encoller
.	Q.	.

# text = Nunca compartas o teu contrasinal nin o anotes nun papel.
Nunca	Wn	nunca
compartas	Vps20s	compartir
o	Ddms	o
teu	Md2sms	teu
contrasinal	Scms	contrasinal
nin	Cc	nin
o	Raa3ms	o
anotes	Vps20s	anotar
en	P	en
un	Dims	un
papel	Scms	papel
.	Q.	.

# text = Se viaxas con nenos, leva algo para picar.
Se	Cs	se
viaxas	Vpi20s	viaxar
con	P	con
nenos	Scmp	neno
,	Q,	,
leva	V0m20s	levar
algo	Inns	algo
para	P	para
picar	V0f000	picar
.	Q.	.

# text = Se viaxa con nenos, leva sempre algo para picar porque os coñece ben.
Se	Cs	se
viaxa	Vpi30s	viaxar
con	P	con
nenos	Scmp	neno
,	Q,	,
leva	Vpi30s	levar
sempre	Wn	sempre
algo	Inns	algo
para	P	para
picar	V0f000	picar
porque	Cs	porque
os	Raa3mp	o
coñece	Vpi30s	coñecer
ben	Wn	ben
.	Q.	.

# text = Antes de asinar, revisa a letra pequena e compara prezos.
Antes	Wn	antes
de	P	de
asinar	V0f000	asinar
,	Q,	,
revisa	V0m20s	revisar
a	Ddfs	o
letra	Scfs	letra
pequena	A0fs	pequeno
e	Cc	e
compara	V0m20s	comparar
prezos	Scmp	prezo
.	Q.	.

# text = Este Nadal, agasalla cultura.
Este	Edms	este
Nadal	Spms	Nadal
,	Q,	,
agasalla	V0m20s	agasallar
cultura	Scfs	cultura
.	Q.	.

# text = Ti tamén, doa sangue e salva vidas.
Ti	Rtn2as	ti
tamén	Wn	tamén
,	Q,	,
doa	V0m20s	doar
sangue	Scms	sangue
e	Cc	e
salva	V0m20s	salvar
vidas	Scfp	vida
.	Q.	.

# text = Por un euro máis, dobra os teus datos.
Por	P	por
un	Ncdms	un
euro	Scms	euro
máis	Wm	máis
,	Q,	,
dobra	V0m20s	dobrar
os	Ddmp	o
teus	Md2smp	teu
datos	Scmp	dato
.	Q.	.

# text = Este verán desconecta, respira e goza.
Este	Edms	este
verán	Scms	verán
desconecta	V0m20s	desconectar
,	Q,	,
respira	V0m20s	respirar
e	Cc	e
goza	V0m20s	gozar
.	Q.	.

# text = Non agardes máis e matricúlate hoxe.
Non	Wn	non
agardes	Vps20s	agardar
máis	Wn	máis
e	Cc	e
matricula	V0m20s	matricular
te	Raf2as	te
hoxe	Wn	hoxe
.	Q.	.

# text = Se che gustou a receita, comenta e comparte.
Se	Cs	se
che	Rad2as	che
gustou	Vei30s	gustar
a	Ddfs	o
receita	Scfs	receita
,	Q,	,
comenta	V0m20s	comentar
e	Cc	e
comparte	V0m20s	compartir
.	Q.	.

# text = Séguenos nas redes e etiquétanos nas túas fotos.
Segue	V0m20s	seguir
nos	Raa1ap	nos
en	P	en
as	Ddfp	o
redes	Scfp	rede
e	Cc	e
etiqueta	V0m20s	etiquetar
nos	Raa1ap	nos
en	P	en
as	Ddfp	o
túas	Md2sfp	teu
fotos	Scfp	foto
.	Q.	.

# text = Anímate e apúntate ao obradoiro.
Anima	V0m20s	animar
te	Raf2as	te
e	Cc	e
apunta	V0m20s	apuntar
te	Raf2as	te
a	P	a
o	Ddms	o
obradoiro	Scms	obradoiro
.	Q.	.

# text = Separa o vidro, prega o cartón e esmaga as latas.
Separa	V0m20s	separar
o	Ddms	o
vidro	Scms	vidro
,	Q,	,
prega	V0m20s	pregar
o	Ddms	o
cartón	Scms	cartón
e	Cc	e
esmaga	V0m20s	esmagar
as	Ddfp	o
latas	Scfp	lata
.	Q.	.

# text = En caso de tormenta, afástate das árbores e busca refuxio.
En	P	en
caso	Scms	caso
de	P	de
tormenta	Scfs	tormenta
,	Q,	,
afasta	V0m20s	afastar
te	Raf2as	te
de	P	de
as	Ddfp	o
árbores	Scfp	árbore
e	Cc	e
busca	V0m20s	buscar
refuxio	Scms	refuxio
.	Q.	.

# text = Se alguén se atraganta, anímao a tusir.
Se	Cs	se
alguén	Inas	alguén
se	Rao3aa	se
atraganta	Vpi30s	atragantar
,	Q,	,
anima	V0m20s	animar
o	Raa3ms	o
a	P	a
tusir	V0f000	tusir
.	Q.	.

# text = Primeiro limpa a ferida e logo tápaa cunha gasa.
Primeiro	Wn	primeiro
limpa	V0m20s	limpar
a	Ddfs	o
ferida	Scfs	ferida
e	Cc	e
logo	Wn	logo
tapa	V0m20s	tapar
a	Raa3fs	o
con	P	con
unha	Difs	un
gasa	Scfs	gasa
.	Q.	.

# text = Ante unha queimadura, arrefría a pel baixo a billa.
Ante	P	ante
unha	Difs	un
queimadura	Scfs	queimadura
,	Q,	,
arrefría	V0m20s	arrefriar
a	Ddfs	o
pel	Scfs	pel
baixo	P	baixo
a	Ddfs	o
billa	Scfs	billa
.	Q.	.

# text = Pola noite, retira a maquillaxe e aplica o soro.
Por	P	por
la	Ddfs	o
noite	Scfs	noite
,	Q,	,
retira	V0m20s	retirar
a	Ddfs	o
maquillaxe	Scfs	maquillaxe
e	Cc	e
aplica	V0m20s	aplicar
o	Ddms	o
soro	Scms	soro
.	Q.	.

# text = Co cabelo húmido, peitea e seca ao aire.
Con	P	con
o	Ddms	o
cabelo	Scms	cabelo
húmido	A0ms	húmido
,	Q,	,
peitea	V0m20s	peitear
e	Cc	e
seca	V0m20s	secar
a	P	a
o	Ddms	o
aire	Scms	aire
.	Q.	.

# text = Enfía a agulla, fai un nó e cose polo revés.
Enfía	V0m20s	enfiar
a	Ddfs	o
agulla	Scfs	agulla
,	Q,	,
fai	V0m20s	facer
un	Dims	un
nó	Scms	nó
e	Cc	e
cose	V0m20s	coser
por	P	por
lo	Ddms	o
revés	Scms	revés
.	Q.	.

# text = Monta vinte puntos e tece catro voltas.
Monta	V0m20s	montar
vinte	Ncdmp	vinte
puntos	Scmp	punto
e	Cc	e
tece	V0m20s	tecer
catro	Ncdfp	catro
voltas	Scfp	volta
.	Q.	.

# text = Baralla as cartas e reparte sete a cada un.
Baralla	V0m20s	barallar
as	Ddfp	o
cartas	Scfp	carta
e	Cc	e
reparte	V0m20s	repartir
sete	Ncnfp	sete
a	P	a
cada un	Inms	cada un
.	Q.	.

# text = Se sacas un seis, tira outra vez.
Se	Cs	se
sacas	Vpi20s	sacar
un	Dims	un
seis	Ncnms	seis
,	Q,	,
tira	V0m20s	tirar
outra	Idfs	outro
vez	Scfs	vez
.	Q.	.

# text = Quen saca un seis tira outra vez.
Quen	Tnas	quen
saca	Vpi30s	sacar
un	Dims	un
seis	Ncnms	seis
tira	Vpi30s	tirar
outra	Idfs	outro
vez	Scfs	vez
.	Q.	.

# text = Gaña quen quede antes sen fichas.
Gaña	Vpi30s	gañar
quen	Tnas	quen
quede	Vps30s	quedar
antes	Wn	antes
sen	P	sen
fichas	Scfp	ficha
.	Q.	.

# text = Pisa o embrague, mete primeira e solta amodo.
Pisa	V0m20s	pisar
o	Ddms	o
embrague	Scms	embrague
,	Q,	,
mete	V0m20s	meter
primeira	Nonfs	primeiro
e	Cc	e
solta	V0m20s	soltar
amodo	Wn	amodo
.	Q.	.

# text = Antes de adiantar, mira polo espello e sinaliza.
Antes	Wn	antes
de	P	de
adiantar	V0f000	adiantar
,	Q,	,
mira	V0m20s	mirar
por	P	por
lo	Ddms	o
espello	Scms	espello
e	Cc	e
sinaliza	V0m20s	sinalizar
.	Q.	.

# text = O sensor reduce o consumo e avisa das fugas.
O	Ddms	o
sensor	Scms	sensor
reduce	Vpi30s	reducir
o	Ddms	o
consumo	Scms	consumo
e	Cc	e
avisa	Vpi30s	avisar
de	P	de
as	Ddfp	o
fugas	Scfp	fuga
.	Q.	.

# text = Xoán, pasa a vasoira e sacode a alfombra.
Xoán	Spm0	Xoán
,	Q,	,
pasa	V0m20s	pasar
a	Ddfs	o
vasoira	Scfs	vasoira
e	Cc	e
sacode	V0m20s	sacudir
a	Ddfs	o
alfombra	Scfs	alfombra
.	Q.	.

# text = Xoán pasa a vasoira e sacode a alfombra os sábados.
Xoán	Spm0	Xoán
pasa	Vpi30s	pasar
a	Ddfs	o
vasoira	Scfs	vasoira
e	Cc	e
sacode	Vpi30s	sacudir
a	Ddfs	o
alfombra	Scfs	alfombra
os	Ddmp	o
sábados	Scmp	sábado
.	Q.	.

# text = Filla, tende a roupa, que parou de chover.
Filla	Scfs	fillo
,	Q,	,
tende	V0m20s	tender
a	Ddfs	o
roupa	Scfs	roupa
,	Q,	,
que	Cs	que
parou	Vei30s	parar
de	P	de
chover	V0f000	chover
.	Q.	.

# text = Avoa, conta o do lobo outra vez.
Avoa	Scfs	avó
,	Q,	,
conta	V0m20s	contar
o	Ddms	o
de	P	de
o	Ddms	o
lobo	Scms	lobo
outra	Idfs	outro
vez	Scfs	vez
.	Q.	.

# text = Ti descansa, que xa frego eu.
Ti	Rtn2as	ti
descansa	V0m20s	descansar
,	Q,	,
que	Cs	que
xa	Wn	xa
frego	Vpi10s	fregar
eu	Rtn1as	eu
.	Q.	.

# text = Vostede firme aquí e non se preocupe.
Vostede	Rtn3as	vostede
firme	Vps30s	firmar
aquí	Wn	aquí
e	Cc	e
non	Wn	non
se	Rao3aa	se
preocupe	Vps30s	preocupar
.	Q.	.

# text = Mantívose firme ata o final.
Mantivo	Vei30s	manter
se	Rao3aa	se
firme	A0ms	firme
ata	P	ata
o	Ddms	o
final	Scms	final
.	Q.	.

# text = Ben, agora solta a corda pouco a pouco.
Ben	Wn	ben
,	Q,	,
agora	Wn	agora
solta	V0m20s	soltar
a	Ddfs	o
corda	Scfs	corda
pouco a pouco	Wn	pouco a pouco
.	Q.	.

# text = Anda, presta atención un momento.
Anda	V0m20s	andar
,	Q,	,
presta	V0m20s	prestar
atención	Scfs	atención
un	Dims	un
momento	Scms	momento
.	Q.	.

# text = Home, espera polo menos a que amenza.
Home	Y	home
,	Q,	,
espera	V0m20s	esperar
por lo menos	Wn	por o menos
a	P	a
que	Cs	que
amenza	Vps30s	amencer
.	Q.	.

# text = Se podes, trae unha manta de máis.
Se	Cs	se
podes	Vpi20s	poder
,	Q,	,
trae	V0m20s	traer
unha	Difs	un
manta	Scfs	manta
de	P	de
máis	Wn	máis
.	Q.	.

# text = Cando saias, bota o lixo e pecha con chave.
Cando	Wr	cando
saias	Vps20s	saír
,	Q,	,
bota	V0m20s	botar
o	Ddms	o
lixo	Scms	lixo
e	Cc	e
pecha	V0m20s	pechar
con	P	con
chave	Scfs	chave
.	Q.	.

# text = E sobre todo, confía no teu criterio.
E	Cc	e
sobre	P	sobre
todo	Inms	todo
,	Q,	,
confía	V0m20s	confiar
en	P	en
o	Ddms	o
teu	Md2sms	teu
criterio	Scms	criterio
.	Q.	.

# text = Se non che vale, cámbiao ou devólveo.
Se	Cs	se
non	Wn	non
che	Rad2as	che
vale	Vpi30s	valer
,	Q,	,
cambia	V0m20s	cambiar
o	Raa3ms	o
ou	Cc	ou
devolve	V0m20s	devolver
o	Raa3ms	o
.	Q.	.

# text = Se che piden o recibo, ensínallelo.
Se	Cs	se
che	Rad2as	che
piden	Vpi30p	pedir
o	Ddms	o
recibo	Scms	recibo
,	Q,	,
ensina	V0m20s	ensinar
lles	Rad3ap	lle
lo	Raa3ms	o
.	Q.	.

# text = As tesoiras, déixaas onde estaban.
As	Ddfp	o
tesoiras	Scfp	tesoira
,	Q,	,
deixa	V0m20s	deixar
as	Raa3fp	o
onde	Wr	onde
estaban	Vii30p	estar
.	Q.	.

# text = Iso pregúntallo ao xefe.
Iso	Enns	ese
pregunta	V0m20s	preguntar
lle	Rad3ms	lle
o	Raa3ms	o
a	P	a
o	Ddms	o
xefe	Scms	xefe
.	Q.	.

# text = Vai á tenda e tráeme fósforos.
Vai	V0m20s	ir
a	P	a
a	Ddfs	o
tenda	Scfs	tenda
e	Cc	e
trae	V0m20s	traer
me	Rad1as	me
fósforos	Scmp	fósforo
.	Q.	.

# text = Se vas saír, ponte o chuvasqueiro.
Se	Cs	se
vas	Vpi20s	ir
saír	V0f000	saír
,	Q,	,
pon	V0m20s	poñer
te	Raa2as	te
o	Ddms	o
chuvasqueiro	Scms	chuvasqueiro
.	Q.	.

# text = Sé amable e cede o asento.
Sé	V0m20s	ser
amable	A0as	amable
e	Cc	e
cede	V0m20s	ceder
o	Ddms	o
asento	Scms	asento
.	Q.	.

# text = Ten paciencia e insiste.
Ten	V0m20s	ter
paciencia	Scfs	paciencia
e	Cc	e
insiste	V0m20s	insistir
.	Q.	.

# text = Ten moita paciencia, pero ás veces estoura.
Ten	Vpi30s	ter
moita	Idfs	moito
paciencia	Scfs	paciencia
,	Q,	,
pero	Cs	pero
a as veces	Wn	a as veces
estoura	Vpi30s	estourar
.	Q.	.

# text = Fai o favor de baixar a música.
Fai	V0m20s	facer
o	Ddms	o
favor	Scms	favor
de	P	de
baixar	V0f000	baixar
a	Ddfs	o
música	Scfs	música
.	Q.	.

# text = Fai anos o mesmo día ca min.
Fai	Vpi30s	facer
anos	Scmp	ano
o	Ddms	o
mesmo	Idms	mesmo
día	Scms	día
ca	Cs	ca
min	Rtp1as	min
.	Q.	.

# text = Di a verdade dunha vez.
Di	V0m20s	dicir
a	Ddfs	o
verdade	Scfs	verdade
de	P	de
unha	Difs	un
vez	Scfs	vez
.	Q.	.

# text = Di que non se lembra de nada.
Di	Vpi30s	dicir
que	Cs	que
non	Wn	non
se	Rao3aa	se
lembra	Vpi30s	lembrar
de	P	de
nada	Inns	nada
.	Q.	.

# text = Sae de aí, que te vas mollar.
Sae	V0m20s	saír
de	P	de
aí	Wn	aí
,	Q,	,
que	Cs	que
te	Raa2as	te
vas	Vpi20s	ir
mollar	V0f000	mollar
.	Q.	.

# text = Sae o sol e énchense as terrazas.
Sae	Vpi30s	saír
o	Ddms	o
sol	Scms	sol
e	Cc	e
enchen	Vpi30p	encher
se	Rao3aa	se
as	Ddfp	o
terrazas	Scfp	terraza
.	Q.	.

# text = Ide indo, que xa vos alcanzo.
Ide	V0m20p	ir
indo	V0x000	ir
,	Q,	,
que	Cs	que
xa	Wn	xa
vos	Raa2ap	vos
alcanzo	Vpi10s	alcanzar
.	Q.	.

# text = Vinde ver o que atopei.
Vinde	V0m20p	vir
ver	V0f000	ver
o	Ddms	o
que	Tnms	que
atopei	Vei10s	atopar
.	Q.	.

# text = Mesturamos os ingredientes secos e facemos un oco no medio.
Mesturamos	Vei10p	mesturar
os	Ddmp	o
ingredientes	Scmp	ingrediente
secos	A0mp	seco
e	Cc	e
facemos	Vpi10p	facer
un	Dims	un
oco	Scms	oco
en	P	en
o	Ddms	o
medio	Scms	medio
.	Q.	.

# text = Cortamos a cebola en aros e deixámola pochar.
Cortamos	Vei10p	cortar
a	Ddfs	o
cebola	Scfs	cebola
en	P	en
aros	Scmp	aro
e	Cc	e
deixamos	Vei10p	deixar
la	Raa3fs	o
pochar	V0f000	pochar
.	Q.	.

# text = Déixase repousar unha hora e córtase en dados.
Deixa	Vpi30s	deixar
se	Rao3aa	se
repousar	V0f000	repousar
unha	Ncdfs	un
hora	Scfs	hora
e	Cc	e
corta	Vpi30s	cortar
se	Rao3aa	se
en	P	en
dados	Scmp	dado
.	Q.	.

# text = Sérvese morno, acompañado de cachelos.
Serve	Vpi30s	servir
se	Rao3aa	se
morno	A0ms	morno
,	Q,	,
acompañado	V0p0ms	acompañar
de	P	de
cachelos	Scmp	cachelo
.	Q.	.

# text = Lavar a man e non retorcer.
Lavar	V0f000	lavar
a	P	a
man	Scfs	man
e	Cc	e
non	Wn	non
retorcer	V0f000	retorcer
.	Q.	.

# text = Manter fóra do alcance dos nenos.
Manter	V0f000	manter
fóra	Wn	fóra
de	P	de
o	Ddms	o
alcance	Scms	alcance
de	P	de
os	Ddmp	o
nenos	Scmp	neno
.	Q.	.

# text = Engádanse 20 ml de disolvente e axítese.
Engadan	Vps30p	engadir
se	Rao3aa	se
20	Ncdmp	20
ml	Zs00	ml
de	P	de
disolvente	Scms	disolvente
e	Cc	e
axite	Vps30s	axitar
se	Rao3aa	se
.	Q.	.

# text = Véxase a figura 3 do anexo.
Vexa	Vps30s	ver
se	Rao3aa	se
a	Ddfs	o
figura	Scfs	figura
3	Ncnms	3
de	P	de
o	Ddms	o
anexo	Scms	anexo
.	Q.	.

