"""Writes Total Annihilation's unit and weapon files."""


def fbi(name, **keys):
    keys = {
        "UnitName": name,
        "Name": name.title(),
        "Side": "RED",
        "MaxDamage": 100,
        "BuildCostMetal": 10,
    } | keys
    return "[UNITINFO]\n{\n" + "".join(f"\t{key}={value}; // note\n" for key, value in keys.items()) + "}\n"


def weapon(name, number, damage="default=10;", **keys):
    keys = {"ID": number, "name": name, "turret": 1, "range": 100, "reloadtime": 1} | keys
    return f"[{name}]{{{''.join(f'{key}={value};' for key, value in keys.items())}[DAMAGE]{{{damage}}}}}\n"


MOBILE = {"BMcode": 1, "MaxVelocity": 1}
