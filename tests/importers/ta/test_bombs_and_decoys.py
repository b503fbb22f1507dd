"""The bombs of a pass, and the names of a mod's decoys."""

import json

import pytest

import node
from matchups.combat import Arena
from matchups.combat.volley import one_volley
from matchups.loader import load_game
from support import matchups, write_files
from ta_files import fbi, weapon


def bomber(name, run, speed=9, bomb="BOMB"):
    return fbi(name, canfly=1, BMcode=1, MaxVelocity=speed, attackrunlength=run, Weapon1=bomb)


@pytest.fixture
def mod(tmp_path):
    files = {
        # A reload of 0.18 s is 5 ticks, in which it flies 45.
        "units/a.fbi": bomber("A", 120),
        "units/b.fbi": bomber("B", 220),
        "units/c.fbi": bomber("C", 44),
        "units/d.fbi": bomber("D", 90),
        "units/gunship.fbi": bomber("GUNSHIP", 900, bomb="GUN"),
        "units/parked.fbi": bomber("PARKED", 900, speed=0),
        "weapons/all.tdf": weapon("BOMB", 1, dropped=1, reloadtime=0.18) + weapon("GUN", 2),
    }
    return write_files(tmp_path / "mod", files)


def test_a_pass_has_a_bomb_for_each_reload_of_the_run(mod):
    roster = load_game(mod).roster
    bombs = {name: unit.weapons[0].bombs_per_pass for name, unit in roster.units.items()}
    assert bombs == {"a": 3, "b": 5, "c": 1, "d": 3, "gunship": 1, "parked": 1}
    assert [roster.units[name].weapons[0].id for name in "abcd"] == ["bomb", "bomb-5", "bomb-1", "bomb"]


def test_a_pass_kills_with_all_its_bombs_and_the_exact_time_is_as_without_them(ta):
    arena = Arena(ta.roster.rules)
    thunder = ta.roster.units["armthund"]
    reactor = ta.roster.units["armfus"]
    # 3,100 hit points take 20 bombs of 158. Those are 7 passes of 3, or 19 reloads of 5 ticks.
    assert one_volley(arena, thunder, reactor) == 7
    assert arena.kill(thunder, reactor).tick == 19 * 5


def test_the_forecast_takes_a_pass_as_one_burst(game):
    bomber = "cost: {metal: 9}, hit_points: 300, speed: 9, layer: air"
    bomb = "name: Bomb, damage: 20, range: 900, dropped: true"
    units = [f"{name}: {{name: {name}, {bomber}, weapons: [{name}]}}" for name in ("run", "salvo", "single")]
    units.append("tower: {name: Tower, cost: {metal: 9}, hit_points: 300, weapons: [flak]}")
    weapons = [
        f"run: {{{bomb}, reload: 0.2, bombs_per_pass: 5}}",
        f"salvo: {{{bomb}, reload: 1, burst: 5, burst_gap: 0.2}}",
        f"single: {{{bomb}, reload: 0.2}}",
        "flak: {name: Flak, damage: 10, reload: 1, range: 500, targets: [air]}",
    ]
    write_files(game, {"units/more.yaml": "\n".join(units), "weapons/more.yaml": "\n".join(weapons)})

    def health_left(name):
        said = matchups("battle", f"{name}:2", "tower:1", "--data", game, "--json").stdout
        return json.loads(said)["left_health"]

    assert health_left("run") == health_left("salvo") > health_left("single")
    twin = """(name) => forecast(roster, [{ [name]: 2 }, { tower: 1 }].map(troops),
      { distance: null, command: true, kites: [] }).health[0]"""
    assert node.call(twin, [["run"]], load_game(game)) == [pytest.approx(health_left("run"), abs=1e-3)]


def test_the_number_is_said_to_be_an_estimate(mod, tmp_path):
    assert (
        "estimated from the length of their run: 3" in matchups("import", mod, "-o", tmp_path / "data").output
    )
    for data in (tmp_path / "data", None):
        pair = ["a", "b", "--data", data] if data else ["armthund", "corllt"]
        assert "drops in a pass is an estimate" in " ".join(matchups("compare", *pair).output.split())


def test_the_bundled_bombers(ta):
    bombs = {
        name: ta.roster.units[name].weapons[0].bombs_per_pass
        for name in ("armthund", "armpnix", "corshad", "corhurc")
    }
    assert bombs == {"armthund": 3, "armpnix": 5, "corshad": 6, "corhurc": 8}


def test_a_decoy_with_a_real_units_name_is_called_a_decoy(tmp_path):
    files = {
        "units/real.fbi": fbi("REAL", Name="Commander"),
        "units/fake.fbi": fbi("FAKE", Name="Commander", Description="Decoy Com"),
        "units/trick.fbi": fbi("TRICK", Name="Trickster", Description="Decoy launcher"),
    }
    units = load_game(write_files(tmp_path / "mod", files)).roster.units
    assert [unit.name for unit in units.values()] == ["Decoy Commander", "Commander", "Trickster"]
