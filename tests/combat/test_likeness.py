"""The keys for alike units stay right when someone adds a stat and does not edit them."""

from dataclasses import dataclass, field, replace

from matchups.advice.availability import alike_of
from matchups.combat import Arena, hit
from matchups.combat.likeness import named_by, target_class
from matchups.forecast.table import ForecastTable
from matchups.roster import Roster, Rules, Unit, Weapon


@dataclass(frozen=True)
class UnitWithCover(Unit):
    cover: int = 0


@dataclass(frozen=True)
class WeaponWithNewStats(Weapon):
    pierce: int = 0
    double_against: dict = field(default_factory=dict, hash=False)


GUN = WeaponWithNewStats("gun", "Gun", damage=10, reload=1, range=5)
EXPOSED = UnitWithCover("exposed", "Exposed", hit_points=100, cost={"gold": 1}, weapons=(GUN,))
RENAMED = replace(EXPOSED, id="renamed", name="Renamed", side="other", weapons=(replace(GUN, id="rifle"),))
COVERED = replace(EXPOSED, id="covered", cover=5)


def roster_of(*units):
    weapons = {weapon.id: weapon for unit in units for weapon in unit.weapons}
    return Roster({unit.id: unit for unit in units}, weapons, ("gold",), Rules())


def test_a_new_rule_reaches_the_forecast_and_the_duel(monkeypatch):
    monkeypatch.setattr(hit, "listed_damage", lambda weapon, target: weapon.damage - target.cover)
    table = ForecastTable(roster_of(EXPOSED, COVERED), [EXPOSED, COVERED])
    assert table.damage[1].tolist() == [10, 5]
    arena = Arena(Rules())
    assert [arena.kill(EXPOSED, target).hits for target in (EXPOSED, COVERED)] == [10, 20]


def test_a_new_stat_of_a_unit_or_a_weapon_tells_fighters_apart():
    piercer = replace(EXPOSED, id="piercer", weapons=(replace(GUN, id="awl", pierce=1),))
    alike = alike_of(roster_of(EXPOSED, RENAMED, COVERED, piercer))
    assert alike["exposed"] is alike["renamed"]
    assert len({alike[name].id for name in ("exposed", "covered", "piercer")}) == 3


def test_a_tag_counts_once_a_new_table_names_it():
    mounted = replace(EXPOSED, tags=("mounted",))
    named = named_by([GUN], Rules())
    assert target_class(mounted, named) == target_class(EXPOSED, named)
    named = named_by([replace(GUN, double_against={"mounted": 1})], Rules())
    assert target_class(mounted, named) != target_class(EXPOSED, named)


def test_an_arena_tells_targets_apart_by_the_tags_that_a_weapon_or_a_rule_names():
    pike = replace(GUN, bonus={"mounted": 10}, damage_type="pierce")
    pikeman = replace(EXPOSED, weapons=(pike,))
    arena = Arena(Rules(damage_factors={"pierce": {"plated": 0.5}}))
    targets = [replace(EXPOSED, tags=(tag,)) for tag in ("blue", "mounted", "plated")]
    assert [arena.kill(pikeman, target).hits for target in targets] == [10, 5, 20]
