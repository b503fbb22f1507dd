"""Names a unit's job as players do, from the classes of its template."""

from matchups.importers.zero_ad.templates import matches

# The first that fits counts. A space parts alternatives, and a plus joins classes that must all hold.
_ROLES = {
    "Fireship": "fire ship",
    "Warship": "warship",
    "FishingBoat": "fishing boat",
    "Ram": "ram",
    "StoneThrower": "catapult",
    "BoltShooter": "bolt shooter",
    "SiegeTower": "siege tower",
    "Elephant+Archer": "elephant archer",
    "Elephant+Melee": "war elephant",
    "Cavalry+Spearman": "spear cavalry",
    "Cavalry+Swordsman Cavalry+Axeman Cavalry+Maceman": "sword cavalry",
    "Cavalry+Javelineer": "javelin cavalry",
    "Cavalry+Archer Cavalry+Crossbowman": "cavalry archer",
    "Pikeman": "pikeman",
    "Spearman": "spearman",
    "Swordsman": "swordsman",
    "Axeman": "axeman",
    "Maceman": "maceman",
    "Javelineer": "skirmisher",
    "Slinger": "slinger",
    "Crossbowman": "crossbowman",
    "Archer": "archer",
    "Dog": "dog",
    "Healer": "healer",
    "Support+Worker": "worker",
    "Support Trumpeter": "support",
    "Fortress": "fortress",
    "Tower": "tower",
}


def role_of(classes: frozenset[str]) -> str | None:
    """The role that these classes make. With None, the role is later worked out from the unit's stats."""
    return next((role for wanted, role in _ROLES.items() if matches(classes, wanted.split())), None)
