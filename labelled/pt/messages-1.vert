# Model-written and model-labelled.

# text = Trabalho num armazém perto do porto e saio sempre depois das sete.
Trabalho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trabalhar
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
armazém	NOUN|Gender=Masc|Number=Sing	armazém
perto	ADV	perto
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
porto	NOUN|Gender=Masc|Number=Sing	porto
e	CCONJ	e
saio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sair
sempre	ADV	sempre
depois	ADV	depois
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
sete	NUM|NumType=Card	sete
.	PUNCT	.

# text = Moro com meus pais, mas estou juntando dinheiro para alugar um apartamento.
Moro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	morar
com	ADP	com
meus	DET|Gender=Masc|Number=Plur|PronType=Prs	meu
pais	NOUN|Gender=Masc|Number=Plur	pai
,	PUNCT	,
mas	CCONJ	mas
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
juntando	VERB|VerbForm=Ger	juntar
dinheiro	NOUN|Gender=Masc|Number=Sing	dinheiro
para	SCONJ	para
alugar	VERB|VerbForm=Inf	alugar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
apartamento	NOUN|Gender=Masc|Number=Sing	apartamento
.	PUNCT	.

# text = Hoje acordei com dor de garganta e resolvi ficar na cama.
Hoje	ADV	hoje
acordei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acordar
com	ADP	com
dor	NOUN|Gender=Fem|Number=Sing	dor
de	ADP	de
garganta	NOUN|Gender=Fem|Number=Sing	garganta
e	CCONJ	e
resolvi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	resolver
ficar	VERB|VerbForm=Inf	ficar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
.	PUNCT	.

# text = Ontem fui ao mercado e esqueci justamente o que precisava.
Ontem	ADV	ontem
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
mercado	NOUN|Gender=Masc|Number=Sing	mercado
e	CCONJ	e
esqueci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	esquecer
justamente	ADV	justamente
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
precisava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	precisar
.	PUNCT	.

# text = Fui promovida e ainda nem acredito.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
promovida	VERB|Gender=Fem|Number=Sing|VerbForm=Part	promover
e	CCONJ	e
ainda	ADV	ainda
nem	ADV	nem
acredito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acreditar
.	PUNCT	.

# text = Escrevo-te do hospital, onde a avó continua internada.
Escrevo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	escrever
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
hospital	NOUN|Gender=Masc|Number=Sing	hospital
,	PUNCT	,
onde	PRON|Gender=Masc|Number=Sing|PronType=Rel	onde
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
avó	NOUN|Gender=Fem|Number=Sing	avó
continua	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	continuar
internada	ADJ|Gender=Fem|Number=Sing	internado
.	PUNCT	.

# text = Preciso de uma costureira que faça bainhas em pouco tempo.
Preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
de	ADP	de
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
costureira	NOUN|Gender=Fem|Number=Sing	costureira
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
faça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
bainhas	NOUN|Gender=Fem|Number=Plur	bainha
em	ADP	em
pouco	DET|Gender=Masc|Number=Sing|PronType=Ind	pouco
tempo	NOUN|Gender=Masc|Number=Sing	tempo
.	PUNCT	.

# text = Preciso terminar a monografia até o fim do semestre.
Preciso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	precisar
terminar	VERB|VerbForm=Inf	terminar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
monografia	NOUN|Gender=Fem|Number=Sing	monografia
até	ADP	até
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fim	NOUN|Gender=Masc|Number=Sing	fim
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
semestre	NOUN|Gender=Masc|Number=Sing	semestre
.	PUNCT	.

# text = Procuro quarto mobilado perto da universidade.
Procuro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	procurar
quarto	NOUN|Gender=Masc|Number=Sing	quarto
mobilado	VERB|Gender=Masc|Number=Sing|VerbForm=Part	mobilar
perto	ADV	perto
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
universidade	NOUN|Gender=Fem|Number=Sing	universidade
.	PUNCT	.

# text = Alugo vaga de garagem coberta, com portão automático.
Alugo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	alugar
vaga	NOUN|Gender=Fem|Number=Sing	vaga
de	ADP	de
garagem	NOUN|Gender=Fem|Number=Sing	garagem
coberta	VERB|Gender=Fem|Number=Sing|VerbForm=Part	cobrir
,	PUNCT	,
com	ADP	com
portão	NOUN|Gender=Masc|Number=Sing	portão
automático	ADJ|Gender=Masc|Number=Sing	automático
.	PUNCT	.

# text = Troco bicicleta de montanha por uma de estrada.
Troco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	trocar
bicicleta	NOUN|Gender=Fem|Number=Sing	bicicleta
de	ADP	de
montanha	NOUN|Gender=Fem|Number=Sing	montanha
por	ADP	por
uma	NUM|NumType=Card	um
de	ADP	de
estrada	NOUN|Gender=Fem|Number=Sing	estrada
.	PUNCT	.

# text = Compro livros usados e vou buscar em domicílio.
Compro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comprar
livros	NOUN|Gender=Masc|Number=Plur	livro
usados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	usar
e	CCONJ	e
vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
buscar	VERB|VerbForm=Inf	buscar
em	ADP	em
domicílio	NOUN|Gender=Masc|Number=Sing	domicílio
.	PUNCT	.

# text = Dou explicações de matemática a alunos do secundário.
Dou	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dar
explicações	NOUN|Gender=Fem|Number=Plur	explicação
de	ADP	de
matemática	NOUN|Gender=Fem|Number=Sing	matemática
a	ADP	a
alunos	NOUN|Gender=Masc|Number=Plur	aluno
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
secundário	NOUN|Gender=Masc|Number=Sing	secundário
.	PUNCT	.

# text = Cuido de idosos nos fins de semana e tenho referências.
Cuido	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cuidar
de	ADP	de
idosos	NOUN|Gender=Masc|Number=Plur	idoso
em	ADP	em
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
fins	NOUN|Gender=Masc|Number=Plur	fim
de	ADP	de
semana	NOUN|Gender=Fem|Number=Sing	semana
e	CCONJ	e
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
referências	NOUN|Gender=Fem|Number=Plur	referência
.	PUNCT	.

# text = Uso este creme há um mês e já noto diferença.
Uso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	usar
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
creme	NOUN|Gender=Masc|Number=Sing	creme
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
um	NUM|NumType=Card	um
mês	NOUN|Gender=Masc|Number=Sing	mês
e	CCONJ	e
já	ADV	já
noto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	notar
diferença	NOUN|Gender=Fem|Number=Sing	diferença
.	PUNCT	.

# text = Recomendo a quem gosta de comida bem temperada.
Recomendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	recomendar
a	ADP	a
quem	PRON|Gender=Masc|Number=Sing|PronType=Rel	quem
gosta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	gostar
de	ADP	de
comida	NOUN|Gender=Fem|Number=Sing	comida
bem	ADV	bem
temperada	ADJ|Gender=Fem|Number=Sing	temperado
.	PUNCT	.

# text = Adorei o atendimento, mas achei os preços salgados.
Adorei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	adorar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
atendimento	NOUN|Gender=Masc|Number=Sing	atendimento
,	PUNCT	,
mas	CCONJ	mas
achei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	achar
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
preços	NOUN|Gender=Masc|Number=Plur	preço
salgados	ADJ|Gender=Masc|Number=Plur	salgado
.	PUNCT	.

# text = Não volto mais, fomos muito mal atendidos.
Não	ADV|Polarity=Neg	não
volto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	voltar
mais	ADV	mais
,	PUNCT	,
fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
muito	ADV	muito
mal	ADV	mal
atendidos	VERB|Gender=Masc|Number=Plur|VerbForm=Part	atender
.	PUNCT	.

