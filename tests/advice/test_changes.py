"""The diff that shows what a patch moves."""

import json
from itertools import product

import simulation
from matchups.loader import load_game
from support import edit, git, matchups, write_files


def test_a_tougher_peewee_moves_the_right_matchups(tmp_path, ta):
    folder = write_files(
        tmp_path, {"game.yaml": "extends: bundled", "units/p.yaml": "armpw: {hit_points: 300}"}
    )
    found = json.loads(matchups("diff", "bundled", folder, "--json").stdout)
    assert found["figures"] == [{"of": "unit", "id": "armpw", "key": "hit_points", "old": 250, "new": 300}]
    # The A.K. does 30 a hit.
    assert {"attacker": "corak", "target": "armpw", "old": 9, "new": 10} in found["hits"]

    rosters = ta.roster, load_game(folder).roster
    hits, flips = set(), set()
    for name in (unit.id for unit in ta.roster.units.values() if unit.armed):
        kills = [simulation.time_to_kill(r.units[name], r.units["armpw"], r.rules) for r in rosters]
        duels = [simulation.duel(r.units[name], r.units["armpw"], r.rules) for r in rosters]
        if kills[0] and kills[0][1] != kills[1][1]:
            hits.add(name)
        if duels[0] and [left > 0 for left in duels[0][1:]] != [left > 0 for left in duels[1][1:]]:
            flips.add(name)
    assert flips
    assert {(row["attacker"], row["target"]) for row in found["hits"]} == set(product(hits, ["armpw"]))
    assert {(row["attacker"], row["target"]) for row in found["duels"]} == set(product(["armpw"], flips))
    assert found["ratios"]
    assert all(row["old"] <= 1 < row["new"] for row in found["ratios"])
    growth = [row["new"] / row["old"] for row in found["hits"]]
    assert growth == sorted(growth, reverse=True)


def test_text_markdown_and_the_changes_page(game, patch):
    units = "scout: {hit_points: 400}\nx: {name: '<b>|*', hit_points: 1, cost: {}}"
    folder = patch({"units/p.yaml": units})
    text = matchups("diff", game, folder).output
    for line in (
        "Scout Hit points 100 -> 400 (+300%)",
        "Tank wins in 3 s with 130 hit points left. -> Scout wins in 9.5 s with 100 hit points left.",
        "For Tank to kill it 4 hits (3 s) -> 14 hits (13 s)",
    ):
        assert line in " ".join(text.split())
    assert "&lt;b&gt;\\|\\*" in matchups("diff", game, folder, "--markdown").output
    assert "Removed units" in matchups("diff", folder, game).output
    assert matchups("diff", game, game).output == "No figure changed.\n"

    matchups("build", folder, "--since", game, "-o", game.parent / "site")
    page = (game.parent / "site/changes.html").read_text(encoding="utf-8")
    assert '<a href="index.html?units=scout,tank">' in page
    assert "<b>" not in page


def test_a_renamed_unit_is_followed(game, patch):
    new = "car: {name: Scout, side: Blue, cost: {metal: 40, energy: 100}, hit_points: 121,"
    folder = patch({"units/p.yaml": f"scout: {{remove: true}}\n{new} weapons: [gun], aliases: [scout]}}"})
    found = json.loads(matchups("diff", game, folder, "--json").stdout)
    assert (found["added"], found["removed"]) == ([], [])
    assert {"attacker": "tank", "target": "car", "old": 4, "new": 5} in found["hits"]


def test_old_may_be_a_git_revision_with_its_base(game, patch):
    folder = patch({"units/p.yaml": "tank: {speed: 5}"})
    git(game.parent, "init")
    git(game.parent, "add", ".")
    git(game.parent, "commit", "-m", "First")
    edit(game / "weapons/all.yaml", "damage: 30", "damage: 50")
    assert "Cannon, carried by Tank\n  Damage  30  ->  50 (+67%)" in matchups("diff", "HEAD", folder).output
    assert "Tank\n  Speed" in matchups("diff", "HEAD:game", folder).output
    assert "neither a folder nor a git revision" in matchups("diff", "v9", folder, status=1).output


def test_a_doubled_price_moves_a_unit_away_from_its_fair_price(tmp_path):
    body = "cost: {metal: 100}, speed: 1, weapons: [gun]"
    units = "".join(f"u{n}: {{name: U{n}, hit_points: {91 + n}, {body}}}\n" for n in range(10))
    gun = "gun: {name: Gun, damage: 10, reload: 1, range: 100}"
    write_files(tmp_path / "old", {"game.yaml": "title: T", "units/u.yaml": units, "weapons/w.yaml": gun})
    write_files(tmp_path / "new", {"game.yaml": "extends: ../old\nunits: {u3: {cost: {metal: 200}}}"})
    said = matchups("diff", tmp_path / "old", tmp_path / "new").output
    assert "Moves away from its fair price" in said


def test_a_figure_that_no_fight_uses_has_no_consequence(game, patch):
    folder = patch({"units/u.yaml": "scout: {sight: 9}\ntank: {hit_points: 20}"})
    scout, tank = sorted(matchups("diff", game, folder).stdout.split("\n\n"))
    assert ("Sight" in scout, "As a result" in scout, "As a result" in tank) == (True, False, True)
