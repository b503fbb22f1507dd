"""A small invented game, in the shape of aoe4world/data."""

import json

CIVILISATIONS = {
    code: {"name": name, "slug": name.lower(), "expansion": ["base"]}
    for code, name in {"no": "North", "so": "South", "ea": "East", "we": "West"}.items()
}
EVERYONE = list(CIVILISATIONS)


def weapon(name, kind, damage, reach, bonuses=()):
    return {
        "name": name,
        "type": kind,
        "damage": damage,
        "speed": 1.5,
        "range": {"min": 0, "max": reach},
        "modifiers": [{"target": {"class": [classes]}, "value": value} for classes, value in bonuses],
        "durations": {"aim": 0.25, "windup": 0.25, "attack": 0.125, "setup": 0},
    }


def copies(line, age, civs, classes, **stats):
    """One record for each civilisation, as the source has."""
    record = {
        "id": f"{line}-{age}",
        "baseId": line,
        "name": line.title(),
        "age": age,
        "description": "Invented.\n+ Good",
        "classes": classes.split(),
        "costs": {"food": 50, "wood": 0, "time": 15},
        "producedBy": ["barracks"],
        "hitpoints": 100,
        "weapons": [],
        "armor": [],
        "movement": {"speed": 1.25},
    }
    return [record | stats | {"civs": [civ]} for civ in civs]


def armor(**values):
    return [{"type": kind, "value": value} for kind, value in values.items()]


def technology(line, age, civs, description, stat, effect, value, select):
    change = {"property": stat, "effect": effect, "value": value, "type": "passive", "select": select}
    return copies(line, age, civs, "", description=description, effects=[change])


TORCH = weapon("Torch", "fire", 10, 1.25)
PIKE = weapon("Pike", "melee", 6, 0.3, [(["cavalry"], 20), (["war", "elephant"], 4)])
BOW = weapon("Bow", "ranged", 5, 5, [(["light", "melee", "infantry"], 7)])
LANCE = weapon("Lance", "melee", 9, 0.3, [(["ranged"], 9)])
CHARGE = weapon("Charge", "melee", 40, 1)
STONES = weapon("Stones", "siege", 10, 8, [(["wall"], 50)]) | {"burst": {"count": 3}}
LIGHT_INFANTRY = "infantry melee light_melee_infantry"

UNITS = [
    *copies("villager", 1, EVERYONE, "worker", weapons=[TORCH, PIKE], producedBy=["town-center"]),
    *copies("pikeman", 1, ["no"], LIGHT_INFANTRY, weapons=[PIKE, TORCH]),
    *copies("pikeman", 2, EVERYONE, LIGHT_INFANTRY, weapons=[PIKE, TORCH], hitpoints=120),
    *copies("guard", 2, ["no"], "infantry melee heavy", weapons=[LANCE], armor=armor(ranged=9)),
    *copies("bowman", 2, ["no", "so"], "infantry ranged", weapons=[BOW], armor=armor(ranged=2)),
    *copies("bowman", 2, ["ea"], "infantry ranged", weapons=[BOW], costs={"oliveoil": 90}),
    *copies("rider", 2, ["we"], "cavalry melee", weapons=[LANCE, TORCH, CHARGE], armor=armor(melee=8)),
    *copies("elephant", 3, ["so"], "cavalry war_elephant", weapons=[LANCE]),
    *copies("mangonel", 3, ["so"], "siege", weapons=[STONES], resistance=armor(ranged=60)),
    *copies("demolition-ship", 2, ["so"], "ship incendiary_ship", weapons=[STONES]),
    *copies("monk", 3, EVERYONE, "monk"),
]
BUILDINGS = [
    *copies("town-center", 1, EVERYONE, "building"),
    *copies("barracks", 1, EVERYONE, "building", armor=armor(ranged=50)),
    *copies("house", 1, EVERYONE, "building"),
]
MELEE = {"class": [["melee"]]}
FOOT_SOLDIERS = {"class": [["melee", "infantry"]]}
TECHNOLOGIES = [
    *technology("bloomery", 2, EVERYONE, "Damage +1.", "meleeAttack", "change", 1, MELEE),
    *technology("decarbonization", 3, EVERYONE, "Damage +1.", "meleeAttack", "change", 1, MELEE),
    *technology("drill", 3, ["no"], "Health +20%.", "hitpoints", "multiply", 1.2, FOOT_SOLDIERS),
    *technology("misprint", 3, ["no"], "Health +20%.", "hitpoints", "multiply", 0.8, MELEE),
]


def write(folder):
    files = {
        "units/all.json": {"data": UNITS},
        "buildings/all.json": {"data": BUILDINGS},
        "technologies/all.json": {"data": TECHNOLOGIES},
        "civilizations/civs-index.json": CIVILISATIONS,
    }
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(json.dumps(contents))
