"""The lobby client, with a hub in this process at the other end of its line."""

from cardgames_tui.link.hosted.chat_log import EVERYBODY
from cardgames_tui.link.hosted.lobby import Chat, ChatLine, Enter, Farewell, Say, Welcome
from cardgames_tui.link.hosted.lobby_client import NOTICE_SECONDS, InLobby, LobbyClient, MatchBegan
from cardgames_tui.link.hosted.remote import LOST
from cardgames_tui.link.hosted.wire import FROM_HUB, pack, unpack
from cardgames_tui.link.messages import Rematch, Resign, Seated, Update
from tests.server.rig import running_hub, table_for


class Face:
    """Stands for both the socket and the screen."""

    def __init__(self, rig, name):
        self.end, self.now, self.changes, self.delivered = rig.connect(name), 0.0, [], []
        self.client = LobbyClient(self, self.end.last(Welcome), lambda: self.now)
        del self.end.lines[0]

    async def open(self, receiver):
        self._receiver = receiver

    def send(self, message, game=None):
        self.end.visitor.data_received(pack(message, game))
        self.read()

    def read(self):
        while self.end.lines:
            self._receiver(unpack(self.end.lines.pop(0), FROM_HUB))

    def changed(self, change):
        self.changes.append(change)
        if isinstance(change, MatchBegan):
            change.link.open(self.delivered.append)

    def all(self, kind):
        self.read()
        return [change for change in self.changes if isinstance(change, kind)]


async def visiting(rig, name="Ana"):
    face = Face(rig, name)
    await face.client.open(face.changed)
    face.read()
    return face, face.client


async def test_coming_to_the_lobby_is_told_apart_from_its_news(home):
    async with running_hub(home) as rig:
        face, ana = await visiting(rig)
        rig.connect("Bo")
        await rig.wait(10)
        assert face.all(InLobby) == [InLobby(from_table=False)]
        assert [person.name for person in ana.lobby.people] == ["Ana", "Bo"]
        ana.open_table(table_for())
        assert (ana.at_table, ana.is_player, ana.link) == (True, True, None)
        ana.leave_table()
        assert (face.all(InLobby)[1:], ana.at_table) == ([InLobby(from_table=True)], False)


async def test_a_match_comes_with_its_first_update_and_a_rematch_on_the_same_link(home):
    async with running_hub(home) as rig:
        face, ana = await visiting(rig)
        ana.open_table(table_for())
        ana.fill_with_bots()
        ana.link.send(Resign(0))
        ana.link.send(Rematch())
        began = [MatchBegan(ana.link, (0,), rematch) for rematch in (False, True)]
        assert face.all(MatchBegan) == began
        assert [type(one) for one in face.delivered] == [Seated, Update, Update, Seated, Update]
        ana.receive(face.delivered[0])
        assert len(face.delivered) == 5


async def test_the_muted_are_not_heard_but_can_be_heard_again(home):
    async with running_hub(home) as rig:
        (face, ana), bo = await visiting(rig), rig.connect("Bo")
        ana.chat.toggle_mute("Bo")
        bo.send(Say("boo"))
        ana.say("hello")
        ana.say("  ")
        hello = ChatLine("Ana", "hello")
        assert [line for chat in face.all(Chat) for line in chat.lines] == [hello]
        ana.chat.toggle_mute("Bo")
        assert ana.chat.lines == (ChatLine("Bo", "boo"), hello)
        ana.chat.toggle_mute(EVERYBODY)
        assert (ana.chat.lines, ana.chat.speakers()) == ((), ["Ana", "Bo"])


async def test_it_counts_down_the_turn_and_hands_an_away_seat_to_a_bot(home):
    async with running_hub(home) as rig:
        (face, ana), bo = await visiting(rig), rig.connect("Bo")
        ana.open_table(table_for(turn_seconds=30))
        assert ana.seconds_left is None
        bo.send(Enter(ana.at.table.id))
        await rig.drop(bo)
        face.read()
        face.now += 10.5
        assert (ana.seconds_left, ana.away) == (20, {1: "Bo"})
        ana.hand_to_bot(1)
        # Ana may be the first to move, and to run out of time.
        await rig.wait(31)
        await rig.wait(31)
        face.read()
        assert ana.away == {}


async def test_a_notice_fades_and_the_first_farewell_stands(home):
    async with running_hub(home) as rig:
        face, ana = await visiting(rig)
        ana.use_code("nosuch")
        assert ana.notice == "No table has that code."
        face.now += NOTICE_SECONDS
        assert ana.notice == ""
        ana.receive(Farewell("Closing."))
        ana.receive(Farewell(LOST))
        assert ana.farewell == "Closing."
