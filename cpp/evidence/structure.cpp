#include "evidence/structure.h"

#include "assignment/hungarian.h"
#include "linalg/arrange.h"
#include "plan/decoys.h"
#include "support/stages.h"

namespace cks {
namespace {

/// Above the rounding of the cosines.
constexpr float kLeastStructureMisfit = 1e-4F;

}  // namespace

void Structure::learn(const Plan& plan) {
  anchored_ = {};
  if (plan.soft()) {
    soft_scores_ = kernels_->scores(plan.weights.values);
    return;
  }
  const Pairs anchors = basis_ == Basis::kWholeMatch || plan.anchors().empty()
                            ? pairs_of(plan.partners)
                            : Pairs(plan.anchors().begin(), plan.anchors().end());
  anchored_ = kernels_->on_anchors(anchors);
  const auto [rows, cols] = unzip(anchors);
  anchor_of_row_ = invert(rows, anchored_.a.rows());
  anchor_of_column_ = invert(cols, anchored_.b.rows());
}

Table Structure::score(const Shortlist& pairs) {
  if (soft_scores_.size() > 0) return Table(std::exchange(soft_scores_, {}));
  const auto& [a, b] = anchored_;
  // Rows sum to zero, so leaving an entry out also takes away a little of each other one.
  const float recentring = 1 + 1 / std::max(static_cast<float>(a.cols() - 1), 1.0F);
  const bool exchanges = stage_is_on("exchanges");
  return tabulate(
      pairs,
      [&](int i, int j) {
        float cosine = a.row(i).dot(b.row(j));
        // Two near twins that have each other's partners vouch for each other. They are scored as if they had
        // exchanged.
        const int s = anchor_of_row_[i];
        const int t = anchor_of_column_[j];
        if (exchanges && s != kNone && t != kNone) cosine += a(i, t) * b(j, s);
        // An anchor is not regressed on itself, but its twin would be, and would always seem to fit worse.
        if ((s == kNone) != (t == kNone)) {
          const float on_rival = s == kNone ? a(i, t) : b(j, s);
          cosine /= std::sqrt(std::max(1 - on_rival * on_rival * recentring, kLeastStructureMisfit));
        }
        return score_of_misfit(1 - cosine, kLeastStructureMisfit);
      },
      a.cols());
}

}  // namespace cks
