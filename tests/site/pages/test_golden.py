"""A few whole pages of the sample game, as text.

After a deliberate change, run with WRITE_GOLDEN=1, and check each line of the diff against the data.
"""

import os
from pathlib import Path

import pytest

from support import parsed

BLOCKS = "h1", "h2", "h3", "p", "li", "tr", "dt", "summary", "figcaption"


def as_text(page):
    for element in page.iter():
        start = "␤" if element.tag in BLOCKS else " | " if element.tag in ("td", "th", "dd") else ""
        element.text = start + (element.text or "")
    lines = (" ".join(line.split()) for line in page.find(".//main").text_content().split("␤"))
    return "".join(f"{line}\n" for line in lines if line)


@pytest.mark.parametrize(
    "path", ["unit/raider.html", "pair/archer/bunker.html", "tables/north.south.duel.html", "units.html"]
)
def test_page(sample_site, path):
    golden = Path(__file__).parent / "golden" / path.replace("/", "-").replace(".html", ".txt")
    found = as_text(parsed(sample_site / path))
    if os.environ.get("WRITE_GOLDEN"):
        golden.write_text(found, encoding="utf-8")
    assert found == golden.read_text(encoding="utf-8")
