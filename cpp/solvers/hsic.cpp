#include "solvers/hsic.h"

#include "linalg/parallel.h"
#include "linalg/passes.h"

namespace cks {

double hsic(const Matrix& k, const Matrix& l, const Indices& partners) {
  // Centring is a projection, so centring one side does for both.
  const auto m = static_cast<double>(k.rows());
  const VectorD means = row_sums(k).cast<double>() / m;
  const double mean = means.mean();
  const double trace = sum_over_rows(k, [&](Index i) {
    const float* l_row = l.row(partners[i]).data();
    double sum = 0;
    for (Index j = 0; j < k.cols(); ++j) sum += (k(i, j) - means[i] - means[j] + mean) * l_row[partners[j]];
    return sum;
  });
  return trace / (m * m);
}

}  // namespace cks
