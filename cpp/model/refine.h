// The one loop: the comparisons learn from the match, propose and score pairs, the odds are fitted to the chances, and
// the decoder draws new chances from the odds.
#pragma once

#include "model/presumption.h"
#include "support/progress.h"

namespace cks {

struct Refined {
  Model model;
  Matching matching;
  int rounds = 0;
  /// Whether it stopped because the match no longer changed.
  bool settled = false;
};

Refined refine(Matching start, Comparisons comparisons, const Decoder& decoder, Presumption presumption, int max_rounds,
               const Progress& progress = {});

/// The match that the odds and their chances give.
Matching matching_of(Table odds, Table chances, const Rules& rules);

}  // namespace cks
