"""A patch folder must load as the edited game, and must never cost the user a file."""

import os
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from importers.spring.conftest import FILES as SPRING_FILES
from importers.zero_ad.test_abilities import FILES as ZERO_AD_WITH_ABILITIES
from importers.zero_ad.test_zero_ad import FILES as ZERO_AD_FILES
from matchups.ability_stats import ability_numbers
from matchups.cli.patch_folder import check_patch_folder, write_patch
from matchups.editing import different_weapons, edited, known_entries
from matchups.errors import MatchupsError
from matchups.loader import load_game
from matchups.upgrading import upgraded
from random_games import write_random_game
from support import ROOT, contents, edit, matchups, write_files, write_game
from upgraded_game import write_upgraded_game

PACKAGE = ROOT / "generator" / "matchups"
AWKWARD = {
    "game.yaml": "title: Awkward\ncosts: [gold, wood]\nrules: {exact_times: true}\n",
    "units/all.yaml": """\
"no": {name: "No", hit_points: 1000, cost: {gold: 100, wood: 10}, squad: 3, speed: 0.1, defense: 2,
  tags: [big], resistance_levels: {cut: 2}, weapons: ["null", "null", "1.10"]}
"010": {name: "010", hit_points: 2000, cost: {gold: 70}, squad: 7, resistance_levels: 1,
  damage_taken: {burn: 50%}, weapons: ["null", {id: _own, damage: 5, reload: 1, range: 2}],
  aliases: [former],
  auras: [{range: 5, add: {defense.cut: 1}, units: {tags: big}}, {range: 9, multiply: {damage: 120%}}]}
"null": {name: "True", hit_points: 3000, cost: {gold: 5}, damage_taken: 0.5, defense: {cut: 1, default: 3},
  weapons: ["1.10", {damage: 3, reload: 2, range: 1, lifesteal: 2.0}],
  heals: {rate: 4, range: 3, units: ["no"]}}
""",
    "weapons/all.yaml": """\
"null": {name: "~", damage: {cut: 900, burn: 400}, reload: 1, range: 3, damage_against: {former: 700},
  on_hit: {seconds: 2, multiply: {speed: 0.5}}}
"1.10": {name: "a: b", damage: 600, damage_type: cut, reload: 2, range: 1, bonus: {big: 4}}
"null.no": {name: Taken, damage: 1, reload: 1, range: 1}
""",
    "upgrades/all.yaml": """\
"on": {name: Always, automatic: true,
  effects: [{weapons: "null", multiply: {damage: 1.5}}, {add: {range: 1}}]}
edge: {name: Edge, effects: [{units: {tags: big}, weapons: ["1.10", _own], add: {damage: 7}},
  {units: ["010"], weapons: [_own], multiply: {reload: 0.5}, add: {resistance_levels.cut: 1}}]}
""",
}
GAMES = {
    "random": lambda folder: write_random_game(folder, 1, 8),
    "defenses": lambda folder: write_random_game(folder, 2, 8, defenses=True),
    "abilities": lambda folder: write_random_game(folder, 3, 10, defenses=True, abilities=True),
    "awkward": lambda folder: write_files(folder, AWKWARD),
    "upgrades": write_upgraded_game,
    "starter": lambda _: PACKAGE / "starter",
    "sheet": lambda _: PACKAGE / "starter_sheet",
    "bare sheet": lambda folder: write_files(folder, {"u.csv": SHEET}) / "u.csv",
    "age of empires": lambda _: ROOT / "examples" / "age-of-empires-2",
    "spring": lambda folder: write_files(folder, SPRING_FILES),
    "0 A.D.": lambda folder: write_files(folder, ZERO_AD_FILES),
    "0 A.D. abilities": lambda folder: write_files(folder, ZERO_AD_WITH_ABILITIES),
}
SHEET = """\
Name,HP,Gold,Squad,Damage,Cooldown (ms),Range
Pike,60,100,3,5,1500,1
Pike,,,,2,700,4
Bow,35,50,1,6,2000,6
"""


