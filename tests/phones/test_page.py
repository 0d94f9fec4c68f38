"""The page in Chromium, against the real window."""

import mimetypes
import re
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from playwright.sync_api import expect

from engine import DEALER, Campaign, save
from engine.commands import AdjustChips, Narrate
from engine.core.audience import Viewer
from engine.core.cards import Suit
from engine.core.chips import Chip
from engine.games.cards_rpg import commands as cards
from engine.games.draw import commands as draw
from engine.games.fistful import commands as fistful
from engine.games.fistful.commands import CallInitiative, CallTask
from engine.games.fistful.phases import Person, Thing
from gui.preferences import preferences
from tests.engine.stacking import stack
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
    done = session.undoable
    ada.button("Play").dblclick()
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
    first, held = ada.page, ada.cards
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
    assert (again.cards, ada.cards) == (held, [])

    with again.page.expect_event("load"):
        preferences().change(four_colour=True)
    expect(again.hand).to_have_count(7)


def fistful_evening(table):
    everyone, brawler = table.everyone, table.campaign.setting.cast[0]
    showdown = fistful.CallShowdown(player="p1", suit=Suit.HEARTS, against=Person())
    table.call(showdown)
    table.press("p1", "Best five", "Stake a chip", "Fold")
    table.press("p2", "Step up", "Best five", "Stake a chip")
    while phase_of(table.campaign) == "showdown-betting":
        table.press("p2", "Raise")
    table.press("p2", "Dealer folds")
    table.call(TASK.model_copy(update={"others": everyone[1:]}))
    table.play(*everyone)
    table.call(CallInitiative(party=everyone[2:], against=Person()))
    table.play(*everyone[2:])
    table.call(fistful.BringIn(member=brawler))
    foes = tuple(table.campaign.view().cast)
    table.call(fistful.CallFight(party=("p4",), foes=foes, suit=Suit.SPADES))
    table.play("p4")


def draw_evening(table):
    skill = table.campaign.setting.skills[0]
    table.call(AdjustChips(player="p1", chip=Chip.GOLD, change=2))
    table.call(draw.CallChallenge(party=table.everyone, skill=skill, suit=Suit.HEARTS))
    player = table.caught_up("p1")
    player.drag(player.page.locator("[data-chip=gold]"), player.page.locator("#felt"))
    player.until(lambda: table.campaign.view().chips("p1", Chip.GOLD) == 1)
    while awaited := table.campaign.view().awaited:
        table.play(*awaited)


def cards_evening(table):
    table.call(cards.CallTask(party=("p1", "p2"), suit=Suit.HEARTS, target=5))
    table.press("p1", "King of Hearts", "Play")
    table.call(cards.CallStruggle(party=("p3",), against=("p4",)))
    table.press("p3", "King of Clubs", "Attack")
    table.press("p4", "King of Hearts", "Defend")


class Evening:
    """A GM at the laptop, and a player on each phone."""

    def __init__(self, campaign, laptop, players):
        self.campaign, self.laptop = campaign, laptop
        self.everyone = tuple(campaign.view().seats)
        self.players, self.phases = dict(zip(self.everyone, players, strict=True)), set()

    def call(self, command):
        self.phases.add(phase_of(self.campaign))
        assert self.laptop.submit(command), self.laptop.refusal(command)

    def press(self, seat, *labels):
        for label in labels:
            player = self.caught_up(seat)
            with player.page.expect_response("**/tap") as reply:
                player.tap(label)
            assert reply.value.json() == {}
            assert self.laptop.holder in (None, DEALER), "The laptop was handed over."

    def play(self, *seats):
        """Each stages cards until the gold button will do, and presses it."""
        for seat in seats:
            player = self.caught_up(seat)
            gold = player.page.locator(".bar .primary")
            while not gold.is_enabled():
                player.stage()
            self.press(seat, gold.inner_text())

    def caught_up(self, seat):
        self.phases.add(phase_of(self.campaign))
        page = self.players[seat].page
        expect(page.locator("#seat")).to_have_attribute(
            "data-revision", str(self.campaign.revision)
        )
        assert page.evaluate("document.body.scrollWidth <= innerWidth")
        return self.players[seat]


def test_four_phones_and_a_gm_play_every_phase_of_each_game(serve, phone, window):
    players = []
    for game, script, hands in (
        ("fistful", fistful_evening, {"p1": "2S 2H", "p2": "3S 3H"}),
        ("draw", draw_evening, {}),
        ("cards", cards_evening, {"p1": "KH", "p3": "KC", "p4": "KH"}),
    ):
        address = serve(campaign := stack(Campaign.start(game, 4, seed=1), **hands)).address
        for player in players:
            player.page.goto(address.replace("127.0.0.1", "table.test"))
        players = players or [phone(address) for _ in range(4)]
        for player, sitter in zip(players, campaign.view().seats.values(), strict=True):
            player.sit(sitter.sheet.name)
        players[0].hide(True)
        players[0].hide(False)
        players[1].page.reload()
        script(evening := Evening(campaign, window.laptop, players))
        assert evening.phases == phases_of(campaign.rules)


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
