from collections.abc import Iterator

from cardgames_tui.engine.listing import Listing, Summary
from cardgames_tui.games.kanoka.rules.cards import Bonus, KanokaDeck, Trait
from cardgames_tui.games.kanoka.rules.forecast import spread
from cardgames_tui.games.kanoka.rules.scoring import BonusTables


def _amounts(bonus: Bonus) -> list[str]:
    always = [f"{bonus.bonus:+}"] * bool(bonus.bonus) + [f"±{bonus.random}"] * bool(bonus.random)
    return always + [f"{amount:+} against {foe}" for foe, amount in bonus.against.items()]


def trait_summary(trait: Trait) -> Summary:
    roles = (("Offense", _amounts(trait.offense)), ("Defense", _amounts(trait.defense)))
    sentences = [f"{role} {', '.join(amounts)}." for role, amounts in roles if amounts]
    sentences += [f"Kept if it wins on {trait.kept_on_win}."] * bool(trait.kept_on_win)
    return Summary(trait.name, f"digit {trait.digit}", " ".join(sentences) or "No bonus.")


def _discs(deck: KanokaDeck) -> Iterator[Summary]:
    tables = BonusTables(deck)
    for disc in sorted(set(deck.all_discs())):
        region, power = tables.traits(disc)
        offense, defense = tables.terms(disc, "offense", None), tables.terms(disc, "defense", None)
        worth = f"Offense {spread(offense)}, defense {spread(defense)}."
        yield Summary(disc, "disc", f"{region.name}, {power.name}, level {disc[2]}. {worth}")


LISTING = Listing(trait_summary, implied_cards=_discs)
