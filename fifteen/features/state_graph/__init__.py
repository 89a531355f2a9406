"""State graphs, built with networkx, and their layouts."""
