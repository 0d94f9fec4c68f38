import threading

import pytest

from gui.system.worker import Worker


@pytest.fixture
def worker(qapp):
    worker = Worker()
    yield worker
    worker.close()


def test_work_is_done_on_another_thread_and_answered_on_this_one(worker, qtbot):
    seen = []
    worker.ask(threading.get_ident, lambda worker: seen.extend([worker, threading.get_ident()]))
    qtbot.waitUntil(lambda: not worker.is_busy)
    assert seen[0] != seen[1] == threading.get_ident()


def test_only_the_latest_question_is_answered(worker, qtbot):
    gate, answers = threading.Event(), []
    worker.ask(gate.wait, answers.append)
    worker.ask(lambda: "second", answers.append)
    worker.ask(lambda: "third", answers.append)
    gate.set()
    qtbot.waitUntil(lambda: not worker.is_busy)
    assert answers == ["third"]


def test_closing_joins_the_thread_and_drops_the_answer(worker, qapp):
    before, answers = set(threading.enumerate()), []
    worker.ask(lambda: 1, answers.append)
    worker.close()
    worker.ask(lambda: 2, answers.append)
    qapp.processEvents()
    assert not answers
    assert set(threading.enumerate()) <= before


def test_an_error_is_raised_on_this_thread(worker, qtbot):
    with qtbot.captureExceptions() as caught:
        worker.ask(lambda: 1 / 0, print)
        qtbot.waitUntil(lambda: not worker.is_busy)
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]


def test_cycles_are_collected_on_the_windows_thread_and_no_other(themed, worker, qtbot):
    threads = []

    class Cycle:
        def __init__(self):
            self.itself = self

        def __del__(self):
            threads.append(threading.current_thread())

    worker.ask(lambda: sum(1 for _ in range(50_000) if Cycle()), print)
    qtbot.waitUntil(lambda: len(threads) == 50_000, timeout=20_000)
    assert set(threads) == {threading.main_thread()}
