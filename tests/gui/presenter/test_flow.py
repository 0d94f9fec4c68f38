"""What stays forward, what is gold, and what the table asks for next."""

import pytest

from engine import DEALER, parse_cards
from engine.commands import Narrate
from engine.games.cards_rpg import commands as cards
from engine.games.cards_rpg.characters import CardPlaying, Rated
from engine.games.draw import commands as draw
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Named
from engine.games.fistful.phases import Thing
from gui.presenter.actions import Action, find
from gui.presenter.coach import Coach
from gui.presenter.hot_seat import HotSeat
from gui.presenter.phones.phone import Phone
from gui.presenter.phones.snapshot import snapshot
from gui.presenter.prompts import prompt
from gui.presenter.seat_session import SeatSession

BOSS = do.BringIn(member=Named(name="Boss", chips=3))
FIGHT = BOSS, do.CallFight(party=("p1", "p2"), foes=("c4",), suit="spades")
TASK = do.CallTask(player="p1", suit="spades", against=Thing(target=9))
STRUGGLE = cards.CallStruggle(party=("p1", "p2"), against=("c4",))
RAT = cards.BringIn(member=Rated(name="Rat", hit_points=20, attack=6, defence=5))


class AtOnce:
    def ask(self, work, then):
        then(work())

    def forget(self):
        pass


def holding(session, forward=""):
    (laptop := HotSeat(session)).pick_up("p1")
    return put_forward(SeatSession(laptop), forward)


def on_phone(session, seat, forward=""):
    phone = Phone(session, seat, (), AtOnce(), odds=False)
    session.put_on_phones(session.on_phones | {seat})
    session.changed.connect(phone.follow)
    put_forward(phone.seat_session, forward)
    return phone


def put_forward(seat, forward):
    for card in parse_cards(forward):
        seat.stage(card)
    return seat


@pytest.mark.parametrize("aside", ["brawling", "Insure"])
def test_a_card_stays_forward_as_a_turn_is_opened(open_session, aside):
    ada = holding(open_session(*FIGHT, p1="9S"), "9S")
    ada.pick("c4")
    ada.take((aside if aside == "Insure" else ada.felt.claims[0].label,))
    assert ada.device.view.in_challenge and ada.draft.cards == parse_cards("9S")


def test_a_card_comes_forward_again_after_anothers_turn(open_session):
    session = open_session(*FIGHT, p1="9S", p2="KS")
    ada, bo = on_phone(session, "p1", "9S"), on_phone(session, "p2", "KS")
    bo.seat_session.take(("Play",))
    assert ada.notice == "Bo goes first. Your 9♠ will come forward again."
    session.submit(do.Play(seat=DEALER, card=session._campaign.view(DEALER).hand[0]))
    assert (ada.seat_session.draft.cards, ada.notice) == (parse_cards("9S"), "")
    assert not (bo.seat_session.draft.cards or bo.seat_session.waiting)


def test_an_attack_waits_for_anothers_to_be_answered(open_session):
    ogre = cards.BringIn(member=CardPlaying(name="Ogre", hit_points=30))
    session = open_session(ogre, STRUGGLE, game="cards", p1="9C", p2="8C")
    bob, wren = on_phone(session, "p1", "9C"), on_phone(session, "p2", "8C")
    wren.seat_session.take(("Attack",))
    assert not bob.seat_session.draft.cards
    session.submit(cards.Pass(seat=DEALER))
    assert bob.seat_session.draft.cards == parse_cards("9C")


def test_a_phone_shows_one_exchange_at_a_time(open_session):
    attack = cards.Attack(seat="p2", target="c4", cards=parse_cards("8C"))
    bob = on_phone(open_session(RAT, STRUGGLE, attack, game="cards", p2="8C"), "p1")
    assert [part["kind"] for part in snapshot(bob)["parts"]] == ["spot", "word", "medallion"]


def test_a_card_out_of_suit_joins_a_joker(open_session):
    task = cards.CallTask(party=("p1",), suit="clubs", target=5)
    bob = holding(open_session(task, game="cards", p1="JK 9H"), "JK 9H")
    assert bob.draft.cards == parse_cards("JK 9H")


def test_a_ruling_puts_down_a_hand_even_in_its_turn(open_session):
    laptop = holding(open_session(RAT, STRUGGLE, game="cards")).device
    laptop.take(Action("Harm", cards.Harm(who="c4", points=1)))
    assert laptop.holder is None


@pytest.mark.parametrize(
    ("game", "calls", "deck", "loser", "winner"),
    [
        ("fistful", [TASK], "", "2H", "KS"),
        ("cards", [RAT, STRUGGLE], "", "5C", "6C"),
        ("draw", [], "2C 7D 9H KS QS", "3D", "9C"),
    ],
)
def test_a_certain_loss_is_not_gold(open_session, game, calls, deck, loser, winner):
    session = open_session(*calls, game=game, p1=f"{loser} {winner}", deck=deck)
    if not calls:
        skill = next(iter(session.public_view.seats["p1"].sheet.skills))
        session.submit(draw.CallChallenge(party=("p1",), skill=skill, difficulty=2, suit="clubs"))
    for card, is_gold in ((loser, False), (winner, True)):
        (play,) = (action for action in holding(session, card).actions() if action.primary)
        assert play.is_gold is is_gold


def test_a_hint_moves_the_gold_and_no_button(open_session):
    ada = holding(open_session(TASK, p1="2H 3H 4H 2D 3D 4D 5H"))
    ada.adviser = coach = Coach(ada, AtOnce(), odds=False)
    coach.hint()
    ada.device.rested.emit()
    assert find(ada.actions(), ("Play",)).primary
    assert [action.label for action in ada.actions() if action.is_gold] == ["Insure"]


def test_nobody_on_a_phone_is_said_to_come_next(open_session):
    session = open_session(*FIGHT, do.TakeTurn(seat="p1", foe="c4"))
    assert "Then" not in snapshot(on_phone(session, "p1"))["prompt"]


def test_a_tale_is_asked_for_only_until_it_is_told(open_session):
    play = do.Play(seat="p1", card=parse_cards("KS")[0])
    ada = holding(open_session(TASK, play, p1="KS"))
    assert "tell how it went" in prompt(ada.model())
    ada.device.submit(Narrate(seat="p1", text="With a bound."))
    assert prompt(ada.model()) == "The Dealer calls the next challenge."


@pytest.mark.parametrize(
    ("hand", "name"),
    [("3S 3H AS AC 5D 8H 9D", "two pair"), ("3D 4H AS AC 6D 8H 9D", "a pair, lifted to two pair")],
)
def test_a_hand_is_named_as_anyone_would_count_it(open_session, hand, name):
    assert holding(open_session(TASK, p1=hand)).felt.holding == f"You hold {name}"


def test_the_best_five_have_the_cheapest_kickers(open_session):
    ada = holding(open_session(*FIGHT, p1="3H 3D AS KH 9H 7D 5C"))
    ada.take(("Play a poker hand",))
    assert set(ada.draft.cards) == set(parse_cards("3H 3D 9H 7D 5C"))


def test_a_declared_hand_is_withdrawn_by_its_player_alone(open_session):
    session = open_session(do.DeclarePoker(seat="p1"), p1="9C 9D")
    assert not find(on_phone(session, "p2").seat_session.actions(), ("Withdraw the hand",))
    on_phone(session, "p1").seat_session.take(("Withdraw the hand",))
    assert not session.public_view.awaited
