"""Each audit takes a true log, and refuses the same log with one rule broken."""

from functools import cache

import pytest

from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import make_setup
from tests.support.matches import NAMES
from tools.soak.invariants import audit


@cache
def played(game):
    info = find_game(game)
    referee = Referee(info, make_setup(info, NAMES[: info.players[-1]], None, None), 1)
    log = referee.start()
    while referee.outcome is None:
        seat = referee.to_act[0]
        log += referee.play(seat, referee.bot_turn(seat, "normal").decide())
    return referee.setup, log


def test_kanokas_audit_knows_the_keep_limit():
    info = find_game("kanoka")
    free, limited = (make_setup(info, NAMES[:2], None, {"keep_limit": one}) for one in (0, 1))

    def log_of(setup):
        """Each seat saves its Onu-Metru discs for defense."""
        referee = Referee(info, setup, 1)
        log = referee.start()
        while referee.outcome is None:
            seat = referee.to_act[0]
            choose = min if seat == referee.state.attacker else max
            move = choose(referee.legal(seat), key=lambda one: (one.disc[0] == "6", one.disc[2]))
            log += referee.play(seat, move)
        return log

    audit("kanoka", limited, log_of(limited))
    with pytest.raises(AssertionError, match="the wrong disc is kept"):
        audit("kanoka", limited, log_of(free))


def first(log, kind):
    return [event.type for event in log].index(kind)


def twice(kind):
    def spoil(log):
        at = first(log, kind)
        log.insert(at, log[at])

    return spoil


def changed(kind, **fields):
    def spoil(log):
        at = first(log, kind)
        log[at] = replace(log[at], **fields)

    return spoil


def death_in_preparation(log):
    at = first(log, "summon")
    log.insert(at + 1, replace(log[first(log, "death")], units=(log[at].unit,)))


def strike_before_a_fight(log):
    at = first(log, "fight")
    log.insert(at, replace(log[first(log, "strike")], attackers=(), damage=0))


@pytest.mark.parametrize(
    ("game", "spoil", "fault"),
    [
        ("kari-ta", twice("divert"), "an attack is diverted too often"),
        ("kari-ta", twice("fight"), "an attack strikes too often"),
        ("kari-ta", death_in_preparation, "harm came before Resolution"),
        ("kari-ta", strike_before_a_fight, "comes after tier 6"),
        ("raka", twice("attacked"), "never landed"),
        ("raka", changed("resolved", attack_hp=99), "the wrong hp"),
        ("kanoka", changed("duel", attack_value=99), "a wrong offense"),
        ("kanoka", changed("ended", winners=()), "the wrong winner"),
        ("showdown", twice("flip"), "flips twice"),
        ("showdown", changed("ended", winners=()), "the wrong winner"),
        ("kata-basic", twice("lay"), "out of turn"),
        ("kata-basic", changed("lay", card="block"), "answers only a blow"),
    ],
)
def test_a_broken_rule_is_found(game, spoil, fault):
    setup, log = played(game)
    audit(game, setup, log)
    spoil(spoiled := log.copy())
    with pytest.raises(AssertionError, match=fault):
        audit(game, setup, spoiled)
