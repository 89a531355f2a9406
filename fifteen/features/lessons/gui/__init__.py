"""The views of the Learn tab."""
