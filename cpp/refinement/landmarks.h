// A large set has a much smaller thing inside it to match first. Each start here runs Convex Kernelized Sorting on
// that, and returns pairs of items for refinement to grow from, surest first.
#pragma once

#include "geometry/graph.h"
#include "refinement/fitter.h"

namespace cks {

using LandmarkStart = std::function<Pairs(const Progress&)>;

/// The starts that suit the sets, likeliest first. They refer to the sets.
std::vector<LandmarkStart> landmark_starts(const Geometry& a, const Geometry& b, bool hints, const Sources& visible,
                                           const Rules& rules, Effort effort);

/// Matches the frequent terms by how they occur together, and then documents by those terms.
Pairs term_start(const Sparse& a, const Sparse& b, Effort effort, const Progress& progress);

/// Matches cluster centres, and improves the rotation that they imply on samples that need not hold the same items.
Pairs centre_start(const DenseSpace& points, Effort effort, const Progress& progress);

/// Matches the items that stand out most, which are largely the same on both sides if the sets are.
Pairs outlier_start(const Geometry& a, const Geometry& b, Effort effort, const Progress& progress);

/// Matches nodes by their degrees and any other evidence, and lets neighbours correct that softly.
Pairs degree_start(const GraphSet& a, const GraphSet& b, const Sources& labels, const Rules& rules, Effort effort,
                   const Progress& progress);

/// Matches names by their lengths, and alternates between a table of letters and a sharper match.
Pairs letter_start(const Texts& a, const Texts& b, const Progress& progress);

Standing against_chance_edges(const GraphSet& a, const GraphSet& b, const Plan& plan, const Rules& rules);

/// About `count` of each set's most prominent items. It is the same share of each, so that a subset's are among those
/// of the whole. There are none if a set does not say which stand out.
struct Outliers {
  Outliers(const std::vector<float>& a, const std::vector<float>& b, Index count);

  /// From pairs of these items to the sets' own numbering.
  [[nodiscard]] Pairs restore(std::span<const Pair> pairs) const;

  Indices rows;
  Indices cols;
};

/// The pairs of the best match that lead their runners-up, surest first.
Pairs leading_first(Table scores, const Rules& rules);

}  // namespace cks
