"""Finds which folders belong together, since large mods rename them: UnitsM, weaponM, guiM."""

import re
from typing import NamedTuple

from matchups.english import counted
from matchups.errors import MatchupsError
from matchups.importers.report import Note, Report
from matchups.importers.ta.install import Install

# The names that each companion of a units folder may have, with the original game's first.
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
    """The folders of one game or mod, in lower case. A folder that it lacks is None."""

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
    """The units folder that the user wants, or the only one, with the folders that go with it."""
    sets = install.folders(".fbi")
    if not sets:
        raise MatchupsError(
            f"{install.path} holds no game. Name the folder above: the one with the game's .hpi files or its "
            "'units' folder in it, or an archive with .fbi files inside."
        )
    # A stray .fbi among the downloads or scripts makes no set of units.
    real_sets = [name for name in sets if "unit" in name and "pic" not in name] or list(sets)
    is_only_set = len(real_sets) == 1
    if wanted is None and is_only_set:
        wanted = real_sets[0]
        _warn_of_strays(install, sets.keys() - {wanted}, report)
    if wanted is None or wanted.lower() not in sets:
        raise _choice_needed(install, sets, wanted)

    units = wanted.lower()
    install.order_for(renamed=units != "units")
    present = install.folders()
    companions = {role: _folder_for(role, units, present, is_only_set=is_only_set) for role in _SPELLINGS}
    companions["weapons"] = _weapons_folder(companions["weapons"], units, present, report)
    report.read.append(
        "folders " + ", ".join(present[name] for name in (units, *companions.values()) if name)
    )
    return FolderSet(units, **companions)


def _warn_of_strays(install: Install, folders: set[str], report: Report) -> None:
    for folder in sorted(folders):
        for file in install.files(folder, ".fbi"):
            report.warnings.append(f"{file.shown} is not in the units folder, so it is left out.")


def _choice_needed(install: Install, sets: dict[str, str], wanted: str | None) -> MatchupsError:
    listing = "".join(
        f"\n  --set {sets[name]}  ({counted(install.count(name, '.fbi'), 'unit')})" for name in sorted(sets)
    )
    fault = f"has no set of units named '{wanted}'" if wanted else "holds several sets of units"
    return MatchupsError(f"{install.path} {fault}. Choose one:{listing}")


def _folder_for(role: str, units: str, present: dict[str, str], *, is_only_set: bool) -> str | None:
    """The set's own folder for this role, or else the standard one if the set may share it."""
    if own := _companion(units, _SPELLINGS[role], set(present)):
        return own
    standard = _SPELLINGS[role][0]
    # The original's menus and pictures are not a mod's, but some mods do share its other folders.
    may_share = is_only_set or role in ("weapons", "gamedata", "scripts")
    return standard if may_share and standard in present else None


def _weapons_folder(folder: str | None, units: str, present: dict[str, str], report: Report) -> str | None:
    """The folder to read weapons from. If that is not the set's own, the guess is reported."""
    is_borrowed = folder == "weapons" and units != "units"
    if folder and not is_borrowed:
        return folder
    folder = folder or next((name for name in sorted(present) if "weap" in name), None)
    report.note(Note.FOLDER, f"weapons: used {present[folder]}" if folder else "weapons: none found")
    return folder


def _companion(units: str, spellings: tuple[str, ...], present: set[str]) -> str | None:
    """The folder with one of these spellings, and the same prefix and suffix as the units folder."""
    affixes = re.fullmatch(r"(.*?)units?(.*)", units)
    if not affixes:
        return None
    prefix, suffix = affixes.groups()
    # Mods cut up to two letters off a name to make room for their own.
    names = [prefix + word[: len(word) - cut] + suffix for cut in range(3) for word in spellings]
    return next((name for name in names if name in present), None)
