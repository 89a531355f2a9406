"""Worksheets for a class: a page of its own for each student, and a key."""
