"""Armies, equal costs, counters, uses and even sides as expectations, on games whose answers are plain."""

import pytest

from support import matchups, parsed, text_of, write_files
from tiny_games import FIRST_LINE, circle, failures, printed, troop, write_roster

TWINS = {"red": troop("Red"), "blue": troop("Blue")}
UPGRADES = {"edge": {"name": "Edge", "effects": [{"add": {"damage": 10}}]}}
EVEN = "{sides: [Red, Blue]}"
GROUND_ONLY = troop(weapon={"targets": ["land"]})
GHOST = troop("Blue", layer="air", weapon={"targets": ["surface"]})
HEALER = troop(weapons=[], heals={"rate": 600, "range": 30})


def holds(folder, units, expectation, **settings):
    """Whether `check` passes, with every case tested."""
    game = write_roster(folder, units, expectation, **settings)
    found = printed("check", game)
    return found["tested"] > 0 and not found["untested"]


def failing(folder, units, expectation, **settings):
    return failures(write_roster(folder, units, expectation, **settings))


@pytest.mark.parametrize(
    "expectation",
    [
        '{army: "red:15", beat: "blue:10"}',
        '{army: "red:8, blue:7", beat: "blue:10"}',
        '{army: "Red:5,red:5", match: "blue:9,red"}',
        '{army: "red:10", beat: "blue:10", upgrades: [edge]}',
        '{army: "red:10", beat: "blue:10", chance: 0.4}',
    ],
)
def test_an_army_fights_with_the_counts_that_are_written(tmp_path, expectation):
    assert holds(tmp_path, TWINS, expectation, upgrades=UPGRADES)


def test_an_army_that_is_even_does_not_win_and_one_that_wins_is_not_even(tmp_path):
    (even,) = failing(tmp_path, TWINS, '{army: "red:6,blue:4", beat: "blue:10"}')
    assert even == {"unit": "red:6,blue:4", "other": "blue:10", "chance": pytest.approx(0.5, abs=0.02)}
    outgunned = '{army: "red:10", match: "blue:10", enemy_upgrades: [edge]}'
    assert failing(tmp_path, TWINS, outgunned, upgrades=UPGRADES)[0]["chance"] < 0.1


def test_an_equal_cost_takes_the_place_of_the_price(tmp_path):
    # For the same gold there are twice as many reds, and for the same supply twice as many blues.
    units = {"red": troop(gold=50, supply=2), "blue": troop("Blue")}
    assert holds(tmp_path, units, "{units: [red], beat: [blue]}")
    assert holds(tmp_path, units, "{units: [blue], beat: [red], cost: supply}")
    assert holds(tmp_path, units, "{units: [red], have: counter, cost: supply}")
    assert holds(tmp_path, units, "{units: [blue], have: use, cost: supply}")
    assert failing(tmp_path, units, "{units: [red], beat: [blue], cost: supply}")[0]["chance"] < 0.1
    assert failing(tmp_path, units, "{sides: [Red, Blue], cost: supply}")[0]["worth"] < 0.7
    assert failing(tmp_path, units, EVEN)[0]["worth"] > 1.4


def test_in_a_circle_each_has_a_counter_and_a_use_and_the_sides_are_even(tmp_path):
    expectations = "{units: {level: 1}, have: counter, sides: [Red, Blue]}", "{units: {level: 1}, have: use}"
    game = write_roster(tmp_path, circle() | circle("Blue", "blue-"), *expectations, EVEN)
    assert "3 of 3 expectations hold. Tested 19 cases." in matchups("check", game).stdout


def test_a_unit_whose_counter_is_gone_has_none(tmp_path):
    game = write_roster(tmp_path, circle(), "{units: [rock, paper, scissors], have: counter}")
    said = matchups("check", game, "--edit", "paper:bonus.rock:0", status=1).output
    assert "A counter to Rock: a chance of 0.5" in said
    assert "Paper comes nearest" in said
    assert "cases fail" not in said
    assert "matchups tune --data" not in said


def test_a_counter_must_be_of_its_level_or_below_and_of_each_side_that_is_named(tmp_path):
    units = TWINS | {"giant": troop("Blue", hit_points=4000)}
    assert holds(tmp_path, units, "{units: [red], have: counter}")
    (lacking,) = failing(tmp_path, units, "{units: [red], have: counter, sides: [Red, Blue]}")
    assert lacking["sides"] == ["Red"]
    units["giant"]["level"] = 2
    assert failing(tmp_path, units, "{units: [red], have: counter}")[0]["unit"] == "red"


