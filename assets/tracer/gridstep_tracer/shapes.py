"""Telling, in constant time, whether a container is an array that could cover the board."""

from __future__ import annotations

import sys
from array import array
from typing import Any, NamedTuple

from .mirror import Path

# The widest border that is looked for, on each side.
MOST_PADDING = 2
# The longest third axis, such as the number of walls broken.
MOST_PLANES = 64
# A list of up to so many numbers may be a queue's entry rather than a row.
LONGEST_ENTRY = 5
ROWS = (list, tuple, str, bytes, bytearray, array)


class Shape(NamedTuple):
    """The length of each axis."""

    lengths: Path
    # It is one list that holds row after row.
    is_flat: bool = False


def is_numpy(value: Any) -> bool:
    return type(value) is getattr(sys.modules.get("numpy"), "ndarray", None)


class Board(NamedTuple):
    rows: int
    cols: int

    def shape_of(self, container: Any) -> Shape | None:
        lengths = _lengths(container)
        if len(lengths) == 1:
            return self._flat(lengths[0])
        if len(lengths) == 3 and (
            (self._covers(lengths[:2]) and lengths[2] <= MOST_PLANES)
            or (self._covers(lengths[1:]) and lengths[0] <= MOST_PLANES)
        ):
            return Shape(lengths)
        if len(lengths) < 2 or (is_numpy(container) and len(lengths) > 2):
            return None
        first, lengths = container[0], lengths[:2]
        if isinstance(first, tuple) and len(first) <= LONGEST_ENTRY:
            return None
        # Lines of input and entries of queues are common, so these must be of about the size.
        is_doubtful = isinstance(first, (str, bytes)) or lengths[1] <= LONGEST_ENTRY
        fits = self._covers(lengths, 2 * MOST_PADDING if is_doubtful else sys.maxsize)
        return Shape(lengths) if fits else None

    def _covers(self, lengths: Path, most_spare: int = sys.maxsize) -> bool:
        return any(
            0 <= lengths[0] - down <= most_spare and 0 <= lengths[1] - across <= most_spare
            for down, across in ((self.rows, self.cols), (self.cols, self.rows))
        )

    def _flat(self, length: int) -> Shape | None:
        for down, across in ((0, 0), (2, 2), (1, 1), (0, 1), (2, 1)):
            rows, cols = self.rows + down, self.cols + across
            # Union-find often has one more item, for the outside.
            if length == rows * cols or (length == rows * cols + 1 and not across):
                return Shape((rows, cols), is_flat=True)
        return None

    def reach(self, shape: Shape) -> Path:
        """How far to look along each axis, so that a large fixed array costs as a board does."""
        if shape.is_flat:
            return (shape.lengths[0] * shape.lengths[1],)
        rows, cols = self.rows + 2 * MOST_PADDING, self.cols + 2 * MOST_PADDING
        side = max(rows, cols)
        if len(shape.lengths) == 3:
            return tuple(max(side, it) if it <= MOST_PLANES else side for it in shape.lengths)
        is_upright = shape.lengths[0] >= self.rows and shape.lengths[1] >= self.cols
        return (rows, cols) if is_upright and side > 16 * min(rows, cols) else (side, side)


def _lengths(container: Any) -> Path:
    if is_numpy(container):
        return tuple(container.shape)
    lengths = [len(container)]
    if lengths[0] and (isinstance(container[0], ROWS) or is_numpy(container[0])):
        row = container[0]
        if isinstance(row, (str, bytes)) and len(row) <= 1:
            return (lengths[0],)
        lengths.append(len(row) if getattr(row, "ndim", 1) else 0)
        if lengths[1] and isinstance(row, list) and isinstance(row[0], list) and row[0]:
            lengths.append(len(row[0]))
    return tuple(lengths)
