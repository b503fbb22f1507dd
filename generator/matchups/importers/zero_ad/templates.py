"""Reads the XML templates of units and buildings, and lays each over its parents."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from xml.etree import ElementTree

from matchups.errors import MatchupsError
from matchups.files import File, Files
from matchups.importers.zero_ad.mods import content_of

_FOLDERS = "special/filter/", "mixins/", ""
_INSTRUCTIONS = "parent", "op", "datatype", "replace", "merge", "filtered"
_MOST_LAYERS = 100
_NUMBER = re.compile(r"[+-]?(\d{1,20}\.?\d{0,20}|\.\d{1,20})")
# The engine keeps numbers in fixed point, as whole multiples of 1/65,536.
_FIXED_ONE = 2**16


@dataclass(frozen=True, eq=False)
class Template:
    """A template, or one element of it. Look up a part by its path, as in `template["Health/Max"]`.

    A part that does not exist is empty and false, so a look-up never fails.
    """

    text: str = ""
    file: str = ""
    """The file that wrote it last."""
    attributes: Mapping[str, str] = field(default_factory=dict)
    children: Mapping[str, "Template"] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.file)

    def __getitem__(self, path: str) -> "Template":
        return _part_at(self, path)

    def with_part(self, path: str, part: "Template") -> "Template":
        name, _, rest = path.partition("/")
        new = self[name].with_part(rest, part) if rest else part
        return replace(self, file=self.file or part.file, children={**self.children, name: new})

    def words(self, *paths: str) -> list[str]:
        return [word for path in paths for word in self[path].text.split()]

    def number(self, path: str) -> float:
        return _number_at(self, path)

    @cached_property
    def values(self) -> dict[str, str]:
        """Its texts and attributes, by path."""
        values = {key: text for key, text in self.attributes.items() if key not in _INSTRUCTIONS}
        for name, child in self.children.items():
            values |= {f"{name}/{path}": text for path, text in child.values.items()} | {name: child.text}
        return {path: text for path, text in values.items() if text}

    @cached_property
    def classes(self) -> frozenset[str]:
        return frozenset(self.words("Identity/Classes", "Identity/VisibleClasses", "Identity/Rank"))


_NOTHING = Template()


# Every technology and aura looks up the same few paths of every unit, so the answers are kept.
@lru_cache(maxsize=1 << 16)
def _part_at(template: Template, path: str) -> Template:
    part = template
    for name in path.split("/"):
        part = part.children.get(name, _NOTHING)
    return part


@lru_cache(maxsize=1 << 15)
def _number_at(template: Template, path: str) -> float:
    return number(template[path].text or "0", template[path].file, path)


def matches(classes: frozenset[str], entries: Iterable[str]) -> bool:
    """Whether the classes fit any of the entries. An entry such as Cavalry+!Hero must hold in full."""
    return _matches(classes, tuple(entries))


@lru_cache(maxsize=1 << 16)
def _matches(classes: frozenset[str], entries: tuple[str, ...]) -> bool:
    return any(
        all(word.startswith("!") != (word.lstrip("!") in classes) for word in re.findall(r"[^\s+]+", entry))
        for entry in entries
    )


class Templates:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._parsed: dict[File, ElementTree.Element] = {}
        self._laid: dict[tuple[File, ...], Template] = {(): _NOTHING}
        self._by_name: dict[str, Template] = {}

    def get(self, name: str) -> Template:
        """The template laid over its parents. As in the game, a name with no file gives an empty one."""
        if name not in self._by_name:
            self._by_name[name] = self._laid_over_parents(name)
        return self._by_name[name]

    def _laid_over_parents(self, name: str) -> Template:
        if not all(map(self._file, name.split("|"))):
            return _NOTHING
        layers = tuple(self._layers(name, ()))
        for count, file in enumerate(layers, 1):
            if layers[:count] not in self._laid:
                try:
                    self._laid[layers[:count]] = _lay(
                        self._laid[layers[: count - 1]], self._root(file), file.shown
                    )
                except RecursionError:
                    raise MatchupsError(f"{file.shown} is nested too deeply. Fix it.") from None
        return self._laid[layers]

    def _file(self, name: str) -> File | None:
        paths = (f"simulation/templates/{folder}{name}.xml" for folder in _FOLDERS)
        return next((self._files[path] for path in paths if path in self._files), None)

    def _layers(self, name: str, heirs: tuple[File, ...]) -> list[File]:
        """The files that make up a template, parents first. `heirs` are the files that led here."""
        layers: list[File] = []
        for part in reversed(name.split("|")):
            file = self._file(part)
            if not file:
                raise MatchupsError(f"{heirs[-1].shown}: its parent {part[:80]!r} has no file. Name another.")
            if file in heirs:
                raise MatchupsError(f"{heirs[-1].shown}: its parent {part!r} leads back to it. Name another.")
            parent = self._root(file).get("parent")
            if parent:
                layers += self._layers(parent, (*heirs, file))
            layers.append(file)
            if len(layers) > _MOST_LAYERS or len(heirs) > _MOST_LAYERS:
                raise MatchupsError(f"{file.shown} has over {_MOST_LAYERS} parents. Give it fewer.")
        return layers

    def _root(self, file: File) -> ElementTree.Element:
        if file not in self._parsed:
            content = content_of(file)
            # Without its zero bytes, UTF-16 text can be searched like ASCII.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise MatchupsError(f"{file.shown} declares an XML entity. Write its text out instead.")
            try:
                self._parsed[file] = ElementTree.fromstring(content)
            except (ElementTree.ParseError, LookupError, ValueError) as error:
                line = getattr(error, "position", [1])[0]
                fault = str(error).partition(": line")[0]
                raise MatchupsError(f"{file.shown}:{line}: this is not XML ({fault}). Fix it.") from None
        return self._parsed[file]


def _lay(under: Template, over: ElementTree.Element, file: str) -> Template:
    """Lays an element over what its parents gave, by the instructions in its attributes."""
    under = _NOTHING if "replace" in over.attrib else under
    text = (over.text or "").strip()
    if over.get("datatype") == "tokens":
        words = dict.fromkeys(under.text.split() + text.split())
        text = " ".join(word for word in words if not word.startswith("-") and f"-{word}" not in words)
    elif operation := over.get("op"):
        text = _worked_out(operation, under.text or "0", text, file, over.tag)
    else:
        text = text or under.text
    children = dict(under.children)
    for child in over:
        if "disable" in child.attrib:
            children.pop(child.tag, None)
        elif child.tag in children or "merge" not in child.attrib:
            children[child.tag] = _lay(children.get(child.tag, _NOTHING), child, file)
    if "filtered" in over.attrib:
        children = {child.tag: children[child.tag] for child in over if child.tag in children}
    return Template(text, file, {**under.attributes, **over.attrib}, children)


def number(text: str, file: str, path: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise MatchupsError(f"{file}: {path} is {text[:40]!r}, which is not a number. Write one, like 1.5.")
    return float(text)


def _worked_out(operation: str, old: str, given: str, file: str, tag: str) -> str:
    """Applies an `op` attribute to the parent's number, in the engine's fixed point."""
    first, second = (int(Fraction(str(number(text, file, tag))) * _FIXED_ONE) for text in (old, given))
    if operation not in ("add", "mul", "mul_round"):
        raise MatchupsError(f"{file}: {tag} has op={operation[:40]!r}. Write add, mul or mul_round.")
    fixed = first + second if operation == "add" else first * second // _FIXED_ONE
    if operation == "mul_round":
        return str((fixed + _FIXED_ONE // 2) // _FIXED_ONE)
    return _shortest_decimal(fixed)


def _shortest_decimal(fixed: int) -> str:
    """The shortest decimal that the engine would read back as this fixed-point number."""
    scales = (10**places for places in range(6))
    decimals = (Fraction(math.ceil(Fraction(abs(fixed) * scale, _FIXED_ONE)), scale) for scale in scales)
    shortest = next(decimal for decimal in decimals if int(decimal * _FIXED_ONE) == abs(fixed))
    return f"{math.copysign(shortest, fixed):.5f}"
