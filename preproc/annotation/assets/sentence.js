// Sentences as the page holds them. They are never changed: an edit makes a new one.
//
// A sentence is a row of blocks, and a block some tokens that no term crosses out of. Its `terms`
// are the chosen ones, whose tokens count from the block's first. It has either the `offer`
// of the preprocessor with the tagger's `odds`, or terms that the annotator made.

import { content, unpackOffers } from "./content.js";

/** Building the blocks of every sentence at once would keep a long document from opening. */
export function taggedSentence({ packed, offsets, ...head }) {
  let [blocks, tokens] = [];
  const token = (form, at) => [
    form,
    head.start + offsets[2 * at],
    head.start + offsets[2 * at + 1],
  ];
  return {
    ...head,
    get blocks() {
      blocks ??= unpackOffers(packed).map(taggedBlock);
      return blocks;
    },
    get tokens() {
      tokens ??= this.blocks.flatMap(({ offer }) => offer.forms).map(token);
      return tokens;
    },
  };
}

function taggedBlock({ offer, chosen, odds }) {
  const terms = chosen.flatMap((reading, edge) =>
    reading < 0 ? [] : offeredTerm({ offer, odds }, edge, reading),
  );
  return { offer, odds, terms, least: Math.min(...terms.map((term) => term.confidence)) };
}

/** An edge of a block's offer as a term, by default with its likeliest reading. */
export function offeredTerm({ offer, odds }, edge, reading) {
  const { form, first, last, stage, words, value, readings } = offer.edges[edge];
  const chosen = reading ?? odds[edge].indexOf(Math.max(...odds[edge]));
  const [tag, lemma] = readings[chosen];
  const confidence = odds[edge][chosen];
  return { form, first, last, stage, words, value, tag, lemma, confidence, edge };
}

/** `least` is the tagger's lowest confidence, which no edit of a term changes. */
export function withBlocks(sentence, blocks) {
  const least = blocks.reduce((lowest, block) => Math.min(lowest, block.least), 1);
  return { ...sentence, blocks, least };
}

export function tokenCount(block) {
  return block.terms.at(-1).last + 1;
}

/** A sentence's terms in order, each with its block, the block's place and first token. */
export function placesOf(sentence) {
  let next = 0;
  return sentence.blocks.flatMap((block, at) => {
    const token = next;
    next += tokenCount(block);
    return block.terms.map((term, step) => ({ term, step, block, at, token }));
  });
}

/** The term with its tokens counted from `by` tokens earlier. */
export function shifted(term, by) {
  const move = (words) => words?.map((word) => ({ ...word, token: word.token + by }));
  const [first, last] = [term.first + by, term.last + by];
  return { ...term, first, last, words: move(term.words), parts: move(term.parts) };
}

export function isDoubtful(term) {
  return !term.decided && (term.confidence ?? 0) < content.doubt;
}

export function textBetween(sentence, start, end) {
  const offset = sentence.start;
  // Offsets count code points, which a string's own indexes do not.
  return [...sentence.text].slice(start - offset, end - offset).join("");
}

export function endOf(sentence) {
  return sentence.tokens.at(-1)[2];
}

/** The readings to choose from for a term, likeliest first, its own among them. */
export function readingsAt({ term, block }) {
  const odds = block.odds?.[term.edge];
  const offered = odds ? block.offer.edges[term.edge].readings : term.readings;
  const readings = offered.map(([tag, lemma], at) => ({ tag, lemma, probability: odds?.[at] }));
  readings.sort((a, b) => (b.probability ?? -1) - (a.probability ?? -1));
  const { tag, lemma } = term;
  const listed = readings.some((reading) => reading.tag === tag && reading.lemma === lemma);
  return listed ? readings : [...readings, { tag, lemma }];
}
