"""Choosing a warrior, the mulligans, and drawing."""

from random import Random

import pytest

from cardgames_tui import IllegalMove, SetupError
from cardgames_tui.engine.events import Reshuffle
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.raka.rules.dealing import MOST_REDEALS, find_warrior
from cardgames_tui.games.raka.rules.events import Draw, Mulligan, Redeal, Search
from cardgames_tui.games.raka.rules.moves import Attack, ChooseWarrior, Discard, EndTurn, ToBattle
from cardgames_tui.games.raka.rules.revisions import REVISIONS
from tests.games.raka.decks import LEAN, changed, deck, rank
from tests.games.raka.positions import ANA, BO, CY, battle, hp, play, seat, side, table
from tests.support.matches import dealt, random_decisions

NO_WARRIOR = "2S 3S 4S 5S 6S 7S 8S"


class Unshuffled(Random):
    """A shuffle turns the deck over, so a test knows what comes next."""

    def shuffle(self, cards):
        cards.reverse()


def mulligans(top_of_deck):
    referee = table(seat(NO_WARRIOR, warrior=None), seat(), phase="warriors", pile=top_of_deck)
    steps = Steps(Unshuffled)
    found = find_warrior(referee.controller.catalogue, referee.state, ANA, steps)
    return found, referee.state, steps.events


def started(players=2, **options):
    referee = dealt("raka", players, **options)
    while referee.state.turn.phase == "warriors":
        play(referee, referee.legal(referee.to_act[0])[0])
    return referee


def test_each_draws_seven_and_the_warrior_must_be_an_impermanence_card():
    assert dealt("raka", seed=3).view(None).hand_sizes == (7, 7)
    referee = table(seat("2S 10S JS QD AH", warrior=None), seat(warrior=None), phase="warriors")
    assert referee.legal(ANA) == tuple(map(ChooseWarrior, ["JS", "QD", "AH"]))
    play(referee, ChooseWarrior("QD"))
    assert (side(referee, ANA).warrior, hp(referee, ANA), referee.to_act) == ("QD", 5, (BO,))


def test_a_hand_with_no_warrior_is_shuffled_back_for_six_cards():
    found, state, events = mulligans("2H 3H 4H 5H 6H JH 7H")
    assert found
    assert state.hands[ANA] == ["2H", "3H", "4H", "5H", "6H", "JH"]
    assert sorted(state.piles[0]) == sorted([*NO_WARRIOR.split(), "7H"])
    assert [type(event) for event in events] == [Mulligan, Draw]


def test_with_none_again_cards_are_turned_up_until_a_warrior_comes_and_the_rest_go_back():
    found, state, events = mulligans("2H 3H 4H 5H 6H 7H 8H 9H AD JH")
    assert found
    assert Search(ANA, ("8H", "9H", "AD")) in events
    assert (state.sides[ANA].warrior, len(state.hands[ANA])) == ("AD", 6)
    assert sorted(state.piles[0]) == sorted([*NO_WARRIOR.split(), "8H", "9H", "JH"])


def test_all_are_dealt_again_when_no_warrior_is_left_and_the_deal_always_ends():
    numbers = [rank(str(number), "armament", "weapon", 1) for number in range(2, 9)]
    scarce, redeals = deck(*numbers, rank("J", "impermanence", "defend")), set()
    for seed in range(30):
        controller = dealt("raka", 4, decks=scarce).controller
        state, steps = controller.new_state(), Steps(lambda seed=seed: Random(seed))
        controller.start(state, steps)
        redeals.add(sum(isinstance(event, Redeal) for event in steps.events))
        for one, hand in zip(state.sides, state.hands, strict=True):
            assert sum(card[0] == "J" for card in (*hand, *one.face_up())) == 1
    assert {1, MOST_REDEALS} <= redeals <= set(range(MOST_REDEALS + 1))


def test_a_deck_with_fewer_warriors_than_players_is_refused_unless_each_has_their_own():
    two = deck(rank("J", "impermanence", "defend", suits=["hearts", "clubs"]))
    with pytest.raises(SetupError, match=r"2 impermanence cards, but 3 players .* decks=own"):
        dealt("raka", 3, decks=two)
    assert started(3, decks=two, rules={"decks": "own"}).state.turn.number == 1


def test_a_duels_first_seat_draws_two_and_discards_one_card_in_the_first_turn_only():
    referee = started(seed=3)
    assert referee.view(None).hand_sizes == (8, 6)
    referee = table(seat("2S 3S 4S"), seat("2H"), round=1, pile="5S 6S 7S 8S 9S 10S")
    play(referee, EndTurn())
    assert list(referee.legal(ANA)) == [Discard("2S"), Discard("3S"), Discard("4S")]
    with pytest.raises(IllegalMove, match="until you hold 2"):
        play(referee, EndTurn())
    play(referee, Discard("3S"), EndTurn(), EndTurn())
    assert (referee.to_act, referee.view(None).hand_sizes) == ((BO,), (4, 5))


