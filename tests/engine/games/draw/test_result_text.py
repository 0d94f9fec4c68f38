from tests.engine.games.draw.table import deal, play, seated


def test_a_large_group_is_counted_and_those_who_fared_alike_share_a_sentence():
    campaign = deal(seated(5), "9C 9D 4S", "KS KD", p3="9H")
    for seat in campaign.view().seats:
        result = play(campaign, "9H" if seat == "p3" else "", seat)
    assert result.headline == "Cy wins; 4 players fail"
    assert result.reasons == (
        "The Dealer has two pair (K-K-9-9-4).",
        "Cy wins by 1 degree with three of a kind (9-9-9-4).",
        "Cy earns 1 gold chip for 9♥.",
        "Ada, Bo, Di and Ed fail with a pair (9-9-4).",
    )
