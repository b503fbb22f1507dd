"""A few visits in the system's Firefox. Playwright needs a build of its own, so Marionette drives it."""

import shutil
import time

import pytest

# It does not import on every Python that we support.
driver = pytest.importorskip("marionette_driver")

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


@pytest.fixture
def firefox(tmp_path):
    if not FIREFOX:
        pytest.skip("Firefox is not installed")
    browser = driver.marionette.Marionette(
        bin=FIREFOX, port=0, headless=True, workspace=tmp_path, gecko_log=str(tmp_path)
    )
    browser.start_session()
    yield browser
    browser.cleanup()


def wait_for_text(firefox, selector, text):
    script = "return document.querySelector(arguments[0])?.textContent ?? ''"
    driver.Wait(firefox, timeout=20).until(
        lambda _: text in firefox.execute_script(script, [selector]), message=text
    )


def test_the_main_pages(firefox, served, disk):
    for address, selector, text in [
        (served + "pair/armpw/corak.html", "#head-to-head", "Peewee wins in 4.6 s with 70 hit points left."),
        (
            disk + "battle.html?left=armpw:1&right=corak:1",
            "#army-result .verdict",
            "1 Peewee beats 1 A.K. in 4.6 s",
        ),
        (served + "counter.html?enemy=armflash:20&side=core", ".suggestion", "5 Cans"),
        (served + "units.html?q=krogoth&kind=kbot", "#shown", "1 of 272"),
    ]:
        firefox.navigate(address)
        wait_for_text(firefox, selector, text)


def test_back_keeps_the_scroll_position_and_open_details(firefox, served):
    firefox.navigate(served + "index.html?units=armpw,corak")
    wait_for_text(firefox, "#head-to-head", "Peewee wins")
    firefox.find_element("css selector", ".paper details:last-of-type summary").click()
    view = "return [scrollY, document.querySelectorAll('.paper details[open]').length]"
    firefox.execute_script("scrollBy(0, 200)")
    time.sleep(0.5)
    before = firefox.execute_script(view)
    assert before[0] > 0
    assert before[1] == 1
    firefox.navigate(served + "units.html")
    firefox.go_back()
    driver.Wait(firefox, timeout=20).until(
        lambda _: firefox.execute_script(view) == pytest.approx(before, abs=0.9)
    )
    time.sleep(0.5)  # the page must stay there
    assert firefox.execute_script(view) == pytest.approx(before, abs=0.9)
