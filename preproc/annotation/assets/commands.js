// The actions that take more than a line. Each is given the desk.

import { Refusal } from "./content.js";
import { download, element } from "./dom.js";
import { jsonlOf } from "./export.js";
import { Journal } from "./journal.js";
import { rivalOf } from "./paths.js";
import { ask, stopAsking } from "./prompt.js";
import { readingsAt } from "./sentence.js";
import { completeTag, describeTag, isTag } from "./tagset.js";
import { say } from "./view.js";

function askFor(desk, question, use) {
  const onAnswer = (text) =>
    desk.perform(() => {
      if (!text) throw new Refusal("Type something, or press Esc.");
      use(text);
      stopAsking();
    });
  ask({ ...question, onAnswer });
}

function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function accept(desk) {
  const { cursor, sentences } = desk;
  const unread = desk.places.findIndex(({ term }) => term.guessed);
  if (unread >= 0) {
    cursor.term = unread;
    throw new Refusal("First give this new term a reading.");
  }
  if (!sentences[cursor.sentence].reviewed) desk.decide("review", { reviewed: true });
  const [next] = cursor.openSentences(sentences, 1);
  if (next === undefined) say("Every sentence is accepted. Press E to export.");
  else cursor.enter(sentences, next);
}

export function switchBranch(desk, direction) {
  const { block, term } = desk.place;
  const rival = rivalOf(block.offer, term.edge, direction);
  if (rival === undefined) throw new Refusal("No other segmentation is offered here.");
  desk.pickBranch(rival);
}

export function stepReading(desk, direction) {
  const { term } = desk.place;
  const readings = readingsAt(desk.place);
  const own = readings.findIndex(({ tag, lemma }) => tag === term.tag && lemma === term.lemma);
  desk.pickReading((own + direction + readings.length) % readings.length);
}

export function typeTag(desk) {
  const { term } = desk.place;
  const suggest = (typed) =>
    completeTag(typed).map((value) => ({
      value,
      cells: [element("code", value), element("span", describeTag(value))],
    }));
  const label = `Tag of “${term.form}”, or words that describe it`;
  askFor(desk, { label, value: term.tag, suggest }, (tag) => {
    if (!isTag(tag)) throw new Refusal(`“${tag}” is not in the tagset. Tab or ↓ completes.`);
    // An offered tag brings its own lemma, unless the annotator typed the present one.
    const offered = readingsAt(desk.place).filter(({ probability }) => probability !== undefined);
    const lemmas = offered.filter((reading) => reading.tag === tag).map(({ lemma }) => lemma);
    const stays = lemmas.includes(term.lemma) || !offered.some((own) => own.lemma === term.lemma);
    desk.decide("reading", { tag, lemma: stays ? term.lemma : (lemmas[0] ?? term.lemma) });
  });
}

export function typeLemma(desk) {
  const { form, tag, lemma, guessed } = desk.place.term;
  askFor(desk, { label: `Lemma of “${form}”`, value: lemma }, (typed) =>
    desk.decide("reading", { tag, lemma: typed, guessed }),
  );
}

export function splitTerm(desk) {
  const { form, words } = desk.place.term;
  if (words.length > 1) {
    desk.decide("split");
    return;
  }
  askFor(desk, { label: `The words of “${form}”, with spaces between`, value: form }, (typed) => {
    if (!words.length && !typed.includes(" ")) throw new Refusal("Type two words or more.");
    desk.decide("split", { words: typed.split(" ") });
  });
}

export function toggleBoundary(desk) {
  const { sentence, term } = desk.cursor;
  if (term) {
    desk.decide("cut");
    desk.moveTo({ sentence: sentence + 1 });
    say("A sentence now starts here.");
    return;
  }
  if (!sentence) throw new Refusal("No sentence comes before this one.");
  const own = desk.places.length;
  desk.decide("merge", { sentence: sentence - 1 });
  desk.moveTo({ sentence: sentence - 1 });
  desk.cursor.term = desk.places.length - own;
  say("Merged with the previous sentence.");
}

export function applyToAll(desk) {
  const cases = desk.decide("spread").reduce((sum, change) => sum + change.cases, 0);
  say(`Applied to ${counted(cases, "other case")}.`);
}

/** Undo or redo, and show where. */
export function travel(desk, decision) {
  desk.save();
  desk.moveTo(decision);
}

export function switchOrder({ cursor, sentences }) {
  cursor.leastConfidentFirst = !cursor.leastConfidentFirst;
  const open = cursor.order(sentences).find((at) => !sentences[at].reviewed);
  cursor.enter(sentences, open ?? cursor.sentence);
}

export function goToSentence(desk) {
  const count = desk.sentences.length;
  askFor(desk, { label: `Sentence, from 1 to ${count}`, value: "" }, (typed) => {
    if (!desk.sentences[Number(typed) - 1]) throw new Refusal(`There is no sentence ${typed}.`);
    desk.cursor.enter(desk.sentences, Number(typed) - 1);
  });
}

export function exportCorpus({ sentences }) {
  download(`${document.title}.jsonl`, jsonlOf(sentences));
  const open = sentences.filter(({ reviewed }) => !reviewed);
  const changed = open.filter(({ blocks }) => blocks.some(({ was }) => was)).length;
  const reviewed = sentences.length - open.length;
  const note = changed ? ` ${changed} with changes still to be accepted.` : "";
  say(`Exported ${counted(sentences.length, "sentence")}, ${reviewed} as reviewed.${note}`);
}

export function saveProgress({ journal }) {
  download(`${document.title}.progress.json`, journal.text);
  say(`Saved ${counted(journal.decisions.length, "decision")}.`);
}

export function loadProgress(desk, name, text) {
  let loaded;
  try {
    loaded = Journal.read(text);
  } catch (refusal) {
    throw new Refusal(`${name} was not loaded. ${refusal.message}`);
  }
  const warning = `${name} lacks some of the decisions made here. Discard them and load it?`;
  if (!loaded.continues(desk.journal) && !confirm(warning)) return;
  stopAsking();
  desk.journal = loaded;
  travel(desk, loaded.decisions.at(-1) ?? {});
  say(`Loaded ${counted(loaded.decisions.length, "decision")}.`);
}
