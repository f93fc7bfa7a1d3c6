#pragma once

#include "facets/facet.h"

namespace cks {

class VectorFacet : public Facet {
 public:
  /// In double precision, so that a large offset does not swamp the differences.
  explicit VectorFacet(MatrixD rows, KernelChoice choice = {}) : rows_(std::move(rows)), choice_(choice) {}

  [[nodiscard]] const MatrixD& rows() const { return rows_; }

  /// The items about their mean, along `rank` principal axes, with a mean squared length of 1. With many axes each has
  /// that length exactly: there a direction identifies an item, and lengths differ from model to model.
  [[nodiscard]] Matrix coordinates(Index rank) const;
  /// The rank to ask of this set and the other.
  [[nodiscard]] Index mapped_rank(const VectorFacet& other) const;

  [[nodiscard]] Index size() const override { return rows_.rows(); }
  [[nodiscard]] std::unique_ptr<Facet> subset(const Indices& items) const override;
  [[nodiscard]] ScaledMatrix kernel() const override;
  [[nodiscard]] bool has_free_width() const override { return choice_.free_unless_named(); }
  [[nodiscard]] Matrix distances() const override;
  [[nodiscard]] Views views(const Facet& other) const override;
  /// The Mahalanobis distance from the mean, which no linear map changes.
  [[nodiscard]] std::vector<float> prominence() const override;
  [[nodiscard]] Nearness nearness(const Indices& others) const override;
  [[nodiscard]] std::uint64_t fingerprint(int item) const override;
  void offer(const Facet& other, const Job& job, Offer& offer) const override;

 private:
  MatrixD rows_;
  KernelChoice choice_;
};

/// From this many axes on, `coordinates` are directions.
inline constexpr Index kFewestAxesForDirections = 16;

}  // namespace cks
