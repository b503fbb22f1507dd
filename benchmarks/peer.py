"""Our pages as finished Markdown, built by Hugo and by mkdocs with the barest of themes."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import lxml.html

from benchmarks.measure import seconds

_PAGE = "<!doctype html><title>{}</title><main>{}</main>"
_FILES = {
    "mkdocs.yml": "site_name: Peer\nplugins: []\ndocs_dir: content\ntheme: {name: null, custom_dir: theme}\n",
    "theme/main.html": _PAGE.format("{{ page.title }}", "{{ page.content }}"),
    "config.toml": 'uglyURLs = true\ndisableKinds = ["taxonomy", "term", "RSS", "sitemap"]\n',
    "layouts/_default/single.html": _PAGE.format("{{ .Title }}", "{{ .Content }}"),
    "layouts/_default/list.html": _PAGE.format("{{ .Title }}", "{{ .Content }}"),
}


def _text(element: lxml.html.HtmlElement) -> str:
    return " ".join(element.text_content().split())


def _markdown(page: Path) -> str:
    blocks = []
    for element in lxml.html.fromstring(page.read_text(encoding="utf-8")).iter(
        "h1", "h2", "p", "li", "table"
    ):
        if element.tag == "table":
            head, *rows = [list(map(_text, row)) for row in element.iter("tr")]
            blocks.append("\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows]))
        else:
            blocks.append({"h1": "# ", "h2": "## ", "li": "- "}.get(element.tag, "") + _text(element))
    return "\n\n".join(blocks)


def write_project(site: Path, project: Path) -> int:
    """Gives the number of pages."""
    # To Hugo, a folder with an index.md is one page.
    names = {page: page.relative_to(site).with_suffix(".md").as_posix() for page in site.rglob("*.html")}
    pages = {f"content/{name.replace('index.', 'home.')}": _markdown(page) for page, name in names.items()}
    for name, text in (_FILES | pages).items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, encoding="utf-8")
    return len(pages)


def installed() -> dict[str, bool]:
    return {"Hugo": bool(shutil.which("hugo")), "mkdocs": bool(find_spec("mkdocs"))}


def mkdocs(project: Path) -> float:
    return seconds([sys.executable, "-m", "mkdocs", "build", "--quiet", "-f", project / "mkdocs.yml"])


def hugo(project: Path) -> float:
    return seconds(["hugo", "--quiet", "--source", project])
