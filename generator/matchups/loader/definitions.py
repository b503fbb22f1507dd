"""Collects a game's units, weapons or upgrades, as each layer adds, changes and removes them."""

from dataclasses import dataclass, field

from matchups.errors import Problems
from matchups.loader.tree import Node
from matchups.schema.values import BadValueError, read_flag


@dataclass
class Definitions:
    """The units, weapons or upgrades of a game, by id."""

    noun: str
    """What messages call one of them: "unit", "weapon" or "upgrade"."""
    limit: int
    """How many of them a game may have."""
    nodes: dict[str, Node] = field(default_factory=dict)
    removed: set[str] = field(default_factory=set)
    """The ids that a patch has removed."""
    new_in_patch: set[str] = field(default_factory=set)
    """The ids that a patch has added to those of its base."""
    written_in_units: set[str] = field(default_factory=set)
    """The weapons that are written out in a unit's list."""
    complete: bool = True
    """False if a file could not be read, so that an id which seems unknown may be in it."""

    def is_unknown(self, name: str) -> bool:
        """Whether it is certain that no layer ever defined this id."""
        return self.complete and name not in self.nodes and name not in self.removed

    def apply(self, name: str, entry: Node, problems: Problems, *, is_patch: bool) -> None:
        """Adds, changes or removes one definition, as a layer's entry asks."""
        if _is_removal(entry, problems):
            self._remove(name, entry, problems)
            return
        if entry.value is None or isinstance(entry.value, dict):
            entry = entry.without("remove")
        if is_patch and name not in self.nodes:
            self.new_in_patch.add(name)
        base = _without_stale_plural(self.nodes.get(name), entry)
        self.put(name, overlaid(base, entry, problems), problems)

    def put(self, name: str, node: Node, problems: Problems) -> None:
        """Stores a definition in place of any earlier one. Raises DataError if there are now too many."""
        self.nodes[name] = node
        self.removed.discard(name)
        if len(self.nodes) > self.limit:
            message = f"the game has over {self.limit:,} {self.noun}s"
            problems.error(node.place, message, "Split it into several games.")
            problems.raise_errors()

    def _remove(self, name: str, entry: Node, problems: Problems) -> None:
        if name in self.nodes:
            del self.nodes[name]
            self.removed.add(name)
        elif self.complete:
            remedy = problems.suggest(name, self.nodes, "Delete this entry.")
            problems.error(entry.place, f"there is no {self.noun} '{name}' to remove", remedy)


def overlaid(base: Node | None, patch: Node, problems: Problems) -> Node:
    """Lays a patch's value over its base's. Mappings merge key by key, and anything else is replaced."""
    if base and base.value and patch.is_blank:
        remedy = "Write one, or null to go back to the default, or delete the line."
        problems.error(patch.place, "this key has no value, which would wipe out the base's", remedy)
        return base
    if base is None or not (isinstance(base.value, dict) and isinstance(patch.value, dict)):
        return patch
    changed = {key: overlaid(base.value.get(key), node, problems) for key, node in patch.value.items()}
    return Node(patch.place, base.value | changed)


def _is_removal(entry: Node, problems: Problems) -> bool:
    flag = entry.fields.get("remove")
    if flag is None:
        return False
    try:
        return read_flag(flag.value)
    except BadValueError as error:
        problems.error(flag.place, f"'remove' {error.fault}", error.remedy)
        return False


def _without_stale_plural(base: Node | None, patch: Node) -> Node | None:
    """The base's plural is that of its own name, so a patch that renames the unit does not inherit it."""
    if base is None or "plural" not in base.fields or "name" not in patch.fields:
        return base
    if "name" in base.fields and base.fields["name"].value == patch.fields["name"].value:
        return base
    return base.without("plural")
