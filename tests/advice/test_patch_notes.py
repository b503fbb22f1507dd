"""Patch notes say what changed once, and blame a turned fight only on its cause."""

import json
import re

import pytest

import ta_files
from support import matchups, parsed, text_of, write_files

WEAPONS = {
    "club": {"name": "Club", "damage": 10, "reload": 1, "range": 10},
    "sword": {"name": "Sword", "damage": 15, "reload": 1, "range": 10},
}


def unit(name, weapon, **stats):
    return {"name": name, "cost": {"gold": 100}, "hit_points": 100, "speed": 1, "weapons": [weapon]} | stats


# The Rider needs 10 hits to kill the Sword, and the Sword 7 to kill the Rider. Both hit once a second.
UNITS = {"rider": unit("Rider", "club"), "sword": unit("Sword", "sword")}


@pytest.fixture
def versions(tmp_path):
    def write(patch, units=UNITS, **more):
        old = {"title": "T", "costs": ["gold"], "units": units, "weapons": WEAPONS} | more
        files = {"old/game.yaml": old, "new/game.yaml": {"extends": "../old"} | patch}
        write_files(tmp_path, {name: json.dumps(data) for name, data in files.items()})
        return tmp_path / "old", tmp_path / "new"

    return write


def notes(*arguments):
    """By name, an entry's stats and then the lines below them."""
    blocks = (block.partition(": ") for block in matchups("diff", *arguments).stdout.split("\n\n"))
    return {name: rest.strip().split("\n  ") for name, _, rest in blocks if rest}


def duels(lines):
    return [line.removeprefix("One on one, ") for line in lines if line.startswith("One on one")]


def test_each_carrier_of_a_changed_weapon_has_its_own_fights(versions):
    units = {"giant": unit("Giant", "club", hit_points=5000)} | UNITS
    assert notes(*versions({"weapons": {"club": {"reload": 0.5}}}, units)) == {
        "Giant": ["reload time 1 → 0.5 (−50%)"],
        "Rider": [
            "reload time 1 → 0.5 (−50%)",
            "For the same gold, it is now favoured against Sword (was behind).",
            "One on one, it now wins against Sword (used to lose).",
        ],
    }


def test_a_price_does_not_change_hits_to_kill(tmp_path):
    heading = "Name,HP,Gold,Damage,Cooldown,Range,speed per second\n"
    rows = "Huntress,230,{},10,1.5,5,3\nFootman,{},100,14,1.35,1,3\n"
    sheets = {"old.csv": heading + rows.format(100, 420), "new.csv": heading + rows.format(84, 421)}
    write_files(tmp_path, sheets)
    found = notes(tmp_path / "old.csv", tmp_path / "new.csv", "--all")
    assert "For Huntress to kill it: 42 hits → 43 hits" in found["Footman"]
    assert [line for line in found["Huntress"] if "hits" in line] == []


@pytest.mark.parametrize(
    ("rider", "sword", "under_rider", "under_sword"),
    [
        # 11 hits against 10, whatever the Sword's one point less.
        (160, 99, ["it now wins against Sword (used to lose)."], []),
        # 11 against 10 by the first change, and 7 against 6 by the second.
        (
            160,
            60,
            ["it now wins against Sword (used to lose)."],
            ["it now loses against Rider (used to win)."],
        ),
        # 9 against 10, or 7 against 8, but together 9 against 8.
        (
            130,
            80,
            ["it now wins against Sword (used to lose; together with the opponent's changes)."],
            ["it now loses against Rider (used to win; together with the opponent's changes)."],
        ),
        # 11 against 10 would be a win, and the Sword's gain makes it 11 against 11.
        (160, 110, ["it now draws against Sword (used to lose; despite the opponent's changes)."], []),
    ],
    ids=["one", "either", "both", "despite"],
)
def test_a_fight_stands_under_its_causes(versions, rider, sword, under_rider, under_sword):
    found = notes(*versions({"units": {"rider": {"hit_points": rider}, "sword": {"hit_points": sword}}}))
    assert duels(found["Rider"]) == under_rider
    assert duels(found["Sword"]) == under_sword


