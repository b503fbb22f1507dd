"""Input that was read wrongly in silence."""

import pytest

from matchups.loader import load_game
from matchups.wording.search import search
from support import edit, matchups, parsed, read_csv, text_of, write_files


@pytest.mark.parametrize(
    ("name", "content", "note"),
    [
        ("a.yaml", "a: {name: Тритон, hit_points: 1, cost: {}}".encode("cp1251"), "was read as windows-1252"),
        ("a.yaml", "a:\n  name: Newt #2\n  hit_points: 1\n  cost: {}", "'name' ends before '#2'"),
        ("#1 new.yaml", "a: {name: A, hit_points: 1, cost: {}}", "the file is not read"),
    ],
)
def test_doubtful_text_gets_a_warning(game, name, content, note):
    write_files(game, {f"units/{name}": content})
    said = matchups("check", game, "--strict", status=1).output
    assert f"{name}:" in said
    assert note in said


def test_an_unsupported_key_gets_no_false_suggestion(game):
    edit(game / "units/all.yaml", "speed: 1", "stealth: 1\n  sped: 1")
    assert matchups("check", game, status=1).output.count("Did you mean") == 1


def test_a_mods_encoding_commas_and_title(tmp_path):
    unit = "[UNITINFO]{UnitName=a;Name=Тритон;MaxDamage=2,500;BuildCostMetal=1;}".encode("cp1251")
    mod = write_files(tmp_path / "mod", {"units/a.fbi": unit})
    said = matchups("import", mod, "-o", tmp_path / "guessed").output
    assert "a.fbi is not Unicode, and was read as windows-1252" in said
    assert "maxdamage=2,500 is read as 2" in said
    assert (
        "not Unicode" not in matchups("import", mod, "-o", tmp_path / "told", "--encoding", "cp1251").output
    )
    game = load_game(tmp_path / "told")
    assert (game.roster.units["a"].name, game.title) == ("Тритон", "A Total Annihilation mod")
    assert (
        "no encoding" in matchups("import", mod, "-o", tmp_path / "x", "--encoding", "hex", status=2).output
    )


def test_kingdoms_is_refused(tmp_path):
    mod = write_files(tmp_path, {"units/a.fbi": "[UNITINFO]{UnitName=a;MaxDamage=5;buildcost=9;}[WEAPON1]{}"})
    assert "Kingdoms" in matchups("import", mod, "-o", tmp_path / "data", status=1).output


def test_an_import_that_cannot_write_leaves_no_parts(tmp_path):
    write_files(tmp_path, {"u.csv": "name,hp\na,1", "game/units": "a file in the way"})
    assert "units.yaml" in matchups("import", tmp_path / "u.csv", "-o", tmp_path / "game", status=1).output
    assert not list(tmp_path.rglob("*.part"))


def test_the_damage_rate_is_the_fights_and_names_its_target(game):
    flak = (
        "flak: {name: Flak, damage: 0, reload: 0.333, range: 9, targets: [air], damage_against: {bird: 50}}"
    )
    units = "bird: {name: '=Bird', hit_points: 9, cost: {}, layer: air, weapons: [flak]}"
    write_files(game, {"weapons/f.yaml": flak, "units/f.yaml": units})
    matchups("build", game, "-o", site := game.parent / "site")
    ticks = load_game(game).roster.rules.ticks_per_second
    rate = f"{50 * ticks / int(0.333 * ticks):.1f}"
    assert f"{rate} against aircraft" in text_of(parsed(site / "units.html"))
    assert "50 damage every 0.3 s, 167 DPS against aircraft" in text_of(parsed(site / "unit/bird.html"))
    assert "bird,'=Bird," in (site / "export/units.csv").read_text(encoding="utf-8-sig")


def test_the_rate_of_several_of_a_weapon_is_their_sum(game):
    dart = "dart: {name: Dart, damage: 50, reload: 0.5, range: 9}"
    units = "otter: {name: Otter, hit_points: 9, cost: {}, weapons: [dart, dart, dart]}"
    write_files(game, {"weapons/f.yaml": dart, "units/f.yaml": units})
    assert "in all 300 DPS" in matchups("compare", "otter", "tank", "--data", game).output


