// Scores that are handed over whole: the caller's, or ones worked out for every pair in advance.
#pragma once

#include "evidence/evidence.h"

namespace cks {

class GivenScores : public Evidence {
 public:
  /// A pair that the table lacks scores less than any that it holds.
  GivenScores(std::string name, Table scores);

  [[nodiscard]] std::string name() const override { return name_; }
  Pairs propose(const Wanted& /*wanted*/) override { return highest_pairs(scores_, kProposedWidth); }
  Table score(const Shortlist& pairs) override;

 private:
  std::string name_;
  Table scores_;
  float unlisted_ = 0;
};

/// Log-weights for every pair, which soft rounds add as they are.
class Prior : public Evidence {
 public:
  explicit Prior(Table logits) : logits_(std::move(logits)) {}

  [[nodiscard]] std::string name() const override { return "prior"; }
  Table score(const Shortlist& /*pairs*/) override { return logits_; }

 private:
  Table logits_;
};

/// Removes each row's and column's mean and scales to unit spread. Scores that say nothing more become zero.
Matrix standardised(Matrix scores);

}  // namespace cks
