"""Yes or no, on the turn of a card from a deck that no game touches."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, Self

from engine.core.audience import SeatId
from engine.core.cards import Card, Suit
from engine.core.chance import Chance
from engine.core.command import Command
from engine.core.decks import Deck
from engine.core.events import Told
from engine.core.journal import Entry, Facts
from engine.core.model import Line
from engine.core.state import State
from engine.core.tale import Answer
from engine.core.views import View


class Likelihood(StrEnum):
    LIKELY = "likely"
    EVEN = "even"
    UNLIKELY = "unlikely"


YES = {
    Likelihood.LIKELY: (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS),
    Likelihood.EVEN: (Suit.HEARTS, Suit.DIAMONDS),
    Likelihood.UNLIKELY: (Suit.HEARTS,),
}


def _reading(card: Card, odds: Likelihood, deck: Deck) -> tuple[bool, str]:
    if card.is_joker:
        return True, "Yes, and it changes everything."
    yes = card.suit in YES[odds]
    word, ranks = "Yes" if yes else "No", list(deck.ranks)
    if card.rank in ranks[-2:]:
        return yes, f"{word}, and {'better' if yes else 'worse'} than that."
    if card.rank in ranks[:2]:
        return yes, f"{word}, but {'there is a catch' if yes else 'all is not lost'}."
    return yes, f"{word}."


class AskOracle(Command):
    question: Line = ""
    odds: Likelihood = Likelihood.EVEN

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, odds=odds) for odds in Likelihood)

    def check(self, view: View[Any]) -> None:
        """Anyone may ask, at any time."""

    def perform(self, state: State[Any]) -> None:
        story, deck = state.story, state.deck
        # Its own chance too, so that asking changes no shuffle in the game.
        shuffles, turned = divmod(story.questions, len(deck.pack))
        chance = Chance(seed=f"{state.table.chance.seed}/oracle", shuffles=shuffles)
        card = chance.shuffled(deck.pack)[turned]
        yes, text = _reading(card, self.odds, deck)
        story.questions += 1
        story.answer = Answer(question=self.question, card=card, yes=yes, text=text)
        asked = f": “{self.question}”" if self.question else "."
        entry = Entry(
            kind="narration",
            text=text,
            speaker="Oracle",
            facts=Facts(what=self.question),
            details=(
                f"{state.subject(self.seat)} asked{asked}",
                f"The odds were {self.odds}, and the card was {deck.label(card)}.",
            ),
        )
        state.table.report(Told(entry, reveals=True))
