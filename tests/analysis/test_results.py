from collections import Counter
from dataclasses import replace

from matchups.analysis.results import Results
from matchups.combat import Arena
from support import SAMPLE, matchups


def test_a_build_works_out_each_pair_once(tmp_path, monkeypatch):
    calls, matchup = Counter(), Arena.matchup

    def counted(arena, unit, other):
        calls[arena.command, *sorted((unit.id, other.id))] += 1
        return matchup(arena, unit, other)

    monkeypatch.setattr(Arena, "matchup", counted)
    matchups("build", SAMPLE, "-o", tmp_path / "site")
    assert set(calls.values()) == {1}
    # Ten units, each against itself too.
    assert sum(command for command, *_ in calls) == 55


def test_the_table_gives_what_an_arena_does(sample):
    roster, results = sample.roster, Results(sample.roster)
    ids = list(roster.units)
    blocks = [results.work_out(ids[:3]), results.work_out(ids[3:])]
    results.packed = {name: [block[name] for block in blocks if name in block] for name in ids}
    for unit in roster.units.values():
        row = results.row(unit)
        for command, found in [
            (True, row.matchups),
            (False, row.matchups | {n: m for n, (m, _) in row.without_command.items()}),
        ]:
            arena = Arena(roster.rules, command=command)
            assert [m[4:] for m in found.values()] == [
                arena.matchup(unit, u)[4:] for u in roster.units.values()
            ]


def test_a_new_rule_for_hits_needs_no_new_cache_key(sample, monkeypatch):
    def with_flat_armor(weapon, target, *_):
        return weapon.damage - int(target.sight)

    monkeypatch.setattr("matchups.combat.armament.hit_damage", with_flat_armor)
    monkeypatch.setattr("matchups.combat.matchup.hit_damage", with_flat_armor)
    gunner, arena = replace(sample.roster.units["gunner"], sight=0), Arena(sample.roster.rules)
    targets = [replace(gunner, id=f"t{armor}", hit_points=200, sight=armor) for armor in (0, 18)]
    assert [arena.matchup(gunner, target).kill.hits for target in targets] == [10, 100]
