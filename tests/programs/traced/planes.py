"""A third index for the walls broken, in an array that is built row by row and passed on."""


def search(grid, dist, start):
    stack = [(*start, 0, 0)]
    while stack:
        r, c, broken, steps = stack.pop(0)
        if dist[r][c][broken] < 0:
            dist[r][c][broken] = steps
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and broken + (grid[a][b] == "*") < 2:
                    stack.append((a, b, broken + (grid[a][b] == "*"), steps + 1))


rows, cols = map(int, input().split())
grid, dist = [], []
for r in range(rows):
    grid.append(list(input()))
    dist.append([[-1, -1] for _ in range(cols)])
    if "M" in grid[r]:
        start = r, grid[r].index("M")
search(grid, dist, start)
print(dist[0][0])
