"""Run a notebook in a kernel of its own, whatever its cells do."""

import contextlib
import logging
import os
import subprocess
import sys
import tempfile
import threading
from copy import deepcopy
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbgrader.preprocessors import Execute

from ..sources import Node, is_test

KEPT_OUTPUT = 20_000  # characters of a cell's output that are stored
ENDLESS_OUTPUT = 2_000_000  # characters after which a cell is stopped
_MESSAGE_COST = 200  # so that a flood of tiny outputs counts as one, too
# Only Linux enforces the limit, which spares the grader's machine a list that grows for ever.
_LIMIT_MEMORY = "import resource as _; _.setrlimit(_.RLIMIT_DATA, (4 << 30, 4 << 30))"
_IMPORT_CHECK = "from lib.course import check"

_node: Any = NotebookNode
_QUIET = logging.getLogger(__name__)
_QUIET.disabled = True


class Runner:
    """Runs notebooks from any number of threads, until it is stopped."""

    def __init__(self, timeout: int, environment: dict[str, str]) -> None:
        self.timeout, self.environment = timeout, environment
        self._stopped = threading.Event()
        self._kernels: set[_Kernel] = set()

    def stop(self) -> None:
        self._stopped.set()
        for kernel in list(self._kernels):
            kernel.kill()

    def run(self, notebook: Node, folder: Path) -> None:
        """Fill in each cell's outputs.

        A cell that never ends or that kills the kernel gets ``metadata.stopped``: slow, crashed
        or endless. A new kernel then repeats the earlier cells that ended, and goes on.
        """
        start = 0
        while start < len(notebook.cells):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as private:
                kernel = _Kernel(notebook, self.timeout, Path(private))
                self._kernels.add(kernel)
                options = _launch_options(folder, private)
                options["env"] |= self.environment
                try:
                    with kernel.setup_kernel(**options, cleanup_kc=True):
                        start = self._run_from(start, kernel, notebook.cells)
                finally:
                    self._kernels.discard(kernel)

    def _run_from(self, start: int, kernel: "_Kernel", cells: list[Node]) -> int:
        uses_check = any(_IMPORT_CHECK in cell.source for cell in cells)
        if sys.platform == "linux":
            kernel.kc.execute(_LIMIT_MEMORY, silent=True, stop_on_error=False)
        for index, cell in enumerate(cells):
            if self._stopped.is_set():
                raise InterruptedError
            if index < start and (is_test(cell) or "stopped" in cell.metadata):
                continue
            if is_test(cell) and uses_check:  # The student may have used the name for their own.
                kernel.kc.execute(_IMPORT_CHECK, silent=True, stop_on_error=False)
            reason = kernel.attempt(cell if index >= start else deepcopy(cell), index)
            if self._stopped.is_set():
                raise InterruptedError
            if reason:
                cell.metadata.stopped = reason
                return max(start, index + 1)
        return len(cells)


def _launch_options(folder: Path, private: str) -> dict[str, Any]:
    threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    return {
        "cwd": str(folder),
        "env": {**os.environ, **threads, "IPYTHONDIR": private, "NBGRADER_EXECUTION": "autograde"},
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }


class _Kernel(Execute):  # type: ignore[misc]
    """nbgrader's executor, with a limit on output. It kills where nbgrader interrupts."""

    def __init__(self, notebook: Node, timeout: int, private: Path) -> None:
        super().__init__(
            log=_QUIET,
            timeout=timeout,
            iopub_timeout=timeout,
            startup_timeout=300,
            interrupt_on_timeout=False,
            shutdown_kernel="immediate",
            record_timing=False,
            store_widget_state=False,
            skip_cells_with_tag="",
            extra_arguments=["--HistoryManager.enabled=False", "--InteractiveShell.xmode=Plain"],
        )
        # nbclient writes each cell back into its notebook, which a repeated cell must not be.
        self.nb = _node(cells=[None] * len(notebook.cells), metadata={})
        self.printed = 0
        # With no folders to search, "python3" is the Python that is grading.
        self.km = AsyncKernelManager(
            kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), log=_QUIET
        )
        # Kernels that start together can race for a port, and cannot for a socket file.
        if sys.platform != "win32" and len(os.fsencode(private)) < 90:
            self.km.transport, self.km.ip = "ipc", str(private / "kernel")

    def attempt(self, cell: Node, index: int) -> str:
        """Run one cell, and say why if the kernel is of no more use."""
        self.printed = 0
        try:
            self.execute_cell(cell, index)
        except CellTimeoutError:
            cell.metadata.timed_out = self.timeout
            reason = "slow"
        except DeadKernelError:
            reason = "crashed"
        else:
            asked_to_exit = any(out.get("ename") == "KernelExit" for out in cell.outputs)
            reason = "crashed" if asked_to_exit else ""
        return "endless" if self.printed > ENDLESS_OUTPUT else reason

    def on_cell_executed(self, **arguments: Any) -> None:
        super().on_cell_executed(**arguments)
        # exit() lets its own cell finish, and would take the next one down instead.
        payloads = arguments["execute_reply"]["content"].get("payload", [])
        if any(payload.get("source") == "ask_exit" for payload in payloads):
            error = _node(output_type="error", ename="KernelExit", evalue="", traceback=[])
            arguments["cell"].outputs.append(error)

    def output(self, outs: list[Node], msg: dict[str, Any], *others: Any) -> Node:
        content, room = msg["content"], KEPT_OUTPUT - self.printed
        text = content.get("text") or content.get("data", {}).get("text/plain", "")
        self.printed += len(text) + _MESSAGE_COST
        if self.printed > ENDLESS_OUTPUT:
            self.kill()
            return None
        # Whatever can decide the points is kept, however much came before it.
        decisive = msg["msg_type"] in ("error", "execute_result") or content.get("name") == "stderr"
        if room <= 0 and not decisive and "metricbook" not in content.get("metadata", {}):
            return None
        if "text" in content:
            content["text"] = text[: max(room, _MESSAGE_COST)]
        return super().output(outs, msg, *others)

    def kill(self) -> None:
        with contextlib.suppress(AttributeError, OSError):  # It has not started, or has ended.
            self.km.provisioner.process.kill()  # type: ignore[union-attr]
