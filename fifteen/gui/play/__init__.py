"""What surrounds the board: the toolbar, the strip, and the dialogs of a game."""
