"""Facts about a board, turned into steps and figures that a person can follow."""
