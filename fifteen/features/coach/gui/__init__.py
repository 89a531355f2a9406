"""The views of the Solve tab, and the distance under the board."""
