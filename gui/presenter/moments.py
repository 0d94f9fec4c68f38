"""The turns of a story that are worth stopping for: a fall, a boast, an entrance, a full clock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.core.events import Event, Told
from engine.text.prose import listed
from gui.presenter.captions import told
from gui.presenter.table_model import TableModel

_MOST_NAMED = 3


@dataclass(frozen=True)
class Moment:
    who: tuple[str, ...]
    headline: str
    words: str = ""
    is_fall: bool = False


def moments(was: TableModel, events: Sequence[Event], now: TableModel) -> Iterator[Moment]:
    names, before = now.view.names, _fallen(was)
    present = was.view.names
    fallen = {w: fate for w, fate in _fallen(now).items() if w in present and before.get(w) != fate}
    if len(fallen) > _MOST_NAMED:
        yield Moment(tuple(fallen)[:_MOST_NAMED], f"{len(fallen)} are down", is_fall=True)
    elif len(fallen) > 1:
        headline = f"{listed(names[who] for who in fallen)} are down"
        yield Moment(tuple(fallen), headline, is_fall=True)
    else:
        for who, fate in fallen.items():
            headline = f"{names[who]} is {fate}" if fate else f"Down goes\n{names[who]}"
            yield Moment((who,), headline, is_fall=True)
    for event in events:
        if isinstance(event, Told) and event.entry.kind == "boast":
            boast = told(event.entry, now.view)
            yield Moment((boast.speaker,), boast.heading, boast.text)
    for clock in now.clocks:
        if clock.is_full and any(each.id == clock.id and not each.is_full for each in was.clocks):
            yield Moment((), clock.title)
    if now.is_projector and (villains := _villains_entering(was, now)[:_MOST_NAMED]):
        yield Moment(villains, f"Enter {listed(names[who] for who in villains)}")


def _villains_entering(was: TableModel, now: TableModel) -> tuple[str, ...]:
    """Foes with chips or health of their own. Whoever comes on with a scene is part of it."""
    view = now.view
    if view.story.scene != was.view.story.scene:
        return ()
    new = (who for who in view.on_stage if who not in was.view.names and who not in view.allies)
    return tuple(
        who
        for who in new
        if who in now.felt.health or any(view.chips(who, chip) for chip in view.chip_limits)
    )


def _fallen(model: TableModel) -> dict[str, str]:
    """With what became of each character. The cast are simply down."""
    felt, seats = model.felt, model.view.seats
    spent = (seat for seat in seats if seat in felt.health and not felt.health[seat].left)
    return (
        {figure.id: "" for figure in felt.figures if figure.down}
        | {seat: felt.notes.get(seat, "") for seat in spent}
        | {seat: sitter.fate for seat, sitter in seats.items() if sitter.fate}
    )
