// What each kind of decision does to the sentences.
//
// A decision names its `kind`, a `sentence` and mostly a `term`, by their places at that time.
// Its effect is a list of changes: `count` sentences from `at` give way to `sentences`.

import { knownReadings, Refusal } from "./content.js";
import { termsThrough } from "./paths.js";
import { endOf, placesOf, shifted, textBetween, tokenCount, withBlocks } from "./sentence.js";

const MADE = "annotation"; // the stage of a term that the annotator made

export function changesOf(decision, all) {
  const at = decision.sentence;
  const sentence = all[at];
  const places = placesOf(sentence);
  const place = places[decision.term];
  const instead = (...sentences) => [{ at, count: 1, sentences }];
  const inBlock = (block) => instead(replaced(sentence, place.at, 1, [block]));
  switch (decision.kind) {
    case "review":
      return instead({ ...sentence, reviewed: decision.reviewed === true });
    case "reading":
      return inBlock(withReading(place, decision));
    case "branch":
      return inBlock(onBranch(place.block, decision.edge));
    case "split":
      return inBlock(split(sentence, place, decision.words));
    case "join":
      return instead(joined(sentence, place, places[decision.term + 1]));
    case "restore":
      return instead(replaced(sentence, place.at, 1, restored(place.block)));
    case "cut":
      return instead(...cut(sentence, place, places[decision.term - 1]));
    case "merge":
      return [{ at, count: 2, sentences: [merged(sentence, all[at + 1])] }];
    case "spread":
      return spread(all, sentence, place);
    default:
      throw new Refusal("Unknown kind of decision.");
  }
}

function replaced(sentence, at, count, blocks) {
  return withBlocks(sentence, sentence.blocks.toSpliced(at, count, ...blocks));
}

/** The blocks as the tagger left them, or this one if a sentence boundary now divides them. */
function originals(block) {
  return block.was ?? [block];
}

function restored(block) {
  if (!block.was) throw new Refusal("There is nothing to restore here.");
  return block.was;
}

function withReading({ block, step, term }, { tag, lemma, guessed = false }) {
  const chosen = { ...term, tag: tag.trim(), lemma: lemma.trim(), decided: !guessed, guessed };
  return { ...block, terms: block.terms.with(step, chosen), was: originals(block), copied: false };
}

function onBranch(block, edge) {
  const terms = termsThrough(block, edge).map((term) =>
    term.edge === edge ? { ...term, decided: true } : term,
  );
  return { ...block, terms, was: originals(block), copied: false };
}

/** A block without an offer, in the place of `blocks`. */
function madeBlock(blocks, terms) {
  const least = Math.min(...blocks.map((block) => block.least));
  return { terms, least, was: blocks.flatMap(originals) };
}

/** A block's terms, each with its own readings, so that they no longer need the offer. */
function looseTerms({ offer, terms }) {
  if (!offer) return terms;
  return terms.map(({ edge, ...term }) => ({ ...term, readings: offer.edges[edge].readings }));
}

/** A new term. With no known reading it borrows a tag, which must be confirmed. */
function madeTerm(sentence, token, parts, borrowedTag) {
  const [first, last] = [parts[0].token, parts.at(-1).token];
  const isWhole = first === last && !parts[0].shared && !parts.at(-1).continued;
  const form = isWhole
    ? sentence.tokens[token + first][0]
    : parts.map((word) => word.form).join(" ");
  const readings = knownReadings(form);
  const [tag, lemma] = readings[0] ?? [borrowedTag, form];
  const [words, guessed] = [isWhole ? [] : parts, readings.length !== 1];
  return { form, first, last, stage: MADE, words, parts, tag, lemma, readings, guessed };
}

/** A term's words, each saying whether its token began before it or goes on after it. */
function wordsOf(terms, step) {
  const own = ({ parts, words, form, first }) =>
    parts ?? (words.length ? words : [{ form, piece: form, token: first }]);
  const words = own(terms[step]);
  return words.map((word, at) => ({
    ...word,
    shared: (words[at - 1]?.token ?? terms[step - 1]?.last) === word.token,
    continued: (words[at + 1]?.token ?? terms[step + 1]?.first) === word.token,
  }));
}

/** A joined term falls into its words; a single word into the `typed` ones. */
function split(sentence, { block, step, term, token }, typed) {
  const terms = looseTerms(block);
  let words = wordsOf(terms, step);
  if (typed) {
    const [{ shared }, { continued }] = [words[0], words.at(-1)];
    words = typed.map((form, at) => ({
      form,
      piece: at || shared ? `+${form}` : form,
      token: term.first,
      shared: at > 0 || shared,
      continued: at + 1 < typed.length || continued,
    }));
  }
  const made = words.map((word) => madeTerm(sentence, token, [word], term.tag));
  return madeBlock([block], terms.toSpliced(step, 1, ...made));
}

