"""The forms that a game comes in, sound and unsound."""

import gzip
import struct
import zipfile
from hashlib import md5

import py7zr
import pytest

from support import write_files


def pack(folder, form, files, name="toy"):
    """As the game would lie in a player's install folder."""
    path = folder / ("packages" if form == "sdp" else "games") / f"{name}.{form}"
    path.parent.mkdir(parents=True, exist_ok=True)
    if form == "sdd":
        write_files(path, files)
    elif form == "sdp":
        index = b""
        for file, text in files.items():
            digest = md5(content := text.encode())
            write_files(
                folder, {f"pool/{digest.hexdigest()[:2]}/{digest.hexdigest()[2:]}.gz": gzip.compress(content)}
            )
            index += (
                bytes([len(file)]) + file.encode() + digest.digest() + struct.pack(">II", 0, len(content))
            )
        path.write_bytes(gzip.compress(index))
    elif form == "sdz":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for file, text in files.items():
                archive.writestr(file, text)
    else:
        with py7zr.SevenZipFile(path, "w") as archive:
            for file, text in files.items():
                archive.writestr(text, file)
    return path


@pytest.mark.parametrize("form", ["sdz", "sd7", "sdp"])
def test_every_form_gives_the_same_game(tmp_path, toy, files, imported, refused, form):
    path = pack(tmp_path / "install", form, files)
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    assert f"toy.{form} is damaged" in refused(path)
    path.write_bytes(whole)
    assert imported(path).roster == imported(toy).roster == imported(tmp_path / "install").roster


def test_a_rapid_tag_is_looked_up_and_no_other_version_is_read(tmp_path, files, imported):
    pack(tmp_path, "sdp", files, "abc1")
    index = gzip.compress(b"toy:old,abc0,,Toy Wars 1.9\ntoy:stable,abc1,,Toy Wars 1.10\n")
    write_files(tmp_path, {"rapid/host/toy/versions.gz": index, "packages/abc0.sdp": "damaged"})
    patch = {"modinfo.lua": 'return { name = "Tough", depend = { "rapid://toy:stable" } }'}
    assert imported(pack(tmp_path, "sdz", patch, "tough")).roster.units["redlab"].hit_points == 100
    assert imported(tmp_path, "--set", "toy:stable").version == "1.10"


def test_dependencies_and_several_games(tmp_path, files, imported, refused):
    patch = {
        "modinfo.lua": 'return { name = "Tough", version = "2", depend = { "Toy Wars 1.10" } }',
        "gamedata/unitdefs_post.lua": "UnitDefs.redlab.maxdamage = 77",
    }
    path = pack(tmp_path, "sdz", patch, "tough")
    assert "depends on 'Toy Wars 1.10', which is not beside it" in refused(path)
    pack(tmp_path, "sdp", files)
    pack(tmp_path, "sdd", {"modinfo.lua": 'return { name = "Menu", modtype = 5 }'}, "menu")
    assert refused(tmp_path).endswith('  --set "Tough 2"  (tough.sdz)\n  --set "Toy Wars 1.10"  (toy.sdp)\n')
    assert imported(path).roster.units["redlab"].hit_points == 77
    assert imported(tmp_path, "--set", "toy wars").roster.units["redlab"].hit_points == 100


@pytest.mark.parametrize("name", ["../evil.lua", "units/../../evil.lua", "/evil.lua", "C:\\evil.lua"])
def test_a_path_may_not_climb_out(tmp_path, files, refused, name):
    assert "toy.sdz holds a path that leads out of it" in refused(pack(tmp_path, "sdz", files | {name: ""}))


def test_oversized_archives(tmp_path, files, refused, monkeypatch, in_this_process):
    path = pack(tmp_path, "sdz", files | {"units/huge.lua": " " * (17 << 20)})
    assert "units/huge.lua is over 16 MB" in refused(path)
    monkeypatch.setattr("matchups.importers.spring.install.MOST_ENTRIES", 5)
    assert "past the limits" in refused(path)


def test_a_pool_that_lacks_a_file(tmp_path, files, refused):
    path = pack(tmp_path, "sdp", files)
    digest = md5(files["Units/Red.lua"].encode()).hexdigest()
    (tmp_path / f"pool/{digest[:2]}/{digest[2:]}.gz").unlink()
    assert "toy.sdp is damaged or incomplete" in refused(path)
