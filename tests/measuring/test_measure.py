"""`measure` against a stand-in for the engine: what it plays, what it writes, and what comes of that."""

import pytest

from matchups.engines.staging import EngineError
from stand_in_engine import UNITS, StandIn, rows_of
from support import edit, matchups, parsed, text_of, write_files
from tiny_games import printed, troop, write_roster

SPEARS_WIN = "{units: [spear], beat: [horse], why: Spears stop horses}"


@pytest.fixture
def engine(monkeypatch):
    return StandIn().install(monkeypatch)


@pytest.fixture
def game(tmp_path):
    return write_roster(tmp_path, UNITS)


def counters_to(enemy, game):
    """The rows of answers.csv for one enemy, by the id of the answer."""
    site = game.parent / "site"
    matchups("build", game, "-o", site)
    return {row["answer"]: row for row in rows_of(site / "export/answers.csv") if row["unit"] == enemy}


def page_of(name, game):
    return text_of(parsed(game.parent / f"site/unit/{name}.html").get_element_by_id("answers"))


def test_expectations_come_first_and_then_the_counters_of_early_units(engine, tmp_path):
    matchups("measure", write_roster(tmp_path, UNITS, "{units: [pike], beat: [ogre]}"))
    first, *others = engine.fights
    assert (first.left, first.right) == ({"pike": 24}, {"ogre": 24})
    enemies = list(dict.fromkeys(name for fight in others for name in fight.right))
    assert enemies.index("horse") < enemies.index("ogre")


def test_a_clear_win_is_played_once_and_the_site_says_so(engine, game):
    before = counters_to("horse", game)["spear"]
    assert (before["played"], before["won"]) == ("0", "0")
    assert "Played" not in page_of("horse", game)
    found = printed("measure", game)
    assert engine.counts_of("spear", "horse") == [int(before["answer_count"])]
    assert {"answer": "spear", "unit": "horse"} in found["confirmed"]
    assert found["played"] == len(engine.fights) == len(rows_of(game / "measured.csv"))
    assert counters_to("horse", game)["spear"] == before | {"played": "1", "won": "1"}
    assert "Played in the game: won 1 of 1" in page_of("horse", game)
    assert printed("measure", game)["played"] == found["remaining"] == 0


def test_a_close_win_is_played_three_times(engine, game):
    engine.leads["spear", "horse"] = lambda _: 0.2
    matchups("measure", game)
    assert len(engine.counts_of("spear", "horse")) == 3
    assert counters_to("horse", game)["spear"]["won"] == "3"
    assert "Played in the game: won 3 of 3" in page_of("horse", game)


def test_a_counter_that_loses_is_named_with_the_number_that_won(engine, game):
    before = counters_to("horse", game)["spear"]
    forecast = int(before["answer_count"])
    engine.leads["spear", "horse"] = lambda count: 0.7 if count > forecast else -0.3
    found = printed("measure", game)
    first, second = engine.counts_of("spear", "horse")
    assert forecast == first < second <= 1.25 * forecast + 1
    assert found["needed_more"] == [{"answer": "spear", "unit": "horse"}]
    after = counters_to("horse", game)["spear"]
    assert (after["answer_count"], after["won"], after["counter"]) == (str(second), "1", "yes")
    assert float(after["chance"]) > float(before["chance"])


def test_a_counter_that_keeps_losing_gives_way_to_the_next_best(engine, tmp_path):
    # A page leads with three counters, so the weakest of these five is not played at first.
    spears = {f"s{bonus}": troop("Red", weapon={"bonus": {"horse": bonus}}) for bonus in (90, 45, 25, 15, 9)}
    game = write_roster(tmp_path, spears | {"horse": UNITS["horse"]})
    assert list(counters_to("horse", game)) == ["s90", "s45", "s25"]
    engine.leads["s90", "horse"] = lambda _: -0.9
    assert printed("measure", game)["lost"] == [{"answer": "s90", "unit": "horse"}]
    sizes = engine.counts_of("s90", "horse")
    assert len(sizes) == 3
    # Thirteen cost 108% of the twelve Horses, and a counter may cost 110%.
    assert sizes[0] < sizes[1] < sizes[2] <= 13
    order = [next(iter(fight.left)) for fight in engine.fights if "horse" in fight.right]
    assert order[-1] == "s15"
    assert {name: row["won"] for name, row in counters_to("horse", game).items()} == dict.fromkeys(
        ["s45", "s25", "s15"], "1"
    )
    assert "Horse" not in text_of(parsed(tmp_path / "site/unit/s90.html").get_element_by_id("targets"))


