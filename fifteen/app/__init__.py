"""The window: it puts the board, its controls and the features' views together."""
