"""Globals, a deque and a list of lists."""

from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
dist = [[-1] * cols for _ in range(rows)]
queue = deque()
for r in range(rows):
    if "M" in grid[r]:
        queue.append((r, grid[r].index("M")))
        dist[r][grid[r].index("M")] = 0
while queue:
    r, c = queue.popleft()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] != "*" and dist[nr][nc] < 0:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
print(max(map(max, dist)))
