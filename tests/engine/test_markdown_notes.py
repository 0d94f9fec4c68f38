"""Notes in Markdown, read as scenes, and Markdown as it is shown."""

import pytest

from engine import Campaign
from engine.commands import SetScene
from engine.content.errors import StorageError
from engine.content.markdown_notes.scenes import read_notes
from engine.recap.markdown import markdown
from engine.recap.outline import recap
from engine.storage.adventures import adventure_of
from engine.text.markdown import as_html, commonmark
from tests.fixtures import FOLDER

SAMPLE = (FOLDER / "notes.md").read_text(encoding="utf-8")
PNG = b"\x89PNG\r\n\x1a\n"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "notes").mkdir()
    return folder


@pytest.fixture
def read(folder):
    """A picture's key is its place in the folder."""

    def read(text):
        (path := folder / "Friday.md").write_bytes(text.encode() if isinstance(text, str) else text)
        return read_notes(path, lambda picture: picture.relative_to(folder).as_posix())

    return read


def test_headings_are_scenes_quotes_are_read_aloud_and_the_rest_is_secret(read, folder):
    (folder / "ford.png").write_bytes(PNG)
    notes = read(SAMPLE)
    ford, mill, pit = notes.scenes
    assert (notes.name, notes.game) == ("The Drowned Mill", "draw")
    assert (ford.title, mill.title, pit.title) == ("The ford", "The mill", "The wheel pit")
    assert ford.text.startswith("The river is **up**") and ford.text.endswith("CROSSING</b>")
    assert ford.notes.startswith("The miller is *alive*, and hiding from the sheriff.")
    assert "### If they swim" in ford.notes and "cut the rope" in ford.notes
    assert mill.text == "Flour lies on the floor like snow, and nobody has walked in it."
    assert (ford.picture, mill.picture) == ("ford.png", None)
    assert notes.remarks == ("“The mill”: The picture mill.jpg is missing.",)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        f"\n{SAMPLE.strip()}",
        SAMPLE.replace("# ", "#\xa0"),
    ],
    ids=["Windows", "old Mac", "untidy", "no-break spaces"],
)
def test_it_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved) == read(SAMPLE)


@pytest.mark.parametrize(
    ("text", "name", "titles"),
    [
        ("Only prose.\n\n> And a quote.", "Friday", ["Friday"]),
        ("# A\nx\n# B\ny", "Friday", ["A", "B"]),
        ("#### A\n#### B *b* `c` {#b}", "Friday", ["A", "B b c"]),
        ("T\n===\nA\n---\nx\n\nB\n---", "T", ["A", "B"]),
        ("# T\n> Hello.", "T", ["T"]),
        ("# T\n> Hello.\n## A", "T", ["T", "A"]),
        ("# T\n## Act 1\n### A\nx\n### B\ny\n## Act 2\n### C\nz", "T", ["A", "B", "C"]),
        ("# T\n## A\n### Read aloud\n> x\n### Notes\ny\n## B", "T", ["A", "B"]),
        ("## A\n### Foes\nx\n## B\n### Foes\ny", "Friday", ["A", "B"]),
        ("# T\n## A\n> x\n### Loot\ny\n### If they fight\n> z", "T", ["A", "If they fight"]),
        ("## A\n## a\n##", "Friday", ["A", "a 2", "Untitled"]),
        ("## A\n```\n## no\n```\n<!--\n## cut\n-->\n## B", "Friday", ["A", "B"]),
        ("---\ntitle: Act 1: dust # draft\n---\n## A\n## B", "Act 1: dust", ["A", "B"]),
        ('+++\ntitle = "T"\n+++\n## A\n## B', "T", ["A", "B"]),
        ("---\n## A\nx\n\n---\n## B", "Friday", ["A", "B"]),
    ],
)
def test_any_ordinary_shape_gives_sensible_scenes(read, text, name, titles):
    notes = read(text)
    assert (notes.name, [scene.title for scene in notes.scenes]) == (name, titles)


@pytest.mark.parametrize(
    "text",
    [
        "> Seen. <!-- villain -->",
        "> Seen. %% villain %%",
        "> Seen.\n> > [!secret]\n> > villain",
        "> Seen.\n\n> [!gm]- Psst\n> villain",
        "> [!note] Read aloud\n> Seen.\n\n%%\n> villain\n%%",
        "> Seen.\n\n- If asked:\n  > villain",
    ],
)
def test_what_is_meant_for_the_gm_is_kept_but_not_read_aloud(read, text):
    (scene,) = read(text).scenes
    assert scene.text == "Seen." and "villain" in scene.notes