# text = O fone chegou rápido, só que o lado esquerdo não funciona.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
fone	NOUN|Gender=Masc|Number=Sing	fone
chegou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	chegar
rápido	ADV	rápido
,	PUNCT	,
só	ADV	só
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
lado	NOUN|Gender=Masc|Number=Sing	lado
esquerdo	ADJ|Gender=Masc|Number=Sing	esquerdo
não	ADV|Polarity=Neg	não
funciona	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	funcionar
.	PUNCT	.

# text = Devolvi a encomenda e continuo à espera do reembolso.
Devolvi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	devolver
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
encomenda	NOUN|Gender=Fem|Number=Sing	encomenda
e	CCONJ	e
continuo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	continuar
a	ADP	a
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
espera	NOUN|Gender=Fem|Number=Sing	espera
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
reembolso	NOUN|Gender=Masc|Number=Sing	reembolso
.	PUNCT	.

# text = Dei três estrelas porque a bateria descarrega depressa.
Dei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dar
três	NUM|NumType=Card	três
estrelas	NOUN|Gender=Fem|Number=Plur	estrela
porque	SCONJ	porque
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
bateria	NOUN|Gender=Fem|Number=Sing	bateria
descarrega	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	descarregar
depressa	ADV	depressa
.	PUNCT	.

# text = Li o livro em dois dias e chorei no último capítulo.
Li	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ler
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
livro	NOUN|Gender=Masc|Number=Sing	livro
em	ADP	em
dois	NUM|NumType=Card	dois
dias	NOUN|Gender=Masc|Number=Plur	dia
e	CCONJ	e
chorei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	chorar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
último	ADJ|Gender=Masc|Number=Sing|NumType=Ord	último
capítulo	NOUN|Gender=Masc|Number=Sing	capítulo
.	PUNCT	.

# text = Confesso que esperava mais do final.
Confesso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	confessar
que	SCONJ	que
esperava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	esperar
mais	ADV	mais
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
final	NOUN|Gender=Masc|Number=Sing	final
.	PUNCT	.

# text = Eu tinha lido boas críticas e estava cheia de expectativas.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
tinha	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
lido	VERB|VerbForm=Part	ler
boas	ADJ|Gender=Fem|Number=Plur	bom
críticas	NOUN|Gender=Fem|Number=Plur	crítica
e	CCONJ	e
estava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
cheia	ADJ|Gender=Fem|Number=Sing	cheio
de	ADP	de
expectativas	NOUN|Gender=Fem|Number=Plur	expectativa
.	PUNCT	.

# text = Quando eu era pequeno, passava as férias no sítio dos meus avós.
Quando	SCONJ	quando
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
era	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ser
pequeno	ADJ|Gender=Masc|Number=Sing	pequeno
,	PUNCT	,
passava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	passar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
férias	NOUN|Gender=Fem|Number=Plur	férias
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sítio	NOUN|Gender=Masc|Number=Sing	sítio
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
meus	DET|Gender=Masc|Number=Plur|PronType=Prs	meu
avós	NOUN|Gender=Masc|Number=Plur	avô
.	PUNCT	.

# text = Eu subia nas mangueiras e só descia quando escurecia.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
subia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	subir
em	ADP	em
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
mangueiras	NOUN|Gender=Fem|Number=Plur	mangueira
e	CCONJ	e
só	ADV	só
descia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	descer
quando	ADV	quando
escurecia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	escurecer
.	PUNCT	.

# text = Naquela altura eu não sabia cozinhar e vivia de sandes.
Em	ADP	em
aquela	DET|Gender=Fem|Number=Sing|PronType=Dem	aquele
altura	NOUN|Gender=Fem|Number=Sing	altura
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
não	ADV|Polarity=Neg	não
sabia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	saber
cozinhar	VERB|VerbForm=Inf	cozinhar
e	CCONJ	e
vivia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	viver
de	ADP	de
sandes	NOUN|Gender=Fem|Number=Plur	sandes
.	PUNCT	.

# text = Eu gostaria de saber se ainda há vagas na turma da noite.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
gostaria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	gostar
de	SCONJ	de
saber	VERB|VerbForm=Inf	saber
se	SCONJ	se
ainda	ADV	ainda
há	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	haver
vagas	NOUN|Gender=Fem|Number=Plur	vaga
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
turma	NOUN|Gender=Fem|Number=Sing	turma
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
noite	NOUN|Gender=Fem|Number=Sing	noite
.	PUNCT	.

# text = Gostava de vos agradecer tudo o que fizeram por mim.
Gostava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	gostar
de	SCONJ	de
vos	PRON|Case=Dat|Number=Plur|Person=2|PronType=Prs	vós
agradecer	VERB|VerbForm=Inf	agradecer
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
fizeram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	fazer
por	ADP	por
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Se eu pudesse, largava tudo e ia viver para o campo.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
pudesse	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	poder
,	PUNCT	,
largava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	largar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
e	CCONJ	e
ia	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
viver	VERB|VerbForm=Inf	viver
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
campo	NOUN|Gender=Masc|Number=Sing	campo
.	PUNCT	.

# text = Se eu tivesse estudado mais, teria passado de primeira.
Se	SCONJ	se
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
tivesse	AUX|Mood=Sub|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
estudado	VERB|VerbForm=Part	estudar
mais	ADV	mais
,	PUNCT	,
teria	AUX|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	ter
passado	VERB|VerbForm=Part	passar
de	ADP	de
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
.	PUNCT	.

# text = Quando eu for a Lisboa, combinamos um café.
Quando	SCONJ	quando
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
for	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	ir
a	ADP	a
Lisboa	PROPN|Gender=Fem|Number=Sing	Lisboa
,	PUNCT	,
combinamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	combinar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
café	NOUN|Gender=Masc|Number=Sing	café
.	PUNCT	.

# text = Assim que eu souber o resultado, aviso vocês.
Assim que	SCONJ	assim que
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
souber	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	saber
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
resultado	NOUN|Gender=Masc|Number=Sing	resultado
,	PUNCT	,
aviso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	avisar
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
.	PUNCT	.

# text = Talvez eu vá, mas não garanto nada.
Talvez	ADV	talvez
eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
vá	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
garanto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	garantir
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Espero que estejas bem e que os exames tenham corrido como querias.
Espero	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	esperar
que	SCONJ	que
estejas	AUX|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	estar
bem	ADV	bem
e	CCONJ	e
que	SCONJ	que
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
exames	NOUN|Gender=Masc|Number=Plur	exame
tenham	AUX|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ter
corrido	VERB|VerbForm=Part	correr
como	SCONJ	como
querias	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Imp|VerbForm=Fin	querer
.	PUNCT	.

# text = Peço desculpa pelo atraso na resposta.
Peço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pedir
desculpa	NOUN|Gender=Fem|Number=Sing	desculpa
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
atraso	NOUN|Gender=Masc|Number=Sing	atraso
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
resposta	NOUN|Gender=Fem|Number=Sing	resposta
.	PUNCT	.

# text = Agradeço desde já a atenção dispensada.
Agradeço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	agradecer
desde	ADP	desde
já	ADV	já
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
atenção	NOUN|Gender=Fem|Number=Sing	atenção
dispensada	VERB|Gender=Fem|Number=Sing|VerbForm=Part	dispensar
.	PUNCT	.

# text = Fico a aguardar as vossas instruções.
Fico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ficar
a	SCONJ	a
aguardar	VERB|VerbForm=Inf	aguardar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
vossas	DET|Gender=Fem|Number=Plur|PronType=Prs	vosso
instruções	NOUN|Gender=Fem|Number=Plur	instrução
.	PUNCT	.

# text = Junto cópia do comprovativo de pagamento.
Junto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	juntar
cópia	NOUN|Gender=Fem|Number=Sing	cópia
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
comprovativo	NOUN|Gender=Masc|Number=Sing	comprovativo
de	ADP	de
pagamento	NOUN|Gender=Masc|Number=Sing	pagamento
.	PUNCT	.

