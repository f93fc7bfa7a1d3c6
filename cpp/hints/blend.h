// Weighs hints against structure once the structure has had its say.
#pragma once

#include "confidence/verdict.h"
#include "hints/hints.h"

namespace cks {

/// What is believed about a match.
struct Belief {
  Indices partners;
  /// For every pair; higher is likelier.
  Matrix scores;
  /// For each row, given that the match is real.
  std::vector<float> log_odds;
  /// The chance that it is.
  double trust = 0;

  [[nodiscard]] bool trusted() const { return trust > 0.5; }
};

/// Decisive hints set the pairs, unless a trusted structure contradicts them. Other hints count as far as they agree
/// with the structure. None moves a pair that a trusted structure is sure of. Returns whether they were used.
bool blend_hints(Belief& belief, const Hints& hints, const Constraints& constraints);

}  // namespace cks
