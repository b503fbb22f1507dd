"""Every figure on the built pages, read back as a visitor sees it and held to the export."""

import re
from bisect import bisect_left
from functools import cache

import pytest

from matchups.forecast import forecast
from matchups.wording.labels import labels_of
from support import exported, parsed, read_csv, text_of

MARKS = re.compile("[*†‡§¶≈]")
GRADES = "Loses badly", "Loses", "Behind", "Even", "Has the edge", "Wins", "Wins easily"
NO_KILL = {"Cannot hit", "Unarmed", "No damage", "Stuns only", "Blast only"}


class Figures:
    """What a cell must say, from the export and the data alone."""

    def __init__(self, roster, site):
        self.roster, self.site, self.rows = roster, site, exported(site)

    def assert_time(self, text, ticks):
        seconds = int(ticks) / self.roster.rules.ticks_per_second
        assert abs(seconds_in(text) - seconds) <= (
            0.0501 if seconds < 59.9 else 0.501 if seconds < 5999 else 30.6
        ), text

    def check(self, measure, unit, other, cell):
        text = MARKS.sub("", text_of(cell))
        ours, theirs = self.rows.get((unit, other)), self.rows.get((other, unit))
        if measure == "time":
            shade = self.check_time(text, ours)
        elif measure == "forecast":
            shade = self.check_forecast(text, unit, ours or theirs)
        elif measure == "duel":
            shade = self.check_duel(text, unit, ours or theirs)
        else:
            shade = self.check_ratio(text, measure, ours, theirs)
        assert not shade or cell.get("class") in (None, shade), (measure, unit, other)

    def check_time(self, text, row):
        if not row:
            assert text in NO_KILL
            return "no"
        time, hits = re.fullmatch(r"(.*) ([\d,]+) hits?", text).groups()
        self.assert_time(time, row["ticks"])
        assert hits.replace(",", "") == row["hits"]
        return f"t{bisect_left((2, 5, 15, 60), float(row['seconds']))}"

    def check_forecast(self, text, unit, row):
        if not (row and row["forecast_winner"]):
            assert text == ("No fight" if not row else "No contact" if row["attacker_count"] else "Free")
            return "no"
        if row["verdict"] == "unknown":
            assert text == "No forecast"
            return "no"
        chance = float(row["chance"]) if row["attacker"] == unit else 1 - float(row["chance"])
        # The export has three digits, so at an edge either word is right.
        if abs(chance * 10 % 1 - 0.5) < 0.011:
            return None
        step = bisect_left((0.05, 0.15, 0.45, 0.55, 0.85, 0.95), chance)
        odds = {0: "under 1", 10: "over 9"}.get(round(10 * chance), round(10 * chance))
        assert re.fullmatch(
            f"{GRADES[step]} (odds {odds} in 10|unhurt)(, if it kites|, when the foe kites)?", text
        )
        assert bool(row["verdict"]) == (abs(chance - 0.5) > 0.35)
        return f"r{step}"

    def check_duel(self, text, unit, row):
        if not row:
            assert text == "No fight"
            return "no"
        result, time, health = re.fullmatch(r"(\w+) (.*?)(?:, (.*))?", text).groups()
        self.assert_time(time, row["duel_ticks"])
        if row["duel_winner"] == "draw":
            assert (result, health) == ("Draw", None)
            return "r3"
        share = 100 * int(row["duel_hit_points"]) // self.roster.units[row["duel_winner"]].hit_points
        kept = "unhurt" if share == 100 else f"at {share or 'under 1'}% HP"
        wins, step = row["duel_winner"] == unit, 1 + (share >= 25) + (share >= 60)
        assert (result, health) == (("Wins", kept) if wins else ("Loses", f"foe {kept}"))
        return f"r{3 + step if wins else 3 - step}"

    def check_ratio(self, text, measure, ours, theirs):
        if not (ours and ours[measure]):
            assert text == (
                "Free" if ours and theirs else "Unopposed" if ours else "Cannot harm" if theirs else "–"
            )
            return "no"
        ratio = float(ours[measure])
        assert abs(number(text.removeprefix("×").removesuffix(" the value")) - ratio) <= 0.00501
        return f"r{bisect_left((1 / 3, 1 / 1.5, 1 / 1.1, 1.1, 1.5, 3), ratio * (1 - 1e-8))}"


def number(text):
    return float(text.replace(",", "").replace("−", "-"))


@cache
def seconds_in(text):
    if text.lower().endswith("first shot"):
        return 0
    parts = re.findall(r"([\d,.]+) (h|min|s)\b", text)
    assert parts, text
    return sum(number(amount) * {"h": 3600, "min": 60, "s": 1}[unit] for amount, unit in parts)


def linked_unit(element):
    return re.search(r"([^/]+)\.html", element.find(".//a").get("href"))[1]


@pytest.fixture(scope="module", params=["sample", "ta"])
def figures(request):
    return Figures(
        request.getfixturevalue(request.param).roster, request.getfixturevalue(f"{request.param}_site")
    )


def check_grid(figures, table, measure):
    head, *rows = table.iter("tr")
    columns = [linked_unit(heading) for heading in head[1:]]
    for heading, *cells in rows:
        unit = linked_unit(heading)
        for other, cell in zip(columns, cells, strict=True):
            figures.check(measure, unit, other, cell)
    return {(linked_unit(row), other) for row in rows for other in columns}


