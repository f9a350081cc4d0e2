"""Clan Wars: a run across a map, as pure steps over data. It only ever sets up matches."""
