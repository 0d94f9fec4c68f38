from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTreeWidget

from tests.gui.person import LEFT


def open_entry(author, *places):
    outline = author.find(QTreeWidget, "Story")
    item = outline.invisibleRootItem()
    for place in places:
        outline.scrollToItem(item := item.child(place))
        QTest.mouseClick(outline.viewport(), LEFT, pos=outline.visualItemRect(item).center())
        author.wait()


def test_a_fact_is_written_left_and_needed_and_outlasts_the_other_forms(prepared, edit):
    author = edit(prepared())
    author.press("Story")
    open_entry(author, 4, 0, 0)
    author.type("It leaves", "mule")
    assert "no fact has the id “mule”" in author.window.story.unfinished
    open_entry(author, 1)
    author.press("Add")
    author.type("Id, by which", "mule")
    open_entry(author, 5)
    author.type("It needs", "Mule, not enemy")
    assert not author.window.story.unfinished
    assert author.adventure.scenes[1].needs == ("mule", "not enemy")
    author.press("Scenes", "What follows challenge 1", "On a success: reward: one more")
    success = author.adventure.scenes[0].approaches[0].success
    assert success.leaves == ("mule",) and success.reward
    author.press("Story", "Undo", "Undo", "Undo")
    assert not author.adventure.facts
