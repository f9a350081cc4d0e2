"""How long animations take, as a multiple of their usual time."""

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}
DEFAULT_SPEED = "normal"
