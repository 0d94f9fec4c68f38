"""The page’s files. The table of them is fixed, so no address can reach anything else."""

import gzip
import hashlib
from dataclasses import dataclass

from engine.content.settings import Look
from engine.resources import ASSETS
from gui import fonts, theme
from gui.table.art import CardStyle, felt_colour

_FOLDER = ASSETS / "phones"
# Not from ``mimetypes``: Windows’ registry may call a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_COLOURS = (
    "ROOM", "PANEL", "RAISED", "LINE", "TEXT", "MUTED", "SOFT", "ACCENT", "ON_ACCENT", "POINTER",
    "GOOD", "BAD", "WARNING", "BRASS", "RING", "HALE", "FAILING", "NARRATION", "NOTE", "FALLEN",
)  # fmt: skip


@dataclass(frozen=True)
class File:
    kind: str
    plain: bytes
    packed: bytes

    @classmethod
    def of(cls, kind: str, data: bytes) -> "File":
        return cls(kind, data, gzip.compress(data, 6, mtime=0))


class StaticFiles:
    def __init__(self, look: Look, style: CardStyle) -> None:
        self.style = style
        sources = {
            path.name: (_TYPES[path.suffix], path.read_bytes())
            for path in sorted(_FOLDER.iterdir())
            if path.suffix in _TYPES
        } | {
            "theme.css": ("text/css", _theme(look).encode()),
            "body.ttf": ("font/ttf", fonts.body_file(bold=False).read_bytes()),
            "bold.ttf": ("font/ttf", fonts.body_file(bold=True).read_bytes()),
            "title.ttf": ("font/ttf", fonts.title_file(look.title_face).read_bytes()),
        }
        everything = b"".join(data for _, data in sources.values()) + repr(style).encode()
        self.build = hashlib.sha256(everything).hexdigest()[:12]
        """A page of another build reloads itself."""
        kind, page = sources.pop("index.html")
        sources[""] = kind, page.replace(b"$BUILD", self.build.encode())
        self.files = {name: File.of(*source) for name, source in sources.items()}


def _theme(look: Look) -> str:
    felt = felt_colour(look.felt)
    colours = {name.lower().replace("_", "-"): getattr(theme, name) for name in _COLOURS} | {
        "felt": felt.name(),
        "felt-lit": felt.lighter(116).name(),
        "felt-dark": felt.darker(170).name(),
    }
    return f":root {{ {' '.join(f'--{name}: {value};' for name, value in colours.items())} }}"
