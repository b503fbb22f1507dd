"""Whatever a Spring or Total Annihilation game holds, the loader takes what its importer writes."""

import json
import random

import pytest

from matchups import limits
from matchups.loader import load_game
from support import matchups, write_files
from ta_files import MOBILE, fbi, weapon

SEEDS = range(3)
NUMBERS = ["0", "1", "-1", "3", "0.5", "1.125", "1e-7", "1e-200", "70", "5000", "1e13", "1e300", "-1e300"]
NAMES = [
    "plain",
    "_under",
    "<<",
    "two words",
    "Ünï",
    "ünï",
    "\x01",
    "a\x01",
    "con",
    "1.10",
    "ß" * 150,
    "x" * 300,
]
SPRING_UNIT = (
    "maxdamage buildcostmetal buildcostenergy buildtime maxvelocity sightdistance footprintx damagemodifier "
    "autoheal flankingbonusmin workertime energymake hightrajectory canfly"
)
SPRING_WEAPON = (
    "reloadtime burst burstrate projectiles range weaponvelocity startvelocity weaponacceleration "
    "areaofeffect edgeeffectiveness accuracy sprayangle beamtime minintensity dyndamageexp stockpile "
    "stockpiletime energypershot hightrajectory weapontimer"
)
SPRING_CUSTOM = (
    "script_reload script_burst sweepfire_firetime sweepfire_reloadtime spread_angle weapons_group"
)
TA_UNIT = (
    "MaxDamage BuildCostMetal BuildTime MaxVelocity SightDistance FootprintX DamageModifier WorkerTime "
    "EnergyMake attackrunlength"
)
TA_WEAPON = (
    "reloadtime burst burstrate range weaponvelocity weapontimer vlaunch areaofeffect edgeeffectiveness "
    "accuracy sprayangle energypershot dropped"
)


def loaded(tmp_path, files):
    """The roster, which must be the same from the game's own files and from their YAML, and what was said."""
    game = write_files(tmp_path / "game", files)
    said = matchups("import", game, "-o", tmp_path / "data").output
    roster = load_game(tmp_path / "data").roster
    assert roster.units.keys() == load_game(game).roster.units.keys()
    return roster, " ".join(said.split())


def lua(value):
    if isinstance(value, list):
        return lua(dict(enumerate(value, 1)))
    if isinstance(value, dict):
        return "{" + ", ".join(f"[ {lua(key)} ] = {lua(item)}" for key, item in value.items()) + "}"
    return f"[=[{value}]=]" if isinstance(value, str) else str(value)


def spring_game(units, weapons=None, armor=None):
    return {
        "modinfo.lua": 'return { name = "Toy", modtype = 1 }',
        "units/all.lua": f"return {lua({name: {'objectname': 'x'} | unit for name, unit in units.items()})}",
        "weapons/all.lua": f"return {lua(weapons or {})}",
        "gamedata/armordefs.lua": f"return {lua(armor or {})}",
    }


def odd_stats(chance, keys):
    return {key: chance.choice(NUMBERS) for key in keys.split() if chance.random() < 0.6}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_spring_game_with_odd_stats_and_names(tmp_path, seed):
    chance = random.Random(seed)
    weapons = {
        name: odd_stats(chance, SPRING_WEAPON)
        | {
            "name": chance.choice(NAMES),
            "weapontype": chance.choice(["Cannon", "BeamLaser", "StarburstLauncher"]),
            "damage": {armor: chance.choice(NUMBERS) for armor in ("default", *chance.sample(NAMES, 4))},
            "customparams": odd_stats(chance, SPRING_CUSTOM),
        }
        for name in (*NAMES, *(f"w{number}" for number in range(60)))
    }
    ids = [*NAMES, *(f"u{number}" for number in range(40))]
    units = {
        name: odd_stats(chance, SPRING_UNIT)
        | {
            "name": chance.choice(NAMES),
            "category": chance.choice(NAMES),
            "weapons": [
                {"name": gun, "onlytargetcategory": chance.choice([*NAMES, ""])}
                for gun in chance.sample(list(weapons), 4)
            ],
        }
        for name in ids
    }
    armor = {name: chance.sample(ids, 4) for name in NAMES}
    roster, _ = loaded(tmp_path, spring_game(units, weapons, armor))
    assert len(roster.units) == len(units)
    assert len(roster.weapons) > 40


@pytest.mark.parametrize("seed", SEEDS)
def test_a_total_annihilation_mod_with_odd_stats_and_names(tmp_path, seed):
    chance = random.Random(seed)
    guns = [*NAMES, *(f"w{number}" for number in range(60))]
    files = {
        "weapons/all.tdf": "".join(
            weapon(gun, number, f"default={chance.choice(NUMBERS)};", **odd_stats(chance, TA_WEAPON))
            for number, gun in enumerate(guns, 1)
        )
    }
    for number in range(60):
        keys = {"Name": chance.choice(NAMES), "Side": chance.choice(NAMES), "canfly": 1, "BMcode": 1}
        keys |= {f"Weapon{slot}": chance.choice(guns) for slot in (1, 2, 3)}
        files[f"units/{number}.fbi"] = fbi(
            f"{number}{chance.choice(NAMES)}", **keys | odd_stats(chance, TA_UNIT)
        )
    roster, _ = loaded(tmp_path, files)
    assert len(roster.units) == 60
    assert len(roster.weapons) > 40


