"""Kanoka, a duel of discs by xccj."""
