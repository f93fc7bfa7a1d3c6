#pragma once

#include "facets/graph/graph_facet.h"

namespace cks {

/// Matches nodes by their degrees, and lets their neighbours correct that softly.
Matching degree_start(const GraphFacet& a, const GraphFacet& b, const Job& job, const Progress& progress);

}  // namespace cks
