#pragma once

#include "geometry/geometry.h"
#include "facets/text/terms.h"

namespace cks {

class DocumentSet : public Geometry {
 public:
  /// `plain_terms` asks for plain TF-IDF of whole words.
  explicit DocumentSet(Texts texts, bool plain_terms = false, KernelChoice choice = {})
      : texts_(std::move(texts)), plain_terms_(plain_terms), choice_(choice) {}

  [[nodiscard]] const Texts& texts() const { return texts_; }

  [[nodiscard]] Index size() const override { return texts_.words.size(); }
  [[nodiscard]] std::unique_ptr<Geometry> subset(const Indices& items) const override;
  [[nodiscard]] ScaledMatrix kernel() const override;
  [[nodiscard]] bool has_free_width() const override {
    return choice_.similarity == Similarity::kGaussian && choice_.gamma == 0;
  }
  [[nodiscard]] Views views(const Geometry& other) const override;
  /// Long documents have long partners.
  [[nodiscard]] std::vector<float> prominence() const override;

  /// A row for each document, with its count of each term that it shares with some others but not with most.
  [[nodiscard]] Sparse telling_terms() const;

 private:
  Texts texts_;
  bool plain_terms_;
  KernelChoice choice_;
};

}  // namespace cks
