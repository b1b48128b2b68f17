// The tags that may be typed, and what they mean.

import { content } from "./content.js";

const MOST_SUGGESTIONS = 50;
const modelTags = new Map(Object.entries(content.modelTags));
let everyTag;

/** The model's tags first, then every other one that the pack's classes and fields can spell. */
function allTags() {
  if (!everyTag) {
    everyTag = new Map(modelTags);
    const classes = Object.entries(content.tagset.classes);
    for (const [key, { name, fields }] of classes.sort(([a], [b]) => b.length - a.length)) {
      spellTags(key, name, fields);
    }
  }
  return everyTag;
}

function spellTags(tag, description, [field, ...rest]) {
  if (field) {
    for (const [letters, [words]] of Object.entries(content.tagset.fields[field])) {
      spellTags(tag + letters, words ? `${description}, ${words}` : description, rest);
    }
  } else if (!everyTag.has(tag)) {
    everyTag.set(tag, description);
  }
}

export function describeTag(tag) {
  return modelTags.get(tag) ?? allTags().get(tag) ?? "";
}

export function isTag(tag) {
  const anyGoes = Object.keys(content.tagset.classes).length === 0;
  return anyGoes ? /^[^\s\p{C}]+$/u.test(tag) : allTags().has(tag);
}

/** The tags that start with what was typed, then those whose description has its words. */
export function completeTag(typed) {
  const start = typed.toLowerCase();
  const words = start.split(/[\s,]+/).map((word) => ` ${word}`);
  const [spelled, described] = [[], []];
  for (const [tag, description] of allTags()) {
    if (tag.toLowerCase().startsWith(start)) spelled.push(tag);
    else if (words.every((word) => ` ${description}`.includes(word))) described.push(tag);
  }
  return [...spelled, ...described].slice(0, MOST_SUGGESTIONS);
}
