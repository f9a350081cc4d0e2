"""Two ways to make the choices between fights. Neither sees more than a player does."""

from collections import Counter

from cardgames_tui.campaign.scenes import pickable
from cardgames_tui.campaign.steps import refusals
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.drafting.bot import DraftBot

POOL = pool_cards("kari-ta")
JUDGE = DraftBot(POOL)
BOONS = {"Grave Debt": -14, "Tribute Bowl": 8}
"""Worth, like all else here, in kariqo."""
USUAL_BOON = 12
"""And a Figure's: `rewards.py` finds them much alike."""
TRAINING = 5
AVERAGE_POINT = 15
"""One more point on the average card of a deck."""
FORGETTING = 0.7
"""`rewards.py` finds that dropping a card adds less than its points promise."""


def allowed(book, run):
    return [at for at, refusal in enumerate(refusals(book, run)) if not refusal]


def at_random(book, run, rng):
    return rng.choice(allowed(book, run))


def sensibly(book, run, rng):
    """Takes and drops what suits its deck, rests when hurt, and meets champions only when well."""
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
        return _improvement(book, run, card, 0)
    return run.deck[card] * (book.cards[card].kariqo + 2 * len(book.cards[card].keywords))


def _option_worth(book, run, option):
    worth = _gain_worth(book, run, option.gain)
    if option.risk:
        worth += option.risk.chance * (_gain_worth(book, run, option.risk.gain) - worth)
    return worth


def _gain_worth(book, run, gain):
    ahead = 1 - run.stage / len(run.route)
    lasting = 0
    if gain.card and book.cards[gain.card].kind == "figure":
        lasting += USUAL_BOON + company(run, gain.card)
    elif gain.card:
        lasting += _improvement(book, run, gain.card, book.copies(gain.card))
    if gain.boon:
        lasting += BOONS.get(gain.boon, USUAL_BOON)
    if gain.then == "train":
        lasting += TRAINING
    if gain.then == "forget":
        lasting += FORGETTING * max(_improvement(book, run, name, 0) for name in run.deck)
    healed = min(gain.kariqo, run.full_kariqo - run.kariqo) * (1.5 - run.kariqo / run.full_kariqo)
    shops = any(
        _sign(book, place) == "trader" for row in run.route[run.stage + 1 :] for place in row
    )
    amber = gain.amber * 0.15 * shops
    return (0.5 + ahead) * (lasting + gain.full_kariqo) + healed + amber


def _improvement(book, run, name, copies):
    """Of the deck's average card, as the draft's bot judges it: by points, themes and units."""

    def strength(deck):
        # A Figure is never drawn, so it does not count toward the average.
        held = [one for one in Counter(deck).elements() if book.cards[one].kind != "figure"]
        return JUDGE.strength(held) / len(held)

    return AVERAGE_POINT * (strength(run.deck | {name: copies}) - strength(run.deck))


def company(run, name):
    """What a card and the deck do for each other, in points."""
    held = list(Counter(run.deck).elements())
    return JUDGE.strength([*held, name]) - JUDGE.strength(held) - POOL[name].points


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
