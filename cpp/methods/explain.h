#pragma once

#include "methods/match.h"

namespace cks {

struct Explanations {
  std::vector<Label> labels;
  /// A row for each pair asked about, and a column for each label: what it adds to the pair's log odds...
  Matrix terms;
  /// ...and how far it agrees, from 0 to 1.
  Matrix agreement;
};

/// Fits the default method's model again, going on from the `sure` pairs, and reads it for the pairs `asked` about.
Explanations explain(const ItemSet& a, const ItemSet& b, const Pairs& sure, const Pairs& asked,
                     const MatchOptions& options, const Progress& progress);

}  // namespace cks
