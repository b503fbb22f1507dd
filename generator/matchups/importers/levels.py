"""How far each unit is from a starting one, and what players call that."""

from matchups import limits
from matchups.importers.records import Records


def levels(commanders: set[str], menus: dict[str, set[str]]) -> dict[str, int]:
    """Each factory and its builder add one level. Commanders are at 0, and units out of reach have none."""
    found: dict[str, int] = {}
    frontier, steps = commanders, 0
    while frontier:
        found |= dict.fromkeys(frontier, (steps + 1) // 2)
        frontier = {product for builder in frontier for product in menus.get(builder, ())} - found.keys()
        steps += 1
    return found


def tier_names(units: Records) -> dict[str, str] | None:
    """T1, T2 and so on, for the levels that these units have."""
    used = sorted({min(unit["level"], limits.LEVEL) for unit in units.values() if unit["level"]})
    return {str(level): f"T{level}" for level in used} or None
