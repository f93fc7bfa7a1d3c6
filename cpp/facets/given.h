// Scores that are handed over whole: the caller's, or ones worked out for every pair in advance.
#pragma once

#include "model/comparison.h"

namespace cks {

class GivenScores : public Comparison {
 public:
  /// A pair that the table lacks scores less than any that it holds.
  GivenScores(std::string name, Table scores, float prior = 1);

  [[nodiscard]] Label label() const override { return {name_}; }
  [[nodiscard]] std::vector<float> priors() const override { return {prior_}; }
  Pairs propose(const Wanted& /*wanted*/) override { return highest_pairs(scores_, kProposedWidth); }
  Scores score(const Shortlist& pairs) override;

 private:
  std::string name_;
  Table scores_;
  float prior_;
  float unlisted_ = 0;
};

/// Removes each row's and column's mean and scales to unit spread. Scores that say nothing more become zero.
Matrix standardised(Matrix scores);

}  // namespace cks
