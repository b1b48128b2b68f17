"""The annotation page, driven in headless Chromium as an annotator would."""

import json
import random
from pathlib import Path

import pytest

import preproc
from preproc.annotation.page import annotation_page
from preproc.cli import main
from preproc.formats import read_lattices, writer_for

pytest.importorskip("playwright", reason="playwright is not installed")
from tools.browser import CHROMIUM, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")

SAMPLES = Path(__file__).parent.parent / "samples"
ILL = "Estou enfermo, polo tanto quedo."


class Annotator:
    def __init__(self, page):
        self.page = page

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def answer(self, key, text):
        self.press(key)
        self.page.keyboard.insert_text(text)
        self.press("Enter")

    def text(self, selector):
        return self.page.text_content(selector)

    def chosen(self, part="form"):
        return self.page.locator(f".term.chosen .{part}").all_text_contents()

    def download(self, key):
        with self.page.expect_download() as started:
            self.press(key)
        return started.value.path().read_text(encoding="utf-8")

    def export(self):
        """The export's sentences, as the jsonl reader gives them."""
        lines = self.download("e").split("\n")
        windows = read_lattices("jsonl", lines, "export", preproc.load("xx"))
        return [sentence for window in windows for sentence in window]

    def offer(self, text):
        file = {"name": "p.json", "mimeType": "text/plain", "buffer": text.encode()}
        self.page.set_input_files("#progress-file", file)

    def load(self, text):
        self.press("ArrowLeft")  # clears the last message
        self.offer(text)
        self.page.wait_for_selector("#message:has-text('oaded')")


@pytest.fixture(scope="module")
def gl():
    return preproc.load("gl")


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def context(browser):
    """A browser profile in which a script error, a blocked resource or a request fails the test."""
    faults = []
    with browser.new_context() as profile:
        profile.set_default_timeout(20_000)
        profile.on("weberror", lambda fault: faults.append(fault.error))
        profile.on("console", lambda message: faults.append(message.text))
        profile.on("request", lambda r: r.is_navigation_request() or faults.append(r.url))
        yield profile
    assert not faults


@pytest.fixture
def open_page(context, gl, tmp_path):
    def opened(text, title="page", analyser=gl):
        path = tmp_path / "page.html"
        path.write_text(annotation_page(analyser, analyser.windows(text), title), encoding="utf-8")
        page = context.new_page()
        page.goto(path.as_uri())
        return Annotator(page)

    return opened


def command(*arguments):
    with pytest.raises(SystemExit) as ended:
        main(list(map(str, arguments)))
    assert ended.value.code == 0


def terms(sentence):
    return [(edge.form, edge.tag, edge.lemma) for edge in sentence]


def test_corrections_survive_a_reload_and_teach_a_new_model(context, gl, tmp_path):
    page, corpus, model = (tmp_path / name for name in ("ana.html", "ana.jsonl", "ana.model"))
    text, table = tmp_path / "in.txt", tmp_path / "ana.tsv"
    text.write_text(f"{ILL} Chove.")
    command("annotate", "-l", "gl", "-o", page, text)
    ana = Annotator(context.new_page())
    ana.page.goto(page.as_uri())
    assert ana.chosen()[3] == "por +o tanto"
    ana.press("ArrowRight")
    ana.answer("t", "Scfp")
    ana.answer("l", "doente")
    ana.press("ArrowRight ArrowRight ArrowDown ArrowDown Enter")
    ana.page.reload()
    assert (ana.text("#count"), ana.text("#place")) == ("1 of 2 accepted", "Sentence 2")
    assert [sentence.notes["reviewed"] for sentence in ana.export()] == [True, False]
    corrected = terms(ana.export()[0])
    assert corrected[1] == ("enfermo", "Scfp", "doente") != terms(gl.tag(ILL)[0])[1]
    assert [tag for _, tag, _ in corrected[3:5]] == ["P", "Ddms"]
    corpus.write_text(ana.download("e"), encoding="utf-8")
    command("convert", "-l", "gl", "-f", "vertical", "-o", table, corpus)
    assert "enfermo\tScfp\tdoente" in table.read_text(encoding="utf-8")
    command("train", "-l", "gl", "--base", "shipped", "-o", model, corpus)
    assert terms(preproc.load("gl", model=model).tag(ILL)[0])[:5] == corrected[:5]


