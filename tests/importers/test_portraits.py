"""Pictures as cameras and editors really save them."""

import struct
from io import BytesIO

import pytest
from PIL import Image, ImageOps

from matchups.importers.portraits import MOST_PIXELS
from matchups.loader import load_game
from support import ROOT, matchups, write_files


def saved(image, form, **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def portrait(game, name, content):
    write_files(game, {f"portraits/{name}": content})
    return Image.open(BytesIO(load_game(game).portraits["tank"].content))


def test_a_damaged_tag_does_not_stop_a_photo_from_being_turned(game):
    turned = struct.pack(">HHIHH", 0x0112, 3, 1, 6, 0)
    software_as_a_fraction = struct.pack(">HHII", 0x0131, 5, 1, 38)
    tags = b"Exif\0\0MM\0*\0\0\0\x08\0\x02" + turned + software_as_a_fraction + struct.pack(">III", 0, 72, 1)
    assert portrait(game, "tank.jpg", saved(Image.new("RGB", (16, 8)), "JPEG", exif=tags)).size == (8, 16)


def test_unreadable_tags_leave_the_pixels(game):
    content = saved(Image.new("RGB", (16, 8)), "PNG", exif=b"Exif\0\0not tags at all")
    assert portrait(game, "tank.png", content).size == (16, 8)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_put_upright(game, orientation):
    tags = Image.Exif()
    tags[0x0112] = orientation
    content = saved(Image.frombytes("L", (3, 2), bytes(range(6))), "PNG", exif=tags)
    expected = ImageOps.exif_transpose(Image.open(BytesIO(content)))
    shown = portrait(game, "tank.png", content).convert("L")
    assert (shown.size, shown.tobytes()) == (expected.size, expected.tobytes())


def test_sixteen_bit_grey_keeps_its_shades(game):
    grey = Image.frombytes("I;16", (4, 1), struct.pack("<4H", 0, 0x4000, 0x8080, 0xFFFF))
    shown = portrait(game, "tank.png", saved(grey, "PNG", transparency=0))
    assert list(shown.convert("L").tobytes()) == [0, 64, 128, 255]
    assert list(shown.getchannel("A").tobytes()) == [0, 255, 255, 255]


def test_the_manual_and_the_message_give_the_limit(game):
    write_files(game, {"portraits/tank.png": saved(Image.new("1", (6_001, 4_000)), "PNG")})
    assert "over 24,000,000 pixels" in matchups("check", game, status=1).output
    manual = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    assert f"| A portrait | {MOST_PIXELS // 10**6} million pixels" in manual
