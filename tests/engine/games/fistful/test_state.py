"""The table, characters, the cast and the other decks."""

from collections import Counter

import pytest
from pydantic import ValidationError

from engine import DEALER, Campaign, Refused, Suit, parse_cards
from engine.commands import Join, Leave, Narrate, SetScene
from engine.core.decks import MAHJONGG, TAROT
from engine.core.poker import Kind
from engine.core.zones import DECK, DISCARDS
from engine.games.fistful import Character, best_hand, task_total
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Extra, Named
from engine.games.fistful.phases import Person, Thing
from tests.engine.games.fistful.saloon import (
    ADA,
    BO,
    CY,
    SETTING,
    SPECIALITIES,
    Saloon,
    card,
    character,
)

EASY = Thing(target=5)


def cards_in_play(game):
    return sum(len(pile.cards) for pile in game.view().piles.values())


@pytest.mark.parametrize(("players", "cards"), [(1, 54), (5, 54), (6, 108), (8, 108)])
def test_f1_a_sixth_player_brings_a_second_deck(players, cards):
    assert cards_in_play(Saloon.of(players)) == cards


def test_f1_the_second_deck_stays_when_the_sixth_player_leaves():
    game = Saloon.of(6)
    game.submit(Leave(player=BO))
    assert cards_in_play(game) == 108


def test_f1_the_table_seats_one_to_eight():
    with pytest.raises(Refused, match="at least one"):
        Campaign.start("fistful", [])
    with pytest.raises(Refused, match="seats 8"):
        Saloon.of(8).submit(Join(sheet=character("Ivy")))


def test_f2_everyone_is_dealt_seven_and_the_dealers_lie_aside(game):
    assert [len(game.hand(seat)) for seat in (ADA, BO, CY, DEALER)] == [7] * 4
    dealers = game.hand(DEALER)
    game.task(Person())
    assert list(game.view().awaited) == [ADA]
    game.play()
    assert game.hand(DEALER) == dealers


def test_f3_a_played_card_is_discarded_and_replaced(game):
    game.stack(p1="7H", deck="2C").task(EASY)
    game.play("7H")
    assert game.hand()[6:] == (card("2C"),)
    assert game.view().piles[DISCARDS].shown == (card("7H"),)


def test_f3_an_empty_pile_is_made_anew_from_discards_that_include_the_played_card(game):
    spare = game.view().count(DECK)
    game.run_down_pile(0)
    game.task(EASY)
    game.play()
    view = game.view(ADA)
    assert (len(view.hand), view.count(DECK), view.count(DISCARDS)) == (7, spare, 0)


def test_f3_a_hand_above_seven_is_discarded_down_by_its_owner(game):
    game.task(EASY)
    for helper in (BO, CY):
        game.submit(do.Help(seat=helper, player=ADA))
        game.keep()
    game.play()
    with pytest.raises(Refused, match="waiting for Ada to discard"):
        game.task(EASY)
    held = game.hand()
    with pytest.raises(Refused, match="Choose 1 card"):
        game.submit(do.Discard(seat=ADA, cards=held[:2]))
    game.submit(do.Discard(seat=ADA, cards=held[:1]))
    assert game.hand() == held[1:]


def test_f3_with_no_card_to_spare_a_draw_is_refused_and_a_refill_waits():
    game = Saloon.of(5)
    ally = game.named("Doc", ally=True)
    game.task(game.gang(12))
    with pytest.raises(Refused, match="Too few cards"):
        game.submit(do.AllyHelps(ally=ally, player=ADA))
    game.submit(do.Help(seat=BO, player=ADA))
    game.keep()
    assert len(game.hand(BO)) == 6
    game.play()
    assert len(game.hand(BO)) == 7


def test_f4_a_player_narrates_their_own_failure(game):
    game.task(Thing(target=30))
    game.play()
    assert game.view().result.narrator == ADA


def test_f4_a_boast_stays_in_sight_and_changes_no_arithmetic(game):
    game.submit(Narrate(seat=ADA, text="I shot the moon.", boast=True))
    game.submit(SetScene(title="Later"))
    game.stack(p1="7S").task(EASY)
    game.play("7S")
    assert [boast.text for boast in game.view().story.boasts] == ["I shot the moon."]
    assert game.view().result.reasons == ("7♠ against 5",)


def test_f5_the_suits_stand_for_four_aptitudes(game):
    meanings = {suit.symbol: meaning for suit, meaning in game.view().suits.items()}
    assert meanings == {"♠": "Prowess", "♣": "Skill", "♥": "Social", "♦": "Smarts"}


@pytest.mark.parametrize("counts", [(3, 3, 0, 0), (2, 2, 1, 1), (3, 2, 1, 1), (0, 0, 0, 0)])
def test_f6_a_new_character_has_three_two_and_one_specialities(game, counts):
    held = {s: tuple(f"{s} {n}" for n in range(c)) for s, c in zip(Suit, counts, strict=True)}
    with pytest.raises(Refused, match="needs 3 specialities"):
        game.submit(Join(sheet=Character(name="Ivy", specialities=held)))


def test_f6_the_dealer_decides_on_a_speciality_and_only_one_counts(game):
    game.stack(p1="7S").task(EASY, specialities={ADA: "charm"})
    with pytest.raises(Refused, match="Only the Dealer"):
        game.submit(do.AllowSpeciality(seat=ADA, side=ADA, speciality="bluffing"))
    with pytest.raises(Refused, match="no speciality called flying"):
        game.submit(do.AllowSpeciality(side=ADA, speciality="flying"))
    game.submit(do.AllowSpeciality(side=ADA, speciality="bluffing"))
    game.play("7S")
    assert game.view().result.reasons == ("7♠ + 2 bluffing = 9 against 5",)


