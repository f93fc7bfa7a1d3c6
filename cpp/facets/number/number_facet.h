#pragma once

#include "facets/closeness.h"
#include "facets/text/text_facet.h"

namespace cks {

/// A column of amounts or dates. Its cells are text too, in one spelling, so that equal values and slips are found.
class NumberFacet : public TextFacet {
 public:
  enum class Unit : std::uint8_t { kAmount, kDays };

  /// `values` has a number, or NaN, for each text of the pool.
  NumberFacet(std::shared_ptr<const Texts> pool, Cells cells, std::shared_ptr<const std::vector<double>> values,
              Unit unit)
      : TextFacet(std::move(pool), {std::move(cells)}), values_(std::move(values)), unit_(unit) {}

  [[nodiscard]] Unit unit() const { return unit_; }

  [[nodiscard]] double value(int item) const { return cells()[item] == kNone ? NAN : (*values_)[cells()[item]]; }
  [[nodiscard]] VectorD values() const;

  /// For each item, from 0 to 1. Ranks do not depend on units. Ties share theirs, and an empty cell is in the middle.
  [[nodiscard]] VectorD ranks() const;

  /// Keys that a cell shares with those of nearby values. It has none if it holds no number.
  [[nodiscard]] std::vector<std::uint64_t> buckets(int cell) const;

  [[nodiscard]] std::unique_ptr<Facet> subset(const Indices& items) const override;
  /// By value, since a spelling leaves out the sign.
  [[nodiscard]] std::uint64_t fingerprint(int item) const override;

 private:
  std::shared_ptr<const std::vector<double>> values_;
  Unit unit_;
};

}  // namespace cks
