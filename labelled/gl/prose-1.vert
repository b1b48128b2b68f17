# Model-written and model-labelled.

# text = O comprador declara coñecer o estado do vehículo e acéptao sen reservas.
O	Ddms	o
comprador	Scms	comprador
declara	Vpi30s	declarar
coñecer	V0f000	coñecer
o	Ddms	o
estado	Scms	estado
de	P	de
o	Ddms	o
vehículo	Scms	vehículo
e	Cc	e
acepta	Vpi30s	aceptar
o	Raa3ms	o
sen	P	sen
reservas	Scfp	reserva
.	Q.	.

# text = Ambas as partes sométense aos xulgados da Coruña.
Ambas	Idfp	ambos
as	Ddfp	o
partes	Scfp	parte
someten	Vpi30p	someter
se	Rao3aa	se
a	P	a
os	Ddmp	o
xulgados	Scmp	xulgado
de	P	de
a Coruña	Sp00	A Coruña
.	Q.	.

# text = Corresponde ao propietario o pagamento dos tributos municipais.
Corresponde	Vpi30s	corresponder
a	P	a
o	Ddms	o
propietario	Scms	propietario
o	Ddms	o
pagamento	Scms	pagamento
de	P	de
os	Ddmp	o
tributos	Scmp	tributo
municipais	A0mp	municipal
.	Q.	.

# text = Enténdese por residencia habitual aquela en que se permaneza máis de seis meses.
Entende	Vpi30s	entender
se	Rao3aa	se
por	P	por
residencia	Scfs	residencia
habitual	A0fs	habitual
aquela	Enfs	aquel
en	P	en
que	Tnfs	que
se	Rao3aa	se
permaneza	Vps30s	permanecer
máis	Wn	máis
de	P	de
seis	Ncdmp	seis
meses	Scmp	mes
.	Q.	.

# text = Procede, polo tanto, estimar o recurso.
Procede	Vpi30s	proceder
,	Q,	,
por lo tanto	Wn	por o tanto
,	Q,	,
estimar	V0f000	estimar
o	Ddms	o
recurso	Scms	recurso
.	Q.	.

# text = Consta no expediente que a notificación se practicou en prazo.
Consta	Vpi30s	constar
en	P	en
o	Ddms	o
expediente	Scms	expediente
que	Cs	que
a	Ddfs	o
notificación	Scfs	notificación
se	Rao3aa	se
practicou	Vei30s	practicar
en	P	en
prazo	Scms	prazo
.	Q.	.

# text = Cabe interpoñer recurso de alzada no prazo dun mes.
Cabe	Vpi30s	caber
interpoñer	V0f000	interpoñer
recurso	Scms	recurso
de	P	de
alzada	Scfs	alzada
en	P	en
o	Ddms	o
prazo	Scms	prazo
de	P	de
un	Ncdms	un
mes	Scms	mes
.	Q.	.

# text = Quedan excluídas as persoas que xa percibisen outra axuda.
Quedan	Vpi30p	quedar
excluídas	V0p0fp	excluír
as	Ddfp	o
persoas	Scfp	persoa
que	Tnfp	que
xa	Wn	xa
percibisen	Ves30p	percibir
outra	Idfs	outro
axuda	Scfs	axuda
.	Q.	.

# text = Poderán participar cantos cumpran os requisitos da base segunda.
Poderán	Vfi30p	poder
participar	V0f000	participar
cantos	Tnmp	canto
cumpran	Vps30p	cumprir
os	Ddmp	o
requisitos	Scmp	requisito
de	P	de
a	Ddfs	o
base	Scfs	base
segunda	Nonfs	segundo
.	Q.	.

# text = As solicitudes presentaranse por vía electrónica.
As	Ddfp	o
solicitudes	Scfp	solicitude
presentarán	Vfi30p	presentar
se	Rao3aa	se
por	P	por
vía	Scfs	vía
electrónica	A0fs	electrónico
.	Q.	.

# text = Se a solicitude non reunise os requisitos, requirirase o interesado para que a emende.
Se	Cs	se
a	Ddfs	o
solicitude	Scfs	solicitude
non	Wn	non
reunise	Ves30s	reunir
os	Ddmp	o
requisitos	Scmp	requisito
,	Q,	,
requirirá	Vfi30s	requirir
se	Rao3aa	se
o	Ddms	o
interesado	Scms	interesado
para	P	para
que	Cs	que
a	Raa3fs	o
emende	Vps30s	emendar
.	Q.	.

# text = Quen incumprir esta obriga será sancionado.
Quen	Tnas	quen
incumprir	Vfs30s	incumprir
esta	Edfs	este
obriga	Scfs	obriga
será	Vfi30s	ser
sancionado	V0p0ms	sancionar
.	Q.	.

# text = Transcorrido o prazo sen resposta, a petición entenderase desestimada.
Transcorrido	V0p0ms	transcorrer
o	Ddms	o
prazo	Scms	prazo
sen	P	sen
resposta	Scfs	resposta
,	Q,	,
a	Ddfs	o
petición	Scfs	petición
entenderá	Vfi30s	entender
se	Rao3aa	se
desestimada	V0p0fs	desestimar
.	Q.	.

# text = Visto o informe técnico, a comisión acorda conceder a licenza.
Visto	V0p0ms	ver
o	Ddms	o
informe	Scms	informe
técnico	A0ms	técnico
,	Q,	,
a	Ddfs	o
comisión	Scfs	comisión
acorda	Vpi30s	acordar
conceder	V0f000	conceder
a	Ddfs	o
licenza	Scfs	licenza
.	Q.	.

