"""Rewrites the repository's files that follow from the data format. `make schemas` runs this at its root."""

from pathlib import Path

from matchups.schema.for_editors import schema_files
from matchups.schema.for_scripts import script_types


def generated_files() -> dict[str, str]:
    """The text of each file, by its path in the repository."""
    schemas = {f"data/{path}": text for path, text in schema_files().items()}
    return schemas | {"templates/js/stats.d.ts": script_types()}


if __name__ == "__main__":
    for path, text in generated_files().items():
        Path(path).write_text(text, encoding="utf-8", newline="\n")
