"""The playground's fields. Their names are those of a shared link, so they never change."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ...catalogue import of_kind
from ...locale import N_, _, language
from ...retrieval.ranking import GAINS
from ...show.text.by_metric import STEPS
from ...show.today.agreement_steps import WEIGHTS
from ...text.inputs.settings import SMOOTHING
from ...text.tokens import TOKENIZERS

# Each text metric that has a step picture, under the name of its function.
TEXT = {m.function.__name__: m for m in of_kind("text") if m.function in STEPS and not m.fixed}
CASES = {"threshold": N_("Threshold"), "roc": N_("ROC curve")}
_OTHERS = {"ranking": N_("Ranked list"), "kappa": N_("Cohen's κ")}
METRICS = {name: metric.title for name, metric in TEXT.items()} | CASES | _OTHERS


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    """Blank for a field that the slider sets, which has no box."""
    metrics: Collection[str]
    default: str
    rows: int = 0
    """More than 0 for a box of text, and 0 for a setting."""
    options: tuple[str, ...] = ()


def _taking(option: str) -> list[str]:
    return [name for name, metric in TEXT.items() if option in metric.options]


_TOKENISED = [name for name in _taking("tokenizer") if name != "chrf"]  # It counts characters.
_TOKENIZERS = ("default", *TOKENIZERS)
_ORDERS = ("1", "2", "3", "4", "5", "6")
_REFERENCES = "the large cat sat on the mat\nthere was a cat on the mat"
_CASES = "1 0.9\n0 0.8\n1 0.7\n1 0.6\n0 0.6\n0 0.4\n1 0.3\n0 0.2\n0 0.1"
_RATINGS = "yes, yes\nyes, yes\nyes, yes\nyes, no\nno, yes\nno, no\nno, no\nyes, yes"
_JUDGMENTS = "oak 3\nelm 2\nash 1\nfir 0"
_RANKING = "fir\nelm\nyew\noak"
FIELDS = (
    Field("candidate", N_("Candidate"), TEXT, "the big cat sat on the the mat", rows=2),
    Field("references", N_("References, one on each line"), TEXT, _REFERENCES, rows=3),
    Field(
        "cases", N_("A label and a score on each line: paste two columns"), CASES, _CASES, rows=6
    ),
    Field("positive", N_("Positive label (blank for 1 or true)"), CASES, ""),
    Field("threshold", "", CASES, ""),
    Field("max_order", N_("Longest n-gram"), _taking("max_order"), "4", options=_ORDERS),
    Field("smoothing", N_("Smoothing"), _taking("smoothing"), "none", options=SMOOTHING),
    Field("beta", N_("β of F"), ["chrf"], "2"),
    Field("alpha", N_("α, recall's weight"), ["meteor"], "0.9"),
    Field("beta", N_("β, penalty's power"), ["meteor"], "3"),
    Field("gamma", N_("γ, largest penalty"), ["meteor"], "0.5"),
    Field("n", "n", _taking("n"), "1", options=_ORDERS),
    Field("beta", N_("β of F"), ["rouge_n", "rouge_l"], "1"),
    Field("stem", N_("Stem"), _taking("stem"), "no", options=("no", "yes")),
    Field("tokenizer", N_("Tokeniser"), _TOKENISED, "default", options=_TOKENIZERS),
    Field(
        "judgments",
        N_("Judgments: a document and its grade on each line"),
        ["ranking"],
        _JUDGMENTS,
        rows=4,
    ),
    Field(
        "ranking",
        N_("Ranking: a document on each line, best first or with a score"),
        ["ranking"],
        _RANKING,
        rows=5,
    ),
    Field("gain", N_("Gain"), ["ranking"], "linear", options=GAINS),
    Field("relevant", N_("Least relevant grade"), ["ranking"], "1"),
    Field(
        "ratings", N_("Two raters' labels on each line: paste two columns"), ["kappa"], _RATINGS, 8
    ),
    Field("weights", N_("Weights, for grades"), ["kappa"], "none", options=tuple(WEIGHTS)),
)
# An option is a word of the Python that the page shows, so a translation keeps it and explains it.
_EXPLAINED = {
    "none": N_("none (not applied)"),
    "floor": N_("floor (a least count)"),
    "add-k": N_("add-k (k more of each)"),
    "exp": N_("exp (halved at each order)"),
    "no": N_("no (off)"),
    "yes": N_("yes (on)"),
    "default": N_("default (the metric's own)"),
    "intl": N_("intl (international)"),
    "zh": N_("zh (Chinese)"),
    "char": N_("char (by character)"),
    "whitespace": N_("whitespace (at spaces)"),
    "words": N_("words (by word)"),
    "linear": N_("linear (in proportion)"),
    "quadratic": N_("quadratic (by the square)"),
    "exponential": N_("exponential (by doubling)"),
}


def option_name(option: str) -> str:
    return _(_EXPLAINED[option]) if language() != "en" and option in _EXPLAINED else option


def complete(given: Mapping[str, str]) -> dict[str, str]:
    """The metric and each of its fields, with the defaults for those that are not given."""
    metric = given.get("metric", "bleu")
    if metric not in METRICS:
        raise ValueError(f"There is no metric {metric!r} here. Choose one of {', '.join(METRICS)}.")
    fields = {f.name: given.get(f.name, f.default) for f in FIELDS if metric in f.metrics}
    return {"metric": metric, **fields}
