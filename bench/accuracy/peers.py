"""The peers of the real jobs: the task's name is the argument, with JSON on standard input and output.

Each peer tries a few settings, and is credited with the one that does best on the answers.
"""

import json
import sys
import warnings
from collections.abc import Iterator
from itertools import product
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment, quadratic_assignment

type Matrix = NDArray[np.floating]
type Pairs = tuple[NDArray[np.integer], NDArray[np.integer]]
type Attempts = Iterator[tuple[str, Pairs]]
type Report = dict[str, str | float]

TERMS = (("char", 3, 3), ("char_wb", 3, 3), ("char_wb", 2, 4), ("word", 1, 1))
POT_EPSILONS = (0.003, 0.01, 0.03, 0.1)
POT_ITERATIONS = 30
POT_SINKHORN_SWEEPS = 50
PROCRUSTES_ROUNDS = (0, 10, 50)
CSLS_NEIGHBOURS = 10


class Job(TypedDict):
    a: dict[str, Any]
    b: dict[str, Any]
    truth: list[list[int]]


def best_pairs(scores: Matrix) -> Pairs:
    return linear_sum_assignment(scores, maximize=True)


def tune(name: str, job: Job, attempts: Attempts) -> Report:
    """Credits the peer with the setting that gives the most right pairs."""
    truth = {tuple(pair) for pair in job["truth"]}
    counts = {setting: len(truth.intersection(zip(*pairs, strict=True))) for setting, pairs in attempts}
    setting = max(counts, key=counts.get)
    return {"peer": name, "setting": setting, "right": counts[setting]}


def texts_of(side: dict[str, Any], column: str | None) -> list[str]:
    if "documents" in side:
        return side["documents"]
    return [row[column] if column else " ".join(map(str, filter(None, row.values()))) for row in side["records"]]


def tf_idf(job: Job, columns: list[str] | None = None, shared: bool = False) -> Report:
    from sklearn.feature_extraction.text import TfidfVectorizer

    def attempts() -> Attempts:
        first, second = map(texts_of, (job["a"], job["b"]), columns or (None, None), strict=True)
        for unit, least, most in TERMS:
            reader = TfidfVectorizer(
                analyzer=unit, ngram_range=(least, most), strip_accents="unicode", sublinear_tf=True
            )
            weights = reader.fit_transform(first + second)
            scores = (weights[: len(first)] @ weights[len(first) :].T).toarray()
            pairs = (np.arange(len(first)), scores.argmax(axis=1)) if shared else best_pairs(scores)
            yield f"{unit}, {least} to {most}", pairs

    return tune("TF-IDF of titles" if columns else "TF-IDF", job, attempts())


def adjacency(graph: dict[str, Any], size: int) -> Matrix:
    matrix = np.zeros((size, size))
    for source, target, weight in graph["edges"]:
        matrix[source, target] += weight
    return matrix if graph["directed"] else matrix + matrix.T - np.diag(matrix.diagonal())


def by_degrees(matrix: Matrix) -> Matrix:
    """Each edge over the root of its ends' degrees, so that hubs do not rule."""
    out, into = (np.sqrt(degrees + degrees.mean() / 5) for degrees in (matrix.sum(axis=1), matrix.sum(axis=0)))
    return matrix / np.outer(out, into)


def graph_forms(job: Job, size: int | None = None) -> Iterator[tuple[str, list[Matrix]]]:
    """The ways to weigh the edges. `size` pads both graphs with nodes that have none."""
    graphs = job["a"]["graph"], job["b"]["graph"]
    plain = [adjacency(graph, size or graph["nodes"]) for graph in graphs]
    yield "weights", plain
    roots = [np.sqrt(matrix) for matrix in plain]
    if not all(map(np.array_equal, plain, roots, strict=True)):
        yield "roots of weights", roots
    yield "weights over degrees", [by_degrees(matrix) for matrix in roots]


def faq(job: Job) -> Report:
    def attempts() -> Attempts:
        size = max(job["a"]["graph"]["nodes"], job["b"]["graph"]["nodes"])
        for form, matrices in graph_forms(job, size):
            options = {"maximize": True, "rng": np.random.default_rng(0)}
            yield form, (np.arange(size), quadratic_assignment(*matrices, method="faq", options=options).col_ind)

    return tune("FAQ", job, attempts())


def pot(job: Job) -> Report:
    from ot.gromov import entropic_gromov_wasserstein

    def attempts() -> Attempts:
        for (form, matrices), epsilon in product(graph_forms(job), POT_EPSILONS):
            scaled = [matrix / np.sqrt(np.mean(matrix**2)) for matrix in matrices]
            plan = entropic_gromov_wasserstein(
                *scaled, epsilon=epsilon, max_iter=POT_ITERATIONS, numItermax=POT_SINKHORN_SWEEPS
            )
            yield f"{form}, ε = {epsilon}", best_pairs(np.nan_to_num(plan))

    # The grid reaches past what Sinkhorn's sweeps can bear, on purpose.
    with warnings.catch_warnings(action="ignore"):
        return tune("POT", job, attempts())


def unit_rows(vectors: Matrix) -> Matrix:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def discount_hubs(cosines: Matrix) -> Matrix:
    """Cross-domain similarity local scaling (Conneau et al. 2018)."""
    rows, columns = (np.partition(side, -CSLS_NEIGHBOURS)[:, -CSLS_NEIGHBOURS:] for side in (cosines, cosines.T))
    return 2 * cosines - rows.mean(axis=1)[:, None] - columns.mean(axis=1)


def procrustes(job: Job, known: int) -> Report:
    from scipy.linalg import orthogonal_procrustes

    def attempts() -> Attempts:
        sides = (unit_rows(np.array(side["vectors"], np.float32)) for side in (job["a"], job["b"]))
        first, second = (unit_rows(side - side.mean(axis=0)) for side in sides)
        rows, columns = np.random.default_rng(0).permutation(job["truth"])[:known].T
        for rounds in range(max(PROCRUSTES_ROUNDS) + 1):
            turn, _ = orthogonal_procrustes(first[rows], second[columns])
            scores = discount_hubs(first @ turn @ second.T)
            if rounds in PROCRUSTES_ROUNDS:
                yield f"{rounds} refits", best_pairs(scores)
            nearest = scores.argmax(axis=1)
            rows = np.flatnonzero(scores.argmax(axis=0)[nearest] == np.arange(len(first)))
            columns = nearest[rows]

    return tune("Procrustes", job, attempts())


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (tf_idf, faq, pot, procrustes)}
    print(json.dumps(tasks[sys.argv[1]](**json.load(sys.stdin))))
