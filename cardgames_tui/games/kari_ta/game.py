from importlib.resources import files

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game
from cardgames_tui.games.kari_ta import observation
from cardgames_tui.games.kari_ta.bots import card_use, hard, levels
from cardgames_tui.games.kari_ta.rules import events, moves
from cardgames_tui.games.kari_ta.rules.cards import KariTaDeck
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.rules.revisions import REVISIONS
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.games.kari_ta.text import hints, lesson, listing

GAME = Game(
    controller=KariTaController,
    state=KariTaState,
    view=KariTaView,
    moves=moves.KariTaMove.declared_in(moves),
    events=Event.declared_in(events),
    bots={"easy": levels.easy, "normal": levels.normal},
    house_rules=KariTaRules,
    revisions=REVISIONS,
    deck=KariTaDeck,
    default_decks=("kitadori", "matari", "chatari", "takri"),
    list_key="cards",
    rulebook=files(__package__) / "text/rulebook.md",
    lesson=lesson.LESSON,
    observer=observation.OBSERVER,
    listing=listing.LISTING,
    length_unit="round",
    score_name="kariqo",
    deck_per_seat=True,
    window_pass=lambda view: moves.Done() if view.turn and view.turn.window else None,
    lookahead=hard.LOOKAHEAD,
    reason=hints.reason,
    card_use=card_use.CARD_USE,
)
