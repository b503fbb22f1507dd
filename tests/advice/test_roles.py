from benchmarks.fights import fight_roster

from matchups.roles import roles_of


def test_roles_that_players_agree_on():
    known = {
        "armpw": "raider",
        "armflea": "scout",
        "armrock": "skirmisher",
        "corlevlr": "riot",
        "armstump": "assault",
        "armsnipe": "sniper",
        "armmerl": "artillery",
        "armjeth": "anti-air",
        "armbrawl": "gunship",
        "armhawk": "fighter",
        "armthund": "bomber",
        "armllt": "defence",
        "armck": "builder",
        "armlab": "factory",
        "armcom": "commander",
    }
    roles = roles_of(fight_roster())
    assert {name: roles[name] for name in known} == known
