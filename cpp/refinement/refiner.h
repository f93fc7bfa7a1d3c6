#pragma once

#include <cstdint>

#include "confidence/verdict.h"
#include "refinement/anchors.h"

namespace cks {

/// Up to this many, the full kernels are still affordable for discounting orphans and aligning clusters.
inline constexpr Index kMostItemsToReanchor = 4000;

/// A match, with the kernels that it was refined on.
struct Candidate {
  /// Dropped on the low-rank path, where they would take most of the memory.
  KernelPair kernels;
  std::unique_ptr<Structure> structure;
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

  [[nodiscard]] bool low_rank() const {
    return polytope_.cols() > kMostDenseItems && polytope_.rows() > kMostDenseItems / 2;
  }

  /// `hints`, if given, are log-weights that guide the search. The verdict is by structure alone.
  Candidate refine(KernelPair kernels, Matrix plan, const Matrix* hints, const Progress& progress);

  /// Anchors on part of the match, solves the rest afresh, and keeps any gain. This frees groups of items that have
  /// settled on each other's partners. For the dense path.
  void shake(Candidate& candidate, const Progress& progress);

  /// Discounts items that seem to have no partner, and scores every pair. It uses up the candidate's structure.
  /// `kernels` is called for the candidate's own if they were dropped and are needed.
  Anchored settle(Candidate& candidate, const std::function<KernelPair()>& kernels, const Progress& progress) const;

 private:
  void finish_at_full_rank(Candidate& candidate, KernelPair kernels, const Progress& progress) const;

  const Polytope& polytope_;
  int max_rounds_;
  Random random_;
};

}  // namespace cks
