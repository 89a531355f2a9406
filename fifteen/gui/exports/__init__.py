"""File > Export, and the dialog for worksheets."""
