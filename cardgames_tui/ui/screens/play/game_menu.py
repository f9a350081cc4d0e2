"""The menu that Esc opens during a game."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.assist import ASSISTS, Assist, remember_assists, remembered_assists, up_to
from cardgames_tui.link.link import Link
from cardgames_tui.link.messages import Seated, WantAssist
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.playback import Playback
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.table_talk import TableTalk
from cardgames_tui.ui.widgets.dialogs import MenuDialog, SwitchDialog, question
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.words.rating_words import AFTER_HELP


class GameMenu(SwitchDialog):
    """The speed and the other switches change in place, and any other choice closes it."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        switches: Callable[[], Sequence[Item]],
        extra: Sequence[Item],
        leave: Action,
        text: str,
    ) -> None:
        self._switches = switches
        self._closing_items = [*extra, *_ways_out(shell, leave)]
        super().__init__(title, partial(self._choices, shell), text)

    def _choices(self, shell: Shell) -> list[Item]:
        closing = self._closing_items
        return [
            Item("Back to the game", self.action_close),
            Item(f"Animation speed: {shell.speed}", shell.step_speed),
            *self._switches(),
            *(Item(label, partial(self.close_for, act)) for label, act, _ in closing if act),
        ]


def coach_menu(shell: Shell, title: str, skip: Action, leave: Action) -> MenuDialog:
    """Takes the place of the game's menu in a guided game."""
    items = [
        Item("Back to the guided game", lambda: None),
        Item("Skip it, and play a real game", skip),
        *_ways_out(shell, leave),
    ]
    text = f"A guided game is not saved. It is always in the {shell.MENU_NAME.lower()}, on g."
    return MenuDialog(title, items, text)


def practice_menu(shell: Shell, title: str, review: Action, leave: Action) -> MenuDialog:
    items = [Item("Back to the game", lambda: None), Item("The review", review)]
    text = "This is practice: it is not saved, and does not count."
    return MenuDialog(title, [*items, *_ways_out(shell, leave)], text)


def switches(
    shell: Shell,
    link: Link,
    seated: Seated,
    playback: Playback,
    talk: TableTalk,
    at_keyboard: Seat | None,
) -> list[Item]:
    seats = (seat for seat in playback.assists if at_keyboard in (seat, None))
    assists = [_assist_item(shell, link, seated, playback, seat) for seat in seats]
    toggle = Item(f"Table talk: {'on' if talk.on else 'off'}", talk.toggle)
    return [*assists, toggle] if talk.personas else assists


def _assist_item(shell: Shell, link: Link, seated: Seated, playback: Playback, seat: Seat) -> Item:
    """Steps through what the table allows. In a rated game nobody passes `guide` by accident."""
    allowed, now = up_to(seated.most_assist), playback.assists[seat]

    def choose(assist: Assist) -> None:
        if assist != now:
            remember_assists(shell.library, {seated.seats.index(seat): assist})
            link.send(WantAssist(seat, assist))

    def step() -> None:
        following, stake = allowed[allowed.index(now) - 1], playback.stakes.get(seat, "helped")
        if following == "guide" and stake != "helped":
            answers: dict[Assist, str] = {
                now: f"No, keep {now}",
                "none": "No, change to none",
                "guide": "Yes, guide me",
            }
            items = [Item(label, partial(choose, assist)) for assist, label in answers.items()]
            shell.show(MenuDialog("Switch on the guide?", items, AFTER_HELP[stake]))
        else:
            choose(following)

    whose = f" for {seated.setup.names[seat]}" * (len(seated.seats) > 1)
    limit = ", the most at this table" * (now == seated.most_assist != "guide")
    return Item(f"Help{whose}: {now}{limit}", step)


def offer_guide(shell: Shell, then: Action) -> None:
    """After a guided game, to somebody who does not have it yet."""

    def accept() -> None:
        remember_assists(shell.library, {0: "guide"})
        then()

    if remembered_assists(shell.library)[0] == "guide":
        then()
        return
    items = [Item("No, I will find my own moves", then), Item("Yes, guide me", accept)]
    text = f"{ASSISTS['guide']} You can change this in any game, on Esc."
    shell.show(MenuDialog("Keep a guide in real games?", items, text))


def resign_item(shell: Shell, name: str, resign: Action, warning: str = "") -> Item:
    def ask() -> None:
        text = f"{name} gives up and loses this game. {warning}".strip()
        shell.show(question("Resign?", text, "No, play on", "Yes, resign", resign))

    return Item(f"Resign as {name}", ask)


def _ways_out(shell: Shell, leave: Action) -> list[Item]:
    return [
        Item("Settings", shell.show_settings),
        Item(shell.MENU_NAME, leave),
        Item("Quit", shell.exit),
    ]
