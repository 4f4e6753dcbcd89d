"""Sets and dicts whose keys hold a position."""

from __future__ import annotations

from typing import Any

from .mirror import Call, Mirror, Path
from .report import Report
from .text import fields_text, value_text

_WRITES = {"add", "__setitem__"}
_OF_ONE_KEY = {"discard", "remove", "pop", "setdefault", "__delitem__", "__missing__"}
_OF_MANY_KEYS = {"update", "difference_update", "symmetric_difference_update", "subtract"}


class Keyed(Mirror):
    form = "keyed"

    def __init__(self, report: Report, name: tuple[str, str]) -> None:
        super().__init__(report, name)
        self._keys = Keys(self)
        self.declare()

    def refresh(self, container: Any) -> int:
        return self._keys.refresh(container)

    def follow(self, part: Any, path: Path, call: Call) -> bool:
        return self._keys.follow(part, call)


class Keys:
    """Those of one set or dict. The `prefix` is the fields that lead to it."""

    def __init__(self, mirror: Mirror, prefix: str = "") -> None:
        self.report = mirror.report
        self.id = mirror.id
        self._prefix = prefix
        self._held: dict[Any, tuple[str, str]] = {}

    def refresh(self, container: Any) -> int:
        keys = [*(key for key in self._held if key not in container), *container]
        for key in keys:
            self._look(container, key)
        return len(keys)

    def follow(self, part: Any, call: Call) -> bool:
        method, arguments, result = call
        if method in _WRITES and arguments:
            self._look(part, arguments[0], is_written=True)
        elif method in _OF_ONE_KEY:
            self._look(part, arguments[0] if arguments else result)
        elif method == "popitem":
            self._look(part, result[0])
        elif method in _OF_MANY_KEYS:
            # An iterator is used up by now, and a dict may have been given pairs.
            kinds = (dict,) if isinstance(part, dict) else (set, frozenset, list, tuple, dict)
            if not all(isinstance(keys, kinds) for keys in arguments):
                return False
            for keys in arguments:
                for key in keys:
                    self._look(part, key)
        return len(part) == len(self._held)

    def _look(self, container: Any, key: Any, is_written: bool = False) -> None:
        """A key that `is_written` is reported even if it had that value, since it is a repeat."""
        old = self._held.get(key)
        if key not in container:
            if old is not None:
                del self._held[key]
                self.report.add(f"-\t{self.id}\t{old[0]}")
            return
        is_dict = isinstance(container, dict)
        value = value_text(dict.get(container, key)) if is_dict else "true"
        if old is None or old[1] != value or is_written:
            fields = old[0] if old else self._prefix + fields_text(key)
            self._held[key] = (fields, value)
            self.report.add(f"{'=' if old else '+'}\t{self.id}\t{fields}\t{value}")
