#include "facets/kernel/whitening.h"

#include <utility>

#include "linalg/arrange.h"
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

/// Replaces K by (K̄ / λ + I)⁻¹ and returns λ, or returns 0 if the items do not differ.
float invert_with_ridge(Matrix& kernel) {
  const float magnitude = kernel.diagonal().cwiseAbs().mean();
  centre(kernel);
  const float ridge = kernel.diagonal().mean();
  if (!(ridge > kLeastVariance * magnitude + 1e-30F)) return 0;
  scale(kernel, 1 / ridge);
  kernel.diagonal().array() += 1;
  kernel = inverse(std::move(kernel));
  return ridge;
}

/// From that inverse to each item's regression on the others, which is its row negated, less its own entry.
void regress_on_others(Matrix& inverted) {
  for_each_row(inverted, [&](Index item) {
    auto row = inverted.row(item);
    const float self = std::exchange(row[item], 0);
    // Centring alone gives every other item the same small weight, by which any match would seem to confirm itself.
    row.array() -= row.sum() / static_cast<float>(std::max<Index>(row.size() - 1, 1));
    row[item] = 0;
    const float length = row.norm();
    row *= length > kLeastVariance * self ? -1 / length : 0;
  });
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
  const Eigen::RowVectorXf means = column_means(within);
  const float ridge = invert_with_ridge(within);
  if (ridge == 0) return Matrix::Zero(kernel.rows(), std::ssize(anchors));

  const Indices others = complement(anchors, kernel.rows());
  Matrix regressions = (submatrix(kernel, others, anchors).rowwise() - means) / ridge;
  centre_rows(regressions);
  regressions = product(regressions, within, Precision::kRough);
  normalise_rows(regressions);
  regress_on_others(within);

  Matrix out(kernel.rows(), within.cols());
  for (Index k = 0; k < within.rows(); ++k) out.row(anchors[k]) = within.row(k);
  for (Index k = 0; k < regressions.rows(); ++k) out.row(others[k]) = regressions.row(k);
  return out;
}

Matrix whiten(Matrix kernel) {
  if (invert_with_ridge(kernel) == 0) kernel.setZero();
  regress_on_others(kernel);
  return kernel;
}

}  // namespace cks
