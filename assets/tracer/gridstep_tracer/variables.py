"""The program's variables that hold containers, and the mirror of each."""

from __future__ import annotations

from array import array
from collections import deque
from typing import Any, Tuple

from .arrays import Array
from .keyed import Keyed
from .mirror import Call, Mirror, Path
from .nested import Nested, is_nested
from .numbering import Numbering
from .queues import Queue
from .report import Report
from .shapes import Board, Shape, is_numpy
from .text import holds_position

# A variable's scope and its own name. The scope of a global is empty.
Name = Tuple[str, str]
CONTAINERS = (list, set, dict, deque, bytearray, array, frozenset)

# Looking through a whole container is paid for from a credit, which the changes earn. So a program
# that keeps swapping or copying large containers is followed less closely, and not more slowly.
FIRST_CREDIT = 200_000
FIRST_CREDIT_PER_CELL = 40
CREDIT_PER_STEP = 20
CREDIT_PER_CHANGE_FOUND = 8


class Variable:
    def __init__(self, name: Name) -> None:
        self.name = name
        self.container: Any = None
        self.mirror: Mirror | None = None
        # The mirror is of this container, and not of one that the variable held before.
        self.is_mirrored = False

    def has_part(self, part: Any, path: Path) -> bool:
        found = self.container
        if path and is_numpy(found):
            # NumPy makes a new view whenever a row is asked for.
            if not is_numpy(part) or len(path) + part.ndim != found.ndim or not part.ndim:
                return False
            is_there = all(index < length for index, length in zip(path, found.shape))
            return is_there and found[path].__array_interface__ == part.__array_interface__
        for index in path:
            if isinstance(found, dict):
                found = dict.get(found, index)
            elif isinstance(found, list) and 0 <= index < len(found):
                found = found[index]
            else:
                return False
        return found is part


