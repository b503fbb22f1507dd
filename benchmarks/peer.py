"""An mkdocs project that holds just the tables of our unit pages, as plain Markdown."""

import sys
from pathlib import Path

import lxml.html

from benchmarks.measure import seconds


def write_project(site: Path, project: Path) -> int:
    """Gives the number of cells."""
    (project / "docs").mkdir(parents=True)
    (project / "mkdocs.yml").write_text("site_name: Peer\nplugins: []\n", encoding="utf-8")
    cells = 0
    for page in (site / "unit").iterdir():
        lines = [f"# {page.stem}"]
        for table in lxml.html.fromstring(page.read_text(encoding="utf-8")).iter("table"):
            rows = [[cell.text_content().strip() for cell in row] for row in table.iter("tr")]
            cells += sum(map(len, rows))
            lines += ["", *(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])]
        (project / "docs" / f"{page.stem}.md").write_text("\n".join(lines), encoding="utf-8")
    return cells


def build(project: Path) -> float:
    return seconds(
        [sys.executable, "-m", "mkdocs", "build", "--quiet", "--config-file", project / "mkdocs.yml"]
    )
