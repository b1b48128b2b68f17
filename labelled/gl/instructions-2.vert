# Model-written and model-labelled.

# text = Desmiga o bonito e mestúrao co ovo cocido.
Desmiga	V0m20s	desmigar
o	Ddms	o
bonito	Scms	bonito
e	Cc	e
mestura	V0m20s	mesturar
o	Raa3ms	o
con	P	con
o	Ddms	o
ovo	Scms	ovo
cocido	A0ms	cocido
.	Q.	.

# text = Trocea o polo, salpiméntao e pásao por fariña.
Trocea	V0m20s	trocear
o	Ddms	o
polo	Scms	polo
,	Q,	,
salpimenta	V0m20s	salpimentar
o	Raa3ms	o
e	Cc	e
pasa	V0m20s	pasar
o	Raa3ms	o
por	P	por
fariña	Scfs	fariña
.	Q.	.

# text = Refoga a cebola ata que estea branda e incorpora o arroz.
Refoga	V0m20s	refogar
a	Ddfs	o
cebola	Scfs	cebola
ata	P	ata
que	Cs	que
estea	Vps30s	estar
branda	A0fs	brando
e	Cc	e
incorpora	V0m20s	incorporar
o	Ddms	o
arroz	Scms	arroz
.	Q.	.

# text = Coa a nata e arrefríaa na neveira.
Coa	V0m20s	coar
a	Ddfs	o
nata	Scfs	nata
e	Cc	e
arrefría	V0m20s	arrefriar
a	Raa3fs	o
en	P	en
a	Ddfs	o
neveira	Scfs	neveira
.	Q.	.

# text = Coe o caldo e resérveo para a salsa.
Coe	Vps30s	coar
o	Ddms	o
caldo	Scms	caldo
e	Cc	e
reserve	Vps30s	reservar
o	Raa3ms	o
para	P	para
a	Ddfs	o
salsa	Scfs	salsa
.	Q.	.

# text = Pele os tomates e quítelles as sementes.
Pele	Vps30s	pelar
os	Ddmp	o
tomates	Scmp	tomate
e	Cc	e
quite	Vps30s	quitar
lles	Rad3mp	lle
as	Ddfp	o
sementes	Scfp	semente
.	Q.	.

# text = Pique o perexil moi fino e espálleo por riba.
Pique	Vps30s	picar
o	Ddms	o
perexil	Scms	perexil
moi	Wm	moito
fino	A0ms	fino
e	Cc	e
espalle	Vps30s	espallar
o	Raa3ms	o
por riba	Wn	por riba
.	Q.	.

# text = Rele o queixo e gratine cinco minutos.
Rele	Vps30s	relar
o	Ddms	o
queixo	Scms	queixo
e	Cc	e
gratine	Vps30s	gratinar
cinco	Ncdmp	cinco
minutos	Scmp	minuto
.	Q.	.

# text = Monte a nata co azucre e encha con ela os pasteis.
Monte	Vps30s	montar
a	Ddfs	o
nata	Scfs	nata
con	P	con
o	Ddms	o
azucre	Scms	azucre
e	Cc	e
encha	Vps30s	encher
con	P	con
ela	Rtp3fs	el
os	Ddmp	o
pasteis	Scmp	pastel
.	Q.	.

# text = Doure a carne a lume forte e regue con coñac.
Doure	Vps30s	dourar
a	Ddfs	o
carne	Scfs	carne
a	P	a
lume	Scms	lume
forte	A0ms	forte
e	Cc	e
regue	Vps30s	regar
con	P	con
coñac	Scms	coñac
.	Q.	.

# text = Bata as xemas e engádaas fóra do lume.
Bata	Vps30s	bater
as	Ddfp	o
xemas	Scfp	xema
e	Cc	e
engada	Vps30s	engadir
as	Raa3fp	o
fóra	Wn	fóra
de	P	de
o	Ddms	o
lume	Scms	lume
.	Q.	.

# text = Estire a masa e córtea en círculos.
Estire	Vps30s	estirar
a	Ddfs	o
masa	Scfs	masa
e	Cc	e
corte	Vps30s	cortar
a	Raa3fs	o
en	P	en
círculos	Scmp	círculo
.	Q.	.

# text = Deixe repousar toda a noite.
Deixe	Vps30s	deixar
repousar	V0f000	repousar
toda	Idfs	todo
a	Ddfs	o
noite	Scfs	noite
.	Q.	.

# text = Forra unha bandexa con papel e coloca as galletas separadas.
Forra	V0m20s	forrar
unha	Difs	un
bandexa	Scfs	bandexa
con	P	con
papel	Scms	papel
e	Cc	e
coloca	V0m20s	colocar
as	Ddfp	o
galletas	Scfp	galleta
separadas	A0fp	separado
.	Q.	.

# text = Pincha o biscoito cun escarvadentes para ver se está feito.
Pincha	V0m20s	pinchar
o	Ddms	o
biscoito	Scms	biscoito
con	P	con
un	Dims	un
escarvadentes	Scms	escarvadentes
para	P	para
ver	V0f000	ver
se	Cs	se
está	Vpi30s	estar
feito	V0p0ms	facer
.	Q.	.

# text = Decora con amorodos e sirve ben frío.
Decora	V0m20s	decorar
con	P	con
amorodos	Scmp	amorodo
e	Cc	e
sirve	V0m20s	servir
ben	Wm	ben
frío	A0ms	frío
.	Q.	.