def test_a_unit_that_is_nearly_as_good_has_a_use_and_a_clearly_worse_one_has_none(tmp_path):
    units = TWINS | {"near": troop(gold=108), "dear": troop(gold=150), "weak": troop("Blue", hit_points=700)}
    assert holds(tmp_path, units, "{units: [red, near], have: use}")
    (dear,) = failing(tmp_path, units, "{units: [red, near, dear], have: use}")
    assert (dear["unit"], dear["worth"]) == ("dear", pytest.approx(100 / 150, rel=0.2))
    assert failing(tmp_path, units, "{units: [near], have: use, within: 0.02}")[0]["unit"] == "near"


def test_a_better_unit_of_a_later_level_or_another_side_leaves_a_unit_its_use(tmp_path):
    better = {"later": troop(hit_points=3000, level=2), "foreign": troop("Blue", hit_points=3001)}
    assert holds(tmp_path, TWINS | better | {"weak": troop("Blue", 200)}, "{units: [red], have: use}")


def test_a_side_that_pays_a_fifth_more_for_the_same_unit_is_a_fifth_behind(tmp_path):
    units = {"red": troop(), "blue": troop("Blue", gold=120)}
    (case,) = failing(tmp_path, units, EVEN)
    assert (case["sides"], case["worth"]) == (["Red", "Blue"], pytest.approx(1.2, abs=0.08))
    assert failing(tmp_path, units, "{sides: [Blue, Red]}")[0]["worth"] == pytest.approx(1 / case["worth"])
    assert holds(tmp_path, units, "{sides: [Red, Blue], within: 0.35}")


def test_sides_are_judged_by_their_best_mix_up_to_each_level(tmp_path):
    units = TWINS | {"junk": troop(hit_points=100), "giant": troop("Blue", hit_points=3000, level=2)}
    assert holds(tmp_path, units, "{sides: [Red, Blue], level: 1}")
    assert [case["level"] for case in failing(tmp_path, units, "{sides: [Red, Blue], level: [1, 2]}")] == [2]
    assert failing(tmp_path, units, EVEN)[0]["worth"] < 0.7


def test_check_says_who_leads_and_what_a_player_would_build(tmp_path):
    units = {"red": troop(gold=150), "cheap": troop(), "blue": troop("Blue", 120)}
    game = write_roster(tmp_path, units, EVEN, "{units: [red], have: use}")
    said = matchups("check", game, status=1).stderr
    assert "% for Red, not within 5%. The best mix of Red has Cheap." in said
    assert "A player would build Cheap in its place" in said
    assert f"To fix them all together, run: matchups tune --data {game}" in said


def test_each_two_of_three_sides_meet(tmp_path):
    cases = failing(tmp_path, TWINS | {"green": troop("Green", 50)}, "{sides: [Red, Blue, Green]}")
    assert sorted(case["sides"] for case in cases) == [["Blue", "Green"], ["Red", "Green"]]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("{beat: [blue]}", "needs 'units', 'army' or 'sides'"),
        ("{units: [red], beat: [blue], have: use}", "needs one of"),
        ("{units: [red], have: purpose}", "counter"),
        ("{units: [red], have: use, chance: 0.5}", "'chance' would do nothing"),
        ("{units: [red], have: use, sides: [Red]}", "'sides' would do nothing"),
        ("{units: [red], have: counter, within: 0.1}", "'within' would do nothing"),
        ("{units: [red], beat: [blue], level: 1}", "'level' would do nothing"),
        ("{units: [red], kill: [blue], hits: 3, cost: gold}", "'cost' would do nothing"),
        ("{units: [red], beat: [blue], cost: wood}", "the game has no cost 'wood'"),
        ("{units: {level: 3}, have: use}", "matches no unit"),
        ('{units: [red], beat: "blue:3"}', "only an army can be expected to fight an army"),
        ('{units: [red], army: "red:2", beat: [blue]}', "'army' would do nothing"),
        ('{army: "red:2"}', "this cannot be expected of 'army'"),
        ('{army: "red:2", have: use}', "this cannot be expected of 'army'"),
        ('{army: "red:2", beat: "blue:2", cost: gold}', "'cost' would do nothing"),
        ('{army: "red:2", beat: {level: 1}}', "can only be expected to fight another army"),
        ('{army: "redd:2", beat: "blue:2"}', "Did you mean 'red'?"),
        ('{army: "red:2", beat: "red:1,bleu:2"}', "Did you mean 'blue'?"),
        ('{army: "red:0", beat: "blue:2"}', "no count of 1 or more"),
        ('{army: "red:2", beat: "blue:1.5"}', "no count of 1 or more"),
        ('{army: "red:999999", beat: "blue:2"}', "an army holds from 1 to"),
        ('{army: ",", beat: "blue:2"}', "an army holds from 1 to"),
        ("{sides: [Red]}", "it takes two sides"),
        ("{sides: [Red, red]}", "it takes two sides"),
        ("{sides: [Red, Bleu]}", "no unit has side 'bleu'"),
        ("{sides: [Red, Blue], level: 4}", "no unit has a level above 1"),
        ("{sides: [Red, Blue], beat: [red]}", "this cannot be expected of 'sides'"),
        ("{sides: [Red, Blue], except: [red]}", "'except' would do nothing"),
    ],
)
def test_a_bad_expectation_is_refused_at_its_line(tmp_path, written, message):
    said = matchups("check", write_roster(tmp_path, TWINS, EVEN, written), status=1).output
    assert f"game.yaml:{FIRST_LINE + 1}: error" in said
    assert message in said


