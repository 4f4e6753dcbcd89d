"""Deep recursion in a thread, with a set in a closure."""

import sys
import threading


def solve():
    rows, cols = map(int, input().split())
    grid = [list(input()) for _ in range(rows)]
    seen = set()

    def walk(r, c):
        if r in range(rows) and c in range(cols) and grid[r][c] != "*" and (r, c) not in seen:
            seen.add((r, c))
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                walk(r + dr, c + dc)

    walk(*next((r, row.index("M")) for r, row in enumerate(grid) if "M" in row))
    print(len(seen), sys.getrecursionlimit())


sys.setrecursionlimit(10**6)
threading.stack_size(256 << 20)
threading.Thread(target=solve).start()
