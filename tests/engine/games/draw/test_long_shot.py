from engine.games.draw import commands as do
from tests.engine.games.draw.table import UNSKILLED, call, seated


def test_d6_the_dealer_may_allow_the_long_shot_for_one_challenge():
    table = call(seated(2), skill=UNSKILLED)
    table.submit(do.AllowLongShot())
    assert [table.view().has_blind_card(seat) for seat in ("p1", "p2")] == [True, True]
    assert "without a card" in table.refusal(do.AllowLongShot())
    table.submit(do.Play(seat="p1"))
    assert call(table, skill=UNSKILLED).view().without_a_shot == ["p1", "p2"]
