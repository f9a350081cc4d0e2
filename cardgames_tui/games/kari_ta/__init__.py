"""Kari-Ta Matilo, a trading card game by Sierra Brown."""
