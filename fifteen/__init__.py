"""Fifteen: play the sliding puzzle and see why it works."""
