#pragma once

#include "model/comparison.h"

namespace cks {

/// A measurement of each item of two sets, or NaN. Partners' values differ by about `offset`, give or take `tolerance`.
struct Line {
  VectorD a;
  VectorD b;
  double offset = 0;
  double tolerance = 1;
};

/// Scores a pair by how close its values are, and by how few other values lie between them, which makes a rare value
/// count for more than a common one.
class CloseValues : public Comparison {
 public:
  CloseValues(Label label, const Line& line, float prior);

  [[nodiscard]] Label label() const override { return label_; }
  [[nodiscard]] std::vector<float> priors() const override { return {prior_ / 2, prior_ / 2}; }
  Scores score(const Shortlist& pairs) override;

 private:
  struct Place {
    /// In tolerances.
    float value;
    /// How many of a sample of all the values are lower, and how many are not higher.
    std::uint16_t lower;
    std::uint16_t not_higher;
  };

  Label label_;
  float prior_;
  std::vector<Place> a_;
  std::vector<Place> b_;
};

}  // namespace cks
