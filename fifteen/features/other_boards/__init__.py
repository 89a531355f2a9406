"""The puzzle on any graph: Wilson's theorem says what sliding can reach there."""
