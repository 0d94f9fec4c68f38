"""A picture that came inside a file, wherever it is shown."""

import subprocess
from random import Random
from shutil import which
from struct import pack

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QPainter

from engine import DEALER, Campaign
from engine.commands import SetScene
from gui.export import write_recap
from gui.pictures import DAMAGED, encoded
from gui.table.geometry import Box
from gui.table.render.items import Picture

pytestmark = pytest.mark.usefixtures("qapp")


def filled(colour, width=200, height=100):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    return image


def inked(ink, ground="transparent"):
    """Ink on the left quarter."""
    with QPainter(image := filled(ground)) as painter:
        painter.fillRect(0, 0, 50, 100, QColor(ink))
    return image


def photograph(seed=1):
    noise = QImage(Random(seed).randbytes(64 * 36 * 3), 64, 36, QImage.Format.Format_RGB888)
    blurred = noise.scaled(QSize(1280, 720), mode=Qt.TransformationMode.SmoothTransformation)
    return encoded(blurred, b"jpeg", 88)


def on_its_side(jpeg):
    """Marked, as a phone does, to be turned a quarter clockwise."""
    exif = b"Exif\0\0MM\0*" + pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + pack(">H", len(exif) + 2) + exif + jpeg[2:]


def on_the_felt(data):
    with QPainter(felt := filled("darkgreen", 200, 200)) as painter:
        Picture(Box(0, 0, 200, 200), data).paint(painter)
    return felt


def recap_of(path, *pictures):
    campaign = Campaign.start("fistful", seed=1)
    for number, picture in enumerate(pictures):
        key = campaign.pictures.add(picture)
        campaign.submit(SetScene(seat=DEALER, title=f"Scene {number}", picture=key))
    write_recap(campaign, path)
    return path.read_bytes()


def test_a_photograph_is_upright_on_the_felt():
    felt = on_the_felt(on_its_side(encoded(inked("black", "white"), b"jpeg")))
    assert felt.pixelColor(100, 25).lightness() < 10
    assert felt.pixelColor(100, 175).lightness() > 245


def test_colours_are_converted_from_the_profile_of_the_file():
    (linear := filled("#373737")).setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgbLinear))
    assert on_the_felt(encoded(linear)).pixelColor(100, 100).red() == pytest.approx(128, abs=2)


@pytest.mark.parametrize("ink", ["black", "white"])
def test_ink_on_a_clear_ground_stands_out(ink):
    felt = on_the_felt(encoded(inked(ink)))
    assert abs(felt.pixelColor(25, 100).lightness() - felt.pixelColor(150, 100).lightness()) > 210


def test_a_damaged_picture_is_said_to_be_so(tmp_path):
    damaged = encoded(inked("black"))[:70]
    assert on_the_felt(damaged) != filled("darkgreen", 200, 200)
    assert DAMAGED.encode() in recap_of(tmp_path / "tale.html", damaged)


def test_photographs_add_no_more_than_twice_their_size_to_a_pdf(tmp_path):
    photographs = [photograph(seed) for seed in range(3)]
    bare, full = recap_of(tmp_path / "a.pdf"), recap_of(tmp_path / "b.pdf", *photographs * 3)
    assert full.count(b"/DCTDecode") == 3
    assert len(full) - len(bare) <= 2 * sum(map(len, photographs))


@pytest.mark.skipif(not which("pdftoppm"), reason="Looking at a PDF needs pdftoppm.")
def test_each_picture_is_printed_whole_and_upright_on_its_page(tmp_path):
    colours = ["#ff00ff", "#00ffff", "#0000ff"]
    tall = (on_its_side(encoded(filled(each, 680, 200), b"jpeg", 100)) for each in colours)
    recap_of(tmp_path / "tale.pdf", *tall)
    subprocess.run(["pdftoppm", "-r", "24", "-png", "tale.pdf", "page"], cwd=tmp_path, check=True)
    pages = [QImage(str(path)) for path in sorted(tmp_path.glob("page*"))]
    middles = [p.pixel(p.width() // 2, y) & 0xF0F0F0 for p in pages for y in range(p.height())]
    for colour in colours:
        assert middles.count(QColor(colour).rgb() & 0xF0F0F0) == pytest.approx(340 / 4, abs=3)