@pytest.mark.parametrize("language", ["gl", "es", "pt"])
def test_an_untouched_page_exports_what_the_tagger_writes(open_page, language):
    analyser = preproc.load(language)
    text = (SAMPLES / f"{language}.txt").read_text(encoding="utf-8")
    ana = open_page(text, analyser=analyser)
    tagged = [analyser.tagger.tag(window, True) for window in analyser.windows(text)]
    ours, theirs = (
        [json.loads(line) for line in jsonl.splitlines()]
        for jsonl in (ana.download("e"), writer_for("jsonl", analyser).dumps(tagged))
    )
    for edge in (edge for record in theirs for edge in record["edges"]):
        edge["confidence"] = pytest.approx(edge["confidence"], abs=0.001)
    assert ours == [record | {"reviewed": False} for record in theirs]
    # The page spells out the tags that the model lacks: they must mean what the pack says.
    ana.press("t")
    ana.page.keyboard.insert_text("conditional plural")
    tags = ana.page.locator("#suggestions code").all_text_contents()
    assert set(tags) - set(analyser.tagger.tags)
    meanings = [analyser.pack.tagset.info(tag).description for tag in tags]
    assert ana.page.locator("#suggestions span").all_text_contents() == meanings


def test_markup_in_the_text_the_title_and_a_lemma_stays_text(open_page):
    text = """Di </script><img src=x onerror=alert(1)> "a" 'b' <!--<script> $title &amp; \\"""
    ana = open_page(text, "</title><img src=x>")
    ana.answer("l", "<img src=x>")
    assert ana.text("#text") == ana.export()[0].text == text
    assert (ana.text("h1"), ana.chosen("lemma")[0]) == ("</title><img src=x>", "<img src=x>")
    assert ana.page.locator("img").count() == 0
    policy = ana.page.get_attribute("meta[http-equiv]", "content")
    assert policy.startswith("default-src 'none';")


def test_a_typed_tag_is_checked_and_completed(open_page):
    ana = open_page("Chove.")
    ana.answer("t", "Vxyz")
    assert "not in the tagset" in ana.text("#message")
    ana.page.fill("#answer", "vpi20s")
    ana.press("Tab Enter")
    assert ana.chosen("tag")[0] == "Vpi20s"
    assert "verb, present, indicative, second person" in ana.text("#readings [aria-current]")


def test_a_second_pass_starts_from_the_export(open_page, context, gl, tmp_path):
    ana = open_page("Carme chegou. Chove.")
    ana.answer("t", "Sp00")
    ana.press("Enter")
    windows = read_lattices("jsonl", ana.download("e").splitlines(), "export", gl)
    path = tmp_path / "second.html"
    path.write_text(annotation_page(gl, windows, "second"), encoding="utf-8")
    breo = Annotator(context.new_page())
    breo.page.goto(path.as_uri())
    assert (breo.text("#count"), breo.chosen("tag")[0]) == ("1 of 2 accepted", "Sp00")


def test_mouse_undo_and_redo(open_page):
    ana = open_page(ILL)
    ana.page.click(".term:has(.form:text-is('po'))")
    ana.page.click("#readings button:has-text('pór')")
    assert (ana.chosen()[3:6], ana.chosen("lemma")[3]) == (["po", "+o", "tanto"], "pór")
    ana.page.reload()
    ana.press("u Control+z")
    assert ana.chosen()[3] == "por +o tanto"
    ana.page.click("button:has-text('Redo')")
    ana.press("Control+Shift+z")
    assert ana.chosen("lemma")[3] == "pór"
    ana.press("r")
    assert ana.chosen()[3] == "por +o tanto"


def test_an_unlikely_branch_comes_with_its_likeliest_reading(open_page, gl):
    text = "Ela é, polo tanto, a mellor."
    ana = open_page(text)
    (window,) = gl.windows(text)
    edges = gl.tagger.marginals(window)[0]
    likeliest = [max(odds, key=lambda row: row[1])[0].tag for odds in edges]
    shown = ana.page.locator(".term .tag").all_text_contents()
    assert shown == likeliest


def test_splitting_and_joining(open_page):
    ana = open_page("Vin zorbal do mar.")
    ana.press("ArrowRight")
    ana.answer("s", "zorb al")
    ana.press("Enter")
    assert ana.text("#message") == "First give this new term a reading."
    ana.press("ArrowRight ArrowRight j")
    assert ana.chosen() == ["Vin", "zorb", "+al", "do", "mar", "."]
    ana.press("j")
    _, zorb, al, joined, _ = ana.export()[0]
    assert (zorb.form, al.words, al.start, al.end) == ("zorb", (("al", "+al", 1),), 4, 10)
    assert (joined.form, [word.token for word in joined.words]) == ("de o mar", [2, 2, 3])
    ana.press("s")
    assert ana.chosen()[3:] == ["de", "+o", "mar", "."]


def test_moving_a_sentence_boundary_keeps_text_and_offsets(open_page):
    text = "Vin 😀 hoxe.\n\n  Xa chove do mar."
    ana = open_page(text)
    ana.press(". b ArrowRight b")
    first, second = ana.export()
    assert (first.text, second.text) == ("Vin 😀 hoxe.\n\n  Xa", "chove do mar.")
    assert text[second.start : second.end] == second.text
    ana.press("ArrowRight ArrowRight b")
    assert ana.text("#message") == "A sentence cannot start inside a token."