# text = Anexo o meu currículo e duas cartas de recomendação.
Anexo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	anexar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
currículo	NOUN|Gender=Masc|Number=Sing	currículo
e	CCONJ	e
duas	NUM|NumType=Card	dois
cartas	NOUN|Gender=Fem|Number=Plur	carta
de	ADP	de
recomendação	NOUN|Gender=Fem|Number=Sing	recomendação
.	PUNCT	.

# text = Venho por este meio pedir a anulação da minha inscrição.
Venho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vir
por	ADP	por
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
meio	NOUN|Gender=Masc|Number=Sing	meio
pedir	VERB|VerbForm=Inf	pedir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
anulação	NOUN|Gender=Fem|Number=Sing	anulação
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
inscrição	NOUN|Gender=Fem|Number=Sing	inscrição
.	PUNCT	.

# text = Lamento informar que não poderei comparecer.
Lamento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lamentar
informar	VERB|VerbForm=Inf	informar
que	SCONJ	que
não	ADV|Polarity=Neg	não
poderei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	poder
comparecer	VERB|VerbForm=Inf	comparecer
.	PUNCT	.

# text = Confirmo a minha presença e a de um acompanhante.
Confirmo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	confirmar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
presença	NOUN|Gender=Fem|Number=Sing	presença
e	CCONJ	e
a	PRON|Gender=Fem|Number=Sing|PronType=Dem	o
de	ADP	de
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
acompanhante	NOUN|Gender=Masc|Number=Sing	acompanhante
.	PUNCT	.

# text = Entro de férias na sexta e regresso no dia vinte.
Entro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	entrar
de	ADP	de
férias	NOUN|Gender=Fem|Number=Plur	férias
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sexta	NOUN|Gender=Fem|Number=Sing	sexta
e	CCONJ	e
regresso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	regressar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
dia	NOUN|Gender=Masc|Number=Sing	dia
vinte	NUM|NumType=Card	vinte
.	PUNCT	.

# text = Começo amanhã no emprego novo e estou com um frio na barriga.
Começo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	começar
amanhã	ADV	amanhã
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
emprego	NOUN|Gender=Masc|Number=Sing	emprego
novo	ADJ|Gender=Masc|Number=Sing	novo
e	CCONJ	e
estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
com	ADP	com
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
frio	NOUN|Gender=Masc|Number=Sing	frio
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
barriga	NOUN|Gender=Fem|Number=Sing	barriga
.	PUNCT	.

# text = Caminho meia hora todas as manhãs, chova ou faça sol.
Caminho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	caminhar
meia	NUM|Gender=Masc|Number=Sing|NumType=Frac	meia
hora	NOUN|Gender=Fem|Number=Sing	hora
todas	DET|Gender=Fem|Number=Plur|PronType=Tot	todo
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
manhãs	NOUN|Gender=Fem|Number=Plur	manhã
,	PUNCT	,
chova	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	chover
ou	CCONJ	ou
faça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
sol	NOUN|Gender=Masc|Number=Sing	sol
.	PUNCT	.

# text = Treino três vezes por semana, mas não perco peso.
Treino	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	treinar
três	NUM|NumType=Card	três
vezes	NOUN|Gender=Fem|Number=Plur	vez
por	ADP	por
semana	NOUN|Gender=Fem|Number=Sing	semana
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
perco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	perder
peso	NOUN|Gender=Masc|Number=Sing	peso
.	PUNCT	.

# text = Durmo pouco, como mal e ando sempre irritado.
Durmo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dormir
pouco	ADV	pouco
,	PUNCT	,
como	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	comer
mal	ADV	mal
e	CCONJ	e
ando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	andar
sempre	ADV	sempre
irritado	ADJ|Gender=Masc|Number=Sing	irritado
.	PUNCT	.

# text = Janto cedo e leio até me dar o sono.
Janto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	jantar
cedo	ADV	cedo
e	CCONJ	e
leio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ler
até	SCONJ	até
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
dar	VERB|VerbForm=Inf	dar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
sono	NOUN|Gender=Masc|Number=Sing	sono
.	PUNCT	.

# text = Tomo o café em pé e corro para o ponto de ônibus.
Tomo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tomar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
café	NOUN|Gender=Masc|Number=Sing	café
em	ADP	em
pé	NOUN|Gender=Masc|Number=Sing	pé
e	CCONJ	e
corro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	correr
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ponto	NOUN|Gender=Masc|Number=Sing	ponto
de	ADP	de
ônibus	NOUN|Gender=Masc|Number=Sing	ônibus
.	PUNCT	.

# text = Pego dois ônibus para chegar ao serviço.
Pego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pegar
dois	NUM|NumType=Card	dois
ônibus	NOUN|Gender=Masc|Number=Plur	ônibus
para	SCONJ	para
chegar	VERB|VerbForm=Inf	chegar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
serviço	NOUN|Gender=Masc|Number=Sing	serviço
.	PUNCT	.

# text = Gasto metade do ordenado na renda.
Gasto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gastar
metade	NOUN|Gender=Fem|Number=Sing	metade
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ordenado	NOUN|Gender=Masc|Number=Sing	ordenado
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
renda	NOUN|Gender=Fem|Number=Sing	renda
.	PUNCT	.

# text = Ganho pouco, mas faço o que gosto.
Ganho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ganhar
pouco	ADV	pouco
,	PUNCT	,
mas	CCONJ	mas
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
gosto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	gostar
.	PUNCT	.

# text = Sonho com uma casa que tenha quintal.
Sonho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sonhar
com	ADP	com
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
casa	NOUN|Gender=Fem|Number=Sing	casa
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
tenha	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ter
quintal	NOUN|Gender=Masc|Number=Sing	quintal
.	PUNCT	.

# text = Choro à toa desde que o bebê nasceu.
Choro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	chorar
a a toa	ADV	à toa
desde que	SCONJ	desde que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bebê	NOUN|Gender=Masc|Number=Sing	bebê
nasceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	nascer
.	PUNCT	.

# text = Canto num coro e ensaio às quartas.
Canto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cantar
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
coro	NOUN|Gender=Masc|Number=Sing	coro
e	CCONJ	e
ensaio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ensaiar
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
quartas	NOUN|Gender=Fem|Number=Plur	quarta
.	PUNCT	.

# text = Desenho desde criança, mas nunca tive aulas.
Desenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	desenhar
desde	ADP	desde
criança	NOUN|Gender=Fem|Number=Sing	criança
,	PUNCT	,
mas	CCONJ	mas
nunca	ADV	nunca
tive	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ter
aulas	NOUN|Gender=Fem|Number=Plur	aula
.	PUNCT	.

# text = Cozinho para a semana inteira e congelo em potes.
Cozinho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cozinhar
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
semana	NOUN|Gender=Fem|Number=Sing	semana
inteira	ADJ|Gender=Fem|Number=Sing	inteiro
e	CCONJ	e
congelo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	congelar
em	ADP	em
potes	NOUN|Gender=Masc|Number=Plur	pote
.	PUNCT	.

# text = Passo horas a olhar para o ecrã sem escrever uma linha.
Passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
horas	NOUN|Gender=Fem|Number=Plur	hora
a	SCONJ	a
olhar	VERB|VerbForm=Inf	olhar
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ecrã	NOUN|Gender=Masc|Number=Sing	ecrã
sem	SCONJ	sem
escrever	VERB|VerbForm=Inf	escrever
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
linha	NOUN|Gender=Fem|Number=Sing	linha
.	PUNCT	.

# text = Tento não pensar nisso, mas não consigo.
Tento	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	tentar
não	ADV|Polarity=Neg	não
pensar	VERB|VerbForm=Inf	pensar
em	ADP	em
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
,	PUNCT	,
mas	CCONJ	mas
não	ADV|Polarity=Neg	não
consigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conseguir
.	PUNCT	.