def test_the_export_names_its_caveats(ta_site):
    rows = {(r["attacker"], r["target"]): r["caveats"] for r in read_csv(ta_site / "export/matchups.csv")}
    assert (rows["armcom", "corak"], rows["armthund", "corak"], rows["armpw", "corak"]) == (
        "command",
        "bomber",
        "",
    )


def test_a_heat_maps_address_never_changes_its_meaning(game):
    def titles(*sides):
        units = [
            f"u{n}: {{name: U, hit_points: 9, cost: {{}}, weapons: [gun], side: {s}}}"
            for n, s in enumerate(sides)
        ]
        write_files(game, {"units/more.yaml": "\n".join(units)})
        matchups("build", game, "-o", site := game.parent / "site")
        return {path.name: parsed(path).findtext(".//h1") for path in site.glob("tables/other*.time.html")}

    before, after = titles("Орда", "Союз"), titles("Альянс", "Орда", "Союз")
    assert before.items() < after.items()
    assert "Орда against Союз: time to kill" in before.values()


def test_three_decimals_are_read_as_written(game):
    edit(game / "units/all.yaml", "hit_points: 200", "hit_points: 156.125")
    edit(game / "weapons/all.yaml", "damage: 30", "damage: 13.122")
    assert "note" not in matchups("check", game, "--strict").output
    # 100 / 13.122 is 7.6.
    assert "8 hits" in matchups("compare", "tank", "scout", "--data", game).output


def test_repeats_of_a_problem_print_as_one(game):
    units = "".join(f"u{n}: {{name: U{n}, cost: {{}}, hit_points: '1,5'}}\n" for n in range(40))
    said = matchups("check", write_files(game, {"units/more.yaml": units}), status=1).output
    assert said.count("ambiguous") < 5
    assert "40 errors" in said


def test_a_point_that_may_group_thousands_is_refused(game):
    write_files(game, {"units/a.yaml": "a: {name: A, hit_points: 1, cost: {metal: 1.500}}"})
    assert "a.yaml:1: error: 'cost' is '1.500'" in matchups("check", game, status=1).output


def test_a_plus_in_a_patch_is_refused(game):
    patch = write_files(
        game.parent / "patch", {"game.yaml": "extends: ../game\nunits: {tank: {hit_points: +20}}"}
    )
    assert "+20" in matchups("check", patch, status=1).output


def test_a_number_read_in_part_is_reported_and_an_empty_file_is_not(tmp_path):
    files = {"units/a.fbi": "[UNITINFO]{UnitName=a;MaxDamage=25O;BuildCostMetal=1;}", "weapons/empty.tdf": ""}
    said = matchups("import", write_files(tmp_path / "mod", files), "-o", tmp_path / "data").output
    assert "maxdamage=25O is read as 25" in said
    assert "decoded" not in said and "Unicode" not in said


def test_the_version():
    assert matchups("--version").output == "matchups, version 0.4.0\n"


def test_commander_finds_the_real_one_before_its_decoy(game):
    units = """
      real: {name: Red Commander, cost: {metal: 9}, hit_points: 9, speed: 1, weapons: [gun], starting: true}
      decoy: {name: Commander, cost: {metal: 1}, hit_points: 9, speed: 1, built_by: [real]}"""
    roster = load_game(write_files(game, {"units/more.yaml": units})).roster
    assert [match.unit_id for match in search(roster, "commander")] == ["real", "decoy"]


def test_the_start_of_its_name_finds_a_commander_before_its_decoy(ta):
    found = [match.unit_id for match in search(ta.roster, "com")]
    assert found[:4] == ["armcom", "corcom", "armdecom", "cordecom"]


@pytest.mark.parametrize(("typed", "name"), [("pikemen", "Pikeman"), ("flashes", "Flash"), ("spies", "Spy")])
def test_a_plural_finds_its_unit(game, typed, name):
    edit(game / "units/all.yaml", "name: Tank", f"name: {name}")
    assert [match.unit_id for match in search(load_game(game).roster, typed)] == ["tank"]
