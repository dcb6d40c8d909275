"""The chapters' checks judge alike in both languages, and advise in the one that is spoken."""

import pytest

from lib.exercises import check
from lib.locale import speaking


def test_a_check_speaks_chinese(capsys: pytest.CaptureFixture[str]) -> None:
    # Chapter 1 asks about 200 emails: 40 are spam, 30 are predicted to be, and 24 are both.
    rates = {"p": 24 / 30, "r": 24 / 40, "acc": 178 / 200}
    with speaking("zh"):
        check("confusion.by_hand", four=[24, 16, 6, 154], **rates)
        wrong = capsys.readouterr().out.splitlines()
        check("confusion.by_hand", four=[24, 6, 16, 154], **rates)
    assert wrong[:3] == ["✗ 还不对。", "four：[24, 16, 6, 154] 不对", "p：正确"]
    assert wrong[-1].startswith("FP 和 FN 弄反了。")
    assert capsys.readouterr().out == "✓ 已通过。\n"
