"""Finds Chromium, or gets it. Run as a script, it makes sure that there is one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell is Chromium without its window, and runs the tests in half the time.
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome", "msedge"]
USUAL_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
HOW_TO_GET_ONE = "No Chromium found. Install Chromium or Chrome, or set CHROMIUM to its path."


def find(playwright):
    places = [
        os.environ.get("CHROMIUM"),
        *map(shutil.which, NAMES),
        *USUAL_PLACES,
        playwright.chromium.executable_path,
    ]
    return next((place for place in places if place and Path(place).is_file()), None)


def launch(playwright):
    path = find(playwright)
    assert path, HOW_TO_GET_ONE
    return playwright.chromium.launch(executable_path=path, args=QUIET)


def install():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(
            ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"], check=False
        )
    if not shutil.which("chromium"):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            install()
        sys.exit(0 if find(playwright) else HOW_TO_GET_ONE)
