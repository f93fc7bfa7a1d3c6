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
  bool operator==(const Range&) const = default;
};

/// Neighbouring items of each sequence that belong together. One side is empty if the other has no counterpart.
struct Bead {
  std::array<Range, 2> sides;
  float chance = 0;
  /// Its own, apart from the path around it.
  float log_odds = 0;

  [[nodiscard]] bool is_paired() const { return sides[0].size() > 0 && sides[1].size() > 0; }
  [[nodiscard]] Pair last_cut() const { return {sides[0].end, sides[1].end}; }
};

using Beads = std::vector<Bead>;

/// The most items on one side of a bead.
inline constexpr int kLongestBead = 6;

/// The log odds of a bead that must not be made.
inline constexpr float kRuledOut = -1e6;

/// The most items of b in a bead with `k` of a.
constexpr int most_beside(int k) { return k == 0 ? 1 : kLongestBead + 1 - k; }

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

struct BeadChances {
  /// The paired beads with a chance worth keeping, sorted by where they end.
  Beads beads;
  /// The log of the sum of the paths' odds.
  double log_odds = 0;
};

/// By the forward and backward sums over all paths in the band.
BeadChances bead_chances(const Band& band, const BeadOdds& odds_at, const Progress& progress);

/// The chance that `beads`, from `bead_chances`, give to a paired bead.
float chance_of(const Bead& bead, const Beads& beads);

/// The beads, in order and covering `whole`, of which the most are expected to be right.
Beads surest_path(const Bead& whole, const Beads& beads);

/// Gives each bead of a path through `whole` its chance according to `beads`.
void set_chances(const Bead& whole, const Beads& beads, Beads& path);

/// The paired beads that keep their order, share no item and have the greatest sum of `weights`.
Beads heaviest_chain(const Beads& beads, const std::vector<float>& weights);

}  // namespace cks
