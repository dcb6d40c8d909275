import gc
import time
from concurrent.futures import ThreadPoolExecutor

from lib.course.grading.statements import parse


def test_cells_can_be_parsed_by_several_graders_at_once():
    """A garbage collection in the middle of a parse lets another thread begin its own."""

    def let_others_run(phase, info):
        time.sleep(0.0001)

    def statements(depth):
        return len(parse("x = [1, 2, 3]\n" * 200)) if depth == 0 else statements(depth - 1)

    gc.callbacks.append(let_others_run)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(statements, range(20))) == [200] * 20
    finally:
        gc.callbacks.remove(let_others_run)
