"""Films terminals in real time, and joins the takes into one GIF."""

from PIL import Image

from tests.screenshots.camera import developed, path_for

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
        samples, (width, height) = self._frames[::3], self._frames[0].size
        strip = Image.new("RGB", (width, height * len(samples)))
        for at, frame in enumerate(samples):
            strip.paste(frame, (0, at * height))
        palette = strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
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
