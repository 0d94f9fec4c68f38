"""Somebody with a phone, who has only a thumb."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


class Player:
    def __init__(self, context):
        self.context, self.faults = context, []
        context.on("weberror", lambda error: self.faults.append(error.error))
        context.on("request", self._check_origin)
        context.on("console", self._check_policy)

    def _check_origin(self, request):
        if urlsplit(request.url).hostname != "table.test":
            self.faults.append(request.url)

    def _check_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def open(self, address):
        self.page = self.context.new_page()
        self.page.emulate_media(reduced_motion="reduce")
        self.page.goto(address.replace("127.0.0.1", "table.test"))
        assert not self.page.evaluate("isSecureContext")
        return self.page

    def sit(self, name):
        self.page.get_by_role("button", name=name).tap()
        expect(self.hand.first).to_be_visible()
        return self

    @property
    def hand(self):
        return self.page.locator(".hand button")

    @property
    def cards(self):
        return self.hand.evaluate_all("cards => cards.map(card => card.ariaLabel)")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def tap(self, *names):
        for name in names:
            self.touch(self.button(name))

    def touch(self, target):
        """Near its left edge, which is all that shows of a card in a fan."""
        self.page.wait_for_selector("body:not(.paused)", state="attached")
        target.tap(position={"x": 9, "y": 18})

    def stage(self, place=0):
        held = self.hand.count()
        self.touch(self.hand.nth(place))
        expect(self.hand).to_have_count(held - 1)

    def drag(self, source, target):
        """With a finger, which a browser would rather use for scrolling."""
        start, end = source.bounding_box(), target.bounding_box()
        x, y = start["x"] + 9, start["y"] + 18
        across, down = end["x"] + end["width"] / 2 - x, end["y"] + end["height"] / 2 - y
        screen = self.context.new_cdp_session(self.page)
        for step, kind in enumerate(["touchStart", *["touchMove"] * 4]):
            points = [{"x": x + across * step / 4, "y": y + down * step / 4}]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def sees(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def hide(self, is_hidden):
        """Headless Chromium never hides a page by itself."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def until(self, condition):
        for _ in range(2000):
            if condition():
                return
            self.page.wait_for_timeout(10)
        raise AssertionError("It never happened.")
