"""Run one job in a fresh process, so that every cache is cold and its memory is its own.

A job is a function that imports and loads what it needs, then returns the work to be timed.
"""

import importlib
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

Work = Callable[[], Sequence[float]]
Job = Callable[..., Work]

ROOT = Path(__file__).resolve().parent.parent
_TRIES, _LONG_ENOUGH = 7, 25
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")


class Measurement(NamedTuple):
    seconds: float
    megabytes: float
    values: list[float]
    refusal: str


class Table(NamedTuple):
    """A section of the report: its header, and for each named row a function that fills it."""

    header: tuple[str, ...]
    rows: dict[str, Callable[[], "Row"]]


class Row(NamedTuple):
    cells: tuple[str, ...]
    holds: bool


def run_python(*arguments: str) -> str:
    """The last line that a new, single-threaded interpreter prints."""
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=os.environ | _ONE_THREAD,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise RuntimeError(f"python {' '.join(arguments)} failed:\n{done.stderr}")
    return done.stdout.splitlines()[-1]


def measure(job: Job, *arguments: object, cap: int = 0) -> Measurement:
    """The work's CPU time and the process's peak memory, with at most `cap` MB of address space."""
    request = json.dumps([job.__module__, job.__name__, arguments, cap])
    return Measurement(*json.loads(run_python("-m", "benchmarks.measure", request)))


def quickest(*calls: tuple[Any, ...]) -> list[Measurement]:
    """The best run of each job with its arguments. Short runs, easily disturbed, are repeated.

    The jobs take turns, so that a machine whose speed drifts slows them alike.
    """
    rounds: list[list[Measurement]] = []
    spent = 0.0
    while len(rounds) < _TRIES and spent < _LONG_ENOUGH:
        rounds.append([measure(*call) for call in calls])
        spent += sum(run.seconds for run in rounds[-1])
    return [min(runs, key=lambda run: run.seconds) for runs in zip(*rounds, strict=True)]


def _peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if not status.exists():
        return float("nan")
    # Unlike getrusage, this does not start from the parent's peak.
    return int(status.read_text(encoding="utf-8").split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def _run(module: str, name: str, arguments: list[Any], cap: int) -> Measurement:
    if cap and sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (cap * 10**6, cap * 10**6))
    work = getattr(importlib.import_module(module), name)(*arguments)
    values, refusal, start = [], "", time.process_time()
    try:
        values = work()
    except ValueError as error:
        refusal = str(error)
    seconds = time.process_time() - start
    return Measurement(seconds, _peak_megabytes(), list(map(float, values)), refusal)


if __name__ == "__main__":
    print(json.dumps(_run(*json.loads(sys.argv[1]))))
