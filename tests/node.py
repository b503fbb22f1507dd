"""Runs the site's pure scripts with no page, in the Node.js that Playwright carries."""

import json
import shutil
import subprocess
from pathlib import Path

import lxml.html
import playwright

from matchups.pages.site import Site
from support import ROOT, parsed

NODE = shutil.which("node", path=Path(playwright.__file__).parent / "driver")


def call(scripts, function, cases, data=None):
    """The result of `function` for each case, a list of arguments. The function may read `data`."""
    sources = [(ROOT / "templates" / "js" / f"{name}.js").read_text(encoding="utf-8") for name in scripts]
    program = (
        f"const data = {json.dumps(data)}, cases = {json.dumps(cases)}, run = {function};"
        "Promise.all(cases.map((given) => run(...given))).then((all) => console.log(JSON.stringify(all)));"
    )
    done = subprocess.run(
        [NODE, "-"], input="\n".join([*sources, program]), capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def page_data(path):
    return json.loads(parsed(path).get_element_by_id("page-data").text)


def data_of(game, path):
    """Without building the site."""
    return json.loads(
        lxml.html.fromstring(Site(game).file(path).decode()).get_element_by_id("page-data").text
    )
