"""Every twin has a test that runs it beside its Python version on the same seeded random inputs.

A twin is a script that repeats a Python calculation. It is found by the word "twin" in its comments, or by
a sentence in the Python source that has that word and the script's path.
"""

import re

import pytest

from support import ROOT

SCRIPTS = ROOT / "templates/js"
# For each test, the scripts that it holds equal to Python.
TESTS_OF_TWINS = {
    "scripts/test_pairs.py::test_every_pair_with_every_rule": (
        "model/armament model/duel model/gun model/kill model/matchup model/rate model/recovery"
    ),
    "combat/test_abilities.py::test_random_games_agree_with_the_judge_and_the_browser": (
        "model/body model/bout model/effects model/pairing"
    ),
    "scripts/test_army.py::test_every_duel_with_every_rule": "model/battle",
    "scripts/test_forecast.py::test_random_armies": (
        "model/forecast model/line-up model/squads words/forecast words/reasons"
    ),
    "scripts/test_forecast.py::test_random_armies_that_regenerate_fast": "model/squad-regeneration",
    "abilities/test_sentences.py::test_the_browser_says_the_same": "words/abilities",
    "abilities/test_reasons.py::test_the_browser_gives_the_same_reasons": "words/ability-reasons",
    "scripts/test_forecast_abilities.py::test_random_armies_with_abilities": (
        "model/ability-line-up model/squad-abilities model/squad-afflictions model/squad-effects "
        "model/squad-hits model/squad-summons"
    ),
    "scripts/test_twins.py::test_a_pair_in_words": "words/pair",
    "scripts/test_random_twins.py::test_numbers": "words/numbers",
    "scripts/test_random_twins.py::test_grades": "model/grades",
    "scripts/test_random_twins.py::test_hits": "model/hit",
    "scripts/test_random_twins.py::test_cells_and_caveats": "words/cells words/caveats",
    "scripts/test_random_twins.py::test_who_can_force_a_fight": "model/forcing",
    "scripts/test_random_twins.py::test_upgrades_and_resistance": "model/upgrading model/resistance",
    "scripts/test_random_twins.py::test_a_unit_in_words": "words/levels words/weapons",
    "scripts/test_random_twins.py::test_search": "words/search",
    "upgrades/test_upgrades.py::test_an_edit_in_the_page_equals_the_same_patch": "words/edits",
    "abilities/test_changing.py::test_the_page_changes_abilities_as_python_does": "model/ability-stats",
    "advice/test_twins_at_random.py::test_the_same_changes_make_a_fight_even_or_jump_past_it": (
        "model/tuning model/stat-groups"
    ),
    "advice/test_twins_at_random.py::test_the_same_results_decide_whether_a_fight_turns": "model/turns",
    "advice/test_twins_at_random.py::test_the_same_expectations_hold": "model/expectations",
    "advice/test_twins_at_random.py::test_the_same_armies_are_best": (
        "model/army-search model/best-army model/candidates model/fronts model/trials"
    ),
}


def declared_twins():
    twins = set()
    for path in SCRIPTS.glob("*/*.js"):
        if re.search(r"\btwin\b", path.read_text("utf-8")):
            twins.add(f"{path.parent.name}/{path.stem}")
    for path in (ROOT / "generator").rglob("*.py"):
        twins.update(re.findall(r"js/(\w+/[\w-]+)\.js[^.]*\btwin\b", path.read_text("utf-8")))
    return twins


def test_every_twin_is_listed():
    listed = {script for scripts in TESTS_OF_TWINS.values() for script in scripts.split()}
    twins = declared_twins()
    assert "model/hit" in twins
    assert twins - listed == set(), "Test these on shared random inputs, and add them to TESTS_OF_TWINS."
    assert [script for script in listed if not (SCRIPTS / f"{script}.js").exists()] == []


@pytest.mark.parametrize("test", TESTS_OF_TWINS)
def test_each_listed_test_exists_in_a_file_that_runs_scripts_on_random_inputs(test):
    file, name = test.split("::")
    source = (ROOT / "tests" / file).read_text("utf-8")
    assert f"def {name}(" in source
    assert "node.call(" in source
    assert "random.Random(" in source or "write_random_game(" in source
