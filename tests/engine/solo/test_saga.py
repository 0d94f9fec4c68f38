"""Tales that remember, on a small adventure; and sagas, on the shipped settings."""

import json
from random import Random

import pytest

from engine import Refused, Suit, load
from engine.commands.tale import Choose, GoOn
from engine.content.routes import oversights
from engine.core.notes import Topic
from engine.core.tale import Step
from engine.games import GAMES
from engine.games.fistful import commands as do
from engine.ruleset import ruleset
from engine.solo.approach_advice import counsel
from engine.solo.generator import generate
from engine.solo.itinerary import Past, at_large
from engine.solo.playtest import Hero, moves
from engine.solo.starting import ride_on, start_solo
from engine.storage.autosave import Autosaver
from tests.engine.solo.players import (
    RandomHero,
    generated_run,
    one_scene,
    play_out,
    run_on,
    setting_of,
    written,
)
from tests.fixtures import FOLDER

HERO = "p1"
EASY, HOPELESS = 1, 30
FACTS = [
    {"id": "mule", "topic": "friend", "title": "the mule"},
    {"id": "key", "topic": "thing", "title": "the key"},
    {"id": "dawn", "topic": "clock", "title": "Dawn", "size": 1, "when_full": "The sun is up."},
]


def way(label="Try", target=EASY, success=None, failure=None, **keys):
    challenge = {"kind": "task", "suit": "clubs", "target": target}
    branches = {"success": success or {}, "failure": failure or {}}
    return {"label": label, "challenge": challenge, **branches, **keys}


def scene(title, *ways, **keys):
    return {"title": title, "approaches": ways or [way()], **keys}


def last(*ways, **keys):
    ends = {"success": {"ending": "won"}, "failure": {"ending": "lost"}}
    return scene("Last", *(each | ends for each in ways or [way()]), **keys)


def adventure(*scenes, **keys):
    data = {"name": "Small", "facts": FACTS, "scenes": scenes, **keys}
    return ruleset("fistful").adventure.model_validate(data)


def begin(*scenes, **keys):
    run_on(campaign := start_solo("fistful", adventure=adventure(*scenes, **keys), seed=1))
    return campaign


def attempt(campaign, approach=0, *, insured=False):
    campaign.submit(Choose(seat=HERO, approach=approach))
    run_on(campaign)
    if insured:
        campaign.submit(do.Insure(seat=HERO))
    campaign.submit(do.Play(seat=HERO, card=campaign.view(HERO).hand[0]))
    return run_on(campaign)


def go_on(campaign, road=0):
    campaign.submit(GoOn(seat=HERO, road=road))
    return run_on(campaign)


FIRST = scene(
    "First",
    way("Feed it", success={"leaves": ["mule"]}),
    way("Pocket it", success={"leaves": ["key"]}),
    way("Dawdle", HOPELESS, failure={"leaves": ["clock"]}),
)


@pytest.mark.parametrize(("approach", "title"), [(0, "Stable"), (1, "Road"), (2, "Daylight")])
def test_the_next_scene_is_the_most_specific_that_fits_what_was_done(approach, title):
    campaign = begin(
        FIRST,
        scene("Road"),
        scene("Stable", alternative=True, needs=["friend"]),
        scene("Daylight", alternative=True, needs=["clock", "not key"]),
        last(),
    )
    attempt(campaign, approach)
    go_on(campaign)
    assert campaign.view().story.scene.title == title
    attempt(campaign)
    go_on(campaign)
    assert campaign.view().story.scene.title == "Last"


def test_a_thing_opens_an_approach_that_names_it_and_spends_it():
    bribe = way("Offer {thing}", needs=["thing"], success={"leaves": ["not thing"]})
    gate = scene("Gate", way(), bribe, callbacks=[{"needs": ["thing"], "text": "{Thing} itches."}])
    without, campaign = begin(FIRST, gate, last()), begin(FIRST, gate, last())
    assert "Success wins a thing." in campaign.view().story.tale.choices[1].risk
    attempt(without, 0)
    assert len(go_on(without).choices) == 1 and not without.view().story.scene.text
    attempt(campaign, 1)
    choice = go_on(campaign).choices[1]
    assert (choice.label, choice.risk) == ("Offer the key", "Even success costs the key.")
    assert campaign.view().story.scene.text == "The key itches."
    attempt(campaign, 1)
    assert "key" not in campaign.view().notes


