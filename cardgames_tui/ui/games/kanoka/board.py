"""The Kanoka table: two life meters, the duel between them, and the viewer's hand."""

from functools import partial
from typing import NamedTuple

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kanoka.rules.events import Clash, Duel, Pick
from cardgames_tui.games.kanoka.rules.forecast import forecast
from cardgames_tui.games.kanoka.rules.moves import Attack, Defend
from cardgames_tui.games.kanoka.rules.scoring import BonusTables
from cardgames_tui.games.kanoka.rules.view import KanokaView
from cardgames_tui.games.kanoka.text.hints import duels_left
from cardgames_tui.link.messages import Ask
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, called, width_of
from cardgames_tui.ui.canvas.parts.cards import card_back, card_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits
from cardgames_tui.ui.canvas.parts.meter import meter, rolling
from cardgames_tui.ui.canvas.parts.motion import stage
from cardgames_tui.ui.games.board import Board
from cardgames_tui.ui.games.cursor import Cursor, cursor_along
from cardgames_tui.ui.games.kanoka import animation, hand
from cardgames_tui.ui.games.kanoka.art import hue_of
from cardgames_tui.ui.games.kanoka.duel import Stage, Staging
from cardgames_tui.ui.games.kanoka.panels import disc_place, paint_side
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.playback import Shot


class Size(NamedTuple):
    width: int
    panel_rows: int
    card: tuple[int, int]

    def fits(self, area: Area) -> bool:
        return self.width <= area.width and self.panel_rows + self.card[1] + 6 <= area.height


SIZES = (
    Size(131, 13, hand.HUGE),
    Size(113, 11, hand.LARGE),
    Size(98, 9, hand.MEDIUM),
    Size(78, 8, hand.SMALL),
)


