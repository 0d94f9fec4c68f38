import zlib
from random import Random
from struct import pack

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage

from engine.content.pictures import LARGEST_PICTURE, PictureRefused, media_type
from gui.adventure_editor import edits
from gui.controls import picture_chooser
from gui.controls.picture_chooser import read_picture
from gui.pictures import DAMAGED
from tests.campaigns import png
from tests.gui.test_pictures import filled, photograph


def painted(path, width=64, height=48):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("magenta"))
    image.setText("Place", "22 Acacia Avenue")
    assert image.save(str(path))
    return path


@pytest.mark.parametrize("ending", ["png", "jpg", "bmp", "ppm"])
def test_a_picture_is_known_by_its_content_and_scaled_down(qapp, tmp_path, ending):
    misnamed = painted(tmp_path / f"wide.{ending}", 3840, 200).rename(tmp_path / "wide.gif")
    picture = read_picture(misnamed)
    assert media_type(picture) == "image/jpeg"
    assert QImage.fromData(picture).size().toTuple() == (1920, 100)
    assert b"Acacia" not in picture


def test_a_clear_picture_stays_clear_and_shrinks_until_it_fits(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(picture_chooser, "LARGEST_PICTURE", limit := LARGEST_PICTURE // 100)
    noise = Random(1).randbytes(300 * 300 * 4)
    QImage(noise, 300, 300, QImage.Format.Format_ARGB32).save(str(path := tmp_path / "noise.png"))
    assert path.stat().st_size > limit >= len(picture := read_picture(path))
    assert QImage.fromData(picture).hasAlphaChannel()


def test_what_cannot_be_read_is_named_with_the_cause(qapp, tmp_path):
    (tmp_path / "notes.png").write_text("Not a picture")
    (tmp_path / "cut.png").write_bytes(painted(tmp_path / "whole.png").read_bytes()[:60])
    (tmp_path / "cut.jpg").write_bytes(photograph()[:-9000])
    (tmp_path / "vast.png").write_bytes(blank_map(20_000, rows=1))
    causes = {"notes.png": "not a picture", "gone.png": "opened", "vast.png": "20,000×20,000"}
    for name, cause in (causes | {"cut.png": "damaged", "cut.jpg": "damaged"}).items():
        with pytest.raises(PictureRefused, match=f"{name} cannot be .*{cause}"):
            read_picture(tmp_path / name)


def blank_map(side, rows):
    def chunk(kind, data):
        return pack(">I", len(data)) + kind + data + pack(">I", zlib.crc32(kind + data))

    packer, line = zlib.compressobj(1), bytes(1 + 3 * side)
    pixels = b"".join(packer.compress(line) for _ in range(rows)) + packer.flush()
    header = chunk(b"IHDR", pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def test_a_large_map_is_taken(qapp, tmp_path):
    (path := tmp_path / "map.png").write_bytes(blank_map(8400, rows=8400))
    assert QImage.fromData(read_picture(path)).size().toTuple() == (1920, 1920)


def test_an_alpha_channel_that_hides_nothing_takes_no_room(qapp, tmp_path):
    image = QImage.fromData(photograph()).copy(0, 0, 301, 200)
    image.save(str(tmp_path / "plain.png"))
    image.convertToFormat(QImage.Format.Format_ARGB32).save(str(tmp_path / "alpha.png"))
    assert read_picture(tmp_path / "alpha.png") == read_picture(tmp_path / "plain.png")


def test_a_picture_is_pasted_or_dropped(prepared, edit, qapp, tmp_path):
    author = edit(prepared())
    chooser = author.window.scenes.picture
    qapp.clipboard().setText("No picture")
    author.press("Paste")
    assert "no picture to paste" in author.told
    qapp.clipboard().setImage(filled("red", 3840, 200))
    author.press("Paste")
    qapp.clipboard().clear()
    assert QImage.fromData(chooser.picture).size().toTuple() == (1920, 100)
    (parcel := QMimeData()).setUrls([QUrl.fromLocalFile(path := painted(tmp_path / "a.png"))])
    how = Qt.DropAction.CopyAction, parcel, Qt.MouseButton.LeftButton
    for event in (QDragEnterEvent, QDropEvent):
        qapp.sendEvent(chooser, event(QPoint(5, 5), *how, Qt.KeyboardModifier.NoModifier))
    kept = author.window.undo_stack.laptop.session.preparation.pictures
    assert kept[author.adventure.scenes[0].picture] == read_picture(path)


def test_the_editor_says_that_a_kept_picture_is_damaged(prepared, edit):
    you = prepared()
    preparation = you.play.laptop.session.preparation
    key = preparation.pictures.add(png()[:60])
    preparation.adopt(edits.amended(preparation.adventure, 0, picture=key))
    assert edit(you).window.scenes.picture.thumbnail.text() == DAMAGED


def test_typing_leaves_the_other_scenes_alone_and_the_latest_words_are_set(prepared, edit):
    you = prepared()
    author = edit(you)
    cues = you.play.tabs["Scenes"].prepared.scenes.buttons
    others = [cue.offered for cue in cues[1:]]
    scenes = author.adventure.scenes
    author.write("To read aloud", "Alas. ")
    assert all(now is was for now, was in zip(author.adventure.scenes[1:], scenes[1:], strict=True))
    assert all(cue.offered is was for cue, was in zip(cues[1:], others, strict=True))
    author.press("Done")
    cues[0].click()
    assert "Alas." in you.wait().view.story.scene.text


def test_a_replaced_picture_makes_room_for_the_next(prepared, edit, qapp, monkeypatch):
    author = edit(prepared())
    kept = author.window.undo_stack.laptop.session.preparation.pictures
    monkeypatch.setattr("engine.content.pictures.MOST_PICTURES", len(kept) + 2)
    for width in range(40, 45):
        qapp.clipboard().setImage(filled("red", width, 20))
        author.press("Paste", "Remove the picture")
    author.press("Paste")
    qapp.clipboard().clear()
    assert QImage.fromData(kept[author.adventure.scenes[0].picture]).width() == 44
