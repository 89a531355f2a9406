import struct
import sys
import zlib

import pytest
from PIL import Image, ImageCms

from fifteen.draw.pictures import load
from fifteen.draw.pictures.load import load_picture, normalise
from fifteen.errors import InputError

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 180, 60), (30, 60, 220), (240, 220, 40)
WHITE = (255, 255, 255)
UPRIGHT = [RED, GREEN, BLUE, YELLOW]


def flag(width=96, height=64):
    image = Image.new("RGB", (2, 2))
    image.putdata(UPRIGHT)
    return image.resize((width, height), Image.Resampling.NEAREST)


def assert_quarters(image, colours, tolerance=6):
    assert image.mode == "RGB"
    places = [(image.width * x // 4, image.height * y // 4) for y in (1, 3) for x in (1, 3)]
    for place, colour in zip(places, colours, strict=True):
        assert image.getpixel(place) == pytest.approx(colour, abs=tolerance)


def saved(image, path, **options):
    image.save(path, **options)
    return load_picture(path)


@pytest.mark.parametrize(
    ("mode", "name"),
    [
        ("RGB", "a.jpg"),
        ("RGB", "Größe é 夏 (1).PNG"),
        ("RGB", "a.webp"),
        ("RGB", "a.bmp"),
        ("RGB", "a.tiff"),
        ("CMYK", "a.jpg"),
        ("CMYK", "a.tiff"),
        ("P", "a.png"),
        ("P", "a.gif"),
    ],
)
def test_ordinary_forms(tmp_path, mode, name):
    image = flag().quantize(4) if mode == "P" else flag().convert(mode)
    assert_quarters(saved(image, tmp_path / name), UPRIGHT)


def test_a_file_is_judged_by_its_content(tmp_path):
    assert_quarters(saved(flag(), tmp_path / "a.heic", format="PNG"), UPRIGHT)


# How a camera stores an upright scene under each EXIF orientation.
STORED = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_90",
    7: "TRANSVERSE",
    8: "ROTATE_270",
}


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tiff"])
@pytest.mark.parametrize("orientation", STORED)
def test_a_phone_photo_is_turned_upright_once(tmp_path, name, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = flag().transpose(Image.Transpose[STORED[orientation]])
    picture = saved(stored, tmp_path / name, exif=exif)
    assert picture.size == (96, 64)
    assert_quarters(picture, UPRIGHT)
    assert_quarters(saved(picture, tmp_path / "copy.png"), UPRIGHT)
    assert not picture.info


def test_broken_metadata_costs_nothing(tmp_path):
    assert_quarters(saved(flag(), tmp_path / "a.jpg", exif=b"Exif\0\0junk"), UPRIGHT)
    assert_quarters(saved(flag(), tmp_path / "b.jpg", icc_profile=b"junk"), UPRIGHT)


def test_a_colour_profile_is_obeyed(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    picture = saved(flag(), tmp_path / "a.png", icc_profile=swapped)
    assert_quarters(picture, [colour[::-1] for colour in UPRIGHT])


@pytest.mark.parametrize("name", ["a.png", "a.tiff"])
def test_sixteen_bit_grey_keeps_its_shades(tmp_path, name):
    image = Image.frombytes("I;16", (2, 2), struct.pack("<4H", 0, 64 * 257, 128 * 257, 65535))
    assert_quarters(saved(image, tmp_path / name), [(v, v, v) for v in (0, 64, 128, 255)], 0)


def png(width, height, depth, data):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(data)) + chunk(b"IEND", b"")


def test_sixteen_bit_colour(tmp_path):
    rows = [struct.pack(">x6H", *(v * 257 for v in row)) for row in (RED + GREEN, BLUE + YELLOW)]
    (tmp_path / "a.png").write_bytes(png(2, 2, 16, b"".join(rows)))
    assert_quarters(load_picture(tmp_path / "a.png"), UPRIGHT, 0)


@pytest.mark.parametrize("name", ["a.png", "a.webp"])
def test_transparency_shows_white(tmp_path, name):
    image = flag().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 48, 32))
    image.paste((0, 0, 0, 128), (48, 0, 96, 32))
    assert_quarters(saved(image, tmp_path / name), [WHITE, (127, 127, 127), BLUE, YELLOW])


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_a_transparent_palette_entry(tmp_path, name):
    image = flag().quantize(4)
    picture = saved(image, tmp_path / name, transparency=image.getpixel((0, 0)))
    assert_quarters(picture, [WHITE, GREEN, BLUE, YELLOW])


