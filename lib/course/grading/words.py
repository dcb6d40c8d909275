"""Count and compare words, in Chinese too, which has no spaces between them."""

import re

_HAN = r"\u3400-\u4dbf\u4e00-\u9fff"
_LETTERS_IN_A_CHARACTER = 3  # about what English needs to say as much


def has_chinese(text: str) -> bool:
    return bool(re.search(f"[{_HAN}]", text))


def words_in(text: str) -> list[str]:
    """Each Chinese character counts as a word.

    >>> words_in("An AUC 不是 80%")
    ['An', 'AUC', '不', '是', '80%']
    """
    return re.findall(rf"[{_HAN}]|[^\s{_HAN}]+", text)


def length_of(text: str) -> int:
    """In letters of English.

    >>> length_of("recall"), length_of("召回率")
    (6, 9)
    """
    return len(text) + (_LETTERS_IN_A_CHARACTER - 1) * len(re.findall(f"[{_HAN}]", text))
