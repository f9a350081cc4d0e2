from cardgames_tui.analysis.race import MISSED_AFTER, review_race
from cardgames_tui.analysis.retrace import Record
from cardgames_tui.analysis.summary import summary
from cardgames_tui.engine.real_time import Press
from cardgames_tui.games.kata.rules.cards import is_attack
from cardgames_tui.games.kata.rules.timing import COUNTDOWN
from cardgames_tui.games.kata.rules.zones import PLAYS
from cardgames_tui.link.messages import Ending
from cardgames_tui.table.race import Race
from cardgames_tui.table.referee import Referee
from tests.support.matches import dealt


def fresh(seed):
    model = dealt("showdown")
    return Referee(model.info, model.setup, seed)


def reviewed(referee):
    ending = Ending(referee.outcome, (), referee.stream.seed, ())
    return review_race(Record(fresh(ending.seed), (), ending, referee.decisions))


def opened():
    """Just after the first flip, with an attack open to Ana."""
    for seed in range(20):
        referee = fresh(seed)
        referee.start(timed=True)
        referee.advance(COUNTDOWN)
        slots = referee.state.fighters[0].slots
        if any(is_attack(slots[play.slot]) for play in referee.legal(0)):
            return referee
    raise AssertionError("no seed opens so")


def test_a_reaction_runs_from_when_the_play_opened_and_a_wrong_key_is_a_fumble():
    referee = opened()
    referee.advance(COUNTDOWN + 500)
    referee.tap(0, next(play for play in PLAYS if play not in referee.legal(0)), Press(0))
    referee.advance(COUNTDOWN + 1500)
    referee.tap(0, referee.legal(0)[0], Press(1000))
    referee.resign(1)
    ana = summary(reviewed(referee), 0)
    assert (ana.reactions, ana.count("fumble"), ana.accuracy) == ([1500], 1, 50)


def test_somebody_who_never_moves_misses_plays_and_a_hard_bot_is_as_quick_as_its_pace():
    referee = opened()
    race = Race(referee)
    while referee.outcome is None:
        race.look([None, "hard"])
        race.step([None, "hard"])
    ana, bot = (summary(reviewed(referee), seat) for seat in (0, 1))
    assert (ana.reactions, ana.accuracy) == ([], 0)
    assert ana.faults and all(move.millis >= MISSED_AFTER for move in ana.faults)
    assert 600 * 0.6 <= bot.usual_reaction <= 600 * 1.4
