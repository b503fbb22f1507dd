"""Reads .hpi, .ufo, .ccx and .gp3 archives. Every size, offset and depth is checked before it is used."""

import struct
import zlib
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
_ENTRY = _FILE = struct.Struct("<IIB")
_CHUNK_HEADER = struct.Struct("<4sxBBIII")
_VERSION = 0x00010000


class ArchiveError(MatchupsError):
    pass


class Entry(NamedTuple):
    offset: int
    size: int
    method: int


class Archive:
    """`entries` are by their path in the archive, in its own letter case."""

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
            if (key := key & 0xFF) not in (0, 255):
                self._pad = bytes(((key << 2 | key >> 6) ^ offset) & 0xFF for offset in range(256))
            self._list(self._bytes(file, 0, directory_end), root)
            # A cut-off download loses its last file, which may be one that an import never opens.
            if filled := [entry for entry in self.entries.values() if entry.size]:
                self._chunks(file, max(filled))

    def read(self, name: str) -> bytes:
        """The caller decides from the entry's size whether it wants that many bytes."""
        entry = self.entries[name]
        with self.path.open("rb") as file:
            pieces = [self._bytes(file, *span) for span in self._chunks(file, entry)]
        if not entry.method:
            return b"".join(pieces)
        try:
            return b"".join(
                _unpack(piece, min(CHUNK, entry.size - n * CHUNK)) for n, piece in enumerate(pieces)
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
        self._check_span(offset, length)
        file.seek(offset)
        data = file.read(length)
        if not self._pad:
            return data
        pad = (self._pad * (length // 256 + 2))[offset % 256 :][:length]
        return (int.from_bytes(data) ^ int.from_bytes(pad)).to_bytes(length)

    def _chunks(self, file: BinaryIO, entry: Entry) -> list[tuple[int, int]]:
        """Where the pieces of a file lie."""
        if entry.method not in (0, 1, 2):
            raise self._damaged("a file in it is packed in an unknown way")
        spans = [(entry.offset, entry.size)]
        if entry.method:
            count = -(-entry.size // CHUNK)
            spans, at = [], entry.offset + 4 * count
            for length in struct.unpack(f"<{count}I", self._bytes(file, entry.offset, 4 * count)):
                if length > 2 * CHUNK:
                    raise self._damaged("a chunk in it is too large")
                spans.append((at, length))
                at += length
        for span in spans:
            self._check_span(*span)
        return spans

    def _list(self, directory: bytes, root: int) -> None:
        waiting, visited, total = [("", root)], set(), 0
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
                children = {}
                for index in range(count):
                    name_at, record, flags = _ENTRY.unpack_from(directory, first + index * _ENTRY.size)
                    raw = directory[name_at : directory.index(0, name_at, name_at + MOST_NAME_BYTES)]
                    name = raw.decode("cp1252", errors="replace")
                    children[name.lower()] = name, record, flags
                for name, record, flags in children.values():
                    if flags & 1:
                        waiting.append((f"{folder}{name}/", record))
                    else:
                        entry = self.entries[folder + name] = Entry(*_FILE.unpack_from(directory, record))
                        self._check_span(entry.offset if entry.size else 0, 0)
        except (struct.error, ValueError):
            raise self._damaged("its directory points outside itself") from None


def _unpack(chunk: bytes, size: int) -> bytes:
    magic, method, scrambled, length, unpacked_length, checksum = _CHUNK_HEADER.unpack_from(chunk)
    payload = chunk[_CHUNK_HEADER.size :][:length]
    if (magic, len(payload), unpacked_length, checksum) != (b"SQSH", length, size, sum(payload) % 2**32):
        raise ValueError("bad chunk header")
    if scrambled:
        payload = bytes(((byte - i) ^ i) & 0xFF for i, byte in enumerate(payload))
    if method not in (1, 2):
        raise ValueError("unknown method")
    data = _lz77(payload, size) if method == 1 else zlib.decompressobj().decompress(payload, size + 1)
    if len(data) != size:
        raise ValueError("wrong length")
    return data


def _lz77(payload: bytes, size: int) -> bytes:
    # The ring is the last 4096 bytes of this buffer: one lap of zeros, then position 0, then the output.
    start = 4097
    out = bytearray(start)
    at = 0
    while len(out) - start <= size:
        flags = payload[at]
        at += 1
        for bit in range(8):
            if not flags >> bit & 1:
                out.append(payload[at])
                at += 1
                continue
            position, extra = divmod(payload[at] | payload[at + 1] << 8, 16)
            at += 2
            if position == 0:
                return bytes(out[start:])
            back = (len(out) - position - 1) % 4096 + 1
            for _ in range(extra + 2):
                out.append(out[-back])
    raise ValueError("no end marker")
