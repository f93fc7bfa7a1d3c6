#include "linalg/arrange.h"

#include <algorithm>

#include "linalg/parallel.h"

namespace cks {

Matrix transposed(const Matrix& matrix) {
  constexpr Index kBand = 16;
  Matrix out(matrix.cols(), matrix.rows());
  for_each_row((out.rows() + kBand - 1) / kBand, kBand * out.cols(), [&](Index band) {
    const Index end = std::min(out.rows(), (band + 1) * kBand);
    for (Index j = 0; j < out.cols(); ++j) {
      for (Index i = band * kBand; i < end; ++i) out(i, j) = matrix(j, i);
    }
  });
  return out;
}

Matrix submatrix(const Matrix& matrix, const Indices& rows, const Indices& cols) {
  Matrix out(std::ssize(rows), std::ssize(cols));
  for_each_row(out, [&](Index i) {
    const float* source = matrix.row(rows[i]).data();
    for (Index j = 0; j < out.cols(); ++j) out(i, j) = source[cols[j]];
  });
  return out;
}

Matrix select_rows(const Matrix& matrix, std::span<const int> rows) {
  Matrix out(std::ssize(rows), matrix.cols());
  for_each_row(out, [&](Index i) { out.row(i) = matrix.row(rows[i]); });
  return out;
}

std::pair<Indices, Indices> unzip(std::span<const Pair> pairs) {
  std::pair<Indices, Indices> sides;
  for (const auto& [row, col] : pairs) {
    sides.first.push_back(row);
    sides.second.push_back(col);
  }
  return sides;
}

Pairs turned(Pairs pairs) {
  for (Pair& pair : pairs) std::swap(pair.row, pair.col);
  return pairs;
}

Indices evenly_spaced(Index size, Index count) {
  Indices picked(std::min(size, count));
  for (Index k = 0; k < std::ssize(picked); ++k)
    picked[k] = static_cast<int>(std::int64_t{k} * size / std::ssize(picked));
  return picked;
}

Matrix uniform_noise(Index rows, Index cols, Random& random) {
  Matrix out(rows, cols);
  std::generate_n(out.data(), out.size(), [&] { return static_cast<float>(random.uniform()); });
  return out;
}

Matrix plan_of(const Indices& partners, Index cols) {
  Matrix plan = Matrix::Zero(std::ssize(partners), cols);
  for (Index i = 0; i < plan.rows(); ++i) plan(i, partners[i]) = 1;
  return plan;
}

Matrix side_by_side(const Matrix& left, const Matrix& right) {
  Matrix out(left.rows(), left.cols() + right.cols());
  out << left, right;
  return out;
}

void symmetrise(Matrix& matrix) {
  for_each_above_diagonal(matrix.rows(),
                          [&](Index i, Index j) { matrix(i, j) = matrix(j, i) = (matrix(i, j) + matrix(j, i)) / 2; });
}

}  // namespace cks
