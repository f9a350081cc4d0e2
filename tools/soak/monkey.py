"""Somebody who types, clicks, pastes and resizes at random, through the app's own event handler."""

from textual import events

from cardgames_tui.ui.screens.history.replay_screen import DAMAGED

NAMED_KEYS = ["enter"] * 6 + ["up", "down", "left", "right"] * 3
NAMED_KEYS += ["tab", "shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown"]
NAMED_KEYS += ["escape", "space", "f1", "ctrl+s", "ctrl+u", "ctrl+c"]
CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789AQ?/+-=[]\\.,éß張\u0301😀"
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
    "135 227, 344",
]
SIZES = [(80, 24)] * 4 + [(81, 25), (99, 29), (100, 30), (120, 40), (80, 100), (300, 24), (1, 1)]


class Monkey:
    def __init__(self, ui, rng):
        self._ui, self._rng = ui, rng
        ui.app.exit = lambda *_, **__: None

    async def act(self):
        ui, rng = self._ui, self._rng
        roll = rng.random() * (0.05 if ui.screen.too_small else 1)
        if roll < 0.02:
            anything = (rng.randint(70, 160), rng.randint(20, 60))
            await ui.resize(*rng.choice([*SIZES, *[anything] * 6]))
        elif roll < 0.05:
            ui.screen.on_paste(events.Paste(rng.choice(PASTES)))
        elif roll < 0.25:
            await self._use_mouse()
        else:
            await self._press(self._any_key())
        await ui.settle()
        self._check_picture()

    def _any_key(self):
        """Half are keys that mean something here, so that it gets beyond the first page."""
        rng, page = self._rng, self._ui.screen
        if rng.random() < 0.5:
            keys = [command.key for command in (page.overlay or page).commands()]
            return rng.choice(keys or ["enter"])
        return rng.choice(rng.choice([NAMED_KEYS, NAMED_KEYS, CHARACTERS]))

    async def _press(self, key):
        app = self._ui.app
        if key == "ctrl+c":
            await app.action_quit()
            return
        event = events.Key(key, " " if key == "space" else key if len(key) == 1 else None)
        event.time = self._ui.now
        await app.on_event(event)
        app.input.settle_doubt()

    async def _use_mouse(self):
        rng, app = self._rng, self._ui.app
        canvas = app.screen.surface.canvas
        places = [(rng.randrange(app.size.width), rng.randrange(app.size.height)) for _ in range(9)]
        x, y = next((place for place in places if canvas.action_at(*place)), places[0])
        kind = rng.choice([events.MouseDown] * 8 + [events.MouseScrollUp, events.MouseScrollDown])
        for _ in range(rng.choice([1, 1, 2])):
            await app.on_event(kind(None, x, y, 0, 0, 1, False, False, False, x, y))

    def _check_picture(self):
        ui = self._ui
        rows = ui.screen.surface.canvas.rows
        assert {len(row.chars) for row in rows} == {ui.app.size.width}
        assert not [
            char for char in set(ui.text) - {"\n"} if char < " " or "\x7f" <= char <= "\x9f"
        ]
        assert DAMAGED not in ui.text
