#include "linalg/decompositions.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>

namespace cks {

Spectrum eigendecompose(const Matrix& symmetric) {
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> solver(symmetric);
  return {solver.eigenvalues().reverse(), solver.eigenvectors().rowwise().reverse()};
}

Matrix orthonormal_rows(Matrix rows) {
  // The same memory, read by columns.
  Eigen::Map<Eigen::MatrixXf> columns(rows.data(), rows.cols(), rows.rows());
  const Eigen::HouseholderQR<Eigen::MatrixXf> factors(columns);
  Eigen::MatrixXf basis = Eigen::MatrixXf::Identity(columns.rows(), columns.cols());
  basis.applyOnTheLeft(factors.householderQ());
  columns = basis;
  return rows;
}

Cholesky::Cholesky(const MatrixD& positive_definite) : lower_(positive_definite) {
  const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> in_place(lower_);
}

VectorD Cholesky::solve(VectorD b) const {
  lower_.triangularView<Eigen::Lower>().solveInPlace(b);
  lower_.transpose().triangularView<Eigen::Upper>().solveInPlace(b);
  return b;
}

MatrixD precise_product(const MatrixD& a, const MatrixD& b_transposed) { return a * b_transposed.transpose(); }

}  // namespace cks
