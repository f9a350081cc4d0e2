"""Films terminals in real time, and joins the takes into one GIF."""

from collections import Counter

from PIL import Image

from tools.screenshots.camera import developed, path_for

FRAME_SECONDS, QUIET_SECONDS = 0.09, 0.008
CELL_WIDTH, COLOURS = 8, 255


class Film:
    def __init__(self):
        self._frames, self._milliseconds = [], []

    def still(self, terminal, seconds):
        assert terminal.text.strip(), "the screen is blank"
        self._frames.append(developed(terminal.screen, CELL_WIDTH))
        self._milliseconds.append(round(1000 * seconds, -1))

    def roll(self, terminal, seconds, *keys):
        """Press the keys, and film what follows. Drawing waits, so that it slows nothing."""
        output, marks = terminal.output, [len(terminal.output)]
        terminal.send(*keys)
        for _ in range(round(seconds / FRAME_SECONDS)):
            terminal.pause(FRAME_SECONDS - QUIET_SECONDS)
            while terminal.read(QUIET_SECONDS):
                pass
            marks.append(len(output))
        for mark in marks[1:]:
            terminal.output = output[:mark]
            self.still(terminal, FRAME_SECONDS)
        terminal.output = output

    def save(self, name):
        """With one palette, a frame need only hold the pixels that changed."""
        counts = Counter()
        for frame in self._frames[::3]:
            counts.update({colour: n for n, colour in frame.getcolors(1 << 16)})
        palette = Image.new("P", (1, 1))
        palette.putpalette([part for colour, _ in counts.most_common(COLOURS) for part in colour])
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames
        )
        first.save(
            path_for(f"{name}.gif"),
            save_all=True,
            append_images=rest,
            duration=self._milliseconds,
            loop=0,
            optimize=True,
        )
