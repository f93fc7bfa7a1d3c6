// The one loop: the comparisons learn from the match, propose and score pairs, the odds are fitted to the chances, and
// the decoder draws new chances from the odds.
#pragma once

#include "model/model.h"
#include "support/progress.h"

namespace cks {

struct Refined {
  Model model;
  Matching matching;
  int rounds = 0;
  /// Whether it stopped because the match no longer changed.
  bool settled = false;
};

/// Where most items have a partner, a pair is likely because all else is taken. Where few have, pairs that count on
/// that vouch for one another until nothing is left. The fit cannot tell which holds, but the verdict can.
enum class Presumption : std::uint8_t { kMostHavePartners, kFewHavePartners };

Refined refine(Matching start, Comparisons comparisons, const Decoder& decoder, Presumption presumption, int max_rounds,
               const Progress& progress = {});

/// The match that the odds and their chances give.
Matching matching_of(Table odds, Table chances, const Rules& rules);

}  // namespace cks