def test_a_rule_can_be_the_cause(versions):
    units = UNITS | {"sword": unit("Sword", "sword", tags=["foot"])}
    weapons = WEAPONS | {"club": WEAPONS["club"] | {"damage_type": "blunt"}}
    patch = {"rules": {"damage_factors": {"blunt": {"foot": 2}}}, "units": {"rider": {"hit_points": 101}}}
    found = notes(*versions(patch, units, weapons=weapons))
    assert duels(found["Rules"]) == ["Rider now wins against Sword (used to lose)."]
    assert found["Rider"] == ["hit points 100 → 101 (+1%)"]


def test_a_new_id_is_not_blamed_for_the_damage_that_follows_it(versions):
    # At 25 a hit the Sword wins with 4, and at 15 it would still win with 7. Then the Rider needs only 3.
    weapons = WEAPONS | {"sword": WEAPONS["sword"] | {"damage_against": {"rider": 25}}}
    patch = {
        "units": {
            "rider": {"remove": True},
            "knight": unit("Knight", "club", aliases=["rider"]),
            "sword": {"hit_points": 30},
        },
        "weapons": {"sword": {"damage_against": {"rider": None, "knight": 25}}},
    }
    found = json.loads(matchups("diff", *versions(patch, weapons=weapons), "--json").stdout)
    assert [row["causes"] for row in found["duels"]] == [[{"units": ["sword"], "rules": False}]]


def test_a_rename_shows_only_the_new_name(versions):
    units = UNITS | {"sword": UNITS["sword"] | {"built_by": ["rider"]}}
    weapons = WEAPONS | {"sword": WEAPONS["sword"] | {"damage_against": {"rider": 25}}}
    patch = {
        "units": {
            "rider": {"remove": True},
            "knight": unit("Knight", "knight", aliases=["rider"]),
            "sword": {"built_by": ["knight"]},
        },
        "weapons": {"knight": WEAPONS["club"], "sword": {"damage_against": {"rider": None, "knight": 25}}},
    }
    assert notes(*versions(patch, units, weapons=weapons)) == {"Knight": ["name Rider → Knight"]}


def test_an_automatic_upgrade_shows_on_the_units_line(versions):
    def drill(points):
        return {"effects": [{"units": ["rider"], "add": {"hit_points": points}}]}

    upgrades = {"drill": {"name": "Drill", "automatic": True} | drill(1)}
    found = notes(*versions({"upgrades": {"drill": drill(60)}}, upgrades=upgrades))
    assert found["Rider"][0] == "hit points 101 → 160 (+58%)"
    assert duels(found["Rider"]) == ["it now wins against Sword (used to lose)."]


def test_a_weapon_is_named_where_a_unit_has_several_and_one_that_nobody_carries_is_told(versions):
    units = UNITS | {"rider": unit("Rider", "club", weapons=["club", "sword"])}
    weapons = WEAPONS | {"bow": WEAPONS["club"] | {"name": "Bow"}}
    found = notes(
        *versions({"weapons": {"sword": {"range": 12}, "bow": {"range": 5}}}, units, weapons=weapons)
    )
    assert {name: lines[0] for name, lines in found.items()} == {
        "Rider": "Sword range 10 → 12 (+20%)",
        "Sword": "range 10 → 12 (+20%)",
        "Bow (weapon)": "range 10 → 5 (−50%)",
    }


