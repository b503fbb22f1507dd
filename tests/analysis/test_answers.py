from matchups.analysis.answers import best_answers
from matchups.analysis.results import Results
from matchups.loader import load_game
from support import write_files

UNITS = """
raider: {name: Raider, side: A, hit_points: 100, cost: {metal: 10}, speed: 1, weapons: [gun]}
guard: {name: Guard, side: B, kind: tower, hit_points: 900, cost: {metal: 20}, speed: 1, weapons: [gun]}
doom: {name: Doom, side: B, hit_points: 900000, cost: {metal: 1000}, speed: 1, weapons: [ray]}
ruin: {name: Ruin, side: C, hit_points: 900000, cost: {metal: 1000}, speed: 1, weapons: [ray]}
"""
WEAPONS = """
gun: {name: Gun, damage: 10, reload: 1, range: 100}
ray: {name: Ray, damage: 100, reload: 0.1, range: 900}
"""


def test_a_far_dearer_unit_is_an_answer_only_if_there_is_no_other(tmp_path):
    write_files(tmp_path, {"game.yaml": "title: T", "units/u.yaml": UNITS, "weapons/w.yaml": WEAPONS})
    roster = load_game(tmp_path).roster
    sides = best_answers(roster, next(Results(roster).rows([roster.units["raider"]])))
    named = {side.side: [a.matchup.unit.id for a in side.answers] for side in sides if side.has_winner}
    assert named == {"B": ["guard"], "C": ["ruin"]}
