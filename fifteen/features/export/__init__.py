"""A board, its solution or its working as a file."""
