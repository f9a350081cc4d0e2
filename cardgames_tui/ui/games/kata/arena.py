"""A fight: a fighter on each side, and the zones between them."""

from collections.abc import Callable
from functools import partial
from math import ceil

from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.games.kata.rules.cards import is_attack
from cardgames_tui.games.kata.rules.events import Beaten, Flip, Played, TwoHands
from cardgames_tui.games.kata.rules.moves import Play
from cardgames_tui.games.kata.rules.timing import STUN
from cardgames_tui.games.kata.rules.view import FighterView, FightView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, called
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.cards import card_back
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.canvas.parts.motion import fly
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.kata import art
from cardgames_tui.ui.games.kata.animation import NOTE_SECONDS, SHOUT_SECONDS, Effects
from cardgames_tui.ui.games.kata.controls import LEFT, Controls
from cardgames_tui.ui.games.kata.zone_art import paint_count, paint_shout, paint_zone
from cardgames_tui.ui.look.palette import SEAT_HUES

DOG = "the Wretched Dog"
ARROWS = (("↗", "↘"), ("↖", "↙"))
"""By side, then by zone."""


class Size(Value):
    card: tuple[int, int]
    card_gap: int
    zone: tuple[int, int]
    zone_gap: int

    @property
    def side(self) -> int:
        return 3 * self.card[0] + 2 * self.card_gap

    @property
    def whole(self) -> tuple[int, int]:
        return 2 * self.side + self.zone[0] + 2, 2 * self.zone[1] + self.zone_gap


SIZES = (
    Size((15, 13), 1, (40, 16), 3),
    Size(art.LARGE, 1, (34, 13), 3),
    Size((11, 9), 0, (26, 10), 3),
    Size(art.SMALL, 0, (22, 8), 1),
)


