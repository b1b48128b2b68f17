// Keeping the journal in the browser.

import { contentDigest, Refusal } from "./content.js";
import { Journal } from "./journal.js";

// Browsers give all the files on a disk one storage, so the key has to tell pages apart.
const JOURNAL_KEY = `preproc ${contentDigest} ${document.title}`;
const CURSOR_KEY = `${JOURNAL_KEY}\ncursor`;
const ADVICE = "Use “Save progress” before you close this page.";
const NO_STORAGE = `This browser is not saving your work. ${ADVICE}`;

export class Store {
  /** What to tell the annotator while work is not being saved. */
  trouble = "";
  #unreadable = false;

  readJournal() {
    try {
      const text = localStorage.getItem(JOURNAL_KEY);
      return text ? Journal.read(text) : new Journal();
    } catch (error) {
      // What cannot be read is left as it is, for the page that wrote it.
      this.#unreadable = error instanceof Refusal;
      this.trouble = this.#unreadable
        ? `The work in this browser cannot be read or added to. ${error.message} ${ADVICE}`
        : NO_STORAGE;
      return new Journal();
    }
  }

  writeJournal(journal) {
    if (this.#unreadable) return;
    try {
      localStorage.setItem(JOURNAL_KEY, journal.text);
      this.trouble = "";
    } catch {
      this.trouble = NO_STORAGE;
    }
  }

  readCursor() {
    try {
      return JSON.parse(localStorage.getItem(CURSOR_KEY));
    } catch {
      return null;
    }
  }

  writeCursor(cursor) {
    try {
      localStorage.setItem(CURSOR_KEY, JSON.stringify(cursor));
    } catch {
      // Only the place is lost, and writeJournal reports the cause.
    }
  }

  /** Two tabs of one page follow each other, or each would overwrite the other's work. */
  onChangeElsewhere(listener) {
    addEventListener("storage", ({ key, newValue }) => {
      if (key === JOURNAL_KEY && newValue && !this.trouble) listener();
    });
  }
}
