from xml.etree.ElementTree import fromstring

import pytest

from tests.support.figures import AWKWARD, graph_of
from zerosum.writers import svg


def test_labels_stay_text():
    root = fromstring(svg.write(graph_of([(0, 1), (1, 0)], ["<a>&\x00", "]]>\ud800"])))
    assert {"<a>&\ufffd", "]]>\ufffd"} <= {node.text for node in root.findall("{*}text")}


def test_the_data_attributes_locate_a_point():
    root = svg.element(AWKWARD["textbook"])
    left, top, right, bottom = map(float, root.get("data-plot").split())
    low, high = map(float, root.get("data-y-range").split())
    optimum = max(root.findall("circle"), key=lambda dot: float(dot.get("r")))
    assert float(optimum.get("cx")) == pytest.approx(left + (right - left) * 3 / 7, abs=0.02)
    assert float(optimum.get("cy")) == pytest.approx(bottom - (bottom - top) * (5 / 7 - low) / (high - low), abs=0.02)


def test_the_range_is_exact_past_floats():
    assert svg.element(AWKWARD["past floats"]).get("data-y-range") == f"{-3 * 10**400} {7 * 10**400}"


def test_a_file_brings_its_paper_and_a_page_lends_its_colour():
    file = svg.write(AWKWARD["textbook"])
    assert fromstring(file).find("{*}rect").get("fill") == "#ffffff" and "currentColor" not in file
    inline = svg.element(AWKWARD["textbook"])
    assert inline.find("rect") is None and inline.find("text").get("fill") == "currentColor"