# text = Reconheço que exagerei e retiro o que disse.
Reconheço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reconhecer
que	SCONJ	que
exagerei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	exagerar
e	CCONJ	e
retiro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	retirar
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
disse	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dizer
.	PUNCT	.

# text = Concordo contigo em quase tudo.
Concordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	concordar
com	ADP	com
ti	PRON|Number=Sing|Person=2|PronType=Prs	tu
em	ADP	em
quase	ADV	quase
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
.	PUNCT	.

# text = Discordo de quem diz que o bairro piorou.
Discordo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	discordar
de	ADP	de
quem	PRON|Number=Sing|PronType=Rel	quem
diz	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dizer
que	SCONJ	que
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
bairro	NOUN|Gender=Masc|Number=Sing	bairro
piorou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	piorar
.	PUNCT	.

# text = Acredito que a gente ainda vai rir disso tudo.
Acredito	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	acreditar
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	NOUN|Gender=Fem|Number=Sing	gente
ainda	ADV	ainda
vai	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ir
rir	VERB|VerbForm=Inf	rir
de	ADP	de
isso	PRON|Gender=Masc|Number=Sing|PronType=Dem	isso
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
.	PUNCT	.

# text = Suponho que já saibas da novidade.
Suponho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	supor
que	SCONJ	que
já	ADV	já
saibas	VERB|Mood=Sub|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	saber
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
novidade	NOUN|Gender=Fem|Number=Sing	novidade
.	PUNCT	.

# text = Desejo-vos as maiores felicidades.
Desejo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	desejar
vos	PRON|Case=Dat|Number=Plur|Person=2|PronType=Prs	vós
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
maiores	ADJ|Gender=Fem|Number=Plur	grande
felicidades	NOUN|Gender=Fem|Number=Plur	felicidade
.	PUNCT	.

# text = Mando notícias assim que puder.
Mando	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	mandar
notícias	NOUN|Gender=Fem|Number=Plur	notícia
assim que	SCONJ	assim que
puder	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	poder
.	PUNCT	.

# text = Morro de saudades de vocês.
Morro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	morrer
de	ADP	de
saudades	NOUN|Gender=Fem|Number=Plur	saudade
de	ADP	de
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
.	PUNCT	.

# text = Amo esse lugar, venho aqui desde menina.
Amo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	amar
esse	DET|Gender=Masc|Number=Sing|PronType=Dem	esse
lugar	NOUN|Gender=Masc|Number=Sing	lugar
,	PUNCT	,
venho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vir
aqui	ADV	aqui
desde	ADP	desde
menina	NOUN|Gender=Fem|Number=Sing	menina
.	PUNCT	.

# text = Odeio esperar em filas.
Odeio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	odiar
esperar	VERB|VerbForm=Inf	esperar
em	ADP	em
filas	NOUN|Gender=Fem|Number=Plur	fila
.	PUNCT	.

# text = Ontem jantamos fora e depois fomos dançar.
Ontem	ADV	ontem
jantamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	jantar
fora	ADV	fora
e	CCONJ	e
depois	ADV	depois
fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
dançar	VERB|VerbForm=Inf	dançar
.	PUNCT	.

# text = No ano passado viajamos pelo Nordeste e conhecemos praias lindas.
Em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
ano	NOUN|Gender=Masc|Number=Sing	ano
passado	ADJ|Gender=Masc|Number=Sing	passado
viajamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	viajar
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Nordeste	PROPN|Gender=Masc|Number=Sing	Nordeste
e	CCONJ	e
conhecemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	conhecer
praias	NOUN|Gender=Fem|Number=Plur	praia
lindas	ADJ|Gender=Fem|Number=Plur	lindo
.	PUNCT	.

# text = Normalmente almoçamos na cantina, que é mais barata.
Normalmente	ADV	normalmente
almoçamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	almoçar
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cantina	NOUN|Gender=Fem|Number=Sing	cantina
,	PUNCT	,
que	PRON|Gender=Fem|Number=Sing|PronType=Rel	que
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
mais	ADV	mais
barata	ADJ|Gender=Fem|Number=Sing	barato
.	PUNCT	.

# text = Chegámos de madrugada e fomos logo para a cama.
Chegámos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	chegar
de	ADP	de
madrugada	NOUN|Gender=Fem|Number=Sing	madrugada
e	CCONJ	e
fomos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ir
logo	ADV	logo
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cama	NOUN|Gender=Fem|Number=Sing	cama
.	PUNCT	.

# text = Fomos os primeiros a chegar e os últimos a sair.
Fomos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ser
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
primeiros	ADJ|Gender=Masc|Number=Plur|NumType=Ord	primeiro
a	SCONJ	a
chegar	VERB|VerbForm=Inf	chegar
e	CCONJ	e
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
últimos	ADJ|Gender=Masc|Number=Plur|NumType=Ord	último
a	SCONJ	a
sair	VERB|VerbForm=Inf	sair
.	PUNCT	.

# text = Casamos em 2015 e tivemos gêmeos dois anos depois.
Casamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	casar
em	ADP	em
2015	NUM|NumType=Card	2015
e	CCONJ	e
tivemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ter
gêmeos	NOUN|Gender=Masc|Number=Plur	gêmeo
dois	NUM|NumType=Card	dois
anos	NOUN|Gender=Masc|Number=Plur	ano
depois	ADV	depois
.	PUNCT	.

# text = Vivemos numa aldeia onde toda a gente se conhece.
Vivemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	viver
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
aldeia	NOUN|Gender=Fem|Number=Sing	aldeia
onde	PRON|Gender=Fem|Number=Sing|PronType=Rel	onde
toda	DET|Gender=Fem|Number=Sing|PronType=Tot	todo
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
gente	PRON|Gender=Fem|Number=Sing|PronType=Ind	gente
se	PRON|Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs	se
conhece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conhecer
.	PUNCT	.

# text = Perdemos o voo e tivemos de dormir no aeroporto.
Perdemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	perder
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
voo	NOUN|Gender=Masc|Number=Sing	voo
e	CCONJ	e
tivemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	ter
de	SCONJ	de
dormir	VERB|VerbForm=Inf	dormir
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aeroporto	NOUN|Gender=Masc|Number=Sing	aeroporto
.	PUNCT	.

# text = Decidimos vender o carro e até agora não nos arrependemos.
Decidimos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	decidir
vender	VERB|VerbForm=Inf	vender
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
carro	NOUN|Gender=Masc|Number=Sing	carro
e	CCONJ	e
até	ADP	até
agora	ADV	agora
não	ADV|Polarity=Neg	não
nos	PRON|Case=Acc|Number=Plur|Person=1|PronType=Prs	nós
arrependemos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin	arrepender
.	PUNCT	.

# text = Estamos a pensar adotar um gato.
Estamos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	estar
a	SCONJ	a
pensar	VERB|VerbForm=Inf	pensar
adotar	VERB|VerbForm=Inf	adotar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
gato	NOUN|Gender=Masc|Number=Sing	gato
.	PUNCT	.

# text = Temos que trocar o chuveiro, que vive pingando.
Temos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ter
que	SCONJ	que
trocar	VERB|VerbForm=Inf	trocar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
chuveiro	NOUN|Gender=Masc|Number=Sing	chuveiro
,	PUNCT	,
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
vive	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	viver
pingando	VERB|VerbForm=Ger	pingar
.	PUNCT	.

# text = Íamos sair quando o telefone tocou.
Íamos	AUX|Mood=Ind|Number=Plur|Person=1|Tense=Imp|VerbForm=Fin	ir
sair	VERB|VerbForm=Inf	sair
quando	ADV	quando
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
telefone	NOUN|Gender=Masc|Number=Sing	telefone
tocou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	tocar
.	PUNCT	.

