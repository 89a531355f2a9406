"""People's own pictures: loading what cameras and editors give, and fitting it to a board."""

import io
import struct
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from fifteen.errors import InputError
from fifteen.i18n import _, number

MAX_BYTES = 200_000_000
MAX_PIXELS = 150_000_000
MAX_SIDE = 2048  # of what is kept
BACKDROP = "#ffffff"  # behind what is transparent
DARK_BACKDROP = "#2e3746"  # behind a drawing that would be lost on white

# For file dialogs. A file is judged by what is in it, never by its name.
EXTENSIONS = (
    ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".avif",
    ".ico",
)  # fmt: skip
# Pillow reads more, but some of those by running other programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF", "ICO", "PPM", "JPEG2000")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, struct.error)

PATCHES = 6  # a tile is compared as this many patches each way
NOTICEABLE = 24  # of 255, in one channel of a patch's mean colour


def load_picture(path: Path | str) -> Image.Image:
    """The picture in this file, as `normalise` leaves it. Of an animation, the first frame."""
    path = Path(path)
    head = _first_bytes(path)
    if head[4:8] == b"ftyp" and head[8:12] in _HEIC_BRANDS and b"avif" not in head:
        _allow_heic(path)
    Image.init()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of odd metadata, and of sizes that we check ourselves
            with Image.open(path, formats=[f for f in _FORMATS if f in Image.OPEN]) as image:
                _check_pixels(image)
                image.draft(None, _kept_size(image))  # A JPEG can be shrunk as it is decoded.
                return normalise(image)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except _DAMAGE as error:
        known = head.startswith((b"\xff\xd8\xff", b"\x89PNG", b"GIF8")) or head[8:12] == b"WEBP"
        if isinstance(error, UnidentifiedImageError) and not known:
            message = _(
                "“{name}” is not a picture that Fifteen can read. "
                "Choose a JPEG, PNG, WebP, GIF, BMP or TIFF file."
            )
        else:
            message = _("“{name}” is damaged or cut off. Copy or download it again.")
        raise InputError(message.format(name=path.name)) from None


def normalise(image: Image.Image) -> Image.Image:
    """A copy in plain RGB, upright, opaque, at most MAX_SIDE a side, and without metadata."""
    _check_pixels(image)
    image.load()
    small = _eight_bit(image)
    small = small.resize(_kept_size(small), Image.Resampling.LANCZOS, reducing_gap=2)
    with suppress(*_DAMAGE, TypeError):  # Broken metadata is no reason to refuse the pixels.
        small = ImageOps.exif_transpose(small) or small
    plain = _in_srgb(small, image.info.get("icc_profile"))
    if small.mode in ("RGBA", "LA"):
        plain = _flattened(plain, small.getchannel("A"))
    plain.info = {}
    return plain


def _first_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            message = _("“{name}” is a folder. Choose a picture inside it.")
        elif not path.is_file():
            message = _("There is no file “{name}”. Check its name and its folder.")
        elif path.stat().st_size > MAX_BYTES:
            message = _("“{name}” is larger than the limit of {limit} MB. Save a smaller copy.")
        else:
            with path.open("rb") as file:
                if head := file.read(32):
                    return head
            message = _("“{name}” is empty. Copy or download it again.")
    except OSError:
        message = _("“{name}” cannot be opened. Check that you are allowed to read it.")
    raise InputError(message.format(name=path.name or path, limit=MAX_BYTES // 10**6))


def _allow_heic(path: Path) -> None:
    try:
        import pillow_heif
    except ImportError:
        message = _(
            "“{name}” is a HEIC photo, which needs a plug-in. Save it as a JPEG, "
            "or install the plug-in where Fifteen is installed: pip install pillow-heif"
        )
        raise InputError(message.format(name=path.name)) from None
    pillow_heif.register_heif_opener()


def _check_pixels(image: Image.Image) -> None:
    if image.width * image.height > MAX_PIXELS:
        raise _too_many_pixels()
    if 0 in image.size:
        raise InputError(_("This picture is empty. Choose another."))


def _too_many_pixels() -> InputError:
    message = _("This picture has more than the limit of {limit} megapixels. Save a smaller copy.")
    return InputError(message.format(limit=number(MAX_PIXELS // 10**6)))


def _kept_size(image: Image.Image) -> tuple[int, int]:
    scale = min(1, MAX_SIDE / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _eight_bit(image: Image.Image) -> Image.Image:
    """The image in a mode that can be shrunk smoothly, with any transparency as a channel."""
    if image.mode.startswith(("I", "F")):  # Pillow's own conversion cuts these off at 255.
        deep = image.convert("F" if image.mode == "F" else "I")
        brightest = deep.getextrema()[1]
        assert not isinstance(brightest, tuple)
        ranges = (1, 255, 65535) if image.mode == "F" else (65535,)
        white = next((top for top in ranges if brightest <= top), brightest)
        return deep.point(lambda value: value * (255 / white) + 0.5).convert("L")
    if image.has_transparency_data and image.mode not in ("RGBA", "LA"):
        return image.convert("LA" if image.mode == "La" else "RGBA")
    return image if image.mode in ("RGB", "RGBA", "L", "LA", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The colours as they were meant, where the file says how: phones and printers differ."""
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImportError):
            from PIL import ImageCms

            with suppress(ImageCms.PyCMSError):
                source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
                opaque = image.convert("RGB") if image.mode == "RGBA" else image
                image = ImageCms.profileToProfile(opaque, source, srgb, outputMode="RGB") or image
    return image.convert("RGB")


def _flattened(image: Image.Image, alpha: Image.Image) -> Image.Image:
    shades = image.convert("L").histogram(alpha)
    nearly_white = sum(shades[230:]) > 0.9 * sum(shades)
    backdrop = Image.new("RGB", image.size, DARK_BACKDROP if nearly_white else BACKDROP)
    backdrop.paste(image, mask=alpha)
    return backdrop


def fit(image: Image.Image, width: int, height: int) -> Image.Image:
    """The largest middle part of the image that has this shape, at this size."""
    return ImageOps.fit(image, (width, height), Image.Resampling.BICUBIC)


def look_alike(image: Image.Image, rows: int, columns: int) -> bool:
    """Whether two tiles, cut from the fitted image, differ noticeably in no patch.

    >>> look_alike(Image.new("RGB", (90, 90), "skyblue"), 3, 3)
    True
    """
    small = ImageOps.fit(image, (columns * PATCHES, rows * PATCHES), Image.Resampling.BOX)
    small = small.convert("RGB")
    tiles = b"".join(
        small.crop((x, y, x + PATCHES, y + PATCHES)).tobytes()
        for y in range(0, small.height, PATCHES)
        for x in range(0, small.width, PATCHES)
    )
    # With one tile to a line, a shift of the lines compares many pairs at once.
    count = rows * columns
    lines = Image.frombytes("L", (len(tiles) // count, count), tiles)
    noticed = [int(gap >= NOTICEABLE) for gap in range(256)]
    for shift in range(1, count // 2 + 1):
        gaps = ImageChops.difference(lines, ImageChops.offset(lines, 0, shift))
        _columns, lines_that_differ = gaps.point(noticed).getprojection()
        if not all(lines_that_differ):
            return True
    return False
