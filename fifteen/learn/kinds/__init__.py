"""The eight kinds of exercise. Each is a function from a step to an `Exercise`."""
