"""One Chromium for all these tests, and the real window with phones on, on loopback."""

import asyncio
import os
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from engine import Campaign
from gui.phones import addresses
from tests.gui.conftest import themed, window  # noqa: F401
from tests.gui.person import Person
from tests.phones.player import Player

sys.path.append(str(Path(__file__).parents[2] / "packaging"))

_FLAGS = [
    # A name that is not localhost, so that the page is no secure context, as on a real network.
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]
_UPRIGHT = {"width": 320, "height": 568}


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker(pytest.mark.slow)
        item.add_marker(pytest.mark.xdist_group("browser"))


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    """The only network that the window is told of is loopback."""
    found = [addresses.Interface("127.0.0.1", "Loopback")]
    monkeypatch.setattr(addresses, "interfaces", lambda: list(found))
    return found


@pytest.fixture
def serve(window):  # noqa: F811
    """Open a campaign, or start one of that game, and turn phones on."""

    def serve(campaign="fistful", players=4):
        if isinstance(campaign, str):
            campaign = Campaign.start(campaign, players, seed=1)
        window.begin(campaign)
        you = Person(window).wait()
        you.choose("Phones", "Hands on phones")
        if window.phones.control.host is None:
            you.press("Turn on")
        you.press("Done")
        return window.phones.control.host

    yield serve
    window.phones.follow(None)


@pytest.fixture(scope="package")
def browser(qapp):
    import page_tools
    from playwright.sync_api import sync_playwright

    if not (program := page_tools.browser()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield (browser := playwright.chromium.launch(executable_path=program, args=_FLAGS))
        browser.close()


@pytest.fixture
def phone(browser):
    """Make a phone and open an address on it. The window runs whenever a phone is waited for."""
    loop, players = asyncio.get_running_loop(), []

    def pump():
        nonlocal pumping
        pumping = loop.call_later(0.003, pump)
        QApplication.processEvents()

    def phone(address, name=None):
        context = browser.new_context(viewport=_UPRIGHT, is_mobile=True, has_touch=True)
        context.set_default_timeout(20_000)
        players.append(player := Player(context))
        player.open(address)
        return player.sit(name) if name else player

    pumping = loop.call_soon(pump)
    yield phone
    for player in players:
        player.context.close()
    pumping.cancel()
    assert not [fault for player in players for fault in player.faults]
