"""Adds entries to the text of a game.yaml, and leaves every other character of it as it is."""

from typing import Any

import yaml

from matchups.importers.questions import TODO, as_comment, in_yaml


def with_entry(text: str, section: str, key: str, value: Any, comment: str = "") -> str:
    """The text with this value for a key at the top, or in the mapping called `section`."""
    entry = f"{in_yaml(key)}: {_written(value)}"
    root = _root(text)
    mapping = _value_of(root, section) if section else root
    if isinstance(mapping, yaml.MappingNode) and (present := _value_of(mapping, key)):
        ends_its_line = not mapping.flow_style and not text[_end_of(present) :].partition("\n")[0].strip()
        remark = f"  {as_comment(comment)}" if comment and ends_its_line else ""
        return _replaced(text, present, _written(value) + remark)
    if isinstance(mapping, yaml.MappingNode):
        return _added_to(text, mapping, entry, comment)
    if mapping:
        # The section is there, with nothing in it.
        return _replaced(text, mapping, f"{{{entry}}}")
    if section and root and root.flow_style:
        return _added_to(text, root, f"{section}: {{{entry}}}", comment)
    line = f"{entry}  {as_comment(comment)}" if comment else entry
    lines = f"{section}:\n  {line}" if section else line
    return _added_to(text, root, lines, "") if root else f"{text.rstrip()}\n{lines}\n".lstrip()


def with_item(text: str, key: str, item: str, comment: str = "") -> str:
    """The text with one more item in the list under a key at the top. It replaces a TODO there."""
    present = _value_of(_root(text), key)
    if isinstance(present, yaml.SequenceNode):
        if item in [node.value for node in present.value]:
            return text
        if todo := next((node for node in present.value if node.value == TODO), None):
            return _replaced(text, todo, in_yaml(item))
        return _added_to(
            text, present, in_yaml(item) if present.flow_style else f"- {in_yaml(item)}", comment
        )
    is_one_word = isinstance(present, yaml.ScalarNode) and not present.tag.endswith(":null")
    return with_entry(text, "", key, [present.value, item] if present and is_one_word else [item], comment)


def _written(value: Any) -> str:
    return "null" if value is None else in_yaml(value)


def _root(text: str) -> yaml.MappingNode | None:
    root = yaml.compose(text, Loader=yaml.SafeLoader)
    return root if isinstance(root, yaml.MappingNode) else None


def _value_of(mapping: yaml.Node | None, key: str) -> yaml.Node | None:
    entries = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    return next((value for name, value in entries if str(name.value).strip().lower() == key.lower()), None)


def _end_of(node: yaml.Node) -> int:
    """A block runs on over the comments below it, so its end is that of its last value."""
    if isinstance(node, yaml.MappingNode) and not node.flow_style:
        return max(_end_of(part) for entry in node.value for part in entry)
    if isinstance(node, yaml.SequenceNode) and not node.flow_style:
        return max(map(_end_of, node.value))
    return int(node.end_mark.index)


def _replaced(text: str, node: yaml.Node, written: str) -> str:
    start = node.start_mark.index
    is_block = isinstance(node, yaml.CollectionNode) and not node.flow_style
    # An empty value starts right at its colon, and a block of items may stand as far left as its key.
    space = " " if is_block or start == node.end_mark.index else ""
    return f"{text[:start]}{space}{written}{text[_end_of(node) :]}"


def _added_to(text: str, collection: yaml.CollectionNode, written: str, comment: str) -> str:
    """In a block it goes on a line of its own at the end. In brackets it goes first."""
    if collection.flow_style:
        return _added_in_brackets(text, collection, written, comment)
    first = collection.value[0][0] if isinstance(collection, yaml.MappingNode) else collection
    lines = f"{written}  {as_comment(comment)}" if comment else written
    indented = "".join(f"{' ' * first.start_mark.column}{line}\n" for line in lines.split("\n"))
    text = text if text.endswith("\n") else f"{text}\n"
    end = text.index("\n", _end_of(collection) - 1) + 1
    return text[:end] + indented + text[end:]


def _added_in_brackets(text: str, collection: yaml.CollectionNode, written: str, comment: str) -> str:
    bracket = "{" if isinstance(collection, yaml.MappingNode) else "["
    start = text.index(bracket, collection.start_mark.index) + 1
    if collection.value:
        written += ","
    if comment:
        written += f"  {as_comment(comment)}\n    "
    elif collection.value:
        written += " "
    return text[:start] + written + text[start:]
