"""A dict of dicts, whose rows appear as they are needed."""

from collections import deque

grid: list[str] = open(0).read().split()[2:]
start = next((r, row.index("M")) for r, row in enumerate(grid) if "M" in row)
dist: dict[int, dict[int, int]] = {}
dist.setdefault(start[0], {})[start[1]] = 0
queue = deque([start])
while queue:
    r, c = queue.popleft()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        is_open = 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] != "*"
        if is_open and x not in dist.setdefault(y, {}):
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))
print(sum(map(len, dist.values())))
