"""Joins ES modules into one classic script, as a page opened from disk may not load modules.

It knows `import { … } from`, and `export` before a function, class or constant.
"""

import posixpath
import re
from collections.abc import Mapping
from typing import NoReturn

from matchups.errors import DataError, Place, Problem
from matchups.game import TextFile

_IMPORT = re.compile(r"""^import\s+(\{[^}]*\})\s+from\s+["']([^"']+)["'];?""", re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) (\w+|\[[^]]*\]))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(import|export) .*", re.MULTILINE)
_COMMENT = re.compile(r"^ *(//.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)
_TYPE_CAST = re.compile(r"/\*\* @type \{.*?\} \*/ ")


def _unindented(script: str) -> str:
    """Smaller to download. Where a string runs over several lines, its spaces matter, so all of them stay."""
    lines = script.split("\n")
    if any(line.count("`") % 2 or line.endswith("\\") for line in lines):
        return script
    return "\n".join(line.lstrip(" ") for line in lines if line)


def joined(sources: Mapping[str, TextFile], entry: str) -> str:
    """Each module has a scope of its own, and comes after those that it imports, which it finds by place."""
    done: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        source = sources[name]

        def refuse(found: re.Match[str], fault: str) -> NoReturn:
            place = Place(source.path, source.text.count("\n", 0, source.text.find(found[0])) + 1)
            raise DataError([Problem(place, fault, "Start again from a copy of this release's script.")])

        def imported(found: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2])).lower()
            if other not in sources or other in (*importers, name):
                refuse(found, f"'{found[2]}' {'imports this file' if other in sources else 'does not exist'}")
            if other not in done:
                add(other, (*importers, name))
            return f"const {found[1].replace(' as ', ': ')} = modules[{list(done).index(other)}];"

        exports = ", ".join(names.strip("[]") for names in _EXPORT.findall(source.text))
        code = _TYPE_CAST.sub("", _COMMENT.sub("", source.text))
        body = _EXPORT.sub("", _IMPORT.sub(imported, code))
        if found := _OTHER_FORM.search(body):
            refuse(found, f"a site's scripts cannot use this form of {found[1]}")
        done[name] = f"{{\n{_unindented(body)}\nmodules.push({{ {exports} }});\n}}\n"

    add(entry, ())
    return f'(async () => {{\n"use strict";\nconst modules = [];\n{"".join(done.values())}}})();\n'
