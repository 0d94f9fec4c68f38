"""The action bar in each phase, and what it means to move a chip."""

from collections.abc import Iterator

from engine.core.audience import DEALER, SeatId
from engine.core.cards import SUITS, Card
from engine.core.chips import POT, Chip
from engine.core.command import Command
from engine.core.zones import owner_of
from engine.games.fistful import commands as do
from engine.games.fistful.help import helpers_of
from engine.games.fistful.phases import Initiative, Lull, Showdown, Task, Thing
from engine.games.fistful.scoring import SPECIALITY_BONUS
from engine.games.fistful.view import FistfulView
from gui.presenter.actions import Action, losing
from gui.presenter.discarding import discard_button
from gui.presenter.felt import Draft
from gui.presenter.games.fistful.turn import next_turn, once_opened, take_turn


def actions(view: FistfulView, draft: Draft, seat: SeatId) -> Iterator[Action]:
    phase, is_up = view.phase, view.seat == seat
    if view.poker:
        hint = "Take the declaration back, at no cost."
        yield Action("Withdraw the hand", do.WithdrawPoker(seat=view.poker), hint=hint)
        hint = "Or name the suit and the opposition, in the Call tab."
        yield Action("Nothing to win yet", do.RefusePoker(), hint=hint)
    elif seat not in view.awaited:
        yield from _bystanding(view, seat)
    elif view.has_turn(seat):
        yield from _on_turn(view, draft, seat)
    elif isinstance(phase, Lull):
        yield from discard_button(do.Discard, view, draft, seat)
    elif seat in phase.keeping:
        if is_up:
            keep = do.Keep(seat=seat, card=draft.cards[0]) if draft.cards else None
            missing = "" if keep else f"Click or drag the {view.deck.noun} to keep."
            yield Action("Keep", keep, True, missing)
    elif isinstance(phase, Showdown):
        yield from _in_showdown(view, phase, draft, seat)
    else:
        yield from _in_task(view, phase, draft, seat)


def claims(view: FistfulView, draft: Draft) -> Iterator[Action]:
    """The holder's specialities, for as long as one could still count (F6)."""
    seat = view.seat
    if seat is None or seat == DEALER or seat not in view.awaited:
        return
    turn = next_turn(view, seat, draft) if view.has_turn(seat) else None
    contest = turn or (view.contest if view.in_challenge else None)
    if contest is None or seat not in contest.yet_to_play:
        return
    apt, now = view.seats[seat].sheet.in_suit(contest.suit), contest.specialities.get(seat)
    # The automated Dealer would refuse any other.
    others = (*filter(None, [now]),) if view.story.tale else view.specialities_of(seat)
    span = "the whole fight" if view.story.tale and view.fight else "this play"
    for name in dict.fromkeys((*apt, *others)):
        claim = do.Claim(seat=seat, speciality=None if name == now else name)
        action = Action(name, claim, checked=name == now, hint=f"+{SPECIALITY_BONUS} for {span}.")
        yield once_opened(action, turn) if turn else action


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
    acting = view.contest.players if view.in_challenge else ()
    needy = [player for player in acting if seat in helpers_of(view, player)]
    if needy:
        offers = (_helping(view, seat, player, view.names[player]) for player in needy)
        yield Action("Help", choices=tuple(offers))
    if not (view.in_challenge or view.awaited or view.story.tale):
        yield from _declaring(view, seat)


def _helping(view: FistfulView, helper: SeatId, player: SeatId, label: str) -> Action:
    ways = [Action("Just a hand: draw 2", do.Help(seat=helper, player=player))]
    for speciality in view.specialities_of(helper):
        command = do.Help(seat=helper, player=player, speciality=speciality)
        ways.append(Action(f"With {speciality}: draw 3", command))
    return Action(label, choices=tuple(ways))


def _asking_for_help(view: FistfulView, seat: SeatId) -> Iterator[Action]:
    helpers = [
        _helping(view, helper, seat, view.names[helper])
        for helper in helpers_of(view, seat)
        if not (view.fight and helper in view.fight.helped)
    ]
    helpers += (
        Action(view.names[ally], do.AllyHelps(ally=ally, player=seat))
        for ally, on_stage in view.cast.items()
        if on_stage.is_ally
    )
    if helpers and seat != DEALER:
        hint = f"Draw from a helper’s hand, and keep one {view.deck.noun}."
        yield Action("Ask for help", choices=tuple(helpers), hint=hint)


