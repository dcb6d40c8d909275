"""Turn what a caller passes into an array with one value per case, without changing any value."""

import numbers
from collections.abc import Iterable, Mapping, Set, Sized
from typing import Any, NoReturn

import numpy as np

from .arrays import Array

Column = Iterable[Any]

# A float64 holds every integer up to here, and rounds some of those beyond.
EXACT_INTEGERS = 2**53


def as_column(values: Any, name: str) -> Array:
    """Like `as_array`, but a table of one column is that column. The caller refuses wider ones."""
    array = as_array(values, name)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim == 1 and array.dtype.kind == "O" and len(array) and is_wrapped(array[0]):
        return from_list(array.tolist())
    return array


def as_array(values: Any, name: str) -> Array:
    """The result may share memory with `values`."""
    if isinstance(values, str | bytes | Mapping | Set) or not (
        isinstance(values, Iterable) or hasattr(values, "__array__")
    ):
        raise TypeError(
            f"{name} must be a list, an array or a Series with one value per case, in order, "
            f"not {type(values).__name__}."
        )
    if not hasattr(values, "__array__"):
        return from_list(values if isinstance(values, list) else list(values))
    if _is_masked(values):
        refuse_missing(name, int(np.argwhere(np.atleast_1d(values.mask))[0][0]))
    return np.asarray(values)


def from_list(values: list[Any]) -> Array:
    """Unlike np.asarray, keep 1 apart from "1", a tuple whole and a huge integer exact."""
    types = set(map(type, values))
    if any(map(_is_container, types)) and all(map(_holds_one, values)):
        return from_list([_unwrapped(value) for value in values])
    if all(t in (bool, int, float) or issubclass(t, np.number | np.bool_) for t in types):
        array = np.asarray(values)
        may_round = array.dtype.kind == "f" and any(issubclass(t, numbers.Integral) for t in types)
        if not (may_round and (np.abs(array) >= EXACT_INTEGERS).any()):
            return array
        values = [plain(value) for value in values]
    return np.fromiter(values, dtype=object, count=len(values))


def is_wrapped(value: Any) -> bool:
    """Whether it is a list, an array or a tensor, where a bare value was expected."""
    return _is_container(type(value))


def _is_container(kind: type) -> bool:
    return kind is list or (hasattr(kind, "__array__") and not issubclass(kind, np.generic))


def _holds_one(value: Any) -> bool:
    if not is_wrapped(value):
        return True
    return len(value) == 1 if isinstance(value, list) else set(value.shape) <= {1}


def _unwrapped(value: Any) -> Any:
    if not is_wrapped(value):
        return value
    if _is_masked(value):
        return None
    if isinstance(value, list):
        return value[0]
    # A tensor that is on a GPU, or has a gradient, gives up its value only through item().
    return value.item() if hasattr(type(value), "item") else np.asarray(value).item()


def _is_masked(values: Any) -> bool:
    return isinstance(values, np.ndarray) and bool(np.any(getattr(values, "mask", False)))


def read_numbers(values: Any, name: str, per: str = "case") -> Array:
    """A number for each case, none of them missing."""
    advice = f"{name} must be a flat list of numbers, one per {per}"
    array = as_column(values, name)
    if array.ndim == 0:
        raise TypeError(f"{advice}, not {type(values).__name__}.")
    if array.ndim > 1:
        raise ValueError(f"{advice}; it has shape {array.shape}.")
    if array.dtype.kind == "O":
        if any(is_wrapped(value) or isinstance(value, tuple) for value in array):
            raise ValueError(f"{advice}; it is nested.")
        if all(is_missing(value) or _is_real(value) for value in array):
            array = np.array([np.nan if is_missing(value) else float(value) for value in array])
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{advice}; convert its values with float().")
    if (missing := np.isnan(array)).any():
        refuse_missing(name, int(missing.argmax()))
    return array


def read_rows(rows: Any, name: str, per: str) -> list[Any]:
    """A collection of values for each case, such as its labels or its tries."""
    if isinstance(rows, str | bytes | Mapping | Set) or not np.iterable(rows):
        raise TypeError(
            f"{name} must be a list with a list for each {per}, not {type(rows).__name__}."
        )
    if hasattr(type(rows), "toarray"):
        raise TypeError(f"{name} is a sparse matrix. Pass {name}.toarray().")
    found = list(as_array(rows, name) if hasattr(rows, "__array__") else rows)
    if not found:
        raise ValueError(f"{name} is empty. Give at least one {per}.")
    if set(map(type, found)) <= {list, tuple}:  # The usual case needs no look at each row.
        return found
    for i, row in enumerate(found):
        if isinstance(row, str | bytes | Mapping) or not np.iterable(row):
            raise TypeError(
                f"{name} must be a list with a list for each {per}, but {name}[{i}] is "
                f"{plain(row)!r:.40}. {_advice_on_row(row, per)}"
            )
    return [row if isinstance(row, Sized) else list(row) for row in found]


def _advice_on_row(row: Any, per: str) -> str:
    if isinstance(row, str) and row.startswith(("[", "{", "(")):
        return "A list that was saved in a CSV file comes back as text: use ast.literal_eval."
    if isinstance(row, str) and any(separator in row for separator in ",;| "):
        return "Use str.split to make a list of it."
    if is_missing(row):
        return f"Give that {per} its list, or drop it from every input."
    return f"For a single {per}, put it in a list of its own."


def _is_real(value: Any) -> bool:
    return isinstance(value, numbers.Number | np.bool_) and not isinstance(value, complex)


def plain(value: Any) -> Any:
    """A NumPy number or string as the Python one, which prints and compares as expected."""
    return value.item() if isinstance(value, np.number | np.bool_ | np.character) else value


def is_missing(value: Any) -> bool:
    try:
        return value is None or bool(value != value)
    except TypeError:  # pandas.NA is neither equal nor unequal to itself
        return True


def refuse_missing(name: str, position: int) -> NoReturn:
    raise ValueError(
        f"{name} has a missing value (NaN or None) at position {position}. "
        "Fill it in, or drop that case from every input."
    )
