"""Expanding expressions and names into the symbol strings that the automaton finds."""

from collections import defaultdict
from itertools import product
from typing import Any

from preproc.errors import PreprocError
from preproc.packs.tokens import TokenRules

# A symbol is two characters from separate alphabets: the automaton searches a node's children one
# by one, so two short lists are quicker than one of thousands.
_LOW_LETTERS = 48
_MOST_WORDS = 2_500_000  # so that each character of a symbol fits two bytes


class Phrases:
    def __init__(self, tokens: TokenRules, contractions: dict[str, list[Any]]) -> None:
        self._tokens = tokens
        self._splits = {
            spelling: [[form for form, _, _ in words] for words in splits]
            for spelling, splits in contractions.items()
        }
        self._phrases: dict[tuple[str, ...], tuple[bool, str, str]] = {}

    def add_expression(self, text: str, certain: bool) -> str:
        """Record an expression, and give the form of its joined term."""
        tokens = tuple(map(str.lower, self._split(text)))
        if len(tokens) > 1:
            self._phrases.setdefault(tokens, (certain, "", ""))
        return " ".join(word for token in tokens for word in self._splits.get(token, [[token]])[0])

    def add_abbreviation(self, spaced: str) -> None:
        self._phrases[tuple(spaced.lower().split())] = True, "", ""

    def add_name(
        self, name: str, tag: str, links: set[str], function_words: set[str], by_user: bool
    ) -> None:
        """Record a name that is more than capitals and links, or can start in a contraction."""
        tokens = self._split(name)
        is_run = all(token[0].isupper() or token in links for token in tokens)
        if len(tokens) > 1 and (not is_run or tokens[0].lower() in function_words):
            key = tuple(map(str.lower, tokens))
            if by_user and not is_run:
                self._phrases[key] = True, name, tag
            self._phrases.setdefault(key, (False, name, tag))

    def _split(self, text: str) -> tuple[str, ...]:
        return tuple(token for chunk in text.split() for token in self._tokens.split(chunk))

    def compiled(self) -> dict[str, Any]:
        """Each word's symbol, and for each string of symbols the joins that it stands for."""
        named = {token for tokens in self._phrases for token in tokens}
        openers = {tokens[0] for tokens in self._phrases}
        closers = {tokens[-1] for tokens in self._phrases}
        # Contractions that no phrase names, and that open and close the same ones, share a symbol.
        roles: dict[str, object] = {token: token for token in sorted(named)}
        for spelling, splits in self._splits.items():
            heads = tuple(words[-1] for words in splits if words[-1] in openers)
            tails = tuple(words[0] for words in splits if words[0] in closers)
            if heads or tails:
                roles.setdefault(spelling, (heads, tails))
        numbers = {role: n for n, role in enumerate(dict.fromkeys(roles.values()))}
        if len(numbers) > _MOST_WORDS:
            raise PreprocError(
                f"expressions and names hold more than {_MOST_WORDS:,} distinct words"
            )
        symbols = {word: _symbol(numbers[role]) for word, role in roles.items()}
        ending_in, starting_with = defaultdict(set), defaultdict(set)
        for spelling in self._splits.keys() & symbols.keys():
            for words in self._splits[spelling]:
                ending_in[words[-1]].add(symbols[spelling])
                starting_with[words[0]].add(symbols[spelling])

        kinds: dict[tuple[Any, ...], int] = {}
        strings = defaultdict(list)
        for (first, *middle, last), (certain, name, tag) in self._phrases.items():
            openings = [(symbols[first], ""), *((s, first) for s in sorted(ending_in[first]))]
            closings = [(symbols[last], ""), *((s, last) for s in sorted(starting_with[last]))]
            inner = "".join(symbols[token] for token in middle)
            for (opening, head), (closing, tail) in product(openings, closings):
                # A word cut off a contraction is too easily something else to be certain.
                kind = len(middle) + 2, certain and not head, head, tail, name, tag
                strings[opening + inner + closing].append(kinds.setdefault(kind, len(kinds)))
        return {"symbols": symbols, "kinds": list(kinds), "strings": strings}


def _symbol(number: int) -> str:
    high, low = divmod(number, _LOW_LETTERS)
    return chr(ord("0") + _LOW_LETTERS + high) + chr(ord("0") + low)
