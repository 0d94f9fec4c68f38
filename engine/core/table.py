"""Cards in zones and chips in purses, and the few things that hands can do to them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pydantic import NonNegativeInt, PrivateAttr

from engine.core.audience import EVERYONE, NOBODY, Audience
from engine.core.cards import Card
from engine.core.chance import Chance
from engine.core.chips import BANK, Chip
from engine.core.events import ChipsMoved, Event, Moved, Shuffled, Swept, Turned
from engine.core.model import Model
from engine.core.zones import DECK, DISCARDS, ZoneId, is_felt, kind_of


class Zone(Model):
    cards: list[Card] = []
    """The top of a pile is last."""
    seen_by: Audience = NOBODY
    shown: list[Card] = []
    """In a discard pile, the cards that everyone saw go there."""


class Table(Model):
    """Every change made through these methods is reported as an event."""

    chance: Chance
    zones: dict[ZoneId, Zone] = {}
    picture: dict[ZoneId, tuple[Card, ...]] = {}
    """The face-up cards of the last challenge, which are already among the discards."""
    purses: dict[Chip, dict[str, NonNegativeInt]] = {}
    _events: list[Event] = PrivateAttr(default_factory=list)

    def report(self, event: Event) -> None:
        self._events.append(event)

    def take_events(self) -> tuple[Event, ...]:
        events, self._events = tuple(self._events), []
        return events

    def cards(self, zone: ZoneId) -> tuple[Card, ...]:
        return tuple(self.zones[zone].cards) if zone in self.zones else ()

    def count(self, zone: ZoneId) -> int:
        return len(self.zones[zone].cards) if zone in self.zones else 0

    def census(self) -> Counter[Card]:
        return Counter(card for zone in self.zones.values() for card in zone.cards)

    def felt(self) -> list[ZoneId]:
        return [zone for zone in self.zones if is_felt(zone)]

    def open(self, zone: ZoneId, seen_by: Audience = NOBODY) -> ZoneId:
        """Make room for a new, empty zone."""
        if self.count(zone):
            raise ValueError(f"{zone} already holds cards")
        self.zones[zone] = Zone(seen_by=seen_by)
        self.picture.pop(zone, None)
        return zone

    def shuffle_in(self, pack: Iterable[Card], deck: ZoneId = DECK) -> None:
        """Bring new cards into the game."""
        self.zones[deck].cards.extend(pack)
        self.shuffle(deck)

    def shuffle(self, zone: ZoneId) -> None:
        self.zones[zone].cards = self.chance.shuffled(self.zones[zone].cards)
        self.report(Shuffled(zone))

    def reshuffle(self, deck: ZoneId = DECK, discards: ZoneId = DISCARDS) -> None:
        self.move_all(discards, deck)
        self.shuffle(deck)

    def move(self, cards: Sequence[Card], source: ZoneId, target: ZoneId) -> None:
        for card in cards:
            self.zones[source].cards.remove(card)
        self._arrive(tuple(cards), source, target)

    def move_all(self, source: ZoneId, target: ZoneId) -> None:
        self.move(self.cards(source), source, target)

    def move_top(self, count: int, source: ZoneId, target: ZoneId) -> None:
        """Move that many cards from the top of a pile, or all that it has."""
        pile = self.zones[source].cards
        self._arrive(tuple(pile.pop() for _ in range(min(count, len(pile)))), source, target)

    def move_at_random(self, count: int, source: ZoneId, target: ZoneId) -> None:
        self.move(self.chance.shuffled(self.zones[source].cards)[:count], source, target)

    def turn(self, zone: ZoneId) -> tuple[Card, ...]:
        """Turn a zone's cards face up, and return them."""
        pile = self.zones[zone]
        if pile.seen_by != EVERYONE:
            self.report(Turned(zone, tuple(pile.cards), pile.seen_by))
            pile.seen_by = EVERYONE
        return tuple(pile.cards)

    def clear(self, zone: ZoneId, discards: ZoneId = DISCARDS) -> None:
        """Discard a zone. Face-up cards leave their picture; the others go unseen."""
        pile = self.zones[zone]
        if pile.seen_by != EVERYONE:
            self.move_all(zone, discards)
        elif pile.cards:
            self.picture[zone] = tuple(pile.cards)
            self.zones[discards].cards.extend(pile.cards)
            self.zones[discards].shown.extend(pile.cards)
        del self.zones[zone]

    def sweep(self) -> None:
        if self.picture:
            self.picture.clear()
            self.report(Swept())

    def _arrive(self, cards: tuple[Card, ...], source: ZoneId, target: ZoneId) -> None:
        if not cards:
            return
        left, joined = self.zones[source], self.zones[target]
        # Which of the shown discards remain would tell which had gone.
        left.shown.clear()
        joined.cards.extend(cards)
        if left.seen_by == EVERYONE and kind_of(target) == DISCARDS:
            joined.shown.extend(cards)
        self.report(Moved(source, target, cards, left.seen_by, joined.seen_by))

    def chips(self, holder: str, chip: Chip = Chip.REAL) -> int:
        return self.purses.get(chip, {}).get(holder, 0)

    def pay(self, count: int, source: str, target: str, chip: Chip = Chip.REAL) -> None:
        if not count:
            return
        purses = self.purses.setdefault(chip, {})
        for holder, change in ((source, -count), (target, count)):
            if holder != BANK:
                purses[holder] = purses.get(holder, 0) + change
                if not purses[holder]:
                    del purses[holder]
        self.report(ChipsMoved(chip, source, target, count))

    def pay_all(self, source: str, target: str, chip: Chip = Chip.REAL) -> None:
        self.pay(self.chips(source, chip), source, target, chip)