@pytest.mark.parametrize(
    "blue",
    [troop("Blue", weapons=[]), troop("Blue", gold=0), troop("Blue", level=2), HEALER | {"side": "Blue"}],
    ids=["unarmed", "free", "of a later level", "a healer"],
)
def test_a_side_with_no_troops_is_not_even(tmp_path, blue):
    (case,) = failing(tmp_path, TWINS | {"blue": blue}, "{sides: [Red, Blue], level: 1}")
    assert case["worth"] is None


def test_sides_that_have_no_fight_are_not_even(tmp_path):
    game = write_roster(tmp_path, {"red": GROUND_ONLY, "blue": GHOST}, EVEN)
    assert "as they cannot get at each other" in matchups("check", game, status=1).output
    assert printed("balance", game)["mixes"] == []


def test_a_unit_that_has_no_fight_does_not_make_a_weak_side_even(tmp_path):
    units = {"red": GROUND_ONLY, "blue": troop("Blue", 200), "ghost": GHOST}
    assert failing(tmp_path, units, EVEN)[0]["worth"] > 1.4


@pytest.mark.parametrize("have", ["counter", "use"])
@pytest.mark.parametrize("rock", [troop(gold=0), troop(weapons=[])], ids=["free", "unarmed"])
def test_a_named_unit_that_is_free_or_unarmed_fails(tmp_path, have, rock):
    (case,) = failing(tmp_path, circle() | {"rock": rock}, f"{{units: [rock], have: {have}}}")
    assert case["unit"] == "rock"


@pytest.mark.parametrize("have", ["counter", "use"])
def test_a_filter_fails_on_a_free_unit_and_names_an_unarmed_one(tmp_path, have):
    units = circle() | {"gift": troop(gold=0), "cart": troop(weapons=[])}
    found = printed(
        "check", write_roster(tmp_path, units, f"{{units: {{level: 1}}, have: {have}}}"), status=1
    )
    assert [case["unit"] for case in found["broken"][0]["pairs"]] == ["gift"]
    assert [case["unit"] for case in found["untested"]] == ["cart"]


def test_a_unit_without_the_cost_that_counts_fails(tmp_path):
    units = TWINS | {"red": troop(hit_points=3000, supply=0)}
    assert failing(tmp_path, units, "{units: [red], beat: [blue], cost: supply}")[0]["chance"] is None
    assert failing(tmp_path, units, "{sides: [Red, Blue], cost: supply}")[0]["worth"] is None


def test_a_support_unit_has_a_use_only_if_it_adds_its_price_to_an_army(tmp_path):
    # The healer undoes the damage of six troops. At a hundredth of that rate, one more troop is better.
    game = write_roster(tmp_path, TWINS | {"healer": HEALER}, "{units: [healer], have: use}")
    assert printed("check", game)["tested"] == 1
    units = TWINS | {"healer": HEALER | {"heals": {"rate": 6, "range": 30}}}
    assert failing(tmp_path, units, "{units: [healer], have: use}")[0]["worth"] < 0.5