# text = Asa as sardiñas nas brasas e dálles a volta unha soa vez.
Asa	V0m20s	asar
as	Ddfp	o
sardiñas	Scfp	sardiña
en	P	en
as	Ddfp	o
brasas	Scfp	brasa
e	Cc	e
dá	V0m20s	dar
lles	Rad3fp	lle
a	Ddfs	o
volta	Scfs	volta
unha	Ncdfs	un
soa	A0fs	só
vez	Scfs	vez
.	Q.	.

# text = Ferve a auga, apaga o lume e bota as follas.
Ferve	V0m20s	ferver
a	Ddfs	o
auga	Scfs	auga
,	Q,	,
apaga	V0m20s	apagar
o	Ddms	o
lume	Scms	lume
e	Cc	e
bota	V0m20s	botar
as	Ddfp	o
follas	Scfp	folla
.	Q.	.

# text = Conxela o que sobre en bolsas pequenas.
Conxela	V0m20s	conxelar
o	Ddms	o
que	Tnms	que
sobre	Vps30s	sobrar
en	P	en
bolsas	Scfp	bolsa
pequenas	A0fp	pequeno
.	Q.	.

# text = Seca ben o peixe antes de fritilo.
Seca	V0m20s	secar
ben	Wn	ben
o	Ddms	o
peixe	Scms	peixe
antes	Wn	antes
de	P	de
fritir	V0f000	fritir
lo	Raa3ms	o
.	Q.	.

# text = Limpa as luras e separa as patas.
Limpa	V0m20s	limpar
as	Ddfp	o
luras	Scfp	lura
e	Cc	e
separa	V0m20s	separar
as	Ddfp	o
patas	Scfp	pata
.	Q.	.

# text = Parte as noces e tóstaas lixeiramente.
Parte	V0m20s	partir
as	Ddfp	o
noces	Scfp	noz
e	Cc	e
tosta	V0m20s	tostar
as	Raa3fp	o
lixeiramente	Wn	lixeiramente
.	Q.	.

# text = Forma bólas coas mans húmidas.
Forma	V0m20s	formar
bólas	Scfp	bóla
con	P	con
as	Ddfp	o
mans	Scfp	man
húmidas	A0fp	húmido
.	Q.	.

# text = Enche os pementos e péchaos cun pau.
Enche	V0m20s	encher
os	Ddmp	o
pementos	Scmp	pemento
e	Cc	e
pecha	V0m20s	pechar
os	Raa3mp	o
con	P	con
un	Dims	un
pau	Scms	pau
.	Q.	.

# text = Adoba o lombo a véspera.
Adoba	V0m20s	adobar
o	Ddms	o
lombo	Scms	lombo
a	Ddfs	o
véspera	Scfs	véspera
.	Q.	.

# text = Toma unha culler de xarope antes de deitarte.
Toma	V0m20s	tomar
unha	Difs	un
culler	Scfs	culler
de	P	de
xarope	Scms	xarope
antes	Wn	antes
de	P	de
deitar	V0f000	deitar
te	Raf2as	te
.	Q.	.

# text = Mira a data de caducidade e cheira o produto.
Mira	V0m20s	mirar
a	Ddfs	o
data	Scfs	data
de	P	de
caducidade	Scfs	caducidade
e	Cc	e
cheira	V0m20s	cheirar
o	Ddms	o
produto	Scms	produto
.	Q.	.

# text = Usa luvas e ventila o cuarto.
Usa	V0m20s	usar
luvas	Scfp	luva
e	Cc	e
ventila	V0m20s	ventilar
o	Ddms	o
cuarto	Scms	cuarto
.	Q.	.

# text = Frega a mancha con xabón e aclara con auga fría.
Frega	V0m20s	fregar
a	Ddfs	o
mancha	Scfs	mancha
con	P	con
xabón	Scms	xabón
e	Cc	e
aclara	V0m20s	aclarar
con	P	con
auga	Scfs	auga
fría	A0fs	frío
.	Q.	.

# text = Baleira o depósito e límpao por dentro.
Baleira	V0m20s	baleirar
o	Ddms	o
depósito	Scms	depósito
e	Cc	e
limpa	V0m20s	limpar
o	Raa3ms	o
por	P	por
dentro	Wn	dentro
.	Q.	.

# text = Carga a batería por completo antes do primeiro uso.
Carga	V0m20s	cargar
a	Ddfs	o
batería	Scfs	batería
por completo	Wn	por completo
antes	Wn	antes
de	P	de
o	Ddms	o
primeiro	Nodms	primeiro
uso	Scms	uso
.	Q.	.

# text = Pulsa dúas veces para ampliar a foto.
Pulsa	V0m20s	pulsar
dúas	Ncdfp	dous
veces	Scfp	vez
para	P	para
ampliar	V0f000	ampliar
a	Ddfs	o
foto	Scfs	foto
.	Q.	.

# text = Desliza o dedo cara arriba para desbloquear.
Desliza	V0m20s	deslizar
o	Ddms	o
dedo	Scms	dedo
cara	P	cara
arriba	Wn	arriba
para	P	para
desbloquear	V0f000	desbloquear
.	Q.	.

# text = Escanea o código coa cámara.
Escanea	V0m20s	escanear
o	Ddms	o
código	Scms	código
con	P	con
a	Ddfs	o
cámara	Scfs	cámara
.	Q.	.

# text = Axusta o brillo e desactiva os datos.
Axusta	V0m20s	axustar
o	Ddms	o
brillo	Scms	brillo
e	Cc	e
desactiva	V0m20s	desactivar
os	Ddmp	o
datos	Scmp	dato
.	Q.	.

# text = Actualiza a páxina ou proba máis tarde.
Actualiza	V0m20s	actualizar
a	Ddfs	o
páxina	Scfs	páxina
ou	Cc	ou
proba	V0m20s	probar
máis	Wm	máis
tarde	Wn	tarde
.	Q.	.

