"""A heap of (cost, x, y), a dict keyed by (x, y), and functions under other names."""

import sys
from heapq import heappop as pop
from heapq import heappush as push

lines = sys.stdin.read().split()[2:]
floor = {(x, y): s for y, line in enumerate(lines) for x, s in enumerate(line) if s != "*"}
heap = [(0, x, y) for (x, y), s in floor.items() if s == "M"]
dist = {}
while heap:
    cost, x, y = pop(heap)
    if (x, y) not in dist:
        dist[x, y] = cost
        for step in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if step in floor:
                push(heap, (cost + 1, *step))
print(len(dist))
