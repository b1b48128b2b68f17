// Showing the state of the work.

import { byId, element, showChoices } from "./dom.js";
import { showLattice } from "./lattice-view.js";
import { endOf, placesOf, readingsAt, textBetween } from "./sentence.js";
import { describeTag } from "./tagset.js";

const CONTEXT_LETTERS = 70;

export function say(message, isRefusal = false) {
  byId("message").textContent = message;
  byId("message").classList.toggle("refusal", isRefusal);
}

export function showWork({ journal, cursor, store }, { onTerm, onReading }) {
  const { sentences } = journal;
  const sentence = sentences[cursor.sentence];
  const place = placesOf(sentence)[cursor.term];
  byId("warning").textContent = store.trouble;
  byId("warning").hidden = !store.trouble;
  showProgress(sentences, cursor);
  showText(sentences, cursor.sentence, place);
  showReadings(place, onReading);
  byId("text").querySelector("mark").scrollIntoView({ block: "nearest" });
  showLattice(sentence, cursor.term, onTerm);
}

function showProgress(sentences, cursor) {
  const done = sentences.filter((sentence) => sentence.reviewed).length;
  const sentence = sentences[cursor.sentence];
  Object.assign(byId("bar"), { max: sentences.length, value: done });
  byId("count").textContent = `${done} of ${sentences.length} accepted`;
  byId("order").firstChild.textContent = cursor.leastConfidentFirst
    ? "Order: least confident first"
    : "Order: document";
  byId("place").textContent = `Sentence ${cursor.sentence + 1}`;
  const status = sentence.reviewed ? "✓ accepted" : "not accepted yet";
  byId("status").textContent = [status, sentence.document].filter(Boolean).join(" · ");
}

function showText(sentences, at, { term, token }) {
  const sentence = sentences[at];
  const start = sentence.tokens[token + term.first][1];
  const end = sentence.tokens[token + term.last][2];
  byId("text").replaceChildren(
    textBetween(sentence, sentence.start, start),
    element("mark", textBetween(sentence, start, end)),
    textBetween(sentence, end, endOf(sentence)),
  );
  const [earlier, later] = [at - 1, at + 1].map((near) => [...(sentences[near]?.text ?? "")]);
  const more = (letters) => (letters.length > CONTEXT_LETTERS ? "…" : "");
  byId("earlier").textContent = more(earlier) + earlier.slice(-CONTEXT_LETTERS).join("");
  byId("later").textContent = later.slice(0, CONTEXT_LETTERS).join("") + more(later);
}

function showReadings(place, onReading) {
  const { term } = place;
  const readings = readingsAt(place);
  const note = term.guessed ? " needs a reading: pick one, or type a tag" : "";
  byId("term").replaceChildren(element("b", term.form), note);
  const rows = readings.map(({ tag, lemma, probability }, at) => [
    element("kbd", at < 9 ? at + 1 : "·"),
    element("code", tag),
    element("i", lemma),
    element("span", describeTag(tag)),
    element("small", Number.isFinite(probability) ? `${(probability * 100).toFixed(1)}%` : ""),
  ]);
  const own = readings.findIndex(({ tag, lemma }) => tag === term.tag && lemma === term.lemma);
  showChoices(byId("readings"), rows, own, onReading);
}
