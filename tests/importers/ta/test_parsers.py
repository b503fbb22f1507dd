"""The game's text format and its archives."""

import random
import struct

import pytest

from matchups.decoding import decode
from matchups.importers import tdf
from matchups.importers.ta.hpi import Archive, ArchiveError
from packing import FOOTER, LZ77, STORED, ZLIB, archive, mutated

VECTOR = (
    bytes.fromhex(
        "4841504900000100470000007d00000014000000e0e0e3e2f1ecefeecce8ebeaf2d4d7d6d0a5d3d3"
        "dddcdff1d9d8dbe2c5c4c7f8c1c0c3c2ace2bbaaafc88ccab5b4a6b6b1b0b290bdbcbfede8ebf3b8"
        "a4a5a8a6a1a0b2a2adacacaaa9a8abf1d0f51414d0ada887fb8ae28485"
    )
    + FOOTER
)
TEXT = """//***** a line comment /* that opens nothing
[One] { A=1; a = 2 /* two */; empty=; runs=on
  lost=1; [DAMAGE] { default=40.28; } [damage] { default=9; } flag=2; odd=3x; }
"""


def unpack(tmp_path, data):
    (tmp_path / "a.hpi").write_bytes(data)
    opened = Archive(tmp_path / "a.hpi")
    return {name: opened.read(name) for name in opened.entries}


def test_the_text_format():
    root, unended = tdf.parse(TEXT)
    one = root.section("one")
    assert [one.integer("a"), one.integer("empty", 7), one.integer("absent", 7), one.integer("odd")] == [
        2,
        0,
        7,
        3,
    ]
    assert (one.section("damage").integer("default"), one.flag("flag"), one.flag("odd")) == (40, False, True)
    assert ("lost" in one.values, unended) == (False, [2])


@pytest.mark.parametrize(
    ("text", "message"),
    [("[a]{\nx=1;", "2: section .a. has no closing"), ("[a]{}\nstray", "2: text"), ("[a]{" * 99, "nested")],
)
def test_text_that_stops_the_game(text, message):
    with pytest.raises(tdf.TdfError, match=message):
        tdf.parse(text)


def test_mutated_text_is_read_or_refused():
    chance = random.Random(1)
    outcomes = set()
    for _ in range(2000):
        try:
            one = tdf.parse(decode(mutated(TEXT.encode(), chance)).text)[0].section("one")
            outcomes.add(type(one.integer("a") + one.decimal("odd")))
        except tdf.TdfError as error:
            outcomes.add(type(error))
    assert {float, tdf.TdfError} <= outcomes


def test_the_published_vector(tmp_path):
    assert unpack(tmp_path, VECTOR) == {"u/a.tdf": b"[A]{x=1;x=1;x=1;}"}


@pytest.mark.parametrize("key", [0, 0xBF])
@pytest.mark.parametrize("method", [STORED, LZ77, ZLIB])
def test_every_way_of_packing(tmp_path, method, key):
    chance = random.Random(3)
    files = {
        "a/long": b"".join(chance.choices([b"reload=1;", b"aaaaaaaa", b"range="], k=10_000)),
        "a/b/empty": b"",
        "c": b"x",
    }
    assert unpack(tmp_path, archive(files, method, key)) == files


@pytest.mark.parametrize("method", [STORED, LZ77, ZLIB])
def test_a_truncated_archive_is_named(tmp_path, method):
    whole = archive({"u/a.tdf": TEXT}, method, 0x7D)
    for length in range(len(whole) - len(FOOTER)):
        with pytest.raises(ArchiveError, match=r"a\.hpi is damaged"):
            unpack(tmp_path, whole[:length])


@pytest.mark.parametrize("method", [LZ77, ZLIB])
def test_a_mutated_archive_is_read_or_refused(tmp_path, method):
    chance = random.Random(method)
    refused = 0
    whole = archive({"u/a.tdf": TEXT, "u/v/b.tdf": "b" * 99}, method)
    for _ in range(800):
        try:
            assert sum(map(len, unpack(tmp_path, mutated(whole, chance)).values())) < 1000
        except ArchiveError:
            refused += 1
    assert 400 < refused < 800


def test_a_folder_that_contains_itself(tmp_path):
    data = bytearray(archive({"u/a": "x"}))
    struct.pack_into("<I", data, 32, 20)
    with pytest.raises(ArchiveError, match="contain themselves"):
        unpack(tmp_path, data)


def test_real_archives(shared_games):
    for name, count in (("TA_Ais_2013.ccx", 204), ("ta3d.hpi", 6)):
        opened = Archive(shared_games / "archives" / name)
        assert [len(opened.read(path)) for path in opened.entries] == [
            e.size for e in opened.entries.values()
        ]
        assert len(opened.entries) == count
