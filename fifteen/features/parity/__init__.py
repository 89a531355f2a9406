"""Why a board is solvable or not: inversions, cycles and the invariant."""