# text = Declaro baixo a miña responsabilidade que os datos son certos.
Declaro	Vpi10s	declarar
baixo	P	baixo
a	Ddfs	o
miña	Md1sfs	meu
responsabilidade	Scfs	responsabilidade
que	Cs	que
os	Ddmp	o
datos	Scmp	dato
son	Vpi30p	ser
certos	A0mp	certo
.	Q.	.

# text = Autorizo o centro a publicar as fotografías do meu fillo.
Autorizo	Vpi10s	autorizar
o	Ddms	o
centro	Scms	centro
a	P	a
publicar	V0f000	publicar
as	Ddfp	o
fotografías	Scfp	fotografía
de	P	de
o	Ddms	o
meu	Md1sms	meu
fillo	Scms	fillo
.	Q.	.

# text = Certifico que a alumna superou todas as materias.
Certifico	Vpi10s	certificar
que	Cs	que
a	Ddfs	o
alumna	Scfs	alumno
superou	Vei30s	superar
todas	Idfp	todo
as	Ddfp	o
materias	Scfp	materia
.	Q.	.

# text = Nomeo herdeiras as miñas dúas sobriñas.
Nomeo	Vpi10s	nomear
herdeiras	Scfp	herdeiro
as	Ddfp	o
miñas	Md1sfp	meu
dúas	Ncdfp	dous
sobriñas	Scfp	sobriño
.	Q.	.

# text = Lego ao meu afillado a casa da aldea.
Lego	Vpi10s	legar
a	P	a
o	Ddms	o
meu	Md1sms	meu
afillado	Scms	afillado
a	Ddfs	o
casa	Scfs	casa
de	P	de
a	Ddfs	o
aldea	Scfs	aldea
.	Q.	.

# text = Renuncio a calquera reclamación posterior.
Renuncio	Vpi10s	renunciar
a	P	a
calquera	Idfs	calquera
reclamación	Scfs	reclamación
posterior	A0fs	posterior
.	Q.	.

# text = Acepto as condicións de uso e a política de privacidade.
Acepto	Vpi10s	aceptar
as	Ddfp	o
condicións	Scfp	condición
de	P	de
uso	Scms	uso
e	Cc	e
a	Ddfs	o
política	Scfs	política
de	P	de
privacidade	Scfs	privacidade
.	Q.	.

# text = Tratamos os seus datos co fin de xestionar o pedido.
Tratamos	Vpi10p	tratar
os	Ddmp	o
seus	Md3amp	seu
datos	Scmp	dato
con	P	con
o	Ddms	o
fin	Scms	fin
de	P	de
xestionar	V0f000	xestionar
o	Ddms	o
pedido	Scms	pedido
.	Q.	.

# text = Vostede pode retirar o consentimento cando o desexe.
Vostede	Rtn3as	vostede
pode	Vpi30s	poder
retirar	V0f000	retirar
o	Ddms	o
consentimento	Scms	consentimento
cando	Wr	cando
o	Raa3ms	o
desexe	Vps30s	desexar
.	Q.	.

# text = Reservámonos o dereito de modificar estas condicións.
Reservamos	Vpi10p	reservar
nos	Rad1ap	nos
o	Ddms	o
dereito	Scms	dereito
de	P	de
modificar	V0f000	modificar
estas	Edfp	este
condicións	Scfp	condición
.	Q.	.

# text = A empresa non responde dos obxectos depositados nos armarios.
A	Ddfs	o
empresa	Scfs	empresa
non	Wn	non
responde	Vpi30s	responder
de	P	de
os	Ddmp	o
obxectos	Scmp	obxecto
depositados	V0p0mp	depositar
en	P	en
os	Ddmp	o
armarios	Scmp	armario
.	Q.	.

# text = O seguro cobre os danos por auga, agás os debidos a falta de mantemento.
O	Ddms	o
seguro	Scms	seguro
cobre	Vpi30s	cubrir
os	Ddmp	o
danos	Scmp	dano
por	P	por
auga	Scfs	auga
,	Q,	,
agás	P	agás
os	Ddmp	o
debidos	V0p0mp	deber
a	P	a
falta	Scfs	falta
de	P	de
mantemento	Scms	mantemento
.	Q.	.

# text = Os socios teñen dereito a seren informados das contas.
Os	Ddmp	o
socios	Scmp	socio
teñen	Vpi30p	ter
dereito	Scms	dereito
a	P	a
seren	V0f30p	ser
informados	V0p0mp	informar
de	P	de
as	Ddfp	o
contas	Scfp	conta
.	Q.	.

# text = Para poderen votar, deberán estar ao corrente das cotas.
Para	P	para
poderen	V0f30p	poder
votar	V0f000	votar
,	Q,	,
deberán	Vfi30p	deber
estar	V0f000	estar
a	P	a
o	Ddms	o
corrente	Scms	corrente
de	P	de
as	Ddfp	o
cotas	Scfp	cota
.	Q.	.

# text = Notifíquese ás partes e arquívense as actuacións.
Notifique	Vps30s	notificar
se	Rao3aa	se
a	P	a
as	Ddfp	o
partes	Scfp	parte
e	Cc	e
arquiven	Vps30p	arquivar
se	Rao3aa	se
as	Ddfp	o
actuacións	Scfp	actuación
.	Q.	.

# text = Véxase o apartado terceiro.
Vexa	Vps30s	ver
se	Rao3aa	se
o	Ddms	o
apartado	Scms	apartado
terceiro	Nonms	terceiro
.	Q.	.

# text = Páguese ao portador a cantidade indicada.
Pague	Vps30s	pagar
se	Rao3aa	se
a	P	a
o	Ddms	o
portador	Scms	portador
a	Ddfs	o
cantidade	Scfs	cantidade
indicada	V0p0fs	indicar
.	Q.	.

# text = Cada parte conserva un exemplar asinado.
Cada	Idfs	cada
parte	Scfs	parte
conserva	Vpi30s	conservar
un	Dims	un
exemplar	Scms	exemplar
asinado	V0p0ms	asinar
.	Q.	.

