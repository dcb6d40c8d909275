"""How time and memory grow with ten times the work."""

from functools import partial

import lib
from benchmarks import entities, inputs, jobs, probabilities, ranking, speech
from benchmarks.measure import Job, Row, Table, Work, quickest

# About twelvefold, which sorting needs, and a margin for the noise in a ratio of two timings.
_MOST_GROWTH = 14
_MOST_MEGABYTES = 1000
_FLAT = 1.1


def text(metric: str, size: int) -> Work:
    score, texts = getattr(lib, metric), inputs.corpus(size)
    return lambda: [score(*texts).score]


def _row(
    label: str,
    size: int,
    job: Job,
    *arguments: str,
    flat_memory: bool = False,
    most_growth: float = _MOST_GROWTH,
) -> Row:
    small, large = quickest((job, *arguments, size), (job, *arguments, 10 * size))
    growth = large.seconds / small.seconds
    cells = (
        label.format(f"{size:,} → {10 * size:,}"),
        f"{small.seconds:.3f} → {large.seconds:.3f} s",
        f"{growth:.1f}×",
        f"{small.megabytes:.0f} → {large.megabytes:.0f} MB",
    )
    most = _FLAT * small.megabytes if flat_memory else _MOST_MEGABYTES
    return Row(cells, bool(large.values) and growth <= most_growth and not large.megabytes > most)


TABLE = Table(
    ("Work", "Time", "Growth", "Peak memory"),
    {
        "growth-bleu": partial(_row, "BLEU, {} segments", 40_000, text, "bleu"),
        "growth-rouge-n": partial(_row, "ROUGE-1, {} segments", 40_000, text, "rouge_n"),
        "growth-rouge-l": partial(_row, "ROUGE-L, {} segments", 40_000, text, "rouge_l"),
        "growth-chrf": partial(_row, "chrF, {} segments", 8_000, text, "chrf"),
        "growth-meteor": partial(_row, "METEOR, {} segments", 4_000, text, "meteor"),
        "growth-wer": partial(_row, "WER, {} segments", 40_000, text, "wer", most_growth=12),
        "growth-score": partial(
            _row, "`metricbook score`, {} segments", 20_000, speech.score_command, most_growth=12
        ),
        "growth-auc": partial(_row, "AUC, {} scores", 1_000_000, jobs.auc),
        "growth-log-loss": partial(_row, "Log loss, {} cases", 1_000_000, probabilities.log_loss),
        "growth-kappa": partial(_row, "Cohen's κ, {} items", 1_000_000, probabilities.kappa),
        "growth-per-class": partial(_row, "Per-class, {} labels", 1_000_000, jobs.per_class),
        "growth-spans": partial(_row, "Entity F1, {} posts", 50_000, entities.spans),
        "growth-answer-f1": partial(_row, "Answer F1, {} segments", 8_000, text, "answer_f1"),
        "growth-ndcg": partial(_row, "nDCG@10, {} queries", 1_000, ranking.ndcg),
        "growth-bootstrap": partial(
            _row, "Bootstrap, {} resamples", 5_000, jobs.bootstrap, flat_memory=True
        ),
    },
)