def stat_names(roster, unit):
    entries = known_entries(roster)
    names = ["hit_points", "speed", "shield", "sight", "defense", "resistance_levels", "damage_taken"]
    names += [f"cost.{cost}" for cost in unit.cost] + list(ability_numbers(unit))
    for key in ("defense", "resistance_levels", "damage_taken"):
        names += [f"{key}.{entry}" for entry in entries[key][:3]]
    for number, weapon in enumerate(different_weapons(unit), 1):
        own = ["damage", "reload", "range", "lifesteal", "burst", *ability_numbers(weapon)]
        own += [f"damage.{kind}" for kind in weapon.damage_parts]
        own += [f"{key}.{entry}" for key in ("bonus", "damage_against") for entry in entries[key][:2]]
        names += ["damage", "reload", *(f"weapons.{number}.{name}" for name in own)]
    return names


def random_edits(roster, chance):
    edits = {}
    for unit in chance.sample(list(roster.units.values()), min(4, len(roster.units))):
        for name in chance.choices(stat_names(roster, roster.base_of(unit)), k=4):
            value = chance.choice([1, 2, 6, 1.125, 33.333333, 0.000015])
            tried = edits | {unit.id: edits.get(unit.id, {}) | {name: value}}
            try:
                edited(roster, tried)
            except MatchupsError:
                continue
            edits = tried
    return edits


def stats(roster):
    """Every unit, without the ids of its weapons.

    A share that levels give may differ in its 13th digit, and a squad's round cost in the 7th decimal.
    """
    return [
        replace(
            unit,
            weapons=[replace(weapon, id="") for weapon in unit.weapons],
            cost={name: pytest.approx(amount, abs=1e-6) for name, amount in unit.cost.items()},
            damage_taken={kind: pytest.approx(share, rel=1e-11) for kind, share in unit.damage_taken.items()},
        )
        for unit in roster.units.values()
    ]


def patched(data, edits, folder):
    write_patch(load_game(data), data, edits, folder)
    return load_game(folder)


@pytest.mark.parametrize("name", GAMES)
def test_a_patch_loads_as_the_edited_game(tmp_path, name):
    data = GAMES[name](tmp_path / "data")
    game = load_game(data, portraits=False)
    for seed in range({"spring": 2, "age of empires": 2, "awkward": 40}.get(name, 6)):
        edits = random_edits(game.roster, random.Random(seed))
        write_patch(game, data, edits, tmp_path / "patch")
        loaded = load_game(tmp_path / "patch", portraits=False)
        wanted = edited(game.roster, edits)
        assert wanted != game.roster
        for chosen in ((), game.roster.upgrades):
            assert stats(upgraded(loaded.roster, chosen)) == stats(upgraded(wanted, chosen)), edits
        assert len(loaded.expectations) == len(game.expectations)
        assert len(loaded.warnings) <= len(game.warnings)


def test_a_patch_holds_only_what_differs(tmp_path):
    data = write_files(tmp_path / "my game", AWKWARD)
    edits = {
        "no": {"cost.gold": 130 / 3, "defense.cut": 5, "weapons.2.reload": 1.5},
        "null": {"defense.cut": 2},
    }
    patched(data, edits, tmp_path / "patches" / "new")
    written = yaml.safe_load((tmp_path / "patches/new/game.yaml").read_text())
    assert written.pop("upgrades")["edge"]["effects"][0] == {
        "units": {"tags": "big"},
        "weapons": [1.1, "_own", "1.10.no"],
        "add": {"damage": 7},
    }
    assert written.pop("weapons").keys() == {"1.10.no"}
    assert written == {
        "extends": "../../my game",
        "units": {
            "no": {
                "cost": {"gold": 130},
                "defense": {"cut": 5, "default": 2},
                "weapons": ["null", "null", "1.10.no"],
            },
            "null": {"defense": {"cut": 2}},
        },
    }


def test_a_weapon_that_all_its_carriers_change_alike_is_not_copied(tmp_path):
    edits = {"knight": {"damage": 12}, "guard": {"weapons.1.damage": 12}}
    patched(write_upgraded_game(tmp_path / "data"), edits, tmp_path / "patch")
    assert (tmp_path / "patch/game.yaml").read_text().endswith("../data\nweapons:\n  sword: {damage: 12}\n")


def test_the_commands_take_the_patch_and_its_inherited_expectations(tmp_path):
    data = write_game(
        tmp_path / "data", {"game.yaml": "title: T\nexpect: [{units: tank, kill: scout, hits: 2}]"}
    )
    matchups("check", data, status=1)
    patched(data, {"tank": {"damage": 50}}, tmp_path / "patch")
    matchups("check", tmp_path / "patch", "--strict")
    assert "damage 30 → 50" in matchups("diff", data, tmp_path / "patch").output


