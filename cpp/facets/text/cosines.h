#pragma once

#include "facets/text/wording.h"

namespace cks {

/// TF-IDF cosines between rows that are made of some columns. A row with nothing in the space is no evidence.
class RowCosines : public Comparison {
 public:
  /// The space is one of the wording's.
  RowCosines(Label label, std::shared_ptr<const Wording> wording, const CellSpace& space, TextColumns a, TextColumns b,
             float prior);

  [[nodiscard]] Label label() const override { return label_; }
  [[nodiscard]] std::vector<float> priors() const override { return {prior_}; }
  Scores score(const Shortlist& pairs) override;

 private:
  template <typename Visit>
  void for_each_cell(int side, int item, const Visit& visit) const;
  void spread(int side, int item, std::vector<float>& dense) const;
  void clear(int side, int item, std::vector<float>& dense) const;
  [[nodiscard]] float product(int side, int item, const std::vector<float>& dense) const;

  Label label_;
  std::shared_ptr<const Wording> wording_;
  const CellSpace& space_;
  std::array<TextColumns, 2> columns_;
  float prior_;
  std::array<Vector, 2> lengths_;
};

}  // namespace cks
