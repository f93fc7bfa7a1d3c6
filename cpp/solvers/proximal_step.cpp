#include "solvers/proximal_step.h"

#include "linalg/parallel.h"

namespace cks {
namespace {

/// Of the largest curvature. Low-rank kernels have a median of zero, and the sums need a solvable system.
constexpr double kLeastPenalty = 1e-9;

Matrix curvatures_of(const Spectrum& k, const Spectrum& l) {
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

ProximalStep::ProximalStep(const Spectrum& k, const Spectrum& l, const Vector& column_sums)
    : curvatures_(curvatures_of(k, l)),
      u_(coordinates(k, Vector::Ones(k.vectors.rows()))),
      v_(coordinates(l, Vector::Ones(l.vectors.rows()))),
      column_targets_(coordinates(l, column_sums)) {}

double ProximalStep::least_penalty() const {
  const double largest = curvatures_.maxCoeff();
  return largest > 0 ? kLeastPenalty * largest : 1;
}

void ProximalStep::set_penalty(double penalty) {
  penalty_ = penalty;
  const auto rho = static_cast<float>(penalty);
  damping_ = rho / (curvatures_.array() + rho);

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

void ProximalStep::apply(Matrix& coefficients) const {
  coefficients.array() *= damping_.array();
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

}  // namespace cks