def test_heat_maps(figures):
    armed = [unit.id for unit in figures.roster.units.values() if unit.armed]
    for measure in ("forecast", "time", "duel", *(f"{cost}_ratio" for cost in figures.roster.costs)):
        pairs = set()
        for path in figures.site.glob(f"tables/*.{measure}.html"):
            pairs |= check_grid(figures, parsed(path).find(".//table"), measure)
        assert pairs == {(unit, other) for unit in armed for other in armed}


def test_home_tables(figures, request):
    tables = parsed(figures.site / "index.html").findall(".//table")
    declared = request.getfixturevalue(request.node.callspec.params["figures"]).tables
    for table, wanted in zip(tables, declared, strict=True):
        assert len(check_grid(figures, table, wanted.show)) == len(wanted.rows) * len(wanted.columns)


def test_the_matchups_of_each_unit(figures):
    for unit in figures.roster.units.values():
        page = parsed(figures.site / f"unit/{unit.id}.html")
        head, *rows = page.get_element_by_id("sortable").iter("tr")
        columns = {text_of(heading): place for place, heading in enumerate(head)}
        measures = {"One on one": "duel", f"{unit.name} kills it": "time"}
        measures |= {next(name for name in columns if name.startswith("For the same")): "forecast"}
        measures |= {f"{cost.title()} for {cost}": f"{cost}_ratio" for cost in figures.roster.costs}
        for row in rows:
            other, cells = (
                linked_unit(row),
                [cell for cell in row for _ in range(int(cell.get("colspan", 1)))],
            )
            for heading, measure in measures.items():
                figures.check(measure, unit.id, other, cells[columns[heading]])
            figures.check("time", other, unit.id, cells[columns[f"It kills {unit.name}"]])
        fights = {
            b for b in figures.roster.units if (unit.id, b) in figures.rows or (b, unit.id) in figures.rows
        }
        assert len(fights.intersection(map(linked_unit, rows))) == len(rows) == min(12, len(fights))


def price_in(badge):
    """As a multiple of the enemy's."""
    if found := re.search(r"for (\d+)% (less|more)", badge):
        return 1 + int(found[1]) / 100 * (1 if found[2] == "more" else -1)
    if found := re.search(r"for (\S+) times the price", badge):
        return number(found[1])
    return {"Wins": 0, "Wins for twice the price": 2, "Wins for the same price": 1}[badge.strip()]


def test_the_answers_to_each_unit(figures):
    roster, named = figures.roster, set()
    for unit in roster.units:
        page = parsed(figures.site / f"unit/{unit}.html")
        for link in page.xpath("//*[@id='answers']//li/a[contains(@href, 'battle')]"):
            answer, count, enemy, size = re.search(
                r"left=(.+):(\d+)&right=(.+):(\d+)&", link.get("href")
            ).groups()
            named.add((enemy, answer, size, count))
            price = int(count) * roster.prices[answer] / (int(size) * roster.prices[enemy] or float("inf"))
            assert price_in(link.text) == pytest.approx(price, abs=0.051)
            assert answer in roster.buildable
            assert {roster.units[name].layer for name in (unit, answer)} != {"land", "surface"}
        for about, _ in page.xpath("//*[@id='targets']/ul/li"):
            assert figures.rows[unit, linked_unit(about)]["verdict"] == unit
    rows = read_csv(figures.site / "export/answers.csv")
    assert (
        named
        == {(row["unit"], row["answer"], row["unit_count"], row["answer_count"]) for row in rows}
        != set()
    )


def test_pair_pages(figures):
    paths = sorted(figures.site.glob("pair/*/*.html"))
    assert paths
    for path in paths:
        unit, other = path.parent.name, path.stem
        row, verdict = (
            figures.rows[unit, other],
            MARKS.sub("", " ".join(map(text_of, parsed(path).xpath("//main/p")))),
        )
        duel = re.search(
            r"(?:Draw: both are destroyed|wins) (in [\d.,]+ \w+(?: \d+ \w+)?|on the first shot)", verdict
        )
        figures.assert_time(duel[1], row["duel_ticks"])
        assert (
            row["duel_winner"] == "draw"
            or f"{labels_of(figures.roster)[row['duel_winner']]} wins " in verdict
        )
        assert re.search(f"destroyed|unhurt|with {int(row['duel_hit_points']):,} hit point", verdict)
        if row["verdict"] in (unit, other):
            winner, count = (
                (unit, row["attacker_count"]) if row["verdict"] == unit else (other, row["target_count"])
            )
            stem = figures.roster.units[winner].name[:-2].removeprefix("The ")
            assert re.search(f", {int(count):,} (× )?(The )?{re.escape(stem)}", verdict)


def test_the_list_of_units(sample_site):
    rows = parsed(sample_site / "units.html").findall(".//tbody/tr")
    found = {linked_unit(row): " ".join(map(text_of, row[1:])) for row in rows}
    # 20 a second from the rifle and 14 from the seeker, whose range is the longer.
    assert found["archer"] == "90 100 150 34 450 1.11 1.67 0.38 5"
    assert found["yard"] == "300 200 1,000 – – 0.67 3.33 – –"


def test_the_exported_forecast_is_the_librarys(sample, sample_site):
    for (unit, other), row in exported(sample_site).items():
        result = forecast(
            sample.roster,
            {unit: int(row["attacker_count"])},
            {other: int(row["target_count"])},
            kites="either",
        )
        assert (float(row["attacker_health"]), float(row["target_health"])) == pytest.approx(
            result.health, abs=0.0006
        )
        assert row["forecast_winner"] in (
            {"left": [unit], "right": [other]}.get(result.winner) or ["", "draw"]
        )
