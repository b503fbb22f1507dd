"""What regeneration takes off a squad's loss. js/model/squad-regeneration.js is its twin.

If a firing takes the share d of a unit, and the unit regains r before the next, it lasts (1 - r) / (d - r)
firings. It never lasts fewer than it would with no regeneration.
"""

from typing import NamedTuple

import numpy as np

from matchups.forecast.state import GONE, SQUAD, WEAPON, Fights, facing
from matchups.forecast.table import Floats


class _Harm(NamedTuple):
    """What a squad suffers in a tick, in whole units. A firing that kills outright is no part of it."""

    wounds: Floats
    """The loss, if nothing were regained."""
    damage: Floats
    """The same, with the damage that each last hit has to spare."""
    on_shield: Floats
    """The part of the damage that a shield would stop, if it were full before every firing."""
    firing: Floats
    """The share of a unit that one firing takes, on average."""


def after_regeneration(fights: Fights, loss: Floats, kills: Floats, waste: Floats) -> Floats:
    """The loss that is left. `kills` is by gun and enemy squad, before its army's `waste` is taken off."""
    squads = fights.squads
    if not squads.healing.any():
        return loss
    harm = _harm(fights, loss, kills / (1 + waste))
    # Only the one unit under fire has anything to regain, so the squads of an army take turns.
    turn = harm.wounds / harm.wounds.sum(SQUAD, keepdims=True)
    of_shield = np.minimum(squads.healing, squads.shield_healing)
    regained = (squads.healing - of_shield) * turn + np.minimum(of_shield * turn, harm.on_shield)

    between_firings = harm.firing * regained / harm.damage
    is_still_dying = regained < harm.damage * (1 - GONE)
    slowed_wounds = np.where(is_still_dying, (harm.damage - regained) / (1 - between_firings), 0)
    saved = np.maximum(0, harm.wounds - slowed_wounds)
    return np.where((harm.wounds > 0) & (regained > 0), loss - saved, loss)


def _harm(fights: Fights, loss: Floats, kills: Floats) -> _Harm:
    aims = fights.aims
    hits = np.maximum(1, aims.landing)
    is_deadly = aims.kills * hits >= 1 - GONE
    wounding = np.where(is_deadly, 0, kills)
    damage = wounding * np.fmax(1, aims.share / aims.kills)
    firing = np.minimum(1, aims.share * hits)
    stopped = np.fmin(1, facing(fights.squads.shield) / firing)

    wounds = np.maximum(0, loss - _taken(kills - wounding))
    with_spare = wounds + _taken(damage - wounding)
    mean_firing = np.minimum(1, _taken(damage * firing) / with_spare)
    return _Harm(wounds=wounds, damage=with_spare, on_shield=_taken(damage * stopped), firing=mean_firing)


def _taken(by_gun: Floats) -> Floats:
    """What each squad takes from all the enemy's guns."""
    return np.asarray(facing(by_gun.sum((SQUAD, WEAPON), keepdims=True)))
