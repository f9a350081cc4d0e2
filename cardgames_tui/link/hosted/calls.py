"""A library's methods as data for the wire. Their type hints check both ends."""

from functools import cache
from typing import Any, get_type_hints

from cardgames_tui.decks.pool import PricedCard
from cardgames_tui.link.campaign import Camp, NewRun, RunView
from cardgames_tui.link.competition import Competition, Entry, Terms
from cardgames_tui.link.draft import DraftView
from cardgames_tui.link.history import PastGame, Standing
from cardgames_tui.link.leaderboard import Profile, Rated
from cardgames_tui.link.library import Library
from cardgames_tui.link.link import Link
from cardgames_tui.link.rivals import Rung
from cardgames_tui.link.trial import TrialPlan

TABLES = ("lesson", "go_on_alone", "practise", "challenge", "puzzle", "fight_in_run")
"""These give a link to a table of the guest's own, outside the lobby. The reply is its game."""
COMPETITIONS = ("organise", "sign_up", "add_bot", "begin_competition", "withdraw")
"""After one of these the hub looks whether a table should open or close."""
DRAFT_STEPS = ("pick", "build")
CALLS = (
    *TABLES,
    *(*COMPETITIONS, "competitions", "competition"),
    *(*DRAFT_STEPS, "draft", "draft_cards", "keep_drafted_deck"),
    *("poll_job", "stop_job", "quotas"),
    *("remember", "progress", "advance"),
    *("decks", "read_deck", "save_deck", "delete_deck", "trial", "bots", "ladder"),
    *("camp", "begin_run", "campaign_run", "choose_in_run", "keep_run_deck"),
    *("count", "latest", "standings", "recording", "review", "delete"),
    *("ratings", "profile"),
)
"""All that a session may ask the hub to run."""
_IMPORTED_LATE = (
    *(Link, PricedCard, TrialPlan, Rung),
    *(Camp, NewRun, RunView),
    *(Competition, Entry, Terms, DraftView),
    *(PastGame, Standing, Profile, Rated),
)
"""The types that `Library` only names, to keep them out of the launch."""


@cache
def types_of(method: str) -> tuple[Any, Any]:
    """The type of its arguments as a tuple, and of its result."""
    names = {kind.__name__: kind for kind in _IMPORTED_LATE}
    hints = get_type_hints(getattr(Library, method), localns=names)
    *arguments, result = hints.values()
    return tuple.__class_getitem__(tuple(arguments)), str if result is Link else result
