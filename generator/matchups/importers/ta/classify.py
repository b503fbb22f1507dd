"""Works out a unit's layer and kind. The game has neither: it compares the heights of models and maps."""

import re

from matchups.importers.tdf import Section
from matchups.roster import Layer

# These buildings sit so low that their models are under water, which the definition files cannot reveal.
SUBMERGED = frozenset({"armatl", "coratl", "armplat", "corplat"})


def is_mobile(unit: Section) -> bool:
    return unit.flag("bmcode")


def is_mine(unit: Section) -> bool:
    return unit.text("defaultmissiontype").lower() == "standby_mine"


def is_water_building(unit: Section) -> bool:
    """Whether it is a building whose yard map needs water under every square that it uses."""
    yard = "".join(unit.text("yardmap").split())
    return not is_mobile(unit) and bool(yard.strip(".")) and bool(re.fullmatch(r"[wCY.]+", yard))


def layer_of(name: str, unit: Section, movement_classes: dict[str, Section]) -> Layer:
    if unit.flag("canfly"):
        return "air"
    if unit.flag("canhover"):
        return "land"
    movement = movement_classes.get(unit.text("movementclass").lower(), unit)
    needs_water = movement.integer("minwaterdepth", -1) > 0
    if is_mobile(unit) and unit.flag("floater") and not unit.flag("upright"):
        return "surface"
    if is_water_building(unit):
        return "underwater" if name in SUBMERGED else "surface"
    return "underwater" if needs_water else "land"


def kind_of(unit: Section, layer: Layer, *, builds: bool, armed: bool) -> str:
    editor_class = unit.text("tedclass").lower()
    if unit.flag("commander") or editor_class == "commander":
        return "commander"
    if is_mine(unit):
        return "mine"
    if layer == "air":
        return "aircraft"
    if not (is_mobile(unit) and unit.decimal("maxvelocity") > 0):
        if armed:
            return "defence"
        return "factory" if builds else "building"
    if layer != "land":
        return "ship" if layer == "surface" else "submarine"
    return _land_kind(unit, editor_class)


def _land_kind(unit: Section, editor_class: str) -> str:
    if editor_class == "kbot" or "kbot" in unit.text("category").lower().split():
        return "kbot"
    if unit.flag("canhover"):
        return "hovercraft"
    # Builders have an editor class of their own, so only the way they move tells a kbot.
    walks = unit.flag("upright") or unit.text("movementclass").lower().startswith("kbot")
    return "kbot" if editor_class == "cnstr" and walks else "vehicle"
