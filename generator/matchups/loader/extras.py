"""Reads a game's own pages, templates and pictures. A patch's file replaces its base's of the same name."""

from matchups.errors import Place, Problems
from matchups.game import BUILT_IN_PAGES, PAGE_TEMPLATES, Picture, TextFile
from matchups.importers.portraits import MOST_PIXELS, redrawn
from matchups.loader.folder import DataFolder
from matchups.loader.references import UnitIds
from matchups.loader.text import read_text
from matchups.names import id_fault, slug
from matchups.resources import TEMPLATES

_PICTURES = (".png", ".jpg", ".jpeg", ".webp")


def read_pages(folders: list[DataFolder], problems: Problems) -> dict[str, str]:
    """The Markdown text of each page, by its name in the site's addresses."""
    pages = {}
    for folder in folders:
        seen: dict[str, str] = {}
        for path, file in folder.under("pages", (".md",)):
            stem = str(path.with_suffix("")).lower()
            name = slug(stem) if id_fault(stem) else stem
            if name in BUILT_IN_PAGES or name in seen:
                owner = seen.get(name, "one of the site's own pages")
                problems.error(
                    Place(file.shown), f"the address {name}.html is taken by {owner}", "Rename it."
                )
            elif (text := read_text(file, problems)) is not None:
                pages[name] = text
            seen[name] = file.shown
    # An empty file is how a patch takes a page away.
    return {name: text for name, text in sorted(pages.items()) if text.strip()}


def read_templates(folders: list[DataFolder], problems: Problems) -> dict[str, TextFile]:
    templates = {}
    for folder in folders:
        for path, file in folder.under("templates", (*PAGE_TEMPLATES, ".css", ".js", ".svg")):
            if (text := read_text(file, problems)) is not None:
                templates[str(path).lower()] = TextFile(file.shown, text)
    known = {"site.css", "custom.css", *(path.name for path in TEMPLATES.iterdir())}
    known |= {path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.glob("js/**/*.js")}
    for name, template in templates.items():
        if name not in known and not any(name in other.text.lower() for other in templates.values()):
            remedy = problems.suggest(name, known, "Name it after the file that it replaces.")
            problems.warn(Place(template.path), "no page uses this file", remedy)
    return templates


def find_pictures(folders: list[DataFolder], problems: Problems) -> dict[str, bytes]:
    """The pictures beside the pages, by file name. Names that differ only in letter case count as one."""
    pictures = {}
    for folder in folders:
        for path, file in folder.under("pages", _PICTURES):
            if id_fault(str(path).lower()):
                remedy = "Put it straight in 'pages', named with only letters, digits, '-' and '_'."
                problems.warn(Place(file.shown), "the picture is left out of the site", remedy)
            else:
                pictures[str(path).lower()] = str(path), file.read()
    return dict(pictures.values())


def find_portraits(
    folders: list[DataFolder], ids: UnitIds, problems: Problems, *, is_source_first: bool
) -> dict[str, Picture]:
    """Each unit's portrait, by its id. Each is drawn anew, so that nothing but a picture is published."""
    portraits: dict[str, Picture] = {}
    for folder in folders:
        # An importer has already redrawn the portraits of a source.
        is_redrawn = is_source_first and folder is folders[0]
        for path, file in folder.under("portraits", _PICTURES):
            name = path.stem.lower()
            if name in ids.present:
                content = file.read() if is_redrawn else redrawn(file.read(), path.suffix)
                if content:
                    portraits[ids.present[name]] = Picture(path.suffix.lower(), content)
                else:
                    message = f"this is no picture, or is damaged, or has over {MOST_PIXELS:,} pixels"
                    remedy = "Save it again, smaller if need be, or delete it."
                    problems.error(Place(file.shown), message, remedy)
            elif ids.is_unknown(name):
                remedy = problems.suggest(name, ids.present, "Name it after a unit's id.")
                problems.warn(Place(file.shown), f"the portrait is for no unit: '{name}'", remedy)
    return dict(sorted(portraits.items()))