def test_a_bounded_run_and_a_stopped_one_are_carried_on_with_nothing_lost(engine, game, tmp_path):
    whole = write_roster(tmp_path / "whole", UNITS)
    matchups("measure", whole)
    engine.fights.clear()
    bounded = printed("measure", game, "--fights", 2)
    assert bounded["played"] == 2
    assert bounded["remaining"] > 2
    engine.trouble_after = 3, KeyboardInterrupt()
    assert "Run it again to carry on" in matchups("measure", game).stdout
    engine.trouble_after = 4, EngineError("The engine crashed.")
    assert "has the 1 fight that ended before this" in matchups("measure", game, status=1).output
    engine.trouble_after = None
    matchups("measure", game)
    assert (game / "measured.csv").read_bytes() == (whole / "measured.csv").read_bytes()


def test_a_changed_unit_retires_its_own_fights_and_only_those_are_played_again(engine, game):
    matchups("measure", game)
    edit(game / "weapons/all.yaml", '"horse": 15', '"horse": 16')
    counters = counters_to("horse", game)
    assert (counters["spear"]["played"], counters["pike"]["played"]) == ("1", "0")
    engine.fights.clear()
    matchups("measure", game)
    assert engine.fights
    assert all("pike" in {*fight.left, *fight.right} for fight in engine.fights)
    # The old fights count again once the change is taken back.
    edit(game / "weapons/all.yaml", '"horse": 16', '"horse": 15')
    assert printed("measure", game)["played"] == 0


def test_a_changed_unit_is_played_before_the_rest_of_an_unfinished_run(engine, game):
    matchups("measure", game, "--fights", 3)
    changed = next(iter(engine.fights[0].left))
    edit(game / "units/all.yaml", f'{changed}: {{"hit_points": 1000', f'{changed}: {{"hit_points": 1001')
    engine.fights.clear()
    assert printed("measure", game)["remaining"] > 0
    assert all(changed in {*fight.left, *fight.right} for fight in engine.fights)


def test_new_rules_retire_every_fight_and_a_new_name_none(engine, game):
    matchups("measure", game)
    total = len(engine.fights)
    edit(game / "units/all.yaml", '"Spear"', '"Lance"')
    assert printed("measure", game)["played"] == 0
    edit(game / "game.yaml", '{"ticks_per_second"', '{"least_damage": 1, "ticks_per_second"')
    assert printed("measure", game)["played"] == total


def test_check_fails_on_an_expectation_that_the_engine_contradicts(engine, tmp_path):
    game = write_roster(tmp_path, UNITS, SPEARS_WIN, "{units: [spear], match: [pike]}")
    engine.leads["spear", "horse"] = lambda _: -0.2
    engine.leads["spear", "pike"] = lambda _: 0.1
    assert [one["why"] for one in printed("measure", game)["contradicted"]] == ["Spears stop horses"]
    said = matchups("check", game, status=1).output
    assert "game.yaml:2: broken: Spears stop horses" in said
    assert "which the engine contradicts. Played in the game: won 0 of 3" in said
    (broken,) = printed("check", game, status=1)["broken"]
    assert (broken["pairs"][0]["played"], broken["pairs"][0]["won"]) == (3, 0)
    # A what-if is another unit, of which the engine has said nothing.
    matchups("check", game, "--edit", "spear:hit_points:1001")


def test_a_fight_that_should_be_close_is_contradicted_by_a_rout(engine, tmp_path):
    game = write_roster(tmp_path, UNITS, '{army: "spear:6,bow:6", match: "pike:12"}')
    engine.leads["spear", "pike"] = lambda _: 0.9
    matchups("measure", game, "--fights", 1)
    assert rows_of(game / "measured.csv")[0]["left"] == "spear:6,bow:6"
    assert "Played in the game: won 1 of 1" in matchups("check", game, status=1).output


def test_it_ends_with_the_unit_that_does_far_better_than_forecast(engine, tmp_path):
    pairs = "{units: [spear, pike, bow], beat: [horse, ogre], chance: 0}"
    game = write_roster(tmp_path, dict.fromkeys(UNITS, troop()), pairs)
    for unit in ("spear", "pike", "bow"):
        engine.leads[unit, "horse"] = lambda _: -0.9
        engine.leads[unit, "ogre"] = lambda _: 0.01
    # Alike units are forecast to end level.
    found = printed("measure", game, "--fights", 6)
    assert found["surprises"] == [{"unit": "horse", "extra_lead": 0.9, "opponents": 3}]


