"""The trainer with no window: what it counts, and what it brings back."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from engine import DEALER
from engine.commands.tale import Dismiss
from engine.core.levels import Level
from engine.games.cards_rpg import commands as cards
from engine.games.fistful import commands as fistful
from engine.kit.drill import PLAYER
from engine.solo.practice.progress import load_progress, save_progress
from gui.practice.trainer import Sequel, Trainer
from tests.engine.solo.test_practice import practice_of


class Slow:
    """A worker that answers only when told to."""

    asked = None

    def ask(self, work, then):
        self.asked = work, then

    def forget(self):
        self.asked = None

    def answer(self):
        while self.asked:
            (work, then), self.asked = self.asked, None
            then(work())


class Pupil:
    def __init__(self, drill="targets", seed=1, judging=True):
        self.worker = Slow()
        self.trainer = Trainer(practice_of(drill), self.worker, Random(seed), judging=judging)

    def play(self, move, wait=True):
        assert self.trainer.submit(move)
        while move := self.trainer.session.run.automatic_move()():
            self.trainer.session.submit(move)
        if wait:
            self.worker.answer()
        return self.trainer.verdicts[-1].sequel if self.trainer.verdicts else None

    def blunder(self, wait=True):
        return self.play(cards.Pass(seat=PLAYER), wait)

    def play_well(self):
        return self.play(self.trainer.rules.advise(self.trainer.view, Random(0)).best)


def kept():
    return load_progress("cards", "targets")


def overnight():
    progress, yesterday = kept(), date.today() - timedelta(1)
    progress.puzzles = [each.model_copy(update={"missed": yesterday}) for each in progress.puzzles]
    save_progress("cards", "targets", progress)


def test_a_blunder_comes_back_on_later_days_until_it_is_solved_unaided():
    you = Pupil()
    hand = you.trainer.view.hand
    assert you.blunder() is Sequel.COMES_BACK
    assert Pupil(seed=2).trainer.puzzle is None
    for is_hinted in (False, True):
        overnight()
        you = Pupil(seed=2)
        assert you.trainer.view.hand == hand
        if is_hinted:
            you.trainer.take_hint()
        assert (you.play_well() if is_hinted else you.blunder()) is Sequel.COMES_BACK
        assert Pupil(seed=2).trainer.puzzle is None
    overnight()
    assert Pupil(seed=2).play_well() is Sequel.SOLVED
    progress = kept()
    assert progress.puzzles == []
    assert (progress.stretches[0].decisions, progress.scores[Level.REGULAR].lost) == (1, 1)


def test_puzzles_take_turns_with_fresh_deals():
    for seed in (1, 2):
        Pupil(seed=seed).blunder()
    overnight()
    you, were_puzzles = Pupil(seed=3), []
    for _ in range(5):
        were_puzzles.append(bool(you.trainer.puzzle))
        you.blunder()
        you.trainer.deal()
    assert were_puzzles == [True, False, True, False, False]


def test_a_hinted_decision_is_not_plotted_and_the_next_one_is():
    you = Pupil()
    you.trainer.take_hint()
    assert you.blunder() is Sequel.HINTED
    assert (kept().stretches, kept().puzzles) == ([], [])
    you.trainer.deal()
    you.play_well()
    assert [(each.decisions, each.given_away) for each in kept().stretches] == [(1, 0)]


def test_an_honest_match_counts_only_the_result_and_brings_no_puzzle():
    Pupil().blunder()
    overnight()
    before, you = kept(), Pupil(seed=2, judging=False)
    assert you.trainer.puzzle is None
    assert you.blunder() is None
    assert (kept().stretches, kept().puzzles) == (before.stretches, before.puzzles)
    assert kept().scores[Level.REGULAR].lost == 2


def test_no_decision_is_lost_by_playing_faster_than_the_coach_or_leaving_or_a_second_window():
    you, other = Pupil(), Pupil(seed=2)
    for _ in range(3):
        you.blunder(wait=False)
        you.trainer.deal()
    other.blunder()
    you.trainer.session.close()
    assert (kept().stretches[0].decisions, kept().scores[Level.REGULAR].lost) == (4, 4)


def test_insuring_on_a_turn_is_a_decision_and_claiming_is_not():
    for seed in range(20):
        you = Pupil("duel", seed)
        view = you.trainer.view
        if others := view.seats[PLAYER].sheet.in_suit(view.fight.suit)[1:]:
            break
    turn = fistful.TakeTurn(seat=PLAYER, foe=view.weakest_foe)
    assert you.trainer.submit(turn, fistful.Claim(seat=PLAYER, speciality=others[0]))
    you.worker.answer()
    assert you.trainer.verdicts == []
    you = Pupil("duel", seed)
    assert you.trainer.submit(turn, fistful.Insure(seat=PLAYER))
    assert you.worker.asked[0].args[-1] == fistful.Insure(seat=PLAYER)


def test_nothing_is_taken_back_and_the_dealer_keeps_the_chair():
    you = Pupil()
    you.blunder()
    revision = you.trainer.view.revision
    you.trainer.undo(say_so=True)
    you.trainer.pick_up(DEALER)
    assert not you.trainer.submit(Dismiss())
    assert (you.trainer.view.revision, you.trainer.view.seat) == (revision, PLAYER)


@pytest.mark.parametrize("text", ['{"scores": ', '{"stretches": [{"decisions": 0}]}'])
def test_damaged_progress_is_named_and_left_as_it_is_while_play_goes_on(home, text):
    path = home / "practice" / "cards-targets.json"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    you = Pupil()
    assert you.blunder()
    assert "cards-targets.json" in you.trainer.trouble
    assert path.read_text() == text


def test_a_folder_that_cannot_be_written_is_named(home):
    home.mkdir()
    (home / "practice").write_text("in the way")
    you = Pupil()
    you.blunder()
    assert "cannot be saved" in you.trainer.trouble


def test_a_damaged_puzzle_is_passed_over(home):
    Pupil().blunder()
    overnight()
    path = home / "practice" / "cards-targets.json"
    data = json.loads(path.read_text())
    data["puzzles"][0]["position"] = "{}"
    path.write_text(json.dumps(data))
    you = Pupil(seed=2)
    assert (you.trainer.puzzle, kept().puzzles) == (None, [])
    assert "damaged" in you.trainer.trouble
