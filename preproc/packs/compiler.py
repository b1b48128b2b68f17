"""From a pack's sources to the folder that `Pack` loads."""

import json
from collections import Counter, defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from preproc.packs.abbreviations import closed_up, kept_spellings, spaced_out
from preproc.packs.clusters import compile_clusters
from preproc.packs.dictionary import Dictionary, Entry, readings_of
from preproc.packs.grammar import compile_grammar
from preproc.packs.kinds import EXPRESSION_KINDS, LEMMA_KINDS
from preproc.packs.lexicon import Lexicon, overlay
from preproc.packs.phrases import Phrases
from preproc.packs.sources import Row, RuleFiles, read_rows
from preproc.packs.table import Table, write_table
from preproc.packs.tagset import tag_pattern
from preproc.packs.tokens import TokenRules

if TYPE_CHECKING:
    from preproc.packs.store import Sources


def compile_inflected(sources: "Sources", folder: Path) -> None:
    lexicon = Lexicon(RuleFiles(sources.rules))
    for row in overlay(_rows(sources))[0]:
        lexicon.add(lexicon.entries_of(row))
    write_table(folder / "inflected", lexicon.encoded())


def compile_pack(own: "Sources", users: "Sources", inflected: Path, folder: Path) -> None:
    files = RuleFiles(own.rules + users.rules)
    rules = files.rules
    lexicon = Lexicon(
        files, Dictionary(None, Table(inflected / "inflected"), rules.letters.accents)
    )
    _check_tags(files, lexicon)
    own_rows, users_rows = _rows(own), _rows(users)
    _withdraw(lexicon, own_rows)
    lexicon.by_user = True
    _withdraw(lexicon, users_rows)
    rows, gone = overlay(overlay(own_rows)[0] + users_rows)
    for row in gone:
        for entry in lexicon.entries_of(row) if row.kind in LEMMA_KINDS else ():
            lexicon.remove(entry.form, entry.tag, entry.lemma)
    users_files = set(users.lexicons)
    users_words = [row for row in rows if row.kind == "words" and row.path in users_files]
    by_kind = defaultdict(list)
    for row in rows:
        by_kind[row.kind].append(row)
        by_user = lexicon.by_user = row.path in users_files
        if row.kind not in ("contractions", *EXPRESSION_KINDS, *(() if by_user else LEMMA_KINDS)):
            lexicon.add(lexicon.entries_of(row))
    _keep_lemmas(lexicon, [row for row in users_words if row.cells[2]])

    dumped = rules.model_dump(exclude={"paradigms", "grammar", "joins"})
    is_function = tag_pattern(rules.tags.function)
    contractions = _contractions(by_kind["contractions"], lexicon)
    function_words = {entry.form for entry in lexicon.listed() if is_function(entry.tag)}
    function_words = {*contractions, *(word for word in function_words if word.islower())}
    kept = kept_spellings(by_kind["abbreviations"], by_kind["acronyms"] + users_words)
    for form in [form.upper() for form in kept if form.endswith(".")]:  # it may be an acronym
        if any(entry.form == form[:-1] for entry in lexicon.entries(lexicon.key_of(form[:-1]))):
            kept.setdefault(form, "word")

    phrases = Phrases(TokenRules(dumped["tokens"], kept), contractions)
    users_phrases = [row for row in users_words if " " in row.cells[0]]
    for row in by_kind["expressions-certain"] + by_kind["expressions-uncertain"] + users_phrases:
        form = phrases.add_expression(row.cells[0], certain=row.kind != "expressions-uncertain")
        entry = Entry(form, lexicon.tag_of(row), row.cells[2] or row.cells[0], row.path.name)
        lexicon.by_user = row.path in users_files
        lexicon.add([entry])
    spaced = {}
    for row in by_kind["abbreviations"]:
        if spelling := spaced_out(row.cells[0]):
            spaced[spelling] = kept[closed_up(spelling)]
            phrases.add_abbreviation(spelling)
            lexicon.by_user = row.path in users_files
            (entry,) = lexicon.entries_of(row)
            lexicon.add(entry._replace(form=form) for form in (spelling, closed_up(spelling)))
    links = {*rules.names.links, *rules.names.weak_links, *rules.names.articles}
    for row in by_kind["names"]:
        by_user = row.path in users_files
        phrases.add_name(row.cells[0], lexicon.tag_of(row), links, function_words, by_user)

    compiled = {
        "sources": [path.name for layer in (own, users) for path in layer.rules + layer.lexicons],
        "counts": Counter(row.kind for row in rows),
        "has_users": bool(users_rows),
        "rules": dumped,
        "kept": kept,
        "spaced": spaced,
        "contractions": contractions,
        "function_words": sorted(function_words),
        "phrases": phrases.compiled(),
        "grammar": compile_grammar(files),
    }
    write_table(folder / "clusters", compile_clusters(files, lexicon))
    write_table(folder / "listed", lexicon.encoded())
    text = json.dumps(compiled, ensure_ascii=False, separators=(",", ":"))
    (folder / "pack.json").write_bytes(text.encode())


