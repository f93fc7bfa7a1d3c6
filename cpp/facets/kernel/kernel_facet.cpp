#include "facets/kernel/kernel_facet.h"

#include "linalg/arrange.h"
#include "linalg/gaussian.h"

namespace cks {

std::unique_ptr<Facet> KernelFacet::subset(const Indices& items) const {
  return std::make_unique<KernelFacet>(ScaledMatrix{submatrix(kernel_.values, items, items), kernel_.exponent});
}

std::unique_ptr<Facet> DistanceFacet::subset(const Indices& items) const {
  return std::make_unique<DistanceFacet>(ScaledMatrix{submatrix(distances_.values, items, items), distances_.exponent},
                                         gamma_);
}

ScaledMatrix DistanceFacet::kernel() const {
  return {gaussian_kernel(distances_.values.cwiseAbs2(), rescaled_gamma(gamma_, distances_.exponent))};
}

}  // namespace cks
