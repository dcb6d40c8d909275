"""The project works when installed from a wheel or from git, away from the checkout."""

import contextlib
import csv
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import threading
import time
import urllib.error
import urllib.request
import venv
from dataclasses import dataclass
from pathlib import Path

import pytest
from platformdirs import user_cache_path

from lib._extras import MODULES
from lib.book.addresses import site_address
from lib.book.server import serving

ROOT = Path(__file__).resolve().parent.parent
CHAPTER = "chapters/classification/01-confusion.ipynb"
# Every word matches, two of them through WordNet, in one chunk of three.
METEOR_BY_HAND = 1 - 0.5 * (1 / 3) ** 3


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def checked(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@dataclass
class Installed:
    """A new virtual environment, and a user's folder beside it."""

    root: Path

    def __post_init__(self):
        venv.create(self.root / "env", symlinks=os.name != "nt")
        self.home = self.root / "my files"
        self.home.mkdir()
        (self.home / "ref.txt").write_text("a large movie\n", encoding="utf-8")
        (self.home / "sys.txt").write_text("a big film\n", encoding="utf-8")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
        folders = ["XDG_CACHE_HOME", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"]
        own = {name: str(self.root / name) for name in folders}
        self.options = {"cwd": self.home, "env": inherited | own}

    def path(self, kind):
        base = str(self.root / "env")
        return Path(sysconfig.get_path(kind, "venv", {"base": base, "platbase": base}))

    def program(self, name):
        return shutil.which(name, path=self.path("scripts"))

    def install(self, *arguments):
        pip = [sys.executable, "-m", "pip", "--python", self.program("python")]
        done = run(*pip, "install", "--no-compile", *arguments, cwd=self.home)
        if done.returncode and "connection broken" in done.stderr:
            pytest.skip("pip cannot reach its index")
        assert done.returncode == 0, done.stderr

    def python(self, code):
        return checked(self.program("python"), "-c", code, **self.options).strip()

    def metricbook(self, *arguments):
        return checked(self.program("metricbook"), *arguments, **self.options)

    def meteor(self):
        printed = self.metricbook("score", "-r", "ref.txt", "sys.txt", "-m", "meteor", "--json")
        return json.loads(printed)["systems"][0]["scores"]["meteor"]["score"]

    @contextlib.contextmanager
    def serving(self, *arguments):
        """Run a command that serves on a free port, and give the address that it prints."""
        command = [self.program("metricbook"), *arguments, "--port", "0", "--no-browser"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        with subprocess.Popen(command, **pipes, **self.options) as process:
            watchdog = threading.Timer(600, process.kill)
            watchdog.start()
            try:
                yield first_address(process.stdout)
            finally:
                watchdog.cancel()
                process.kill()


def first_address(lines):
    seen = []
    for line in lines:
        if found := re.search(r"http://(127\.0\.0\.1|localhost):[1-9]\d*\S*", line):
            return found[0]
        seen.append(line)
    pytest.fail("The command ended without an address:\n" + "".join(seen))


def fetch(address):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(300):  # Jupyter prints its address before it listens.
        try:
            with direct.open(address, timeout=60) as reply:
                return reply.read().decode("utf-8")
        except urllib.error.URLError as error:
            if not isinstance(error.reason, ConnectionRefusedError):
                raise
            time.sleep(0.2)
    pytest.fail(f"Nothing listens at {address}")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("repository")
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    git = ["git", f"--git-dir={folder / '.git'}", f"--work-tree={ROOT}"]
    checked("git", "init", "--quiet", folder)
    checked(*git, "add", "--all", cwd=ROOT)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    checked(*git, *author, "-c", "commit.gpgsign=false", "commit", "--quiet", "-m", "Copy")
    checked("git", "checkout", "--quiet", "--", ".", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    checked(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=repository)
    [built] = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def minimal(wheel, tmp_path_factory):
    installed = Installed(tmp_path_factory.mktemp("minimal"))
    installed.install(wheel)
    return installed


def borrowing(folder, requirement=None):
    """The project alone is installed. Other packages come from the environment of this test.

    Python does not read the .pth files of a borrowed folder, so the checkout stays out of sight.
    """
    installed = Installed(folder)
    if requirement:
        installed.install("--no-deps", requirement)
    borrowed = "\n".join(sysconfig.get_path(kind) for kind in ("purelib", "platlib"))
    (installed.path("purelib") / "borrowed.pth").write_text(borrowed, encoding="utf-8")
    (folder / "env" / "share").symlink_to(Path(sys.prefix, "share"))  # Jupyter's own files
    if requirement:
        assert Path(installed.python("import lib; print(lib.__file__)")).is_relative_to(folder)
    return installed


@pytest.fixture(scope="module")
def full(wheel, tmp_path_factory):
    return borrowing(tmp_path_factory.mktemp("full"), wheel)


def test_the_minimal_install_has_none_of_the_toolchain(minimal):
    modules = sorted({name for names in MODULES.values() for name in names})
    code = f"from importlib.util import find_spec; print(list(filter(find_spec, {modules})))"
    assert minimal.python(code) == "[]"


def test_the_minimal_install_has_wordnet_and_every_data_file(minimal):
    assert minimal.meteor() == pytest.approx(METEOR_BY_HAND)
    assert minimal.python("from lib import datasets; print(datasets.loans().bad.sum())") == "300"
    for source in (ROOT / "lib").rglob("*.*"):
        if source.suffix != ".py" and "__pycache__" not in source.parts and source.name[0] != ".":
            assert (minimal.path("purelib") / source.relative_to(ROOT)).is_file(), source
    added = {path.name for path in minimal.path("purelib").iterdir()}
    assert not added & {path.name for path in ROOT.iterdir()} - {
        "lib",
        "metricbook.py",
        "__pycache__",
    }


def test_the_minimal_install_writes_both_reports(minimal):
    (minimal.home / "cases.csv").write_text("y,p\n1,0.9\n0,0.2\n", encoding="utf-8")
    minimal.metricbook("score", "-r", "ref.txt", "sys.txt", "--html", "text.html")
    minimal.metricbook("classify", "cases.csv", "--truth", "y", "--score", "p", "--html", "c.html")
    assert "film" in (minimal.home / "text.html").read_text(encoding="utf-8")
    assert "<svg" in (minimal.home / "c.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("read", "book"),
        ("build", "book"),
        ("lab notes", "lab"),
        ("course grade .", "course"),
        ("score -r ref.txt sys.txt -m meteor --like nltk", "nltk"),
    ],
)
def test_a_missing_extra_says_how_to_get_it(minimal, wheel, command, extra):
    done = run(minimal.program("metricbook"), *command.split(), **minimal.options)
    assert done.returncode == 2
    assert f'pip install "metricbook[{extra}] @ {wheel.as_uri()}"' in done.stderr


@pytest.mark.usefixtures("site")
def test_read_serves_the_book(full):
    # The checkout's build has fetched the runtime and recorded the checks, from a cold start.
    for name in ("runtime", "checks"):
        if (kept := user_cache_path("metricbook") / name).is_dir():
            shutil.copytree(
                kept, full.root / "XDG_CACHE_HOME" / "metricbook" / name, dirs_exist_ok=True
            )
    with full.serving("read") as address:
        page = fetch(address.rstrip("/") + "/" + CHAPTER.replace(".ipynb", ".html"))
    assert "Why accuracy misleads" in page


def test_lab_copies_the_chapters_and_keeps_a_readers_edits(full):
    edited = full.home / "notes" / CHAPTER
    edited.parent.mkdir(parents=True)
    edited.write_text("my own work", encoding="utf-8")
    with full.serving("lab", "notes") as address:
        listing = fetch(re.sub(r"/lab\b[^?]*", "/api/contents/chapters", address))
    assert "your-own-data.ipynb" in listing
    assert edited.read_text(encoding="utf-8") == "my own work"
    for chapter in ROOT.glob("chapters/*/[0-9]*.ipynb"):
        assert (full.home / "notes" / chapter.relative_to(ROOT)).is_file()


def test_a_course_goes_from_sources_to_grades(full):
    course = full.home / "course"
    full.metricbook("course", "init", "course")
    first, *others = sorted(path for path in (course / "source").iterdir() if path.is_dir())
    assert 1 + len(others) == len(list(ROOT.glob("assignments/*.ipynb")))
    for folder in others:
        shutil.rmtree(folder)
    full.metricbook("course", "release", "course")
    [released] = (course / "release" / first.name).glob("*.ipynb")
    assert "BEGIN SOLUTION" not in released.read_text(encoding="utf-8")
    shutil.copytree(first, course / "submitted" / "solved" / first.name)
    full.metricbook("course", "grade", "course")
    with (course / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        [grade] = csv.DictReader(file)
    # The published numbers are the example's, so the two calculations' 3 + 2 points are lost.
    assert (grade["score"], grade["max_score"]) == ("15", "20")
    assert "published solution" in grade["note"]


def test_a_downloaded_assignment_installs_the_package_from_the_site(site, tmp_path):
    bare = borrowing(tmp_path)
    notebook = json.loads((site / "_sources/assignments/3-bleu/3-bleu.ipynb").read_bytes())
    code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    with serving(site) as address:
        script = "\n".join([*code, "import lib; print(lib.__file__)"])
        (bare.home / "cells.ipy").write_text(script.replace(site_address(), address), "utf-8")
        done = run(bare.program("python"), "-m", "IPython", "cells.ipy", **bare.options)
    assert done.returncode == 0, done.stdout + done.stderr
    assert Path(done.stdout.splitlines()[-1]).is_relative_to(tmp_path)
    assert "bleu-by-hand: not answered yet" in done.stdout + done.stderr


def test_an_install_from_git_is_the_same_as_the_wheel(repository, full, tmp_path):
    installed = borrowing(tmp_path, f"git+{repository.as_uri()}")
    assert installed.meteor() == pytest.approx(METEOR_BY_HAND)

    def contents(install):
        package = install.path("purelib") / "lib"
        return {p.relative_to(package) for p in package.rglob("*.*") if p.suffix != ".pyc"}

    assert contents(installed) == contents(full)
    advice = installed.python("from lib import _extras; print(_extras._install_command('lab'))")
    assert f"metricbook[lab] @ git+{repository.as_uri()}@" in advice
