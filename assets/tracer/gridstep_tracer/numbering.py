"""Telling whether a container of plain numbers may hold cells, as `row * width + column`."""

from __future__ import annotations

import re
from typing import Any

from .shapes import Board

# `divmod(`, `// width`, `row * width +` or `+ row * width`.
_ARITHMETIC = re.compile(r"divmod\(|//\s*[^\W\d]|\*\s*[^\W\d]\w*\s*\+|\+\s*\w+\s*\*\s*[^\W\d]")
_TAKEN_FROM = re.compile(r"(\w+)\.pop\(|heappop\((?:\w+\.)?(\w+)")


class Numbering:
    def __init__(self, source: str, board: Board) -> None:
        self._end = (board.rows + 2) * (board.cols + 2) if _ARITHMETIC.search(source) else 0
        self._queues = {name for names in _TAKEN_FROM.findall(source) for name in names}

    def may_hold_cells(self, name: str, container: Any) -> bool:
        """Most lists of numbers are tables, and following them would only slow the program."""
        first = next(iter(container), None)
        is_table = isinstance(container, list) and name not in self._queues
        return type(first) is int and 0 <= first < self._end and not is_table
