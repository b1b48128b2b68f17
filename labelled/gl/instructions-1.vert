# Model-written and model-labelled.

# text = Pela as patacas e córtaas en rodas finas.
Pela	V0m20s	pelar
as	Ddfp	o
patacas	Scfp	pataca
e	Cc	e
corta	V0m20s	cortar
as	Raa3fp	o
en	P	en
rodas	Scfp	roda
finas	A0fp	fino
.	Q.	.

# text = Bate os ovos cunha chisca de sal.
Bate	V0m20s	bater
os	Ddmp	o
ovos	Scmp	ovo
con	P	con
unha	Difs	un
chisca	Scfs	chisca
de	P	de
sal	Scms	sal
.	Q.	.

# text = Quenta o aceite nunha tixola ampla.
Quenta	V0m20s	quentar
o	Ddms	o
aceite	Scms	aceite
en	P	en
unha	Difs	un
tixola	Scfs	tixola
ampla	A0fs	amplo
.	Q.	.

# text = Mestura a fariña co azucre e fai un burato no centro.
Mestura	V0m20s	mesturar
a	Ddfs	o
fariña	Scfs	fariña
con	P	con
o	Ddms	o
azucre	Scms	azucre
e	Cc	e
fai	V0m20s	facer
un	Dims	un
burato	Scms	burato
en	P	en
o	Ddms	o
centro	Scms	centro
.	Q.	.

# text = Engade o leite pouco a pouco sen deixar de remexer.
Engade	V0m20s	engadir
o	Ddms	o
leite	Scms	leite
pouco a pouco	Wn	pouco a pouco
sen	P	sen
deixar	V0f000	deixar
de	P	de
remexer	V0f000	remexer
.	Q.	.

# text = Amasa durante dez minutos e tapa a cunca cun pano.
Amasa	V0m20s	amasar
durante	P	durante
dez	Ncdmp	dez
minutos	Scmp	minuto
e	Cc	e
tapa	V0m20s	tapar
a	Ddfs	o
cunca	Scfs	cunca
con	P	con
un	Dims	un
pano	Scms	pano
.	Q.	.

# text = Deixa levedar a masa nun lugar morno.
Deixa	V0m20s	deixar
levedar	V0f000	levedar
a	Ddfs	o
masa	Scfs	masa
en	P	en
un	Dims	un
lugar	Scms	lugar
morno	A0ms	morno
.	Q.	.

# text = Lava ben os grelos e quítalles os talos duros.
Lava	V0m20s	lavar
ben	Wn	ben
os	Ddmp	o
grelos	Scmp	grelo
e	Cc	e
quita	V0m20s	quitar
lles	Rad3mp	lle
os	Ddmp	o
talos	Scmp	talo
duros	A0mp	duro
.	Q.	.

# text = Escorre os garavanzos e resérvaos.
Escorre	V0m20s	escorrer
os	Ddmp	o
garavanzos	Scmp	garavanzo
e	Cc	e
reserva	V0m20s	reservar
os	Raa3mp	o
.	Q.	.

# text = Salga o polo e dóurao polos dous lados.
Salga	V0m20s	salgar
o	Ddms	o
polo	Scms	polo
e	Cc	e
doura	V0m20s	dourar
o	Raa3ms	o
por	P	por
los	Ddmp	o
dous	Ncdmp	dous
lados	Scmp	lado
.	Q.	.

# text = Coa o caldo e bótao sobre o arroz.
Coa	V0m20s	coar
o	Ddms	o
caldo	Scms	caldo
e	Cc	e
bota	V0m20s	botar
o	Raa3ms	o
sobre	P	sobre
o	Ddms	o
arroz	Scms	arroz
.	Q.	.

# text = Rela a casca dun limón e espreme o zume.
Rela	V0m20s	relar
a	Ddfs	o
casca	Scfs	casca
de	P	de
un	Dims	un
limón	Scms	limón
e	Cc	e
espreme	V0m20s	espremer
o	Ddms	o
zume	Scms	zume
.	Q.	.

# text = Monta as claras a punto de neve.
Monta	V0m20s	montar
as	Ddfp	o
claras	Scfp	clara
a	P	a
punto	Scms	punto
de	P	de
neve	Scfs	neve
.	Q.	.

# text = Unta o molde con manteiga e méteo no forno.
Unta	V0m20s	untar
o	Ddms	o
molde	Scms	molde
con	P	con
manteiga	Scfs	manteiga
e	Cc	e
mete	V0m20s	meter
o	Raa3ms	o
en	P	en
o	Ddms	o
forno	Scms	forno
.	Q.	.

# text = Retira a pota do lume cando empece a ferver.
Retira	V0m20s	retirar
a	Ddfs	o
pota	Scfs	pota
de	P	de
o	Ddms	o
lume	Scms	lume
cando	Wr	cando
empece	Vps30s	empezar
a	P	a
ferver	V0f000	ferver
.	Q.	.

# text = Proba a salsa e corrixe o punto de sal.
Proba	V0m20s	probar
a	Ddfs	o
salsa	Scfs	salsa
e	Cc	e
corrixe	V0m20s	corrixir
o	Ddms	o
punto	Scms	punto
de	P	de
sal	Scms	sal
.	Q.	.

# text = Sirve quente, acompañado de pan de millo.
Sirve	V0m20s	servir
quente	A0ms	quente
,	Q,	,
acompañado	V0p0ms	acompañar
de	P	de
pan	Scms	pan
de	P	de
millo	Scms	millo
.	Q.	.

# text = Tritura todo ata obter unha crema fina.
Tritura	V0m20s	triturar
todo	Inms	todo
ata	P	ata
obter	V0f000	obter
unha	Difs	un
crema	Scfs	crema
fina	A0fs	fino
.	Q.	.

# text = Non abras o forno durante a primeira media hora.
Non	Wn	non
abras	Vps20s	abrir
o	Ddms	o
forno	Scms	forno
durante	P	durante
a	Ddfs	o
primeira	Nodfs	primeiro
media	A0fs	medio
hora	Scfs	hora
.	Q.	.

# text = Garda as sobras nun recipiente hermético.
Garda	V0m20s	gardar
as	Ddfp	o
sobras	Scfp	sobra
en	P	en
un	Dims	un
recipiente	Scms	recipiente
hermético	A0ms	hermético
.	Q.	.

# text = Corte a carne en dados e adóbea con allo e perexil.
Corte	Vps30s	cortar
a	Ddfs	o
carne	Scfs	carne
en	P	en
dados	Scmp	dado
e	Cc	e
adobe	Vps30s	adobar
a	Raa3fs	o
con	P	con
allo	Scms	allo
e	Cc	e
perexil	Scms	perexil
.	Q.	.

# text = Cocer os mexillóns, retirarlles a cuncha e deixalos arrefriar.
Cocer	V0f000	cocer
os	Ddmp	o
mexillóns	Scmp	mexillón
,	Q,	,
retirar	V0f000	retirar
lles	Rad3mp	lle
a	Ddfs	o
cuncha	Scfs	cuncha
e	Cc	e
deixar	V0f000	deixar
los	Raa3mp	o
arrefriar	V0f000	arrefriar
.	Q.	.

