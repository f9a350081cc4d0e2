"""The coach of a guided game, who speaks from where the log usually is."""

from functools import partial
from typing import TYPE_CHECKING, Any

from cardgames_tui.link.messages import Coaching
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import width_of, wrapped
from cardgames_tui.ui.canvas.parts.dialog import Dialog, Option
from cardgames_tui.ui.canvas.parts.frame import Layout, layout_of
from cardgames_tui.ui.canvas.parts.keys_line import Command

if TYPE_CHECKING:
    from cardgames_tui.ui.screens.play.screen import GameScreen

HUE = "good"


def coach_commands(screen: "GameScreen[Any]") -> list[Command]:
    """For the result."""
    return [Command("enter", partial(_go_to_real_game, screen), "play a real game")]


def coach_menu(screen: "GameScreen[Any]") -> Dialog:
    """Takes the place of the game's menu."""
    options = [
        Option("Back to the guided game", screen.close_overlay),
        Option("Skip it, and play a real game", partial(_go_to_real_game, screen)),
        Option("Settings", screen.show_settings),
        Option(screen.shell.MENU_NAME, screen.leave),
        Option("Quit", screen.shell.exit),
    ]
    text = "A guided game is not saved. It is always in the main menu, on g."
    return Dialog(screen.info.title, options, screen.close_overlay, text)


def _go_to_real_game(screen: "GameScreen[Any]") -> None:
    screen.link.close()
    screen.shell.open_setup(screen.info)


def paint_coach(area: Area, screen: "GameScreen[Any]") -> None:
    """Only while the table waits: a step that is being shown has the log to itself."""
    latest = screen.playback.latest
    if latest is None or (coaching := latest.coaching) is None or screen.animator.shot is not None:
        return
    layout = layout_of(area)
    if latest.ending is not None:
        if screen.playback.ending is not None and coaching.step > coaching.steps:
            layout.prompt.fill("on base")
            layout.prompt.centred(0, coaching.text, f"bold {HUE}")
        return
    if latest.clock is not None and coaching.step <= coaching.steps:
        if latest.clock.paused:
            return
        _hide_clock(layout, keep_prompt=screen.remark is not None)
    if screen.remark is None or width_of(screen.remark[0]) <= layout.prompt.width:
        _paint_words(layout, coaching, screen)


def _hide_clock(layout: Layout, *, keep_prompt: bool) -> None:
    corner = layout.header.part(layout.header.width // 2, 0)
    corner.fill("on panel")
    corner.right(0, "no clock yet: take your time", "dim")
    if not keep_prompt:
        layout.prompt.fill("on base")


def _paint_words(layout: Layout, coaching: Coaching, screen: "GameScreen[Any]") -> None:
    done = coaching.step - 1
    title = (
        " Coach " if done == coaching.steps else f" Coach · {coaching.step} of {coaching.steps} "
    )
    layout.rule.fill(HUE, "─")
    layout.rule.text(0, 0, title, f"bold base on {HUE}")
    skip = layout.rule.part(layout.rule.right(0, " esc to skip ", "dim"), 0)
    skip.on_click(lambda: screen.show_overlay(coach_menu(screen)))
    rows = len(wrapped(coaching.text, layout.log.width))
    # Half a line of the log would only confuse.
    panel = layout.log.part(0, 0, None, None if layout.log.height - rows < 2 else rows)
    panel.fill("on raised")
    panel.paragraph(0, coaching.text, "bold")