# text = O carballo é unha árbore de folla caduca que pode vivir varios séculos.
O	Ddms	o
carballo	Scms	carballo
é	Vpi30s	ser
unha	Difs	un
árbore	Scfs	árbore
de	P	de
folla	Scfs	folla
caduca	A0fs	caduco
que	Tnfs	que
pode	Vpi30s	poder
vivir	V0f000	vivir
varios	Idmp	varios
séculos	Scmp	século
.	Q.	.

# text = Florece en abril e os seus froitos maduran no outono.
Florece	Vpi30s	florecer
en	P	en
abril	Scms	abril
e	Cc	e
os	Ddmp	o
seus	Md3smp	seu
froitos	Scmp	froito
maduran	Vpi30p	madurar
en	P	en
o	Ddms	o
outono	Scms	outono
.	Q.	.

# text = Mide ata corenta metros de altura.
Mide	Vpi30s	medir
ata	P	ata
corenta	Ncdmp	corenta
metros	Scmp	metro
de	P	de
altura	Scfs	altura
.	Q.	.

# text = Crece en solos fondos e húmidos.
Crece	Vpi30s	crecer
en	P	en
solos	Scmp	solo
fondos	A0mp	fondo
e	Cc	e
húmidos	A0mp	húmido
.	Q.	.

# text = Habita nas fragas do norte e caza de noite.
Habita	Vpi30s	habitar
en	P	en
as	Ddfp	o
fragas	Scfp	fraga
de	P	de
o	Ddms	o
norte	Scms	norte
e	Cc	e
caza	Vpi30s	cazar
de	P	de
noite	Scfs	noite
.	Q.	.

# text = Pon de tres a cinco ovos, que choca a femia.
Pon	Vpi30s	poñer
de	P	de
tres	Ncnmp	tres
a	P	a
cinco	Ncdmp	cinco
ovos	Scmp	ovo
,	Q,	,
que	Tnmp	que
choca	Vpi30s	chocar
a	Ddfs	o
femia	Scfs	femia
.	Q.	.

# text = Pesa arredor de dous quilos e vive uns doce anos.
Pesa	Vpi30s	pesar
arredor de	P	arredor de
dous	Ncdmp	dous
quilos	Scmp	quilo
e	Cc	e
vive	Vpi30s	vivir
uns	Dimp	un
doce	Ncdmp	doce
anos	Scmp	ano
.	Q.	.

# text = Limita ao norte co mar e ao sur cunha serra baixa.
Limita	Vpi30s	limitar
a	P	a
o	Ddms	o
norte	Scms	norte
con	P	con
o	Ddms	o
mar	Scms	mar
e	Cc	e
a	P	a
o	Ddms	o
sur	Scms	sur
con	P	con
unha	Difs	un
serra	Scfs	serra
baixa	A0fs	baixo
.	Q.	.

# text = Conta con nove parroquias e pouco máis de tres mil habitantes.
Conta	Vpi30s	contar
con	P	con
nove	Ncdfp	nove
parroquias	Scfp	parroquia
e	Cc	e
pouco	Wm	pouco
máis	Wn	máis
de	P	de
tres mil	Ncdmp	tres mil
habitantes	Scmp	habitante
.	Q.	.

# text = Nace na serra e desemboca na ría tras percorrer sesenta quilómetros.
Nace	Vpi30s	nacer
en	P	en
a	Ddfs	o
serra	Scfs	serra
e	Cc	e
desemboca	Vpi30s	desembocar
en	P	en
a	Ddfs	o
ría	Scfs	ría
tras	P	tras
percorrer	V0f000	percorrer
sesenta	Ncdmp	sesenta
quilómetros	Scmp	quilómetro
.	Q.	.

# text = Destaca pola súa fachada barroca.
Destaca	Vpi30s	destacar
por	P	por
la	Ddfs	o
súa	Md3sfs	seu
fachada	Scfs	fachada
barroca	A0fs	barroco
.	Q.	.

# text = Data do século dezaseis, aínda que foi reformada máis tarde.
Data	Vpi30s	datar
de	P	de
o	Ddms	o
século	Scms	século
dezaseis	Ncnms	dezaseis
,	Q,	,
aínda que	Cs	aínda que
foi	Vei30s	ser
reformada	V0p0fs	reformar
máis	Wm	máis
tarde	Wn	tarde
.	Q.	.

# text = Consta dunha soa nave cuberta con bóveda de canón.
Consta	Vpi30s	constar
de	P	de
unha	Difs	un
soa	A0fs	só
nave	Scfs	nave
cuberta	V0p0fs	cubrir
con	P	con
bóveda	Scfs	bóveda
de	P	de
canón	Scms	canón
.	Q.	.

# text = Forma parte dun conxunto de sete muíños.
Forma	Vpi30s	formar
parte	Scfs	parte
de	P	de
un	Dims	un
conxunto	Scms	conxunto
de	P	de
sete	Ncdmp	sete
muíños	Scmp	muíño
.	Q.	.

# text = Recibe o nome dun antigo mosteiro hoxe desaparecido.
Recibe	Vpi30s	recibir
o	Ddms	o
nome	Scms	nome
de	P	de
un	Dims	un
antigo	A0ms	antigo
mosteiro	Scms	mosteiro
hoxe	Wn	hoxe
desaparecido	A0ms	desaparecido
.	Q.	.

# text = Filla de labregos, emigrou moi nova á Arxentina.
Filla	Scfs	fillo
de	P	de
labregos	Scmp	labrego
,	Q,	,
emigrou	Vei30s	emigrar
moi	Wm	moito
nova	A0fs	novo
a	P	a
a Arxentina	Sp00	A Arxentina
.	Q.	.

