"""Healers, auras and status effects in an invented mod. Expected numbers are worked out by hand."""

import json

import pytest

from matchups.combat import Arena
from matchups.loader import load_game
from matchups.roster import Aura, Healing, OnHit
from matchups.upgrading import upgraded
from support import write_files

T = "simulation/templates/"
R = "simulation/data/technologies/"
BODY = """<Cost><Resources><food>50</food></Resources></Cost><Health><Max>100</Max></Health>
<UnitMotion><WalkSpeed>10</WalkSpeed></UnitMotion><StatusEffectsReceiver/><Vision><Range>80</Range></Vision>
<Resistance><Entity><Damage><Hack>0</Hack><Pierce>0</Pierce></Damage></Entity></Resistance>"""
TIMING = "<MaxRange>4</MaxRange><RepeatTime>1000</RepeatTime>"
SPEAR = f"<Attack><Melee><Damage><Hack>10</Hack><Pierce>5</Pierce></Damage>{TIMING}</Melee></Attack>"
HEAL = """<Heal><Range>12</Range><Health>5</Health><Interval>2000</Interval>
<HealableClasses>Human</HealableClasses><UnhealableClasses>Hero</UnhealableClasses></Heal>"""
RALLY = "<Auras>rally</Auras>"
HACK = "Attack/Melee/Damage/Hack"
EVERY_DAMAGE = [
    {"value": path, "multiply": 1.5}
    for path in (HACK, "Attack/Melee/Damage/Pierce", "Attack/Ranged/Damage/Pierce")
]
POISON = "<Duration>4000</Duration><Interval>500</Interval><Damage><Poison>3</Poison></Damage>"


def unit(classes, more, rank=""):
    identity = f"<Identity><VisibleClasses>{classes}</VisibleClasses><Rank>{rank}</Rank></Identity>"
    return f'<Entity parent="body">{identity}{more}</Entity>'


def bow(status="", more=""):
    applied = f"<ApplyStatus><Ill>{status}</Ill>{more}</ApplyStatus>" if status else ""
    return f"<Attack><Ranged><Damage><Pierce>8</Pierce></Damage>{TIMING}{applied}</Ranged></Attack>"


def resisting(resistance):
    return unit("Siege", f"{SPEAR}<Resistance><Entity>{resistance}</Entity></Resistance>")


def research(*changes, **keys):
    return json.dumps({"modifications": changes, **keys})


TRAINED = " ".join(f"units/{name}" for name in ("spear", "archer", "ram", "priest", "king", "flag"))
FILES = {
    "mod.json": '{"name": "toy", "dependencies": []}',
    "simulation/data/civs/red.json": '{"StartEntities": [{"Template": "hall"}]}',
    "simulation/data/civs/blue.json": '{"StartEntities": [{"Template": "camp"}]}',
    f"{T}camp.xml": "<Entity><Trainer><Entities>units/spear</Entities></Trainer></Entity>",
    f"{T}hall.xml": f"<Entity><Trainer><Entities>{TRAINED}</Entities></Trainer>"
    "<Researcher><Technologies>herbs</Technologies></Researcher></Entity>",
    f"{T}body.xml": f"<Entity>{BODY}</Entity>",
    f"{T}units/spear.xml": unit("Human Soldier", SPEAR),
    f"{T}units/archer.xml": unit("Human Soldier", bow()),
    f"{T}units/ram.xml": unit("Siege", SPEAR),
    f"{T}units/priest.xml": unit("Human", f"{HEAL}<Promotion><Entity>abbot</Entity></Promotion>", "Basic"),
    f"{T}abbot.xml": unit("Human", HEAL, "Elite"),
    f"{T}units/king.xml": unit(
        "Human Soldier Hero",
        f"{SPEAR}{RALLY}<TrainingRestrictions><MatchLimit>1</MatchLimit></TrainingRestrictions>",
    ),
}
OWN_SOLDIERS = {"red.spear", "red.archer"}


@pytest.fixture
def load(tmp_path):
    return lambda changed: load_game(write_files(tmp_path, FILES | changed)).roster


@pytest.fixture
def with_aura(load):
    def bearer(keys, name="red.king", files=None):
        aura = {"type": "range", "radius": 60, "affects": ["Soldier"], "modifications": EVERY_DAMAGE} | keys
        return load({"simulation/data/auras/rally.json": json.dumps(aura), **(files or {})}).units[name]

    return bearer


@pytest.fixture
def with_status(load):
    return lambda status, files=None: load(
        {f"{T}units/archer.xml": unit("Human", bow(status)), **(files or {})}
    )