function joined(sentence, { block, step, term, at, token }, next) {
  if (!next) throw new Refusal("No term follows in this sentence.");
  const blocks = next.at === at ? [block] : [block, next.block];
  const terms = blocks.flatMap((part, later) =>
    looseTerms(part).map((own) => shifted(own, later * tokenCount(block))),
  );
  const words = [...wordsOf(terms, step), ...wordsOf(terms, step + 1)];
  const made = madeTerm(sentence, token, words, term.tag);
  return replaced(sentence, at, blocks.length, [madeBlock(blocks, terms.toSpliced(step, 2, made))]);
}

function cut(sentence, { block, step, term, at, token }, previous) {
  if (!previous) throw new Refusal("The sentence already starts here.");
  if (step && previous.term.last === term.first) {
    throw new Refusal("A sentence cannot start inside a token.");
  }
  const [front, back] = [sentence.blocks.slice(0, at), sentence.blocks.slice(at)];
  if (step) {
    const [terms, least] = [looseTerms(block), block.least];
    front.push({ least, terms: terms.slice(0, step) });
    back[0] = { least, terms: terms.slice(step).map((own) => shifted(own, -term.first)) };
  }
  const part = (tokens, blocks, spacing) => {
    const [start, end] = [tokens[0][1], tokens.at(-1)[2]];
    const text = textBetween(sentence, start, end);
    return withBlocks({ ...sentence, tokens, start, text, reviewed: false, ...spacing }, blocks);
  };
  const [tokens, opening] = [sentence.tokens, token + term.first];
  const gap = textBetween(sentence, tokens[opening - 1][2], tokens[opening][1]);
  const after = gap.slice(0, gap.indexOf("\n") + 1 || undefined);
  return [
    part(tokens.slice(0, opening), front, { after }),
    part(tokens.slice(opening), back, { before: gap.slice(after.length) }),
  ];
}

function merged(first, second) {
  if (!second) throw new Refusal("No sentence follows.");
  const gap = first.after + second.before;
  if (first.document !== second.document || endOf(first) + [...gap].length !== second.start) {
    throw new Refusal("These two sentences are not from the same stretch of text.");
  }
  const [text, tokens] = [first.text + gap + second.text, [...first.tokens, ...second.tokens]];
  const respelled = `${first.respelled} ${second.respelled}`;
  const whole = { ...first, text, tokens, respelled, after: second.after, reviewed: false };
  return withBlocks(whole, [...first.blocks, ...second.blocks]);
}

/** Copy a block to the same tokens elsewhere, sparing what was accepted or changed one by one. */
function spread(all, source, { block, token }) {
  const forms = source.tokens.slice(token, token + tokenCount(block)).map(([form]) => form);
  const terms = block.terms.map((term) => ({ ...term, decided: !term.guessed }));
  const copyOver = (blocks) =>
    blocks.length === 1 && block.offer && blocks[0].offer === block.offer
      ? { ...blocks[0], terms, was: originals(blocks[0]), copied: true }
      : { ...madeBlock(blocks, looseTerms({ ...block, terms })), copied: true };
  const changes = [];
  all.forEach((sentence, at) => {
    if (sentence.reviewed || !forms.every((form) => mayHold(sentence, form))) return;
    const blocks = [];
    let cases = 0;
    for (let [next, reached] = [0, 0]; next < sentence.blocks.length; ) {
      const run = runOver(sentence, next, reached, forms);
      const fits = run && !run.includes(block) && !run.some((own) => own.was && !own.copied);
      blocks.push(fits ? copyOver(run) : sentence.blocks[next]);
      cases += fits ? 1 : 0;
      next += fits ? run.length : 1;
      reached += tokenCount(blocks.at(-1));
    }
    if (cases) changes.push({ at, count: 1, sentences: [withBlocks(sentence, blocks)], cases });
  });
  if (!changes.length) throw new Refusal(`No other “${forms.join(" ")}” is still open.`);
  return changes;
}

/** Spares unpacking most sentences. `respelled` has the forms that the text spells otherwise. */
function mayHold({ text, respelled }, form) {
  return text.includes(form) || respelled.includes(form);
}

/** The blocks from `at`, which starts at `token`, if they hold exactly these tokens. */
function runOver({ blocks, tokens }, at, token, forms) {
  if (!forms.every((form, own) => tokens[token + own]?.[0] === form)) return undefined;
  let [stop, covered] = [at, 0];
  while (covered < forms.length) covered += tokenCount(blocks[stop++]);
  return covered === forms.length ? blocks.slice(at, stop) : undefined;
}
