"""The peer with the libraries that a game's launch needs, and none of our code."""

import gc
import sqlite3

gc.disable()  # As in our own launch.

import click  # noqa: E402
import msgspec  # noqa: E402
from minimal_app import Minimal  # noqa: E402
from pydantic import BaseModel, Field  # noqa: E402


class Deck(BaseModel):
    name: str = Field(max_length=40)


@click.command()
def play():
    sqlite3.connect(":memory:").execute("SELECT ?", [msgspec.json.encode(Deck(name="A").name)])
    Minimal().run()


if __name__ == "__main__":
    play()
