// Whether a match reflects a real correspondence. Any two sets can be aligned somewhat, so a high alignment proves
// nothing; what does is that no quite different match aligns nearly as well.
#pragma once

#include "refinement/structure.h"
#include "solvers/polytope.h"
#include "support/random.h"

namespace cks {

struct Verdict {
  /// log((1 - rival's alignment) / (1 - own alignment)), as a multiple of the most that unrelated sets reach.
  double strength = 0;
  /// The share of pairs that lead their runners-up.
  double leading = 0;

  [[nodiscard]] bool trusted() const { return strength > 1; }
  /// No other start is likely to do better.
  [[nodiscard]] bool clear_cut() const;
  /// It holds enough of the truth to build on.
  [[nodiscard]] bool promising() const;
  /// There is nothing left to gain.
  [[nodiscard]] bool flawless() const;
  /// The chance that the match is real, rising steeply through ½ where it becomes trusted.
  [[nodiscard]] double trust() const;
};

/// The rival is the best match found that shares no pair with this one, bar the known pairs.
/// `scores` are the structure's under this match or a soft version of it.
Verdict judge(const Structure& structure, const Indices& partners, const Matrix& scores, const Polytope& polytope,
              Random& random);

}  // namespace cks