# text = Verta o viño branco e agarde a que se evapore o alcol.
Verta	Vps30s	verter
o	Ddms	o
viño	Scms	viño
branco	A0ms	branco
e	Cc	e
agarde	Vps30s	agardar
a	P	a
que	Cs	que
se	Rao3aa	se
evapore	Vps30s	evaporar
o	Ddms	o
alcol	Scms	alcol
.	Q.	.

# text = Pase os filetes por ovo e pan relado.
Pase	Vps30s	pasar
os	Ddmp	o
filetes	Scmp	filete
por	P	por
ovo	Scms	ovo
e	Cc	e
pan	Scms	pan
relado	A0ms	relado
.	Q.	.

# text = Frita as croquetas en aceite ben quente e póñaas sobre papel.
Frita	Vps30s	fritir
as	Ddfp	o
croquetas	Scfp	croqueta
en	P	en
aceite	Scms	aceite
ben	Wm	ben
quente	A0ms	quente
e	Cc	e
poña	Vps30s	poñer
as	Raa3fp	o
sobre	P	sobre
papel	Scms	papel
.	Q.	.

# text = Remexa cunha culler de pau para que non se pegue.
Remexa	Vps30s	remexer
con	P	con
unha	Difs	un
culler	Scfs	culler
de	P	de
pau	Scms	pau
para	P	para
que	Cs	que
non	Wn	non
se	Rao3aa	se
pegue	Vps30s	pegar
.	Q.	.

# text = Baixe o lume e tape a cazola.
Baixe	Vps30s	baixar
o	Ddms	o
lume	Scms	lume
e	Cc	e
tape	Vps30s	tapar
a	Ddfs	o
cazola	Scfs	cazola
.	Q.	.

# text = Sirva a torta fría, con canela por riba.
Sirva	Vps30s	servir
a	Ddfs	o
torta	Scfs	torta
fría	A0fs	frío
,	Q,	,
con	P	con
canela	Scfs	canela
por riba	Wn	por riba
.	Q.	.

# text = Poñede o bacallau a remollo a véspera e cambiádelle a auga tres veces.
Poñede	V0m20p	poñer
o	Ddms	o
bacallau	Scms	bacallau
a	P	a
remollo	Scms	remollo
a	Ddfs	o
véspera	Scfs	véspera
e	Cc	e
cambiade	V0m20p	cambiar
lle	Rad3ms	lle
a	Ddfs	o
auga	Scfs	auga
tres	Ncdfp	tres
veces	Scfp	vez
.	Q.	.

# text = Cortade o queixo en tiras e repartídeo entre os pratos.
Cortade	V0m20p	cortar
o	Ddms	o
queixo	Scms	queixo
en	P	en
tiras	Scfp	tira
e	Cc	e
repartide	V0m20p	repartir
o	Raa3ms	o
entre	P	entre
os	Ddmp	o
pratos	Scmp	prato
.	Q.	.

# text = Primeiro picamos o allo e despois engadimos o tomate.
Primeiro	Wn	primeiro
picamos	Vpi10p	picar
o	Ddms	o
allo	Scms	allo
e	Cc	e
despois	Wn	despois
engadimos	Vpi10p	engadir
o	Ddms	o
tomate	Scms	tomate
.	Q.	.

# text = A mestura debe quedar espesa e sen grumos.
A	Ddfs	o
mestura	Scfs	mestura
debe	Vpi30s	deber
quedar	V0f000	quedar
espesa	A0fs	espeso
e	Cc	e
sen	P	sen
grumos	Scmp	grumo
.	Q.	.

# text = Leva pouco azucre e prepárase en media hora.
Leva	Vpi30s	levar
pouco	Idms	pouco
azucre	Scms	azucre
e	Cc	e
prepara	Vpi30s	preparar
se	Rao3aa	se
en	P	en
media	A0fs	medio
hora	Scfs	hora
.	Q.	.

# text = Queda mellor se se fai o día anterior.
Queda	Vpi30s	quedar
mellor	Wn	mellor
se	Cs	se
se	Rao3aa	se
fai	Vpi30s	facer
o	Ddms	o
día	Scms	día
anterior	A0ms	anterior
.	Q.	.

# text = Mestura de especias para carnes á grella.
Mestura	Scfs	mestura
de	P	de
especias	Scfp	especia
para	P	para
carnes	Scfp	carne
a	P	a
a	Ddfs	o
grella	Scfs	grella
.	Q.	.

# text = Abre a aplicación e toca a icona da engrenaxe.
Abre	V0m20s	abrir
a	Ddfs	o
aplicación	Scfs	aplicación
e	Cc	e
toca	V0m20s	tocar
a	Ddfs	o
icona	Scfs	icona
de	P	de
a	Ddfs	o
engrenaxe	Scfs	engrenaxe
.	Q.	.

# text = Preme o botón vermello para comezar a gravar.
Preme	V0m20s	premer
o	Ddms	o
botón	Scms	botón
vermello	A0ms	vermello
para	P	para
comezar	V0f000	comezar
a	P	a
gravar	V0f000	gravar
.	Q.	.

# text = Selecciona o texto que queres copiar.
Selecciona	V0m20s	seleccionar
o	Ddms	o
texto	Scms	texto
que	Tnms	que
queres	Vpi20s	querer
copiar	V0f000	copiar
.	Q.	.

# text = Arrastra o ficheiro ata a xanela e sóltao.
Arrastra	V0m20s	arrastrar
o	Ddms	o
ficheiro	Scms	ficheiro
ata	P	ata
a	Ddfs	o
xanela	Scfs	xanela
e	Cc	e
solta	V0m20s	soltar
o	Raa3ms	o
.	Q.	.

# text = Escribe o teu nome de usuario e marca a caixa de abaixo.
Escribe	V0m20s	escribir
o	Ddms	o
teu	Md2sms	teu
nome	Scms	nome
de	P	de
usuario	Scms	usuario
e	Cc	e
marca	V0m20s	marcar
a	Ddfs	o
caixa	Scfs	caixa
de	P	de
abaixo	Wn	abaixo
.	Q.	.

# text = Reinicia o ordenador e téntao de novo.
Reinicia	V0m20s	reiniciar
o	Ddms	o
ordenador	Scms	ordenador
e	Cc	e
tenta	V0m20s	tentar
o	Raa3ms	o
de novo	Wn	de novo
.	Q.	.

# text = Descarga a última versión e instálaa.
Descarga	V0m20s	descargar
a	Ddfs	o
última	A0fs	último
versión	Scfs	versión
e	Cc	e
instala	V0m20s	instalar
a	Raa3fs	o
.	Q.	.

