"""Recaps and marks rest on facts, so no name or hint can garble them."""

from engine import Campaign, Suit
from engine.games import cards_rpg
from engine.games.cards_rpg.commands import CallTask, Pass
from engine.recap.markdown import markdown
from engine.recap.outline import recap
from gui.adventure_editor import edits
from gui.presenter import played_marks


def passes(name, **terms):
    campaign = Campaign.start("cards", [cards_rpg.Character(name=name)], seed=1)
    campaign.submit(CallTask(party=("p1",), suit=Suit.CLUBS, target=5, **terms))
    campaign.submit(Pass(seat="p1"))
    (deed,) = recap(campaign).evenings[0].passages
    return f"{deed.attempt} {deed.outcome}"


def test_a_smiley_in_a_hint_stays_out_of_the_recap():
    assert passes("Bob", hint="easy :)", description="lift it") == "Lift it: Bob does not try."


def test_a_colon_in_a_name_is_part_of_the_name():
    assert passes("Unit 7: Rusty") == "Unit 7: Rusty faces a Task of Force, and does not try."


def test_a_description_that_sounds_like_none_is_still_told():
    assert passes("Bob", description="a task for a fool").startswith("A task for a fool:")


def test_a_played_scene_keeps_its_notes_and_marks_when_all_its_words_change():
    campaign = Campaign.start("cards", 1, seed=1)
    door = {"label": "Force it", "challenge": {"kind": "task", "suit": "clubs", "target": 5}}
    scene = {"title": "Door", "text": "Shut.", "notes": "It is painted on.", "approaches": [door]}
    adventure = campaign.rules.adventure(name="The tomb", scenes=[scene, {"title": "Hall"}])
    campaign.submit(*adventure.staging(adventure.scenes[0], campaign.view()))
    campaign.submit(adventure.scenes[0].approaches[0].call(campaign.view(), ["p1"], "Force it"))
    campaign.submit(Pass(seat="p1"))
    adventure = edits.amended(edits.retitled(adventure, 0, "Gate"), 0, text="Barred.")
    adventure = campaign.adventure = edits.challenge_amended(adventure, 0, 0, label="Heave")
    assert "It is painted on." in markdown(recap(campaign, gm=True))
    assert played_marks.played(adventure, campaign.journal) == {0}
    outcomes = played_marks.outcomes(campaign.journal, adventure.scenes[0])
    assert outcomes == {adventure.scenes[0].approaches[0].id: "Bob does not try"}
