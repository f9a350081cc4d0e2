"""What one person hears of the personas at a table, on a screen or in plain mode."""

from cardgames_tui.link.library import Library
from cardgames_tui.link.messages import Said, Seated

SETTING = "table_talk"


class TableTalk:
    def __init__(self, library: Library, seated: Seated) -> None:
        self._library, self._names = library, seated.setup.names
        read = ((seat, player.read_persona()) for seat, player in enumerate(seated.players))
        self.personas = {seat: persona for seat, persona in read if persona}
        self.on = not self.personas or library.setting(SETTING) is not False
        self.heard: list[Said] = []
        """Since the person's last move."""
        self._ended = False

    def hear(self, said: list[Said], *, ended: bool) -> None:
        if self.on and (said or (ended and not self._ended)):
            self.heard = said
        self._ended = ended

    def toggle(self) -> None:
        self.on, self.heard = not self.on, []
        self._library.remember(SETTING, self.on)

    def lines(self, said: list[Said]) -> list[str]:
        return [f'{self._names[one.seat]} says: "{one.text}"' for one in said if self.on]
