"""Turns a game's unit pictures, in whatever format, into small portraits."""

import struct
import warnings
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO

from matchups.importers.report import Note, Report

CREDIT = "Figures, text and pictures come from the files of {game}, and are the work of its authors."
_MOST_PIXELS = 6_000 * 4_000
_SIZE, _LARGEST = 96, 512


def portrait_files(pictures: Mapping[str, bytes], report: Report) -> dict[str, bytes]:
    """By their path in the data folder, from each unit's picture. One with none has no bytes."""
    files = {}
    for name, picture in pictures.items() if any(pictures.values()) else ():
        if made := redrawn(picture, ".webp", _SIZE):
            files[f"portraits/{name}.webp"] = made
        else:
            report.note(
                Note.UNUSABLE_PICTURE,
                f"{name}: {'not a picture of usable size' if picture else 'no picture'}",
            )
    if files:
        report.read.append(
            f"{len(files):,} portraits. If you may not publish them, set 'portraits: false' in game.yaml"
        )
    return files


# The preview reads the same pictures after every save.
@lru_cache(maxsize=2_000)
def redrawn(picture: bytes, suffix: str, size: int = _LARGEST) -> bytes | None:
    """Its pixels alone, with none of what else its file holds. None if it is no picture."""
    from PIL import Image, ImageOps

    formats, made = ["DDS", "PNG", "PCX", "BMP", "JPEG", "WEBP", "TGA"], BytesIO()
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(picture), formats=formats) as image:
            if image.width * image.height > _MOST_PIXELS:
                return None
            form = {".png": "PNG", ".webp": "WEBP"}.get(suffix.lower(), "JPEG")
            small = ImageOps.exif_transpose(image).convert("RGB" if form == "JPEG" else "RGBA")
            small.thumbnail((size, size))
            small.info.clear()
            small.save(made, form, quality=75, method=2)
    except (
        OSError,
        ValueError,
        SyntaxError,
        NotImplementedError,
        struct.error,
        Image.DecompressionBombError,
    ):
        return None
    return made.getvalue()
