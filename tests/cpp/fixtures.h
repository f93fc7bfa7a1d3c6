#pragma once

#include <gtest/gtest.h>

#include "geometry/gaussian.h"
#include "linalg/passes.h"
#include "support/random.h"

namespace cks {

inline Matrix random_matrix(Index rows, Index cols, Random& random) {
  Matrix out(rows, cols);
  for (float& entry : out.reshaped()) entry = static_cast<float>(random.normal());
  return out;
}

inline Matrix kernel_of_points(const Matrix& points) { return gaussian_kernel(squared_distances(points)); }

/// Row i moves to row partners[i].
inline Matrix moved_rows(const Matrix& rows, const Indices& partners) {
  Matrix out(rows.rows(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) out.row(partners[i]) = rows.row(i);
  return out;
}

/// Two kernels of the same points, the second noisy and shuffled.
struct Planted {
  Planted(int size, int dimensions, float noise, std::uint64_t seed) {
    Random random(seed);
    points = random_matrix(size, dimensions, random);
    partners = random.permutation(size);
    copies = moved_rows(points + noise * random_matrix(size, dimensions, random), partners);
    k = kernel_of_points(points);
    l = kernel_of_points(copies);
  }

  Matrix points;
  Matrix copies;
  Indices partners;
  Matrix k;
  Matrix l;
};

inline float largest_difference(const Matrix& a, const Matrix& b) { return (a - b).cwiseAbs().maxCoeff(); }

inline void expect_sums(const Matrix& plan, const Vector& columns) {
  EXPECT_GE(plan.minCoeff(), 0);
  EXPECT_LT((row_sums(plan).array() - 1).abs().maxCoeff(), 1e-4);
  EXPECT_LT((column_sums(plan) - columns).cwiseAbs().maxCoeff(), 1e-4);
}

}  // namespace cks
