from importlib.resources import files

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game
from cardgames_tui.games.kanoka import observation
from cardgames_tui.games.kanoka.bots import card_use, chances, hard, levels, traits
from cardgames_tui.games.kanoka.rules import events, moves
from cardgames_tui.games.kanoka.rules.cards import KanokaDeck
from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.house_rules import KanokaRules
from cardgames_tui.games.kanoka.rules.state import KanokaState
from cardgames_tui.games.kanoka.rules.view import KanokaView
from cardgames_tui.games.kanoka.text import hints, lesson, listing

GAME = Game(
    controller=KanokaController,
    state=KanokaState,
    view=KanokaView,
    moves=moves.KanokaMove.declared_in(moves),
    events=Event.declared_in(events),
    bots={"easy": levels.easy, "normal": levels.normal, "hard": hard.hard},
    house_rules=KanokaRules,
    deck=KanokaDeck,
    default_decks=("metru-nui",),
    rulebook=files(__package__) / "text/rulebook.md",
    lesson=lesson.LESSON,
    observer=observation.OBSERVER,
    listing=listing.LISTING,
    length_unit="duel",
    score_name="life",
    inherited_keys=("regions", "powers"),
    list_key="discs",
    lookahead=chances.LOOKAHEAD,
    traits=traits.traits,
    reason=hints.reason,
    card_use=card_use.CARD_USE,
)
