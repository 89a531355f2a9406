"""Lessons and the exercises in them."""
