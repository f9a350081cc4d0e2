"""What twists, boons and choices do, in words made from their data, so that they are true."""

from collections.abc import Iterator

from cardgames_tui.campaign.book import Book, Boon, Boost, Edge, Gain, Option, Rank, Twist
from cardgames_tui.campaign.run import Run
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS
from cardgames_tui.games.kari_ta.text.wording import rules_text, signed


def twist_words(book: Book, twist: Twist) -> str:
    words = [*_edge(book, twist.theirs, "They", "Their"), *_edge(book, twist.yours, "You", "Your")]
    if twist.round_limit:
        words.append(f"After {counted(twist.round_limit, 'round')}, the most kariqo wins.")
    return f"{twist.name}: {' '.join(words)}"


def boon_words(book: Book, boon: Boon) -> str:
    words = list(_both_sides(book, boon))
    if boon.kariqo_a_win:
        words.append(f"Each win restores {boon.kariqo_a_win} more kariqo.")
    if boon.amber_a_win:
        words.append(f"Each win brings {boon.amber_a_win} more amber.")
    if boon.more_offers:
        words.append("The spoils hold one more choice.")
    return " ".join(words)


def rank_words(book: Book, rank: Rank) -> str:
    words = [f"After a win, you get back {rank.mends:.0%} of the kariqo that it cost."]
    if rank.foe_kariqo:
        words.append(f"Opponents have {signed(rank.foe_kariqo)} kariqo.")
    return " ".join([*words, *_both_sides(book, rank)])


def option_words(book: Book, run: Run, option: Option) -> str:
    words = _gain(book, run, option.gain)
    if option.risk:
        otherwise = _gain(book, run, option.risk.gain) or "nothing."
        words += f" Or, {option.risk.chance:.0%} of the time: {otherwise[0].lower()}{otherwise[1:]}"
    return words


def kind_words(card: Card) -> str:
    return card.kind.capitalize() + f" {card.attack}/{card.kariqo}" * (card.kind in UNIT_KINDS)


def copies_words(card: Card, copies: int) -> str:
    if card.kind == "figure":
        return "Begins each fight in your hand."
    return f"{copies} {'copy' if copies == 1 else 'copies'}."


def _gain(book: Book, run: Run, gain: Gain) -> str:
    words = []
    if gain.card:
        words.append(copies_words(book.cards[gain.card], book.copies(gain.card)))
    if gain.then == "forget":
        words.append("Give up all copies of a card.")
    if gain.then == "train":
        words.append(f"All copies of a unit gain +{book.training} attack.")
    if gain.kariqo > 0:
        missing = run.full_kariqo - run.kariqo
        capped = f" (you are missing {missing or 'none'})" * (missing < gain.kariqo)
        words.append(f"Recover {gain.kariqo} kariqo{capped}.")
    if gain.kariqo < 0:
        words.append(f"Lose {-gain.kariqo} kariqo.")
    if gain.full_kariqo:
        words.append(f"{signed(gain.full_kariqo)} to your kariqo and its limit.")
    if gain.amber:
        words.append(f"{'Gain' if gain.amber > 0 else 'Pay'} {abs(gain.amber)} amber.")
    if gain.boon:  # Last, or a price would seem to last for the whole run too.
        words.append(f"For the whole run: {boon_words(book, book.boon(gain.boon))}")
    return " ".join(words)


def _both_sides(book: Book, terms: Boon | Rank) -> Iterator[str]:
    yield from _edge(book, terms.yours, "You", "Your")
    yield from _edge(book, terms.theirs, "Opponents", "Opponents'")


def _edge(book: Book, edge: Edge, who: str, whose: str) -> Iterator[str]:
    for boost in edge.boosts:
        yield f"{whose} {_boost(book, boost)}."
    if edge.draws:
        cards = counted(abs(edge.draws), "more card" if edge.draws > 0 else "fewer card")
        yield f"{who} are dealt {cards}."
    for names, where in ((edge.field, "in play"), (edge.hand, "in hand")):
        if names:
            about = _in_brief(book.cards[names[0]]) if len(names) == 1 else "."
            yield f"{who} begin with {listed(names)} {where}{about}"


def _in_brief(card: Card) -> str:
    """The end of a sentence that has named it, and then its own words, if it has more."""
    end = "."
    if card.kind in UNIT_KINDS:
        sort = " ".join(word.title() for word in (*card.keywords, card.tribe) if word) or "unit"
        article = "an" if sort[0] in "AEIO" else "a"
        end = f", {article} {sort} with {card.attack} attack and {card.kariqo} kariqo."
        card = card.model_copy(update={"tribe": None, "keywords": ()})
    return f'{end} It reads "{text}"' if (text := rules_text(card)) else end


def _boost(book: Book, boost: Boost) -> str:
    stats = ((boost.attack, "attack"), (boost.kariqo, "kariqo"))
    gains = [f"{signed(size)} {stat}" for size, stat in stats if size]
    gains += [boost.keyword.capitalize()] if boost.keyword else []
    if boost.of in book.cards or boost.of == "equipment":
        return f"{boost.of} has {listed(gains)}"
    return f"{boost.of if boost.of == 'unit' else boost.of.title()}s have {listed(gains)}"
