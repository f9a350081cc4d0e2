"""Paints one frame of the table."""

from collections.abc import Callable
from functools import partial

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.games.raka.rules.battle_events import Attacked, Resolved
from cardgames_tui.games.raka.rules.cards import Card, face
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.moves import Attack, CardMove
from cardgames_tui.games.raka.rules.view import Fight, RakaView
from cardgames_tui.games.raka.text.wording import effect
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, width_of
from cardgames_tui.ui.canvas.parts.motion import stage
from cardgames_tui.ui.games.raka import hand, middle, words
from cardgames_tui.ui.games.raka.art import Mark, chip, put_card
from cardgames_tui.ui.games.raka.cursor import CardCursor
from cardgames_tui.ui.games.raka.layout import Layout
from cardgames_tui.ui.games.raka.players import PILES_WIDTH, counter_bonus, paint_line, rocks_place
from cardgames_tui.ui.games.raka.spots import (
    HAND,
    LINE,
    PILES,
    ROCKS,
    WARRIOR,
    Spot,
    aim_of,
    in_hand,
)
from cardgames_tui.ui.games.raka.staging import Staging
from cardgames_tui.ui.games.raka.zones import ZoneRow
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.look.palette import SEAT_HUES


class Clicks(Value):
    card: Callable[[Card], object]
    option: Callable[[Move], object]
    play: Callable[[Move], object]
    seat: Callable[[Seat], object]


