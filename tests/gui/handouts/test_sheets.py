"""Long text turns pages and is never cut."""

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from engine.content.handouts import Handout
from gui import pictures, theme
from gui.handouts.sheets import _WORDS, Pages, sheet_of

SENTENCE = "By the time you read this I shall be across the river. "
TEXTS = {
    "prose": (SENTENCE * 9 + "\n\n") * 8,
    "no spaces": "W" * 2000,
    "verse": "\n".join(f"Line {n}." for n in range(60)),
    "structure": f"# Day\n\n- {SENTENCE * 3}\n  - `{'x' * 90}`\n\n> {SENTENCE}\n\n"
    f"| a | b |\n|-|-|\n| {SENTENCE * 2} | {'W' * 60} |\n\n    {SENTENCE * 2}\n\n" * 3,
}


def lines(document):
    """Where each lies, on all the pages put end to end."""
    block = document.firstBlock()
    while block.isValid():
        layout = block.layout()
        corner = document.documentLayout().blockBoundingRect(block).topLeft()
        for number in range(layout.lineCount()):
            yield layout.lineAt(number).naturalTextRect().translated(corner)
        block = block.next()


@pytest.mark.parametrize("markdown", [False, True], ids=["plain", "markdown"])
@pytest.mark.parametrize("name", TEXTS)
def test_every_line_lies_whole_on_one_page_in_large_type(themed, name, markdown):
    sheet = Pages(TEXTS[name], markdown=markdown)
    width, height = _WORDS.size().toTuple()
    pages = [QRectF(-1, n * height - 1, width + 2, height + 2) for n in range(sheet.pages)]
    found = [line for line in lines(sheet.document) if line.width()]
    assert sheet.pages > 1
    assert all(any(page.contains(line) for page in pages) for line in found)
    assert all(any(page.contains(line) for line in found) for page in pages), "None is blank."
    assert min(line.height() for line in found) >= 40


def test_a_letter_of_115_words_takes_one_page_and_markup_stays_text(themed):
    letter = f"Dear <b>Ada</b>,\n\n{SENTENCE * 10}\n\nJeb"
    sheet = Pages(letter)
    assert len(letter.split()) > 115
    assert sheet.pages == 1 and sheet.document.toPlainText() == letter


@pytest.mark.parametrize("text", ["Come alone.", "בוא לבד", "Come\nבוא לבד"])
def test_a_few_words_stay_on_their_page_in_any_script(themed, text):
    sheet = Pages(text)
    page = QImage(sheet.size.toSize() * 2, QImage.Format.Format_RGB32)
    page.fill(QColor(theme.NARRATION))
    blank, place = page.copy(), QRectF(0, 0, *sheet.size.toTuple())
    with QPainter(page) as painter:
        sheet.paint(painter, place, 0)
    assert page != blank
    with QPainter(page) as painter:
        painter.fillRect(_WORDS.adjusted(-9, -9, 9, 9), QColor(theme.NARRATION))
    assert page == blank


@pytest.mark.parametrize("picture", [None, b"GIF89a"])
def test_a_damaged_picture_says_so(themed, picture):
    sheet = sheet_of(Handout(picture="key"), picture, QSize(99, 99))
    assert sheet.document.toPlainText() == pictures.DAMAGED
