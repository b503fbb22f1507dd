"""`tune` with no unit, which makes every expectation of a roster hold."""

import pytest
import yaml

from matchups.cli.common import with_edits
from matchups.loader import load_game
from matchups.roles import roles_of
from matchups.solver.steps import Step
from support import ROOT, contents, finish, matchups, start, write_files
from tiny_games import FIRST_LINE, circle, printed, troop, write_roster

TWINS = {"red": troop("Red"), "blue": troop("Blue")}
RED_WINS = "{units: [red], beat: [blue]}"
CIRCLE = (
    "{units: [rock], beat: [scissors]}",
    "{units: [scissors], beat: [paper]}",
    "{units: [paper], beat: [rock]}",
)
OF_ABILITIES = """\
extends: ../base
expect:
  - {units: [venom], match: [bow]}
  - {army: "foot:8,healer:2", beat: "foot:14"}
  - {units: [foot], kill: [bow], hits: [10, 14]}
"""


def tuned(game, *options, status=0):
    return printed("tune", "--data", game, *options, status=status)


def changed(found, key):
    return {change[key] for change in found["changes"]}


def lines_of(expectations):
    return [one["line"] - FIRST_LINE for one in expectations]


@pytest.fixture
def twins(tmp_path):
    return write_roster(tmp_path, TWINS, RED_WINS)


@pytest.fixture
def two_pairs(tmp_path):
    """It takes two changes, as its two broken expectations share no unit."""
    units = TWINS | {"pink": troop(), "cyan": troop("Blue")}
    return write_roster(tmp_path, units, RED_WINS, "{units: [pink], beat: [cyan]}")


@pytest.fixture
def with_abilities(tmp_path):
    write_files(tmp_path / "base", {"game.yaml": (ROOT / "tests/abilities/game.yaml").read_bytes()})
    return write_files(tmp_path / "game", {"game.yaml": OF_ABILITIES})


def test_its_edit_and_its_patch_pass_check_and_the_files_are_untouched(with_abilities, tmp_path):
    before = contents(tmp_path)
    found = tuned(with_abilities, "--patch", tmp_path / "patch")
    assert [one["line"] for one in found["fixed"]] == [3, 4]
    assert (found["broken"], found["conflicts"], found["finished"]) == ([], [], True)
    assert len(changed(found, "unit")) <= 2
    matchups("check", with_abilities, "--edit", found["edit"])
    assert "3 of 3 expectations hold" in matchups("check", tmp_path / "patch").stdout
    after = contents(tmp_path)
    del after["patch/game.yaml"]
    assert after == before


def test_the_result_does_not_depend_on_the_order_of_sets(tmp_path):
    # Many changes are equally good here, as the units are alike.
    units = TWINS | {"pink": troop(), "cyan": troop("Blue")}
    game = write_roster(tmp_path, units, "{units: {side: Red}, beat: {side: Blue}}")
    runs = [start("tune", "--data", game, "--only", "cost", env={"PYTHONHASHSEED": seed}) for seed in "12"]
    first, second = map(finish, runs)
    assert "every expectation holds" in first
    assert first == second


def test_it_changes_only_the_unit_that_was_spoiled(tmp_path):
    others = {name: troop("Blue") for name in ("a", "b", "c")}
    game = write_roster(tmp_path, others | {"red": troop(gold=170)}, "{units: [red], match: [a, b, c]}")
    (change,) = tuned(game, "--only", "cost")["changes"]
    assert (change["unit"], change["stat"], change["old"]) == ("red", "cost.gold", 170)
    assert 100 <= change["new"] <= 130


def test_a_change_is_small_and_round_and_has_its_line(tmp_path):
    units = {"red": troop(gold=97, hit_points=1013), "blue": troop("Blue", 97, 1013)}
    game = write_roster(tmp_path, units, RED_WINS)
    options = "--only", "hit_points", "--fixed", "red"
    (change,) = tuned(game, *options)["changes"]
    assert 700 <= change["new"] < 1013
    assert change["new"] % 50 == 0
    assert (change["file"].endswith("units/all.yaml"), change["line"]) == (True, 2)
    result = matchups("tune", "--data", game, *options)
    assert result.stdout.startswith("With 1 change to 1 unit, every expectation holds.\n\nBlue\n")
    assert "units/all.yaml:2)" in result.stdout
    assert f"--edit blue:hit_points:{change['new']:.0f}" in result.stdout
    assert "1 of 1 case broken, 0 units changed" in result.stderr


