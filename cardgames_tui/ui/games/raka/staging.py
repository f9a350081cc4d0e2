"""Stages one step over the painted table, with the motions that all the games share."""

from collections.abc import Mapping
from functools import partial

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules import battle_events as battle
from cardgames_tui.games.raka.rules import events
from cardgames_tui.games.raka.rules.cards import Card, face
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.view import RakaView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts import motion
from cardgames_tui.ui.canvas.parts.motion import stage
from cardgames_tui.ui.canvas.parts.sprite import Painter, lifted, paste
from cardgames_tui.ui.games.raka import animation
from cardgames_tui.ui.games.raka.animation import (
    ARRIVAL,
    BREAKING,
    FALL,
    LAST_BLOW,
    LUNGE,
    ROCK,
    TO_THE_MIDDLE,
    TO_THE_TARGET,
    Answer,
    Placed,
)
from cardgames_tui.ui.games.raka.art import (
    LARGE_CARD,
    Face,
    back_chip,
    paint_back,
    paint_face,
    widths,
)
from cardgames_tui.ui.games.raka.spots import (
    BACK_ROW,
    HAND,
    LINE,
    PILES,
    ROCKS,
    WARRIOR,
    Spot,
    in_hand,
)
from cardgames_tui.ui.games.raka.words import face_of
from cardgames_tui.ui.games.scene import Scene

SHOWN_WIDTH, SHOWN_ROWS = 16, 5
_MARKS = {
    "miss": ("MISS", "dim"),
    "armor": ("BLOCK", "ice"),
    "hit": ("HIT!", "bad"),
    "knock_out": ("OUT!", "bad"),
}


