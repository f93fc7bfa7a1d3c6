// Kernelized Sorting (Quadrianto, Song and Smola 2009), and the starts that it shares with the methods that followed
// it.
#pragma once

#include <cstdint>
#include <functional>

#include "linalg/matrix.h"

namespace cks {

struct Ascent {
  Indices partners;
  /// The last step's score for every pair.
  Matrix scores;
  double objective = 0;
  int iterations = 0;
  bool converged = false;
};

/// Seed 0 gives the matches that pair the ranks of the kernels' leading eigenvectors, before and after centring.
/// Any other seed gives one random match.
std::vector<Indices> starting_matches(Matrix k, Matrix l, std::uint32_t seed);

/// Pairs the values in order. If there are more columns, evenly spaced ones are taken.
Indices pair_by_rank(const Vector& rows, const Vector& columns);

/// Runs `climb` from each start and keeps the highest objective.
Ascent best_ascent(const std::vector<Indices>& starts, const std::function<Ascent(const Indices&)>& climb);

/// Repeatedly assigns by a running average of `gradient`, until `objective` stops rising. Returns the best match seen.
Ascent ascend(const Indices& start, const std::function<Matrix(const Indices&)>& gradient,
              const std::function<double(const Indices&)>& objective, int max_iterations);

/// K P L for the match P.
Matrix sorting_gradient(const Matrix& k, const Matrix& l, const Indices& partners);

/// trace(K P L Pᵀ).
double sorting_objective(const Matrix& k, const Matrix& l, const Indices& partners);

/// Climbs HSIC from each start. The kernels must be centred and balanced: an item's similarity to itself would only
/// vote for the partner it already has.
Ascent kernelized_sorting(const Matrix& k, const Matrix& l, const std::vector<Indices>& starts, int max_iterations);

inline constexpr int kSortingIterations = 100;

}  // namespace cks
