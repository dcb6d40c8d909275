"""start.py, with its slow steps recorded and not run. CI runs it for real."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

import start


@pytest.fixture
def steps(tmp_path, monkeypatch):
    root = tmp_path / "my bücher"
    python = root / ".venv" / "python"
    root.mkdir()
    for name in ("requirements.txt", "pyproject.toml"):
        (root / name).touch()
    for name, value in [("ROOT", root), ("VENV", python.parent), ("PYTHON", str(python))]:
        monkeypatch.setattr(start, name, value)
    monkeypatch.setattr(start, "STAMP", python.with_name("stamp"))
    commands = []

    def call(command, **_):
        commands.append(list(command[2:]))
        python.parent.mkdir(exist_ok=True)
        python.touch()
        return int((root / "fail").exists() and "pip" in command)

    monkeypatch.setattr(start.subprocess, "call", call)
    return commands


def test_it_installs_once_and_again_when_the_pins_change(steps):
    start.install("book")
    start.install("book")
    assert [command[0] for command in steps] == ["venv", "pip"]
    (start.ROOT / "requirements.txt").write_text("numpy", encoding="utf-8")
    start.install("book")
    assert [command[0] for command in steps] == ["venv", "pip", "pip"]
    assert "--ignore-installed" not in steps[-1]


def test_each_extra_is_added_once_and_new_pins_renew_them_all(steps):
    for extra in ("book", "lab", "book", "lab"):
        start.install(extra)
    (start.ROOT / "requirements.txt").write_text("-e .[all]\nnumpy==2.0", encoding="utf-8")
    for extra in ("book", "all", "course"):
        start.install(extra)
    asked = [command[-1] for command in steps[1:]]
    assert asked == [".[book]", ".[book,lab]", ".[book,lab]", ".[all,book,lab]"]
    assert Path(steps[-1][steps[-1].index("-c") + 1]).read_text(encoding="utf-8") == "numpy==2.0"


def test_the_book_still_opens_after_an_extra_failed_to_install(steps):
    start.install("book")
    (start.ROOT / "fail").touch()
    with pytest.raises(SystemExit):
        start.install("lab")
    start.install("book")
    assert len(steps) == 3


def test_an_interrupted_install_is_done_again_in_full(steps):
    (start.ROOT / "fail").touch()
    with pytest.raises(SystemExit, match="run this command again"):
        start.install("book")
    (start.ROOT / "fail").unlink()
    start.install("book")
    assert "--ignore-installed" in steps[-1]


def test_a_second_command_waits_for_the_first_ones_install(steps, capsys):
    with ThreadPoolExecutor() as pool, closing(start.acquire_install_lock()):
        both = [pool.submit(start.install, "book") for _ in range(2)]
        while not both[0].done() and "Waiting" not in capsys.readouterr().err:
            time.sleep(0.05)
        assert steps == []
    assert [one.exception() for one in both] == [None, None]
    assert [command[0] for command in steps] == ["venv", "pip"]


def test_a_venv_that_the_user_made_is_not_cleared(steps):
    start.VENV.mkdir()
    Path(start.PYTHON).touch()
    start.install("book")
    assert "--clear" not in steps[0]


@pytest.mark.parametrize(
    ("arguments", "extra", "ending"),
    [
        ([], "book", ["metricbook.cli", "read"]),
        (["--port", "1"], "book", ["metricbook.cli", "read", "--port", "1"]),
        (["build", "--out", "a b"], "book", ["metricbook.cli", "build", "--out", "a b"]),
        (["build", "--pdf"], "pdf", ["metricbook.cli", "build", "--pdf"]),
        (["course", "grade"], "course", ["metricbook.cli", "course", "grade"]),
        (["score"], "nltk", ["metricbook.cli", "score"]),
        (["test", "-x"], "all", ["--no-loadscope-reorder", "-x"]),
    ],
)
def test_a_command_gets_its_extra_and_its_arguments(steps, monkeypatch, arguments, extra, ending):
    monkeypatch.chdir(start.ROOT)
    monkeypatch.setattr(start.os, "environ", {})
    monkeypatch.setattr(start.os, "execv", lambda *_: None)
    monkeypatch.setattr(start.signal, "signal", lambda *_: None)
    start.main(arguments)
    assert steps[-2][-1] == f".[{extra}]"
    assert steps[-1][-len(ending) :] == ending
