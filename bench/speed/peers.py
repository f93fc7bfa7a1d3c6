"""The Python side of one measurement: the task's name is the argument, with JSON on standard input and output.

Each task imports its own library, so that its peak memory holds no other.
"""

import json
import math
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import Any, TypedDict
from unittest.mock import patch

import numpy as np
import scipy
from numpy.typing import DTypeLike, NDArray
from peak import peak_bytes
from scipy.optimize import linear_sum_assignment

type Matrix = NDArray[np.floating]
type Report = dict[str, str | float]

POT_MOST_ITERATIONS = 50
POT_SINKHORN_SWEEPS = 50
# A run has settled when this many iterations add less than this share of the items to its correct pairs.
SETTLED_ITERATIONS = 2
SETTLED_GAIN = 0.001

# The fastest found for the image halves.
ADMM_PENALTY = 300
ADMM_RELAXATION = 1.8


class KernelFiles(TypedDict):
    a: str
    b: str
    origins: list[int]


def read_square(path: str, stored: DTypeLike) -> Matrix:
    flat = np.fromfile(path, stored)
    return flat.reshape(math.isqrt(flat.size), -1)


def read_kernels(files: KernelFiles, precision: DTypeLike) -> list[Matrix]:
    return [read_square(path, np.float32).astype(precision) for path in (files["a"], files["b"])]


