"""What the rewritten program calls. None of it may change what the program does."""

from __future__ import annotations

import functools
from collections import Counter
from typing import Any, Callable

from .arrays import Array, indexes_of, whole_indexes
from .mirror import Call
from .shapes import is_numpy
from .variables import CONTAINERS, Name, Variables

# Some programs wrap on purpose, at every step.
MOST_FAULTS_A_LINE = 20
_SCALARS = {int, float, bool, tuple, type(None)}


def _safely(work: Callable[..., None], *arguments: Any) -> None:
    """A container that the tracer cannot make sense of must not end the program."""
    try:
        work(*arguments)
    except Exception:
        return


def _is_container(value: Any) -> bool:
    return issubclass(type(value), CONTAINERS) or is_numpy(value)


class _Unbound:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        functools.update_wrapper(self, function)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._function(*arguments, **options)


class Hooks:
    def __init__(self, variables: Variables) -> None:
        self.variables = variables
        self._operand: Any = None
        self._faults: Counter[tuple[int, int]] = Counter()

    def bind(self, name: Name, value: Any) -> Any:
        """After `name = value`."""
        if type(value) not in _SCALARS:
            is_queue = type(value).__module__ == "queue"
            container = getattr(value, "queue", None) if is_queue else value
            if _is_container(container):
                _safely(self.variables.bind, name, container)
        return value

    @staticmethod
    def attribute(owner: Any, name: str) -> Any:
        """What `owner.name` holds. A property is the program's own code, and is not run."""
        slot = getattr(type(owner), name, None)
        try:
            if type(slot).__name__ == "member_descriptor":
                return object.__getattribute__(owner, name)
            return object.__getattribute__(owner, "__dict__").get(name)
        except (AttributeError, TypeError):
            return None

    def operand(self, value: Any) -> Any:
        """The right side of `+=` and its like."""
        self._operand = value
        return value

    def augmented(self, name: Name, value: Any, method: str) -> None:
        """After `name += operand`, which does to a container what `method` does."""
        operand, self._operand = self._operand, None
        if type(value) not in _SCALARS and _is_container(value):
            _safely(self.variables.adopt, name, value)
            self.changed(value, Call(method, (operand,)))

    def read(self, value: Any, name: Name | None) -> Any:
        """Stands for `value` in `value[index]`."""
        if type(value) in _SCALARS:
            return value
        variables = self.variables
        if name is not None and name not in variables.by_name and _is_container(value):
            _safely(variables.adopt, name, value)
        if id(value) in variables.places and (type(value) is str or _is_container(value)):
            return Watched(self, value, True)
        return value

    def write(self, value: Any, name: Name | None, may_wrap: bool) -> Any:
        """Stands for `value` in `value[index] = item` and in `value.append(item)`."""
        if not _is_container(value):
            return value
        if name is not None:
            _safely(self.variables.adopt, name, value)
        is_known = id(value) in self.variables.places or is_numpy(value)
        return Watched(self, value, may_wrap) if is_known else value

    def changed(self, container: Any, call: Call) -> None:
        _safely(self.variables.changed, container, call)

    def watching(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """For a library's function that changes its first argument."""

        @functools.wraps(function)
        def watched(*arguments: Any, **options: Any) -> Any:
            result = function(*arguments, **options)
            if arguments:
                self.changed(arguments[0], Call(function.__name__, arguments[1:], result))
            return result

        # In a class, a function of Python's becomes a method, and a built-in one does not.
        return watched if hasattr(type(function), "__get__") else _Unbound(watched)

    def note_view(self, whole: Any, subscript: Any, view: Any) -> None:
        indexes = whole_indexes(whole, subscript)
        for variable, path in self.variables.holders(whole) if indexes else ():
            self.variables.places.pop(id(view), None)
            self.variables.note_part(variable, view, path + (indexes or ()))

    def fault(self, kind: str, part: Any, subscript: Any) -> None:
        """An index that `wraps`, or that is `outside` its array."""
        report, indexes = self.variables.report, indexes_of(subscript)
        if not indexes or (kind == "wraps" and min(indexes) >= 0):
            return
        frame = report.frame()
        for variable, path in self.variables.holders(part):
            if isinstance(variable.mirror, Array) and variable.is_mirrored:
                place = (variable.mirror.id, frame.f_lineno if frame else 0)
                self._faults[place] += 1
                if self._faults[place] <= MOST_FAULTS_A_LINE:
                    spelt = "".join(f"[{index}]" for index in path + indexes)
                    report.add(f"!\t{variable.mirror.id}\t{kind}\t{variable.name[1]}{spelt}")
                    report.end_step()
                return


class Watched:
    """A container, for the length of one subscript or one call."""

    __slots__ = ("_container", "_hooks", "_may_wrap")

    def __init__(self, hooks: Hooks, container: Any, may_wrap: bool) -> None:
        self._hooks = hooks
        self._container = container
        # Unlike `row[-1]`, a negative index here is probably not meant.
        self._may_wrap = may_wrap

    def __getitem__(self, subscript: Any) -> Any:
        container, hooks = self._container, self._hooks
        if type(container) is list and type(subscript) is int and subscript >= 0:
            return container[subscript]
        if isinstance(container, dict):
            length = len(container)
            item = container[subscript]
            if len(container) != length:
                hooks.changed(container, Call("__missing__", (subscript,)))
            return item
        item = container[subscript]
        self._check(subscript)
        if is_numpy(item) and is_numpy(container):
            _safely(hooks.note_view, container, subscript, item)
        return item

    def __setitem__(self, subscript: Any, item: Any) -> None:
        try:
            self._container[subscript] = item
        except IndexError:
            _safely(self._hooks.fault, "outside", self._container, subscript)
            raise
        self._check(subscript)
        self._hooks.changed(self._container, Call("__setitem__", (subscript,)))

    def __delitem__(self, subscript: Any) -> None:
        del self._container[subscript]
        self._hooks.changed(self._container, Call("__delitem__", (subscript,)))

    def __getattr__(self, name: str) -> Any:
        container, hooks = self._container, self._hooks
        method = getattr(container, name)
        if not callable(method):
            return method

        def watched(*arguments: Any, **options: Any) -> Any:
            result = method(*arguments, **options)
            hooks.changed(container, Call(name, arguments, result))
            return result

        return watched

    def _check(self, subscript: Any) -> None:
        is_sound = type(subscript) is int and subscript >= 0
        if self._may_wrap and not is_sound and not isinstance(self._container, dict):
            _safely(self._hooks.fault, "wraps", self._container, subscript)
