// Whether a match is real. Any two sets can be aligned somewhat, and evidence that was learned from a match speaks for
// it. So a quarter of the rows is taken out, the rest is matched again without them, and they are then placed afresh.
#pragma once

#include "model/refine.h"

namespace cks {

struct Verdict {
  [[nodiscard]] bool reliable() const { return margin > 0; }

  /// In e-folds: the evidence for the match, less the most that unrelated sets reach.
  double margin = 0;
  /// Whether it is reliable thanks to the pairs that are vouched for, while the rest did not hold up as a whole.
  bool only_vouched = false;
  /// That of the trial alone, by which matches that all fall short are compared.
  double evidence = 0;
};

Verdict judge(const Refined& refined, const Decoder& decoder);

}  // namespace cks
