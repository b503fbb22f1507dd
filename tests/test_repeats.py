"""A fault that occurs in many places prints once, with a count and a few examples."""

import pytest

from matchups.importers.report import Report
from matchups.repeats import Message, once_each, sentences_once
from support import matchups, write_files


def game_of(folder, unit, count):
    units = "".join(f"u{n}: {{name: U, cost: {{metal: 1}}, {unit}}}\n" for n in range(count))
    return write_files(folder, {"game.yaml": "title: T", "units/u.yaml": units})


@pytest.mark.parametrize("command", ["check", "build"])
def test_an_error_in_forty_units(tmp_path, command):
    game = game_of(tmp_path / "data", "hit_points: many", 40)
    output = ["-o", tmp_path / "site"] if command == "build" else []
    said = matchups(command, game, *output, status=1).output
    assert said.count("which is not a number") == 1
    assert "39 more like this" in said
    assert "u.yaml:2, 'u1'; " in said
    assert "40 errors found." in said


def test_a_warning_in_forty_units(tmp_path):
    said = matchups("check", game_of(tmp_path, "hit_points: 1", 1)).output
    assert "more like this" not in said
    weapons = "".join(f"w{n}: {{name: W, damage: 1, reload: 1, range: 1}}\n" for n in range(40))
    said = matchups("check", write_files(tmp_path, {"weapons/w.yaml": weapons})).output
    assert said.count("no unit carries") == 1
    assert "39 more like this" in said
    assert "40 warnings" in said


def test_three_cases_are_all_listed(tmp_path):
    said = matchups("check", game_of(tmp_path, "hit_points: many", 3), status=1).output
    assert said.count("which is not a number") == 3


def test_cases_on_one_line_are_told_apart_by_what_they_name():
    names = ["'ant'", "'bee'", '"king\'s man"', "'dog'", "'eel'"]
    messages = [Message(f"The upgrade's effect on {name} is wrong.", "a.json:1") for name in names]
    assert once_each(messages) == [
        "a.json:1: The upgrade's effect on 'ant' is wrong. "
        "4 more like this, such as 'bee'; \"king's man\"; 'dog'."
    ]


def test_faults_that_differ_in_their_words_stay_apart():
    sentences = [f"'{name}' is {fault}." for name in "abcd" for fault in ("empty", "negative")]
    assert sentences_once(sentences) == [
        "'a' is empty. 3 more like this, such as 'b'; 'c'; 'd'.",
        "'a' is negative. 3 more like this, such as 'b'; 'c'; 'd'.",
    ]


def test_an_importers_common_warning_does_not_hide_its_rare_one():
    report = Report()
    for letter in "abcdefghijklmnopqrst":
        report.warnings.append(
            f"C:\\My Games\\arm{letter}.fbi: range=5{letter} is read as 5, as in the game."
        )
    report.warnings.append("Armor could not be checked.")
    common, rare = report.lines(details=False)
    assert "19 more like this, such as Games\\armb.fbi, range=5b; " in common
    assert rare == "Armor could not be checked."
    assert len(report.lines(details=True)) == 21
