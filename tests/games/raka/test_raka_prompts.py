"""What a seat is told: refusals, previews, and nothing of another's secrets."""

import json
from itertools import product
from random import Random

import pytest

from cardgames_tui import IllegalMove
from cardgames_tui.engine.codec import encode, encode_tagged
from cardgames_tui.games.raka.rules import moves as m
from cardgames_tui.table.undo import UndoStack
from tests.contract.claims import check_claims
from tests.games.raka.decks import changed
from tests.games.raka.positions import ANA, BO, CY, DI, battle, full_table, play, seat, table
from tests.support.matches import dealt, random_decisions


def prompt(referee):
    return referee.controller.prompt(referee.view(referee.to_act[0]))


@pytest.mark.parametrize(
    ("mine", "moves", "rule"),
    [
        (seat(), [m.Equip("2S")], "do not hold the card '2♠'"),
        (seat("QD"), [m.Ascend("QD")], r"suit \(♠\) or rank \(K\)"),
        (seat("JS QS"), [m.Ascend("JS"), m.Ascend("QS")], "only once a turn"),
        (seat("KH", asc="JS QS AS"), [m.Ascend("KH")], "no more than 3 ascensions"),
        (seat("2S"), [m.Ascend("2S")], r"Only an impermanence card \(J, Q, K or A\)"),
        (seat("JS QS"), [m.PlaySupport("JS"), m.PlaySupport("QS")], "one support a turn"),
        (seat("JS", support="QS KH KD"), [m.PlaySupport("JS")], "3 supports at most"),
        (seat("JS", support="QS"), [m.PlaySupport("JS", "QS")], "free support slot"),
        (seat("JS", support="QS"), [m.PlaySupport("JS", "KH")], "no support 'K♥' to replace"),
        (seat("2S", arms="2H"), [m.Equip("2S")], "of the same rank"),
        (seat("2S", arms="3S 4S"), [m.Equip("2S")], "two armaments at most"),
        (seat("2S", arms="3S"), [m.Equip("2S", "3S")], "free armament slot"),
        (seat("6S"), [m.Equip("6S")], "not an armament"),
        (seat("6S"), [m.SetCard("6S")], "cannot be set"),
        (seat("8S", back="9S 9H 9D"), [m.SetCard("8S")], "back row is full"),
        (seat("6S"), [m.Strike("6S", BO)], "needs a face-down card"),
        (seat("6S"), [m.Strike("6S", 7)], "Nobody is playing in seat '7'"),
        (seat("7S"), [m.Disarm("7S", BO, "2S")], "with an armament"),
        (seat("7S"), [m.Disarm("7S", CY, "2D")], "knocked-out warrior cannot be a target"),
        (seat("7S"), [m.Heal("7S", ANA)], "Acid Barrel cannot heal"),
        (seat("9S"), [m.Stop("9S")], "must be set"),
        (seat(back="8S"), [m.Boost("8S")], "only in a battle"),
        (seat("QS", hits=1), [m.Heal("QS", ANA)], "played as your support"),
        (seat(support="QS"), [m.Heal("QS", ANA)], "has been hit"),
        (seat(support="QS"), [m.Heal("QS", CY)], "cannot revive"),
        (seat(support="QS", hits=1), [m.Heal("QS", ANA)] * 2, "only once a turn"),
        (seat(support="AS", discards="JS"), [m.Salvage("AS", "JS")], "armament or a utility"),
        (seat(support="JS"), [m.Stop("JS")], "waits for another player's attack"),
        (seat(), [m.Attack(BO)], "Go to battle before"),
        (seat(), [m.ToBattle(), m.Attack(ANA)], "your own warrior"),
        (seat(), [m.ToBattle(), m.Attack(CY)], "knocked-out"),
        (seat("8S"), [m.ToBattle(), m.Boost("8S")], "From the hand, .* your own preparation"),
        (seat("2S"), [m.ToBattle(), m.Equip("2S")], "only in your own preparation"),
    ],
)
def test_a_refused_play_names_its_rule(mine, moves, rule):
    referee = table(mine, seat(), seat(hits=2, arms="2D"))
    play(referee, *moves[:-1])
    with pytest.raises(IllegalMove, match=rule):
        play(referee, moves[-1])


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ([m.Redirect("9H", ANA)], "never on the attacker"),
        ([m.Redirect("9H", DI)], "knocked-out"),
        ([m.EndTurn()], "answer it or pass"),
        ([m.Pass(), m.Boost("8D")], "Only the attacker and the target may boost"),
        ([m.Pass(), m.CounterAttack("10D", ANA)], "Only the target"),
        ([m.Boost("8H"), m.Stop("9S")], "your own attack"),
        ([m.CounterAttack("10H", ANA), m.Stop("JS")], "only a normal attack"),
        ([m.CounterAttack("10H", ANA), m.CounterAttack("10S", BO)], "only a normal attack"),
    ],
)
def test_a_refused_answer_names_its_rule(moves, rule):
    rows = seat(back="9S 10S", support="JS"), seat(back="8H 9H 10H"), seat(back="8D 10D")
    referee = battle(*rows, seat(hits=2))
    play(referee, m.Attack(BO), *moves[:-1])
    with pytest.raises(IllegalMove, match=rule):
        play(referee, moves[-1])


