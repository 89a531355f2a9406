"""The board: its canvas, its tile images and its controls."""