def test_three_decimals_are_not_taken_for_thousands(tmp_path):
    units = {"ant": {"maxdamage": 1.125}, "tank": {"maxdamage": 5000}, "wall": {"maxdamage": 9000}}
    assert loaded(tmp_path, spring_game(units))[0].units["ant"].hit_points == 1.125


def test_many_ids_with_no_latin_letter(tmp_path):
    files = {f"units/{n}.fbi": fbi(chr(0x4E00 + n)) for n in range(70)}
    assert len(loaded(tmp_path, files)[0].units) == 70


def test_a_long_chain_of_builders_stops_at_the_highest_level(tmp_path):
    files = {f"units/u{n}.fbi": fbi(f"U{n}", Builder=1, Commander=int(n == 0), **MOBILE) for n in range(202)}
    files["download/all.tdf"] = "".join(f"[E{n}]{{UNITMENU=U{n};UNITNAME=U{n + 1};}}" for n in range(201))
    units = loaded(tmp_path, files)[0].units
    assert [units[name].level for name in ("u196", "u197", "u201")] == [98, 99, 99]


def test_the_smallest_sides_are_joined(tmp_path):
    files = {f"units/a{n}.fbi": fbi(f"A{n}", Side=f"S{n}") for n in range(limits.SIDES + 2)}
    files |= {f"units/b{n}.fbi": fbi(f"B{n}", Side=f"S{n}") for n in range(3, limits.SIDES + 2)}
    roster, said = loaded(tmp_path, files)
    assert [name for name, unit in roster.units.items() if unit.side == "Other"] == ["a0", "a1", "a2"]
    assert "the 3 smallest are joined as 'Other'" in said


@pytest.mark.parametrize("limit", ["UNITS", "WEAPONS"])
def test_what_nothing_builds_is_left_out_first(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    files = {
        "units/chief.fbi": fbi("CHIEF", Commander=1, Builder=1, Weapon1="A"),
        "units/tank.fbi": fbi("TANK", Weapon1="B"),
        "units/ghost.fbi": fbi("GHOST", Builder=1, Weapon1="C"),
        "download/all.tdf": "[A]{UNITMENU=CHIEF;UNITNAME=TANK;}[B]{UNITMENU=GHOST;UNITNAME=TANK;}",
        "weapons/all.tdf": weapon("A", 1, "default=5;GHOST=9;") + weapon("B", 2) + weapon("C", 3),
    }
    roster, said = loaded(tmp_path, files)
    assert (list(roster.units), list(roster.weapons)) == (["chief", "tank"], ["a", "b"])
    assert (roster.units["tank"].built_by, roster.weapons["a"].damage_against) == (("chief",), {})
    assert "leaves out 1 unit, such as ghost" in said


def test_an_export_with_too_many_guns_and_half_a_character(tmp_path):
    gun = {"name": "gun", "type": "Cannon", "damages": {"0": 5}}
    unit = {
        "name": "hog",
        "humanName": "Hog\ud83d",
        "health": 9,
        "wDefs": [gun],
        "weapons": [{"weaponDef": 1}] * 40,
    }
    roster, said = loaded(tmp_path, {"json_export/hog.json": json.dumps(unit)})
    assert (roster.units["hog"].name, len(roster.units["hog"].weapons)) == ("Hog", 32)
    assert "Only the first 32 weapons of hog count" in said


def test_more_than_a_file_may_hold_is_written_to_several(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 6_000)
    monkeypatch.setattr("matchups.importers.writer._MOST_BYTES", 5_000)
    roster, _ = loaded(tmp_path, {f"units/u{n}.fbi": fbi(f"U{n}") for n in range(100)})
    assert len(roster.units) == 100
    assert (tmp_path / "data/units/red-buildings.2.yaml").exists()


def test_healing_is_left_out_only_where_a_fight_would_have_no_end(tmp_path):
    # Reloads of 31, 37, 41, 43 and 47 frames take 95 million frames to fall together again.
    reloads = [1.04, 1.24, 1.37, 1.44, 1.57]
    weapons = {
        f"g{n}": {"reloadtime": reload, "range": n, "damage": {"default": 3}}
        for n, reload in enumerate(reloads, 1)
    }
    units = {
        "ant": {"maxdamage": 50, "weapons": list(weapons)},
        "boss": {"maxdamage": 10**7, "autoheal": 1},
        "troll": {"maxdamage": 10**7, "autoheal": 99},
        "tank": {"maxdamage": 900, "autoheal": 1},
    }
    roster, said = loaded(tmp_path, spring_game(units, weapons))
    assert {name: (unit.regeneration, unit.scripted) for name, unit in roster.units.items()} == {
        "ant": (0, False),
        "boss": (0, True),
        "tank": (1, False),
        "troll": (99, False),
    }
    assert "The healing of boss is left out" in said
    matchups("build", tmp_path / "data", "-o", tmp_path / "site")