@pytest.mark.parametrize(
    "expectation",
    [EVEN, '{army: "red:5,blue:5", beat: "red:5"}', "{units: [blue], have: use}"],
)
def test_a_patch_that_removes_what_is_expected_fails(tmp_path, expectation):
    # A unit with no side is in every side's mix, so Blue still has troops.
    game = write_roster(tmp_path, TWINS | {"hired": troop("", hit_points=990)}, expectation)
    matchups("check", game)
    patch = write_files(tmp_path / "patch", {"game.yaml": "extends: ../game\nunits: {blue: {remove: true}}"})
    assert [one["line"] for one in printed("check", patch, status=1)["broken"]] == [FIRST_LINE]
    assert matchups("diff", game, patch).stdout.startswith("Broken: ")


@pytest.mark.parametrize(
    ("expectation", "text"),
    [
        (EVEN, "Red and Blue must be even"),
        ('{army: "blue:10", match: "red:10"}', "10 Blue"),
        ("{units: [blue], have: use}", "Blue must have a use"),
        ("{units: [weak], have: counter, sides: [Blue]}", "Weak must have a counter from Blue"),
        ("{units: [blue], match: [red], cost: supply}", "Blue must match Red, for the same supply"),
    ],
)
def test_diff_says_what_a_patch_broke_and_fixed(tmp_path, expectation, text):
    game = write_roster(tmp_path, TWINS | {"weak": troop(hit_points=400)}, expectation)
    patch = write_files(
        tmp_path / "patch", {"game.yaml": "extends: ../game\nunits: {blue: {hit_points: 200}}"}
    )
    assert matchups("diff", game, patch).stdout.startswith(f"Broken: {text}")
    assert matchups("diff", patch, game).stdout.startswith(f"Fixed: {text}")
    assert [one["holds"] for one in printed("diff", game, patch)["expectations"]] == [False]


def test_the_balance_page_lists_every_form(tmp_path):
    army = '{army: "red:5", beat: "blue:9"}'
    expectations = EVEN, army, "{units: [red], have: use}", "{units: [red], have: counter}"
    units = TWINS | {"blue": troop("Blue", hit_points=990)}
    matchups("build", write_roster(tmp_path, units, *expectations), "-o", tmp_path / "site")
    listed = text_of(parsed(tmp_path / "site/balance.html").get_element_by_id("expectations"))
    assert "Holds Red and Blue must be even" in listed
    assert "Broken 5 Reds must beat 9 Blues" in listed
    assert "Holds Red must have a use" in listed
    assert "Broken Red must have a counter" in listed


@pytest.mark.parametrize("pinned", TWINS)
def test_the_single_fix_breaks_no_other_expectation(tmp_path, pinned):
    # Any fix to the unit that must stay even with its twin would spoil that.
    twin = f"{{units: [{pinned}], match: [twin], chance: 0.45}}"
    game = write_roster(tmp_path, TWINS | {"twin": troop()}, "{units: [red], beat: [blue]}", twin)
    (broken,) = printed("check", game, status=1)["broken"]
    matchups("check", game, "--edit", broken["edit"])


def test_check_offers_no_fix_if_each_would_break_another(tmp_path):
    game = write_roster(tmp_path, TWINS, "{units: [red], beat: [blue], chance: 0.9}", EVEN)
    (broken,) = printed("check", game, status=1)["broken"]
    assert broken["edit"] is None
    assert f"game.yaml:{FIRST_LINE + 1}. 'matchups tune' can change several" in broken["text"]


def test_freak_armor_on_one_unit_leaves_the_others_tested(tmp_path):
    units = {"anvil": troop(defense=20), "fair": troop(), "weak": troop(hit_points=100)}
    game = write_roster(tmp_path, units, "{units: {side: Red}, have: use}")
    assert "weak" in [case["unit"] for case in failures(game)]


def test_a_unit_that_cannot_be_hurt_has_no_use_at_a_price_at_which_it_never_finishes(tmp_path):
    # One Anvil kills an Imp in 10 s, so it needs hours for the 1,000 that its price buys.
    units = {"anvil": troop(gold=100_000, defense=10), "imp": troop("Blue"), "ogre": troop("Blue")}
    units["ogre"]["weapons"][0]["damage"] = 30
    game = write_roster(tmp_path, units, "{units: [anvil], have: use}")
    assert [case["unit"] for case in failures(game)] == ["anvil"]


def test_a_summoner_that_wins_alone_makes_its_side_uneven(tmp_path):
    caller = troop(role="summoner", summons={"unit": "beast", "count": 2, "every": 60, "most": 2})
    units = {"red": troop(), "caller": caller, "beast": troop(gold=0), "blue": troop("Blue")}
    (case,) = failures(write_roster(tmp_path, units, "{sides: [Red, Blue]}"))
    assert case["worth"] > 1.5
