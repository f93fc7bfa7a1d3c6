// First pairs of texts that share no spelling, surest first.
#pragma once

#include "facets/text/terms.h"
#include "model/search.h"

namespace cks {

/// Matches the frequent terms by how they occur together, and then documents by those terms.
Pairs term_start(const Sparse& a, const Sparse& b, Effort effort, const Progress& progress);

/// Matches names by their lengths, and alternates between a table of letters and a sharper match.
Pairs letter_start(const Lists& a, const Lists& b, const Progress& progress);

double term_start_cost(const Sparse& a, const Sparse& b);

}  // namespace cks
