"""What lies on the felt: the last play while its result stands, and beside it the next."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.zones import hand, play
from engine.games.cards_rpg.characters import Condition
from engine.games.cards_rpg.phases import Lull, Struggle, Task, Who
from engine.games.cards_rpg.scoring import Reckoning
from engine.games.cards_rpg.view import CardsView, Preview
from engine.text.prose import counted, listed
from gui.presenter.felt import (
    AGAINST,
    AND_NOW,
    ANSWER,
    NEXT,
    Draft,
    FeltSpec,
    Figure,
    Health,
    Medallion,
    Part,
    Spot,
    Staging,
)
from gui.presenter.games.cards_rpg.turn import Turn, turn_of
from gui.presenter.prompts import party_name, short_names


def felt_of(view: CardsView, draft: Draft) -> FeltSpec:
    turn = turn_of(view, view.seat, draft) or _turn_without_cards(view, draft)
    targets = view.targets(turn.who) if turn and turn.target else []
    felt = FeltSpec(
        figures=tuple(_figures(view, targets)),
        health={who: Health(left, view.full_health(who)) for who, left in view.health.items()},
        notes={seat: _note(view, seat) for seat in view.seats},
        pickable_seats=tuple(who for who in targets if who in view.seats),
        aim=turn.target if turn else None,
    )
    struggle = view.phase.within if isinstance(view.phase, Task) else view.phase
    if isinstance(struggle, Struggle):
        felt = replace(felt, order=tuple(struggle.taking_part), to_act=tuple(struggle.yet_to_act))
    challenge = view.phase.last if isinstance(view.phase, Lull) else view.phase
    if challenge is None or not (view.in_challenge or view.result):
        return felt
    last = () if draft.cards else tuple(_last_play(view, challenge))
    coming: tuple[Part, ...] = ()
    if isinstance(challenge, Task) and challenge.everyone and view.in_challenge:
        coming = (
            *_each_for_themselves(view, challenge, turn, draft),
            AGAINST,
            _target(view, challenge),
        )
    elif view.in_challenge and (not last or _has_next_play(view, turn, draft)):
        first, second = _next_play(view, turn, draft)
        coming = first, AGAINST, second
    felt = replace(
        felt,
        challenge=_challenge(view, challenge),
        terms=" · ".join(_terms(view, challenge)),
        parts=(*last, AND_NOW, *coming) if last and coming else (*last, *coming),
    )
    return _playing(view, felt, turn, draft) if turn else felt


def _has_next_play(view: CardsView, turn: Turn | None, draft: Draft) -> bool:
    """Beside the last. Those who only watch, as on the wall, see one exchange at a time."""
    return turn is not None and bool(view.seat or draft.pick)


def _turn_without_cards(view: CardsView, draft: Draft) -> Turn | None:
    """A rated foe is aimed while the GM's cards lie face down."""
    turn = None if view.seat or view.blow else turn_of(view, DEALER, draft)
    return turn if turn and view.rated(turn.who) else None


def _figures(view: CardsView, targets: list[Who]) -> Iterator[Figure]:
    fighters = view.phase.against if isinstance(view.phase, Struggle) else []
    for who, foe in view.cast.items():
        details = (*foe.member.summary(view.deck), listed(view.factors.get(who, ())))
        note, is_engaged = "" if foe.left else "down", who in fighters and foe.left > 0
        yield Figure(who, view.names[who], note, details, is_engaged, not foe.left, who in targets)


def _note(view: CardsView, seat: Who) -> str:
    if view.conditions[seat] is Condition.DISABLED:
        return "disabled"
    has_tried = isinstance(view.phase, Task) and seat in view.phase.tried
    return "done" if has_tried else ", ".join(view.factors.get(seat, ()))


def _challenge(view: CardsView, challenge: Task | Struggle) -> str:
    party = party_name(view, challenge.party)
    if challenge.description:
        return f"{party}: {challenge.description}"
    if isinstance(challenge, Task):
        return f"{party}: an attack" if challenge.is_attack else f"{party}: a Task"
    return f"{party} against {party_name(view, challenge.against)}"


