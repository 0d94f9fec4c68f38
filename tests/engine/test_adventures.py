import json
from base64 import b64encode

import pytest

from engine import DEALER, Campaign, Refused, StorageError, load, save
from engine.content.pictures import Pictures
from engine.content.scenes import Approach, PreparedScene, on_stage
from engine.games import GAMES
from engine.games.fistful.commands import CallShowdown
from engine.games.fistful.phases import figurehead
from engine.storage.adventures import load_adventure, save_adventure
from gui.__main__ import main

PNG = b"\x89PNG\r\n\x1a\n and so on"


def approach(success=None, failure=None, **challenge):
    challenge = {"kind": "task", "suit": "hearts", **challenge}
    return {
        "label": "Talk",
        "challenge": challenge,
        "success": success or {},
        "failure": failure or {},
    }


@pytest.fixture
def typed(tmp_path):
    def write(*scenes, **more):
        cast = [{"kind": "extra", "name": name, "count": 3} for name in ("Bandit", "Deputy")]
        path = tmp_path / "tale.json"
        data = {"game": "fistful", "name": "Tale", "cast": cast, "scenes": scenes, **more}
        path.write_text(json.dumps(data))
        return path

    return write


def calls(game):
    """A table with a full stage, and every sort of call that its Dealer is offered."""
    campaign = Campaign.start(game, 3, seed=1)
    for member in getattr(campaign.setting, "cast", ()):
        if len(on_stage(campaign.view())) < 12:
            campaign.submit(campaign.rules.adventure(name="Any").entrance(member))
    offered = [command for offer in campaign.offers(DEALER) for command in offer.commands]
    return campaign, [command for command in offered if type(command).__name__.startswith("Call")]


def is_showdown_with_nobody(call):
    return isinstance(call, CallShowdown) and figurehead(call.against) is None


@pytest.mark.parametrize("game", GAMES)
def test_every_call_can_be_made_ready_saved_and_called_again(game, tmp_path):
    campaign, offered = calls(game)
    view, kind = campaign.view(DEALER), campaign.rules.adventure
    for call in list(filter(is_showdown_with_nobody, offered)):
        offered.remove(call)
        with pytest.raises(Refused, match="needs a named adversary or some extras"):
            kind.ready(call, view)
    approaches = [Approach(label="Try", challenge=kind.ready(call, view)) for call in offered]
    scenes = [PreparedScene(title="Here", approaches=[each]) for each in approaches]
    adventure = kind(name="All").revised(cast=getattr(campaign.setting, "cast", ()), scenes=scenes)
    save_adventure(adventure, tmp_path / "all.json")
    assert load_adventure(tmp_path / "all.json") == adventure
    assert len(offered) > 5
    for scene in adventure.scenes:
        ready = scene.approaches[0].challenge
        party = view.playing[: ready.players or (3 if getattr(ready, "everyone", True) else 1)]
        again = ready.call(view, party)
        assert campaign.refusal(again) is None
        assert kind.ready(again, view).describe(view) == ready.describe(view)


def test_staging_swaps_the_cast_and_keeps_whoever_stays(typed):
    adventure = load_adventure(
        typed(
            {"title": "Road", "cast": ["Deputy"], "approaches": [approach(against="Bandit")]},
            {"title": "Jail", "text": "Clang.", "cast": ["Deputy"]},
        )
    )
    campaign, stages = Campaign.start("fistful", 1), []
    for scene in adventure.scenes:
        for command in adventure.staging(scene, campaign.view(DEALER)):
            campaign.submit(command)
        stages.append(on_stage(campaign.view()))
    assert list(stages[0]) == ["Deputy", "Bandit"]
    assert stages[1] == {"Deputy": stages[0]["Deputy"]}
    assert campaign.view().story.scene.text == "Clang."
    with pytest.raises(Refused, match="Bring in Bandit first"):
        adventure.scenes[0].approaches[0].challenge.call(campaign.view(DEALER), ["p1"])


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ({"approaches": [approach({"next": "Rode"})]}, "no scene has that title .perhaps “Road”"),
        ({"cast": ["Bandits"]}, "“Bandits” is not in the cast .perhaps “Bandit”"),
        ({"approaches": [approach(against="Bandit", target=7)]}, "but not both"),
        ({"approaches": [approach(against="Bandit", henchmen=["Deputy"])]}, "must be named"),
        ({"approaches": [approach({"next": "Road", "ending": "won"})]}, "but not both"),
        ({"picture": "map"}, "“map” is not among the “pictures”"),
    ],
)
def test_a_mistake_is_explained(typed, scene, message):
    with pytest.raises(StorageError, match=message):
        load_adventure(typed({"title": "Road", **scene}))


@pytest.mark.parametrize(
    ("approaches", "fault"),
    [
        ([], "no approach"),
        ([approach({"ending": "won"})], "is last"),
        ([approach({"ending": "won"}, {"next": "Road"})], "back to itself"),
        ([approach({"ending": "lost"}, {"ending": "lost"})], "ends in a win"),
        ([approach({"ending": "won"}, {"ending": "lost"}, kind="rivals")], "against another"),
    ],
)
def test_what_a_gm_can_run_may_not_be_playable_solo(typed, approaches, fault, capsys):
    main(["check", str(typed({"title": "Road", "approaches": approaches}))])
    assert fault in capsys.readouterr().out.partition("cannot be played solo:")[2]


def test_pictures_travel_inside_the_file(typed, tmp_path):
    path = typed({"title": "Road", "picture": "map"}, pictures={"map": b64encode(PNG).decode()})
    mine, theirs = Pictures(), Pictures()
    save_adventure(load_adventure(path, mine), tmp_path / "shared.json", mine)
    assert theirs[load_adventure(tmp_path / "shared.json", theirs).scenes[0].picture] == PNG


def test_a_campaign_keeps_its_adventure_out_of_undo_and_out_of_sight(typed, tmp_path):
    campaign = Campaign.start("fistful", 1)
    campaign.adventure = load_adventure(typed({"title": "Road", "notes": "The mule did it."}))
    campaign.submit(*campaign.adventure.staging(campaign.adventure.scenes[0], campaign.view()))
    assert b"mule" not in campaign.snapshot
    campaign.undo()
    save(campaign, tmp_path / "campaign.json")
    assert load(tmp_path / "campaign.json").adventure.scenes[0].notes == "The mule did it."


def test_a_hidden_target_is_described_only_to_the_gm():
    campaign, offered = calls("cards")
    view = campaign.view(DEALER)
    ready = campaign.rules.adventure.ready(next(c for c in offered if hasattr(c, "hidden")), view)
    assert str(ready.target) in ready.describe(view)
    assert str(ready.target) not in ready.terms(view)
