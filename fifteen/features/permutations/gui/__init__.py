"""The three modes of the Permutations view."""
