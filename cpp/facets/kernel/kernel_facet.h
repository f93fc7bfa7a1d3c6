// Sets that come as a square matrix.
#pragma once

#include "facets/facet.h"

namespace cks {

class KernelFacet : public Facet {
 public:
  explicit KernelFacet(ScaledMatrix kernel) : kernel_(std::move(kernel)) {}

  [[nodiscard]] Index size() const override { return kernel_.values.rows(); }
  [[nodiscard]] std::unique_ptr<Facet> subset(const Indices& items) const override;
  [[nodiscard]] ScaledMatrix kernel() const override { return kernel_; }
  [[nodiscard]] bool is_kernel() const override { return true; }

 private:
  ScaledMatrix kernel_;
};

class DistanceFacet : public Facet {
 public:
  DistanceFacet(ScaledMatrix distances, double gamma) : distances_(std::move(distances)), gamma_(gamma) {}

  [[nodiscard]] Index size() const override { return distances_.values.rows(); }
  [[nodiscard]] std::unique_ptr<Facet> subset(const Indices& items) const override;
  [[nodiscard]] ScaledMatrix kernel() const override;
  [[nodiscard]] bool has_free_width() const override { return gamma_ == 0; }
  [[nodiscard]] Matrix distances() const override { return distances_.values; }

 private:
  ScaledMatrix distances_;
  double gamma_;
};

}  // namespace cks
