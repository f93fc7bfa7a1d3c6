#include "layout/places.h"

#include <cmath>
#include <limits>

#include "linalg/order.h"

namespace cks {

Indices choose_cells(int rows, int cols, int count) {
  if (rows * cols - count < cols && rows > 1) return all_indices(count);
  std::vector<float> centrality;
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < cols; ++x) {
      // The fourth power makes a rounded rectangle of the grid's own shape.
      const auto offset = [](int at, int size) { return std::pow((2.0 * at + 1) / size - 1, 4); };
      centrality.push_back(static_cast<float>(-offset(x, cols) - offset(y, rows)));
    }
  }
  return largest_entries(centrality, count);
}

Indices choose_points(const Matrix& points, int count) {
  if (points.rows() == count) return all_indices(count);
  Vector clearance = Vector::Constant(points.rows(), std::numeric_limits<float>::max());
  Indices chosen;
  for (Index next = 0; std::ssize(chosen) < count; clearance.maxCoeff(&next)) {
    chosen.push_back(static_cast<int>(next));
    clearance = clearance.cwiseMin((points.rowwise() - points.row(next)).rowwise().squaredNorm());
    clearance[next] = -1;
  }
  return chosen;
}

Matrix cell_places(const Indices& cells, int cols) {
  Matrix places(std::ssize(cells), 2);
  for (Index k = 0; k < places.rows(); ++k) {
    const auto [row, col] = std::div(cells[k], cols);
    places.row(k) << static_cast<float>(col), static_cast<float>(row);
  }
  return places;
}

float place_spacing(const Matrix& gaps) {
  std::vector<float> nearest;
  for (Index i = 0; i < gaps.rows(); ++i) {
    const float least = (gaps.row(i).array() > 0).select(gaps.row(i), std::numeric_limits<float>::max()).minCoeff();
    if (least < std::numeric_limits<float>::max()) nearest.push_back(least);
  }
  return nearest.empty() ? 1 : std::sqrt(quantile(nearest, 0.5));
}

}  // namespace cks
