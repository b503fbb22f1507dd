"""Splits JavaScript into tokens, so that the joiner never takes a string or a comment for code."""

import re
from typing import NamedTuple, NoReturn

from matchups.errors import DataError, Place, Problem
from matchups.game import TextFile

_TOKEN = re.compile(
    r"""(?P<gap>(?:[\s\ufeff]+|//[^\r\n\u2028\u2029]*|/\*.*?\*/|\A\#![^\n]*)*+)
    (?:(?P<word>[\w$\#]+)
      |(?P<string>"(?:[^"\\\n]|\\\r?.)*+"|'(?:[^'\\\n]|\\\r?.)*+')
      |(?P<unclosed>["']|/\*)
      |(?P<sign>\+\+|--|\.\.\.|.)
      |(?P<end>\Z))""",
    re.VERBOSE | re.DOTALL,
)
# A template literal is read in pieces. Each runs to the closing backtick, or to the next "${".
_TEMPLATE_PIECE = re.compile(r"[`}](?:[^`\\$]|\\.|\$(?!\{))*+(?:`|\$\{)", re.DOTALL)
_REGULAR_EXPRESSION = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*+\])++/\w*")
_LINE_BREAK = re.compile(r"[\r\n\u2028\u2029]")
_OPENING_OF = {")": "(", "]": "[", "}": "{"}
_BEFORE_A_VALUE = frozenset(
    {"await", "case", "delete", "do", "else", "in", "instanceof", "new", "of", "return", "throw", "typeof"}
    | {"void", "yield"}
)
_BEFORE_A_CONDITION = frozenset({"if", "while", "for"})


class Token(NamedTuple):
    kind: str
    """One of word, property (a word after a dot), string, sign, template, regex and end."""
    text: str
    gap: str
    """What stands for the spaces and comments before it: a line break, one space or nothing."""
    start: int
    """Its index in the file's text."""
    depth: int
    """How many brackets are open around it. A bracket is outside its own pair."""


class _Bracket(NamedTuple):
    text: str
    start: int
    holds_condition: bool = False
    """Whether it is that of an `if` or a loop, after which a statement begins."""


def refuse(source: TextFile, start: int, fault: str, remedy: str) -> NoReturn:
    """Stops the build, and names the line that holds the character at `start`."""
    line = source.text.count("\n", 0, start) + 1
    raise DataError([Problem(Place(source.path, line), fault, remedy)])


def tokens_of(source: TextFile) -> list[Token]:
    """The last token is always of the kind "end". Raises DataError if a quote or bracket has no partner."""
    return _Scanner(source).scan()


class _Scanner:
    def __init__(self, source: TextFile) -> None:
        self._source = source
        self._open: list[_Bracket] = []
        self._previous = Token("sign", ";", "", 0, 0)
        # A slash divides after a value. Anywhere else it starts a regular expression.
        self._is_after_value = False

    def scan(self) -> list[Token]:
        tokens = []
        position = 0
        while self._previous.kind != "end":
            token = self._read(position)
            tokens.append(token)
            position = token.start + len(token.text)
            self._previous = token
        if self._open:
            self._refuse_unclosed(self._open[-1].text, self._open[-1].start)
        return tokens

    def _read(self, position: int) -> Token:
        match = _TOKEN.match(self._source.text, position)
        assert match, "The pattern takes any character, and the end."
        kind = str(match.lastgroup)
        text = match[kind]
        start = match.start(kind)
        gap = _shortest_gap(match["gap"])
        if kind == "sign":
            return self._sign(text, gap, start)
        if kind == "unclosed":
            self._refuse_unclosed(text, start)
        if kind == "word" and self._previous.text == ".":
            kind = "property"
        self._is_after_value = kind != "word" or text not in _BEFORE_A_VALUE
        return Token(kind, text, gap, start, len(self._open))

    def _sign(self, sign: str, gap: str, start: int) -> Token:
        """Reads a sign, or the template literal or regular expression that it starts."""
        depth = len(self._open)
        if sign == "`":
            return self._template_piece(gap, start)
        if sign == "}" and self._open and self._open[-1].text == "${":
            self._open.pop()
            return self._template_piece(gap, start)
        if sign == "/" and not self._is_after_value:
            self._is_after_value = True
            return Token("regex", self._literal(_REGULAR_EXPRESSION, start), gap, start, depth)
        if sign in _OPENING_OF:
            self._close(sign, start)
            return Token("sign", sign, gap, start, depth - 1)
        if sign in ("(", "[", "{"):
            holds_condition = self._previous.kind == "word" and self._previous.text in _BEFORE_A_CONDITION
            self._open.append(_Bracket(sign, start, holds_condition))
        self._is_after_value = sign in ("++", "--")
        return Token("sign", sign, gap, start, depth)

    def _close(self, sign: str, start: int) -> None:
        if not self._open or self._open[-1].text != _OPENING_OF[sign]:
            refuse(self._source, start, f"this {sign} has no partner", "Check the brackets before it.")
        bracket = self._open.pop()
        # Nobody divides an object or a function, so a slash after a brace starts a statement.
        self._is_after_value = sign != "}" and not bracket.holds_condition

    def _template_piece(self, gap: str, start: int) -> Token:
        piece = Token("template", self._literal(_TEMPLATE_PIECE, start), gap, start, len(self._open))
        self._is_after_value = piece.text.endswith("`")
        if not self._is_after_value:
            self._open.append(_Bracket("${", start))
        return piece

    def _literal(self, pattern: re.Pattern[str], start: int) -> str:
        match = pattern.match(self._source.text, start)
        if not match:
            self._refuse_unclosed("`" if pattern is _TEMPLATE_PIECE else "/", start)
        return match[0]

    def _refuse_unclosed(self, opening: str, start: int) -> NoReturn:
        refuse(self._source, start, f"this {opening} is never closed", "Close it, or delete it.")


def _shortest_gap(gap: str) -> str:
    """A line break must stay, even one inside a comment, because it may end a statement."""
    if gap in ("", " "):
        return gap
    return "\n" if _LINE_BREAK.search(gap) else " "
