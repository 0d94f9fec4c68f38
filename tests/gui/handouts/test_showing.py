"""Adding handouts and showing them, at the real window."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QPainter,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from engine import DEALER
from engine.commands import SetScene
from gui import theme
from gui.pictures import encoded
from gui.presenter.handouts import Source
from tests.gui.fitting import clipped
from tests.gui.person import LEFT
from tests.gui.projector.test_window import TASK, pixels, put_up

PLAIN = Qt.KeyboardModifier.NoModifier
WEST, EAST = "#ff0000", "#0000ff"
DIARY = "It rained again, and nobody came up the road to the mill. " * 40


def map_image():
    image = QImage(640, 360, QImage.Format.Format_RGB32)
    image.fill(QColor(WEST))
    with QPainter(image) as painter:
        painter.fillRect(320, 0, 320, 360, QColor(EAST))
    return image


def at_the_tray(you, *sources):
    you.play.session.handouts.add(sources)
    you.play.side.bring_out()
    you.tab("Scenes")
    you.press("Handouts")
    if sources:
        you.press("show the handouts")
        you.own_up()
    return you.play.tabs["Scenes"].tray


def colour(widget, x, y=0.5):
    image = pixels(widget)
    return image.pixelColor(round(x * image.width()), round(y * image.height())).name()


def all_words(window):
    """Of every widget, hidden or not."""
    names = "text", "toolTip", "accessibleName", "accessibleDescription"
    return " ".join(str(w.property(name)) for w in window.findChildren(QWidget) for name in names)


def test_files_drops_and_pastes_fill_the_tray_and_the_rest_are_named(
    sit_down, tmp_path, monkeypatch
):
    files = {
        "map.PNG": encoded(map_image()),
        "letter.txt": "Chère Ada,\r\n\r\n*Viens.*".encode("utf-8-sig"),
        "poster.md": b"---\nculprit: Jeb\n---\n**Wanted**",
        "old.txt": "Chère".encode("cp1252"),
        "deed.pdf": b"%PDF",
        "dropped.txt": b"Dropped.",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    *chosen, dropped = (str(tmp_path / name) for name in files)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (chosen, ""))
    you = sit_down()
    you.window.resize(910, 480)
    tray = at_the_tray(you)
    you.press("Add files")
    assert "old.txt is not text in UTF-8" in tray.notice.text.text()
    assert "deed.pdf cannot be used" in tray.notice.text.text()
    assert not clipped(you.window)

    parcel, move = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    parcel.setUrls([QUrl.fromLocalFile(dropped)])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(tray, event := kind(QPointF(9, 9), move, parcel, LEFT, PLAIN))
        assert event.dropAction() == Qt.DropAction.CopyAction
    QGuiApplication.clipboard().setText("Pasted <b>words</b>")
    you.shortcut("V")
    QGuiApplication.clipboard().setImage(map_image().scaled(64, 36))
    you.press("Paste a handout")
    QGuiApplication.clipboard().clear()
    you.press("Paste a handout")
    assert "no picture or text" in tray.notice.text.text()
    you.press("Remove dropped", "Put it back")
    assert {item.title: item.handout.text for item in you.play.session.handouts.items} == {
        "map": "",
        "letter": "Chère Ada,\n\n*Viens.*",
        "poster": "**Wanted**",
        "dropped": "Dropped.",
        "Pasted <b>words</b>": "Pasted <b>words</b>",
        "Pasted picture": "",
    }
    assert len(tray.tiles) == 6


def test_in_mid_challenge_a_secret_reaches_the_wall_only_while_it_is_shown(sit_down):
    you = sit_down("fistful", 3, TASK)
    wall = put_up(you)
    table = pixels(wall)
    at_the_tray(you, Source("Trapdoor", encoded(map_image())), Source("Forgery", "Jeb did it."))
    assert pixels(wall) == table
    before = you.play.session.public_view

    you.press("Trapdoor")
    assert [colour(wall, x) for x in (0.04, 0.06, 0.94, 0.96)] == [
        theme.ROOM,
        WEST,
        EAST,
        theme.ROOM,
    ]
    assert you.play.handout.viewer.isHidden(), "The laptop is needed for the challenge."
    assert colour(you.play.handout.preview, 0.3) == WEST
    you.press("Put down")
    for secret in ("Trapdoor", "Forgery", "Jeb did"):
        assert secret not in all_words(you.window) + all_words(wall)

    you.window.projector.toggle_blank()
    assert colour(wall, 0.3) == theme.BLANK
    you.window.projector.toggle_blank()
    assert colour(wall, 0.3) == WEST
    you.press("Take down")
    assert pixels(wall) == table and you.play.session.public_view is before
    you.press("A picture, Show it again")
    assert colour(put_up(you), 0.3) == WEST, "A wall that goes up later has it too."
    you.window.show_library()
    assert colour(you.wait().window.projector.window, 0.3) != WEST


def test_the_wall_follows_the_dealers_zoom_pan_and_pointer(sit_down):
    you = sit_down()
    wall = put_up(you)
    wall.resize(800, 600)
    you.window.activateWindow()
    at_the_tray(you, Source("Map", encoded(map_image())))
    assert you.button("Map,").height() < 80
    you.press("Map,")
    viewer = you.play.handout.viewer
    stage = viewer.stage
    assert stage.width() / stage.height() == pytest.approx(4 / 3)

    def at(x):
        return QPointF(stage.left() + x * stage.width(), stage.center().y())

    QTest.mouseClick(viewer, LEFT, pos=at(0.25).toPoint())
    assert colour(wall, 0.25, 0.5 - 0.045) == theme.POINTER
    QTest.mouseClick(viewer, LEFT, pos=at(0.25).toPoint())
    assert colour(wall, 0.25, 0.5 - 0.045) == WEST

    turn = QPoint(), QPoint(0, 840), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(viewer, QWheelEvent(at(0.25), at(0.25), *turn, False))
    assert [colour(wall, x) for x in (0.01, 0.99)] == [WEST, WEST]
    QTest.mousePress(viewer, LEFT, pos=at(0.9).toPoint())
    QTest.mouseMove(viewer, at(0.5).toPoint())
    QTest.mouseRelease(viewer, LEFT, pos=at(0.5).toPoint())
    assert [colour(wall, x) for x in (0.7, 0.8)] == [WEST, EAST]
    assert you.play.session.handouts.pointer is None
    you.keys(*["Right"] * 50)
    assert [colour(wall, x) for x in (0.94, 0.96)] == [EAST, theme.ROOM], "It cannot be lost."
    you.press("Whole")
    assert [colour(wall, x) for x in (0.04, 0.49, 0.51)] == [theme.ROOM, WEST, EAST]


def test_with_no_projector_it_covers_the_table_until_that_is_needed(sit_down):
    you = sit_down()
    you.window.resize(910, 480)
    at_the_tray(you, Source("Diary", DIARY), Source("Forgery", "Jeb did it."))
    handouts, viewer = you.play.session.handouts, you.play.handout.viewer
    QTest.mouseDClick(you.window.windowHandle(), LEFT, pos=middle(you.button("Diary")))
    assert you.wait().play.laptop.holder != DEALER and "Forgery" not in all_words(you.window)
    assert viewer.isVisible() and viewer.geometry() == you.play.table.geometry()
    assert not clipped(you.window)

    first = pixels(viewer)
    you.press("The next page")
    assert pixels(viewer) != first
    you.keys(*["PageDown"] * 9)
    assert handouts.framing.page == viewer.sheet.pages - 1 > 1

    you.play.laptop.submit(TASK)
    assert not viewer.isVisible() and you.play.table.hasFocus() and handouts.on_show
    you.press("See it here")
    you.keys("Escape")
    assert handouts.on_show is None and you.play.table.hasFocus()
    assert not you.play.handout.bar.isVisible()


def middle(widget):
    return widget.mapTo(widget.window(), widget.rect().center())


def test_a_scenes_picture_and_text_are_one_click_away(sit_down):
    you = sit_down()
    you.tab("Scenes")
    assert not you.play.tabs["Scenes"].showing.isVisible()
    key = you.play.session.preparation.pictures.add(encoded(map_image()))
    you.play.laptop.submit(SetScene(title="The mill", text=DIARY, picture=key))
    wall = put_up(you)
    you.press("Show its picture")
    assert colour(wall, 0.06) == WEST
    you.press("Show its text")
    assert wall.table.handout.sheet.document.toPlainText() == DIARY.strip()
    you.press("Show its text")
    assert not wall.table.handout.isVisible()


def test_a_new_scene_takes_a_handout_down_and_undo_puts_a_removed_one_back(sit_down):
    you = sit_down()
    handouts = you.play.laptop.session.handouts
    handouts.add([Source("Letter", "Come at once.")])
    handouts.show(handouts.items[0].handout)
    you.play.laptop.submit(SetScene(title="The mill"))
    assert handouts.on_show is None
    handouts.remove(handouts.items[0])
    you.shortcut("Z")
    assert handouts.items and you.view.story.scene.title == "The mill"
