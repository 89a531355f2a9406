"""What the colours of a scene mean, and the key under it that says so."""

from collections.abc import Callable
from dataclasses import dataclass

from fifteen.draw.palette import blend
from fifteen.draw.shapes import Box, Line, Shape, Text, text_width
from fifteen.graph.scene import Scene, Spot
from fifteen.i18n import _

KEY_HEIGHT = 30


@dataclass(frozen=True)
class Scale:
    """Colours for distances, from the least to the greatest in a scene."""

    colours: dict[int, str]
    exact: bool  # whether they are for true distances or, where there are none, lower bounds

    def colour(self, spot: Spot) -> str:
        if spot.distance is None or spot.exact != self.exact:
            return "muted" if spot.distance is None else "faint"
        return self.colours[spot.distance]


def distance_scale(scene: Scene) -> Scale:
    exact = any(spot.exact for spot in scene.spots)
    known = {s.distance for s in scene.spots if s.exact == exact and s.distance is not None}
    least, most = min(known, default=0), max(known, default=0)

    def colour(far: int) -> str:
        share = 2 * (far - least) / (most - least or 1)
        if share < 1:
            return blend("accent", "series3", share)
        return blend("series3", "bad", share - 1)

    return Scale({far: colour(far) for far in range(least, most + 1) if known}, exact)


def colouring(scene: Scene, hidden: bool) -> Callable[[Spot], str]:
    if hidden:
        return lambda _spot: "muted"
    if scene.worlds:
        return lambda spot: "bad" if spot.distance is None else "good"
    return distance_scale(scene).colour


def key_shapes(scene: Scene, width: float, y: float, hidden: bool, trail: bool) -> list[Shape]:
    """One line, with as many entries as fit."""
    shapes: list[Shape] = []
    x = 2.0

    def say(text: str) -> None:
        nonlocal x
        shapes.append(Text(x, y, text, 12, "muted", "w"))
        x += text_width(text, 12) + 7

    scale = distance_scale(scene)
    if not hidden and not scene.worlds and scale.colours:
        mark = "" if scale.exact else "≥"
        say(_("Moves to the goal:") if scale.exact else _("Moves to the goal, at least:"))
        say(f"{mark}{min(scale.colours)}")
        step = 84 / len(scale.colours)
        for i, colour in enumerate(scale.colours.values()):
            shapes.append(Box(x + i * step, y - 5, step, 10, colour))
        x += 90
        say(f"{mark}{max(scale.colours)}")
        x += 12
    if trail and x + 26 + text_width(_("your trail"), 12) < width:
        shapes.append(Line(((x + 2, y), (x + 20, y)), "focus", 4))
        x += 28
        say(_("your trail"))
    return shapes
