"""The GM's say in a challenge that is under way."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from engine.core.cards import SUITS
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import Foe
from engine.games.cards_rpg.phases import Stance, Struggle, Task, Who
from engine.games.cards_rpg.view import CardsView
from engine.text.prose import counted
from gui.presenter.actions import Action
from gui.presenter.games.cards_rpg.felt import suits_in_words
from gui.presenter.rulings import bonus_or_penalty


def rulings(view: CardsView) -> Iterator[Action]:
    challenge = view.challenge
    is_struggle = isinstance(challenge, Struggle)
    present = challenge.taking_part
    absent = [w for w in view.able if w not in present and (is_struggle or w in view.seats)]
    if absent:
        joiners = tuple(Action(view.names[who], do.JoinIn(who=who)) for who in absent)
        yield Action("Somebody joins in", choices=joiners)
    yield Action("Bonus or penalty", choices=tuple(_modifying(view, who) for who in present))
    if is_struggle:
        fighters = (who for who in (None, *present) if not (who and view.rated(who)))
        yield Action("Other suits", choices=tuple(_naming_suits(view, who) for who in fighters))
        fleeing = (Action(view.names[who], do.Flee(who=who)) for who in present if who in view.able)
        yield Action("Somebody flees", choices=tuple(fleeing))
    elif isinstance(challenge, Task) and not challenge.everyone:
        yield Action("Close the Task", do.CloseTask(), hint="An untried target stays hidden.")


def summonses(wings: Iterable[Foe]) -> Iterator[Action]:
    for foe in sorted(wings, key=lambda foe: foe.name.casefold()):
        yield Action(f"{foe.name} ({counted(foe.hit_points, 'hit point')})", do.BringIn(member=foe))


def _modifying(view: CardsView, who: Who) -> Action:
    now = view.challenge.modifiers.get(who, 0)
    return replace(bonus_or_penalty(now, partial(do.Modify, who=who)), label=view.names[who])


def _naming_suits(view: CardsView, who: Who | None) -> Action:
    now, usual = view.struggle.stance_of(who) if who else view.struggle.stance, Stance()

    def choice(words: str, stance: Stance) -> Action:
        return Action(words, do.NameSuits(who=who, stance=stance), checked=stance == now)

    singles = [(suit,) for suit in SUITS]
    attacks = (
        choice(f"Attacks with {suits_in_words(view, s)}", Stance(attack=s, defence=now.defence))
        for s in singles
    )
    defences = (
        choice(f"Defends with {suits_in_words(view, s)}", Stance(attack=now.attack, defence=s))
        for s in (usual.defence, *singles)
    )
    return Action(view.names[who] if who else "Everyone", choices=(*attacks, *defences))
