"""The views of the Search tab."""
