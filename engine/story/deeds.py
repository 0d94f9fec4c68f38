"""A call and its result, retold as a sentence of a tale."""

import re
from dataclasses import dataclass, replace
from typing import Self

from engine.prose import capitalised
from engine.story.journal import Entry, ShownHand

_CALL = re.compile(r"(?P<who>[^:]+): (?P<what>.+?)(?: \((?P<terms>(?:[^()]|\([^()]*\))*)\))?")
_UNDESCRIBED = re.compile(r"a (task|challenge|showdown|struggle)\b", re.I)
# First in the terms it is always somebody. Later, with a number, it is a target.
_OPPONENT = re.compile(r"^against [^“]*[^“, ]|\bagainst [^,]*[^\d,](?=,|$)")
_LONGEST_CALL = 1_000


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
    def of(cls, call: str, result: Entry) -> Self:
        reasons = tuple(map(sentence, result.details))
        names, scene = tuple(result.standing), f"{call} {result.text}"
        befell = tuple(
            reason
            for reason in reasons
            if " against " not in reason
            and (reason.startswith(names) or reason.partition(" is ")[0] in scene)
        )
        return cls(*_retold(call, sentence(result.text)), reasons, befell, result.hands)

    def in_brief(self) -> Self:
        """Without the cards and the arithmetic."""
        return replace(self, reasons=self.consequences, hands=())

    @property
    def why(self) -> str:
        return " ".join(self.reasons)


def attempted(call: str) -> str:
    """
    >>> attempted("Ada: leap onto the train (♣ Skill, against Easy 5)")
    'leap onto the train'
    """
    parts = _CALL.fullmatch(call) if len(call) < _LONGEST_CALL else None
    return parts["what"] if parts else ""


def _retold(call: str, outcome: str) -> tuple[str, str]:
    """A call that is not in the form “who: what (terms)” is left as it is.

    >>> _retold("Ada: a task (♣ Skill, against Boss)", "Ada fails.")
    ('Ada faces a task against Boss, and', 'fails.')
    >>> _retold("Ada: a challenge (Science, hard 3, ♣ Wisdom)", "A stand-off.")
    ('Ada faces a challenge of Science.', 'A stand-off.')
    >>> _retold("Ada: leap onto the train (♣ Skill, against Easy 5)", "Ada succeeds.")
    ('Leap onto the train:', 'Ada succeeds.')
    """
    parts = _CALL.fullmatch(call) if len(call) < _LONGEST_CALL else None
    if parts is None:
        return call and sentence(call), outcome
    who, what, terms = parts.groups("")
    opponent = _OPPONENT.search(terms)
    if not _UNDESCRIBED.match(what):
        what = capitalised(what) if who in outcome else f"{who}: {what}"
        return (f"{what}:" if what[-1].isalnum() and who in outcome else sentence(what)), outcome
    if opponent:
        what = f"{what} {opponent[0]}"
    elif (field := terms.partition(",")[0].lstrip("♠♥♦♣ ")) and what.count(" ") == 1:
        what = f"{what} of {field}"
    attempt = f"{who} {'face' if ' and ' in who else 'faces'} {what}"
    if outcome.startswith(f"{who} ") and not outcome.startswith(f"{who} and "):
        return f"{attempt}, and", outcome.removeprefix(f"{who} ")
    return f"{attempt}.", outcome


def sentence(text: str) -> str:
    return text if text.endswith((*".!?…", ".”", "!”", "?”")) else f"{text}."
