"""The views of the Lessons tab."""