def test_braces_are_text_where_nothing_is_needed():
    assert begin(last(text="Dear {friend},")).view().story.scene.text == "Dear {friend},"


def test_a_full_clock_is_told_and_makes_everything_harder():
    campaign = begin(FIRST, last(way(target=7)))
    assert attempt(campaign, 2).narration.endswith("The sun is up.")
    assert "Target 8" in go_on(campaign).choices[0].terms


@pytest.mark.parametrize("road", [0, 1])
def test_at_a_fork_the_player_chooses_with_the_suits_in_sight(road):
    fork = scene("Left", fork=True, omen="Smoke."), scene("Right", alternative=True)
    campaign = begin(FIRST, *fork, last())
    attempt(campaign)
    tale = go_on(campaign)
    assert tale.step is Step.FORKING
    assert (tale.roads[0].omen, tale.roads[0].terms) == ("Smoke.", "It calls for ♣.")
    assert campaign.refusal(GoOn(seat=HERO, road=2)) == "There is no such road."
    go_on(campaign, road)
    assert campaign.view().story.scene.title == fork[road]["title"]


def test_a_finale_takes_two_and_is_narrated_as_it_turns_and_the_epilogue_remembers():
    ways = way(gaining="He wavers."), way("Flail", HOPELESS, losing="You slip.")
    epilogue = [{"needs": ["mule"], "text": "The mule stays."}, {"needs": ["key"], "text": "No."}]
    campaign = begin(FIRST, last(*ways, takes=2), epilogue=epilogue)
    attempt(campaign)
    assert not go_on(campaign).choices[0].is_last_chance
    attempt(campaign, 0)
    assert campaign.view().result.reasons[-1] == "He wavers."
    tale = attempt(campaign, 1)
    assert campaign.view().result.reasons[-1] == "You slip." and tale.choices[0].is_last_chance
    tale = attempt(campaign, 0)
    assert (tale.ending, tale.narration) == ("won", "It works.\n\nThe mule stays.")


def test_a_fight_is_narrated_as_it_turns_and_poker_waits_until_the_villain_is_worn_down():
    fight = way(gaining="He reels.", losing="You reel.")
    fight["challenge"] = {"kind": "showdown", "suit": "clubs", "against": "Vex"}
    cast = [{"kind": "named", "name": "Vex", "chips": 3}]
    campaign, allowed = begin(last(fight, takes=2), cast=cast), {}
    for _ in moves(campaign, Hero(Random(1))):
        if (view := campaign.view(HERO)).fight and view.has_turn(HERO):
            allowed[view.chips(view.fight.foes[0])] = not view.fight.too_early
    assert allowed[3] is False and allowed[1] is True
    assert [entry.text for _, entry in campaign.journal.read()].count("He reels.") == 1


@pytest.mark.parametrize(("target", "chips"), [(EASY, 6), (HOPELESS, 4)])
def test_a_success_that_insurance_bought_earns_no_reward(target, chips):
    campaign = begin(scene("First", way(target=target, success={"reward": 1})), last())
    attempt(campaign, insured=True)
    assert campaign.view().chips(HERO) == chips


def test_what_can_never_come_up_is_found():
    locked = scene("Vault", needs=["key"])
    shadowed = scene("Shadow", alternative=True)
    first = scene("First", way(success={"leaves": ["mule"]}), way("Ride", needs=["friend"]))
    written = adventure(first, shadowed, locked, last())
    assert list(oversights(written.scenes, written.facts)) == [
        "Nothing sets the fact “key”.",
        "Nothing ticks the clock “dawn”.",
        "“Ride” needs “friend”, which nothing before it sets.",
        "Nothing reaches the scene “Shadow”.",
        "Nothing reaches the scene “Vault”.",
    ]
    mended = adventure(FIRST, locked, last())
    assert list(oversights(mended.scenes, mended.facts)) == []


def test_a_misspelt_fact_is_named():
    with pytest.raises(ValueError, match=r"no fact has the id “mules” \(perhaps “mule”\)"):
        adventure(scene("First", needs=["Mules"]), last())


