"""The operator's commands. Their socket is in a folder that only the host's user can enter."""

import asyncio
import json
import logging
import time
from collections.abc import Callable

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import counted, printable, quoted
from cardgames_tui.link.hosted.lobby import LONGEST_CHAT, DecksChanged, HostSays, LobbyEvent, Notice
from cardgames_tui.server.lobby.catalogue import Catalogue
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.accounts import Account
from cardgames_tui.server.lobby.people.admission import BANNED, Ban
from cardgames_tui.server.lobby.tables.room import Room
from cardgames_tui.server.ssh.connection import Front

LAST_LOOK_SECONDS = 30
_OWN_ADDRESSES = ("127.", "::1")
log = logging.getLogger(__name__)


class Control:
    def __init__(self, front: Front) -> None:
        self._front, self._hub = front, front.hub
        self._started = time.monotonic()
        self._last_play = float("-inf")

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """One line of JSON each way: the command's words, then whether it worked and a text."""
        commands: dict[str, Callable[..., str]] = {
            "status": self.status,
            "kick": self.kick,
            "ban": self.ban,
            "unban": self.unban,
            "say": self.say,
            "motd": self.motd,
            "reload": self.reload,
            "drain": self.drain,
            "undrain": self.undrain,
        }
        try:
            name, *arguments = json.loads(await reader.readline())
            answer = [True, commands[name](*arguments)]
            if name != "status":
                log.info("Operator: %s", answer[1])
        except CardGamesError as error:
            answer = [False, str(error)]
        except (ValueError, LookupError, TypeError, RecursionError):
            answer = [False, "The server does not know that command."]
        writer.write(json.dumps(answer).encode() + b"\n")
        writer.close()

    @property
    def games_in_play(self) -> int:
        return sum(room.stage == "playing" and bool(room.players_here) for room in self._hub.rooms)

    def is_drained(self) -> bool:
        """Asked every second. The last game's players are given time to see how it ended."""
        if self.games_in_play:
            self._last_play = _now()
            return False
        looking = any(room.stage == "over" and room.players_here for room in self._hub.rooms)
        waited = _now() > self._last_play + LAST_LOOK_SECONDS
        return self._hub.house.draining and (waited or not looking)

    def status(self) -> str:
        hub = self._hub
        hours, minutes = divmod(int(time.monotonic() - self._started) // 60, 60)
        state = "Draining" if hub.house.draining else "Running"
        people = counted(len(hub.visitors), "person", "people")
        lines = [
            f"{state}, up {hours} h {minutes} min: {people}, {counted(len(hub.rooms), 'table')}."
        ]
        for visitor, room in hub.visitors.items():
            account, where = visitor.account, f"table {room.seating.id}" if room else "lobby"
            proof = "guest" if account.is_guest else account.credential
            lines.append(f"  {account.name:<18} {where:<10} {visitor.origin.address:<16} {proof}")
        lines += map(_described, hub.rooms)
        lines += (
            f"Banned: {ban.name} {ban.address}".rstrip() for ban in hub.admission.bans.values()
        )
        return "\n".join(lines)

    def kick(self, name: str) -> str:
        account = self._account(name)
        visitor = self._hub.online(account)
        if visitor is None:
            raise Refusal(f"{account.name} is not connected.")
        visitor.dismiss("The host has disconnected you.")
        return f"Disconnected {account.name}."

    def ban(self, name: str) -> str:
        """On a public server anybody can come back as a guest, so the address is banned too."""
        account = self._account(name)
        visitor = self._hub.online(account)
        address = visitor.origin.address if visitor and self._front.authorized is None else ""
        address = "" if address.startswith(_OWN_ADDRESSES) else address
        self._hub.admission.ban(Ban(account.name, account.credential, address))
        keys = {account.credential, *self._hub.accounts.keys(account)}
        for one in list(self._hub.visitors):
            proofs = (one.account.credential, one.origin.credential)
            if not keys.isdisjoint(proofs) or one.origin.address == address:
                one.dismiss(BANNED)
        return f"Banned {account.name}" + (f" and {address}." if address else ".")

    def unban(self, name: str) -> str:
        if not self._hub.admission.unban(name):
            raise Refusal(f"Nobody called {quoted(name)} is banned.")
        return f"Lifted the ban on {name}."

    def say(self, text: str) -> str:
        if not (text := _one_line(text)):
            raise Refusal("There is nothing to say.")
        self._tell_all(HostSays(text))
        return f"Told {counted(len(self._hub.visitors), 'person', 'people')}: {text}"

    def motd(self, text: str | None = None) -> str:
        motd = self._hub.house.motd
        if text is not None:
            motd.set(_one_line(text))
            self._tell_all(HostSays(motd.text, standing=True))
        return f"Message of the day: {motd.text}" if motd.text else "No message of the day."

    def reload(self) -> str:
        keys = self._front.authorized
        if keys is not None:
            keys.reload()
        self._hub.house.catalogue = Catalogue()
        self._tell_all(DecksChanged())
        if keys is None:
            return "Reloaded the decks. This server has no --authorized-keys."
        dropped = counted(self._front.drop_unauthorized(), "connection")
        return f"Reloaded the decks and {keys.path}; ended {dropped}."

    def drain(self) -> str:
        self._hub.house.draining = True
        self._tell_all(Notice("The server will restart once the games in play have ended."))
        if not self.games_in_play:
            return "Draining: no game is in play, so the server stops."
        return f"Draining: the server stops after {counted(self.games_in_play, 'game')} in play."

    def undrain(self) -> str:
        if self._hub.house.draining:
            self._tell_all(Notice("The restart is off: new games may begin."))
        self._hub.house.draining = False
        return "New games may begin."

    def _tell_all(self, event: LobbyEvent) -> None:
        for visitor in self._hub.visitors:
            visitor.send(event)

    def _account(self, name: str) -> Account:
        account = self._hub.accounts.named(name)
        if account is None:
            raise Refusal(f"Nobody here is called {quoted(name)}; see cardgames admin status.")
        return account


def _one_line(text: str) -> str:
    line = printable(" ".join(str(text).split()))
    if len(line) > LONGEST_CHAT:
        raise Refusal(f"A message may be {LONGEST_CHAT} characters at most; that is {len(line)}.")
    return line


def _now() -> float:
    return asyncio.get_running_loop().time()


def _described(room: Room) -> str:
    info = room.info()
    seats = ", ".join(f"{seat.name} ({seat.presence})".strip() for seat in info.seats)
    return f"Table {info.id}: {info.game}, {info.stage}{', private' * info.private}: {seats}"
