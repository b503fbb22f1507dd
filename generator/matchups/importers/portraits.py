"""Turns a game's unit pictures, in whatever format, into small portraits."""

import struct
import warnings
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO

from PIL import Image

from matchups.importers.report import Note, Report

CREDIT = "Figures, text and pictures come from the files of {game}, and are the work of its authors."
_MOST_PIXELS = 1024 * 1024
_SIZE = 96


def portrait_files(pictures: Mapping[str, bytes], report: Report) -> dict[str, bytes]:
    """By their path in the data folder, from each unit's picture. One with none has no bytes."""
    files = {}
    for name, picture in pictures.items() if any(pictures.values()) else ():
        if made := _portrait(picture):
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
def _portrait(picture: bytes) -> bytes | None:
    formats, made = ["DDS", "PNG", "PCX", "BMP", "JPEG", "TGA"], BytesIO()
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(picture), formats=formats) as image:
            if image.width * image.height > _MOST_PIXELS:
                return None
            small = image.convert("RGBA")
            small.thumbnail((_SIZE, _SIZE))
            small.save(made, "WEBP", quality=75, method=2)
    except (OSError, ValueError, NotImplementedError, struct.error, Image.DecompressionBombError):
        return None
    return made.getvalue()
