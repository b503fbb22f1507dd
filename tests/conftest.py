from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from matchups.loader import load_game
from support import ROOT, SAMPLE, SHARED_GAMES, matchups, write_files, write_game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def ta():
    return load_game(ROOT / "data")


@pytest.fixture(scope="session")
def ta_site(tmp_path_factory, worker_id):
    """Built once, for all test processes."""
    shared = (
        tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    )
    site = shared / "ta-site"
    with FileLock(shared / "ta-site.lock"):
        if not site.exists():
            matchups("build", ROOT / "data", "-o", site)
    return site


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game")


@pytest.fixture
def patch(game):
    def write(files):
        return write_files(game.parent / "patch", {"game.yaml": "extends: ../game\n"} | files)

    return write


@pytest.fixture(scope="session")
def sample():
    return load_game(SAMPLE)


@pytest.fixture(scope="session")
def sample_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("sample") / "site"
    matchups("build", SAMPLE, "-o", site)
    return site


@pytest.fixture(scope="session")
def shared_games():
    if not SHARED_GAMES.is_dir():
        pytest.skip("the games' own files are not beside this checkout, in ../shared/games")
    return SHARED_GAMES


@pytest.fixture(scope="session")
def installed_zero_ad():
    """Debian's 0 A.D. Its folder alone proves nothing, as 0ad-data-common fills it without the game."""
    folder = Path("/usr/share/games/0ad")
    if not (folder / "mods/public/public.zip").is_file():
        pytest.skip("0 A.D. is not installed")
    return folder
