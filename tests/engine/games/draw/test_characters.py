import pytest
from pydantic import ValidationError

from engine import Campaign, Refused, Suit
from engine.commands import EditSheet, Join
from engine.games.draw.characters import DrawSetting
from engine.storage.settings import default_setting, settings_for
from tests.engine.games.draw.table import ONE, THREE, TWO, call, character, seated


def test_d1_ranks_cost_a_point_each_and_the_fourth_costs_two():
    sheets = [character(skills={TWO: rank} if rank else {}) for rank in range(5)]
    assert [sheet.points_left for sheet in sheets] == [6, 5, 4, 3, 1]
    assert [sheet.price(TWO) for sheet in sheets] == [1, 1, 1, 2, None]
    with pytest.raises(ValidationError):
        character(skills={TWO: 5})


@pytest.mark.parametrize(
    ("skills", "reason"),
    [
        ({THREE: 3, TWO: 2}, "Bo has 1 point left to spend"),
        ({THREE: 4, TWO: 2}, "Bo has spent 1 point too many"),
        ({THREE: 3, "Magic": 3}, "no skill called Magic"),
    ],
)
def test_d1_a_new_character_spends_six_points_on_the_campaigns_skills(skills, reason):
    with pytest.raises(Refused, match=reason):
        seated().submit(Join(sheet=character("Bo", skills=skills)))


def test_d1_the_dealer_may_amend_a_sheet_past_six_points():
    campaign = seated()
    campaign.submit(EditSheet(player="p1", sheet=character(skills={THREE: 4, ONE: 4})))
    assert campaign.view().seats["p1"].sheet.summary()[0] == "Fighting 4, Research 4"


def test_d1_the_dealers_own_nine_skills_keep_the_ready_made_characters_playable():
    own = tuple(f"Art {n}" for n in range(9))
    view = Campaign.start("draw", 8, setting=default_setting("draw").with_skills(own)).view()
    assert view.skills == own
    assert view.seats["p1"].sheet.skills == {"Art 1": 3, "Art 6": 2, "Art 0": 1}


@pytest.mark.parametrize("skills", ["abcdefgh", "abcdefghij", "abcdefghA"])
def test_d1_there_are_nine_different_skills(skills):
    with pytest.raises(ValidationError, match="9 skills, all different"):
        default_setting("draw").with_skills(list(skills))


def test_d1_a_setting_says_which_of_its_characters_cannot_be_played():
    data = default_setting("draw").model_dump() | {"characters": [character(skills={})]}
    with pytest.raises(ValidationError, match="Ada has 6 points left"):
        DrawSetting.model_validate(data)


def test_d2_strength_and_weakness_are_different_suits():
    with pytest.raises(Refused, match="different suits"):
        seated().submit(Join(sheet=character("Bo", weakness=Suit.HEARTS)))


def test_d2_the_suits_mean_what_the_campaigns_setting_says():
    modern = default_setting("draw")
    assert [modern.suits[suit] for suit in Suit] == ["Authority", "Love", "Wealth", "Wisdom"]
    edited = modern.model_copy(update={"suits": modern.suits | {Suit.CLUBS: "Nerve"}})
    campaign = call(Campaign.start("draw", 1, setting=edited))
    assert any("♣ Nerve" in entry.text for entry in campaign.journal.entries)


def test_d2_three_settings_each_seat_eight_and_have_a_look_of_their_own():
    settings = settings_for("draw")
    assert [setting.name for setting in settings] == ["Modern", "Fantasy Political", "Psychic"]
    assert len({setting.look.felt for setting in settings}) == 3
    for setting in settings:
        assert len(Campaign.start("draw", 8, setting=setting).view().seats) == 8
