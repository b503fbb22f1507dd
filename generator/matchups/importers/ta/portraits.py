"""Turns the game's PCX unit pictures into PNG portraits."""

import struct
import warnings
from io import BytesIO

from matchups.errors import MatchupsError
from matchups.importers.report import Note, Report
from matchups.importers.ta.install import Install

_MOST_PIXELS = 1024 * 1024


def portrait_files(
    install: Install, folder: str | None, ids: dict[str, str], report: Report
) -> dict[str, bytes]:
    """Each portrait as PNG, by its path in the data folder."""
    try:
        from PIL import Image
    except ImportError:
        raise MatchupsError("Portraits need Pillow. Install it with: python -m pip install pillow") from None

    pictures = {file.stem: file for file in install.files(folder, ".pcx")}
    files = {}
    for name, unit_id in ids.items():
        if name not in pictures:
            report.note(Note.UNUSABLE_PICTURE, f"{name}: no picture")
            continue
        content, png = install.content(pictures[name]), BytesIO()
        try:
            with (
                warnings.catch_warnings(action="ignore"),
                Image.open(BytesIO(content), formats=["PCX"]) as image,
            ):
                if image.width * image.height > _MOST_PIXELS:
                    raise ValueError("too large")
                image.save(png, "PNG", optimize=True)
        except (OSError, ValueError, struct.error, Image.DecompressionBombError):
            report.note(Note.UNUSABLE_PICTURE, f"{pictures[name].shown}: not a PCX picture of usable size")
        else:
            files[f"portraits/{unit_id}.png"] = png.getvalue()
    report.read.append(f"{len(files):,} portraits")
    return files
