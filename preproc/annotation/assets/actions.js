// Everything an annotator can do. The keys, the buttons and the help all come from this table.

import {
  accept,
  applyToAll,
  exportCorpus,
  goToSentence,
  saveProgress,
  splitTerm,
  stepReading,
  switchBranch,
  switchOrder,
  toggleBoundary,
  travel,
  typeLemma,
  typeTag,
} from "./commands.js";
import { byId } from "./dom.js";

/** `home` is the bar that holds its button, if it has one. */
function action(keys, label, home, run, id) {
  return { keys: keys.split(" "), label, home, run, id };
}

export const ACTIONS = [
  action("PageUp ,", "Previous", "sentence", (desk) => desk.cursor.step(desk.sentences, -1)),
  action("PageDown .", "Next", "sentence", (desk) => desk.cursor.step(desk.sentences, 1)),
  action("G", "Go to…", "sentence", goToSentence),
  action("N Space", "Next doubt", "sentence", (desk) => desk.cursor.toDoubt(desk.sentences, 1)),
  action("P", "Previous doubt", "", (desk) => desk.cursor.toDoubt(desk.sentences, -1)),
  action("X", "Reopen", "sentence", (desk) => desk.decide("review", { reviewed: false })),
  action("Enter", "Accept", "sentence", accept, "accept"),
  action("←", "Previous term", "", (desk) => desk.cursor.term--),
  action("→", "Next term", "", (desk) => desk.cursor.term++),
  action("↓", "Take the branch below", "", (desk) => switchBranch(desk, 1)),
  action("↑", "Take the branch above", "", (desk) => switchBranch(desk, -1)),
  action("1 2 3 4 5 6 7 8 9", "Pick a reading", "", (desk, key) => desk.pickReading(key - 1)),
  action("Shift+↓", "Pick the next reading", "", (desk) => stepReading(desk, 1)),
  action("Shift+↑", "Pick the previous reading", "", (desk) => stepReading(desk, -1)),
  action("T", "Tag…", "term", typeTag),
  action("L", "Lemma…", "term", typeLemma),
  action("S", "Split", "term", splitTerm),
  action("J", "Join with next", "term", (desk) => desk.decide("join")),
  action("B", "Sentence boundary", "term", toggleBoundary),
  action("A", "Apply to all identical cases", "term", applyToAll),
  action("R", "Restore", "term", (desk) => desk.decide("restore")),
  action("O", "Order", "page", switchOrder, "order"),
  action("U Ctrl+Z", "Undo", "page", (desk) => travel(desk, desk.journal.undo())),
  action("Y Ctrl+Y Ctrl+Shift+Z", "Redo", "page", (desk) => travel(desk, desk.journal.redo())),
  action("W Ctrl+S", "Save progress", "page", saveProgress),
  action("I", "Load progress", "page", () => byId("progress-file").click()),
  action("E", "Export", "page", exportCorpus),
  action("? H", "Keys", "page", () => byId("help").showModal()),
];

const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": "Space" };

/** A key as the table spells it. Shift counts only where it is not needed to type the key. */
export function keyName({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const control = ctrlKey || metaKey;
  const shift = shiftKey && (control || key.length > 1);
  const name = KEY_NAMES[key] ?? (key.length > 1 ? key : key.toUpperCase());
  return [control && "Ctrl", altKey && "Alt", shift && "Shift", name].filter(Boolean).join("+");
}
