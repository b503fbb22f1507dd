"""What only a browser can measure."""

import gzip
import re
import statistics
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import Browser

from benchmarks.measure import MATCHUPS

_ARMY = """([size, distance]) => {
  const data = pageData();
  const mixes = [["armpw", "armrock", "armham", "armflash", "armstump", "armzeus", "armsam", "armbrawl"],
                 ["corak", "corstorm", "corthud", "corgator", "corraid", "corpyro", "cormist", "corape"]];
  const troops = (ids) => ids.map((id) => ({ unit: unitsCalled(data.units, id)[0], count: size / 8 }));
  const armies = mixes.map((ids, side) => ({ troops: troops(ids), spread: side === 1, level: 0 }));
  const started = performance.now();
  const battle = new Battle(data, armies, { distance, closed: false, command: true });
  battle.advance();
  return [performance.now() - started, battle.hits];
}"""


def save_to_figure(browser: Browser, data: Path) -> float:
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
                    f"document.querySelector('figcaption')?.textContent.includes('{points} →')"
                )
                times.append(time.perf_counter() - started)
            page.close()
        finally:
            server.terminate()
    return statistics.median(times)


def army_battles(
    browser: Browser, site: Path, size: int, distance: int | None, count: int
) -> list[list[float]]:
    """Milliseconds and hits of each battle, in a fresh page."""
    page = browser.new_page()
    page.goto((site / "battle.html").as_uri())
    page.wait_for_selector("#army-result .verdict")
    runs = [page.evaluate(_ARMY, [size, distance]) for _ in range(count)]
    page.close()
    return runs


def first_battle(browser: Browser, site: Path) -> float:
    """Milliseconds for 200 a side that start apart, before the browser has compiled the simulator."""
    return statistics.median(army_battles(browser, site, 200, 800, 1)[0][0] for _ in range(5))


def warm_battle(browser: Browser, site: Path, size: int) -> tuple[float, float]:
    """Milliseconds and hits for armies that start in range, once it has."""
    runs = army_battles(browser, site, size, None, 120)[60:]
    return statistics.mean(taken for taken, _ in runs), runs[0][1]


def comparison_kilobytes(browser: Browser, site: Path) -> float:
    """Everything that the Peewee against the A.K. loads, gzipped."""
    page = browser.new_page()
    loaded = set()
    page.on("request", lambda request: loaded.add(url2pathname(urlsplit(request.url).path)))
    page.goto(f"{(site / 'index.html').as_uri()}?units=armpw,corak")
    page.wait_for_selector("#head-to-head")
    page.close()
    return sum(len(gzip.compress(Path(path).read_bytes(), 6)) for path in loaded) / 1000
