"""Games of a few plain units, whose balance can be worked out by hand."""

import json

from matchups.advice.expectations import outcomes_of
from matchups.cli.finding_data import broken_data
from matchups.loader import load_game
from support import matchups, write_files

FIRST_LINE = 2
"""The line of game.yaml that has the first expectation."""


def troop(side="Red", gold=100, hit_points=1000, *, supply=1, weapon=None, **more):
    """By default, two of these kill each other in 100 hits, which take 10 seconds.

    `weapon` has changes to its weapon.
    """
    body = {"hit_points": hit_points, "cost": {"gold": gold, "supply": supply}, "speed": 1, "level": 1}
    gun = {"damage": 10, "reload": 0.1, "range": 10} | (weapon or {})
    return body | ({"side": side} if side else {}) | {"weapons": [gun]} | more


def circle(side="Red", prefix=""):
    """Rock, paper and scissors are alike, but each does triple damage to the one that it beats."""
    beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
    return {
        prefix + name: troop(side, tags=[name], weapon={"bonus": {victim: 20}})
        for name, victim in beats.items()
    }


def write_roster(folder, units, *expectations, **settings):
    """Writes each expectation, and each unit, on a line of its own. Every unit has its own weapon."""
    unit_lines = []
    weapon_lines = []
    for name, unit in units.items():
        record = unit | {"name": name.title(), "weapons": [name for _ in unit["weapons"]]}
        unit_lines.append(f"{name}: {json.dumps(record)}")
        weapon_lines += [f"{name}: {json.dumps(gun | {'name': 'Gun'})}" for gun in unit["weapons"]]
    game_lines = ["expect:" if expectations else "", *(f"  - {one}" for one in expectations)]
    settings = {"title": "Tiny", "costs": ["gold", "supply"], "worth": {"gold": 1}} | settings
    settings["rules"] = {"ticks_per_second": 1000}
    game_lines += [f"{key}: {json.dumps(value)}" for key, value in settings.items()]
    files = {"game.yaml": game_lines, "units/all.yaml": unit_lines, "weapons/all.yaml": weapon_lines}
    return write_files(folder / "game", {name: "\n".join(lines) + "\n" for name, lines in files.items()})


def printed(*arguments, status=0):
    return json.loads(matchups(*arguments, "--json", status=status).stdout)


def failures(folder):
    """The cases that fail, as `check --json` gives them, but without its slow search for a fix."""
    game = load_game(folder)
    outcomes = outcomes_of(game.roster, game.expectations)
    cases = [case for outcome in outcomes for case in broken_data(outcome)["pairs"]]
    return json.loads(json.dumps(cases))
