"""One unit's share of the figures, as a script that the comparison loads. A script loads from disk too."""

from collections.abc import Collection, Mapping

from matchups.combat import Armament, Matchup
from matchups.pages.context import Context
from matchups.pages.markup import script_data
from matchups.pages.pairs import Pair, pair
from matchups.roster import Unit
from matchups.wording.units import facts, weapon_lines


def own_pairs(context: Context, unit: Unit, matchups: Mapping[str, Matchup]) -> dict[str, Pair]:
    """A pair belongs to the unit whose id comes first. Pairs with no fight need no words."""
    return {name: pair(context, m) for name, m in matchups.items() if m.duel and name >= unit.id}


def shard(
    context: Context,
    unit: Unit,
    matchups: Mapping[str, Matchup],
    switched_off: Mapping[str, Matchup],
    pairs: Mapping[str, Pair],
    with_page: Collection[str],
) -> bytes:
    """`switched_off` holds the matchups that differ with command weapons off. types.d.ts gives the shape."""
    narrator = context.narrator
    numbers: dict[Armament, int] = {}

    def attack(matchup: Matchup) -> object:
        number = numbers.setdefault(matchup.armament, len(numbers))
        return (number, *narrator.attack(matchup)) if matchup.kill else number

    data = {
        "facts": list(facts(unit, context.roster).values()),
        "hitPoints": unit.hit_points,
        "price": next(iter(unit.cost.values()), 0),
        "weapons": weapon_lines(unit, context.roster),
        "attacks": [attack(matchup) for matchup in matchups.values()],
        "pairs": pairs,
        "pages": sorted(with_page),
        "attacksOff": {
            name: attack(m) for name, m in switched_off.items() if matchups[name].armament.on_command
        },
        "pairsOff": {
            name: m.duel and pair(context, m) for name, m in switched_off.items() if name >= unit.id
        },
    }
    data["armaments"] = [
        (words.why_not, words.lines, [str(caveat) for caveat in words.caveats])
        for words in map(narrator.armament, numbers)
    ]
    return f'receiveShard("{unit.id}",{script_data(data)});\n'.encode()