# text = Estudou medicina e exerceu nunha vila mariñeira.
Estudou	Vei30s	estudar
medicina	Scfs	medicina
e	Cc	e
exerceu	Vei30s	exercer
en	P	en
unha	Difs	un
vila	Scfs	vila
mariñeira	A0fs	mariñeiro
.	Q.	.

# text = Foi a primeira muller que dirixiu o hospital.
Foi	Vei30s	ser
a	Ddfs	o
primeira	Nodfs	primeiro
muller	Scfs	muller
que	Tnfs	que
dirixiu	Vei30s	dirixir
o	Ddms	o
hospital	Scms	hospital
.	Q.	.

# text = En 1952 foi a París, onde coñeceu o seu futuro marido.
En	P	en
1952	Ncnms	1952
foi	Vei30s	ir
a	P	a
París	Sp00	París
,	Q,	,
onde	Wr	onde
coñeceu	Vei30s	coñecer
o	Ddms	o
seu	Md3sms	seu
futuro	A0ms	futuro
marido	Scms	marido
.	Q.	.

# text = Morreu sen descendencia aos oitenta e catro anos.
Morreu	Vei30s	morrer
sen	P	sen
descendencia	Scfs	descendencia
a	P	a
os	Ddmp	o
oitenta e catro	Ncdmp	oitenta e catro
anos	Scmp	ano
.	Q.	.

# text = A auga ferve a cen graos ao nivel do mar.
A	Ddfs	o
auga	Scfs	auga
ferve	Vpi30s	ferver
a	P	a
cen	Ncdmp	cen
graos	Scmp	grao
a	P	a
o	Ddms	o
nivel	Scms	nivel
de	P	de
o	Ddms	o
mar	Scms	mar
.	Q.	.

# text = Os metais dilátanse ao quentárense.
Os	Ddmp	o
metais	Scmp	metal
dilatan	Vpi30p	dilatar
se	Rao3aa	se
a	P	a
o	Ddms	o
quentaren	V0f30p	quentar
se	Rao3aa	se
.	Q.	.

# text = A lúa xira arredor da Terra e provoca as mareas.
A	Ddfs	o
lúa	Scfs	lúa
xira	Vpi30s	xirar
arredor de	P	arredor de
a	Ddfs	o
Terra	Spfs	Terra
e	Cc	e
provoca	Vpi30s	provocar
as	Ddfp	o
mareas	Scfp	marea
.	Q.	.

# text = O sangue leva o osíxeno dos pulmóns aos tecidos.
O	Ddms	o
sangue	Scms	sangue
leva	Vpi30s	levar
o	Ddms	o
osíxeno	Scms	osíxeno
de	P	de
os	Ddmp	o
pulmóns	Scmp	pulmón
a	P	a
os	Ddmp	o
tecidos	Scmp	tecido
.	Q.	.

# text = As células divídense cando acadan certo tamaño.
As	Ddfp	o
células	Scfp	célula
dividen	Vpi30p	dividir
se	Rao3aa	se
cando	Wr	cando
acadan	Vpi30p	acadar
certo	Idms	certo
tamaño	Scms	tamaño
.	Q.	.

# text = Un número é primo se só se pode dividir por un e por si mesmo.
Un	Dims	un
número	Scms	número
é	Vpi30s	ser
primo	A0ms	primo
se	Cs	se
só	Wn	só
se	Rao3aa	se
pode	Vpi30s	poder
dividir	V0f000	dividir
por	P	por
un	Ncnms	un
e	Cc	e
por	P	por
si	Rtp3ms	si
mesmo	Inms	mesmo
.	Q.	.

# text = Sexa un triángulo cuxos lados miden tres, catro e cinco centímetros.
Sexa	Vps30s	ser
un	Dims	un
triángulo	Scms	triángulo
cuxos	Tdmp	cuxo
lados	Scmp	lado
miden	Vpi30p	medir
tres	Ncnmp	tres
,	Q,	,
catro	Ncnmp	catro
e	Cc	e
cinco	Ncdmp	cinco
centímetros	Scmp	centímetro
.	Q.	.

# text = Consideremos agora o caso contrario.
Consideremos	Vps10p	considerar
agora	Wn	agora
o	Ddms	o
caso	Scms	caso
contrario	A0ms	contrario
.	Q.	.

# text = Obsérvese que o resultado non depende da orde.
Observe	Vps30s	observar
se	Rao3aa	se
que	Cs	que
o	Ddms	o
resultado	Scms	resultado
non	Wn	non
depende	Vpi30s	depender
de	P	de
a	Ddfs	o
orde	Scfs	orde
.	Q.	.

# text = Chámase densidade á relación entre a masa e o volume.
Chama	Vpi30s	chamar
se	Rao3aa	se
densidade	Scfs	densidade
a	P	a
a	Ddfs	o
relación	Scfs	relación
entre	P	entre
a	Ddfs	o
masa	Scfs	masa
e	Cc	e
o	Ddms	o
volume	Scms	volume
.	Q.	.

# text = Canto maior é a presión, menor é o volume.
Canto	Wr	canto
maior	Acfs	maior
é	Vpi30s	ser
a	Ddfs	o
presión	Scfs	presión
,	Q,	,
menor	Acms	menor
é	Vpi30s	ser
o	Ddms	o
volume	Scms	volume
.	Q.	.

# text = A suma dos ángulos vale sempre o mesmo.
A	Ddfs	o
suma	Scfs	suma
de	P	de
os	Ddmp	o
ángulos	Scmp	ángulo
vale	Vpi30s	valer
sempre	Wn	sempre
o	Ddms	o
mesmo	Inms	mesmo
.	Q.	.