# text = Fai clic co botón dereito sobre a imaxe.
Fai	V0m20s	facer
clic	Scms	clic
con	P	con
o	Ddms	o
botón	Scms	botón
dereito	A0ms	dereito
sobre	P	sobre
a	Ddfs	o
imaxe	Scfs	imaxe
.	Q.	.

# text = Copia a ligazón e pégaa no navegador.
Copia	V0m20s	copiar
a	Ddfs	o
ligazón	Scfs	ligazón
e	Cc	e
pega	V0m20s	pegar
a	Raa3fs	o
en	P	en
o	Ddms	o
navegador	Scms	navegador
.	Q.	.

# text = Activa as notificacións para non perder ningunha oferta.
Activa	V0m20s	activar
as	Ddfp	o
notificacións	Scfp	notificación
para	P	para
non	Wn	non
perder	V0f000	perder
ningunha	Idfs	ningún
oferta	Scfs	oferta
.	Q.	.

# text = Borra as mensaxes antigas se precisas espazo.
Borra	V0m20s	borrar
as	Ddfp	o
mensaxes	Scfp	mensaxe
antigas	A0fp	antigo
se	Cs	se
precisas	Vpi20s	precisar
espazo	Scms	espazo
.	Q.	.

# text = Vai ao menú principal e escolle un idioma.
Vai	V0m20s	ir
a	P	a
o	Ddms	o
menú	Scms	menú
principal	A0ms	principal
e	Cc	e
escolle	V0m20s	escoller
un	Dims	un
idioma	Scms	idioma
.	Q.	.

# text = Pecha a sesión cando remates.
Pecha	V0m20s	pechar
a	Ddfs	o
sesión	Scfs	sesión
cando	Wr	cando
remates	Vps20s	rematar
.	Q.	.

# text = Non compartas a túa clave con ninguén.
Non	Wn	non
compartas	Vps20s	compartir
a	Ddfs	o
túa	Md2sfs	teu
clave	Scfs	clave
con	P	con
ninguén	Inas	ninguén
.	Q.	.

# text = Rexístrate gratis e recibe un desconto na primeira compra.
Rexistra	V0m20s	rexistrar
te	Raf2as	te
gratis	Wn	gratis
e	Cc	e
recibe	V0m20s	recibir
un	Dims	un
desconto	Scms	desconto
en	P	en
a	Ddfs	o
primeira	Nodfs	primeiro
compra	Scfs	compra
.	Q.	.

# text = Subscríbete á nosa canle e déixanos un comentario.
Subscribe	V0m20s	subscribir
te	Raf2as	te
a	P	a
a	Ddfs	o
nosa	Md1pfs	noso
canle	Scfs	canle
e	Cc	e
deixa	V0m20s	deixar
nos	Rad1ap	nos
un	Dims	un
comentario	Scms	comentario
.	Q.	.

# text = Síguenos nas redes e participa no sorteo.
Sigue	V0m20s	seguir
nos	Raa1ap	nos
en	P	en
as	Ddfp	o
redes	Scfp	rede
e	Cc	e
participa	V0m20s	participar
en	P	en
o	Ddms	o
sorteo	Scms	sorteo
.	Q.	.

# text = Consulta aquí o estado do teu pedido.
Consulta	V0m20s	consultar
aquí	Wn	aquí
o	Ddms	o
estado	Scms	estado
de	P	de
o	Ddms	o
teu	Md2sms	teu
pedido	Scms	pedido
.	Q.	.

# text = Reserva xa a túa praza!
Reserva	V0m20s	reservar
xa	Wn	xa
a	Ddfs	o
túa	Md2sfs	teu
praza	Scfs	praza
!	Q!	!

# text = Descubre os mellores recunchos da Ribeira Sacra.
Descubre	V0m20s	descubrir
os	Ddmp	o
mellores	Acmp	mellor
recunchos	Scmp	recuncho
de	P	de
a	Ddfs	o
Ribeira Sacra	Spfs	Ribeira Sacra
.	Q.	.

# text = Introduza o número da tarxeta e a data de caducidade.
Introduza	Vps30s	introducir
o	Ddms	o
número	Scms	número
de	P	de
a	Ddfs	o
tarxeta	Scfs	tarxeta
e	Cc	e
a	Ddfs	o
data	Scfs	data
de	P	de
caducidade	Scfs	caducidade
.	Q.	.

# text = Marque esta opción se desexa conservar os cambios.
Marque	Vps30s	marcar
esta	Edfs	este
opción	Scfs	opción
se	Cs	se
desexa	Vpi30s	desexar
conservar	V0f000	conservar
os	Ddmp	o
cambios	Scmp	cambio
.	Q.	.

# text = Seleccione a táboa e elixa un estilo da lista.
Seleccione	Vps30s	seleccionar
a	Ddfs	o
táboa	Scfs	táboa
e	Cc	e
elixa	Vps30s	elixir
un	Dims	un
estilo	Scms	estilo
de	P	de
a	Ddfs	o
lista	Scfs	lista
.	Q.	.

# text = Faga dobre clic no nome para modificalo.
Faga	Vps30s	facer
dobre	A0ms	dobre
clic	Scms	clic
en	P	en
o	Ddms	o
nome	Scms	nome
para	P	para
modificar	V0f000	modificar
lo	Raa3ms	o
.	Q.	.

# text = Garde o documento antes de saír.
Garde	Vps30s	gardar
o	Ddms	o
documento	Scms	documento
antes	Wn	antes
de	P	de
saír	V0f000	saír
.	Q.	.

# text = Conecte o cable ao porto traseiro e acenda o aparello.
Conecte	Vps30s	conectar
o	Ddms	o
cable	Scms	cable
a	P	a
o	Ddms	o
porto	Scms	porto
traseiro	A0ms	traseiro
e	Cc	e
acenda	Vps30s	acender
o	Ddms	o
aparello	Scms	aparello
.	Q.	.

# text = Manteña premida a tecla ata que escoite un asubío.
Manteña	Vps30s	manter
premida	V0p0fs	premer
a	Ddfs	o
tecla	Scfs	tecla
ata	P	ata
que	Cs	que
escoite	Vps30s	escoitar
un	Dims	un
asubío	Scms	asubío
.	Q.	.

# text = Axuste o volume coa roda lateral.
Axuste	Vps30s	axustar
o	Ddms	o
volume	Scms	volume
con	P	con
a	Ddfs	o
roda	Scfs	roda
lateral	A0fs	lateral
.	Q.	.

# text = Cambie as pilas cando o piloto escintile.
Cambie	Vps30s	cambiar
as	Ddfp	o
pilas	Scfp	pila
cando	Wr	cando
o	Ddms	o
piloto	Scms	piloto
escintile	Vps30s	escintilar
.	Q.	.

# text = Limpe o filtro unha vez ao mes con auga morna.
Limpe	Vps30s	limpar
o	Ddms	o
filtro	Scms	filtro
unha	Ncdfs	un
vez	Scfs	vez
a	P	a
o	Ddms	o
mes	Scms	mes
con	P	con
auga	Scfs	auga
morna	A0fs	morno
.	Q.	.

