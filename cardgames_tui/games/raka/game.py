from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game, declared_in
from cardgames_tui.engine.moves import Move
from cardgames_tui.games.raka.bots import card_use, hard, levels
from cardgames_tui.games.raka.rules import battle_events, events, moves
from cardgames_tui.games.raka.rules.cards import RakaDeck
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.games.raka.rules.house_rules import RakaRules
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import RakaView
from cardgames_tui.games.raka.text import hints

GAME = Game(
    controller=RakaController,
    state=RakaState,
    view=RakaView,
    moves=declared_in(moves, Move),
    events=declared_in(events, Event) + declared_in(battle_events, Event),
    bots={"easy": levels.easy, "normal": levels.normal},
    house_rules=RakaRules,
    deck=RakaDeck,
    default_decks=("playing-cards",),
    length_unit="turn",
    score_name="rocks",
    inherited_keys=("ranks",),
    lookahead=hard.LOOKAHEAD,
    reason=hints.reason,
    card_use=card_use.CARD_USE,
)
