"""Reads one YAML file of a data folder as a mapping, and reports what is wrong with it."""

from matchups.errors import Place, Problems
from matchups.files import File
from matchups.loader.text import read_text
from matchups.loader.tree import Node, parse


def read_only_spelling(files: list[File], problems: Problems) -> Node | None:
    """Reads a file that must exist at most once, such as game.yaml, given every spelling of its name."""
    if not files:
        return None
    first, *duplicates = files
    for duplicate in duplicates:
        problems.error(Place(duplicate.shown), f"{first.shown} has the same name", "Keep one of the two.")
    return read_mapping(first, problems)


def read_mapping(file: File, problems: Problems) -> Node | None:
    """The file's top-level mapping, or None after reporting why it has none."""
    text = read_text(file, problems)
    if text is None:
        return None
    root, syntax_problems = parse(text, file.shown)
    for problem in syntax_problems:
        problems.add(problem)
    return as_mapping(root, problems) if root else None


def as_mapping(root: Node, problems: Problems) -> Node | None:
    """The node without the keys that start with '_', which only hold anchors. None if it is no mapping."""
    if root.value and not isinstance(root.value, dict):
        remedy = "Start each entry with 'key:' at the margin, with no dash, and indent what belongs to it."
        problems.error(root.place, "this is not a mapping of keys to values", remedy)
        return None
    return Node(root.place, {key: node for key, node in root.fields.items() if not key.startswith("_")})
