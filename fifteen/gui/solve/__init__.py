"""The Solve tab, and the coach under the board."""
