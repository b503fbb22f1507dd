"""Parses the text format of .fbi, .tdf and .gui files: `[NAME] { key=value; [INNER] { … } }`."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from matchups.notation import StatPlace

MOST_DEPTH = 32

_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_SPACE = re.compile(r"[\s\x00\x1a]*")
_HEADER = re.compile(r"\[([^\]]*)\]\s*\{")
_INTEGER = re.compile(r"[+-]?[0-9]{1,30}")
_DECIMAL = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")


class TdfError(Exception):
    def __init__(self, line: int, fault: str) -> None:
        super().__init__(f"{line}: {fault}")


@dataclass
class Section:
    """A section of a file, with its name and its keys in lower case.

    Of two equal keys the last counts, and of two sections with one name the first.
    """

    name: str
    values: dict[str, str] = field(default_factory=dict)
    sections: list["Section"] = field(default_factory=list)
    file: str = ""
    warnings: list[str] = field(default_factory=list)
    """Gains a sentence for each number that is read only in part."""
    line: int = field(default=1, compare=False)
    lines: dict[str, int] = field(default_factory=dict, compare=False)
    """The line of each key."""
    made_from: list["Section"] = field(default_factory=list, compare=False)
    """If no file has this section as it is, the sections that gave it its values. The first one wins."""

    def place_of(self, key: str) -> StatPlace | None:
        if key in self.lines:
            return StatPlace(self.file, self.lines[key])
        places = (section.place_of(key) for section in self.made_from if key in self.values)
        return next(filter(None, places), None)

    def section(self, name: str) -> "Section":
        """The first inner section with this name, or an empty one if there is none."""
        return next((section for section in self.sections if section.name == name), Section(name))

    def as_dict(self) -> dict[str, Any]:
        """The section as the Spring engine reads it, where the last of two inner sections counts."""
        return self.values | {section.name: section.as_dict() for section in self.sections}

    def report_to(self, file: str, warnings: list[str]) -> None:
        """Tells this section and all inside it which file they are from, and where their warnings go."""
        self.file = file
        self.warnings = warnings
        for section in self.sections:
            section.report_to(file, warnings)

    def text(self, key: str) -> str:
        return self.values.get(key, "")

    def integer(self, key: str, default: int = 0) -> int:
        """The longest leading number. A value with none is 0, and only an absent key is the default."""
        digits = _INTEGER.match(self.values.get(key, str(default)))
        return int(self._as_read(key, int(digits[0]) if digits else 0))

    def decimal(self, key: str, default: float = 0) -> float:
        return self._as_read(key, leading_number(self.values.get(key, str(default))))

    def _as_read(self, key: str, number: float) -> float:
        """Returns the number, with a warning if the key's text holds more than was read."""
        text = self.values.get(key, "")
        if text and not (_DECIMAL.fullmatch(text) and float(text) == number):
            self.warnings.append(partly_read(self.file, key, text, number))
        return number

    def flag(self, key: str) -> bool:
        """As in the game, only the number's lowest bit counts, so 2 means off."""
        return bool(self.integer(key) & 1)


def leading_number(text: str) -> float:
    digits = _DECIMAL.match(text)
    return float(digits[0]) if digits else 0


def partly_read(file: str, key: str, text: str, number: float) -> str:
    return f"{file}: {key}={text[:40]} is read as {number:g}, as in the game."


def parse(text: str) -> tuple[Section, list[int]]:
    """The file as a nameless section, and the lines on which a ';' seems to be missing. Raises TdfError."""
    text = _without_comments(text)
    open_sections = [Section("")]
    unended_lines = []
    line = 1
    counted_to = 0
    position = _skip_space(text, 0)
    while position < len(text):
        line += text.count("\n", counted_to, position)
        counted_to = position
        if text[position] == "[":
            position = _open_section(text, position, line, open_sections)
        elif text[position] == "}":
            if len(open_sections) > 1:
                open_sections.pop()
            position += 1
        elif text[position] == ";":
            position += 1
        else:
            key, value, position = _assignment(text, position, line)
            if "\n" in key or ("\n" in value and "=" in value):
                unended_lines.append(line)
            open_sections[-1].values[key] = value
            open_sections[-1].lines[key] = line
        position = _skip_space(text, position)
    if len(open_sections) > 1:
        raise TdfError(line, f"section [{open_sections[-1].name[:40]}] has no closing '}}'")
    return open_sections[0], unended_lines


def _without_comments(text: str) -> str:
    """The text with plain line ends. Comments leave their line ends behind, so that line numbers hold."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), text)


class _Assignment(NamedTuple):
    key: str
    value: str
    end: int
    """The position after its ';'."""


def _assignment(text: str, start: int, line: int) -> _Assignment:
    """Reads `key=value;`. As in the game, the value runs to the next ';' even if that swallows a line."""
    equals = text.find("=", start)
    semicolon = text.find(";", equals) if equals >= 0 else -1
    if semicolon < 0:
        raise TdfError(line, "text with no '=' and ';' after it")
    key = text[start:equals].strip().lower()
    value = text[equals + 1 : semicolon].strip()
    return _Assignment(key, value, semicolon + 1)


def _open_section(text: str, position: int, line: int, stack: list[Section]) -> int:
    """Reads `[NAME] {`, puts the new section on the stack, and returns the position after the brace."""
    header = _HEADER.match(text, position)
    if not header:
        raise TdfError(line, "a section name with no ']' and '{' after it")
    if len(stack) > MOST_DEPTH:
        raise TdfError(line, f"sections nested more than {MOST_DEPTH} deep")
    section = Section(header[1].strip().lower(), line=line)
    stack[-1].sections.append(section)
    stack.append(section)
    return header.end()


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position