@pytest.mark.parametrize("chance", [0.6, 0.7, 0.8, 0.9])
def test_a_later_edit_of_2_percent_breaks_nothing(tmp_path, chance):
    game = write_roster(tmp_path, TWINS, f"{{units: [red], beat: [blue], chance: {chance}}}")
    found = tuned(game, "--only", "hit_points", "--fixed", "blue")
    matchups("check", game, "--edit", f"{found['edit']},blue:hit_points:1020,blue:damage:10.2")


@pytest.mark.parametrize(
    ("only", "stat"),
    [("price", "cost.gold"), ("HP", "hit_points"), ("damage", "damage"), ("reload", "reload")],
)
def test_only_and_fixed_limit_what_changes(twins, only, stat):
    for fixed, other in ("red", "blue"), ("Blue", "red"):
        (change,) = tuned(twins, "--only", only, "--fixed", fixed)["changes"]
        assert change["unit"] == other
        assert change["stat"].endswith(stat)


@pytest.mark.parametrize(
    "expectation",
    [
        "{sides: [Red, Blue]}",
        "{units: [blue], have: use}",
        "{units: [red], have: counter}",
        "{units: [blue], beat: [red], cost: supply}",
        '{army: "blue:10", beat: "red:12"}',
        "{units: [blue], kill: [red], hits: 50}",
    ],
)
def test_each_form_is_solved_by_one_unit(tmp_path, expectation):
    game = write_roster(tmp_path, {"red": troop(), "blue": troop("Blue", 150)}, expectation)
    found = tuned(game)
    assert len(changed(found, "unit")) == 1
    matchups("check", game, "--edit", found["edit"])


def test_it_starts_from_an_edit_and_keeps_it(twins, tmp_path):
    found = tuned(twins, "--edit", "blue:hit_points:2000", "--fixed", "blue", "--patch", tmp_path / "patch")
    assert "blue:hit_points:2000" in found["edit"]
    matchups("check", twins, "--edit", found["edit"])
    matchups("check", tmp_path / "patch")
    assert "hit_points: 2000" in (tmp_path / "patch/game.yaml").read_text("utf-8")


def test_a_roster_that_holds_is_left_alone(tmp_path):
    result = matchups("tune", "--data", write_roster(tmp_path, circle(), *CIRCLE))
    assert result.stdout == "With no change, every expectation holds.\n"


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--only", "hitpoints"], 1, "Did you mean hit_points?"),
        (["--only", "cost.wood"], 1, "is no stat that can be tuned"),
        (["--fixed", "red,bleu"], 1, "blue"),
        (["red", "--only", "cost"], 2, "are for a whole roster"),
        (["red", "blue", "--patch", "anywhere"], 2, "are for a whole roster"),
    ],
)
def test_a_bad_option(twins, options, status, message):
    assert message in matchups("tune", "--data", twins, *options, status=status).output


def test_a_folder_that_cannot_take_the_patch_is_refused_before_the_search(twins):
    before = contents(twins)
    said = matchups("tune", "--data", twins, "--patch", twins, status=1).output
    assert "Name a new folder" in said
    assert "Searching" not in said
    assert contents(twins) == before


def test_a_game_with_no_expectations_or_in_place_of_a_unit(tmp_path):
    game = write_roster(tmp_path, TWINS)
    assert "has no expectations" in matchups("tune", "--data", game, status=1).output
    assert "write --data before it" in matchups("tune", game, status=2).output


def test_a_contradiction_is_named_and_the_rest_is_fixed(tmp_path):
    units = TWINS | {"pink": troop(), "cyan": troop("Blue")}
    expectations = RED_WINS, "{units: [pink], beat: [cyan]}", "{units: [blue], beat: [red]}"
    game = write_roster(tmp_path, units, *expectations)
    found = tuned(game, "--only", "cost,hit_points", status=1)
    assert list(map(lines_of, found["conflicts"])) == [[0, 2]]
    assert lines_of(found["broken"]) in ([0], [2])
    after = printed("check", game, "--edit", found["edit"], status=1)
    assert lines_of(after["broken"]) == lines_of(found["broken"])


def test_no_prices_make_a_circle_of_units_that_are_alike(tmp_path):
    game = write_roster(tmp_path, {name: troop() for name in circle()}, *CIRCLE)
    said = matchups("tune", "--data", game, "--only", "cost", status=1).stdout
    conflict = said.partition("These conflict")[2]
    assert "2 of 3 expectations hold" in said
    assert [text in conflict for text in ("Rock must", "Scissors must", "Paper must")] == [True] * 3


