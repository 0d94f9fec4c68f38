"""What the laptop and the wall show of phones."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from engine import Campaign
from engine.core.cards import Suit
from engine.games.fistful.commands import CallTask
from engine.games.fistful.phases import Thing
from gui.cli.arguments import Failure, parse
from gui.phones.addresses import Interface, ranked
from gui.phones.control import MOVED, NO_NETWORK
from tests.gui.person import LEFT, Person
from tests.phones.client import Client, until

TASK = CallTask(player="p1", suit=Suit.HEARTS, against=Thing(target=7))


@pytest.fixture
def you(window):
    return Person(window)


def open_dialog(you):
    you.wait().choose(you.window.phones.title().replace("&", ""), "Hands on phones")


@pytest.mark.parametrize(
    "table",
    [
        [("192.168.1.5", "wlan0", "wifi"), ("172.17.0.1", "docker0", "wired")],
        [("10.0.0.7", "Wi-Fi", "wifi"), ("192.168.56.1", "VirtualBox Host-Only Network", "wired")],
        [("192.168.0.9", "Ethernet", "wired"), ("172.28.0.1", "vEthernet (WSL)", "wired")],
        [("172.20.10.2", "en0", "wifi"), ("10.8.0.2", "utun4", "other")],
        [("192.168.1.5", "wlp2s0", "wifi"), ("192.168.1.6", "enp3s0", "wired")],
        [("192.168.1.6", "enp3s0", "wired"), ("169.254.3.4", "wlp2s0", "wifi")],
        [("192.168.1.6", "eth0", "wired"), ("10.2.0.2", "work", "virtual")],
    ],
)
def test_the_real_network_comes_first(table):
    found = [Interface(*row) for row in table]
    assert ranked([Interface("127.0.0.1", "lo"), *reversed(found)]) == found


def test_it_listens_only_while_it_is_on_and_explains_the_firewall_first(window, you):
    window.begin(Campaign.start("fistful", seed=1))
    open_dialog(you)
    assert window.phones.control.host is None
    you.press("Turn on")
    client = Client(window.phones.control.host.address).join("p1")
    you.press("Turn off")
    with pytest.raises(ConnectionRefusedError):
        client.fetch()
    open_dialog(you)
    assert not window.phones.control.host.address.endswith(client.address.path)
    assert not window.phones.control.host.hub.phones


def test_the_wall_shows_the_code_until_everyone_has_joined(serve, window, you):
    address = serve(players=2).address
    you.choose("Projector", "In a window")
    open_dialog(you)
    assert window.phones.dialog.address.text() in address
    assert not window.projector.window.table.isVisible()
    for seat in ("p1", "p2"):
        Client(address).join(seat)
    until(lambda: window.projector.window.table.isVisible())
    assert window.phones.title() == "Ph&ones (2 of 2)"


def test_the_laptop_releases_a_seat_or_plays_it(serve, window, you):
    ada = Client(serve().address).join("p1")
    until(lambda: "Ada Quill" in window.news.text.text())
    window.laptop.submit(TASK)
    window.laptop.pick_up("p1")
    you.wait().click(you.card(you.view.hand[0]))
    you.press("Play")
    until(lambda: ada.snapshot["verdict"])
    open_dialog(you)
    you.press("Release Ada Quill")
    until(lambda: ada.snapshot["screen"] == "lobby")


def test_a_helper_without_a_phone_is_asked_at_the_laptop(serve, window, you):
    ada = Client(serve().address).join("p1")
    window.laptop.submit(TASK)
    until(lambda: ada.snapshot["isTurn"])
    asking = next(each for each in ada.snapshot["actions"] if each["label"] == "Ask for help")
    ada.tap(kind="take", action=asking["choices"][0]["choices"][0]["id"])
    until(window.phones.banner.isVisible)
    QTest.mouseClick(window.phones.banner.buttons["Help"], LEFT)
    assert you.view.contest.helped == ["p2"]


def test_the_checklist_comes_after_a_wait_and_goes_at_the_first_request(serve, window, you):
    address = serve().address
    open_dialog(you)
    checklist = window.phones.dialog.checklist
    assert not checklist.isVisible()
    window.phones.control.patience.start(0)
    until(checklist.isVisible)
    assert "hotspot" in checklist.text()
    Client(address).request()
    until(checklist.isHidden)


def test_no_network_and_a_port_in_use_are_explained(window, you, networks):
    networks.clear()
    window.begin(Campaign.start("fistful", seed=1))
    open_dialog(you)
    you.press("Turn on")
    assert window.phones.dialog.trouble.text() == NO_NETWORK
    with socket.create_server(("127.0.0.1", 0)) as other:
        window.phones.control.turn_on("127.0.0.1", port := other.getsockname()[1])
    assert window.phones.banner.text.text() == f"Port {port} is in use by another program."


def test_a_change_of_network_is_noticed(serve, window, networks):
    serve()
    own = networks.pop()
    window.phones.control.watch.start(0)
    until(window.phones.banner.isVisible)
    assert window.phones.banner.text.text() == MOVED
    networks.append(own)
    until(window.phones.banner.isHidden)


def test_after_closing_nothing_listens_until_asked_and_then_the_seats_are_as_before(
    serve, window, you
):
    address = serve().address
    Client(address).join("p2")
    path = window.laptop.session.path
    window.show_library()
    window.open(path)
    you.wait()
    assert window.phones.control is None
    open_dialog(you)
    host = window.phones.control.host
    assert (host.address, list(host.hub.phones)) == (address, ["p2"])


@pytest.mark.slow
def test_a_table_with_phones_off_loads_nothing_of_them_but_the_menu():
    script = """if True:
        import sys
        from gui.app import application
        from gui.window.main_window import Window
        app, window = application(), Window()
        window.quick_start("fistful", 3)
        app.processEvents()
        slow = "aiohttp", "segno", "markdown_it"
        print(*(m for m in sys.modules if "phones" in m or m in slow))
        window.close()
    """
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2])
    assert set(loaded.split()) == {b"gui.phones", b"gui.phones.switch"}


def test_the_command_line_takes_one_address():
    assert parse(["a.json"]).phones is None
    assert parse(["a.json", "--phones"]).phones == ("", None)
    assert parse(["a.json", "--phones", "127.0.0.1:0"]).phones == ("127.0.0.1", 0)
    for word in ("a.json", "8052", "127.0.0.1:65536", "0.0.0.0:8052"):
        with pytest.raises(Failure):
            parse(["--phones", word])
