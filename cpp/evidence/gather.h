// Which evidence two sets offer. A new kind of evidence is listed here.
#pragma once

#include "evidence/evidence.h"
#include "geometry/geometry.h"

namespace cks {

/// What the sets visibly share.
Sources visible_evidence(const Geometry& a, const Geometry& b);

/// What they turn out to share, once some pairs are known. `swapped` says that `b` is the caller's first set.
Sources revealed_evidence(const Geometry& a, const Geometry& b, const Plan& plan, bool swapped);

/// What can be learned from a partial match, at any size. Only with `hints` is anything compared across the sets.
Sources learnable_evidence(const Geometry& a, const Geometry& b, bool hints);

}  // namespace cks
