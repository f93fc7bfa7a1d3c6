// Whether a match is real. Any two sets can be aligned somewhat, and evidence that was learned from a match speaks for
// it. So each quarter of the rows is taken out in turn and placed by a model that has learned from the rest alone.
#pragma once

#include "model/refine.h"

namespace cks {

struct Verdict {
  [[nodiscard]] bool reliable() const { return margin > 0; }

  /// In e-folds: the evidence for the match, less the most that unrelated sets reach.
  double margin = -1e3;
  /// How many pairs are likely and came back.
  double returned = 0;
  /// For each row, whether it failed to come back to its partner.
  std::vector<bool> strayed;
};

Verdict judge(const Refined& refined, const Decoder& decoder);

}  // namespace cks
