from importlib.resources import files

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.game import Game
from cardgames_tui.games.kata import observation
from cardgames_tui.games.kata.bots import card_use, hard, levels, traits
from cardgames_tui.games.kata.rules import basic_events, events, moves
from cardgames_tui.games.kata.rules.basic import BasicController
from cardgames_tui.games.kata.rules.cards import KataDeck
from cardgames_tui.games.kata.rules.house_rules import FightRules, ShowdownRules
from cardgames_tui.games.kata.rules.showdown import ShowdownController
from cardgames_tui.games.kata.rules.state import BasicState, FightState
from cardgames_tui.games.kata.rules.view import BasicView, FightView
from cardgames_tui.games.kata.text import hints, lesson, listing

SHOWDOWN = Game(
    controller=ShowdownController,
    state=FightState,
    view=FightView,
    moves=(moves.Play, moves.Wait),
    events=Event.declared_in(events),
    bots={"easy": levels.easy, "normal": levels.normal, "hard": levels.normal},
    house_rules=ShowdownRules,
    deck=KataDeck,
    default_decks=("dojo",),
    rulebook=files(__package__) / "text/rulebook-showdown.md",
    lesson=lesson.SHOWDOWN,
    observer=observation.SHOWDOWN,
    listing=listing.LISTING,
    length_unit="second",
    card_use=card_use.CARD_USE,
    traits=traits.traits,
    reason=hints.reason,
    score_name="cards left",
    low_score_leads=True,
)

BASIC = Game(
    controller=BasicController,
    state=BasicState,
    view=BasicView,
    moves=moves.KataMove.declared_in(moves),
    events=Event.declared_in(basic_events) + SHOWDOWN.events,
    bots={"easy": levels.easy, "normal": levels.normal},
    lookahead=hard.LOOKAHEAD,
    house_rules=FightRules,
    deck=KataDeck,
    default_decks=SHOWDOWN.default_decks,
    rulebook=files(__package__) / "text/rulebook-basic.md",
    lesson=lesson.BASIC,
    observer=observation.BASIC,
    listing=listing.LISTING,
    card_use=card_use.CARD_USE,
    reason=hints.reason,
    score_name="cards left",
    low_score_leads=True,
)
