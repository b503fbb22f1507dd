"""The script that fits the forecast's constants."""

from math import log

import pytest
from benchmarks.accuracy import Staged, decided
from benchmarks.fights import fight_roster
from benchmarks.fit import error_of, fit, main
from click.testing import CliRunner

from matchups.forecast.constants import MODEL


def test_it_finds_a_known_best_and_moves_only_what_is_named():
    def error(model):
        return log(model.front / 20) ** 2 + log(model.miss / 1.5) ** 2 + model.hurt - model.chasing

    fitted = fit(MODEL, ["front", "miss", "chasing"], error)
    assert (fitted.front, fitted.miss) == pytest.approx((20, 1.5), rel=0.03)
    assert fitted.chasing == 1
    assert fitted._replace(front=MODEL.front, miss=MODEL.miss, chasing=MODEL.chasing) == MODEL


def test_the_tuning_fights_correct_odds_that_are_far_too_flat():
    kinds = {"ground": Staged(fight_roster(), decided("tuning/ground")[:100])}
    assert fit(MODEL._replace(spread=0.6), ["spread"], lambda model: error_of(kinds, model)).spread < 0.4


def test_odds_of_a_coin_toss_score_a_quarter():
    printed = CliRunner().invoke(main, ["--set", "spread", "1000", "--sample", "2"]).output
    name, _, today, change = printed.splitlines()[-1].split()[:4]
    assert name == "all"
    assert float(today) + float(change) == pytest.approx(0.25, abs=0.002)
