import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.wire import FROM_HUB, pack, unpack
from cardgames_tui.link.messages import Answer, Hint, Seated, Tap, WantHint
from cardgames_tui.table.coach import lesson_of, lesson_table
from cardgames_tui.table.thinking import think_in_thread
from tests.support.tables import Guest


@pytest.mark.parametrize("game", [game for game, info in GAMES.items() if info.load().lesson])
async def test_a_whole_lesson_can_be_followed_from_messages_that_cross_a_socket(game):
    lesson, learner = lesson_of(GAMES[game]), Guest(lesson_table(GAMES[game], think_in_thread), 0)
    for beat in (beat for beat in lesson.script if beat.seat == 0):
        assert learner.update.coaching.text == beat.coaching
        learner.send(WantHint(0, 0))
        hint = learner.messages[-1]
        assert isinstance(hint, Hint) and str(hint.move) == beat.move
        learner.send(Tap(0, hint.move, 0) if lesson.race else Answer(0, hint.number, hint.move))
    assert learner.update.coaching.text == lesson.closing
    assert [one.guided for one in learner.messages if isinstance(one, Seated)] == [True]
    assert [unpack(pack(one, game), FROM_HUB) for one in learner.messages] == learner.messages
    learner.table.close()
