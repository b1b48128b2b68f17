// Building elements. Strings always become text, never markup.

export function byId(id) {
  return document.getElementById(id);
}

export function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

/** A click leaves the keyboard's focus where it was, so that Enter does not press it again. */
export function button(onClick, ...children) {
  const made = element("button", ...children);
  made.type = "button";
  made.addEventListener("mousedown", (event) => event.preventDefault());
  made.addEventListener("click", onClick);
  return made;
}

/** Fill a list with rows of cells, of which one may be the current. */
export function showChoices(list, rows, current, onPick) {
  const buttons = rows.map((cells, at) => button(() => onPick(at), ...cells));
  for (const made of buttons) made.tabIndex = -1;
  list.replaceChildren(...buttons);
  list.scrollTop = 0;
  buttons[current]?.setAttribute("aria-current", "true");
  buttons[current]?.scrollIntoView({ block: "nearest" });
}

export function download(name, text) {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
