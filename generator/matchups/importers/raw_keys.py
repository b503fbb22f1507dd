"""Says which of our stats each key of a game's own files feeds, so that patch notes list a change once."""

from collections.abc import Sequence

BUILDS = "builds"
"""Stands for what a unit builds, which our format gives as the `built_by` of each product."""

# Total Annihilation, Spring and Recoil share most keys. All are in lower case.
_KEYS_BY_STAT = {
    "name": "name humanname translatedhumanname description",
    "description": "description translatedtooltip",
    "side": "side",
    "hit_points": "maxdamage health",
    "cost": "buildcostmetal buildcostenergy metalcost energycost cost",
    "build_time": "buildtime",
    "speed": "maxvelocity speed",
    "sight": "sightdistance losradius",
    "size": "footprintx footprintz xsize zsize",
    "armor": "armortype",
    "categories": "category",
    "closed_damage": "damagemodifier armoredmultiple",
    "flanking_minimum": "flankingbonusmin flankingbonusmode",
    "regeneration": "autoheal",
    "self_destructs": "kamikaze cankamikaze",
    "makes_passes": "hoverattack",
    "weapons": "weapon1 weapon2 weapon3 weapons",
    BUILDS: "buildoptions",
    "figures.build power": "workertime buildspeed",
    "figures.radar range": "radardistance radarradius",
    "figures.sonar range": "sonardistance sonarradius",
    "figures.cloak cost": "cloakcost",
    "figures.metal income": "metalmake makesmetal",
    "figures.energy income": "energymake",
    "damage": "damage",
    "damage_against": "damage",
    "reload": "reloadtime reload stockpiletime",
    "range": "range",
    "burst": "burst salvosize",
    "burst_gap": "burstrate salvodelay",
    "projectiles": "projectiles",
    "beam_time": "beamtime",
    "shot_speed": "weaponvelocity projectilespeed",
    "climb_time": "weapontimer uptime",
    "splash": "areaofeffect damageareaofeffect impactonly",
    "splash_edge": "edgeeffectiveness",
    "scatter": "accuracy",
    "spray": "sprayangle",
    "homing": "tracks guidance",
    "least_share": "minintensity",
    "falloff": "minintensity",
    "falloff_power": "dyndamageexp",
    "shot_cost": "metalpershot energypershot metalcost energycost",
    "targets": "toairweapon notairweapon nottoair waterweapon nottounderwater surfacefire",
    "command": "commandfire manualfire",
    "stockpile": "stockpile",
    "dropped": "dropped",
    "bombs_per_pass": "attackrunlength",
    "effect": "paralyzer interceptor",
    "on_hit": "paralyzer paralyzetime paralyzedamagetime",
}


def is_read_into(path: Sequence[str], stat: str) -> bool:
    """Whether the value at this path of keys feeds a stat such as `speed` or `cost.metal`."""
    keys = _KEYS_BY_STAT.get(stat.lower()) or _KEYS_BY_STAT.get(stat.partition(".")[0], "")
    return any(key.lower() in keys.split() for key in path)
