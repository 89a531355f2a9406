"""The stages behind ``puzzle.reader``: files to lines, lines to blocks, cells to a board."""