# text = A función devolve un erro se a lista está baleira.
A	Ddfs	o
función	Scfs	función
devolve	Vpi30s	devolver
un	Dims	un
erro	Scms	erro
se	Cs	se
a	Ddfs	o
lista	Scfs	lista
está	Vpi30s	estar
baleira	A0fs	baleiro
.	Q.	.

# text = O servidor garda unha copia de cada mensaxe durante trinta días.
O	Ddms	o
servidor	Scms	servidor
garda	Vpi30s	gardar
unha	Difs	un
copia	Scfs	copia
de	P	de
cada	Idfs	cada
mensaxe	Scfs	mensaxe
durante	P	durante
trinta	Ncdmp	trinta
días	Scmp	día
.	Q.	.

# text = Cada rexistro contén unha clave e un valor.
Cada	Idms	cada
rexistro	Scms	rexistro
contén	Vpi30s	conter
unha	Difs	un
clave	Scfs	clave
e	Cc	e
un	Dims	un
valor	Scms	valor
.	Q.	.

# text = O sensor mide a humidade e envía os datos á central.
O	Ddms	o
sensor	Scms	sensor
mide	Vpi30s	medir
a	Ddfs	o
humidade	Scfs	humidade
e	Cc	e
envía	Vpi30s	enviar
os	Ddmp	o
datos	Scmp	dato
a	P	a
a	Ddfs	o
central	Scfs	central
.	Q.	.

# text = A bomba para cando o depósito se enche.
A	Ddfs	o
bomba	Scfs	bomba
para	Vpi30s	parar
cando	Wr	cando
o	Ddms	o
depósito	Scms	depósito
se	Rao3aa	se
enche	Vpi30s	encher
.	Q.	.

# text = O motor arranca en frío sen dificultade.
O	Ddms	o
motor	Scms	motor
arranca	Vpi30s	arrancar
en frío	Wn	en frío
sen	P	sen
dificultade	Scfs	dificultade
.	Q.	.

# text = Unha válvula regula o paso do gas.
Unha	Difs	un
válvula	Scfs	válvula
regula	Vpi30s	regular
o	Ddms	o
paso	Scms	paso
de	P	de
o	Ddms	o
gas	Scms	gas
.	Q.	.

# text = A peza encaixa na rañura e fíxase cun parafuso.
A	Ddfs	o
peza	Scfs	peza
encaixa	Vpi30s	encaixar
en	P	en
a	Ddfs	o
rañura	Scfs	rañura
e	Cc	e
fixa	Vpi30s	fixar
se	Rao3aa	se
con	P	con
un	Dims	un
parafuso	Scms	parafuso
.	Q.	.

# text = Este fármaco pode causar somnolencia e sequidade de boca.
Este	Edms	este
fármaco	Scms	fármaco
pode	Vpi30s	poder
causar	V0f000	causar
somnolencia	Scfs	somnolencia
e	Cc	e
sequidade	Scfs	sequidade
de	P	de
boca	Scfs	boca
.	Q.	.

# text = A febre adoita remitir ao terceiro día.
A	Ddfs	o
febre	Scfs	febre
adoita	Vpi30s	adoitar
remitir	V0f000	remitir
a	P	a
o	Ddms	o
terceiro	Nodms	terceiro
día	Scms	día
.	Q.	.

# text = Non se recomenda o seu uso en menores de doce anos.
Non	Wn	non
se	Rao3aa	se
recomenda	Vpi30s	recomendar
o	Ddms	o
seu	Md3sms	seu
uso	Scms	uso
en	P	en
menores	Scmp	menor
de	P	de
doce	Ncdmp	doce
anos	Scmp	ano
.	Q.	.

# text = Contén lactosa e pode conter trazas de froitos secos.
Contén	Vpi30s	conter
lactosa	Scfs	lactosa
e	Cc	e
pode	Vpi30s	poder
conter	V0f000	conter
trazas	Scfp	traza
de	P	de
froitos	Scmp	froito
secos	A0mp	seco
.	Q.	.

# text = Consérvese en lugar fresco e seco.
Conserve	Vps30s	conservar
se	Rao3aa	se
en	P	en
lugar	Scms	lugar
fresco	A0ms	fresco
e	Cc	e
seco	A0ms	seco
.	Q.	.

# text = Unha vez aberto, consumir antes de tres días.
Unha vez	Wn	unha vez
aberto	V0p0ms	abrir
,	Q,	,
consumir	V0f000	consumir
antes	Wn	antes
de	P	de
tres	Ncdmp	tres
días	Scmp	día
.	Q.	.

# text = Ingredientes para catro persoas
Ingredientes	Scmp	ingrediente
para	P	para
catro	Ncdfp	catro
persoas	Scfp	persoa

# text = Dous dentes de allo
Dous	Ncdmp	dous
dentes	Scmp	dente
de	P	de
allo	Scms	allo

# text = Unha culler de pemento doce
Unha	Difs	un
culler	Scfs	culler
de	P	de
pemento	Scms	pemento
doce	A0ms	doce

# text = Medio litro de caldo de polo
Medio	A0ms	medio
litro	Scms	litro
de	P	de
caldo	Scms	caldo
de	P	de
polo	Scms	polo

# text = Polo guisado con chícharos
Polo	Scms	polo
guisado	V0p0ms	guisar
con	P	con
chícharos	Scmp	chícharo

# text = Coello á cazadora
Coello	Scms	coello
a	P	a
a	Ddfs	o
cazadora	Scfs	cazador

# text = Crema de cabaza con queixo fresco
Crema	Scfs	crema
de	P	de
cabaza	Scfs	cabaza
con	P	con
queixo	Scms	queixo
fresco	A0ms	fresco

# text = Torta de améndoa
Torta	Scfs	torta
de	P	de
améndoa	Scfs	améndoa

