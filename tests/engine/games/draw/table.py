"""A Draw! table with stacked cards. Everyone is strong in Hearts and weak in Spades."""

from engine import Campaign, Suit, parse_cards
from engine.commands import AdjustChips
from engine.core.chips import Chip
from engine.games.draw import Character
from engine.games.draw import commands as do
from tests.engine.stacking import stack

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
THREE, TWO, ONE, UNSKILLED = "Fighting", "Shooting", "Research", "Science"


def character(name="Ada", **changes):
    skills = {THREE: 3, TWO: 2, ONE: 1}
    sheet = {"name": name, "skills": skills, "strength": Suit.HEARTS, "weakness": Suit.SPADES}
    return Character(**sheet | changes)


def seated(players=1, *, gold=0, black=0, seed=1, **house_rules):
    sheets = [character(name) for name in NAMES[:players]]
    campaign = Campaign.start("draw", sheets, house_rules=house_rules, seed=seed)
    for seat in campaign.view().seats:
        give(campaign, seat, gold=gold, black=black)
    return campaign


def give(campaign, seat, *, gold=0, black=0):
    for chip, count in ((Chip.GOLD, gold), (Chip.BLACK, black)):
        if count:
            campaign.submit(AdjustChips(player=seat, chip=chip, change=count))


def chips(campaign, seat="p1"):
    view = campaign.view()
    return view.chips(seat, Chip.GOLD), view.chips(seat, Chip.BLACK)


def call(campaign, difficulty=2, skill=TWO, party=None, suit=Suit.CLUBS):
    party = party or tuple(campaign.view().seats)
    campaign.submit(do.CallChallenge(party=party, skill=skill, difficulty=difficulty, suit=suit))
    return campaign


def deal(campaign, board, dealer, *, then="", skill=TWO, **hands):
    """Call a challenge and deal these cards, with no chip spent on its difficulty."""
    stack(campaign, deck=f"{board} {dealer} {then}", **hands)
    call(campaign, len(dealer.split()), skill)
    if campaign.view().phase.kind == "called":
        campaign.submit(do.Deal())
    return campaign


def play(campaign, cards="", seat="p1"):
    campaign.submit(do.Play(seat=seat, cards=parse_cards(cards)))
    return campaign.view().result


def played_out(board, dealer, cards, /, **house_rules):
    campaign = deal(seated(**house_rules), board, dealer, skill=THREE, p1=cards)
    play(campaign, cards)
    return campaign


def headline(board, dealer, cards, /, **house_rules):
    return played_out(board, dealer, cards, **house_rules).view().result.headline


def owing(players=1):
    """Everyone has just spent a black chip, and lost."""
    campaign = deal(seated(players, black=1), "9C 9D 4S", "9H")
    for seat in campaign.view().seats:
        campaign.submit(do.Double(seat=seat))
        play(campaign, seat=seat)
    return campaign
