#pragma once

#include <Eigen/Core>
#include <numeric>
#include <vector>

namespace cks {

using Index = Eigen::Index;

template <typename Scalar>
using MatrixOf = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

using Matrix = MatrixOf<float>;
using MatrixD = MatrixOf<double>;
using Vector = Eigen::VectorXf;
using VectorD = Eigen::VectorXd;

/// Item numbers, such as a subset or each item's partner.
using Indices = std::vector<int>;

/// In a list of partners: the item has none.
inline constexpr int kNone = -1;

inline Indices all_indices(Index count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

/// The numbers below `count` that are not listed.
inline Indices complement(const Indices& listed, Index count) {
  Indices rest = all_indices(count);
  for (const int index : listed) rest[index] = kNone;
  std::erase(rest, kNone);
  return rest;
}

}  // namespace cks
