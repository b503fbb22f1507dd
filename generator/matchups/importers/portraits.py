"""Turns a game's unit pictures, in whatever format, into small portraits."""

import warnings
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from matchups.importers.report import Note, Report

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

CREDIT = "Stats, text and pictures come from the files of {game}, and are the work of its authors."
MOST_PIXELS = 6_000 * 4_000
_SIZE = 96
_LARGEST = 512
_FORMATS = ["DDS", "PNG", "PCX", "BMP", "JPEG", "WEBP", "TGA"]
_ORIENTATION_TAG = 0x0112
# What puts a picture upright, for each orientation that a camera records.
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


def portrait_files(pictures: Mapping[str, bytes], report: Report) -> dict[str, bytes]:
    """Portraits by their path in the data folder. In `pictures`, a unit that has none has empty bytes."""
    if not any(pictures.values()):
        return {}
    files = {}
    for name, picture in pictures.items():
        if portrait := redrawn(picture, ".webp", _SIZE):
            files[f"portraits/{name}.webp"] = portrait
        else:
            reason = "not a picture of usable size" if picture else "no picture"
            report.note(Note.UNUSABLE_PICTURE, f"{name}: {reason}")
    if files:
        report.read.append(
            f"{len(files):,} portraits. If you may not publish them, set 'portraits: false' in game.yaml"
        )
    return files


# The preview reads the same pictures after every save.
@lru_cache(maxsize=2_000)
def redrawn(picture: bytes, suffix: str, size: int = _LARGEST) -> bytes | None:
    """A new file of the picture's pixels alone, at most `size` wide and high. None if it is no picture."""
    image = _decoded(picture)
    if image is None:
        return None
    form = {".png": "PNG", ".webp": "WEBP"}.get(suffix.lower(), "JPEG")
    small = image.convert("RGB") if form == "JPEG" else image
    small.thumbnail((size, size))
    small.info.clear()
    portrait = BytesIO()
    small.save(portrait, form, quality=75, method=2)
    return portrait.getvalue()


def _decoded(picture: bytes) -> "Picture | None":
    """The picture upright, with 8 bits each of red, green, blue and opacity. None if it is unusable."""
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(picture), formats=_FORMATS) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                return None
            pixels = _in_eight_bits(image).convert("RGBA")
            turn = _turn_of(image)
    # Pillow's decoders meet a damaged file with errors of almost any class.
    except Exception:
        return None
    return pixels.transpose(Image.Transpose[turn]) if turn else pixels


def _in_eight_bits(image: "Picture") -> "Picture":
    """Pillow would cut 16-bit grey off at 255, which leaves nearly all of it white."""
    from PIL import Image

    if not image.mode.startswith("I"):
        return image
    grey = image.convert("I")
    levels = [level >> 8 for level in range(2**16)]
    opacity = [0 if level == image.info.get("transparency") else 255 for level in range(2**16)]
    return Image.merge("LA", [grey.point(levels, "L"), grey.point(opacity, "L")])


def _turn_of(image: "Picture") -> str | None:
    """Pillow's own exif_transpose also writes the other tags back, and fails if one of them is damaged."""
    try:
        return _TURNS.get(image.getexif().get(_ORIENTATION_TAG, 1))
    # Damaged tags are no reason to refuse sound pixels.
    except Exception:
        return None
