"""A Hebrew or Arabic name leaves the English round it in order."""

import subprocess
from shutil import which

import pytest
from PySide6.QtGui import QTextDocument, QTextLayout

from engine import DEALER, Campaign
from engine.commands import SetScene
from engine.text.prose import left_to_right
from gui.controls.widgets import Button, Caption, label
from gui.export import write_recap
from gui.panels.narration import Narration
from gui.table.geometry import Box
from gui.table.render.items import LEFT, Lettering
from tests.gui.person import Person

pytestmark = pytest.mark.usefixtures("qapp")

DAVID, SARAH, LAYLA = "דוד", "שרה", "ليلى"


def stand_in_order(text, *words):
    """Whether Qt lays these words out from left to right."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(10_000)
    layout.endLayout()
    places = [line.cursorToX(text.index(word) + 1)[0] for word in words]
    return places == sorted(places)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        (f"{DAVID} beats {LAYLA}.", (DAVID, "beats", LAYLA)),
        (f"Ada beats {DAVID}. {SARAH} folds.", ("Ada", DAVID, SARAH, "folds")),
        (f"{DAVID}, {SARAH} and Ada", (DAVID, SARAH, "Ada")),
        (f"{LAYLA}: 12 against 10", (LAYLA, "12", "against", "10")),
        (f"{DAVID} בן {SARAH} wins", (SARAH, DAVID, "wins")),
        (f"Ada tries “{DAVID}, {SARAH}” again", ("Ada", SARAH, DAVID, "again")),
        (f"{DAVID} פגש את Ada, ואת {SARAH}.", (SARAH, "Ada", DAVID)),
    ],
)
def test_a_line_runs_the_way_of_its_own_language(text, order):
    assert stand_in_order(left_to_right(text), *order)


def test_labels_and_buttons_keep_the_name_first():
    sentence = f"{DAVID} takes the pot"
    (caption := Caption()).setText(sentence)
    for widget in (label(sentence), caption, Button(sentence)):
        assert stand_in_order(widget.text(), DAVID, "takes")


def test_the_felt_keeps_the_name_first():
    def beginning(text):
        pixmap, _ = Lettering(Box(0, 0, 600, 40), text, 24, 24, align=LEFT).pixmap(1)
        return pixmap.toImage().copy(0, 0, 30, 48)

    assert beginning(f"{DAVID} wins") == beginning(f"{DAVID} loses") != beginning(f"{SARAH} wins")


def test_the_journal_and_the_latest_lines_keep_the_name_first(window):
    campaign = Campaign.start("fistful", seed=1)
    campaign.submit(SetScene(seat=DEALER, title=f"{DAVID} gallops"))
    window.begin(campaign)
    (you := Person(window).wait()).tab("Journal")
    journal = you.play.tabs["Journal"]
    last = journal.lines.itemDelegate().document(len(journal.rows) - 1)
    for document in (last, window.findChild(Narration).latest.document()):
        line = next(each for each in document.toPlainText().splitlines() if "gallops" in each)
        assert stand_in_order(line, DAVID, "gallops")


@pytest.mark.parametrize("suffix", [".md", ".html", ".pdf"])
def test_a_recap_keeps_the_names_in_order_and_the_campaign_is_as_typed(tmp_path, suffix):
    campaign, typed = Campaign.start("fistful", seed=1), f"{DAVID}, {SARAH} gallop"
    campaign.submit(SetScene(seat=DEALER, title="Dawn", text=typed))
    write_recap(campaign, path := tmp_path / f"tale{suffix}")
    assert campaign.view().story.scene.text == typed
    if suffix == ".pdf":
        if not which("pdftotext"):
            pytest.skip("Reading a PDF back needs pdftotext.")
        boxes = subprocess.check_output(["pdftotext", "-bbox", path, "-"], encoding="utf-8")
        left = [
            next(float(box.split('"')[1]) for box in boxes.splitlines() if sign in box)
            for sign in (DAVID[0], SARAH[0], "gallop")
        ]
        assert left == sorted(left)
    else:
        document = QTextDocument()
        (document.setMarkdown if suffix == ".md" else document.setHtml)(path.read_text("utf-8"))
        line = next(each for each in document.toPlainText().splitlines() if "gallop" in each)
        assert stand_in_order(line, DAVID, SARAH, "gallop")
