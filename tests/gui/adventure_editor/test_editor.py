"""The editor, by input events."""

from engine import Suit
from engine.content.scenes import Branch
from engine.storage import adventures
from engine.storage.campaigns import load
from gui.adventure_editor.edits import challenge_amended
from gui.panels.prepare_panel import BasePreparePanel
from tests.gui.adventure_editor.adventures import adventure
from tests.gui.adventure_editor.test_pictures import painted

FIGHTS = {"fistful": ["Gang"], "draw": [], "cards": ["Struggle"]}
MAKERS = {"fistful": "New extras", "draw": "Somebody new", "cards": "New foe"}


def test_a_scene_is_prepared_from_nothing_run_and_saved(sit_down, edit, game):
    you = sit_down(game)
    author, table = edit(you), you.play.laptop
    before = len(table.session.journal)
    author.press("Cast", MAKERS[game])
    author.type("Name", "R&B")
    author.press("Scenes", "Add a scene")
    author.type("Title", "<b>Dock</b>")
    author.write("To read aloud", "Fog. And more fog.")
    author.write("Secret notes", "A trap")
    author.choose("Who is there", "R&&B")
    author.press("Add a challenge", *FIGHTS[game])
    author.type("Description", "Fight")
    author.press("Make it ready")
    author.type("Challenge 1", "Brawl on")
    author.press("Done")
    assert len(table.session.journal) == before
    you.press("<b>Dock</b>", "Brawl on")
    assert you.view.in_challenge and you.view.story.scene.text == "Fog. And more fog."
    path = table.session.path
    you.window.show_library()
    (scene,) = load(path).adventure.scenes
    assert (scene.notes, scene.cast) == ("A trap", ("R&B",))
    assert scene.approaches[0].challenge.cast == (() if game == "draw" else ("R&B",))


def test_typing_reaches_the_disk_without_closing_anything(prepared, edit, qtbot):
    you = prepared()
    author, session = edit(you), you.play.laptop.session
    author.write("Secret notes", "Also ")
    qtbot.waitSignal(session.preparation.kept).wait()
    session._autosaver.settle()
    assert "Also " in load(session.path).adventure.scenes[0].notes


def test_scenes_are_duplicated_moved_deleted_and_put_back(prepared, edit):
    author = edit(prepared())
    author.press("Duplicate", "Move down")
    assert author.titles == ["Gate", "Belfry", "Gate 2", "Crypt"]
    author.pick("Scenes", "Crypt")
    author.press("Delete")
    assert "“Climb unseen” leads to “Crypt”" in author.told and "Crypt" in author.titles
    author.press("Delete it anyway")
    assert "Crypt" not in author.titles
    author.press("Put it back", "Undo", "Undo")
    assert author.adventure == adventure("fistful")
    author.press("Redo")
    assert "Gate 2" in author.titles


def test_a_title_typed_through_anothers_keeps_the_branches(prepared, edit):
    author = edit(prepared())
    author.pick("Scenes", "Crypt")
    author.type("Title", "Gatehouse")
    expected = adventure("fistful").model_dump_json().replace("Crypt", "Gatehouse")
    assert author.adventure.model_dump_json() == expected


def test_changing_a_challenge_starts_from_it_and_keeps_all_that_was_not_touched(
    prepared, edit, game
):
    rich, press, changed = {
        "fistful": ({"specialities": ("roping", "x"), "injures": True}, "12", {"target": 12}),
        "draw": ({"otherwise": ("Science",), "everyone": True}, "Difficulty 5", {"difficulty": 5}),
        "cards": ({"factors": ("rain",), "hidden": False}, "4", {"target": 4}),
    }[game]
    author = edit(prepared(game))
    was = author.adventure.scenes[0].approaches[0]
    challenge = was.challenge.model_copy(update=rich)
    author.window.undo_stack.change(lambda a: challenge_amended(a, 0, 0, challenge=challenge))
    author.wait().press("Change challenge 1")
    form = author.window.scenes.challenges.findChild(BasePreparePanel)
    assert form.suit.suit == Suit.CLUBS
    author.press(press, "Make it ready")
    now = author.adventure.scenes[0].approaches[0]
    assert now == was.model_copy(update={"challenge": challenge.model_copy(update=changed)})


