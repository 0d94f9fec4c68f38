"""A recap as one web page that fetches nothing."""

from base64 import b64encode
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from engine.content.pictures import media_type
from engine.core.cards import Card
from engine.recap.outline import Evening, Person, Recap
from engine.resources import ASSETS
from gui.export import figures
from gui.export.markup import body
from gui.pictures import decoded, encoded, ground

_GLIMPSE = QSize(256, 256)
_QUALITY = 88
_PAGE = """<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>
{body}
</main>
<svg width="0" height="0" aria-hidden="true"><defs>{faces}</defs></svg>
</body>
</html>
"""


def web_page(recap: Recap) -> str:
    draw = _Inline(recap)
    text = body(recap, draw)
    sheets = (ASSETS / "recap" / name for name in ("recap.css", "browser.css"))
    style = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    return _PAGE.format(title=escape(recap.title), style=style, body=text, faces=draw.faces())


class _Inline:
    def __init__(self, recap: Recap) -> None:
        self._recap = recap
        self._cards: dict[Card, None] = {}
        self._size = f'width="{figures.CARD.width()}" height="{figures.CARD.height()}"'

    def card(self, card: Card) -> str:
        self._cards[card] = None
        label = f'role="img" aria-label="{escape(self._recap.deck.spoken(card))}"'
        return f'<svg {self._size} {label}><use href="#card-{card}"/></svg>'

    def faces(self) -> str:
        """Each card's image once, however often it was played."""
        return "".join(
            f'<image id="card-{card}" {self._size} href="{_png(figures.card(card, self._recap))}"/>'
            for card in self._cards
        )

    def picture(self, key: str, title: str) -> str:
        """As it is kept, since a browser turns it upright and converts its colours."""
        picture = self._recap.pictures[key]
        behind = f'style="background: {ground(decoded(picture, _GLIMPSE)).name()}"'
        return f'<img class="picture" alt="{escape(title)}" {behind} src="{_uri(picture)}">'

    def chart(self, evening: Evening) -> str:
        ends = (
            f"{name} from {known[0]} to {known[-1]}"
            for name, series in evening.fortunes.items()
            if (known := [n for n in series if n is not None])
        )
        return (
            f'<img alt="{escape("; ".join(ends))}" src="{_png(figures.chart(evening.fortunes))}">'
        )

    def face(self, person: Person) -> str:
        source = _uri(encoded(figures.face(person, self._recap), b"jpeg", _QUALITY))
        return f'<img class="face" alt="" width="{figures.FACE.width()}" src="{source}">'

    def banner(self) -> str:
        return f'<img alt="" src="{_png(figures.banner(self._recap))}">'


def _png(image: QImage) -> str:
    return _uri(encoded(image))


def _uri(picture: bytes) -> str:
    return f"data:{media_type(picture)};base64,{b64encode(picture).decode()}"
