// The journal, the cursor and the storage, kept in step with one another and with the screen.

import { Refusal } from "./content.js";
import { Cursor } from "./cursor.js";
import { stopAsking } from "./prompt.js";
import { placesOf, readingsAt } from "./sentence.js";
import { Store } from "./storage.js";
import { say, showWork } from "./view.js";

export class Desk {
  store = new Store();
  journal = this.store.readJournal();
  cursor = Object.assign(new Cursor(), this.store.readCursor());

  get sentences() {
    return this.journal.sentences;
  }

  get places() {
    return placesOf(this.sentences[this.cursor.sentence]);
  }

  get place() {
    return this.places[this.cursor.term];
  }

  /** Every key and click goes through here. */
  perform(action) {
    say("");
    try {
      action(this);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message, true);
    }
    this.moveTo(this.cursor);
    this.store.writeCursor(this.cursor);
    showWork(this, {
      onTerm: (term, edge) => this.perform(() => this.#pickTerm(term, edge)),
      onReading: (at) => this.perform(() => this.pickReading(at)),
    });
  }

  moveTo({ sentence = this.cursor.sentence, term = 0 }) {
    this.cursor.moveTo(this.sentences, sentence, term);
  }

  /** Record a decision about the term at the cursor. */
  decide(kind, details) {
    const { sentence, term } = this.cursor;
    const changes = this.journal.decide({ kind, sentence, term, ...details });
    this.save();
    return changes;
  }

  save() {
    this.store.writeJournal(this.journal);
  }

  pickReading(at) {
    const reading = readingsAt(this.place)[at];
    if (!reading) throw new Refusal(`This term has no reading ${at + 1}.`);
    this.decide("reading", { tag: reading.tag, lemma: reading.lemma });
  }

  pickBranch(edge) {
    const block = this.place.at;
    this.decide("branch", { edge });
    this.cursor.term = this.places.findIndex(({ at, term }) => at === block && term.edge === edge);
  }

  #pickTerm(term, edge) {
    stopAsking();
    this.cursor.term = term;
    if (edge !== undefined) this.pickBranch(edge);
  }
}