# text = Tempo de preparación: vinte minutos
Tempo	Scms	tempo
de	P	de
preparación	Scfs	preparación
:	Q:	:
vinte	Ncdmp	vinte
minutos	Scmp	minuto

# text = Modo de emprego
Modo	Scms	modo
de	P	de
emprego	Scms	emprego

# text = Preguntas frecuentes
Preguntas	Scfp	pregunta
frecuentes	A0fp	frecuente

# text = Axuda e contacto
Axuda	Scfs	axuda
e	Cc	e
contacto	Scms	contacto

# text = Busca avanzada
Busca	Scfs	busca
avanzada	A0fs	avanzado

# text = Compra segura e envío de balde
Compra	Scfs	compra
segura	A0fs	seguro
e	Cc	e
envío	Scms	envío
de balde	Wn	de balde

# text = Reserva de mesas
Reserva	Scfs	reserva
de	P	de
mesas	Scfp	mesa

# text = Consulta de saldo
Consulta	Scfs	consulta
de	P	de
saldo	Scms	saldo

# text = Cambio de contrasinal
Cambio	Scms	cambio
de	P	de
contrasinal	Scms	contrasinal

# text = Pago con tarxeta
Pago	Scms	pago
con	P	con
tarxeta	Scfs	tarxeta

# text = Envío a domicilio en dous días
Envío	Scms	envío
a domicilio	Wn	a domicilio
en	P	en
dous	Ncdmp	dous
días	Scmp	día

# text = Uso responsable da auga
Uso	Scms	uso
responsable	A0ms	responsable
de	P	de
a	Ddfs	o
auga	Scfs	auga

# text = Traballo en equipo
Traballo	Scms	traballo
en	P	en
equipo	Scms	equipo

# text = Estudo do medio natural
Estudo	Scms	estudo
de	P	de
o	Ddms	o
medio	Scms	medio
natural	A0ms	natural

# text = Paseo polo casco vello
Paseo	Scms	paseo
por	P	por
lo	Ddms	o
casco	Scms	casco
vello	A0ms	vello

# text = Camiño de volta
Camiño	Scms	camiño
de	P	de
volta	Scfs	volta

# text = Xogo limpo
Xogo	Scms	xogo
limpo	A0ms	limpo

# text = Conta corrente sen comisións
Conta corrente	Scfs	conta corrente
sen	P	sen
comisións	Scfp	comisión

# text = Lista da compra
Lista	Scfs	lista
de	P	de
a	Ddfs	o
compra	Scfs	compra

# text = Carga rápida da batería
Carga	Scfs	carga
rápida	A0fs	rápido
de	P	de
a	Ddfs	o
batería	Scfs	batería

# text = Toma de terra
Toma	Scfs	toma
de	P	de
terra	Scfs	terra

# text = Corte de tráfico por obras
Corte	Scms	corte
de	P	de
tráfico	Scms	tráfico
por	P	por
obras	Scfp	obra

# text = Peche por vacacións
Peche	Scms	peche
por	P	por
vacacións	Scfp	vacación

# text = Axuste de brillo e contraste
Axuste	Scms	axuste
de	P	de
brillo	Scms	brillo
e	Cc	e
contraste	Scms	contraste

# text = Informe anual de actividades
Informe	Scms	informe
anual	A0ms	anual
de	P	de
actividades	Scfp	actividade

# text = Baixa por maternidade
Baixa	Scfs	baixa
por	P	por
maternidade	Scfs	maternidade

# text = Entrega de premios
Entrega	Scfs	entrega
de	P	de
premios	Scmp	premio

# text = Visita guiada ao castelo
Visita	Scfs	visita
guiada	A0fs	guiado
a	P	a
o	Ddms	o
castelo	Scms	castelo

# text = Venda de entradas
Venda	Scfs	venda
de	P	de
entradas	Scfp	entrada

# text = Proba de acceso
Proba	Scfs	proba
de	P	de
acceso	Scms	acceso

# text = Marca rexistrada
Marca	Scfs	marca
rexistrada	V0p0fs	rexistrar

# text = Nota da autora
Nota	Scfs	nota
de	P	de
a	Ddfs	o
autora	Scfs	autor

# text = Capítulo primeiro
Capítulo	Scms	capítulo
primeiro	Nonms	primeiro

# text = Que é unha hipoteca?
Que	Gnaa	que
é	Vpi30s	ser
unha	Difs	un
hipoteca	Scfs	hipoteca
?	Q?	?

# text = Como funciona o servizo
Como	Wg	como
funciona	Vpi30s	funcionar
o	Ddms	o
servizo	Scms	servizo

# text = Onde estamos
Onde	Wg	onde
estamos	Vpi10p	estar

# text = Quen somos
Quen	Gnap	quen
somos	Vpi10p	ser

# text = Por que elixirnos
Por	P	por
que	Gnaa	que
elixir	V0f000	elixir
nos	Raa1ap	nos

# text = Que facer en caso de avaría
Que	Gnaa	que
facer	V0f000	facer
en	P	en
caso	Scms	caso
de	P	de
avaría	Scfs	avaría

# text = Cando e como podar as vides
Cando	Wg	cando
e	Cc	e
como	Wg	como
podar	V0f000	podar
as	Ddfp	o
vides	Scfp	vide

# text = Canto custa reformar un baño
Canto	Gnms	canto
custa	Vpi30s	custar
reformar	V0f000	reformar
un	Dims	un
baño	Scms	baño

# text = Gardar como borrador
Gardar	V0f000	gardar
como	Wr	como
borrador	Scms	borrador

# text = Pechar sesión
Pechar	V0f000	pechar
sesión	Scfs	sesión

# text = Engadir ao carro
Engadir	V0f000	engadir
a	P	a
o	Ddms	o
carro	Scms	carro

