"""Pictures for the tiles: five that we paint, and the ones that people bring."""
