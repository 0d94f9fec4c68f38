"""The bundled typefaces, so that the table looks the same on every machine."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

BODY = "Source Sans Pro"
DISPLAY = "Source Serif Pro"
SIGNS = "Overpass"
"""For the suits, which the others lack."""

_FILES = {
    "font_source_sans_pro": ("SourceSansPro", ("Regular", "It", "Semibold", "Bold")),
    "font_source_serif_pro": ("SourceSerifPro", ("Regular", "Semibold", "Bold")),
}


class _Face(NamedTuple):
    family: str
    file: str
    has_bold: bool = False

    @property
    def package(self) -> str:
        return "fontpkg_" + self.family.lower().replace(" ", "_")


_TITLE_FACES = {
    "slab": _Face("Alfa Slab One", "AlfaSlabOne-Regular.ttf"),
    "deco": _Face("Righteous", "Righteous-Regular.ttf"),
    "fashion": _Face("DM Serif Display", "DMSerifDisplay-Regular.ttf"),
    "roman": _Face("Cinzel", "Cinzel[wght].ttf", has_bold=True),
    "brush": _Face("Oleo Script", "OleoScript-Regular.ttf"),
    "headline": _Face("Fjalla One", "FjallaOne-Regular.ttf"),
    "future": _Face("Orbitron", "Orbitron[wght].ttf", has_bold=True),
    "flared": _Face("Marcellus", "Marcellus-Regular.ttf"),
    "storybook": _Face("Acme", "Acme-Regular.ttf"),
}
# Asked for a bold that a face lacks, Qt would smear its letters.
_ONE_WEIGHT = {face.family for face in _TITLE_FACES.values() if not face.has_bold}


@cache
def load() -> None:
    for package, (family, styles) in _FILES.items():
        for style in styles:
            _add(package, f"{family}-{style}.ttf")
    _add("fontpkg_overpass", "Overpass[wght].ttf")
    for family in (BODY, DISPLAY):
        QFont.insertSubstitution(family, SIGNS)


@cache
def title_family(name: str) -> str:
    """The family behind a setting's title face, which is loaded when first asked for."""
    if name == "serif":
        return DISPLAY
    face = _TITLE_FACES[name]
    _add(face.package, face.file)
    return face.family


def body_file(*, bold: bool) -> Traversable:
    return _file("font_source_sans_pro", f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf")


def title_file(name: str) -> Traversable:
    if name == "serif":
        return _file("font_source_serif_pro", "SourceSerifPro-Bold.ttf")
    return _file(_TITLE_FACES[name].package, _TITLE_FACES[name].file)


def font(pixels: float, *, family: str = BODY, bold: bool = False, italic: bool = False) -> QFont:
    load()
    face = QFont(family)
    if family != BODY:
        face.setFamilies([family, DISPLAY, BODY])  # A title face has few signs and accents.
    face.setPixelSize(max(1, round(pixels)))
    face.setBold(bold and family not in _ONE_WEIGHT)
    face.setItalic(italic)
    return face


def width(text: str, face: QFont) -> float:
    """The room that it needs on one line, with any letter's overhang."""
    metrics = QFontMetricsF(face)
    return max(metrics.horizontalAdvance(text), metrics.boundingRect(text).width())


def lines(text: str, face: QFont, room: float) -> int:
    """How many it takes when wrapped to that width."""
    metrics = QFontMetricsF(face)
    block = metrics.boundingRect(QRectF(0, 0, room, 0), Qt.TextFlag.TextWordWrap, text)
    return round(block.height() / metrics.lineSpacing()) if text else 0


def _add(package: str, file: str) -> None:
    QFontDatabase.addApplicationFont(str(_file(package, file)))


def _file(package: str, file: str) -> Traversable:
    return files(package) / "files" / file
