#pragma once

#include <cmath>

#include "evidence/evidence.h"

namespace cks {

/// Items whose measurements agree, such as the logarithms of two documents' lengths. It learns how far one side is
/// offset from the other, and how far partners stray. NaN is no measurement, and no evidence.
class CloseValues : public Evidence {
 public:
  /// `offset` and `tolerance` hold until there are anchors.
  CloseValues(std::string name, Vector a, Vector b, float offset, float tolerance)
      : name_(std::move(name)),
        a_(std::move(a)),
        b_(std::move(b)),
        offset_(offset),
        tolerance_(tolerance),
        first_tolerance_(tolerance) {}

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] bool measures(Pair pair) const { return !std::isnan(a_[pair.row] + b_[pair.col]); }
  void learn(const Plan& plan) override;
  Table score(const Shortlist& pairs) override;

 private:
  std::string name_;
  Vector a_;
  Vector b_;
  float offset_;
  float tolerance_;
  float first_tolerance_;
};

/// Replaces each NaN by the mean of the other scores, so that a missing value speaks neither for a pair nor against it.
void neutralise_missing(Table& scores);

}  // namespace cks
