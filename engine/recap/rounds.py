"""Less of the same: runs of rounds told as one, and each rule explained once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.recap.deeds import Deed

_MOST_LINES = 3
_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine"), 2))


def merged(rounds: Sequence[Deed]) -> Deed:
    """Rounds that ran on with nothing told between them, as one.

    >>> hurt = Deed("", "Ada succeeds.", (), ("Boss is hurt.",), ())
    >>> run = merged([hurt, Deed("", "A stand-off.", (), (), ()), hurt, hurt])
    >>> run.outcome, run.why
    ('It goes on for four more exchanges.', 'Boss is hurt, three times. A stand-off.')
    """
    if not rounds[1:]:
        return rounds[0].in_brief()
    tally = Counter(line for each in rounds for line in each.consequences or (each.outcome,))
    if len(tally) > _MOST_LINES:  # That would be a log again, so only what befell anybody is kept.
        tally = Counter(line for each in rounds for line in each.consequences)
    lines = tuple(_repeated(line, times) for line, times in tally.items())
    return Deed("", f"It goes on for {_spelt(len(rounds))} more exchanges.", lines, lines, ())


def explained_once(deed: Deed, explained: set[str]) -> Deed:
    """Without those remarks on the rules that are in ``explained``, to which it adds its own."""
    # The first reason is the arithmetic, and the consequences are the story.
    remarks = set(deed.reasons[1:]) - set(deed.consequences)
    stale = remarks & explained
    explained |= remarks
    return replace(deed, reasons=tuple(line for line in deed.reasons if line not in stale))


def _repeated(line: str, times: int) -> str:
    if times == 1:
        return line
    return f"{line.removesuffix('.')}, {'twice' if times == 2 else f'{_spelt(times)} times'}."


def _spelt(number: int) -> str:
    return _NUMBERS.get(number, str(number))
