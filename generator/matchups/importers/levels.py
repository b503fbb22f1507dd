"""Works out how many building steps each unit is from a starting one, and what players call that."""

from matchups import limits
from matchups.importers.records import Records


def levels(commanders: set[str], menus: dict[str, set[str]]) -> dict[str, int]:
    """Each factory and its builder add one level. Commanders are at 0, and units out of reach have none."""
    level_of: dict[str, int] = {}
    newly_reached = commanders
    steps = 0
    while newly_reached:
        level_of |= dict.fromkeys(newly_reached, (steps + 1) // 2)
        products = {product for builder in newly_reached for product in menus.get(builder, ())}
        newly_reached = products - level_of.keys()
        steps += 1
    return level_of


def tier_names(units: Records) -> dict[str, str] | None:
    """T1, T2 and so on, for the levels that these units have."""
    used = sorted({min(unit["level"], limits.LEVEL) for unit in units.values() if unit["level"]})
    return {str(level): f"T{level}" for level in used} or None
