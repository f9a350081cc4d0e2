"""The peer: the smallest Textual app that answers a key."""

from textual.app import App
from textual.widgets import Static


class Minimal(App):
    presses = 0

    def compose(self):
        yield Static("ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"ready {self.presses}", layout=False)


if __name__ == "__main__":
    Minimal().run()
