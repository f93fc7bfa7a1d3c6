#include "linalg/passes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "linalg/parallel.h"
#include "linalg/simd.h"

namespace cks {

void exponentiate(std::span<float> values, float scale) {
  const auto apply = [=](float* lanes) { simd::store(lanes, simd::exp(simd::load(lanes) * scale)); };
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

Eigen::RowVectorXf column_means(const Matrix& matrix) {
  return column_sums(matrix).transpose() / static_cast<float>(matrix.rows());
}

double inner_product(const Matrix& a, const Matrix& b) {
  return sum_over_rows(a, [&](Index i) { return a.row(i).dot(b.row(i)); });
}

double frobenius_norm(const Matrix& matrix) { return std::sqrt(inner_product(matrix, matrix)); }

double spread(const Matrix& matrix) {
  // A listed table is one row of up to millions of entries, over which a sum in single precision drifts.
  if (matrix.rows() == 1) {
    const auto values = matrix.array().cast<double>();
    return std::sqrt((values - values.mean()).square().mean());
  }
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

void centre_rows(Matrix& matrix) {
  for_each_row(matrix, [&](Index i) { matrix.row(i).array() -= matrix.row(i).mean(); });
}

void centre_columns(Matrix& matrix) {
  const Eigen::RowVectorXf means = column_means(matrix);
  for_each_row(matrix, [&](Index i) { matrix.row(i) -= means; });
}

void centre(Matrix& matrix) {
  centre_columns(matrix);
  centre_rows(matrix);
}

}  // namespace cks
