"""The site as of the last save, or what is wrong with it."""

import threading
import uuid
from collections.abc import Callable
from functools import cache
from pathlib import Path

from matchups.errors import MatchupsError, problem_lines
from matchups.importers.destination import unimported_edits
from matchups.loader import load_game
from matchups.loader.folder import DataFolder, read_folder
from matchups.loader.revision import load_earlier
from matchups.loader.versions import with_kept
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
        # The past does not change with a save.
        self._earlier = cache(load_earlier)
        self.version = ""
        self.folders = {folder.resolve()}
        self.links: set[Path] = set()

    def reload(self) -> None:
        folders, links = {BUNDLED_GAME}, set[Path]()

        def read(folder: Path) -> DataFolder:
            data = read_folder(folder)
            folders.add(folder.resolve())
            # A save to a linked file happens where the link leads.
            links.update(
                real
                for f in data.files.values()
                if not (real := f.path.resolve()).is_relative_to(folder.resolve())
            )
            return data

        with self._lock:
            try:
                game = with_kept(load_game(self._folder, read=read), load=self._earlier)
                self._site, self._error = Site(game), ""
                self._say(
                    "\n".join(
                        [
                            *problem_lines(game.warnings + game.notes),
                            *unimported_edits(self._folder),
                            f"Loaded {counted(len(game.roster.units), 'unit')}.",
                        ]
                    )
                )
            except (MatchupsError, OSError) as error:
                self._site, self._error = None, str(error)
                self._say(self._error)
            self.folders, self.links = folders, links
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
