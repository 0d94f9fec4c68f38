"""A recap as a PDF."""

from engine.core.cards import Card
from engine.recap.outline import Evening, Person, Recap
from gui.export import figures
from gui.export.markup import body
from gui.export.pages import Pages


def pdf(recap: Recap) -> bytes:
    pages = Pages(recap.pictures)
    return pages.pdf(recap.title, body(recap, _Printed(recap, pages)))


class _Printed:
    def __init__(self, recap: Recap, pages: Pages) -> None:
        self._recap, self._pages = recap, pages
        self._cards: dict[Card, str] = {}

    def card(self, card: Card) -> str:
        if card not in self._cards:
            self._cards[card] = self._pages.figure(figures.card(card, self._recap), figures.CARD)
        return self._cards[card]

    def picture(self, key: str, title: str) -> str:
        return self._pages.picture(key)

    def chart(self, evening: Evening) -> str:
        return self._pages.figure(figures.chart(evening.fortunes), figures.CHART)

    def banner(self) -> str:
        return self._pages.figure(figures.banner(self._recap), figures.BANNER)

    def face(self, person: Person) -> str:
        return self._pages.figure(figures.face(person, self._recap), figures.FACE)
