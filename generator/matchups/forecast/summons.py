"""Summoned squads: they follow the bought ones in each army. js/model/squad-summons.js is the twin."""

from typing import NamedTuple

import numpy as np

from matchups.forecast.ability_state import Summons
from matchups.forecast.state import GONE, SQUAD, Squads
from matchups.forecast.table import Floats, ForecastTable, Places


class Mustered(NamedTuple):
    """The armies at the start of their fights. Each array is by side, squad and fight."""

    places: Places
    counts: Floats
    summoners: Places
    """The squad that summons each, or -1."""


def muster(table: ForecastTable, places: Places, counts: Floats) -> Mustered:
    """Adds a squad for each squad that summons, with its first summons. Those may summon in their turn."""
    armies = Mustered(places, counts, np.full(places.shape, -1))
    summoner = 0
    while table.has_summoners and summoner < armies.places.shape[SQUAD]:
        place = armies.places[:, [summoner]]
        count = armies.counts[:, [summoner]] * table.first_summons[place]
        if count.any():
            armies = Mustered(
                places=np.concatenate([armies.places, table.summoned[place]], SQUAD),
                counts=np.concatenate([armies.counts, count], SQUAD),
                summoners=np.concatenate([armies.summoners, np.where(count > 0, summoner, -1)], SQUAD),
            )
        summoner += 1
    return armies


def of_summoner(summons: Summons, of_squads: Floats) -> Floats:
    """For each summoned squad, its summoner's value. It is 0 for the others."""
    values = np.take_along_axis(of_squads, np.maximum(0, summons.summoner), SQUAD)
    return np.where(summons.summoner >= 0, values, 0)


def room_for_summons(summons: Summons, living: Floats) -> Floats:
    """The units that each squad would gain if its summoners summoned now."""
    summoners = of_summoner(summons, living)
    return np.asarray(np.maximum(0, np.minimum(summoners * summons.count, summoners * summons.most - living)))


def count_losses(summons: Summons, squads: Squads, loss: Floats) -> None:
    """`loss` is the units that each squad is about to lose."""
    summons.lost = summons.lost + np.minimum(loss, squads.health) * (summons.summoner >= 0)


def summon(summons: Summons, squads: Squads, living: Floats, ticks: Floats) -> None:
    """Lets these ticks pass. New units join their squad, or stand by their summoner if it is gone."""
    wait = summons.wait - ticks
    is_due = wait <= GONE * summons.every
    added = room_for_summons(summons, living) * is_due * (ticks > 0)
    summons.wait = np.where(is_due, summons.every, wait)
    is_new = (added > 0) & (squads.health == 0)
    squads.position = np.where(is_new, of_summoner(summons, squads.position), squads.position)
    squads.count = np.where(added > 0, living + added, squads.count)
    squads.health = squads.health + added
