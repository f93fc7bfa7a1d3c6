#pragma once

#include <cstdint>

#include "confidence/verdict.h"
#include "refinement/anchors.h"

namespace cks {

/// A match, with the kernels that it was refined on.
struct Candidate {
  KernelPair kernels;
  Structure structure;
  Indices partners;
  Verdict verdict;
  int rounds = 0;
  /// False if the cap on iterations cut the refinement short.
  bool converged = true;
  bool led_by_hints = false;
};

/// Takes a rough plan to the nearby match that best aligns the whitened kernels.
class Refiner {
 public:
  /// A `max_rounds` of 0 sets no cap.
  Refiner(const Polytope& polytope, int max_rounds, std::uint32_t seed);

  /// `hints`, if given, are log-weights that guide the search. The verdict is by structure alone.
  Candidate refine(KernelPair kernels, Matrix plan, const Matrix* hints, const Progress& progress);

  /// Keeps the surest pairs, solves the rest afresh from noise, and keeps any gain. This frees groups of items that
  /// have settled on each other's partners.
  void shake(Candidate& candidate, const Progress& progress);

  /// Discounts items that seem to have no partner, and scores every pair. It uses up the candidate's structure.
  Anchored settle(Candidate& candidate, const Progress& progress) const;

 private:
  const Polytope& polytope_;
  int max_rounds_;
  Random random_;
};

}  // namespace cks
