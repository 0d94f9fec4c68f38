from engine.games.fistful import commands as do
from engine.games.fistful.phases import Task, Thing
from tests.engine.solo.players import SensibleHero, generated_run, play_out
from tests.gui.person import Person
from tests.gui.solo.test_tales import said


class Wastrel(SensibleHero):
    """Throws away one sure task."""

    thrown = None

    def play(self, campaign, view):
        task = view.phase
        if not self.thrown and isinstance(task, Task) and isinstance(task.against, Thing):
            worst, *_, best = sorted(view.hand, key=lambda card: view.score("p1", card).total)
            if view.score("p1", worst).total < task.against.target <= view.score("p1", best).total:
                self.thrown = view.story.scene.title, view.deck.label(worst)
                return do.Play(seat="p1", card=worst)
        return super().play(campaign, view)


def test_a_task_thrown_away_heads_the_review_beside_the_replay(window, hear):
    campaign, hero = generated_run("fistful", 2), Wastrel(1)
    dealt = campaign.view("p1").hand
    play_out(campaign, hero)
    window.begin(campaign)
    you = Person(window).wait()
    hear(review := you.play.tabs["Tale"].review)
    scene, card = hero.thrown
    assert f"cost you most: {scene} Playing {card} had no chance.\n" in said(review)
    assert "was sure to succeed" in said(review)
    you.press("Replay, same cards")
    assert you.view.hand == dealt and not you.play.tabs["Tale"].review.isVisible()
