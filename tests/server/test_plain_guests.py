"""Plain mode on a real server, on loopback."""

import re
import sys

import pytest

from tests.server.real import Server, take_seat
from tests.support.terminal import CARDGAMES, Terminal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the server is tested on Linux")
TALL = (200, 60)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("plain")) as running:
        yield running
        assert "Traceback" not in running.output


def plain(server, name, *options, key=""):
    return Terminal([*server.ssh_command(name, *options, key=key), "plain"], TALL)


def answer(terminal, line, *replies):
    terminal.text  # noqa: B018
    terminal.screen.reset()
    terminal.send(line, "enter")
    return terminal.until(*replies)


@pytest.mark.parametrize("options", [["-T"], ["-t"]])
def test_a_guest_plays_bots_resigns_and_has_a_rematch(server, options):
    with plain(server, "Ana", *options, key=None) as ana:
        ana.until("4. New table of Card Kata: Basic.")
        assert "Your guest code is" in ana.text and "Showdown" not in ana.text
        answer(ana, "99", "is not a choice")
        answer(ana, "3", "3. 4 players.")
        answer(ana, "2", "Raka: waiting for 2 more players.")
        answer(ana, "1", "the default is")
        answer(ana, "help", "say TEXT")
        answer(ana, "", "the default is")
        answer(ana, "quit", "Raka with Ana")
        answer(ana, "1", "Kanoka: waiting for 1 more player.")
        answer(ana, "1", "Your cards:")
        answer(ana, "resign", "Type yes")
        answer(ana, "yes", "1. Rematch.")
        answer(ana, "1", "Your cards:")
        answer(ana, "quit", "The lobby.")
        ana.send("quit", "enter")
        assert ana.exit_code() == 0
        assert b"\x1b" not in ana.output


def test_lines_and_a_full_screen_share_a_table(server):
    with plain(server, "Bo") as bo, server.ssh("Cy") as cy:
        bo.until("The lobby.")
        answer(bo, "1", "2. Back to the lobby.")
        take_seat(cy, re.search(r"code is (\w+)", bo.text)[1])
        cy.until("esc menu")
        assert b"add the word plain" in cy.output
        if cy.until("Cy, choose", "Waiting for Bo") == "Cy, choose":
            answer(bo, "1", "waiting for somebody else")
            cy.send("enter")
        bo.until("the default is")
        answer(bo, "say good luck", "Bo says: good luck")
        cy.until("Bo: good luck")
        cy.until("Waiting for Bo")
        cy.send("escape")
        cy.until("Resign as Cy")
        cy.send(re.search(r"(\d)  Resign", cy.text)[1])
        cy.until("Yes, resign")
        cy.send("2")
        # Bo is being asked for a disc, and hears of it without typing anything.
        bo.until("Game over. Bo wins!")


def test_join_has_it_too(server):
    join = [*CARDGAMES, "join", "--socket", str(server.socket), "--name", "Di", "--plain"]
    with Terminal(join, TALL) as di:
        di.until("The lobby. You are Di")
        answer(di, "code nonsense", "No table has that code.")
        di.send("quit", "enter")
        assert di.exit_code() == 0


def test_a_chat_line_past_the_limit_is_refused_and_never_cut(server):
    with plain(server, "Ed") as ed, plain(server, "Flo") as flo:
        ed.until("The lobby.")
        flo.until("The lobby.")
        answer(ed, f"say {'a' * 200} b", "A chat line may be 200 characters at most.")
        answer(flo, f"say {'a' * 197}end", "Flo says")
        ed.until("aend")
        assert b"Ed says" not in ed.output + flo.output
