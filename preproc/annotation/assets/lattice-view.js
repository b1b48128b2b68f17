// Showing a sentence with the pieces that drawing.py drew: filling in readings, marking the path.

import { content } from "./content.js";
import { byId } from "./dom.js";
import { isDoubtful, offeredTerm } from "./sentence.js";
import { describeTag } from "./tagset.js";

const BOX_PADDING = 14;
const parser = document.createElement("template");
const lonePiece = parsed(content.lonePiece);
const blankFace = lonePiece.querySelector(".term");
const ruler = document.createElement("canvas").getContext("2d");
let fonts;
let shown;
let drawings = new Map();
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

/** An edit leaves most blocks as they were, and their drawings stay in place. */
function drawSentence({ blocks, reviewed }, onPick) {
  const kept = new Set(blocks);
  for (const [block, { pieces }] of drawings) {
    if (!kept.has(block)) for (const piece of pieces) piece.remove();
  }
  const earlier = drawings;
  drawings = new Map(blocks.map((own) => [own, earlier.get(own) ?? drawBlock(own, onPick)]));
  let next = byId("lattice").firstChild;
  for (const piece of [...drawings.values()].flatMap(({ pieces }) => pieces)) {
    if (piece === next) next = next.nextSibling;
    else byId("lattice").insertBefore(piece, next);
  }
  termBoxes = [...drawings.values()].flatMap(({ boxes }) => boxes);
  for (const [at, term] of blocks.flatMap(({ terms }) => terms).entries()) {
    termBoxes[at].classList.toggle("doubtful", !reviewed && isDoubtful(term));
  }
  fitBoxes(blocks.filter((block) => !earlier.has(block)));
}

/** Its pieces, and the boxes of its chosen terms. */
function drawBlock(block, onPick) {
  const choose = (piece, edge, term) => {
    const box = fill(piece, edge, term, "chosen");
    if (term.decided) {
      box.classList.add("decided");
      box.querySelector(".badge text").textContent = "✓";
    }
    box.addEventListener("click", () => onPick(termBoxes.indexOf(box)));
    return box;
  };
  if (!block.offer?.piece) {
    const pieces = block.terms.map(() => lonePiece.cloneNode(true));
    return { pieces, boxes: block.terms.map((term, at) => choose(pieces[at], 0, term)) };
  }
  const piece = parsed(block.offer.piece);
  const boxes = block.terms.map((term) => choose(piece, term.edge, term));
  for (const edge of block.offer.edges.keys()) {
    if (block.terms.some((term) => term.edge === edge)) continue;
    const box = fill(piece, edge, offeredTerm(block, edge), "passed");
    box.addEventListener("click", () => onPick(termBoxes.indexOf(boxes[0]), edge));
  }
  return { pieces: [piece], boxes };
}

function parsed(markup) {
  parser.innerHTML = markup;
  return parser.content.firstChild;
}

function fill(piece, edge, term, state) {
  const box = piece.querySelectorAll(".term")[edge];
  piece.querySelectorAll(".wire")[edge].classList.add(state);
  box.classList.add(state);
  if (!box.firstChild) box.append(...blankFace.cloneNode(true).children);
  box.querySelector(".form").textContent = spellingOf(term);
  box.querySelector(".tag").textContent = term.tag.replace(/\|[^|=]+=/g, " ");
  box.querySelector(".lemma").textContent = term.lemma;
  box.querySelector("title").textContent = `${term.tag}: ${describeTag(term.tag)}`;
  return box;
}

/** A lone box grows around its text; among branches, a long typed text is squeezed. */
function fitBoxes(blocks) {
  const textsOf = (box) => [...box.querySelectorAll(":scope > text")];
  fonts ??= textsOf(termBoxes[0]).map(fontOf);
  const widen = (svg, by) => svg.setAttribute("width", Number(svg.getAttribute("width")) + by);
  for (const block of blocks) {
    for (const box of drawings.get(block).boxes) {
      const texts = textsOf(box);
      const lengths = texts.map((text, at) => lengthOf(text.textContent, fonts[at]));
      const room = Number(box.getAttribute("width")) - BOX_PADDING;
      if (block.offer?.piece) {
        for (const text of texts.filter((_, at) => lengths[at] > room + 1)) {
          text.setAttribute("textLength", room);
          text.setAttribute("lengthAdjust", "spacingAndGlyphs");
        }
      } else {
        const wanted = Math.ceil(Math.max(...lengths));
        for (const svg of [box, box.parentNode]) widen(svg, wanted - room);
      }
    }
  }
}

function fontOf(text) {
  const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(text);
  return `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
}

/** Measuring in the page would make the browser lay out every box, in view or not, twice. */
function lengthOf(text, font) {
  ruler.font = font;
  return ruler.measureText(text).width;
}
