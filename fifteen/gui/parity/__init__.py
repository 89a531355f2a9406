"""The Inversions and Cycles tabs."""
