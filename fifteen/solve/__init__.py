"""Searches, heuristics and the tables that make them fast."""
