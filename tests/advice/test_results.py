from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import product
from multiprocessing import get_context

from matchups.advice.results import Results
from matchups.combat import Arena


def test_kept_forecasts_are_those_made_on_request(sample, monkeypatch):
    monkeypatch.setattr("matchups.advice.results._BLOCK_PAIRS", 20)
    units, kept = sample.roster.in_order, Results(sample.roster)
    assert len(kept.blocks()) == 3
    kept.keep(map(kept.play_block, kept.blocks()))
    for found, asked in zip(kept.of_units(units), Results(sample.roster).of_units(units), strict=True):
        assert found.forecasts == asked.forecasts
        assert [p.forecast for p in found.without_command.values()] == [
            p.forecast for p in asked.without_command.values()
        ]


def test_a_new_rule_for_hits_needs_no_new_cache_key(sample, monkeypatch):
    def with_flat_armor(weapon, target, *_):
        return weapon.damage - int(target.shield_defense)

    monkeypatch.setattr("matchups.combat.armament.hit_damage", with_flat_armor)
    monkeypatch.setattr("matchups.combat.matchup.hit_damage", with_flat_armor)
    gunner, arena = sample.roster.units["gunner"], Arena(sample.roster.rules)
    targets = [replace(gunner, id=f"t{armor}", hit_points=200, shield_defense=armor) for armor in (0, 18)]
    assert [arena.matchup(gunner, target).kill.hits for target in targets] == [10, 100]


def test_pairs_that_a_worker_forecasts_are_the_same(sample, monkeypatch):
    pairs = list(product(sample.roster.in_order, repeat=2))
    alone = [result.forecast for result in Results(sample.roster).pairs(pairs)]
    monkeypatch.setattr("matchups.advice.results._FEWEST_PAIRS_TO_SHARE", 1)
    # So only the worker can forecast.
    monkeypatch.delattr("matchups.advice.forecasts.PairForecaster.outcomes")
    with ProcessPoolExecutor(1, get_context("spawn")) as worker:
        shared = [result.forecast for result in Results(sample.roster, worker).pairs(pairs)]
    assert any(alone)
    assert shared == alone
