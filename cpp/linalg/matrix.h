#pragma once

#include <Eigen/Core>
#include <numeric>
#include <utility>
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

struct Pair {
  int row;
  int col;

  auto operator<=>(const Pair&) const = default;
};

using Pairs = std::vector<Pair>;

template <typename Item, typename Items>
void append(std::vector<Item>& list, const Items& more) {
  list.insert(list.end(), more.begin(), more.end());
}

inline Indices all_indices(Index count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

/// The pairs of the rows that have a partner.
inline Pairs pairs_of(const Indices& partners) {
  Pairs pairs;
  for (int i = 0; i < std::ssize(partners); ++i) {
    if (partners[i] != kNone) pairs.push_back({i, partners[i]});
  }
  return pairs;
}

/// The numbers below `count` that are not listed.
inline Indices complement(const Indices& listed, Index count) {
  Indices rest = all_indices(count);
  for (const int index : listed) rest[index] = kNone;
  std::erase(rest, kNone);
  return rest;
}

}  // namespace cks