# text = Parti o braço a andar de patins.
Parti	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	partir
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
braço	NOUN|Gender=Masc|Number=Sing	braço
a	SCONJ	a
andar	VERB|VerbForm=Inf	andar
de	ADP	de
patins	NOUN|Gender=Masc|Number=Plur	patim
.	PUNCT	.

# text = Caí na escada e torci o tornozelo.
Caí	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	cair
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escada	NOUN|Gender=Fem|Number=Sing	escada
e	CCONJ	e
torci	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	torcer
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
tornozelo	NOUN|Gender=Masc|Number=Sing	tornozelo
.	PUNCT	.

# text = Saí mais cedo para buscar as crianças na escola.
Saí	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	sair
mais	ADV	mais
cedo	ADV	cedo
para	SCONJ	para
buscar	VERB|VerbForm=Inf	buscar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
crianças	NOUN|Gender=Fem|Number=Plur	criança
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
escola	NOUN|Gender=Fem|Number=Sing	escola
.	PUNCT	.

# text = Senti um cheiro de queimado e corri para a cozinha.
Senti	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	sentir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
cheiro	NOUN|Gender=Masc|Number=Sing	cheiro
de	ADP	de
queimado	NOUN|Gender=Masc|Number=Sing	queimado
e	CCONJ	e
corri	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	correr
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cozinha	NOUN|Gender=Fem|Number=Sing	cozinha
.	PUNCT	.

# text = Abri a caixa e vi que faltavam dois parafusos.
Abri	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	abrir
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
caixa	NOUN|Gender=Fem|Number=Sing	caixa
e	CCONJ	e
vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
que	SCONJ	que
faltavam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin	faltar
dois	NUM|NumType=Card	dois
parafusos	NOUN|Gender=Masc|Number=Plur	parafuso
.	PUNCT	.

# text = Pedi um orçamento, mas nunca mo enviaram.
Pedi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pedir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
orçamento	NOUN|Gender=Masc|Number=Sing	orçamento
,	PUNCT	,
mas	CCONJ	mas
nunca	ADV	nunca
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
o	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
enviaram	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin	enviar
.	PUNCT	.

# text = Perdi os óculos pela terceira vez este ano.
Perdi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perder
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
óculos	NOUN|Gender=Masc|Number=Plur	óculos
por	ADP	por
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
terceira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	terceiro
vez	NOUN|Gender=Fem|Number=Sing	vez
este	DET|Gender=Masc|Number=Sing|PronType=Dem	este
ano	NOUN|Gender=Masc|Number=Sing	ano
.	PUNCT	.

# text = Ri tanto que fiquei com soluço.
Ri	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	rir
tanto	ADV	tanto
que	SCONJ	que
fiquei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ficar
com	ADP	com
soluço	NOUN|Gender=Masc|Number=Sing	soluço
.	PUNCT	.

# text = Vim de táxi porque estava atrasada.
Vim	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	vir
de	ADP	de
táxi	NOUN|Gender=Masc|Number=Sing	táxi
porque	SCONJ	porque
estava	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	estar
atrasada	ADJ|Gender=Fem|Number=Sing	atrasado
.	PUNCT	.

# text = Pus a roupa a secar e, passados cinco minutos, desatou a chover.
Pus	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	pôr
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
roupa	NOUN|Gender=Fem|Number=Sing	roupa
a	SCONJ	a
secar	VERB|VerbForm=Inf	secar
e	CCONJ	e
,	PUNCT	,
passados	VERB|Gender=Masc|Number=Plur|VerbForm=Part	passar
cinco	NUM|NumType=Card	cinco
minutos	NOUN|Gender=Masc|Number=Plur	minuto
,	PUNCT	,
desatou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	desatar
a	SCONJ	a
chover	VERB|VerbForm=Inf	chover
.	PUNCT	.

# text = Fiz um bolo de fubá e levei um pedaço para a vizinha.
Fiz	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	fazer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
bolo	NOUN|Gender=Masc|Number=Sing	bolo
de	ADP	de
fubá	NOUN|Gender=Masc|Number=Sing	fubá
e	CCONJ	e
levei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	levar
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
pedaço	NOUN|Gender=Masc|Number=Sing	pedaço
para	ADP	para
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
vizinha	NOUN|Gender=Fem|Number=Sing	vizinha
.	PUNCT	.

# text = Trouxe-te uma lembrança dos Açores.
Trouxe	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	trazer
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
lembrança	NOUN|Gender=Fem|Number=Sing	lembrança
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
Açores	PROPN|Gender=Masc|Number=Plur	Açores
.	PUNCT	.

# text = Eu disse que não ia, e não fui.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
disse	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	dizer
que	SCONJ	que
não	ADV|Polarity=Neg	não
ia	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ir
,	PUNCT	,
e	CCONJ	e
não	ADV|Polarity=Neg	não
fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
.	PUNCT	.

# text = Eu quis ajudar e acabei atrapalhando.
Eu	PRON|Case=Nom|Number=Sing|Person=1|PronType=Prs	eu
quis	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	querer
ajudar	VERB|VerbForm=Inf	ajudar
e	CCONJ	e
acabei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	acabar
atrapalhando	VERB|VerbForm=Ger	atrapalhar
.	PUNCT	.

# text = Só soube da festa quando vi as fotos.
Só	ADV	só
soube	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	saber
de	ADP	de
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
festa	NOUN|Gender=Fem|Number=Sing	festa
quando	SCONJ	quando
vi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ver
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
fotos	NOUN|Gender=Fem|Number=Plur	foto
.	PUNCT	.

# text = Estive doente a semana toda e não pude ir às aulas.
Estive	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	estar
doente	ADJ|Gender=Fem|Number=Sing	doente
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
semana	NOUN|Gender=Fem|Number=Sing	semana
toda	DET|Gender=Fem|Number=Sing|PronType=Tot	todo
e	CCONJ	e
não	ADV|Polarity=Neg	não
pude	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	poder
ir	VERB|VerbForm=Inf	ir
a	ADP	a
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
aulas	NOUN|Gender=Fem|Number=Plur	aula
.	PUNCT	.

# text = Tenho andado cansada e sem paciência para nada.
Tenho	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
andado	VERB|VerbForm=Part	andar
cansada	ADJ|Gender=Fem|Number=Sing	cansado
e	CCONJ	e
sem	ADP	sem
paciência	NOUN|Gender=Fem|Number=Sing	paciência
para	ADP	para
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Tenho pensado muito no que você me falou.
Tenho	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
pensado	VERB|VerbForm=Part	pensar
muito	ADV	muito
em	ADP	em
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
você	PRON|Case=Nom|Number=Sing|Person=3|PronType=Prs	você
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
falou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	falar
.	PUNCT	.

# text = Nunca tinha visto tanta neve na minha vida.
Nunca	ADV	nunca
tinha	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	ter
visto	VERB|VerbForm=Part	ver
tanta	DET|Gender=Fem|Number=Sing|PronType=Ind	tanto
neve	NOUN|Gender=Fem|Number=Sing	neve
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
vida	NOUN|Gender=Fem|Number=Sing	vida
.	PUNCT	.

# text = Sou enfermeira e faço turnos de doze horas.
Sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
enfermeira	NOUN|Gender=Fem|Number=Sing	enfermeira
e	CCONJ	e
faço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	fazer
turnos	NOUN|Gender=Masc|Number=Plur	turno
de	ADP	de
doze	NUM|NumType=Card	doze
horas	NOUN|Gender=Fem|Number=Plur	hora
.	PUNCT	.

# text = Fui motorista de caminhão durante vinte anos.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ser
motorista	NOUN|Gender=Masc|Number=Sing	motorista
de	ADP	de
caminhão	NOUN|Gender=Masc|Number=Sing	caminhão
durante	ADP	durante
vinte	NUM|NumType=Card	vinte
anos	NOUN|Gender=Masc|Number=Plur	ano
.	PUNCT	.