class KanokaBoard(Board[KanokaView]):
    _cursor: Cursor[int]

    def begin_match(self) -> None:
        self._tables = BonusTables(self.seated.setup.decks[0])
        self._staging = Staging(self._tables, [called(self.names, at, 13) for at in (0, 1)])

    def begin_decision(self, ask: Ask, view: KanokaView) -> None:
        play = Attack if view.seat == view.attacker else Defend
        self._cursor = cursor_along(ask.prompt, [play(disc) for disc in view.hand])

    def point_at(self, move: Move) -> None:
        self._cursor.point_at(move)

    def commands(self, ask: Ask, view: KanokaView) -> list[Command]:
        cursor = self._cursor
        back, on = arrows(cursor.step)
        verb = "attack" if view.seat == view.attacker else "defend"
        return [
            back,
            Command(on.key, on.action, "disc", f"1-{min(9, len(view.hand))} or ←→"),
            *digits(len(view.hand), cursor.pick),
            Command("enter", partial(self.answer, cursor.choice.move), verb),
        ]

    def step_seconds(self, shot: Shot) -> float:
        return animation.seconds(shot.event, shot.after)

    def phases(self, view: KanokaView) -> tuple[str, ...]:
        return "Attack", "Defend", "Result"

    def heading(self, scene: Scene[KanokaView]) -> tuple[str, str]:
        view = scene.view
        if isinstance(scene.event, Clash | Duel):
            phase = "Result"
        elif isinstance(scene.event, Pick):
            phase = "Attack" if scene.event.role == "offense" else "Defend"
        elif scene.ask is not None:
            phase = "Attack" if scene.ask.seat == view.attacker else "Defend"
        else:
            phase = "Defend" if view.committed[view.attacker] else "Attack"
        left = duels_left(self.seated.setup.rules.duel_limit, view)
        return f"duel {view.duel}" + f" · {left}" * bool(left), phase

    def paint(self, area: Area, scene: Scene[KanokaView]) -> None:
        sizes = (size for size in SIZES if size.fits(area))
        board_width, panel_height, (card_width, card_height) = next(sizes, SIZES[-1])
        gap = min(2, max(0, area.height - card_height - panel_height - 4) // 4)
        area = area.middle(board_width, card_height + panel_height + 4 + 3 * gap)
        near = scene.view.seat or 0
        duel = area.part(0, 2 + gap, None, panel_height)
        caption = area.row(2 + gap + panel_height)
        cards = area.part(0, area.height - card_height)
        rows = {
            1 - near: area.row(1 if gap else 0),
            near: area.row(area.height - card_height - 1 - gap),
        }

        pick = animation.in_flight(scene)
        shown = replace(scene, view=scene.before) if pick else scene
        lives = {
            seat: self._paint_player(row, shown, seat, far=seat != near)
            for seat, row in rows.items()
        }
        staged = self._stage(shown)
        width = (duel.width - 4) // 2
        attack, defense = duel.part(0, 0, width), duel.part(duel.width - width, 0)
        for panel, side in ((attack, staged.attack), (defense, staged.defense)):
            paint_side(panel, self._tables, side)
            if side.disc:
                panel.on_hover(partial(hand.close_up, self._tables, side.disc))
        duel.centred(panel_height // 2, "vs", "bold dim")
        caption.centred(0, [staged.caption])
        held = self._paint_hand(cards, shown, card_width)

        discs = {
            "offense": disc_place(attack, "offense"),
            "defense": disc_place(defense, "defense"),
        }
        if pick and pick.disc:
            source = cards if pick.seat == near else rows[pick.seat]
            if pick.seat == near and pick.disc in held:
                source = held[pick.disc]
                source.fill("on base")
            animation.throw(area, pick.disc, source, discs[pick.role], scene.progress)
        elif isinstance(blow := scene.event, Duel):
            places = animation.Places(
                area, discs["offense"], discs["defense"], lives[1 - blow.attacker]
            )
            animation.strike(places, blow, scene, self.names)

    def _stage(self, scene: Scene[KanokaView]) -> Stage:
        view = scene.view
        if scene.ask is not None:
            choosing = self._staging.choosing if scene.previews else self._staging.unsummed
            return choosing(view, view.hand[self._cursor.stop])
        if view.last and isinstance(scene.event, Clash):
            return self._staging.clashing(view.last, scene.progress)
        if view.last and isinstance(scene.event, Duel):
            return self._staging.fought(view.last)
        return self._staging.waiting(view) if scene.previews else self._staging.unsummed(view, None)

    def _paint_player(self, area: Area, scene: Scene[KanokaView], seat: Seat, *, far: bool) -> Area:
        """Returns the place of their meter."""
        view, hue = scene.view, SEAT_HUES[seat]
        before, after = scene.before.life[seat], view.life[seat]
        drained = stage(animation.elapsed(scene), *animation.DRAIN) if scene.progress < 1 else 1
        life = rolling(before, after, drained)
        name_width = min(24, max(map(width_of, self.names)))
        area.text(0, 0, called(self.names, seat, name_width), f"bold {hue}")
        bar = meter(life, self.seated.setup.rules.life, area.width // 4 + 1, hue, before - life)
        end = area.text(name_width + 1, 0, [*bar, (f" {max(0, life)}", "bold"), (" life", "dim")])
        facts = self._far_hand(view, seat) if far else [(f"pile {view.pile}", "dim")]
        area.part(end + 2, 0).right(0, facts)
        return area.part(name_width + 1, 0, width_of(bar))

    @staticmethod
    def _far_hand(view: KanokaView, seat: Seat) -> list[Span]:
        known = list(view.known[seat])
        if (played := view.picks[seat]) in known:
            known.remove(played)
        hidden = max(0, view.hand_sizes[seat] - len(known))
        kept = [(f" {disc}", f"bold {hue_of(disc)}") for disc in known]
        if kept and not hidden:
            return [("kept", "dim"), *kept]
        return [
            ("hand ", "dim"),
            ("◉" * hidden if hidden <= 9 else f"◉×{hidden}", SEAT_HUES[seat]),
            *([(" · kept", "dim"), *kept] if kept else []),
        ]

    def _paint_hand(self, area: Area, scene: Scene[KanokaView], card_width: int) -> dict[str, Area]:
        """Returns where each disc is."""
        view, deciding, sums = scene.view, scene.ask is not None, scene.previews
        gap = int(card_width > hand.SMALL[0])
        if view.seat is None:
            for _, place in card_row(area, view.hand_sizes[0], card_width, gap=gap):
                card_back(place)
            return {}
        slots = max(len(view.hand), self.seated.setup.rules.hand)
        focus = self._cursor.stop if deciding else 0
        on_click = partial(self._cursor.click, self.answer) if deciding else None
        if deciding:
            area.on_wheel(self._cursor.scroll)
        places = {}
        for index, place in card_row(area, slots, card_width, focus, on_click, gap):
            if index < len(view.hand):
                disc = view.hand[index]
                places[disc] = place
                result = forecast(self._tables, view, disc) if deciding and sums else None
                key = str(index + 1) if index < 9 else ""
                focused = deciding and index == focus
                hand.paint_card(place, self._tables, disc, key, result, focused, sums=sums)
                place.on_hover(partial(hand.close_up, self._tables, disc))
        return places
