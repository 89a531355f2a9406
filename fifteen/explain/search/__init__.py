"""What a search does, in words and figures."""
