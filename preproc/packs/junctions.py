"""How a word changes where a pronoun attaches to it."""

from typing import Any, NamedTuple

from preproc.packs.letters import letter_pattern
from preproc.packs.tagset import tag_pattern


class Attachment(NamedTuple):
    """The word's `ending` `becomes` something else, and the pronoun takes a joiner and a prefix."""

    ending: str
    becomes: str
    joiner: str | None
    prefix: str


PLAIN = Attachment("", "", None, "")


def attachments(
    junctions: list[dict[str, Any]], word: str, tag: str | None, bound: bool
) -> list[Attachment]:
    """The ways that a pronoun's junctions attach it to a verb with a tag, or to a pronoun."""
    found = []
    for rule in junctions:
        if not word.endswith(tuple(rule["ends"])):
            continue
        if not (rule["tags"] == "*" or (tag is not None and tag_pattern(rule["tags"])(tag))):
            continue
        if rule["after"] and not letter_pattern(rule["after"]).search(word):
            continue
        if not rule["refuse"]:
            ending = max(filter(word.endswith, rule["ends"]), key=len)
            found.append(Attachment(ending, rule["ends"][ending], rule["joiner"], rule["prefix"]))
        if not rule["optional"]:
            return found
    return found if bound else [*found, PLAIN]
