"""What has been reported of one container."""

from __future__ import annotations

from typing import Any, NamedTuple, Tuple

from .report import Report

# The indexes that lead from an array to one of its rows. The container itself has none.
Path = Tuple[int, ...]


class Call(NamedTuple):
    """A change that was just made. A store is `__setitem__`, and a heap's function has its name."""

    method: str
    arguments: tuple[Any, ...] = ()
    result: Any = None


class Mirror:
    form = ""

    def __init__(self, report: Report, name: tuple[str, str]) -> None:
        self.report = report
        self.name = name
        self.id = report.new_id()

    def declare(self, shape: Path = ()) -> None:
        scope, name = self.name
        self.report.add(f"V\t{self.id}\t{self.form}\t{scope}\t{name}\t{','.join(map(str, shape))}")

    def refresh(self, container: Any) -> int:
        """Reports every difference from the container. Gives the number of items looked at."""
        raise NotImplementedError

    def follow(self, part: Any, path: Path, call: Call) -> bool:
        """Reports a change in time that does not grow with the container, or gives False."""
        raise NotImplementedError

    def clear(self) -> None:
        self.refresh(())