# text = Crea a túa conta
Crea	V0m20s	crear
a	Ddfs	o
túa	Md2sfs	teu
conta	Scfs	conta

# text = Inicia sesión para continuar
Inicia	V0m20s	iniciar
sesión	Scfs	sesión
para	P	para
continuar	V0f000	continuar

# text = Pide cita
Pide	V0m20s	pedir
cita	Scfs	cita

# text = Compra agora e paga en tres meses
Compra	V0m20s	comprar
agora	Wn	agora
e	Cc	e
paga	V0m20s	pagar
en	P	en
tres	Ncdmp	tres
meses	Scmp	mes

# text = Coñece o noso equipo
Coñece	V0m20s	coñecer
o	Ddms	o
noso	Md1pms	noso
equipo	Scms	equipo

# text = Contacta connosco
Contacta	V0m20s	contactar
connosco	Rtp1ap	connosco

# text = Faite socio
Fai	V0m20s	facer
te	Raf2ms	te
socio	Scms	socio

# text = Únete á comunidade
Une	V0m20s	unir
te	Raf2as	te
a	P	a
a	Ddfs	o
comunidade	Scfs	comunidade

# text = Comparte esta receita
Comparte	V0m20s	compartir
esta	Edfs	este
receita	Scfs	receita

# text = Le tamén
Le	V0m20s	ler
tamén	Wn	tamén

# text = Alúgase baixo comercial
Aluga	Vpi30s	alugar
se	Rao3aa	se
baixo	Scms	baixo
comercial	A0ms	comercial

# text = Véndense pisos de dous cuartos
Venden	Vpi30p	vender
se	Rao3aa	se
pisos	Scmp	piso
de	P	de
dous	Ncdmp	dous
cuartos	Scmp	cuarto

# text = Precísase camareiro con experiencia
Precisa	Vpi30s	precisar
se	Rao3aa	se
camareiro	Scms	camareiro
con	P	con
experiencia	Scfs	experiencia

# text = Pechado por descanso do persoal
Pechado	V0p0ms	pechar
por	P	por
descanso	Scms	descanso
de	P	de
o	Ddms	o
persoal	Scms	persoal

# text = Aberto de luns a venres
Aberto	V0p0ms	abrir
de	P	de
luns	Scms	luns
a	P	a
venres	Scms	venres

# text = Sobe o prezo do pan
Sobe	Vpi30s	subir
o	Ddms	o
prezo	Scms	prezo
de	P	de
o	Ddms	o
pan	Scms	pan

# text = Baixa o paro no sector naval
Baixa	Vpi30s	baixar
o	Ddms	o
paro	Scms	paro
en	P	en
o	Ddms	o
sector	Scms	sector
naval	A0ms	naval

# text = Chega o frío á montaña
Chega	Vpi30s	chegar
o	Ddms	o
frío	Scms	frío
a	P	a
a	Ddfs	o
montaña	Scfs	montaña

# text = Abre unha nova libraría no barrio
Abre	Vpi30s	abrir
unha	Difs	un
nova	A0fs	novo
libraría	Scfs	libraría
en	P	en
o	Ddms	o
barrio	Scms	barrio

# text = Pecha a última fábrica de conservas da vila
Pecha	Vpi30s	pechar
a	Ddfs	o
última	A0fs	último
fábrica	Scfs	fábrica
de	P	de
conservas	Scfp	conserva
de	P	de
a	Ddfs	o
vila	Scfs	vila

# text = Volve a feira do queixo
Volve	Vpi30s	volver
a	Ddfs	o
feira	Scfs	feira
de	P	de
o	Ddms	o
queixo	Scms	queixo

# text = Arde unha nave abandonada en Narón
Arde	Vpi30s	arder
unha	Difs	un
nave	Scfs	nave
abandonada	A0fs	abandonado
en	P	en
Narón	Sp00	Narón

# text = Comeza a campaña da gripe
Comeza	Vpi30s	comezar
a	Ddfs	o
campaña	Scfs	campaña
de	P	de
a	Ddfs	o
gripe	Scfs	gripe

# text = Falta persoal nos centros de saúde
Falta	Vpi30s	faltar
persoal	Scms	persoal
en	P	en
os	Ddmp	o
centros	Scmp	centro
de	P	de
saúde	Scfs	saúde

# text = Medra o número de peregrinos
Medra	Vpi30s	medrar
o	Ddms	o
número	Scms	número
de	P	de
peregrinos	Scmp	peregrino

# text = Queda moito por facer.
Queda	Vpi30s	quedar
moito	Inms	moito
por	P	por
facer	V0f000	facer
.	Q.	.

# text = Resulta difícil saber cantos eran.
Resulta	Vpi30s	resultar
difícil	A0ms	difícil
saber	V0f000	saber
cantos	Gnmp	canto
eran	Vii30p	ser
.	Q.	.

# text = Cómpre lembrar que daquela non había estradas.
Cómpre	Vpi30s	cumprir
lembrar	V0f000	lembrar
que	Cs	que
daquela	Wn	daquela
non	Wn	non
había	Vii30s	haber
estradas	Scfp	estrada
.	Q.	.

# text = Abonda con mirar un mapa para entendelo.
Abonda	Vpi30s	abondar
con	P	con
mirar	V0f000	mirar
un	Dims	un
mapa	Scms	mapa
para	P	para
entender	V0f000	entender
lo	Raa3ms	o
.	Q.	.

# text = Parece que o tempo vai cambiar.
Parece	Vpi30s	parecer
que	Cs	que
o	Ddms	o
tempo	Scms	tempo
vai	Vpi30s	ir
cambiar	V0f000	cambiar
.	Q.	.

# text = Existen varias teorías sobre a súa orixe.
Existen	Vpi30p	existir
varias	Idfp	varios
teorías	Scfp	teoría
sobre	P	sobre
a	Ddfs	o
súa	Md3afs	seu
orixe	Scfs	orixe
.	Q.	.

