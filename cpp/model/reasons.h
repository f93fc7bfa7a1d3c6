// Reads the fitted model back as reasons.
#pragma once

#include "model/model.h"

namespace cks {

struct Weighed {
  Label label;
  float weight;
};

/// What the comparisons add to a pair's log odds. Those with one label are summed.
class Reasoning {
 public:
  Reasoning(const Model& model, const Table& chances);

  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }

  /// The labels that shaped the result, heaviest first. A weight is a share of the likely pairs' lead over the rest.
  [[nodiscard]] std::vector<Weighed> evidence() const;

  /// For each label, its term for a shortlisted pair. 0 is half way between a likely pair's and another candidate's.
  [[nodiscard]] Vector terms(Pair pair) const;

  /// For each label, the share of a likely pair's lead that this pair has, from 0 to 1.
  [[nodiscard]] Vector agreement(Pair pair) const;

  /// Whether a comparison across the sets had a say worth reporting.
  [[nodiscard]] bool used_hints() const;

 private:
  [[nodiscard]] Vector by_label(const Vector& terms) const;

  const Model& model_;
  std::vector<Label> labels_;
  Indices label_of_;
  Vector middle_;
  Vector leads_;
  Vector shares_;
};

}  // namespace cks
