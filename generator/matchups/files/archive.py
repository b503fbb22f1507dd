"""Lists the files of a game that comes as a folder, a zip or 7-Zip archive, or an index into a pool."""

import gzip
import lzma
import os
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.files import MANIFEST, File, refuse_lfs_pointer

MOST_FILE_BYTES = 16 * 2**20
# Definition code has no use for the content of models, pictures and sounds.
TEXT = (".lua", ".tdf", ".fbi", ".txt", ".json", ".csv", ".h")
_POOL_RECORD = struct.Struct(">16sII")
"""What follows each name in a pool's index: the file's MD5 digest, its checksum and its size."""


class _Member(NamedTuple):
    """A file within an archive."""

    name: str
    size: int
    read: Callable[[], bytes]


def archive_files(archive: Path) -> Iterator[tuple[str, File]]:
    """Yields each file with its path in the archive. Raises MatchupsError if the archive is damaged."""
    with damage_named(archive):
        for member in _members_of(archive):
            shown = f"{archive}/{member.name}"
            yield member.name, File(shown, member.size, partial(_read, archive, member.read))


def _members_of(archive: Path) -> Iterator[_Member]:
    refuse_lfs_pointer(archive)
    if archive.is_dir():
        return _folder(archive)
    if archive.suffix.lower() == ".sd7":
        return _seven_zip(archive)
    if archive.suffix.lower() == ".sdp":
        return _pool(archive)
    return _zip(archive)


@contextmanager
def damage_named(archive: Path) -> Iterator[None]:
    """Turns whatever a library raises for a damaged archive into one message that names the archive."""
    try:
        yield
    except (
        OSError,
        EOFError,
        ValueError,
        RuntimeError,
        struct.error,
        zlib.error,
        lzma.LZMAError,
        zipfile.BadZipFile,
    ) as error:
        raise MatchupsError(f"{archive} is damaged or incomplete ({error}). Download it again.") from None


def _read(archive: Path, read: Callable[[], bytes]) -> bytes:
    with damage_named(archive):
        return read()


def _folder(folder: Path) -> Iterator[_Member]:
    """Passes over hidden files, and over any site that was built inside the folder."""
    top = folder.resolve()
    for parent, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        if MANIFEST in names:
            subfolders.clear()
            continue
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            # A link could lead the game's code to a file that is none of its business.
            if path.is_file() and (not path.is_symlink() or path.resolve().is_relative_to(top)):
                yield _Member(path.relative_to(top).as_posix(), path.stat().st_size, path.read_bytes)


def _zip(path: Path) -> Iterator[_Member]:
    archive = zipfile.ZipFile(path)
    for entry in archive.infolist():
        if not entry.is_dir():
            yield _Member(entry.filename, entry.file_size, partial(archive.read, entry))


def _seven_zip(path: Path) -> Iterator[_Member]:
    import py7zr
    from py7zr.io import BytesIOFactory

    @contextmanager
    def opened() -> Iterator[py7zr.SevenZipFile]:
        try:
            with path.open("rb") as file, py7zr.SevenZipFile(file) as archive:
                yield archive
        except Exception as error:
            # For a damaged header py7zr raises whatever its parser runs into.
            raise ValueError(error) from None

    with opened() as archive:
        sizes = {entry.filename: entry.uncompressed for entry in archive.list() if not entry.is_directory}

    @cache
    def unpacked(is_text: bool) -> dict[str, bytes]:
        """All text files or all unit pictures at once, as reaching a file unpacks those before it."""
        wanted = [
            name
            for name, size in sizes.items()
            if (name.lower().endswith(TEXT) if is_text else name.lower().startswith("unitpics/"))
            and size <= MOST_FILE_BYTES
        ]
        factory = BytesIOFactory(MOST_FILE_BYTES)
        with opened() as archive:
            archive.extract(targets=wanted, factory=factory)
        for product in factory.products.values():
            product.seek(0)
        return {name: product.read() for name, product in factory.products.items()}

    def read(name: str) -> bytes:
        return unpacked(name.lower().endswith(TEXT)).get(name, b"")

    for name, size in sizes.items():
        yield _Member(name, size, partial(read, name))


def _pool(path: Path) -> Iterator[_Member]:
    """Spring's downloader keeps each file gzipped in a shared pool, under its digest. An .sdp lists them."""
    pool = path.resolve().parent.parent / "pool"
    with gzip.open(path) as index:
        while length := index.read(1):
            name = index.read(length[0]).decode(errors="replace")
            digest, _, size = _POOL_RECORD.unpack(index.read(_POOL_RECORD.size))
            stored = f"{pool}/{digest.hex()[:2]}/{digest.hex()[2:]}.gz"
            yield _Member(name, size, partial(_unzipped, stored, size))


def _unzipped(path: str, size: int) -> bytes:
    with gzip.open(path) as file:
        content = file.read(size + 1)
    if len(content) != size:
        raise ValueError(f"{path} is not of its listed size")
    return content
