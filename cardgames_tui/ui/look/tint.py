"""Changes a colour's hue and not its brightness, so that words on it are as legible as before."""

from colorsys import hls_to_rgb, rgb_to_hls

Rgb = tuple[float, float, float]


def tinted(colour: str, hue: str, saturation: float) -> str:
    """All colours are written as #rrggbb."""
    angle, wanted = rgb_to_hls(*_parsed(hue))[0], _luminance(_parsed(colour))
    darkest, lightest = 0.0, 1.0
    for _ in range(12):
        lightness = (darkest + lightest) / 2
        rgb = hls_to_rgb(angle, lightness, saturation)
        if _luminance(rgb) < wanted:
            darkest = lightness
        else:
            lightest = lightness
    return "#" + "".join(f"{round(255 * part):02x}" for part in rgb)


def _parsed(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _luminance(rgb: Rgb) -> float:
    """As WCAG 2 defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
