import asyncio
import json
import re
import threading

import pytest

from cardgames_tui import new_match
from cardgames_tui.bots.levels import BotTurn
from cardgames_tui.engine.codec import encode
from cardgames_tui.engine.patch import patched
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kanoka.rules.events import Pick
from cardgames_tui.games.kanoka.rules.moves import Attack
from cardgames_tui.library.saving import new_table
from cardgames_tui.link.messages import Hint, Refused, Rematch, Resign, Seated, Undo, WantHint
from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import Saves
from tests.support.app import plan_for
from tests.support.tables import Guest


@pytest.fixture
def table_for(home):
    def table_for(players="Ana,Bo", *thinker, **rules):
        """Ana attacks first."""
        return new_table(
            plan_for("kanoka", players, 3, rules=rules), Saves(Database(home)), *thinker
        )

    return table_for


def test_an_answer_to_an_old_prompt_is_dropped(table_for):
    both = Guest(table_for(), 0, 1)
    both.send(both.default_answer())
    defense = both.default_answer()
    both.send(defense)
    heard = len(both.messages)
    both.send(replace(both.default_answer(), number=defense.number))
    assert len(both.messages) == heard


def test_the_other_seats_secret_pick_does_not_spoil_a_pending_prompt(table_for):
    table = table_for(blind=True)
    ana, bo = Guest(table, 0), Guest(table, 1)
    answer = bo.default_answer()
    ana.send(ana.default_answer())
    bo.send(answer)
    assert bo.update.views[1].duel == 2


def test_an_illegal_move_is_refused_with_its_rule_and_the_prompt_stays_open(table_for):
    ana = Guest(table_for(), 0)
    ana.send(replace(ana.default_answer(), move=Attack("999")))
    assert ana.messages[-1] == Refused("You do not hold the disc '999'.")
    ana.send(ana.default_answer())
    assert ana.update.to_act == (1,)


def test_nobody_acts_for_another_seat(table_for):
    table = table_for()
    ana, bo = Guest(table, 0), Guest(table, 1)
    for request in (ana.default_answer(), Resign(0), WantHint(0, 1), Undo(0, 1)):
        bo.send(request)
        assert bo.messages.pop() == Refused("That seat is not yours.")
    assert ana.update.to_act == (0,)


@pytest.mark.parametrize("blind", [False, True])
def test_nothing_sent_to_a_seat_or_a_spectator_names_a_disc_that_it_has_not_seen(table_for, blind):
    table = table_for(blind=blind, duel_limit=12)
    guests = {0: Guest(table, 0), 1: Guest(table, 1), None: Guest(table)}
    state = table.live_match.referee.state
    while not guests[0].update.ending:
        for eyes, guest in guests.items():
            others = {0, 1} - {eyes}
            secret = {disc for seat in others for disc in state.hands[seat]} | {*state.pile}
            secret |= {state.picks[seat] for seat in others if blind}
            secret -= {*state.known[0], *state.known[1]}
            sent = re.sub(r"pile=\d+", "", repr(guest.messages))
            assert not secret & set(re.findall(r"\b\d{3}\b", sent))
            assert "seed" not in sent
        mover = guests[guests[0].update.to_act[0]]
        mover.send(mover.default_answer())
    assert guests[None].update.ending.seed == 3


async def test_the_stored_patches_rebuild_every_frame(table_for):
    table = table_for("Ana,bot")
    ana = Guest(table, 0)
    await ana.play(999)
    shown = [step[0] for update in ana.messages[1:] for step in update.steps]
    stored = [frames["0"] for frames in map(json.loads, table.live_match.recorder.stored)]
    view = None
    for frame, record in zip(shown, stored, strict=True):
        view = patched(view, record["patch"])
        assert (view, record["text"]) == (encode(frame.view), frame.text)


async def test_the_chart_holds_both_lives_after_each_duel(table_for):
    both = Guest(table_for(duel_limit=1), 0, 1)
    await both.play(2)
    # 138 attacks for 12, and 588 defends for 11.
    assert both.update.ending.chart == ((20, 20), (20, 19))


