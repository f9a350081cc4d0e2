"""Two ways to make the choices between fights. Neither sees more than a player does."""

from cardgames_tui.campaign.scenes import pickable
from cardgames_tui.campaign.steps import refusals
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS

POINTS = {name: card.points for name, card in pool_cards("kari-ta").items()}
BOONS = {"Grave Debt": -14, "Tribute Bowl": 8}
"""Worth, like all else here, in kariqo."""
USUAL_BOON = 12
"""And a Figure's: `rewards.py` finds them much alike."""
TRAINING = 5
UNITS = 0.62
"""The share of a deck that they should be."""


def allowed(book, run):
    return [at for at, refusal in enumerate(refusals(book, run)) if not refusal]


def at_random(book, run, rng):
    return rng.choice(allowed(book, run))


def sensibly(book, run, rng):
    """Takes dear cards, drops cheap ones, rests when hurt, and meets champions only when well."""
    if run.task:
        cards = pickable(book, run, run.task)
        worth = [_pick_worth(book, run, card) for card in cards]
    elif run.scenes:
        worth = [_option_worth(book, run, option) for option in run.scenes[0].options]
    else:
        worth = [_road_worth(book, run, run.stage + 1, place, 2) for place in run.roads]
    return max(allowed(book, run), key=lambda at: (worth[at], rng.random()))


def _pick_worth(book, run, card):
    if run.task == "forget":
        return -POINTS[card]
    return run.deck[card] * (book.cards[card].kariqo + 2 * len(book.cards[card].keywords))


def _option_worth(book, run, option):
    worth = _gain_worth(book, run, option.gain)
    if option.risk:
        worth += option.risk.chance * (_gain_worth(book, run, option.risk.gain) - worth)
    return worth


def _gain_worth(book, run, gain):
    ahead = 1 - run.stage / len(run.route)
    mean = sum(POINTS[name] * copies for name, copies in run.deck.items()) / sum(run.deck.values())
    lasting = 0
    if gain.card and book.cards[gain.card].kind == "figure":
        lasting += USUAL_BOON - 1 + _fit(book, run, gain.card)
    elif gain.card:
        edge = POINTS[gain.card] - mean + _fit(book, run, gain.card)
        lasting += 0.4 * book.copies(gain.card) * edge
    if gain.boon:
        lasting += BOONS.get(gain.boon, USUAL_BOON)
    if gain.then:
        cheapest = min(POINTS[name] for name in run.deck)
        lasting += TRAINING if gain.then == "train" else mean - cheapest
    healed = min(gain.kariqo, run.full_kariqo - run.kariqo) * (1.5 - run.kariqo / run.full_kariqo)
    shops = any(
        _sign(book, place) == "trader" for row in run.route[run.stage + 1 :] for place in row
    )
    amber = gain.amber * 0.15 * shops
    return (0.5 + ahead) * (lasting + gain.full_kariqo) + healed + amber


def _fit(book, run, name):
    """More for a card that shares a tribe's bonuses with the deck, or of a kind that it lacks."""
    card, held = (
        book.cards[name],
        [book.cards[one] for one in run.deck for _ in range(run.deck[one])],
    )
    favours = sum(_favours(card, other) + _favours(other, card) for other in held)
    units = sum(other.kind in UNIT_KINDS for other in held) / len(held)
    lack = (UNITS - units) * (1 if card.kind in UNIT_KINDS else -1)
    return min(3, favours / 3) + 20 * lack


def _favours(card, other):
    return any(ability.tribe and ability.tribe == other.tribe for ability in card.abilities)


def _sign(book, place):
    return book.kinds[place.kind].sign


def _road_worth(book, run, stage, at, depth):
    place, missing = run.route[stage][at], run.full_kariqo - run.kariqo
    worth = {
        "spring": max(5, min(14, missing)),
        "trader": min(run.amber, 90) / 5,
        "elder": 5,
        "event": 6,
        "champion": 6 - missing - stage / 2,
    }.get(_sign(book, place), 0)
    onward = (_road_worth(book, run, stage + 1, one, depth - 1) for one in place.roads if depth)
    return worth + 0.5 * max(onward, default=0)