# text = Fui dormir tarde e perdi a hora.
Fui	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
dormir	VERB|VerbForm=Inf	dormir
tarde	ADV	tarde
e	CCONJ	e
perdi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	perder
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Fui lá ontem, mas já estava tudo fechado.
Fui	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	ir
lá	ADV	lá
ontem	ADV	ontem
,	PUNCT	,
mas	CCONJ	mas
já	ADV	já
estava	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	estar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
fechado	ADJ|Gender=Masc|Number=Sing	fechado
.	PUNCT	.

# text = Meu filho foi para o Canadá e só volta no Natal.
Meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
filho	NOUN|Gender=Masc|Number=Sing	filho
foi	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ir
para	ADP	para
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Canadá	PROPN|Gender=Masc|Number=Sing	Canadá
e	CCONJ	e
só	ADV	só
volta	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	voltar
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
Natal	PROPN|Gender=Masc|Number=Sing	Natal
.	PUNCT	.

# text = A viagem foi cansativa, mas valeu cada minuto.
A	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
viagem	NOUN|Gender=Fem|Number=Sing	viagem
foi	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	ser
cansativa	ADJ|Gender=Fem|Number=Sing	cansativo
,	PUNCT	,
mas	CCONJ	mas
valeu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	valer
cada	DET|Gender=Masc|Number=Sing|PronType=Tot	cada
minuto	NOUN|Gender=Masc|Number=Sing	minuto
.	PUNCT	.

# text = Minha avó fazia um doce de abóbora que ninguém consegue imitar.
Minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
avó	NOUN|Gender=Fem|Number=Sing	avó
fazia	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin	fazer
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
doce	NOUN|Gender=Masc|Number=Sing	doce
de	ADP	de
abóbora	NOUN|Gender=Fem|Number=Sing	abóbora
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
consegue	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	conseguir
imitar	VERB|VerbForm=Inf	imitar
.	PUNCT	.

# text = O meu marido ressona tanto que durmo com a almofada na cabeça.
O	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
marido	NOUN|Gender=Masc|Number=Sing	marido
ressona	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ressonar
tanto	ADV	tanto
que	SCONJ	que
durmo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dormir
com	ADP	com
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
almofada	NOUN|Gender=Fem|Number=Sing	almofada
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
cabeça	NOUN|Gender=Fem|Number=Sing	cabeça
.	PUNCT	.

# text = Comida boa, porções generosas e música baixa.
Comida	NOUN|Gender=Fem|Number=Sing	comida
boa	ADJ|Gender=Fem|Number=Sing	bom
,	PUNCT	,
porções	NOUN|Gender=Fem|Number=Plur	porção
generosas	ADJ|Gender=Fem|Number=Plur	generoso
e	CCONJ	e
música	NOUN|Gender=Fem|Number=Sing	música
baixa	ADJ|Gender=Fem|Number=Sing	baixo
.	PUNCT	.

# text = Ambiente acolhedor e funcionários muito atenciosos.
Ambiente	NOUN|Gender=Masc|Number=Sing	ambiente
acolhedor	ADJ|Gender=Masc|Number=Sing	acolhedor
e	CCONJ	e
funcionários	NOUN|Gender=Masc|Number=Plur	funcionário
muito	ADV	muito
atenciosos	ADJ|Gender=Masc|Number=Plur	atencioso
.	PUNCT	.

# text = Entrega rápida e produto bem embalado.
Entrega	NOUN|Gender=Fem|Number=Sing	entrega
rápida	ADJ|Gender=Fem|Number=Sing	rápido
e	CCONJ	e
produto	NOUN|Gender=Masc|Number=Sing	produto
bem	ADV	bem
embalado	ADJ|Gender=Masc|Number=Sing	embalado
.	PUNCT	.

# text = Ótimo custo-benefício, compraria de novo.
Ótimo	ADJ|Gender=Masc|Number=Sing	bom
custo-benefício	NOUN|Gender=Masc|Number=Sing	custo-benefício
,	PUNCT	,
compraria	VERB|Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin	comprar
de novo	ADP	de novo
.	PUNCT	.

# text = Péssima experiência, não aconselho a ninguém.
Péssima	ADJ|Gender=Fem|Number=Sing	péssimo
experiência	NOUN|Gender=Fem|Number=Sing	experiência
,	PUNCT	,
não	ADV|Polarity=Neg	não
aconselho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aconselhar
a	ADP	a
ninguém	PRON|Gender=Masc|Number=Sing|PronType=Ind	ninguém
.	PUNCT	.

# text = Tecido fino demais, encolheu na primeira lavagem.
Tecido	NOUN|Gender=Masc|Number=Sing	tecido
fino	ADJ|Gender=Masc|Number=Sing	fino
demais	ADV	demais
,	PUNCT	,
encolheu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	encolher
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
primeira	ADJ|Gender=Fem|Number=Sing|NumType=Ord	primeiro
lavagem	NOUN|Gender=Fem|Number=Sing	lavagem
.	PUNCT	.

# text = Funciona bem, embora faça algum ruído.
Funciona	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	funcionar
bem	ADV	bem
,	PUNCT	,
embora	SCONJ	embora
faça	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	fazer
algum	DET|Gender=Masc|Number=Sing|PronType=Ind	algum
ruído	NOUN|Gender=Masc|Number=Sing	ruído
.	PUNCT	.

# text = Cumpre o que promete e ocupa pouco espaço.
Cumpre	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	cumprir
o	PRON|Gender=Masc|Number=Sing|PronType=Dem	o
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
promete	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	prometer
e	CCONJ	e
ocupa	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ocupar
pouco	DET|Gender=Masc|Number=Sing|PronType=Ind	pouco
espaço	NOUN|Gender=Masc|Number=Sing	espaço
.	PUNCT	.

# text = Vale a pena reservar, porque enche depressa.
Vale	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	valer
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
pena	NOUN|Gender=Fem|Number=Sing	pena
reservar	VERB|VerbForm=Inf	reservar
,	PUNCT	,
porque	SCONJ	porque
enche	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	encher
depressa	ADV	depressa
.	PUNCT	.

# text = Parece frágil, mas já caiu várias vezes e continua inteiro.
Parece	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	parecer
frágil	ADJ|Gender=Masc|Number=Sing	frágil
,	PUNCT	,
mas	CCONJ	mas
já	ADV	já
caiu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	cair
várias	DET|Gender=Fem|Number=Plur|PronType=Ind	várias
vezes	NOUN|Gender=Fem|Number=Plur	vez
e	CCONJ	e
continua	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	continuar
inteiro	ADJ|Gender=Masc|Number=Sing	inteiro
.	PUNCT	.

# text = Instalei o aplicativo e não consigo fazer login.
Instalei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	instalar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
aplicativo	NOUN|Gender=Masc|Number=Sing	aplicativo
e	CCONJ	e
não	ADV|Polarity=Neg	não
consigo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	conseguir
fazer	VERB|VerbForm=Inf	fazer
login	NOUN|Gender=Masc|Number=Sing	login
.	PUNCT	.

# text = Mudei de número, anota aí o novo.
Mudei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	mudar
de	ADP	de
número	NOUN|Gender=Masc|Number=Sing	número
,	PUNCT	,
anota	VERB|Mood=Imp|Number=Sing|Person=2|VerbForm=Fin	anotar
aí	ADV	aí
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
novo	ADJ|Gender=Masc|Number=Sing	novo
.	PUNCT	.