class Painter:
    def __init__(
        self,
        catalogue: Catalogue,
        scene: Scene[RakaView],
        cursor: CardCursor | None,
        clicks: Clicks,
    ) -> None:
        self._catalogue, self._scene, self._cursor, self._clicks = catalogue, scene, cursor, clicks
        self._staging = Staging(catalogue, scene)
        self._view = scene.view if self._staging.landed else scene.before
        self._places: dict[Spot, Area] = {}

    def paint(self, layout: Layout, near: Seat, opened: Seat) -> None:
        marks, staging = self._marks(), self._staging
        fighting = self._view.fight or (self._cursor and self._cursor.in_battle)
        self._places[near, HAND], lines = layout.hand, dict(layout.lines)
        if layout.panel or not fighting:
            lines[near] = self._paint_hand(layout, near)
        for seat, line in lines.items():
            folded = seat not in layout.zones
            paint_line(line, self._catalogue, staging.line_of(seat), seat, folded=folded)
            rocks = rocks_place(line, self._catalogue)
            piles = line.part(line.width - PILES_WIDTH, 0)
            self._places |= {(seat, LINE): line, (seat, ROCKS): rocks, (seat, PILES): piles}
            if folded:
                line.on_click(partial(self._clicks.seat, seat))
            else:
                row = ZoneRow(self._catalogue, staging.zones_of(seat), seat, marks)
                row.paint(layout.zones[seat], self._hp(seat))
                self._places |= row.places

        layout.middle.fill("on panel")
        top = 0 if layout.panel else (layout.middle.height - 1) // 2
        layout.middle.centred(top, self._headline(opened))
        if not layout.panel:
            calm = self._view.turn.phase in ("warriors", "discard", "over")
            reminder = words.HITTING if calm else words.goal(self._catalogue)
            layout.middle.centred(top + 1, reminder, "dim")
        if layout.panel or fighting:
            self._paint_panel(layout.panel or layout.hand, with_hand=not layout.panel)
        layout.detail.text(0, 0, [self._detail()])
        self._offer_clicks(near)
        staging.paint(layout.board, layout.middle, self._places)

    def _marks(self) -> dict[Spot, Mark]:
        marks: dict[Spot, Mark] = {}
        view = self._view
        if view.fight:
            marks[view.fight.target, WARRIOR] = "target"
        if self._cursor and (ask := self._scene.ask):
            choice = self._cursor.choice
            if not choice.refusal and (aim := aim_of(choice.move, view)):
                marks[aim] = "target"
            if isinstance(choice.move, CardMove):
                marks[ask.seat, choice.move.card] = "focus"
        return marks

    def _hp(self, seat: Seat) -> int:
        return self._catalogue.hp(self._view.sides[seat]) + counter_bonus(self._view, seat)

    def _headline(self, opened: Seat) -> Line:
        """The attack in hand, or else the one that the player whose turn it is could make."""
        catalogue, view, event = self._catalogue, self._view, self._scene.event
        duel_line = partial(middle.duel_line, catalogue, view, previews=self._scene.previews)
        if view.fight and isinstance(event, Resolved):
            result = event.result if self._staging.landed else ""
            return duel_line(view.fight, result=result, settled=True)
        if view.fight:
            reach = stage(self._scene.progress, 0, 0.5) if isinstance(event, Attacked) else 1
            return duel_line(view.fight, reach)
        seat, move = view.turn.seat, self._cursor.choice.move if self._cursor else None
        targets = view.targets(seat)
        if view.turn.phase in ("warriors", "discard", "over"):
            return [(words.goal(catalogue), "text")]
        if view.turn.phase == "draw":
            return [(f" {catalogue.names[seat]}'s turn ", f"bold base on {SEAT_HUES[seat]}")]
        if view.truce:
            return [("Nobody attacks until every player has prepared once.", "text")]
        if not view.sides[seat].standing:
            return [(f"{catalogue.names[seat]} is knocked out, so the turn is over.", "text")]
        if not targets:
            return [("There is no standing warrior to attack.", "text")]
        wanted = (move.target if isinstance(move, Attack) else None, view.seat, opened, *targets)
        return duel_line(Fight(seat, next(t for t in wanted if t in targets)))

    def _paint_hand(self, layout: Layout, near: Seat) -> Area:
        """Returns what is left of the player's line: a crowded hand puts its exits there."""
        view, area, line, held = self._view, layout.hand, layout.lines[near], self._staging.hand
        cursor = self._cursor if self._cursor and not self._cursor.in_battle else None
        if hand.is_crowded(area, self._catalogue, held):
            exits = line.part(line.width - hand.EXIT_WIDTH * len(hand.EXITS), 0)
        else:
            exits = area.part(area.width - hand.EXIT_WIDTH, 0)
            area = area.part(0, 0, area.width - exits.width - 1)
        if cursor and None in cursor.stops:
            hand.paint_exits(exits, cursor, self._clicks.play)
            line = line.part(0, 0, line.width - exits.width * (exits.height == 1))
        if view.seat is None:
            hand.paint_hidden_hand(area, view.hand_sizes[near])
        elif not held:
            area.centred(area.height // 2, "Your hand is empty.", "dim")
        for card, (place, look) in hand.lay_hand(area, self._catalogue, held, cursor).items():
            if card == self._staging.on_its_way:
                self._places[near, in_hand(card)] = place
                continue
            put_card(place, look)
            if cursor:
                place.on_click(partial(self._clicks.card, card))
        return line

    def _paint_panel(self, area: Area, *, with_hand: bool) -> None:
        """The chain or an explanation on the left, and the choices on the right."""
        catalogue, view, cursor = self._catalogue, self._view, self._cursor
        area.fill("on panel")
        left = area.part(1, 0, area.width // 2 - 2) if cursor else area.inset(1)
        if cursor:
            area.part(area.width // 2 - 1, 0, 1).fill("faint", "│")
            middle.paint_options(area.part(area.width // 2, 0), cursor, self._clicks.option)
        chain = view.fight.chain if view.fight else ()
        if chain:
            middle.paint_chain(left, catalogue, chain, self._staging.lit_link(len(chain)))
        elif cursor and view.turn.phase == "warriors":
            left.paragraph(0, words.warrior_help(catalogue), "dim")
        elif cursor and cursor.stop:
            left.paragraph(0, words.explanation(catalogue, catalogue[cursor.stop]), "dim")
        else:
            text = words.HITTING + ("" if with_hand else f" {words.goal(catalogue)}")
            top = 0 if cursor else area.height // 2 - 1
            left.middle(72).paragraph(top, text, "dim", centred=not cursor)
        if with_hand and view.hand and len(chain) < area.height:
            left.text(0, area.height - 1, self._hand_in_a_line(left.width))

    def _hand_in_a_line(self, width: int) -> list[Span]:
        """With the cards' names, if they fit."""
        for named in (True, False):
            line = [(" hand ", "dim")]
            for card in self._view.hand:
                line += [chip(face(card)), (f" {self._catalogue[card].name}" * named + " ", "text")]
            if width_of(line) <= width:
                return line
        return [(f" {len(self._view.hand)} cards in hand", "dim")]

    def _detail(self) -> Span:
        if self._cursor:
            choice = self._cursor.choice
            if choice.refusal:
                return choice.refusal, "bad"
            if not choice.preview and isinstance(choice.move, CardMove):
                rule = self._catalogue[choice.move.card]
                return f"{rule.name} {effect(rule)}.", "dim"
            return choice.preview, "text"
        if card := self._staging.face_up:
            return f"{self._catalogue[card].name} {effect(self._catalogue[card])}.", "dim"
        return "", ""

    def _offer_clicks(self, near: Seat) -> None:
        """A click on the table picks the choice that would act on that card, or with it."""
        if (cursor := self._cursor) is None:
            return
        for support in self._view.sides[near].support_cards:
            if support in cursor.stops:
                self._places[near, support].on_click(partial(self._clicks.card, support))
        for choice in (*reversed(cursor.ways), cursor.choice):
            move = choice.move
            own = (near, move.card) if cursor.in_battle and isinstance(move, CardMove) else None
            for spot in (aim_of(move, self._view), own):
                if spot and spot in self._places:
                    self._places[spot].on_click(partial(self._clicks.option, move))
