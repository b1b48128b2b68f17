"""The drawing of a lattice."""

from itertools import combinations
from pathlib import Path

import pytest
from lxml import etree

import preproc
from preproc.annotation import draw
from preproc.annotation.drawing import chosen_arcs, short_tag
from preproc.annotation.layout import lay_out
from preproc.lattice import Arc, Reading

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture(scope="module")
def gl():
    return preproc.load("gl")


def boxes(svg, state="term"):
    return etree.fromstring(svg).xpath(f"//*[local-name()='svg'][contains(@class, '{state}')]")


def forms(svg, state="term"):
    return [box.find("*[@class='form']").text for box in boxes(svg, state)]


def test_alternatives_are_parallel_branches_in_the_papers_order(gl):
    svg = draw(gl.segment("polo tanto")[0]).svg
    lanes = {}
    for form, box in zip(forms(svg), boxes(svg), strict=True):
        lanes.setdefault(int(box.get("y")), []).append(form)
    assert [lanes[y] for y in sorted(lanes)] == [
        ["polo", "tanto"],
        ["por", "+o"],
        ["po", "+o"],
        ["por +o tanto"],
    ]


@pytest.mark.parametrize("language", ["gl", "es", "pt"])
def test_every_arc_has_its_width_and_overlaps_no_other(language):
    text = (SAMPLES / f"{language}.txt").read_text(encoding="utf-8")
    stretches = [s for sentence in preproc.load(language).segment(text) for s in sentence.stretches]
    branching = [stretch.arcs for stretch in stretches if len(stretch.arcs) > stretch.size]
    assert branching
    for arcs in branching:
        nodes, lanes = lay_out(arcs, [10 * len(arc.form) for arc in arcs])
        spans = [(nodes[arc.source].x, nodes[arc.target].x) for arc in arcs]
        assert all(b - a >= 10 * len(arc.form) for (a, b), arc in zip(spans, arcs, strict=True))
        assert nodes[0].lane == nodes[-1].lane == 0
        for (lane, (a, b)), (other, (c, d)) in combinations(zip(lanes, spans, strict=True), 2):
            assert lane != other or b <= c or d <= a


def test_the_taggers_path_is_marked(gl):
    text = "Estou enfermo, polo tanto quedo."
    svg = draw(gl.segment(text)[0], gl.tag(text)[0]).svg
    assert forms(svg, "chosen") == ["Estou", "enfermo", ",", "por +o tanto", "quedo", "."]
    assert len(forms(svg, "passed")) == 6
    with pytest.raises(ValueError, match="another sentence"):
        draw(gl.segment(text)[0], gl.tag("Outra.")[0])


def test_branches_spelled_alike_are_told_apart_by_their_readings():
    def arc(source, target, form, tag):
        return Arc(source, target, form, 0, 0, "enclitics", (Reading(tag, form),))

    arcs = [arc(0, 1, "a", "V"), arc(0, 2, "a", "P"), arc(1, 3, "b", "R"), arc(2, 3, "b", "D")]
    assert list(chosen_arcs(arcs, [arc(0, 1, "a", "V"), arc(1, 2, "b", "R")])) == [0, 2]
    assert list(chosen_arcs(arcs, [arc(0, 1, "a", "P"), arc(1, 2, "b", "D")])) == [1, 3]


def test_a_long_sentence_wraps(gl):
    root = etree.fromstring(draw(gl.segment("unha casa , " * 40)[0], width=500).svg)
    assert 400 < int(root.get("width")) <= 500 < int(root.get("height"))


def test_markup_stays_text(gl):
    sentence = gl.segment('x </svg><script>alert("&")</script> \x01 \ufffe')[0]
    svg = sentence._repr_svg_()
    assert not etree.fromstring(svg).xpath("//*[local-name()='script']")
    assert "alert" in forms(svg)
    assert draw(sentence)._repr_svg_() == svg


def test_feature_names_are_left_out_of_a_box():
    assert short_tag("NOUN|Gender=Fem|Number=Sing") == "NOUN Fem Sing"
    assert short_tag("Vpi20s") == "Vpi20s"
