"""The script that fits the forecast's constants."""

from math import log

import pytest
from benchmarks.fit import fit, main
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
    printed = CliRunner().invoke(main, ["spread", "--set", "spread", "0.6", "--sample", "5"]).output
    name, _, value = printed.split()[:3]
    assert name == "spread"
    assert float(value) < 0.4
    assert "tuning/kiting" in printed