def test_a_white_logo_stays_visible():
    logo = Image.new("LA", (8, 8))
    logo.paste((255, 255), (0, 0, 4, 8))
    assert_quarters(normalise(logo), [WHITE, (46, 55, 70)] * 2)


@pytest.mark.parametrize("name", ["a.gif", "a.webp", "a.png"])
def test_an_animation_gives_its_first_frame(tmp_path, name):
    frames = [flag().rotate(180)]
    assert_quarters(saved(flag(), tmp_path / name, save_all=True, append_images=frames), UPRIGHT)


@pytest.mark.parametrize(
    ("size", "name", "kept"),
    [
        ((16, 16), "icon.ico", (16, 16)),
        ((16384, 800), "panorama.jpg", (2048, 100)),
        ((8192, 6144), "fifty megapixels.jpg", (2048, 1536)),
    ],
)
def test_sizes_as_people_have_them(tmp_path, size, name, kept):
    picture = saved(flag(*size), tmp_path / name)
    assert picture.size == kept
    assert_quarters(picture, UPRIGHT)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "La", "PA", "RGBa", "RGBX", "YCbCr", "HSV"])
def test_any_mode_from_the_clipboard(mode):
    image = Image.new("RGBA", (4, 4), "white")
    image.paste("black", (0, 0, 2, 4))
    via = {"La": "LA", "PA": "P", "HSV": "RGB", "YCbCr": "RGB"}.get(mode, "RGBA")
    assert_quarters(normalise(image.convert(via).convert(mode)), [(0, 0, 0), WHITE] * 2)


def test_heic_with_its_plug_in(tmp_path):
    pytest.importorskip("pillow_heif").from_pillow(flag()).save(tmp_path / "a.heic", quality=95)
    assert_quarters(load_picture(tmp_path / "a.heic"), UPRIGHT)


def test_heic_without_its_plug_in_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    (tmp_path / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99))
    with pytest.raises(InputError, match=r"IMG_1\.HEIC.*pip install pillow-heif"):
        load_picture(tmp_path / "IMG_1.HEIC")


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.gif", "a.bmp"])
@pytest.mark.parametrize("share", [0.01, 0.5, 0.9])
def test_a_cut_off_file(tmp_path, name, share):
    path = tmp_path / name
    Image.effect_mandelbrot((300, 300), (-2, -1, 1, 1), 50).save(path)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    with pytest.raises(InputError, match=f"“{name}” is damaged or cut off"):
        load_picture(path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "is not a picture"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "is not a picture"),
        (png(13_000, 13_000, 8, b""), "limit of 150 megapixels"),
        (png(90_000, 90_000, 8, b""), "limit of 150 megapixels"),
    ],
)
def test_what_is_refused_is_told_why(tmp_path, content, cause):
    (tmp_path / "a.png").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load_picture(tmp_path / "a.png")


def test_a_missing_file_a_folder_and_a_huge_file(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="no file “gone"):
        load_picture(tmp_path / "gone.png")
    with pytest.raises(InputError, match="is a folder"):
        load_picture(tmp_path)
    monkeypatch.setattr(load, "MAX_BYTES", 1_000_000)
    with pytest.raises(InputError, match="limit of 1 MB"):
        saved(flag(600, 600), tmp_path / "a.bmp")
