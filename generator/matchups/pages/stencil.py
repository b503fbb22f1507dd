"""A template rendered once with holes in it, for pages too numerous to render one by one."""

import re
from collections.abc import Callable, Mapping

from markupsafe import Markup, escape

_HOLE = re.compile("\0(\\w+)\0")


class Stencil:
    """Only for a template that just prints its values, and never tests or changes them."""

    def __init__(self, render: Callable[[Mapping[str, Markup]], bytes], names: list[str]) -> None:
        self._parts = _HOLE.split(render({name: Markup(f"\0{name}\0") for name in names}).decode())
        self._holes = self._parts[1::2]

    def fill(self, html: Mapping[str, str]) -> bytes:
        parts = self._parts.copy()
        parts[1::2] = [html[name] for name in self._holes]
        return "".join(parts).encode()


def escape_all(texts: list[str]) -> list[str]:
    """In one call, which is several times quicker. No user's text can hold the separator."""
    return str.split(escape("\0".join(texts)), "\0")
