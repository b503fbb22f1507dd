"""Bad data gets its file, its line and a remedy."""

import json
import re

import jsonschema
import pytest
import yaml

from matchups.resources import STARTER_GAME
from matchups.schema.for_editors import schema_files
from support import ROOT, edit, matchups, write_files

UNITS_FILE = "units/all.yaml"
WEAPONS_FILE = "weapons/all.yaml"
GAME_FILE = "game.yaml"
MISTAKES = [
    (
        UNITS_FILE,
        "hit_points: 200",
        "hitpoints: 200",
        6,
        "unknown key 'hitpoints' in unit 'tank'. Did you mean 'hit_points'?",
    ),
    (UNITS_FILE, "[cannon]", "[canon]", 8, "unknown weapon 'canon' in unit 'tank'. Did you mean 'cannon'?"),
    (UNITS_FILE, "hit_points: 200", "hit_points: 0", 6, "must be above 0"),
    (UNITS_FILE, "speed: 1", "level: 1.5", 7, "not a whole number"),
    (UNITS_FILE, "hit_points: 200", "hit_points: .inf", 6, "not a finite number"),
    (UNITS_FILE, "hit_points: 200", "hit_points: 1e999", 6, "over the limit"),
    (UNITS_FILE, "hit_points: 200", "hit_points: true", 6, "not a number"),
    (UNITS_FILE, "hit_points: 200", "hit_points: 1,452", 6, "a comma in a number is ambiguous"),
    (UNITS_FILE, "hit_points: 200", "hit_points:", 6, "has no 'hit_points'"),
    (UNITS_FILE, "metal: 100", "metal: 1,452", 5, "'1,452', and a comma in a number is ambiguous"),
    (UNITS_FILE, "metal: 100", "metal: -1", 5, "cannot be negative"),
    (UNITS_FILE, "metal: 100", "metal:100", 5, "no space after its colon"),
    (UNITS_FILE, "metal: 100", "metal: ", 5, "has no value"),
    (UNITS_FILE, "metal: 100", "metl: 100", 5, "Did you mean 'metal'?"),
    (UNITS_FILE, "  speed: 1", "\tspeed: 1", 7, "indented with a tab"),
    (UNITS_FILE, "speed: 1", "speed: 1\n  Speed: 2", 8, "'Speed' is given twice, first on line 7"),
    (UNITS_FILE, "speed: 1", "layer: ari", 7, "Did you mean 'air'?"),
    (UNITS_FILE, "speed: 1", "built_by: [scot]", 7, "Did you mean 'scout'?"),
    (UNITS_FILE, "speed: 1", "aliases: [scout]", 7, "alias 'scout' already means unit 'scout'"),
    (UNITS_FILE, "speed: 1", "aliases: [../x]", 7, "cannot be a unit id"),
    (UNITS_FILE, "name: Tank", "name:Tank", 2, "no space after its colon"),
    (UNITS_FILE, "side: Red", "side:Red", 3, "no space after its colon"),
    (UNITS_FILE, "name: Tank", "name:\xa0Tank", 2, "no-break space"),
    (UNITS_FILE, "hit_points: 200", "hit_points: 1.000", 6, "that point is ambiguous"),
    (
        UNITS_FILE,
        "scout:",
        "x: {name: Bow, Long, hit_points: 1, cost: {}}\nscout:",
        9,
        "put the name in quotes",
    ),
    (UNITS_FILE, "{metal: 100, energy: 500}", "\n    metal:", 6, "'metal' has no value"),
    (WEAPONS_FILE, "range: 200", "range: 200\n  burst: 1000\n  burst_gap: 1000", 12, "too slow to work out"),
    (GAME_FILE, "Test", 'Test\nextends: "C:\\Games"', 2, "a backslash starts an escape"),
    (GAME_FILE, "Test", "Test\nextends: [a]", 2, "is not one folder"),
    (UNITS_FILE, "speed: 1", "remove: ture", 7, "Write true or false"),
    (UNITS_FILE, "[cannon]", "[cannon", 8, "broken YAML"),
    (UNITS_FILE, "name: Tank", "name: *Tank", 2, "put the name in quotes"),
    (UNITS_FILE, "name: Tank", "name: !!python/name:os.system x", 2, "is not allowed"),
    (UNITS_FILE, "name: Tank", "name: [Tank]", 2, "is a list, not text"),
    (UNITS_FILE, "name: Tank", 'name: "a\\0b"', 2, "control character"),
    (UNITS_FILE, "name: Tank", "name: a\x01b", 2, "control character"),
    (UNITS_FILE, "scout:", "TANK:", 9, "'TANK' is given twice"),
    (UNITS_FILE, "scout:", "---\nscout:", 10, "a second YAML document"),
    (UNITS_FILE, "scout:", "../../evil:", 9, "cannot be a unit id"),
    (UNITS_FILE, "scout:", "=1+1:", 9, "cannot be a unit id"),
    (UNITS_FILE, "scout:", "con:", 9, "Windows allows no file of that name"),
    (WEAPONS_FILE, "reload: 0.5", "reload: 0,5", 9, "a comma in a number is ambiguous"),
    (WEAPONS_FILE, "reload: 0.5", "reload: .nan", 9, "not a finite number"),
    (WEAPONS_FILE, "reload: 0.5", "reload: -1", 9, "cannot be negative"),
    (WEAPONS_FILE, "range: 200", "range: 200\n  burst: 0", 11, "must be at least 1"),
    (GAME_FILE, "title: Test", "titel: Test", 1, "Did you mean 'title'?"),
    (GAME_FILE, "Test", "Test\nformat: 2", 2, "Upgrade Matchups"),
    (GAME_FILE, "Test", "Test\nurl: example.org", 2, "https://example.org/game/"),
    (GAME_FILE, "Test", "Test\nrules: {ticks_per_second: 0}", 2, "must be at least 1"),
    (GAME_FILE, "Test", "Test\nrules: {tick_per_second: 9}", 2, "Did you mean 'ticks_per_second'?"),
    (
        GAME_FILE,
        "Test",
        "Test\ntables:\n- {title: T, rows: [tonk], columns: [tank]}",
        3,
        "Did you mean 'tank'?",
    ),
    (
        GAME_FILE,
        "Test",
        "Test\ntables:\n- {title: T, rows: {side: rad}, columns: [tank]}",
        3,
        "Did you mean 'red'?",
    ),
    (
        GAME_FILE,
        "Test",
        "Test\ntables:\n- {title: T, rows: {sid: red}, columns: [tank]}",
        3,
        "Did you mean 'side'?",
    ),
    (GAME_FILE, "Test", "Test\nx: " + "[" * 30 + "]" * 30, 2, "nested more than 20 deep"),
]


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "message"), MISTAKES, ids=[m[2][:30] for m in MISTAKES]
)
def test_a_mistake_is_placed_and_explained(game, file, old, new, line, message):
    edit(game / file, old, new)
    lines = matchups("check", game, status=1).output.splitlines()
    assert any(text.startswith(f"{game / file}:{line}: error: ") and message in text for text in lines), lines


