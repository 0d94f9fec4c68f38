"""Bots play a campaign, to show what its house rules do."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from engine.campaign import Campaign
from engine.core.audience import DEALER
from engine.core.chips import Chip
from engine.core.events import ChipsMoved, Event, Settled
from engine.core.results import Outcome


@dataclass
class Tally:
    outcomes: dict[str, Counter[Outcome]] = field(default_factory=lambda: defaultdict(Counter))
    gained: Counter[Chip] = field(default_factory=Counter)
    lost: Counter[Chip] = field(default_factory=Counter)

    def add(self, events: Iterable[Event], players: Iterable[str]) -> None:
        for event in events:
            match event:
                case Settled(result) if result.outcomes:
                    self.outcomes[result.kind].update(result.outcomes.values())
                case ChipsMoved(chip, source, target, count):
                    self.gained[chip] += count * (target in players)
                    self.lost[chip] += count * (source in players)

    def lines(self) -> Iterator[str]:
        width = max(map(len, ["Challenge", *self.outcomes]))
        yield f"{'Challenge':{width}}   tried  success  failure  stand-off"
        for kind, counts in sorted(self.outcomes.items()):
            won, lost, level = (counts[outcome] / counts.total() for outcome in Outcome)
            yield f"{kind:{width}} {counts.total():7} {won:8.0%} {lost:8.0%} {level:10.0%}"
        for chip in Chip:
            if self.gained[chip] or self.lost[chip]:
                gained, spent = self.gained[chip], self.lost[chip]
                flow = f"{gained} to the players, {spent} from them, net {gained - spent:+d}"
                yield f"{chip.noun.capitalize()}s: {flow}"


def simulate(
    campaign: Campaign, actions: int, random: Random, after_each: Callable[[], None] = lambda: None
) -> Tally:
    tally = Tally()
    for _ in range(actions):
        table = campaign.view()
        seat = next(iter(table.awaited), DEALER)
        tally.add(campaign.submit(campaign.rules.bot(campaign.view(seat), random)), table.seats)
        after_each()
    return tally