def test_a_move_made_of_nonsense_is_refused_in_every_phase():
    referee = full_table()
    junk = [None, "", "KD", "7H", "9H", 1, -1, 2.5, [], "\x1b[2J"]
    for step in (m.ToBattle(), m.Attack(CY), m.CounterAttack("10D", ANA), m.Pass()):
        for kind in referee.game.moves:
            for values in product(junk, repeat=len(kind.__struct_fields__)):
                if kind(*values) not in referee.legal(referee.to_act[0]):
                    with pytest.raises(IllegalMove, match=r"^[^\x1b]+\.$"):
                        play(referee, kind(*values))
        play(referee, step)


@pytest.mark.parametrize(
    ("target", "words"),
    [
        (seat(arms="3H"), "10 hp against 15 would miss by 5."),
        (seat(arms="2H"), "10 hp against 10 would hit."),
        (
            seat(arms="4H"),
            "10 hp against 5 would hit, but Armor is ready. Draw up to 3 if it acts.",
        ),
        (seat(hits=1), "10 hp against 5 would knock out, for a rock."),
        (seat(support="JH"), "10 hp against 5 would hit, barring Defender."),
        (seat(support="JH'", hits=1), "10 hp against 5 would knock out, barring Defender."),
        (seat(back="9H"), "10 hp against 5 would hit. Beware 1 face-down card."),
    ],
)
def test_an_attack_says_first_what_it_would_do(target, words):
    assert prompt(battle(seat(arms="2S"), target)).find(m.Attack(BO)).preview == words


def test_a_bystanders_defender_is_named_until_it_is_used_or_its_owner_has_passed():
    referee = battle(seat(arms="5S"), seat(back="8H"), seat(support="JC"), seat(back="8C"))
    named, plain = "5 hp against 5 would hit, barring Defender.", "5 hp against 5 would hit."
    assert prompt(referee).find(m.Attack(BO)).preview.startswith(named)
    play(referee, m.Attack(BO))
    for words in (named, plain, plain):
        assert prompt(referee).find(m.Pass()).preview == words
        play(referee, m.Pass())
    referee = battle(seat(arms="5S"), seat(support="JC"))
    play(referee, m.Attack(BO), m.Stop("JC"))
    assert prompt(referee).find(m.Attack(BO)).preview == plain


@pytest.mark.parametrize(
    ("referee", "words"),
    [
        (table(seat(), seat()), "Play passes to Bo."),
        (table(seat("2S 3S 4S 5S 6S 7S 8S 9S"), seat()), "Discard to 7. Play passes to Bo."),
        (table(seat(), seat(), turn=BO, round=40), "This is the last turn: the game ends"),
    ],
)
def test_ending_the_turn_says_what_comes_next(referee, words):
    assert prompt(referee).find(m.EndTurn()).preview.startswith(words)


