"""F22 to F24 by brute force, sharing no logic with the game, and hands worth checking."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

LIFTS = {"examples": (0, 1, 2), "rule": (0, 0, 1)}


def strongest(cards, suit, trumps, deck, packs):
    """Try every five, with each joker as every card of which the deck has a copy to spare."""
    strengths = []
    for five in set(combinations(cards, 5)):
        natural = [card for card in five if card.suit]
        for wild in combinations_with_replacement(deck.faces, 5 - len(natural)):
            hand = [*natural, *wild]
            if all(hand.count(card) <= deck.copies * packs for card in wild):
                strengths.append(strength(hand, suit, trumps, deck))
    return max(strengths)


def strength(five, suit, trumps, deck):
    top, order = len(deck.ranks), deck.order
    ranks = sorted((order[card.rank] for card in five), reverse=True)
    if deck.wheel and ranks == [top, 4, 3, 2, 1]:
        ranks = [4, 3, 2, 1, 0]
    held = Counter(ranks)
    sizes = sorted(held.values(), reverse=True)
    flush = len({card.suit for card in five}) == 1
    straight = len(held) == 5 and ranks[0] - ranks[4] == 4
    rungs = [
        True,
        sizes[0] == 2,
        sizes[:2] == [2, 2],
        sizes[0] == 3,
        straight,
        flush,
        sizes == [3, 2],
        sizes[0] >= 4,
        straight and flush,
        straight and flush and ranks[0] == top,
    ]
    rung = max(number for number, reached in enumerate(rungs) if reached)
    significant = five
    if rung in (0, 1, 2, 3, 6, 7):
        ranks.sort(key=held.get, reverse=True)
        significant = [card for card in five if held[order[card.rank]] > 1]
    fit = 0
    if suit and significant:
        needed = 4 if rung == 7 else len(significant)
        fit += sum(card.suit.is_red == suit.is_red for card in significant) >= needed
        fit += sum(card.suit == suit for card in significant) >= needed
    return rung + LIFTS[trumps][fit], fit, tuple(ranks)


def awkward_hand(deck, packs, size, jokers, random):
    """Drawn from a few suits and neighbouring ranks, so that rare shapes are common."""
    while True:
        suits = random.sample(list(deck.suit_names), random.choice([1, 2, 2, 3, 4]))
        low, span = random.randrange(len(deck.ranks)), random.choice([1, 2, 3, 5, 6, 7, 14])
        ranks = (deck.ranks * 3)[low : low + span]
        pool = [card for card in deck.pack * packs if card.suit in suits and card.rank in ranks]
        if len(pool) >= size - jokers:
            wild = [card for card in deck.pack * packs if card.is_joker]
            return random.sample(pool, size - jokers) + wild[:jokers]