class Variables:
    def __init__(self, report: Report, board: Board, numbering: Numbering) -> None:
        self.report = report
        self.board = board
        self._numbering = numbering
        self.by_name: dict[Name, Variable] = {}
        # By the id of a container or of a row. An entry may be out of date, so each is checked.
        self.places: dict[int, dict[tuple[Variable, Path], None]] = {}
        self._credit = FIRST_CREDIT + FIRST_CREDIT_PER_CELL * board.rows * board.cols
        # The containers that wait for credit.
        self._postponed: dict[Name, Any] = {}
        # Those that are on show already, under the same name from another scope.
        self._doubles: dict[Name, Any] = {}

    def holders(self, part: Any) -> list[tuple[Variable, Path]]:
        """Where `part` is. A row is in several places if it was made by multiplying a list."""
        places = self.places.get(id(part), {})
        holders = [place for place in places if place[0].has_part(part, place[1])]
        if len(holders) < len(places):
            self.places[id(part)] = dict.fromkeys(holders)
        return holders

    def note_part(self, variable: Variable, part: Any, path: Path) -> None:
        self.places.setdefault(id(part), {})[variable, path] = None

    def bind(self, name: Name, container: Any) -> None:
        """The variable has been given a container."""
        self._postponed.pop(name, None)
        self._doubles.pop(name, None)
        for holder, path in self.holders(container):
            if path or holder.name[1] == name[1]:
                if not path and holder.name != name:
                    self._doubles[name] = container
                return
        self._look_when_paid(name, container)

    def adopt(self, name: Name, container: Any) -> None:
        """A container is about to be changed through a parameter, or some other unseen binding."""
        holders = self.holders(container)
        if not holders:
            self._credit += 1
            self._look_when_paid(name, container)
        for variable, _ in holders:
            if not variable.is_mirrored:
                self._try_again(variable)

    def changed(self, part: Any, call: Call) -> None:
        holders, behind = self.holders(part), []
        for variable, path in holders:
            mirror = variable.mirror
            if mirror is None or not variable.is_mirrored:
                continue
            is_recast = not path and call.method != "__setitem__" and self._is_recast(variable)
            if is_recast or not mirror.follow(part, path, call):
                behind.append(variable)
        if not holders and is_numpy(part):
            behind = [variable for variable, _ in self.holders(part.base)]
        if self.report.end_step():
            self._credit += CREDIT_PER_STEP
        for variable in behind:
            self._look_when_paid(variable.name, variable.container)
        for variable, path in holders:
            if not variable.is_mirrored and not path:
                self._try_again(variable)
        if self._postponed and self._credit > 0:
            name = next(iter(self._postponed))
            self._look(name, self._postponed.pop(name))

    def finish(self) -> None:
        """Catches up with all that was postponed, or was changed by code that is not watched."""
        held = {name: variable.container for name, variable in self.by_name.items()}
        for name, container in {**held, **self._postponed}.items():
            self._look(name, container)
        for name, container in self._doubles.items():
            if all(holder.name[1] != name[1] for holder, _ in self.holders(container)):
                self._look(name, container)

    def _try_again(self, variable: Variable) -> None:
        # Finding the first key of a set that has lost many takes long, and tells nothing new.
        if not isinstance(variable.container, (set, dict)) or len(variable.container) <= 4:
            self._look(variable.name, variable.container)

    def _is_recast(self, variable: Variable) -> bool:
        """Whether a list that is being built has turned out to be another thing."""
        mirror, container = variable.mirror, variable.container
        if isinstance(mirror, Queue):
            is_recast = not mirror.order and self._shape(container) is not None
        elif isinstance(mirror, Array):
            shape = self._shape(container)
            is_recast = mirror.shape.is_flat and shape != mirror.shape
            if shape and not is_recast and len(shape.lengths) == len(mirror.shape.lengths):
                mirror.set_shape(shape, self.board.reach(shape))
        else:
            return False
        if is_recast:
            self.report.add(f"X\t{mirror.id}")
            variable.mirror = None
        return is_recast

    def _look_when_paid(self, name: Name, container: Any) -> None:
        variable = self.by_name.get(name)
        if self._credit > 0 or variable is None or variable.mirror is None:
            self._postponed.pop(name, None)
            self._look(name, container)
        else:
            self._postponed[name] = container

    def _look(self, name: Name, container: Any) -> None:
        variable = self.by_name.get(name) or self.by_name.setdefault(name, Variable(name))
        if variable.container is not container:
            self._forget(variable)
            variable.container = container
            self.note_part(variable, container, ())
        mirror = self._mirror_for(variable)
        variable.is_mirrored = mirror is not None
        if mirror is not None:
            variable.mirror = mirror
            self._credit -= mirror.refresh(container)
        self._credit += CREDIT_PER_CHANGE_FOUND * self.report.end_step(is_whole=True)

    def _forget(self, variable: Variable) -> None:
        places = self.places.get(id(variable.container), {})
        places.pop((variable, ()), None)
        if not places:
            self.places.pop(id(variable.container), None)

    def _shape(self, container: Any) -> Shape | None:
        is_indexed = isinstance(container, (list, bytearray, array)) or is_numpy(container)
        return self.board.shape_of(container) if is_indexed else None

    def _mirror_for(self, variable: Variable) -> Mirror | None:
        """Its old one if that suits the container. Otherwise the old one is emptied."""
        container, old = variable.container, variable.mirror
        shape = None if isinstance(old, Queue) and old.order else self._shape(container)
        if shape is not None:
            is_alike = (
                isinstance(old, Array)
                and len(old.shape.lengths) == len(shape.lengths)
                and (old.shape == shape or not (shape.is_flat or old.shape.is_flat))
            )
            if not is_alike or not isinstance(old, Array):
                self._retire(old)
                old = Array(self.report, variable.name, lambda *at: self.note_part(variable, *at))
            old.set_shape(shape, self.board.reach(shape))
            return old
        if not isinstance(container, (set, frozenset, dict, list, deque)):
            return None
        if is_nested(container):
            if isinstance(old, Nested):
                return old
            self._retire(old)
            return Nested(self.report, variable.name, lambda *at: self.note_part(variable, *at))
        kind = Queue if isinstance(container, (list, deque)) else Keyed
        if isinstance(old, kind):
            return old
        holds_cells = self._numbering.may_hold_cells(variable.name[1], container)
        if not holds_cells and not holds_position(next(iter(container), None)):
            return None
        self._retire(old)
        return kind(self.report, variable.name)

    @staticmethod
    def _retire(mirror: Mirror | None) -> None:
        if mirror is not None:
            mirror.clear()
