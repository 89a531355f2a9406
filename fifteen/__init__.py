"""Fifteen: play the sliding puzzle and see why it works."""

__version__ = "0.1.0"
