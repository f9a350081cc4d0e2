from cardgames_tui.engine.listing import Listing, Summary
from cardgames_tui.engine.text import counted
from cardgames_tui.games.raka.rules.cards import RakaDeck, RankRule
from cardgames_tui.games.raka.text.wording import effect


def _rank(rule: RankRule) -> Summary:
    text = f"It {effect(rule)}. {counted(len(rule.suits), 'card')}."
    return Summary(f"{rule.rank} {rule.name}", rule.zone.replace("_", " "), text)


LISTING: Listing[RakaDeck] = Listing(_rank)
