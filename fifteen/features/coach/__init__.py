"""Help for a player: the distance, hints, solutions, and the review of a game."""
