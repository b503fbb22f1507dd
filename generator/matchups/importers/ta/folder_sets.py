"""Finds which folders belong together, since large mods rename them: UnitsM, weaponM, guiM."""

import re
from typing import NamedTuple

from matchups.english import counted
from matchups.errors import MatchupsError
from matchups.importers.report import Note, Report
from matchups.importers.ta.install import Install

# The original's name first. Mods cut a name short to make room for their own letter.
_SPELLINGS = {
    "weapons": ("weapons",),
    "gamedata": ("gamedata",),
    "download": ("download", "downloads", "buildmenu"),
    "pictures": ("unitpics",),
    "menus": ("guis",),
    "scripts": ("scripts",),
}
_TITLES = {
    "unitsm": "Total Mayhem",
    "unitse": "Total Annihilation: Escalation",
    "zunits": "TA Zero",
}


class FolderSet(NamedTuple):
    """In lower case. None where the game has no such folder."""

    units: str
    weapons: str | None
    gamedata: str | None
    download: str | None
    pictures: str | None
    menus: str | None
    scripts: str | None

    @property
    def title(self) -> str:
        return _TITLES.get(self.units, "A Total Annihilation mod")


def choose_folders(install: Install, wanted: str | None, report: Report) -> FolderSet:
    sets = install.folders(".fbi")
    if not sets:
        raise MatchupsError(
            f"{install.path} holds no game. Name the folder above: the one with the game's .hpi files or its "
            "'units' folder in it, or an archive with .fbi files inside."
        )
    # A stray .fbi among the downloads or scripts makes no set of units.
    plain = [name for name in sets if "unit" in name and "pic" not in name] or list(sets)
    if wanted is None and len(plain) == 1:
        wanted = plain[0]
        for name in sorted(sets.keys() - {wanted}):
            for file in install.files(name, ".fbi"):
                report.warnings.append(f"{file.shown} is not in the units folder, so it is left out.")
    if wanted is None or wanted.lower() not in sets:
        listing = "".join(
            f"\n  --set {sets[name]}  ({counted(install.count(name, '.fbi'), 'unit')})"
            for name in sorted(sets)
        )
        fault = f"has no set of units named '{wanted}'" if wanted else "holds several sets of units"
        raise MatchupsError(f"{install.path} {fault}. Choose one:{listing}")

    units = wanted.lower()
    install.order_for(renamed=units != "units")
    present = install.folders()
    found = {}
    for role, spellings in _SPELLINGS.items():
        folder = _companion(units, spellings, set(present))
        # The original's menus and pictures are not a mod's, but some mods do share its other folders.
        if (
            not folder
            and spellings[0] in present
            and (role in ("weapons", "gamedata", "scripts") or len(plain) == 1)
        ):
            folder = spellings[0]
        if role == "weapons" and folder in (None, "weapons") and (units != "units" or not folder):
            folder = folder or next((name for name in sorted(present) if "weap" in name), None)
            report.note(Note.FOLDER, f"weapons: {f'used {present[folder]}' if folder else 'none found'}")
        found[role] = folder
    report.read.append("folders " + ", ".join(present[name] for name in (units, *found.values()) if name))
    return FolderSet(units, **found)


def _companion(units: str, spellings: tuple[str, ...], present: set[str]) -> str | None:
    affixes = re.fullmatch(r"(.*?)units?(.*)", units)
    if not affixes:
        return None
    cores = [word[: len(word) - cut] for cut in range(3) for word in spellings]
    return next((name for core in cores if (name := affixes[1] + core + affixes[2]) in present), None)
