// Whether a match reflects a real correspondence. Any two sets can be aligned somewhat, so a good fit proves nothing;
// what does is that no quite different match fits nearly as well.
#pragma once

#include "evidence/whitened_pair.h"
#include "support/random.h"

namespace cks {

struct Standing {
  enum class Test : std::uint8_t { kDecoys, kRival, kEdges };

  /// How far the match is ahead of its rivals, as a multiple of the most that unrelated sets reach.
  double strength = 0;
  /// The share of pairs that lead their runners-up.
  double leading = 0;
  /// What the match was measured against.
  Test test = Test::kDecoys;
  /// How well a rival could fit, as a cosine. In few dimensions any match of like shapes fits nearly perfectly.
  double rival_fit = 0;

  [[nodiscard]] bool trusted() const { return strength > 1; }
  /// No other start is likely to do better.
  [[nodiscard]] bool clear_cut() const;
  /// It holds enough of the truth to build on.
  [[nodiscard]] bool promising() const;
  /// There is nothing left to gain.
  [[nodiscard]] bool flawless() const;
};

/// Against the best match that refinement finds when it may not use this one's pairs. Structure that has been fitted to
/// a few hundred items favours any match that it settled on, so the rival must be fitted too.
/// `scores` are the kernels' under this match or a soft version of it.
Standing against_rival(const std::shared_ptr<DensePair>& kernels, const Indices& partners, const Table& scores,
                       const Rules& rules, Random& random);

/// Against the decoys of a firm plan. It is for evidence that is fixed, or that has far more items than it can fit.
/// `self_taught` says that all of it was learned from the match.
Standing against_decoys(const Plan& plan, const Rules& rules, bool self_taught = false);

}  // namespace cks
