// Choosing among the branches of a block's offer.

import { offeredTerm } from "./sentence.js";

const KEPT = 1000; // outweighs any probabilities
const FLOOR = 1e-6;

/** The terms of a path through an edge, which keeps as many of the present ones as it can. */
export function termsThrough(block, wanted) {
  const present = new Map(block.terms.map((term) => [term.edge, term]));
  const best = [{ score: 0, terms: [] }];
  block.offer.edges.forEach(({ source, target }, edge) => {
    const term = present.get(edge) ?? offeredTerm(block, edge);
    const gain = present.has(edge) ? KEPT : Math.log(term.confidence + FLOOR);
    const score = best[source].score + gain + (edge === wanted ? KEPT * KEPT : 0);
    if (!best[target] || score > best[target].score) {
      best[target] = { score, terms: [...best[source].terms, term] };
    }
  });
  return best.at(-1).terms;
}

/** The edge drawn next below (1) or above (-1) another, going round; undefined if it has none. */
export function rivalOf(offer, edge, direction) {
  if (!offer?.piece) return undefined;
  const own = offer.edges[edge];
  const [left, right] = own.span;
  const count = offer.edges.length;
  const distance = (rival) => ((rival.lane - own.lane) * direction + count) % count;
  const [nearest] = offer.edges
    .filter((rival) => rival !== own && rival.span[0] < right && left < rival.span[1])
    .sort((a, b) => distance(a) - distance(b) || a.span[0] - b.span[0]);
  return nearest && offer.edges.indexOf(nearest);
}
