#include "linalg/passes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "linalg/parallel.h"
#include "linalg/simd.h"

namespace cks {

void exponentiate(std::span<float> values, float scale, float offset) {
  const auto apply = [=](float* lanes) { simd::store(lanes, simd::exp(simd::load(lanes) * scale + offset)); };
  const std::size_t whole = values.size() - values.size() % simd::kLanes;
  for (std::size_t j = 0; j < whole; j += simd::kLanes) apply(&values[j]);
  const std::span<float> rest = values.subspan(whole);
  std::array<float, simd::kLanes> padded{};
  std::ranges::copy(rest, padded.begin());
  apply(padded.data());
  std::copy_n(padded.begin(), rest.size(), rest.begin());
}

Vector row_sums(const Matrix& matrix) {
  Vector sums(matrix.rows());
  for_each_row(matrix, [&](Index i) { sums[i] = matrix.row(i).sum(); });
  return sums;
}

Vector column_sums(const Matrix& matrix) {
  return accumulate_rows(matrix, [&](Index i, Eigen::RowVectorXf& sums) { sums += matrix.row(i); });
}

double inner_product(const Matrix& a, const Matrix& b) {
  return sum_over_rows(a, [&](Index i) { return a.row(i).dot(b.row(i)); });
}

double frobenius_norm(const Matrix& matrix) { return std::sqrt(inner_product(matrix, matrix)); }

double spread(const Matrix& matrix) {
  const auto size = static_cast<double>(matrix.size());
  const auto mean = static_cast<float>(row_sums(matrix).cast<double>().sum() / size);
  return std::sqrt(sum_over_rows(matrix, [&](Index i) { return (matrix.row(i).array() - mean).square().sum(); }) /
                   size);
}

void scale(Matrix& matrix, double factor) {
  for_each_row(matrix, [&](Index i) { matrix.row(i) *= static_cast<float>(factor); });
}

void scale_rows_and_columns(Matrix& matrix, const Vector& left, const Vector& right) {
  for_each_row(matrix, [&](Index i) { matrix.row(i).array() *= left[i] * right.transpose().array(); });
}

void normalise_rows(Matrix& matrix) {
  for_each_row(matrix, [&](Index i) { matrix.row(i).normalize(); });
}

void centre(Matrix& matrix) {
  const Eigen::RowVectorXf column_means = column_sums(matrix).transpose() / static_cast<float>(matrix.rows());
  for_each_row(matrix, [&](Index i) {
    matrix.row(i) -= column_means;
    matrix.row(i).array() -= matrix.row(i).mean();
  });
}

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

float quantile(std::vector<float> values, double share) {
  if (values.empty()) return 0;
  const auto position = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, position);
  return *position;
}

}  // namespace cks
