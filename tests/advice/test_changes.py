"""The diff that shows what a patch moves."""

import json
import re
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
    causes = [{"units": ["armpw"], "rules": False}]
    assert {"attacker": "corak", "target": "armpw", "old": 9, "new": 10, "causes": causes} in found["hits"]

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
    # The Tank's fourteenth hit would land after 13 s, and the Scout's twentieth lands after 9.5 s.
    turn = "One on one, it now wins against Tank (used to lose)."
    lines = matchups("diff", game, folder).output.splitlines()
    assert lines[0] == "Scout: hit points 100 → 400 (+300%)"
    assert f"  {turn}" in lines
    assert "The fights of added and removed units are not compared." in lines
    assert "  For Tank to kill it: 4 hits → 14 hits\n" in matchups("diff", game, folder, "--all").output
    markdown = matchups("diff", game, folder, "--markdown").output
    assert "- **Scout**: hit points 100 → 400 (+300%)\n" in markdown
    assert f"\n  - {turn}\n" in markdown
    assert "&lt;b&gt;\\|\\*" in markdown
    assert "Removed units" in matchups("diff", folder, game).output
    assert matchups("diff", game, game).output == "No stat changed.\n"

    matchups("build", folder, "--since", game, "-o", game.parent / "site")
    page = (game.parent / "site/changes.html").read_text(encoding="utf-8")
    assert 'it now wins against <a href="index.html?units=scout,tank">Tank</a> (used to lose).' in page
    assert "<b>" not in page


def test_a_renamed_unit_is_followed(game, patch):
    new = "car: {name: Scout, side: Blue, cost: {metal: 40, energy: 100}, hit_points: 121,"
    folder = patch({"units/p.yaml": f"scout: {{remove: true}}\n{new} weapons: [gun], aliases: [scout]}}"})
    found = json.loads(matchups("diff", game, folder, "--json").stdout)
    assert (found["added"], found["removed"]) == ([], [])
    causes = [{"units": ["car"], "rules": False}]
    assert {"attacker": "tank", "target": "car", "old": 4, "new": 5, "causes": causes} in found["hits"]


def test_old_may_be_a_git_revision_with_its_base(game, patch):
    folder = patch({"units/p.yaml": "tank: {speed: 5}"})
    git(game.parent, "init")
    git(game.parent, "add", ".")
    git(game.parent, "commit", "-m", "First")
    edit(game / "weapons/all.yaml", "damage: 30", "damage: 50")
    assert "Tank: damage 30 → 50 (+67%)" in matchups("diff", "HEAD", folder).output
    assert "Tank: speed" in matchups("diff", "HEAD:game", folder).output
    assert "neither a folder nor a git revision" in matchups("diff", "v9", folder, status=1).output


def test_a_doubled_price_moves_a_unit_away_from_its_fair_price(tmp_path):
    body = "cost: {metal: 100}, speed: 1, weapons: [gun]"
    units = "".join(f"u{n}: {{name: U{n}, hit_points: {91 + n}, {body}}}\n" for n in range(10))
    gun = "gun: {name: Gun, damage: 10, reload: 1, range: 100}"
    write_files(tmp_path / "old", {"game.yaml": "title: T", "units/u.yaml": units, "weapons/w.yaml": gun})
    write_files(tmp_path / "new", {"game.yaml": "extends: ../old\nunits: {u3: {cost: {metal: 200}}}"})
    said = matchups("diff", tmp_path / "old", tmp_path / "new", "--all").output
    assert re.search(r"Fair prices\n  U3  about fair → [\d.]+ times too expensive", said)


def test_a_figure_that_no_fight_uses_has_no_consequence(game, patch):
    folder = patch({"units/u.yaml": "scout: {sight: 9}\ntank: {hit_points: 20}"})
    scout, tank, _ = matchups("diff", game, folder).stdout.split("\n\n")
    assert scout == "Scout: sight none → 9"
    assert "One on one, it now loses against Scout (used to win)." in tank
