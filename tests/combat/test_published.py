"""Results from an independent Total Annihilation unit guide (in published/), and ones worked by hand."""

import pytest

from matchups.combat import Arena
from matchups.wording import numbers
from matchups.wording.matchups import Narrator
from matchups.wording.weapons import summary
from support import ROOT, exported, read_csv

PUBLISHED = ROOT / "tests" / "combat" / "published"
# The guide's ratios fit a line of six targets. Ours are the long-run rate: see docs/model.md.
KNOWN_DIFFERENCES = {("armpw", "corthud"): ("2.1", 2.0940), ("armpw", "corfav"): ("1.63", 1.6213)}


def matchup(game, unit, other, command=True):
    roster = game.roster
    return Arena(roster.rules, command=command).matchup(roster.units[unit], roster.units[other])


def test_published_times(ta):
    rows = read_csv(PUBLISHED / "published-times.csv")
    attacks = [Narrator(ta.roster).attack(matchup(ta, row["attacker"], row["target"])) for row in rows]
    assert len(rows) == 67
    assert [(a.time, a.hits.split()[0]) for a in attacks] == [(row["time"], row["hits"]) for row in rows]


def test_published_metal_ratios(ta):
    differences = {}
    rows = read_csv(PUBLISHED / "published-metal-ratios.csv")
    for row in rows:
        ratio = matchup(ta, row["attacker"], row["target"]).ratio("metal")
        if numbers.ratio(ratio) != row["metal_ratio"]:
            differences[row["attacker"], row["target"]] = row["metal_ratio"], round(ratio, 4)
    assert len(rows) == 32
    assert differences == KNOWN_DIFFERENCES


def test_peewee_against_ak_in_words(ta):
    narrator = Narrator(ta.roster)
    fight = matchup(ta, "armpw", "corak")
    assert narrator.verdict(fight) == "Peewee wins in 4.6 s with 70 hit points left."
    assert narrator.range_note(fight) == "Both reach 180."
    assert narrator.value(fight, "metal").headline == "Peewee ×1.36"
    assert narrator.value(fight.reversed(), "metal").headline == "Peewee ×1.36"
    # The third known difference: the guide has 1.29.
    assert round(fight.ratio("energy"), 4) == 1.2844


# The pair and whether command weapons fire; each kill's tick and hits; the duel's winner, tick and hit points
# left; and the metal ratio.
WORKED = [
    ("armpw", "corak", True, (135, 34), (200, 9), ("armpw", 139, 70), 1.3590),
    ("armpw", "armpw", True, (126, 32), (126, 32), ("draw", 132, 0), 1),
    ("armwar", "corpyro", True, (234, 43), (161, 85), ("corpyro", 167, 208), 1.1211),
    ("armjeth", "corveng", True, (144, 3), (900, 11), ("armjeth", 145, 378), 1.6893),
    ("armbats", "corcrus", True, (528, 17), (1620, 40), ("armbats", 543, 3840), 0.6757),
    ("armcom", "corkrog", True, (0, 2), (0, 3), ("draw", 0, 0), 1.8034),
    ("armcom", "corkrog", False, (12450, 499), (0, 3), ("corkrog", 0, 29858), 0.0969),
    ("armpw", "corveng", True, None, (450, 6), ("corveng", 450, "unhurt"), None),
    ("armspid", "corak", True, None, (350, 15), ("corak", 350, "unhurt"), None),
]


def test_worked_results_reach_the_exports(ta, ta_site):
    exports = {True: exported(ta_site), False: exported(ta_site, "matchups-no-command")}
    for unit, other, command, kill, other_kill, (winner, tick, left), ratio in WORKED:
        ours = exports[command].get((unit, other))
        theirs = exports[command][other, unit]
        assert (ours and (int(ours["ticks"]), int(ours["hits"]))) == kill
        assert (int(theirs["ticks"]), int(theirs["hits"])) == other_kill
        assert float(theirs["seconds"]) == pytest.approx(other_kill[0] / 30)
        left = ta.roster.units[winner].hit_points if left == "unhurt" else left
        assert [theirs[key] for key in ("duel_winner", "duel_ticks", "duel_hit_points")] == [
            winner,
            str(tick),
            str(left),
        ]
        assert (round(float(ours["metal_ratio"]), 4) if ours else theirs["metal_ratio"] or None) == ratio


def test_weapon_summaries(ta):
    peewee = ta.roster.units["armpw"]
    ak = ta.roster.units["corak"]
    (emg,) = peewee.weapons
    (laser,) = ak.weapons
    assert summary(emg, peewee, ta.roster) == "8 × 3 damage every 0.4 s, 60 DPS, range 180"
    # The listed 0.865 s gives the published 34.7 a second. A fight cuts it to 25 ticks, and the line adds up.
    assert summary(laser, ak, ta.roster) == "30 damage every 0.833 s, 36 DPS, range 180"


def test_the_bundled_game_is_whole(ta):
    assert len(ta.roster.units) == 272
    assert not ta.warnings
    # All but the two Commanders and twelve campaign units.
    assert len(ta.roster.buildable) == 258


@pytest.mark.parametrize(("seconds", "ticks"), [(0.865, 25), (2.4, 72), (1.2, 36), (0.18, 5), (8.2, 245)])
def test_seconds_become_ticks_in_double_precision(ta, seconds, ticks):
    assert ta.roster.rules.ticks(seconds) == ticks
