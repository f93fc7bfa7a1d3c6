#pragma once

#include "facets/text/wording.h"

namespace cks {

/// Pairs off the words of two rows, or of two of their cells, each with the one most like it.
class AlignedWords : public Comparison {
 public:
  /// `columns` are those compared, and `rows` all that say something.
  AlignedWords(Label label, std::shared_ptr<const Wording> wording, std::array<TextColumns, 2> columns,
               std::array<TextColumns, 2> rows);

  [[nodiscard]] Label label() const override { return label_; }
  [[nodiscard]] std::vector<float> priors() const override;
  [[nodiscard]] bool vouches() const override { return columns_ == rows_; }
  /// How surprising the shared words are, and how much of the better explained side they are.
  Scores score(const Shortlist& pairs) override;
  [[nodiscard]] bool conflicts(Pair pair) const override;

 private:
  [[nodiscard]] bool are_long_texts(Pair pair) const;

  Label label_;
  std::shared_ptr<const Wording> wording_;
  std::array<TextColumns, 2> columns_;
  std::array<TextColumns, 2> rows_;
};

}  // namespace cks
