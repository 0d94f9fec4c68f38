"""Tasks, who goes first, insurance, harm and gangs."""

import pytest
from pydantic import ValidationError

from engine import DEALER, Refused, Suit
from engine.commands import BringBack, NameFate, SetScene
from engine.core.chips import POT
from engine.core.zones import play
from engine.games.fistful import commands as do
from engine.games.fistful import task_total
from engine.games.fistful.characters import Extra
from engine.games.fistful.phases import Person, Rival, Thing, gang_card
from engine.games.fistful.scoring import DIFFICULTIES
from tests.engine.games.fistful.saloon import ADA, BO, CY, card

HOPELESS = Thing(target=30)


def assert_totals(game, text, total, **terms):
    """The card meets that target, and misses the next."""
    for target, outcome in ((total, "success"), (total + 1, "failure")):
        game.stack(p1=text).task(Thing(target=target), **terms)
        game.play(text)
        assert game.outcome() == outcome


@pytest.mark.parametrize(
    ("text", "total"),
    [("2S", 2), ("10S", 10), ("JS", 10), ("QS", 10), ("KS", 10), ("AS", 11), ("JK", 13)],
)
def test_f9_what_a_card_is_worth(game, text, total):
    assert_totals(game, text, total)


@pytest.mark.parametrize(
    ("text", "speciality", "total"),
    [("7H", False, 9), ("7D", False, 8), ("7S", False, 7), ("KH", True, 14), ("JK", True, 15)],
)
def test_f10_the_worked_examples_of_suit_colour_and_speciality(game, text, speciality, total):
    assert task_total(card(text), Suit.HEARTS, speciality) == total
    assert_totals(game, text, total, specialities={ADA: "charm"} if speciality else {})


def test_f11_the_named_difficulties_and_any_other_number(game):
    assert list(DIFFICULTIES) == [5, 7, 9, 10, 12]
    for target, words in ((10, "Very difficult 10"), (8, "Target 8")):
        game.task(Thing(target=target))
        assert game.told()[-1] == f"Ada: a task (♥ Social, against {words})"
        game.play()


@pytest.mark.parametrize(("modifier", "words"), [(2, "a bonus of 2"), (-1, "a penalty of 1")])
def test_f11_the_dealer_may_modify_a_total(game, modifier, words):
    game.stack(p1="7S").task(Thing(target=7))
    game.submit(do.Modify(modifier=modifier))
    assert game.told()[-1] == f"The Dealer gives Ada {words}."
    game.play("7S")
    assert (game.outcome() == "success") == (modifier > 0)


@pytest.mark.parametrize(("top", "outcome"), [("8C", "success"), ("10C", "failure")])
def test_f12_the_top_card_is_turned_after_the_play(game, top, outcome):
    game.stack(p1="7H", deck=top).task(Person())
    assert not game.view(DEALER).count(play(DEALER))
    game.play("7H")
    assert (game.outcome(), game.view().picture[play(DEALER)]) == (outcome, (card(top),))


def test_f13_an_adversary_scores_suit_and_speciality_like_a_player(game):
    game.duel(game.boss(), "10S", "7H", specialities={DEALER: "charm"})
    assert game.outcome() == "failure"
    assert game.told()[-1] == "10♠ against 7♥ + 2 suit + 2 charm = 11"


@pytest.mark.parametrize(("first", "second"), [(ADA, DEALER), (DEALER, ADA)])
def test_f13_both_cards_lie_face_down_until_both_are_played(game, first, second):
    game.task(game.boss())
    game.play(seat=first)
    assert game.view(second).cards(play(first)) == (None,)
    with pytest.raises(Refused, match="no card to play"):
        game.play(seat=first)
    game.play(seat=second)
    assert len(game.view().faces(play(first))) == 1


def test_f13_two_players_may_oppose_each_other(game):
    game.stack(p1="5S", p2="4H").task(Rival(player=BO), injures=True)
    game.play("4H", BO)
    game.play("5S")
    result = game.view().result
    assert (result.headline, result.outcomes) == ("Bo succeeds", {ADA: "failure", BO: "success"})
    assert (game.chips(ADA), game.chips(BO)) == (4, 5)


@pytest.mark.parametrize(
    ("own", "theirs", "outcome", "chips"),
    [
        ("KS", "QS", "success", (5, 2)),
        ("JS", "QS", "failure", (4, 3)),
        ("JS", "10S", "success", (5, 2)),
        ("7H", "9S", "failure", (4, 3)),
        ("AS", "9H", "success", (5, 2)),
        ("KS", "KC", "stand-off", (5, 3)),
        ("JK", "AH", "stand-off", (5, 3)),
    ],
)
def test_f14_level_totals_go_to_the_higher_rank(game, own, theirs, outcome, chips):
    boss = game.boss()
    game.duel(boss, own, theirs, injures=True)
    assert (game.outcome(), (game.chips(), game.chips(boss.leader))) == (outcome, chips)


