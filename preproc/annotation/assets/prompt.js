// Asking for one line of text, with suggestions.

import { byId, showChoices } from "./dom.js";

const [form, input] = [byId("prompt"), byId("answer")];
let question;
let suggestions = [];
let highlighted = -1;

export function isAsking() {
  return !form.hidden;
}

/**
 * The question stays until `stopAsking`, so `onAnswer` may refuse an answer.
 * `suggest` gives `{ value, cells }` for each completion of what has been typed.
 */
export function ask({ label, value, onAnswer, suggest = () => [] }) {
  question = { onAnswer, suggest };
  byId("question").textContent = label;
  input.value = value;
  setAsking(true);
  input.select();
  input.focus();
  refreshSuggestions();
}

export function stopAsking() {
  input.blur();
  setAsking(false);
}

function setAsking(asking) {
  form.hidden = !asking;
  byId("panel").hidden = asking;
}

function answer(text) {
  const clean = text.normalize("NFC").replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ");
  question.onAnswer(clean.trim());
}

function refreshSuggestions() {
  suggestions = question.suggest(input.value.trim());
  highlight(-1);
}

function highlight(at) {
  highlighted = at;
  const rows = suggestions.map(({ cells }) => cells);
  showChoices(byId("suggestions"), rows, at, (picked) => answer(suggestions[picked].value));
}

input.addEventListener("input", refreshSuggestions);
form.addEventListener("reset", stopAsking);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  answer(suggestions[highlighted]?.value ?? input.value);
});
input.addEventListener("keydown", (event) => {
  if (event.isComposing || !suggestions.length) return;
  if (event.key === "ArrowDown") {
    highlight(Math.min(highlighted + 1, suggestions.length - 1));
  } else if (event.key === "ArrowUp") {
    highlight(Math.max(highlighted - 1, -1));
  } else if (event.key === "Tab" && !event.shiftKey) {
    input.value = suggestions[Math.max(highlighted, 0)].value;
    refreshSuggestions();
  } else {
    return;
  }
  event.preventDefault();
});
