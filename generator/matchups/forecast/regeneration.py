"""What regeneration takes off a squad's loss. js/model/squad-regeneration.js is its twin."""

import numpy as np

from matchups.forecast.state import GONE, SQUAD, WEAPON, Fights, facing
from matchups.forecast.table import Floats


def after_regeneration(fights: Fights, loss: Floats, kills: Floats, waste: Floats) -> Floats:
    """The loss that is left. `kills` is by gun and enemy squad, before its army's `waste` is taken off.

    A firing that kills outright is past help. Against any other, what a unit regains must first use up the
    damage that the last hit has to spare.
    """
    healing = fights.squads.healing
    if not healing.any():
        return loss
    aims = fights.aims
    is_deadly = aims.kills * np.maximum(1, aims.landing) >= 1 - GONE
    to_spare = np.where(is_deadly, 0, np.fmax(0, aims.share / aims.kills - 1))
    killed_outright = _taken(kills * is_deadly, waste)
    spare = _taken(kills * to_spare, waste)

    wounds = np.maximum(0, loss - killed_outright)
    # Only the one unit under fire has anything to regain, so the squads of an army take turns.
    regained = healing * wounds / wounds.sum(SQUAD, keepdims=True)
    return np.where(wounds > 0, loss - (regained - spare).clip(0, wounds), loss)


def _taken(by_gun: Floats, waste: Floats) -> Floats:
    """What each squad takes from all the enemy's guns."""
    return np.asarray(facing(by_gun.sum((SQUAD, WEAPON), keepdims=True) / (1 + waste)))