# text = Desenchufe a máquina antes de abrila.
Desenchufe	Vps30s	desenchufar
a	Ddfs	o
máquina	Scfs	máquina
antes	Wn	antes
de	P	de
abrir	V0f000	abrir
la	Raa3fs	o
.	Q.	.

# text = Non mergulle a base nin a lave con deterxente.
Non	Wn	non
mergulle	Vps30s	mergullar
a	Ddfs	o
base	Scfs	base
nin	Cc	nin
a	Raa3fs	o
lave	Vps30s	lavar
con	P	con
deterxente	Scms	deterxente
.	Q.	.

# text = Use unicamente recambios orixinais.
Use	Vps30s	usar
unicamente	Wn	unicamente
recambios	Scmp	recambio
orixinais	A0mp	orixinal
.	Q.	.

# text = Evite a exposición directa ao sol.
Evite	Vps30s	evitar
a	Ddfs	o
exposición	Scfs	exposición
directa	A0fs	directo
a	P	a
o	Ddms	o
sol	Scms	sol
.	Q.	.

# text = Retire a tapa protectora e xire o mando cara á dereita.
Retire	Vps30s	retirar
a	Ddfs	o
tapa	Scfs	tapa
protectora	A0fs	protector
e	Cc	e
xire	Vps30s	xirar
o	Ddms	o
mando	Scms	mando
cara a	P	cara a
a	Ddfs	o
dereita	Scfs	dereita
.	Q.	.

# text = Asegúrese de que a porta quedou ben pechada.
Asegure	Vps30s	asegurar
se	Rao3aa	se
de	P	de
que	Cs	que
a	Ddfs	o
porta	Scfs	porta
quedou	Vei30s	quedar
ben	Wn	ben
pechada	V0p0fs	pechar
.	Q.	.

# text = Diríxase ao mostrador número catro.
Dirixa	Vps30s	dirixir
se	Rao3aa	se
a	P	a
o	Ddms	o
mostrador	Scms	mostrador
número	Scms	número
catro	Ncnms	catro
.	Q.	.

# text = Cubra o impreso en maiúsculas e entrégueo no rexistro.
Cubra	Vps30s	cubrir
o	Ddms	o
impreso	Scms	impreso
en	P	en
maiúsculas	Scfp	maiúsculo
e	Cc	e
entregue	Vps30s	entregar
o	Raa3ms	o
en	P	en
o	Ddms	o
rexistro	Scms	rexistro
.	Q.	.

# text = Achegue unha copia do seu documento de identidade.
Achegue	Vps30s	achegar
unha	Difs	un
copia	Scfs	copia
de	P	de
o	Ddms	o
seu	Md3sms	seu
documento	Scms	documento
de	P	de
identidade	Scfs	identidade
.	Q.	.

# text = Solicite cita previa por teléfono ou na sede electrónica.
Solicite	Vps30s	solicitar
cita	Scfs	cita
previa	A0fs	previo
por	P	por
teléfono	Scms	teléfono
ou	Cc	ou
en	P	en
a	Ddfs	o
sede	Scfs	sede
electrónica	A0fs	electrónico
.	Q.	.

# text = Espere a súa quenda detrás da liña amarela.
Espere	Vps30s	esperar
a	Ddfs	o
súa	Md3sfs	seu
quenda	Scfs	quenda
detrás	Wn	detrás
de	P	de
a	Ddfs	o
liña	Scfs	liña
amarela	A0fs	amarelo
.	Q.	.

# text = Conserve o billete ata o final do traxecto.
Conserve	Vps30s	conservar
o	Ddms	o
billete	Scms	billete
ata	P	ata
o	Ddms	o
final	Scms	final
de	P	de
o	Ddms	o
traxecto	Scms	traxecto
.	Q.	.

# text = Abra o frasco e bote dúas pingas en cada ollo.
Abra	Vps30s	abrir
o	Ddms	o
frasco	Scms	frasco
e	Cc	e
bote	Vps30s	botar
dúas	Ncdfp	dous
pingas	Scfp	pinga
en	P	en
cada	Idms	cada
ollo	Scms	ollo
.	Q.	.

# text = Axite ben o envase antes de usalo.
Axite	Vps30s	axitar
ben	Wn	ben
o	Ddms	o
envase	Scms	envase
antes	Wn	antes
de	P	de
usar	V0f000	usar
lo	Raa3ms	o
.	Q.	.

# text = Aplique unha capa fina sobre a zona afectada.
Aplique	Vps30s	aplicar
unha	Difs	un
capa	Scfs	capa
fina	A0fs	fino
sobre	P	sobre
a	Ddfs	o
zona	Scfs	zona
afectada	A0fs	afectado
.	Q.	.

# text = Tome unha cápsula co almorzo e outra coa cea.
Tome	Vps30s	tomar
unha	Difs	un
cápsula	Scfs	cápsula
con	P	con
o	Ddms	o
almorzo	Scms	almorzo
e	Cc	e
outra	Infs	outro
con	P	con
a	Ddfs	o
cea	Scfs	cea
.	Q.	.

# text = Informe o seu farmacéutico se nota algún efecto adverso.
Informe	Vps30s	informar
o	Ddms	o
seu	Md3sms	seu
farmacéutico	Scms	farmacéutico
se	Cs	se
nota	Vpi30s	notar
algún	Idms	algún
efecto	Scms	efecto
adverso	A0ms	adverso
.	Q.	.

# text = Non conduza nin manexe maquinaria perigosa.
Non	Wn	non
conduza	Vps30s	conducir
nin	Cc	nin
manexe	Vps30s	manexar
maquinaria	Scfs	maquinaria
perigosa	A0fs	perigoso
.	Q.	.

# text = Suspenda o tratamento e acuda a urxencias se lle custa respirar.
Suspenda	Vps30s	suspender
o	Ddms	o
tratamento	Scms	tratamento
e	Cc	e
acuda	Vps30s	acudir
a	P	a
urxencias	Scfp	urxencia
se	Cs	se
lle	Rad3as	lle
custa	Vpi30s	custar
respirar	V0f000	respirar
.	Q.	.

# text = Beba moita auga e descanse.
Beba	Vps30s	beber
moita	Idfs	moito
auga	Scfs	auga
e	Cc	e
descanse	Vps30s	descansar
.	Q.	.

# text = Mostra a lista de ficheiros abertos recentemente.
Mostra	Vpi30s	mostrar
a	Ddfs	o
lista	Scfs	lista
de	P	de
ficheiros	Scmp	ficheiro
abertos	V0p0mp	abrir
recentemente	Wn	recentemente
.	Q.	.

# text = Permite cambiar o tamaño da letra sen saír do editor.
Permite	Vpi30s	permitir
cambiar	V0f000	cambiar
o	Ddms	o
tamaño	Scms	tamaño
de	P	de
a	Ddfs	o
letra	Scfs	letra
sen	P	sen
saír	V0f000	saír
de	P	de
o	Ddms	o
editor	Scms	editor
.	Q.	.

