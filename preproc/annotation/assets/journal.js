// The annotator's work is a list of decisions. Replaying it gives the sentences, so the same list
// serves undo, the browser's storage and the progress file.

import { content, contentDigest, Refusal } from "./content.js";
import { changesOf } from "./edits.js";
import { taggedSentence } from "./sentence.js";

const PROGRESS_VERSION = 1;
const tagged = content.sentences.map(taggedSentence);

export class Journal {
  sentences = [...tagged];
  decisions = [];
  #reversals = [];
  #undone = [];

  /** The journal that `text` wrote. */
  static read(text) {
    try {
      const { version, page, decisions } = JSON.parse(text);
      if (version !== undefined && version !== PROGRESS_VERSION) {
        throw new Refusal(`It has version ${version}, and this page reads ${PROGRESS_VERSION}.`);
      }
      if (page && page !== contentDigest) throw new Refusal("It belongs to another page.");
      const journal = new Journal();
      for (const decision of decisions) journal.decide(decision);
      return journal;
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal("It is not saved progress, or damaged.");
    }
  }

  get text() {
    const { decisions } = this;
    return JSON.stringify({ version: PROGRESS_VERSION, page: contentDigest, decisions });
  }

  /** Whether it holds all the work of another. */
  continues(other) {
    const same = (decision, at) => JSON.stringify(decision) === JSON.stringify(this.decisions[at]);
    return other.decisions.every(same);
  }

  decide(decision) {
    const changes = this.#record(decision);
    this.#undone = [];
    return changes;
  }

  undo() {
    if (!this.decisions.length) throw new Refusal("Nothing to undo.");
    this.#apply(this.#reversals.pop());
    this.#undone.push(this.decisions.pop());
    return this.#undone.at(-1);
  }

  redo() {
    if (!this.#undone.length) throw new Refusal("Nothing to redo.");
    this.#record(this.#undone.pop());
    return this.decisions.at(-1);
  }

  #record(decision) {
    const changes = changesOf(decision, this.sentences);
    this.#reversals.push(this.#apply(changes));
    this.decisions.push(decision);
    return changes;
  }

  /** Returns the changes that reverse these. */
  #apply(changes) {
    const reversal = changes.map(({ at, count, sentences }) => ({
      at,
      count: sentences.length,
      sentences: this.sentences.splice(at, count, ...sentences),
    }));
    return reversal.reverse();
  }
}
