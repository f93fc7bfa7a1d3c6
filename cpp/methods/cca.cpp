// After matching by canonical correlation (Haghighi, Liang, Berg-Kirkpatrick and Klein 2008; Tripathi, Klami, Orešič
// and Kaski 2011): regularised CCA on the current pairs alternates with assignment in the space that it finds.
#include <algorithm>

#include "assignment/hungarian.h"
#include "linalg/arrange.h"
#include "linalg/inverse.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"
#include "methods/baseline.h"
#include "methods/methods.h"

namespace cks {
namespace {

/// With many components CCA fits any pairing and never moves, so they are let in a few at a time.
constexpr Index kFirstComponents = 2;
constexpr Index kMostComponents = 48;
constexpr Index kItemsPerComponent = 4;
/// Of the mean variance.
constexpr float kCcaRidge = 1;

struct CanonicalFit {
  /// Minus half the squared distance in the shared space, with each axis weighted by its correlation.
  Matrix scores;
  double total_correlation = 0;
};

/// All the rows, in coordinates that whiten the matched ones.
Matrix whitened_features(const Matrix& features, const Indices& matched) {
  Matrix paired = submatrix(features, matched, all_indices(features.cols()));
  const Eigen::RowVectorXf mean = paired.colwise().mean();
  centre_columns(paired);
  Matrix covariance = symmetric_product(paired.transpose(), paired);
  covariance.diagonal().array() += kCcaRidge * covariance.diagonal().mean() + 1e-20F;
  const Matrix centred = features.rowwise() - mean;
  return product(centred, inverse_cholesky_factor(std::move(covariance)).transpose());
}

CanonicalFit fit_canonical(const Matrix& a_features, const Matrix& b_features, const Indices& partners) {
  const Matrix a = whitened_features(a_features, all_indices(a_features.rows()));
  const Matrix b = whitened_features(b_features, partners);
  // The cross-covariance is U diag(ρ) Vᵀ, so the weighted inner product needs no singular vectors.
  const Matrix cross = product(a.transpose(), submatrix(b, partners, all_indices(b.cols())));
  const auto [squares, axes] = eigendecompose(symmetric_product(cross.transpose(), cross));
  const Vector correlations = squares.cwiseMax(0).cwiseSqrt();
  const Vector b_lengths = product(b, axes).cwiseAbs2() * correlations;
  return {product(product(a, cross), b.transpose()).rowwise() - b_lengths.transpose() / 2, correlations.sum()};
}

Ascent climb_correlation(const Matrix& a, const Matrix& b, const Indices& start, int max_iterations) {
  Ascent ascent{start};
  for (Index rank = kFirstComponents;; rank += (rank + 1) / 2) {
    const Matrix a_part = a.leftCols(std::min(rank, a.cols()));
    const Matrix b_part = b.leftCols(std::min(rank, b.cols()));
    ascent = ascend(
        ascent.partners, [&](const Indices& partners) { return fit_canonical(a_part, b_part, partners).scores; },
        [&](const Indices& partners) { return fit_canonical(a_part, b_part, partners).total_correlation; },
        max_iterations);
    if (rank >= a.cols()) return ascent;
  }
}

}  // namespace

MatchResult match_cca(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  return run_baseline(problem, options, progress, [&](const KernelPair& kernels, int max_iterations, const Progress&) {
    const Index rank = std::clamp<Index>(problem.a.size() / kItemsPerComponent, 1, kMostComponents);
    const Matrix a = kernel_components(kernels.a, rank);
    const Matrix b = kernel_components(kernels.b, rank);
    return best_ascent(starting_matches(kernels.a, kernels.b, options.seed),
                       [&](const Indices& start) { return climb_correlation(a, b, start, max_iterations); });
  });
}

}  // namespace cks
