"""Runs a game's Lua, which is a stranger's program: it sees the game's files alone, within limits."""

import base64
import math
import threading
import zlib
from bisect import bisect_left
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from hashlib import md5, sha512
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Any

from lupa import lua51

from matchups.decoding import decode
from matchups.errors import MatchupsError
from matchups.files import File, Files
from matchups.files.archive import MOST_FILE_BYTES, TEXT
from matchups.importers import tdf
from matchups.importers.isolation import now_reading
from matchups.importers.report import Report

MOST_SECONDS = 10
MOST_MEMORY = 256 * 2**20
MOST_VALUES = 3_000_000
_MOST_MESSAGES = 1_000
_MODELS = ".s3o", ".3do", ".dae", ".obj", ".fbx", ".gltf", ".glb"
_HERE = Path(__file__).parent
_BASE = {
    f"gamedata/{path.name}": File(f"(built in) {path.name}", 0, path.read_bytes)
    for path in (_HERE / "base").glob("*.lua")
}


class Sandbox:
    def __init__(self, files: Files, options: Mapping[str, str], report: Report) -> None:
        self._report = report
        self.messages: list[str] = []
        """The errors that the game's code logged and carried on from."""
        self._files = _BASE | dict(files)
        self._paths = sorted(self._files)
        self._has_models = any(path.startswith("objects3d/") and path.endswith(_MODELS) for path in files)
        self._place = ""
        self._fatal: str | None = None
        # Latin-1 carries any byte to Lua and back unchanged.
        self._lua = lua51.LuaRuntime(
            encoding="latin-1",
            register_eval=False,
            register_builtins=False,
            unpack_returned_tuples=True,
            attribute_filter=_refuse_attribute,
            max_memory=MOST_MEMORY,
        )
        host: dict[str, Callable[..., Any]] = {
            "read": self._read,
            "exists": self._exists,
            "list": self._list,
            "parse_tdf": self._parse_tdf,
            "decode_base64": lambda text: base64.urlsafe_b64decode(text + "==").decode("latin-1"),
            "encode_base64": lambda text: base64.urlsafe_b64encode(text.encode("latin-1")).decode(),
            "hash": lambda text, is_long: (sha512 if is_long else md5)(text.encode("latin-1")).hexdigest(),
            "inflate": lambda text: (
                zlib.decompressobj().decompress(text.encode("latin-1"), MOST_FILE_BYTES).decode("latin-1")
            ),
            "deflate": lambda text: zlib.compress(text.encode("latin-1")).decode("latin-1"),
            "erf": math.erf,
            "log": self._log,
            "failed": self._failed,
            "is_stopped": self._is_stopped,
        }
        self._run = self._lua.execute(
            (_HERE / "engine.lua").read_text(encoding="utf-8"),
            self._lua.table_from({name: self._guarded(function) for name, function in host.items()}),
            self._lua.table_from({key: value.encode().decode("latin-1") for key, value in options.items()}),
        )

    def run(self, path: str) -> dict[Any, Any]:
        """The table that the file returns, with keys in lower case. Empty if there is no such file."""
        if path not in self._files:
            return {}
        outcome: list[Any] = []
        self._place = self._files[path].shown

        def work() -> None:
            try:
                outcome.extend(self._run(path, MOST_VALUES))
            except (lua51.LuaError, MemoryError) as error:
                outcome.extend((False, str(error) or "not enough memory"))

        # A thread can be left behind, as it must be when Lua is stuck where no hook reaches, such as in a
        # pattern.
        thread = threading.Thread(target=work, daemon=True)
        thread.start()
        thread.join(MOST_SECONDS)
        if thread.is_alive():
            self._stop(
                f"{self._place}: the game's code runs for over {MOST_SECONDS} s. Look for an endless loop."
            )
            raise MatchupsError(self._fatal)
        succeeded, returned = outcome
        if not succeeded:
            self._failed(path, returned)
            self._stop(
                f"{self._shown(returned)}. The game's own code failed: fix it, or use another version."
            )
        if self._fatal:
            raise MatchupsError(self._fatal)
        table = _to_python(returned, self._decoded)
        return table if isinstance(table, dict) else {}

    def _decoded(self, from_lua: str) -> str:
        """Decodes a text that is not ASCII. Its file is unknown by now, so a warning quotes the text."""
        return self._report.text(from_lua.encode("latin-1"), f"The text {_text(from_lua)[:40]!r}")

    def _stop(self, message: str) -> None:
        self._fatal = self._fatal or message

    def _shown(self, message: str) -> str:
        """A Lua message, with the path at its start written as the user knows it."""
        path, colon, rest = _text(message).partition(":")
        file = self._files.get(_normal(path))
        return f"{file.shown}{colon}{rest}" if file else f"{self._place}: {_text(message)}"

    def _guarded(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Wraps a function for Lua to call. No exception may leave it, as Lua would get a Python object."""

        def call(*arguments: Any) -> Any:
            try:
                return function(*arguments)
            except MatchupsError as error:
                self._stop(str(error))
            except (MemoryError, lua51.LuaError):
                self._failed("", "not enough memory")
            except (ValueError, TypeError, zlib.error):
                pass
            return None

        return call

    def _read(self, path: str) -> str | None:
        file = self._files.get(_normal(path))
        if not file or not path.lower().endswith(TEXT):
            return None
        if file.size > MOST_FILE_BYTES:
            raise MatchupsError(
                f"{file.shown} is over {MOST_FILE_BYTES // 2**20} MB. Remove it, or split it."
            )
        self._place = file.shown
        now_reading(file.shown)
        return file.read().removeprefix(b"\xef\xbb\xbf").decode("latin-1")

    def _exists(self, path: str) -> bool:
        """Whether the game has the file. A copy with no models at all is taken to have every one."""
        path = _normal(path)
        return path in self._files or (path.startswith("objects3d/") and not self._has_models)

    def _list(self, folder: str, pattern: str, is_deep: bool, wants_folders: bool) -> Any:
        """Serves VFS.DirList and VFS.SubDirs: the paths in a folder whose last part fits the pattern."""
        prefix = f"{_normal(folder).rstrip('/')}/".lstrip("/")
        below = takewhile(
            lambda path: path.startswith(prefix), self._paths[bisect_left(self._paths, prefix) :]
        )
        paths = {
            prefix + entry
            for path in below
            for entry in _entries(path.removeprefix(prefix), is_deep=is_deep, wants_folders=wants_folders)
            if fnmatchcase(entry.removesuffix("/").rpartition("/")[2], pattern.lower())
        }
        ordered = sorted(paths, key=_folder_and_name)
        return self._lua.table_from([path.encode().decode("latin-1") for path in ordered])

    def _parse_tdf(self, text: str) -> tuple[Any, str | None]:
        try:
            return self._lua.table_from(tdf.parse(text)[0].as_dict(), recursive=True), None
        except tdf.TdfError as error:
            return None, str(error)

    def _log(self, message: str) -> None:
        if len(self.messages) < _MOST_MESSAGES:
            self.messages.append(
                self._shown(message) if _normal(message.partition(":")[0]) in self._files else _text(message)
            )

    def _failed(self, path: str, message: str) -> None:
        """Stops the import if this Lua error means that a limit was passed, even if the game catches it."""
        if message == "too many values":
            self._stop(
                f"The game's definitions hold over {MOST_VALUES:,} values. Look for a huge table in them."
            )
        if message.endswith("not enough memory"):
            shown = self._files[_normal(path)].shown if _normal(path) in self._files else self._place
            self._stop(
                f"{shown}: the game's code needs over {MOST_MEMORY // 2**20} MB. Look for a table "
                f"that grows for ever."
            )

    def _is_stopped(self, path: str, line: int) -> bool:
        """Notes where Lua is, for the message about an endless loop, and tells it whether to stop."""
        if file := self._files.get(_normal(path)):
            self._place = f"{file.shown}:{line}"
        return self._fatal is not None


def _entries(path: str, *, is_deep: bool, wants_folders: bool) -> list[str]:
    """What one file adds to a folder's listing: itself, or the subfolders on the way to it."""
    folders = path.split("/")[:-1]
    if not wants_folders:
        return [path] if is_deep or not folders else []
    subfolders = list(accumulate(f"{folder}/" for folder in folders))
    return subfolders if is_deep else subfolders[:1]


def _folder_and_name(path: str) -> tuple[str, str]:
    folder, _, name = path.rpartition("/")
    return folder, name


def _refuse_attribute(*_: Any) -> str:
    raise AttributeError("not allowed")


def _text(from_lua: str) -> str:
    return decode(from_lua.encode("latin-1")).text


def _normal(path: str) -> str:
    return (
        (path if path.isascii() else _text(path))
        .replace("\\", "/")
        .replace("//", "/")
        .removeprefix("./")
        .lower()
    )


def _to_python(value: Any, text: Callable[[str], str]) -> Any:
    """Copies a Lua value, with keys in lower case. Of two keys that then clash, the lower-case one wins."""
    if isinstance(value, str):
        return value if value.isascii() else text(value)
    if lua51.lua_type(value) != "table":
        return value
    table: dict[Any, Any] = {}
    for key, item in value.items():
        lower = key.lower() if isinstance(key, str) else key
        if lower == key or lower not in table:
            table[_to_python(lower, text)] = _to_python(item, text)
    return table
