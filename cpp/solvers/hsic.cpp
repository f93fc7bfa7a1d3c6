#include "solvers/hsic.h"

#include "linalg/parallel.h"
#include "linalg/passes.h"

namespace cks {

double hsic(const Matrix& k, const Matrix& l, const Indices& partners) {
  // In double precision throughout: the means can be many times what is left after centring.
  const Index m = k.rows();
  VectorD k_means(m);
  VectorD l_means = VectorD::Zero(m);
  for_each_row(k, [&](Index i) {
    k_means[i] = k.row(i).cast<double>().mean();
    for (const int partner : partners) l_means[i] += l(partners[i], partner);
  });
  l_means /= static_cast<double>(m);
  k_means.array() -= k_means.mean() / 2;
  l_means.array() -= l_means.mean() / 2;
  const double trace = sum_over_rows(k, [&](Index i) {
    const float* l_row = l.row(partners[i]).data();
    double sum = 0;
    for (Index j = 0; j < m; ++j) {
      sum += (k(i, j) - k_means[i] - k_means[j]) * (l_row[partners[j]] - l_means[i] - l_means[j]);
    }
    return sum;
  });
  return trace / static_cast<double>(m * m);
}

double sampled_hsic(const Matrix& k, const Matrix& l, Index pairs) {
  const auto centred_diagonal = [](const Matrix& kernel) -> VectorD {
    const VectorD means = row_sums(kernel).cast<double>() / kernel.rows();
    return (kernel.diagonal().cast<double>() - 2 * means).array() + means.mean();
  };
  // The diagonal is a larger share of a sample than of the whole.
  const auto sampled = static_cast<double>(k.rows());
  const auto all = static_cast<double>(pairs);
  const double diagonal = centred_diagonal(k).dot(centred_diagonal(l)) / sampled;
  const double off_diagonal = (sampled * hsic(k, l, all_indices(k.rows())) - diagonal) / std::max(sampled - 1, 1.0);
  return (diagonal + (all - 1) * off_diagonal) / all;
}

}  // namespace cks
