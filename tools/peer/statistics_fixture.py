"""Works out, with scikit-learn and SciPy, the values that @openbell/evaluate is tested against.

    python tools/peer/statistics_fixture.py > packages/evaluate/test/fixtures/statistics.json
"""

import json

import numpy as np
import scipy
import sklearn
from scipy import special, stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

rng = np.random.default_rng(7)


def classification(classes, samples=120):
    labels = rng.integers(classes, size=samples)
    logits = rng.normal(size=(samples, classes)) + 0.8 * np.eye(classes)[labels]
    # Two digits, so that there are ties.
    probabilities = np.round(0.94 * special.softmax(logits, axis=1) + 0.06 / classes, 2)
    probabilities[:, 0] = np.round(1 - probabilities[:, 1:].sum(axis=1), 2)
    calls = probabilities.argmax(axis=1)
    scores = probabilities[:, 1] if classes == 2 else probabilities
    observed, predicted = calibration_curve(
        labels == classes - 1, probabilities[:, -1], n_bins=8, strategy="quantile"
    )
    return {
        "labels": labels.tolist(),
        "probabilities": probabilities.tolist(),
        "confusion": metrics.confusion_matrix(labels, calls).ravel().tolist(),
        "accuracy": metrics.accuracy_score(labels, calls),
        "mcc": metrics.matthews_corrcoef(labels, calls),
        "macroF1": metrics.f1_score(labels, calls, average="macro"),
        "auc": metrics.roc_auc_score(labels, scores, multi_class="ovr"),
        "brier": metrics.brier_score_loss(labels, scores),
        "logLoss": metrics.log_loss(labels, probabilities),
        "calibration": {"predicted": predicted.tolist(), "observed": observed.tolist()},
    }


def ranking(days=12, stocks=15):
    scores = np.round(rng.normal(size=(days, stocks)), 3)
    moves = np.round(0.004 * scores + 0.01 * rng.normal(size=(days, stocks)), 3)
    ic = np.array([stats.pearsonr(s, m).statistic for s, m in zip(scores, moves)])
    rank_ic = np.array([stats.spearmanr(s, m).statistic for s, m in zip(scores, moves)])
    by_score = np.take_along_axis(moves, scores.argsort(axis=1), axis=1)
    return {
        "scores": scores.tolist(),
        "moves": moves.tolist(),
        "ic": ic.mean(),
        "rankIc": rank_ic.mean(),
        "icir": ic.mean() / ic.std(ddof=1),
        "rankIcir": rank_ic.mean() / rank_ic.std(ddof=1),
        "quantiles": by_score.reshape(days, 5, -1).mean(axis=(0, 2)).tolist(),
    }


def intervals(days=150):
    """Days with unequal numbers of samples, resampled one at a time."""
    samples = rng.integers(5, 40, size=days)
    right = rng.binomial(samples, rng.beta(6, 5, size=days))
    interval = stats.bootstrap(
        (right, samples),
        lambda r, n, axis: r.sum(axis) / n.sum(axis),
        paired=True,
        method="percentile",
        n_resamples=100_000,
        rng=rng,
    ).confidence_interval
    return {
        "right": right.tolist(),
        "samples": samples.tolist(),
        "interval": [interval.low, interval.high],
        "student": [[freedom, stats.t.ppf(0.975, freedom)] for freedom in (2, 3, 5.5, 10, 80)],
    }


print(
    json.dumps(
        {
            "madeWith": {"scikit-learn": sklearn.__version__, "scipy": scipy.__version__},
            "classification": [classification(2), classification(3)],
            "ranking": ranking(),
            "intervals": intervals(),
        },
        separators=(",", ":"),
    )
)
