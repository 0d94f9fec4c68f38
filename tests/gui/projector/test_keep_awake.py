import multiprocessing

import pytest
from filelock import FileLock, Timeout

STAND_IN = """
import contextlib, pathlib, time, types, filelock

@contextlib.contextmanager
def presenting(on_fail):
    here = pathlib.Path(__file__).parent
    with filelock.FileLock(here / "awake"):
        (here / "asked").touch()
        {desktop}
        yield types.SimpleNamespace(active=True)

keep = types.SimpleNamespace(presenting=presenting)
"""


@pytest.fixture
def put_up(sit_down, qtbot, tmp_path, monkeypatch):
    """With a wakepy that holds a lock in place of the display."""

    def put_up(desktop="pass"):
        (tmp_path / "wakepy.py").write_text(STAND_IN.format(desktop=desktop))
        monkeypatch.syspath_prepend(tmp_path)
        you = sit_down()
        assert not multiprocessing.active_children()
        you.choose("Projector", "In a window")
        qtbot.waitUntil((tmp_path / "asked").exists, timeout=60_000)
        return you

    return put_up


def is_awake(folder):
    try:
        with FileLock(folder / "awake", timeout=0):
            return False
    except Timeout:
        return True


def test_the_display_is_kept_awake_while_the_projector_is_up_and_only_then(put_up, tmp_path):
    you = put_up()
    assert is_awake(tmp_path)
    you.choose("Projector", "In a window")
    assert not is_awake(tmp_path)


def test_a_desktop_that_never_answers_holds_nothing_up(put_up, window, tmp_path):
    put_up("time.sleep(3600)")
    assert window.projector.window.isVisible()
    window.shut_down()
    assert not is_awake(tmp_path)


def test_the_projector_goes_up_where_no_process_can_be_started(sit_down, window, monkeypatch):
    def refuse(_):
        raise BlockingIOError

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    sit_down().choose("Projector", "In a window")
    assert window.projector.window.isVisible()