def test_any_edits_export_a_valid_corpus_and_undo_to_nothing(open_page):
    text = (SAMPLES / "gl.txt").read_text(encoding="utf-8")
    ana = open_page(text)
    untouched = ana.download("e")
    keys = "ArrowRight ArrowRight ArrowRight ArrowDown ArrowUp n j j s b a r 1 2 . , u y Enter"
    # Keys sent from inside the page take a tenth of the time.
    press = """(keys) => { for (const key of keys) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      const prompt = document.getElementById("prompt");
      if (!prompt.hidden) { prompt.elements.answer.value = "x y"; prompt.requestSubmit(); }
    } }"""
    ana.page.evaluate(press, random.Random(7).choices(keys.split(), k=160))
    edited = ana.download("e")
    assert "".join(s.before + s.text + s.after for s in ana.export()) == text
    ana.page.reload()
    assert ana.download("e") == edited != untouched
    ana.page.evaluate(press, ["u"] * len(json.loads(ana.download("w"))["decisions"]))
    assert ana.download("e") == untouched


def test_apply_to_all_spares_accepted_sentences_and_is_one_step(open_page):
    ana = open_page("Vin mar azul. " * 2 + "Hai mar az\u00adul e mar azul.")
    ana.press("Enter ArrowRight j")
    ana.answer("t", "Scms")
    ana.press("a")
    assert ana.text("#message") == "Applied to 2 other cases."
    joined = ("mar azul", "Scms", "mar azul")
    assert [terms(sentence).count(joined) for sentence in ana.export()] == [0, 1, 2]
    ana.answer("l", "mar")
    ana.press("a")
    assert terms(ana.export()[2]).count(("mar azul", "Scms", "mar")) == 2
    ana.press("u u u")
    assert [terms(sentence).count(joined) for sentence in ana.export()] == [0, 1, 0]


def test_apply_to_all_finds_a_word_that_the_text_spells_with_a_combining_accent(open_page):
    ana = open_page("Mamá dorme. Mama\u0301 come.")
    ana.answer("l", "nai")
    ana.press("a .")
    assert ana.chosen("lemma")[0] == "nai"


def test_doubts_and_least_confident_order(open_page, gl):
    text = (SAMPLES / "gl.txt").read_text(encoding="utf-8")
    paths = gl.tag(text, confidence=True)
    ana = open_page(text)
    ana.press("n")
    assert ana.page.locator(".focused.doubtful .badge").is_visible()
    ana.press("o")
    for path in sorted(paths, key=lambda path: min(edge.confidence for edge in path))[:3]:
        assert ana.text("#text") == path.text
        assert ana.text("#term") == min(path, key=lambda edge: edge.confidence).form
        ana.press("Enter")


def test_pages_keep_their_own_work_and_progress_files_carry_it(open_page):
    ana = open_page(ILL, "ana")
    ana.press("Enter")
    progress = ana.download("w")
    other = open_page("Chove.", "ana")
    other.load(progress)
    assert "belongs to another page" in other.text("#message")
    breo = open_page(ILL, "breo")
    assert other.text("#count") == breo.text("#count") == "0 of 1 accepted"
    breo.load(progress[:-5])
    assert "damaged" in breo.text("#message")
    breo.load(progress)
    assert breo.text("#count") == "1 of 1 accepted"


def test_loading_asks_before_it_discards_work(open_page):
    ana = open_page(ILL)
    earlier = ana.download("w")
    ana.press("Enter")
    questions = []
    ana.page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    with ana.page.expect_event("dialog"):
        ana.offer(earlier)
    assert "Discard them" in questions[0]
    assert ana.text("#count") == "1 of 1 accepted"


def test_two_tabs_of_one_page_follow_each_other(open_page):
    first, second = open_page("Chove. Venta."), open_page("Chove. Venta.")
    first.press("Enter")
    second.page.wait_for_selector("#count:text('1 of 2')")
    second.press(". Enter")
    first.page.wait_for_selector("#count:text('2 of 2')")


def test_a_browser_that_stores_nothing_is_reported(open_page, context):
    assert open_page(ILL).page.is_hidden("#warning")
    context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    ana = open_page(ILL)
    assert "not saving your work" in ana.page.inner_text("#warning")
    ana.press("Enter")
    assert ana.export()[0].notes["reviewed"]


def test_an_edit_leaves_the_other_drawings_in_place_and_clickable(open_page):
    ana = open_page("Un gato negro dorme moito.")
    last = ana.page.locator(".term.chosen").last.element_handle()
    ana.press("j")
    assert ana.chosen()[0] == "Un gato"
    last.click()
    assert ana.text("#term") == "."
