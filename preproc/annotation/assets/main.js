// Connecting keys, buttons and files to the desk.

import { ACTIONS, keyName } from "./actions.js";
import { loadProgress } from "./commands.js";
import { Desk } from "./desk.js";
import { button, byId, element } from "./dom.js";
import { isAsking, stopAsking } from "./prompt.js";

const UNPACKED_AT_ONCE = 40;
const desk = new Desk();

/** An open question is about the term at the cursor, which any other action may move. */
function interrupt(run) {
  stopAsking();
  desk.perform(run);
}

for (const { keys, label, home, run, id } of ACTIONS) {
  const keysCell = element("td", element("kbd", keys.join(" ")));
  byId("keys").append(element("tr", keysCell, element("td", label)));
  if (home) {
    const made = button(() => interrupt(run), label, " ", element("kbd", keys[0]));
    if (id) made.id = id;
    byId(`${home}-actions`).append(made);
  }
}

for (const [id, direction] of Object.entries({ earlier: -1, later: 1 })) {
  const move = () => desk.moveTo({ sentence: desk.cursor.sentence + direction });
  byId(id).addEventListener("click", () => interrupt(move));
}

addEventListener("keydown", (event) => {
  const key = keyName(event);
  if (isAsking() && key === "Escape") interrupt(() => {});
  const pressesButton = event.target.tagName === "BUTTON" && ["Enter", "Space"].includes(key);
  const found = ACTIONS.find(({ keys }) => keys.includes(key));
  if (!found || isAsking() || byId("help").open || pressesButton) return;
  event.preventDefault();
  // Holding Enter down would pass sentences that nobody saw as reviewed.
  if (!(event.repeat && key === "Enter")) desk.perform(() => found.run(desk, key));
});

byId("progress-file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  const text = await file.text();
  target.value = ""; // or the same file could not be chosen again
  desk.perform(() => loadProgress(desk, file.name, text));
});

addEventListener("beforeunload", (event) => {
  if (desk.store.trouble && desk.journal.decisions.length) event.preventDefault();
});

desk.store.onChangeElsewhere(() =>
  interrupt(() => {
    desk.journal = desk.store.readJournal();
  }),
);

// Saving at once shows whether the browser will store anything, before work depends on it.
desk.perform(() => desk.save());

// Unpacking the rest in idle moments lets "apply to all" answer at once.
function unpackFrom(at) {
  for (const sentence of desk.sentences.slice(at, at + UNPACKED_AT_ONCE)) void sentence.tokens;
  if (at < desk.sentences.length) setTimeout(unpackFrom, 0, at + UNPACKED_AT_ONCE);
}
requestAnimationFrame(() => setTimeout(unpackFrom, 0, 0));
