// The duplicates in one set: the comparisons and the model of a match, under another decoder.
#pragma once

#include "methods/match.h"

namespace cks {

struct GroupOptions {
  /// Each pair has its lower item first, and none contradicts the others.
  Constraints constraints;
  double min_confidence = 0.5;
};

struct GroupResult {
  /// For each item, a number for its group, or kNone if it is alone.
  Indices groups;
  /// For each item, that of its group.
  std::vector<float> confidence;
  /// The pairs worth a look, and a chance for each.
  Pairs pairs;
  std::vector<float> chances;
  std::vector<Weighed> evidence;
};

GroupResult group(const ItemSet& set, const GroupOptions& options, const Progress& progress = {});

}  // namespace cks
