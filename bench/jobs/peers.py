"""The peers of the real jobs: the task's name is the argument, with JSON on standard input and output.

Each peer tries a few settings, and is credited with the one that does best on the answers.
"""

import json
import statistics
import sys
import timeit
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment, quadratic_assignment

type Matrix = NDArray[np.floating]
type Pairs = tuple[NDArray[np.integer], NDArray[np.integer]]
type Attempts = Iterator[tuple[str, Pairs]]
type Report = dict[str, str | float]

ANALYZERS = ("char", "char_wb")
POT_EPSILONS = (0.003, 0.01, 0.03, 0.1)
POT_ITERATIONS = 30
POT_SINKHORN_SWEEPS = 50
PROCRUSTES_ROUNDS = (0, 10, 50)
CSLS_NEIGHBOURS = 10


class Draw(TypedDict):
    a: dict[str, Any]
    b: dict[str, Any]
    truth: list[list[int]]


def best_pairs(scores: Matrix) -> Pairs:
    return linear_sum_assignment(scores, maximize=True)


def tune(draws: list[Draw], attempts: Callable[[Draw], Attempts]) -> tuple[str, float]:
    """The setting with the most right pairs over the draws, and their mean."""
    counts = defaultdict(list)
    for draw in draws:
        truth = {tuple(pair) for pair in draw["truth"]}
        for setting, pairs in attempts(draw):
            counts[setting].append(len(truth.intersection(zip(*pairs, strict=True))))
    return max(((setting, statistics.fmean(right)) for setting, right in counts.items()), key=lambda entry: entry[1])


def texts_of(side: dict[str, Any], column: str | None) -> list[str]:
    if "documents" in side:
        return side["documents"]
    return [row[column] if column else " ".join(filter(None, row.values())) for row in side["records"]]


def baseline(draws: list[Draw], columns: list[str] | None = None, timedRuns: int = 0) -> Report:
    from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

    def attempts(
        draw: Draw, analyzers: tuple[str, ...] = ANALYZERS, logs: tuple[bool, ...] = (False, True)
    ) -> Attempts:
        first, second = map(texts_of, (draw["a"], draw["b"]), columns or (None, None), strict=True)
        for analyzer in analyzers:
            counter = CountVectorizer(analyzer=analyzer, ngram_range=(3, 3), strip_accents="unicode")
            counts = counter.fit_transform(first + second)
            for log in logs:
                weights = TfidfTransformer(sublinear_tf=log).fit_transform(counts)
                scores = (weights[: len(first)] @ weights[len(first) :].T).toarray()
                yield f"{analyzer}, log" if log else analyzer, best_pairs(scores)

    setting, right = tune(draws, attempts)
    name = f"baseline on {' and '.join(columns)} alone" if columns else "baseline"
    report: Report = {"peer": f"{name} ({setting})", "right": right}
    if timedRuns:
        analyzer, _, log = setting.partition(", ")
        times = timeit.repeat(lambda: list(attempts(draws[0], (analyzer,), (bool(log),))), number=1, repeat=timedRuns)
        report["seconds"] = statistics.median(times)
    return report


def adjacency(graph: dict[str, Any], size: int) -> Matrix:
    matrix = np.zeros((size, size))
    for source, target, weight in graph["edges"]:
        matrix[source, target] += weight
    return matrix if graph["directed"] else matrix + matrix.T - np.diag(matrix.diagonal())


def by_degrees(matrix: Matrix) -> Matrix:
    """Each edge over the root of its ends' degrees, so that hubs do not rule."""
    out, into = (np.sqrt(degrees + degrees.mean() / 5) for degrees in (matrix.sum(axis=1), matrix.sum(axis=0)))
    return matrix / np.outer(out, into)


def graph_forms(draw: Draw, size: int | None = None) -> Iterator[tuple[str, list[Matrix]]]:
    """The ways to weigh the edges. `size` pads both graphs with nodes that have none."""
    graphs = draw["a"]["graph"], draw["b"]["graph"]
    plain = [adjacency(graph, size or graph["nodes"]) for graph in graphs]
    yield "weights", plain
    roots = [np.sqrt(matrix) for matrix in plain]
    if not all(map(np.array_equal, plain, roots, strict=True)):
        yield "roots of weights", roots
    yield "weights over degrees", [by_degrees(matrix) for matrix in roots]


def faq(draws: list[Draw]) -> Report:
    def attempts(draw: Draw) -> Attempts:
        size = max(draw["a"]["graph"]["nodes"], draw["b"]["graph"]["nodes"])
        for form, matrices in graph_forms(draw, size):
            options = {"maximize": True, "rng": np.random.default_rng(0)}
            yield form, (np.arange(size), quadratic_assignment(*matrices, method="faq", options=options).col_ind)

    setting, right = tune(draws, attempts)
    return {"peer": f"SciPy's FAQ ({setting})", "right": right}


def pot(draws: list[Draw]) -> Report:
    from ot.gromov import entropic_gromov_wasserstein

    def attempts(draw: Draw) -> Attempts:
        for (form, matrices), epsilon in product(graph_forms(draw), POT_EPSILONS):
            scaled = [matrix / np.sqrt(np.mean(matrix**2)) for matrix in matrices]
            plan = entropic_gromov_wasserstein(
                *scaled, epsilon=epsilon, max_iter=POT_ITERATIONS, numItermax=POT_SINKHORN_SWEEPS
            )
            yield f"{form}, ε = {epsilon}", best_pairs(np.nan_to_num(plan))

    # The grid reaches past what Sinkhorn's sweeps can bear, on purpose.
    with warnings.catch_warnings(action="ignore"):
        setting, right = tune(draws, attempts)
    return {"peer": f"POT ({setting})", "right": right}


def unit_rows(vectors: Matrix) -> Matrix:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def discount_hubs(cosines: Matrix) -> Matrix:
    """Cross-domain similarity local scaling (Conneau et al. 2018)."""
    rows, columns = (np.partition(side, -CSLS_NEIGHBOURS)[:, -CSLS_NEIGHBOURS:] for side in (cosines, cosines.T))
    return 2 * cosines - rows.mean(axis=1)[:, None] - columns.mean(axis=1)


def procrustes(draws: list[Draw], known: int) -> Report:
    from scipy.linalg import orthogonal_procrustes

    def attempts(draw: Draw) -> Attempts:
        sides = (unit_rows(np.array(side["vectors"], np.float32)) for side in (draw["a"], draw["b"]))
        first, second = (unit_rows(side - side.mean(axis=0)) for side in sides)
        rows, columns = np.random.default_rng(0).permutation(draw["truth"])[:known].T
        for rounds in range(max(PROCRUSTES_ROUNDS) + 1):
            turn, _ = orthogonal_procrustes(first[rows], second[columns])
            scores = discount_hubs(first @ turn @ second.T)
            if rounds in PROCRUSTES_ROUNDS:
                yield f"{rounds} refits", best_pairs(scores)
            nearest = scores.argmax(axis=1)
            rows = np.flatnonzero(scores.argmax(axis=0)[nearest] == np.arange(len(first)))
            columns = nearest[rows]

    setting, right = tune(draws, attempts)
    return {"peer": f"Procrustes from {known} known pairs ({setting})", "right": right}


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (baseline, faq, pot, procrustes)}
    print(json.dumps(tasks[sys.argv[1]](**json.load(sys.stdin))))
