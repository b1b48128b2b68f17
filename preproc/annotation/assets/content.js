// What content.py embedded in the page. Its rows are unpacked when first needed.

const holder = document.getElementById("content");

export const content = JSON.parse(holder.textContent);
export const contentDigest = holder.dataset.digest;

const offers = [];

function offerNumbered(number) {
  if (offers[number]) return offers[number];
  const [forms, rows, piece, lanes, spans] = content.offers[number];
  offers[number] = {
    forms,
    piece,
    edges: rows.map((row, at) => ({ ...edgeFrom(row), lane: lanes?.[at], span: spans?.[at] })),
  };
  return offers[number];
}

function edgeFrom([source, target, form, first, last, stage, readings, rows, value]) {
  const words = rows.map(([form, piece, token]) => ({ form, piece, token }));
  return { source, target, form, first, last, stage, readings, words, value: value ?? undefined };
}

/** A sentence's offers, each with by edge its chosen reading (or -1) and its readings' odds. */
export function unpackOffers(packed) {
  const unpacked = [];
  let next = 0;
  const take = () => packed[next++];
  const probability = (edge, share) =>
    share === null ? null : (edge * share) / content.certain ** 2;
  while (next < packed.length) {
    const [offer, chosen, odds] = [offerNumbered(take()), [], []];
    for (const { readings } of offer.edges) {
      chosen.push(take());
      const edge = take();
      odds.push(readings.map(() => probability(edge, take())));
    }
    unpacked.push({ offer, chosen, odds });
  }
  return unpacked;
}

/** The readings that a word or term has anywhere in the page. */
export function knownReadings(form) {
  const lower = form.toLowerCase();
  const listed = content.wordReadings.find(([word]) => word.toLowerCase() === lower)?.[1];
  const isIt = ([, , own]) => own.toLowerCase() === lower;
  const row = content.offers.find(([, rows]) => rows.some(isIt))?.[1].find(isIt);
  return listed?.length ? listed : row ? edgeFrom(row).readings : [];
}

/** Something the annotator asked for that cannot be done; the message says why. */
export class Refusal extends Error {}
