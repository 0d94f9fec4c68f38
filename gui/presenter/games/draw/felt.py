"""What lies on the felt in each phase."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.audience import DEALER, SeatId
from engine.core.chips import POT
from engine.core.results import Outcome
from engine.core.zones import hand, play
from engine.games.draw import commands as do
from engine.games.draw.hands import LADDER
from engine.games.draw.phases import BOARD, BOARD_SIZE, Called, Challenge, Lull, blind
from engine.games.draw.view import DrawView
from engine.text.prose import listed
from gui.presenter.discarding import discard_spot
from gui.presenter.felt import AGAINST, Draft, FeltSpec, Medallion, Part, Spot, Staging
from gui.presenter.games.draw import wording
from gui.presenter.prompts import short_names

_LADDER = tuple(kind.value.capitalize() for kind in LADDER)


def felt_of(view: DrawView, draft: Draft) -> FeltSpec:
    felt = FeltSpec(notes=dict(_notes(view)), marks=wording.marks(view))
    challenge = view.phase.last if isinstance(view.phase, Lull) else view.phase.challenge
    if challenge:
        felt = _laid_out(view, challenge, felt)
    if isinstance(view.phase, Lull):
        felt = replace(felt, prompt=wording.what_follows(view), gist=tuple(wording.gist(view)))
        return discard_spot(do.Discard, view, felt)
    if isinstance(view.phase, Called):
        details = tuple(wording.ways_to_ease(view))
        return replace(felt, preview="Before the deal", preview_details=details)
    if view.seat in view.awaited and (most := view.allowance(view.seat)):
        felt = replace(felt, staging=Staging(hand(view.seat), play(view.seat), most))
        if draft.cards:
            return _preview(view, felt, view.seat, draft)
    return _to_beat(view, felt)


def _notes(view: DrawView) -> Iterator[tuple[SeatId, str]]:
    outcomes = view.result.outcomes if view.result else {}
    for seat in view.seats:
        if view.has_played(seat):
            yield seat, "chosen"
        elif isinstance(view.phase, Called) and seat in view.phase.ready:
            yield seat, "ready"
        elif seat in view.debts:
            yield seat, "owes"
        elif len(outcomes) > 1 and outcomes.get(seat) is Outcome.SUCCESS:
            yield seat, "won"


def _laid_out(view: DrawView, challenge: Challenge, felt: FeltSpec) -> FeltSpec:
    """One player sits across the board from the Dealer. A group lines up after them both."""
    players = tuple(_players(view, challenge))
    playing = {who for spot in players for who in spot.who}
    unranked = tuple(seat for seat in challenge.party if seat not in playing)
    board = Spot(BOARD, "The board", BOARD_SIZE, who=unranked)
    is_alone = len(challenge.party) == 1
    dealer: Part = Spot(play(DEALER), view.dealer_title, challenge.difficulty, who=(DEALER,))
    if isinstance(view.phase, Called):
        dealer = Medallion(str(challenge.difficulty), "Difficulty", (DEALER,))
    elif not challenge.difficulty:
        dealer = Medallion("0", "No cards", (DEALER,))
    table = (board, dealer) if view.house_rules.board == "shared" else (board, AGAINST, dealer)
    holders = (POT, *challenge.party) if view.in_challenge else ()
    has_chips = any(view.chips(holder, chip) for holder in holders for chip in view.chip_limits)
    return replace(
        felt,
        challenge=wording.heading(view, challenge),
        terms=" · ".join(wording.terms(view, challenge)),
        parts=(*players, *table) if is_alone else (*table, *players),
        fold=None if is_alone else len(table),
        pot="Pot" if has_chips else "",
        ladder=_LADDER,
        rungs=_rungs(view, challenge),
    )


def _rungs(view: DrawView, challenge: Challenge) -> dict[SeatId, int]:
    """The Dealer's from the deal, and the players' once they are turned."""
    if not view.faces(BOARD):
        return {}
    dealt = view.spread_of(challenge)
    return {DEALER: dealt.dealers_hand.step} | {
        seat: dealt.verdict(view.seats[seat].sheet, view.faces(play(seat))).hand.step
        for seat in challenge.party
        if view.result
    }


def _players(view: DrawView, challenge: Challenge) -> Iterator[Spot]:
    is_alone = len(challenge.party) == 1
    for seat, name in short_names(view, challenge.party).items():
        most = view.allowance(seat) if view.in_challenge else 0
        if most or view.cards(play(seat)) or (is_alone and not view.has_blind_card(seat)):
            is_choosing = is_alone or (seat == view.seat and seat in view.awaited)
            yield Spot(play(seat), name, most if is_choosing else 1, who=(seat,))
        if view.has_blind_card(seat):
            yield Spot(blind(seat), "Long shot" if is_alone else name, who=(seat,))


def _to_beat(view: DrawView, felt: FeltSpec) -> FeltSpec:
    """Until cards are staged, the Dealer's best are lit. The board is still anyone's."""
    five, party = view.spread.dealers_hand, view.challenge.party
    seat = view.seat if view.seat in view.awaited else party[0] if len(party) == 1 else None
    if seat:
        details = [view.warning(seat) or wording.traits(view, seat)]
    else:
        names = short_names(view, party)
        mosts = [f"{name} {most}" for s, name in names.items() if (most := view.allowance(s))]
        details = [f"Cards that each may play: {listed(mosts)}."] if mosts else []
        if unskilled := [name for s, name in names.items() if not view.allowance(s)]:
            details.append(f"No rank: {listed(unskilled)}.")
    return replace(
        felt,
        preview=f"The {view.dealer_title} has {five}",
        preview_details=tuple(details),
        lit={play(DEALER): five.cards},
    )


def _preview(view: DrawView, felt: FeltSpec, seat: SeatId, draft: Draft) -> FeltSpec:
    verdict, labels = view.preview(seat, draft.cards), view.deck.labels
    sheet = view.seats[seat].sheet
    details = [f"The {view.dealer_title} has {verdict.dealers}.", verdict.tie_break]
    if verdict.gold:
        details.append(f"It earns {verdict.gold} gold for {labels(verdict.strong)}.")
    if verdict.complication:
        details.append(
            f"A complication of {view.suits[sheet.weakness]} for {labels(verdict.weak)}."
        )
    if view.has_blind_card(seat):
        details.append("The blind card is still to come.")
    return replace(
        felt,
        preview=str(verdict),
        preview_details=tuple(filter(None, details)),
        lit={BOARD: verdict.hand.cards, play(seat): verdict.hand.cards},
    )