def test_a_what_if_that_the_game_already_has_is_in_the_patch_too(tmp_path):
    game = load_game(data := write_game(tmp_path / "data"))
    game = replace(game, roster=edited(game.roster, {"scout": {"hit_points": 7}}))
    write_patch(game, data, {"tank": {"hit_points": 9}}, tmp_path / "patch")
    assert [unit.hit_points for unit in load_game(tmp_path / "patch").roster.units.values()] == [7, 9]


def test_the_way_to_the_data(tmp_path, monkeypatch, ta):
    write_patch(ta, Path("bundled"), {}, tmp_path / "a")
    assert (tmp_path / "a/game.yaml").read_text().endswith("\nextends: bundled\n")
    game = load_game(data := write_game(tmp_path / "data"))
    monkeypatch.chdir(data)
    write_patch(game, Path("game.yaml"), {}, Path("tuned"))
    assert (data / "tuned/game.yaml").read_text().endswith("\nextends: ..\n")

    def on_another_drive(*_):
        raise ValueError("path is on mount 'C:', start on mount 'D:'")

    monkeypatch.setattr(os.path, "relpath", on_another_drive)
    write_patch(game, data, {}, tmp_path / "b")
    assert yaml.safe_load((tmp_path / "b/game.yaml").read_text()) == {"extends": data.as_posix()}


def test_only_an_untouched_patch_is_replaced(tmp_path):
    data = write_game(tmp_path / "data")
    folder = tmp_path / "patch"
    patched(data, {"tank": {"hit_points": 1}}, folder)
    file = folder / "game.yaml"
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    write_files(folder, {"Thumbs.db": ""})
    units = patched(data, {"scout": {"hit_points": 2}}, folder).roster.units
    assert (units["tank"].hit_points, units["scout"].hit_points) == (200, 2)
    with pytest.raises(MatchupsError, match="holds the data that the patch would extend"):
        patched(folder, {}, folder)
    patched(folder, {}, tmp_path / "second")
    with pytest.raises(MatchupsError, match="holds the data that the patch would extend"):
        patched(tmp_path / "second", {}, folder)
    edit(file, "hit_points: 2", "hit_points: 3")
    with pytest.raises(MatchupsError, match="edited since"):
        patched(data, {}, folder)
    assert "hit_points: 3" in file.read_text()


@pytest.mark.parametrize(
    ("folder", "said"),
    [
        ("data", "holds the data"),
        ("link", "holds the data"),
        ("data/units/new", "part of the data"),
        ("data/Upgrades", "part of the data"),
        ("shared/new", "part of the data"),
        ("notes", "holds todo.txt"),
        ("copy", "holds game.yaml"),
        ("notes/todo.txt", "is not a folder"),
        ("notes/todo.txt/new", "is not a folder"),
        ("circle", "is not a folder"),
        ("x" * 300, "cannot be used"),
    ],
)
def test_a_bad_folder_is_refused(tmp_path, folder, said):
    data = write_game(tmp_path / "data")
    shutil.copytree(data, tmp_path / "copy")
    write_files(tmp_path, {"notes/todo.txt": "mine", "shared/about.md": "# About"})
    (tmp_path / "link").symlink_to(data)
    (tmp_path / "circle").symlink_to(tmp_path / "circle")
    (data / "pages").symlink_to(tmp_path / "shared")
    before = contents(tmp_path)
    with pytest.raises(MatchupsError, match=said):
        check_patch_folder(load_game(data), data, tmp_path / folder)
    with pytest.raises(MatchupsError, match=said):
        patched(data, {}, tmp_path / folder)
    assert contents(tmp_path) == before


def test_a_large_factor_in_a_patch_is_not_taken_for_a_percentage(tmp_path):
    data = write_files(tmp_path / "data", AWKWARD)
    game = patched(data, {"010": {"auras.2.multiply.damage": 50}}, tmp_path / "patch")
    assert game.roster.units["010"].auras[1].multiply["damage"] == 50


def test_a_large_share_that_an_aura_adds_is_not_taken_for_a_percentage(tmp_path):
    files = {
        name: text.replace("add: {defense.cut: 1}", "add: {lifesteal: 0.5}") for name, text in AWKWARD.items()
    }
    data = write_files(tmp_path / "data", files)
    game = patched(data, {"010": {"auras.add.lifesteal": 2.5}}, tmp_path / "patch")
    assert game.roster.units["010"].auras[0].add["lifesteal"] == 2.5
