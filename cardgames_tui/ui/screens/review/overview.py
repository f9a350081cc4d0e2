"""A review's first page: the players, the chart, the moves that mattered and the conclusions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cardgames_tui.analysis.summary import Summary
from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.review import Review, ReviewedMove
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, called, width_of, wrapped
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.chart import share_chart
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.screens.review.charts import Pin, paint_pins, reaction_chart
from cardgames_tui.ui.words import review_words as words

WIDEST, TALLEST = 116, 38
HEADING, FOOT = 11, 3
STYLES = {"blunder": "bad", "mistake": "ember", "best": "good", "missed": "ember", "fumble": "bad"}


@dataclass(frozen=True, slots=True)
class Overview:
    review: Review
    summaries: Sequence[Summary]
    seat: Seat
    at: int
    progress: float
    error: str
    choose_seat: Callable[[Seat], None]
    choose_move: Callable[[int], None]

    def paint(self, area: Area) -> None:
        area = area.middle(WIDEST, TALLEST)
        roomy, seats = area.height >= 28, len(self.summaries)
        area = area.inset(0, 1) if roomy else area
        for seat in range(seats):
            self._paint_player(area.row(seat), seat)
        rest = area.part(0, seats + roomy, None, area.height - seats - roomy - FOOT)
        moves, rows_each = words.moments(self.summaries[self.seat]), 1 + roomy
        listing = 2 + rows_each * (6 if area.height >= 34 else 4)
        self._paint_chart(rest.part(0, 0, None, rest.height - listing), moves)
        self._paint_moves(rest.part(0, rest.height - listing), moves, rows_each)
        self._paint_foot(area.part(0, area.height - FOOT).inset(1))

    def _paint_player(self, row: Area, seat: Seat) -> None:
        names, summary, hue = self.review.names, self.summaries[seat], SEAT_HUES[seat]
        margin = min(14, max(map(width_of, names)))
        row.text(1, 0, "▸" * (seat == self.seat), "bold accent")
        row.text(3, 0, called(names, seat, margin), f"bold {hue}")
        row.text(margin + 4, 0, "won" * (seat in self.review.winners), "accent")
        if any(move.seat == seat for move in self.review.moves):
            accuracy = round(summary.accuracy)
            line: list[Span] = [("accuracy ", "dim"), (f"{accuracy:>3} ", "bold")]
            line += meter(accuracy, 100, row.width // 6, hue)
            row.text(margin + 9, 0, [*line, (f"  {words.tally(self.review, summary)}", "text")])
        row.on_click(partial(self.choose_seat, seat))

    def _paint_chart(self, area: Area, moves: Sequence[ReviewedMove]) -> None:
        review, hue = self.review, SEAT_HUES[self.seat]
        last = max((move.point for move in review.moves), default=1)
        last = last if review.is_race else len(review.chances) - 1
        subject = "reaction times" if review.is_race else "chance of winning, with all hands seen"
        title = f" {review.names[self.seat]}'s {subject} "
        inside = box(area, title=[(title, "dim")], footer=[(f" {review.unit} {last} ", "dim")])
        inside = inside.part(0, 0, inside.width - 1)
        if review.is_race:
            plays = [move for move in review.moves if move.seat == self.seat and move.millis]
            reaction_chart(inside, plays, last, hue)
        else:
            share_chart(inside, [chances[self.seat] for chances in review.chances], hue)
        paint_pins(inside, _pins(moves), last, self.at, self.choose_move)

    def _paint_moves(self, area: Area, moves: Sequence[ReviewedMove], rows_each: int) -> None:
        shown, name = (area.height - 2) // rows_each, self.review.names[self.seat]
        first = max(0, self.at - shown + 1)
        below = len(moves) - first - shown
        footer = [(f" ↓ {below} more ", "dim")] if below > 0 else []
        inside = box(area, title=[(f" What mattered for {name} ", "dim")], footer=footer)
        for at, pin in list(enumerate(_pins(moves)))[first : first + shown]:
            rows = inside.part(0, (at - first) * rows_each, None, rows_each)
            self._paint_move(rows, pin, focused=at == self.at)
            rows.on_click(partial(self.choose_move, at))
        if self.progress == 1 and not self.summaries[self.seat].faults:
            nothing = "No fumbles, and no play missed."
            if not self.review.is_race:
                nothing = "No mistakes: no other move was clearly better."
            inside.text(3, len(moves) * rows_each, nothing, "good")

    def _paint_move(self, rows: Area, pin: Pin, *, focused: bool) -> None:
        move, sign, style = pin
        if focused:
            rows.fill("on raised")
        when = f"{self.review.unit} {move.point}"
        x = rows.text(
            1,
            0,
            [
                ("▸ " if focused else "  ", "bold accent"),
                (f"{sign} {words.MARKS[move.mark]:<9} {words.size(move):>4} ", style),
                (f" {when:<9} ", "dim"),
            ],
        )
        assert move.moment is not None
        other, label = move.moment.other, (move.label, "bold accent" if focused else "bold")
        aside = move.moment.facts[0]
        if other is not None:
            aside = f"{'Next best' if move.mark == 'best' else 'Better'}: {other.label}."
            aside += f" {other.words}" * (rows.height > 1 and move.mark != "best")
        if rows.height > 1:
            rows.text(x, 0, [label])
            rows.text(5, 1, aside, "dim")
        else:
            fits = x + width_of(f"{move.label}  {aside}") <= rows.width
            rows.text(x, 0, [label, (f"  {aside}" * fits, "dim")])

    def _paint_foot(self, area: Area) -> None:
        if self.error:
            area.paragraph(0, self.error, "bad")
        elif self.progress < 1:
            paint_progress(area.row(1), self.progress)
        else:
            y = 0
            for heading, text in words.conclusions(
                self.review, self.seat, self.summaries[self.seat]
            ):
                area.text(0, y, heading, "bold accent")
                area.part(HEADING, 0).paragraph(y, text)
                y += len(wrapped(text, area.width - HEADING))


def paint_progress(row: Area, progress: float) -> None:
    done = round(100 * progress)
    bar = meter(done, 100, row.width // 2, "accent")
    row.centred(0, [("Weighing each decision  ", "dim"), *bar, (f" {done:>3}%", "dim")])


def _pins(moves: Sequence[ReviewedMove]) -> list[Pin]:
    """Those that mattered most are numbered."""
    signs = (
        "◆" if move.mark == "best" else str(at + 1) if at < words.MATTERED else "•"
        for at, move in enumerate(moves)
    )
    return [
        (move, sign, f"bold {STYLES[move.mark]}") for move, sign in zip(moves, signs, strict=True)
    ]
