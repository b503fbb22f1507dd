"""What release 208a8d8 added still works. The files in 208a8d8/expected/ are what that release gave.

Exact figures must stay. A forecast may be corrected, so only its keys and columns are held.
"""

import inspect
import json
import re

import pytest

from matchups import forecast
from matchups.combat import Arena
from matchups.loader import load_game
from support import SECOND_RELEASE, matchups, read_csv

GAME, EXPECTED = SECOND_RELEASE / "game", SECOND_RELEASE / "expected"
FORECAST_COLUMNS = {"forecast_winner", "attacker_health", "target_health"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    matchups("build", GAME, "--strict", "-o", site := tmp_path_factory.mktemp("second") / "site")
    return site


def printed(*arguments):
    return json.loads(matchups(*arguments, "--json").stdout)


def expected(name):
    return json.loads((EXPECTED / f"{name}.json").read_bytes())


def keys_in(value, at=""):
    """Every path of keys, but for those of an army, which are ids."""
    if isinstance(value, list):
        return {path for entry in value for path in keys_in(entry, at)}
    if isinstance(value, dict) and not at.endswith((".armies.units", ".cheapest.units")):
        return {path for key, entry in value.items() for path in keys_in(entry, f"{at}.{key}")} | {at}
    return {at}


def test_its_data_passes_a_strict_check():
    assert "6 units, 5 weapons, no errors, 0 warnings" in matchups("check", GAME, "--strict").output


def test_every_address_stays(site):
    addresses = (EXPECTED / "addresses.txt").read_text().split()
    assert [path for path in addresses if not (site / path).is_file()] == []


@pytest.mark.parametrize("name", ["matchups", "units"])
def test_the_exports_keep_their_columns_and_figures(site, name):
    then, now = (read_csv(folder / f"{name}.csv") for folder in (EXPECTED, site / "export"))
    assert list(now[0])[: len(then[0])] == list(then[0])
    held = [column for column in then[0] if column not in FORECAST_COLUMNS]
    assert [[row[c] for c in held] for row in now] == [[row[c] for c in held] for row in then]


@pytest.mark.parametrize(
    "arguments",
    [
        ["compare", "lancer", "rider", "adept", "turtle", "--distance", 10, "--data", GAME],
        ["battle", "lancer:10,adept:3", "rider:6", "--data", GAME],
        ["counter", "catapult:4", "--budget", 2000, "--data", GAME],
        ["balance", "bundled"],
        ["diff", SECOND_RELEASE / "old", GAME],
    ],
    ids=lambda arguments: arguments[0],
)
def test_json_keeps_its_keys(arguments):
    assert keys_in(expected(arguments[0])) - keys_in(printed(*arguments)) == set()


def test_json_keeps_its_exact_figures():
    now = printed("compare", "lancer", "rider", "adept", "turtle", "--distance", 10, "--data", GAME)
    for name in ("units", "time_to_kill", "head_to_head"):
        for found, then in zip(now[name], expected("compare")[name], strict=True):
            then.pop("forecast", None)
            if "text" in then:
                # Sentences now give hit points to two decimals.
                then["text"] = re.sub(r"\d\d\.\d{3}", lambda n: f"{float(n[0]) + 1e-9:.2f}", then["text"])
            assert len(then.pop("caveats", [])) == len(found.get("caveats", []))
            assert {key: found[key] for key in then} == then


def test_the_library_keeps_its_names():
    roster = load_game(GAME).roster
    result = forecast.forecast(roster, {"rider": 9}, {"lancer": 1}, distance=9, command=False, shore=True)
    assert isinstance(result, forecast.Forecast)
    assert (result.winner, result.is_close, result.is_no_fight) == ("left", False, False)
    assert result.lead == result.left_health
    assert {"command", "distance"} <= set(inspect.signature(Arena).parameters)
    assert {"armament", "kill", "one_way", "matchup"} <= set(vars(Arena))
