"""Arrays larger than any board, counted from 1, and queue.Queue."""

import sys
from queue import Queue

N = 505
wall = [[True] * N for _ in range(N)]
dist = [[-1] * N for _ in range(N)]
n, m = map(int, sys.stdin.readline().split())
q = Queue()
for i in range(1, n + 1):
    for j, symbol in enumerate(sys.stdin.readline().strip(), 1):
        wall[i][j] = symbol == "*"
        if symbol == "M":
            q.put([i, j])
            dist[i][j] = 0
dx, dy = [1, -1, 0, 0], [0, 0, 1, -1]
while not q.empty():
    x, y = q.get()
    for k in range(4):
        if not wall[x + dx[k]][y + dy[k]] and dist[x + dx[k]][y + dy[k]] == -1:
            dist[x + dx[k]][y + dy[k]] = dist[x][y] + 1
            q.put([x + dx[k], y + dy[k]])
print(dist[x][y])
sys.exit(3)
