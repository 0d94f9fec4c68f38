"""What the Dealer shows reaches the phones, and nothing else of the tray does."""

from playwright.sync_api import expect

from engine import Campaign
from gui.pictures import encoded
from gui.presenter.handouts import Source
from tests.campaigns import png
from tests.gui.handouts.test_showing import DIARY, map_image
from tests.phones.test_hub import TASK, Table


def test_a_phone_can_have_only_the_handout_that_is_on_show():
    table = Table(Campaign.start("fistful", 2, seed=1))
    handouts, before = table.session.handouts, table.screen("p1")
    handouts.add([Source("Trapdoor", png()), Source("Forgery", "Jeb *did* it.", markdown=True)])
    picture, letter = (item.handout for item in handouts.items)
    addresses = f"handout/{picture.picture}", f"picture/{picture.picture}"
    table.hub.stir()
    assert table.screen("p1") == before
    assert not any(table.hub.picture("p1", address) for address in addresses)

    handouts.show(picture)
    shown = table.screen("p1")
    assert table.hub.picture("p1", shown["handout"]["picture"]) == png()
    assert table.hub.picture("no seat", shown["handout"]["picture"]) is None
    assert not any(secret in str(shown) for secret in ("Trapdoor", "Forgery", "Jeb"))
    handouts.show(letter)
    assert table.screen("p2")["handout"]["text"] == "Jeb did it."
    assert not any(table.hub.picture("p1", address) for address in addresses)
    handouts.take_down()
    assert table.screen("p1") == before
    table.session.close()


def test_a_player_sees_a_handout_puts_it_aside_and_plays_on(serve, phone, window):
    ada, handouts = phone(serve().address, "Ada Quill"), window.laptop.session.handouts
    handouts.add([Source("Map", encoded(map_image())), Source("Diary", f"<b>Monday</b>\n{DIARY}")])
    window.laptop.submit(TASK)
    handouts.show(handouts.items[0].handout)
    picture = ada.page.get_by_alt_text("The handout")
    expect(picture).to_have_js_property("naturalWidth", 640)
    handouts.point_at((0.25, 0.75))
    expect(ring := ada.page.locator(".ring")).to_be_visible()
    box, mark = picture.bounding_box(), ring.bounding_box()
    assert abs(mark["x"] + mark["width"] / 2 - box["x"] - box["width"] / 4) < 1
    assert abs(mark["y"] + mark["height"] / 2 - box["y"] - box["height"] * 3 / 4) < 1

    ada.tap("Back to the table")
    ada.stage()
    ada.tap("See the handout")
    expect(picture).to_be_visible()
    handouts.show(handouts.items[1].handout)
    ada.sees("<b>Monday</b>")
    handouts.take_down()
    ada.tap("Play")
    ada.until(lambda: window.laptop.view.result)
