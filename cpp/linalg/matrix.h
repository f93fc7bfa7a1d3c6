#pragma once

#include <Eigen/Core>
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

}  // namespace cks
