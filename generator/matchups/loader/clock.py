"""Settles a game's clock, and asks for its tick rate where the default would change a reload."""

from collections.abc import Callable
from dataclasses import replace

from matchups.combat.gun import reload_steps
from matchups.english import counted
from matchups.errors import Problems
from matchups.game import Game
from matchups.loader.merge import Merged
from matchups.loader.tree import Node
from matchups.roster import Roster, Rules, Weapon, without_noise

_MOST_MOVED = 0.1
"""The share by which the default rate may move a reload without asking."""


def with_latest_clock(roster: Roster, merged: Merged) -> Roster:
    """A file that gives a tick rate means whole ticks, even if its base takes times as written."""
    for _, settings in reversed(merged.layers):
        if _sets_rule(settings, "exact_times"):
            break
        if _sets_rule(settings, "ticks_per_second") and _sets_rule(merged.game, "ticks_per_second"):
            return replace(roster, rules=replace(roster.rules, exact_times=False))
    return roster


def with_known_rate(
    game: Game, merged: Merged, later_rules: Callable[[], Rules] | None, problems: Problems
) -> Game:
    """Raises DataError if the game needs a tick rate and gives none.

    An earlier version cannot be edited, so it takes the clock of `later_rules` instead.
    """
    rules = game.roster.rules
    # A source's clock is for its importer to settle.
    if merged.source or rules.exact_times or _sets_rule(merged.game, "ticks_per_second"):
        return game
    moved = [weapon for weapon in game.roster.weapons.values() if _share_moved(weapon, rules) > _MOST_MOVED]
    if not moved:
        return game
    if later_rules:
        later = later_rules()
        rules = replace(rules, ticks_per_second=later.ticks_per_second, exact_times=later.exact_times)
        return replace(game, roster=replace(game.roster, rules=rules))
    _ask_for_rate(moved, rules, merged, problems)
    problems.raise_errors()
    return game


def _ask_for_rate(moved: list[Weapon], rules: Rules, merged: Merged, problems: Problems) -> None:
    """One line answers for every weapon, so only the one that moves most is named."""
    worst = max(moved, key=lambda weapon: _share_moved(weapon, rules))
    message = (
        f"'reload' of weapon '{worst.id}' is {worst.reload:g} s, which would become "
        f"{_reload_in_a_fight(worst, rules):.3g} s, as game.yaml gives no tick rate"
    )
    if len(moved) > 1:
        message += f" ({counted(len(moved) - 1, 'other reload')} would also move by over a tenth)"
    remedy = (
        "Add one line under 'rules:' in game.yaml: 'exact_times: true' to take times as written, "
        "'ticks_per_second:' with the game's own rate, "
        f"or 'ticks_per_second: {rules.ticks_per_second}' to keep the results of the default rate."
    )
    problems.error(merged.weapons.nodes[worst.id].fields["reload"].place, message, remedy)


def _sets_rule(settings: Node, rule: str) -> bool:
    return bool(settings.child("rules").names(rule))


def _reload_in_a_fight(weapon: Weapon, rules: Rules) -> float:
    return reload_steps(weapon, rules) / rules.steps_per_second


def _share_moved(weapon: Weapon, rules: Rules) -> float:
    """By what share whole ticks change a reload. A reload of 0 asks for one tick, so it never counts."""
    if not weapon.reload:
        return 0
    return without_noise(abs(_reload_in_a_fight(weapon, rules) - weapon.reload) / weapon.reload)
