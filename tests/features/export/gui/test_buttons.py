"""Every entry and button that saves a file is pressed, and the file is read back."""

import csv
import runpy
from xml.etree import ElementTree

import networkx as nx
import pytest
from PIL import Image
from ttkbootstrap.dialogs import Querybox

BOARD = "1 2 3/0 4 5"


def is_picture(path):
    with Image.open(path) as image:
        return image.format == path.suffix[1:].upper() and len(image.convert("L").getcolors()) > 9


READERS = {
    ".png": is_picture,
    ".gif": is_picture,
    ".svg": lambda path: len(ElementTree.parse(path).findall("{*}text")) > 1,
    ".graphml": lambda path: BOARD in nx.read_graphml(path),
    ".html": lambda path: path.read_text("utf-8").count('class="tile"') == 10,
    ".md": lambda path: "# Can this board be solved?" in path.read_text("utf-8"),
    ".tex": lambda path: path.read_text("utf-8").endswith("\\end{document}\n"),
}


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    """The paths that the user has chosen to save to: each a new one, with the name offered."""
    paths = []

    def choose(*_parent, initialfile, **_options):
        paths.append(tmp_path / f"{len(paths)}-{initialfile}")
        return str(paths[-1])

    monkeypatch.setattr(Querybox, "get_save_filename", choose)
    return paths


def press_all(window, menu, chosen):
    """Choose every entry of a menu, and return the extensions of the files."""
    for entry in range(menu.index("end") + 1):
        if menu.type(entry) == "command":
            menu.invoke(entry)
    window.wait_for(lambda: all(path.exists() for path in chosen))
    assert [path.name for path in chosen if not READERS[path.suffix](path)] == []
    return {path.suffix for path in chosen}


def test_every_entry_of_the_export_menu(open_window, chosen):
    window = open_window(BOARD, tab="inversions")
    window.menu("File", "Export")
    menu = next(menu for menu in window.app.menu_bar.widgets if "GIF" in str(labels(menu)))
    assert press_all(window, menu, chosen) == set(READERS) - {".graphml"}
    assert len(chosen) == len(labels(menu))


def labels(menu):
    entries = range((menu.index("end") or 0) + 1)
    return [menu.entrycget(i, "label") for i in entries if menu.type(i) == "command"]


@pytest.mark.parametrize("view", ["Nearby", "All shortest ways", "Two worlds", "Census"])
def test_every_format_of_every_graph(open_window, chosen, view):
    window = open_window(BOARD, tab="graph")
    window.click(view)
    window.wait_for(lambda: window.find("Export this graph").instate(["!disabled"]))
    assert press_all(window, window.view.menu, chosen) == {".png", ".svg", ".graphml"}


def test_the_experiment_as_csv(open_window, chosen):
    window = open_window(BOARD, tab="search")
    window.click("Experiment")
    window.click("Run the experiment")
    window.wait_for(lambda: window.find("Save as CSV").instate(["!disabled"]))
    window.click("Save as CSV")
    window.wait_for(chosen[0].exists)
    rows = list(csv.DictReader(chosen[0].read_text("utf-8-sig").splitlines()))
    assert {row["depth"] for row in rows} == {str(depth) for depth in range(2, 25, 2)}


def test_the_starter_heuristic(open_window, chosen):
    window = open_window(BOARD, tab="search")
    window.click("Check my heuristic")
    window.click("Save this as a file…")
    window.wait_for(lambda: window.find("Check again").instate(["!disabled"]))
    assert runpy.run_path(str(chosen[0]))["heuristic"]((2, 1, 3, 0), (1, 2, 3, 0), 2, 2) == 2
