"""What lies on the felt in each phase."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.audience import DEALER
from engine.core.zones import hand, play
from engine.games.fistful import terms
from engine.games.fistful.commands import Discard
from engine.games.fistful.hands import LADDER
from engine.games.fistful.phases import (
    Adversary,
    Gang,
    Initiative,
    Lull,
    Showdown,
    Task,
    Thing,
    figurehead,
    gang_card,
    offer_to,
    opposing_seat,
)
from engine.games.fistful.scoring import DIFFICULTIES
from engine.games.fistful.view import FistfulView
from engine.text.prose import capitalised, counted, listed
from gui.presenter.discarding import discard_spot
from gui.presenter.felt import (
    AGAINST,
    ASIDE,
    Draft,
    FeltSpec,
    Figure,
    Medallion,
    Part,
    Spot,
    Staging,
)
from gui.presenter.prompts import short_names

Contest = Task | Initiative | Showdown


def felt_of(view: FistfulView, draft: Draft) -> FeltSpec:
    contest = view.phase.last if isinstance(view.phase, Lull) else view.phase
    felt = FeltSpec(figures=tuple(_figures(view)))
    if contest:
        felt = replace(
            felt,
            challenge=_challenge(view, contest),
            terms=" · ".join(_terms(view, contest)),
            parts=tuple(_parts(view, contest)),
            pot=_pot(contest),
            ladder=tuple(k.value.capitalize() for k in LADDER) * isinstance(contest, Showdown),
            rungs=_rungs(view, contest),
        )
    if isinstance(contest, Showdown) and not view.awaited:
        felt = replace(felt, prompt=_scene_won(view, contest))
    keeping = view.contest.keeping if view.in_challenge else {}
    if keeping and (view.seat in keeping or view.seat not in view.awaited):
        return _keeping(view, felt)
    if view.seat not in view.awaited:
        return felt
    if view.in_challenge:
        return _playing(view, felt, draft)
    return discard_spot(Discard, view, felt)


def _scene_won(view: FistfulView, showdown: Showdown) -> str:
    is_won = view.result and view.result.narrator == showdown.player
    if not is_won or view.story.evening_over:
        return ""
    return f"{view.names[showdown.player]}, tell how the scene ends. Then the Dealer sets the next."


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
    for who, on_stage in view.cast.items():
        if not on_stage.left:
            note = "down"
        else:
            note = "ally" if on_stage.is_ally else f"×{on_stage.left}" * (on_stage.left > 1)
        is_engaged = against is not None and who in (figurehead(against), *henchmen)
        member = on_stage.member
        yield Figure(
            who, view.names[who], note, member.summary(view.deck), is_engaged, not on_stage.left
        )


def _challenge(view: FistfulView, contest: Contest) -> str:
    if isinstance(contest, Initiative):
        return contest.description or "Who goes first?"
    what = "a showdown for the scene" if isinstance(contest, Showdown) else "a task"
    return f"{view.names[contest.player]}: {contest.description or what}"


def _terms(view: FistfulView, contest: Contest) -> Iterator[str]:
    yield view.deck.meaning(contest.suit, view.suits)
    is_thing = isinstance(contest.against, Thing)
    yield ("" if is_thing else "against ") + terms.opposition(contest.against, view.names)
    if contest.specialities:
        yield "with " + listed(dict.fromkeys(contest.specialities.values()))
    if isinstance(contest, Showdown):
        yield f"matches up to {counted(contest.limit, 'chip')}"
    elif isinstance(contest, Task):
        if contest.modifier:
            yield f"{contest.modifier:+d} by the Dealer’s word"
        if contest.injures:
            yield "can injure"


def _parts(view: FistfulView, contest: Contest) -> Iterator[Part]:
    slots, against = 5 if isinstance(contest, Showdown) else 1, contest.against
    party = contest.party if isinstance(contest, Initiative) else [contest.player]
    for seat, name in short_names(view, party).items():
        yield Spot(play(seat), name, slots)
    yield AGAINST
    if isinstance(against, Thing):
        yield Medallion(str(against.target), DIFFICULTIES.get(against.target, "Target"))
    elif isinstance(against, Gang) and isinstance(contest, Task):
        is_picking = view.in_challenge and view.seat == contest.player
        for member in range(contest.gang_size):
            is_picked = not view.in_challenge and member == contest.pick
            yield Spot(
                gang_card(member), "▲" if is_picked else str(member + 1), pickable=is_picking
            )
    else:
        yield Spot(play(opposing_seat(against)), terms.opponent(against, view.names), slots)


def _pot(contest: Contest) -> str:
    if isinstance(contest, Showdown):
        return "Pot"
    return "Insurance" if isinstance(contest, Task) and len(contest.players) == 1 else ""


def _keeping(view: FistfulView, felt: FeltSpec) -> FeltSpec:
    keeping = view.contest.keeping
    if view.seat not in keeping:
        drawn = (Spot(offer_to(seat), f"Drawn for {view.names[seat]}") for seat in keeping)
        return replace(felt, parts=tuple(drawn), pot="")
    offer = offer_to(view.seat)
    source = f"Drawn with {view.names[keeping[view.seat]]}’s help"
    parts = Spot(offer, source, view.count(offer)), Spot(ASIDE, "Keep")
    return replace(felt, parts=parts, pot="", staging=Staging(offer, ASIDE, 1))


def _playing(view: FistfulView, felt: FeltSpec, draft: Draft) -> FeltSpec:
    seat, contest = view.seat or DEALER, view.contest
    if not isinstance(contest, Showdown):
        aim = gang_card(0) if isinstance(contest.against, Gang) else None
        felt = replace(felt, staging=Staging(hand(seat), play(seat), 1), aim=aim)
        return _preview_task(view, felt, draft) if draft.cards else felt
    if contest.stage == "laying":
        felt = replace(felt, staging=Staging(hand(seat), play(seat), 5))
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
