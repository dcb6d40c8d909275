"""Set up metricbook in .venv, then read it, test it, or run any `metricbook` command.

python3 start.py            build the book and open it
python3 start.py test       run the tests and execute every notebook
python3 start.py lab        open the chapters in JupyterLab
python3 start.py --help     the other commands

Each command installs what it needs when it is first used.
"""

import hashlib
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

try:
    import sqlite3
except ImportError:
    sys.exit("This Python was built without SQLite, which Jupyter needs. Use another Python.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
STAMP = VENV / "metricbook-installed"
EXTRAS = {"read": "book", "build": "book", "lab": "lab", "course": "course", "test": "all"}
TEST = ["pytest", "--nbval", "-n", "auto", "--maxprocesses", "4"]
TEST += ["--dist", "loadscope", "--no-loadscope-reorder"]  # The slow browser tests start early.


def run_step(message: str, *command: str) -> None:
    print(message, file=sys.stderr, flush=True)
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit("That step failed; the cause is above. Mend it and run this command again.")


def acquire_install_lock() -> sqlite3.Connection:
    """Wait for any other start.py to finish installing: two pips would spoil one .venv.

    SQLite's is the standard library's only lock that works everywhere and dies with its process.
    """
    (ROOT / "_build").mkdir(exist_ok=True)
    lock = sqlite3.connect(str(ROOT / "_build" / "install.lock"), timeout=1)
    message = "Waiting for another start.py to finish installing\n"
    while True:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname == "SQLITE_BUSY":  # Else this disk has no locks.
                print(message, end="", file=sys.stderr, flush=True)
                message = ""
                continue
        return lock


def extra_for(arguments: "list[str]") -> str:
    """The extra of pyproject.toml that a command needs."""
    if arguments[0] == "build" and "--pdf" in arguments:
        return "pdf"
    return EXTRAS.get(arguments[0], "nltk")


def install(extra: str) -> None:
    """Add `extra` to .venv, unless the stamp says that it is there at today's pins."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    version = hashlib.sha256(pins + bytes(ROOT)).hexdigest()  # A moved folder needs a new install.
    with closing(acquire_install_lock()):
        if not (STAMP.exists() and Path(PYTHON).exists()):
            make_venv()
        stamped, *extras = STAMP.read_text().split() or [""]
        if stamped != version or not {extra, "all"} & set(extras):
            extras = sorted({extra, *extras})
            pip_install(extras)
            STAMP.write_text(" ".join([version, *extras]))


def make_venv() -> None:
    # Only a .venv that has lost its Python is cleared: one that you made yourself is kept.
    clear = [] if Path(PYTHON).exists() else ["--clear"]
    run_step("Making .venv", sys.executable, "-m", "venv", *clear, str(VENV))
    STAMP.write_text("")


def pip_install(extras: "list[str]") -> None:
    # As constraints, the pins fix the versions and ask for nothing.
    pins = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    constraints, unfinished = VENV / "constraints.txt", VENV / "metricbook-installing"
    constraints.write_text("\n".join(pin for pin in pins if not pin.startswith("-e")), "utf-8")
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    # Python compiles the few modules that a command imports, where pip would compile them all.
    pip += ["--no-compile"]
    # After an interruption, a package that pip lists as installed may be only half there.
    pip += ["--ignore-installed"] if unfinished.exists() else []
    pip += ["--use-pep517", "-c", str(constraints), "-e", f".[{','.join(extras)}]"]
    unfinished.touch()
    run_step("Installing what this command needs (the first time only)", *pip)
    unfinished.unlink()


def main(arguments: "list[str]") -> int:
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        print("metricbook is tested on Python 3.11 to 3.13.", file=sys.stderr)
        if sys.version_info[:2] < (3, 11):
            sys.exit("Run start.py with one of those.")
    if not arguments or arguments[0].startswith(("--port", "--no-browser")):
        arguments = ["read", *arguments]
    install(extra_for(arguments))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or it would compile them on every run.
    if arguments[0] == "test":
        os.chdir(ROOT)
        os.environ.setdefault("OMP_NUM_THREADS", "1")  # Each core has a worker already.
        command = [PYTHON, "-m", *TEST, *arguments[1:]]
    else:
        command = [PYTHON, "-P", "-m", "metricbook.cli", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the command's to handle.
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Run the same command to carry on.")
