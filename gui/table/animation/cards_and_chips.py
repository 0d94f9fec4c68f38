"""Acting out what happened, event by event, before the scene snaps to the new model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import QPointF

from engine.core.cards import Card
from engine.core.events import ChipsMoved, Event, Moved, Settled, Shuffled, Swept, Turned
from engine.core.views import View
from engine.core.zones import DECK, DISCARDS, ZoneId, deck_of, is_hand, owner_of
from gui.presenter.moments import moments
from gui.presenter.table_model import Counts, TableModel
from gui.table.animation.damage import fling, health_changes, is_damage, show_changes
from gui.table.geometry import Box
from gui.table.render.items import Chips
from gui.table.scene import TableScene
from gui.table.sprites import AT_REST, IN_HAND, SLIDE, Sprite, eased
from gui.table.timeline import Script

_OF_A_PILE, _OF_A_HAND = 8, 2
"""How many cards stand for all that move between places where none is on show."""
_BEAT = 280
_STAGGER = 55
_LONGEST_STAGGER = 700
"""However many cards are dealt, the last leaves within this."""


def animate(
    scene: TableScene,
    before: View[Any],
    events: Sequence[Event],
    after: TableModel,
    pause: float = 0,
) -> None:
    """With a ``pause``, nothing happens for so many milliseconds once the cards are down."""
    scene.timeline.finish()
    scene.timeline.play(_Act(scene, before, after).script(events, pause))


def animate_deal(scene: TableScene) -> None:
    """Send every hand out from its deck, a card to each in turn."""

    def script() -> Script:
        layout, view = scene.layout, scene.model.view
        held = sorted(scene.sprites, key=lambda each: each[1])
        stagger = min(_STAGGER, 1.5 * _LONGEST_STAGGER / max(1, len(held)))
        scene.render_items(Counts.of(view, settled=False))
        for turn, (zone, _, sprite) in enumerate(held):
            goal, z = sprite.goal, sprite.zValue()
            deck = DECK if DECK in view.piles else deck_of(owner_of(zone))
            card, sprite.card = sprite.card, None
            scene.sprites.put(sprite, layout.resting_place(deck), z)
            sprite.card = card
            scene.sprites.send(sprite, goal, z, delay=turn * stagger)
        scene.sounded.emit("shuffle")
        yield SLIDE + len(held) * stagger
        scene.show(scene.model, glide=True)

    scene.timeline.play(script())


class _Act:
    def __init__(self, scene: TableScene, before: View[Any], after: TableModel) -> None:
        self.scene, self.sprites = scene, scene.sprites
        self.before, self.was, self.after = before, scene.model, after
        self.counts = Counts.of(before, settled=False)
        self.backdrop = after
        self.early: list[Sprite] = []
        """Staged cards that are about to be shown to all, and so need not turn down first."""

    def script(self, events: Sequence[Event], pause: float) -> Script:
        if any(isinstance(event, Settled) for event in events):
            # Who has fallen is part of the result.
            was, now = self.was.felt, self.after.felt
            health = {**now.health, **{f.id: was.health[f.id] for f in was.figures if was.health}}
            earlier = replace(now, figures=was.figures, health=health, notes=was.notes)
            self.backdrop = replace(self.after, felt=earlier)
        self._begin({event.zone for event in events if isinstance(event, Turned)})
        if pause and self.scene.timeline.pace:
            self._render()
            yield pause / self.scene.timeline.pace
        steps: dict[type, Callable[[list[Any]], Script]] = {
            Moved: self._move,
            Turned: self._turn,
            Shuffled: self._shuffle,
            Swept: self._sweep,
            ChipsMoved: self._pay,
        }
        is_decided = False
        for kind, run in groupby((e for e in events if type(e) in (*steps, Settled)), type):
            self._render()
            is_decided |= kind is Settled
            for wait in steps[kind](list(run)) if kind in steps else ():
                # The verdict does not wait for hands to be refilled.
                if not (is_decided and kind is Moved):
                    yield wait
        show_changes(self.scene, health_changes(self.was, events, self.after))
        self.scene.show(self.after, glide=True)
        yield from self.scene.dwell_on(moments(self.was, events, self.after))

    def _begin(self, turned: set[ZoneId]) -> None:
        zones, staging = self.sprites.zones, self.was.felt.staging
        self.scene.adopt(self.after)
        for zone in list(zones):
            self._tidy(zone)
        if staging and (staged := len(self.was.draft.cards)):
            # They lie where they were put, but the rules still have them in the hand.
            zones[staging.source] += zones[staging.target][-staged:]
            self.early = zones[staging.target][-staged:] if staging.target in turned else []
            del zones[staging.target][-staged:]
        for zone, _, sprite in self.sprites:
            if sprite not in self.early and sprite.card not in self.before.cards(zone):
                self.sprites.cover(sprite)

    def _render(self) -> None:
        if self.scene.timeline.pace:  # Otherwise only the last picture is ever seen.
            self.scene.render_items(self.counts, self.backdrop)

    def _tidy(self, zone: ZoneId, delays: dict[Sprite, float] | None = None) -> None:
        for sprite, pose, z in self.scene.poses(zone) if zone in self.scene.layout.fans else ():
            self.sprites.send(sprite, pose, z, delay=(delays or {}).get(sprite, 0))

    def _move(self, moves: list[Moved]) -> Script:
        count = sum(len(move.cards) for move in moves)
        stagger, delays = min(_STAGGER, _LONGEST_STAGGER / count), dict[Sprite, float]()
        layout = self.scene.layout
        for move in moves:
            self.counts.cards[move.source] -= len(move.cards)
            self.counts.cards[move.target] += len(move.cards)
            is_seen = self.before.viewer.sees(move.after)
            is_bulk = move.source not in layout.fans and move.target not in layout.fans
            is_dealing = is_hand(move.source) or is_hand(move.target)
            for card in move.cards[
                : (_OF_A_HAND if is_dealing else _OF_A_PILE) if is_bulk else None
            ]:
                sprite = self._take(move.source, card)
                delays.setdefault(sprite, len(delays) * stagger)
                if sprite not in self.early:
                    sprite.card = card if is_seen else None
                if move.target in layout.fans:
                    self.sprites.zones[move.target].append(sprite)
                elif is_damage(move, self.after):
                    fling(self.scene, sprite, move.target, len(delays), delays[sprite])
                else:
                    self._put_away(sprite, move.target, delays[sprite])
        for zone in {zone for move in moves for zone in (move.source, move.target)}:
            self._tidy(zone, delays)
        self.scene.sounded.emit("card")
        if any(is_damage(move, self.after) for move in moves):
            yield max(delays.values())  # The number rises while the cards are still in the air.
        elif any(sprite.pose != sprite.goal for sprite in delays):
            yield SLIDE + max(delays.values())

    def _take(self, zone: ZoneId, card: Card | None) -> Sprite:
        held = self.sprites.zones[zone]
        if not held:
            return self.sprites.create(None, self.scene.layout.resting_place(zone))
        sprite = next((s for s in reversed(held) if card and s.card == card), held[-1])
        held.remove(sprite)
        return sprite

    def _put_away(self, sprite: Sprite, zone: ZoneId, delay: float) -> None:
        goal, gone = self.scene.layout.resting_place(zone), partial(self.sprites.destroy, sprite)
        self.sprites.send(sprite, goal, AT_REST, delay=delay, then=gone)

    def _turn(self, turns: list[Turned]) -> Script:
        """The reveal: hold a beat, then turn each side's cards."""
        early = [turn for turn in turns if set(self.early) & set(self.sprites.zones[turn.zone])]
        turns = [turn for turn in turns if turn not in early]
        if not turns:
            return
        yield _BEAT
        for turn in turns:
            for sprite, card in zip(self.sprites.zones[turn.zone], turn.cards, strict=False):
                sprite.card = card
            self._tidy(turn.zone)
            self.scene.sounded.emit("turn")
            yield SLIDE if len(turns) <= 2 else 2 * SLIDE / len(turns)
        yield SLIDE / 2 if len(turns) <= 2 else SLIDE

    def _shuffle(self, shuffles: list[Shuffled]) -> Script:
        self.scene.sounded.emit("shuffle")
        for shuffle in shuffles:
            top = self.scene.layout.resting_place(shuffle.zone)
            for n in range(6):
                side = top.height * 0.4 * (-1) ** n
                sprite = self.sprites.create(None, top._replace(x=top.x + side, angle=side / 4))
                self._put_away(sprite, shuffle.zone, n * 30)
        yield SLIDE + 150

    def _sweep(self, _: list[Swept]) -> Script:
        for zone in self.before.picture:
            for sprite in self.sprites.zones.pop(zone, []):
                self._put_away(sprite, f"{DISCARDS}/{owner_of(zone)}", 0)
        yield SLIDE / 2

    def _pay(self, payments: list[ChipsMoved]) -> Script:
        layout, flights = self.scene.layout, []
        for payment in payments:
            self.counts.chips[payment.source, payment.chip] -= payment.count
            start, end = (layout.chips_of(who).centre for who in (payment.source, payment.target))
            chip = Chips(
                Box.around(*start, 30 * layout.unit, 30 * layout.unit), payment.chip, z=IN_HAND
            )
            for n in range(min(payment.count, 5)):
                item, way = self.scene.lay(chip), QPointF(*end) - QPointF(*start)
                flights.append(item)
                fly = partial(lambda item, way, share: item.setPos(way * eased(share)), item, way)
                self.scene.timeline.tween(item, SLIDE, fly, n * 30)
        self._render()
        yield SLIDE + 30 * min(4, max(payment.count for payment in payments) - 1)
        self.scene.sounded.emit("chip")
        for item in flights:
            self.scene.timeline.stop(item)
            self.scene.removeItem(item)
        for payment in payments:
            self.counts.chips[payment.target, payment.chip] += payment.count
