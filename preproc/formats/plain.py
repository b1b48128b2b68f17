"""A sentence a line: as it is written, or as its tokens. Neither needs the lattice."""

from preproc.formats import Writer
from preproc.formats.paths import underscored
from preproc.lattice import Window
from preproc.stages.filter import printable


class SentencesWriter(Writer):
    def render(self, window: Window) -> str:
        return "".join([f"{' '.join(printable(sentence.text).split())}\n" for sentence in window])


class TokensWriter(Writer):
    def render(self, window: Window) -> str:
        forms = window.forms
        if " " in "".join(forms):  # a user's own tokens may hold blanks
            forms = list(map(underscored, forms))
        return "".join([f"{' '.join(forms[first:stop])}\n" for first, stop in window.bounds])
