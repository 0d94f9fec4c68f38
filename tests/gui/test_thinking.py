import gc
import threading

import pytest

from gui.thinking import Thinker


@pytest.fixture
def thinker(qapp):
    thinker = Thinker()
    yield thinker
    thinker.close()


def test_work_is_done_on_another_thread_and_answered_on_this_one(thinker, qtbot):
    seen = []
    thinker.ask(threading.get_ident, lambda worker: seen.extend([worker, threading.get_ident()]))
    qtbot.waitUntil(lambda: not thinker.is_busy)
    assert seen[0] != seen[1] == threading.get_ident()


def test_only_the_latest_question_is_answered(thinker, qtbot):
    gate, answers = threading.Event(), []
    thinker.ask(gate.wait, answers.append)
    thinker.ask(lambda: "second", answers.append)
    thinker.ask(lambda: "third", answers.append)
    gate.set()
    qtbot.waitUntil(lambda: not thinker.is_busy)
    assert answers == ["third"]


def test_closing_joins_the_thread_and_drops_the_answer(thinker, qapp):
    before, answers = set(threading.enumerate()), []
    thinker.ask(lambda: 1, answers.append)
    thinker.close()
    thinker.ask(lambda: 2, answers.append)
    qapp.processEvents()
    assert not answers
    assert set(threading.enumerate()) <= before


def test_an_error_is_raised_on_this_thread(thinker, qtbot):
    with qtbot.captureExceptions() as caught:
        thinker.ask(lambda: 1 / 0, print)
        qtbot.waitUntil(lambda: not thinker.is_busy)
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]


def test_cycles_are_collected_only_between_questions(thinker, qtbot):
    answers = []
    thinker.ask(gc.isenabled, answers.append)
    qtbot.waitUntil(lambda: not thinker.is_busy)
    assert answers == [False]
    assert gc.isenabled()
