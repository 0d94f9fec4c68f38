"""The action bar in each phase, and what it means to move a chip."""

from collections.abc import Iterator

from engine.core.audience import DEALER, SeatId
from engine.core.chips import POT, Chip
from engine.core.command import Command
from engine.core.zones import owner_of
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Initiative, Lull, Showdown, Task
from engine.games.fistful.view import FistfulView
from gui.presenter.actions import Action
from gui.presenter.discarding import discard_button
from gui.presenter.felt import Draft


def actions(view: FistfulView, draft: Draft, seat: SeatId) -> Iterator[Action]:
    phase, is_up = view.phase, view.seat == seat
    if seat not in view.awaited:
        yield from _bystanding(view, seat)
    elif isinstance(phase, Lull):
        yield from discard_button(do.Discard, view, draft, seat)
    elif seat in phase.keeping:
        if is_up:
            keep = do.Keep(seat=seat, card=draft.cards[0]) if draft.cards else None
            yield Action(
                "Keep", keep, True, "" if keep else f"Click or drag the {view.deck.noun} to keep."
            )
    elif isinstance(phase, Showdown):
        yield from _in_showdown(view, phase, draft, seat)
    else:
        yield from _in_task(view, phase, draft, seat)


def chip_move(view: FistfulView, chip: Chip, source: SeatId, target: str) -> Command | None:
    if target in view.seats:
        return do.Give(seat=source, to=target)
    if target != POT:
        return None
    return do.Raise(seat=source) if isinstance(view.phase, Showdown) else do.Insure(seat=source)


def _bystanding(view: FistfulView, seat: SeatId) -> Iterator[Action]:
    if seat == DEALER:
        return
    others = [other for other in view.playing if other != seat]
    if gifts := tuple(Action(view.names[to], do.Give(seat=seat, to=to)) for to in others):
        yield Action("Give a chip to", choices=gifts)
    if view.in_challenge and seat not in view.contest.players:
        offers = (
            _helping(view, seat, player, view.names[player]) for player in view.contest.players
        )
        yield Action("Help", choices=tuple(offers))


def _helping(view: FistfulView, helper: SeatId, player: SeatId, label: str) -> Action:
    ways = [Action("Just a hand: draw 2", do.Help(seat=helper, player=player))]
    for speciality in view.specialities_of(helper):
        command = do.Help(seat=helper, player=player, speciality=speciality)
        ways.append(Action(f"With {speciality}: draw 3", command))
    return Action(label, choices=tuple(ways))


def _asking_for_help(view: FistfulView, seat: SeatId) -> Iterator[Action]:
    helpers = [
        _helping(view, helper, seat, view.names[helper])
        for helper in view.playing
        if helper not in view.contest.players
    ]
    helpers += (
        Action(view.names[ally], do.AllyHelps(ally=ally, player=seat))
        for ally, on_stage in view.cast.items()
        if on_stage.is_ally
    )
    if helpers and seat != DEALER:
        hint = f"Draw from a helper’s hand, and keep one {view.deck.noun}."
        yield Action("Ask for help", choices=tuple(helpers), hint=hint)


def _in_task(
    view: FistfulView, contest: Task | Initiative, draft: Draft, seat: SeatId
) -> Iterator[Action]:
    if isinstance(contest, Task) and contest.players == [seat]:
        yield Action("Insure", do.Insure(seat=seat), hint="Spend a chip to succeed, if you fail.")
    yield from _asking_for_help(view, seat)
    if isinstance(contest, Initiative) and seat != DEALER:
        yield Action("Go last", do.Decline(seat=seat), hint=f"Play no {view.deck.noun}.")
    if view.seat != seat:
        return
    is_gang = isinstance(contest, Task) and contest.gang_size > 1
    if not draft.cards:
        where = "onto one of the gang’s" if is_gang else "to the table"
        yield Action("Play", primary=True, why_not=f"Drag a {view.deck.noun} {where}, or click it.")
    else:
        pick = int(owner_of(draft.pick)) if draft.pick else 0
        hint = "You take on the lit one. Click another to change." * is_gang
        yield Action("Play", do.Play(seat=seat, card=draft.cards[0], pick=pick), True, hint=hint)


def _in_showdown(
    view: FistfulView, showdown: Showdown, draft: Draft, seat: SeatId
) -> Iterator[Action]:
    match showdown.stage:
        case "laying":
            yield Action("Stand aside", do.StandAside(seat=seat), hint="Play no hand, at no cost.")
            yield from _asking_for_help(view, seat)
            if view.seat == seat and len(view.hand) >= 5:
                yield Action("Best five", stage=view.poker_hand(seat, view.hand).cards)
                missing = "" if draft.cards else f"Put five {view.deck.noun}s on the table."
                lay = do.Lay(seat=seat, cards=draft.cards)
                yield Action("Stake a chip", lay, True, missing, chip_to=POT)
        case "betting":
            yield Action("Fold", do.Fold(seat=seat), hint="Lose the stake, and show nothing.")
            yield Action("Raise", do.Raise(seat=seat), hint="Or drag a chip to the pot.")
            hint = f"Staked: {showdown.stake}. The Dealer can match {showdown.limit}."
            yield Action("Show", do.Show(seat=seat), primary=True, hint=hint)
        case "outbid":
            hint = "If the Dealer folds, the player wins the scene but not the pot."
            yield Action("Dealer folds", do.DealerFolds(seat=seat), hint=hint)
            yield Action("Dealer plays", do.Show(seat=seat), primary=True, hint=hint)
        case "open":
            yield Action("Nobody else", do.EndShowdown(), hint="End the showdown.")
            yield Action("Stand aside", do.StandAside(seat=seat))
            hint = "Try a hand of your own against the same Dealer’s hand."
            yield Action("Step up", do.StepUp(seat=seat), primary=True, hint=hint)
