"""A table with clients that only keep what they are sent."""

import asyncio

from cardgames_tui.link.messages import Answer, Update
from cardgames_tui.table.table import Client


class Guest:
    def __init__(self, table, *seats, assist="guide"):
        self.table, self.messages = table, []
        self.client = Client(seats, self.messages.append, [assist] * len(seats))
        table.join(self.client)

    @property
    def update(self):
        return next(m for m in reversed(self.messages) if isinstance(m, Update))

    def send(self, request):
        self.table.handle(self.client, request)

    def default_answer(self):
        ask = self.update.asks[0]
        return Answer(ask.seat, ask.number, ask.prompt.choices[ask.prompt.default].move)

    async def play(self, moves):
        """Take the default this many times, or until the end."""
        for _ in range(moves):
            await self.wait()
            if self.update.ending:
                return
            self.send(self.default_answer())
        await self.wait()

    async def wait(self):
        async with asyncio.timeout(30):
            while not (self.update.asks or self.update.ending):
                await asyncio.sleep(0.001)
