"""Starts the program as the interpreter would, with the hooks in place."""

from __future__ import annotations

import ast
import atexit
import bisect
import builtins
import heapq
import io
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source
from types import CodeType, ModuleType, TracebackType
from typing import Any, Sequence

from .hooks import Hooks
from .numbering import Numbering
from .queues import HEAP_FUNCTIONS
from .report import Report
from .rewrite import HOOKS, rewritten
from .shapes import Board
from .text import one_line
from .variables import Variables

# The tracer's calls go on top of the program's, and must not count against its limit.
SPARE_DEPTH = 24
_DEPTH_FOR_REWRITING = 10_000
_OWN_FOLDER = os.path.dirname(os.path.dirname(__file__))


def _compiled(source: bytes, path: str, has_names: bool = True) -> CodeType:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _DEPTH_FOR_REWRITING))
    try:
        tree = compile(source, path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
        code: CodeType = compile(rewritten(tree, has_names), path, "exec", dont_inherit=True)
        return code
    finally:
        sys.setrecursionlimit(limit)


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        # Rewritten code must not be cached, where a run without the tracer would find it.
        return _compiled(self.get_data(self.path), self.path, has_names=fullname != "queue")


class _Finder:
    """Rewrites the modules beside the program too, and the library's `queue`."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname in sys.builtin_module_names:
            return None
        spec = PathFinder.find_spec(fullname, None if fullname == "queue" else [self._folder])
        if path is not None or spec is None or not isinstance(spec.loader, SourceFileLoader):
            return None
        spec.loader = _Loader(fullname, spec.loader.path)
        return spec


def _hide_spare_depth() -> None:
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    told = [get_limit()]

    def setrecursionlimit(limit: int) -> None:
        more = SPARE_DEPTH if isinstance(limit, int) and 0 < limit < 1 << 30 else 0
        set_limit(limit + more)
        told[0] = limit

    setrecursionlimit(get_limit())
    vars(sys).update(setrecursionlimit=setrecursionlimit, getrecursionlimit=lambda: told[0])


def _install(variables: Variables, folder: str) -> None:
    hooks = Hooks(variables)
    setattr(builtins, HOOKS, hooks)
    insorts = ("insort", "insort_left", "insort_right")
    for module, names in ((heapq, HEAP_FUNCTIONS), (bisect, insorts)):
        for name in names:
            setattr(module, name, hooks.watching(getattr(module, name)))
    sys.modules.pop("queue", None)
    finder: Any = _Finder(folder)
    sys.meta_path.insert(max(len(sys.meta_path) - 1, 0), finder)
    _hide_spare_depth()
    # This runs after the program's threads have ended.
    atexit.register(variables.finish)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=variables.report.close)
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(line_buffering=True)


def _without_tracer(first: TracebackType | None) -> list[TracebackType]:
    calls = []
    while first is not None:
        if not first.tb_frame.f_code.co_filename.startswith(_OWN_FOLDER):
            calls.append(first)
        first = first.tb_next
    for call, following in zip(calls, [*calls[1:], None]):
        call.tb_next = following
    return calls


def _report_crash(report: Report, error: BaseException, trace: TracebackType | None) -> None:
    """Adds a last step on the line that raised, and leaves the tracer out of the traceback."""
    calls = _without_tracer(trace)
    error.__traceback__ = calls[0] if calls else None
    own = [call for call in calls if call.tb_frame.f_code.co_filename == report.script]
    place = report.place(own[-1].tb_frame, own[-1].tb_lineno) if own else "0"
    if isinstance(error, SyntaxError) and not own:
        place = str(error.lineno or 0)
    what = one_line(f"{type(error).__name__}: {error}", 200).rstrip(": ")
    report.write([f"S\t{place}", f"E\t{what}"])


def _watch_threads(report: Report) -> None:
    import threading

    usual = threading.excepthook

    def excepthook(crash: Any) -> None:
        if not isinstance(crash.exc_value, SystemExit):
            _report_crash(report, crash.exc_value, crash.exc_traceback)
        usual(crash)

    threading.excepthook = excepthook


def main() -> None:
    board = Board(int(sys.argv[1]), int(sys.argv[2]))
    del sys.argv[:3]
    script = os.path.abspath(sys.argv[0])
    with open(script, "rb") as file:
        source = file.read()
    try:
        text = decode_source(source)
    except (SyntaxError, UnicodeError):
        text = ""
    report = Report(script, text)
    _watch_threads(report)

    program = ModuleType("__main__")
    vars(program).update(__file__=script, __builtins__=builtins, __cached__=None)
    sys.modules["__gridstep_main__"], sys.modules["__main__"] = sys.modules["__main__"], program
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    variables = Variables(report, board, Numbering(text, board))
    _install(variables, sys.path[0])
    try:
        exec(_compiled(source, script), vars(program))
    except SystemExit:
        raise
    except BaseException as error:
        variables.finish()
        _report_crash(report, error, error.__traceback__)
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)
