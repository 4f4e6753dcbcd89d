"""One flat list, filled ring by ring."""

import sys

height, width, *lines = sys.stdin.buffer.read().split()
height, width, cells = int(height), int(width), b"".join(lines).decode()
dist = [-1] * (height * width)
ring, steps = [cells.index("M")], 0
dist[ring[0]] = 0
while ring:
    steps += 1
    following = []
    for at in ring:
        beside = [at - width, at + width] + [at - 1] * (at % width > 0)
        for to in beside + [at + 1] * (at % width < width - 1):
            if 0 <= to < len(cells) and cells[to] != "*" and dist[to] < 0:
                dist[to] = steps
                following.append(to)
    ring = following
print(steps)
