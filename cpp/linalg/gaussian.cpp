#include "linalg/gaussian.h"

#include <algorithm>
#include <limits>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

/// Up to here differences are taken directly: it is as quick, and keeps small distances exact beside large ones.
constexpr Index kFewDimensions = 16;
/// A distance this small beside the two lengths is what rounding leaves of zero.
constexpr float kCancellation = 1e-6F;
/// Below this, as beside a far outlier, inner products are too coarse and the difference is taken directly.
constexpr float kFewDigitsLeft = 1e-3F;
/// Larger sets take their median from evenly spaced rows.
constexpr Index kMedianEntries = 1 << 21;

}  // namespace

Matrix squared_distances(const Matrix& rows) {
  if (rows.cols() > kFewDimensions) {
    const Eigen::RowVectorXf mean = column_means(rows);
    Matrix out = gram(rows.rowwise() - mean);
    const Vector lengths = out.diagonal();
    for_each_row(out, [&](Index i) {
      for (Index j = 0; j < out.cols(); ++j) {
        const float both = lengths[i] + lengths[j];
        const float distance = both - 2 * out(i, j);
        out(i, j) = distance > kFewDigitsLeft * both ? distance : (rows.row(i) - rows.row(j)).squaredNorm();
      }
    });
    return out;
  }
  const Matrix coordinates = transposed(rows);
  Matrix out(rows.rows(), rows.rows());
  for_each_row(out, [&](Index i) {
    out.row(i).setZero();
    for (Index d = 0; d < rows.cols(); ++d) out.row(i).array() += (coordinates.row(d).array() - rows(i, d)).square();
  });
  return out;
}

Matrix squared_distances_from_gram(Matrix inner_products) {
  const Vector lengths = inner_products.diagonal();
  for_each_row(inner_products, [&](Index i) {
    float* row = inner_products.row(i).data();
    for (Index j = 0; j < lengths.size(); ++j) {
      const float both = lengths[i] + lengths[j];
      const float distance = both - 2 * row[j];
      row[j] = distance > kCancellation * both ? distance : 0;
    }
  });
  return inner_products;
}

float median_positive(const Matrix& squared_distances) {
  const Index size = squared_distances.rows();
  std::vector<float> positive;
  for (Index i = 0; i < size; i += 1 + size * size / kMedianEntries) {
    const float* row = squared_distances.row(i).data();
    std::copy_if(row, row + i, std::back_inserter(positive), [](float distance) { return distance > 0; });
  }
  return quantile(std::move(positive), 0.5);
}

Matrix gaussian_kernel(Matrix squared_distances, double gamma) {
  if (gamma == 0) {
    const float median = median_positive(squared_distances);
    gamma = median > 0 ? 1.0 / median : 1.0;
  }
  const auto rate = static_cast<float>(std::min<double>(gamma, std::numeric_limits<float>::max()));
  for_each_row(squared_distances, [&](Index i) { exponentiate(row_span(squared_distances, i), -rate); });
  return squared_distances;
}

}  // namespace cks
