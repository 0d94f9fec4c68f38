"""What lies on the felt in each phase."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.audience import DEALER
from engine.core.poker import Kind
from engine.core.zones import hand, play
from engine.games.fistful import terms
from engine.games.fistful.commands import Discard
from engine.games.fistful.hands import LADDER
from engine.games.fistful.phases import (
    Adversary,
    Fight,
    Gang,
    Initiative,
    Lull,
    Opposition,
    Person,
    Showdown,
    Task,
    Thing,
    figurehead,
    gang_card,
    offer_to,
    opposing_seat,
    turned_against,
)
from engine.games.fistful.scoring import DIFFICULTIES
from engine.games.fistful.view import FistfulView
from engine.text.prose import capitalised, counted, listed
from gui.presenter.discarding import discard_spot
from gui.presenter.felt import (
    AGAINST,
    AND_NOW,
    ANSWER,
    ASIDE,
    NEXT,
    Draft,
    FeltSpec,
    Figure,
    Medallion,
    Part,
    Spot,
    Staging,
)
from gui.presenter.games.fistful.actions import claims
from gui.presenter.games.fistful.turn import aim, next_turn
from gui.presenter.likenesses import STRANGER
from gui.presenter.prompts import party_name, short_names

Contest = Task | Initiative | Showdown


_LADDER = tuple(kind.value.capitalize() for kind in LADDER)


def felt_of(view: FistfulView, draft: Draft) -> FeltSpec:
    contest = view.phase.last if isinstance(view.phase, Lull) else view.phase
    felt = FeltSpec(
        figures=tuple(_figures(view)), holding=_holding(view), claims=tuple(claims(view, draft))
    )
    if contest:
        felt = replace(
            felt,
            challenge=_challenge(view, contest),
            terms=" · ".join(_terms(view, contest)),
            parts=tuple(_parts(view, contest)),
            gist=tuple(_gist(view, contest)),
            pot=_pot(contest),
            ladder=_LADDER if isinstance(contest, Showdown) else (),
            rungs=_rungs(view, contest),
        )
    if view.fight:
        felt = _fighting(view, view.fight, felt)
    if isinstance(contest, Showdown) and not view.awaited:
        felt = replace(
            felt, ends_scene=bool(view.result and view.result.narrator == contest.player)
        )
    keeping = view.contest.keeping if view.in_challenge else {}
    if keeping and (view.seat in keeping or view.seat not in view.awaited):
        return _keeping(view, felt)
    if view.seat is None or view.seat not in view.awaited or view.poker:
        return felt
    if view.has_turn(view.seat):
        return _on_turn(view, felt, next_turn(view, view.seat, draft), draft)
    if view.in_challenge:
        return _playing(view, felt, draft)
    return discard_spot(Discard, view, felt)


def _holding(view: FistfulView) -> str:
    """It is named as anyone would count it, though a lesser hand in trumps may play better."""
    if view.seat not in view.seats:
        return ""
    plain, best = view.best_held(with_trumps=False), view.best_held()
    if plain is None or best is None:
        return ""
    if plain.kind is Kind.HIGH_CARD:
        return "No pair"
    name = f"You hold {plain.kind.with_article}"
    return f"{name}, {best.lifted}" if best.step > plain.step else name


def _fighting(view: FistfulView, fight: Fight, felt: FeltSpec) -> FeltSpec:
    felt = replace(
        felt, order=tuple(fight.party), is_ordered=fight.is_ordered, to_act=tuple(fight.yet_to_act)
    )
    if view.in_challenge:
        return replace(felt, terms=f"Round {fight.round} · {felt.terms}")
    standing = tuple(fight.standing(view.cast))
    foes = listed(view.names[foe] for foe in standing)
    terms = [f"Round {fight.round}", view.deck.meaning(fight.suit, view.suits), f"against {foes}"]
    if fight.modifier:
        terms.append(_by_the_dealers_word(fight.modifier))
    if fight.injures:
        terms.append("can injure")
    party = party_name(view, fight.party)
    challenge = f"{party}: {fight.description}" if fight.description else f"{party} in a fight"
    parts = felt.parts or (
        Spot(NEXT, party, who=tuple(fight.party)),
        AGAINST,
        Spot(ANSWER, foes, who=standing),
    )
    return replace(felt, challenge=challenge, terms=" · ".join(terms), parts=parts, pot="")


def _on_turn(view: FistfulView, felt: FeltSpec, task: Task, draft: Draft) -> FeltSpec:
    """The last turn stays in sight until a card is put forward for this one."""
    assert view.fight
    seat, foes, foe = task.player, view.fight.standing(view.cast), aim(view, draft)
    own = Spot(NEXT, view.names[seat], who=(seat,))
    opponent, who = terms.opponent(task.against, view.names), _opponents(task.against)
    theirs = (
        Medallion(f"×{task.gang_size}", opponent, who)
        if task.gang_size
        else Spot(ANSWER, opponent, who=who)
    )
    has_last = view.result and view.picture and not draft.cards
    felt = replace(
        felt,
        parts=(*felt.parts, AND_NOW, own) if has_last else (own, AGAINST, theirs),
        figures=tuple(replace(each, pickable=each.id in foes) for each in felt.figures),
        aim=foe,
        staging=Staging(hand(seat), NEXT, 1, view.fight.round),
        prompt=_warning(view, task)
        or f"{view.names[seat]}, play a {view.deck.noun} against {view.names[foe]}.",
    )
    return _preview_task(view.supposing(task), felt, draft) if draft.cards else felt


def _warning(view: FistfulView, contest: Contest) -> str:
    """What is at stake is said before the play, above all when it is the character."""
    seat = view.seat
    is_at_risk = isinstance(contest, Task) and contest.injures and seat not in contest.insured_by
    if seat in view.seats and is_at_risk and not view.chips(seat):
        return f"{view.names[seat]} has no chip left: a failure here puts them out of action."
    return ""


def _gist(view: FistfulView, contest: Contest) -> Iterator[str]:
    """For several, only the totals and the injuries. The journal has the working."""
    if not (isinstance(contest, Task) and contest.others and view.result and view.result.reasons):
        return
    for seat, name in short_names(view, (s for s in contest.party if s in view.seats)).items():
        total = view.score(seat, view.faces(play(seat))[0], contest).total
        turned = (view.score(DEALER, c, contest).total for c in view.faces(turned_against(seat)))
        line = " against ".join(map(str, (f"{name} {total}", *turned)))
        yield f"{line}, hurt" if seat in contest.hurt else line


def _rungs(view: FistfulView, contest: Contest) -> dict[str, int]:
    if not (view.result and isinstance(contest, Showdown)):
        return {}
    shown = {seat: view.faces(play(seat)) for seat in (contest.player, DEALER)}
    if not all(len(cards) == 5 for cards in shown.values()):
        return {}  # Somebody folded.
    return {
        seat: terms.hand_for(contest, seat, cards, view.house_rules, view.deck, view.decks).step
        for seat, cards in shown.items()
    }


def _figures(view: FistfulView) -> Iterator[Figure]:
    against = view.contest.against if view.in_challenge else None
    henchmen = against.henchmen if isinstance(against, Adversary) else ()
    engaged = (against and figurehead(against), *henchmen, *(view.fight.foes if view.fight else ()))
    for who, on_stage in view.cast.items():
        left, details = on_stage.left, on_stage.member.summary(view.deck)
        if left > 1:
            note = f"×{left}"
        else:
            note = "down" if not left else "ally" if on_stage.is_ally else ""
        yield Figure(who, view.names[who], note, details, who in engaged and left > 0, not left)


def _challenge(view: FistfulView, contest: Contest) -> str:
    if isinstance(contest, Initiative):
        return contest.description or "Who goes first?"
    what = "a showdown for the scene" if isinstance(contest, Showdown) else "a task"
    party = contest.party if isinstance(contest, Task) else [contest.player]
    return f"{party_name(view, party)}: {contest.description or what}"


def _terms(view: FistfulView, contest: Contest) -> Iterator[str]:
    yield view.deck.meaning(contest.suit, view.suits)
    is_target = isinstance(contest, Task) and isinstance(contest.against, Thing)
    against = terms.against(contest, view.names)
    yield against if is_target else f"against {against}"
    if contest.specialities:
        yield "with " + listed(dict.fromkeys(contest.specialities.values()))
    if isinstance(contest, Showdown):
        yield f"matches up to {counted(contest.limit, 'chip')}"
    elif isinstance(contest, Task):
        if contest.modifier:
            yield _by_the_dealers_word(contest.modifier)
        if contest.injures:
            yield "can injure"


def _by_the_dealers_word(modifier: int) -> str:
    return f"{modifier:+d} by the Dealer’s word"


def _parts(view: FistfulView, contest: Contest) -> Iterator[Part]:
    slots, against = 5 if isinstance(contest, Showdown) else 1, contest.against
    party = [contest.player] if isinstance(contest, Showdown) else contest.party
    is_each_opposed = isinstance(contest, Task) and contest.others and isinstance(against, Person)
    for seat, name in short_names(view, party).items():
        yield Spot(play(seat), name, slots, who=(seat,))
        if is_each_opposed and view.result:
            yield Spot(turned_against(seat), "Against", who=_opponents(against))
    if is_each_opposed and view.result:
        return
    yield AGAINST
    if isinstance(against, Thing) and isinstance(contest, Task):
        yield Medallion(str(against.target), DIFFICULTIES.get(against.target, "Target"))
    elif isinstance(against, Gang) and isinstance(contest, Task):
        is_picking = view.in_challenge and view.seat == contest.player
        for member in range(contest.gang_size):
            is_picked = not view.in_challenge and member == contest.pick
            caption = "▲" if is_picked else str(member + 1)
            yield Spot(gang_card(member), caption, pickable=is_picking, who=_opponents(against))
    else:
        opponent = terms.opponent(against, view.names)
        yield Spot(play(opposing_seat(against)), opponent, slots, who=_opponents(against))


def _opponents(against: Opposition) -> tuple[str, ...]:
    if isinstance(against, Adversary):
        return against.leader, *against.henchmen
    return (figurehead(against) or (DEALER if isinstance(against, Thing) else STRANGER),)


def _pot(contest: Contest) -> str:
    if isinstance(contest, Showdown):
        return "Pot"
    return "Insurance" if isinstance(contest, Task) and contest.players == contest.party else ""


def _keeping(view: FistfulView, felt: FeltSpec) -> FeltSpec:
    keeping = view.contest.keeping
    if view.seat not in keeping:
        drawn = (
            Spot(offer_to(seat), f"Drawn for {view.names[seat]}", who=(seat,)) for seat in keeping
        )
        return replace(felt, parts=tuple(drawn), pot="")
    offer = offer_to(view.seat)
    source = f"Drawn with {view.names[keeping[view.seat]]}’s help"
    parts = Spot(offer, source, view.count(offer)), Spot(ASIDE, "Keep")
    return replace(felt, parts=parts, pot="", staging=Staging(offer, ASIDE, 1))


def _playing(view: FistfulView, felt: FeltSpec, draft: Draft) -> FeltSpec:
    seat, contest = view.seat or DEALER, view.contest
    if not isinstance(contest, Showdown):
        first = gang_card(0) if isinstance(contest.against, Gang) else None
        is_own_turn = isinstance(contest, Task) and contest.is_turn and seat == contest.player
        fight = view.fight if is_own_turn else None
        staging = Staging(hand(seat), play(seat), 1, fight.round if fight else None)
        felt = replace(felt, staging=staging, aim=first, prompt=_warning(view, contest))
        return _preview_task(view, felt, draft) if draft.cards else felt
    if contest.stage == "laying":
        felt = replace(felt, staging=Staging(hand(seat), play(seat), 5))
    if contest.stage == "betting" and view.house_rules.outbid_choice == "dealer":
        prompt = f"{view.names[seat]}, raise, show or fold. The Dealer may call a bluff."
        felt = replace(felt, prompt=prompt)
    cards = draft.cards or view.faces(play(seat))
    if len(cards) < 5:
        return felt
    return replace(felt, preview=capitalised(str(view.poker_hand(seat, cards))))


def _preview_task(view: FistfulView, felt: FeltSpec, draft: Draft) -> FeltSpec:
    score, against = view.score(view.seat or DEALER, draft.cards[0]), view.contest.against
    working = str(score) if score.bonuses or draft.cards[0].is_joker else f"{score}, no bonus"
    if not isinstance(against, Thing):
        return replace(felt, preview=working)
    short = against.target - score.total
    verdict = f"{short} short of {against.target}" if short > 0 else f"Enough for {against.target}"
    return replace(felt, preview=working, preview_details=(verdict,))
