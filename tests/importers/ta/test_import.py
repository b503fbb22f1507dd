"""`matchups import`, on an invented mod and on the real games where they are at hand."""

import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from matchups.loader import load_game
from matchups.site.routes import Site
from packing import LZ77, STORED, ZLIB, archive, mutated
from support import contents, edit, matchups, skipping_broken_files, write_files
from ta_files import MOBILE, fbi, weapon

MOD = {
    "units/boss.fbi": fbi("BOSS", Commander=1, Builder=1, Weapon3="ZAP", **MOBILE),
    "units/lab.fbi": fbi("LAB", Builder=1),
    "units/bot.fbi": fbi(
        "BOT", TEDClass="KBOT", Builder=1, Weapon1="", Weapon2="GUN", Weapon3="GHOST", **MOBILE
    ),
    "units/boat.fbi": fbi("BOAT", Side="Blue", MovementClass="SEA", Floater=1, Weapon1="TORPEDO", **MOBILE),
    "units/sub.fbi": fbi(
        "SUB", Name="No", Side="Green", MovementClass="SEA", Floater=1, Upright=1, Weapon1="DUD", **MOBILE
    ),
    "units/jet.fbi": fbi("JET", canfly=1, Weapon1="SEEKER", Weapon2="FLAK", BuildCostMetal=0, **MOBILE),
    "units/raft.fbi": fbi("RAFT", YardMap="ww ww", MinWaterDepth=5, DamageModifier=0.25),
    "units/old.fbi": fbi("BOT", MaxDamage=1),
    "weapons/all.tdf": weapon("GUN", 1, "default=8;JET=3;GHOST=4;", burst=3, burstrate=0.1)
    + weapon("ZAP", 2, commandfire=1, reloadtime=0)
    + weapon("TORPEDO", 3, waterweapon=1)
    + weapon("SEEKER", 4, guidance=1, tracks=1)
    + weapon("FLAK", 5, toairweapon=1, paralyzer=1)
    + weapon("DUD", 6, "", turret=0)
    + weapon("SPARE", 7),
    "gamedata/moveinfo.tdf": "[CLASS0]{Name=SEA;MinWaterDepth=3;}",
    "gamedata/weapons.tdf": weapon("GUN", 1, "default=999;"),
    "gamedata/sidedata.tdf": "[CANBUILD]{[BOSS]{canbuild1=JET;}[LAB]{canbuild1=BOT;canbuild3=JET;}}",
    "guis/BOSS1.gui": "[GADGET0]{[COMMON]{name=LAB;}}[GADGET1]{[COMMON]{name=STOP;}}",
    "download/x.tdf": "[E1]{UNITMENU=BOT;UNITNAME=RAFT;}[E2]{UNITMENU=BOT;UNITNAME=GHOST;}",
}


@pytest.fixture
def mod(tmp_path):
    return write_files(tmp_path / "mod", MOD)


def imported(source, *options):
    matchups("import", source, "-o", source.parent / "data", *options)
    return load_game(source.parent / "data").roster


def test_layers_kinds_levels_and_builders(mod):
    units = imported(mod).units
    assert {name: (u.layer, u.kind, u.level, u.built_by) for name, u in units.items()} == {
        "boss": ("land", "commander", None, ()),
        "lab": ("land", "factory", 1, ("boss",)),
        "bot": ("land", "kbot", 1, ("lab",)),
        "raft": ("surface", "building", 2, ("bot",)),
        "boat": ("surface", "ship", None, ()),
        "sub": ("underwater", "submarine", None, ()),
        "jet": ("air", "aircraft", None, ()),
    }
    assert (units["bot"].hit_points, units["sub"].name, units["raft"].closed_damage) == (100, "No", 0.25)


def test_weapons(mod):
    weapons = imported(mod).weapons
    assert {name: " ".join(weapon.targets) for name, weapon in weapons.items()} == {
        "gun": "land surface",
        "zap": "land surface",
        "torpedo": "surface underwater",
        "seeker": "land air surface",
        "flak": "air",
        "dud": "",
    }
    gun = weapons["gun"]
    assert (gun.damage, gun.burst, gun.burst_gap, dict(gun.damage_against)) == (8, 3, 0.1, {"jet": 3})
    assert (weapons["zap"].command, weapons["flak"].effect) == (True, "stun")


def test_nothing_is_dropped_in_silence(mod, tmp_path):
    write_files(mod, {"units/bad.fbi": "[UNITINFO]{\nUnitName=X;", "units/con.fbi": fbi("CON", MaxDamage=-5)})
    write_files(mod, {"units/deep/c.fbi": fbi("C"), "units/two.fbi": fbi("ONE", Weapon4="GUN") + fbi("TWO")})
    assert skipping_broken_files(mod) == ["--skip=bad.fbi"]
    short = matchups("import", mod, "-o", tmp_path / "data", "--skip=bad.fbi").output
    full = matchups("import", mod, "-o", tmp_path / "data", "--skip=bad.fbi", "--details").output
    assert "skipped weapons that no unit carries: 1" in short
    for detail in (
        "bad.fbi:2",
        "old.fbi",
        "c.fbi",
        "two.fbi",
        "after the third",
        "spare",
        "bot carries ghost",
        "gun against ghost",
        "bot builds ghost",
        "con_",
        "is -5",
    ):
        assert detail in full
        assert detail not in short
    matchups("build", tmp_path / "data", "--strict", "-o", tmp_path / "site")


