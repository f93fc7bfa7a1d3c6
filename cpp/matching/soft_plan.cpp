#include "matching/soft_plan.h"

#include <algorithm>

#include "linalg/passes.h"
#include "matching/sinkhorn.h"

namespace cks {
namespace {

constexpr float kTraceWeight = 1e-3F;
/// Per standard deviation of the log-weights.
constexpr double kTraceSharpness = 0.7;
constexpr int kSharpSweeps = 20;
constexpr int kTraceSweeps = 200;
constexpr Index kMostRepairSweeps = 50'000;
constexpr Index kRepairWork = 500'000'000;
constexpr float kSumTolerance = 1e-5F;

Matrix allowed_weights(Matrix logits, float sharpness, const Constraints& constraints) {
  if (!constraints.empty()) constraints.fill_excluded(logits, logits.minCoeff());
  exponentiate_rows(logits, sharpness);
  constraints.fill_excluded(logits, 0);
  return logits;
}

}  // namespace

Matrix soft_plan(Matrix logits, const Constraints& constraints) {
  const ColumnSums columns = logits.rows() == logits.cols() ? ColumnSums::kExactly : ColumnSums::kAtMost;
  const Vector row_ones = Vector::Ones(logits.rows());
  const Vector column_ones = Vector::Ones(logits.cols());
  const auto trace_sharpness = static_cast<float>(kTraceSharpness / std::max(spread(logits), 1.0));
  Matrix trace = allowed_weights(logits, trace_sharpness, constraints);
  Matrix plan = allowed_weights(std::move(logits), 1, constraints);
  sinkhorn(plan, row_ones, column_ones, {kSharpSweeps, kSumTolerance, columns});

  // Scaling a sharp plan never quite meets the column sums. The trace also fills in what trimming them leaves short.
  const Vector sums = column_sums(plan);
  const float room = std::min(0.5F, kTraceWeight + 8 * (sums.array() - 1).cwiseMax(0).mean());
  scale_rows_and_columns(plan, row_ones, (1 - room) * sums.cwiseMax(1).cwiseInverse());
  sinkhorn(trace, row_ones - row_sums(plan), column_ones - column_sums(plan), {kTraceSweeps, kSumTolerance, columns});
  plan += trace;
  // Many forbidden pairs can leave the trace no way to where the weight is missing.
  if (!constraints.forbidden.empty()) {
    const auto sweeps = static_cast<int>(std::clamp<Index>(kRepairWork / plan.size(), kTraceSweeps, kMostRepairSweeps));
    sinkhorn(plan, row_ones, column_ones, {sweeps, kSumTolerance, columns});
  }
  for (const auto& [row, col] : constraints.known) plan(row, col) = 1;
  return plan;
}

}  // namespace cks
