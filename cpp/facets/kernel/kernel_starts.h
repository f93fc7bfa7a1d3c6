// Any facet has a kernel, so any two can be matched by the convex problem, whatever their types.
#pragma once

#include "facets/facet.h"

namespace cks {

/// A start for each pair of views. `guide`, if given, holds log-weights that steer them. They refer to all three.
std::vector<Start> kernel_starts(const Facet& a, const Facet& b, const Job& job, const Matrix* guide = nullptr);

/// Ways on from a match: by the mixture of views that agrees most under it, and by shaking.
std::vector<Sequel> kernel_sequels(const Facet& a, const Facet& b, const Job& job);

}  // namespace cks
