"""The views of the Graph tab."""
