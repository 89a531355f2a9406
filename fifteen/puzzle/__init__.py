"""The puzzle itself: boards, goals, moves, permutations, scrambles and history."""
