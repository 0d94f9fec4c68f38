import pytest

from engine.text.wrapping import unwrapped


@pytest.mark.parametrize(
    "text",
    [
        "The owl and the pussy-cat went to sea\nIn a beautiful pea-green boat",
        "In the saddlebags, wrapped in a shirt\n- a pistol with no firing pin\n2. a letter",
        "The door is locked from the inside.\nThe window has been painted shut.",
        "rope\nlantern\nthree days of beans and some coffee",
        "",
    ],
    ids=["verse", "list", "sentences", "short lines", "nothing"],
)
def test_line_ends_that_were_meant_are_kept(text):
    assert unwrapped(text) == text


def test_a_heading_and_a_short_last_line_end_their_paragraphs():
    page = (
        "The Mill\nNobody has worked the well-\nknown mill since the moun\xad\n"
        "tain came down on old man\nHarker.\nIt turns all the same."
    )
    assert unwrapped(page).split("\n") == [
        "The Mill",
        "Nobody has worked the well-known mill since the mountain came down on old man Harker.",
        "It turns all the same.",
    ]
