"""The values of the palette's names in each theme, in full colour and in sixteen."""

from cardgames_tui.engine.value import Value
from cardgames_tui.ui.look.palette import PAINTS, PALETTE


class Theme(Value):
    about: str
    full: dict[str, str]
    sixteen: dict[str, str]
    tinted: bool = True
    """Each game gives the table a colour of its own."""


def _colours(table: str) -> dict[str, str]:
    words = table.split()
    return dict(zip(words[::2], words[1::2], strict=True))


def _with_paints(table: str) -> dict[str, str]:
    colours = _colours(table)
    return colours | {f"paint_{hue}": colours[hue] for hue in PAINTS}


_LIGHT = _colours("""
    base #eef0f5   panel #e1e4ee   raised #cfd7ec
    text #171a26   dim #4a5270     faint #98a0b8
    accent #7d4e00 good #11652f    bad #ad1a28
    ember #a83208  sand #73541c    leaf #2b6512   teal #04645d
    sea #1352b5    ice #38597a     violet #6534c0 rose #a3206a
    card #ffffff   card_dim #cfd3e0
    paint_accent #e5a812 paint_ember #e2552b paint_sand #c0904a paint_leaf #4fa83a
    paint_teal #1fa89a   paint_sea #2f7fe0   paint_ice #8fb8dc  paint_violet #8a5ce0
    paint_rose #e060a4   paint_dim #7d859e   paint_faint #343a52
""")
_CONTRAST = _colours("""
    base #000000   panel #000000   raised #1d2b66
    text #ffffff   dim #dcdcdc     faint #9a9a9a
    accent #ffff00 good #4dff88    bad #ffa3a3
    ember #ffab7a  sand #ffd98a    leaf #9dff6b   teal #3dffea
    sea #8cc8ff    ice #e6f6ff     violet #d6bcff rose #ffaee0
    card #ffffff   card_dim #c8c8c8    card_lit #ffff00    card_back #14286b
    pip_black #000000   pip_red #7d000e
""")
# Around Okabe and Ito's palette: good and bad are blue and orange, and hues differ in lightness.
_COLOUR_BLIND = _colours("""
    accent #f0e442 good #6cc3f5    bad #ff9538
    ember #f5853a  sand #e8cf9a    leaf #bfe8d4   teal #56b4e9
    sea #6f9dff    ice #ffffff     violet #c9b8ff rose #f2a65a
""")

_DARK_16 = _with_paints("""
    base black           panel black          raised bright_black
    text bright_white    dim white            faint blue
    accent bright_yellow good bright_green    bad bright_red
    ember bright_red     sand yellow          leaf bright_green     teal bright_cyan
    sea cyan             ice bright_white     violet bright_magenta rose bright_magenta
    card_dim white       card_lit bright_yellow card_edge bright_black card_weave cyan
    card_gold yellow
    card bright_white    card_back blue       pip_black black       pip_red red
""")
_LIGHT_16 = _with_paints("""
    base bright_white    panel bright_white   raised white
    text black           dim black            faint bright_black
    accent blue          good green           bad red
    ember red            sand black           leaf green            teal blue
    sea blue             ice black            violet magenta        rose magenta
    card_dim white       card_lit bright_yellow card_edge bright_black card_weave cyan
    card_gold yellow
    card white           card_back blue       pip_black black       pip_red red
""") | _colours("""
    paint_accent yellow  paint_sand yellow    paint_teal cyan       paint_ice cyan
    paint_dim bright_black paint_faint black
""")
_CONTRAST_16 = _colours("raised blue  dim bright_white  faint white  sea bright_cyan")
_COLOUR_BLIND_16 = _colours("good bright_cyan  bad yellow  ember yellow  leaf bright_white")

THEMES = {
    "dark": Theme("Light text on a dark table.", PALETTE, _DARK_16),
    "light": Theme("Dark text on a light table.", PALETTE | _LIGHT, _LIGHT_16),
    "high contrast": Theme(
        "The brightest colours, on pure black.",
        PALETTE | _CONTRAST,
        _DARK_16 | _CONTRAST_16,
        tinted=False,
    ),
    "colour-blind": Theme(
        "Blue and orange in place of green and red.",
        PALETTE | _COLOUR_BLIND,
        _DARK_16 | _COLOUR_BLIND_16,
    ),
}
