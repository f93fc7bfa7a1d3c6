// The items that stand out most are largely the same on both sides, if the sets are.
#pragma once

#include "facets/facet.h"

namespace cks {

/// About `count` of each set's most prominent items. It is the same share of each, so that a subset's are among those
/// of the whole. There are none if a set does not say which stand out.
struct Outliers {
  Outliers(const std::vector<float>& a, const std::vector<float>& b, Index count);

  /// From pairs of these items to the sets' own numbering.
  [[nodiscard]] Pairs restore(std::span<const Pair> pairs) const;

  Indices rows;
  Indices cols;
};

/// For large sets, a start from the kernels of their outliers alone.
std::vector<Start> outlier_starts(const Facet& a, const Facet& b, const Job& job);

}  // namespace cks
