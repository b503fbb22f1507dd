"""Regeneration in the forecast, against times worked out by hand."""

import pytest

from forecast.test_abilities import fight, gun, seconds, unit


def against_troll(weapon, regeneration):
    return fight([unit("gunner", weapon)], [unit("troll", hit_points=100, regeneration=regeneration)])


# The forecast lets some pellets stray, so the shotgun has more than the two that it needs.
@pytest.mark.parametrize("weapon", [gun(120, reload=3), gun(60, reload=3, projectiles=4)])
def test_a_firing_that_kills_outright_is_past_help(weapon):
    result = against_troll(weapon, regeneration=1000)
    assert result.survivors == ((1,), (0,))
    assert seconds(result) == pytest.approx(seconds(against_troll(weapon, regeneration=0)))


def test_regeneration_that_saves_no_hit_saves_no_time():
    # The first hit leaves 1, the Troll regains 30, and the second hit kills it all the same.
    weapon = gun(99, reload=3)
    result = against_troll(weapon, regeneration=10)
    assert seconds(result) == pytest.approx(seconds(against_troll(weapon, regeneration=0)))


def test_two_hits_kill_though_most_of_the_first_is_regained():
    # The first hit leaves 1, and the Troll has 61 when the second lands.
    assert against_troll(gun(99, reload=3), regeneration=20).survivors == ((1,), (0,))


def test_a_unit_that_regains_each_hit_in_full_never_dies():
    assert against_troll(gun(60, reload=3), regeneration=21).survivors == ((1,), (1,))


def test_small_hits_are_slowed_by_the_rate():
    # It loses 1 - 0.6 hit points a second.
    assert seconds(against_troll(gun(1), regeneration=0.6)) == pytest.approx(250, rel=0.02)


def test_what_is_regained_after_the_last_hit_does_not_count():
    # It goes from 100 to 20, regains 48, and dies to the second hit as it would have anyway.
    weapon = gun(80, reload=8)
    result = against_troll(weapon, regeneration=6)
    assert seconds(result) == pytest.approx(seconds(against_troll(weapon, regeneration=0)))


def against_shield(weapon, regeneration):
    zealot = unit("zealot", hit_points=1000, shield=10, shield_regeneration=regeneration)
    return fight([unit("gunner", weapon)], [zealot])


@pytest.mark.parametrize("regeneration", [10, 10_000])
def test_a_shield_stops_no_more_than_its_size_of_each_hit(regeneration):
    # It is full before every hit, so 20 - 10 reach the hit points each second.
    assert seconds(against_shield(gun(20), regeneration)) == pytest.approx(100, rel=0.02)


def test_a_shield_that_refills_stops_small_hits_altogether():
    assert against_shield(gun(5), regeneration=6).survivors == ((1,), (1,))
