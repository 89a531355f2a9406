"""The window: it paints, and turns input into calls on the session."""
