"""NumPy, by masks, by a pair of indexes and through a row."""

import numpy as np

grid = np.array([list(line) for line in open(0).read().split()[2:]])
dist = np.full(grid.shape, -1)
dist[grid == "M"] = 0
for steps in range(grid.size):
    ring = np.pad(dist == steps, 1)
    near = ring[2:, 1:-1] | ring[:-2, 1:-1] | ring[1:-1, 2:] | ring[1:-1, :-2]
    for r, c in np.argwhere(near & (dist < 0) & (grid != "*")):
        if steps % 2:
            dist[r, c] = steps + 1
        else:
            dist[r][c] = steps + 1
print(dist.max())