def test_a_first_seat_with_an_empty_hand_owes_no_discard():
    referee = table(seat(), seat(), round=1)
    play(referee, EndTurn())
    assert referee.to_act == (BO,)


def test_with_three_players_the_first_seat_draws_one_card_and_owes_no_discard():
    referee = started(3, seed=3)
    assert [len(hand) for hand in referee.state.hands] == [7, 6, 6]
    play(referee, EndTurn())
    assert referee.to_act == (BO,)


def test_a_game_saved_before_the_first_discard_goes_on_without_it():
    assert REVISIONS.since(2).update_rules({"rocks": 4}, 2) == {"rocks": 4, "first_discard": False}


def test_without_first_discard_the_first_seat_draws_one_card_and_later_draws_are_two():
    referee = started(seed=3, rules={"first_discard": False})
    assert (referee.to_act, referee.view(None).hand_sizes) == ((ANA,), (7, 6))
    play(referee, EndTurn())
    assert (referee.to_act, referee.view(None).hand_sizes) == ((BO,), (7, 8))


def test_nobody_attacks_until_every_player_has_had_a_preparation():
    referee = table(seat(), seat(), seat(), round=1)
    for _ in (ANA, BO):
        with pytest.raises(IllegalMove, match="until every player has had a preparation"):
            play(referee, ToBattle())
        play(referee, EndTurn())
    play(referee, ToBattle())
    assert Attack(ANA) in referee.legal(CY)


def test_a_turn_ends_by_discarding_down_to_seven():
    referee = table(seat(f"{NO_WARRIOR} 9S 10S"), seat())
    play(referee, EndTurn(), Discard("2S"))
    assert referee.to_act == (ANA,)
    play(referee, Discard("9S"))
    assert (referee.to_act, side(referee, ANA).discards) == ((BO,), ("2S", "9S"))


def test_an_empty_deck_is_refilled_from_all_the_discard_piles_after_its_last_card():
    referee = table(seat(discards="2S 3S"), seat(discards="4S"), pile="9H")
    assert Reshuffle() in play(referee, EndTurn())
    state = referee.state
    assert "9H" in state.hands[BO]
    assert sorted(state.hands[BO] + state.piles[0]) == ["2S", "3S", "4S", "9H"]
    assert not any(one.discards for one in state.sides)


def test_the_draw_is_skipped_when_the_discards_are_empty_too():
    referee = table(seat(), seat(), pile="")
    assert Draw(BO, ()) in play(referee, EndTurn())
    assert (referee.to_act, referee.state.turn.phase) == ((BO,), "preparation")


def test_with_a_deck_each_a_player_draws_and_refills_only_their_own():
    assert dealt("raka", 3, seed=3, rules={"decks": "own"}).view(None).piles == (45, 45, 45)
    referee = table(seat(discards="2S 3S"), seat(discards="4S 5S"), pile="", decks="own")
    play(referee, EndTurn())
    assert (referee.state.hands[BO], side(referee, ANA).discards) == (["4S", "5S"], ("2S", "3S"))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    "cards", [LEAN, deck(rank("A", "impermanence", "salvage")), changed(most_ascensions=0)]
)
def test_no_deck_hangs_a_game(cards, players):
    referee = dealt("raka", players, decks=cards, rules={"turn_limit": 10})
    for _ in random_decisions(referee, players):
        assert referee.state.turn.round <= 10
    assert referee.outcome


@pytest.mark.parametrize(
    ("players", "rules", "goal"), [(2, {}, 2), (3, {}, 5), (4, {}, 5), (2, {"rocks": 7}, 7)]
)
def test_two_rocks_win_with_two_players_and_five_with_more(players, rules, goal):
    for rocks, winners in ((goal - 2, None), (goal - 1, (ANA,))):
        referee = battle(seat(rocks=rocks), *[seat(hits=1)] * (players - 1), **rules)
        play(referee, Attack(BO))
        assert (referee.outcome and referee.outcome.winners) == winners


@pytest.mark.parametrize(("rocks", "winners"), [((1, 2, 0), (BO,)), ((2, 2, 1), ())])
def test_after_forty_turns_each_the_most_rocks_wins_or_it_is_a_draw(rocks, winners):
    referee = table(*(seat(rocks=count) for count in rocks), round=40, turn=BO)
    play(referee, EndTurn())
    assert referee.outcome is None
    play(referee, EndTurn())
    assert referee.outcome.winners == winners
    assert "limit of 40 turns each" in referee.outcome.reason