def _declaring(view: FistfulView, seat: SeatId) -> Iterator[Action]:
    """Only with the cards up, since whether it is allowed says something of them."""
    if view.seat != seat or view.best_held() is None:
        return
    declare, task = do.DeclarePoker(seat=seat), view.phase
    if declare.goes_ahead(view):
        hint = f"Stake chips on five {view.deck.noun}s, to win the whole scene."
        yield Action("Play a poker hand", declare, stage=view.five_to_lay(), hint=hint)
    elif not view.story.tale or view.fight or (isinstance(task, Task) and task.too_early):
        # In a tale it is dimmed, and says that it is too early.
        yield Action("Play a poker hand", declare, hint="The Dealer says what it can win.")


def _insuring(view: FistfulView, seat: SeatId) -> Action:
    missing = "" if view.chips(seat) else "Insurance takes a chip, and you have none."
    hint = "Spend a chip to succeed, if you fail."
    return Action("Insure", do.Insure(seat=seat), why_not=missing, hint=hint)


def _switching_suit(view: FistfulView, task: Task) -> Iterator[Action]:
    for suit in SUITS if not view.story.tale else ():
        label = f"Switch to {view.deck.meaning(suit, view.suits)}"
        if suit is not task.suit:
            yield Action(label, take_turn(task, suit))


def _on_turn(view: FistfulView, draft: Draft, seat: SeatId) -> Iterator[Action]:
    if view.seat != seat:
        return
    task = next_turn(view, seat, draft)
    nothing = Action("Do nothing this round", do.SkipTurn(seat=seat))
    yield Action("Other", choices=(*_switching_suit(view, task), nothing))
    for action in (_insuring(view, seat), *_asking_for_help(view.supposing(task), seat)):
        yield once_opened(action, task)
    yield from _declaring(view, seat)
    if not draft.cards:
        yield Action("Play", primary=True, why_not=_no_card(view))
        return
    assert view.fight
    has_choice = len(view.fight.standing(view.cast)) > 1
    hint = "Pick a foe to change your aim." if has_choice else ""
    yield Action("Play", take_turn(task, card=draft.cards[0]), primary=True, hint=hint)


def _no_card(view: FistfulView) -> str:
    return f"Drag a {view.deck.noun} to the table, or click it."


def _in_task(
    view: FistfulView, contest: Task | Initiative, draft: Draft, seat: SeatId
) -> Iterator[Action]:
    is_up, task = view.seat == seat, contest if isinstance(contest, Task) else None
    if task and task.is_turn and seat == task.player and not view.story.tale:
        yield Action("Other", choices=tuple(_switching_suit(view, task)))
    if task and seat in task.party and task.players == task.party:
        yield _insuring(view, seat)
    yield from _asking_for_help(view, seat)
    if task and task.players == [seat]:
        yield from _declaring(view, seat)
    if not task and seat != DEALER:
        yield Action("Go last", do.Decline(seat=seat), hint=f"Play no {view.deck.noun}.")
    if not is_up:
        return
    is_gang = task is not None and task.gang_size > 1
    if not draft.cards:
        onto = f"Drag a {view.deck.noun} onto one of the gang’s, or click it."
        yield Action("Play", primary=True, why_not=onto if is_gang else _no_card(view))
    else:
        pick = int(owner_of(draft.pick) or 0) if draft.pick else 0
        hint = "You take on the lit one. Pick another to change." if is_gang else ""
        play = Action("Play", do.Play(seat=seat, card=draft.cards[0], pick=pick), True, hint=hint)
        yield losing(play) if task and _falls_short(view, task, seat, draft.cards[0]) else play


def _falls_short(view: FistfulView, task: Task, seat: SeatId, card: Card) -> bool:
    if not isinstance(task.against, Thing) or seat in task.insured_by:
        return False
    return view.score(seat, card).total < task.against.target


def _in_showdown(
    view: FistfulView, showdown: Showdown, draft: Draft, seat: SeatId
) -> Iterator[Action]:
    match showdown.stage:
        case "laying":
            # Only with the cards up, or it would lie where Best five is about to be.
            if view.seat == seat != showdown.declared_by:
                hint = "Play no hand, at no cost."
                yield Action("Stand aside", do.StandAside(seat=seat), hint=hint)
            yield from _asking_for_help(view, seat)
            if view.seat == seat and len(view.hand) >= 5:
                yield Action("Best five", stage=view.five_to_lay())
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
