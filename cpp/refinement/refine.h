// The one loop: every source learns from the plan, proposes and scores candidates, and a new plan is drawn up.
#pragma once

#include "evidence/evidence.h"
#include "support/progress.h"

namespace cks {

/// Soft rounds let whole neighbourhoods move before single items settle. Firm rounds then learn from the surest pairs
/// alone. Either kind ends early once the match has settled.
struct Schedule {
  int soft_rounds = 0;
  /// Per standard deviation of the scores, over the soft rounds.
  float first_sharpness = 1.5F;
  float last_sharpness = 4;
  /// A soft plan has settled when no more than this share of the rows changed their favourite...
  double settled_changes = 0.03;
  /// ...and the favourites hold at least this much weight.
  double settled_weight = 0.7;
  int firm_rounds = 0;

  [[nodiscard]] Schedule capped(int most_rounds) const {
    Schedule out = *this;
    out.soft_rounds = std::min(soft_rounds, most_rounds);
    out.firm_rounds = std::min(firm_rounds, most_rounds);
    return out;
  }
};

/// The default for `maxIterations`.
inline constexpr int kMostRounds = 20;

struct Refined {
  Plan plan;
  /// With the weights that made the plan.
  Sources sources;
  int rounds = 0;
  /// Whether it stopped because the match no longer changed.
  bool settled = false;
};

Refined refine(Plan plan, Sources sources, const Rules& rules, const Schedule& schedule, const Progress& progress = {});

/// The soft start for a schedule, from scores for every pair.
Plan soft_start(Matrix scores, const Schedule& schedule, const Rules& rules);

/// The firm start for a match, ranked by the given scores.
Plan firm_start(Table scores, Indices partners, const Rules& rules);

}  // namespace cks
