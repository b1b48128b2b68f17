"""One HTML file that holds the content, the styles and the script, and may request nothing."""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Iterable
from html import escape
from string import Template

from preproc.annotation.content import page_content
from preproc.annotation.drawing import asset
from preproc.api import Analyser
from preproc.errors import PreprocError
from preproc.lattice import Window

_STYLES = ("drawing.css", "page.css")
_MODULES = (
    "content.js",
    "tagset.js",
    "sentence.js",
    "paths.js",
    "edits.js",
    "journal.js",
    "storage.js",
    "export.js",
    "cursor.js",
    "dom.js",
    "lattice-view.js",
    "view.js",
    "prompt.js",
    "desk.js",
    "commands.js",
    "actions.js",
    "main.js",
)
"""Each comes after those it imports, so that together they are one module."""

_MODULE_SYNTAX = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)


def annotation_page(analyser: Analyser, windows: Iterable[Window], title: str) -> str:
    """Pages share what a browser has saved only if their content and title are both the same."""
    content = page_content(analyser, windows)
    if not content["sentences"]:
        raise PreprocError("nothing to annotate: the input has no sentence")
    # With no "<" in it, no text can close its element.
    data = json.dumps(content, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    data = data.encode(errors="replace").decode()  # UTF-8 has no bytes for a lone surrogate
    style = "".join(map(asset, _STYLES))
    script = "".join(_MODULE_SYNTAX.sub("", asset(name)) for name in _MODULES)
    return Template(asset("page.html")).substitute(
        title=escape(title),
        language=escape(analyser.pack.language),
        policy=f"default-src 'none'; base-uri 'none'; form-action 'none'; "
        f"style-src 'sha256-{_digest(style)}'; script-src 'sha256-{_digest(script)}'",
        style=f"<style>{style}</style>",
        data=f'<script id="content" type="application/json" data-digest="{_digest(data)}">'
        f"{data}</script>",
        script=f'<script type="module">{script}</script>',
    )


def _digest(text: str) -> str:
    return b64encode(hashlib.sha256(text.encode()).digest()).decode()
