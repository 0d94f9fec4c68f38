"""The bundled typefaces, so that the table looks the same on every machine."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase

BODY = "Source Sans Pro"
DISPLAY = "Source Serif Pro"

_FILES = {
    "font_source_sans_pro": ("SourceSansPro", ("Regular", "It", "Semibold", "Bold")),
    "font_source_serif_pro": ("SourceSerifPro", ("Regular", "Semibold", "Bold")),
}


@cache
def load() -> None:
    for package, (family, styles) in _FILES.items():
        for style in styles:
            face = files(package) / "files" / f"{family}-{style}.ttf"
            QFontDatabase.addApplicationFont(str(face))


def title_family(face: str) -> str:
    """The family behind a setting's title face."""
    return {"serif": DISPLAY}[face]


def font(pixels: float, *, family: str = BODY, bold: bool = False, italic: bool = False) -> QFont:
    load()
    face = QFont(family)
    face.setPixelSize(max(1, round(pixels)))
    face.setBold(bold)
    face.setItalic(italic)
    return face
