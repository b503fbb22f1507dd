"""Runs Jinja, with a data folder's own templates first, and reports their mistakes by file and line."""

import traceback
from collections.abc import Mapping
from functools import cache
from types import CodeType
from typing import Any

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    FunctionLoader,
    PrefixLoader,
    StrictUndefined,
    Template,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.sandbox import ImmutableSandboxedEnvironment

from matchups.errors import DataError, Place, Problem
from matchups.game import PAGE_TEMPLATES, TextFile
from matchups.resources import TEMPLATES
from matchups.site.addresses import root_from


class _Compiled(BytecodeCache):
    """The preview makes a new site after each save, and need not compile the same templates again."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _Compiled()


class Renderer:
    def __init__(self, overrides: Mapping[str, TextFile], shared: Mapping[str, Any]) -> None:
        self._overrides = overrides
        bundled = FileSystemLoader(TEMPLATES)
        # A data folder may be someone else's, so its templates run in the sandbox.
        has_own = any(name.endswith(PAGE_TEMPLATES) for name in overrides)
        environment_class = ImmutableSandboxedEnvironment if has_own else Environment
        self._environment = environment_class(
            loader=ChoiceLoader(
                [FunctionLoader(self._override), bundled, PrefixLoader({"default": bundled})]
            ),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # Code that was compiled outside the sandbox would not obey it.
            bytecode_cache=None if has_own else _COMPILED,
        )
        self._environment.globals.update(shared)
        self._template = cache(self._load)

    def _load(self, name: str) -> Template:
        template = self._environment.get_template(name)
        # Every render copies these, and a dict is far quicker to copy than Jinja's chain of them.
        template.globals = dict(template.globals)
        return template

    def _override(self, name: str) -> tuple[str, str, None] | None:
        own = self._overrides.get(name.lower())
        return own and (own.text, own.path, None)

    def macros(self, template: str) -> Any:
        return self._template(template).module

    def render(self, template: str, path: str, page: object = None, *, section: str = "") -> bytes:
        """`section` is the menu entry that the page belongs under, if that is not the page itself."""
        values = {"page": page, "path": path, "root": root_from(path), "section": section or path}
        try:
            text = self._template(template).render(values)
        except Exception as error:
            # A template can raise anything: it is a small program.
            place = self._place(error)
            if not place:
                raise
            fault = f"cannot make {path}: {_error_text(error)}"
            remedy = "Fix the template, or delete it to use the bundled one."
            raise DataError([Problem(place, fault, remedy)]) from None
        return text.encode()

    def _place(self, error: Exception) -> Place | None:
        """The innermost line of a template that led to the error. The game's own templates come first."""
        frames = [
            Place(frame.filename, frame.lineno or 1) for frame in traceback.extract_tb(error.__traceback__)
        ]
        own = {file.path for file in self._overrides.values()}
        in_own = [place for place in frames if place.file in own]
        in_bundled = [place for place in frames if place.file.endswith(PAGE_TEMPLATES)]
        return next(reversed(in_own or in_bundled), None)


def _error_text(error: Exception) -> str:
    if isinstance(error, TemplateSyntaxError):
        return str(error.message).rstrip(".")
    return f"{type(error).__name__}: {error}".rstrip(".")
