"""The user's choices that an export follows."""

from dataclasses import dataclass, field

from fifteen.draw.palette import DARK, LIGHT, Palette
from fifteen.draw.tiles import Face
from fifteen.errors import InputError
from fifteen.i18n import _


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


MAX_TITLE = 80


def check_title(title: str) -> None:
    if len(title) > MAX_TITLE:
        message = _("The title has {count} characters. Shorten it to {most}.")
        raise InputError(message.format(count=len(title), most=MAX_TITLE))
