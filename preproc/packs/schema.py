"""The shape of a pack's TOML rules, checked when the pack compiles."""

from typing import Annotated, Literal, Self

import regex
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator


def _compiles(pattern: str) -> str:
    try:
        regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"bad pattern: {error}") from None
    return pattern


Pattern = Annotated[str, AfterValidator(_compiles)]


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid")


class TagClass(Rule):
    name: str
    upos: str = "X"
    feats: str = ""
    fields: list[str] = []


class Tagset(Rule):
    classes: dict[str, TagClass] = {}
    fields: dict[str, dict[str, tuple[str, str]]] = {}


class Tags(Rule):
    name: str
    function: str = ""
    refine: dict[str, list[str]] = {}


class TokenRule(Rule):
    pattern: Pattern
    order: int = 0
    tags: list[str] = []
    guess: list[str] = []
    value: Literal["", "number", "date", "time"] = ""


class Rewrite(Rule):
    """A rule whose other fields may refer to the groups of its pattern."""

    pattern: Pattern

    @model_validator(mode="after")
    def _templates_fit(self) -> Self:
        for name in ("replace", "lemma"):
            value = getattr(self, name, [])
            for template in [value] if isinstance(value, str) else value:
                _check_template(self.pattern, template)
        return self


def _check_template(pattern: str, template: str) -> None:
    try:
        regex.sub(f"|{pattern}", template, "")
    except (regex.error, IndexError) as error:
        raise ValueError(f"bad replacement {template!r}: {error}") from None


class Change(Rewrite):
    tags: str = "*"
    replace: str


class Paradigm(Rule):
    like: str = ""
    ending: str | None = None
    forms: dict[str, str] = {}
    changes: list[Change] = []
    lemmas: dict[str, str] = {}


class Pronoun(Rule):
    form: str
    tags: str
    joiner: str | None = None
    bound: bool = False


class Junction(Rule):
    before: list[str]
    ends: dict[str, str] = {"": ""}
    after: Pattern = ""
    tags: str = "*"
    prefix: str = ""
    joiner: str | None = None
    verbs: bool = True
    optional: bool = False
    refuse: bool = False


class Infix(Rule):
    tags: str
    endings: list[str]


class Guess(Rewrite):
    tag: str
    lemma: str


class Clitics(Rule):
    hosts: str = ""
    rare_hosts: str = ""
    joiner: str = ""
    slots: list[list[str]] = []
    most: int = Field(default=5, ge=1, le=5)
    unguessed: list[str] = []
    forbidden: list[Pattern] = []
    pronouns: dict[str, str | Pronoun] = {}
    junctions: list[Junction] = []
    infixes: list[Infix] = []
    guesses: list[Guess] = []


class Stress(Rule):
    nucleus: Pattern
    last: Pattern
    kept: Pattern = ""


class Letters(Rule):
    accents: dict[Annotated[str, Field(min_length=1, max_length=1)], str] = {}


class Names(Rule):
    links: list[str] = []
    weak_links: list[str] = []
    articles: list[str] = []
    lettered: list[str] = []


class JoinRule(Rule):
    stage: Literal["pretagger", "numerals"] = "numerals"
    pattern: str
    tags: list[str] = Field(min_length=1)
    value: Literal["", "number", "date"] = ""
    certain: bool = True


class Numbers(Rule):
    decimal: Literal[",", "."] = ","
    multipliers: list[str] = []
    months: str = "month"
    alone: list[str] = []


class Variation(Rewrite):
    replace: list[str] = [""]
    tags: str = "*"
    retag: tuple[Pattern, str] | None = None
    lemma: str = "{lemma}"


class Treebank(Rule):
    lemmas: list[Change] = []


class Rules(Rule):
    """All the TOML files of a pack, merged."""

    version: Literal[1] = 1
    name: str
    tagset: Tagset = Tagset()
    tags: Tags
    tokens: dict[str, TokenRule]
    paradigms: dict[str, Paradigm] = {}
    clitics: Clitics = Clitics()
    stress: Stress | None = None
    letters: Letters = Letters()
    names: Names = Names()
    classes: dict[str, dict[str, int] | list[str] | Pattern] = {}
    grammar: dict[str, str] = {}
    joins: dict[str, JoinRule] = {}
    numbers: Numbers = Numbers()
    variation: dict[str, Variation] = {}
    treebank: Treebank = Treebank()
