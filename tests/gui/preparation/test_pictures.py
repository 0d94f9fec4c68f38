from random import Random

import pytest
from PySide6.QtGui import QColor, QImage

from engine.story.pictures import LARGEST_PICTURE, PictureRefused, media_type
from gui.preparation import pictures
from gui.preparation.pictures import read_picture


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
    monkeypatch.setattr(pictures, "LARGEST_PICTURE", limit := LARGEST_PICTURE // 100)
    noise = Random(1).randbytes(300 * 300 * 4)
    QImage(noise, 300, 300, QImage.Format.Format_ARGB32).save(str(path := tmp_path / "noise.png"))
    assert path.stat().st_size > limit >= len(picture := read_picture(path))
    assert QImage.fromData(picture).hasAlphaChannel()


def test_what_cannot_be_read_is_named_with_the_cause(qapp, tmp_path):
    (tmp_path / "notes.png").write_text("Not a picture")
    (tmp_path / "cut.png").write_bytes(painted(tmp_path / "whole.png").read_bytes()[:60])
    causes = {"notes.png": "not a picture", "cut.png": "damaged", "gone.png": "cannot be opened"}
    for name, cause in causes.items():
        with pytest.raises(PictureRefused, match=f"{name} cannot be used: .*{cause}"):
            read_picture(tmp_path / name)
