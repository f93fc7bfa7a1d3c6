// What facets hand to the search.
#pragma once

#include <functional>

#include "model/comparison.h"
#include "support/progress.h"

namespace cks {

/// The default for `maxIterations`.
inline constexpr int kMostRounds = 20;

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
  double cost = 0;
  std::function<Opening(const Progress&)> open;
};

/// A way on from a match that holds some of the truth. It may give up too.
struct Sequel {
  double cost = 0;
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

}  // namespace cks
