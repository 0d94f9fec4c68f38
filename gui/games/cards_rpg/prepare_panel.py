"""The call panel as the editor has it. A trap or a rest is no challenge, and needs no readying."""

from engine.content.scenes import find
from engine.games.cards_rpg.adventures import Challenge, ReadyAttack, ReadyTask
from engine.games.cards_rpg.view import CardsView
from gui.games.cards_rpg.call_panel import EVERYONE, CallPanel
from gui.panels.prepare_panel import BasePreparePanel, box_of
from gui.presenter.hot_seat import HotSeat


class PreparePanel(BasePreparePanel, CallPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        self.kind.offer({"task": "Task", "struggle": "Struggle", "attack": "Attack"})
        self._shown_for |= {box_of(self.who): ("task",), box_of(self.party): ()}

    def _offer_people(self, view: CardsView, kind: str) -> None:
        first, *others = view.playing
        self.who.offer({first: "Whoever is chosen", EVERYONE: "Everyone"})
        self.party.offer({first: view.names[first]})
        self.party.choose(first)
        foes = {who: view.names[who] for who in view.cast}
        self.against.offer(foes | dict.fromkeys(others[:1], "Another player"))
        self.against.choose(*self.against.values, *(who for who in foes if who not in self._known))
        self._known = set(foes)

    def fill(self, ready: Challenge) -> None:
        view = self.laptop.view
        self.kind.choose(ready.kind)
        self.factors.setText(", ".join(ready.factors))
        if isinstance(ready, ReadyTask):
            self.suit.choose(ready.suit)
            self.hint.setText(ready.hint)
            self.target.hidden.setChecked(ready.hidden)
            self.target.choose(ready.target)
            self.who.choose(EVERYONE if ready.everyone else "")
        elif isinstance(ready, ReadyAttack):
            self.value.choose(ready.value)
        else:
            self.ambush.setChecked(ready.ambush)
            self.renew()  # Every foe in the scene starts out chosen.
            foes = [find(view, name) for name in ready.against]
            self.against.choose(*(foes or view.playing[1:2]))
