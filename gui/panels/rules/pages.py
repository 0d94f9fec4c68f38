"""Setting the rules as rich text, for one campaign and one search."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape

from engine.core.cards import Suit
from engine.core.decks import Deck
from engine.core.house_rules import HouseRules
from engine.registry import GAMES
from engine.ruleset import AnyRuleset
from engine.text.searching import searchable
from gui import fonts, theme
from gui.panels.rules.book import SOURCES, Example, Rule, book, worded

_HOUSE = "House rule"
_INKS = {"author": theme.LINK, "later": theme.GOOD, "ruling": theme.RULING, "house": theme.BAD}
_NUMBER = re.compile(r"\b[A-Z]\d{1,2}\b")

STYLE = f"""
h2, h3 {{ font-family: "{fonts.DISPLAY}"; font-weight: 600; margin-bottom: 2px; }}
h2 {{ font-size: x-large; margin-top: 18px; }}
h3 {{ font-size: large; margin-top: 12px; }}
p, li {{ margin-top: 3px; margin-bottom: 3px; }}
ol {{ margin-top: 0; }}
""" + "".join(f".{source} {{ color: {ink}; }}" for source, ink in _INKS.items())


@dataclass(frozen=True)
class Edition:
    """The rules as they stand in one campaign."""

    game: AnyRuleset
    deck: Deck
    suits: Mapping[Suit, str]
    house_rules: HouseRules

    def find(self, search: str) -> list[Rule]:
        """The rule of that number, or those that have every word."""
        rules, words = book(self.game.name).rules, searchable(search).split()
        if exact := rules.get(search.strip().upper()):
            return [exact]
        return [r for r in rules.values() if all(word in self._words_of(r) for word in words)]

    def html(self, search: str = "") -> str:
        found, parts = self.find(search), [] if search.strip() else list(self._opening())
        for topic, rules in book(self.game.name).topics.items():
            if wanted := [rule for rule in rules if rule in found]:
                parts.append(f"<h2>{escape(topic)}</h2>")
                parts += (part for rule in wanted for part in self._rule(rule))
        return "".join(parts) or f"<p>No rule mentions “{escape(search.strip())}”.</p>"

    def _opening(self) -> Iterator[str]:
        rules_book = book(self.game.name)
        if steps := "".join(f"<li>{self._text(step)}</li>" for step in rules_book.opening):
            yield f"<h2 style='margin-top: 0'>How a challenge goes</h2><ol>{steps}</ol>"
        yield "<h2>House rules in this campaign</h2>"
        for title, number, line in self._switches():
            text = f"{line} ({number})" if number in rules_book.rules else line
            yield _marked("house", title, self._text(text))
        if self.game.credit:
            yield from self._credit()

    def _credit(self) -> Iterator[str]:
        game, address = GAMES[self.game.name].title, escape(self.game.credit)
        yield "<h2>Whose rules these are</h2>"
        yield (
            f"<p>{escape(game)} was published by its author at"
            f" <a href='https://{address}'>{address}</a>. The wording here is ours. Where the"
            " author leaves a gap, we fill it and mark it <b class='ruling'>Our ruling</b>.</p>"
        )

    def _rule(self, rule: Rule) -> Iterator[str]:
        yield f"<h3><a name='{rule.number}'>{rule.number}</a>&ensp;{self._text(rule.title)}</h3>"
        for source, text in rule.passages():
            yield _marked(source, SOURCES[source], self._text(text))
        for _, number, line in self._switches():
            if number == rule.number:
                yield _marked("house", _HOUSE, escape(line))
        yield from map(self._example, rule.examples)

    def _example(self, example: Example) -> str:
        deck, cards = example.drawn_from(self.deck)
        pictures = "".join(
            f"<img src='card:{deck.name}/{card}' alt='{deck.spoken(card)}'>" for card in cards
        )
        return f"<p>{pictures}<br><i>{self._text(example.caption)}</i></p>"

    def _switches(self) -> Iterator[tuple[str, str, str]]:
        """Each house rule's title, the rule that it bears on, and how it is set."""
        for name, switch in self.house_rules.switches().items():
            yield switch.title, switch.rule, switch.positions[self.house_rules.position(name)]

    def _text(self, text: str) -> str:
        # Numbers are linked first, so that nothing which a user typed can become a link.
        linked = _NUMBER.sub(r"<a href='#\g<0>'>\g<0></a>", escape(text))
        return worded(linked, self.deck, {suit: escape(self.suits[suit]) for suit in Suit})

    def _words_of(self, rule: Rule) -> str:
        texts = [rule.title, *(example.caption for example in rule.examples)]
        texts += (f"{SOURCES[source]} {text}" for source, text in rule.passages())
        texts += (f"{_HOUSE} {line}" for _, n, line in self._switches() if n == rule.number)
        return searchable(worded(" ".join(texts), self.deck, self.suits))


def _marked(source: str, mark: str, html: str) -> str:
    return f"<p><b class='{source}'>{escape(mark)}.</b> {html}</p>"