def test_a_healer_is_listed_and_heals_the_classes_that_it_may(load):
    priest = load({}).units["red.priest"]
    assert priest.heals == Healing(2.5, 12, frozenset({*OWN_SOLDIERS, "red.priest", "blue.spear"}))
    assert not priest.scripted


def test_research_and_ranks_change_healing(load):
    faster = {"value": "Heal/Interval", "multiply": 0.8}
    further = {"value": "Heal/Range", "add": 5}
    stronger = {"value": "Heal/Health", "add": 5}
    roster = load(
        {
            f"{R}herbs.json": research(faster, further),
            f"{R}elite.json": research(stronger, affects="Elite", autoResearch=True),
        }
    )
    heals = upgraded(roster, ["herbs", "elite"]).units["red.priest"].heals
    # 5 + 5 points every 2 x 0.8 seconds.
    assert (heals.rate, heals.range) == (6.25, 17)


def test_additions_to_healing_add_up(load):
    stronger = {"value": "Heal/Health", "add": 5}
    automatic = {f"{R}{name}.json": research(stronger, autoResearch=True) for name in ("faith", "hope")}
    roster = load(automatic | {f"{R}herbs.json": research(stronger)})
    assert roster.units["red.priest"].heals.rate == pytest.approx(15 / 2)
    assert upgraded(roster, ["herbs"]).units["red.priest"].heals.rate == pytest.approx(20 / 2)


def test_research_for_a_healer_with_nobody_to_heal_is_left_out(load):
    priest = unit("Human", HEAL.replace("Human", "Dragon"))
    further = research({"value": "Heal/Range", "add": 5})
    roster = load({f"{T}units/priest.xml": priest, f"{R}herbs.json": further})
    assert (roster.units["red.priest"].heals, dict(roster.upgrades)) == (None, {})


def test_a_heros_aura_passes_over_him_and_leaves_no_mark(with_aura):
    king = with_aura({})
    assert king.auras == (Aura(60, multiply={"damage": 1.5}, units=frozenset(OWN_SOLDIERS)),)
    assert king.auras[0].multiply == {"damage": 1.5}
    assert not king.scripted


@pytest.mark.parametrize(
    ("keys", "reach", "affects", "units"),
    [
        ({"type": "global"}, 1000, "friends", {*OWN_SOLDIERS, "red.king"}),
        ({"type": "formation"}, 1000, "friends", {*OWN_SOLDIERS, "red.king"}),
        ({"affectedPlayers": ["Ally"]}, 60, "friends", {*OWN_SOLDIERS, "blue.spear"}),
        ({"affectedPlayers": ["ExclusiveMutualAlly"]}, 60, "friends", {"blue.spear"}),
        ({"affectedPlayers": ["Enemy"]}, 60, "enemies", {*OWN_SOLDIERS, "red.king", "blue.spear"}),
        ({"affects": ["Siege", "Soldier Hero"]}, 60, "friends", {"red.ram"}),
    ],
)
def test_whom_an_aura_reaches(with_aura, keys, reach, affects, units):
    (aura,) = with_aura(keys).auras
    assert (aura.range, aura.affects, aura.units) == (reach, affects, units)


def test_an_aura_on_melee_attacks_does_nothing_for_archers(with_aura):
    changes = [
        {"value": "Attack/Melee/Damage/Pierce", "multiply": 2},
        {"value": "Resistance/Entity/Damage/Hack", "add": 1},
    ]
    auras = with_aura({"modifications": changes}).auras
    assert [(aura.units, aura.add, aura.multiply) for aura in auras] == [
        ({"red.archer"}, {"resistance_levels.hack": 1}, {}),
        ({"red.spear"}, {"resistance_levels.hack": 1}, {"damage.pierce": 2}),
    ]


@pytest.mark.parametrize(
    ("keys", "is_marked"),
    [
        ({"type": "garrison"}, False),
        ({"modifications": [{"value": "Cost/Resources/food", "multiply": 0.5}]}, False),
        ({"modifications": [{"value": "Vision/Range", "multiply": 2}]}, False),
        ({"modifications": [{"value": "Heal/Range", "add": 2}]}, False),
        ({"modifications": [{"value": "Heal/Health", "multiply": 2}], "affects": ["Human"]}, True),
        ({"modifications": [{"value": HACK, "replace": 3}]}, True),
        ({"requiredTechnology": "herbs"}, True),
        ({"radius": "far"}, True),
    ],
)
def test_an_aura_that_is_left_out_is_marked_if_it_bears_on_a_fight(with_aura, keys, is_marked):
    king = with_aura(keys)
    assert (king.auras, king.scripted) == ((), is_marked)


