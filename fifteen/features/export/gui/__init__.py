"""The menu File > Export."""
