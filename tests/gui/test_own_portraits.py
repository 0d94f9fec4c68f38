"""A picture of one's own as a portrait: from the form to the table, the file and the recap."""

from base64 import b64decode
from re import findall

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from engine import Campaign, load, save
from engine.commands import EditSheet
from engine.content.errors import StorageError
from engine.content.pictures import Pictures
from engine.core.history import History
from engine.core.portrait import Portrait
from engine.games.fistful.characters import Extra
from engine.games.fistful.commands import BringIn, SendOff
from engine.storage.adventures import load_adventure, save_adventure
from engine.storage.document import drop_unused_pictures
from gui.export import write_recap
from gui.table.render.faces import Face
from tests.gui.projector.test_show import pieces, plain, with_picture


def is_magenta(picture):
    colour = QImage.fromData(picture).pixelColor(3, 3)
    return colour.green() < 10 and min(colour.red(), colour.blue()) > 245


def test_a_chosen_picture_is_on_the_felt_and_in_the_file(sit_down, pick_file, tmp_path):
    (photo := tmp_path / "me.png").write_bytes(plain("magenta", 1500, 2000))
    (letter := tmp_path / "letter.png").write_text("Dear Ada")
    you = sit_down("fistful", 1)
    you.tab("Party")
    you.press("Edit sheet…")
    pick_file(letter)
    you.press("Add a picture…")
    assert any(
        "letter.png cannot be used" in each.text() for each in you.window.findChildren(QLabel)
    )
    pick_file(photo)
    you.press("Add a picture…", "Done")
    assert any(face.likeness.picture for face in pieces(you.wait().scene, Face))
    you.play.laptop.session.settle()
    kept = load(you.play.laptop.session.path)
    assert is_magenta(kept.pictures[kept.view().seats["p1"].sheet.portrait.picture])


def test_a_picture_is_kept_while_anybody_wears_it(themed, tmp_path):
    campaign = Campaign.start("fistful", 1, seed=1)
    bare = campaign.view().seats["p1"].sheet
    with_picture(campaign, plain("red"))
    on_stage, prepared = (
        Portrait(picture=campaign.pictures.add(plain(c))) for c in ("blue", "tan")
    )
    campaign.submit(BringIn(member=Extra(name="Slim", portrait=on_stage)))
    blank = campaign.rules.adventure(game="fistful", name="Ours")
    campaign.adventure = blank.revised(cast=[Extra(name="Jim", portrait=prepared)])
    for command, count in ((None, 3), (EditSheet(player="p1", sheet=bare), 2)):
        if command:
            campaign.submit(command)
        campaign.history = History()  # Or undo would still need it.
        drop_unused_pictures(campaign)
        save(campaign, tmp_path / "ours.json")
        assert len(load(tmp_path / "ours.json").pictures) == count


def test_an_adventure_takes_the_pictures_of_its_cast_with_it(themed, tmp_path):
    ours, theirs, file = Pictures(), Pictures(), tmp_path / "ours.json"
    jim = Extra(name="Jim", portrait=Portrait(picture=(key := ours.add(plain("magenta")))))
    blank = Campaign.start("fistful", 1).rules.adventure(game="fistful", name="Ours")
    save_adventure(blank.revised(cast=[jim]), file, ours)
    file.write_text(file.read_text().replace(key, "jim"))  # As a person would name it.
    assert is_magenta(theirs[load_adventure(file, theirs).cast[0].portrait.picture])
    file.write_text(file.read_text().replace('"picture": "jim"', '"picture": "tim"'))
    with pytest.raises(StorageError, match="“tim” is not among the “pictures”"):
        load_adventure(file)


def test_a_recap_has_the_faces_of_the_party_and_of_the_cast_that_they_met(themed, tmp_path):
    campaign = with_picture(Campaign.start("fistful", 2, seed=1), plain("magenta"))
    campaign.submit(BringIn(member=Extra(name="Slim")))
    campaign.submit(SendOff(member=next(iter(campaign.view().cast))))
    write_recap(campaign, page := tmp_path / "recap.html")
    faces = findall(r'class="face"[^>]*base64,([^"]*)', page.read_text(encoding="utf-8"))
    assert [is_magenta(b64decode(face)) for face in faces] == [True, False, False]
