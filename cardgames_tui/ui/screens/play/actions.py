"""What a player can do in a match besides its moves: the aids, the menu and the end's choices.

Dialogs are imported when they open, so that a launch does not wait for them.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games import find_game
from cardgames_tui.link.link import Link
from cardgames_tui.link.messages import Ask, Rematch, Seated, Undo, WantHint
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.playback import Playback, resigning_warning, to_review
from cardgames_tui.ui.screens.play.host import Host
from cardgames_tui.ui.screens.play.log import log_pager
from cardgames_tui.ui.screens.play.onward import ways_on
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.table_talk import TableTalk
from cardgames_tui.ui.words.rating_words import AFTER_HELP, LEFT_UNFINISHED

if TYPE_CHECKING:
    from cardgames_tui.ui.screens.play.game_menu import GameMenu


class Actions:
    """Each match gets new ones."""

    def __init__(
        self,
        shell: Shell,
        link: Link,
        host: Host | None,
        seated: Seated,
        playback: Playback,
        resign: Callable[[Seat], None],
    ) -> None:
        self._shell, self._link, self._host = shell, link, host
        self._seated, self._playback, self._resign = seated, playback, resign
        self._info = find_game(link.game)
        self.talk = TableTalk(shell.library, seated)
        self._menu: GameMenu | None = None
        self.end_choices: list[Command] = []
        """The ways on from the result. Whatever is added is listed and obeyed, in this order."""
        if seated.guided:
            self.end_choices.append(Command("enter", self._offer_guide, "play a real game"))
        if seated.occasion is not None:
            self.end_choices += ways_on(shell, seated)
        elif seated.seats or host is None:
            label = "rematch" if seated.practice_of is None else "try again"
            self.end_choices.append(Command("r", partial(link.send, Rematch()), label))

    def looking_back(self) -> list[Command]:
        """The review and the replay. On a server, an onlooker's history lacks the game."""
        seated, match = self._seated, to_review(self._seated, self._playback.ending)
        if match is None or (self._host and not seated.seats):
            return []
        review = Command("y", partial(self._shell.show_review, match, seated.seats), "review")
        replay = Command("v", partial(self._shell.show_replay, match), "replay")
        return [review, replay] if seated.practice_of is None else [review]

    def aids(self, ask: Ask) -> list[Command]:
        send, playback = self._link.send, self._playback
        aids = [
            Command("u", partial(send, Undo(ask.seat, ask.number)), "undo" if ask.can_undo else ""),
        ]
        if playback.may_look:
            # A hint would tell the whole table what the hidden cards are good for.
            return aids
        if self._seated.hints:
            aids.append(Command("t", partial(self._hint, ask), "hint"))
        if playback.shared and not ask.prompt.needs_secret:
            label = "peek" if playback.eyes is None else "hide"
            aids.append(Command("p", playback.toggle_peek, label))
        return aids

    def _hint(self, ask: Ask) -> None:
        take = partial(self._link.send, WantHint(ask.seat, ask.number))
        if self._playback.stakes.get(ask.seat) == "placed":
            from cardgames_tui.ui.widgets.dialogs import question

            answers = "No, play on", "Yes, show me", take
            self._shell.show(question("Take a hint?", AFTER_HELP["placed"], *answers))
        else:
            take()

    def show_log(self) -> None:
        self._shell.show(log_pager(self._info.title, self._playback.log, self._seated.setup.names))

    def show_menu(self) -> None:
        from cardgames_tui.ui.screens.play import game_menu

        shell, title, seat = self._shell, self._info.title, self._playback.at_keyboard
        if self._seated.guided:
            shell.show(game_menu.coach_menu(shell, title, self._skip_lesson, self.leave))
            return
        if self._seated.practice_of is not None:
            review = self.looking_back()[0].action
            shell.show(game_menu.practice_menu(shell, title, review, self.leave))
            return
        extra = list(self._host.menu_items() if self._host else ())
        if seat is not None:
            name = self._seated.setup.names[seat]
            warning = resigning_warning(self._seated)
            extra.append(game_menu.resign_item(shell, name, partial(self._resign, seat), warning))
        switches = partial(
            game_menu.switches, shell, self._link, self._seated, self._playback, self.talk, seat
        )
        self._menu = game_menu.GameMenu(
            shell, title, switches, extra, self.leave, self._about_leaving()
        )
        shell.show(self._menu)

    def renew_menu(self) -> None:
        if self._menu is not None and self._menu.is_active:
            self._menu.renew()

    def _about_leaving(self) -> str:
        if self._host and not self._seated.seats:
            return "You are watching, so the game goes on if you leave."
        if not self._playback.saved:
            return "This game could not be saved: leaving will lose it."
        return self._shell.SAVED_NOTE + f" {LEFT_UNFINISHED}" * self._playback.loses_by_leaving

    def leave(self) -> None:
        self._link.close()
        self._shell.open_menu()

    def _offer_guide(self) -> None:
        from cardgames_tui.ui.screens.play import game_menu

        game_menu.offer_guide(self._shell, self._skip_lesson)

    def _skip_lesson(self) -> None:
        self._link.close()
        self._shell.open_setup(self._info)
