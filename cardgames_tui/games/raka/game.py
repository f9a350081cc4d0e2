from importlib.resources import files

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game
from cardgames_tui.games.raka import observation
from cardgames_tui.games.raka.bots import card_use, hard, levels
from cardgames_tui.games.raka.rules import battle_events, events, moves
from cardgames_tui.games.raka.rules.cards import RakaDeck
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.games.raka.rules.house_rules import RakaRules
from cardgames_tui.games.raka.rules.revisions import REVISIONS
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import RakaView
from cardgames_tui.games.raka.text import hints, lesson, listing

GAME = Game(
    controller=RakaController,
    state=RakaState,
    view=RakaView,
    moves=moves.RakaMove.declared_in(moves),
    events=Event.declared_in(events) + Event.declared_in(battle_events),
    bots={"easy": levels.easy, "normal": levels.normal},
    house_rules=RakaRules,
    revisions=REVISIONS,
    deck=RakaDeck,
    default_decks=("playing-cards",),
    rulebook=files(__package__) / "text/rulebook.md",
    lesson=lesson.LESSON,
    observer=observation.OBSERVER,
    listing=listing.LISTING,
    window_pass=lambda view: moves.Pass() if view.fight else None,
    score_name="rocks",
    inherited_keys=("ranks",),
    lookahead=hard.LOOKAHEAD,
    reason=hints.reason,
    card_use=card_use.CARD_USE,
)
