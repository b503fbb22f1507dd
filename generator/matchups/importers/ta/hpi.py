"""Reads .hpi, .ufo, .ccx and .gp3 archives. Every size, offset and depth is checked before it is used."""

import struct
import zlib
from math import ceil
from pathlib import Path
from typing import BinaryIO, NamedTuple

from matchups.errors import MatchupsError
from matchups.files import refuse_lfs_pointer

MOST_DIRECTORY_BYTES = 32 * 2**20
MOST_ENTRIES = 200_000
MOST_DEPTH = 16
MOST_NAME_BYTES = 260
CHUNK = 65_536

_HEADER = struct.Struct("<4sIIII")
_DIRECTORY = struct.Struct("<II")
_ENTRY = struct.Struct("<IIB")
_FILE = struct.Struct("<IIB")
_CHUNK_HEADER = struct.Struct("<4sxBBIII")
_VERSION = 0x00010000
# The ways in which a file or a chunk may be packed.
_STORED = 0
_LZ77 = 1
_ZLIB = 2
# LZ77 copies from the last this many bytes of its output.
_WINDOW = 4096


class ArchiveError(MatchupsError):
    pass


class Entry(NamedTuple):
    offset: int
    size: int
    method: int


class _Span(NamedTuple):
    offset: int
    length: int


class _Child(NamedTuple):
    """A file or a folder, as its folder lists it."""

    name: str
    record_offset: int
    is_folder: bool


