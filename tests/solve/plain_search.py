"""Breadth-first search over whole boards, as a check on the searches for a few tiles."""

from collections import deque


def fewest_moves(board, goal, tiles, still=()):
    """The fewest moves that put these tiles home, with none of the ``still`` tiles moved."""
    start = tuple(tile if tile in (0, *tiles, *still) else None for tile in board.tiles)
    homes = [(goal.tiles.index(tile), tile) for tile in tiles]
    distance, waiting = {start: 0}, deque([start])
    while waiting:
        state = waiting.popleft()
        if all(state[cell] == tile for cell, tile in homes):
            return distance[state]
        row, column = divmod(blank := state.index(0), board.columns)
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            cell = r * board.columns + c
            if 0 <= r < board.rows and 0 <= c < board.columns and state[cell] not in still:
                after = list(state)
                after[blank], after[cell] = after[cell], 0
                if (after := tuple(after)) not in distance:
                    distance[after] = distance[state] + 1
                    waiting.append(after)
    return None
