"""Lists, deques and heaps whose entries hold a position."""

from __future__ import annotations

from collections import Counter, deque
from typing import Any

from .mirror import Call, Mirror, Path
from .report import Report
from .text import fields_text

HEAP_FUNCTIONS = ("heappush", "heappop", "heapify", "heappushpop", "heapreplace")


class Queue(Mirror):
    """Each entry has a rank, which gives its place in the order while it waits."""

    form = "queue"

    def __init__(self, report: Report, name: tuple[str, str]) -> None:
        super().__init__(report, name)
        self._entries: deque[tuple[str, int]] = deque()
        # These take their place once it is seen to be a heap, whose order is that of the fields.
        self._heap: dict[str, list[int]] | None = None
        self._length = 0
        # Which entry is next out: `first`, `last` or `least`. It is empty until one has left.
        self.order = ""
        self.declare()

    def refresh(self, container: Any) -> int:
        new, looked = [fields_text(entry) for entry in container], self._length
        if self._heap is not None:
            old = Counter({fields: len(ranks) for fields, ranks in self._heap.items()})
            for fields in (old - Counter(new)).elements():
                self._leave_heap(fields)
            added = list((Counter(new) - old).elements())
        else:
            pairs = enumerate(zip(self._entries, new))
            differing = (index for index, (entry, fields) in pairs if entry[0] != fields)
            kept = next(differing, min(len(new), self._length))
            while self._length > kept:
                self._leave(self._entries.pop())
            added = new[kept:]
        for fields in added:
            self._push(fields)
        return looked + len(new)

    def follow(self, part: Any, path: Path, call: Call) -> bool:
        if call.method in HEAP_FUNCTIONS and self._heap is None:
            self._heap = {}
            for fields, rank in self._entries:
                self._heap.setdefault(fields, []).append(rank)
            self._set_order("least")
        if call.method in ("append", "extend"):
            for index in range(self._length, len(part)):
                self._push(fields_text(part[index]))
            is_known = not isinstance(part, deque) or len(part) != part.maxlen
        elif self._heap is not None:
            is_known = self._follow_heap(call)
        else:
            is_known = self._follow_sequence(part, call)
        return is_known and len(part) == self._length

    def _follow_heap(self, call: Call) -> bool:
        if call.method in ("heappush", "heappushpop", "heapreplace"):
            self._push(fields_text(call.arguments[0]))
        if call.method in ("heappop", "heappushpop", "heapreplace", "pop"):
            return self._leave_heap(fields_text(call.result))
        return call.method in HEAP_FUNCTIONS

    def _follow_sequence(self, part: Any, call: Call) -> bool:
        method, arguments, _ = call
        index = arguments[0] if arguments else 0 if method == "popleft" else -1
        is_there = isinstance(index, int) and -self._length <= index < self._length
        if method in ("pop", "popleft", "__delitem__") and is_there:
            self._set_order("last" if index == -1 else "first")
            self._leave(self._entries[index])
            del self._entries[index]
        elif method == "appendleft" or (method == "insert" and index == 0):
            rank = self._entries[0][1] - 1 if self._entries else 0
            self._entries.appendleft(self._join(fields_text(part[0]), rank))
        elif method == "__setitem__" and is_there:
            self._leave(self._entries[index])
            self._entries[index] = self._join(fields_text(part[index]), self._entries[index][1])
        elif method == "remove":
            fields = fields_text(index)
            entry = next((entry for entry in self._entries if entry[0] == fields), None)
            if entry is not None:
                self._leave(entry)
                self._entries.remove(entry)
        else:
            return False
        return True

    def _set_order(self, order: str) -> None:
        if order != self.order:
            self.order = order
            self.report.add(f"O\t{self.id}\t{order}")

    def _push(self, fields: str) -> None:
        if self._heap is not None:
            self._heap.setdefault(fields, []).append(self._join(fields, 0)[1])
        else:
            rank = self._entries[-1][1] + 1 if self._entries else 0
            self._entries.append(self._join(fields, rank))

    def _leave_heap(self, fields: str) -> bool:
        if not self._heap or fields not in self._heap:
            return False
        self._leave((fields, self._heap[fields].pop()))
        if not self._heap[fields]:
            del self._heap[fields]
        return True

    def _join(self, fields: str, rank: int) -> tuple[str, int]:
        self._length += 1
        self.report.add(f"+\t{self.id}\t{fields}\t{rank}")
        return fields, rank

    def _leave(self, entry: tuple[str, int]) -> None:
        self._length -= 1
        self.report.add(f"-\t{self.id}\t{entry[0]}\t{entry[1]}")
