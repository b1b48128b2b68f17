// Where the annotator is, and the order in which sentences come.

import { Refusal } from "./content.js";
import { isDoubtful, placesOf } from "./sentence.js";

export class Cursor {
  sentence = 0;
  term = 0;
  leastConfidentFirst = false;

  /** Go to a term, or to the nearest one that exists. */
  moveTo(sentences, sentence, term) {
    const within = (at, list) => Math.max(0, Math.min(at, list.length - 1)) || 0;
    this.sentence = within(sentence, sentences);
    this.term = within(term, placesOf(sentences[this.sentence]));
  }

  /** Go to a sentence: to its first term, or when doubts come first, to its most doubtful one. */
  enter(sentences, sentence) {
    const odds = placesOf(sentences[sentence]).map(({ term }) => term.confidence ?? 1);
    const term = this.leastConfidentFirst ? odds.indexOf(Math.min(...odds)) : 0;
    this.moveTo(sentences, sentence, term);
  }

  order(sentences) {
    const order = [...sentences.keys()];
    if (this.leastConfidentFirst) order.sort((a, b) => sentences[a].least - sentences[b].least);
    return order;
  }

  step(sentences, direction) {
    const order = this.order(sentences);
    const next = order[order.indexOf(this.sentence) + direction];
    if (next === undefined) {
      throw new Refusal(`This is the ${direction > 0 ? "last" : "first"} sentence.`);
    }
    this.enter(sentences, next);
  }

  /** The sentences not yet accepted, going round from the next one to this one. */
  openSentences(sentences, direction) {
    const order = this.order(sentences);
    if (direction < 0) order.reverse();
    const next = order.indexOf(this.sentence) + 1;
    return [...order.slice(next), ...order.slice(0, next)].filter((at) => !sentences[at].reviewed);
  }

  toDoubt(sentences, direction) {
    const doubtsIn = (at) => {
      const terms = placesOf(sentences[at]).flatMap(({ term }, n) => (isDoubtful(term) ? n : []));
      return direction > 0 ? terms : terms.reverse();
    };
    const ahead = doubtsIn(this.sentence).find((term) => (term - this.term) * direction > 0);
    if (ahead !== undefined && !sentences[this.sentence].reviewed) {
      this.term = ahead;
      return;
    }
    const next = this.openSentences(sentences, direction).find((at) => doubtsIn(at).length);
    if (next === undefined) throw new Refusal("No doubts are left.");
    this.moveTo(sentences, next, doubtsIn(next)[0]);
  }
}
