"""Textual's widgets as every screen uses them, and the one that shows a canvas."""
