"""Reading boards and moves as people have them.

There is one rule: every part of the input is used, or is named as passed over, or causes a
message. Where a text could be read in several ways, the puzzle checks each: a board is a
permutation, a list of boards is a path, and a list of moves is legal.

`files` makes lines of bytes. `records` gives JSON, Python literals and tables to their own
parsers, and any other line to `lines`, which parts its cells from its words. `grids` finds the
rows that make a board, `labels` the words that belong to it, and `goals` its goal.
`cycle_lines` first turns any line of cycles into a board, with `products`.
`boards` and `moves` are the ways in.
"""
