from engine.commands import Narrate
from engine.storage.keeper import Keeper


def test_shutting_down_saves_the_campaign_and_frees_it(sit_down, window):
    sit_down().play.controller.submit(Narrate(seat="dealer", text="The last word"))
    path = window.controller.path
    window.shut_down()
    assert "The last word" in path.read_text(encoding="utf-8")
    Keeper.open(path).close()
    assert window.close()
