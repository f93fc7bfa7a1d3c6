#pragma once

#include "plan/rules.h"

namespace cks {

/// What is believed about a match. A soft plan spreads each row over its candidates. A firm one names the pairs that
/// are sure enough to learn from, and leaves the rest unmatched.
struct Plan {
  [[nodiscard]] bool soft() const { return !weights.empty(); }
  [[nodiscard]] std::span<const Pair> anchors() const { return std::span(leading).first(anchor_count); }

  /// What it was made from. A start may have none.
  Table scores;
  /// Of a soft plan. A row sums to at most 1.
  Table weights;
  /// Each row's heaviest column in a soft plan, and its one-to-one partner in a firm one.
  Indices partners;
  /// Of a firm plan: the known pairs, then those that lead their runners-up, surest first.
  Pairs leading;
  std::size_t anchor_count = 0;
  /// Of a soft plan: the mean weight of the rows' heaviest columns.
  double sharpness = 0;
};

/// The soft plan with the given weights, less those too faint to matter.
Plan soft_plan_of(Table weights);

/// The soft plan with the given log-weights.
Plan soften(Table logits, const Rules& rules);

/// The firm plan of the given match, anchored on all its leading pairs.
Plan commit(Table scores, Indices partners, const Rules& rules);

/// A firm start from some pairs, surest first, and the known ones. Other rows have no partner yet.
Plan plan_from_pairs(const Pairs& pairs, const Rules& rules);

/// Exponentiates log-weights on a shortlist, and scales them so that no row or column sums to more than 1. Each row
/// may also stay unmatched, with the log-weight `unmatched`.
Table balance_listed(Table logits, float unmatched, int sweeps);

}  // namespace cks
