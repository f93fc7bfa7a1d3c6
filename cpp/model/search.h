// The loop finds a match only from nearby. The search runs it from one start after another.
#pragma once

#include "model/offer.h"
#include "model/verdict.h"

namespace cks {

struct Attempt {
  Refined refined;
  Verdict verdict;
  /// How many pairs are likely to be right, if it is reliable.
  double right = 0;
};

/// Follows the visible evidence and the pairs in `guess`. Until a match is reliable it then tries the starts, cheapest
/// first and within one budget, and takes the best on through the sequels while any of it is in doubt.
Attempt search(Offer offer, const Decoder& decoder, Effort effort, const Progress& progress, const Pairs& guess = {});

}  // namespace cks