class Arena(Value):
    view: FightView
    names: Names
    sides: tuple[Seat, ...]
    """The fighter on the left, then the one on the right."""
    mine: tuple[Seat, ...]
    """The seats played from this keyboard."""
    guided: tuple[Seat, ...]
    """Those whose keys light up when they fit."""
    dog: Seat | None
    controls: Controls
    effects: Effects
    now: Millis
    flight_seconds: float
    disqualifies: bool
    resumes_in: Millis
    """Until then the cards stay hidden, so that a pause buys no time to think."""
    tap: Callable[[Seat, Play], None]

    def paint(self, area: Area) -> None:
        fits = (s for s in SIZES if s.whole[0] <= area.width and s.whole[1] <= area.height)
        size = next(fits, SIZES[-1])
        width, height = size.whole
        area = area.part((area.width - width) // 2, (area.height - height + 1) // 2, width, height)
        centre = area.middle(size.zone[0])
        zones = [centre.part(0, y, None, size.zone[1]) for y in (0, height - size.zone[1])]
        places = {}
        for side, seat in enumerate(self.sides):
            corner = area.part(0 if side == LEFT else width - size.side, 0, size.side)
            places[seat] = self._paint_fighter(corner, self.view.fighter(seat), side, size)
        self._paint_centre(centre, zones, centre.part(0, size.zone[1], None, size.zone_gap))
        for event, progress in self._landed(self.flight_seconds):
            source = places[event.seat][-1 if event.slot is None else event.slot]
            fly(area, art.token(event.card), source, zones[event.zone], progress)

    def _landed(self, seconds: float) -> list[tuple[Played | Flip, float]]:
        if self.resumes_in:
            return []
        return [*self.effects.recent(Played, seconds), *self.effects.recent(Flip, seconds)]

    def _paint_centre(self, centre: Area, zones: list[Area], gap: Area) -> None:
        view = self.view
        locked = {event.zone for event, _ in self._landed(SHOUT_SECONDS) if _locks(event)}
        for number, place in enumerate(zones):
            if self.resumes_in and view.opened:
                card_back(place)
            else:
                paint_zone(place, view.zones[number], number, self.names, shout=number in locked)
        if view.verdict is not None:
            paint_shout(gap, "DRAW" if view.verdict.winner is None else "FINISH!")
        elif self.resumes_in and view.opened:
            paint_count(gap, centre, ceil(self.resumes_in / 1000))
        elif view.flip_at is not None:
            left = self.resumes_in + view.flip_at - self.now
            paint_count(gap, centre, max(1, ceil(left / 1000)))
        elif any(self.effects.recent(Flip, SHOUT_SECONDS)):
            paint_shout(gap, "FIGHT!")

    def _paint_fighter(self, area: Area, fighter: FighterView, side: int, size: Size) -> list[Area]:
        """Returns the place of each card, and then of the deck."""
        (width, height), roomy = size.card, area.height > 25
        top = (area.height - height) // 2
        _paint_standing(
            area.part(0, 0, None, top - 2),
            called(self.names, fighter.seat, area.width - 10),
            SEAT_HUES[fighter.seat],
            fighter.left,
            max(one.dealt for one in self.view.fighters),
            side,
            dog=fighter.seat == self.dog,
        )
        stunned = self.now < fighter.stunned_until and self.view.verdict is None
        fitting = [] if stunned or self.resumes_in else self.view.plays(fighter)
        flipping = self.view.flip_at is not None and self.view.verdict is None
        places = []
        for slot, card in enumerate(fighter.slots):
            column = area.part(slot * (width + size.card_gap), 0, width)
            places.append(place := column.part(0, top, None, height))
            if card is None:
                art.paint_gap(place)
                continue
            if self.resumes_in:
                card_back(place)
            else:
                flips = flipping and slot == fighter.flip_slot
                _paint_card(place, card, "flip" * flips, lit=not stunned, focused=flips)
            for zone, y in enumerate((top - 2, top + height) if fighter.seat in self.mine else ()):
                play = Play(slot, zone)
                self._paint_key(column.part(0, y, None, 2), fighter, side, play, play in fitting)
        notes = area.part(0, top + height + 2 + roomy)
        self._paint_notes(notes, fighter, stunned=stunned)
        return [*places, notes]

    def _paint_key(
        self, area: Area, fighter: FighterView, side: int, play: Play, fits: bool
    ) -> None:
        lit = fits and fighter.seat in self.guided and self.view.verdict is None
        cap = self.controls.cap(side, play)
        key = (f" ▸{cap}◂ ", "bold base on accent") if lit else (f"  {cap}  ", "bold on raised")
        area.centred(play.zone, [key])
        area.centred(1 - play.zone, ARROWS[side][play.zone], "bold accent" if lit else "dim")
        area.on_click(partial(self.tap, fighter.seat, play))

    def _paint_notes(self, area: Area, fighter: FighterView, *, stunned: bool) -> None:
        seat, verdict = fighter.seat, self.view.verdict
        if verdict is not None:
            if verdict.winner == seat:
                _plate(area.row(1), "WINNER!", "accent")
            elif verdict.winner is not None:
                word = "DISQUALIFIED!" if verdict.by == "two_hands" else "WRETCHED DOG"
                _plate(area.row(1), word, "bad")
            return
        if stunned:
            _plate(area.row(0), "FUMBLE! Hands off", "bad")
            area.text(0, 1, meter(fighter.stunned_until - self.now, STUN, area.width, "bad"))
        elif any(event.seat == seat for event, _ in self.effects.recent(TwoHands, NOTE_SECONDS)):
            area.centred(0, "One card at a time!", "bold bad")
        elif any(event.seat == seat for event, _ in self.effects.recent(Beaten, SHOUT_SECONDS)):
            area.centred(0, "Beaten to it!", "accent")
        if fighter.deck or seat not in self.mine:
            area.centred(2, f"{fighter.deck} in the deck" if fighter.deck else "deck empty", "dim")
        else:
            _plate(area.row(2), "DECK EMPTY: ONE HAND ONLY", "accent")
            if not stunned:
                cost = "two at once disqualifies" if self.disqualifies else "one card at a time"
                area.centred(1, cost, "accent")


_paint_card = stamped(art.paint_card)


@stamped
def _paint_standing(
    area: Area, name: str, hue: str, left: int, full: int, side: int, *, dog: bool
) -> None:
    who = [(name, f"bold {hue}")]
    count: Line = [(str(left), "bold"), (" left", "dim")]
    bar = meter(left, full, area.width, hue)
    area.text(0, 0, who if side == LEFT else count)
    area.right(0, count if side == LEFT else who)
    area.text(0, 1, bar if side == LEFT else bar[::-1])
    if dog:
        area.text(0 if side == LEFT else area.width - len(DOG), 2, DOG, "dim")
    if area.height >= 6:
        number = area.part(0, 3, None, 3)
        number.fill(hue)
        big_text(number, str(left), [hue])


def _locks(event: Played | Flip) -> bool:
    return not is_attack(event.card) and not (isinstance(event, Flip) and event.underneath)


def _plate(area: Area, text: str, hue: str) -> None:
    area.fill(f"on {hue}")
    area.centred(0, text, "bold base")
