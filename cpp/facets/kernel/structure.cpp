#include "facets/kernel/structure.h"

#include "assignment/hungarian.h"
#include "linalg/arrange.h"

namespace cks {
namespace {

/// Above the rounding of the cosines.
constexpr float kLeastStructureMisfit = 1e-4F;

}  // namespace

void Structure::learn(const Matching& matching) {
  anchored_ = {};
  const Pairs anchors = basis_ == Basis::kWholeMatch || matching.teachers().empty()
                            ? pairs_of(matching.partners)
                            : Pairs(matching.teachers().begin(), matching.teachers().end());
  anchored_ = kernels_->on_anchors(anchors);
  const auto [rows, cols] = unzip(anchors);
  anchor_of_row_ = invert(rows, anchored_.a.rows());
  anchor_of_column_ = invert(cols, anchored_.b.rows());
}

Scores Structure::score(const Shortlist& pairs) {
  const auto& [a, b] = anchored_;
  // Rows sum to zero, so leaving an entry out also takes away a little of each other one.
  const float recentring = 1 + 1 / std::max(static_cast<float>(a.cols() - 1), 1.0F);
  return {tabulate(
      pairs,
      [&](int i, int j) {
        float cosine = a.row(i).dot(b.row(j));
        // Two near twins that have each other's partners vouch for each other. They are scored as if they had
        // exchanged.
        const int s = anchor_of_row_[i];
        const int t = anchor_of_column_[j];
        if (s != kNone && t != kNone) cosine += a(i, t) * b(j, s);
        // An anchor is not regressed on itself, but its twin would be, and would always seem to fit worse.
        if ((s == kNone) != (t == kNone)) {
          const float on_rival = s == kNone ? a(i, t) : b(j, s);
          cosine /= std::sqrt(std::max(1 - on_rival * on_rival * recentring, kLeastStructureMisfit));
        }
        return score_of_misfit(1 - cosine, kLeastStructureMisfit);
      },
      a.cols())};
}

}  // namespace cks
