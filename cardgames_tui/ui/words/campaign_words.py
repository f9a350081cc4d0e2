"""What the full screen and plain mode both say of Clan Wars."""

from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.text import counted, quoted
from cardgames_tui.link.campaign import Camp, DailyScore, Outset, PastRun, RunView

PITCH = (
    "Choose a clan and a modest deck. Cross Roka in seven fights of Kari-Ta, growing as you go,"
    " and take the High Seat. No two roads are the same."
)
HELP = (
    "Cross the map, one place at a time. Each fight is a game of Kari-Ta, and one loss ends the"
    " run. Every opponent has a habit and a twist, which the map shows beforehand.",
    "Your kariqo carries over. After a win you get back only part of what the fight took, so win"
    " well, or head for a hot spring.",
    "Each win offers a card, often in several copies. A champion is harder, and also gives a Figure"
    " or a boon. Your Figures begin every fight in your hand. A boon lasts for the whole run.",
    "Traders take amber. Elders take away a weak card, so that you draw the good ones sooner.",
    "A won run opens the next rank, and that clan's second deck. Today's run is the same for"
    " everybody, and you have one try at it.",
    "Every step is saved. Leave when you like: the same offers and the same cards will be waiting.",
    "New to Kari-Ta? Its guided game teaches the rules, and t gives a hint in any fight.",
    "Kari-Ta Matilo, Roka and the Drakari are Sierra Brown's. This campaign, its people and its"
    " story are this project's.",
)
_ENDINGS = {"won": "chieftain", "lost": "fell", "left": "gave up", None: "on the road"}


def going_on(run: PastRun) -> str:
    return f"Go on with {run.day}" if run.day else "Go on with your run"


def past(run: PastRun) -> str:
    return f"{'◆' if run.ending == 'won' else '·'} {run.about}"


def best(outset: Outset) -> str:
    return f"This clan has won at rank {outset.best}." * bool(outset.best)


def record(camp: Camp) -> list[str]:
    """How far the player has come, over all their runs."""
    ranks = sum(not rank.refusal for rank in camp.ranks)
    decks = sum(not outset.choice.refusal for outset in camp.outsets)
    bests = {one.clan: f"{one.clan} {one.best}" for one in camp.outsets if one.best}
    return [
        f"Open: {ranks} of {len(camp.ranks)} ranks, {decks} of {len(camp.outsets)} decks.",
        f"Best ranks won: {', '.join(bests.values())}." if bests else "A win opens more.",
    ]


def stakes(run: RunView) -> str:
    if run.fight_begun:
        return "The fight goes on where you left it. A loss ends the run."
    return f"You begin with {run.kariqo} kariqo. A loss ends the run."


def about_today(camp: Camp) -> str:
    return f"{camp.day}: the {camp.daily_deck}, on the same map for everybody. You have one try."


def place_today(camp: Camp, run: int) -> str:
    """Of a daily run, on a server. At home nobody else is on the board."""
    own = [score for score in camp.scores if score.is_own and score.name]
    is_todays = camp.todays is not None and camp.todays.number == run
    return f"place {own[0].place} today" if own and is_todays else ""


def scorer(score: DailyScore) -> str:
    return score.name or "You"


def progress(score: DailyScore) -> str:
    return f"{counted(score.wins, 'win')}, {_ENDINGS[score.ending]}"


def kept(deck: StoredDeck) -> str:
    return f"It is among your decks as {quoted(deck.key)}, without its training and boons."