def test_an_unknown_game_is_remarked_on(read):
    notes = read("---\ngame: Chess\n---\nx")
    assert notes.game is None and "“Chess” is not one of the games" in notes.remarks[0]


@pytest.mark.parametrize(
    "written",
    [
        "![](art/old%20map.png)",
        "![](./art/old map.png)",
        '![a](<art/old map.png> "b")',
        "![[Old Map.PNG|300]]",
        "![a][b]\n\n[b]: art/old%20map.png",
    ],
)
def test_a_picture_is_found_however_it_is_written(read, folder, written):
    (folder / "art").mkdir()
    (folder / "art" / "old map.png").write_bytes(PNG)
    assert read(written).scenes[0].picture == "art/old map.png"


def test_no_picture_comes_from_anywhere_else(read, folder):
    (outside := folder.parent / "private.png").write_bytes(PNG)
    (folder / "a").mkdir()
    (folder / "drawn.png").write_text("<svg/>")
    addresses = ["../private.png", "a/../../private.png", outside, outside.as_uri(), "drawn.png"]
    for address in addresses:
        notes = read(f"![](<{address}>)")
        assert notes.scenes[0].picture is None and len(notes.remarks) == 1
    try:
        (folder / "link.png").symlink_to(outside)
        (folder / "link.png").lstat()  # Wine reports success, and makes none.
    except OSError:
        pytest.skip("This system makes no links.")
    assert "not in the notes’ own folder" in read("![](link.png)").remarks[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        ("é".encode("cp1252"), "UTF-8"),
        ("x".encode("utf-16"), "UTF-8"),
        ("# A\n" * 501, "501 scenes"),
        ("# A\n# B\n" + "x" * 20_001, "“B” has over 20,000 letters"),
        ("x\n" * 10_001, "too long"),
    ],
    ids=range(6),
)
def test_a_refusal_names_its_cause(read, text, cause):
    with pytest.raises(StorageError, match=cause):
        read(text)


def test_verse_keeps_its_lines_and_wrapped_prose_runs_on():
    assert "<br" in as_html("Round and round the wheel goes,\nWhere it stops, nobody knows.")
    assert "<br" not in as_html("The river is up, and the ferry is on\nthe wrong side.")


def test_a_markdown_recap_keeps_emphasis_and_lets_nothing_act(read):
    campaign = Campaign.start("draw", 1)
    campaign.adventure = adventure = adventure_of(read(SAMPLE), "draw")
    for scene in adventure.scenes:
        campaign.submit(*adventure.staging(scene, campaign.view()))
    viewer = commonmark()
    viewer.options["html"] = True
    public, gm = (viewer.render(markdown(recap(campaign, gm=gm))) for gm in (False, True))
    assert "<strong>up</strong>" in public and "<li>a mule, still saddled</li>" in public
    assert "&lt;b&gt;NO CROSSING" in public and "apples" not in public
    with pytest.raises(StorageError, match="is a recap"):
        read(markdown(recap(campaign)))
    assert "<strong>apples</strong>" in gm and "<td>A warm lamp</td>" in gm


def test_emphasis_however_deep_can_be_written_in_a_recap():
    campaign = Campaign.start("draw", 1)
    campaign.submit(SetScene(title="Deep", text="*a " * 1500 + "b" + " a*" * 1500, markdown=True))
    assert "a b a" in markdown(recap(campaign))


@pytest.mark.parametrize(
    "rest",
    [
        "\n### GM Notes\n\n> Traitor\n\n![](map.png)",
        "\n### GM only\n\n#### The diary\n\n> Traitor",
        "\nA note <!-- cut:\n\n> Traitor\n\n-->",
        "\nA note %% cut\n> Traitor\n\n%%",
        ">\n> [!warning]\n> Traitor",
        "> - GM: Traitor",
        "> **GM Note** : Traitor",
    ],
)
def test_what_is_marked_for_the_gm_is_kept_in_the_notes_and_never_shown(read, folder, rest):
    (folder / "map.png").write_bytes(PNG)
    (scene,) = read(f"# Friday\n\n## The ford\n\n> Hello\n{rest}\n").scenes
    assert (scene.text, scene.picture) == ("Hello", None)
    assert "Traitor" in scene.notes


def test_front_matter_may_begin_with_a_comment(read):
    notes = read("---\n# my vault\ntitle: Mill\ngame: Draw!\n---\n## The ford\n> Hello")
    assert (notes.name, notes.game, len(notes.scenes)) == ("Mill", "draw", 1)