def test_one_run_lists_every_problem_and_no_more(game):
    edit(game / UNITS_FILE, "hit_points: 200", "hit_points: -1")
    edit(game / UNITS_FILE, "[gun]", "[gun, laser]")
    edit(game / WEAPONS_FILE, "range: 300", "range: far")
    write_files(game, {"units/more.yaml": "\nTank: {name: T}\n", "dice.yaml": "sets: ["})
    output = matchups("check", game, status=1).output.replace("\\", "/")
    places = re.findall(r"game/(\S+): error", output)
    assert places == [
        "dice.yaml:1",
        "units/all.yaml:6",
        "units/all.yaml:16",
        "units/more.yaml:2",
        "weapons/all.yaml:5",
    ]
    assert output.endswith("5 errors found.\n")


def test_a_broken_file_does_not_make_its_weapons_unknown(game):
    edit(game / WEAPONS_FILE, "name: Gun", "name: 'Gun")
    assert matchups("check", game, status=1).output.endswith("1 error found.\n")


LAUGHS = "_0: &a0 [x, x]\n" + "".join(
    f"_{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
CROWD = "".join(f"u{n}: {{}}\n" for n in range(5001))


@pytest.mark.parametrize(
    ("text", "message"),
    [(LAUGHS, "with its aliases written out"), (CROWD, "over 5,000 units"), ("#" * (5 << 20), "over 4 MB")],
    ids=["aliases", "units", "bytes"],
)
def test_limits(game, text, message):
    write_files(game, {"units/big.yaml": text})
    assert message in matchups("check", game, status=1).output


def test_likely_mistakes_warn_and_fail_only_when_strict(game):
    write_files(
        game,
        {
            "weapons/more.yaml": "spare: {name: S, damage: 1, reload: 0, range: 1,\n"
            "  damage_against: {tonk: 2}}"
        },
    )
    output = matchups("check", game).output
    assert "more.yaml:1: warning: no unit carries weapon 'spare'" in output
    assert "more.yaml:1: warning: 'reload' of weapon 'spare' is 0" in output
    assert "more.yaml:2: warning: weapon 'spare' has damage against 'tonk'" in output
    assert "3 warnings found" in matchups("check", game, "--strict", status=1).output
    matchups("build", game, "--strict", "-o", game.parent / "site", status=1)
    assert not (game.parent / "site").exists()


@pytest.mark.parametrize(
    ("file", "text", "remedy"),
    [
        ("changes.yaml", "", "Move it into a folder named 'units'"),
        ("unit/more.yaml", "", "Name its folder 'units'"),
        ("units/more.yaml.txt", "", "Take '.txt' off"),
        ("templates/untit.html", "x", "Did you mean 'unit.html'?"),
        ("templates/style.css", "x", "Did you mean 'site.css'?"),
        ("units/x.yaml", "x: {name: X, hit_points: 1, cost: {}, armor: plat}", "Did you mean 'plate'?"),
    ],
)
def test_what_would_be_ignored_gets_a_warning(game, file, text, remedy):
    edit(game / WEAPONS_FILE, "range: 200", "range: 200\n  damage_against: {plate: 1}")
    edit(game / UNITS_FILE, "speed: 1", "armor: plate")
    write_files(game, {file: text})
    output = matchups("check", game).output
    assert remedy in output
    assert "1 warning." in output


def test_a_folder_with_no_game(tmp_path):
    assert "holds no game.yaml" in matchups("check", tmp_path / "nothing", status=1).output


def test_the_bundled_schemas_fit_the_data():
    for name, text in schema_files().items():
        kind = name.removeprefix("schemas/").removesuffix(".json")
        files = [*(ROOT / "data").glob(f"{kind}.yaml"), *(ROOT / "data").glob(f"{kind}/*.yaml")]
        files += STARTER_GAME.glob(f"{kind}/*.yaml")
        assert files
        for file in files:
            jsonschema.Draft7Validator(json.loads(text)).validate(yaml.safe_load(file.read_bytes()))


def test_only_a_patch_schema_allows_a_partial_unit():
    whole, patch = (
        jsonschema.Draft7Validator(json.loads(matchups("schema", "units", *o).output))
        for o in ([], ["--patch"])
    )
    assert not whole.is_valid({"tank": {"hit_points": 3}})
    assert patch.is_valid({"tank": {"hit_points": 3}, "scout": {"remove": True}})
    assert not patch.is_valid({"tank": {"hitpoints": 3}})
