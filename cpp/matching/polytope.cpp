#include "matching/polytope.h"

#include <algorithm>
#include <utility>

#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "matching/sinkhorn.h"

namespace cks {
namespace {

/// A few forbidden pairs need a few sweeps; this many is for masks that nearly force a pair.
constexpr int kMaskSweeps = 500;
constexpr float kMaskTolerance = 1e-6F;

}  // namespace

Polytope::Polytope(Index rows, Index cols, Constraints constraints)
    : constraints_(std::move(constraints)), row_sums_(Vector::Ones(rows)) {
  constraints_.forbid_unusable(rows, cols);
  const Index known = std::ssize(constraints_.known);
  column_sums_.setConstant(cols,
                           static_cast<float>(rows - known) / static_cast<float>(std::max<Index>(cols - known, 1)));
  for (const Pair& pair : constraints_.known) column_sums_[pair.col] = 1;
  if (rows == cols || constraints_.forbidden.empty()) return;

  // Forbidden pairs can put even shares out of reach. Scaling then tends to the most even ones that are not.
  Matrix plan = allowed_pairs();
  for (int sweep = 0; sweep < kMaskSweeps; ++sweep) {
    if (sinkhorn(plan, row_sums_, column_sums_, {.sweeps = 1}) <= kMaskTolerance) return;
  }
  // Those squeeze some allowed pairs out, so they are mixed with the sums of a plan that uses every pair.
  Matrix spread_out = allowed_pairs();
  sinkhorn(spread_out, row_sums_, Vector::Ones(cols), {.sweeps = kMaskSweeps, .columns = ColumnSums::kAtMost});
  column_sums_ = (cks::column_sums(plan) + cks::column_sums(spread_out)) / 2;
}

Matrix Polytope::allowed_pairs() const {
  Matrix allowed = Matrix::Ones(rows(), cols());
  constraints_.fill_excluded(allowed, 0);
  return allowed;
}

Matrix Polytope::flat() const {
  if (constraints_.empty()) return Matrix::Constant(rows(), cols(), 1 / static_cast<float>(cols()));
  Matrix plan = allowed_pairs();
  make_feasible(plan, kMaskSweeps);
  return plan;
}

void Polytope::impose_constraints(Matrix& plan) const {
  constraints_.fill_excluded(plan, 0);
  for (const auto& [row, col] : constraints_.known) plan(row, col) = 1;
}

void Polytope::clip(const Matrix& source, Matrix& plan) const {
  for_each_row(plan, [&](Index i) { plan.row(i) = source.row(i).cwiseMax(0); });
  impose_constraints(plan);
}

void Polytope::balance(Matrix& plan, int sweeps) const {
  impose_constraints(plan);
  sinkhorn(plan, row_sums_, column_sums_, {.sweeps = sweeps});
}

void Polytope::make_feasible(Matrix& plan, int sweeps) const {
  balance(plan, sweeps);
  add_missing_mass(plan);
  if (!constraints_.forbidden.empty()) balance(plan, kMaskSweeps);
}

void Polytope::add_missing_mass(Matrix& plan) const {
  const Vector sums = cks::column_sums(plan);
  Vector shrink = (sums.array() > column_sums_.array()).select(column_sums_.cwiseQuotient(sums), 1);
  // The mass may be missing at a forbidden pair. Taking a little from everywhere opens a way round it.
  if (!constraints_.forbidden.empty()) shrink *= std::max(0.0F, 1 - 2 * (sums - column_sums_).cwiseAbs().mean());
  for (const Pair& pair : constraints_.known) shrink[pair.col] = 1;
  scale_rows_and_columns(plan, row_sums_, shrink);

  const Vector row_gaps = (row_sums_ - row_sums(plan)).cwiseMax(0);
  const Vector column_gaps = (column_sums_ - sums.cwiseProduct(shrink)).cwiseMax(0);
  const float missing = std::max(row_gaps.sum(), column_gaps.sum());
  if (missing == 0) return;
  if (constraints_.forbidden.empty()) {
    for_each_row(plan, [&](Index i) { plan.row(i) += (row_gaps[i] / missing) * column_gaps.transpose(); });
  } else {
    Matrix patch = allowed_pairs();
    sinkhorn(patch, row_gaps, column_gaps, {.sweeps = kMaskSweeps, .tolerance = kMaskTolerance});
    plan += patch;
  }
  impose_constraints(plan);
}

}  // namespace cks
