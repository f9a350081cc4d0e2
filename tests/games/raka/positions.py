"""Tables laid out by hand, to test one rule at a time."""

from contextlib import closing

from cardgames_tui.games.raka.rules.moves import Pass
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import Side, Support, Turn
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.library.saving import StoredSlot
from cardgames_tui.link.plan import parse_players
from cardgames_tui.table.live_match import LiveMatch
from cardgames_tui.table.recorder import Recorder
from tests.support.matches import dealt

ANA, BO, CY, DI = range(4)
WARRIORS = ("KS", "QH", "JD", "AC")


def seat(hand="", back="", arms="", asc="", discards="", support="", **side):
    """Each zone is a list of cards with spaces between; other keywords are fields of a Side.

    A support has a ' for each time that it has been used.
    """
    side["supports"] = tuple(Support(one.rstrip("'"), one.count("'")) for one in support.split())
    zones = {"armaments": arms, "ascensions": asc, "discards": discards}
    return hand.split(), back.split(), {k: tuple(v.split()) for k, v in zones.items()} | side


def table(*seats, phase="preparation", turn=ANA, round=2, pile=None, deck=None, **rules):
    """A referee in the middle of a game. Unless `pile` says, the deck holds all the other cards."""
    referee = dealt("raka", len(seats), decks=deck, rules=rules)
    catalogue = referee.controller.catalogue
    sides = [Side(**{"warrior": WARRIORS[at]} | side) for at, (_, _, side) in enumerate(seats)]
    hands, rows = ([list(one[zone]) for one in seats] for zone in (0, 1))
    for hand in hands:
        catalogue.sort(hand)
    held = [[*side.face_up(), *hands[at], *rows[at]] for at, side in enumerate(sides)]
    piles = []
    for first in range(catalogue.pile_count):
        used = [card for cards in held[first :: catalogue.pile_count] for card in cards]
        assert len(set(used)) == len(used), "a card is in two places"
        piles.append(
            [c for c in catalogue.cards if c not in used] if pile is None else pile.split()
        )
    number = (round - 1) * len(seats) + turn + 1
    referee.restore(RakaState(sides, hands, rows, piles, Turn(turn, phase, number, round)))
    return referee


def battle(*seats, **options):
    return table(*seats, phase="battle", **options)


def play(referee, *moves):
    """Each move by whoever is to act. Returns the events."""
    return [event for move in moves for event in referee.play(referee.to_act[0], move)]


def all_pass(referee):
    """Let the attack land. Returns the seats that were asked."""
    asked = []
    while referee.state.fight:
        asked += referee.to_act
        play(referee, Pass())
    return asked


def hp(referee, who):
    return referee.controller.catalogue.hp(referee.state.sides[who])


def side(referee, who):
    return referee.state.sides[who]


def full_table(**options):
    """Four players with every zone full, which takes a deck each."""
    return table(
        seat(
            "2D 4S 6C 7H 8D QC JH",
            "8S 9H 10D",
            "3H 5S",
            "JS QS AS",
            "2C 6H",
            support="KD JD' AH",
            rocks=2,
        ),
        seat("2S 3S", "8S 9H 10D", "3D 4C", "JH KH AH", "7S", support="JC' QS' KD'", rocks=4),
        seat(
            "2S",
            "8S 9H 10D",
            "2H 4D",
            "QD KD AD",
            hits=1,
            support="QS KC AC",
            blocks=("4D",),
            rocks=1,
        ),
        seat("2S 3S 4S", "8S 9H 10D", "2C 3C", "JC QC KC", hits=2, support="AS QH KH", rocks=3),
        round=9,
        decks="own",
        **options,
    )


def store(referee, players):
    """Save a table as the latest game, for `resume` to open."""
    seated = parse_players(players)
    with closing(LocalLibrary()) as library:
        live_match = LiveMatch(
            referee, seated, Recorder(referee), StoredSlot(library._saves.new_slot())
        )
        live_match.save()
        live_match.slot.release()
