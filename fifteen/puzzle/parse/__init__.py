"""Reading boards and moves: files to lines, lines to blocks, and cells to boards."""
