"""Searches and heuristics, step by step and side by side."""
