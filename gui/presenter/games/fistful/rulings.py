"""The Dealer's menus in a challenge, and for bringing somebody on to oppose it."""

from collections.abc import Iterable, Iterator
from functools import partial

from engine.core.audience import DEALER
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Extra, Member, Named
from engine.games.fistful.phases import Rival, figurehead
from engine.games.fistful.view import FistfulView
from gui.presenter.actions import Action
from gui.presenter.prompts import short_names

_GANG_SIZES = range(2, 7)


def allowing(view: FistfulView) -> Iterator[Action]:
    """For each side, a menu of the specialities that the Dealer might allow."""
    contest = view.contest
    sides = short_names(view, view.seats)
    for side in (*contest.players, DEALER):
        who = side if side != DEALER else figurehead(contest.against)
        is_rival = side == DEALER and isinstance(contest.against, Rival)
        if who and view.specialities_of(who) and not is_rival:
            now, allow = contest.specialities.get(side), partial(do.AllowSpeciality, side=side)
            choices = tuple(
                Action(name or "None", allow(speciality=name), checked=name == now)
                for name in (None, *view.specialities_of(who))
            )
            yield Action(sides.get(who, view.names[who])[:24], choices=choices)


def summonses(wings: Iterable[Member], foe: str) -> Iterator[Action]:
    for member in wings:
        if foe in ("gang", "fight") and isinstance(member, Extra):
            gangs = (member.model_copy(update={"count": count}) for count in _GANG_SIZES)
            sizes = (Action(f"{gang.count} of them", do.BringIn(member=gang)) for gang in gangs)
            yield Action(member.name, choices=tuple(sizes))
        elif foe in ("named", "fight") and isinstance(member, Named) and not member.ally:
            yield Action(member.name, do.BringIn(member=member))
