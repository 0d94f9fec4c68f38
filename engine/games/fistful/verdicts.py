"""Turning the cards of a task and saying what came of it (F11 to F15, F18 to F20, F31, F35)."""

from dataclasses import dataclass, field
from itertools import groupby

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.chips import BANK, POT
from engine.core.journal import Facts
from engine.core.results import Outcome, Result
from engine.core.zones import ZoneId, play
from engine.games.fistful import terms
from engine.games.fistful.phases import (
    Adversary,
    Contest,
    Gang,
    Initiative,
    Person,
    Rival,
    Task,
    Thing,
    figurehead,
    gang_card,
    opposing_seat,
    turned_against,
)
from engine.games.fistful.scoring import Score
from engine.games.fistful.state import FistfulState
from engine.text.prose import capitalised, listed

_VERBS = {Outcome.SUCCESS: "succeeds", Outcome.FAILURE: "fails"}
_OPPOSITE = {
    Outcome.SUCCESS: Outcome.FAILURE,
    Outcome.FAILURE: Outcome.SUCCESS,
    Outcome.STAND_OFF: Outcome.STAND_OFF,
}


@dataclass
class _Verdict:
    player: SeatId
    outcome: Outcome
    rule: str
    reasons: list[str]
    winners: list[ZoneId] = field(default_factory=list)
    deed: str = ""
    """Completes “Ada …”, where it is more than success or failure."""
    consequences: list[str] = field(default_factory=list)

    def befell(self, consequence: str) -> None:
        self.reasons.append(consequence)
        self.consequences.append(consequence)


def settle_task(state: FistfulState, task: Task) -> None:
    scores = {seat: _turn_played(state, task, seat) for seat in task.party}
    verdicts = [_verdict(state, task, seat, own) for seat, own in scores.items()]
    for seat in task.insured_by:  # Insurance that was not needed comes back.
        is_spent = any(v.player == seat and v.rule == "F18" for v in verdicts)
        state.table.pay(1, POT, BANK if is_spent else seat)
    outcomes = {verdict.player: verdict.outcome for verdict in verdicts}
    if isinstance(task.against, Rival):
        outcomes[task.against.player] = _OPPOSITE[outcomes[task.player]]
    winner = next((seat for seat in outcomes if outcomes[seat] is Outcome.SUCCESS), task.player)
    if task.others:
        facts, reasons = _of_party(state, verdicts)
    else:
        facts, reasons = _of_one(state, verdicts[0], winner, outcomes[winner]), verdicts[0].reasons
    befell = tuple(line for verdict in verdicts for line in verdict.consequences)
    result = Result(
        kind=_kind(task),
        headline=facts.headline,
        reasons=tuple(reasons),
        outcomes=outcomes,
        lit={zone: state.table.cards(zone) for verdict in verdicts for zone in verdict.winners},
        narrator=winner,
        rule="F35" if task.others else verdicts[0].rule,
    )
    state.settle(result, facts.model_copy(update={"consequences": befell}))
    for seat, outcome in outcomes.items():
        state.took_turn(seat, outcome)


def _verdict(state: FistfulState, task: Task, seat: SeatId, own: Score) -> _Verdict:
    match task.against:
        case Thing():
            return _against_thing(state, task, seat, own, task.against)
        case Gang():
            return _against_gang(state, task, own, task.against)
    return _against_someone(state, task, seat, own)


def _of_one(state: FistfulState, verdict: _Verdict, winner: SeatId, outcome: Outcome) -> Facts:
    deed = verdict.deed or _VERBS.get(outcome)
    return Facts(who=(state.name(winner),), what=deed) if deed else Facts(what="A stand-off")


def _of_party(state: FistfulState, verdicts: list[_Verdict]) -> tuple[Facts, list[str]]:
    def who(outcome: Outcome) -> list[str]:
        return [state.name(verdict.player) for verdict in verdicts if verdict.outcome is outcome]

    facts = Facts.of_party(
        (who(Outcome.SUCCESS), "succeeds", "succeed"),
        (who(Outcome.FAILURE), "fails", "fail"),
        (who(Outcome.STAND_OFF), "is level", "are level"),
    )
    reasons = []
    for verdict in verdicts:
        working, *rest = verdict.reasons
        reasons += [f"{state.name(verdict.player)}: {working}.", *rest]
    return facts, reasons


def _kind(task: Task) -> str:
    if isinstance(task.against, Thing):
        return f"task, target {task.against.target:2}"
    return f"task, {task.against.kind}"


def _against_thing(
    state: FistfulState, task: Task, seat: SeatId, own: Score, thing: Thing
) -> _Verdict:
    verdict = _Verdict(seat, Outcome.FAILURE, "F11", [f"{own} against {thing.target}"])
    if own.total >= thing.target:
        verdict.outcome, verdict.winners = Outcome.SUCCESS, [play(seat)]
    else:
        _fail(state, task, verdict)
    return verdict


