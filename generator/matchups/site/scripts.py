"""Joins ES modules into one classic script, as a page opened from disk may not load modules.

Each module becomes a block, which runs after those that it imports and adds its exports to a list.
"""

import posixpath
from collections.abc import Mapping

from matchups.game import TextFile
from matchups.site.script_modules import Import, read_module
from matchups.site.script_tokens import refuse

# The list of every module's exports. Its name must be one that no module would choose.
_EXPORTS = "__joinedModules"


def joined(sources: Mapping[str, TextFile], entry: str) -> str:
    """The script for the module `entry`. Raises DataError, with the line, for what cannot be joined."""
    joiner = _Joiner(sources)
    joiner.add(entry, importers=())
    return f'(async () => {{\n"use strict";\nconst {_EXPORTS} = [];\n{"".join(joiner.blocks)}}})();\n'


class _Joiner:
    def __init__(self, sources: Mapping[str, TextFile]) -> None:
        self._sources = sources
        self._index_of: dict[str, int] = {}
        self.blocks: list[str] = []

    def add(self, name: str, importers: tuple[str, ...]) -> None:
        """Adds a module after all that it imports. `importers` is the chain of modules that led to it."""
        module = read_module(self._sources[name])
        lines = []
        # Imports take effect before any of a module's code, wherever they are written.
        for statement in module.imports:
            imported = self._resolve(name, statement, importers)
            if imported not in self._index_of:
                self.add(imported, (*importers, name))
            self._check_names(name, statement, imported)
            lines.append(f"const {_bound_names(statement)} = {_EXPORTS}[{self._index_of[imported]}];")
        lines.append(module.code)
        lines.append(f"{_EXPORTS}.push({{ {', '.join(module.exports)} }});")
        block = "\n".join(["{", *lines, "}"])
        if module.has_var:
            # A `var` would leak out of a plain block, and into the other modules.
            block = f"await (async () => {block})();"
        self._index_of[name] = len(self.blocks)
        self.blocks.append(block + "\n")

    def _resolve(self, name: str, statement: Import, importers: tuple[str, ...]) -> str:
        """The name of the module that an import in the module `name` asks for."""
        source = self._sources[name]
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), statement.address)).lower()
        if imported not in self._sources:
            remedy = "Give the path from this file to another script in templates/js."
            refuse(source, statement.start, f"'{statement.address}' does not exist", remedy)
        if imported == name or imported in importers:
            remedy = "Move what both need into a third script."
            refuse(source, statement.start, f"'{statement.address}' imports this file", remedy)
        return imported

    def _check_names(self, name: str, statement: Import, imported: str) -> None:
        exporter = self._sources[imported]
        exports = read_module(exporter).exports
        for wanted in statement.names:
            if wanted.exported not in exports:
                fault = f"'{statement.address}' does not export '{wanted.exported}'"
                remedy = f"Correct the name, or export it from {exporter.path}."
                refuse(self._sources[name], wanted.start, fault, remedy)


def _bound_names(statement: Import) -> str:
    """What follows `const` in the line that takes an import's place."""
    if statement.namespace:
        return statement.namespace
    names = [
        name.local if name.local == name.exported else f"{name.exported}: {name.local}"
        for name in statement.names
    ]
    return f"{{ {', '.join(names)} }}"
