"""What is prepared, as it is played and as the wall has it, with no window."""

from engine import DEALER, Campaign, Suit
from engine.commands.notes import KeepNote
from engine.core.notes import Note
from engine.games.draw.commands import CallChallenge
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Named
from gui.presenter import played_marks
from gui.presenter.felt import AGAINST
from gui.presenter.moments import moments
from gui.presenter.outcomes import Aftermath
from gui.presenter.public_table import public_model
from tests.engine.stacking import stack
from tests.gui.adventure_editor.adventures import adventure

CRANE = Named(name="Crane", chips=1)


def set_scene(campaign, prepared, number):
    campaign.adventure, scene = prepared, prepared.scenes[number]
    campaign.submit(*prepared.staging(scene, campaign.view(DEALER)))
    return scene


def after_one_turn_of_a_fight():
    hands = {"p1": "2D", "p2": "AS AH AD AC 3D", "dealer": "KS QS JS 9H 8H 5D 4C"}
    campaign = stack(Campaign.start("fistful", 2, seed=1), **hands)
    fight = {"kind": "fight", "suit": Suit.SPADES, "against": "Crane"}
    approach = {"label": "Take him", "challenge": fight, "success": {"reward": 2}}
    scenes = [{"title": "Saloon", "approaches": [approach]}]
    scene = set_scene(campaign, adventure("fistful").revised(cast=[CRANE], scenes=scenes), 0)
    campaign.submit(scene.approaches[0].call(campaign.view(DEALER), ["p1", "p2"], ""))
    campaign.submit(do.TakeTurn(seat="p1", foe=campaign.view().on_stage[0], card="2D"))
    campaign.submit(do.Play(seat=DEALER, card="KS"))
    return campaign, scene


def test_a_prepared_fight_that_a_poker_hand_ends_keeps_its_outcome():
    campaign, scene = after_one_turn_of_a_fight()
    campaign.submit(do.DeclarePoker(seat="p2"))
    campaign.submit(do.Lay(seat="p2", cards=["AS", "AH", "AD", "AC", "3D"]))
    campaign.submit(do.Show(seat="p2"))
    (mark,) = played_marks.outcomes(campaign.journal, scene).values()
    assert mark.startswith("The fight is won by Ada")
    aftermath = Aftermath(campaign.adventure, scene, campaign.journal)
    ((telling, _),) = aftermath.branches(campaign.view(DEALER))
    assert telling.label == "Tell the success" and len(telling.following) == 2


def test_a_stale_turn_makes_way_on_the_wall_for_whoever_is_next():
    campaign, _ = after_one_turn_of_a_fight()
    fresh, stale = (public_model(campaign, campaign.view(), is_stale=s).felt for s in (False, True))
    assert (fresh.parts[0].who, stale.parts[0].who) == (("p1",), ("p2",))
    assert stale.preview == "Last turn: Ada Quill fails"


def test_in_draw_the_wall_has_the_cast_but_not_the_wings_and_a_group_faces_the_dealer():
    campaign, prepared = Campaign.start("draw", 3, seed=1), adventure("draw")
    scenes = [{"title": "Belfry", "cast": ["Lurker"], "wings": ["Spy"]}]
    set_scene(campaign, prepared.revised(cast=[*prepared.cast, {"name": "Spy"}], scenes=scenes), 0)
    party = "p1", "p2", "p3"
    campaign.submit(CallChallenge(party=party, skill="Athletics", difficulty=2, suit=Suit.CLUBS))
    model = public_model(campaign, campaign.view())
    assert [each.name for each in model.felt.figures] == ["Lurker"] and "Spy" not in repr(model)
    assert model.felt.parts[-2] == AGAINST and model.felt.parts[-1].who == (DEALER,)


def test_a_villains_entrance_and_a_public_clock_that_fills_are_moments():
    campaign = Campaign.start("fistful", 2, seed=1)

    def after(command):
        was, events = public_model(campaign, campaign.view()), campaign.submit(command)
        return [m.headline for m in moments(was, events, public_model(campaign, campaign.view()))]

    assert after(do.BringIn(member=CRANE)) == ["Enter Crane"]
    for secret, headlines in ((True, []), (False, ["Dawn"])):
        clock = Note(id=f"{secret}", topic="clock", title="Dawn", size=1, secret=secret)
        assert after(KeepNote(note=clock)) == []
        assert after(KeepNote(note=clock.ticked())) == headlines
