"""The live preview, through the real command."""

import signal
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from support import contents, edit, matchups, start, write_files

fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def patch(game):
    return write_files(game.parent / "patch", {"game.yaml": "extends: ../game"})


@pytest.fixture
def server(patch):
    with start("serve", patch, "--port", "0") as process:
        process.address = process.stdout.readline().split()[2]
        yield process
        process.kill()


def test_the_browser_follows_a_save_a_mistake_and_its_mending(new_page, game, patch, server):
    page = new_page(allow="Failed to load resource")
    page.goto(server.address + "index.html?units=tank,scout")
    main = page.locator("main")
    expect(main).to_contain_text("Tank wins in 3 s with 130 hit points left.")
    write_files(patch, {"units/p.yaml": "tank:\n  hit_points: 300\n"})
    expect(main).to_contain_text("with 230 hit points left.")
    edit(patch / "units/p.yaml", "300", "<b>many")
    expect(main).to_contain_text("p.yaml:2: error: 'hit_points' of unit 'tank' is '<b>many'")
    edit(patch / "units/p.yaml", "<b>many", "400")
    expect(main).to_contain_text("with 330 hit points left.")
    edit(game / "units/all.yaml", "name: Tank", "name: Base Tank")
    expect(main).to_contain_text("Base Tank wins")
    write_files(patch, {"templates/index.html": "{{ nothing }}"})
    expect(main).to_contain_text("index.html:1: error")
    (patch / "templates/index.html").unlink()
    expect(main).to_contain_text("Base Tank wins")

    if sys.platform != "win32":
        server.send_signal(signal.SIGINT)
        terminal = server.communicate(timeout=30)[1]
        assert "p.yaml:2: error" in terminal
        assert ("Traceback" in terminal, server.returncode) == (False, 0)


def test_the_browser_follows_a_save_to_the_source(new_page, tmp_path):
    sheet = "name,hp,damage,reload,range,gold\nAnt,100,10,1,5,50\nBee,30,5,1,5,50\n"
    folder = write_files(tmp_path, {"units.csv": sheet, "data/game.yaml": "source: ../units.csv"})
    with start("serve", folder / "data", "--port", "0") as process:
        try:
            page = new_page(allow="Failed to load resource")
            address = next(line for line in process.stdout if "http" in line).split()[2]
            page.goto(address + "index.html?units=ant,bee")
            expect(page.locator("main")).to_contain_text("Ant wins in 2 s")
            edit(folder / "units.csv", "Bee,30", "Bee,50")
            expect(page.locator("main")).to_contain_text("Ant wins in 4 s")
        finally:
            process.kill()


def test_the_preview_is_the_site_and_nothing_else(patch, server):
    assert server.address.startswith("http://127.0.0.1:")
    matchups("build", patch, "-o", patch.parent / "site")
    for path, content in contents(patch.parent / "site").items():
        if not path.startswith("."):
            assert fetch(server.address + path).read().startswith(content), path
    for request, status in [
        (server.address + "../game.yaml", 404),
        (server.address + "unit/nope.html", 404),
        (Request(server.address, headers={"Host": "example.org"}), 403),
    ]:
        with pytest.raises(HTTPError) as refusal:
            fetch(request)
        assert refusal.value.code == status
    port = server.address.split(":")[2].strip("/")
    assert "Choose another with --port" in matchups("serve", patch, "--port", port, status=1).output


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_save_to_a_linked_file_is_followed(patch, server, new_page):
    # A reload may cut off a request.
    page = new_page(allow="Failed to load resource")
    elsewhere = write_files(patch.parent / "elsewhere", {"p.yaml": "tank:\n  hit_points: 300\n"}) / "p.yaml"
    (patch / "units").mkdir()
    (patch / "units/p.yaml").symlink_to(elsewhere)
    page.goto(server.address + "index.html?units=tank,scout")
    expect(page.locator("main")).to_contain_text("with 230 hit points left.")
    edit(elsewhere, "300", "400")
    expect(page.locator("main")).to_contain_text("with 330 hit points left.")