def test_f15_who_goes_first_is_in_clubs_and_whoever_declines_goes_last(game):
    game.stack(p1="8H", p2="7C", deck="2D").submit(do.CallInitiative(party=(ADA, BO, CY)))
    held = game.hand(CY)
    game.submit(do.Decline(seat=CY))
    game.play("8H")
    game.play("7C", BO)
    order = "Bo (9), then Ada (8), then a stranger (2), then Cy (declined)"
    assert game.told()[-2:] == ["Bo goes first", order]
    assert game.hand(CY) == held


def test_f15_exact_ties_act_together_and_an_adversary_must_play(game):
    boss = game.boss()
    game.stack(p1="9H", dealer="9D").submit(do.CallInitiative(party=(ADA,), against=boss))
    with pytest.raises(Refused, match="Only a player can decline"):
        game.submit(do.Decline(seat=DEALER))
    game.play("9D", DEALER)
    game.play("9H")
    assert game.view().result.headline == "Ada and Boss go first"


@pytest.mark.parametrize(
    ("top", "outcome", "chips"),
    [("AS", "success", 4), ("2S", "success", 5), ("7C", "stand-off", 5)],
)
def test_f18_insurance_is_spent_only_on_a_failure_and_stands_in_for_injury(
    game, top, outcome, chips
):
    game.stack(p1="7S", deck=top).task(Person(), injures=True)
    game.submit(do.Insure(seat=ADA))
    assert (game.chips(), game.chips(POT)) == (4, 1)
    game.play("7S")
    assert (game.outcome(), game.chips(), game.chips(POT)) == (outcome, chips, 0)


def test_f18_a_bought_success_does_not_hurt_an_adversary(game):
    boss = game.boss()
    game.stack(p1="2S", dealer="AS").task(boss, injures=True)
    game.submit(do.Insure(seat=ADA))
    game.play("2S")
    game.play("AS", DEALER)
    assert (game.outcome(), game.chips(), game.chips(boss.leader)) == ("success", 4, 3)


@pytest.mark.parametrize(
    ("dealt", "chips"), [("2S 3S", 5), ("2S AS", 4), ("AS 2S", 4), ("7C 2S", 4)]
)
def test_f18_in_a_gang_round_a_miss_or_a_hit_spends_it_and_the_target_falls(game, dealt, chips):
    gang = game.gang(2)
    game.stack(p1="7S", deck=dealt).task(gang)
    game.submit(do.Insure(seat=ADA))
    game.play("7S")
    assert (game.outcome(), game.chips(), game.left(gang.extra)) == ("success", chips, 1)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (do.CallInitiative(party=(ADA,)), "Only a task"),
        (do.CallTask(player=ADA, suit=Suit.CLUBS, against=Rival(player=BO)), "between players"),
        (do.CallTask(player=BO, suit=Suit.CLUBS, against=HOPELESS), "Only the acting player"),
    ],
)
def test_f18_where_there_is_no_insurance(game, call, reason):
    game.submit(call)
    with pytest.raises(Refused, match=reason):
        game.submit(do.Insure(seat=ADA))


def test_f18_insurance_is_one_chip_before_the_play(game):
    game.task(game.boss())
    game.submit(do.Insure(seat=ADA))
    assert game.refusal(do.Insure(seat=ADA)) == "The task is already insured."
    game.play()
    assert game.refusal(do.Insure(seat=ADA)) == "Insurance comes before the card is played."


@pytest.mark.parametrize(("injures", "chips"), [(True, 4), (False, 5)])
def test_f19_only_a_task_that_can_injure_costs_a_chip(game, injures, chips):
    game.task(HOPELESS, injures=injures)
    game.play()
    assert game.chips() == chips


def test_f19_the_failure_after_the_last_chip_puts_a_character_out(game):
    game.set_chips(ADA, 1)
    game.task(HOPELESS, injures=True)
    game.play()
    with pytest.raises(Refused, match="no chip to stake"):
        game.showdown(game.boss())
    game.task(HOPELESS, injures=True)
    game.play()
    game.submit(NameFate(player=ADA, fate="in jail"))
    with pytest.raises(Refused, match="Ada is in jail"):
        game.task(HOPELESS)
    game.submit(BringBack(player=ADA))
    assert (game.chips(), game.view().playing) == (1, [ADA, BO, CY])


def test_f20_an_adversary_is_worn_down_and_its_defeat_earns_a_chip(game):
    boss = game.boss(chips=1)
    game.duel(boss, "AS", "2S", injures=True)
    assert (game.chips(), game.chips(boss.leader), game.left(boss.leader)) == (5, 0, 1)
    game.duel(boss, "KS", "3S", injures=True)
    assert (game.chips(), game.left(boss.leader)) == (6, 0)
    with pytest.raises(Refused, match="already defeated"):
        game.task(boss)