# text = Confirma o teu correo para activar a conta.
Confirma	V0m20s	confirmar
o	Ddms	o
teu	Md2sms	teu
correo	Scms	correo
para	P	para
activar	V0f000	activar
a	Ddfs	o
conta	Scfs	conta
.	Q.	.

# text = Cambia de usuario desde o menú lateral.
Cambia	V0m20s	cambiar
de	P	de
usuario	Scms	usuario
desde	P	desde
o	Ddms	o
menú	Scms	menú
lateral	A0ms	lateral
.	Q.	.

# text = Filtra por prezo e ordena os resultados.
Filtra	V0m20s	filtrar
por	P	por
prezo	Scms	prezo
e	Cc	e
ordena	V0m20s	ordenar
os	Ddmp	o
resultados	Scmp	resultado
.	Q.	.

# text = Edita o perfil e engade unha foto.
Edita	V0m20s	editar
o	Ddms	o
perfil	Scms	perfil
e	Cc	e
engade	V0m20s	engadir
unha	Difs	un
foto	Scfs	foto
.	Q.	.

# text = Exporta a táboa e ábrea cunha folla de cálculo.
Exporta	V0m20s	exportar
a	Ddfs	o
táboa	Scfs	táboa
e	Cc	e
abre	V0m20s	abrir
a	Raa3fs	o
con	P	con
unha	Difs	un
folla	Scfs	folla
de	P	de
cálculo	Scms	cálculo
.	Q.	.

# text = Executa o instalador e acepta a licenza.
Executa	V0m20s	executar
o	Ddms	o
instalador	Scms	instalador
e	Cc	e
acepta	V0m20s	aceptar
a	Ddfs	o
licenza	Scfs	licenza
.	Q.	.

# text = Comproba que o cable está ben enchufado.
Comproba	V0m20s	comprobar
que	Cs	que
o	Ddms	o
cable	Scms	cable
está	Vpi30s	estar
ben	Wm	ben
enchufado	V0p0ms	enchufar
.	Q.	.

# text = Acepta ou rexeita a invitación.
Acepta	V0m20s	aceptar
ou	Cc	ou
rexeita	V0m20s	rexeitar
a	Ddfs	o
invitación	Scfs	invitación
.	Q.	.

# text = Valora a túa experiencia e axúdanos a mellorar.
Valora	V0m20s	valorar
a	Ddfs	o
túa	Md2sfs	teu
experiencia	Scfs	experiencia
e	Cc	e
axuda	V0m20s	axudar
nos	Raa1ap	nos
a	P	a
mellorar	V0f000	mellorar
.	Q.	.

# text = Visita a nosa web e consulta as ofertas.
Visita	V0m20s	visitar
a	Ddfs	o
nosa	Md1pfs	noso
web	Scfs	web
e	Cc	e
consulta	V0m20s	consultar
as	Ddfp	o
ofertas	Scfp	oferta
.	Q.	.

# text = Participa e gaña unha viaxe para dous.
Participa	V0m20s	participar
e	Cc	e
gaña	V0m20s	gañar
unha	Difs	un
viaxe	Scfs	viaxe
para	P	para
dous	Ncnmp	dous
.	Q.	.

# text = Doa sangue e salva vidas.
Doa	V0m20s	doar
sangue	Scms	sangue
e	Cc	e
salva	V0m20s	salvar
vidas	Scfp	vida
.	Q.	.

# text = Vota pola túa canción favorita.
Vota	V0m20s	votar
por	P	por
la	Ddfs	o
túa	Md2sfs	teu
canción	Scfs	canción
favorita	A0fs	favorito
.	Q.	.

# text = Asina a petición e compártea.
Asina	V0m20s	asinar
a	Ddfs	o
petición	Scfs	petición
e	Cc	e
comparte	V0m20s	compartir
a	Raa3fs	o
.	Q.	.

# text = Estuda connosco e prepara o teu futuro.
Estuda	V0m20s	estudar
connosco	Rtp1ap	connosco
e	Cc	e
prepara	V0m20s	preparar
o	Ddms	o
teu	Md2sms	teu
futuro	Scms	futuro
.	Q.	.

# text = Traballa desde a casa e organiza o teu horario.
Traballa	V0m20s	traballar
desde	P	desde
a	Ddfs	o
casa	Scfs	casa
e	Cc	e
organiza	V0m20s	organizar
o	Ddms	o
teu	Md2sms	teu
horario	Scms	horario
.	Q.	.

# text = Viaxa lixeiro e aforra na facturación.
Viaxa	V0m20s	viaxar
lixeiro	A0ms	lixeiro
e	Cc	e
aforra	V0m20s	aforrar
en	P	en
a	Ddfs	o
facturación	Scfs	facturación
.	Q.	.

# text = Vive unha experiencia única no corazón da montaña.
Vive	V0m20s	vivir
unha	Difs	un
experiencia	Scfs	experiencia
única	A0fs	único
en	P	en
o	Ddms	o
corazón	Scms	corazón
de	P	de
a	Ddfs	o
montaña	Scfs	montaña
.	Q.	.

# text = Xoga con cabeza.
Xoga	V0m20s	xogar
con	P	con
cabeza	Scfs	cabeza
.	Q.	.

# text = Recicla o vidro e reduce o plástico.
Recicla	V0m20s	reciclar
o	Ddms	o
vidro	Scms	vidro
e	Cc	e
reduce	V0m20s	reducir
o	Ddms	o
plástico	Scms	plástico
.	Q.	.

