"""Figures, boards and documents as data, and the writers of their file formats. No Tk."""
