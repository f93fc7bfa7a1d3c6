// Outside the bases U and V both kernels are zero. So the proximal step splits Q into four blocks: inside both bases it
// is the dense step, inside one it damps each direction by its own eigenvalue, and outside both it changes nothing.
#include "solvers/low_rank_admm.h"

#include <algorithm>

#include "linalg/arrange.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"

namespace cks {
namespace {

constexpr float kStartRelaxation = 1.8F;
/// ρ, in squares of the middle kept eigenvalue. It is softer than for a certified solve, so that a few steps go far.
constexpr double kStartStiffness = 30;

/// The leading eigenpairs, less the first eigenvalue dropped, and whatever of the vector of ones they miss.
Spectrum truncated_spectrum(Matrix kernel, Index rank, bool rough) {
  const float diagonal = kernel.diagonal().mean();
  kernel.diagonal().setZero();
  const double norm = frobenius_norm(kernel);
  // A constant diagonal moves no eigenvector, and makes the wanted eigenvalues the largest in size too.
  kernel.diagonal().setConstant(std::max(diagonal, kernel.maxCoeff()));
  const float shift = kernel(0, 0);
  Spectrum spectrum = leading_eigenpairs(kernel, 2 * rank < kernel.rows() ? rank : kernel.rows(), rough);
  const Index kept = spectrum.values.size();
  const bool whole = kept == kernel.rows();
  spectrum.values = (spectrum.values.array() - (whole ? shift : spectrum.values[kept - 1])) *
                    static_cast<float>(norm > 0 ? 1 / norm : 0);
  if (whole) return spectrum;

  Vector missed = Vector::Ones(kernel.rows());
  for (int pass = 0; pass < 3; ++pass) {
    missed -= spectrum.vectors.leftCols(kept - 1) * (spectrum.vectors.leftCols(kept - 1).transpose() * missed);
    missed.normalize();
  }
  if (!missed.isZero()) spectrum.vectors.col(kept - 1) = missed;
  return spectrum;
}

/// For the block inside one basis only, a row for each item of the other set: damps it, meets that set's sums, and
/// returns the result.
Matrix damp_outside(Matrix block, const Spectrum& basis, double penalty, const Vector& targets) {
  const auto rho = static_cast<float>(penalty);
  const Eigen::RowVectorXf damping = rho / (2 * basis.values.transpose().array().square() + rho);
  const Eigen::RowVectorXf ones = column_sums(basis.vectors).transpose();
  const Eigen::RowVectorXf correction = damping.cwiseProduct(ones) / damping.dot(ones.cwiseAbs2());
  for_each_row(block, [&](Index i) {
    block.row(i).array() *= damping.array();
    block.row(i) -= (block.row(i).dot(ones) - targets[i]) * correction;
  });
  return block;
}

}  // namespace

LowRankAdmm::LowRankAdmm(const Matrix& k, const Matrix& l, const Polytope& polytope, Index rank, bool rough_bases)
    : polytope_(polytope),
      k_(truncated_spectrum(k, rank, rough_bases)),
      l_(truncated_spectrum(l, rank, rough_bases)),
      proximal_(k_, l_, polytope.column_sums()),
      state_(polytope.flat()),
      plan_(state_),
      state_v_(product(state_, l_.vectors, Precision::kRough)),
      state_u_(product(state_.transpose(), k_.vectors, Precision::kRough)) {
  const auto middle = [](const Spectrum& spectrum) {
    const Index size = spectrum.values.size();
    return spectrum.values[size / 4] - spectrum.values[size * 3 / 4];
  };
  const double gap = (middle(k_) + middle(l_)) / 4;
  proximal_.set_penalty(std::max(kStartStiffness * gap * gap, 100 * proximal_.least_penalty()));
}

void LowRankAdmm::step() {
  constexpr Precision kRough = Precision::kRough;
  const Matrix& u = k_.vectors;
  const Matrix& v = l_.vectors;
  const Matrix plan_v = sparse_product(plan_, v, kRough);
  const Matrix plan_u = transposed(product(u.transpose(), plan_, kRough));

  // Q = 2Z - Y, by blocks.
  Matrix right = 2 * plan_v - state_v_;
  Matrix left = 2 * plan_u - state_u_;
  const Matrix inner = product(u.transpose(), right, kRough);
  add_product(right, u, inner, -1, kRough);
  add_product(left, v, inner.transpose(), -1, kRough);

  Matrix new_inner = inner;
  proximal_.apply(new_inner);
  const Vector column_targets = polytope_.column_sums() - v * (v.transpose() * polytope_.column_sums());
  const Matrix new_right = damp_outside(right, l_, proximal_.penalty(), Vector::Zero(u.rows()));
  const Matrix new_left = damp_outside(left, k_, proximal_.penalty(), column_targets);

  // Y += relaxation (X - Z), where X - Z = Z - Y + (X - Q).
  state_v_ += kStartRelaxation * (new_right - plan_v);
  state_u_ += kStartRelaxation * (new_left - plan_u);
  add_product(state_v_, u, new_inner, kStartRelaxation, kRough);
  add_product(state_u_, v, new_inner.transpose(), kStartRelaxation, kRough);
  right = new_right - right;
  left = new_left - left;
  add_product(right, u, Matrix(new_inner - inner), 1, kRough);
  for_each_row(state_, [&](Index i) { state_.row(i) += kStartRelaxation * (plan_.row(i) - state_.row(i)); });
  add_product(state_, side_by_side(right, u), side_by_side(v, left).transpose(), kStartRelaxation, kRough);
  polytope_.clip(state_, plan_);
}

}  // namespace cks