def test_f20_the_dealer_may_declare_an_adversary_defeated_but_no_extra(game):
    game.submit(do.DeclareDefeated(adversary=game.named(), by=BO))
    assert game.chips(BO) == 6
    with pytest.raises(Refused, match="Only a named adversary"):
        game.submit(do.DeclareDefeated(adversary=game.gang().extra, by=BO))


@pytest.mark.parametrize(
    ("suit", "specialities", "top", "theirs"),
    [
        (Suit.HEARTS, {}, "7H", "7♥"),
        (Suit.SPADES, {}, "7H", "7♥ + 2 high suit = 9"),
        (Suit.SPADES, {DEALER: "robbery"}, "7S", "7♠ + 2 high suit + 2 robbery = 11"),
        (Suit.HEARTS, {}, "JK", "Joker 11"),
    ],
)
def test_f29_an_extra_adds_its_high_suit_and_speciality_and_nothing_for_the_card(
    game, suit, specialities, top, theirs
):
    bandit = game.bring_in(Extra(name="Bandit", high_suit=Suit.SPADES, speciality="robbery"))
    game.stack(deck=top).task(Person(extra=bandit), suit, specialities=specialities)
    game.play()
    assert game.view().result.reasons[0].endswith(f" against {theirs}")


@pytest.mark.parametrize(
    ("dealt", "headline", "left", "chips"),
    [
        ("2S 3S 7C", "Ada downs one, leaving 2", 2, 5),
        ("KS 3S AS", "Ada downs one, leaving 2, but is hit", 2, 4),
        ("2S KS 3S", "Ada misses, and is hit", 3, 4),
        ("AS KS QS", "Ada misses, and is hit", 3, 4),
        ("2S 7C 3S", "A stand-off", 3, 5),
        ("AS 7C 3S", "Ada misses, and is hit", 3, 4),
    ],
)
def test_f31_the_picked_card_may_fall_and_any_card_may_hit_once(game, dealt, headline, left, chips):
    gang = game.gang(3)
    game.stack(p1="7S", deck=dealt).task(gang)
    game.play("7S", pick=1)
    assert game.view().result.headline == headline
    assert (game.left(gang.extra), game.chips()) == (left, chips)


def test_f31_each_round_deals_one_unseen_card_for_each_member_left(game):
    gang = game.gang(2)
    for dealt in ("2S 3S", "4S"):
        game.stack(p1="JK", deck=dealt).task(gang)
        members = len(dealt.split())
        backs = [game.view(DEALER).cards(gang_card(member)) for member in range(members + 1)]
        assert backs == [(None,)] * members + [()]
        with pytest.raises(Refused, match="Pick one"):
            game.play("JK", pick=members)
        game.play("JK")
    assert (game.view().result.headline, game.chips()) == ("Ada downs the last of them", 5)


@pytest.mark.parametrize(("dealt", "is_level"), [("9S 2S", True), ("8S 2S", False)])
def test_f31_a_level_total_is_said_to_go_by_rank(game, dealt, is_level):
    game.stack(p1="7H", deck=dealt).task(game.gang(2), Suit.HEARTS)
    total = game.view(ADA).score(ADA, card("7H")).total
    game.play("7H")
    reasons = game.view().result.reasons
    assert total == 9 and ("Between level totals, the higher rank wins." in reasons) == is_level


def test_the_beaten_leave_with_the_scene_and_the_rest_stay(game):
    boss, gang = game.named(), game.gang(2)
    for _ in range(2):
        game.stack(p1="JK", deck="2S 3S").task(gang)
        game.play("JK")
    assert game.left(gang.extra) == 0
    game.submit(SetScene(title="The morning after"))
    assert list(game.view().cast) == [boss]


def test_f31_a_gang_has_at_most_twelve_members():
    with pytest.raises(ValidationError, match="12"):
        Extra(name="Mob", count=13)


def test_the_journal_speaks_of_the_dealer_and_of_a_gang_with_an_article(game):
    gang = game.gang(speciality="robbery")
    game.task(gang)
    game.submit(do.AllowSpeciality(side=DEALER, speciality="robbery"))
    game.play()
    game.submit(do.SendOff(member=gang.extra))
    game.task(game.boss())
    game.play(seat=DEALER)
    assert {
        "Enter the Bandit gang, 3 strong.",
        "Ada: a task that can injure (♥ Social, against the Bandit gang)",
        "The Bandit gang uses robbery.",
        "Exit the Bandit gang.",
        "The Dealer lays a card face down.",
    } <= set(game.told())