def test_an_expectation_that_nothing_can_fix_is_named_alone(tmp_path):
    units = TWINS | {"cart": troop(weapons=[])}
    game = write_roster(tmp_path, units, RED_WINS, "{units: [cart], beat: [blue]}")
    found = tuned(game, status=1)
    assert list(map(lines_of, found["conflicts"])) == [[1]]
    assert lines_of(found["fixed"]) == [0]
    assert len(found["changes"]) == 1


def test_nothing_changes_if_every_unit_is_fixed(twins):
    said = matchups("tune", "--data", twins, "--fixed", "red", "--fixed", "blue", status=1).stdout
    assert said.startswith("With no change, 0 of 1 expectation hold.")
    assert "No changes that are allowed were found" in said


def test_no_unit_is_moved_out_of_a_role_that_an_expectation_names(tmp_path):
    # The long one is as tough as the others, so it only stops winning once it no longer outranges them.
    plain = {name: troop("Blue", weapon={"range": 1000}) for name in ("a", "b", "c")}
    units = plain | {"long": troop(weapon={"range": 1400})}
    options = "--only", "range", "--fixed", "a,b,c"

    def role_after(game, edits):
        return roles_of(with_edits(load_game(game), edits).roster)["long"]

    game = write_roster(tmp_path, units, "{units: [a], match: [long]}")
    role = role_after(game, [])
    assert role_after(game, [tuned(game, *options)["edit"]]) != role
    write_roster(tmp_path, units, f"{{units: [a], match: {{role: {role}}}}}")
    assert role_after(game, [tuned(game, *options, status=1)["edit"]]) == role


def test_a_value_is_not_left_at_the_edge_of_one_more_hit(tmp_path):
    # A damage of 20 would do, but then one more hit point would take a 51st hit.
    game = write_roster(tmp_path, TWINS, "{units: [blue], kill: [red], hits: [1, 50]}")
    found = tuned(game, "--only", "damage")
    assert 20 < found["changes"][0]["new"] <= 25
    matchups("check", game, "--edit", f"{found['edit']},red:hit_points:1020")


def test_a_squad_keeps_a_whole_price(tmp_path):
    units = {"red": troop(gold=100, squad=3), "blue": troop("Blue", gold=100, squad=3)}
    game = write_roster(tmp_path, units, RED_WINS)
    found = tuned(game, "--only", "cost", "--fixed", "blue", "--patch", tmp_path / "patch")
    matchups("check", game, "--edit", found["edit"])
    matchups("check", tmp_path / "patch")
    gold = yaml.safe_load((tmp_path / "patch/game.yaml").read_bytes())["units"]["red"]["cost"]["gold"]
    assert gold in range(70, 100)


def test_ctrl_c_gives_the_best_so_far(two_pairs, monkeypatch):
    take = Step.take

    def take_only_one(step):
        monkeypatch.setattr(Step, "take", interrupt)
        return take(step)

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Step, "take", take_only_one)
    found = tuned(two_pairs, status=1)
    assert (len(found["fixed"]), len(found["broken"]), found["conflicts"]) == (1, 1, [])
    assert not found["finished"]
    assert len(printed("check", two_pairs, "--edit", found["edit"], status=1)["broken"]) == 1
    assert "this is the best so far" in matchups("tune", "--data", two_pairs, status=1).stdout


def test_a_line_that_others_share_is_marked(twins):
    lines = [
        "red: &both {name: Red, side: Red, hit_points: 1000, cost: {gold: 100}, speed: 1, weapons: [red]}",
        "blue: {<<: *both, name: Blue, side: Blue, weapons: [blue]}",
    ]
    write_files(twins, {"units/all.yaml": "\n".join(lines)})
    said = matchups("tune", "--data", twins, "--only", "hit_points").stdout
    assert "all.yaml:1, which others share)" in said
    assert "Give the unit its own copy first" in said
    assert "others share" not in matchups("tune", "--data", twins, "--only", "damage").stdout


def test_no_unit_is_changed_in_vain(tmp_path):
    """On its way the search changes three units here, though two are enough."""
    units = {
        name: troop(hit_points=points) for name, points in {"a": 150, "b": 60, "c": 100, "d": 150}.items()
    }
    wins = [f"{{units: [{one}], beat: [{other}]}}" for one, other in ("dc", "cb", "cd", "bd")]
    game = write_roster(tmp_path, units, *wins)
    found = tuned(game, status=1)
    assert len(found["broken"]) == 1
    for name in changed(found, "unit"):
        others = [edit for edit in found["edit"].split(",") if not edit.startswith(f"{name}:")]
        assert len(printed("check", game, "--edit", ",".join(others), status=1)["broken"]) > 1