# text = Esta orde crea unha copia e garda o orixinal noutro cartafol.
Esta	Edfs	este
orde	Scfs	orde
crea	Vpi30s	crear
unha	Difs	un
copia	Scfs	copia
e	Cc	e
garda	Vpi30s	gardar
o	Ddms	o
orixinal	Scms	orixinal
en	P	en
outro	Idms	outro
cartafol	Scms	cartafol
.	Q.	.

# text = O programa busca actualizacións cada vez que arranca.
O	Ddms	o
programa	Scms	programa
busca	Vpi30s	buscar
actualizacións	Scfp	actualización
cada	Idfs	cada
vez	Scfs	vez
que	Tnfs	que
arranca	Vpi30s	arrancar
.	Q.	.

# text = Copia de seguranza completada correctamente.
Copia	Scfs	copia
de	P	de
seguranza	Scfs	seguranza
completada	V0p0fs	completar
correctamente	Wn	correctamente
.	Q.	.

# text = Descarga interrompida por falta de espazo.
Descarga	Scfs	descarga
interrompida	V0p0fs	interromper
por	P	por
falta	Scfs	falta
de	P	de
espazo	Scms	espazo
.	Q.	.

# text = Non se puido establecer a conexión co servidor.
Non	Wn	non
se	Rao3aa	se
puido	Vei30s	poder
establecer	V0f000	establecer
a	Ddfs	o
conexión	Scfs	conexión
con	P	con
o	Ddms	o
servidor	Scms	servidor
.	Q.	.

# text = Desexa eliminar os elementos seleccionados?
Desexa	Vpi30s	desexar
eliminar	V0f000	eliminar
os	Ddmp	o
elementos	Scmp	elemento
seleccionados	V0p0mp	seleccionar
?	Q?	?

# text = Tes tres mensaxes sen ler.
Tes	Vpi20s	ter
tres	Ncdfp	tres
mensaxes	Scfp	mensaxe
sen	P	sen
ler	V0f000	ler
.	Q.	.

# text = Esqueciches o contrasinal?
Esqueciches	Vei20s	esquecer
o	Ddms	o
contrasinal	Scms	contrasinal
?	Q?	?

# text = Segue recto ata a rotonda e colle a segunda saída.
Segue	V0m20s	seguir
recto	Wn	recto
ata	P	ata
a	Ddfs	o
rotonda	Scfs	rotonda
e	Cc	e
colle	V0m20s	coller
a	Ddfs	o
segunda	Nodfs	segundo
saída	Scfs	saída
.	Q.	.

# text = Cruza a ponte e xira á esquerda.
Cruza	V0m20s	cruzar
a	Ddfs	o
ponte	Scfs	ponte
e	Cc	e
xira	V0m20s	xirar
a	P	a
a	Ddfs	o
esquerda	Scfs	esquerda
.	Q.	.

# text = Baixa pola rúa do mercado ata que vexas unha fonte.
Baixa	V0m20s	baixar
por	P	por
la	Ddfs	o
rúa	Scfs	rúa
de	P	de
o	Ddms	o
mercado	Scms	mercado
ata	P	ata
que	Cs	que
vexas	Vps20s	ver
unha	Difs	un
fonte	Scfs	fonte
.	Q.	.

# text = Sube as escaleiras e chama na porta do fondo.
Sube	V0m20s	subir
as	Ddfp	o
escaleiras	Scfp	escaleira
e	Cc	e
chama	V0m20s	chamar
en	P	en
a	Ddfs	o
porta	Scfs	porta
de	P	de
o	Ddms	o
fondo	Scms	fondo
.	Q.	.

# text = Aparca onde poidas e continúa a pé.
Aparca	V0m20s	aparcar
onde	Wr	onde
poidas	Vps20s	poder
e	Cc	e
continúa	V0m20s	continuar
a pé	Wn	a pé
.	Q.	.

# text = Pasa o cemiterio, deixa a capela á dereita e verás a casa.
Pasa	V0m20s	pasar
o	Ddms	o
cemiterio	Scms	cemiterio
,	Q,	,
deixa	V0m20s	deixar
a	Ddfs	o
capela	Scfs	capela
a	P	a
a	Ddfs	o
dereita	Scfs	dereita
e	Cc	e
verás	Vfi20s	ver
a	Ddfs	o
casa	Scfs	casa
.	Q.	.

# text = Tome a autovía en dirección a Santiago e saia en Padrón.
Tome	Vps30s	tomar
a	Ddfs	o
autovía	Scfs	autovía
en	P	en
dirección	Scfs	dirección
a	P	a
Santiago	Sp00	Santiago
e	Cc	e
saia	Vps30s	saír
en	P	en
Padrón	Sp00	Padrón
.	Q.	.

# text = Siga todo dereito uns douscentos metros.
Siga	Vps30s	seguir
todo	Inms	todo
dereito	Wn	dereito
uns	Dimp	un
douscentos	Ncdmp	douscentos
metros	Scmp	metro
.	Q.	.

# text = Baixen na terceira parada e pregunten polo concello.
Baixen	Vps30p	baixar
en	P	en
a	Ddfs	o
terceira	Nodfs	terceiro
parada	Scfs	parada
e	Cc	e
pregunten	Vps30p	preguntar
por	P	por
lo	Ddms	o
concello	Scms	concello
.	Q.	.

# text = Abrochen os cintos e apaguen os teléfonos móbiles.
Abrochen	Vps30p	abrochar
os	Ddmp	o
cintos	Scmp	cinto
e	Cc	e
apaguen	Vps30p	apagar
os	Ddmp	o
teléfonos	Scmp	teléfono
móbiles	A0mp	móbil
.	Q.	.

# text = Non se acheguen ao bordo da plataforma.
Non	Wn	non
se	Rao3aa	se
acheguen	Vps30p	achegar
a	P	a
o	Ddms	o
bordo	Scms	bordo
de	P	de
a	Ddfs	o
plataforma	Scfs	plataforma
.	Q.	.

# text = Pasen por aquí e teñan coidado coa cabeza.
Pasen	Vps30p	pasar
por	P	por
aquí	Wn	aquí
e	Cc	e
teñan	Vps30p	ter
coidado	Scms	coidado
con	P	con
a	Ddfs	o
cabeza	Scfs	cabeza
.	Q.	.

# text = Permanezan sentados ata que o barco atraque.
Permanezan	Vps30p	permanecer
sentados	V0p0mp	sentar
ata	P	ata
que	Cs	que
o	Ddms	o
barco	Scms	barco
atraque	Vps30s	atracar
.	Q.	.

# text = Abride o libro pola páxina corenta.
Abride	V0m20p	abrir
o	Ddms	o
libro	Scms	libro
por	P	por
la	Ddfs	o
páxina	Scfs	páxina
corenta	Ncnms	corenta
.	Q.	.