@pytest.mark.parametrize(
    "stranger",
    [{"level": 3}, {"level": 1, "unique": True}, {"level": 1, "layer": "surface"}],
    ids=["two levels up", "a hero", "a ship"],
)
def test_fights_with_those_it_does_not_meet_are_counted(versions, tmp_path, stranger):
    units = {
        "rider": unit("Rider", "club", level=1),
        "giant": unit("Giant", "club", level=2, hit_points=5000),
        "sword": unit("Sword", "sword", **stranger),
    }
    old, new = versions({"units": {"rider": {"hit_points": 250}}}, units)
    turns = json.loads(matchups("diff", old, new, "--json").stdout)["turns"]
    assert {turn["target"] for turn in turns} == {"sword"}
    short = matchups("diff", old, new).stdout
    assert "Sword" not in short
    assert f"  {len(turns)} uncommon fight" in short
    assert "Add --all to 'matchups diff' for the fights that are only counted" in short
    assert duels(notes(old, new, "--all")["Rider"]) == ["it now wins against Sword (used to lose)."]

    matchups("build", new, "--since", old, "-o", tmp_path / "site")
    folded = text_of(parsed(tmp_path / "site/changes.html").find(".//main//details"))
    assert folded.startswith(f"{len(turns)} uncommon fight")
    assert "it now wins against Sword" in folded


def test_a_long_list_is_cut_and_the_rest_counted(versions):
    swords = {f"s{number}": unit(f"Sword {number}", "sword") for number in range(10)}
    lines = notes(*versions({"units": {"rider": {"hit_points": 400}}}, {"rider": UNITS["rider"]} | swords))
    # Each of the ten turns in groups and one on one.
    assert "".join(lines["Rider"]).count("Sword") == 12
    assert lines["Rider"][-1] == "8 other fights turn."


def test_no_stat_is_repeated_under_its_raw_key(tmp_path):
    def write(folder, unit_keys, weapon_keys):
        files = {
            "units/tank.fbi": ta_files.fbi("tank", weapon1="gun", **unit_keys),
            "weapons/all.tdf": ta_files.weapon("gun", 1, **weapon_keys),
        }
        return write_files(tmp_path / folder, files)

    old = write(
        "old",
        {"footprintx": 2, "energyuse": -2, "energymake": 1, "metalmake": 1, "makesmetal": 1, "turnrate": 300},
        {"areaofeffect": 0, "sprayangle": 1024, "weaponvelocity": 100, "duration": "1.0"},
    )
    new = write(
        "new",
        {"footprintx": 3, "energyuse": -2, "energymake": 2, "metalmake": 2, "makesmetal": 1, "turnrate": 500},
        {"areaofeffect": 33, "sprayangle": 2048, "weaponvelocity": 200, "duration": "1"},
    )
    ((line, *_),) = notes(old, new, "--all").values()
    labels = {stat.partition(" → ")[0].rpartition(" ")[0] for stat in line.split("; ")}
    assert labels == {"size", "energy income", "metal income", "splash", "spray", "shot speed", "turnrate"}


def test_a_stat_that_follows_from_another_is_not_told_twice(versions):
    def game(levels, cut):
        return {
            "units": {"rider": unit("Rider", "club", resistance_levels={"cut": levels})},
            "weapons": {"club": WEAPONS["club"] | {"damage": {"cut": cut, "blunt": 5}}},
        }

    line = notes(*versions(game(3, 10), **game(2, 5)))["Rider"][0]
    assert re.fullmatch(r"cut resistance[a-z ]* 2 → 3 \(\+50%\); cut damage 5 → 10 \(\+100%\)", line)


def test_a_spring_games_keys_are_not_repeated(tmp_path):
    def write(folder, times):
        gun = f"areaofeffect = {16 * times}, weaponvelocity = {100 * times}, accuracy = {500 * times}"
        tank = f"""return {{tank = {{
            name = "Tank", objectname = "tank.s3o", maxdamage = {100 * times},
            buildcostmetal = 10, footprintx = {times},
            losemitheight = {7 * times}, weapons = {{{{def = "GUN"}}}},
            weapondefs = {{gun = {{{gun}, range = 90, damage = {{default = {10 * times}}}}}}},
        }}}}"""
        return write_files(
            tmp_path / folder, {"modinfo.lua": 'return {name = "Toy"}', "units/tank.lua": tank}
        )

    line = notes(write("old", 1), write("new", 2), "--all")["Tank"][0]
    labels = {stat.partition(" → ")[0].rpartition(" ")[0] for stat in line.split("; ")}
    assert labels == {"hit points", "size", "damage", "shot speed", "splash", "scatter", "losemitheight"}
