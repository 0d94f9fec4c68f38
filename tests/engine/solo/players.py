"""Stand-ins for the person who plays solo. They see what that person would."""

from functools import cache
from random import Random

from engine.commands.tale import Choose, GoOn
from engine.core.levels import Level
from engine.core.tale import Step
from engine.resources import ASSETS
from engine.solo.director import next_command
from engine.solo.starting import start_solo
from engine.storage.adventures import load_adventure
from engine.storage.settings import default_setting
from tests.contract.playouts import rebuilt, state_of

LONGEST_TALE = 3_000
setting_of = cache(default_setting)


@cache
def written(game):
    """The adventure that ships with a game."""
    shipped = map(load_adventure, (ASSETS / "adventures").glob("*.json"))
    (adventure,) = (each for each in shipped if each.game == game)
    return adventure


class RandomHero:
    def __init__(self, seed):
        self.random = Random(f"hero/{seed}")

    def decide(self, campaign, seat):
        view = campaign.view(seat)
        if seat in view.awaited:
            return self.play(campaign, view)
        if view.story.tale.step is Step.CHOOSING:
            return self.choose(campaign, view, list(Choose.options(view, seat)))
        return self.random.choice(list(GoOn.options(view, seat)))

    def play(self, campaign, view):
        kinds = (kind for kind in campaign.rules.commands if kind.answers_wait)
        offers = filter(None, (campaign.rules.offer(kind, view) for kind in kinds))
        return self.random.choice([command for offer in offers for command in offer.commands])

    def choose(self, campaign, view, options):
        return self.random.choice(options)


class SensibleHero(RandomHero):
    """Plays as a Regular does, and takes the approach that best suits the hand and the sheet."""

    def play(self, campaign, view):
        return campaign.rules.tactics(view, Level.REGULAR, self.random)

    def choose(self, campaign, view, options):
        tale, appeal = view.story.tale, _APPEAL[campaign.rules.name]
        game = campaign.rules.kit.director(view, campaign.adventure, tale)
        approaches = campaign.adventure.scenes[tale.place].approaches

        def merit(option):
            ready = game.pitched(approaches[option.approach].challenge)
            return appeal(view, ready, option.who or view.seat)

        return max(options, key=merit)


class ModestHero(SensibleHero):
    """Leaves the second scene to a companion."""

    def choose(self, campaign, view, options):
        theirs = [o for o in options if o.who in view.story.tale.bots]
        return super().choose(campaign, view, (view.story.tale.scene == 2 and theirs) or options)


def _fistful(view, ready, who):
    """By how much the best card should beat what it is up against."""
    from engine.games.fistful import best_hand
    from engine.games.fistful.scoring import score

    speciality = ready.applying(view, [who]).get(who)
    if ready.kind == "showdown":
        hand = best_hand(view.hand, ready.suit, deck=view.deck, packs=view.decks)
        return hand.step - 4 if who == view.seat and hand.kind.name != "HIGH_CARD" else -9
    best = max(score(card, ready.suit, speciality, view.deck).total for card in view.hand)
    if who != view.seat:
        best = 11 + 2 * bool(speciality)
    is_fight = ready.kind == "gang" or getattr(ready, "injures", False)
    return best - (getattr(ready, "target", None) or 12 + 2 * is_fight)


def _draw(view, ready, who):
    party = view.playing if ready.everyone else [who]
    ranks = sorted(view.seats[seat].sheet.rank(ready.skill) for seat in party)
    return 3 * ranks[len(ranks) // 2] - ready.difficulty


def _cards(view, ready, who):
    """A hidden target is judged by its hint, as a player must."""
    from engine.games.cards_rpg.phases import HINTS, hint_for
    from engine.games.cards_rpg.scoring import worth

    def held(suit, count):
        worths = sorted(worth(card, view.deck) for card in view.hand if card.suit in (suit, None))
        return worths[-count] if len(worths) >= count else 0

    if ready.kind == "struggle":
        return -2 + held(ready.stance.attack[0], 1) / 20
    if who != view.seat:
        return -1 - 3 * len(ready.factors)
    target = max(HINTS[hint_for(ready.target)]) if ready.hidden else ready.target
    knack = view.seats[who].sheet.calling.suit is ready.suit
    needed = 1 + len(ready.factors)
    off_suit = max(held(suit, needed + 1) for suit in view.suits)
    margin = max(held(ready.suit, needed), off_suit) + knack - target
    return 1 if margin >= 0 else margin - 1


_APPEAL = {"fistful": _fistful, "draw": _draw, "cards": _cards}


def generated_run(game, seed, level=Level.REGULAR, companions=0, adventure=None, setting=None):
    """Each seed takes the next of the setting's ready-made characters."""
    setting = setting or setting_of(game)
    hero = setting.characters[seed % len(setting.characters)]
    adventure = adventure or seed
    return start_solo(game, [hero], companions, level, adventure, setting=setting, seed=seed)


def moves(campaign, hero):
    """Every command to the end of the tale. Each is yielded just before it is submitted."""
    dealer = Random(hero.random.random())
    for _ in range(LONGEST_TALE):
        command = next_command(campaign, dealer)
        if command is None:
            view = campaign.view()
            if view.story.tale.ending:
                return
            humans = [s for s in (*view.awaited, *view.seats) if s not in view.story.tale.bots]
            command = hero.decide(campaign, humans[0])
        yield command
        campaign.submit(command)
    raise AssertionError("The tale never ends.")


def play_out(campaign, hero):
    for _ in moves(campaign, hero):
        pass
    return campaign.view().story.tale


def run_on(campaign):
    """Until it is up to a player."""
    while command := next_command(campaign, Random(0)):
        campaign.submit(command)
    return campaign.view().story.tale


def copy(campaign, twin=None):
    twin = twin or rebuilt(campaign, state_of(campaign))
    twin.adventure = campaign.adventure
    return twin


@cache
def steps(game):
    """Each table on the way through two adventures, with the command that it was given.

    One is generated and played alone at random; the other is the written one, with a companion.
    """
    runs = (
        (generated_run(game, 0), RandomHero(0)),
        (generated_run(game, 1, companions=1, adventure=written(game)), ModestHero(1)),
    )
    return [(copy(table), command) for table, hero in runs for command in moves(table, hero)]


def one_scene(game, challenge, cast=(), seed=1):
    """At the hero's first play in a finale, where nothing else would move the tale on."""
    ends = {"success": {"ending": "won"}, "failure": {"ending": "lost", "text": "Alas."}}
    scene = {"title": "Only", "approaches": [{"label": "Try", "challenge": challenge, **ends}]}
    adventure = written(game).revised(cast=cast, scenes=[scene])
    campaign = start_solo(game, adventure=adventure, seed=seed)
    run_on(campaign)
    campaign.submit(Choose(seat="p1", approach=0))
    run_on(campaign)
    return campaign
