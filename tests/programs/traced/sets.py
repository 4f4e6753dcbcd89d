"""Complex numbers as positions, and sets that are joined and replaced."""

lines = open(0).read().split()[2:]
cells = {r + c * 1j: s for r, line in enumerate(lines) for c, s in enumerate(line) if s != "*"}
front = {z for z in cells if cells[z] == "M"}
seen = set()
while front:
    seen |= front
    front = {z + d for z in front for d in (1, -1, 1j, -1j) if z + d in cells} - seen
print(len(seen))
