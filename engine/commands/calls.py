"""What every game's calls have in common."""

from collections.abc import Sequence
from typing import Any

from engine.core.audience import SeatId
from engine.core.command import DealerCommand
from engine.core.journal import Facts
from engine.core.model import Line
from engine.core.state import State
from engine.text.prose import listed


class Call(DealerCommand):
    """Opens a challenge."""

    description: Line = ""
    prepared: Line = ""
    """The id of the prepared challenge that this is."""

    def announce(
        self, state: State[Any], party: Sequence[SeatId], rule: str, terms: str, facts: Facts
    ) -> None:
        """``facts`` say what it is, where there is no description, and whom it is against."""
        who, what = tuple(map(state.name, party)), self.description or facts.what
        text = f"{listed(who)}: {what or facts.sort} ({terms})"
        facts = facts.model_copy(update={"who": who, "what": what})
        state.call(text, party, rule, facts, self.prepared)
