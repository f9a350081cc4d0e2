"""Faults that players have met in other card-game programs, tried at the table of every game."""

import threading
from contextlib import closing
from itertools import islice
from random import Random

import pytest

from cardgames_tui import simulate
from cardgames_tui.bots.levels import BotTurn
from cardgames_tui.games import GAMES
from cardgames_tui.library.saving import new_table
from cardgames_tui.link.messages import Update
from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import Saves
from cardgames_tui.table.snapshot import dump_position
from cardgames_tui.table.table import Client
from cardgames_tui.table.undo import UndoStack
from tests.contract.test_contract import KITS, try_out
from tests.server.rig import on_turn, running_hub
from tests.support.app import plan_for
from tests.support.matches import dealt, random_decisions
from tests.support.tables import Guest
from tests.support.timer import FakeTimer
from tests.ui.test_every_game import TURN_BASED

every_game = pytest.mark.parametrize("game", GAMES)
turn_based = pytest.mark.parametrize("game", TURN_BASED)


@pytest.fixture
def saves(home):
    with closing(Database(home)) as database:
        yield Saves(database)


@turn_based
def test_a_move_that_can_be_undone_has_taught_nobody_anything(game):
    """It looks the same to its player however the unseen cards lie, and uses no luck."""
    referee, rng = dealt(game, GAMES[game].players[-1]), Random(0)
    undo, rules, last_seat = UndoStack(referee), referee.controller, None
    for _ in range(200):
        if referee.outcome:
            break
        seat, luck = rng.choice(referee.to_act), referee.stream.counter
        move, world = rng.choice(referee.legal(seat)), referee.state.copy()
        KITS[game].scramble(referee, world, seat, rng)
        undo.play(seat, move)
        assert last_seat == seat or not undo.can_undo(last_seat)
        if undo.can_undo(last_seat := seat):
            assert referee.stream.counter == luck
            assert rules.view(try_out(referee, world, seat, move)[0], seat) == referee.view(seat)


@turn_based
def test_nobody_is_asked_where_public_facts_show_no_choice(game):
    """A player who has just moved may be asked to confirm, which is their chance to undo."""
    for players in {GAMES[game].players[0], GAMES[game].players[-1]}:
        referee, rng = dealt(game, players), Random(0)
        rules, last_seat = referee.controller, None
        for seat, move in islice(random_decisions(referee, 0), 300):
            if len(referee.legal(seat)) == 1 and seat != last_seat:
                worlds = (rules.sample(referee.view(None), rng) for _ in range(300))
                assert any(tuple(rules.legal(world, seat)) != (move,) for world in worlds), move
            last_seat = seat


@turn_based
async def test_an_answer_sent_twice_is_played_once(game, saves):
    guest = Guest(new_table(plan_for(game, "Ana,Bo"), saves), 0, 1)
    for played in range(1, 11):
        answer = guest.default_answer()
        guest.send(answer)
        guest.send(answer)
        assert sum(guest.table.live_match.referee.moves_made) == played


@turn_based
async def test_a_bot_thinks_away_from_the_screens_thread(game, saves, monkeypatch):
    threads, decide = set(), BotTurn.decide
    monkeypatch.setattr(
        BotTurn, "decide", lambda turn: threads.add(threading.current_thread()) or decide(turn)
    )
    await Guest(new_table(plan_for(game), saves), 0).play(8)
    assert threads and threading.current_thread() not in threads


@every_game
async def test_whatever_is_shown_has_already_been_saved(game, saves):
    table, checks = new_table(plan_for(game, "Ana,Bo"), saves), []
    table.clock.timer = timer = FakeTimer()

    def compare(message):
        if isinstance(message, Update):
            checks.append(saves.read(1).position == dump_position(table.live_match.referee))

    table.join(Client((), compare))
    guest = Guest(table, 0, 1)
    for _ in range(10):
        guest.send(guest.default_answer()) if guest.update.asks else timer.wait(3000)
    assert len(checks) > 5 and all(checks)


@turn_based
async def test_after_a_reconnect_the_same_prompt_takes_an_answer(game, home):
    async with running_hub(home) as rig:
        clients = rig.pair(game)
        for played in range(1, 7):
            mover, other = on_turn(*clients)
            await rig.drop(mover)
            back = rig.connect(mover.name)
            back.game, clients = game, (back, other)
            assert back.ask.prompt == mover.ask.prompt
            back.take_default()
            assert sum(rig.referee(back).moves_made) == played


@pytest.mark.parametrize("deck", ["metru-nui", "great-disks"])
def test_the_normal_bot_plays_every_disc_of_the_large_decks(deck):
    """The games are long, since it keeps its worst discs longest."""
    rules = {"life": 999, "duel_limit": 400}
    cards = simulate("kanoka", games=12, seed=1, decks=deck, rules=rules).cards
    assert len(cards) == len(set(KITS["kanoka"].cards(dealt("kanoka", decks=deck).state)))
    assert all(card.plays for card in cards)
