"""Attributes of a dataclass, named tuples, and a bound method kept in a variable."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple


class Cell(NamedTuple):
    row: int
    col: int


@dataclass
class Search:
    grid: list
    dist: dict = field(default_factory=dict)
    todo: deque = field(default_factory=deque)

    def run(self, start):
        push = self.todo.appendleft
        push((start, 0))
        while self.todo:
            cell, steps = self.todo.pop()
            if self.dist.setdefault(cell, steps) == steps:
                for to in self.beside(cell):
                    if to not in self.dist and all(to != other for other, _ in self.todo):
                        push((to, steps + 1))

    def beside(self, cell):
        for r, c in (0, 1), (1, 0), (0, -1), (-1, 0):
            to = Cell(cell.row + r, cell.col + c)
            if min(to) >= 0 and "".join(self.grid[to.row : to.row + 1])[to.col : to.col + 1].strip("*"):
                yield to


search = Search([input() for _ in range(int(input().split()[0]))])
search.run(next(Cell(r, row.find("M")) for r, row in enumerate(search.grid) if "M" in row))
print(sum(search.dist.values()))
