"""Adds the workflow that publishes a site on GitHub Pages."""

import json
from pathlib import Path

import click

from matchups.errors import MatchupsError
from matchups.resources import PAGES_WORKFLOW


def write_workflow(data: Path, *, must_be_new: bool) -> None:
    """At the top of the repository, where GitHub looks, or else in the data folder."""
    data = data.resolve()
    folder = data if data.is_dir() else data.parent
    top = next((above for above in (folder, *folder.parents) if (above / ".git").exists()), folder)
    path = top / ".github/workflows/pages.yml"
    within = _as_workflow_text(data.relative_to(top).as_posix())
    text = PAGES_WORKFLOW.read_text(encoding="utf-8").replace("DATA: data ", f"DATA: {within} ")
    if path.exists():
        if must_be_new:
            raise MatchupsError(f"{path} exists. Delete it first if you want a new one.")
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    click.echo(f"Wrote {path}.")


def _as_workflow_text(path: str) -> str:
    """A YAML string that GitHub does not take for an expression, nor a command for an option."""
    if path.startswith("-"):
        path = f"./{path}"
    # GitHub looks for expressions after it has read the YAML, so only an expression can escape one.
    return json.dumps(path.replace("${{", "${{ '$' }}{{"), ensure_ascii=False)