# text = Respecta os sinais e circula amodo.
Respecta	V0m20s	respectar
os	Ddmp	o
sinais	Scmp	sinal
e	Cc	e
circula	V0m20s	circular
amodo	Wn	amodo
.	Q.	.

# text = Cede o asento ás persoas maiores.
Cede	V0m20s	ceder
o	Ddms	o
asento	Scms	asento
a	P	a
as	Ddfp	o
persoas	Scfp	persoa
maiores	Acfp	maior
.	Q.	.

# text = Protexe a pel do sol e bebe con frecuencia.
Protexe	V0m20s	protexer
a	Ddfs	o
pel	Scfs	pel
de	P	de
o	Ddms	o
sol	Scms	sol
e	Cc	e
bebe	V0m20s	beber
con	P	con
frecuencia	Scfs	frecuencia
.	Q.	.

# text = Vacínate contra a gripe.
Vacina	V0m20s	vacinar
te	Raf2as	te
contra	P	contra
a	Ddfs	o
gripe	Scfs	gripe
.	Q.	.

# text = Infórmate no teu concello.
Informa	V0m20s	informar
te	Raf2as	te
en	P	en
o	Ddms	o
teu	Md2sms	teu
concello	Scms	concello
.	Q.	.

# text = Apúntate antes do día quince.
Apunta	V0m20s	apuntar
te	Raf2as	te
antes	Wn	antes
de	P	de
o	Ddms	o
día	Scms	día
quince	Ncnms	quince
.	Q.	.

# text = Atrévete a probalo.
Atreve	V0m20s	atrever
te	Raf2as	te
a	P	a
probar	V0f000	probar
lo	Raa3ms	o
.	Q.	.

# text = Quédate na casa se tes febre.
Queda	V0m20s	quedar
te	Raf2as	te
en	P	en
a	Ddfs	o
casa	Scfs	casa
se	Cs	se
tes	Vpi20s	ter
febre	Scfs	febre
.	Q.	.

# text = Ponte cómodo e pecha os ollos.
Pon	V0m20s	poñer
te	Raf2ms	te
cómodo	A0ms	cómodo
e	Cc	e
pecha	V0m20s	pechar
os	Ddmp	o
ollos	Scmp	ollo
.	Q.	.

# text = Colócate de pé coas pernas abertas.
Coloca	V0m20s	colocar
te	Raa2as	te
de pé	Wn	de pé
con	P	con
as	Ddfp	o
pernas	Scfp	perna
abertas	A0fp	aberto
.	Q.	.

# text = Déitate boca arriba e sube os xeonllos.
Deita	V0m20s	deitar
te	Raf2as	te
boca arriba	Wn	boca arriba
e	Cc	e
sube	V0m20s	subir
os	Ddmp	o
xeonllos	Scmp	xeonllo
.	Q.	.

# text = Xírate amodo e volve á posición inicial.
Xira	V0m20s	xirar
te	Raf2as	te
amodo	Wn	amodo
e	Cc	e
volve	V0m20s	volver
a	P	a
a	Ddfs	o
posición	Scfs	posición
inicial	A0fs	inicial
.	Q.	.

# text = Busca un sitio tranquilo e apaga o móbil.
Busca	V0m20s	buscar
un	Dims	un
sitio	Scms	sitio
tranquilo	A0ms	tranquilo
e	Cc	e
apaga	V0m20s	apagar
o	Ddms	o
móbil	Scms	móbil
.	Q.	.

# text = Anota o que gastas e revísao cada semana.
Anota	V0m20s	anotar
o	Ddms	o
que	Tnms	que
gastas	Vpi20s	gastar
e	Cc	e
revisa	V0m20s	revisar
o	Raa3ms	o
cada	Idfs	cada
semana	Scfs	semana
.	Q.	.

# text = Fai unha lista e risca o que xa teñas.
Fai	V0m20s	facer
unha	Difs	un
lista	Scfs	lista
e	Cc	e
risca	V0m20s	riscar
o	Ddms	o
que	Tnms	que
xa	Wn	xa
teñas	Vps20s	ter
.	Q.	.

# text = Pon unha alarma para non esquecelo.
Pon	V0m20s	poñer
unha	Difs	un
alarma	Scfs	alarma
para	P	para
non	Wn	non
esquecer	V0f000	esquecer
lo	Raa3ms	o
.	Q.	.

# text = Ten sempre a man unha lanterna.
Ten	V0m20s	ter
sempre	Wn	sempre
a man	Wn	a man
unha	Difs	un
lanterna	Scfs	lanterna
.	Q.	.

# text = Di sempre a verdade, aínda que doia.
Di	V0m20s	dicir
sempre	Wn	sempre
a	Ddfs	o
verdade	Scfs	verdade
,	Q,	,
aínda que	Cs	aínda que
doia	Vps30s	doer
.	Q.	.

# text = Sé puntual e viste con discreción.
Sé	V0m20s	ser
puntual	A0as	puntual
e	Cc	e
viste	V0m20s	vestir
con	P	con
discreción	Scfs	discreción
.	Q.	.

# text = Sae con tempo e leva o billete impreso.
Sae	V0m20s	saír
con	P	con
tempo	Scms	tempo
e	Cc	e
leva	V0m20s	levar
o	Ddms	o
billete	Scms	billete
impreso	V0p0ms	imprimir
.	Q.	.

# text = Ven probar os nosos viños.
Ven	V0m20s	vir
probar	V0f000	probar
os	Ddmp	o
nosos	Md1pmp	noso
viños	Scmp	viño
.	Q.	.

# text = Trae o teu propio vaso.
Trae	V0m20s	traer
o	Ddms	o
teu	Md2sms	teu
propio	Idms	propio
vaso	Scms	vaso
.	Q.	.

