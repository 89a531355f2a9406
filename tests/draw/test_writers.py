import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat

from fifteen.draw import raster as png
from fifteen.draw.files import save_figure
from fifteen.draw.font import check_printable, pdf_font, printed_width
from fifteen.draw.palette import DARK, LIGHT
from fifteen.draw.shapes import Box, Disc, Figure, Line, Polygon, Text, text_width
from fifteen.draw.svg import figure_svg
from fifteen.errors import InputError
from tests.pixels import difference, ink_box, render_svg, screenshot

FIGURE = Figure(
    200,
    100,
    [
        Text(30, 30, "8", 30, "paper", bold=True),
        Box(10, 10, 40, 40, "accent", "ink", 2, 8),
        Box(60, 10, 40, 40, "", "bad", 2, dashed=True),
        Disc(130, 30, 20, "good"),
        Line(((160, 10), (190, 50)), "focus", 4),
        Polygon(((160, 60), (190, 60), (175, 90)), "series3"),
        Text(10, 75, "Größe σ →", 20, anchor="w"),
    ],
)


def colour(image, x, y):
    return "#" + bytes(image.getpixel((x * png.SCALE, y * png.SCALE))).hex()


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_a_png_has_each_shape_in_its_colour(tmp_path, palette):
    save_figure(FIGURE, tmp_path / "f.png", palette)
    with Image.open(tmp_path / "f.png") as image:
        assert image.size == (400, 200)
        places = {"paper": (80, 30), "accent": (15, 30), "good": (130, 30), "series3": (175, 70)}
        assert all(colour(image, *at) == palette[role] for role, at in places.items())


@pytest.mark.parametrize(("anchor", "share"), [("w", 0), ("center", 0.5), ("e", 1)])
def test_text_hangs_from_its_anchor_at_mid_height(anchor, share):
    image = png.figure_image(Figure(400, 100, [Text(200, 50, "HUH", 40, anchor=anchor)]), LIGHT, 1)
    paper = Image.new("RGB", image.size, LIGHT["paper"])
    left, top, right, bottom = ImageChops.difference(image, paper).getbbox()
    assert left + share * (right - left) == pytest.approx(200, abs=5)
    assert (top + bottom) / 2 == pytest.approx(50, abs=1)


def test_a_huge_figure_is_scaled_down(monkeypatch):
    monkeypatch.setattr(png, "MAX_PIXELS", 10_000)
    assert png.figure_image(Figure(100_000, 1000), LIGHT).size == (1000, 10)


def test_an_svg_has_an_element_for_each_shape_with_text_on_top(tmp_path):
    save_figure(FIGURE, tmp_path / "f.svg")
    root = ElementTree.parse(tmp_path / "f.svg").getroot()
    tags = [element.tag.split("}")[1] for element in root]
    assert tags == ["rect", "rect", "rect", "circle", "polyline", "polygon", "text", "text"]
    assert (root[3].get("fill"), root[-1].text) == (LIGHT["good"], "Größe σ →")


def test_typed_text_stays_text_in_an_svg(tmp_path):
    typed = "</text><script>alert(1)</script> &amp; ]]>"
    save_figure(Figure(9, 9, [Text(0, 0, typed + "\x00\x1b\udcff\uffff")]), tmp_path / "f.svg")
    assert [each.text for each in ElementTree.parse(tmp_path / "f.svg").getroot()] == [None, typed]


def test_a_pdf_has_the_size_of_the_figure_and_carries_its_only_font(tmp_path):
    save_figure(FIGURE, tmp_path / "f.pdf")
    data = (tmp_path / "f.pdf").read_bytes()
    assert b"/MediaBox [ 0 0 200 100 ]" in data and b"/FontFile2" in data
    assert all(b"Kurinto" in name for name in re.findall(rb"/BaseFont (\S+)", data))


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler to read the PDF")
def test_a_pdf_looks_like_the_png(tmp_path):
    save_figure(FIGURE, tmp_path / "f.pdf")
    command = ["pdftoppm", "-r", "144", "-png", "-singlefile", "f.pdf", "f"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with Image.open(tmp_path / "f.png") as printed:
        gap = ImageChops.difference(printed.convert("RGB"), png.figure_image(FIGURE, LIGHT))
    assert ImageStat.Stat(gap.convert("L").reduce(8)).extrema[0][1] < 128


def test_the_typeface_has_what_the_app_writes_and_says_what_it_lacks():
    check_printable("äöüß éçñ Łódź Ελλάδα Київ ←↑→↓ −×≤≥≠∞ □ ✓ „“”…")
    with pytest.raises(InputError, match=r"中 U\+1F600"):
        check_printable("a中\U0001f600")


@pytest.mark.parametrize(
    "title", ["Tiếng Việt", "Ἀρχιμήδης ᾠδή", "Қазақ Ӧ Ҙ ѣ", "Ɛʋɛ Ŋ ƙ ɓ", "nº 1ª", "ǃXóõ", "Œ ẞ ŉ"]
)
def test_a_title_may_use_all_of_latin_greek_and_cyrillic(title):
    assert all(ord(letter) in pdf_font(True).face.charToGlyph for letter in title)
    check_printable(title)


@pytest.mark.parametrize("title", ["שלום", "مرحبا", "हिन्दी"])
def test_a_script_that_would_come_out_garbled_is_refused(title):
    with pytest.raises(InputError, match="Latin, Greek or Cyrillic"):
        check_printable(title)


def test_italics_lean_to_the_right_in_a_png():
    figures = [Figure(60, 60, [Text(30, 30, "l", 40, italic=italic)]) for italic in (False, True)]
    upright, leaning = (ink_box(png.figure_image(f, LIGHT), LIGHT["paper"]) for f in figures)
    assert leaning[2] > upright[2] + 8
    assert (leaning[0], leaning[1], leaning[3]) == pytest.approx(upright[:2] + upright[3:], abs=1)


def test_the_typeface_fits_the_room_that_figures_leave_for_text():
    for text in ("1 2 3 + 88", "Fehlstände in Zeile 4", "g = 10, h = 24", "Manhattan distance"):
        assert printed_width(text, 14, bold=True) <= text_width(text, 14, bold=True)


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_an_svg_looks_like_the_png(palette):
    assert (
        difference(render_svg(figure_svg(FIGURE, palette)), png.figure_image(FIGURE, palette)) < 64
    )


@pytest.mark.parametrize("anchor", ["w", "center", "e"])
def test_text_has_the_same_place_in_the_svg_and_in_the_png(anchor):
    figure = Figure(400, 100, [Text(200, 50, "HUH", 20, anchor=anchor)])
    images = render_svg(figure_svg(figure, LIGHT)), png.figure_image(figure, LIGHT)
    in_svg, in_png = (ink_box(image, LIGHT["paper"]) for image in images)
    assert in_svg == pytest.approx(in_png, abs=4)


def test_the_window_paints_a_figure_like_the_png(window):
    from fifteen.gui.figure_view import FigureView  # The other tests need no Tk.

    view = FigureView(window.root, window.ui)
    view.place(x=0, y=0, width=200)
    shapes = [shape for shape in FIGURE.shapes if not isinstance(shape, Text)]
    figure = Figure(200, 100, [*shapes, Text(10, 75, "H", 20, anchor="w")])
    view.show(lambda _width, _height: figure)
    window.wait_for(lambda: view.figure is figure and view.winfo_height() == 100)
    assert difference(screenshot(view), png.figure_image(figure, LIGHT), blocks=10) < 16
