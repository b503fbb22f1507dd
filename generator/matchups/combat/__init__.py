"""The combat model of docs/model.md: pure functions over frozen values."""

from matchups.combat.armament import Armament, Exclusion, WeaponUse
from matchups.combat.duel import Duel
from matchups.combat.kill import Kill
from matchups.combat.matchup import Arena, Matchup
from matchups.combat.rate import KillRate

__all__ = ["Arena", "Armament", "Duel", "Exclusion", "Kill", "KillRate", "Matchup", "WeaponUse"]
