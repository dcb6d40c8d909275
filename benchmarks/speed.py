"""Whole test sets: `lib` against the standard tool, and against a compiled one if installed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec

from benchmarks import entities, jobs, probabilities, ranking, speech
from benchmarks.measure import Job, Measurement, Row, Table, measure, quickest


@dataclass(frozen=True)
class Race:
    work: str
    ours: Job
    peer: str
    theirs: Job
    # The least ratio that counts as success. The compiled peers are a mark, and set none.
    target: float | None
    arguments: tuple[str, ...] = ()
    # Where `lib`'s default differs from the peer on purpose, its preset is what must agree.
    preset: Job | None = None


_BLEU = partial(Race, "BLEU, 21 systems", jobs.translation, arguments=("bleu",))
_CHRF = partial(Race, "chrF, 21 systems", jobs.translation, arguments=("chrf",))
_METEOR = partial(Race, "METEOR, 9 systems", jobs.meteor, preset=jobs.meteor_like_nltk)
_ROUGE = partial(
    Race, "ROUGE-1, -2 and -L, 2,500 summaries", jobs.rouge, preset=jobs.rouge_like_rouge_score
)
_AUC = partial(Race, "AUC, 5 million scores", jobs.auc)
_CLASSES = partial(Race, "Per-class P, R and F1, 5 million labels", jobs.per_class)
_BOOTSTRAP = partial(Race, "Paired bootstrap of BLEU, 1,000 resamples", jobs.bootstrap)

STANDARD = {
    "bleu": _BLEU("sacreBLEU", jobs.translation_sacrebleu, 4),
    "chrf": _CHRF("sacreBLEU", jobs.translation_sacrebleu, 5),
    "meteor": _METEOR("NLTK", jobs.meteor_nltk, 3),
    "rouge": _ROUGE("rouge-score", jobs.rouge_score, 8),
    "auc": _AUC("scikit-learn", jobs.auc_sklearn, 10),
    "per-class": _CLASSES("scikit-learn", jobs.per_class_sklearn, 15),
    "log-loss": Race(
        "Log loss, a million cases",
        probabilities.log_loss,
        "scikit-learn",
        probabilities.log_loss_sklearn,
        2,
    ),
    "kappa": Race(
        "Cohen's κ, a million items",
        probabilities.kappa,
        "scikit-learn",
        probabilities.kappa_sklearn,
        2,
    ),
    "bootstrap": _BOOTSTRAP("sacreBLEU", jobs.bootstrap_sacrebleu, 3),
    "ndcg": Race(
        "nDCG@10, 1,000 queries of 1,000 documents",
        ranking.ndcg,
        "pytrec_eval",
        ranking.ndcg_pytrec_eval,
        4,
    ),
    "spans": Race("Entity F1, 64,350 posts", entities.spans, "seqeval", entities.spans_seqeval, 6),
    "wer": Race(
        "WER, 9 systems' sentences", speech.wer, "jiwer", speech.wer_jiwer, 2, ("sentences",)
    ),
    "wer-spoken": Race(
        "WER, 7 recognisers' sentences",
        speech.wer,
        "jiwer",
        speech.wer_jiwer,
        2,
        ("spoken sentences",),
    ),
    "wer-calls": Race(
        "WER, 21 whole calls", speech.wer, "jiwer", speech.wer_jiwer, 0.5, ("calls",)
    ),
}
COMPILED = {
    "bleuscore": _BLEU("bleuscore", jobs.translation_bleuscore, None),
    "rouge-score-rs": _ROUGE("rouge-score-rs", jobs.rouge_score_rs, None),
    "scors": _AUC("scors", jobs.auc_scors, None),
}


def agree(ours: Sequence[float], theirs: Sequence[float]) -> bool:
    """Whether there are results, and all are equal to 1e-9."""
    close = partial(math.isclose, rel_tol=0, abs_tol=1e-9)
    return 0 < len(ours) == len(theirs) and all(map(close, ours, theirs))


def judge(race: Race, ours: Measurement, theirs: Measurement, values: Sequence[float]) -> Row:
    """One row of the table. It holds if the results agree and the target is met."""
    ratio, same = theirs.seconds / ours.seconds, agree(values, theirs.values)
    cells = (
        race.work,
        race.peer,
        f"{ours.seconds:.2f} s",
        f"{theirs.seconds:.2f} s",
        f"**{ratio:.1f}×**" if ratio >= 1 else f"{ratio:.2f}× (the peer is ahead)",
        f"{race.target}×" if race.target else "none",
        f"{ours.megabytes:.0f} / {theirs.megabytes:.0f} MB",
        "yes" if same else "NO",
    )
    return Row(cells, same and not ours.refusal and ratio >= (race.target or 0))


def _run(race: Race) -> Row:
    if race.target is None and find_spec(race.peer.replace("-", "_")) is None:
        return Row((race.work, f"{race.peer} (not installed)", *[""] * 6), True)
    ours, theirs = quickest((race.ours, *race.arguments), (race.theirs, *race.arguments))
    return judge(race, ours, theirs, (measure(race.preset) if race.preset else ours).values)


TABLE = Table(
    ("Work", "Peer", "`lib`", "Peer", "Ratio", "Target", "Peak memory, `lib` / peer", "Agree"),
    {name: partial(_run, race) for name, race in (STANDARD | COMPILED).items()},
)
