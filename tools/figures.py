"""Redraw the pictures in docs/images with the shipped Galician model."""

import tempfile
from pathlib import Path

import preproc
from preproc.annotation import draw
from preproc.annotation.page import annotation_page
from tools.browser import chromium
from tools.corpora import CHECKOUT

SENTENCE = "Está enfermo e, polo tanto, non vai ao traballo."


def main() -> None:
    images = CHECKOUT / "docs" / "images"
    analyser = preproc.load("gl")
    drawing = draw(analyser.segment(SENTENCE)[0], analyser.tag(SENTENCE)[0])
    (images / "polo-tanto.svg").write_text(drawing.svg, encoding="utf-8")
    text = f"{SENTENCE}\n\n{(CHECKOUT / 'samples' / 'gl.txt').read_text(encoding='utf-8')}"
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "page.html")
        path.write_text(annotation_page(analyser, analyser.windows(text), "feira"), "utf-8")
        page = browser.new_page(viewport={"width": 1060, "height": 620})
        page.goto(path.as_uri())
        page.keyboard.press("ArrowRight")
        page.screenshot(path=images / "annotating.png")


if __name__ == "__main__":
    main()
