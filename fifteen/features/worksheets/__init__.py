"""Worksheets for a class: a page for each student, and a key."""
