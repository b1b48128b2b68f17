// The sentences in preproc's jsonl format: one path each, with one reading an edge.

import { content } from "./content.js";
import { endOf, placesOf, shifted } from "./sentence.js";

export function jsonlOf(sentences) {
  const lines = sentences.map((sentence) => `${JSON.stringify(recordOf(sentence))}\n`);
  // Some programs end a line at these.
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return lines.join("").replace(/[\u0085\u2028\u2029]/g, escaped);
}

function recordOf(sentence) {
  const { text, start, tokens, before, after, reviewed } = sentence;
  return {
    text,
    start,
    end: endOf(sentence),
    tokens: tokens.map(([form, start, end]) => ({ form, start, end })),
    edges: placesOf(sentence).map(({ term, token }, at) =>
      edgeOf(shifted(term, token), at, tokens),
    ),
    before,
    after,
    version: content.jsonlVersion,
    document: sentence.document ?? undefined,
    reviewed,
  };
}

function edgeOf(term, node, tokens) {
  const { form, stage, tag, lemma, words, value } = term;
  return {
    from: node,
    to: node + 1,
    form,
    start: tokens[term.first][1],
    end: tokens[term.last][2],
    stage,
    readings: [{ tag, lemma }],
    words: words.length
      ? words.map(({ form, piece, token }) => ({ form, piece, token }))
      : undefined,
    value,
    confidence: term.decided ? undefined : term.confidence && Number(term.confidence.toFixed(4)),
  };
}
