#include "linalg/inverse.h"

#include <algorithm>
#include <cmath>

#include "linalg/product.h"

namespace cks {
namespace {

constexpr Index kLargestLeaf = 32;
/// Of the diagonal entry. Rounding can leave a pivot at or below zero.
constexpr float kLeastPivot = 1e-7F;

using Block = Eigen::Ref<Matrix>;

/// Gram-Schmidt in the inner product that the matrix defines.
void invert_leaf(Block block) {
  Matrix factor = Matrix::Identity(block.rows(), block.rows());
  for (Index i = 0; i < block.rows(); ++i) {
    float pivot = block(i, i);
    for (Index k = 0; k < i; ++k) {
      const float overlap = factor.row(k).dot(block.row(i));
      factor.row(i) -= overlap * factor.row(k);
      pivot -= overlap * overlap;
    }
    factor.row(i) /= std::sqrt(std::max({pivot, kLeastPivot * block(i, i), 1e-30F}));
  }
  block = factor;
}

void invert_factor(Block block) {  // NOLINT(misc-no-recursion): halves each time
  if (block.rows() <= kLargestLeaf) {
    invert_leaf(block);
    return;
  }
  const Index top = block.rows() / 2;
  const Index bottom = block.rows() - top;
  Block first = block.topLeftCorner(top, top);
  Block second = block.bottomRightCorner(bottom, bottom);
  invert_factor(first);
  Matrix coupling = product(block.bottomLeftCorner(bottom, top), first.transpose());
  second -= gram(coupling);
  invert_factor(second);
  coupling = product(coupling, first);
  block.bottomLeftCorner(bottom, top) = -product(second, coupling);
  block.topRightCorner(top, bottom).setZero();
}

}  // namespace

Matrix inverse_cholesky_factor(Matrix positive_definite) {
  invert_factor(positive_definite);
  return positive_definite;
}

Matrix inverse(Matrix positive_definite) {
  const Matrix factor = inverse_cholesky_factor(std::move(positive_definite));
  return symmetric_product(factor.transpose(), factor);
}

}  // namespace cks
