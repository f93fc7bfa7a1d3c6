#include "facets/facet.h"

#include "linalg/arrange.h"
#include "linalg/gaussian.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {

Matrix Facet::distances() const {
  Matrix similarities = kernel().values;
  // No item may be less like itself than like another, as it is in a kernel whose diagonal was zeroed.
  if (similarities.diagonal().maxCoeff() < similarities.maxCoeff())
    similarities.diagonal().setConstant(similarities.maxCoeff());
  return squared_distances_from_gram(std::move(similarities)).cwiseSqrt();
}

Views Facet::views(const Facet& /*other*/) const {
  return {{"similarities", "similarities", [this] { return kernel().values; }}};
}

Nearness Facet::nearness(const Indices& others) const {
  return [all = distances(), others](const Indices& items) {
    Matrix rows = submatrix(all, items, others);
    scale(rows, -1);
    return rows;
  };
}

Nearness by_shared_features(const Sparse& features, const Indices& others) {
  return [features, among = select_rows(features, others)](const Indices& items) {
    Matrix products = inner_products(select_rows(features, items), among);
    for (float& product : std::span(products.data(), products.size())) product = product > 0 ? product : kUnrelated;
    return products;
  };
}

Nearness by_distance(Matrix points, const Indices& others) {
  centre_columns(points);
  Matrix among = select_rows(points, others);
  return [points = std::move(points), among = std::move(among)](const Indices& items) {
    Matrix products = product(select_rows(points, items), among.transpose());
    const Vector squares = row_sums(among.cwiseAbs2());
    for (Index i = 0; i < products.rows(); ++i) {
      for (Index j = 0; j < products.cols(); ++j) products(i, j) -= squares[j] / 2;
    }
    return products;
  };
}

}  // namespace cks
