"""The Dealer's panel: calling a challenge, and the weakness challenges that are owed."""

from collections.abc import Iterator, Mapping
from functools import partial

from PySide6.QtWidgets import QCheckBox

from engine.core.audience import SeatId
from engine.games.draw import commands as do
from engine.games.draw.phases import DIFFICULTIES, Called
from engine.games.draw.view import DrawView
from engine.text.prose import listed
from gui.controls.pickers import Picker
from gui.controls.widgets import STRETCH, boxed, captioned, column, label, row
from gui.forms.suit_picker import SuitPicker
from gui.games.draw.ladder import Ladder
from gui.panels.action_buttons import ActionButton
from gui.panels.call_panel import BaseCallPanel
from gui.presenter.actions import Action
from gui.presenter.games.draw.actions import long_shot
from gui.presenter.games.draw.wording import debt
from gui.presenter.hot_seat import HotSeat
from gui.presenter.prompts import short_names
from gui.presenter.rulings import bonus_or_penalty


class CallPanel(BaseCallPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        view = laptop.view
        self.who = Picker[SeatId]()
        self.party = Picker[SeatId](several=True)
        self.party.choose(*view.seats)
        self.several = QCheckBox("Several")
        self.skill = Picker[str](columns=3)
        self.difficulty = Picker({number: str(number) for number in DIFFICULTIES}, columns=8)
        self.difficulty.choose(2)
        for number, button in self.difficulty.buttons.items():
            button.setAccessibleName(f"Difficulty {number}: {DIFFICULTIES[number]}")
        self.suit = SuitPicker(view.deck, view.suits)
        self.waive = ActionButton(laptop)
        self._debt, self._hardness = label(), label(role="caption")
        self._owing = boxed(owing := row(self._debt, self.waive))
        owing.setStretch(0, 1)
        self._debt.setMinimumWidth(1)  # One long name must not widen the tab.
        self._filled_in: tuple[int, do.CallChallenge] | None = None
        who = row(label("Who", "caption"), STRETCH, self.several)
        for part in (
            self._owing,
            boxed(column(who, self.who, self.party, spacing=3)),
            captioned("Skill", self.skill),
            boxed(column(self._hardness, self.difficulty, spacing=3)),
            captioned("The Dealer’s strong suit", self.suit),
        ):
            self.form.addWidget(part)
        self.ladder = Ladder()
        self.during.addWidget(self.ladder)
        pickers = self.who, self.party, self.skill, self.difficulty, self.suit
        self.follow(*(picker.changed for picker in pickers), self.several.clicked)

    @property
    def chosen(self) -> tuple[SeatId, ...]:
        """In the order that they sit."""
        picker = self.party if self.several.isChecked() else self.who
        return tuple(seat for seat in picker.buttons if seat in picker.values)

    def ranks(self, view: DrawView) -> Mapping[str, int]:
        """To show beside the skills."""
        return view.seats[self.chosen[0]].sheet.skills if len(self.chosen) == 1 else {}

    def refresh_form(self, view: DrawView) -> Action:
        self._show_debt(view)
        self._fill_in_debt(view)
        self.several.setVisible(len(view.playing) > 1)
        self.several.setChecked(self.several.isChecked() and len(view.playing) > 1)
        for picker in (self.who, self.party):
            picker.offer(short_names(view, view.playing))
            picker.setVisible((picker is self.party) == self.several.isChecked())
        ranks = self.ranks(view)
        self.skill.offer({s: f"{s} {ranks[s]}" if ranks.get(s) else s for s in view.skills})
        difficulty = self.difficulty.values[0]
        self._hardness.setText(f"Difficulty: {DIFFICULTIES[difficulty].lower()}")
        call = do.CallChallenge(
            party=self.chosen,
            skill=self.skill.values[0],
            difficulty=difficulty,
            suit=self.suit.suit,
            description=self.description.text(),
        )
        return Action("Call it", call)

    def reminder(self, view: DrawView) -> str:
        skill, party = self.skill.values[0], self.chosen
        if len(party) == 1:
            return view.warning(party[0], skill) or super().reminder(view)
        names = short_names(view, party)
        ranks = {seat: view.seats[seat].sheet.rank(skill) for seat in party}
        skilled = listed(f"{names[seat]} {rank}" for seat, rank in ranks.items() if rank)
        line = f"{skill}: {skilled or 'nobody'}."
        if any(view.warning(seat, skill) for seat in party):
            line += " The unskilled can win only at difficulty 0."
        return line

    def refresh_during(self, view: DrawView) -> Iterator[Action]:
        challenge, is_called = view.challenge, isinstance(view.phase, Called)
        self.ladder.mark(None if is_called else view.spread.dealers_hand.step)
        if is_called and len(view.awaited) > 1:
            yield Action("Deal now", do.Deal(), hint="Nobody else wants to spend a chip.")
        yield from long_shot(view)
        menus = {
            seat: bonus_or_penalty(
                challenge.modifiers.get(seat, 0), partial(do.Modify, player=seat)
            )
            for seat in challenge.party
            if not view.has_played(seat)
        }
        if len(challenge.party) == 1:
            yield from menus.values()
        else:
            each = (Action(view.names[seat], choices=menu.choices) for seat, menu in menus.items())
            yield Action("Bonus or penalty", choices=tuple(each))

    def can_amend(self, view: DrawView) -> bool:
        return True

    def fill_in(self, view: DrawView) -> None:
        challenge = view.challenge
        self.several.setChecked(len(challenge.party) > 1)
        (self.party if challenge.party[1:] else self.who).choose(*challenge.party)
        self.skill.choose(challenge.skill)
        self.difficulty.choose(challenge.called_at)
        self.suit.choose(challenge.suit)
        self.description.setText(challenge.description)

    def _show_debt(self, view: DrawView) -> None:
        self._owing.setVisible(bool(view.owed))
        if view.owed:
            self._debt.setText(debt(view))
            self.waive.offer(Action("Waive", do.Waive(player=view.owed[0]), hint="Let them off."))

    def _fill_in_debt(self, view: DrawView) -> None:
        """Fill in an owed challenge once, so that the Dealer may still change it."""
        owed, was = do.CallChallenge.owed(view), self._filled_in
        self._filled_in = (view.challenges_called, owed) if owed else None
        if self._filled_in == was:
            return
        if owed:
            self.several.setChecked(False)
            self.who.choose(*owed.party)
            self.skill.choose(owed.skill)
            self.difficulty.choose(owed.difficulty)
            self.suit.choose(owed.suit)
        if self.description.text() in ("", was and was[1].description):
            self.description.setText(owed.description if owed else "")
            self.description.setCursorPosition(0)
