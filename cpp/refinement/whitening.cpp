#include "refinement/whitening.h"

#include <cmath>
#include <utility>

#include "linalg/inverse.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"

namespace cks {
namespace {

/// Of the diagonal. Centring a constant kernel leaves about this much rounding.
constexpr float kLeastVariance = 1e-6F;
/// The ridge absorbs negative eigenvalues up to this share of it.
constexpr float kHarmlessDeficit = 0.25F;

/// Centring alone gives every other item the same small weight, by which any match would seem to confirm itself.
void centre_without_self(Matrix& weights, Index item) {
  auto row = weights.row(item);
  const float self = std::abs(std::exchange(row[item], 0));
  row.array() -= row.sum() / static_cast<float>(std::max<Index>(row.size() - 1, 1));
  row[item] = 0;
  if (row.norm() < kLeastVariance * self) row.setZero();
}

}  // namespace

void make_positive(Matrix& kernel) {
  const auto size = static_cast<float>(kernel.rows());
  const float ridge = kernel.diagonal().mean() - row_sums(kernel).mean() / size;
  const float least = least_eigenvalue(kernel);
  if (least >= -kHarmlessDeficit * ridge) return;
  // Only what survives centring matters: negated distances, say, have one large negative eigenvalue that does not.
  centre(kernel);
  kernel.diagonal().array() -= std::min(0.0F, least_eigenvalue(kernel));
}

Matrix whiten(const Matrix& kernel, const Indices& anchors) {
  Matrix within = submatrix(kernel, anchors, anchors);
  const float magnitude = within.diagonal().cwiseAbs().mean();
  const Eigen::RowVectorXf means = column_sums(within).transpose() / static_cast<float>(anchors.size());
  centre(within);
  const float ridge = within.diagonal().mean();
  if (!(ridge > kLeastVariance * magnitude + 1e-30F)) return Matrix::Zero(kernel.rows(), std::ssize(anchors));
  scale(within, 1 / ridge);
  within.diagonal().array() += 1;
  Matrix precision = inverse(std::move(within));

  const Indices others = complement(anchors, kernel.rows());
  Matrix regressions = submatrix(kernel, others, anchors).rowwise() - means;
  centre_rows(regressions);
  regressions = product(regressions, precision);
  // For an anchor the regression is I - precision, and its weight on itself is left out.
  scale(precision, -1);
  for_each_row(precision, [&](Index k) { centre_without_self(precision, k); });

  Matrix out;
  if (anchors == all_indices(kernel.rows())) {
    out = std::move(precision);
  } else {
    out.resize(kernel.rows(), precision.cols());
    for (Index k = 0; k < precision.rows(); ++k) out.row(anchors[k]) = precision.row(k);
    for (Index k = 0; k < regressions.rows(); ++k) out.row(others[k]) = regressions.row(k) / ridge;
  }
  normalise_rows(out);
  return out;
}

Matrix whiten(const Matrix& kernel) { return whiten(kernel, all_indices(kernel.rows())); }

}  // namespace cks
