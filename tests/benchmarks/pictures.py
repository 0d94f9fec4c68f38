"""What 100 pictured scenes cost: a PDF recap, and a letter typed in the editor. Linux only."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

SCENES = 100
LETTERS = 30
ROUNDS = 5
MEGABYTE = 1 << 20
CLIMB = {
    "label": "Climb",
    "challenge": {"kind": "task", "suit": "clubs", "target": 9},
    "success": {"text": "Over the top."},
}


def run():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(JOKERS_IN_HOME=home, QT_QPA_PLATFORM="offscreen")
        from gui.app import application

        application()
        photographs = [_photograph(Path(home), seed) for seed in range(SCENES)]
        yield from _recap(Path(home), photographs)
        yield from _typing(photographs)


def _photograph(folder, seed):
    """Blurred noise at 1920×1080, as the editor keeps it."""
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QImage

    from gui.controls.picture_chooser import read_picture

    noise = QImage(Random(seed).randbytes(96 * 54 * 3), 96, 54, QImage.Format.Format_RGB888)
    blurred = noise.scaled(1920, 1080, mode=Qt.TransformationMode.SmoothTransformation)
    blurred.save(str(path := folder / "photograph.bmp"))
    return read_picture(path)


def _prepared(photographs):
    from engine import Campaign

    campaign = Campaign.start("fistful", 4, seed=1)
    scenes = [
        {
            "title": f"Scene {n}",
            "text": f"Dust {n}. " * 30,
            "picture": campaign.pictures.add(picture),
            "approaches": [CLIMB],
        }
        for n, picture in enumerate(photographs)
    ]
    campaign.adventure = campaign.rules.adventure(game="fistful", name="Album", scenes=scenes)
    return campaign


def _recap(folder, photographs):
    from engine import DEALER, save
    from engine.commands import SetScene

    campaign = _prepared(photographs)
    for scene in campaign.adventure.scenes:
        told = SetScene(seat=DEALER, title=scene.title, text=scene.text, picture=scene.picture)
        campaign.submit(told)
    save(campaign, saved := folder / "album.json")
    pdf = folder / "album.pdf"
    command = [sys.executable, "-m", "gui", "export", saved, pdf]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    pictures = sum(map(len, photographs))
    yield "pictures_mb", pictures / MEGABYTE
    yield "pdf_mb", pdf.stat().st_size / MEGABYTE
    yield "pdf_vs_pictures", pdf.stat().st_size / pictures
    import resource  # Windows has none, and pytest imports this file there.

    yield "export_peak_memory_mb", resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def _typing(photographs):
    few, many = _editor(photographs[:1]), _editor(photographs)
    for part in ("text", "title"):
        rounds = [(_letter(few, part), _letter(many, part)) for _ in range(ROUNDS)]
        yield f"{part}_ms_with_1", statistics.median(one for one, _ in rounds) * 1000
        yield f"{part}_ms_with_{SCENES}", statistics.median(all_ for _, all_ in rounds) * 1000
        yield f"{part}_{SCENES}_vs_1", statistics.median(all_ / one for one, all_ in rounds)
    for window in (few, many):
        window.close()


def _editor(photographs):
    from gui.window.main_window import Window
    from tests.gui.person import Person

    window = Window()
    window.resize(1920, 1080)
    window.show()
    window.begin(_prepared(photographs))
    you = Person(window).wait()
    you.tab("Scenes")
    you.press("Prepare…")
    return window


def _letter(window, part):
    """Processor time for each letter, with its painting and its share of the autosave."""
    from PySide6.QtTest import QTest

    from tests.gui.person import Person

    page = Person(window).play.tabs["Scenes"].editor.scenes
    box = page.title if part == "title" else page.text.box
    start = time.process_time()
    for _ in range(LETTERS):
        QTest.keyClick(box, "a")
        QTest.qWait(60)
    return (time.process_time() - start) / LETTERS