def _rows(sources: "Sources") -> list[Row]:
    return [row for path in sources.lexicons for row in read_rows(path)]


def _withdraw(lexicon: Lexicon, rows: list[Row]) -> None:
    """Take out of the inflected table the words that these rows override or remove."""
    for row in rows:
        if row.kind == "words" and row.effect != "add":
            narrowed = row.effect == "remove" and row.cells[1]
            lexicon.remove(row.cells[0], lexicon.tag_of(row) if narrowed else "")


def _keep_lemmas(lexicon: Lexicon, rows: list[Row]) -> None:
    """Leave these rows' lemmas as the only ones of their forms and tags."""
    lexicon.by_user = True
    for row in rows:
        lexicon.remove(row.cells[0], lexicon.tag_of(row))
    lexicon.add(entry for row in rows for entry in lexicon.entries_of(row))


def _check_tags(files: RuleFiles, lexicon: Lexicon) -> None:
    rules = files.rules
    for name, word_class in rules.tagset.classes.items():
        for field in set(word_class.fields) - set(rules.tagset.fields):
            files.fail(["tagset", "classes", name, "fields"], f"there is no field {field!r}")
    uses: dict[tuple[str | int, ...], list[str]] = {
        ("tags", "name"): [rules.tags.name],
        **{("tags", "refine", tag): [tag, *tags] for tag, tags in rules.tags.refine.items()},
        **{("tokens", name): rule.tags + rule.guess for name, rule in rules.tokens.items()},
        **{("joins", name, "tags"): rule.tags for name, rule in rules.joins.items()},
        **{("clitics", "guesses", n): [rule.tag] for n, rule in enumerate(rules.clitics.guesses)},
    }
    for keys, tags in uses.items():
        for tag in tags:
            if tag not in lexicon.tagset:
                files.fail(keys, f"the tag {tag!r} is not in the tagset")


def _contractions(rows: list[Row], lexicon: Lexicon) -> dict[str, list[Any]]:
    contractions = defaultdict(list)
    for row in rows:
        forms, patterns, pieces = (cell.split() for cell in row.cells[1:])
        pieces = pieces or forms
        if not len(forms) == len(patterns) == len(pieces) > 1:
            row.fail("a contraction needs two or more forms, and as many tags and pieces")
        words = []
        for form, pattern, piece in zip(forms, patterns, pieces, strict=True):
            entries = lexicon.entries(lexicon.key_of(form))
            readings = readings_of(
                e for e in entries if e.form == form and tag_pattern(pattern)(e.tag)
            )
            if not readings:
                row.fail(f"the dictionary has no reading of {form!r} that matches {pattern}")
            words.append((form, piece, readings))
        contractions[row.cells[0].lower()].append(words)
    return contractions
