"""Mindless rules for playing a tale. Where a rule is silent, they play as a Regular does."""

from engine.core.levels import Level
from engine.core.tale import Ending
from engine.games.draw import commands as draw
from engine.games.draw.solo.best_plays import cast_offs
from engine.games.fistful import commands as fistful
from engine.games.fistful.phases import Task
from engine.solo.playtest import Hero


class Steady(Hero):
    """Takes an approach to which it brings most."""

    def play(self, campaign, view):
        return campaign.rules.tactics(view, Level.REGULAR, self.random)

    def choose(self, campaign, view, options):
        game = campaign.rules.kit.director(view, campaign.adventure, view.story.tale)
        approaches = campaign.adventure.scenes[view.story.tale.place].approaches
        return max(options, key=lambda option: self.appeal(game, approaches[option.approach]))

    def appeal(self, game, approach):
        return _edge(game, approach), self.random.random()


class First(Steady):
    def appeal(self, game, approach):
        return 0


class Peaceable(Steady):
    def appeal(self, game, approach):
        return not game.is_fight(approach.challenge), _edge(game, approach)


class Insurer(Steady):
    """Takes the reward, insures, and plays the worst card. In a fight that would win nothing."""

    def appeal(self, game, approach):
        return approach.success.reward, not game.is_fight(approach.challenge)

    def play(self, campaign, view):
        if isinstance(view.phase, Task) and not view.fight and view.seat in view.phase.yet_to_play:
            if not campaign.refusal(insure := fistful.Insure(seat=view.seat)):
                return insure
            if view.seat in view.phase.insured_by:
                worst = min(view.hand, key=lambda card: view.score(view.seat, card).strength)
                return fistful.Play(seat=view.seat, card=worst)
        return super().play(campaign, view)


class Hoarder(Steady):
    """Always the best skill, and no chip spent before the finale."""

    def play(self, campaign, view):
        scene = campaign.adventure.scenes[view.story.tale.place]
        if any(approach.success.ending is Ending.WON for approach in scene.approaches):
            thrifts = draw.Halve, draw.Lower, draw.Double
            spends = (kind(seat=view.seat) for kind in thrifts)
            spend = next((each for each in spends if not campaign.refusal(each)), None)
            return spend or super().play(campaign, view)
        move = super().play(campaign, view)
        if isinstance(move, fistful.Insure):
            worst = min(view.hand, key=lambda card: view.score(view.seat, card).strength)
            return fistful.Play(seat=view.seat, card=worst)
        if isinstance(move, draw.Halve | draw.Lower):
            return draw.Ready(seat=view.seat)
        if isinstance(move, draw.Double | draw.DrawCard):
            return draw.Play(seat=view.seat, cards=cast_offs(view, view.seat))
        return move


def _edge(game, approach):
    """As words, which put “rank 3” after “rank 2”, and any speciality after none."""
    return game.edge(game.pitched(approach.challenge), game.view.seat)


RULES = {"insurer": Insurer, "first": First, "hoarder": Hoarder, "peaceable": Peaceable}
