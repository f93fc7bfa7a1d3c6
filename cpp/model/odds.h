#pragma once

#include "model/comparison.h"

namespace cks {

/// A pair's log odds, as a sum of rising curves: one for each score. They are fitted by logistic regression, and
/// pulled towards their priors, which is all that a tiny job has.
class Odds {
 public:
  Odds() = default;
  explicit Odds(std::vector<float> priors);

  /// Spreads each curve over the range of its scores.
  void rescale(const Scores& scores);

  /// A pair whose chance is NaN sits out.
  void fit(const Scores& scores, const Table& chances);

  /// Any scores after those given add nothing.
  [[nodiscard]] Table of(const Scores& scores) const { return sum(scores, weights_); }

  /// As if nothing had been fitted.
  [[nodiscard]] Table unfitted(const Scores& scores) const { return sum(scores, prior_weights_); }

  /// What one score adds to the sum.
  [[nodiscard]] float term(Index which, float score) const;

 private:
  struct Range {
    float low = 0;
    /// 1 / its width, or 0 for a score that says nothing.
    float gain = 0;
  };

  [[nodiscard]] Table sum(const Scores& scores, const Vector& weights) const;

  std::vector<Range> ranges_;
  /// For each score the slopes of its pieces and the worth of a missing one, and last the intercept.
  Vector weights_;
  Vector prior_weights_;
};

}  // namespace cks
