"""Who builds what, and how far each unit is from a Commander."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, takewhile

from matchups.importers.report import Note, Report
from matchups.importers.ta.folder_sets import FolderSet
from matchups.importers.ta.install import Install
from matchups.importers.tdf import Section

# Tabs and spacers. A campaign unit has the same name as Core's tab.
_NOT_UNITS = frozenset({"corbuild", "armbuild", "igpatch"})
_BUILD_BUTTON = 4
# Each button's name, and whether it is marked as one that builds.
_Buttons = list[tuple[str, bool]]


def read_menus(
    install: Install, folders: FolderSet, units: dict[str, Section], sides: Section, report: Report
) -> dict[str, set[str]]:
    """What each builder builds: its menu pages, else the computer player's list, plus downloaded buttons."""
    builders = {name for name, unit in units.items() if unit.flag("builder")}
    entries: dict[str, set[str]] = defaultdict(set)
    for builder, buttons in _pages(install, folders.menus, set(units)):
        entries[builder] |= {name for name, builds in buttons if builds or name in units} - _NOT_UNITS
    for listing in sides.section("canbuild").sections:
        if listing.name not in entries and (listing.name in builders or listing.name not in units):
            keys = takewhile(listing.values.__contains__, (f"canbuild{n}" for n in count(1)))
            entries[listing.name] = {listing.text(key).lower() for key in keys}
            if listing.name in units:
                report.note(Note.COMPUTER_MENU, listing.name)
    for file in install.files(folders.download, ".tdf"):
        for entry in (install.definitions(file) or Section("")).sections:
            entries[entry.text("unitmenu").lower()].add(entry.text("unitname").lower())

    for builder, products in sorted(entries.items()):
        for product in sorted(products):
            if builder not in units or product not in units:
                report.note(Note.UNKNOWN_MENU, f"{builder} builds {product}")
    return {builder: products & units.keys() for builder, products in entries.items() if builder in units}


def _pages(install: Install, folder: str | None, units: set[str]) -> Iterator[tuple[str, _Buttons]]:
    for file in install.files(folder, ".gui"):
        # A builder's own name may end in a digit, so try a page number of one digit and then of two.
        splits = [(file.stem[:-digits], file.stem[-digits:]) for digits in (1, 2)]
        owners = [name for name, page in splits if name in units and page.isdecimal() and int(page) > 0]
        if owners and (page := install.definitions(file)):
            gadgets = [gadget.section("common") for gadget in page.sections]
            yield (
                owners[0],
                [(g.text("name").lower(), g.integer("commonattribs") == _BUILD_BUTTON) for g in gadgets],
            )
