// Soft rounds, in which every item is spread over its candidates, so that whole neighbourhoods can move at once.
#pragma once

#include <functional>

#include "matching/rules.h"
#include "support/progress.h"

namespace cks {

struct SoftPlan {
  /// The log-weights that it was made from. A start may have none.
  Table logits;
  /// A row sums to at most 1.
  Table weights;
  /// Each row's heaviest column.
  Indices favourites;
  /// The mean weight of those.
  double sharpness = 0;
  bool settled = false;
};

struct Schedule {
  int rounds = 0;
  /// Per standard deviation of the scores.
  float first_sharpness = 1.5F;
  float last_sharpness = 4;
  /// A plan has settled when no more than this share of the rows changed their favourite...
  double settled_changes = 0.03;
  /// ...and the favourites hold at least this much weight.
  double settled_weight = 0.7;

  [[nodiscard]] Schedule capped(int most_rounds) const {
    Schedule out = *this;
    out.rounds = std::min(rounds, most_rounds);
    return out;
  }
};

/// From one round's weights to the next round's log-weights.
using Rescore = std::function<Table(Table weights, float sharpness)>;

SoftPlan anneal(SoftPlan plan, const Rescore& rescore, const Rules& rules, const Schedule& schedule,
                const Progress& progress = {});

/// The plan with the given weights, less those too faint to matter.
SoftPlan soft_plan_of(Table weights);

/// The plan with the given log-weights.
SoftPlan soften(Table logits, const Rules& rules);

/// Scaled to a standard deviation of `sharpness`.
Table sharpened(Table scores, float sharpness);

/// Exponentiates log-weights on a shortlist, and scales them so that no row or column sums to more than 1. Each row
/// may also stay unmatched, with the log-weight `unmatched`.
Table balance_listed(Table logits, float unmatched, int sweeps);

}  // namespace cks
