"""The prepared scenes, and the notes and challenges of the present one: for the Dealer alone."""

from collections.abc import Iterator
from functools import lru_cache, partial
from textwrap import shorten

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from engine.commands import SetScene
from engine.content.adventures import MOST_SCENES
from engine.content.scenes import Approach, Ready
from engine.core.audience import DEALER, SeatId
from engine.text.markdown import as_plain
from gui.adventure_editor.branches import consequences
from gui.adventure_editor.edits import AnyScene
from gui.controls.pickers import Picker
from gui.controls.prose import Prose
from gui.controls.widgets import STRETCH, boxed, captioned, column, label, row, scrolled
from gui.panels.cover import Cover
from gui.panels.cues import Cues
from gui.presenter import played_marks
from gui.presenter.actions import Action
from gui.presenter.game import presenter_of
from gui.presenter.hot_seat import HotSeat
from gui.presenter.outcomes import Aftermath
from gui.presenter.prompts import short_names, waited_longest
from gui.presenter.ready_calls import entrances, ready_call

_GLIMPSE = 240
"""Letters: as many as a tooltip shows, and as are sure to fit on the title card."""
_PARAGRAPH = "\N{PARAGRAPH SEPARATOR}"
"""A tooltip makes a space of any other break."""
_FOR_ALL = ", for everyone"