def test_a_villain_who_got_away_comes_back_and_only_then():
    setting = setting_of("fistful")
    sequel = next(plot for plot in setting.tables.plots if plot.sequel)
    assert sequel.name not in {generate(setting, seed).name for seed in range(8)}
    note = generate(setting, 1).facts[1].note
    assert generate(setting, 1, Past(1, notes={at_large(sequel): note})).name == sequel.name


@pytest.mark.parametrize("game", GAMES)
def test_riding_on_keeps_the_company_and_what_it_has_in_one_saved_campaign(game, tmp_path):
    campaign = generated_run(game, 3)
    with pytest.raises(Refused, match="not over"):
        ride_on(campaign)
    with Autosaver.at(campaign, tmp_path / "saga.json") as autosaver:
        first = play_out(campaign, RandomHero(3))
        before, villain = campaign.view(), campaign.adventure.scenes[-1].cast[0]
        autosaver.keep()
        ride_on(campaign, 4)
        autosaver.keep()
    with Autosaver.open(tmp_path / "saga.json") as autosaver:
        campaign = autosaver.campaign
    tale, view = run_on(campaign), campaign.view()
    assert (tale.number, view.story.evening, view.playing) == (2, 2, [HERO])
    assert tale.name != first.name and view.seats[HERO].sheet == before.seats[HERO].sheet
    lasting = (Topic.FRIEND, Topic.THING, Topic.ENEMY)
    kept = {
        k for k, note in before.notes.items() if note.topic in lasting and note.title != villain
    }
    assert kept <= set(view.notes)
    assert [note.ticks for note in view.notes.values() if note.size] == [0]
    assert play_out(campaign, RandomHero(4)).ending


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_tale_of_the_first_release_keeps_its_scenes_and_rides_on(game):
    path = FOLDER / "released" / "home" / "campaigns" / f"{game}-solo.json"
    campaign, written = load(path), json.loads(path.read_bytes())["adventure"]["scenes"]
    for scene, was in zip(campaign.adventure.scenes, written, strict=True):
        branches = [(a.success.text, a.failure.next) for a in scene.approaches]
        assert branches == [
            (a["success"]["text"], a["failure"].get("next", "")) for a in was["approaches"]
        ]
    assert play_out(campaign, RandomHero(1)).ending
    ride_on(campaign, 1)
    assert play_out(campaign, RandomHero(2)).number == 2


def test_a_speciality_in_the_players_own_words_can_be_claimed_in_its_suit():
    hero = setting_of("fistful").characters[0]
    own = hero.specialities | {Suit.CLUBS: ("gunslinging", "riding", "whittling")}
    heroes = [hero.model_copy(update={"specialities": own})]
    run_on(campaign := start_solo("fistful", heroes, adventure=adventure(last()), seed=1))
    campaign.submit(Choose(seat=HERO, approach=0))
    run_on(campaign)
    assert campaign.refusal(do.Claim(seat=HERO, speciality="charm"))
    campaign.submit(do.Claim(seat=HERO, speciality="gunslinging"))
    campaign.submit(do.Play(seat=HERO, card=campaign.view(HERO).hand[0]))
    assert "+ 2 gunslinging" in campaign.view().result.reasons[0]


@pytest.mark.parametrize(("leaves", "advised"), [(["clock"], 0), (["key"], 1)])
def test_the_coach_counts_what_a_success_would_leave(leaves, advised):
    road = scene("Road", way("Plain"), way("Other", success={"leaves": leaves}))
    run_on(campaign := start_solo("fistful", adventure=adventure(road, last()), seed=1))
    advice = counsel(campaign.rules, campaign.adventure, campaign.view(HERO), Random(0), 0.04)
    assert advice.best.approach == advised and len({each.worth for each in advice.options}) == 2


def test_a_speciality_claimed_in_a_tales_fight_stands_for_every_round():
    villain = written("fistful").members["Coroner Vetch"]
    fight = {"kind": "task", "suit": "clubs", "against": villain.name, "injures": True}
    campaign = one_scene("fistful", fight, [villain])
    view = campaign.view(HERO)
    speciality, *_ = view.seats[HERO].sheet.in_suit(Suit.CLUBS)
    campaign.submit(do.TakeTurn(seat=HERO, foe=view.weakest_foe))
    campaign.submit(do.Claim(seat=HERO, speciality=speciality))
    assert campaign.view().fight.specialities[HERO] == speciality
