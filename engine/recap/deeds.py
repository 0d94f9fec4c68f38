"""A call and its result, retold as a sentence of a tale."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.journal import Entry, Facts, ShownHand
from engine.text.prose import capitalised, listed, sentence


@dataclass(frozen=True)
class Deed:
    """The attempt runs straight on into the outcome."""

    attempt: str
    outcome: str
    reasons: tuple[str, ...]
    consequences: tuple[str, ...]
    """Those of the reasons that say what befell a character."""
    hands: tuple[ShownHand, ...]

    @classmethod
    def of(cls, call: Entry | None, result: Entry, *, is_solo: bool = False) -> Self:
        came = result.facts or Facts()
        if call and call.facts:
            attempt, outcome = _retold(call.facts, came, sentence(result.text), is_solo)
        else:
            attempt, outcome = sentence(call.text) if call else "", sentence(result.text)
        reasons, befell = map(sentence, result.details), map(sentence, came.consequences)
        return cls(attempt, outcome, tuple(reasons), tuple(befell), result.hands)

    def in_brief(self) -> Self:
        """Without the cards and the arithmetic."""
        return replace(self, reasons=self.consequences, hands=())

    @property
    def why(self) -> str:
        return " ".join(self.reasons)


def _retold(tried: Facts, came: Facts, outcome: str, is_solo: bool = False) -> tuple[str, str]:
    """Nobody is named twice where once will do, and in a solo tale the choice needs no name.

    >>> fails = Facts(who=("Ada",), what="fails")
    >>> _retold(Facts(who=("Ada",), sort="a task", against="Boss"), fails, "Ada fails.")
    ('Ada faces a task against Boss, and', 'fails.')
    >>> _retold(Facts(who=("Ada",), what="leap onto the train"), fails, "Ada fails.")
    ('Leap onto the train:', 'Ada fails.')
    >>> _retold(Facts(who=("Ada",), sort="a task", tests="Skill"), Facts(), "A stand-off.")
    ('Ada faces a task of Skill.', 'A stand-off.')
    """
    who, is_theirs = listed(tried.who), came.who == tried.who
    if tried.what and (is_solo or is_theirs or came.against == who):
        what = capitalised(tried.what)
        return f"{what}:" if what[-1].isalnum() else sentence(what), outcome
    if tried.what:
        return sentence(f"{who}: {tried.what}"), outcome
    what = tried.sort
    if tried.against:
        what = f"{what} against {tried.against}"
    elif tried.tests:
        what = f"{what} of {tried.tests}"
    attempt = f"{who} face {what}" if tried.who[1:] else f"{who} faces {what}"
    return (f"{attempt}, and", sentence(came.what)) if is_theirs else (f"{attempt}.", outcome)
