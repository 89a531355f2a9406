"""The game in progress, its saved files and its workers."""