# text = Segue sen saberse quen pintou o retablo.
Segue	Vpi30s	seguir
sen	P	sen
saber	V0f000	saber
se	Rao3aa	se
quen	Gnas	quen
pintou	Vei30s	pintar
o	Ddms	o
retablo	Scms	retablo
.	Q.	.

# text = Sorprende que ninguén o advertise antes.
Sorprende	Vpi30s	sorprender
que	Cs	que
ninguén	Inas	ninguén
o	Raa3ms	o
advertise	Ves30s	advertir
antes	Wn	antes
.	Q.	.

# text = Importa máis a constancia ca o talento.
Importa	Vpi30s	importar
máis	Wn	máis
a	Ddfs	o
constancia	Scfs	constancia
ca	Cs	ca
o	Ddms	o
talento	Scms	talento
.	Q.	.

# text = Chama a atención o tamaño das fiestras.
Chama	Vpi30s	chamar
a	Ddfs	o
atención	Scfs	atención
o	Ddms	o
tamaño	Scms	tamaño
de	P	de
as	Ddfp	o
fiestras	Scfp	fiestra
.	Q.	.

# text = Pasa o mesmo coas linguas pequenas.
Pasa	Vpi30s	pasar
o	Ddms	o
mesmo	Inms	mesmo
con	P	con
as	Ddfp	o
linguas	Scfp	lingua
pequenas	A0fp	pequeno
.	Q.	.

# text = Leva anos pechado e ameaza ruína.
Leva	Vpi30s	levar
anos	Scmp	ano
pechado	V0p0ms	pechar
e	Cc	e
ameaza	Vpi30s	ameazar
ruína	Scfs	ruína
.	Q.	.

# text = Ten forma de ferradura e mira cara ao leste.
Ten	Vpi30s	ter
forma	Scfs	forma
de	P	de
ferradura	Scfs	ferradura
e	Cc	e
mira	Vpi30s	mirar
cara a	P	cara a
o	Ddms	o
leste	Scms	leste
.	Q.	.

# text = Deixa viúva e dous fillos.
Deixa	Vpi30s	deixar
viúva	Scfs	viúvo
e	Cc	e
dous	Ncdmp	dous
fillos	Scmp	fillo
.	Q.	.

# text = Traballa na lonxa e vive en Ribeira coa súa parella.
Traballa	Vpi30s	traballar
en	P	en
a	Ddfs	o
lonxa	Scfs	lonxa
e	Cc	e
vive	Vpi30s	vivir
en	P	en
Ribeira	Sp00	Ribeira
con	P	con
a	Ddfs	o
súa	Md3sfs	seu
parella	Scfs	parella
.	Q.	.

# text = Escribe poesía e colabora en varias revistas.
Escribe	Vpi30s	escribir
poesía	Scfs	poesía
e	Cc	e
colabora	Vpi30s	colaborar
en	P	en
varias	Idfp	varios
revistas	Scfp	revista
.	Q.	.

# text = Usa gafas e fala cun lixeiro acento francés.
Usa	Vpi30s	usar
gafas	Scfp	gafas
e	Cc	e
fala	Vpi30s	falar
con	P	con
un	Dims	un
lixeiro	A0ms	lixeiro
acento	Scms	acento
francés	A0ms	francés
.	Q.	.

# text = Marta prepara as clases e corrixe os exames pola noite.
Marta	Spf0	Marta
prepara	Vpi30s	preparar
as	Ddfp	o
clases	Scfp	clase
e	Cc	e
corrixe	Vpi30s	corrixir
os	Ddmp	o
exames	Scmp	exame
por	P	por
la	Ddfs	o
noite	Scfs	noite
.	Q.	.

# text = Antón abre a tenda ás nove e pecha ás dúas.
Antón	Spm0	Antón
abre	Vpi30s	abrir
a	Ddfs	o
tenda	Scfs	tenda
a	P	a
as	Ddfp	o
nove	Ncnfp	nove
e	Cc	e
pecha	Vpi30s	pechar
a	P	a
as	Ddfp	o
dúas	Ncnfp	dous
.	Q.	.

# text = A veciña rega as plantas e recolle o correo cando non estamos.
A	Ddfs	o
veciña	Scfs	veciño
rega	Vpi30s	regar
as	Ddfp	o
plantas	Scfp	planta
e	Cc	e
recolle	Vpi30s	recoller
o	Ddms	o
correo	Scms	correo
cando	Wr	cando
non	Wn	non
estamos	Vpi10p	estar
.	Q.	.

# text = O cociñeiro pica a cebola, bótaa na pota e remexe.
O	Ddms	o
cociñeiro	Scms	cociñeiro
pica	Vpi30s	picar
a	Ddfs	o
cebola	Scfs	cebola
,	Q,	,
bota	Vpi30s	botar
a	Raa3fs	o
en	P	en
a	Ddfs	o
pota	Scfs	pota
e	Cc	e
remexe	Vpi30s	remexer
.	Q.	.

# text = Se chove, o partido suspéndese e xógase outro día.
Se	Cs	se
chove	Vpi30s	chover
,	Q,	,
o	Ddms	o
partido	Scms	partido
suspende	Vpi30s	suspender
se	Rao3aa	se
e	Cc	e
xoga	Vpi30s	xogar
se	Rao3aa	se
outro	Idms	outro
día	Scms	día
.	Q.	.

# text = Cando ten tempo, pinta ou sae camiñar.
Cando	Wr	cando
ten	Vpi30s	ter
tempo	Scms	tempo
,	Q,	,
pinta	Vpi30s	pintar
ou	Cc	ou
sae	Vpi30s	saír
camiñar	V0f000	camiñar
.	Q.	.