def test_what_cannot_be_played_is_named_and_not_recorded(engine, game):
    engine.refused = {"ogre"}
    engine.leads["spear", "horse"] = lambda _: "The model of spear is missing."
    said = matchups("measure", game).stdout
    assert "Ogre against " in said
    assert "too large for the arena" in said
    assert "Spear against Horse: The model of spear is missing" in said
    assert len(engine.counts_of("spear", "horse")) == 1
    rows = rows_of(game / "measured.csv")
    assert rows
    assert not [row for row in rows if row["left"].startswith("spear") and row["right"].startswith("horse")]


SHEET = """\
name,hit_points,cost.gold,damage,reload,range
Axe,300,10,9,1,1
Club,100,10,9,1,1
Mace,30,10,9,1,1
"""


def test_a_unit_that_only_yaml_changes_is_not_played(engine, tmp_path):
    settings = "source: u.csv\nunits: {axe: {hit_points: 400}, club: {name: Cudgel, cost: {gold: 11}}}"
    game = write_files(tmp_path / "game", {"u.csv": SHEET, "game.yaml": settings})
    assert "your YAML changes" in matchups("measure", game).stdout
    assert {name for fight in engine.fights for name in (*fight.left, *fight.right)} == {"club", "mace"}


def test_nothing_is_written_into_a_game_that_has_no_data_folder(engine, tmp_path):
    game = write_files(tmp_path / "game", {"u.csv": SHEET})
    assert "source: " in matchups("measure", game / "u.csv", status=1).output
    assert [path.name for path in game.iterdir()] == ["u.csv"]
    assert not engine.fights


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_file_may_be_saved_by_a_spreadsheet(engine, game, encoding):
    matchups("measure", game, "--fights", 2)
    path = game / "measured.csv"
    header, *rows = path.read_text(encoding="utf-8").splitlines()
    path.write_bytes("\r\n".join([f"note,{header}", *(f"mine,{row}" for row in rows)]).encode(encoding))
    matchups("measure", game)
    assert [row["note"] for row in rows_of(path)] == ["mine"] * 2 + [""] * (len(engine.fights) - 2)
    assert printed("measure", game)["played"] == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",80,0,", ",0.8,0,", "measured.csv:2: error: 'left_health' cannot be '0.8'. Delete this line"),
        (
            "fingerprint\n",
            "fingerprint\n<<<<<<< HEAD\n",
            "measured.csv:2: error: this line is left over from a merge",
        ),
        (",", ";", "measured.csv:1: error: this is not the file that 'matchups measure' writes"),
    ],
)
def test_a_damaged_file_is_refused_with_its_line(engine, game, old, new, message):
    matchups("measure", game, "--fights", 1)
    assert len(engine.fights) == 1
    path = game / "measured.csv"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert message in matchups("check", game, status=1).output


def test_a_patch_inherits_the_fights_of_the_units_that_it_leaves_alone(engine, game):
    matchups("measure", game)
    assert engine.fights
    patch = write_files(game.parent / "patch", {"game.yaml": "extends: ../game\nunits: {pike: {speed: 1.1}}"})
    counters = counters_to("horse", patch)
    assert (counters["spear"]["played"], counters["pike"]["played"]) == ("1", "0")


def test_a_game_with_no_engine_is_told_so(game):
    assert "engine" in matchups("measure", game, status=1).output
    assert not (game / "measured.csv").exists()


def test_an_automatic_upgrade_is_played_only_if_it_is_the_games_own(engine, tmp_path):
    files = {"u.csv": SHEET, "upgrades.csv": "name,units,automatic,add.damage\nEdge,Axe,yes,1\n"}
    mine = "{name: Weight, automatic: true, effects: [{units: [mace], add: {damage: 1}}]}"
    files["game.yaml"] = f"source: u.csv\nupgrades: {{weight: {mine}}}"
    matchups("measure", write_files(tmp_path / "game", files))
    assert {name for fight in engine.fights for name in (*fight.left, *fight.right)} == {"axe", "club"}


def test_a_fight_counts_from_either_side_and_a_rout_contradicts_a_wide_range(engine, tmp_path):
    game = write_roster(tmp_path, UNITS, "{units: [spear], match: [pike], chance: [0.1, 0.9]}")
    engine.leads["spear", "pike"] = lambda _: 0.7
    matchups("measure", game, "--fights", 1)
    edit(game / "game.yaml", "[spear], match: [pike]", "[pike], match: [spear]")
    assert "won 0 of 1, and ended 70% of an army's health behind" in matchups("check", game, status=1).output
    matchups("measure", game)
    assert not engine.counts_of("pike", "spear")
    battle = "battle", "pike:24", "spear:24", "--data", game
    assert "Played in the game: won 0 of 1 for the left army." in matchups(*battle).stdout
    assert "Played" not in matchups(*battle, "--edit", "pike:hit_points:999").stdout
