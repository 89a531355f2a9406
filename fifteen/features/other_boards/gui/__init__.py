"""The Other boards view, and its own board."""