def test_a_challenge_can_put_its_own_foe_in_the_scene(prepared, edit):
    author = edit(prepared())
    author.press("Add a challenge", "Showdown")
    author.choose("Bring in", "Ma Gantry")
    author.select("The player’s speciality", "roping")
    author.press("Done")
    assert "still to be made ready" in author.told
    author.press("Finish it", "Make it ready")
    challenge = author.adventure.scenes[0].approaches[-1].challenge
    assert (challenge.against, challenge.specialities) == ("Ma Gantry", ("roping",))


def test_the_cast_starts_ready_made_and_no_unfinished_sheet_is_dropped(prepared, edit):
    author = edit(prepared())
    author.press("Cast", "Remove")
    assert "Lurker is needed" in author.told
    author.choose("Ready-made", "Brawler")
    author.press("How many: one more")
    assert author.adventure.members["Brawler"].count == 2
    author.press("Remove", "New named")
    author.type("Best suit: speciality 1", "rustling")
    author.pick("Cast", "Lurker")
    assert "Give the character a name" in author.told
    author.press("Finish it", "Scenes", "Done")
    assert author.window.isVisible() and "a name" in author.told
    author.press("Finish it")
    assert author.window.cast.isVisible()
    assert list(author.adventure.members) == ["Lurker"]
    author.type("Name", "Bart")
    assert author.adventure.members["Bart"].every_speciality == ("rustling",)


def test_an_adventure_file_takes_its_pictures_to_another_campaign(
    prepared, sit_down, edit, answer, tmp_path
):
    author = edit(prepared())
    answer(painted(tmp_path / "gate.png"))
    author.press("Add a picture")
    answer(tmp_path / "keep.json")
    author.press("Save as a file")
    shared = author.adventure
    you = sit_down()
    (author := edit(you)).choose("Open ▾", "From a file")
    assert author.adventure == shared
    author.press("Done")
    you.press("Gate")
    assert you.play.laptop.session.picture(you.view)


def test_opening_adds_or_puts_the_old_adventure_away(prepared, edit, answer, tmp_path):
    author = edit(prepared())
    adventures.save_adventure(adventure("fistful"), path := tmp_path / "keep.json")
    answer(path)
    author.choose("Open ▾", "From a file")
    author.press("Add to mine")
    both = author.adventure
    assert len(both.scenes) == 6
    author.choose("Open ▾", "From a file")
    author.press("Replace mine")
    assert len(author.titles) == 3 and "kept as The Keep.json" in author.told
    author.choose("Open ▾", "The Keep.json")
    author.press("Replace mine")
    assert author.adventure == both


def test_a_wrong_file_is_named_and_nothing_changes(prepared, edit, answer, tmp_path):
    you = prepared()
    author = edit(you)
    adventures.save_adventure(adventure("draw"), other := tmp_path / "draw.json")
    (broken := tmp_path / "broken.json").write_text("{")
    for path, cause in {other: "another game", broken: "broken.json"}.items():
        answer(path)
        author.choose("Open ▾", "From a file")
        assert cause in author.told
    author.press("Add a picture")
    assert "broken.json cannot be used" in author.told
    author.press("Save as a file")
    assert "not an adventure" in author.told and broken.read_text() == "{"
    assert author.adventure == adventure("fistful")


def test_what_follows_is_written_until_the_adventure_is_fit_for_solo(sit_down, edit):
    author = edit(sit_down())
    author.press("Add a scene", "Add a challenge", "Make it ready", "What follows challenge 1")
    author.write("On a success", "You are through.")
    author.press("On a success: reward: one more")
    author.select("On a success: where next", "is won")
    assert author.adventure.solo_faults()
    author.select("On a failure: where next", "is lost")
    assert not author.adventure.solo_faults()
    (approach,) = author.adventure.scenes[0].approaches
    assert approach.success == Branch(text="You are through.", ending="won", reward=1)
    author.press("Undo", "Undo", "Undo")
    assert not author.adventure.scenes[0].approaches


def test_the_form_of_what_follows_keeps_up_with_its_scene(prepared, edit):
    author = edit(prepared())
    author.press("What follows challenge 1")
    author.type("Title", "Postern")
    author.select("On a success: where next", "Postern")
    (approach,) = author.adventure.scenes[0].approaches
    assert (approach.success.next, approach.failure.next) == ("Postern", "Crypt")
    author.press("Delete")
    assert author.titles == ["Belfry", "Crypt"] and author.button("Add a challenge")
