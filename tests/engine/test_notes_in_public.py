"""What the players get of a GM's notes in Markdown."""

from engine.content.markdown_notes.scenes import read_notes
from tests.campaigns import png


def scenes_of(folder, text):
    (path := folder / "Friday.md").write_text(text, encoding="utf-8")
    return read_notes(path, lambda picture: picture.name).scenes


def test_a_quote_is_secret_from_where_it_turns_to_the_gm(tmp_path):
    (scene,) = scenes_of(tmp_path, "# Inn\n\n> Warm.\n> **GM note:** a trap\n> door.\n\n> GM: hush")
    assert scene.text == "Warm." and "door." in scene.notes and "hush" in scene.notes


def test_a_scene_under_another_has_its_picture(tmp_path):
    (tmp_path / "inn.png").write_bytes(png())
    notes = "## Inn\n\n![](inn.png)\n\n> Warm.\n\n### Upstairs\n\n> Cold.\n\n## Road\n\n> Wet."
    assert [scene.picture for scene in scenes_of(tmp_path, notes)] == ["inn.png", "inn.png", None]
