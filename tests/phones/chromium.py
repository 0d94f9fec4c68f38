"""Chromium, standing in for phones that can reach nothing but loopback."""

import asyncio
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright
from PySide6.QtWidgets import QApplication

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


def program():
    import page_tools

    return page_tools.browser()


@contextmanager
def launched(program):
    with sync_playwright() as playwright:
        yield (browser := playwright.chromium.launch(executable_path=program, args=_FLAGS))
        browser.close()


@contextmanager
def phones(browser):
    """Gives a way to open an address on a new phone. The window runs while one is waited for."""
    loop, players = asyncio.get_running_loop(), []

    def pump():
        nonlocal pumping
        pumping = loop.call_later(0.003, pump)
        QApplication.processEvents()

    def phone(address, name=None, viewport=_UPRIGHT):
        context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True)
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