async def test_a_bot_is_given_its_own_view_and_never_the_state(table_for):
    seen = []

    async def thinker(turn):
        seen.append(turn)
        return turn.decide()

    table = table_for("bot,Bo", thinker)
    hand = table.live_match.referee.view(0).hand
    await Guest(table, 1).wait()
    assert (seen[0].view.seat, seen[0].view.hand) == (0, hand)
    assert table.live_match.referee.state not in vars(seen[0].controller).values()


async def test_a_bot_thinks_off_the_event_loop(table_for, monkeypatch):
    threads = []

    def decide(turn):
        threads.append(threading.current_thread())
        return turn.moves[0]

    monkeypatch.setattr(BotTurn, "decide", decide)
    await Guest(table_for("bot,Bo"), 1).wait()
    assert threads and threading.current_thread() not in threads


async def test_a_bot_that_is_still_thinking_when_the_game_ends_is_ignored(table_for):
    release = asyncio.Event()

    async def thinker(turn):
        await release.wait()
        return turn.decide()

    table = table_for("bot,Bo", thinker)
    bo = Guest(table, 1)
    bo.send(Resign(1))
    bo.send(Rematch())
    bo.send(Resign(1))
    release.set()
    await asyncio.sleep(0.01)
    assert table.live_match.referee.moves_made == [0, 0]
    assert bo.update.ending.wins == (2, 0)


async def test_a_failing_bot_plays_the_default_and_the_game_goes_on(table_for, caplog):
    async def thinker(turn):
        raise RuntimeError

    bo = Guest(table_for("bot,Bo", thinker), 1)
    await bo.wait()
    assert bo.update.views[1].picks == ("138", None)
    assert "A bot failed" in caplog.text


async def test_a_hint_goes_only_to_its_seat_and_never_changes_the_game(table_for):
    plain, table = Guest(table_for(), 0, 1), table_for()
    hinted, spectator = Guest(table, 0, 1), Guest(table)
    hinted.send(WantHint(0, 1))
    while not isinstance(hinted.messages[-1], Hint):
        await asyncio.sleep(0.001)
    assert hinted.messages[-1] == Hint(0, 1, *new_match("kanoka", seed=3).hint(0))
    assert not any(isinstance(message, Hint) for message in spectator.messages)
    await plain.play(999)
    await hinted.play(999)
    ending = replace(hinted.update.ending, match=plain.update.ending.match)
    assert replace(hinted.update, ending=ending) == plain.update


def test_there_is_no_undo_across_a_reveal_luck_or_another_seats_move(table_for):
    both = Guest(table_for(), 0, 1)
    for _ in range(4):
        both.send(both.default_answer())
        (ask,) = both.update.asks
        assert not ask.can_undo
        both.send(Undo(ask.seat, ask.number))
        assert "Nothing to undo" in both.messages[-1].reason


def test_a_move_that_shows_nothing_and_keeps_the_turn_can_be_undone(table_for, monkeypatch):
    table = table_for()
    controller = type(table.live_match.referee.controller)

    def mark_only(self, state, seat, move, steps):
        state.life[seat] += 1
        steps.emit(Pick(1, seat, "offense", None, secret=False))

    monkeypatch.setattr(controller, "apply", mark_only)
    monkeypatch.setattr(Pick, "reveals", False)
    ana = Guest(table, 0)
    for _ in range(2):
        ana.send(ana.default_answer())
    for life in (21, 20):
        assert ana.update.asks[0].can_undo
        ana.send(Undo(0, ana.update.asks[0].number))
        assert ana.update.views[0].life[0] == life
    assert not ana.update.asks[0].can_undo


def test_a_rematch_waits_for_the_end_and_deals_afresh(table_for):
    both = Guest(table_for(life=7), 0, 1)
    first = both.update.views
    both.send(Rematch())
    assert both.messages[-1] == Refused("Finish this game before a rematch.")
    both.send(Resign(0))
    assert both.update.ending.outcome.reason == "Ana resigned."
    both.send(Rematch())
    assert isinstance(both.messages[-2], Seated)
    assert both.update.views[0].life == (7, 7)
    assert both.update.views != first


async def test_the_saved_chart_is_the_one_on_screen(table_for):
    table = table_for("Ana,Bo")
    both, recorder = Guest(table, 0, 1), table.live_match.recorder
    while not both.update.ending:
        await both.play(1)
        assert recorder.chart_json() == json.dumps(recorder.chart)
