"""The user's choices that an export follows."""

from dataclasses import dataclass, field

from fifteen.draw.palette import DARK, LIGHT, Palette
from fifteen.draw.tiles import Face


@dataclass(frozen=True)
class Style:
    face: Face = field(default_factory=Face)
    dark: bool = False
    show_home: bool = True
    convention: str = "tile"  # whose way the letters U, D, L and R name
    backwards: bool = False  # which way cycles are read
    title: str = ""  # the user's own

    @property
    def palette(self) -> Palette:
        return DARK if self.dark else LIGHT