def suits_in_words(view: CardsView, suits: Iterable[Suit]) -> str:
    return listed((view.deck.meaning(suit, view.suits) for suit in suits), "or")


def _terms(view: CardsView, challenge: Task | Struggle) -> Iterator[str]:
    if isinstance(challenge, Task):
        yield suits_in_words(view, challenge.suits)
        if challenge.is_attack:
            yield f"against an attack of {challenge.target}"
        else:
            yield f"target {challenge.target}" if challenge.target else "a hidden target"
        if challenge.party[1:]:
            yield "each for themselves" if challenge.everyone else "one success is enough"
        if challenge.hint:
            yield f"“{challenge.hint}”"
    else:
        is_ambush = challenge.is_ambush and challenge.round == 1
        yield "An ambush" if is_ambush else f"Round {challenge.round}"
        yield f"players attack with {suits_in_words(view, challenge.stance.attack)}"
        yield f"defend with {suits_in_words(view, challenge.stance.defence)}"
    if challenge.factors:
        yield f"complicated by {listed(challenge.factors)}"


def _target(view: CardsView, task: Task) -> Medallion:
    if task.target:
        return Medallion(str(task.target), "Attack" if task.is_attack else "Target")
    return Medallion(str(view.target), "GM only") if view.target else Medallion("?", "Hidden")


def _rating(view: CardsView, struggle: Struggle, who: Who, *, attacks: bool) -> Medallion | None:
    """What stands in for a rated foe's cards."""
    if foe := view.rated(who):
        return Medallion(
            str(struggle.rating(who, foe.attack if attacks else foe.defence)), foe.name, (who,)
        )
    return None


def _played(view: CardsView, who: Who) -> Part:
    """Playing nothing is worth 0."""
    zone, name = play(view.seat_of(who)), view.names[who]
    has_cards = view.cards(zone) and not view.rated(who)
    return Spot(zone, name, who=(who,)) if has_cards else Medallion("0", name, (who,))


def _last_play(view: CardsView, challenge: Task | Struggle) -> Iterator[Part]:
    if view.result is None:
        return
    if isinstance(challenge, Task):
        yield from (_played(view, seat) for seat in view.result.outcomes)
        yield from (AGAINST, _target(view, challenge))
    elif exchange := challenge.exchange:
        attacker, defender = exchange.attacker, exchange.defender
        yield _rating(view, challenge, attacker, attacks=True) or _played(view, attacker)
        yield AGAINST
        yield _rating(view, challenge, defender, attacks=False) or _played(view, defender)
    else:  # A Task within the Struggle.
        yield from (_played(view, seat) for seat in view.result.outcomes)


def _each_for_themselves(
    view: CardsView, task: Task, turn: Turn | None, draft: Draft
) -> Iterator[Spot]:
    for seat, name in short_names(view, task.party).items():
        if turn and turn.who == seat:
            yield Spot(NEXT, name, view.action(seat).reckon(draft.cards).needed, who=(seat,))
        else:
            yield Spot(play(seat), name, who=(seat,))


def _next_play(view: CardsView, turn: Turn | None, draft: Draft) -> tuple[Part, Part]:
    def staged(who: Who) -> Spot:
        return Spot(NEXT, view.names[who], view.action(who).reckon(draft.cards).needed, who=(who,))

    challenge = view.challenge
    if isinstance(challenge, Task):
        waiting = tuple(seat for seat in view.awaited if seat != DEALER)
        anybody = Spot(NEXT, party_name(view, waiting), who=waiting)
        return staged(turn.who) if turn else anybody, _target(view, challenge)
    if blow := challenge.blow:
        rated = Medallion(str(blow.value), view.names[blow.attacker], (blow.attacker,))
        attack = rated if view.rated(blow.attacker) else _played(view, blow.attacker)
        return attack, staged(blow.defender)
    if turn and turn.target:
        answer = Spot(ANSWER, "Defence", who=tuple(view.targets(turn.who)))
        if view.seat or draft.pick:
            answer = Spot(ANSWER, view.names[turn.target], who=(turn.target,))
        return (
            _rating(view, challenge, turn.who, attacks=True) or staged(turn.who),
            _rating(view, challenge, turn.target, attacks=False) or answer,
        )
    attackers, defenders = challenge.party, challenge.against
    if not set(challenge.attackers) & set(attackers):
        attackers, defenders = defenders, attackers
    return Spot(NEXT, "Attack", who=tuple(attackers)), Spot(ANSWER, "Defence", who=tuple(defenders))


