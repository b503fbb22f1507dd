"""Measures what only a browser can: how soon pages answer, and how much they load."""

import gzip
import re
import statistics
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import Browser

from benchmarks.measure import MATCHUPS, median
from matchups.game import TextFile
from matchups.site.assets import script_sources
from matchups.site.scripts import joined

_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
_ARMIES = """
import { Battle } from "./model/battle.js";
import { forecast } from "./model/forecast.js";
import { openRoster } from "./model/roster.js";
import { unitsCalled } from "./words/search.js";
import { loadRoster } from "./ui/page-data.js";
  const data = openRoster(await loadRoster());
  const mixes = [["armpw", "armrock", "armham", "armflash", "armstump", "armzeus", "armsam", "armbrawl"],
                 ["corak", "corstorm", "corthud", "corgator", "corraid", "corpyro", "cormist", "corape"]];
  const troops = (ids) => ids.map((id) => ({ unit: unitsCalled(data.units, id)[0], count: 25 }));
  const armies = mixes.map((ids, side) => ({ troops: troops(ids), spread: side === 1, level: 0 }));
  const started = performance.now();
  %s;
  return performance.now() - started;
"""


def _timed(work: str) -> str:
    return joined(script_sources({"js/timed.js": TextFile("timed.js", _ARMIES % work)}), "js/timed.js")


BATTLE = _timed("new Battle(data, armies, { distance: 800, closed: false, command: true }).advance()")
FOUR_UNITS = """{
  const started = performance.now();
  history.pushState(null, "", "?units=armcom,corkrog,armbull,corgol");
  dispatchEvent(new Event("popstate"));
  document.querySelectorAll(".pair")[5].getBoundingClientRect();
  performance.now() - started;
}"""
EDIT = """{
  const field = document.querySelector(".figures input");
  const started = performance.now();
  field.value = "77";
  field.dispatchEvent(new Event("input", { bubbles: true }));
  document.querySelector("#what-if button").getBoundingClientRect();
  performance.now() - started;
}"""
FORECASTS = _timed("for (let n = 0; n < 100; n++) forecast(data, armies.map((army) => army.troops))")


def save_to_stat(browser: Browser, data: Path) -> float:
    """Seconds from saving the Peewee's hit points to seeing them in its comparison. Changes the folder."""
    file = next(path for path in (data / "units").iterdir() if "\narmpw:" in path.read_text(encoding="utf-8"))
    text = file.read_text(encoding="utf-8")
    command = [*MATCHUPS, "serve", str(data), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            page = browser.new_page()
            page.goto(f"{server.stdout.readline().split()[2]}index.html?units=armpw,corak")
            times = []
            for points in range(301, 306):
                page.wait_for_timeout(700)
                changed = re.sub(r"(?s)(\narmpw:.*?hit_points: )\d+", rf"\g<1>{points}", text)
                started = time.perf_counter()
                file.write_text(changed, encoding="utf-8")
                page.wait_for_function(
                    f"[...document.querySelectorAll('.figures input')].some((f) => f.value == {points})"
                )
                times.append(time.perf_counter() - started)
            page.close()
        finally:
            server.terminate()
    return statistics.median(times)


def first_run(browser: Browser, site: Path, script: str, path: str = "battle.html") -> float:
    """Milliseconds in a fresh page, as the median of three."""

    def once() -> float:
        with browser.new_page() as page:
            page.goto(f"{site.as_uri()}/{path}")
            page.wait_for_selector("#gallery" if path == "index.html" else ".verdict")
            return float(page.evaluate(script))

    return median(3, once)


def until_shown(browser: Browser, address: str, selector: str) -> float:
    """Seconds from asking for a page to the frame after this is on it, as the median of three."""

    def once() -> float:
        with browser.new_page() as page:
            page.goto(address)
            page.wait_for_selector(selector, state="attached")
            return float(page.evaluate(_NEXT_FRAME)) / 1000

    return median(3, once)


def comparison_kilobytes(browser: Browser, site: Path) -> float:
    """Everything that the Peewee against the A.K. loads, gzipped."""
    page = browser.new_page()
    loaded = set()
    page.on("request", lambda request: loaded.add(url2pathname(urlsplit(request.url).path)))
    page.goto(f"{(site / 'index.html').as_uri()}?units=armpw,corak")
    page.wait_for_selector(".verdict")
    page.close()
    return sum(len(gzip.compress(Path(path).read_bytes(), 6)) for path in loaded) / 1000
