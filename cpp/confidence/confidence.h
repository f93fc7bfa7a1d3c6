#pragma once

#include "refinement/search.h"

namespace cks {

/// What the model was shown, for bench/calibration to fit it on.
struct Observed {
  /// The pairs that it rated, which are neither known nor mere fillers.
  Pairs pairs;
  Matrix features;
  /// Among equally good whole matches.
  std::vector<float> shares;
};

struct Assessment {
  /// For each pair, the chance that it is right. Known pairs get 1.
  std::vector<float> confidence;
  bool reliable = false;
  /// Whether several quite different matches fit equally well.
  bool symmetric = false;
  Observed observed;
};

/// Weighs each pair against having no partner, against its nearest rivals and against whole other matches.
Assessment assess(const Geometry& a, const Geometry& b, const Pairs& pairs, const Solution& solution,
                  const Rules& rules);

/// Whether enough of the pairs are expected to be right to call a trusted match reliable.
bool expects_enough(const std::vector<float>& confidence);

}  // namespace cks
