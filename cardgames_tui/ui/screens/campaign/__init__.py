"""Clan Wars: the camp, the choice of a clan, and a run."""
