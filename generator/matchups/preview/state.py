"""The site as of the last save, or what is wrong with it."""

import threading
import uuid
from collections.abc import Callable
from pathlib import Path

from matchups.errors import MatchupsError
from matchups.loader import load_game
from matchups.loader.folder import DataFolder, read_folder
from matchups.pages.site import Site
from matchups.resources import BUNDLED_GAME
from matchups.wording.plurals import counted


class Preview:
    def __init__(self, folder: Path, say: Callable[[str], None]) -> None:
        self._folder = folder
        self._say = say
        # Guards the site, whose caches are not made for threads.
        self._lock = threading.Lock()
        # Wakes the browsers that wait for a save.
        self._saved = threading.Condition()
        self._site: Site | None = None
        self._error = ""
        self.version = ""
        self.folders = {folder.resolve()}

    def reload(self) -> None:
        folders = {BUNDLED_GAME}

        def read(folder: Path) -> DataFolder:
            folders.add(folder.resolve())
            return read_folder(folder)

        with self._lock:
            try:
                self._site, self._error = Site(load_game(self._folder, read=read)), ""
                game = self._site.game
                self._say(
                    "\n".join(
                        [*map(str, game.warnings), f"Loaded {counted(len(game.roster.units), 'unit')}."]
                    )
                )
            except (MatchupsError, OSError) as error:
                self._site, self._error = None, str(error)
                self._say(self._error)
            self.folders = folders
            with self._saved:
                self.version = uuid.uuid4().hex
                self._saved.notify_all()

    def file(self, path: str) -> bytes | None:
        """Raises MatchupsError while the data or a template is wrong."""
        with self._lock:
            if not self._site:
                raise MatchupsError(self._error)
            try:
                return self._site.file(path)
            except MatchupsError as error:
                self._say(str(error))
                raise

    def wait_for_other_than(self, version: str, seconds: float) -> bool:
        with self._saved:
            return self._saved.wait_for(lambda: self.version != version, seconds)
