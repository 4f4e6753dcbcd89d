"""Dicts of dicts or of sets, such as `dist[row][column]` with no list in it."""

from __future__ import annotations

from typing import Any, Callable

from .keyed import Keys
from .mirror import Call, Mirror, Path
from .report import Report

_ROWS = (dict, set)
_OF_ONE_ROW = {"__setitem__", "__missing__", "__delitem__", "setdefault", "pop"}


def is_nested(container: Any) -> bool:
    if not isinstance(container, dict):
        return False
    key, row = next(iter(dict.items(container)), (None, None))
    return type(key) is int and isinstance(row, _ROWS)


class Nested(Mirror):
    form = "keyed"

    def __init__(
        self, report: Report, name: tuple[str, str], note_part: Callable[[Any, Path], None]
    ) -> None:
        super().__init__(report, name)
        self._note_part = note_part
        self._rows: dict[int, Keys] = {}
        self.declare()

    def refresh(self, container: Any) -> int:
        return sum(
            1 + self._look(container, key) for key in dict.fromkeys([*self._rows, *container])
        )

    def follow(self, part: Any, path: Path, call: Call) -> bool:
        if path:
            keys = self._rows[path[0]]
            if not keys.follow(part, call):
                keys.refresh(part)
            return True
        if call.method not in _OF_ONE_ROW or not call.arguments:
            return False
        key = call.arguments[0]
        # This is how a row is asked for, so it must not cost a look through the row.
        if call.method != "setdefault" or key not in self._rows:
            self._look(part, key)
        return True

    def _look(self, container: Any, key: Any) -> int:
        if type(key) is not int:
            return 0
        row = dict.get(container, key) if container else None
        if not isinstance(row, _ROWS):
            return self._rows.pop(key).refresh(()) if key in self._rows else 0
        self._note_part(row, (key,))
        return self._rows.setdefault(key, Keys(self, f"{key},")).refresh(row)
