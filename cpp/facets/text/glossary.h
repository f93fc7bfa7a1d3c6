#pragma once

#include "facets/text/links.h"
#include "model/comparison.h"

namespace cks {

/// Terms that the caller knows to correspond.
struct GivenTerms {
  /// A row for each item, with an entry for each term that it holds.
  Sparse a;
  Sparse b;
  std::vector<Link> links;
};

/// One for the listed items of each set, or none if no link has both its terms among them. `swapped` says that
/// the rows are items of `given.b`.
Comparisons glossary_comparison(const GivenTerms& given, const Indices& rows, const Indices& cols, bool swapped);

}  // namespace cks
