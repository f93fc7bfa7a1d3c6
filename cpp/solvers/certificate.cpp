#include "solvers/certificate.h"

#include <limits>

#include "assignment/hungarian.h"
#include "linalg/decompositions.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

constexpr float kExcluded = std::numeric_limits<float>::infinity();
/// Allowed for the rounding of G, in units of |K| |R|.
constexpr double kRoundingAllowance = 4 * std::numeric_limits<float>::epsilon();

Matrix commutator(const Matrix& k, const Matrix& l, const Matrix& plan) {
  Matrix out = product(k, plan);
  add_product(out, plan, l, -1);
  return out;
}

/// The value of potentials u_i + v_j <= costs_ij, each raised as far as the other allows.
double dual_value(const Matrix& costs, const Polytope& polytope, const Vector& column_potentials) {
  Eigen::RowVectorXd v = Eigen::RowVectorXd::Constant(costs.cols(), kExcluded);
  double value = 0;
  for (Index i = 0; i < costs.rows(); ++i) {
    const double u = (costs.row(i) - column_potentials.transpose()).minCoeff();
    v = v.cwiseMin((costs.row(i).cast<double>().array() - u).matrix());
    value += u;
  }
  for (Index j = 0; j < v.size(); ++j) {
    if (polytope.column_sums()[j] > 0) value += v[j] * polytope.column_sums()[j];
  }
  return value;
}

}  // namespace

double convex_objective(const Matrix& k, const Matrix& l, const Matrix& plan) {
  const Matrix residual = commutator(k, l, plan);
  return inner_product(residual, residual);
}

double precise_convex_objective(const Matrix& k, const Matrix& l, const Matrix& plan) {
  const MatrixD p = plan.cast<double>();
  return (precise_product(k.cast<double>(), p.transpose()) - precise_product(p, l.cast<double>())).squaredNorm();
}

double convex_lower_bound(const Matrix& k, const Matrix& l, const Polytope& polytope, const Matrix& guess,
                          const Matrix& multipliers) {
  const Matrix residual = commutator(k, l, guess);
  const double length = frobenius_norm(residual);
  if (!(length > 0)) return 0;
  Matrix slope = commutator(k, l, residual);
  // The gradient of f is 2G.
  const Vector potentials = column_means(slope - multipliers / 2).transpose();
  polytope.constraints().fill_excluded(slope, kExcluded);
  // Only a square polytope has assignments for its corners.
  const double least = polytope.rows() == polytope.cols() ? assign(slope, Goal::kMinimise).total
                                                          : dual_value(slope, polytope, potentials);
  const double root = least / length - kRoundingAllowance * (frobenius_norm(k) + frobenius_norm(l));
  return root > 0 ? root * root : 0;
}

}  // namespace cks
