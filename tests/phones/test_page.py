"""The page in Chromium, against the real window."""

import mimetypes
import re
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from engine import DEALER, Campaign, save
from engine.commands import Join, Leave, Narrate, Replace
from engine.core.audience import Viewer
from engine.core.cards import Suit
from engine.games.fistful.commands import CallInitiative, CallTask
from engine.games.fistful.phases import Person, Thing
from gui.preferences import preferences
from tests.fixtures.phases import phase_of, phases_of
from tests.phones.relay import Relay

TASK = CallTask(player="p1", suit=Suit.HEARTS, against=Thing(target=7))
MARKUP = "<img src=x onerror=fail()> & <b>so</b>"


def test_a_player_asks_for_help_plays_and_boasts(serve, phone, window, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    address, session = serve().address, window.laptop.session
    ada, bo = phone(address, "Ada Quill"), phone(address, "Bo Tanner")
    view = session.view(Viewer("p1"))
    assert sorted(ada.cards) == sorted(map(view.deck.spoken, view.hand))
    last = ada.cards[-1]
    ada.drag(ada.hand.last, ada.hand.first)
    expect(ada.hand.nth(1)).to_have_accessible_name(last)

    window.laptop.submit(TASK)
    expect(ada.page).to_have_title(re.compile("Your turn"))
    ada.tap("Ask for help", "Bo Tanner", "Just a hand: draw 2")
    bo.sees("Ada Quill asks Bo Tanner for help")
    bo.touch(bo.page.get_by_role("group").get_by_role("button", name="Help", exact=True))
    ada.touch(ada.page.locator("#felt [data-tap=stage]").first)
    ada.tap("Keep")
    expect(ada.hand).to_have_count(8)
    ada.sees("new")

    ada.drag(ada.hand.first, ada.page.locator("[data-target]"))
    expect(ada.page.locator(".verdict.preview")).to_be_visible()
    expect(ada.page.locator("body")).not_to_have_class("paused")
    done, play = session.undoable, ada.button("Play").bounding_box()
    for _ in range(2):
        ada.page.touchscreen.tap(play["x"] + 20, play["y"] + 20)
    ada.until(lambda: session.public_view.result)
    bo.sees(session.public_view.result.headline)
    assert session.undoable == done + 1

    ada.tap("Journal")
    ada.page.get_by_label("Narration").fill(MARKUP)
    ada.tap("Boast")
    bo.sees(MARKUP)
    assert MARKUP in window.play.narration.latest.toPlainText()

    chips = session.public_view.chips("p1")
    bo.touch(bo.page.locator(".chips"))
    bo.tap("To Ada Quill")
    bo.until(lambda: session.public_view.chips("p1") == chips + 1)


def test_a_phone_comes_through_sleep_silence_a_reload_and_a_lost_reply(serve, phone, window):
    host = serve()
    with closing(Relay(host.address)) as relay:
        ada = phone(relay.address, "Ada Quill")

        def tell(text):
            window.laptop.submit(Narrate(seat=DEALER, text=text))
            return text

        ada.hide(True)
        ada.until(lambda: not host.hub.is_connected("p1"))
        tell("While you slept.")
        ada.hide(False)
        ada.sees("While you slept.")

        ada.page.clock.install()
        relay.go_silent()  # The laptop still believes in the old stream.
        ada.page.reload()
        ada.sees(tell("After the reload."))

        relay.go_silent()
        tell("Into the silence.")
        ada.page.clock.fast_forward(8500)
        ada.sees("The link to the laptop is down")
        ada.until(
            lambda: ada.page.clock.fast_forward(3000) or ada.page.locator("#link").is_hidden()
        )
        ada.sees("Into the silence.")
        ada.tap("Journal")
        ada.sees("Evening 1")
        relay.loses_a_reply = True
        ada.page.get_by_label("Narration").fill("Only once.")
        with ada.page.expect_response(lambda reply: "Only once" in (reply.request.post_data or "")):
            ada.tap("Boast")
        assert len(window.laptop.view.story.boasts) == 1


def test_seven_tabs_a_throwaway_browser_and_a_new_build(serve, phone, window):
    address = serve().address
    ada = phone(address, "Ada Quill")
    first, cards = ada.page, ada.cards
    for _ in range(6):
        ada.open(address)
        expect(ada.hand).to_have_count(7)
    expect(first.get_by_text("open in another tab")).to_be_visible()

    again = phone(address)
    again.page.get_by_role("button", name="Ada Quill").tap()
    again.sees("Ask whoever has the laptop")
    again.until(window.phones.banner.isVisible)
    window.phones.banner.buttons["Hand it over"].click()
    ada.sees("Tap your character")
    expect(again.hand).to_have_count(7)
    assert (again.cards, ada.cards) == (cards, [])

    with again.page.expect_event("load"):
        preferences().change(four_colour=True)
    expect(again.hand).to_have_count(7)


def take_a_turn(player, phone):
    """Stage cards until the gold button will do, and press it."""
    revision = phone.view.revision
    player.until(
        lambda: player.page.locator("#seat").get_attribute("data-revision") == str(revision)
    )
    gold, drawn = (
        player.page.locator(".bar .primary"),
        player.page.locator("#felt [data-tap=stage]"),
    )
    for place in range(8):
        if gold.count() and gold.is_enabled():
            return player.touch(gold)
        cards = drawn if drawn.count() else player.hand
        if not (phone.seat_session.felt.staging and cards.count()):
            break
        with player.page.expect_response("**/tap"):
            player.touch(cards.nth(place % cards.count()))
        player.page.wait_for_timeout(30)
    return player.touch(
        player.page.locator(".bar button:not([aria-haspopup], [aria-disabled])").last
    )


def test_four_phones_play_every_phase_of_each_game(serve, phone, window):
    players = []
    for game in ("fistful", "draw", "cards"):
        host = serve(campaign := Campaign.start(game, 4, seed=1))
        session, random = window.laptop.session, Random(1)
        players = players or [phone(host.address) for _ in range(4)]
        seats = dict(zip(session.public_view.seats, players, strict=True))
        for seat, player in seats.items():
            player.page.goto(host.address.replace("127.0.0.1", "table.test"))
            player.sit(session.public_view.names[seat])
        unplayed = phases_of(campaign.rules) - {"lull"}
        while unplayed:
            skip_to(unplayed, campaign, random)
            session.undo(1, say_so=True)  # Which shows everyone where the table has got to.
            session.redo(everything=False)
            unplayed.remove(phase_of(campaign))
            for seat in seats.keys() & session.public_view.awaited:
                if seat in session.public_view.awaited:
                    done = campaign.revision
                    take_a_turn(seats[seat], host.hub.phones[seat])
                    seats[seat].until(lambda campaign=campaign, done=done: campaign.revision > done)
                    assert window.laptop.holder in (None, DEALER)
                    assert seats[seat].page.evaluate("document.body.scrollWidth <= innerWidth")


def skip_to(phases, campaign, random):
    """Bots play on until a player is awaited in one of those."""
    while True:
        seat = next(iter(campaign.view().awaited), DEALER)
        if seat != DEALER and phase_of(campaign) in phases:
            return
        command = campaign.rules.bot(campaign.view(seat), random)
        if not isinstance(command, Join | Leave | Replace):
            campaign.submit(command)


def test_phones_find_their_seats_after_the_laptop_is_killed(phone, tmp_path):
    campaign = Campaign.start("fistful", 4, seed=1)
    campaign.submit(CallInitiative(party=("p1", "p2"), against=Person()))
    save(campaign, path := tmp_path / "evening.json")
    with ExitStack() as stack:

        def launch(*words):
            command = [sys.executable, "-m", "gui", path, *words]
            process = subprocess.Popen(
                command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        laptop = launch("--phones", "127.0.0.1:0")
        address = laptop.stdout.readline().decode().strip()
        ada, bo = phone(address, "Ada Quill"), phone(address, "Bo Tanner")
        for player in (ada, bo):
            player.stage()
        ada.tap("Play")
        expect(ada.page).not_to_have_title(re.compile("Your turn"))
        laptop.kill()
        bo.sees("The link to the laptop is down")
        launch()
        expect(bo.page.locator("#link")).to_be_hidden(timeout=90_000)
        bo.stage()
        bo.tap("Play")
        expect(ada.page.locator(".verdict")).to_contain_text("first")
