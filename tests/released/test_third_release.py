"""What users stored with 0.3.0 still opens."""

from matchups.loader import load_game
from support import write_files

# As the bundled game's site of that release wrote it.
WHAT_IF = 'extends: bundled\nmade_from: "1d7106945cbd"\nunits:\n  "armpw":\n    hit_points: 300\n'


def test_a_what_if_saved_from_the_bundled_game(tmp_path):
    assert load_game(write_files(tmp_path, {"game.yaml": WHAT_IF})).roster.units["armpw"].hit_points == 300
