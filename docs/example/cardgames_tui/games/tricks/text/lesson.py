from cardgames_tui.games.tricks.state import TricksState

from cardgames_tui.engine.lesson import LEARNER, Lesson, rival, you


def _arrange(state: TricksState) -> None:
    state.hands, state.leader = [[1, 6, 9], [2, 5, 8]], LEARNER


LESSON = Lesson(
    _arrange,
    (
        you("Play 1", "The higher card takes the trick. Lead your 1, to draw out a better card."),
        rival("Play 2"),
        rival("Play 5"),
        you("Play 6", "Rival took that one, and leads a 5. Your 6 is enough, so keep the 9."),
    ),
    closing="One trick each. Take the last one.",
    rules={"hand": 3},
)