# text = Vai amodo nas curvas.
Vai	V0m20s	ir
amodo	Wn	amodo
en	P	en
as	Ddfp	o
curvas	Scfp	curva
.	Q.	.

# text = Dá un paso adiante e outro atrás.
Dá	V0m20s	dar
un	Dims	un
paso	Scms	paso
adiante	Wm	adiante
e	Cc	e
outro	Inms	outro
atrás	Wn	atrás
.	Q.	.

# text = Segue as frechas amarelas.
Segue	V0m20s	seguir
as	Ddfp	o
frechas	Scfp	frecha
amarelas	A0fp	amarelo
.	Q.	.

# text = Escoita o audio e repite as frases.
Escoita	V0m20s	escoitar
o	Ddms	o
audio	Scms	audio
e	Cc	e
repite	V0m20s	repetir
as	Ddfp	o
frases	Scfp	frase
.	Q.	.

# text = Observa a gráfica e contesta.
Observa	V0m20s	observar
a	Ddfs	o
gráfica	Scfs	gráfico
e	Cc	e
contesta	V0m20s	contestar
.	Q.	.

# text = Traduce o texto ao galego.
Traduce	V0m20s	traducir
o	Ddms	o
texto	Scms	texto
a	P	a
o	Ddms	o
galego	Scms	galego
.	Q.	.

# text = Relaciona as dúas columnas.
Relaciona	V0m20s	relacionar
as	Ddfp	o
dúas	Ncdfp	dous
columnas	Scfp	columna
.	Q.	.

# text = Suma os resultados e resta o desconto.
Suma	V0m20s	sumar
os	Ddmp	o
resultados	Scmp	resultado
e	Cc	e
resta	V0m20s	restar
o	Ddms	o
desconto	Scms	desconto
.	Q.	.

# text = Multiplica por tres e divide entre dous.
Multiplica	V0m20s	multiplicar
por	P	por
tres	Ncnms	tres
e	Cc	e
divide	V0m20s	dividir
entre	P	entre
dous	Ncnms	dous
.	Q.	.

# text = Recorta as figuras e pégaas nunha cartolina.
Recorta	V0m20s	recortar
as	Ddfp	o
figuras	Scfp	figura
e	Cc	e
pega	V0m20s	pegar
as	Raa3fp	o
en	P	en
unha	Difs	un
cartolina	Scfs	cartolina
.	Q.	.

# text = Sinala a resposta correcta.
Sinala	V0m20s	sinalar
a	Ddfs	o
resposta	Scfs	resposta
correcta	A0fs	correcto
.	Q.	.

# text = Indique o motivo da súa consulta.
Indique	Vps30s	indicar
o	Ddms	o
motivo	Scms	motivo
de	P	de
a	Ddfs	o
súa	Md3sfs	seu
consulta	Scfs	consulta
.	Q.	.

# text = Escriba o seu nome tal como aparece no pasaporte.
Escriba	Vps30s	escribir
o	Ddms	o
seu	Md3sms	seu
nome	Scms	nome
tal	Wn	tal
como	Wr	como
aparece	Vpi30s	aparecer
en	P	en
o	Ddms	o
pasaporte	Scms	pasaporte
.	Q.	.

# text = Revise os datos e confirme a operación.
Revise	Vps30s	revisar
os	Ddmp	o
datos	Scmp	dato
e	Cc	e
confirme	Vps30s	confirmar
a	Ddfs	o
operación	Scfs	operación
.	Q.	.

# text = Teclee o seu número secreto.
Teclee	Vps30s	teclear
o	Ddms	o
seu	Md3sms	seu
número	Scms	número
secreto	A0ms	secreto
.	Q.	.

# text = Retire o diñeiro e recolla o recibo.
Retire	Vps30s	retirar
o	Ddms	o
diñeiro	Scms	diñeiro
e	Cc	e
recolla	Vps30s	recoller
o	Ddms	o
recibo	Scms	recibo
.	Q.	.

# text = Pague na caixa antes de retirar o vehículo.
Pague	Vps30s	pagar
en	P	en
a	Ddfs	o
caixa	Scfs	caixa
antes	Wn	antes
de	P	de
retirar	V0f000	retirar
o	Ddms	o
vehículo	Scms	vehículo
.	Q.	.

# text = Presente este vale no mostrador.
Presente	Vps30s	presentar
este	Edms	este
vale	Scms	vale
en	P	en
o	Ddms	o
mostrador	Scms	mostrador
.	Q.	.

# text = Adxunte unha fotografía recente.
Adxunte	Vps30s	adxuntar
unha	Difs	un
fotografía	Scfs	fotografía
recente	A0fs	recente
.	Q.	.

# text = Chame a este número se ten dúbidas.
Chame	Vps30s	chamar
a	P	a
este	Edms	este
número	Scms	número
se	Cs	se
ten	Vpi30s	ter
dúbidas	Scfp	dúbida
.	Q.	.

# text = Avise o persoal se observa algo estraño.
Avise	Vps30s	avisar
o	Ddms	o
persoal	Scms	persoal
se	Cs	se
observa	Vpi30s	observar
algo	Inns	algo
estraño	A0ms	estraño
.	Q.	.

# text = Respecte o descanso dos veciños.
Respecte	Vps30s	respectar
o	Ddms	o
descanso	Scms	descanso
de	P	de
os	Ddmp	o
veciños	Scmp	veciño
.	Q.	.

# text = Peche a billa mentres se afeita.
Peche	Vps30s	pechar
a	Ddfs	o
billa	Scfs	billa
mentres	Cs	mentres
se	Rao3aa	se
afeita	Vpi30s	afeitar
.	Q.	.

