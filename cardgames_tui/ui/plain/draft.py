"""A draft, or sealed, a line at a time."""

import asyncio
from collections.abc import Callable

from cardgames_tui.decks.offers import Offer
from cardgames_tui.drafting.order import PICKS_A_PACK
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import counted
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.library import Library
from cardgames_tui.ui.drafting import POLL_SECONDS, Drafting
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.streams import ReadLine, Say, clear

ALWAYS = {
    "cards": "list your cards",
    "who": "say how far everybody has got",
    "quit": "leave for now; everything is saved",
}
WORDS = {
    "picking": {
        "NUMBERS": "take those cards, as in 2 7 9. Enter alone takes the first",
        "pack": "list the pack again",
        "hint": "say what a bot would take",
    },
    "building": {
        "add NUMBERS, cut NUMBERS": "put a copy of each into your deck, or take one out",
        "suggest": f"let a bot choose {FEWEST_CARDS} of your cards",
        "done": "hand the deck in. Enter alone suggests a deck, and then hands it in",
    },
}


class PlainDraft:
    def __init__(self, library: Library, number: int, read_line: ReadLine, say: Say) -> None:
        self._drafting, self._is_hosted = Drafting(library, number), not library.has_files
        self._read_line, self._say = read_line, say
        self._told: object = None
        self._explained: set[object] = set()

    async def play(self) -> bool:
        """True once every deck is ready, and False if the person leaves before that."""
        drafting = self._drafting
        while not drafting.view.is_over:
            self._tell()
            line = await self._read()
            if line is None or line == "quit":
                return False
            try:
                self._obey(line)
            except CardGamesError as error:
                self._say(str(error))
        if len(drafting.view.own) > 1:
            clear()
        self._say("Every deck is ready.")
        return True

    async def _read(self) -> str | None:
        """On a server, others may move meanwhile."""
        reading = asyncio.ensure_future(self._read_line())
        try:
            while not (await asyncio.wait([reading], timeout=POLL_SECONDS))[0]:
                if self._is_hosted:
                    self._say(*filter(None, [self._drafting.refresh()]))
                    if self._drafting.view.is_over:
                        return ""
                    self._tell()
        finally:
            reading.cancel()
        line = reading.result()
        return None if line is None else line.strip().lower()

    def _tell(self) -> None:
        """Only what is new."""
        drafting, view = self._drafting, self._drafting.view
        now = (drafting.curtain, view.seat, view.stage, len(view.picks) // PICKS_A_PACK)
        if now == self._told:
            return
        self._told = now
        if drafting.curtain is not None:
            clear()
            name = view.seats[drafting.curtain].name
            self._say(drafting.about_hand_overs(), f"Pass to {name}, who presses Enter to look.")
            return
        if view.stage == "picking":
            self._list_pack()
        elif view.stage == "building":
            self._say("You have all your cards. Build a deck of them.")
            self._list_cards()
        else:
            self._say(drafting.about_wait())
        if view.seconds is not None:
            self._say(f"Time left: {pace.clock(view.seconds)}. Then a bot does it for you.")
        if (view.seat, view.stage) not in self._explained and view.stage in WORDS:
            self._explained.add((view.seat, view.stage))
            self._help()

    def _obey(self, line: str) -> None:
        drafting, stage = self._drafting, self._drafting.view.stage
        word, *rest = line.replace(",", " ").split() or [""]
        words: dict[str, Callable[[], object]] = {"cards": self._list_cards, "who": self._who}
        if stage == "picking":
            words |= {"pack": self._list_pack, "hint": self._hint, "": self._take_first}
        elif stage == "building":
            view = drafting.view
            is_chosen = FEWEST_CARDS <= len(view.deck) < len(view.picks)
            words |= {
                "add": lambda: self._move(rest, 1),
                "cut": lambda: self._move(rest, -1),
                "suggest": self._suggest,
                "done": self._hand_in,
                "": self._hand_in if is_chosen else self._suggest,
            }
        if drafting.curtain is not None:
            drafting.lift_curtain()
        elif word in words:
            words[word]()
        elif stage == "picking" and word.isdecimal():
            self._take(_places([word, *rest], len(drafting.pack)))
        elif word:
            self._say(*[wording.not_a_choice(line, "")] * (word not in ("help", "?")))
            self._help()

    def _help(self) -> None:
        self._say(*wording.help_lines(WORDS.get(self._drafting.view.stage, {}) | ALWAYS))

    def _who(self) -> None:
        for seat in self._drafting.view.seats:
            self._say(f"{seat.name}: {counted(seat.taken, 'card')}, {seat.stage}.")

    # Picking.

    def _list_pack(self) -> None:
        drafting = self._drafting
        self._say(f"{drafting.about_pack()}.")
        for at, card in enumerate(drafting.pack):
            self._say(*[f"{at + 1}. {card.line()}"] * (at not in drafting.taken))
        self._say(drafting.task())

    def _hint(self) -> None:
        at, why = self._drafting.hint()
        self._say(f"{at + 1}. {why}")

    def _take_first(self) -> None:
        self._take([min({*range(PICKS_A_PACK)} - {*self._drafting.taken})])

    def _take(self, places: list[int]) -> None:
        """All of them, or none."""
        drafting, pack, taken = self._drafting, self._drafting.pack, self._drafting.taken
        if len({*places, *taken}) < len(places) + len(taken):
            raise CardGamesError("A card can be taken only once.")
        if len(places) + len(taken) > PICKS_A_PACK:
            raise CardGamesError(f"That is too many. {drafting.task()}")
        for at in places:
            drafting.pick(pack[at].name)
            self._say(f"You take {pack[at].name}.")
        if drafting.taken:
            self._say(drafting.task())

    # Building.

    def _cards(self) -> list[Offer]:
        return self._drafting.in_order(set(self._drafting.view.picks))

    def _list_cards(self) -> None:
        view = self._drafting.view
        for number, card in enumerate(self._cards(), start=1):
            copies = f"{view.deck.count(card.name)} of {view.picks.count(card.name)} in the deck"
            self._say(f"{number}. {copies}: {card.line()}")
        self._sum_up()

    def _sum_up(self) -> None:
        drafting = self._drafting
        verdict = f" {drafting.about_deck()}" * (drafting.view.stage == "building")
        self._say(f"Your deck has {drafting.mix(drafting.view.deck)}.{verdict}")

    def _move(self, numbers: list[str], copies: int) -> None:
        cards, drafting = self._cards(), self._drafting
        for name in [cards[at].name for at in _places(numbers, len(cards))]:
            if copies < 0 and name not in drafting.view.deck:
                raise CardGamesError(f"{name} is not in your deck.")
            drafting.move(name, copies)
            self._say(f"You {'add' if copies > 0 else 'cut'} {name}.")
        self._sum_up()

    def _suggest(self) -> None:
        self._drafting.suggest()
        self._say(f"Left out: {', '.join(sorted(self._drafting.left_out))}.")
        self._sum_up()

    def _hand_in(self) -> None:
        self._drafting.build(self._drafting.view.deck, hand_in=True)


def _places(numbers: list[str], count: int) -> list[int]:
    places = [at for number in numbers if (at := wording.chosen(number, count)) is not None]
    if not numbers or len(places) < len(numbers):
        raise CardGamesError(f"Give the cards' numbers, from 1 to {count}.")
    return places
