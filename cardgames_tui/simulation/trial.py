"""A deck's trial as the pieces of a job, one game each."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.link.trial import TrialGame, TrialPlan
from cardgames_tui.simulation.bot_game import Series
from cardgames_tui.table.setup import referee_for

GAMES_IN_A_TRIAL, GAMES_IN_A_GAUNTLET = 200, 400
_PLAYERS = (Player("One"), Player("Two"))


def trial_games(
    trial: TrialPlan, rivals: Sequence[Mapping[str, object]]
) -> list[Callable[[], TrialGame]]:
    """Raises SetupError if the deck cannot be played. Each rival is met from both seats alike."""
    referee_for(Plan(trial.game, _PLAYERS, (trial.deck,)))
    pairings: list[tuple[Mapping[str, object], ...]] = [(trial.deck, rival) for rival in rivals]
    plans = [Plan(trial.game, _PLAYERS, decks) for decks in pairings or [(trial.deck,)]]
    swap_seats = bool(rivals) or trial.opponent != "normal"
    games = GAMES_IN_A_GAUNTLET if len(plans) > 1 else GAMES_IN_A_TRIAL
    return [
        partial(_play, plan, rival, trial.opponent, swap_seats, number)
        for number in range(1, 2 * (games // len(plans) // 2) + 1)
        for rival, plan in enumerate(plans)
    ]


def _play(plan: Plan, rival: int, opponent: str, swap_seats: bool, number: int) -> TrialGame:
    dealt, levels = referee_for(plan), ("normal", opponent)
    series = Series(dealt.info, dealt.setup, levels, dealt.stream.seed, swap_seats, keep_log=False)
    result = series.play(number)
    seat = result.seating.index(0)
    won = seat in result.winners if result.winners else None
    cards = tuple(card for player, card in result.plays if player == seat)
    return TrialGame(rival, won, result.length, cards)
