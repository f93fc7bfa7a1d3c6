#include "geometry/geometry.h"

#include "geometry/gaussian.h"

namespace cks {

Matrix Geometry::distances() const {
  Matrix similarities = kernel().values;
  // No item may be less like itself than like another, as it is in a kernel whose diagonal was zeroed.
  if (similarities.diagonal().maxCoeff() < similarities.maxCoeff())
    similarities.diagonal().setConstant(similarities.maxCoeff());
  return squared_distances_from_gram(std::move(similarities)).cwiseSqrt();
}

Views Geometry::views(const Geometry& /*other*/) const {
  return {{"similarities", "similarities", [this] { return kernel().values; }}};
}

}  // namespace cks
