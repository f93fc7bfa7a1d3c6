// What this folder reads from a finished match, and what it gives back.
#pragma once

#include <span>

#include "linalg/matrix.h"

namespace cks {

struct Matched {
  [[nodiscard]] std::span<const Pair> sure() const { return std::span(pairs).first(sure_count); }

  /// Most confident first.
  Pairs pairs;
  /// How many of them can be learned from.
  std::size_t sure_count = 0;
};

/// Two terms, two columns or two items, one from each set.
struct Reason {
  Pair pair;
  /// From 0 to 1.
  float weight;
};

using Reasons = std::vector<Reason>;

/// At most `count` of those with a weight above 0, heaviest first.
Reasons heaviest(const Reasons& reasons, std::size_t count);

}  // namespace cks
