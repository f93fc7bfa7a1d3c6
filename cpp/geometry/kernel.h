// Sets that come as a square matrix.
#pragma once

#include "geometry/geometry.h"

namespace cks {

class KernelSet : public Geometry {
 public:
  explicit KernelSet(ScaledMatrix kernel) : kernel_(std::move(kernel)) {}

  [[nodiscard]] Index size() const override { return kernel_.values.rows(); }
  [[nodiscard]] std::unique_ptr<Geometry> subset(const Indices& items) const override;
  [[nodiscard]] ScaledMatrix kernel() const override { return kernel_; }

 private:
  ScaledMatrix kernel_;
};

class DistanceSet : public Geometry {
 public:
  DistanceSet(ScaledMatrix distances, double gamma) : distances_(std::move(distances)), gamma_(gamma) {}

  [[nodiscard]] Index size() const override { return distances_.values.rows(); }
  [[nodiscard]] std::unique_ptr<Geometry> subset(const Indices& items) const override;
  [[nodiscard]] ScaledMatrix kernel() const override;
  [[nodiscard]] bool has_free_width() const override { return gamma_ == 0; }
  [[nodiscard]] Matrix distances() const override { return distances_.values; }

 private:
  ScaledMatrix distances_;
  double gamma_;
};

}  // namespace cks
