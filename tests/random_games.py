"""Seeded games that use every rule."""

import json
import random

from support import write_files


def write_random_game(folder, seed, units=16, *, defenses=False, abilities=False, more_rules=None):
    chance = random.Random(seed)

    def sometimes(**keys):
        return keys if chance.random() < 0.3 else {}

    def amount(most):
        return chance.choice([chance.randint(1, most), chance.randint(10, 10 * most) / 10])

    weapons = {
        f"w{n}": {
            "name": f"W{n}",
            "damage": amount(60),
            "reload": chance.choice([0.01, 0.1, 0.4, 0.5, 0.7, 1.2, 2.1]),
            "range": chance.choice([60, 100, 200]),
            "targets": ["land", *chance.sample(["air", "surface"], 1)],
        }
        | chance.choice(
            [
                {},
                {"burst": chance.randint(1, 6), "burst_gap": chance.choice([0, 0.1, 0.4])},
                {"projectiles": chance.randint(2, 4), **sometimes(burst=2)},
                {"beam_time": chance.choice([0.01, 0.3, 0.7])},
            ]
        )
        | sometimes(damage_against={key: amount(90) for key in chance.sample(["u1", "u2", "plate"], 2)})
        | sometimes(falloff=chance.choice([0.5, 1]), falloff_power=chance.choice([1, 2]), least_share=0.3)
        | sometimes(shot_speed=chance.choice([7, 12.5]), climb_time=n % 2)
        | sometimes(only_targets=chance.sample(["fast", "tall"], 1))
        | sometimes(splash=chance.choice([8, 48]), splash_edge=chance.choice([0, 0.5]))
        | sometimes(command=True)
        | (sometimes(stockpile=True) if n % 3 else {})
        for n in range(14)
    }
    roster = {
        f"u{n}": {
            "name": f"U{n}",
            "hit_points": amount(chance.choice([100, 600])),
            "cost": {"metal": chance.randint(20, 200)},
            "layer": chance.choice(["land", "land", "land", "air"]),
            "armor": chance.choice(["plate", "hide"]),
            "categories": chance.sample(["fast", "tall"], chance.randint(0, 2)),
            "size": chance.choice([0, 16, 31]),
            "speed": chance.choice([0, 1, 2.5, 4]),
            "weapons": chance.choices(list(weapons), k=chance.randint(0, 3)),
        }
        | sometimes(always_closed=True, closed_damage=chance.choice([0.25, 0.3]))
        | sometimes(flanking_minimum=0.75)
        for n in range(units)
    }
    rules = {
        "ticks_per_second": [30, 10, 7][seed % 3],
        "hurt_slowdown_percent": [0, 20, 100, 0][seed % 4],
        "flanking_minimum": [0.9, 1][seed % 2],
        "pierces_closed_from": 50,
        **dict.fromkeys(["float32_ticks", "instant_bursts", "fractional_damage"], seed % 2 == 0),
    }
    for weapon in weapons.values() if defenses else ():
        weapon |= {"damage_type": chance.choice(["cut", "burn"])} | sometimes(bonus={"horse": amount(20)})
    for unit in roster.values() if defenses else ():
        unit |= {"tags": chance.sample(["horse", "big"], chance.randint(0, 2))}
        unit |= sometimes(defense=chance.choice([3, -2, 1.5, {"cut": 25, "horse": 4}]))
        unit |= sometimes(regeneration=chance.choice([0.4, 5, 30]))
        unit |= chance.choice(
            [{}, {"shield": amount(200), "shield_regeneration": chance.choice([0, 0.7, 9])}]
        )
    if defenses:
        for weapon in weapons.values():
            weapon |= sometimes(damage={"cut": amount(40), "burn": amount(20)}) | sometimes(wind_up=0.6)
            weapon |= sometimes(multipliers={"big": 2.5})
        for unit in roster.values():
            unit |= sometimes(damage_taken=chance.choice([0.5, {"cut": 0.729, "burn": 0.9}]))
        for unit in roster.values():
            unit |= sometimes(shield_defense=chance.choice([1, 2.5]))
        rules |= {"least_damage": [0, 0.5][seed % 2], "damage_factors": {"burn": {"big": 0.25, "horse": 1.5}}}
    if abilities:
        add_abilities(chance, roster, weapons)
    rules |= more_rules or {}
    files = {"game.yaml": {"title": "R", "rules": rules}, "units/u.yaml": roster, "weapons/w.yaml": weapons}
    return write_files(folder, {name: json.dumps(value) for name, value in files.items()})


CHANGES = [
    {"multiply": {"damage": 0.4, "speed": 0.5}},
    {"multiply": {"damage": 1.5}},
    {"multiply": {"reload": 1.5}},
    {"multiply": {"hit_points": 1.25}},
    {"add": {"defense": 2}},
    {"add": {"defense": -1.5}},
    {"add": {"regeneration": 3}},
]


def add_abilities(chance, units, weapons):
    """Gives most weapons and about half of the units an ability. Only a later unit is ever summoned."""
    for weapon in weapons.values():
        weapon |= weapon_ability(chance)
    ids = list(units)
    for place, unit in enumerate(units.values()):
        reach = {"range": chance.choice([40, 150])}
        if chance.random() < 0.3:
            reach["units"] = chance.sample(ids, len(ids) // 2)
        aura = reach | chance.choice(CHANGES) | {"affects": chance.choice(["friends", "enemies"])}
        choices = [{}, {}, {}, {"heals": reach | {"rate": chance.choice([4, 25])}}]
        choices += [{"auras": [aura]}, {"auras": [aura, aura]}]
        if place < len(ids) - 1:
            summons = {
                "unit": ids[-1],
                "count": chance.randint(1, 2),
                "every": chance.choice([2, 7.5]),
                "most": 3,
            }
            choices.append({"summons": summons})
        unit |= chance.choice(choices)


def weapon_ability(chance):
    lasting = {"seconds": chance.choice([0.3, 1, 2.5]), "stacks": chance.random() < 0.3}
    poison = lasting | {"damage_per_second": chance.choice([2, 7.5, 30])}
    return chance.choice(
        [
            {},
            {},
            {"on_hit": poison},
            {"on_hit": poison | chance.choice(CHANGES), "damage": 0},
            {"on_hit": lasting | chance.choice(CHANGES)},
            {"on_hit": {"seconds": chance.choice([0.3, 1]), "stun": True}},
            {"on_hit": {"seconds": chance.choice([1, 4]), "stun": True}, "effect": "stun"},
            {"lifesteal": chance.choice([0.25, 1])},
            {"first_hit_factor": chance.choice([0.5, 3])},
        ]
    )
