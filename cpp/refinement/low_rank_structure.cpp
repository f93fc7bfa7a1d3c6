#include <algorithm>

#include "linalg/arrange.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"
#include "refinement/structure.h"

namespace cks {
namespace {

constexpr Precision kRough = Precision::kRough;

Vector row_dots(const Matrix& a, const Matrix& b) { return row_sums(a.cwiseProduct(b)); }

/// The whitened kernel diag(scaling) (FFᵀ - diag(self)), which has a zero diagonal and rows of unit length.
struct Factored {
  Factored(Matrix kernel, Index rank) {
    centre(kernel);
    const float ridge = std::max(kernel.diagonal().mean(), 1e-20F);
    auto [values, vectors] = leading_eigenpairs(kernel, rank);
    const Eigen::ArrayXf gains = values.array().max(0) / (values.array().max(0) + ridge);
    // The dropped eigenvalues stand in as a multiple of the identity, which the zero diagonal removes.
    scale_rows_and_columns(vectors, Vector::Ones(kernel.rows()), (gains - gains.minCoeff()).sqrt());
    features = std::move(vectors);
    self = row_dots(features, features);
    scaling = inverse_lengths(features, features, self);
  }

  /// For the given items' rows, taken over the given columns.
  static Vector inverse_lengths(const Matrix& rows, const Matrix& columns, const Vector& self) {
    const Eigen::ArrayXf squares =
        row_dots(product(rows, symmetric_product(columns.transpose(), columns)), rows) - self.cwiseAbs2();
    return (squares > 1e-12F).select(squares.max(1e-12F).rsqrt(), 0);
  }

  [[nodiscard]] Matrix unscaled() const {
    Matrix whole = symmetric_product(features, features.transpose(), kRough);
    whole.diagonal().setZero();
    return whole;
  }

  Matrix features;
  Vector self;
  Vector scaling;
};

class LowRankStructure : public Structure {
 public:
  LowRankStructure(const KernelPair& kernels, Index rank) : a_(kernels.a, rank), b_(kernels.b, rank) {}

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

  [[nodiscard]] Matrix scores(const Indices& partners) const override {
    return scores(plan_of(partners, b_.features.rows()));
  }

  [[nodiscard]] Vector cosines(const Indices& partners) const override {
    const Matrix g = submatrix(b_.features, partners, all_indices(b_.features.cols()));
    const Vector self = row_dots(g, g);
    const Vector dots =
        row_dots(product(a_.features, product(a_.features.transpose(), g)), g) - a_.self.cwiseProduct(self);
    return dots.cwiseProduct(a_.scaling).cwiseProduct(Factored::inverse_lengths(g, g, self));
  }

  /// From a sample of the rows.
  [[nodiscard]] double row_support() const override {
    constexpr Index kSampledRows = 64;
    const Index size = a_.features.rows();
    Indices sample;
    for (Index i = 0; i < size; i += 1 + size / kSampledRows) sample.push_back(static_cast<int>(i));
    Matrix rows = product(submatrix(a_.features, sample, all_indices(a_.features.cols())), a_.features.transpose());
    for (Index k = 0; k < rows.rows(); ++k) rows(k, sample[k]) = 0;
    normalise_rows(rows);
    return support_of_rows(rows);
  }

  KernelPair release() override {
    KernelPair whole{a_.unscaled(), b_.unscaled()};
    scale_rows_and_columns(whole.a, a_.scaling, Vector::Ones(whole.a.cols()));
    scale_rows_and_columns(whole.b, Vector::Ones(whole.b.rows()), b_.scaling);
    return whole;
  }

 private:
  Factored a_;
  Factored b_;
};

}  // namespace

std::unique_ptr<Structure> low_rank_structure(const KernelPair& kernels, Index rank) {
  return std::make_unique<LowRankStructure>(kernels, rank);
}

}  // namespace cks
