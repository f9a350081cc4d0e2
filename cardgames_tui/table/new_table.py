"""Opens a table for a plan or for a saved game."""

from cardgames_tui.bots.levels import find_bot
from cardgames_tui.engine.real_time import RealTime
from cardgames_tui.engine.text import listed
from cardgames_tui.games import find_game
from cardgames_tui.link.plan import Plan, named
from cardgames_tui.store.database import StoreError
from cardgames_tui.store.saves import Saves
from cardgames_tui.table.live_match import LiveMatch
from cardgames_tui.table.recorder import Recorder
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import check_player_count, chosen_seed, make_setup
from cardgames_tui.table.table import Table
from cardgames_tui.table.thinking import Thinker, think_in_thread


def new_table(
    plan: Plan, saves: Saves, thinker: Thinker = think_in_thread, *, timed: bool = True
) -> Table:
    """Nothing is stored until somebody joins."""
    info = find_game(plan.game)
    check_player_count(info, len(plan.players))
    players = named(plan.players)
    for player in players:
        if player.bot is not None:
            find_bot(info.load(), player.bot)
    setup = make_setup(info, [player.name for player in players], plan.decks, plan.rules)
    referee = Referee(info, setup, chosen_seed(plan.seed))
    live_match = LiveMatch(referee, players, Recorder(referee), saves.new_slot())
    referee.start(timed=timed)
    return Table(live_match, saves.new_slot, thinker)


def saved_table(
    match: int | None, saves: Saves, thinker: Thinker = think_in_thread, *, timed: bool = True
) -> Table:
    """With None, the latest unfinished game."""
    if match is None:
        match = next((game.id for game in saves.unfinished()), None)
    opened = None if match is None else saves.open(match)
    if match is None or opened is None:
        raise StoreError(_nothing_to_resume(match, saves))
    slot, record = opened
    try:
        if record.outcome is not None:
            raise StoreError(_nothing_to_resume(match, saves))
        live_match = LiveMatch.resume(match, slot, record)
        if timed and isinstance(controller := live_match.referee.controller, RealTime):
            # A game begun in plain mode has no clock, and a screen's race needs one.
            controller.use_clock(live_match.referee.state)
        return Table(live_match, saves.new_slot, thinker)
    except StoreError:
        slot.release()
        raise


def _nothing_to_resume(match: int | None, saves: Saves) -> str:
    games = [f"{game.id} ({game.game}, {game.summary})" for game in saves.unfinished()]
    if not games:
        return "There is no unfinished game to resume."
    return f"There is no unfinished game {match}; choose {listed(games, 'or')}."
