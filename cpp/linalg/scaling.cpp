#include "linalg/scaling.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "linalg/passes.h"

namespace cks {

int exponent_of(double largest) {
  int exponent = 0;
  std::frexp(largest, &exponent);
  // Past this, 2^-exponent would overflow.
  return std::max(exponent, -1020);
}

double rescaled_gamma(double gamma, int exponent) {
  return gamma == 0 ? 0 : std::max(std::ldexp(gamma, 2 * exponent), std::numeric_limits<double>::min());
}

ScaledMatrix single_precision(const MatrixD& rows, bool centred) {
  // Scaled before the medians are subtracted, so that the largest doubles do not overflow.
  const int outer = exponent_of(rows.cwiseAbs().maxCoeff());
  MatrixD scaled = rows * std::ldexp(1.0, -outer);
  for (Index d = 0; centred && d < scaled.cols(); ++d) {
    std::vector<double> column(scaled.col(d).begin(), scaled.col(d).end());
    const auto middle = column.begin() + std::ssize(column) / 2;
    std::ranges::nth_element(column, middle);
    scaled.col(d).array() -= *middle;
  }
  const int inner = exponent_of(scaled.cwiseAbs().maxCoeff());
  return {(scaled * std::ldexp(1.0, -inner)).cast<float>(), outer + inner};
}

Matrix unit_rows(const MatrixD& rows) {
  Matrix out(rows.rows(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    out.row(i) = (rows.row(i) * std::ldexp(1.0, -exponent_of(rows.row(i).cwiseAbs().maxCoeff()))).cast<float>();
  }
  normalise_rows(out);
  return out;
}

Matrix balanced(Matrix kernel) {
  kernel.diagonal().setZero();
  const double norm = frobenius_norm(kernel);
  scale(kernel, norm > 0 ? 1 / norm : 0);
  return kernel;
}

Matrix centred_and_balanced(Matrix kernel) {
  centre(kernel);
  return balanced(std::move(kernel));
}

}  // namespace cks
