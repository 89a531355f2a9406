"""The views of the Parity tab."""