# text = Lede o texto en silencio e subliñade os verbos.
Lede	V0m20p	ler
o	Ddms	o
texto	Scms	texto
en silencio	Wn	en silencio
e	Cc	e
subliñade	V0m20p	subliñar
os	Ddmp	o
verbos	Scmp	verbo
.	Q.	.

# text = Facede grupos de tres e escollede un voceiro.
Facede	V0m20p	facer
grupos	Scmp	grupo
de	P	de
tres	Ncnmp	tres
e	Cc	e
escollede	V0m20p	escoller
un	Dims	un
voceiro	Scms	voceiro
.	Q.	.

# text = Non copiedes e revisade as respostas antes de entregar.
Non	Wn	non
copiedes	Vps20p	copiar
e	Cc	e
revisade	V0m20p	revisar
as	Ddfp	o
respostas	Scfp	resposta
antes	Wn	antes
de	P	de
entregar	V0f000	entregar
.	Q.	.

# text = Traede mañá unha caixa de zapatos e unhas tesoiras.
Traede	V0m20p	traer
mañá	Wn	mañá
unha	Difs	un
caixa	Scfs	caixa
de	P	de
zapatos	Scmp	zapato
e	Cc	e
unhas	Difp	un
tesoiras	Scfp	tesoira
.	Q.	.

# text = Poñédevos en fila e non empurredes.
Poñede	V0m20p	poñer
vos	Raa2ap	vos
en	P	en
fila	Scfs	fila
e	Cc	e
non	Wn	non
empurredes	Vps20p	empurrar
.	Q.	.

# text = Completa as frases coa palabra axeitada.
Completa	V0m20s	completar
as	Ddfp	o
frases	Scfp	frase
con	P	con
a	Ddfs	o
palabra	Scfs	palabra
axeitada	A0fs	axeitado
.	Q.	.

# text = Une cada debuxo co seu nome.
Une	V0m20s	unir
cada	Idms	cada
debuxo	Scms	debuxo
con	P	con
o	Ddms	o
seu	Md3sms	seu
nome	Scms	nome
.	Q.	.

# text = Calcula a área do triángulo e explica como o fixeches.
Calcula	V0m20s	calcular
a	Ddfs	o
área	Scfs	área
de	P	de
o	Ddms	o
triángulo	Scms	triángulo
e	Cc	e
explica	V0m20s	explicar
como	Wg	como
o	Raa3ms	o
fixeches	Vei20s	facer
.	Q.	.

# text = Ordena os números de menor a maior.
Ordena	V0m20s	ordenar
os	Ddmp	o
números	Scmp	número
de	P	de
menor	Acms	menor
a	P	a
maior	Acms	maior
.	Q.	.

# text = Rodea as palabras que leven til.
Rodea	V0m20s	rodear
as	Ddfp	o
palabras	Scfp	palabra
que	Tnfp	que
leven	Vps30p	levar
til	Scms	til
.	Q.	.

# text = Le o poema e responde as preguntas.
Le	V0m20s	ler
o	Ddms	o
poema	Scms	poema
e	Cc	e
responde	V0m20s	responder
as	Ddfp	o
preguntas	Scfp	pregunta
.	Q.	.

# text = Resume o capítulo en cinco liñas.
Resume	V0m20s	resumir
o	Ddms	o
capítulo	Scms	capítulo
en	P	en
cinco	Ncdfp	cinco
liñas	Scfp	liña
.	Q.	.

# text = Debuxa un mapa do teu barrio e sinala nel a escola.
Debuxa	V0m20s	debuxar
un	Dims	un
mapa	Scms	mapa
de	P	de
o	Ddms	o
teu	Md2sms	teu
barrio	Scms	barrio
e	Cc	e
sinala	V0m20s	sinalar
en	P	en
el	Rtp3ms	el
a	Ddfs	o
escola	Scfs	escola
.	Q.	.

# text = Compara as dúas imaxes e anota as diferenzas.
Compara	V0m20s	comparar
as	Ddfp	o
dúas	Ncdfp	dous
imaxes	Scfp	imaxe
e	Cc	e
anota	V0m20s	anotar
as	Ddfp	o
diferenzas	Scfp	diferenza
.	Q.	.

# text = Pinta de azul os ríos e de marrón as montañas.
Pinta	V0m20s	pintar
de	P	de
azul	Scms	azul
os	Ddmp	o
ríos	Scmp	río
e	Cc	e
de	P	de
marrón	Scms	marrón
as	Ddfp	o
montañas	Scfp	montaña
.	Q.	.

# text = Dobra os xeonllos e mantén as costas rectas.
Dobra	V0m20s	dobrar
os	Ddmp	o
xeonllos	Scmp	xeonllo
e	Cc	e
mantén	V0m20s	manter
as	Ddfp	o
costas	Scfp	costa
rectas	A0fp	recto
.	Q.	.

# text = Inspira polo nariz e solta o aire pola boca.
Inspira	V0m20s	inspirar
por	P	por
lo	Ddms	o
nariz	Scms	nariz
e	Cc	e
solta	V0m20s	soltar
o	Ddms	o
aire	Scms	aire
por	P	por
la	Ddfs	o
boca	Scfs	boca
.	Q.	.

# text = Estira os brazos, conta ata dez e reláxate.
Estira	V0m20s	estirar
os	Ddmp	o
brazos	Scmp	brazo
,	Q,	,
conta	V0m20s	contar
ata	P	ata
dez	Ncnms	dez
e	Cc	e
relaxa	V0m20s	relaxar
te	Raf2as	te
.	Q.	.

# text = Apoia as mans no chan e levanta a cadeira.
Apoia	V0m20s	apoiar
as	Ddfp	o
mans	Scfp	man
en	P	en
o	Ddms	o
chan	Scms	chan
e	Cc	e
levanta	V0m20s	levantar
a	Ddfs	o
cadeira	Scfs	cadeira
.	Q.	.

# text = Repite o exercicio oito veces con cada perna.
Repite	V0m20s	repetir
o	Ddms	o
exercicio	Scms	exercicio
oito	Ncdfp	oito
veces	Scfp	vez
con	P	con
cada	Idfs	cada
perna	Scfs	perna
.	Q.	.

# text = Corre media hora a ritmo suave e camiña outros cinco minutos.
Corre	V0m20s	correr
media	A0fs	medio
hora	Scfs	hora
a	P	a
ritmo	Scms	ritmo
suave	A0ms	suave
e	Cc	e
camiña	V0m20s	camiñar
outros	Idmp	outro
cinco	Ncdmp	cinco
minutos	Scmp	minuto
.	Q.	.

# text = Non forces se notas dor.
Non	Wn	non
forces	Vps20s	forzar
se	Cs	se
notas	Vpi20s	notar
dor	Scfs	dor
.	Q.	.

# text = Rega as tomateiras á noitiña e non molles as follas.
Rega	V0m20s	regar
as	Ddfp	o
tomateiras	Scfp	tomateira
a	P	a
a	Ddfs	o
noitiña	Scfs	noitiña
e	Cc	e
non	Wn	non
molles	Vps20s	mollar
as	Ddfp	o
follas	Scfp	folla
.	Q.	.