# text = Deixei a sopa no frigorífico, é só aqueceres.
Deixei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	deixar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sopa	NOUN|Gender=Fem|Number=Sing	sopa
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frigorífico	NOUN|Gender=Masc|Number=Sing	frigorífico
,	PUNCT	,
é	AUX|Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	ser
só	ADV	só
aqueceres	VERB|Number=Sing|Person=2|VerbForm=Inf	aquecer
.	PUNCT	.

# text = Vou chegar tarde, não me esperem para jantar.
Vou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ir
chegar	VERB|VerbForm=Inf	chegar
tarde	ADV	tarde
,	PUNCT	,
não	ADV|Polarity=Neg	não
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
esperem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	esperar
para	SCONJ	para
jantar	VERB|VerbForm=Inf	jantar
.	PUNCT	.

# text = Estou presa no trânsito, comecem sem mim.
Estou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	estar
presa	ADJ|Gender=Fem|Number=Sing	preso
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trânsito	NOUN|Gender=Masc|Number=Sing	trânsito
,	PUNCT	,
comecem	VERB|Mood=Sub|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	começar
sem	ADP	sem
mim	PRON|Number=Sing|Person=1|PronType=Prs	eu
.	PUNCT	.

# text = Passo aí depois do trabalho para pegar a furadeira.
Passo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	passar
aí	ADV	aí
depois	ADV	depois
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
trabalho	NOUN|Gender=Masc|Number=Sing	trabalho
para	SCONJ	para
pegar	VERB|VerbForm=Inf	pegar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
furadeira	NOUN|Gender=Fem|Number=Sing	furadeira
.	PUNCT	.

# text = Ligo-te mais logo, agora não posso falar.
Ligo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ligar
te	PRON|Case=Dat|Number=Sing|Person=2|PronType=Prs	tu
mais	ADV	mais
logo	ADV	logo
,	PUNCT	,
agora	ADV	agora
não	ADV|Polarity=Neg	não
posso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	poder
falar	VERB|VerbForm=Inf	falar
.	PUNCT	.

# text = Marco a consulta para segunda ou preferes outro dia?
Marco	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	marcar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
consulta	NOUN|Gender=Fem|Number=Sing	consulta
para	ADP	para
segunda	NOUN|Gender=Fem|Number=Sing	segunda
ou	CCONJ	ou
preferes	VERB|Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin	preferir
outro	DET|Gender=Masc|Number=Sing|PronType=Ind	outro
dia	NOUN|Gender=Masc|Number=Sing	dia
?	PUNCT	?

# text = Levo a sobremesa e vocês tratam das bebidas.
Levo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	levar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
sobremesa	NOUN|Gender=Fem|Number=Sing	sobremesa
e	CCONJ	e
vocês	PRON|Case=Nom|Number=Plur|Person=3|PronType=Prs	você
tratam	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	tratar
de	ADP	de
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
bebidas	NOUN|Gender=Fem|Number=Plur	bebida
.	PUNCT	.

# text = Pago a minha parte assim que receber.
Pago	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pagar
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
minha	DET|Gender=Fem|Number=Sing|PronType=Prs	meu
parte	NOUN|Gender=Fem|Number=Sing	parte
assim que	SCONJ	assim que
receber	VERB|Mood=Sub|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin	receber
.	PUNCT	.

# text = Guardo as tuas cartas numa caixa de sapatos.
Guardo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	guardar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
tuas	DET|Gender=Fem|Number=Plur|PronType=Prs	teu
cartas	NOUN|Gender=Fem|Number=Plur	carta
em	ADP	em
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
caixa	NOUN|Gender=Fem|Number=Sing	caixa
de	ADP	de
sapatos	NOUN|Gender=Masc|Number=Plur	sapato
.	PUNCT	.

# text = Olho para as fotografias e mal me reconheço.
Olho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	olhar
para	ADP	para
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
fotografias	NOUN|Gender=Fem|Number=Plur	fotografia
e	CCONJ	e
mal	ADV	mal
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
reconheço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reconhecer
.	PUNCT	.

# text = Às vezes penso em desistir, mas depois me lembro do quanto já caminhei.
A as vezes	ADV	a as vezes
penso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pensar
em	SCONJ	em
desistir	VERB|VerbForm=Inf	desistir
,	PUNCT	,
mas	CCONJ	mas
depois	ADV	depois
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
lembro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	lembrar
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
quanto	PRON|Gender=Masc|Number=Sing|PronType=Rel	quanto
já	ADV	já
caminhei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	caminhar
.	PUNCT	.

# text = Ainda não me habituei ao frio desta terra.
Ainda	ADV	ainda
não	ADV|Polarity=Neg	não
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
habituei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	habituar
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
frio	NOUN|Gender=Masc|Number=Sing	frio
de	ADP	de
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
terra	NOUN|Gender=Fem|Number=Sing	terra
.	PUNCT	.

# text = Me arrependi de ter cortado o cabelo.
Me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
arrependi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	arrepender
de	SCONJ	de
ter	AUX|VerbForm=Inf	ter
cortado	VERB|VerbForm=Part	cortar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
cabelo	NOUN|Gender=Masc|Number=Sing	cabelo
.	PUNCT	.

# text = Inscrevi-me num curso de fotografia.
Inscrevi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	inscrever
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
em	ADP	em
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
curso	NOUN|Gender=Masc|Number=Sing	curso
de	ADP	de
fotografia	NOUN|Gender=Fem|Number=Sing	fotografia
.	PUNCT	.

# text = Diverti-me imenso, temos de repetir.
Diverti	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	divertir
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
imenso	ADV	imenso
,	PUNCT	,
temos	VERB|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin	ter
de	SCONJ	de
repetir	VERB|VerbForm=Inf	repetir
.	PUNCT	.

# text = Despedi-me hoje dos colegas e custou-me mais do que pensava.
Despedi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	despedir
me	PRON|Case=Acc|Number=Sing|Person=1|PronType=Prs	eu
hoje	ADV	hoje
de	ADP	de
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
colegas	NOUN|Gender=Masc|Number=Plur	colega
e	CCONJ	e
custou	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	custar
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
mais	ADV	mais
de o que	SCONJ	de o que
pensava	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Imp|VerbForm=Fin	pensar
.	PUNCT	.

# text = Querido diário, hoje não aconteceu absolutamente nada.
Querido	ADJ|Gender=Masc|Number=Sing	querido
diário	NOUN|Gender=Masc|Number=Sing	diário
,	PUNCT	,
hoje	ADV	hoje
não	ADV|Polarity=Neg	não
aconteceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	acontecer
absolutamente	ADV	absolutamente
nada	PRON|Gender=Masc|Number=Sing|PronType=Ind	nada
.	PUNCT	.

# text = Querida tia, obrigado pelo presente.
Querida	ADJ|Gender=Fem|Number=Sing	querido
tia	NOUN|Gender=Fem|Number=Sing	tia
,	PUNCT	,
obrigado	ADJ|Gender=Masc|Number=Sing	obrigado
por	ADP	por
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
presente	NOUN|Gender=Masc|Number=Sing	presente
.	PUNCT	.

# text = Caro colega, reencaminho o pedido que recebi esta manhã.
Caro	ADJ|Gender=Masc|Number=Sing	caro
colega	NOUN|Gender=Masc|Number=Sing	colega
,	PUNCT	,
reencaminho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	reencaminhar
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
pedido	NOUN|Gender=Masc|Number=Sing	pedido
que	PRON|Gender=Masc|Number=Sing|PronType=Rel	que
recebi	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	receber
esta	DET|Gender=Fem|Number=Sing|PronType=Dem	este
manhã	NOUN|Gender=Fem|Number=Sing	manhã
.	PUNCT	.

# text = Prezada professora, justifico abaixo a falta do meu filho.
Prezada	ADJ|Gender=Fem|Number=Sing	prezado
professora	NOUN|Gender=Fem|Number=Sing	professora
,	PUNCT	,
justifico	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	justificar
abaixo	ADV	abaixo
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
falta	NOUN|Gender=Fem|Number=Sing	falta
de	ADP	de
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
meu	DET|Gender=Masc|Number=Sing|PronType=Prs	meu
filho	NOUN|Gender=Masc|Number=Sing	filho
.	PUNCT	.

