"""Each documented option has its effect: the text is printed with it, and not without."""

import pytest

from support import git, matchups, write_files, write_sea_game

MORE = {
    "units/more.yaml": """
chief: {name: Chief, side: Red, level: 2, cost: {metal: 90}, hit_points: 900, speed: 1, weapons: [blast]}
tower: {name: Tower, side: Red, cost: {metal: 10}, hit_points: 900, weapons: [cannon]}
""",
    "weapons/more.yaml": "blast: {name: Blast, damage: 100, reload: 1, range: 300, command: true}",
    "upgrades/all.yaml": "shells: {name: Shells, effects: [{add: {damage: 20}}]}",
}


@pytest.mark.parametrize(
    ("command", "option", "text"),
    [
        ("compare chief scout", "--no-command", "Only on command"),
        # The scout's gun reaches 200.
        ("compare tank scout", "--distance 250", "Out of range"),
        # 100 hit points, at 30 + 20 a hit.
        ("compare tank scout", "--left-upgrades shells", "1 s (2 hits)"),
        # 200 hit points, at 10 + 20 a hit, every half second.
        ("compare tank scout", "--right-upgrades shells", "3 s (7 hits)"),
        ("compare tank scout", "--json", '"ticks": 285'),
        ("battle tank:2 scout:5", "--left-upgrades shells", "Left:  2 Upgraded Tanks"),
        ("battle tank:2 scout:5", "--right-upgrades shells", "Right: 5 Upgraded Scouts"),
        ("battle tower:1 tower:1", "--distance 400", "cannot finish each other"),
        ("battle tank:2 scout:5", "--json", '"left": {'),
        ("counter scout:5", "--budget 777", "for up to 777"),
        ("counter scout:5", "--cost energy", "for up to 500 in energy"),
        ("counter ship:2 --side blue", "--without boat", "left out"),
        ("counter scout:5 --side red --without tank", "--level 1", "left out"),
        ("counter scout:5 --side red", "--built-by tower", "Choose other builders"),
        ("counter scout:5 --side red", "--towers", "Towers"),
        ("counter ship:1 --side red --without ship --budget 2000", "--ships", "Chiefs"),
        ("counter scout:5 --side red --without chief --budget 900", "--upgrades shells", "Upgraded Tanks"),
        ("counter scout:5", "--enemy-upgrades shells", "Against 5 Upgraded Scouts"),
        ("counter scout:5", "--json", '"budget": 200'),
    ],
)
def test_an_option_of_a_question(game, command, option, text):
    write_files(write_sea_game(game), MORE)
    assert text not in matchups(*command.split(), "--data", game).stdout
    assert text in matchups(*command.split(), *option.split(), "--data", game).stdout


@pytest.mark.parametrize(
    ("option", "path", "text"),
    [
        ("--url https://example.org/a", "index.html", 'href="https://example.org/a/"'),
        ("--since HEAD", "changes.html", "100 → 150 (+50%)"),
        ("--keep HEAD", "unit/scout.html", "100 → 150"),
    ],
)
def test_an_option_of_a_build(game, tmp_path, option, path, text):
    for step in (["init"], ["add", "."], ["commit", "-m", "First"]):
        git(game, *step)
    write_files(game, {"units/all.yaml": (game / "units/all.yaml").read_text().replace("s: 100", "s: 150")})
    for options in ([], option.split()):
        matchups("build", game, "--output", tmp_path / "site", "--jobs", 1, *options)
        page = tmp_path / "site" / path
        assert (page.exists() and text in page.read_text("utf-8")) == bool(options)
