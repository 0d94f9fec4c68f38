"""The automated GM and the coach."""

from random import Random

import pytest

from engine import DEALER, Campaign, Suit, parse_cards
from engine.commands.rulings import LeaveFoesToTable
from engine.core.audience import Viewer
from engine.core.decks import STANDARD
from engine.core.levels import Level
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.phases import HINTS
from engine.games.cards_rpg.scoring import Terms, damage
from engine.games.cards_rpg.solo.coach import advise, typical_chance
from engine.games.cards_rpg.solo.odds import best_value, deal_runs
from engine.games.cards_rpg.solo.tactics import choose
from tests.benchmarks.dealer_cards import gm_wins, highest_card
from tests.contract.playouts import RandomPlayer, with_secrets_shuffled
from tests.engine.games.cards_rpg.tomb import BOB, ORB, WIGHT, WREN, Tomb, under_attack


def chance_of(advice, cards):
    return next(o.chance for o in advice.options if set(o.cards) == set(parse_cards(cards)))


@pytest.mark.slow
def test_every_choice_is_legal_and_the_same_whatever_the_hidden_cards_are():
    campaign, bot, kinds = Campaign.start("cards", 3, seed=2), RandomPlayer(2), set()
    wanted = {(gm, kind) for gm in (True, False) for kind in (do.Attack, do.Defend)}
    for step in range(2000):
        if step >= 120 and kinds >= wanted:
            break
        for seat in campaign.view().awaited:
            twin = with_secrets_shuffled(campaign, Viewer(seat), Random(step))
            for level in Level if seat == DEALER else [Level.REGULAR]:
                choice = choose(campaign.view(seat), level, Random(step))
                assert choice == choose(twin.view(seat), level, Random(step))
                assert campaign.refusal(choice) is None
                kinds.add((seat == DEALER, type(choice)))
        campaign.submit(bot.choose(campaign))
    assert kinds >= wanted


def test_advice_is_the_same_whatever_the_gm_holds_and_whatever_the_target_is():
    def advice(gms_hand, target):
        tomb = Tomb(hands={BOB: "3C 6C 9C 4H 8H KD 2S", DEALER: gms_hand})
        tomb.task(target)
        yield advise(tomb.view(BOB), Random(1))
        tomb.do(do.CloseTask())
        tomb.struggle(WIGHT)
        yield advise(tomb.view(BOB), Random(1))

    assert list(advice("AH AS JK", 2)) == list(advice("2D 3D 4D", 10))


@pytest.mark.parametrize(("level", "card"), [(Level.REGULAR, "AH"), (Level.CARDSHARP, "7S")])
def test_a_regular_defends_with_its_best_and_a_cardsharp_with_just_enough(level, card):
    tomb = Tomb(hands={BOB: "7C", DEALER: "AH 7S 2H 10C JC QC KC"})
    tomb.attack(tomb.struggle(WIGHT), "7C")
    assert choose(tomb.view(DEALER), level, Random(1)).cards == parse_cards(card)


@pytest.mark.parametrize(
    ("level", "targets"),
    [(Level.GREENHORN, {BOB, WREN}), (Level.REGULAR, {BOB}), (Level.CARDSHARP, {WREN})],
)
def test_the_levels_choose_their_targets_differently(level, targets):
    tomb = Tomb(2)
    tomb.thin(WREN, 4)
    tomb.struggle(ORB.model_copy(update={"attack": 13}), party=(BOB, WREN))
    tomb.passes(BOB, WREN)
    assert {choose(tomb.view(DEALER), level, Random(n)).target for n in range(10)} == targets


@pytest.mark.slow
def test_each_level_wins_more_than_the_one_below():
    green, regular, sharp = (
        sum(gm_wins(level, highest_card, seed) for seed in range(20)) for level in Level
    )
    assert green < regular < sharp


def test_the_coach_spends_the_least_card_on_a_known_target():
    tomb = Tomb()
    tomb.task(6, hidden=False)
    advice = advise(tomb.view(BOB), Random(1))
    assert [(o.chance, o.exact) for o in advice.options] == [(0, True)] * 3 + [(1, True)] * 4
    assert advice.reason == "Play 6♣, the cheapest way to reach 6."


@pytest.mark.parametrize("hint", [*HINTS, "It glows"])
def test_the_odds_of_a_hidden_task_match_playing_every_target_that_the_hint_allows(hint):
    outcomes = []
    for target in HINTS.get(hint, range(2, 11)):
        tomb = Tomb()
        tomb.task(target, Suit.SPADES, hint=hint)
        stated = chance_of(advise(tomb.view(BOB), Random(1)), "6C 9C")
        tomb.attempt("6C 9C")
        outcomes.append(tomb.result.outcomes[BOB] == "success")
    assert stated == pytest.approx(sum(outcomes) / len(outcomes))


def test_the_coach_says_to_pass_when_no_play_can_succeed():
    tomb = Tomb()
    tomb.task(10, hidden=False)
    assert advise(tomb.view(BOB), Random(1)).best == do.Pass(seat=BOB)


