"""The views of the Inversions and Cycles tabs."""