class Staging:
    def __init__(self, catalogue: Catalogue, scene: Scene[RakaView]) -> None:
        self._catalogue, self._scene, self._progress = catalogue, scene, scene.progress
        seconds = animation.seconds(catalogue, scene.event, scene.view)
        self._after_chain = seconds * scene.progress - animation.chain_seconds(scene.view)

    # What the table shows meanwhile.

    @property
    def landed(self) -> bool:
        """Until then the numbers are as they were before the step."""
        match event := self._scene.event:
            case battle.Resolved():
                return stage(self._after_chain, *LUNGE) >= motion.IMPACT
            case events.Draw() | events.Ascended():
                return self._progress >= ARRIVAL[1]
            case events.SupportWorn():
                return event.uses_left > 0 or self._progress >= BREAKING[1]
        if isinstance(event, events.Played | Placed):
            early = isinstance(event, Placed | Answer) or self._is_sprung(event)
            return self._progress >= (ARRIVAL if early else TO_THE_TARGET)[1]
        return True

    def zones_of(self, seat: Seat) -> RakaView:
        """A card has its place before it arrives, and keeps it until it has broken up."""
        scene = self._scene
        match event := scene.event:
            case battle.Resolved(result="knock_out"):
                changed = self._after_chain >= FALL[1]
            case events.Removal():
                changed = self._progress >= BREAKING[1]
            case events.Played() if self._is_sprung(event):
                changed = self.landed or seat == event.seat
            case _:
                changed = self.landed or isinstance(event, Placed)
        return scene.view if changed else scene.before

    def line_of(self, seat: Seat) -> RakaView:
        event, changed = self._scene.event, self.landed
        if isinstance(event, battle.Resolved) and event.result == "knock_out":
            changed = self._after_chain >= (ROCK if seat == event.attacker else FALL)[1] - 0.1
        return self._scene.view if changed else self._scene.before

    @property
    def hand(self) -> tuple[Card, ...]:
        """The hand closes up once a card that left it has landed."""
        return (self._scene.view if self.landed else self._scene.before).hand

    @property
    def on_its_way(self) -> Card | None:
        event = self._scene.event
        if isinstance(event, events.Played | Placed) and event.seat == self._scene.view.seat:
            return event.card
        return None

    @property
    def face_up(self) -> Card | None:
        """The card whose ability is being used, once it can be read."""
        event = self._scene.event
        if not isinstance(event, events.Played) or event.type in ("ascended", "discarded"):
            return None
        return event.card if self.landed or not self._is_sprung(event) else None

    def lit_link(self, links: int) -> int:
        """The newest, except while the whole chain is read out before the blow."""
        if isinstance(self._scene.event, battle.Resolved):
            return min(links, int(links + self._after_chain / animation.LINK_SECONDS))
        return links - 1

    def _is_sprung(self, event: events.Played | Placed) -> bool:
        """Whether the card was played from the back row."""
        before, after = self._scene.before.back_row_sizes, self._scene.view.back_row_sizes
        return isinstance(event, Answer | battle.Boosted) and after[event.seat] < before[event.seat]

    # What moves over it.

    def paint(self, board: Area, middle: Area, places: Mapping[Spot, Area]) -> None:
        self._board, self._places = board, places
        centre = middle.top - board.top + middle.height // 2
        self._centre = board.part(0, 0, None, 2 * centre + 1)
        match event := self._scene.event:
            case battle.Resolved():
                self._blow(event)
            case events.Draw() if event.cards:
                ends = self._at(event.seat, PILES), self._at(event.seat, HAND)
                chip = [back_chip(len(event.cards))]
                motion.fly(board, chip, *ends, stage(self._progress, *ARRIVAL))
            case events.SupportWorn():
                if not self.landed:
                    broken = stage(self._progress, 0.2, BREAKING[1])
                    motion.break_up(board, self._at(event.seat, event.card), broken)
            case events.Ascended():
                self._ascend(event)
            case events.Played() if isinstance(event, Answer) or self._is_sprung(event):
                self._answer(event)
            case _ if isinstance(event, Placed):
                self._place(event)
            case events.Played():
                self._use(event)

    def _at(self, seat: Seat, *spots: str | None) -> Area:
        """The first of the spots that is in sight, or else the player's line."""
        found = (self._places.get((seat, spot)) for spot in (*spots, LINE) if spot)
        return next(place for place in found if place)

    def _source(self, event: events.Played | Placed) -> Area:
        return self._at(event.seat, in_hand(event.card), event.card, HAND, PILES)

    def _face(self, card: Card) -> Painter:
        return partial(paint_face, face=face_of(self._catalogue, card)._replace(mark="focus"))

    def _shown(self, card: Card) -> Area:
        """In the middle of the table, and large enough to be read."""
        rows = max(SHOWN_ROWS, self._at(self._scene.view.seat or 0, HAND).height)
        whole = widths(face_of(self._catalogue, card), rows)[-1]
        return self._centre.middle(max(SHOWN_WIDTH, whole), rows)

    def _place(self, event: Placed) -> None:
        if self.landed:
            return
        spot = WARRIOR if isinstance(event, events.WarriorChosen) else event.card
        target = self._at(event.seat, spot, BACK_ROW)
        paint = partial(paste, sprite=lifted(target), left=0, top=0)
        source = self._at(event.seat, in_hand(event.card), HAND, PILES)
        motion.travel(self._board, paint, source, target, stage(self._progress, *ARRIVAL))

    def _ascend(self, event: events.Ascended) -> None:
        warrior, gain = self._at(event.seat, WARRIOR), self._catalogue.deck.ascension_hp
        if self.landed:
            motion.land(self._board, warrior, f"+{gain} hp", "good", self._progress)
            return
        paint = partial(paint_face, face=Face(face(event.card), "Ascend", mark="focus"))
        way = stage(self._progress, *ARRIVAL)
        motion.travel(self._board, paint, self._source(event), warrior, way)

    def _answer(self, event: events.Played) -> None:
        """A trap turns over in the middle. A support, being face up already, only goes there."""
        large, paint = self._centre.middle(*LARGE_CARD), self._face(event.card)
        if self._is_sprung(event):
            source = self._at(event.seat, BACK_ROW)
            motion.turn_over(self._board, paint_back, paint, source, large, self._progress)
        else:
            way = stage(self._progress, *TO_THE_MIDDLE)
            motion.travel(self._board, paint, self._source(event), large, way)
        if isinstance(event, battle.Boosted) and self.landed:
            self._outcome(event, self._at(event.seat, WARRIOR))

    def _use(self, event: events.Played) -> None:
        """The card is shown in the middle, and then goes to what it acts on."""
        board, progress = self._board, self._progress
        shown, paint = self._shown(event.card), self._face(event.card)
        if progress < TO_THE_TARGET[0] or isinstance(event, events.Discarded):
            if progress < BREAKING[1]:
                way = stage(progress, *TO_THE_MIDDLE)
                motion.travel(board, paint, self._source(event), shown, way)
                motion.break_up(board, shown, stage(progress, TO_THE_TARGET[0], BREAKING[1]))
            return
        target = self._target(event)
        if self.landed:
            self._outcome(event, target)
        else:
            over = Area(
                board.canvas,
                target.left + (target.width - shown.width) // 2,
                target.top + (target.height - shown.height) // 2,
                shown.width,
                shown.height,
            )
            motion.travel(board, paint, shown, over, stage(progress, *TO_THE_TARGET))

    def _target(self, event: events.Played) -> Area:
        match event:
            case events.Removal():
                return self._at(event.target, event.lost, BACK_ROW)
            case events.Healed():
                return self._at(event.target, WARRIOR)
            case events.Salvaged():
                return self._at(event.seat, PILES)
            case _:
                return self._at(event.seat, WARRIOR)

    def _outcome(self, event: events.Played, target: Area) -> None:
        board, progress = self._board, self._progress
        match event:
            case events.Removal() if progress < BREAKING[1]:
                if isinstance(event, events.Struck):
                    paint_face(target, face_of(self._catalogue, event.lost))
                motion.break_up(board, target, stage(progress, *BREAKING))
            case events.Healed():
                motion.land(board, target, "HEALED", "good", progress)
            case battle.Boosted():
                gain = self._catalogue[event.card].amount
                motion.land(board, target, f"+{gain} hp", "good", progress)
            case events.Salvaged():
                way = stage(progress, TO_THE_TARGET[1], 0.8)
                motion.travel(board, self._face(event.taken), target, self._shown(event.taken), way)

    def _blow(self, event: battle.Resolved) -> None:
        board, now, before = self._board, self._after_chain, self._scene.before
        warrior = struck = self._at(event.target, WARRIOR)
        if event.result == "armor":
            armor = self._catalogue.ready_armor(before.sides[event.target])
            struck = self._at(event.target, armor)
        attacker = self._places.get((event.attacker, WARRIOR))
        lunge = stage(now, *LUNGE)
        if attacker is None and 0 < lunge < 1:
            # Their cards are folded away, so the warrior sets out from the middle.
            attacker = self._centre.middle(warrior.width, warrior.height)
            index = face(before.sides[event.attacker].warrior or "")
            paint_face(attacker, Face(index, "Warrior", f"{event.attack_hp} hp"))
        falls = event.result == "knock_out"
        if self.landed and not (falls and now >= FALL[0]):
            since = stage(now, LUNGE[1] * motion.IMPACT, animation.BLOW_SECONDS)
            motion.land(board, struck, *_MARKS[event.result], since)
        if attacker:
            motion.lunge(board, attacker, struck, lunge)
        if not falls:
            return
        if now < FALL[1]:
            motion.break_up(board, warrior, stage(now, *FALL))
        rock, rocks = [motion.token("◆", "accent")], self._at(event.attacker, ROCKS)
        motion.fly(board, rock, warrior, rocks, stage(now, ROCK[0], ROCK[1] - 0.1))
        if animation.wins(self._catalogue, event, self._scene.view):
            line = f"{self._catalogue.names[event.attacker]} takes the last rock."
            motion.last_blow(board, warrior, "KNOCKOUT", line, stage(now, *LAST_BLOW))
