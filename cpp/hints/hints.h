// Evidence across the two sets, which the structure within them does not use.
#pragma once

#include <optional>

#include "assignment/constraints.h"
#include "kernels/object_set.h"

namespace cks {

/// Scores for what documents, or images, visibly share; higher is likelier. Other kinds of set share nothing.
std::optional<Matrix> visible_resemblance(const ObjectSet& a, const ObjectSet& b);

/// Shared words, numbers and word beginnings, and closeness in length.
Matrix document_resemblance(const DocumentSet& a, const DocumentSet& b);

/// How well one picture's lightness fits the other's, over crops, flips and quarter turns.
Matrix image_resemblance(const ImageSet& a, const ImageSet& b);

/// Removes each row's and column's mean and scales to unit spread. Scores that say nothing more become zero.
Matrix standardised(Matrix scores);

struct Hints {
  /// For m <= n.
  Hints(Matrix raw_scores, bool from_caller, const Constraints& constraints);

  /// For each row, the log-odds that the scores alone give its pair.
  [[nodiscard]] std::vector<float> log_odds(const Indices& match) const;

  /// In standard deviations of the pairs that the hints do not choose.
  Matrix scores;
  /// The match by hints alone.
  Indices partners;
  /// Whether they are the caller's own.
  bool given;
  /// Whether most of those pairs lead their runners-up by more than unrelated sets do.
  bool decisive = false;
};

}  // namespace cks
