#include "matching/sinkhorn.h"

#include <algorithm>

#include "linalg/parallel.h"
#include "linalg/passes.h"

namespace cks {
namespace {

/// Small enough not to matter, and large enough for products of two weights to stay clear of denormals.
constexpr float kLeastWeight = 1e-16F;
/// When the sums cannot be met the scalings grow without end.
constexpr float kLargestScaling = 1e16F;

float scaling(float target, float sum) { return sum > 0 ? std::min(target / sum, kLargestScaling) : 0; }

}  // namespace

float sinkhorn(Matrix& plan, const Vector& row_targets, const Vector& column_targets, const SinkhornOptions& options) {
  const bool at_most = options.columns == ColumnSums::kAtMost;
  Vector u(plan.rows());
  Vector v = Vector::Ones(plan.cols());
  float error = 0;
  for (int sweep = 0;; ++sweep) {
    // Both halves of a sweep share one reading of the matrix.
    const Vector sums = accumulate_rows(plan, [&](Index i, Eigen::RowVectorXf& totals) {
      u[i] = scaling(row_targets[i], plan.row(i).dot(v.transpose()));
      totals += u[i] * plan.row(i);
    });
    const Vector excess = sums.cwiseProduct(v) - column_targets;
    error = at_most ? excess.maxCoeff() : excess.cwiseAbs().maxCoeff();
    if (sweep == options.sweeps || error <= options.tolerance) break;
    for (Index j = 0; j < v.size(); ++j) {
      v[j] = std::clamp(scaling(column_targets[j], sums[j]), 1 / kLargestScaling, at_most ? 1 : kLargestScaling);
    }
  }
  for_each_row(plan, [&](Index i) { plan.row(i) = plan.row(i).cwiseProduct(v.transpose()) * u[i]; });
  return error;
}

void exponentiate_rows(Matrix& scores, float sharpness) {
  for_each_row(scores, [&](Index i) {
    scores.row(i).array() -= scores.row(i).maxCoeff();
    exponentiate(row_span(scores, i), sharpness);
    scores.row(i).array() += kLeastWeight;
  });
}

}  // namespace cks