# text = Um abraço apertado e até breve.
Um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
abraço	NOUN|Gender=Masc|Number=Sing	abraço
apertado	ADJ|Gender=Masc|Number=Sing	apertado
e	CCONJ	e
até	ADP	até
breve	NOUN|Gender=Masc|Number=Sing	breve
.	PUNCT	.

# text = Beijos para todos aí em casa.
Beijos	NOUN|Gender=Masc|Number=Plur	beijo
para	ADP	para
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
aí	ADV	aí
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Com os melhores cumprimentos,
Com	ADP	com
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
melhores	ADJ|Gender=Masc|Number=Plur	bom
cumprimentos	NOUN|Gender=Masc|Number=Plur	cumprimento
,	PUNCT	,

# text = Boa noite a todos, sou novo no grupo e tenho uma dúvida.
Boa	ADJ|Gender=Fem|Number=Sing	bom
noite	NOUN|Gender=Fem|Number=Sing	noite
a	ADP	a
todos	PRON|Gender=Masc|Number=Plur|PronType=Tot	todo
,	PUNCT	,
sou	AUX|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ser
novo	ADJ|Gender=Masc|Number=Sing	novo
em	ADP	em
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
grupo	NOUN|Gender=Masc|Number=Sing	grupo
e	CCONJ	e
tenho	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ter
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
dúvida	NOUN|Gender=Fem|Number=Sing	dúvida
.	PUNCT	.

# text = Planto alface e couve, mas as lesmas comem tudo.
Planto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	plantar
alface	NOUN|Gender=Fem|Number=Sing	alface
e	CCONJ	e
couve	NOUN|Gender=Fem|Number=Sing	couve
,	PUNCT	,
mas	CCONJ	mas
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
lesmas	NOUN|Gender=Fem|Number=Plur	lesma
comem	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	comer
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
.	PUNCT	.

# text = Rego as plantas ao anoitecer para poupar água.
Rego	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	regar
as	DET|Definite=Def|Gender=Fem|Number=Plur|PronType=Art	o
plantas	NOUN|Gender=Fem|Number=Plur	planta
a	ADP	a
o	DET|Definite=Def|Gender=Masc|Number=Sing|PronType=Art	o
anoitecer	NOUN|Gender=Masc|Number=Sing	anoitecer
para	SCONJ	para
poupar	VERB|VerbForm=Inf	poupar
água	NOUN|Gender=Fem|Number=Sing	água
.	PUNCT	.

# text = Crio galinhas e vendo os ovos na feira.
Crio	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	criar
galinhas	NOUN|Gender=Fem|Number=Plur	galinha
e	CCONJ	e
vendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	vender
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
ovos	NOUN|Gender=Masc|Number=Plur	ovo
em	ADP	em
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
feira	NOUN|Gender=Fem|Number=Sing	feira
.	PUNCT	.

# text = Conserto computadores e cobro por hora.
Conserto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	consertar
computadores	NOUN|Gender=Masc|Number=Plur	computador
e	CCONJ	e
cobro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	cobrar
por	ADP	por
hora	NOUN|Gender=Fem|Number=Sing	hora
.	PUNCT	.

# text = Ensino inglês a crianças e aprendo muito com elas.
Ensino	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	ensinar
inglês	NOUN|Gender=Masc|Number=Sing	inglês
a	ADP	a
crianças	NOUN|Gender=Fem|Number=Plur	criança
e	CCONJ	e
aprendo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	aprender
muito	ADV	muito
com	ADP	com
elas	PRON|Gender=Fem|Number=Plur|Person=3|PronType=Prs	elas
.	PUNCT	.

# text = Viajo bastante a trabalho e quase não paro em casa.
Viajo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	viajar
bastante	ADV	bastante
a	ADP	a
trabalho	NOUN|Gender=Masc|Number=Sing	trabalho
e	CCONJ	e
quase	ADV	quase
não	ADV|Polarity=Neg	não
paro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	parar
em	ADP	em
casa	NOUN|Gender=Fem|Number=Sing	casa
.	PUNCT	.

# text = Dirijo há dez anos e nunca levei uma multa.
Dirijo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	dirigir
há	ADP	há
dez	NUM|NumType=Card	dez
anos	NOUN|Gender=Masc|Number=Plur	ano
e	CCONJ	e
nunca	ADV	nunca
levei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	levar
uma	DET|Definite=Ind|Gender=Fem|Number=Sing|PronType=Art	um
multa	NOUN|Gender=Fem|Number=Sing	multa
.	PUNCT	.

# text = Peso setenta quilos e meço um metro e oitenta.
Peso	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	pesar
setenta	NUM|NumType=Card	setenta
quilos	NOUN|Gender=Masc|Number=Plur	quilo
e	CCONJ	e
meço	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	medir
um	DET|Definite=Ind|Gender=Masc|Number=Sing|PronType=Art	um
metro	NOUN|Gender=Masc|Number=Sing	metro
e	CCONJ	e
oitenta	NUM|NumType=Card	oitenta
.	PUNCT	.

# text = Sofro de enxaqueca e já experimentei de tudo.
Sofro	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	sofrer
de	ADP	de
enxaqueca	NOUN|Gender=Fem|Number=Sing	enxaqueca
e	CCONJ	e
já	ADV	já
experimentei	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin	experimentar
de	ADP	de
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
.	PUNCT	.

# text = Calculo que a obra demore mais uns dois meses.
Calculo	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	calcular
que	SCONJ	que
a	DET|Definite=Def|Gender=Fem|Number=Sing|PronType=Art	o
obra	NOUN|Gender=Fem|Number=Sing	obra
demore	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	demorar
mais	ADV	mais
uns	DET|Gender=Masc|Number=Plur|PronType=Art	um
dois	NUM|NumType=Card	dois
meses	NOUN|Gender=Masc|Number=Plur	mês
.	PUNCT	.

# text = Aposto que ele se esqueceu outra vez.
Aposto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	apostar
que	SCONJ	que
ele	PRON|Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs	ele
se	PRON|Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs	se
esqueceu	VERB|Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin	esquecer
outra	DET|Gender=Fem|Number=Sing|PronType=Ind	outro
vez	NOUN|Gender=Fem|Number=Sing	vez
.	PUNCT	.

# text = Garanto que não se vão arrepender.
Garanto	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	garantir
que	SCONJ	que
não	ADV|Polarity=Neg	não
se	PRON|Case=Acc|Number=Plur|Person=3|PronType=Prs	se
vão	AUX|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	ir
arrepender	VERB|VerbForm=Inf	arrepender
.	PUNCT	.

# text = Torço para que dê tudo certo.
Torço	NOUN|Gender=Masc|Number=Sing	torço
para	SCONJ	para
que	SCONJ	que
dê	VERB|Mood=Sub|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin	dar
tudo	PRON|Gender=Masc|Number=Sing|PronType=Ind	tudo
certo	ADV	certo
.	PUNCT	.

# text = Termino por aqui, que os olhos já se me fecham.
Termino	VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	terminar
por	ADP	por
aqui	ADV	aqui
,	PUNCT	,
que	SCONJ	que
os	DET|Definite=Def|Gender=Masc|Number=Plur|PronType=Art	o
olhos	NOUN|Gender=Masc|Number=Plur	olho
já	ADV	já
se	PRON|Case=Acc|Gender=Masc|Number=Plur|Person=3|PronType=Prs	se
me	PRON|Case=Dat|Number=Sing|Person=1|PronType=Prs	eu
fecham	VERB|Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin	fechar
.	PUNCT	.