def median_run[T](runs: int, work: Callable[[], T]) -> tuple[T, float]:
    """The outcome and the median time, after half as many runs again that are thrown away."""
    times = []
    for _ in range(runs // 2 + runs):
        start = time.perf_counter()
        outcome = work()
        times.append(time.perf_counter() - start)
    return outcome, statistics.median(times[-runs:])


def count_correct(partners: NDArray[np.intp], files: KernelFiles) -> int:
    return int(np.sum(np.take(files["origins"], partners) == np.arange(len(partners))))


def round_plan(plan: Matrix) -> NDArray[np.intp]:
    return linear_sum_assignment(plan, maximize=True)[1]


@dataclass(frozen=True)
class PotRun:
    epsilon: float
    precision: str
    iterations: int
    correct: int
    seconds: float


class Settled(Exception):
    """Ends a POT run early."""


def solve_pot(sides: list[Matrix], epsilon: float, iterations: int) -> Matrix:
    from ot.gromov import entropic_gromov_wasserstein

    for kernel in sides:
        np.fill_diagonal(kernel, 0)
        kernel *= len(kernel) / np.linalg.norm(kernel)
    return entropic_gromov_wasserstein(
        *sides, epsilon=epsilon, max_iter=iterations, symmetric=True, numItermax=POT_SINKHORN_SWEEPS
    )


def trace_pot(files: KernelFiles, epsilon: float, precision: str) -> list[PotRun]:
    """What stopping after each iteration would give, from one run. The clock stands still while a plan is scored."""
    from ot.bregman import sinkhorn

    sides = read_kernels(files, precision)
    size = len(files["origins"])
    trace: list[PotRun] = []
    iterations = 0

    # POT has no callback, but ends each iteration with one call of Sinkhorn.
    def sinkhorn_and_score(*args: Any, **options: Any) -> Matrix:
        nonlocal iterations, start
        plan = sinkhorn(*args, **options)
        iterations += 1
        paused = time.perf_counter()
        # With too small an epsilon the plan underflows, and never recovers.
        if not math.isclose(plan.sum(), 1, rel_tol=0.01):
            raise Settled
        # A plan this far off is slow to round, and not worth it.
        if count_correct(plan.argmax(axis=1), files) > size / 2:
            partners, rounding = median_run(1, lambda: round_plan(plan))
            correct = count_correct(partners, files)
            trace.append(PotRun(epsilon, precision, iterations, correct, paused - start + rounding))
            if (
                len(trace) > SETTLED_ITERATIONS
                and correct - trace[-1 - SETTLED_ITERATIONS].correct < SETTLED_GAIN * size
            ):
                raise Settled
        start += time.perf_counter() - paused
        return plan

    with patch("ot.gromov._bregman.sinkhorn", sinkhorn_and_score), suppress(Settled):
        start = time.perf_counter()
        solve_pot(sides, epsilon, POT_MOST_ITERATIONS)
    return trace


def pot(kernels: KernelFiles, epsilons: list[float], precisions: list[str], runs: int) -> Report:
    """Tuned on the answers: the quickest setting and count of iterations that comes within 1% of POT's best."""
    import ot

    # The quickest settings stop Sinkhorn short, and the worst overflow.
    warnings.simplefilter("ignore")
    tried = [run for setting in product(epsilons, precisions) for run in trace_pot(kernels, *setting)]
    if not tried:
        sys.exit("POT matched under half of the items with every setting.")
    best = max(run.correct for run in tried)
    chosen = min((run for run in tried if run.correct >= 0.99 * best), key=lambda run: run.seconds)
    sides = read_kernels(kernels, chosen.precision)

    def solve() -> NDArray[np.intp]:
        return round_plan(solve_pot(sides, chosen.epsilon, chosen.iterations))

    # A run that takes minutes needs no warm-up, so the traced one serves.
    seconds = median_run(runs, solve)[1] if runs > 1 else chosen.seconds
    peer = f"POT {ot.__version__} (ε {chosen.epsilon}, {chosen.precision}, {chosen.iterations} iterations)"
    return {"peer": peer, "seconds": seconds, "result": f"{chosen.correct:,} right"}


def solve_admm(first: Matrix, second: Matrix, steps: int, precision: str) -> Matrix:
    """Minimises |KP - PL|^2 over doubly stochastic P, with four dense products a step. It proves no bound."""
    size = len(first)
    (row_values, row_basis), (col_values, col_basis) = np.linalg.eigh(first), np.linalg.eigh(second)
    hessian = 2 * np.subtract.outer(row_values, col_values) ** 2
    penalty = ADMM_PENALTY * np.median(hessian)
    inverse = 1 / (hessian + penalty)

    # In the eigenbases the sum constraints are X @ col_ones = row_ones and row_ones @ X = col_ones.
    row_ones, col_ones = row_basis.sum(axis=0), col_basis.sum(axis=0)
    system = np.diag(np.concatenate([inverse @ col_ones**2, row_ones**2 @ inverse]))
    system[:size, size:] = row_ones[:, None] * inverse * col_ones
    system[size:, :size] = system[:size, size:].T
    solver = np.linalg.pinv(system, rtol=1e-13, hermitian=True)

    row_basis, col_basis, row_ones, col_ones, inverse, shrink = (
        array.astype(precision) for array in (row_basis, col_basis, row_ones, col_ones, inverse, penalty * inverse)
    )
    plan, dual = np.full((size, size), 1 / size, precision), np.zeros((size, size), precision)
    for _ in range(steps):
        spectral = shrink * (row_basis.T @ (plan - dual) @ col_basis)
        excess = np.concatenate([spectral @ col_ones - row_ones, row_ones @ spectral - col_ones])
        by_row, by_col = np.split((solver @ excess).astype(precision), 2)
        spectral -= inverse * (by_row[:, None] * col_ones + row_ones[:, None] * by_col)
        dual += plan + ADMM_RELAXATION * (row_basis @ spectral @ col_basis.T - plan)
        plan = dual.clip(min=0)
        dual -= plan
    return plan


def admm(kernels: KernelFiles, steps: int, precision: str, runs: int) -> Report:
    first, second = read_kernels(kernels, np.float64)
    plan, seconds = median_run(runs, lambda: solve_admm(first, second, steps, precision))
    objective = np.linalg.norm(first @ plan - plan @ second) ** 2
    result = f"{count_correct(round_plan(plan), kernels)} right, objective {objective:.3f}"
    return {"peer": f"NumPy {np.__version__} ({precision}, {steps} steps)", "seconds": seconds, "result": result}


def assign(path: str, runs: int) -> Report:
    costs = read_square(path, np.float64)
    chosen, seconds = median_run(runs, lambda: linear_sum_assignment(costs))
    return {"peer": f"SciPy {scipy.__version__}", "seconds": seconds, "result": f"total {costs[chosen].sum():.6f}"}


if __name__ == "__main__":
    tasks: dict[str, Callable[..., Report]] = {"pot": pot, "admm": admm, "assign": assign}
    report = tasks[sys.argv[1]](**json.load(sys.stdin))
    print(json.dumps({**report, "peakBytes": peak_bytes()}))
