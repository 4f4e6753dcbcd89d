"""Each cell as one number, in a heap, a dict and a set."""

from heapq import heappop, heappush

words: list[str] = open(0).read().split()
height, width, cells = int(words[0]), int(words[1]), "".join(words[2:])
dist: dict[int, int] = {}
seen: set[int] = {cells.index("M")}
heap: list[tuple[int, int]] = [(0, cells.index("M"))]
while heap:
    steps, at = heappop(heap)
    dist[at] = steps
    r, c = divmod(at, width)
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        to = y * width + x
        if 0 <= y < height and 0 <= x < width and cells[to] != "*" and to not in seen:
            seen.add(to)
            heappush(heap, (steps + 1, to))
print(len(dist))
