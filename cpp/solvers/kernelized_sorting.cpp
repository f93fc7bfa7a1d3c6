#include "solvers/kernelized_sorting.h"

#include "assignment/hungarian.h"
#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"

namespace cks {
namespace {

/// Without their diagonals the kernels are indefinite, and full steps would swing between two matches.
constexpr float kStepSize = 0.5F;
constexpr int kStepsWithoutGain = 4;

Vector leading_eigenvector(const Matrix& kernel) { return leading_eigenpairs(kernel, 1).vectors.col(0); }

}  // namespace

Indices pair_by_rank(const Vector& rows, const Vector& columns) {
  const Index m = rows.size();
  const Index n = columns.size();
  const Indices row_order = largest_entries({rows.data(), static_cast<std::size_t>(m)}, m);
  const Indices column_order = largest_entries({columns.data(), static_cast<std::size_t>(n)}, n);
  Indices partners(m);
  for (Index rank = 0; rank < m; ++rank) partners[row_order[rank]] = column_order[(2 * rank + 1) * n / (2 * m)];
  return partners;
}

std::vector<Indices> starting_matches(Matrix k, Matrix l, std::uint32_t seed) {
  if (seed != 0) {
    Indices partners = Random(seed).permutation(static_cast<int>(l.rows()));
    partners.resize(k.rows());
    return {partners};
  }
  // An uncentred kernel's leading eigenvector is the items' centrality, which has a natural sign.
  const Indices by_centrality = pair_by_rank(leading_eigenvector(k).cwiseAbs(), leading_eigenvector(l).cwiseAbs());
  centre(k);
  centre(l);
  const Vector u = leading_eigenvector(k);
  const Vector v = leading_eigenvector(l);
  return {by_centrality, pair_by_rank(u, v), pair_by_rank(u, -v)};
}

Ascent best_ascent(const std::vector<Indices>& starts, const std::function<Ascent(const Indices&)>& climb) {
  Ascent best;
  for (const Indices& start : starts) {
    Ascent ascent = climb(start);
    if (best.partners.empty() || ascent.objective > best.objective) best = std::move(ascent);
  }
  return best;
}

Ascent ascend(const Indices& start, const std::function<Matrix(const Indices&)>& gradient,
              const std::function<double(const Indices&)>& objective, int max_iterations) {
  Ascent best{start, gradient(start), objective(start)};
  Matrix average = best.scores;
  Reassigner reassigner;
  for (int last_gain = 0; best.iterations < max_iterations && !best.converged;) {
    const Indices partners = reassigner.best_partners(average);
    ++best.iterations;
    if (const double value = objective(partners); value > best.objective) {
      best.partners = partners;
      best.scores = average;
      best.objective = value;
      last_gain = best.iterations;
    }
    best.converged = best.iterations - last_gain >= kStepsWithoutGain;
    if (!best.converged) average += kStepSize * (gradient(partners) - average);
  }
  return best;
}

Matrix sorting_gradient(const Matrix& k, const Matrix& l, const Indices& partners) {
  return product(k, submatrix(l, partners, all_indices(l.cols())));
}

double sorting_objective(const Matrix& k, const Matrix& l, const Indices& partners) {
  return inner_product(k, submatrix(l, partners, partners));
}

Ascent kernelized_sorting(const Matrix& k, const Matrix& l, const std::vector<Indices>& starts, int max_iterations) {
  const auto gradient = [&](const Indices& partners) { return sorting_gradient(k, l, partners); };
  const auto objective = [&](const Indices& partners) { return sorting_objective(k, l, partners); };
  return best_ascent(starts, [&](const Indices& start) { return ascend(start, gradient, objective, max_iterations); });
}

}  // namespace cks