# text = Poda as roseiras a finais do inverno.
Poda	V0m20s	podar
as	Ddfp	o
roseiras	Scfp	roseira
a	P	a
finais	Scmp	final
de	P	de
o	Ddms	o
inverno	Scms	inverno
.	Q.	.

# text = Planta os allos en novembro e cúbreos con palla.
Planta	V0m20s	plantar
os	Ddmp	o
allos	Scmp	allo
en	P	en
novembro	Scms	novembro
e	Cc	e
cubre	V0m20s	cubrir
os	Raa3mp	o
con	P	con
palla	Scfs	palla
.	Q.	.

# text = Sementa as leitugas en liñas separadas.
Sementa	V0m20s	sementar
as	Ddfp	o
leitugas	Scfp	leituga
en	P	en
liñas	Scfp	liña
separadas	A0fp	separado
.	Q.	.

# text = Arrinca as malas herbas antes de que boten flor.
Arrinca	V0m20s	arrincar
as	Ddfp	o
malas	A0fp	malo
herbas	Scfp	herba
antes	Wn	antes
de	P	de
que	Cs	que
boten	Vps30p	botar
flor	Scfs	flor
.	Q.	.

# text = A poda das viñas remata en marzo.
A	Ddfs	o
poda	Scfs	poda
de	P	de
as	Ddfp	o
viñas	Scfp	viña
remata	Vpi30s	rematar
en	P	en
marzo	Scms	marzo
.	Q.	.

# text = Planta perenne de folla estreita e flores brancas.
Planta	Scfs	planta
perenne	A0fs	perenne
de	P	de
folla	Scfs	folla
estreita	A0fs	estreito
e	Cc	e
flores	Scfp	flor
brancas	A0fp	branco
.	Q.	.

# text = Lixa a madeira e dálle dúas mans de verniz.
Lixa	V0m20s	lixar
a	Ddfs	o
madeira	Scfs	madeira
e	Cc	e
dá	V0m20s	dar
lle	Rad3fs	lle
dúas	Ncdfp	dous
mans	Scfp	man
de	P	de
verniz	Scms	verniz
.	Q.	.

# text = Mide a parede e marca os puntos cun lapis.
Mide	V0m20s	medir
a	Ddfs	o
parede	Scfs	parede
e	Cc	e
marca	V0m20s	marcar
os	Ddmp	o
puntos	Scmp	punto
con	P	con
un	Dims	un
lapis	Scms	lapis
.	Q.	.

# text = Corta a corrente antes de tocar os cables.
Corta	V0m20s	cortar
a	Ddfs	o
corrente	Scfs	corrente
antes	Wn	antes
de	P	de
tocar	V0f000	tocar
os	Ddmp	o
cables	Scmp	cable
.	Q.	.

# text = Aperta os parafusos, pero non os pases de rosca.
Aperta	V0m20s	apertar
os	Ddmp	o
parafusos	Scmp	parafuso
,	Q,	,
pero	Cs	pero
non	Wn	non
os	Raa3mp	o
pases	Vps20s	pasar
de	P	de
rosca	Scfs	rosca
.	Q.	.

# text = Cose o botón con fío dobre e remata cun nó.
Cose	V0m20s	coser
o	Ddms	o
botón	Scms	botón
con	P	con
fío	Scms	fío
dobre	A0ms	dobre
e	Cc	e
remata	V0m20s	rematar
con	P	con
un	Dims	un
nó	Scms	nó
.	Q.	.

# text = Pasa o ferro polo revés e colga a camisa decontado.
Pasa	V0m20s	pasar
o	Ddms	o
ferro	Scms	ferro
por	P	por
lo	Ddms	o
revés	Scms	revés
e	Cc	e
colga	V0m20s	colgar
a	Ddfs	o
camisa	Scfs	camisa
decontado	Wn	decontado
.	Q.	.

# text = Separa a roupa branca da de cor.
Separa	V0m20s	separar
a	Ddfs	o
roupa	Scfs	roupa
branca	A0fs	branco
de	P	de
a	Ddfs	o
de	P	de
cor	Scfs	cor
.	Q.	.

# text = Baralla as cartas e reparte sete a cada xogador.
Baralla	V0m20s	barallar
as	Ddfp	o
cartas	Scfp	carta
e	Cc	e
reparte	V0m20s	repartir
sete	Ncnfp	sete
a	P	a
cada	Idms	cada
xogador	Scms	xogador
.	Q.	.

# text = Tira o dado e avanza tantas casas como indique.
Tira	V0m20s	tirar
o	Ddms	o
dado	Scms	dado
e	Cc	e
avanza	V0m20s	avanzar
tantas	Idfp	tanto
casas	Scfp	casa
como	Cs	como
indique	Vps30s	indicar
.	Q.	.

# text = Gaña quen quede primeiro sen fichas.
Gaña	Vpi30s	gañar
quen	Tnas	quen
quede	Vps30s	quedar
primeiro	Nonms	primeiro
sen	P	sen
fichas	Scfp	ficha
.	Q.	.

# text = Perde a quenda o xogador que caia no pozo.
Perde	Vpi30s	perder
a	Ddfs	o
quenda	Scfs	quenda
o	Ddms	o
xogador	Scms	xogador
que	Tnms	que
caia	Vps30s	caer
en	P	en
o	Ddms	o
pozo	Scms	pozo
.	Q.	.

# text = Revisa a presión das rodas antes dunha viaxe longa.
Revisa	V0m20s	revisar
a	Ddfs	o
presión	Scfs	presión
de	P	de
as	Ddfp	o
rodas	Scfp	roda
antes	Wn	antes
de	P	de
unha	Difs	un
viaxe	Scfs	viaxe
longa	A0fs	longo
.	Q.	.

# text = Pisa o embrague, mete primeira e solta o freo amodo.
Pisa	V0m20s	pisar
o	Ddms	o
embrague	Scms	embrague
,	Q,	,
mete	V0m20s	meter
primeira	Nonfs	primeiro
e	Cc	e
solta	V0m20s	soltar
o	Ddms	o
freo	Scms	freo
amodo	Wn	amodo
.	Q.	.

# text = Lembra levar o pasaporte e unha muda.
Lembra	V0m20s	lembrar
levar	V0f000	levar
o	Ddms	o
pasaporte	Scms	pasaporte
e	Cc	e
unha	Difs	un
muda	Scfs	muda
.	Q.	.

# text = Tenta durmir oito horas e evita as pantallas pola noite.
Tenta	V0m20s	tentar
durmir	V0f000	durmir
oito	Ncdfp	oito
horas	Scfp	hora
e	Cc	e
evita	V0m20s	evitar
as	Ddfp	o
pantallas	Scfp	pantalla
por	P	por
la	Ddfs	o
noite	Scfs	noite
.	Q.	.

# text = Pide axuda se a necesitas.
Pide	V0m20s	pedir
axuda	Scfs	axuda
se	Cs	se
a	Raa3fs	o
necesitas	Vpi20s	necesitar
.	Q.	.

