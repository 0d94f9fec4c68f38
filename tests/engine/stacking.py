"""Stacked decks for any game: put named cards where a test needs them."""

from contextlib import contextmanager

from engine.core import stacking


@contextmanager
def editing(campaign):
    """Change the state behind the rules' back. It must be valid again afterwards."""
    state = campaign.rules.state.model_validate_json(campaign.snapshot)
    yield state
    campaign._adopt(state.model_dump_json().encode())


def stack(campaign, zones=None, /, **named):
    """Swap cards into zones, each of which keeps its size.

    ``stack(campaign, p1="7H JK", dealer="AS", deck="2C 3C")`` puts those cards first in two
    hands, and has the 2 drawn next. Any other zone goes in a mapping: ``{"deck/p1": "KS"}``.
    A card named in one call stays put only if later calls do not ask for it elsewhere.
    """
    with editing(campaign) as state:
        stacking.stack(state.table, (zones or {}) | named)
    return campaign
