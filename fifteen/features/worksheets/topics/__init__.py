"""The topics of worksheets."""