# text = Fala coa túa titora e cóntalle o que che pasa.
Fala	V0m20s	falar
con	P	con
a	Ddfs	o
túa	Md2sfs	teu
titora	Scfs	titor
e	Cc	e
conta	V0m20s	contar
lle	Rad3fs	lle
o	Ddms	o
que	Tnms	que
che	Rad2as	che
pasa	Vpi30s	pasar
.	Q.	.

# text = Aforra un pouco cada mes e non gastes o que non tes.
Aforra	V0m20s	aforrar
un pouco	Inms	un pouco
cada	Idms	cada
mes	Scms	mes
e	Cc	e
non	Wn	non
gastes	Vps20s	gastar
o	Ddms	o
que	Tnms	que
non	Wn	non
tes	Vpi20s	ter
.	Q.	.

# text = Pénsao ben antes de asinar.
Pensa	V0m20s	pensar
o	Raa3ms	o
ben	Wn	ben
antes	Wn	antes
de	P	de
asinar	V0f000	asinar
.	Q.	.

# text = Faino agora e quítao de diante.
Fai	V0m20s	facer
no	Raa3ms	o
agora	Wn	agora
e	Cc	e
quita	V0m20s	quitar
o	Raa3ms	o
de	P	de
diante	Wn	diante
.	Q.	.

# text = Lévallas á túa nai e dille que son da horta.
Leva	V0m20s	levar
lle	Rad3fs	lle
as	Raa3fp	o
a	P	a
a	Ddfs	o
túa	Md2sfs	teu
nai	Scfs	nai
e	Cc	e
di	V0m20s	dicir
lle	Rad3fs	lle
que	Cs	que
son	Vpi30p	ser
de	P	de
a	Ddfs	o
horta	Scfs	horta
.	Q.	.

# text = Mándanolo por correo ou tráenolo en man.
Manda	V0m20s	mandar
nos	Rad1ap	nos
lo	Raa3ms	o
por	P	por
correo	Scms	correo
ou	Cc	ou
trae	V0m20s	traer
nos	Rad1ap	nos
lo	Raa3ms	o
en	P	en
man	Scfs	man
.	Q.	.

# text = Déixeo enriba da mesa e non llo ensine a ninguén.
Deixe	Vps30s	deixar
o	Raa3ms	o
enriba	Wn	enriba
de	P	de
a	Ddfs	o
mesa	Scfs	mesa
e	Cc	e
non	Wn	non
lle	Rad3as	lle
o	Raa3ms	o
ensine	Vps30s	ensinar
a	P	a
ninguén	Inas	ninguén
.	Q.	.

# text = Envíenos o seu currículo e chamarémolo.
Envíe	Vps30s	enviar
nos	Rad1ap	nos
o	Ddms	o
seu	Md3sms	seu
currículo	Scms	currículo
e	Cc	e
chamaremos	Vfi10p	chamar
lo	Raa3ms	o
.	Q.	.

# text = Vexamos agora un exemplo máis complexo.
Vexamos	Vps10p	ver
agora	Wn	agora
un	Dims	un
exemplo	Scms	exemplo
máis	Wm	máis
complexo	A0ms	complexo
.	Q.	.

# text = Supoñamos que o prezo sobe un dez por cento.
Supoñamos	Vps10p	supoñer
que	Cs	que
o	Ddms	o
prezo	Scms	prezo
sobe	Vpi30s	subir
un	Dims	un
dez	Ncnms	dez
por cento	Wn	por cento
.	Q.	.

# text = Non esquezamos que a auga é un ben escaso.
Non	Wn	non
esquezamos	Vps10p	esquecer
que	Cs	que
a	Ddfs	o
auga	Scfs	auga
é	Vpi30s	ser
un	Dims	un
ben	Scms	ben
escaso	A0ms	escaso
.	Q.	.

# text = Empecemos polo principio.
Empecemos	Vps10p	empezar
por	P	por
lo	Ddms	o
principio	Scms	principio
.	Q.	.

# text = Non tirar lixo nin acender lume.
Non	Wn	non
tirar	V0f000	tirar
lixo	Scms	lixo
nin	Cc	nin
acender	V0f000	acender
lume	Scms	lume
.	Q.	.

# text = Prohibido fumar en todo o recinto.
Prohibido	V0p0ms	prohibir
fumar	V0f000	fumar
en	P	en
todo	Idms	todo
o	Ddms	o
recinto	Scms	recinto
.	Q.	.

# text = Empurre para abrir.
Empurre	Vps30s	empurrar
para	P	para
abrir	V0f000	abrir
.	Q.	.

# text = Coidado co can.
Coidado	Scms	coidado
con	P	con
o	Ddms	o
can	Scms	can
.	Q.	.

# text = En caso de incendio, non use o ascensor.
En	P	en
caso	Scms	caso
de	P	de
incendio	Scms	incendio
,	Q,	,
non	Wn	non
use	Vps30s	usar
o	Ddms	o
ascensor	Scms	ascensor
.	Q.	.

# text = Se chove, recolle a roupa e pecha as ventás.
Se	Cs	se
chove	Vpi30s	chover
,	Q,	,
recolle	V0m20s	recoller
a	Ddfs	o
roupa	Scfs	roupa
e	Cc	e
pecha	V0m20s	pechar
as	Ddfp	o
ventás	Scfp	ventá
.	Q.	.

# text = Cando acabes, apaga a luz e baixa o lixo.
Cando	Wr	cando
acabes	Vps20s	acabar
,	Q,	,
apaga	V0m20s	apagar
a	Ddfs	o
luz	Scfs	luz
e	Cc	e
baixa	V0m20s	baixar
o	Ddms	o
lixo	Scms	lixo
.	Q.	.

# text = Se o paciente non responde, chama ás emerxencias e colócao de lado.
Se	Cs	se
o	Ddms	o
paciente	Scms	paciente
non	Wn	non
responde	Vpi30s	responder
,	Q,	,
chama	V0m20s	chamar
a	P	a
as	Ddfp	o
emerxencias	Scfp	emerxencia
e	Cc	e
coloca	V0m20s	colocar
o	Raa3ms	o
de lado	Wn	de lado
.	Q.	.

# text = Cando acaba, apaga a luz e marcha sen despedirse.
Cando	Wr	cando
acaba	Vpi30s	acabar
,	Q,	,
apaga	Vpi30s	apagar
a	Ddfs	o
luz	Scfs	luz
e	Cc	e
marcha	Vpi30s	marchar
sen	P	sen
despedir	V0f000	despedir
se	Rao3aa	se
.	Q.	.

# text = Por favor, deixa a chave na caixa do correo.
Por favor	Y	por favor
,	Q,	,
deixa	V0m20s	deixar
a	Ddfs	o
chave	Scfs	chave
en	P	en
a	Ddfs	o
caixa	Scfs	caixa
de	P	de
o	Ddms	o
correo	Scms	correo
.	Q.	.