def test_f7_a_character_starts_with_five_chips_and_may_give_them(game):
    game.submit(do.Give(seat=ADA, to=BO, chips=2))
    assert [game.chips(seat) for seat in (ADA, BO, CY)] == [3, 7, 5]
    with pytest.raises(Refused, match="Ada has 3"):
        game.submit(do.Give(seat=ADA, to=BO, chips=4))


def test_f7_no_gift_is_made_during_betting(game):
    game.stack(p1="3H 3D").showdown(game.boss())
    game.submit(do.Give(seat=BO, to=ADA))
    game.lay()
    with pytest.raises(Refused, match="betting"):
        game.submit(do.Give(seat=BO, to=ADA))


@pytest.mark.parametrize(
    ("suit", "price"), [(Suit.CLUBS, 3), (Suit.HEARTS, 2), (Suit.SPADES, 1), (Suit.DIAMONDS, 1)]
)
def test_f8_a_speciality_costs_a_chip_for_each_held_in_its_suit(game, suit, price):
    game.submit(do.BuySpeciality(seat=ADA, suit=suit, speciality="juggling"))
    assert game.chips() == 5 - price
    assert game.view().seats[ADA].sheet.in_suit(suit)[-1] == "juggling"


def test_f8_the_price_rises_with_each_one_bought(game):
    game.submit(do.BuySpeciality(seat=ADA, suit=Suit.CLUBS, speciality="juggling"))
    with pytest.raises(Refused, match="takes 4 chips; Ada has 2"):
        game.submit(do.BuySpeciality(seat=ADA, suit=Suit.CLUBS, speciality="darts"))


def test_f32_the_named_walk_on_with_a_name_alone_and_may_hold_many_chips(game):
    assert game.chips(game.bring_in(Named(name="Kid"))) == 3
    with pytest.raises(ValidationError):
        Named(name="Kid", specialities=SPECIALITIES, chips=0)
    assert game.chips(game.named(chips=20)) == 20


def test_f32_the_nine_ready_made_cast_members_can_be_brought_in(game):
    for member in SETTING.cast[:9]:
        game.bring_in(member)
    cast = [on_stage.member for on_stage in game.view().cast.values()]
    assert {m.name: m.summary() for m in cast if isinstance(m, Extra)} == {
        "Brawler": ("♠ fistfighter",),
        "Saloon drunk": ("♥ carousing",),
        "Bartender": ("♥ rumourmill",),
        "Deputy": ("♣ arresting",),
        "Bandit": ("♠ robbery",),
        "Cowpoke": ("♣ ranching",),
    }
    ranked = {m.name: [line[0] for line in m.summary()] for m in cast if isinstance(m, Named)}
    assert ranked == {"Doctor": [*"♦♥♣"], "Marshall": [*"♣♥♦"], "Gang boss": [*"♠♥♣"]}


def test_f33_tarot_has_four_courts_worth_ten_that_rank_in_order():
    game = Saloon.of(deck="tarot")
    assert cards_in_play(game) == 58
    boss = game.boss()
    for lower, higher in ["JN", "NQ", "QK"]:
        game.duel(boss, higher + "S", lower + "C")
        assert (game.outcome(), game.view().result.rule) == ("success", "F14")
    assert "King of Swords (10) against Queen of Wands (10)" in game.told()


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("JH NH QH KH AH", Kind.ROYAL_FLUSH),
        ("10H JH NH QH KH", Kind.STRAIGHT_FLUSH),
        ("10H JS QH KH AH", Kind.HIGH_CARD),
        ("AS 2H 3H 4H 5H", Kind.STRAIGHT),
    ],
)
def test_f33_tarot_straights_run_through_the_knight(cards, kind):
    assert best_hand(parse_cards(cards), deck=TAROT).kind is kind


@pytest.mark.parametrize(("deck", "omens"), [("tarot", 20), ("mahjongg", 4)])
def test_f33_f34_each_scene_turns_an_omen_and_none_repeats_until_all_are_seen(deck, omens):
    game, turned = Saloon.of(1, deck), Counter()
    for _ in range(2 * omens):
        game.submit(SetScene(title="Onward"))
        turned[game.view().story.scene.omen] += 1
    assert list(turned.values()) == [2] * omens


def test_f34_one_mahjongg_set_serves_any_number_of_players():
    assert cards_in_play(Saloon.of(8, "mahjongg")) == 34 * 4 + 4


def test_f34_a_tile_is_worth_its_number_plus_two_and_a_flower_is_a_nine():
    totals = [task_total(c, Suit.SPADES, deck=MAHJONGG) for c in parse_cards("1H 9H JK4")]
    assert totals == [3, 11, 13]
    game = Saloon.of(deck="mahjongg").stack(p1="7D")
    game.task(Thing(target=9), Suit.SPADES)
    game.play("7D")
    assert (game.outcome(), game.told()[-1]) == ("success", "White Dragon (9) against 9")


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("5H 6H 7H 8H 9H", Kind.ROYAL_FLUSH),
        ("9S 1H 2H 3H 4H", Kind.HIGH_CARD),
        ("5D JK 7D 8D 9D", Kind.FLUSH),  # There is no sixth honour for the flower to be.
        ("3H 3H 3H 3H 3S", Kind.FOUR_OF_A_KIND),
    ],
)
def test_f34_mahjongg_hands(cards, kind):
    assert best_hand(parse_cards(cards), deck=MAHJONGG).kind is kind
