"""The diagrams of parity: inversions, crossings, cycles and the invariant."""
