"""Turns a filter's result, or a JSON file that has our shape, into a game's records."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from matchups import limits
from matchups.english import counted
from matchups.errors import MatchupsError, Place
from matchups.files import on_disk
from matchups.importers.filtered.inputs import read_input
from matchups.importers.filtered.sandbox import run_filter
from matchups.importers.filtered.shape import checked
from matchups.importers.filtered.speeds import convert_speeds
from matchups.importers.prices import default_prices
from matchups.importers.records import Imported, Request
from matchups.importers.report import Report
from matchups.schema.records import DEFINITIONS, RulesRecord

_WRITTEN_KEY = re.compile(r"(?<![\w.$])(\w+)\"?\s*:")


def read(request: Request, report: Report) -> Imported:
    value = read_input(request.path, request.skip, report)
    shown = str(request.filter or request.path)
    key_places = {}
    if request.filter:
        program = _program_in(request.filter, report)
        value = _parsed(run_filter(program, shown, value), shown)
        key_places = _key_places(program, shown)
    game = checked(value, shown)

    rules = game["rules"]
    if request.has_own_tick_rate:
        rules["ticks_per_second"] = request.ticks_per_second
    if "ticks_per_second" not in rules:
        rules.setdefault("exact_times", True)
    notations = convert_speeds(game, _tick_rate(rules, request), shown)

    through = f" through {shown}" if request.filter else ""
    report.read.append(f"{request.path}{through}: {counted(len(game['units']), 'unit')}")
    title = request.path.stem.replace("_", " ").replace("-", " ").strip().title()
    level_names = {"level_names": game["level_names"]} if "level_names" in game else {}
    return Imported(
        settings={"title": title or "My game", **_prices(game), **level_names, "rules": rules},
        units=game["units"],
        weapons=game["weapons"],
        upgrades=game["upgrades"],
        places={(kind, name): Place(shown) for kind in DEFINITIONS for name in game[kind]},
        key_places=key_places,
        notations=notations,
        has_own_worth="worth" in game,
    )


def _program_in(path: Path, report: Report) -> str:
    if not path.is_file():
        raise MatchupsError(f"The filter {path} is not a file. Give the path of a jq program.")
    file = on_disk(path)
    if file.size > limits.FILE_BYTES:
        raise MatchupsError(f"{path} is over {limits.FILE_BYTES // 2**20} MB. Keep the data in the source.")
    program = report.text(file.read(), str(path)).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in program:
        # jq would take it for the end of the program.
        line = program.count("\n", 0, program.index("\0")) + 1
        raise MatchupsError(f"{Place(str(path), line)}: control character U+0000. Save the file as UTF-8.")
    if not re.sub(r"#.*", "", program).strip():
        raise MatchupsError(f"{path}: the filter is empty. It must give one object, such as {{units: ...}}.")
    return program


def _parsed(result: str, shown: str) -> Any:
    try:
        return json.loads(result)
    except (ValueError, RecursionError):
        raise MatchupsError(
            f"{shown}: the result is nested too deeply, or has too long a number. "
            "Give only the keys of the data format."
        ) from None


def _key_places(program: str, shown: str) -> dict[str, Place]:
    """The line of each key that the filter writes on only one line, for messages about its values."""
    lines = defaultdict(set)
    for number, line in enumerate(program.split("\n"), 1):
        for key in _WRITTEN_KEY.findall(line.partition("#")[0]):
            lines[key.lower()].add(number)
    return {key: Place(shown, numbers.pop()) for key, numbers in lines.items() if len(numbers) == 1}


def _tick_rate(rules: dict[str, Any], request: Request) -> int:
    given = str(rules.get("ticks_per_second", request.ticks_per_second))
    try:
        return RulesRecord.model_validate({"ticks_per_second": given}).ticks_per_second
    except ValidationError:
        # The loader reports it, beside any other fault.
        return request.ticks_per_second


def _prices(game: dict[str, Any]) -> dict[str, Any]:
    """`costs` and `worth`, each as the game gives it or else as follows from what its units cost."""
    given = {key: game[key] for key in ("costs", "worth") if key in game}
    if "costs" in given:
        listed = given["costs"] if isinstance(given["costs"], list) else [given["costs"]]
        costs = [str(cost).strip().lower() for cost in listed]
    else:
        prices = [record.get("cost") for kind in ("units", "upgrades") for record in game[kind].values()]
        costs = list(dict.fromkeys(cost for price in prices if isinstance(price, dict) for cost in price))
    return default_prices(costs or ["cost"]) | given
