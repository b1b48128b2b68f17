<?xml version="1.0" encoding="UTF-8"?>
<lattices version="1">
<sentence start="0" end="58">
  <before></before><text>Estou enfermo, polo tanto dígollo a Ana Pérez o 3 de maio.</text><after>&#10;</after>
  <token form="Estou" start="0" end="5"/>
  <term form="Estou" start="0" end="5" stage="tokenizer"/>
  <token form="enfermo" start="6" end="13"/>
  <term form="enfermo" start="6" end="13" stage="tokenizer"/>
  <token form="," start="13" end="14"/>
  <term form="," start="13" end="14" stage="tokenizer"/>
  <token form="polo" start="15" end="19"/>
  <token form="tanto" start="20" end="25"/>
  <alternative>
    <alternative1>
      <term form="polo" start="15" end="19" stage="tokenizer" to="3" order="0"><reading tag="Scms" lemma="polo"/></term>
      <term form="tanto" start="20" end="25" stage="tokenizer" to="4" order="6"/>
    </alternative1>
    <alternative2>
      <term form="por" start="15" end="19" stage="contractions" to="1" order="1"><word form="por" piece="por" token="3"/><reading tag="P" lemma="por"/></term>
      <term form="lo" start="15" end="19" stage="contractions" to="3" order="4"><word form="lo" piece="+o" token="3"/><reading tag="Ddms" lemma="o"/></term>
      <term form="tanto" start="20" end="25" stage="tokenizer" to="4" order="6"/>
    </alternative2>
    <alternative3>
      <term form="pos" start="15" end="19" stage="enclitics" to="2" order="2"><word form="pos" piece="po" token="3"/><reading tag="Vpi20s" lemma="poñer"/><reading tag="Vpi20s" lemma="pór"/></term>
      <term form="lo" start="15" end="19" stage="enclitics" to="3" order="5"><word form="lo" piece="+o" token="3"/><reading tag="Raa3ms" lemma="o"/></term>
      <term form="tanto" start="20" end="25" stage="tokenizer" to="4" order="6"/>
    </alternative3>
    <alternative4>
      <term form="por lo tanto" start="15" end="25" stage="expressions" to="4" order="3"><word form="por" piece="por" token="3"/><word form="lo" piece="+o" token="3"/><word form="tanto" piece="tanto" token="4"/></term>
    </alternative4>
  </alternative>
  <token form="dígollo" start="26" end="33"/>
  <term form="digo" start="26" end="33" stage="enclitics"><word form="digo" piece="dígo" token="5"/><reading tag="Vpi10s" lemma="dicir"/></term>
  <term form="lle" start="26" end="33" stage="enclitics"><word form="lle" piece="+lle" token="5"/><reading tag="Rad3as" lemma="lle"/><reading tag="Rad3ms" lemma="lle"/><reading tag="Rad3fs" lemma="lle"/></term>
  <term form="o" start="26" end="33" stage="enclitics"><word form="o" piece="+o" token="5"/><reading tag="Raa3ms" lemma="o"/></term>
  <token form="a" start="34" end="35"/>
  <term form="a" start="34" end="35" stage="tokenizer"/>
  <token form="Ana" start="36" end="39"/>
  <token form="Pérez" start="40" end="45"/>
  <term form="Ana Pérez" start="36" end="45" stage="proper_nouns"><word form="Ana" piece="Ana" token="7"/><word form="Pérez" piece="Pérez" token="8"/><reading tag="Sp00" lemma="Ana Pérez"/></term>
  <token form="o" start="46" end="47"/>
  <term form="o" start="46" end="47" stage="tokenizer"/>
  <token form="3" start="48" end="49"/>
  <token form="de" start="50" end="52"/>
  <token form="maio" start="53" end="57"/>
  <term form="3 de maio" start="48" end="57" stage="pretagger" value="XXXX-05-03" value-type="text"><word form="3" piece="3" token="10"/><word form="de" piece="de" token="11"/><word form="maio" piece="maio" token="12"/><reading tag="Data" lemma="3 de maio"/></term>
  <token form="." start="57" end="58"/>
  <term form="." start="57" end="58" stage="tokenizer"/>
</sentence>
</lattices>