class Archive:
    """One archive. Its `entries` are by their path, in the archive's own letter case."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: dict[str, Entry] = {}
        self._size = path.stat().st_size
        self._pad = b""
        refuse_lfs_pointer(path)
        with path.open("rb") as file:
            magic, version, directory_end, key, root = _HEADER.unpack(self._bytes(file, 0, _HEADER.size))
            if magic != b"HAPI":
                raise self._damaged("it does not start as an archive does")
            if version != _VERSION:
                raise ArchiveError(
                    f"{path} is a saved game or belongs to another game. Move it out of the game folder."
                )
            if directory_end > MOST_DIRECTORY_BYTES:
                raise self._damaged("its directory is too large")
            self._pad = _cipher_pad(key)
            self._list(self._bytes(file, 0, directory_end), root)
            # A cut-off download loses its last file, which may be one that an import never opens.
            if filled := [entry for entry in self.entries.values() if entry.size]:
                self._chunks(file, max(filled))

    def read(self, name: str) -> bytes:
        """Unpacks a whole file. The caller should first check that the entry's size is acceptable."""
        entry = self.entries[name]
        with self.path.open("rb") as file:
            pieces = [self._bytes(file, *span) for span in self._chunks(file, entry)]
        if entry.method == _STORED:
            return b"".join(pieces)
        try:
            return b"".join(
                _unpack(piece, min(CHUNK, entry.size - index * CHUNK)) for index, piece in enumerate(pieces)
            )
        except (ValueError, IndexError, struct.error, zlib.error):
            raise self._damaged(f"{name!r} in it does not unpack") from None

    def _damaged(self, fault: str) -> ArchiveError:
        return ArchiveError(
            f"{self.path} is damaged: {fault}. Replace it, or move it out of the game folder."
        )

    def _check_span(self, offset: int, length: int) -> None:
        if offset + length > self._size:
            raise self._damaged("it ends too soon")

    def _bytes(self, file: BinaryIO, offset: int, length: int) -> bytes:
        """Reads and deciphers a stretch of the archive."""
        self._check_span(offset, length)
        file.seek(offset)
        data = file.read(length)
        if not self._pad:
            return data
        pad = (self._pad * (length // 256 + 2))[offset % 256 :][:length]
        return (int.from_bytes(data) ^ int.from_bytes(pad)).to_bytes(length)

    def _chunks(self, file: BinaryIO, entry: Entry) -> list[_Span]:
        """Where the pieces of a file lie in the archive."""
        if entry.method == _STORED:
            self._check_span(entry.offset, entry.size)
            return [_Span(entry.offset, entry.size)]
        if entry.method not in (_LZ77, _ZLIB):
            raise self._damaged("a file in it is packed in an unknown way")
        # A packed file starts with a table of its chunks' lengths, and the chunks follow in order.
        count = ceil(entry.size / CHUNK)
        table = self._bytes(file, entry.offset, 4 * count)
        offset = entry.offset + len(table)
        spans = []
        for length in struct.unpack(f"<{count}I", table):
            if length > 2 * CHUNK:
                raise self._damaged("a chunk in it is too large")
            spans.append(_Span(offset, length))
            offset += length
        for span in spans:
            self._check_span(span.offset, span.length)
        return spans

    def _list(self, directory: bytes, root: int) -> None:
        """Walks the directory's folders, and fills `entries`."""
        waiting = [("", root)]
        visited = set()
        total = 0
        try:
            while waiting:
                folder, offset = waiting.pop()
                count, first = _DIRECTORY.unpack_from(directory, offset)
                total += count
                if (count and offset in visited) or folder.count("/") > MOST_DEPTH:
                    raise self._damaged("its folders contain themselves or nest too deeply")
                if total > MOST_ENTRIES:
                    raise self._damaged(f"it lists over {MOST_ENTRIES:,} files")
                visited.add(offset)
                for child in _children(directory, first, count):
                    if child.is_folder:
                        waiting.append((f"{folder}{child.name}/", child.record_offset))
                    else:
                        entry = Entry(*_FILE.unpack_from(directory, child.record_offset))
                        self._check_span(entry.offset if entry.size else 0, 0)
                        self.entries[folder + child.name] = entry
        except (struct.error, ValueError):
            raise self._damaged("its directory points outside itself") from None


def _cipher_pad(key: int) -> bytes:
    """The 256 bytes that the archive is XORed with, over and over. Empty if it is not enciphered."""
    key &= 0xFF
    if key in (0, 255):
        return b""
    return bytes(((key << 2 | key >> 6) ^ offset) & 0xFF for offset in range(256))


def _children(directory: bytes, first: int, count: int) -> list[_Child]:
    """What one folder lists. Of two names that differ only in letter case, the last counts."""
    children = {}
    for index in range(count):
        name_start, record_offset, flags = _ENTRY.unpack_from(directory, first + index * _ENTRY.size)
        name_end = directory.index(0, name_start, name_start + MOST_NAME_BYTES)
        name = directory[name_start:name_end].decode("cp1252", errors="replace")
        children[name.lower()] = _Child(name, record_offset, is_folder=bool(flags & 1))
    return list(children.values())


def _unpack(chunk: bytes, size: int) -> bytes:
    """Unpacks one chunk, which must come to `size` bytes."""
    magic, method, scrambled, length, unpacked_length, checksum = _CHUNK_HEADER.unpack_from(chunk)
    payload = chunk[_CHUNK_HEADER.size :][:length]
    if (magic, len(payload), unpacked_length, checksum) != (b"SQSH", length, size, sum(payload) % 2**32):
        raise ValueError("bad chunk header")
    if scrambled:
        payload = bytes(((byte - i) ^ i) & 0xFF for i, byte in enumerate(payload))
    if method not in (_LZ77, _ZLIB):
        raise ValueError("unknown method")
    data = _lz77(payload, size) if method == _LZ77 else zlib.decompressobj().decompress(payload, size + 1)
    if len(data) != size:
        raise ValueError("wrong length")
    return data


def _lz77(payload: bytes, size: int) -> bytes:
    """Each flag byte covers eight items. An item is a plain byte, or a position and a length to copy from."""
    # The window is the end of this buffer, which holds one lap of zeros, then position 0, then the output.
    start = _WINDOW + 1
    out = bytearray(start)
    cursor = 0
    while len(out) - start <= size:
        flags = payload[cursor]
        cursor += 1
        for bit in range(8):
            if not flags >> bit & 1:
                out.append(payload[cursor])
                cursor += 1
                continue
            position, extra = divmod(payload[cursor] | payload[cursor + 1] << 8, 16)
            cursor += 2
            if position == 0:
                return bytes(out[start:])
            back = (len(out) - position - 1) % _WINDOW + 1
            for _ in range(extra + 2):
                out.append(out[-back])
    raise ValueError("no end marker")
