"""The built-in pictures. Each is painted by the module of its name, at any size."""

import importlib
from typing import TYPE_CHECKING

from fifteen.errors import InputError
from fifteen.i18n import N_, _

if TYPE_CHECKING:
    from PIL.Image import Image

# The name used in settings and files, and the title shown to people.
PICTURES = {
    "lighthouse": N_("Lighthouse"),
    "balloons": N_("Balloons"),
    "butterfly": N_("Butterfly"),
    "koi": N_("Koi pond"),
    "planets": N_("Ringed planet"),
}


def draw_picture(name: str, width: int, height: int) -> "Image":
    """The picture of this name, in RGB. A shape that is not square shows its middle.

    >>> draw_picture("koi", 120, 80).size
    (120, 80)
    """
    from fifteen.draw.pictures.easel import Easel

    if name not in PICTURES:
        message = _("There is no picture called “{name}”. Choose one of: {names}.")
        raise InputError(message.format(name=name, names=", ".join(PICTURES)))
    easel = Easel(width, height)
    importlib.import_module(f"fifteen.draw.pictures.{name}").paint(easel)
    return easel.image
