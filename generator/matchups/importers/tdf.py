"""The text format of .fbi, .tdf and .gui files: `[NAME] { key=value; [INNER] { … } }`."""

import re
from dataclasses import dataclass, field
from typing import Any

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
    """Names and keys are in lower case. Of two equal keys the last counts, and of two sections the first."""

    name: str
    values: dict[str, str] = field(default_factory=dict)
    sections: list["Section"] = field(default_factory=list)
    file: str = ""
    warnings: list[str] = field(default_factory=list)
    """Gains a sentence for each number that is read only in part."""

    def section(self, name: str) -> "Section":
        """An empty one if there is none."""
        return next((section for section in self.sections if section.name == name), Section(name))

    def as_dict(self) -> dict[str, Any]:
        """As the Spring engine reads it, where the last of two sections counts."""
        return self.values | {section.name: section.as_dict() for section in self.sections}

    def report_to(self, file: str, warnings: list[str]) -> None:
        self.file, self.warnings = file, warnings
        for section in self.sections:
            section.report_to(file, warnings)

    def text(self, key: str) -> str:
        return self.values.get(key, "")

    def integer(self, key: str, default: int = 0) -> int:
        """The longest leading number. A value with none is 0, and only an absent key is the default."""
        found = _INTEGER.match(self.values.get(key, str(default)))
        return int(self._as_read(key, int(found[0]) if found else 0))

    def decimal(self, key: str, default: float = 0) -> float:
        return self._as_read(key, leading_number(self.values.get(key, str(default))))

    def _as_read(self, key: str, number: float) -> float:
        text = self.values.get(key, "")
        if text and not (_DECIMAL.fullmatch(text) and float(text) == number):
            self.warnings.append(partly_read(self.file, key, text, number))
        return number

    def flag(self, key: str) -> bool:
        return bool(self.integer(key) & 1)


def leading_number(text: str) -> float:
    found = _DECIMAL.match(text)
    return float(found[0]) if found else 0


def partly_read(file: str, key: str, text: str, number: float) -> str:
    return f"{file}: {key}={text[:40]} is read as {number:g}, as in the game."


def parse(text: str) -> tuple[Section, list[int]]:
    """The file as a nameless section, and the lines on which a ';' seems to be missing. Raises TdfError."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), text)
    stack = [Section("")]
    unended = []
    line, counted = 1, 0
    at = _skip_space(text, 0)
    while at < len(text):
        line, counted = line + text.count("\n", counted, at), at
        if text[at] == "[":
            at = _open_section(text, at, line, stack)
        elif text[at] == "}":
            if len(stack) > 1:
                stack.pop()
            at += 1
        elif text[at] == ";":
            at += 1
        else:
            # As in the game, a value runs to the next ';' even if that swallows a line.
            equals = text.find("=", at)
            end = text.find(";", equals) if equals >= 0 else -1
            if end < 0:
                raise TdfError(line, "text with no '=' and ';' after it")
            key, value = text[at:equals].strip().lower(), text[equals + 1 : end].strip()
            if "\n" in key or ("\n" in value and "=" in value):
                unended.append(line)
            stack[-1].values[key] = value
            at = end + 1
        at = _skip_space(text, at)
    if len(stack) > 1:
        raise TdfError(line, f"section [{stack[-1].name[:40]}] has no closing '}}'")
    return stack[0], unended


def _open_section(text: str, at: int, line: int, stack: list[Section]) -> int:
    header = _HEADER.match(text, at)
    if not header:
        raise TdfError(line, "a section name with no ']' and '{' after it")
    if len(stack) > MOST_DEPTH:
        raise TdfError(line, f"sections nested more than {MOST_DEPTH} deep")
    section = Section(header[1].strip().lower())
    stack[-1].sections.append(section)
    stack.append(section)
    return header.end()


def _skip_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at
