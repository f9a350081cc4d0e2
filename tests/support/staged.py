"""Seeded games as the first seat's board shows them, with no app and no clock."""

from cardgames_tui.link.messages import Ask, Seated
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.frame import layout_of
from cardgames_tui.ui.games import ui_for
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.playback import Shot


def board_for(referee):
    seated = Seated(referee.info.id, referee.setup, (), (0,), {})
    return ui_for(referee.info).board()(seated, None)


def decision(board, referee):
    view = referee.view(0)
    ask = Ask(0, 0, referee.controller.prompt(view), can_undo=False)
    board.begin_decision(ask, view)
    return Scene(view, view, ask=ask)


def shots_of(referee, seat, move):
    """Play the move, and return its steps."""
    shots, views = [], [referee.view(0)]

    def watch(event):
        if seen := event.seen_by(0):
            views.append(referee.view(0))
            shots.append(Shot(seen, *views[-2:], 0, 0))

    referee.watcher = watch
    referee.play(seat, move)
    return shots


def bots_moves(referee):
    while referee.outcome is None:
        seat = referee.to_act[0]
        yield seat, referee.bot_turn(seat, "normal").decide()


def during(shot, progress):
    return Scene(shot.after, shot.before, shot.event, progress)


def painted(board, scene, size=(80, 24)):
    area = Area.blank(*size)
    board.paint(layout_of(area).board, scene)
    return area.canvas.text()
