import subprocess
import sys
from functools import cache

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from fifteen.draw.pictures.gallery import PICTURES, draw_picture
from fifteen.draw.pictures.load import fit, look_alike
from fifteen.errors import InputError

painted = cache(draw_picture)


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize("size", [(3, 3), (4, 4), (5, 5), (2, 3), (3, 5), (4, 2)])
def test_every_tile_can_be_told_from_the_others(name, size):
    assert not look_alike(painted(name, 300, 300), *size)


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_the_same_each_time(name):
    picture = draw_picture(name, 300, 300)
    assert (picture.mode, picture.size) == ("RGB", (300, 300))
    assert picture.tobytes() == painted(name, 300, 300).tobytes()


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize("size", [(300, 50), (50, 300)])
def test_a_long_picture_is_the_middle_of_the_square_one(name, size):
    gap = ImageChops.difference(draw_picture(name, *size), fit(painted(name, 300, 300), *size))
    assert max(ImageStat.Stat(gap).mean) < 2


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_can_be_tiny(name):
    assert draw_picture(name, 1, 2).size == (1, 2)


def test_an_unknown_name_is_told_the_known_ones():
    with pytest.raises(InputError, match=r"“easel”.*lighthouse"):
        draw_picture("easel", 10, 10)


def test_painting_needs_no_numpy():
    script = (
        "import sys; from fifteen.draw.pictures.gallery import *;"
        "[draw_picture(name, 20, 20) for name in PICTURES]; sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("size", [(200, 200), (400, 200), (100, 300)])
def test_fit_keeps_a_circle_round(size):
    panorama = Image.new("L", (3000, 300))
    ImageDraw.Draw(panorama).ellipse((1470, 120, 1530, 180), 255)
    fitted = fit(panorama, *size)
    left, top, right, bottom = fitted.point(lambda v: 255 * (v > 127)).getbbox()
    assert fitted.size == size
    assert right - left == pytest.approx(bottom - top, abs=1)
    assert (left + right) / 2 == pytest.approx(size[0] / 2, abs=1)


def test_a_plain_sky_is_caught_through_noise_and_a_gentle_fade():
    photo = painted("butterfly", 300, 300).copy()
    fade = Image.linear_gradient("L").rotate(90).resize((300, 100)).point(lambda v: 110 + v // 8)
    noise = Image.effect_noise((300, 100), 12)
    photo.paste(Image.merge("RGB", (fade, noise, Image.new("L", fade.size, 235))))
    assert look_alike(photo, 3, 3)


@pytest.mark.parametrize("cell", range(1, 9))
def test_one_repeated_tile_is_caught_wherever_it_is(cell):
    photo = painted("koi", 300, 300).copy()
    photo.paste(photo.crop((0, 0, 100, 100)), (cell % 3 * 100, cell // 3 * 100))
    assert look_alike(photo, 3, 3)
