"""What somebody "must play" leaves out CHAOS, which goes on anything."""

from cardgames_tui.games.kata.rules.basic_events import (
    Cleared,
    Draw,
    FaceOff,
    Laying,
    NoDraw,
    WentOut,
)
from cardgames_tui.games.kata.rules.cards import CARDS, DEFENSES
from cardgames_tui.games.kata.rules.moves import Lay, Pass, Place, ShuffleIn, Steer
from tests.contract.claims import Reader
from tests.contract.readers import showdown

READER = Reader()
READER.checks |= showdown.READER.checks
claim = READER.claim
BLOWS = ("punch", "kick")

READER.opinion("your cards keep for a field that suits them")


def draws(line, cause):
    return [one for one in line.all((Draw, NoDraw)) if one.cause == cause]


def turn_order(trial, line):
    """Who has a turn after this seat's move. An empty hand passes without being asked."""
    passers = [one.seat for one in draws(line, "pass")]
    return [*passers[isinstance(trial.move, Pass) :], *line.to_act]


def answers(trial):
    """Every card that could go on the one just laid."""
    state = trial.played.state_at(trial.played.first(Laying)).copy()
    state.hands[trial.seat] = list(CARDS)
    return {move.card for move in trial.rules.legal(state, trial.seat) if isinstance(move, Lay)}


def hand_after(trial):
    return trial.played.state_at(trial.played.first(Laying)).hands[trial.seat]


def play_out(trial):
    line = trial.line(trial.move)
    while not line.over:
        seat = line.to_act[0]
        line.play(seat, line.legal(seat)[0])
    return line


@claim("You go out(, as the MASTER)?", "takes you out()")
def goes_out(trial, master):
    out = trial.played.first(WentOut)
    assert out.seat == trial.seat
    assert master == "" or (out.place == 1) == bool(master)


@claim("[Oo]nly a (?:blow takes|punch or kick can take) you out")
def stays_in(trial):
    assert trial.seat in trial.played.state.in_play


@claim("You draw, as", "so you will draw")
def draws_again(trial):
    assert [type(one) for one in draws(trial.played, "last_card")] == [Draw]


@claim(r"<name> must play ([A-Z]+)( or a defense,)? or draw")
def must_play(trial, name, element, defense):
    assert turn_order(trial, trial.played)[:1] == [trial.seat_of(name)]
    attacks = {card for card in CARDS if card.startswith(element.lower())}
    assert answers(trial) == {*attacks, *(DEFENSES if defense else ()), "chaos"}


@claim("no defense (?:works|answers a jump)")
def no_defense(trial):
    assert answers(trial).isdisjoint(DEFENSES)


@claim("Play reverses")
def reverses(trial):
    assert trial.played.state.direction == -trial.before.direction


@claim("The field clears", "clears the field")
def clears(trial):
    assert not trial.played.state_at(trial.played.first(Cleared)).field


@claim("<name> leads?", "the lead (?:goes to <name>|is yours)", "it is <name>'s turn")
def goes_next(trial, name):
    assert turn_order(trial, trial.played)[:1] == [trial.seat_of(name or "you")]


@claim("you pick the direction and lead")
def steers(trial):
    for move in (Steer(1), Steer(-1)):
        assert turn_order(trial, trial.line(trial.move, move))[:1] == [trial.seat]


@claim("[Ee]verybody else draws(?: a card)?( while the cards last)?")
def others_draw(trial, short):
    drawn = draws(trial.played, "chaos")
    assert {one.seat for one in drawn} == set(trial.before.in_play) - {trial.seat}
    assert all(isinstance(one, Draw) for one in drawn) != bool(short)


@claim("(Draw a card)|There is nothing to draw")
def own_draw(trial, drawn):
    assert isinstance(draws(trial.played, "pass")[0], Draw) == bool(drawn)


