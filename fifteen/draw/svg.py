"""Paint a figure as SVG. Its text stays text, so it can be searched and edited."""

from collections.abc import Iterable
from html import escape

from fifteen.draw.font import BASELINE, FAMILY, printable
from fifteen.draw.palette import Palette, resolve
from fifteen.draw.shapes import Box, Disc, Figure, Line, Point, Polygon, Shape, Text

FONTS = f"'{FAMILY}', 'Noto Sans', 'Segoe UI', 'Helvetica Neue', Arial, sans-serif"
_ANCHORS = {"w": "start", "center": "middle", "e": "end"}


def figure_svg(figure: Figure, palette: Palette) -> str:
    """The figure on its paper."""
    paper = Box(0, 0, figure.width, figure.height, "paper")
    return document(figure.width, figure.height, elements([paper, *figure.shapes], palette))


def document(width: float, height: float, body: str) -> str:
    """An SVG image of this size round these elements."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{short(width)}" height="{short(height)}" '
        f'viewBox="0 0 {short(width)} {short(height)}" font-family="{FONTS}" '
        f'stroke-linejoin="round" xml:space="preserve">\n{body}\n</svg>\n'
    )


def elements(shapes: Iterable[Shape], palette: Palette) -> str:
    """One element for each shape, with the text on top."""
    ordered = sorted(shapes, key=lambda shape: isinstance(shape, Text))
    return "\n".join(_element(shape, palette) for shape in ordered)


def short(length: float) -> str:
    """A length to a hundredth of a pixel.

    >>> short(12.0), short(1 / 3)
    ('12', '0.33')
    """
    return f"{length:.2f}".rstrip("0").removesuffix(".")


def _element(shape: Shape, palette: Palette) -> str:
    def fill(colour: str) -> str:
        return f'fill="{escape(resolve(colour, palette)) if colour else "none"}"'

    def pen(colour: str, width: float, dashed: bool = False) -> str:
        if not colour:
            return ""
        dashes = ' stroke-dasharray="{} {}"'.format(*map(short, dash(width))) if dashed else ""
        return f' stroke="{escape(resolve(colour, palette))}" stroke-width="{short(width)}"{dashes}'

    match shape:
        case Box(x, y, width, height):
            radius = min(shape.radius, width / 2, height / 2)
            return (
                f'<rect x="{short(x)}" y="{short(y)}" width="{short(max(width, 0))}" '
                f'height="{short(max(height, 0))}" rx="{short(max(radius, 0))}" '
                f"{fill(shape.fill)}{pen(shape.outline, shape.stroke, shape.dashed)}/>"
            )
        case Disc(x, y, radius):
            return (
                f'<circle cx="{short(x)}" cy="{short(y)}" r="{short(radius)}" '
                f"{fill(shape.fill)}{pen(shape.outline, shape.stroke)}/>"
            )
        case Line(points, colour, stroke, dashed):
            cap = "" if dashed else ' stroke-linecap="round"'
            return f"<polyline {_points(points)} {fill('')}{pen(colour, stroke, dashed)}{cap}/>"
        case Polygon(points):
            return f"<polygon {_points(points)} {fill(shape.fill)}/>"
        case Text(x, y, text, size):
            weight = ' font-weight="bold"' * shape.bold + ' font-style="italic"' * shape.italic
            return (
                f'<text x="{short(x)}" y="{short(y + BASELINE * size)}" font-size="{short(size)}" '
                f'text-anchor="{_ANCHORS[shape.anchor]}" {fill(shape.colour)}{weight}>'
                f"{escape(printable(text))}</text>"
            )


def dash(stroke: float) -> tuple[float, float]:
    """The length of a dash and of a gap, in a dashed line of this width."""
    length = 3 + 1.5 * stroke
    return length, 0.7 * length


def _points(points: Iterable[Point]) -> str:
    return 'points="' + " ".join(f"{short(x)},{short(y)}" for x, y in points) + '"'