def test_cards_that_do_the_same_thing_are_told_apart():
    mine = seat("2S 2H 6S 6H 7S", arms="3S 4S", support="QS QD KH", hits=1)
    labels = [one.label for one in prompt(table(mine, seat(arms="3H", back="9H"))).choices]
    assert len(set(labels)) == len(labels)
    assert {"Heal yourself with Q♠", "Destroy Bo's 3♥ Big Weapon with K♥"} < set(labels)


@pytest.mark.parametrize(("hand", "next_up"), [("2S", BO), ("2S 6S", ANA)])
def test_a_preparation_with_no_card_and_nothing_to_do_ends_by_itself(hand, next_up):
    referee = table(seat(hand), seat(), round=1)
    play(referee, m.Equip("2S"))
    assert referee.to_act == (next_up,)


def test_every_card_in_hand_has_a_choice_and_every_sentence_fits_the_smallest_screen():
    for seed, players in enumerate((2, 3, 4)):
        referee = dealt("raka", players, seed, rules={"turn_limit": 12})
        for who, _ in random_decisions(referee, seed):
            view, choices = referee.view(who), prompt(referee).choices
            if view.turn.phase != "battle":
                assert set(view.hand) <= {getattr(choice.move, "card", "") for choice in choices}
            for choice in choices:
                assert 0 < len(choice.refusal or choice.preview) <= 78, choice


@pytest.mark.parametrize(("back", "secret"), [("", False), ("8H", True)])
def test_a_jack_alone_is_answered_with_no_curtain(back, secret):
    referee = battle(seat("2S"), seat("9H", back=back, support="JH"))
    assert not prompt(referee).needs_secret
    play(referee, m.Attack(BO))
    assert prompt(referee).needs_secret == secret


def test_a_set_card_is_a_hidden_card_to_everybody_else():
    referee = table(seat("9S 2S"), seat())
    (event,) = play(referee, m.SetCard("9S"))
    for eyes in (BO, None):
        seen = event.seen_by(eyes)
        assert seen.describe(["Ana", "Bo"]) == "Ana sets a hidden card."
        assert "9S" not in json.dumps([encode_tagged(seen), encode(referee.view(eyes))])


def test_a_salvaged_card_is_remembered_but_cannot_be_followed_into_the_back_row():
    views = []
    for card in ("9S", "8S"):
        referee = table(seat("8S", support="AS", discards="9S"), seat())
        play(referee, m.Salvage("AS", "9S"), m.SetCard(card))
        views.append(referee.view(BO))
    assert views[0] == views[1]
    worlds = [referee.controller.sample(views[0], Random(seed)) for seed in range(20)]
    assert all("9S" in world.hands[ANA] + world.back_rows[ANA] for world in worlds)
    rows = {world.back_rows[ANA][0] for world in worlds}
    assert "9S" in rows
    assert {card[:-1] for card in rows} == {"8", "9", "10"}


def test_a_sampled_world_can_always_be_played_to_its_end():
    for seed in range(10):
        referee = dealt("raka", 4, seed, rules={"turn_limit": 2})
        referee.restore(referee.controller.sample(referee.view(None), Random(seed)))
        assert all(referee.legal(who) for who, _ in random_decisions(referee, seed))


@pytest.mark.parametrize(
    ("move", "undoable"),
    [
        (m.SetCard("9S"), True),
        (m.ToBattle(), True),
        (m.Equip("2S"), False),
        (m.Strike("6S", BO), False),
    ],
)
def test_only_a_move_that_shows_no_card_can_be_undone(move, undoable):
    stack = UndoStack(table(seat("2S 6S 9S"), seat(back="9H")))
    stack.play(ANA, move)
    assert stack.can_undo(ANA) == undoable


def test_no_ascension_is_promised_with_a_deck_that_allows_none():
    for seed in range(5):
        referee = dealt("raka", seed=seed, decks=changed(most_ascensions=0))
        (seat,) = referee.to_act
        check_claims(referee, seat, referee.legal(seat))
