"""A campaign: one game's state, with its journal and its undo history."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from engine.commands import Join
from engine.content.adventures import Adventure
from engine.content.handouts import Tray
from engine.content.pictures import Pictures
from engine.content.settings import Setting
from engine.core.audience import DEALER, EVERYONE, PUBLIC, SeatId, Viewer
from engine.core.chance import Chance
from engine.core.command import Command, Offer, Refused, require
from engine.core.events import Event, Told, reveals
from engine.core.history import History, HistoryStep
from engine.core.house_rules import Position
from engine.core.journal import Entry, Journal
from engine.core.model import TEXT_LENGTH
from engine.core.seats import Sheet
from engine.core.state import State
from engine.core.table import Table
from engine.core.views import View
from engine.ruleset import Ruleset, ruleset
from engine.text.prose import counted, savable

_TAKEN_BACK = {  # By whether there were several, and whether anything had been revealed.
    (False, False): "Taken back: {what}",
    (False, True): "Taken back{by} after a reveal: {what}",
    (True, False): "{actions} actions taken back, from: {what}",
    (True, True): "{actions} actions taken back{by} after a reveal, from: {what}",
}


class Campaign:
    """The one way to change a game is :meth:`submit`; the one way to see it is :meth:`view`.

    >>> campaign = Campaign.start("fistful", players=2, seed=1)
    >>> len(campaign.view("p1").hand), campaign.view().hand
    (7, ())
    """

    def __init__(
        self, name: str, setting: Setting[Any], state: State[Any], journal: Journal | None = None
    ) -> None:
        self.name = name
        self.setting = setting
        self.rules: Ruleset[State[Any], View[Any]] = ruleset(setting.game)
        self.journal = journal or Journal()
        self.pictures = Pictures()
        self.adventure: Adventure[Any, Any] | None = None
        """What the Dealer has prepared. It is outside undo, and in no view."""
        self.handouts: Tray | None = None
        """Likewise."""
        self.history = History()
        self.revision = 0
        self._adopt(_snapshot(state))

    @classmethod
    def start(
        cls,
        game: str,
        players: int | Sequence[Sheet] = 3,
        *,
        name: str = "",
        setting: Setting[Any] | None = None,
        house_rules: Mapping[str, Position] | None = None,
        seed: int | None = None,
    ) -> Self:
        """Seat these characters, or that many of the setting's ready-made ones, and deal."""
        rules = ruleset(game)
        setting = setting or rules.own_setting()
        require(setting.game == game, f"{setting.name} is a setting for another game.")
        if isinstance(players, int):
            most = len(setting.characters)
            require(most, f"{setting.name} has no ready-made characters to play.")
            has = f"{setting.name} has {counted(most, 'ready-made character')}"
            require(1 <= players <= most, f"Choose from 1 to {most} players: {has}.")
            players = setting.characters[:players]
        require(players, "A campaign needs at least one player.")
        state = rules.state.model_construct(  # Not valid until it has been set up.
            deck_name=setting.deck,
            suits=setting.suits,
            house_rules=rules.house_rules.model_validate(
                {**setting.house_rules, **(house_rules or {})}
            ),
            table=Table(chance=Chance.seeded(seed)),
        )
        state.set_up(setting)
        opening = Journal([Entry(kind="evening", text="Evening 1")])
        campaign = cls(name or setting.name, setting, state, opening)
        for sheet in players:
            campaign.submit(Join(sheet=sheet))
        campaign.history = History()
        return campaign

    @property
    def snapshot(self) -> bytes:
        """The whole state as JSON, secrets included."""
        return self._snapshot

    def view(self, seat: SeatId | None = None, *, open_hands: bool = False) -> View[Any]:
        """What a seat may know, or with no seat what the public may."""
        state = self.rules.state.model_validate_json(self._snapshot)  # Its own, to do no harm to.
        return self.rules.view(state, Viewer(seat, open_hands), self.revision)

    def view_before(self, action: HistoryStep, viewer: Viewer | None = None) -> View[Any]:
        """What the seat that took an action knew when it did, or what another viewer knew."""
        state = self.rules.state.model_validate_json(action.before)
        return self.rules.view(state, viewer or Viewer(action.seat), action.command.revision or 0)

    def offers(self, seat: SeatId) -> tuple[Offer, ...]:
        return self.rules.offers(self._asking(seat))

    def refusal(self, command: Command) -> str | None:
        return self.rules.refusal(command, self._asking(command.seat))

    def _asking(self, seat: SeatId) -> View[Any]:
        """Not a copy, and never handed out: each button in the window asks, after each action."""
        if seat not in self._asked:
            self._asked[seat] = self.rules.view(self._state, Viewer(seat), self.revision)
        return self._asked[seat]

    def submit(self, command: Command, *following: Command) -> tuple[Event, ...]:
        """Carry out a command, or raise :class:`Refused` and change nothing.

        Any that follow are part of the same action: all are done and undone together, or none.
        The events are the whole truth: pass them through ``redact`` before showing them.
        """
        if reason := self.refusal(command):
            raise Refused(reason)
        before = self._snapshot
        draft = self.rules.state.model_validate_json(before)
        command.perform(draft)
        draft.tidy()
        for each in following:
            view = self.rules.view(draft, Viewer(each.seat), self.revision)
            if reason := self.rules.refusal(each, view):
                raise Refused(reason)
            each.perform(draft)
            draft.tidy()
        events = draft.table.take_events()
        self._adopt(_snapshot(draft))
        entries = tuple(event.entry for event in events if isinstance(event, Told))
        scene_first = sorted(entries, key=lambda entry: entry.kind != "scene")
        public = [entry.text for entry in scene_first if PUBLIC.sees(entry.audience)]
        summary = public[0] if public else f"{self._state.subject(command.seat)} made a choice."
        revealed = any(map(reveals, events))
        after, first_entry = self._snapshot, len(self.journal)
        self._record(HistoryStep(before, after, first_entry, entries, summary, revealed, command))
        self.history.undone.clear()
        return events

    def undo(self, actions: int = 1, *, say_so: bool = False) -> None:
        """Take back the last actions. Past a reveal that needs the Dealer's say-so."""
        require(1 <= actions <= len(self.history.done), "There is nothing that far back to undo.")
        undone, revealed = self.history.last(actions), self.history.revealed(actions)
        dealer = self._state.dealer_title
        require(say_so or not revealed, f"Cards have been seen since. That needs the {dealer}.")
        earliest = undone[-1]
        by = "" if self._state.story.tale else f" by the {dealer}"  # An automated one has no say.
        wording = _TAKEN_BACK[actions > 1, revealed]
        lines = range(earliest.first_entry, earliest.first_entry + len(earliest.entries))
        is_reworded = any(map(self.journal.is_corrected, lines))  # The old words must stay gone.
        what = "a corrected line." if is_reworded else earliest.summary
        text = wording.format(actions=actions, by=by, what=what)
        self._return_to(earliest.before, peeked=revealed)
        self.history.undone += (self.history.done.pop() for _ in undone)
        self.journal.extend([Entry(kind="rewind", text=text, withdraws=earliest.first_entry)])

    def redo(self) -> None:
        require(self.history.undone, "There is nothing to redo.")
        action = self.history.undone.pop()
        self._return_to(action.after)
        # Read from the journal, so that corrections come back too.
        numbers = range(action.first_entry, action.first_entry + len(action.entries))
        entries = tuple(entry for n in numbers if (entry := self.journal[n]).text)
        self._record(replace(action, first_entry=len(self.journal), entries=entries))

    def start_over(self, other: "Campaign") -> None:
        """Take up another's table, with what its journal has to say. Nothing can be undone."""
        self.history = History()
        self.journal.extend(other.journal.entries)
        self._adopt(other.snapshot)

    def note(self, text: str, *, seat: SeatId = DEALER, secret: bool = False) -> int:
        """Add a note for all, or for that seat alone, and return its number. Undo leaves it."""
        require(text.strip(), "Type the note first.")
        require(seat == DEALER or seat in self._state.seats, "Nobody has that seat.")
        speaker, audience = self._state.name(seat), (seat,) if secret else EVERYONE
        entry = Entry(kind="note", text=_typed(text), speaker=speaker, audience=audience)
        self.journal.extend([entry])
        return len(self.journal) - 1

    def announce(self, text: str) -> None:
        """Tell everybody something about the table, which is no part of the story or of undo."""
        self.journal.extend([Entry(kind="notice", text=text)])

    def correct(self, number: int, text: str) -> None:
        """Reword narration, a boast or a note. With no text, strike it out. Undo leaves this."""
        require(self.journal.can_correct(number), "Only tales, boasts and notes can be corrected.")
        audience = self.journal[number].audience
        entry = Entry(kind="correction", text=_typed(text), corrects=number, audience=audience)
        self.journal.extend([entry])

    def _record(self, action: HistoryStep) -> None:
        self.history.done.append(action)
        self.journal.extend(action.entries)

    def _return_to(self, snapshot: bytes, peeked: bool = False) -> None:
        """A tale in which anything seen has been taken back is practice, and stays so."""
        was = self._state.story.tale
        state = self.rules.state.model_validate_json(snapshot)
        if (tale := state.story.tale) and (
            peeked or (was and was.run == tale.run and was.practice)
        ):
            tale.practice = True
            snapshot = _snapshot(state)
        self._adopt(snapshot)

    def _adopt(self, snapshot: bytes) -> None:
        # Parsing validates it first, so a faulty rule leaves the old state whole.
        self._state = self.rules.state.model_validate_json(snapshot)
        self._snapshot = snapshot
        self._asked: dict[SeatId, View[Any]] = {}
        self.revision += 1


def _typed(text: str) -> str:
    require(len(text.strip()) <= TEXT_LENGTH, f"That is longer than {TEXT_LENGTH:,} letters.")
    return savable(text)


def _snapshot(state: State[Any]) -> bytes:
    return state.model_dump_json().encode()
