"""Time a long annotation page in headless Chromium: to open it, and to answer a key.

Both times run until the browser has painted the result. The text is XIADA's training sentences.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

import preproc
from preproc.annotation.page import annotation_page
from tools import corpora
from tools.browser import chromium

_ROUND = ("ArrowRight", "n", "ArrowDown", "2", "a", "j", "u", "b", "u", "t", "V", "Escape", "Enter")
_ROUNDS = 20
_OPENINGS = 5
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_TIME_NEXT_KEY = f"""() => {{
  window.answered = new Promise((done) => addEventListener("keydown",
    (key) => {_PAINTED}.then(() => done(performance.now() - key.timeStamp)), {{ once: true }}));
}}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=5000)
    parser.add_argument("--model", help="instead of the shipped one")
    options = parser.parse_args()
    texts = [sentence.text for sentence in corpora.terms("gl", "train") if sentence.text]
    analyser = preproc.load("gl", model=options.model, lines="sentence")
    started = time.perf_counter()
    html = annotation_page(analyser, analyser.windows("\n".join(texts[: options.sentences])), "x")
    print(f"written in {time.perf_counter() - started:.1f} s, {len(html.encode()) / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "page.html")
        path.write_text(html, encoding="utf-8")
        page = browser.new_page()
        print(_opening(page, path))
        times = []
        for key in [*_ROUND * _ROUNDS, "o", *_ROUND * _ROUNDS]:
            page.evaluate(_TIME_NEXT_KEY)
            page.keyboard.press(key)
            times.append(page.evaluate("window.answered"))
        print(
            f"{len(times)} keys: median {median(times):.0f} ms, "
            f"99th percentile {quantiles(times, n=100)[-1]:.0f} ms, slowest {max(times):.0f} ms"
        )
        print(_opening(page, path))


def _opening(page: Page, path: Path) -> str:
    times = []
    for _ in range(_OPENINGS):
        page.goto("about:blank")
        page.goto(path.as_uri())
        times.append(page.evaluate(f"{_PAINTED}.then(() => performance.now())") / 1000)
    count = page.inner_text("#count")
    return f"opens with {count}: median {median(times):.2f} s, slowest {max(times):.2f} s"


if __name__ == "__main__":
    main()
