#include "linalg/passes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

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

void centre_rows(Matrix& matrix) {
  for_each_row(matrix, [&](Index i) { matrix.row(i).array() -= matrix.row(i).mean(); });
}

void centre_columns(Matrix& matrix) {
  const Eigen::RowVectorXf means = column_sums(matrix).transpose() / static_cast<float>(matrix.rows());
  for_each_row(matrix, [&](Index i) { matrix.row(i) -= means; });
}

void centre(Matrix& matrix) {
  centre_columns(matrix);
  centre_rows(matrix);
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

void find_largest(std::span<const float> values, std::span<int> positions) {
  const auto larger = [&](int p, int q) { return values[p] > values[q] || (values[p] == values[q] && p < q); };
  std::ranges::partial_sort_copy(std::views::iota(0, static_cast<int>(values.size())), positions, larger);
}

Indices largest_entries(std::span<const float> values, Index count) {
  Indices positions(std::min(count, std::ssize(values)));
  find_largest(values, positions);
  return positions;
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

std::vector<Indices> nearest_others(const Matrix& distances, Index count) {
  std::vector<Indices> nearest;
  for (int i = 0; i < distances.rows(); ++i) {
    Matrix closeness = -distances.row(i);
    closeness(0, i) = std::numeric_limits<float>::lowest();
    nearest.push_back(largest_entries(row_span(closeness, 0), std::min(count, distances.rows() - 1)));
  }
  return nearest;
}

Matrix side_by_side(const Matrix& left, const Matrix& right) {
  Matrix out(left.rows(), left.cols() + right.cols());
  out << left, right;
  return out;
}

}  // namespace cks