# text = Apague o motor e saque a chave.
Apague	Vps30s	apagar
o	Ddms	o
motor	Scms	motor
e	Cc	e
saque	Vps30s	sacar
a	Ddfs	o
chave	Scfs	chave
.	Q.	.

# text = Arranque o equipo e espere uns segundos.
Arranque	Vps30s	arrancar
o	Ddms	o
equipo	Scms	equipo
e	Cc	e
espere	Vps30s	esperar
uns	Dimp	un
segundos	Scmp	segundo
.	Q.	.

# text = Cargue o papel na bandexa inferior.
Cargue	Vps30s	cargar
o	Ddms	o
papel	Scms	papel
en	P	en
a	Ddfs	o
bandexa	Scfs	bandexa
inferior	A0fs	inferior
.	Q.	.

# text = Toque a pantalla para empezar.
Toque	Vps30s	tocar
a	Ddfs	o
pantalla	Scfs	pantalla
para	P	para
empezar	V0f000	empezar
.	Q.	.

# text = Pulse o botón e fale con claridade.
Pulse	Vps30s	pulsar
o	Ddms	o
botón	Scms	botón
e	Cc	e
fale	Vps30s	falar
con	P	con
claridade	Scfs	claridade
.	Q.	.

# text = Arrastre o bordo para cambiar o ancho da columna.
Arrastre	Vps30s	arrastrar
o	Ddms	o
bordo	Scms	bordo
para	P	para
cambiar	V0f000	cambiar
o	Ddms	o
ancho	Scms	ancho
de	P	de
a	Ddfs	o
columna	Scfs	columna
.	Q.	.

# text = Copie a fórmula e péguea nas demais celas.
Copie	Vps30s	copiar
a	Ddfs	o
fórmula	Scfs	fórmula
e	Cc	e
pegue	Vps30s	pegar
a	Raa3fs	o
en	P	en
as	Ddfp	o
demais	Idfp	demais
celas	Scfp	cela
.	Q.	.

# text = Active a opción se quere recibir avisos.
Active	Vps30s	activar
a	Ddfs	o
opción	Scfs	opción
se	Cs	se
quere	Vpi30s	querer
recibir	V0f000	recibir
avisos	Scmp	aviso
.	Q.	.

# text = Borre o texto e escríbao de novo.
Borre	Vps30s	borrar
o	Ddms	o
texto	Scms	texto
e	Cc	e
escriba	Vps30s	escribir
o	Raa3ms	o
de novo	Wn	de novo
.	Q.	.

# text = Importe os contactos desde un ficheiro.
Importe	Vps30s	importar
os	Ddmp	o
contactos	Scmp	contacto
desde	P	desde
un	Dims	un
ficheiro	Scms	ficheiro
.	Q.	.

# text = Filtre a lista por data.
Filtre	Vps30s	filtrar
a	Ddfs	o
lista	Scfs	lista
por	P	por
data	Scfs	data
.	Q.	.

# text = Vaia ao apartado de axustes e busque a lapela de seguridade.
Vaia	Vps30s	ir
a	P	a
o	Ddms	o
apartado	Scms	apartado
de	P	de
axustes	Scmp	axuste
e	Cc	e
busque	Vps30s	buscar
a	Ddfs	o
lapela	Scfs	lapela
de	P	de
seguridade	Scfs	seguridade
.	Q.	.

# text = Sitúe o cursor onde queira inserir a imaxe.
Sitúe	Vps30s	situar
o	Ddms	o
cursor	Scms	cursor
onde	Wr	onde
queira	Vps30s	querer
inserir	V0f000	inserir
a	Ddfs	o
imaxe	Scfs	imaxe
.	Q.	.

# text = Lembre que os cambios non se gardan automaticamente.
Lembre	Vps30s	lembrar
que	Cs	que
os	Ddmp	o
cambios	Scmp	cambio
non	Wn	non
se	Rao3aa	se
gardan	Vpi30p	gardar
automaticamente	Wn	automaticamente
.	Q.	.

# text = Teña en conta que o proceso pode tardar.
Teña	Vps30s	ter
en	P	en
conta	Scfs	conta
que	Cs	que
o	Ddms	o
proceso	Scms	proceso
pode	Vpi30s	poder
tardar	V0f000	tardar
.	Q.	.

# text = Note que o valor se mostra en vermello.
Note	Vps30s	notar
que	Cs	que
o	Ddms	o
valor	Scms	valor
se	Rao3aa	se
mostra	Vpi30s	mostrar
en	P	en
vermello	Scms	vermello
.	Q.	.

# text = Sexa breve e evite os tecnicismos.
Sexa	Vps30s	ser
breve	A0as	breve
e	Cc	e
evite	Vps30s	evitar
os	Ddmp	o
tecnicismos	Scmp	tecnicismo
.	Q.	.

# text = Dea a volta á tarxeta e lea o código.
Dea	Vps30s	dar
a	Ddfs	o
volta	Scfs	volta
a	P	a
a	Ddfs	o
tarxeta	Scfs	tarxeta
e	Cc	e
lea	Vps30s	ler
o	Ddms	o
código	Scms	código
.	Q.	.

# text = Suba ao segundo andar e pregunte por min.
Suba	Vps30s	subir
a	P	a
o	Ddms	o
segundo	Nodms	segundo
andar	Scms	andar
e	Cc	e
pregunte	Vps30s	preguntar
por	P	por
min	Rtp1as	min
.	Q.	.

