"""Lists of lists, NumPy arrays and flat lists."""

from __future__ import annotations

import operator
from typing import Any, Callable

from .mirror import Call, Mirror, Path
from .report import Report
from .shapes import ROWS, Shape, is_numpy
from .text import value_text


class Array(Mirror):
    form = "array"

    def __init__(
        self, report: Report, name: tuple[str, str], note_part: Callable[[Any, Path], None]
    ) -> None:
        super().__init__(report, name)
        self._note_part = note_part
        self.shape = Shape(())
        self._reach: Path = ()
        self._rows: dict[Path, list[str]] = {}

    def set_shape(self, shape: Shape, reach: Path) -> None:
        self._reach = reach
        if shape != self.shape:
            self.shape = shape
            self.declare(shape.lengths)

    def refresh(self, container: Any) -> int:
        seen: set[Path] = set()
        looked = self._look_through(container, (), seen)
        for path in self._rows.keys() - seen:
            self._look_through((), path, seen)
            del self._rows[path]
        return looked

    def follow(self, part: Any, path: Path, call: Call) -> bool:
        indexes = None
        if call.method == "__setitem__":
            indexes = whole_indexes(part, call.arguments[0])
        elif call.method == "append":
            indexes = (len(part) - 1,)
        if indexes is None:
            # A whole row costs the program as much as it costs us.
            if path:
                self._look_through(part, path, set())
            return bool(path)
        item, path = part[indexes if len(indexes) > 1 else indexes[0]], path + indexes
        if len(path) < len(self._reach):
            if all(map(operator.lt, path, self._reach)):
                self._look_through(item, path, set())
            return True
        row, value = self._rows.get(path[:-1]), value_text(item)
        if row is not None and path[-1] <= len(row):
            row[path[-1] : path[-1] + 1] = [value]
        self.report.add(f"=\t{self.id}\t{self._key(path)}\t{value}")
        return True

    def _look_through(self, part: Any, path: Path, seen: set[Path]) -> int:
        depth = len(path)
        if not isinstance(part, ROWS) and not (is_numpy(part) and part.ndim):
            part = ()
        elif depth:
            self._note_part(part, path)
        items = part[: self._reach[depth]]
        if depth + 1 < len(self._reach):
            inner = enumerate(items)
            return 1 + sum(self._look_through(item, (*path, index), seen) for index, item in inner)
        old = self._rows.get(path, [])
        new = list(map(value_text, items.tolist() if is_numpy(items) else items))
        seen.add(path)
        if new != old:
            self._rows[path] = new
            for index in range(max(len(old), len(new))):
                value = new[index] if index < len(new) else ""
                if index >= len(old) or old[index] != value:
                    self.report.add(f"=\t{self.id}\t{self._key((*path, index))}\t{value}")
        return len(new)

    def _key(self, path: Path) -> str:
        indexes = divmod(path[0], self.shape.lengths[1]) if self.shape.is_flat else path
        return ",".join(map(str, indexes))


def indexes_of(subscript: Any) -> Path | None:
    """A subscript as whole numbers, unless it is a slice, a mask or a key."""
    parts = subscript if type(subscript) is tuple else (subscript,)
    if all(isinstance(it, int) or type(it).__name__.startswith(("int", "uint")) for it in parts):
        return tuple(map(operator.index, parts))
    return None


def whole_indexes(part: Any, subscript: Any) -> Path | None:
    """The same, counted from the start even where the subscript is negative."""
    indexes = indexes_of(subscript)
    if not indexes:
        return None
    lengths = part.shape if is_numpy(part) else (len(part),)
    return tuple(index % length for index, length in zip(indexes, lengths))
