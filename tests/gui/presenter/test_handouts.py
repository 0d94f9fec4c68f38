"""The tray and what is on show, with no window."""

import shutil

import pytest

from engine import load
from engine.commands import Narrate
from engine.content import pictures
from engine.content.handouts import MOST_HANDOUTS
from engine.core.audience import DEALER, PUBLIC, Viewer
from engine.core.model import TEXT_LENGTH
from gui.presenter.handouts import Framing, Source
from tests.campaigns import png

MAP, LETTER = Source("The mine", png()), Source("Jeb’s lie", "I am *not* at the mill.", True)


@pytest.mark.parametrize("is_closed", [True, False], ids=["closed", "killed"])
def test_the_tray_outlasts_undo_pruning_and_the_program(open_session, tmp_path, is_closed):
    session = open_session()
    session.submit(Narrate(seat="p1", text="Before."))
    assert session.handouts.add([MAP, LETTER]) == []
    session.undo(1, say_so=False)
    session.settle()
    session.handouts.show(session.handouts.items[1].handout)
    if is_closed:
        session.close()
    copy = shutil.copytree(session.path.parent, tmp_path / "copy") / session.path.name
    assert copy.with_suffix(".json.recovery").exists() is not is_closed
    opened = load(copy)
    picture, letter = opened.handouts.items
    assert opened.pictures[picture.handout.picture] == MAP.content
    assert (letter.title, letter.handout.text, letter.handout.markdown) == LETTER
    assert (picture.was_shown, letter.was_shown) == (False, True)


def test_a_removed_picture_leaves_the_file_and_the_wall_and_can_be_put_back(open_session):
    handouts = (session := open_session()).handouts
    handouts.add([MAP])
    (item,) = handouts.items
    handouts.show(item.handout)
    handouts.remove(item)
    session.save_copy(copy := session.path.with_name("copy.json"))
    assert handouts.on_show is None and not load(copy).pictures
    handouts.add([handouts.source_of(item)])
    assert handouts.items == (item,) and list(session.preparation.pictures.values()) == [png()]


def test_handouts_are_in_no_view_and_showing_changes_no_state(open_session):
    handouts = (session := open_session()).handouts

    def everything():
        views = [session.view(viewer) for viewer in (PUBLIC, Viewer("p1"), Viewer(DEALER))]
        return views, list(session.journal.entries), session.undoable

    before = everything()
    handouts.add([MAP, LETTER])
    assert handouts.on_show is None
    handouts.show(handouts.items[0].handout)
    handouts.frame(Framing(zoom=2))
    handouts.point_at((0.2, 0.2))
    assert everything() == before
    handouts.show(handouts.items[1].handout)
    assert (handouts.framing, handouts.pointer) == (Framing(), None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "no words"),
        ("x" * (TEXT_LENGTH + 1), "20,001 letters"),
        (LETTER.content, "already"),
        (png(), "A campaign holds"),
    ],
    ids=["blank", "long", "twice", "pictures"],
)
def test_one_that_cannot_be_kept_is_named_and_costs_no_other(
    open_session, monkeypatch, content, cause
):
    monkeypatch.setattr(pictures, "ALL_PICTURES", 1)
    handouts = open_session().handouts
    (refusal,) = handouts.add([LETTER, Source("Odd", content, True), Source("Last", "Words.")])
    assert "“Odd”" in refusal and cause in refusal
    assert [item.title for item in handouts.items] == [LETTER.title, "Last"]


def test_a_full_tray_says_so_and_is_still_saved(open_session):
    session = open_session()
    (refusal,) = session.handouts.add(Source("Note", str(n)) for n in range(MOST_HANDOUTS + 1))
    assert "at most" in refusal and session.trouble is None


@pytest.mark.parametrize(
    "secret",
    [
        "<!-- hush\n\nhush -->",
        "%% hush %%",
        "> [!warning] hush\n> hush\nhush",
        "> > [!warning] hush",
        "> [!quote]\n> > [!note] hush",
        "- > [!warning] hush\n  > hush",
        "> GM note: hush\n>\n> hush",
    ],
)
def test_a_letter_in_markdown_loses_its_secrets_and_keeps_its_quotes(open_session, secret):
    handouts = open_session().handouts
    handouts.add([Source("Letter", f"Dear Jo,\n\n{secret}\n\n> [!quote] Run.\n\nJeb", True)])
    words = handouts.items[0].handout.words
    assert [word for word in words.split() if len(word) > 1] == ["Dear", "Jo,", "Run.", "Jeb"]


def test_a_removal_is_the_thing_to_undo_until_play_goes_on(open_session):
    handouts = (session := open_session()).handouts
    handouts.add([MAP, LETTER])
    handouts.show(handouts.items[0].handout)
    before = handouts.items
    for item in before:
        handouts.remove(item)
    while handouts.was_just_removed:
        handouts.put_back()
    assert handouts.items == before
    handouts.remove(before[0])
    session.submit(Narrate(seat="p1", text="Later."))
    assert not handouts.was_just_removed
