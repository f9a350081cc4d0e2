"""Kari-Ta Matilo on screen."""
