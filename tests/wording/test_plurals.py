import re

import pytest

from matchups.english import class_plural
from matchups.loader import load_game
from matchups.wording.labels import squad
from node import call
from support import matchups, write_files, write_game

TWO = {
    "Wolf": "2 Wolves",
    "Cayman": "2 Caymans",
    "Spearman": "2 Spearmen",
    "Celtic Woman": "2 Celtic Women",
    "Fortress": "2 Fortresses",
    "Janus": "2 Januses",
    "Corsair": "2 Corsairs",
    "Epoch": "2 Epochs",
    "Roach": "2 Roaches",
    "Omen": "2 Omens",
    "Sentry": "2 Sentries",
    "Galley": "2 Galleys",
    "Man-at-Arms": "2 Men-at-Arms",
    "Nest of Bees": "2 Nests of Bees",
    "Tank (sieged)": "2 Tanks (sieged)",
    "The Can": "2 Cans",
    "A.K.": "2 A.K.s",
    "Light Cavalry": "2 Light Cavalry",
    "Samurai": "2 Samurai",
    "Dragon's Teeth": "2 × Dragon's Teeth",
    "Barracks": "2 × Barracks",
    "M-104": "2 × M-104",
    "Harbinger Mark IV": "2 × Harbinger Mark IV",
    "Ashoka the Great": "2 × Ashoka the Great",
    "Танк": "2 × Танк",
}


def test_two_of_a_unit_in_both_languages(tmp_path):
    ids = [f"u{place}" for place in range(len(TWO))]
    units = "".join(
        f'  {name}: {{name: "{one}", hit_points: 1, cost: {{}}}}\n'
        for name, one in zip(ids, TWO, strict=True)
    )
    game = load_game(write_files(tmp_path, {"game.yaml": f"title: Names\nunits:\n{units}"}))
    assert [squad(game.roster, game.roster.units[name], 2) for name in ids] == list(TWO.values())
    assert call("(id) => squadText(unit(id), 2)", [[name] for name in ids], game) == list(TWO.values())


@pytest.mark.parametrize(
    ("word", "several"),
    [
        ("spearman", "spearmen"),
        ("heavy cavalry", "heavy cavalry"),
        ("ranged", "ranged units"),
        ("fast melee", "fast melee units"),
        ("anti-cavalry", "anti-cavalry units"),
    ],
)
def test_a_role_in_the_plural(word, several):
    assert class_plural(word) == several


def test_value_for_money_is_told_of_several_units(tmp_path):
    said = matchups("compare", "tank", "scout", "--data", write_game(tmp_path)).output
    assert re.search(r"Scouts beat up to [\d.]+ times their own energy in Tanks", said)
