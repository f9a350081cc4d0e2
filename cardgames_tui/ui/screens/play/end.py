"""Who won and why, with the course of the game."""

from collections.abc import Sequence

from cardgames_tui.engine.game import Game
from cardgames_tui.engine.text import listed
from cardgames_tui.link.messages import Ending, Seated
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import wrapped
from cardgames_tui.ui.canvas.parts.big_text import big_text, big_width
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.chart import score_chart
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.canvas.parts.log import log_tail
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.screens import victory
from cardgames_tui.ui.screens.play.talk import paint_last_words
from cardgames_tui.ui.table_talk import TableTalk


def is_victory(seated: Seated, ending: Ending) -> bool:
    """For somebody at this screen, or for anybody if it is only watching."""
    winners = ending.outcome.winners
    return bool(set(winners) & set(seated.seats or winners))


def is_draw(seated: Seated, ending: Ending) -> bool:
    """The same. A draw is only between those who share first place."""
    places = [ending.outcome.placings[seat] for seat in seated.seats]
    return not ending.outcome.winners and min(places, default=1) == 1


def paint_end(
    area: Area,
    game: Game,
    seated: Seated,
    ending: Ending,
    log: Sequence[str],
    offer: Command | None,
    notes: Sequence[str] = (),
    talk: TableTalk | None = None,
) -> None:
    names, winners = seated.setup.names, ending.outcome.winners
    scale = 2 if area.width >= 116 and area.height >= 32 else 1
    area = area.middle(116, 26 + 6 * scale)
    _paint_banner(area.part(0, 1, None, 3 * scale), seated, ending, scale)
    area = area.part(0, 3 * scale + 1)
    verdict = f"{listed(names[seat] for seat in winners)} wins!" if winners else "It is a draw."
    area.centred(0, verdict, f"bold {SEAT_HUES[winners[0]] if winners else 'dim'}")
    area.part(0, 1, None, 2).paragraph(0, ending.outcome.reason, centred=True)

    title = [(f" {game.score_name.capitalize()}, {game.length_unit} by {game.length_unit} ", "dim")]
    panel = paint_last_words(area.part(0, 3, None, area.height - 6), talk)
    inside = box(panel, title=title, footer=[(f" seed {ending.seed} ", "dim")])
    score_chart(inside.inset(1), names, ending.chart, game.length_unit)

    if offer is not None:
        _paint_offer(
            panel.row(panel.height - 1),
            offer,
            lost=not (is_victory(seated, ending) or is_draw(seated, ending)),
        )

    last_moves = [line for line in log[-3:] if line != ending.outcome.reason]
    if sum(ending.wins) > 1 and not seated.occasion:
        score = " · ".join(f"{name} {wins}" for name, wins in zip(names, ending.wins, strict=True))
        notes = (f"Games won: {score}", *notes)
    # Long notes take the rows of the last moves.
    foot = area.inset(1).part(0, area.height - 3)
    rows = _note_rows(notes, foot)
    spare = max(0, foot.height - len(rows))
    if spare:
        log_tail(foot.part(0, 0, None, spare), last_moves, names)
    for y, row in enumerate(rows, start=spare):
        foot.centred(y, row, "accent")


def _note_rows(notes: Sequence[str], foot: Area) -> list[str]:
    """On one row if they fit it, and otherwise each on its own, if there are enough."""
    together = wrapped(" · ".join(notes), foot.width)
    apart = [row for note in notes for row in wrapped(note, foot.width)]
    return apart if len(together) > 1 and len(apart) <= foot.height else together


def _paint_offer(edge: Area, offer: Command, *, lost: bool) -> None:
    key = edge.canvas.keymap.caption(offer.key, offer.shown_as)
    words = "Where did it slip away?" if lost else "How well did you play?"
    # Beside a rival's portrait there is room for the question or for the seed.
    words = f" {words} " if edge.width >= 68 else " "
    end = edge.text(2, 0, [(words, "text"), (key, "bold accent"), (" reviews it ", "text")])
    edge.part(2, 0, end - 2).on_click(offer.action)


def _paint_banner(area: Area, seated: Seated, ending: Ending, scale: int) -> None:
    if not is_victory(seated, ending):
        big_text(area, "DRAW" if is_draw(seated, ending) else "DEFEAT", ["dim"], scale)
        return
    big_text(area, "VICTORY", ["paint_accent" if scale > 1 else "accent"], scale)
    victory.flank_with_cups(area, big_width("VICTORY", scale) + 8, scale)
