"""What each device is sent. The cards are stacked, so what may be seen is written out here."""

from dataclasses import fields, is_dataclass

import pytest
from pydantic import BaseModel

from engine import DEALER, Card, Entry, Moved, Told, View, Viewer, parse_cards, redact
from engine.commands import AdjustChips, Narrate, Redeal
from engine.games.draw import commands as draw
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Thing
from gui.presenter.hot_seat import HotSeat

HANDS = {
    "p1": "2H 3H 4H 5H 6H 7H 8H",
    "p2": "2S 3S 4S 5S 6S 7S 8S",
    "p3": "2C 3C 4C 5C 6C 7C 8C",
    DEALER: "2D 3D 4D 5D 6D 7D 8D",
}
TASK = do.CallTask(player="p1", suit="clubs", against=Thing(target=7))
RACE = do.CallInitiative(party=("p1", "p2", "p3"))
GOLD = AdjustChips(player="p1", chip="gold", change=2)
CHALLENGE = draw.CallChallenge(party=("p1",), skill="Shooting", difficulty=4, suit="clubs")


def cards(*texts):
    return set(parse_cards(" ".join(texts)))


def play(seat, text):
    return do.Play(seat=seat, card=parse_cards(text)[0])


def cards_in(value):
    """Every card that can be reached from something, by whatever field."""
    match value:
        case Card():
            return {value}
        case View():
            parts = [part for name, part in vars(value).items() if name != "deck"]
        case BaseModel():
            parts = vars(value).values()
        case dict():
            parts = value.items()
        case tuple() | list() | set() | frozenset():
            parts = value
        case _:
            parts = [getattr(value, f.name) for f in fields(value)] if is_dataclass(value) else ()
    return set().union(*map(cards_in, parts))


def sent(signal):
    signal.connect((updates := []).append)
    return updates


@pytest.fixture
def deal(open_session):
    """The next card to be drawn is the king of diamonds."""
    return lambda *commands: open_session(*commands, deck="KD", **HANDS)


@pytest.mark.parametrize(
    ("viewer", "seats"),
    [
        (Viewer(), ""),
        (Viewer("p1"), "p1"),
        (Viewer("p2"), "p2"),
        (Viewer(DEALER), DEALER),
        (Viewer("p"), ""),
        (Viewer(None, open_hands=True), "p1 p2 p3"),
        (Viewer(DEALER, open_hands=True), f"p1 p2 p3 {DEALER}"),
    ],
)
def test_a_view_holds_these_hands_and_no_other_card(deal, viewer, seats):
    assert cards_in(deal().view(viewer)) == cards(*map(HANDS.get, seats.split()))


@pytest.mark.parametrize("seat", ["p1", "p2", DEALER])
def test_an_update_holds_the_played_card_and_for_its_player_the_drawn_one(deal, seat):
    session = deal(TASK)
    session.submit(play("p1", "2H"))
    update, drawn = session.update_for(Viewer(seat)), "KD" if seat == "p1" else ""
    assert cards_in(update.before) == cards(HANDS[seat])
    assert cards_in(update.events) == cards("2H", drawn)
    assert cards_in(update.view) == cards(HANDS[seat], "2H", drawn)


def test_a_card_played_face_down_is_in_its_players_events_alone(deal):
    session = deal(RACE)
    session.submit(play("p1", "2H"))
    assert cards_in(session.update_for(Viewer("p1")).events) == cards("2H")
    (moved,) = (e for e in session.update_for(Viewer("p2")).events if isinstance(e, Moved))
    assert moved.cards == (None,)


def test_a_player_sees_their_own_cards_go_back_to_the_deck(deal):
    session = deal()
    session.submit(Redeal())
    update = session.update_for(Viewer("p1"))
    assert cards_in(update.events) == cards(HANDS["p1"]) | set(update.view.hand)


def test_the_public_is_sent_only_what_was_turned_up(deal):
    session = deal(TASK)
    assert not cards_in(session.public_view)
    published = sent(session.published)
    session.submit(play("p1", "2H"))
    session.undo(1, say_so=True)
    session.submit(play("p1", "3H"))
    session.submit(Redeal())
    assert list(map(cards_in, published)) == [cards("2H"), set(), cards("3H"), cards("3H")]


