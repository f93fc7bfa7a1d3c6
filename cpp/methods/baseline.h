// What the methods that the paper compares with have in common.
#pragma once

#include "facets/view.h"
#include "methods/problem.h"
#include "solvers/kernelized_sorting.h"

namespace cks {

using Baseline = std::function<Ascent(const KernelPair& kernels, int max_iterations, const Progress& progress)>;

/// Builds the kernels, runs the method, and makes a result of its match. `soft` is the method's own last scores,
/// exponentiated and balanced; `confidence` and `reliable` are a second opinion by refinement.
MatchResult run_baseline(const Problem& problem, const MatchOptions& options, const Progress& progress,
                         const Baseline& method);

/// The kernel with its gamma multiplied, if it is a Gaussian whose width the caller has left open.
Matrix narrowed(const Matrix& kernel, const Side& side, float factor);

}  // namespace cks
