#include "facets/kernel/whitened_pair.h"

#include <algorithm>
#include <cmath>

#include "facets/kernel/whitening.h"
#include "linalg/arrange.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {

namespace {

/// Whitening again is worth its cost once more than this share of the items are left out of the anchors.
constexpr double kHarmlessOrphans = 0.04;

}  // namespace

DensePair::DensePair(Matrix a, const Matrix& b, KernelPair kernels)
    : a_(std::move(a)), b_transposed_(transposed(b)), kernels_(std::move(kernels)) {}

DenseSpace DensePair::on_anchors(std::span<const Pair> anchors) {
  const auto [rows, cols] = unzip(anchors);
  const Index items = b_transposed_.rows();
  // A row that rests on a few neighbours would only lose some of them.
  if (static_cast<double>(items - std::ssize(anchors)) > kHarmlessOrphans * static_cast<double>(items) &&
      support_of_rows(a_) >= kBroadSupport)
    return {whiten(kernels_.a, rows), whiten(kernels_.b, cols)};
  DenseSpace space{submatrix(a_, all_indices(a_.rows()), rows), transposed(select_rows(b_transposed_, cols))};
  normalise_rows(space.a);
  normalise_rows(space.b);
  return space;
}

Matrix DensePair::scores(Matrix plan) const {
  const Matrix carried = sparse_product(plan, b_transposed_, Precision::kRough);
  set_product(plan, a_, carried, Precision::kRough);
  return plan;
}

Matrix DensePair::scores(const Indices& partners) const {
  return product(a_, select_rows(b_transposed_, partners), Precision::kRough);
}

Vector DensePair::cosines(const Indices& partners) const {
  const Matrix b = transposed(submatrix(b_transposed_, partners, partners));
  Vector out(a_.rows());
  for_each_row(a_, [&](Index i) { out[i] = a_.row(i).dot(b.row(i)) / std::max(b.row(i).norm(), 1e-20F); });
  return out;
}

double support_of_rows(const Matrix& rows) {
  // A unit row spread evenly over k entries has fourth powers that sum to 1 / k.
  const double fourths = sum_over_rows(rows, [&](Index i) { return rows.row(i).array().square().square().sum(); });
  return static_cast<double>(rows.rows()) / std::max(fourths, 1e-3);
}

}  // namespace cks