def test_the_attack_of_an_empty_tower_does_not_mark_an_aura(with_aura):
    empty = "<BuildingAI><DefaultArrowCount>0</DefaultArrowCount>"
    empty += "<GarrisonArrowMultiplier>1</GarrisonArrowMultiplier></BuildingAI>"
    king = with_aura({}, files={f"{T}units/ram.xml": unit("Soldier", bow() + empty)})
    assert (king.auras[0].units, king.scripted) == (OWN_SOLDIERS, False)


@pytest.mark.parametrize("stackable", [False, True])
def test_an_unarmed_bearer_is_listed_and_is_marked_if_its_auras_stack(with_aura, stackable):
    flag = with_aura({"stackable": stackable}, "red.flag", {f"{T}units/flag.xml": unit("Human", RALLY)})
    assert (flag.auras[0].units, flag.scripted) == ({*OWN_SOLDIERS, "red.king"}, stackable)


def test_an_aura_may_take_a_stat_past_its_limit(with_aura):
    (aura,) = with_aura({"modifications": [{"value": "UnitMotion/WalkSpeed", "add": -50}]}).auras
    assert aura.add == {"speed": -0.05}


@pytest.mark.parametrize(
    ("stackability", "on_hit"),
    [
        ("Ignore", OnHit(4, 6)),
        ("Extend", OnHit(4, 6)),
        ("Replace", OnHit(4, 6)),
        # Nine doses of 3, from 0 s to 4 s.
        ("Stack", OnHit(4, 27 / 4, stacks=True)),
    ],
)
def test_damage_over_time(with_status, stackability, on_hit):
    (weapon,) = (
        with_status(f"{POISON}<Stackability>{stackability}</Stackability>").units["red.archer"].weapons
    )
    assert (weapon.on_hit, weapon.scripted) == (on_hit, False)


def test_research_changes_a_status_effect(with_status):
    longer = {"value": "Attack/Ranged/ApplyStatus/Ill/Duration", "add": 2000}
    stronger = {"value": "Attack/Ranged/ApplyStatus/Ill/Damage/Poison", "add": 1}
    roster = with_status(POISON, {f"{R}herbs.json": research(longer, stronger)})
    on_hit = upgraded(roster, ["herbs"]).units["red.archer"].weapons[0].on_hit
    assert (on_hit.seconds, on_hit.damage_per_second) == pytest.approx((6, 8))


@pytest.mark.parametrize(("affects", "is_marked"), [("", False), ("Human", True)])
def test_a_status_effect_that_slows_is_marked_if_it_spares_some(with_status, affects, is_marked):
    slow = f"<Paths>UnitMotion/WalkSpeed</Paths><Affects>{affects}</Affects><Multiply>0.5</Multiply>"
    roster = with_status(f"<Duration>3000</Duration><Modifiers><Slow>{slow}</Slow></Modifiers>")
    (weapon,) = roster.units["red.archer"].weapons
    assert (weapon.on_hit.seconds, weapon.on_hit.multiply, weapon.scripted) == (3, {"speed": 0.5}, is_marked)


def test_an_immune_target_takes_only_the_hit(with_status):
    blocks = "<ApplyStatus><Ill><Duration>0</Duration><BlockChance>1</BlockChance></Ill></ApplyStatus>"
    sharper = research({"value": "Attack/Ranged/Damage/Pierce", "add": 2})
    roster = with_status(POISON, {f"{T}units/ram.xml": resisting(blocks), f"{R}herbs.json": sharper})
    units = upgraded(roster, ["herbs"]).units

    def used_on(target):
        (weapon,) = Arena(roster.rules).armament(units["red.archer"], units[target]).weapons
        return weapon.damage, weapon.on_hit, weapon.scripted

    assert used_on("red.ram") == (10, None, False)
    assert used_on("red.spear") == (10, OnHit(4, 6), False)


@pytest.mark.parametrize(
    "resistance",
    [
        "<Damage><Poison>2</Poison></Damage>",
        "<ApplyStatus><Ill><Duration>0.5</Duration></Ill></ApplyStatus>",
        "<ApplyStatus><Ill><BlockChance>0.5</BlockChance></Ill></ApplyStatus>",
    ],
)
def test_a_status_effect_that_a_target_partly_resists_is_marked(with_status, resistance):
    (weapon,) = with_status(POISON, {f"{T}units/ram.xml": resisting(resistance)}).units["red.archer"].weapons
    assert (weapon.on_hit, weapon.scripted) == (OnHit(4, 6), True)


def test_a_second_status_effect_is_marked(load):
    archer = unit("Human", bow(POISON, f"<Burning>{POISON}</Burning>"))
    (weapon,) = load({f"{T}units/archer.xml": archer}).units["red.archer"].weapons
    assert (weapon.on_hit, weapon.scripted) == (OnHit(4, 6), True)
