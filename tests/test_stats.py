"""Each stat is declared once, in roster.py, and all else follows from that."""

from dataclasses import dataclass, replace
from typing import Annotated

import pytest
from pydantic import ValidationError

from matchups.game import fingerprint
from matchups.roster import DECLARED_UNIT_STATS, DECLARED_WEAPON_STATS, Roster, Rules, Unit, Weapon
from matchups.schema.__main__ import generated_files
from matchups.schema.from_stats import explanations_of, record_of
from matchups.schema.records import OnHitRecord, Record
from matchups.stats import SHARE, Stat
from support import ROOT


@dataclass(frozen=True)
class PiercingWeapon(Weapon):
    piercing: Annotated[float, Stat(SHARE)] = 0


def test_the_generated_files_are_current():
    stale = [path for path, text in generated_files().items() if (ROOT / path).read_text("utf-8") != text]
    assert not stale, "Run 'make schemas'."


@pytest.mark.parametrize(("owner", "stats"), [(Unit, DECLARED_UNIT_STATS), (Weapon, DECLARED_WEAPON_STATS)])
def test_every_stat_is_explained(owner, stats):
    assert not stats.keys() - explanations_of(owner).keys(), "Write a docstring under each in roster.py."


def test_no_key_is_both_a_units_and_a_weapons():
    """An upgrade, a what-if and a sheet's heading name a stat by its key alone."""
    assert DECLARED_UNIT_STATS.keys() & DECLARED_WEAPON_STATS.keys() == {"name", "scripted"}


def test_a_new_stat_is_read_within_its_limits():
    record = record_of(PiercingWeapon, Record, on_hit=OnHitRecord | None)
    bow = {"name": "Bow", "damage": "4", "reload": "2", "range": "5"}
    assert record.model_validate(bow).piercing == 0
    assert record.model_validate(bow | {"piercing": "0.25"}).piercing == 0.25
    with pytest.raises(ValidationError, match="over the limit of 1"):
        record.model_validate(bow | {"piercing": "2"})


def test_a_new_stat_changes_the_fingerprint_only_where_it_is_set():
    def fingerprint_with(weapon):
        archer = Unit("archer", "Archer", 30, {"gold": 45}, weapons=(weapon,))
        return fingerprint(Roster({"archer": archer}, {"bow": weapon}, ("gold",), Rules()))

    before = fingerprint_with(Weapon("bow", "Bow", damage=4, reload=2, range=5))
    bow = PiercingWeapon("bow", "Bow", damage=4, reload=2, range=5)
    assert fingerprint_with(bow) == before
    assert fingerprint_with(replace(bow, piercing=0.5)) != before