class Prepared(QWidget):
    called = Signal()

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop, self._debt = laptop, presenter_of(laptop.rules.name).debt
        # This follows what is typed in the editor, which changes one scene at most.
        self._setting = lru_cache(2 * MOST_SCENES)(self._make_setting)
        self._call_for = label(role="caption", wrap=False)
        self.title, self.notes, self.sequel = label(role="heading"), Prose(), Cues(laptop)
        self.wings = Cues(laptop)
        self._present = label()
        self.text, self.reading = Prose(), QCheckBox("Text")
        self.reading.setToolTip("Show all that is to be read aloud. The table may cut it short.")
        self.several = QCheckBox("Several")
        self.who, self.party = Picker[SeatId](), Picker[SeatId](several=True)
        self.party.choose(*laptop.view.seats)
        self._reminder = label(role="muted")
        self.challenges, self.scenes = Cues(laptop), Cues(laptop)
        calling = row(self._call_for, STRETCH, self.several), self.who, self.party
        self._calling = boxed(column(*calling, self.challenges, spacing=4))
        self._text = captioned("To read aloud", self.text)
        self._notes = captioned("Secret notes", self.notes, self._present)
        self._sequel = captioned("What follows", self.sequel)
        for words in (self.text, self.notes, self._present):
            words.setAccessibleName("")  # So that the words themselves are read out.
        for words in (self.title, self._present, self._reminder):
            words.setMinimumWidth(1)  # One long word must not widen the tab.
        head = row(self.title, self.reading)
        head.setStretch(0, 1)
        present = (
            head,
            self._text,
            self._sequel,
            self._notes,
            self._reminder,
            self._calling,
            self.wings,
        )
        secret = boxed(column(*present, captioned("Scenes", self.scenes), spacing=8))
        self._cover = Cover(laptop, secret, "the scenes")
        self._nothing = label("Nothing is prepared. Write or open scenes with Prepare.", "muted")
        self._area = scrolled(column(self._nothing, self._cover, STRETCH, margin=10))
        self.setLayout(column(self._area))
        for picker in (self.who, self.party):
            picker.changed.connect(self.refresh)
        for box in (self.several, self.reading):
            box.clicked.connect(self.refresh)
        laptop.updated.connect(self._forget_if_covered)

    def refresh(self) -> None:
        laptop = self._laptop
        adventure, view = laptop.session.preparation.adventure, laptop.view
        self._nothing.setVisible(not adventure.scenes)
        self._cover.setVisible(bool(adventure.scenes))
        if laptop.holder != DEALER:
            return
        now = played_marks.current(adventure, view.story.scene)
        marks = dict.fromkeys(played_marks.played(adventure, laptop.session.journal), "Played")
        if now is not None:
            marks[now] = "On the table"
        why_not = laptop.refusal(SetScene(title="Any")) or ""
        self.scenes.offer(
            [
                (self._setting(n, scene.title, _preview(scene), why_not), marks.get(n, ""))
                for n, scene in enumerate(adventure.scenes)
            ]
        )
        self._show(None if now is None else adventure.scenes[now])
        self._reminder.setText(self._debt(view) or why_not or waited_longest(view))
        self._reminder.setVisible(bool(self._reminder.text()))

    def _forget_if_covered(self) -> None:
        """At once, and not merely hidden, so that no tooltip or screen reader can find it."""
        if self._laptop.holder != DEALER:
            for menu in self.findChildren(QMenu):
                menu.close()
            self.scenes.offer([])
            self._show(None)

    def _show(self, scene: AnyScene | None) -> None:
        view, approaches = self._laptop.view, scene.approaches if scene else ()
        self.title.setText(scene.title if scene else "")
        self.title.setVisible(scene is not None)
        text, notes, markdown = (
            (scene.text, scene.notes, scene.markdown) if scene else ("", "", False)
        )
        self.text.display(text, markdown=markdown)
        is_long = len(text) > _GLIMPSE or text.count("\n") > 1
        self.reading.setVisible(is_long)
        self._text.setVisible(is_long and self.reading.isChecked())
        self.notes.display(notes, markdown=markdown)
        self.notes.setVisible(bool(notes))
        self._present.setText(present := self._unseen_cast(scene) if scene else "")
        self._present.setVisible(bool(present))
        self._notes.setVisible(bool(notes or present))
        self.sequel.offer(list(self._what_follows(scene)) if scene else [])
        self._sequel.setVisible(bool(self.sequel.buttons))
        self.wings.offer(list(entrances(self._laptop, scene)) if scene else [])
        self._calling.setVisible(bool(approaches))
        is_open = any(each.challenge.players is None for each in approaches)
        self.several.setVisible(is_open and len(view.playing) > 1)
        is_for_all = all(map(self._takes_everyone, approaches))
        self._call_for.setText("Call for everyone" if is_for_all else "Call for")
        for picker in (self.who, self.party):
            picker.offer(short_names(view, view.playing))
            picker.setVisible((picker is self.party) == self._is_for_several and not is_for_all)
        outcomes = played_marks.outcomes(self._laptop.session.journal, scene) if scene else {}
        cues = []
        for each in approaches:
            outcome = f"\nPlayed: {outcomes[each.id]}" if each.id in outcomes else ""
            terms = each.challenge.describe(view).removesuffix(_FOR_ALL)
            if self._takes_everyone(each):
                terms += _FOR_ALL
            cues.append((self._action(each), terms + outcome))
        self.challenges.offer(cues)

    def _unseen_cast(self, scene: AnyScene) -> str:
        """Its cast, in a game that has no stage to show them on."""
        adventure = self._laptop.session.preparation.adventure
        members = (adventure.members[name] for name in scene.present)
        unseen = (m for m in members if not adventure.entrance(m))
        where = dict.fromkeys(scene.waiting, "waits in the wings")
        return "\n".join(
            ": ".join((f"{member.name} {where.get(member.name, 'is here')}", *member.summary()))
            for member in unseen
        )

    def _make_setting(self, number: int, words: str, preview: str, why_not: str) -> Action:
        return Action(words, why_not=why_not, then=partial(self._run, number), hint=preview)

    def _run(self, number: int) -> None:
        adventure = self._laptop.session.preparation.adventure
        if self._laptop.submit(*adventure.staging(adventure.scenes[number], self._laptop.view)):
            self._area.verticalScrollBar().setValue(0)

    @property
    def _is_for_several(self) -> bool:
        return self.several.isChecked() and not self.several.isHidden()

    def _takes_everyone(self, approach: Approach[Ready]) -> bool:
        return approach.challenge.is_for_everyone and not self._is_for_several

    def _action(self, approach: Approach[Ready]) -> Action:
        view = self._laptop.view
        chosen = (self.party if self._is_for_several else self.who).values
        is_for_all = self._takes_everyone(approach)
        party = [seat for seat in view.playing if is_for_all or seat in chosen]
        return ready_call(self._laptop, approach, party, self.called.emit)

    def _what_follows(self, scene: AnyScene) -> Iterator[tuple[Action, str]]:
        """What the adventure says of the result on the table, and then where it leads."""
        session = self._laptop.session
        adventure = session.preparation.adventure
        for telling, branch in Aftermath(adventure, scene, session.journal).branches(
            self._laptop.view
        ):
            where = consequences(branch)
            yield telling, " ".join(filter(None, [branch.text, where and f"({where})"]))
            number = adventure.after(adventure.scenes.index(scene), branch)
            if telling.why_not and number is not None:
                following = adventure.scenes[number]
                yield (
                    self._setting(number, f"On to “{following.title}”", _preview(following), ""),
                    "",
                )


def _preview(scene: AnyScene) -> str:
    """Pointing at a scene recalls what is in it, before a click puts it on the projector."""
    text, notes = (_glimpse(words, scene.markdown) for words in (scene.text, scene.notes))
    seen = "its title and picture" if scene.picture else "its title"
    public = f"The players see {seen}, and: {text}" if text else f"The players see {seen}."
    return f"{public}{_PARAGRAPH}Secret notes: {notes}" if notes else public


@lru_cache(4 * MOST_SCENES)
def _glimpse(words: str, markdown: bool) -> str:
    opening = words[: 2 * _GLIMPSE]
    return shorten(as_plain(opening) if markdown else opening, _GLIMPSE, placeholder="…")
