#pragma once

#include "geometry/geometry.h"
#include "refinement/fitter.h"

namespace cks {

struct Solution {
  Refined refined;
  Standing standing;
  /// Whether evidence across the sets gave its start.
  bool guided = false;
  /// Log-weights for every pair, if only the sets' clusters correspond.
  Table cluster_logits;
};

/// The evidence across the sets that the caller allows.
struct Hints {
  /// Use what the sets visibly share.
  bool visible = false;
  /// The caller's own scores.
  std::optional<Source> given;
  /// From the caller's terms, if any of them occur.
  Sources glossary;
  /// Whether the second set is the caller's first, for naming what is compared.
  bool swapped = false;
};

/// Refines from one start after another, cheapest first, until a match is trusted, and returns the best.
Solution search(const Geometry& a, const Geometry& b, const Hints& hints, const Rules& rules, Effort effort,
                const Progress& progress);

}  // namespace cks
