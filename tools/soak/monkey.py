"""Somebody who types, clicks, pastes and resizes at random, through the app's own event handler."""

import asyncio

from rich.cells import cell_len
from textual import events

from cardgames_tui.ui.screens.history.replay_screen import DAMAGED

NAMED_KEYS = ["enter"] * 6 + ["up", "down", "left", "right"] * 3
NAMED_KEYS += ["tab", "shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown"]
NAMED_KEYS += ["escape", "space", "f1", "ctrl+s", "ctrl+u", "ctrl+w", "ctrl+p", "ctrl+c"]
CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789AQ?>/+-=[]\\.,éß張\u0301😀"
PASTED_DISCS = "135 227, 344"
PASTES = [
    "",
    "[/b][@click=app.quit]",
    "\x1b[31m\x07\x00\r\n\t",
    "張三李四王五趙六孫七周八" * 3,
    "e\u0301\u0301\u200d👨‍👩‍👧\u202e\ufe0f",
    "../../x",
    "9" * 5000,
    "-1",
    "٣²",
    PASTED_DISCS,
]
SIZES = [(80, 24)] * 4 + [(81, 25), (99, 29), (100, 30), (120, 40), (80, 100), (300, 24), (1, 1)]


class Monkey:
    def __init__(self, ui, rng):
        self._ui, self._rng = ui, rng
        ui.app.exit = lambda *_, **__: None
        handle, session = ui.app._handle_exception, asyncio.current_task()

        def crash(error):
            """Or the session would wait for ever on an app that has ended."""
            handle(error)
            session.cancel()

        ui.app._handle_exception = crash

    async def act(self):
        """Returns the text that is then on the screen."""
        ui, rng = self._ui, self._rng
        roll = rng.random() * (0.05 if ui.app.too_small else 1)
        if roll < 0.02:
            anything = (rng.randint(70, 160), rng.randint(20, 60))
            await ui.resize(*rng.choice([*SIZES, *[anything] * 6]))
        elif roll < 0.05:
            await ui.paste(rng.choice(PASTES))
        elif roll < 0.25:
            await self._use_mouse()
        else:
            await ui.send(ui.key(self._any_key()))
            ui.app.input.settle_doubt()
        await ui.settle()
        return self.check_picture()

    def _any_key(self):
        """Half are keys that mean something here, so that it gets beyond the first page."""
        rng, screen = self._rng, self._ui.screen
        if rng.random() >= 0.5:
            return rng.choice(rng.choice([NAMED_KEYS, NAMED_KEYS, CHARACTERS]))
        if hasattr(screen, "commands"):
            return rng.choice([command.key for command in screen.commands()] or ["enter"])
        keys = [key for key, active in screen.active_bindings.items() if active.binding.show]
        key = rng.choice(["enter", *keys])
        return {"question_mark": "?", "slash": "/"}.get(key, key)

    async def _use_mouse(self):
        """It favours places where something is drawn."""
        rng, ui = self._rng, self._ui
        rows, (width, height) = ui.text.split("\n"), ui.app.size
        places = [(rng.randrange(width), rng.randrange(height)) for _ in range(9)]
        drawn = ((x, y) for x, y in places if y < len(rows) and rows[y][x : x + 1].strip())
        x, y = next(drawn, places[0])
        click = (events.MouseDown, events.MouseUp)
        kinds = rng.choice([click] * 8 + [(events.MouseScrollUp,), (events.MouseScrollDown,)])
        await ui.mouse(x, y, *kinds * rng.choice([1, 1, 2]))

    def check_picture(self):
        ui, text = self._ui, self._ui.text
        assert max(map(cell_len, text.split("\n"))) <= ui.app.size.width, text
        assert not [char for char in set(text) - {"\n"} if char < " " or "\x7f" <= char <= "\x9f"]
        assert DAMAGED not in text
        return text
