"""What a lesson adds to the table: its instruction, and a ring round whatever it needs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.core.cards import Card
from engine.kit.lesson import LEARNER
from gui.lessons.tutor import Tutor
from gui.presenter.actions import Action, claim_button
from gui.presenter.seat_session import SeatSession
from gui.presenter.table_model import TableModel

_STAGES, _MOVES = "Put the right cards forward (H).", "Make this move for me (H)."


class Hints:
    def __init__(self, tutor: Tutor, seat_session: SeatSession) -> None:
        self._tutor, self._seat_session = tutor, seat_session

    def annotate(self, model: TableModel) -> TableModel:
        pointed = frozenset[Card | str]()
        if move := self._tutor.move:
            line, pointed = move.ask, pointed.union(move.command.played, move.places)
        elif self._tutor.is_at_end:
            line = "That is the end of the lesson."
        else:
            line = "Read the lesson on the right, then press Next."
        return replace(model, felt=replace(model.felt, prompt=line), pointed=pointed)

    def amend(self, actions: Iterable[Action]) -> Iterator[Action]:
        """With nothing asked there are no buttons, so Enter is free to turn the page."""
        if not (move := self._tutor.move):
            return
        cards = move.command.played
        yield Action("Show me", then=self.show_me, hint=_STAGES if cards else _MOVES, spare=True)
        # A claim is made on the felt, and gets a button only while it is the move.
        claims = map(claim_button, filter(self._leads_on, self._seat_session.felt.claims))
        for action in (*actions, *claims):
            if action.command is None or action.command.seat == LEARNER:
                leads_on = self._leads_on(action)
                is_next = action.primary if cards else leads_on
                hint = "" if leads_on else action.hint  # It may suggest another way.
                yield replace(action, pointed=leads_on, primary=is_next, hint=hint)

    def show_me(self) -> None:
        """Cards are left for the learner to confirm. A move that has none is simply made."""
        if not (move := self._tutor.move):
            return
        if move.command.played:
            self._seat_session.stage_all(move.command.played, move.command.aim)
        else:
            self._tutor.submit(move.command)

    def _leads_on(self, action: Action) -> bool:
        is_asked = action.command is not None and self._tutor.is_asked(action.command)
        return is_asked or any(map(self._leads_on, action.choices))
