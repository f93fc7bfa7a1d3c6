#pragma once

#include "facets/image/image_facet.h"

namespace cks {

/// Parts of one picture run on across the cut. If one edge of the first set's pictures meets the opposite edge of the
/// second's far better than the other three do, this is a comparison of those edges.
Comparisons joined_edges(const ImageFacet& a, const ImageFacet& b);

}  // namespace cks