def test_the_coach_gives_the_odds_of_coming_to_no_harm():
    advice = advise(under_attack().view(BOB), Random(1))
    assert (chance_of(advice, "7C 8C"), chance_of(advice, "6C 9C")) == (1, 0)
    assert advice.best.cards == parse_cards("7C 8C")


def test_there_is_no_advice_for_those_with_nothing_to_play():
    tomb = under_attack(players=2)
    assert [advise(tomb.view(seat), Random(1)) for seat in (WREN, DEALER, None)] == [None] * 3


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_the_odds_of_an_attack_match_playing_it_against_each_level(level):
    tomb = Tomb(hands={BOB: "10C"})
    tomb.do(LeaveFoesToTable(level=level))
    wight = tomb.struggle(WIGHT)
    stated = chance_of(advise(tomb.view(BOB), Random(1)), "10C")
    tomb.attack(wight, "10C")
    random, hits, deals = Random(2), 0, 150
    for _ in range(deals):
        twin = with_secrets_shuffled(tomb.campaign, Viewer(BOB), random)
        twin.submit(choose(twin.view(DEALER), level, random))
        hits += twin.view().result.outcomes[BOB] == "success"
    assert stated == pytest.approx(hits / deals, abs=0.11)


def test_a_struggle_is_rated_by_health_and_a_wasted_turn_is_counted_against_it():
    def advice(health):
        tomb = Tomb(hands={BOB: "KC QC 9C 4H 8H KD 2S"})
        tomb.thin(BOB, health)
        tomb.do(LeaveFoesToTable(level=Level.REGULAR))
        tomb.struggle(WIGHT)
        return advise(tomb.view(BOB), Random(1), 0.2)

    weak, middling, hale = map(advice, (4, 30, 46))
    assert weak.hinted.fight < 0.1 < middling.hinted.fight < hale.hinted.fight - 0.1
    assert middling.option_for(do.Pass(seat=BOB)).fight < middling.hinted.fight - 0.05


@pytest.mark.parametrize("factors", [(), ("dark",), ("dark", "wet")])
def test_the_short_cut_to_a_hands_best_value_agrees_with_trying_every_play(factors):
    action, random = Terms((Suit.HEARTS, Suit.SPADES), None, factors, Suit.SPADES), Random(3)
    for _ in range(300):
        hand, target = random.sample(STANDARD.pack, 7), random.randint(2, 16)
        aimed = Terms(action.suits, target, factors, action.knack)
        tried = max((aimed.reckon(cards).value for cards in aimed.plays(hand)), default=0)
        assert best_value(*deal_runs(action, hand, 7, 1, random), target) == tried


def fresh_hands(count=2000):
    random = Random(4)
    return [random.sample(STANDARD.pack, 7) for _ in range(count)]


def test_the_typical_chance_of_a_task_matches_fresh_hands():
    call = do.CallTask(party=(BOB,), suit=Suit.SPADES, target=9, factors=("darkness",))
    action = Terms((Suit.SPADES,), 9, ("darkness",))
    beaten = [any(action.reckon(c).value >= 9 for c in action.plays(h)) for h in fresh_hands()]
    stated = typical_chance(Tomb().view(DEALER), call, Random(5))
    assert stated == pytest.approx(sum(beaten) / len(beaten), abs=0.04)


def test_the_typical_chance_of_a_struggle_matches_fresh_hands():
    tomb, action = Tomb(), Terms((Suit.CLUBS,), 0)
    foe = tomb.bring_in(ORB.model_copy(update={"defence": 11}))
    call = do.CallStruggle(party=(BOB,), against=(foe,))
    hits = [
        any(damage(action.reckon(c).worths, 11) for c in action.plays(h)) for h in fresh_hands()
    ]
    stated = typical_chance(tomb.view(DEALER), call, Random(5))
    assert stated == pytest.approx(sum(hits) / len(hits), abs=0.04)


def test_there_is_no_typical_chance_for_a_call_that_would_be_refused():
    call = do.CallTask(party=(), suit=Suit.CLUBS, target=4)
    assert typical_chance(Tomb().view(DEALER), call, Random(1)) is None


def test_the_coach_wastes_no_high_card_on_a_foe_that_a_lower_one_finishes():
    tomb = Tomb(hands={BOB: "AC 8C 2H 3S 4D 9H 9S"})
    tomb.struggle(ORB.model_copy(update={"hit_points": 2}))
    reason = advise(tomb.view(BOB), Random(1)).reason
    assert reason == "Attack Watch Orb with 8♣, which is sure to do 3 damage."


@pytest.mark.filterwarnings("error")
def test_a_party_can_follow_the_coach_through_a_struggle_with_foes_of_both_sorts():
    tomb, random = Tomb(2), Random(1)
    for seat in (BOB, WREN):
        tomb.thin(seat, 6)
    foes = (tomb.bring_in(ORB), tomb.bring_in(WIGHT))
    tomb.do(do.CallStruggle(party=(BOB, WREN), against=foes, ambush=True, factors=("dark",)))
    while awaited := tomb.view(None).awaited:
        view = tomb.view(next(iter(awaited)))
        advice = advise(view, random, 0.01)
        assert not advice or 0 <= advice.hinted.fight <= 1
        tomb.do(advice.best if advice else choose(view, Level.REGULAR, random))
