"""Chinese notebooks are made from the English ones, with the same code and the same numbers."""

import json
import re
from collections import Counter

import nbformat
import pytest

from lib.book.translated import chapter_to_run, reword_pictures
from lib.book.workspace import copy_chapters
from lib.locale import language, prose, speaking
from lib.locale.catalogues import package_words
from lib.locale.rewording import CHINESE, NUMBER, as_label
from tests.book.pages import CHAPTERS, ROOT

MARKDOWN = """\
## Two rates

One line,
and the next.

$$
a
+ b
$$

- An item

| Name | 3 |
|---|---|
| $x$ | 4 |

```
not prose
```"""


def test_prose_is_replaced_and_the_rest_is_kept():
    english = ["Two rates", "One line, and the next.", "An item", "| Name | 3 |"]
    assert [passage.text for passage in prose.passages(MARKDOWN)] == english
    words = dict(zip(english, ["两个比率", "一行。", "一项", "| 名称 | 3 |"], strict=True))
    expected = MARKDOWN.replace("## ", '<a id="two-rates"></a>\n\n## ').replace(",\n", ", ")
    for ours, theirs in words.items():
        expected = expected.replace(ours, theirs)
    assert prose.translated(MARKDOWN, words) == expected


def code_of(notebook):
    return ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]


def picture_texts(notebook):
    texts = []
    reword_pictures(notebook, lambda text: texts.append(text) or text)
    return texts


@pytest.mark.parametrize("page", CHAPTERS)
def test_a_chapter_has_the_same_code_and_its_pictures_the_same_numbers(page):
    english = chapter_to_run(ROOT / f"{page}.ipynb", page)
    with speaking("zh"):
        chinese = chapter_to_run(ROOT / f"{page}.ipynb", page)
    nbformat.validate(nbformat.reads(json.dumps(chinese), as_version=4))
    assert code_of(chinese)[1:] == code_of(english)
    pairs = set(zip(picture_texts(english), picture_texts(chinese), strict=True))
    assert any(CHINESE.search(theirs) for _, theirs in pairs)
    numbers = [(pair, [Counter(NUMBER.findall(text)) for text in pair]) for pair in pairs]
    assert [pair for pair, (ours, theirs) in numbers if set(ours) != set(theirs)] == []
    sentence = re.compile(r"[A-Z][a-z]*(?: [a-z]+){5,}.*\.$")  # A quoted example starts with “.
    left = {as_label(theirs) for _, theirs in pairs if sentence.match(theirs)}
    assert left <= {*package_words("zh").values()}  # Examples that a translator chose to keep.


def test_a_learners_chinese_copy_sets_its_own_language(tmp_path, monkeypatch):
    monkeypatch.setenv("METRICBOOK_LANGUAGE", "en")
    with speaking("zh"):
        copy_chapters(tmp_path)
    assert "术语表" in (tmp_path / "chapters/appendix/glossary.md").read_text(encoding="utf-8")
    notebook = json.loads((tmp_path / f"{CHAPTERS[0]}.ipynb").read_bytes())
    assert language() == "en"
    exec(code_of(notebook)[0], {})
    assert language() == "zh"


def test_an_unknown_language_is_refused(monkeypatch):
    monkeypatch.setenv("METRICBOOK_LANGUAGE", "fr")
    with pytest.raises(ValueError, match="Set it to en or zh"):
        language()
