#include "solvers/mutual_information.h"

#include "linalg/arrange.h"
#include "linalg/decompositions.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

constexpr Index kFolds = 3;

/// G and h, for basis functions in the rows and samples in the columns.
struct Moments {
  Moments(const Matrix& k, const Matrix& l)
      : g(gram(k).cwiseProduct(gram(l)).cast<double>() / static_cast<double>(k.cols() * k.cols())),
        h(row_sums(k.cwiseProduct(l)).cast<double>() / static_cast<double>(k.cols())) {}

  MatrixD g;
  VectorD h;
};

}  // namespace

DensityRatio fit_density_ratio(const Matrix& k, const Matrix& l, double ridge) {
  Moments moments(k, l);
  moments.g.diagonal().array() += ridge * moments.g.diagonal().mean() + 1e-30;
  VectorD alpha = Cholesky(moments.g).solve(moments.h);
  const double information = (alpha.dot(moments.h) - 1) / 2;
  return {std::move(alpha), information};
}

double held_out_error(const Matrix& k, const Matrix& l, double ridge) {
  if (k.rows() < kFolds) return 0;
  const Indices order = Random(0).permutation(static_cast<int>(k.rows()));
  double error = 0;
  for (Index fold = 0; fold < kFolds; ++fold) {
    const Indices test(order.begin() + fold * k.rows() / kFolds, order.begin() + (fold + 1) * k.rows() / kFolds);
    const Indices train = complement(test, k.rows());
    const VectorD alpha = fit_density_ratio(submatrix(k, train, train), submatrix(l, train, train), ridge).alpha;
    const Moments held_out(submatrix(k, train, test), submatrix(l, train, test));
    error += alpha.dot(held_out.g * alpha) / 2 - alpha.dot(held_out.h);
  }
  return error / kFolds;
}

}  // namespace cks
