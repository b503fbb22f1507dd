"""What one hit does to one target. No other code reads a weapon's damage or a target's armor."""

from matchups.roster import Unit, Weapon


def hit_damage(weapon: Weapon, target: Unit) -> int:
    """The weapon's amount for the target's id, else for its armor class, else its usual amount."""
    table = weapon.damage_against
    return table.get(target.id, table.get(target.armor or "", weapon.damage)) if table else weapon.damage
