"""Finds the units whose fights the engine would not play as the site describes them."""

from matchups.combat.likeness import OUTSIDE_A_FIGHT
from matchups.game import Game

_NO_PART_OF_A_FIGHT = OUTSIDE_A_FIGHT - {"resistance_levels"} | {"cost", "shot_cost"}


def changed_in_yaml(game: Game) -> set[str]:
    """The ids of the units whose stats the user's YAML changes. The engine reads only the game's files."""
    written = game.as_written
    if not (written and game.source):
        return set()

    def is_changed(kind: str, name: str) -> bool:
        fields = written.trees[kind][name].fields
        stats = [node for key, node in fields.items() if key not in _NO_PART_OF_A_FIGHT]
        return any(stat.has_value_from(written.data_files) for stat in stats)

    return {
        unit.id
        for unit in game.roster.units.values()
        if is_changed("units", unit.id)
        or any(is_changed("weapons", weapon.id) for weapon in unit.weapons)
        or written.own_upgrades.intersection(unit.upgrades)
    }
