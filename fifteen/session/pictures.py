"""Getting a picture ready for the board. Decoding and drawing are slow, so a worker does this."""

import hashlib
import io
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image

from fifteen.draw.pictures.gallery import PICTURES, draw_picture
from fifteen.draw.pictures.load import fit, load_picture, look_alike, normalise
from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import Size
from fifteen.storage import data_dir, write_atomic


@dataclass(frozen=True)
class Prepared:
    name: str  # what the settings call it
    image: Image.Image  # in the board's shape
    alike: bool  # whether some tiles are hard to tell apart
    unsaved: OSError | None = None  # why it could not be copied into the app's folder


_unsaved: dict[str, Image.Image] = {}


def prepare(name: str, size: Size, longest: int) -> Prepared:
    """A built-in or stored picture, cut for a board of this size, ``longest`` pixels long."""
    width, height = (longest // max(size) * cells for cells in reversed(size))
    name = name or next(iter(PICTURES))
    image = _drawn(name, width, height) if name in PICTURES else fit(_stored(name), width, height)
    return Prepared(name, image, look_alike(image, *size))


def bring(source: Path | None, size: Size, longest: int) -> Prepared:
    """Copy a file, or with None the clipboard's picture, into the app's folder and prepare it."""
    image = load_picture(source) if source else _clipboard()
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=1)
    name = f"{hashlib.sha256(data.getvalue()).hexdigest()[:16]}.png"
    problem = None
    try:
        write_atomic(data_dir() / "pictures" / name, data.getvalue())
    except OSError as error:
        _unsaved[name], problem = image, error
    ready = prepare(name, size, longest)
    return Prepared(name, ready.image, ready.alike, problem)


_drawn = lru_cache(maxsize=8)(draw_picture)


def _stored(name: str) -> Image.Image:
    return _unsaved.get(name) or load_picture(data_dir() / "pictures" / Path(name).name)


def _clipboard() -> Image.Image:
    from PIL import ImageGrab

    try:
        found = ImageGrab.grabclipboard()
    except NotImplementedError:
        message = _("To paste a picture, install xclip or wl-clipboard. Or open it as a file.")
        raise InputError(message) from None
    except OSError:
        found = None
    if isinstance(found, Image.Image):
        return normalise(found)
    if found:
        return load_picture(Path(found[0]))
    raise InputError(_("The clipboard holds no board and no picture. Copy one, and paste again."))


def thumbnails(names: list[str], side: int) -> dict[str, Image.Image]:
    """Small squares of these pictures. One that can no longer be read is left out."""
    found = {}
    for name in names:
        with suppress(InputError):
            found[name] = prepare(name, (2, 2), side).image
    return found
