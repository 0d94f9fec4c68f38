from engine import DEALER, Campaign, parse_cards
from tests.engine.stacking import editing, stack


def test_stacked_cards_come_first_in_a_hand_and_next_from_the_pile():
    for seed in range(10):
        campaign = Campaign.start("fistful", 5, seed=seed)
        stack(campaign, {"hand/p2": "JK"}, p1="AS KS QS", dealer="JS", deck="2C 3C")
        firsts = [
            *campaign.view("p1").hand[:3],
            *(campaign.view(s).hand[0] for s in ("p2", DEALER)),
        ]
        assert tuple(firsts) == parse_cards("AS KS QS JK JS")
        with editing(campaign) as state:
            assert state.table.cards("deck")[-2:] == parse_cards("3C 2C")
