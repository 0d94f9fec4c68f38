"""Laying the table for a game's lesson."""

from engine.campaign import Campaign
from engine.commands import SetScene
from engine.core.stacking import stack
from engine.ruleset import ruleset


def deal(game: str) -> Campaign:
    rules = ruleset(game)
    lesson, setting = rules.kit.lesson, rules.own_setting()
    sheets = {sheet.name: sheet for sheet in setting.characters}
    dealt = Campaign.start(game, [sheets[name] for name in lesson.party], setting=setting, seed=1)
    dealt.submit(SetScene(title=setting.opening))
    state = rules.state.model_validate_json(dealt.snapshot)
    stack(state.table, lesson.cards)
    return Campaign("A lesson", setting, state, dealt.journal)
