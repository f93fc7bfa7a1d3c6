#pragma once

#include "facets/facet.h"
#include "facets/text/terms.h"

namespace cks {

/// For each item, the number of its text in a pool, or kNone.
using Cells = Indices;

/// A document, a column of a table, or several columns read as one text.
class TextFacet : public Facet {
 public:
  /// Each text is an item. `plain_terms` asks for plain TF-IDF of whole words.
  explicit TextFacet(Texts texts, bool plain_terms = false, KernelChoice choice = {});

  /// Each distinct cell of a table is in the pool once, and is read once.
  TextFacet(std::shared_ptr<const Texts> pool, std::vector<Cells> columns)
      : pool_(std::move(pool)), columns_(std::move(columns)) {}

  [[nodiscard]] const std::shared_ptr<const Texts>& pool() const { return pool_; }
  [[nodiscard]] const Cells& cells() const { return columns_.front(); }

  /// A text for each item.
  [[nodiscard]] const Texts& texts() const;

  [[nodiscard]] Index size() const override { return std::ssize(cells()); }
  [[nodiscard]] std::unique_ptr<Facet> subset(const Indices& items) const override;
  [[nodiscard]] ScaledMatrix kernel() const override;
  [[nodiscard]] bool has_free_width() const override {
    return choice_.similarity == Similarity::kGaussian && choice_.gamma == 0;
  }
  [[nodiscard]] Views views(const Facet& other) const override;
  /// Long documents have long partners.
  [[nodiscard]] std::vector<float> prominence() const override;
  [[nodiscard]] Nearness nearness(const Indices& others) const override;
  [[nodiscard]] Indices lengths() const override { return texts().lengths; }
  [[nodiscard]] std::uint64_t fingerprint(int item) const override;
  /// What can be learned where the texts share little spelling.
  void offer(const Facet& other, const Job& job, Offer& offer) const override;

  /// A row for each document, with its count of each term that it shares with some others but not with most.
  [[nodiscard]] Sparse telling_terms() const;

 protected:
  void keep_only(const Indices& items);

 private:
  std::shared_ptr<const Texts> pool_;
  std::vector<Cells> columns_;
  /// Put together on first use.
  mutable std::shared_ptr<const Texts> texts_;
  bool plain_terms_ = false;
  KernelChoice choice_;
};

}  // namespace cks
