#include "solvers/admm.h"

#include <algorithm>
#include <cmath>

#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

constexpr float kRelaxation = 1.8F;
/// The ratio of scaled multipliers to plan at which photos, text and points all converged near their fastest.
constexpr double kMultiplierRatio = 1.5;
/// A smaller change of ρ does not repay a new factorisation.
constexpr double kLeastPenaltyChange = 1.5;
constexpr double kMostPenaltyChange = 10;
/// Of the largest curvature. Low-rank kernels have a median of zero, and the sums need a solvable system.
constexpr double kLeastPenalty = 1e-9;

Matrix curvatures(const Spectrum& k, const Spectrum& l) {
  Matrix out(k.values.size(), l.values.size());
  for_each_row(out, [&](Index i) { out.row(i) = 2 * (l.values.transpose().array() - k.values[i]).square(); });
  return out;
}

VectorD coordinates(const Spectrum& basis, const Vector& vector) {
  VectorD out = VectorD::Zero(basis.vectors.cols());
  for (Index i = 0; i < vector.size(); ++i) out += vector[i] * basis.vectors.row(i).transpose().cast<double>();
  return out;
}

}  // namespace

Admm::Admm(const Spectrum& k, const Spectrum& l, const Polytope& polytope, double stiffness)
    : k_(k),
      l_(l),
      polytope_(polytope),
      u_(coordinates(k, Vector::Ones(polytope.rows()))),
      v_(coordinates(l, Vector::Ones(polytope.cols()))),
      column_targets_(coordinates(l, polytope.column_sums())),
      state_(polytope.flat()),
      plan_(state_) {
  const Matrix curvature = curvatures(k, l);
  const double largest = curvature.maxCoeff();
  least_penalty_ = largest > 0 ? kLeastPenalty * largest : 1;
  const double median = quantile({curvature.data(), curvature.data() + curvature.size()}, 0.5);
  set_penalty(std::max(stiffness * median, 100 * least_penalty_));
  spectral_state_ = spectral_plan_ = spectral_unclipped_ = to_spectral(plan_);
}

Matrix Admm::to_spectral(const Matrix& plan) const {
  return product(k_.vectors.transpose(), sparse_product(plan, l_.vectors));
}

Matrix Admm::from_spectral(const Matrix& coefficients) const {
  return product(product(k_.vectors, coefficients), l_.vectors.transpose());
}

void Admm::set_penalty(double penalty) {
  penalty_ = penalty;
  const auto rho = static_cast<float>(penalty);
  damping_ = rho / (curvatures(k_, l_).array() + rho);

  // The multipliers of the sums solve [[diag(r), C], [Cᵀ, diag(c)]]. Eliminating the columns' leaves an m x m system.
  coupling_ = u_.asDiagonal() * damping_.cast<double>() * v_.asDiagonal();
  VectorD row_pivots(u_.size());
  column_pivots_.setZero(v_.size());
  for (Index i = 0; i < u_.size(); ++i) {
    row_pivots[i] = damping_.row(i).cast<double>().dot(v_.cwiseAbs2());
    column_pivots_ += u_[i] * u_[i] * damping_.row(i).transpose().cast<double>();
  }
  MatrixD schur = -precise_product(coupling_ * column_pivots_.cwiseInverse().asDiagonal(), coupling_);
  schur.diagonal() += row_pivots;
  // The row sums and column sums have the same total, so the system is singular along u, which changes no plan.
  const double lift = row_pivots.mean() / u_.squaredNorm();
  for (Index i = 0; i < u_.size(); ++i) schur.row(i) += lift * u_[i] * u_.transpose();
  schur_ = Cholesky(schur);
}

void Admm::meet_sums(Matrix& coefficients) const {
  VectorD row_excess = -u_;
  VectorD column_excess = -column_targets_;
  for (Index i = 0; i < u_.size(); ++i) {
    const float* row = coefficients.row(i).data();
    double sum = 0;
    for (Index j = 0; j < v_.size(); ++j) {
      sum += row[j] * v_[j];
      column_excess[j] += row[j] * u_[i];
    }
    row_excess[i] += sum;
  }
  const VectorD alpha = schur_.solve(row_excess - coupling_ * column_excess.cwiseQuotient(column_pivots_));
  const VectorD beta = (column_excess - coupling_.transpose() * alpha).cwiseQuotient(column_pivots_);
  for_each_row(coefficients, [&](Index i) {
    float* row = coefficients.row(i).data();
    const float* damping = damping_.row(i).data();
    for (Index j = 0; j < v_.size(); ++j) row[j] -= damping[j] * static_cast<float>(alpha[i] * v_[j] + u_[i] * beta[j]);
  });
}

void Admm::step() {
  spectral_unclipped_ = damping_.cwiseProduct(2 * spectral_plan_ - spectral_state_);
  meet_sums(spectral_unclipped_);
  spectral_state_ += kRelaxation * (spectral_unclipped_ - spectral_plan_);

  state_ = from_spectral(spectral_state_);
  plan_ = state_.cwiseMax(0);
  polytope_.constraints().fill_excluded(plan_, 0);
  for (const auto& [row, col] : polytope_.constraints().known) plan_(row, col) = 1;
  spectral_plan_ = to_spectral(plan_);
}

void Admm::adapt_penalty() {
  const double ratio = (state_ - plan_).norm() / (kMultiplierRatio * plan_.norm());
  const double wanted = std::clamp(ratio, 1 / kMostPenaltyChange, kMostPenaltyChange) * penalty_;
  const double penalty = std::max(wanted, least_penalty_);
  if (!(std::abs(std::log(penalty / penalty_)) >= std::log(kLeastPenaltyChange))) return;
  // Y - Z holds the multipliers divided by ρ.
  const auto rescale = static_cast<float>(penalty_ / penalty);
  state_ = plan_ + rescale * (state_ - plan_);
  spectral_state_ = spectral_plan_ + rescale * (spectral_state_ - spectral_plan_);
  set_penalty(penalty);
}

Matrix Admm::unclipped_plan() const { return from_spectral(spectral_unclipped_); }

Matrix Admm::multipliers() const { return static_cast<float>(penalty_) * (plan_ - state_); }

}  // namespace cks
