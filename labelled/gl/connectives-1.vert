# Model-written and model-labelled.

# text = Non teño coche, polo tanto vou andando.
Non	Wn	non
teño	Vpi10s	ter
coche	Scms	coche
,	Q,	,
por lo tanto	Wn	por o tanto
vou	Vpi10s	ir
andando	V0x000	andar
.	Q.	.

# text = Mañá é festivo, polo tanto pechamos ás dúas.
Mañá	Wn	mañá
é	Vpi30s	ser
festivo	A0ms	festivo
,	Q,	,
por lo tanto	Wn	por o tanto
pechamos	Vpi10p	pechar
a	P	a
as	Ddfp	o
dúas	Ncnfp	dous
.	Q.	.

# text = O prazo rematou onte e, polo tanto, non se admiten máis solicitudes.
O	Ddms	o
prazo	Scms	prazo
rematou	Vei30s	rematar
onte	Wn	onte
e	Cc	e
,	Q,	,
por lo tanto	Wn	por o tanto
,	Q,	,
non	Wn	non
se	Rao3aa	se
admiten	Vpi30p	admitir
máis	Wm	máis
solicitudes	Scfp	solicitude
.	Q.	.

# text = Son o máis vello, polo tanto decido eu.
Son	Vpi10s	ser
o	Ddms	o
máis	Wm	máis
vello	A0ms	vello
,	Q,	,
por lo tanto	Wn	por o tanto
decido	Vpi10s	decidir
eu	Rtn1as	eu
.	Q.	.

# text = Xa pagaches a entrada, polo tanto podes pasar.
Xa	Wn	xa
pagaches	Vei20s	pagar
a	Ddfs	o
entrada	Scfs	entrada
,	Q,	,
por lo tanto	Wn	por o tanto
podes	Vpi20s	poder
pasar	V0f000	pasar
.	Q.	.

# text = Chove moito, polo tanto quedamos dentro.
Chove	Vpi30s	chover
moito	Wn	moito
,	Q,	,
por lo tanto	Wn	por o tanto
quedamos	Vpi10p	quedar
dentro	Wn	dentro
.	Q.	.

# text = Traballo de noite, polo tanto durmo pola mañá.
Traballo	Vpi10s	traballar
de	P	de
noite	Scfs	noite
,	Q,	,
por lo tanto	Wn	por o tanto
durmo	Vpi10s	durmir
por	P	por
la	Ddfs	o
mañá	Scfs	mañá
.	Q.	.

# text = A auga está fría e polo tanto ninguén se baña.
A	Ddfs	o
auga	Scfs	auga
está	Vpi30s	estar
fría	A0fs	frío
e	Cc	e
por lo tanto	Wn	por o tanto
ninguén	Inas	ninguén
se	Rao3aa	se
baña	Vpi30s	bañar
.	Q.	.

# text = Non trouxen cartos, polo tanto pago con tarxeta.
Non	Wn	non
trouxen	Vei10s	traer
cartos	Scmp	carto
,	Q,	,
por lo tanto	Wn	por o tanto
pago	Vpi10s	pagar
con	P	con
tarxeta	Scfs	tarxeta
.	Q.	.

# text = O solo é ácido, polo tanto convén botarlle cal.
O	Ddms	o
solo	Scms	solo
é	Vpi30s	ser
ácido	A0ms	ácido
,	Q,	,
por lo tanto	Wn	por o tanto
convén	Vpi30s	convir
botar	V0f000	botar
lle	Rad3as	lle
cal	Scms	cal
.	Q.	.

# text = Perdín o tren, así que marcho no seguinte.
Perdín	Vei10s	perder
o	Ddms	o
tren	Scms	tren
,	Q,	,
así que	Cs	así que
marcho	Vpi10s	marchar
en	P	en
o	Ddms	o
seguinte	A0ms	seguinte
.	Q.	.

# text = Xa é tarde, conque deixo o resto para mañá.
Xa	Wn	xa
é	Vpi30s	ser
tarde	Wn	tarde
,	Q,	,
conque	Cs	conque
deixo	Vpi10s	deixar
o	Ddms	o
resto	Scms	resto
para	P	para
mañá	Wn	mañá
.	Q.	.

# text = Se non vén ninguén, quedo eu cos nenos.
Se	Cs	se
non	Wn	non
vén	Vpi30s	vir
ninguén	Inas	ninguén
,	Q,	,
quedo	Vpi10s	quedar
eu	Rtn1as	eu
con	P	con
os	Ddmp	o
nenos	Scmp	neno
.	Q.	.

# text = Hoxe quedo a durmir na da avoa.
Hoxe	Wn	hoxe
quedo	Vpi10s	quedar
a	P	a
durmir	V0f000	durmir
en	P	en
a	Ddfs	o
de	P	de
a	Ddfs	o
avoa	Scfs	avó
.	Q.	.

