// The loop finds a match only from nearby. The search runs it from one start after another.
#pragma once

#include <functional>
#include <optional>

#include "model/verdict.h"

namespace cks {

struct Effort {
  /// The most rounds, or steps, of any one stage.
  int max_rounds = kMostRounds;
  std::uint32_t seed = 0;
};

/// Where the loop begins.
struct Opening {
  Matching matching;
  /// What it goes on with, beside the visible comparisons. If there are none, it takes the offer's `learned`.
  Comparisons comparisons;
};

/// A first match from structure alone. It may give up, with an opening that has no leading pair.
struct Start {
  /// In rough seconds.
  double cost;
  std::function<Opening(const Progress&)> open;
};

/// A way on from a match that holds some of the truth. It may give up too.
struct Sequel {
  double cost;
  std::function<Opening(const Matching& so_far, const Comparisons& used, const Progress&)> open;
};

/// What the facets of two sets have to go on.
struct Offer {
  /// Those that need no match.
  Comparisons visible;
  /// Those that can learn from any match.
  Comparisons learned;
  std::vector<Start> starts;
  std::vector<Sequel> sequels;
};

struct Attempt {
  Refined refined;
  Verdict verdict;
  /// For the matching's pairs: their chances, less what the verdict found against them.
  Table confidences;
  /// Whether visible evidence led to it.
  bool guided = false;
};

/// Follows the visible evidence and the pairs in `guess`. Until a match is reliable it then tries the starts, cheapest
/// first and within one budget, and takes the best on through the sequels while any of it is in doubt.
Attempt search(Offer offer, const Decoder& decoder, Effort effort, const Progress& progress, const Pairs& guess = {});

}  // namespace cks
