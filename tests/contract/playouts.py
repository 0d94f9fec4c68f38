"""A bot that plays legal commands at random, and a way to shuffle what a viewer cannot see."""

from collections import Counter, defaultdict
from random import Random

from engine import DEALER, Campaign, Viewer
from engine.core.journal import Journal
from engine.core.zones import owner_of

# Left alone, these would keep play from ever getting deep into a challenge.
DISRUPTIVE = {"CallOff", "Leave", "SitOut", "Replace", "EndEvening", "Redeal", "Join", "EditSheet"}


def glance(campaign, seat=None):
    """A view that is only to be read, and so needs no copy of the state."""
    return campaign.rules.view(campaign._state, Viewer(seat), campaign.revision)


def can_give(kind, view):
    """Whether there is an offer of that kind, without working out all of it."""
    return any(command.refusal(view) is None for command in kind.options(view, view.seat))


class RandomPlayer:
    """Prefers what the table is waiting for, and the kinds of command it has used least."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.used = Counter()

    def choose(self, campaign):
        table, kinds = glance(campaign), campaign.rules.commands
        seats = everyone = [*table.seats, DEALER]
        if self.random.random() < 0.7:
            seats = list(table.awaited) or [DEALER]
        choices = (
            _choices(campaign, everyone, [kind for kind in kinds if not self.used[kind]])
            or _choices(campaign, [self.random.choice(seats)], kinds)
            or _choices(campaign, [DEALER], kinds)
        )
        ((kind, view),) = self.random.choices(choices, [self._weight(*each) for each in choices])
        self.used[kind] += 1
        return self.random.choice(campaign.rules.offer(kind, view).commands)

    def _weight(self, kind, view):
        novelty = 1 + 20 / (1 + self.used[kind]) ** 2
        if kind.answers_wait and view.seat in view.awaited:
            return 8 * novelty
        if kind.__name__ in DISRUPTIVE:
            return 0.1 * novelty
        return novelty * (0.3 if kind.__module__.startswith("engine.commands") else 2)


def _choices(campaign, seats, kinds):
    views = (glance(campaign, seat) for seat in seats if kinds)
    return [(kind, view) for view in views for kind in kinds if can_give(kind, view)]


def state_of(campaign):
    """A private copy of the whole truth."""
    return campaign.rules.state.model_validate_json(campaign.snapshot)


def rebuilt(campaign, state):
    """The same campaign around another state."""
    twin = Campaign(campaign.name, campaign.setting, state, Journal(campaign.journal.entries))
    twin.revision = campaign.revision
    return twin


def with_secrets_shuffled(campaign, viewer, random):
    """A twin in which every card hidden from the viewer is somewhere else, and so is chance."""
    state = state_of(campaign)
    shared_deck = "deck" in state.table.zones
    decks = defaultdict(list)
    for name, zone in state.table.zones.items():
        if not viewer.sees(zone.seen_by):
            decks["" if shared_deck else owner_of(name)].append(zone)
    for hidden in decks.values():
        unseen = [list((Counter(zone.cards) - Counter(zone.shown)).elements()) for zone in hidden]
        pool = [card for cards in unseen for card in cards]
        random.shuffle(pool)
        for zone, cards in zip(hidden, unseen, strict=True):
            zone.cards = zone.shown + [pool.pop() for _ in cards]
    state.table.chance.seed = str(random.random())
    return rebuilt(campaign, state)
