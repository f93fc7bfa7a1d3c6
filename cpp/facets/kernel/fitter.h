#pragma once

#include "facets/kernel/structure.h"
#include "matching/anneal.h"
#include "model/offer.h"

namespace cks {

/// Soft rounds on A P Bᵀ. `guide`, if given, holds log-weights that steer them. It refers to both.
Rescore by_kernels(const WhitenedPair& kernels, const Matrix* guide = nullptr);

/// Whether the kernels are too large to whiten in full.
inline bool needs_factoring(const Rules& rules) {
  return rules.cols() > kMostDenseItems && rules.rows() > kMostDenseItems / 2;
}

/// Takes a rough plan to the nearby match that best aligns the whitened kernels, to go on with those.
Opening fit_kernels(std::string_view view, KernelMakers kernels, Matrix start, const Matrix* guide, Schedule schedule,
                    const Rules& rules, Effort effort, const Progress& progress);

/// Anchors on part of the match, solves the rest afresh, and keeps any gain. This frees groups of items that have
/// settled on each other's partners. It gives up if there is no gain.
Opening shake(const Structure& structure, Indices partners, const Rules& rules, Effort effort,
              const Progress& progress);

}  // namespace cks
