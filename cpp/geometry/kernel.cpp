#include "geometry/kernel.h"

#include "geometry/gaussian.h"
#include "linalg/arrange.h"

namespace cks {

std::unique_ptr<Geometry> KernelSet::subset(const Indices& items) const {
  return std::make_unique<KernelSet>(ScaledMatrix{submatrix(kernel_.values, items, items), kernel_.exponent});
}

std::unique_ptr<Geometry> DistanceSet::subset(const Indices& items) const {
  return std::make_unique<DistanceSet>(ScaledMatrix{submatrix(distances_.values, items, items), distances_.exponent},
                                       gamma_);
}

ScaledMatrix DistanceSet::kernel() const {
  return {gaussian_kernel(distances_.values.cwiseAbs2(), rescaled_gamma(gamma_, distances_.exponent))};
}

}  // namespace cks
