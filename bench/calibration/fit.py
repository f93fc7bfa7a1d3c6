"""Fits the confidence model. Reads a request as JSON, and prints the weights as JSON.

The request names a file of float32 rows: whether the pair is right, its weight, and its features.
"""

import json
import sys
import warnings

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

# Each network errs in its own way on matches unlike those it saw, so several are averaged. Side by side they are one.
NETWORKS = 4
UNITS = 16
# scikit-learn divides it by the total weight.
L2 = 10.0
ITERATIONS = 200
# The last features describe a whole match. There are far fewer matches than pairs, so these are blurred by this many
# standard deviations, or a network would learn single matches by heart.
MATCH_FEATURES = 15
BLUR = 0.25
# Among those, the match's strength is already measured against chance, and is left sharp.
STRENGTH = 10
# As many as the header keeps.
DECIMALS = 4


def fit_one(rows: NDArray[np.float32], seed: int) -> MLPClassifier:
    features = rows[:, 2:].copy()
    of_match = features[:, -MATCH_FEATURES:]
    blur = BLUR * of_match.std(axis=0)
    blur[STRENGTH] = 0
    of_match += blur * np.random.default_rng(seed).standard_normal(of_match.shape)
    model = MLPClassifier((UNITS,), activation="tanh", solver="lbfgs", alpha=L2, max_iter=ITERATIONS, random_state=seed)
    return model.fit(features, rows[:, 0], sample_weight=rows[:, 1])


def main() -> None:
    request = json.load(sys.stdin)
    rows = np.fromfile(request["path"], dtype=np.float32).reshape(-1, request["columns"])
    # Stopping at the limit is meant.
    warnings.simplefilter("ignore", ConvergenceWarning)
    models = [fit_one(rows, seed) for seed in range(NETWORKS)]
    weights = {
        "hiddenWeights": np.vstack([model.coefs_[0].T for model in models]),
        "hiddenBiases": np.hstack([model.intercepts_[0] for model in models]),
        "outputWeights": np.hstack([model.coefs_[1][:, 0] for model in models]) / NETWORKS,
        "outputBias": np.mean([model.intercepts_[1][0] for model in models]),
    }
    json.dump({name: np.round(np.float64(value), DECIMALS).tolist() for name, value in weights.items()}, sys.stdout)


if __name__ == "__main__":
    main()
