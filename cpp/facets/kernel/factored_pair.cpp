#include <algorithm>

#include "facets/kernel/whitened_pair.h"
#include "linalg/arrange.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"

namespace cks {
namespace {

constexpr Precision kRough = Precision::kRough;
constexpr Index kFactoredRank = 200;

Vector row_dots(const Matrix& a, const Matrix& b) { return row_sums(a.cwiseProduct(b)); }

/// The whitened kernel diag(scaling) (FFᵀ - diag(self)), which has a zero diagonal and rows of unit length.
struct Factored {
  Factored(Matrix kernel, Index rank) {
    centre(kernel);
    const float ridge = std::max(kernel.diagonal().mean(), 1e-20F);
    auto [values, vectors] = leading_eigenpairs(kernel, rank, true);
    const Eigen::ArrayXf kept = values.array().max(0);
    const Eigen::ArrayXf gains = kept / (kept + ridge);
    excess = vectors;
    scale_rows_and_columns(excess, Vector::Ones(kernel.rows()),
                           (kept - gains * (kept.minCoeff() + ridge)).max(0).sqrt());
    // The dropped eigenvalues stand in as a multiple of the identity, which the zero diagonal removes.
    scale_rows_and_columns(vectors, Vector::Ones(kernel.rows()), (gains - gains.minCoeff()).sqrt());
    features = std::move(vectors);
    self = row_dots(features, features);
    const Eigen::ArrayXf squares =
        row_dots(product(features, symmetric_product(features.transpose(), features)), features) - self.cwiseAbs2();
    scaling = (squares > 1e-12F).select(squares.max(1e-12F).rsqrt(), 0);
  }

  /// The kernel's columns for the anchors, with the leading eigenvalues whitened and the rest as they are. That comes
  /// close to whitening in full, and needs no inverse.
  [[nodiscard]] Matrix flattened(Matrix kernel, const Indices& anchors) const {
    centre(kernel);
    Matrix rows = submatrix(kernel, all_indices(kernel.rows()), anchors);
    kernel = {};
    add_product(rows, excess, select_rows(excess, anchors).transpose(), -1, kRough);
    for (Index k = 0; k < rows.cols(); ++k) rows(anchors[k], k) = 0;
    normalise_rows(rows);
    return rows;
  }

  /// Its outer product is what whitening takes off the kernel.
  Matrix excess;
  Matrix features;
  Vector self;
  Vector scaling;
};

class FactoredPair : public WhitenedPair {
 public:
  FactoredPair(KernelMakers kernels, Index rank)
      : kernels_(std::move(kernels)), a_(kernels_.a(), rank), b_(kernels_.b(), rank) {}

  /// (FFᵀ - D) P (GGᵀ - E) = (F FᵀPG - D PG) Gᵀ - F (E PᵀF)ᵀ + D P E.
  [[nodiscard]] Matrix scores(Matrix plan) const override {
    const Matrix plan_g = sparse_product(plan, b_.features, kRough);
    Matrix plan_f = sparse_product(transposed(plan), a_.features, kRough);
    Matrix left = product(a_.features, product(a_.features.transpose(), plan_g, kRough), kRough);
    left -= a_.self.asDiagonal() * plan_g;
    scale_rows_and_columns(plan_f, b_.self, Vector::Ones(plan_f.cols()));
    scale_rows_and_columns(plan, a_.self, b_.self);
    add_product(plan, left, b_.features.transpose(), 1, kRough);
    add_product(plan, a_.features, plan_f.transpose(), -1, kRough);
    scale_rows_and_columns(plan, a_.scaling, b_.scaling);
    return plan;
  }

  DenseSpace on_anchors(std::span<const Pair> anchors) override {
    const auto [rows, cols] = unzip(anchors);
    return {a_.flattened(kernels_.a(), rows), b_.flattened(kernels_.b(), cols)};
  }

 private:
  /// The kernels would take most of the memory, so they are built again when needed.
  KernelMakers kernels_;
  Factored a_;
  Factored b_;
};

}  // namespace

std::shared_ptr<WhitenedPair> factored_pair(KernelMakers kernels) {
  return std::make_shared<FactoredPair>(std::move(kernels), kFactoredRank);
}

}  // namespace cks
