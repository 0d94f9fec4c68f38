"""The colours that a portrait's parts ask for by name."""

from collections.abc import Mapping
from typing import Any, cast

from PySide6.QtGui import QColor

from engine.core.portrait import Dye, Ground, HairColour, HumanSkin, Lips, StrangeSkin
from gui.table.art.portraits.parts import shaded
from gui.table.art.style import GOLD, INK, faded

_SKINS: dict[HumanSkin | StrangeSkin, str] = {
    "pale": "#f9e2cf", "fair": "#f3cca8", "olive": "#e2b988", "tan": "#cf9a68",
    "brown": "#ab7248", "dark": "#80523a", "bone": "#ece6d6", "wax": "#f3dc94",
    "stone": "#9fa3a6", "moss": "#93ab62", "ember": "#dc6340", "frost": "#b4d6e4",
    "night": "#5d566b",
}  # fmt: skip
_HAIR: dict[HairColour, str] = {
    "black": "#2e2730", "brown": "#65412a", "auburn": "#8f3f24", "ginger": "#c96c2e",
    "blond": "#e3bd68", "grey": "#9c9a9c", "white": "#eceae4", "sea": "#2f8a8c",
}  # fmt: skip
_LIPS: dict[Lips, str] = {
    "plain": "#58a8423c", "rose": "#c0c8585c", "red": "#b81f2d", "plum": "#722a44",
}  # fmt: skip
_DYES: dict[Dye, tuple[str, str, str]] = {  # Cloth, its trim, and a hat to go with it.
    "red": ("#a82a32", "#e2b04a", "#4a3a36"), "rust": ("#b0572e", "#2f5f66", "#5b4030"),
    "ochre": ("#cf9a38", "#8c2a2e", "#7a5434"), "green": ("#35704a", "#d9a844", "#6b5238"),
    "teal": ("#23747a", "#e0a868", "#4c5560"), "blue": ("#3e68a6", "#c8553d", "#c9ae82"),
    "navy": ("#27365e", "#c0453c", "#4c5266"), "purple": ("#633a7e", "#d9a844", "#3b3346"),
    "rose": ("#c8697c", "#5c2a48", "#e0cfae"), "brown": ("#7d5638", "#b8362f", "#a67c4e"),
    "grey": ("#727680", "#8c2a36", "#8b8c90"), "black": ("#34313d", "#9c2630", "#34313d"),
    "cream": ("#e0cfaa", "#2f5586", "#b59c70"),
}  # fmt: skip
_GROUNDS: dict[Ground, str] = {
    "wine": "#8f3446", "clay": "#b8643e", "gold": "#c99a3e", "sage": "#688a5c",
    "sea": "#2f8488", "sky": "#5688b8", "dusk": "#6d5698", "slate": "#5c6c80",
}  # fmt: skip
_FIXED = {
    "ink": INK, "white": "#f7f1e3", "gold": GOLD, "steel": "#b9c4cc", "leather": "#6b452b",
    "shadow": "#48140c1c", "gleam": "#48ffffff", "blush": "#10e2483c",
}  # fmt: skip
_LIGHT_EYES = {"blond": "#4f86ad", "ginger": "#4f8a5a", "auburn": "#6c7a3c"}


def palette_of(parts: Mapping[str, str]) -> dict[str, QColor]:
    def pick(table: Mapping[Any, str], kind: str) -> QColor:
        return QColor(table[parts[kind]])

    skin, hair = pick(_SKINS, "skin"), pick(_HAIR, "hair_colour")
    cloth, trim, hat = map(QColor, _DYES[cast(Dye, parts["colour"])])
    return {name: QColor(colour) for name, colour in _FIXED.items()} | {
        "skin": skin,
        "shade": shaded(skin),
        "crease": faded(shaded(skin).darker(190), 0.75),
        "lips": pick(_LIPS, "lips"),
        "iris": QColor(_LIGHT_EYES.get(parts["hair_colour"], "#5e3a22")),
        "hair": hair,
        "strand": hair.lighter(200) if hair.value() < 90 else hair.darker(145),
        "brow": hair.darker(150),
        "cloth": cloth,
        "dark": cloth.darker(145),
        "light": cloth.lighter(122),
        "trim": trim,
        "hat": hat,
        "ground": pick(_GROUNDS, "ground"),
    }
