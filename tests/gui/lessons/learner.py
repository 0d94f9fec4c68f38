"""Somebody who does as the lesson says, going only by its words."""

import re

from tests.gui.person import Person

SUITS = str.maketrans("♠♣♥♦", "SCHD")


class Learner(Person):
    @property
    def page(self):
        return self.play.lesson

    @property
    def tutor(self):
        return self.play.laptop

    def obey(self):
        ask = self.page.ask.text()
        if not ask:
            self.press("Next")
        for speciality in re.findall(r"Click (\w+), beside your hand", ask):
            self.click(self.claim(speciality))
        for card in re.findall(r"\w+[♠♣♥♦]|joker", ask):
            self.click(self.card("JK" if card == "joker" else card.translate(SUITS)))
        for buttons in re.findall(r"[Pp]ress (.*?)(?:, or |\.)", ask):
            names = buttons.split(", then ")
            (self.choose if self.button(names[0]).offered.choices else self.press)(*names)

    def until(self, title):
        for _ in self.tutor.lesson.steps:
            if self.page.title.text() == title:
                return self
            self.obey()
        raise AssertionError(f"Stuck at {self.page.title.text()}")
