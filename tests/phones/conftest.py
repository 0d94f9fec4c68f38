"""One Chromium for all these tests, and the real window with phones on, on loopback."""

import os

import pytest

from engine import Campaign
from gui.phones import addresses
from tests.gui.conftest import themed, window  # noqa: F401
from tests.gui.person import Person
from tests.phones import chromium


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker(pytest.mark.slow)
        item.add_marker(pytest.mark.xdist_group("browser"))


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    """The only network that the window is told of is loopback."""
    found = [addresses.Interface("127.0.0.1", "Loopback")]
    monkeypatch.setattr(addresses, "interfaces", lambda: list(found))
    monkeypatch.setattr("gui.phones.host.USUAL_PORT", 0)  # Tests run side by side.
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
    if not (program := chromium.program()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed.")
    with chromium.launched(program) as browser:
        yield browser


@pytest.fixture
def phone(browser):
    with chromium.phones(browser) as phone:
        yield phone
