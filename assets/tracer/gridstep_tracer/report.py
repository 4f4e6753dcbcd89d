"""The records that Gridstep reads. `src/trace/python/records.rs` lists them."""

from __future__ import annotations

import os
import re
import sys
from types import FrameType

from .text import number_text

MARK = "\x1e"
MOST_NUMBERS = 8
# The numbers that are shown with a line are those named in it, and in so many lines above it.
LINES_ABOVE = 8


class Report:
    """Gathers the records of a step, and writes them at once, so that a crash loses none."""

    def __init__(self, script: str, source: str) -> None:
        self.script = script
        self._source = source.split("\n")
        # A copy, which stays open whatever the program does with its standard error.
        self._file: int | None = os.dup(2)
        self._records: list[str] = []
        self._names: dict[int, list[str]] = {}
        self._declared = 0

    def close(self) -> None:
        self._file = None

    def new_id(self) -> int:
        self._declared += 1
        return self._declared

    def add(self, record: str) -> None:
        self._records.append(record)

    def frame(self) -> FrameType | None:
        """The innermost call that is in the program's own file."""
        frame: FrameType | None = sys._getframe(1)
        while frame is not None and frame.f_code.co_filename != self.script:
            frame = frame.f_back
        return frame

    def end_step(self, is_whole: bool = False) -> int:
        """Writes the records since the last step, and gives their number."""
        records, self._records = self._records, []
        if records:
            frame = self.frame()
            place = self.place(frame, frame.f_lineno) if frame else "0"
            self.write([("W\t" if is_whole else "S\t") + place, *records])
        return len(records)

    def write(self, records: list[str]) -> None:
        data = (MARK + ("\n" + MARK).join(records) + "\n").encode("utf-8", "replace")
        while data and self._file is not None:
            data = data[os.write(self._file, data) :]

    def place(self, frame: FrameType, line: int) -> str:
        """The line's number, and the numbers that matter there."""
        values = frame.f_locals
        if line not in self._names:
            nearest_first = " ".join(reversed(self._source[max(line - LINES_ABOVE, 0) : line]))
            arguments = frame.f_code.co_varnames[: frame.f_code.co_argcount]
            names = [*re.findall(r"[^\W\d]\w*", nearest_first), *arguments]
            is_function = values is not frame.f_globals
            known = {*frame.f_code.co_varnames, *frame.f_code.co_cellvars, *values}
            self._names[line] = [
                it for it in dict.fromkeys(names) if it in known or not is_function
            ]
        numbers: list[str] = []
        for name in self._names[line]:
            value = values.get(name)
            text = None if value is None else number_text(value)
            if text is not None:
                numbers.append(f"{name}={text}")
                if len(numbers) == MOST_NUMBERS:
                    break
        return "\t".join([str(line), *numbers])