# text = Cruce a rúa e continúe ata o semáforo.
Cruce	Vps30s	cruzar
a	Ddfs	o
rúa	Scfs	rúa
e	Cc	e
continúe	Vps30s	continuar
ata	P	ata
o	Ddms	o
semáforo	Scms	semáforo
.	Q.	.

# text = Xire á dereita e aparque no patio.
Xire	Vps30s	xirar
a	P	a
a	Ddfs	o
dereita	Scfs	dereita
e	Cc	e
aparque	Vps30s	aparcar
en	P	en
o	Ddms	o
patio	Scms	patio
.	Q.	.

# text = Camiñe polo menos media hora ao día.
Camiñe	Vps30s	camiñar
por lo menos	Wn	por o menos
media	A0fs	medio
hora	Scfs	hora
a	P	a
o	Ddms	o
día	Scms	día
.	Q.	.

# text = Coma amodo e mastigue ben.
Coma	Vps30s	comer
amodo	Wn	amodo
e	Cc	e
mastigue	Vps30s	mastigar
ben	Wn	ben
.	Q.	.

# text = Cambie de postura cada pouco.
Cambie	Vps30s	cambiar
de	P	de
postura	Scfs	postura
cada	Idms	cada
pouco	Inms	pouco
.	Q.	.

# text = Tusa sempre no cóbado.
Tusa	Vps30s	tusir
sempre	Wn	sempre
en	P	en
o	Ddms	o
cóbado	Scms	cóbado
.	Q.	.

# text = Lave a ferida e cúbraa cunha gasa.
Lave	Vps30s	lavar
a	Ddfs	o
ferida	Scfs	ferida
e	Cc	e
cubra	Vps30s	cubrir
a	Raa3fs	o
con	P	con
unha	Difs	un
gasa	Scfs	gasa
.	Q.	.

# text = Non rasque a zona nin a expoña ao sol.
Non	Wn	non
rasque	Vps30s	rascar
a	Ddfs	o
zona	Scfs	zona
nin	Cc	nin
a	Raa3fs	o
expoña	Vps30s	expoñer
a	P	a
o	Ddms	o
sol	Scms	sol
.	Q.	.

# text = Non parta nin triture as pastillas.
Non	Wn	non
parta	Vps30s	partir
nin	Cc	nin
triture	Vps30s	triturar
as	Ddfp	o
pastillas	Scfp	pastilla
.	Q.	.

# text = Non deixe o aparello ao alcance dos nenos.
Non	Wn	non
deixe	Vps30s	deixar
o	Ddms	o
aparello	Scms	aparello
a	P	a
o	Ddms	o
alcance	Scms	alcance
de	P	de
os	Ddmp	o
nenos	Scmp	neno
.	Q.	.

# text = Non o garde na neveira.
Non	Wn	non
o	Raa3ms	o
garde	Vps30s	gardar
en	P	en
a	Ddfs	o
neveira	Scfs	neveira
.	Q.	.

# text = Non lle dea nada de beber.
Non	Wn	non
lle	Rad3as	lle
dea	Vps30s	dar
nada	Inns	nada
de	P	de
beber	V0f000	beber
.	Q.	.

# text = Non se preocupe se esquece unha toma.
Non	Wn	non
se	Rao3aa	se
preocupe	Vps30s	preocupar
se	Cs	se
esquece	Vpi30s	esquecer
unha	Difs	un
toma	Scfs	toma
.	Q.	.

# text = Agarden fóra ata que os chamen.
Agarden	Vps30p	agardar
fóra	Wn	fóra
ata	P	ata
que	Cs	que
os	Raa3mp	o
chamen	Vps30p	chamar
.	Q.	.

# text = Manteñan a calma e diríxanse á saída máis próxima.
Manteñan	Vps30p	manter
a	Ddfs	o
calma	Scfs	calma
e	Cc	e
dirixan	Vps30p	dirixir
se	Rao3aa	se
a	P	a
a	Ddfs	o
saída	Scfs	saída
máis	Wm	máis
próxima	A0fs	próximo
.	Q.	.

# text = Síganme e non se separen do grupo.
Sigan	Vps30p	seguir
me	Raa1as	me
e	Cc	e
non	Wn	non
se	Rao3aa	se
separen	Vps30p	separar
de	P	de
o	Ddms	o
grupo	Scms	grupo
.	Q.	.

# text = Fíxense nos capiteis da portada.
Fixen	Vps30p	fixar
se	Rao3aa	se
en	P	en
os	Ddmp	o
capiteis	Scmp	capitel
de	P	de
a	Ddfs	o
portada	Scfs	portada
.	Q.	.

# text = Preparen os seus billetes.
Preparen	Vps30p	preparar
os	Ddmp	o
seus	Md3pmp	seu
billetes	Scmp	billete
.	Q.	.

# text = Desfruten da función.
Desfruten	Vps30p	desfrutar
de	P	de
a	Ddfs	o
función	Scfs	función
.	Q.	.

# text = Lavade as mans e sentade á mesa.
Lavade	V0m20p	lavar
as	Ddfp	o
mans	Scfp	man
e	Cc	e
sentade	V0m20p	sentar
a	P	a
a	Ddfs	o
mesa	Scfs	mesa
.	Q.	.

# text = Collede un papel e dobrádeo pola metade.
Collede	V0m20p	coller
un	Dims	un
papel	Scms	papel
e	Cc	e
dobrade	V0m20p	dobrar
o	Raa3ms	o
por	P	por
la	Ddfs	o
metade	Scfs	metade
.	Q.	.

# text = Pasádevos o balón sen que caia.
Pasade	V0m20p	pasar
vos	Rad2ap	vos
o	Ddms	o
balón	Scms	balón
sen	P	sen
que	Cs	que
caia	Vps30s	caer
.	Q.	.

