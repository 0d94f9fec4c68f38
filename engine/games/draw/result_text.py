"""How a result is put into words, for one player or a group (D10, D12, D13, D15)."""

from collections.abc import Iterable, Iterator, Mapping

from engine.core.audience import SeatId
from engine.core.chips import Chip
from engine.core.journal import Facts
from engine.games.draw.phases import Spoils
from engine.games.draw.state import DrawState
from engine.games.draw.verdicts import Verdict
from engine.text.prose import counted, listed


def headline(state: DrawState, verdicts: Mapping[SeatId, Verdict]) -> Facts:
    if len(verdicts) == 1:
        ((seat, verdict),) = verdicts.items()
        deed = f"{verdict.margin}, with a complication" if verdict.complication else verdict.margin
        return Facts(who=(state.name(seat),), what=deed)
    winners = [state.name(seat) for seat, verdict in verdicts.items() if verdict.won]
    losers = [state.name(seat) for seat, verdict in verdicts.items() if not verdict.won]
    return Facts.of_party((winners, "wins", "win"), (losers, "fails", "fail"))


def explain(
    state: DrawState, verdicts: Mapping[SeatId, Verdict], gains: Iterable[str]
) -> Iterator[str]:
    (first, verdict), *others = verdicts.items()
    if others:
        yield f"The Dealer has {verdict.dealers}."
        yield from _group(state, {seat: v for seat, v in verdicts.items() if v.won}, "win")
    else:
        hands = f"{state.name(first)} has {verdict.hand} against {verdict.dealers}."
        yield " ".join(filter(None, [hands, verdict.tie_break]))
    yield from gains
    if others:
        yield from _group(state, {seat: v for seat, v in verdicts.items() if not v.won}, "fail")


def earnings(
    state: DrawState, verdicts: Mapping[SeatId, Verdict], spoils: Mapping[SeatId, Spoils]
) -> Iterator[str]:
    for seat, verdict in verdicts.items():
        if gains := ", and ".join(_gains(state, seat, verdict, spoils[seat])):
            yield f"{state.name(seat) if len(verdicts) > 1 else 'That'} earns {gains}."


def _group(state: DrawState, verdicts: Mapping[SeatId, Verdict], verb: str) -> Iterator[str]:
    """The best hand first. Those who fared alike, as on the board alone, share a sentence."""
    alike: dict[str, list[str]] = {}
    for seat in sorted(verdicts, key=lambda s: verdicts[s].hand, reverse=True):
        verdict = verdicts[seat]
        hand = f"{verdict.by} with {verdict.hand}." if verdict.won else f"with {verdict.hand}."
        how = " ".join(filter(None, [hand, verdict.tie_break]))
        alike.setdefault(how, []).append(state.name(seat))
    for how, names in alike.items():
        yield f"{listed(names)} {verb} {how}" if names[1:] else f"{names[0]} {verb}s {how}"


def _gains(state: DrawState, seat: SeatId, verdict: Verdict, spoils: Spoils) -> Iterator[str]:
    sheet, labels = state.seats[seat].sheet, state.deck.labels
    if verdict.gold:
        gold = counted(verdict.gold, Chip.GOLD.noun)
        yield f"{gold} for {labels(verdict.strong)}"
    if verdict.complication:
        chip = "with a black chip" if spoils.took_black else "but no second black chip"
        weakness = state.suits[sheet.weakness]
        yield f"a complication of {weakness} for {labels(verdict.weak)}, {chip}"