def test_a_secret_line_goes_to_its_audience_alone():
    told = Told(Entry(kind="play", text="The target is 9.", audience=(DEALER,)))
    assert redact([told], Viewer(DEALER)) == (told,)
    for viewer in (Viewer(), Viewer("p1"), Viewer(None, open_hands=True)):
        assert redact([told], viewer) == ()


def test_the_laptop_opens_with_every_hand_down(deal):
    assert not cards_in(HotSeat(deal(TASK)).view)


def test_the_laptop_shows_a_hand_from_picking_it_up_to_putting_it_down(deal):
    laptop = HotSeat(deal(RACE))
    updates = sent(laptop.updated)
    laptop.pick_up("p1")
    laptop.turn_to("p2")
    laptop.pick_up("p2")
    laptop.put_down()
    laptop.pick_up(DEALER)
    laptop.cover_up()
    held = [cards(HANDS.get(seat, "")) for seat in ("p1", None, "p2", None, DEALER, None)]
    assert list(map(cards_in, updates)) == held


@pytest.mark.parametrize(("call", "shown"), [(RACE, ""), (TASK, "2H")])
def test_whoever_takes_the_laptop_next_sees_the_play_as_the_table_did(deal, call, shown):
    laptop = HotSeat(deal(call))
    laptop.pick_up("p1")
    updates = sent(laptop.updated)
    assert laptop.submit(play("p1", "2H"))
    assert cards_in(updates) == cards_in(laptop.view) == cards(shown)


def test_a_holder_who_keeps_the_laptop_is_sent_their_own_hand_alone(deal):
    laptop = HotSeat(deal(RACE))
    laptop.pick_up("p2")
    updates = sent(laptop.updated)
    assert laptop.submit(play("p1", "2H"))
    (update,) = updates
    assert cards_in(update) == cards_in(update.before) == cards_in(update.view)
    assert cards_in(update) == cards(HANDS["p2"])


def test_an_undo_puts_down_even_a_hand_that_is_still_awaited(deal):
    laptop = HotSeat(deal(RACE, Narrate(seat="p2", text="Quick!")))
    laptop.pick_up("p1")
    updates = sent(laptop.updated)
    laptop.undo()
    assert updates and not cards_in(updates)


def test_the_dealers_hand_does_not_pass_to_open_hands_with_the_laptop(deal):
    laptop = HotSeat(deal(), open_hands=True)
    laptop.pick_up(DEALER)
    updates = sent(laptop.updated)
    assert laptop.submit(TASK)
    (update,) = updates
    players = cards(HANDS["p1"], HANDS["p2"], HANDS["p3"])
    assert cards_in(update.before) == cards_in(update) == players
    assert (update.before.seat, update.view.seat) == (None, "p1")
    laptop.turn_to(DEALER)
    assert cards_in(laptop.view) == players


def test_a_call_puts_down_the_hand_that_it_calls_on(deal):
    laptop = HotSeat(deal())
    laptop.pick_up("p1")
    assert laptop.submit(TASK)
    assert not cards_in(laptop.view)


def test_a_result_puts_down_a_hand_that_is_needed_again_at_once(open_session):
    """Cards that were drawn for gold and not played leave the hand too large."""
    session = open_session(GOLD, CHALLENGE, draw.Ready(seat="p1"), game="draw")
    laptop = HotSeat(session)
    laptop.pick_up("p1")
    assert laptop.submit(draw.DrawCard(seat="p1")) and laptop.view.hand
    assert laptop.submit(draw.Play(seat="p1"))
    assert laptop.view.awaited["p1"].private and not laptop.view.hand


def test_a_hand_goes_down_for_a_choice_that_needs_no_cards(open_session):
    laptop = HotSeat(open_session(GOLD, CHALLENGE, game="draw"))
    laptop.pick_up("p1")
    assert laptop.submit(draw.Lower(seat="p1"))
    assert "p1" in laptop.view.awaited and not laptop.view.hand
