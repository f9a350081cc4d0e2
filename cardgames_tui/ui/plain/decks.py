"""The workshop's essentials as words, for any library."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cardgames_tui.decks.fairness import standing
from cardgames_tui.decks.limits import LARGEST_FILE
from cardgames_tui.decks.offers import whole_pool
from cardgames_tui.decks.reader import FAMILIES
from cardgames_tui.decks.sharing import as_code, as_list
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.engine.errors import CardGamesError, DeckError, SetupError
from cardgames_tui.engine.text import counted, quoted
from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import LONGEST_PASTE, DeckOption, Library
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.streams import ReadLine, Say

LINE = 76
"""A code is printed in lines, since a terminal takes back only so much of one."""


class PlainDecks:
    def __init__(self, library: Library, say: Say) -> None:
        self._library, self._say = library, say
        self._awaited: Callable[[str], None] | None = None
        """Takes the next line, whatever it is."""
        self._pasted = ""

    def obey(self, line: str) -> bool:
        """Says whether the line was meant for it."""
        word, _, rest = line.strip().partition(" ")
        words: dict[str, Callable[[str], None]] = {
            "decks": self._list,
            "pool": self._find,
            "paste": self._paste,
            "print": partial(self._print, as_list),
            "share": partial(self._print, as_code),
            "check": self._check,
            "delete": self._delete,
        }
        obey = words.get(word.lower())
        awaited, self._awaited = self._awaited, None
        try:
            if awaited:
                awaited(line)
            elif obey:
                obey(rest.strip())
        except CardGamesError as error:
            self._say(*str(error).splitlines())
        return bool(awaited or obey)

    def _decks(self) -> list[tuple[GameInfo, DeckOption]]:
        return [(info, deck) for info in FAMILIES.values() for deck in self._library.decks(info.id)]

    def _named(self, name: str) -> tuple[GameInfo, DeckOption]:
        """By its number in the list, its key or its name."""
        decks = self._decks()
        found = [one for one in decks if one[1].key.casefold() == name.casefold()]
        found = found or [one for one in decks if one[1].name.casefold() == name.casefold()]
        if len(found) == 1:
            return found[0]
        with suppress(ValueError, IndexError):
            if int(name) > 0:
                return decks[int(name) - 1]
        asked = f"{quoted(name)} is not the name of one deck" if name else "Say which deck"
        raise DeckError(f"{asked}. Type decks, and give its number.")

    def _working(self, name: str) -> WorkingDeck:
        info, deck = self._named(name)
        return WorkingDeck(self._library.read_deck(info.id, deck.key))

    def _list(self, rest: str) -> None:
        for number, (info, deck) in enumerate(self._decks(), start=1):
            facts = f"{info.deck_family}, {deck.owner}, {deck.contents or 'not playable yet'}"
            self._say(f"{number}. {deck.key}: {deck.title}; {facts}.")

    def _find(self, query: str) -> None:
        cards = (card for info in FAMILIES.values() for card in whole_pool(info.id).values())
        lines = [card.line() for card in cards if card.suits(query)]
        self._say(*lines, f"{counted(len(lines), 'card')} found.")

    def _print(self, write: Callable[..., str], name: str) -> None:
        working = self._working(name)
        text = write(working.info, working.data)
        pieces = [text[at : at + LINE] for at in range(0, len(text), LINE)]
        self._say(*(pieces if write is as_code else text.split("\n")))

    def _check(self, name: str) -> None:
        self._say(_verdict(self._working(name)))

    def _paste(self, rest: str) -> None:
        self._pasted, self._awaited = f"{rest}\n" * bool(rest), self._collect
        self._say("Paste a list or a code. Then type end, on a line of its own.")

    def _collect(self, line: str) -> None:
        most = LARGEST_FILE if self._library.has_files else LONGEST_PASTE
        if line.strip().lower() != "end":
            self._awaited = self._collect
            if len(self._pasted) <= most:
                self._pasted += line.rstrip("\r\n") + "\n"
            return
        text, self._pasted = self._pasted, ""
        if len(text) > most:
            raise DeckError(f"Not pasted: it may be {most:,} characters at most.")
        working = WorkingDeck.pasted(text)
        working.save(self._library.save_deck)
        self._say(f"Saved as {working.stored.key}. {_verdict(working)}")

    def _delete(self, name: str) -> None:
        info, deck = self._named(name)
        if not deck.is_own:
            raise DeckError(f"{deck.name} is not yours to delete.")

        def confirm(line: str) -> None:
            if is_sure := line.strip().lower() == "yes":
                self._library.delete_deck(info.id, deck.key)
            self._say(f"{deck.name} is {'deleted' if is_sure else 'kept'}.")

        self._awaited = confirm
        self._say(f"Delete {deck.name} for good? Type yes, or anything else to keep it.")


def _verdict(working: WorkingDeck) -> str:
    try:
        deck = working.deck()
    except SetupError as error:
        return f"{working.name} cannot be played yet. {' '.join(str(error).splitlines()[:3])}"
    return f"{deck.name} is legal: {deck.contents()}.{standing(deck)}"


async def keep_decks(library: Library, read_line: ReadLine, say: Say) -> None:
    """The workshop by itself, until the person quits."""
    decks = PlainDecks(library, say)
    words = wording.help_lines(wording.DECK_WORDS | {"quit": "leave"})
    say("The deck workshop.", *words)
    while (line := await read_line()) is not None:
        if not decks.obey(line):
            if line.strip().lower() == "quit":
                return
            say(*words)
