"""Files for other people and programs."""
