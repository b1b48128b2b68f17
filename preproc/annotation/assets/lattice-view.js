// Showing a sentence with the pieces that drawing.py drew: filling in readings, marking the path.

import { content } from "./content.js";
import { byId } from "./dom.js";
import { isDoubtful, offeredTerm } from "./sentence.js";
import { describeTag } from "./tagset.js";

const BOX_PADDING = 14;
const parser = document.createElement("template");
const blankFace = parsed(content.lonePiece).querySelector(".term");
let shown;
let termBoxes = [];

/** `onPick` gets the number of a clicked term; for an alternative, its block's first and its edge. */
export function showLattice(sentence, focus, onPick) {
  if (sentence !== shown) {
    shown = sentence;
    drawSentence(sentence, onPick);
  }
  for (const [at, box] of termBoxes.entries()) box.classList.toggle("focused", at === focus);
  for (const part of [termBoxes[focus].parentNode, termBoxes[focus]]) {
    part.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** A term's pieces, as the paper prints them. */
function spellingOf({ words, form }) {
  return words.map((word) => word.piece).join(" ") || form;
}

function drawSentence({ blocks, reviewed }, onPick) {
  termBoxes = [];
  const [pieces, lone] = [[], []];
  const choose = (piece, edge, term) => {
    const box = fill(piece, edge, term, "chosen");
    box.classList.toggle("doubtful", !reviewed && isDoubtful(term));
    if (term.decided) {
      box.classList.add("decided");
      box.querySelector(".badge text").textContent = "✓";
    }
    const number = termBoxes.push(box) - 1;
    box.addEventListener("click", () => onPick(number));
  };
  for (const block of blocks) {
    if (block.offer?.piece) {
      const [piece, first] = [parsed(block.offer.piece), termBoxes.length];
      for (const term of block.terms) choose(piece, term.edge, term);
      for (const edge of block.offer.edges.keys()) {
        if (block.terms.some((term) => term.edge === edge)) continue;
        const box = fill(piece, edge, offeredTerm(block, edge), "passed");
        box.addEventListener("click", () => onPick(first, edge));
      }
      pieces.push(piece);
    } else {
      for (const term of block.terms) {
        lone.push(parsed(content.lonePiece));
        choose(lone.at(-1), 0, term);
        pieces.push(lone.at(-1));
      }
    }
  }
  byId("lattice").replaceChildren(...pieces);
  fitBoxes(new Set(lone));
}

function parsed(markup) {
  parser.innerHTML = markup;
  return parser.content.firstChild;
}

function fill(piece, edge, term, state) {
  const box = piece.querySelectorAll(".term")[edge];
  piece.querySelectorAll(".wire")[edge].classList.add(state);
  box.classList.add(state);
  box.replaceChildren(...blankFace.cloneNode(true).children);
  box.querySelector(".form").textContent = spellingOf(term);
  box.querySelector(".tag").textContent = term.tag.replace(/\|[^|=]+=/g, " ");
  box.querySelector(".lemma").textContent = term.lemma;
  box.querySelector("title").textContent = `${term.tag}: ${describeTag(term.tag)}`;
  return box;
}

/** A lone box grows around its text; among branches, a long typed text is squeezed. */
function fitBoxes(lone) {
  // All the measuring comes first, as each change would make the browser lay the page out again.
  const measured = termBoxes.map((box) => {
    const texts = [...box.querySelectorAll(":scope > text")];
    return [box, texts, texts.map((text) => text.getComputedTextLength())];
  });
  const widen = (svg, by) => svg.setAttribute("width", Number(svg.getAttribute("width")) + by);
  for (const [box, texts, lengths] of measured) {
    const room = Number(box.getAttribute("width")) - BOX_PADDING;
    if (lone.has(box.parentNode)) {
      for (const svg of [box, box.parentNode]) widen(svg, Math.ceil(Math.max(...lengths)) - room);
    } else {
      for (const text of texts.filter((_, at) => lengths[at] > room + 1)) {
        text.setAttribute("textLength", room);
        text.setAttribute("lengthAdjust", "spacingAndGlyphs");
      }
    }
  }
}