# text = Estirade ben antes de empezardes.
Estirade	V0m20p	estirar
ben	Wn	ben
antes	Wn	antes
de	P	de
empezardes	V0f20p	empezar
.	Q.	.

# text = Tede paciencia e sede amables.
Tede	V0m20p	ter
paciencia	Scfs	paciencia
e	Cc	e
sede	V0m20p	ser
amables	A0ap	amable
.	Q.	.

# text = Ide con coidado e chamade ao chegar.
Ide	V0m20p	ir
con	P	con
coidado	Scms	coidado
e	Cc	e
chamade	V0m20p	chamar
a	P	a
o	Ddms	o
chegar	V0f000	chegar
.	Q.	.

# text = Vinde cedo e traede algo de abrigo.
Vinde	V0m20p	vir
cedo	Wn	cedo
e	Cc	e
traede	V0m20p	traer
algo	Inns	algo
de	P	de
abrigo	Scms	abrigo
.	Q.	.

# text = Non vos afastedes da beira.
Non	Wn	non
vos	Raf2ap	vos
afastedes	Vps20p	afastar
de	P	de
a	Ddfs	o
beira	Scfs	beira
.	Q.	.

# text = Non tiredes nada ao chan.
Non	Wn	non
tiredes	Vps20p	tirar
nada	Inns	nada
a	P	a
o	Ddms	o
chan	Scms	chan
.	Q.	.

# text = Avisádeme se vedes algún erro.
Avisade	V0m20p	avisar
me	Raa1as	me
se	Cs	se
vedes	Vpi20p	ver
algún	Idms	algún
erro	Scms	erro
.	Q.	.

# text = O botón abre un diálogo e mostra as opcións dispoñibles.
O	Ddms	o
botón	Scms	botón
abre	Vpi30s	abrir
un	Dims	un
diálogo	Scms	diálogo
e	Cc	e
mostra	Vpi30s	mostrar
as	Ddfp	o
opcións	Scfp	opción
dispoñibles	A0fp	dispoñible
.	Q.	.

# text = Devolve verdadeiro se o valor existe.
Devolve	Vpi30s	devolver
verdadeiro	A0ms	verdadeiro
se	Cs	se
o	Ddms	o
valor	Scms	valor
existe	Vpi30s	existir
.	Q.	.

# text = Especifica o número de copias que se imprimirán.
Especifica	Vpi30s	especificar
o	Ddms	o
número	Scms	número
de	P	de
copias	Scfp	copia
que	Tnfp	que
se	Rao3aa	se
imprimirán	Vfi30p	imprimir
.	Q.	.

# text = Indica se o ficheiro está protexido.
Indica	Vpi30s	indicar
se	Cs	se
o	Ddms	o
ficheiro	Scms	ficheiro
está	Vpi30s	estar
protexido	V0p0ms	protexer
.	Q.	.

# text = Esta crema hidrata a pel e calma o proído.
Esta	Edfs	este
crema	Scfs	crema
hidrata	Vpi30s	hidratar
a	Ddfs	o
pel	Scfs	pel
e	Cc	e
calma	Vpi30s	calmar
o	Ddms	o
proído	Scms	proído
.	Q.	.

# text = A máquina lava, aclara e centrifuga en media hora.
A	Ddfs	o
máquina	Scfs	máquina
lava	Vpi30s	lavar
,	Q,	,
aclara	Vpi30s	aclarar
e	Cc	e
centrifuga	Vpi30s	centrifugar
en	P	en
media	A0fs	medio
hora	Scfs	hora
.	Q.	.

# text = O aparello pita tres veces e apágase só.
O	Ddms	o
aparello	Scms	aparello
pita	Vpi30s	pitar
tres	Ncdfp	tres
veces	Scfp	vez
e	Cc	e
apaga	Vpi30s	apagar
se	Rao3aa	se
só	A0ms	só
.	Q.	.

# text = Ela amasa o pan e el vixía o forno.
Ela	Rtn3fs	el
amasa	Vpi30s	amasar
o	Ddms	o
pan	Scms	pan
e	Cc	e
el	Rtn3ms	el
vixía	Vpi30s	vixiar
o	Ddms	o
forno	Scms	forno
.	Q.	.

# text = Cada xogador colle unha carta e pasa a quenda.
Cada	Idms	cada
xogador	Scms	xogador
colle	Vpi30s	coller
unha	Difs	un
carta	Scfs	carta
e	Cc	e
pasa	Vpi30s	pasar
a	Ddfs	o
quenda	Scfs	quenda
.	Q.	.

# text = O árbitro para o xogo e saca unha tarxeta.
O	Ddms	o
árbitro	Scms	árbitro
para	Vpi30s	parar
o	Ddms	o
xogo	Scms	xogo
e	Cc	e
saca	Vpi30s	sacar
unha	Difs	un
tarxeta	Scfs	tarxeta
.	Q.	.

# text = A guía reparte os mapas e explica a ruta.
A	Ddfs	o
guía	Scfs	guía
reparte	Vpi30s	repartir
os	Ddmp	o
mapas	Scmp	mapa
e	Cc	e
explica	Vpi30s	explicar
a	Ddfs	o
ruta	Scfs	ruta
.	Q.	.

# text = Meu avó poda a parra e queima as vides secas.
Meu	Md1sms	meu
avó	Scms	avó
poda	Vpi30s	podar
a	Ddfs	o
parra	Scfs	parra
e	Cc	e
queima	Vpi30s	queimar
as	Ddfp	o
vides	Scfp	vide
secas	A0fp	seco
.	Q.	.

