"""Reads one ES module: what it imports, what it exports, and its code without comments or indentation.

Each form of `import` and `export` keeps its meaning in the joined script, or stops the build with its line.
"""

from functools import lru_cache
from typing import NamedTuple, NoReturn

from matchups.game import TextFile
from matchups.site.script_tokens import Token, refuse, tokens_of

_REMEDIES = {
    "import": "At the top level, write 'import { name } from \"./file.js\"' or 'import * as name from …'.",
    "export": "At the top level, write 'export' before a function, a class or one 'const'.",
}
# No expression holds one of these outside brackets, so each shows that a declaration has ended.
_ENDS_OF_DECLARATION = frozenset({";", "", "const", "let", "var", "export"})


class ImportedName(NamedTuple):
    exported: str
    local: str
    start: int
    """Its index in the file's text."""


class Import(NamedTuple):
    address: str
    names: list[ImportedName]
    namespace: str
    """The name in `import * as name`. It is empty for the other forms."""
    start: int


class Module(NamedTuple):
    imports: list[Import]
    exports: list[str]
    code: str
    """All but the imports and the word `export`."""
    has_var: bool


@lru_cache(maxsize=512)
def read_module(source: TextFile) -> Module:
    """The result is kept, because every page shares modules, and the preview asks again after each save."""
    return _Reader(source).read()


class _Reader:
    def __init__(self, source: TextFile) -> None:
        self._source = source
        self._tokens = tokens_of(source)
        self._index = 0
        # The `import` or `export` that is being read, whose line an error names.
        self._keyword = self._tokens[0]

    def read(self) -> Module:
        imports = []
        exports = []
        code: list[str] = []
        while (token := self._take()).kind != "end":
            if token.kind != "word" or token.text not in _REMEDIES or not self._starts_declaration(token):
                code.append(token.gap + token.text)
            elif token.text == "import":
                imports.append(self._import())
                if code:
                    # The statement before it may have no semicolon of its own.
                    code.append(";")
            else:
                declaration = self._index
                exports += self._exported_names()
                self._index = declaration
                code.append("\n" + self._take().text)
        has_var = any(token.text == "var" for token in self._tokens)
        return Module(imports, exports, "".join(code).lstrip(), has_var)

    def _starts_declaration(self, keyword: Token) -> bool:
        """The words `import` and `export` may also name a key or a method, and `import(…)` is a call."""
        self._keyword = keyword
        following = self._peek()
        if following.text == "(":
            argument = self._tokens[self._index + 1]
            # A path would be taken from the joined script's folder, and not from this module's.
            if keyword.text == "import" and argument.text.startswith(('".', "'.", "`.")):
                self._refuse()
            return False
        if following.text in (":", "=", ";", "}") and keyword.depth:
            return False
        if keyword.depth:
            self._refuse()
        return True

    def _import(self) -> Import:
        names = []
        namespace = ""
        if self._skip("*"):
            self._expect("as")
            namespace = self._name()
            self._expect("from")
        elif self._skip("{"):
            names = self._imported_names()
            self._expect("from")
        address = self._take()
        if address.kind != "string" or self._peek().text == "with":
            self._refuse()
        self._skip(";")
        return Import(address.text[1:-1], names, namespace, self._keyword.start)

    def _imported_names(self) -> list[ImportedName]:
        names = []
        while not self._skip("}"):
            start = self._peek().start
            exported = self._name()
            local = self._name() if self._skip("as") else exported
            names.append(ImportedName(exported, local, start))
            self._skip(",")
        return names

    def _exported_names(self) -> list[str]:
        """An importer gets a copy of each value, so `export let`, whose value may change, is refused."""
        if self._skip("const"):
            names = self._constant_names()
            self._refuse_second_constant()
            return names
        if not self._skip("class"):
            self._skip("async")
            self._expect("function")
            self._skip("*")
        return [self._name()]

    def _constant_names(self) -> list[str]:
        """Reads one name, or plain names between brackets or braces."""
        if self._peek().kind == "word":
            return [self._name()]
        closing = "]" if self._take().text == "[" else "}"
        names = []
        while not self._skip(closing):
            names.append(self._name())
            self._skip(",")
        return names

    def _refuse_second_constant(self) -> None:
        while True:
            token = self._take()
            if token.depth or token.kind == "property":
                continue
            if token.text in _ENDS_OF_DECLARATION:
                return
            if token.text == ",":
                self._refuse()

    def _peek(self) -> Token:
        return self._tokens[self._index]

    def _take(self) -> Token:
        token = self._tokens[self._index]
        if token.kind != "end":
            self._index += 1
        return token

    def _skip(self, text: str) -> bool:
        """Takes the next token if it is `text`, and says whether it was."""
        is_next = self._peek().text == text
        if is_next:
            self._take()
        return is_next

    def _expect(self, text: str) -> None:
        if not self._skip(text):
            self._refuse()

    def _name(self) -> str:
        if self._peek().kind != "word":
            self._refuse()
        return self._take().text

    def _refuse(self) -> NoReturn:
        word = self._keyword.text
        fault = f"a site's scripts cannot use this form of {word}"
        refuse(self._source, self._keyword.start, fault, _REMEDIES[word])
