from engine.commands import Narrate
from engine.storage.autosave import Autosaver


def test_shutting_down_saves_the_campaign_and_frees_it(sit_down, window):
    sit_down().play.laptop.submit(Narrate(seat="dealer", text="The last word"))
    path = window.laptop.session.path
    window.shut_down()
    assert "The last word" in path.read_text(encoding="utf-8")
    Autosaver.open(path).close()
    assert window.close()
