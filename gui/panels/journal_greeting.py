"""“Last time…”, said to a table that has just sat down again."""

from engine.story.deeds import sentence
from gui.controller import Controller
from gui.widgets.banner import Banner

_LATEST = 200
_LONGEST = 200


class Greeting(Banner):
    """It asks for no answer, and goes with the next thing that is done."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._view = controller.view
        # Coming or going resizes the table, which must not happen while cards are moving.
        controller.rested.connect(self._follow)

    def greet(self) -> None:
        if lines := self._evening_so_far() or self._controller.notebook.last_time():
            self.say("Last time…  " + "  ".join(lines), {"Play on": None})

    def _follow(self) -> None:
        was, self._view = self._view, self._controller.view
        if self._view.story.evening > was.story.evening:
            self.greet()
        elif self._view.revision != was.revision:
            self.hide()

    def _evening_so_far(self) -> tuple[str, ...]:
        """Where play broke off, if the lid was closed on an evening that nobody ended."""
        journal, story = self._controller.journal, self._controller.view.story
        latest: dict[str, str] = {}
        for _, entry in journal.read(start=max(0, len(journal) - _LATEST)):
            words = entry.text if len(entry.text) <= _LONGEST else entry.text[:_LONGEST] + "…"
            if entry.kind == "evening":
                latest.clear()
            elif entry.kind == "result":
                latest["result"] = sentence(words)
            elif entry.kind in ("narration", "boast"):
                latest["tale"] = f"{entry.speaker}: “{' '.join(words.split())}”"
        if story.evening_over or not latest:
            return ()
        scene = [f"The scene: {sentence(story.scene.title)}"] if story.scene else []
        return (*latest.values(), *scene)
