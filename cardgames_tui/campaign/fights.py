"""The match that a run's place stands for."""

from collections.abc import Mapping, Sequence

from cardgames_tui.campaign.book import Book, Boost, Edge, Opponent, Terms
from cardgames_tui.campaign.run import Run
from cardgames_tui.engine.randomness import generator
from cardgames_tui.engine.start import Start
from cardgames_tui.games.kari_ta.rules.cards import Card, KariTaDeck
from cardgames_tui.games.kari_ta.rules.pieces import MOST_UNITS
from cardgames_tui.games.kari_ta.rules.rounds import OPENING_HAND
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS
from cardgames_tui.link.campaign import GAME
from cardgames_tui.link.plan import Plan, Player, name_among
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import deck_data


def foe_kariqo(book: Book, run: Run, stage: int, foe: Opponent) -> int:
    return max(1, book.stages[stage].kariqo + foe.kariqo + book.ranks[run.rank - 1].foe_kariqo)


def fight_plan(book: Book, run: Run, name: str) -> Plan:
    """The player has seat 0."""
    foes = [book.opponents[at] for at in run.place.holds]
    name = name_among(name, (foe.persona.name for foe in foes))
    twists, lasting = [foe.twist for foe in foes], _lasting_terms(book, run)
    edges = [_own_edge(book, run), *(terms.yours for terms in (*lasting, *twists))]
    deck_name = book.starters[run.starter].name
    sides = [_side(book, deck_name, run.deck, edges, run.kariqo, run.full_kariqo)]
    for foe in foes:
        edges = [terms.theirs for terms in (foe.twist, *lasting)]
        kariqo = foe_kariqo(book, run, run.stage, foe)
        sides.append(_side(book, foe.deck_name, foe.deck, edges, kariqo, kariqo))
    limits = [twist.round_limit for twist in twists if twist.round_limit]
    return Plan(
        GAME,
        (Player(name), *(Player.of(foe.persona) for foe in foes)),
        tuple(deck_data(deck) for deck, _ in sides),
        {"round_limit": min(limits)} if limits else {},
        generator(run.deals, "fight", run.stage).getrandbits(53),
        starts=tuple(start for _, start in sides),
    )


def as_played(book: Book, run: Run, card: str) -> Card:
    """A card as it would be in the player's deck, with training and boons."""
    edges = [_own_edge(book, run), *(terms.yours for terms in _lasting_terms(book, run))]
    return _boosted(book.cards[card], edges)


def plain_deck(book: Book, run: Run) -> KariTaDeck:
    """To keep: its cards as they are printed."""
    cards = [book.cards[name].model_copy(update={"copies": n}) for name, n in run.deck.items()]
    return _deck(f"{book.starters[run.starter].clan} war band", cards)


def _lasting_terms(book: Book, run: Run) -> list[Terms]:
    return [book.ranks[run.rank - 1], *map(book.boon, run.boons)]


def _own_edge(book: Book, run: Run) -> Edge:
    """A single Figure would seldom be drawn in so short a fight, so it begins in the hand."""
    figures = tuple(name for name in run.deck if book.cards[name].kind == "figure")
    boosts = tuple(Boost(of=name, attack=book.training) for name in run.trained)
    return Edge(hand=figures, boosts=boosts)


def _side(
    book: Book, name: str, deck: Mapping[str, int], edges: Sequence[Edge], kariqo: int, full: int
) -> tuple[KariTaDeck, Start]:
    field = tuple(dict.fromkeys(card for edge in edges for card in edge.field))[:MOST_UNITS]
    hand = tuple(dict.fromkeys(card for edge in edges for card in edge.hand if card not in field))
    copies = dict.fromkeys(hand + field, 1) | dict(deck)
    cards = [
        _boosted(book.cards[c], edges).model_copy(update={"copies": copies[c]}) for c in copies
    ]
    draws = max(1 - OPENING_HAND, min(OPENING_HAND - 1, sum(edge.draws for edge in edges)))
    return _deck(name, cards), Start(kariqo, full, draws, hand, field)


def _deck(name: str, cards: Sequence[Card]) -> KariTaDeck:
    return KariTaDeck(game="kari-ta", format=1, name=name, cards=tuple(cards))


def _boosted(card: Card, edges: Sequence[Edge]) -> Card:
    is_unit = card.kind in UNIT_KINDS
    names = (card.name, card.tribe, "unit" if is_unit else card.kind)
    boosts = [boost for edge in edges for boost in edge.boosts if boost.of in names]
    if not boosts:
        return card
    keywords = (*card.keywords, *(boost.keyword for boost in boosts if boost.keyword))
    changes = {
        "attack": max(0, card.attack + sum(boost.attack for boost in boosts)),
        "kariqo": max(int(is_unit), card.kariqo + sum(boost.kariqo for boost in boosts)),
        "keywords": tuple(dict.fromkeys(keywords)),
    }
    return card.model_copy(update=changes)


def result_of(referee: Referee) -> tuple[int, int]:
    """For `after_fight`: the kariqo that the player won with, or 0, and the rounds."""
    assert referee.outcome is not None
    rules, state = referee.controller, referee.state
    return rules.scores(state)[0] if 0 in referee.outcome.winners else 0, rules.length(state)
