"""Playing cards face up and saying what came of it (C6 to C8, C13 to C15)."""

from engine.core.audience import EVERYONE, PUBLIC, SeatId
from engine.core.cards import Card
from engine.core.journal import Facts
from engine.core.results import Outcome, Result
from engine.core.zones import hand, play
from engine.games.cards_rpg.phases import Exchange, Task, Who
from engine.games.cards_rpg.scoring import Reckoning, damage, value_against
from engine.games.cards_rpg.state import CardsState
from engine.games.cards_rpg.view import CardsView
from engine.text.prose import capitalised


def lay(state: CardsState, who: Who, cards: tuple[Card, ...]) -> Reckoning:
    """Play cards face up, and weigh them just as a preview does."""
    state.clear_result()
    if cards:
        seat = state.seat_of(who)
        state.table.move(cards, hand(seat), state.table.open(play(seat), EVERYONE))
    return CardsView(state, PUBLIC, revision=0).action(who).reckon(cards)


def _difficulty(state: CardsState, who: Who, played: Reckoning, target: int) -> list[str]:
    if len(played.cards) < 2:
        return []
    lines = [f"Difficult for {state.name(who)}. {played.demand}"]
    if min(played.worths) < target <= max(played.worths):
        lines.append("Every card must reach the target, and not all did.")
    return lines


def _reveal_target(state: CardsState, task: Task) -> int:
    assert state.target
    if task.target is None:
        task.target = state.target
        state.tell(f"The target is {task.target}.", rule="C7", reveals=True)
    return task.target


def settle_attempt(state: CardsState, task: Task, seat: SeatId, cards: tuple[Card, ...]) -> None:
    target = _reveal_target(state, task)
    was, played = state.condition(seat), lay(state, seat, cards)
    succeeds = (played.value or 0) >= target
    state.spend(seat)
    difficult_rule = "C10" if succeeds else "C11"
    facts = Facts(
        who=(state.name(seat),),
        what="succeeds" if succeeds else "fails",
        consequences=tuple(state.news_of(seat, was)),
    )
    result = Result(
        kind=f"task, target {target:2}",
        headline=facts.headline,
        reasons=(
            f"{played} against {target}",
            *_difficulty(state, seat, played, target),
            *facts.consequences,
        ),
        outcomes={seat: Outcome.SUCCESS if succeeds else Outcome.FAILURE},
        lit={play(seat): cards} if succeeds else {},
        narrator=seat,
        rule=difficult_rule if len(cards) > 1 else "C6",
    )
    state.settle(result, facts, {seat: cards})
    if succeeds:
        task.beaten_by = seat


def lay_face_down(state: CardsState, task: Task, seat: SeatId, cards: tuple[Card, ...]) -> None:
    """In a Task for everyone, all is turned once the last has chosen."""
    state.table.move(cards, hand(seat), state.table.open(play(seat), (seat,)))
    if state.yet_to_try(task):
        state.tell(f"{state.name(seat)} has chosen.", rule="C7")
    else:
        _settle_everyone(state, task)


def _settle_everyone(state: CardsState, task: Task) -> None:
    party, table = [seat for seat in task.party if seat in task.tried], state.table
    hands = {seat: table.turn(play(seat)) for seat in party}
    target = _reveal_target(state, task) if any(hands.values()) else task.target
    view = CardsView(state, PUBLIC, revision=0)
    won, reasons, befell = list[SeatId](), list[str](), list[str]()
    for seat, cards in hands.items():
        name, was, played = state.name(seat), state.condition(seat), view.action(seat).reckon(cards)
        short = (target or 1) - (played.value or 0)
        reasons.append(f"{name}: {played} against {target}." if cards else f"{name} plays nothing.")
        state.spend(seat)
        if short <= 0:
            won.append(seat)
        elif task.is_attack:
            state.wound(seat, short)
            befell.append(f"{name} takes {short} damage.")
        befell += state.news_of(seat, was)
    winners = [state.name(seat) for seat in won]
    losers = [state.name(seat) for seat in party if seat not in won]
    if task.is_attack:
        facts = Facts.of_party((winners, "is unhurt", "are unhurt"), (losers, "is hit", "are hit"))
    else:
        facts = Facts.of_party((winners, "succeeds", "succeed"), (losers, "fails", "fail"))
    result = Result(
        kind="lone attack" if task.is_attack else "task, for everyone",
        headline=facts.headline,
        reasons=(*reasons, *befell),
        outcomes={seat: Outcome.SUCCESS if seat in won else Outcome.FAILURE for seat in party},
        lit={play(seat): hands[seat] for seat in won},
        narrator=(won or party)[0],
        rule="C18" if task.is_attack else "C7",
    )
    state.settle(result, facts.model_copy(update={"consequences": tuple(befell)}))


def settle_pass(state: CardsState, seat: SeatId) -> None:
    state.clear_result()
    facts = Facts(who=(state.name(seat),), what="does not try")
    result = Result(
        kind="task, passed",
        headline=facts.headline,
        reasons=("Playing nothing fails, and costs no card.",),
        outcomes={seat: Outcome.FAILURE},
        rule="C8",
    )
    state.settle(result, facts)


def settle_defence(state: CardsState, cards: tuple[Card, ...]) -> None:
    blow = state.struggle.blow
    assert blow
    played = lay(state, blow.defender, cards)
    working = str(played) if cards else "no defence"
    notes = _difficulty(state, blow.defender, played, blow.value)
    settle_blow(state, played.value or 0, working, notes)


def settle_blow(state: CardsState, defence: int, working: str, notes: list[str]) -> None:
    struggle = state.struggle
    assert struggle.blow
    blow, struggle.blow = struggle.blow, None
    attacker, defender = blow.attacker, blow.defender
    points, rule, attack = damage(blow.worths, defence), "C13", blow.working
    if not points and blow.value > defence:
        rule, cards = "C14", state.table.cards(play(state.seat_of(attacker)))
        attack = f"{state.deck.labels(cards)}, counting as {value_against(blow.worths, defence)},"
        notes = [*notes, f"A Difficult attack misses if any of its cards is below {defence}."]
    winner = attacker if points else defender
    winning_zone = play(state.seat_of(winner))
    lit = {winning_zone: cards} if (cards := state.table.cards(winning_zone)) else {}
    was = {who: state.condition(who) for who in (attacker, defender)}
    for who in was:
        state.spend(state.seat_of(who))
    lost = state.wound(defender, points)
    struggle.exchange = Exchange(attacker=attacker, defender=defender, damage=lost)
    facts = Facts(
        who=(state.name(winner),),
        what=f"hits {state.name(defender)} for {points}" if points else "is unhurt",
        against=state.name(defender) if points else "",
        consequences=tuple(news for who in was for news in state.news_of(who, was[who])),
    )
    result = Result(
        kind="attack" if attacker in state.seats else "defence",
        headline=facts.headline,
        reasons=(
            f"{capitalised(attack)} against {working}",
            *notes,
            *facts.consequences,
        ),
        outcomes=state.outcomes(lands=points > 0),
        lit=lit,
        narrator=state.seat_of(winner),
        rule=rule,
    )
    state.settle(result, facts, {winner: cards} if cards and points else None)