@claim("<name>, holding <n>, must answer your lead", "()the next to play that way holds <n> cards?")
def steered_toward(trial, name, cards):
    line = trial.line(trial.move)
    if not draws(line, "pass"):
        line.play(trial.seat, Pass())
    follower = turn_order(trial, line)[1]
    assert len(trial.before.hands[follower]) == cards
    assert not name or follower == trial.seat_of(name)


@claim("[Tt]his is the last turn")
def last_turn(trial):
    line = trial.line(trial.move)
    assert line.over or line.play(trial.seat, Steer(1)).over


@claim("fewer cards then rank higher")
def ranked_by_cards(trial):
    line = play_out(trial)
    placings, hands = trial.rules.outcome(line.state).placings, line.state.hands
    ranked = sorted(line.state.in_play, key=placings.__getitem__)
    assert [len(hands[seat]) for seat in ranked] == sorted(len(hands[seat]) for seat in ranked)


@claim("<name> and <name> (race, with no turns|go on taking turns until one is out)")
def last_two(trial, one, other, how):
    assert trial.played.state.in_play == [trial.seat_of(one), trial.seat_of(other)]
    assert bool(play_out(trial).state.fight) == how.startswith("race")


@claim("The loser (comes last|places lower)")
def loser(trial, place):
    state = play_out(trial).state
    placings, winner = trial.rules.outcome(state).placings, state.fight.verdict.winner
    for seat in set(state.in_play) - {winner}:
        assert winner is None or placings[seat] > placings[winner]
        assert place != "comes last" or placings[seat] == max(placings)


@claim("your win is safe either way; this only settles the order of the last two")
def safe(trial):
    assert trial.rules.outcome(play_out(trial).state).winners == (trial.seat,)


@claim("What is left of your hand goes in at random")
def shuffled_in(trial):
    state = trial.played.state_at(trial.played.events[0])
    was, now = (
        next(s for s in one.stacks if s.seat == trial.seat) for one in (trial.before, state)
    )
    assert sorted(now.cards) == sorted(was.cards + trial.before.hands[trial.seat])


@claim("[Tt]he fight begins (?:when|once) both decks are ready")
def fight_begins(trial):
    line = trial.line(trial.move)
    while not line.first(FaceOff):
        line.play(line.to_act[0], ShuffleIn())
    assert line.state.fight


def cards_above(trial, rest):
    """How many come before the card in the fight, if the rest of the hand goes at that end."""
    line, card = trial.line(trial.move), trial.view.hand[0]
    while places := [move for move in line.legal(trial.seat) if isinstance(move, Place)]:
        line.play(trial.seat, places[rest])
    while not line.first(FaceOff):
        line.play(line.to_act[0], ShuffleIn())
    deck = line.state_at(line.first(FaceOff)).fight.fighter(trial.seat).deck[::-1]
    return [at if rest else at - len(deck) for at, one in enumerate(deck) if one == card]


@claim("One of the three that start face up")
def face_up(trial):
    assert min(cards_above(trial, rest=-1)) < 3


@claim("Your first flip()", "Drawn after <n> others")
def drawn_after(trial, others):
    assert (others or 3) in cards_above(trial, rest=-1)


@claim("Your very last card")
def very_last(trial):
    assert -1 in cards_above(trial, rest=0)


@claim("sheds a card that could never take you out")
def never_out(trial):
    line = trial.line()
    line.state.hands[trial.seat] = [trial.move.card]
    assert not line.play(trial.seat, trial.move).first(WentOut)


@claim("(follows|leads) ([A-Z]+), where you have <n> more", "()sheds your only ([A-Z]+) card()")
def element_left(trial, verb, element, more):
    assert trial.move.card.startswith(element.lower())
    assert sum(card.startswith(element.lower()) for card in hand_after(trial)) == (more or 0)
    assert not verb or trial.played.first(Laying).lead == (verb == "leads")


@claim("keeps a blow to go out on")
def blow_left(trial):
    assert any(card.endswith(BLOWS) for card in hand_after(trial))


@claim("no card of yours fits")
def nothing_fits(trial):
    assert trial.referee.legal(trial.seat) == (Pass(),)
