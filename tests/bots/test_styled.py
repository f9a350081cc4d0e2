"""A persona's style, and a seat that carries a whole persona."""

import json
from itertools import islice
from random import Random

import pytest

from cardgames_tui import simulate
from cardgames_tui.bots.styled import Styled
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.persona import Persona, Style
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.library.saving import new_table, saved_table
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.roster.entrant import Character
from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import Saves
from tests.support.matches import dealt, random_decisions
from tests.support.tables import Guest


def persona(level="normal", slips=0, **leaning):
    style = {"level": level, "slips": slips, "leanings": [leaning] if leaning else []}
    return Persona(name="Oru", style=style)


def decisions(game, who, count=60):
    """In a random game: the position, the legal moves, and the one that the persona would make."""
    referee = dealt(game, seed=1)
    for seat, _ in islice(random_decisions(referee, 1), count):
        yield referee, seat, referee.bot_turn(seat, Character(who)).decide()


@pytest.mark.parametrize("weight", [1, -1])
def test_a_full_leaning_is_followed_whenever_it_leaves_a_move(weight):
    who, tested = persona(move={"disc": "[12]??|3??"}, weight=weight), 0
    for referee, seat, move in decisions("kanoka", who):
        if len({one.disc[0] in "123" for one in referee.legal(seat)}) == 2:
            tested += 1
            assert (move.disc[0] in "123") == (weight == 1)
    assert tested > 10


def test_a_leaning_for_when_it_is_behind_changes_nothing_at_other_times():
    who, changed = persona(move={"disc": "[123]??"}, weight=1, when="behind"), 0
    for referee, seat, move in decisions("kanoka", who):
        life = referee.view(seat).life
        if move != referee.bot_turn(seat, "normal").decide():
            changed += 1
            assert life[seat] < life[1 - seat]
    assert changed


def test_a_slip_is_a_move_of_the_level_below():
    for referee, seat, move in decisions("kanoka", persona(slips=1)):
        assert move.disc[2] == max(one.disc[2] for one in referee.legal(seat))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_a_style_picks_one_of_whatever_moves_are_left_to_it(game, level):
    referee, rng = dealt(game, seed=2), Random(2)
    bot = Styled(GAMES[game], Style(level=level))
    for seat, _ in islice(random_decisions(referee, 2), 0, 150, 30 if level == "hard" else 1):
        moves = rng.sample(referee.legal(seat), min(2, len(referee.legal(seat))))
        assert bot(referee.controller, referee.view(seat), moves, rng) in moves


def test_a_persona_that_always_slips_races_at_the_pace_of_the_level_below():
    report = simulate("showdown", [persona("hard", slips=1), "normal"], 30, seed=1)
    quick = simulate("showdown", [persona("hard"), "normal"], 30, seed=1)
    assert report.wins[0] < quick.wins[0]


async def test_a_seat_keeps_its_whole_persona_when_the_game_is_resumed(home):
    seat, saves = Player.of(persona(move={"disc": "1??"}, weight=1)), Saves(Database(home))
    guest = Guest(new_table(Plan("kanoka", (Player("Ana"), seat), seed=1), saves), 0)
    await guest.play(2)
    guest.table.close()
    guest = Guest(saved_table(None, saves), 0)
    await guest.play(2)
    assert guest.messages[0].players[1] == seat
    assert guest.table.live_match.referee.entrant(seat.bot) == Character(seat.read_persona())
    assert "persona" not in json.loads(saves.read(1).players)[0]


def test_a_damaged_persona_is_refused_by_name(home):
    seat = replace(Player.of(persona()), persona={"name": "Oru", "style": {"slips": 2}})
    with pytest.raises(SetupError, match="persona of 'Oru'"):
        new_table(Plan("kanoka", (Player("Ana"), seat)), Saves(Database(home)))
