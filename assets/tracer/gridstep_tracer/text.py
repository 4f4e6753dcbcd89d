"""Values as the report spells them. None of the program's own code is called for this."""

from __future__ import annotations

from typing import Any

LONGEST = 40
MOST_FIELDS = 8
_UNPRINTABLE = dict.fromkeys([*range(32), 127], " ")
_HUGE = 10**LONGEST


def _plain(value: Any) -> Any:
    """A NumPy scalar as Python's own."""
    is_scalar = type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0
    return value.item() if is_scalar else value


def one_line(text: str, longest: int = LONGEST) -> str:
    return text[:longest].translate(_UNPRINTABLE)


def _scalar(value: Any) -> str:
    value = _plain(value)
    if value is None or isinstance(value, bool):
        return str(value)
    if isinstance(value, int):
        return int.__repr__(value) if -_HUGE < value < _HUGE else "…"
    if isinstance(value, float):
        return float.__repr__(value)
    if isinstance(value, complex):
        return complex.__repr__(value)
    return one_line(value) if isinstance(value, str) else "…"


def value_text(value: Any) -> str:
    """A number, true or false as it is, None as nothing, and any other after an apostrophe."""
    if type(value) is int and -_HUGE < value < _HUGE:
        return str(value)
    value = _plain(value)
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (int, float)):
        return _scalar(value)
    if isinstance(value, (tuple, list)) and len(value) <= MOST_FIELDS:
        return "'(" + ", ".join(map(_scalar, value)) + ")"
    return "'" + _scalar(value)


def _parts(entry: Any) -> list[Any] | None:
    """What a tuple, a short list, a complex number or a plain object holds."""
    if isinstance(entry, (tuple, list)):
        return list(entry) if len(entry) <= MOST_FIELDS else None
    if isinstance(entry, complex):
        return [int(part) if part.is_integer() else part for part in (entry.real, entry.imag)]
    if type(entry).__module__ == "__main__" and not isinstance(entry, (int, str)):
        return list(getattr(entry, "__dict__", {}).values())[:MOST_FIELDS]
    return None


def fields_text(entry: Any) -> str:
    """The fields of a key or of a queue's entry, with commas: (7, (1, 2)) is `7,1,2`."""
    if type(entry) is int:
        return _scalar(entry)
    fields: list[str] = []
    for part in _parts(entry) or ():
        if type(part) is int and -_HUGE < part < _HUGE:
            fields.append(str(part))
        elif isinstance(part, (tuple, complex)):
            inner = _parts(part) or ()
            is_flat = inner and not isinstance(inner[0], tuple)
            fields.extend(_scalar(field).replace(",", " ") for field in (inner if is_flat else "…"))
        else:
            fields.append(_scalar(part).replace(",", " "))
    return ",".join(fields)


def holds_position(entry: Any) -> bool:
    return sum(field.lstrip("-").isdigit() for field in fields_text(entry).split(",")) >= 2


def number_text(value: Any) -> str | None:
    """For a local variable that is worth showing: a number, or a short tuple of them."""
    if type(value) is int and -_HUGE < value < _HUGE:
        return str(value)
    if type(value) in (list, str, set, dict):
        return None
    value = _plain(value)
    if type(value) in (int, float, complex):
        return _scalar(value)
    if isinstance(value, tuple) and 2 <= len(value) <= 4 and all(type(it) is int for it in value):
        return "(" + ", ".join(map(_scalar, value)) + ")"
    return None
