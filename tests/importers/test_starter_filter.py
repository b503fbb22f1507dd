"""The filter that `init` writes for the user to finish."""

import json
import re

import pytest

from matchups.importers.filtered.starter import starter_filter
from matchups.loader import load_game
from support import ROOT, matchups, write_files

GUN = {"damage": 10, "reload": 2, "range": 4}
BODY = {"hp": 60, "cost": 35}
TANK = {"name": "Big Tank", **BODY}
JEEP = {"name": "Jeep", **BODY}
SHAPES = {
    "list": [TANK | {"weapons": [GUN, GUN]}, JEEP | {"weapons": [GUN]}],
    "mapping": {
        "units": {"big-tank": TANK | {"weapons": {"a": GUN}}, "jeep": JEEP | {"weapons": {"b": GUN}}}
    },
    "factions": {"factions": [{"name": "A", "units": [TANK | GUN]}, {"name": "B", "units": [JEEP | GUN]}]},
    "sides": {"A": [TANK | GUN], "B": [JEEP | GUN]},
    "matrix": {"types": {"dart": {"soft": 1}}, "units": {"big-tank": TANK | GUN, "jeep": JEEP | GUN}},
    "awkward": {"a b.json": [TANK | GUN | {'\\(env)"\n': "x" * 58 + "\\\n"}, JEEP | GUN]},
}


def started(folder, value, finish=str):
    settings = "title: T\nsource: u.json\nsource_filter: units.jq"
    files = {"game.yaml": settings, "u.json": json.dumps(value), "units.jq": finish(starter_filter(value))}
    return write_files(folder, files)


@pytest.mark.parametrize("value", [*SHAPES.values(), [], 1, {"a": {"extends": "b"}, "version": 2}])
def test_as_written_it_stops_at_every_todo_and_at_nothing_else(tmp_path, value):
    said = matchups("check", started(tmp_path, value), status=1).output
    lines = enumerate(starter_filter(value).split("\n"), 1)
    open_lines = [str(number) for number, line in lines if "TODO" in line.partition("#")[0]]
    assert open_lines
    assert re.findall(r"units.jq:(\d+): error: this TODO", said) == open_lines
    assert said.count("error:") == len(open_lines)


@pytest.mark.parametrize("shape", SHAPES)
def test_once_answered_it_gives_the_units(tmp_path, shape):
    def finish(program):
        program = program.replace("reload: TODO", "reload: .reload").replace(
            "cost: TODO", "cost: {gold: .cost}"
        )
        return re.sub(r"\(TODO\).*", "", program)

    units = load_game(started(tmp_path, SHAPES[shape], finish)).roster.units
    assert {name: (unit.hit_points, unit.weapons[0].damage) for name, unit in units.items()} == {
        "big-tank": (60, 10),
        "jeep": (60, 10),
    }


def test_it_asks_about_all_that_it_does_not_read():
    assert '(TODO): $all.types,  # {"dart": {"soft": 1}}' in starter_filter(SHAPES["matrix"])
    assert '.name,  # "A", "B"' in starter_filter(SHAPES["factions"])
    heirs = starter_filter({"base": TANK | GUN, "elite": {"name": "Elite", "extends": "base", "hp": 90}})
    assert '(TODO): .extends,  # "base"' in heirs
    assert "damage: TODO,  # .damage is in only 1 of 2 records" in heirs


def test_the_manuals_first_filter_works(tmp_path):
    manual = (ROOT / "docs/json.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)
    files = dict(zip(["data.json", "units.jq", "game.yaml"], blocks, strict=False))
    drone = load_game(write_files(tmp_path, files)).roster.units["drone"]
    assert (drone.layer, drone.weapons[0].reload) == ("air", 0.5)
