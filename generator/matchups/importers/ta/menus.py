"""Reads the build menus, which say who builds what."""

from collections import defaultdict
from collections.abc import Iterator

from matchups.importers.report import Note, Report
from matchups.importers.ta.folder_sets import FolderSet
from matchups.importers.ta.install import Install
from matchups.importers.tdf import Section

# These buttons are tabs and spacers, although a campaign unit has the same name as Core's tab.
_NOT_UNITS = frozenset({"corbuild", "armbuild", "igpatch"})
# The `commonattribs` of a button that builds a unit.
_BUILD_BUTTON = 4


def read_menus(
    install: Install, folders: FolderSet, units: dict[str, Section], sides: Section, report: Report
) -> dict[str, set[str]]:
    """What each builder builds: its menu pages, else the computer player's list, plus downloaded buttons."""
    menus = defaultdict[str, set[str]](set)
    for builder, page in _pages(install, folders.menus, units):
        menus[builder] |= _build_buttons(page, units)
    _add_computer_lists(menus, sides, units, report)
    for file in install.files(folders.download, ".tdf"):
        for button in (install.definitions(file) or Section("")).sections:
            menus[button.text("unitmenu").lower()].add(button.text("unitname").lower())
    return _without_unknown_units(menus, units, report)


def _build_buttons(page: Section, units: dict[str, Section]) -> set[str]:
    """The names of the buttons that are marked as building something, or are named after a unit."""
    names = set()
    for gadget in page.sections:
        button = gadget.section("common")
        name = button.text("name").lower()
        if button.integer("commonattribs") == _BUILD_BUTTON or name in units:
            names.add(name)
    return names - _NOT_UNITS


def _add_computer_lists(
    menus: dict[str, set[str]], sides: Section, units: dict[str, Section], report: Report
) -> None:
    """Gives each builder with no menu pages the list from which the computer player builds."""
    for listing in sides.section("canbuild").sections:
        name = listing.name
        if name in menus or (name in units and not units[name].flag("builder")):
            continue
        menus[name] = set(_listed_products(listing))
        if name in units:
            report.note(Note.COMPUTER_MENU, name)


def _without_unknown_units(
    menus: dict[str, set[str]], units: dict[str, Section], report: Report
) -> dict[str, set[str]]:
    for builder, products in sorted(menus.items()):
        for product in sorted(products):
            if builder not in units or product not in units:
                report.note(Note.UNKNOWN_MENU, f"{builder} builds {product}")
    return {builder: products & units.keys() for builder, products in menus.items() if builder in units}


def _listed_products(listing: Section) -> Iterator[str]:
    """The values of canbuild1, canbuild2 and so on, up to the first number that is missing."""
    number = 1
    while f"canbuild{number}" in listing.values:
        yield listing.text(f"canbuild{number}").lower()
        number += 1


def _pages(install: Install, folder: str | None, units: dict[str, Section]) -> Iterator[tuple[str, Section]]:
    """Each menu page, with the builder that it belongs to. A page's file is named like armcom1.gui."""
    for file in install.files(folder, ".gui"):
        # A builder's own name may end in a digit, so try a page number of one digit and then of two.
        splits = [(file.stem[:-digits], file.stem[-digits:]) for digits in (1, 2)]
        owners = [name for name, page in splits if name in units and page.isdecimal() and int(page) > 0]
        if owners and (page := install.definitions(file)):
            yield owners[0], page
