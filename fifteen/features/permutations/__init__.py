"""Permutations as an algebra book writes them: products, inverses, orders and conjugates."""
