"""A border of walls round the board, locals, open(0), and a list that is never popped."""


def main():
    _, *lines = open(0).read().splitlines()
    width = len(lines[0]) + 2
    grid = [["*"] * width] + [["*", *line, "*"] for line in lines] + [["*"] * width]
    dist = [[None] * width for _ in grid]
    todo = [(i, j) for i, row in enumerate(grid) for j, cell in enumerate(row) if cell == "M"]
    dist[todo[0][0]][todo[0][1]] = 0
    for i, j in todo:
        for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
            if grid[a][b] != "*" and dist[a][b] is None:
                row = dist[a]
                row[b] = dist[i][j] + 1
                todo += [(a, b)]
    print(len(todo))


if __name__ == "__main__":
    main()
