"""Paints one frame of the table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules.battle_events import Attacked, Resolved
from cardgames_tui.games.raka.rules.cards import Card, face
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.events import Played
from cardgames_tui.games.raka.rules.moves import Attack, CardMove
from cardgames_tui.games.raka.rules.view import Fight, RakaView
from cardgames_tui.games.raka.text.wording import effect
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span
from cardgames_tui.ui.canvas.parts.meter import rolling
from cardgames_tui.ui.canvas.parts.motion import fly, stage
from cardgames_tui.ui.games.raka import animation, hand, middle, words
from cardgames_tui.ui.games.raka.art import Mark, chip
from cardgames_tui.ui.games.raka.cursor import CardCursor
from cardgames_tui.ui.games.raka.layout import Layout
from cardgames_tui.ui.games.raka.players import counter_bonus, paint_line
from cardgames_tui.ui.games.raka.spots import BACK_ROW, HAND, LINE, WARRIOR, Spot, aim_of
from cardgames_tui.ui.games.raka.zones import ZoneRow
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.look.palette import SEAT_HUES


@dataclass(frozen=True, slots=True)
class Clicks:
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
        self._flight = animation.flight(scene.event, scene.view.seat)
        self._landed = self._flight is None or scene.progress >= self._flight.lands
        self._view = scene.view if self._landed else scene.before
        self._places: dict[Spot, Area] = {}

    def paint(self, layout: Layout, near: Seat, opened: Seat) -> None:
        marks = self._marks()
        for seat, line in layout.lines.items():
            paint_line(line, self._catalogue, self._view, seat, folded=seat not in layout.zones)
            self._places[seat, LINE] = line
            if seat in layout.zones:
                row = ZoneRow(self._catalogue, self._view, seat, marks)
                row.paint(layout.zones[seat], self._rolling_hp(seat))
                self._places |= row.places
            else:
                line.on_click(partial(self._clicks.seat, seat))

        layout.middle.fill("on panel")
        top = 0 if layout.panel else (layout.middle.height - 1) // 2
        layout.middle.centred(top, self._headline(opened))
        if not layout.panel:
            calm = self._view.turn.phase in ("warriors", "discard", "over")
            reminder = words.HITTING if calm else words.goal(self._catalogue)
            layout.middle.centred(top + 1, reminder, "dim")
        self._places[near, HAND] = layout.hand
        fighting = self._view.fight or (self._cursor and self._cursor.in_battle)
        if layout.panel or not fighting:
            self._paint_hand(layout, near)
        if layout.panel or fighting:
            self._paint_panel(layout.panel or layout.hand, with_hand=not layout.panel)
        layout.detail.text(0, 0, [self._detail()])
        self._offer_clicks(near)
        if flight := self._flight:
            ends = (self._place_of(spot) for spot in (flight.source, flight.target))
            progress = stage(self._scene.progress, flight.leaves, flight.lands)
            fly(layout.board, [flight.token], next(ends), next(ends), progress)

    def _marks(self) -> dict[Spot, Mark]:
        marks: dict[Spot, Mark] = {}
        view, flight = self._view, self._flight
        if view.fight:
            marks[view.fight.target, WARRIOR] = "target"
        if flight:
            marks |= {flight.target: "target", flight.source: "focus"}
        if self._cursor and (ask := self._scene.ask):
            choice = self._cursor.choice
            if not choice.refusal and (aim := aim_of(choice.move, view)):
                marks[aim] = "target"
            if isinstance(choice.move, CardMove):
                marks[ask.seat, choice.move.card] = "focus"
        return marks

    def _rolling_hp(self, seat: Seat) -> int:
        before, after = (
            self._catalogue.hp(view.sides[seat]) + counter_bonus(view, seat)
            for view in (self._scene.before, self._view)
        )
        return rolling(before, after, stage(self._scene.progress, 0.45, 0.75))

    def _headline(self, opened: Seat) -> Line:
        """The attack in hand, or else the one that the player whose turn it is could make."""
        catalogue, view, event = self._catalogue, self._view, self._scene.event
        duel_line = partial(middle.duel_line, catalogue, view, previews=self._scene.previews)
        if view.fight and isinstance(event, Resolved):
            result = event.result if self._landed else ""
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

    def _paint_hand(self, layout: Layout, near: Seat) -> None:
        view, area, width = self._view, layout.hand, 13 if layout.wide else 11
        cursor = self._cursor if self._cursor and not self._cursor.in_battle else None
        if view.turn.phase != "warriors":
            exits = area.part(area.width - hand.EXITS_WIDTH, 0)
            area = area.part(0, 0, area.width - hand.EXITS_WIDTH - 1)
            if cursor and None in cursor.stops:
                hand.paint_exits(exits, cursor, self._clicks.play)
        if view.seat is None:
            hand.paint_hidden_hand(area, view.hand_sizes[near], width)
            return
        places = hand.paint_hand(area, self._catalogue, view.hand, width, cursor, self._clicks.card)
        self._places |= {(near, card): place for card, place in places.items()}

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
            middle.paint_chain(left, catalogue, chain, self._lit_link(len(chain)))
        elif cursor and view.turn.phase == "warriors":
            left.paragraph(0, words.warrior_help(catalogue), "dim")
        elif cursor and cursor.stop:
            left.paragraph(0, words.explanation(catalogue, catalogue[cursor.stop]), "dim")
        else:
            text = words.HITTING + ("" if with_hand else f" {words.goal(catalogue)}")
            top = 0 if cursor else area.height // 2 - 1
            left.middle(72).paragraph(top, text, "dim", centred=not cursor)
        if with_hand and view.hand and len(chain) < area.height:
            chips = [span for card in view.hand for span in (chip(face(card)), " ")]
            left.text(0, area.height - 1, [(" hand ", "dim"), *chips])

    def _lit_link(self, links: int) -> int:
        """The newest, except while the whole chain is read out before the blow."""
        if isinstance(self._scene.event, Resolved):
            return int(links * stage(self._scene.progress, 0, animation.CHAIN_IS_READ_AT))
        return links - 1

    def _detail(self) -> Span:
        event = self._scene.event
        if self._cursor:
            choice = self._cursor.choice
            if choice.refusal:
                return choice.refusal, "bad"
            if not choice.preview and isinstance(choice.move, CardMove):
                rule = self._catalogue[choice.move.card]
                return f"{rule.name} {effect(rule)}.", "dim"
            return choice.preview, "text"
        if isinstance(event, Played) and event.type not in ("ascended", "discarded"):
            return f"{event.name} {effect(self._catalogue[event.card])}.", "dim"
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

    def _place_of(self, spot: Spot) -> Area:
        """A card that is out of sight flies from its owner's back row, or from their line."""
        seat, places = spot[0], self._places
        back_row = places.get((seat, BACK_ROW)) if self._view.turn.phase == "battle" else None
        return places.get(spot) or back_row or places[seat, LINE]