def _playing(view: CardsView, felt: FeltSpec, turn: Turn, draft: Draft) -> FeltSpec:
    name, target = view.names[turn.who], view.names.get(turn.target or "")
    if view.seat is None or view.rated(turn.who):
        return replace(felt, prompt=f"GM, choose whom {name} attacks.")
    preview = view.preview(turn.who, draft.cards, turn.target)
    played, suits = preview.reckoning, suits_in_words(view, view.action(turn.who).suits)
    if view.blow:
        prompt = f"{name}, defend with {suits}: {view.blow.threat}."
    elif isinstance(view.phase, Task) and view.phase.is_attack:
        prompt = f"{name}, defend with {suits}: {view.target} or more stops it."
    elif target:
        prompt = f"{name}, attack {target} with {suits}."
    else:
        prompt = f"{name}, try the Task with {suits}."
    if turn.who in view.cast:
        prompt = f"GM, for {prompt}"
    if played.factors and not draft.cards:
        prompt = f"{prompt} {played.demand}"
    felt = replace(felt, staging=_staging(view, view.seat, turn, played), prompt=prompt)
    if warning := _warning(view, turn, preview):
        felt = replace(felt, prompt=f"{prompt} {warning}")
    if not draft.cards:
        return felt
    lit = {NEXT: draft.cards} if preview.succeeds else {}
    headline, *details = _explain(view, turn, preview)
    return replace(felt, preview=headline, preview_details=tuple(details), lit=lit)


def _staging(view: CardsView, seat: SeatId, turn: Turn, played: Reckoning) -> Staging:
    """Jokers alone count as in suit, and with a card out of suit the play takes one more (C10)."""
    action, is_own_attack = view.action(turn.who), turn.target and turn.who == seat
    is_wild = played.cards and all(card.is_joker for card in played.cards)
    joiners = (c for c in view.hand if is_wild and c.suit and action.needed(c.suit) > played.needed)
    in_round = view.struggle.round if is_own_attack else None
    return Staging(hand(seat), NEXT, played.needed, in_round, frozenset(joiners))


def _warning(view: CardsView, turn: Turn, preview: Preview) -> str:
    """What is at stake is said before the play, above all when it is the character."""
    if turn.who not in view.seats:
        return ""
    attack = view.blow.value if view.blow else 0
    if isinstance(view.phase, Task) and view.phase.is_attack:
        attack = view.target or 0
    cards, deck = len(preview.reckoning.cards), view.health[turn.who]
    taken = preview.damage if attack and preview.damage is not None else attack
    how = "This" if cards else "With no defence, it"
    if taken + cards >= deck + len(view.hand):
        return f"{how} kills you."
    return f"{how} disables you." if taken + cards >= deck > 0 else ""


def _explain(view: CardsView, turn: Turn, preview: Preview) -> Iterator[str]:
    played = preview.reckoning
    missing = played.needed - len(played.cards)
    is_short = missing > 0 and played.fault == played.demand
    suits = [card.suit for card in played.cards if card.suit][:1] or view.action(turn.who).suits
    of_suit = listed(map(view.deck.suit_label, suits), "or")
    yield f"Add {counted(missing, f'more {of_suit} card')}" if is_short else preview.text
    if is_short or (played.factors and not played.fault):
        yield played.demand
    if played.value is not None and played.value < max(played.worths, default=0):
        yield "Every card must reach the target, so the highest that falls short counts."
