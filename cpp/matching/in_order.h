// The decoder for two sequences that keep their order, such as the sentences of a text and of its translation.
#pragma once

#include <array>
#include <functional>

#include "linalg/matrix.h"
#include "support/progress.h"

namespace cks {

/// The items from `begin` up to, but not including, `end`.
struct Range {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - begin; }
};

/// Neighbouring items of each sequence that belong together. One side is empty if the other has no counterpart.
struct Bead {
  std::array<Range, 2> sides;
  float chance = 0;

  [[nodiscard]] bool is_paired() const { return sides[0].size() > 0 && sides[1].size() > 0; }
};

using Beads = std::vector<Bead>;

/// The most items on one side of a bead.
inline constexpr int kLongestBead = 6;

/// A number for each shape of bead: [items of a][items of b].
using ByShape = std::array<std::array<float, kLongestBead + 1>, kLongestBead + 1>;

/// The cuts (i, j) that a path through `whole` may visit, where i items of a and j items of b lie before the cut.
class Band {
 public:
  /// Follows `anchors`, which are in order. Between two that lie far apart it keeps within `reach` of a straight line.
  Band(const Bead& whole, const Beads& anchors, int reach);

  [[nodiscard]] const Bead& whole() const { return whole_; }
  /// The cuts of the other sequence that go with this cut of `side`.
  [[nodiscard]] Range across(int side, int cut) const { return across_[side][cut - whole_.sides[side].begin]; }

 private:
  Bead whole_;
  std::array<std::vector<Range>, 2> across_;
};

/// Fills in the log odds of each shape of bead that ends at the cut (i, j). Shapes that leave the band are not read.
using BeadOdds = std::function<void(int i, int j, ByShape& odds)>;

/// Every bead with a chance worth keeping, by the forward and backward sums over all paths in the band.
struct BeadChances {
  Beads beads;
  /// The log of the sum of the paths' odds.
  double log_odds = 0;
};

BeadChances bead_chances(const Band& band, const BeadOdds& odds_at, const Progress& progress);

/// The beads, in order and covering `whole`, of which the most are expected to be right.
Beads surest_path(const Bead& whole, const Beads& beads);

/// The paired beads that keep their order, share no item and have the greatest sum of `weights`.
Beads heaviest_chain(const Beads& beads, const std::vector<float>& weights);

}  // namespace cks
