"""Fits the confidence model. Reads a request as JSON, and prints the weights as JSON.

The request names a file of float32 rows: whether the pair is right, its weight, and its features.
"""

import json
import sys
import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

UNITS = 16
# scikit-learn divides it by the total weight.
L2 = 3.0
ITERATIONS = 400
# As many as the header keeps.
DECIMALS = 4


def main() -> None:
    request = json.load(sys.stdin)
    rows = np.fromfile(request["path"], dtype=np.float32).reshape(-1, request["columns"])
    model = MLPClassifier((UNITS,), activation="tanh", solver="lbfgs", alpha=L2, max_iter=ITERATIONS, random_state=0)
    # Stopping at the limit is meant.
    warnings.simplefilter("ignore", ConvergenceWarning)
    model.fit(np.ascontiguousarray(rows[:, 2:]), rows[:, 0], sample_weight=rows[:, 1])
    weights = {
        "hiddenWeights": model.coefs_[0].T,
        "hiddenBiases": model.intercepts_[0],
        "outputWeights": model.coefs_[1][:, 0],
        "outputBias": model.intercepts_[1][0],
    }
    json.dump({name: np.round(np.float64(value), DECIMALS).tolist() for name, value in weights.items()}, sys.stdout)


if __name__ == "__main__":
    main()