def _against_someone(state: FistfulState, task: Task, seat: SeatId, own: Score) -> _Verdict:
    zone = turned_against(seat) if task.others else play(opposing_seat(task.against))
    theirs = _turn_opposition(state, task, zone)
    rule = "F12" if isinstance(task.against, Person) else "F13"
    verdict = _Verdict(seat, Outcome.STAND_OFF, rule, [f"{own} against {theirs}"])
    if own.total == theirs.total:
        verdict.rule = "F14"
        level = "Level in rank too: nobody succeeds, and nobody is hurt."
        verdict.reasons.append(
            level if own.strength == theirs.strength else "The higher rank wins."
        )
    if own.strength > theirs.strength:
        verdict.outcome, verdict.winners = Outcome.SUCCESS, [play(seat)]
        if task.injures and isinstance(task.against, Adversary | Rival):
            _hurt(state, task, str(figurehead(task.against)), verdict)
    elif own.strength < theirs.strength:
        verdict.outcome, verdict.winners = Outcome.FAILURE, [zone]
        _fail(state, task, verdict)
    return verdict


def _against_gang(state: FistfulState, task: Task, own: Score, gang: Gang) -> _Verdict:
    members = sorted(range(task.gang_size), key=lambda member: member != task.pick)
    scores = {m: _extra(state, task, *state.table.turn(gang_card(m))) for m in members}
    hitters = [member for member in members if scores[member].strength > own.strength]
    felled = own.strength > scores[task.pick].strength
    verdict = _Verdict(
        task.player, Outcome.STAND_OFF, "F31", [f"{own} against {scores[task.pick]}"]
    )
    verdict.winners = [play(task.player)] * felled + [gang_card(member) for member in hitters]
    if others := [scores[member] for member in hitters if member != task.pick]:
        verdict.reasons.append(f"From the rest, {max(others, key=lambda s: s.strength)} hits.")
    if any(scores[m].total == own.total for m in (*hitters, *[task.pick] * felled)):
        verdict.reasons.append("Between level totals, the higher rank wins.")
    if task.insured and (hitters or not felled):
        _claim_insurance(state, verdict)
        felled, hitters = True, []
    if hitters:
        _hurt(state, task, task.player, verdict)
    state.cast[gang.extra].down += felled
    left = state.cast[gang.extra].left
    if felled:
        verdict.outcome = Outcome.SUCCESS
        deed = f"downs one, leaving {left}" if left else "downs the last of them"
        verdict.deed = f"{deed}, but is hit" if hitters else deed
    elif hitters:
        verdict.outcome, verdict.deed = Outcome.FAILURE, "misses, and is hit"
    return verdict


def _fail(state: FistfulState, task: Task, verdict: _Verdict) -> None:
    if verdict.player in task.insured_by:
        _claim_insurance(state, verdict)
        verdict.deed = "succeeds, at a price"
    elif task.injures:
        _hurt(state, task, verdict.player, verdict)


def _claim_insurance(state: FistfulState, verdict: _Verdict) -> None:
    verdict.outcome, verdict.rule = Outcome.SUCCESS, "F18"
    verdict.reasons.append(
        f"The insurance chip is spent, and {state.name(verdict.player)} is unhurt."
    )


def _hurt(state: FistfulState, task: Task, who: str, verdict: _Verdict) -> None:
    task.hurt.append(who)
    verdict.befell(state.hurt(who, by=task.player))


def settle_initiative(state: FistfulState, initiative: Initiative) -> None:
    names, opponent = state.names(), figurehead(initiative.against)
    names[DEALER] = names[opponent] if opponent else "a stranger"
    playing = [seat for seat in initiative.party if state.table.count(play(seat))]
    scores = {seat: _turn_played(state, initiative, seat) for seat in playing}
    scores[DEALER] = _turn_opposition(state, initiative, play(DEALER))
    quickest = sorted(scores, key=lambda seat: scores[seat].strength, reverse=True)
    order = [list(tied) for _, tied in groupby(quickest, lambda seat: scores[seat].strength)]
    turns = [f"{listed(names[s] for s in tied)} ({scores[tied[0]].total})" for tied in order]
    if declined := [seat for seat in initiative.party if seat not in playing]:
        turns.append(f"{listed(names[seat] for seat in declined)} (declined)")
    initiative.order = [seat for seat in (*quickest, *declined) if seat != DEALER]
    first = order[0]
    who, running_order = [names[seat] for seat in first], ", then ".join(turns)
    if first[0] == DEALER and not opponent:
        who[0], running_order = capitalised(who[0]), capitalised(running_order)
    facts = Facts(who=tuple(who), what="go first" if first[1:] else "goes first")
    result = Result(
        kind="who goes first",
        headline=facts.headline,
        reasons=(running_order,),
        lit={play(seat): state.table.cards(play(seat)) for seat in first},
        rule="F15",
    )
    state.settle(result, facts)


def _turn_played(state: FistfulState, contest: Contest, seat: SeatId) -> Score:
    (card,) = state.table.turn(play(seat))
    if not isinstance(contest.against, Thing):
        state.remember(seat, contest.suit, card)
    return terms.score_for(contest, seat, card, state.deck)


def _turn_opposition(state: FistfulState, contest: Contest, zone: ZoneId) -> Score:
    if not isinstance(contest.against, Person):
        return _turn_played(state, contest, opposing_seat(contest.against))
    state.turn_over(1, state.table.open(zone))
    return _extra(state, contest, *state.table.turn(zone))


def _extra(state: FistfulState, contest: Contest, card: Card) -> Score:
    return terms.turned_for(contest, state.cast, card, state.deck)
