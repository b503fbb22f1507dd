"""What release 0.1.0 offered still works. The files in expected/ are what that release gave."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from matchups import combat, errors, game, roster
from matchups.combat import Arena, Matchup
from matchups.loader import load_game
from support import ROOT, SAMPLE, matchups, parsed, text_of, write_files

HERE = Path(__file__).parent
EXPECTED = HERE / "expected"
ADDRESSES = (EXPECTED / "addresses.txt").read_text().split()
BUNDLED_EXPORTS = {
    "matchups": "3ecfc0e6712c3a86d9d6260971ff2f71441433408e43b23b39bdcc4a77299c0e",
    "matchups-no-command": "a94e19c8e5d02f8cdbe1d948900959e70ae58696d8662daded078e2d575a34f6",
}


def released_columns(path):
    """Later columns go at the end."""
    lines = path.read_bytes().decode().split("\n")
    return "\n".join(",".join(line.split(",")[:10]) for line in lines)


def assert_holds(found, expected):
    """Later versions may add keys."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value)
    elif isinstance(expected, list):
        for pair in zip(found, expected, strict=True):
            assert_holds(*pair)
    else:
        assert (found, type(found)) == (expected, type(expected))


def test_released_data_passes_a_strict_check():
    assert (
        "Sample: 10 units, 7 weapons, no errors, 0 warnings" in matchups("check", SAMPLE, "--strict").output
    )


def test_every_address_stays(sample_site):
    assert [path for path in ADDRESSES if not (sample_site / path).is_file()] == []
    assert text_of(parsed(sample_site / "balance.html").find(".//h1")) == "Our balance"
    assert text_of(parsed(sample_site / "counter.html").find(".//h1")) == "Our counters"


@pytest.mark.parametrize("name", BUNDLED_EXPORTS)
def test_the_exports_keep_their_columns_and_figures(sample_site, ta_site, name):
    assert released_columns(sample_site / f"export/{name}.csv") == (EXPECTED / f"{name}.csv").read_text()
    bundled = released_columns(ta_site / f"export/{name}.csv")
    assert sha256(bundled.encode()).hexdigest() == BUNDLED_EXPORTS[name]


def test_json_keeps_its_keys_and_figures(tmp_path):
    write_files(tmp_path, {"game.yaml": f"extends: {SAMPLE}", "units/p.yaml": "raider: {hit_points: 190}"})
    for name, arguments in [
        ("compare", ["raider", "gunner", "chief", "kite", "--data", SAMPLE]),
        ("diff", [SAMPLE, tmp_path]),
    ]:
        found = json.loads(matchups(name, *arguments, "--json").stdout)
        assert_holds(found, json.loads((EXPECTED / f"{name}.json").read_bytes()))


def test_the_library_example():
    units = (found := load_game(ROOT / "data").roster).units
    arena = Arena(found.rules)
    fight = arena.matchup(units["armpw"], units["corak"])
    assert (fight.kill.tick, fight.winner.name, fight.ratio("metal")) == (
        135,
        "Peewee",
        pytest.approx(1.359, abs=1e-4),
    )
    assert (fight.kill, fight.duel) == ((135, 34, (34,)), (139, 70, 0))
    assert [(use.weapon.id, use.damage, use.exclusion) for use in fight.armament.uses] == [("emg", 8, None)]


def test_public_names_stay():
    for module, names in [
        (combat, "Arena Armament Duel Exclusion Kill KillRate Matchup WeaponUse"),
        (roster, "Veterancy Rules Weapon Unit Roster"),
        (game, "Table Roll DiceSet Dice TextFile Game"),
        (errors, "MatchupsError Place Problem DataError Problems"),
    ]:
        assert set(names.split()) <= set(vars(module))
    assert " ".join(Matchup._fields) == "unit other armament other_armament kill other_kill duel rates"


def test_an_override_reaches_every_page(sample_site):
    for path in ADDRESSES:
        if path.endswith(".html") and path != "404.html":
            footer = text_of(parsed(sample_site / path).get_element_by_id("ours"))
            assert footer == f"Sample: 10 units, {'../' * path.count('/')}{path}"


def test_every_block_can_be_overridden(tmp_path):
    blocks = ["title", "description", "canonical", "head", "header", "content", "footer", "scripts"]
    own = "".join(f"{{% block {block} %}}[our {block}]{{% endblock %}}" for block in blocks)
    pages = {
        "index.html": "index.html",
        "unit.html": "unit/raider.html",
        "pair.html": "pair/gunner/raider.html",
        "units.html": "units.html",
        "tables.html": "tables.html",
        "heat-map.html": "tables/north.south.time.html",
        "battle.html": "battle.html",
        "dice.html": "dice.html",
        "changes.html": "changes.html",
        "page.html": "balance.html",
        "moved.html": "unit/buggy.html",
    }
    files = {f"templates/{name}": f'{{% extends "default/{name}" %}}{own}' for name in pages}
    write_files(tmp_path / "game", files | {"game.yaml": f"extends: {SAMPLE}\nurl: https://example.org/"})
    matchups("build", tmp_path / "game", "--strict", "--since", SAMPLE, "-o", tmp_path / "site")
    for path in pages.values():
        text = (tmp_path / "site" / path).read_text(encoding="utf-8")
        assert [block for block in blocks if f"[our {block}]" not in text] == [], path
