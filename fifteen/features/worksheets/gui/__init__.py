"""The dialog File > Worksheets."""
