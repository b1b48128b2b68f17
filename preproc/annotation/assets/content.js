// What content.py embedded in the page.

const holder = document.getElementById("content");

export const content = JSON.parse(holder.textContent);
export const contentDigest = holder.dataset.digest;

/** Something the annotator asked for that cannot be done; the message says why. */
export class Refusal extends Error {}