def test_precedence(tmp_path):
    sources = ["a.hpi", "z.UFO", "c.ccx", "B.ccx", "rev31.gp3"]
    game = write_files(tmp_path / "game", {"base.hpi": archive(MOD)})
    for points, name in enumerate(sources, 1):
        write_files(
            game, {name: archive({"UNITS/Bot.FBI": fbi("BOT", MaxDamage=points)}, points % 3, points * 40)}
        )
        assert imported(game).units["bot"].hit_points == points
    write_files(game, {"Units/BOT.fbi": fbi("BOT", MaxDamage=77)})
    assert imported(game).units["bot"].hit_points == 77


def test_a_later_weapon_takes_the_id_of_an_earlier_one(mod):
    write_files(mod, {"weapons/zz.tdf": weapon("SEEKER", 1, "default=50;")})
    units = imported(mod).units
    assert units["bot"].weapons == ()
    assert (units["jet"].weapons[0].damage, dict(units["jet"].weapons[0].damage_against)) == (50, {"jet": 3})


def test_renamed_folders_and_several_sets(mod, tmp_path):
    write_files(
        mod, {"UNITSQ/a.fbi": fbi("A", Weapon1="GUN"), "weaponq/a.tdf": weapon("GUN", 1, "default=70;")}
    )
    output = matchups("import", mod, "-o", tmp_path / "data", status=1).output
    assert "--set units  (8 units)\n  --set UNITSQ  (1 unit)" in output
    assert [(u.id, u.weapons[0].damage) for u in imported(mod, "--set", "unitsq").units.values()] == [
        ("a", 70)
    ]


def test_a_damaged_archive_is_named_and_nothing_is_written(tmp_path):
    write_files(tmp_path, {"game/cut.ufo": archive(MOD)[:-80]})
    assert (
        "cut.ufo is damaged"
        in matchups("import", tmp_path / "game", "-o", tmp_path / "data", status=1).output
    )
    assert not (tmp_path / "data").exists()


def test_edits_are_never_overwritten_unasked(mod, tmp_path):
    data = tmp_path / "data"
    imported(mod, "--title", "Mine")
    edit(data / "units/red-kbots.yaml", "hit_points: 100", "hit_points: 5")
    write_files(data, {"pages/method.md": "# Mine"})
    before = contents(data)
    assert "red-kbots.yaml" in matchups("import", mod, "-o", data, status=1).output
    assert contents(data) == before
    assert imported(mod, "--force").units["bot"].hit_points == 100
    assert (load_game(data).title, dict(load_game(data).pages)) == ("Mine", {"method": "# Mine"})


def test_reloads_keep_every_digit(mod):
    write_files(
        mod,
        {
            "weapons/all.tdf": weapon("GUN", 1, reloadtime=0.13333334)
            + weapon("ZAP", 2, reloadtime=0.16666666)
        },
    )
    roster = imported(mod)
    assert [roster.rules.ticks(weapon.reload) for weapon in roster.weapons.values()] == [4, 4]


def test_portraits_reach_the_site(mod, tmp_path):
    picture = BytesIO()
    Image.new("RGB", (8, 8), "teal").save(picture, "PCX")
    write_files(mod, {"unitpics/BOT.PCX": picture.getvalue(), "unitpics/jet.pcx": picture.getvalue()[:140]})
    imported(mod, "--portraits")
    matchups("build", tmp_path / "data", "-o", tmp_path / "site")
    assert list(contents(tmp_path / "site/portraits")) == ["bot.webp"]
    shown = Image.open(tmp_path / "site/portraits/bot.webp").convert("RGB")
    assert shown.getpixel((0, 0)) == pytest.approx((0, 128, 128), abs=4)
    assert 'src="../portraits/bot.webp?v=' in (tmp_path / "site/unit/bot.html").read_text(encoding="utf-8")


def test_a_mutated_mod_still_gives_valid_data(mod):
    chance = random.Random(5)
    for _ in range(25):
        write_files(
            mod, MOD | {name: mutated(MOD[name].encode(), chance) for name in chance.sample(list(MOD), 5)}
        )
        assert imported(mod, *skipping_broken_files(mod)).units


def test_the_original_gives_the_bundled_data(shared_games, tmp_path, ta):
    matchups("import", shared_games / "original", "-o", tmp_path)
    imported = load_game(tmp_path).roster
    # The game's own sentences are not ours to bundle.
    units = {name: replace(unit, description="") for name, unit in imported.units.items()}
    assert replace(imported, units=units) == ta.roster


def test_mayhem_loose_and_packed(shared_games, tmp_path):
    files = contents(shared_games / "mayhem")
    archives = {"m.gp3": (LZ77, 0xBF, "weaponM"), "m.ufo": (ZLIB, 0, "UnitsM"), "m.hpi": (STORED, 0x7D, "g")}
    for name, (method, key, start) in archives.items():
        part = {path: data for path, data in files.items() if path.startswith(start)}
        write_files(tmp_path / "game", {name: archive(part, method, key)})
    matchups("import", shared_games / "mayhem", "-o", tmp_path / "loose")
    matchups("import", tmp_path / "game", "-o", tmp_path / "packed")
    assert contents(tmp_path / "loose") == contents(tmp_path / "packed")
    game = load_game(tmp_path / "packed")
    # 26 units are out of reach, and two are Commanders.
    assert (len(game.roster.units), len(game.roster.buildable), game.warnings) == (494, 494 - 28, ())
    # The benchmarks build all of it, which takes too long here.
    site = Site(game)
    units = [f"unit/{name}.html" for name in list(game.roster.units)[::60]]
    assert all(site.file(path) for path in ["index.html", "battle.html", "units.html", *units])
