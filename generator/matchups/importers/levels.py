"""How far each unit is from a starting one."""


def levels(commanders: set[str], menus: dict[str, set[str]]) -> dict[str, int]:
    """Each factory and its builder add one level. Commanders are at 0, and units out of reach have none."""
    found: dict[str, int] = {}
    frontier, steps = commanders, 0
    while frontier:
        found |= dict.fromkeys(frontier, (steps + 1) // 2)
        frontier = {product for builder in frontier for product in menus.get(builder, ())} - found.keys()
        steps += 1
    return found
